# Rarer conditions of the lungs.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  fat_embolism:
    name: Fat embolism syndrome
    icd10: T79.1XXA
    description: >-
      One to three days after a fracture of the femur, tibia or pelvis, or orthopaedic nailing, a young adult suddenly
      becomes breathless, hypoxic and confused or drowsy. A petechial rash appears over the upper chest, neck, armpits
      and conjunctivae, with fever and tachycardia. Platelets fall and the X-ray shows diffuse bilateral infiltrates.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [16, 50]
    findings:
      always: [breathlessness]
      usually: [injury, low_oxygen, tachypnoea, confusion, tachycardia, duration=hours, major_fracture, leg_injury,
        road_accident]
      often: [rash_non_blanching, recent_surgery]
      sometimes: [fever, low_platelets, xray_diffuse_shadowing]

  pulmonary_contusion:
    name: Pulmonary contusion
    icd10: S27.329A
    description: >-
      Within a day of blunt chest trauma from a road crash, fall or blast, the patient has chest pain, worsening
      breathlessness and hypoxia, sometimes coughing blood, and deteriorates after intravenous fluids. The chest wall
      is bruised and tender, with crackles and reduced breath sounds beneath. Imaging shows patchy, irregular,
      non-lobar alveolar opacity.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [16, 65]
    findings:
      always: [chest_injury]
      usually: [breathlessness, chest_pain, low_oxygen, tachypnoea, duration=hours]
      often: [road_accident, bruising, chest_wall_tenderness, crackles, tachycardia, xray_consolidation]
      sometimes: [coughing_blood, flail_chest]

  pancoast_tumour:
    name: Pancoast tumour
    synonyms: [superior sulcus tumour]
    icd10: C34.10
    description: >-
      An older smoker has months of relentless shoulder and scapular pain radiating down the inner arm to the ring and
      little fingers, with weight loss. There is weakness and wasting of the small hand muscles, and a drooping
      eyelid, small pupil and dry face on the same side (Horner's). Imaging shows a mass at the lung apex, in the
      superior sulcus.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [50, 80]
    findings:
      usually: [shoulder_pain, smoker, xray_lung_mass, duration=months]
      often: [arm_pain, drooping_eyelid, pupils_unequal, weight_loss, numbness_little_finger, weak_grip, worsening]
      sometimes: [cough, muscle_wasting, hoarseness]
      against: [injury]

  bronchial_carcinoid:
    name: Bronchial carcinoid tumour
    icd10: C7A.090
    description: >-
      A young or middle-aged non-smoker has a long history of cough, recurrent haemoptysis, a one-sided localised
      wheeze and repeated infections in the same lobe. Occasionally there is flushing and diarrhoea. Imaging shows a
      well-defined central nodule with distal collapse, and bronchoscopy a smooth, cherry-red, vascular endobronchial
      mass.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 60]
    findings:
      usually: [cough, xray_lung_mass]
      often: [coughing_blood, wheeze_one_sided, frequent_infections, duration=months, recurrent_episodes]
      sometimes: [flushing, diarrhoea, breathlessness, chest_pain]
      against: [weight_loss]

  thymoma:
    name: Thymoma
    synonyms: [mediastinal tumour]
    icd10: D15.0
    description: >-
      A middle-aged adult has an anterior mediastinal mass found by chance, or vague chest pressure, cough,
      breathlessness or facial swelling. Many have drooping eyelids, double vision and fatigable weakness from
      associated myasthenia; a few have red cell aplasia or recurrent infections. CT shows a smooth, lobulated mass
      behind the sternum.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 70]
    findings:
      always: [xray_wide_mediastinum]
      often: [chest_pain, cough, breathlessness, fatigable_weakness, drooping_eyelid, duration=months, onset=gradual]
      sometimes: [double_vision, swallowing_difficulty, facial_swelling, anaemia]

  aspergilloma:
    name: Aspergilloma or invasive aspergillosis
    synonyms: [aspergillosis]
    icd10: B44.1
    description: >-
      A patient with an old tuberculous or sarcoid lung cavity has recurrent, sometimes massive haemoptysis with cough
      and weight loss; imaging shows a mobile fungus ball with an air crescent in the upper lobe. A neutropenic or
      transplant patient has persistent fever, pleuritic pain and haemoptysis, with halo-sign nodules, positive
      galactomannan and septate branching hyphae.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 75]
    findings:
      usually: [coughing_blood, cough, xray_cavity, aspergillus_test_positive]
      often: [previous_tuberculosis, weight_loss, fever, weak_immunity, fatigue]
      sometimes: [chest_pain_pleuritic, breathlessness, duration=months, duration=weeks]

  blastomycosis:
    name: Blastomycosis
    icd10: B40.9
    description: >-
      An outdoorsman exposed to moist soil or rotting wood around the Great Lakes, Ohio or Mississippi rivers has
      weeks of cough, fever, night sweats and weight loss. Warty, crusted or ulcerated skin plaques with heaped-up
      violaceous borders appear, with lytic bone pain or prostatitis. Microscopy shows broad-based budding yeast.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 65]
    findings:
      usually: [cough, fever, duration=weeks, productive_cough]
      often: [skin_growth_warty, skin_ulcer, weight_loss, outdoor_exposure, night_sweats, xray_consolidation]
      sometimes: [bone_pain, chest_pain, muscle_pain]

  nocardiosis:
    name: Nocardiosis
    icd10: A43.9
    description: >-
      A transplant recipient or patient on long-term steroids has weeks of fever, productive cough, night sweats and
      weight loss, with headache, seizures or focal weakness from brain abscesses, and skin nodules. Imaging shows
      cavitating lung nodules. Sputum contains weakly acid-fast, beaded, branching, filamentous Gram-positive rods.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 75]
    findings:
      usually: [weak_immunity, cough, fever, duration=weeks, productive_cough]
      often: [xray_cavity, weight_loss, night_sweats, steroids]
      sometimes: [headache, seizure, scan_brain_mass, lump, coughing_blood]

  berylliosis:
    name: Chronic beryllium disease
    synonyms: [berylliosis]
    icd10: J63.2
    description: >-
      A worker in aerospace, nuclear, electronics, ceramics or dental alloy manufacture, years after machining
      beryllium, has gradual exertional breathlessness, dry cough, fatigue, night sweats and weight loss. There are
      crackles and sometimes skin nodules. Imaging shows upper zone nodules and hilar nodes, with non-caseating
      granulomas and a positive lymphocyte proliferation test.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [35, 70]
    findings:
      usually: [breathlessness_on_exertion, dry_cough, onset=gradual, dust_exposure]
      often: [industrial_chemicals, xray_hilar_nodes, fatigue, weight_loss, crackles_fine, duration=months,
        duration=years]
      sometimes: [night_sweats]

  organising_pneumonia:
    name: Cryptogenic organising pneumonia
    synonyms: [BOOP]
    icd10: J84.116
    description: >-
      A middle-aged adult has a flu-like illness followed by weeks of dry cough, breathlessness, low fever, malaise
      and weight loss, persisting despite several courses of antibiotics. There are inspiratory crackles and raised
      inflammatory markers. CT shows patchy, peripheral, migrating consolidation, sometimes with a reversed halo.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [45, 72]
    findings:
      usually: [dry_cough, breathlessness, duration=weeks, xray_consolidation]
      often: [recent_antibiotics, fever, malaise, fatigue, weight_loss, crackles]
      sometimes: [recent_cold, duration=months]
      against: [clubbing]

  drug_induced_lung_disease:
    name: Drug or radiation pneumonitis
    synonyms: [amiodarone lung, radiation pneumonitis]
    icd10: J70.4
    description: >-
      Weeks to months after starting amiodarone, methotrexate, nitrofurantoin, bleomycin, busulfan or a checkpoint
      inhibitor, or after radiotherapy to the chest or breast, the patient has progressive breathlessness, dry cough
      and low-grade fever. There are fine crackles and hypoxia. CT shows ground-glass or interstitial change, and
      diffusing capacity is reduced.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [50, 85]
    findings:
      always: [breathlessness]
      usually: [dry_cough, xray_diffuse_shadowing, onset=gradual]
      often: [crackles_fine, previous_radiotherapy, chemotherapy, low_oxygen, duration=weeks, duration=months]
      sometimes: [fever, atrial_fibrillation, immunosuppressants]
      against: [purulent_sputum]

  lymphangioleiomyomatosis:
    name: Lymphangioleiomyomatosis
    icd10: J84.81
    description: >-
      A woman of childbearing age, sometimes with tuberous sclerosis, has progressive exertional breathlessness,
      recurrent collapsed lungs, cough and haemoptysis, worse in pregnancy or on oestrogen. There may be a milky
      chylous pleural effusion and kidney angiomyolipomas. CT shows many thin-walled round cysts throughout both
      lungs.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [22, 48]
    sex: female
    findings:
      usually: [breathlessness_on_exertion, onset=gradual]
      often: [previous_pneumothorax, cough, chest_pain, duration=months, duration=years, airflow_obstruction]
      sometimes: [coughing_blood, xray_effusion, scan_kidney_mass]
      against: [fever]

  exercise_induced_bronchoconstriction:
    name: Exercise-induced bronchoconstriction
    icd10: J45.990
    description: >-
      A child or young athlete has cough, wheeze, chest tightness and shortness of breath beginning five to fifteen
      minutes into or just after running or vigorous sport, especially in cold dry air or chlorinated pools. It
      settles within an hour of rest. Resting examination and spirometry are normal, and FEV1 falls after an exercise
      challenge.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 30]
    findings:
      usually: [breathlessness_on_exertion, wheeze, chest_tightness, recurrent_episodes]
      often: [cough, plays_sport, better_with_rest, worse_in_cold, better_with_inhaler, atopy, duration=months]
      against: [cough_at_night, fever]

  vocal_cord_dysfunction:
    name: Inducible laryngeal obstruction
    synonyms: [vocal cord dysfunction]
    icd10: J38.3
    description: >-
      A young woman or competitive athlete has sudden episodes of throat tightness, choking, voice change and
      difficulty breathing in, triggered by peak exercise, stress or strong smells, resolving quickly and unresponsive
      to inhalers. Inspiratory stridor is loudest over the neck, with normal oxygen saturation. Laryngoscopy shows
      paradoxical closure of the vocal folds on inspiration.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 40]
    female_share: 0.75
    findings:
      usually: [breathlessness, stridor, recurrent_episodes, onset=sudden]
      often: [throat_swelling, brief_episodes, anxiety, hoarseness, plays_sport, wheeze]
      sometimes: [cough]
      against: [better_with_inhaler, low_oxygen, fever]

  tracheal_stenosis:
    name: Tracheal or subglottic stenosis
    synonyms: [subglottic stenosis]
    icd10: J39.8
    description: >-
      Weeks to months after prolonged intubation or a tracheostomy, or with vasculitis, the patient has progressive
      exertional breathlessness, noisy breathing, a brassy cough and difficulty clearing phlegm, unresponsive to
      inhalers. There is biphasic stridor or a monophonic wheeze over the neck. The flow-volume loop is flattened in
      both phases.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 70]
    findings:
      usually: [breathlessness_on_exertion, stridor, onset=gradual]
      often: [recent_hospital_stay, wheeze, cough, duration=weeks, duration=months, worsening]
      sometimes: [hoarseness]
      against: [better_with_inhaler, fever]

  hyperventilation_syndrome:
    name: Hyperventilation syndrome
    icd10: F45.8
    description: >-
      An anxious young person under stress has episodes of air hunger, feeling unable to get a deep enough breath,
      with rapid breathing, frequent sighing and yawning, chest tightness, light-headedness and tingling around the
      mouth and in the fingers. The hands may cramp in carpopedal spasm. The lungs are clear and oxygen saturation is
      normal; blood gases show respiratory alkalosis.
    urgency: routine
    frequency: rare
    peak_ages: [15, 45]
    female_share: 0.7
    findings:
      always: [breathlessness]
      usually: [anxiety, tachypnoea, light_headedness]
      often: [numbness_around_mouth, numbness_hand, chest_tightness, stress, palpitations, duration=hours,
        onset=sudden]
      sometimes: [tetany, recurrent_episodes]
      against: [low_oxygen, fever, wheeze]

  central_sleep_apnoea:
    name: Central sleep apnoea
    icd10: G47.31
    description: >-
      An older man with heart failure or stroke, or someone on long-term opioids or at altitude, has broken sleep,
      wakes short of breath and is tired and sleepy by day. His partner sees quiet pauses and waxing and waning
      Cheyne-Stokes breathing. A sleep study shows apnoeas with absent respiratory effort.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [55, 85]
    female_share: 0.25
    findings:
      usually: [apnoea, daytime_sleepiness, unrefreshing_sleep]
      often: [heart_failure, insomnia, breathlessness_at_night, fatigue, duration=months]
      sometimes: [opioids, previous_stroke, headache_on_waking]
      against: [snoring]
