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
    findings:
      always: [tachypnoea, duration=hours]
      usually: [respiratory_distress, caesarean_born, grunting, chest_indrawing]
      sometimes: [low_oxygen, mother_diabetic, cyanosis, crackles]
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
    findings:
      always: [meconium_stained, respiratory_distress]
      usually: [tachypnoea, low_oxygen, duration=hours]
      often: [cyanosis, grunting, chest_indrawing, crackles, rhonchi, barrel_chest]
      sometimes: [floppy]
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
    findings:
      always: [respiratory_distress]
      usually: [scaphoid_abdomen, reduced_breath_sounds_one_sided, cyanosis, tachypnoea, low_oxygen, duration=hours]
      often: [barrel_chest, grunting, chest_indrawing]
      sometimes: [tracheal_deviation]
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
    findings:
      always: [choking_with_feeds]
      usually: [drooling, duration=hours]
      often: [cough, cyanosis, respiratory_distress, choking, vomiting, regurgitation, poor_feeding,
        abdominal_distension]
      sometimes: [crackles]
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
    findings:
      always: [chest_indrawing]
      usually: [choking_with_feeds, cyanosis, nasal_congestion]
      often: [respiratory_distress, blue_or_limp_spell, poor_feeding, intermittent, duration=hours]
      sometimes: [stridor, apnoea]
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
    findings:
      always: [vomiting]
      usually: [vomiting_bile, poor_feeding, xray_dilated_bowel, duration=hours]
      often: [abdominal_distension, delayed_meconium, duration=days, dehydration]
      sometimes: [unusual_facial_features, born_preterm]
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
    findings:
      always: [delayed_meconium]
      usually: [abdominal_distension, vomiting_bile, xray_dilated_bowel]
      often: [poor_feeding, duration=days, duration=hours]
      sometimes: [family_history_lung_disease, abdominal_mass, irritability]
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
    findings:
      always: [cyanosis, low_oxygen]
      usually: [tachypnoea, duration=hours]
      often: [loud_p2, poor_feeding, duration=days, mother_diabetic]
      sometimes: [heart_murmur, respiratory_distress]
      against: [fever, crackles]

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
    findings:
      usually: [weak_pulse, cyanosis, tachypnoea, poor_feeding, cold_extremities, duration=days]
      often: [slow_capillary_refill, hypotension, lethargic_child, enlarged_liver, low_oxygen, mottled_skin]
      against: [fever]

  breast_milk_jaundice:
    name: Breast milk or breastfeeding jaundice
    icd10: P59.3
    description: >-
      An exclusively breastfed baby is yellow, either in the first week with poor latch, weight loss and few wet
      nappies, or from the second week for up to three months while thriving and feeding well. Stools are yellow,
      urine is pale and the liver is normal in size. The raised bilirubin is unconjugated.
    urgency: routine
    frequency: rare
    peak_ages: [0.01, 0.15]
    max_age: 0.4
    findings:
      always: [jaundice, breastfed]
      usually: [bilirubin_raised]
      often: [jaundice_prolonged, duration=weeks, duration=days]
      sometimes: [poor_feeding, weight_loss]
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
    findings:
      always: [jaundice, bilirubin_raised]
      usually: [jaundice_prolonged]
      often: [lethargic_child, floppy, poor_feeding, consanguinity, worsening]
      sometimes: [abnormal_cry, spasticity]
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
    findings:
      always: [low_glucose]
      usually: [jittery_baby, duration=hours]
      often: [mother_diabetic, poor_feeding, lethargic_child, floppy, tremor]
      sometimes: [seizure, born_preterm, apnoea]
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
    findings:
      usually: [irritability, abnormal_cry, jittery_baby, duration=days]
      often: [poor_feeding, diarrhoea, sweating, sneezing, tremor, drug_use, spasticity, tachypnoea]
      sometimes: [vomiting, seizure, yawning_gooseflesh]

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
    findings:
      usually: [floppy, lethargic_child, difficult_birth, duration=hours]
      often: [seizure, poor_feeding, apnoea, reduced_reflexes, acidosis]
      sometimes: [meconium_stained, cyanosis]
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
    findings:
      always: [born_preterm]
      usually: [lethargic_child, floppy, scan_brain_bleed]
      often: [bulging_fontanelle, apnoea, seizure, pallor, duration=hours]
      sometimes: [hypotension, bradycardia, large_head]

  cephalohaematoma:
    name: Cephalohaematoma or caput
    synonyms: [cephalohematoma, caput succedaneum]
    icd10: P12.0
    description: >-
      After a long labour or a vacuum or forceps delivery, a well newborn has a swelling on the scalp. It is either a
      firm, fluctuant parietal lump bounded by the suture lines that appears over hours and lasts weeks, with later
      jaundice, or a soft pitting swelling present at birth that crosses sutures and fades in days.
    urgency: routine
    frequency: rare
    peak_ages: [0, 0.05]
    max_age: 0.3
    findings:
      always: [lump_fluctuant]
      usually: [local_swelling, difficult_birth, scalp_swelling]
      often: [lump, duration=hours, duration=days]
      sometimes: [jaundice, bruising]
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
    findings:
      usually: [hand_hangs_back, difficult_birth, limb_weakness, not_using_arm]
      often: [mother_diabetic, reduced_reflexes, duration=hours, duration=days]
      sometimes: [drooping_eyelid]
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
    findings:
      always: [eye_discharge]
      usually: [red_eye, eyelid_swelling, duration=days, red_eye_both]
      often: [birth_infection_risk, eyelid_crusting, watery_eyes]
      sometimes: [cough, irritability]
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
    findings:
      usually: [small_head, jaundice]
      often: [rash_non_blanching, enlarged_liver, enlarged_spleen, hearing_loss, poor_growth, low_platelets]
      sometimes: [seizure, lethargic_child, poor_feeding, developmental_delay]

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
    findings:
      usually: [cloudy_lens, hearing_loss, heart_murmur_continuous]
      often: [rash_non_blanching, white_pupil, small_head, poor_growth, enlarged_liver, unvaccinated]
      sometimes: [jaundice, enlarged_spleen, low_platelets]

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
    findings:
      usually: [large_head, toxoplasma_test_positive, scan_large_ventricles]
      often: [seizure, jaundice, enlarged_liver, enlarged_spleen, bulging_fontanelle]
      sometimes: [rash, animal_contact_cat, vision_loss, fever]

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
    findings:
      always: [syphilis_test_positive]
      usually: [enlarged_liver, rash, rash_palms_soles]
      often: [runny_nose, skin_peeling, jaundice, enlarged_spleen, poor_growth]
      sometimes: [saddle_nose, swollen_glands, anaemia, fever, hearing_loss]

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
    findings:
      usually: [rash_vesicular, lethargic_child, poor_feeding, duration=days]
      often: [fever, seizure, irritability, birth_infection_risk]
      sometimes: [red_eye, bulging_fontanelle, jaundice, csf_white_cells]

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
    findings:
      always: [rash]
      usually: [rash_pustular, rash_trunk, duration=days]
      often: [rash_papular, rash_maculopapular, rash_face, skin_redness]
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
    findings:
      usually: [distended_bladder, weak_stream, scan_hydronephrosis]
      often: [reduced_urine, abdominal_mass, abdominal_distension, creatinine_raised, recurrent_urine_infections,
        poor_growth]
      sometimes: [respiratory_distress, fever, urinary_retention]

  patent_urachus:
    name: Patent urachus or umbilical granuloma
    synonyms: [umbilical granuloma]
    icd10: Q64.4
    description: >-
      After the cord separates, a well baby's navel stays wet. Either clear, straw-coloured urine leaks from it, more
      on crying or voiding, irritating the skin, or a small, soft, moist, pink, painless lump of tissue sits in its
      base and oozes a little fluid.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 0.5]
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
    findings:
      always: [turned_in_foot]
      usually: [deformity]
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
    findings:
      always: [wry_neck]
      usually: [limited_movement]
      often: [neck_lump, lump_painless, difficult_birth, duration=weeks, constant]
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
    findings:
      always: [cloudy_lens]
      usually: [white_pupil]
      often: [nystagmus, squint, vision_loss, duration=months]
      sometimes: [family_history_same_problem, photophobia, duration=weeks]
      against: [red_eye, fever, eye_pain]
