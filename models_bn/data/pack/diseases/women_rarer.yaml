# Rarer conditions of women and pregnancy.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  rectovaginal_fistula:
    name: Rectovaginal fistula
    icd10: N82.3
    description: >-
      After a severe perineal tear or obstructed labour, or with Crohn's disease, pelvic surgery or radiotherapy, a
      woman passes wind or stool through the vagina, with a foul brown discharge, soreness and repeated infections. A
      small, dark red, velvety opening is seen in the posterior vaginal wall.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [22, 70]
    sex: female
    findings:
      always: [stool_from_vagina]
      usually: [vaginal_discharge_foul]
      often: [recent_birth, painful_sex, faecal_incontinence, vulval_soreness, duration=weeks]
      sometimes: [inflammatory_bowel_disease, recurrent_urine_infections, previous_radiotherapy]
      against: [fever, vaginal_bleeding]

  ovarian_teratoma:
    name: Ovarian dermoid cyst
    synonyms: [mature cystic teratoma]
    icd10: D27.9
    description: >-
      A young woman has a slowly growing pelvic mass, found by chance or causing a dull one-sided ache, fullness or
      pressure. It is a smooth, firm, mobile, painless adnexal mass. Imaging shows a complex cyst with echogenic fat,
      hair and calcification or teeth (mature cystic teratoma).
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 40]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [adnexal_mass]
      usually: [duration=months, onset=gradual]
      often: [abdominal_pain_lower, intermittent]
      sometimes: [bloating, abdominal_distension, urinary_frequency, painful_sex]
      against: [fever, weight_loss, pregnancy_test_positive, ascites]

  granulosa_cell_tumour:
    name: Granulosa cell tumour
    icd10: D39.10
    description: >-
      A woman around the menopause has irregular or postmenopausal bleeding, breast tenderness and abdominal swelling,
      or a young girl has early breast development and bleeding. A large, one-sided adnexal mass is felt. Oestradiol
      and inhibin are raised, the womb lining is thick, and histology shows Call-Exner bodies.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [45, 70]
    sex: female
    findings:
      always: [adnexal_mass]
      usually: [vaginal_bleeding, vaginal_bleeding_after_menopause]
      often: [breast_pain, scan_womb_lining_thick, abdominal_distension, abdominal_pain_lower, duration=months]
      sometimes: [early_puberty, irregular_periods, bloating]
      against: [fever]

  vaginal_cancer:
    name: Vaginal cancer
    icd10: C52
    description: >-
      An older woman with papillomavirus or smoking, or one exposed to diethylstilbestrol before birth, has painless
      bleeding after the menopause or after sex and a watery, malodorous discharge. Speculum shows an irregular,
      ulcerated plaque or friable mass on the upper posterior vaginal wall, with a normal cervix.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 85]
    sex: female
    findings:
      usually: [vaginal_bleeding, vaginal_discharge, vaginal_bleeding_after_sex, vaginal_bleeding_after_menopause,
        vaginal_discharge_foul]
      often: [vulval_lump, duration=months, smoker]
      sometimes: [painful_sex, abdominal_pain_lower, weight_loss]
      against: [abnormal_cervix]

  choriocarcinoma:
    name: Choriocarcinoma
    synonyms: [gestational trophoblastic neoplasia]
    icd10: C58
    description: >-
      Weeks to months after a molar pregnancy, miscarriage or birth, a woman has persistent irregular vaginal bleeding
      and an enlarged uterus. Spread causes cough, haemoptysis, breathlessness, headache or dark, vascular vaginal
      nodules. Serum hCG is very high or rising, and chest X-ray shows multiple cannonball nodules.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 45]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [pregnancy_test_positive]
      usually: [vaginal_bleeding, enlarged_uterus]
      often: [recent_pregnancy_loss, recent_birth, coughing_blood, breathlessness, duration=weeks, xray_lung_mass]
      sometimes: [headache, abdominal_pain_lower, weight_loss]

  pelvic_congestion:
    name: Pelvic congestion syndrome
    icd10: N94.89
    description: >-
      A multiparous, premenopausal woman has months of dull, heavy, dragging pelvic ache, worse after long standing,
      late in the day, before periods and for hours after intercourse, and relieved by lying down. Varicose veins may
      show on the vulva, buttocks and thighs. Imaging shows dilated, tortuous ovarian veins.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 45]
    sex: female
    findings:
      always: [abdominal_pain_lower]
      usually: [worse_with_standing, duration=months, several_births]
      often: [painful_sex, worse_late_in_day, varicose_veins, painful_periods]
      sometimes: [back_pain_lower, urinary_frequency]
      against: [fever, vaginal_discharge]

  prepubertal_vulvovaginitis:
    name: Vulvovaginitis in a child
    icd10: N76.0
    description: >-
      A girl of two to eight has vulval soreness, itching and redness, with stinging on passing urine and a slight
      yellow-green stain or odour on her underwear. Bubble baths, soaps, tight or wet clothing and wiping back to
      front contribute. She is well, with red, irritated skin around the vaginal opening.
    urgency: routine
    frequency: rare
    peak_ages: [2, 9]
    sex: female
    max_age: 12
    findings:
      usually: [vulval_soreness, vulval_itch]
      often: [vaginal_discharge, painful_urination, skin_redness, duration=days, duration=weeks]
      sometimes: [recurrent_episodes, new_skin_product]
      against: [fever, vaginal_bleeding, abdominal_pain]

  amniotic_fluid_embolism:
    name: Amniotic fluid embolism
    icd10: O88.113
    description: >-
      During labour or caesarean, or within minutes of delivery, a woman suddenly becomes agitated, breathless and
      blue, with profound hypotension, seizures or cardiac arrest. Lung crackles and fetal bradycardia appear,
      followed by heavy bleeding from the uterus and oozing from drip sites as clotting fails.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 44]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [onset=sudden]
      usually: [breathlessness, hypotension, low_oxygen, duration=hours, tachycardia]
      often: [labour, recent_birth, abnormal_clotting, reduced_consciousness, cyanosis, heavy_bleeding]
      sometimes: [seizure, cardiac_arrest]

  placenta_accreta:
    name: Retained or adherent placenta
    synonyms: [placenta accreta, retained products of conception]
    icd10: O73.0
    description: >-
      More than thirty minutes after the birth, the afterbirth has yet to deliver or comes away in pieces, and
      attempts to remove it cause heavy bleeding. Previous caesareans, curettage and a low-lying placenta predispose.
      It is stuck firmly to the uterine wall (accreta), and ultrasound shows lacunae and thin myometrium.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [22, 44]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [recent_birth, vaginal_bleeding]
      usually: [vaginal_bleeding_heavy]
      often: [previous_caesarean, enlarged_uterus, tachycardia, duration=hours, passing_tissue]
      sometimes: [previous_curettage, placenta_low, abdominal_pain_lower, hypotension]

  uterine_inversion:
    name: Uterine inversion
    icd10: O71.2
    description: >-
      Just after delivery, often with traction on the cord or fundal pressure, a woman has severe lower abdominal
      pain, heavy bleeding and shock greater than the loss explains. A smooth, round, red-blue mass protrudes through
      the cervix or vagina, and the fundus has vanished from its place on abdominal palpation.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 44]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [recent_birth]
      usually: [vaginal_bleeding_heavy, vaginal_bulge, abdominal_pain_lower, hypotension, onset=sudden,
        duration=hours]
      often: [severe_pain, tachycardia, pallor]
      against: [fever, soft_uterus]

  vasa_praevia:
    name: Vasa praevia
    synonyms: [vasa previa]
    icd10: O69.4XX0
    description: >-
      At the moment the membranes rupture in late pregnancy, there is painless fresh vaginal bleeding followed at once
      by fetal bradycardia or a sinusoidal trace, while the mother stays stable with a soft uterus. IVF, twins and a
      velamentous cord or extra placental lobe predispose. Doppler shows fetal vessels crossing the os.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 44]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [pregnant_late, vaginal_bleeding]
      usually: [waters_broken, abnormal_fetal_heart, vaginal_bleeding_painless, onset=sudden, duration=hours]
      often: [labour]
      sometimes: [fertility_treatment, placenta_low]
      against: [hypotension, rigid_uterus]

  stillbirth:
    name: Death of the baby in the womb
    synonyms: [intrauterine fetal demise]
    icd10: O36.4XX0
    description: >-
      In the second half of pregnancy a woman reports that the baby has stopped moving for a day or more, sometimes
      with brown discharge or fading pregnancy symptoms. Diabetes, hypertension, smoking and poor growth are risks.
      The uterus may be small for dates, fetal heart sounds are absent, and ultrasound shows a still heart
      (intrauterine fetal demise).
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [17, 45]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [pregnant_late, reduced_fetal_movements]
      usually: [abnormal_fetal_heart]
      often: [duration=days]
      sometimes: [vaginal_bleeding, abdominal_pain, diabetes, hypertension, smoker, duration=hours]
      against: [fever, rigid_uterus]

  round_ligament_pain:
    name: Round ligament or pelvic girdle pain of pregnancy
    icd10: O26.899
    description: >-
      From the second trimester a well pregnant woman has brief, sharp, pulling pains low in one side of the abdomen
      or groin on standing up, rolling over, coughing or sneezing, or an ache over the pubic bone and buttocks on
      walking and stairs. Rest relieves it. The uterus is soft, the cervix closed and the baby active.
    urgency: routine
    frequency: rare
    peak_ages: [18, 42]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [pregnant]
      usually: [abdominal_pain_lower, worse_with_movement]
      often: [groin_pain, brief_episodes, intermittent, better_with_rest, shooting_pain]
      sometimes: [back_pain_lower, hip_pain]
      against: [vaginal_bleeding, fever, vomiting, painful_urination]

  pemphigoid_gestationis:
    name: Pemphigoid gestationis
    icd10: O26.40
    description: >-
      In the second or third trimester or just after birth, intensely itchy, red, hive-like plaques begin in and
      around the navel, spread over the trunk and limbs, and develop into tense blisters, sparing the face and mouth.
      It recurs in later pregnancies. Biopsy shows linear C3 along the basement membrane.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 42]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [pregnant, rash_itchy]
      usually: [rash_trunk, large_blisters_tense, pregnant_late]
      often: [hives, rash_vesicular, duration=days, duration=weeks, rash_spreading]
      against: [fever, rash_in_stretch_marks]

  septic_pelvic_thrombophlebitis:
    name: Septic pelvic thrombophlebitis
    icd10: O87.1
    description: >-
      In the week or two after a caesarean or womb infection, a woman has spiking fevers and chills that persist
      despite broad antibiotics, yet looks fairly well between spikes. There may be right lower abdominal or flank
      pain and a tender, rope-like mass. Cultures are sterile, and CT shows a thrombosed ovarian vein.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 42]
    sex: female
    min_age: 11
    max_age: 56
    findings:
      always: [fever, recent_birth]
      usually: [recent_antibiotics, duration=days]
      often: [abdominal_pain_lower, chills, recent_surgery, fever_periodic, tachycardia, scan_vein_clot]
      sometimes: [flank_pain]
      against: [vaginal_discharge_foul]
