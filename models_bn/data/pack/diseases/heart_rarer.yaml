# Rarer conditions of the heart and vessels.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  mechanical_complication_of_infarct:
    name: Papillary muscle or septal rupture after a heart attack
    synonyms: [papillary muscle rupture]
    icd10: I23.5
    description: >-
      Two to seven days after a myocardial infarction, the patient suddenly becomes severely breathless, clammy and
      hypotensive. A new loud pansystolic (holosystolic) murmur is heard at the apex, or at the left sternal edge with
      a thrill, with widespread crackles and raised neck veins. Echocardiography shows a flail mitral leaflet or a
      shunt through the septum.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 88]
    keywords: >-
      days after heart attack, recent infarct, sudden severe breathlessness, abrupt deterioration, recurrent chest
      pain, frothy sputum, new loud holosystolic murmur, apical murmur to axilla, harsh murmur left sternal border,
      palpable thrill, hypotension, shock, bilateral crackles, jugular venous distension, cold clammy, tachycardia,
      coronary care unit
    findings:
      always: [onset=sudden, recent_heart_attack]
      usually: [heart_murmur_pansystolic, breathlessness, hypotension, crackles_both_bases, tachycardia,
        duration=hours]
      often: [heart_murmur_new, coronary_disease, raised_jvp, low_oxygen, cold_extremities, chest_pain,
        breathlessness_sudden, heart_murmur_at_apex, recent_hospital_stay, breathlessness_lying_flat, looks_very_ill,
        rapidly_worsening]
      sometimes: [sweating, respiratory_distress, precordial_thrill, heart_murmur_left_lower, xray_pulmonary_oedema,
        tachypnoea, light_headedness, hypertension, general_weakness, cough, pallor]
      occasionally: [confusion, reduced_urine, fainting, diabetes]

  ventricular_aneurysm:
    name: Left ventricular aneurysm
    icd10: I25.3
    description: >-
      Weeks to months after a large anterior heart attack, the patient has worsening breathlessness, fatigue, angina,
      palpitations or an embolic stroke. The apex beat is diffuse, displaced and double, with a third heart sound. The
      ECG shows persistent ST elevation with deep Q waves, and echocardiography a thin dyskinetic bulge containing
      mural thrombus.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [55, 85]
    keywords: >-
      months after heart attack, large anterior infarct, progressive breathlessness, orthopnea, fatigue, palpitations,
      fainting, recurrent chest pain, embolic stroke, displaced diffuse apex, dyskinetic impulse, double apical
      impulse, s3 gallop, apical systolic murmur, crackles, ankle edema
    findings:
      usually: [coronary_disease, breathlessness_on_exertion, ecg_st_elevation, scan_weak_ventricle,
        recent_heart_attack]
      often: [displaced_apex, fatigue, duration=weeks, gallop_rhythm]
      sometimes: [palpitations, leg_swelling, heart_murmur, worsening, chest_pain, duration=months, xray_large_heart]

  brugada_syndrome:
    name: Brugada syndrome
    icd10: I49.8
    description: >-
      A young or middle-aged man, often of South-East Asian descent, faints or has gasping agonal breathing at rest or
      in sleep, provoked by fever, alcohol or a large meal. Male relatives died suddenly at night. Examination is
      normal; the ECG shows coved ST elevation with inverted T waves in V1 and V2.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.15
    keywords: >-
      fainting at rest, collapse during fever, gasping during sleep, nocturnal agonal breathing, night time seizure,
      palpitations, survived arrest, young man, southeast asian, father died in sleep, sudden death in family, after
      large meal, alcohol, flecainide, otherwise healthy
    findings:
      usually: [fainting_without_warning, family_history_sudden_death, onset=sudden]
      often: [worse_at_night, palpitations, ecg_st_elevation, recurrent_episodes, brief_episodes]
      sometimes: [fever, cardiac_arrest]
      against: [chest_pain, heart_murmur]

  arrhythmogenic_cardiomyopathy:
    name: Arrhythmogenic cardiomyopathy
    synonyms: [ARVC]
    icd10: I42.8
    description: >-
      A young athlete has palpitations, dizziness or fainting during endurance exercise, with a family history of
      sudden death. The ECG shows inverted T waves in V1 to V3, epsilon waves and ventricular ectopics of left bundle
      branch shape. MRI shows fibrofatty replacement of a dilated right ventricle.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 45]
    female_share: 0.3
    keywords: >-
      palpitations during exercise, exertional syncope, young endurance athlete, cyclist, runner, collapse during
      sport, dizziness, skipped beats, sudden death in family, italian descent, woolly hair, thick palms and soles,
      breathless, ankle swelling, chest discomfort
    findings:
      usually: [palpitations]
      often: [fainting_on_exertion, family_history_sudden_death, plays_sport, ecg_ectopics, dizziness,
        recurrent_episodes]
      sometimes: [ecg_broad_tachycardia, breathlessness, duration=months]
      against: [heart_murmur, fever]

  second_degree_heart_block:
    name: Second-degree heart block
    synonyms: [Mobitz block, Wenckebach]
    icd10: I44.1
    description: >-
      An older person, or one taking beta blockers, verapamil or digoxin, or after a heart attack, has skipped beats,
      light-headedness, fatigue or fainting. The pulse is slow and regularly irregular with pauses. The ECG shows
      dropped QRS complexes, after progressive PR lengthening (Mobitz I, Wenckebach) or with a constant PR interval
      (Mobitz II).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 90]
    keywords: >-
      dropped beats, missed beats, slow irregular pulse, regularly irregular, pauses, bradycardia, lightheaded, dizzy
      spells, near fainting, syncope, fatigue, exercise intolerance, elderly, beta blocker, diltiazem, digoxin, recent
      heart attack, tick bite, trained athlete
    findings:
      always: [ecg_heart_block]
      usually: [bradycardia]
      often: [light_headedness, irregular_pulse, fatigue, fainting, rate_slowing_medicine, intermittent]
      sometimes: [palpitations, breathlessness_on_exertion, coronary_disease, duration=weeks, palpitations_irregular,
        hypertension, general_weakness, recurrent_episodes, duration=days, duration=months, fainting_without_warning]
      occasionally: [digoxin, chest_pain, fall]

  carotid_sinus_syndrome:
    name: Carotid sinus syndrome
    icd10: G90.01
    description: >-
      An elderly man has recurrent dizziness, unexplained falls or brief blackouts while shaving, turning his head,
      looking up or wearing a tight collar or tie. Recovery is rapid. Massage of the neck reproduces the symptoms,
      with a pause of over three seconds or a marked fall in blood pressure.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [62, 90]
    female_share: 0.3
    keywords: >-
      fainted while shaving, tight collar, knotting necktie, turning head, reversing car, looking up, pressure on
      neck, unexplained falls, brief blackout, dizzy spells, quick recovery, elderly man, atherosclerosis, neck
      surgery, pause on neck massage, slow pulse
    findings:
      always: [fainting]
      usually: [recurrent_episodes, fainting_quick_recovery, brief_episodes, fainting_on_neck_pressure]
      often: [fainting_triggered, light_headedness, recurrent_falls, onset=sudden, intermittent, symptoms_resolved]
      sometimes: [bradycardia, hypertension, duration=months, duration=weeks, duration=hours, coronary_disease]
      occasionally: [pallor, blurred_vision, rate_slowing_medicine, previous_neck_surgery]
      against: [chest_pain, seizure, palpitations]

  eisenmenger_syndrome:
    name: Eisenmenger syndrome
    icd10: I27.83
    description: >-
      A teenager or young adult with an unrepaired hole in the heart or childhood murmur gradually turns blue, with
      exertional breathlessness, fatigue, fainting, headaches and haemoptysis. There is central cyanosis, finger or
      toe clubbing, a right ventricular heave and a loud pulmonary second sound, while the old murmur has faded.
      Haematocrit is high and the shunt has reversed.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [10, 45]
    keywords: >-
      unrepaired hole in heart, childhood murmur, progressive cyanosis, blue lips, clubbing, exertional dyspnea,
      fatigue, fainting, hemoptysis, headaches, chest pain, loud p2, right ventricular heave, murmur has faded, raised
      jvp, edema, plethoric, blue toes pink fingers, down syndrome, young adult
    findings:
      usually: [cyanosis, breathlessness_on_exertion, clubbing, congenital_heart_disease, loud_p2, low_oxygen]
      often: [fatigue, high_haemoglobin, heart_murmur, duration=years]
      sometimes: [fainting, coughing_blood, raised_jvp, leg_swelling, headache, onset=gradual, worsening, chest_pain,
        palpitations, light_headedness, general_weakness, duration=months]
      occasionally: [blurred_vision, poor_growth, previous_stroke]

  ebstein_anomaly:
    name: Ebstein anomaly
    icd10: Q22.5
    description: >-
      A newborn whose mother took lithium in pregnancy is blue and breathless, or an older child has palpitations,
      fatigue and exercise intolerance. There are widely split heart sounds and a pansystolic murmur at the left lower
      sternal edge. The heart is huge and box-shaped, with a downwardly displaced tricuspid valve and an atrialised
      right ventricle.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 25]
    keywords: >-
      mother took lithium, maternal bipolar disorder, cyanotic newborn, palpitations, racing heart episodes,
      exertional breathlessness, fatigue, holosystolic murmur left lower sternum, widely split heart sounds, sail
      sound, quadruple rhythm, hepatomegaly, raised jvp, poor feeding, edema
    findings:
      usually: [heart_murmur_pansystolic, xray_large_heart]
      often: [cyanosis, breathlessness_on_exertion, palpitations, fatigue, raised_jvp, heart_murmur_left_lower]
      sometimes: [ecg_pre_excitation, enlarged_liver, lithium, poor_feeding, low_oxygen, exposed_in_womb]

  bicuspid_aortic_valve:
    name: Bicuspid aortic valve
    icd10: Q23.81
    description: >-
      A young or middle-aged man, or a girl with Turner syndrome, has a murmur found at a routine or sports
      examination, and later exertional breathlessness, chest pain or faintness. An early systolic ejection click
      precedes a soft ejection murmur at the right upper sternal border. Echocardiography shows two leaflets with a
      fish-mouth opening and a dilated ascending aorta.
    urgency: routine
    frequency: very_rare
    peak_ages: [12, 55]
    female_share: 0.3
    keywords: >-
      early systolic ejection click, systolic murmur right upper sternum, soft early diastolic murmur, incidental
      murmur, young man, sports physical, murmur since childhood, exertional breathlessness in middle age, chest
      tightness, dizzy on exertion, father had valve replacement, turner syndrome, radiates to neck
    findings:
      always: [heart_murmur_ejection]
      usually: [systolic_click, heart_murmur_right_upper]
      often: [duration=years]
      sometimes: [breathlessness_on_exertion, family_history_aortic_disease, heart_murmur_diastolic,
        chest_pain_exertional, fatigue, fainting_on_exertion, check_up]
      against: [fever, cyanosis, leg_swelling]

  cholesterol_embolism:
    name: Cholesterol embolism
    synonyms: [atheroembolism, blue toe syndrome]
    icd10: I75.89
    description: >-
      Days to weeks after cardiac catheterisation, angiography or vascular surgery, an older patient with
      atherosclerosis develops painful blue or purple toes and a lacy, net-like rash on the legs (livedo reticularis),
      with foot pulses preserved. There is kidney injury, abdominal pain and muscle aching, with bright retinal
      plaques, eosinophilia and needle-shaped clefts on biopsy.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [58, 85]
    keywords: >-
      days after cardiac catheterization, angiography, vascular surgery, started anticoagulant, blue toes, painful
      purple toes, livedo reticularis, lacy mottled legs, intact pedal pulses, toe gangrene, reduced urine, abdominal
      pain, muscle aches, fever, hollenhorst plaques, elderly smoker, atherosclerosis
    findings:
      usually: [livedo, recent_angiography, creatinine_raised]
      often: [foot_pain, skin_discolouration, eosinophilia, coronary_disease, high_cholesterol, duration=days,
        mottled_skin]
      sometimes: [abdominal_pain, black_skin, reduced_urine, peripheral_artery_disease, rash_lacy, rash_legs,
        muscle_pain, cyanosis, hypertension, smoker, ex_smoker, onset=sudden, duration=weeks, leg_pain,
        recent_hospital_stay, diabetes]
      occasionally: [fever, fatigue, nausea, appetite_loss, anticoagulants]
      against: [weak_foot_pulses]

  aortoiliac_occlusion:
    name: Aortoiliac occlusive disease
    synonyms: [Leriche syndrome]
    icd10: I74.09
    description: >-
      A middle-aged male smoker has aching or cramping in both buttocks, hips and thighs on walking, relieved by rest,
      together with erectile dysfunction (Leriche's triad). Femoral pulses are weak or absent on both sides, with
      iliac bruits, wasted leg muscles and cool pale feet. The ankle-brachial index is low.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [48, 75]
    female_share: 0.2
    keywords: >-
      buttock pain walking, hip and thigh claudication, both legs tire, relieved by rest, erectile dysfunction,
      impotence, absent femoral pulses, weak groin pulses, leg muscle wasting, cold pale legs, femoral bruit, hairless
      shiny skin, male smoker, hyperlipidemia, leriche triad
    findings:
      always: [claudication]
      usually: [buttock_pain, erectile_dysfunction, weak_foot_pulses, smoker, better_with_rest, onset=gradual,
        worse_with_movement]
      often: [thigh_pain, duration=months, hypertension, high_cholesterol, shiny_hairless_legs, unequal_pulses]
      sometimes: [muscle_wasting, arterial_bruit, hip_pain, cold_extremities, diabetes, intermittent,
        recurrent_episodes, duration=years, worsening, calf_pain, ex_smoker, coronary_disease]
      occasionally: [numbness, back_pain_lower]

  fibromuscular_dysplasia:
    name: Fibromuscular dysplasia
    icd10: I77.3
    description: >-
      A young or middle-aged woman has early, severe or resistant hypertension, with headaches, pulsatile whooshing
      tinnitus, neck pain or a transient stroke. A bruit is heard in the upper abdomen, flank or neck. Renin and
      aldosterone are high, and angiography shows a string of beads in the renal or carotid artery.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 50]
    female_share: 0.9
    keywords: >-
      young woman with hypertension, resistant blood pressure, several antihypertensives, abdominal bruit, flank
      bruit, carotid bruit, pulsatile tinnitus, whooshing in ear, headaches, neck pain, dizziness, transient weakness,
      flank pain, premenopausal, sudden onset hypertension
    findings:
      usually: [high_blood_pressure_reading, arterial_bruit, scan_renal_artery_narrowed]
      often: [headache, resistant_hypertension, tinnitus_pulsatile, duration=months]
      sometimes: [dizziness, neck_pain, low_potassium, onset=gradual, migraine_history, duration=years]
      occasionally: [smoker, flank_pain, blurred_vision, previous_stroke]
      against: [obesity, fever]

  arm_vein_thrombosis:
    name: Deep vein thrombosis of the arm
    synonyms: [Paget-Schroetter syndrome]
    icd10: I82.629
    description: >-
      A patient with a central venous catheter, PICC line, pacemaker or cancer, or a young athlete after repetitive
      overhead effort such as pitching or weightlifting (Paget-Schroetter), develops a swollen, heavy, aching, bluish
      arm over days. Dilated veins cross the shoulder and upper chest, and pulses are normal. Ultrasound shows clot in
      the axillary or subclavian vein.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 70]
    keywords: >-
      swollen arm, one arm heavy, aching arm, bluish hand, tight forearm, shoulder and axillary pain, prominent veins
      over shoulder, dilated chest veins, picc line, central catheter, port, pacemaker, chemotherapy, baseball
      pitcher, weightlifting, rowing, overhead activity, pitting edema of hand, tender axillary cord
    findings:
      always: [arm_swelling]
      usually: [arm_pain, scan_vein_clot, duration=days]
      often: [indwelling_line, skin_discolouration, distended_chest_veins, d_dimer_raised]
      sometimes: [strenuous_exercise, cancer, skin_warmth, plays_sport, local_swelling, shoulder_pain, hand_swelling,
        onset=sudden, onset=gradual, skin_redness, constant]
      occasionally: [pacemaker, repetitive_use, heavy_lifting, cyanosis, numbness_arm, chemotherapy, oestrogen,
        neck_pain, duration=hours]
      against: [fever]

  popliteal_aneurysm:
    name: Popliteal or femoral aneurysm
    synonyms: [pseudoaneurysm]
    icd10: I72.4
    description: >-
      An older male smoker, often with a dilated aorta, notices a throbbing lump or fullness behind the knee or in the
      groin, sometimes on both sides. The mass is pulsatile and expansile, with an unusually prominent pulse and a
      bruit. Clot within it causes calf claudication, blue toes or a suddenly cold foot.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [58, 85]
    female_share: 0.1
    keywords: >-
      pulsating lump behind knee, pulsatile groin mass, expansile swelling, prominent popliteal pulse, fullness behind
      knee, bruit, calf claudication, blue toes, sudden cold foot, calf swelling, elderly male smoker, hypertension,
      after femoral catheterization, both sides
    findings:
      usually: [lump]
      often: [swelling_behind_knee, arterial_bruit, smoker, hypertension, leg_pain]
      sometimes: [claudication, known_aneurysm, recent_angiography, groin_pain, weak_foot_pulses, knee_pain,
        lump_painless]
      occasionally: [cold_pulseless_limb]
      against: [fever]

  hypovolaemic_shock:
    name: Hypovolaemic shock
    synonyms: [haemorrhagic shock]
    icd10: R57.1
    description: >-
      After heavy bleeding, trauma, burns, or profuse vomiting and diarrhoea, the patient is thirsty, weak, dizzy and
      restless, then confused and drowsy, passing little urine. The pulse is rapid and thready, blood pressure is low
      with a narrow pulse pressure, and breathing is fast. The skin is pale, cold and clammy, with delayed capillary
      refill, dry mucous membranes and flat neck veins. Lactate is raised.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      heavy blood loss, profuse vomiting and diarrhea, major trauma, burns, bleeding, thirsty, dizzy, faint, collapse,
      confused, restless, lethargic, scant urine, hypotension, tachycardia, weak thready pulse, cold clammy skin,
      pale, flat neck veins, delayed capillary refill, dry mucous membranes, poor skin turgor, narrow pulse pressure,
      rapid breathing
    findings:
      always: [tachycardia, hypotension]
      usually: [cold_extremities, pallor, slow_capillary_refill, weak_pulse, duration=hours]
      often: [confusion, heavy_bleeding, dehydration, reduced_urine, tachypnoea, light_headedness, lactate_raised]
      sometimes: [injury, vomiting, diarrhoea, thirst, general_weakness, agitation, reduced_consciousness, sweating,
        dry_mouth, fainting, looks_very_ill, dizziness_on_standing, fatigue, nausea, palpitations, breathlessness,
        duration=days]
      occasionally: [abdominal_pain, black_stools, vomiting_blood, anxiety, burn, mottled_skin]
      against: [raised_jvp, fever]

  erythromelalgia:
    name: Erythromelalgia
    icd10: I73.81
    description: >-
      An adult, sometimes with a high platelet or red cell count, has episodes of intense burning pain in both feet or
      hands, which turn bright red, hot and swollen. Warmth, exercise, shoes and bedclothes bring on attacks, and cold
      water, fans and elevation relieve them. Pulses are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 70]
    keywords: >-
      burning feet, red hot feet, burning red hands, episodic flares, triggered by warmth, exercise, wearing shoes,
      worse at night, feet outside covers, soaks feet in ice water, relieved by cooling, fan, elevation, relieved by
      aspirin, swollen warm skin, blood disorder, strong pulses
    findings:
      always: [burning_pain]
      usually: [foot_pain, skin_redness, skin_warmth, worse_in_heat, recurrent_episodes]
      often: [hand_pain, duration=months, worse_at_night]
      sometimes: [high_platelets, local_swelling]
      against: [fever, worse_in_cold]

  hypertensive_urgency:
    name: Severe hypertension without organ damage
    synonyms: [hypertensive urgency]
    icd10: I16.0
    description: >-
      A patient with known high blood pressure who has missed or run out of tablets, or taken decongestants or
      anti-inflammatories, has a reading above 180/120 at home or at a pharmacy. They feel well or have a mild
      headache, anxiety or a nosebleed. They are alert, and the neurological examination, fundi, ECG, urine and kidney
      function are normal.
    urgency: urgent
    frequency: rare
    peak_ages: [42, 82]
    keywords: >-
      very high blood pressure reading, markedly elevated pressure, home monitor, sent from pharmacy, sent by dentist,
      missed doses, ran out of tablets, stopped medication, mild headache, anxious, slight dizziness, nosebleed,
      flushed, otherwise feels well, decongestants, ibuprofen, salty food, stress, amlodipine, alert and oriented,
      sharp optic discs, clear lungs
    findings:
      always: [high_blood_pressure_reading, very_high_blood_pressure]
      usually: [hypertension]
      often: [missed_medicines, headache, duration=days, duration=hours]
      sometimes: [anxiety, dizziness, stress, obesity, blood_pressure_check, resistant_hypertension, fatigue,
        onset=gradual, onset=sudden, family_history_hypertension]
      occasionally: [nosebleed, nsaids, palpitations, out_of_vital_medicine, diabetes, smoker, headache_occipital,
        high_cholesterol, stimulant_use, flushing, nausea, insomnia, ace_inhibitor, diuretics, tinnitus,
        duration=weeks, chronic_kidney_disease, poor_diet]
      against: [confusion, papilloedema, chest_pain, breathlessness, retinal_haemorrhages, creatinine_raised,
        limb_weakness, pregnant]

  diastolic_heart_failure:
    name: Heart failure with preserved ejection fraction
    synonyms: [HFpEF, diastolic heart failure]
    icd10: I50.30
    description: >-
      An elderly, obese woman with long-standing hypertension, diabetes or atrial fibrillation has months of
      exertional breathlessness, fatigue, orthopnoea and swollen ankles. Blood pressure is high, with a fourth heart
      sound, raised neck veins and basal crackles. Echocardiography shows concentric left ventricular hypertrophy, an
      enlarged left atrium and diastolic dysfunction with a normal ejection fraction.
    urgency: urgent
    frequency: rare
    peak_ages: [65, 92]
    female_share: 0.62
    min_age: 30
    keywords: >-
      exertional dyspnea, exercise intolerance, fatigue, ankle swelling, orthopnea, waking breathless, weight gain,
      elderly woman, longstanding hypertension, obesity, diabetes, sleep apnea, kidney disease, irregular heartbeat,
      s4 gallop, sustained apical impulse, elevated jvp, bibasilar crackles, pitting edema, raised blood pressure,
      salty meal, furosemide
    findings:
      always: [breathlessness, hypertension]
      usually: [breathlessness_on_exertion, fatigue, leg_swelling, leg_swelling_both, onset=gradual, duration=months,
        high_blood_pressure_reading]
      often: [obesity, ecg_hypertrophy, bnp_raised, breathlessness_lying_flat, diabetes, crackles,
        crackles_both_bases, leg_swelling_pitting, gallop_rhythm]
      sometimes: [atrial_fibrillation, raised_jvp, breathlessness_at_night, weight_gain, duration=weeks, worsening,
        nocturia, heart_disease, diuretics, high_cholesterol, cough, sedentary, ace_inhibitor, worse_lying_down,
        duration=years]
      occasionally: [snoring, chronic_kidney_disease, general_weakness, xray_pulmonary_oedema, palpitations,
        chest_tightness, bloating, dizziness, appetite_loss, wheeze, ex_smoker, insomnia]
      against: [scan_weak_ventricle, fever, displaced_apex]

  alcoholic_cardiomyopathy:
    name: Alcoholic cardiomyopathy
    icd10: I42.6
    description: >-
      A middle-aged man who has drunk heavily every day for ten years or more has progressive exertional
      breathlessness, orthopnoea, palpitations and swollen legs. There is a displaced apex beat, a third heart sound,
      raised neck veins and crackles, sometimes with spider naevi. MCV and GGT are raised, and all four chambers are
      dilated with a low ejection fraction.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 65]
    female_share: 0.15
    min_age: 18
    keywords: >-
      years of heavy drinking, daily vodka, whiskey, beer, middle aged man, progressive breathlessness, orthopnea,
      waking breathless, swollen legs, fatigue, palpitations, displaced apex, s3 gallop, apical systolic murmur,
      jugular venous distension, crackles, hepatomegaly, spider angiomas, palmar erythema
    findings:
      always: [heavy_alcohol, breathlessness, scan_weak_ventricle]
      usually: [breathlessness_on_exertion, fatigue, leg_swelling, leg_swelling_both, xray_large_heart, onset=gradual]
      often: [breathlessness_lying_flat, displaced_apex, gallop_rhythm, raised_jvp, crackles, bnp_raised,
        duration=months, enlarged_liver, worsening, leg_swelling_pitting, crackles_both_bases]
      sometimes: [palpitations, irregular_pulse, liver_stigmata, transaminases_raised, breathlessness_at_night,
        recent_alcohol, anaemia_macrocytic, heart_murmur, tachycardia, duration=weeks]
      occasionally: [abdominal_distension, weight_gain, cough, smoker]
      against: [fever, coronary_disease]

  multifocal_atrial_tachycardia:
    name: Multifocal atrial tachycardia
    icd10: I47.19
    description: >-
      An elderly patient with a flare of severe chronic lung disease, hypoxia, low potassium or magnesium, or on
      theophylline has breathlessness and palpitations. The pulse is fast and irregularly irregular. The ECG shows at
      least three different P wave shapes with varying PR intervals.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [62, 90]
    min_age: 30
    keywords: >-
      elderly with severe copd, lung disease flare, theophylline, frequent albuterol nebulizers, home oxygen,
      palpitations, rapid irregular pulse, irregularly irregular, worsening breathlessness, wheeze, cough,
      lightheaded, hypoxic, diuretics, hospitalized
    findings:
      always: [tachycardia, irregular_pulse]
      usually: [copd, breathlessness, ecg_narrow_tachycardia]
      often: [palpitations, wheeze, low_oxygen, smoker, cough, duration=days]
      sometimes: [low_potassium, light_headedness, heart_failure, fatigue, chronic_lung_disease,
        palpitations_irregular]
      against: [ecg_atrial_fibrillation]

  torsades_de_pointes:
    name: Torsades de pointes
    synonyms: [torsades, polymorphic ventricular tachycardia]
    icd10: I47.21
    description: >-
      A patient taking sotalol, quinidine, methadone, haloperidol, citalopram, ondansetron, a macrolide or a
      fluoroquinolone, or with low potassium or magnesium from diuretics, alcohol or vomiting, has sudden
      palpitations, dizziness and repeated brief collapses. The ECG shows a long QT interval and runs of polymorphic
      wide complexes twisting around the baseline.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 85]
    female_share: 0.65
    keywords: >-
      sudden syncope, recurrent blackouts, palpitations, dizziness, seizure like spell, collapse, new medication,
      sotalol, methadone, haloperidol, citalopram, azithromycin, levofloxacin, ondansetron, quinidine, diuretics,
      vomiting and diarrhea, alcoholism, malnourished, rapid weak pulse
    findings:
      always: [onset=sudden, ecg_long_qt]
      usually: [ecg_broad_tachycardia, fainting, fainting_without_warning, palpitations, duration=hours]
      often: [new_medicine, dizziness, light_headedness, low_potassium, tachycardia, recurrent_episodes]
      sometimes: [antipsychotics, recent_antibiotics, diuretics, hypotension, cardiac_arrest, opioids, heavy_alcohol,
        antidepressants, vomiting, palpitations_abrupt, fainting_quick_recovery, brief_episodes, heart_disease]
      occasionally: [rate_slowing_medicine, diarrhoea, breathlessness, sweating, seizure, general_weakness,
        chest_pain]
      against: [fever]

  sinus_bradycardia:
    name: Symptomatic sinus bradycardia
    synonyms: [sinus bradycardia]
    icd10: R00.1
    description: >-
      An older person whose beta blocker, diltiazem, verapamil, digoxin or donepezil was recently started or increased
      feels tired, light-headed and short of breath on effort. The pulse is slow and regular, under 50. The ECG shows
      a normal P wave before every QRS complex. Trained athletes have the same slow pulse and feel well.
    urgency: urgent
    frequency: very_rare
    peak_ages: [55, 90]
    min_age: 12
    keywords: >-
      slow pulse, slow regular heartbeat, low heart rate on watch, tired, lightheaded, dizzy, near fainting, weak,
      breathless on exertion, exercise intolerance, confusion, metoprolol, atenolol, diltiazem, digoxin, donepezil,
      timolol drops, dose increased, underactive thyroid, elderly
    findings:
      always: [bradycardia]
      usually: [rate_slowing_medicine, fatigue, dizziness, light_headedness]
      often: [new_medicine, hypertension, duration=days, duration=weeks, onset=gradual]
      sometimes: [breathlessness_on_exertion, general_weakness, hypotension, fainting, heart_disease]
      occasionally: [digoxin, plays_sport, fall, confusion]
      against: [ecg_heart_block, irregular_pulse, fever]

  microvascular_angina:
    name: Microvascular angina
    synonyms: [cardiac syndrome X]
    icd10: I20.81
    description: >-
      A woman around or after the menopause has months of chest tightness on exertion or with stress, lingering for
      ten minutes or more after stopping and responding poorly to nitrates. An exercise test shows ST depression, yet
      the coronary angiogram shows normal, unobstructed arteries.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 68]
    female_share: 0.75
    min_age: 25
    keywords: >-
      exertional chest pain, chest tightness with stress, lingers after stopping, prolonged episodes, sometimes at
      rest, poor response to nitroglycerin, breathless, fatigue, postmenopausal woman, told arteries were clear,
      repeated emergency visits, diabetes, hypertension, months of recurrent pain
    findings:
      always: [chest_pain, recurrent_episodes]
      usually: [chest_pain_exertional, chest_pain_pressure, chest_pain_central, duration=months]
      often: [postmenopausal, stress, breathlessness_on_exertion, fatigue, ecg_ischaemia, hypertension,
        chest_tightness]
      sometimes: [chest_pain_prolonged, chest_pain_at_rest, diabetes, anxiety, better_with_rest, high_cholesterol]
      against: [troponin_raised, chest_wall_tenderness, chest_pain_pleuritic]

  coronary_artery_dissection:
    name: Spontaneous coronary artery dissection
    synonyms: [SCAD]
    icd10: I25.42
    description: >-
      A young or middle-aged woman with healthy arteries, often in the weeks after childbirth or following intense
      exercise or emotion, has sudden crushing chest pain spreading to the arm or jaw, with sweating and nausea. The
      ECG is ischaemic and troponin is raised. Angiography shows a long smooth narrowing from an intramural haematoma.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 55]
    female_share: 0.9
    min_age: 16
    keywords: >-
      sudden chest pressure, young healthy woman, postpartum, recently gave birth, late pregnancy, intense exercise,
      heavy lifting, extreme emotional stress, radiates to arm, jaw pain, sweating, nausea, breathless, migraines,
      connective tissue disorder, hormone therapy
    findings:
      always: [chest_pain, troponin_raised, onset=sudden]
      usually: [chest_pain_central, chest_pain_pressure, ecg_ischaemia, duration=hours]
      often: [chest_pain_to_arm_or_jaw, recent_birth, sweating, nausea, breathlessness, stress]
      sometimes: [strenuous_exercise, migraine_history, pregnant]
      against: [diabetes, high_cholesterol, smoker, fever]

  rheumatic_heart_disease:
    name: Chronic rheumatic heart disease
    icd10: I09.9
    description: >-
      A teenager or young adult from a low-income or tropical region, with repeated untreated sore throats and a
      childhood illness of fever and flitting joint pains, has years of increasing exertional breathlessness, fatigue
      and palpitations, often unmasked by pregnancy. There are mixed systolic and diastolic murmurs at the apex and an
      irregular pulse. Echocardiography shows thickened, fused mitral and aortic leaflets.
    urgency: urgent
    frequency: very_rare
    peak_ages: [12, 45]
    female_share: 0.62
    min_age: 4
    keywords: >-
      childhood fever with swollen joints, repeated untreated sore throats, immigrant, grew up in poverty, monthly
      penicillin injections, exertional dyspnea, orthopnea, palpitations, fatigue, hemoptysis, ankle swelling, worse
      in pregnancy, apical diastolic rumble, opening snap, holosystolic apical murmur, loud first sound, irregular
      pulse, malar flush
    findings:
      always: [heart_murmur]
      usually: [previous_rheumatic_fever, breathlessness, breathlessness_on_exertion, heart_murmur_at_apex, fatigue,
        onset=gradual]
      often: [heart_murmur_pansystolic, heart_murmur_diastolic, palpitations, duration=years, duration=months,
        valve_disease]
      sometimes: [irregular_pulse, leg_swelling, breathlessness_lying_flat, previous_tonsillitis, xray_large_heart,
        loud_s1, displaced_apex, tropical_exposure]
      occasionally: [coughing_blood, pregnant, joint_pain_migrating, recent_travel, chest_pain]
      against: [fever]

  atrioventricular_septal_defect:
    name: Atrioventricular septal defect
    synonyms: [endocardial cushion defect, AVSD]
    icd10: Q21.20
    description: >-
      A baby with Down syndrome (trisomy 21) breathes fast, sweats and tires with feeds and gains weight poorly from
      about six weeks. There is an active precordium, a loud, widely split second sound, a pansystolic murmur at the
      apex and an enlarged liver. The ECG shows a superior axis and echocardiography a common atrioventricular valve.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 1]
    max_age: 18
    keywords: >-
      infant with down syndrome, trisomy, upslanting eyes, single palmar crease, hypotonia, sweating with feeds, poor
      weight gain, fast breathing, recurrent chest infections, holosystolic murmur, fixed split second sound, loud p2,
      hyperactive precordium, hepatomegaly, mild cyanosis
    findings:
      always: [heart_murmur]
      usually: [unusual_facial_features, poor_feeding, tires_with_feeds, tachypnoea, poor_growth]
      often: [heart_murmur_pansystolic, sweating, floppy, enlarged_liver, xray_large_heart, loud_p2, duration=weeks,
        onset=gradual]
      sometimes: [heart_murmur_at_apex, fixed_split_s2, frequent_infections, cyanosis]
      against: [fever]

  truncus_arteriosus:
    name: Truncus arteriosus
    synonyms: [common arterial trunk]
    icd10: Q20.0
    description: >-
      A newborn, often with DiGeorge syndrome, is mildly blue and in the first weeks develops fast breathing, sweating
      and poor feeding. Pulses are bounding, with a single loud second sound, an ejection click and a systolic murmur.
      The heart is large with plethoric lungs, and a single great vessel overrides a septal defect.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.2]
    max_age: 2
    keywords: >-
      newborn mild cyanosis, fast breathing, poor feeding, sweating, failure to thrive, bounding pulses, wide pulse
      pressure, single loud second sound, ejection click, systolic murmur left sternal border, hepatomegaly, digeorge
      syndrome, cleft palate, hyperdynamic precordium
    findings:
      usually: [cyanosis, heart_murmur, tachypnoea, poor_feeding, bounding_pulse, low_oxygen]
      often: [tires_with_feeds, sweating, xray_large_heart, enlarged_liver, systolic_click, heart_murmur_ejection,
        duration=days]
      sometimes: [low_calcium, unusual_facial_features, poor_growth, present_from_birth]
      against: [fever]

  tricuspid_atresia:
    name: Tricuspid atresia
    icd10: Q22.4
    description: >-
      A newborn turns progressively blue in the first days, with little response to oxygen, fast breathing and tiring
      at feeds. There is a single second sound and a pansystolic murmur at the left lower sternal edge. The ECG shows
      left axis deviation with tall P waves, the lung fields are dark and the right ventricle is hypoplastic.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.2]
    max_age: 2
    keywords: >-
      blue from birth, cyanotic newborn, central cyanosis, stays blue despite oxygen, poor feeding, tachypnea, single
      second heart sound, holosystolic murmur, left lower sternal border, left ventricular impulse, hypoxic spells,
      poor growth, hepatomegaly, clubbing
    findings:
      always: [cyanosis, low_oxygen]
      usually: [heart_murmur, heart_murmur_pansystolic, heart_murmur_left_lower]
      often: [tachypnoea, poor_feeding, tires_with_feeds, ecg_hypertrophy, duration=days]
      sometimes: [poor_growth, enlarged_liver, blue_or_limp_spell, worsening, present_from_birth]
      against: [fever, crackles]

  anomalous_pulmonary_veins:
    name: Total anomalous pulmonary venous return
    synonyms: [TAPVR]
    icd10: Q26.2
    description: >-
      A term newborn has deep cyanosis and severe respiratory distress within hours, or an infant has milder blueness,
      fast breathing and poor growth. There is a right ventricular heave, a fixed split second sound and an enlarged
      liver. The X-ray shows congested lungs or a snowman-shaped heart.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    max_age: 2
    keywords: >-
      cyanotic newborn, severe respiratory distress, grunting, tachypnea, stays blue despite oxygen, poor feeding,
      failure to thrive, recurrent chest infections, fixed split second sound, systolic ejection murmur, right
      ventricular heave, gallop, hepatomegaly, crackles
    findings:
      always: [cyanosis, low_oxygen]
      usually: [tachypnoea, respiratory_distress, poor_feeding]
      often: [fixed_split_s2, loud_p2, heart_murmur, enlarged_liver, xray_pulmonary_oedema, duration=days]
      sometimes: [poor_growth, duration=hours, tachycardia, ecg_right_strain, present_from_birth]
      against: [fever]

  vascular_ring:
    name: Vascular ring
    synonyms: [double aortic arch]
    icd10: Q25.45
    description: >-
      An infant has had noisy biphasic stridor, wheeze and a barking cough since the first weeks, worse with feeding
      and eased by arching the neck back. Solids cause choking, vomiting or difficulty swallowing, and chest
      infections recur. A barium swallow shows an indentation behind the oesophagus.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 2]
    max_age: 18
    keywords: >-
      noisy breathing since birth, biphasic stridor, worse with feeding, worse crying, improves with neck extension,
      arches neck, barking cough, wheeze despite bronchodilators, choking on solids, difficulty swallowing, vomiting
      feeds, recurrent chest infections, apneic spells, infant
    findings:
      always: [stridor]
      usually: [swallowing_difficulty, cough, duration=months]
      often: [wheeze, choking_with_feeds, frequent_infections, poor_feeding, vomiting, cough_barking,
        present_from_birth]
      sometimes: [poor_growth, apnoea, respiratory_distress, duration=weeks]
      against: [fever, better_with_inhaler]

  post_thrombotic_syndrome:
    name: Post-thrombotic syndrome
    synonyms: [postphlebitic syndrome]
    icd10: I87.009
    description: >-
      Months to years after a deep vein clot, the same leg is persistently heavy, aching, itchy and swollen, with
      cramps, worse on standing and by evening and eased by elevation. There is one-sided pitting oedema, new varicose
      veins, brown pigmentation and sometimes an ulcer at the inner ankle.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 80]
    min_age: 15
    keywords: >-
      previous leg clot, same leg, chronic one sided swelling, heavy aching leg, cramps, itching, tingling, worse
      standing, worse by evening, better elevated, bursting pain walking, brown ankle pigmentation, new varicosities,
      hardened skin, ankle ulcer, compression stocking, finished anticoagulation
    findings:
      always: [previous_blood_clot, leg_swelling]
      usually: [leg_swelling_one, leg_pain, worse_with_standing, onset=gradual, duration=months]
      often: [venous_skin_changes, better_with_leg_raised, worse_late_in_day, leg_swelling_pitting, varicose_veins]
      sometimes: [itching, muscle_cramps, skin_ulcer_ankle, obesity, anticoagulants, duration=years, skin_darkening,
        calf_pain]
      against: [fever, breathlessness, weak_foot_pulses]

  arteriovenous_fistula:
    name: Acquired arteriovenous fistula
    icd10: I77.0
    description: >-
      After femoral catheterisation, a stab or gunshot wound, or surgery for dialysis access, there is a warm,
      pulsating swelling in the groin or limb with a palpable thrill and a continuous bruit. The limb is swollen with
      dilated veins and weak distal pulses. Large shunts cause a bounding pulse, tachycardia and high-output
      breathlessness.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 80]
    keywords: >-
      continuous bruit, palpable thrill, buzzing under skin, pulsatile swelling, old stab wound, gunshot to thigh,
      after groin catheterization, dialysis access, warm swollen limb, dilated veins, bounding pulse, wide pulse
      pressure, compression slows pulse, branham sign, exertional breathlessness, cool distal limb
    findings:
      always: [arterial_bruit]
      often: [recent_angiography, lump, local_swelling, bounding_pulse, leg_swelling_one, skin_warmth,
        duration=weeks, duration=months]
      sometimes: [penetrating_injury, dialysis, groin_pain, varicose_veins, breathlessness, tachycardia,
        weak_foot_pulses]
      against: [fever]

  popliteal_entrapment:
    name: Popliteal artery entrapment
    icd10: I77.89
    description: >-
      A muscular young runner, footballer or soldier has cramping calf pain, with a cold, tingling foot, at a
      predictable point in exercise, clearing within minutes of rest. Foot pulses are normal at rest and disappear on
      forceful plantar flexion of the ankle.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 38]
    female_share: 0.25
    min_age: 10
    keywords: >-
      young athlete, runner, soldier, calf cramping with exercise, calf pain running, relieved by rest, foot numbness,
      cold pale foot after exercise, muscular calves, pulses vanish on plantar flexion, pulse lost on dorsiflexion,
      reproducible distance, tingling sole
    findings:
      always: [leg_pain, calf_pain]
      usually: [claudication, plays_sport, better_with_rest, recurrent_episodes, duration=months]
      often: [numbness_leg, muscle_cramps, strenuous_exercise, worse_with_movement]
      sometimes: [weak_foot_pulses, cold_extremities, cold_pulseless_limb]
      against: [smoker, diabetes, leg_swelling, fever]

  acrocyanosis:
    name: Acrocyanosis
    icd10: I73.89
    description: >-
      A thin young woman has persistent, painless, symmetrical blue-purple discoloration of the hands and feet, which
      are cold and sweaty. It deepens in cold weather and with dependency and fades with warmth. Pulses, skin texture
      and oxygen saturation are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [14, 30]
    female_share: 0.8
    keywords: >-
      persistently blue hands, bluish feet, painless discoloration, symmetric, cold clammy hands, sweaty palms, worse
      in cold, improves with warming, fades on elevation, thin young woman, low body weight, mild puffiness of
      fingers, strong pulses, pink lips
    findings:
      usually: [skin_discolouration, cold_extremities, worse_in_cold, constant, onset=gradual]
      often: [cyanosis, sweaty_palms, duration=years, duration=months, raynaud]
      sometimes: [hand_swelling, cold_intolerance]
      against: [low_oxygen, skin_ulcer, hand_pain, weak_foot_pulses, breathlessness]

  lipoedema:
    name: Lipoedema
    synonyms: [lipedema]
    icd10: E88.2
    description: >-
      Since puberty or pregnancy a woman has had symmetrically enlarged, heavy, column-like hips and legs, out of
      proportion to her upper body and unchanged by dieting or elevation. The fat is soft, nodular, tender and bruises
      easily, ending in a cuff at the ankles and sparing the feet. Her mother is often similar.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 60]
    sex: female
    min_age: 11
    keywords: >-
      disproportionately large legs, symmetrical fatty legs, feet spared, ankle cuff, tender to touch, easy bruising,
      heavy aching legs, slim upper body, resistant to dieting, began at puberty, after pregnancy, woman, mother has
      same shape, soft nodular fat, nonpitting, column like legs
    findings:
      always: [leg_swelling, leg_swelling_both, onset=gradual]
      usually: [leg_swelling_non_pitting, leg_pain, duration=years]
      often: [easy_bruising, obesity, family_history_same_problem]
      sometimes: [weight_gain, varicose_veins]
      against: [leg_swelling_pitting, breathlessness, skin_redness, better_with_leg_raised]

  medicine_induced_oedema:
    name: Ankle swelling from a medicine
    synonyms: [drug-induced oedema]
    icd10: R60.0
    description: >-
      Within weeks of starting or increasing amlodipine, nifedipine, pioglitazone, gabapentin, pregabalin or an
      anti-inflammatory, both ankles become painlessly swollen, worse by evening and better overnight, sometimes with
      flushing and headache. There is symmetrical pitting oedema, while the neck veins, lungs, urine and albumin are
      normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 85]
    female_share: 0.6
    min_age: 16
    keywords: >-
      both ankles swollen, puffy feet, tight shoes, started new tablet, dose increased, amlodipine, nifedipine,
      calcium channel blocker, pioglitazone, gabapentin, pregabalin, naproxen, prednisone, worse by evening, painless,
      bilateral pitting edema, flushing, otherwise well, clear lungs, flat neck veins
    findings:
      always: [leg_swelling, leg_swelling_both]
      usually: [new_medicine, hypertension, leg_swelling_pitting, duration=weeks, onset=gradual]
      often: [worse_late_in_day, better_with_leg_raised]
      sometimes: [flushing, headache, nsaids, weight_gain, worse_with_standing, local_swelling]
      occasionally: [leg_pain, diabetes, duration=days]
      against: [breathlessness, raised_jvp, crackles, urine_protein, fever]
