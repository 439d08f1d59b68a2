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
    findings:
      always: [rash]
      usually: [fixed_lesion_recurs, new_medicine]
      often: [skin_darkening, recurrent_episodes, rash_coin_shaped, nsaids, recent_antibiotics, burning_pain,
        duration=days]
      sometimes: [large_blisters]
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
    findings:
      always: [rash_pustular]
      usually: [fever, rash_widespread, skin_redness, duration=days, high_white_count]
      often: [psoriasis, new_medicine, malaise, rash_painful]
      sometimes: [skin_peeling, steroids]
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
    findings:
      always: [rash]
      usually: [rash_painful, fever, high_white_count, onset=sudden]
      often: [rash_papular, rash_arms, rash_face, joint_pain, recent_cold, duration=days]
      sometimes: [cancer]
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
    findings:
      usually: [tight_skin, thickened_skin, onset=gradual]
      often: [skin_discolouration, rash_trunk, pale_patches, duration=months]
      sometimes: [itching, duration=years]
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
    findings:
      usually: [rash_legs, diabetes, skin_discolouration, onset=gradual]
      often: [thin_skin, duration=months, duration=years]
      sometimes: [skin_ulcer, rash_ring_shaped]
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
    findings:
      always: [skin_growth]
      usually: [skin_growth_changing, skin_growth_dimpled, duration=weeks, sun_exposure]
      often: [skin_growth_scaly, lump_growing, fair_skin]
      sometimes: [skin_growth_bleeding]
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
    findings:
      usually: [skin_growth_scaly, onset=gradual, sun_exposure]
      often: [rash_scaly, rash_legs, duration=months, duration=years, fair_skin]
      sometimes: [previous_skin_cancer, skin_growth_changing]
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
    findings:
      always: [skin_growth_vascular]
      often: [rash_trunk, rash_papular, duration=years, duration=months, onset=gradual]
      sometimes: [skin_growth_bleeding]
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
    findings:
      always: [skin_growth_dark]
      usually: [skin_growth_irregular]
      often: [fair_skin, family_history_skin_cancer, sun_exposure, duration=years]
      sometimes: [duration=months]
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
    findings:
      always: [large_blisters]
      usually: [fragile_skin_from_birth, recurrent_episodes]
      often: [rash_hands, rash_feet, family_history_same_problem, skin_peeling, nail_changes]
      sometimes: [mouth_ulcers, poor_growth, duration=years]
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
    findings:
      always: [port_wine_stain]
      usually: [skin_discolouration]
      often: [rash_face, constant, duration=years, duration=months]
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
    findings:
      usually: [lump_painful, skin_redness, pus, duration=days]
      often: [rash_around_hairs, local_swelling, skin_warmth, lump_fluctuant]
      sometimes: [diabetes, fever, recurrent_episodes, obesity]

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
    findings:
      usually: [black_skin, skin_ulcer, fever, weak_immunity, low_white_count, duration=days, chemotherapy]
      often: [large_blisters, looks_very_ill, blood_culture_positive, hypotension, rapidly_worsening]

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
    findings:
      always: [rash_itchy]
      usually: [rash_papular, insect_bite]
      often: [rash_arms, rash_legs, worse_in_morning, duration=days, recent_travel]
      sometimes: [animal_contact, sick_contact, hives]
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
    findings:
      usually: [rash_around_hairs, rash_papular, rash_face]
      often: [rash_pustular, rash_itchy, recurrent_episodes, duration=months]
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
    findings:
      always: [hives]
      usually: [recurrent_episodes, brief_episodes, rash_itchy]
      often: [worse_in_heat, strenuous_exercise, duration=months, sweating]
      sometimes: [worse_in_cold, flushing, atopy]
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
    findings:
      usually: [dialysis, skin_ulcer, severe_pain, black_skin]
      often: [livedo, obesity, diabetes, thigh_pain, duration=weeks, parathyroid_hormone_raised]
      sometimes: [anticoagulants]
      against: [weak_foot_pulses]
