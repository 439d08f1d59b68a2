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
    keywords: >-
      days after femur fracture, long bone fracture, pelvic fracture, intramedullary nailing, motorcycle crash,
      liposuction, sudden breathlessness, hypoxia, tachypnea, new confusion, agitation, drowsy, petechial rash,
      petechiae on chest and axillae, conjunctival petechiae, fever, tachycardia, young man
    findings:
      always: [breathlessness]
      usually: [injury, low_oxygen, tachypnoea, confusion, tachycardia, duration=hours, major_fracture, leg_injury,
        road_accident]
      often: [rash_non_blanching, recent_surgery]
      sometimes: [fever, low_platelets, xray_diffuse_shadowing, reduced_consciousness, rash_trunk,
        breathlessness_sudden, onset=sudden, agitation, duration=days]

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
    keywords: >-
      blunt chest trauma, car crash, steering wheel, fall from height, blast, crush injury, breathless hours later,
      worsening hypoxia, worse after fluids, chest pain, coughing blood, chest wall bruising, seat belt mark, rib
      tenderness, flail segment, localized crackles, decreased breath sounds, tachypnea
    findings:
      always: [chest_injury]
      usually: [breathlessness, chest_pain, low_oxygen, tachypnoea, duration=hours]
      often: [road_accident, bruising, chest_wall_tenderness, crackles, tachycardia, xray_consolidation,
        chest_pain_pleuritic, onset=sudden, worsening]
      sometimes: [coughing_blood, flail_chest, cough, fall, reduced_breath_sounds, severe_pain, duration=days]
      occasionally: [wheeze]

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
    keywords: >-
      persistent shoulder pain, pain down inner arm, scapular pain, night pain, numb ring and little fingers, weak
      grip, hand muscle wasting, drooping eyelid, small pupil, ptosis miosis anhidrosis, horner syndrome, heavy
      smoker, weight loss, hoarse, supraclavicular fullness, physiotherapy failed, cough, arm swelling
    findings:
      usually: [shoulder_pain, smoker, xray_lung_mass, duration=months, onset=gradual]
      often: [arm_pain, drooping_eyelid, pupils_unequal, weight_loss, numbness_little_finger, weak_grip, worsening,
        numbness_arm, pupils_small]
      sometimes: [cough, muscle_wasting, hoarseness, ex_smoker, constant, worse_at_night, fatigue, appetite_loss,
        neck_pain, severe_pain, chest_pain, duration=weeks, back_pain_upper]
      occasionally: [breathlessness, arm_swelling, coughing_blood]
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
    keywords: >-
      recurrent hemoptysis, persistent cough, localized wheeze, unilateral wheezing, recurrent infection same lobe,
      inhalers ineffective, young nonsmoker, episodic flushing, diarrhea, breathless, chest discomfort, cushingoid
      features, palpitations, focal reduced breath sounds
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
    keywords: >-
      chest pressure, retrosternal discomfort, persistent cough, breathless, drooping eyelids, double vision,
      fatigable weakness, worse by evening, tires chewing, myasthenia, difficulty swallowing, hoarse, facial swelling,
      pallor, recurrent infections, middle aged
    findings:
      always: [xray_wide_mediastinum]
      often: [chest_pain, cough, breathlessness, fatigable_weakness, drooping_eyelid, duration=months, onset=gradual]
      sometimes: [double_vision, swallowing_difficulty, facial_swelling, anaemia, fatigue, chest_tightness, dry_cough]
      occasionally: [weight_loss, hoarseness, frequent_infections, duration=weeks]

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
    keywords: >-
      recurrent hemoptysis, coughing large amounts of blood, old tuberculosis, previous lung cavity, chronic cough,
      weight loss, fatigue, fever despite antibiotics, pleuritic pain, prolonged neutropenia, leukemia chemotherapy,
      stem cell transplant, high dose steroids, breathless, apical crackles, sinus pain
    findings:
      usually: [coughing_blood, cough, xray_cavity, aspergillus_test_positive]
      often: [previous_tuberculosis, weight_loss, fever, weak_immunity, fatigue, onset=gradual]
      sometimes: [chest_pain_pleuritic, breathlessness, duration=months, duration=weeks, recurrent_episodes,
        cough_chronic, productive_cough, chronic_lung_disease, malaise, appetite_loss]
      occasionally: [low_white_count, transplant, chemotherapy, night_sweats, wheeze, smoker]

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
    keywords: >-
      great lakes, wisconsin, minnesota, mississippi valley, hunting, camping near river, rotting wood, forestry, dog
      also ill, productive cough, fever, night sweats, weight loss, chest pain, verrucous skin lesions, warty crusted
      plaques, heaped violaceous borders, skin ulcers, bone pain, prostate symptoms, antibiotics failed
    findings:
      usually: [cough, fever, duration=weeks, productive_cough]
      often: [skin_growth_warty, skin_ulcer, weight_loss, outdoor_exposure, night_sweats, xray_consolidation, fatigue,
        onset=gradual]
      sometimes: [bone_pain, chest_pain, muscle_pain, breathlessness, chills, malaise, appetite_loss, duration=months,
        recent_travel]
      occasionally: [joint_pain, coughing_blood, headache]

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
    keywords: >-
      transplant recipient, long term steroids, immunosuppressed, hiv, cough for weeks, purulent sputum, fever, night
      sweats, weight loss, hemoptysis, breathless, headache, seizure, focal weakness, skin abscesses, subcutaneous
      nodules, gardening, soil exposure
    findings:
      usually: [weak_immunity, cough, fever, duration=weeks, productive_cough]
      often: [xray_cavity, weight_loss, night_sweats, steroids]
      sometimes: [headache, seizure, scan_brain_mass, lump, coughing_blood, transplant, immunosuppressants,
        xray_lung_mass, breathlessness]
      occasionally: [limb_weakness]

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
    keywords: >-
      aerospace worker, aircraft parts, nuclear plant, electronics manufacturing, metal machinist, alloy grinding,
      ceramics, dental technician, progressive breathlessness, dry cough, fatigue, weight loss, night sweats, chest
      pain, skin nodules, basal crackles, lymphadenopathy
    findings:
      usually: [breathlessness_on_exertion, dry_cough, onset=gradual, dust_exposure]
      often: [industrial_chemicals, xray_hilar_nodes, fatigue, weight_loss, crackles_fine, duration=months,
        duration=years]
      sometimes: [night_sweats]
      occasionally: [chest_pain, skin_growth]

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
    keywords: >-
      weeks of dry cough, flu like start, several antibiotic courses failed, persistent low fever, malaise, exertional
      breathlessness, weight loss, night sweats, fatigue, middle aged, relapses when steroids tapered, improves with
      prednisone, sparse inspiratory crackles, poor appetite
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
    keywords: >-
      amiodarone, methotrexate, nitrofurantoin, bleomycin, busulfan, pembrolizumab, immunotherapy, weeks after chest
      radiotherapy, breast irradiation, progressive dyspnea, dry cough, low grade fever, fatigue, pleuritic
      discomfort, fine bilateral crackles, hypoxia, blue gray skin, weight loss
    findings:
      always: [breathlessness]
      usually: [dry_cough, xray_diffuse_shadowing, onset=gradual]
      often: [crackles_fine, previous_radiotherapy, chemotherapy, low_oxygen, duration=weeks, duration=months,
        worsening, breathlessness_on_exertion]
      sometimes: [fever, atrial_fibrillation, immunosuppressants, new_medicine, cancer, fatigue, rheumatoid_arthritis,
        malaise]
      occasionally: [weight_loss, chest_pain, chest_tightness, appetite_loss, recent_antibiotics, duration=days]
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
    keywords: >-
      young woman, childbearing age, progressive exertional dyspnea, recurrent collapsed lung, sudden chest pain,
      milky chest fluid, cough, hemoptysis, wheeze, worse in pregnancy, estrogen, tuberous sclerosis, kidney tumor,
      flank pain, fatigue, inhalers ineffective
    findings:
      usually: [breathlessness_on_exertion, onset=gradual]
      often: [previous_pneumothorax, cough, chest_pain, duration=months, duration=years, airflow_obstruction]
      sometimes: [coughing_blood, xray_effusion, scan_kidney_mass, xray_pneumothorax, worsening]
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
    keywords: >-
      cough after running, wheezing with exercise, chest tightness during sport, breathless minutes into exercise,
      peaks after stopping, resolves within an hour, cold dry air, skiing, ice hockey, swimming, soccer practice, gym
      class, teenage athlete, cannot keep up, well at rest, albuterol beforehand helps, hay fever, eczema, clear lungs
    findings:
      usually: [breathlessness_on_exertion, wheeze, chest_tightness, recurrent_episodes]
      often: [cough, plays_sport, better_with_rest, worse_in_cold, better_with_inhaler, atopy, duration=months,
        strenuous_exercise, worse_after_exercise, intermittent, brief_episodes, worse_with_movement]
      sometimes: [dry_cough, family_history_atopy, symptoms_resolved, duration=years, duration=weeks, onset=gradual,
        chest_pain, fatigue]
      occasionally: [asthma, seasonal]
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
    keywords: >-
      throat tightness, hard to breathe in, inspiratory stridor, noisy inhalation, choking sensation, abrupt onset,
      resolves quickly, at peak exercise, competitive teenage athlete, young woman, stress, perfume, strong odors,
      inhalers ineffective, voice change, anxious, wheeze loudest over neck, eases with panting, reflux
    findings:
      usually: [breathlessness, stridor, recurrent_episodes, onset=sudden]
      often: [throat_swelling, brief_episodes, anxiety, hoarseness, plays_sport, wheeze, inhaler_not_helping,
        intermittent, breathlessness_sudden]
      sometimes: [cough, stress, choking, breathlessness_on_exertion, chest_tightness, lump_in_throat_feeling,
        duration=months, symptoms_resolved, throat_clearing]
      occasionally: [light_headedness, heartburn, asthma]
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
    keywords: >-
      previous prolonged intubation, old tracheostomy, weeks after intensive care, progressive exertional dyspnea,
      noisy breathing, biphasic stridor, monophonic wheeze, inhalers ineffective, brassy cough, hard to clear mucus,
      hoarse, neck scar, vasculitis, middle aged woman
    findings:
      usually: [breathlessness_on_exertion, stridor, onset=gradual, previous_intubation]
      often: [recent_hospital_stay, wheeze, cough, duration=weeks, duration=months, worsening]
      sometimes: [hoarseness, inhaler_not_helping]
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
    keywords: >-
      cannot get enough air, air hunger, unsatisfying breath, rapid deep breathing, frequent sighing, yawning,
      tingling fingers, numb around mouth, perioral paresthesia, hands cramping, carpopedal spasm, lightheaded, dizzy,
      chest tightness, palpitations, feeling unreal, trembling, dry mouth, after argument, exam stress, anxious, young
      woman, breathless at rest, settles with slow breathing, clear lungs
    findings:
      always: [breathlessness]
      usually: [anxiety, tachypnoea, light_headedness]
      often: [numbness_around_mouth, numbness_hand, chest_tightness, stress, palpitations, duration=hours,
        onset=sudden, breathlessness_at_rest, breathlessness_sudden]
      sometimes: [tetany, recurrent_episodes, deep_breathing, chest_pain, panic_attacks, tremor, muscle_cramps,
        intermittent, brief_episodes, fatigue, sweating, dry_mouth, feeling_unreal, sense_of_doom, general_weakness,
        tachycardia]
      occasionally: [headache, nausea, blurred_vision, fainting, lump_in_throat_feeling, insomnia, duration=weeks,
        duration=months, bloating]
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
    keywords: >-
      pauses in breathing asleep, quiet apneas, waxing and waning breathing, cheyne stokes, frequent awakenings, wakes
      short of breath, insomnia, daytime sleepiness, fatigue, morning headache, poor concentration, weak heart,
      previous stroke, long term opioids, methadone, high altitude, older man
    findings:
      usually: [apnoea, daytime_sleepiness, unrefreshing_sleep]
      often: [heart_failure, insomnia, breathlessness_at_night, fatigue, duration=months]
      sometimes: [opioids, previous_stroke, headache_on_waking]
      against: [snoring]

  occupational_asthma:
    name: Occupational asthma
    synonyms: [work-related asthma]
    icd10: J45.998
    description: >-
      A baker, spray painter, hairdresser, cleaner, woodworker or laboratory animal handler develops wheeze, cough,
      chest tightness and breathlessness months after starting the job, often preceded by a runny nose and itchy eyes.
      Symptoms build through the working week with flour, isocyanates or latex and improve at weekends and on holiday.
      Serial peak flows dip on workdays.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 58]
    min_age: 15
    keywords: >-
      wheezing at work, better on weekends, improves on vacation, worse through working week, cough after shift, chest
      tightness, breathless, new job, baker, flour dust, spray painter, isocyanates, carpenter, wood dust,
      hairdresser, cleaner, latex, laboratory animals, welder, sneezing at work, itchy eyes, adult onset, expiratory
      wheezes
    findings:
      always: [better_away_from_work]
      usually: [wheeze, cough, breathlessness, chest_tightness, recurrent_episodes, duration=months]
      often: [dry_cough, dust_exposure, airflow_obstruction, better_with_inhaler, runny_nose, intermittent]
      sometimes: [industrial_chemicals, atopy, sneezing, itchy_eyes, cough_at_night, allergen_exposure,
        nasal_congestion, worse_late_in_day, breathlessness_on_exertion, duration=weeks, onset=gradual]
      occasionally: [smoker]
      against: [fever, crackles, weight_loss]

  aspirin_exacerbated_disease:
    name: Aspirin-exacerbated respiratory disease
    synonyms: [Samter's triad, aspirin-sensitive asthma]
    icd10: J45.998
    description: >-
      An adult with asthma, chronic nasal blockage, loss of smell and recurrent nasal polyps has sudden wheeze, chest
      tightness, a streaming nose, red eyes and facial flushing within three hours of taking aspirin, ibuprofen or
      naproxen. Alcohol has a similar effect. Eosinophils are raised.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.58
    min_age: 10
    keywords: >-
      wheezing after ibuprofen, reaction to naproxen, after painkiller, nsaid, nasal polyps, chronic nasal congestion,
      loss of smell, recurrent sinus infections, sinus surgery, adult onset wheeze, profuse runny nose, facial
      flushing, red watery eyes, chest tightness, worse with wine, samter triad
    findings:
      usually: [asthma, nasal_polyps, wheeze, nasal_congestion, nsaids, breathlessness]
      often: [smell_or_taste_loss, runny_nose, chest_tightness, cough, recurrent_episodes, antiplatelets,
        onset=sudden]
      sometimes: [flushing, eosinophilia, sinus_pain, red_eye, duration=hours, duration=years, postnasal_drip,
        sneezing, watery_eyes, duration=months, intermittent]
      occasionally: [headache, nausea, snoring]
      against: [fever]

  byssinosis:
    name: Byssinosis
    synonyms: [brown lung]
    icd10: J66.0
    description: >-
      A textile mill worker who cards or spins raw cotton, flax or hemp has chest tightness, cough and breathlessness
      on the first day back after a weekend or holiday (Monday fever), easing as the week goes on. After years the
      symptoms become constant, with fixed airflow obstruction.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [28, 65]
    min_age: 16
    keywords: >-
      cotton mill, textile worker, flax, hemp, carding room, spinning factory, monday chest tightness, first day back
      at work, eases through the week, better on holidays, cough, wheeze, breathless, years of cotton dust, mild fever
    findings:
      always: [dust_exposure]
      usually: [chest_tightness, better_away_from_work, breathlessness, cough, recurrent_episodes]
      often: [wheeze, airflow_obstruction, duration=years, dry_cough, onset=gradual]
      sometimes: [productive_cough, smoker, duration=months]
      against: [crackles, clubbing, weight_loss]

  klebsiella_pneumonia:
    name: Klebsiella pneumonia
    synonyms: [Friedlander's pneumonia]
    icd10: J15.0
    description: >-
      An older man with alcoholism or diabetes becomes abruptly and severely ill with high fever, rigors, pleuritic
      pain and a cough producing thick, sticky, dark red sputum like currant jelly. There is upper lobe consolidation
      with a bulging fissure and early cavitation. Sputum shows encapsulated Gram-negative rods forming mucoid
      colonies.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [45, 78]
    female_share: 0.25
    min_age: 16
    keywords: >-
      currant jelly sputum, thick bloody mucoid sputum, dark red gelatinous phlegm, alcoholic, homeless, diabetic,
      nursing home, abrupt high fever, rigors, pleuritic pain, productive cough, breathless, toxic appearing, right
      upper lobe crackles, bronchial breathing, dullness, inhaled vomit
    findings:
      always: [cough, fever, xray_consolidation]
      usually: [productive_cough, rusty_sputum, heavy_alcohol, breathlessness, duration=days, high_white_count]
      often: [coughing_blood, diabetes, xray_cavity, chills, crackles, chest_pain_pleuritic, tachypnoea, tachycardia,
        high_fever, rigors, onset=sudden, purulent_sputum]
      sometimes: [homeless, low_oxygen, looks_very_ill, chest_dullness, bronchial_breathing, malaise, fatigue, smoker,
        crackles_one_sided, appetite_loss, sweating, general_weakness, worsening]
      occasionally: [confusion, weight_loss, vomiting]

  staphylococcal_pneumonia:
    name: Staphylococcal pneumonia
    synonyms: [post-influenza pneumonia]
    icd10: J15.211
    description: >-
      A patient recovering from influenza, or one who injects drugs, suddenly relapses with high fever, rigors,
      breathlessness and purulent, blood-streaked sputum, and becomes hypoxic and hypotensive. Imaging shows patchy
      multilobar consolidation with cavities or pneumatoceles, and sputum shows Gram-positive cocci in clusters.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      worse after recovering from flu, fever returned, high fever, rigors, purulent bloody sputum, salmon colored
      sputum, hemoptysis, severe breathlessness, pleuritic pain, rapid deterioration, injection drug use, skin boils,
      ventilator, recent hospital stay, toxic, hypotension, bilateral crackles, hypoxia
    findings:
      always: [cough, fever, xray_consolidation]
      usually: [worse_after_improving, productive_cough, purulent_sputum, breathlessness, high_fever, tachypnoea,
        tachycardia, duration=days]
      often: [recent_cold, coughing_blood, xray_cavity, low_oxygen, crackles, looks_very_ill, chills, rigors]
      sometimes: [hypotension, injects_drugs, chest_pain_pleuritic, influenza_test_positive, blood_culture_positive,
        malaise, fatigue, onset=sudden, muscle_pain, appetite_loss, sweating, general_weakness, headache]
      occasionally: [confusion, recent_hospital_stay, diabetes, vomiting]

  nontuberculous_lung_infection:
    name: Non-tuberculous mycobacterial lung disease
    synonyms: [Lady Windermere syndrome]
    icd10: A31.0
    description: >-
      A thin, elderly, non-smoking woman, or a man with damaged lungs, has many months of productive cough, fatigue,
      weight loss, night sweats and occasional haemoptysis. CT shows small nodules, tree-in-bud change and dilated
      airways in the middle lobe and lingula. Sputum repeatedly grows Mycobacterium avium complex.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [55, 85]
    female_share: 0.68
    min_age: 18
    keywords: >-
      thin elderly woman, slender postmenopausal, chronic cough, sputum for months, fatigue, weight loss, night
      sweats, low grade fever, hemoptysis, breathless, repeated antibiotics, suppresses cough, scoliosis, pectus, hot
      tub, gardening, underlying lung disease, crackles
    findings:
      always: [cough, cough_chronic]
      usually: [productive_cough, fatigue, duration=months, onset=gradual, scan_airways_widened]
      often: [weight_loss, breathlessness, chronic_lung_disease, crackles]
      sometimes: [night_sweats, coughing_blood, fever, copd, xray_cavity, tall_thin_build, chest_deformity,
        duration=years]
      against: [tuberculosis_contact, high_fever]

  eosinophilic_pneumonia:
    name: Chronic eosinophilic pneumonia
    synonyms: [eosinophilic pneumonia]
    icd10: J82.81
    description: >-
      A middle-aged non-smoking woman with asthma has weeks to months of cough, worsening breathlessness, wheeze,
      fever, night sweats and weight loss despite antibiotics. Blood and lavage eosinophils are very high. The X-ray
      shows dense peripheral shadows, the photographic negative of pulmonary oedema.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 60]
    female_share: 0.66
    min_age: 12
    keywords: >-
      weeks of cough, progressive breathlessness, fever, drenching night sweats, weight loss, wheezing, asthmatic
      woman, atopy, nasal allergies, middle aged nonsmoker, antibiotics failed, dramatic response to steroids,
      relapses, crackles, malaise
    findings:
      always: [eosinophilia, cough]
      usually: [breathlessness, dry_cough, xray_consolidation, onset=gradual]
      often: [asthma, fever, night_sweats, weight_loss, wheeze, fatigue, duration=weeks, duration=months, crackles,
        worsening]
      sometimes: [recent_antibiotics, atopy, low_oxygen]
      against: [smoker, numbness]

  alveolar_proteinosis:
    name: Pulmonary alveolar proteinosis
    icd10: J84.01
    description: >-
      A man in his thirties to fifties, often a smoker or exposed to silica, has months of progressive exertional
      breathlessness, fatigue and cough with chunky, gelatinous sputum. There are crackles and hypoxia. CT shows crazy
      paving, and lavage fluid is milky and PAS positive, with antibodies to GM-CSF.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 55]
    female_share: 0.3
    keywords: >-
      slowly progressive dyspnea, cough, chunky gelatinous sputum, milky phlegm, fatigue, weight loss, low grade
      fever, male smoker, silica dust, aluminum dust, recurrent unusual infections, fine crackles, clubbing, cyanosis,
      few chest signs
    findings:
      always: [breathlessness, breathlessness_on_exertion, xray_diffuse_shadowing]
      usually: [cough, onset=gradual, duration=months]
      often: [smoker, fatigue, low_oxygen, crackles, productive_cough, worsening]
      sometimes: [weight_loss, clubbing, dust_exposure, cyanosis, silica_exposure]
      against: [high_fever, wheeze, leg_swelling]

  vaping_lung_injury:
    name: Vaping-associated lung injury
    synonyms: [EVALI]
    icd10: U07.0
    description: >-
      A teenager or young adult who vapes, particularly THC cannabis oil cartridges, has days to weeks of
      breathlessness, cough, chest pain and fever, with prominent nausea, vomiting, diarrhoea and weight loss. There
      is tachycardia and hypoxia. CT shows bilateral ground-glass opacity with subpleural sparing, and tests for
      infection are negative.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 35]
    female_share: 0.35
    min_age: 10
    keywords: >-
      vapes daily, e cigarettes, thc cartridges, cannabis oil, dabbing, teenager, young adult, shortness of breath,
      dry cough, pleuritic chest pain, fever, chills, nausea, vomiting, diarrhea, abdominal pain, weight loss,
      antibiotics failed, hypoxia, tachypnea
    findings:
      always: [vaping, breathlessness]
      usually: [cough, xray_diffuse_shadowing, fever, low_oxygen, nausea]
      often: [vomiting, chest_pain, cannabis_use, tachycardia, tachypnoea, duration=days, dry_cough, fatigue,
        onset=gradual, worsening]
      sometimes: [diarrhoea, abdominal_pain, weight_loss, duration=weeks, crackles, high_white_count, ct_typical,
        chills, malaise, chest_pain_pleuritic, appetite_loss, headache]
      occasionally: [night_sweats, muscle_pain, coughing_blood]

  chemical_pneumonitis:
    name: Chemical pneumonitis
    synonyms: [chlorine gas inhalation]
    icd10: J68.0
    description: >-
      Minutes to hours after mixing bleach with ammonia or acid cleaners, or breathing chlorine, pool chemicals, silo
      gas or industrial fumes, the patient has burning eyes, nose and throat, violent cough, chest tightness, wheeze
      and breathlessness. Hypoxia, crackles and bilateral lung shadowing may be delayed by a day.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [16, 65]
    keywords: >-
      inhaled fumes, mixed bleach and ammonia, chlorine gas, pool chemicals, industrial spill, swallowed kerosene,
      siphoning gasoline, lamp oil, silo gas, witnessed inhalation of vomit, burning chest, choking cough, breathless
      within hours, stinging eyes, burning throat, wheeze, frothy sputum, crackles, hypoxia
    findings:
      always: [cough]
      usually: [breathlessness, chest_tightness, onset=sudden, duration=hours, industrial_chemicals]
      often: [wheeze, sore_throat, watery_eyes, dry_cough, tachypnoea, chest_pain]
      sometimes: [low_oxygen, crackles, red_eye, xray_diffuse_shadowing, smoke_inhalation, nausea, headache,
        hoarseness, cough_fits, burning_pain, poisoning, eye_pain]
      against: [high_fever]

  lung_metastases:
    name: Secondary tumours in the lung
    synonyms: [pulmonary metastases, lung metastases]
    icd10: C78.00
    description: >-
      A patient treated for cancer of the breast, bowel, kidney or testis, a melanoma or a sarcoma has weeks of
      increasing breathlessness, dry cough, chest discomfort, haemoptysis, fatigue and weight loss. Imaging shows
      multiple round cannonball nodules of differing sizes in both lungs, sometimes with an effusion.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [50, 82]
    keywords: >-
      previous cancer, breast cancer, colon cancer, kidney cancer, melanoma, sarcoma, testicular tumor, finished
      chemotherapy, new persistent cough, progressive breathlessness, hemoptysis, chest pain, weight loss, poor
      appetite, fatigue, bone pain, cachexia, supraclavicular node, dull base
    findings:
      always: [cancer, xray_lung_mass]
      usually: [breathlessness, cough, weight_loss, fatigue, onset=gradual]
      often: [cancer_metastatic, dry_cough, appetite_loss, duration=weeks, duration=months, worsening]
      sometimes: [coughing_blood, chest_pain, xray_effusion, chemotherapy, previous_radiotherapy, bone_pain,
        breathlessness_on_exertion, cough_chronic, smoker, general_weakness, malaise]
      occasionally: [night_sweats, back_pain, wheeze]
      against: [high_fever]

  chronic_thromboembolic_hypertension:
    name: Chronic thromboembolic pulmonary hypertension
    synonyms: [CTEPH]
    icd10: I27.24
    description: >-
      Months to years after a lung or leg clot, the patient has steadily worsening exertional breathlessness, fatigue,
      faintness and swollen ankles. There is a loud pulmonary second sound, a parasternal heave and raised neck veins,
      with clear lungs. A ventilation-perfusion scan shows multiple mismatched defects.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 78]
    min_age: 16
    keywords: >-
      previous lung clot, still breathless months later, recurrent leg clots, anticoagulant, progressive exertional
      dyspnea, fatigue, exertional fainting, chest pressure, hemoptysis, ankle swelling, splenectomy, loud p2,
      parasternal heave, raised jvp, tricuspid murmur, bruits over lung fields
    findings:
      always: [breathlessness, breathlessness_on_exertion]
      usually: [previous_blood_clot, loud_p2, fatigue, duration=months, onset=gradual, worsening]
      often: [raised_jvp, leg_swelling, ecg_right_strain, low_oxygen, anticoagulants, scan_lung_clot,
        leg_swelling_both]
      sometimes: [fainting_on_exertion, chest_pain, thrombophilia, coughing_blood]
      against: [fever, wheeze, crackles]

  mediastinitis:
    name: Acute mediastinitis
    icd10: J98.51
    description: >-
      Within two weeks of heart surgery through the sternum, or after an oesophageal tear or deep neck infection, the
      patient has fever, rigors, severe retrosternal pain, painful swallowing and tachycardia and looks septic. The
      sternal wound is red, unstable and drains pus, or there is crepitus in the neck. The mediastinum is widened.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 80]
    keywords: >-
      after sternotomy, recent bypass surgery, pus from sternal wound, unstable clicking sternum, after endoscopy,
      esophageal tear, spreading dental infection, severe retrosternal pain, high fever, rigors, breathless, painful
      swallowing, neck swelling, crepitus, hamman crunch, tachycardia, septic
    findings:
      always: [fever]
      usually: [chest_pain, chest_pain_central, recent_surgery, tachycardia, high_white_count, looks_very_ill,
        duration=days]
      often: [xray_wide_mediastinum, pus, wound_infected, chest_wall_tenderness, breathlessness, chills, severe_pain]
      sometimes: [air_under_skin, painful_swallowing, neck_pain, diabetes, hypotension, rigors, skin_redness]

  diaphragm_paralysis:
    name: Paralysis of the diaphragm
    synonyms: [phrenic nerve palsy]
    icd10: J98.6
    description: >-
      After heart or neck surgery, a nerve block, neck injury or a chest tumour, the patient is breathless within
      moments of lying flat, bending or standing in water, and on exertion, with poor sleep. The abdomen moves
      paradoxically inward on inspiration and one base is dull and quiet. The X-ray shows a raised hemidiaphragm that
      rises further on sniffing.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 78]
    keywords: >-
      breathless immediately lying flat, breathless bending over, breathless in water, exertional dyspnea, sleeps
      upright, morning headaches, after heart surgery, neck injury, nerve block, preceding shoulder pain, paradoxical
      abdominal movement, abdomen sinks on inspiration, dull lung base, reduced excursion, absent basal breath sounds
    findings:
      always: [breathlessness]
      usually: [breathlessness_lying_flat, breathlessness_on_exertion]
      often: [reduced_breath_sounds_one_sided, chest_dullness, recent_surgery, fatigue, duration=weeks,
        duration=months]
      sometimes: [daytime_sleepiness, shoulder_pain, neck_injury, headache_on_waking, cancer, previous_neck_surgery,
        insomnia]
      against: [leg_swelling, raised_jvp, fever, wheeze]

  tracheomalacia:
    name: Tracheomalacia
    icd10: Q32.0
    description: >-
      An infant, often premature or after repair of an oesophageal atresia, has persistent noisy, rattly breathing
      with a low-pitched expiratory wheeze or stridor and a harsh barking cough. It worsens with crying, feeding,
      colds and bronchodilators. Bronchoscopy shows the windpipe collapsing on expiration.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 2]
    max_age: 12
    keywords: >-
      infant noisy breathing, expiratory stridor, barking brassy cough, rattly chest, monophonic wheeze, worse crying,
      worse feeding, worse with colds, better prone, bronchodilators worsen, blue spells, recurrent chest infections,
      repaired esophageal atresia, premature, since early months
    findings:
      usually: [wheeze, cough, cough_barking, duration=months, stridor]
      often: [frequent_infections, rhonchi, recurrent_episodes, cough_chronic, present_from_birth]
      sometimes: [born_preterm, blue_or_limp_spell, poor_feeding, chest_indrawing, previous_intubation,
        duration=weeks]
      against: [fever, better_with_inhaler]

  protracted_bacterial_bronchitis:
    name: Protracted bacterial bronchitis
    icd10: J41.1
    description: >-
      A preschool child in day care has a continuous wet, rattly cough every day for more than four weeks, starting
      with a cold, worse on waking and with exercise and unchanged by inhalers. The child is afebrile, active and
      growing normally, with a rattle felt over the chest and a normal X-ray.
    urgency: routine
    frequency: very_rare
    peak_ages: [1, 6]
    max_age: 15
    keywords: >-
      wet cough for weeks, daily moist cough, preschool child, toddler, rattly chest, began with a cold, daycare,
      otherwise well, growing well, disturbed sleep, inhalers ineffective, clears with long antibiotic course, returns
      after stopping, coarse transmitted sounds, worse in morning
    findings:
      always: [cough, productive_cough, cough_chronic]
      usually: [duration=weeks, rhonchi]
      often: [attends_nursery, recent_cold, cough_at_night, duration=months, onset=gradual]
      sometimes: [worse_in_morning, passive_smoking, wheeze, purulent_sputum]
      against: [fever, clubbing, poor_growth, better_with_inhaler, breathlessness]

  habit_cough:
    name: Habit cough
    synonyms: [psychogenic cough, somatic cough syndrome]
    icd10: F45.8
    description: >-
      After a cold, a schoolchild has weeks of loud, repetitive, dry honking or barking cough, many times a minute,
      which disappears completely during sleep and when absorbed in play, and increases with attention or stress. The
      child seems unconcerned. Examination, X-ray and spirometry are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [6, 16]
    keywords: >-
      loud honking cough, barking repetitive cough, disappears during sleep, stops when distracted, worse with
      attention, school age child, teenager, began after a cold, for months, missing school, unconcerned, stress,
      tics, throat clearing, medicines ineffective, clear lungs
    findings:
      always: [cough, dry_cough]
      usually: [cough_chronic, cough_barking, duration=weeks]
      often: [stress, recent_cold, throat_clearing, duration=months]
      sometimes: [anxiety, tics]
      against: [cough_at_night, fever, wheeze, breathlessness, weight_loss]

  pectus_excavatum:
    name: Pectus excavatum
    icd10: Q67.6
    description: >-
      A tall, thin teenage boy is self-conscious about a sunken, caved-in breastbone, present since infancy and
      deepening during the growth spurt. He may have mild breathlessness, chest discomfort or reduced stamina in
      sport. The lower sternum is depressed, with flared ribs, rounded shoulders and sometimes scoliosis.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 22]
    female_share: 0.2
    keywords: >-
      sunken chest, caved in breastbone, funnel chest, depressed sternum, dent in chest, deepened during growth spurt,
      teenage boy, embarrassed to swim, exercise intolerance, breathless with sport, chest ache, palpitations, rib
      flare, rounded shoulders, scoliosis, tall thin
    findings:
      always: [chest_deformity]
      usually: [duration=years, onset=gradual]
      often: [tall_thin_build, breathlessness_on_exertion]
      sometimes: [chest_pain, spinal_curve, family_history_same_problem, palpitations, fatigue,
        appearance_preoccupation, present_from_birth]
      against: [fever, dislocated_lens]

  precordial_catch:
    name: Precordial catch syndrome
    synonyms: [Texidor's twinge]
    icd10: R07.2
    description: >-
      A healthy child or teenager at rest, often slouching, has sudden, sharp, needle-like pain at one fingertip-sized
      spot near the left nipple, worse on breathing in, so that they take shallow breaths. It lasts seconds to three
      minutes and vanishes completely, sometimes with one deep breath. Examination is normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [7, 20]
    keywords: >-
      sudden sharp chest twinge, needle like pain, under left nipple, points with one finger, lasts seconds, worse
      breathing in, takes shallow breaths, at rest, slouching, pops with deep breath, resolves completely, healthy
      child, teenager, occasional brief episodes, eased sitting straight
    findings:
      always: [chest_pain, chest_pain_sharp, brief_episodes]
      usually: [chest_pain_pleuritic, chest_pain_one_sided, chest_pain_at_rest, onset=sudden, recurrent_episodes]
      often: [symptoms_resolved, intermittent, duration=months]
      sometimes: [anxiety, duration=weeks]
      against: [chest_wall_tenderness, fever, chest_pain_exertional, fainting, cough, chest_pain_prolonged]
