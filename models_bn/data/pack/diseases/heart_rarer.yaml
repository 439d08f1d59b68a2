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
    findings:
      always: [onset=sudden, recent_heart_attack]
      usually: [heart_murmur_pansystolic, breathlessness, hypotension, crackles_both_bases, tachycardia,
        duration=hours]
      often: [heart_murmur_new, coronary_disease, raised_jvp, low_oxygen, cold_extremities, chest_pain]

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
    findings:
      usually: [coronary_disease, breathlessness_on_exertion, ecg_st_elevation, scan_weak_ventricle,
        recent_heart_attack]
      often: [displaced_apex, fatigue, duration=weeks, gallop_rhythm]
      sometimes: [palpitations, leg_swelling, heart_murmur]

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
    findings:
      always: [ecg_heart_block]
      usually: [bradycardia]
      often: [light_headedness, irregular_pulse, fatigue, fainting, rate_slowing_medicine, intermittent]
      sometimes: [palpitations, breathlessness_on_exertion, coronary_disease, duration=weeks]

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
    findings:
      always: [fainting]
      usually: [recurrent_episodes, fainting_quick_recovery, brief_episodes]
      often: [fainting_triggered, light_headedness, recurrent_falls, onset=sudden]
      sometimes: [bradycardia, hypertension]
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
    findings:
      usually: [cyanosis, breathlessness_on_exertion, clubbing, congenital_heart_disease, loud_p2, low_oxygen]
      often: [fatigue, high_haemoglobin, heart_murmur, duration=years]
      sometimes: [fainting, coughing_blood, raised_jvp, leg_swelling]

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
    findings:
      usually: [heart_murmur_pansystolic, xray_large_heart]
      often: [cyanosis, breathlessness_on_exertion, palpitations, fatigue, raised_jvp]
      sometimes: [ecg_pre_excitation, enlarged_liver, lithium, poor_feeding, low_oxygen]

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
    findings:
      always: [heart_murmur_ejection]
      usually: [systolic_click]
      often: [duration=years]
      sometimes: [breathlessness_on_exertion, family_history_aortic_disease, heart_murmur_diastolic,
        chest_pain_exertional, fatigue, fainting_on_exertion]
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
    findings:
      usually: [livedo, recent_angiography, creatinine_raised]
      often: [foot_pain, skin_discolouration, eosinophilia, coronary_disease, high_cholesterol, duration=days,
        mottled_skin]
      sometimes: [abdominal_pain, black_skin, reduced_urine]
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
    findings:
      always: [claudication]
      usually: [buttock_pain, erectile_dysfunction, weak_foot_pulses, smoker, better_with_rest]
      often: [thigh_pain, duration=months, hypertension, high_cholesterol, shiny_hairless_legs]
      sometimes: [muscle_wasting, arterial_bruit]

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
    findings:
      usually: [high_blood_pressure_reading, arterial_bruit, scan_renal_artery_narrowed]
      often: [headache, resistant_hypertension, tinnitus_pulsatile, duration=months]
      sometimes: [dizziness, neck_pain, low_potassium]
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
    findings:
      always: [arm_swelling]
      usually: [arm_pain, scan_vein_clot, duration=days]
      often: [indwelling_line, skin_discolouration, distended_chest_veins, d_dimer_raised]
      sometimes: [strenuous_exercise, cancer, skin_warmth]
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
    findings:
      usually: [lump]
      often: [swelling_behind_knee, arterial_bruit, smoker, hypertension, leg_pain]
      sometimes: [claudication, known_aneurysm, recent_angiography, groin_pain, weak_foot_pulses]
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
    findings:
      always: [tachycardia, hypotension]
      usually: [cold_extremities, pallor, slow_capillary_refill, weak_pulse, duration=hours]
      often: [confusion, heavy_bleeding, dehydration, reduced_urine, tachypnoea, light_headedness, lactate_raised]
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
    findings:
      always: [burning_pain]
      usually: [foot_pain, skin_redness, skin_warmth, worse_in_heat, recurrent_episodes]
      often: [hand_pain, duration=months, worse_at_night]
      sometimes: [high_platelets, local_swelling]
      against: [fever, worse_in_cold]
