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
    findings:
      usually: [thyroid_nodule, family_history_cancer, neck_lump]
      often: [high_blood_pressure_reading, palpitations, headache, sweating, family_history_thyroid]
      sometimes: [high_calcium, diarrhoea, long_limbs, flushing, previous_kidney_stones]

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
    findings:
      always: [high_calcium]
      usually: [parathyroid_hormone_raised, family_history_same_problem]
      often: [previous_kidney_stones, previous_peptic_ulcer, abdominal_pain_epigastric, prolactin_raised,
        duration=years]
      sometimes: [nipple_discharge_milky, headache, diarrhoea, low_glucose, visual_field_loss]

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
    findings:
      usually: [rash, weight_loss, high_glucose, scan_pancreatic_mass, duration=months, rash_groin, rash_crusted,
        rash_spreading]
      often: [diabetes, diarrhoea, sore_tongue]
      sometimes: [low_mood, previous_blood_clot, anaemia, cracked_lips]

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
    findings:
      always: [diarrhoea_watery]
      usually: [diarrhoea_chronic, low_potassium, dehydration, scan_pancreatic_mass]
      often: [flushing, weight_loss, muscle_cramps, general_weakness, diarrhoea_at_night, duration=months]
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
    findings:
      always: [excess_hair]
      usually: [deepening_voice, duration=months, worsening]
      often: [ambiguous_genitals, missed_period, acne_spots, adnexal_mass, hair_loss]
      sometimes: [abdominal_pain_lower, weight_gain]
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
    findings:
      always: [no_periods]
      usually: [sparse_body_hair, short_vagina]
      often: [hernia_bulge, tall_thin_build, lump, duration=years]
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
    findings:
      always: [polyuria, thirst]
      usually: [nocturia, lithium]
      often: [urinary_frequency, high_sodium, severe_mental_illness, dehydration, duration=months]
      sometimes: [high_calcium, fatigue]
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
    findings:
      always: [low_calcium]
      usually: [parathyroid_hormone_raised, poor_growth]
      often: [tetany, obesity, muscle_cramps, developmental_delay, numbness_around_mouth, unusual_facial_features]
      sometimes: [seizure, family_history_same_problem, duration=years]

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
    findings:
      usually: [muscle_cramps, general_weakness, tremor, low_potassium, low_calcium]
      often: [tetany, heavy_alcohol, diarrhoea, palpitations]
      sometimes: [diuretics, acid_suppressants, seizure, ecg_long_qt]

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
    findings:
      always: [high_sodium]
      usually: [dehydration, confusion, duration=days]
      often: [thirst, dry_mouth, general_weakness, dementia, unable_to_drink, reduced_urine]
      sometimes: [reduced_consciousness, seizure, irritability]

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
    findings:
      usually: [general_weakness, wasting, recent_hospital_stay, duration=days, low_potassium]
      often: [food_restriction, leg_swelling, confusion, breathlessness, palpitations]
      sometimes: [heavy_alcohol, seizure, numbness]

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
    findings:
      always: [heavy_alcohol, ketones]
      usually: [vomiting, acidosis, abdominal_pain, missed_meals, tachycardia]
      often: [dehydration, tachypnoea, nausea, stopped_alcohol, duration=days]
      sometimes: [fruity_breath, low_glucose]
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
    findings:
      always: [chemotherapy]
      usually: [cancer, urate_raised, creatinine_raised, high_potassium, duration=days]
      often: [reduced_urine, nausea, low_calcium, muscle_cramps, general_weakness]
      sometimes: [palpitations, seizure, flank_pain]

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
    findings:
      usually: [rash_around_mouth, hair_loss]
      often: [diarrhoea, rash_scaly, rash_hands, smell_or_taste_loss, poor_diet, rash_nappy_area, duration=months]
      sometimes: [poor_growth, frequent_infections, night_blindness, inflammatory_bowel_disease]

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
    findings:
      usually: [cracked_lips, sore_tongue]
      often: [poor_diet, heavy_alcohol, greasy_scale, fatigue, anaemia, duration=months, numbness_both_feet]
      sometimes: [irritability, sore_throat, previous_tuberculosis]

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
    findings:
      usually: [headache, dry_skin]
      often: [hair_loss, nausea, blurred_vision, papilloedema, joint_pain, cracked_lips, enlarged_liver,
        duration=weeks]
      sometimes: [bone_pain, new_medicine]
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
    findings:
      always: [wasting, poor_growth]
      usually: [poor_diet, muscle_wasting, weight_loss]
      often: [irritability, dry_skin, diarrhoea, duration=months, frequent_infections]
      sometimes: [hypothermia]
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
    findings:
      usually: [xanthomas]
      often: [previous_pancreatitis, abdominal_pain, rash_papular, high_cholesterol, family_history_same_problem,
        recurrent_episodes]
      sometimes: [enlarged_liver, diabetes, obesity, heavy_alcohol]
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
    findings:
      usually: [acne_spots, plays_sport]
      often: [small_testes, gynaecomastia, weight_gain, irritability, anger_outbursts, duration=months]
      sometimes: [infertility, hair_loss, high_blood_pressure_reading, high_haemoglobin]
