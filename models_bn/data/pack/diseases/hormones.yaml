# Hormones, metabolism and nutrition.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  type_2_diabetes:
    name: Type 2 diabetes
    synonyms: [diabetes mellitus, adult-onset diabetes]
    icd10: E11.9
    description: >-
      An overweight, sedentary, middle-aged or older adult, often with a family history, high blood pressure or raised
      sugar in pregnancy, has months of tiredness, increased thirst, drinking a lot and passing urine frequently,
      including at night (polydipsia, polyuria, nocturia). Blurred vision, recurrent genital itching or skin
      infections, slow-healing cuts and tingling feet are common. There is central obesity, with velvety dark skin on
      the neck and armpits and skin tags. Fasting glucose and HbA1c are raised, with sugar in the urine.
    urgency: routine
    frequency: common
    peak_ages: [40, 78]
    keywords: >-
      always thirsty, increased thirst, drinking lots of water, polydipsia, frequent urination, polyuria, getting up
      at night to pee, nocturia, dry mouth, increased hunger, polyphagia, tired all the time, sleepy after meals,
      blurry vision, unintentional weight loss, slow healing cuts, recurrent yeast infections, genital itching,
      balanitis, recurrent boils, repeated urinary infections, itchy skin, tingling feet, numb toes, erectile
      dysfunction, gradual over months, overweight, obese, middle aged, sedentary job, sugary drinks, fast food,
      parent has diabetes, gestational diabetes, large baby, polycystic ovaries, hypertension, high cholesterol,
      olanzapine, prednisone, acanthosis nigricans, dark velvety neck folds, skin tags, central obesity, reduced
      monofilament sensation
    findings:
      always: [high_glucose, hba1c_raised]
      usually: [obesity, onset=gradual, light_headedness]
      often: [thirst, polyuria, fatigue, nocturia, family_history_diabetes, hypertension, urine_glucose,
        duration=months, sedentary, large_waist]
      sometimes: [urinary_frequency, visual_disturbance, acanthosis, frequent_infections, weight_loss, numbness,
        numbness_both_feet, high_cholesterol, increased_appetite, dry_mouth, diabetes, duration=weeks, skin_ulcer,
        itching, weight_gain, blurred_vision, malaise, poor_diet, duration=years, headache, check_up, test_results,
        constant, worsening, drinks_much_water, general_weakness, high_blood_pressure_reading, numbness_hand]
      occasionally: [erectile_dysfunction, vulval_itch, skin_darkening, polycystic_ovaries, daytime_sleepiness,
        dry_skin, dizziness, poor_concentration, muscle_cramps, skin_growth_stalked, sore_glans,
        recurrent_urine_infections, vaginal_discharge, burning_pain, foot_pain, irritability, low_libido,
        urinary_urgency, insomnia, snoring, smoker, statins, glucose_lowering_medicine, family_history_heart_disease,
        rash_skin_folds, low_mood]
      against: [ketones, acidosis, fever]

  type_1_diabetes:
    name: Type 1 diabetes
    synonyms: [juvenile diabetes, insulin-dependent diabetes]
    icd10: E10.9
    description: >-
      A lean child, teenager or young adult, sometimes with autoimmune disease in the family, has a few weeks of
      constant thirst, drinking a lot and passing large amounts of urine, with new bedwetting or waking at night.
      Weight falls despite a big appetite (polyuria, polydipsia, polyphagia), with tiredness, irritability, blurred
      vision and genital itching. The patient is thin and mildly dry. Blood glucose is high, urine has glucose and
      ketones, C-peptide is low and islet antibodies are present.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [4, 25]
    keywords: >-
      very thirsty, drinking constantly, polydipsia, urinating all the time, polyuria, large volumes of urine, waking
      at night to urinate, new bedwetting, secondary enuresis, heavy wet diapers, leaves class for toilet, losing
      weight despite eating, always hungry, polyphagia, clothes loose, tired, low energy, irritable, poor
      concentration at school, blurred vision, dry mouth, leg cramps, stomach ache, thrush, persistent diaper rash,
      over few weeks, recent viral illness, child, teenager, lean young adult, family autoimmune disease, celiac
      disease, thyroid disease, vitiligo, thin, dry mucous membranes, alert
    findings:
      always: [high_glucose, thirst, polyuria]
      usually: [weight_loss, fatigue, urine_glucose, hba1c_raised, duration=weeks]
      often: [nocturia, increased_appetite, ketones, urinary_frequency, onset=gradual, bedwetting, drinks_much_water,
        dry_mouth, worsening]
      sometimes: [urinary_incontinence, visual_disturbance, very_high_glucose, dehydration, family_history_autoimmune,
        irritability, malaise, appetite_loss, general_weakness, duration=days, nausea, family_history_diabetes,
        blurred_vision, constant]
      occasionally: [urinary_urgency, duration=months, vomiting, frequent_infections, poor_concentration,
        family_history_coeliac, vulval_itch, abdominal_pain, recent_cold, poor_growth, headache, wasting,
        muscle_cramps, daytime_sleepiness, poor_performance, dizziness, constipation, mood_swings, rash_nappy_area,
        mouth_white_patches, dry_skin, autoimmune_disease, fruity_breath]
      against: [obesity, acidosis, deep_breathing, fever]

  diabetic_ketoacidosis:
    name: Diabetic ketoacidosis
    synonyms: [DKA, ketoacidosis, diabetic coma]
    icd10: E10.10
    description: >-
      A young person who has missed insulin, has an infection or pump failure, takes an SGLT2 inhibitor, or has had
      weeks of thirst, polyuria and weight loss, develops nausea, vomiting, diffuse abdominal pain, weakness and
      drowsiness over a day. Breathing is deep, rapid and sighing (Kussmaul), and the breath smells fruity, of
      acetone. There are dry mucous membranes, poor skin turgor, tachycardia and confusion. Glucose and ketones are
      high, with low bicarbonate and a high anion gap acidosis.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [8, 45]
    keywords: >-
      nausea, repeated vomiting, diffuse abdominal pain, extreme thirst, polyuria, polydipsia, recent weight loss,
      weakness, drowsy, confused, lethargic, hard to wake, deep rapid breathing, kussmaul respirations, labored
      sighing breaths, short of breath, fruity breath, acetone odor, pear drop smell, blurred vision, headache, leg
      cramps, missed insulin doses, ran out of insulin, insulin pump failure, insulin dependent, meter reads high,
      recent infection, flu, binge drinking, empagliflozin, teenager, young adult, bedwetting, dehydrated, dry mucous
      membranes, sunken eyes, poor skin turgor, tachycardia, tachypnea, hypotension, flushed dry skin, generalized
      abdominal tenderness
    findings:
      always: [high_glucose, ketones, acidosis]
      usually: [very_high_glucose, vomiting, nausea, thirst, polyuria, dehydration, tachycardia, diabetes_type_1,
        urine_glucose, light_headedness]
      often: [abdominal_pain, deep_breathing, fruity_breath, tachypnoea, fatigue, duration=days, urinary_frequency,
        duration=weeks, diabetes, worsening, dizziness_on_standing]
      sometimes: [confusion, reduced_consciousness, weight_loss, missed_medicines, breathlessness, dry_mouth,
        hypotension, high_potassium, general_weakness, glucose_lowering_medicine, duration=hours, rapidly_worsening,
        lethargic_child, nocturia, agitation, bedwetting, headache, malaise, appetite_loss, blurred_vision,
        abdominal_pain_generalised, increased_appetite, slow_skin_pinch, sunken_eyes, abdominal_tenderness,
        vomiting_persistent, looks_very_ill, low_sodium, onset=gradual, onset=sudden, drinks_much_water,
        daytime_sleepiness, diabetes_poorly_controlled, constant]
      occasionally: [dizziness, urinary_urgency, visual_disturbance, recent_cold, fever, muscle_cramps,
        sglt2_inhibitor, out_of_vital_medicine, unable_to_drink, muscle_pain, bad_breath, unusual_odour,
        recent_alcohol, palpitations, irritability, family_history_diabetes]
      against: [diarrhoea]

  hyperosmolar_state:
    name: Hyperosmolar hyperglycaemic state
    synonyms: [HHS, HONK, HHNS, hyperosmolar coma]
    icd10: E11.00
    description: >-
      An elderly person with type 2 diabetes, often in a care home or with an infection, steroids or diuretics, has
      days to weeks of thirst, heavy urination and weakness, then increasing confusion, lethargy or coma, sometimes
      with seizures or focal weakness. There is profound dehydration, with dry mouth, sunken eyes, tachycardia and
      hypotension. Glucose and serum osmolality are extremely high, with minimal ketones and a normal pH.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [58, 90]
    keywords: >-
      progressive confusion, altered mental status, lethargy, stupor, found obtunded, days of thirst and polyuria,
      poor fluid intake, profound weakness, weight loss, blurred vision, focal seizure, one sided weakness, elderly
      diabetic, nursing home, lives alone, dementia, stopped metformin, missed medications, recent pneumonia, urinary
      infection, started steroids, thiazide, meter reads high, severely dehydrated, parched mucous membranes, skin
      tenting, sunken eyes, tachycardia, hypotension
    findings:
      always: [high_glucose, very_high_glucose, dehydration]
      usually: [diabetes, confusion, thirst, polyuria, onset=gradual]
      often: [reduced_consciousness, tachycardia, general_weakness, creatinine_raised, diabetes_poorly_controlled,
        urine_glucose, dry_mouth, duration=days, urinary_frequency, nocturia, worsening]
      sometimes: [hypotension, high_sodium, missed_medicines, slow_skin_pinch, glucose_lowering_medicine,
        duration=weeks, fatigue, weight_loss, frailty, sunken_eyes, dementia, unable_to_drink, blurred_vision,
        daytime_sleepiness, appetite_loss, malaise, hypertension, obesity]
      occasionally: [seizure, dizziness, personality_change, agitation, memory_loss, visual_disturbance,
        muscle_cramps, steroids, diuretics, limb_weakness, fever, nausea, vomiting, reduced_urine, headache, cough,
        fall, slurred_speech, drinks_much_water]
      against: [ketones, acidosis, deep_breathing]

  hypoglycaemia:
    name: Hypoglycaemia
    synonyms: [low blood sugar, insulin reaction, hypoglycaemic episode, hypoglycaemic attack,
      diabetic hypo]
    icd10: E16.2
    description: >-
      A person on insulin or a sulfonylurea such as gliclazide, glipizide or glyburide, after a missed meal, exercise
      or alcohol, suddenly feels shaky, sweaty, hungry, anxious and light-headed, with palpitations, tingling lips and
      blurred vision. Confusion, odd or aggressive behaviour, slurred speech, seizure or unconsciousness may follow.
      The skin is pale, cold and clammy and the pulse fast. Finger-prick blood sugar is low, and recovery is prompt
      after eating.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    keywords: >-
      shaky, trembling, sudden sweating, cold sweat, clammy, diaphoretic, hungry, palpitations, anxious, lightheaded,
      dizzy, weak, tingling lips, blurred vision, headache, irritable, confused, acting drunk, odd behavior,
      combative, slurred speech, drowsy, passed out, found unresponsive, seizure, nightmares and night sweats, skipped
      meal, missed lunch, took insulin then delayed eating, strenuous exercise, alcohol on empty stomach, diabetic on
      insulin, glipizide, glyburide, gliclazide, sulfonylurea, dose recently increased, kidney disease, better after
      juice, relieved by eating sugar, rapid recovery with glucose, pale, tachycardia, tremor
    findings:
      always: [low_glucose]
      usually: [sweating, diabetes, glucose_lowering_medicine, eased_by_sugar, onset=sudden, duration=hours]
      often: [tremor, confusion, missed_meals, dizziness, palpitations, tachycardia]
      sometimes: [reduced_consciousness, anxiety, increased_appetite, pallor, general_weakness, irritability,
        speech_difficulty, visual_disturbance, headache, poor_concentration, fatigue, light_headedness,
        blurred_vision, slurred_speech, diabetes_type_1, nausea, symptoms_resolved, recurrent_episodes, intermittent,
        brief_episodes, rapidly_worsening]
      occasionally: [seizure, strenuous_exercise, recent_alcohol, agitation, fainting, numbness, personality_change,
        violent_behaviour, unresponsive, numbness_around_mouth, chronic_kidney_disease, unsteadiness, double_vision,
        daytime_sleepiness, night_sweats, cold_extremities, fall, new_medicine, sweaty_palms, malaise, chills,
        limb_weakness_one_side]
      against: [high_glucose, fever]

  insulinoma:
    name: Insulinoma
    synonyms: [insulin-secreting tumour]
    icd10: D13.7
    description: >-
      An otherwise healthy adult has months of recurrent spells of sweating, tremor, palpitations, hunger, blurred
      vision, confusion, odd behaviour or blackouts. They come before breakfast, after missed meals or with exercise,
      and are relieved by eating or juice, so weight is gained. Fasting glucose is low with high insulin and C-peptide
      (Whipple triad), and imaging shows a small pancreatic mass.
    urgency: urgent
    frequency: very_rare
    peak_ages: [30, 62]
    keywords: >-
      recurrent spells when fasting, early morning confusion, before breakfast, after exercise, skipping meals
      triggers, sweating, tremor, palpitations, intense hunger, double vision, odd behavior, blackouts, seizures,
      relieved by eating, better with juice, frequent snacking, eats at night, weight gain, episodes increasing over
      months, normal between episodes, family parathyroid or pituitary tumors
    findings:
      always: [low_glucose, recurrent_episodes]
      usually: [eased_by_sugar, sweating, confusion, duration=months]
      often: [weight_gain, tremor, palpitations, missed_meals, increased_appetite, intermittent]
      sometimes: [worse_in_morning, visual_disturbance, dizziness, scan_pancreatic_mass, general_weakness, anxiety,
        headache, fatigue, duration=years, duration=weeks, blurred_vision, light_headedness, fainting,
        worse_after_exercise, symptoms_resolved, tachycardia, brief_episodes, worsening]
      occasionally: [seizure, personality_change, agitation, memory_loss, irritability, double_vision,
        poor_concentration, slurred_speech, reduced_consciousness, obesity]
      against: [diabetes, glucose_lowering_medicine]

  hypothyroidism:
    name: Hypothyroidism
    synonyms: [underactive thyroid]
    icd10: E03.9
    description: >-
      A middle-aged or older woman, sometimes after thyroid surgery, radioiodine, lithium or amiodarone, has months of
      fatigue, sluggishness, weight gain despite a poor appetite, feeling cold (cold intolerance) and constipation.
      She reports dry skin, thinning hair, brittle nails, heavy or irregular periods, muscle cramps, low mood, poor
      memory and a hoarse voice. There is a slow pulse, puffy face and eyelids, coarse cool skin, loss of the outer
      eyebrows, non-pitting oedema and delayed relaxation of the ankle reflexes. TSH is high and free T4 low.
    urgency: routine
    frequency: common
    peak_ages: [30, 75]
    female_share: 0.84
    keywords: >-
      tired all the time, fatigue, sluggish, sleeping more, weight gain despite poor appetite, always cold, cold
      intolerance, wears sweater in summer, constipation, dry skin, hair loss, coarse brittle hair, brittle nails,
      puffy face, hoarse voice, low mood, forgetful, brain fog, slow thinking, heavy periods, irregular menses,
      infertility, low libido, muscle aches, cramps, proximal weakness, tingling hands, carpal tunnel, milky nipple
      discharge, gradual over months, middle aged woman, thyroidectomy, radioactive iodine, neck radiation, lithium,
      amiodarone, stopped levothyroxine, bradycardia, delayed relaxation of ankle reflexes, periorbital edema,
      nonpitting edema, thinning lateral eyebrows, cool coarse skin, slow speech, large tongue, goiter
    findings:
      always: [tsh_high, onset=gradual]
      usually: [fatigue, weight_gain, cold_intolerance, family_history_thyroid]
      often: [constipation, dry_skin, duration=months, obesity, brittle_hair, worsening, constant, oversleeping,
        hair_shedding]
      sometimes: [hair_loss, low_mood, bradycardia, slow_relaxing_reflexes, goitre, heavy_periods, poor_concentration,
        slowed_down, facial_swelling, hoarseness, muscle_pain, daytime_sleepiness, irregular_periods,
        high_cholesterol, general_weakness, memory_loss, malaise, duration=years, family_history_autoimmune,
        deepening_voice, joint_pain, thin_eyebrows, muscle_cramps, thyroid_antibodies_positive, thyroid_disease,
        eyelid_swelling, unrefreshing_sleep]
      occasionally: [nipple_discharge, previous_neck_surgery, low_libido, infertility, hand_swelling,
        vaginal_bleeding, leg_swelling, nail_changes, numbness, breathlessness, pallor, neck_lump, autoimmune_disease,
        duration=weeks, large_tongue, numbness_hand, appetite_loss, breathlessness_on_exertion,
        leg_swelling_non_pitting, lithium, cold_extremities, previous_radiotherapy, creatine_kinase_raised,
        low_sodium, limb_weakness_proximal, loss_of_interest, headache, bloating, dizziness, snoring, irritability,
        joint_stiffness, itching, missed_period, anxiety, missed_medicines, hearing_loss, lump_in_throat_feeling,
        generalised_swelling, high_blood_pressure_reading]
      against: [weight_loss, heat_intolerance, tachycardia]

  hyperthyroidism:
    name: Hyperthyroidism
    synonyms: [thyrotoxicosis, overactive thyroid]
    icd10: E05.90
    description: >-
      An adult, usually a woman, has weeks to months of weight loss despite increased appetite, feeling hot (heat
      intolerance), sweating, palpitations, nervousness, irritability and poor sleep. Frequent loose stools, light or
      missed periods, thinning hair and weak thighs are common. There is a fast or irregular pulse, fine tremor of the
      outstretched hands, warm moist skin, lid lag, brisk reflexes and often an enlarged thyroid. TSH is suppressed
      and free T4 raised.
    urgency: routine
    frequency: uncommon
    peak_ages: [20, 58]
    female_share: 0.82
    keywords: >-
      weight loss despite good appetite, always hungry, palpitations, racing heart, heat intolerance, always hot,
      excessive sweating, shaky hands, nervous, anxious, irritable, restless, mood swings, insomnia, poor
      concentration, frequent bowel movements, loose stools, light periods, oligomenorrhea, fatigue, muscle weakness,
      trouble climbing stairs, breathless on exertion, hair thinning, thirst, neck swelling, young woman, family
      thyroid disease, amiodarone, iodine contrast, weeks to months, fine tremor of outstretched hands, warm moist
      skin, sweaty palms, resting tachycardia, irregularly irregular pulse, wide pulse pressure, lid lag, stare, brisk
      reflexes, hyperreflexia, enlarged thyroid, goiter, onycholysis
    findings:
      always: [tsh_low]
      usually: [weight_loss, palpitations, heat_intolerance, tremor, tachycardia, onset=gradual,
        family_history_thyroid, light_headedness]
      often: [sweating, anxiety, goitre, increased_appetite, fatigue, insomnia, irritability, duration=months,
        duration=weeks, warm_moist_skin, hair_shedding]
      sometimes: [diarrhoea, irregular_periods, brisk_reflexes, agitation, general_weakness, breathlessness,
        sweaty_palms, malaise, appetite_loss, neck_lump, mood_swings, poor_concentration, bowel_habit_change,
        family_history_autoimmune, limb_weakness_proximal, tremor_on_action, high_blood_pressure_reading,
        breathlessness_on_exertion, thyroid_antibodies_positive, worsening, constant, inner_restlessness]
      occasionally: [irregular_pulse, hair_loss, limb_weakness, thyroid_nodule, bulging_eye, missed_period, thirst,
        itching, flushing, watery_eyes, family_history_same_problem, duration=years, chest_pain,
        swallowing_difficulty, headache, ecg_atrial_fibrillation, palpitations_irregular, nail_changes, dizziness,
        nausea, muscle_wasting, night_sweats, hot_flushes, hyperactivity, low_mood, intermittent, gritty_eye,
        lump_in_throat_feeling, bounding_pulse, stress]
      against: [weight_gain, cold_intolerance, neck_pain_front, low_iodine_uptake]

  thyroid_storm:
    name: Thyroid storm
    synonyms: [thyrotoxic crisis]
    icd10: E05.91
    description: >-
      A person with an overactive thyroid who has stopped tablets, or has had surgery, infection, childbirth or iodine
      contrast, suddenly develops very high fever, drenching sweats, agitation, delirium, vomiting and diarrhoea.
      There is extreme tachycardia or fast irregular rhythm, wide pulse pressure, tremor, hot flushed skin, a goitre
      and staring eyes, sometimes with jaundice and fluid on the lungs. TSH is undetectable.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 60]
    female_share: 0.78
    keywords: >-
      very high fever, drenching sweat, severe palpitations, marked tachycardia, irregularly irregular pulse,
      agitation, delirium, psychosis, confusion, vomiting, diarrhea, abdominal pain, jaundice, breathless, tremor,
      preceding weight loss and heat intolerance, known overactive thyroid, stopped methimazole, after surgery, after
      childbirth, infection, iodinated contrast, goiter, bruit, bulging eyes, lid lag, hot flushed moist skin,
      hyperreflexia, wide pulse pressure, crackles
    findings:
      always: [tsh_low, tachycardia, fever]
      usually: [high_fever, agitation, sweating, tachycardia_extreme, palpitations]
      often: [confusion, thyroid_disease, goitre, tremor, vomiting, diarrhoea, weight_loss, duration=days,
        duration=hours, malaise, fatigue, nausea, warm_moist_skin, anxiety, worsening, looks_very_ill]
      sometimes: [irregular_pulse, bulging_eye, missed_medicines, heat_intolerance, breathlessness, recent_surgery,
        chills, appetite_loss, headache, muscle_pain, flushing, high_blood_pressure_reading, ecg_atrial_fibrillation,
        abdominal_pain, tachypnoea, neck_lump, onset=sudden, insomnia, brisk_reflexes, irritability]
      occasionally: [general_weakness, jaundice, recent_birth, bounding_pulse, chest_pain, hallucinations,
        reduced_consciousness, leg_swelling, crackles, recent_cold]
      against: [rigidity]

  subacute_thyroiditis:
    name: Subacute thyroiditis
    synonyms: [de Quervain's thyroiditis]
    icd10: E06.1
    description: >-
      A few weeks after a viral cold or sore throat, a young or middle-aged woman has pain in the front of the neck
      that radiates to the jaw or ears and is worse on swallowing or turning the head. Low fever, fatigue,
      palpitations, sweating and tremor accompany it. The thyroid is firm, enlarged and exquisitely tender (de
      Quervain). ESR is high, TSH low and radioiodine uptake reduced.
    urgency: routine
    frequency: rare
    peak_ages: [28, 55]
    female_share: 0.8
    keywords: >-
      pain in front of neck, anterior neck pain, radiates to jaw and ear, worse on swallowing, worse turning head,
      pain shifts sides, sore throat low down, recent cold, viral upper respiratory infection weeks ago, low grade
      fever, malaise, muscle aches, fatigue, palpitations, sweating, heat intolerance, nervous, weight loss, tremor,
      middle aged woman, exquisitely tender thyroid, firm mildly enlarged gland, withdraws from palpation,
      tachycardia, warm skin
    findings:
      always: [neck_pain, neck_pain_front]
      usually: [goitre, inflammatory_markers_raised, tsh_low, low_iodine_uptake]
      often: [recent_cold, fever, palpitations, fatigue, malaise, duration=weeks]
      sometimes: [painful_swallowing, jaw_pain, tremor, heat_intolerance, sweating, weight_loss, tachycardia,
        sore_throat, duration=days, chills, anxiety, muscle_pain, ear_pain, irritability, neck_lump, warm_moist_skin,
        recent_throat_infection, lump_painful, constant, onset=gradual, onset=sudden, worse_with_movement, headache]
      occasionally: [general_weakness, swallowing_difficulty, hoarseness, insomnia, diarrhoea, appetite_loss,
        night_sweats, hard_thyroid, lump_in_throat_feeling]
      against: [bulging_eye]

  myxoedema_coma:
    name: Myxoedema coma
    synonyms: [severe hypothyroidism]
    icd10: E03.5
    description: >-
      An elderly woman with a long-untreated underactive thyroid, typically in winter or after infection or sedatives,
      becomes progressively lethargic, confused and unresponsive. She is hypothermic, with bradycardia, hypotension
      and slow shallow breathing. The face is puffy, the tongue large, the skin dry, cool and doughy with non-pitting
      oedema, and reflexes relax slowly; there may be a neck scar. Sodium and glucose are low and TSH very high.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [60, 92]
    female_share: 0.8
    keywords: >-
      found unresponsive, increasing drowsiness, stupor, confusion, hypothermia, cold to touch, slow pulse,
      bradycardia, slow shallow breathing, hypotension, puffy face, periorbital edema, macroglossia, nonpitting edema,
      dry coarse skin, sparse hair, delayed reflex relaxation, thyroidectomy scar, distended abdomen, constipation,
      elderly woman, winter, stopped levothyroxine, infection, sedatives, months of fatigue and weight gain
    findings:
      always: [tsh_high]
      usually: [hypothermia, reduced_consciousness, bradycardia, confusion]
      often: [thyroid_disease, hypotension, low_sodium, slow_breathing, facial_swelling, dry_skin,
        slow_relaxing_reflexes, onset=gradual, duration=days, brittle_hair, thin_eyebrows, worsening,
        general_weakness, daytime_sleepiness]
      sometimes: [missed_medicines, cold_exposure, low_glucose, leg_swelling, dizziness, leg_swelling_non_pitting,
        large_tongue, constipation, weight_gain, fatigue, cold_intolerance, previous_neck_surgery,
        high_carbon_dioxide, hair_loss, slowed_down, hoarseness, cold_extremities]
      occasionally: [local_swelling, eyelid_swelling, personality_change, agitation, memory_loss, breathlessness,
        abdominal_distension, seizure]
      against: [fever, tachycardia]

  goitre:
    name: Benign goitre
    synonyms: [multinodular goitre]
    icd10: E04.9
    description: >-
      An adult, usually a woman or someone from an iodine-poor area, notices a painless swelling or lump low in the
      front of the neck that has grown slowly over years. When large it causes tightness, cough, difficulty swallowing
      or breathlessness on lying flat or raising the arms. The thyroid is smoothly enlarged, multinodular or holds a
      soft mobile nodule, and moves up on swallowing. TSH is normal.
    urgency: routine
    frequency: rare
    peak_ages: [30, 72]
    female_share: 0.82
    keywords: >-
      swelling at front of neck, neck looks fuller, slowly growing over years, painless neck enlargement, collars
      tight, necklace tight, pressure in throat, lump sensation, difficulty swallowing solids, choking when lying
      flat, irritating cough, cosmetic concern, mass moves with swallowing, diffusely enlarged thyroid, multinodular,
      lumpy nontender gland, soft smooth, tracheal deviation, pemberton sign, facial flushing on raising arms,
      retrosternal, woman, runs in family, feels otherwise well
    findings:
      usually: [goitre, lump, neck_lump, lump_painless, onset=gradual]
      often: [thyroid_nodule, neck_lump_midline, duration=years, duration=months]
      sometimes: [swallowing_difficulty, lump_in_throat_feeling, local_swelling, family_history_thyroid, lump_growing,
        lump_mobile, constant]
      occasionally: [breathlessness, family_history_same_problem, duration=weeks, cough, breathlessness_lying_flat,
        tracheal_deviation, stridor, throat_clearing, choking, snoring, throat_swelling]
      against: [tsh_low, tsh_high, swollen_glands, hoarseness, lump_hard]

  thyroid_cancer:
    name: Thyroid cancer
    synonyms: [papillary thyroid carcinoma]
    icd10: C73
    description: >-
      An adult, sometimes with childhood neck irradiation or a family history, notices a painless, enlarging lump in
      the front of the neck, and later hoarseness or difficulty swallowing. There is a solitary, hard, irregular or
      fixed nodule that rises on swallowing, with firm cervical lymph nodes on that side. TSH is normal, and
      ultrasound shows a solid hypoechoic nodule with microcalcifications, most often papillary on aspiration.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [25, 65]
    female_share: 0.74
    keywords: >-
      painless lump in neck, growing neck nodule, noticed while shaving, hard thyroid nodule, solitary firm irregular
      mass, fixed to surrounding tissue, moves on swallowing, persistent hoarseness, voice change, difficulty
      swallowing, neck pressure, cough, stridor, enlarged lateral neck nodes, firm nontender cervical lymphadenopathy,
      childhood neck radiation, radiotherapy for lymphoma, nuclear fallout, family thyroid tumors, young woman,
      enlarging over months, vocal cord paralysis
    findings:
      always: [thyroid_nodule, biopsy_malignant]
      usually: [lump, neck_lump, lump_painless, onset=gradual, duration=months, neck_pain_front]
      often: [lump_hard, lump_growing]
      sometimes: [hoarseness, swollen_glands, swollen_glands_painless, swallowing_difficulty, goitre, local_swelling,
        duration=years, family_history_thyroid, duration=weeks, hard_thyroid, swollen_glands_neck, neck_lump_midline,
        constant]
      occasionally: [previous_radiotherapy, neck_pain, breathlessness, lump_in_throat_feeling, family_history_cancer,
        cough, weight_loss, throat_clearing, fatigue, stridor]
      against: [tsh_low, fever]

  addisons_disease:
    name: Addison's disease
    synonyms: [primary adrenal insufficiency]
    icd10: E27.1
    description: >-
      An adult, often with other autoimmune disease or past tuberculosis, has months of fatigue, weakness, poor
      appetite, weight loss, nausea, abdominal pain, salt craving and dizziness on standing. The skin has darkened
      like a tan, with hyperpigmentation of the palmar creases, knuckles, elbows, scars, gums and inside the cheeks.
      Blood pressure is low with a postural drop. Sodium and morning cortisol are low, and potassium and ACTH high.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [22, 58]
    female_share: 0.62
    keywords: >-
      progressive fatigue, weakness, weight loss, poor appetite, nausea, vomiting, vague abdominal pain, diarrhea,
      salt craving, dizzy on standing, fainting, skin darkening, tan despite staying indoors, bronze skin,
      hyperpigmented palmar creases, dark knuckles and elbows, dark scars, pigmented gums, buccal pigmentation, muscle
      and joint aches, low mood, irritability, low libido, sparse axillary and pubic hair, amenorrhea, vitiligo,
      autoimmune thyroid disease, past tuberculosis, over months, low blood pressure, orthostatic hypotension, thin
    findings:
      always: [fatigue, cortisol_low]
      usually: [weight_loss, skin_darkening, appetite_loss, onset=gradual, low_sodium, general_weakness, no_periods,
        dark_creases, pale_patches_milk_white]
      often: [salt_craving, nausea, postural_hypotension, dizziness, dizziness_on_standing, hypotension,
        high_potassium, duration=months, worsening]
      sometimes: [abdominal_pain, vomiting, muscle_pain, autoimmune_disease, missed_period, low_mood, diarrhoea,
        malaise, joint_pain, skin_discolouration, sparse_body_hair, light_headedness, irregular_periods, constant]
      occasionally: [low_glucose, pale_patches, rash, fainting, irritability, low_libido, thyroid_disease, hair_loss,
        muscle_cramps, duration=weeks, duration=years, constipation, dehydration, previous_tuberculosis, eosinophilia,
        family_history_autoimmune, headache, palpitations, poor_concentration, thirst, cold_intolerance,
        daytime_sleepiness, back_pain, tachycardia]
      against: [weight_gain, high_blood_pressure_reading]

  adrenal_crisis:
    name: Adrenal crisis
    synonyms: [Addisonian crisis, Addison's crisis]
    icd10: E27.2
    description: >-
      Someone who has abruptly stopped long-term steroids such as prednisolone, or has adrenal insufficiency and meets
      infection, surgery or injury, collapses with severe weakness, vomiting, abdominal or flank pain, fever and
      confusion. There is dehydration and profound hypotension that resists fluids, sometimes with darkened skin.
      Sodium, glucose and cortisol are low and potassium high.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      sudden collapse, severe weakness, vomiting, abdominal pain, diarrhea, flank pain, fever, confusion, lethargy,
      dizzy, profound hypotension, shock refractory to fluids, unresponsive to vasopressors, dehydrated, tachycardia,
      stopped prednisone abruptly, long term steroids, missed hydrocortisone, unable to keep tablets down, after
      surgery, intercurrent infection, anticoagulants, steroid card, hyperpigmented skin, cushingoid appearance,
      preceding weight loss, salt craving
    findings:
      always: [hypotension, cortisol_low]
      usually: [vomiting, general_weakness, low_sodium, tachycardia, nausea, light_headedness, dizziness_on_standing]
      often: [abdominal_pain, adrenal_insufficiency, steroids, high_potassium, confusion, dehydration, looks_very_ill,
        duration=hours, duration=days, fatigue, dark_creases, worsening]
      sometimes: [low_glucose, fever, missed_medicines, skin_darkening, dizziness, reduced_consciousness,
        appetite_loss, weight_loss, postural_hypotension, fainting, diarrhoea, malaise, onset=sudden,
        abdominal_tenderness]
      occasionally: [chills, agitation, flank_pain, recent_surgery, anticoagulants, salt_craving, autoimmune_disease,
        muscle_cramps, muscle_pain, back_pain, recent_gastroenteritis, headache, sweating]
      against: [high_blood_pressure_reading]

  cushings_syndrome:
    name: Cushing's syndrome
    synonyms: [hypercortisolism, Cushing's disease]
    icd10: E24.9
    description: >-
      An adult, often on long-term steroids, has months of weight gain around the trunk with thin limbs, easy
      bruising, difficulty climbing stairs or rising from a chair, low mood, irregular periods, acne and facial hair.
      There is a round, red moon face, a fat pad at the back of the neck (buffalo hump), thin skin, wide purple
      stretch marks (violaceous striae) on the abdomen and proximal weakness. Blood pressure, glucose and urinary or
      midnight cortisol are high.
    urgency: routine
    frequency: rare
    peak_ages: [25, 55]
    female_share: 0.76
    keywords: >-
      weight gain around the middle, central obesity, round face, moon facies, facial plethora, buffalo hump,
      dorsocervical fat pad, supraclavicular fullness, purple stretch marks, wide violaceous abdominal striae, thin
      skin, easy bruising, poor wound healing, thin arms and legs, proximal muscle weakness, difficulty rising from
      chair, trouble climbing stairs, acne, facial hair, hirsutism, irregular periods, low libido, depression,
      irritability, insomnia, fatigue, new hypertension, new diabetes, thirst, back pain, vertebral fracture,
      recurrent infections, headache, ankle edema
    findings:
      always: [onset=gradual, large_waist]
      usually: [cushingoid, weight_gain, cortisol_high, purple_striae, high_blood_pressure_reading,
        limb_weakness_proximal]
      often: [easy_bruising, thin_skin, limb_weakness, hypertension, obesity, high_glucose, fatigue, duration=months,
        worsening]
      sometimes: [excess_hair, acne_spots, irregular_periods, steroids, low_mood, low_potassium, duration=years,
        general_weakness, insomnia, irritability, frequent_infections, low_libido, headache, skin_ulcer, malaise,
        facial_swelling, bruising, diabetes, mood_swings, anxiety, back_pain, flushing, missed_period, muscle_wasting,
        constant, increased_appetite]
      occasionally: [thirst, polyuria, osteoporosis, hair_loss, leg_swelling, skin_darkening, poor_concentration,
        oily_skin, duration=weeks, erectile_dysfunction, bone_pain, sweating, fragility_fracture, acanthosis,
        memory_loss, nocturia, blurred_vision, abdominal_distension, snoring, infertility, skin_discolouration]
      against: [weight_loss]

  phaeochromocytoma:
    name: Phaeochromocytoma
    synonyms: [paraganglioma]
    icd10: D35.00
    description: >-
      A young or middle-aged adult has recurrent sudden attacks of pounding headache, profuse sweating and
      palpitations, with pallor, tremor and a sense of doom, lasting minutes to an hour. Exertion, anaesthesia,
      urination or abdominal pressure may trigger them. Blood pressure is severely high in paroxysms or resists
      several drugs, with a postural drop, tachycardia and weight loss. Metanephrines are raised and imaging shows an
      adrenal mass.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [25, 58]
    keywords: >-
      episodic pounding headache, profuse sweating, palpitations, spells, paroxysms, sudden attacks lasting minutes,
      goes pale, pallor, tremor, anxiety, sense of doom, panic like episodes, chest tightness, nausea, weight loss,
      blood pressure surges, paroxysmal hypertension, resistant hypertension, labile pressure, triggered by exertion,
      bending, urination, anesthesia, worse on beta blocker, dizzy on standing, orthostatic drop, well between
      attacks, family thyroid cancer, neurofibromas, cafe au lait spots, tachycardia, diaphoretic
    findings:
      always: [metanephrines_raised]
      usually: [headache, sweating, palpitations, high_blood_pressure_reading, recurrent_episodes, intermittent,
        light_headedness]
      often: [very_high_blood_pressure, hypertension, resistant_hypertension, pallor, anxiety, tachycardia, tremor,
        brief_episodes, duration=months, blurred_vision, dizziness_on_standing]
      sometimes: [weight_loss, sense_of_doom, high_glucose, postural_hypotension, onset=sudden, nausea, panic_attacks,
        fatigue, dizziness, duration=weeks, flushing, chest_pain, headache_throbbing, headache_severe,
        chest_tightness, symptoms_resolved, worsening, sweaty_palms]
      occasionally: [breathlessness, visual_disturbance, constipation, heat_intolerance, duration=years,
        abdominal_pain, family_history_same_problem, cafe_au_lait, recent_anaesthetic, vomiting, night_sweats,
        insomnia, general_weakness, flank_pain, numbness, family_history_cancer, worse_with_straining]
      against: [tsh_low, fever]

  primary_aldosteronism:
    name: Primary aldosteronism
    synonyms: [Conn's syndrome]
    icd10: E26.09
    description: >-
      A young or middle-aged adult has high blood pressure that stays raised despite three or more drugs, with
      headaches, fatigue, muscle weakness, cramps, tingling, thirst and passing urine at night. Potassium is low, with
      metabolic alkalosis, high-normal sodium, suppressed renin and a high aldosterone to renin ratio. Imaging may
      show a small adrenal adenoma (Conn).
    urgency: routine
    frequency: rare
    peak_ages: [30, 60]
    keywords: >-
      high blood pressure hard to control, resistant hypertension, several antihypertensives, young hypertensive,
      persistently elevated readings, muscle weakness, muscle cramps, fatigue, headaches, tingling, palpitations,
      episodic paralysis, increased urination, nocturia, thirst, constipation, weak after starting diuretic, takes
      potassium supplements, amlodipine lisinopril and thiazide, family early stroke, sleep apnea, reduced reflexes
    findings:
      always: [high_blood_pressure_reading]
      usually: [hypertension, resistant_hypertension, low_potassium]
      often: [muscle_cramps, general_weakness, fatigue, duration=months, onset=gradual]
      sometimes: [headache, polyuria, nocturia, thirst, high_sodium, duration=years, malaise, urinary_frequency,
        numbness, palpitations, very_high_blood_pressure, family_history_hypertension, muscle_spasms]
      occasionally: [dry_mouth, constipation, duration=weeks, dizziness, limb_weakness, muscle_pain, anxiety, snoring,
        intermittent, ace_inhibitor, diuretics, check_up, blood_pressure_check]
      against: [cushingoid, arterial_bruit]

  hyperparathyroidism:
    name: Primary hyperparathyroidism
    synonyms: [parathyroid adenoma]
    icd10: E21.0
    description: >-
      A woman past the menopause has months or years of tiredness, low mood, poor concentration, constipation,
      abdominal discomfort, thirst, frequent urination and aching bones and muscles. There is often a history of
      recurrent kidney stones, thin bones or fractures. Calcium is high and phosphate low with raised parathyroid
      hormone, and hand X-rays may show subperiosteal resorption.
    urgency: routine
    frequency: rare
    peak_ages: [48, 78]
    female_share: 0.75
    keywords: >-
      recurrent kidney stones, flank pain, bone pain, aching joints, constipation, vague abdominal pain, nausea, poor
      appetite, heartburn, peptic ulcer, thirst, frequent urination, nocturia, fatigue, muscle weakness, depression,
      poor concentration, memory problems, irritability, osteoporosis, fragility fracture, wrist fracture, height
      loss, postmenopausal woman, lithium, past neck radiation, hypertension, pancreatitis, mild for years
    findings:
      always: [high_calcium, parathyroid_hormone_raised]
      usually: [onset=gradual]
      often: [fatigue, constipation, duration=months, low_phosphate]
      sometimes: [previous_kidney_stones, bone_pain, thirst, polyuria, low_mood, abdominal_pain, osteoporosis,
        poor_concentration, general_weakness, nausea, flank_pain, joint_pain, muscle_pain, memory_loss, appetite_loss,
        malaise, urinary_frequency, hypertension, duration=years, muscle_cramps, postmenopausal, test_results,
        alkaline_phosphatase_raised, back_pain, constant]
      occasionally: [nocturia, dry_mouth, anxiety, insomnia, vomiting, confusion, fragility_fracture, heartburn,
        irritability, previous_peptic_ulcer, duration=weeks, headache, weight_gain, blood_in_urine, indigestion,
        daytime_sleepiness, lithium, palpitations, widespread_pain]
      against: [weight_loss, cancer]

  hypercalcaemia:
    name: Hypercalcaemia
    synonyms: [high calcium, hypercalcaemia of malignancy]
    icd10: E83.52
    description: >-
      An older person with lung, breast or marrow cancer, or taking thiazides, lithium, vitamin D or many calcium
      antacids, has days to weeks of thirst, heavy urination, constipation, nausea, vomiting, poor appetite, abdominal
      and bone pain. Weakness, lethargy and confusion progress, with dehydration and sluggish reflexes. Serum calcium
      is high and the QT interval short.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 88]
    keywords: >-
      confusion, drowsiness, lethargy, constipation, nausea, vomiting, loss of appetite, abdominal pain, excessive
      thirst, polyuria, dehydration, generalized weakness, bone pain, back pain, weight loss, low mood, known cancer,
      squamous lung cancer, breast cancer with bone metastases, myeloma, sarcoidosis, heavy smoker, thiazide, calcium
      supplements, bedbound, kidney stones, dry mucous membranes, hyporeflexia, disoriented
    findings:
      always: [high_calcium]
      often: [cancer, confusion, constipation, thirst, polyuria, nausea, dehydration, fatigue, general_weakness,
        onset=gradual, duration=days, duration=weeks, worsening]
      sometimes: [vomiting, bone_pain, abdominal_pain, appetite_loss, creatinine_raised, weight_loss, malaise,
        urinary_frequency, nocturia, dry_mouth, cancer_metastatic, smoker, reduced_consciousness, back_pain,
        poor_concentration]
      occasionally: [agitation, low_mood, previous_kidney_stones, palpitations, daytime_sleepiness, diuretics,
        lithium, reduced_reflexes, takes_supplements, headache, muscle_pain, memory_loss, unsteadiness, ex_smoker,
        cough, dizziness, immobility]
      against: [parathyroid_hormone_raised, high_glucose]

  hypocalcaemia:
    name: Hypocalcaemia
    synonyms: [low calcium]
    icd10: E83.51
    description: >-
      After thyroid or parathyroid surgery or massive transfusion, or with kidney failure or malabsorption, there is
      tingling and numbness around the mouth and in the fingers and toes, muscle cramps, twitching and spasms of the
      hands and feet (carpopedal spasm, tetany), or a seizure. Tapping the cheek makes the face twitch (Chvostek) and
      a blood pressure cuff provokes carpal spasm (Trousseau). The QT interval is long.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      tingling around mouth, perioral numbness, pins and needles in fingers, muscle cramps, twitching, hand spasms,
      carpopedal spasm, tetany, throat tightness, laryngospasm, seizure, anxious, irritable, palpitations, chvostek
      sign, facial twitch on tapping cheek, trousseau sign, carpal spasm with cuff inflation, hyperreflexia, after
      neck surgery, massive transfusion, pancreatitis, kidney failure, malabsorption, denosumab
    findings:
      always: [low_calcium]
      usually: [tetany, numbness, numbness_around_mouth, muscle_cramps]
      often: [numbness_hand, muscle_spasms, recent_surgery, duration=days]
      sometimes: [thyroid_disease, ecg_long_qt, brisk_reflexes, low_vitamin_d, anxiety, previous_neck_surgery,
        fatigue, irritability, fasciculations, numbness_both_feet, duration=hours, facial_twitching, intermittent,
        onset=gradual, general_weakness, duration=weeks]
      occasionally: [seizure, confusion, palpitations, dry_skin, recent_transfusion, chronic_kidney_disease,
        fatty_stools, stridor, breathlessness, muscle_pain, low_mood, tremor, poor_concentration]
      against: [fever]

  hyponatraemia:
    name: Hyponatraemia
    synonyms: [low sodium]
    icd10: E87.1
    description: >-
      An elderly person on a thiazide diuretic, SSRI or carbamazepine, or someone who has drunk excess water in a
      marathon or with ecstasy, has nausea, headache, lethargy, muscle cramps, unsteadiness and falls. Confusion,
      drowsiness, seizures and coma follow a rapid fall. Serum sodium and osmolality are low.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [62, 95]
    female_share: 0.6
    keywords: >-
      confusion, increasingly muddled, lethargy, drowsy, headache, nausea, vomiting, poor appetite, muscle cramps,
      weakness, unsteady gait, recurrent falls, dizziness, irritability, poor attention, seizure, obtunded, elderly
      woman, recently started hydrochlorothiazide, indapamide, diuretic, sertraline, carbamazepine, desmopressin,
      drinking excessive water, compulsive water drinking, schizophrenia, marathon runner, ecstasy at party, heavy
      beer intake, tea and toast diet, postoperative fluids, diarrhea replaced with water, heart failure, cirrhosis,
      disoriented, sluggish reflexes
    findings:
      always: [low_sodium]
      usually: [light_headedness]
      often: [confusion, nausea, general_weakness, fatigue, duration=days, onset=gradual]
      sometimes: [headache, diuretics, vomiting, unsteadiness, antidepressants, fall, muscle_cramps, new_medicine,
        reduced_consciousness, malaise, appetite_loss, dizziness, worsening, daytime_sleepiness, poor_concentration,
        hypertension, frailty]
      occasionally: [seizure, cancer, agitation, antiepileptics, strenuous_exercise, drinks_much_water, diarrhoea,
        heavy_alcohol, heart_failure, duration=weeks, duration=hours, irritability, memory_loss, slurred_speech,
        personality_change, poor_diet, severe_mental_illness, recent_surgery]
      against: [fever, high_potassium]

  hypokalaemia:
    name: Hypokalaemia
    synonyms: [low potassium]
    icd10: E87.6
    description: >-
      After prolonged vomiting, diarrhoea, laxatives or diuretics such as furosemide or a thiazide, there is
      generalised muscle weakness, worst in the legs, with cramps, fatigue, constipation and palpitations. Reflexes
      are reduced, the abdomen may be distended and quiet, and severe cases have flaccid paralysis. Potassium is low
      and the ECG shows flat T waves, ST depression and U waves.
    urgency: urgent
    frequency: rare
    keywords: >-
      muscle weakness, weak heavy legs, leg cramps, fatigue, difficulty standing, flaccid paralysis, palpitations,
      skipped beats, constipation, bloating, tingling, muscle aches, polyuria, thirst, furosemide, thiazide, water
      pills, prolonged vomiting, diarrhea, laxative abuse, purging, licorice, albuterol, after carbohydrate meal,
      hyporeflexia, reduced bowel sounds, irregular pulse
    findings:
      always: [low_potassium]
      usually: [general_weakness]
      often: [muscle_cramps, fatigue, diuretics, duration=days, limb_weakness_proximal]
      sometimes: [palpitations, vomiting, diarrhoea, limb_weakness, constipation, reduced_reflexes, ecg_long_qt,
        ecg_ectopics, onset=gradual, malaise, nausea, limb_weakness_both_legs, muscle_spasms, worsening,
        duration=weeks, hypertension]
      occasionally: [numbness, polyuria, muscle_pain, abdominal_distension, purging, bowel_sounds_reduced, thirst,
        dizziness, bloating, irregular_pulse, appetite_loss, fasciculations, new_medicine, onset=sudden,
        duration=hours]
      against: [fever]

  hyperkalaemia:
    name: Hyperkalaemia
    synonyms: [high potassium, hyperK]
    icd10: E87.5
    description: >-
      A person with kidney failure or missed dialysis, or taking an ACE inhibitor, spironolactone, trimethoprim or
      potassium supplements, has muscle weakness, heavy legs, tingling, nausea, palpitations or collapse. The pulse
      may be slow or irregular and reflexes reduced. Potassium is high and the ECG shows tall peaked T waves, flat P
      waves and a wide QRS.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 90]
    keywords: >-
      generalized weakness, ascending leg weakness, heavy limbs, tingling, palpitations, slow pulse, bradycardia, near
      fainting, nausea, fatigue, chest discomfort, missed dialysis, chronic kidney disease, end stage renal disease,
      spironolactone, lisinopril, losartan, trimethoprim, nsaids, potassium supplements, salt substitute, bananas,
      crush injury, reduced urine, flaccid, reduced reflexes
    findings:
      always: [high_potassium]
      usually: [chronic_kidney_disease, creatinine_raised]
      often: [ecg_peaked_t_waves, general_weakness, ace_inhibitor, duration=days, limb_weakness_both_legs]
      sometimes: [dialysis, palpitations, bradycardia, diabetes, nausea, limb_weakness, acidosis, duration=hours,
        fatigue, numbness, missed_dialysis, diuretics, malaise, hypertension, worsening, onset=gradual,
        limb_weakness_ascending]
      occasionally: [chest_pain, breathlessness, fainting, irregular_pulse, reduced_reflexes, nsaids,
        ecg_broad_tachycardia, reduced_urine, vomiting, dizziness, muscle_cramps, heart_failure, new_medicine,
        leg_swelling, takes_supplements]
      against: [fever]

  dehydration:
    name: Dehydration
    synonyms: [volume depletion]
    icd10: E86.0
    description: >-
      An infant or frail older person, after vomiting, diarrhoea, fever, hot weather, diuretics or poor drinking, is
      thirsty, weak, lethargic and dizzy on standing, and passes little dark urine or has fewer wet nappies. There are
      dry lips and mucous membranes, sunken eyes or fontanelle, few tears, reduced skin turgor, slow capillary refill,
      tachycardia and a postural fall in blood pressure. Urea is raised and the urine concentrated.
    urgency: urgent
    frequency: uncommon
    keywords: >-
      thirsty, dry mouth, cracked lips, dark concentrated urine, peeing less, fewer wet diapers, dizzy on standing,
      lightheaded, weak, tired, headache, muscle cramps, faint, confused, listless, irritable, poor fluid intake,
      barely drinking, days of vomiting and diarrhea, unable to keep fluids down, fever, hot weather, working in sun,
      heavy sweating, long exercise, fasting, diuretics, frail elderly, infant, dry mucous membranes, dry tongue,
      sunken eyes, sunken fontanelle, reduced tears, poor skin turgor, skin tenting, dry axillae, tachycardia,
      orthostatic hypotension, flat neck veins, delayed capillary refill, better after fluids
    findings:
      always: [dehydration]
      usually: [dry_mouth, thirst]
      often: [reduced_urine, dizziness, dizziness_on_standing, tachycardia, general_weakness, dark_urine,
        duration=days]
      sometimes: [postural_hypotension, slow_skin_pinch, sunken_eyes, creatinine_raised, high_sodium, vomiting,
        heat_exposure, diuretics, confusion, frailty, unable_to_drink, nausea, diarrhoea, fatigue, light_headedness,
        headache, lethargic_child, poor_feeding, hypotension, onset=gradual, worsening, malaise, appetite_loss,
        duration=hours]
      occasionally: [fainting, sunken_fontanelle, slow_capillary_refill, fever, muscle_cramps, constipation,
        strenuous_exercise, palpitations, cracked_lips, dry_skin, irritability, sweating, daytime_sleepiness,
        poor_concentration, weight_loss, recent_gastroenteritis, dementia, fall, sun_exposure]
      against: [leg_swelling, high_glucose]

  diabetes_insipidus:
    name: Diabetes insipidus
    synonyms: [arginine vasopressin deficiency]
    icd10: E23.2
    description: >-
      After a head injury, pituitary surgery or a brain tumour, a person abruptly starts passing many litres of pale,
      dilute urine by day and night, with unquenchable thirst and a craving for iced water. Sleep is broken and the
      mouth dry. Glucose is normal, sodium high-normal or high, and urine osmolality stays low on water deprivation
      but rises with desmopressin.
    urgency: urgent
    frequency: rare
    keywords: >-
      passing huge amounts of urine, polyuria, pale dilute urine, clear like water, unquenchable thirst, polydipsia,
      craves ice cold water, drinks liters daily, carries water everywhere, wakes repeatedly to urinate and drink,
      nocturia, bedwetting, abrupt onset, poor sleep, tired, dry mouth, dizzy, after head injury, skull fracture,
      pituitary surgery, brain tumor, sarcoidosis, headache, visual field loss, continues despite fluid restriction,
      dry mucous membranes
    findings:
      always: [polyuria, thirst]
      usually: [nocturia, high_sodium]
      often: [urinary_frequency, duration=weeks, drinks_much_water, constant]
      sometimes: [dehydration, dry_mouth, fatigue, duration=months, onset=sudden, head_injury, insomnia,
        onset=gradual, headache]
      occasionally: [urinary_urgency, weight_loss, dizziness, irritability, lithium, recent_surgery, scan_brain_mass,
        visual_field_loss, bedwetting, dry_skin, constipation, general_weakness, appetite_loss, poor_concentration,
        daytime_sleepiness]
      against: [high_glucose, urine_glucose, painful_urination]

  acromegaly:
    name: Acromegaly
    synonyms: [growth hormone excess]
    icd10: E22.0
    description: >-
      Over years a middle-aged adult finds that rings, shoes, gloves and hats have become too small, with headaches,
      heavy sweating, joint pains, snoring, a deeper voice and tingling hands. The features are coarse compared with
      old photographs, with frontal bossing, a broad nose, protruding jaw, widely spaced teeth, a large tongue, oily
      thick skin and spade-like hands. Hypertension, raised glucose and loss of side vision are common. IGF-1 is high.
    urgency: routine
    frequency: rare
    peak_ages: [30, 60]
    keywords: >-
      enlarging hands and feet, rings too tight, shoe size increased, hat size bigger, face changed from old photos,
      coarse facial features, prominent jaw, prognathism, frontal bossing, broad nose, thick lips, gaps between teeth,
      large tongue, macroglossia, deep voice, excessive sweating, oily thick skin, skin tags, headaches, joint pains,
      carpal tunnel, tingling hands, snoring, sleep apnea, fatigue, hypertension, diabetes, erectile dysfunction,
      irregular periods, peripheral vision loss, bitemporal hemianopia, doughy spade like hands, slowly over years
    findings:
      always: [enlarging_hands_feet, onset=gradual]
      usually: [duration=years, numbness_hand]
      often: [sweating, headache, joint_pain, hypertension, snoring, scan_brain_mass, vision_loss, visual_field_loss,
        knee_pain, large_tongue, coarse_features]
      sometimes: [visual_disturbance, numbness, high_glucose, fatigue, thickened_skin, hoarseness, irregular_periods,
        low_libido, erectile_dysfunction, diabetes, hand_swelling, facial_swelling, weight_gain, daytime_sleepiness,
        duration=months, oily_skin, apnoea, deepening_voice, sweaty_palms, skin_growth_stalked, carpal_tunnel_signs,
        large_head, unusual_facial_features, worsening, joint_pain_many, joint_stiffness]
      occasionally: [back_pain, polyuria, thirst, goitre, general_weakness, jaw_pain, heat_intolerance,
        breathlessness_on_exertion, night_sweats, excess_hair, nipple_discharge_milky, limb_weakness_proximal,
        unrefreshing_sleep, acanthosis]
      against: [weight_loss]

  prolactinoma:
    name: Prolactinoma
    synonyms: [hyperprolactinaemia]
    icd10: D35.2
    description: >-
      A young woman has scanty or absent periods, infertility, vaginal dryness and milky discharge from both nipples
      (galactorrhoea) with a negative pregnancy test. A man has low libido, erectile dysfunction and breast
      enlargement. Larger tumours cause headaches and loss of peripheral vision (bitemporal hemianopia). Prolactin is
      very high and MRI shows a pituitary mass.
    urgency: routine
    frequency: rare
    peak_ages: [20, 45]
    female_share: 0.8
    keywords: >-
      milky nipple discharge, galactorrhea, bilateral breast leakage, stains on bra, periods stopped, amenorrhea,
      irregular infrequent periods, trouble conceiving, infertility, low libido, vaginal dryness, painful intercourse,
      erectile dysfunction, gynecomastia, breast tenderness, dull headaches, loss of side vision, bumping into things,
      bitemporal hemianopia, blurred vision, fatigue, weight gain, low bone density, young woman, milk expressed on
      examination
    findings:
      always: [prolactin_raised]
      usually: [onset=gradual, duration=months, no_periods, nipple_discharge_milky]
      often: [nipple_discharge, missed_period, irregular_periods, headache, low_libido, scan_brain_mass, vision_loss,
        visual_field_loss, blurred_vision]
      sometimes: [infertility, visual_disturbance, erectile_dysfunction, vaginal_dryness, fatigue, duration=years,
        duration=weeks]
      occasionally: [gynaecomastia, weight_gain, painful_sex, breast_pain, double_vision, low_mood, acne_spots,
        excess_hair, hot_flushes, osteoporosis]
      against: [pregnant]

  hypopituitarism:
    name: Hypopituitarism
    synonyms: [pituitary failure]
    icd10: E23.0
    description: >-
      After pituitary surgery, cranial radiotherapy, head injury or a sellar mass, there is gradual fatigue, weakness,
      cold intolerance, dizziness on standing, loss of libido and absent periods or impotence. The skin is pale, dry
      and finely wrinkled, with loss of armpit and pubic hair, small testes or breasts and low blood pressure.
      Cortisol, thyroxine and sex hormones are low with low stimulating hormones.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      fatigue, weakness, cold intolerance, low libido, erectile dysfunction, amenorrhea, infertility, loss of body
      hair, sparse axillary and pubic hair, pale waxy skin, fine facial wrinkles, dizzy on standing, poor appetite,
      constipation, reduced muscle, headache, visual field loss, cranial radiation, pituitary surgery, head trauma,
      small soft testes, postural hypotension, slow reflexes
    findings:
      usually: [fatigue, cortisol_low, onset=gradual, no_periods, low_libido, cold_intolerance]
      often: [missed_period, general_weakness, tsh_low, duration=months]
      sometimes: [hair_loss, pallor, hypotension, low_sodium, recent_birth, dizziness, headache, erectile_dysfunction,
        poor_growth, previous_birth_haemorrhage, no_breast_milk, weight_gain, dry_skin, infertility, constipation,
        malaise, irregular_periods, sparse_body_hair, dizziness_on_standing, small_testes, visual_field_loss,
        scan_brain_mass, appetite_loss, low_mood]
      occasionally: [duration=years, duration=weeks, previous_radiotherapy, head_injury, low_glucose, weight_loss,
        nausea, poor_concentration, muscle_pain, postural_hypotension]
      against: [skin_darkening, tsh_high, high_potassium]

  male_hypogonadism:
    name: Male hypogonadism
    synonyms: [low testosterone]
    icd10: E29.1
    description: >-
      A man, often older or obese, on opioids, or after testicular injury or chemotherapy, has low sex drive, erectile
      difficulty, loss of morning erections, tiredness, low mood, hot flushes or infertility. He shaves less and has
      sparse body hair, reduced muscle bulk, more fat, enlarged breasts and small soft testes. Morning testosterone is
      low.
    urgency: routine
    frequency: rare
    sex: male
    min_age: 12
    keywords: >-
      low sex drive, decreased libido, erectile dysfunction, fewer morning erections, fatigue, low energy, low mood,
      irritability, poor concentration, loss of muscle, reduced strength, increased belly fat, breast enlargement,
      gynecomastia, shaving less often, sparse body hair, hot flashes, infertility, small soft testes, osteoporosis,
      obese man, long term opioids, mumps orchitis, chemotherapy, undescended testes, testicular injury
    findings:
      usually: [low_libido, onset=gradual]
      often: [erectile_dysfunction, small_testes, fatigue, duration=years, duration=months]
      sometimes: [gynaecomastia, infertility, late_puberty, tall_thin_build, low_mood, obesity, malaise,
        poor_concentration, sparse_body_hair, muscle_wasting]
      occasionally: [general_weakness, hair_loss, weight_gain, irritability, insomnia, duration=weeks, opioids,
        hot_flushes, osteoporosis, chemotherapy, sweating, daytime_sleepiness, loss_of_interest,
        previous_undescended_testis, diabetes]
      against: [fever]

  turner_syndrome:
    name: Turner syndrome
    synonyms: [monosomy X]
    icd10: Q96.9
    description: >-
      A short girl has yet to start periods or develop breasts (primary amenorrhoea), and may have had puffy hands and
      feet at birth. She has a webbed neck, low posterior hairline, high-arched palate, broad shield chest with widely
      spaced nipples, wide carrying angle and short fourth metacarpals, sometimes with a murmur or weak femoral
      pulses. FSH is high, the ovaries are streaks and the karyotype is 45,X.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 19]
    sex: female
    keywords: >-
      short girl, shortest in class, short stature, periods never started, primary amenorrhea, delayed puberty, absent
      breast development, webbed neck, low posterior hairline, broad shield chest, widely spaced nipples, cubitus
      valgus, short fourth metacarpal, high arched palate, low set ears, puffy hands and feet at birth, lymphedema,
      nail dysplasia, many moles, recurrent ear infections, bicuspid valve click, weak femoral pulses, arm
      hypertension, horseshoe kidney, infertility
    findings:
      always: [poor_growth]
      usually: [late_puberty, duration=years, no_periods, onset=gradual]
      often: [webbed_neck, missed_period, low_set_ears]
      sometimes: [heart_murmur, infertility, unequal_pulses, hearing_loss, irregular_periods, previous_ear_infections,
        leg_swelling, duration=months, weight_loss, short_knuckles, unusual_facial_features,
        high_blood_pressure_reading, chest_deformity]
      occasionally: [frequent_infections, poor_performance, hand_swelling, red_swollen_hands_feet, short_sighted,
        thyroid_disease, obesity, congenital_heart_disease, small_jaw]
      against: [tall_thin_build]

  precocious_puberty:
    name: Precocious puberty
    synonyms: [early puberty]
    icd10: E30.1
    description: >-
      A girl under eight develops breasts, pubic and armpit hair or periods, or a boy under nine has enlarging testes
      and penis and a deepening voice. Parents notice a growth spurt, adult body odour, acne and moodiness. The child
      is tall for age, with an advanced Tanner stage and bone age.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 8]
    female_share: 0.85
    max_age: 10
    keywords: >-
      early breast development, breast buds in young girl, early pubic hair, underarm hair, adult body odor, acne,
      growth spurt, tallest in class, crossing height percentiles, early periods, vaginal bleeding, enlarged testes,
      penile growth, deepening voice, mood swings, advanced tanner stage, first grader, progressing over months,
      headaches
    findings:
      always: [early_puberty]
      usually: [onset=gradual, duration=months]
      sometimes: [weight_gain, duration=years, acne_spots, excess_hair, vaginal_bleeding, obesity, mood_swings,
        duration=weeks, oily_skin]
      occasionally: [cafe_au_lait, deepening_voice, headache, unusual_odour]
      against: [fever, weight_loss]

  vitamin_d_deficiency:
    name: Vitamin D deficiency
    icd10: E55.9
    description: >-
      A housebound, veiled, dark-skinned, obese or indoor-working adult with little sunlight has months of tiredness,
      low mood, diffuse aching of the bones, lower back and muscles, cramps and mild thigh weakness, worse in winter.
      The shins and sternum may be tender to pressure. The 25-hydroxyvitamin D level is low.
    urgency: routine
    frequency: rare
    keywords: >-
      tiredness, generalized aches, bone pain, low back ache, aching legs, muscle weakness, cramps, difficulty
      climbing stairs, low mood, hair shedding, frequent colds, falls, stress fracture, little sunlight, indoors all
      day, housebound, night shifts, covering clothing, dark skin, winter, vegan, avoids dairy, obesity, gastric
      bypass, anticonvulsants, tender shins and sternum
    findings:
      always: [low_vitamin_d]
      usually: [onset=gradual]
      often: [bone_pain, fatigue, muscle_pain, alkaline_phosphatase_raised, duration=months, limb_weakness_proximal,
        little_sunlight, knee_pain]
      sometimes: [limb_weakness, low_calcium, bowed_legs, poor_diet, parathyroid_hormone_raised, poor_growth,
        back_pain, bony_tenderness, malaise, muscle_cramps, low_mood, joint_pain, general_weakness, widespread_pain,
        back_pain_lower, obesity, constant, hip_pain]
      occasionally: [leg_pain, hair_loss, fall, duration=years, duration=weeks, frailty, vegan_diet, low_phosphate,
        worse_in_cold, poor_concentration, frequent_infections, insomnia, headache, fragility_fracture, waddling_gait]
      against: [fever, high_calcium]

  scurvy:
    name: Scurvy
    synonyms: [vitamin C deficiency]
    icd10: E54
    description: >-
      An isolated elderly, alcoholic or homeless person, or a very selective child, living on tea and toast with
      hardly any fruit or vegetables, has fatigue, aching legs, a limp, easy bruising and poor wound healing. The gums
      are swollen, purple, spongy and bleeding, with loose teeth. The legs show perifollicular haemorrhages, coiled
      corkscrew hairs and large bruises. Vitamin C is low.
    urgency: routine
    frequency: very_rare
    keywords: >-
      bleeding gums, swollen spongy purple gums, loose teeth, easy bruising, ecchymoses on legs, perifollicular
      hemorrhages, corkscrew hairs, follicular hyperkeratosis, petechiae, poor wound healing, old scars reopening, leg
      pain, swollen joints, child refuses to walk, fatigue, irritability, diet lacking fruit and vegetables, tea and
      toast, canned food, alcoholic, homeless, elderly living alone, autistic picky eater
    findings:
      always: [poor_diet]
      usually: [bleeding_gums, easy_bruising, fatigue, onset=gradual]
      often: [swollen_gums, rash, rash_non_blanching, rash_around_hairs, rash_legs, joint_pain, leg_pain, anaemia,
        duration=months, corkscrew_hairs]
      sometimes: [heavy_alcohol, bruising, duration=weeks, malaise, general_weakness, pallor, skin_redness, limp,
        homeless, skin_ulcer, irritability, joint_swelling, weight_loss, dry_skin, loose_teeth, muscle_pain,
        appetite_loss]
      occasionally: [dizziness, duration=years, joint_bleeds, low_mood, selective_eating, leg_swelling, bone_pain,
        bad_breath, cannot_bear_weight, breathlessness_on_exertion]
      against: [low_platelets, abnormal_clotting, fever]

  haemochromatosis:
    name: Haemochromatosis
    synonyms: [iron overload]
    icd10: E83.110
    description: >-
      A middle-aged man of northern European descent, or a woman after the menopause, has fatigue, aching of the
      second and third knuckles, loss of libido, impotence and new diabetes, often with liver disease in the family.
      The skin is bronze or slate-grey, the liver enlarged and the testes small, and the heart may fail. Ferritin and
      transferrin saturation are high from iron overload.
    urgency: routine
    frequency: rare
    peak_ages: [40, 65]
    female_share: 0.28
    keywords: >-
      chronic fatigue, joint pain, aching knuckles, second and third metacarpophalangeal joints, painful handshake,
      bronze skin, slate gray tan, hyperpigmentation, new diabetes, thirst and polyuria, low libido, erectile
      dysfunction, testicular atrophy, early menopause, right upper quadrant discomfort, hepatomegaly, spider
      angiomas, breathless, ankle swelling, palpitations, pseudogout, middle aged man, northern european, father had
      cirrhosis, family liver disease, repeated transfusions
    findings:
      always: [high_ferritin, onset=gradual]
      usually: [fatigue]
      often: [joint_pain, finger_joint_pain, skin_darkening, transaminases_raised, enlarged_liver, duration=months,
        duration=years, abdominal_pain_right_upper]
      sometimes: [diabetes, high_glucose, erectile_dysfunction, low_libido, family_history_same_problem, malaise,
        general_weakness, hand_pain, abdominal_pain, family_history_liver_disease, skin_discolouration, small_testes,
        joint_stiffness, joint_pain_many, worsening]
      occasionally: [weight_loss, hair_loss, breathlessness, palpitations, thirst, polyuria, liver_disease,
        duration=weeks, cirrhosis, postmenopausal, leg_swelling, no_periods, low_mood, poor_concentration,
        joint_swelling, bony_joint_swelling, liver_stigmata, enlarged_spleen, family_history_diabetes]
      against: [anaemia, fever]

  wilsons_disease:
    name: Wilson's disease
    synonyms: [hepatolenticular degeneration]
    icd10: E83.01
    description: >-
      A teenager or young adult has liver trouble or jaundice together with tremor, slurred speech, drooling,
      clumsiness, stiffness or dystonia, and personality change, depression or falling school marks. Golden-brown
      rings lie at the edge of the cornea (Kayser-Fleischer), and there is a wing-beating tremor and enlarged liver
      and spleen. Caeruloplasmin is low and urinary copper high.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [8, 35]
    keywords: >-
      tremor, wing beating tremor, slurred speech, dysarthria, drooling, clumsiness, worsening handwriting, unsteady
      gait, dystonia, rigidity, masked face, involuntary movements, personality change, falling grades, depression,
      impulsive, psychosis, jaundice, hepatosplenomegaly, ascites, fatigue, kayser fleischer rings, golden brown ring
      around cornea, teenager, young adult, sibling with liver disease, consanguinity
    findings:
      usually: [copper_ring, transaminases_raised, onset=gradual]
      often: [tremor, speech_difficulty, personality_change, duration=months, slurred_speech, worsening]
      sometimes: [jaundice, dystonia, incoordination, poor_performance, enlarged_liver, low_mood, drooling, rigidity,
        haemolysis, fatigue, family_history_same_problem, irritability, mood_swings, duration=years,
        family_history_liver_disease, unsteadiness, abdominal_distension, enlarged_spleen, liver_disease,
        slow_movement]
      occasionally: [dark_urine, swallowing_difficulty, poor_concentration, previous_hepatitis, duration=weeks,
        consanguinity, chorea, delusions, anxiety, insomnia, abdominal_pain, nausea, appetite_loss, impulsivity,
        joint_pain, easy_bruising]
      against: [heavy_alcohol, fever]

  acute_porphyria:
    name: Acute intermittent porphyria
    synonyms: [porphyria]
    icd10: E80.21
    description: >-
      A young woman has recurrent attacks of severe, diffuse abdominal pain with vomiting and constipation, set off by
      alcohol, fasting, periods, barbiturates, anticonvulsants or sulfonamides. Anxiety, confusion, hallucinations,
      limb pain, tingling, weakness or seizures accompany them. The abdomen is soft, with tachycardia and
      hypertension. Urine turns dark red like port wine on standing, porphobilinogen is raised and sodium low.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 45]
    female_share: 0.82
    keywords: >-
      recurrent severe abdominal pain, diffuse pain with soft abdomen, vomiting, constipation, dark red urine, port
      wine urine, urine darkens on standing, anxiety, hallucinations, confusion, insomnia, limb weakness, tingling,
      back and thigh pain, seizures, tachycardia, hypertension, young woman, premenstrual attacks, fasting, crash
      diet, alcohol, barbiturates, phenytoin, sulfonamides, new contraceptive, previous negative laparotomy, relative
      with similar attacks
    findings:
      always: [porphobilinogen_raised, abdominal_pain]
      usually: [abdominal_pain_severe, tachycardia]
      often: [dark_urine, vomiting, nausea, constipation, recurrent_episodes, anxiety, duration=days, severe_pain,
        abdominal_pain_generalised]
      sometimes: [confusion, limb_weakness, low_sodium, new_medicine, hallucinations, numbness, appetite_loss,
        high_blood_pressure_reading, recent_alcohol, agitation, muscle_pain, missed_meals,
        family_history_same_problem, insomnia, onset=sudden, back_pain, leg_pain, palpitations]
      occasionally: [seizure, general_weakness, antiepileptics, reduced_reflexes, symptoms_before_period, sweating,
        abdominal_distension, low_mood, fatigue, urinary_retention, oestrogen, tremor, duration=hours]
      against: [fever, rebound_tenderness]

  carcinoid_syndrome:
    name: Carcinoid syndrome
    synonyms: [neuroendocrine tumour]
    icd10: E34.00
    description: >-
      A middle-aged or older adult has months of episodic dry flushing of the face and neck, provoked by alcohol, food
      or stress, with frequent watery diarrhoea, cramps, wheezing, palpitations and weight loss. There may be facial
      telangiectasia, a knobbly enlarged liver, ankle swelling and a right-sided (tricuspid) murmur. Urinary 5-HIAA is
      raised.
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 75]
    keywords: >-
      episodic facial flushing, dry flushing of face and neck, turns red purple, watery diarrhea, chronic secretory
      diarrhea, abdominal cramps, wheezing, breathless spells, palpitations, triggered by alcohol, cheese, stress,
      weight loss, facial telangiectasia, tricuspid murmur, holosystolic murmur louder on inspiration, raised jugular
      pressure, leg edema, nodular hepatomegaly, hyperactive bowel sounds, photosensitive dermatitis
    findings:
      always: [flushing]
      usually: [diarrhoea, diarrhoea_chronic, recurrent_episodes, duration=months]
      often: [scan_liver_lesion, abdominal_pain, weight_loss, intermittent, diarrhoea_watery,
        heart_murmur_louder_on_inspiration]
      sometimes: [wheeze, palpitations, heart_murmur, enlarged_liver, onset=gradual, appetite_loss, breathlessness,
        fatigue, duration=years, duration=weeks, abdominal_pain_colicky, brief_episodes, skin_redness, hot_flushes]
      occasionally: [bowel_habit_change, leg_swelling, facial_thread_veins, recent_alcohol, raised_jvp,
        heart_murmur_pansystolic, nausea, bloating, diarrhoea_at_night, light_headedness, tachycardia]
      against: [fever]

  diabetic_foot_ulcer:
    name: Diabetic foot ulcer
    synonyms: [diabetic foot, neuropathic ulcer]
    icd10: E11.621
    description: >-
      A person with long-standing, poorly controlled diabetes and numb feet notices a painless sore or stained sock,
      often after new shoes or a minor injury, and it fails to heal for weeks. A punched-out ulcer ringed by callus
      lies on the sole under a metatarsal head, the big toe or heel. Monofilament sensation is lost and pulses may be
      weak. Redness, swelling, foul discharge or probing to bone marks infection.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [50, 85]
    female_share: 0.35
    keywords: >-
      sore on bottom of foot, nonhealing foot wound, painless ulcer, plantar ulcer under metatarsal head, ball of
      foot, heel, big toe, punched out, surrounding callus, drainage on sock, foul smell, pus, redness and swelling,
      blister from new shoes, stepped on something unnoticed, open for weeks, black toe, numb feet, longstanding
      diabetes, poorly controlled sugars, insulin, metformin, smoker, previous toe amputation, retinopathy, absent
      monofilament sensation, reduced vibration sense, weak pedal pulses, claw toes, charcot deformity, dry cracked
      skin, probes to bone, granulating base, undermined edges
    findings:
      always: [diabetes, skin_ulcer, skin_ulcer_foot]
      usually: [numbness, numbness_both_feet, diabetes_poorly_controlled, onset=gradual]
      often: [hba1c_raised, high_glucose, skin_redness, duration=weeks, constant]
      sometimes: [pus, weak_foot_pulses, local_swelling, skin_warmth, position_sense_loss, foot_pain, duration=months,
        hard_skin_on_foot, glucose_lowering_medicine, wound, reduced_reflexes, worsening, hypertension, obesity,
        peripheral_artery_disease]
      occasionally: [black_skin, rash, fever, wound_infected, smoker, unusual_odour, dry_skin, burning_pain, limp,
        leg_swelling_one, tight_footwear, toe_curled, chronic_kidney_disease, duration=days, skin_discolouration,
        claudication]
      against: [severe_pain, varicose_veins]

  diabetic_nephropathy:
    name: Diabetic kidney disease
    synonyms: [diabetic nephropathy]
    icd10: E11.21
    description: >-
      After ten or more years of poorly controlled diabetes, usually with retinal damage and numb feet, there is
      frothy urine, ankle swelling, puffy eyes, tiredness and rising blood pressure. Urine albumin climbs to heavy
      proteinuria and creatinine slowly rises. Biopsy shows nodular glomerulosclerosis (Kimmelstiel-Wilson).
    urgency: routine
    frequency: rare
    peak_ages: [45, 80]
    keywords: >-
      foamy urine, frothy urine, swollen ankles, bilateral pitting edema, puffy eyes in morning, weight gain from
      fluid, rising blood pressure, nocturia, fatigue, poor appetite, nausea, itching, breathless, longstanding
      diabetes, poor sugar control, insulin, metformin, needs less insulin, retinopathy, laser eye treatment,
      microaneurysms, numb feet, hypertension, gradual
    findings:
      always: [diabetes, urine_protein, onset=gradual]
      usually: [diabetes_poorly_controlled, hypertension, leg_swelling, leg_swelling_both, hba1c_raised,
        creatinine_raised]
      often: [frothy_urine, fatigue, high_blood_pressure_reading, obesity, retinal_haemorrhages,
        glucose_lowering_medicine, duration=months, local_swelling, numbness_both_feet, leg_swelling_pitting,
        blurred_vision]
      sometimes: [visual_disturbance, numbness, generalised_swelling, eyelid_swelling, weight_gain, nocturia,
        appetite_loss, nausea, itching, anaemia, low_albumin, heart_disease, high_cholesterol, duration=years,
        malaise, worsening, ace_inhibitor, chronic_kidney_disease]
      occasionally: [general_weakness, pallor, facial_swelling, duration=weeks, breathlessness_on_exertion,
        muscle_cramps, reduced_urine, polyuria, test_results]
      against: [fever, blood_in_urine, flank_pain]

  diabetic_neuropathy:
    name: Diabetic neuropathy
    synonyms: [diabetic polyneuropathy]
    icd10: E11.42
    description: >-
      A person with years of diabetes and a high HbA1c has gradual numbness, tingling, pins and needles and burning or
      shooting pain in both feet, worse at night, creeping up the legs and later to the hands. Walking feels like
      treading on cotton wool and balance is poor in the dark. Vibration, monofilament and pinprick sensation are
      reduced in a symmetrical stocking-glove pattern, with lost ankle jerks and dry, callused feet.
    urgency: routine
    frequency: uncommon
    peak_ages: [48, 82]
    keywords: >-
      burning feet, numb feet, tingling toes, pins and needles, both feet, symmetric, worse at night, shooting
      electric pains, bed sheets hurt, allodynia, like walking on cotton, pebbles in shoes, creeping up the legs,
      fingertips numb, unsteady in the dark, poor balance, unnoticed foot injuries, disturbed sleep, gradual over
      months, longstanding diabetes, poorly controlled sugars, metformin, insulin, retinopathy, gabapentin, stocking
      glove sensory loss, reduced vibration sense, tuning fork at great toe, impaired monofilament, decreased
      pinprick, impaired proprioception, absent ankle reflexes, positive romberg, calluses, dry skin, claw toes
    findings:
      always: [diabetes, numbness, onset=gradual]
      usually: [numbness_both_feet, diabetes_poorly_controlled, hba1c_raised]
      often: [burning_pain, foot_pain, worse_at_night, reduced_reflexes, position_sense_loss, obesity, hypertension,
        glucose_lowering_medicine, duration=months, duration=years, worsening, constant, blurred_vision]
      sometimes: [leg_pain, numbness_leg, numbness_hand, unsteadiness, allodynia, shooting_pain, visual_disturbance,
        insomnia, erectile_dysfunction, high_cholesterol, temperature_sense_loss, high_glucose, fatigue]
      occasionally: [skin_ulcer, limb_weakness, muscle_cramps, dry_skin, fall, duration=weeks, hard_skin_on_foot,
        restless_legs, thirst, polyuria, nocturia, dizziness_on_standing, muscle_wasting, toe_curled,
        chronic_kidney_disease, statins, weak_foot_pulses]
      against: [brisk_reflexes, numbness_one_side, fever, claudication]

  graves_disease:
    name: Graves' disease
    synonyms: [Basedow disease]
    icd10: E05.00
    description: >-
      A young or middle-aged woman, often a smoker or with autoimmune disease in the family, has weight loss despite a
      good appetite, heat intolerance, sweating, palpitations, anxiety, insomnia, frequent stools and scanty periods.
      The eyes are gritty, staring and bulging (exophthalmos, proptosis), with lid retraction and lag. There is a
      diffuse, smooth, painless goitre with a bruit, tachycardia, fine tremor, warm moist skin and sometimes thickened
      plaques on the shins (pretibial myxoedema). TSH is suppressed, with receptor antibodies and diffuse uptake.
    urgency: routine
    frequency: uncommon
    peak_ages: [20, 50]
    female_share: 0.85
    keywords: >-
      bulging eyes, exophthalmos, proptosis, staring look, lid retraction, lid lag, gritty watery eyes, double vision,
      puffy eyelids, neck swelling, diffuse smooth nontender goiter, thyroid bruit, pretibial myxedema, thick orange
      peel plaques on shins, acropachy, weight loss despite increased appetite, heat intolerance, sweating,
      palpitations, racing heart, anxiety, irritability, insomnia, shaky hands, frequent stools, scanty irregular
      periods, fatigue, proximal weakness, hair thinning, young woman, smoker, postpartum, family autoimmune disease,
      vitiligo, fine tremor, warm moist skin, tachycardia, brisk reflexes, onycholysis
    findings:
      always: [tsh_low]
      usually: [weight_loss, palpitations, heat_intolerance, goitre, tremor, tachycardia, onset=gradual,
        family_history_thyroid, thyroid_antibodies_positive, breathlessness_on_exertion]
      often: [sweating, anxiety, increased_appetite, fatigue, insomnia, irritability, duration=months,
        family_history_autoimmune, warm_moist_skin, bulging_eye]
      sometimes: [diarrhoea, irregular_periods, gritty_eye, double_vision, eyelid_swelling, hair_loss, smoker,
        duration=weeks, malaise, appetite_loss, breathlessness, neck_lump, agitation, mood_swings, poor_concentration,
        sweaty_palms, bowel_habit_change, limb_weakness_proximal, shin_myxoedema, arterial_bruit, tremor_on_action,
        brisk_reflexes, high_blood_pressure_reading, worsening, constant, inner_restlessness]
      occasionally: [autoimmune_disease, general_weakness, missed_period, thirst, itching, flushing, watery_eyes,
        family_history_same_problem, duration=years, chest_pain, swallowing_difficulty, headache, irregular_pulse,
        dry_eyes, red_eye, photophobia, eye_pain, blurred_vision, dizziness, night_sweats, hot_flushes, nail_changes,
        hyperactivity, recent_birth, stress, eye_movement_limited]
      against: [weight_gain, cold_intolerance, neck_pain_front, thyroid_nodule, low_iodine_uptake]

  hashimoto_thyroiditis:
    name: Hashimoto's thyroiditis
    synonyms: [autoimmune thyroiditis]
    icd10: E06.3
    description: >-
      A woman of 30 to 60, often with other autoimmune disease or an affected relative, has gradual fatigue, weight
      gain, cold intolerance, constipation, dry skin, hair loss, heavy periods and low mood, with fullness in the
      neck. The thyroid is diffusely enlarged, firm, rubbery or bumpy and painless, the pulse slow and the reflexes
      slow to relax. TSH is high, with thyroid peroxidase antibodies and lymphocytic infiltration.
    urgency: routine
    frequency: uncommon
    peak_ages: [28, 60]
    female_share: 0.88
    keywords: >-
      painless neck fullness, firm rubbery goiter, diffusely enlarged nontender thyroid, bosselated gland, throat
      pressure, fatigue, sluggish, weight gain, cold intolerance, constipation, dry skin, hair thinning, brittle
      nails, puffy face, hoarse, depressed mood, poor memory, heavy irregular periods, miscarriages, muscle aches,
      joint stiffness, sleepiness, slowly over months, middle aged woman, mother has thyroid disease, family
      autoimmune disease, vitiligo, celiac disease, pernicious anemia, juvenile diabetes, bradycardia, delayed reflex
      relaxation, periorbital puffiness, coarse hair
    findings:
      always: [onset=gradual, thyroid_antibodies_positive]
      usually: [tsh_high, goitre, fatigue, weight_gain, family_history_thyroid]
      often: [cold_intolerance, constipation, dry_skin, family_history_autoimmune, duration=months, obesity,
        brittle_hair, hair_shedding]
      sometimes: [hair_loss, low_mood, autoimmune_disease, irregular_periods, heavy_periods, poor_concentration,
        hoarseness, muscle_pain, facial_swelling, lump_in_throat_feeling, duration=years, malaise, general_weakness,
        neck_lump, slowed_down, bradycardia, slow_relaxing_reflexes, thin_eyebrows, worsening, constant,
        daytime_sleepiness]
      occasionally: [swallowing_difficulty, pale_patches, vaginal_bleeding, duration=weeks, eyelid_swelling,
        muscle_cramps, memory_loss, infertility, joint_pain, headache, bloating, nail_changes, low_libido,
        numbness_hand, unrefreshing_sleep, pallor, diabetes_type_1, loss_of_interest, leg_swelling_non_pitting]
      against: [weight_loss, heat_intolerance, fever, neck_pain_front]

  postpartum_thyroiditis:
    name: Postpartum thyroiditis
    icd10: O90.5
    description: >-
      One to six months after giving birth, a woman has some weeks of palpitations, anxiety, irritability, heat
      intolerance, tremor and weight loss, followed by fatigue, low mood, cold intolerance, dry skin and weight gain.
      The thyroid is slightly enlarged, firm and painless. Peroxidase antibodies are present and radioiodine uptake is
      low.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 42]
    sex: female
    keywords: >-
      months after giving birth, recent delivery, new mother, breastfeeding, palpitations, anxiety, irritability, heat
      intolerance, tremor, rapid weight loss, insomnia, later fatigue, cold intolerance, low mood, constipation, dry
      skin, low milk supply, small painless goiter, nontender firm thyroid, same after previous pregnancy, autoimmune
      diabetes
    findings:
      usually: [recent_birth, tsh_low, fatigue, duration=weeks, thyroid_antibodies_positive, low_iodine_uptake]
      often: [palpitations, anxiety, heat_intolerance, goitre, irritability, breastfeeding, weight_loss,
        onset=gradual]
      sometimes: [tremor, insomnia, sweating, duration=months, autoimmune_disease, malaise, appetite_loss,
        general_weakness, low_mood, cold_intolerance, dry_skin, weight_gain, tsh_high, tachycardia, hair_loss,
        constipation, neck_lump, poor_concentration, mood_swings]
      occasionally: [warm_moist_skin, family_history_thyroid, muscle_pain, headache]
      against: [bulging_eye, neck_pain_front, fever]

  hypoparathyroidism:
    name: Hypoparathyroidism
    icd10: E20.9
    description: >-
      After thyroidectomy or other neck surgery, or with autoimmune disease, there is recurring tingling of the lips,
      fingers and toes, muscle cramps, hand spasms, anxiety and sometimes seizures. Chvostek and Trousseau signs are
      positive, with a neck scar, dry skin, brittle nails and cataracts. Calcium and parathyroid hormone are low and
      phosphate high.
    urgency: urgent
    frequency: very_rare
    peak_ages: [30, 70]
    female_share: 0.75
    keywords: >-
      after thyroidectomy, recent neck surgery, neck scar, tingling lips and fingertips, perioral numbness, muscle
      cramps, hand spasms, carpopedal spasm, tetany, twitching, seizures, anxiety, fatigue, brain fog, stridor, dry
      skin, brittle nails, cataracts, chvostek sign, cheek tap twitch, trousseau sign, spasm with blood pressure cuff,
      brisk reflexes
    findings:
      always: [low_calcium]
      usually: [previous_neck_surgery, numbness, numbness_around_mouth, muscle_cramps, tetany]
      often: [numbness_hand, fatigue, recent_surgery, duration=weeks]
      sometimes: [fasciculations, anxiety, dry_skin, hair_loss, nail_changes, thyroid_disease, ecg_long_qt,
        duration=days, duration=months, malaise, muscle_spasms, irritability, numbness_both_feet, brisk_reflexes,
        facial_twitching]
      occasionally: [seizure, general_weakness, low_mood, memory_loss, autoimmune_disease, cloudy_lens, brittle_hair]
      against: [parathyroid_hormone_raised, fever]

  siadh:
    name: Syndrome of inappropriate antidiuresis
    synonyms: [SIADH]
    icd10: E22.2
    description: >-
      An older smoker with small cell lung cancer, or a person with a chest infection, brain injury or taking an SSRI,
      carbamazepine or cyclophosphamide, has nausea, headache, lethargy, unsteadiness, confusion or seizures. The
      patient is euvolaemic, with moist mucous membranes and normal blood pressure. Serum sodium and osmolality are
      low while the urine is concentrated and rich in sodium.
    urgency: urgent
    frequency: rare
    peak_ages: [55, 90]
    keywords: >-
      confusion, lethargy, headache, nausea, vomiting, poor appetite, muscle cramps, unsteady, falls, seizure,
      concentrated urine, small urine volume, slight weight gain, euvolemic, moist mucous membranes, normal skin
      turgor, small cell lung cancer, heavy smoker, chronic cough, weight loss, recent pneumonia, head injury, brain
      hemorrhage, after surgery, ssri, sertraline, carbamazepine, cyclophosphamide, elderly
    findings:
      always: [low_sodium]
      often: [nausea, confusion, headache, fatigue, general_weakness, duration=days, onset=gradual]
      sometimes: [cancer, smoker, antidepressants, antiepileptics, vomiting, muscle_cramps, reduced_urine,
        irritability, weight_gain, duration=weeks, malaise, appetite_loss, unsteadiness, poor_concentration,
        xray_lung_mass, cough, reduced_consciousness, weight_loss, worsening]
      occasionally: [seizure, head_injury, agitation, dizziness, fall, daytime_sleepiness, new_medicine,
        recent_surgery, dark_urine]
      against: [leg_swelling, dehydration, diuretics]

  klinefelter_syndrome:
    name: Klinefelter syndrome
    icd10: Q98.4
    description: >-
      A tall teenage boy or man presents with infertility, incomplete puberty, low libido or breast enlargement
      (gynaecomastia), often with mild learning or language difficulties. He has long legs, wide hips, sparse facial
      and body hair, little muscle and small, firm testes. Testosterone is low, FSH and LH high, semen lacks sperm and
      the karyotype is 47,XXY.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 38]
    sex: male
    keywords: >-
      tall young man, long legs, eunuchoid habitus, long arm span, small firm testes, gynecomastia, breast
      enlargement, sparse facial and body hair, female hair pattern, wide hips, infertility, couple unable to
      conceive, low libido, erectile dysfunction, incomplete puberty, small penis, low muscle mass, learning
      difficulties, language delay, shy, high pitched voice
    findings:
      always: [small_testes]
      usually: [tall_thin_build, infertility, duration=years]
      often: [gynaecomastia, low_libido, late_puberty, onset=gradual]
      sometimes: [erectile_dysfunction, poor_performance, fatigue, developmental_delay, obesity, long_limbs,
        duration=months, sparse_body_hair]
      occasionally: [low_mood, literacy_difficulty, previous_undescended_testis, general_weakness]
      against: [poor_growth, fever]

  rickets:
    name: Rickets
    icd10: E55.0
    description: >-
      A dark-skinned or exclusively breastfed infant or toddler with little sunlight or vitamin D is irritable, grows
      poorly, walks late and waddles. There are bowed legs or knock knees, widened wrists and ankles, beading of the
      ribs (rachitic rosary), frontal bossing, a soft skull, a wide fontanelle and late teeth. Alkaline phosphatase is
      high and X-rays show cupped, frayed metaphyses.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.5, 4]
    keywords: >-
      bowed legs, genu varum, knock knees, delayed walking, waddling gait, widened wrists, rachitic rosary, beading of
      ribs, costochondral swelling, harrison sulcus, frontal bossing, craniotabes, soft skull, wide open fontanelle,
      late teething, poor growth, bone pain, irritable, floppy, pot belly, exclusively breastfed, unsupplemented, dark
      skin, little sun, toddler
    findings:
      always: [low_vitamin_d]
      usually: [bowed_legs, alkaline_phosphatase_raised, onset=gradual, duration=months]
      often: [poor_growth, bone_pain, developmental_delay, breastfed, leg_pain, little_sunlight]
      sometimes: [limp, irritability, low_calcium, poor_diet, large_head, floppy, tooth_decay, deformity,
        duration=years, duration=weeks, waddling_gait, wide_fontanelle, low_phosphate, chest_deformity,
        parathyroid_hormone_raised, speech_difficulty, knock_knees]
      occasionally: [weight_loss, tetany, vegan_diet, fragility_fracture, general_weakness, frequent_infections,
        seizure, fall, misshapen_head, joint_swelling]
      against: [fever, injury]

  osteomalacia:
    name: Osteomalacia
    icd10: M83.9
    description: >-
      An adult with little sun exposure, malabsorption, gastric bypass, kidney disease or anticonvulsant use has dull,
      diffuse bone pain in the lower back, pelvis, hips and legs, worse on weight bearing. The bones are tender, with
      proximal muscle weakness, difficulty on stairs and a waddling gait. Calcium and phosphate are low and alkaline
      phosphatase high, with pseudofractures (Looser zones).
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 85]
    female_share: 0.7
    keywords: >-
      diffuse bone pain, aching hips and pelvis, low back pain, rib pain, worse on weight bearing, bone tenderness,
      tender tibia, proximal muscle weakness, waddling gait, difficulty rising from chair, fractures with minimal
      trauma, cramps, fatigue, housebound, veiled, little sun, celiac disease, gastric bypass, malabsorption,
      phenytoin, kidney disease
    findings:
      usually: [bone_pain, low_vitamin_d, alkaline_phosphatase_raised, onset=gradual, duration=months,
        limb_weakness_proximal]
      often: [limb_weakness, back_pain, muscle_pain, fatigue, hip_pain, bony_tenderness, low_phosphate,
        parathyroid_hormone_raised, little_sunlight]
      sometimes: [limp, low_calcium, fragility_fracture, poor_diet, coeliac_disease, muscle_cramps, leg_pain,
        antiepileptics, malaise, general_weakness, unsteadiness, duration=years, duration=weeks, waddling_gait,
        back_pain_lower, widespread_pain, worse_with_movement, worsening, constant]
      occasionally: [groin_pain, fall, stomach_surgery, fatty_stools, numbness, chronic_kidney_disease, vegan_diet]
      against: [fever, high_calcium, joint_swelling]

  pellagra:
    name: Pellagra
    synonyms: [niacin deficiency]
    icd10: E52
    description: >-
      A person with alcoholism, malabsorption, a maize-based diet or on isoniazid has diarrhoea, irritability, memory
      loss and confusion with a symmetrical, burning, sunburn-like rash. It becomes dark, thick, scaly and sharply
      demarcated on the backs of the hands, forearms, face and around the neck (Casal necklace). The tongue is red and
      sore. Niacin is lacking.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 75]
    keywords: >-
      photosensitive rash, sun exposed skin, symmetric scaly hyperpigmented dermatitis, casal necklace, rash around
      neck, backs of hands, like sunburn, chronic diarrhea, confusion, memory loss, irritability, depression, beefy
      red tongue, glossitis, sore mouth, weight loss, alcoholism, corn based diet, maize, homeless, isoniazid,
      malnourished
    findings:
      usually: [rash, rash_sun_exposed, diarrhoea, poor_diet, onset=gradual]
      often: [heavy_alcohol, memory_loss, confusion, sore_tongue, skin_darkening, weight_loss, rash_scaly,
        duration=months, photosensitivity_skin]
      sometimes: [irritability, low_mood, fatigue, appetite_loss, homeless, skin_redness, rash_hands, rash_face,
        rash_arms, thickened_skin, wasting, burning_pain, cracked_lips, rash_neck, general_weakness]
      occasionally: [dry_skin, poor_concentration, agitation, recent_alcohol, duration=years, duration=weeks,
        skin_discolouration, nausea, vomiting, abdominal_pain, insomnia, mouth_ulcers, headache, hallucinations]
      against: [fever]

  metabolic_syndrome:
    name: Metabolic syndrome
    icd10: E88.810
    description: >-
      A sedentary middle-aged adult with steady weight gain, tiredness and snoring is found at a check-up to have a
      large waist (central obesity) and raised blood pressure, often with velvety dark neck folds and skin tags.
      Fasting glucose and triglycerides are raised and HDL cholesterol is low, reflecting insulin resistance.
    urgency: routine
    frequency: rare
    peak_ages: [35, 68]
    keywords: >-
      large waist, belly fat, abdominal obesity, apple shaped, increased waist circumference, steady weight gain,
      raised blood pressure, borderline sugar, told high triglycerides, sedentary, desk job, fast food, soda, tired,
      snoring, fatty liver, polycystic ovaries, gout, antipsychotics, family diabetes and heart disease, routine
      checkup, acanthosis nigricans, skin tags
    findings:
      always: [obesity, onset=gradual, large_waist]
      usually: [hypertension, high_cholesterol, weight_gain, duration=years]
      often: [high_blood_pressure_reading, hba1c_raised, family_history_diabetes, poor_diet, sedentary,
        borderline_sugar]
      sometimes: [fatigue, acanthosis, snoring, high_glucose, duration=months, check_up, skin_growth_stalked,
        family_history_heart_disease, test_results]
      occasionally: [daytime_sleepiness, breathlessness_on_exertion, polycystic_ovaries, smoker, previous_gout]
      against: [weight_loss, purple_striae, fever]

  toxic_nodular_goitre:
    name: Toxic nodular goitre
    synonyms: [Plummer disease]
    icd10: E05.20
    description: >-
      An older woman with a long-standing lumpy neck swelling gradually develops weight loss, palpitations, heat
      intolerance, sweating, tremor and weakness, sometimes after iodine contrast. The pulse is fast or irregularly
      irregular, and the thyroid is asymmetrical with one or many nodules. TSH is suppressed and a scan shows patchy
      uptake or a hot nodule.
    urgency: routine
    frequency: very_rare
    peak_ages: [52, 82]
    female_share: 0.8
    keywords: >-
      longstanding lumpy neck swelling, multinodular thyroid, irregular asymmetric gland, older woman, palpitations,
      irregularly irregular pulse, weight loss, heat intolerance, sweating, tremor, insomnia, apathy, weakness,
      breathless, difficulty swallowing, after iodine contrast, amiodarone, osteoporosis, lid lag
    findings:
      always: [tsh_low]
      usually: [goitre, thyroid_nodule, palpitations, weight_loss, onset=gradual]
      often: [heat_intolerance, tremor, irregular_pulse, duration=months, duration=years, fatigue, neck_lump,
        tachycardia]
      sometimes: [sweating, anxiety, swallowing_difficulty, appetite_loss, warm_moist_skin, general_weakness,
        ecg_atrial_fibrillation, insomnia, malaise, breathlessness_on_exertion, irritability, palpitations_irregular]
      occasionally: [duration=weeks, diarrhoea, increased_appetite, lump_in_throat_feeling, osteoporosis]
      against: [bulging_eye, neck_pain_front, thyroid_antibodies_positive]

  obesity_disorder:
    name: Obesity
    icd10: E66.9
    description: >-
      Weight has risen steadily for years with a high-calorie diet, sugary drinks and little exercise, often in an
      overweight family, despite attempts at dieting. The person reports breathlessness on exertion, snoring,
      tiredness, sweating and aching knees or back. Body mass index is 30 or more, with a large waist, pale stretch
      marks and chafed skin folds.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 65]
    keywords: >-
      wants to lose weight, gradual weight gain over years, overweight since childhood, failed diets, large portions,
      snacking, emotional eating, sugary drinks, sedentary, breathless on stairs, knee pain, back ache, snoring, low
      self esteem, overweight parents, high bmi, large waist, skin fold rash, pale striae
    findings:
      always: [obesity, weight_gain, onset=gradual]
      usually: [poor_diet, duration=years]
      often: [increased_appetite, family_history_same_problem, sedentary, large_waist]
      sometimes: [breathlessness_on_exertion, snoring, knee_pain, fatigue, duration=months, back_pain, hypertension]
      occasionally: [low_mood, daytime_sleepiness, heartburn, binge_eating, sweating, acanthosis]
      against: [purple_striae, cold_intolerance]

  familial_hypercholesterolaemia:
    name: Familial hypercholesterolaemia
    icd10: E78.019
    description: >-
      A young adult whose parent or sibling had an early heart attack has firm, painless nodules on the Achilles
      tendons and knuckles (tendon xanthomas), yellow plaques on the eyelids and a white ring around the cornea
      (arcus). Exertional chest pain may come early. LDL cholesterol is very high with normal triglycerides.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    keywords: >-
      tendon xanthomas, thickened achilles tendon, firm nodules over knuckles, yellow eyelid plaques, xanthelasma,
      corneal arcus in young person, yellow lumps on elbows, father died young of heart attack, premature coronary
      disease in family, relatives on statins, early exertional chest pain, slim
    findings:
      always: [high_cholesterol]
      usually: [xanthomas, family_history_heart_disease, duration=years]
      often: [family_history_same_problem, onset=gradual]
      sometimes: [lump, chest_pain, achilles_pain, coronary_disease, duration=months, eyelid_plaques, lump_painless,
        nodules_near_joints, chest_pain_exertional, family_history_sudden_death]
      occasionally: [local_swelling]
      against: [fever, jaundice]

  vitamin_a_deficiency:
    name: Vitamin A deficiency
    icd10: E50.9
    description: >-
      A malnourished child, or an adult with fat malabsorption or bowel surgery, has difficulty seeing at dusk or
      driving at night (night blindness), dry eyes and frequent infections. Foamy grey-white patches lie on the
      conjunctiva (Bitot spots), the cornea is hazy or softened, and the skin is dry and rough with follicular bumps.
    urgency: routine
    frequency: very_rare
    keywords: >-
      night blindness, poor vision in dim light, trouble driving at night, dry eyes, xerophthalmia, bitot spots, foamy
      conjunctival patches, cloudy cornea, keratomalacia, dry rough skin, follicular hyperkeratosis, frequent
      infections, poor growth, malnourished child, rice diet, fat malabsorption, bariatric surgery, pancreatic
      insufficiency
    findings:
      usually: [visual_disturbance, night_blindness, dry_eyes, onset=gradual]
      often: [poor_diet, dry_skin, duration=months, gritty_eye]
      sometimes: [frequent_infections, fatty_stools, stomach_surgery, poor_growth, wasting, cloudy_cornea,
        conjunctival_growth, tropical_exposure, rash_around_hairs]
      occasionally: [diarrhoea, duration=years, duration=weeks]
      against: [eye_pain, fever]

  beriberi:
    name: Beriberi
    synonyms: [thiamine deficiency]
    icd10: E51.11
    description: >-
      A person with alcoholism, weight-loss surgery, prolonged vomiting or a polished rice diet has symmetrical
      burning, numbness, weakness and wasting of the legs with tender calves and lost reflexes. Others have
      breathlessness, leg swelling, tachycardia, warm hands, a bounding pulse and an enlarged heart with high output.
      Thiamine is low.
    urgency: urgent
    frequency: very_rare
    peak_ages: [30, 70]
    keywords: >-
      numb burning feet, symmetric leg weakness, calf tenderness, muscle wasting, absent reflexes, foot drop,
      difficulty walking, leg edema, breathless, orthopnea, tachycardia, warm extremities, bounding pulse, wide pulse
      pressure, alcoholism, polished rice diet, malnourished, bariatric surgery, prolonged vomiting
    findings:
      usually: [numbness, numbness_both_feet, poor_diet, limb_weakness, onset=gradual]
      often: [heavy_alcohol, leg_swelling, fatigue, breathlessness, reduced_reflexes, duration=weeks]
      sometimes: [tachycardia, muscle_cramps, stomach_surgery, malaise, general_weakness, local_swelling,
        burning_pain, calf_pain, bounding_pulse, xray_large_heart, muscle_wasting, unsteadiness, raised_jvp]
      occasionally: [recent_alcohol]
      against: [fever]

  kwashiorkor:
    name: Severe malnutrition with oedema
    synonyms: [kwashiorkor]
    icd10: E40
    description: >-
      A toddler in famine or poverty, recently weaned onto a starchy, protein-poor diet, is apathetic, irritable and
      off food. There is pitting oedema of the feet, legs and face, a protruding belly with an enlarged fatty liver,
      wasted muscles, dark peeling skin like flaky paint, and sparse, reddish, banded hair that pulls out easily.
      Albumin is low.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 4]
    keywords: >-
      swollen belly, pitting edema of legs, puffy moon face, flaky paint dermatosis, peeling dark patches, sparse
      reddish hair, flag sign, easily plucked hair, apathetic, irritable, poor appetite, diarrhea, hepatomegaly,
      muscle wasting, recently weaned, new sibling, starchy diet, low protein, famine, refugee child
    findings:
      always: [poor_diet]
      usually: [leg_swelling, abdominal_distension, poor_growth, onset=gradual, low_albumin, brittle_hair]
      often: [irritability, hair_loss, skin_peeling, wasting, lethargic_child, tropical_exposure, duration=months,
        bloating, leg_swelling_pitting, leg_swelling_both, muscle_wasting, appetite_loss]
      sometimes: [diarrhoea, enlarged_liver, local_swelling, recent_travel, weight_loss, generalised_swelling,
        facial_swelling, since_weaning, pale_patches, fatigue, reduced_consciousness]
      occasionally: [duration=years, duration=weeks]
      against: [frothy_urine]

  pituitary_adenoma:
    name: Non-functioning pituitary adenoma
    synonyms: [pituitary adenoma]
    icd10: D35.2
    description: >-
      A middle-aged adult has months of dull headaches and gradual loss of side vision, bumping into door frames or
      missing cars in the next lane, with tiredness, low libido or absent periods. Visual fields show bitemporal
      hemianopia, with pale optic discs and sometimes double vision. MRI shows a sellar mass compressing the optic
      chiasm.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    keywords: >-
      loss of peripheral vision, tunnel vision, bumping into door frames, sideswiped cars, bitemporal hemianopia,
      blurred vision, double vision, chronic dull headache, behind the eyes, fatigue, low libido, erectile
      dysfunction, amenorrhea, cold intolerance, loss of body hair, pale optic discs, slowly progressive
    findings:
      usually: [headache, visual_disturbance, vision_loss, visual_field_loss, onset=gradual, duration=months]
      often: [fatigue, low_libido, scan_brain_mass, vision_loss_gradual]
      sometimes: [erectile_dysfunction, no_periods, double_vision, cold_intolerance, duration=years, duration=weeks,
        blurred_vision, prolactin_raised, general_weakness, malaise, worsening, headache_frontal]
      occasionally: [pale_disc, nausea, dizziness, weight_gain, irregular_periods, nipple_discharge_milky]

  sheehan_syndrome:
    name: Sheehan syndrome
    synonyms: [Sheehan's syndrome]
    icd10: E23.0
    description: >-
      After a delivery complicated by severe haemorrhage and shock, a woman is unable to breastfeed because her milk
      fails to come in, and her periods fail to return. Fatigue, cold intolerance, dizziness, weight change and low
      libido follow. She is pale and hypotensive, with shrunken breasts and loss of pubic and armpit hair. Pituitary
      hormones are low.
    urgency: urgent
    frequency: very_rare
    peak_ages: [22, 45]
    sex: female
    keywords: >-
      unable to breastfeed, milk never came in, failure of lactation, severe postpartum hemorrhage, transfusion at
      delivery, shock during childbirth, periods never returned, amenorrhea, fatigue, cold intolerance, dizziness,
      weight change, loss of pubic and axillary hair, breast atrophy, low libido, pale dry skin, hypotension,
      constipation
    findings:
      usually: [previous_birth_haemorrhage, no_breast_milk, fatigue, no_periods]
      often: [cold_intolerance, low_libido, recent_birth, duration=months, general_weakness]
      sometimes: [hair_loss, dizziness, dry_skin, weight_gain, hypotension, sparse_body_hair, pallor, cortisol_low,
        low_sodium, weight_loss, constipation, irregular_periods, malaise]
      occasionally: [duration=years, duration=weeks]

  growth_hormone_deficiency:
    name: Growth hormone deficiency
    icd10: E23.0
    description: >-
      A child is much shorter than classmates, grows slowly, stays in the same clothes size and falls across the
      height centiles while weight is preserved. The body is proportionate and chubby around the trunk, with an
      immature doll-like face, prominent forehead, high voice, late teeth and small penis. Bone age is delayed and
      IGF-1 low.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 14]
    keywords: >-
      short child, slow growth, falling off height curve, reduced growth velocity, same clothes size for years, looks
      younger than age, doll like face, chubby, truncal fat, high pitched voice, delayed teeth, prominent forehead,
      proportionate short stature, micropenis, normal birth size, cranial irradiation, midline defect
    findings:
      always: [poor_growth, onset=gradual, growth_slowing]
      usually: [duration=years]
      often: [late_puberty]
      sometimes: [obesity, weight_gain, fatigue, low_glucose, duration=months, unusual_facial_features, small_testes]
      occasionally: [headache, previous_radiotherapy]
      against: [weight_loss, diarrhoea]

  kallmann_syndrome:
    name: Kallmann syndrome
    icd10: E23.0
    description: >-
      A teenager or young adult, usually male, has failed to enter puberty and has always had a poor or absent sense
      of smell (anosmia). There are small testes and penis, sparse body hair, a high voice and long limbs, or absent
      breasts and periods, sometimes with cleft palate or a single kidney. LH, FSH and sex hormones are low.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 25]
    female_share: 0.2
    keywords: >-
      cannot smell, anosmia, poor sense of smell since childhood, delayed puberty, primary amenorrhea, absent breast
      development, small testes, micropenis, undescended testes, sparse body hair, unbroken voice, eunuchoid,
      infertility, cleft palate, mirror movements, single kidney, color blindness
    findings:
      always: [late_puberty]
      usually: [smell_or_taste_loss, duration=years]
      often: [small_testes, low_libido, no_periods]
      sometimes: [infertility, family_history_same_problem, tall_thin_build, gynaecomastia, erectile_dysfunction,
        duration=months, sparse_body_hair]
      occasionally: [cleft_palate, hearing_loss]
      against: [headache]

  prediabetes:
    name: Prediabetes
    synonyms: [impaired glucose tolerance, impaired fasting glucose]
    icd10: R73.03
    description: >-
      An overweight, inactive adult who feels well, often with a diabetic parent or raised sugar in a past pregnancy,
      has a borderline result at a check-up. There is a large waist and sometimes dark velvety neck folds. Fasting
      glucose or HbA1c lies just above the normal range.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 75]
    keywords: >-
      borderline sugar, routine screening, feels well, worried about sugar, overweight, large waist, sedentary, sweet
      drinks, parent with diabetes, previous gestational diabetes, polycystic ovaries, mild tiredness, dark neck
      folds, acanthosis, skin tags
    findings:
      always: [borderline_sugar]
      usually: [obesity, hba1c_raised, duration=months]
      often: [check_up, test_results, family_history_diabetes, sedentary, hypertension, high_cholesterol, weight_gain,
        large_waist]
      sometimes: [acanthosis, fatigue, poor_diet, polycystic_ovaries]
      against: [weight_loss, polyuria, very_high_glucose, diabetes]

  hyperlipidaemia:
    name: Hyperlipidaemia
    synonyms: [dyslipidaemia, hypercholesterolaemia]
    icd10: E78.5
    description: >-
      A middle-aged adult who feels well, often overweight, sedentary and eating a fatty diet, has an abnormal lipid
      profile at a routine check. There may be yellow plaques on the eyelids or a pale corneal ring. Total and LDL
      cholesterol or triglycerides are raised and HDL is low.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 75]
    keywords: >-
      told cholesterol is high, routine checkup, feels well, fatty diet, fried food, overweight, sedentary, smoker,
      family heart disease, hypertension, yellow patches on eyelids, xanthelasma, corneal arcus, stopped statin
    findings:
      always: [high_cholesterol]
      usually: [test_results]
      often: [check_up, obesity, sedentary, poor_diet, hypertension, family_history_heart_disease, duration=years]
      sometimes: [eyelid_plaques, smoker, diabetes, weight_gain]
      against: [fever, weight_loss]

  reactive_hypoglycaemia:
    name: Reactive hypoglycaemia
    synonyms: [postprandial hypoglycaemia]
    icd10: E16.1
    description: >-
      Two to four hours after a sugary or starchy meal, an otherwise well adult, sometimes after gastric bypass,
      repeatedly feels shaky, sweaty, hungry, anxious and light-headed, with palpitations. A snack relieves it in
      minutes. Glucose is low during symptoms and normal on fasting.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 55]
    female_share: 0.7
    keywords: >-
      shaky few hours after meals, after sugary food, high carbohydrate breakfast, sweating, palpitations, hunger,
      lightheaded, anxious, sleepy, poor concentration, relieved by snack, mid morning crash, gastric bypass,
      recurrent postprandial spells
    findings:
      usually: [eased_by_sugar, recurrent_episodes, sweating, tremor, light_headedness, low_glucose]
      often: [palpitations, increased_appetite, anxiety, fatigue, intermittent, duration=months]
      sometimes: [stomach_surgery, poor_concentration, headache, general_weakness, malaise, tachycardia]
      against: [glucose_lowering_medicine, seizure, missed_meals]

  factitious_hypoglycaemia:
    name: Hypoglycaemia from covert insulin or tablets
    synonyms: [factitious hypoglycaemia, surreptitious insulin use]
    icd10: E16.0
    description: >-
      A nurse, pharmacist or relative of someone with diabetes has repeated, erratic episodes of sweating, tremor,
      confusion or collapse, with many previous admissions. There may be injection marks. Glucose is low with high
      insulin and a suppressed C-peptide, or a sulfonylurea screen is positive.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 55]
    female_share: 0.75
    keywords: >-
      recurrent unexplained spells, sweating, tremor, confusion, found unconscious, seizure, recovers with glucose,
      nurse, healthcare worker, pharmacist, diabetic relative at home, access to insulin, sulfonylurea, hidden
      injection marks, many admissions, psychiatric problems, unrelated to meals
    findings:
      always: [low_glucose]
      usually: [recurrent_episodes, sweating, confusion, eased_by_sugar]
      often: [tremor, palpitations, mental_illness, family_history_diabetes, recent_hospital_stay, dizziness,
        duration=weeks]
      sometimes: [seeks_procedures, fainting, seizure, stress, tachycardia]
      against: [diabetes, scan_pancreatic_mass]

  monogenic_diabetes:
    name: Maturity-onset diabetes of the young
    synonyms: [MODY]
    icd10: E13.9
    description: >-
      A slim teenager or young adult is found to have mild, stable high blood sugar or sugar in the urine, with slight
      thirst at most. A parent and grandparent were also diagnosed young. Islet antibodies are negative and C-peptide
      is preserved.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 30]
    keywords: >-
      mildly raised sugar found incidentally, slim young adult, lean teenager, diabetes in every generation, parent
      diagnosed young, grandparent too, mild thirst, mild polyuria, stable for years, gestational diabetes, very
      sensitive to sulfonylurea, kidney cysts
    findings:
      always: [high_glucose, family_history_diabetes]
      usually: [hba1c_raised]
      often: [urine_glucose, family_history_same_problem, test_results, duration=months, onset=gradual]
      sometimes: [thirst, polyuria, fatigue, check_up]
      against: [obesity, ketones, acanthosis, weight_loss]

  diabetic_autonomic_neuropathy:
    name: Diabetic autonomic neuropathy
    icd10: E11.43
    description: >-
      After many years of poorly controlled diabetes there is dizziness or fainting on standing, erectile failure,
      diarrhoea at night or constipation, early fullness, incomplete bladder emptying and facial sweating with meals.
      The resting pulse is fast and fixed, and blood pressure falls on standing. The feet are dry and numb.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [40, 78]
    keywords: >-
      dizzy on standing, orthostatic hypotension, fainting, fixed resting tachycardia, early satiety, bloating,
      vomiting undigested food, nocturnal diarrhea, constipation, erectile dysfunction, incomplete bladder emptying,
      overflow incontinence, sweating while eating, dry feet, unaware of low sugars, longstanding diabetes, numb feet
    findings:
      always: [diabetes]
      usually: [dizziness_on_standing, postural_hypotension, diabetes_poorly_controlled, numbness_both_feet,
        onset=gradual]
      often: [erectile_dysfunction, tachycardia, early_fullness, hba1c_raised, duration=months]
      sometimes: [diarrhoea_at_night, constipation, incomplete_emptying, sweating, fainting, bloating, duration=years]
      against: [fever]

  diabetic_amyotrophy:
    name: Diabetic amyotrophy
    synonyms: [diabetic lumbosacral plexopathy]
    icd10: E11.44
    description: >-
      An older person with type 2 diabetes and recent weight loss has severe, deep, burning pain in one hip and thigh,
      worse at night. Over weeks the quadriceps weakens and wastes, so the knee buckles and stairs are hard. The knee
      jerk is lost, and the other side may follow.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [52, 80]
    keywords: >-
      severe thigh pain, hip and buttock pain, one side then other, thigh wasting, quadriceps weakness, knee buckles,
      difficulty rising from chair, absent knee jerk, marked weight loss, burning at night, older diabetic man, over
      weeks
    findings:
      always: [diabetes]
      usually: [thigh_pain, limb_weakness_proximal, muscle_wasting, reduced_reflexes, weight_loss]
      often: [hip_pain, severe_pain, burning_pain, worse_at_night, duration=weeks, duration=months]
      sometimes: [numbness_leg, fall, buttock_pain, joint_giving_way]
      against: [brisk_reflexes, saddle_numbness]

  benign_thyroid_nodule:
    name: Benign thyroid nodule
    synonyms: [thyroid nodule, thyroid adenoma, colloid nodule, thyroid cyst]
    icd10: E04.1
    description: >-
      A woman who feels well notices a single painless lump on one side of the lower front of the neck, or it is found
      at a check or on a scan. It is smooth, soft or rubbery and mobile, rises on swallowing and changes little over
      months. TSH is normal, and ultrasound shows a cystic or spongiform nodule with benign cytology.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 70]
    female_share: 0.8
    keywords: >-
      small lump in front of neck, noticed in mirror, found on routine examination, painless, stable size, smooth soft
      mobile nodule, well circumscribed, rises on swallowing, solitary thyroid lump, mild pressure, sudden painful
      enlargement, feels well, woman
    findings:
      always: [thyroid_nodule]
      usually: [neck_lump, lump_painless, lump_mobile, onset=gradual]
      often: [neck_lump_midline, duration=months]
      sometimes: [lump_in_throat_feeling, check_up, family_history_thyroid, duration=years, duration=weeks]
      against: [hoarseness, swollen_glands, lump_hard, tsh_low, weight_loss]

  iodine_deficiency_goitre:
    name: Iodine-deficiency goitre
    synonyms: [endemic goitre, iodine deficiency]
    icd10: E01.0
    description: >-
      A person from a remote mountain or inland region who uses non-iodised salt and eats little seafood has a large,
      soft, painless neck swelling that has grown for years, as have neighbours and relatives. There may be pressure
      on swallowing, tiredness and cold intolerance. Urinary iodine is low.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 55]
    female_share: 0.75
    keywords: >-
      large neck swelling, grown over years, soft diffuse thyroid enlargement, nodular, mountain village, inland
      region, neighbors have same swelling, noniodized salt, cassava diet, immigrant, grew in pregnancy, swallowing
      pressure, tired, feels cold
    findings:
      always: [goitre]
      usually: [neck_lump, lump_painless, onset=gradual, duration=years]
      often: [poor_diet, recent_travel, tropical_exposure, family_history_same_problem, fatigue, tsh_high]
      sometimes: [swallowing_difficulty, cold_intolerance, weight_gain, constipation, general_weakness, malaise]
      against: [thyroid_antibodies_positive, tsh_low, neck_pain_front]

  toxic_adenoma:
    name: Toxic thyroid adenoma
    synonyms: [hot thyroid nodule]
    icd10: E05.10
    description: >-
      An adult has gradual weight loss, palpitations, heat intolerance, sweating and tremor, with a single smooth,
      mobile, painless lump in one thyroid lobe. TSH is suppressed, and a scan shows one hot nodule with the rest of
      the gland switched off.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 65]
    female_share: 0.8
    keywords: >-
      single thyroid lump, solitary smooth mobile nodule, one sided neck swelling, palpitations, weight loss, heat
      intolerance, sweating, tremor, anxiety, insomnia, frequent stools, tachycardia, warm skin, lid lag, gradual
    findings:
      always: [tsh_low, thyroid_nodule]
      usually: [palpitations, weight_loss, neck_lump, onset=gradual]
      often: [heat_intolerance, tremor, sweating, anxiety, tachycardia, lump_painless, lump_mobile, duration=months]
      sometimes: [insomnia, warm_moist_skin, diarrhoea]
      against: [thyroid_antibodies_positive, neck_pain_front]

  painless_thyroiditis:
    name: Painless thyroiditis
    synonyms: [silent thyroiditis]
    icd10: E06.2
    description: >-
      An adult, sometimes on lithium, interferon or cancer immunotherapy, has a few weeks of mild palpitations,
      anxiety, heat intolerance and weight loss, followed by a tired, cold phase and recovery. The thyroid is small,
      firm and painless. TSH is low, with low radioiodine uptake and peroxidase antibodies.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.7
    keywords: >-
      few weeks of palpitations, mild heat intolerance, anxiety, tremor, slight weight loss, then fatigue and feeling
      cold, small firm nontender thyroid, self limiting, lithium, interferon, pembrolizumab, amiodarone, family
      autoimmune disease, tachycardia
    findings:
      always: [tsh_low, low_iodine_uptake]
      usually: [palpitations, duration=weeks, thyroid_antibodies_positive]
      often: [anxiety, heat_intolerance, fatigue, onset=sudden]
      sometimes: [insomnia, sweating, lithium, autoimmune_disease, goitre, tachycardia, tremor, weight_loss,
        general_weakness, malaise]
      against: [neck_pain_front, bulging_eye, fever, recent_birth]

  thyroid_hormone_excess:
    name: Thyrotoxicosis from thyroid tablets
    synonyms: [factitious thyrotoxicosis, exogenous hyperthyroidism]
    icd10: E05.40
    description: >-
      Someone taking too much levothyroxine or slimming supplements, often a health worker or athlete keen to lose
      weight, has palpitations, tremor, sweating, insomnia and weight loss. The thyroid is small or impalpable. TSH is
      suppressed, with low thyroglobulin and low radioiodine uptake.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 70]
    female_share: 0.8
    keywords: >-
      takes levothyroxine, dose increased, extra tablets, weight loss pills, online supplements, relative's
      medication, nurse, bodybuilder, wants to be thin, palpitations, tremor, sweating, insomnia, anxiety, diarrhea,
      weight loss, small impalpable thyroid, tachycardia, lid lag
    findings:
      always: [tsh_low, low_iodine_uptake]
      usually: [palpitations, weight_loss, tachycardia]
      often: [takes_supplements, thyroid_disease, tremor, heat_intolerance, anxiety, insomnia, sweating,
        duration=weeks, duration=months]
      sometimes: [fear_of_weight_gain, warm_moist_skin, diarrhoea, new_medicine]
      against: [goitre, thyroid_nodule, thyroid_antibodies_positive]

  steroid_induced_cushings:
    name: Cushing's syndrome from steroid medicines
    synonyms: [iatrogenic Cushing's syndrome]
    icd10: E24.2
    description: >-
      After months of prednisolone, dexamethasone, injections or potent creams for asthma, arthritis or a transplant,
      a person gains weight around the trunk and has a round moon face, buffalo hump, thin bruised skin, purple
      stretch marks and weak thighs. Blood pressure and glucose rise and bones thin. ACTH is suppressed.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 75]
    keywords: >-
      long term prednisone, prednisolone, dexamethasone, repeated steroid injections, potent steroid cream, inhaled
      fluticasone with ritonavir, herbal arthritis remedy, rheumatoid arthritis, lupus, severe asthma, transplant,
      weight gain, moon face, buffalo hump, purple striae, thin bruised skin, proximal weakness, acne, mood swings,
      cataracts, vertebral fracture, hypertension
    findings:
      always: [steroids]
      usually: [cushingoid, weight_gain, onset=gradual, duration=months, large_waist]
      often: [easy_bruising, thin_skin, purple_striae, limb_weakness_proximal, high_blood_pressure_reading,
        high_glucose, obesity, rheumatoid_arthritis]
      sometimes: [asthma, autoimmune_disease, acne_spots, insomnia, mood_swings, osteoporosis, fatigue,
        facial_swelling, increased_appetite, irritability, hypertension]
      occasionally: [excess_hair, leg_swelling, frequent_infections, thirst, low_mood, back_pain, copd]
      against: [skin_darkening, weight_loss]

  secondary_adrenal_insufficiency:
    name: Secondary adrenal insufficiency
    synonyms: [adrenal suppression, steroid withdrawal]
    icd10: E27.49
    description: >-
      After long-term steroids are stopped or cut, or with pituitary disease, there are weeks of profound tiredness,
      weakness, nausea, poor appetite, weight loss, aching joints and dizziness on standing. The skin is pale. Morning
      cortisol and ACTH are low, with low sodium and normal potassium.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 80]
    keywords: >-
      recently stopped steroids, rapid prednisone taper, years of glucocorticoids, pituitary surgery, ipilimumab,
      opioids, fatigue, weakness, anorexia, nausea, weight loss, muscle and joint aches, dizzy on standing, pale skin,
      low blood pressure, shaky when fasting
    findings:
      always: [fatigue, cortisol_low]
      usually: [steroids, general_weakness, appetite_loss]
      often: [missed_medicines, nausea, weight_loss, dizziness_on_standing, hypotension, low_sodium, muscle_pain,
        duration=weeks]
      sometimes: [joint_pain, low_glucose, pallor, cushingoid, abdominal_pain, malaise]
      against: [skin_darkening, high_potassium]

  drug_induced_hyperprolactinaemia:
    name: Raised prolactin from medicines
    synonyms: [drug-induced hyperprolactinaemia]
    icd10: E22.1
    description: >-
      Weeks or months after starting risperidone, haloperidol, amisulpride, metoclopramide or domperidone, a woman has
      milky nipple discharge, tender breasts and scanty or absent periods, or a man has breast enlargement, low libido
      and impotence. Visual fields are full and prolactin is moderately raised.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    female_share: 0.8
    keywords: >-
      milky nipple discharge, galactorrhea, missed periods, amenorrhea, breast tenderness, gynecomastia, low libido,
      erectile dysfunction, since starting risperidone, haloperidol, paliperidone, amisulpride, metoclopramide,
      domperidone, antipsychotic, schizophrenia, bipolar disorder, new medication
    findings:
      always: [prolactin_raised]
      usually: [antipsychotics, nipple_discharge_milky]
      often: [severe_mental_illness, missed_period, no_periods, irregular_periods, low_libido, new_medicine,
        gynaecomastia, duration=months]
      sometimes: [erectile_dysfunction, breast_pain, weight_gain, infertility, duration=weeks]
      against: [visual_field_loss, pregnant, scan_brain_mass]

  secondary_hyperparathyroidism:
    name: Renal hyperparathyroidism
    synonyms: [secondary hyperparathyroidism, renal osteodystrophy]
    icd10: N25.81
    description: >-
      A person with advanced kidney disease or years of dialysis has aching bones and joints, weak thighs, itching and
      fractures after slight injury. Phosphate, alkaline phosphatase and parathyroid hormone are high with low or
      normal calcium. X-rays show subperiosteal resorption and a rugger-jersey spine.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 80]
    keywords: >-
      chronic kidney disease, years on dialysis, skips phosphate binders, bone pain, back and hip ache, joint pain,
      proximal weakness, severe itching, fractures, tendon rupture, hard skin deposits, painful skin necrosis, bone
      tenderness, arteriovenous fistula
    findings:
      always: [chronic_kidney_disease, parathyroid_hormone_raised]
      usually: [bone_pain, creatinine_raised, alkaline_phosphatase_raised, onset=gradual]
      often: [dialysis, low_calcium, itching, fatigue, joint_pain, low_vitamin_d, duration=months, hypertension]
      sometimes: [fragility_fracture, limb_weakness_proximal, back_pain, muscle_cramps, diabetes, general_weakness,
        leg_pain, malaise]
      against: [low_phosphate, fever]

  adult_malnutrition:
    name: Undernutrition in an adult
    synonyms: [protein-calorie malnutrition, protein-energy malnutrition]
    icd10: E46
    description: >-
      A frail, isolated, poor, depressed or alcoholic person who eats little, perhaps with bad teeth or dementia, has
      months of weight loss, loose clothes, weakness, falls and slow-healing wounds. There is wasting of the temples
      and limbs, loss of fat, dry skin, thin hair and ankle swelling. Body mass index and albumin are low.
    urgency: routine
    frequency: very_rare
    peak_ages: [65, 98]
    min_age: 16
    keywords: >-
      weight loss, eating very little, skips meals, loose clothes, loose dentures, weakness, fatigue, frail, falls,
      lives alone, widowed, poverty, empty fridge, dementia, alcohol, chewing difficulty, slow wound healing, temporal
      wasting, loss of subcutaneous fat, low bmi, weak grip, ankle edema, thin hair
    findings:
      usually: [weight_loss, wasting, poor_diet, general_weakness, fatigue, onset=gradual, duration=months]
      often: [appetite_loss, frailty, muscle_wasting, low_albumin]
      sometimes: [dementia, heavy_alcohol, homeless, dry_skin, brittle_hair, leg_swelling_both, fall, low_mood,
        anaemia, malaise, missed_meals, cold_intolerance]
      occasionally: [dizziness, constipation, dentures, bereavement, swallowing_difficulty, pallor, skin_ulcer]
      against: [obesity, fever, night_sweats]

  premature_thelarche:
    name: Premature thelarche
    synonyms: [isolated early breast development]
    icd10: E30.8
    description: >-
      A healthy girl under three has small, soft breast buds on one or both sides that wax and wane over months. Her
      height follows its centile, and the nipples, genitals and body hair are childlike. Bone age and hormone levels
      are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.5, 3]
    sex: female
    max_age: 8
    keywords: >-
      breast buds in toddler girl, isolated breast enlargement, one or both sides, small soft breast tissue, waxes and
      wanes, stable size, normal growth rate, following height curve, otherwise prepubertal, healthy, lavender oil
    findings:
      always: [early_puberty]
      usually: [duration=months, onset=gradual]
      often: [lump_painless, lump_mobile, infant_breast_swelling]
      sometimes: [breast_pain, duration=weeks, check_up]
      against: [vaginal_bleeding, acne_spots, excess_hair, cafe_au_lait, headache]

  premature_adrenarche:
    name: Premature adrenarche
    synonyms: [premature pubarche]
    icd10: E27.0
    description: >-
      A girl under eight or boy under nine, often overweight, develops pubic and armpit hair, adult body odour, greasy
      skin and mild acne. The breasts or testes remain prepubertal and growth is steady. DHEA sulphate is mildly
      raised and bone age is near normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 8]
    max_age: 10
    female_share: 0.85
    keywords: >-
      early pubic hair, underarm hair, adult body odor, needs deodorant, mild acne, oily hair, young girl, overweight,
      born small, slightly tall, steady growth, prepubertal breasts, prepubertal testes
    findings:
      always: [early_puberty]
      usually: [excess_hair, duration=months, onset=gradual]
      often: [acne_spots, oily_skin, obesity]
      sometimes: [unusual_odour, small_at_birth, acanthosis]
      against: [vaginal_bleeding, ambiguous_genitals, deepening_voice, headache]

  familial_short_stature:
    name: Familial short stature
    icd10: E34.31
    description: >-
      A healthy, well-nourished child of short parents has always been among the smallest in the class. Height runs
      parallel to a low centile at a normal rate, in keeping with mid-parental height, with normal proportions and
      puberty on time. Bone age matches actual age.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 14]
    max_age: 20
    keywords: >-
      short child, short parents, mother and father short, always small, tracks along low percentile, normal growth
      velocity, parallel to curve, proportionate, healthy and active, puberty on time, good appetite, matches
      midparental height
    findings:
      always: [poor_growth]
      usually: [family_history_same_problem, duration=years, onset=gradual]
      sometimes: [check_up]
      against: [late_puberty, weight_loss, fatigue, diarrhoea, headache, developmental_delay, unusual_facial_features,
        obesity, growth_slowing]
