# Rarer conditions of the skin.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  fixed_drug_eruption:
    name: Fixed drug eruption
    icd10: L27.1
    description: >-
      Within hours of each dose of co-trimoxazole, a tetracycline, an anti-inflammatory, paracetamol or fluconazole, a
      burning patch returns at exactly the same spot on the lip, genitals, hand or foot. It is a solitary, round,
      sharply demarcated, dusky red or violet plaque that may blister, and it leaves a lasting brown mark.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 70]
    keywords: >-
      same spot every time, round dusky patch, violaceous plaque, solitary, sharply demarcated, hours after tablet,
      trimethoprim sulfamethoxazole, doxycycline, naproxen, fluconazole, acetaminophen, lip, glans penis, hand,
      central blister, burning, leaves dark mark, recurs with medicine
    findings:
      always: [rash]
      usually: [fixed_lesion_recurs, new_medicine]
      often: [skin_darkening, recurrent_episodes, rash_coin_shaped, nsaids, recent_antibiotics, burning_pain,
        duration=days, rash_well_demarcated]
      sometimes: [large_blisters, skin_redness, rash_groin, rash_hands, itching, duration=hours, onset=sudden]
      occasionally: [genital_ulcer]
      against: [fever, rash_widespread]

  pustular_drug_eruption:
    name: Generalised pustular psoriasis or pustulosis
    synonyms: [AGEP]
    icd10: L40.1
    description: >-
      Within days of starting an antibiotic, diltiazem or hydroxychloroquine, or on stopping oral steroids in someone
      with scaly plaques, high fever and malaise accompany burning, fiery red skin. Hundreds of pinhead, sterile,
      non-follicular pustules spread from the folds and trunk, merge into lakes of pus and peel. Neutrophils are high.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 75]
    keywords: >-
      sheets of tiny pustules, nonfollicular pinpoint pustules, lakes of pus, fiery red skin, high fever, sudden
      onset, began in folds, days after antibiotic, amoxicillin, diltiazem, hydroxychloroquine, prednisone withdrawal,
      pregnancy, burning tender skin, peeling, chills, widespread
    findings:
      always: [rash_pustular]
      usually: [fever, rash_widespread, skin_redness, duration=days, high_white_count]
      often: [psoriasis, new_medicine, malaise, rash_painful, onset=sudden, rash_trunk]
      sometimes: [skin_peeling, steroids, recent_antibiotics, rash_skin_folds, high_fever, itching, rash_scaly,
        chills]
      against: [mucosal_erosions]

  sweet_syndrome:
    name: Sweet syndrome
    synonyms: [acute febrile neutrophilic dermatosis]
    icd10: L98.2
    description: >-
      A middle-aged woman has abrupt fever, aching joints and painful skin lumps after a respiratory infection, or
      with leukaemia, inflammatory bowel disease or filgrastim. Tender, juicy, oedematous, red or plum-coloured
      plaques and nodules that look blistered appear on the face, neck, arms and hands. There is neutrophilia, and
      biopsy shows a dense sterile neutrophilic infiltrate.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 62]
    female_share: 0.75
    keywords: >-
      tender juicy plaques, abrupt red purple nodules, edematous, pseudovesicular, fever, face, neck, arms, backs of
      hands, arthralgia, red eyes, after respiratory infection, leukemia, filgrastim, inflammatory bowel disease,
      middle aged woman, antibiotics failed, pathergy
    findings:
      always: [rash]
      usually: [rash_painful, fever, high_white_count, onset=sudden]
      often: [rash_papular, rash_arms, rash_face, joint_pain, recent_cold, duration=days, rash_neck, skin_redness,
        inflammatory_markers_raised]
      sometimes: [cancer, rash_hands, rash_well_demarcated, malaise, rash_vesicular]
      occasionally: [inflammatory_bowel_disease, red_eye]
      against: [rash_itchy]

  morphoea:
    name: Morphoea
    synonyms: [localised scleroderma, morphea]
    icd10: L94.0
    description: >-
      A child or woman develops a slowly enlarging, painless patch of hard, tight skin on the trunk or a limb. It is
      an oval, indurated, shiny, hairless, ivory plaque with a lilac border, later brown and sunken. A linear band may
      run down a limb or furrow the forehead like a sabre cut.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 55]
    female_share: 0.75
    keywords: >-
      hard shiny patch, ivory center, lilac ring, indurated plaque, waxy, bound down skin, hairless, trunk, linear
      band on limb, forehead groove, coup de sabre, slowly enlarging, brown atrophic, localized thickening, girl,
      tight skin
    findings:
      usually: [tight_skin, thickened_skin, onset=gradual]
      often: [skin_discolouration, rash_trunk, pale_patches, duration=months]
      sometimes: [itching, duration=years, skin_atrophy_patch, rash_coin_shaped, rash_well_demarcated, skin_darkening,
        rash_legs]
      against: [raynaud, swallowing_difficulty, fever]

  necrobiosis_lipoidica:
    name: Necrobiosis lipoidica
    icd10: L92.1
    description: >-
      A young or middle-aged woman with diabetes has slowly enlarging, painless patches on the front of both shins.
      They are well-defined, shiny, waxy, yellow-brown plaques with a thin atrophic centre, visible telangiectatic
      vessels and a raised red-purple rim, and may ulcerate after a knock.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    female_share: 0.75
    keywords: >-
      yellow brown plaques on shins, waxy atrophic center, shiny, telangiectasia, visible veins, red violet rim,
      pretibial, both legs, diabetes, insulin, young woman, slowly enlarging, ulcerates after knock, painless, thin
      skin
    findings:
      usually: [rash_legs, diabetes, skin_discolouration, onset=gradual, skin_atrophy_patch]
      often: [thin_skin, duration=months, duration=years, rash_well_demarcated, facial_thread_veins]
      sometimes: [skin_ulcer, rash_ring_shaped, skin_darkening, skin_redness]
      against: [fever, rash_itchy, rash_scaly]

  keratoacanthoma:
    name: Keratoacanthoma
    icd10: L85.8
    description: >-
      An older, fair-skinned adult has a lump on the sun-exposed face, forearm or hand that grew rapidly over four to
      eight weeks. It is a solitary, firm, symmetrical, dome-shaped pink nodule with smooth shoulders and a central
      keratin-filled crater, like a volcano, and may shrink by itself over months, leaving a scar.
    urgency: urgent
    frequency: very_rare
    peak_ages: [55, 85]
    keywords: >-
      rapidly growing nodule, over weeks, dome shaped, central keratin plug, crater, volcano like, crateriform, firm,
      flesh colored, sun exposed, face, forearm, back of hand, elderly, fair skin, smooth shoulders, shrinks by itself
    findings:
      always: [skin_growth]
      usually: [skin_growth_changing, skin_growth_dimpled, duration=weeks, sun_exposure, skin_growth_domed]
      often: [skin_growth_scaly, lump_growing, fair_skin]
      sometimes: [skin_growth_bleeding, rash_face, rash_arms, rash_hands, lump_hard, skin_ulcer]
      against: [skin_growth_dark, duration=years, fever]

  bowen_disease:
    name: Bowen disease
    synonyms: [squamous cell carcinoma in situ]
    icd10: D04.9
    description: >-
      An elderly, fair-skinned person, often a woman, has a single persistent red scaly patch on the lower leg, hand
      or face that has slowly widened over years despite steroid or antifungal creams. It is a painless, thin, sharply
      demarcated, irregular, crusted plaque. Biopsy shows full-thickness keratinocyte atypia confined to the epidermis
      (in situ).
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 90]
    keywords: >-
      persistent red scaly patch, solitary plaque, well demarcated, irregular outline, slowly enlarging over years,
      lower leg, elderly woman, sun damaged, steroid cream failed, antifungal failed, crusted, flat, asymptomatic,
      arsenic, immunosuppressed
    findings:
      usually: [skin_growth_scaly, onset=gradual, sun_exposure, rash_well_demarcated, rash_scaly]
      often: [rash_legs, duration=months, duration=years, fair_skin]
      sometimes: [previous_skin_cancer, skin_growth_changing, skin_redness, rash_crusted, rash_hands, steroid_cream]
      against: [fever, rash_widespread]

  cherry_angioma:
    name: Cherry angioma
    synonyms: [Campbell de Morgan spots]
    icd10: D18.01
    description: >-
      A middle-aged or older adult notices a growing number of tiny, painless, bright red dots on the chest, abdomen
      and back. They are smooth, dome-shaped, ruby or purple vascular papules one to five millimetres wide (Campbell
      de Morgan spots) that stay stable and bleed if scratched.
    urgency: routine
    frequency: rare
    peak_ages: [35, 85]
    keywords: >-
      small bright red dots, ruby papules, dome shaped, red moles, trunk, chest, abdomen, multiple, increasing with
      age, smooth, painless, bleed if scratched, pinhead, middle aged, campbell de morgan spots, purple
    findings:
      always: [skin_growth_vascular]
      often: [rash_trunk, rash_papular, duration=years, duration=months, onset=gradual]
      sometimes: [skin_growth_bleeding, skin_growth_domed, rash_non_blanching]
      occasionally: [rash_arms, family_history_same_problem]
      against: [itching, fever, skin_growth_irregular, skin_growth_changing, weight_loss]

  dysplastic_naevus:
    name: Atypical mole
    synonyms: [dysplastic nevus]
    icd10: D22.5
    description: >-
      A fair-skinned young adult with many moles, often with similar relatives, has several large, odd-looking but
      stable ones on the back and chest. Each is over five millimetres, with a fuzzy, slightly irregular border, mixed
      tan, brown and pink shades and a raised centre in a flat rim, like a fried egg.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 55]
    keywords: >-
      large irregular mole, fuzzy border, fried egg appearance, uneven tan and brown, many moles, flat with raised
      center, back, trunk, family skin cancer, fair skin, stable on photographs, since adolescence, pink rim, slightly
      asymmetric, skin check
    findings:
      always: [skin_growth_dark]
      usually: [skin_growth_irregular]
      often: [fair_skin, family_history_skin_cancer, sun_exposure, duration=years]
      sometimes: [duration=months, rash_trunk, family_history_same_problem]
      against: [skin_growth_bleeding, skin_growth_changing, swollen_glands, itching, weight_loss]

  xanthelasma:
    name: Xanthelasma
    icd10: H02.60
    description: >-
      A middle-aged adult, often with high cholesterol, diabetes or cholestatic liver disease, has slowly growing,
      painless yellow patches on the eyelids. They are soft, flat or slightly raised, symmetrical, creamy yellow
      plaques near the inner corners of the upper lids, sometimes with a corneal arcus.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    keywords: >-
      yellow plaques on eyelids, soft flat patches, inner canthus, upper lids, symmetrical, painless, slowly
      enlarging, high cholesterol, family early heart disease, corneal arcus, biliary cholangitis, cosmetic, creamy
      deposits, around eyes
    findings:
      always: [eyelid_plaques]
      usually: [onset=gradual]
      often: [high_cholesterol, xanthomas, duration=months, duration=years, skin_growth]
      sometimes: [family_history_heart_disease, obesity, diabetes]
      against: [itching, eye_pain]

  xeroderma_pigmentosum:
    name: Xeroderma pigmentosum
    icd10: Q82.1
    description: >-
      A young child, often of related parents, gets severe blistering sunburn after minutes outdoors and heavy
      freckling before the age of two. Exposed skin becomes dry, thin, mottled and prematurely aged, with
      telangiectasia and multiple skin cancers in childhood. The eyes are red and sensitive to light, and DNA excision
      repair is defective.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [1, 15]
    keywords: >-
      severe sunburn after minimal sun, early freckling, toddler, photophobia, dry parchment skin, mottled
      pigmentation, childhood skin cancers, consanguineous parents, telangiectasia, atrophy, corneal clouding, sun
      exposed areas, hearing loss, blistering outdoors
    findings:
      always: [photosensitivity_skin]
      usually: [rash_sun_exposed, skin_darkening, dry_skin]
      often: [photophobia, skin_growth, duration=years, previous_skin_cancer]
      sometimes: [consanguinity, red_eye, developmental_delay]
      against: [fever]

  epidermolysis_bullosa:
    name: Epidermolysis bullosa
    icd10: Q81.9
    description: >-
      From birth or infancy the skin is extremely fragile, blistering and tearing with minor friction from handling,
      nappies, crawling or shoes, and relatives may be affected. Bullae and raw erosions cover the hands, feet, elbows
      and knees. Severe forms bring mouth blisters, poor feeding, lost nails, milia, scars and fused fingers.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 10]
    keywords: >-
      blisters from minor friction, fragile skin since birth, newborn erosions, hands and feet, after crawling, new
      shoes, tape removes skin, mouth blisters, feeding difficulty, nail loss, milia, scarring, fused fingers, parent
      affected, heals slowly
    findings:
      always: [large_blisters]
      usually: [fragile_skin_from_birth, recurrent_episodes]
      often: [rash_hands, rash_feet, family_history_same_problem, skin_peeling, nail_changes, present_from_birth]
      sometimes: [mouth_ulcers, poor_growth, duration=years, skin_mark_from_birth, rash_weeping, rash_extensors,
        poor_feeding]
      against: [fever]

  port_wine_birthmark:
    name: Port-wine birthmark
    synonyms: [capillary malformation]
    icd10: Q82.5
    description: >-
      A flat pink, red or purple stain is present from birth, usually on one side of the face or neck, and grows in
      proportion with the child. It is a painless, sharply bordered, partly blanching capillary patch that stops at
      the midline and persists for life, darkening and thickening in adulthood.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 10]
    keywords: >-
      flat red purple patch, present at birth, one side of face, sharply demarcated, grows with child, never fades,
      darkens with age, trigeminal distribution, blanches partly, capillary stain, nevus flammeus, painless, thickens,
      cheek, forehead
    findings:
      always: [port_wine_stain]
      usually: [skin_discolouration, skin_mark_from_birth, present_from_birth]
      often: [rash_face, constant, duration=years, duration=months]
      sometimes: [skin_redness, rash_well_demarcated, skin_growth_vascular]
      against: [seizure, fever, itching, skin_growth_changing, developmental_delay, lump]

  furuncle:
    name: Boil or carbuncle
    synonyms: [furuncle, carbuncle]
    icd10: L02.92
    description: >-
      A painful red lump arises around a hair on the nape, face, armpit, buttock or thigh and enlarges over days until
      it points and discharges pus and a core, often recurrently with diabetes or staphylococcal carriage. It is a
      firm, hot, tender follicular nodule with a yellow head. Several may merge into a deep mass draining through
      multiple openings, with fever.
    urgency: routine
    frequency: rare
    peak_ages: [12, 65]
    keywords: >-
      painful red nodule, around hair follicle, yellow head, central core, pus, back of neck, buttock, thigh, armpit,
      face, multiple draining openings, cluster of heads, throbbing, firm then soft, burst and drained, diabetes,
      obesity, friction, shaving, recurrent, staph carrier, large pimple, fever
    findings:
      usually: [lump_painful, skin_redness, pus, duration=days]
      often: [rash_around_hairs, local_swelling, skin_warmth, lump_fluctuant]
      sometimes: [diabetes, fever, recurrent_episodes, obesity, rash_pustular, lump_hard, neck_lump, rash_painful,
        lump_growing, onset=gradual, worsening, constant]
      occasionally: [shaves_the_area, malaise, severe_pain, buttock_pain, swollen_glands, itching, lump_punctum,
        boils_in_folds, weak_immunity]

  ecthyma_gangrenosum:
    name: Ecthyma gangrenosum
    icd10: L08.0
    description: >-
      A severely ill, febrile patient with neutropenia from chemotherapy or leukaemia develops painless red macules on
      the buttocks, perineum, armpits or limbs. Within a day they become haemorrhagic bullae and then punched-out
      ulcers with a black necrotic eschar and a red halo. Blood cultures grow Pseudomonas aeruginosa.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      black necrotic ulcer, gunmetal gray eschar, red halo, hemorrhagic bulla, painless macule, rapid evolution,
      neutropenia, chemotherapy, leukemia, fever, septic, pseudomonas, perineum, buttocks, axilla, central line, burns
    findings:
      usually: [black_skin, skin_ulcer, fever, weak_immunity, low_white_count, duration=days, chemotherapy]
      often: [large_blisters, looks_very_ill, blood_culture_positive, hypotension, rapidly_worsening, eschar]
      sometimes: [rash_legs, rash_non_blanching, cancer]

  bed_bug_bites:
    name: Bed bug or flea bites
    synonyms: [papular urticaria]
    icd10: L28.2
    description: >-
      After a hotel or hostel stay, a second-hand mattress or contact with pets, a person wakes with new, very itchy
      bumps on the exposed arms, neck, face or ankles. Red papules or small wheals with a central punctum lie in
      clusters or rows of three. There may be blood specks on the sheets, and others sharing the room are bitten.
    urgency: routine
    frequency: rare
    peak_ages: [2, 60]
    keywords: >-
      itchy bites in a row, breakfast lunch dinner, clusters of red papules, central punctum, woke with new bites,
      exposed skin, arms, neck, ankles, hotel stay, hostel, secondhand mattress, blood spots on sheets, new apartment,
      cat, dog, carpet, partner bitten, linear, wheals
    findings:
      always: [rash_itchy]
      usually: [rash_papular, insect_bite]
      often: [rash_arms, rash_legs, worse_in_morning, duration=days, recent_travel, itching]
      sometimes: [animal_contact, sick_contact, hives, rash_neck, rash_face, skin_redness, itching_at_night,
        recurrent_episodes, duration=weeks, onset=sudden]
      occasionally: [homeless, insomnia, local_swelling, rash_trunk, flea_or_louse_exposure, rash_feet, rash_hands]
      against: [fever, burrows]

  pseudofolliculitis:
    name: Razor bumps
    synonyms: [pseudofolliculitis barbae]
    icd10: L73.1
    description: >-
      A man with tightly curled hair, often of African ancestry, gets itchy, tender bumps on the beard area and front
      of the neck a day or two after close shaving. Firm, dark papules and pustules contain ingrown hairs curving back
      into the skin. They leave hyperpigmentation and clear when the beard is grown.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 45]
    female_share: 0.1
    keywords: >-
      ingrown hairs, bumps after shaving, beard area, neck, jawline, curly hair, african american man, close shave,
      military, firm papules, pustules, dark marks, hair curving into skin, bikini line, better when beard grows,
      tender
    findings:
      usually: [rash_around_hairs, rash_papular, rash_face, shaves_the_area]
      often: [rash_pustular, rash_itchy, recurrent_episodes, duration=months, rash_neck]
      sometimes: [skin_darkening, raised_scar]
      against: [fever, rash_trunk, rash_widespread]

  gianotti_crosti_syndrome:
    name: Gianotti-Crosti syndrome
    synonyms: [papular acrodermatitis]
    icd10: L44.4
    description: >-
      A well toddler develops a symmetrical rash after a cold, Epstein-Barr virus, hepatitis B or a vaccination. Many
      uniform, firm, flat-topped, pink or skin-coloured papules cover the cheeks, buttocks and extensor arms and legs,
      sparing the trunk. They itch little and last three to eight weeks, sometimes with enlarged nodes.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 6]
    keywords: >-
      monomorphic papules, cheeks, buttocks, extensor limbs, trunk spared, flat topped, pink brown, symmetrical,
      toddler, after viral infection, after vaccination, epstein barr, hepatitis b, lasts weeks, mild itch,
      lymphadenopathy, well child
    findings:
      always: [rash_papular]
      usually: [rash_arms, rash_legs, rash_face]
      often: [recent_cold, duration=weeks, rash_extensors]
      sometimes: [rash_itchy, swollen_glands, fever]
      against: [rash_trunk, rash_vesicular]

  cholinergic_urticaria:
    name: Cholinergic or cold urticaria
    synonyms: [physical urticaria]
    icd10: L50.5
    description: >-
      A teenager or young adult breaks out in itchy, prickling hives within minutes of exercise, a hot shower,
      sweating or emotion, with many pinpoint wheals in large red flares on the trunk and arms that fade within an
      hour. In the cold form, welts rise on skin rewarming after cold wind, swimming or an ice cube.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 35]
    keywords: >-
      tiny hives with exercise, pinpoint wheals, large red flare, hot shower, sweating, spicy food, emotion, prickly
      itch, upper trunk, fade within an hour, welts after cold exposure, swimming in cold water, ice cube test, on
      rewarming, young adult, reproducible
    findings:
      always: [hives]
      usually: [recurrent_episodes, brief_episodes, rash_itchy]
      often: [worse_in_heat, strenuous_exercise, duration=months, sweating]
      sometimes: [worse_in_cold, flushing, atopy, rash_trunk, rash_papular, cold_exposure, heat_exposure, stress]
      against: [fever]

  calciphylaxis:
    name: Calciphylaxis
    icd10: E83.59
    description: >-
      A patient on long-term dialysis, often obese, diabetic or taking warfarin, develops excruciatingly painful,
      firm, purple, net-like patches on the thighs, abdomen or calves. They become non-healing, star-shaped necrotic
      ulcers with black eschar, while pulses are preserved. Phosphate and parathyroid hormone are high, and biopsy
      shows calcified arterioles.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [45, 75]
    keywords: >-
      excruciating skin lesions, dialysis, end stage renal disease, retiform purpura, livedo, black eschar, necrotic
      ulcers, thighs, abdomen, fatty areas, firm tender plaques, warfarin, obesity, hyperparathyroidism, calcium
      binders, intact pulses, nonhealing
    findings:
      usually: [dialysis, skin_ulcer, severe_pain, black_skin]
      often: [livedo, obesity, diabetes, thigh_pain, duration=weeks, parathyroid_hormone_raised]
      sometimes: [anticoagulants, eschar, rash_painful, rash_legs, leg_pain]
      against: [weak_foot_pulses]

  tinea_manuum:
    name: Ringworm of the hand
    synonyms: [tinea manuum]
    icd10: B35.2
    description: >-
      An adult with long-standing athlete's foot has one dry, mildly itchy hand for months (two feet, one hand). The
      palm has fine, powdery white scale in the creases, or the back of the hand has a ring with an advancing scaly
      edge, and the fingernails may be thick. Steroid cream spreads it, and scrapings show hyphae.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 65]
    female_share: 0.3
    keywords: >-
      one scaly palm, two feet one hand, powdery scale in creases, dry peeling hand, unilateral, raised border on
      dorsum, thick nails, itchy feet, steroid cream worsens, mild itch, manual worker, hyperkeratosis, slowly
      spreading
    findings:
      always: [rash, rash_hands]
      usually: [rash_scaly, onset=gradual, fungus_on_scraping]
      often: [rash_palms_soles, rash_itchy, itching, dry_skin, rash_between_toes, rash_feet, duration=months,
        nail_changes_thick]
      sometimes: [rash_ring_shaped, skin_peeling, steroid_cream, duration=weeks, skin_redness]
      against: [fever]

  tinea_barbae:
    name: Ringworm of the beard
    synonyms: [tinea barbae]
    icd10: B35.0
    description: >-
      A farmer or other man who handles cattle or horses has a red, lumpy, crusted area on one side of the beard or
      moustache for weeks. There are boggy nodules and follicular pustules from which loose, broken hairs pull out
      painlessly. Neck nodes may swell, and plucked hairs show fungus.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 60]
    sex: male
    min_age: 13
    keywords: >-
      boggy beard plaque, pustules in beard, hairs pull out easily, farmer, cattle, horses, one side of jaw, crusted
      nodules, kerion, broken hairs, scaly ring, antibiotics failed, chin, moustache, neck nodes
    findings:
      always: [rash, rash_face]
      usually: [rash_pustular, rash_around_hairs, fungus_on_scraping, duration=weeks]
      often: [animal_contact_farm, rash_crusted, rash_itchy, hair_loss_patchy, skin_redness, lump]
      sometimes: [swollen_glands_neck, rash_scaly, rash_neck, shaves_the_area, pus]
      against: [high_fever]

  ecthyma:
    name: Ecthyma
    icd10: L08.0
    description: >-
      After insect bites or scratches in a hot climate, or with homelessness, poor nutrition or diabetes, a few
      painful sores persist on the shins, feet or buttocks. Pustules turn into thick, adherent, grey-yellow crusts
      over punched-out, pus-filled ulcers with a raised red rim, which heal slowly with scars. Swabs grow
      streptococci.
    urgency: routine
    frequency: very_rare
    peak_ages: [2, 70]
    keywords: >-
      punched out ulcers, thick adherent crust, lower legs, pus beneath crust, raised violaceous margin, began as
      blister, scratched insect bites, poor hygiene, homeless, tropical, diabetes, heals with scar, painful sores,
      regional nodes
    findings:
      usually: [skin_ulcer, rash, rash_crusted, rash_legs, rash_painful, pus]
      often: [skin_redness, rash_pustular, duration=weeks, duration=days, onset=gradual]
      sometimes: [insect_bite, tropical_exposure, homeless, diabetes, swollen_glands_groin, eschar, wound]
      against: [high_fever, looks_very_ill]

  felon:
    name: Pulp abscess of the finger
    synonyms: [felon, pulp space infection]
    icd10: L03.019
    description: >-
      A few days after a splinter, thorn, glucose-test prick or small cut, the pad of a thumb or finger throbs
      severely and prevents sleep. The fingertip pulp is tense, red, hot and exquisitely tender, with swelling that
      stops at the last joint crease and sometimes a visible point of pus.
    urgency: urgent
    frequency: very_rare
    peak_ages: [15, 65]
    keywords: >-
      throbbing fingertip, tense swollen finger pad, red pulp, distal phalanx, severe pain keeps awake, splinter,
      thorn prick, fingerstick glucose testing, thumb, index finger, fluctuance, stops at distal crease, exquisitely
      tender, warm, pus
    findings:
      always: [hand_pain]
      usually: [fingertip_pulp_swelling, skin_redness, local_swelling, hand_swelling, duration=days]
      often: [severe_pain, skin_warmth, wound_puncture, worsening]
      sometimes: [pus, lump_fluctuant, foreign_body_in_skin, diabetes, worse_at_night]
      occasionally: [fever]
      against: [rash_vesicular, finger_held_bent]

  erysipeloid:
    name: Erysipeloid
    icd10: A26.0
    description: >-
      A fish handler, butcher, cook or pig farmer pricks a finger at work and two to seven days later has a burning,
      throbbing patch on the hand. It is a well-defined, raised, purplish-red plaque that slowly advances while
      clearing centrally, with swollen, stiff fingers.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 65]
    female_share: 0.3
    keywords: >-
      purple red plaque on hand, fish handler, butcher, raw pork, crab, poultry, cut finger at work, well defined
      raised edge, central fading, slowly spreading, burning, throbbing, finger webs, stiff finger, violaceous
    findings:
      usually: [skin_redness, rash_hands, hand_pain, wound, duration=days, skin_redness_sharp_edge]
      often: [burning_pain, hand_swelling, animal_contact, skin_redness_spreading, itching, handles_fish]
      sometimes: [skin_warmth, joint_stiffness]
      occasionally: [fever]
      against: [pus]

  orf:
    name: Orf
    synonyms: [contagious pustular dermatitis]
    icd10: B08.02
    description: >-
      About a week after bottle-feeding lambs or handling sheep or goats, a farmer, vet or butcher gets a single lump
      on a finger or hand. A firm red papule becomes a target-like, weeping nodule with a red centre, white ring and
      red halo, then crusts and heals in six weeks.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 65]
    keywords: >-
      nodule on finger, sheep, goats, bottle feeding lambs, farmer, shepherd, veterinarian, slaughter, target like
      nodule, red center white ring, weeping, crusting, solitary, hand, lamb mouth sores, heals by itself
    findings:
      always: [animal_contact_farm]
      usually: [skin_growth, rash_hands, duration=weeks]
      often: [lump, hand_pain, large_blisters, skin_redness, rash_crusted]
      sometimes: [rash_target, rash_weeping, swollen_glands_armpit, skin_growth_bleeding, duration=days]
      occasionally: [fever]

  pitted_keratolysis:
    name: Pitted keratolysis
    icd10: L08.89
    description: >-
      A young man, soldier or athlete with sweaty feet in closed boots has very smelly, slimy soles that stick to his
      socks. The weight-bearing heel and ball of the foot are white and soggy, with clusters of shallow, punched-out
      pits that merge into craters and cause little discomfort.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 45]
    female_share: 0.2
    keywords: >-
      smelly feet, small pits on soles, crater like holes, sweaty feet, occlusive boots, heel, ball of foot, white
      soggy skin, slimy, socks stick, soldier, athlete, worse when wet, punched out, malodor
    findings:
      always: [pitted_soles]
      usually: [rash_feet, onset=gradual]
      often: [sweating, rash_palms_soles, duration=months, duration=weeks, plays_sport]
      sometimes: [burning_pain, skin_peeling, itching, foot_pain]
      against: [fever, fungus_on_scraping]

  body_lice:
    name: Body lice
    synonyms: [pediculosis corporis]
    icd10: B85.1
    description: >-
      A homeless or displaced person who wears the same unwashed clothes has intense itching of the trunk, waist and
      armpits, worse at night. There are tiny red bites, linear scratch marks and thickened, darkened skin, sparing
      the hands. Insects and eggs are found in the seams of the clothing.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 75]
    female_share: 0.3
    keywords: >-
      homeless, unwashed clothes, nits in clothing seams, itchy trunk, linear excoriations, waist, armpits, shelter,
      refugee camp, hyperpigmented thick skin, red bite marks, night itch, hands spared, poor hygiene, blood specks on
      underwear
    findings:
      always: [itching]
      usually: [homeless, rash, rash_trunk, rash_itchy, lice_seen, flea_or_louse_exposure]
      often: [itching_generalised, itching_at_night, rash_papular, duration=weeks]
      sometimes: [skin_darkening, thickened_skin, rash_crusted, sick_contact, duration=months]
      against: [burrows]

  swimmers_itch:
    name: Swimmer's itch
    synonyms: [cercarial dermatitis]
    icd10: B65.3
    description: >-
      Minutes to hours after wading or swimming in a warm, shallow lake with ducks and snails, exposed skin prickles,
      then erupts in very itchy red papules and wheals, sparing the area under the swimsuit. Companions are affected
      too, and it clears in one or two weeks.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [4, 45]
    keywords: >-
      itchy bumps after lake swim, freshwater, wading, ducks, snails, shallow water, uncovered skin, swimsuit area
      spared, tingling on drying, red papules, legs, summer, other swimmers affected, within hours, pond
    findings:
      always: [rash, rash_itchy]
      usually: [fresh_water_exposure, swimming, rash_papular, itching, rash_legs]
      often: [duration=days, duration=hours, onset=sudden, rash_arms]
      sometimes: [hives, sick_contact, rash_vesicular, burning_pain]
      against: [fever]

  cutaneous_myiasis:
    name: Cutaneous myiasis
    synonyms: [botfly infestation]
    icd10: B87.0
    description: >-
      Weeks after travel to Central or South America or tropical Africa, a supposed insect bite on the scalp, limb or
      trunk grows into a boil-like lump with stabbing pains and a feeling of movement inside. A central breathing pore
      leaks blood-stained fluid, and the tip of a larva may show.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 65]
    keywords: >-
      nodule with central pore, movement under skin, larva, maggot, botfly, belize, central america, africa, bite that
      never healed, serosanguineous drainage, stabbing pains, bubbles at opening, scalp, line dried clothes,
      antibiotics failed, returned traveler
    findings:
      usually: [lump, lump_punctum, tropical_exposure, recent_travel, lump_painful, duration=weeks]
      often: [insect_bite, skin_redness, itching, lump_growing]
      sometimes: [pus, shooting_pain, recent_antibiotics]
      against: [fever]

  inverse_psoriasis:
    name: Flexural psoriasis
    synonyms: [inverse psoriasis]
    icd10: L40.8
    description: >-
      An often overweight adult has months of sore, red patches in the armpits, groin, buttock cleft, navel and under
      the breasts that persist despite antifungal creams. They are symmetrical, smooth, shiny, sharply demarcated
      plaques with little scale and a fissure in the crease. The scalp may be scaly and the nails pitted.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 70]
    keywords: >-
      smooth shiny red plaques, skin folds, armpits, groin, under breasts, gluteal cleft, sharply demarcated, little
      scale, fissure in crease, antifungals failed, nail pitting, scalp scale, obesity, symmetrical, genital, sore
      with sweating
    findings:
      always: [rash, rash_skin_folds]
      usually: [rash_well_demarcated, skin_redness, onset=gradual]
      often: [rash_groin, duration=months, rash_itchy, obesity, psoriasis]
      sometimes: [nail_changes_pitting, family_history_psoriasis, rash_scalp, rash_painful, duration=years,
        recurrent_episodes]
      against: [rash_satellite, fungus_on_scraping, fever]

  palmoplantar_pustulosis:
    name: Palmoplantar pustulosis
    icd10: L40.3
    description: >-
      A middle-aged woman who smokes has months of recurrent crops of yellow, sterile pustules on both palms and
      soles, which dry to brown spots and peel. The underlying skin is red, thick, scaly and painfully cracked, making
      walking and handwork hard.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 65]
    female_share: 0.8
    keywords: >-
      pustules on palms and soles, yellow spots turning brown, red scaly skin, painful fissures, smoker, middle aged
      woman, recurrent crops, instep, heel, thenar, burning, hurts to walk, chronic, adalimumab, sternoclavicular pain
    findings:
      always: [rash, rash_pustular, rash_palms_soles]
      usually: [smoker, rash_scaly, rash_hands, rash_feet]
      often: [recurrent_episodes, duration=months, skin_redness, rash_itchy, rash_painful]
      sometimes: [psoriasis, skin_peeling, nail_changes, duration=years]
      against: [fever]

  pityriasis_rubra_pilaris:
    name: Pityriasis rubra pilaris
    icd10: L44.0
    description: >-
      Over weeks, an orange-red scaly rash spreads from the scalp and face downwards to cover most of the body,
      leaving distinct islands of normal skin. Rough follicular papules feel like a nutmeg grater, and the palms and
      soles are thick, waxy and orange.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 70]
    keywords: >-
      orange red plaques, islands of sparing, waxy orange palms, keratoderma, follicular papules, nutmeg grater,
      spreads from head down, scaly scalp, thick nails, generalized redness, ectropion, fissured soles, salmon color
    findings:
      always: [rash]
      usually: [rash_scaly, rash_widespread, rash_around_hairs, rash_palms_soles, skin_redness]
      often: [rash_head_down, rash_scalp, rash_papular, duration=weeks, duration=months, itching]
      sometimes: [nail_changes_thick]
      against: [fever]

  grover_disease:
    name: Grover disease
    synonyms: [transient acantholytic dermatosis]
    icd10: L11.1
    description: >-
      An older, fair-skinned man develops very itchy small bumps across the central chest and back after heavy
      sweating, heat, fever or a spell of bed rest. There are scattered, discrete red papules and tiny crusted
      vesicles, lasting weeks to months.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [55, 85]
    female_share: 0.25
    keywords: >-
      itchy papules on chest, upper back, older white man, sweating, heat, bed rest, hospital stay, crusted red bumps,
      papulovesicles, sudden onset, sun damaged, winter dry skin, trunk, discrete
    findings:
      always: [rash, rash_trunk]
      usually: [rash_itchy, rash_papular, itching]
      often: [sweating, worse_in_heat, duration=weeks, duration=months]
      sometimes: [rash_vesicular, rash_crusted, immobility, dry_skin, fair_skin]
      against: [burrows, rash_face]

  hailey_hailey_disease:
    name: Hailey-Hailey disease
    synonyms: [benign familial pemphigus]
    icd10: Q82.8
    description: >-
      From early adulthood, a person with an affected parent has recurrent painful, smelly, weeping patches in the
      armpits, groin and neck folds, worse with heat, sweat and friction. Fragile blisters leave macerated, crusted
      plaques crossed by fine parallel fissures.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [22, 55]
    keywords: >-
      recurrent erosions in folds, armpits, groin, neck, macerated plaques, painful fissures, flaccid blisters,
      malodor, worse with heat, sweat, friction, parent affected, white nail bands, crusting, summer flares
    findings:
      always: [rash, rash_skin_folds]
      usually: [recurrent_episodes, rash_weeping, family_history_same_problem, duration=years]
      often: [rash_painful, worse_in_heat, rash_groin, rash_crusted, rash_neck]
      sometimes: [rash_vesicular, rash_itchy, large_blisters_flaccid]
      against: [fever, mouth_ulcers]

  darier_disease:
    name: Darier disease
    synonyms: [keratosis follicularis]
    icd10: Q82.8
    description: >-
      From adolescence, a person with an affected parent has itchy, smelly, greasy, yellow-brown warty papules on the
      chest, back, hairline and neck, flaring in summer sun and heat. The nails have red and white lengthwise bands
      with V-shaped notches, and the palms are pitted.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 40]
    keywords: >-
      greasy warty papules, yellow brown crusted, chest, back, hairline, malodor, worse in summer, v shaped nail
      notches, red and white nail streaks, palmar pits, cobblestone palate, since adolescence, parent affected, itchy
    findings:
      always: [rash]
      usually: [rash_papular, rash_trunk, family_history_same_problem, nail_changes, duration=years]
      often: [greasy_scale, rash_itchy, worse_in_heat, rash_crusted, rash_scalp]
      sometimes: [rash_neck, rash_sun_exposed, skin_growth_warty]
      against: [fever]

  mucous_membrane_pemphigoid:
    name: Mucous membrane pemphigoid
    synonyms: [cicatricial pemphigoid]
    icd10: L12.1
    description: >-
      An older woman has months of sore, red, peeling, bleeding gums and mouth blisters that burst into slow-healing
      erosions. The eyes are chronically red and gritty, with conjunctival scarring, adhesions between lid and globe
      and inturned lashes. Hoarseness, nosebleeds and genital sores may occur.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [60, 85]
    female_share: 0.65
    keywords: >-
      peeling bleeding gums, desquamative gingivitis, mouth blisters, palate erosions, chronic red eyes, conjunctival
      scarring, symblepharon, inturned lashes, elderly woman, hoarseness, dysphagia, nasal crusting, genital erosions,
      heals with scars
    findings:
      usually: [mouth_ulcers, mucosal_erosions, duration=months, onset=gradual]
      often: [bleeding_gums, red_eye, gritty_eye, swollen_gums]
      sometimes: [large_blisters_tense, painful_swallowing, hoarseness, eyelid_turned_in, genital_ulcer, nosebleed]
      against: [fever, skin_sloughing]

  subacute_cutaneous_lupus:
    name: Subacute cutaneous lupus
    icd10: L93.1
    description: >-
      After sun exposure, a woman, sometimes taking a thiazide, terbinafine or a proton pump inhibitor, has
      ring-shaped or scaly red plaques over the upper chest, back, shoulders and outer arms, largely sparing the face.
      They merge into arcs and fade to pale marks. Joints may ache, and anti-Ro antibodies are positive.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 65]
    female_share: 0.8
    keywords: >-
      annular scaly plaques, polycyclic, upper back, shoulders, v of neck, outer arms, photosensitive, after sun,
      midface spared, hydrochlorothiazide, terbinafine, omeprazole, joint aches, fatigue, nonscarring, middle aged
      woman, dry eyes
    findings:
      always: [rash]
      usually: [rash_sun_exposed, rash_trunk, rash_arms, rash_scaly, ana_positive]
      often: [rash_ring_shaped, sun_exposure, duration=weeks, duration=months, rash_neck]
      sometimes: [joint_pain, fatigue, new_medicine, pale_patches, diuretics]
      against: [fungus_on_scraping, urine_protein]

  phototoxic_drug_reaction:
    name: Drug-induced photosensitivity
    synonyms: [phototoxic reaction]
    icd10: L56.0
    description: >-
      Soon after starting doxycycline, a thiazide, amiodarone, a fluoroquinolone, isotretinoin or naproxen, brief time
      in the sun causes an exaggerated, burning sunburn. Redness, swelling and sometimes blisters are sharply limited
      to the face, V of the neck, forearms and backs of the hands, sparing skin under clothing and the chin.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 80]
    keywords: >-
      exaggerated sunburn, brief sun exposure, doxycycline, tetracycline, hydrochlorothiazide, amiodarone,
      isotretinoin, ciprofloxacin, voriconazole, sharp cutoff at clothing, face, v of neck, backs of hands, under chin
      spared, burning redness, blisters, malaria prophylaxis, acne treatment, beach
    findings:
      always: [sun_exposure]
      usually: [rash, rash_sun_exposed, new_medicine, skin_redness, burning_pain]
      often: [recent_antibiotics, rash_face, rash_arms, rash_painful, photosensitivity_skin, duration=days]
      sometimes: [diuretics, large_blisters, rash_neck, rash_hands, skin_peeling, acne_spots, duration=hours, itching]
      against: [fever, mucosal_erosions]

  phytophotodermatitis:
    name: Phytophotodermatitis
    icd10: L56.2
    description: >-
      A day or two after squeezing limes or brushing against giant hogweed, wild parsnip, celery or figs in sunshine,
      the hands, arms or legs burn and blister. Red streaks, drip marks or handprint shapes in odd patterns turn into
      brown pigmentation lasting months.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [5, 55]
    keywords: >-
      lime juice, margaritas, squeezing citrus outdoors, celery, wild parsnip, giant hogweed, fig sap, sunny day,
      bizarre streaks, drip marks, handprint shape, burning blisters, brown pigmentation, bartender, weed trimming,
      beach vacation
    findings:
      usually: [sun_exposure, rash, rash_at_contact_site, burning_pain, skin_redness, duration=days]
      often: [large_blisters, skin_darkening, outdoor_exposure, rash_hands, rash_arms, rash_painful]
      sometimes: [rash_legs, rash_vesicular]
      against: [fever, rash_itchy]

  erythema_ab_igne:
    name: Erythema ab igne
    synonyms: [toasted skin syndrome]
    icd10: L59.0
    description: >-
      After weeks of holding a hot water bottle, heating pad or laptop against the skin, or sitting close to a heater,
      a painless mottled patch appears on the lower back, abdomen, thighs or shins. It is a flat, net-like, red then
      brown discolouration matching the heat source.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 85]
    female_share: 0.7
    keywords: >-
      net like brown rash, reticulated hyperpigmentation, lacy mottled, heating pad, hot water bottle, laptop on
      thighs, space heater, fireplace, chronic back pain, shins, lower back, abdomen, toasted skin, heated seat, fixed
    findings:
      usually: [rash, rash_lacy, skin_darkening, onset=gradual]
      often: [livedo, skin_discolouration, rash_legs, rash_trunk, duration=months, duration=weeks]
      sometimes: [back_pain, heat_exposure, skin_redness]
      against: [fever, rash_scaly]

  post_inflammatory_hyperpigmentation:
    name: Post-inflammatory hyperpigmentation
    icd10: L81.0
    description: >-
      A person with darker skin is left with flat brown or grey marks exactly where acne, eczema, bites, a burn or
      another rash has healed. The painless, smooth macules and patches darken in the sun and fade slowly over many
      months.
    urgency: routine
    frequency: very_rare
    peak_ages: [12, 55]
    female_share: 0.65
    keywords: >-
      dark marks after rash, brown spots where pimples were, flat macules, darker skin type, after burn, healed bites,
      after eczema, same shape as lesion, slowly fading, darker with sun, picking, cosmetic, uneven tone
    findings:
      always: [skin_darkening]
      usually: [skin_discolouration, onset=gradual]
      often: [duration=months, rash_face, acne_spots]
      sometimes: [atopy, sun_exposure, duration=weeks, rash_legs, insect_bite, burn]
      against: [fever, fatigue, weight_loss, itching]

  pigmented_purpura:
    name: Pigmented purpuric dermatosis
    synonyms: [Schamberg disease, capillaritis]
    icd10: L81.7
    description: >-
      A well adult has months of painless, orange-brown patches on both lower legs, worse after long standing or
      exercise. They are flat and speckled with pinpoint, non-blanching red dots like cayenne pepper. Platelets and
      clotting are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 75]
    keywords: >-
      cayenne pepper spots, orange brown patches, rust colored, lower legs, pinpoint petechiae, nonblanching, flat,
      both shins, chronic, slowly spreading, mild itch, prolonged standing, after exercise, otherwise well, schamberg
    findings:
      always: [rash, rash_legs]
      usually: [rash_non_blanching, skin_darkening, onset=gradual, duration=months]
      often: [skin_discolouration]
      sometimes: [itching, worse_with_standing, duration=years, varicose_veins]
      against: [fever, low_platelets, palpable_purpura, joint_pain]

  senile_purpura:
    name: Actinic purpura
    synonyms: [senile purpura, solar purpura]
    icd10: D69.2
    description: >-
      An elderly person with thin, sun-damaged skin, often taking aspirin, an anticoagulant or steroids, keeps getting
      painless bruises on the forearms and backs of the hands after trivial knocks. They are flat, irregular, dark
      purple patches that fade to brown over weeks. Platelets and clotting are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [70, 98]
    min_age: 45
    keywords: >-
      purple blotches on forearms, backs of hands, thin fragile skin, elderly, bruises after slight knock, flat
      ecchymoses, sun damaged, skin tears, aspirin, prednisone, anticoagulant, painless, leave brown stain, recurrent,
      extensor, papery
    findings:
      usually: [easy_bruising, bruising, thin_skin, recurrent_episodes]
      often: [rash_non_blanching, rash_arms, sun_exposure, duration=months]
      sometimes: [rash_hands, antiplatelets, steroids, anticoagulants, skin_darkening, duration=years]
      against: [low_platelets, bleeding_gums, nosebleed, fever]

  lipodermatosclerosis:
    name: Lipodermatosclerosis
    icd10: M79.3
    description: >-
      An overweight woman with varicose veins has aching, red-brown, hard skin above the inner ankles that persists
      through repeated antibiotic courses. The lower legs are woody, tender and bound down, narrowing beneath a
      swollen calf like an inverted champagne bottle.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 82]
    female_share: 0.7
    keywords: >-
      hard tight lower leg, inverted champagne bottle, woody induration, above inner ankle, brown pigmentation, tender
      red plaque, venous insufficiency, varicose veins, obesity, both legs, antibiotics failed, aching, bound down
      skin, chronic swelling
    findings:
      usually: [venous_skin_changes, leg_pain, tight_skin, skin_darkening, onset=gradual, duration=months]
      often: [obesity, varicose_veins, leg_swelling_both, skin_redness, rash_legs]
      sometimes: [skin_ulcer_ankle, previous_blood_clot, skin_warmth, worse_with_standing, duration=years]
      against: [fever, raynaud]

  traction_alopecia:
    name: Traction alopecia
    icd10: L65.8
    description: >-
      A girl or woman who has long worn tight braids, cornrows, weaves, ponytails or buns gradually loses hair along
      the front hairline and temples. A fringe of fine short hairs remains at the margin, and there may be scalp
      soreness and small bumps where the pull is greatest.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 50]
    female_share: 0.9
    keywords: >-
      tight braids, ponytail, cornrows, weaves, extensions, bun, thinning edges, temples, frontal hairline, fringe
      sign, broken hairs, tender scalp after styling, african american woman, ballet dancer, turban, hair loss at
      margins
    findings:
      always: [hair_loss]
      usually: [tight_hairstyle, hair_loss_patterned, onset=gradual]
      often: [duration=months, duration=years, hair_loss_patchy]
      sometimes: [scalp_tenderness, rash_around_hairs]
      occasionally: [hair_loss_scarring]
      against: [rash_scaly, nail_changes, fatigue]

  lichen_planopilaris:
    name: Lichen planopilaris
    synonyms: [frontal fibrosing alopecia]
    icd10: L66.10
    description: >-
      A middle-aged or postmenopausal woman has an itchy, burning scalp with slowly enlarging bald patches, or a
      band-like receding front hairline with loss of the eyebrows. The bald skin is smooth, pale and scarred, and
      remaining hairs at the edge have collars of redness and scale.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 72]
    female_share: 0.85
    keywords: >-
      scarring hair loss, perifollicular erythema, perifollicular scale, burning itchy scalp, smooth shiny patches,
      lost follicular openings, band like frontal recession, eyebrow loss, postmenopausal, lonely hairs, tender scalp,
      vertex, slowly progressive
    findings:
      always: [hair_loss]
      usually: [hair_loss_scarring, onset=gradual]
      often: [hair_loss_patchy, hair_loss_patterned, itching_scalp, rash_around_hairs, rash_scalp, duration=months,
        duration=years]
      sometimes: [burning_pain, scalp_tenderness, postmenopausal]
      against: [fever, fungus_on_scraping]

  acne_keloidalis:
    name: Acne keloidalis nuchae
    icd10: L73.0
    description: >-
      A young man of African ancestry with closely clipped hair has itchy bumps on the nape and back of the scalp for
      months. Firm, dome-shaped follicular papules and pustules merge into a raised, hairless, scar-like band with
      tufted hairs.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 45]
    female_share: 0.05
    keywords: >-
      firm bumps on nape, back of neck, occipital scalp, close haircuts, clippers, african american man, pustules,
      scar like plaque, tufted hairs, hair loss, itchy, collar friction, helmet, dome shaped papules
    findings:
      usually: [rash_neck, rash_scalp, rash_papular, rash_around_hairs, duration=months]
      often: [raised_scar, rash_pustular, rash_itchy, shaves_the_area, onset=gradual]
      sometimes: [hair_loss_scarring, duration=years, pus]
      against: [fever]

  milia:
    name: Milia
    synonyms: [milk spots]
    icd10: L72.0
    description: >-
      A well newborn, child or adult has tiny, painless white bumps on the nose, cheeks or eyelids. They are firm,
      pearly white, dome-shaped keratin papules of one or two millimetres on normal skin, and in babies vanish within
      weeks.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 40]
    keywords: >-
      tiny white bumps, pearly pinhead cysts, nose, cheeks, eyelids, under eyes, newborn, firm, cannot be squeezed
      out, painless, chin, white seeds, well baby, heavy creams, after blister
    findings:
      usually: [rash_face, rash_papular, skin_growth]
      often: [skin_growth_domed, skin_growth_pearly, duration=weeks, onset=gradual]
      sometimes: [duration=months, duration=days, skin_mark_from_birth]
      against: [fever, itching, skin_redness, skin_growth_bleeding, skin_growth_dimpled]

  infantile_acne:
    name: Baby acne
    synonyms: [neonatal acne, neonatal cephalic pustulosis]
    icd10: L70.4
    description: >-
      At about three weeks of age, a thriving, comfortable baby develops small red bumps and pustules on the cheeks,
      forehead and chin, more obvious when warm or crying. Feeding and temperature are normal, and the spots clear
      over a few months.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.03, 0.5]
    max_age: 2
    keywords: >-
      pimples on baby cheeks, few weeks old, red papules and pustules, forehead, chin, newborn face, worse when
      crying, feeding well, unbothered, comedones, baby boy, thriving, small red bumps, nose
    findings:
      always: [rash, rash_face]
      usually: [rash_papular, rash_pustular]
      often: [acne_spots, duration=weeks, duration=days, onset=gradual]
      sometimes: [skin_redness, rash_scalp]
      against: [fever, poor_feeding, itching, rash_vesicular]

  dermal_melanocytosis:
    name: Congenital dermal melanocytosis
    synonyms: [slate grey naevus]
    icd10: Q82.5
    description: >-
      A healthy baby of Asian, African or Hispanic descent has had a flat, blue-grey patch over the lower back and
      buttocks since birth, resembling a bruise. It is painless, smooth and ill-defined, keeps the same colour from
      week to week and fades in childhood.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 2]
    max_age: 12
    keywords: >-
      blue gray patch, lower back, buttocks, sacral, present at birth, flat, looks like bruise, nontender, unchanged
      color, asian infant, african, hispanic, mongolian spot, slate gray, ill-defined, fades in childhood
    findings:
      usually: [blue_grey_patch, skin_mark_from_birth, skin_discolouration, present_from_birth]
      often: [rash_trunk, rash_legs, constant]
      sometimes: [bruising, skin_darkening, duration=months, duration=weeks]
      against: [fever, injury, itching, irritability]

  congenital_naevus:
    name: Congenital melanocytic naevus
    icd10: D22.9
    description: >-
      A brown or black mole has been present since birth and has grown in proportion with the child. It is a
      well-defined, evenly pigmented, oval patch or plaque, often over a centimetre and sometimes very large, which
      becomes raised and pebbly and grows coarse dark hair.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 15]
    keywords: >-
      brown birthmark, present since birth, hairy dark patch, grows with child, well defined, pebbly surface, raised
      pigmented plaque, coarse hairs, satellite spots, trunk, uniform color, large mole, newborn
    findings:
      always: [skin_growth, skin_mark_from_birth]
      usually: [skin_growth_dark, present_from_birth]
      often: [duration=years, duration=months, constant]
      sometimes: [excess_hair, skin_darkening, rash_trunk, rash_well_demarcated]
      against: [skin_growth_bleeding, itching, fever]

  sebaceous_hyperplasia:
    name: Sebaceous hyperplasia
    icd10: L73.8
    description: >-
      A middle-aged or older adult with oily skin has several small, painless, stable bumps on the forehead, nose and
      cheeks. They are soft, yellowish, lobulated papules of two to four millimetres with a central dell and fine
      vessels around the rim like a crown.
    urgency: routine
    frequency: very_rare
    peak_ages: [45, 80]
    keywords: >-
      small yellowish papules, central dell, forehead, cheeks, nose, oily skin, soft lobulated, crown vessels,
      multiple, middle aged, cyclosporine, stable, doughnut shaped, painless, enlarged oil glands
    findings:
      always: [skin_growth]
      usually: [skin_growth_dimpled, rash_face, onset=gradual]
      often: [skin_growth_domed, rash_papular, oily_skin, duration=years, duration=months]
      sometimes: [facial_thread_veins, skin_growth_pearly]
      against: [skin_growth_bleeding, skin_ulcer, itching]

  pilar_cyst:
    name: Pilar cyst
    synonyms: [trichilemmal cyst]
    icd10: L72.11
    description: >-
      A middle-aged woman, often with affected relatives, has one or several slowly growing, painless lumps on the
      scalp that catch on the comb. Each is a smooth, firm, round, mobile nodule under unbroken skin, with thinned
      hair over the larger ones.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 70]
    female_share: 0.7
    keywords: >-
      lump on scalp, smooth firm mobile, catches on comb, multiple scalp lumps, mother has same, slow growing,
      painless, marble like, middle aged woman, thin hair over it, round nodule, for years, wen
    findings:
      always: [lump]
      usually: [lump_painless, lump_mobile, rash_scalp, onset=gradual]
      often: [duration=years, duration=months, family_history_same_problem, lump_hard]
      sometimes: [lump_growing, skin_growth_domed]
      against: [lump_punctum, fever, weight_loss]

  actinic_cheilitis:
    name: Actinic cheilitis
    icd10: L56.8
    description: >-
      An older, fair-skinned farmer, fisherman or other outdoor worker, often a smoker, has a persistently dry, scaly,
      cracked lower lip. It is pale, thin and rough like sandpaper, with white patches and a blurred vermilion border.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 85]
    female_share: 0.25
    keywords: >-
      persistently chapped lower lip, dry scaly lip, blurred vermilion border, white patches, rough sandpaper,
      fissures, atrophy, lip balm failed, farmer, fisherman, outdoor worker, fair skin, older man, smoker, sun damage
    findings:
      usually: [cracked_lips, sun_exposure, fair_skin, onset=gradual]
      often: [skin_growth_scaly, duration=months, duration=years, rash_scaly]
      sometimes: [smoker, mouth_white_patches, rash_around_mouth, previous_skin_cancer]
      against: [fever, lip_blisters]

  lentigo_maligna:
    name: Lentigo maligna
    synonyms: [melanoma in situ of the face]
    icd10: D03.39
    description: >-
      An elderly, fair-skinned person has a flat, freckle-like patch on the sun-damaged cheek, nose or temple that has
      slowly widened and darkened over years. It is over a centimetre across, with an irregular outline and uneven
      tan, brown and black pigment.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [62, 90]
    min_age: 30
    keywords: >-
      slowly enlarging brown patch, cheek, nose, temple, elderly, irregular outline, uneven pigmentation, darker
      areas, flat macule, over years, sun damaged face, large freckle, asymmetric, changing age spot, black speckles
    findings:
      always: [skin_growth, skin_growth_dark]
      usually: [skin_growth_irregular, skin_growth_changing, rash_face, sun_exposure, duration=years, onset=gradual,
        fair_skin]
      often: [skin_darkening]
      sometimes: [previous_skin_cancer, duration=months]
      against: [skin_growth_stuck_on, skin_growth_bleeding, swollen_glands]

  merkel_cell_carcinoma:
    name: Merkel cell carcinoma
    icd10: C4A.9
    description: >-
      An elderly or immunosuppressed, fair-skinned person has a painless lump on the sun-exposed head, neck or arm
      that has grown rapidly over weeks to a few months. It is a firm, shiny, dome-shaped, red or violet nodule, and
      nearby nodes may be enlarged.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [65, 92]
    min_age: 30
    keywords: >-
      rapidly growing painless nodule, red violet, shiny, firm dome, head and neck, sun exposed, elderly, fair skin,
      immunosuppressed, transplant, chronic lymphocytic leukemia, enlarged nodes, mistaken for cyst, nontender
    findings:
      always: [skin_growth, biopsy_malignant]
      usually: [skin_growth_changing, lump_painless, lump_growing, skin_growth_vascular, sun_exposure]
      often: [skin_growth_domed, lump_hard, fair_skin, duration=weeks, duration=months, rash_face]
      sometimes: [weak_immunity, swollen_glands]
      against: [duration=years]

  chondrodermatitis:
    name: Chondrodermatitis nodularis
    icd10: H61.009
    description: >-
      An older man has a small, exquisitely tender nodule on the rim of the ear on the side he sleeps on, which wakes
      him when it touches the pillow. It is a firm, pink papule of a few millimetres on the helix, with a central
      crust.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [50, 85]
    female_share: 0.3
    keywords: >-
      painful nodule on ear rim, helix, antihelix, hurts lying on that side, wakes from sleep, central crust,
      exquisitely tender, small firm papule, older man, pillow pressure, headphones, phone, cold worsens
    findings:
      always: [skin_growth]
      usually: [ear_pain, worse_lying_on_it, lump_painful, duration=months]
      often: [worse_at_night, skin_growth_scaly, onset=gradual]
      sometimes: [sun_exposure, skin_ulcer, skin_growth_domed]
      against: [fever, hearing_loss]

  digital_mucous_cyst:
    name: Digital mucous cyst
    synonyms: [myxoid cyst]
    icd10: M67.449
    description: >-
      An older adult with arthritic fingers has a small, shiny, translucent bump between the last finger joint and the
      nail, which sometimes leaks clear, sticky jelly. It is smooth and dome-shaped, and a lengthwise groove runs down
      the nail beyond it.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 78]
    female_share: 0.7
    keywords: >-
      translucent bump near nail, distal finger joint, clear jelly, groove in nail, shiny dome, osteoarthritis,
      heberden nodes, refills after draining, dorsal finger, transilluminates, middle aged woman, smooth
    findings:
      usually: [lump, lump_painless, skin_growth, onset=gradual, duration=months]
      often: [nail_changes, skin_growth_domed, osteoarthritis, bony_joint_swelling, lump_transilluminates, rash_hands]
      sometimes: [finger_joint_pain, skin_growth_pearly]
      against: [fever, pus]

  eruptive_xanthoma:
    name: Eruptive xanthomas
    icd10: E78.2
    description: >-
      An obese adult with poorly controlled diabetes or heavy drinking suddenly develops crops of small, firm, yellow
      papules with a red halo on the buttocks, elbows, knees and back, sometimes itchy. The blood looks milky, with
      extremely high triglycerides.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 60]
    keywords: >-
      crops of yellow papules, red halo, buttocks, elbows, knees, extensor surfaces, sudden eruption, high
      triglycerides, uncontrolled diabetes, alcohol, obesity, previous pancreatitis, lipemia retinalis, mildly itchy,
      firm bumps
    findings:
      always: [rash]
      usually: [xanthomas, rash_papular, rash_extensors, high_cholesterol]
      often: [rash_legs, obesity, diabetes, duration=weeks]
      sometimes: [rash_itchy, heavy_alcohol, previous_pancreatitis, rash_trunk]
      against: [fever]

  warfarin_skin_necrosis:
    name: Warfarin skin necrosis
    icd10: T45.515A
    description: >-
      Three to six days after starting warfarin, often in an obese woman or someone with protein C deficiency, a
      painful red area appears on the breast, thigh, buttock or abdomen. It rapidly becomes a sharply outlined purple
      patch with haemorrhagic blisters, then black, dead skin.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 75]
    female_share: 0.75
    keywords: >-
      days after starting anticoagulant, coumadin, painful purple patch, breast, thigh, buttock, abdomen, hemorrhagic
      bullae, black eschar, sharply demarcated, protein c deficiency, recent dvt, atrial fibrillation, obese woman,
      retiform purpura, loading
    findings:
      always: [anticoagulants]
      usually: [black_skin, new_medicine, rash_painful, duration=days, rash_non_blanching]
      often: [large_blisters, severe_pain, bruising, previous_blood_clot, rapidly_worsening, rash_legs, obesity]
      sometimes: [thrombophilia, rash_trunk]
      against: [high_fever]

  radiation_dermatitis:
    name: Radiation dermatitis
    icd10: L58.0
    description: >-
      Two to four weeks into radiotherapy, often for breast or head and neck cancer, the treated skin becomes red,
      itchy, tight and sore. The erythema has straight edges matching the treatment field, with dry peeling and then
      moist, raw areas in the folds.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 82]
    keywords: >-
      radiotherapy, treatment field, sharply bordered redness, breast cancer, head and neck cancer, dry peeling, moist
      desquamation, burning, itchy, tender skin, darkening, hair loss in field, telangiectasia, fibrosis, weeks into
      treatment
    findings:
      always: [previous_radiotherapy]
      usually: [cancer, skin_redness, rash, rash_well_demarcated]
      often: [skin_peeling, burning_pain, itching, rash_painful, duration=weeks, dry_skin]
      sometimes: [rash_weeping, skin_darkening, rash_trunk, rash_neck]
      against: [fever]
