# The blood and immune system.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  iron_deficiency_anaemia:
    name: Iron deficiency anaemia
    synonyms: [iron deficiency, microcytic anaemia]
    icd10: D50.9
    description: >-
      A woman with heavy periods or pregnancy, a toddler drinking much cow's milk, a vegetarian, or an older adult
      with slow gut bleeding has months of tiredness, weakness, exertional breathlessness, palpitations, dizziness and
      headache. There is craving for ice, clay or starch (pica), restless legs, hair loss and feeling cold. The skin
      and conjunctivae are pale, with brittle spoon-shaped nails (koilonychia), a smooth sore tongue, cracked mouth
      corners and a flow murmur. Haemoglobin, MCV and ferritin are low, with microcytic hypochromic cells and a high
      binding capacity.
    urgency: routine
    frequency: common
    female_share: 0.75
    keywords: >-
      tired all the time, fatigue, low energy, weakness, short of breath on exertion, winded on stairs, palpitations,
      dizziness, lightheaded, headaches, poor concentration, looks pale, cold hands and feet, craves ice, chewing ice,
      pica, eats clay, restless legs, hair loss, brittle nails, sore tongue, reduced exercise tolerance, gradual over
      months, heavy periods, menorrhagia, passing clots, fibroids, pregnancy, recent childbirth, vegetarian, little
      red meat, toddler drinks much cow's milk, picky eater, dark stools, daily ibuprofen, aspirin, gastric bypass,
      celiac disease, blood donor, hookworm, conjunctival pallor, pale mucous membranes, pale palmar creases,
      koilonychia, spoon shaped nails, angular cheilitis, cracked mouth corners, smooth atrophic tongue, glossitis,
      systolic flow murmur, tachycardia
    findings:
      always: [anaemia, low_ferritin]
      usually: [anaemia_microcytic, fatigue, pallor, onset=gradual, breathlessness_on_exertion, light_headedness]
      often: [breathlessness, duration=months, nail_changes_spoon, general_weakness, dizziness]
      sometimes: [heavy_periods, pica, palpitations, poor_diet, tachycardia, nail_changes, headache, duration=weeks,
        poor_concentration, cold_intolerance, malaise, daytime_sleepiness, chest_tightness, worsening,
        dizziness_on_standing, constant, hair_loss, cold_extremities]
      occasionally: [sore_tongue, restless_legs, vegan_diet, cracked_lips, vaginal_bleeding, nsaids, pregnant,
        black_stools, irritability, chest_pain, dry_skin, duration=years, stomach_surgery, irregular_periods,
        tinnitus, insomnia, frequent_infections, recent_birth, heart_murmur, rectal_bleeding, occult_blood_positive,
        coeliac_disease, anticoagulants, high_platelets, fainting, poor_performance, several_births, appetite_loss,
        low_mood, unrefreshing_sleep, indigestion, acid_suppressants, antiplatelets, muscle_cramps, mouth_ulcers,
        brittle_hair, poor_growth]
      against: [fever, jaundice, low_platelets, weight_loss]

  vitamin_b12_deficiency:
    name: Vitamin B12 deficiency
    synonyms: [megaloblastic anaemia]
    icd10: D51.9
    description: >-
      A strict vegan, an older adult, or someone after gastric bypass or ileal resection, or on long-term metformin,
      acid suppressants or nitrous oxide, has gradual fatigue, symmetrical tingling and numbness of the feet and
      hands, unsteadiness worse in the dark, poor memory and low mood. There is pallor, a smooth, sore, beefy red
      tongue, loss of vibration and position sense, a positive Romberg test and extensor plantars. The film shows
      macrocytosis with hypersegmented neutrophils, and methylmalonic acid is raised.
    urgency: routine
    frequency: uncommon
    peak_ages: [45, 85]
    female_share: 0.6
    keywords: >-
      tingling feet, numb hands and feet, pins and needles, symmetric paresthesias, unsteady walking, worse in the
      dark, falls, fatigue, weakness, breathless on exertion, forgetful, memory loss, low mood, irritable, sore
      tongue, mouth ulcers, poor appetite, palpitations, strict vegan, gastrectomy, gastric bypass, ileal resection,
      crohn disease, long term metformin, omeprazole, nitrous oxide, fish tapeworm, elderly, pallor, lemon yellow
      skin, smooth beefy red tongue, glossitis, decreased vibration sense, impaired proprioception, positive romberg,
      wide based gait, absent ankle reflexes, brisk knee reflexes, extensor plantars
    findings:
      always: [low_b12, onset=gradual, anaemia_macrocytic]
      usually: [anaemia, fatigue, light_headedness, breathlessness_on_exertion]
      often: [numbness, numbness_both_feet, pallor, sore_tongue, duration=months, numbness_hand]
      sometimes: [unsteadiness, position_sense_loss, memory_loss, vegan_diet, breathlessness, autoimmune_disease,
        general_weakness, previous_abdominal_surgery, stomach_surgery, malaise, headache, dizziness,
        poor_concentration, weight_loss, appetite_loss, duration=years, acid_suppressants, irritability, poor_diet,
        worsening, constant]
      occasionally: [jaundice, low_mood, palpitations, limb_weakness, confusion, mouth_ulcers, diarrhoea,
        glucose_lowering_medicine, heavy_alcohol, thyroid_disease, fall, coeliac_disease, inflammatory_bowel_disease,
        muscle_cramps, visual_disturbance, duration=weeks, diabetes, upgoing_plantar, reduced_reflexes, numbness_leg,
        burning_pain, cold_intolerance, tinnitus, daytime_sleepiness, cracked_lips, constipation, smell_or_taste_loss,
        personality_change, brisk_reflexes, tachycardia]
      against: [fever, low_ferritin]

  folate_deficiency:
    name: Folate deficiency anaemia
    synonyms: [folic acid deficiency]
    icd10: D52.9
    description: >-
      A person with alcoholism, a tea and toast diet low in green vegetables, pregnancy or malabsorption, or taking
      methotrexate, phenytoin or trimethoprim, has fatigue, breathlessness, irritability, a sore tongue, mouth ulcers
      and diarrhoea. There is pallor and glossitis, with normal sensation and gait. The film is macrocytic and
      megaloblastic with hypersegmented neutrophils; homocysteine is raised and methylmalonic acid normal.
    urgency: routine
    frequency: rare
    keywords: >-
      fatigue, weakness, breathless on exertion, pale, sore red tongue, mouth ulcers, poor appetite, diarrhea, weight
      loss, irritable, palpitations, alcoholism, tea and toast diet, few vegetables, elderly living alone,
      malnourished, pregnancy, methotrexate, phenytoin, trimethoprim, sulfasalazine, celiac disease, goat milk,
      glossitis, angular stomatitis, conjunctival pallor, sensation intact
    findings:
      always: [anaemia, anaemia_macrocytic, low_folate]
      usually: [fatigue, onset=gradual, breathlessness_on_exertion, light_headedness]
      often: [pallor, poor_diet, heavy_alcohol, sore_tongue, duration=months]
      sometimes: [breathlessness, mouth_ulcers, malaise, headache, general_weakness, dizziness, appetite_loss,
        poor_concentration, irritability, diarrhoea, weight_loss, worsening]
      occasionally: [antiepileptics, pregnant, palpitations, recent_alcohol, low_mood, immunosuppressants,
        coeliac_disease, duration=years, duration=weeks, fatty_stools, cracked_lips, nausea, memory_loss, tachycardia,
        homeless]
      against: [numbness, position_sense_loss, low_b12]

  autoimmune_haemolytic_anaemia:
    name: Autoimmune haemolytic anaemia
    synonyms: [haemolytic anaemia]
    icd10: D59.10
    description: >-
      A patient with lupus, lymphoma or chronic lymphocytic leukaemia, or after penicillin, a cephalosporin,
      methyldopa or a viral infection, develops fatigue, breathlessness, palpitations, yellow eyes and dark urine over
      days to weeks. There is pallor, mild jaundice, tachycardia and splenomegaly. Reticulocytes, LDH and unconjugated
      bilirubin are raised, haptoglobin is low, the film shows spherocytes and the direct Coombs test is positive.
    urgency: urgent
    frequency: very_rare
    female_share: 0.6
    keywords: >-
      rapid onset fatigue, pale and yellow, jaundice, yellow eyes, dark urine, breathless, palpitations, dizziness,
      weakness, low fever, left upper abdominal fullness, back pain, lupus, chronic leukemia, lymphoma, recent
      infection, penicillin, ceftriaxone, methyldopa, scleral icterus, conjunctival pallor, splenomegaly, tachycardia,
      flow murmur
    findings:
      always: [anaemia, haemolysis]
      usually: [fatigue, pallor, jaundice, bilirubin_raised, breathlessness_on_exertion, light_headedness]
      often: [dark_urine, breathlessness, enlarged_spleen, tachycardia, duration=weeks]
      sometimes: [autoimmune_disease, dizziness, new_medicine, duration=days, onset=gradual, malaise, headache,
        general_weakness, abdominal_pain, worsening, palpitations]
      occasionally: [itching, lupus, recent_antibiotics, cancer, fever, recent_cold, back_pain, appetite_loss,
        chest_pain, nausea, onset=sudden, duration=months, swollen_glands, heart_murmur]
      against: [pale_stools, low_platelets]

  g6pd_haemolysis:
    name: Haemolysis from G6PD deficiency
    synonyms: [favism, G6PD deficiency]
    icd10: D55.0
    description: >-
      A boy or man of African, Mediterranean, Middle Eastern or Asian descent has sudden jaundice, dark cola-coloured
      urine, back or abdominal pain, fatigue and pallor one to three days after eating fava (broad) beans, an
      infection, mothball exposure, or taking primaquine, dapsone, nitrofurantoin or a sulfonamide such as
      co-trimoxazole. He may have been jaundiced as a newborn. The film shows bite cells and Heinz bodies, with raised
      reticulocytes.
    urgency: urgent
    frequency: rare
    female_share: 0.12
    keywords: >-
      sudden jaundice, dark urine, cola colored urine, tea colored urine, back pain, abdominal pain, sudden fatigue,
      pale, breathless, days after new medicine, trimethoprim sulfamethoxazole, sulfa antibiotic, nitrofurantoin,
      dapsone, primaquine, malaria prophylaxis, fava beans, broad beans, mothballs, recent infection, african american
      man, mediterranean, greek, middle eastern, boy, neonatal jaundice, maternal uncle affected, similar episode
      before, scleral icterus, tachycardia
    findings:
      always: [haemolysis, anaemia]
      usually: [jaundice, dark_urine, bilirubin_raised, duration=days, fatigue]
      often: [pallor, new_medicine, onset=sudden, ate_broad_beans, breathlessness_on_exertion]
      sometimes: [recent_antibiotics, g6pd_deficiency, back_pain, abdominal_pain, tachycardia, family_history_anaemia,
        breathlessness, malaise, headache, general_weakness, dizziness, family_history_same_problem, duration=hours,
        recent_cold, nausea]
      occasionally: [palpitations, itching, blood_in_urine, fever, recent_travel, jaundice_prolonged, enlarged_spleen,
        vomiting, flank_pain, chills, appetite_loss, recurrent_episodes]
      against: [pale_stools]

  hereditary_spherocytosis:
    name: Hereditary spherocytosis
    synonyms: [spherocytosis]
    icd10: D58.0
    description: >-
      A child or young adult of northern European descent has intermittent jaundice, pallor and fatigue, worse with
      viral infections, after prolonged jaundice as a newborn. A parent had the spleen or gallbladder removed young.
      There is splenomegaly and early pigment gallstones. The film shows small round red cells lacking central pallor,
      with raised MCHC and reticulocytes, increased osmotic fragility and a negative Coombs test.
    urgency: routine
    frequency: rare
    peak_ages: [0, 25]
    keywords: >-
      intermittent jaundice, yellow eyes with infections, pallor, fatigue, enlarged spleen, splenomegaly, left upper
      quadrant fullness, gallstones at young age, right upper quadrant pain, prolonged newborn jaundice, phototherapy,
      parent had splenectomy, family gallbladder surgery, anemia runs in family, northern european, child, scleral
      icterus, dark urine, leg ulcers
    findings:
      always: [haemolysis]
      usually: [anaemia, enlarged_spleen, jaundice, family_history_anaemia, bilirubin_raised,
        abdominal_pain_right_upper, abdominal_pain_left_upper]
      often: [pallor, fatigue, duration=years]
      sometimes: [gallstones, recurrent_episodes, family_history_same_problem, anaemia_despite_iron, malaise,
        headache, general_weakness, dizziness, breathlessness, dark_urine, abdominal_pain, family_history_gallstones,
        recent_cold, intermittent, onset=gradual]
      occasionally: [palpitations, itching, duration=months, jaundice_first_day, jaundice_prolonged, early_fullness,
        duration=days, poor_growth, fever]
      against: [pale_stools, low_platelets]

  sickle_cell_crisis:
    name: Sickle cell crisis
    synonyms: [vaso-occlusive crisis, sickle crisis, sickle cell pain crisis]
    icd10: D57.00
    description: >-
      A child or young adult of African, Caribbean, Middle Eastern or Indian descent with known haemoglobin SS has
      sudden, severe, deep bone pain in the back, limbs, hips, ribs or abdomen, like previous vaso-occlusive episodes,
      triggered by cold, dehydration, infection, exertion or altitude. Infants have painful swollen hands and feet
      (dactylitis), and males may have priapism. The patient is distressed, pale and mildly jaundiced, with tender
      bones, low fever and raised reticulocytes.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [1, 40]
    keywords: >-
      severe bone pain, excruciating back pain, pain in arms and legs, deep throbbing limb pain, thigh pain, hip pain,
      rib pain, abdominal pain, pain all over, like previous episodes, repeated admissions for pain, home opioids
      ineffective, triggered by cold, dehydration, infection, exertion, altitude, swollen painful hands and feet,
      dactylitis, priapism, low grade fever, african american, african descent, inherited blood disorder, hydroxyurea,
      folic acid, transfusions, crying in pain, writhing, scleral icterus, pallor, tender long bones, tachycardia
    findings:
      always: [abnormal_haemoglobin_pattern, sickle_cell]
      usually: [severe_pain, bone_pain, anaemia, recurrent_episodes, family_history_sickle_cell]
      often: [back_pain, leg_pain, haemolysis, duration=hours, duration=days, onset=sudden, fatigue, intermittent,
        thigh_pain, constant]
      sometimes: [arm_pain, chest_pain, joint_pain, jaundice, fever, abdominal_pain, tachycardia, pallor,
        family_history_anaemia, headache, general_weakness, dizziness, breathlessness, recent_cold,
        family_history_same_problem, hand_pain, bony_tenderness, muscle_pain, worsening, widespread_pain,
        severe_distress, malaise]
      occasionally: [dehydration, red_swollen_hands_feet, chills, palpitations, dark_urine, cold_exposure,
        strenuous_exercise, priapism, joint_swelling, hand_swelling, irritability, worse_in_cold, high_altitude,
        sausage_digit, opioids, hip_pain, limp, nausea, appetite_loss, insomnia, stress, recent_transfusion, cough,
        duration=weeks]
      against: [injury]

  thalassaemia:
    name: Thalassaemia
    synonyms: [beta thalassaemia, thalassaemia trait]
    icd10: D56.9
    description: >-
      A person of Mediterranean, Middle Eastern, South or South-East Asian descent has mild lifelong microcytic
      anaemia unresponsive to iron, with affected relatives. In the major form, an infant from six months has pallor,
      jaundice, poor growth and a swollen abdomen from hepatosplenomegaly, then frontal bossing and prominent
      cheekbones (chipmunk facies), and needs transfusions. MCV is very low with normal ferritin, target cells and
      raised haemoglobin A2 or F on electrophoresis.
    urgency: routine
    frequency: rare
    peak_ages: [0.5, 35]
    keywords: >-
      mild lifelong anemia, iron tablets ineffective, mild fatigue, pallor, found on routine screening, prenatal
      screening, family anemia, mediterranean descent, greek, italian, southeast asian, indian, middle eastern, mild
      jaundice, splenomegaly, slow growth, frontal bossing, prominent cheekbones, gallstones, occasional transfusions,
      reduced exercise tolerance, related parents
    findings:
      always: [anaemia, anaemia_microcytic]
      usually: [abnormal_haemoglobin_pattern, pallor, onset=gradual, family_history_thalassaemia]
      often: [family_history_anaemia, fatigue, enlarged_spleen, anaemia_despite_iron, duration=years]
      sometimes: [poor_growth, enlarged_liver, jaundice, haemolysis, large_head, duration=months, breathlessness,
        general_weakness, malaise, headache, dizziness, family_history_same_problem, poor_feeding, irritability,
        abdominal_distension, appetite_loss]
      occasionally: [gallstones, recent_transfusion, dark_urine, palpitations, bone_pain, frequent_infections,
        late_puberty, family_history_gallstones, consanguinity, unusual_facial_features, check_up]
      against: [low_ferritin]

  aplastic_anaemia:
    name: Aplastic anaemia
    synonyms: [bone marrow failure]
    icd10: D61.9
    description: >-
      A young or older adult, sometimes after hepatitis, benzene, radiation, chloramphenicol, carbamazepine or
      carbimazole, has weeks of fatigue and breathlessness, easy bruising, bleeding gums, nosebleeds and repeated
      infections with fever or mouth ulcers. There is pallor, petechiae and purpura, with a normal-sized spleen, liver
      and lymph nodes. There is pancytopenia with low reticulocytes and a hypocellular, fatty bone marrow.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      fatigue, pallor, easy bruising, petechiae, bleeding gums, nosebleeds, heavy periods, recurrent infections,
      fever, mouth ulcers, sore throat, breathless on exertion, over weeks, recent hepatitis, viral illness,
      chloramphenicol, carbamazepine, methimazole, benzene, pesticides, radiation, young adult, ecchymoses, purpura,
      pale conjunctivae, retinal hemorrhages, spleen impalpable
    findings:
      always: [anaemia, low_platelets, low_white_count]
      usually: [fatigue, pallor, easy_bruising, breathlessness_on_exertion]
      often: [rash, rash_non_blanching, bleeding_gums, frequent_infections, breathlessness, duration=weeks,
        onset=gradual, bruising]
      sometimes: [severe_pallor, nosebleed, fever, new_medicine, malaise, headache, general_weakness, dizziness,
        skin_redness, heavy_periods, sore_throat, duration=months, worsening]
      occasionally: [chills, palpitations, previous_hepatitis, industrial_chemicals, antiepileptics, mouth_ulcers,
        tachycardia, prolonged_bleeding, appetite_loss, recent_cold, blood_in_urine]
      against: [enlarged_spleen, swollen_glands, blast_cells]

  immune_thrombocytopenia:
    name: Immune thrombocytopenia
    synonyms: [ITP, idiopathic thrombocytopenic purpura]
    icd10: D69.3
    description: >-
      A well young child a few weeks after a viral infection or vaccination, or a young woman, suddenly develops easy
      bruising and a pinpoint, flat, non-blanching red rash (petechiae), mostly on the legs, with nosebleeds, bleeding
      gums, blood blisters in the mouth or heavy periods. The patient is afebrile and looks healthy, with a normal
      spleen and nodes. There is an isolated very low platelet count with large platelets and normal clotting times.
    urgency: urgent
    frequency: rare
    female_share: 0.6
    peak_ages: [2, 45]
    keywords: >-
      easy bruising, unexplained bruises, pinpoint red spots, petechiae on legs, nonblanching rash, flat purpura,
      ecchymoses, nosebleeds, bleeding gums, blood blisters in mouth, heavy periods, prolonged bleeding from cuts,
      sudden onset, weeks after viral infection, recent cold, after mmr vaccine, otherwise well child, playful, young
      woman, lupus, hiv, hepatitis c, well appearing, palatal petechiae, spleen impalpable, mild tiredness
    findings:
      always: [low_platelets, rash_non_blanching]
      usually: [easy_bruising, rash]
      often: [nosebleed, bleeding_gums, bruising, recent_cold, rash_legs, duration=days]
      sometimes: [heavy_periods, prolonged_bleeding, duration=weeks, onset=sudden, skin_redness, fatigue,
        onset=gradual, mouth_ulcers, rash_widespread]
      occasionally: [vaginal_bleeding, blood_in_urine, duration=months, autoimmune_disease, recent_vaccination,
        black_stools, rash_spreading, runny_nose]
      against: [fever, enlarged_spleen, swollen_glands, anaemia, abnormal_clotting, palpable_purpura]

  thrombotic_thrombocytopenic_purpura:
    name: Thrombotic thrombocytopenic purpura
    synonyms: [TTP]
    icd10: M31.19
    description: >-
      A young or middle-aged woman, sometimes pregnant, with HIV or lupus, or on clopidogrel or quinine, has days of
      fever, fatigue and fluctuating neurological symptoms: headache, confusion, speech difficulty, weakness or
      seizures. There are petechiae, bruises, pallor, mild jaundice, abdominal pain and dark urine. Platelets are very
      low, with schistocytes, high LDH, mild kidney injury, normal clotting times and low ADAMTS13 activity.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 55]
    female_share: 0.7
    keywords: >-
      confusion, fluctuating mental status, headache, transient weakness, slurred speech, seizure, fever, petechiae,
      purpura, bruising, pallor, jaundice, dark urine, reduced urine, fatigue, abdominal pain, nausea, young woman,
      pregnancy, postpartum, hiv, lupus, clopidogrel, quinine, scleral icterus, disoriented, over days
    findings:
      always: [low_platelets, anaemia, haemolysis, rash_non_blanching]
      usually: [duration=days]
      often: [confusion, rash, fever, creatinine_raised, headache, fatigue, pallor, easy_bruising,
        confusion_fluctuating]
      sometimes: [jaundice, bilirubin_raised, abdominal_pain, speech_difficulty, dark_urine, chills, malaise,
        general_weakness, dizziness, breathlessness, skin_redness, bruising, worsening, onset=sudden]
      occasionally: [seizure, palpitations, agitation, pregnant, hiv, lupus, antiplatelets, limb_weakness,
        reduced_consciousness, nausea, vomiting, visual_disturbance, numbness, reduced_urine, blood_in_urine,
        nosebleed, bleeding_gums]
      against: [abnormal_clotting, diarrhoea_bloody]

  haemolytic_uraemic_syndrome:
    name: Haemolytic uraemic syndrome
    synonyms: [HUS]
    icd10: D59.30
    description: >-
      A young child, five to ten days after bloody diarrhoea from undercooked beef burgers, unpasteurised milk or a
      petting farm (Shiga toxin E. coli O157), becomes pale, lethargic and irritable and passes little or dark urine.
      There is puffiness, hypertension, bruising or petechiae and mild jaundice. Tests show anaemia with schistocytes,
      low platelets and a raised creatinine, with normal clotting times.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 8]
    keywords: >-
      bloody diarrhea last week, diarrhea now resolving, undercooked hamburger, ground beef, petting zoo, raw milk,
      young child, decreased urine output, dry diapers, dark red urine, pale, lethargic, irritable, puffy face,
      swollen legs, bruising, petechiae, abdominal pain, vomiting, mild jaundice, high blood pressure, periorbital
      edema, seizure, given antibiotics
    findings:
      always: [anaemia, haemolysis, low_platelets, creatinine_raised]
      usually: [diarrhoea, diarrhoea_bloody, reduced_urine, pallor, duration=days]
      often: [recent_gastroenteritis, abdominal_pain, vomiting, fatigue, urine_blood, nausea, rectal_bleeding]
      sometimes: [suspect_food, lethargic_child, easy_bruising, generalised_swelling, blood_in_urine, jaundice,
        malaise, appetite_loss, headache, general_weakness, dizziness, breathlessness, leg_swelling, bruising,
        irritability, high_blood_pressure_reading, rash_non_blanching]
      occasionally: [palpitations, dark_urine, facial_swelling, local_swelling, suspect_food_unpasteurised,
        animal_contact_farm, reduced_consciousness, seizure, fever]
      against: [abnormal_clotting]

  disseminated_intravascular_coagulation:
    name: Disseminated intravascular coagulation
    synonyms: [DIC]
    icd10: D65
    description: >-
      A critically ill patient with sepsis, major trauma, burns, cancer, pancreatitis, snakebite, placental abruption
      or amniotic embolism starts oozing blood from cannula and venepuncture sites, wounds, gums and catheters. There
      are widespread petechiae, bruises and purpura, with dusky digits, shock, confusion and low urine output.
      Platelets and fibrinogen are low, PT and APTT prolonged, and D-dimer very high, with schistocytes.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      oozing from venipuncture sites, bleeding from iv lines, wound oozing, bleeding from several sites, gum bleeding,
      blood in urine, widespread bruising, petechiae, purpura, black fingertips, skin necrosis, septic shock,
      placental abruption, postpartum hemorrhage, major trauma, burns, pancreatitis, snake bite, advanced cancer,
      critically ill, hypotension, confusion, oliguria, breathless
    findings:
      always: [abnormal_clotting, low_platelets, d_dimer_raised]
      usually: [prolonged_bleeding, looks_very_ill, rash_non_blanching]
      often: [easy_bruising, rash, hypotension, tachycardia, fever, duration=hours, duration=days]
      sometimes: [bleeding_gums, heavy_bleeding, haemolysis, cancer, confusion, recent_birth, chills, malaise,
        dizziness, skin_redness, bruising, reduced_urine, blood_in_urine, nosebleed]
      occasionally: [multiple_injuries, burn, snake_bite, black_skin, pregnant]
      against: [duration=years]

  haemophilia:
    name: Haemophilia
    synonyms: [haemophilia A, factor VIII deficiency]
    icd10: D66
    description: >-
      A boy, with affected maternal uncles or grandfather, has large deep bruises from the time he crawls, and
      prolonged bleeding after circumcision, injections, tooth extraction or surgery. Spontaneously or after trivial
      injury, a knee, elbow or ankle becomes warm, swollen, painful and stiff (haemarthrosis), or a muscle haematoma
      forms. APTT is prolonged with normal PT and platelets, and factor VIII or IX is low.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [0.5, 15]
    female_share: 0.02
    keywords: >-
      boy with swollen knee, joint bleeding, hemarthrosis, warm painful joint after minor bump, recurrent ankle
      swelling, deep muscle hematoma, large bruises, bruising since crawling, prolonged bleeding after circumcision,
      bleeding after tooth extraction, delayed rebleeding, swelling after vaccination, maternal uncle bleeds, maternal
      grandfather, blood in urine, limping, refuses to walk, limited joint motion, tense effusion, bitten tongue keeps
      bleeding
    findings:
      always: [abnormal_clotting]
      usually: [easy_bruising, prolonged_bleeding, joint_bleeds]
      often: [family_history_bleeding, joint_swelling, joint_pain, knee_pain, bruising, recurrent_episodes, hot_joint,
        knee_swelling]
      sometimes: [bleeding_disorder, limited_movement, recent_dental_work, duration=years, duration=days,
        local_swelling, nosebleed, family_history_same_problem, fall, limp, cannot_bear_weight, bleeding_gums, injury,
        ankle_pain, joint_stiffness, elbow_pain, onset=sudden, duration=hours, duration=months, intermittent]
      occasionally: [blood_in_urine, muscle_pain, present_from_birth, lump_painful, thigh_pain, irritability,
        skin_warmth]
      against: [low_platelets, rash_non_blanching, fever]

  von_willebrand_disease:
    name: Von Willebrand disease
    synonyms: [vWD]
    icd10: D68.00
    description: >-
      A teenage girl or young adult has lifelong easy bruising, frequent prolonged nosebleeds, bleeding gums and heavy
      periods since menarche, with excessive bleeding after dental extraction, tonsillectomy or childbirth, worsened
      by aspirin. A parent or sibling of either sex bleeds likewise. Platelet count and PT are normal, bleeding time
      and sometimes APTT are prolonged, and ristocetin cofactor activity is low.
    urgency: routine
    frequency: rare
    peak_ages: [8, 35]
    female_share: 0.68
    keywords: >-
      heavy periods since menarche, menorrhagia, frequent nosebleeds, prolonged epistaxis, easy bruising, bleeding
      gums, prolonged bleeding after dental extraction, wisdom teeth, bleeding after tonsillectomy, postpartum
      hemorrhage, cuts ooze long, lifelong, mother and sister bleed too, father has nosebleeds, worse with aspirin,
      teenage girl, young woman, tired, takes iron, scattered ecchymoses, mucosal bleeding, pallor
    findings:
      usually: [easy_bruising, prolonged_bleeding, family_history_bleeding, duration=years]
      often: [nosebleed, heavy_periods, bleeding_gums, recurrent_episodes, bruising]
      sometimes: [abnormal_clotting, recent_dental_work, anaemia, vaginal_bleeding, fatigue,
        family_history_same_problem, duration=months, intermittent]
      occasionally: [pallor, dizziness, recent_surgery, antiplatelets, nsaids, previous_birth_haemorrhage,
        bleeding_disorder, duration=days, duration=hours, breathlessness_on_exertion]
      against: [low_platelets, joint_bleeds, fever]

  anticoagulant_bleeding:
    name: Bleeding from anticoagulants
    synonyms: [over-anticoagulation, warfarin toxicity]
    icd10: D68.32
    description: >-
      An older patient taking a blood thinner such as warfarin, apixaban, rivaroxaban, dabigatran or heparin has
      extensive spontaneous bruising, nosebleeds, bleeding gums, blood in the urine, black stools or a painful muscle
      or flank haematoma. It often follows a new antibiotic, antifungal, amiodarone, anti-inflammatory, alcohol,
      dosing mistake or declining kidney function. There may be pallor and hypotension, and the INR is high.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [62, 92]
    keywords: >-
      taking warfarin, blood thinner, apixaban, rivaroxaban, dabigatran, enoxaparin, heparin, new antibiotic, added
      aspirin, ibuprofen, amiodarone, double dose, missed monitoring, diet change, mechanical valve, irregular
      heartbeat, previous clot, elderly, kidney impairment, large spontaneous bruises, nosebleed, bleeding gums, blood
      in urine, black stools, cut keeps bleeding, muscle hematoma, flank pain, dizzy, pallor, extensive ecchymoses
    findings:
      always: [anticoagulants]
      usually: [abnormal_clotting, easy_bruising, heart_disease]
      often: [prolonged_bleeding, bruising, atrial_fibrillation, duration=days]
      sometimes: [nosebleed, bleeding_gums, blood_in_urine, new_medicine, recent_antibiotics, anaemia, hypertension,
        fatigue, dizziness, duration=hours, onset=sudden, onset=gradual]
      occasionally: [black_stools, pallor, nsaids, antiplatelets, chronic_kidney_disease, hypotension,
        rectal_bleeding, flank_pain, valve_disease, previous_blood_clot, general_weakness, fall, previous_stroke,
        breathlessness, vomiting_blood, coughing_blood, heavy_bleeding, duration=weeks, tachycardia]
      against: [low_platelets, fever]

  acute_lymphoblastic_leukaemia:
    name: Acute lymphoblastic leukaemia
    synonyms: [childhood leukaemia]
    icd10: C91.00
    description: >-
      A child of two to ten, sometimes with Down syndrome, has a few weeks of tiredness, pallor, recurrent fever and
      infections, easy bruising, nosebleeds and bone or joint pain that wakes them at night, with a limp or refusal to
      walk. There are petechiae, generalised painless lymphadenopathy, hepatosplenomegaly and sometimes a swollen
      testis or mediastinal mass. Blood shows anaemia, low platelets and lymphoblasts.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [2, 12]
    keywords: >-
      pale tired child, persistent fever, bone pain, leg pain at night, limping, refuses to walk, easy bruising,
      petechiae, nosebleeds, bleeding gums, recurrent infections, poor appetite, weight loss, lethargy, irritable,
      over weeks, preschool, down syndrome, swollen glands, generalized lymphadenopathy, nontender nodes,
      hepatosplenomegaly, abdominal distension, bony tenderness, conjunctival pallor, painless testicular enlargement,
      morning headache, teenage boy with stridor, night sweats
    findings:
      always: [blast_cells]
      usually: [fatigue, pallor, anaemia, low_platelets, easy_bruising, duration=weeks, rash_non_blanching]
      often: [fever, bone_pain, swollen_glands, enlarged_spleen, enlarged_liver, rash, high_white_count,
        onset=gradual, bruising, swollen_glands_painless, worsening]
      sometimes: [frequent_infections, limp, leg_pain, weight_loss, appetite_loss, nosebleed, bleeding_gums,
        swollen_glands_generalised, lymphocytosis, chills, malaise, headache, general_weakness, dizziness,
        breathlessness, skin_redness, joint_pain, irritability, night_sweats, duration=months, worse_at_night,
        fever_prolonged, swollen_glands_neck, lethargic_child]
      occasionally: [palpitations, abdominal_distension, cannot_bear_weight, scrotal_swelling, xray_wide_mediastinum,
        abdominal_pain, back_pain, cough, sore_throat, vomiting, bony_tenderness, tachycardia]
      against: [duration=hours]

  acute_myeloid_leukaemia:
    name: Acute myeloid leukaemia
    synonyms: [AML, acute leukaemia]
    icd10: C92.00
    description: >-
      An older adult, sometimes after chemotherapy, radiation, benzene or a marrow disorder, has a few weeks of
      worsening fatigue, breathlessness, fever, persistent infections, easy bruising, nosebleeds and bleeding gums.
      There is pallor, petechiae, swollen overgrown gums, sternal tenderness and sometimes violaceous skin nodules or
      mild splenomegaly. Blood shows anaemia, thrombocytopenia and circulating myeloblasts containing Auer rods.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [45, 85]
    keywords: >-
      weeks of fatigue, weakness, pallor, breathless on exertion, fever, recurrent infections, sore throat, easy
      bruising, petechiae, bleeding gums, nosebleeds, swollen gums, gingival hypertrophy, weight loss, night sweats,
      bone pain, sternal tenderness, violaceous skin nodules, headache, blurred vision, older adult, previous
      chemotherapy, radiation, benzene, prior marrow disorder, ecchymoses, mild splenomegaly, retinal hemorrhages
    findings:
      always: [blast_cells, anaemia]
      usually: [fatigue, pallor, low_platelets, easy_bruising, duration=weeks, rash_non_blanching,
        breathlessness_on_exertion]
      often: [fever, bleeding_gums, frequent_infections, breathlessness, high_white_count, rash, onset=gradual,
        bruising]
      sometimes: [weight_loss, nosebleed, swollen_gums, night_sweats, bone_pain, enlarged_spleen, low_white_count,
        chills, malaise, headache, general_weakness, dizziness, skin_redness, appetite_loss, duration=months,
        worsening]
      occasionally: [sweating, palpitations, sore_throat, heavy_periods, mouth_ulcers, swollen_glands, chemotherapy,
        industrial_chemicals, chest_wall_tenderness, enlarged_liver, prolonged_bleeding, cough, joint_pain,
        blurred_vision, early_fullness, tachycardia, duration=days]
      against: [duration=years]

  chronic_lymphocytic_leukaemia:
    name: Chronic lymphocytic leukaemia
    synonyms: [CLL]
    icd10: C91.10
    description: >-
      An elderly person, often feeling well, has a high lymphocyte count on a routine blood test, or slowly enlarging
      painless lumps in the neck, armpits and groins. Later come fatigue, recurrent infections or shingles, night
      sweats, weight loss and early fullness. Nodes are symmetrical, rubbery and mobile, with splenomegaly and
      hepatomegaly. The film shows many small mature lymphocytes and smudge cells.
    urgency: routine
    frequency: rare
    peak_ages: [60, 88]
    female_share: 0.38
    min_age: 20
    keywords: >-
      elderly man, painless swollen glands, lumps in neck armpits groin, generalized lymphadenopathy, rubbery mobile
      nontender nodes, symmetrical, wax and wane, incidental on routine visit, feels well, gradual fatigue, night
      sweats, weight loss, early satiety, recurrent infections, repeated chest infections, shingles, exaggerated
      insect bite reactions, easy bruising, splenomegaly, hepatomegaly, pallor, over months
    findings:
      always: [lymphocytosis, high_white_count]
      usually: [onset=gradual, swollen_glands_painless]
      often: [swollen_glands, swollen_glands_generalised, fatigue, enlarged_spleen, duration=months]
      sometimes: [weight_loss, night_sweats, frequent_infections, anaemia, low_platelets, abdominal_pain_left_upper,
        early_fullness, swollen_glands_armpit, malaise, appetite_loss, neck_lump, duration=years, test_results,
        check_up, swollen_glands_neck, swollen_glands_groin, lump_painless]
      occasionally: [sweating, general_weakness, pallor, easy_bruising, breathlessness, enlarged_liver,
        duration=weeks, low_immunoglobulins, fever, bloating, worsening, dizziness]
      against: [blast_cells, sore_throat]

  chronic_myeloid_leukaemia:
    name: Chronic myeloid leukaemia
    synonyms: [CML]
    icd10: C92.10
    description: >-
      A middle-aged adult has months of fatigue, weight loss, night sweats, early satiety and a dragging fullness in
      the left upper abdomen, or a very high white count found by chance. There may be gout, bruising or priapism. The
      spleen is massively enlarged. The film shows neutrophils, myelocytes and basophilia, with low leucocyte alkaline
      phosphatase and the Philadelphia chromosome (BCR-ABL).
    urgency: urgent
    frequency: rare
    peak_ages: [40, 72]
    keywords: >-
      fatigue, weight loss, night sweats, early satiety, left upper quadrant fullness, dragging abdominal discomfort,
      massive splenomegaly, spleen below umbilicus, left shoulder pain, low grade fever, bone pain, sternal
      tenderness, easy bruising, gout, priapism, blurred vision, middle aged, gradual over months, incidental at
      checkup, radiation exposure, pallor, hepatomegaly
    findings:
      always: [high_white_count]
      usually: [enlarged_spleen, fatigue, onset=gradual, duration=months]
      often: [weight_loss, night_sweats, early_fullness, anaemia, high_platelets, abdominal_pain_left_upper]
      sometimes: [abdominal_pain, pallor, easy_bruising, urate_raised, malaise, appetite_loss, sweating,
        general_weakness, bruising, breathlessness, bloating, abdominal_distension, bone_pain, fever, duration=years,
        duration=weeks, worsening]
      occasionally: [dizziness, priapism, check_up, enlarged_liver, abdominal_mass, headache, previous_gout, itching,
        blurred_vision]
      against: [swollen_glands, lymphocytosis]

  hodgkin_lymphoma:
    name: Hodgkin lymphoma
    synonyms: [Hodgkin's disease]
    icd10: C81.90
    description: >-
      A young adult has a painless, firm, rubbery, enlarging lump in the neck or above the collarbone for weeks to
      months, with drenching night sweats, cyclical fever, weight loss and generalised itching. The nodes may ache
      after drinking alcohol. A mediastinal mass causes cough, chest pressure or breathlessness. Lymphadenopathy
      spreads contiguously, sometimes with splenomegaly, and biopsy shows Reed-Sternberg cells.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [15, 38]
    keywords: >-
      painless neck lump, enlarging cervical node, supraclavicular node, firm rubbery nontender nodes, armpit lump,
      persisting for weeks, antibiotics failed, drenching night sweats, soaks sheets, unexplained weight loss,
      intermittent fever, cyclical fever, pel ebstein, generalized itching, pruritus, node pain after alcohol,
      fatigue, dry cough, chest pressure, breathless, young adult, college student, previous mononucleosis, hiv,
      splenomegaly, matted nodes, excoriations, b symptoms
    findings:
      always: [swollen_glands, biopsy_malignant]
      usually: [lump, neck_lump, lump_painless, swollen_glands_painless, swollen_glands_neck, onset=gradual,
        neck_lump_side]
      often: [night_sweats, weight_loss, fever, fatigue, itching_generalised, duration=months, duration=weeks,
        inflammatory_markers_raised, worsening]
      sometimes: [itching, swollen_glands_supraclavicular, xray_wide_mediastinum, xray_hilar_nodes, cough,
        enlarged_spleen, fever_prolonged, fever_periodic, sweating, lump_growing, breathlessness, chest_pain, chills,
        malaise, appetite_loss, local_swelling, swollen_glands_armpit, pallor, lump_hard, lump_mobile, dry_cough]
      occasionally: [general_weakness, anaemia, enlarged_liver, duration=years, recent_alcohol, chest_tightness,
        swollen_glands_groin, back_pain, recent_antibiotics, hiv]
      against: [swollen_glands_tender, sore_throat]

  non_hodgkin_lymphoma:
    name: Non-Hodgkin lymphoma
    synonyms: [lymphoma]
    icd10: C85.90
    description: >-
      An older adult, or someone with HIV, a transplant or autoimmune disease, has painless lymph node swellings at
      several sites in the neck, armpits and groins, growing quickly or waxing and waning, with fever, night sweats,
      weight loss and fatigue. Extranodal disease causes abdominal pain or a mass, a large tonsil or skin lumps. Nodes
      are firm and rubbery, with hepatosplenomegaly. LDH is raised and biopsy usually shows a B-cell tumour.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 85]
    keywords: >-
      painless swollen lymph nodes, lumps in neck and groin, axillary mass, rapidly enlarging mass, waxing and waning
      nodes, generalized lymphadenopathy, firm rubbery nontender, night sweats, weight loss, fever, fatigue, abdominal
      fullness, abdominal mass, early satiety, cough, itching, leg swelling, one enlarged tonsil, testicular mass,
      older adult, hiv, transplant, sjogren, immunosuppressants, hepatosplenomegaly, pallor, b symptoms
    findings:
      always: [biopsy_malignant]
      usually: [swollen_glands, swollen_glands_painless, onset=gradual, neck_lump_side]
      often: [weight_loss, night_sweats, fatigue, swollen_glands_generalised, lump, lump_painless, lump_growing,
        duration=months, neck_lump, swollen_glands_neck, worsening]
      sometimes: [fever, enlarged_spleen, anaemia, swollen_glands_armpit, swollen_glands_groin, abdominal_mass,
        appetite_loss, duration=weeks, itching, abdominal_pain, malaise, sweating, local_swelling, lump_hard,
        swollen_glands_supraclavicular]
      occasionally: [weak_immunity, chills, general_weakness, pallor, enlarged_liver, abdominal_distension,
        early_fullness, breathlessness, duration=years, hiv, autoimmune_disease, swollen_tonsils, lump_mobile, cough,
        bloating, back_pain, chest_pain, leg_swelling, nausea, frequent_infections, fever_prolonged]
      against: [swollen_glands_tender]

  multiple_myeloma:
    name: Multiple myeloma
    synonyms: [myeloma]
    icd10: C90.00
    description: >-
      An adult over 60 has months of persistent bone pain in the back or ribs, worse with movement, with vertebral
      collapse or fracture after trivial injury, fatigue, weight loss and recurrent infections. High calcium brings
      thirst, constipation and confusion. There is pallor and bony tenderness. Tests show anaemia, kidney impairment,
      a high ESR, rouleaux, a monoclonal paraprotein spike, Bence Jones protein, plasma cells in the marrow and
      punched-out lytic lesions.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [58, 86]
    min_age: 25
    keywords: >-
      persistent back pain, bone pain, rib pain, worse with movement, pain at night, fracture after minor strain,
      vertebral collapse, loss of height, fatigue, weakness, weight loss, recurrent infections, repeated pneumonia,
      constipation, thirst, frequent urination, confusion, nausea, foamy urine, kidney trouble, ankle swelling, numb
      feet, easy bruising, elderly, african american man, over months, painkillers ineffective, pallor, vertebral
      point tenderness, bony tenderness, kyphosis
    findings:
      always: [paraprotein]
      usually: [bone_pain, anaemia, xray_bone_lesion, fatigue, onset=gradual, inflammatory_markers_raised]
      often: [back_pain, high_calcium, creatinine_raised, duration=months, back_pain_upper, worsening, constant]
      sometimes: [frequent_infections, urine_protein, xray_fracture, spinal_tenderness, back_pain_at_rest,
        constipation, thirst, pallor, chest_pain, weight_loss, malaise, headache, general_weakness, dizziness,
        breathlessness, leg_pain, joint_pain, appetite_loss, nausea, worse_with_movement, spinal_curve,
        bony_tenderness, back_pain_lower, breathlessness_on_exertion]
      occasionally: [fragility_fracture, palpitations, dry_mouth, polyuria, confusion, numbness, frothy_urine,
        easy_bruising, limb_weakness, duration=years, duration=weeks, chronic_kidney_disease, worse_at_night,
        hip_pain, leg_swelling, osteoporosis, severe_pain, urinary_frequency, fever]
      against: [swollen_glands]

  polycythaemia_vera:
    name: Polycythaemia vera
    synonyms: [primary polycythaemia]
    icd10: D45
    description: >-
      An older adult has headache, dizziness, blurred vision, tinnitus and fatigue, with intense itching after a hot
      bath or shower and burning red hands and feet. There may be gout, a clot or stroke. The face is ruddy and
      plethoric, with injected conjunctivae, hypertension and splenomegaly. Haemoglobin and haematocrit are high,
      often with raised platelets and white cells, a low erythropoietin and a JAK2 mutation.
    urgency: routine
    frequency: rare
    peak_ages: [50, 78]
    keywords: >-
      itching after hot shower, aquagenic pruritus, itchy after bath, ruddy face, facial plethora, red complexion,
      headaches, dizziness, blurred vision, ringing ears, burning red hands and feet, tingling fingers, fatigue, night
      sweats, early satiety, gout, previous clot, transient stroke symptoms, nosebleeds, peptic ulcer, older man,
      splenomegaly, hypertension, injected conjunctivae, engorged retinal veins, red palms, excoriations
    findings:
      always: [high_haemoglobin]
      usually: [onset=gradual, itching_generalised]
      often: [itching, headache, flushing, dizziness, enlarged_spleen, high_platelets, high_white_count, fatigue,
        duration=months, itching_after_bathing]
      sometimes: [burning_pain, visual_disturbance, previous_blood_clot, hypertension, tinnitus, previous_gout,
        malaise, duration=years, night_sweats, numbness, poor_concentration, early_fullness,
        abdominal_pain_left_upper, worse_in_heat, blurred_vision, skin_redness, high_blood_pressure_reading]
      occasionally: [general_weakness, weight_loss, nosebleed, easy_bruising, bleeding_gums, red_eye, breathlessness,
        duration=weeks, hand_pain, foot_pain, sweating, insomnia, bone_pain, chest_pain, smoker, previous_stroke,
        bloating, retinal_veins_dilated]
      against: [anaemia, low_oxygen]

  myelodysplastic_syndrome:
    name: Myelodysplastic syndrome
    synonyms: [myelodysplasia]
    icd10: D46.9
    description: >-
      An elderly person, sometimes years after chemotherapy or radiotherapy, has insidious fatigue, exertional
      breathlessness, easy bruising and recurrent infections, or low counts found by chance. There is pallor and
      petechiae, with a normal-sized spleen. Blood shows persistent macrocytic anaemia with normal B12 and folate,
      neutropenia, low platelets and bilobed, hypogranular neutrophils. The marrow is cellular and dysplastic.
    urgency: routine
    frequency: rare
    peak_ages: [65, 92]
    keywords: >-
      elderly, slowly progressive fatigue, weakness, breathless on exertion, pallor, easy bruising, petechiae,
      nosebleeds, recurrent infections, dizziness, poor appetite, weight loss, anemia despite vitamins, needs
      transfusions, previous chemotherapy, radiotherapy, benzene, over months, incidental on checkup, pale
      conjunctivae, ecchymoses, flow murmur
    findings:
      always: [anaemia, onset=gradual]
      usually: [fatigue, anaemia_macrocytic, duration=months, pallor, breathlessness_on_exertion]
      often: [low_platelets, low_white_count, breathlessness, worsening]
      sometimes: [easy_bruising, frequent_infections, blast_cells, malaise, headache, general_weakness, dizziness,
        bruising, weight_loss, appetite_loss, duration=years, duration=weeks, rash_non_blanching]
      occasionally: [previous_radiotherapy, palpitations, nosebleed, bleeding_gums, chemotherapy, fever, chest_pain]
      against: [low_b12, low_ferritin, swollen_glands, low_folate]

  febrile_neutropenia:
    name: Febrile neutropenia
    synonyms: [neutropenic sepsis, neutropenic fever, febrile neutropenic]
    icd10: D70.9
    description: >-
      A cancer patient seven to fourteen days after a cycle of chemotherapy develops a temperature of 38 or more, with
      chills, rigors and malaise. Local signs are slight: a sore ulcerated mouth, cough, diarrhoea, perianal pain or
      redness around a central line or port. Tachycardia, hypotension and confusion can follow within hours. The
      absolute neutrophil count is below 0.5.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      fever after chemotherapy, week after last cycle, cancer treatment, leukemia, lymphoma, breast cancer, stem cell
      transplant, high temperature, chills, rigors, sweats, feels unwell, weak, sore mouth, mucositis, sore throat,
      cough, diarrhea, perianal pain, burning urine, central line, port site redness, picc, oncology hotline,
      tachycardia, hypotension, pale, hair loss, few localizing signs
    findings:
      always: [fever, low_white_count, weak_immunity, chemotherapy]
      usually: [cancer]
      often: [chills, tachycardia, malaise, high_fever, duration=hours, duration=days, fatigue, onset=sudden]
      sometimes: [indwelling_line, mouth_ulcers, hypotension, sore_throat, low_platelets, blood_culture_positive,
        looks_very_ill, appetite_loss, headache, muscle_pain, rigors, cough, nausea, hair_loss, pallor,
        general_weakness]
      occasionally: [sweating, dizziness, diarrhoea, anal_pain, confusion, skin_redness, vomiting, breathlessness,
        abdominal_pain, painful_urination, painful_swallowing]
      against: [high_white_count]

  antiphospholipid_syndrome:
    name: Antiphospholipid syndrome
    synonyms: [Hughes syndrome]
    icd10: D68.61
    description: >-
      A young woman, sometimes with lupus, has recurrent miscarriages, stillbirth or early severe pre-eclampsia,
      together with unprovoked leg or lung clots, or a stroke at a young age, and migraines. There is a lacy purple
      mottling of the skin (livedo reticularis). Platelets are mildly low, APTT is prolonged, syphilis screening is
      falsely positive, and anticardiolipin antibody or lupus anticoagulant persists.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [22, 48]
    female_share: 0.82
    keywords: >-
      recurrent miscarriages, repeated pregnancy loss, stillbirth, early severe preeclampsia, unprovoked leg clot,
      recurrent thrombosis, previous lung clot, stroke at young age, transient weakness, migraines, livedo
      reticularis, lacy purple mottling, swollen calf, leg ulcers, blue toes, young woman, lupus, joint pains, heart
      murmur, bruising
    findings:
      usually: [previous_blood_clot, recurrent_miscarriage]
      often: [abnormal_clotting, ana_positive, rash_lacy, leg_swelling_one, livedo]
      sometimes: [rash, low_platelets, autoimmune_disease, lupus, leg_swelling, scan_vein_clot, previous_stroke,
        mottled_skin, duration=years, leg_pain, headache, duration=months]
      occasionally: [local_swelling, skin_redness, breathlessness, chest_pain, migraine_history,
        previous_pre_eclampsia, recent_pregnancy_loss, calf_pain]
      against: [fever]

  anaphylaxis:
    name: Anaphylaxis
    synonyms: [anaphylactic shock, severe allergic reaction, anaphylactic, anaphylactoid reaction]
    icd10: T78.2XXA
    description: >-
      Within minutes of eating peanuts, nuts or shellfish, a bee or wasp sting, or penicillin, contrast or latex, the
      patient develops generalised itching, flushing and hives, with swelling of the lips, tongue and throat. There is
      throat tightness, hoarseness, difficulty breathing, cramping, vomiting, dizziness, a sense of doom or collapse.
      Examination shows widespread urticaria, angioedema, stridor, wheeze, tachycardia and hypotension in a severe
      allergic reaction. Tryptase is raised.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    keywords: >-
      sudden allergic reaction, minutes after eating, peanuts, tree nuts, shellfish, restaurant meal, bee sting, wasp
      sting, penicillin injection, new antibiotic, contrast dye, latex, throat closing, tight throat, swollen tongue,
      swollen lips, facial swelling, angioedema, widespread hives, urticaria, itching all over, flushing, difficulty
      breathing, wheezing, chest tightness, stridor, hoarse voice, difficulty swallowing, dizzy, faint, collapsed,
      vomiting, abdominal cramps, diarrhea, sense of doom, rapidly worsening, known allergy, epipen, epinephrine
      autoinjector, asthma, hypotension, tachycardia, weak pulse, respiratory distress, swollen uvula, diffuse wheals,
      pale floppy child
    findings:
      always: [onset=sudden, duration=hours]
      usually: [allergen_exposure, rash, hives, breathlessness, tachycardia, breathlessness_sudden,
        breathlessness_at_rest]
      often: [lip_swelling, throat_swelling, wheeze, itching, hypotension, facial_swelling, flushing, rash_itchy,
        worsening, rapidly_worsening, insect_sting, allergic_reaction]
      sometimes: [stridor, food_allergy, dizziness, vomiting, chest_tightness, hoarseness, respiratory_distress,
        new_medicine, bite, atopy, abdominal_pain, low_oxygen, nausea, skin_redness, itching_generalised,
        rash_widespread, light_headedness, tachypnoea, swallowing_difficulty, anxiety, cough, palpitations,
        eyelid_swelling, asthma, general_weakness]
      occasionally: [fainting, sense_of_doom, local_swelling, chest_pain, suspect_food_seafood, drug_allergy,
        recent_antibiotics, diarrhoea, adrenaline_given, sweating, runny_nose, sneezing, numbness_around_mouth,
        muffled_voice, pallor, confusion, lump_in_throat_feeling, nsaids, cyanosis, watery_eyes, drooling,
        arrived_by_ambulance, weak_pulse]
      against: [fever]

  primary_immunodeficiency:
    name: Primary antibody deficiency
    synonyms: [common variable immunodeficiency, primary immunodeficiency]
    icd10: D83.9
    description: >-
      An older child or young adult has years of recurrent bacterial sinus, ear and chest infections needing repeated
      antibiotics, with several pneumonias, a chronic productive cough and persistent diarrhoea, often from Giardia.
      Autoimmune disease, enlarged nodes and splenomegaly may accompany it. IgG and IgA are low with a poor response
      to vaccines and normal B-cell numbers (common variable type).
    urgency: routine
    frequency: very_rare
    peak_ages: [1, 35]
    keywords: >-
      recurrent sinus infections, repeated pneumonias, frequent ear infections, many antibiotic courses, infections
      keep returning, hospitalized for infections, chronic productive cough, chronic diarrhea, giardia, weight loss,
      failure to thrive, began after early infancy, boy, maternal uncle died young, young adult, autoimmune disease,
      reaction to transfusion, poor vaccine response, absent tonsils, scant lymph nodes, splenomegaly, scarred
      eardrums, crackles, clubbing
    findings:
      always: [frequent_infections, low_immunoglobulins]
      usually: [recurrent_episodes]
      often: [cough, productive_cough, duration=years, recent_antibiotics, intermittent]
      sometimes: [diarrhoea, diarrhoea_chronic, poor_growth, facial_pain, ear_pain, fever, enlarged_spleen,
        family_history_same_problem, fatigue, nasal_congestion, weight_loss, previous_ear_infections, cough_chronic,
        sinus_pain]
      occasionally: [chills, swollen_glands, autoimmune_disease, mouth_white_patches, duration=months]
      against: [hiv_test_positive, salty_skin]

  food_allergy_reaction:
    name: Food allergy
    synonyms: [allergic reaction to food]
    icd10: T78.19XA
    description: >-
      A child or young adult, often with eczema or asthma, develops an itchy mouth, hives, flushing and mild swelling
      of the lips or eyelids within minutes to two hours of eating peanut, tree nuts, egg, milk, fish, shellfish,
      wheat or sesame. There may be vomiting, cramps or sneezing, and it recurs with each exposure. Breathing and
      blood pressure stay normal. Skin prick or specific IgE tests are positive.
    urgency: urgent
    frequency: uncommon
    peak_ages: [0.5, 25]
    keywords: >-
      hives after eating, itchy rash within minutes, swollen lips, puffy eyes, tingling mouth, itchy throat, redness
      around mouth, flushing, vomiting after food, stomach cramps, diarrhea, sneezing, runny nose, peanut butter, egg,
      cow's milk, tree nuts, shrimp, fish, sesame, soy, wheat, first time trying, happens each time, settles with
      antihistamine, resolved within hours, infant, child, eczema, asthma, atopic family, raised wheals, breathing
      comfortably
    findings:
      usually: [allergen_exposure, rash, hives, itching, rash_itchy, duration=hours, onset=sudden]
      often: [food_allergy, lip_swelling, atopy]
      sometimes: [vomiting, abdominal_pain, facial_swelling, flushing, recurrent_episodes, family_history_atopy,
        nausea, skin_redness, allergic_reaction, asthma, eased_by_antihistamines, symptoms_resolved, rash_face,
        rash_around_mouth, rash_widespread, itching_generalised]
      occasionally: [suspect_food_seafood, sneezing, eyelid_swelling, diarrhoea, runny_nose, numbness_around_mouth,
        watery_eyes, itchy_eyes, cough, irritability, since_weaning, duration=days]
      against: [fever, hypotension, stridor, breathlessness]

  anaemia_of_chronic_disease:
    name: Anaemia of chronic disease
    synonyms: [anaemia of inflammation]
    icd10: D63.8
    description: >-
      A patient with long-standing rheumatoid arthritis, inflammatory bowel disease, chronic infection, kidney disease
      or cancer has gradually increasing tiredness, weakness, pallor and mild exertional breathlessness. Haemoglobin
      is moderately low with normocytic or slightly small cells and few reticulocytes. Serum iron and binding capacity
      are low, while ferritin, ESR and CRP are normal or raised.
    urgency: routine
    frequency: rare
    peak_ages: [50, 88]
    keywords: >-
      fatigue, low energy, weakness, pallor, mild exertional breathlessness, gradual onset, longstanding rheumatoid
      arthritis, swollen stiff joints, lupus, inflammatory bowel disease, chronic infection, osteomyelitis, cancer,
      kidney disease, iron tablets ineffective, poor appetite, weight loss, older adult, lightheaded, pale
      conjunctivae, active inflammation
    findings:
      always: [anaemia]
      usually: [fatigue, inflammatory_markers_raised, onset=gradual, breathlessness_on_exertion, light_headedness]
      often: [pallor, autoimmune_disease, rheumatoid_arthritis, general_weakness, breathlessness, duration=months]
      sometimes: [chronic_kidney_disease, cancer, joint_pain, high_ferritin, anaemia_despite_iron,
        inflammatory_bowel_disease, malaise, headache, dizziness, anaemia_microcytic, appetite_loss, weight_loss]
      occasionally: [palpitations, duration=years, duration=weeks, poor_concentration, cold_intolerance,
        joint_swelling, diabetes]
      against: [low_ferritin, black_stools, heavy_periods, jaundice]

  pernicious_anaemia:
    name: Pernicious anaemia
    icd10: D51.0
    description: >-
      An older woman with autoimmune thyroid disease, vitiligo, type 1 diabetes or early grey hair has insidious
      fatigue, breathlessness, a sore tongue, pins and needles in the feet, unsteadiness and forgetfulness despite a
      normal diet. The skin is pale lemon-yellow, the tongue smooth and beefy red, and vibration sense is lost. There
      is macrocytosis, low B12, atrophic gastritis and antibodies to intrinsic factor or parietal cells.
    urgency: routine
    frequency: rare
    peak_ages: [50, 85]
    female_share: 0.62
    keywords: >-
      fatigue, pallor, lemon yellow tinge, sore smooth tongue, beefy red glossitis, tingling hands and feet, numbness,
      unsteady gait, memory problems, depression, breathless, palpitations, poor appetite, indigestion, weight loss,
      older woman, northern european, vitiligo, hashimoto thyroiditis, levothyroxine, autoimmune diabetes, premature
      gray hair, atrophic gastritis, eats meat, balanced diet, reduced vibration sense, impaired position sense,
      positive romberg, mild icterus
    findings:
      always: [low_b12, onset=gradual, anaemia_macrocytic]
      usually: [anaemia, fatigue, light_headedness, breathlessness_on_exertion]
      often: [numbness, numbness_both_feet, pallor, sore_tongue, autoimmune_disease, thyroid_disease, duration=months,
        numbness_hand]
      sometimes: [unsteadiness, position_sense_loss, memory_loss, pale_patches, family_history_autoimmune, jaundice,
        weight_loss, appetite_loss, malaise, headache, general_weakness, dizziness, breathlessness,
        poor_concentration, irritability, worsening]
      occasionally: [palpitations, dark_urine, rash, diarrhoea, mouth_ulcers, low_mood, coeliac_disease,
        inflammatory_bowel_disease, muscle_cramps, visual_disturbance, duration=years, duration=weeks,
        diabetes_type_1, reduced_reflexes, indigestion, cracked_lips, burning_pain, limb_weakness, fall, confusion,
        upgoing_plantar]
      against: [vegan_diet, fever, low_ferritin]

  sickle_cell_anaemia:
    name: Sickle cell disease
    synonyms: [sickle cell anaemia]
    icd10: D57.1
    description: >-
      A child of African, Caribbean, Middle Eastern or Indian descent, with affected relatives, has chronic pallor,
      yellow eyes and fatigue from about six months, with painful swollen hands and feet, recurrent bone and abdominal
      pain and frequent serious infections. Growth and puberty are delayed, and gallstones, leg ulcers, priapism or
      stroke follow. The film shows crescent-shaped cells and Howell-Jolly bodies, and electrophoresis shows
      haemoglobin S.
    urgency: urgent
    frequency: very_rare
    peak_ages: [0.5, 22]
    keywords: >-
      recurrent pain episodes, bone pain since childhood, swollen hands and feet, dactylitis in infancy, chronic
      fatigue, pallor, yellow eyes, jaundice, frequent infections, delayed growth, delayed puberty, gallstones, ankle
      ulcers, priapism, bedwetting, hip pain, childhood stroke, blood in urine, african descent, african american
      child, parents carry trait, sibling affected, penicillin prophylaxis, splenomegaly, flow murmur
    findings:
      always: [anaemia, abnormal_haemoglobin_pattern]
      usually: [haemolysis, recurrent_episodes, family_history_sickle_cell]
      often: [bone_pain, jaundice, pallor, fatigue, family_history_anaemia, red_swollen_hands_feet, hand_pain,
        foot_pain, hand_swelling, intermittent]
      sometimes: [enlarged_spleen, frequent_infections, poor_growth, irritability, fever, abdominal_pain,
        duration=months, malaise, headache, general_weakness, dizziness, breathlessness, dark_urine, back_pain,
        chest_pain, severe_pain, inconsolable_crying, leg_pain, duration=years, sickle_cell]
      occasionally: [chills, palpitations, itching, consanguinity, late_puberty, gallstones, skin_ulcer_ankle,
        priapism]
      against: [injury]

  essential_thrombocythaemia:
    name: Essential thrombocythaemia
    icd10: D47.3
    description: >-
      A middle-aged or older adult has a persistently high platelet count found by chance, or headaches, dizziness,
      transient visual disturbance and burning, red, painful hands and feet. Arterial or venous clots, miscarriage and
      paradoxical bleeding occur. The spleen is mildly enlarged. Iron and inflammatory markers are normal, with large
      megakaryocytes and a JAK2 or CALR mutation.
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 78]
    female_share: 0.62
    keywords: >-
      burning red hands and feet, throbbing toes, relieved by aspirin, headaches, dizziness, transient visual
      disturbance, tingling fingertips, unexplained clot, mini stroke, miscarriages, nosebleeds, easy bruising, gum
      bleeding, incidental at checkup, fatigue, mild splenomegaly, livedo, blue toe, middle aged woman
    findings:
      always: [high_platelets]
      often: [headache, burning_pain, dizziness, fatigue, duration=months, onset=gradual]
      sometimes: [foot_pain, hand_pain, skin_redness, visual_disturbance, previous_blood_clot, numbness,
        enlarged_spleen, easy_bruising, nosebleed, malaise, bruising]
      occasionally: [general_weakness, itching, chest_pain, weight_loss, tinnitus, duration=years, duration=weeks]
      against: [fever, high_haemoglobin]

  myelofibrosis:
    name: Myelofibrosis
    icd10: D75.81
    description: >-
      An older adult has months of severe fatigue, weight loss, night sweats, low fever, bone pain and itching, with
      early satiety and a dragging left upper abdominal discomfort. There is pallor, massive splenomegaly and
      hepatomegaly. The film is leucoerythroblastic with teardrop red cells, and marrow aspiration gives a dry tap,
      with reticulin fibrosis on biopsy.
    urgency: routine
    frequency: very_rare
    peak_ages: [58, 82]
    keywords: >-
      severe fatigue, early satiety, abdominal fullness, left upper quadrant pain, massive splenomegaly, spleen
      reaches pelvis, hepatomegaly, weight loss, drenching night sweats, low grade fever, bone pain, itching, easy
      bruising, pallor, breathless, gout, older adult, previous marrow disorder, cachexia, transfusions
    findings:
      always: [enlarged_spleen, onset=gradual]
      usually: [fatigue, anaemia, duration=months]
      often: [weight_loss, night_sweats, early_fullness, abdominal_pain_left_upper, pallor, enlarged_liver]
      sometimes: [bone_pain, itching, easy_bruising, fever, low_platelets, malaise, appetite_loss, headache, sweating,
        general_weakness, dizziness, breathlessness, bruising, duration=years, duration=weeks]
      occasionally: [chills, palpitations]
      against: [swollen_glands]

  paroxysmal_nocturnal_haemoglobinuria:
    name: Paroxysmal nocturnal haemoglobinuria
    synonyms: [PNH]
    icd10: D59.5
    description: >-
      A young adult has episodes of dark red or cola-coloured urine on waking, clearing through the day, with fatigue,
      jaundice, abdominal pain, painful swallowing and erectile dysfunction. Clots form in unusual veins: hepatic,
      portal or cerebral. There is Coombs-negative haemolysis with pancytopenia, and flow cytometry shows loss of CD55
      and CD59.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [22, 50]
    keywords: >-
      dark urine in morning, cola colored first urine, clears during day, episodic red urine, fatigue, pallor,
      jaundice, abdominal pain, painful swallowing spasms, erectile dysfunction, clots in unusual sites, hepatic vein
      thrombosis, sudden ascites, headache, breathless, young adult, previous marrow failure, worse with infections,
      bruising
    findings:
      always: [haemolysis, anaemia]
      usually: [dark_urine, fatigue, worse_in_morning]
      often: [pallor, recurrent_episodes, blood_in_urine, duration=months]
      sometimes: [abdominal_pain, jaundice, previous_blood_clot, low_platelets, swallowing_difficulty,
        erectile_dysfunction, malaise, headache, general_weakness, dizziness, breathlessness, low_white_count]
      occasionally: [palpitations, duration=years, duration=weeks, painful_swallowing]
      against: [fever, painful_urination]

  hereditary_angioedema:
    name: Hereditary angioedema
    icd10: D84.1
    description: >-
      From childhood or adolescence, with a similarly affected parent, there are recurrent attacks of painless,
      non-itchy, non-pitting swelling of the lips, face, hands, feet, genitals or throat, lasting two to five days,
      and bouts of severe colicky abdominal pain with vomiting. Dental work, trauma, stress, oestrogen or ACE
      inhibitors trigger them, and they resist antihistamines. C4 and C1 esterase inhibitor are low.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [8, 35]
    keywords: >-
      recurrent swelling attacks, swollen lips and face, swollen hands, genital swelling, nonitchy swelling,
      nonpitting, lasts several days, colicky abdominal pain attacks, vomiting, throat swelling, voice change, after
      dental work, minor trauma, stress, estrogen pill, ace inhibitor, antihistamines ineffective, epinephrine
      ineffective, parent has same, relative suffocated, since adolescence, tingling prodrome, serpiginous flat rash,
      unnecessary abdominal surgery
    findings:
      always: [recurrent_episodes]
      usually: [facial_swelling, lip_swelling, family_history_same_problem]
      often: [abdominal_pain, abdominal_pain_colicky, local_swelling, duration=hours, duration=years, intermittent]
      sometimes: [throat_swelling, vomiting, eyelid_swelling, arm_swelling, recent_dental_work, stress, nausea,
        duration=days, onset=sudden, hand_swelling, symptoms_resolved]
      occasionally: [diarrhoea, hoarseness, breathlessness, swallowing_difficulty, duration=months, oestrogen,
        ace_inhibitor, injury, leg_swelling, scrotal_swelling, abdominal_distension, fatigue, stridor]
      against: [hives, itching, fever]

  hereditary_telangiectasia:
    name: Hereditary haemorrhagic telangiectasia
    synonyms: [Osler-Weber-Rendu]
    icd10: I78.0
    description: >-
      A person has had frequent spontaneous nosebleeds since childhood, as has a parent, with iron deficiency and
      later gut bleeding. Small, red, blanching spots dot the lips, tongue, inside of the mouth, face and fingertips
      (Osler-Weber-Rendu). Arteriovenous malformations in the lung cause breathlessness, cyanosis, clubbing,
      haemoptysis, stroke or brain abscess.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 55]
    keywords: >-
      recurrent nosebleeds since childhood, spontaneous epistaxis, red spots on lips, red dots on tongue, fingertip
      spots, blanching macules, mucosal telangiectasias, father has nosebleeds, runs in family, black stools, chronic
      iron deficiency, fatigue, pallor, breathless, hemoptysis, clubbing, cyanosis, chest bruit, brain abscess, young
      stroke, migraines
    findings:
      always: [nosebleed, recurrent_episodes]
      usually: [facial_thread_veins, family_history_same_problem, duration=years]
      often: [anaemia, family_history_bleeding, low_ferritin, intermittent]
      sometimes: [black_stools, breathlessness, skin_growth_vascular, pallor, fatigue, duration=months]
      occasionally: [general_weakness, dizziness, coughing_blood, cyanosis, clubbing, rectal_bleeding]
      against: [low_platelets, abnormal_clotting, fever]

  neuroblastoma:
    name: Neuroblastoma
    icd10: C74.90
    description: >-
      A child under five has a swollen abdomen with a firm, irregular, fixed mass that crosses the midline, with
      weight loss, fever, irritability, pallor and bone pain or limp. There may be bruising around the eyes (raccoon
      eyes), proptosis, bluish skin nodules, Horner's, hypertension, watery diarrhoea or dancing eyes and jerks
      (opsoclonus-myoclonus). Urinary catecholamines are raised and the adrenal mass is calcified.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 4]
    keywords: >-
      toddler abdominal mass, firm irregular mass, crosses midline, fixed nodular flank mass, distended abdomen,
      weight loss, irritable, fever, pallor, bone pain, limp, periorbital bruising, raccoon eyes, proptosis, dancing
      eyes, opsoclonus myoclonus, jerky movements, horner syndrome, blue skin nodules, watery diarrhea, sweating,
      hypertension, leg weakness, constipation
    findings:
      usually: [abdominal_mass, onset=gradual]
      often: [abdominal_distension, weight_loss, irritability, pallor, appetite_loss, duration=weeks]
      sometimes: [fever, bone_pain, abdominal_pain, bruising, bulging_eye, limp, diarrhoea,
        high_blood_pressure_reading, muscle_jerks, lump, bloating, lump_hard]
      occasionally: [chills, diarrhoea_watery, drooping_eyelid, nystagmus, constipation]
      against: [blood_in_urine]

  sideroblastic_anaemia:
    name: Sideroblastic anaemia
    icd10: D64.3
    description: >-
      An older adult, or someone with alcoholism, lead exposure, copper or vitamin B6 deficiency, or taking isoniazid
      or linezolid, has gradual fatigue, pallor and breathlessness unresponsive to iron. Serum iron, ferritin and
      saturation are high, the film is dimorphic with basophilic stippling, and Prussian blue staining of the marrow
      shows ringed precursors.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 82]
    keywords: >-
      fatigue, pallor, weakness, exertional breathlessness, isoniazid, tuberculosis treatment, chronic alcohol use,
      lead exposure, linezolid, zinc supplements, copper deficiency, iron tablets ineffective, responds to pyridoxine,
      bronze skin, hepatosplenomegaly, affected male relatives, older adult, numb feet
    findings:
      always: [anaemia]
      usually: [fatigue, high_ferritin, anaemia_despite_iron, pallor, onset=gradual]
      often: [heavy_alcohol, breathlessness, duration=months]
      sometimes: [enlarged_spleen, enlarged_liver, lead_exposure, malaise, headache, general_weakness, dizziness]
      occasionally: [palpitations, recent_alcohol, duration=years, duration=weeks]
      against: [low_ferritin, family_history_thalassaemia]

  waldenstrom_macroglobulinaemia:
    name: Waldenström macroglobulinaemia
    icd10: C88.00
    description: >-
      An elderly man has fatigue, weight loss and night sweats, with hyperviscosity causing headache, blurred vision,
      dizziness, nosebleeds and oozing gums, and tingling numb feet. There is lymphadenopathy, hepatosplenomegaly and
      engorged, sausage-shaped retinal veins. ESR is very high with an IgM paraprotein and lymphoplasmacytic marrow.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [60, 85]
    keywords: >-
      elderly man, blurred vision, headache, dizziness, ringing ears, nosebleeds, oozing gums, fatigue, weight loss,
      night sweats, numb tingling feet, confusion, cold induced finger color change, lymphadenopathy,
      hepatosplenomegaly, sausage shaped retinal veins, dilated tortuous veins, retinal hemorrhages, purpura, pallor
    findings:
      always: [paraprotein]
      usually: [fatigue, anaemia, onset=gradual, duration=months]
      often: [visual_disturbance, headache, nosebleed, numbness, weight_loss, pallor, blurred_vision,
        inflammatory_markers_raised]
      sometimes: [swollen_glands, enlarged_spleen, dizziness, night_sweats, raynaud, malaise, appetite_loss,
        general_weakness, breathlessness, duration=years, duration=weeks, bleeding_gums, retinal_haemorrhages,
        enlarged_liver]
      occasionally: [sweating, palpitations, worse_in_cold]
      against: [bone_pain]

  vitamin_k_deficiency:
    name: Vitamin K deficiency
    icd10: E56.1
    description: >-
      A breastfed newborn, born at home or whose parents declined the birth injection, bleeds from the umbilical
      stump, gut, circumcision or into the brain. An adult with fat malabsorption, obstructive jaundice, poor
      nutrition or prolonged antibiotics has easy bruising, bleeding gums, haematuria or black stools. Prothrombin
      time is prolonged with normal platelets and fibrinogen.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      newborn bleeding, home birth, parents declined birth injection, exclusively breastfed, oozing umbilical stump,
      bleeding after circumcision, bloody stools, vomiting blood, bulging fontanelle, easy bruising, nosebleeds,
      bleeding gums, blood in urine, prolonged antibiotics, fat malabsorption, greasy stools, cholestasis,
      malnourished, parenteral nutrition, rat poison, ecchymoses
    findings:
      always: [abnormal_clotting]
      usually: [easy_bruising, prolonged_bleeding]
      often: [bleeding_gums, recent_antibiotics, poor_diet, fatty_stools, duration=days, bruising]
      sometimes: [nosebleed, blood_in_urine, black_stools, diarrhoea, breastfed, unattended_pregnancy]
      occasionally: [pale_stools, jaundice, umbilical_discharge, rectal_bleeding]
      against: [low_platelets, anticoagulants]

  amyloidosis:
    name: Amyloidosis
    icd10: E85.9
    description: >-
      An older adult, sometimes with myeloma, chronic inflammatory disease or long-term dialysis, has fatigue, weight
      loss, swollen legs, frothy urine, breathlessness, numb feet, postural faintness and carpal tunnel syndrome in
      both hands. The tongue is enlarged with tooth indentations, with purpura around the eyes, waxy skin and
      hepatomegaly. There is heavy proteinuria, and Congo red staining shows apple-green birefringence.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 80]
    keywords: >-
      fatigue, weight loss, leg swelling, foamy urine, breathless on exertion, dizzy on standing, numb burning feet,
      bilateral carpal tunnel, enlarged tongue, macroglossia, teeth indentations, periorbital purpura, raccoon eyes,
      easy bruising, waxy papules, shoulder pad sign, hepatomegaly, diarrhea, early satiety, hoarse, myeloma,
      longstanding rheumatoid arthritis, long term dialysis, raised jvp, older adult
    findings:
      usually: [fatigue, weight_loss, leg_swelling, urine_protein, onset=gradual, duration=months]
      often: [numbness, frothy_urine, breathlessness, paraprotein, easy_bruising]
      sometimes: [carpal_tunnel_signs, dizziness_on_standing, enlarged_liver, diarrhoea, malaise, appetite_loss,
        general_weakness, local_swelling, bruising, duration=years, duration=weeks, large_tongue, numbness_both_feet,
        rash_non_blanching, leg_swelling_both]
      occasionally: [constipation, hoarseness, palpitations, early_fullness, dialysis, rheumatoid_arthritis]
      against: [fever]
