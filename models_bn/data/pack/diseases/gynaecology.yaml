# Gynaecology.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  vaginal_thrush:
    name: Vaginal thrush
    synonyms: [vulvovaginal candidiasis, vaginal yeast infection]
    icd10: B37.31
    description: >-
      A woman has intense vulval and vaginal itching, soreness and burning, with a thick, white, clumpy, odourless
      discharge like cottage cheese. Sex is sore and urine stings the skin. It often follows antibiotics, or comes
      with pregnancy, diabetes, steroids or the pill. The vulva is red, swollen, fissured and scratched, with
      satellite spots, and white plaques cling to the vaginal walls. Vaginal pH is normal, and microscopy shows
      budding yeast and pseudohyphae (vulvovaginal candidiasis).
    frequency: common
    sex: female
    peak_ages: [16, 50]
    keywords: >-
      vaginal itching, intense vulvar itch, vulvar pruritus, burning, soreness, thick white discharge, cottage cheese
      discharge, curd like, clumpy, odorless discharge, yeast infection, external dysuria, stings when urine touches
      skin, painful intercourse, superficial dyspareunia, worse before period, worse at night, recent antibiotics,
      amoxicillin, diabetes, empagliflozin, pregnancy, oral contraceptives, steroids, hiv, tight clothing, wet
      swimsuit, synthetic underwear, similar episodes before, over the counter cream, vulvar erythema, swollen labia,
      fissures, excoriations, satellite lesions, white plaques adherent to walls, red vaginal mucosa, normal cervix
    findings:
      usually: [vulval_itch, vaginal_discharge, vaginal_discharge_curdy, vulval_soreness, duration=days,
        painful_sex_entry]
      often: [itching, onset=gradual]
      sometimes: [painful_urination, painful_sex, recent_antibiotics, recurrent_episodes, burning_pain, skin_redness,
        diabetes, sexually_active, worsening]
      occasionally: [pregnant, duration=weeks, weak_immunity, steroids, rash_satellite, oestrogen, sglt2_inhibitor,
        vulval_lump, symptoms_before_period, onset=sudden, worse_at_night, local_swelling, itching_at_night,
        vaginal_dryness, douching, diabetes_poorly_controlled]
      against: [vaginal_discharge_fishy, vaginal_discharge_foul, fever, abdominal_pain]

  bacterial_vaginosis:
    name: Bacterial vaginosis
    synonyms: [BV]
    icd10: N76.0
    description: >-
      A sexually active woman has a thin, watery, grey-white vaginal discharge with an unpleasant fishy odour,
      stronger after intercourse and around periods. She is otherwise comfortable. Douching, a new partner, smoking
      and a coil predispose. A homogeneous discharge coats healthy-looking vaginal walls and a normal cervix. Vaginal
      pH is above 4.5, the potassium hydroxide whiff test is positive, and microscopy shows clue cells (Gardnerella).
    frequency: common
    sex: female
    peak_ages: [16, 48]
    keywords: >-
      fishy odor, foul smelling vaginal discharge, malodorous discharge, thin gray discharge, grayish white, off white
      watery discharge, homogeneous milky discharge, smell worse after sex, worse after period, increased discharge,
      staining underwear, embarrassed by smell, washes frequently, douching, scented washes, bubble bath, new sexual
      partner, multiple partners, female partner, unprotected sex, intrauterine device, smoker, recurrent, pregnant,
      mild irritation, discharge coats vaginal walls, normal pink mucosa, normal cervix, amine odor, whiff
    findings:
      always: [vaginal_discharge]
      usually: [vaginal_discharge_fishy, sexually_active, onset=gradual]
      often: [duration=days, duration=weeks, vaginal_discharge_foul]
      sometimes: [unprotected_sex, recurrent_episodes, douching, unusual_odour]
      occasionally: [intrauterine_device, vulval_itch, duration=months, painful_urination, previous_sti, smoker,
        pregnant, recent_antibiotics, painful_sex, burning_pain, itching, vaginal_discharge_clear]
      against: [vaginal_discharge_curdy, fever, abdominal_pain, cervical_motion_tenderness, vulval_soreness]

  pelvic_inflammatory_disease:
    name: Pelvic inflammatory disease
    synonyms: [PID, salpingitis]
    icd10: N73.9
    description: >-
      A sexually active young woman with new or multiple partners, inconsistent condom use, past chlamydia or
      gonorrhoea, or a newly fitted coil has days of constant pain on both sides of the lower abdomen, often just
      after a period. There is fever, nausea, yellow or foul vaginal discharge, deep pain during sex and bleeding
      between periods or after sex. Examination shows mucopurulent discharge from a friable cervix, with cervical
      motion, uterine and bilateral adnexal tenderness (salpingitis).
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    sex: female
    min_age: 10
    peak_ages: [16, 35]
    keywords: >-
      bilateral lower abdominal pain, pelvic pain, dull constant ache, began after period, fever, chills, purulent
      vaginal discharge, yellow green discharge, foul smelling, deep dyspareunia, pain during sex, postcoital
      bleeding, intermenstrual spotting, heavier painful periods, dysuria, nausea, vomiting, low back pain, worse
      walking, shuffling gait, young sexually active woman, multiple partners, new partner, inconsistent condom use,
      previous chlamydia, gonorrhea, recent iud insertion, after abortion, douching, cervical motion tenderness,
      chandelier sign, cervical excitation, bilateral adnexal tenderness, uterine tenderness, mucopurulent cervical
      discharge, friable cervix, painful bimanual exam, lower abdominal guarding, rebound
    findings:
      always: [abdominal_pain, abdominal_pain_lower, sexually_active]
      usually: [cervical_motion_tenderness, adnexal_tenderness, vaginal_discharge, abdominal_tenderness,
        abdominal_tenderness_suprapubic, unprotected_sex, duration=days, onset=gradual,
        vaginal_bleeding_between_periods, vaginal_bleeding_after_sex, painful_sex_deep]
      often: [fever, vaginal_discharge_purulent, painful_sex, uterine_tenderness, sti_swab_positive, high_white_count,
        inflammatory_markers_raised, constant]
      sometimes: [vaginal_bleeding, nausea, painful_urination, previous_sti, abnormal_cervix, vaginal_discharge_foul,
        chills, duration=weeks, malaise, painful_periods, back_pain, vomiting, abdominal_pain_right_lower,
        abdominal_pain_left_lower, irregular_periods, urinary_frequency, fatigue, worsening, back_pain_lower,
        worse_with_movement, appetite_loss]
      occasionally: [intrauterine_device, guarding, rebound_tenderness, abdominal_pain_right_upper, heavy_periods,
        tachycardia, adnexal_mass, high_fever, abdominal_pain_severe, abdominal_pain_colicky, bloating,
        general_weakness, douching, menstruating, pelvic_pain_one_sided, recent_pregnancy_loss, headache,
        abdominal_tenderness_right_lower, abdominal_tenderness_left_lower]
      against: [pregnant, abdominal_pain_migrating, diarrhoea]

  tubo_ovarian_abscess:
    name: Tubo-ovarian abscess
    synonyms: [pelvic abscess]
    icd10: N70.93
    description: >-
      A sexually active woman with a recent or undertreated pelvic infection, or a coil, has worsening, severe lower
      abdominal pain, greater on one side, with high fever, rigors, vomiting and purulent discharge. She looks toxic,
      with guarding, cervical motion tenderness and an exquisitely tender adnexal mass. White count is high, and
      ultrasound shows a complex, thick-walled, multiloculated collection.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 10
    peak_ages: [18, 45]
    keywords: >-
      severe one sided pelvic pain, high fever, rigors, persistent despite antibiotics, recent pelvic infection,
      untreated chlamydia, purulent vaginal discharge, nausea, vomiting, multiple partners, intrauterine device,
      rectal pressure, diarrhea, ill appearing, tachycardia, tender adnexal mass, fluctuant fullness, cervical motion
      tenderness, guarding, rebound
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_lower, fever, adnexal_mass, adnexal_tenderness, cervical_motion_tenderness,
        abdominal_tenderness, high_white_count, inflammatory_markers_raised, sexually_active, duration=days,
        onset=gradual, worsening, vaginal_discharge_purulent]
      often: [vaginal_discharge, chills, high_fever, abdominal_pain_severe, nausea, tachycardia, unprotected_sex,
        pelvic_pain_one_sided]
      sometimes: [vomiting, previous_sti, guarding, rebound_tenderness, intrauterine_device, looks_very_ill,
        duration=weeks, abdominal_pain_left_lower, abdominal_pain_right_lower, malaise, appetite_loss, headache,
        severe_pain, rigors, fatigue, constant]
      occasionally: [painful_sex, sweating, general_weakness, back_pain, diarrhoea, vaginal_bleeding,
        painful_urination, recent_antibiotics]
      against: [pregnant]

  ovarian_cyst:
    name: Ovarian cyst
    synonyms: [functional ovarian cyst]
    icd10: N83.209
    description: >-
      A woman of reproductive age has a dull, intermittent ache, pressure or heaviness on one side of the pelvis, with
      bloating, discomfort during sex, urinary frequency or a delayed period, or it is found by chance. She is
      afebrile and well, with a smooth, mobile, mildly tender adnexal mass. Ultrasound shows a thin-walled, simple,
      fluid-filled follicular or corpus luteum structure with normal blood flow.
    frequency: uncommon
    sex: female
    peak_ages: [15, 50]
    keywords: >-
      one sided pelvic ache, dull lower abdominal pain, intermittent pelvic discomfort, left or right iliac ache,
      pelvic pressure, heaviness, fullness, bloating, pain during intercourse, worse with exercise, worse before
      period, delayed period, irregular periods, spotting, urinary frequency, pressure on bowel, low back ache, for
      weeks, reproductive age, clomiphene, progestin implant, routine pelvic exam, smooth mobile adnexal mass, cystic,
      unilateral adnexal fullness, mild adnexal tenderness, soft abdomen
    findings:
      usually: [abdominal_pain_lower, adnexal_mass]
      often: [adnexal_tenderness, abdominal_pain_left_lower, abdominal_pain_right_lower, intermittent, onset=gradual,
        duration=weeks, abdominal_tenderness, pelvic_pain_one_sided, abdominal_pain]
      sometimes: [bloating, painful_sex, irregular_periods, duration=days, duration=months, nausea,
        recurrent_episodes]
      occasionally: [urinary_frequency, early_fullness, back_pain, abdominal_distension, painful_periods,
        abdominal_mass, vaginal_bleeding, constipation, missed_period, vaginal_bulge, painful_sex_deep,
        worse_with_movement, heavy_periods, breast_pain, symptoms_before_period, vaginal_bleeding_between_periods,
        onset=sudden, constant, weight_gain, abdominal_pain_colicky]
      against: [fever, pregnant, weight_loss, guarding]

  ruptured_ovarian_cyst:
    name: Ruptured ovarian cyst
    synonyms: [haemorrhagic ovarian cyst, ruptured corpus luteum]
    icd10: N83.10
    description: >-
      A young woman has sudden, sharp pain on one side of the lower abdomen during or just after intercourse or
      strenuous exercise, at mid-cycle or in the second half of the cycle. There may be nausea, light spotting,
      shoulder tip pain or faintness. She is afebrile, with one-sided lower abdominal and adnexal tenderness and mild
      guarding. The pregnancy test is negative, and ultrasound shows free fluid in the pelvis.
    urgency: urgent
    frequency: uncommon
    sex: female
    min_age: 9
    peak_ages: [16, 38]
    keywords: >-
      sudden sharp pelvic pain, one sided lower abdominal pain, during intercourse, after sex, during exercise, felt a
      pop, midcycle, luteal phase, stabbing then diffuse, right lower quadrant, left lower quadrant, shoulder tip
      pain, rectal pressure, nausea, lightheaded, faint, light vaginal spotting, worse with movement, young woman,
      known cyst, anticoagulant, unilateral adnexal tenderness, guarding, rebound, cul de sac tenderness, afebrile,
      pallor, tachycardia
    findings:
      always: [abdominal_pain]
      usually: [onset=sudden, abdominal_pain_lower, abdominal_tenderness, adnexal_tenderness, duration=hours,
        scan_free_fluid, pelvic_pain_one_sided]
      often: [abdominal_pain_right_lower, abdominal_tenderness_right_lower, abdominal_pain_severe, mid_cycle, nausea]
      sometimes: [abdominal_pain_left_lower, abdominal_tenderness_left_lower, guarding, rebound_tenderness,
        adnexal_mass, duration=days, strenuous_exercise, vaginal_bleeding, tachycardia, appetite_loss, severe_pain,
        painful_sex, light_headedness, sexually_active, worse_with_movement, constant]
      occasionally: [vomiting, abdominal_pain_to_shoulder, fainting, bloating, anticoagulants, pallor, sweating,
        back_pain, cervical_motion_tenderness, general_weakness, hypotension, tenesmus, shooting_pain,
        abdominal_distension, abdominal_tenderness_suprapubic]
      against: [fever, pregnant, abdominal_pain_migrating, vaginal_discharge]

  ovarian_torsion:
    name: Ovarian torsion
    synonyms: [adnexal torsion, twisted ovary]
    icd10: N83.519
    description: >-
      A girl or young woman, often with a known ovarian cyst, fertility treatment or pregnancy, has sudden, severe,
      one-sided lower abdominal or pelvic pain with waves of nausea and vomiting. It may start during exercise,
      radiate to the flank or groin, and follow briefer attacks. There is a very tender adnexal mass with guarding.
      Ultrasound shows an enlarged, oedematous ovary with peripheral follicles, a whirlpool sign and reduced Doppler
      flow.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    sex: female
    peak_ages: [12, 42]
    keywords: >-
      sudden severe unilateral pelvic pain, acute lower quadrant pain, nausea and vomiting, waves of nausea, sharp
      stabbing, colicky, radiates to flank, groin, thigh, during exercise, gymnastics, after intercourse, woke from
      sleep, earlier brief episodes, intermittent then constant, known ovarian cyst, dermoid, fertility treatment,
      ovulation induction, early pregnancy, young woman, adolescent girl, writhing, analgesia ineffective, tender
      adnexal mass, exquisite adnexal tenderness, adnexal fullness, guarding, tachycardia, low grade fever
    findings:
      always: [abdominal_pain]
      usually: [onset=sudden, abdominal_pain_severe, abdominal_pain_lower, nausea, vomiting, adnexal_tenderness,
        adnexal_mass, abdominal_tenderness, duration=hours, scan_poor_blood_flow, pelvic_pain_one_sided]
      often: [abdominal_pain_right_lower, abdominal_tenderness_right_lower, severe_pain, tachycardia]
      sometimes: [abdominal_pain_left_lower, abdominal_tenderness_left_lower, guarding, intermittent, flank_pain,
        strenuous_exercise, high_white_count, duration=days, scan_free_fluid, appetite_loss, abdominal_pain_colicky,
        constant, worsening]
      occasionally: [fertility_treatment, polycystic_ovaries, rebound_tenderness, back_pain, groin_pain, sweating,
        pregnant, fever, writhing, pallor, dizziness, recurrent_episodes, worse_with_movement, abdominal_mass,
        cervical_motion_tenderness, abdominal_pain_to_back, shooting_pain]
      against: [vaginal_discharge, diarrhoea, high_fever, urine_blood]

  mittelschmerz:
    name: Ovulation pain
    synonyms: [mittelschmerz]
    icd10: N94.0
    description: >-
      A young woman with regular cycles has a mild, sharp or dull pain on one side of the lower abdomen about two
      weeks after her period starts, midway through the cycle. It lasts hours to a day or two, recurs monthly and may
      change sides, sometimes with slight spotting or clear stretchy mucus. She is well, with slight adnexal
      tenderness at most.
    frequency: rare
    sex: female
    min_age: 9
    max_age: 56
    peak_ages: [14, 35]
    keywords: >-
      midcycle pain, two weeks after period, halfway between periods, one sided lower abdominal twinge, alternates
      sides, recurs monthly, lasts hours, resolves within a day, mild sharp ache, clear stretchy mucus, egg white
      discharge, light spotting, regular cycles, young woman, teenager, stopped the pill, ibuprofen helps, well
      appearing, mild adnexal tenderness, soft abdomen
    findings:
      always: [abdominal_pain, mid_cycle]
      usually: [abdominal_pain_lower, recurrent_episodes, duration=hours, pelvic_pain_one_sided]
      often: [abdominal_pain_right_lower, abdominal_pain_left_lower, onset=sudden]
      sometimes: [symptoms_resolved, adnexal_tenderness, duration=days, intermittent, vaginal_spotting]
      occasionally: [vaginal_bleeding, vaginal_discharge_clear, duration=months, nausea, bloating, breast_pain,
        abdominal_pain_colicky, abdominal_tenderness, back_pain_lower]
      against: [fever, vomiting, pregnant, guarding, oestrogen, abdominal_pain_severe]

  primary_dysmenorrhoea:
    name: Primary dysmenorrhoea
    synonyms: [period pain, menstrual cramps]
    icd10: N94.4
    description: >-
      From a year or two after menarche, a teenager has crampy midline lower abdominal pain that starts just before or
      with each period and fades within two or three days. The menstrual cramps spread to the low back and thighs,
      with nausea, diarrhoea, headache and missed school, and ease with heat and ibuprofen. Cycles are regular, she is
      well between them, and pelvic examination is normal.
    frequency: uncommon
    sex: female
    min_age: 9
    max_age: 58
    peak_ages: [13, 25]
    keywords: >-
      painful periods, menstrual cramps, crampy lower abdominal pain, midline suprapubic cramping, first day of
      period, starts with bleeding, lasts two or three days, every month, radiates to lower back, thighs, nausea,
      vomiting, loose stools, headache, dizziness, fatigue, misses school, stays in bed, teenager, adolescent, began
      after menarche, regular cycles, nulliparous, mother had same, ibuprofen helps, heating pad, hot water bottle,
      pain free between periods, normal pelvic exam
    findings:
      always: [painful_periods]
      usually: [abdominal_pain, abdominal_pain_lower, abdominal_pain_colicky, menstruating, recurrent_episodes,
        back_pain_lower]
      often: [back_pain, nausea, never_given_birth, duration=months, duration=years, duration=hours, onset=gradual,
        intermittent]
      sometimes: [headache, fatigue, diarrhoea, vomiting, bloating, heavy_periods, nsaids, duration=days, thigh_pain,
        poor_performance, appetite_loss, eased_by_nsaids, abdominal_pain_to_back, irritability, abdominal_pain_severe]
      occasionally: [dizziness, vaginal_bleeding, abdominal_distension, sciatica, duration=weeks, general_weakness,
        breast_pain, sweating, severe_pain, family_history_same_problem, mood_swings, symptoms_before_period,
        abdominal_tenderness_suprapubic, onset=sudden]
      against: [fever, painful_sex, pregnant, vaginal_discharge, adnexal_mass, infertility]

  endometriosis:
    name: Endometriosis
    icd10: N80.9
    description: >-
      A nulliparous woman in her twenties or thirties has progressively more painful periods and chronic pelvic pain
      that begins days before the bleeding, with deep pain during sex (dyspareunia), cyclical pain on defaecation or
      urination, fatigue and difficulty conceiving. Painkillers help little. The uterus is normal in size, fixed and
      retroverted, with tender nodules on the uterosacral ligaments and in the posterior fornix, or an adnexal mass.
      Laparoscopy shows powder-burn implants, adhesions and chocolate cysts.
    frequency: uncommon
    sex: female
    min_age: 10
    peak_ages: [20, 42]
    keywords: >-
      worsening painful periods, severe dysmenorrhea, pain starts days before menses, chronic pelvic pain, cyclical
      pain, deep dyspareunia, pain with deep penetration, painful bowel movements during period, dyschezia, cyclical
      dysuria, cyclical rectal bleeding, infertility, unable to conceive, premenstrual spotting, heavy periods, low
      back pain, bloating, fatigue, misses work, nsaids ineffective, better on pill, nulliparous, early menarche,
      sister affected, for years, fixed retroverted uterus, immobile uterus, uterosacral nodularity, tender nodules
      posterior fornix, rectovaginal septum nodules, cul de sac tenderness, adnexal mass, cervix displaced laterally,
      bluish vaginal spots
    findings:
      always: [painful_sex_deep]
      usually: [painful_periods, abdominal_pain, abdominal_pain_lower, painful_sex, recurrent_episodes, onset=gradual,
        back_pain_lower]
      often: [duration=months, duration=years, infertility, never_given_birth, worsening, symptoms_before_period,
        intermittent, pelvic_nodules]
      sometimes: [heavy_periods, fatigue, back_pain, bloating, adnexal_tenderness, adnexal_mass,
        anal_pain_on_defaecation, painful_urination, vaginal_bleeding, nausea, previous_endometriosis,
        vaginal_bleeding_between_periods, abdominal_pain_colicky, abdominal_pain_severe, menstruating]
      occasionally: [constipation, family_history_same_problem, abdominal_distension, diarrhoea, irregular_periods,
        nsaids, eased_by_nsaids, duration=weeks, rectal_bleeding, cervical_motion_tenderness, severe_pain, low_mood,
        urinary_frequency, pelvic_pain_one_sided, abdominal_tenderness_suprapubic, constant, blood_in_urine, vomiting,
        thigh_pain]
      against: [fever, vaginal_discharge, postmenopausal, enlarged_uterus]

  adenomyosis:
    name: Adenomyosis
    icd10: N80.03
    description: >-
      A multiparous woman in her late thirties or forties, often with past caesarean or curettage, has increasingly
      heavy, prolonged and painful but regular periods, with clots, chronic pelvic ache and deep pain during sex. The
      uterus is uniformly and symmetrically enlarged, globular, soft, boggy and tender. Imaging shows a thick,
      heterogeneous myometrium with small cysts and a widened junctional zone.
    frequency: rare
    sex: female
    min_age: 14
    peak_ages: [35, 50]
    keywords: >-
      heavy painful periods, progressively worse cramps, menorrhagia with clots, new dysmenorrhea in forties, regular
      cycles, multiparous, previous cesarean, curettage, tubal ligation, chronic dull pelvic pain, pelvic heaviness,
      bloating, deep dyspareunia, brown spotting, fatigue, uniformly enlarged uterus, globular uterus, boggy soft
      uterus, symmetrically enlarged, tender mobile uterus, bulky, pallor
    findings:
      usually: [painful_periods, heavy_periods, enlarged_uterus, onset=gradual, abdominal_pain_lower,
        enlarged_uterus_globular]
      often: [uterine_tenderness, several_births, abdominal_pain, duration=months, duration=years, worsening,
        painful_sex_deep]
      sometimes: [painful_sex, anaemia, fatigue, previous_caesarean, bloating, vaginal_bleeding, recurrent_episodes,
        back_pain, previous_curettage, vaginal_bleeding_heavy, abdominal_pain_colicky]
      occasionally: [infertility, pallor, abdominal_distension, irregular_periods, urinary_frequency, duration=weeks,
        vaginal_bleeding_between_periods, dizziness, back_pain_lower]
      against: [fever, postmenopausal, pregnant, enlarged_uterus_irregular]

  uterine_fibroids:
    name: Uterine fibroids
    synonyms: [leiomyoma, fibroids]
    icd10: D25.9
    description: >-
      A woman in her thirties or forties, more often Black, has heavy, prolonged periods with clots, pelvic pressure
      or fullness, a swelling lower abdomen, urinary frequency, constipation and backache. She may be tired and pale
      from iron deficiency, or have infertility or miscarriages. The uterus is enlarged, firm, mobile, painless and
      irregular or lumpy in contour. Ultrasound shows well-circumscribed, round, hypoechoic myometrial masses
      (leiomyomas).
    frequency: uncommon
    sex: female
    min_age: 14
    peak_ages: [32, 52]
    keywords: >-
      heavy menstrual bleeding, prolonged periods, passing clots, flooding, soaking pads, menorrhagia, regular but
      heavy, pelvic pressure, heaviness, lower abdominal fullness, growing belly, looks pregnant, urinary frequency,
      constipation, low back pain, cramps, dyspareunia, infertility, recurrent miscarriage, fatigue, lightheaded,
      craving ice, african american woman, forties, nulliparous, obese, mother had hysterectomy, irregularly enlarged
      uterus, firm nontender uterus, lumpy nodular contour, bulky mobile uterus, asymmetric, mass arising from pelvis,
      moves with cervix, conjunctival pallor
    findings:
      usually: [heavy_periods, enlarged_uterus, onset=gradual, anaemia_microcytic, vaginal_bleeding_heavy,
        abdominal_pain_lower, enlarged_uterus_irregular]
      often: [duration=months, duration=years, anaemia, fatigue, vaginal_bleeding, abdominal_pain]
      sometimes: [painful_periods, urinary_frequency, abdominal_mass, abdominal_distension, bloating, constipation,
        low_ferritin, pallor, back_pain, vaginal_bulge, irregular_periods, malaise, obesity,
        vaginal_bleeding_between_periods, worsening, never_given_birth]
      occasionally: [infertility, painful_sex, general_weakness, dizziness, nocturia, family_history_same_problem,
        breathlessness, palpitations, urinary_urgency, duration=weeks, recurrent_miscarriage, pica,
        incomplete_emptying, weight_gain, back_pain_lower, abdominal_pain_colicky, painful_sex_deep, light_headedness,
        early_fullness, breathlessness_on_exertion]
      against: [fever, weight_loss, pregnant, postmenopausal]

  abnormal_uterine_bleeding:
    name: Abnormal uterine bleeding
    synonyms: [dysfunctional uterine bleeding, menorrhagia, anovulatory bleeding]
    icd10: N93.9
    description: >-
      Periods are heavy, prolonged, too frequent or unpredictable, with flooding, clots and soaking through pads, or
      spotting between them (menorrhagia, dysfunctional bleeding). It is commonest with anovulatory cycles soon after
      menarche or near the menopause, and with obesity, hormonal contraception or anticoagulants. She may be tired,
      dizzy and pale. The uterus and cervix feel normal, the pregnancy test is negative, and ferritin is low.
    frequency: common
    sex: female
    min_age: 9
    max_age: 58
    peak_ages: [13, 50]
    keywords: >-
      heavy periods, irregular periods, prolonged bleeding, bleeding for weeks, unpredictable cycles, skipped months
      then flooding, frequent periods, bleeding between periods, spotting, large clots, changes pad hourly, soaks
      through clothes, double protection, night changes, painless bleeding, menorrhagia, metrorrhagia, anovulatory,
      soon after menarche, teenager, perimenopausal, obesity, weight change, stress, thyroid disease, anticoagulant,
      copper iud, tired, dizzy, short of breath, misses work, pallor, blood in vaginal vault, normal sized uterus,
      closed cervix
    findings:
      usually: [vaginal_bleeding, heavy_periods, anaemia_microcytic]
      often: [irregular_periods, vaginal_bleeding_heavy, vaginal_bleeding_painless, duration=months, onset=gradual]
      sometimes: [fatigue, anaemia, low_ferritin, obesity, duration=days, duration=weeks, menstruating,
        vaginal_bleeding_between_periods, recurrent_episodes, general_weakness]
      occasionally: [pallor, polycystic_ovaries, duration=years, oestrogen, anticoagulants, dizziness, stress,
        missed_period, painful_periods, abdominal_pain_lower, abdominal_pain_colicky, breathlessness_on_exertion,
        palpitations, headache, weight_gain, hot_flushes, thyroid_disease, intrauterine_device, light_headedness,
        vaginal_spotting, worsening]
      against: [pregnant, enlarged_uterus, abnormal_cervix, postmenopausal, fever]

  endometrial_polyp:
    name: Endometrial polyp
    synonyms: [uterine polyp]
    icd10: N84.0
    description: >-
      A woman in her forties or fifties, often obese or taking tamoxifen, has painless light spotting between
      otherwise regular periods, heavier periods, bleeding after the menopause or difficulty conceiving. The uterus is
      of normal size and the cervix looks healthy. Ultrasound or hysteroscopy shows a focal, smooth, stalked growth in
      the cavity with a single feeding vessel.
    frequency: rare
    sex: female
    min_age: 16
    peak_ages: [38, 60]
    keywords: >-
      spotting between periods, intermenstrual bleeding, light bleeding midcycle, regular cycles with spotting, brown
      discharge after period, heavier periods, postmenopausal spotting, bleeding after sex, painless, infertility,
      tamoxifen, hormone therapy, obesity, hypertension, forties, small mobile nontender uterus, normal cervix
    findings:
      always: [vaginal_bleeding]
      usually: [vaginal_bleeding_painless, vaginal_bleeding_between_periods, scan_womb_polyp]
      often: [duration=months, intermittent, onset=gradual, scan_womb_lining_thick, vaginal_spotting]
      sometimes: [heavy_periods, vaginal_bleeding_after_sex, irregular_periods, obesity, duration=weeks,
        recurrent_episodes]
      occasionally: [infertility, duration=years]
      against: [pregnant, weight_loss, fever, abdominal_pain]

  cervical_ectropion:
    name: Cervical ectropion
    synonyms: [cervical erosion]
    icd10: N86
    description: >-
      A young woman on the combined pill or pregnant has painless light bleeding after intercourse and an increased
      clear, odourless, mucoid discharge. Speculum shows a flat, even, bright red, velvety ring of columnar epithelium
      around the cervical os that bleeds slightly on touch. Smear and swabs are normal.
    frequency: rare
    sex: female
    min_age: 12
    peak_ages: [17, 35]
    keywords: >-
      bleeding after sex, postcoital spotting, painless, increased clear mucus discharge, odorless, spotting between
      periods, combined pill, pregnancy, young woman, adolescent, bleeds during smear, red ring around os, velvety red
      area, raw looking cervix, contact bleeding, smooth symmetric
    findings:
      always: [abnormal_cervix]
      usually: [vaginal_bleeding, vaginal_bleeding_after_sex, vaginal_bleeding_painless, sexually_active]
      often: [oestrogen, vaginal_discharge, duration=months, duration=weeks, onset=gradual, intermittent,
        vaginal_spotting, vaginal_discharge_clear]
      sometimes: [recurrent_episodes]
      occasionally: [pregnant, duration=years]
      against: [abdominal_pain, weight_loss, sti_swab_positive, vaginal_discharge_foul, abnormal_cervix_mass]

  polycystic_ovary_syndrome:
    name: Polycystic ovary syndrome
    synonyms: [PCOS]
    icd10: E28.2
    description: >-
      A young, often overweight woman has had irregular, infrequent or missed periods since her teens, with coarse
      dark hair on the upper lip, chin, chest and abdomen (hirsutism), acne, oily skin, thinning scalp hair, weight
      gain and difficulty conceiving. There is central obesity and velvety dark skin at the neck and armpits, and
      diabetes runs in the family. Testosterone and the LH to FSH ratio are raised, and ultrasound shows many small
      peripheral follicles like a string of pearls.
    frequency: uncommon
    sex: female
    min_age: 10
    peak_ages: [16, 35]
    keywords: >-
      irregular periods, infrequent periods, oligomenorrhea, skips months, few periods a year, irregular since
      menarche, amenorrhea, occasional heavy bleed, excess facial hair, hirsutism, coarse hair on chin, upper lip,
      chest and abdomen, shaves, waxing, acne, oily skin, thinning scalp hair, temporal hair loss, weight gain,
      difficulty losing weight, obese, central obesity, infertility, trouble getting pregnant, since stopping pill,
      prediabetes, mother has diabetes, snoring, low mood, young woman, acanthosis nigricans, dark velvety neck
      patches, axillary darkening, skin tags, male pattern escutcheon, bilaterally enlarged ovaries
    findings:
      usually: [irregular_periods, excess_hair, onset=gradual, no_periods]
      often: [acne_spots, obesity, weight_gain, duration=years, duration=months, infertility, missed_period,
        polycystic_ovaries, large_waist]
      sometimes: [acanthosis, hair_loss, family_history_diabetes, skin_darkening, oily_skin, fatigue]
      occasionally: [heavy_periods, hba1c_raised, low_mood, anxiety, family_history_same_problem, duration=weeks,
        deepening_voice, snoring, abdominal_pain_lower, hair_loss_patterned, mood_swings, bloating, high_cholesterol,
        hypertension, sedentary, never_given_birth, vaginal_bleeding_between_periods]
      against: [pregnant, purple_striae, hot_flushes, nipple_discharge, weight_loss]

  premenstrual_syndrome:
    name: Premenstrual syndrome
    synonyms: [PMS]
    icd10: N94.3
    description: >-
      In the week or two before each period, a woman has mood swings, irritability, tearfulness, anxiety, fatigue,
      poor sleep and food cravings, with bloating, tender breasts, headache and fluid retention. It disturbs work and
      relationships, resolves within days of the bleeding starting, and she feels well after the period. Examination
      is normal, and a symptom diary shows the luteal pattern.
    frequency: uncommon
    sex: female
    min_age: 10
    max_age: 58
    peak_ages: [18, 45]
    keywords: >-
      week before period, irritability, mood swings, tearful, anger outbursts, snaps at partner, anxious, tense, low
      mood, overwhelmed, bloating, breast tenderness, food cravings, chocolate, headache, fatigue, poor sleep, poor
      concentration, water retention, swollen fingers, weight gain, acne, resolves when period starts, every month,
      cyclical, luteal phase, fine rest of month, symptom diary, regular cycles, affects work and relationships
    findings:
      always: [symptoms_before_period]
      usually: [irritability, mood_swings, bloating, recurrent_episodes, breast_pain_both]
      often: [breast_pain, low_mood, anxiety, fatigue, duration=months, duration=years, intermittent, onset=gradual]
      sometimes: [headache, insomnia, increased_appetite, poor_concentration, weight_gain, malaise,
        abdominal_distension, wind, stress, anger_outbursts]
      occasionally: [acne_spots, general_weakness, duration=weeks, leg_swelling, abdominal_pain_lower, back_pain,
        muscle_pain, nausea, painful_periods, agitation, social_withdrawal, loss_of_interest, constipation,
        hand_swelling, oversleeping, symptoms_resolved, previous_depression, joint_pain]
      against: [constant, pregnant, fever, missed_period]

  menopause:
    name: Menopause
    synonyms: [perimenopause, menopausal symptoms]
    icd10: N95.1
    description: >-
      A woman of about 45 to 55 finds her periods becoming irregular, further apart and then stopping. She has hot
      flushes (hot flashes), sudden waves of heat over the face, neck and chest lasting minutes, with night sweats,
      palpitations and broken sleep. Mood swings, irritability, poor concentration, aching joints, weight gain, low
      libido and vaginal dryness are common (perimenopause). The vaginal lining may be thin and pale, and FSH is
      raised.
    frequency: uncommon
    sex: female
    min_age: 35
    peak_ages: [45, 57]
    keywords: >-
      hot flashes, hot flushes, sudden waves of heat, face and chest flushing, night sweats, wakes drenched, throws
      off covers, lasts few minutes, irregular periods, skipped periods, periods stopped, last period months ago,
      lighter cycles, insomnia, mood swings, irritability, anxiety, tearful, brain fog, forgetful, fatigue,
      palpitations, vaginal dryness, painful sex, low libido, weight gain, joint aches, headaches, urinary urgency,
      dry skin, thinning hair, woman around fifty, change of life, ovaries removed, triggered by wine, pale thin
      vaginal mucosa
    findings:
      usually: [hot_flushes, night_sweats, duration=months, onset=gradual, no_periods]
      often: [irregular_periods, missed_period, insomnia, vaginal_dryness, mood_swings, sweating, flushing]
      sometimes: [irritability, fatigue, low_libido, painful_sex, poor_concentration, anxiety, low_mood, palpitations,
        weight_gain, duration=years, headache, joint_pain, intermittent, duration=weeks, worse_at_night,
        recurrent_episodes, postmenopausal]
      occasionally: [dry_skin, memory_loss, urinary_frequency, hair_loss, dizziness, skin_warmth, heavy_periods,
        heat_intolerance, chills, urinary_urgency, muscle_pain, brief_episodes, stress, bloating, breast_pain,
        nocturia, urinary_incontinence, vulval_itch, unrefreshing_sleep]
      against: [fever, weight_loss, pregnant, swollen_glands, tsh_low]

  premature_ovarian_insufficiency:
    name: Premature ovarian insufficiency
    synonyms: [premature menopause, primary ovarian insufficiency]
    icd10: E28.39
    description: >-
      A woman under forty has infrequent periods that stop for months, with hot flushes, night sweats, vaginal
      dryness, low libido and infertility. She may have had chemotherapy or pelvic radiation, or have autoimmune
      thyroid disease or fragile X in the family. The pregnancy test is negative, FSH is repeatedly high and
      oestradiol low, and the ovaries are small.
    frequency: rare
    sex: female
    min_age: 12
    max_age: 45
    peak_ages: [25, 40]
    keywords: >-
      periods stopped early, woman in thirties, secondary amenorrhea, increasingly infrequent periods, hot flashes,
      night sweats, vaginal dryness, dyspareunia, infertility, low libido, poor sleep, mood changes, previous
      chemotherapy, pelvic radiation, ovarian surgery, autoimmune thyroid disease, addison, vitiligo, fragile x
      carrier, turner mosaic, mother early menopause, atrophic vagina, small uterus
    findings:
      usually: [missed_period, no_periods, hot_flushes, duration=months, onset=gradual]
      often: [irregular_periods, infertility, night_sweats, vaginal_dryness]
      sometimes: [painful_sex, low_libido, insomnia, mood_swings, autoimmune_disease, family_history_same_problem,
        sweating, fatigue, irritability, duration=weeks, flushing]
      occasionally: [previous_radiotherapy, thyroid_disease, poor_concentration, low_mood, duration=years,
        chemotherapy]
      against: [pregnant, excess_hair, nipple_discharge]

  hypothalamic_amenorrhoea:
    name: Hypothalamic amenorrhoea
    synonyms: [functional amenorrhoea, secondary amenorrhoea]
    icd10: N91.1
    description: >-
      A lean young athlete, runner, dancer or stressed student stops having periods for months after intense training,
      dieting or weight loss. She may be tired and cold and have stress fractures. Body mass index is low, with a slow
      pulse and normal breast and pelvic development. The pregnancy test is negative, FSH, LH and oestradiol are low,
      and prolactin is normal.
    frequency: rare
    sex: female
    min_age: 11
    max_age: 50
    peak_ages: [15, 30]
    keywords: >-
      periods stopped, missed periods for months, previously regular, intense training, distance runner, ballet
      dancer, gymnast, college athlete, strict diet, calorie restriction, weight loss, underweight, low body fat, exam
      stress, perfectionist, stress fracture, shin pain, feels cold, fatigue, low libido, vaginal dryness,
      infertility, thin, bradycardia, lanugo, normal breast development
    findings:
      always: [missed_period, no_periods]
      usually: [duration=months, onset=gradual]
      often: [strenuous_exercise, weight_loss, stress, plays_sport]
      sometimes: [food_restriction, fatigue, irregular_periods, infertility, appetite_loss, duration=years,
        duration=weeks]
      occasionally: [cold_intolerance, low_libido, bradycardia, vaginal_dryness, anxiety, hair_loss,
        fragility_fracture, poor_diet]
      against: [pregnant, excess_hair, hot_flushes, nipple_discharge, obesity]

  atrophic_vaginitis:
    name: Atrophic vaginitis
    synonyms: [genitourinary syndrome of menopause, vaginal atrophy]
    icd10: N95.2
    description: >-
      Years after the menopause, or while breastfeeding or on anti-oestrogens, a woman has vaginal dryness, burning,
      itching and painful intercourse, with light spotting afterwards, a thin discharge, urinary urgency and repeated
      urine infections. The vaginal mucosa is pale, thin, smooth, shiny and friable, with petechiae, flattened rugae
      and a narrow introitus. The labia are shrunken, pubic hair is sparse and pH is raised.
    frequency: uncommon
    sex: female
    min_age: 25
    peak_ages: [52, 85]
    keywords: >-
      vaginal dryness, painful intercourse, dyspareunia, burning, itching, irritation, poor lubrication, spotting
      after sex, light postmenopausal bleeding, thin yellow discharge, dysuria, urgency, recurrent urinary infections,
      tightness, avoids sex, lubricants insufficient, years since menopause, oophorectomy, anastrozole, breastfeeding,
      pale thin mucosa, smooth shiny epithelium, loss of rugae, petechiae, friable, narrow introitus, shrunken labia
      minora, sparse pubic hair, reduced elasticity
    findings:
      usually: [vaginal_dryness, onset=gradual, duration=months, vaginal_bleeding_after_sex,
        vaginal_bleeding_after_menopause, painful_sex_entry, vaginal_spotting, postmenopausal]
      often: [vulval_soreness, vulval_itch, painful_sex]
      sometimes: [painful_urination, urinary_frequency, urinary_urgency, recurrent_urine_infections, vaginal_bleeding,
        duration=years, hot_flushes, itching, burning_pain, duration=weeks]
      occasionally: [vaginal_discharge, nocturia, low_libido, urinary_incontinence, sparse_body_hair, fused_labia,
        worsening, vaginal_discharge_clear, night_sweats, constant]
      against: [fever, vulval_white_patches, weight_loss]

  pelvic_organ_prolapse:
    name: Pelvic organ prolapse
    synonyms: [uterine prolapse]
    icd10: N81.9
    description: >-
      A postmenopausal woman with several vaginal births, obesity, chronic cough or heavy lifting feels pelvic
      heaviness, dragging or something coming down, like sitting on a ball. It is worse on standing and by evening and
      eases on lying, with backache, urine leaks, incomplete emptying or constipation. On straining, the cervix and
      uterus or vaginal vault descend as a soft bulge to or beyond the introitus.
    frequency: uncommon
    sex: female
    min_age: 18
    peak_ages: [50, 85]
    keywords: >-
      something coming down, vaginal bulge, lump in vagina, sitting on a ball, pelvic pressure, heaviness, dragging
      sensation, falling out feeling, worse standing, end of day, lifting, better lying down, low backache, urine
      leakage, incomplete emptying, frequency, pushes bulge back to void, constipation, splinting, discomfort during
      sex, spotting from rubbing, multiparous, vaginal deliveries, large babies, postmenopausal, obese, chronic cough,
      hysterectomy, cervix at introitus, descends with valsalva, protruding pink mass, procidentia, ulcerated mucosa
    findings:
      always: [vaginal_bulge]
      usually: [several_births, onset=gradual, postmenopausal, urinary_incontinence_stress, back_pain_lower]
      often: [worse_with_standing, worse_with_straining, duration=months, duration=years, urinary_incontinence]
      sometimes: [incomplete_emptying, urinary_frequency, constipation, back_pain, worse_late_in_day, obesity,
        painful_sex, abdominal_pain_lower, lump, worsening]
      occasionally: [urinary_urgency, heavy_lifting, nocturia, vaginal_discharge, vaginal_bleeding, weak_stream,
        duration=weeks, cough_chronic, manual_evacuation, better_with_rest, recurrent_urine_infections,
        urinary_retention, tenesmus, previous_abdominal_surgery, perineal_tear, vaginal_dryness, vulval_lump,
        perineal_pain]
      against: [fever, never_given_birth]

  bartholin_abscess:
    name: Bartholin's cyst or abscess
    synonyms: [Bartholin abscess, Bartholin gland cyst]
    icd10: N75.1
    description: >-
      Over a few days a young woman develops a very painful swelling on one side of the vaginal opening, making
      walking, sitting and intercourse difficult, sometimes with fever. There is a red, warm, tender, fluctuant mass
      in the lower inner labium at the four or eight o'clock position, which may burst and drain pus.
    frequency: rare
    sex: female
    min_age: 10
    peak_ages: [18, 40]
    keywords: >-
      painful vulvar lump, swelling at vaginal opening, one sided labial swelling, rapidly enlarging, throbbing, pain
      walking, pain sitting, painful intercourse, golf ball size, fever, burst with pus, sudden relief, previous
      similar lump, sexually active young woman, gonorrhea, tender fluctuant mass, posterior labium majus,
      posterolateral introitus, four or eight o'clock, red warm, surrounding edema, tender inguinal nodes
    findings:
      always: [vulval_lump]
      usually: [vulval_soreness, lump, lump_painful, duration=days, onset=gradual, painful_sex_entry]
      often: [lump_fluctuant, painful_sex, worse_with_sitting, local_swelling, skin_redness, worsening]
      sometimes: [worse_with_movement, fever, pus, recurrent_episodes, perineal_pain, severe_pain, skin_warmth,
        constant]
      occasionally: [vaginal_discharge, duration=weeks, chills, rash, painful_urination, malaise,
        swollen_glands_groin, previous_sti]
      against: [genital_ulcer, weight_loss]

  lichen_sclerosus:
    name: Vulval lichen sclerosus
    synonyms: [lichen sclerosus]
    icd10: N90.4
    description: >-
      A postmenopausal woman or a young girl has months of intense vulval itching and soreness, worse at night, with
      painful sex, stinging urine and painful defaecation. The skin shows porcelain-white, thin, shiny, crinkled
      plaques like cigarette paper, in a figure of eight around the vulva and anus, with fissures and purpura. The
      labia minora shrink, the clitoris is buried and the introitus narrows, while the vagina is spared.
    frequency: rare
    sex: female
    peak_ages: [50, 80]
    keywords: >-
      intense vulvar itching, worse at night, chronic soreness, burning, white patches on vulva, porcelain white
      plaques, thin crinkled skin, cigarette paper, parchment like, figure of eight, perianal involvement, fissures,
      tears easily, purpura, loss of labia minora, buried clitoris, narrowed introitus, painful sex, painful
      defecation, dysuria, vagina spared, postmenopausal, prepubertal girl, autoimmune thyroid disease, vitiligo,
      antifungals failed
    findings:
      usually: [vulval_itch, vulval_white_patches, onset=gradual, itching, postmenopausal, painful_sex_entry]
      often: [vulval_soreness, painful_sex, duration=months, duration=years]
      sometimes: [itching_at_night, anal_itch, painful_urination, pale_patches, thin_skin, autoimmune_disease,
        burning_pain, worse_at_night, fused_labia]
      occasionally: [thyroid_disease, rash, vaginal_dryness, constipation, duration=weeks, anal_pain_on_defaecation]
      against: [vaginal_discharge, fever]

  vulvodynia:
    name: Vulvodynia
    synonyms: [vestibulodynia, provoked vulval pain]
    icd10: N94.819
    description: >-
      For over three months a woman has burning, stinging or rawness of the vulva, either constant or provoked by
      intercourse, tampons, tight clothes, cycling or sitting. Repeated thrush treatments have failed and swabs are
      clear. The skin looks normal, but light touch with a cotton swab at the vestibule causes sharp pain.
    frequency: very_rare
    sex: female
    min_age: 12
    peak_ages: [18, 45]
    keywords: >-
      chronic vulvar burning, raw stinging, knife like at entrance, pain on touch, tampon insertion painful, entry
      dyspareunia, tight jeans, cycling, prolonged sitting, for months, repeated yeast treatments failed, normal
      looking vulva, cotton swab tenderness, q tip test, vestibular point tenderness, allodynia, fibromyalgia,
      anxiety, avoids sex
    findings:
      always: [vulval_soreness]
      usually: [painful_sex, burning_pain, vulval_touch_pain, painful_sex_entry]
      often: [duration=months, duration=years, onset=gradual, allodynia]
      sometimes: [worse_with_sitting, anxiety, low_libido, stress, constant]
      occasionally: [low_mood, duration=weeks]
      against: [vaginal_discharge, genital_ulcer, vulval_white_patches, fever]

  retained_vaginal_object:
    name: Retained tampon or vaginal object
    synonyms: [vaginal foreign body]
    icd10: T19.2XXA
    description: >-
      A woman has days of very foul-smelling brown or blood-stained vaginal discharge after a period or sex, from a
      forgotten tampon, condom or pessary, with mild discomfort. In a young girl it is usually toilet paper or a small
      toy, causing spotting and odour. Examination shows the foreign body high in the vagina.
    frequency: rare
    sex: female
    peak_ages: [14, 45]
    keywords: >-
      forgotten tampon, cannot find string, lost condom, something stuck inside, very foul odor, rotten smell, brown
      discharge, bloody malodorous discharge, since last period, spotting, pelvic discomfort, pressure, itching,
      neglected pessary, menstrual cup, little girl, toilet paper wad, object in posterior fornix, seen on speculum
    findings:
      usually: [vaginal_discharge, vaginal_discharge_foul, tampon_use, duration=days, abdominal_pain_lower]
      often: [onset=gradual, object_in_rectum_or_vagina]
      sometimes: [vaginal_bleeding, abdominal_pain, duration=weeks, vulval_soreness, menstruating]
      occasionally: [vulval_itch, painful_sex]
      against: [hypotension, rash, high_fever]

  cervical_cancer:
    name: Cervical cancer
    synonyms: [cancer of the cervix]
    icd10: C53.9
    description: >-
      A woman in her thirties to fifties who has missed smear tests, with papillomavirus, many partners, smoking or
      HIV, has bleeding after intercourse, between periods or after the menopause, and a watery, blood-stained, foul
      discharge. Pelvic or back pain, leg swelling and weight loss come late. Speculum shows an irregular, friable,
      ulcerated or exophytic mass on the cervix that bleeds on contact.
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 16
    peak_ages: [30, 65]
    keywords: >-
      postcoital bleeding, bleeding after intercourse, intermenstrual bleeding, irregular vaginal bleeding,
      postmenopausal bleeding, watery bloodstained discharge, foul discharge, pelvic pain, dyspareunia, low back pain,
      flank pain, leg swelling, weight loss, fatigue, overdue pap smear, never screened, previous abnormal smear, hpv,
      multiple partners, early first intercourse, smoker, hiv, multiparous, friable cervical mass, exophytic lesion,
      ulcerated cervix, bleeds on touch, hard irregular cervix, barrel shaped, parametrial induration
    findings:
      always: [biopsy_malignant]
      usually: [vaginal_bleeding, vaginal_bleeding_after_sex, abnormal_cervix, duration=months, onset=gradual,
        vaginal_discharge_foul, abdominal_pain_lower, abnormal_cervix_mass]
      often: [vaginal_bleeding_between_periods, vaginal_discharge, smoker, unprotected_sex, no_cervical_screening]
      sometimes: [painful_sex, abdominal_pain, weight_loss, previous_sti, back_pain, fatigue, anaemia, duration=weeks,
        ex_smoker, appetite_loss, duration=years, worsening, vaginal_bleeding_painless]
      occasionally: [scan_hydronephrosis, pallor, irregular_periods, heavy_periods, leg_swelling, weak_immunity,
        several_births, blood_in_urine, vaginal_bleeding_after_menopause, vaginal_bleeding_heavy, flank_pain,
        painful_urination, hiv, genital_warts, urinary_frequency, general_weakness, constipation]
      against: [fever, pregnant]

  endometrial_cancer:
    name: Endometrial cancer
    synonyms: [womb cancer, uterine cancer]
    icd10: C54.1
    description: >-
      A woman years past the menopause has painless vaginal bleeding, spotting or a watery, blood-tinged discharge, or
      a younger one has persistently heavy, irregular bleeding. She is typically obese, diabetic, hypertensive or
      nulliparous, or has had late menopause, tamoxifen, unopposed oestrogen or Lynch syndrome. The cervix looks
      normal and the uterus may be bulky. Ultrasound shows a thickened lining, and biopsy adenocarcinoma.
    must_not_miss: true
    frequency: rare
    sex: female
    min_age: 20
    peak_ages: [55, 80]
    keywords: >-
      postmenopausal bleeding, spotting years after menopause, period came back, painless vaginal bleeding, pink
      watery discharge, brown discharge, heavy irregular perimenopausal bleeding, pelvic pressure, cramping, weight
      loss, obese, diabetes, hypertension, nulliparous, late menopause, early menarche, unopposed estrogen, tamoxifen,
      polycystic ovaries, lynch syndrome, family colon cancer, blood from os, normal looking cervix, slightly enlarged
      uterus, pallor
    findings:
      always: [vaginal_bleeding, scan_womb_lining_thick, biopsy_malignant]
      usually: [vaginal_bleeding_after_menopause, postmenopausal, vaginal_bleeding_painless, obesity]
      often: [duration=weeks, duration=months, onset=gradual, intermittent, hypertension, never_given_birth,
        vaginal_spotting]
      sometimes: [diabetes, vaginal_discharge, enlarged_uterus, oestrogen, anaemia, recurrent_episodes,
        abdominal_pain]
      occasionally: [weight_loss, polycystic_ovaries, pallor, infertility, irregular_periods, heavy_periods,
        duration=years, family_history_bowel_cancer, fatigue, vaginal_bleeding_heavy,
        vaginal_bleeding_between_periods, bloating, duration=days, abdominal_pain_lower, appetite_loss, dizziness]
      against: [pregnant, fever, abnormal_cervix]

  ovarian_cancer:
    name: Ovarian cancer
    synonyms: [cancer of the ovary]
    icd10: C56.9
    description: >-
      A postmenopausal woman has months of persistent bloating, increasing abdominal girth, early satiety, poor
      appetite and vague pelvic pain, with urinary frequency, constipation, fatigue and weight loss despite tighter
      clothes. Risks are nulliparity and BRCA or breast cancer in the family. There is ascites and a firm, fixed,
      irregular adnexal mass, sometimes with a pleural effusion. CA-125 is raised, and ultrasound shows a complex
      solid and cystic mass with thick septa.
    must_not_miss: true
    frequency: rare
    sex: female
    peak_ages: [50, 80]
    keywords: >-
      persistent bloating, increasing abdominal girth, clothes tight at waist, early satiety, loss of appetite, vague
      pelvic pain, pelvic pressure, urinary frequency, urgency, new constipation, indigestion, nausea, back pain,
      fatigue, weight loss, breathless, for months, postmenopausal, nulliparous, brca, mother had breast cancer,
      ashkenazi, endometriosis, fixed adnexal mass, solid irregular pelvic mass, cul de sac nodularity, ascites,
      shifting dullness, fluid wave, omental mass, pleural effusion, umbilical nodule, cachexia
    findings:
      usually: [bloating, abdominal_distension, adnexal_mass, duration=months, onset=gradual, postmenopausal,
        abdominal_pain_lower, family_history_breast_cancer]
      often: [early_fullness, abdominal_pain, ascites, appetite_loss, weight_loss, fatigue, worsening,
        never_given_birth]
      sometimes: [urinary_frequency, urinary_urgency, bowel_habit_change, constipation, abdominal_mass,
        family_history_cancer, indigestion, back_pain, duration=weeks, nausea, malaise, wind, vaginal_bulge,
        duration=years, constant]
      occasionally: [vaginal_bleeding, breathlessness, xray_effusion, general_weakness, nocturia, weight_gain,
        leg_swelling, painful_sex, infertility, previous_endometriosis, pelvic_nodules, vomiting, diarrhoea,
        heartburn, pallor, wasting, chest_dullness, abdominal_pain_generalised, irregular_periods]
      against: [fever, jaundice, liver_stigmata]

  vulval_cancer:
    name: Vulval cancer
    synonyms: [vulvar carcinoma]
    icd10: C51.9
    description: >-
      An elderly woman, often with long-standing lichen sclerosus, papillomavirus or smoking, has months of persistent
      vulval itching, burning and a lump or sore that bleeds and fails to heal. There is a single raised, firm,
      irregular, ulcerated or warty plaque, usually on the labia majora, with hard groin nodes. Biopsy shows squamous
      carcinoma.
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 20
    peak_ages: [62, 90]
    keywords: >-
      persistent vulvar itching, vulvar lump, nonhealing ulcer, raised plaque on labia, warty growth, bleeding,
      soreness, burning on urination, foul discharge, enlarging over months, creams failed, elderly woman, lichen
      sclerosus, hpv, smoker, firm irregular lesion, unifocal labium majus, hard groin nodes
    findings:
      always: [biopsy_malignant]
      usually: [vulval_lump, vulval_itch, duration=months, onset=gradual, postmenopausal, swollen_glands_groin,
        lump_hard, lump_growing]
      often: [vulval_soreness, genital_ulcer, itching]
      sometimes: [vulval_white_patches, vaginal_bleeding, swollen_glands, smoker, lump, duration=years,
        duration=weeks, skin_ulcer, burning_pain, skin_growth_bleeding]
      occasionally: [painful_urination, weight_loss, local_swelling, genital_warts]
      against: [fever]

  ovarian_hyperstimulation:
    name: Ovarian hyperstimulation syndrome
    synonyms: [OHSS]
    icd10: N98.1
    description: >-
      Within days to two weeks of gonadotrophin and hCG injections or egg collection for IVF, a woman has abdominal
      bloating and pain, nausea, vomiting, rapid weight gain, reduced urine and breathlessness. There is tense ascites
      and sometimes pleural effusion. Haematocrit is raised, and ultrasound shows both ovaries greatly enlarged with
      many follicles.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 16
    max_age: 56
    peak_ages: [25, 42]
    keywords: >-
      ivf, fertility injections, days after egg retrieval, hcg trigger, gonadotropins, embryo transfer, polycystic
      ovaries, abdominal bloating, rapid weight gain, distension, pelvic pain, nausea, vomiting, diarrhea, short of
      breath, less urine, thirst, ascites, bilateral enlarged ovaries, leg edema, dull lung bases
    findings:
      always: [fertility_treatment]
      usually: [abdominal_pain, abdominal_distension, bloating, nausea, duration=days]
      often: [vomiting, ascites, weight_gain, abdominal_pain_lower, adnexal_mass, scan_free_fluid, onset=gradual]
      sometimes: [breathlessness, reduced_urine, polycystic_ovaries, tachycardia, high_haemoglobin, appetite_loss,
        wind]
      occasionally: [diarrhoea, xray_effusion]
      against: [fever, vaginal_bleeding]

  imperforate_hymen:
    name: Imperforate hymen
    synonyms: [haematocolpos]
    icd10: Q52.3
    description: >-
      An adolescent girl with normal breast and pubic hair development has yet to have a period, but has monthly
      crampy lower abdominal or back pain, sometimes with constipation or urinary retention. There is a tender
      suprapubic mass and a tense, bulging, bluish membrane at the vaginal opening. Ultrasound shows a blood-filled
      vagina (haematocolpos).
    frequency: very_rare
    sex: female
    max_age: 25
    peak_ages: [11, 16]
    keywords: >-
      teenage girl, periods never started, primary amenorrhea, monthly cramping, cyclic lower abdominal pain, normal
      breast development, pubic hair, pelvic pressure, back pain, urinary retention, constipation, painful defecation,
      bulging bluish membrane, bulge at introitus, suprapubic mass, hematocolpos, mass anterior to rectum
    findings:
      usually: [missed_period, no_periods, abdominal_pain, abdominal_pain_lower, recurrent_episodes, duration=months,
        bulging_hymen]
      often: [abdominal_mass, vulval_lump, onset=gradual, intermittent, late_puberty, abdominal_pain_colicky]
      sometimes: [urinary_retention, back_pain, constipation, lump, irregular_periods, duration=years, duration=weeks,
        distended_bladder, abdominal_tenderness_suprapubic]
      occasionally: [abdominal_distension, weak_stream, infertility]
      against: [vaginal_bleeding, menstruating, pregnant, fever]

  asherman_syndrome:
    name: Intrauterine adhesions
    synonyms: [Asherman syndrome]
    icd10: N85.6
    description: >-
      After dilatation and curettage for miscarriage, termination or postpartum bleeding, or a womb infection, a
      woman's periods become very light or stop, sometimes with monthly cramps, infertility or repeated miscarriage.
      Examination and hormone levels are normal, and oestrogen with progestogen fails to bring a withdrawal bleed.
      Hysteroscopy shows bands of scar (Asherman syndrome).
    urgency: routine
    frequency: very_rare
    peak_ages: [24, 42]
    sex: female
    keywords: >-
      periods stopped after curettage, dilation and curettage, after miscarriage, surgical abortion, postpartum
      hemorrhage, endometritis, myomectomy, very light periods, scanty spotting, secondary amenorrhea, monthly cramps,
      cyclic breast tenderness, infertility, recurrent pregnancy loss, failed progestin withdrawal, normal sized
      uterus
    findings:
      always: [previous_curettage]
      usually: [missed_period, no_periods, duration=months]
      often: [infertility, irregular_periods]
      sometimes: [abdominal_pain, abdominal_pain_lower, recurrent_miscarriage, recent_pregnancy_loss,
        symptoms_before_period, duration=years, duration=weeks, previous_birth_haemorrhage, painful_periods]
      against: [pregnant, hot_flushes, excess_hair, nipple_discharge]

  vaginismus:
    name: Vaginismus
    icd10: N94.2
    description: >-
      A young woman finds vaginal penetration painful or impossible, as if hitting a wall, whether with intercourse,
      tampons or a speculum. She dreads and avoids attempts, though desire is normal, and may have a history of
      anxiety or sexual trauma. The genitals look healthy, but the pelvic floor muscles tighten involuntarily when
      examination is attempted.
    urgency: routine
    frequency: rare
    peak_ages: [18, 35]
    sex: female
    keywords: >-
      unable to have intercourse, penetration impossible, like hitting a wall, vagina tightens, involuntary spasm,
      burning on attempted entry, cannot insert tampon, fear of pain, unconsummated marriage, newly married, strict
      upbringing, past sexual trauma, desire intact, tenses up, cannot tolerate speculum, thighs clamp, tight pelvic
      floor, normal external genitalia
    findings:
      always: [painful_sex]
      usually: [vaginal_spasm, painful_sex_entry]
      often: [anxiety, duration=months, duration=years]
      sometimes: [psychological_trauma, low_libido, vulval_soreness, infertility]
      occasionally: [duration=weeks]
      against: [vaginal_discharge, fever, painful_periods, vulval_itch]

  cervicitis:
    name: Cervicitis
    icd10: N72
    description: >-
      A sexually active young woman with a new partner and little condom use has a yellow vaginal discharge, spotting
      after intercourse or between periods, and sometimes burning urine or discomfort during sex. She is afebrile with
      a comfortable abdomen. The cervix is red, swollen and friable, bleeding when swabbed, with mucopurulent
      discharge from the os. Tests often find chlamydia or gonorrhoea.
    urgency: routine
    frequency: rare
    peak_ages: [16, 35]
    sex: female
    keywords: >-
      yellow vaginal discharge, mucopurulent discharge, bleeding after sex, postcoital spotting, intermenstrual
      bleeding, dyspareunia, dysuria, mild pelvic discomfort, irritation, new partner, multiple partners, unprotected
      sex, young woman, partner has discharge, chlamydia, gonorrhea, friable cervix, bleeds on swabbing, red edematous
      cervix, pus from os, afebrile, nontender uterus
    findings:
      always: [sexually_active]
      usually: [vaginal_discharge, vaginal_discharge_purulent, abnormal_cervix, unprotected_sex,
        vaginal_bleeding_after_sex]
      often: [vaginal_bleeding, painful_sex, vaginal_bleeding_between_periods, sti_swab_positive, duration=weeks,
        duration=days]
      sometimes: [painful_urination, previous_sti, vulval_soreness, abdominal_pain, onset=gradual,
        abdominal_pain_lower]
      occasionally: [irregular_periods, vulval_itch, urinary_frequency, vaginal_discharge_foul,
        cervical_motion_tenderness, burning_pain]
      against: [fever, adnexal_tenderness, vomiting]

  cervical_polyp:
    name: Cervical polyp
    icd10: N84.1
    description: >-
      A parous woman in her forties or fifties has painless spotting after intercourse or between periods, or extra
      mucous discharge, or it is noticed at a smear. Speculum shows a small, smooth, soft, red or purple,
      teardrop-shaped growth on a stalk protruding from the cervical os, which bleeds easily on touch.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 58]
    sex: female
    keywords: >-
      spotting after intercourse, bleeding between periods, postmenopausal spotting, after douching, increased mucus
      discharge, painless, multiparous, found at smear, smooth red growth, protruding through os, pedunculated, on a
      stalk, soft teardrop, cherry red, bleeds on touch, mobile
    findings:
      always: [abnormal_cervix_polyp]
      usually: [vaginal_bleeding, vaginal_bleeding_after_sex, vaginal_bleeding_painless, abnormal_cervix]
      often: [vaginal_bleeding_between_periods, intermittent, several_births, duration=months, vaginal_spotting]
      sometimes: [vaginal_discharge, heavy_periods, recurrent_episodes]
      occasionally: [irregular_periods, duration=years, duration=weeks]
      against: [weight_loss, fever, abdominal_pain, pregnant]

  bartholin_cyst:
    name: Bartholin's cyst
    icd10: N75.0
    description: >-
      A young woman notices a painless lump on one side of the vaginal opening, which causes pressure or mild
      discomfort on sitting, walking or sex if large. It is a soft, smooth, round, mobile cystic swelling at the four
      or eight o'clock position in the lower labium, under normal skin.
    urgency: routine
    frequency: rare
    peak_ages: [20, 40]
    sex: female
    keywords: >-
      painless vulvar lump, soft swelling near vaginal opening, one sided, noticed while washing, slowly growing,
      marble sized, labial asymmetry, mild pressure sitting, discomfort during sex, walking, mobile nontender cystic
      mass, posterior introitus, base of labium majus, four or eight o'clock, normal overlying skin, young woman
    findings:
      always: [vulval_lump]
      usually: [lump, lump_painless, onset=gradual]
      often: [lump_mobile, duration=weeks, duration=months]
      sometimes: [painful_sex, worse_with_sitting, lump_growing, vulval_soreness, local_swelling, lump_fluctuant]
      occasionally: [duration=years]
      against: [fever, skin_redness, genital_ulcer]

  female_infertility:
    name: Female infertility
    icd10: N97.9
    description: >-
      A woman has been trying to conceive for over a year of regular unprotected intercourse, and her partner's semen
      analysis is normal. She may be over 35, have irregular cycles or painful periods, or have had chlamydia, pelvic
      infection, an ectopic pregnancy or pelvic surgery. Tests show anovulation, low ovarian reserve or blocked tubes
      on hysterosalpingography.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 42]
    sex: female
    keywords: >-
      cannot get pregnant, trying to conceive, over a year, regular unprotected intercourse, timed intercourse,
      ovulation kits, stopped contraception, partner has children, late thirties, irregular cycles, previous
      chlamydia, pelvic infection, ectopic, pelvic surgery, painful periods, obesity, underweight, smoker,
      nulligravida, distress
    findings:
      always: [infertility]
      usually: [duration=years, sexually_active, never_given_birth]
      often: [duration=months, unprotected_sex]
      sometimes: [previous_sti, irregular_periods, previous_ectopic, obesity, previous_abdominal_surgery,
        painful_periods, previous_endometriosis]
      occasionally: [duration=weeks]
      against: [pregnant, fever, excess_hair]

  cystocele:
    name: Cystocele
    synonyms: [bladder prolapse]
    icd10: N81.10
    description: >-
      An older, multiparous woman feels vaginal pressure and a bulge, worse on standing or lifting, with urinary
      frequency, leaks on coughing, a slow stream, incomplete emptying and repeated infections. She may push the lump
      back to void. On straining, the bladder bulges softly through the anterior vaginal wall.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 85]
    sex: female
    keywords: >-
      anterior vaginal wall bulge, dropped bladder, vaginal pressure, fullness, soft lump at opening, worse standing,
      straining, incomplete bladder emptying, leans forward to void, pushes bulge to urinate, leaks with cough,
      frequency, recurrent urinary infections, multiparous, postmenopausal, obese, descends on valsalva
    findings:
      always: [vaginal_bulge]
      usually: [several_births, incomplete_emptying, onset=gradual, vaginal_bulge_front]
      often: [urinary_incontinence, urinary_frequency, worse_with_standing, worse_with_straining,
        recurrent_urine_infections, duration=months, urinary_incontinence_stress]
      sometimes: [painful_sex, nocturia, obesity, duration=years, back_pain, weak_stream]
      occasionally: [urinary_urgency, heavy_lifting, duration=weeks, lump]
      against: [fever, constipation]

  rectocele:
    name: Rectocele
    icd10: N81.6
    description: >-
      An older, multiparous woman has vaginal fullness and a bulge, with constipation, straining and a sense of stool
      trapped low down. She presses on the back of the vagina or the perineum with her fingers to empty the bowel
      (splinting). On bearing down, a soft mass bulges from the posterior vaginal wall.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 85]
    sex: female
    keywords: >-
      posterior vaginal wall bulge, presses vagina to defecate, splinting, stool gets trapped, incomplete evacuation,
      straining, constipation, rectal pressure, vaginal fullness, soiling, looseness during sex, low back ache,
      multiparous, perineal tear, episiotomy, postmenopausal, bulges on bearing down
    findings:
      always: [vaginal_bulge]
      usually: [constipation, several_births, tenesmus, onset=gradual, vaginal_bulge_back]
      often: [worse_with_straining, duration=months, duration=years, manual_evacuation]
      sometimes: [painful_sex, faecal_incontinence, back_pain, obesity]
      occasionally: [heavy_lifting, duration=weeks, lump]
      against: [fever, rectal_bleeding]

  endometrial_hyperplasia:
    name: Endometrial hyperplasia
    icd10: N85.00
    description: >-
      An obese woman around or after the menopause, or with years of anovulatory cycles, tamoxifen or unopposed
      oestrogen, has heavy, prolonged, irregular or postmenopausal bleeding. Pelvic examination is usually normal.
      Ultrasound shows a uniformly thickened womb lining, and biopsy shows crowded, proliferating glands, sometimes
      with atypia.
    urgency: routine
    frequency: very_rare
    peak_ages: [42, 62]
    sex: female
    keywords: >-
      heavy irregular bleeding, prolonged periods, intermenstrual bleeding, postmenopausal spotting, long gaps then
      flooding, perimenopausal, obese, chronic anovulation, polycystic ovaries, estrogen only therapy, tamoxifen,
      nulliparous, diabetes, fatigue, normal sized uterus, pallor
    findings:
      always: [vaginal_bleeding]
      usually: [obesity, scan_womb_lining_thick, vaginal_bleeding_painless]
      often: [heavy_periods, irregular_periods, vaginal_bleeding_between_periods, duration=months,
        vaginal_bleeding_after_menopause]
      sometimes: [polycystic_ovaries, oestrogen, diabetes, never_given_birth, onset=gradual, hypertension]
      occasionally: [infertility, duration=years, duration=weeks]
      against: [weight_loss, fever, pregnant]

  mullerian_agenesis:
    name: Müllerian agenesis
    synonyms: [Rokitansky syndrome]
    icd10: Q51.0
    description: >-
      A girl of about sixteen has yet to menstruate despite normal height, breasts and pubic and armpit hair
      (Mayer-Rokitansky syndrome). The external genitals are normal, but the vagina is a short blind pouch or dimple.
      Ultrasound shows an absent uterus with normal ovaries and sometimes a single kidney. Karyotype is 46,XX with
      female testosterone levels.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 20]
    sex: female
    keywords: >-
      never had period, primary amenorrhea, normal breasts, normal pubic hair, axillary hair, normal height, teenage
      girl, difficulty with intercourse, short blind vagina, vaginal dimple, absent cervix, uterus impalpable, single
      kidney, scoliosis
    findings:
      always: [late_puberty, missed_period, no_periods]
      usually: [duration=years, short_vagina]
      often: [irregular_periods]
      sometimes: [painful_sex, infertility, never_given_birth, duration=months]
      against: [poor_growth, abdominal_pain, excess_hair, webbed_neck, vaginal_bleeding]

  endometrioma:
    name: Ovarian endometrioma
    synonyms: [chocolate cyst]
    icd10: N80.109
    description: >-
      A woman of reproductive age with painful periods, deep pain during sex and difficulty conceiving has a
      persistent ache on one side of the pelvis, worse around menstruation. A tender, poorly mobile adnexal mass is
      felt. Ultrasound shows a unilocular cyst with homogeneous, low-level, ground-glass echoes.
    urgency: routine
    frequency: very_rare
    peak_ages: [24, 44]
    sex: female
    min_age: 12
    max_age: 56
    keywords: >-
      one sided pelvic pain, worse during periods, severe dysmenorrhea, deep dyspareunia, infertility, known
      endometriosis, painful defecation, chronic pelvic ache, pressure, nulliparous, tender adnexal mass, fixed cystic
      mass, uterosacral nodules, retroverted uterus, chocolate cyst
    findings:
      always: [adnexal_mass]
      usually: [painful_periods, abdominal_pain, abdominal_pain_lower, onset=gradual]
      often: [painful_sex, painful_sex_deep, pelvic_pain_one_sided, infertility, previous_endometriosis,
        adnexal_tenderness, duration=months, symptoms_before_period]
      sometimes: [pelvic_nodules, never_given_birth, duration=years, bloating]
      against: [fever, pregnant, weight_loss]

  labial_adhesions:
    name: Labial adhesions
    synonyms: [labial fusion]
    icd10: N90.89
    description: >-
      A parent or doctor notices that a baby or young girl's vaginal opening looks closed. She is usually comfortable,
      but may dribble urine after voiding or have soreness and urine infections. The labia minora are stuck together
      in the midline by a thin, pale, translucent line.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.3, 6]
    sex: female
    max_age: 12
    keywords: >-
      toddler girl, labia stuck together, vaginal opening looks closed, fused labia minora, thin midline line,
      translucent membrane, pinhole opening, dribbling after voiding, deflected stream, diaper rash, vulvar
      irritation, urinary infections, noticed at diaper change, painless
    findings:
      always: [fused_labia]
      often: [duration=weeks, duration=months, onset=gradual]
      sometimes: [vulval_soreness, recurrent_urine_infections, weak_stream, spraying_stream, rash_nappy_area,
        painful_urination]
      against: [fever, vaginal_bleeding, ambiguous_genitals]

  vulval_dermatitis:
    name: Vulval dermatitis
    synonyms: [irritant vulvitis, vulval eczema]
    icd10: N76.2
    description: >-
      After a new soap, wipe, pad, deodorant spray, lubricant or latex condom, or with urine leakage, a woman has
      vulval itching, burning and rawness, and stinging when urine touches the skin. The labia are red, swollen and
      scratched, or thickened if it is long-standing. The vagina, its pH and swabs are normal.
    urgency: routine
    frequency: rare
    peak_ages: [18, 75]
    sex: female
    min_age: 11
    keywords: >-
      itchy vulva, burning, stinging, raw soreness, new soap, scented pads, panty liners, wet wipes, laundry
      detergent, feminine wash, shaving, latex condoms, lubricant, urine leakage, sweating, tight leggings, eczema,
      scratching at night, antifungal failed, red swollen labia, poorly demarcated erythema, scaling, lichenification,
      excoriations, normal vaginal mucosa
    findings:
      always: [vulval_itch]
      usually: [vulval_soreness]
      often: [new_skin_product, itching, skin_redness, duration=days, duration=weeks, burning_pain]
      sometimes: [atopy, painful_sex, painful_urination, rash, urinary_incontinence, itching_at_night, thickened_skin,
        douching]
      against: [vaginal_discharge, fever, genital_ulcer, vulval_white_patches]

  physiological_discharge:
    name: Normal vaginal discharge
    synonyms: [physiological leucorrhoea]
    icd10: N89.8
    description: >-
      A girl approaching her first period, or a woman at mid-cycle, pregnant or on the pill, notices a clear or milky
      white, odourless, mucoid discharge that dries yellowish on her underwear and varies through the month. She is
      comfortable. The vulva, vagina and cervix look healthy, pH is normal, and microscopy shows epithelial cells and
      lactobacilli.
    urgency: routine
    frequency: rare
    peak_ages: [11, 35]
    sex: female
    min_age: 8
    max_age: 56
    keywords: >-
      clear discharge, white odorless discharge, stretchy mucus, egg white, varies with cycle, more at midcycle, dries
      yellowish on underwear, damp underwear, panty liner, before menarche, puberty, pregnancy, on the pill, feels
      well, worried about infection, leukorrhea, healthy pink mucosa, normal cervix
    findings:
      always: [vaginal_discharge]
      usually: [vaginal_discharge_clear]
      often: [duration=months, intermittent, onset=gradual]
      sometimes: [mid_cycle, oestrogen, duration=weeks]
      occasionally: [pregnant]
      against: [vulval_itch, vulval_soreness, vaginal_discharge_fishy, vaginal_discharge_foul,
        vaginal_discharge_purulent, fever, abdominal_pain, painful_urination]

  contraceptive_bleeding:
    name: Unscheduled bleeding on contraception
    synonyms: [breakthrough bleeding on the pill]
    icd10: N92.1
    description: >-
      In the first months of a contraceptive pill, implant, injection or hormonal coil, or after missed pills or an
      interacting medicine, a well woman has painless, light, unpredictable spotting between periods. The cervix and
      uterus are normal, and the pregnancy test and swabs are clear.
    urgency: routine
    frequency: rare
    peak_ages: [16, 42]
    sex: female
    min_age: 11
    max_age: 56
    keywords: >-
      breakthrough bleeding, spotting on the pill, recently started contraception, first few months, missed pills,
      late pills, progestin only pill, implant, nexplanon, depo injection, hormonal iud, continuous packs, emergency
      contraception, irregular light bleeding, brown spotting, unpredictable, painless, smoker, st john's wort,
      carbamazepine, normal pelvic exam
    findings:
      always: [vaginal_bleeding]
      usually: [vaginal_bleeding_between_periods, oestrogen, vaginal_spotting, vaginal_bleeding_painless]
      often: [new_medicine, irregular_periods, sexually_active, intermittent, duration=weeks, duration=months]
      sometimes: [missed_medicines, intrauterine_device, smoker, breast_pain]
      against: [pregnant, fever, abdominal_pain, abnormal_cervix, vaginal_bleeding_heavy]
