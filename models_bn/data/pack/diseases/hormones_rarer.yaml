# Rarer conditions of hormones, metabolism and nutrition.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  multiple_endocrine_neoplasia_2:
    name: Multiple endocrine neoplasia type 2
    synonyms: [MEN 2, MEN2A, MEN2B]
    icd10: E31.22
    description: >-
      A young person with thyroid cancer in the family has a firm thyroid nodule, diarrhoea or flushing, and attacks
      of headache, sweating, palpitations and high blood pressure, or kidney stones. Some are tall and long-limbed
      with thick lips and bumps on the tongue (mucosal neuromas). Calcitonin and metanephrines are raised, with a RET
      mutation.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [12, 45]
    keywords: >-
      thyroid nodule, neck lump, episodic headache sweating and palpitations, hypertension, kidney stones, diarrhea,
      flushing, mucosal neuromas, bumps on tongue and lips, marfanoid habitus, tall with long limbs, constipation,
      family thyroid cancer, relative with adrenal tumor, parent died during surgery
    findings:
      usually: [thyroid_nodule, family_history_cancer, neck_lump]
      often: [high_blood_pressure_reading, palpitations, headache, sweating, family_history_thyroid,
        metanephrines_raised, family_history_same_problem, duration=months]
      sometimes: [high_calcium, diarrhoea, long_limbs, flushing, previous_kidney_stones, tall_thin_build,
        recurrent_episodes, constipation, tachycardia]

  multiple_endocrine_neoplasia_1:
    name: Multiple endocrine neoplasia type 1
    synonyms: [MEN 1]
    icd10: E31.21
    description: >-
      A young adult with similarly affected relatives has recurrent kidney stones and high calcium, together with
      stubborn stomach ulcers and diarrhoea or fasting low sugar, and headaches, loss of side vision, milky nipple
      discharge or absent periods. Tumours are found in the parathyroids, pancreas and pituitary.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 50]
    keywords: >-
      recurrent kidney stones, refractory peptic ulcers, epigastric pain, diarrhea, constipation, bone pain,
      galactorrhea, amenorrhea, headache, peripheral vision loss, fasting spells, lipomas, facial angiofibromas,
      previous parathyroid surgery, family pituitary and pancreatic tumors
    findings:
      always: [high_calcium]
      usually: [parathyroid_hormone_raised, family_history_same_problem]
      often: [previous_kidney_stones, previous_peptic_ulcer, abdominal_pain_epigastric, prolactin_raised,
        duration=years]
      sometimes: [nipple_discharge_milky, headache, diarrhoea, low_glucose, visual_field_loss,
        family_history_kidney_stones, constipation, no_periods, heartburn, scan_pancreatic_mass]

  glucagonoma:
    name: Glucagonoma
    icd10: D37.8
    description: >-
      A middle-aged adult has weight loss, new mild diabetes, diarrhoea, depression and leg clots, with a painful,
      itchy, migrating rash of the groin, buttocks, legs and around the mouth. Red plaques blister, crust and clear
      centrally (necrolytic migratory erythema), and the tongue is sore. Imaging shows a pancreatic tail mass.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [45, 70]
    keywords: >-
      necrolytic migratory erythema, migrating blistering crusted rash, painful itchy plaques, groin perineum and
      legs, central bronze clearing, perioral rash, weight loss, new mild diabetes, diarrhea, glossitis, angular
      cheilitis, leg clot, depression
    findings:
      usually: [rash, weight_loss, high_glucose, scan_pancreatic_mass, duration=months, rash_groin, rash_crusted,
        rash_spreading]
      often: [diabetes, diarrhoea, sore_tongue]
      sometimes: [low_mood, previous_blood_clot, anaemia, cracked_lips, rash_painful, rash_itchy, rash_legs,
        rash_around_mouth, rash_vesicular, rash_ring_shaped, appetite_loss]

  vipoma:
    name: VIPoma
    icd10: E34.8
    description: >-
      An adult has months of huge volumes of watery, odourless, tea-coloured diarrhoea that continues during fasting,
      with facial flushing, weight loss, dehydration, muscle weakness and cramps. Potassium is low, stomach acid is
      reduced and imaging shows a pancreatic mass.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 65]
    keywords: >-
      profuse watery diarrhea, persists with fasting, tea colored odorless stool, large volume, months, flushing,
      muscle weakness, cramps, lethargy, dehydration, weight loss, nausea, loperamide failed
    findings:
      always: [diarrhoea_watery]
      usually: [diarrhoea_chronic, low_potassium, dehydration, scan_pancreatic_mass]
      often: [flushing, weight_loss, muscle_cramps, general_weakness, diarrhoea_at_night, duration=months]
      sometimes: [appetite_loss, muscle_spasms]
      against: [diarrhoea_bloody, fever]

  nonclassic_adrenal_hyperplasia:
    name: Non-classic adrenal hyperplasia
    synonyms: [late-onset congenital adrenal hyperplasia]
    icd10: E25.0
    description: >-
      A girl or young woman has early pubic hair, severe acne, coarse facial and body hair, irregular periods or
      infertility, often with affected relatives. She grew fast as a child but is a short adult, with normal genitals
      and blood pressure. Morning 17-hydroxyprogesterone is raised.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [6, 30]
    female_share: 0.85
    keywords: >-
      excess facial and body hair, hirsutism, severe acne, irregular periods, early pubic hair, tall child but short
      adult, infertility, scalp thinning, mild clitoromegaly, lean young woman, ashkenazi, sister affected
    findings:
      usually: [excess_hair, acne_spots, onset=gradual]
      often: [irregular_periods, early_puberty, duration=years]
      sometimes: [infertility, ambiguous_genitals, hair_loss, family_history_same_problem]
      against: [obesity, cushingoid]

  androgen_secreting_tumour:
    name: Androgen-secreting tumour
    synonyms: [Sertoli-Leydig cell tumour]
    icd10: D39.10
    description: >-
      Over a few months a woman rapidly develops coarse facial and body hair, acne, a deepening voice, temple balding
      and bigger muscles, and her periods stop. The clitoris is enlarged and the breasts shrink (virilisation), and an
      ovarian or adrenal mass may be felt. Testosterone or DHEA sulphate is very high.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 70]
    sex: female
    keywords: >-
      rapid onset hirsutism, coarse beard growth, shaving daily, deepening voice, clitoromegaly, temporal balding,
      increased muscle bulk, acne, periods stopped, breast shrinkage, increased libido, virilization over months,
      adnexal mass, pelvic fullness
    findings:
      always: [excess_hair]
      usually: [deepening_voice, duration=months, worsening]
      often: [ambiguous_genitals, missed_period, acne_spots, adnexal_mass, hair_loss]
      sometimes: [abdominal_pain_lower, weight_gain, no_periods, irregular_periods, oily_skin]
      against: [duration=years]

  androgen_insensitivity:
    name: Androgen insensitivity syndrome
    icd10: E34.51
    description: >-
      A tall teenage girl has yet to start periods despite well-developed breasts. Pubic and armpit hair is scant, the
      skin clear and the vagina short and blind-ending, with lumps in the groin or labia that are testes. Ultrasound
      shows an absent uterus, testosterone is in the male range and the karyotype is 46,XY.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [13, 22]
    sex: female
    keywords: >-
      never had a period, primary amenorrhea, normal breast development, scant pubic and axillary hair, tall girl,
      clear skin, short blind ending vagina, absent cervix and uterus, inguinal masses, labial lumps, childhood hernia
      repair, painful intercourse, infertile maternal aunt
    findings:
      always: [no_periods]
      usually: [sparse_body_hair, short_vagina]
      often: [hernia_bulge, tall_thin_build, lump, duration=years, late_puberty]
      sometimes: [infertility, painful_sex]
      against: [acne_spots, abdominal_pain, webbed_neck]

  five_alpha_reductase_deficiency:
    name: 5-alpha-reductase or aromatase deficiency
    icd10: E29.1
    description: >-
      A child raised as a girl, sometimes born with ambiguous genitals or to related parents, becomes masculine at
      puberty, with a deeper voice, more muscle, acne and an enlarging clitoris, while breasts and periods fail to
      appear. Testes may be felt in the groin with a high testosterone to dihydrotestosterone ratio, or oestrogen is
      undetectable.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [11, 18]
    keywords: >-
      raised as girl, virilization at puberty, voice deepening, clitoral enlargement, increased muscle, primary
      amenorrhea, absent breast development, ambiguous genitalia, hypospadias, bifid scrotum, labial masses, blind
      vaginal pouch, consanguinity, mother virilized in pregnancy
    findings:
      always: [ambiguous_genitals]
      usually: [no_periods]
      often: [deepening_voice, short_vagina, excess_hair, acne_spots, late_puberty, lump, duration=months]
      sometimes: [consanguinity, empty_scrotum]
      against: [fever]

  riedel_thyroiditis:
    name: Riedel thyroiditis
    icd10: E06.5
    description: >-
      A middle-aged woman has a slowly growing, painless, rock-hard, woody swelling in the front of the neck, fixed to
      the surrounding tissues, with pressure, hoarseness, difficulty swallowing and breathlessness or stridor. She may
      feel cold and tired. Biopsy shows dense fibrosis with IgG4 plasma cells.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 60]
    female_share: 0.8
    keywords: >-
      rock hard thyroid, woody fixed painless goiter, neck tightness, dysphagia, hoarseness, stridor, breathless,
      slowly enlarging, middle aged woman, fatigue, cold intolerance, retroperitoneal fibrosis
    findings:
      always: [goitre]
      usually: [hard_thyroid, neck_lump, lump_hard, onset=gradual]
      often: [swallowing_difficulty, hoarseness, breathlessness, duration=months, lump_painless]
      sometimes: [tsh_high]
      against: [fever, swollen_glands]

  nephrogenic_diabetes_insipidus:
    name: Nephrogenic diabetes insipidus
    icd10: N25.1
    description: >-
      An adult on long-term lithium for bipolar illness, or with high calcium, passes large volumes of dilute urine
      day and night and is constantly thirsty. An affected baby boy has soaked nappies, fever, vomiting and poor
      growth. Sodium is high and urine osmolality stays low after both water deprivation and desmopressin.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 70]
    keywords: >-
      long term lithium, bipolar disorder, polyuria, large volumes of dilute urine, constant thirst, polydipsia,
      nocturia, desmopressin failed, demeclocycline, dehydration, dry mouth, infant boy with soaked diapers,
      unexplained fevers, poor growth
    findings:
      always: [polyuria, thirst]
      usually: [nocturia, lithium]
      often: [urinary_frequency, high_sodium, severe_mental_illness, dehydration, duration=months, drinks_much_water]
      sometimes: [high_calcium, fatigue, dry_mouth, onset=gradual, constant, duration=years]
      occasionally: [dizziness, insomnia]
      against: [high_glucose, painful_urination]

  pseudohypoparathyroidism:
    name: Pseudohypoparathyroidism
    synonyms: [Albright hereditary osteodystrophy]
    icd10: E20.1
    description: >-
      A short, stocky, obese child with a round face, learning difficulty and short fourth and fifth fingers with
      dimpled knuckles (Albright osteodystrophy) has tingling, cramps, hand spasms or seizures, and hard nodules under
      the skin. Calcium is low while phosphate and parathyroid hormone are high.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [4, 20]
    keywords: >-
      short stature, round face, obesity, short fourth and fifth metacarpals, knuckle dimples, brachydactyly, hard
      subcutaneous nodules, learning disability, cramps, tingling, tetany, seizures, chvostek sign, dental defects,
      mother similar build
    findings:
      always: [low_calcium]
      usually: [parathyroid_hormone_raised, poor_growth]
      often: [tetany, obesity, muscle_cramps, developmental_delay, numbness_around_mouth, unusual_facial_features,
        short_knuckles]
      sometimes: [seizure, family_history_same_problem, duration=years, cushingoid, lump_hard, muscle_spasms,
        speech_difficulty]

  hypomagnesaemia:
    name: Hypomagnesaemia
    synonyms: [low magnesium]
    icd10: E83.42
    description: >-
      A person with alcoholism, chronic diarrhoea, or long use of a proton pump inhibitor, diuretic or cisplatin has
      muscle cramps, twitching, tremor, weakness, tingling, palpitations or seizures. Reflexes are brisk and the QT
      interval long. Magnesium is low, with stubbornly low potassium and calcium.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 85]
    keywords: >-
      muscle cramps, tremor, twitching, tetany, weakness, tingling, palpitations, seizures, confusion, nystagmus,
      hyperreflexia, chvostek sign, alcoholism, chronic diarrhea, long term omeprazole, diuretics, cisplatin, poor
      diet
    findings:
      usually: [muscle_cramps, general_weakness, tremor, low_potassium, low_calcium]
      often: [tetany, heavy_alcohol, diarrhoea, palpitations]
      sometimes: [diuretics, acid_suppressants, seizure, ecg_long_qt, fasciculations, numbness, brisk_reflexes,
        duration=days, fatigue, muscle_spasms, tachycardia, facial_twitching, nausea, appetite_loss, duration=weeks,
        poor_diet]
      occasionally: [confusion, vomiting, irritability, nystagmus]

  hypernatraemia:
    name: Hypernatraemia
    icd10: E87.0
    description: >-
      A dependent elderly person with dementia, or an infant, who has had little water during fever, heat or diarrhoea
      becomes thirsty, weak, irritable, lethargic and confused, with twitching or seizures. The mouth is dry, the skin
      doughy and urine scanty. Serum sodium and osmolality are high.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [70, 98]
    keywords: >-
      lethargy, confusion, irritability, intense thirst, weakness, twitching, seizures, limited access to water,
      bedbound, dementia, nursing home, tube feeding, fever, diarrhea, concentrated formula, dry mucous membranes,
      doughy skin, reduced urine
    findings:
      always: [high_sodium]
      usually: [dehydration, confusion, duration=days]
      often: [thirst, dry_mouth, general_weakness, dementia, unable_to_drink, reduced_urine]
      sometimes: [reduced_consciousness, seizure, irritability, onset=gradual, worsening, fatigue, frailty,
        daytime_sleepiness, slow_skin_pinch, tachycardia]
      occasionally: [fever, diarrhoea, vomiting, muscle_jerks]

  refeeding_syndrome:
    name: Refeeding syndrome
    synonyms: [hypophosphataemia]
    icd10: E83.39
    description: >-
      Two to five days after food, tube feeding or intravenous nutrition is restarted in a starved, anorexic or
      alcoholic patient, there is new muscle weakness, tingling, confusion, ankle swelling, breathlessness,
      palpitations or seizures. Phosphate falls sharply, along with potassium and magnesium.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 70]
    keywords: >-
      days after feeding restarted, tube feeds begun, parenteral nutrition, anorexia nervosa, prolonged starvation,
      alcoholic, severely underweight, sudden weakness, edema, breathless, palpitations, confusion, tingling,
      seizures, muscle pain, admitted for nutritional rehabilitation
    findings:
      always: [low_phosphate]
      usually: [general_weakness, wasting, recent_hospital_stay, duration=days, low_potassium]
      often: [food_restriction, leg_swelling, confusion, breathlessness, palpitations]
      sometimes: [heavy_alcohol, seizure, numbness, fear_of_weight_gain, tachycardia, creatine_kinase_raised,
        weight_loss]

  alcoholic_ketoacidosis:
    name: Alcoholic ketoacidosis
    icd10: E87.29
    description: >-
      A malnourished heavy drinker ends a binge and eats nothing for a day or two, with nausea, repeated vomiting and
      abdominal pain. The patient is alert but dehydrated, with tachycardia, deep rapid breathing and ketones on the
      breath. There is a high anion gap acidosis with low or normal glucose.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [28, 65]
    keywords: >-
      recent drinking binge, chronic heavy drinker, stopped drinking due to vomiting, eaten nothing for days, nausea,
      persistent vomiting, epigastric pain, rapid deep breathing, fruity breath, dehydrated, tachycardia, alert,
      malnourished, tremulous
    findings:
      always: [heavy_alcohol, ketones]
      usually: [vomiting, acidosis, abdominal_pain, missed_meals, tachycardia]
      often: [dehydration, tachypnoea, nausea, stopped_alcohol, duration=days, appetite_loss]
      sometimes: [fruity_breath, low_glucose, deep_breathing, vomiting_persistent, recent_alcohol, wasting,
        breathlessness, general_weakness, malaise, abdominal_pain_epigastric, abdominal_tenderness]
      occasionally: [tremor, dizziness, thirst]
      against: [very_high_glucose]

  tumour_lysis_syndrome:
    name: Tumour lysis syndrome
    icd10: E88.3
    description: >-
      Within days of starting chemotherapy for a bulky lymphoma or leukaemia there is nausea, vomiting, lethargy,
      falling urine output, flank pain, muscle cramps, tetany, palpitations or seizures. Potassium, phosphate, uric
      acid and creatinine are high and calcium is low.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [5, 80]
    keywords: >-
      days after starting chemotherapy, leukemia, bulky lymphoma, burkitt, induction, rituximab, venetoclax, reduced
      urine output, flank pain, nausea, vomiting, lethargy, cramps, tetany, tingling, palpitations, seizure, edema
    findings:
      always: [chemotherapy]
      usually: [cancer, urate_raised, creatinine_raised, high_potassium, duration=days]
      often: [reduced_urine, nausea, low_calcium, muscle_cramps, general_weakness]
      sometimes: [palpitations, seizure, flank_pain, vomiting, fatigue, tetany, ecg_peaked_t_waves, muscle_spasms]

  zinc_deficiency:
    name: Zinc deficiency
    synonyms: [acrodermatitis enteropathica]
    icd10: E60
    description: >-
      A newly weaned infant, or an adult with alcoholism, malabsorption or intravenous feeding, has a sharply
      demarcated, red, scaly, crusted or blistering rash around the mouth and anus and on the hands and feet
      (acrodermatitis). Hair loss, diarrhoea, blunted taste and smell, slow wound healing and poor growth accompany
      it.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.3, 70]
    keywords: >-
      rash around mouth and anus, periorificial dermatitis, acral crusted plaques, pustular scaly rash, hair loss,
      diarrhea, poor wound healing, impaired taste and smell, night blindness, poor growth, hypogonadism, after
      weaning, parenteral nutrition, crohn disease, alcoholism
    findings:
      usually: [rash_around_mouth, hair_loss]
      often: [diarrhoea, rash_scaly, rash_hands, smell_or_taste_loss, poor_diet, rash_nappy_area, duration=months]
      sometimes: [poor_growth, frequent_infections, night_blindness, inflammatory_bowel_disease, rash_crusted,
        rash_vesicular, rash_feet, heavy_alcohol, since_weaning, skin_ulcer, low_libido]

  riboflavin_deficiency:
    name: Riboflavin or pyridoxine deficiency
    synonyms: [vitamin B6 deficiency]
    icd10: E53.0
    description: >-
      A malnourished or alcoholic adult, or one taking isoniazid, has painful cracks at the corners of the mouth, red
      fissured lips, a sore, smooth magenta tongue and a greasy scaly rash around the nose. There may be sore
      light-sensitive eyes, anaemia, irritability and tingling feet.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 80]
    keywords: >-
      cracks at mouth corners, angular cheilitis, sore red lips, magenta tongue, glossitis, sore throat, greasy scaly
      rash around nose, itchy light sensitive eyes, tingling feet, pallor, irritability, isoniazid, alcoholism, poor
      diet
    findings:
      usually: [cracked_lips, sore_tongue]
      often: [poor_diet, heavy_alcohol, greasy_scale, fatigue, anaemia, duration=months, numbness_both_feet]
      sometimes: [irritability, sore_throat, previous_tuberculosis, general_weakness, malaise, pallor]

  vitamin_a_excess:
    name: Vitamin A excess
    synonyms: [hypervitaminosis A]
    icd10: E67.0
    description: >-
      Someone taking large amounts of supplements, cod liver oil, liver or retinoids has headache, nausea, blurred or
      double vision, dry peeling itchy skin, cracked lips, hair loss and bone and joint pain. There is papilloedema
      and an enlarged liver, and calcium may be raised.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [14, 55]
    keywords: >-
      headache, nausea, blurred vision, papilledema, dry peeling skin, cracked lips, hair loss, bone and joint pain,
      hepatomegaly, irritability, megadose supplements, cod liver oil, eating liver, retinoids, isotretinoin
    findings:
      usually: [headache, dry_skin, takes_supplements]
      often: [hair_loss, nausea, blurred_vision, papilloedema, joint_pain, cracked_lips, enlarged_liver,
        duration=weeks]
      sometimes: [bone_pain, new_medicine, skin_peeling, itching, double_vision, vomiting]
      against: [fever]

  marasmus:
    name: Marasmus
    icd10: E41
    description: >-
      An infant or young child starved by famine, neglect or repeated diarrhoea is emaciated, hungry and fretful.
      There is severe wasting of muscle and fat, with prominent ribs, stick-like limbs, loose wrinkled skin hanging at
      the buttocks and a wizened old face. Weight for height and arm circumference are very low.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.3, 5]
    keywords: >-
      severe wasting, emaciated infant, skin and bones, old man face, loose wrinkled skin folds, baggy buttocks,
      prominent ribs, loss of subcutaneous fat, hungry, irritable, stunted, chronic diarrhea, diluted formula, famine,
      neglect
    findings:
      always: [wasting, poor_growth]
      usually: [poor_diet, muscle_wasting, weight_loss]
      often: [irritability, dry_skin, diarrhoea, duration=months, frequent_infections]
      sometimes: [hypothermia, tropical_exposure, brittle_hair, lethargic_child, appetite_loss, recurrent_episodes]
      against: [generalised_swelling, leg_swelling]

  hypertriglyceridaemia:
    name: Severe hypertriglyceridaemia
    synonyms: [familial chylomicronaemia]
    icd10: E78.1
    description: >-
      A child with affected relatives, or an adult with obesity, diabetes or heavy drinking, has recurrent upper
      abdominal pain from an inflamed pancreas and crops of small yellow papules on the buttocks, elbows and knees
      (eruptive xanthomas). The liver and spleen are enlarged, retinal vessels look creamy and the blood sample is
      milky.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 55]
    keywords: >-
      eruptive xanthomas, crops of yellow papules, buttocks elbows and knees, recurrent pancreatitis, epigastric pain,
      lipemia retinalis, creamy retinal vessels, milky blood, hepatosplenomegaly, uncontrolled diabetes, alcohol,
      estrogen, family lipid disorder
    findings:
      usually: [xanthomas]
      often: [previous_pancreatitis, abdominal_pain, rash_papular, high_cholesterol, family_history_same_problem,
        recurrent_episodes]
      sometimes: [enlarged_liver, diabetes, obesity, heavy_alcohol, enlarged_spleen, abdominal_pain_epigastric,
        lipase_raised]
      against: [fever]

  anabolic_steroid_misuse:
    name: Anabolic steroid misuse
    icd10: F55.3
    description: >-
      A young male bodybuilder or athlete has rapidly gained muscle and become irritable and aggressive, with acne on
      the back and chest, balding, breast enlargement, low libido or infertility. The testes are small, with injection
      marks, stretch marks and raised blood pressure. Haematocrit is high, and LH and HDL are low.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 40]
    sex: male
    keywords: >-
      bodybuilder, weightlifter, athlete, rapid muscle gain, gym injections, supplements, acne on back and chest,
      aggression, mood swings, gynecomastia, small testes, infertility, hair recession, stretch marks, hypertension,
      needle marks on buttocks, deep voice and hirsutism, tendon rupture
    findings:
      usually: [acne_spots, plays_sport]
      often: [small_testes, gynaecomastia, weight_gain, irritability, anger_outbursts, duration=months]
      sometimes: [infertility, hair_loss, high_blood_pressure_reading, high_haemoglobin, violent_behaviour,
        low_libido, takes_supplements, oily_skin, mood_swings, deepening_voice, strenuous_exercise]
      occasionally: [erectile_dysfunction, insomnia, low_mood, excess_hair, purple_striae]

  anaplastic_thyroid_cancer:
    name: Anaplastic thyroid cancer
    icd10: C73
    description: >-
      An elderly person, often with a long-standing goitre, has a neck mass that enlarges rapidly over weeks, with
      hoarseness, difficulty swallowing, breathlessness or stridor and weight loss. The mass is rock-hard and fixed,
      with enlarged nodes and a displaced trachea. Biopsy shows pleomorphic giant and spindle cells.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [62, 90]
    keywords: >-
      rapidly enlarging neck mass, grown within weeks, rock hard fixed, elderly, longstanding goiter, hoarseness,
      dysphagia, stridor, breathless, neck pain, weight loss, cervical nodes, overlying red skin, tracheal deviation
    findings:
      always: [neck_lump, biopsy_malignant]
      usually: [lump_growing, lump_hard, hard_thyroid, goitre, hoarseness, swallowing_difficulty, duration=weeks]
      often: [breathlessness, weight_loss, swollen_glands_neck, thyroid_nodule, neck_pain]
      sometimes: [stridor, cough, tracheal_deviation, duration=months, appetite_loss]
      against: [lump_mobile]

  medullary_thyroid_cancer:
    name: Medullary thyroid cancer
    icd10: C73
    description: >-
      An adult, sometimes with relatives who had thyroid or adrenal tumours, has a firm, painless thyroid nodule and
      enlarged neck nodes, with watery diarrhoea and facial flushing. Calcitonin and CEA are raised, and biopsy shows
      parafollicular cells in amyloid stroma.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 65]
    keywords: >-
      firm thyroid nodule, upper pole lump, cervical lymphadenopathy, chronic diarrhea, facial flushing, hoarseness,
      dysphagia, family thyroid tumors, relative with adrenal tumor, ret mutation, weight loss
    findings:
      always: [thyroid_nodule, biopsy_malignant]
      usually: [neck_lump, lump_painless, duration=months]
      often: [diarrhoea, flushing, swollen_glands_neck, lump_hard, family_history_cancer, onset=gradual]
      sometimes: [hoarseness, swallowing_difficulty, weight_loss, family_history_thyroid]
      against: [tsh_low, fever]

  suppurative_thyroiditis:
    name: Acute suppurative thyroiditis
    synonyms: [thyroid abscess]
    icd10: E06.0
    description: >-
      A child or immunosuppressed adult has sudden high fever, chills and severe pain in one side of the front of the
      neck, usually the left, with painful swallowing. The thyroid lobe is swollen, very tender and fluctuant under
      hot red skin. White cells are high and thyroid function is normal.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [3, 45]
    keywords: >-
      sudden painful neck swelling, left sided, high fever, chills, red hot overlying skin, fluctuant tender thyroid,
      painful swallowing, holds neck flexed, hoarse, recent throat infection, recurrent neck abscess, child,
      immunocompromised
    findings:
      always: [neck_pain_front, fever]
      usually: [neck_lump, lump_painful, skin_redness, painful_swallowing, high_white_count, duration=days]
      often: [goitre, chills, skin_warmth, lump_fluctuant, swollen_glands_neck, high_fever]
      sometimes: [recent_cold, hoarseness, weak_immunity]
      against: [tsh_low]

  ectopic_acth_syndrome:
    name: Ectopic ACTH syndrome
    icd10: E24.3
    description: >-
      An older smoker with cough and weight loss develops, over weeks, severe proximal weakness, ankle swelling,
      darkened skin, bruising, thirst and high blood pressure. Potassium is very low and glucose high. Cortisol and
      ACTH are very high and resist high-dose dexamethasone, and imaging shows a lung mass.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [48, 78]
    keywords: >-
      rapid severe proximal weakness, skin darkening, hyperpigmentation, weight loss, leg edema, new severe
      hypertension, new diabetes, thirst, bruising, round face, psychosis, heavy smoker, cough, hemoptysis, lung mass
    findings:
      always: [cortisol_high]
      usually: [low_potassium, limb_weakness_proximal, high_blood_pressure_reading, high_glucose]
      often: [skin_darkening, smoker, weight_loss, xray_lung_mass, cough, leg_swelling_both, cushingoid,
        easy_bruising, duration=weeks, duration=months]
      sometimes: [purple_striae, thirst, coughing_blood, cancer, appetite_loss, skin_discolouration]
      against: [steroids]

  adrenal_carcinoma:
    name: Adrenocortical carcinoma
    icd10: C74.00
    description: >-
      Over a few months an adult has flank or abdominal pain and fullness with rapid central weight gain, a round
      face, bruising and high blood pressure, and a woman grows facial hair and her voice deepens. Imaging shows a
      large, irregular adrenal mass, with high cortisol and DHEA sulphate and low ACTH.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 65]
    keywords: >-
      flank pain, abdominal fullness, palpable upper abdominal mass, rapid virilization, hirsutism, deep voice, acne,
      moon face, striae, hypertension, muscle weakness, amenorrhea, gynecomastia, early satiety, weight change, family
      cancers
    findings:
      usually: [cortisol_high, high_blood_pressure_reading, duration=months, worsening]
      often: [cushingoid, excess_hair, abdominal_pain, abdominal_mass, flank_pain, acne_spots, weight_gain,
        irregular_periods]
      sometimes: [deepening_voice, low_potassium, weight_loss, purple_striae, early_fullness]
      against: [steroids]

  autoimmune_polyglandular_syndrome:
    name: Autoimmune polyglandular syndrome
    synonyms: [Schmidt syndrome, APECED]
    icd10: E31.0
    description: >-
      A young person has several failing glands together: fatigue, weight loss, darkened skin and low blood pressure
      from the adrenals, with thyroid disease or type 1 diabetes, or with tetany and chronic thrush of the mouth and
      nails since childhood. Vitiligo, patchy hair loss and early menopause are common.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [8, 45]
    female_share: 0.7
    keywords: >-
      several autoimmune diseases, chronic oral thrush, nail fungus, tetany, tingling, fatigue, salt craving, skin
      darkening, postural dizziness, vitiligo, alopecia, thyroid disease, juvenile diabetes, early menopause,
      pernicious anemia, enamel defects
    findings:
      usually: [fatigue, cortisol_low, autoimmune_disease, skin_darkening]
      often: [thyroid_disease, diabetes_type_1, pale_patches, weight_loss, dizziness_on_standing,
        family_history_autoimmune, thyroid_antibodies_positive, duration=months]
      sometimes: [low_calcium, tetany, mouth_white_patches, hair_loss_patchy, no_periods, low_sodium, appetite_loss,
        general_weakness, malaise, skin_discolouration]

  familial_hypocalciuric_hypercalcaemia:
    name: Familial hypocalciuric hypercalcaemia
    icd10: E83.52
    description: >-
      A young person who feels well has mildly raised calcium on a routine test, stable for years, as do a parent or
      siblings, one of whom had unsuccessful neck surgery. Parathyroid hormone is normal or slightly high and urinary
      calcium is very low.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 55]
    keywords: >-
      feels well, incidental finding, routine checkup, relatives told high calcium, parent had failed parathyroid
      surgery, lifelong, stable, mild fatigue, mild thirst, young adult
    findings:
      always: [high_calcium]
      usually: [family_history_same_problem, test_results]
      often: [check_up, duration=years, sent_for_abnormal_result]
      sometimes: [parathyroid_hormone_raised, fatigue]
      against: [previous_kidney_stones, bone_pain, weight_loss, cancer, confusion]

  milk_alkali_syndrome:
    name: Milk-alkali syndrome
    synonyms: [calcium-alkali syndrome]
    icd10: E83.52
    description: >-
      A person taking many calcium carbonate antacids or supplements with milk, for heartburn or thin bones, has
      nausea, vomiting, constipation, thirst, heavy urination, weakness and confusion. Calcium, bicarbonate and
      creatinine are high and parathyroid hormone is suppressed.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [45, 85]
    keywords: >-
      handfuls of antacids, tums, calcium carbonate, lots of milk, heartburn self treatment, osteoporosis supplements,
      thiazide, nausea, vomiting, constipation, thirst, polyuria, confusion, weakness, dehydration
    findings:
      always: [high_calcium]
      usually: [takes_supplements, creatinine_raised, nausea]
      often: [heartburn, constipation, polyuria, thirst, vomiting, general_weakness, dehydration, duration=weeks]
      sometimes: [confusion, osteoporosis, eased_by_antacids, abdominal_pain, diuretics, nocturia, urinary_frequency]
      against: [parathyroid_hormone_raised, cancer]

  vitamin_d_excess:
    name: Vitamin D excess
    synonyms: [hypervitaminosis D, vitamin D toxicity]
    icd10: E67.3
    description: >-
      After months of very high-dose vitamin supplements or a dosing error, there is poor appetite, nausea, vomiting,
      constipation, thirst, heavy urination, weakness and confusion, sometimes with kidney stones. Calcium, phosphate
      and 25-hydroxyvitamin D are high and parathyroid hormone is suppressed.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      megadose vitamin supplements, cholecalciferol drops, calcitriol, dosing error, health enthusiast, nausea,
      vomiting, constipation, poor appetite, thirst, polyuria, weakness, confusion, weight loss, kidney stones
    findings:
      always: [high_calcium, takes_supplements]
      often: [nausea, vomiting, constipation, polyuria, thirst, appetite_loss, general_weakness, fatigue,
        duration=weeks]
      sometimes: [confusion, creatinine_raised, abdominal_pain, weight_loss, bone_pain, malaise, nocturia,
        urinary_frequency]
      against: [parathyroid_hormone_raised, low_vitamin_d]

  hypermagnesaemia:
    name: Hypermagnesaemia
    synonyms: [magnesium toxicity]
    icd10: E83.41
    description: >-
      A woman on a magnesium infusion for pre-eclampsia, or a person with kidney failure taking magnesium laxatives or
      antacids, has nausea, flushing, drowsiness and muscle weakness. Tendon reflexes are lost, followed by slow
      shallow breathing, low blood pressure, bradycardia and heart block.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [20, 90]
    keywords: >-
      magnesium infusion, preeclampsia treatment, laxatives, epsom salts, antacids, kidney failure, flushing, nausea,
      drowsiness, muscle weakness, absent deep tendon reflexes, slow breathing, bradycardia, hypotension, blurred
      vision
    findings:
      usually: [reduced_reflexes, general_weakness]
      often: [nausea, flushing, reduced_consciousness, hypotension, bradycardia, chronic_kidney_disease,
        creatinine_raised, duration=hours]
      sometimes: [slow_breathing, pregnant, takes_supplements, constipation, ecg_heart_block, confusion]
      against: [brisk_reflexes, fever]

  lactic_acidosis:
    name: Lactic acidosis from medicines
    synonyms: [metformin-associated lactic acidosis]
    icd10: E87.21
    description: >-
      An older person taking metformin whose kidneys have failed after dehydration or contrast, or someone on
      linezolid or older antiretrovirals, has nausea, vomiting, abdominal pain, weakness and confusion. Breathing is
      deep and rapid and blood pressure low. Lactate is very high with a wide anion gap.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 88]
    keywords: >-
      metformin, kidney impairment, recent contrast, dehydration, linezolid, stavudine, deep rapid breathing, nausea,
      vomiting, abdominal pain, muscle aches, profound weakness, drowsy, confusion, hypotension, hypothermia
    findings:
      always: [lactate_raised, acidosis]
      usually: [glucose_lowering_medicine, diabetes, creatinine_raised, tachypnoea, nausea, duration=days]
      often: [vomiting, deep_breathing, abdominal_pain, confusion, general_weakness, chronic_kidney_disease,
        hypotension]
      sometimes: [diarrhoea, dehydration, heavy_alcohol, breathlessness]
      against: [fever, very_high_glucose]

  hypophosphataemic_rickets:
    name: X-linked hypophosphataemia
    synonyms: [vitamin D-resistant rickets]
    icd10: E83.31
    description: >-
      A short, well-nourished toddler develops progressively bowed legs, a waddling gait, leg pain and dental
      abscesses that persist despite vitamin supplements, and a parent is also short and bow-legged. Phosphate is low
      with urinary wasting, and calcium and vitamin D are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 10]
    keywords: >-
      bowed legs after walking, short stature, waddling gait, bone pain, spontaneous dental abscesses, frontal
      bossing, wide wrists, vitamin supplements failed, mother short with bowed legs, good diet, toddler
    findings:
      always: [low_phosphate]
      usually: [bowed_legs, poor_growth, alkaline_phosphatase_raised, onset=gradual]
      often: [family_history_same_problem, waddling_gait, bone_pain, leg_pain, duration=months, duration=years]
      sometimes: [toothache, misshapen_head]
      against: [low_vitamin_d, low_calcium]

  vitamin_e_deficiency:
    name: Vitamin E deficiency
    icd10: E56.0
    description: >-
      After years of fat malabsorption from cystic fibrosis, cholestasis or bowel surgery, there is progressive
      unsteadiness, clumsiness and weakness, with loss of position and vibration sense and absent reflexes. Eye
      movements and night vision may be impaired. There is mild haemolysis with acanthocytes, and B12 is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [5, 55]
    keywords: >-
      progressive ataxia, unsteady gait, loss of vibration and position sense, areflexia, muscle weakness, dysarthria,
      limited upgaze, night vision loss, pallor, steatorrhea, cystic fibrosis, cholestasis, fat malabsorption
    findings:
      usually: [unsteadiness, position_sense_loss, reduced_reflexes, fatty_stools, onset=gradual]
      often: [incoordination, limb_weakness, numbness_both_feet, haemolysis, duration=months, duration=years]
      sometimes: [night_blindness, slurred_speech, weight_loss, anaemia, general_weakness]
      against: [low_b12, fever]

  copper_deficiency:
    name: Copper deficiency
    icd10: E61.0
    description: >-
      Years after gastric bypass, or with excess zinc from supplements or denture cream, there is numbness of the feet
      and a stiff, unsteady gait, with fatigue and pallor. Vibration and position sense are lost and reflexes brisk.
      There is anaemia and neutropenia with normal B12, and hair may be brittle and pale.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [35, 75]
    keywords: >-
      numb feet, sensory ataxia, spastic gait, positive romberg, reduced vibration sense, brisk knee reflexes,
      fatigue, pallor, depigmented hair, gastric bypass, zinc supplements, denture cream, cobalamin injections failed
    findings:
      usually: [numbness_both_feet, unsteadiness, anaemia, position_sense_loss, onset=gradual, duration=months]
      often: [stomach_surgery, low_white_count, fatigue, brisk_reflexes, pallor]
      sometimes: [takes_supplements, spasticity, brittle_hair, pale_patches, general_weakness, incoordination,
        malaise]
      against: [low_b12, fever]

  carotenaemia:
    name: Carotenaemia
    icd10: E67.1
    description: >-
      A thriving infant or dieter who eats a great deal of carrot, squash, pumpkin or sweet potato develops
      yellow-orange skin, most obvious on the palms, soles and nose. The whites of the eyes stay white, and urine,
      stools and bilirubin are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 4]
    keywords: >-
      yellow orange skin, orange palms and soles, nose tip, nasolabial folds, white sclerae, eats lots of carrots,
      sweet potato, squash, pumpkin puree, carrot juice, thriving baby, feels well
    findings:
      always: [skin_discolouration]
      usually: [onset=gradual]
      often: [jaundice, since_weaning, duration=weeks, duration=months]
      sometimes: [vegan_diet]
      against: [bilirubin_raised, dark_urine, pale_stools, itching, fever, enlarged_liver]

  gonadal_dysgenesis:
    name: Pure gonadal dysgenesis
    synonyms: [Swyer syndrome]
    icd10: Q99.1
    description: >-
      A girl of normal or tall height has yet to develop breasts or start periods, though some pubic hair is present.
      The vagina and a small uterus are present, with streak gonads. FSH is high, oestrogen low and the karyotype is
      46,XY.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [14, 20]
    sex: female
    keywords: >-
      primary amenorrhea, never menstruated, absent breast development, delayed puberty, normal or tall height, sparse
      pubic hair, normal female genitalia, small uterus, eunuchoid, teenage girl, affected sister
    findings:
      always: [late_puberty, no_periods]
      usually: [duration=years]
      often: [tall_thin_build, onset=gradual]
      sometimes: [sparse_body_hair, infertility, adnexal_mass]
      against: [poor_growth, webbed_neck, short_vagina, smell_or_taste_loss]
