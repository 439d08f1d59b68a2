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
    keywords: >-
      gas from vagina, stool through vagina, brown foul discharge, fecal smell, after severe perineal tear, forceps
      delivery, obstructed labor, crohn, pelvic radiation, recurrent vaginal infections, dyspareunia, perineal
      irritation, red velvety spot, posterior vaginal wall opening
    findings:
      always: [stool_from_vagina]
      usually: [vaginal_discharge_foul]
      often: [recent_birth, painful_sex, faecal_incontinence, vulval_soreness, duration=weeks, perineal_tear]
      sometimes: [inflammatory_bowel_disease, recurrent_urine_infections, previous_radiotherapy, prolonged_labour]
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
    keywords: >-
      young woman, incidental adnexal mass, firm mobile nontender mass, anterior to uterus, unilateral, slow growing,
      dull pelvic ache, pelvic pressure, abdominal fullness, intermittent sharp twinges, urinary frequency, regular
      periods, dyspareunia, routine pelvic exam
    findings:
      always: [adnexal_mass]
      usually: [duration=months, onset=gradual]
      often: [abdominal_pain_lower, intermittent, pelvic_pain_one_sided]
      sometimes: [bloating, abdominal_distension, urinary_frequency, painful_sex]
      occasionally: [nausea, back_pain, abdominal_mass, adnexal_tenderness, duration=weeks, check_up]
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
    keywords: >-
      postmenopausal bleeding, breast tenderness, large adnexal mass, unilateral pelvic mass, heavy irregular periods,
      abdominal distension, pelvic pain, precocious puberty, early breast development, girl with vaginal bleeding,
      well estrogenized vagina, enlarged uterus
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
    keywords: >-
      painless vaginal bleeding, postcoital bleeding, postmenopausal, watery malodorous discharge, vaginal lump,
      ulcerated plaque, upper posterior vaginal wall, irregular friable lesion, pelvic pain, dysuria, tenesmus, hpv,
      smoker, previous cervical dysplasia, diethylstilbestrol exposure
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
    keywords: >-
      persistent bleeding after pregnancy, months after molar evacuation, after miscarriage, postpartum irregular
      bleeding, hemoptysis, cough, dyspnea, chest pain, headache, seizure, nausea, weight loss, enlarged soft uterus,
      purple vascular vaginal nodule, bilateral ovarian enlargement, pallor
    findings:
      always: [pregnancy_test_positive]
      usually: [vaginal_bleeding, enlarged_uterus]
      often: [recent_pregnancy_loss, recent_birth, coughing_blood, breathlessness, duration=weeks, xray_lung_mass]
      sometimes: [headache, abdominal_pain_lower, weight_loss, cough, vaginal_bleeding_between_periods]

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
    keywords: >-
      dull pelvic ache, heaviness, worse prolonged standing, end of day, ache after intercourse, worse before periods,
      relieved lying down, multiparous, worse each pregnancy, vulvar varicosities, thigh varicose veins, buttock
      veins, low backache, ovarian point tenderness, for months
    findings:
      always: [abdominal_pain_lower]
      usually: [worse_with_standing, duration=months, several_births]
      often: [painful_sex, worse_late_in_day, varicose_veins, painful_periods, painful_sex_deep]
      sometimes: [back_pain_lower, urinary_frequency, vaginal_bulge, symptoms_before_period]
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
    keywords: >-
      little girl, sore red vulva, itching down there, scratching, yellow green stain on underwear, discharge, odor,
      stings when peeing, bubble baths, wipes back to front, recently toilet trained, tight leotard, wet swimsuit,
      recent sore throat, pinworms, vulvar erythema, excoriation, poor hygiene
    findings:
      usually: [vulval_soreness, vulval_itch]
      often: [vaginal_discharge, painful_urination, skin_redness, duration=days, duration=weeks]
      sometimes: [recurrent_episodes, new_skin_product, itching, onset=gradual, burning_pain]
      occasionally: [vaginal_discharge_foul, recent_cold, urinary_frequency, anal_itch, swimming]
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
    keywords: >-
      sudden collapse during labor, immediately after delivery, during cesarean, acute dyspnea, gasping, cyanosis,
      sense of doom, agitation, seizure, profound hypotension, cardiac arrest, oozing from iv sites, massive bleeding,
      hypoxia, crackles, fetal bradycardia, induced labor, older multipara
    findings:
      always: [onset=sudden]
      usually: [breathlessness, hypotension, low_oxygen, duration=hours, tachycardia]
      often: [labour, recent_birth, abnormal_clotting, reduced_consciousness, cyanosis, heavy_bleeding]
      sometimes: [seizure, cardiac_arrest]

  placenta_accreta:
    name: Retained or adherent placenta
    synonyms: [placenta accreta]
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
    keywords: >-
      placenta fails to deliver, prolonged third stage, cord traction unsuccessful, cord snapped, manual removal
      difficult, placenta in pieces, absent cleavage plane, profuse bleeding, previous cesareans, placenta previa,
      prior curettage, myomectomy, high fundus, hypotension, tachycardia
    findings:
      always: [recent_birth, vaginal_bleeding]
      usually: [vaginal_bleeding_heavy, placenta_not_delivered]
      often: [previous_caesarean, enlarged_uterus, tachycardia, duration=hours, passing_tissue, heavy_bleeding]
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
    keywords: >-
      after cord traction, fundal pressure, mass protruding from vagina, smooth round red mass, fundus impalpable,
      fundal dimple, severe lower abdominal pain, heavy bleeding after delivery, shock out of proportion, bradycardia,
      hypotension, rapid labor, large baby, third stage
    findings:
      always: [recent_birth]
      usually: [vaginal_bleeding_heavy, vaginal_bulge, abdominal_pain_lower, hypotension, onset=sudden,
        duration=hours]
      often: [severe_pain, tachycardia, pallor, heavy_bleeding, abdominal_pain_severe]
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
    keywords: >-
      painless bleeding when waters broke, after amniotomy, rupture of membranes, sudden fetal bradycardia, sinusoidal
      fetal heart, mother stable, soft nontender uterus, small dark bleed, pulsating vessels in membranes, velamentous
      cord, succenturiate lobe, low lying placenta, ivf, twins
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
    keywords: >-
      baby stopped moving, absent fetal movements, last felt kicks days ago, absent fetal heart tones, heartbeat
      undetectable on doppler, fundal height small, belly stopped growing, breasts less tender, brown discharge, third
      trimester, diabetes, hypertension, smoker, post term, growth restriction
    findings:
      always: [pregnant_late, reduced_fetal_movements]
      usually: [abnormal_fetal_heart]
      often: [duration=days]
      sometimes: [vaginal_bleeding, abdominal_pain, diabetes, hypertension, smoker, duration=hours,
        womb_small_for_dates, pregnancy_symptoms_faded]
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
    keywords: >-
      second trimester, sharp groin twinge, brief stabbing side pain, on standing up, rolling in bed, coughing,
      sneezing, sudden movement, eases with rest, pulling sensation, pubic bone pain, climbing stairs, standing on one
      leg, waddling, symphysis tenderness, sacroiliac pain, baby moving well, soft uterus, closed cervix
    findings:
      always: [pregnant]
      usually: [abdominal_pain_lower, worse_with_movement]
      often: [groin_pain, brief_episodes, intermittent, better_with_rest, shooting_pain]
      sometimes: [back_pain_lower, hip_pain, worse_with_straining, onset=sudden, duration=days, duration=weeks,
        pelvic_pain_one_sided, abdominal_pain_right_lower, recurrent_episodes]
      occasionally: [abdominal_pain_left_lower, worse_with_standing, thigh_pain]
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
    keywords: >-
      pregnant with intense itching, rash began around umbilicus, periumbilical urticarial plaques, tense blisters,
      vesicles, annular lesions, spreads to limbs, palms and soles, face spared, second or third trimester, flare at
      delivery, previous pregnancy same, graves disease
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
    keywords: >-
      persistent postpartum fever, despite broad antibiotics, spiking fevers, picket fence, after cesarean, treated
      for endometritis, looks well between spikes, chills, right lower quadrant pain, flank pain, rope like tender
      mass, tachycardia, pelvic surgery
    findings:
      always: [fever, recent_birth]
      usually: [recent_antibiotics, duration=days]
      often: [abdominal_pain_lower, chills, recent_surgery, fever_periodic, tachycardia, scan_vein_clot]
      sometimes: [flank_pain]
      against: [vaginal_discharge_foul]

  degenerating_fibroid:
    name: Degenerating fibroid
    synonyms: [red degeneration of a fibroid]
    icd10: D25.9
    description: >-
      A woman with known fibroids, often in the second trimester of pregnancy, has a few days of constant, severe,
      well-localised lower abdominal pain with low fever and nausea. A firm, very tender mass is felt on an irregular
      uterus, and the cervix is closed. Ultrasound shows a heterogeneous myometrial mass with cystic change.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [28, 48]
    sex: female
    min_age: 16
    max_age: 60
    keywords: >-
      known fibroids, pregnant second trimester, acute localized abdominal pain, constant severe, point tenderness
      over uterus, tender firm uterine mass, irregular enlarged uterus, size larger than dates, low grade fever,
      nausea, vomiting, closed cervix, after embolization, heavy periods
    findings:
      always: [abdominal_pain]
      usually: [enlarged_uterus, enlarged_uterus_irregular, uterine_tenderness, abdominal_pain_lower, duration=days]
      often: [pregnant, constant, abdominal_mass, fever, nausea, abdominal_tenderness, high_white_count]
      sometimes: [heavy_periods, vomiting, abdominal_pain_severe]
      against: [vaginal_discharge_purulent, diarrhoea]

  perihepatitis:
    name: Fitz-Hugh-Curtis syndrome
    synonyms: [perihepatitis]
    icd10: A74.81
    description: >-
      A sexually active young woman has sharp right upper quadrant pain that is worse on breathing in, coughing or
      moving and spreads to the shoulder, with or after lower abdominal pain, vaginal discharge and fever. There is
      cervical motion tenderness. The gallbladder and liver enzymes are normal, and laparoscopy shows violin-string
      adhesions.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [16, 35]
    sex: female
    min_age: 12
    keywords: >-
      sharp right upper quadrant pain, pleuritic, worse breathing, coughing, right shoulder pain, young sexually
      active woman, recent pelvic pain, vaginal discharge, chlamydia, gonorrhea, multiple partners, fever,
      intermenstrual spotting, ruq tenderness, hepatic friction rub, cervical motion tenderness, adnexal tenderness
    findings:
      always: [abdominal_pain, abdominal_pain_right_upper, sexually_active]
      usually: [abdominal_tenderness_right_upper, unprotected_sex, sti_swab_positive]
      often: [vaginal_discharge, fever, abdominal_pain_lower, cervical_motion_tenderness, chest_pain_pleuritic,
        duration=days, previous_sti]
      sometimes: [abdominal_pain_to_shoulder, nausea, adnexal_tenderness, worse_with_movement, painful_sex]
      against: [jaundice, gallstones]

  hydrosalpinx:
    name: Blocked tubes after pelvic infection
    synonyms: [hydrosalpinx, chronic pelvic inflammatory disease]
    icd10: N70.11
    description: >-
      Years after chlamydia or a pelvic infection, a woman has difficulty conceiving, with a chronic dull pelvic ache,
      deep pain during sex and occasional watery discharge. Cycles are regular and she is afebrile. Imaging shows a
      sausage-shaped, fluid-filled, blocked fallopian tube.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [24, 42]
    sex: female
    min_age: 15
    keywords: >-
      infertility, unable to conceive, regular cycles, previous pelvic infection, past chlamydia, previous ectopic,
      ruptured appendix, chronic dull pelvic ache, intermittent watery discharge, deep dyspareunia, painful periods,
      sausage shaped adnexal mass, adnexal thickening, reduced uterine mobility
    findings:
      usually: [infertility, previous_sti]
      often: [abdominal_pain_lower, painful_sex, painful_sex_deep, adnexal_mass, adnexal_tenderness, duration=years,
        duration=months]
      sometimes: [vaginal_discharge, painful_periods, previous_ectopic, back_pain_lower]
      against: [fever, pregnant, irregular_periods]

  displaced_intrauterine_device:
    name: Displaced intrauterine device
    synonyms: [malpositioned IUD, IUD perforation]
    icd10: T83.32XA
    description: >-
      Days to months after a coil was fitted, often soon after childbirth, a woman has cramping pelvic pain, irregular
      bleeding and pain during sex. The strings are missing or longer than before, or she or her partner feels hard
      plastic. Ultrasound shows the device lying low, embedded in the wall or outside the uterus.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 45]
    sex: female
    min_age: 13
    max_age: 60
    keywords: >-
      cannot feel strings, missing iud threads, strings longer, feels hard plastic, partner feels poking, recent coil
      insertion, inserted postpartum, breastfeeding, cramping, pelvic pain, irregular bleeding, heavier periods
      returned, painful sex, stem visible at os, missed period
    findings:
      always: [intrauterine_device]
      usually: [abdominal_pain, abdominal_pain_lower]
      often: [vaginal_bleeding, vaginal_bleeding_between_periods, abdominal_pain_colicky, painful_sex, duration=weeks,
        duration=days]
      sometimes: [heavy_periods, uterine_tenderness, breastfeeding, back_pain_lower]
      against: [fever, vaginal_discharge_purulent]

  uterine_sarcoma:
    name: Uterine sarcoma
    synonyms: [uterine leiomyosarcoma]
    icd10: C54.2
    description: >-
      A woman around or after the menopause has a rapidly enlarging pelvic mass, once taken for a fibroid, with
      abnormal bleeding, pelvic pain or pressure, foul discharge and weight loss. Tamoxifen and pelvic radiation are
      risks. The uterus is large and irregular, and imaging shows a single necrotic, heterogeneous mass.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [48, 75]
    sex: female
    min_age: 18
    keywords: >-
      rapidly enlarging uterus, fibroid growing after menopause, postmenopausal bleeding, pelvic pain, pressure,
      abdominal distension, foul discharge, weight loss, urinary frequency, tamoxifen, previous pelvic radiation,
      large irregular pelvic mass, fleshy tissue through cervix
    findings:
      always: [enlarged_uterus]
      usually: [vaginal_bleeding, biopsy_malignant, postmenopausal]
      often: [vaginal_bleeding_after_menopause, abdominal_mass, abdominal_pain_lower, lump_growing,
        enlarged_uterus_irregular, duration=months, abdominal_distension]
      sometimes: [weight_loss, vaginal_discharge, urinary_frequency, previous_radiotherapy, fatigue]

  ovarian_germ_cell_tumour:
    name: Malignant ovarian germ cell tumour
    synonyms: [dysgerminoma, ovarian yolk sac tumour]
    icd10: C56.9
    description: >-
      A girl or young woman has a few weeks of abdominal swelling and pain from a fast-growing pelvic mass, sometimes
      with irregular periods or early puberty. A large, firm, one-sided adnexal mass is felt. Ultrasound shows a
      mostly solid tumour, and LDH, alpha-fetoprotein or hCG is raised.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [10, 28]
    sex: female
    max_age: 45
    keywords: >-
      adolescent girl, young woman, rapidly growing abdominal mass, abdominal enlargement, subacute pelvic pain, large
      solid adnexal mass, menstrual irregularity, precocious puberty, pregnancy like symptoms, fever, ascites, urinary
      frequency, gonadal dysgenesis, weight loss
    findings:
      always: [adnexal_mass]
      usually: [abdominal_pain, abdominal_mass, abdominal_pain_lower, biopsy_malignant]
      often: [abdominal_distension, duration=weeks, worsening, bloating]
      sometimes: [irregular_periods, weight_loss, early_fullness, ascites, urinary_frequency, early_puberty]

  ovarian_fibroma:
    name: Ovarian fibroma
    synonyms: [Meigs syndrome]
    icd10: D27.9
    description: >-
      A woman around the menopause has pelvic heaviness and a hard, smooth, mobile, one-sided adnexal mass. Some also
      have abdominal swelling from ascites and breathlessness from a right pleural effusion, which clear when it is
      removed. Ultrasound shows a solid, hypoechoic mass with shadowing.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 68]
    sex: female
    min_age: 18
    keywords: >-
      postmenopausal woman, firm solid adnexal mass, smooth mobile, unilateral, pelvic heaviness, pulling groin
      sensation, abdominal swelling, ascites, short of breath, right pleural effusion, dull right base, meigs, gorlin
      syndrome, slow growing
    findings:
      always: [adnexal_mass]
      usually: [onset=gradual, duration=months]
      often: [ascites, abdominal_distension, breathlessness, xray_effusion, postmenopausal, abdominal_pain_lower]
      sometimes: [bloating, chest_dullness, vaginal_bulge]
      against: [weight_loss, fever, vaginal_bleeding]

  cervical_dysplasia:
    name: Cervical dysplasia
    synonyms: [cervical intraepithelial neoplasia]
    icd10: N87.9
    description: >-
      A sexually active woman who feels well has an abnormal smear or a high-risk papillomavirus result, or
      occasionally spotting after sex. Smoking, many partners and HIV are risks. The cervix looks normal to the eye,
      but colposcopy shows acetowhite areas with punctation or mosaicism, and biopsy shows koilocytes and atypical
      cells confined to the epithelium.
    urgency: routine
    frequency: very_rare
    peak_ages: [24, 45]
    sex: female
    min_age: 16
    keywords: >-
      follow up of abnormal pap, routine cervical screening, feels well, hpv infection, genital warts, multiple
      partners, early first intercourse, smoker, hiv, immunosuppressed, unvaccinated, long term pill, occasional
      postcoital spotting, normal looking cervix, colposcopy referral
    findings:
      always: [abnormal_cervix]
      usually: [sexually_active, test_results]
      often: [unprotected_sex, smoker]
      sometimes: [previous_sti, no_cervical_screening, sent_for_abnormal_result]
      occasionally: [vaginal_bleeding, genital_warts, weak_immunity]
      against: [weight_loss, fever, abdominal_pain, abnormal_cervix_mass]

  oligohydramnios:
    name: Oligohydramnios
    icd10: O41.00X0
    description: >-
      In the second half of pregnancy the bump is small for dates, the baby moves less and its parts are very easily
      felt. It follows leaking membranes, an overdue pregnancy, placental failure, ACE inhibitors, anti-inflammatories
      or fetal kidney defects. Ultrasound shows an amniotic fluid index of five centimetres or less.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 44]
    sex: female
    keywords: >-
      fundal height less than dates, small bump, reduced fetal movements, fetal parts easily felt, uterus hugs baby,
      leaking fluid, post term, hypertension, preeclampsia, ace inhibitor, indomethacin, dehydration, fetal kidney
      problem, variable decelerations
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [womb_small_for_dates]
      often: [reduced_fetal_movements, antenatal_check, pregnant_at_term]
      sometimes: [waters_broken, ace_inhibitor, nsaids, hypertension, abnormal_fetal_heart, malpresentation]
      against: [womb_large_for_dates, fever]

  obstructed_labour:
    name: Obstructed labour
    synonyms: [cephalopelvic disproportion, labour dystocia]
    icd10: O66.9
    description: >-
      At term, often in a short or very young first-time mother or with a large baby, strong contractions continue for
      many hours while dilatation and descent stall. She is exhausted and dehydrated, with bloody urine. The head
      stays high, with marked caput and moulding, and a ridge may cross the abdomen (Bandl's ring).
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 42]
    sex: female
    keywords: >-
      prolonged labor, failure to progress, strong contractions, arrest of descent, pushing for hours, head stays
      high, cervix stopped dilating, marked molding, caput, bandl ring, exhausted mother, bloody urine, edematous
      cervix, large baby, short stature, narrow pelvis, transverse lie, fetal distress
    findings:
      always: [pregnant, pregnant_late, labour, pregnancy_test_positive]
      usually: [prolonged_labour, pregnant_at_term, cervix_open, waters_broken, abdominal_pain, duration=hours]
      often: [never_given_birth, tachycardia, abnormal_fetal_heart, dehydration, fatigue]
      sometimes: [malpresentation, womb_large_for_dates, blood_in_urine, diabetes, fever]

  puerperal_haematoma:
    name: Vulval or vaginal haematoma after birth
    synonyms: [puerperal haematoma]
    icd10: O71.7
    description: >-
      Within hours of a vaginal birth, especially with forceps or an episiotomy, a woman has severe, increasing
      perineal or rectal pain and pressure and is unable to pass urine. There is a tense, tender, purple swelling of
      the vulva or vaginal wall. The uterus is firm and visible bleeding slight, yet her pulse rises.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 42]
    sex: female
    min_age: 10
    max_age: 56
    keywords: >-
      severe perineal pain after delivery, rectal pressure, hours postpartum, forceps, vacuum, episiotomy, tense
      purple vulvar swelling, bulging vaginal wall mass, unable to void, cannot sit, firm fundus, minimal visible
      bleeding, tachycardia, hypotension, pallor
    findings:
      always: [recent_birth]
      usually: [perineal_pain, vulval_lump, severe_pain, duration=hours]
      often: [perineal_tear, vulval_soreness, tachycardia, bruising, worsening]
      sometimes: [urinary_retention, anal_pain, tenesmus, hypotension, pallor, prolonged_labour]
      against: [fever, soft_uterus]

  perineal_wound_infection:
    name: Perineal wound infection
    synonyms: [infected episiotomy]
    icd10: O86.09
    description: >-
      Three to ten days after a vaginal birth with a tear or episiotomy, perineal pain worsens, making sitting hard,
      with a smelly discharge and low fever. The stitched wound is red, swollen and tender, oozes pus and may gape
      open. The uterus is comfortable.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 42]
    sex: female
    min_age: 10
    max_age: 56
    keywords: >-
      painful stitches, days after delivery, episiotomy, perineal tear, worsening perineal pain, wound gaping,
      stitches came apart, pus, foul odor, red swollen edges, fever, cannot sit, stinging on urination, nontender
      uterus
    findings:
      always: [recent_birth]
      usually: [perineal_tear, perineal_pain, duration=days]
      often: [pus, vulval_soreness, worse_with_sitting, skin_redness, worsening, vaginal_discharge_foul]
      sometimes: [fever, painful_urination, local_swelling, obesity, wound_infected]
      against: [uterine_tenderness]

  supine_hypotension:
    name: Supine hypotension of pregnancy
    synonyms: [aortocaval compression]
    icd10: O26.50
    description: >-
      In late pregnancy a woman becomes light-headed, sweaty, nauseated and pale, and may faint, after a few minutes
      lying flat on her back, as during a scan. Blood pressure falls. She recovers at once on turning onto her left
      side.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 44]
    sex: female
    keywords: >-
      dizzy lying on back, late pregnancy, faint during ultrasound, on examination couch, dentist chair, nausea,
      sweating, pallor, breathless lying flat, relieved on left side, recovers quickly, twins, large uterus, blood
      pressure drops supine, palpitations
    findings:
      always: [pregnant, pregnant_late, pregnancy_test_positive]
      usually: [light_headedness, worse_lying_down, brief_episodes]
      often: [nausea, sweating, pallor, hypotension, symptoms_resolved]
      sometimes: [fainting, palpitations, breathlessness, multiple_pregnancy]
      against: [vaginal_bleeding, abdominal_pain, chest_pain, fever]
