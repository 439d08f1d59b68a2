# Breast.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  mastitis:
    name: Mastitis
    synonyms: [lactational mastitis, breast infection]
    icd10: N61.0
    description: >-
      A breastfeeding mother, usually in the first weeks and with cracked nipples, poor latch or missed feeds,
      develops a painful, hot, red, swollen area in one breast, with fever, chills, body aches and flu-like malaise.
      There is a firm, tender, warm, wedge-shaped area of erythema, sometimes with tender armpit nodes. Ultrasound
      shows only inflamed, oedematous tissue.
    frequency: uncommon
    sex: female
    min_age: 10
    peak_ages: [20, 42]
    keywords: >-
      painful red breast, breastfeeding, nursing mother, weeks postpartum, fever, chills, flu like aches, myalgia,
      malaise, fatigue, one breast, hot swollen area, wedge shaped erythema, firm tender segment, burning during
      feeds, red streaks, cracked nipple, sore nipples, poor latch, missed feeds, oversupply, weaning, returned to
      work, pumping, tight bra, earlier blocked duct, reduced milk, first baby, smoker, nipple piercing, localized
      induration, warmth, upper outer quadrant, tender axillary nodes, tachycardia
    findings:
      always: [breast_pain]
      usually: [breast_redness, breastfeeding, fever, skin_warmth, duration=days, breast_lump, lump_painful,
        swollen_glands_armpit, swollen_glands_tender]
      often: [recent_birth, malaise, chills, muscle_pain, local_swelling, skin_redness, onset=sudden]
      sometimes: [fatigue, lump, duration=hours, tachycardia, high_white_count, onset=gradual, appetite_loss,
        headache, lump_hard, burning_pain, cracked_nipples, high_fever, worsening, constant]
      occasionally: [nipple_discharge, swollen_glands, sweating, general_weakness, rash, rigors, severe_pain, nausea,
        smoker, red_streaks, recurrent_episodes]
      against: [lump_fluctuant, weight_loss, breast_skin_change, breast_pain_both]

  breast_abscess:
    name: Breast abscess
    icd10: N61.1
    description: >-
      A breastfeeding woman whose breast infection has persisted despite antibiotics, or a smoker or diabetic woman,
      has a throbbing, increasingly painful lump in one breast, with fever and malaise. There is a red, hot, very
      tender, fluctuant mass under shiny skin, often near the areola, with pus from the nipple and tender armpit
      nodes. Ultrasound shows a fluid collection.
    urgency: urgent
    frequency: rare
    sex: female
    min_age: 10
    peak_ages: [20, 50]
    keywords: >-
      painful breast lump, fluctuant tender mass, throbbing, red hot swelling, persisting despite antibiotics,
      dicloxacillin, recent mastitis, breastfeeding, postpartum, swinging fever, chills, malaise, pus from nipple,
      draining pus, shiny tense skin, pointing, subareolar swelling, smoker, diabetes, nipple piercing, cracked
      nipple, stopped nursing, tender axillary lymphadenopathy, surrounding induration
    findings:
      always: [breast_pain]
      usually: [lump, breast_lump, lump_painful, lump_fluctuant, breast_redness, fever, skin_warmth, worsening,
        onset=gradual, swollen_glands_armpit, swollen_glands_tender]
      often: [breastfeeding, duration=days, duration=weeks, recent_antibiotics, malaise, local_swelling,
        high_white_count, skin_redness]
      sometimes: [chills, pus, nipple_discharge, smoker, recent_birth, swollen_glands, appetite_loss, headache,
        severe_pain, fatigue, cracked_nipples, constant, high_fever, tachycardia]
      occasionally: [sweating, general_weakness, rash, muscle_pain, diabetes, nausea, rigors, tattoo_or_piercing,
        obesity]
      against: [lump_painless, weight_loss]

  breast_engorgement:
    name: Breast engorgement or blocked duct
    synonyms: [blocked milk duct, engorged breasts]
    icd10: O92.79
    description: >-
      Three to five days after birth as the milk comes in, or after missed feeds or sudden weaning, both breasts
      become full, hard, heavy, warm and painful, with tight, shiny skin and flattened nipples that make latching
      hard. A blocked duct gives one small tender lump or a white nipple bleb. The mother feels generally well, and
      feeding or expressing brings relief.
    frequency: rare
    sex: female
    min_age: 10
    max_age: 56
    peak_ages: [18, 40]
    keywords: >-
      both breasts swollen, hard heavy breasts, milk came in, few days postpartum, tight shiny skin, bilateral
      tenderness, warm, throbbing fullness, flattened nipples, baby struggles to latch, missed feed, baby slept
      through, abrupt weaning, formula supplement, relieved by feeding, pumping, cold compress, tender pea sized lump,
      plugged duct, milk bleb, shrinks after nursing, feels otherwise well, slight temperature
    findings:
      always: [breast_pain]
      usually: [breastfeeding, recent_birth, breast_lump, lump_painful, nipple_discharge_milky, breast_pain_both]
      often: [duration=days, duration=hours, local_swelling, onset=gradual]
      sometimes: [lump, nipple_discharge, lump_hard]
      occasionally: [skin_warmth]
      against: [fever, breast_redness, chills, malaise]

  fibroadenoma:
    name: Fibroadenoma
    synonyms: [breast mouse]
    icd10: D24.9
    description: >-
      A teenager or woman under 35 finds a single painless lump in the breast, often in the upper outer quadrant, that
      stays the same or grows slowly and may swell with periods or pregnancy. It is a firm, rubbery, smooth, round,
      well-circumscribed, highly mobile mass of one to three centimetres that slips under the fingers. Skin and armpit
      are normal. Ultrasound shows a solid, oval, well-defined hypoechoic mass.
    frequency: uncommon
    sex: female
    min_age: 10
    peak_ages: [15, 35]
    keywords: >-
      painless breast lump, young woman, teenager, found in shower, self examination, firm rubbery mass, smooth,
      round, oval, well circumscribed, well defined borders, freely mobile, slips under fingers, breast mouse, marble
      like, solitary, nontender, upper outer quadrant, unchanged for months, slow growing, slightly larger before
      period, grew in pregnancy, oral contraceptives, normal overlying skin
    findings:
      always: [lump, breast_lump]
      usually: [lump_mobile, lump_painless]
      often: [duration=weeks, duration=months, onset=gradual, local_swelling]
      sometimes: [duration=days, oestrogen, duration=years, symptoms_before_period, lump_growing]
      occasionally: [breast_pain, anxiety, constant]
      against: [breast_skin_change, nipple_discharge, swollen_glands, weight_loss, breast_redness, lump_hard,
        breast_lumpiness]

  fibrocystic_breast_change:
    name: Fibrocystic breast change
    synonyms: [fibrocystic disease, cyclical mastalgia]
    icd10: N60.19
    description: >-
      A woman of thirty to fifty has lumpy, tender, heavy breasts on both sides, worse in the week before each period
      and better once it starts. The lumps vary in size from month to month, and caffeine may aggravate them. There is
      diffuse, rope-like or cobblestone nodularity with multiple small, mobile, tender lumps, mostly in the upper
      outer quadrants, and sometimes a greenish nipple discharge.
    frequency: uncommon
    sex: female
    min_age: 10
    peak_ages: [28, 50]
    keywords: >-
      lumpy breasts, bilateral breast pain, tender before periods, improves after menses, cyclical swelling, lumps
      come and go, size fluctuates, heaviness, dull ache, multiple small nodules, diffuse nodularity, ropy cord like,
      cobblestone texture, thickened tissue, upper outer quadrants, symmetric, mobile tender lumps, greenish
      discharge, caffeine, premenopausal, thirties and forties, for several cycles
    findings:
      usually: [breast_pain, symptoms_before_period, lump, breast_lump, recurrent_episodes, breast_pain_both,
        breast_lumpiness]
      often: [lump_painful, lump_mobile, duration=months, intermittent, onset=gradual, nipple_discharge_thick]
      sometimes: [duration=years, high_caffeine, local_swelling]
      occasionally: [nipple_discharge, duration=weeks, anxiety, burning_pain, irregular_periods, lump_painless]
      against: [breast_skin_change, swollen_glands, fever, lump_hard, postmenopausal]

  breast_cyst:
    name: Breast cyst
    icd10: N60.09
    description: >-
      A woman in her late thirties to fifties finds a lump in one breast that seems to have come up overnight and may
      be tender or larger before a period. It is smooth, round, mobile and well-defined, and feels like a grape or a
      tense water balloon. Ultrasound shows an anechoic, thin-walled sac, which vanishes when straw-coloured or green
      fluid is aspirated.
    frequency: rare
    sex: female
    min_age: 14
    peak_ages: [35, 55]
    keywords: >-
      breast lump appeared suddenly, overnight, smooth round lump, like a grape, water balloon, fluctuant, tense,
      mobile, well defined, tender, larger before period, shrinks afterward, localized ache, perimenopausal, forties,
      hormone therapy, previous aspiration, solitary, transilluminates, normal skin
    findings:
      always: [lump, breast_lump]
      usually: [lump_mobile, lump_fluctuant]
      often: [breast_pain, lump_painful, onset=sudden, duration=weeks, duration=days, local_swelling]
      sometimes: [symptoms_before_period, recurrent_episodes, duration=months, lump_painless, onset=gradual]
      occasionally: [lump_transilluminates, lump_growing, oestrogen, breast_lumpiness]
      against: [breast_skin_change, swollen_glands, fever, breast_redness, weight_loss]

  breast_cancer:
    name: Breast cancer
    synonyms: [breast carcinoma]
    icd10: C50.919
    description: >-
      A woman, usually over fifty, finds a painless lump in one breast that is slowly growing, often in the upper
      outer quadrant. Risks are an affected mother or sister, BRCA, early menarche, late menopause, nulliparity and
      hormone therapy. The mass is hard, irregular, poorly defined and fixed, with skin dimpling or tethering, a newly
      inverted nipple, bloody discharge or firm axillary nodes. Mammography shows a spiculated mass with clustered
      microcalcifications (invasive ductal carcinoma).
    must_not_miss: true
    frequency: uncommon
    min_age: 16
    peak_ages: [45, 85]
    female_share: 0.99
    keywords: >-
      hard breast lump, painless mass, irregular borders, poorly defined, fixed, immobile, tethered to skin, fixed to
      chest wall, growing over months, upper outer quadrant, skin dimpling, puckering, nipple retraction, newly
      inverted nipple, bloody nipple discharge, change in breast shape, asymmetry, peau d'orange, ulceration, armpit
      lump, firm axillary nodes, matted nodes, supraclavicular node, arm swelling, weight loss, bone pain, fatigue,
      postmenopausal, mother and sister affected, brca, family ovarian cancer, nulliparous, late first pregnancy,
      early menarche, late menopause, hormone replacement, obesity, alcohol, chest radiation, missed mammograms
    findings:
      always: [biopsy_malignant]
      usually: [lump, breast_lump, lump_hard, lump_painless, onset=gradual, swollen_glands_armpit,
        swollen_glands_painless, family_history_breast_cancer, nipple_discharge_bloody]
      often: [lump_growing, duration=months, duration=weeks, breast_skin_change]
      sometimes: [swollen_glands, family_history_cancer, local_swelling, oestrogen, obesity, never_given_birth,
        breast_orange_peel, postmenopausal]
      occasionally: [nipple_discharge, weight_loss, breast_pain, bone_pain, breast_redness, duration=years,
        skin_ulcer, back_pain, fatigue, previous_radiotherapy, appetite_loss, arm_swelling,
        swollen_glands_supraclavicular, heavy_alcohol, smoker, breathlessness, cough, worsening, nipple_eczema]
      against: [lump_mobile, fever, symptoms_before_period, lump_fluctuant, breast_lumpiness]

  inflammatory_breast_cancer:
    name: Inflammatory breast cancer
    icd10: C50.919
    description: >-
      Over a few weeks one breast of a middle-aged woman becomes enlarged, heavy, warm, red or purplish and itchy or
      aching, and stays so despite antibiotics. She is usually afebrile. Over a third of the skin is thickened,
      oedematous and pitted like orange peel (peau d'orange), with a flattened or retracted nipple and hard axillary
      nodes. Biopsy shows tumour in dermal lymphatics.
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 18
    peak_ages: [40, 70]
    keywords: >-
      rapidly enlarging breast, red swollen breast, over weeks, antibiotics failed, peau d'orange, orange peel skin,
      pitted thickened skin, diffuse erythema, purple discoloration, warm, heavy, itching, burning, diffusely firm,
      flattened retracted nipple, axillary lymphadenopathy, afebrile, nonlactating, obese, one sided
    findings:
      always: [breast_redness, biopsy_malignant, breast_orange_peel]
      usually: [breast_skin_change, skin_warmth, local_swelling, duration=weeks, worsening, swollen_glands_armpit,
        breast_lump]
      often: [breast_pain, swollen_glands, recent_antibiotics, onset=gradual, skin_redness]
      sometimes: [lump, duration=months, obesity, itching]
      occasionally: [weight_loss, rash, nipple_discharge]
      against: [fever, breastfeeding, high_white_count]

  paget_disease_of_nipple:
    name: Paget's disease of the nipple
    synonyms: [mammary Paget disease]
    icd10: C50.019
    description: >-
      An older woman has months of an itchy, burning, red, scaly, crusted or oozing patch on one nipple that spreads
      outward to the areola and persists despite steroid creams. The eczema-like plaque is sharply edged and may
      erode, ulcerate or flatten the nipple, with bloody discharge or an underlying lump. Biopsy shows large pale
      cells in the epidermis.
    must_not_miss: true
    frequency: very_rare
    sex: female
    min_age: 20
    peak_ages: [50, 80]
    keywords: >-
      scaly nipple, crusted nipple, eczema like rash, one nipple only, spreads to areola, itching, burning, oozing,
      raw ulcerated nipple, bleeding, bloody discharge, stains bra, persistent for months, steroid cream failed,
      flattened nipple, sharply demarcated red plaque, underlying lump, postmenopausal
    findings:
      always: [biopsy_malignant, nipple_eczema]
      usually: [breast_skin_change, rash, rash_scaly, duration=months, onset=gradual, nipple_discharge_bloody,
        breast_lump, swollen_glands_armpit]
      often: [rash_itchy, itching, rash_crusted, nipple_discharge]
      sometimes: [lump, breast_redness, breast_pain, burning_pain, skin_ulcer, rash_weeping, skin_redness,
        duration=years, duration=weeks]
      occasionally: [swollen_glands, local_swelling, dry_skin]
      against: [fever, rash_widespread]

  intraductal_papilloma:
    name: Intraductal papilloma
    synonyms: [duct papilloma]
    icd10: D24.9
    description: >-
      A woman of 35 to 55 has spontaneous, painless, bloody or clear discharge from one nipple, which stains her bra.
      Pressure at one point on the areola expresses it from a single duct, and occasionally a tiny soft nodule lies
      beneath. Skin, armpit and mammogram are normal, and ultrasound shows a small growth within a dilated duct.
    frequency: rare
    sex: female
    min_age: 16
    peak_ages: [35, 55]
    keywords: >-
      bloody nipple discharge, spontaneous discharge, one breast, single duct, serosanguineous, clear straw colored
      fluid, blood spots on bra, intermittent, painless, premenopausal, forties, small subareolar nodule, pressure on
      areola expresses blood, trigger point, otherwise normal breast, normal skin
    findings:
      always: [nipple_discharge, nipple_discharge_one_duct]
      usually: [nipple_discharge_bloody, breast_lump, lump_painless]
      often: [duration=weeks, duration=months, intermittent, onset=gradual]
      sometimes: [lump, recurrent_episodes]
      occasionally: [breast_pain, local_swelling, duration=years]
      against: [breast_skin_change, swollen_glands, fever, nipple_discharge_milky, weight_loss]

  duct_ectasia:
    name: Mammary duct ectasia
    synonyms: [duct ectasia]
    icd10: N60.49
    description: >-
      A woman around the menopause, often a smoker, has a thick, sticky, creamy, green or brown discharge from several
      ducts of one or both nipples, with a dull ache or burning behind the areola. There may be slit-like nipple
      retraction and a tender subareolar thickening. Ultrasound shows dilated ducts filled with debris.
    frequency: rare
    sex: female
    min_age: 20
    peak_ages: [45, 65]
    keywords: >-
      thick nipple discharge, green sticky discharge, creamy, cheesy, toothpaste like, brown black, multiple ducts,
      both breasts, slit like nipple retraction, subareolar tenderness, lump behind nipple, periareolar redness,
      burning, itching, perimenopausal, smoker, multiparous, worm like ducts
    findings:
      always: [nipple_discharge]
      usually: [onset=gradual, nipple_discharge_thick, breast_lump]
      often: [smoker, duration=months, duration=weeks, breast_pain]
      sometimes: [breast_skin_change, lump, intermittent, ex_smoker]
      occasionally: [breast_redness, local_swelling, duration=years, burning_pain]
      against: [nipple_discharge_bloody, nipple_discharge_milky, swollen_glands, weight_loss, fever]

  breast_fat_necrosis:
    name: Fat necrosis of the breast
    icd10: N64.1
    description: >-
      Weeks or months after a seat-belt injury, blow, breast surgery or radiotherapy, a woman with large breasts finds
      a firm, irregular, usually painless lump at the site, sometimes with fading bruising, skin tethering or
      dimpling. It stays the same or shrinks. Imaging shows an oil cyst with eggshell calcification, and biopsy foamy
      macrophages.
    frequency: very_rare
    sex: female
    min_age: 16
    peak_ages: [40, 70]
    keywords: >-
      lump after breast injury, seat belt injury, blow to chest, earlier bruise, after breast reduction, biopsy,
      reconstruction, radiotherapy, firm irregular mass, superficial, painless, skin retraction, ecchymosis, shrinking
      over time, large pendulous breasts, obese, periareolar
    findings:
      always: [lump, breast_lump]
      usually: [lump_hard, lump_painless, chest_injury]
      often: [injury, bruising, duration=weeks, onset=gradual, scan_oil_cyst, local_swelling]
      sometimes: [recent_surgery, breast_skin_change, breast_pain, obesity, duration=months]
      occasionally: [previous_radiotherapy]
      against: [swollen_glands, lump_growing, weight_loss, fever]

  benign_gynaecomastia:
    name: Gynaecomastia
    synonyms: [male breast enlargement]
    icd10: N62
    description: >-
      An adolescent boy or an older man has enlarged, sometimes tender breasts on one or both sides, and is
      embarrassed. Causes include puberty, spironolactone, finasteride, cimetidine, digoxin, anabolic steroids,
      cannabis, liver disease and low testosterone. A rubbery, mobile, symmetrical disc of glandular tissue lies
      concentrically beneath the nipple and areola.
    frequency: rare
    sex: male
    peak_ages: [12, 75]
    keywords: >-
      male breast enlargement, man boobs, tender lump under nipple, rubbery subareolar disc, concentric, mobile,
      bilateral, puffy nipples, sore against shirt, pubertal boy, teased, avoids swimming, embarrassed, older man,
      spironolactone, finasteride, cimetidine, digoxin, ketoconazole, bicalutamide, anabolic steroids, marijuana,
      alcohol, cirrhosis, small testes
    findings:
      always: [gynaecomastia]
      usually: [onset=gradual, breast_lump, lump_mobile]
      often: [breast_pain, duration=months]
      sometimes: [lump, obesity, new_medicine, duration=weeks, duration=years]
      occasionally: [diuretics, liver_disease, low_libido, small_testes, local_swelling, heavy_alcohol, drug_use,
        erectile_dysfunction, acid_suppressants, digoxin, steroids, antipsychotics]
      against: [lump_hard, breast_skin_change, nipple_discharge, swollen_glands]

  galactocele:
    name: Galactocele
    synonyms: [milk cyst]
    icd10: N64.89
    description: >-
      A woman who is breastfeeding or has just weaned finds a painless lump in one breast, often beneath the areola,
      that may vary with feeds. She is afebrile, and the mass is soft, smooth, round and mobile under normal skin.
      Ultrasound shows a cyst with a fat-fluid level, and aspiration yields milk.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 42]
    sex: female
    keywords: >-
      lump while breastfeeding, recently weaned, lactating, postpartum, painless smooth mass, soft cystic, mobile,
      subareolar, size changes with feeding, milky discharge on pressure, fluctuant nontender, normal skin, afebrile,
      feels well
    findings:
      always: [lump, breast_lump]
      usually: [breastfeeding, lump_painless, lump_mobile]
      often: [recent_birth, lump_fluctuant, duration=weeks, onset=gradual, local_swelling]
      sometimes: [nipple_discharge, nipple_discharge_milky]
      against: [fever, breast_redness, breast_skin_change]

  phyllodes_tumour:
    name: Phyllodes tumour
    icd10: D48.60
    description: >-
      A woman in her forties or fifties has a painless breast lump that has grown rapidly over weeks or months to a
      large size. It is firm, smooth or multilobulated, well-circumscribed and mobile, and stretches the skin shiny
      with prominent veins. Biopsy shows leaf-like projections of cellular stroma.
    urgency: routine
    frequency: very_rare
    peak_ages: [38, 58]
    sex: female
    keywords: >-
      rapidly growing breast mass, large painless lump, doubled in months, firm multinodular, lobulated, smooth,
      mobile, well circumscribed, stretched shiny skin, dilated veins over breast, breast asymmetry, woman in forties,
      previous fibroadenoma, recurred after excision
    findings:
      always: [lump, breast_lump]
      usually: [lump_growing, lump_painless, lump_mobile]
      often: [duration=months, duration=weeks, worsening, local_swelling]
      sometimes: [lump_hard]
      occasionally: [duration=years]
      against: [swollen_glands, fever, nipple_discharge, weight_loss]

  cyclical_mastalgia:
    name: Cyclical breast pain
    icd10: N64.4
    description: >-
      A premenopausal woman has a dull, heavy ache or soreness in both breasts, mainly the upper outer parts and
      spreading to the armpits, that builds in the week or two before each period and settles when it starts. Hormonal
      contraception can contribute. The breasts are diffusely tender with an even, normal texture.
    urgency: routine
    frequency: very_rare
    peak_ages: [22, 48]
    sex: female
    keywords: >-
      sore breasts before period, both breasts ache, heavy swollen, week before menses, settles with period, every
      month, upper outer tenderness, radiates to armpit, cannot lie on front, hurts running, supportive bra helps,
      started the pill, caffeine, diffuse tenderness, worried about cancer
    findings:
      always: [breast_pain]
      usually: [symptoms_before_period, recurrent_episodes, breast_pain_both]
      often: [intermittent, duration=months]
      sometimes: [oestrogen, high_caffeine, stress]
      occasionally: [duration=years, duration=weeks]
      against: [lump, nipple_discharge, fever, breast_redness]

  ductal_carcinoma_in_situ:
    name: Ductal carcinoma in situ
    synonyms: [DCIS]
    icd10: D05.10
    description: >-
      A woman over fifty who feels well is recalled after a screening mammogram shows a cluster of fine, linear,
      branching or pleomorphic microcalcifications. The breasts usually feel normal, though a few have bloody nipple
      discharge or a small lump. Biopsy shows malignant cells confined within the ducts, with central comedo necrosis.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [48, 75]
    sex: female
    min_age: 18
    keywords: >-
      recalled after screening mammogram, routine breast screening, feels well, postmenopausal, family breast cancer,
      hormone therapy, nulliparous, previous atypical hyperplasia, unilateral bloody discharge, vague thickening,
      small painless lump, normal breast exam
    findings:
      always: [biopsy_malignant]
      usually: [test_results, check_up]
      often: [sent_for_abnormal_result, postmenopausal]
      sometimes: [family_history_breast_cancer, nipple_discharge, nipple_discharge_bloody, breast_lump,
        never_given_birth, oestrogen]
      against: [swollen_glands, weight_loss, fever, breast_redness]

  male_breast_cancer:
    name: Breast cancer in a man
    synonyms: [male breast cancer]
    icd10: C50.929
    description: >-
      An older man, sometimes with BRCA2 in the family or Klinefelter syndrome, has a painless, hard, irregular lump
      just beside or beneath one nipple that has grown over months. It is off-centre and fixed, with nipple
      retraction, ulceration, bloody discharge or firm armpit nodes.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [58, 85]
    sex: male
    min_age: 18
    keywords: >-
      older man with breast lump, hard painless subareolar mass, eccentric, one sided, fixed, nipple retraction,
      bloody nipple discharge, ulcerated nipple, skin dimpling, axillary nodes, brca, sister had breast cancer,
      klinefelter, chest radiation, estrogen exposure
    findings:
      always: [breast_lump, biopsy_malignant]
      usually: [lump_hard, lump_painless, onset=gradual]
      often: [breast_skin_change, lump_growing, duration=months, swollen_glands_armpit]
      sometimes: [nipple_discharge, family_history_breast_cancer, gynaecomastia, weight_loss, skin_ulcer]
      against: [lump_mobile, fever]

  mondor_disease:
    name: Mondor's disease
    synonyms: [thrombophlebitis of the breast]
    icd10: I80.8
    description: >-
      After breast surgery, a knock, a tight bra or hard exercise, a woman has sudden pulling pain along the side of
      the breast or chest wall. A tender, firm, string-like cord lies just under the skin and makes a groove when the
      arm is raised. It fades over weeks.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 60]
    female_share: 0.85
    min_age: 14
    keywords: >-
      tender cord on breast, string under skin, linear groove, tightens on raising arm, lateral chest wall, pulling
      pain, palpable superficial vein, mild redness, after breast surgery, augmentation, vigorous exercise, tight bra,
      sudden onset
    findings:
      usually: [breast_pain, tender_vein]
      often: [duration=days, duration=weeks, onset=sudden, worse_with_arms_raised]
      sometimes: [recent_surgery, strenuous_exercise, breast_skin_change, chest_wall_tenderness, breast_redness,
        chest_injury]
      against: [fever, nipple_discharge, swollen_glands]

  granulomatous_mastitis:
    name: Granulomatous mastitis
    icd10: N61.20
    description: >-
      Within a few years of breastfeeding, a young parous woman has a firm, tender, inflamed mass in the outer part of
      one breast that persists for months despite antibiotics, with recurrent sterile abscesses and draining sinuses.
      Some have tender shin nodules. Biopsy shows non-caseating lobular granulomas.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 45]
    sex: female
    min_age: 14
    keywords: >-
      painful firm breast mass, few years after breastfeeding, parous young woman, hispanic, recurrent abscesses,
      draining sinuses, skin ulceration, overlying redness, peripheral mass, repeated antibiotics failed, months,
      nipple retraction, axillary nodes, erythema nodosum
    findings:
      always: [breast_lump]
      usually: [breast_pain, breast_redness, lump_painful]
      often: [recent_antibiotics, draining_sinus, duration=months, duration=weeks, recurrent_episodes, lump_hard,
        several_births]
      sometimes: [breast_skin_change, swollen_glands_armpit, pus]
      occasionally: [tender_shin_nodules]
      against: [breastfeeding, high_fever]

  sore_nipples:
    name: Sore or cracked nipples from feeding
    synonyms: [nipple trauma from breastfeeding]
    icd10: O92.13
    description: >-
      In the first weeks of breastfeeding, often with a shallow latch or tongue tie, a mother has sharp nipple pain as
      the baby attaches. The nipples are cracked, grazed, blistered or bleeding and look pinched after feeds. Burning,
      shooting pain with shiny pink nipples suggests added thrush. She is afebrile and the breasts are soft.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 42]
    sex: female
    min_age: 10
    max_age: 56
    keywords: >-
      nipple pain when latching, cracked nipples, bleeding nipples, fissure, scabs, blisters, raw, toe curling pain,
      first week breastfeeding, shallow latch, tongue tie, clicking during feeds, lipstick shaped nipple, pump flange,
      dreads feeds, lanolin, first baby, soft breasts
    findings:
      always: [breastfeeding, breast_pain]
      usually: [cracked_nipples, recent_birth]
      often: [duration=days, duration=weeks, breast_pain_both, burning_pain]
      sometimes: [shooting_pain, nipple_discharge_bloody, never_given_birth, nipple_eczema]
      against: [fever, breast_lump, chills]

  medicine_galactorrhoea:
    name: Galactorrhoea from a medicine or stimulation
    synonyms: [drug-induced galactorrhoea, idiopathic galactorrhoea]
    icd10: N64.3
    description: >-
      A woman taking risperidone, haloperidol, metoclopramide, domperidone, an antidepressant or opioids, or with
      frequent nipple stimulation, has milky discharge from several ducts of both breasts, sometimes with scanty
      periods and low libido. The breasts and visual fields are normal, and prolactin is normal or mildly raised.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 45]
    sex: female
    min_age: 11
    keywords: >-
      milky nipple discharge, leaking milk, both breasts, multiple ducts, wet bra, since starting medication,
      risperidone, haloperidol, metoclopramide, domperidone, sertraline, verapamil, methyldopa, opioids, oral
      contraceptives, nipple stimulation, frequent squeezing, irregular periods, low libido, full visual fields
    findings:
      always: [nipple_discharge, nipple_discharge_milky]
      often: [antipsychotics, new_medicine, prolactin_raised, irregular_periods, duration=weeks, duration=months]
      sometimes: [antidepressants, missed_period, breast_pain, low_libido, mental_illness, oestrogen, weight_gain]
      against: [breast_lump, visual_field_loss, headache, nipple_discharge_bloody, pregnant]
