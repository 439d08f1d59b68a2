# Rarer conditions of infection.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  listeriosis:
    name: Listeriosis
    icd10: A32.9
    description: >-
      A pregnant woman, elderly or immunosuppressed person who has eaten unpasteurised soft cheese, pâté or deli meats
      has fever, chills, muscle aches, backache and diarrhoea. Pregnancy may end in early labour or fetal loss, and
      frail adults develop headache, stiff neck, confusion or unsteadiness. Cultures grow Gram-positive rods with
      tumbling motility.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      fever, muscle aches, flu like illness in pregnancy, backache, diarrhea, headache, stiff neck, confusion,
      unsteady gait, reduced fetal movements, preterm labor, soft cheese, unpasteurized milk, deli meats, hot dogs,
      cantaloupe, elderly, transplant, steroids
    findings:
      always: [fever]
      usually: [duration=days, blood_culture_positive, suspect_food_unpasteurised]
      often: [muscle_pain, headache, diarrhoea, chills, suspect_food]
      sometimes: [pregnant, weak_immunity, confusion, neck_stiffness, nausea, back_pain, malaise, csf_white_cells,
        vomiting, fatigue, high_fever]
      occasionally: [unsteadiness, joint_pain, abdominal_pain, reduced_fetal_movements, seizure]

  anthrax:
    name: Cutaneous anthrax
    synonyms: [anthrax]
    icd10: A22.0
    description: >-
      A farmer, butcher or handler of wool, hides or goat hair has an itchy papule on the hand, arm or face that
      blisters and becomes a painless ulcer with a black eschar and extensive surrounding oedema. Nearby nodes swell,
      with mild fever. Large Gram-positive rods are seen.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 65]
    keywords: >-
      painless ulcer with black eschar, coal black scab, marked surrounding edema, itchy papule, ring of vesicles,
      necrotic center, forearm or face, regional nodes, low fever, animal hides, wool sorter, goat hair, sheep farmer,
      butcher, drum maker, postal worker
    findings:
      usually: [eschar, animal_contact_farm, local_swelling, duration=days]
      often: [skin_ulcer, fever, swollen_glands, malaise, black_skin]
      sometimes: [itching, rash_hands, rash_arms, rash_papular, large_blisters, headache]
      against: [pus, severe_pain]

  plague:
    name: Plague
    icd10: A20.9
    description: >-
      Days after flea bites or handling rodents or prairie dogs in the south-western United States or Madagascar,
      there is sudden high fever, chills, headache and prostration. An exquisitely tender, swollen lymph node (bubo)
      appears in the groin, armpit or neck. Bloody sputum, purpura and black digits may follow. Yersinia pestis stains
      like a safety pin.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      sudden high fever, chills, prostration, exquisitely painful groin swelling, bubo, tender axillary node,
      headache, flea bites, prairie dogs, dead rodents, new mexico, arizona, colorado, madagascar, bloody sputum,
      blackened fingers, purpura
    findings:
      always: [fever]
      usually: [swollen_glands_tender, chills, duration=days, onset=sudden]
      often: [swollen_glands_groin, animal_contact_rodent, insect_bite, headache, looks_very_ill, outdoor_exposure,
        high_fever, flea_or_louse_exposure, lump_painful, malaise]
      sometimes: [hypotension, cough, swollen_glands_armpit, handles_game, muscle_pain, fatigue, general_weakness,
        tachycardia]
      occasionally: [coughing_blood, black_skin, rash_non_blanching, nausea, vomiting, abdominal_pain]

  tularaemia:
    name: Tularaemia
    synonyms: [tularemia, rabbit fever]
    icd10: A21.9
    description: >-
      A hunter or trapper who has skinned rabbits, or been bitten by a tick or deer fly, has abrupt fever, chills,
      headache and aches. A tender, punched-out ulcer with a raised edge and dark base forms at the entry site, with
      large, painful regional lymph nodes that may suppurate. Francisella serology is positive.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      abrupt fever, chills, skin ulcer on hand, punched out ulcer with black base, tender swollen axillary nodes,
      suppurating nodes, headache, red eye, cough, skinning rabbits, hunter, trapper, tick bite, deer fly, mowing,
      arkansas, missouri
    findings:
      usually: [fever, swollen_glands_tender, skin_ulcer, duration=days]
      often: [animal_contact, outdoor_exposure, chills, headache, tick_bite, malaise, handles_game, onset=sudden]
      sometimes: [swollen_glands_armpit, cough, red_eye, muscle_pain, fatigue, swollen_glands_groin, eschar,
        high_fever, lump_painful, appetite_loss]
      occasionally: [sore_throat, sweating, duration=weeks]

  ehrlichiosis:
    name: Ehrlichiosis or anaplasmosis
    synonyms: [anaplasmosis]
    icd10: A77.40
    description: >-
      One to two weeks after a tick bite in summer in the southern or eastern United States, an adult has fever,
      chills, severe headache, muscle aches, nausea and sometimes confusion, usually with clear skin. White cells and
      platelets are low and liver enzymes raised, with mulberry-like inclusions (morulae) in monocytes or
      granulocytes.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 75]
    keywords: >-
      fever, chills, severe headache, muscle aches, malaise, nausea, vomiting, confusion, faint rash, tick bite, lone
      star tick, deer hunting, woods, hiking, missouri, arkansas, minnesota, summer flu like illness
    findings:
      always: [fever]
      usually: [headache, muscle_pain, outdoor_exposure, low_white_count, low_platelets, duration=days]
      often: [tick_bite, chills, transaminases_raised, malaise]
      sometimes: [confusion, nausea, fatigue, joint_pain, vomiting, high_fever, appetite_loss, onset=sudden]
      occasionally: [rash, cough, diarrhoea, abdominal_pain]

  west_nile_fever:
    name: West Nile virus infection
    icd10: A92.30
    description: >-
      In late summer, after mosquito bites, there is fever, headache, fatigue, muscle aches and a maculopapular rash
      on the trunk. Older adults may develop neck stiffness, confusion, coarse tremor, jerks, rigidity or sudden
      asymmetrical flaccid limb weakness with lost reflexes and preserved sensation. Spinal fluid shows lymphocytes
      and specific IgM.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 85]
    keywords: >-
      fever, headache, muscle aches, fatigue, rash on trunk, neck stiffness, confusion, coarse tremor, myoclonus,
      rigidity, asymmetric flaccid weakness, absent reflexes, mosquito bites, late summer, dead birds, crows, older
      adult, outdoors in texas
    findings:
      always: [fever]
      usually: [headache, duration=days]
      often: [mosquito_bites, muscle_pain, outdoor_exposure, fatigue]
      sometimes: [rash_maculopapular, confusion, limb_weakness, neck_stiffness, tremor, csf_white_cells,
        reduced_reflexes, nausea, vomiting, general_weakness, rigidity, muscle_jerks, malaise, chills, appetite_loss,
        onset=sudden]
      occasionally: [photophobia, unsteadiness, diarrhoea, back_pain]

  hantavirus_infection:
    name: Hantavirus pulmonary syndrome
    icd10: B33.4
    description: >-
      Weeks after cleaning a cabin or barn with mouse droppings in the rural western Americas, a healthy adult has
      fever, severe muscle aches of the thighs and back, headache and vomiting. Cough and rapidly worsening
      breathlessness follow, with lung oedema, hypoxia and shock. Platelets are low and haematocrit high.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 60]
    keywords: >-
      fever, severe thigh and back myalgia, headache, vomiting, sudden breathlessness, dry cough, rapid respiratory
      failure, crackles, hypotension, mouse droppings, deer mice, cleaning cabin, sweeping barn, rural southwest, new
      mexico, previously healthy
    findings:
      always: [fever]
      usually: [muscle_pain, breathlessness, animal_contact_rodent, low_platelets, duration=days]
      often: [cough, low_oxygen, xray_diffuse_shadowing, hypotension, headache, vomiting, rapidly_worsening,
        tachypnoea, tachycardia, chills, fatigue, malaise]
      sometimes: [high_haemoglobin, outdoor_exposure, crackles, abdominal_pain, cyanosis, nausea, dizziness,
        diarrhoea, back_pain]
      against: [runny_nose, sore_throat]

  chagas_disease:
    name: Chagas disease
    synonyms: [American trypanosomiasis]
    icd10: B57.2
    description: >-
      A person from rural Central or South America, bitten by kissing (reduviid) bugs in a mud house, first has fever
      and painless swelling of one eyelid (Romaña sign). Decades later come palpitations, fainting, breathlessness and
      oedema from a dilated heart with bundle branch block and apical aneurysm, or dysphagia and severe constipation
      from megaoesophagus and megacolon.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 65]
    keywords: >-
      palpitations, breathless on exertion, leg swelling, fainting, displaced apex, progressive dysphagia,
      regurgitation, severe chronic constipation, distended abdomen, one swollen eyelid, romana sign, kissing bug,
      adobe house, thatched roof, bolivia, brazil, rural latin america, immigrant
    findings:
      usually: [tropical_exposure, onset=gradual]
      often: [breathlessness_on_exertion, xray_large_heart, swallowing_difficulty, constipation, palpitations,
        leg_swelling, duration=years, recent_travel, fatigue]
      sometimes: [ecg_heart_block, eyelid_swelling, abdominal_distension, fainting, insect_bite, scan_weak_ventricle,
        regurgitation, raised_jvp, weight_loss, general_weakness, malaise, tachycardia]

  african_trypanosomiasis:
    name: African trypanosomiasis
    synonyms: [sleeping sickness]
    icd10: B56.9
    description: >-
      After a painful tsetse fly bite on safari or in rural Africa, a red chancre forms, followed by intermittent
      fever, headache, itching and enlarged posterior neck nodes (Winterbottom sign). Over weeks or months come
      daytime sleepiness, night-time insomnia, personality change, tremor, unsteadiness and coma. Flagellated
      parasites are seen in blood or spinal fluid.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 60]
    keywords: >-
      intermittent fever, headache, daytime sleepiness, night insomnia, personality change, confusion, tremor, ataxia,
      itching, weight loss, posterior cervical nodes, winterbottom sign, painful chancre at bite, tsetse fly, safari,
      tanzania, congo
    findings:
      always: [tropical_exposure]
      usually: [fever_periodic, headache, swollen_glands, swollen_glands_back_of_neck]
      often: [daytime_sleepiness, insect_bite, confusion, personality_change, duration=weeks, recent_travel, fatigue]
      sometimes: [skin_ulcer, weight_loss, itching, insomnia, tremor, unsteadiness, duration=months, joint_pain,
        general_weakness, malaise]

  onchocerciasis:
    name: Onchocerciasis
    synonyms: [river blindness]
    icd10: B73.00
    description: >-
      A person from West or Central Africa, bitten by blackflies near fast rivers, has years of severe itching, with
      papules and thickened, wrinkled or patchily depigmented leopard skin. Firm painless nodules lie over bony
      points, and sight fails from corneal scarring. Skin snips show microfilariae, and there is eosinophilia.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 60]
    keywords: >-
      severe itching, firm nodules over hips, leopard skin, patchy depigmented shins, thickened wrinkled skin, hanging
      groin, gradual vision loss, corneal opacity, blackfly bites, fast flowing river, west africa, village
    findings:
      always: [tropical_exposure]
      usually: [itching, eosinophilia]
      often: [lump_painless, rash_papular, pale_patches, vision_loss_gradual, thickened_skin, duration=months,
        duration=years]
      sometimes: [red_eye, local_swelling, insect_bite, fresh_water_exposure, recent_travel, swollen_glands_groin]

  toxocariasis:
    name: Toxocariasis
    synonyms: [visceral larva migrans]
    icd10: B83.0
    description: >-
      A young child who eats soil or plays with puppies or in sandpits has fever, cough, wheeze, abdominal pain, an
      itchy rash and an enlarged liver, with very high eosinophils. An older child may lose vision in one eye, with a
      squint or white pupil from a retinal granuloma.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 10]
    keywords: >-
      toddler eats dirt, pica, puppies, sandbox, fever, cough, wheeze, abdominal pain, hepatomegaly, itchy rash, poor
      appetite, vision loss in one eye, white pupil, squint, retinal granuloma
    findings:
      always: [eosinophilia]
      usually: [animal_contact]
      often: [fever, enlarged_liver, cough, wheeze, pica, abdominal_pain, duration=weeks]
      sometimes: [vision_loss_one_eye, rash, appetite_loss, barefoot_on_soil, rash_itchy]
      occasionally: [squint, white_pupil]

  liver_fluke:
    name: Liver fluke infection
    synonyms: [clonorchiasis, fascioliasis]
    icd10: B66.1
    description: >-
      Someone from East or South-East Asia who eats raw freshwater fish, or who eats wild watercress in sheep country,
      has right upper abdominal pain, indigestion, fever, hives and bouts of jaundice. The liver is enlarged and
      tender and the bile ducts dilated, with eosinophilia and operculated eggs in the stool.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 70]
    keywords: >-
      right upper quadrant pain, recurrent jaundice, fever, indigestion, itching, hives, weight loss, tender
      hepatomegaly, raw freshwater fish, watercress, sheep pasture, thailand, laos, china, korea, immigrant
    findings:
      usually: [abdominal_pain_right_upper, eosinophilia, tropical_exposure]
      often: [suspect_food_seafood, jaundice, enlarged_liver, fatigue, duration=months, scan_dilated_bile_duct]
      sometimes: [fever, diarrhoea, weight_loss, indigestion, hives, abdominal_tenderness_right_upper,
        stool_test_positive, nausea, bilirubin_raised, general_weakness, malaise, recent_travel]

  whipworm:
    name: Whipworm infection
    synonyms: [trichuriasis]
    icd10: B79
    description: >-
      A child in the tropics with poor sanitation has chronic diarrhoea with mucus and blood, straining, abdominal
      pain, pallor, clubbing and stunted growth. The rectum may prolapse with small white worms on its surface. Stool
      shows barrel-shaped Trichuris eggs with a plug at each end.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 14]
    keywords: >-
      chronic mucoid bloody diarrhea, tenesmus, rectal prolapse, small white worms on mucosa, abdominal pain,
      nocturnal stools, pallor, poor growth, clubbing, pica, tropical village, poor sanitation, child
    findings:
      usually: [diarrhoea, tropical_exposure, diarrhoea_bloody]
      often: [abdominal_pain, anaemia, eosinophilia, poor_growth, tenesmus, duration=months, stool_test_positive]
      sometimes: [rectal_protrusion, worms_seen, mucus_in_stool, pallor, unsafe_water, clubbing, recent_travel]
      against: [fever]

  cryptosporidiosis:
    name: Cryptosporidiosis
    icd10: A07.2
    description: >-
      About a week after using a swimming pool or water park, or touching calves or lambs, there is profuse watery
      diarrhoea with cramps, nausea and low fever for up to two weeks. With a low CD4 count it becomes chronic, with
      dehydration and wasting. Stool shows acid-fast oocysts.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 50]
    keywords: >-
      profuse watery diarrhea, persistent for weeks, cramps, nausea, vomiting, low fever, weight loss, dehydration,
      swimming pool, water park, petting farm, calves, daycare, contaminated water, hiv, aids, off antiretrovirals
    findings:
      always: [diarrhoea_watery]
      often: [abdominal_pain_colicky, hiv, diarrhoea_chronic, weight_loss, nausea, stool_test_positive,
        duration=weeks, dehydration]
      sometimes: [swimming, unsafe_water, fever, animal_contact_farm, vomiting, recent_travel, duration=days,
        appetite_loss, fatigue, malaise]
      occasionally: [bloating, wind, attends_nursery, sick_contact]
      against: [diarrhoea_bloody]

  yersiniosis:
    name: Yersinia enteritis
    synonyms: [yersiniosis]
    icd10: A04.6
    description: >-
      A child or teenager, after undercooked pork, chitterlings, raw milk or contact with a sick puppy, has fever,
      diarrhoea that may be bloody and right lower abdominal pain and tenderness for one to three weeks, often with a
      sore throat. Imaging shows terminal ileitis and mesenteric nodes. Joint pains or tender shin nodules may follow.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 20]
    keywords: >-
      diarrhea, bloody stool, fever, right lower quadrant pain, vomiting, sore throat, tender red shin nodules, joint
      pain afterwards, undercooked pork, chitterlings, raw milk, sick puppy, daycare, iron overload
    findings:
      usually: [fever, diarrhoea, abdominal_pain_right_lower, duration=days, stool_test_positive]
      often: [suspect_food, vomiting, abdominal_tenderness_right_lower]
      sometimes: [sore_throat, diarrhoea_bloody, joint_pain, tender_shin_nodules, suspect_food_unpasteurised,
        animal_contact, high_white_count, nausea]

  vibrio_infection:
    name: Vibrio wound or blood infection
    synonyms: [Vibrio vulnificus]
    icd10: A05.5
    description: >-
      A person with liver disease, heavy drinking or iron overload eats raw oysters or cuts the skin in warm seawater.
      Within a day or two there is fever, chills, vomiting, diarrhoea and a rapidly spreading, very painful, red
      swollen limb with haemorrhagic bullae and necrosis, followed by shock.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 75]
    keywords: >-
      raw oysters, shellfish, cut in seawater, fishing, gulf coast, rapidly spreading leg redness, hemorrhagic bullae,
      severe pain, necrotic skin, fever, chills, watery diarrhea, vomiting, hypotension, cirrhosis, alcohol, iron
      overload
    findings:
      usually: [fever, large_blisters, skin_redness, duration=hours, rapidly_worsening]
      often: [suspect_food_seafood, swimming, liver_disease, wound, hypotension, severe_pain, local_swelling, chills,
        leg_pain]
      sometimes: [diarrhoea, heavy_alcohol, vomiting, black_skin, handles_fish, cirrhosis, high_ferritin, malaise,
        nausea, abdominal_pain, duration=days, looks_very_ill, tachycardia]

  gas_gangrene:
    name: Gas gangrene
    synonyms: [clostridial myonecrosis]
    icd10: A48.0
    description: >-
      Hours to days after a deep, soil-contaminated crush wound, open fracture or bowel operation there is sudden,
      extreme pain. The limb is tensely swollen, turning bronze then purple-black, with haemorrhagic bullae, thin
      foul-sweet discharge and crackling under the skin (crepitus). There is tachycardia and shock, with air in the
      muscle on X-ray and Clostridium in the wound.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 75]
    keywords: >-
      sudden severe wound pain, pain out of proportion, tense swelling, crepitus, crackling under skin, bronze purple
      discoloration, hemorrhagic bullae, thin foul brown discharge, sweet odor, black muscle, spreading within hours,
      crush injury, open fracture, soil contaminated wound, fever, tachycardia, shock
    findings:
      usually: [skin_crepitus, severe_pain, wound, local_swelling, fever, tachycardia, rapidly_worsening,
        duration=hours]
      often: [large_blisters, black_skin, pain_out_of_proportion, hypotension, skin_discolouration, wound_dirty,
        leg_pain, looks_very_ill]
      sometimes: [diabetes, crush_injury, air_under_skin, open_fracture, pus, recent_surgery, unusual_odour, sweating,
        onset=sudden, duration=days]
      occasionally: [confusion]

  actinomycosis:
    name: Actinomycosis
    icd10: A42.9
    description: >-
      After a dental extraction, jaw injury or with poor oral hygiene, a firm, woody, barely tender lump grows slowly
      at the angle of the jaw. Sinus tracts open on the skin and drain pus with yellow sulphur granules. A pelvic mass
      may form around an old intrauterine device. Branching, filamentous, anaerobic Gram-positive rods are seen.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 65]
    keywords: >-
      slowly growing jaw lump, woody hard mass, nontender submandibular swelling, draining sinus tracts, yellow sulfur
      granules, gritty pus, bluish skin, after tooth extraction, poor dental hygiene, jaw trauma, trismus, relapses
      after antibiotics, long standing iud, pelvic mass
    findings:
      usually: [draining_sinus, lump_hard, onset=gradual]
      often: [facial_swelling, recent_dental_work, tooth_decay, pus, neck_lump, duration=weeks, duration=months]
      sometimes: [fever, trismus, jaw_pain, intrauterine_device, lump_painless, lump_growing, face_injury]

  mucormycosis:
    name: Mucormycosis
    icd10: B46.5
    description: >-
      A person with poorly controlled diabetes, ketoacidosis or neutropenia has rapidly worsening one-sided facial
      pain, headache, fever and bloody nasal discharge. A black necrotic eschar lies on the palate or nasal
      turbinates, with periorbital swelling, proptosis, paralysed eye movements and loss of vision. Biopsy shows
      broad, non-septate hyphae branching at right angles.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 75]
    keywords: >-
      facial pain, black eschar on palate, necrotic nasal turbinates, bloody nasal discharge, sinus pain, periorbital
      swelling, proptosis, ophthalmoplegia, vision loss, numb cheek, fever, headache, lethargy, poorly controlled
      diabetes, ketoacidosis, leukemia, neutropenia, steroids, deferoxamine, rapid progression
    findings:
      usually: [facial_pain, fever, diabetes, headache, duration=days, diabetes_poorly_controlled, worsening]
      often: [black_skin, facial_swelling, bulging_eye, runny_nose_purulent, eschar, high_glucose, rapidly_worsening]
      sometimes: [vision_loss, weak_immunity, confusion, nosebleed, eyelid_swelling, eye_movement_limited,
        nasal_congestion, eye_pain, ketones, skin_ulcer, numbness_face]
      occasionally: [double_vision, toothache, reduced_consciousness]

  lemierre_syndrome:
    name: Lemierre syndrome
    icd10: I80.8
    description: >-
      About a week after a sore throat, a healthy teenager or young adult worsens with high fever, rigors and
      one-sided neck pain, swelling and tenderness along the sternocleidomastoid. Pleuritic chest pain, cough and
      breathlessness follow. Imaging shows internal jugular vein thrombosis and cavitating lung nodules, and blood
      grows Fusobacterium.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [14, 30]
    keywords: >-
      sore throat last week, getting worse again, high fever, rigors, unilateral neck pain and swelling, tender cord
      along sternocleidomastoid, angle of jaw tenderness, trismus, pleuritic chest pain, cough, breathless,
      hemoptysis, previously healthy teenager, toxic
    findings:
      always: [fever]
      usually: [neck_pain, recent_throat_infection, rigors, sore_throat]
      often: [neck_lump, chest_pain_pleuritic, breathlessness, cough, looks_very_ill, scan_vein_clot, duration=days,
        high_fever, blood_culture_positive]
      sometimes: [xray_cavity, swollen_glands_neck, painful_swallowing, worse_after_improving, malaise, fatigue,
        tachycardia]
      occasionally: [trismus, coughing_blood, neck_stiffness, nausea]

  cmv_retinitis:
    name: Cytomegalovirus retinitis
    icd10: H30.899
    description: >-
      A person with AIDS and a CD4 count under 50, or a transplant, has painless floaters, flashes, blind spots and
      progressively blurred vision, starting in one eye. The fundus shows fluffy or granular yellow-white retinal
      patches with haemorrhages along the vessels, likened to pizza.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 60]
    keywords: >-
      floaters, flashes, painless blurred vision, blind spots, peripheral field loss, one eye then other, fluffy white
      retinal lesions, perivascular hemorrhages, pizza pie fundus, hiv, aids, off antiretrovirals, transplant
    findings:
      always: [weak_immunity]
      usually: [hiv, blurred_vision, floaters, retinal_haemorrhages]
      often: [vision_loss_painless, visual_field_loss, flashes, duration=weeks]
      sometimes: [missed_medicines, weight_loss, vision_loss_one_eye, transplant, onset=gradual]
      against: [eye_pain, red_eye]

  mycobacterium_avium:
    name: Mycobacterium avium complex infection
    icd10: A31.2
    description: >-
      A person with AIDS and a CD4 count under 50 has weeks of fever, night sweats, weight loss, abdominal pain and
      diarrhoea, with enlarged liver, spleen and nodes, anaemia and raised alkaline phosphatase. A thin older woman
      may instead have chronic productive cough with middle lobe nodules. Acid-fast bacilli are cultured.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [28, 75]
    keywords: >-
      persistent fever, night sweats, weight loss, chronic diarrhea, abdominal pain, fatigue, pallor,
      hepatosplenomegaly, lymphadenopathy, aids, off antiretrovirals, chronic productive cough, thin elderly woman,
      bronchiectasis, hot tub
    findings:
      usually: [fever, weight_loss, night_sweats, fatigue]
      often: [hiv, diarrhoea, cough, anaemia, swollen_glands, duration=months, enlarged_spleen]
      sometimes: [abdominal_pain, alkaline_phosphatase_raised, enlarged_liver, productive_cough, cough_chronic,
        missed_medicines, appetite_loss, general_weakness, malaise, pallor, sweating]

  bacillary_angiomatosis:
    name: Bacillary angiomatosis
    icd10: A44.1
    description: >-
      A person with AIDS who is exposed to cats or body lice has fever, malaise, weight loss and multiple bright red
      or purple, berry-like, friable skin papules and nodules with a collar of scale that bleed easily. Biopsy shows
      vascular proliferation with neutrophils and Bartonella on silver stain.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 55]
    keywords: >-
      bright red papules, purple vascular nodules, friable, bleed easily, collarette of scale, berry like, multiplying
      lesions, fever, night sweats, weight loss, bone pain, hiv, aids, cat exposure, homeless, body lice
    findings:
      usually: [hiv, skin_growth_vascular, fever]
      often: [skin_growth_bleeding, animal_contact_cat, rash_papular, malaise, duration=weeks, weight_loss]
      sometimes: [night_sweats, enlarged_liver, homeless, appetite_loss]

  granuloma_inguinale:
    name: Granuloma inguinale
    synonyms: [donovanosis]
    icd10: A58
    description: >-
      Weeks after sex in India, Papua New Guinea, the Caribbean or southern Africa, a painless genital or groin nodule
      becomes a slowly spreading, beefy-red, velvety ulcer with rolled edges that bleeds on touch. The lymph nodes are
      spared. A smear shows Donovan bodies in macrophages.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 45]
    keywords: >-
      painless genital ulcer, beefy red, bleeds on touch, velvety granulation tissue, rolled edges, slowly spreading,
      serpiginous, pseudobubo, foul odor, unprotected sex, india, papua new guinea, southern africa
    findings:
      always: [genital_ulcer_painless]
      usually: [unprotected_sex, tropical_exposure]
      often: [duration=weeks, worsening, skin_growth_bleeding, onset=gradual]
      sometimes: [duration=months, recent_travel]
      against: [swollen_glands_groin, fever, syphilis_test_positive, genital_ulcer_painful]

  adenovirus_infection:
    name: Pharyngoconjunctival fever
    synonyms: [adenovirus infection]
    icd10: B30.2
    description: >-
      A child, often in an outbreak at a summer camp, school or swimming pool, has several days of high fever, sore
      throat and red, gritty, watery eyes, with runny nose, cough or diarrhoea. The throat is red, sometimes with
      exudate, the conjunctivae are follicular, and nodes in front of the ears and in the neck are enlarged.
    urgency: routine
    frequency: rare
    peak_ages: [2, 14]
    keywords: >-
      fever, sore throat, red eyes, pink eye, watery discharge, gritty eyes, one eye then both, follicular
      conjunctivitis, preauricular nodes, red pharynx, tonsillar exudate, runny nose, cough, cervical lymphadenopathy,
      headache, diarrhea, swimming pool, summer camp, daycare outbreak, other children ill, school age child
    findings:
      usually: [fever, sore_throat, red_eye, duration=days, red_throat]
      often: [swollen_glands_preauricular, watery_eyes, runny_nose, sick_contact, cough, red_eye_both,
        swollen_glands_neck, high_fever]
      sometimes: [swimming, diarrhoea, gritty_eye, tonsil_exudate, eye_discharge, headache, malaise, attends_nursery,
        chills, fatigue, appetite_loss, nasal_congestion, painful_swallowing, conjunctival_follicles, swollen_tonsils,
        onset=sudden]
      occasionally: [vomiting, abdominal_pain, muscle_pain, eyelid_swelling, photophobia, itchy_eyes, irritability]
      against: [strawberry_tongue]

  multisystem_inflammatory_syndrome:
    name: Multisystem inflammatory syndrome in children
    synonyms: [MIS-C, PIMS]
    icd10: M35.81
    description: >-
      Two to six weeks after COVID-19, a school-age child has persistent high fever, marked abdominal pain, vomiting
      and diarrhoea, with rash, red eyes, red cracked lips, swollen hands and feet, headache and lethargy. Tachycardia
      and shock reflect a weak heart. CRP, ferritin, D-dimer and troponin are very high.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [4, 16]
    keywords: >-
      persistent high fever, weeks after covid, abdominal pain, vomiting, diarrhea, rash, bloodshot eyes, red cracked
      lips, swollen hands and feet, headache, lethargy, neck pain, chest pain, tachycardia, hypotension, shock, school
      age child
    findings:
      always: [fever, inflammatory_markers_raised]
      usually: [abdominal_pain, covid_contact, high_fever, tachycardia, duration=days]
      often: [rash, red_eye_both, vomiting, diarrhoea, hypotension, fever_prolonged, fatigue]
      sometimes: [cracked_lips, headache, troponin_raised, red_swollen_hands_feet, strawberry_tongue,
        swollen_glands_neck, d_dimer_raised, high_ferritin, recent_cold, chills, general_weakness, malaise, nausea,
        appetite_loss, muscle_pain, worsening, looks_very_ill]
      occasionally: [breathlessness, sore_throat, confusion, chest_pain]

  murine_typhus:
    name: Murine typhus
    synonyms: [flea-borne typhus, endemic typhus]
    icd10: A75.2
    description: >-
      One to two weeks after flea bites around rats, opossums or stray cats in a warm coastal area such as Texas,
      there is fever, severe headache, chills, muscle aches and nausea. A faint maculopapular rash appears on the
      trunk and spares the palms and soles. Platelets and sodium are low and liver enzymes raised.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      fever, severe headache, chills, muscle aches, faint maculopapular rash on trunk, nausea, cough, flea bites,
      rats, opossums, stray cats, south texas, southern california, port city
    findings:
      always: [fever]
      usually: [headache, muscle_pain, chills, transaminases_raised, duration=days]
      often: [flea_or_louse_exposure, animal_contact_rodent, rash, rash_maculopapular, rash_trunk, low_platelets,
        nausea, malaise, high_fever]
      sometimes: [cough, animal_contact_cat, tropical_exposure, joint_pain]
      against: [rash_palms_soles, eschar]

  epidemic_typhus:
    name: Louse-borne typhus
    synonyms: [epidemic typhus]
    icd10: A75.0
    description: >-
      In a cold, crowded refugee camp, prison or shelter with body lice, there is abrupt high fever, intense headache,
      muscle pain and prostration. About the fifth day a macular then petechial rash spreads outwards from the armpits
      and trunk, sparing the face, palms and soles, with cough, delirium and stupor.
    urgency: emergency
    frequency: extremely_rare
    keywords: >-
      abrupt high fever, severe headache, prostration, myalgia, rash starting on trunk, spreading outward to limbs,
      petechiae, delirium, stupor, body lice, refugee camp, prison, crowding, homeless, flying squirrels
    findings:
      always: [fever]
      usually: [high_fever, headache, muscle_pain, rash, rash_trunk, homeless, flea_or_louse_exposure, duration=days]
      often: [confusion, rash_spreading, rash_maculopapular, rash_non_blanching, chills, looks_very_ill, onset=sudden,
        lice_seen]
      sometimes: [cough, low_platelets, red_eye]
      against: [rash_palms_soles]

  tick_bite_fever:
    name: African or Mediterranean tick bite fever
    synonyms: [boutonneuse fever, African tick bite fever]
    icd10: A77.1
    description: >-
      About a week after a safari, bush walk or contact with dog ticks in southern Africa or the Mediterranean, there
      is fever, headache and muscle aches. One or more black crusted sores with a red halo (eschar, tache noire) mark
      the bites, with tender draining nodes and a sparse maculopapular or vesicular rash.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      fever, headache, muscle aches, black eschar, tache noire, multiple eschars on legs, red halo, tender regional
      nodes, papular rash, tick bite, safari, south africa, game park, mediterranean, dog ticks
    findings:
      usually: [fever, eschar, headache, recent_travel, muscle_pain, duration=days]
      often: [tick_bite, tropical_exposure, outdoor_exposure, swollen_glands, swollen_glands_tender, rash,
        rash_maculopapular, malaise]
      sometimes: [rash_palms_soles, rash_vesicular, chills, black_skin, skin_ulcer]
      against: [malaria_test_positive]

  relapsing_fever:
    name: Relapsing fever
    icd10: A68.9
    description: >-
      After sleeping in a rodent-infested mountain cabin, or living with body lice in East Africa, a person has about
      three days of high fever, rigors, headache and aches that end abruptly in drenching sweats, then return after a
      well week. The spleen may be enlarged, with jaundice or petechiae. Spirochaetes are seen on the blood film.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      recurring bouts of high fever, well for a week between, rigors, drenching sweats at crisis, headache, myalgia,
      joint pain, jaundice, petechiae, splenomegaly, rustic mountain cabin, rodents, soft ticks, body lice, ethiopia,
      refugee
    findings:
      always: [fever]
      usually: [fever_periodic, high_fever, headache, muscle_pain, chills, recurrent_episodes]
      often: [sweating, joint_pain, outdoor_exposure, vomiting, low_platelets, duration=weeks, onset=sudden]
      sometimes: [tick_bite, flea_or_louse_exposure, enlarged_spleen, jaundice, animal_contact_rodent,
        tropical_exposure, nausea]
      against: [malaria_test_positive]

  rat_bite_fever:
    name: Rat-bite fever
    icd10: A25.9
    description: >-
      Three to ten days after a bite or scratch from a pet, laboratory or wild rat, by which time the wound has
      healed, there is fever, rigors, headache and vomiting. A maculopapular, petechial or pustular rash appears on
      the hands and feet, with migrating pain and swelling of several joints. Streptobacillus is cultured.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [4, 45]
    keywords: >-
      pet rat, rodent bite, laboratory worker, pet shop, bite already healed, fever, rigors, migratory joint pain,
      swollen joints, rash on palms and soles, petechiae, pustules, vomiting, headache, myalgia
    findings:
      always: [fever]
      usually: [animal_contact_rodent, rash, joint_pain, duration=days]
      often: [animal_bite, joint_pain_many, joint_pain_migrating, rash_palms_soles, chills, headache, muscle_pain,
        joint_swelling]
      sometimes: [vomiting, rash_non_blanching, rash_pustular, fever_periodic]

  pasteurella_infection:
    name: Pasteurella wound infection
    synonyms: [pasteurellosis, infected cat bite]
    icd10: A28.0
    description: >-
      Within a day of a cat or dog bite, usually a puncture of the hand, the wound becomes intensely painful, red, hot
      and swollen, with cloudy or purulent discharge. Redness spreads quickly, with red streaks up the arm, tender
      nodes, fever and pain on moving the fingers. Small Gram-negative coccobacilli grow.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      cat bite, dog bite, bitten yesterday, puncture wounds on hand, rapid redness and swelling, within hours, intense
      throbbing pain, warm tender, purulent drainage, red streaks up arm, pain moving finger, axillary nodes, fever
    findings:
      always: [animal_bite]
      usually: [skin_redness, local_swelling, skin_warmth, wound_puncture]
      often: [animal_contact_cat, hand_pain, hand_swelling, pus, skin_redness_spreading, wound_infected,
        duration=days, duration=hours, worsening]
      sometimes: [fever, red_streaks, swollen_glands_armpit, limited_movement, severe_pain, onset=sudden]
      occasionally: [chills, malaise, arm_pain]
      against: [duration=months]

  japanese_encephalitis:
    name: Japanese encephalitis
    icd10: A83.0
    description: >-
      An unvaccinated child or traveller bitten by mosquitoes near rice fields and pigs in rural Asia during the
      monsoon has fever, headache and vomiting, then confusion, seizures and coma. A mask-like face, tremor, rigidity
      or flaccid weakness is typical. MRI shows lesions in both thalami.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [2, 30]
    keywords: >-
      fever, headache, vomiting, confusion, seizures, coma, mask like face, tremor, rigidity, dystonia, neck
      stiffness, flaccid limb, rural asia, rice paddies, pig farms, monsoon, mosquito bites, unvaccinated
    findings:
      always: [fever, tropical_exposure]
      usually: [headache, confusion, csf_white_cells, duration=days]
      often: [seizure, vomiting, reduced_consciousness, mosquito_bites, neck_stiffness, recent_travel, high_fever]
      sometimes: [tremor, rigidity, limb_weakness, dystonia, animal_contact_farm, unvaccinated, chills, nausea]
      against: [malaria_test_positive]

  amoebic_meningoencephalitis:
    name: Primary amoebic meningoencephalitis
    synonyms: [Naegleria infection]
    icd10: B60.2
    description: >-
      Days after swimming or diving in a warm lake or hot spring, or rinsing the nose with tap water, a healthy young
      person has severe frontal headache, high fever, vomiting and altered smell. Neck stiffness, confusion, seizures
      and coma follow rapidly. Spinal fluid is purulent and a wet mount shows motile trophozoites.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [5, 30]
    keywords: >-
      swimming in warm lake, diving in freshwater, hot springs, water up nose, neti pot, summer, severe frontal
      headache, high fever, altered smell and taste, vomiting, stiff neck, seizures, rapid coma, healthy youth
    findings:
      always: [fever, headache]
      usually: [swimming, fresh_water_exposure, neck_stiffness, confusion, vomiting, csf_white_cells,
        rapidly_worsening, duration=days]
      often: [seizure, reduced_consciousness, headache_severe, photophobia, high_fever]
      sometimes: [smell_or_taste_loss, chills, nausea]

  melioidosis:
    name: Melioidosis
    icd10: A24.9
    description: >-
      A diabetic or heavy-drinking rice farmer or traveller exposed to wet soil in Thailand or northern Australia in
      the rainy season has high fever, productive cough, chest pain and weight loss, or sudden shock. Abscesses form
      in the lung, liver, spleen, prostate or skin. Burkholderia pseudomallei is cultured.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [35, 70]
    keywords: >-
      fever, productive cough, pleuritic pain, weight loss, multiple abscesses, skin ulcer, parotid swelling, joint
      pain, shock, diabetes, alcohol, rice farmer, thailand, northern australia, wet season, muddy water
    findings:
      always: [fever, tropical_exposure]
      usually: [blood_culture_positive, malaise]
      often: [diabetes, cough, productive_cough, breathlessness, xray_consolidation, fresh_water_exposure, high_fever,
        duration=days, duration=weeks]
      sometimes: [weight_loss, lump_fluctuant, xray_cavity, scan_liver_lesion, hypotension, heavy_alcohol, skin_ulcer,
        chills, recent_travel]

  inhalational_anthrax:
    name: Inhalational anthrax
    synonyms: [woolsorter's disease]
    icd10: A22.1
    description: >-
      A worker with wool, hides or animal-skin drums, or someone exposed to a suspicious powder, has a few days of
      fever, aches, dry cough and chest discomfort. Sudden severe breathlessness, drenching sweats, cyanosis,
      confusion and shock follow. X-ray shows a widened mediastinum and bloody pleural effusions.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 65]
    keywords: >-
      flu like start, fever, dry cough, drenching sweats, chest pressure, sudden severe dyspnea, stridor, cyanosis,
      shock, confusion, vomiting, pleural effusion, wool mill, animal hides, white powder, mail handler
    findings:
      usually: [fever, breathlessness, cough, xray_wide_mediastinum, malaise, sweating, duration=days]
      often: [chest_pain, xray_effusion, animal_contact_farm, hypotension, muscle_pain, rapidly_worsening, vomiting,
        blood_culture_positive]
      sometimes: [confusion, coughing_blood, worse_after_improving, nausea]
      against: [runny_nose, sore_throat]

  post_splenectomy_infection:
    name: Overwhelming post-splenectomy infection
    synonyms: [OPSI]
    icd10: A40.3
    description: >-
      A person whose spleen was removed after injury, or has been destroyed by sickle cell disease, and who has missed
      vaccines, develops fever, rigors, aches and vomiting and within hours is confused and shocked, with purpura and
      mottled limbs. The film shows Howell-Jolly bodies, and blood grows encapsulated pneumococci.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      spleen removed, splenectomy after car accident, asplenia, sickle cell, left upper abdominal scar, missed
      vaccines, stopped penicillin, sudden fever, rigors, vomiting, collapse within hours, confusion, purpura,
      hypotension, dog bite
    findings:
      always: [fever, spleen_removed]
      usually: [looks_very_ill, tachycardia, hypotension, rigors, blood_culture_positive, rapidly_worsening,
        duration=hours]
      often: [confusion, vomiting, high_fever, tachypnoea, previous_abdominal_surgery, lactate_raised, malaise,
        onset=sudden]
      sometimes: [rash_non_blanching, unvaccinated, cough, headache, sickle_cell, abnormal_clotting, breathlessness,
        nausea, muscle_pain, diarrhoea, general_weakness]

  invasive_candidiasis:
    name: Invasive candidiasis
    synonyms: [candidaemia]
    icd10: B37.7
    description: >-
      A patient with a central line, intravenous feeding, recent bowel surgery or neutropenia has fever and chills
      that persist despite broad-spectrum antibiotics. There may be scattered red papules or pustules, blurred vision
      with fluffy white retinal spots, and low blood pressure. Blood grows budding yeast with pseudohyphae.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 85]
    keywords: >-
      persistent fever despite broad spectrum antibiotics, chills, central line, parenteral nutrition, intensive care,
      abdominal surgery, neutropenia, chemotherapy, injection drug use, blurred vision, fluffy white retinal lesions,
      red papulopustules, hypotension
    findings:
      always: [fever]
      usually: [recent_hospital_stay, recent_antibiotics, indwelling_line, blood_culture_positive, duration=days]
      often: [fever_prolonged, chills, weak_immunity, tachycardia, recent_surgery]
      sometimes: [chemotherapy, hypotension, blurred_vision, rash_papular, mouth_white_patches, diabetes,
        injects_drugs, low_white_count]

  late_syphilis:
    name: Gummatous or cardiovascular syphilis
    synonyms: [tertiary syphilis]
    icd10: A52.9
    description: >-
      Decades after an untreated genital sore, an adult has painless, rubbery nodules that break down into punched-out
      ulcers (gummas) of the skin, palate or nose, or chest pain and breathlessness. There may be an early diastolic
      murmur, a collapsing pulse and a dilated, calcified ascending aorta. Treponemal tests are positive.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 75]
    min_age: 18
    female_share: 0.3
    keywords: >-
      painless destructive nodules, rubbery ulcerating mass, punched out ulcer, perforated palate, saddle nose, deep
      bone pain, chest pain, hoarseness, diastolic murmur, bounding pulse, wide pulse pressure, untreated genital sore
      decades ago, many past partners
    findings:
      always: [syphilis_test_positive]
      usually: [onset=gradual]
      often: [previous_sti, unprotected_sex, heart_murmur_diastolic, scan_aorta_abnormal, skin_ulcer, lump_painless,
        duration=months, duration=years]
      sometimes: [chest_pain, breathlessness_on_exertion, bounding_pulse, xray_wide_mediastinum, saddle_nose,
        hoarseness, pupil_light_near]
      against: [fever]

  jarisch_herxheimer_reaction:
    name: Jarisch-Herxheimer reaction
    icd10: R68.89
    description: >-
      Within hours of the first antibiotic dose for syphilis or another spirochaete infection, there is abrupt fever,
      rigors, headache, muscle aches, flushing and a fast pulse, and the existing rash flares. Blood pressure may dip.
      It settles within a day.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 55]
    keywords: >-
      hours after penicillin injection, first antibiotic dose, doxycycline, treated for syphilis, treated for lyme,
      sudden fever, rigors, headache, muscle aches, flushing, rash flares, sweating, tachycardia, settles within a day
    findings:
      always: [recent_antibiotics, duration=hours]
      usually: [fever, chills, muscle_pain, headache, onset=sudden, tachycardia, syphilis_test_positive]
      often: [flushing, rash, rigors, new_medicine, sweating]
      sometimes: [hypotension, previous_sti, nausea, tick_bite]
      against: [wheeze, lip_swelling, hives]

  yaws:
    name: Yaws
    icd10: A66.9
    description: >-
      A child in a humid, poor, rural tropical community has a painless, raspberry-like, yellow-crusted papilloma or
      ulcer on the leg, followed weeks later by many similar growths, painful cracked soles and aching swollen shins
      or fingers. Playmates are affected. Treponemal serology is positive.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 15]
    keywords: >-
      raspberry like growth, yellow crusted papilloma, painless leg ulcer, multiple moist skin lesions, thick cracked
      soles, crab gait, bone pain, sabre shins, swollen fingers, child, humid tropical village, pacific islands, ghana
    findings:
      always: [tropical_exposure]
      usually: [skin_ulcer, syphilis_test_positive, onset=gradual]
      often: [skin_growth_warty, rash_crusted, rash_legs, sick_contact, duration=weeks, duration=months]
      sometimes: [bone_pain, swollen_glands, hard_skin_on_foot, barefoot_on_soil, recent_travel]
      against: [fever]

  fish_tapeworm:
    name: Fish tapeworm infection
    synonyms: [diphyllobothriasis]
    icd10: B70.0
    description: >-
      Someone who eats raw or lightly cured freshwater fish or salmon has months of fatigue, vague abdominal
      discomfort and loose stools, and may pass a long ribbon of segments. Pallor, a sore tongue and tingling feet
      reflect a macrocytic anaemia with low B12. Stool shows operculated eggs.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 70]
    keywords: >-
      raw freshwater fish, sushi, salmon, pike, ribbon segments in stool, fatigue, pallor, sore smooth tongue,
      tingling feet, vague abdominal discomfort, diarrhea, weight loss, scandinavia, great lakes
    findings:
      usually: [suspect_food_seafood, stool_test_positive, fatigue]
      often: [worms_seen, diarrhoea, abdominal_pain, anaemia_macrocytic, low_b12, pallor, duration=months]
      sometimes: [weight_loss, numbness_both_feet, sore_tongue, nausea, eosinophilia, general_weakness, malaise]
      against: [fever]

  anisakiasis:
    name: Anisakiasis
    icd10: B81.0
    description: >-
      Within hours of eating sushi, sashimi, ceviche or raw herring, an adult has sudden severe upper abdominal pain,
      nausea and vomiting, sometimes with hives. Endoscopy shows a thin white larva burrowing into the swollen stomach
      lining.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 65]
    keywords: >-
      sudden severe epigastric pain, hours after sushi, sashimi, ceviche, raw herring, squid, marinated anchovies,
      nausea, vomiting, hives, tingling throat, coughed up small worm, abdominal tenderness
    findings:
      always: [suspect_food_seafood, abdominal_pain]
      usually: [abdominal_pain_epigastric, nausea, onset=sudden, duration=hours]
      often: [vomiting, abdominal_pain_severe, abdominal_tenderness_epigastric, gastroscopy_lesion]
      sometimes: [hives, eosinophilia, bloating]
      against: [high_fever, diarrhoea_bloody]

  cyclosporiasis:
    name: Cyclosporiasis
    icd10: A07.4
    description: >-
      A week after imported raspberries, basil or salad, or travel to Nepal or Latin America, there is watery,
      explosive diarrhoea that relapses for weeks, with striking fatigue, loss of appetite, bloating and weight loss.
      Stool shows large acid-fast oocysts that fluoresce.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 65]
    keywords: >-
      prolonged watery diarrhea, relapsing, explosive stools, marked fatigue, anorexia, weight loss, bloating, cramps,
      nausea, imported raspberries, basil, cilantro, bagged salad, nepal, peru, guatemala
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_watery, fatigue, appetite_loss, stool_test_positive, duration=weeks]
      often: [weight_loss, bloating, nausea, abdominal_pain_colicky, recent_travel, suspect_food, intermittent,
        tropical_exposure]
      sometimes: [fever, wind, general_weakness, malaise]
      against: [diarrhoea_bloody]

  paragonimiasis:
    name: Lung fluke infection
    synonyms: [paragonimiasis]
    icd10: B66.4
    description: >-
      Months after eating raw or pickled freshwater crab or crayfish in East Asia or South America, there is chronic
      cough with rusty or bloody sputum and pleuritic chest pain in a person who looks well. There is eosinophilia, a
      lung cavity or effusion, and operculated eggs in the sputum.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 60]
    keywords: >-
      chronic cough, rusty brown sputum, recurrent hemoptysis, pleuritic pain, breathless, low fever, migrating skin
      lump, raw crab, crayfish, pickled crustaceans, korea, china, philippines, looks well
    findings:
      always: [cough]
      usually: [coughing_blood, eosinophilia, cough_chronic, suspect_food_seafood, tropical_exposure, duration=months]
      often: [chest_pain_pleuritic, rusty_sputum, xray_cavity, xray_effusion, breathlessness]
      sometimes: [fever, weight_loss, recent_travel]
      against: [tuberculosis_test_positive]

  loiasis:
    name: Loiasis
    synonyms: [African eye worm, loa loa]
    icd10: B74.3
    description: >-
      Months or years after deer fly bites in the rainforest of Cameroon, Gabon or Congo, there are recurring, itchy,
      migrating swellings near the wrists or ankles (Calabar swellings). A thin worm is seen moving across the white
      of the eye. There is marked eosinophilia, with microfilariae in daytime blood.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 60]
    keywords: >-
      worm crossing the eye, moving under conjunctiva, transient itchy swellings, calabar swellings, wrists and
      forearms, migratory angioedema, joint aches, deer fly bites, cameroon, gabon, rainforest
    findings:
      always: [tropical_exposure]
      usually: [eosinophilia, local_swelling, itching, recurrent_episodes]
      often: [worms_seen, red_eye, gritty_eye, intermittent, duration=months, insect_bite, recent_travel]
      sometimes: [joint_pain, eyelid_swelling, hives, hand_swelling]
      against: [fever]

  guinea_worm:
    name: Guinea worm disease
    synonyms: [dracunculiasis]
    icd10: B72
    description: >-
      About a year after drinking unfiltered pond water in Chad or South Sudan, a burning blister forms on the foot or
      lower leg, with itching, nausea and faintness. It bursts in water, and a long white worm like a string slowly
      emerges from the ulcer.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 50]
    keywords: >-
      burning blister on foot, white worm emerging from ulcer, string like worm, relief in water, swollen painful
      ankle, itching, hives, drinking pond water, stagnant water, chad, south sudan
    findings:
      always: [tropical_exposure]
      usually: [unsafe_water, skin_ulcer, worms_seen, burning_pain]
      often: [large_blisters, leg_pain, foot_pain, local_swelling, skin_ulcer_foot, itching, duration=days,
        duration=weeks]
      sometimes: [fever, eosinophilia, nausea, recent_travel]

  tungiasis:
    name: Tungiasis
    synonyms: [sand flea infestation]
    icd10: B88.1
    description: >-
      After walking barefoot on sandy soil in tropical Africa or South America, itchy, painful, pea-sized white
      nodules with a central black dot appear on the toes, around the nails or on the soles, where a flea has
      burrowed. They may ooze eggs and make walking painful.
    urgency: routine
    frequency: extremely_rare
    keywords: >-
      white nodule with black dot, under toenail, sole of foot, itchy painful toe lesion, eggs extruded, foreign body
      sensation, sand flea, jiggers, barefoot, beach, brazil, africa
    findings:
      always: [tropical_exposure]
      usually: [barefoot_on_soil, foot_pain, itching, rash_feet]
      often: [lump_painful, lump_punctum, rash_papular, recent_travel, duration=weeks, duration=days]
      sometimes: [nail_fold_swelling, pus, limp]
      against: [fever]

  mycetoma:
    name: Mycetoma
    synonyms: [Madura foot]
    icd10: B47.9
    description: >-
      A barefoot farmer in Sudan, India or Mexico, years after a thorn prick, has a slowly enlarging, firm, painless
      swelling of the foot. Multiple sinuses discharge pus with black, white or yellow grains, and the foot becomes
      deformed as bone is invaded.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 55]
    female_share: 0.25
    keywords: >-
      painless swollen foot, slowly enlarging over years, woody firm mass, multiple draining sinuses, black or yellow
      grains, deformed foot, thorn prick, barefoot farmer, sudan, india, mexico
    findings:
      always: [tropical_exposure]
      usually: [draining_sinus, local_swelling, lump_painless, onset=gradual, duration=years]
      often: [pus, barefoot_on_soil, leg_swelling_one, lump_hard, lump_growing]
      sometimes: [thorn_prick, deformity, xray_bone_lesion, foot_pain, duration=months, recent_travel]
      against: [fever]

  fish_tank_granuloma:
    name: Fish tank granuloma
    synonyms: [Mycobacterium marinum infection]
    icd10: A31.1
    description: >-
      Weeks after grazing a hand while cleaning an aquarium or handling fish or shellfish, a red or purple nodule or
      plaque grows slowly on a finger and may crust or ulcerate. More nodules can climb the forearm, and usual
      antibiotics fail. Biopsy shows granulomas with acid-fast bacilli.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 70]
    keywords: >-
      aquarium cleaning, tropical fish, fish handler, cut on hand, slowly growing nodule on finger, reddish purple
      plaque, crusted, nodules ascending forearm, stiff swollen finger, weeks, antibiotics failed
    findings:
      usually: [handles_fish, lump, rash_hands, onset=gradual]
      often: [nodules_along_limb, skin_redness, wound, duration=weeks, duration=months, recent_antibiotics]
      sometimes: [skin_ulcer, rash_crusted, hand_swelling, rash_arms, lump_painless]
      against: [fever]

  subacute_sclerosing_panencephalitis:
    name: Subacute sclerosing panencephalitis
    synonyms: [SSPE]
    icd10: A81.1
    description: >-
      Seven to ten years after measles in infancy, an unvaccinated child's school work and behaviour decline. Regular
      myoclonic jerks, falls, seizures, loss of sight, dementia and rigidity progress over months. The EEG shows
      periodic complexes and spinal fluid has high measles antibody.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 18]
    keywords: >-
      declining school performance, personality change, progressive dementia in child, periodic myoclonic jerks, head
      drops, falls, seizures, vision loss, rigidity, mute, measles in infancy, febrile rash years ago, unvaccinated,
      adopted from abroad
    findings:
      usually: [muscle_jerks, personality_change, poor_performance, worsening, unvaccinated, duration=months,
        onset=gradual]
      often: [memory_loss, seizure, developmental_regression, unsteadiness, speech_difficulty]
      sometimes: [vision_loss, spasticity, recent_travel, fall, incoordination]
      against: [fever]
