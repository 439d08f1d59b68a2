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
    findings:
      always: [fever]
      usually: [duration=days]
      often: [suspect_food_unpasteurised, muscle_pain, headache, diarrhoea, chills, blood_culture_positive]
      sometimes: [pregnant, weak_immunity, confusion, neck_stiffness, nausea]

  anthrax:
    name: Anthrax
    icd10: A22.9
    description: >-
      A farmer, butcher or handler of wool, hides or goat hair has an itchy papule on the hand, arm or face that
      blisters and becomes a painless ulcer with a black eschar and extensive surrounding oedema. Inhaled spores cause
      fever, chest pain, severe breathlessness and shock, with a widened mediastinum. Large Gram-positive rods are
      seen.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 65]
    findings:
      usually: [eschar, animal_contact_farm, local_swelling, duration=days]
      often: [skin_ulcer, fever, swollen_glands, malaise, black_skin]
      sometimes: [breathlessness, xray_wide_mediastinum, itching]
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
    findings:
      always: [fever]
      usually: [swollen_glands_tender, chills, duration=days, onset=sudden]
      often: [swollen_glands_groin, animal_contact_rodent, insect_bite, headache, looks_very_ill, outdoor_exposure]
      sometimes: [hypotension, cough]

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
    findings:
      usually: [fever, swollen_glands_tender, skin_ulcer, duration=days]
      often: [animal_contact, outdoor_exposure, chills, headache, tick_bite, malaise]
      sometimes: [swollen_glands_armpit, cough, red_eye]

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
    findings:
      always: [fever]
      usually: [headache, muscle_pain, outdoor_exposure, low_white_count, low_platelets, duration=days]
      often: [tick_bite, chills, transaminases_raised, malaise]
      sometimes: [confusion, nausea]
      occasionally: [rash]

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
    findings:
      always: [fever]
      usually: [headache, duration=days]
      often: [mosquito_bites, muscle_pain, outdoor_exposure, fatigue]
      sometimes: [rash_maculopapular, confusion, limb_weakness, neck_stiffness, tremor, csf_white_cells]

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
    findings:
      always: [fever]
      usually: [muscle_pain, breathlessness, animal_contact_rodent, low_platelets, duration=days]
      often: [cough, low_oxygen, xray_diffuse_shadowing, hypotension, headache, vomiting]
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
    findings:
      usually: [tropical_exposure, onset=gradual]
      often: [breathlessness_on_exertion, xray_large_heart, swallowing_difficulty, constipation, palpitations,
        leg_swelling, duration=years]
      sometimes: [ecg_heart_block, eyelid_swelling, abdominal_distension]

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
    findings:
      always: [tropical_exposure]
      usually: [fever_periodic, headache, swollen_glands, swollen_glands_back_of_neck]
      often: [daytime_sleepiness, insect_bite, confusion, personality_change, duration=weeks]
      sometimes: [skin_ulcer, weight_loss, itching]

  onchocerciasis:
    name: Onchocerciasis or loiasis
    synonyms: [river blindness, loa loa]
    icd10: B73.00
    description: >-
      A person from West or Central Africa, bitten by blackflies near rivers or by deer flies in forest, has severe
      itching, thickened or patchily depigmented leopard skin, firm nodules over bony points and failing sight. Others
      have fleeting itchy limb swellings (Calabar) or a worm crossing the eye. Microfilariae and eosinophilia are
      found.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 60]
    findings:
      always: [tropical_exposure]
      usually: [itching, eosinophilia]
      often: [lump_painless, rash_papular, pale_patches, vision_loss_gradual, thickened_skin, duration=months,
        duration=years]
      sometimes: [red_eye, local_swelling]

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
    findings:
      always: [eosinophilia]
      usually: [animal_contact]
      often: [fever, enlarged_liver, cough, wheeze, pica, abdominal_pain, duration=weeks]
      sometimes: [vision_loss_one_eye, rash, appetite_loss]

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
    findings:
      usually: [abdominal_pain_right_upper, eosinophilia, tropical_exposure]
      often: [suspect_food_seafood, jaundice, enlarged_liver, fatigue, duration=months, scan_dilated_bile_duct]
      sometimes: [fever, diarrhoea, weight_loss]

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
    findings:
      usually: [diarrhoea, tropical_exposure, diarrhoea_bloody]
      often: [abdominal_pain, anaemia, eosinophilia, poor_growth, tenesmus, duration=months]
      sometimes: [rectal_protrusion, worms_seen]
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
    findings:
      always: [diarrhoea_watery]
      often: [abdominal_pain_colicky, hiv, diarrhoea_chronic, weight_loss, nausea, stool_test_positive,
        duration=weeks, dehydration]
      sometimes: [swimming, unsafe_water, fever]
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
    findings:
      usually: [fever, diarrhoea, abdominal_pain_right_lower, duration=days, stool_test_positive]
      often: [suspect_food, vomiting, abdominal_tenderness_right_lower]
      sometimes: [sore_throat, diarrhoea_bloody, joint_pain, tender_shin_nodules]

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
    findings:
      usually: [fever, large_blisters, skin_redness, duration=hours, rapidly_worsening]
      often: [suspect_food_seafood, swimming, liver_disease, wound, hypotension, severe_pain]
      sometimes: [diarrhoea]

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
    findings:
      usually: [skin_crepitus, severe_pain, wound, local_swelling, fever, tachycardia, rapidly_worsening,
        duration=hours]
      often: [large_blisters, black_skin, pain_out_of_proportion, hypotension, skin_discolouration]
      sometimes: [diabetes]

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
    findings:
      usually: [draining_sinus, lump_hard, onset=gradual]
      often: [facial_swelling, recent_dental_work, tooth_decay, pus, neck_lump, duration=weeks, duration=months]
      sometimes: [fever, trismus, jaw_pain, intrauterine_device]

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
    findings:
      usually: [facial_pain, fever, diabetes, headache, duration=days, diabetes_poorly_controlled]
      often: [black_skin, facial_swelling, bulging_eye, runny_nose_purulent, eschar, high_glucose]
      sometimes: [vision_loss, weak_immunity, confusion]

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
    findings:
      always: [fever]
      usually: [neck_pain, recent_throat_infection, rigors, sore_throat]
      often: [neck_lump, chest_pain_pleuritic, breathlessness, cough, looks_very_ill, scan_vein_clot, duration=days]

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
    findings:
      always: [weak_immunity]
      usually: [hiv, blurred_vision, floaters, retinal_haemorrhages]
      often: [vision_loss_painless, visual_field_loss, flashes, duration=weeks]
      sometimes: [missed_medicines, weight_loss]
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
    findings:
      usually: [fever, weight_loss, night_sweats, fatigue]
      often: [hiv, diarrhoea, cough, anaemia, swollen_glands, duration=months, enlarged_spleen]
      sometimes: [abdominal_pain, alkaline_phosphatase_raised]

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
    findings:
      usually: [hiv, skin_growth_vascular, fever]
      often: [skin_growth_bleeding, animal_contact_cat, rash_papular, malaise, duration=weeks, weight_loss]
      sometimes: [night_sweats, enlarged_liver, homeless]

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
    findings:
      always: [genital_ulcer_painless]
      usually: [unprotected_sex, tropical_exposure]
      often: [duration=weeks, worsening, skin_growth_bleeding, onset=gradual]
      sometimes: [duration=months]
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
    findings:
      usually: [fever, sore_throat, red_eye, duration=days, red_throat]
      often: [swollen_glands_preauricular, watery_eyes, runny_nose, sick_contact, cough]
      sometimes: [swimming, diarrhoea]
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
    findings:
      always: [fever, inflammatory_markers_raised]
      usually: [abdominal_pain, covid_contact, high_fever, tachycardia, duration=days]
      often: [rash, red_eye_both, vomiting, diarrhoea, hypotension]
      sometimes: [cracked_lips, headache, troponin_raised]
