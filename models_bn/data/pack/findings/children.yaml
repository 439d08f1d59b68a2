# Babies and children.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  unwell_baby:
    {label: Unwell baby, question: "Is the baby unwell or not their usual self?", kind: history,
     background: 0.3, max_age: 2, complaint: true,
     synonyms: [sick baby, baby not right, parental concern, unwell infant]}
  poor_feeding:
    {label: Poor feeding, question: "Is the child feeding less than usual?", kind: history,
     background: 0.12, max_age: 5, complaint: true,
     synonyms: [feeding poorly, reduced feeding, off feeds, feeding difficulty, weak suck,
       decreased feeding, refuses the bottle, not feeding well, takes half her feeds,
       refuses to nurse, refuses to suck, reluctant to feed, reluctant to nurse, reluctant to suck,
       takes less milk, takes less formula, takes half milk, takes half formula,
       drinks less bottles, sucks poorly, poor latch, not finishing feeds, not finishing bottles,
       disinterested in feeding, not nursing well]}
  not_feeding:
    {label: Not feeding, question: "Is the child unable to feed at all?", kind: history,
     parent: poor_feeding, background: 0.1, max_age: 5,
     synonyms: [refusing feeds, unable to feed, will not feed, unable to breastfeed]}
  tires_with_feeds:
    {label: Sweats or tires with feeds, question: "Does the baby sweat or tire during feeds?",
     kind: history, parent: poor_feeding, background: 0.06, max_age: 2,
     synonyms: [sweating with feeds, breathless when feeding, tires during feeding,
       sweats while nursing, sweats while sucking, sweats while breastfeeding, tires while nursing,
       tires while sucking, tires while breastfeeding]}
  lethargic_child:
    {label: Listless child, question: "Is the child listless and hard to engage?", kind: history,
     background: 0.03, max_age: 12,
     synonyms: [lethargic child, listless, not interacting, not playing, less active than usual,
       less playful, unusually quiet, inactive child, decreased activity, limp baby,
       hard to wake for feeds, not acting like a normal baby]}
  floppy:
    {label: Floppy child, question: "Is the child floppy?", kind: history, background: 0.005,
     max_age: 12,
     synonyms: [floppy, hypotonia, floppy baby, poor muscle tone, head lag, rag doll, hypotonic]}
  inconsolable_crying:
    {label: Inconsolable crying, question: "Is the child crying and impossible to settle?",
     kind: history, background: 0.04, max_age: 5, complaint: true,
     synonyms: [inconsolable, excessive crying, will not stop crying, constant crying,
       screaming episodes, crying a lot, cries for hours, crying spells in a baby,
       difficult to console, baby screams, screaming fits, persistent crying, intense crying,
       unexplained crying, frequent crying, crying uncontrollably, crying all night,
       hard to soothe]}
  crying_in_evenings:
    {label: Crying bouts in the evening,
     question: "Does the crying come at the same time each day, with the baby well between?",
     kind: history, parent: inconsolable_crying, background: 0.25, max_age: 1,
     synonyms: [evening crying, colicky baby, cries in the late afternoon]}
  abnormal_cry:
    {label: Weak or high-pitched cry, question: "Is the cry weak or high-pitched?", kind: history,
     background: 0.005, max_age: 2,
     synonyms: [high-pitched cry, weak cry, shrill cry, hoarse cry]}
  drawing_up_legs:
    {label: Drawing up legs, question: "Does the child draw up the legs in bouts of pain?",
     kind: history, background: 0.015, max_age: 5,
     synonyms: [draws up legs, knees to chest, pulling legs up, pulls his knees, draws the knees up,
       flexed legs, brings legs to the belly, brings legs to the chest, brings knees to the belly,
       pulls legs to the belly, pulls legs to the chest, draws legs to the belly,
       draws legs to the chest, draws knees to the belly, clenches fists]}
  redcurrant_stool:
    {label: Stool like redcurrant jelly, question: "Does the stool look like redcurrant jelly?",
     kind: history, background: 0.0007, max_age: 6,
     synonyms: [redcurrant jelly stool, currant jelly stool, red jelly stool, jelly-like stool,
       jelly in the nappy, jam-like stool]}
  hungry_after_vomiting:
    {label: Hungry after vomiting, question: "Is the baby hungry straight after vomiting?",
     kind: history, background: 0.005, max_age: 1,
     synonyms: [hungry vomiter, eager to feed after vomiting, wants to feed again,
       hungry immediately, hungry afterwards, hungry soon after, feeds hungrily, feeds eagerly,
       feeds avidly, demands to be fed]}
  arching_with_feeds:
    {label: Arching with feeds, question: "Does the baby arch the back during feeds?",
     kind: history, background: 0.015, max_age: 2,
     synonyms: [back arching, Sandifer]}
  bulging_fontanelle:
    {label: Bulging fontanelle, question: "Is the soft spot bulging?", kind: examination,
     background: 0.002, max_age: 2,
     synonyms: [bulging fontanel, tense fontanelle, bulging soft spot]}
  sunken_fontanelle:
    {label: Sunken fontanelle, question: "Is the soft spot sunken?", kind: examination,
     background: 0.008, max_age: 2,
     synonyms: [sunken fontanel, depressed fontanelle, sunken soft spot]}
  large_head:
    {label: Head growing too fast, question: "Is the head large or growing too fast?",
     kind: examination, background: 0.003, max_age: 3,
     synonyms: [macrocephaly, increasing head circumference, sunsetting eyes, head enlargement,
       large head, enlarged head, frontal bossing]}
  poor_growth:
    {label: Poor growth, question: "Is the child failing to grow or gain weight?", kind: history,
     background: 0.015, max_age: 18,
     synonyms: [failure to thrive, faltering growth, poor weight gain, short stature,
       stunted growth, shortest in the class, short for her age, small for his age, growth delay,
       growth retardation, growth failure, low percentile,
       growing poorly, not thriving, shorter than peers, shorter than classmates,
       shorter than friends, shorter than siblings, smaller than peers, smaller than classmates,
       smaller than friends, smaller than siblings, below the third percentile,
       below the third centile, below the 3rd percentile, below the 3rd centile,
       below the fifth percentile, below the fifth centile, below the 5th percentile,
       below the 5th centile, short height, slow weight gain,
       inadequate weight gain, underweight child]}
  developmental_delay:
    {label: Developmental delay, question: "Is the child late in reaching milestones?",
     kind: history, background: 0.02, max_age: 18,
     synonyms: [delayed milestones, speech delay, language delay, late walking, motor delay,
       delayed development, intellectual disability, delayed walking, few words, late talking,
       late crawling, does not speak in sentences, behind in milestones, behind in development,
       behind in speech, learning difficulties, mental retardation, global delay, nonverbal,
       not babbling, no meaningful words]}
  developmental_regression:
    {label: Losing skills, question: "Has the child lost skills they once had?", kind: history,
     background: 0.002, max_age: 18,
     synonyms: [developmental regression, loss of milestones]}
  poor_social_contact:
    {label: Little eye contact or social play,
     question: "Is there little eye contact or social play?", kind: history, background: 0.008,
     min_age: 1,
     synonyms: [poor eye contact, does not respond to name, prefers to play alone,
       difficulty with social cues, avoids eye contact, plays alone, no interest in other children,
       does not make eye contact, does not interact with peers, avoids looking at people,
       little eye contact, limited eye contact, in his own world, does not respond when called,
       does not play with other children, does not play with peers,
       not interested in playing with others, no pretend play, dislikes cuddles, dislikes hugs,
       dislikes being held, does not smile back, solitary play, difficulty making friends,
       difficulty socialising, difficulty with social interaction, does not answer to his name]}
  repetitive_behaviour:
    {label: Repetitive behaviour, question: "Are there repetitive movements or rigid routines?",
     kind: history, background: 0.007, min_age: 1,
     synonyms: [hand flapping, lines up toys, restricted interests, insistence on sameness,
       repetitive behavior, repetitive movements of the hands, strict routines,
       upset by changes in routine, echolalia, repeats words, flaps his arms, lining up cars,
       lining up objects, lining up blocks, spins wheels, spins objects, rigid routine,
       fixed routine, stereotyped movements, fixated on, obsessed with trains, repetitive play,
       repeats phrases, arranging cars in a row, arranging toys in a row]}
  born_preterm:
    {label: Born preterm, question: "Was the child born early?", kind: history, background: 0.08,
     max_age: 6, lasting: true,
     synonyms: [premature, preterm birth, prematurity, ex-premature, low birth weight,
       born at 26 weeks, born at 27 weeks, born at 28 weeks, born at 29 weeks, born at 30 weeks,
       born at 31 weeks, born at 32 weeks, born at 33 weeks, born at 34 weeks, born at 35 weeks,
       preemie]}
  birth_infection_risk:
    {label: Risk of infection at birth,
     question: "Did the mother have a fever, group B strep or long-broken waters?", kind: history,
     background: 0.06, max_age: 0.25,
     synonyms: [maternal fever, group B strep, prolonged rupture of membranes]}
  breastfed:
    {label: Breastfed, question: "Is the baby breastfed?", kind: history, background: 0.5,
     max_age: 2,
     synonyms: [exclusively breastfed, breast-fed]}
  formula_fed:
    {label: Formula fed, question: "Is the baby fed formula?", kind: history, background: 0.5,
     max_age: 2,
     synonyms: [bottle-fed, infant formula]}
  jaundice_first_day:
    {label: Jaundice on the first day, question: "Did the jaundice begin in the first 24 hours?",
     kind: history, parent: jaundice, background: 0.06, max_age: 0.25,
     synonyms: [early jaundice, jaundice within 24 hours]}
  jaundice_prolonged:
    {label: Jaundice beyond two weeks of age,
     question: "Has the jaundice lasted beyond two weeks of age?", kind: history, parent: jaundice,
     background: 0.15, max_age: 0.5,
     synonyms: [prolonged jaundice, persistent neonatal jaundice]}
  delayed_meconium:
    {label: Late first stool, question: "Was the first stool passed after 48 hours?", kind: history,
     background: 0.005, max_age: 5,
     synonyms: [delayed passage of meconium, failure to pass meconium, meconium ileus,
       did not pass meconium]}
  umbilical_redness:
    {label: Red or weeping cord stump, question: "Is the cord stump red or weeping?", kind: history,
     background: 0.015, max_age: 0.25,
     synonyms: [umbilical discharge, periumbilical erythema, smelly cord stump]}
  teething:
    {label: Teething, question: "Is the child teething?", kind: history, background: 0.12,
     max_age: 3,
     synonyms: [cutting teeth, chewing on everything, erupting tooth]}
  blue_or_limp_spell:
    {label: Brief blue or limp spell,
     question: "Was there a brief spell of going blue, pale or limp?", kind: history,
     background: 0.004, max_age: 6,
     synonyms: [BRUE, ALTE, blue spell, tet spell, went limp]}
  breath_holding:
    {label: Spell after crying, question: "Did it follow crying or a fright?", kind: history,
     parent: blue_or_limp_spell, background: 0.3, max_age: 6,
     synonyms: [breath-holding, holds breath when crying]}
  infant_spasms:
    {label: Clusters of sudden bending spasms,
     question: "Are there clusters of sudden bending spasms?", kind: history, background: 0.0007,
     max_age: 3,
     synonyms: [salaam attacks, jackknife spasms, infantile spasms]}
  red_swollen_hands_feet:
    {label: "Red, swollen hands and feet", question: "Are the hands and feet red and swollen?",
     kind: examination, background: 0.002, max_age: 12,
     synonyms: [swollen hands and feet, erythema of the palms and soles,
       oedema of the hands and feet]}
  bowed_legs:
    {label: Bowed legs, question: "Are the legs bowed or the wrists widened?", kind: examination,
     background: 0.004, max_age: 16,
     synonyms: [bow legs, genu varum, rachitic rosary, widened wrists, legs curve outward,
       bowlegged, knock knees, legs are curved, legs are bent outward, bowing of the tibia]}
  hip_clunk:
    {label: Unstable hip in a baby, question: "Does a hip clunk, or are the thigh creases uneven?",
     kind: examination, background: 0.005, max_age: 2,
     synonyms: [Ortolani, Barlow test, asymmetric thigh creases, limited hip abduction]}
  large_calves:
    {label: Large calves, question: "Are the calves unusually large?", kind: examination,
     background: 0.0005, min_age: 1, max_age: 18,
     synonyms: [calf pseudohypertrophy, enlarged calves, bulky calves, prominent calves,
       hypertrophied calves]}
  stool_withholding:
    {label: Stool withholding, question: "Does the child hold back stool?", kind: history,
     background: 0.015, min_age: 1, max_age: 12,
     synonyms: [withholding stool, retentive posturing, afraid to poo, holds back stool,
       refuses to defecate, refuses to use the potty, afraid of the toilet,
       crosses his legs and hides, avoids defecation]}
  salty_skin:
    {label: Salty skin, question: "Does the skin taste salty?", kind: history, background: 0.0005,
     max_age: 18,
     synonyms: [salty sweat, positive sweat test, tastes salty]}
  early_puberty:
    {label: Early puberty, question: "Has puberty begun unusually early?", kind: history,
     background: 0.002, max_age: 10,
     synonyms: [precocious puberty, early breast development, early pubic hair, premature thelarche,
       premature menarche, premature puberty, breast buds]}
  late_puberty:
    {label: Late puberty, question: "Is puberty late?", kind: history, background: 0.008,
     min_age: 13, max_age: 20,
     synonyms: [delayed puberty, primary amenorrhoea, primary amenorrhea,
       has not started her periods, no menarche, absent secondary sexual characteristics,
       no pubic hair, undeveloped breasts, delayed menarche, absent puberty, voice has not broken,
       not reached menarche, not attained menarche]}
  unusual_facial_features:
    {label: Unusual facial features, question: "Are the facial features unusual?",
     kind: examination, background: 0.002,
     synonyms: [dysmorphic, flat facial profile, flat nasal bridge, upslanting eyes,
       upslanting palpebral fissures, epicanthic folds, single palmar crease,
       long face with large ears]}
  unattended_pregnancy:
    {label: Pregnancy or birth outside routine care, question: "Did the mother miss antenatal care, or give birth at
     home?",
     kind: history, background: 0.02, max_age: 6, lasting: true,
     synonyms: [no prenatal care, no antenatal care, little prenatal care, little antenatal care, limited prenatal
       care, poor prenatal care, inconsistent prenatal care, home birth, born at home, delivered at home, missed
       newborn screening, no newborn screening]}
  mother_ill_in_pregnancy:
    {label: Mother had an infection while carrying the child, question: "Did the mother have a rash, fever or
     infection during the pregnancy?",
     kind: history, background: 0.02, max_age: 3, lasting: true,
     synonyms: [mother had a rash during pregnancy, mother had a febrile illness during pregnancy, mother had flu-like
       illness during pregnancy, maternal infection, TORCH infection]}
  exposed_in_womb:
    {label: Alcohol or drugs before birth, question: "Did the mother use alcohol or drugs during the pregnancy?",
     kind: history, background: 0.01, max_age: 16, lasting: true,
     synonyms: [mother drank during pregnancy, mother used heroin, mother used methadone, mother used drugs during
       pregnancy, mother who used heroin, mother drank alcohol during pregnancy,
       maternal alcohol, maternal opioid, maternal drug use, prenatal alcohol exposure, prenatal drug
       exposure]}
  small_at_birth:
    {label: Small for dates at birth, question: "Was the baby small for the length of the pregnancy?",
     kind: history, background: 0.06, max_age: 12, lasting: true,
     synonyms: [small for gestational age, born growth-restricted, growth-restricted newborn]}
  excess_fluid_before_birth:
    {label: Too much fluid around the baby before birth, question: "Was there too much fluid around the baby in the
     womb?",
     kind: history, background: 0.01, max_age: 1, lasting: true,
     synonyms: [pregnancy complicated by polyhydramnios, maternal polyhydramnios, born after polyhydramnios]}
  since_weaning:
    {label: Began on weaning, question: "Did the trouble begin when solids or juice were started?",
     kind: history, background: 0.01, max_age: 3,
     synonyms: [after weaning, since weaning, recently weaned, introduction of solids, started solid foods, started on
       fruit juice]}
  late_cord_separation:
    {label: Cord stump slow to come off, question: "Did the cord stump stay on for more than a month?",
     kind: history, background: 0.002, max_age: 12, lasting: true,
     synonyms: [delayed separation of the umbilical cord, delayed cord separation, umbilical stump still attached]}
  overfriendly:
    {label: Unusually friendly with strangers, question: "Is the child unusually friendly with strangers?",
     kind: history, background: 0.002, max_age: 18, lasting: true,
     synonyms: [overly friendly, overfriendly, hypersociable, cocktail party personality]}
  wide_fontanelle:
    {label: Wide fontanelle, question: "Is the soft spot unusually wide?",
     kind: examination, background: 0.003, max_age: 4,
     synonyms: [large fontanelle, wide fontanel, delayed fontanelle closure]}
  misshapen_head:
    {label: Misshapen head, question: "Is the skull flattened, ridged or lopsided?",
     kind: examination, background: 0.005, max_age: 6,
     synonyms: [abnormal head shape, flattened occiput, flat spot on the head, asymmetrical skull, ridged suture,
       plagiocephaly, scaphocephaly, brachycephaly, elongated skull]}
  wide_set_eyes:
    {label: Wide-set eyes, question: "Are the eyes unusually far apart?",
     kind: examination, background: 0.001,
     synonyms: [hypertelorism, widely spaced eyes, telecanthus, dystopia canthorum]}
  abdominal_wall_defect:
    {label: Bowel outside the belly at birth, question: "Does bowel protrude through the baby's abdominal wall?",
     kind: examination, background: 0.0005, max_age: 1,
     synonyms: [abdominal wall defect, omphalocele, exomphalos, gastroschisis, exposed bowel loops, herniated
       viscera]}
  absent_anus:
    {label: Anal opening missing, question: "Is the anal opening missing or misplaced?",
     kind: examination, background: 0.0005, max_age: 1,
     synonyms: [imperforate anus, anal atresia, absent anal opening, no anal opening, meconium in the urine]}
  scant_lymphoid_tissue:
    {label: Tiny tonsils or thymus, question: "Are the tonsils or the thymus tiny or missing?",
     kind: examination, background: 0.001, max_age: 18,
     synonyms: [absent tonsils, hypoplastic tonsils, absent thymic shadow, absent thymus, thymic aplasia, thymic
       hypoplasia]}
  tight_frenulum:
    {label: Tethered tongue, question: "Is the tongue held down by a short frenulum?",
     kind: examination, background: 0.005, max_age: 12,
     synonyms: [short lingual frenulum, tight lingual frenulum, heart-shaped tongue, notched tongue tip]}
  growth_slowing:
    {label: Falling behind on the growth chart, question: "Has growth slowed, so that the child is dropping across the
     chart's lines?",
     kind: history, background: 0.4, parent: poor_growth, max_age: 18,
     synonyms: [falling off the growth chart, dropped percentiles, dropped centiles, crossing percentiles, crossing
       centiles, falling percentiles, falling centiles, slow growth velocity, decreased growth velocity, stopped
       growing]}
  infant_breast_swelling:
    {label: Swollen breasts in a baby, question: "Are the baby's breasts swollen?",
     kind: history, background: 0.003, max_age: 3,
     synonyms: [neonatal breast enlargement, newborn breast swelling, witch's milk, baby has enlarged breasts]}
