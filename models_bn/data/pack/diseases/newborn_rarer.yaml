# Rarer conditions of the newborn.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  transient_tachypnoea_of_newborn:
    name: Transient tachypnoea of the newborn
    synonyms: [wet lung]
    icd10: P22.1
    description: >-
      A term or late preterm baby, typically born by planned caesarean or to a diabetic mother, breathes fast within
      two hours of birth, with mild grunting, nasal flaring and retractions, and recovers in one to three days. Chest
      X-ray shows well-inflated lungs, perihilar streaks and fluid in the fissures.
    urgency: urgent
    frequency: rare
    peak_ages: [0, 0.01]
    max_age: 0.02
    keywords: >-
      fast breathing soon after birth, term baby, late preterm, elective cesarean, rapid delivery, diabetic mother,
      maternal asthma, large baby, clear amniotic fluid, tachypnea, mild grunting, nasal flaring, mild retractions,
      clear lungs, pinks up with little oxygen, good apgar, improving within a day
    findings:
      always: [tachypnoea, duration=hours]
      usually: [respiratory_distress, caesarean_born, grunting, chest_indrawing]
      sometimes: [low_oxygen, mother_diabetic, cyanosis, crackles, breathlessness, poor_feeding, present_from_birth]
      against: [fever, born_preterm, meconium_stained]

  meconium_aspiration:
    name: Meconium aspiration syndrome
    icd10: P24.01
    description: >-
      A term or post-term baby, born through thick green-stained amniotic fluid after fetal distress, has laboured
      breathing from birth, with grunting, retractions and cyanosis. The skin, nails and cord are stained green, and
      the chest is barrel-shaped with coarse crackles. X-ray shows patchy opacities and hyperinflation.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.01]
    max_age: 0.05
    keywords: >-
      post term baby, overdue, green stained amniotic fluid, thick meconium, fetal distress, late decelerations, limp
      at birth, low apgar, immediate respiratory distress, grunting, retractions, cyanosis, barrel chest, coarse
      crackles, rhonchi, green stained nails and cord, peeling skin
    findings:
      always: [meconium_stained, respiratory_distress]
      usually: [tachypnoea, low_oxygen, duration=hours, grunting]
      often: [cyanosis, chest_indrawing, crackles, rhonchi, barrel_chest]
      sometimes: [floppy, difficult_birth, xray_diffuse_shadowing, present_from_birth, breathlessness]
      against: [born_preterm]

  diaphragmatic_hernia_of_newborn:
    name: Congenital diaphragmatic hernia
    icd10: Q79.0
    description: >-
      A baby has severe breathing difficulty and cyanosis at birth, worse with mask ventilation. The abdomen is sunken
      (scaphoid) and the chest barrel-shaped, with absent breath sounds and bowel sounds on the left and heart sounds
      shifted to the right. X-ray shows loops of bowel in the chest.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.02]
    max_age: 1
    keywords: >-
      severe respiratory distress at birth, cyanosis, scaphoid abdomen, sunken belly, barrel chest, absent left breath
      sounds, bowel sounds in chest, heart sounds shifted right, worse with bag mask ventilation, polyhydramnios,
      retractions
    findings:
      always: [respiratory_distress]
      usually: [scaphoid_abdomen, reduced_breath_sounds_one_sided, cyanosis, tachypnoea, low_oxygen, duration=hours]
      often: [barrel_chest, grunting, chest_indrawing, present_from_birth]
      sometimes: [tracheal_deviation, excess_fluid_before_birth, breathlessness]
      against: [fever]

  oesophageal_atresia:
    name: Oesophageal atresia or tracheo-oesophageal fistula
    synonyms: [tracheoesophageal fistula, esophageal atresia]
    icd10: Q39.1
    description: >-
      A newborn, after a pregnancy with excess amniotic fluid, drools and froths at the mouth, and coughs, chokes,
      regurgitates and turns blue with the first feeds. The abdomen may fill with air, and spinal, anal, heart or limb
      defects coexist. A feeding tube meets resistance and coils in the upper chest on X-ray.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.02]
    max_age: 1
    keywords: >-
      excessive drooling, frothy bubbles at mouth and nose, choking with first feed, coughing, turns blue when
      feeding, immediate regurgitation, feeding tube will coil, unable to pass nasogastric tube, polyhydramnios, gassy
      distended abdomen, crackles, vertebral and limb anomalies
    findings:
      always: [choking_with_feeds]
      usually: [drooling, duration=hours]
      often: [cough, cyanosis, respiratory_distress, choking, vomiting, regurgitation, poor_feeding,
        abdominal_distension, excess_fluid_before_birth]
      sometimes: [crackles, appetite_loss, breathlessness, low_oxygen]
      against: [vomiting_bile, fever]

  choanal_atresia:
    name: Choanal atresia
    icd10: Q30.0
    description: >-
      A newborn has noisy, obstructed breathing and turns blue at rest or when feeding, then turns pink on crying. A
      catheter fails to pass through the nostrils into the throat. When one side is affected, an older child has
      constant one-sided nasal blockage and discharge.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.05]
    max_age: 1
    keywords: >-
      blue at rest, pinks up when crying, cyanosis worse with feeding, cyclical cyanosis, noisy nasal breathing,
      snorting, unable to pass catheter through nose, one sided thick nasal discharge, retractions, newborn
    findings:
      always: [chest_indrawing]
      usually: [choking_with_feeds, cyanosis, nasal_congestion]
      often: [respiratory_distress, blue_or_limp_spell, poor_feeding, intermittent, duration=hours,
        present_from_birth]
      sometimes: [stridor, apnoea, nasal_congestion_one_sided, appetite_loss, breathlessness, low_oxygen]
      against: [fever, heart_murmur]

  duodenal_atresia:
    name: Intestinal atresia
    synonyms: [duodenal atresia, jejunal atresia]
    icd10: Q41.0
    description: >-
      A newborn, often with trisomy 21 or after a pregnancy with excess amniotic fluid, has green (bilious) vomiting
      within hours of the first feeds. The upper abdomen is full and the rest flat, or generally distended with a
      lower block, and little meconium is passed. X-ray shows a double bubble with a gasless bowel beyond.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.02]
    max_age: 0.2
    keywords: >-
      bilious vomiting on first day, green vomit, hours after birth, after first feeds, upper abdominal fullness, flat
      lower abdomen, abdominal distension, polyhydramnios, trisomy features, delayed meconium, dehydration, maternal
      cocaine use
    findings:
      always: [vomiting]
      usually: [vomiting_bile, poor_feeding, xray_dilated_bowel, duration=hours]
      often: [abdominal_distension, delayed_meconium, duration=days, dehydration, excess_fluid_before_birth]
      sometimes: [unusual_facial_features, born_preterm, appetite_loss]
      against: [fever]

  meconium_ileus:
    name: Meconium ileus
    icd10: E84.11
    description: >-
      A newborn, often with cystic fibrosis in the family, fails to pass the first stool within two days and has a
      distended abdomen and green vomiting. Doughy bowel loops are felt and the rectum is narrow and empty. X-ray
      shows dilated loops with a soap-bubble pattern in the right lower abdomen, and contrast enema a microcolon.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.02]
    max_age: 0.2
    keywords: >-
      failure to pass meconium, distended abdomen at birth, bilious vomiting, doughy palpable loops, right lower
      quadrant mass, empty narrow rectum, thick sticky stool, poor feeding, family cystic fibrosis, sibling with chest
      infections
    findings:
      always: [delayed_meconium]
      usually: [abdominal_distension, vomiting_bile, xray_dilated_bowel]
      often: [poor_feeding, duration=days, duration=hours]
      sometimes: [family_history_lung_disease, abdominal_mass, irritability, appetite_loss]
      against: [fever, diarrhoea]

  transposition_of_great_arteries:
    name: Transposition of the great arteries
    icd10: Q20.3
    description: >-
      A term baby, often a large boy of a diabetic mother, is deeply blue within hours of birth and stays blue in
      oxygen. Breathing is fast but comfortable, with a loud single second heart sound and at most a soft murmur.
      Chest X-ray shows an egg-on-a-string heart with a narrow mediastinum.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.05]
    max_age: 1
    keywords: >-
      blue within hours of birth, central cyanosis, blue lips and tongue, unresponsive to oxygen, quiet tachypnea,
      single loud second heart sound, clear lungs, right ventricular heave, large term boy, diabetic mother, poor
      feeding, worsening second day
    findings:
      always: [cyanosis, low_oxygen]
      usually: [tachypnoea, duration=hours, loud_p2]
      often: [poor_feeding, duration=days, mother_diabetic]
      sometimes: [heart_murmur, respiratory_distress, appetite_loss, breathlessness]
      against: [fever, crackles, grunting, meconium_stained, born_preterm]

  hypoplastic_left_heart:
    name: Hypoplastic left heart syndrome
    icd10: Q23.4
    description: >-
      A baby who looked well at birth collapses in the first days as the duct closes, with poor feeding, lethargy,
      fast breathing and ashen grey or dusky skin. All pulses are weak, the limbs cold, the second heart sound single
      and the liver enlarged, with acidosis. Echocardiography shows a tiny left ventricle and aorta.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.05]
    max_age: 1
    keywords: >-
      well at birth then collapsed, few days old, ashen gray, weak pulses in all limbs, cold extremities, shock, poor
      feeding, tachypnea, cyanosis, single second sound, gallop, hepatomegaly, few wet diapers, lethargy
    findings:
      usually: [weak_pulse, cyanosis, tachypnoea, poor_feeding, cold_extremities, duration=days]
      often: [slow_capillary_refill, hypotension, lethargic_child, enlarged_liver, low_oxygen, mottled_skin, acidosis,
        pallor]
      sometimes: [appetite_loss, breathlessness, fatigue, reduced_consciousness]
      against: [fever]

  breast_milk_jaundice:
    name: Breast milk or breastfeeding jaundice
    synonyms: [breast milk jaundice]
    icd10: P59.3
    description: >-
      An exclusively breastfed baby is yellow, either in the first week with poor latch, weight loss and few wet
      nappies, or from the second week for up to three months while thriving and feeding well. Stools are yellow,
      urine is pale and the liver is normal in size. The raised bilirubin is unconjugated.
    urgency: routine
    frequency: rare
    peak_ages: [0.01, 0.15]
    max_age: 0.4
    keywords: >-
      exclusively breastfed, yellow skin, scleral icterus, still yellow in second and third week, prolonged mild
      jaundice, thriving, gaining weight, alert, yellow stools, pale urine, sibling had the same, first time mother,
      poor latch, milk slow to come in, short infrequent feeds, few wet diapers, weight loss since birth, brick dust
      in diaper
    findings:
      always: [jaundice, breastfed]
      usually: [bilirubin_raised]
      often: [jaundice_prolonged, duration=weeks, duration=days]
      sometimes: [poor_feeding, weight_loss, onset=gradual]
      occasionally: [skin_discolouration, reduced_urine, family_history_same_problem, dehydration]
      against: [pale_stools, dark_urine, fever, enlarged_liver, jaundice_first_day]

  crigler_najjar_syndrome:
    name: Crigler-Najjar syndrome
    icd10: E80.5
    description: >-
      A newborn, often of related parents, has deep, persistent jaundice from the first days, with normal stools and
      liver size. Lethargy, poor feeding, a shrill cry, altered tone and arching may follow. Unconjugated bilirubin is
      very high with normal liver enzymes and blood count, from deficient glucuronosyltransferase.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    keywords: >-
      deep persistent jaundice, from first days, returns after phototherapy, lifelong yellow skin, normal colored
      stools, pale urine, lethargy, arching, abnormal tone, consanguineous parents, amish, sibling affected
    findings:
      always: [jaundice, bilirubin_raised]
      usually: [jaundice_prolonged]
      often: [lethargic_child, floppy, poor_feeding, consanguinity, worsening]
      sometimes: [abnormal_cry, spasticity, appetite_loss, fatigue, general_weakness, reduced_consciousness]
      against: [pale_stools, haemolysis, enlarged_liver]

  neonatal_hypoglycaemia:
    name: Neonatal hypoglycaemia
    icd10: P70.4
    description: >-
      In the first hours or days, a large baby of a diabetic mother, or a small, premature or cold baby, is jittery,
      tremulous, irritable or sleepy and floppy, and feeds poorly. There may be a weak or high-pitched cry, sweating,
      apnoea, blue spells or seizures. Heel-prick glucose is low.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 0.02]
    max_age: 0.1
    keywords: >-
      jittery newborn, tremors, first hours of life, irritable, high pitched cry, lethargic, floppy, poor feeding,
      weak suck, apnea, cyanosis, sweating, seizures, cold, diabetic mother, gestational diabetes, macrosomia, large
      for gestational age, growth restricted, preterm, delayed first feed, settles after feeding
    findings:
      always: [low_glucose]
      usually: [jittery_baby, duration=hours]
      often: [mother_diabetic, poor_feeding, lethargic_child, floppy, tremor]
      sometimes: [seizure, born_preterm, apnoea, small_at_birth, abnormal_cry, irritability, hypothermia, cyanosis,
        appetite_loss, fatigue, general_weakness, reduced_consciousness]
      occasionally: [sweating, pallor, tachypnoea, daytime_sleepiness]
      against: [fever]

  neonatal_abstinence:
    name: Neonatal abstinence syndrome
    synonyms: [neonatal withdrawal]
    icd10: P96.1
    description: >-
      One to three days after birth, a baby whose mother used heroin, methadone or other opioids is irritable and
      inconsolable, with a high-pitched cry, tremors, stiff limbs and poor sleep. There is frequent sneezing, yawning,
      sweating, a stuffy nose, frantic uncoordinated sucking, vomiting, diarrhoea and fast breathing.
    urgency: urgent
    frequency: very_rare
    peak_ages: [0, 0.03]
    max_age: 0.2
    keywords: >-
      high pitched cry, inconsolable, irritable newborn, tremors, jittery, hypertonia, exaggerated moro, poor sleep,
      frantic sucking, poor feeding, vomiting, diarrhea, sneezing, yawning, sweating, stuffy nose, mottling,
      excoriated skin, tachypnea, mother used heroin, methadone, buprenorphine, oxycodone, scant prenatal care
    findings:
      usually: [irritability, abnormal_cry, jittery_baby, duration=days, exposed_in_womb]
      often: [poor_feeding, diarrhoea, sweating, sneezing, tremor, spasticity, tachypnoea, inconsolable_crying]
      sometimes: [vomiting, seizure, yawning_gooseflesh, unattended_pregnancy, nasal_congestion, small_at_birth,
        fever, brisk_reflexes, appetite_loss, breathlessness, rigidity, insomnia]
      occasionally: [mottled_skin, weight_loss, tachycardia]

  hypoxic_ischaemic_encephalopathy:
    name: Hypoxic-ischaemic encephalopathy of the newborn
    synonyms: [birth asphyxia]
    icd10: P91.60
    description: >-
      A term baby born after placental separation, cord prolapse or obstructed labour has low Apgar scores and needs
      resuscitation. In the first day the baby is lethargic or comatose and floppy, with weak suck and Moro reflexes,
      irregular breathing and seizures. Cord blood shows severe acidosis.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.02]
    max_age: 0.1
    keywords: >-
      difficult delivery, birth asphyxia, placental abruption, cord prolapse, fetal bradycardia, emergency cesarean,
      low apgar, needed resuscitation, floppy, lethargic, stuporous, weak suck, absent moro, seizures on first day,
      lip smacking, apnea, term baby
    findings:
      usually: [floppy, lethargic_child, difficult_birth, duration=hours]
      often: [seizure, poor_feeding, apnoea, reduced_reflexes, acidosis, reduced_consciousness]
      sometimes: [meconium_stained, cyanosis, appetite_loss, fatigue, general_weakness]
      against: [fever]

  intraventricular_haemorrhage:
    name: Intraventricular haemorrhage of the newborn
    icd10: P52.3
    description: >-
      A very premature, very low-birth-weight baby deteriorates in the first three days, with lethargy, floppiness,
      apnoea, bradycardia, pallor, low blood pressure or seizures. The fontanelle is tense and bulging, the head grows
      quickly and haematocrit falls. Cranial ultrasound shows germinal matrix bleeding.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.03]
    max_age: 0.2
    keywords: >-
      very premature, very low birth weight, ventilated, first days, sudden deterioration, bulging fontanelle,
      increasing head circumference, sudden pallor, apnea, bradycardia, hypotension, seizures, hypotonia, reduced
      movements, lethargy
    findings:
      always: [born_preterm]
      usually: [lethargic_child, floppy, scan_brain_bleed]
      often: [bulging_fontanelle, apnoea, seizure, pallor, duration=hours, anaemia, duration=days]
      sometimes: [hypotension, bradycardia, large_head, fatigue, general_weakness, reduced_consciousness]

  cephalohaematoma:
    name: Cephalohaematoma
    synonyms: [cephalohematoma]
    icd10: P12.0
    description: >-
      Hours after a long labour or a vacuum or forceps delivery, a well newborn develops a firm, fluctuant swelling on
      one side of the scalp, usually over the parietal bone. It is bounded by the suture lines, with normal overlying
      skin, and takes weeks to resolve, often with jaundice.
    urgency: routine
    frequency: rare
    peak_ages: [0, 0.05]
    max_age: 0.3
    keywords: >-
      lump on newborn head, parietal swelling, limited by suture lines, confined to one bone, firm fluctuant, appeared
      hours after birth, bigger next day, normal overlying skin, vacuum extraction, forceps, prolonged labor,
      jaundice, feeding well, slowly resolving
    findings:
      always: [lump_fluctuant]
      usually: [local_swelling, difficult_birth, scalp_swelling]
      often: [lump, duration=hours, duration=days]
      sometimes: [jaundice, bruising, misshapen_head]
      occasionally: [present_from_birth, duration=weeks]
      against: [fever, seizure, lethargic_child]

  erb_palsy:
    name: Brachial plexus birth injury
    synonyms: [Erb palsy]
    icd10: P14.0
    description: >-
      A large baby, after a difficult delivery with shoulder dystocia, moves one arm poorly. It hangs limp at the
      side, adducted and internally rotated, with the elbow straight, forearm pronated and wrist flexed (waiter's
      tip). The Moro reflex is asymmetrical and grasp preserved. Lower root injury gives a claw hand and drooping
      eyelid.
    urgency: urgent
    frequency: very_rare
    peak_ages: [0, 0.1]
    max_age: 1
    keywords: >-
      limp arm after birth, moves one arm less, waiter's tip posture, adducted internally rotated, elbow extended,
      forearm pronated, wrist flexed, asymmetric moro, grasp preserved, absent biceps reflex, shoulder dystocia,
      macrosomia, diabetic mother, traction at delivery, claw hand with ptosis
    findings:
      usually: [hand_hangs_back, difficult_birth, limb_weakness, not_using_arm]
      often: [mother_diabetic, reduced_reflexes, duration=hours, duration=days, present_from_birth]
      sometimes: [drooping_eyelid, general_weakness]
      occasionally: [claw_hand]
      against: [fever, seizure, deformity]

  neonatal_conjunctivitis:
    name: Neonatal conjunctivitis
    synonyms: [ophthalmia neonatorum]
    icd10: P39.1
    description: >-
      A baby in the first month, often born vaginally to a mother with little antenatal care, has red, sticky eyes
      with swollen lids. Copious thick pus at two to five days suggests gonococcus, and watery then mucopurulent or
      blood-stained discharge at five to fourteen days, sometimes with a staccato cough, suggests chlamydia.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 0.08]
    max_age: 0.15
    keywords: >-
      newborn sticky eyes, purulent eye discharge, copious pus, swollen eyelids, red conjunctivae, chemosis, lids
      stuck together, watery then mucopurulent, blood stained discharge, both eyes, days after vaginal birth, home
      delivery, missed eye ointment, untreated maternal chlamydia or gonorrhea, scant prenatal care
    findings:
      always: [eye_discharge]
      usually: [red_eye, eyelid_swelling, duration=days, red_eye_both]
      often: [birth_infection_risk, eyelid_crusting, watery_eyes]
      sometimes: [cough, irritability, unattended_pregnancy, eyelid_redness, worsening]
      occasionally: [nasal_congestion]
      against: [white_pupil, cloudy_cornea]

  congenital_cmv:
    name: Congenital cytomegalovirus infection
    icd10: P35.1
    description: >-
      A growth-restricted newborn, whose mother may have had a mild febrile illness, has a small head, jaundice,
      petechiae or a blueberry muffin rash and an enlarged liver and spleen. Sensorineural hearing loss, seizures and
      developmental delay follow. Imaging shows periventricular calcifications.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    max_age: 2
    keywords: >-
      small for gestational age, microcephaly, petechiae, blueberry muffin rash, jaundice, hepatosplenomegaly, failed
      hearing screen, sensorineural deafness, seizures, chorioretinitis, hypotonia, mother had flu like illness,
      mother works in daycare
    findings:
      usually: [small_head, jaundice]
      often: [rash_non_blanching, enlarged_liver, enlarged_spleen, hearing_loss, poor_growth, low_platelets,
        small_at_birth, hearing_loss_sensorineural]
      sometimes: [seizure, lethargic_child, poor_feeding, developmental_delay, mother_ill_in_pregnancy,
        bilirubin_raised]

  congenital_rubella:
    name: Congenital rubella syndrome
    icd10: P35.0
    description: >-
      A small baby of an unvaccinated mother who had fever, rash and joint pains in early pregnancy has cloudy lenses
      or white pupils (cataracts), sensorineural deafness and a continuous machinery heart murmur. There may be a
      purple blueberry muffin rash, jaundice, a small head and an enlarged liver and spleen.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    max_age: 2
    keywords: >-
      bilateral cataracts, white pupils, deafness, failed hearing screen, continuous machinery murmur, blueberry
      muffin rash, microcephaly, low birth weight, hepatosplenomegaly, unvaccinated immigrant mother, rash and joint
      pain in first trimester
    findings:
      usually: [cloudy_lens, hearing_loss, heart_murmur_continuous]
      often: [rash_non_blanching, white_pupil, small_head, poor_growth, enlarged_liver, unvaccinated,
        mother_ill_in_pregnancy, small_at_birth, hearing_loss_sensorineural]
      sometimes: [jaundice, enlarged_spleen, low_platelets, unattended_pregnancy]

  congenital_toxoplasmosis:
    name: Congenital toxoplasmosis
    icd10: P37.1
    description: >-
      A baby whose mother handled cat litter or ate undercooked meat in pregnancy has an enlarging head from
      hydrocephalus, seizures and chorioretinitis with yellow-white or pigmented retinal scars. Jaundice, rash and an
      enlarged liver and spleen may be present. Imaging shows diffuse scattered intracranial calcifications.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    max_age: 2
    keywords: >-
      large head, hydrocephalus, bulging fontanelle, chorioretinitis, retinal scars, seizures, jaundice,
      hepatosplenomegaly, purpuric rash, squint, mother cleaned cat litter, undercooked meat in pregnancy, maternal
      swollen glands
    findings:
      usually: [large_head, toxoplasma_test_positive, scan_large_ventricles]
      often: [seizure, jaundice, enlarged_liver, enlarged_spleen, bulging_fontanelle]
      sometimes: [rash, animal_contact_cat, vision_loss, fever, mother_ill_in_pregnancy, small_at_birth,
        bilirubin_raised]

  congenital_syphilis:
    name: Congenital syphilis
    icd10: A50.9
    description: >-
      A baby of a mother with little antenatal care has persistent, sometimes bloody nasal discharge (snuffles), a
      coppery, peeling or blistering rash on the palms and soles, jaundice, a large liver and spleen and painful
      limbs. Older children have notched (Hutchinson) teeth, saddle nose, frontal bossing, sabre shins, corneal
      clouding and deafness.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 1]
    max_age: 16
    keywords: >-
      snuffles, persistent bloody nasal discharge, peeling rash on palms and soles, copper colored rash, bullae,
      fissures around mouth, hepatosplenomegaly, jaundice, pseudoparalysis, lymphadenopathy, saddle nose, notched
      teeth, saber shins, frontal bossing, deafness, scant prenatal care
    findings:
      always: [syphilis_test_positive]
      usually: [enlarged_liver, rash, rash_palms_soles]
      often: [runny_nose, skin_peeling, jaundice, enlarged_spleen, poor_growth, unattended_pregnancy]
      sometimes: [saddle_nose, swollen_glands, anaemia, fever, hearing_loss, large_blisters, small_at_birth,
        bowed_legs, bilirubin_raised]

  neonatal_herpes:
    name: Neonatal herpes
    icd10: P35.2
    description: >-
      At one to three weeks, a baby born vaginally to a mother who may have had genital sores develops clusters of
      vesicles on a red base on the scalp, face or mouth, and red eyes. Fever or low temperature, lethargy, poor
      feeding, seizures, a bulging fontanelle and liver failure mark spread.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.01, 0.1]
    max_age: 0.2
    keywords: >-
      clustered vesicles on scalp, blisters on red base, mouth ulcers, red watery eye, second week of life, fever,
      lethargy, poor feeding, focal seizures, bulging fontanelle, jaundice, vaginal delivery, maternal genital sores,
      kissed by someone with cold sore, scalp electrode
    findings:
      usually: [rash_vesicular, lethargic_child, poor_feeding, duration=days]
      often: [fever, seizure, irritability, birth_infection_risk]
      sometimes: [red_eye, bulging_fontanelle, jaundice, csf_white_cells, rash_scalp, mouth_ulcers, hypothermia,
        transaminases_raised, mother_ill_in_pregnancy, appetite_loss, fatigue, reduced_consciousness]

  erythema_toxicum:
    name: Erythema toxicum of the newborn
    icd10: P83.1
    description: >-
      On the second or third day of life a healthy, afebrile term baby who feeds well has scattered, blotchy red
      macules, each with a tiny central yellow-white papule or pustule, like flea bites. They come and go on the
      trunk, face and limbs, spare the palms and soles and clear in a week. A smear shows eosinophils.
    urgency: routine
    frequency: rare
    peak_ages: [0, 0.04]
    max_age: 0.1
    keywords: >-
      blotchy red rash, second day of life, small yellow white pustules on red base, flea bitten look, papules with
      red halo, trunk face and limbs, spares palms and soles, spots come and go, moves around, healthy term newborn,
      feeding well, afebrile, content
    findings:
      always: [rash]
      usually: [rash_pustular, rash_trunk, duration=days]
      often: [rash_papular, rash_maculopapular, rash_face, skin_redness]
      sometimes: [rash_widespread, intermittent, rash_arms, rash_legs, duration=hours]
      against: [fever, poor_feeding, lethargic_child, rash_palms_soles]

  posterior_urethral_valves:
    name: Posterior urethral valves
    icd10: Q64.2
    description: >-
      A baby boy, often after a pregnancy with little amniotic fluid, has a weak dribbling stream, strains to void or
      passes little urine, and has urinary infections and poor growth. The distended bladder is felt as a firm lower
      midline mass. Imaging shows a thick-walled bladder, keyhole urethra and swelling of both kidneys and ureters.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 2]
    sex: male
    keywords: >-
      baby boy, weak urine stream, dribbling, straining to void, delayed first void, palpable distended bladder,
      suprapubic mass, bilateral flank masses, urinary infections, oligohydramnios, respiratory distress, poor growth
    findings:
      usually: [distended_bladder, weak_stream, scan_hydronephrosis]
      often: [reduced_urine, abdominal_mass, abdominal_distension, creatinine_raised, recurrent_urine_infections,
        poor_growth]
      sometimes: [respiratory_distress, fever, urinary_retention]

  patent_urachus:
    name: Patent urachus
    icd10: Q64.4
    description: >-
      After the cord separates, a well baby's navel stays wet. Clear, straw-coloured urine leaks from it, more on
      crying, straining or voiding, and irritates the skin. Ultrasound shows a tract joining the umbilicus to the
      bladder.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    keywords: >-
      urine leaking from navel, constantly wet umbilicus, clear yellow drainage, worse when crying or voiding, smells
      of urine, irritated surrounding skin, swollen cord, small opening, newborn
    findings:
      always: [umbilical_discharge]
      often: [umbilical_redness, duration=weeks, duration=days, intermittent]
      sometimes: [lump, skin_redness, worse_with_straining]
      against: [fever, lethargic_child, poor_feeding, vomiting]

  clubfoot:
    name: Clubfoot
    synonyms: [talipes equinovarus]
    icd10: Q66.00
    description: >-
      At birth one or both feet point downwards and turn inwards, with the soles facing each other (talipes
      equinovarus). The foot is small, painless and rigid on attempted correction, with a high arch, adducted
      forefoot, deep inner crease, tight heel cord and thin calf.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 1]
    keywords: >-
      foot turned inward and downward, present at birth, sole faces inward, rigid deformity, equinus, hindfoot varus,
      forefoot adduction, high arch, deep medial crease, tight heel cord, resists passive correction, thin calf, both
      feet, oligohydramnios
    findings:
      always: [turned_in_foot]
      usually: [deformity, present_from_birth]
      often: [limited_movement, constant]
      sometimes: [family_history_same_problem, muscle_wasting, duration=months, duration=days]
      against: [fever, injury, foot_pain, local_swelling]

  congenital_torticollis:
    name: Congenital muscular torticollis
    icd10: Q68.0
    description: >-
      At two to eight weeks, often after a breech or assisted birth, a baby always tilts the head to one side with the
      chin turned to the other, and prefers feeding on one side. A firm, painless, olive-sized lump lies in the tight
      sternocleidomastoid, neck rotation is limited and the skull or face is flattened on one side.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.03, 0.6]
    max_age: 3
    keywords: >-
      head tilted to one side, chin turned opposite way, always looks one direction, firm lump in sternocleidomastoid,
      tight neck muscle, limited neck rotation, prefers one breast, flat head, facial asymmetry, breech, forceps
      delivery, few weeks old
    findings:
      always: [wry_neck]
      usually: [limited_movement]
      often: [neck_lump, lump_painless, difficult_birth, duration=weeks, constant, misshapen_head]
      sometimes: [hip_clunk, poor_feeding]
      against: [fever, irritability, vomiting]

  congenital_glaucoma:
    name: Congenital glaucoma
    icd10: Q15.0
    description: >-
      An infant has constantly watering eyes, dislikes light and squeezes the lids shut. One or both eyes look
      unusually large (buphthalmos), with an enlarged, hazy or cloudy cornea. Eye pressure is raised and the optic
      disc cupped.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 2]
    max_age: 5
    keywords: >-
      large eyes, buphthalmos, enlarged cornea, cloudy hazy cornea, constant tearing, photophobia, squeezes eyes shut,
      blepharospasm, buries face from light, firm globe, irritable infant, one eye bigger
    findings:
      usually: [watery_eyes, photophobia, cloudy_cornea, raised_eye_pressure]
      often: [bulging_eye, irritability, duration=weeks, disc_cupping]
      sometimes: [red_eye, duration=months]
      against: [eye_discharge, fever]

  congenital_cataract:
    name: Congenital cataract
    icd10: Q12.0
    description: >-
      A baby has a white or grey cloudy pupil (leukocoria) in one or both eyes, noticed by parents, in photographs or
      as a dull or absent red reflex at a check. The baby fixes and follows poorly and may develop a squint or
      nystagmus. The lens is opaque, and there may be a family history or infection in pregnancy.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 1]
    max_age: 5
    keywords: >-
      white pupil, leukocoria, absent red reflex, cloudy lens, gray spot in pupil, seen in photographs, poor fixation,
      poor tracking of faces, nystagmus, squint, since birth, parent had infant eye surgery
    findings:
      always: [cloudy_lens]
      usually: [white_pupil]
      often: [nystagmus, squint, vision_loss, duration=months, present_from_birth]
      sometimes: [family_history_same_problem, photophobia, duration=weeks]
      against: [red_eye, fever, eye_pain]

  gastroschisis:
    name: Gastroschisis
    icd10: Q79.3
    description: >-
      A small baby, often of a young mother with raised alpha-fetoprotein, is born with bare loops of thickened,
      matted bowel protruding through a small hole to the right of a normally inserted umbilical cord. The bowel lies
      uncovered and loses heat and fluid quickly.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.01]
    max_age: 0.1
    keywords: >-
      bowel outside abdomen at birth, exposed uncovered intestinal loops, defect right of umbilicus, matted thickened
      bowel, normal cord insertion, teenage mother, maternal smoking, small preterm baby
    findings:
      always: [abdominal_wall_defect, present_from_birth]
      usually: [duration=hours]
      often: [small_at_birth, born_preterm, abdominal_mass]
      sometimes: [hypothermia, dehydration, vomiting_bile, exposed_in_womb]
      against: [large_tongue, unusual_facial_features, heart_murmur]

  omphalocele:
    name: Omphalocele
    synonyms: [exomphalos]
    icd10: Q79.2
    description: >-
      A baby is born with a midline mass at the navel in which bowel and sometimes liver are covered by a shiny,
      translucent membranous sac, with the cord inserting at its apex. Heart defects, a large tongue or a chromosome
      disorder often coexist.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.01]
    max_age: 0.1
    keywords: >-
      midline abdominal wall defect, membrane covered sac, translucent sac with bowel and liver, cord inserts on sac,
      mass at umbilicus at birth, other anomalies, murmur, large tongue, older mother
    findings:
      always: [abdominal_wall_defect, present_from_birth]
      usually: [duration=hours]
      often: [abdominal_mass, hernia_bulge, heart_murmur]
      sometimes: [unusual_facial_features, large_tongue, low_glucose, respiratory_distress, excess_fluid_before_birth,
        born_preterm]

  imperforate_anus:
    name: Anorectal malformation
    synonyms: [imperforate anus, anal atresia]
    icd10: Q42.3
    description: >-
      A newborn fails to pass the first stool, and the abdomen swells, with vomiting by the second day. The perineum
      is flat, with a dimple where the opening should be, and meconium may come through the urine, vagina or a tiny
      fistula. Spinal, heart, kidney and limb defects may coexist (VACTERL).
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.02]
    max_age: 1
    keywords: >-
      absent anal opening, anal dimple, flat perineum, failure to pass meconium, abdominal distension, meconium in
      urine, stool from vagina, perineal fistula, vomiting, sacral anomaly, newborn
    findings:
      always: [absent_anus]
      usually: [delayed_meconium, abdominal_distension, present_from_birth]
      often: [vomiting, poor_feeding, duration=hours, duration=days, xray_dilated_bowel]
      sometimes: [vomiting_bile, heart_murmur, stool_from_vagina, sacral_tuft, appetite_loss]
      against: [diarrhoea]

  kernicterus:
    name: Bilirubin encephalopathy
    synonyms: [kernicterus]
    icd10: P57.9
    description: >-
      A deeply jaundiced newborn becomes sleepy and floppy and sucks poorly, then irritable and stiff, with a
      high-pitched cry, backward arching of the neck and trunk, fever and seizures. Unconjugated bilirubin is
      extremely high. Survivors have writhing movements, deafness and limited upward gaze.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.06]
    max_age: 2
    keywords: >-
      deeply jaundiced newborn, yellow to the soles, lethargy, poor suck, floppy then stiff, arched back, retrocollis,
      opisthotonus, shrill cry, fever, seizures, setting sun eyes, upgaze palsy, later writhing movements, hearing
      loss
    findings:
      always: [jaundice, bilirubin_raised]
      usually: [lethargic_child, poor_feeding, abnormal_cry, duration=days]
      often: [floppy, spasticity, arching_with_feeds, irritability, haemolysis]
      sometimes: [seizure, fever, apnoea, born_preterm, unattended_pregnancy, jaundice_first_day, gaze_palsy,
        appetite_loss, brisk_reflexes, fatigue, general_weakness, reduced_consciousness, rigidity]

  persistent_pulmonary_hypertension:
    name: Persistent pulmonary hypertension of the newborn
    synonyms: [PPHN]
    icd10: P29.30
    description: >-
      A term or post-term baby, after asphyxia, meconium or infection, is blue and breathing fast in the first day,
      with saturations that swing on handling and are higher in the right hand than the feet. The second heart sound
      is loud. Echocardiography shows a normal heart with right-to-left shunting.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.01]
    max_age: 0.1
    keywords: >-
      term newborn, severe cyanosis, labile oxygen levels, desaturates with handling, legs bluer than right arm,
      tachypnea, retractions, loud second heart sound, tricuspid murmur, meconium stained fluid, birth asphyxia,
      maternal ssri or nsaid
    findings:
      always: [cyanosis, low_oxygen, respiratory_distress, loud_p2]
      usually: [tachypnoea, duration=hours, meconium_stained]
      often: [grunting, chest_indrawing, heart_murmur, difficult_birth]
      sometimes: [hypotension, acidosis, mother_diabetic, caesarean_born, breathlessness]
      against: [born_preterm]

  bronchopulmonary_dysplasia:
    name: Bronchopulmonary dysplasia
    synonyms: [chronic lung disease of prematurity]
    icd10: P27.1
    description: >-
      A very premature baby who was ventilated still needs oxygen after four weeks, with persistent fast breathing,
      retractions, wheeze, crackles, tiring on feeds and slow growth, and is very ill with each cold. X-ray shows
      hyperinflated lungs with coarse streaks and cysts.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.08, 1.5]
    max_age: 5
    keywords: >-
      former extremely premature infant, prolonged ventilation, long intensive care stay, still needs oxygen, home
      oxygen, chronic tachypnea, retractions, wheeze, crackles, desaturates with feeds, poor weight gain, repeated
      chest admissions
    findings:
      always: [born_preterm]
      usually: [tachypnoea, low_oxygen, chest_indrawing, xray_diffuse_shadowing, recent_hospital_stay]
      often: [wheeze, crackles, poor_growth, cough, poor_feeding, duration=months, duration=weeks]
      sometimes: [frequent_infections, cyanosis, appetite_loss, breathlessness]
      against: [fever]

  apnoea_of_prematurity:
    name: Apnoea of prematurity
    icd10: P28.49
    description: >-
      From the second or third day a baby born before 34 weeks has repeated pauses in breathing of twenty seconds or
      more, with a slow pulse and falling saturation or duskiness, that respond to gentle stimulation. Between spells
      the baby looks well, and cultures and glucose are normal.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [0, 0.12]
    max_age: 0.4
    keywords: >-
      preterm baby, repeated pauses in breathing, bradycardia spells, desaturations, dusky in sleep, monitor alarms,
      responds to gentle stimulation, well between episodes, first week, neonatal unit, caffeine
    findings:
      always: [born_preterm, apnoea]
      usually: [recurrent_episodes, brief_episodes, bradycardia]
      often: [cyanosis, low_oxygen, blue_or_limp_spell, duration=days, intermittent]
      against: [fever, lethargic_child, bulging_fontanelle, respiratory_distress]

  retinopathy_of_prematurity:
    name: Retinopathy of prematurity
    icd10: H35.109
    description: >-
      A very premature, very low-birth-weight baby who had prolonged oxygen is found at screening to have a ridge
      between vascular and avascular retina, with tortuous dilated vessels and new vessel growth. Late cases have poor
      fixation, squint, nystagmus or a white pupil from detachment.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.08, 0.6]
    max_age: 3
    keywords: >-
      very premature, very low birth weight, prolonged supplemental oxygen, eye screening, tortuous dilated retinal
      vessels, retinal ridge, neovascularization, white pupil, poor tracking, nystagmus, squint
    findings:
      always: [born_preterm]
      usually: [recent_hospital_stay, retinal_new_vessels]
      often: [vision_loss, retinal_haemorrhages, check_up, duration=weeks]
      sometimes: [white_pupil, squint, nystagmus, short_sighted, duration=months]
      against: [red_eye, eye_discharge, fever]

  neonatal_polycythaemia:
    name: Polycythaemia of the newborn
    icd10: P61.1
    description: >-
      In the first day a baby of a diabetic, hypertensive or smoking mother, or a growth-restricted baby or twin,
      looks ruddy and deep red (plethoric) and is sleepy, jittery and slow to feed, with fast breathing, dusky spells,
      low sugar and later jaundice. Venous haematocrit exceeds 65 per cent.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.01]
    max_age: 0.1
    keywords: >-
      ruddy newborn, plethoric, deep red skin, lethargy, jittery, poor feeding, tachypnea, dusky, jaundice, delayed
      cord clamping, diabetic mother, recipient twin, growth restricted, maternal smoking, preeclampsia
    findings:
      always: [flushing]
      usually: [duration=hours, poor_feeding]
      often: [lethargic_child, jittery_baby, tachypnoea, low_glucose, mother_diabetic, small_at_birth]
      sometimes: [cyanosis, jaundice, irritability, floppy, appetite_loss, breathlessness, fatigue,
        reduced_consciousness, tremor]
      against: [pallor, fever]

  subgaleal_haemorrhage:
    name: Subgaleal haemorrhage
    icd10: P12.2
    description: >-
      Hours after a vacuum delivery a newborn has a boggy, fluctuant scalp swelling that crosses the sutures, shifts
      with position and spreads to the neck and behind the ears. The head circumference grows, and the baby becomes
      pale, floppy and tachycardic as the haematocrit falls.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.01]
    max_age: 0.1
    keywords: >-
      vacuum delivery, boggy fluctuant scalp swelling, crosses suture lines, expanding over hours, fluid wave, extends
      to neck, ears pushed forward, increasing head circumference, pallor, tachycardia, shock, floppy
    findings:
      usually: [difficult_birth, scalp_swelling, lump_fluctuant, pallor, tachycardia, worsening, duration=hours]
      often: [large_head, lethargic_child, anaemia, hypotension, floppy, local_swelling]
      sometimes: [bruising, seizure, jaundice, fatigue, general_weakness, reduced_consciousness]
      against: [fever]

  caput_succedaneum:
    name: Caput succedaneum
    icd10: P12.81
    description: >-
      At birth, after a long head-first labour or vacuum delivery, a well baby has a soft, puffy, pitting swelling
      over the crown with ill-defined edges that crosses the suture lines and midline, with moulding and slight
      bruising. It is largest at delivery and disappears in two or three days.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 0.008]
    max_age: 0.05
    keywords: >-
      soft scalp swelling present at birth, pitting edema of scalp, crosses suture lines, crosses midline, poorly
      defined edges, over vertex, molding, cone shaped head, mild bruising, prolonged labor, shrinking within days,
      well baby
    findings:
      usually: [scalp_swelling, local_swelling, present_from_birth, duration=hours]
      often: [difficult_birth, misshapen_head, lump]
      sometimes: [bruising]
      against: [pallor, lethargic_child, jaundice, worsening, fever]

  birth_clavicle_fracture:
    name: Clavicle fracture at birth
    icd10: P13.4
    description: >-
      A large newborn, after shoulder dystocia or an assisted delivery, cries when one arm is moved and uses it less.
      There is crepitus, swelling or a step over the collarbone and an asymmetrical Moro reflex, with a normal grasp.
      A hard lump of callus appears in ten days.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 0.05]
    max_age: 0.2
    keywords: >-
      crepitus over collarbone, bony step, lump on collarbone, cries when arm moved, reduced arm movement, asymmetric
      moro, normal grasp, shoulder dystocia, large baby, diabetic mother, difficult delivery, snap felt
    findings:
      usually: [difficult_birth, not_using_arm, bony_tenderness, xray_fracture]
      often: [collarbone_pain, joint_crepitus, local_swelling, mother_diabetic, irritability, duration=hours,
        duration=days]
      sometimes: [deformity, lump_hard]
      against: [fever, hand_hangs_back]

  neonatal_tetanus:
    name: Neonatal tetanus
    icd10: A33
    description: >-
      Three to fourteen days after a home birth to an unimmunised mother, with the cord cut or dressed uncleanly, a
      baby who fed well stops sucking and is unable to open the mouth. Rigidity, clenched fists, grimacing and arching
      spasms are set off by touch or noise.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.008, 0.06]
    max_age: 0.1
    keywords: >-
      fed well then stopped sucking, about a week old, clenched jaw, stiff body, spasms on touch, arched back,
      clenched fists, grimace, excessive crying, home birth, cord cut with unclean blade, dirty stump, unvaccinated
      mother
    findings:
      usually: [poor_feeding, trismus, muscle_spasms, rigidity, unattended_pregnancy, duration=days]
      often: [umbilical_redness, unvaccinated, irritability, spasticity, tropical_exposure, not_feeding,
        arching_with_feeds]
      sometimes: [fever, seizure, apnoea, appetite_loss, brisk_reflexes, recent_travel]
      against: [floppy]

  infant_chlamydial_pneumonia:
    name: Chlamydial pneumonia of infancy
    icd10: P23.1
    description: >-
      An afebrile baby of one to three months, born vaginally and often with sticky eyes in the second week, has a
      stuffy nose, fast breathing and a repetitive staccato cough. There are fine crackles, with hyperinflation and
      interstitial shadows on X-ray and eosinophilia.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.06, 0.3]
    max_age: 0.7
    keywords: >-
      staccato cough, afebrile young infant, tachypnea, nasal congestion, crackles, earlier sticky eyes,
      conjunctivitis as newborn, gradual onset, cough interrupts feeds, poor weight gain, vaginal birth, scant
      prenatal care, young mother
    findings:
      always: [cough]
      usually: [tachypnoea, crackles, xray_diffuse_shadowing, onset=gradual]
      often: [eye_discharge, cough_fits, nasal_congestion, eosinophilia, unattended_pregnancy, duration=weeks]
      sometimes: [red_eye, poor_feeding, poor_growth, duration=days, breathlessness]
      against: [fever, wheeze]

  neonatal_thyrotoxicosis:
    name: Neonatal thyrotoxicosis
    synonyms: [neonatal Graves' disease]
    icd10: P72.1
    description: >-
      In the first days a small baby whose mother has or once had an overactive thyroid is irritable, jittery, flushed
      and sleepless, and gains little weight despite feeding hungrily. There is marked tachycardia, warm moist skin,
      staring eyes, loose stools and a goitre.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [0, 0.08]
    max_age: 0.4
    keywords: >-
      mother with graves, maternal thyroidectomy, irritable jittery newborn, tachycardia, warm flushed skin, sweating,
      poor weight gain despite hunger, diarrhea, staring eyes, goiter, low birth weight, small fontanelle
    findings:
      always: [tsh_low]
      usually: [tachycardia, irritability, family_history_thyroid]
      often: [jittery_baby, poor_growth, goitre, small_at_birth, bulging_eye, warm_moist_skin, duration=days]
      sometimes: [diarrhoea, flushing, tachypnoea, born_preterm, neck_lump, tremor]

  neonatal_lupus:
    name: Neonatal lupus
    icd10: P00.89
    description: >-
      A baby whose mother has anti-Ro antibodies or a connective tissue disease has red, scaly, ring-shaped patches on
      the scalp and around the eyes that flare in sunlight, or a persistently slow pulse from complete heart block.
      Platelets may be low and liver enzymes raised.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    max_age: 1
    keywords: >-
      annular scaly red rash, around eyes, raccoon eyes, scalp and face, after sun exposure, slow heart rate, fetal
      bradycardia, mother with sjogren, maternal autoimmune disease, hepatomegaly, petechiae
    findings:
      usually: [family_history_autoimmune, ana_positive]
      often: [rash_ring_shaped, rash_face, rash_scaly, bradycardia, ecg_heart_block, rash_sun_exposed, duration=weeks]
      sometimes: [rash_scalp, low_platelets, enlarged_liver, present_from_birth]
      against: [fever]

  congenital_varicella:
    name: Congenital varicella syndrome
    icd10: P35.8
    description: >-
      A growth-restricted baby whose mother had an itchy blistering rash in the first half of pregnancy has zigzag
      skin scars in a dermatomal pattern and an underdeveloped limb. There may be small eyes, cataracts,
      chorioretinitis, a small head and seizures.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    max_age: 5
    keywords: >-
      zigzag skin scars, dermatomal scarring, underdeveloped limb, malformed digits, microcephaly, cataracts, small
      eyes, chorioretinitis, low birth weight, seizures, mother had itchy blistering rash in pregnancy
    findings:
      usually: [mother_ill_in_pregnancy, small_at_birth, present_from_birth]
      often: [raised_scar, short_limbs, cloudy_lens, small_head, rash_band]
      sometimes: [seizure, developmental_delay, turned_in_foot, muscle_wasting]
      against: [fever]

  congenital_zika:
    name: Congenital Zika syndrome
    icd10: P35.4
    description: >-
      A baby whose mother had a rash, fever and red eyes in the tropics during pregnancy has a severely small head
      with a collapsed skull and folded scalp, stiff limbs, joint contractures, irritability and seizures. Imaging
      shows a thin cortex, large ventricles and subcortical calcifications.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    max_age: 5
    keywords: >-
      severe microcephaly, collapsed skull, overlapping sutures, redundant scalp folds, joint contractures,
      arthrogryposis, hypertonia, seizures, macular scarring, irritability, mother travelled to brazil, rash in
      pregnancy, mosquito bites
    findings:
      always: [small_head]
      usually: [tropical_exposure, spasticity, present_from_birth]
      often: [mother_ill_in_pregnancy, seizure, irritability, misshapen_head, scan_large_ventricles,
        zika_test_positive, small_at_birth]
      sometimes: [turned_in_foot, hearing_loss, developmental_delay, brisk_reflexes, recent_travel, rigidity]
      against: [enlarged_liver]

  potter_sequence:
    name: Potter sequence
    synonyms: [bilateral renal agenesis]
    icd10: Q60.6
    description: >-
      After a pregnancy with very little amniotic fluid (oligohydramnios), a baby has severe breathing difficulty from
      birth and passes hardly any urine. The face is flattened, with a beaked nose, receding chin and low-set ears,
      and the feet are clubbed. The lungs are small and the kidneys absent or cystic.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.005]
    max_age: 0.1
    keywords: >-
      oligohydramnios, flattened nose, low set ears, receding chin, skin folds under eyes, clubbed feet, limb
      contractures, small chest, severe respiratory distress at birth, anuria, flank masses, dry loose skin
    findings:
      usually: [respiratory_distress, unusual_facial_features, low_set_ears, reduced_urine, turned_in_foot,
        present_from_birth, duration=hours]
      often: [small_jaw, cyanosis, small_at_birth, low_oxygen]
      sometimes: [abdominal_mass, scan_kidney_cysts, xray_pneumothorax, breathlessness]

  cleft_lip_and_palate:
    name: Cleft lip or palate
    icd10: Q37.9
    description: >-
      A baby is born with a gap in the upper lip, gum or roof of the mouth, or a split uvula. Sucking is weak and
      feeds are slow, with milk coming down the nose, choking and poor weight gain. Later there are ear infections and
      nasal speech.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 0.5]
    keywords: >-
      split upper lip, gap in lip, opening in roof of mouth, milk comes out of nose, nasal regurgitation, poor
      suction, long feeds, choking, bifid uvula, flattened nostril, poor weight gain, ear infections, maternal
      topiramate, present at birth
    findings:
      always: [cleft_palate]
      usually: [present_from_birth, poor_feeding]
      often: [choking_with_feeds, regurgitation]
      sometimes: [poor_growth, previous_ear_infections, family_history_same_problem, speech_difficulty, duration=days,
        appetite_loss]
      against: [fever, small_head, extra_digits]

  tongue_tie:
    name: Tongue-tie
    synonyms: [ankyloglossia]
    icd10: Q38.1
    description: >-
      A breastfed newborn latches poorly, slips off, clicks and feeds for a long time, gaining weight slowly while the
      mother has sore, cracked nipples. A short, tight frenulum holds the tongue down, so that it barely passes the
      gums and its tip is notched or heart-shaped.
    urgency: routine
    frequency: rare
    peak_ages: [0, 0.3]
    keywords: >-
      difficulty latching, slips off breast, clicking while feeding, long frequent feeds, mother's sore cracked
      nipples, frustrated at breast, dribbles milk, slow weight gain, heart shaped tongue tip, short tight frenulum,
      limited tongue protrusion, poor tongue elevation, ankyloglossia, chomping suck
    findings:
      always: [tight_frenulum]
      usually: [poor_feeding, breastfed]
      often: [present_from_birth, duration=weeks, duration=days]
      sometimes: [poor_growth, irritability, wind, appetite_loss, tires_with_feeds]
      occasionally: [inconsolable_crying, weight_loss]
      against: [fever, lethargic_child, vomiting, floppy]

  umbilical_granuloma:
    name: Umbilical granuloma
    icd10: P83.81
    description: >-
      A week or more after the cord falls off, a well baby has a small, soft, moist, pink or red, painless lump of
      tissue in the base of the navel. It oozes a little clear or yellowish fluid that stains clothing, and the
      surrounding skin is healthy.
    urgency: routine
    frequency: rare
    peak_ages: [0.03, 0.2]
    max_age: 1
    keywords: >-
      moist pink lump in belly button, after cord fell off, soft red friable tissue, pedunculated, small nodule,
      persistent oozing, yellowish discharge staining clothes, slight bleeding, painless, normal surrounding skin,
      well baby, few weeks old, silver nitrate
    findings:
      usually: [umbilical_discharge, lump, umbilical_redness]
      often: [lump_painless, skin_growth, duration=weeks, duration=days]
      sometimes: [skin_growth_vascular, skin_growth_bleeding]
      against: [fever, skin_redness_spreading, lethargic_child, poor_feeding]

  benign_sleep_myoclonus:
    name: Benign neonatal sleep myoclonus
    icd10: G25.3
    description: >-
      A healthy newborn has clusters of rhythmic jerks of the arms and legs that occur only during sleep and stop at
      once on waking. Colour and breathing stay normal, and the baby feeds well and is alert. The EEG is normal, and
      the jerks cease by six months.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 0.2]
    max_age: 0.7
    keywords: >-
      jerks only during sleep, rhythmic twitching of arms and legs, stops on waking, clusters, triggered by rocking,
      continues when held, healthy newborn, normal when awake, feeding well, parents filmed it
    findings:
      always: [muscle_jerks]
      usually: [recurrent_episodes, brief_episodes]
      often: [worse_at_night, jittery_baby, duration=days, duration=weeks, symptoms_resolved]
      sometimes: [tremor]
      against: [fever, poor_feeding, lethargic_child, apnoea, cyanosis, low_glucose]

  neonatal_hormone_effects:
    name: Maternal hormone effects in the newborn
    synonyms: [neonatal breast enlargement, neonatal withdrawal bleeding]
    icd10: P83.4
    description: >-
      In the first two weeks a well baby of either sex has firm, painless swelling of both breasts, sometimes leaking
      a little milk. A girl may have swollen labia, a white mucous discharge or a few spots of vaginal blood in the
      nappy. All settle as the mother's oestrogen wears off.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.005, 0.06]
    max_age: 0.3
    keywords: >-
      swollen breasts in newborn, firm breast buds, milky nipple discharge, witch's milk, blood spot in diaper,
      vaginal spotting, white mucoid vaginal discharge, swollen labia, first week, well baby, feeding normally
    findings:
      usually: [duration=days, infant_breast_swelling]
      often: [gynaecomastia, vaginal_discharge, vaginal_bleeding, lump_painless]
      sometimes: [nipple_discharge_milky, breastfed]
      against: [fever, breast_redness, poor_feeding, lethargic_child, easy_bruising]

  metatarsus_adductus:
    name: Metatarsus adductus
    icd10: Q66.229
    description: >-
      A baby, often a firstborn, has feet whose front half curves inwards, giving a kidney-bean shape with a convex
      outer border. The heel is in a neutral position, the ankle moves fully and the forefoot straightens easily with
      gentle pressure or tickling.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 1.5]
    keywords: >-
      front of foot curves inward, bean shaped foot, convex lateral border, intoeing, pigeon toed, flexible, passively
      correctable, straightens when tickled, neutral heel, normal ankle dorsiflexion, firstborn, both feet
    findings:
      always: [turned_in_foot]
      usually: [present_from_birth]
      often: [deformity, constant, duration=months]
      sometimes: [hip_clunk, wry_neck, duration=weeks]
      against: [limited_movement, foot_pain, fever, muscle_wasting]
