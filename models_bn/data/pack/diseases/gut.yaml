# The gut, liver, bile ducts and pancreas.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  viral_gastroenteritis:
    name: Viral gastroenteritis
    synonyms: [gastroenteritis, stomach flu, stomach bug, norovirus, rotavirus]
    icd10: A08.4
    description: >-
      A child or adult has one to three days of sudden nausea, vomiting and frequent loose, watery stools, with mild
      tummy cramps, low-grade fever, aches and poor appetite. Others at home, nursery, school, a care home or on a
      cruise ship have the same stomach bug, usually norovirus or rotavirus in winter. The abdomen is soft and mildly,
      diffusely tender, with hyperactive bowel sounds. Fluid loss brings thirst, dry mucous membranes, sunken eyes and
      fewer wet nappies.
    urgency: routine
    frequency: very_common
    peak_ages: [0, 45]
    keywords: >-
      vomiting and diarrhea, watery diarrhea, loose watery stools, throwing up, stomach bug, stomach flu, upset
      stomach, tummy ache, nausea, abdominal cramps, crampy diffuse abdominal pain, since yesterday, started last
      night, cannot keep food down, several episodes of vomiting, frequent trips to toilet, low grade fever, chills,
      body aches, headache, poor appetite, weak and tired, thirsty, sick contacts, family members similar symptoms,
      daycare, kindergarten outbreak, classmates ill, cruise ship, nursing home outbreak, dormitory, winter,
      norovirus, rotavirus, toddler, fewer wet diapers, sipping fluids, dry mucous membranes, sunken eyes, reduced
      skin turgor, mild dehydration, hyperactive bowel sounds, soft abdomen, mild diffuse tenderness, rumbling
      stomach, yellow liquid stool
    findings:
      usually: [diarrhoea_watery, vomiting, nausea, abdominal_pain, abdominal_pain_colicky, duration=days, diarrhoea]
      often: [fever, appetite_loss, sick_contact, malaise, abdominal_pain_generalised, fatigue, onset=sudden,
        duration=hours]
      sometimes: [dehydration, headache, muscle_pain, tachycardia, bowel_sounds_increased, abdominal_tenderness,
        chills, abdominal_pain_central, bloating, onset=gradual, abdominal_pain_epigastric, vomiting_persistent,
        poor_feeding, attends_nursery, general_weakness, intermittent, vomiting_after_meals, abdominal_pain_lower]
      occasionally: [reduced_urine, sunken_eyes, thirst, slow_skin_pinch, lethargic_child, suspect_food,
        abdominal_distension, irritability, dry_mouth, recent_travel, dizziness, wind, weight_loss, unable_to_drink,
        sunken_fontanelle, runny_nose, muscle_cramps, dark_urine, light_headedness, sweating, high_fever, pallor,
        abdominal_pain_eased_by_stool, abdominal_pain_after_meals, worsening, cough, recent_cold, indigestion,
        dizziness_on_standing]
      against: [diarrhoea_bloody, guarding, rebound_tenderness, diarrhoea_chronic]

  bacterial_gastroenteritis:
    name: Bacterial gastroenteritis
    synonyms: [dysentery, infectious colitis, campylobacter]
    icd10: A04.9
    description: >-
      Two to five days after undercooked chicken, a barbecue, minced beef, unpasteurised milk or handling a puppy,
      there is fever, malaise and marked cramping abdominal pain, then frequent diarrhoea that often contains blood
      and mucus. Urgency, tenesmus and nausea are common, and fellow diners may be ill. The abdomen is diffusely
      tender with active bowel sounds, and the patient may be dehydrated. Stool shows leucocytes and grows
      Campylobacter, Escherichia coli or Yersinia.
    urgency: routine
    frequency: uncommon
    keywords: >-
      bloody diarrhea, blood and mucus in stool, fever and diarrhea, severe abdominal cramps, colicky periumbilical
      pain, cramps relieved by defecation, profuse loose stools, foul smelling stool, urgency, tenesmus, dysentery,
      chills, myalgia, headache, malaise, nausea, vomiting, undercooked chicken, barbecue, poultry, raw milk,
      unpasteurized dairy, undercooked pork, raw oysters, seafood, restaurant meal days ago, street food, well water,
      new puppy with diarrhea, farm visit, recent travel, friends also sick, campylobacter, yersinia, dehydrated, dry
      tongue, tachycardia, lower abdominal tenderness, right lower quadrant cramping, hyperactive bowel sounds
    findings:
      always: [diarrhoea]
      usually: [abdominal_pain, abdominal_pain_colicky, fever, stool_test_positive, duration=days]
      often: [diarrhoea_bloody, nausea, suspect_food, malaise, abdominal_tenderness, inflammatory_markers_raised,
        appetite_loss, onset=sudden, diarrhoea_watery]
      sometimes: [vomiting, mucus_in_stool, tenesmus, recent_travel, dehydration, chills, high_fever,
        high_white_count, tachycardia, headache, abdominal_pain_generalised, abdominal_pain_lower, unsafe_water,
        bowel_sounds_increased, onset=gradual, rectal_bleeding, fatigue, muscle_pain, abdominal_pain_central,
        worsening, intermittent, abdominal_pain_eased_by_stool, abdominal_pain_severe, abdominal_pain_left_lower]
      occasionally: [sick_contact, tropical_exposure, sweating, general_weakness, suspect_food_unpasteurised,
        animal_contact, abdominal_pain_right_lower, duration=hours, bloating, dry_mouth, light_headedness, swimming,
        thirst, reduced_urine, weight_loss, wind, diarrhoea_at_night, suspect_food_seafood, rigors, duration=weeks,
        abdominal_tenderness_right_lower, abdominal_tenderness_left_lower, abdominal_pain_epigastric, joint_pain]
      against: [diarrhoea_chronic, rigid_abdomen]

  salmonella_enteritis:
    name: Salmonella enteritis
    synonyms: [salmonellosis, salmonella gastroenteritis]
    icd10: A02.0
    description: >-
      Between six hours and three days after eating raw or undercooked eggs, mayonnaise or poultry, or handling a pet
      turtle, reptile or chicks, the patient develops fever, chills, headache, nausea, vomiting and abdominal cramps.
      Diarrhoea is loose, watery or greenish and sometimes bloody, and lasts up to a week. The abdomen is diffusely
      tender, and stool culture is positive.
    urgency: routine
    frequency: rare
    keywords: >-
      diarrhea with fever, raw eggs, undercooked eggs, homemade mayonnaise, egg salad, cookie dough, tiramisu,
      undercooked chicken, turkey, picnic, wedding buffet, pet turtle, pet lizard, reptile, backyard chicks, day after
      meal, other guests ill, green loose stools, watery then bloody stool, mucus in stool, abdominal cramps, nausea,
      vomiting, chills, headache, muscle aches, acid suppressant, dehydration, diffuse abdominal tenderness, increased
      bowel sounds
    findings:
      always: [diarrhoea, stool_test_positive]
      usually: [fever, abdominal_pain, abdominal_pain_colicky, nausea, diarrhoea_watery, duration=days, onset=sudden]
      often: [vomiting, chills, headache, malaise, abdominal_tenderness, suspect_food]
      sometimes: [diarrhoea_bloody, dehydration, muscle_pain, animal_contact, sick_contact, high_white_count,
        inflammatory_markers_raised, tachycardia, duration=hours, appetite_loss, fatigue, abdominal_pain_generalised,
        high_fever, bowel_sounds_increased, onset=gradual, abdominal_pain_central, abdominal_pain_lower, worsening]
      occasionally: [sweating, general_weakness, rectal_bleeding, recent_travel, mucus_in_stool, tenesmus,
        animal_contact_bird, dry_mouth, suspect_food_unpasteurised, thirst, dizziness, reduced_urine, bloating,
        abdominal_pain_right_lower, abdominal_pain_epigastric, weight_loss, acid_suppressants]
      against: [diarrhoea_chronic]

  food_poisoning:
    name: Food poisoning
    synonyms: [foodborne illness, staphylococcal food poisoning, bacterial food intoxication]
    icd10: A05.9
    description: >-
      Within one to six hours of a picnic, buffet, party or takeaway, there is abrupt nausea, violent repeated
      vomiting and stomach cramps, often followed by watery diarrhoea. The culprit is food left out warm, such as
      potato salad, mayonnaise, cream pastries, ham, gravy or reheated fried rice, holding staphylococcal or Bacillus
      cereus toxin. Others who shared the meal are sick too. The patient is usually afebrile with a soft abdomen, and
      recovers within a day.
    urgency: routine
    frequency: uncommon
    keywords: >-
      sudden vomiting, hours after eating, violent retching, severe nausea, repeated vomiting, stomach cramps, watery
      diarrhea, abrupt onset, ate something bad, spoiled food, food left out, leftovers, reheated fried rice, potato
      salad, mayonnaise, cream pastry, custard, ham sandwich, gravy, picnic, potluck, buffet, party, takeaway, fast
      food, restaurant dinner, sushi, shellfish, tasted off, others ate same food, friends also vomiting, woke at
      night vomiting, sweating, weakness, dizzy, already improving, epigastric cramping, dry mouth, soft abdomen,
      hyperactive bowel sounds
    findings:
      always: [nausea]
      usually: [abdominal_pain, abdominal_pain_colicky, diarrhoea, diarrhoea_watery, duration=hours, onset=sudden,
        suspect_food, vomiting]
      often: [vomiting_persistent, malaise]
      sometimes: [dehydration, sweating, general_weakness, abdominal_pain_generalised, abdominal_pain_epigastric,
        tachycardia, suspect_food_seafood, bowel_sounds_increased, duration=days, appetite_loss, sick_contact, fever,
        abdominal_pain_central, intermittent]
      occasionally: [chills, dizziness, bloating, headache, abdominal_tenderness, dry_mouth, fatigue, thirst,
        light_headedness, wind, muscle_pain, unable_to_drink, reduced_urine, pallor, indigestion, recent_travel,
        abdominal_tenderness_epigastric, vomiting_after_meals, abdominal_pain_severe, onset=gradual, muscle_cramps]
      against: [high_fever, diarrhoea_bloody, guarding]

  c_difficile_colitis:
    name: Clostridioides difficile colitis
    synonyms: [C. diff, pseudomembranous colitis, clostridium difficile infection]
    icd10: A04.72
    description: >-
      An older person in or just out of hospital or a nursing home develops profuse, foul-smelling, watery, greenish
      diarrhoea during or within weeks of antibiotics such as clindamycin, cephalosporins, ciprofloxacin or
      co-amoxiclav. Proton pump inhibitors add risk. There are lower abdominal cramps, fever, nausea and dehydration,
      with a tender, sometimes distended abdomen. The white count is markedly raised, stool toxin is positive, and
      sigmoidoscopy shows yellow pseudomembranes.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 95]
    keywords: >-
      diarrhea after antibiotics, recent antibiotic course, clindamycin, ciprofloxacin, levofloxacin, ceftriaxone,
      cephalosporin, amoxicillin clavulanate, recently hospitalized, discharged from hospital, treated for pneumonia,
      treated for dental abscess, nursing home resident, elderly, omeprazole, proton pump inhibitor, chemotherapy,
      profuse watery diarrhea, foul smelling stools, greenish stool, mucus, many stools daily, nocturnal diarrhea,
      lower abdominal cramping, fever, nausea, anorexia, malaise, bloating, dehydration, dry mucous membranes,
      tachycardia, distended abdomen, diffuse tenderness, left lower quadrant tenderness
    findings:
      always: [diarrhoea, stool_test_positive]
      usually: [diarrhoea_watery, recent_antibiotics, abdominal_pain, high_white_count, inflammatory_markers_raised,
        duration=days]
      often: [fever, recent_hospital_stay, abdominal_pain_colicky, abdominal_pain_lower, abdominal_tenderness,
        appetite_loss, onset=gradual]
      sometimes: [nausea, dehydration, acid_suppressants, tachycardia, abdominal_distension, mucus_in_stool,
        creatinine_raised, scan_bowel_thickened, duration=weeks, onset=sudden, chills, malaise, fatigue, frailty,
        abdominal_pain_generalised, abdominal_tenderness_left_lower, worsening, new_medicine]
      occasionally: [diarrhoea_bloody, low_albumin, bloating, vomiting, weight_loss, general_weakness, fatty_stools,
        tenesmus, weak_immunity, recent_surgery, confusion, diarrhoea_at_night, faecal_incontinence,
        inflammatory_bowel_disease, dry_mouth, thirst, dizziness, reduced_urine, high_fever,
        abdominal_pain_left_lower, bowel_sounds_increased, recurrent_episodes, diabetes, hypotension,
        bowel_habit_change, chemotherapy]

  gastro_oesophageal_reflux:
    name: Gastro-oesophageal reflux disease
    synonyms: [GERD, GORD, acid reflux, reflux oesophagitis, gastroesophageal reflux disease]
    icd10: K21.9
    description: >-
      For months an adult has heartburn, a burning discomfort rising from the upper stomach behind the breastbone,
      with acid regurgitation, belching and a sour or bitter taste in the mouth. It is worse after large, spicy or
      fatty meals, coffee, chocolate or alcohol, on bending and when lying down at night, and eases with antacids or
      sitting up. Some have a chronic dry night cough, morning hoarseness, throat clearing or a lump in the throat.
      Obesity, smoking and pregnancy predispose. Examination shows at most mild epigastric tenderness or eroded dental
      enamel.
    urgency: routine
    frequency: common
    peak_ages: [25, 75]
    keywords: >-
      heartburn, burning chest pain, retrosternal burning, substernal burning after meals, burning behind breastbone,
      epigastric burning rising to throat, acid regurgitation, sour taste, bitter taste in mouth, food comes back up,
      water brash, belching, burping, indigestion, worse lying down, worse bending over, worse at night, wakes from
      sleep, late dinner, large meals, spicy food, fatty food, coffee, chocolate, wine, soda, citrus, tomato sauce,
      relieved by antacids, tums, better sitting up, extra pillows, chronic dry cough, nighttime cough, morning
      hoarseness, throat clearing, sore throat, lump in throat, bad breath, wheeze at night, obese, weight gain,
      smoker, pregnant, dental enamel erosion, mild epigastric tenderness
    findings:
      usually: [eased_by_antacids, duration=months, onset=gradual, abdominal_pain_epigastric, chest_pain_central,
        dry_cough, heartburn]
      often: [burning_pain, worse_with_spicy_food, indigestion, intermittent, recurrent_episodes, worse_at_night,
        obesity, chest_pain, abdominal_pain_after_meals, chest_pain_after_meals, regurgitation, worse_lying_down]
      sometimes: [sore_throat, heavy_alcohol, nsaids, abdominal_pain, nausea, wind, bloating, cough, cough_chronic,
        cough_at_night, smoker, reflux_disease, metallic_taste, high_caffeine, duration=weeks, duration=years,
        worse_in_morning, weight_gain, acid_suppressants, vomiting, early_fullness, wheeze,
        abdominal_pain_after_fatty_food, abdominal_tenderness_epigastric, chest_pain_at_rest, worsening]
      occasionally: [hoarseness, throat_clearing, lump_in_throat_feeling, swallowing_difficulty, bad_breath,
        abdominal_distension, pregnant, insomnia, asthma, hiccups, painful_swallowing, breathlessness, palpitations,
        abdominal_tenderness, worse_with_straining, tooth_decay, stress, chest_tightness, duration=days,
        chest_pain_pressure, dry_mouth, recent_alcohol, poor_diet, sedentary, appetite_loss]
      against: [weight_loss, fever, chest_pain_exertional, black_stools]

  infant_reflux:
    name: Reflux in a baby
    synonyms: [infant reflux, posseting, infant gastro-oesophageal reflux]
    icd10: K21.9
    description: >-
      A thriving baby in the first months effortlessly spits up or possets small amounts of milk after most feeds,
      especially when laid flat, burped or overfed. Some are fussy, hiccup, cough or arch the back during feeding. The
      baby is alert and content between times, feeds eagerly, wets nappies and gains weight along the centile, with a
      soft abdomen. It peaks at four months and settles by a year.
    urgency: routine
    frequency: uncommon
    peak_ages: [0, 0.8]
    max_age: 2
    keywords: >-
      spitting up, spits up after feeds, posseting, effortless regurgitation, brings up milk, curdled milk, milk
      dribbles from mouth, happy spitter, worse lying flat, better held upright, arching back during feeds, fussy
      after feeding, crying after bottle, hiccups, wet burps, gagging, cough after feeds, feed refusal, large feeds,
      overfeeding, formula fed, premature baby, gaining weight well, thriving infant, plenty of wet diapers, sandifer
      posturing, soft abdomen
    findings:
      always: [regurgitation]
      usually: [vomiting, vomiting_after_meals, duration=weeks, onset=gradual]
      often: [arching_with_feeds, irritability, worse_lying_down, duration=months]
      sometimes: [poor_feeding, inconsolable_crying, cough, hiccups, born_preterm, appetite_loss, formula_fed,
        recurrent_episodes, intermittent, breastfed]
      occasionally: [poor_growth, wheeze, duration=years, choking_with_feeds, wind, weight_gain, cough_at_night,
        duration=days, worse_at_night, drawing_up_legs]
      against: [vomiting_projectile, vomiting_bile, fever, dehydration]

  hiatus_hernia:
    name: Hiatus hernia
    synonyms: [hiatal hernia, paraoesophageal hernia]
    icd10: K44.9
    description: >-
      An older, overweight or multiparous adult has long-standing heartburn and regurgitation of food or acid, worse
      on stooping, straining or lying flat. A large one gives fullness or pressure in the lower chest after meals,
      early satiety, belching, hiccups, food sticking, breathlessness or iron deficiency anaemia. Bowel sounds may be
      heard in the chest. X-ray shows an air-fluid level behind the heart, and barium swallow shows stomach above the
      diaphragm.
    urgency: routine
    frequency: uncommon
    peak_ages: [50, 85]
    keywords: >-
      heartburn, regurgitation of food, acid in mouth, fullness behind sternum, chest pressure after meals, epigastric
      discomfort, early satiety, belching, hiccups, food sticking, worse bending forward, worse lying flat, worse
      lifting, tight belt, breathless after large meal, palpitations after eating, night cough, gurgling in chest,
      bowel sounds in chest, obese older woman, multiple pregnancies, kyphosis, antacids help, sleeps propped up,
      pallor
    findings:
      usually: [heartburn, regurgitation, worse_lying_down, onset=gradual, abdominal_pain_epigastric,
        chest_pain_central]
      often: [early_fullness, wind, obesity, chest_pain, abdominal_pain, swallowing_difficulty, indigestion,
        abdominal_pain_after_meals, duration=months, duration=years, chest_pain_after_meals,
        swallowing_difficulty_solids]
      sometimes: [breathlessness, bloating, anaemia, reflux_disease, worse_with_straining, vomiting,
        eased_by_antacids, nausea, burning_pain, worse_at_night, acid_suppressants, intermittent, recurrent_episodes,
        worse_with_spicy_food, chest_pain_pressure]
      occasionally: [hiccups, pallor, abdominal_distension, hoarseness, sore_throat, bad_breath, duration=weeks,
        cough, low_ferritin, several_births, palpitations, regurgitation_undigested, chest_tightness, fatigue,
        lump_in_throat_feeling, heavy_lifting, cough_at_night, smoker, constipation, abdominal_tenderness_epigastric]
      against: [fever]

  gastritis:
    name: Gastritis
    synonyms: [acute gastritis, Helicobacter pylori gastritis, gastroduodenitis]
    icd10: K29.70
    description: >-
      Days to weeks of burning, gnawing or aching pain in the pit of the stomach follow ibuprofen, naproxen, aspirin,
      heavy alcohol, spicy food, stress or Helicobacter pylori infection. Eating often worsens it and antacids help.
      There is nausea, indigestion, belching, bloating, early fullness, poor appetite and sometimes vomiting,
      occasionally like coffee grounds. The abdomen is soft with mild epigastric tenderness. Endoscopy shows red,
      inflamed stomach lining with superficial erosions.
    urgency: routine
    frequency: common
    peak_ages: [18, 70]
    keywords: >-
      upper abdominal pain, epigastric pain, burning stomach pain, gnawing ache, stomach ache, pit of stomach, nausea,
      vomiting, indigestion, bloating, belching, fullness after eating, loss of appetite, pain after meals, worse with
      spicy food, worse after coffee, empty stomach discomfort, ibuprofen, naproxen, diclofenac, aspirin, nsaid use,
      painkillers for back pain, steroids, alcohol binge, heavy drinking weekend, smoker, work stress, irregular
      meals, skipping meals, fast food, helicobacter pylori, antacids partly relieve, heartburn, bad taste, coated
      tongue, coffee ground vomit, mild epigastric tenderness, tender upper abdomen on palpation, soft abdomen
    findings:
      always: [abdominal_pain, abdominal_pain_epigastric]
      usually: [nausea, indigestion, abdominal_tenderness_epigastric]
      often: [burning_pain, abdominal_tenderness, abdominal_pain_after_meals, appetite_loss, bloating,
        eased_by_antacids, duration=days, duration=weeks, onset=gradual]
      sometimes: [vomiting, nsaids, recent_alcohol, heavy_alcohol, h_pylori_positive, early_fullness, wind, heartburn,
        worse_with_spicy_food, stress, duration=hours, duration=months, intermittent, abdominal_distension, smoker,
        high_caffeine, recurrent_episodes, constant, poor_diet, missed_meals, worsening,
        abdominal_pain_after_fatty_food]
      occasionally: [vomiting_blood, black_stools, weight_loss, regurgitation, antiplatelets, steroids,
        frequent_painkillers, acid_suppressants, fatigue, abdominal_pain_left_upper, abdominal_pain_eased_by_food,
        anaemia, bad_breath, onset=sudden, worse_at_night, vomiting_after_meals, malaise, general_weakness,
        chest_pain, abdominal_pain_colicky, metallic_taste, anxiety, new_medicine, duration=years,
        abdominal_pain_right_upper]
      against: [fever, guarding, lipase_raised, diarrhoea]

  functional_dyspepsia:
    name: Functional dyspepsia
    synonyms: [non-ulcer dyspepsia, indigestion]
    icd10: K30
    description: >-
      A young or middle-aged adult has had months of on-and-off indigestion, with uncomfortable fullness after
      ordinary meals, early satiety, upper abdominal bloating, belching, nausea and epigastric ache or burning. It is
      worse with stress, anxiety, coffee or rich food, and acid suppressants help only partly. Weight is stable and
      the patient looks well, with a soft abdomen, normal blood tests and a normal endoscopy.
    urgency: routine
    frequency: uncommon
    peak_ages: [20, 55]
    female_share: 0.6
    keywords: >-
      indigestion for months, postprandial fullness, early satiety, cannot finish meal, heaviness after eating, food
      sits in stomach, upper abdominal bloating, epigastric discomfort, epigastric burning, vague stomach ache,
      belching, queasy, nausea, comes and goes, on and off for years, worse with stress, anxious, exams, fatty meals,
      coffee, eating quickly, stable weight, antacids little help, omeprazole tried, young woman, after stomach bug,
      well appearing, mild epigastric tenderness
    findings:
      always: [indigestion]
      usually: [abdominal_pain, abdominal_pain_epigastric, early_fullness, bloating, duration=months, onset=gradual,
        intermittent]
      often: [abdominal_pain_after_meals, nausea, wind, stress, recurrent_episodes, duration=years]
      sometimes: [anxiety, burning_pain, heartburn, appetite_loss, abdominal_distension, duration=weeks,
        acid_suppressants, abdominal_pain_after_fatty_food, worse_with_spicy_food]
      occasionally: [high_caffeine, regurgitation, insomnia, abdominal_tenderness_epigastric, eased_by_antacids,
        low_mood, fatigue, vomiting, poor_diet, missed_meals, smoker, nsaids, abdominal_pain_eased_by_food,
        constipation, headache, recent_gastroenteritis, abdominal_pain_central]
      against: [weight_loss, black_stools, anaemia, h_pylori_positive, fever, swallowing_difficulty]

  peptic_ulcer:
    name: Peptic ulcer
    synonyms: [peptic ulcer disease]
    icd10: K27.9
    description: >-
      Recurring burning or gnawing epigastric pain over weeks or months is tied to meals, wakes the patient at night,
      may bore through to the back and is relieved by antacids or milk. There is nausea, bloating, belching and at
      times dark stools. Risks are Helicobacter pylori, regular ibuprofen, naproxen, diclofenac or aspirin, steroids,
      smoking and alcohol. The patient points to the spot with one finger and has epigastric tenderness. Endoscopy
      shows a punched-out mucosal crater.
    urgency: routine
    frequency: uncommon
    peak_ages: [28, 75]
    female_share: 0.4
    keywords: >-
      epigastric pain, burning upper abdominal pain, gnawing pain, hunger pain, boring ache, pain related to meals,
      hours after eating, empty stomach, wakes at night, relieved by food, relieved by milk, relieved by antacids,
      worse after eating, radiates to back, episodes lasting weeks, recurrent stomach pain, points with one finger,
      dyspepsia, nausea, bloating, belching, early satiety, heartburn, weight loss, dark stools, black tarry stool,
      fatigue, daily ibuprofen, naproxen for arthritis, aspirin, nsaids, prednisone, smoker, alcohol, coffee,
      stressful job, helicobacter pylori, immigrant, epigastric tenderness on deep palpation, pale conjunctivae
    findings:
      always: [abdominal_pain, abdominal_pain_epigastric, gastroscopy_lesion]
      usually: [abdominal_tenderness_epigastric, h_pylori_positive, onset=gradual]
      often: [abdominal_tenderness, abdominal_pain_eased_by_food, eased_by_antacids, nsaids, nausea, intermittent,
        duration=weeks, duration=months, worse_at_night, burning_pain, indigestion]
      sometimes: [abdominal_pain_after_meals, bloating, early_fullness, smoker, heartburn, recurrent_episodes,
        occult_blood_positive, weight_loss, heavy_alcohol, wind, appetite_loss, anaemia, stress,
        abdominal_pain_right_upper, abdominal_pain_left_upper, abdominal_pain_colicky, frequent_painkillers,
        worse_with_spicy_food, worsening]
      occasionally: [black_stools, abdominal_pain_to_back, vomiting, previous_peptic_ulcer, pallor,
        abdominal_distension, antiplatelets, high_caffeine, duration=years, vomiting_blood, fatigue, chest_pain,
        weight_gain, steroids, acid_suppressants, osteoarthritis, duration=days, regurgitation, insomnia,
        missed_meals, general_weakness, dizziness, recent_alcohol, constant, abdominal_pain_severe,
        family_history_same_problem, vomiting_after_meals, poor_diet]
      against: [fever, rigid_abdomen, jaundice]

  upper_gut_bleed:
    name: Bleeding peptic ulcer
    synonyms: [upper gastrointestinal bleeding, upper GI bleed, bleeding ulcer, UGIB, GI bleed, GIB,
      GI bleeding, GI haemorrhage, gastrointestinal bleed, gastrointestinal bleeding,
      gastrointestinal haemorrhage]
    icd10: K27.4
    description: >-
      An adult taking aspirin, anti-inflammatory painkillers, clopidogrel or anticoagulants, often with earlier
      burning epigastric pain or Helicobacter infection, vomits blood or coffee-ground material (haematemesis) or
      passes black, tarry, sticky, foul stools (melaena). They feel weak, dizzy on standing or faint. The patient is
      pale, clammy and tachycardic with postural hypotension, epigastric tenderness and melaena on rectal examination.
      Haemoglobin is low and urea raised.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [45, 90]
    female_share: 0.4
    keywords: >-
      black tarry stools, melena, sticky foul black stool, vomiting blood, hematemesis, coffee ground emesis, dark
      vomit, lightheaded on standing, dizziness, fainted, syncope, weakness, fatigue, short of breath on exertion,
      palpitations, weeks of epigastric pain, burning stomach pain, ibuprofen, naproxen, diclofenac, aspirin,
      clopidogrel, warfarin, apixaban, nsaids for osteoarthritis, steroids, alcohol, smoker, helicobacter, pale,
      conjunctival pallor, cold clammy skin, diaphoretic, tachycardia, orthostatic hypotension, epigastric tenderness,
      black stool on rectal exam, maroon stool
    findings:
      always: [gastroscopy_lesion]
      usually: [black_stools, anaemia, occult_blood_positive, abdominal_pain_epigastric,
        abdominal_tenderness_epigastric]
      often: [vomiting, abdominal_pain, nsaids, tachycardia, pallor, dizziness, light_headedness, fatigue, nausea,
        general_weakness, duration=hours, duration=days, onset=sudden, vomiting_blood]
      sometimes: [hypotension, postural_hypotension, antiplatelets, anticoagulants, previous_peptic_ulcer,
        h_pylori_positive, heavy_alcohol, indigestion, onset=gradual, abdominal_tenderness, malaise, appetite_loss,
        headache, dizziness_on_standing, sweating, frequent_painkillers, burning_pain, breathlessness, worsening,
        breathlessness_on_exertion]
      occasionally: [fainting, steroids, palpitations, rectal_bleeding, osteoarthritis, smoker, heartburn,
        duration=weeks, cold_extremities, thirst, diarrhoea, eased_by_antacids, confusion, weight_loss,
        atrial_fibrillation, coronary_disease, recent_alcohol]
      against: [liver_stigmata, fever]

  perforated_ulcer:
    name: Perforated peptic ulcer
    synonyms: [perforated viscus, perforated ulcer, perforated duodenal ulcer, perforated DU]
    icd10: K27.5
    description: >-
      A smoker or user of anti-inflammatory painkillers or steroids, often with past dyspepsia, has sudden, severe,
      knife-like epigastric pain that spreads over the whole abdomen and to the shoulder tip. They lie completely
      still, sweating and breathing shallowly, as any movement hurts. The abdomen is board-like and rigid, with
      guarding, rebound tenderness, silent bowel and lost liver dullness. Pulse is fast, and an erect chest X-ray
      shows free air under the diaphragm.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [35, 85]
    female_share: 0.35
    keywords: >-
      sudden severe epigastric pain, like being stabbed, dagger like pain, knows exact moment, spread to whole
      abdomen, shoulder tip pain, worse with any movement, lying motionless, knees drawn up, shallow breathing, board
      like rigidity, rigid abdomen, involuntary guarding, rebound tenderness, absent bowel sounds, loss of liver
      dullness, tympany over liver, tachycardia, hypotension, sweating, pale, nausea, vomiting, months of indigestion,
      antacid use, ibuprofen, naproxen, aspirin, prednisone, smoker, alcohol, cocaine, fasting
    findings:
      always: [abdominal_pain, abdominal_pain_severe, abdominal_tenderness, guarding, onset=sudden, duration=hours,
        scan_abdominal_emergency]
      usually: [abdominal_pain_epigastric, rigid_abdomen, rebound_tenderness, xray_free_air, tachycardia, severe_pain,
        high_white_count]
      often: [abdominal_pain_generalised, bowel_sounds_reduced, nsaids, nausea, vomiting, worse_with_movement,
        looks_very_ill, constant, abdominal_tenderness_epigastric]
      sometimes: [previous_peptic_ulcer, abdominal_pain_to_shoulder, hypotension, fever, tachypnoea, sweating, smoker,
        indigestion, abdominal_distension, lactate_raised, appetite_loss, abdominal_tenderness_right_upper,
        heavy_alcohol, frequent_painkillers, worsening, worse_with_straining, general_weakness]
      occasionally: [chills, dizziness, bloating, steroids, h_pylori_positive, abdominal_pain_to_back, pallor,
        heartburn, abdominal_pain_right_lower, breathlessness, shoulder_pain, obstipation, burning_pain, chest_pain,
        recent_alcohol, antiplatelets, eased_by_antacids, dehydration, osteoarthritis, cold_extremities]
      against: [diarrhoea, writhing]

  peritonitis:
    name: Generalised peritonitis
    synonyms: [peritonitis, bowel perforation, acute abdomen, perforated bowel, surgical abdomen,
      ruptured appendix, perforated appendix, burst appendix]
    icd10: K65.0
    description: >-
      Severe constant pain spreads over the whole abdomen after a ruptured organ, abdominal surgery, trauma or
      peritoneal dialysis with cloudy fluid. It is worse with coughing, movement or bumps in the road, so the patient
      lies motionless with knees drawn up. There is fever, vomiting, tachycardia and a toxic look, progressing to
      shock. The abdomen is distended, rigid and diffusely tender, with involuntary guarding, rebound, percussion
      tenderness and a silent bowel.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      severe generalized abdominal pain, constant diffuse pain, pain spread everywhere, worse with movement, worse on
      coughing, bumps in road hurt, lies still, knees flexed, rigid abdomen, board like abdomen, guarding, diffuse
      rebound tenderness, blumberg sign, percussion tenderness, silent abdomen, absent bowel sounds, distension, high
      fever, chills, vomiting, obstipation, toxic appearing, tachycardia, hypotension, shallow rapid breathing, dry
      tongue, sunken face, confusion, recent abdominal surgery, peritoneal dialysis, cloudy dialysate, after
      colonoscopy
    findings:
      always: [abdominal_pain, abdominal_tenderness, guarding]
      usually: [abdominal_pain_generalised, abdominal_pain_severe, rebound_tenderness, rigid_abdomen, fever,
        tachycardia, bowel_sounds_reduced, high_white_count, inflammatory_markers_raised, looks_very_ill,
        worse_with_movement, dialysis]
      often: [nausea, vomiting, abdominal_distension, scan_free_fluid, appetite_loss, worsening, duration=hours,
        duration=days, onset=sudden, severe_pain, constant]
      sometimes: [hypotension, xray_free_air, lactate_raised, recent_surgery, tachypnoea, onset=gradual, chills,
        malaise, headache, bloating, previous_abdominal_surgery, obstipation, high_fever, dehydration,
        worse_with_straining, rapidly_worsening, constipation, abdominal_pain_lower, fatigue]
      occasionally: [diverticular_disease, chronic_kidney_disease, sweating, general_weakness, dizziness,
        abdominal_injury, recent_endoscopy, confusion, reduced_urine, previous_peptic_ulcer, thirst, dry_mouth,
        pallor, diarrhoea, breathlessness, abdominal_pain_to_shoulder, unable_to_drink, rigors,
        abdominal_pain_right_lower]
      against: [writhing]

  variceal_bleed:
    name: Bleeding oesophageal varices
    synonyms: [variceal haemorrhage, esophageal varices, oesophageal varices, variceal bleed,
      bleeding varices]
    icd10: I85.11
    description: >-
      A person with cirrhosis from heavy drinking or viral hepatitis suddenly and painlessly vomits large amounts of
      fresh red blood and clots, and passes black tarry stools. They are light-headed, pale, tachycardic and
      hypotensive, and may become confused. Signs of portal hypertension include jaundice, spider naevi, palmar
      erythema, ascites, splenomegaly and dilated veins around the navel. Endoscopy shows swollen submucosal veins in
      the lower gullet.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [40, 70]
    female_share: 0.3
    keywords: >-
      vomiting large amounts of blood, massive hematemesis, bright red blood with clots, painless vomiting blood,
      melena, black stools, maroon stool, lightheaded, collapsed, confusion, alcoholic, daily vodka, chronic liver
      disease, cirrhosis, hepatitis c, portal hypertension, previous banding, stopped propranolol, jaundice, scleral
      icterus, spider angiomas, palmar erythema, caput medusae, ascites, splenomegaly, gynecomastia, pale, cool
      clammy, hypotension, tachycardia, shock
    findings:
      always: [vomiting, vomiting_blood, gastroscopy_lesion]
      usually: [liver_disease, cirrhosis, heavy_alcohol, tachycardia, anaemia, duration=hours, onset=sudden, ascites,
        light_headedness, nausea]
      often: [black_stools, liver_stigmata, hypotension, pallor, jaundice, enlarged_spleen, abnormal_clotting,
        low_platelets, abdominal_distension, dizziness, fatigue]
      sometimes: [heavy_bleeding, confusion, bilirubin_raised, transaminases_raised, low_albumin, appetite_loss,
        headache, general_weakness, breathlessness, dark_urine, bloating, recent_alcohol, sweating, enlarged_liver,
        chronic_viral_hepatitis, dizziness_on_standing, postural_hypotension, cold_extremities]
      occasionally: [palpitations, itching, weight_gain, rectal_bleeding, fainting, leg_swelling, gynaecomastia,
        injects_drugs, abdominal_pain, easy_bruising, weight_loss, duration=days, thirst, wasting, previous_hepatitis]
      against: [vomiting_blood_after_retching]

  mallory_weiss_tear:
    name: Mallory-Weiss tear
    synonyms: [Mallory-Weiss syndrome]
    icd10: K22.6
    description: >-
      After repeated forceful retching or vomiting from an alcohol binge, bulimia, pregnancy sickness or a stomach
      bug, a young adult brings up streaks or a cupful of bright red blood. The first vomits held only food. There may
      be mild epigastric or lower chest soreness, but the patient is usually stable and the bleeding stops by itself.
      Endoscopy shows a longitudinal mucosal laceration at the gastro-oesophageal junction.
    urgency: urgent
    frequency: rare
    peak_ages: [18, 55]
    female_share: 0.3
    keywords: >-
      blood after repeated vomiting, forceful retching, dry heaving, streaks of blood in vomit, bright red blood in
      emesis, first vomit was food, then vomited blood, small amount hematemesis, binge drinking, college party, night
      out, hangover, bulimia, self induced vomiting, morning sickness, stomach bug, violent coughing, epigastric
      soreness, lower chest discomfort, stopped by itself, dark stool, lightheaded, hemodynamically stable, mild
      epigastric tenderness, smells of alcohol
    findings:
      always: [vomiting, vomiting_blood, vomiting_blood_after_retching]
      usually: [nausea, duration=hours, onset=sudden, abdominal_pain_epigastric, light_headedness]
      often: [recent_alcohol, vomiting_persistent, abdominal_pain]
      sometimes: [heavy_alcohol, tachycardia, duration=days, dizziness, appetite_loss,
        abdominal_tenderness_epigastric, vomiting_projectile]
      occasionally: [black_stools, purging, pregnant, chest_pain, binge_eating, recent_gastroenteritis, nsaids,
        heartburn, sweating, general_weakness, cough, symptoms_resolved, diarrhoea, sore_throat]
      against: [liver_stigmata, air_under_skin, hypotension, fever]

  oesophageal_rupture:
    name: Oesophageal rupture
    synonyms: [Boerhaave syndrome, esophageal perforation]
    icd10: K22.3
    description: >-
      Sudden excruciating retrosternal or epigastric pain, radiating to the back or left shoulder, follows violent
      vomiting after heavy drinking or a large meal (Boerhaave syndrome), or follows endoscopy with dilatation.
      Swallowing and breathing hurt. The patient is breathless, sweaty, febrile and shocked, with crackling
      subcutaneous emphysema in the neck and a crunching sound with each heartbeat. X-ray shows pneumomediastinum and
      a left pleural effusion.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.2
    keywords: >-
      severe chest pain after vomiting, forceful retching, excruciating retrosternal pain, tearing lower chest pain,
      radiating to back, left shoulder, epigastric pain, binge drinking, heavy meal, after endoscopy, dilation,
      painful swallowing, dyspnea, tachypnea, fever, diaphoresis, subcutaneous emphysema, crepitus in neck, crackling
      under skin, hamman crunch, crunching sound with heartbeat, decreased breath sounds left base, hypotension,
      tachycardia, toxic
    findings:
      always: [chest_pain, onset=sudden, duration=hours]
      usually: [vomiting, chest_pain_central, severe_pain, tachycardia, breathlessness, abdominal_pain_epigastric]
      often: [air_under_skin, recent_alcohol, vomiting_persistent, tachypnoea, fever, xray_effusion, looks_very_ill,
        chest_pain_to_back, high_white_count, painful_swallowing, abdominal_pain, nausea]
      sometimes: [hypotension, sweating, heavy_alcohol, xray_wide_mediastinum, vomiting_blood, chills, malaise,
        appetite_loss, swallowing_difficulty, chest_pain_pleuritic, skin_crepitus, recent_endoscopy,
        abdominal_pain_to_back, reduced_breath_sounds, constant, worsening, chest_pain_sharp, abdominal_pain_severe,
        vomiting_blood_after_retching]
      occasionally: [dizziness, neck_pain, low_oxygen, abdominal_pain_to_shoulder, chest_pain_tearing, hoarseness,
        anxiety, abdominal_tenderness_epigastric, back_pain, cough]

  achalasia:
    name: Achalasia
    synonyms: [achalasia cardia]
    icd10: K22.0
    description: >-
      Over months or years an adult has slowly progressive difficulty swallowing both solids and liquids from the
      outset, with food sticking behind the breastbone. They eat slowly, drink water or stand and arch to push it
      down, and regurgitate bland undigested food at night, with cough, chest discomfort and gradual weight loss.
      Barium swallow shows a dilated gullet tapering to a bird's beak, and manometry shows aperistalsis with a tight
      lower sphincter.
    urgency: routine
    frequency: rare
    peak_ages: [25, 65]
    keywords: >-
      dysphagia to solids and liquids, difficulty swallowing, food sticks in chest, slowly progressive over years,
      regurgitation of undigested food, bland regurgitation, food on pillow, nocturnal cough, choking at night,
      aspiration pneumonia, retrosternal fullness, chest pain after eating, weight loss, eats slowly, washes food down
      with water, raises arms to swallow, stands and arches back, difficulty belching, hiccups, halitosis, heartburn
      despite omeprazole, worse with cold drinks, worse with stress, south america, chagas
    findings:
      always: [swallowing_difficulty_solids, swallowing_difficulty, onset=gradual]
      usually: [scan_oesophagus_tapered, regurgitation, cough_at_night, swallowing_difficulty_liquids,
        regurgitation_undigested]
      often: [worsening, duration=months, duration=years, chest_pain, fatigue, chest_pain_after_meals,
        swallowing_difficulty_progressive, weight_loss]
      sometimes: [choking, vomiting_after_meals, worse_at_night, heartburn, cough, worse_lying_down, vomiting,
        bad_breath, burning_pain, nausea, indigestion, frequent_infections, intermittent, chest_pain_central]
      occasionally: [painful_swallowing, hiccups, lump_in_throat_feeling, duration=weeks, food_stuck,
        acid_suppressants, chest_tightness, stress, drooling, early_fullness]
      against: [appetite_loss, eased_by_antacids, fever]

  oesophageal_spasm:
    name: Oesophageal spasm
    synonyms: [diffuse esophageal spasm, nutcracker oesophagus]
    icd10: K22.4
    description: >-
      Intermittent attacks of squeezing retrosternal chest pain, sometimes spreading to the back or jaw, come with
      difficulty swallowing both solids and liquids. They last minutes, are set off by very hot or cold drinks,
      hurried meals or stress, and may ease with nitrates. Weight is steady and heart tests are normal. Barium swallow
      shows a corkscrew gullet, and manometry shows simultaneous premature contractions.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.6
    keywords: >-
      intermittent squeezing chest pain, retrosternal pain on swallowing, triggered by cold drinks, very hot liquids,
      ice cream, intermittent dysphagia, solids and liquids, food stuck momentarily, radiates to back, radiates to
      jaw, lasts minutes, during meals, emotional stress, eating fast, relieved by nitroglycerin, sips of warm water,
      pain at rest, feels like heart attack, regurgitation, globus, anxious
    findings:
      always: [chest_pain, intermittent]
      usually: [chest_pain_central, swallowing_difficulty, swallowing_difficulty_liquids,
        swallowing_difficulty_solids, recurrent_episodes, brief_episodes, duration=months]
      often: [chest_pain_pressure, chest_pain_at_rest, painful_swallowing, onset=sudden]
      sometimes: [regurgitation, heartburn, chest_pain_eased_by_nitrate, chest_pain_to_back, chest_tightness, anxiety,
        duration=years, chest_pain_after_meals, duration=weeks, stress, chest_pain_to_arm_or_jaw, severe_pain]
      occasionally: [burning_pain, lump_in_throat_feeling, reflux_disease, food_stuck]
      against: [weight_loss, chest_pain_exertional, ecg_ischaemia, troponin_raised]

  oesophageal_stricture:
    name: Oesophageal stricture
    synonyms: [peptic stricture, Schatzki ring, esophageal stricture]
    icd10: K22.2
    description: >-
      An older adult with years of heartburn, or past caustic ingestion or chest radiotherapy, has slowly progressive
      dysphagia for solids. Meat and bread stick behind the lower breastbone while liquids pass easily, so they cut
      food small, chew well and wash it down. Heartburn may lessen as swallowing worsens, and appetite is preserved.
      Barium swallow or endoscopy shows a smooth, symmetrical, tapered narrowing.
    urgency: routine
    frequency: rare
    peak_ages: [50, 85]
    keywords: >-
      progressive dysphagia to solids, meat and bread stick, food catches behind breastbone, liquids go down fine,
      cuts food small, chews thoroughly, soft diet, drinks water to push food, longstanding heartburn, years of acid
      reflux, heartburn lessened recently, regurgitation, food impaction, good appetite, mild weight loss, swallowed
      lye, caustic ingestion, chest radiotherapy, alendronate, scleroderma, previous dilation
    findings:
      always: [swallowing_difficulty, swallowing_difficulty_solids, onset=gradual]
      usually: [heartburn, reflux_disease, duration=months]
      often: [regurgitation, worsening, acid_suppressants, duration=years, swallowing_difficulty_progressive]
      sometimes: [intermittent, painful_swallowing, chest_pain, weight_loss, burning_pain, indigestion,
        duration=weeks]
      occasionally: [choking, vomiting, poisoning_caustic, previous_radiotherapy, food_stuck, nsaids,
        regurgitation_undigested, cough, hoarseness, worse_lying_down, lump_in_throat_feeling, eased_by_antacids,
        smoker, recurrent_episodes]
      against: [swallowing_difficulty_liquids, appetite_loss]

  eosinophilic_oesophagitis:
    name: Eosinophilic oesophagitis
    synonyms: [eosinophilic esophagitis, EoE]
    icd10: K20.0
    description: >-
      A young man or child with asthma, eczema, hay fever or food allergy has intermittent difficulty swallowing solid
      food, with episodes of meat or bread becoming impacted. They eat slowly, chew at length and drink a lot with
      meals. Heartburn and chest discomfort persist despite acid suppressants, and children vomit or refuse food.
      Endoscopy shows stacked concentric rings, linear furrows and white specks, with eosinophils on biopsy.
    urgency: routine
    frequency: rare
    peak_ages: [10, 42]
    female_share: 0.25
    keywords: >-
      food getting stuck, intermittent solid food dysphagia, steak stuck, recurrent food impaction, young man, asthma,
      eczema, allergic rhinitis, hay fever, food allergies, atopy, slow eater, last to finish meals, excessive
      chewing, drinks lots with meals, avoids meat and bread, trouble swallowing pills, heartburn despite omeprazole,
      refractory reflux, chest discomfort, child feeding refusal, vomiting, abdominal pain, poor weight gain
    findings:
      always: [oesophageal_eosinophils, swallowing_difficulty, swallowing_difficulty_solids]
      usually: [atopy, intermittent, recurrent_episodes, onset=gradual]
      often: [asthma, food_allergy, heartburn, duration=years, duration=months]
      sometimes: [family_history_atopy, lump_in_throat_feeling, eosinophilia, chest_pain, acid_suppressants, vomiting,
        regurgitation, choking, nausea, burning_pain, food_stuck]
      occasionally: [poor_growth, indigestion, painful_swallowing, duration=weeks, abdominal_pain, poor_feeding,
        chest_pain_after_meals, abdominal_pain_epigastric, worsening, sneezing, drooling, onset=sudden]
      against: [eased_by_antacids, weight_loss, swallowing_difficulty_liquids]

  candida_oesophagitis:
    name: Oesophageal candidiasis
    synonyms: [candida esophagitis, infectious oesophagitis]
    icd10: B37.81
    description: >-
      A person with HIV and a low CD4 count, chemotherapy, diabetes or inhaled steroids has days to weeks of painful
      swallowing (odynophagia), food sticking and burning behind the breastbone, and eats less. The mouth often shows
      thrush, as white plaques that scrape off. Endoscopy shows adherent white, curd-like plaques along the gullet,
      with yeasts and pseudohyphae.
    urgency: routine
    frequency: very_rare
    keywords: >-
      painful swallowing, odynophagia, retrosternal pain on swallowing, dysphagia, food sticking, oral thrush, white
      plaques on tongue, white patches scrape off, cottony mouth, altered taste, hiv, aids, stopped antiretrovirals,
      chemotherapy, transplant, inhaled corticosteroid, prednisone, diabetes, recent antibiotics, immunocompromised,
      weight loss, eating less, nausea
    findings:
      always: [painful_swallowing]
      usually: [swallowing_difficulty, mouth_white_patches, weak_immunity, onset=gradual, mouth_patches_wipe_off]
      often: [hiv, chest_pain, chest_pain_central, duration=weeks, duration=days]
      sometimes: [inhaled_steroids, diabetes, weight_loss, appetite_loss, nausea, heartburn, recent_antibiotics,
        sore_throat, chemotherapy, steroids, swallowing_difficulty_solids, fatigue, worsening]
      occasionally: [burning_pain, fever, smell_or_taste_loss, sore_tongue, dry_mouth, vomiting,
        abdominal_pain_epigastric]

  food_bolus:
    name: Food stuck in the oesophagus
    synonyms: [food bolus obstruction, oesophageal food impaction]
    icd10: T18.128A
    description: >-
      While eating steak, chicken or bread, an adult suddenly feels a mouthful lodge in the throat or behind the
      breastbone. Every sip of water comes straight back, and they drool, retch and spit saliva into a cup, with chest
      pressure. They speak and breathe normally. Many have dentures, reflux, allergies or earlier episodes of food
      sticking.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [30, 85]
    female_share: 0.35
    keywords: >-
      food stuck in throat, piece of steak stuck, chicken, meat lodged, sudden during dinner, unable to swallow
      saliva, drooling, spitting into cup, water comes straight back, retching, gagging, chest pressure, points to
      sternal notch, foreign body sensation, fish bone, eating quickly, dentures, poor chewing, alcohol with meal,
      previous episodes of sticking, tried cola, speaking full sentences, anxious, hypersalivation
    findings:
      always: [swallowing_difficulty, onset=sudden, duration=hours]
      usually: [swallowing_difficulty_liquids, swallowing_difficulty_solids]
      often: [drooling, regurgitation, chest_pain, chest_pain_central, unable_to_drink, lump_in_throat_feeling,
        painful_swallowing, food_stuck]
      sometimes: [choking, swallowed_object, reflux_disease, vomiting, nausea, chest_pain_pressure,
        recurrent_episodes, constant]
      occasionally: [atopy, heartburn, anxiety, cough, hiccups, dentures, sore_throat, neck_pain, recent_alcohol,
        chest_tightness]
      against: [fever, stridor]

  pharyngeal_pouch:
    name: Pharyngeal pouch
    synonyms: [Zenker's diverticulum, Zenker diverticulum]
    icd10: K22.5
    description: >-
      An elderly man has months of food sticking high in the throat, regurgitation of undigested food hours after
      meals or onto the pillow, and foul breath (halitosis). There is gurgling in the neck on swallowing, night cough,
      choking and recurrent aspiration pneumonia. A soft swelling on the left of the neck may gurgle when pressed.
      Barium swallow shows a posterior outpouching (Zenker's diverticulum).
    urgency: routine
    frequency: very_rare
    peak_ages: [62, 92]
    female_share: 0.35
    keywords: >-
      elderly man, regurgitates undigested food, food eaten hours earlier, halitosis, foul breath, gurgling in neck,
      food sticks in throat, difficulty initiating swallow, coughing after meals, choking, nocturnal cough, pills come
      back up, food on pillow, recurrent aspiration pneumonia, neck bulge when eating, compressible left neck mass,
      boyce sign, hoarse wet voice, weight loss
    findings:
      always: [swallowing_difficulty, onset=gradual]
      usually: [regurgitation, bad_breath, swallowing_difficulty_solids, neck_lump, regurgitation_undigested]
      often: [cough, lump_in_throat_feeling, duration=months, duration=years, neck_gurgling, worsening]
      sometimes: [choking, weight_loss, cough_at_night, hoarseness, frequent_infections, lump, vomiting]
      occasionally: [local_swelling, painful_swallowing, throat_clearing, duration=weeks, worse_lying_down, drooling,
        food_stuck]
      against: [heartburn]

  oesophageal_cancer:
    name: Oesophageal cancer
    synonyms: [esophageal cancer, oesophageal carcinoma]
    icd10: C15.9
    description: >-
      An older man who smokes, drinks heavily or has had long-standing reflux has steadily worsening difficulty
      swallowing over a few months, first solids such as meat and then soft food and liquids, with marked
      unintentional weight loss. Food sticks behind the breastbone and is regurgitated, and there may be painful
      swallowing, hoarseness, cough and fatigue. He is thin and pale, perhaps with a supraclavicular node. Endoscopy
      shows an irregular, ulcerated, narrowing mass.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 85]
    female_share: 0.25
    keywords: >-
      progressive dysphagia, first solids then liquids, food sticking in chest, worsening difficulty swallowing, only
      manages soup, pureed diet, unintentional weight loss, clothes loose, painful swallowing, retrosternal pain, back
      pain, regurgitation, hoarseness, cough when drinking, hiccups, anorexia, fatigue, vomiting blood, black stools,
      older man, heavy smoker, pack years, heavy alcohol, longstanding heartburn, barrett, obesity, very hot tea,
      betel nut, cachexia, temporal wasting, pallor, supraclavicular lymph node
    findings:
      always: [swallowing_difficulty, swallowing_difficulty_solids, onset=gradual, gastroscopy_lesion]
      usually: [weight_loss, worsening, duration=months, swallowing_difficulty_progressive, biopsy_malignant,
        swollen_glands_supraclavicular]
      often: [smoker, appetite_loss, fatigue, swallowing_difficulty_liquids]
      sometimes: [heavy_alcohol, reflux_disease, painful_swallowing, regurgitation, anaemia, chest_pain, heartburn,
        wasting, ex_smoker, duration=weeks, malaise, indigestion, obesity, cough, duration=years, chest_pain_central]
      occasionally: [hoarseness, black_stools, vomiting, swollen_glands, general_weakness, pallor, burning_pain,
        choking, vomiting_blood, hiccups, regurgitation_undigested, food_stuck, back_pain, chews_tobacco, nausea,
        early_fullness, abdominal_pain_epigastric, lump_in_throat_feeling, vomiting_after_meals, bad_breath,
        breathlessness, acid_suppressants, constipation]

  stomach_cancer:
    name: Stomach cancer
    synonyms: [gastric cancer, gastric adenocarcinoma]
    icd10: C16.9
    description: >-
      An older adult, often a smoker with Helicobacter infection, pernicious anaemia or a salted, smoked diet, has
      months of new persistent indigestion, epigastric pain, early satiety, poor appetite and weight loss. There may
      be vomiting, black stools and fatigue from iron deficiency. Examination shows pallor, cachexia, an epigastric
      mass, a hard left supraclavicular (Virchow's) node, an umbilical nodule or acanthosis nigricans. Endoscopy shows
      an ulcerated gastric mass with heaped edges.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 85]
    female_share: 0.35
    keywords: >-
      early satiety, unintentional weight loss, persistent epigastric pain, new indigestion in elderly, loss of
      appetite, aversion to meat, nausea, vomiting after meals, postprandial fullness, dysphagia, black stools, coffee
      ground vomit, fatigue, weakness, antacids stopped helping, helicobacter pylori, pernicious anemia, smoked salted
      foods, pickled food, japanese, korean, smoker, previous gastrectomy, cachectic, pallor, epigastric mass, left
      supraclavicular node, virchow node, periumbilical nodule, sister mary joseph, acanthosis nigricans, eruptive
      seborrheic keratoses, hepatomegaly, ascites
    findings:
      always: [onset=gradual, gastroscopy_lesion]
      usually: [weight_loss, abdominal_pain, abdominal_pain_epigastric, appetite_loss, duration=months,
        abdominal_tenderness_epigastric, biopsy_malignant, swollen_glands_supraclavicular, anaemia_microcytic]
      often: [early_fullness, indigestion, fatigue, anaemia, nausea, occult_blood_positive, h_pylori_positive,
        worsening, ascites]
      sometimes: [vomiting, black_stools, pallor, abdominal_mass, smoker, swallowing_difficulty, bloating, wasting,
        abdominal_tenderness, swollen_glands, malaise, duration=weeks, heartburn, low_ferritin,
        abdominal_pain_after_meals, duration=years, vomiting_after_meals, ex_smoker, constant]
      occasionally: [acanthosis, enlarged_liver, vomiting_blood, abdominal_distension, general_weakness, dizziness,
        previous_peptic_ulcer, heavy_alcohol, breathlessness, family_history_stomach_cancer, acid_suppressants,
        low_b12, stomach_surgery, enlarged_liver_nodular, wind, burning_pain, night_sweats, abdominal_pain_to_back,
        constipation, regurgitation, jaundice]

  gastroparesis:
    name: Gastroparesis
    synonyms: [delayed gastric emptying, diabetic gastroparesis]
    icd10: K31.84
    description: >-
      A person with long-standing, poorly controlled diabetes and neuropathy, or taking opioids or semaglutide, has
      months of nausea, early satiety, bloating and fullness after small meals. They vomit undigested food eaten hours
      earlier, lose weight and have erratic glucose with hypoglycaemia after meals. The upper abdomen is mildly
      distended and may splash. Endoscopy finds retained food, and scintigraphy shows delayed gastric emptying.
    urgency: routine
    frequency: rare
    peak_ages: [30, 65]
    female_share: 0.7
    keywords: >-
      early satiety, full after few bites, postprandial fullness, nausea after meals, vomiting undigested food, hours
      after eating, bloating, upper abdominal discomfort, belching, heartburn, weight loss, poor appetite,
      longstanding diabetes, poorly controlled diabetes, insulin, erratic sugars, hypoglycemia after meals, peripheral
      neuropathy, retinopathy, numb feet, opioids, semaglutide, vagotomy, worse with fatty food, epigastric
      distension, succussion splash
    findings:
      always: [nausea]
      usually: [vomiting, vomiting_after_meals, early_fullness, bloating, diabetes, duration=months, onset=gradual,
        numbness_both_feet]
      often: [diabetes_poorly_controlled, abdominal_pain, abdominal_pain_epigastric, recurrent_episodes, hba1c_raised]
      sometimes: [weight_loss, diabetes_type_1, succussion_splash, appetite_loss, abdominal_distension,
        duration=years, numbness, wind, indigestion, heartburn, abdominal_pain_after_meals, fatigue, duration=weeks,
        regurgitation_undigested, glucose_lowering_medicine, intermittent, worsening]
      occasionally: [constipation, regurgitation, opioids, low_glucose, postural_hypotension, vomiting_persistent,
        dizziness_on_standing, dehydration, hypertension, visual_disturbance, abdominal_pain_after_fatty_food,
        general_weakness]
      against: [fever, diarrhoea]

  gastric_outlet_obstruction:
    name: Gastric outlet obstruction
    synonyms: [adult pyloric stenosis, pyloric obstruction]
    icd10: K31.1
    description: >-
      An adult with past ulcer disease, a gastric or pancreatic tumour or caustic ingestion has worsening,
      large-volume, forceful vomiting of stale undigested food an hour or more after meals, with early fullness,
      epigastric discomfort and weight loss. They are dehydrated, with a distended upper abdomen, visible peristalsis
      and a succussion splash on rocking. Blood shows hypokalaemic, hypochloraemic metabolic alkalosis.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 85]
    min_age: 12
    keywords: >-
      projectile vomiting, large volume nonbilious vomit, vomiting stale food, food from previous day, vomiting after
      meals, relief after vomiting, early satiety, epigastric fullness, upper abdominal distension, foul belching,
      weight loss, previous ulcer, nsaids, acid ingestion, succussion splash, splashing on rocking abdomen, visible
      gastric peristalsis, dehydration, weakness, cramps
    findings:
      always: [vomiting, vomiting_after_meals]
      usually: [early_fullness, weight_loss, nausea, abdominal_pain_epigastric, duration=weeks, onset=gradual,
        abdominal_pain]
      often: [succussion_splash, vomiting_projectile, vomiting_persistent, abdominal_distension, dehydration,
        previous_peptic_ulcer, low_potassium, bloating, fatigue, worsening]
      sometimes: [appetite_loss, regurgitation_undigested, bowel_sounds_increased, indigestion, general_weakness]
      occasionally: [wind, poisoning_caustic, nsaids, abdominal_mass, constipation, reduced_urine, thirst, heartburn,
        bad_breath, duration=months]
      against: [vomiting_bile, diarrhoea]

  cyclical_vomiting:
    name: Cyclical vomiting syndrome
    synonyms: [cyclic vomiting syndrome]
    icd10: R11.15
    description: >-
      A child or young adult has repeated, stereotyped attacks of intense nausea and relentless vomiting, several
      times an hour, lasting hours to a few days, and is completely well for weeks between. Attacks begin in the early
      morning, triggered by stress, excitement, infection or lost sleep, with pallor, lethargy, abdominal pain and
      dehydration. Migraine runs in the family, and growth and tests are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 30]
    keywords: >-
      recurrent bouts of vomiting, stereotyped episodes, every few weeks, completely well between episodes, starts
      early morning, relentless vomiting for hours, lasts days, intense nausea, retching, pallor, lethargy, abdominal
      pain, headache, photophobia, mother has migraine, motion sickness, triggered by excitement, stress, infection,
      menses, school age child, repeated emergency visits, intravenous fluids, dehydration
    findings:
      always: [vomiting_persistent, intermittent, vomiting, nausea, recurrent_episodes]
      usually: [family_history_migraine, pallor, duration=months, symptoms_resolved, onset=sudden]
      often: [abdominal_pain, fatigue, duration=years]
      sometimes: [headache, dehydration, photophobia, stress, migraine_history, worse_in_morning, duration=hours,
        malaise, appetite_loss, duration=weeks, lethargic_child]
      occasionally: [general_weakness, anxiety, vomiting_bile, recent_cold]
      against: [fever, cannabis_use, diarrhoea]

  cannabis_hyperemesis:
    name: Cannabinoid hyperemesis syndrome
    synonyms: [cannabis hyperemesis]
    icd10: R11.16
    description: >-
      A young adult who has smoked cannabis (marijuana, weed) daily for years has recurrent bouts of severe nausea,
      retching, vomiting and crampy central abdominal pain, often in the morning, with repeated emergency visits. They
      take long hot showers or baths compulsively because these bring relief, while antiemetics do little. They are
      dehydrated, with a soft abdomen and normal scans.
    urgency: routine
    frequency: rare
    peak_ages: [17, 40]
    keywords: >-
      daily marijuana use, smokes weed, chronic cannabis, thc vaping, relief with hot showers, compulsive hot baths,
      hours in shower, heating pad, recurrent vomiting, intractable retching, screaming while vomiting, morning
      nausea, crampy abdominal pain, epigastric pain, repeated emergency visits, ondansetron ineffective, well between
      attacks, young adult, weight loss, sweating, thirst, dehydration, mottled skin from heat, conjunctival injection
    findings:
      always: [vomiting, nausea, drug_use, cannabis_use]
      usually: [vomiting_persistent, eased_by_hot_showers, recurrent_episodes, abdominal_pain]
      often: [abdominal_pain_epigastric, dehydration, duration=days, onset=sudden, intermittent,
        abdominal_pain_colicky]
      sometimes: [weight_loss, worse_in_morning, sweating, low_potassium, duration=months, duration=hours,
        appetite_loss, abdominal_pain_central, abdominal_pain_generalised, abdominal_tenderness, fatigue,
        unable_to_drink, abdominal_pain_severe]
      occasionally: [anxiety, tachycardia, thirst, dry_mouth, dizziness, general_weakness, smoker, chills, agitation,
        reduced_urine, duration=weeks, vomiting_bile]
      against: [fever, diarrhoea, guarding]

  appendicitis:
    name: Acute appendicitis
    synonyms: [appendicitis, appy]
    icd10: K35.80
    description: >-
      Over a day or so, a child or young adult has vague pain around the navel that migrates to the right lower
      quadrant and becomes sharp, constant and worse with walking, coughing, jumping or bumps in the road. Loss of
      appetite, nausea, a few vomits and low-grade fever follow the pain. There is tenderness at McBurney's point in
      the right iliac fossa, with guarding and rebound. Pressing on the left hurts on the right (Rovsing's sign), and
      hip extension or rotation may hurt (psoas and obturator signs). Neutrophils are raised, and ultrasound shows a
      dilated, non-compressible appendix.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [8, 35]
    keywords: >-
      right lower quadrant pain, rlq tenderness, right iliac fossa pain, lower right belly pain, began around navel,
      periumbilical pain migrated, moved to right lower abdomen, started in epigastrium then shifted, dull then sharp,
      constant worsening pain, since yesterday, loss of appetite, anorexia, refuses favorite food, nausea, vomiting
      after pain began, low grade fever, worse with walking, worse on coughing, car bumps hurt, pain on hopping, walks
      bent over, lies still, right hip flexed, teenager, young adult, loose stool, constipation, mcburney point
      tenderness, rebound tenderness, guarding, rovsing sign, left sided palpation hurts right, psoas sign, pain on
      hip extension, obturator sign, pain on internal hip rotation, blumberg sign, percussion tenderness, heel drop,
      coated tongue, flushed, tachycardia, right sided rectal tenderness
    findings:
      always: [abdominal_pain, abdominal_tenderness, abdominal_tenderness_right_lower]
      usually: [abdominal_pain_right_lower, appetite_loss, nausea, high_white_count, inflammatory_markers_raised,
        worsening, scan_appendix_inflamed, onset=gradual]
      often: [abdominal_pain_migrating, abdominal_pain_central, vomiting, fever, guarding, rebound_tenderness,
        appendix_signs, worse_with_movement, constant, duration=hours, duration=days]
      sometimes: [abdominal_pain_lower, malaise, abdominal_pain_severe, tachycardia, severe_pain,
        worse_with_straining, onset=sudden, chills, abdominal_pain_generalised, abdominal_pain_epigastric,
        abdominal_pain_colicky]
      occasionally: [diarrhoea, constipation, rigid_abdomen, bloating, painful_urination, urinary_frequency,
        abdominal_distension, fatigue, limp, flank_pain, bowel_sounds_reduced, sweating, general_weakness, pallor,
        dry_mouth, high_fever, dehydration, lethargic_child, irritability, intermittent, groin_pain, better_with_rest]
      against: [appendix_removed, recurrent_episodes, vaginal_discharge, vaginal_bleeding]

  mesenteric_adenitis:
    name: Mesenteric adenitis
    synonyms: [mesenteric lymphadenitis]
    icd10: I88.0
    description: >-
      During or just after a cold or sore throat, a school-age child has central or right lower tummy pain with fever,
      mild nausea and sometimes loose stools. The child looks fairly well and still eats. Tenderness is mild and
      shifts with position, the abdomen is soft, and the throat is red with enlarged neck glands. Ultrasound shows
      enlarged mesenteric lymph nodes and a normal appendix.
    urgency: routine
    frequency: rare
    peak_ages: [3, 15]
    keywords: >-
      child with tummy pain, recent cold, sore throat, upper respiratory infection, runny nose, fever, right lower
      quadrant pain, central abdominal pain, colicky, comes and goes, shifting tenderness, poorly localized, still
      eating, playful between pains, nausea, loose stools, headache, swollen neck glands, cervical lymphadenopathy,
      red throat, flushed cheeks, soft abdomen, mild tenderness, undercooked pork, yersinia
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_right_lower, abdominal_tenderness_right_lower, swollen_glands, swollen_glands_neck,
        recent_cold, abdominal_tenderness, duration=days, onset=gradual]
      often: [abdominal_pain_central, nausea, fever]
      sometimes: [sore_throat, vomiting, diarrhoea, headache, appetite_loss, runny_nose, intermittent, chills,
        malaise, cough, red_throat, recent_throat_infection, high_white_count, abdominal_pain_colicky, fatigue,
        abdominal_pain_generalised]
      occasionally: [sweating, general_weakness, duration=hours, nasal_congestion, sick_contact,
        recent_gastroenteritis, abdominal_pain_lower, irritability]
      against: [guarding, rebound_tenderness, scan_appendix_inflamed, abdominal_pain_migrating]

  biliary_colic:
    name: Gallstones with biliary colic
    synonyms: [biliary colic, cholelithiasis, gallstones]
    icd10: K80.20
    description: >-
      Typically an overweight, middle-aged woman with several children, or someone after rapid weight loss, has
      recurrent attacks of steady, gripping right upper quadrant or epigastric pain after fatty, fried or heavy meals,
      often in the evening. It radiates to the right shoulder blade or back, with nausea and vomiting, and fades
      completely within half an hour to a few hours. She is afebrile, with a soft, at most mildly tender abdomen.
      Ultrasound shows mobile echogenic stones with shadowing in a thin-walled gallbladder (cholelithiasis).
    urgency: routine
    frequency: common
    peak_ages: [28, 70]
    female_share: 0.7
    keywords: >-
      right upper quadrant pain, ruq pain, pain under right ribs, right hypochondrium, epigastric pain after meals,
      after fatty meal, fried food, greasy food, pizza, burger, heavy dinner, radiates to right shoulder blade, right
      scapula, radiates to back, band like, steady intense ache, attacks last few hours, resolves on its own,
      recurrent episodes, similar attacks before, well between attacks, wakes at night, nausea, vomiting, bloating,
      belching, bitter taste, sweating, restless, antacids ineffective, obese woman, middle aged, multiparous,
      postpartum, oral contraceptives, rapid weight loss, bariatric surgery, sickle cell, mother had cholecystectomy,
      mild ruq tenderness, soft abdomen
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_right_upper, abdominal_pain_after_meals, abdominal_pain_after_fatty_food, nausea,
        abdominal_tenderness_right_upper]
      often: [abdominal_pain_epigastric, abdominal_pain_colicky, abdominal_pain_to_shoulder, vomiting, obesity,
        abdominal_tenderness, onset=sudden, duration=hours, recurrent_episodes, intermittent]
      sometimes: [abdominal_pain_to_back, abdominal_pain_severe, bloating, indigestion, symptoms_resolved,
        duration=weeks, duration=months, appetite_loss, worse_at_night, severe_pain, duration=days,
        family_history_gallstones, constant, shoulder_pain, gallstones]
      occasionally: [abdominal_distension, sweating, wind, back_pain, heartburn, family_history_same_problem,
        oestrogen, several_births, weight_loss, pregnant, chest_pain, writhing, diabetes, onset=gradual,
        high_cholesterol, early_fullness, metallic_taste, vomiting_after_meals, poor_diet, duration=years,
        abdominal_tenderness_epigastric, recent_birth]
      against: [fever, jaundice, murphy_sign, high_white_count, gallbladder_removed, scan_gallbladder_inflamed]

  cholecystitis:
    name: Acute cholecystitis
    synonyms: [cholecystitis, inflamed gallbladder]
    icd10: K81.0
    description: >-
      Constant, severe right upper quadrant pain lasts over six hours, often after a fatty meal in an overweight woman
      with gallstones or earlier brief attacks. It radiates to the right shoulder or scapula and is worse on deep
      breathing, with fever, nausea, vomiting and anorexia. There is tenderness and guarding under the right ribs, and
      she catches her breath on palpation there (inspiratory arrest, Murphy's sign). White count is raised, and
      ultrasound shows a thickened gallbladder wall with pericholecystic fluid.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [35, 80]
    female_share: 0.65
    keywords: >-
      constant right upper quadrant pain, severe ruq pain, pain under right rib cage, right hypochondrium pain,
      epigastric pain moved right, persisting since last night, after fatty meal, fried food, radiates to right
      shoulder, right scapula, worse on deep breath, worse with movement, fever, chills, nausea, vomiting, anorexia,
      previous shorter attacks, known gallstones, obese woman, multiparous, diabetes, critically ill, parenteral
      nutrition, murphy sign, inspiratory arrest on palpation, catches breath, stops inhaling during palpation, right
      subcostal tenderness, ruq guarding, local rebound, palpable tender gallbladder, boas sign, ortner sign,
      tachycardia, mild icterus
    findings:
      always: [abdominal_pain, abdominal_pain_right_upper, abdominal_tenderness, abdominal_tenderness_right_upper,
        scan_gallbladder_inflamed]
      usually: [murphy_sign, nausea, fever, high_white_count, inflammatory_markers_raised, constant,
        abdominal_pain_after_fatty_food]
      often: [vomiting, abdominal_pain_to_shoulder, abdominal_pain_after_meals, gallstones, abdominal_pain_severe,
        guarding, appetite_loss, obesity, duration=hours, duration=days, onset=sudden, vomiting_after_meals]
      sometimes: [abdominal_pain_epigastric, abdominal_pain_to_back, tachycardia, chills, recurrent_episodes,
        alkaline_phosphatase_raised, onset=gradual, intermittent, severe_pain, malaise, headache,
        family_history_gallstones, abdominal_pain_colicky, shoulder_pain, back_pain, abdominal_tenderness_epigastric,
        worse_with_movement, worsening, fatigue]
      occasionally: [palpable_gallbladder, transaminases_raised, sweating, general_weakness, bloating, indigestion,
        jaundice, diabetes, several_births, rebound_tenderness, chest_pain_pleuritic, bilirubin_raised, high_fever,
        worse_with_straining, abdominal_distension, high_cholesterol, wind, rigors, dark_urine, dry_mouth,
        bowel_sounds_reduced, vomiting_bile]
      against: [gallbladder_removed, diarrhoea]

  bile_duct_stone:
    name: Bile duct stone
    synonyms: [choledocholithiasis, common bile duct stone]
    icd10: K80.50
    description: >-
      A person with gallstones or a past cholecystectomy has prolonged bouts of right upper quadrant or epigastric
      pain with nausea and vomiting, followed by fluctuating yellow eyes and skin, dark urine, pale stools and
      itching. They are afebrile and mildly tender under the right ribs. Conjugated bilirubin and alkaline phosphatase
      are raised, and ultrasound shows a dilated common duct (choledocholithiasis).
    urgency: urgent
    frequency: rare
    peak_ages: [40, 85]
    female_share: 0.6
    keywords: >-
      right upper quadrant pain with jaundice, yellow eyes, yellow skin, dark urine, tea colored urine, pale stools,
      clay colored stool, itching, fluctuating jaundice, colicky epigastric pain, prolonged attack, radiates to back,
      right shoulder, after fatty meals, nausea, vomiting, known gallstones, previous cholecystectomy, earlier similar
      attacks, obese woman, scleral icterus, ruq tenderness, scratch marks
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_right_upper, jaundice, bilirubin_raised, alkaline_phosphatase_raised,
        scan_dilated_bile_duct, transaminases_raised, nausea, gallstones, abdominal_tenderness_right_upper,
        duration=days, abdominal_tenderness, gallbladder_removed]
      often: [dark_urine, pale_stools, abdominal_pain_colicky, abdominal_pain_epigastric, vomiting, intermittent,
        onset=sudden]
      sometimes: [itching, abdominal_pain_to_back, recurrent_episodes, abdominal_pain_after_meals, obesity,
        previous_abdominal_surgery, appetite_loss, duration=hours, abdominal_pain_severe, family_history_gallstones,
        abdominal_pain_to_shoulder, abdominal_pain_after_fatty_food, malaise, severe_pain]
      occasionally: [bloating, indigestion, fatigue, onset=gradual, duration=weeks, constant, sweating,
        itching_generalised]
      against: [fever, weight_loss, palpable_gallbladder]

  cholangitis:
    name: Acute cholangitis
    synonyms: [ascending cholangitis]
    icd10: K83.09
    description: >-
      An older person with gallstones, a biliary stent or recent ERCP develops high fever with shaking rigors, right
      upper quadrant pain and jaundice (Charcot's triad), with dark urine, pale stools and vomiting. Severe cases add
      hypotension and confusion. They look ill, with yellow sclerae, tachycardia and tenderness under the right ribs.
      White count, bilirubin and alkaline phosphatase are raised, and the common bile duct is dilated.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 90]
    keywords: >-
      fever jaundice and abdominal pain, charcot triad, reynolds pentad, high fever, rigors, shaking chills, right
      upper quadrant pain, ruq tenderness, yellow skin, scleral icterus, dark urine, pale stools, pruritus, nausea,
      vomiting, confusion, lethargy, hypotension, tachycardia, toxic appearing, septic, elderly, known gallstones,
      recent ercp, biliary stent, previous cholecystectomy, biliary stricture, earlier pain after fatty meals,
      sweating, tender liver
    findings:
      always: [fever, bilirubin_raised, alkaline_phosphatase_raised]
      usually: [abdominal_pain, abdominal_pain_right_upper, jaundice, chills, rigors, abdominal_tenderness,
        abdominal_tenderness_right_upper, high_white_count, inflammatory_markers_raised, scan_dilated_bile_duct,
        transaminases_raised, duration=days]
      often: [high_fever, tachycardia, gallstones, dark_urine, nausea, vomiting, blood_culture_positive,
        looks_very_ill, onset=sudden, malaise, fatigue]
      sometimes: [hypotension, confusion, pale_stools, itching, duration=hours, onset=gradual, appetite_loss,
        headache, muscle_pain, recent_endoscopy, abdominal_pain_epigastric, constant, worsening,
        abdominal_pain_severe, recurrent_episodes]
      occasionally: [sweating, general_weakness, dizziness, gallbladder_removed, abdominal_pain_to_shoulder,
        lactate_raised, abdominal_pain_to_back, diabetes, obesity, enlarged_liver, tachypnoea, reduced_consciousness,
        dehydration, abdominal_pain_after_fatty_food, guarding]

  acute_pancreatitis:
    name: Acute pancreatitis
    synonyms: [pancreatitis, gallstone pancreatitis, alcoholic pancreatitis]
    icd10: K85.90
    description: >-
      After an alcohol binge, or with gallstones, very high triglycerides or recent ERCP, there is rapid onset of
      severe, constant epigastric pain boring straight through to the back. It is worse lying flat or eating and eased
      by sitting and leaning forward, with nausea and persistent vomiting. The patient is distressed, tachycardic and
      mildly febrile, with epigastric tenderness, guarding, distension and quiet bowel sounds. Severe cases bruise
      around the navel or flanks (Cullen's and Grey Turner's signs). Lipase or amylase exceeds three times normal.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [30, 75]
    keywords: >-
      severe epigastric pain, radiating to back, boring through to back, belt like pain, band around upper abdomen,
      constant upper abdominal pain, left upper quadrant pain, sudden onset, relieved leaning forward, worse lying
      supine, worse after eating, curled up, persistent vomiting, vomiting gives little relief, nausea, anorexia,
      bloating, alcohol binge, heavy drinker, after feast, fatty meal, gallstones, recent ercp, hypertriglyceridemia,
      eruptive xanthomas, valproate, azathioprine, thiazide, exenatide, low grade fever, tachycardia, tachypnea,
      hypotension, diaphoretic, epigastric tenderness, guarding, distended abdomen, hypoactive bowel sounds,
      periumbilical bruising, cullen sign, flank ecchymosis, grey turner sign, mild jaundice, decreased breath sounds
      left base
    findings:
      always: [abdominal_pain, abdominal_pain_epigastric, lipase_raised, abdominal_tenderness]
      usually: [abdominal_pain_severe, abdominal_pain_to_back, nausea, vomiting, abdominal_tenderness_epigastric,
        constant, severe_pain, onset=sudden]
      often: [heavy_alcohol, tachycardia, high_white_count, inflammatory_markers_raised, appetite_loss, guarding,
        duration=hours, duration=days]
      sometimes: [obesity, high_cholesterol, sweating, worse_with_movement, gallstones, recent_alcohol, fever,
        abdominal_distension, bowel_sounds_reduced, worse_lying_down, abdominal_pain_left_upper,
        abdominal_pain_after_meals, transaminases_raised, dehydration, abdominal_pain_right_upper,
        abdominal_pain_eased_leaning_forward, back_pain, abdominal_pain_central, abdominal_pain_generalised,
        abdominal_pain_after_fatty_food, worsening, vomiting_persistent, general_weakness, onset=gradual]
      occasionally: [previous_pancreatitis, jaundice, flank_bruising, low_calcium, hypotension, chills, bloating,
        breathlessness, diarrhoea, malaise, fatigue, smoker, recent_endoscopy, tachypnoea, xanthomas, diabetes,
        new_medicine, rebound_tenderness, abdominal_pain_to_shoulder, dizziness, dry_mouth, pallor, unable_to_drink,
        indigestion, recurrent_episodes, chest_pain, constipation, vomiting_bile, reduced_urine, looks_very_ill, wind,
        dark_urine]
      against: [xray_free_air]

  chronic_pancreatitis:
    name: Chronic pancreatitis
    synonyms: [pancreatic insufficiency]
    icd10: K86.1
    description: >-
      A middle-aged heavy drinker and smoker has months or years of recurrent, dull, boring epigastric pain radiating
      to the back, worse after meals and eased by leaning forward, with previous admissions. Weight falls, stools
      become bulky, pale, greasy, foul and hard to flush (steatorrhoea), and diabetes appears. He is thin, with
      epigastric tenderness. Imaging shows pancreatic calcification and a dilated, beaded duct, and faecal elastase is
      low.
    urgency: routine
    frequency: rare
    peak_ages: [35, 65]
    female_share: 0.3
    keywords: >-
      recurrent epigastric pain, radiates to back, dull gnawing pain for months, worse after meals, eased leaning
      forward, fear of eating, weight loss, steatorrhea, greasy stools, oily floating stool, bulky foul smelling, hard
      to flush, diarrhea, bloating, flatulence, nausea, years of heavy drinking, alcohol use disorder, smoker,
      repeated admissions for abdominal pain, new diabetes, thirst and polyuria, opioid use, cystic fibrosis, night
      blindness, thin, malnourished, epigastric tenderness, erythema ab igne
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_epigastric, abdominal_pain_to_back, heavy_alcohol, weight_loss, recurrent_episodes,
        onset=gradual, abdominal_tenderness_epigastric]
      often: [fatty_stools, abdominal_pain_after_meals, previous_pancreatitis, diarrhoea, diarrhoea_chronic, smoker,
        nausea, duration=months, duration=years, abdominal_tenderness, fatigue, intermittent]
      sometimes: [diabetes, high_glucose, bloating, appetite_loss, wasting, recent_alcohol, ex_smoker, vomiting,
        abdominal_pain_severe, back_pain, wind, abdominal_pain_eased_leaning_forward, constant,
        abdominal_pain_after_fatty_food, worsening, indigestion]
      occasionally: [abdominal_distension, pale_stools, jaundice, thirst, polyuria, duration=weeks, opioids,
        abdominal_pain_left_upper, general_weakness, early_fullness, worse_at_night, worse_lying_down,
        food_restriction, gallstones, malaise, insomnia]
      against: [fever]

  pancreatic_cancer:
    name: Pancreatic cancer
    synonyms: [pancreatic adenocarcinoma, cancer of the pancreas]
    icd10: C25.9
    description: >-
      An older smoker has progressive painless jaundice with dark urine, pale clay-coloured stools and itching, or a
      dull, gnawing epigastric ache going through to the back and worse at night. There is marked weight loss,
      anorexia and fatigue, and sometimes new diabetes, greasy stools, depression or migratory thrombophlebitis.
      Examination shows cachexia, yellow sclerae and a palpable, painless, distended gallbladder (Courvoisier's sign).
      CT shows a mass in the head of the pancreas, and CA 19-9 is raised.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 85]
    keywords: >-
      painless jaundice, progressive yellowing, dark urine, pale stools, clay colored stools, generalized itching,
      unintentional weight loss, anorexia, dull epigastric pain, radiating to mid back, worse at night, worse lying
      down, better leaning forward, early satiety, nausea, greasy stools, fatigue, new onset diabetes, new depression,
      older smoker, pack years, migratory thrombophlebitis, trousseau sign, recent leg clot, palpable nontender
      gallbladder, courvoisier sign, epigastric mass, cachexia, temporal wasting, scleral icterus, excoriations,
      hepatomegaly, supraclavicular node
    findings:
      always: [scan_pancreatic_mass, onset=gradual]
      usually: [weight_loss, appetite_loss, jaundice, fatigue, abdominal_pain_epigastric]
      often: [abdominal_pain, abdominal_pain_to_back, dark_urine, pale_stools, itching, bilirubin_raised,
        alkaline_phosphatase_raised, scan_dilated_bile_duct, duration=months, duration=weeks, smoker,
        jaundice_painless, worsening]
      sometimes: [palpable_gallbladder, diabetes, high_glucose, nausea, fatty_stools, back_pain, wasting,
        early_fullness, abdominal_mass, malaise, general_weakness, heavy_alcohol, ex_smoker, indigestion,
        abdominal_pain_eased_leaning_forward, worse_at_night, itching_generalised, constant,
        abdominal_tenderness_epigastric]
      occasionally: [enlarged_liver, previous_blood_clot, low_mood, diarrhoea, vomiting, bloating,
        previous_pancreatitis, thirst, duration=years, tender_vein, family_history_cancer, worse_lying_down, obesity,
        abdominal_pain_after_meals, abdominal_pain_right_upper, abdominal_pain_left_upper, constipation, pallor,
        ascites, polyuria, night_sweats, insomnia]
      against: [fever]

  bile_duct_cancer:
    name: Bile duct cancer
    synonyms: [cholangiocarcinoma]
    icd10: C22.1
    description: >-
      An older adult, sometimes with sclerosing biliary disease, liver flukes or a biliary cyst, has weeks of
      deepening painless jaundice, intense itching, dark urine and clay-coloured stools, with weight loss and a dull
      right upper ache. The liver is enlarged and the skin scratched. Alkaline phosphatase and CA 19-9 are raised, and
      imaging shows dilated intrahepatic ducts above a hilar stricture (cholangiocarcinoma).
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 85]
    keywords: >-
      painless progressive jaundice, intense itching, dark urine, acholic stools, pale stool, weight loss, anorexia,
      dull right upper quadrant ache, fatigue, night sweats, sclerosing cholangitis, ulcerative colitis, liver fluke,
      raw fish, southeast asia, elderly, hepatomegaly, palpable gallbladder, excoriations, cachexia
    findings:
      always: [jaundice, bilirubin_raised, alkaline_phosphatase_raised, onset=gradual]
      usually: [scan_dilated_bile_duct, dark_urine, itching, weight_loss, abdominal_pain_right_upper,
        jaundice_painless]
      often: [pale_stools, appetite_loss, fatigue, scan_liver_lesion, duration=weeks, duration=months, abdominal_pain,
        worsening]
      sometimes: [enlarged_liver, transaminases_raised, malaise, nausea, itching_generalised]
      occasionally: [inflammatory_bowel_disease, palpable_gallbladder, general_weakness, blood_in_urine,
        duration=years]
      against: [scan_pancreatic_mass]

  hepatitis_a:
    name: Hepatitis A
    synonyms: [acute viral hepatitis, infectious hepatitis]
    icd10: B15.9
    description: >-
      Two to six weeks after travel to an area of poor sanitation, raw shellfish, street food or nursery contact, an
      unvaccinated young person has fever, fatigue, nausea, vomiting, anorexia and distaste for cigarettes. Dark
      urine, pale stools, yellow eyes and skin and itching follow, with right upper quadrant discomfort. The liver is
      enlarged, smooth and tender. Transaminases are in the thousands and IgM antibody is positive.
    urgency: routine
    frequency: rare
    peak_ages: [5, 40]
    keywords: >-
      jaundice after travel, yellow eyes, dark urine, pale stools, nausea, vomiting, loss of appetite, fever, malaise,
      fatigue, flu like prodrome, right upper quadrant discomfort, aversion to cigarettes, distaste for fatty food,
      diarrhea, itching, joint aches, returned weeks ago, mexico, india, street food, raw shellfish, oysters,
      contaminated water, daycare worker, homeless, unvaccinated, household contact jaundiced, men who have sex with
      men, tender hepatomegaly, scleral icterus, splenomegaly
    findings:
      always: [transaminases_raised, hepatitis_test_positive]
      usually: [jaundice, dark_urine, nausea, appetite_loss, fatigue, malaise, fever, bilirubin_raised,
        abdominal_pain_right_upper, abdominal_tenderness_right_upper, onset=gradual]
      often: [abdominal_pain, abdominal_tenderness, vomiting, enlarged_liver, recent_travel, duration=days,
        duration=weeks]
      sometimes: [pale_stools, suspect_food, suspect_food_seafood, unsafe_water, tropical_exposure, itching,
        diarrhoea, muscle_pain, sick_contact, headache, unvaccinated, chills, general_weakness, worsening]
      occasionally: [sweating, blood_in_urine, weight_loss, joint_pain, attends_nursery, sex_between_men, homeless,
        enlarged_spleen, bloating, smell_or_taste_loss, indigestion, onset=sudden, abdominal_pain_epigastric,
        swollen_glands, constipation]
      against: [scan_dilated_bile_duct, liver_stigmata]

  hepatitis_b:
    name: Acute hepatitis B
    synonyms: [hepatitis B, HBV infection]
    icd10: B16.9
    description: >-
      One to six months after unprotected sex, shared needles, a tattoo or a needlestick, an unvaccinated adult has
      fatigue, anorexia, nausea and low fever, sometimes with joint pains and an urticarial rash. Jaundice, dark urine
      and right upper quadrant ache follow. There is scleral icterus and tender hepatomegaly. Transaminases are very
      high, with positive surface antigen (HBsAg) and IgM core antibody.
    urgency: routine
    frequency: rare
    peak_ages: [18, 50]
    female_share: 0.35
    keywords: >-
      jaundice, dark urine, pale stool, fatigue, anorexia, nausea, right upper quadrant ache, low grade fever, joint
      pains, urticarial rash, serum sickness like prodrome, itching, unprotected sex, multiple partners, new partner
      months ago, sex worker, men who have sex with men, injection drug use, shared needles, needlestick, recent
      tattoo, piercing, healthcare worker, unvaccinated, tender enlarged liver, scleral icterus, track marks,
      lymphadenopathy
    findings:
      always: [transaminases_raised, hepatitis_test_positive]
      usually: [jaundice, fatigue, malaise, appetite_loss, nausea, dark_urine, bilirubin_raised, duration=weeks,
        onset=gradual, abdominal_pain_right_upper, abdominal_tenderness_right_upper, injects_drugs, sexually_active]
      often: [abdominal_pain, abdominal_tenderness, enlarged_liver, unprotected_sex]
      sometimes: [fever, joint_pain, vomiting, pale_stools, unvaccinated, itching, tattoo_or_piercing,
        sex_between_men, duration=days, drug_use, general_weakness, muscle_pain, headache]
      occasionally: [rash, needlestick, chills, blood_in_urine, weight_loss, diarrhoea, recent_travel, hives,
        enlarged_spleen, recent_transfusion, previous_sti, worsening, bloating, smell_or_taste_loss,
        abdominal_pain_epigastric, swollen_glands, hiv]
      against: [scan_dilated_bile_duct]

  hepatitis_c:
    name: Chronic hepatitis C
    synonyms: [hepatitis C, HCV infection, chronic viral hepatitis]
    icd10: B18.2
    description: >-
      A middle-aged adult who once injected drugs, or had unsterile tattoos, prison time or a transfusion decades ago,
      has long-standing tiredness, poor concentration, aching joints and vague right upper discomfort, or is found to
      have mildly raised liver enzymes. Some have palpable purpura, blisters on the backs of the hands, an enlarged
      liver or spider naevi. HCV antibody and RNA are positive.
    urgency: routine
    frequency: rare
    peak_ages: [30, 70]
    female_share: 0.35
    keywords: >-
      chronic fatigue, malaise, past intravenous drug use, injected heroin years ago, shared needles, blood
      transfusion decades ago, prison tattoos, incarceration, hemodialysis, hiv, intranasal cocaine, vague right upper
      quadrant discomfort, arthralgia, myalgia, poor appetite, nausea, brain fog, itching, palpable purpura on legs,
      blisters on backs of hands, lichen planus, tingling feet, firm liver edge, spider angiomas, palmar erythema,
      mild icterus
    findings:
      always: [hepatitis_test_positive, onset=gradual]
      usually: [transaminases_raised, fatigue, injects_drugs, abdominal_pain_right_upper, palpable_purpura,
        rash_non_blanching]
      often: [malaise, duration=months, duration=years, drug_use]
      sometimes: [tattoo_or_piercing, joint_pain, enlarged_liver, appetite_loss, nausea, abdominal_pain, previous_sti,
        general_weakness, muscle_pain]
      occasionally: [recent_transfusion, jaundice, liver_stigmata, itching, low_platelets, rash, weight_loss,
        dark_urine, heavy_alcohol, needlestick, low_mood, duration=weeks, poor_concentration, hiv, homeless,
        enlarged_spleen, numbness, insomnia, dry_eyes, dry_mouth, easy_bruising, test_results, unprotected_sex,
        bloating, previous_hepatitis]
      against: [fever]

  alcoholic_hepatitis:
    name: Alcoholic hepatitis
    synonyms: [alcohol-related liver disease, alcoholic liver disease]
    icd10: K70.10
    description: >-
      After years of heavy daily drinking, often recently increased, a middle-aged adult develops jaundice over days
      to weeks, with anorexia, nausea, low fever and right upper quadrant pain. The liver is enlarged and tender, with
      ascites, spider naevi, tremor and muscle wasting. AST is more than twice ALT, with raised bilirubin, GGT,
      neutrophils, red cell volume and prothrombin time.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [35, 62]
    female_share: 0.35
    keywords: >-
      heavy daily drinking, recent increase in drinking, vodka, whiskey, prolonged binge, rapid onset jaundice, yellow
      eyes, fever, right upper quadrant pain, anorexia, nausea, vomiting, malaise, weight loss, abdominal swelling,
      dark urine, confusion, tender hepatomegaly, hepatic bruit, ascites, spider angiomas, palmar erythema, parotid
      enlargement, tremor, muscle wasting, malnourished, disheveled, smells of alcohol, tachycardia
    findings:
      always: [heavy_alcohol, transaminases_raised, bilirubin_raised]
      usually: [jaundice, enlarged_liver, appetite_loss, malaise, duration=weeks, onset=gradual,
        abdominal_pain_right_upper, abdominal_tenderness_right_upper, ascites, anaemia_macrocytic]
      often: [abdominal_pain, abdominal_tenderness, nausea, fever, high_white_count, abnormal_clotting, fatigue,
        dark_urine, recent_alcohol, liver_stigmata]
      sometimes: [vomiting, tachycardia, low_albumin, weight_loss, duration=days, abdominal_distension, anaemia,
        chills, muscle_wasting, low_platelets, worsening, liver_disease, smoker, poor_diet]
      occasionally: [confusion, tremor, general_weakness, pallor, itching, bloating, enlarged_spleen, leg_swelling,
        liver_flap, easy_bruising, pale_stools, diarrhoea, wasting, insomnia, abdominal_pain_epigastric,
        salivary_swelling, gynaecomastia]
      against: [hepatitis_test_positive, scan_dilated_bile_duct]

  cirrhosis_of_liver:
    name: Cirrhosis
    synonyms: [liver cirrhosis, decompensated cirrhosis, chronic liver disease]
    icd10: K74.60
    description: >-
      After years of alcohol, viral hepatitis or obesity, an adult has fatigue, poor appetite, a gradually swelling
      abdomen, swollen ankles, easy bruising, itching and yellow eyes. Examination shows spider naevi, palmar
      erythema, gynaecomastia, small testes, muscle wasting, dilated veins around the navel (caput medusae),
      splenomegaly and ascites with bulging flanks, shifting dullness and a fluid wave. Albumin and platelets are low,
      INR is raised, and ultrasound shows a shrunken nodular liver.
    urgency: routine
    must_not_miss: true
    frequency: uncommon
    peak_ages: [42, 72]
    female_share: 0.35
    keywords: >-
      increasing abdominal girth, swollen belly, abdominal distension, pants tighter, leg swelling, ankle edema,
      weight gain, fatigue, weakness, poor appetite, yellow skin, jaundice, itching, easy bruising, nosebleeds,
      bleeding gums, dark urine, muscle cramps, low libido, breathless lying flat, poor sleep, decades of heavy
      drinking, alcoholism, hepatitis c, hepatitis b, former drug injection, obesity and diabetes, ascites, shifting
      dullness, fluid wave, bulging flanks, spider angiomas, spider nevi, palmar erythema, caput medusae, dilated
      abdominal veins, gynecomastia, testicular atrophy, loss of body hair, splenomegaly, firm nodular liver,
      dupuytren contracture, terry nails, clubbing, muscle wasting, scleral icterus, everted umbilicus
    findings:
      always: [onset=gradual]
      usually: [fatigue, liver_stigmata, abdominal_distension, ascites, low_albumin, low_platelets, duration=months,
        leg_swelling_both]
      often: [heavy_alcohol, jaundice, leg_swelling, enlarged_spleen, abnormal_clotting, bilirubin_raised,
        transaminases_raised, liver_disease, appetite_loss, bloating, chronic_viral_hepatitis, local_swelling,
        enlarged_liver_nodular, leg_swelling_pitting]
      sometimes: [easy_bruising, gynaecomastia, itching, wasting, weight_gain, weight_loss, enlarged_liver, anaemia,
        dark_urine, low_sodium, duration=years, duration=weeks, malaise, general_weakness, bruising, abdominal_pain,
        nausea, small_testes, obesity, worsening]
      occasionally: [confusion, hepatitis_test_positive, pallor, recent_alcohol, muscle_cramps, low_libido, insomnia,
        breathlessness, recent_transfusion, injects_drugs, vomiting_blood, black_stools, erectile_dysfunction,
        muscle_wasting, previous_hepatitis, clubbing, palm_cord, liver_flap, diabetes, early_fullness,
        sparse_body_hair, hernia_bulge_navel, nosebleed, bleeding_gums, pale_stools, daytime_sleepiness,
        poor_concentration, abdominal_pain_right_upper, smoker, reduced_urine, nail_changes, scrotal_swelling,
        irregular_periods, indigestion]
      against: [fever, raised_jvp]

  hepatic_encephalopathy:
    name: Hepatic encephalopathy
    synonyms: [portosystemic encephalopathy]
    icd10: K76.82
    description: >-
      A person with cirrhosis becomes confused, drowsy, forgetful or irritable over hours to days, sleeping by day and
      waking at night, with slurred speech. It follows constipation, missed lactulose, a gut bleed, infection,
      diuretics, sedatives or a shunt procedure. They are disoriented, with a flapping tremor of the outstretched
      hands (asterixis), sweet musty breath, jaundice, ascites and spider naevi. Ammonia is raised.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [45, 75]
    female_share: 0.35
    keywords: >-
      confusion, altered mental status, drowsy, somnolent, disoriented, day night reversal, sleeps all day,
      personality change, irritable, forgetful, slurred slow speech, poor handwriting, inappropriate behavior, brought
      by family, known cirrhosis, alcoholic liver disease, missed lactulose, rifaximin, constipation, recent black
      stools, high protein meal, diuretics increased, sedatives, tips shunt, asterixis, flapping tremor, hands flap
      when extended, fetor hepaticus, musty sweet breath, jaundice, ascites, spider angiomas, hyperreflexia, stupor
    findings:
      always: [confusion, liver_disease, cirrhosis]
      usually: [liver_flap, duration=days, onset=gradual, ascites, slurred_speech, high_ammonia]
      often: [reduced_consciousness, jaundice, liver_stigmata, confusion_fluctuating, heavy_alcohol,
        daytime_sleepiness, bilirubin_raised, abnormal_clotting, abdominal_distension]
      sometimes: [personality_change, constipation, insomnia, low_albumin, bad_breath, speech_difficulty, dark_urine,
        bloating, agitation, fatigue, irritability, shifted_sleep, poor_concentration, diuretics, tremor, worsening,
        general_weakness, appetite_loss, slowed_down]
      occasionally: [black_stools, missed_medicines, itching, weight_gain, memory_loss, recent_alcohol, sedatives,
        fruity_breath, vomiting_blood, unsteadiness, leg_swelling, low_potassium, nausea, fever, fall,
        recurrent_episodes, easy_bruising, brisk_reflexes, dehydration, duration=hours, enlarged_spleen, opioids]
      against: [limb_weakness_one_side, neck_stiffness]

  spontaneous_bacterial_peritonitis:
    name: Spontaneous bacterial peritonitis
    synonyms: [SBP, infected ascites]
    icd10: K65.2
    description: >-
      A person with cirrhosis and ascites develops fever, diffuse abdominal pain or discomfort and increasing
      distension over a few days, or simply becomes confused and drowsy with worsening kidney function. The abdomen is
      swollen and diffusely tender with shifting dullness, alongside jaundice and spider naevi. Paracentesis yields
      cloudy fluid with over 250 neutrophils per cubic millimetre.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [42, 75]
    female_share: 0.35
    keywords: >-
      cirrhosis with fever, known ascites, diffuse abdominal pain, worsening abdominal distension, new confusion,
      lethargy, chills, diarrhea, nausea, reduced urine, alcoholic liver disease, hepatitis c, previous paracentesis,
      spironolactone, recent variceal bleed, tense ascites, shifting dullness, fluid wave, diffuse mild tenderness,
      rebound, decreased bowel sounds, jaundice, asterixis, spider angiomas, hypotension
    findings:
      always: [abdominal_distension, ascites, liver_disease, cirrhosis]
      usually: [fever, abdominal_pain, abdominal_pain_generalised, abdominal_tenderness, inflammatory_markers_raised,
        duration=days]
      often: [confusion, jaundice, high_white_count, liver_stigmata, tachycardia, heavy_alcohol, onset=gradual,
        bloating]
      sometimes: [chills, nausea, rebound_tenderness, hypotension, creatinine_raised, diarrhoea, malaise,
        appetite_loss, headache, dark_urine, weight_gain, worsening, reduced_consciousness, leg_swelling, fatigue]
      occasionally: [sweating, general_weakness, dizziness, itching, agitation, recent_alcohol, liver_flap, vomiting,
        bowel_sounds_reduced, reduced_urine, chronic_viral_hepatitis, tachypnoea]
      against: [xray_free_air]

  acute_liver_failure:
    name: Acute liver failure
    synonyms: [fulminant hepatic failure, fulminant hepatitis, liver failure, hepatic failure]
    icd10: K72.00
    description: >-
      Days after a paracetamol overdose, viral hepatitis, wild mushrooms or a new drug, a previously healthy person
      has nausea, vomiting, right upper pain and rapidly deepening jaundice, then confusion, agitation and drowsiness.
      There is asterixis, bruising, bleeding gums and hypotension. Transaminases are in the thousands, INR and ammonia
      are raised, and glucose is low.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      jaundice and confusion, rapidly deepening jaundice, previously healthy, drowsiness, agitation, disorientation,
      coma, nausea, vomiting, right upper quadrant pain, bruising, bleeding gums, oozing, acetaminophen overdose days
      ago, paracetamol, wild mushrooms, herbal supplements, recent viral hepatitis, halothane, asterixis, fetor
      hepaticus, shrinking liver span, hypotension, hyperventilation, low urine output, sweating
    findings:
      always: [transaminases_raised, abnormal_clotting, bilirubin_raised, jaundice]
      usually: [confusion, nausea, duration=days, abdominal_pain_right_upper, rapidly_worsening,
        poisoning_paracetamol]
      often: [vomiting, liver_flap, reduced_consciousness, looks_very_ill, malaise, onset=gradual, abdominal_pain,
        worsening, dark_urine, high_ammonia]
      sometimes: [low_glucose, creatinine_raised, easy_bruising, new_medicine, lactate_raised, onset=sudden,
        poisoning, appetite_loss, itching, bruising, fatigue, abdominal_tenderness_right_upper]
      occasionally: [personality_change, agitation, memory_loss, poisoning_plant, bleeding_gums, hypotension,
        hepatitis_test_positive]
      against: [cirrhosis, liver_stigmata]

  drug_induced_liver_injury:
    name: Drug-induced liver injury
    synonyms: [toxic hepatitis, drug-induced hepatitis]
    icd10: K71.9
    description: >-
      Days to weeks after starting co-amoxiclav, flucloxacillin, isoniazid, nitrofurantoin, valproate, methotrexate, a
      statin, anabolic steroids or a herbal or slimming supplement, the patient has fatigue, nausea, anorexia,
      itching, dark urine and jaundice. Some have rash, fever and a mildly tender liver. Transaminases or alkaline
      phosphatase are raised, ducts look normal on ultrasound, and it improves on stopping the medicine.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 80]
    keywords: >-
      jaundice after new medication, started weeks ago, amoxicillin clavulanate, isoniazid, rifampin, tuberculosis
      treatment, nitrofurantoin, methotrexate, valproate, phenytoin, statin, ketoconazole, amiodarone, anabolic
      steroids, bodybuilding supplement, herbal remedy, green tea extract, acetaminophen, itching, dark urine, pale
      stool, nausea, anorexia, fatigue, rash, right upper quadrant discomfort, tender liver, scleral icterus
    findings:
      always: [transaminases_raised]
      usually: [new_medicine, fatigue, nausea, bilirubin_raised, duration=weeks, onset=gradual,
        abdominal_pain_right_upper]
      often: [jaundice, dark_urine, alkaline_phosphatase_raised, appetite_loss, itching, recent_antibiotics]
      sometimes: [pale_stools, duration=days, abdominal_pain, malaise, general_weakness, vomiting,
        abdominal_tenderness_right_upper]
      occasionally: [rash, eosinophilia, antiepileptics, immunosuppressants, statins, fever, frequent_painkillers,
        previous_tuberculosis, enlarged_liver]
      against: [hepatitis_test_positive, scan_dilated_bile_duct, heavy_alcohol]

  fatty_liver:
    name: Fatty liver disease
    synonyms: [NAFLD, MASLD, non-alcoholic fatty liver disease, steatohepatitis]
    icd10: K76.0
    description: >-
      A middle-aged adult with central obesity, type 2 diabetes, hypertension and high triglycerides, who drinks
      little, is found to have mildly raised liver enzymes on a routine test. Some feel tired or have a dull right
      upper quadrant ache or fullness. The liver may be smoothly enlarged, with acanthosis nigricans on the neck. ALT
      exceeds AST, and ultrasound shows a bright, echogenic liver (steatosis).
    urgency: routine
    frequency: uncommon
    peak_ages: [35, 68]
    keywords: >-
      obese, central obesity, overweight, type two diabetes, prediabetes, metabolic syndrome, hyperlipidemia, high
      triglycerides, hypertension, sedentary, sugary drinks, fast food, weight gain, sleep apnea, routine checkup,
      feels well, fatigue, dull right upper quadrant ache, heaviness under right ribs, fullness, bloating, occasional
      alcohol, smooth hepatomegaly, soft enlarged liver, acanthosis nigricans, skin tags, large waist
    findings:
      always: [onset=gradual]
      usually: [obesity, transaminases_raised, abdominal_pain_right_upper]
      often: [diabetes, high_cholesterol, fatigue, enlarged_liver, hypertension, duration=months, duration=years,
        sedentary, large_waist]
      sometimes: [hba1c_raised, weight_gain, abdominal_pain, malaise, test_results, check_up, poor_diet]
      occasionally: [acanthosis, general_weakness, duration=weeks, bloating, family_history_diabetes, snoring,
        high_blood_pressure_reading, indigestion, nausea, daytime_sleepiness, polycystic_ovaries]
      against: [heavy_alcohol, jaundice, hepatitis_test_positive, fever]

  autoimmune_hepatitis:
    name: Autoimmune hepatitis
    synonyms: [lupoid hepatitis]
    icd10: K75.4
    description: >-
      A young or middle-aged woman, often with thyroid disease, coeliac disease, vitiligo or type 1 diabetes, has
      weeks or months of fatigue, anorexia, nausea, aching small joints, missed periods and fluctuating jaundice.
      There is hepatomegaly, right upper discomfort and spider naevi. Transaminases and IgG are high, with smooth
      muscle and antinuclear antibodies, and biopsy shows interface inflammation with plasma cells.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 60]
    female_share: 0.8
    keywords: >-
      young woman, fatigue, fluctuating jaundice, joint pains, amenorrhea, acne, anorexia, nausea, itching, dark
      urine, right upper quadrant discomfort, weight loss, hashimoto thyroiditis, vitiligo, celiac, type one diabetes,
      other autoimmune disease, minocycline, rash, hepatomegaly, splenomegaly, spider angiomas, scleral icterus
    findings:
      always: [transaminases_raised]
      usually: [fatigue, ana_positive, smooth_muscle_antibodies_positive, onset=gradual, abdominal_pain_right_upper]
      often: [jaundice, joint_pain, bilirubin_raised, malaise, enlarged_liver, duration=months, duration=weeks]
      sometimes: [autoimmune_disease, thyroid_disease, nausea, appetite_loss, itching, dark_urine, missed_period,
        abdominal_pain, general_weakness]
      occasionally: [weight_loss, muscle_pain, rash, family_history_autoimmune, duration=years, coeliac_disease,
        diabetes_type_1, liver_stigmata, enlarged_spleen, pale_patches]
      against: [hepatitis_test_positive, heavy_alcohol]

  primary_biliary_cholangitis:
    name: Primary biliary cholangitis
    synonyms: [primary biliary cirrhosis, PBC]
    icd10: K74.3
    description: >-
      A middle-aged woman has months of profound fatigue and generalised itching, worse at night, often with dry eyes
      and mouth or thyroid disease. Jaundice comes late. Examination shows scratch marks, darkened skin, yellow
      plaques on the eyelids (xanthelasma) and an enlarged liver. Alkaline phosphatase, cholesterol and IgM are
      raised, and antimitochondrial antibody is positive.
    urgency: routine
    frequency: rare
    peak_ages: [40, 68]
    female_share: 0.9
    keywords: >-
      middle aged woman, generalized itching, pruritus worse at night, itchy palms and soles, profound fatigue,
      daytime sleepiness, dry eyes, dry mouth, sjogren, hypothyroidism, raynaud, darkening skin, hyperpigmentation,
      xanthelasma, yellow plaques on eyelids, xanthomas, excoriations, late jaundice, dark urine, greasy pale stools,
      right upper quadrant discomfort, osteoporosis, bone pain, joint aches, hepatomegaly, splenomegaly
    findings:
      always: [alkaline_phosphatase_raised, mitochondrial_antibodies_positive, onset=gradual]
      usually: [fatigue, itching, itching_generalised, duration=months]
      often: [high_cholesterol, itching_at_night, duration=years]
      sometimes: [xanthomas, jaundice, dry_eyes, dry_mouth, enlarged_liver, skin_darkening, autoimmune_disease,
        thyroid_disease, bilirubin_raised, transaminases_raised, ana_positive, malaise, general_weakness,
        duration=weeks, eyelid_plaques, worse_at_night]
      occasionally: [dark_urine, gritty_eye, daytime_sleepiness, joint_pain, osteoporosis, enlarged_spleen,
        fatty_stools, raynaud, abdominal_pain_right_upper, weight_loss, poor_concentration, pale_stools, insomnia,
        dry_skin, bone_pain, appetite_loss, family_history_autoimmune, worsening]
      against: [scan_dilated_bile_duct, fever]

  primary_sclerosing_cholangitis:
    name: Primary sclerosing cholangitis
    synonyms: [PSC, sclerosing cholangitis]
    icd10: K83.01
    description: >-
      A young or middle-aged man with ulcerative colitis has progressive fatigue, itching and intermittent jaundice,
      with right upper quadrant ache, weight loss and bouts of fever. The liver and spleen may be enlarged and the
      skin excoriated. Alkaline phosphatase is high and p-ANCA often positive. MRCP shows multifocal strictures and
      dilatations that give the bile ducts a beaded look.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 55]
    female_share: 0.3
    keywords: >-
      man with ulcerative colitis, inflammatory bowel disease, mesalamine, sulfasalazine, past bloody diarrhea,
      progressive fatigue, pruritus, intermittent jaundice, dark urine, pale stools, right upper quadrant ache,
      recurrent fever and chills, weight loss, night sweats, greasy stool, scleral icterus, excoriations,
      hepatomegaly, splenomegaly
    findings:
      always: [alkaline_phosphatase_raised, onset=gradual]
      usually: [inflammatory_bowel_disease, fatigue, itching, duration=months, abdominal_pain_right_upper,
        diarrhoea_chronic]
      often: [jaundice, bilirubin_raised, anca_positive, transaminases_raised, scan_dilated_bile_duct]
      sometimes: [enlarged_liver, weight_loss, dark_urine, abdominal_pain, diarrhoea, malaise, general_weakness,
        duration=years, duration=weeks, intermittent, itching_generalised]
      occasionally: [pale_stools, fever, enlarged_spleen, diarrhoea_bloody, night_sweats]
      against: [mitochondrial_antibodies_positive]

  gilbert_syndrome:
    name: Gilbert's syndrome
    synonyms: [Gilbert syndrome]
    icd10: E80.4
    description: >-
      A healthy teenager or young man notices mild yellowing of the eyes that comes and goes with fasting, exam
      stress, a cold, hard exercise, dehydration or alcohol. He feels well, urine and stool keep their usual colour,
      and a relative may have the same. Slight scleral icterus is the sole sign. Unconjugated (indirect) bilirubin is
      mildly raised, with normal liver enzymes and blood count.
    urgency: routine
    frequency: rare
    peak_ages: [14, 35]
    female_share: 0.3
    keywords: >-
      mild yellowing of eyes, intermittent jaundice, noticed by friend, after fasting, skipped meals, dieting,
      ramadan, exam stress, strenuous exercise, marathon, hiking trip, after a cold, dehydration, sleep deprivation,
      after alcohol, after surgery, resolves by itself, similar episodes before, healthy young man, feels well,
      relative with same, normal colored urine, faint scleral icterus
    findings:
      always: [bilirubin_raised]
      usually: [jaundice, intermittent, recurrent_episodes, jaundice_painless]
      often: [missed_meals, stress, duration=days, onset=gradual]
      sometimes: [recent_cold, strenuous_exercise, fatigue, family_history_same_problem, duration=years]
      occasionally: [itching, dehydration, test_results, recent_alcohol, nausea, duration=months, duration=weeks,
        onset=sudden, malaise, recent_gastroenteritis, sleep_deprivation]
      against: [transaminases_raised, alkaline_phosphatase_raised, dark_urine, anaemia, enlarged_liver, haemolysis,
        abdominal_pain, fever]

  liver_cancer:
    name: Liver cancer
    synonyms: [hepatocellular carcinoma, hepatoma, HCC]
    icd10: C22.0
    description: >-
      An older man with cirrhosis, chronic hepatitis B or C, haemochromatosis or aflatoxin exposure has weight loss,
      anorexia, early satiety and a dull right upper quadrant pain, or suddenly worsening ascites and jaundice. The
      liver is enlarged, hard and irregular, sometimes with a bruit. Alpha-fetoprotein is raised, and CT shows a mass
      with arterial enhancement and washout (hepatocellular carcinoma).
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 80]
    female_share: 0.25
    keywords: >-
      known cirrhosis, chronic hepatitis b, hepatitis c, hemochromatosis, alcohol, aflatoxin, immigrant from china,
      sub saharan africa, weight loss, right upper quadrant pain, dull ache, right shoulder pain, early satiety,
      anorexia, fatigue, sudden worsening ascites, new jaundice, abdominal swelling, fever, hard irregular liver,
      nodular hepatomegaly, palpable ruq mass, hepatic bruit, cachexia, spider angiomas, splenomegaly
    findings:
      always: [scan_liver_lesion, onset=gradual]
      usually: [weight_loss, liver_disease, cirrhosis, duration=months, abdominal_pain_right_upper, ascites,
        enlarged_liver_nodular]
      often: [abdominal_pain, enlarged_liver, appetite_loss, fatigue, chronic_viral_hepatitis, transaminases_raised,
        alkaline_phosphatase_raised, abdominal_distension, worsening]
      sometimes: [jaundice, abdominal_mass, heavy_alcohol, early_fullness, liver_stigmata, hepatitis_test_positive,
        bilirubin_raised, duration=weeks, malaise, bloating, nausea, fever, duration=years, wasting,
        abdominal_tenderness_right_upper]
      occasionally: [general_weakness, dark_urine, weight_gain, itching, leg_swelling, vomiting, previous_hepatitis,
        arterial_bruit, abdominal_pain_to_shoulder, enlarged_spleen, night_sweats, pallor, diarrhoea, injects_drugs,
        constant, diabetes]

  liver_abscess:
    name: Liver abscess
    synonyms: [pyogenic liver abscess, hepatic abscess]
    icd10: K75.0
    description: >-
      An older or diabetic adult, often after biliary infection, diverticulitis or appendicitis, has one or two weeks
      of swinging fever, rigors, night sweats, anorexia and constant right upper quadrant pain, referred to the right
      shoulder. There is tender hepatomegaly, mild jaundice and dullness at the right lung base. White count and
      alkaline phosphatase are raised, and imaging shows a rim-enhancing pyogenic collection.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 75]
    female_share: 0.35
    keywords: >-
      swinging fever, rigors, night sweats, right upper quadrant pain, right shoulder pain, pleuritic right chest
      pain, malaise, anorexia, weight loss, nausea, hiccups, cough, diabetes, recent diverticulitis, recent
      appendicitis, biliary stent, gallstones, tender hepatomegaly, pain on liver percussion, intercostal tenderness,
      dull right base, mild jaundice, ill appearing
    findings:
      always: [fever, scan_liver_lesion, inflammatory_markers_raised]
      usually: [abdominal_pain, abdominal_pain_right_upper, abdominal_tenderness, abdominal_tenderness_right_upper,
        high_white_count, chills, malaise, duration=weeks, onset=gradual]
      often: [enlarged_liver, alkaline_phosphatase_raised, rigors, appetite_loss, high_fever, fatigue]
      sometimes: [weight_loss, night_sweats, nausea, diabetes, transaminases_raised, jaundice,
        abdominal_pain_to_shoulder, tropical_exposure, blood_culture_positive, duration=days, headache, muscle_pain,
        fever_prolonged, constant, fever_periodic, vomiting]
      occasionally: [sweating, general_weakness, dark_urine, recent_travel, chest_dullness, cough, gallstones,
        diverticular_disease, xray_effusion]

  budd_chiari_syndrome:
    name: Budd-Chiari syndrome
    synonyms: [hepatic vein thrombosis]
    icd10: I82.0
    description: >-
      A young adult with polycythaemia, thrombophilia, recent pregnancy or on the contraceptive pill develops right
      upper quadrant pain, rapidly accumulating ascites and a large, tender liver. There may be mild jaundice, leg
      oedema, splenomegaly and dilated veins over the abdomen and back, with flat neck veins. Doppler ultrasound shows
      thrombosed hepatic veins and an enlarged caudate lobe.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 50]
    female_share: 0.65
    keywords: >-
      rapid abdominal swelling, sudden ascites, right upper quadrant pain, painful hepatomegaly, young woman, oral
      contraceptives, postpartum, polycythemia vera, paroxysmal nocturnal hemoglobinuria, thrombophilia, previous
      clots, leg edema, mild jaundice, nausea, dilated flank veins, dilated back veins, shifting dullness,
      splenomegaly, flat neck veins, absent hepatojugular reflux
    findings:
      always: [abdominal_distension, ascites]
      usually: [abdominal_pain, abdominal_pain_right_upper, enlarged_liver, transaminases_raised, duration=weeks,
        abdominal_tenderness_right_upper, leg_swelling_both]
      often: [scan_vein_clot, onset=gradual, abdominal_tenderness, bloating]
      sometimes: [jaundice, oestrogen, thrombophilia, high_haemoglobin, enlarged_spleen, duration=days, onset=sudden,
        leg_swelling, weight_gain]
      occasionally: [dark_urine, local_swelling, recent_birth, previous_blood_clot, liver_stigmata, nausea,
        vomiting_blood]
      against: [raised_jvp, heavy_alcohol, fever]

  constipation_functional:
    name: Constipation
    synonyms: [functional constipation, chronic constipation]
    icd10: K59.00
    description: >-
      Bowel movements come fewer than three times a week, as hard, dry, lumpy or pellet-like stools passed with
      straining and a sense of incomplete emptying. There is bloating and crampy lower abdominal discomfort relieved
      by defaecation. Causes include little fibre, fluid or exercise, pregnancy, opioids, iron and anticholinergics.
      Children withhold around toilet training or starting school, pass huge painful stools and soil their pants. The
      abdomen is soft, with palpable stool in the left lower quadrant and firm stool in the rectum.
    urgency: routine
    frequency: common
    keywords: >-
      hard stools, infrequent bowel movements, days since last stool, straining, difficulty passing stool, pellet
      stools, rabbit droppings, dry lumpy stool, large stool clogs toilet, painful defecation, incomplete evacuation,
      long time on toilet, cannot poop, bloating, gas, crampy lower abdominal pain, left lower discomfort, relief
      after bowel movement, fullness, poor appetite, streak of blood on paper, low fiber diet, few vegetables, drinks
      little water, fast food, sedentary, desk job, travel, pregnancy, elderly, laxatives, prunes, toilet training,
      starting school, lots of cow milk, stool withholding, crosses legs, soiling underwear, picky eater, palpable
      stool left lower quadrant, hard stool in rectum, mildly distended soft abdomen
    findings:
      always: [constipation]
      usually: [onset=gradual, anal_pain_on_defaecation, rectal_bleeding_on_paper]
      often: [worse_with_straining, abdominal_pain_colicky, abdominal_pain_lower, poor_diet, duration=weeks,
        duration=days, duration=months, bloating, abdominal_pain]
      sometimes: [bowel_habit_change, abdominal_tenderness, abdominal_tenderness_left_lower, intermittent,
        impacted_stool, abdominal_pain_eased_by_stool, abdominal_distension, stool_withholding, appetite_loss,
        abdominal_pain_left_lower, nausea, wind, duration=years, anal_pain, faecal_incontinence, sedentary, tenesmus,
        constant]
      occasionally: [opioids, abdominal_mass, immobility, anticholinergics, rectal_bleeding, anal_tear, irritability,
        pregnant, manual_evacuation, recurrent_episodes, urinary_incontinence, early_fullness, obstipation, fatigue,
        abdominal_pain_generalised, abdominal_pain_central, worsening, indigestion, stress, headache, anal_itch,
        vomiting, recent_travel, obesity]
      against: [diarrhoea_bloody, fever, weight_loss, guarding, vomiting_bile]

  irritable_bowel_syndrome:
    name: Irritable bowel syndrome
    synonyms: [IBS, spastic colon]
    icd10: K58.9
    description: >-
      A young adult, more often a woman, has months or years of recurrent crampy lower abdominal pain relieved by
      opening the bowels, with bloating, wind and diarrhoea, constipation or the two alternating. There is mucus in
      the stool, urgency after meals and a feeling of incomplete evacuation. Flares follow stress, anxiety, certain
      foods or a past gut infection, and symptoms are confined to waking hours. Weight is stable, the abdomen is soft
      with mild tenderness, and blood tests and calprotectin are normal.
    urgency: routine
    frequency: common
    peak_ages: [17, 50]
    female_share: 0.7
    keywords: >-
      recurrent abdominal pain, crampy lower abdominal pain, relieved by defecation, better after bowel movement,
      alternating diarrhea and constipation, change in stool frequency, change in stool form, bloating, distension
      worse by evening, gas, flatulence, mucus in stool, urgency after meals, morning loose stools, pellet stools,
      incomplete evacuation, straining, rumbling, for months, on and off for years, worse with stress, exams, new job,
      anxiety, depression, fibromyalgia, migraine, worse around periods, certain foods trigger, coffee, onions, beans,
      after gastroenteritis, young woman, student, stable weight, sleeps through night, good appetite, knows where
      toilets are, well appearing, mild left lower quadrant tenderness, soft abdomen
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_eased_by_stool, abdominal_pain_colicky, bloating, intermittent, recurrent_episodes,
        bowel_habit_change, diarrhoea_chronic, onset=gradual]
      often: [diarrhoea, constipation, abdominal_pain_lower, stress, wind, duration=months, duration=years]
      sometimes: [mucus_in_stool, anxiety, tenesmus, abdominal_pain_after_meals, abdominal_distension,
        abdominal_pain_left_lower, fatigue, nausea, previous_depression, abdominal_pain_generalised,
        abdominal_pain_central, abdominal_pain_right_lower, diarrhoea_watery, abdominal_tenderness_left_lower]
      occasionally: [recent_gastroenteritis, low_mood, insomnia, indigestion, back_pain, worse_with_dairy,
        family_history_same_problem, duration=weeks, headache, urinary_frequency, painful_periods,
        abdominal_tenderness, worse_in_morning, worse_with_wheat, worse_with_spicy_food, high_caffeine,
        early_fullness, heartburn, appetite_loss, bowel_sounds_increased, abdominal_pain_after_fatty_food,
        symptoms_before_period, poor_diet, migraine_history, faecal_incontinence, worse_late_in_day]
      against: [weight_loss, rectal_bleeding, fever, anaemia, diarrhoea_at_night, diarrhoea_bloody,
        calprotectin_raised, inflammatory_markers_raised]

  crohns_disease:
    name: Crohn's disease
    synonyms: [Crohn disease, regional enteritis, terminal ileitis]
    icd10: K50.90
    description: >-
      A teenager or young adult, often a smoker, has months of relapsing crampy right lower quadrant pain, diarrhoea,
      weight loss, fatigue and low fever, and children grow poorly. Mouth ulcers, joint pains, red eyes and tender red
      shin nodules accompany flares. There is right iliac fossa tenderness or a mass, pallor, and perianal skin tags,
      fissures or fistulas. Calprotectin is raised, and colonoscopy shows skip lesions and cobblestoning of the
      terminal ileum, with transmural granulomas.
    urgency: routine
    frequency: uncommon
    peak_ages: [14, 40]
    keywords: >-
      chronic diarrhea, crampy right lower quadrant pain, abdominal pain after meals, weight loss, fatigue, low grade
      fever, night sweats, poor appetite, nocturnal diarrhea, loose stools for months, occasional blood, flares and
      remissions, mouth ulcers, aphthous ulcers, perianal fistula, perianal drainage, anal skin tags, recurrent
      perianal abscess, fissure, joint pain, knee swelling, low back stiffness, red painful eye, uveitis, tender red
      shin nodules, erythema nodosum, kidney stones, growth failure, delayed puberty, teenager, young adult, smoker,
      ashkenazi jewish, relative with bowel disease, thin, pale, rlq tenderness, right iliac fossa mass, fullness,
      clubbing
    findings:
      always: [onset=gradual]
      usually: [abdominal_pain, diarrhoea, diarrhoea_chronic, weight_loss, fatigue, inflammatory_markers_raised,
        calprotectin_raised, duration=months]
      often: [abdominal_pain_right_lower, abdominal_pain_colicky, abdominal_tenderness,
        abdominal_tenderness_right_lower, anaemia, appetite_loss, scan_bowel_thickened, intermittent,
        recurrent_episodes]
      sometimes: [fever, mouth_ulcers, anal_discharge, diarrhoea_bloody, diarrhoea_at_night, joint_pain, smoker,
        family_history_bowel_disease, nausea, pallor, duration=weeks, duration=years, malaise, general_weakness,
        bloating, abdominal_pain_after_meals, abdominal_pain_central, abdominal_pain_lower, diarrhoea_watery,
        worsening]
      occasionally: [anal_tear, anal_pain, tender_shin_nodules, abdominal_mass, poor_growth, red_eye, low_b12,
        low_albumin, inflammatory_bowel_disease, chills, dizziness, rectal_bleeding, bowel_habit_change, vomiting,
        night_sweats, mucus_in_stool, back_pain, anal_lump, air_in_urine, constipation, rash, anal_itch, low_ferritin,
        tenesmus, late_puberty, clubbing, previous_uveitis, occult_blood_positive, abdominal_pain_eased_by_stool,
        wind, wasting, abdominal_distension, abdominal_pain_generalised, eye_pain, joint_swelling, ashkenazi_ancestry,
        previous_kidney_stones, fatty_stools]
      against: [stool_test_positive]

  ulcerative_colitis:
    name: Ulcerative colitis
    synonyms: [UC, ulcerative proctitis]
    icd10: K51.90
    description: >-
      A young adult, sometimes a recent ex-smoker, has weeks or months of relapsing bloody diarrhoea with mucus, many
      times by day and night, with urgency, tenesmus and left lower abdominal cramps before defaecation. Fatigue,
      weight loss and fever mark severe flares, and joints, eyes or shins may be inflamed. There is pallor, left-sided
      tenderness and blood on the glove. Colonoscopy shows continuous red, friable mucosa from the rectum upward, with
      pseudopolyps and crypt abscesses.
    urgency: routine
    frequency: uncommon
    peak_ages: [15, 45]
    keywords: >-
      bloody diarrhea, blood and mucus in stool, rectal bleeding for weeks, pus in stool, frequent small stools, fecal
      urgency, tenesmus, nocturnal bowel movements, accidents, lower abdominal cramps, left lower quadrant pain,
      cramps before defecation, relapsing flares, gradually worsening, fatigue, weight loss, low grade fever, poor
      appetite, recently quit smoking, young adult, nsaids, family bowel disease, antibiotics failed, joint pain, back
      stiffness, red eye, episcleritis, erythema nodosum, pyoderma gangrenosum, leg ulcer, pallor, tachycardia, llq
      tenderness, blood on glove
    findings:
      always: [diarrhoea, calprotectin_raised]
      usually: [diarrhoea_bloody, rectal_bleeding, diarrhoea_chronic, abdominal_pain, onset=gradual]
      often: [mucus_in_stool, tenesmus, abdominal_pain_colicky, abdominal_pain_lower, fatigue,
        inflammatory_markers_raised, anaemia, diarrhoea_at_night, duration=weeks, duration=months,
        rectal_bleeding_mixed]
      sometimes: [abdominal_pain_left_lower, weight_loss, abdominal_tenderness, abdominal_tenderness_left_lower,
        recurrent_episodes, fever, joint_pain, family_history_bowel_disease, pallor, scan_bowel_thickened,
        abdominal_pain_eased_by_stool, malaise, bowel_habit_change, appetite_loss, intermittent, duration=years,
        ex_smoker, low_ferritin, worsening]
      occasionally: [red_eye, tender_shin_nodules, inflammatory_bowel_disease, anca_positive, chills,
        general_weakness, dizziness, bloating, faecal_incontinence, mouth_ulcers, back_pain, tachycardia, low_albumin,
        previous_uveitis, nausea, wind, night_sweats, dehydration, breathlessness_on_exertion, stress, nsaids,
        anal_pain, diarrhoea_watery, duration=days, joint_swelling, skin_ulcer]
      against: [stool_test_positive, smoker, anal_discharge]

  toxic_megacolon:
    name: Toxic megacolon
    synonyms: [fulminant colitis]
    icd10: K59.31
    description: >-
      During a severe flare of inflammatory or antibiotic-associated colitis, often after loperamide or opioids, a
      patient with bloody diarrhoea develops worsening abdominal pain and marked distension. They look very ill, with
      high fever, tachycardia, hypotension, dehydration and confusion. The abdomen is tympanitic and diffusely tender
      with quiet bowel sounds. X-ray shows a transverse colon dilated beyond six centimetres with lost haustra.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      known ulcerative colitis, severe flare, recent clostridium difficile, bloody diarrhea, stools suddenly
      decreased, marked abdominal distension, severe diffuse pain, high fever, tachycardia, hypotension, confusion,
      lethargy, toxic appearance, loperamide, opioids, anticholinergic, stopped mesalamine, tympanic abdomen,
      hypoactive bowel sounds, rebound, guarding, dehydration
    findings:
      always: [abdominal_distension, abdominal_pain, xray_dilated_bowel, tachycardia]
      usually: [fever, diarrhoea, diarrhoea_bloody, abdominal_tenderness, high_white_count,
        inflammatory_markers_raised, looks_very_ill, inflammatory_bowel_disease, duration=days]
      often: [abdominal_pain_generalised, abdominal_pain_severe, bowel_sounds_reduced, dehydration, anaemia,
        worsening, onset=gradual, bloating, rectal_bleeding]
      sometimes: [hypotension, confusion, recent_antibiotics, low_potassium, guarding, chills, malaise, appetite_loss,
        headache, pallor, severe_pain, high_fever, rebound_tenderness]
      occasionally: [sweating, general_weakness, dizziness, opioids, vomiting]

  microscopic_colitis:
    name: Microscopic colitis
    synonyms: [collagenous colitis, lymphocytic colitis]
    icd10: K52.839
    description: >-
      A middle-aged or older woman has months of frequent, purely watery diarrhoea, including at night, with urgency,
      accidents, mild cramps and slight weight loss. She often smokes, has autoimmune disease, or takes a proton pump
      inhibitor, anti-inflammatory or sertraline. Colonoscopy looks normal, but biopsies show a thick subepithelial
      collagen band or intraepithelial lymphocytes.
    urgency: routine
    frequency: very_rare
    peak_ages: [52, 82]
    female_share: 0.75
    keywords: >-
      chronic watery diarrhea, older woman, nocturnal stools, urgency, fecal incontinence, many watery stools daily,
      months, mild cramps, mild weight loss, fatigue, lansoprazole, sertraline, nsaids, statin, smoker, thyroid
      disease, celiac, rheumatoid arthritis, joint aches, persists when fasting, well appearing
    findings:
      always: [diarrhoea, diarrhoea_watery, diarrhoea_chronic]
      usually: [diarrhoea_at_night, onset=gradual, duration=months]
      often: [faecal_incontinence]
      sometimes: [smoker, abdominal_pain, weight_loss, nsaids, acid_suppressants, antidepressants, autoimmune_disease,
        fatigue, duration=weeks, bowel_habit_change, duration=years, tenesmus, intermittent]
      occasionally: [bloating, thyroid_disease, joint_pain]
      against: [abdominal_pain_eased_by_stool, constipation, coeliac_antibodies_positive, diarrhoea_bloody, fever,
        stool_test_positive]

  coeliac:
    name: Coeliac disease
    synonyms: [celiac disease, gluten enteropathy, coeliac sprue]
    icd10: K90.0
    description: >-
      A child after weaning or an adult has chronic diarrhoea with pale, bulky, foul, floating stools, bloating, wind,
      abdominal discomfort, weight loss and fatigue, worse after bread, pasta and other wheat or gluten. Toddlers fail
      to thrive, with a pot belly and wasted buttocks. Clues are stubborn iron deficiency anaemia, mouth ulcers, thin
      bones, an itchy blistering rash on elbows and knees, and type 1 diabetes or thyroid disease. Tissue
      transglutaminase antibody is positive, and duodenal biopsy shows villous atrophy.
    urgency: routine
    frequency: uncommon
    peak_ages: [1, 45]
    female_share: 0.65
    keywords: >-
      chronic diarrhea, bulky foul smelling stools, pale greasy floating stool, steatorrhea, bloating, flatulence,
      abdominal discomfort, weight loss despite eating, fatigue, worse after bread, pasta, wheat, cereal, gluten,
      beer, anemia despite iron tablets, mouth ulcers, itchy blisters on elbows, dermatitis herpetiformis, bone pain,
      early osteoporosis, tingling feet, easy bruising, infertility, irregular periods, type one diabetes, autoimmune
      thyroid disease, down syndrome, irish descent, affected relative, failure to thrive, after weaning, irritable
      toddler, short stature, delayed puberty, distended belly, wasted buttocks, thin limbs, pallor, glossitis,
      angular cheilitis, enamel defects
    findings:
      always: [coeliac_antibodies_positive]
      usually: [diarrhoea, diarrhoea_chronic, bloating, fatigue, duration=months, onset=gradual]
      often: [weight_loss, abdominal_pain, fatty_stools, worse_with_wheat, anaemia, anaemia_microcytic, low_ferritin,
        wind, duration=years, rash_itchy, rash_vesicular, rash_extensors]
      sometimes: [abdominal_distension, pallor, poor_growth, family_history_autoimmune, low_vitamin_d,
        anaemia_despite_iron, low_folate, malaise, appetite_loss, general_weakness, intermittent, nausea,
        recurrent_episodes, family_history_coeliac, duration=weeks, abdominal_pain_colicky,
        abdominal_pain_after_meals, abdominal_pain_generalised]
      occasionally: [mouth_ulcers, thyroid_disease, osteoporosis, irritability, family_history_same_problem, rash,
        dizziness, bowel_habit_change, pale_stools, vomiting, constipation, bone_pain, numbness, low_mood,
        sore_tongue, easy_bruising, diabetes_type_1, infertility, wasting, headache, late_puberty, irregular_periods,
        transaminases_raised, indigestion, joint_pain, poor_concentration, worse_with_dairy, cracked_lips,
        muscle_cramps, hair_loss, breathlessness_on_exertion, diarrhoea_watery, since_weaning]
      against: [fever, diarrhoea_bloody]

  lactose_intolerance:
    name: Lactose intolerance
    synonyms: [lactase deficiency]
    icd10: E73.9
    description: >-
      Within a couple of hours of milk, ice cream, soft cheese or other dairy products, there is bloating, flatulence,
      rumbling, crampy abdominal pain and loose, frothy or explosive watery diarrhoea. It settles when dairy is
      avoided. It is common in people of Asian, African or Hispanic descent and after a gut infection. Weight is
      stable and the abdomen soft, and a hydrogen breath test is positive.
    urgency: routine
    frequency: uncommon
    peak_ages: [5, 45]
    keywords: >-
      bloating after milk, diarrhea after dairy, ice cream, cheese, milkshake, latte, cereal with milk, pizza, gas,
      excessive flatulence, abdominal cramps, rumbling stomach, borborygmi, watery frothy stools, explosive diarrhea,
      nausea, within hours of eating, better avoiding dairy, tolerates yogurt, intermittent, stable weight, asian
      descent, african american, hispanic, recently moved, changed diet, after gastroenteritis, perianal soreness,
      well appearing, tympanic abdomen, hyperactive bowel sounds
    findings:
      usually: [bloating, wind, diarrhoea, diarrhoea_watery, abdominal_pain, abdominal_pain_colicky,
        abdominal_pain_after_meals, intermittent, recurrent_episodes, worse_with_dairy]
      often: [diarrhoea_chronic, duration=months, duration=years, onset=gradual]
      sometimes: [nausea, abdominal_distension, bowel_sounds_increased, duration=weeks, family_history_same_problem,
        abdominal_pain_eased_by_stool, abdominal_pain_central, abdominal_pain_lower, abdominal_pain_generalised]
      occasionally: [recent_gastroenteritis, bowel_habit_change, vomiting, indigestion, duration=days, duration=hours,
        onset=sudden, symptoms_resolved, abdominal_tenderness, fatigue]
      against: [weight_loss, fever, diarrhoea_bloody, anaemia]

  diverticulitis:
    name: Diverticulitis
    synonyms: [acute diverticulitis, sigmoid diverticulitis]
    icd10: K57.32
    description: >-
      An older adult with long-standing constipation, a low-fibre diet or obesity has a few days of constant,
      worsening pain in the left lower quadrant, with fever, nausea, poor appetite and a change in bowel habit to
      constipation or loose stools. Bladder irritation and earlier similar attacks are common. There is left iliac
      fossa tenderness with local guarding and sometimes a tender mass. White count and CRP are raised, and CT shows
      sigmoid wall thickening with outpouchings and fat stranding.
    urgency: urgent
    frequency: uncommon
    peak_ages: [48, 85]
    keywords: >-
      left lower quadrant pain, llq tenderness, left iliac fossa pain, lower left belly pain, constant ache for days,
      gradually worsening, suprapubic pain, fever, chills, nausea, anorexia, vomiting, change in bowel habit,
      constipation, loose stools, bloating, urinary frequency, dysuria, worse with movement, similar episode before,
      older adult, chronic constipation, low fiber diet, red meat, obese, sedentary, smoker, nsaids, known
      diverticula, localized guarding, rebound in left lower abdomen, tender palpable mass, tender sigmoid, decreased
      bowel sounds, tender on rectal exam, tachycardia
    findings:
      always: [abdominal_pain, abdominal_tenderness]
      usually: [abdominal_pain_left_lower, abdominal_tenderness_left_lower, high_white_count,
        inflammatory_markers_raised, constant, scan_bowel_thickened, duration=days, onset=gradual]
      often: [nausea, constipation, bowel_habit_change, appetite_loss, worsening, fever]
      sometimes: [diverticular_disease, diarrhoea, guarding, bloating, vomiting, abdominal_pain_lower, tachycardia,
        rebound_tenderness, obesity, malaise, headache, poor_diet, chills, abdominal_pain_colicky,
        abdominal_pain_severe, recurrent_episodes]
      occasionally: [abdominal_mass, urinary_frequency, rectal_bleeding, sweating, general_weakness,
        abdominal_distension, painful_urination, nsaids, wind, air_in_urine, fatigue, smoker, worse_with_movement,
        bowel_sounds_reduced, sedentary, hypertension, abdominal_tenderness_suprapubic, back_pain, flank_pain,
        mucus_in_stool, onset=sudden, intermittent, duration=hours, tenesmus, abdominal_pain_eased_by_stool,
        high_fever, abdominal_pain_right_lower]

  diverticular_bleed:
    name: Diverticular bleeding
    synonyms: [diverticulosis with bleeding, lower gastrointestinal bleeding, LGIB, lower GI bleed]
    icd10: K57.31
    description: >-
      An older adult with chronic constipation, often on aspirin or an anticoagulant, suddenly and painlessly passes a
      large amount of bright red or maroon blood and clots from the rectum (haematochezia), filling the toilet bowl.
      It often stops by itself. They may be light-headed, pale and tachycardic, with a soft abdomen and fresh blood on
      rectal examination. Colonoscopy shows many colonic outpouchings.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [60, 92]
    keywords: >-
      painless rectal bleeding, sudden large volume, bright red blood per rectum, hematochezia, maroon stools, clots,
      toilet bowl full of blood, sudden urge to defecate, stopped spontaneously, lightheaded, dizzy, weak, near
      syncope, elderly, chronic constipation, low fiber, known diverticula, aspirin, nsaids, anticoagulant,
      hypertension, pallor, tachycardia, orthostatic hypotension, soft nontender abdomen, gross blood on rectal exam
    findings:
      always: [rectal_bleeding]
      usually: [rectal_bleeding_heavy, onset=sudden, duration=hours, light_headedness, rectal_bleeding_painless]
      often: [diverticular_disease, anaemia, constipation]
      sometimes: [tachycardia, antiplatelets, anticoagulants, nsaids, pallor, duration=days, dizziness, hypertension]
      occasionally: [hypotension, general_weakness, fainting, postural_hypotension, recurrent_episodes, fatigue,
        dizziness_on_standing, breathlessness, palpitations, sweating, poor_diet, obesity, intermittent,
        heavy_bleeding]
      against: [abdominal_pain, fever, weight_loss, anal_pain]

  colorectal_cancer:
    name: Colorectal cancer
    synonyms: [bowel cancer, colon cancer]
    icd10: C18.9
    description: >-
      An adult over fifty has months of changed bowel habit, with looser stools, new constipation or narrow
      pencil-thin stools, dark blood mixed into the stool, vague abdominal pain and unintentional weight loss.
      Right-sided tumours show as fatigue, breathlessness and pallor from iron deficiency anaemia. Risks are polyps,
      colitis, smoking, red meat and bowel cancer in the family. There may be an abdominal mass or a knobbly liver.
      Faecal occult blood is positive, and colonoscopy shows a mass or apple-core narrowing of the colon.
    urgency: routine
    must_not_miss: true
    frequency: uncommon
    peak_ages: [52, 88]
    keywords: >-
      change in bowel habit, blood mixed with stool, dark red blood, rectal bleeding, narrow stools, pencil thin
      stool, decreased stool caliber, new constipation, alternating constipation and diarrhea, mucus, incomplete
      evacuation, unintentional weight loss, fatigue, weakness, exertional dyspnea, iron deficiency, loss of appetite,
      vague abdominal pain, colicky cramps, bloating, dark stools, for several months, older adult, overdue for
      colonoscopy, previous polyps, father had bowel cancer, lynch syndrome, longstanding colitis, red processed meat,
      low fiber, smoker, obesity, conjunctival pallor, right lower quadrant mass, palpable abdominal mass,
      hepatomegaly, cachexia, blood on glove
    findings:
      always: [onset=gradual, colonoscopy_tumour]
      usually: [occult_blood_positive, duration=months, anaemia_microcytic, family_history_bowel_cancer,
        breathlessness_on_exertion]
      often: [rectal_bleeding, weight_loss, fatigue, anaemia, abdominal_pain, low_ferritin, rectal_bleeding_mixed,
        rectal_bleeding_painless, bowel_habit_change]
      sometimes: [constipation, diarrhoea, diarrhoea_chronic, tenesmus, pallor, appetite_loss, abdominal_mass,
        rectal_mass, bloating, mucus_in_stool, duration=weeks, family_history_cancer, abdominal_pain_colicky, malaise,
        smoker, obesity, black_stools, breathlessness, abdominal_pain_right_lower, duration=years,
        abdominal_pain_lower, abdominal_pain_left_lower, worsening, intermittent]
      occasionally: [enlarged_liver, scan_liver_lesion, general_weakness, dizziness, abdominal_distension, vomiting,
        poor_diet, inflammatory_bowel_disease, heavy_alcohol, previous_bowel_polyps, ex_smoker, wasting,
        enlarged_liver_nodular, nausea, wind, early_fullness, night_sweats, palpitations, abdominal_tenderness,
        anaemia_despite_iron, sedentary, diabetes]
      against: [fever]

  small_bowel_obstruction:
    name: Small bowel obstruction
    synonyms: [bowel obstruction, intestinal obstruction, adhesions, SBO]
    icd10: K56.609
    description: >-
      A person with previous abdominal surgery and adhesions, or a hernia, has waves of crampy central abdominal pain,
      repeated green bilious or faeculent vomiting and bloating, and stops passing stool and gas. The abdomen is
      scarred, distended, tympanitic and diffusely tender, with high-pitched, tinkling, hyperactive bowel sounds and
      an empty rectum. They are dehydrated and tachycardic. X-ray shows dilated central loops with multiple air-fluid
      levels, and CT a transition point.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [40, 90]
    keywords: >-
      colicky abdominal pain, cramping in waves, periumbilical cramps, bilious vomiting, green vomit, feculent vomit,
      repeated vomiting, nausea, abdominal distension, swollen belly, bloating, obstipation, unable to pass gas,
      stopped passing stool, last bowel movement days ago, cannot keep anything down, temporary relief after vomiting,
      previous abdominal surgery, appendectomy, hysterectomy, cesarean, laparotomy, adhesions, hernia, crohn, pelvic
      radiation, surgical scar, high pitched bowel sounds, tinkling, hyperactive rushes, tympanic to percussion,
      visible peristalsis, diffuse tenderness, empty rectal vault, dry mucous membranes, tachycardia
    findings:
      always: [abdominal_pain, xray_dilated_bowel, scan_abdominal_emergency]
      usually: [vomiting, nausea, abdominal_pain_colicky, abdominal_distension, previous_abdominal_surgery,
        obstipation, constipation, abdominal_tenderness]
      often: [vomiting_bile, bowel_sounds_increased, abdominal_pain_central, abdominal_pain_generalised, bloating,
        dehydration, tachycardia, vomiting_persistent, appetite_loss, duration=days, duration=hours, onset=gradual,
        onset=sudden]
      sometimes: [abdominal_pain_severe, bowel_sounds_reduced, high_white_count, intermittent, worsening, severe_pain,
        general_weakness, unable_to_drink]
      occasionally: [hernia_bulge, wind, cancer, dry_mouth, reduced_urine, fever, inflammatory_bowel_disease,
        previous_caesarean, previous_radiotherapy, guarding, thirst, dizziness, malaise, abdominal_pain_epigastric,
        hiccups, appendix_removed, recent_surgery, recurrent_episodes, hypotension, sweating]
      against: [diarrhoea]

  sigmoid_volvulus:
    name: Volvulus of the colon
    synonyms: [sigmoid volvulus, caecal volvulus, volvulus]
    icd10: K56.2
    description: >-
      An elderly, chronically constipated nursing home resident, often with neurological or psychiatric illness,
      develops massive abdominal distension, crampy lower pain and absolute constipation over a day or two, with late
      vomiting. The abdomen is drum-like, tympanitic and asymmetrical, and the rectum is empty. X-ray shows a huge
      inverted U or coffee-bean loop rising from the pelvis, and CT a whirl of twisted mesentery.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [62, 95]
    female_share: 0.35
    keywords: >-
      massive abdominal distension, drum like abdomen, asymmetric swelling, elderly nursing home resident, bedbound,
      chronic constipation, laxative use, parkinson, dementia, antipsychotics, institutionalized, obstipation, unable
      to pass flatus, crampy lower abdominal pain, late vomiting, nausea, previous episodes relieved by gas,
      breathless, tympanitic, high pitched bowel sounds, empty rectum
    findings:
      always: [abdominal_distension, xray_dilated_bowel, scan_abdominal_emergency]
      usually: [abdominal_pain, obstipation, constipation, duration=days]
      often: [abdominal_pain_colicky, nausea, abdominal_tenderness, frailty, bloating, abdominal_pain_generalised,
        onset=sudden, onset=gradual]
      sometimes: [vomiting, bowel_sounds_increased, immobility, dementia, tachycardia, abdominal_pain_lower,
        duration=hours, appetite_loss, abdominal_pain_severe]
      occasionally: [parkinsons_disease, antipsychotics, wind, neurological_disability, bowel_sounds_reduced,
        recurrent_episodes, abdominal_pain_left_lower]
      against: [diarrhoea]

  paralytic_ileus:
    name: Paralytic ileus
    synonyms: [postoperative ileus, ileus, colonic pseudo-obstruction]
    icd10: K56.0
    description: >-
      A few days after abdominal surgery, or with opioids, low potassium or severe illness, the patient has a bloated
      abdomen, nausea, vomiting and dull diffuse discomfort, and has yet to pass wind or stool. The abdomen is
      distended and tympanitic, only mildly tender, and silent or hypoactive on auscultation. X-ray shows uniformly
      gas-filled small and large bowel down to the rectum.
    urgency: urgent
    frequency: very_rare
    peak_ages: [50, 90]
    keywords: >-
      days after abdominal surgery, postoperative, morphine, opioid analgesia, bed rest, low potassium, diuretics,
      anticholinergics, abdominal distension, bloating, nausea, vomiting, unable to pass flatus, obstipation,
      intolerant of diet, dull diffuse discomfort, hiccups, absent bowel sounds, silent abdomen, hypoactive bowel
      sounds, tympanic, mild diffuse tenderness
    findings:
      always: [abdominal_distension]
      usually: [bowel_sounds_reduced, recent_surgery, obstipation, nausea, xray_dilated_bowel, constipation,
        duration=days, onset=gradual]
      often: [vomiting, opioids, abdominal_pain, abdominal_pain_generalised, bloating, recent_hospital_stay,
        previous_abdominal_surgery]
      sometimes: [low_potassium, appetite_loss, abdominal_tenderness, immobility]
      occasionally: [wind, vomiting_bile, anticholinergics]
      against: [bowel_sounds_increased, abdominal_pain_colicky, rebound_tenderness]

  mesenteric_ischaemia:
    name: Acute mesenteric ischaemia
    synonyms: [bowel ischaemia, mesenteric infarction, mesenteric ischemia, ischaemic bowel,
      ischaemic gut, mesenteric ischaemia]
    icd10: K55.059
    description: >-
      An elderly person with atrial fibrillation, a recent heart attack or vascular disease has sudden, severe,
      constant periumbilical pain, far out of proportion to a soft, barely tender abdomen. Vomiting and urgent bowel
      emptying come early, then bloody stool, distension, peritonism and shock. The pulse is often irregularly
      irregular. Lactate and white count are high with metabolic acidosis, and CT angiography shows an occluded
      superior mesenteric artery.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [62, 92]
    keywords: >-
      sudden severe abdominal pain, pain out of proportion, excruciating periumbilical pain, soft abdomen despite
      agony, minimal tenderness, writhing, opioids barely help, vomiting, urgent forceful bowel movement, diarrhea,
      bloody stool, currant jelly stool, elderly, atrial fibrillation, irregularly irregular pulse, stopped warfarin,
      recent myocardial infarction, heart failure, valve disease, peripheral arterial disease, atherosclerosis,
      smoker, earlier pain after meals, distension, absent bowel sounds, late peritonism, tachycardia, tachypnea,
      hypotension, confusion
    findings:
      always: [abdominal_pain, scan_abdominal_emergency]
      usually: [abdominal_pain_severe, pain_out_of_proportion, lactate_raised, high_white_count, severe_pain,
        heart_disease, onset=sudden, duration=hours]
      often: [atrial_fibrillation, abdominal_pain_central, abdominal_pain_generalised, nausea, vomiting, tachycardia,
        acidosis, irregular_pulse, hypertension, constant, occult_blood_positive]
      sometimes: [diarrhoea, diarrhoea_bloody, rectal_bleeding, abdominal_distension, bowel_sounds_reduced,
        hypotension, peripheral_artery_disease, ecg_atrial_fibrillation, looks_very_ill, smoker, appetite_loss,
        abdominal_tenderness, high_cholesterol, diabetes, worsening, tachypnoea]
      occasionally: [dizziness, bloating, sweating, recent_heart_attack, rebound_tenderness, guarding,
        previous_stroke, weight_loss, fever, confusion, heart_failure, abdominal_pain_after_meals, palpitations,
        pallor, duration=days, valve_disease, missed_medicines, ex_smoker]

  chronic_mesenteric_ischaemia:
    name: Chronic mesenteric ischaemia
    synonyms: [intestinal angina, abdominal angina]
    icd10: K55.1
    description: >-
      An older smoker with coronary or peripheral artery disease has months of dull, crampy upper or central abdominal
      pain starting within half an hour of every meal and fading over an hour or two (intestinal angina). Fear of
      eating leads to small meals and marked weight loss. The abdomen is thin and soft, with an epigastric bruit and
      weak foot pulses. Angiography shows narrowed gut arteries.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [58, 85]
    female_share: 0.65
    keywords: >-
      postprandial abdominal pain, dull cramping after every meal, soon after eating, subsides within hours, fear of
      eating, food avoidance, small meals, marked weight loss, intestinal angina, early satiety, nausea, diarrhea,
      antacids ineffective, older smoker, coronary disease, bypass surgery, claudication, hyperlipidemia,
      hypertension, diabetes, epigastric bruit, abdominal bruit, diminished pedal pulses, cachectic, scaphoid soft
      abdomen
    findings:
      always: [abdominal_pain, abdominal_pain_after_meals, onset=gradual]
      usually: [weight_loss, smoker, recurrent_episodes, duration=months, coronary_disease]
      often: [abdominal_pain_epigastric, abdominal_pain_central, peripheral_artery_disease, arterial_bruit,
        hypertension, high_cholesterol, food_restriction, heart_disease, fatigue, intermittent]
      sometimes: [nausea, diarrhoea, early_fullness, diabetes, appetite_loss, ex_smoker, bloating, duration=years,
        duration=weeks, weak_foot_pulses, claudication, wasting]
      occasionally: [vomiting, constipation]
      against: [fever, abdominal_tenderness]

  ischaemic_colitis:
    name: Ischaemic colitis
    synonyms: [ischemic colitis, colonic ischaemia]
    icd10: K55.9
    description: >-
      An older adult with vascular disease, or after hypotension, aortic surgery, dialysis or a marathon, has sudden
      crampy left-sided abdominal pain and an urge to defaecate, followed within a day by bloody diarrhoea or maroon
      blood. There is mild to moderate left-sided tenderness and low fever. Imaging shows thumbprinting and segmental
      thickening at the splenic flexure, and colonoscopy shows dusky, ulcerated mucosa sparing the rectum.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [62, 92]
    female_share: 0.6
    keywords: >-
      sudden crampy left sided pain, followed by bloody diarrhea, urge to defecate, hematochezia, maroon stool, left
      lower quadrant tenderness, left flank pain, elderly, atherosclerosis, after aortic aneurysm repair, recent
      hypotension, dialysis, heart failure, atrial fibrillation, dehydration, marathon, cocaine, constipation,
      hypertension, diabetes, nausea, low grade fever, mild distension, blood on rectal exam
    findings:
      always: [abdominal_pain]
      usually: [rectal_bleeding, diarrhoea, diarrhoea_bloody, abdominal_pain_left_lower, abdominal_pain_colicky,
        abdominal_tenderness, abdominal_tenderness_left_lower, scan_bowel_thickened, onset=sudden, coronary_disease]
      often: [hypertension, high_white_count, duration=hours, duration=days, heart_disease]
      sometimes: [nausea, peripheral_artery_disease, diabetes, lactate_raised, tenesmus, high_cholesterol, smoker,
        fever, abdominal_pain_lower, atrial_fibrillation, appetite_loss]
      occasionally: [hypotension, recent_surgery, vomiting, bloating, constipation, dialysis, strenuous_exercise,
        abdominal_pain_left_upper, known_aneurysm, abdominal_distension, tachycardia, dizziness, dehydration,
        heart_failure, general_weakness]
      against: [stool_test_positive, diarrhoea_chronic]

  inguinal_hernia:
    name: Inguinal hernia
    synonyms: [groin hernia]
    icd10: K40.90
    description: >-
      A man who lifts heavy loads, coughs or strains, or a baby boy when crying, has a bulge in the groin that appears
      on standing and disappears on lying down. It gives a dragging ache or heaviness by the end of the day and may
      extend into the scrotum. The swelling is soft and reducible, lies above and medial to the pubic tubercle, and
      has an expansile cough impulse felt at the external ring.
    urgency: routine
    frequency: uncommon
    female_share: 0.12
    keywords: >-
      groin bulge, lump in groin, groin swelling, appears on standing, bigger with coughing, straining, lifting,
      disappears lying down, can push it back, reducible mass, dragging sensation, dull groin ache, heaviness,
      burning, worse at end of day, extends into scrotum, scrotal swelling, gradually enlarging, felt pop lifting,
      heavy lifting, construction worker, warehouse, weightlifter, chronic cough, constipation, prostatism, older man,
      premature boy, bulge when crying, cough impulse, bulge on valsalva, impulse against fingertip, above inguinal
      ligament, widened external ring, cannot get above swelling, bowel sounds in scrotum, soft nontender
    findings:
      always: [hernia_bulge, hernia_bulge_groin]
      usually: [worse_with_straining, lump, groin_pain, onset=gradual, hernia_bulge_reducible]
      often: [worse_with_standing, heavy_lifting, intermittent, duration=months, duration=weeks, cough_chronic,
        local_swelling, lump_painless]
      sometimes: [scrotal_swelling, better_with_rest, worse_late_in_day, cough, scrotal_heaviness, recurrent_episodes,
        smoker, duration=years, lump_growing, worse_with_movement, worsening]
      occasionally: [constipation, burning_pain, testicular_pain, born_preterm, weak_stream, abdominal_pain_lower,
        plays_sport, duration=days, onset=sudden, strenuous_exercise, obesity, copd, lump_painful,
        known_prostate_enlargement, previous_abdominal_surgery]
      against: [vomiting, fever, hernia_bulge_stuck, lump_transilluminates, hernia_bulge_navel, hernia_bulge_scar]

  strangulated_hernia:
    name: Obstructed or strangulated hernia
    synonyms: [incarcerated hernia, strangulated hernia]
    icd10: K40.30
    description: >-
      A known groin or navel bulge that used to go back in becomes stuck, hard and severely painful, often after
      lifting or coughing. Colicky abdominal pain, vomiting, distension and constipation follow. The lump is tense,
      exquisitely tender and irreducible (incarcerated), with red, warm or dusky overlying skin and a lost cough
      impulse. Fever and tachycardia suggest dying bowel.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 90]
    female_share: 0.35
    keywords: >-
      painful groin lump, bulge refuses to go back, irreducible mass, previously reducible, suddenly hard and tender,
      tense firm swelling, overlying skin red, dusky discoloration, warm, incarcerated, after heavy lifting, after
      coughing, severe constant groin pain, tender umbilical lump, colicky abdominal pain, nausea, vomiting,
      distension, obstipation, unable to pass gas, fever, tachycardia, absent cough impulse, high pitched bowel
      sounds, guarding, inconsolable infant
    findings:
      always: [hernia_bulge, hernia_bulge_stuck, scan_abdominal_emergency]
      usually: [groin_pain, lump, lump_painful, nausea, vomiting, abdominal_pain, duration=hours, onset=sudden,
        hernia_bulge_groin]
      often: [severe_pain, abdominal_distension, obstipation, tachycardia, abdominal_pain_colicky, xray_dilated_bowel,
        local_swelling]
      sometimes: [skin_redness, fever, high_white_count, scrotal_swelling, heavy_lifting, bowel_sounds_increased,
        duration=days, appetite_loss, bloating, constipation, abdominal_pain_severe, abdominal_tenderness, lump_hard,
        hernia_bulge_navel, constant, worsening, abdominal_pain_lower]
      occasionally: [chills, skin_warmth, vomiting_bile, hernia_bulge_thigh, inconsolable_crying, sweating, guarding,
        previous_abdominal_surgery, obesity, dehydration, cough, testicular_pain, worse_with_straining]
      against: [hernia_bulge_reducible]

  umbilical_hernia:
    name: Umbilical hernia
    synonyms: [paraumbilical hernia]
    icd10: K42.9
    description: >-
      A baby, or an adult with obesity, pregnancy or ascites, has a soft, skin-covered bulge at the belly button that
      pops out on crying, coughing or straining and flattens on lying down. It is painless or aches mildly. The
      swelling reduces easily through a palpable ring at the navel and has a cough impulse.
    urgency: routine
    frequency: rare
    keywords: >-
      belly button bulge, navel sticks out, outie, swelling at umbilicus, bigger when crying, coughing, straining,
      soft reducible lump, skin covered, flattens lying down, fascial ring defect, cough impulse, mild dragging
      discomfort, infant, premature, down syndrome, obesity, multiple pregnancies, ascites, heavy lifting
    findings:
      always: [hernia_bulge, hernia_bulge_reducible, hernia_bulge_navel]
      usually: [worse_with_straining, lump, lump_painless, onset=gradual, abdominal_pain_central, ascites]
      often: [obesity, duration=months, duration=years, local_swelling]
      sometimes: [heavy_lifting, abdominal_pain, intermittent, worse_with_standing, abdominal_distension]
      occasionally: [born_preterm, bloating, duration=weeks, pregnant, several_births]
      against: [groin_pain, scrotal_swelling, vomiting, fever, hernia_bulge_groin]

  incisional_hernia:
    name: Incisional hernia
    synonyms: [ventral hernia]
    icd10: K43.2
    description: >-
      Months or years after abdominal surgery, especially with wound infection, obesity or smoking, a gradually
      enlarging bulge appears under the scar, with a dragging discomfort. It is more prominent on standing, coughing
      or lifting the head from the couch. The swelling is soft and reducible, with a cough impulse and a palpable
      defect in the abdominal wall.
    urgency: routine
    frequency: rare
    peak_ages: [40, 80]
    keywords: >-
      bulge at surgical scar, swelling under old incision, previous laparotomy, midline scar, cesarean scar, port
      site, wound infection after surgery, enlarges on coughing, sitting up, head raise, reduces lying flat, dragging
      ache, gradually enlarging, palpable fascial defect, cough impulse, obese, smoker, diabetes, steroids, heavy
      lifting
    findings:
      always: [hernia_bulge, previous_abdominal_surgery, hernia_bulge_scar]
      usually: [hernia_bulge_reducible, worse_with_straining, lump, duration=months, onset=gradual]
      often: [obesity, abdominal_pain, worse_with_standing, local_swelling, lump_painless]
      sometimes: [lump_growing, abdominal_pain_central, diabetes, smoker, heavy_lifting, recent_surgery,
        duration=years, duration=weeks, hernia_bulge_midline]
      occasionally: [constipation, cough, previous_caesarean]
      against: [groin_pain, fever, vomiting, hernia_bulge_groin]

  haemorrhoids:
    name: Haemorrhoids
    synonyms: [hemorrhoids, piles]
    icd10: K64.9
    description: >-
      An adult with constipation, straining, long sitting, heavy lifting or pregnancy sees painless bright red blood
      on the toilet paper, coating the stool or dripping into the bowl after a bowel movement. There is anal itching,
      mucus, discomfort and a soft lump (piles) that comes down on defaecation and goes back or is pushed back.
      Examination or anoscopy shows soft, bluish, swollen vascular cushions at the anus, with skin tags.
    urgency: routine
    frequency: common
    peak_ages: [25, 70]
    keywords: >-
      bright red blood on toilet paper, blood on wiping, painless rectal bleeding, blood drips into bowl, blood
      coating stool, fresh blood after defecation, anal itching, anal discomfort, burning anus, lump at anus,
      something protrudes when straining, goes back by itself, pushes it back, piles, mucus discharge, soiling,
      fullness in rectum, incomplete evacuation, sore sitting, intermittent bleeding, constipation, hard stools,
      straining, long time on toilet, low fiber diet, prolonged sitting, truck driver, office worker, heavy lifting,
      pregnancy, after childbirth, obesity, spicy food, soft bluish cushions, prolapsing anal nodules, dilated
      perianal veins, skin tags
    findings:
      usually: [rectal_bleeding, rectal_bleeding_on_paper, anal_lump, rectal_bleeding_painless]
      often: [anal_itch, constipation, intermittent, duration=weeks, duration=months, onset=gradual,
        worse_with_straining]
      sometimes: [obesity, lump, anal_pain, rectal_protrusion, recurrent_episodes, poor_diet, worse_with_sitting,
        duration=days, anal_discharge, itching, duration=years, anal_lump_blue, sedentary, anal_pain_on_defaecation]
      occasionally: [mucus_in_stool, pregnant, heavy_lifting, recent_birth, local_swelling, tenesmus, burning_pain,
        anaemia, faecal_incontinence, several_births, onset=sudden, diarrhoea, worse_with_spicy_food,
        family_history_same_problem, lump_painful, long_journey]
      against: [weight_loss, fever, abdominal_pain, bowel_habit_change, anal_tear]

  anal_fissure:
    name: Anal fissure
    synonyms: [fissure in ano]
    icd10: K60.2
    description: >-
      After passing a hard stool, or after childbirth, there is sharp, tearing anal pain during each bowel movement,
      like passing broken glass, followed by burning spasm for an hour or more. A little bright red blood streaks the
      stool or toilet paper, and dread of going worsens constipation. Parting the buttocks shows a linear tear in the
      posterior midline, with a sentinel skin tag and a tight sphincter too tender for a finger.
    urgency: routine
    frequency: uncommon
    peak_ages: [15, 55]
    keywords: >-
      sharp anal pain on defecation, tearing pain, like passing glass, razor blades, burning for hours afterward,
      painful bowel movements, bright red blood on paper, streak of blood on stool, after hard stool, constipation,
      straining, afraid to defecate, stool withholding, child cries passing stool, anal spasm, itching, postpartum,
      anal intercourse, low fiber, after diarrhea, posterior midline tear, linear crack in anoderm, sentinel skin tag,
      tight sphincter, rectal exam too painful, pain on parting buttocks
    findings:
      always: [anal_pain, anal_pain_on_defaecation]
      usually: [rectal_bleeding, rectal_bleeding_on_paper, anal_tear, constipation, duration=weeks]
      often: [onset=sudden]
      sometimes: [severe_pain, burning_pain, anal_itch, stool_withholding, duration=days, duration=months,
        onset=gradual, poor_diet, recurrent_episodes, worse_with_straining, shooting_pain]
      occasionally: [anal_lump, recent_birth, itching, worse_with_sitting, inflammatory_bowel_disease, intermittent,
        diarrhoea, pregnant, tenesmus, anxiety, anal_discharge, bloating, worsening]
      against: [fever, weight_loss, rectal_bleeding_painless]

  perianal_abscess:
    name: Perianal abscess
    synonyms: [anorectal abscess, anal abscess]
    icd10: K61.0
    description: >-
      Over a few days an adult, often with diabetes or Crohn's disease, has constant, throbbing, worsening pain beside
      the anus that makes sitting, walking and defaecation hard, with fever and malaise. There is a red, hot,
      indurated, exquisitely tender, fluctuant swelling near the anal verge, which may burst and drain foul pus. A
      deep one is felt as a boggy mass on rectal examination.
    urgency: urgent
    frequency: uncommon
    peak_ages: [20, 60]
    female_share: 0.3
    keywords: >-
      constant throbbing anal pain, painful lump near anus, swelling beside anus, worsening over days, unable to sit,
      worse walking, worse on defecation, keeps awake, fever, chills, malaise, pus discharge, foul drainage,
      difficulty urinating, constipation, diabetes, crohn, immunosuppressed, receptive anal sex, previous drainage,
      tender fluctuant mass, perianal erythema, induration, warm, boggy swelling on rectal exam, buttock pain
    findings:
      always: [anal_pain]
      usually: [anal_lump, constant, worse_with_sitting, worsening, duration=days, onset=gradual]
      often: [fever, skin_redness, local_swelling, lump_fluctuant, lump_painful, severe_pain, high_white_count, lump,
        anal_pain_on_defaecation]
      sometimes: [anal_discharge, pus, skin_warmth, chills, malaise, diabetes, buttock_pain, perineal_pain]
      occasionally: [inflammatory_bowel_disease, rash, constipation, rectal_mass, weak_immunity, worse_with_movement,
        fatigue, insomnia, tenesmus, urinary_retention, smoker, obesity, recurrent_episodes, sweating, tachycardia,
        sex_between_men]
      against: [rectal_bleeding]

  anal_fistula:
    name: Anal fistula
    synonyms: [fistula in ano]
    icd10: K60.30
    description: >-
      Weeks or months after an abscess near the anus burst or was drained, or with Crohn's disease, there is
      persistent or intermittent foul discharge of pus or blood that stains the underwear, with itching. Pain and
      swelling build and are relieved when it drains. A small external opening with granulation tissue lies on the
      perianal skin, with a cord-like tract leading inward.
    urgency: routine
    frequency: rare
    peak_ages: [25, 60]
    female_share: 0.3
    keywords: >-
      persistent perianal discharge, pus staining underwear, small opening near anus, recurrent perianal swelling,
      bursts and drains, pain eases after draining, previous abscess drained, foul smelling drainage, bloodstained
      discharge, wears pad, itching, skin irritation, pain on sitting, gas through opening, crohn, external opening,
      granulation tissue, palpable cord like tract, pus expressed
    findings:
      always: [anal_discharge]
      usually: [recurrent_episodes, intermittent, duration=months, onset=gradual]
      often: [constant, pus, anal_pain, anal_itch]
      sometimes: [local_swelling, lump, anal_lump, worse_with_sitting, skin_redness, duration=weeks, itching,
        duration=years, draining_sinus]
      occasionally: [diabetes, inflammatory_bowel_disease, rectal_bleeding, faecal_incontinence]
      against: [fever]

  pilonidal_abscess:
    name: Pilonidal sinus or abscess
    synonyms: [pilonidal cyst, pilonidal disease]
    icd10: L05.01
    description: >-
      A hairy, often overweight young man who sits or drives for long hours has a painful swelling over the tailbone
      at the top of the buttock crease, worse on sitting. It recurs and leaks foul pus or blood. There is a red,
      tender, fluctuant lump in the natal cleft over the sacrococcygeal region, with midline pits from which hairs
      protrude.
    urgency: routine
    frequency: uncommon
    peak_ages: [15, 35]
    female_share: 0.25
    keywords: >-
      painful lump at tailbone, top of buttock crease, natal cleft swelling, intergluteal cleft, sacrococcygeal mass,
      coccyx pain, pain on sitting, cannot lie on back, draining pus, bloody foul discharge, stained underwear,
      recurrent boil, hairy young man, coarse hair, obese, prolonged sitting, driver, soldier, student, sweating,
      midline pits, protruding tuft of hair, tender fluctuant red swelling, low grade fever
    findings:
      always: [natal_cleft_swelling]
      usually: [tailbone_pain, worse_with_sitting, duration=days, onset=gradual]
      often: [pus, skin_redness, lump_painful, local_swelling, lump]
      sometimes: [lump_fluctuant, recurrent_episodes, obesity, skin_warmth, duration=weeks, back_pain, fever,
        buttock_pain, excess_hair, draining_sinus, sedentary, worsening, constant, severe_pain]
      occasionally: [chills, rash, long_journey, anal_discharge, malaise, worse_with_movement, unusual_odour,
        back_pain_lower, duration=months]
      against: [anal_pain_on_defaecation]

  rectal_prolapse:
    name: Rectal prolapse
    synonyms: [prolapsed rectum]
    icd10: K62.3
    description: >-
      An elderly woman with several births and chronic straining, or a toddler with constipation or cystic fibrosis,
      has a mass that comes out of the anus on defaecation and must be pushed back. There is mucus leakage, slight
      bleeding, faecal soiling and incomplete evacuation. On straining, a moist red tube with concentric mucosal rings
      protrudes through a lax sphincter.
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 95]
    female_share: 0.85
    keywords: >-
      mass protruding from anus, bowel comes out, red mass on straining, concentric mucosal rings, circumferential
      folds, pushes it back manually, sitting on a ball, mucus leakage, fecal incontinence, bleeding, incomplete
      evacuation, chronic constipation, elderly multiparous woman, pelvic surgery, dementia, child with cystic
      fibrosis, lax sphincter, patulous anus
    findings:
      always: [rectal_protrusion]
      usually: [worse_with_straining, onset=gradual]
      often: [faecal_incontinence, constipation, mucus_in_stool, anal_lump, several_births, duration=months]
      sometimes: [rectal_bleeding, tenesmus, reduced_anal_tone, anal_discharge, duration=years, lump, anal_pain]
      occasionally: [anal_itch, urinary_incontinence, duration=weeks, manual_evacuation, vaginal_bulge,
        chronic_lung_disease]
      against: [fever]

  anal_cancer:
    name: Anal cancer
    synonyms: [anal carcinoma]
    icd10: C21.0
    description: >-
      An older adult with papillomavirus, genital warts, HIV, receptive anal sex or smoking has months of anal
      bleeding, pain, itching and a growing lump, often taken for piles. There may be discharge, leakage and weight
      loss. Examination shows a hard, irregular, ulcerated or warty, friable mass at the anal verge or canal, with
      firm groin nodes. Biopsy shows squamous carcinoma.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [50, 80]
    female_share: 0.6
    keywords: >-
      anal bleeding, persistent anal pain, growing anal lump, hard ulcerated mass, nonhealing anal ulcer, everted
      edges, itching, discharge, tenesmus, incontinence, thin stools, creams failed, hpv, anal warts, hiv, receptive
      anal intercourse, smoker, previous cervical dysplasia, weight loss, firm inguinal nodes, friable indurated
      lesion
    findings:
      always: [biopsy_malignant]
      usually: [rectal_bleeding, anal_lump, rectal_mass, duration=months, onset=gradual, swollen_glands_groin, hiv,
        sexually_active]
      often: [anal_pain, worsening, sex_between_men]
      sometimes: [anal_itch, weight_loss, tenesmus, smoker, anal_discharge, swollen_glands, lump, bowel_habit_change,
        duration=years, duration=weeks, lump_growing, lump_hard, skin_ulcer]
      occasionally: [genital_warts, faecal_incontinence, weak_immunity, itching, constipation]

  pyloric_stenosis:
    name: Pyloric stenosis
    synonyms: [infantile hypertrophic pyloric stenosis]
    icd10: Q40.0
    description: >-
      A baby of two to eight weeks, often a firstborn boy or exposed to erythromycin, has worsening forceful,
      projectile, milky, non-bilious vomiting straight after every feed, and is at once hungry again. Weight falls,
      with fewer wet nappies, scant stools and a sunken fontanelle. Peristaltic waves cross the upper abdomen, and a
      firm olive-shaped mass is felt in the epigastrium. Blood shows hypochloraemic, hypokalaemic alkalosis, and
      ultrasound a thick, long pylorus.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 0.3]
    female_share: 0.2
    max_age: 1
    keywords: >-
      projectile vomiting, forceful nonbilious vomiting, vomits after every feed, shoots across room, curdled milk
      vomit, hungry after vomiting, eager to feed again, hungry vomiter, few weeks old, firstborn boy, progressively
      worse, formula change failed, bottle fed, erythromycin, azithromycin exposure, weight loss, poor weight gain,
      fewer wet diapers, scant stools, lethargic, sunken fontanelle, dry mucous membranes, olive shaped mass, firm
      mobile epigastric mass, visible peristaltic waves, left to right waves
    findings:
      always: [vomiting, vomiting_projectile, vomiting_after_meals]
      usually: [hungry_after_vomiting, worsening, onset=gradual]
      often: [abdominal_mass, abdominal_mass_olive, dehydration, poor_growth, weight_loss, vomiting_persistent,
        duration=days, duration=weeks]
      sometimes: [reduced_urine, sunken_fontanelle, low_potassium, constipation, irritability, appetite_loss,
        regurgitation, bowel_sounds_increased, formula_fed, increased_appetite, inconsolable_crying]
      occasionally: [lump, lethargic_child, sunken_eyes, family_history_same_problem, recent_antibiotics, jaundice,
        slow_skin_pinch, poor_feeding, dry_mouth, born_preterm, breastfed, abdominal_distension]
      against: [vomiting_bile, fever, diarrhoea]

  intussusception:
    name: Intussusception
    synonyms: [ileocolic intussusception]
    icd10: K56.1
    description: >-
      An infant or toddler, often after a viral illness, has sudden bouts of inconsolable screaming every fifteen to
      twenty minutes, drawing the knees up to the chest and turning pale, and is quiet or lethargic between. Vomiting
      becomes green, and stool mixed with blood and mucus looks like redcurrant jelly. A sausage-shaped mass is felt
      in the right upper abdomen. Ultrasound shows a target or doughnut sign of telescoped bowel.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0.25, 3]
    female_share: 0.35
    keywords: >-
      sudden episodes of screaming, inconsolable crying spells, draws knees to chest, pulls legs up, intermittent
      colicky pain, every few minutes, calm between episodes, pale during attacks, lethargy, floppy, vomiting, bilious
      vomit, currant jelly stool, blood and mucus in diaper, refusing feeds, previously healthy infant, toddler,
      recent viral illness, recent cold, rotavirus vaccine, henoch schonlein purpura, squatting, sausage shaped mass,
      right upper quadrant mass, empty right lower quadrant, dance sign, distended tender abdomen
    findings:
      usually: [abdominal_pain, abdominal_pain_colicky, drawing_up_legs, inconsolable_crying, vomiting, intermittent,
        onset=sudden, duration=hours, abdominal_mass_sausage]
      often: [redcurrant_stool, abdominal_mass, lethargic_child, pallor, poor_feeding, rectal_bleeding, nausea,
        recurrent_episodes]
      sometimes: [vomiting_bile, recent_cold, abdominal_tenderness, abdominal_distension, abdominal_pain_severe,
        irritability, recent_gastroenteritis, duration=days, appetite_loss, mucus_in_stool, brief_episodes,
        diarrhoea_bloody, abdominal_pain_right_upper]
      occasionally: [lump, bloating, diarrhoea, dehydration, reduced_consciousness, fever, floppy, recent_vaccination,
        sweating, abdominal_pain_central, abdominal_pain_right_lower, tachycardia, worsening, constipation,
        unwell_baby]

  infantile_colic:
    name: Infantile colic
    synonyms: [colic, baby colic]
    icd10: R10.83
    description: >-
      A healthy baby between two weeks and four months cries inconsolably for over three hours a day on several days a
      week, mostly in the late afternoon and evening. The face reddens, fists clench, legs draw up and wind is passed,
      and the parents are exhausted. Between bouts the baby is content, feeds well and gains weight, and examination
      is normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [0, 0.35]
    max_age: 1
    keywords: >-
      excessive crying, inconsolable crying in evening, cries for hours, same time each day, most days, paroxysms of
      screaming, red face, clenched fists, draws up legs, arches back, tense tummy, passes gas, soothed by rocking,
      car ride, content between bouts, feeding well, gaining weight, thriving, few weeks old, exhausted parents, first
      baby, tried gripe water, simethicone, well appearing infant, soft abdomen
    findings:
      always: [inconsolable_crying]
      usually: [crying_in_evenings, recurrent_episodes, duration=weeks]
      often: [drawing_up_legs, wind, intermittent, irritability, worse_late_in_day, onset=gradual]
      sometimes: [flushing, onset=sudden]
      occasionally: [arching_with_feeds, bloating, formula_fed, worse_at_night, abdominal_pain, abdominal_distension,
        insomnia, breastfed, regurgitation, duration=days, passive_smoking]
      against: [fever, vomiting, poor_growth, poor_feeding, lethargic_child, redcurrant_stool]

  hirschsprung_disease:
    name: Hirschsprung's disease
    synonyms: [congenital megacolon, Hirschsprung disease]
    icd10: Q43.1
    description: >-
      A newborn, more often a boy or with Down syndrome, passes meconium later than 48 hours and has a distended
      abdomen, poor feeding and bilious vomiting. An older child has had severe constipation since birth and grows
      poorly. The rectum is tight and empty, and withdrawing the finger releases an explosive squirt of gas and stool.
      Contrast enema shows a transition zone, and rectal biopsy aganglionosis.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 4]
    female_share: 0.2
    keywords: >-
      delayed passage of meconium, failure to pass meconium, constipation since birth, newborn abdominal distension,
      bilious vomiting, poor feeding, failure to thrive, needs enemas, suppositories, ribbon like stools, explosive
      stool after rectal exam, squirt sign, gush of gas, tight anal sphincter, empty rectal vault, palpable fecal
      masses, down syndrome, boy, foul explosive diarrhea, laxatives failed
    findings:
      always: [constipation]
      usually: [delayed_meconium, abdominal_distension, xray_dilated_bowel, onset=gradual]
      often: [vomiting, vomiting_bile, poor_feeding, poor_growth, obstipation, duration=days, bloating]
      sometimes: [irritability, duration=weeks, duration=months, appetite_loss, duration=years,
        family_history_same_problem, impacted_stool, present_from_birth]
      occasionally: [diarrhoea, weight_loss, bowel_habit_change, unusual_facial_features, abdominal_mass,
        abdominal_pain, lethargic_child, fever]
      against: [stool_withholding, faecal_incontinence]

  midgut_volvulus:
    name: Malrotation with volvulus
    synonyms: [midgut volvulus, intestinal malrotation, malrotation]
    icd10: Q43.3
    description: >-
      A previously well baby, usually in the first month, suddenly has green, bilious vomiting, refuses feeds and is
      irritable. The abdomen is soft at first, then distended and tender, with bloody stools, lethargy, mottling and
      shock as the twisted bowel dies. Upper gut contrast study shows a corkscrew duodenum lying to the right, and
      ultrasound a whirlpool sign.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 0.5]
    keywords: >-
      bilious vomiting in newborn, bright green vomit, sudden onset, previously feeding well, first weeks of life,
      irritable, inconsolable, refusing feeds, drawing up legs, abdominal distension, tender abdomen, bloody stool,
      lethargy, pale mottled, tachycardia, poor perfusion, shock, heterotaxy, omphalocele, passed meconium normally
    findings:
      always: [vomiting, vomiting_bile]
      usually: [onset=sudden, duration=hours, poor_feeding]
      often: [abdominal_distension, unwell_baby, irritability, tachycardia, abdominal_pain, abdominal_tenderness]
      sometimes: [rectal_bleeding, lethargic_child, xray_dilated_bowel, looks_very_ill, dehydration,
        inconsolable_crying, appetite_loss, bloating, not_feeding]
      occasionally: [mottled_skin, drawing_up_legs]
      against: [delayed_meconium]

  meckel_diverticulum:
    name: Meckel's diverticulum
    synonyms: [Meckel diverticulum]
    icd10: Q43.0
    description: >-
      A young child, typically a boy of about two, suddenly and painlessly passes a large amount of maroon, brick-red
      or bright blood from the rectum, sometimes repeatedly. He is pale and anaemic but comfortable, with a soft
      abdomen and a normal anus. Some have periumbilical or right lower pain. A technetium pertechnetate scan shows
      ectopic gastric mucosa in the ileum.
    urgency: urgent
    frequency: very_rare
    peak_ages: [1, 10]
    female_share: 0.3
    keywords: >-
      painless rectal bleeding in child, toddler boy, maroon stool, brick red stool, large bloody bowel movement,
      blood in diaper, currant jelly, dark stools, intermittent bleeding, otherwise playful, pallor, tired,
      tachycardia, soft nontender abdomen, periumbilical pain, umbilical discharge, recurrent intussusception
    findings:
      always: [rectal_bleeding, rectal_bleeding_painless]
      usually: [rectal_bleeding_heavy, anaemia, light_headedness, onset=sudden]
      often: [pallor, duration=days, duration=hours]
      sometimes: [fatigue, redcurrant_stool, black_stools, recurrent_episodes, tachycardia, dizziness, headache,
        general_weakness, breathlessness, abdominal_pain]
      occasionally: [palpitations, intermittent, abdominal_pain_central, umbilical_discharge]
      against: [inconsolable_crying, abdominal_mass, fever, anal_pain, diarrhoea, constipation, vomiting]

  cows_milk_allergy:
    name: Cow's milk protein allergy
    synonyms: [milk protein allergy, allergic proctocolitis]
    icd10: K52.29
    description: >-
      A baby in the first months, usually after starting formula, has loose stools with streaks of blood and mucus,
      frequent vomiting or spitting up, colicky crying and feed refusal. Eczema and a family history of atopy are
      common, and some gain weight slowly or get hives after feeds. The baby generally looks well with a soft abdomen,
      and recovers when dairy protein is withdrawn.
    urgency: routine
    frequency: rare
    peak_ages: [0, 1]
    max_age: 6
    keywords: >-
      blood streaked stools, mucus in diaper, loose stools, well appearing infant, started formula, cow milk formula,
      breastfeeding mother eats dairy, vomiting after feeds, spitting up, fussy, colicky crying, back arching, feed
      refusal, eczema, hives after bottle, lip swelling, wheeze, poor weight gain, constipation, gassy, diaper rash,
      family atopy, improved on hydrolyzed formula
    findings:
      usually: [formula_fed, worse_with_dairy, diarrhoea, duration=weeks, onset=gradual, rash_itchy]
      often: [diarrhoea_bloody, mucus_in_stool, vomiting, irritability, atopy, family_history_atopy,
        rectal_bleeding_painless]
      sometimes: [poor_growth, rash, regurgitation, inconsolable_crying, rectal_bleeding, poor_feeding, appetite_loss,
        wind, vomiting_after_meals]
      occasionally: [skin_redness, hives, breastfed, constipation, arching_with_feeds, bloating, drawing_up_legs,
        rash_nappy_area, duration=days, wheeze, dry_skin]
      against: [fever, vomiting_bile]

  femoral_hernia:
    name: Femoral hernia
    synonyms: [crural hernia]
    icd10: K41.90
    description: >-
      An older, thin or multiparous woman notices a small, rounded lump in the groin crease or upper inner thigh,
      which aches on standing or straining. It lies below the inguinal ligament, below and lateral to the pubic
      tubercle and medial to the femoral pulse. It is often firm and hard to reduce, with a faint cough impulse.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 90]
    female_share: 0.8
    keywords: >-
      lump in upper inner thigh, small groin lump, below inguinal ligament, below and lateral to pubic tubercle,
      medial to femoral pulse, groin crease swelling, elderly thin woman, multiparous, groin ache, worse standing,
      lifting, coughing, hard to reduce, firm round mass, weak cough impulse, constipation, recent weight loss,
      colicky pain, nausea
    findings:
      always: [hernia_bulge]
      usually: [lump, groin_pain, onset=gradual, thigh_pain, hernia_bulge_thigh]
      often: [worse_with_straining, several_births, duration=weeks, duration=months, local_swelling,
        hernia_bulge_groin]
      sometimes: [worse_with_standing, hernia_bulge_stuck, constipation, leg_pain, hernia_bulge_reducible,
        lump_painless, lump_painful]
      occasionally: [duration=years, heavy_lifting, abdominal_pain_lower, nausea, cough]
      against: [fever, scrotal_swelling, hernia_bulge_navel]

  bacterial_overgrowth:
    name: Small intestinal bacterial overgrowth
    synonyms: [SIBO, blind loop syndrome]
    icd10: K63.8219
    description: >-
      A person with gastric bypass or other bowel surgery, diabetes, scleroderma or long use of acid suppressants has
      months of bloating, distension, excess wind, abdominal discomfort and watery or greasy diarrhoea after meals.
      Weight may fall, and antibiotics help for a time. Vitamin B12 is low with high folate, and a glucose or
      lactulose breath test is positive.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 80]
    female_share: 0.6
    keywords: >-
      bloating after meals, excess gas, flatulence, distension, chronic watery diarrhea, greasy stools, cramps, weight
      loss, fatigue, gastric bypass, blind loop, bowel resection, scleroderma, diabetes, long term omeprazole,
      improved with antibiotics, worse with carbohydrates, tingling feet, glossitis, pallor, tympanic abdomen
    findings:
      always: [bloating]
      usually: [wind, diarrhoea, diarrhoea_chronic, abdominal_pain, duration=months, onset=gradual,
        anaemia_macrocytic, previous_abdominal_surgery, abdominal_distension]
      often: [abdominal_pain_after_meals, fatigue, fatty_stools, low_b12, weight_loss]
      sometimes: [stomach_surgery, diabetes, acid_suppressants, anaemia, malaise, appetite_loss, duration=years,
        duration=weeks]
      occasionally: [general_weakness, pallor, bowel_habit_change, pale_stools, autoimmune_disease, nausea, numbness]
      against: [fever, diarrhoea_bloody, coeliac_antibodies_positive]

  dumping_syndrome:
    name: Dumping syndrome
    synonyms: [postgastrectomy syndrome, rapid gastric emptying]
    icd10: K91.1
    description: >-
      After gastric bypass, sleeve or gastrectomy, meals rich in sugar bring cramps, nausea, rumbling and urgent
      diarrhoea within half an hour, with flushing, sweating, palpitations, dizziness and a need to lie down. A late
      form, one to three hours after eating, gives shakiness, hunger and confusion from low glucose. Examination
      between attacks is normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 70]
    female_share: 0.6
    keywords: >-
      after gastric bypass, gastrectomy, sleeve surgery, shortly after eating, sugary foods, sweet drinks, flushing,
      palpitations, sweating, lightheaded after meals, must lie down, abdominal cramps, explosive diarrhea, nausea,
      bloating, rumbling, shaky hours later, faint, hunger, tachycardia, weight loss
    findings:
      always: [previous_abdominal_surgery, stomach_surgery]
      usually: [abdominal_pain, abdominal_pain_after_meals, diarrhoea, light_headedness, palpitations,
        recurrent_episodes, dizziness]
      often: [sweating, flushing, nausea, abdominal_pain_colicky, bloating, brief_episodes, duration=weeks,
        duration=months, onset=sudden, intermittent]
      sometimes: [low_glucose, weight_loss, tachycardia, tremor, appetite_loss, abdominal_distension, fatigue,
        general_weakness]
      occasionally: [wind, duration=years, confusion, fainting, eased_by_sugar, vomiting]
      against: [fever]

  proctalgia_fugax:
    name: Proctalgia fugax
    synonyms: [anal spasm, levator ani syndrome]
    icd10: K59.4
    description: >-
      An otherwise well adult has occasional sudden attacks of severe cramping or stabbing pain deep in the rectum or
      anus, lasting seconds to minutes and then vanishing completely. They often wake the patient at night, come
      independently of bowel movements, and may follow stress or sex. Rectal examination is normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [28, 62]
    female_share: 0.6
    keywords: >-
      sudden rectal pain, fleeting anal cramp, stabbing deep in rectum, spasm, lasts seconds to minutes, wakes from
      sleep, goes completely, well between attacks, few times a year, after intercourse, stress, anxious, sweating,
      faint with pain, warm bath helps, irritable bowel
    findings:
      always: [anal_pain, brief_episodes]
      usually: [recurrent_episodes, intermittent, onset=sudden, symptoms_resolved]
      often: [worse_at_night, severe_pain, duration=months]
      sometimes: [stress, anxiety, duration=years]
      occasionally: [duration=weeks, insomnia, shooting_pain]
      against: [rectal_bleeding, anal_lump, anal_tear, fever, anal_pain_on_defaecation]

  barrett_oesophagus:
    name: Barrett's oesophagus
    icd10: K22.70
    description: >-
      An overweight white man over fifty, often a smoker, has had many years of heartburn and acid regurgitation,
      worse at night, with long use of antacids. The burning may have lessened lately. Endoscopy shows tongues of
      salmon-pink, velvety mucosa extending above the gastro-oesophageal junction, and biopsy shows columnar
      intestinal metaplasia with goblet cells.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 78]
    female_share: 0.3
    keywords: >-
      heartburn for many years, longstanding reflux, acid regurgitation, nocturnal symptoms, daily antacids, long term
      omeprazole, heartburn lately eased, older white man, central obesity, smoker, hiatal hernia, family esophageal
      cancer, sour taste, chronic cough, hoarse, occasional dysphagia, surveillance endoscopy
    findings:
      usually: [heartburn, reflux_disease, duration=years]
      often: [regurgitation, obesity, smoker, acid_suppressants, worse_lying_down, onset=gradual]
      sometimes: [swallowing_difficulty, chest_pain, cough, hoarseness, eased_by_antacids, burning_pain, indigestion,
        ex_smoker, duration=months, heavy_alcohol, worse_at_night, gastroscopy_lesion]
      occasionally: [wind, vomiting]
      against: [weight_loss, fever]

  oesophagitis:
    name: Oesophagitis
    icd10: K20.90
    description: >-
      Burning pain behind the breastbone comes with painful swallowing, a sense of food passing slowly, heartburn and
      nausea, worse with hot, acidic or spicy food and on lying down. It follows severe acid reflux, repeated
      vomiting, alcohol, radiotherapy, or herpes or cytomegalovirus infection in weak immunity. There may be slight
      haematemesis. Endoscopy shows redness, erosions and ulcers in the gullet.
    urgency: routine
    frequency: rare
    peak_ages: [20, 70]
    keywords: >-
      painful swallowing, odynophagia, burning retrosternal pain, severe heartburn, pain as food goes down, hot drinks
      hurt, acidic juice, alcohol, food sticking, acid regurgitation, worse lying down, epigastric pain, nausea, sore
      throat, hoarse, night cough, blood streaked vomit, eating less, chronic reflux, hiatal hernia, nsaids, repeated
      vomiting, chest radiation, smoker, antacids briefly help
    findings:
      usually: [painful_swallowing, chest_pain, chest_pain_central]
      often: [heartburn, swallowing_difficulty, new_medicine, burning_pain, duration=days]
      sometimes: [recent_antibiotics, nsaids, nausea, abdominal_pain_epigastric, regurgitation, onset=sudden,
        duration=weeks, chest_pain_after_meals, worse_lying_down, worse_with_spicy_food, reflux_disease,
        onset=gradual, eased_by_antacids]
      occasionally: [indigestion, vomiting, vomiting_blood, previous_radiotherapy, heavy_alcohol, appetite_loss, wind,
        cough, hoarseness, worse_at_night, weight_loss, smoker, duration=months, acid_suppressants]
      against: [fever, chest_pain_exertional, sore_throat]

  zollinger_ellison_syndrome:
    name: Zollinger-Ellison syndrome
    synonyms: [gastrinoma]
    icd10: E16.4
    description: >-
      A middle-aged adult has severe, recurrent burning epigastric pain and heartburn that persist despite acid
      suppressants, with chronic watery or fatty diarrhoea and weight loss. There may be kidney stones, high calcium
      or endocrine tumours in the family. Endoscopy shows thick gastric folds and multiple ulcers reaching the distal
      duodenum or jejunum. Fasting gastrin is very high (gastrinoma).
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 58]
    keywords: >-
      recurrent ulcers, multiple ulcers, refractory to proton pump inhibitor, persistent burning epigastric pain,
      chronic diarrhea, greasy stools, severe heartburn, weight loss, vomiting, black stools, returns on stopping
      omeprazole, failed eradication therapy, kidney stones, hyperparathyroidism, pituitary tumor, family endocrine
      tumors, epigastric tenderness
    findings:
      usually: [abdominal_pain, abdominal_pain_epigastric, diarrhoea, diarrhoea_chronic, previous_peptic_ulcer,
        acid_suppressants, recurrent_episodes]
      often: [heartburn, burning_pain, duration=months, duration=years, intermittent, gastroscopy_lesion,
        onset=gradual]
      sometimes: [weight_loss, nausea, vomiting, fatty_stools, black_stools, reflux_disease, abdominal_pain_severe,
        abdominal_tenderness_epigastric, worse_at_night]
      occasionally: [chest_pain, indigestion, bowel_habit_change, family_history_same_problem, duration=weeks,
        previous_kidney_stones, high_calcium, fatigue, regurgitation, abdominal_pain_eased_by_food]
      against: [fever, nsaids, h_pylori_positive]

  large_bowel_obstruction:
    name: Large bowel obstruction
    synonyms: [LBO]
    icd10: K56.699
    description: >-
      An older adult, often after months of altered bowel habit, weight loss or diverticular attacks, has days of
      increasing abdominal distension, crampy lower pain and absolute constipation for stool and wind. Vomiting is
      late and faeculent. The abdomen is markedly swollen and tympanitic with high-pitched sounds, and the rectum is
      empty or holds a mass. X-ray shows dilated peripheral colon with haustra down to a cut-off.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [60, 90]
    keywords: >-
      progressive abdominal distension, absolute constipation, obstipation, unable to pass flatus, lower abdominal
      cramps, colicky pain, late vomiting, feculent vomit, nausea, anorexia, months of changed bowel habit, narrowing
      stools, rectal bleeding, weight loss, elderly, previous diverticulitis, laxatives failed, tympanic abdomen, high
      pitched bowel sounds, empty rectum, palpable mass, cecal tenderness, dehydration
    findings:
      always: [abdominal_distension, xray_dilated_bowel, scan_abdominal_emergency]
      usually: [abdominal_pain, obstipation, constipation, abdominal_pain_colicky, duration=days, onset=gradual]
      often: [nausea, bloating, abdominal_pain_lower, bowel_habit_change, appetite_loss, worsening]
      sometimes: [vomiting, weight_loss, rectal_bleeding, cancer, diverticular_disease, bowel_sounds_increased,
        abdominal_tenderness, duration=weeks, abdominal_pain_generalised, dehydration, tachycardia, fatigue]
      occasionally: [wind, vomiting_bile, abdominal_mass, rectal_mass, anaemia, abdominal_pain_severe,
        bowel_sounds_reduced, pallor, abdominal_pain_left_lower]
      against: [diarrhoea, fever]

  diverticulosis:
    name: Diverticular disease
    synonyms: [diverticulosis]
    icd10: K57.30
    description: >-
      An older adult with a low-fibre diet and chronic constipation has intermittent, mild, crampy left lower
      abdominal discomfort and bloating, worse after meals and eased by passing stool or wind, with erratic,
      pellet-like stools. The patient is afebrile and well, with a soft abdomen and normal inflammatory markers.
      Colonoscopy or CT shows multiple sigmoid outpouchings, often by chance.
    urgency: routine
    frequency: rare
    peak_ages: [55, 88]
    keywords: >-
      intermittent left lower abdominal discomfort, crampy left sided ache, worse after eating, eased by passing
      stool, bloating, flatulence, chronic constipation, irregular bowel habit, pellet stools, occasional loose
      stools, straining, occasional painless bleeding, older adult, low fiber diet, red meat, obese, sedentary, for
      years, mild llq tenderness, palpable sigmoid, well appearing
    findings:
      usually: [constipation, onset=gradual, abdominal_pain, abdominal_pain_left_lower, intermittent,
        rectal_bleeding_painless]
      often: [bloating, poor_diet, bowel_habit_change, duration=months, duration=years, recurrent_episodes]
      sometimes: [rectal_bleeding, abdominal_pain_colicky, abdominal_pain_eased_by_stool, wind, obesity,
        abdominal_distension, abdominal_pain_after_meals, diverticular_disease, abdominal_tenderness_left_lower,
        abdominal_pain_lower, sedentary]
      occasionally: [duration=weeks, diarrhoea, mucus_in_stool, tenesmus, nausea]
      against: [fever, weight_loss, guarding]

  faecal_impaction:
    name: Faecal impaction
    icd10: K56.41
    description: >-
      A frail, immobile or demented elderly person, often on opioids or anticholinergics, has gone many days since a
      proper bowel movement and now leaks liquid stool (overflow diarrhoea). There is rectal fullness, lower abdominal
      pain, distension, poor appetite, and sometimes confusion or urinary retention. A large, hard mass of stool fills
      the rectum, and the left colon is palpably loaded.
    urgency: urgent
    frequency: rare
    peak_ages: [70, 98]
    keywords: >-
      days since bowel movement, overflow diarrhea, liquid stool leakage, soiling, rectal fullness, rectal pain,
      straining in vain, abdominal distension, lower abdominal discomfort, nausea, poor appetite, new confusion,
      agitation, urinary retention, frail elderly, nursing home, bedridden, dementia, opioids, anticholinergics, poor
      fluid intake, chronic constipation, hard stool in rectal vault, loaded rectum, indentable left lower mass
    findings:
      always: [constipation, impacted_stool]
      often: [abdominal_pain, abdominal_distension, faecal_incontinence, immobility, frailty, appetite_loss,
        duration=days, duration=weeks, onset=gradual]
      sometimes: [opioids, diarrhoea, anal_pain, nausea, tenesmus, confusion, urinary_retention, dementia, bloating,
        anticholinergics, abdominal_pain_lower, abdominal_mass, worse_with_straining, obstipation,
        abdominal_tenderness]
      occasionally: [weak_stream, urinary_incontinence, vomiting, agitation, dehydration, poor_diet, malaise,
        parkinsons_disease, abdominal_pain_colicky, bowel_habit_change]
      against: [fever, guarding]

  gallbladder_cancer:
    name: Gallbladder cancer
    icd10: C23
    description: >-
      An elderly woman with long-standing gallstones or a calcified porcelain gallbladder has persistent dull right
      upper quadrant pain, anorexia, nausea and weight loss, later with jaundice and itching. A hard, irregular mass
      is felt under the right ribs. Imaging shows irregular wall thickening or a polypoid mass invading the liver.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [60, 85]
    female_share: 0.72
    keywords: >-
      elderly woman, longstanding gallstones, porcelain gallbladder, constant right upper quadrant ache, pain pattern
      changed, weight loss, anorexia, nausea, vomiting, jaundice, itching, dark urine, hard irregular ruq mass,
      palpable gallbladder, hepatomegaly, ascites, chile, northern india, typhoid carrier
    findings:
      usually: [abdominal_pain, abdominal_pain_right_upper, weight_loss, gallstones, appetite_loss, onset=gradual,
        duration=months]
      often: [jaundice, nausea, fatigue, abdominal_mass]
      sometimes: [vomiting, itching, dark_urine, palpable_gallbladder, obesity, malaise, duration=years,
        duration=weeks, scan_liver_lesion, constant, alkaline_phosphatase_raised, enlarged_liver]
      occasionally: [general_weakness, lump]
      against: [gallbladder_removed]

  pancreatic_pseudocyst:
    name: Pancreatic pseudocyst
    icd10: K86.3
    description: >-
      About four to six weeks after an attack of pancreatitis or upper abdominal trauma, often in a heavy drinker,
      there is persistent dull epigastric pain going to the back, with early satiety, bloating, nausea and vomiting. A
      smooth, rounded, mildly tender mass is felt in the epigastrium. Amylase stays raised, and CT shows a
      well-defined, encapsulated fluid collection.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 65]
    female_share: 0.3
    keywords: >-
      weeks after pancreatitis, recent admission for pancreatitis, persistent epigastric pain, radiates to back, early
      satiety, abdominal fullness, nausea, vomiting after meals, weight loss, bloating, heavy alcohol, handlebar
      injury, blunt abdominal trauma, palpable epigastric mass, smooth round tender swelling, low grade fever, mild
      jaundice
    findings:
      always: [previous_pancreatitis]
      usually: [abdominal_pain, abdominal_pain_epigastric, duration=weeks]
      often: [abdominal_mass, early_fullness, nausea, heavy_alcohol, bloating, lipase_raised, constant]
      sometimes: [vomiting, weight_loss, abdominal_pain_to_back, appetite_loss, abdominal_distension,
        abdominal_tenderness_epigastric]
      occasionally: [lump, wind, recent_alcohol, abdominal_injury, fever]
      against: [diarrhoea]

  whipple_disease:
    name: Whipple's disease
    icd10: K90.81
    description: >-
      A middle-aged man, often a farmer, has years of migratory joint pains followed by chronic greasy diarrhoea,
      abdominal pain, weight loss and low fever. There is lymphadenopathy, darkened skin, a murmur, and later memory
      loss or rhythmic eye and jaw movements. Small bowel biopsy shows foamy PAS-positive macrophages.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [40, 65]
    female_share: 0.15
    keywords: >-
      middle aged white man, farmer, soil exposure, years of migratory arthralgia, chronic diarrhea, steatorrhea,
      weight loss, abdominal pain, low grade fever, lymphadenopathy, skin hyperpigmentation, memory loss, confusion,
      ataxia, oculomasticatory myorhythmia, gaze palsy, heart murmur, edema, wasting
    findings:
      usually: [diarrhoea, diarrhoea_chronic, weight_loss, joint_pain, onset=gradual, duration=months]
      often: [abdominal_pain, fatty_stools, joint_pain_migrating, fever, swollen_glands, fatigue]
      sometimes: [skin_darkening, memory_loss, confusion, anaemia, duration=years, chills, malaise, appetite_loss,
        duration=weeks]
      occasionally: [general_weakness, pallor, hand_pain, bowel_habit_change, pale_stools, animal_contact_farm,
        heart_murmur, eye_movement_limited, cough]
      against: [diarrhoea_bloody]

  shigellosis:
    name: Shigellosis
    synonyms: [bacillary dysentery]
    icd10: A03.9
    description: >-
      One to three days after contact in a nursery, travel, contaminated food or oral-anal sex, there is abrupt high
      fever, severe abdominal cramps and watery diarrhoea that turns to frequent small stools of blood, mucus and pus
      (bacillary dysentery), with painful tenesmus. Young children may have a seizure. The lower abdomen is tender,
      and stool culture is positive.
    urgency: urgent
    frequency: very_rare
    peak_ages: [1, 35]
    keywords: >-
      bloody mucoid diarrhea, dysentery, frequent small volume stools, tenesmus, painful straining, high fever, severe
      lower abdominal cramps, watery then bloody, pus in stool, vomiting, daycare outbreak, preschool child, febrile
      seizure, men who have sex with men, travel, poor sanitation, refugee camp, household contacts ill, toxic
      appearing, lower abdominal tenderness, dehydration
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_bloody, fever, abdominal_pain, abdominal_pain_colicky, stool_test_positive, duration=days,
        onset=sudden]
      often: [mucus_in_stool, tenesmus, high_fever, malaise, rectal_bleeding, sick_contact]
      sometimes: [vomiting, nausea, recent_travel, attends_nursery, dehydration, unsafe_water, chills, appetite_loss,
        headache, suspect_food, abdominal_tenderness, abdominal_pain_lower, diarrhoea_watery, fatigue]
      occasionally: [seizure, sweating, general_weakness, sex_between_men, tachycardia, bowel_sounds_increased,
        muscle_pain]
      against: [diarrhoea_chronic]

  plummer_vinson_syndrome:
    name: Plummer-Vinson syndrome
    synonyms: [oesophageal web]
    icd10: D50.1
    description: >-
      A middle-aged woman with long-standing iron deficiency has painless, intermittent difficulty swallowing solids,
      which catch high in the throat, with fatigue and craving for ice. She is pale, with a smooth, sore, red tongue,
      cracked mouth corners and spoon-shaped nails. Barium swallow shows a thin postcricoid web.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [40, 70]
    female_share: 0.9
    keywords: >-
      middle aged woman, dysphagia to solids, food catches in throat, intermittent painless dysphagia, choking spells,
      fatigue, iron deficiency, heavy periods, craving ice, pica, sore smooth tongue, atrophic glossitis, angular
      cheilitis, spoon shaped nails, koilonychia, pallor, exertional dyspnea, esophageal web
    findings:
      always: [swallowing_difficulty, anaemia]
      usually: [swallowing_difficulty_solids, fatigue, low_ferritin, pallor, onset=gradual, duration=months]
      often: [sore_tongue, cracked_lips, nail_changes, nail_changes_spoon, anaemia_microcytic]
      sometimes: [general_weakness, intermittent, malaise, headache, dizziness, breathlessness, duration=years,
        duration=weeks, pica]
      occasionally: [palpitations, painful_swallowing, heavy_periods, weight_loss]
      against: [swallowing_difficulty_liquids, fever]

  duodenal_ulcer:
    name: Duodenal ulcer
    icd10: K26.9
    description: >-
      A young or middle-aged adult, often a smoker with Helicobacter pylori or taking anti-inflammatories, has weeks
      of burning, gnawing, hunger-like epigastric pain two to five hours after meals and on an empty stomach. It wakes
      them in the small hours and is relieved by eating, milk or antacids, so weight is steady or rises. There is
      epigastric tenderness, and endoscopy shows a crater in the duodenal bulb.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 60]
    female_share: 0.35
    keywords: >-
      epigastric pain relieved by eating, hunger pains, empty stomach pain, hours after meals, wakes at night, early
      morning pain, relieved by milk, antacids, snacks often, weight gain, burning gnawing pain, radiates to back,
      periodic bouts, spring and autumn, bloating, heartburn, black stools, helicobacter pylori, smoker, nsaids,
      stress, tenderness right of midline, epigastric tenderness
    findings:
      always: [abdominal_pain, abdominal_pain_epigastric, gastroscopy_lesion]
      usually: [abdominal_pain_eased_by_food, worse_at_night, burning_pain, h_pylori_positive, onset=gradual]
      often: [eased_by_antacids, indigestion, intermittent, abdominal_tenderness_epigastric, duration=weeks,
        duration=months]
      sometimes: [nsaids, smoker, nausea, bloating, weight_gain, black_stools, abdominal_pain_to_back,
        recurrent_episodes, heartburn, wind, stress, abdominal_tenderness]
      occasionally: [abdominal_distension, vomiting, heavy_alcohol, high_caffeine, duration=years, increased_appetite,
        previous_peptic_ulcer, anaemia, worsening, regurgitation, fatigue, insomnia, missed_meals,
        abdominal_pain_right_upper, antiplatelets]
      against: [weight_loss, fever, jaundice, abdominal_pain_after_meals]

  gastric_ulcer:
    name: Gastric ulcer
    synonyms: [stomach ulcer]
    icd10: K25.9
    description: >-
      An older adult taking ibuprofen, naproxen or aspirin, or with Helicobacter pylori, has weeks of burning or
      gnawing epigastric pain that worsens during or soon after meals. They avoid food and lose weight, with nausea,
      early fullness and sometimes dark stools. Antacids help a little. There is epigastric tenderness, and endoscopy
      shows a smooth-edged crater on the lesser curve of the stomach.
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 80]
    keywords: >-
      epigastric pain worse with eating, soon after meals, afraid to eat, weight loss, burning gnawing ache, nausea,
      vomiting eases pain, early satiety, anorexia, bloating, belching, antacids partial relief, coffee ground vomit,
      melena, older adult, daily naproxen, ibuprofen, aspirin, arthritis, steroids, smoker, alcohol, helicobacter,
      epigastric tenderness, pallor
    findings:
      always: [abdominal_pain, abdominal_pain_epigastric, gastroscopy_lesion]
      usually: [abdominal_pain_after_meals, nsaids, indigestion, onset=gradual]
      often: [burning_pain, nausea, weight_loss, abdominal_tenderness_epigastric, h_pylori_positive, duration=weeks,
        duration=months]
      sometimes: [early_fullness, smoker, anaemia, black_stools, eased_by_antacids, vomiting, appetite_loss, bloating,
        heartburn, wind, antiplatelets, food_restriction, frequent_painkillers, abdominal_tenderness, intermittent,
        recurrent_episodes]
      occasionally: [pallor, heavy_alcohol, vomiting_blood, high_caffeine, duration=years, fatigue, worse_at_night,
        osteoarthritis, steroids, abdominal_pain_to_back, stress, worsening]
      against: [fever, jaundice, abdominal_pain_eased_by_food]

  rectal_cancer:
    name: Rectal cancer
    icd10: C20
    description: >-
      An older adult has months of fresh blood and mucus with the stool, a constant urge to defaecate and a feeling of
      incomplete emptying (tenesmus), with narrow, ribbon-like stools, morning frequency and weight loss. Pelvic or
      sacral pain comes late. Digital examination finds a hard, irregular, fixed or ulcerated mass in the rectum, with
      blood on the glove.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [52, 85]
    female_share: 0.4
    keywords: >-
      rectal bleeding, bright red blood with stool, blood and mucus, tenesmus, constant urge to defecate, incomplete
      evacuation, pencil thin stools, ribbon stools, frequent small stools, morning spurious diarrhea, new
      constipation, rectal pain, pelvic pressure, sacral ache, weight loss, fatigue, blamed on piles, older adult,
      smoker, family bowel cancer, previous polyps, hard irregular mass on rectal exam, fixed ulcerated mass, blood on
      glove, pallor, hepatomegaly
    findings:
      always: [colonoscopy_tumour]
      usually: [rectal_bleeding, tenesmus, bowel_habit_change, rectal_mass, duration=months, onset=gradual]
      often: [weight_loss, mucus_in_stool, fatigue, rectal_bleeding_painless]
      sometimes: [constipation, anal_pain, anaemia, family_history_bowel_cancer, diarrhoea, malaise, appetite_loss,
        abdominal_pain, duration=years, duration=weeks, rectal_bleeding_mixed, worsening]
      occasionally: [general_weakness, pallor, bloating, faecal_incontinence, previous_bowel_polyps, back_pain_lower,
        smoker, wind, rectal_bleeding_on_paper, perineal_pain, abdominal_pain_lower, anal_discharge, enlarged_liver,
        obesity]
      against: [fever]

  proctitis:
    name: Proctitis
    icd10: K62.89
    description: >-
      An adult, often after receptive anal sex or with inflammatory bowel disease, has rectal pain, urgency and a
      constant feeling of needing to pass stool, with small amounts of blood, mucus or pus from the anus. Rectal
      examination is tender, and groin nodes may be swollen. Proctoscopy shows red, friable mucosa, and swabs may find
      gonorrhoea, chlamydia or herpes.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 55]
    keywords: >-
      rectal pain, tenesmus, constant urge to defecate, mucopurulent anal discharge, mucus and blood, rectal bleeding,
      urgency, small frequent stools, rectal fullness, painful defecation, constipation, anal itching, receptive anal
      intercourse, men who have sex with men, new partner, hiv, gonorrhea, chlamydia, perianal ulcers, tender inguinal
      nodes, tender rectal exam
    findings:
      usually: [tenesmus, anal_pain, rectal_bleeding]
      often: [mucus_in_stool, anal_discharge, duration=weeks]
      sometimes: [sex_between_men, unprotected_sex, previous_radiotherapy, diarrhoea, inflammatory_bowel_disease,
        sti_swab_positive, duration=days, anal_pain_on_defaecation, onset=gradual]
      occasionally: [swollen_glands_groin, fever, anal_itch, constipation, abdominal_pain_lower, hiv, previous_sti,
        faecal_incontinence, malaise]
      against: [weight_loss, anal_tear]

  travellers_diarrhoea:
    name: Traveller's diarrhoea
    icd10: A09
    description: >-
      During or just after a trip to Mexico, South Asia, Africa or another low-income region, with street food,
      salads, ice or tap water, there is sudden watery diarrhoea several times a day with cramps, urgency, bloating,
      nausea and sometimes vomiting or low fever. The abdomen is soft with active bowel sounds. It settles in three to
      five days, and enterotoxigenic Escherichia coli is the usual cause.
    urgency: routine
    frequency: rare
    peak_ages: [16, 60]
    keywords: >-
      diarrhea on vacation, just returned from trip, mexico, india, egypt, thailand, backpacking, resort, street food,
      tap water, ice cubes, raw salad, unpeeled fruit, sudden watery diarrhea, frequent loose stools, abdominal
      cramps, urgency, nausea, vomiting, bloating, low grade fever, malaise, travel companion also sick, loperamide,
      thirsty, mild dehydration, hyperactive bowel sounds, mild diffuse tenderness
    findings:
      always: [diarrhoea, recent_travel]
      usually: [diarrhoea_watery, abdominal_pain, abdominal_pain_colicky, tropical_exposure, duration=days]
      often: [nausea, suspect_food, onset=sudden, bloating]
      sometimes: [vomiting, fever, unsafe_water, tenesmus, appetite_loss, abdominal_distension, malaise,
        bowel_sounds_increased, general_weakness, abdominal_tenderness, abdominal_pain_generalised]
      occasionally: [chills, wind, dehydration, sick_contact, headache, fatigue, duration=hours, muscle_pain, thirst,
        dry_mouth, dizziness, mucus_in_stool, diarrhoea_bloody, onset=gradual, abdominal_pain_lower]
      against: [diarrhoea_chronic, jaundice]

  chronic_cholecystitis:
    name: Chronic cholecystitis
    icd10: K81.1
    description: >-
      A middle-aged, overweight woman has months or years of repeated dull right upper quadrant pain after fatty
      meals, spreading to the right shoulder blade, with nausea, belching, bloating and fat intolerance. She is
      afebrile with mild tenderness under the right ribs. Ultrasound shows stones in a contracted, thick-walled,
      fibrotic gallbladder.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.72
    keywords: >-
      repeated attacks for years, recurrent right upper quadrant ache, heaviness in right hypochondrium, fatty food
      intolerance, after fried meals, bloating, belching, flatulence, nausea, bitter taste in morning, radiates to
      right scapula, known gallstones, avoids greasy food, obese middle aged woman, unstable stools, mild ruq
      tenderness
    findings:
      always: [abdominal_pain, recurrent_episodes]
      usually: [abdominal_pain_right_upper, abdominal_pain_after_fatty_food, gallstones]
      often: [bloating, nausea, wind, indigestion, obesity, duration=months, duration=years, intermittent,
        abdominal_tenderness_right_upper, onset=gradual]
      sometimes: [appetite_loss, abdominal_distension, vomiting, abdominal_pain_epigastric, metallic_taste]
      occasionally: [abdominal_pain_to_shoulder, duration=weeks, heartburn, abdominal_pain_to_back, constipation,
        diarrhoea, fatigue]
      against: [fever, jaundice]

  pruritus_ani:
    name: Pruritus ani
    icd10: L29.0
    description: >-
      An adult, more often a man, has weeks or months of intense itching and burning around the anus, worse at night,
      after bowel movements and with heat or sweat. Soaps, wipes, minor leakage, coffee and spicy food aggravate it,
      and scratching keeps it going. The perianal skin is red, excoriated, moist or thickened.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    female_share: 0.3
    keywords: >-
      itchy anus, itchy bottom, perianal itching, worse at night, after bowel movements, irresistible scratching,
      burning soreness, vigorous wiping, wet wipes, scented soap, sweating, minor leakage, coffee, spicy food, spots
      of blood on paper, excoriated perianal skin, lichenified, red macerated skin
    findings:
      always: [anal_itch]
      usually: [itching]
      often: [worse_at_night, duration=months, onset=gradual]
      sometimes: [skin_redness, faecal_incontinence, high_caffeine, sweating, duration=weeks, itching_at_night,
        burning_pain]
      occasionally: [duration=years, thickened_skin, worse_with_spicy_food, new_skin_product]
      against: [rectal_bleeding, anal_lump, worms_seen]

  faecal_incontinence_disorder:
    name: Faecal incontinence
    icd10: R15.9
    description: >-
      An older adult, or a woman after forceps delivery or a severe perineal tear, leaks stool or wind involuntarily,
      either unawares or through failing to reach the toilet in time. They wear pads, have soiled underwear and sore
      skin, and avoid going out. Anal surgery, diabetes and nerve disease contribute. Resting anal tone and squeeze
      are weak.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 92]
    female_share: 0.7
    keywords: >-
      leaking stool, bowel accidents, cannot hold stool, soiled underwear, cannot control gas, cannot reach toilet in
      time, passive seepage, wears pads, embarrassed, avoids going out, obstetric tear, forceps delivery, anal
      surgery, elderly woman, diabetes, stroke, urinary leakage, reduced anal tone, weak squeeze, absent anal wink,
      perianal irritation
    findings:
      always: [faecal_incontinence]
      usually: [onset=gradual]
      often: [several_births, tenesmus, reduced_anal_tone, duration=months, duration=years]
      sometimes: [urinary_incontinence, diarrhoea, anal_itch, perineal_tear]
      occasionally: [itching, duration=weeks, diabetes, dementia, wind]
      against: [saddle_numbness, fever, rectal_bleeding]

  tropical_sprue:
    name: Tropical sprue
    icd10: K90.1
    description: >-
      After living for over a month in the Caribbean, India or South-East Asia, an adult has chronic, pale, greasy
      diarrhoea, bloating, cramps, weight loss and fatigue that persist on a gluten-free diet. There is glossitis,
      pallor and ankle oedema. Folate and B12 are low with macrocytic anaemia, and biopsy shows blunted villi.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 60]
    keywords: >-
      lived in tropics, months in caribbean, puerto rico, haiti, india, chronic diarrhea, began as acute illness,
      steatorrhea, pale bulky stools, weight loss, bloating, cramps, anorexia, fatigue, sore tongue, glossitis,
      cheilitis, pallor, ankle edema, tingling feet, gluten free diet failed
    findings:
      always: [tropical_exposure, diarrhoea]
      usually: [diarrhoea_chronic, weight_loss, fatty_stools, duration=months]
      often: [bloating, fatigue, sore_tongue, anaemia, low_folate, recent_travel]
      sometimes: [abdominal_pain, malaise, appetite_loss, pallor, abdominal_distension, bowel_habit_change,
        pale_stools, duration=years, duration=weeks, low_b12, anaemia_macrocytic]
      occasionally: [general_weakness, dizziness, wind, leg_swelling]
      against: [diarrhoea_bloody, coeliac_antibodies_positive]

  amoebic_liver_abscess:
    name: Amoebic liver abscess
    icd10: A06.4
    description: >-
      Weeks or months after living or travelling in the tropics, a young man has fever, sweats, weight loss and
      constant right upper quadrant pain referred to the right shoulder, sometimes after dysentery. The liver is
      enlarged, with point tenderness between the ribs. Ultrasound shows a single right lobe cavity holding brown
      anchovy-paste fluid, and Entamoeba serology is positive.
    urgency: urgent
    frequency: very_rare
    peak_ages: [20, 50]
    female_share: 0.12
    keywords: >-
      young man, immigrant, travel to mexico, india, months after trip, earlier bloody diarrhea, dysentery, fever,
      chills, night sweats, dull right upper quadrant pain, right shoulder pain, pleuritic pain, dry cough, anorexia,
      weight loss, alcohol, tender hepatomegaly, intercostal point tenderness, dull right lung base
    findings:
      always: [fever, scan_liver_lesion]
      usually: [abdominal_pain, abdominal_pain_right_upper, tropical_exposure, enlarged_liver, duration=weeks]
      often: [recent_travel, weight_loss, malaise, chills, fatigue, abdominal_tenderness_right_upper,
        high_white_count]
      sometimes: [diarrhoea, recent_gastroenteritis, abdominal_pain_to_shoulder, cough, appetite_loss, headache,
        muscle_pain, night_sweats, alkaline_phosphatase_raised, unsafe_water]
      occasionally: [sweating, general_weakness, diarrhoea_bloody, heavy_alcohol]
      against: [gallstones]

  thrombosed_haemorrhoid:
    name: Thrombosed external haemorrhoid
    synonyms: [perianal haematoma, thrombosed pile, thrombosed haemorrhoid]
    icd10: K64.5
    description: >-
      After straining, heavy lifting, a long journey or childbirth, an adult suddenly has a very painful lump at the
      edge of the anus. The pain is constant, is worse on sitting, walking and defaecation, and peaks at two or three
      days. There is a firm, tense, tender, bluish-purple, grape-like nodule under the perianal skin, which may ooze a
      little dark blood. The patient is afebrile.
    urgency: routine
    frequency: rare
    peak_ages: [20, 60]
    keywords: >-
      sudden painful anal lump, severe constant anal pain, hard pea sized lump, grape like swelling, bluish purple
      nodule, tense tender mass at anal verge, cannot sit, pain walking, pain on defecation, after straining,
      constipation, heavy lifting, long drive, cycling, childbirth, pregnancy, bout of diarrhea, dark clot, slight
      bleeding, known piles
    findings:
      always: [anal_pain, anal_lump]
      usually: [anal_lump_blue, onset=sudden, duration=days, worse_with_sitting]
      often: [constipation, anal_pain_on_defaecation, constant, severe_pain, lump_painful, worse_with_straining]
      sometimes: [rectal_bleeding, heavy_lifting, anal_itch, duration=hours, lump_hard]
      occasionally: [recent_birth, pregnant, worse_with_movement, rectal_bleeding_on_paper, burning_pain, diarrhoea,
        local_swelling, long_journey]
      against: [fever, pus, weight_loss, duration=months]

  epigastric_hernia:
    name: Epigastric hernia
    synonyms: [hernia of the linea alba]
    icd10: K43.9
    description: >-
      An adult, often overweight or doing heavy work, notices a small, firm lump in the midline between the navel and
      the breastbone. It aches or pinches on coughing, straining, exercise or after meals. It is more prominent on
      standing or sitting up from lying, and is a pea- to walnut-sized fatty nodule in the linea alba, often only
      partly reducible.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    female_share: 0.3
    keywords: >-
      small lump above navel, midline upper abdominal bulge, between breastbone and umbilicus, linea alba, pea sized
      fatty nodule, more prominent on straining, sit ups, coughing, localized ache, tender on pressing, worse lifting,
      flattens lying down, palpable small defect, cough impulse, overweight man, manual work
    findings:
      always: [hernia_bulge]
      usually: [hernia_bulge_midline, worse_with_straining, lump, onset=gradual]
      often: [abdominal_pain, abdominal_pain_epigastric, duration=months, obesity, abdominal_mass, intermittent]
      sometimes: [heavy_lifting, worse_with_standing, duration=weeks, duration=years]
      against: [fever, vomiting, groin_pain, hernia_bulge_groin, weight_loss]

  drug_induced_constipation:
    name: Constipation from a medicine
    synonyms: [opioid-induced constipation]
    icd10: K59.03
    description: >-
      Within days or weeks of starting morphine, oxycodone, codeine, tramadol, iron, verapamil, ondansetron,
      amitriptyline or another anticholinergic, often after surgery or for cancer pain, bowel movements become
      infrequent, hard and painful to pass. There is straining, bloating, nausea and crampy discomfort, though wind
      still passes. The abdomen is soft and mildly distended, with palpable stool.
    urgency: routine
    frequency: rare
    peak_ages: [45, 90]
    keywords: >-
      constipation since starting medication, new prescription, opioids, codeine, oxycodone, morphine, tramadol,
      painkillers after surgery, iron tablets, calcium supplements, verapamil, amitriptyline, oxybutynin, clozapine,
      ondansetron, antihistamine, hard dry stools, straining, infrequent stools, bloating, abdominal discomfort,
      nausea, previously regular, still passing gas, palpable stool, sluggish bowel sounds
    findings:
      always: [constipation]
      usually: [opioids, new_medicine, onset=gradual]
      often: [bloating, abdominal_pain, duration=days, duration=weeks, abdominal_pain_colicky]
      sometimes: [anticholinergics, nausea, abdominal_distension, impacted_stool, recent_surgery, cancer,
        appetite_loss, tenesmus, bowel_sounds_reduced, antidepressants, immobility, worse_with_straining, wind,
        bowel_habit_change]
      occasionally: [anal_pain_on_defaecation, obstipation, dry_mouth, vomiting, antipsychotics, takes_supplements,
        duration=months]
      against: [fever, rectal_bleeding, guarding, vomiting_bile]

  toddler_diarrhoea:
    name: Toddler's diarrhoea
    synonyms: [chronic nonspecific diarrhoea of childhood]
    icd10: K59.1
    description: >-
      A lively, thriving child of one to four passes three to six loose, mushy stools every day for weeks or months,
      containing undigested peas, carrots or corn. Stools get looser as the day goes on and stop during sleep. The
      child drinks a lot of apple juice or squash, eats well and grows normally, and examination is normal.
    urgency: routine
    frequency: rare
    peak_ages: [1, 4]
    max_age: 7
    keywords: >-
      thriving toddler, loose stools for weeks, undigested food in stool, peas and carrots, several mushy stools
      daily, looser as day goes, daytime only, drinks lots of juice, apple juice, squash, low fat diet, growing well,
      active playful, good appetite, runs out of diaper, diaper rash, soft abdomen
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_chronic, onset=gradual]
      often: [duration=weeks, duration=months, intermittent]
      sometimes: [mucus_in_stool, wind, drinks_much_water, recent_gastroenteritis]
      occasionally: [rash_nappy_area, bloating]
      against: [fever, poor_growth, weight_loss, vomiting, diarrhoea_bloody, diarrhoea_at_night, dehydration]

  functional_abdominal_pain:
    name: Functional abdominal pain of childhood
    synonyms: [recurrent abdominal pain of childhood]
    icd10: R10.84
    description: >-
      A school-age child, often anxious or conscientious, has had months of vague tummy aches around the navel, mostly
      on school mornings or under stress and seldom at weekends or in the holidays. The pain is independent of meals
      and bowel movements, and the child sleeps through the night. Headaches and missed school are common. Growth,
      examination and tests are normal.
    urgency: routine
    frequency: rare
    peak_ages: [5, 15]
    min_age: 3
    max_age: 19
    female_share: 0.6
    keywords: >-
      recurrent tummy aches, school age child, around belly button, vague periumbilical pain, school mornings, better
      on weekends, holidays, missing school, for months, comes and goes, distractible, sleeps through night, growing
      well, good appetite, anxious perfectionist, bullying, parents divorce, new school, headaches, nausea, looks
      pale, soft nontender abdomen
    findings:
      always: [abdominal_pain]
      usually: [abdominal_pain_central, recurrent_episodes, intermittent, duration=months]
      often: [stress, anxiety, onset=gradual]
      sometimes: [headache, nausea, worse_in_morning, poor_performance, abdominal_pain_generalised, duration=weeks,
        fatigue]
      occasionally: [appetite_loss, pallor, constipation, dizziness, insomnia, abdominal_pain_colicky, bloating,
        duration=years, abdominal_tenderness, family_history_migraine]
      against: [fever, weight_loss, diarrhoea, vomiting, rectal_bleeding, poor_growth, guarding,
        inflammatory_markers_raised]

  antibiotic_associated_diarrhoea:
    name: Diarrhoea from a medicine
    synonyms: [antibiotic-associated diarrhoea, drug-induced diarrhoea]
    icd10: K52.1
    description: >-
      A few days into a course of co-amoxiclav, a macrolide or another antibiotic, or after starting metformin,
      magnesium, colchicine, orlistat or an antidepressant, the patient has several loose stools a day, with mild
      cramps, wind and bloating. They are afebrile and otherwise well, with a soft abdomen and clear stool tests, and
      it settles when the medicine stops.
    urgency: routine
    frequency: rare
    peak_ages: [1, 85]
    keywords: >-
      loose stools since starting medicine, taking antibiotics, amoxicillin clavulanate, azithromycin, erythromycin,
      cephalosporin, treated for ear infection, sinusitis, metformin, magnesium, colchicine, sertraline, orlistat,
      dose increased, new tablets, mild watery diarrhea, mild cramps, bloating, gas, nausea, otherwise well, eating
      normally, stops when drug stopped, soft abdomen
    findings:
      always: [diarrhoea]
      usually: [new_medicine, diarrhoea_watery, duration=days]
      often: [recent_antibiotics, onset=gradual]
      sometimes: [bloating, wind, nausea, abdominal_pain, glucose_lowering_medicine, duration=weeks,
        abdominal_pain_colicky, onset=sudden]
      occasionally: [appetite_loss, bowel_sounds_increased, fatigue, vomiting, rash_nappy_area]
      against: [fever, diarrhoea_bloody, stool_test_positive, high_white_count, sick_contact]

  haemorrhagic_colitis:
    name: Shiga toxin-producing E. coli colitis
    synonyms: [enterohaemorrhagic E. coli infection, E. coli O157 infection]
    icd10: A04.3
    description: >-
      Three or four days after an undercooked hamburger, raw milk, unwashed greens or a petting farm, a child or adult
      has severe abdominal cramps and watery diarrhoea that turns frankly bloody within a day or two. They are
      typically afebrile despite a very tender abdomen. Others who ate there may be ill, and stool is positive for
      Shiga toxin.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 20]
    keywords: >-
      undercooked hamburger, ground beef, barbecue, petting zoo, county fair, farm visit, raw milk, unpasteurized
      cider, lettuce, sprouts, watery diarrhea turned bloody, grossly bloody stools, severe abdominal cramps,
      afebrile, vomiting, young child, others ill, marked abdominal tenderness, right sided tenderness, dehydration,
      pallor, less urine
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_bloody, abdominal_pain, abdominal_pain_colicky, suspect_food, stool_test_positive,
        duration=days, abdominal_tenderness]
      often: [rectal_bleeding, vomiting, nausea, high_white_count, abdominal_pain_severe, onset=sudden]
      sometimes: [animal_contact_farm, dehydration, sick_contact, suspect_food_unpasteurised, diarrhoea_watery,
        appetite_loss, malaise, worsening]
      occasionally: [fever, fatigue, pallor, reduced_urine, tenesmus, abdominal_pain_right_lower]
      against: [high_fever, diarrhoea_chronic]

  appendix_abscess:
    name: Perforated appendix with abscess
    synonyms: [appendix mass, appendiceal abscess, perforated appendicitis]
    icd10: K35.33
    description: >-
      After five or more days of right lower abdominal pain that eased briefly and then returned, the patient has high
      swinging fever, chills, anorexia, vomiting and loose stools. A tender, boggy mass is felt in the right iliac
      fossa or on rectal examination, with guarding and pain on extending the hip. The white count is very high, and
      CT shows a collection beside the caecum.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [5, 60]
    keywords: >-
      right lower quadrant pain for week, pain eased then worsened, delayed presentation, began around navel, high
      swinging fever, chills, anorexia, vomiting, diarrhea, tenesmus, malaise, limping, tender rlq mass, right iliac
      fossa fullness, guarding, psoas sign, boggy rectal mass, tachycardia, distension, ill appearing, took
      antibiotics
    findings:
      always: [abdominal_pain, abdominal_tenderness]
      usually: [abdominal_pain_right_lower, abdominal_tenderness_right_lower, fever, abdominal_mass, high_white_count,
        inflammatory_markers_raised, duration=days, appetite_loss, scan_appendix_inflamed]
      often: [high_fever, guarding, vomiting, nausea, tachycardia, chills, worsening]
      sometimes: [worse_after_improving, diarrhoea, appendix_signs, abdominal_pain_migrating, rebound_tenderness,
        duration=weeks, malaise, constant, worse_with_movement, onset=gradual, fatigue]
      occasionally: [abdominal_distension, night_sweats, constipation, limp, urinary_frequency, tenesmus]
      against: [appendix_removed]

  chronic_hepatitis_b:
    name: Chronic hepatitis B
    synonyms: [hepatitis B carrier]
    icd10: B18.1
    description: >-
      An adult born in East Asia or Africa, or whose mother carried the virus, or with past sexual or needle exposure,
      has long-standing tiredness and vague right upper discomfort or is found on screening. The liver may be firm,
      with a few spider naevi, and relatives may have had liver cancer. Surface antigen has persisted over six months,
      with IgG core antibody and fluctuating transaminases.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 60]
    female_share: 0.4
    keywords: >-
      born in china, vietnam, west africa, immigrant, mother had liver disease, family liver cancer, infected at
      birth, carrier, past jaundice, injection drug use, multiple partners, unvaccinated, persistent fatigue, poor
      appetite, nausea, right upper quadrant discomfort, joint aches, mild hepatomegaly, splenomegaly, spider
      angiomas, palmar erythema
    findings:
      always: [hepatitis_test_positive]
      usually: [onset=gradual, transaminases_raised, duration=years, chronic_viral_hepatitis]
      often: [fatigue, duration=months, family_history_liver_disease]
      sometimes: [abdominal_pain, abdominal_pain_right_upper, enlarged_liver, previous_hepatitis, unprotected_sex,
        unvaccinated, malaise, joint_pain, appetite_loss]
      occasionally: [liver_stigmata, jaundice, injects_drugs, enlarged_spleen]
      against: [fever]
