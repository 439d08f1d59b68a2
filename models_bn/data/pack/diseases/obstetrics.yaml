# Pregnancy and birth.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  early_pregnancy:
    name: Early pregnancy
    synonyms: [normal pregnancy, intrauterine pregnancy]
    icd10: Z34.90
    description: >-
      A sexually active woman has a missed or late period, with nausea or morning sickness, tiredness, tender swollen
      breasts, frequent urination, bloating, food cravings and aversion to smells. Contraception has been inconsistent
      or she is trying to conceive. The uterus is soft and slightly enlarged, the cervix bluish and the areolae
      darker. The hCG test is positive, and ultrasound shows an intrauterine gestational sac.
    frequency: uncommon
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      missed period, late period, last menstrual period weeks ago, amenorrhea, morning nausea, occasional vomiting,
      breast tenderness, sore swollen breasts, tingling nipples, fatigue, sleepy, frequent urination, food aversions,
      cravings, sensitive to smells, metallic taste, bloating, mild cramping, light spotting, constipation, dizziness,
      moody, weight gain, unprotected intercourse, missed pills, condom broke, withdrawal method, trying for baby,
      sexually active, darkened areolae, montgomery tubercles, bluish cervix, chadwick sign, soft cervix, hegar sign,
      slightly enlarged soft uterus
    findings:
      always: [pregnant, pregnant_early, pregnancy_test_positive]
      usually: [nausea, fatigue, sexually_active, duration=weeks, onset=gradual, breast_pain_both, missed_period]
      often: [breast_pain, urinary_frequency, unprotected_sex]
      sometimes: [vomiting, worse_in_morning, bloating, enlarged_uterus, malaise, appetite_loss, general_weakness,
        nocturia]
      occasionally: [constipation, urinary_urgency, abdominal_distension, increased_appetite, dizziness, mood_swings,
        heartburn, metallic_taste, headache, smell_or_taste_loss, daytime_sleepiness, abdominal_pain_lower,
        weight_gain, irritability, back_pain_lower, vaginal_discharge_clear, pregnancy_test_request, duration=days,
        indigestion, drooling]
      against: [vaginal_bleeding, abdominal_pain_severe, fever, dehydration, scan_empty_uterus]

  ectopic_pregnancy:
    name: Ectopic pregnancy
    synonyms: [tubal pregnancy, ruptured ectopic, ectopic]
    icd10: O00.90
    description: >-
      About six to eight weeks after her last period, a sexually active woman has one-sided lower abdominal or pelvic
      pain and light, dark vaginal bleeding or spotting. Rupture brings sudden severe pain, shoulder tip pain,
      dizziness, fainting and shock. Risks are past pelvic infection, tubal surgery, a coil, IVF and smoking. There is
      adnexal and cervical motion tenderness, a closed os, and sometimes a mass or guarding. The hCG test is positive,
      and ultrasound shows an empty uterus with a tubal mass or free fluid.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      missed period with pain, late period, weeks since last period, one sided lower abdominal pain, unilateral pelvic
      pain, sharp stabbing, right lower quadrant, left lower quadrant, vaginal spotting, dark brown bleeding, prune
      juice, light irregular bleeding, shoulder tip pain, dizziness, fainted, syncope, rectal pressure, urge to
      defecate, nausea, breast tenderness, early pregnancy, sexually active, inconsistent contraception, previous
      chlamydia, pelvic inflammatory disease, tubal surgery, tubal ligation, intrauterine device, ivf, smoker, adnexal
      tenderness, tender adnexal mass, cervical motion tenderness, closed os, blood in vault, uterus smaller than
      dates, bulging posterior fornix, guarding, rebound, pale, clammy, tachycardia, hypotension
    findings:
      always: [pregnant, pregnant_early, pregnancy_test_positive]
      usually: [abdominal_pain, abdominal_pain_lower, vaginal_bleeding, missed_period, abdominal_tenderness,
        adnexal_tenderness, scan_empty_uterus, sexually_active, light_headedness, pelvic_pain_one_sided,
        vaginal_spotting]
      often: [abdominal_pain_right_lower, abdominal_pain_left_lower, cervical_motion_tenderness, duration=hours,
        duration=days, onset=sudden, abdominal_pain_severe, scan_free_fluid]
      sometimes: [adnexal_mass, dizziness, tachycardia, nausea, abdominal_pain_to_shoulder, previous_sti, guarding,
        rebound_tenderness, pallor, unprotected_sex, abdominal_tenderness_right_lower,
        abdominal_tenderness_left_lower, onset=gradual, worsening, severe_pain, shoulder_pain, abdominal_pain_colicky,
        smoker, constant, general_weakness]
      occasionally: [fainting, hypotension, previous_ectopic, intrauterine_device, fertility_treatment, vomiting,
        anaemia, breast_pain, previous_endometriosis, sweating, abdominal_distension, previous_abdominal_surgery,
        fatigue, back_pain, tenesmus, diarrhoea, dizziness_on_standing, irregular_periods, intermittent,
        abdominal_tenderness_suprapubic, cold_extremities, worse_with_movement, palpitations]
      against: [fever, passing_tissue, cervix_open, pregnant_late]

  threatened_miscarriage:
    name: Threatened miscarriage
    synonyms: [threatened abortion, bleeding in early pregnancy]
    icd10: O20.0
    description: >-
      Before twenty weeks of pregnancy a woman has light vaginal bleeding or pink-brown spotting, painless or with
      mild period-like cramps or backache. She still feels pregnant and is stable. Speculum shows a little blood and a
      closed cervical os, and the uterus is the right size for dates. Ultrasound shows a live intrauterine fetus with
      a heartbeat, sometimes with a subchorionic haematoma (threatened abortion).
    urgency: urgent
    frequency: common
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      bleeding in early pregnancy, first trimester spotting, light vaginal bleeding, pink discharge, brown discharge,
      blood on wiping, weeks pregnant, mild cramping, period like ache, pulling lower abdominal pain, low backache,
      after intercourse, one pad, still nauseated, breasts still tender, worried about baby, previous pregnancy loss,
      closed cervical os, cervix long and closed, small amount blood in vault, uterus consistent with dates, fetal
      heartbeat present, nontender adnexa, soft abdomen, stable
    findings:
      always: [pregnant, pregnant_early, vaginal_bleeding, pregnancy_test_positive]
      usually: [abdominal_pain_lower, abdominal_pain_colicky, back_pain_lower, vaginal_spotting]
      often: [missed_period, abdominal_pain, duration=hours, duration=days, onset=sudden, vaginal_bleeding_painless]
      sometimes: [back_pain, nausea, onset=gradual, anxiety, intermittent, enlarged_uterus]
      occasionally: [recurrent_miscarriage, breast_pain, fatigue, vomiting, vaginal_discharge,
        vaginal_bleeding_after_sex, urinary_frequency]
      against: [cervix_open, passing_tissue, scan_empty_uterus, adnexal_tenderness, hypotension, fever,
        vaginal_bleeding_heavy, pregnant_late]

  miscarriage:
    name: Miscarriage
    synonyms: [spontaneous abortion, incomplete miscarriage, inevitable miscarriage]
    icd10: O03.9
    description: >-
      Before twenty weeks of pregnancy, usually in the first trimester, a woman has increasingly heavy vaginal
      bleeding with clots and strong, cramping, midline lower abdominal and back pain, and may pass greyish tissue or
      a sac. Nausea and breast tenderness fade. The cervical os is open, with blood or products of conception in the
      canal. Ultrasound shows retained tissue or an emptied uterus, and hCG falls (spontaneous, inevitable or
      incomplete abortion).
    urgency: urgent
    frequency: uncommon
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      heavy bleeding in pregnancy, passing clots, passed tissue, grayish tissue, passed sac, strong cramps, labor like
      pains, crampy midline pain, low back pain, soaking pads, spotting became heavy, first trimester, weeks pregnant,
      missed periods, gush of fluid, pain eased after passing, pregnancy symptoms faded, lightheaded, previous losses,
      older mother, smoker, antiphospholipid, open cervical os, dilated cervix, products of conception at os, blood
      and clots in vault, uterus smaller than dates, tender uterus, absent fetal heart tones
    findings:
      always: [pregnant, pregnant_early, vaginal_bleeding, pregnancy_test_positive]
      usually: [abdominal_pain, abdominal_pain_lower, abdominal_pain_colicky, vaginal_bleeding_heavy, cervix_open,
        back_pain_lower, abdominal_tenderness_suprapubic]
      often: [passing_tissue, missed_period, duration=hours, duration=days, onset=sudden]
      sometimes: [back_pain, abdominal_tenderness, abnormal_fetal_heart, tachycardia, pregnancy_symptoms_faded,
        worsening, enlarged_uterus, abdominal_pain_severe, onset=gradual]
      occasionally: [recurrent_miscarriage, anaemia, scan_empty_uterus, dizziness, nausea, pallor, general_weakness,
        light_headedness, fatigue, anxiety, uterine_tenderness, smoker, heavy_bleeding, intermittent,
        vaginal_spotting]
      against: [fever, adnexal_mass, adnexal_tenderness, pregnant_late]

  septic_miscarriage:
    name: Septic miscarriage
    synonyms: [septic abortion]
    icd10: O03.87
    description: >-
      Days after a pregnancy loss or an unsafe or incomplete termination, a woman has fever, rigors, lower abdominal
      pain, continued bleeding and foul-smelling, purulent vaginal discharge. She looks ill, tachycardic and perhaps
      hypotensive. The uterus is boggy and very tender, with pus coming from an open cervix. Ultrasound shows retained
      products of conception (septic abortion).
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      fever after abortion, recent termination, unsafe procedure, self induced, recent pregnancy loss, curettage days
      ago, chills, rigors, foul smelling discharge, purulent bloody discharge, persistent bleeding, lower abdominal
      pain, vomiting, boggy tender uterus, open os, pus from cervix, cervical motion tenderness, guarding,
      tachycardia, hypotension, toxic appearing
    findings:
      always: [fever]
      usually: [recent_pregnancy_loss, abdominal_pain, abdominal_pain_lower, vaginal_bleeding, vaginal_discharge,
        vaginal_discharge_foul, uterine_tenderness, tachycardia, high_white_count, duration=days, pregnant_early,
        cervix_open]
      often: [chills, high_fever, abdominal_tenderness, cervical_motion_tenderness, looks_very_ill, pregnant,
        onset=gradual, malaise, fatigue, vaginal_discharge_purulent]
      sometimes: [hypotension, vomiting, passing_tissue, lactate_raised, appetite_loss, headache, muscle_pain, nausea,
        rigors, previous_curettage, enlarged_uterus]
      occasionally: [confusion, sweating, general_weakness, dizziness]
      against: [pregnant_late]

  molar_pregnancy:
    name: Molar pregnancy
    synonyms: [hydatidiform mole, gestational trophoblastic disease]
    icd10: O01.9
    description: >-
      In the first half of pregnancy, often at the extremes of reproductive age, a woman has dark vaginal bleeding,
      severe nausea and vomiting, and may pass grape-like vesicles. The uterus is larger than dates and fetal heart
      sounds are absent. Early hypertension, tremor, palpitations and ovarian cysts occur. Serum hCG is extremely
      high, and ultrasound shows a snowstorm pattern (hydatidiform mole).
    urgency: urgent
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      first trimester bleeding, dark brown prune juice discharge, passing grape like vesicles, cystic tissue, severe
      nausea and vomiting, uterus larger than dates, rapidly growing abdomen, doughy soft uterus, absent fetal heart
      tones, pelvic pressure, early high blood pressure, headache, palpitations, heat intolerance, tremor, sweating,
      bilateral adnexal masses, teenager, older mother, asian, previous mole, missed periods, pallor
    findings:
      always: [pregnant, pregnant_early, pregnancy_test_positive]
      usually: [vaginal_bleeding, missed_period, nausea, scan_snowstorm, abdominal_pain_lower, vomiting_persistent]
      often: [womb_large_for_dates, enlarged_uterus, vomiting, vaginal_bleeding_painless, abnormal_fetal_heart,
        duration=weeks, duration=days, onset=gradual]
      sometimes: [passing_tissue, tsh_low, anaemia, adnexal_mass, tachycardia, abdominal_pain, appetite_loss,
        dehydration, high_blood_pressure_reading, fatigue]
      occasionally: [tremor, heat_intolerance, urine_protein, pallor, palpitations, headache, sweating, dizziness,
        abdominal_distension, vaginal_spotting, weight_loss, breathlessness]
      against: [fever, pregnant_late]

  hyperemesis_gravidarum:
    name: Hyperemesis gravidarum
    synonyms: [severe morning sickness, vomiting of pregnancy]
    icd10: O21.0
    description: >-
      Between about six and sixteen weeks of pregnancy a woman has relentless nausea and vomiting many times a day,
      keeps down hardly any food or fluid, and loses over five per cent of her weight. She is weak, dizzy and spitting
      saliva, with scant dark urine. Twins and a previous affected pregnancy are risks. There are dry mucous
      membranes, tachycardia and postural hypotension, with ketones in the urine and low potassium.
    urgency: urgent
    frequency: uncommon
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      persistent vomiting in pregnancy, vomiting all day, cannot keep fluids down, intractable nausea, first
      trimester, weeks pregnant, weight loss, below prepregnancy weight, dehydration, dark urine, urinating less,
      dizzy on standing, faint, weak, exhausted, excess saliva, spitting, smells trigger, retching, unable to work,
      bedridden, ginger failed, doxylamine failed, twins, first pregnancy, same in previous pregnancy, migraine,
      motion sickness, dry mucous membranes, ketotic breath, poor skin turgor, sunken eyes, tachycardia, orthostatic
      hypotension
    findings:
      always: [pregnant, pregnant_early, vomiting, nausea, pregnancy_test_positive]
      usually: [vomiting_persistent, dehydration, ketones, onset=gradual, light_headedness]
      often: [weight_loss, unable_to_drink, tachycardia, dizziness, fatigue, duration=weeks, duration=days,
        appetite_loss, missed_period]
      sometimes: [reduced_urine, low_potassium, dry_mouth, postural_hypotension, dark_urine, general_weakness,
        malaise, worsening, constant, vomiting_after_meals, dizziness_on_standing]
      occasionally: [multiple_pregnancy, tsh_low, drooling, constipation, thirst, heartburn, fainting,
        never_given_birth, headache, worse_in_morning, vomiting_bile, slow_skin_pinch, sunken_eyes, low_mood,
        palpitations, vomiting_blood, fruity_breath, migraine_history, breast_pain, hypotension]
      against: [fever, diarrhoea, abdominal_pain, vaginal_bleeding, pregnant_late]

  pre_eclampsia:
    name: Pre-eclampsia
    synonyms: [preeclampsia, toxaemia of pregnancy, pre-eclamptic, preeclamptic]
    icd10: O14.90
    description: >-
      After twenty weeks of pregnancy or soon after birth, a woman has new high blood pressure with protein in the
      urine. She may report a persistent headache, blurred vision or flashing lights, epigastric or right upper pain,
      sudden swelling of the face, hands and feet, and rapid weight gain. Risks are a first pregnancy, twins, obesity,
      older age, diabetes and kidney disease. There is oedema, brisk reflexes and clonus, and the baby may be small.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      pregnant with headache, third trimester, weeks gestation, new high blood pressure, persistent frontal headache,
      acetaminophen ineffective, blurred vision, flashing lights, seeing spots, scotomata, epigastric pain, right
      upper quadrant pain, nausea, vomiting, swollen face, puffy hands, rings tight, leg edema, sudden weight gain,
      foamy urine, less urine, short of breath, reduced fetal movement, primigravida, first pregnancy, twins, older
      mother, obesity, diabetes, chronic hypertension, kidney disease, lupus, mother had toxemia, hyperreflexia, brisk
      reflexes, ankle clonus, periorbital edema, pitting edema, small fundal height
    findings:
      always: [pregnant, pregnant_late, high_blood_pressure_reading, pregnancy_test_positive]
      usually: [urine_protein, leg_swelling_both, blurred_vision, abdominal_pain_epigastric,
        abdominal_pain_right_upper]
      often: [leg_swelling, visual_disturbance, never_given_birth, duration=days, onset=gradual, facial_swelling,
        brisk_reflexes, hypertension, local_swelling, headache]
      sometimes: [very_high_blood_pressure, abdominal_pain, nausea, weight_gain, flashes, headache_severe,
        generalised_swelling, obesity, duration=hours, transaminases_raised, creatinine_raised, hand_swelling, aura,
        headache_frontal, constant, malaise, leg_swelling_pitting, worsening]
      occasionally: [previous_pre_eclampsia, multiple_pregnancy, vomiting, low_platelets, breathlessness,
        reduced_fetal_movements, recent_birth, frothy_urine, eyelid_swelling, dizziness, diabetes,
        chronic_kidney_disease, womb_small_for_dates, reduced_urine, antenatal_check, fatigue, photophobia,
        headache_throbbing, abdominal_tenderness_right_upper, duration=weeks, fertility_treatment, floaters,
        onset=sudden, family_history_hypertension, anxiety]
      against: [seizure, fever, pregnant_early]

  eclampsia:
    name: Eclampsia
    synonyms: [eclamptic fit, eclamptic seizure]
    icd10: O15.9
    description: >-
      A woman in late pregnancy, labour or the days after delivery has a generalised tonic-clonic seizure, often after
      a severe headache, visual disturbance, epigastric pain and swelling of the face and hands. Antenatal care may
      have been scant. She is drowsy or confused afterwards, with high blood pressure, hyperreflexia, clonus, oedema
      and proteinuria.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      seizure in pregnancy, generalized tonic clonic, convulsions, first ever fit, third trimester, during labor, just
      delivered, postictal confusion, unresponsive, tongue bitten, preceding severe headache, visual disturbance,
      epigastric pain, very high blood pressure, facial swelling, edema, hyperreflexia, clonus, primigravida,
      teenager, little prenatal care, fetal bradycardia
    findings:
      always: [seizure, seizure_generalised, high_blood_pressure_reading]
      usually: [pregnant, pregnant_late, urine_protein, headache, onset=sudden, duration=hours, leg_swelling_both,
        abdominal_pain_epigastric, pregnancy_test_positive]
      often: [very_high_blood_pressure, visual_disturbance, brisk_reflexes, post_ictal, leg_swelling, confusion,
        reduced_consciousness, never_given_birth, hypertension, headache_severe]
      sometimes: [recent_birth, facial_swelling, tongue_biting, abdominal_pain, local_swelling, hand_swelling, nausea,
        vomiting, blurred_vision, abdominal_pain_right_upper]
      occasionally: [previous_pre_eclampsia, low_platelets, frothy_urine, agitation, weight_gain, flashes,
        urinary_incontinence, reduced_urine, abnormal_fetal_heart, obesity]
      against: [epilepsy, fever, pregnant_early]

  hellp_syndrome:
    name: HELLP syndrome
    synonyms: [HELLP]
    icd10: O14.20
    description: >-
      In the third trimester or just after birth, a woman has right upper quadrant or epigastric pain, nausea,
      vomiting, headache and flu-like malaise. Blood pressure is usually raised, with a tender liver, oedema,
      proteinuria and sometimes bruising or mild jaundice. Blood shows haemolysis with schistocytes and high LDH,
      elevated liver enzymes and low platelets.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      right upper quadrant pain in pregnancy, epigastric pain, third trimester, just postpartum, nausea, vomiting,
      malaise, flu like, headache, visual changes, high blood pressure, swelling, weight gain, easy bruising, bleeding
      gums, petechiae, mild jaundice, dark urine, shoulder pain, tender liver, hyperreflexia, multiparous, known
      preeclampsia
    findings:
      always: [low_platelets, transaminases_raised]
      usually: [pregnant, pregnant_late, haemolysis, abdominal_pain, abdominal_pain_right_upper,
        high_blood_pressure_reading, urine_protein, nausea, malaise, abdominal_tenderness_right_upper,
        pregnancy_test_positive]
      often: [abdominal_pain_epigastric, vomiting, headache, abdominal_tenderness, anaemia, bilirubin_raised,
        duration=hours, duration=days, onset=sudden, fatigue, hypertension]
      sometimes: [visual_disturbance, leg_swelling, recent_birth, appetite_loss, pallor, brisk_reflexes, worsening]
      occasionally: [jaundice, easy_bruising, general_weakness, dizziness, frothy_urine, local_swelling, bruising,
        abdominal_pain_to_shoulder, weight_gain, blurred_vision, dark_urine, bleeding_gums, facial_swelling,
        previous_pre_eclampsia, onset=gradual]
      against: [fever, pregnant_early]

  gestational_hypertension:
    name: Gestational hypertension
    synonyms: [pregnancy-induced hypertension]
    icd10: O13.9
    description: >-
      After twenty weeks of pregnancy, a previously normotensive woman who feels well is found at antenatal visits to
      have blood pressure of 140/90 or more on two occasions. It is commoner in a first or twin pregnancy and with
      obesity. Urine protein, platelets, liver enzymes, creatinine and reflexes are normal, and it settles within
      twelve weeks of birth.
    urgency: urgent
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      raised blood pressure at prenatal visit, second half of pregnancy, previously normotensive, high on repeat
      readings, feels well, routine antenatal check, home readings high, first pregnancy, obese, twins, older mother,
      family hypertension, mild ankle swelling, baby moving well, normal reflexes, third trimester
    findings:
      always: [pregnant, pregnant_late, high_blood_pressure_reading, pregnancy_test_positive]
      usually: [onset=gradual, leg_swelling_both]
      often: [never_given_birth, duration=weeks, duration=days, hypertension, antenatal_check]
      sometimes: [obesity, leg_swelling, family_history_hypertension]
      occasionally: [previous_pre_eclampsia, multiple_pregnancy, local_swelling]
      against: [urine_protein, visual_disturbance, low_platelets, transaminases_raised, seizure, pregnant_early]

  gestational_diabetes:
    name: Gestational diabetes
    synonyms: [diabetes in pregnancy]
    icd10: O24.419
    description: >-
      At about 24 to 28 weeks of pregnancy, a woman has a raised glucose challenge or tolerance test or sugar in the
      urine. Most feel well, though some have thirst, frequent urination, tiredness or thrush. Risks are obesity,
      older age, polycystic ovaries, a diabetic parent and a previous large baby. The fundal height is large for
      dates, with a big fetus and extra fluid.
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      pregnant and thirsty, frequent urination, increased hunger, tiredness, blurred vision, recurrent yeast
      infections, excessive weight gain, late second trimester, routine prenatal screening, obese, previous large
      baby, macrosomia, previous stillbirth, parent with diabetes, polycystic ovaries, south asian, hispanic, older
      mother, fundal height large for dates, excess fluid, acanthosis nigricans
    findings:
      always: [pregnant, high_glucose, pregnancy_test_positive]
      usually: [pregnant_late, onset=gradual]
      often: [obesity, family_history_diabetes, urine_glucose, duration=weeks, thirst, polyuria, fatigue,
        antenatal_check]
      sometimes: [womb_large_for_dates, urinary_frequency, malaise, nocturia, dry_mouth, weight_gain,
        frequent_infections]
      occasionally: [polycystic_ovaries, general_weakness, visual_disturbance, family_history_same_problem]
      against: [diabetes_type_1, weight_loss, ketones, fever]

  placenta_praevia:
    name: Placenta praevia
    synonyms: [placenta previa, low-lying placenta]
    icd10: O44.10
    description: >-
      In the late second or third trimester a woman has sudden, painless, bright red vaginal bleeding, often at rest
      or after intercourse, sometimes following smaller warning bleeds. Previous caesarean, many births, twins,
      smoking and older age predispose. The uterus is soft and relaxed, the presenting part is high or the lie
      transverse, and the fetal heart is usually reassuring. Ultrasound shows a low-lying placenta covering the
      internal os.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      painless vaginal bleeding, bright red bleeding, third trimester, late pregnancy, woke in blood, sudden bleed,
      after intercourse, recurrent small bleeds, stopped spontaneously, previous cesarean, multiparous, curettage,
      twins, ivf, older mother, smoker, little prenatal care, low lying placenta, soft nontender uterus, relaxed
      uterus, high presenting part, unengaged head, transverse lie, breech, reassuring fetal heart, baby moving
      normally, antepartum hemorrhage
    findings:
      always: [pregnant, pregnant_late, vaginal_bleeding, pregnancy_test_positive]
      usually: [vaginal_bleeding_painless, placenta_low, onset=sudden, duration=hours]
      often: [vaginal_bleeding_heavy, previous_caesarean, several_births]
      sometimes: [recurrent_episodes, tachycardia, vaginal_bleeding_after_sex, malpresentation, smoker]
      occasionally: [hypotension, multiple_pregnancy, anaemia, previous_curettage, fertility_treatment, dizziness,
        pallor, anxiety, symptoms_resolved, intermittent, vaginal_spotting, duration=days]
      against: [abdominal_pain, rigid_uterus, uterine_tenderness, pregnant_early]

  placental_abruption:
    name: Placental abruption
    synonyms: [abruptio placentae, abruption, antepartum haemorrhage, APH]
    icd10: O45.90
    description: >-
      In the third trimester a woman has sudden, severe, constant abdominal or back pain with dark vaginal bleeding,
      frequent contractions and reduced fetal movements. It follows hypertension, smoking, cocaine, a fall or a car
      crash. The uterus is tender, tense and woody hard, and shock may exceed the visible loss. The fetal trace shows
      late decelerations or bradycardia, and there may be a retroplacental clot and low fibrinogen.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      painful vaginal bleeding, third trimester, sudden constant abdominal pain, dark red blood, back pain, frequent
      contractions, tachysystole, reduced fetal movements, hypertension, preeclampsia, cocaine, smoker, car accident,
      fall, blow to abdomen, after waters broke, rigid uterus, woody hard, firm tender uterus, hypertonic, rising
      fundus, fetal distress, late decelerations, fetal bradycardia, shock exceeds visible loss, port wine fluid,
      tachycardia, pallor, oozing
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [vaginal_bleeding, abdominal_pain, uterine_tenderness, rigid_uterus, onset=sudden, duration=hours,
        abdominal_injury]
      often: [abdominal_pain_severe, abnormal_fetal_heart, labour, constant, tachycardia, abdominal_tenderness,
        high_blood_pressure_reading, road_accident]
      sometimes: [reduced_fetal_movements, back_pain, hypotension, hypertension, smoker, vaginal_bleeding_heavy,
        pallor, severe_pain, injury, abdominal_pain_lower, worsening]
      occasionally: [abnormal_clotting, dizziness, previous_pre_eclampsia, stimulant_use, fall, multiple_pregnancy,
        nausea, vomiting, sweating, general_weakness, waters_broken, anxiety, several_births]
      against: [vaginal_bleeding_painless, placenta_low, fever, pregnant_early]

  uterine_rupture:
    name: Uterine rupture
    synonyms: [ruptured uterus]
    icd10: O71.1
    description: >-
      During labour, usually after a previous caesarean or myomectomy or with oxytocin, a woman has sudden tearing
      abdominal pain, after which contractions cease. There is vaginal bleeding, shoulder pain, tachycardia and
      hypotension. The presenting part recedes (loss of station), fetal parts are easily felt through the tender
      abdomen, and the fetal heart shows abrupt bradycardia.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      sudden tearing pain in labor, previous cesarean, trial of labor, vbac, classical scar, myomectomy, oxytocin,
      contractions stopped, felt something give, loss of fetal station, presenting part receded, fetal parts easily
      palpable, irregular abdominal contour, fetal bradycardia, vaginal bleeding, hematuria, shoulder pain, scar
      tenderness, hypotension, tachycardia
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [abdominal_pain, abdominal_pain_severe, previous_caesarean, abnormal_fetal_heart, labour, onset=sudden,
        duration=hours, tachycardia, pregnant_at_term]
      often: [vaginal_bleeding, hypotension, abdominal_tenderness, uterine_tenderness, severe_pain]
      sometimes: [pallor, guarding, reduced_fetal_movements, abdominal_pain_to_shoulder, dizziness, prolonged_labour,
        malpresentation]
      occasionally: [blood_in_urine, fainting, previous_curettage]
      against: [never_given_birth, fever, pregnant_early]

  term_labour:
    name: Labour at term
    synonyms: [childbirth, active labour]
    icd10: O80
    description: >-
      At 37 weeks or later a woman has regular, painful contractions that grow stronger, longer and closer together,
      spreading from the back to the front and continuing despite rest. There may be a bloody mucous show, a gush of
      waters, pelvic pressure and an urge to push. The cervix is progressively effacing and dilating, with the head
      engaged and descending.
    urgency: urgent
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      regular painful contractions, every few minutes, stronger and closer together, full term, near due date, back
      pain wrapping to front, cannot talk through them, continue despite rest, waters broke, gush of fluid, bloody
      show, lost mucus plug, pelvic pressure, urge to push, baby dropped, cervix dilated, effaced, head engaged,
      vertex, bulging membranes, uterus relaxes between, crowning
    findings:
      always: [pregnant, pregnant_late, pregnant_at_term, labour, pregnancy_test_positive]
      usually: [duration=hours, abdominal_pain, abdominal_pain_colicky, cervix_open, back_pain_lower]
      often: [waters_broken, back_pain, abdominal_pain_lower, intermittent, worsening, onset=gradual]
      sometimes: [birth_imminent, vaginal_discharge, recurrent_episodes, vaginal_bulge, abdominal_pain_severe]
      occasionally: [vaginal_bleeding, nausea, vomiting, onset=sudden, tenesmus, vaginal_spotting]
      against: [fever, rigid_uterus, abnormal_fetal_heart, pregnant_early, contractions_irregular]

  preterm_labour:
    name: Preterm labour
    synonyms: [premature labour]
    icd10: O60.00
    description: >-
      Between 20 and 37 weeks of pregnancy a woman has regular, painful tightenings or period-like cramps every few
      minutes, with low backache, pelvic pressure and a watery, mucous or bloody discharge. Risks are a previous
      premature birth, twins, infection, smoking and cervical surgery. Contractions are palpable, the cervix is short,
      effaced and dilating, and fetal fibronectin is positive.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      contractions weeks before due date, regular tightenings, menstrual like cramps, low dull backache, pelvic
      pressure, baby pushing down, increased mucus discharge, bloody show, spotting, leaking fluid, persist despite
      rest, early third trimester, previous premature birth, twins, short cervix, cone biopsy, urinary infection,
      vaginosis, smoker, cervical dilation, effacement, palpable contractions, loose stools
    findings:
      always: [pregnant, pregnant_late, labour, pregnancy_test_positive]
      usually: [abdominal_pain, abdominal_pain_lower, abdominal_pain_colicky, duration=hours, cervix_open,
        back_pain_lower]
      often: [back_pain, intermittent, onset=gradual]
      sometimes: [vaginal_discharge, vaginal_bleeding, waters_broken, recurrent_episodes, vaginal_bulge, smoker,
        worsening]
      occasionally: [multiple_pregnancy, urine_leucocytes, duration=days, diarrhoea, urinary_frequency, nausea,
        previous_curettage, vaginal_spotting, onset=sudden]
      against: [pregnant_at_term, rigid_uterus, pregnant_early, fever]

  false_labour:
    name: False labour
    synonyms: [Braxton Hicks contractions]
    icd10: O47.9
    description: >-
      In the last weeks of pregnancy a woman has irregular, mild tightenings at the front of the abdomen that stay the
      same in strength and spacing and fade with rest, walking, fluids or a change of position (Braxton Hicks
      contractions). The baby moves well and the membranes are intact. The cervix stays closed and unchanged on repeat
      examination.
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      irregular contractions, braxton hicks, painless tightening, belly goes hard, come and go, stay the same
      strength, felt in front only, ease with walking, rest, changing position, drinking water, warm bath, late
      pregnancy, evening, after activity, dehydration, can talk through, cervix closed, cervix unchanged, intact
      membranes, baby active
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [intermittent, abdominal_pain, abdominal_pain_colicky, labour, contractions_irregular]
      often: [better_with_rest, abdominal_pain_lower, duration=hours, duration=days, brief_episodes, onset=gradual,
        recurrent_episodes]
      sometimes: [pregnant_at_term, symptoms_resolved]
      occasionally: [dehydration]
      against: [cervix_open, waters_broken, vaginal_bleeding, worsening, pregnant_early]

  prelabour_rupture_of_membranes:
    name: Prelabour rupture of membranes
    synonyms: [PROM, PPROM, premature rupture of membranes]
    icd10: O42.90
    description: >-
      Before contractions begin, a pregnant woman feels a sudden gush or a steady trickle of clear or pale watery
      fluid from the vagina that soaks her underwear: her waters have broken. The uterus is soft. Sterile speculum
      shows fluid pooling in the posterior fornix and leaking from the os on coughing. It turns nitrazine paper blue
      and ferns, and ultrasound shows reduced amniotic fluid.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      gush of clear fluid, waters broke, continuous trickle, leaking fluid from vagina, soaked underwear, wet bed,
      thought it was urine, felt a pop, straw colored, sweet smelling, more on standing, before contractions, third
      trimester, smoker, genital infection, previous preterm birth, twins, pooling in posterior fornix, fluid from os
      on cough, sterile speculum, vernix flecks, soft nontender uterus
    findings:
      always: [pregnant, pregnant_late, waters_broken, pregnancy_test_positive]
      usually: [onset=sudden, duration=hours]
      often: [vaginal_discharge, pregnant_at_term, vaginal_discharge_clear]
      occasionally: [duration=days, multiple_pregnancy, previous_sti, urinary_incontinence, smoker]
      against: [labour, fever, uterine_tenderness, vaginal_bleeding, pregnant_early]

  chorioamnionitis:
    name: Chorioamnionitis
    synonyms: [intra-amniotic infection]
    icd10: O41.1290
    description: >-
      After prolonged rupture of the membranes or a long labour with many examinations, a pregnant woman develops
      fever, chills and lower abdominal pain, with foul-smelling, cloudy or purulent amniotic fluid. The uterine
      fundus is tender, both mother and fetus are tachycardic, and the white count is raised (intra-amniotic
      infection).
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      fever in labor, pregnant with fever, waters broke days ago, prolonged rupture of membranes, prolonged labor,
      repeated vaginal exams, foul smelling amniotic fluid, purulent discharge, uterine tenderness, tender fundus,
      maternal tachycardia, fetal tachycardia, chills, abdominal pain, contractions, group b strep, flushed, malaise
    findings:
      always: [pregnant, fever, pregnancy_test_positive]
      usually: [pregnant_late, waters_broken, uterine_tenderness, tachycardia, high_white_count, abdominal_pain_lower,
        vaginal_discharge_foul]
      often: [abnormal_fetal_heart, abdominal_pain, vaginal_discharge, labour, chills, duration=hours, duration=days,
        onset=gradual, fatigue]
      sometimes: [malaise, vaginal_discharge_purulent, appetite_loss, headache, muscle_pain, prolonged_labour]
      occasionally: [reduced_fetal_movements, sweating, general_weakness]
      against: [flank_tenderness, cough]

  umbilical_cord_prolapse:
    name: Cord prolapse
    synonyms: [umbilical cord prolapse, prolapsed cord]
    icd10: O69.0XX0
    description: >-
      Just after the waters break, especially with a breech or transverse lie, high head, prematurity, twins or excess
      fluid, the fetal heart suddenly slows or shows deep variable decelerations. The mother may feel something in the
      vagina. A soft, pulsating loop of umbilical cord is seen or felt ahead of the presenting part.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      cord visible at vulva, something hanging from vagina, after waters broke, after amniotomy, pulsating cord
      palpable, loop in vagina, sudden fetal bradycardia, severe variable decelerations, breech, transverse lie,
      unengaged head, polyhydramnios, preterm, second twin, large gush
    findings:
      always: [pregnant, pregnant_late, waters_broken, pregnancy_test_positive]
      usually: [cord_prolapse, abnormal_fetal_heart, onset=sudden, duration=hours]
      often: [labour, cervix_open, pregnant_at_term, malpresentation]
      sometimes: [reduced_fetal_movements]
      occasionally: [multiple_pregnancy]
      against: [vaginal_bleeding, fever, pregnant_early]

  fetal_compromise:
    name: Fetal compromise with reduced movements
    synonyms: [reduced fetal movements, fetal distress]
    icd10: O36.8190
    description: >-
      In the third trimester a woman notices that the baby is moving or kicking less than usual. Smoking,
      hypertension, diabetes, an overdue pregnancy and poor growth are risks. The fundal height may be small for dates
      and the fluid scant or meconium-stained. The heart trace is non-reactive, with reduced variability or late
      decelerations (fetal distress), and umbilical Doppler is abnormal.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      baby moving less, decreased fetal movement, fewer kicks, weaker movements, quiet since yesterday, low kick
      count, cold drink failed, third trimester, overdue, hypertension, diabetes, smoker, small baby, fundal height
      lagging, abnormal fetal heart rate, late decelerations, reduced variability, meconium stained fluid, green
      waters, anxious mother
    findings:
      always: [pregnant, pregnant_late, reduced_fetal_movements, pregnancy_test_positive]
      often: [duration=hours, duration=days, onset=gradual]
      sometimes: [abnormal_fetal_heart, anxiety, pregnant_at_term, womb_small_for_dates, smoker, hypertension]
      occasionally: [previous_pre_eclampsia, diabetes]
      against: [vaginal_bleeding, abdominal_pain, fever, labour, pregnant_early]

  obstetric_cholestasis:
    name: Cholestasis of pregnancy
    synonyms: [intrahepatic cholestasis of pregnancy, obstetric cholestasis]
    icd10: O26.649
    description: >-
      In the third trimester a woman has intense generalised itching, worst on the palms and soles and at night, that
      prevents sleep. The skin shows only scratch marks. Some have dark urine, pale stools or mild jaundice, and it
      may have happened in an earlier pregnancy. Serum bile acids and transaminases are raised, and it clears after
      delivery.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      itching in pregnancy, itchy palms and soles, worse at night, intense generalized pruritus, third trimester,
      cannot sleep, scratch marks only, excoriations, otherwise clear skin, dark urine, pale stools, mild jaundice,
      nausea, fatigue, same in previous pregnancy, itched on pill, twins, chilean, south asian, moisturizers
      ineffective
    findings:
      always: [pregnant, pregnant_late, itching, pregnancy_test_positive]
      usually: [itching_palms_soles, itching_at_night, onset=gradual]
      often: [itching_generalised, transaminases_raised, duration=weeks, duration=days, insomnia, worse_at_night]
      sometimes: [dark_urine, bilirubin_raised, fatigue]
      occasionally: [jaundice, pale_stools, multiple_pregnancy, family_history_same_problem]
      against: [rash, abdominal_pain, fever, low_platelets]

  acute_fatty_liver_of_pregnancy:
    name: Acute fatty liver of pregnancy
    synonyms: [AFLP]
    icd10: O26.619
    description: >-
      Late in the third trimester, often with twins, a woman has days of nausea, vomiting, malaise, thirst and
      epigastric or right upper pain, then jaundice, drowsiness and confusion. She may bruise or bleed. Glucose is
      low, clotting is prolonged with low fibrinogen, and transaminases, bilirubin, ammonia, creatinine and white
      count are raised.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      late third trimester, persistent nausea and vomiting, malaise, anorexia, epigastric pain, right upper quadrant
      pain, jaundice, marked thirst, polyuria, confusion, drowsiness, hypoglycemia, bruising, bleeding, ascites,
      asterixis, twins, first pregnancy, male fetus, mild hypertension
    findings:
      always: [pregnant, pregnant_late, transaminases_raised, pregnancy_test_positive]
      usually: [nausea, vomiting, malaise, bilirubin_raised, abnormal_clotting, duration=days,
        abdominal_pain_right_upper, abdominal_pain_epigastric]
      often: [jaundice, abdominal_pain, low_glucose, creatinine_raised, appetite_loss, high_white_count,
        onset=gradual, fatigue]
      sometimes: [confusion, thirst, headache, dark_urine, high_blood_pressure_reading, low_platelets]
      occasionally: [multiple_pregnancy, itching, dry_mouth, reduced_consciousness, bruising]
      against: [itching_palms_soles, hepatitis_test_positive]

  polymorphic_eruption_of_pregnancy:
    name: Polymorphic eruption of pregnancy
    synonyms: [PUPPP]
    icd10: O26.86
    description: >-
      Late in a first or twin pregnancy, very itchy, red, hive-like papules and plaques appear within the abdominal
      stretch marks, sparing the navel, and spread to the thighs, buttocks and arms (PUPPP). The face, palms and soles
      are spared. Mother and baby are well, liver tests are normal, and it fades after delivery.
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      itchy rash in stretch marks, abdominal striae, late third trimester, first pregnancy, twins, large weight gain,
      red urticarial papules, plaques, pale halo, umbilicus spared, spreads to thighs, buttocks, face spared, hive
      like bumps, sleep disturbed
    findings:
      always: [pregnant, pregnant_late, rash, rash_itchy, pregnancy_test_positive]
      usually: [itching, rash_trunk, rash_papular, rash_in_stretch_marks, never_given_birth]
      often: [hives, duration=days, duration=weeks, onset=gradual, rash_spreading]
      sometimes: [insomnia, skin_redness, rash_legs, rash_arms]
      occasionally: [multiple_pregnancy]
      against: [fever, rash_face, rash_palms_soles, transaminases_raised]

  postpartum_haemorrhage:
    name: Postpartum haemorrhage
    synonyms: [PPH, uterine atony, retained placenta]
    icd10: O72.1
    description: >-
      Within a day of giving birth, a woman bleeds heavily from the vagina, soaking pads and passing large clots, and
      becomes dizzy, pale, tachycardic and hypotensive. It follows a long or induced labour, a large baby, twins, many
      births or forceps. The uterus is usually soft, boggy and high above the navel (atony), or there is a tear or
      missing placental tissue.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      heavy bleeding after delivery, just gave birth, soaking pads, large clots, continuous trickle, gush of blood,
      after placenta delivered, soft boggy uterus, uterine atony, fundus above umbilicus, firms with massage,
      prolonged labor, oxytocin induction, large baby, twins, polyhydramnios, grand multipara, forceps, vaginal
      laceration, incomplete placenta, magnesium, dizzy, faint, pale, clammy, tachycardia, hypotension
    findings:
      always: [recent_birth, vaginal_bleeding]
      usually: [vaginal_bleeding_heavy, tachycardia, duration=hours, onset=sudden, light_headedness]
      often: [soft_uterus, heavy_bleeding, pallor, dizziness, hypotension, anaemia]
      sometimes: [enlarged_uterus, passing_tissue, duration=days, prolonged_labour, several_births,
        placenta_not_delivered, perineal_tear]
      occasionally: [fainting, abnormal_clotting, general_weakness, previous_birth_haemorrhage, sweating,
        palpitations, cold_extremities, breathlessness, confusion, abdominal_pain_lower, thirst, multiple_pregnancy]
      against: [fever]

  postpartum_endometritis:
    name: Postpartum endometritis
    synonyms: [puerperal sepsis, womb infection after birth]
    icd10: O86.12
    description: >-
      Two to ten days after delivery, especially by caesarean or after long labour, prolonged membrane rupture or
      manual removal of the placenta, a woman has fever, chills, malaise and lower abdominal pain. The lochia is
      foul-smelling, purulent or heavier. She is tachycardic, with a soft, bulky, markedly tender uterus and a raised
      white count.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      fever days after delivery, after cesarean, foul smelling lochia, purulent discharge, lower abdominal pain,
      uterine tenderness, tender fundus, soft subinvoluted uterus, increased bleeding, chills, malaise, headache,
      anorexia, prolonged rupture of membranes, prolonged labor, many vaginal exams, manual placenta removal, internal
      monitoring, group b strep, tachycardia, cervical motion tenderness, clean incision, puerperal fever
    findings:
      always: [recent_birth, fever]
      usually: [uterine_tenderness, abdominal_pain, abdominal_pain_lower, vaginal_discharge, vaginal_discharge_foul,
        high_white_count, duration=days, abdominal_tenderness_suprapubic]
      often: [tachycardia, chills, malaise, previous_caesarean, abdominal_tenderness, onset=gradual, fatigue]
      sometimes: [vaginal_bleeding, recent_surgery, soft_uterus, headache, appetite_loss, muscle_pain,
        prolonged_labour, vaginal_discharge_purulent, enlarged_uterus, high_fever, worsening]
      occasionally: [hypotension, sweating, general_weakness, placenta_not_delivered, nausea, rigors,
        cervical_motion_tenderness, back_pain, vaginal_bleeding_heavy]
      against: [breast_redness, flank_tenderness, cough]

  peripartum_cardiomyopathy:
    name: Peripartum cardiomyopathy
    synonyms: [postpartum cardiomyopathy]
    icd10: O90.3
    description: >-
      In the last month of pregnancy or the five months after birth, a previously healthy woman has worsening
      breathlessness on exertion and lying flat, night waking, cough, palpitations, fatigue and swollen legs. Older
      age, twins, African descent and hypertension are risks. There is tachycardia, raised jugular pressure, crackles
      and a third heart sound. Echocardiography shows a dilated ventricle with low ejection fraction.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [24, 44]
    keywords: >-
      breathless weeks after delivery, last month of pregnancy, progressive dyspnea, orthopnea, sleeps on pillows,
      paroxysmal nocturnal dyspnea, night cough, leg swelling, fatigue, palpitations, chest discomfort, weight gain,
      twins, preeclampsia, older mother, african descent, jugular venous distension, third heart sound, gallop,
      displaced apex, mitral murmur, bibasilar crackles, tachycardia
    findings:
      always: [breathlessness, scan_weak_ventricle]
      usually: [recent_birth, breathlessness_on_exertion, breathlessness_lying_flat, fatigue, leg_swelling,
        leg_swelling_both, leg_swelling_pitting, bnp_raised, pregnant_late, onset=gradual]
      often: [breathlessness_at_night, tachycardia, crackles, crackles_both_bases, raised_jvp, gallop_rhythm, cough,
        xray_large_heart, xray_pulmonary_oedema, duration=days, duration=weeks, worsening]
      sometimes: [pregnant, palpitations, displaced_apex, heart_murmur, low_oxygen, previous_pre_eclampsia, malaise,
        general_weakness, local_swelling, hypertension, several_births, weight_gain]
      occasionally: [chest_pain, dizziness, nocturia, multiple_pregnancy, tachypnoea, cough_at_night]
      against: [fever, leg_swelling_one]

  cervical_insufficiency:
    name: Cervical insufficiency
    synonyms: [cervical incompetence]
    icd10: O34.30
    description: >-
      In the second trimester a woman has mild pelvic pressure, backache, more mucous discharge or spotting. She has
      had earlier quick, painless mid-pregnancy losses, a cone biopsy or loop excision. The uterus is quiet, yet the
      cervix is soft, effaced and painlessly dilated with bulging membranes. Ultrasound shows a short, funnelled
      cervix.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 42]
    sex: female
    keywords: >-
      painless cervical dilation, second trimester, pelvic pressure, vaginal fullness, increased watery mucus
      discharge, light spotting, mild backache, previous midtrimester losses, rapid painless delivery, cone biopsy,
      leep, cervical trauma, ehlers danlos, bulging membranes, hourglass membranes, short soft effaced cervix, quiet
      uterus
    findings:
      always: [pregnant, pregnancy_test_positive]
      usually: [cervix_open, vaginal_bulge]
      often: [vaginal_discharge, recurrent_miscarriage, previous_curettage, duration=days]
      sometimes: [vaginal_bleeding, back_pain, waters_broken]
      occasionally: [lump]
      against: [labour, fever, abdominal_pain_severe]

  baby_blues:
    name: Postpartum blues
    synonyms: [baby blues]
    icd10: O90.6
    description: >-
      Two to five days after giving birth, a mother is tearful, irritable, anxious and overwhelmed, with quick mood
      swings, crying over small things and poor sleep. She still enjoys, bonds with and cares for her baby and
      herself. The symptoms are mild and clear by themselves within two weeks.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 42]
    sex: female
    keywords: >-
      tearful after delivery, few days postpartum, first week after birth, crying spells, cries over small things,
      weepy, mood swings, emotional lability, happy then sad, irritable, sensitive, overwhelmed, anxious about baby,
      doubts she is good mother, exhausted, poor sleep, poor concentration, new mother, first baby, breastfeeding
      struggles, still caring for baby, bonding well, enjoys baby, supportive partner, mild and improving, well
      groomed
    findings:
      always: [recent_birth]
      usually: [low_mood, mood_swings, duration=days]
      often: [irritability, anxiety, fatigue, insomnia, breastfeeding]
      sometimes: [poor_concentration, malaise, onset=gradual, intermittent, stress]
      occasionally: [general_weakness, appetite_loss, headache, never_given_birth, sleep_deprivation]
      against: [suicidal_thoughts, loss_of_interest, hallucinations, duration=months, hopelessness]

  missed_miscarriage:
    name: Missed miscarriage
    synonyms: [missed abortion]
    icd10: O02.1
    description: >-
      In the first half of pregnancy a woman notices that her nausea and breast tenderness have faded, perhaps with
      slight brown spotting, or feels well at a routine scan. The cervix is closed and the uterus small for dates.
      Ultrasound shows an embryo whose heartbeat has stopped, or an empty sac, and hCG is falling (missed abortion).
    urgency: urgent
    frequency: very_rare
    peak_ages: [20, 44]
    sex: female
    keywords: >-
      pregnancy symptoms disappeared, nausea stopped, breasts less tender, stopped feeling pregnant, scant brown
      discharge, routine prenatal visit, first trimester, uterus smaller than dates, uterus stopped growing, absent
      fetal heart tones, closed cervix, painless, older mother, previous loss
    findings:
      always: [pregnant, pregnant_early, pregnancy_test_positive]
      usually: [abnormal_fetal_heart]
      often: [vaginal_bleeding, vaginal_bleeding_painless, missed_period, duration=days, duration=weeks,
        pregnancy_symptoms_faded, womb_small_for_dates, vaginal_spotting]
      sometimes: [vaginal_discharge]
      against: [nausea, cervix_open, fever, breast_pain]

  polyhydramnios:
    name: Polyhydramnios
    icd10: O40.9XX0
    description: >-
      In the second half of pregnancy the abdomen grows quickly and feels tight, with breathlessness, heartburn,
      swollen legs and early tightenings. Maternal diabetes, twins and fetal swallowing defects are causes. The uterus
      is tense and large for dates, with a fluid thrill, and fetal parts are hard to feel. The amniotic fluid index is
      raised.
    urgency: urgent
    frequency: very_rare
    peak_ages: [20, 42]
    sex: female
    keywords: >-
      abdomen growing rapidly, fundal height greater than dates, tense shiny abdomen, breathless, cannot lie flat,
      heartburn, leg swelling, vulvar edema, tightenings, fetal parts hard to feel, muffled fetal heart, fluid thrill,
      ballotable fetus, unstable lie, maternal diabetes, twins, fetal anomaly
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [womb_large_for_dates, abdominal_distension]
      often: [breathlessness, leg_swelling, duration=weeks, onset=gradual, bloating]
      sometimes: [diabetes, multiple_pregnancy, heartburn, local_swelling, malpresentation]
      occasionally: [burning_pain, labour]
      against: [vaginal_bleeding, fever]

  pregnancy_sickness:
    name: Nausea and vomiting of pregnancy
    synonyms: [nausea of pregnancy]
    icd10: O21.9
    description: >-
      From about six weeks of pregnancy a woman feels queasy for much of the day, worst on waking or with an empty
      stomach and set off by smells, and vomits once or twice daily (morning sickness). She keeps most food and fluid
      down and holds her weight. She is well hydrated, urine is free of ketones, and it eases by about sixteen weeks.
    urgency: routine
    frequency: rare
    peak_ages: [18, 40]
    sex: female
    keywords: >-
      morning sickness, nausea in early pregnancy, queasy all day, occasional vomiting, worse on waking, empty
      stomach, cooking smells, brushing teeth, food aversions, crackers help, ginger, small meals, keeping fluids
      down, weight stable, first trimester, missed period, tired, sore breasts, well hydrated, moist mucous membranes
    findings:
      always: [pregnant, pregnant_early, nausea, pregnancy_test_positive]
      usually: [vomiting, duration=weeks, onset=gradual]
      often: [worse_in_morning, fatigue, missed_period, intermittent]
      sometimes: [appetite_loss, breast_pain, heartburn, duration=days]
      occasionally: [dizziness, metallic_taste, drooling, urinary_frequency, bloating, constipation,
        smell_or_taste_loss]
      against: [vomiting_persistent, dehydration, ketones, weight_loss, fever, abdominal_pain, diarrhoea,
        pregnant_late]

  postpartum_pre_eclampsia:
    name: Pre-eclampsia after birth
    synonyms: [postpartum preeclampsia]
    icd10: O14.95
    description: >-
      Within days to six weeks of giving birth, a woman has a persistent, severe, throbbing headache with blurred
      vision or flashing lights, swelling of the face and legs, upper abdominal pain or breathlessness. Blood pressure
      is newly high, reflexes are brisk, and the urine may contain protein.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 44]
    sex: female
    min_age: 10
    max_age: 56
    keywords: >-
      severe headache after delivery, days postpartum, recently gave birth, high blood pressure, blurred vision,
      flashing lights, epigastric pain, right upper quadrant pain, nausea, worsening swelling, puffy face, short of
      breath, painkillers ineffective, ibuprofen, hypertension in pregnancy, hyperreflexia, clonus, edema
    findings:
      always: [recent_birth, high_blood_pressure_reading]
      usually: [headache, duration=days, leg_swelling_both]
      often: [visual_disturbance, leg_swelling, urine_protein, very_high_blood_pressure, brisk_reflexes,
        headache_severe, hypertension]
      sometimes: [nausea, abdominal_pain_epigastric, abdominal_pain_right_upper, breathlessness, facial_swelling,
        previous_pre_eclampsia, obesity]
      against: [fever, seizure, headache_upright]

  retained_products:
    name: Retained products of conception
    synonyms: [secondary postpartum haemorrhage, retained products of conception]
    icd10: O72.2
    description: >-
      One to six weeks after a birth, miscarriage or termination, bleeding persists or turns heavy and bright red
      again, with clots, cramps and sometimes fragments of tissue or low fever. The uterus is bulky and soft and the
      os may be open. Ultrasound shows echogenic, vascular material in the cavity.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 42]
    sex: female
    min_age: 10
    max_age: 56
    keywords: >-
      persistent bleeding after delivery, weeks postpartum, after miscarriage, after termination, bleeding heavier
      again, passing clots, tissue fragments, cramping, prolonged red lochia, offensive discharge, low grade fever,
      incomplete placenta, manual removal, poor milk supply, bulky uterus, subinvolution, open cervical os, tender
      uterus, pallor
    findings:
      always: [vaginal_bleeding]
      usually: [recent_birth, abdominal_pain, abdominal_pain_lower]
      often: [vaginal_bleeding_heavy, recent_pregnancy_loss, abdominal_pain_colicky, enlarged_uterus, duration=weeks,
        duration=days, scan_womb_lining_thick]
      sometimes: [passing_tissue, placenta_not_delivered, soft_uterus, uterine_tenderness, fever, anaemia, fatigue,
        light_headedness, pregnancy_test_positive]

  fetal_growth_restriction:
    name: Fetal growth restriction
    synonyms: [intrauterine growth restriction, IUGR]
    icd10: O36.5990
    description: >-
      At an antenatal visit in the second half of pregnancy, the fundal height lags three or more centimetres behind
      dates and the mother has gained little weight. Smoking, hypertension, drugs, poor nutrition and a previous small
      baby are risks. Ultrasound shows an estimated weight below the tenth centile, with a small abdomen and abnormal
      umbilical Doppler.
    urgency: urgent
    frequency: very_rare
    peak_ages: [17, 44]
    sex: female
    keywords: >-
      measuring small for dates, fundal height lagging, small bump, poor maternal weight gain, reduced movements,
      third trimester, routine prenatal visit, smoker, chronic hypertension, preeclampsia, cocaine, alcohol,
      undernourished, lupus, kidney disease, previous small baby, placental insufficiency, scant fluid
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [womb_small_for_dates]
      often: [antenatal_check, smoker, hypertension, duration=weeks, onset=gradual]
      sometimes: [reduced_fetal_movements, previous_pre_eclampsia, drug_use, poor_diet, high_blood_pressure_reading]
      against: [vaginal_bleeding, fever, womb_large_for_dates, waters_broken]

  breech_presentation:
    name: Breech presentation
    synonyms: [breech baby]
    icd10: O32.1XX0
    description: >-
      Late in pregnancy a woman feels a hard lump pressing under her ribs and kicks low in the pelvis. A hard, round,
      ballotable head is felt at the fundus and a soft, irregular part above the pubis, and the fetal heart is loudest
      above the navel. Ultrasound shows the buttocks or feet presenting.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 44]
    sex: female
    keywords: >-
      hard lump under ribs, kicks low in pelvis, kicks on bladder, subcostal discomfort, ballotable head in fundus,
      soft irregular presenting part, buttocks in pelvis, fetal heart above umbilicus, leopold maneuvers, foot felt
      vaginally, late pregnancy, fibroids, bicornuate uterus, thick meconium
    findings:
      always: [pregnant, pregnant_late, malpresentation, pregnancy_test_positive]
      often: [pregnant_at_term, antenatal_check]
      sometimes: [labour, several_births, heartburn, abdominal_pain, multiple_pregnancy]
      occasionally: [waters_broken, placenta_low]
      against: [fever, vaginal_bleeding]

  twin_pregnancy:
    name: Twin pregnancy
    icd10: O30.009
    description: >-
      A pregnant woman, often older, after fertility treatment or with twins in the family, has marked sickness,
      tiredness and rapid weight gain, and looks bigger than her dates. The fundal height is large, many fetal parts
      are felt and two heartbeats are heard. Ultrasound shows two fetuses.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 44]
    sex: female
    keywords: >-
      uterus large for dates, showing early, rapid weight gain, severe morning sickness, extreme fatigue, movements
      everywhere, two fetal heartbeats, multiple fetal poles, many fetal parts, ivf, clomiphene, fertility treatment,
      twins in family, older mother, breathless, backache
    findings:
      always: [pregnant, pregnancy_test_positive]
      usually: [multiple_pregnancy, womb_large_for_dates]
      often: [nausea, fatigue, weight_gain, antenatal_check, fertility_treatment]
      sometimes: [vomiting, breathlessness, leg_swelling, back_pain, anaemia]
      against: [vaginal_bleeding, fever, scan_snowstorm]
