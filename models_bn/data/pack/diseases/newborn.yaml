# Conditions of the newborn.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  neonatal_jaundice:
    name: Neonatal jaundice
    synonyms: [physiological jaundice]
    icd10: P59.9
    description: >-
      A well, alert newborn, often slightly premature or bruised at birth, turns yellow on the second or third day of
      life. The colour starts in the face and the whites of the eyes, spreads to the chest, peaks around day four or
      five and fades within two weeks. The baby feeds normally and has yellow stools and pale urine. Unconjugated
      (indirect) bilirubin is mildly raised.
    urgency: urgent
    frequency: common
    peak_ages: [0, 0.08]
    max_age: 0.25
    keywords: >-
      yellow baby, yellow skin, yellow eyes, scleral icterus, yellowish tinge, started on face, spreading to chest and
      abdomen, cephalocaudal progression, yellow on blanching, second or third day of life, few days old, first week,
      newborn check, noticed by midwife, term baby, late preterm, uncomplicated vaginal delivery, breastfed, feeding
      well, wakes for feeds, slightly sleepy, plenty of wet diapers, yellow seedy stools, pale urine, mild weight loss
      since birth, birth bruising, east asian, sibling needed phototherapy, well appearing, alert and active, good
      suck, normal tone, soft flat fontanelle, afebrile, fading by second week
    findings:
      always: [jaundice, bilirubin_raised]
      usually: [duration=days, breastfed, onset=gradual]
      sometimes: [born_preterm, poor_feeding, jaundice_prolonged, skin_discolouration, difficult_birth]
      occasionally: [weight_loss, mother_diabetic, bruising, daytime_sleepiness, formula_fed,
        family_history_same_problem, worsening, duration=weeks, duration=hours]
      against: [fever, pale_stools, dark_urine, jaundice_first_day, haemolysis]

  haemolytic_disease_of_newborn:
    name: Haemolytic disease of the newborn
    synonyms: [rhesus disease, ABO incompatibility]
    icd10: P55.9
    description: >-
      A baby of a rhesus-negative mother with an earlier pregnancy and missed anti-D, or of a group O mother, turns
      yellow within the first 24 hours and deepens quickly. There is pallor, lethargy and an enlarged liver and
      spleen, and in severe cases generalised oedema (hydrops). Unconjugated bilirubin and reticulocytes are high,
      with anaemia and a positive direct Coombs test.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 0.03]
    max_age: 0.17
    keywords: >-
      jaundice on first day, yellow within hours of birth, rapidly deepening, pallor, hepatosplenomegaly, generalized
      edema, hydrops, ascites, lethargy, poor feeding, tachycardia, rhesus negative mother, mother blood group o,
      second pregnancy, previous miscarriage, missed anti-d, missed rhogam, scant prenatal care, sibling needed
      exchange transfusion
    findings:
      always: [jaundice, bilirubin_raised, haemolysis]
      usually: [jaundice_first_day, anaemia]
      often: [pallor, duration=hours, dark_urine, worsening]
      sometimes: [enlarged_spleen, enlarged_liver, poor_feeding, lethargic_child, duration=days, breathlessness,
        unattended_pregnancy, generalised_swelling, tachycardia]
      occasionally: [present_from_birth, family_history_same_problem, skin_discolouration, ascites]
      against: [fever, pale_stools]

  biliary_atresia:
    name: Biliary atresia
    synonyms: [neonatal cholestasis]
    icd10: Q44.2
    description: >-
      A term baby who seemed well stays or becomes yellow at two to eight weeks, with pale, chalky or clay-coloured
      (acholic) stools and dark urine that stains the nappy. The liver is enlarged and firm, and later the spleen
      enlarges and weight gain slows. Conjugated (direct) bilirubin and GGT are raised, and ultrasound shows a small
      or absent gallbladder.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0.04, 0.2]
    max_age: 1
    keywords: >-
      persistent jaundice, still yellow after weeks, worsening greenish tinge, pale stools, clay colored, acholic,
      chalky white poop, dark urine staining diaper, firm enlarged liver, hepatomegaly, splenomegaly, distended
      abdomen, slow weight gain, bruising, term baby, well at birth, feeding well initially, scleral icterus
    findings:
      always: [jaundice, bilirubin_raised]
      usually: [jaundice_prolonged, pale_stools, dark_urine, duration=weeks]
      often: [enlarged_liver, alkaline_phosphatase_raised, transaminases_raised, onset=gradual, worsening, breastfed,
        constant]
      sometimes: [poor_growth, itching, enlarged_spleen, abdominal_distension]
      occasionally: [blood_in_urine, poor_feeding, irritability, easy_bruising, duration=months, skin_discolouration]
      against: [fever, haemolysis]

  neonatal_sepsis:
    name: Neonatal sepsis
    synonyms: [sepsis of the newborn, group B streptococcal sepsis]
    icd10: P36.9
    description: >-
      A baby under a month, often premature or born after prolonged rupture of membranes, maternal fever or group B
      streptococcus carriage, feeds poorly and is sleepy, floppy or irritable. The temperature is high, low or
      unstable. There is grunting, fast breathing or apnoea, tachycardia, pale mottled skin, slow capillary refill,
      jaundice, vomiting or a distended abdomen, and sometimes a bulging fontanelle. Blood culture is positive.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [0, 0.08]
    max_age: 0.25
    keywords: >-
      newborn, few days old, poor feeding, refusing breast, weak suck, lethargic, hard to wake, floppy, irritable,
      high pitched cry, weak cry, fever, low temperature, temperature instability, feels cold, grunting, fast
      breathing, nasal flaring, retractions, apnea, dusky, mottled, pale gray, jaundice, vomiting, distended abdomen,
      fewer wet diapers, seizures, bulging fontanelle, just seems off, prolonged rupture of membranes, maternal fever
      in labor, chorioamnionitis, foul amniotic fluid, group b strep carrier, missed intrapartum antibiotics,
      premature, home birth, tachycardia, delayed capillary refill, hypotonia
    findings:
      usually: [unwell_baby, poor_feeding, lethargic_child, inflammatory_markers_raised]
      often: [fever, tachypnoea, tachycardia, birth_infection_risk, blood_culture_positive, irritability,
        duration=hours, worsening, chest_indrawing]
      sometimes: [hypothermia, floppy, respiratory_distress, grunting, apnoea, jaundice, mottled_skin,
        slow_capillary_refill, born_preterm, not_feeding, vomiting, duration=days, appetite_loss, breathlessness,
        abdominal_distension, pallor, abnormal_cry, cyanosis, unattended_pregnancy, hypotension, fatigue,
        reduced_consciousness, daytime_sleepiness, onset=sudden, onset=gradual, reduced_urine, looks_very_ill]
      occasionally: [bulging_fontanelle, dark_urine, meconium_stained, jittery_baby, seizure, low_glucose,
        inconsolable_crying, diarrhoea, blue_or_limp_spell, cold_extremities, rash, bradycardia, difficult_birth,
        mother_ill_in_pregnancy, dehydration]
      against: [duration=months]

  neonatal_respiratory_distress:
    name: Respiratory distress syndrome of the newborn
    synonyms: [neonatal respiratory distress syndrome]
    icd10: P22.0
    description: >-
      A premature baby, or one born to a diabetic mother or by caesarean, breathes fast within minutes to hours of
      birth and worsens over two days. There is expiratory grunting, nasal flaring, intercostal and subcostal
      retractions, reduced breath sounds and cyanosis. Surfactant is lacking, and chest X-ray shows small lungs with a
      diffuse ground-glass pattern and air bronchograms.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 0.01]
    max_age: 0.08
    keywords: >-
      premature baby, born preterm, minutes after birth, expiratory grunting, nasal flaring, intercostal and subcostal
      retractions, sternal recession, tachypnea, cyanosis, worsening over first hours, rising oxygen need, reduced
      breath sounds, poor air entry, apnea, very low birth weight, diabetic mother, cesarean before labor, missed
      antenatal steroids, twin, lanugo, thin skin
    findings:
      always: [respiratory_distress, tachypnoea, duration=hours]
      usually: [grunting, chest_indrawing, low_oxygen, born_preterm]
      often: [cyanosis, xray_diffuse_shadowing, breathlessness, worsening]
      sometimes: [poor_feeding, apnoea, mother_diabetic, caesarean_born, reduced_breath_sounds, present_from_birth,
        small_at_birth, tachycardia]
      occasionally: [floppy, crackles, lethargic_child]
      against: [fever, runny_nose]

  necrotising_enterocolitis:
    name: Necrotising enterocolitis
    synonyms: [NEC]
    icd10: P77.9
    description: >-
      A premature, low-birth-weight, formula-fed baby in the second or third week stops tolerating feeds, with green
      vomit or aspirates, a swollen abdomen and bloody stools. The belly is tense, shiny, tender and discoloured with
      scanty bowel sounds, and there is lethargy, apnoea and unstable temperature. X-ray shows gas in the bowel wall
      (pneumatosis intestinalis) or portal vein.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.1]
    max_age: 0.33
    keywords: >-
      premature infant, neonatal intensive care, formula feeds recently advanced, feeding intolerance, gastric
      residuals, bilious vomiting, distended abdomen, increasing girth, tense shiny belly, bloody stools, abdominal
      wall erythema, visible bowel loops, absent bowel sounds, tender abdomen, lethargy, apnea, bradycardia,
      temperature instability, very low birth weight, second week
    findings:
      usually: [born_preterm, abdominal_distension, poor_feeding]
      often: [rectal_bleeding, vomiting, vomiting_bile, lethargic_child, xray_dilated_bowel, abdominal_tenderness,
        duration=hours, duration=days, bloating, formula_fed, worsening, small_at_birth]
      sometimes: [apnoea, hypothermia, xray_free_air, appetite_loss, bowel_sounds_reduced, diarrhoea_bloody,
        bradycardia, low_platelets, skin_redness, fatigue, reduced_consciousness, unwell_baby, recent_hospital_stay]
      occasionally: [fever, irritability, hypotension]
      against: [hungry_after_vomiting]

  omphalitis:
    name: Omphalitis
    synonyms: [umbilical stump infection]
    icd10: P38.9
    description: >-
      In the first two weeks, often after a home birth or unclean cord care, the umbilical stump oozes foul-smelling
      pus or bleeds. The skin around the navel is red, warm, swollen, firm and tender, and the redness spreads over
      the abdominal wall. Fever, irritability, lethargy and poor feeding mark spread.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 0.06]
    max_age: 0.25
    keywords: >-
      red around belly button, periumbilical erythema, pus from cord stump, foul smelling umbilical discharge, swollen
      navel, induration, warm tender skin, spreading on abdominal wall, bleeding stump, cries when touched, fever,
      poor feeding, lethargy, irritable newborn, home birth, unclean cord cutting, dung or herbs on cord, delayed cord
      separation
    findings:
      always: [umbilical_redness]
      usually: [skin_redness, duration=days, umbilical_discharge]
      often: [pus, local_swelling]
      sometimes: [fever, poor_feeding, irritability, lethargic_child, skin_warmth, skin_redness_spreading, rash,
        unattended_pregnancy, abdominal_tenderness, worsening, unusual_odour]
      occasionally: [unwell_baby, born_preterm, birth_infection_risk, inconsolable_crying]
      against: [duration=months]

  brief_resolved_unexplained_event:
    name: Brief resolved unexplained event
    synonyms: [BRUE, apparent life-threatening event]
    icd10: R68.13
    description: >-
      A frightened parent describes a sudden episode, lasting under a minute, in which a baby under a year stopped
      breathing or breathed irregularly, turned blue or pale, went limp or stiff and was less responsive. The baby
      recovered by itself or with stimulation and is now back to normal, afebrile and well on examination.
    urgency: urgent
    frequency: uncommon
    peak_ages: [0, 0.5]
    max_age: 1
    keywords: >-
      baby stopped breathing, pause in breathing, turned blue, went pale, dusky lips, went limp, floppy, briefly
      stiff, unresponsive for seconds, glazed stare, irregular breathing, lasted under a minute, sudden single
      episode, recovered by itself, came round with stimulation, rubbed his back, parent gave rescue breaths,
      frightened parents, thought baby was dying, called ambulance, back to baseline, now acting normally, feeding
      normally since, young infant, lying in crib, born premature, well appearing, pink and alert, normal examination
    findings:
      always: [blue_or_limp_spell, symptoms_resolved, onset=sudden]
      usually: [duration=hours, brief_episodes]
      often: [apnoea, cyanosis, floppy]
      sometimes: [pallor, choking, born_preterm, general_weakness, low_oxygen, arrived_by_ambulance]
      occasionally: [regurgitation, choking_with_feeds, staring_spells, skin_discolouration, recurrent_episodes]
      against: [fever, seizure, respiratory_distress]

  breath_holding_spells:
    name: Breath-holding spells
    synonyms: [breath-holding attacks]
    icd10: R06.89
    description: >-
      A toddler who is angry, frustrated, frightened or slightly hurt cries hard, stops breathing on breathing out,
      turns blue or pale and goes limp and briefly unconscious, sometimes with stiffening or a few jerks. Recovery is
      complete within a minute or so. Episodes recur with tantrums, development is normal and iron may be low.
    urgency: routine
    frequency: rare
    peak_ages: [0.5, 3]
    max_age: 7
    keywords: >-
      cries hard then stops breathing, silent cry in expiration, turns blue, goes limp, passes out briefly, triggered
      by tantrum, anger, frustration, toy taken away, after bumping head, sudden fright, goes pale, brief stiffening,
      few jerks, under a minute, quick full recovery, back to playing, toddler, repeated episodes, always provoked,
      parent did the same, lots of cow milk, iron deficiency, normal development
    findings:
      always: [blue_or_limp_spell, breath_holding]
      usually: [brief_episodes, symptoms_resolved, recurrent_episodes, onset=sudden]
      often: [cyanosis, fainting, fainting_triggered, intermittent, apnoea]
      sometimes: [pallor, floppy, fainting_quick_recovery, anger_outbursts, duration=months, low_oxygen,
        duration=hours, duration=weeks]
      occasionally: [muscle_jerks, low_ferritin, family_history_same_problem, inconsolable_crying, fall, irritability]
      against: [fever, post_ictal]

  congenital_hypothyroidism:
    name: Congenital hypothyroidism
    synonyms: [neonatal hypothyroidism]
    icd10: E03.1
    description: >-
      A baby who missed newborn screening becomes, over the first weeks or months, sleepy, quiet and slow to feed,
      with constipation, prolonged jaundice and a hoarse cry. There is a puffy face, large protruding tongue, wide
      fontanelles, umbilical hernia, pot belly, floppiness and cool, dry, mottled skin. Growth and milestones lag. TSH
      is high.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.4]
    max_age: 3
    keywords: >-
      sleepy quiet baby, rarely cries, poor feeding, constipation, prolonged jaundice, hoarse cry, large protruding
      tongue, macroglossia, umbilical hernia, protuberant abdomen, puffy face, large fontanelles, hypotonia, floppy,
      dry cool mottled skin, coarse hair, slow growth, delayed milestones, normal at birth, missed newborn screening,
      born abroad, home birth
    findings:
      always: [tsh_high]
      usually: [poor_feeding, constipation, floppy, jaundice_prolonged, hernia_bulge_navel]
      often: [jaundice, lethargic_child, dry_skin, duration=weeks, onset=gradual, large_tongue, wide_fontanelle]
      sometimes: [abnormal_cry, hernia_bulge, developmental_delay, facial_swelling, hypothermia, appetite_loss,
        abdominal_distension, mottled_skin, daytime_sleepiness, unattended_pregnancy, poor_growth, coarse_features,
        goitre, bilirubin_raised, fatigue, general_weakness, reduced_consciousness, hoarseness, duration=months]
      occasionally: [local_swelling, lump, nasal_congestion, cold_extremities, bradycardia, pallor]
      against: [fever]

  congenital_adrenal_hyperplasia:
    name: Congenital adrenal hyperplasia
    synonyms: [salt-wasting crisis, 21-hydroxylase deficiency]
    icd10: E25.0
    description: >-
      A newborn girl has ambiguous genitals, with an enlarged clitoris and fused labia, or a boy with a dark scrotum
      collapses at one to three weeks with vomiting, poor feeding, weight loss, lethargy, dehydration and shock.
      Sodium and glucose are low and potassium is high (salt wasting). 17-hydroxyprogesterone is raised from
      21-hydroxylase deficiency.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.1]
    max_age: 18
    keywords: >-
      ambiguous genitalia, enlarged clitoris, fused labia, empty scrotum, dark scrotum, hyperpigmented nipples, second
      week of life, vomiting, poor feeding, weight loss, below birth weight, lethargy, dehydration, sunken fontanelle,
      hypotension, shock, salt wasting, sibling died in infancy, consanguinity
    findings:
      usually: [vomiting, dehydration, low_sodium, high_potassium, poor_feeding, cortisol_low]
      often: [weight_loss, lethargic_child, hypotension, poor_growth, duration=days, ambiguous_genitals]
      sometimes: [low_glucose, skin_darkening, early_puberty, appetite_loss, sunken_fontanelle, tachycardia,
        unattended_pregnancy, acidosis, duration=weeks, fatigue, reduced_consciousness, worsening, unwell_baby,
        irritability]
      occasionally: [floppy, reduced_urine, diarrhoea, consanguinity, empty_scrotum]
      against: [fever, hungry_after_vomiting]

  laryngomalacia:
    name: Laryngomalacia
    icd10: Q31.5
    description: >-
      From the first weeks a thriving, afebrile baby has noisy, high-pitched, squeaky breathing in (inspiratory
      stridor). It is worse lying on the back, feeding, crying or with colds, and better face down or upright, and
      spitting up is common. The cry is normal. It peaks at four to eight months, and laryngoscopy shows a floppy,
      omega-shaped epiglottis.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 0.8]
    keywords: >-
      noisy breathing, squeaky sound breathing in, high pitched inspiratory stridor, since first weeks, worse lying on
      back, worse with feeding or crying, better prone, better upright, intermittent, louder with colds, spitting up,
      reflux, happy thriving baby, normal cry, mild suprasternal retractions, slow feeds
    findings:
      always: [stridor]
      usually: [worse_lying_down, duration=weeks]
      often: [regurgitation, poor_feeding, onset=gradual, duration=months, breathlessness]
      sometimes: [poor_growth, chest_indrawing, choking, appetite_loss, present_from_birth, intermittent,
        choking_with_feeds, wheeze]
      occasionally: [duration=years, vomiting, snoring, apnoea, cough, tires_with_feeds, worsening]
      against: [fever, cough_barking, hoarseness]

  down_syndrome:
    name: Down syndrome
    synonyms: [trisomy 21]
    icd10: Q90.9
    description: >-
      A floppy baby, often of an older mother, feeds slowly and has delayed development. There is a flat face and
      nasal bridge, upslanting eyes with epicanthic folds, speckled irises (Brushfield spots), small low-set ears, a
      protruding tongue and loose skin at the nape. The hands have a single palmar crease and curved little finger,
      with a sandal gap between the toes. A heart murmur or bowel blockage is common. The karyotype shows trisomy 21.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 3]
    keywords: >-
      upslanting palpebral fissures, epicanthal folds, flat facial profile, flat nasal bridge, small low set ears,
      protruding tongue, single palmar crease, sandal gap, curved fifth finger, brushfield spots, excess nuchal skin,
      short neck, brachycephaly, hypotonia, floppy baby, poor moro, poor feeding, heart murmur, developmental delay,
      short stature, advanced maternal age
    findings:
      usually: [floppy, developmental_delay, unusual_facial_features]
      often: [poor_feeding, heart_murmur, poor_growth, hypermobility, duration=months, large_tongue, low_set_ears,
        present_from_birth]
      sometimes: [constipation, frequent_infections, hearing_loss, squint, snoring, congenital_heart_disease,
        small_head, short_knuckles, vomiting_bile, appetite_loss, general_weakness, speech_difficulty]
      occasionally: [duration=years, duration=weeks, weight_loss, previous_ear_infections, tires_with_feeds, jaundice,
        wide_set_eyes, small_at_birth]
