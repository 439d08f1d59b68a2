# The heart and blood vessels.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  myocardial_infarction:
    name: Acute myocardial infarction
    synonyms: [heart attack, MI, STEMI, NSTEMI, acute coronary syndrome, ACS, AMI, OMI,
      myocardial infarction, myocardial infarct, coronary thrombosis, cardiac chest pain]
    icd10: I21.9
    description: >-
      A middle-aged or older smoker, or someone with diabetes, hypertension, high cholesterol or a family history, has
      sudden severe crushing, squeezing or heavy central chest pain, like an elephant on the chest, lasting over
      twenty minutes at rest. The substernal pressure radiates to the left arm, shoulders, neck or jaw, with sweating,
      nausea, vomiting, breathlessness and a sense of doom. Women, the elderly and diabetics may have only epigastric
      indigestion, fatigue or collapse. The patient is anxious, grey, clammy and diaphoretic, clutching the chest,
      with a fourth heart sound. The ECG shows ST elevation or depression and troponin is raised.
    urgency: emergency
    must_not_miss: true
    frequency: common
    peak_ages: [48, 88]
    female_share: 0.35
    keywords: >-
      crushing chest pain, substernal chest pressure, retrosternal pain, heavy weight on chest, elephant sitting on
      chest, squeezing, tight band around chest, severe central chest pain, radiating to left arm, pain spreads to
      jaw, neck and shoulder pain, both arms ache, left arm numbness, began at rest, woke from sleep, shoveling snow,
      mowing the lawn, lasting over an hour, persists despite nitroglycerin, diaphoresis, cold sweat, drenched in
      sweat, clammy, nausea, vomited, short of breath, lightheaded, sense of impending doom, feels like indigestion,
      epigastric discomfort, sudden weakness, elderly diabetic woman, older man, smoker, pack years, hypertension,
      hyperlipidemia, high cholesterol, diabetes, obese, prior stent, coronary artery disease, father died young,
      atorvastatin, aspirin, cocaine, exertional discomfort for weeks, clutching chest, levine sign, anxious, pale,
      ashen, diaphoretic, fourth heart sound, s4 gallop, bibasilar crackles, bradycardia, ambulance
    findings:
      always: [troponin_raised, chest_pain]
      usually: [chest_pain_central, chest_pain_pressure, chest_pain_prolonged, chest_pain_at_rest, ecg_ischaemia,
        duration=hours, onset=sudden, coronary_disease, light_headedness]
      often: [chest_pain_to_arm_or_jaw, sweating, breathlessness, nausea, ecg_st_elevation, hypertension,
        high_cholesterol, smoker, severe_pain, chest_tightness, abdominal_pain_epigastric]
      sometimes: [diabetes, family_history_heart_disease, vomiting, anxiety, pallor, tachycardia, obesity,
        high_blood_pressure_reading, arm_pain, fatigue, heart_disease, abdominal_pain, dizziness, appetite_loss,
        ex_smoker, general_weakness, constant, worsening, breathlessness_at_rest, breathlessness_on_exertion,
        breathlessness_sudden, chest_pain_exertional, malaise, arrived_by_ambulance, worse_with_movement]
      occasionally: [sense_of_doom, jaw_pain, hypotension, bradycardia, crackles, gallop_rhythm, palpitations,
        indigestion, fainting, shoulder_pain, back_pain, heartburn, chest_pain_to_back, mottled_skin,
        cold_extremities, stimulant_use, stress, strenuous_exercise, chest_pain_one_sided, neck_pain, numbness_arm,
        heart_murmur, raised_jvp, sedentary, statins, antiplatelets, worse_in_morning, duration=days, low_oxygen,
        tachypnoea, severe_distress, burning_pain, intermittent, recurrent_episodes, breathlessness_lying_flat,
        ace_inhibitor, rate_slowing_medicine, glucose_lowering_medicine, peripheral_artery_disease, previous_stroke,
        chronic_kidney_disease, poor_diet, heavy_alcohol, agitation]
      against: [chest_pain_pleuritic, chest_wall_tenderness, fever, chest_pain_sharp]

  unstable_angina:
    name: Unstable angina
    synonyms: [crescendo angina, UAP]
    icd10: I20.0
    description: >-
      A patient with known coronary artery disease, stents or cardiac risk factors has chest tightness that is new,
      increasingly frequent, longer or brought on by less and less effort, and now comes at rest or wakes them at
      night. Crescendo episodes of substernal pressure last ten to twenty minutes, spread to the arm or jaw with
      sweating and breathlessness, and respond only partly to their usual spray. The ECG shows transient ST depression
      or T wave inversion while troponin stays normal.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [50, 85]
    female_share: 0.4
    keywords: >-
      chest pain at rest, chest pressure with minimal exertion, worsening chest tightness, episodes more frequent,
      lasting longer, more severe than usual, crescendo pattern, new onset exertional pain, previously only on
      exertion, now while watching television, wakes at night with pain, substernal squeezing, retrosternal heaviness,
      radiates to left arm, jaw ache, needs more nitroglycerin, partial relief with sublingual spray, comes and goes,
      walking across room, shorter distance, shortness of breath, sweating, nausea, anxious, known coronary artery
      disease, previous stent, bypass surgery, hypertension, diabetes, hyperlipidemia, smoker, aspirin, metoprolol,
      statin, stopped clopidogrel, older man, diaphoretic, s4 gallop, pain now settled
    findings:
      always: [chest_pain]
      usually: [chest_pain_central, chest_pain_pressure, chest_pain_at_rest, worsening, recurrent_episodes,
        hypertension, duration=days, coronary_disease, breathlessness_on_exertion, light_headedness]
      often: [chest_pain_exertional, chest_pain_to_arm_or_jaw, high_cholesterol, breathlessness, ecg_ischaemia,
        chest_tightness, chest_pain_eased_by_nitrate, intermittent, onset=sudden, heart_disease, smoker, diabetes]
      sometimes: [sweating, nausea, statins, antiplatelets, family_history_heart_disease, duration=hours,
        duration=weeks, onset=gradual, worse_with_movement, obesity, ex_smoker, fatigue, better_with_rest,
        worse_at_night, arm_pain, jaw_pain, chest_pain_prolonged, brief_episodes, high_blood_pressure_reading,
        breathlessness_at_rest, symptoms_resolved, severe_pain]
      occasionally: [dizziness, palpitations, anxiety, vomiting, shoulder_pain, indigestion, insomnia, sedentary,
        neck_pain, rate_slowing_medicine, tachycardia, general_weakness, burning_pain, abdominal_pain_epigastric,
        chest_pain_to_back, chest_pain_one_sided, numbness_arm, stress, ace_inhibitor, peripheral_artery_disease,
        worse_in_cold, missed_medicines, pallor, gallop_rhythm]
      against: [troponin_raised, ecg_st_elevation, chest_pain_pleuritic, chest_wall_tenderness, fever]

  stable_angina:
    name: Stable angina
    synonyms: [angina, angina pectoris, exertional angina, coronary artery disease]
    icd10: I20.89
    description: >-
      An older smoker, or someone with hypertension, diabetes or high cholesterol, has months of predictable central
      chest tightness, pressure or heaviness on exertion, such as walking uphill, climbing stairs, hurrying in cold
      wind, after heavy meals or with emotion. The substernal discomfort may spread to the left arm, neck or jaw with
      breathlessness, and is relieved within five minutes by rest or a nitrate spray. Resting examination and ECG are
      normal; an exercise stress test provokes ST depression.
    urgency: routine
    must_not_miss: true
    frequency: uncommon
    peak_ages: [50, 82]
    female_share: 0.4
    keywords: >-
      chest pain on exertion, chest tightness walking uphill, pressure when climbing stairs, substernal discomfort,
      retrosternal heaviness, squeezing, dull ache in chest, relieved by rest, goes away after stopping, lasts a few
      minutes, relieved by nitroglycerin, predictable, same distance each time, walking several blocks, brought on by
      exercise, emotional stress, cold weather, after heavy meal, carrying groceries, gardening, radiates to left arm,
      jaw, shoulder, exertional breathlessness, unchanged for months, recurrent episodes, has to slow down, middle
      aged man, hypertension, high cholesterol, hyperlipidemia, diabetes, smoker, overweight, sedentary, family heart
      disease, statin, comfortable at rest, xanthelasma, carotid bruit
    findings:
      always: [chest_pain, chest_pain_exertional, better_with_rest]
      usually: [chest_pain_central, chest_pain_pressure, recurrent_episodes, brief_episodes, intermittent,
        duration=months, breathlessness_on_exertion, coronary_disease, light_headedness]
      often: [hypertension, high_cholesterol, chest_pain_to_arm_or_jaw, chest_pain_eased_by_nitrate, chest_tightness,
        onset=gradual, breathlessness, worse_with_movement, smoker, diabetes]
      sometimes: [ex_smoker, family_history_heart_disease, obesity, worse_in_cold, ecg_ischaemia, duration=weeks,
        duration=years, heart_disease, stress, fatigue, statins, arm_pain, jaw_pain, strenuous_exercise, sedentary,
        symptoms_resolved, onset=sudden]
      occasionally: [sweating, antiplatelets, palpitations, dizziness, nausea, shoulder_pain, indigestion,
        chest_pain_after_meals, neck_pain, high_blood_pressure_reading, peripheral_artery_disease, claudication,
        chest_pain_one_sided, poor_diet, worsening, burning_pain, numbness_arm, ace_inhibitor, rate_slowing_medicine,
        glucose_lowering_medicine, erectile_dysfunction, anxiety, general_weakness, heavy_alcohol, duration=days,
        arterial_bruit, eyelid_plaques]
      against: [chest_pain_at_rest, chest_pain_prolonged, troponin_raised, chest_pain_pleuritic,
        chest_wall_tenderness]

  vasospastic_angina:
    name: Vasospastic angina
    synonyms: [Prinzmetal angina, variant angina, coronary spasm]
    icd10: I20.1
    description: >-
      A fairly young smoker, often with migraine, Raynaud's or use of cocaine, amphetamines or triptans, has recurrent
      clusters of squeezing chest pain at rest, typically waking them between midnight and early morning. Attacks last
      five to fifteen minutes and resolve spontaneously, sometimes with palpitations or fainting, while exercise
      tolerance is preserved. The ECG shows transient ST elevation during pain (Prinzmetal or variant pattern), and
      the coronary angiogram is normal apart from provoked spasm.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 62]
    keywords: >-
      chest pain at rest, night time chest pain, early morning episodes, wakes from sleep, squeezing substernal
      pressure, lasts minutes, resolves spontaneously, prompt relief with nitroglycerin, clusters of attacks, good
      exercise tolerance, jogs comfortably, young woman smoker, cigarettes, cocaine, amphetamine, sumatriptan,
      migraines, cold fingers, cold exposure, hyperventilation, palpitations, sweating, fainted during pain, radiates
      to jaw
    findings:
      always: [chest_pain, chest_pain_at_rest, recurrent_episodes]
      usually: [chest_pain_central, chest_pain_pressure, worse_at_night, brief_episodes, chest_pain_eased_by_nitrate,
        intermittent, onset=sudden, stimulant_use]
      often: [smoker, ecg_ischaemia, ecg_st_elevation, worse_in_morning, duration=weeks, duration=months]
      sometimes: [chest_pain_to_arm_or_jaw, migraine_history, raynaud, palpitations, chest_tightness, ex_smoker,
        sweating, breathlessness, symptoms_resolved, stress, duration=hours, duration=days, anxiety]
      occasionally: [drug_use, dizziness, fainting, duration=years, worse_in_cold, insomnia, nausea, recent_alcohol,
        cold_exposure, hypertension, severe_pain, arm_pain, jaw_pain, high_cholesterol]
      against: [chest_pain_exertional, troponin_raised]

  chronic_heart_failure:
    name: Heart failure
    synonyms: [congestive heart failure, CHF, cardiac failure, CCF, CHF exacerbation,
      fluid overload]
    icd10: I50.9
    description: >-
      An older person with previous heart attack, hypertension, diabetes or valve disease has weeks to months of
      progressive shortness of breath on exertion, fatigue, swollen ankles and legs and weight gain. They are
      breathless lying flat (orthopnoea), sleep propped on several pillows or in a recliner, wake gasping at night
      (paroxysmal nocturnal dyspnoea), and have a night cough and nocturia. Salt or missed diuretics worsen it.
      Examination shows raised jugular venous pressure with distended neck veins, bibasal crackles, a displaced apex
      beat, a third heart sound gallop, hepatomegaly and bilateral pitting oedema. BNP is raised, the heart is
      enlarged and ejection fraction is often reduced.
    urgency: urgent
    must_not_miss: true
    frequency: common
    peak_ages: [60, 95]
    keywords: >-
      progressive shortness of breath, dyspnea on exertion, breathless climbing stairs, reduced exercise tolerance,
      orthopnea, sleeps on several pillows, sleeps in recliner, breathless lying flat, paroxysmal nocturnal dyspnea,
      wakes gasping for air, swollen ankles, both legs swollen, shoes feel tight, weight gain, fluid retention,
      fatigue, tires easily, night cough, nocturia, abdominal bloating, poor appetite, wheezing, previous heart
      attack, coronary artery disease, longstanding hypertension, diabetes, valve disease, furosemide, water pills,
      carvedilol, lisinopril, ran out of medication, salty meals, elderly, jugular venous distension, elevated jvp,
      distended neck veins, hepatojugular reflux, bibasilar crackles, rales at lung bases, third heart sound, s3
      gallop, laterally displaced apex, displaced pmi, bilateral pitting edema, lower extremity edema, sacral edema,
      tender hepatomegaly, dull lung bases, cool extremities
    findings:
      always: [breathlessness]
      usually: [breathlessness_on_exertion, breathlessness_lying_flat, leg_swelling, leg_swelling_both,
        leg_swelling_pitting, fatigue, bnp_raised, crackles, crackles_both_bases, heart_disease, hypertension,
        onset=gradual, ascites, light_headedness]
      often: [breathlessness_at_night, raised_jvp, weight_gain, coronary_disease, xray_large_heart,
        scan_weak_ventricle, worsening, heart_failure, duration=weeks, duration=months, local_swelling]
      sometimes: [gallop_rhythm, displaced_apex, cough, cough_at_night, nocturia, xray_pulmonary_oedema,
        xray_effusion, tachycardia, diabetes, diuretics, enlarged_liver, low_oxygen, atrial_fibrillation,
        heart_murmur, tachypnoea, duration=days, malaise, general_weakness, high_cholesterol, ex_smoker,
        appetite_loss, abdominal_distension, chest_tightness, smoker, obesity, worse_lying_down, dry_cough, sedentary,
        ace_inhibitor, rate_slowing_medicine, frothy_sputum, wheeze, better_with_rest, worse_with_movement,
        worse_at_night, statins, palpitations, duration=years, breathlessness_at_rest]
      occasionally: [irregular_pulse, missed_medicines, dizziness, bloating, chest_pain, heavy_alcohol, insomnia,
        nausea, reduced_urine, confusion, early_fullness, generalised_swelling, valve_disease, chronic_kidney_disease,
        chest_dullness, cold_extremities, cyanosis, reduced_breath_sounds, high_blood_pressure_reading,
        abdominal_pain_right_upper, nsaids, poor_diet, leg_pain, daytime_sleepiness, unrefreshing_sleep, snoring,
        antiplatelets, anticoagulants, family_history_heart_disease, worse_late_in_day, better_with_leg_raised,
        low_mood, urinary_frequency, poor_concentration, constant, copd]
      against: [fever]

  acute_pulmonary_oedema:
    name: Acute pulmonary oedema
    synonyms: [acute left ventricular failure, flash pulmonary edema, acute heart failure,
      pulmonary oedema, APO, LVF, ADHF, decompensated heart failure]
    icd10: I50.1
    description: >-
      An older patient with heart disease, hypertension or kidney failure becomes severely short of breath over
      minutes to hours, often at night or after missed diuretics, missed dialysis, salty food or intravenous fluids.
      They sit bolt upright, gasping as if drowning, and cough pink frothy sputum. They are sweaty, anxious, pale or
      blue, tachypnoeic and hypoxic, with widespread bilateral crackles, wheeze, gallop rhythm, distended neck veins
      and swollen legs. The chest X-ray shows bat-wing shadowing and Kerley B lines.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [60, 95]
    keywords: >-
      sudden severe breathlessness, woke gasping, feels like drowning, suffocating, unable to lie flat, sitting bolt
      upright, pink frothy sputum, coughing foam, gurgling breathing, air hunger, wheezing, orthopnea, paroxysmal
      nocturnal dyspnea, chest tightness, sweating profusely, anxious, agitated, speaks single words, swollen legs,
      recent weight gain, missed diuretic, furosemide, salty meal, missed dialysis, intravenous fluids, previous heart
      attack, weak heart, hypertension, elderly, respiratory distress, accessory muscles, diffuse bilateral crackles,
      rales throughout, s3 gallop, jugular venous distension, cyanosis, clammy, tachypneic, hypoxic, pitting edema
    findings:
      always: [breathlessness, crackles, xray_pulmonary_oedema, tachypnoea, bnp_raised]
      usually: [breathlessness_at_rest, breathlessness_lying_flat, crackles_both_bases, low_oxygen,
        respiratory_distress, tachycardia, heart_disease, hypertension, duration=hours, onset=sudden,
        leg_swelling_both]
      often: [breathlessness_sudden, cough, productive_cough, frothy_sputum, sweating, raised_jvp, gallop_rhythm,
        high_blood_pressure_reading, heart_failure, coronary_disease, breathlessness_at_night, leg_swelling,
        worse_lying_down, rapidly_worsening, fatigue]
      sometimes: [wheeze, cyanosis, anxiety, xray_large_heart, scan_weak_ventricle, very_high_blood_pressure,
        missed_medicines, duration=days, local_swelling, diuretics, pallor, worse_at_night, leg_swelling_pitting,
        accessory_muscle_use, diabetes, cannot_speak_sentences, worsening, breathlessness_on_exertion,
        chest_tightness, weight_gain, palpitations, arrived_by_ambulance, general_weakness, high_cholesterol,
        ex_smoker, obesity, atrial_fibrillation, severe_distress, cough_at_night]
      occasionally: [missed_dialysis, chronic_kidney_disease, chest_pain, coughing_blood, cold_extremities, agitation,
        heart_murmur, irregular_pulse, confusion, reduced_urine, sense_of_doom, dizziness, smoker, valve_disease,
        recent_heart_attack, ace_inhibitor, rate_slowing_medicine, nausea, insomnia]
      against: [fever]

  cardiogenic_shock:
    name: Cardiogenic shock
    synonyms: [pump failure, circulatory collapse]
    icd10: R57.0
    description: >-
      Hours to days after a large heart attack, or with severe myocarditis, cardiomyopathy or valve failure, the
      patient becomes profoundly weak, breathless, drowsy and confused, passing little urine. Blood pressure is very
      low with a narrow pulse pressure and a rapid thready pulse. The skin is cold, clammy and mottled with slow
      capillary refill, while the neck veins are distended and the lungs full of crackles. Lactate is raised and the
      echocardiogram shows a poorly contracting ventricle.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 90]
    keywords: >-
      collapse after chest pain, recent large heart attack, severe breathlessness, confused, drowsy, profound
      weakness, cold clammy skin, cool mottled extremities, ashen, diaphoretic, hypotension, weak thready pulse,
      narrow pulse pressure, tachycardia, low urine output, oliguria, distended neck veins, jugular venous distension,
      bilateral crackles, s3 gallop, delayed capillary refill, cyanosis, weak heart
    findings:
      always: [hypotension, looks_very_ill]
      usually: [cold_extremities, tachycardia, breathlessness, weak_pulse, lactate_raised, scan_weak_ventricle,
        crackles, troponin_raised, duration=hours, onset=sudden, coronary_disease, light_headedness,
        breathlessness_at_rest, chest_pain_pressure, chest_pain_central]
      often: [raised_jvp, confusion, reduced_urine, chest_pain, ecg_ischaemia, sweating, slow_capillary_refill,
        xray_pulmonary_oedema, low_oxygen, heart_disease, dizziness]
      sometimes: [mottled_skin, gallop_rhythm, heart_failure, general_weakness, reduced_consciousness,
        recent_heart_attack, pallor, tachypnoea, crackles_both_bases, nausea, fatigue, breathlessness_lying_flat,
        worsening, arrived_by_ambulance]
      occasionally: [agitation, cyanosis, diabetes, hypertension, fainting, vomiting, palpitations, smoker,
        high_cholesterol, leg_swelling, duration=days, anxiety]
      against: [fever]

  sudden_cardiac_arrest:
    name: Cardiac arrest
    synonyms: [ventricular fibrillation, sudden cardiac death, VF, V-fib, VFib, asystole,
      pulseless electrical activity]
    icd10: I46.9
    description: >-
      A person, often with coronary disease or cardiomyopathy, suddenly collapses and is found unresponsive, pulseless
      and apnoeic or taking agonal gasps, sometimes after chest pain, palpitations or breathlessness, or during sport.
      There may be brief jerking. The skin is grey or blue and the pupils dilate. Bystanders have started chest
      compressions, and the monitor shows ventricular fibrillation, pulseless electrical activity or asystole.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [50, 90]
    female_share: 0.35
    keywords: >-
      suddenly collapsed, found unresponsive, unconscious, stopped breathing, pulseless, apneic, agonal gasps, turned
      blue, lifeless, clutched chest and fell, witnessed collapse, bystander cpr, chest compressions, defibrillator,
      aed shock, paramedics, resuscitation, intubated, brief jerking, collapsed during sport, previous heart attack,
      coronary disease, fixed dilated pupils, absent carotid pulse, cyanotic
    findings:
      always: [cardiac_arrest, reduced_consciousness, unresponsive, onset=sudden, duration=hours]
      usually: [apnoea, arrived_by_ambulance, fainting_without_warning]
      often: [cyanosis, heart_disease, coronary_disease, pupil_fixed, lactate_raised, acidosis, confusion, fainting]
      sometimes: [chest_pain, ecg_broad_tachycardia, pallor, hypertension, assisted_breathing, pupils_large]
      occasionally: [family_history_sudden_death, heart_failure, breathlessness, palpitations, mottled_skin,
        plays_sport, fall, diabetes, smoker, seizure, dizziness, high_cholesterol]

  atrial_fibrillation_episode:
    name: Atrial fibrillation
    synonyms: [AF, AFib, paroxysmal atrial fibrillation, fast AF, rapid AF, AF with RVR, RVR]
    icd10: I48.91
    description: >-
      An older adult with hypertension, heart failure, mitral valve disease, an overactive thyroid or sleep apnoea, or
      anyone after an alcohol binge or surgery, notices palpitations: a racing, fluttering, chaotic or uneven
      heartbeat lasting hours to days. There is breathlessness on exertion, fatigue, light-headedness or mild chest
      discomfort, or it is found by chance. The pulse is irregularly irregular and often rapid, with a pulse deficit
      and a variable first heart sound. The ECG shows absent P waves and irregular narrow QRS complexes.
    urgency: urgent
    frequency: common
    peak_ages: [58, 92]
    keywords: >-
      palpitations, irregular heartbeat, heart racing, fluttering in chest, heart beating unevenly, pounding,
      quivering, skipping beats, fast erratic pulse, comes and goes, episodes lasting hours, sudden onset, short of
      breath on exertion, fatigue, weakness, lightheaded, dizzy, reduced exercise tolerance, mild chest discomfort,
      anxious, smartwatch alert, passing more urine, elderly, hypertension, binge drinking, holiday weekend, alcohol,
      coffee, overactive thyroid, sleep apnea, obesity, mitral valve disease, coronary disease, after cardiac surgery,
      diabetes, previous stroke, apixaban, warfarin, metoprolol, diltiazem, irregularly irregular pulse, irregularly
      irregular rhythm, tachycardia, pulse deficit, variable first heart sound, varying pulse volume
    findings:
      always: [irregular_pulse, ecg_atrial_fibrillation]
      usually: [palpitations, palpitations_irregular, tachycardia, breathlessness_on_exertion]
      often: [breathlessness, fatigue, hypertension, dizziness, light_headedness, onset=sudden, duration=hours,
        duration=days]
      sometimes: [heart_disease, atrial_fibrillation, intermittent, recurrent_episodes, tachycardia_extreme,
        chest_pain, anxiety, duration=weeks, onset=gradual, malaise, diabetes, obesity, chest_tightness,
        high_cholesterol, heart_failure, general_weakness, palpitations_abrupt, worse_with_movement, duration=months]
      occasionally: [recent_alcohol, heavy_alcohol, thyroid_disease, fainting, high_caffeine, sweating, apnoea,
        snoring, valve_disease, coronary_disease, recent_surgery, previous_stroke, leg_swelling, anticoagulants,
        polyuria, stress, symptoms_resolved, constant, brief_episodes, worsening, insomnia, nausea, smoker, ex_smoker,
        rate_slowing_medicine, ace_inhibitor, statins, copd, breathlessness_lying_flat, breathlessness_at_rest,
        family_history_heart_disease, heart_murmur, high_blood_pressure_reading]
      against: [fever]

  atrial_flutter:
    name: Atrial flutter
    synonyms: [flutter]
    icd10: I48.92
    description: >-
      An older patient with heart failure, chronic lung disease, previous cardiac surgery or ablation has hours to
      days of rapid regular palpitations with breathlessness, tiredness, light-headedness and reduced exercise
      tolerance. The pulse is fixed at about 150 beats a minute and slows in steps with carotid massage, and rapid
      waves may be seen in the neck veins. The ECG shows a sawtooth baseline in the inferior leads with two-to-one
      block.
    urgency: urgent
    frequency: rare
    peak_ages: [58, 88]
    female_share: 0.3
    keywords: >-
      palpitations, rapid regular heartbeat, racing heart for days, fluttering in chest, persistent fast pulse,
      breathless on exertion, fatigue, lightheaded, reduced exercise tolerance, chest discomfort, near fainting, older
      man, copd, hypertension, previous heart surgery, prior ablation, valve disease, alcohol, flecainide, sleep
      apnea, regular tachycardia, rapid neck vein pulsations, slows briefly with carotid massage
    findings:
      always: [ecg_atrial_fibrillation, tachycardia]
      usually: [palpitations, tachycardia_extreme, ecg_narrow_tachycardia, light_headedness,
        breathlessness_on_exertion]
      often: [breathlessness, fatigue, hypertension, heart_disease, onset=sudden, duration=hours, duration=days,
        dizziness]
      sometimes: [chest_pain, copd, irregular_pulse, malaise, duration=weeks, heart_failure, chronic_lung_disease,
        constant, intermittent, recurrent_episodes, palpitations_abrupt, palpitations_irregular, onset=gradual,
        atrial_fibrillation]
      occasionally: [general_weakness, fainting, anxiety, chest_tightness, recent_surgery, heavy_alcohol,
        valve_disease, sweating, diabetes, obesity, leg_swelling, ex_smoker, smoker, thyroid_disease,
        coronary_disease]
      against: [fever]

  supraventricular_tachycardia:
    name: Supraventricular tachycardia
    synonyms: [SVT, paroxysmal supraventricular tachycardia, AVNRT, PSVT]
    icd10: I47.10
    description: >-
      A young, otherwise healthy person, more often a woman, has recurrent attacks of very fast regular palpitations
      that start and stop abruptly like a switch, lasting minutes to hours, after caffeine, alcohol, stress or
      bending. The heart races and pounds in the neck, with light-headedness, breathlessness, chest tightness and
      anxiety, and copious urine afterwards. Bearing down, breath holding or cold water ends an attack. Infants are
      pale and feed poorly. The pulse is 150 to 250, and the ECG shows a regular narrow complex tachycardia with
      hidden P waves.
    urgency: urgent
    frequency: uncommon
    peak_ages: [15, 60]
    female_share: 0.65
    keywords: >-
      sudden racing heart, palpitations, rapid regular heartbeat, starts and stops abruptly, like a switch, heart
      pounding out of chest, pounding in neck, too fast to count, fluttering, lasts minutes, similar episodes before,
      resolves spontaneously, stops with bearing down, valsalva, holding breath, cold water on face, vagal maneuvers,
      carotid massage, lightheaded, dizzy, short of breath, chest tightness, anxious, sweating, nearly fainted,
      urinates after attack, young healthy woman, student, coffee, energy drinks, stress, alcohol, decongestant,
      pregnancy, bending over, regular tachycardia, frog sign, irritable infant feeding poorly
    findings:
      always: [palpitations, onset=sudden]
      usually: [palpitations_abrupt, tachycardia, tachycardia_extreme, ecg_narrow_tachycardia, duration=hours,
        light_headedness]
      often: [recurrent_episodes, dizziness, breathlessness, anxiety, brief_episodes, intermittent]
      sometimes: [stress, symptoms_resolved, fatigue, chest_pain, chest_tightness, high_caffeine, sweating,
        duration=months, polyuria, urinary_frequency, duration=years, general_weakness, breathlessness_sudden,
        breathlessness_at_rest]
      occasionally: [fainting, hypotension, nocturia, pallor, cannon_waves, poor_feeding, nausea, recent_alcohol,
        strenuous_exercise, duration=days, duration=weeks, tremor, flushing, sleep_deprivation, smoker,
        blurred_vision, stimulant_use, sense_of_doom, pregnant]
      against: [irregular_pulse, palpitations_irregular, fever, ecg_atrial_fibrillation]

  wolff_parkinson_white:
    name: Wolff-Parkinson-White syndrome
    synonyms: [WPW, pre-excitation syndrome]
    icd10: I45.6
    description: >-
      A teenager or young adult has recurrent episodes of sudden rapid palpitations, with dizziness, breathlessness,
      chest discomfort or fainting, sometimes during sport. Attacks end abruptly and examination between them is
      normal. The resting ECG shows pre-excitation through an accessory pathway: a short PR interval, a slurred
      upstroke (delta wave) and a widened QRS complex.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [10, 35]
    female_share: 0.4
    keywords: >-
      recurrent palpitations, sudden racing heart, abrupt onset and offset, episodes since childhood, teenager, young
      athlete, during exercise, playing basketball, fainted, near syncope, dizziness, lightheaded, chest discomfort,
      short of breath, pounding heartbeat, stops with valsalva, otherwise healthy young man, relative died suddenly,
      very rapid pulse, well between attacks, caffeine
    findings:
      always: [ecg_pre_excitation, palpitations]
      usually: [palpitations_abrupt, recurrent_episodes, intermittent, onset=sudden]
      often: [light_headedness, brief_episodes, tachycardia, tachycardia_extreme, duration=months]
      sometimes: [dizziness, anxiety, sweating, chest_tightness, fainting, breathlessness, chest_pain,
        ecg_narrow_tachycardia, duration=hours, duration=years, symptoms_resolved, plays_sport, fatigue,
        strenuous_exercise]
      occasionally: [fainting_on_exertion, family_history_sudden_death, duration=weeks, high_caffeine,
        general_weakness, nausea, pallor, duration=days, stress, palpitations_irregular, recent_alcohol]

  ventricular_tachycardia:
    name: Ventricular tachycardia
    synonyms: [VT, V-tach, VTach, wide complex tachycardia, broad complex tachycardia]
    icd10: I47.20
    description: >-
      A patient with a previous heart attack, cardiomyopathy, implanted defibrillator, or low potassium or magnesium
      has sudden rapid pounding palpitations with light-headedness, chest pain, breathlessness, sweating or abrupt
      collapse. The pulse is fast, regular and weak, blood pressure is low, and cannon waves appear in the neck. The
      ECG shows a regular broad (wide) complex tachycardia with capture and fusion beats and atrioventricular
      dissociation.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [52, 85]
    female_share: 0.25
    keywords: >-
      sudden palpitations, very fast heartbeat, racing heart, lightheaded, near syncope, sudden collapse, blackout,
      chest pain, breathless, sweating, weak, previous heart attack, cardiomyopathy, weak heart, implanted
      defibrillator, icd shock, bypass surgery, amiodarone, diuretics, older man, hypotension, rapid regular thready
      pulse, cannon a waves, variable first heart sound, pale, clammy, confused
    findings:
      always: [ecg_broad_tachycardia, tachycardia, onset=sudden]
      usually: [palpitations, tachycardia_extreme, heart_disease, coronary_disease, light_headedness, duration=hours,
        dizziness]
      often: [breathlessness, hypotension, chest_pain, palpitations_abrupt, sweating, fainting,
        fainting_without_warning]
      sometimes: [heart_failure, scan_weak_ventricle, pallor, reduced_consciousness, weak_pulse, general_weakness,
        cannon_waves, hypertension, nausea, chest_tightness, recurrent_episodes, fatigue, arrived_by_ambulance]
      occasionally: [low_potassium, confusion, pacemaker, recent_heart_attack, anxiety, diabetes, high_cholesterol,
        smoker, ex_smoker, brief_episodes, intermittent, diuretics, family_history_sudden_death, cold_extremities,
        duration=days]

  ectopic_beats:
    name: Ectopic beats
    synonyms: [premature ventricular contractions, PVCs, extrasystoles, skipped beats]
    icd10: I49.3
    description: >-
      A well adult notices skipped, missed or extra beats, a flip-flop or flutter, or a pause followed by a thump in
      the chest, each lasting a second. They are most noticeable at rest or lying in bed, increase with coffee, energy
      drinks, alcohol, nicotine, stress and poor sleep, and disappear with exercise. The pulse is regular with
      occasional early beats and compensatory pauses. The ECG shows isolated premature ventricular or atrial
      contractions.
    urgency: routine
    frequency: uncommon
    peak_ages: [22, 70]
    keywords: >-
      skipped beats, heart misses a beat, extra beats, flip flop in chest, thump in chest, pause then strong beat,
      brief flutter, occasional palpitations, lasts a second, noticed at rest, lying in bed at night, disappears with
      exercise, urge to cough, flutter in throat, coffee, caffeine, energy drinks, alcohol, nicotine, stress, exams,
      poor sleep, anxious, decongestants, pregnancy, otherwise well, occasional irregular beat, premature beats,
      compensatory pause
    findings:
      always: [palpitations]
      usually: [palpitations_irregular, ecg_ectopics, intermittent, brief_episodes, light_headedness]
      often: [high_caffeine, stress, recurrent_episodes, duration=weeks, duration=months, onset=sudden]
      sometimes: [anxiety, irregular_pulse, worse_at_night, duration=days, onset=gradual]
      occasionally: [dizziness, chest_pain, duration=years, smoker, insomnia, better_with_movement, recent_alcohol,
        worse_lying_down, fatigue, chest_tightness, cough, symptoms_resolved, sleep_deprivation, hypertension,
        duration=hours, pregnant]
      against: [fainting, tachycardia, breathlessness, ecg_atrial_fibrillation]

  complete_heart_block:
    name: Complete heart block
    synonyms: [third-degree AV block, atrioventricular block, Stokes-Adams attack, CHB, heart block,
      third-degree heart block, 3rd degree heart block]
    icd10: I44.2
    description: >-
      An elderly person, or someone after an inferior heart attack, valve surgery or Lyme disease, or taking beta
      blockers, verapamil or digoxin, has fatigue, dizziness, breathlessness and sudden blackouts with pallor then
      flushing and quick recovery (Stokes-Adams attacks). The pulse is very slow and regular at 30 to 45, with
      intermittent cannon A waves in the neck and a varying first heart sound. The ECG shows third-degree
      atrioventricular dissociation, P waves marching independently of the QRS complexes.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [65, 95]
    keywords: >-
      sudden blackouts, syncope, fainted while sitting, stokes adams attacks, recurrent falls, dizziness, lightheaded,
      fatigue, weakness, breathless on exertion, exercise intolerance, confusion, chest discomfort, very slow pulse,
      marked bradycardia, slow regular heartbeat, cannon a waves, variable first heart sound, wide pulse pressure,
      hypotension, pale then flushed, elderly, recent inferior heart attack, beta blocker, verapamil, digoxin, tick
      bite, after valve replacement
    findings:
      always: [bradycardia, ecg_heart_block]
      usually: [dizziness, light_headedness, fatigue, fainting_without_warning, breathlessness_on_exertion]
      often: [fainting, breathlessness, heart_disease, onset=sudden, duration=days]
      sometimes: [hypotension, rate_slowing_medicine, general_weakness, confusion, fall, chest_pain, raised_jvp,
        duration=hours, duration=weeks, malaise, hypertension, cannon_waves, pallor, fainting_quick_recovery,
        recurrent_episodes, coronary_disease, onset=gradual, brief_episodes]
      occasionally: [palpitations, sweating, digoxin, flushing, intermittent, tick_bite, recent_heart_attack,
        diabetes, high_cholesterol, leg_swelling, nausea, blurred_vision, unsteadiness, chest_tightness, worsening,
        head_injury]
      against: [tachycardia, pacemaker]

  sick_sinus_syndrome:
    name: Sick sinus syndrome
    synonyms: [sinus node dysfunction, tachy-brady syndrome]
    icd10: I49.5
    description: >-
      An elderly person has months of intermittent dizzy spells, near-faints, falls, fatigue and poor exercise
      tolerance, with bouts of racing palpitations followed by a pause and a blackout. Beta blockers or digoxin worsen
      it. The pulse is slow or alternates between slow and fast (tachy-brady), and stays sluggish on exercise. Holter
      monitoring shows sinus bradycardia, long sinus pauses and sinus arrest.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [65, 95]
    keywords: >-
      dizzy spells, lightheadedness, recurrent fainting, near syncope, alternating fast and slow heartbeat,
      palpitations followed by faint, pauses, slow pulse, bradycardia, fatigue, exercise intolerance, pulse fails to
      rise, breathless on exertion, falls, forgetful, intermittent confusion, elderly, beta blocker, diltiazem,
      digoxin, irregular pulse
    findings:
      usually: [bradycardia, dizziness, light_headedness, fatigue, intermittent, recurrent_episodes, duration=months,
        breathlessness_on_exertion, atrial_fibrillation]
      often: [fainting, palpitations, fainting_without_warning, hypertension, onset=gradual, breathlessness]
      sometimes: [irregular_pulse, fall, duration=weeks, onset=sudden, heart_disease, malaise, general_weakness,
        duration=years, rate_slowing_medicine, fainting_quick_recovery, brief_episodes, palpitations_irregular,
        palpitations_abrupt, coronary_disease]
      occasionally: [chest_pain, confusion, memory_loss, digoxin, tachycardia, unsteadiness, diabetes,
        high_cholesterol, poor_concentration, worsening, duration=days, chest_tightness]
      against: [ecg_heart_block, pacemaker]

  long_qt_syndrome:
    name: Long QT syndrome
    synonyms: [LQTS]
    icd10: I45.81
    description: >-
      A child or young adult faints abruptly or has seizure-like episodes during exercise, swimming, strong emotion or
      when startled by an alarm clock, sometimes after palpitations. Relatives died suddenly or drowned young, and
      some have congenital deafness. Macrolides, fluoroquinolones, antipsychotics, methadone, ondansetron, or low
      potassium or magnesium provoke attacks. Examination is normal; the ECG shows a prolonged corrected QT interval
      and runs of torsades de pointes.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [6, 35]
    female_share: 0.6
    keywords: >-
      fainted during exercise, syncope while swimming, collapse when startled, alarm clock, emotional stress, sudden
      blackout, seizure like episode, rapid recovery, palpitations, child, teenager, relative died suddenly young,
      unexplained drowning in family, sibling cot death, congenital deafness, sensorineural hearing loss, macrolide,
      antipsychotic, ondansetron, postpartum, recurrent faints
    findings:
      always: [ecg_long_qt]
      usually: [fainting, fainting_without_warning, fainting_quick_recovery, onset=sudden, light_headedness]
      often: [fainting_on_exertion, family_history_sudden_death, palpitations, recurrent_episodes, duration=hours]
      sometimes: [new_medicine, duration=months, dizziness, brief_episodes, symptoms_resolved, strenuous_exercise,
        duration=years]
      occasionally: [seizure, low_potassium, hearing_loss, ecg_broad_tachycardia, swimming, antipsychotics, opioids,
        recent_antibiotics, antidepressants, plays_sport, stress, family_history_hearing_loss, fall, duration=days,
        duration=weeks, muscle_jerks, family_history_same_problem, family_history_heart_disease, cardiac_arrest]
      against: [heart_murmur, post_ictal]

  vasovagal_syncope:
    name: Vasovagal syncope
    synonyms: [simple faint, reflex syncope, neurocardiogenic syncope]
    icd10: R55
    description: >-
      A young healthy person faints after prolonged standing in a hot crowded place, pain, fright, an injection or the
      sight of blood. There is a warning prodrome of light-headedness, nausea, warmth, sweating, ringing ears and
      tunnel or darkening vision. Witnesses see them turn pale, slump and pass out for under a minute, perhaps with a
      few brief twitches. They come round quickly lying flat, fully orientated though tired. The pulse is slow during
      the faint; examination and ECG afterwards are normal.
    urgency: routine
    frequency: common
    peak_ages: [12, 40]
    female_share: 0.6
    keywords: >-
      fainted, passed out, brief loss of consciousness, blacked out, prolonged standing, hot crowded room, church,
      school assembly, concert, sight of blood, blood draw, needle, injection, sudden pain, emotional shock, straining
      on toilet, after urinating, skipped breakfast, dehydrated, felt warm, nausea beforehand, sweaty, lightheaded,
      tunnel vision, vision went dark, ringing ears, muffled hearing, yawning, prodrome, went pale, clammy, slumped to
      floor, out for seconds, few brief jerks, came round quickly, rapid full recovery, alert and oriented afterward,
      better lying down, legs raised, tired afterwards, similar faints before, healthy young woman, teenager, student,
      witnessed, slow pulse
    findings:
      always: [fainting, fainting_quick_recovery]
      usually: [fainting_triggered, dizziness, light_headedness, symptoms_resolved, onset=sudden, duration=hours,
        blurred_vision]
      often: [nausea, sweating, pallor, worse_with_standing, brief_episodes]
      sometimes: [recurrent_episodes, heat_exposure, stress, missed_meals, flushing, fall, visual_disturbance,
        appetite_loss, general_weakness, fatigue, dizziness_on_standing, anxiety, tinnitus, worse_in_heat]
      occasionally: [bradycardia, muscle_jerks, palpitations, dehydration, vomiting, malaise, visual_field_loss,
        vision_loss_transient, weak_pulse, hypotension, head_injury, headache, unsteadiness, intermittent,
        duration=days, duration=months, sleep_deprivation, pregnant, recent_vaccination, family_history_same_problem,
        cold_extremities, abdominal_pain]
      against: [fainting_on_exertion, fainting_without_warning, post_ictal, tongue_biting, chest_pain, heart_murmur]

  orthostatic_hypotension:
    name: Orthostatic hypotension
    synonyms: [postural hypotension]
    icd10: I95.1
    description: >-
      An older person taking antihypertensives, diuretics, alpha blockers such as tamsulosin, nitrates or
      antidepressants, or with dehydration, diabetes or Parkinson's disease, feels light-headed and dizzy on standing
      up from a bed or chair. Vision dims, the legs weaken and they may fall or faint, especially in the morning,
      after meals or after a dose change. Sitting or lying relieves it promptly. Systolic blood pressure drops by 20
      or more within three minutes of standing (a postural drop).
    urgency: routine
    frequency: uncommon
    peak_ages: [62, 95]
    keywords: >-
      dizzy on standing, lightheaded getting up, rising from chair, getting out of bed, head rush, vision dims,
      fainted after standing, near syncope, falls, unsteady, weak legs, better sitting or lying, worse in morning,
      after meals, after hot shower, coat hanger neck ache, night trip to bathroom, elderly, new blood pressure
      tablet, dose increased, diuretic, hydrochlorothiazide, tamsulosin, doxazosin, amitriptyline, nitrates, levodopa,
      parkinson disease, diabetic neuropathy, dehydration, poor fluid intake, recent diarrhea, bed rest, blood
      pressure drops on standing, supine and standing readings, postural drop, dry mucous membranes
    findings:
      always: [postural_hypotension, dizziness, dizziness_on_standing]
      usually: [light_headedness, worse_with_standing, blurred_vision, fainting_quick_recovery]
      often: [recurrent_episodes, brief_episodes, hypertension, fainting, duration=weeks, intermittent]
      sometimes: [diuretics, new_medicine, fall, dehydration, general_weakness, ace_inhibitor, diabetes,
        worse_in_morning, duration=days, duration=months, onset=gradual, onset=sudden, visual_disturbance, fatigue,
        better_with_rest, fainting_triggered, unsteadiness, symptoms_resolved, worse_with_movement]
      occasionally: [parkinsons_disease, palpitations, rate_slowing_medicine, antidepressants,
        known_prostate_enlargement, limb_weakness, hypotension, recurrent_falls, immobility, antipsychotics,
        diarrhoea, pallor, nausea, headache, neck_pain, sweating, thirst, dry_mouth, worse_in_heat, heat_exposure,
        heart_disease, frailty, poor_concentration, appetite_loss, vomiting, duration=hours]
      against: [vertigo, chest_pain, black_stools]

  postural_tachycardia_syndrome:
    name: Postural tachycardia syndrome
    synonyms: [POTS, postural orthostatic tachycardia syndrome]
    icd10: G90.A
    description: >-
      A teenage girl or young woman, often hypermobile or after a viral illness, has months of light-headedness,
      racing heart, shakiness, blurred vision and near-fainting whenever upright, relieved by lying down. Fatigue,
      brain fog, headache, nausea and exercise intolerance are worse with heat and showers. The feet turn purple on
      standing. Heart rate rises by 30 or more within ten minutes of standing or tilt, while blood pressure holds
      steady.
    urgency: routine
    frequency: rare
    peak_ages: [14, 40]
    female_share: 0.85
    keywords: >-
      heart races on standing, palpitations when upright, lightheaded standing, dizzy in shower, standing in line,
      near fainting, better lying down, brain fog, chronic fatigue, exercise intolerance, shaky, tremulous, nausea,
      headaches, blurred vision, worse in heat, after viral illness, young woman, teenage girl, hypermobile joints,
      purple feet when standing, pulse jumps on standing, bloating, poor sleep, missing school
    findings:
      always: [postural_tachycardia, dizziness]
      usually: [dizziness_on_standing, light_headedness, palpitations, fatigue, worse_with_standing, duration=months,
        blurred_vision]
      often: [poor_concentration, recurrent_episodes, onset=gradual, intermittent]
      sometimes: [fainting, headache, nausea, tremor, hypermobility, tachycardia, duration=years, visual_disturbance,
        malaise, general_weakness, duration=weeks, worse_in_heat, breathlessness_on_exertion, recent_cold, anxiety,
        better_with_rest, fatigue_post_exertional, unrefreshing_sleep, insomnia, worse_in_morning]
      occasionally: [skin_discolouration, chest_pain, sweating, bloating, abdominal_pain, constipation,
        cold_extremities, migraine_history, chest_tightness, heat_intolerance, muscle_pain]
      against: [postural_hypotension]

  essential_hypertension:
    name: High blood pressure
    synonyms: [hypertension, essential hypertension, primary hypertension]
    icd10: I10
    description: >-
      A middle-aged or older adult, often overweight and sedentary with a salty diet, alcohol use and a family
      history, has repeatedly elevated readings above 140/90 at routine check-ups, a pharmacy or at home. Most feel
      well and are asymptomatic; some report dull morning occipital headaches, dizziness or nosebleeds. Examination
      may show a heaving apex, a fourth heart sound and arteriovenous nipping in the fundi. Kidney function and
      electrolytes are normal, and the ECG may show left ventricular hypertrophy.
    urgency: routine
    frequency: common
    peak_ages: [38, 80]
    keywords: >-
      elevated blood pressure readings, raised pressure at pharmacy, home monitor readings high, repeated visits,
      routine checkup, annual physical, health screening, feels well, asymptomatic, incidental, occasional headache,
      morning occipital headache, mild dizziness, nosebleeds, ringing ears, middle aged, overweight, obese, sedentary
      office job, salty diet, fast food, alcohol, smoker, work stress, parents on pressure tablets, african american,
      diabetes, high cholesterol, amlodipine, lisinopril, hydrochlorothiazide, equal in both arms, arteriovenous
      nicking, arteriolar narrowing, copper wiring, s4, sustained apical impulse, loud aortic second sound
    findings:
      always: [high_blood_pressure_reading]
      usually: [onset=gradual]
      often: [family_history_hypertension, obesity, hypertension, duration=months, duration=years, headache,
        sedentary, light_headedness]
      sometimes: [dizziness, high_cholesterol, poor_diet, smoker, stress, headache_occipital, duration=weeks,
        duration=days, diabetes, family_history_heart_disease, blurred_vision, fatigue, check_up,
        blood_pressure_check, intermittent]
      occasionally: [ecg_hypertrophy, very_high_blood_pressure, missed_medicines, nosebleed, visual_disturbance,
        palpitations, tinnitus, heavy_alcohol, snoring, family_history_stroke, breathlessness_on_exertion, chest_pain,
        headache_on_waking, worse_in_morning, ex_smoker, anxiety, insomnia, weight_gain, high_caffeine, nsaids,
        ace_inhibitor, diuretics, statins, flushing, recurrent_episodes, large_waist, retinal_arterioles_narrow,
        family_history_diabetes]
      against: [fever, papilloedema, confusion, low_potassium]

  hypertensive_emergency:
    name: Hypertensive emergency
    synonyms: [malignant hypertension, hypertensive crisis,
      HTN emergency, HTN crisis]
    icd10: I16.1
    description: >-
      A patient with poorly controlled hypertension who has stopped or run out of tablets, or has kidney disease or
      used cocaine, develops severe headache, blurred vision, nausea, vomiting, confusion or seizures, or chest pain
      and breathlessness. Blood pressure exceeds 180/120, often 220/130. The fundi show papilloedema, flame
      haemorrhages and cotton wool spots. Acute organ damage appears as rising creatinine, blood and protein in the
      urine, or encephalopathy.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [40, 78]
    keywords: >-
      severe headache, blurred vision, confusion, drowsy, seizure, nausea and vomiting, chest pain, shortness of
      breath, nosebleed, reduced urine, blood in urine, very high blood pressure, markedly elevated pressure, stopped
      taking medication, ran out of pills, nonadherent, poorly controlled pressure, clonidine withdrawal, cocaine,
      methamphetamine, kidney disease, phenelzine with cheese, papilledema, flame hemorrhages, cotton wool spots,
      retinal exudates, altered mental status, agitated, s4 gallop, crackles
    findings:
      always: [high_blood_pressure_reading, very_high_blood_pressure]
      usually: [hypertension, headache, headache_severe, blurred_vision, stimulant_use]
      often: [missed_medicines, retinal_haemorrhages, creatinine_raised, nausea, duration=hours, duration=days,
        onset=gradual, visual_disturbance]
      sometimes: [confusion, papilloedema, chest_pain, breathlessness, vomiting, urine_protein, dizziness,
        ecg_hypertrophy, urine_blood, onset=sudden, appetite_loss, severe_pain, headache_occipital,
        headache_throbbing, worsening, anxiety, constant, obesity, smoker, diabetes, fatigue]
      occasionally: [seizure, nosebleed, chronic_kidney_disease, drug_use, resistant_hypertension,
        out_of_vital_medicine, blood_in_urine, agitation, crackles, reduced_consciousness, reduced_urine,
        palpitations, sweating, chest_tightness, limb_weakness, numbness, speech_difficulty, general_weakness,
        leg_swelling, tinnitus, stress, family_history_hypertension, gallop_rhythm, retinal_arterioles_narrow,
        unsteadiness]
      against: [fever, pregnant]

  pericarditis:
    name: Acute pericarditis
    synonyms: [pericarditis]
    icd10: I30.9
    description: >-
      A young adult, a week or two after a viral cold, or a patient with uraemia or lupus, has sharp stabbing
      retrosternal or left chest pain that is pleuritic, worse on deep breathing, coughing, swallowing and lying flat,
      and relieved by sitting up and leaning forward. It radiates to the left shoulder and trapezius ridge, with
      low-grade fever and malaise. A scratchy, grating friction rub is heard at the left sternal edge. The ECG shows
      widespread concave ST elevation with PR depression.
    urgency: urgent
    frequency: uncommon
    peak_ages: [18, 55]
    female_share: 0.35
    keywords: >-
      sharp chest pain, stabbing retrosternal pain, pleuritic chest pain, worse lying flat, worse when supine,
      relieved by sitting up, better leaning forward, worse on deep breath, worse with coughing, hurts to swallow,
      radiates to trapezius ridge, left shoulder pain, neck pain, constant for days, positional pain, low grade fever,
      malaise, muscle aches, recent viral illness, cold last week, upper respiratory infection, flu like illness,
      recent diarrhea, mild breathlessness, dry cough, palpitations, young man, lupus, rheumatoid arthritis, kidney
      failure, missed dialysis, chest radiation, eased by ibuprofen, friction rub, scratchy sound, triphasic rub,
      leathery grating sound, left sternal border, tachycardia, sits hunched forward
    findings:
      always: [chest_pain]
      usually: [chest_pain_sharp, chest_pain_pleuritic, chest_pain_better_leaning_forward, chest_pain_central,
        worse_lying_down, inflammatory_markers_raised, ecg_widespread_st_elevation, duration=days]
      often: [pericardial_rub, recent_cold, fever, chest_pain_prolonged, chest_pain_at_rest, scan_pericardial_fluid,
        constant, onset=sudden, shoulder_pain, dry_cough, worse_with_straining]
      sometimes: [breathlessness, tachycardia, malaise, muscle_pain, fatigue, duration=hours, onset=gradual,
        joint_pain, chills, cough, palpitations, chest_pain_to_arm_or_jaw, chest_pain_one_sided, severe_pain,
        worse_with_movement, worsening, worse_at_night, eased_by_nsaids, chest_tightness, breathlessness_lying_flat,
        chest_pain_to_back, neck_pain]
      occasionally: [troponin_raised, sweating, autoimmune_disease, chronic_kidney_disease, anxiety,
        painful_swallowing, hiccups, leg_swelling, lupus, creatinine_raised, dialysis, sore_throat, runny_nose,
        general_weakness, appetite_loss, nausea, recent_gastroenteritis, recurrent_episodes, duration=weeks, insomnia,
        recent_heart_attack, recent_surgery, nasal_congestion, headache]
      against: [chest_pain_exertional, chest_wall_tenderness, hypotension]

  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: [pericardial tamponade, tamponade]
    icd10: I31.4
    description: >-
      After a stab wound to the chest, cardiac surgery or catheterisation, or with cancer, uraemia or recent
      pericardial inflammation, the patient becomes breathless, anxious, faint and shocked. There is hypotension,
      distended neck veins and muffled, distant heart sounds (Beck's triad), with tachycardia and clear lungs.
      Systolic pressure falls by over 10 on inspiration (pulsus paradoxus). The ECG shows low voltage and electrical
      alternans; echocardiography shows fluid with diastolic collapse of the right ventricle.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      worsening breathlessness, chest fullness, lightheaded, collapse, restless, anxious, hypotension, distended neck
      veins, jugular venous distension, muffled heart sounds, distant heart sounds, beck triad, pulsus paradoxus,
      systolic pressure falls on inspiration, pulse disappears on inspiration, narrow pulse pressure, tachycardia,
      clear lungs, cool extremities, impalpable apex, stab wound to chest, after cardiac surgery, pacemaker insertion,
      lung cancer, breast cancer, uremia, recent viral chest pain, sitting forward
    findings:
      always: [scan_pericardial_fluid]
      usually: [breathlessness, tachycardia, hypotension, raised_jvp, pulsus_paradoxus, muffled_heart_sounds,
        tachypnoea, light_headedness, chest_injury]
      often: [chest_pain, xray_large_heart, weak_pulse, looks_very_ill, worsening, duration=hours, duration=days,
        onset=gradual, dizziness, fatigue, breathlessness_at_rest]
      sometimes: [cancer, cold_extremities, breathlessness_lying_flat, onset=sudden, injury, penetrating_injury,
        anxiety, fainting, general_weakness, palpitations, chest_tightness, chest_pain_central, chest_pain_pleuritic,
        breathlessness_on_exertion, pallor]
      occasionally: [recent_surgery, pericardial_rub, chronic_kidney_disease, recent_angiography, recent_heart_attack,
        confusion, sweating, recent_cold, cough, leg_swelling, fever, reduced_urine, duration=weeks,
        chest_pain_better_leaning_forward, agitation, lupus]
      against: [crackles, tracheal_deviation]

  constrictive_pericarditis:
    name: Constrictive pericarditis
    synonyms: [pericardial constriction]
    icd10: I31.1
    description: >-
      Months or years after tuberculosis, chest radiotherapy or heart surgery, the patient develops progressive
      abdominal swelling, leg oedema, fatigue, wasting and exertional breathlessness. The jugular venous pressure is
      high, rises on inspiration (Kussmaul's sign) and has a steep y descent. There is an early diastolic pericardial
      knock, hepatomegaly and marked ascites, with clear lungs. Imaging shows a thickened, calcified pericardium
      around a normal-sized heart.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.3
    keywords: >-
      progressive leg swelling, abdominal distension, ascites, increasing girth, fatigue, exertional dyspnea, early
      satiety, muscle wasting, previous tuberculosis, mediastinal radiation, prior heart surgery, elevated jvp, neck
      veins rise on inspiration, kussmaul sign, prominent y descent, pericardial knock, early diastolic sound,
      hepatomegaly, hepatojugular reflux, pitting edema, clear lungs, diuretics ineffective
    findings:
      always: [raised_jvp, onset=gradual]
      usually: [leg_swelling, leg_swelling_both, breathlessness, breathlessness_on_exertion, fatigue, ascites,
        duration=months, abdominal_distension]
      often: [enlarged_liver, leg_swelling_pitting, bloating, kussmaul_sign, worsening]
      sometimes: [previous_tuberculosis, previous_radiotherapy, pulsus_paradoxus, xray_effusion, weight_gain, malaise,
        general_weakness, local_swelling, duration=years, duration=weeks, breathlessness_lying_flat, early_fullness]
      occasionally: [chest_pain, recent_surgery, wasting, muffled_heart_sounds, appetite_loss, cough,
        abdominal_pain_right_upper, palpitations, nausea, weight_loss, irregular_pulse, cancer, diuretics]
      against: [crackles, scan_weak_ventricle, xray_large_heart]

  myocarditis:
    name: Myocarditis
    synonyms: [viral myocarditis, myopericarditis]
    icd10: I40.9
    description: >-
      A previously healthy young adult or child, one to three weeks after a flu-like viral illness with fever, muscle
      aches or diarrhoea, or after an mRNA vaccine or checkpoint inhibitor, develops chest pain, breathlessness,
      marked fatigue, palpitations or fainting. There is tachycardia out of proportion to fever, a gallop rhythm,
      crackles, leg swelling and sometimes an enlarged liver. Troponin is raised, the ECG shows diffuse ST and T
      changes, and the ventricle is globally hypokinetic with normal coronary arteries.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [14, 45]
    female_share: 0.3
    keywords: >-
      chest pain after viral illness, recent flu like illness, recent cold, fever, muscle aches, recent
      gastroenteritis, new shortness of breath, fatigue, exercise intolerance, palpitations, fainting, orthopnea,
      ankle swelling, sharp chest pain, previously healthy young man, athlete, teenager, after mrna vaccine,
      checkpoint inhibitor, clozapine, tachycardia beyond the fever, s3 gallop, soft heart sounds, new systolic
      murmur, irregular pulse, crackles, jugular venous distension, hepatomegaly, infant feeding poorly
    findings:
      always: [troponin_raised]
      usually: [chest_pain, breathlessness, fatigue, recent_cold, tachycardia, inflammatory_markers_raised,
        duration=days, leg_swelling_both, breathlessness_on_exertion, light_headedness]
      often: [fever, palpitations, scan_weak_ventricle, bnp_raised, muscle_pain, malaise, onset=gradual,
        chest_pain_central, chest_pain_at_rest]
      sometimes: [gallop_rhythm, breathlessness_lying_flat, crackles, ecg_widespread_st_elevation, xray_large_heart,
        duration=weeks, onset=sudden, leg_swelling, chills, general_weakness, runny_nose, cough, dizziness,
        chest_pain_sharp, tachypnoea, chest_tightness, worsening, chest_pain_pressure, appetite_loss,
        palpitations_irregular]
      occasionally: [fainting, recent_vaccination, hypotension, raised_jvp, ecg_ectopics, local_swelling, sweating,
        sore_throat, recent_gastroenteritis, diarrhoea, enlarged_liver, poor_feeding, vomiting, chest_pain_pleuritic,
        irregular_pulse, heart_murmur, headache, nausea, joint_pain, breathlessness_at_night, duration=hours,
        chest_pain_better_leaning_forward, worse_lying_down, sick_contact, pericardial_rub, pallor, abdominal_pain]
      against: [coronary_disease]

  infective_endocarditis:
    name: Infective endocarditis
    synonyms: [bacterial endocarditis, endocarditis]
    icd10: I33.0
    description: >-
      A person who injects drugs, or has a prosthetic or damaged valve, a central line or recent dental work, has days
      to weeks of fever, chills, night sweats, malaise, weight loss, joint and back pain. There is a new or changing
      heart murmur, splinter haemorrhages under the nails, painful nodules on the finger pads (Osler nodes), painless
      red macules on the palms and soles (Janeway lesions), conjunctival petechiae, retinal Roth spots, splenomegaly
      and microscopic haematuria. Emboli cause stroke. Blood cultures are positive and echocardiography shows a
      vegetation.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [28, 80]
    female_share: 0.35
    keywords: >-
      persistent fever, fever for weeks, chills, rigors, night sweats, malaise, fatigue, weight loss, poor appetite,
      joint aches, back pain, short of breath, pleuritic pain, blood in urine, sudden weakness, intravenous drug use,
      injects heroin, track marks, recent dental extraction, poor dentition, prosthetic valve, valve replacement,
      childhood rheumatic disease, congenital heart defect, central line, hemodialysis, pacemaker, new murmur,
      changing murmur, holosystolic murmur, louder on inspiration, diastolic murmur, splinter hemorrhages, linear
      streaks under nails, janeway lesions, painless macules on palms soles, osler nodes, tender fingertip nodules,
      roth spots, retinal hemorrhages with pale centers, conjunctival petechiae, splenomegaly, clubbing
    findings:
      always: [fever, inflammatory_markers_raised, blood_culture_positive]
      usually: [heart_murmur, scan_vegetation, fatigue, malaise, duration=weeks, onset=gradual, valve_disease,
        rash_non_blanching, injects_drugs]
      often: [heart_murmur_new, fever_prolonged, chills, night_sweats, endocarditis_spots, appetite_loss,
        high_white_count, anaemia, tachycardia, heart_murmur_pansystolic, heart_disease, joint_pain]
      sometimes: [weight_loss, recent_dental_work, breathlessness, urine_blood, enlarged_spleen, muscle_pain,
        duration=days, drug_use, congenital_heart_disease, pacemaker, headache, sweating, general_weakness, pallor,
        heart_murmur_at_apex, heart_murmur_left_lower, rigors, worsening, intermittent, high_fever,
        chest_pain_pleuritic]
      occasionally: [retinal_haemorrhages, clubbing, indwelling_line, back_pain, rash, dizziness, rash_palms_soles,
        lump_painful, previous_rheumatic_fever, heart_murmur_diastolic, heart_murmur_louder_on_inspiration,
        tooth_decay, cough, chest_pain, limb_weakness_one_side, blood_in_urine, dialysis, palpitations, nausea,
        abdominal_pain, flank_pain, confusion, leg_swelling, duration=months, diabetes, recent_surgery,
        recent_antibiotics, dark_urine, toothache, looks_very_ill, crackles, hiv, coughing_blood]

  rheumatic_fever:
    name: Acute rheumatic fever
    synonyms: [rheumatic fever]
    icd10: I00
    description: >-
      A school-age child from a crowded or low-income setting, two to four weeks after an untreated streptococcal sore
      throat, has fever and migratory polyarthritis flitting between knees, ankles, elbows and wrists. Carditis brings
      chest pain, breathlessness, tachycardia and a new apical murmur. There may be pink rings with clear centres on
      the trunk (erythema marginatum), firm painless subcutaneous nodules over the elbows, and jerky involuntary
      movements (Sydenham's chorea). Antistreptolysin O titre and ESR are raised and the PR interval is prolonged.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [5, 16]
    keywords: >-
      migratory joint pain, pain moves joint to joint, swollen knees then ankles, wrists and elbows, migratory
      polyarthritis, fever, sore throat weeks ago, untreated throat infection, school age child, recent immigrant,
      crowded housing, chest pain, breathless, fatigue, new murmur, apical holosystolic murmur, friction rub, erythema
      marginatum, pink rings on trunk, serpiginous rash, painless subcutaneous nodules, sydenham chorea, involuntary
      jerky movements, grimacing, worsening handwriting, emotional lability, responds to aspirin
    findings:
      usually: [fever, joint_pain, joint_pain_many, joint_pain_migrating, recent_throat_infection,
        inflammatory_markers_raised, rash_ring_shaped]
      often: [joint_swelling, heart_murmur, heart_murmur_pansystolic, heart_murmur_new, strep_test_positive,
        tachycardia, fatigue, knee_pain, duration=days, duration=weeks, onset=gradual, knee_swelling,
        heart_murmur_at_apex]
      sometimes: [ankle_pain, hot_joint, chorea, nodules_near_joints, chest_pain, breathlessness, rash, elbow_pain,
        wrist_pain, sore_throat, chills, malaise, appetite_loss, headache, local_swelling, limited_movement,
        recent_cold, limp, joint_stiffness, eased_by_nsaids, onset=sudden]
      occasionally: [ecg_heart_block, sweating, general_weakness, skin_redness, hand_pain, muscle_jerks,
        lump_painless, rash_trunk, pericardial_rub, tropical_exposure, previous_rheumatic_fever, palpitations,
        abdominal_pain, nosebleed, irritability, mood_swings, cannot_bear_weight, previous_tonsillitis, recent_travel,
        heart_murmur_diastolic]

  aortic_stenosis:
    name: Aortic stenosis
    synonyms: [aortic valve stenosis]
    icd10: I35.0
    description: >-
      An elderly person, or a middle-aged one with a bicuspid valve, has gradually worsening breathlessness, chest
      tightness and dizziness or fainting on exertion. There is a harsh crescendo-decrescendo ejection systolic murmur
      at the right upper sternal border, in the second intercostal space, radiating to the carotids in the neck. The
      carotid pulse is weak, delayed and slow-rising (parvus et tardus), with a narrow pulse pressure, soft second
      heart sound and heaving apex. Echocardiography shows a calcified narrow valve with left ventricular hypertrophy.
    urgency: routine
    must_not_miss: true
    frequency: uncommon
    peak_ages: [65, 92]
    keywords: >-
      exertional syncope, fainted while walking uphill, dizzy on exertion, exertional chest pain, progressive dyspnea
      on exertion, reduced exercise tolerance, fatigue, slowing down, orthopnea, elderly man, known murmur,
      hypertension, high cholesterol, harsh systolic murmur, crescendo decrescendo murmur, ejection systolic murmur,
      late peaking, right upper sternal border, right second intercostal space, radiates to carotids, radiating to
      neck, slow rising pulse, delayed weak carotid upstroke, pulsus parvus et tardus, soft single second sound,
      paradoxical splitting, narrow pulse pressure, heaving sustained apex, systolic thrill, s4, softer with valsalva
    findings:
      always: [heart_murmur, heart_murmur_ejection, onset=gradual]
      usually: [breathlessness, breathlessness_on_exertion, duration=months, fainting_on_exertion,
        chest_pain_exertional, light_headedness, leg_swelling_both, heart_murmur_right_upper]
      often: [slow_rising_pulse, ecg_hypertrophy, chest_pain, fainting, fatigue, worsening, hypertension, dizziness,
        fainting_quick_recovery, chest_pain_pressure, chest_pain_central]
      sometimes: [better_with_rest, duration=years, malaise, worse_with_movement, high_cholesterol, chest_tightness,
        breathlessness_lying_flat, duration=weeks, precordial_thrill, weak_pulse, intermittent, recurrent_episodes,
        brief_episodes, ex_smoker]
      occasionally: [gallop_rhythm, leg_swelling, general_weakness, palpitations, breathlessness_at_night,
        valve_disease, smoker, diabetes, previous_rheumatic_fever, displaced_apex, crackles, fall, onset=sudden,
        statins, cough, chronic_kidney_disease]
      against: [heart_murmur_louder_on_straining, bounding_pulse, fever]

  aortic_regurgitation:
    name: Aortic regurgitation
    synonyms: [aortic insufficiency, aortic incompetence]
    icd10: I35.1
    description: >-
      A patient with a bicuspid valve, dilated aortic root, Marfan syndrome, ankylosing spondylitis or past rheumatic
      fever has exertional breathlessness, orthopnoea and an uncomfortable pounding heartbeat lying on the left side.
      There is a high-pitched blowing early diastolic decrescendo murmur at the left sternal border, loudest leaning
      forward in expiration. Pulse pressure is wide, with a bounding, collapsing water-hammer pulse, head bobbing,
      nail-bed capillary pulsation, pistol-shot femoral sounds and a displaced hyperdynamic apex.
    urgency: routine
    frequency: rare
    peak_ages: [40, 80]
    female_share: 0.3
    keywords: >-
      exertional dyspnea, pounding heartbeat, aware of heartbeat lying down, palpitations, orthopnea, fatigue,
      nocturnal chest pain, early diastolic murmur, decrescendo blowing murmur, high pitched, left sternal border,
      leaning forward in expiration, wide pulse pressure, bounding pulses, water hammer pulse, collapsing pulse,
      corrigan sign, head bobbing, de musset sign, nail bed pulsations, quincke sign, pistol shot femorals, pulsating
      uvula, austin flint murmur, displaced hyperdynamic apex, marfan, ankylosing spondylitis, syphilis
    findings:
      always: [heart_murmur, heart_murmur_diastolic, onset=gradual]
      usually: [bounding_pulse, breathlessness, breathlessness_on_exertion]
      often: [displaced_apex, palpitations, fatigue, xray_large_heart, duration=months, duration=years]
      sometimes: [breathlessness_lying_flat, ecg_hypertrophy, chest_pain, high_blood_pressure_reading, malaise,
        breathlessness_at_night, hypertension, valve_disease, heart_murmur_right_upper, heart_murmur_left_lower,
        worsening, chest_pain_exertional]
      occasionally: [marfan_syndrome, general_weakness, dizziness, leg_swelling, duration=weeks,
        previous_rheumatic_fever, worse_lying_down, gallop_rhythm, crackles, sweating, chest_tightness,
        tall_thin_build, worse_at_night, cough]
      against: [loud_s1, fever]

  mitral_stenosis:
    name: Mitral stenosis
    synonyms: [rheumatic mitral stenosis]
    icd10: I05.0
    description: >-
      A woman with childhood rheumatic fever, often a migrant or now pregnant, has slowly progressive exertional
      breathlessness, orthopnoea, fatigue, palpitations, haemoptysis and sometimes hoarseness or an embolic stroke.
      There is a malar flush, an irregular pulse, a tapping apex, a loud first heart sound and an opening snap
      followed by a low-pitched rumbling mid-diastolic murmur at the apex, best heard in the left lateral position.
      The left atrium is enlarged.
    urgency: routine
    frequency: rare
    peak_ages: [28, 65]
    female_share: 0.75
    keywords: >-
      progressive exertional dyspnea, orthopnea, paroxysmal nocturnal dyspnea, coughing blood, hemoptysis,
      palpitations, fatigue, hoarseness, breathless in pregnancy, immigrant woman, childhood fever with joint pains,
      rheumatic illness in childhood, opening snap, mid diastolic rumble, low pitched diastolic murmur, at the apex,
      left lateral decubitus, loud first heart sound, presystolic accentuation, tapping apex, malar flush, irregularly
      irregular pulse, loud p2, parasternal heave, crackles, embolic stroke
    findings:
      always: [heart_murmur, heart_murmur_diastolic, breathlessness, onset=gradual]
      usually: [breathlessness_on_exertion, loud_s1, fatigue, leg_swelling_both, valve_disease, atrial_fibrillation,
        heart_murmur_at_apex, palpitations_irregular]
      often: [palpitations, irregular_pulse, breathlessness_lying_flat, ecg_atrial_fibrillation, duration=months,
        duration=years, previous_rheumatic_fever, worsening]
      sometimes: [coughing_blood, flushing, loud_p2, breathlessness_at_night, crackles, leg_swelling, heart_disease,
        malaise, general_weakness, cough, chest_pain, worse_lying_down]
      occasionally: [hoarseness, pregnant, local_swelling, dizziness, previous_stroke, recent_travel, duration=weeks,
        raised_jvp, previous_tonsillitis, swallowing_difficulty, wheeze, chest_tightness, cough_at_night,
        tropical_exposure]
      against: [bounding_pulse, fever]

  mitral_regurgitation:
    name: Mitral regurgitation
    synonyms: [mitral insufficiency, mitral incompetence]
    icd10: I34.0
    description: >-
      An adult with a floppy valve, previous heart attack, rheumatic disease or a dilated ventricle has gradually
      increasing fatigue, exertional breathlessness, orthopnoea and palpitations. There is a high-pitched blowing
      pansystolic (holosystolic) murmur loudest at the apex, radiating to the left axilla and louder with handgrip.
      The first heart sound is soft, with a third heart sound and a laterally displaced thrusting apex beat.
      Echocardiography shows a leaking valve and an enlarged left atrium.
    urgency: routine
    frequency: rare
    peak_ages: [50, 85]
    keywords: >-
      exertional breathlessness, fatigue, reduced exercise tolerance, orthopnea, waking breathless, palpitations,
      ankle swelling, holosystolic murmur, pansystolic murmur, blowing high pitched murmur, loudest at apex, radiates
      to axilla, louder with handgrip, soft first heart sound, s3, displaced apical impulse, apical thrill, irregular
      pulse, basal crackles, previous heart attack, floppy valve, childhood rheumatic illness, known murmur
    findings:
      always: [heart_murmur, heart_murmur_pansystolic]
      usually: [displaced_apex, breathlessness, breathlessness_on_exertion, fatigue, duration=months, onset=gradual,
        leg_swelling_both, heart_murmur_at_apex]
      often: [palpitations, heart_disease, palpitations_irregular]
      sometimes: [breathlessness_at_night, ecg_atrial_fibrillation, loud_p2, breathlessness_lying_flat, gallop_rhythm,
        irregular_pulse, xray_large_heart, crackles, valve_disease, duration=years, leg_swelling, malaise,
        general_weakness, hypertension, duration=weeks, coronary_disease, worsening, cough, atrial_fibrillation]
      occasionally: [local_swelling, chest_pain, dizziness, previous_rheumatic_fever, precordial_thrill,
        chest_tightness, weight_gain, worse_lying_down, raised_jvp, systolic_click, recent_heart_attack]
      against: [slow_rising_pulse, fever]

  mitral_valve_prolapse:
    name: Mitral valve prolapse
    synonyms: [floppy mitral valve, Barlow syndrome]
    icd10: I34.1
    description: >-
      A slim young woman, or someone with Marfan or Ehlers-Danlos syndrome, scoliosis or pectus excavatum, is found on
      routine examination or has palpitations, fleeting atypical chest pain, anxiety, fatigue and light-headedness.
      There is a mid-systolic click followed by a late systolic murmur at the apex. The click comes earlier on
      standing or Valsalva and later on squatting. Echocardiography shows floppy myxomatous leaflets billowing into
      the left atrium.
    urgency: routine
    frequency: rare
    peak_ages: [18, 45]
    female_share: 0.7
    keywords: >-
      palpitations, atypical chest pain, fleeting sharp left chest pain, anxiety, lightheaded, fatigue, thin young
      woman, routine physical, midsystolic click, late systolic murmur, at the apex, click earlier with standing,
      longer with valsalva, later with squatting, tall slender, scoliosis, pectus, joint hypermobility, marfan, ehlers
      danlos, skipped beats
    findings:
      always: [systolic_click]
      usually: [palpitations, heart_murmur, light_headedness]
      often: [chest_pain, intermittent, duration=months, onset=gradual, heart_murmur_at_apex,
        heart_murmur_pansystolic, palpitations_irregular, chest_pain_one_sided, chest_pain_at_rest]
      sometimes: [anxiety, fatigue, tall_thin_build, heart_murmur_louder_on_straining, duration=years, dizziness,
        recurrent_episodes, breathlessness, brief_episodes, chest_pain_sharp]
      occasionally: [marfan_syndrome, hypermobility, ecg_ectopics, fainting, family_history_same_problem,
        chest_deformity, spinal_curve, duration=weeks, panic_attacks, stress, dizziness_on_standing, chest_tightness,
        check_up, high_caffeine]
      against: [fever]

  hypertrophic_cardiomyopathy:
    name: Hypertrophic cardiomyopathy
    synonyms: [HCM, HOCM, hypertrophic obstructive cardiomyopathy]
    icd10: I42.2
    description: >-
      A teenager or young athlete has fainting, dizziness, chest pain, breathlessness or palpitations during exercise,
      and a relative who died suddenly young. A harsh crescendo-decrescendo systolic murmur at the left lower sternal
      border grows louder with Valsalva or standing and softer with squatting or handgrip. The carotid pulse is brisk
      and jerky, with a double apical impulse and a fourth heart sound. Echocardiography shows asymmetric septal
      thickening with systolic anterior motion of the mitral valve.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [13, 45]
    female_share: 0.35
    keywords: >-
      fainted during exercise, collapsed playing basketball, soccer practice, young athlete, teenager, exertional
      syncope, exertional chest pain, dyspnea on exertion, palpitations, lightheaded, uncle died suddenly, sudden
      death in family, sports physical, harsh systolic murmur, crescendo decrescendo, left lower sternal border,
      louder with valsalva, increases on standing, softer with squatting, decreases with handgrip, s4 gallop, double
      apical impulse, brisk bifid carotid pulse, pulsus bisferiens, forceful apex, worse when dehydrated
    findings:
      usually: [heart_murmur, heart_murmur_ejection, heart_murmur_louder_on_straining, ecg_hypertrophy,
        fainting_on_exertion, breathlessness_on_exertion, chest_pain_exertional, light_headedness,
        fainting_quick_recovery]
      often: [fainting, breathlessness, family_history_sudden_death, palpitations, chest_pain, plays_sport,
        duration=months, dizziness, heart_murmur_left_lower]
      sometimes: [gallop_rhythm, fatigue, family_history_heart_disease, fainting_without_warning, onset=sudden,
        onset=gradual, duration=hours, worse_with_movement, duration=years, recurrent_episodes,
        family_history_same_problem, strenuous_exercise, intermittent, better_with_rest, brief_episodes,
        symptoms_resolved, chest_tightness, chest_pain_pressure]
      occasionally: [duration=weeks, precordial_thrill, cardiac_arrest, check_up, displaced_apex,
        dizziness_on_standing, worsening, duration=days]
      against: [slow_rising_pulse, fever]

  dilated_cardiomyopathy:
    name: Dilated cardiomyopathy
    synonyms: [congestive cardiomyopathy]
    icd10: I42.0
    description: >-
      A young or middle-aged adult with heavy alcohol or cocaine use, past doxorubicin chemotherapy, a previous viral
      illness or affected relatives has progressive exertional breathlessness, orthopnoea, waking breathless, fatigue,
      palpitations and ankle swelling. The apex beat is diffuse and laterally displaced, with a third heart sound, a
      soft apical pansystolic murmur, raised neck veins and basal crackles. Imaging shows cardiomegaly with enlarged
      thin-walled ventricles and a low ejection fraction.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [25, 60]
    female_share: 0.35
    keywords: >-
      progressive breathlessness, exertional dyspnea, orthopnea, paroxysmal nocturnal dyspnea, leg swelling, fatigue,
      weight gain, palpitations, night cough, younger adult, viral illness months ago, doxorubicin, trastuzumab, heavy
      drinking, cocaine, recent childbirth, chagas, relative with weak heart, laterally displaced diffuse apex, s3
      gallop, apical holosystolic murmur, jugular venous distension, bibasilar crackles, pitting edema, hepatomegaly,
      narrow pulse pressure
    findings:
      always: [scan_weak_ventricle, breathlessness]
      usually: [breathlessness_on_exertion, fatigue, xray_large_heart, bnp_raised, onset=gradual,
        heart_murmur_pansystolic, chemotherapy]
      often: [breathlessness_lying_flat, leg_swelling, displaced_apex, gallop_rhythm, raised_jvp, crackles,
        crackles_both_bases, breathlessness_at_night, duration=months, duration=weeks, leg_swelling_both,
        leg_swelling_pitting, heart_murmur_at_apex, worsening]
      sometimes: [heavy_alcohol, palpitations, tachycardia, family_history_heart_disease, heart_murmur, malaise,
        general_weakness, local_swelling, cough, weight_gain, dizziness, abdominal_distension, appetite_loss,
        worse_lying_down, nocturia]
      occasionally: [recent_cold, weak_immunity, chest_pain, fainting, family_history_same_problem, duration=years,
        stimulant_use, cancer, enlarged_liver, irregular_pulse, bloating, chest_tightness, recent_birth,
        family_history_sudden_death, wheeze, cold_extremities]
      against: [coronary_disease, fever]

  takotsubo_cardiomyopathy:
    name: Takotsubo cardiomyopathy
    synonyms: [stress cardiomyopathy, broken heart syndrome]
    icd10: I51.81
    description: >-
      A postmenopausal woman develops sudden chest pain, breathlessness or fainting within hours of intense emotional
      or physical stress, such as the death of a spouse, an argument, an assault or serious illness (broken heart).
      The ECG shows anterior ST elevation or deep T wave inversion with a modest troponin rise. Coronary arteries are
      normal, and the echocardiogram shows apical ballooning that recovers within weeks.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 85]
    female_share: 0.9
    keywords: >-
      chest pain after emotional shock, husband just died, bereavement, funeral, bad news, heated argument, robbery,
      natural disaster, intense stress, postmenopausal woman, elderly woman, sudden substernal pressure, shortness of
      breath, palpitations, fainting, sweating, nausea, tearful, anxious, tachycardia, basal crackles, hypotension
    findings:
      always: [troponin_raised, scan_weak_ventricle, onset=sudden]
      usually: [chest_pain, chest_pain_central, stress, ecg_ischaemia, duration=hours, bnp_raised]
      often: [breathlessness, bereavement, chest_pain_pressure, ecg_st_elevation, chest_pain_at_rest, postmenopausal,
        chest_pain_prolonged]
      sometimes: [palpitations, sweating, anxiety, chest_tightness, nausea, hypertension, tachycardia,
        general_weakness, low_mood, severe_pain]
      occasionally: [fainting, dizziness, assault, psychological_trauma, chest_pain_to_arm_or_jaw, hypotension,
        vomiting, fatigue, insomnia, crackles, duration=days, recent_surgery]
      against: [coronary_disease]

  aortic_dissection:
    name: Aortic dissection
    synonyms: [dissecting aneurysm, acute aortic syndrome, dissection, type A dissection,
      type B dissection, torn aorta]
    icd10: I71.00
    description: >-
      An older man with poorly controlled hypertension, or a younger person with Marfan syndrome, a bicuspid valve,
      pregnancy or cocaine use, has abrupt, severe tearing or ripping chest pain, maximal at onset, radiating to the
      back between the shoulder blades and migrating to the abdomen. There may be sweating, fainting, stroke or a cold
      limb. Pulses are unequal, blood pressure differs between the arms by over 20, and there is a new early diastolic
      murmur. The mediastinum is widened and CT shows an intimal flap.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 80]
    female_share: 0.33
    keywords: >-
      sudden tearing chest pain, ripping pain, radiates to back, between shoulder blades, interscapular pain, maximal
      at onset, worst pain ever, sharp knife like, pain migrates to abdomen, abrupt severe back pain, syncope,
      sweating, breathless, leg weakness, cold numb limb, stroke like symptoms, hoarse, uncontrolled hypertension,
      marfan, ehlers danlos, cocaine, weightlifting, late pregnancy, smoker, older man, blood pressure differs between
      arms, unequal pulses, pulse deficit, weak left radial pulse, new early diastolic murmur, markedly hypertensive,
      diaphoretic, writhing, horner syndrome
    findings:
      always: [onset=sudden, duration=hours]
      usually: [scan_aorta_abnormal, chest_pain, chest_pain_tearing, chest_pain_to_back, severe_pain, hypertension,
        high_blood_pressure_reading, heart_murmur_diastolic, stimulant_use]
      often: [unequal_pulses, xray_wide_mediastinum, back_pain, back_pain_upper, sweating, chest_pain_central,
        d_dimer_raised, tachycardia, very_high_blood_pressure, chest_pain_sharp, back_pain_tearing,
        chest_pain_at_rest, chest_pain_prolonged, constant, severe_distress, light_headedness]
      sometimes: [breathlessness, smoker, abdominal_pain, nausea, heart_murmur, dizziness, high_cholesterol, anxiety,
        arrived_by_ambulance, general_weakness, ex_smoker]
      occasionally: [fainting, marfan_syndrome, hypotension, limb_weakness, known_aneurysm, drug_use, numbness,
        pallor, vomiting, leg_pain, family_history_aortic_disease, tall_thin_build, long_limbs,
        resistant_hypertension, valve_disease, cold_extremities, cold_pulseless_limb, missed_medicines, heavy_lifting,
        limb_weakness_one_side, weak_foot_pulses, chest_pain_to_arm_or_jaw, neck_pain, jaw_pain, confusion,
        shoulder_pain, flank_pain, sense_of_doom, hoarseness, speech_difficulty, palpitations, chest_tightness]
      against: [fever, chest_wall_tenderness]

  ruptured_aortic_aneurysm:
    name: Ruptured abdominal aortic aneurysm
    synonyms: [ruptured AAA, leaking aneurysm, AAA, leaking AAA, ruptured aneurysm, aortic rupture]
    icd10: I71.30
    description: >-
      An elderly male smoker with hypertension has sudden severe abdominal, back or flank pain radiating to the groin,
      with faintness or collapse. He is pale, sweaty, hypotensive and tachycardic. There is a tender, pulsatile,
      expansile mass above the umbilicus, a distended abdomen, weak femoral pulses and sometimes flank bruising.
      Bedside ultrasound shows a wide aorta with retroperitoneal blood.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [65, 90]
    female_share: 0.2
    keywords: >-
      sudden severe abdominal pain, sudden back pain, flank pain, radiates to groin, tearing pain, collapse, fainted,
      lightheaded, elderly male smoker, hypertension, vascular disease, pulsatile abdominal mass, tender expansile
      mass, hypotension, tachycardia, pale, cold clammy, sweating, shock, distended abdomen, flank bruising, grey
      turner sign, weak femoral pulses, mottled legs, vomiting
    findings:
      always: [onset=sudden, duration=hours]
      usually: [scan_aorta_abnormal, abdominal_pain, abdominal_pain_severe, abdominal_pain_to_back, back_pain,
        hypotension, tachycardia, severe_pain, abdominal_mass, abdominal_mass_pulsatile, light_headedness]
      often: [flank_pain, pallor, sweating, hypertension, smoker, abdominal_tenderness, looks_very_ill, dizziness,
        constant, abdominal_pain_central, general_weakness, back_pain_lower]
      sometimes: [fainting, known_aneurysm, cold_extremities, weak_foot_pulses, ex_smoker, anaemia, lump,
        abdominal_distension, flank_pain_to_groin, nausea, back_pain_tearing, arrived_by_ambulance, worsening,
        abdominal_pain_generalised, weak_pulse, coronary_disease]
      occasionally: [flank_bruising, family_history_aortic_disease, unequal_pulses, groin_pain, vomiting, confusion,
        high_cholesterol, breathlessness, leg_pain, peripheral_artery_disease, copd, testicular_pain, mottled_skin,
        guarding]
      against: [fever]

  abdominal_aortic_aneurysm:
    name: Abdominal aortic aneurysm
    synonyms: [aortic aneurysm, unruptured AAA, stable AAA]
    icd10: I71.40
    description: >-
      A man over 65 with a long smoking history, hypertension, atherosclerosis or an affected brother feels well, or
      notices a throbbing or heartbeat in the belly and a vague, deep, constant abdominal or lower back ache. There is
      a pulsatile, expansile midline mass just above the umbilicus, sometimes with a bruit, and stable vital signs.
      Screening ultrasound shows an infrarenal aorta wider than 3 cm.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [65, 88]
    female_share: 0.2
    keywords: >-
      pulsation in abdomen, heartbeat in belly, throbbing near navel, vague abdominal discomfort, deep dull back ache,
      gnawing pain, early fullness, incidental finding, routine examination, elderly man, long time smoker, pack
      years, hypertension, high cholesterol, coronary disease, brother had repair, pulsatile mass above umbilicus,
      expansile midline mass, nontender, abdominal bruit, prominent popliteal pulses, blue toes
    findings:
      always: [abdominal_mass, abdominal_mass_pulsatile]
      usually: [scan_aorta_abnormal, hypertension, onset=gradual, coronary_disease]
      often: [smoker, ex_smoker, high_cholesterol, back_pain, abdominal_pain, abdominal_pain_central, duration=months]
      sometimes: [arterial_bruit, abdominal_pain_to_back, peripheral_artery_disease, family_history_same_problem,
        duration=weeks, heart_disease, lump, duration=years, back_pain_lower, constant, check_up, intermittent,
        abdominal_pain_epigastric]
      occasionally: [flank_pain, copd, early_fullness, family_history_aortic_disease, claudication, bloating,
        groin_pain, statins, obesity, weak_foot_pulses]
      against: [hypotension, fever]

  peripheral_arterial_disease:
    name: Peripheral arterial disease
    synonyms: [intermittent claudication, PAD, peripheral vascular disease]
    icd10: I73.9
    description: >-
      An older smoker or diabetic with hypertension and high cholesterol has cramping, aching pain in the calf, thigh
      or buttock after walking a predictable distance, sooner uphill, relieved within minutes by standing still
      (intermittent claudication). The feet are cool, with weak or absent dorsalis pedis and posterior tibial pulses,
      thin shiny skin, hair loss on the shins, thick nails, slow capillary refill and a femoral bruit. The
      ankle-brachial index is below 0.9.
    urgency: routine
    frequency: uncommon
    peak_ages: [55, 88]
    female_share: 0.4
    keywords: >-
      calf pain when walking, intermittent claudication, cramping in calves, leg ache after several blocks, relieved
      by standing still, eases with rest, same distance each time, worse uphill, thigh and buttock pain, tired heavy
      legs, has to stop walking, cold feet, numb toes, slow healing sores, erectile dysfunction, smoker, pack years,
      diabetes, hypertension, hyperlipidemia, coronary disease, older man, diminished pedal pulses, weak dorsalis
      pedis, absent posterior tibial pulse, femoral bruit, shiny skin, hair loss on shins, thick toenails, cool foot,
      pallor on elevation, dependent rubor, delayed capillary refill, calf atrophy
    findings:
      always: [leg_pain, onset=gradual]
      usually: [claudication, weak_foot_pulses, calf_pain, better_with_rest, smoker, duration=months,
        coronary_disease, skin_ulcer_foot, worse_with_movement]
      often: [hypertension, diabetes, high_cholesterol, shiny_hairless_legs, cold_extremities, intermittent,
        recurrent_episodes]
      sometimes: [arterial_bruit, ex_smoker, muscle_cramps, duration=years, heart_disease, numbness, thigh_pain,
        duration=weeks, slow_capillary_refill, brief_episodes, worsening, statins, numbness_both_feet, numbness_leg]
      occasionally: [foot_rest_pain, erectile_dysfunction, buttock_pain, black_skin, skin_ulcer, nail_changes,
        hair_loss, limb_weakness, pallor, previous_stroke, cold_pulseless_limb, nail_changes_thick, obesity,
        sedentary, foot_pain, antiplatelets, fatigue, worse_in_cold, skin_discolouration, limp, hip_pain,
        family_history_heart_disease, glucose_lowering_medicine, dry_skin, muscle_wasting]
      against: [leg_pain_eased_by_stooping, leg_swelling]

  acute_limb_ischaemia:
    name: Acute limb ischaemia
    synonyms: [arterial embolism, acute arterial occlusion, ischaemic leg, ischaemic limb,
      ischaemic foot, limb ischaemia, arterial occlusion]
    icd10: I74.3
    description: >-
      A patient with atrial fibrillation, a recent heart attack, a bypass graft or claudication has sudden severe
      constant pain in one leg or arm, which within hours turns cold, pale and numb, with pins and needles and then
      weakness. The limb is white or mottled, perishingly cold and pulseless below the arterial occlusion, with slow
      capillary refill, lost sensation and paralysis. Doppler signals are absent, while the other limb has normal
      pulses after an embolus.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [60, 92]
    keywords: >-
      sudden severe leg pain, cold leg, white foot, pale limb, numb foot, pins and needles, cannot move toes, leg
      weakness, sudden painful cold arm, started hours ago, pulseless, absent distal pulses, absent popliteal pulse,
      mottled skin, cool to touch, poikilothermia, paresthesia, paralysis, delayed capillary refill, reduced
      sensation, line of demarcation, irregular heartbeat, stopped warfarin, recent heart attack, bypass graft, prior
      claudication, smoker, elderly
    findings:
      always: [cold_pulseless_limb, weak_foot_pulses, onset=sudden]
      usually: [leg_pain, severe_pain, numbness, numbness_leg, pallor, duration=hours, atrial_fibrillation]
      often: [foot_pain, limb_weakness, mottled_skin, slow_capillary_refill, cold_extremities, foot_rest_pain,
        heart_disease]
      sometimes: [irregular_pulse, peripheral_artery_disease, smoker, claudication, diabetes, general_weakness,
        hypertension, high_cholesterol, constant, skin_discolouration, calf_pain, worsening, cannot_bear_weight,
        ex_smoker, coronary_disease, recent_heart_attack]
      occasionally: [cyanosis, arm_pain, missed_medicines, recent_angiography, palpitations, duration=days,
        previous_stroke, limp, hand_pain, anticoagulants, pain_out_of_proportion]
      against: [leg_swelling, skin_warmth, fever]

  buergers_disease:
    name: Buerger's disease
    synonyms: [thromboangiitis obliterans]
    icd10: I73.1
    description: >-
      A man under 45 who smokes heavily has pain in the arch of the foot, calves or hands on exercise, progressing to
      rest pain, cold sensitivity and painful ulcers or black gangrene of the fingertips and toes. Tender migrating
      superficial vein cords recur. Wrist and ankle pulses are absent with normal proximal pulses, and Allen's test is
      abnormal. Angiography shows segmental distal occlusions with corkscrew collaterals (thromboangiitis obliterans).
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [22, 45]
    female_share: 0.2
    keywords: >-
      young male heavy smoker, tobacco, painful fingertips, toe pain at rest, ulcers on fingers and toes, black
      fingertips, digital gangrene, foot arch claudication, instep pain walking, cold sensitivity, color change of
      fingers, migratory tender vein cords, numb tingling hands, absent radial pulse, absent pedal pulses, preserved
      proximal pulses, abnormal allen test, autoamputation
    findings:
      always: [smoker]
      usually: [weak_foot_pulses, foot_pain, duration=months, onset=gradual]
      often: [claudication, foot_rest_pain, skin_ulcer, raynaud, hand_pain, black_skin, cold_extremities, leg_pain,
        skin_ulcer_foot]
      sometimes: [tender_vein, numbness, worse_in_cold, ex_smoker, burning_pain, duration=years, duration=weeks,
        worse_with_movement, worsening, recurrent_episodes, skin_discolouration, worse_at_night, severe_pain,
        better_with_rest]
      occasionally: [cyanosis, pallor, cold_intolerance, cannabis_use, calf_pain, insomnia]
      against: [diabetes, high_cholesterol]

  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: [DVT, blood clot in the leg, deep venous thrombosis, venous thromboembolism, VTE]
    icd10: I82.409
    description: >-
      After recent surgery, a plaster cast, bed rest, a long flight or car journey, or with cancer, pregnancy, the
      contraceptive pill or a previous clot, one leg becomes swollen, heavy and painful over days. The calf aches or
      cramps, worse on walking. It is warm, red or dusky, tense and tender along the deep veins, over 3 cm larger than
      the other, with unilateral pitting oedema, dilated superficial veins and pain on dorsiflexing the foot (Homans'
      sign). D-dimer is raised and ultrasound shows a non-compressible vein.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [35, 85]
    keywords: >-
      swollen leg, one calf swollen, unilateral leg swelling, calf pain, aching calf, cramp like pain, tight heavy
      leg, thigh swelling, warm red calf, worse walking, over a few days, long flight, long car journey, truck driver,
      bed rest, immobile, recent surgery, hip replacement, knee replacement, plaster cast, recent hospital stay, oral
      contraceptive pill, estrogen, hormone therapy, pregnant, postpartum, cancer, chemotherapy, obese, smoker,
      previous clot, family clotting disorder, calf tenderness, larger calf circumference, unilateral pitting edema,
      warmth, erythema, dilated superficial veins, palpable cord, homans sign, calf pain on dorsiflexion, tender
      popliteal fossa, dusky leg, distal pulses intact, low grade fever
    findings:
      always: [leg_swelling, leg_swelling_one, d_dimer_raised, scan_vein_clot]
      usually: [leg_pain, calf_pain, duration=days, onset=gradual]
      often: [skin_warmth, skin_redness, leg_swelling_pitting, muscle_tenderness, local_swelling]
      sometimes: [smoker, immobility, long_journey, recent_surgery, oestrogen, cancer, obesity, onset=sudden,
        worse_with_movement, thigh_pain, constant, worsening, muscle_cramps, skin_discolouration, worse_with_standing,
        better_with_leg_raised, limp, previous_blood_clot, recent_travel]
      occasionally: [thrombophilia, pregnant, recent_birth, family_history_clots, recent_hospital_stay, rash,
        varicose_veins, duration=weeks, chemotherapy, fever, injury, tender_vein, sedentary, joint_replacement,
        duration=hours, better_with_rest, knee_pain, swelling_behind_knee, ankle_pain, fatigue, hypertension]
      against: [leg_swelling_both, high_fever, skin_redness_spreading]

  superficial_thrombophlebitis:
    name: Superficial thrombophlebitis
    synonyms: [phlebitis, superficial vein thrombosis]
    icd10: I80.00
    description: >-
      A person with varicose veins, a recent intravenous cannula, pregnancy or cancer develops a painful, red, warm
      streak along a vein in the leg or forearm over a few days. A firm, tender, palpable cord or string of lumps lies
      just under the skin, often along the great saphenous vein, with localised swelling and later brown staining. The
      patient is otherwise well.
    urgency: routine
    frequency: rare
    peak_ages: [35, 80]
    female_share: 0.65
    keywords: >-
      tender cord under skin, hard painful vein, red line along vein, palpable cord, ropelike, warm red streak,
      localized swelling, inner thigh, medial calf, great saphenous vein, firm lumpy vein, itching, burning,
      varicosities, after intravenous cannula, drip site on forearm, pregnancy, minor knock, prolonged standing,
      induration, overlying erythema, brown staining, migratory episodes
    findings:
      always: [tender_vein]
      usually: [leg_pain, skin_redness, skin_warmth, varicose_veins, duration=days]
      often: [local_swelling, onset=gradual]
      sometimes: [red_streaks, calf_pain, obesity, onset=sudden, rash, leg_swelling, burning_pain,
        worse_with_standing, constant, worse_with_movement]
      occasionally: [indwelling_line, previous_blood_clot, pregnant, itching, lump, immobility, cancer, arm_pain,
        lump_painful, thigh_pain, fever, recent_hospital_stay, injects_drugs, oestrogen, worsening, duration=weeks,
        skin_darkening, long_journey, injury, smoker]
      against: [high_fever]

  varicose_veins_of_legs:
    name: Varicose veins
    synonyms: [varicosities]
    icd10: I83.819
    description: >-
      A woman after several pregnancies, or someone overweight, with a family history or a job involving prolonged
      standing, has bulging, twisted, rope-like blue veins on the calves and inner thighs. The legs ache, throb, itch
      and feel heavy by evening, with night cramps and mild ankle swelling, eased by elevation. Dilated, tortuous,
      soft, compressible veins fill on standing and empty on lying, with spider veins around them. Duplex ultrasound
      shows saphenous reflux.
    urgency: routine
    frequency: uncommon
    peak_ages: [32, 75]
    female_share: 0.7
    keywords: >-
      bulging leg veins, twisted blue veins, ropey veins, dilated tortuous veins, spider veins, aching legs, heavy
      tired legs, throbbing, worse after standing, worse end of day, better with legs elevated, itching over veins,
      night cramps, restless legs, mild ankle swelling, cosmetic concern, unsightly, several pregnancies, teacher,
      hairdresser, nurse, stands all day, mother had same, overweight, compression stockings, saphenous distribution,
      soft compressible, empty on elevation
    findings:
      always: [varicose_veins, onset=gradual]
      usually: [worse_with_standing, leg_pain, duration=years]
      often: [worse_late_in_day, several_births, duration=months, better_with_leg_raised]
      sometimes: [venous_skin_changes, fatigue, leg_swelling, itching, muscle_cramps, obesity,
        family_history_same_problem, better_with_rest, leg_swelling_both, worsening, better_with_movement,
        intermittent]
      occasionally: [pregnant, restless_legs, tender_vein, burning_pain, local_swelling, skin_darkening, dry_skin,
        duration=weeks, calf_pain, skin_discolouration, lump, sedentary, worse_in_heat, worse_at_night,
        previous_blood_clot]
      against: [fever, skin_ulcer, weak_foot_pulses]

  chronic_venous_insufficiency:
    name: Chronic venous insufficiency
    synonyms: [venous stasis]
    icd10: I87.2
    description: >-
      An older, overweight person with varicose veins, a past leg clot or years of standing has heavy, aching, itchy,
      swollen lower legs, worse by the end of the day and better overnight or with elevation. There is pitting ankle
      oedema, reddish-brown haemosiderin pigmentation around the medial ankles, scaly stasis eczema, white scars and
      woody hardening that narrows the leg like an inverted champagne bottle (lipodermatosclerosis). The feet are warm
      with good pulses.
    urgency: routine
    frequency: uncommon
    peak_ages: [52, 90]
    female_share: 0.6
    keywords: >-
      swollen ankles by evening, chronic leg swelling, heavy aching legs, worse with prolonged standing, improves
      overnight, relieved by elevation, itchy lower legs, brown discoloration, hyperpigmentation around ankles,
      hemosiderin staining, stasis dermatitis, scaly weeping shins, thickened hard skin, lipodermatosclerosis,
      inverted champagne bottle, atrophie blanche, medial malleolus, pitting edema, varicosities, telangiectasias,
      night cramps, obese, previous leg clot, multiple pregnancies, standing job, compression stockings, warm feet,
      palpable pedal pulses
    findings:
      always: [leg_swelling, onset=gradual]
      usually: [venous_skin_changes, leg_swelling_both, leg_swelling_pitting, worse_with_standing, skin_ulcer_ankle]
      often: [varicose_veins, worse_late_in_day, leg_pain, obesity, itching, duration=years, duration=months,
        leg_swelling_one, local_swelling, better_with_leg_raised]
      sometimes: [skin_darkening, previous_blood_clot, skin_ulcer, rash_scaly, muscle_cramps, dry_skin,
        better_with_rest, skin_discolouration, worsening, calf_pain, worse_with_sitting, hypertension]
      occasionally: [skin_redness, burning_pain, restless_legs, duration=weeks, thickened_skin, rash_legs,
        several_births, sedentary, shin_pain, fatigue, family_history_same_problem, rash_weeping, worse_in_heat,
        immobility, ankle_pain]
      against: [breathlessness, raised_jvp, fever, weak_foot_pulses]

  lymphoedema:
    name: Lymphoedema
    synonyms: [lymphedema]
    icd10: I89.0
    description: >-
      Months or years after mastectomy, axillary or groin lymph node dissection, radiotherapy or repeated skin
      infections, or from puberty in inherited forms, an arm or leg gradually becomes swollen, heavy and tight. The
      painless swelling involves the back of the hand or foot with squared toes, persists despite elevation and
      becomes firm and non-pitting. The skin is thickened, warty or like orange peel, and resists pinching at the base
      of the second toe (Stemmer's sign).
    urgency: routine
    frequency: rare
    peak_ages: [40, 80]
    female_share: 0.75
    keywords: >-
      persistent arm swelling, swollen limb, heavy tight arm, rings and sleeves tight, painless leg swelling, swelling
      includes foot and toes, after mastectomy, axillary node dissection, radiotherapy, pelvic cancer surgery,
      filariasis, gradually progressive, elevation helps little, recurrent skin infections, nonpitting edema, firm
      thickened skin, stemmer sign, cannot pinch toe skin, square toes, dorsal foot hump, peau d'orange, warty
      cobblestone skin, woody
    findings:
      always: [leg_swelling_non_pitting, onset=gradual]
      usually: [leg_swelling_one, tight_skin, duration=months]
      often: [constant, worsening, cancer, arm_swelling, duration=years, previous_node_surgery, leg_swelling,
        local_swelling]
      sometimes: [skin_darkening, previous_radiotherapy, recent_surgery, obesity, hand_swelling, thickened_skin,
        duration=weeks, leg_swelling_both, worse_late_in_day]
      occasionally: [leg_pain, limited_movement, frequent_infections, tropical_exposure, family_history_same_problem,
        skin_growth_warty, arm_pain, numbness, worse_in_heat, dry_skin, chemotherapy, better_with_leg_raised]
      against: [skin_redness, leg_swelling_pitting, fever, breathlessness, d_dimer_raised, skin_warmth]

  raynauds_phenomenon:
    name: Raynaud's phenomenon
    synonyms: [Raynaud disease, Raynaud syndrome]
    icd10: I73.00
    description: >-
      A young woman has episodes in which the fingers, and sometimes toes, turn white, then blue, then red on exposure
      to cold weather, a freezer or emotional stress. The digits feel numb and icy, then tingle, throb and burn on
      rewarming. Attacks are symmetrical, sharply demarcated, last minutes and spare the thumbs. Smoking, beta
      blockers and vibrating tools aggravate them. Between attacks the hands, pulses and nailfold capillaries look
      normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [15, 42]
    female_share: 0.8
    keywords: >-
      fingers turn white, then blue then red, color changes in cold, cold hands, numb fingertips, tingling, throbbing
      on rewarming, triphasic color change, blanching of digits, sharply demarcated pallor, toes affected, both hands,
      symmetric, episodes last minutes, winter, reaching into freezer, holding cold drink, air conditioning, emotional
      stress, resolves with warming, wears gloves, young woman, smoker, beta blocker, stimulant, vibrating tools,
      mother has same, dead fingers, radial pulses intact
    findings:
      always: [raynaud, worse_in_cold]
      usually: [recurrent_episodes, intermittent, brief_episodes]
      often: [numbness, numbness_hand, cold_extremities, hand_pain, cold_exposure, duration=years, duration=months,
        onset=gradual]
      sometimes: [stress, family_history_same_problem, smoker, onset=sudden, skin_redness, cyanosis, pallor,
        burning_pain, skin_discolouration, seasonal, symptoms_resolved]
      occasionally: [foot_pain, migraine_history, duration=weeks, rate_slowing_medicine, repetitive_use,
        cold_intolerance, high_caffeine, anxiety, hand_swelling, autoimmune_disease, duration=days, duration=hours]
      against: [tight_skin, skin_ulcer, ana_positive]

  superior_vena_cava_obstruction:
    name: Superior vena cava obstruction
    synonyms: [SVC syndrome, superior vena cava syndrome]
    icd10: I87.1
    description: >-
      A smoker with lung cancer, or a patient with lymphoma, a central line or pacemaker, develops swelling of the
      face, neck and arms over days to weeks, with a tight collar, head fullness, headache, cough, hoarseness and
      breathlessness, worse on bending forward or lying down. The face is puffy and plethoric, the neck veins are
      fixed and engorged, and dilated collateral veins cover the upper chest. Raising both arms causes facial
      congestion (Pemberton's sign). CT shows a mediastinal mass.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [50, 80]
    keywords: >-
      facial swelling, puffy face in morning, neck swelling, tight collar, both arms swollen, head fullness, headache
      worse bending forward, worse lying down, breathless, cough, hoarse, dizziness, blurred vision, weight loss,
      smoker, lung tumor, lymphoma, central venous catheter, facial plethora, distended nonpulsatile neck veins,
      dilated chest wall veins, collateral veins, pemberton sign, face reddens raising arms, periorbital edema,
      stridor
    findings:
      always: [facial_swelling]
      usually: [distended_chest_veins, breathlessness, raised_jvp, duration=weeks, onset=gradual]
      often: [arm_swelling, cough, smoker, worse_lying_down, xray_lung_mass, xray_wide_mediastinum, flushing, cancer,
        worsening, breathlessness_on_exertion]
      sometimes: [headache, weight_loss, hoarseness, worse_in_morning, swallowing_difficulty, local_swelling,
        eyelid_swelling, ex_smoker, dizziness, fatigue, neck_lump, breathlessness_lying_flat, cyanosis, hand_swelling,
        duration=days, appetite_loss]
      occasionally: [stridor, indwelling_line, chest_pain, visual_disturbance, pacemaker, nasal_congestion,
        coughing_blood, swollen_glands_supraclavicular, duration=months, night_sweats, throat_swelling, confusion,
        chest_tightness, fainting]
      against: [leg_swelling, hives]

  coarctation_of_aorta:
    name: Coarctation of the aorta
    synonyms: [aortic coarctation]
    icd10: Q25.1
    description: >-
      A child or young adult, sometimes with Turner syndrome, has high blood pressure in the arms with headaches,
      nosebleeds, cold feet and leg cramps or tiredness on running. A newborn collapses with poor feeding and shock as
      the duct closes. Femoral pulses are weak and delayed (radiofemoral delay), blood pressure is lower in the legs,
      and a systolic murmur is heard between the shoulder blades. The chest X-ray shows rib notching and a figure 3
      sign.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 30]
    female_share: 0.35
    keywords: >-
      high blood pressure in arms, young person with hypertension, lower pressure in legs, weak femoral pulses,
      radiofemoral delay, brachial femoral delay, cold feet, leg cramps with exercise, leg fatigue running, headaches,
      nosebleeds, interscapular systolic murmur, murmur over back, palpable intercostal collaterals, well developed
      upper body, thin legs, turner syndrome, webbed neck, newborn poor feeding, gray shocked neonate, differential
      cyanosis
    findings:
      always: [unequal_pulses]
      usually: [high_blood_pressure_reading, weak_foot_pulses, heart_murmur, heart_murmur_ejection, onset=gradual]
      often: [ecg_hypertrophy, duration=months, duration=years, hypertension]
      sometimes: [headache, claudication, cold_extremities, nosebleed, breathlessness, poor_feeding, fatigue,
        leg_pain, heart_murmur_left_upper, worse_with_movement, better_with_rest]
      occasionally: [dizziness, chest_pain, muscle_cramps, duration=weeks, webbed_neck, heart_murmur_continuous,
        systolic_click, tachypnoea, slow_capillary_refill, poor_growth, check_up, sweating, irritability, tinnitus,
        present_from_birth]
      against: [chest_pain_tearing]

  ventricular_septal_defect:
    name: Ventricular septal defect
    synonyms: [VSD, hole in the heart]
    icd10: Q21.0
    description: >-
      A baby of four to eight weeks, sometimes with Down syndrome or fetal alcohol exposure, breathes fast, sweats and
      tires during feeds, gains weight poorly and has repeated chest infections; with a small hole the child thrives.
      The infant is pink, with a loud harsh pansystolic (holosystolic) murmur and a palpable thrill at the left lower
      sternal border, an active precordium and an enlarged liver. Echocardiography shows a left-to-right shunt between
      the ventricles.
    urgency: routine
    frequency: rare
    peak_ages: [0, 1]
    keywords: >-
      infant sweating with feeds, tires during feeding, poor weight gain, failure to thrive, fast breathing, recurrent
      chest infections, murmur at well baby visit, harsh holosystolic murmur, loud pansystolic murmur, left lower
      sternal border, palpable thrill, hyperdynamic precordium, apical diastolic rumble, hepatomegaly, pink baby, few
      weeks old, down syndrome, prenatal alcohol, louder with handgrip, retractions
    findings:
      always: [heart_murmur, heart_murmur_pansystolic]
      usually: [onset=gradual, heart_murmur_left_lower]
      often: [poor_feeding, tires_with_feeds, poor_growth, tachypnoea, sweating, breathlessness, duration=weeks,
        precordial_thrill]
      sometimes: [frequent_infections, enlarged_liver, tachycardia, xray_large_heart, duration=months, appetite_loss,
        fatigue, cough]
      occasionally: [irritability, weight_loss, loud_p2, unusual_facial_features, check_up, chest_indrawing,
        present_from_birth, exposed_in_womb, mother_diabetic, wheeze, pallor, gallop_rhythm, born_preterm,
        unwell_baby]
      against: [cyanosis, fever]

  atrial_septal_defect:
    name: Atrial septal defect
    synonyms: [ASD]
    icd10: Q21.10
    description: >-
      A well child has a murmur found by chance or frequent chest infections, or an adult develops exertional
      breathlessness, fatigue, palpitations or a paradoxical embolic stroke. The second heart sound has wide, fixed
      splitting, with a soft ejection systolic murmur at the left upper sternal border and a right ventricular heave.
      The ECG shows partial right bundle branch block and echocardiography an ostium secundum shunt with a dilated
      right heart.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 45]
    female_share: 0.65
    keywords: >-
      wide fixed split second sound, fixed splitting of s2, systolic ejection murmur, left upper sternal border,
      pulmonic flow murmur, parasternal heave, tricuspid diastolic rumble, incidental murmur, school physical, easy
      fatigue, exertional breathlessness, palpitations, frequent respiratory infections, young adult, stroke after leg
      clot, slender child, down syndrome, thumb anomaly
    findings:
      always: [fixed_split_s2]
      usually: [heart_murmur, heart_murmur_ejection, onset=gradual, heart_murmur_left_upper,
        breathlessness_on_exertion]
      often: [breathlessness, fatigue, ecg_right_strain, duration=years, duration=months]
      sometimes: [palpitations, frequent_infections, xray_large_heart, malaise, loud_p2]
      occasionally: [general_weakness, poor_growth, leg_swelling, duration=weeks, check_up, previous_stroke,
        irregular_pulse, worsening, dizziness, chest_pain, migraine_history]
      against: [cyanosis, fever]

  patent_ductus_arteriosus:
    name: Patent ductus arteriosus
    synonyms: [PDA]
    icd10: Q25.0
    description: >-
      A premature baby, or one exposed to rubella in pregnancy or born at altitude, has fast breathing, apnoeas,
      sweating with feeds and poor weight gain; an older child may be well. A continuous machinery murmur runs through
      systole and diastole below the left clavicle, in the infraclavicular area. The peripheral pulses are bounding
      with a wide pulse pressure and a hyperactive precordium.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 1]
    female_share: 0.65
    keywords: >-
      continuous machinery murmur, machine like murmur, left infraclavicular area, below left clavicle, bounding
      pulses, wide pulse pressure, hyperactive precordium, thrill, premature infant, maternal rubella, high altitude
      birth, poor feeding, sweating with feeds, poor weight gain, tachypnea, apnea, hard to wean ventilator, recurrent
      chest infections, blue clubbed toes
    findings:
      always: [heart_murmur, heart_murmur_continuous]
      usually: [bounding_pulse, onset=gradual]
      often: [born_preterm, tachypnoea, poor_feeding, tires_with_feeds, poor_growth, tachycardia, duration=weeks,
        heart_murmur_left_upper]
      sometimes: [sweating, breathlessness, xray_large_heart, duration=days, appetite_loss, fatigue,
        precordial_thrill, small_at_birth]
      occasionally: [irritability, weight_loss, apnoea, frequent_infections, enlarged_liver, mother_ill_in_pregnancy]
      against: [fever]

  tetralogy_of_fallot:
    name: Tetralogy of Fallot
    synonyms: [Fallot's tetralogy, cyanotic congenital heart disease, tet spell]
    icd10: Q21.3
    description: >-
      An infant or toddler has blue lips and nails, with sudden spells of deep cyanosis, rapid breathing, irritability
      or limpness during crying, feeding or play (tet spells). Older children squat for relief, tire easily, grow
      poorly and have clubbed fingers. There is a harsh ejection systolic murmur at the left upper sternal border, a
      single second heart sound and a right ventricular heave. The X-ray shows a boot-shaped heart with dark lung
      fields.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 3]
    keywords: >-
      blue spells, turns blue when crying, cyanosis during feeding, tet spells, squats after running, squatting
      relieves breathlessness, knee chest position, blue lips, fainting, irritable, tires easily, poor growth, infant,
      toddler, harsh systolic ejection murmur, left upper sternal border, single second heart sound, right ventricular
      heave, thrill, clubbing, central cyanosis, digeorge syndrome
    findings:
      always: [heart_murmur]
      usually: [cyanosis, heart_murmur_ejection, low_oxygen]
      often: [blue_or_limp_spell, poor_growth, breathlessness, poor_feeding, tires_with_feeds, ecg_right_strain,
        recurrent_episodes, duration=months, onset=gradual, heart_murmur_left_upper]
      sometimes: [clubbing, tachypnoea, irritability, fainting, duration=weeks, onset=sudden, appetite_loss,
        squats_for_relief, precordial_thrill, loud_p2, fatigue, breathlessness_on_exertion, present_from_birth,
        small_at_birth, intermittent, brief_episodes]
      occasionally: [duration=years, weight_loss, inconsolable_crying, high_haemoglobin, sweating, floppy,
        unusual_facial_features]
      against: [fever, crackles]

  venous_leg_ulcer:
    name: Venous leg ulcer
    synonyms: [venous ulcer, stasis ulcer, varicose ulcer]
    icd10: I83.009
    description: >-
      An older, overweight person with varicose veins, a past leg clot or long-standing ankle swelling has a slowly
      healing, weeping sore on the inner lower leg just above the medial malleolus, in the gaiter area. It is large
      and shallow, with irregular sloping edges, a moist red granulating or sloughy base and heavy exudate. The mild
      ache eases with elevation. Surrounding skin is brown, oedematous, itchy and hardened, and foot pulses are
      present.
    urgency: routine
    frequency: uncommon
    peak_ages: [58, 92]
    female_share: 0.6
    keywords: >-
      sore above inner ankle, nonhealing leg wound, medial malleolus, gaiter area, shallow ulcer, irregular sloping
      edges, granulating base, yellow slough, weeping, heavy exudate, mild aching, better with elevation, open for
      months, recurrent, swollen legs, brown pigmentation, stasis dermatitis, itchy skin, lipodermatosclerosis,
      varicosities, previous leg clot, obese, elderly woman, prolonged standing, compression bandages, palpable foot
      pulses, pitting edema
    findings:
      always: [skin_ulcer, skin_ulcer_ankle, onset=gradual]
      usually: [venous_skin_changes, leg_swelling, varicose_veins]
      often: [leg_swelling_pitting, obesity, leg_pain, skin_darkening, worse_with_standing, duration=months,
        duration=weeks]
      sometimes: [itching, previous_blood_clot, recurrent_episodes, immobility, skin_redness, worse_late_in_day,
        local_swelling, better_with_leg_raised, rash_weeping, leg_swelling_both, constant, worsening, dry_skin,
        hypertension, rash_scaly]
      occasionally: [duration=years, skin_discolouration, shin_pain, wound, pus, burning_pain, ankle_pain, diabetes]
      against: [weak_foot_pulses, fever, claudication, black_skin]

  critical_limb_ischaemia:
    name: Critical limb ischaemia
    synonyms: [arterial ulcer, ischaemic rest pain, chronic limb-threatening ischaemia]
    icd10: I70.229
    description: >-
      An elderly smoker or diabetic with worsening claudication has weeks of burning pain in the toes and forefoot at
      rest, worse in bed at night and relieved by hanging the leg over the side or sleeping in a chair. There are
      painful, dry, punched-out arterial ulcers on the toes, heel or outer ankle, or black gangrene. The foot is cold,
      shiny, hairless and pulseless, pale on elevation and dusky red when dependent. The ankle-brachial index is below
      0.4.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [60, 92]
    female_share: 0.4
    keywords: >-
      foot pain at rest, burning forefoot pain at night, hangs leg off bed, sleeps in chair, relieved by dangling,
      worse with elevation, nonhealing toe ulcer, punched out ulcer, painful dry ulcer, lateral malleolus, black toe,
      dry gangrene, cold foot, absent pedal pulses, dependent rubor, pallor on elevation, shiny hairless skin, buerger
      test, long standing claudication, smoker, diabetes, kidney disease, elderly
    findings:
      always: [weak_foot_pulses]
      usually: [foot_rest_pain, foot_pain, claudication, worse_at_night, onset=gradual, calf_pain]
      often: [skin_ulcer, skin_ulcer_foot, smoker, diabetes, hypertension, shiny_hairless_legs, cold_extremities,
        peripheral_artery_disease, worse_lying_down, leg_pain, duration=weeks, duration=months, worse_with_movement]
      sometimes: [black_skin, slow_capillary_refill, pallor, high_cholesterol, severe_pain, ex_smoker, numbness,
        burning_pain, worsening, cold_pulseless_limb, skin_discolouration, coronary_disease, constant, forefoot_pain,
        insomnia, better_with_rest]
      occasionally: [duration=years, skin_ulcer_ankle, cyanosis, nail_changes_thick, chronic_kidney_disease,
        skin_redness, statins, antiplatelets, limp, previous_stroke, muscle_cramps, duration=days]
      against: [venous_skin_changes, skin_warmth]

  innocent_murmur:
    name: Innocent heart murmur
    synonyms: [Still's murmur, flow murmur, functional murmur]
    icd10: R01.0
    description: >-
      A healthy, active, normally growing child has a murmur heard by chance at a routine check or during a fever. It
      is soft, short, systolic and vibratory or musical, grade one or two, localised to the left lower sternal edge
      (Still's), louder lying down and fading on sitting or standing. Heart sounds, femoral pulses, colour and
      exercise tolerance are normal.
    urgency: routine
    frequency: rare
    peak_ages: [2, 12]
    keywords: >-
      murmur at routine checkup, well child visit, healthy active child, growing well, keeps up with peers, heard
      during fever, soft systolic murmur, vibratory, musical, short midsystolic, left lower sternal border, louder
      lying down, softer on standing, changes with position, venous hum, disappears turning head, physiologic
      splitting, preschool, sports physical, strong femoral pulses
    findings:
      always: [heart_murmur, heart_murmur_ejection]
      often: [duration=days, duration=months, onset=gradual, heart_murmur_musical, heart_murmur_left_lower, check_up]
      sometimes: [fever, heart_murmur_left_upper]
      occasionally: [duration=years, duration=weeks]
      against: [cyanosis, breathlessness, poor_growth, fainting, chest_pain, fixed_split_s2, ecg_hypertrophy,
        heart_murmur_diastolic, heart_murmur_louder_on_straining, unequal_pulses, precordial_thrill]

  cardiac_amyloidosis:
    name: Restrictive cardiomyopathy
    synonyms: [cardiac amyloidosis, infiltrative cardiomyopathy]
    icd10: I42.5
    description: >-
      An older adult with amyloid, previous bilateral carpal tunnel syndrome, iron overload, sarcoid or chest
      radiotherapy has progressive exertional breathlessness, fatigue, leg swelling, ascites and postural faintness.
      The neck veins are high and rise on inspiration, with hepatomegaly and a fourth heart sound. The ECG shows low
      voltage; echocardiography shows stiff, thick, speckled ventricular walls, diastolic dysfunction, enlarged atria
      and a preserved ejection fraction.
    urgency: routine
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [60, 90]
    female_share: 0.3
    keywords: >-
      progressive exertional dyspnea, leg edema, ascites, fatigue, dizzy on standing, syncope, elderly man, bilateral
      carpal tunnel, spinal stenosis, biceps rupture, periorbital purpura, large tongue, numb feet, myeloma,
      hemochromatosis, chest radiation, elevated jvp, kussmaul sign, s4, hepatomegaly, low blood pressure, intolerant
      of beta blockers
    findings:
      always: [breathlessness, breathlessness_on_exertion, onset=gradual]
      usually: [leg_swelling, leg_swelling_both, raised_jvp, fatigue, bnp_raised, duration=months, numbness_both_feet,
        ascites]
      often: [enlarged_liver, leg_swelling_pitting, urine_protein, paraprotein, worsening]
      sometimes: [postural_hypotension, carpal_tunnel_signs, easy_bruising, weight_loss, breathlessness_lying_flat,
        gallop_rhythm, irregular_pulse, numbness, abdominal_distension, malaise, general_weakness, local_swelling,
        bruising, duration=years, duration=weeks, kussmaul_sign]
      occasionally: [frothy_urine, bloating, high_ferritin, previous_radiotherapy, large_tongue, fainting]
      against: [coronary_disease, displaced_apex, high_blood_pressure_reading]

  tricuspid_regurgitation:
    name: Tricuspid regurgitation
    icd10: I36.1
    description: >-
      A patient with pulmonary hypertension, left heart disease, a pacemaker lead, carcinoid or injecting drug use has
      fatigue, swollen legs, abdominal fullness and pulsation in the neck. A pansystolic (holosystolic) murmur at the
      left lower sternal border grows louder on inspiration (Carvallo's sign). There are giant V waves in the jugular
      veins, a parasternal heave, a tender pulsatile liver, ascites and oedema.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 88]
    keywords: >-
      leg swelling, abdominal distension, fatigue, pulsation in neck, right upper abdominal fullness, breathless,
      holosystolic murmur, left lower sternal border, louder on inspiration, carvallo sign, giant v waves, elevated
      jvp, pulsatile liver, hepatomegaly, ascites, parasternal heave, pitting edema, injection drug use, pacemaker
      lead, carcinoid flushing, chronic lung disease
    findings:
      usually: [heart_murmur, heart_murmur_pansystolic, raised_jvp, leg_swelling, leg_swelling_both, fatigue,
        onset=gradual, heart_murmur_left_lower]
      often: [enlarged_liver, abdominal_distension, breathlessness, heart_disease, duration=months,
        heart_murmur_louder_on_inspiration, leg_swelling_pitting]
      sometimes: [palpitations, abdominal_pain_right_upper, injects_drugs, malaise, general_weakness, local_swelling,
        bloating, loud_p2, ascites]
      occasionally: [duration=years, duration=weeks, pacemaker, kussmaul_sign, atrial_fibrillation]
      against: [fever, crackles]

  thoracic_aortic_aneurysm:
    name: Thoracic aortic aneurysm
    icd10: I71.20
    description: >-
      An older hypertensive smoker, or someone with Marfan syndrome, a bicuspid valve or late syphilis, has a widened
      mediastinum found by chance on a chest X-ray, or a deep steady ache in the chest or upper back. Pressure on
      neighbouring structures causes hoarseness, a brassy cough, difficulty swallowing or stridor. There may be an
      early diastolic murmur and a tracheal tug. CT shows a dilated ascending aorta or arch.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [58, 85]
    female_share: 0.35
    keywords: >-
      deep aching chest pain, upper back ache, hoarse voice, difficulty swallowing, brassy cough, breathless, wheeze,
      stridor, incidental finding, older smoker, hypertension, marfan, tall, tertiary syphilis, giant cell arteritis,
      relative with aortic rupture, early diastolic murmur, pulsation at sternal notch, tracheal tug, wide pulse
      pressure
    findings:
      usually: [scan_aorta_abnormal, xray_wide_mediastinum, hypertension, onset=gradual]
      often: [chest_pain, back_pain, back_pain_upper, smoker, duration=months]
      sometimes: [hoarseness, cough, swallowing_difficulty, breathlessness, marfan_syndrome, heart_murmur_diastolic,
        ex_smoker]
      occasionally: [family_history_aortic_disease, duration=years, duration=weeks, valve_disease, constant, stridor]
      against: [fever, chest_pain_tearing]

  subclavian_steal:
    name: Subclavian steal syndrome
    icd10: G45.8
    description: >-
      An older smoker has dizziness, vertigo, blurred or double vision or drop attacks brought on by exercising one
      arm, usually the left, or working overhead, while that arm aches, tires and feels cold or numb. Its radial pulse
      is weak and delayed, its blood pressure is over 15 lower, and there is a supraclavicular bruit. Doppler shows
      reversed vertebral artery flow.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [55, 80]
    keywords: >-
      dizzy when using arm, vertigo with arm exercise, painting ceiling, overhead work, left arm fatigue, arm
      claudication, arm numbness, cool hand, fainting, drop attacks, blurred vision, double vision, unsteady, lower
      pressure in left arm, blood pressure differs between arms, weak delayed radial pulse, supraclavicular bruit,
      smoker, atherosclerosis
    findings:
      usually: [unequal_pulses, dizziness, arm_pain, worse_with_movement, recurrent_episodes]
      often: [smoker, vertigo, arterial_bruit, hypertension, high_cholesterol, brief_episodes, duration=months,
        intermittent]
      sometimes: [fainting, numbness_hand, visual_disturbance, cold_extremities, ex_smoker, blurred_vision,
        numbness_arm, weak_pulse, light_headedness, better_with_rest, onset=gradual]
      occasionally: [unsteadiness, duration=years, duration=weeks, double_vision, repetitive_use,
        worse_with_arms_raised, limb_weakness, tinnitus, coronary_disease, diabetes]
      against: [fever, hearing_loss]

  dressler_syndrome:
    name: Dressler's syndrome
    synonyms: [post-infarction pericarditis, Dressler syndrome]
    icd10: I24.1
    description: >-
      Two to ten weeks after a heart attack or cardiac surgery, the patient develops low-grade fever, malaise and
      sharp pleuritic chest pain, worse lying flat and on deep breathing, and eased by leaning forward. There is a
      pericardial friction rub, with small pericardial and pleural effusions. ESR and white count are raised and the
      ECG shows diffuse ST elevation.
    urgency: urgent
    frequency: very_rare
    peak_ages: [48, 80]
    keywords: >-
      weeks after heart attack, weeks after bypass surgery, recent stent, pleuritic chest pain, sharp pain, worse
      lying flat, better leaning forward, worse with deep breath, radiates to shoulder, low grade fever, malaise,
      joint aches, breathless, dry cough, friction rub, scratchy sound, dull left lung base, tachycardia
    findings:
      always: [chest_pain, heart_disease, coronary_disease]
      usually: [chest_pain_pleuritic, chest_pain_sharp, fever, recent_hospital_stay, inflammatory_markers_raised,
        recent_heart_attack, shoulder_pain]
      often: [chest_pain_better_leaning_forward, pericardial_rub, malaise, worse_lying_down, duration=days,
        scan_pericardial_fluid, ecg_widespread_st_elevation, chest_pain_central, fatigue]
      sometimes: [breathlessness, recent_surgery, xray_effusion, chills, appetite_loss, headache, duration=weeks,
        cough, joint_pain, antiplatelets, statins, hypertension, tachycardia, onset=gradual, onset=sudden]
      occasionally: [sweating, general_weakness, muscle_pain, palpitations]
      against: [chest_pain_exertional]

  pericardial_effusion:
    name: Pericardial effusion
    icd10: I31.39
    description: >-
      A patient with cancer, kidney failure, an underactive thyroid, tuberculosis, lupus or a recent viral illness has
      gradual breathlessness, dull chest fullness eased by sitting forward, cough, hiccups and fatigue. Heart sounds
      are soft and distant, the apex beat is impalpable and there is dullness below the left scapula. The X-ray shows
      a large globular, water-bottle heart, the ECG low voltage, and echocardiography fluid around the heart.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 80]
    keywords: >-
      breathlessness, dull chest pressure, chest fullness, orthopnea, eased sitting forward, cough, fatigue, hiccups,
      difficulty swallowing, hoarse, muffled heart sounds, distant heart sounds, impalpable apex beat, dullness below
      left scapula, ewart sign, raised neck veins, tachycardia, cancer, hypothyroidism, kidney failure, lupus,
      tuberculosis, recent viral illness
    findings:
      always: [scan_pericardial_fluid]
      usually: [breathlessness, chest_pain, onset=gradual]
      often: [breathlessness_lying_flat, muffled_heart_sounds, xray_large_heart, fatigue, cough, duration=weeks,
        breathlessness_on_exertion, chest_pain_pressure]
      sometimes: [cancer, chronic_kidney_disease, chest_pain_better_leaning_forward, hiccups, malaise,
        chest_tightness, worsening, worse_lying_down, duration=days]
      occasionally: [general_weakness, thyroid_disease, lupus, recent_cold, tachycardia, raised_jvp, dizziness,
        palpitations, leg_swelling, swallowing_difficulty, fever, duration=months]
      against: [wheeze]

  carotid_stenosis:
    name: Carotid artery stenosis
    icd10: I65.29
    description: >-
      An older smoker with hypertension, diabetes or high cholesterol has a whooshing bruit heard over one side of the
      neck, below the angle of the jaw. There may be brief painless loss of vision in one eye like a curtain
      descending (amaurosis fugax), or transient weakness of the opposite side or speech difficulty. Bright
      cholesterol plaques lie in the retinal arterioles. Duplex ultrasound shows a narrowed internal carotid artery.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [60, 85]
    keywords: >-
      carotid bruit, whooshing over neck, transient loss of vision, curtain over one eye, amaurosis fugax, brief arm
      weakness, transient slurred speech, facial droop resolved, numb hand, pulsatile tinnitus, routine examination,
      older smoker, hypertension, hyperlipidemia, diabetes, coronary disease, claudication, neck radiation,
      hollenhorst plaque, bright retinal plaque
    findings:
      usually: [arterial_bruit, hypertension, high_cholesterol]
      often: [vision_loss_transient, smoker, recurrent_episodes, brief_episodes, symptoms_resolved]
      sometimes: [dizziness, limb_weakness, speech_difficulty, numbness, diabetes, duration=weeks, ex_smoker,
        vision_loss_one_eye, vision_loss_curtain, coronary_disease, onset=sudden, duration=months, duration=hours]
      occasionally: [general_weakness, previous_stroke, peripheral_artery_disease, tinnitus_pulsatile, facial_droop,
        check_up, statins]
      against: [fever, headache]

  atrial_myxoma:
    name: Atrial myxoma
    icd10: D15.1
    description: >-
      A middle-aged woman has months of low-grade fever, weight loss and fatigue, with breathlessness, dizziness or
      fainting that varies with body position, or a sudden embolic stroke or cold limb. There is an early diastolic
      tumour plop and an apical diastolic rumble that changes with posture. ESR is raised and echocardiography shows a
      mobile pedunculated mass in the left atrium.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 65]
    female_share: 0.7
    keywords: >-
      positional breathlessness, symptoms change with posture, fainting on bending, dizziness, palpitations, low grade
      fever, weight loss, fatigue, joint aches, embolic stroke, sudden cold limb, tumor plop, early diastolic sound,
      apical diastolic rumble, murmur varies with position, middle aged woman, clubbing, spotty skin pigmentation
    findings:
      usually: [breathlessness, heart_murmur, heart_murmur_diastolic, fatigue, duration=months]
      often: [fever, weight_loss, fainting, dizziness, palpitations, inflammatory_markers_raised,
        heart_murmur_at_apex]
      sometimes: [joint_pain, previous_stroke, chills, malaise, appetite_loss, general_weakness, duration=years,
        duration=weeks]
      occasionally: [limb_weakness_one_side, night_sweats, clubbing]
      against: [blood_culture_positive]

  acute_lymphangitis:
    name: Acute lymphangitis
    icd10: L03.91
    description: >-
      A day or two after a cut, bite, blister or infected wound on the hand or foot, tender red streaks spread up the
      arm or leg towards the armpit or groin. There is fever, chills, malaise and throbbing pain. A warm, linear,
      erythematous line tracks proximally from the wound to enlarged, tender regional lymph nodes.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      red streak up arm, red line spreading up leg, tracking from wound, linear erythema, tender streaks, infected
      cut, puncture, insect bite, cat bite, blister, athlete's foot, fever, chills, malaise, headache, tender armpit
      nodes, tender groin nodes, warm, throbbing, spreading over hours
    findings:
      always: [skin_redness, red_streaks]
      usually: [fever, swollen_glands, swollen_glands_tender, duration=days]
      often: [wound, chills, malaise, arm_pain, skin_warmth, worsening]
      sometimes: [leg_pain, bite, appetite_loss, headache, rash, wound_infected, swollen_glands_armpit,
        skin_redness_spreading, local_swelling, duration=hours, fatigue, onset=sudden, onset=gradual]
      occasionally: [sweating, general_weakness, swollen_glands_groin, hand_injury, muscle_pain, pus, diabetes,
        tachycardia]
      against: [itching]

  pulmonary_stenosis:
    name: Pulmonary valve stenosis
    icd10: I37.0
    description: >-
      A child or young adult, sometimes with Noonan syndrome or congenital rubella, has a murmur found by chance, or
      exertional breathlessness, fatigue and faintness. A harsh crescendo-decrescendo ejection systolic murmur at the
      left upper sternal border grows louder on inspiration and radiates to the back, with an ejection click, a widely
      split second heart sound, a right ventricular heave and prominent jugular A waves.
    urgency: routine
    frequency: very_rare
    peak_ages: [1, 30]
    keywords: >-
      systolic ejection murmur, left upper sternal border, second left intercostal space, ejection click softer on
      inspiration, murmur louder with inspiration, radiates to back, widely split second sound, soft p2, right
      ventricular heave, thrill, prominent a wave, exertional dyspnea, fatigue, exertional fainting, child, noonan
      syndrome, congenital rubella, incidental murmur
    findings:
      always: [heart_murmur, heart_murmur_ejection]
      usually: [onset=gradual, heart_murmur_left_upper]
      often: [breathlessness, breathlessness_on_exertion, fatigue, duration=years]
      sometimes: [chest_pain, fainting, congenital_heart_disease, ecg_right_strain,
        heart_murmur_louder_on_inspiration, systolic_click, precordial_thrill, loud_p2]
      occasionally: [duration=months]
      against: [fever]
