# Rarer conditions of childhood, most of them inherited.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  rett_syndrome:
    name: Rett syndrome
    icd10: F84.2
    description: >-
      A girl develops normally for six to eighteen months and then regresses, losing words, eye contact and purposeful
      use of her hands. She makes repetitive hand-wringing, washing or mouthing movements. Head growth slows, and she
      has an unsteady gait, spells of overbreathing and breath holding, teeth grinding, seizures and scoliosis. MECP2
      is mutated.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.7, 5]
    sex: female
    keywords: >-
      girl, normal early development, regression, lost words, lost purposeful hand use, hand wringing, repetitive
      midline hand movements, hand mouthing, slowing head growth, acquired microcephaly, unsteady gait, social
      withdrawal, breath holding and hyperventilation, teeth grinding, seizures, scoliosis
    findings:
      always: [developmental_regression]
      usually: [hand_wringing, onset=gradual]
      often: [small_head, poor_social_contact, seizure, unsteadiness, repetitive_behaviour, speech_difficulty,
        developmental_delay, duration=months]
      sometimes: [teeth_grinding, spinal_curve, incoordination]

  angelman_syndrome:
    name: Angelman syndrome
    icd10: Q93.51
    description: >-
      A young child with severe developmental delay and almost absent speech has a happy, excitable manner, with
      frequent unprovoked laughter, smiling and hand flapping. The gait is wide-based, jerky and puppet-like. There
      are seizures, poor sleep, fascination with water, a small head, wide mouth, protruding tongue and fair
      colouring.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 10]
    keywords: >-
      happy demeanor, frequent unprovoked laughter, always smiling, hand flapping, jerky ataxic gait, minimal speech,
      severe developmental delay, seizures, microcephaly, wide mouth, protruding tongue, fascination with water, poor
      sleep, fair hair
    findings:
      always: [developmental_delay]
      usually: [frequent_laughter, seizure, unsteadiness]
      often: [small_head, speech_difficulty, hyperactivity, insomnia, duration=years]
      sometimes: [unusual_facial_features, repetitive_behaviour, very_fair_colouring, incoordination, tremor,
        drooling, floppy]

  prader_willi_syndrome:
    name: Prader-Willi syndrome
    icd10: Q87.11
    description: >-
      A floppy baby with a weak suck and poor feeding becomes a child with insatiable appetite (hyperphagia), food
      stealing, obesity, tantrums, skin picking and learning difficulty. There is short stature, almond-shaped eyes, a
      narrow forehead, thin upper lip, small hands and feet, and small genitals or undescended testes. Paternal
      chromosome 15 genes are lost.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 16]
    keywords: >-
      insatiable appetite, hyperphagia, steals and hoards food, locks on fridge, childhood obesity, floppy as a baby,
      neonatal hypotonia, poor suck, tube fed, almond shaped eyes, narrow forehead, thin upper lip, small hands and
      feet, undescended testes, short stature, tantrums, skin picking, learning disability
    findings:
      usually: [developmental_delay, increased_appetite, obesity, floppy]
      often: [poor_growth, small_testes, empty_scrotum, unusual_facial_features, weight_gain, anger_outbursts,
        poor_feeding, duration=years]
      sometimes: [skin_picking, late_puberty, binge_eating, previous_undescended_testis, daytime_sleepiness,
        poor_performance, abnormal_cry, appetite_loss, general_weakness, speech_difficulty]

  williams_syndrome:
    name: Williams syndrome
    icd10: Q93.82
    description: >-
      A strikingly friendly, talkative child, at ease with strangers and fond of music, has developmental delay and
      poor growth. The face is elfin, with a broad forehead, puffy eyes, starry irises, upturned nose, long philtrum,
      wide mouth and full lips. There is a systolic murmur of supravalvular aortic narrowing and high calcium.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 12]
    keywords: >-
      elfin face, overly friendly with strangers, talkative, loves music, sensitive to noise, wide mouth, full lips,
      long philtrum, upturned nose, stellate iris, periorbital fullness, small spaced teeth, systolic murmur,
      supravalvular stenosis, developmental delay, colic, constipation
    findings:
      usually: [unusual_facial_features, developmental_delay, heart_murmur_ejection, overfriendly]
      often: [high_calcium, poor_growth, poor_performance, duration=years]
      sometimes: [constipation, anxiety, high_blood_pressure_reading, poor_feeding, hyperactivity, eyelid_swelling,
        speech_difficulty]
      against: [poor_social_contact]

  digeorge_syndrome:
    name: 22q11.2 deletion syndrome
    synonyms: [DiGeorge syndrome, velocardiofacial syndrome]
    icd10: D82.1
    description: >-
      An infant has twitching, tetany or seizures from low calcium, a heart murmur or cyanosis from an outflow defect,
      and recurrent viral and fungal infections. There is a cleft palate or nasal speech, small jaw, low-set ears,
      wide-set hooded eyes and developmental delay. Chest X-ray shows an absent thymic shadow and T cells are low.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 6]
    keywords: >-
      neonatal seizures, tetany, twitching, recurrent viral and fungal infections, thrush, cleft palate, nasal speech,
      nasal regurgitation, heart murmur, cyanosis, truncus arteriosus, low set ears, small jaw, hooded eyelids,
      hypertelorism, short philtrum, developmental delay, chvostek sign
    findings:
      usually: [low_calcium, unusual_facial_features, heart_murmur]
      often: [frequent_infections, cleft_palate, seizure, tetany, low_set_ears, small_jaw, congenital_heart_disease,
        cyanosis, scant_lymphoid_tissue]
      sometimes: [developmental_delay, poor_feeding, jittery_baby, wide_set_eyes, mouth_white_patches, muscle_spasms,
        low_oxygen, recurrent_episodes]

  noonan_syndrome:
    name: Noonan syndrome
    icd10: Q87.19
    description: >-
      A short boy or girl has wide-set, down-slanting, drooping eyes, low-set rotated ears, a webbed neck, low
      hairline and a sunken or protruding chest. There is a systolic murmur from a narrow pulmonary valve or thick
      heart muscle, undescended testes, easy bruising and mild learning difficulty. The karyotype is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 16]
    keywords: >-
      short stature, webbed neck, wide set downslanting eyes, ptosis, low set rotated ears, pectus deformity, wide
      spaced nipples, pulmonary stenosis murmur, undescended testes, easy bruising, feeding difficulty, lymphedema,
      curly hair, mild learning difficulty, boy
    findings:
      usually: [poor_growth, unusual_facial_features, webbed_neck, heart_murmur_ejection]
      often: [chest_deformity, low_set_ears, empty_scrotum, duration=years, wide_set_eyes]
      sometimes: [easy_bruising, developmental_delay, drooping_eyelid, family_history_same_problem, late_puberty,
        congenital_heart_disease]

  edwards_syndrome:
    name: Trisomy 18
    synonyms: [Edwards syndrome]
    icd10: Q91.3
    description: >-
      A small, feeble newborn, often of an older mother, has a prominent occiput, small jaw, low-set malformed ears
      and a short sternum. The fists are clenched with overlapping fingers, and there are rocker-bottom feet,
      increased tone, a heart murmur, kidney defects and poor feeding.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    keywords: >-
      clenched fists, overlapping fingers, rocker bottom feet, prominent occiput, micrognathia, low set malformed
      ears, small for gestational age, short sternum, hypertonia, heart murmur, weak cry, poor feeding,
      polyhydramnios, older mother
    findings:
      usually: [rocker_feet, small_jaw, low_set_ears, poor_growth, unusual_facial_features, heart_murmur,
        small_at_birth]
      often: [small_head, poor_feeding, spasticity, present_from_birth]
      sometimes: [respiratory_distress, apnoea, cleft_palate, excess_fluid_before_birth, misshapen_head,
        abdominal_wall_defect, appetite_loss, brisk_reflexes, rigidity]

  patau_syndrome:
    name: Trisomy 13
    synonyms: [Patau syndrome]
    icd10: Q91.7
    description: >-
      A small newborn, often of an older mother, has a cleft lip and palate, small head, tiny or close-set eyes,
      punched-out scalp defects (cutis aplasia) and extra fingers or toes (polydactyly). There may be rocker-bottom
      feet, an omphalocele, a heart murmur, seizures and holoprosencephaly.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    keywords: >-
      cleft lip and palate, polydactyly, extra fingers, microphthalmia, small close set eyes, microcephaly, scalp
      defect, cutis aplasia, rocker bottom feet, omphalocele, heart murmur, apnea, seizures, low birth weight, older
      mother
    findings:
      usually: [cleft_palate, extra_digits, small_head, unusual_facial_features]
      often: [heart_murmur, low_set_ears, rocker_feet, poor_growth, poor_feeding, small_at_birth, present_from_birth]
      sometimes: [seizure, apnoea, floppy, abdominal_wall_defect, appetite_loss]

  cri_du_chat:
    name: Cri-du-chat syndrome
    icd10: Q93.4
    description: >-
      A low-birth-weight, floppy baby has a high-pitched, mewing, cat-like cry and feeds poorly. There is a small
      head, round face, wide-set eyes, epicanthic folds, small jaw and sometimes a murmur, with severe developmental
      delay. The short arm of chromosome 5 is deleted.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 3]
    keywords: >-
      high pitched cat like cry, mewing, microcephaly, round face, wide set eyes, epicanthal folds, small jaw, low set
      ears, low birth weight, hypotonia, poor feeding, developmental delay, murmur
    findings:
      always: [abnormal_cry]
      usually: [small_head, developmental_delay, unusual_facial_features]
      often: [floppy, small_jaw, poor_growth, poor_feeding, low_set_ears, wide_set_eyes, small_at_birth]
      sometimes: [heart_murmur, squint, duration=months, appetite_loss, general_weakness, speech_difficulty]

  fetal_alcohol_syndrome:
    name: Fetal alcohol syndrome
    icd10: Q86.0
    description: >-
      A child whose mother drank in pregnancy, often adopted or fostered, is small and has developmental delay,
      learning difficulty, hyperactivity, inattention and poor judgement. The face shows a smooth philtrum, thin upper
      lip (vermilion border), short palpebral fissures and flat midface, with a small head and sometimes a heart
      murmur.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 12]
    keywords: >-
      smooth philtrum, thin upper lip, thin vermilion border, short palpebral fissures, small eye openings, flat
      midface, microcephaly, poor growth, low birth weight, hyperactive, inattentive, impulsive, learning problems,
      developmental delay, mother drank during pregnancy, adopted, foster care, scant prenatal care, heart murmur
    findings:
      usually: [smooth_philtrum, unusual_facial_features, poor_growth, developmental_delay, exposed_in_womb]
      often: [small_head, hyperactivity, poor_performance, poor_concentration, duration=years, small_at_birth]
      sometimes: [heart_murmur, impulsivity, heavy_alcohol, unattended_pregnancy, speech_difficulty]
      occasionally: [irritability, insomnia, incoordination, memory_loss, anger_outbursts]

  beckwith_wiedemann_syndrome:
    name: Beckwith-Wiedemann syndrome
    icd10: Q87.3
    description: >-
      A very large newborn has a big protruding tongue (macroglossia), an omphalocele or umbilical hernia, creases or
      pits on the earlobes and one side of the body larger than the other (hemihyperplasia). Low blood sugar causes
      jitteriness, the liver and kidneys are enlarged, and an abdominal tumour may arise.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 4]
    keywords: >-
      large baby, macrosomia, big protruding tongue, macroglossia, one side larger, hemihyperplasia, omphalocele,
      umbilical hernia, ear lobe creases, ear pits, jittery newborn, enlarged liver and kidneys, abdominal mass,
      forehead nevus flammeus
    findings:
      usually: [large_tongue, one_side_overgrown]
      often: [low_glucose, hernia_bulge, enlarged_liver, jittery_baby, abdominal_wall_defect, present_from_birth]
      sometimes: [abdominal_mass, poor_feeding, seizure, unusual_facial_features, port_wine_stain, born_preterm,
        excess_fluid_before_birth, tremor]

  achondroplasia:
    name: Achondroplasia
    icd10: Q77.4
    description: >-
      A child, often of an older father, has disproportionate short stature, with short upper arms and thighs
      (rhizomelia) and a normal trunk. The head is large with frontal bossing and a flat midface, and there are
      trident hands, bowed legs and lumbar lordosis. Intelligence is normal. FGFR3 is mutated.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 12]
    keywords: >-
      short limbs, disproportionate short stature, rhizomelic shortening, normal trunk length, large head, frontal
      bossing, flat nasal bridge, midface hypoplasia, trident hands, bowed legs, lumbar lordosis, late motor
      milestones, normal intelligence, ear infections, older father
    findings:
      always: [short_limbs, poor_growth]
      usually: [large_head, unusual_facial_features]
      often: [bowed_legs, spinal_curve, duration=years, present_from_birth]
      sometimes: [floppy, previous_ear_infections, family_history_same_problem, snoring, waddling_gait,
        short_knuckles]

  pierre_robin_sequence:
    name: Pierre Robin sequence
    icd10: Q87.0
    description: >-
      A newborn has a very small, receding lower jaw (micrognathia), a tongue that falls backwards (glossoptosis) and
      a U-shaped cleft palate. Breathing is noisy and obstructed, with recession and blue spells that are worse lying
      on the back and eased face down. Feeding is slow, with choking and poor weight gain.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    keywords: >-
      very small jaw, receding chin, micrognathia, tongue falls back, glossoptosis, u shaped cleft palate, noisy
      obstructed breathing, worse on back, better prone, blue with feeds, choking, poor weight gain, newborn
    findings:
      always: [small_jaw]
      usually: [cleft_palate, poor_feeding]
      often: [respiratory_distress, stridor, choking_with_feeds, unusual_facial_features, worse_lying_down,
        present_from_birth]
      sometimes: [cyanosis, poor_growth, apnoea, appetite_loss, breathlessness]
      against: [fever]

  phenylketonuria:
    name: Phenylketonuria
    synonyms: [PKU]
    icd10: E70.0
    description: >-
      A child who missed newborn screening seems normal at birth and then shows developmental delay, intellectual
      disability, a small head, vomiting, hyperactivity and seizures. The skin and hair are fairer than the family's,
      with blue eyes and eczema, and the body and urine have a musty or mousy odour. Blood phenylalanine is high.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 6]
    keywords: >-
      musty body odor, mousy smelling urine, fair skin, blond hair, blue eyes, lighter than family, eczema,
      developmental delay, intellectual disability, seizures, microcephaly, hyperactivity, vomiting, missed newborn
      screening, home birth, born abroad
    findings:
      always: [developmental_delay]
      usually: [unusual_odour, very_fair_colouring]
      often: [seizure, rash, small_head, fair_skin, vomiting, duration=months, unattended_pregnancy]
      sometimes: [hyperactivity, irritability, consanguinity, dry_skin, rash_itchy, recent_travel, spasticity, nausea,
        speech_difficulty]

  maple_syrup_urine_disease:
    name: Maple syrup urine disease
    icd10: E71.0
    description: >-
      In the first week or two a newborn feeds poorly, vomits and grows lethargic, with a high-pitched cry,
      alternating floppiness and rigidity, arching, cycling movements and seizures. The urine, nappies and earwax
      smell sweet, like burnt sugar or caramel. Ketones and branched-chain amino acids (leucine, isoleucine, valine)
      are raised.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.2]
    keywords: >-
      sweet smelling urine, burnt sugar odor, caramel smelling diapers, sweet earwax, first week of life, poor
      feeding, vomiting, lethargy, irritability, alternating floppy and stiff, arching, bicycling movements, seizures,
      mennonite, consanguinity
    findings:
      usually: [unusual_odour, poor_feeding, lethargic_child, vomiting, duration=days]
      often: [spasticity, seizure, irritability, ketones, floppy]
      sometimes: [low_glucose, consanguinity, abnormal_cry, reduced_consciousness, unattended_pregnancy, acidosis,
        appetite_loss, brisk_reflexes, fatigue, general_weakness, rigidity]
      against: [fever]

  galactosaemia:
    name: Galactosaemia
    synonyms: [galactosemia]
    icd10: E74.21
    description: >-
      Within days of starting breast milk or formula, a newborn has vomiting, diarrhoea, poor feeding, lethargy,
      weight loss and jaundice. The liver is enlarged, both lenses are cloudy (oil-drop cataracts), and E. coli
      bloodstream infection may occur. Glucose is low and the urine contains reducing substances.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    keywords: >-
      vomiting after milk feeds, days after starting breastfeeding, jaundice, hepatomegaly, bilateral cataracts,
      cloudy lenses, poor weight gain, poor feeding, diarrhea, lethargy, hypotonia, bruising, coliform sepsis, missed
      newborn screening, better on soy formula
    findings:
      usually: [jaundice, vomiting, poor_feeding, enlarged_liver, poor_growth]
      often: [cloudy_lens, lethargic_child, diarrhoea, duration=days, breastfed]
      sometimes: [low_glucose, floppy, consanguinity, duration=weeks, weight_loss, unattended_pregnancy,
        bilirubin_raised, transaminases_raised, white_pupil, appetite_loss, fatigue, reduced_consciousness]

  fructose_intolerance:
    name: Hereditary fructose intolerance
    icd10: E74.12
    description: >-
      A baby who thrived on breast milk falls ill on weaning to fruit, juice, honey or sweetened foods, with vomiting,
      sweating, pallor, trembling, lethargy or seizures after meals. Growth falters, with jaundice and an enlarged
      liver, and older children shun sweets. Glucose is low and urine has reducing substances. Aldolase B is
      deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 3]
    keywords: >-
      began with weaning, after fruit juice, pureed fruit, honey, table sugar, vomiting, sweating, pale and lethargic
      after meals, tremor, seizures, jaundice, hepatomegaly, poor growth, avoids sweets, well while exclusively
      breastfed
    findings:
      always: [vomiting_after_meals]
      usually: [vomiting, low_glucose, enlarged_liver, since_weaning]
      often: [lethargic_child, jaundice, poor_growth, sweating, poor_feeding, duration=weeks]
      sometimes: [seizure, irritability, pallor, tremor, transaminases_raised, appetite_loss, bilirubin_raised,
        fatigue, nausea, reduced_consciousness]
      against: [fever, cloudy_lens]

  glycogen_storage_disease:
    name: Liver glycogen storage disease
    synonyms: [von Gierke disease, Cori disease]
    icd10: E74.01
    description: >-
      An infant of a few months becomes sweaty, irritable, lethargic or has seizures when feeds are spaced out or
      overnight. There is a doll-like face with fat cheeks, thin limbs, short stature and a protuberant abdomen with a
      greatly enlarged liver. Fasting glucose is low, with high lactate, uric acid and triglycerides (von Gierke).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 4]
    keywords: >-
      protuberant abdomen, massive hepatomegaly, doll like face, fat cheeks, thin limbs, short stature, irritable and
      sweaty between feeds, morning seizures, began sleeping through night, improves with feeding, rapid breathing,
      xanthomas, nosebleeds, enlarged kidneys
    findings:
      always: [enlarged_liver]
      usually: [low_glucose, poor_growth, abdominal_distension]
      often: [seizure, lactate_raised, urate_raised, lethargic_child, irritability, duration=months]
      sometimes: [sweating, xanthomas, floppy, unusual_facial_features, high_cholesterol, missed_meals, ketones,
        eased_by_sugar, bloating, fatigue, reduced_consciousness]
      against: [enlarged_spleen]

  pompe_disease:
    name: Pompe disease
    icd10: E74.02
    description: >-
      A baby in the first months is profoundly floppy and weak, with head lag, tiring on feeds, poor weight gain and
      laboured breathing. The tongue and liver are large and the heart is massively enlarged and thickened, with a
      short PR interval. Creatine kinase is raised and acid alpha-glucosidase deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 1]
    keywords: >-
      floppy infant, severe hypotonia, head lag, frog leg posture, large tongue, tires with feeds, poor weight gain,
      labored breathing, enlarged heart, gallop, hepatomegaly, weak cry, delayed motor milestones, chest infections
    findings:
      always: [floppy]
      usually: [xray_large_heart, poor_feeding, limb_weakness]
      often: [large_tongue, enlarged_liver, respiratory_distress, poor_growth, developmental_delay,
        creatine_kinase_raised, general_weakness]
      sometimes: [reduced_reflexes, heart_murmur, duration=months, tires_with_feeds, ecg_hypertrophy, tachypnoea,
        appetite_loss, breathlessness]

  mcardle_disease:
    name: McArdle disease
    icd10: E74.04
    description: >-
      A teenager or young adult has always had painful muscle cramps, stiffness and fatigue within minutes of
      sprinting or lifting, easing after a short rest so that exercise can resume (second wind). Hard effort is
      followed by dark, cola-coloured urine. Creatine kinase is high and lactate stays flat on forearm exercise.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 35]
    keywords: >-
      muscle cramps with exercise, early fatigue, exercise intolerance since childhood, second wind, better after
      brief rest, sprinting, weightlifting, stiff painful muscles, cola colored urine after exertion, sugar before
      exercise helps, normal strength at rest
    findings:
      always: [worse_after_exercise]
      usually: [muscle_cramps, muscle_pain, recurrent_episodes, creatine_kinase_raised]
      often: [dark_urine, fatigue, better_with_rest, strenuous_exercise, duration=years]
      sometimes: [family_history_same_problem, general_weakness, urine_blood, malaise, muscle_spasms]
      against: [fever]

  urea_cycle_disorder:
    name: Urea cycle disorder
    synonyms: [ornithine transcarbamylase deficiency]
    icd10: E72.20
    description: >-
      A newborn, often a boy, is well for a day or two and then feeds poorly, vomits, breathes fast and becomes
      lethargic, with seizures and coma. Older children have bouts of vomiting, confusion and unsteadiness after
      protein meals or illness. Ammonia is very high, with low urea, respiratory alkalosis and often raised orotic
      acid.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 3]
    keywords: >-
      well at birth then lethargic, poor feeding, vomiting, rapid breathing, hyperventilation, hypothermia, seizures,
      coma, bulging fontanelle, confusion after high protein meal, avoids meat, episodic ataxia, baby boy, maternal
      uncles died as newborns
    findings:
      always: [high_ammonia]
      usually: [vomiting, lethargic_child, poor_feeding, duration=days]
      often: [tachypnoea, seizure, reduced_consciousness, irritability, floppy]
      sometimes: [confusion, consanguinity, family_history_sudden_death, unsteadiness, appetite_loss, breathlessness,
        fatigue, general_weakness, nausea]
      against: [fever, low_glucose, acidosis]

  fatty_acid_oxidation_disorder:
    name: Fatty acid oxidation disorder
    synonyms: [MCAD deficiency]
    icd10: E71.311
    description: >-
      A previously well infant or toddler who has fasted during a minor infection or overnight becomes lethargic,
      vomits and may have a seizure or coma. The liver is enlarged and tone low, and a sibling may have died suddenly.
      There is hypoketotic hypoglycaemia with raised ammonia and abnormal acylcarnitines (as in MCAD deficiency).
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.2, 4]
    keywords: >-
      lethargic after fasting, hard to wake in morning, during stomach bug, missed feeds, vomiting, seizure, limp,
      sweaty, hepatomegaly, recovers with dextrose, well between episodes, sibling sudden infant death, muscle pain
      after long exercise
    findings:
      always: [low_glucose]
      usually: [lethargic_child, vomiting, missed_meals]
      often: [seizure, enlarged_liver, recent_cold, recent_gastroenteritis, duration=hours, reduced_consciousness,
        high_ammonia, transaminases_raised]
      sometimes: [floppy, family_history_sudden_death, confusion, fatigue, nausea]
      against: [ketones]

  homocystinuria:
    name: Homocystinuria
    icd10: E72.11
    description: >-
      A tall, thin, fair child with long limbs and fingers, a chest deformity, scoliosis and stiff joints has learning
      difficulty and severe short sight. The lenses are dislocated downwards and inwards, the cheeks flushed and the
      bones thin. Strokes or venous clots occur at a young age. Homocysteine and methionine are high.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [4, 25]
    keywords: >-
      tall and thin, marfanoid habitus, long fingers, downward lens dislocation, ectopia lentis, severe myopia,
      intellectual disability, fair complexion, malar flush, pectus, scoliosis, stiff joints, osteoporosis, blood
      clots, stroke in youth
    findings:
      usually: [dislocated_lens, long_limbs, tall_thin_build, developmental_delay]
      often: [poor_performance, short_sighted, previous_blood_clot, chest_deformity, spinal_curve, blurred_vision]
      sometimes: [osteoporosis, fair_skin, duration=years, flushing, previous_stroke, joint_stiffness,
        speech_difficulty]
      against: [hypermobility]

  alkaptonuria:
    name: Alkaptonuria
    synonyms: [ochronosis]
    icd10: E70.29
    description: >-
      An adult whose urine turns black on standing, and whose nappies stained dark, develops early chronic pain and
      stiffness of the spine, hips and knees. There is blue-black pigment in the ear cartilage and the whites of the
      eyes (ochronosis). X-rays show calcified discs, and urine contains homogentisic acid.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    keywords: >-
      urine turns black on standing, dark stained diapers, blue black ear cartilage, brown spots on sclera,
      ochronosis, dark earwax, stained sweat, chronic back stiffness, early hip and knee arthritis, kidney stones,
      aortic murmur
    findings:
      usually: [dark_urine, joint_pain, skin_discolouration, duration=years]
      often: [back_pain, blue_sclerae, joint_stiffness, stiff_spine, skin_darkening, onset=gradual]
      sometimes: [previous_kidney_stones]
      against: [jaundice, fever]

  lesch_nyhan_syndrome:
    name: Lesch-Nyhan syndrome
    icd10: E79.1
    description: >-
      A young boy with developmental delay, dystonia, writhing movements and spasticity compulsively bites his own
      lips, tongue and fingers (self-mutilation) and is aggressive. Parents notice orange, sand-like crystals in the
      nappy, and kidney stones and swollen joints follow. Uric acid is high and HGPRT deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 10]
    sex: male
    keywords: >-
      bites own lips and fingers, self mutilation, head banging, orange sand in diaper, orange crystals, dystonia,
      choreoathetosis, spasticity, developmental delay, aggression, gouty joints, tophi, kidney stones, boy, maternal
      uncle affected
    findings:
      always: [developmental_delay, urate_raised]
      usually: [self_biting, spasticity]
      often: [dystonia, chorea, self_harm, floppy, duration=months]
      sometimes: [blood_in_urine, joint_swelling, violent_behaviour, previous_kidney_stones, brisk_reflexes,
        irritability, general_weakness, rigidity, speech_difficulty]

  tay_sachs_disease:
    name: Tay-Sachs disease
    icd10: E75.02
    description: >-
      A baby, often of Ashkenazi Jewish descent, is normal until three to six months and then loses skills such as
      sitting and rolling, with weakness and an exaggerated startle to noise. Blindness, seizures and a large head
      follow. The macula shows a cherry-red spot, reflexes are brisk and the liver and spleen are normal in size.
      Hexosaminidase A is deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 2]
    keywords: >-
      exaggerated startle to noise, loss of milestones, lost ability to sit, progressive weakness, hypotonia, cherry
      red macula, poor visual tracking, seizures, enlarging head, hyperreflexia, normal first months, ashkenazi
      jewish, french canadian
    findings:
      always: [developmental_regression]
      usually: [cherry_red_spot, strong_startle, floppy]
      often: [seizure, large_head, brisk_reflexes, vision_loss, developmental_delay, duration=months,
        ashkenazi_ancestry, general_weakness]
      sometimes: [poor_feeding, consanguinity, spasticity]
      against: [enlarged_liver, enlarged_spleen]

  niemann_pick_disease:
    name: Niemann-Pick disease
    icd10: E75.249
    description: >-
      An infant, often of Ashkenazi Jewish descent, feeds poorly and loses motor skills, with a protuberant abdomen
      from an enlarged liver and spleen, floppiness, lost reflexes and a cherry-red macular spot. Older children have
      clumsiness and vertical gaze palsy. Marrow shows lipid-laden foam cells, and sphingomyelinase is deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 4]
    keywords: >-
      hepatosplenomegaly, protuberant abdomen, loss of milestones, hypotonia, areflexia, cherry red spot, feeding
      difficulty, failure to thrive, prolonged jaundice, chest infections, vertical gaze palsy, ataxia, ashkenazi
      jewish
    findings:
      usually: [enlarged_liver, enlarged_spleen, developmental_regression, floppy]
      often: [cherry_red_spot, poor_feeding, poor_growth, abdominal_distension, reduced_reflexes, developmental_delay,
        duration=months, ashkenazi_ancestry]
      sometimes: [consanguinity, gaze_palsy, incoordination, jaundice, appetite_loss, bloating, general_weakness,
        speech_difficulty]

  gaucher_disease:
    name: Gaucher disease
    icd10: E75.22
    description: >-
      A child or adult, often of Ashkenazi Jewish descent, has fatigue, easy bruising, nosebleeds, abdominal fullness
      and bone pain with crises, fractures or hip necrosis. The spleen is massively enlarged and the liver large, with
      anaemia and low platelets. The femurs are flask-shaped and marrow macrophages look like crumpled tissue paper.
      Glucocerebrosidase is deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [5, 45]
    keywords: >-
      massive splenomegaly, hepatomegaly, abdominal fullness, early satiety, bone pain, bone crises, hip
      osteonecrosis, fractures, easy bruising, nosebleeds, fatigue, pallor, delayed growth, ashkenazi jewish
    findings:
      always: [enlarged_spleen]
      usually: [enlarged_liver, low_platelets, anaemia, fatigue, onset=gradual]
      often: [bone_pain, easy_bruising, abdominal_distension, pallor, duration=years, ashkenazi_ancestry]
      sometimes: [poor_growth, fragility_fracture, nosebleed, xray_bone_lesion, hip_pain, early_fullness, bloating,
        general_weakness, leg_pain, malaise]
      against: [fever, swollen_glands]

  fabry_disease:
    name: Fabry disease
    icd10: E75.21
    description: >-
      A boy or young man has episodes of burning pain in the hands and feet, set off by heat, exercise or fever, with
      reduced sweating, cramps and diarrhoea. Clusters of dark red papules (angiokeratomas) lie between the navel and
      knees, with whorled corneal opacities. Proteinuria, a thickened heart and early stroke follow.
      Alpha-galactosidase A is deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 40]
    female_share: 0.25
    keywords: >-
      burning pain in hands and feet, acroparesthesia, triggered by heat exercise or fever, reduced sweating, heat
      intolerance, angiokeratomas, dark red papules around groin and umbilicus, whorled corneal opacity, abdominal
      cramps, foamy urine, early stroke, maternal uncle with kidney failure
    findings:
      usually: [burning_pain, foot_pain, hand_pain, duration=years, recurrent_episodes]
      often: [rash_papular, heat_intolerance, urine_protein, worse_in_heat, skin_growth_vascular,
        family_history_kidney_disease]
      sometimes: [cloudy_cornea, abdominal_pain, diarrhoea, numbness, creatinine_raised, worse_after_exercise,
        rash_trunk, ecg_hypertrophy]

  mucopolysaccharidosis:
    name: Mucopolysaccharidosis
    synonyms: [Hurler syndrome]
    icd10: E76.3
    description: >-
      An infant or toddler who seemed normal at birth develops coarse facial features, a large head and tongue,
      developmental delay, short stature, stiff joints, claw hands and a humped spine. There are recurrent ear
      infections, noisy breathing, hernias, an enlarged liver and spleen, and cloudy corneas (Hurler). Urine has
      heparan and dermatan sulphate.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 6]
    keywords: >-
      coarse facial features, cloudy corneas, large head, big tongue, thick lips, flat nasal bridge,
      hepatosplenomegaly, umbilical hernia, stiff joints, claw hands, gibbus, short stature, developmental delay,
      chronic runny nose, noisy breathing, ear infections
    findings:
      always: [coarse_features]
      usually: [developmental_delay, enlarged_liver, enlarged_spleen]
      often: [cloudy_cornea, joint_stiffness, poor_growth, large_head, large_tongue, hernia_bulge,
        frequent_infections]
      sometimes: [hearing_loss, spinal_curve, snoring, previous_ear_infections, developmental_regression, runny_nose,
        heart_murmur, duration=months, recurrent_episodes, speech_difficulty, unusual_facial_features]

  leukodystrophy:
    name: Leukodystrophy
    synonyms: [metachromatic leukodystrophy]
    icd10: E75.25
    description: >-
      A previously normal toddler or child progressively loses walking, speech and school skills, with behaviour
      change, falls, ataxia, floppiness then spasticity, failing sight and seizures. There may be optic atrophy and
      lost reflexes. MRI shows symmetrical white matter demyelination, and in the metachromatic form arylsulphatase A
      is deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 10]
    keywords: >-
      toddler losing ability to walk, frequent falls, progressive regression, ataxia, spasticity, slurred speech, lost
      words, reduced reflexes, vision loss, optic atrophy, seizures, swallowing difficulty, behavior change,
      consanguinity
    findings:
      always: [developmental_regression]
      usually: [spasticity, scan_demyelination, worsening]
      often: [unsteadiness, seizure, vision_loss, irritability, limb_weakness, duration=months]
      sometimes: [personality_change, reduced_reflexes, brisk_reflexes, general_weakness, incoordination, rigidity,
        pale_disc]
      against: [enlarged_liver]

  mitochondrial_disease:
    name: Mitochondrial disease
    synonyms: [MELAS]
    icd10: E88.40
    description: >-
      A short child or young adult with affected maternal relatives has exercise intolerance, muscle weakness,
      drooping eyelids, limited eye movements, deafness and diabetes. Myoclonic seizures, ataxia, headaches with
      vomiting and stroke-like episodes occur (MELAS, MERRF). Lactate is raised and muscle biopsy shows ragged red
      fibres.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 35]
    keywords: >-
      exercise intolerance, muscle weakness, droopy eyelids, ophthalmoplegia, hearing loss, stroke like episodes,
      seizures, myoclonus, migraine with vomiting, short stature, diabetes, ataxia, vision loss, mother and siblings
      affected, maternal inheritance
    findings:
      usually: [lactate_raised, limb_weakness]
      often: [seizure, hearing_loss, headache, poor_growth, recurrent_episodes, family_history_same_problem, fatigue,
        muscle_jerks]
      sometimes: [drooping_eyelid, vomiting, vision_loss, diabetes, unsteadiness, eye_movement_limited,
        worse_after_exercise, limb_weakness_one_side, duration=years, general_weakness, malaise]

  reye_syndrome:
    name: Reye syndrome
    icd10: G93.7
    description: >-
      A child recovering from flu or chickenpox who was given aspirin suddenly develops persistent vomiting, then
      irritability, confusion, combativeness, lethargy, seizures and coma. The liver is enlarged and the child is
      anicteric. Ammonia, transaminases and prothrombin time are raised and glucose is low, with microvesicular fat in
      the liver and brain swelling.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [3, 14]
    keywords: >-
      child given aspirin, salicylate, recovering from flu, recent chickenpox, sudden persistent vomiting, confusion,
      combative, delirium, lethargy, seizures, coma, hepatomegaly, hyperventilation, papilledema, brisk reflexes, over
      the counter fever remedy
    findings:
      always: [vomiting]
      usually: [confusion, recent_cold, enlarged_liver, transaminases_raised, duration=days, vomiting_persistent,
        high_ammonia]
      often: [reduced_consciousness, lethargic_child, antiplatelets, low_glucose, irritability, abnormal_clotting,
        worsening]
      sometimes: [seizure, papilloedema, agitation, personality_change, fever, fatigue, nausea, daytime_sleepiness,
        onset=sudden]
      occasionally: [headache, tachypnoea, violent_behaviour]
      against: [jaundice]

  severe_combined_immunodeficiency:
    name: Severe combined immunodeficiency
    synonyms: [SCID]
    icd10: D81.9
    description: >-
      From the first months a baby has persistent oral thrush, chronic diarrhoea, failure to thrive and severe
      recurrent viral, bacterial and fungal infections, including Pneumocystis and illness from live vaccines. Tonsils
      and lymph nodes are tiny, and a male relative may have died in infancy. Lymphocytes are very low and the thymic
      shadow is absent.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.1, 1]
    keywords: >-
      recurrent severe infections since birth, persistent oral thrush, chronic diarrhea, failure to thrive, repeated
      pneumonia, pneumocystis, stubborn diaper rash, absent tonsils, impalpable lymph nodes, ill after live vaccine,
      viral fungal and bacterial infections, brother died in infancy
    findings:
      always: [frequent_infections]
      usually: [poor_growth, diarrhoea_chronic, mouth_white_patches, low_white_count, scant_lymphoid_tissue,
        low_immunoglobulins]
      often: [cough, fever, rash, duration=months, recurrent_episodes]
      sometimes: [tachypnoea, consanguinity, previous_ear_infections, rash_nappy_area]
      against: [swollen_glands]

  agammaglobulinaemia:
    name: X-linked agammaglobulinaemia
    synonyms: [Bruton agammaglobulinemia]
    icd10: D80.0
    description: >-
      A boy is well until about six months, then has recurrent bacterial ear, sinus and chest infections and
      persistent giardia or enterovirus diarrhoea. Maternal uncles may be affected. The tonsils and lymph nodes are
      tiny or absent. B cells and all immunoglobulin classes are very low, with normal T cells (Bruton).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.5, 5]
    sex: male
    keywords: >-
      baby boy, recurrent bacterial infections, began in later infancy, repeated ear infections, sinusitis,
      pneumonias, many antibiotic courses, giardia diarrhea, absent tonsils, scant lymph nodes, enteroviral
      meningitis, maternal uncle affected
    findings:
      always: [frequent_infections, low_immunoglobulins]
      usually: [previous_ear_infections, recurrent_episodes, scant_lymphoid_tissue]
      often: [cough, fever, family_history_same_problem, recent_antibiotics, duration=months]
      sometimes: [diarrhoea, poor_growth, ear_pain]
      against: [swollen_glands, swollen_tonsils]

  wiskott_aldrich_syndrome:
    name: Wiskott-Aldrich syndrome
    icd10: D82.0
    description: >-
      A baby boy has eczema, easy bruising, petechiae, nosebleeds, bloody diarrhoea or prolonged bleeding after
      circumcision, and recurrent ear, sinus and chest infections. Male maternal relatives may be affected. Platelets
      are few and small, IgM is low, and IgA and IgE are high.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.1, 5]
    sex: male
    keywords: >-
      baby boy, eczema, petechiae, easy bruising, bloody diarrhea, prolonged bleeding after circumcision, nosebleeds,
      recurrent ear infections, pneumonia, purpura, maternal uncle died young
    findings:
      always: [low_platelets]
      usually: [frequent_infections, rash_itchy, rash_non_blanching]
      often: [easy_bruising, atopy, previous_ear_infections, rash_scaly, diarrhoea_bloody, nosebleed]
      sometimes: [prolonged_bleeding, family_history_same_problem, recurrent_episodes, ear_discharge, duration=months,
        itching]

  chronic_granulomatous_disease:
    name: Chronic granulomatous disease
    icd10: D71.8
    description: >-
      A young boy has recurrent skin, perianal, liver and lung abscesses, suppurating lymph nodes and bone infections,
      with poor growth. The organisms are catalase-positive, such as Staphylococcus aureus, Serratia, Burkholderia,
      Nocardia and Aspergillus. The dihydrorhodamine or nitroblue tetrazolium test shows a failed neutrophil oxidative
      burst.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 10]
    female_share: 0.2
    keywords: >-
      recurrent skin abscesses, boils needing drainage, suppurative lymphadenitis, liver abscess, perianal abscess,
      repeated pneumonia, osteomyelitis, staphylococcal infections, aspergillus, serratia, poor growth,
      hepatosplenomegaly, young boy
    findings:
      always: [frequent_infections]
      usually: [pus, recurrent_episodes]
      often: [swollen_glands, fever, cough, lump_fluctuant, poor_growth]
      sometimes: [enlarged_liver, enlarged_spleen, diarrhoea, family_history_same_problem, scan_liver_lesion,
        xray_consolidation, recent_antibiotics, duration=years]

  hyper_ige_syndrome:
    name: Hyper-IgE syndrome
    synonyms: [Job syndrome]
    icd10: D82.4
    description: >-
      A child has severe eczema from early infancy, recurrent cold staphylococcal skin abscesses and chest infections
      that leave lung cysts. The face is coarse with a broad nose and prominent forehead, baby teeth are retained in a
      double row, and bones break easily. IgE and eosinophils are very high (Job).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 15]
    keywords: >-
      cold skin abscesses, recurrent staphylococcal boils, severe eczema since birth, recurrent pneumonia, retained
      baby teeth, double row of teeth, coarse face, broad nose, fractures from minor trauma, scoliosis, lax joints,
      thrush
    findings:
      always: [frequent_infections]
      usually: [rash_itchy, eosinophilia, lump_fluctuant]
      often: [coarse_features, atopy, cough, pus, duration=years, recurrent_episodes, rash_scaly]
      sometimes: [fragility_fracture, spinal_curve, mouth_white_patches, itching, unusual_facial_features]

  albinism:
    name: Albinism
    synonyms: [oculocutaneous albinism]
    icd10: E70.329
    description: >-
      From birth the skin is very pale and burns easily, and the hair, brows and lashes are white or pale yellow, much
      lighter than the family's. The irises are pale blue or pinkish and translucent, with nystagmus, squint,
      sensitivity to light and poor vision. The fundus is pale with an underdeveloped fovea.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 15]
    keywords: >-
      very pale skin, white hair, white eyelashes, light blue translucent irides, iris transillumination, nystagmus,
      photophobia, poor vision, squint, sunburns easily, much fairer than family, since birth, pale fundus
    findings:
      always: [very_fair_colouring]
      usually: [nystagmus, photophobia, fair_skin, present_from_birth]
      often: [blurred_vision, squint, photosensitivity_skin, duration=years]
      sometimes: [family_history_same_problem, consanguinity, pale_patches, vision_loss]
      against: [fever]

  intellectual_disability:
    name: Intellectual disability
    synonyms: [global developmental delay]
    icd10: F79
    description: >-
      A child has been slow in all areas since early life, sitting, walking and talking late, and struggles in every
      school subject. He or she acts younger than peers and needs help with dressing, toileting, money, time and
      safety, while being sociable and gaining skills slowly. IQ is below about 70, with impaired adaptive
      functioning.
    urgency: routine
    frequency: rare
    peak_ages: [2, 16]
    keywords: >-
      slow to learn, behind peers, late talking, late walking, global developmental delay, struggles in all subjects,
      repeated a grade, special education, needs help dressing, poor self care, trouble with money and time, immature
      for age, plays with younger children, concrete thinking, limited vocabulary, poor problem solving, gullible,
      late toilet training, tantrums, friendly, since early childhood
    findings:
      always: [developmental_delay]
      usually: [poor_performance, duration=years]
      often: [speech_difficulty, poor_concentration, onset=gradual]
      sometimes: [hyperactivity, born_preterm, seizure, anger_outbursts, literacy_difficulty]
      occasionally: [impulsivity, irritability, bedwetting, incoordination, unusual_facial_features,
        family_history_same_problem]
      against: [developmental_regression, fever]

  faltering_growth:
    name: Faltering growth
    synonyms: [failure to thrive]
    icd10: R62.51
    description: >-
      A baby or toddler gains weight poorly and drops across two or more centile lines (failure to thrive), with
      length and head size relatively preserved. There is often feeding difficulty, fussy eating, over-diluted
      formula, excess juice, poverty or a depressed parent. The child is thin, irritable or listless, with little fat
      and wasted buttocks.
    urgency: routine
    frequency: rare
    peak_ages: [0.1, 3]
    keywords: >-
      poor weight gain, failure to thrive, falling off growth chart, crossing percentiles, underweight baby, small for
      age, same clothes size, fussy eater, feeding difficulties, mealtime battles, diluted formula, too much juice,
      low milk supply, food insecurity, maternal depression, neglect, thin limbs, loose skin folds, wasted buttocks,
      irritable, listless, preserved head growth
    findings:
      always: [poor_growth]
      usually: [onset=gradual, growth_slowing]
      often: [poor_feeding, poor_diet, wasting, irritability, duration=months, duration=weeks]
      sometimes: [developmental_delay, pallor, weight_loss, lethargic_child, formula_fed, vomiting, small_at_birth,
        appetite_loss, selective_eating, breastfed]
      occasionally: [born_preterm, regurgitation, constipation, frequent_infections, fatigue, abuse_concern,
        muscle_wasting]
      against: [fever, diarrhoea_chronic]

  constitutional_delay:
    name: Constitutional delay of growth and puberty
    synonyms: [late bloomer]
    icd10: E30.0
    description: >-
      A healthy teenager, usually a boy, is shorter and looks younger than classmates and has yet to start puberty,
      and a parent was also a late bloomer. Height follows a low centile at a steady rate, with normal proportions and
      sense of smell and an early Tanner stage. Bone age is delayed and matches height age.
    urgency: routine
    frequency: rare
    peak_ages: [12, 17]
    female_share: 0.25
    keywords: >-
      late bloomer, shortest boy in class, looks younger than peers, puberty yet to start, small prepubertal testes,
      high voice, late periods, father had late growth spurt, mother had late menarche, average height parents, steady
      growth along low percentile, healthy teenager, teased, early tanner stage, normal sense of smell
    findings:
      always: [late_puberty]
      usually: [poor_growth, duration=years]
      often: [family_history_same_problem, small_testes, sparse_body_hair, onset=gradual]
      sometimes: [no_periods]
      occasionally: [check_up, low_mood, duration=months]
      against: [smell_or_taste_loss, headache, weight_loss, webbed_neck]

  encopresis:
    name: Encopresis
    synonyms: [soiling]
    icd10: F98.1
    description: >-
      A previously toilet-trained child over four, usually a boy, repeatedly soils the underwear with loose or pasty
      stool by day and may hide it. There is a history of withholding, painful, infrequent, very large stools, tummy
      ache or family stress. Stool is felt in the left lower abdomen and fills a dilated rectum.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 11]
    keywords: >-
      soiling underwear, stool accidents, fecal incontinence, skid marks, leaking liquid stool, previously toilet
      trained, hides dirty pants, unaware of smell, withholding, avoids school toilets, chronic constipation, huge
      stools clog toilet, painful defecation, teased, palpable fecal mass, stool filled rectum, school age boy
    findings:
      always: [faecal_incontinence]
      usually: [constipation, stool_withholding]
      often: [impacted_stool, abdominal_pain, duration=months, recurrent_episodes]
      sometimes: [bedwetting, stress, abdominal_distension, diarrhoea, anal_pain_on_defaecation, abdominal_mass,
        intermittent, onset=gradual, appetite_loss]
      occasionally: [unusual_odour, duration=weeks, duration=years, bloating, rectal_bleeding_on_paper,
        social_withdrawal]
      against: [fever, limb_weakness]

  infant_botulism:
    name: Infant botulism
    icd10: A48.51
    description: >-
      An afebrile baby under a year, exposed to honey or building dust, becomes constipated and then feeds poorly,
      with a weak suck and cry, drooling and lethargy. Weakness descends symmetrically, with drooping eyelids,
      sluggish pupils, an expressionless face, poor gag, loss of head control, floppiness and shallow breathing.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.05, 0.9]
    keywords: >-
      constipation first, floppy baby, weak suck, poor feeding, weak cry, droopy eyelids, expressionless face,
      sluggish pupils, drooling, weak gag, loss of head control, descending weakness, shallow breathing, honey,
      construction dust, afebrile
    findings:
      always: [floppy]
      usually: [constipation, poor_feeding, abnormal_cry, duration=days]
      often: [drooping_eyelid, lethargic_child, reduced_reflexes, drooling, limb_weakness_descending, ate_honey,
        general_weakness, worsening]
      sometimes: [respiratory_distress, pupils_large, swallowing_difficulty, appetite_loss, fatigue,
        reduced_consciousness, breastfed, onset=gradual]
      occasionally: [apnoea, choking_with_feeds]
      against: [fever]

  langerhans_cell_histiocytosis:
    name: Langerhans cell histiocytosis
    icd10: C96.6
    description: >-
      A young child has a tender lump on the skull or other bone pain, a stubborn, scaly, greasy or petechial rash of
      the scalp and groin, and recurrent ear discharge. There may be great thirst, a bulging eye and enlarged nodes,
      liver and spleen. X-rays show punched-out lytic lesions, and biopsy shows Birbeck granules.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.5, 12]
    keywords: >-
      painful skull lump, tender bone swelling, stubborn cradle cap, scaly petechial rash, persistent diaper rash,
      chronic ear discharge, thirst and polyuria, bulging eye, loose teeth, lymphadenopathy, hepatosplenomegaly, young
      child
    findings:
      usually: [xray_bone_lesion, bone_pain]
      often: [rash_scaly, rash_scalp, lump, duration=weeks, duration=months]
      sometimes: [polyuria, thirst, ear_discharge, swollen_glands, enlarged_liver, fever, lump_painful, greasy_scale,
        rash_non_blanching, rash_groin, enlarged_spleen, leg_pain]
      occasionally: [bulging_eye]

  ewing_sarcoma:
    name: Ewing sarcoma
    icd10: C40.20
    description: >-
      A child or teenager, more often a boy, has weeks to months of worsening pain and swelling in the thigh, shin,
      pelvis or ribs, worse at night and often blamed on sport. There is a warm, tender mass, a limp, fever and weight
      loss. X-ray shows a moth-eaten lesion of the shaft with onion-skin periosteal reaction, and biopsy small round
      blue cells.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [6, 22]
    keywords: >-
      persistent bone pain, worse at night, thigh pain, mid shaft swelling, pelvic pain, rib mass, warm tender
      enlarging lump, limp, blamed on sports injury, intermittent fever, weight loss, fatigue, teenage boy, weeks to
      months, pathological fracture
    findings:
      always: [xray_bone_lesion]
      usually: [bone_pain, leg_pain, local_swelling, worsening]
      often: [worse_at_night, fever, lump, limp, duration=weeks, duration=months, inflammatory_markers_raised,
        lump_painful]
      sometimes: [weight_loss, skin_warmth, fatigue, thigh_pain, bony_tenderness, hip_pain, onset=gradual,
        intermittent]
      occasionally: [sports_injury, back_pain, appetite_loss, night_sweats]

  mccune_albright_syndrome:
    name: McCune-Albright syndrome
    icd10: Q78.1
    description: >-
      A young girl has very early vaginal bleeding and breast development, with bone pain, a limp, repeated fractures
      or facial asymmetry. Large café-au-lait patches with jagged borders lie on one side of the body and stop at the
      midline. X-rays show ground-glass fibrous dysplasia in several bones.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 10]
    female_share: 0.8
    keywords: >-
      early vaginal bleeding, early breast development, young girl, large cafe au lait patches, jagged borders, stop
      at midline, one side of body, recurrent fractures, bone deformity, limp, facial asymmetry, goiter, rapid growth
    findings:
      usually: [cafe_au_lait, early_puberty]
      often: [bone_pain, fragility_fracture, xray_bone_lesion, vaginal_bleeding, limp]
      sometimes: [deformity, goitre, duration=months, duration=years, leg_pain]
      against: [fever]

  iga_deficiency:
    name: Selective IgA deficiency
    icd10: D80.2
    description: >-
      A child or young adult has recurrent sinus, ear and chest infections and bouts of diarrhoea from giardia, often
      with asthma, eczema or coeliac disease. A blood transfusion may cause anaphylaxis. IgA is very low, with normal
      IgG and IgM.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [4, 35]
    keywords: >-
      recurrent sinus infections, ear infections, bronchitis, repeated pneumonia, chronic diarrhea, giardia,
      anaphylaxis during blood transfusion, allergies, asthma, eczema, celiac disease, autoimmune disease, normal
      growth
    findings:
      usually: [frequent_infections, low_immunoglobulins, recurrent_episodes, duration=years]
      often: [atopy, previous_ear_infections, diarrhoea, cough, nasal_congestion]
      sometimes: [asthma, coeliac_disease, autoimmune_disease, recent_transfusion, allergic_reaction, sinus_pain]
      against: [scant_lymphoid_tissue]

  leucocyte_adhesion_deficiency:
    name: Leucocyte adhesion deficiency
    icd10: D71.1
    description: >-
      A baby whose umbilical cord stayed attached for over a month has an infected navel and recurrent bacterial
      infections of the skin and gums that are red and ulcerated yet dry of pus, and wounds heal poorly. The blood
      neutrophil count is very high and CD18 is absent.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.05, 4]
    keywords: >-
      delayed umbilical cord separation, cord still attached after weeks, infected navel, recurrent skin infections,
      nonpurulent ulcers, poor wound healing, severe gingivitis, periodontitis, perirectal infection, fever,
      consanguinity
    findings:
      usually: [late_cord_separation, frequent_infections, high_white_count]
      often: [umbilical_redness, skin_ulcer, fever, swollen_gums, skin_redness, recurrent_episodes]
      sometimes: [poor_growth, consanguinity, mouth_ulcers, duration=months]
      against: [pus]

  chediak_higashi_syndrome:
    name: Chediak-Higashi syndrome
    icd10: E70.330
    description: >-
      A child with silvery hair, pale skin, light-sensitive eyes and nystagmus has recurrent staphylococcal and
      streptococcal skin and chest infections, easy bruising and progressive neuropathy. The liver and spleen enlarge.
      Neutrophils contain giant granules.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.5, 8]
    keywords: >-
      silvery hair, pale skin, partial albinism, photophobia, nystagmus, recurrent pyogenic infections, skin
      abscesses, gingivitis, easy bruising, peripheral neuropathy, hepatosplenomegaly, consanguinity
    findings:
      always: [frequent_infections]
      usually: [very_fair_colouring]
      often: [photophobia, nystagmus, easy_bruising, low_white_count, enlarged_spleen, fever, pus, fair_skin]
      sometimes: [numbness, unsteadiness, consanguinity, enlarged_liver, duration=years, recurrent_episodes]

  hyper_igm_syndrome:
    name: Hyper-IgM syndrome
    synonyms: [CD40 ligand deficiency]
    icd10: D80.5
    description: >-
      A baby boy has severe recurrent ear, sinus and chest infections, Pneumocystis pneumonia, chronic Cryptosporidium
      diarrhoea and mouth ulcers, and grows poorly. IgM is normal or high while IgG, IgA and IgE are very low, with
      normal numbers of B cells.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.4, 4]
    female_share: 0.1
    keywords: >-
      infant boy, recurrent sinopulmonary infections, ear infections, pneumocystis pneumonia, chronic watery diarrhea,
      cryptosporidium, mouth ulcers, failure to thrive, liver disease, maternal uncle affected
    findings:
      always: [frequent_infections, low_immunoglobulins]
      often: [diarrhoea_chronic, poor_growth, cough, fever, previous_ear_infections, mouth_ulcers, low_white_count,
        duration=months]
      sometimes: [tachypnoea, family_history_same_problem, enlarged_liver, swollen_tonsils, recurrent_episodes]

  complement_deficiency:
    name: Terminal complement deficiency
    icd10: D84.1
    description: >-
      An otherwise healthy teenager or young adult has had two or more attacks of meningococcal meningitis or
      disseminated gonococcal infection, and a sibling may have had the same. Immunoglobulins and white cells are
      normal, but total haemolytic complement (CH50) is undetectable.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 30]
    keywords: >-
      recurrent meningitis, second meningococcal episode, repeated neisseria infections, recurrent gonococcal
      arthritis, fever with petechiae, stiff neck, sibling had meningitis, eculizumab, otherwise healthy teenager
    findings:
      usually: [frequent_infections, recurrent_episodes]
      often: [fever, headache, neck_stiffness, rash_non_blanching, family_history_same_problem, recent_hospital_stay,
        blood_culture_positive]
      sometimes: [joint_pain, consanguinity, duration=years]
      against: [low_immunoglobulins, poor_growth]

  chronic_mucocutaneous_candidiasis:
    name: Chronic mucocutaneous candidiasis
    icd10: B37.2
    description: >-
      From infancy a child has persistent or constantly relapsing thrush of the mouth, nappy area and skin, with
      thick, crumbling nails and cracked mouth corners, while coping normally with other infections. Parathyroid or
      adrenal failure may follow. The Candida skin test is unreactive.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 18]
    keywords: >-
      persistent oral thrush, recurrent yeast infections since infancy, thick crumbling nails, crusted skin plaques,
      diaper rash, angular cheilitis, painful swallowing, relapses after antifungals, endocrine gland failure
    findings:
      usually: [mouth_white_patches, frequent_infections, nail_changes, recurrent_episodes, duration=years]
      often: [mouth_patches_wipe_off, nail_changes_thick, cracked_lips, rash_scaly, rash_skin_folds]
      sometimes: [painful_swallowing, low_calcium, family_history_same_problem]
      against: [fever]

  cyclic_neutropenia:
    name: Cyclic neutropenia
    icd10: D70.4
    description: >-
      Every three weeks, like clockwork, a child has several days of fever, painful mouth ulcers, sore inflamed gums,
      sore throat and skin infections, and is well in between. A parent may be affected. Serial blood counts show
      neutrophils falling almost to zero with each bout.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [1, 15]
    keywords: >-
      fever every three weeks, regular predictable episodes, recurrent mouth ulcers, gingivitis, sore throat, skin
      infections, swollen neck glands, malaise, well in between, early tooth loss, parent affected
    findings:
      usually: [fever, fever_periodic, mouth_ulcers, recurrent_episodes, low_white_count]
      often: [swollen_gums, frequent_infections, sore_throat, swollen_glands_neck, family_history_same_problem,
        malaise, duration=months]
      sometimes: [skin_redness, duration=years]

  pfapa_syndrome:
    name: "Periodic fever with mouth ulcers, pharyngitis and adenitis"
    synonyms: [PFAPA]
    icd10: M04.8
    description: >-
      A preschool child has abrupt high fevers lasting three to six days that return predictably every three to six
      weeks, with a sore red throat, small aphthous ulcers and tender neck glands. Throat swabs are negative and the
      family stays well. Between attacks the child is healthy and grows normally.
    urgency: routine
    frequency: very_rare
    peak_ages: [1.5, 6]
    keywords: >-
      fevers like clockwork, monthly high fever, lasts several days, sore throat, exudative tonsils, aphthous mouth
      ulcers, tender neck glands, completely well between episodes, normal growth, antibiotics make little difference,
      aborted by single steroid dose, preschool child, family stays well
    findings:
      always: [fever, recurrent_episodes]
      usually: [fever_periodic, high_fever, sore_throat, swollen_glands_neck, red_throat]
      often: [mouth_ulcers, tonsil_exudate, duration=months, inflammatory_markers_raised, previous_tonsillitis]
      sometimes: [abdominal_pain, headache, duration=years, chills, malaise, fatigue, appetite_loss, swollen_tonsils,
        painful_swallowing, intermittent, onset=sudden, duration=days]
      occasionally: [joint_pain, vomiting, irritability]
      against: [cough, runny_nose, poor_growth, strep_test_positive, sick_contact]

  organic_acidaemia:
    name: Organic acidaemia
    synonyms: [methylmalonic acidaemia, propionic acidaemia]
    icd10: E71.128
    description: >-
      After a few well days, or during a later illness, a baby feeds poorly, vomits and becomes floppy, dehydrated and
      lethargic, with deep fast breathing and seizures. There is a high anion gap acidosis with ketones, raised
      ammonia, low glucose and low white cells. Urine organic acids are abnormal.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [0, 1]
    keywords: >-
      newborn well then deteriorates, poor feeding, vomiting, lethargy, hypotonia, deep rapid breathing, dehydration,
      seizures, sweaty feet odor, hepatomegaly, crises with infection or protein, failure to thrive, consanguinity,
      sibling died
    findings:
      always: [acidosis]
      usually: [vomiting, poor_feeding, lethargic_child, ketones, high_ammonia, floppy]
      often: [tachypnoea, dehydration, low_glucose, poor_growth, duration=days]
      sometimes: [seizure, enlarged_liver, consanguinity, low_white_count, unusual_odour, appetite_loss,
        breathlessness, fatigue, general_weakness, reduced_consciousness]
      against: [fever]

  adrenoleukodystrophy:
    name: X-linked adrenoleukodystrophy
    icd10: E71.529
    description: >-
      A previously normal schoolboy becomes inattentive and withdrawn, his handwriting and marks decline, and he
      progressively loses vision, hearing and coordination, with a stiff gait and seizures. His skin is bronzed from
      adrenal failure. Very-long-chain fatty acids are raised, and MRI shows posterior white matter disease.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [4, 12]
    female_share: 0.03
    keywords: >-
      school age boy, declining grades, new inattention, behavior change, worsening handwriting, vision loss, trouble
      understanding speech, clumsy spastic gait, seizures, bronzed skin, vomiting and fatigue, maternal uncle affected
    findings:
      usually: [poor_performance, personality_change, worsening, scan_demyelination, duration=months]
      often: [skin_darkening, developmental_regression, unsteadiness, vision_loss, spasticity, poor_concentration,
        cortisol_low]
      sometimes: [hearing_loss, seizure, hyperactivity, family_history_neurological, vomiting, brisk_reflexes,
        incoordination, rigidity, skin_discolouration]
      against: [fever]

  krabbe_disease:
    name: Krabbe disease
    synonyms: [globoid cell leukodystrophy]
    icd10: E75.23
    description: >-
      At three to six months a baby becomes extremely irritable and oversensitive to sound and touch, with stiff
      limbs, clenched fists, arching, feeding difficulty and unexplained fevers. Skills are lost, with optic atrophy,
      seizures and neuropathy. Galactocerebrosidase is deficient, with globoid cells in the white matter.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 1]
    keywords: >-
      extreme irritability, inconsolable crying, hypersensitive to sound, stiff limbs, arching, clenched fists,
      unexplained fevers, feeding difficulty, loss of milestones, optic atrophy, seizures, reduced reflexes, young
      infant
    findings:
      usually: [developmental_regression, irritability, spasticity, poor_feeding, scan_demyelination]
      often: [inconsolable_crying, strong_startle, seizure, vision_loss, reduced_reflexes, developmental_delay,
        duration=months]
      sometimes: [fever, vomiting, consanguinity, appetite_loss, brisk_reflexes, rigidity]
      against: [enlarged_liver, enlarged_spleen]

  hunter_syndrome:
    name: Hunter syndrome
    synonyms: [mucopolysaccharidosis type II]
    icd10: E76.1
    description: >-
      A boy of two to four develops coarse features, a large head, stiff joints, deafness, hernias and a big liver and
      spleen, with developmental delay and hyperactive, aggressive behaviour. His corneas are clear, and pebbly ivory
      papules may lie over the shoulder blades. Iduronate sulphatase is deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 8]
    female_share: 0.02
    keywords: >-
      boy, coarse facial features, clear corneas, aggressive hyperactive behavior, pebbly ivory papules on back, large
      head, hepatosplenomegaly, joint stiffness, hernias, hearing loss, short stature, developmental delay, snoring
    findings:
      always: [coarse_features]
      usually: [developmental_delay, enlarged_liver, joint_stiffness]
      often: [enlarged_spleen, hyperactivity, violent_behaviour, hearing_loss, large_head, hernia_bulge, poor_growth,
        previous_ear_infections, duration=years]
      sometimes: [rash_papular, large_tongue, snoring, speech_difficulty, unusual_facial_features]
      against: [cloudy_cornea]

  zellweger_syndrome:
    name: Zellweger syndrome
    icd10: E71.510
    description: >-
      A newborn is profoundly floppy, feeds poorly and has seizures. There is a high forehead, very wide fontanelles,
      a flat face, an enlarged liver with jaundice, kidney cysts and poor sight and hearing. Very-long-chain fatty
      acids are raised because peroxisomes are absent.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.6]
    keywords: >-
      profoundly floppy newborn, seizures, poor suck, high forehead, very large fontanelle, flat face, broad nasal
      bridge, hepatomegaly, jaundice, cataracts, deafness, absent reflexes
    findings:
      always: [floppy]
      usually: [unusual_facial_features, seizure, poor_feeding, enlarged_liver, wide_fontanelle]
      often: [jaundice, hearing_loss, reduced_reflexes, present_from_birth]
      sometimes: [cloudy_lens, scan_kidney_cysts, consanguinity, appetite_loss, bilirubin_raised, general_weakness]

  menkes_disease:
    name: Menkes disease
    synonyms: [kinky hair disease]
    icd10: E83.09
    description: >-
      At two or three months a baby boy loses skills and has seizures, floppiness, low temperature and poor growth.
      His hair is sparse, pale, brittle and kinky like steel wool, with lax skin and sagging cheeks. Copper and
      caeruloplasmin are low.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.15, 1.5]
    female_share: 0.03
    keywords: >-
      kinky brittle hair, sparse steel wool hair, colorless hair, pale lax skin, sagging cheeks, hypotonia, seizures,
      loss of milestones, failure to thrive, low temperature, infant boy
    findings:
      always: [brittle_hair]
      usually: [floppy, seizure, developmental_delay, poor_growth, hair_loss]
      often: [developmental_regression, very_fair_colouring, poor_feeding, duration=months]
      sometimes: [hypothermia, hypermobility, fragility_fracture, appetite_loss, fair_skin, general_weakness]

  hartnup_disease:
    name: Hartnup disease
    icd10: E72.02
    description: >-
      A child has episodes of a red, scaly, sun-sensitive rash on the face, neck and hands with unsteadiness, tremor,
      mood change and diarrhoea, set off by sunlight, fever or poor diet. The urine contains large amounts of neutral
      amino acids, including tryptophan.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [3, 15]
    keywords: >-
      photosensitive scaly rash, sun exposed skin, episodic ataxia, unsteady gait, tremor, nystagmus, mood changes,
      diarrhea, attacks after sunlight or fever, child with adequate diet, sibling affected
    findings:
      usually: [rash_sun_exposed, photosensitivity_skin, unsteadiness, recurrent_episodes]
      often: [rash_scaly, incoordination, diarrhoea, mood_swings, duration=months]
      sometimes: [tremor, nystagmus, poor_growth, consanguinity]
      against: [fever]

  waardenburg_syndrome:
    name: Waardenburg syndrome
    icd10: Q87.89
    description: >-
      A child has sensorineural deafness from birth, a white forelock, eyes of different colours or brilliant blue,
      and white skin patches. The inner corners of the eyes are widely spaced with a broad nasal root, and a parent
      greyed early or is deaf.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 15]
    keywords: >-
      white forelock, different colored eyes, heterochromia, brilliant blue eyes, congenital deafness, wide set inner
      canthi, broad nasal root, joined eyebrows, white skin patches, early graying, parent similar
    findings:
      usually: [hearing_loss, present_from_birth, wide_set_eyes, very_fair_colouring]
      often: [hearing_loss_sensorineural, hearing_loss_both_ears, pale_patches, family_history_hearing_loss,
        unusual_facial_features, duration=years]
      sometimes: [constipation, developmental_delay, fair_skin]

  treacher_collins_syndrome:
    name: Treacher Collins syndrome
    synonyms: [mandibulofacial dysostosis]
    icd10: Q75.4
    description: >-
      A baby has symmetrical underdeveloped cheekbones and a small jaw, down-slanting eyes with notched lower lids and
      few lashes, and small malformed ears. There is conductive deafness, sometimes a cleft palate and trouble
      breathing or feeding. Intelligence is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 6]
    keywords: >-
      underdeveloped cheekbones, small jaw, downslanting eyes, lower eyelid notch, missing lower lashes, small
      malformed ears, microtia, conductive hearing loss, cleft palate, airway difficulty, symmetric, normal
      intelligence
    findings:
      always: [unusual_facial_features]
      usually: [small_jaw, low_set_ears, present_from_birth, hearing_loss]
      often: [hearing_loss_conductive, family_history_same_problem, poor_feeding]
      sometimes: [cleft_palate, stridor, snoring, appetite_loss]
      against: [small_head]

  charge_syndrome:
    name: CHARGE syndrome
    icd10: Q89.89
    description: >-
      A baby has a keyhole pupil or retinal gap (coloboma), a heart defect, blocked nasal passages, poor growth, small
      genitals and short, cup-shaped ears with deafness. Facial palsy, swallowing difficulty and delayed development
      are common. CHD7 is mutated.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 4]
    keywords: >-
      coloboma, keyhole pupil, heart murmur, blocked nasal passages, cyanosis with feeds, poor growth, developmental
      delay, micropenis, undescended testes, cup shaped ears, deafness, facial palsy, swallowing difficulty
    findings:
      usually: [low_set_ears, hearing_loss, heart_murmur, poor_growth, developmental_delay, present_from_birth]
      often: [nasal_congestion, choking_with_feeds, unusual_facial_features, empty_scrotum, vision_loss]
      sometimes: [facial_droop, cleft_palate, cyanosis, speech_difficulty]

  alagille_syndrome:
    name: Alagille syndrome
    icd10: Q44.71
    description: >-
      An infant has persistent jaundice, pale stools, severe itching, fatty skin nodules and poor growth, with a
      murmur of narrowed pulmonary arteries. The face is triangular, with a broad forehead, deep-set eyes and pointed
      chin. There are butterfly vertebrae, and liver biopsy shows few bile ducts.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.05, 5]
    keywords: >-
      persistent jaundice, severe itching, pale stools, dark urine, xanthomas, broad forehead, deep set eyes, pointed
      chin, triangular face, pulmonary stenosis murmur, posterior embryotoxon, poor growth, hepatomegaly
    findings:
      usually: [jaundice, bilirubin_raised, heart_murmur, unusual_facial_features, poor_growth]
      often: [itching, jaundice_prolonged, enlarged_liver, pale_stools, dark_urine, alkaline_phosphatase_raised,
        duration=months]
      sometimes: [xanthomas, family_history_same_problem]

  silver_russell_syndrome:
    name: Silver-Russell syndrome
    icd10: Q87.19
    description: >-
      A child born very small stays short and thin, with feeding difficulty, sweating and low sugars. The head looks
      large, with a prominent forehead and small triangular face, the little fingers curve inwards and one side of the
      body is smaller.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 8]
    keywords: >-
      born very small, poor catch up growth, relatively large head, triangular face, prominent forehead, limb
      asymmetry, curved little finger, clinodactyly, feeding difficulty, thin, night sweats, downturned mouth
    findings:
      always: [poor_growth, small_at_birth]
      usually: [unusual_facial_features, poor_feeding]
      often: [one_side_overgrown, small_jaw, wasting, duration=years]
      sometimes: [low_glucose, sweating, cafe_au_lait, developmental_delay, appetite_loss, weight_loss]
      against: [small_head]

  craniosynostosis:
    name: Craniosynostosis
    icd10: Q75.009
    description: >-
      A baby's head has been an odd shape from birth and is becoming more so: long and narrow, short and wide, or with
      a pointed or lopsided forehead. A hard ridge is felt along a fused suture and the fontanelle closes early.
      Syndromic forms add bulging eyes, a sunken midface or fused fingers.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 1.5]
    keywords: >-
      abnormal head shape since birth, long narrow head, scaphocephaly, triangular forehead, palpable ridge along
      suture, early closed fontanelle, flattened brow, asymmetric orbits, worsening despite repositioning, slow head
      growth, bulging eyes
    findings:
      always: [misshapen_head]
      usually: [present_from_birth]
      often: [worsening, duration=months, unusual_facial_features]
      sometimes: [small_head, bulging_eye, wide_set_eyes, developmental_delay, irritability]
      occasionally: [papilloedema, vomiting]
      against: [fever, wry_neck]

  positional_plagiocephaly:
    name: Positional plagiocephaly
    synonyms: [flat head syndrome]
    icd10: Q67.3
    description: >-
      A healthy baby who sleeps on the back and prefers looking one way develops flattening of one side of the back of
      the head by two to four months. From above the head is a parallelogram, with the ear and forehead pushed forward
      on that side. Sutures are open and head growth is normal.
    urgency: routine
    frequency: rare
    peak_ages: [0.12, 0.8]
    max_age: 3
    keywords: >-
      flat spot on back of head, one sided occipital flattening, parallelogram head, ear shifted forward, same side
      forehead prominent, sleeps on back, prefers turning one way, little tummy time, long hours in car seat, round
      head at birth, bald patch, open fontanelle, normal head growth, developing well
    findings:
      always: [misshapen_head]
      usually: [onset=gradual]
      often: [duration=weeks, duration=months]
      sometimes: [wry_neck, born_preterm, hair_loss_patchy, constant]
      occasionally: [check_up]
      against: [present_from_birth, fever, vomiting, small_head, large_head, developmental_delay]
