# Skin, hair and nails.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  cellulitis:
    name: Cellulitis
    synonyms: [skin infection]
    icd10: L03.90
    description: >-
      An adult, often with diabetes, obesity, leg oedema or athlete's foot, develops a painful, red, hot, swollen area
      on one lower leg or arm, spreading over a few days after a cut, scratch, bite or ulcer. Fever, chills and
      malaise may follow. The skin is warm, tender, tight, shiny and indurated, with expanding, poorly demarcated,
      flat erythema, and sometimes blisters, red streaks and tender regional lymph nodes. The white cell count and CRP
      are raised.
    urgency: urgent
    frequency: very_common
    peak_ages: [30, 85]
    findings:
      always: [skin_redness]
      usually: [skin_warmth, local_swelling, skin_redness_spreading, duration=days, onset=gradual, worsening,
        leg_swelling_one, wound, rash_painful, rash_legs, swollen_glands_groin, swollen_glands_tender]
      often: [leg_pain, leg_swelling, fever, high_white_count, inflammatory_markers_raised]
      sometimes: [chills, malaise, diabetes, obesity, injury, red_streaks, rash, tachycardia, fatigue, shin_pain,
        onset=sudden, worse_with_movement]
      occasionally: [swollen_glands, skin_ulcer, pus, large_blisters, arm_pain, foot_pain, duration=hours,
        venous_skin_changes, rash_between_toes, hand_swelling, insect_bite, previous_node_surgery, nausea, itching,
        arm_swelling, skin_redness_sharp_edge, injects_drugs, animal_bite, facial_swelling, limp, varicose_veins,
        graze, weak_immunity, burning_pain, high_fever, tight_skin]
      against: [pain_out_of_proportion, black_skin, leg_swelling_both, air_under_skin]

  erysipelas:
    name: Erysipelas
    icd10: A46
    description: >-
      An older adult or young child has abrupt high fever, chills and shivering, then a burning, fiery red patch on
      the cheek, bridge of the nose, ear or lower leg that enlarges within hours. It is a raised, shiny, hot, tender,
      indurated plaque with a sharply demarcated, palpable advancing edge and an orange-peel surface. Regional nodes
      are tender, and streptococci have often entered through a small crack in the skin.
    urgency: urgent
    frequency: rare
    peak_ages: [45, 85]
    findings:
      always: [skin_redness]
      usually: [skin_redness_sharp_edge, skin_warmth, fever, local_swelling, onset=sudden, duration=days,
        skin_redness_spreading, high_white_count, rash_painful, rash_face, leg_swelling_one, swollen_glands_tender]
      often: [chills, malaise, high_fever, rash, facial_swelling, inflammatory_markers_raised, rash_well_demarcated]
      sometimes: [leg_swelling, leg_pain, headache, swollen_glands, burning_pain, duration=hours, diabetes,
        red_streaks, appetite_loss, rigors, nausea, rash_legs, tachycardia, facial_pain, worsening, butterfly_rash]
      occasionally: [large_blisters, sweating, general_weakness, eyelid_swelling, wound, rash_between_toes,
        previous_node_surgery, obesity, vomiting]
      against: [pus, black_skin]

  skin_abscess:
    name: Skin abscess
    synonyms: [boil]
    icd10: L02.91
    description: >-
      A painful, red, swollen lump grows over several days on the buttock, armpit, groin, back or a limb, throbs,
      comes to a head and may burst and drain pus. It may begin as a pimple, ingrown hair, supposed spider bite or
      injection site, especially with diabetes, injected drugs or MRSA. There is a warm, tender, fluctuant nodule with
      a central pustule and surrounding erythema and induration. Ultrasound shows a fluid collection.
    frequency: common
    peak_ages: [15, 60]
    findings:
      usually: [lump, lump_painful, lump_fluctuant, skin_redness, local_swelling, skin_warmth, duration=days,
        onset=gradual]
      often: [pus, worsening, lump_growing]
      sometimes: [fever, diabetes, recurrent_episodes, severe_pain, obesity, lump_punctum, duration=weeks, rash,
        rash_painful, rash_skin_folds, rash_pustular, rash_legs, rash_trunk]
      occasionally: [swollen_glands, buttock_pain, chills, injects_drugs, insect_bite, shaves_the_area,
        skin_redness_spreading, wound, malaise, high_white_count, leg_pain, arm_pain, groin_pain]
      against: [lump_painless, weight_loss]

  necrotising_fasciitis:
    name: Necrotising fasciitis
    synonyms: [necrotizing soft tissue infection, flesh-eating infection, nec fasc, nec fash, NSTI]
    icd10: M72.6
    description: >-
      A person with diabetes, alcohol misuse, injected drug use or weak immunity has excruciating limb or trunk pain,
      out of proportion to the skin's appearance, after a minor cut, surgery or seawater exposure. Redness and tense,
      woody swelling spread rapidly over hours, turning dusky purple or grey with haemorrhagic bullae, crepitus,
      numbness, black necrosis and foul dishwater discharge. The patient is toxic, with high fever, tachycardia,
      hypotension and confusion. Imaging shows gas in the soft tissues.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 75]
    findings:
      always: [severe_pain]
      usually: [pain_out_of_proportion, skin_redness, skin_redness_spreading, local_swelling, fever, tachycardia,
        looks_very_ill, worsening, rapidly_worsening, high_white_count, inflammatory_markers_raised, duration=days,
        skin_warmth, leg_swelling_one, wound]
      often: [large_blisters, black_skin, diabetes, hypotension, lactate_raised, leg_pain, leg_swelling, high_fever,
        injury, onset=sudden, rash_vesicular, skin_crepitus, skin_discolouration, rash_painful]
      sometimes: [air_under_skin, confusion, duration=hours, low_sodium, creatinine_raised, chills, tachypnoea,
        creatine_kinase_raised, bruising, malaise, appetite_loss, headache, dizziness, rash, heavy_alcohol,
        injects_drugs, obesity, pus, numbness, thigh_pain, arm_pain, nausea]
      occasionally: [recent_surgery, weak_immunity, vomiting, perineal_pain, sweating, general_weakness,
        joint_crepitus, liver_disease, swimming]
      against: [itching]

  wound_infection:
    name: Surgical wound infection
    synonyms: [surgical site infection, postoperative wound infection]
    icd10: T81.49XA
    description: >-
      About three to ten days after an operation, caesarean section or stitches, the incision becomes increasingly
      painful, red, warm and swollen, and leaks pus or cloudy, smelly fluid on to the dressing. Fever and malaise may
      follow, and diabetes, obesity and smoking raise the risk. The surgical site is tender and indurated, with
      erythema around the sutures or staples, purulent drainage and sometimes gaping edges.
    urgency: urgent
    frequency: uncommon
    findings:
      always: [recent_surgery]
      usually: [skin_redness, pus, local_swelling, skin_warmth, duration=days, onset=gradual, wound]
      often: [fever, worsening, high_white_count, injury, wound_infected]
      sometimes: [malaise, chills, diabetes, obesity, recent_hospital_stay, skin_redness_spreading, rash, severe_pain,
        abdominal_pain, tachycardia, abdominal_tenderness, inflammatory_markers_raised, lump_fluctuant]
      occasionally: [duration=weeks, smoker, previous_caesarean, recent_birth, wound_check]
      against: [cough, breathlessness]

  impetigo:
    name: Impetigo
    synonyms: [school sores]
    icd10: L01.00
    description: >-
      A well young child at nursery or school, often in warm weather or with an affected sibling, develops mildly
      itchy sores around the nose and mouth or on the limbs, spreading over days from a scratch, bite or eczema. Red
      papules become thin vesicles and pustules that burst, ooze and dry to honey-coloured, golden yellow crusts. The
      bullous form gives flaccid blisters of yellow fluid that leave a collarette of scale. Local nodes may swell, and
      swabs grow staphylococci or streptococci.
    frequency: common
    peak_ages: [1, 10]
    findings:
      always: [rash]
      usually: [rash_crusted, rash_face, duration=days, onset=gradual, large_blisters_flaccid]
      often: [rash_around_mouth, rash_weeping, rash_spreading, rash_itchy]
      sometimes: [rash_vesicular, rash_pustular, sick_contact, pus, skin_redness, swollen_glands, atopy,
        duration=weeks, large_blisters, skin_ulcer, family_history_same_problem, rash_papular, rash_arms, rash_legs,
        attends_nursery, rash_hands]
      occasionally: [itching, insect_bite, graze, rash_trunk, rash_painful, swollen_glands_neck]
      against: [fever, looks_very_ill, mouth_ulcers]

  folliculitis:
    name: Folliculitis
    synonyms: [hot tub rash, shaving rash]
    icd10: L73.9
    description: >-
      Crops of itchy or slightly tender pimples appear on the beard area, scalp, chest, back, buttocks or thighs after
      shaving, waxing, sweating or tight clothing, or a day or two after a hot tub or whirlpool. The patient is
      otherwise well. There are multiple small red papules and white-headed pustules, each centred on a hair follicle
      and pierced by a hair, sometimes concentrated under the swimsuit.
    frequency: uncommon
    peak_ages: [14, 50]
    findings:
      always: [rash]
      usually: [rash_around_hairs, rash_pustular, duration=days]
      often: [rash_papular, rash_itchy, itching, onset=gradual, rash_legs, rash_trunk, shaves_the_area]
      sometimes: [swimming, rash_painful, pus, duration=weeks, recurrent_episodes, skin_redness, onset=sudden,
        rash_arms, rash_face, rash_neck, sweating, rash_groin]
      occasionally: [rash_scalp, acne_spots, obesity, diabetes, plays_sport, burning_pain]
      against: [fever, rash_scaly]

  paronychia:
    name: Paronychia
    synonyms: [nail fold infection, whitlow]
    icd10: L03.019
    description: >-
      The skin beside a fingernail or toenail becomes red, swollen and throbbing over a few days after nail biting, a
      hangnail, thumb sucking or a manicure. The lateral or proximal nail fold is warm and tender, with a fluctuant
      bead of yellow pus under the cuticle. In dishwashers and cleaners with constantly wet hands it runs for weeks,
      with boggy folds, lost cuticles and ridged nails.
    frequency: uncommon
    findings:
      always: [nail_fold_swelling]
      usually: [skin_redness, local_swelling, hand_pain, duration=days, onset=gradual, lump_fluctuant]
      often: [pus, skin_warmth, hand_swelling]
      sometimes: [nail_changes, lump, rash, rash_hands, lump_painful, severe_pain]
      occasionally: [duration=weeks, foot_pain, new_skin_product, diabetes, wound, duration=months,
        fingertip_pulp_swelling]
      against: [fever, ingrowing_nail_edge]

  ingrown_toenail:
    name: Ingrown toenail
    synonyms: [ingrowing toenail, onychocryptosis]
    icd10: L60.0
    description: >-
      A teenager or young adult has pain along the side of the big toe, worse in tight shoes and on walking, after
      cutting the nail too short. The corner of the nail digs into the lateral nail fold, which is red, swollen and
      tender, and may ooze pus or grow moist, bleeding granulation tissue.
    frequency: uncommon
    peak_ages: [12, 40]
    findings:
      always: [ingrowing_nail_edge]
      usually: [nail_fold_swelling, foot_pain, skin_redness, local_swelling, onset=gradual, big_toe_pain]
      often: [duration=weeks, duration=days, pus, joint_pain, tight_footwear]
      sometimes: [recurrent_episodes, worse_with_movement, plays_sport, nail_changes, rash, skin_warmth]
      occasionally: [limp]
      against: [fever, hot_joint]

  atopic_eczema:
    name: Atopic eczema
    synonyms: [atopic dermatitis, eczema]
    icd10: L20.9
    description: >-
      A baby, child or young adult with asthma, hay fever, food allergy or an atopic family has a chronic, relapsing,
      intensely itchy rash and dry skin, and scratches through the night. Winter, soap, wool, sweat and stress bring
      flares. Infants have red, weeping, crusted patches on the cheeks, scalp and extensor limbs, sparing the nappy
      area. Older patients have symmetrical, ill-defined, scaly, excoriated, lichenified plaques in the flexures:
      elbow creases (antecubital fossae), behind the knees (popliteal fossae), wrists and neck.
    frequency: common
    peak_ages: [0.2, 20]
    findings:
      always: [rash, rash_itchy, itching]
      usually: [dry_skin, rash_flexures, atopy, recurrent_episodes, onset=gradual]
      often: [family_history_atopy, rash_scaly, duration=months, duration=years, skin_redness, thickened_skin,
        itching_at_night, intermittent, rash_arms]
      sometimes: [rash_face, asthma, rash_hands, rash_weeping, rash_crusted, rash_papular, duration=weeks, insomnia,
        rash_extensors, worse_in_cold, food_allergy, rash_neck, rash_legs, rash_trunk, rash_widespread, steroid_cream,
        stress, worse_at_night, family_history_same_problem]
      occasionally: [irritability, eosinophilia, seasonal, skin_darkening, rash_scalp, worse_in_heat, sneezing,
        rash_well_demarcated, new_skin_product]
      against: [fever, burrows, silvery_plaques]

  contact_dermatitis:
    name: Contact dermatitis
    synonyms: [irritant dermatitis, poison ivy rash]
    icd10: L25.9
    description: >-
      An itchy, burning, red rash appears hours to days after the skin touches a new soap, detergent, cosmetic, glove,
      plaster, metal, plant or chemical at work. It is confined to the exposed area, often the hands, face or neck,
      and clears on holiday or when the product is stopped. There is well-demarcated erythema with papules, small
      blisters, oozing and swelling, later dry scaling and cracks.
    frequency: common
    peak_ages: [10, 65]
    findings:
      always: [rash]
      usually: [rash_itchy, itching, rash_at_contact_site, skin_redness, duration=days]
      often: [new_skin_product, rash_vesicular, rash_hands, onset=gradual, rash_arms]
      sometimes: [rash_weeping, rash_scaly, outdoor_exposure, local_swelling, burning_pain, dry_skin, duration=weeks,
        onset=sudden, rash_face, rash_papular, atopy, allergen_exposure, skin_redness_sharp_edge, recurrent_episodes,
        rash_well_demarcated, rash_neck, rash_legs, rash_painful, rash_maculopapular]
      occasionally: [industrial_chemicals, large_blisters, eyelid_swelling, duration=months, thickened_skin,
        skin_peeling, rash_crusted, better_away_from_work, steroid_cream, rash_trunk, rash_feet, facial_swelling,
        hand_swelling]
      against: [fever, malaise]

  seborrhoeic_dermatitis:
    name: Seborrhoeic dermatitis
    synonyms: [dandruff, cradle cap]
    icd10: L21.9
    description: >-
      An adult has recurrent dandruff and mildly itchy, flaky redness of the scalp, eyebrows, sides of the nose
      (nasolabial folds), beard, ears and central chest, worse in winter and with stress, Parkinson's disease or HIV.
      There are ill-defined pink patches with greasy, oily, yellowish scale. A contented baby in the first months has
      thick, waxy, adherent scalp crusts (cradle cap), sometimes with red neck and nappy folds.
    frequency: uncommon
    findings:
      always: [rash]
      usually: [rash_scaly, greasy_scale, rash_scalp, onset=gradual, itching_scalp]
      often: [rash_face, itching, rash_itchy, duration=months, recurrent_episodes, skin_redness]
      sometimes: [duration=weeks, duration=years, stress, worse_in_cold, rash_skin_folds, dry_skin, intermittent,
        oily_skin, rash_trunk, rash_well_demarcated, rash_crusted]
      occasionally: [eyelid_crusting, parkinsons_disease, skin_peeling, hiv, rash_nappy_area, ear_itch,
        butterfly_rash, burning_pain]
      against: [fever, silvery_plaques, hair_loss]

  dyshidrotic_eczema:
    name: Dyshidrotic eczema
    synonyms: [pompholyx]
    icd10: L30.1
    description: >-
      A young adult has recurrent crops of intensely itchy, tiny, deep-seated, clear blisters on the palms, sides of
      the fingers and soles, brought on by hot weather, sweating, stress, frequent hand washing or nickel. The firm
      vesicles look like tapioca or sago grains, are symmetrical and may merge into bullae (pompholyx). Over two or
      three weeks they dry, peel and crack painfully.
    frequency: rare
    peak_ages: [18, 45]
    findings:
      always: [rash, rash_vesicular]
      usually: [rash_itchy, itching, rash_hands, rash_palms_soles]
      often: [recurrent_episodes, duration=days, duration=weeks, onset=sudden, skin_peeling]
      sometimes: [atopy, stress, rash_feet, worse_in_heat, sweating, dry_skin, burning_pain, skin_redness,
        large_blisters, new_skin_product, rash_scaly, sweaty_palms, rash_papular, intermittent, seasonal]
      occasionally: [nail_changes, large_blisters_tense, rash_painful]
      against: [fever, mouth_ulcers, rash_trunk]

  discoid_eczema:
    name: Discoid eczema
    synonyms: [nummular dermatitis]
    icd10: L30.0
    description: >-
      An adult with dry skin has very itchy, coin-shaped (nummular) patches on the shins, forearms or trunk that
      persist for months and flare in winter or after a scratch or bite. There are several well-defined, round or
      oval, uniformly red plaques of tiny papules and vesicles, which ooze and crust and later become dry and scaly.
      Scrapings are clear of fungus.
    frequency: rare
    peak_ages: [25, 70]
    findings:
      always: [rash, rash_coin_shaped]
      usually: [rash_itchy, itching, rash_legs, onset=gradual, dry_skin]
      often: [rash_scaly, rash_crusted, rash_weeping, duration=weeks, duration=months, rash_arms,
        rash_well_demarcated]
      sometimes: [atopy, recurrent_episodes, worse_in_cold, skin_redness, rash_papular, rash_trunk, rash_hands,
        rash_ring_shaped, steroid_cream, rash_extensors]
      occasionally: [rash_vesicular, duration=years]
      against: [fever, herald_patch, silvery_plaques]

  stasis_dermatitis:
    name: Stasis dermatitis
    synonyms: [venous eczema, varicose eczema]
    icd10: I87.2
    description: >-
      An older, overweight adult with varicose veins, past leg thrombosis or long hours of standing has months of
      itchy, heavy, aching lower legs that swell by evening and ease with elevation. Both shins and inner ankles show
      red, scaly, sometimes weeping patches with brown haemosiderin discolouration and pitting oedema. The skin may be
      thickened and hard, with a shallow ulcer above the medial malleolus. The patient is afebrile.
    frequency: uncommon
    min_age: 18
    peak_ages: [55, 90]
    findings:
      always: [venous_skin_changes]
      usually: [rash, rash_legs, leg_swelling, leg_swelling_both, itching, rash_itchy, onset=gradual, duration=months,
        skin_ulcer_ankle]
      often: [varicose_veins, rash_scaly, skin_redness, skin_darkening, obesity, duration=years, worse_with_standing,
        leg_swelling_pitting]
      sometimes: [dry_skin, rash_weeping, leg_pain, previous_blood_clot, worse_late_in_day, local_swelling,
        skin_discolouration, duration=weeks, thickened_skin, rash_crusted, shin_pain, hypertension]
      occasionally: [skin_ulcer, heart_failure, tight_skin, sedentary]
      against: [fever, breathlessness]

  nappy_rash:
    name: Nappy rash
    synonyms: [diaper dermatitis, diaper rash]
    icd10: L22
    description: >-
      A baby has a sore red bottom and cries at nappy (diaper) changes, often after diarrhoea, antibiotics or long
      spells in a wet nappy. Shiny, glazed erythema with papules and small erosions covers the convex buttocks,
      genitals, lower abdomen and upper thighs, sparing the creases. Added yeast gives beefy red folds with satellite
      pustules. The child feeds well.
    frequency: uncommon
    max_age: 4
    peak_ages: [0, 2]
    findings:
      always: [rash, rash_nappy_area]
      usually: [skin_redness, duration=days]
      often: [onset=gradual, irritability]
      sometimes: [diarrhoea, rash_satellite, rash_papular, rash_painful, rash_at_contact_site, recent_antibiotics,
        duration=weeks, rash_groin, rash_legs, inconsolable_crying]
      occasionally: [rash_weeping, rash_scaly, skin_peeling, rash_pustular, rash_skin_folds, teething]
      against: [fever, rash_widespread, rash_face]

  plaque_psoriasis:
    name: Psoriasis
    synonyms: [plaque psoriasis, psoriasis vulgaris]
    icd10: L40.0
    description: >-
      An adult, often with an affected relative, has long-standing, mildly itchy, thick, flaky patches on the elbows,
      knees, scalp and lower back that improve in sunshine and flare with stress, alcohol, lithium or beta blockers.
      There are symmetrical, sharply demarcated, raised, salmon-pink or red plaques with silvery white scale on
      extensor surfaces. Scraping causes pinpoint bleeding (Auspitz sign), and new lesions form in scratches (Koebner
      phenomenon). The nails show pitting, oil spots and onycholysis, and joints may ache.
    frequency: uncommon
    peak_ages: [15, 65]
    findings:
      always: [rash, rash_scaly]
      usually: [silvery_plaques, rash_extensors, onset=gradual, nail_changes_pitting, skin_redness_sharp_edge,
        family_history_psoriasis, rash_well_demarcated]
      often: [rash_scalp, rash_itchy, itching, duration=months, duration=years, nail_changes, recurrent_episodes,
        psoriasis]
      sometimes: [family_history_same_problem, skin_redness, stress, dry_skin, smoker, family_history_autoimmune,
        rash_trunk, rash_legs, rash_arms, rash_along_scratches, joint_pain, rash_coin_shaped, steroid_cream,
        itching_scalp, obesity]
      occasionally: [duration=weeks, skin_peeling, worse_in_cold, heavy_alcohol, rash_hands, rash_papular, lithium,
        nail_changes_thick, rash_skin_folds]
      against: [fever, rash_vesicular]

  guttate_psoriasis:
    name: Guttate psoriasis
    icd10: L40.4
    description: >-
      Two or three weeks after a streptococcal sore throat or tonsillitis, a child or young adult suddenly breaks out
      in dozens of small, mildly itchy spots over the trunk, upper arms and thighs. They are salmon-pink, drop-like or
      teardrop papules and plaques under a centimetre across, with fine silvery scale. A relative often has scaly
      plaques, and the antistreptolysin titre is raised.
    frequency: rare
    peak_ages: [6, 30]
    findings:
      always: [rash]
      usually: [rash_scaly, rash_papular, rash_trunk, rash_widespread, recent_throat_infection, onset=sudden]
      often: [silvery_plaques, rash_itchy, duration=weeks, duration=days, rash_legs, rash_arms]
      sometimes: [family_history_same_problem, itching, strep_test_positive, rash_coin_shaped, skin_redness, dry_skin,
        sore_throat, recent_cold, family_history_psoriasis, rash_maculopapular, rash_well_demarcated, rash_spreading]
      occasionally: [psoriasis, skin_peeling, rash_along_scratches, rash_scalp]
      against: [herald_patch, fever, rash_palms_soles]

  urticaria:
    name: Urticaria
    synonyms: [hives, nettle rash]
    icd10: L50.9
    description: >-
      Intensely itchy hives or welts appear suddenly anywhere on the body after a viral infection, food such as nuts
      or shellfish, a medicine or a sting. They come and go, move about, and each fades within a day leaving normal
      skin. There are raised, smooth, blanching, pink, oedematous wheals of varied size, with pale centres and a red
      flare, merging into rings or maps. The lips or eyelids may puff, and stroking the skin raises a weal.
    frequency: common
    findings:
      always: [rash, hives]
      usually: [rash_itchy, itching, onset=sudden, rash_widespread]
      often: [duration=hours, duration=days, rash_trunk, intermittent, rash_arms]
      sometimes: [allergen_exposure, new_medicine, atopy, recurrent_episodes, itching_generalised, food_allergy,
        skin_redness, recent_cold, eased_by_antihistamines, rash_papular, suspect_food_seafood, rash_legs, rash_face,
        rash_well_demarcated, rash_maculopapular, rash_spreading, brief_episodes, allergic_reaction]
      occasionally: [lip_swelling, facial_swelling, eyelid_swelling, duration=weeks, duration=months,
        recent_antibiotics, flushing, asthma, burning_pain, local_swelling, rash_ring_shaped, insect_sting, nsaids,
        stress, rash_neck, drug_allergy]
      against: [hypotension, wheeze, stridor, breathlessness, rash_scaly, fever]

  drug_eruption:
    name: Drug rash
    synonyms: [drug eruption, morbilliform drug eruption]
    icd10: L27.0
    description: >-
      One to two weeks after starting a new medicine, typically amoxicillin, penicillin, a cephalosporin, a
      sulphonamide, allopurinol or an anticonvulsant, an itchy red rash begins on the trunk and spreads to the limbs.
      It is a widespread, symmetrical, blanching, measles-like (morbilliform) eruption of macules and papules that
      become confluent, sparing the mucous membranes. The patient is fairly well, perhaps with low fever and mild
      eosinophilia, and it fades with peeling once the medicine stops.
    frequency: uncommon
    findings:
      always: [rash]
      usually: [new_medicine, rash_maculopapular, rash_widespread, rash_trunk, rash_itchy, duration=days]
      often: [recent_antibiotics, itching, rash_spreading, onset=sudden, rash_arms, rash_legs]
      sometimes: [drug_allergy, fever, eosinophilia, onset=gradual, skin_redness, rash_papular, malaise,
        allergic_reaction]
      occasionally: [antiepileptics, nsaids, chills, hives, rash_face, skin_peeling, previous_gout, sore_throat]
      against: [mucosal_erosions, skin_sloughing, hypotension, cough]

  dress_syndrome:
    name: DRESS syndrome
    synonyms: [drug reaction with eosinophilia and systemic symptoms, drug hypersensitivity syndrome]
    icd10: D72.12
    description: >-
      Two to eight weeks after starting allopurinol, carbamazepine, phenytoin, lamotrigine, a sulphonamide, dapsone,
      minocycline or vancomycin, the patient has high fever, malaise and an itchy, widespread morbilliform rash that
      becomes confluent and peels. The face is strikingly swollen, lymph nodes are generally enlarged, and there may
      be jaundice and hepatomegaly. Blood shows eosinophilia, atypical lymphocytes and raised liver enzymes or
      creatinine.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    findings:
      always: [rash, new_medicine]
      usually: [fever, rash_widespread, rash_maculopapular, eosinophilia, transaminases_raised, swollen_glands,
        facial_swelling, malaise]
      often: [antiepileptics, swollen_glands_generalised, high_fever, rash_itchy, duration=days, duration=weeks,
        onset=gradual, high_white_count, fatigue, itching, rash_trunk, rash_face]
      sometimes: [creatinine_raised, lymphocytosis, skin_peeling, recent_antibiotics, previous_gout, enlarged_liver,
        chills, appetite_loss, headache, local_swelling, skin_redness, rash_arms, rash_legs, rash_scaly, epilepsy,
        nausea, tachycardia]
      occasionally: [jaundice, sore_throat, sweating, general_weakness, eyelid_swelling, abdominal_pain, joint_pain]
      against: [skin_sloughing]

  stevens_johnson_syndrome:
    name: Stevens-Johnson syndrome
    synonyms: [toxic epidermal necrolysis, SJS, TEN, Stevens-Johnson]
    icd10: L51.1
    description: >-
      One to four weeks after starting lamotrigine, carbamazepine, phenytoin, allopurinol,
      trimethoprim-sulfamethoxazole, nevirapine or an anti-inflammatory, or after mycoplasma infection, fever and
      flu-like symptoms are followed by a painful, burning rash on the face and trunk. Dusky red or purpuric macules
      and flat targets merge, blister and peel, and the skin sloughs with gentle pressure (Nikolsky sign). Mucosal
      erosions cause bloody crusted lips, mouth ulcers, painful swallowing, red eyes and genital sores.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    findings:
      always: [rash, mucosal_erosions]
      usually: [new_medicine, fever, rash_painful, rash_widespread, skin_peeling, skin_sloughing, mouth_ulcers,
        large_blisters, large_blisters_flaccid, malaise, duration=days, worsening, red_eye_both]
      often: [red_eye, rash_target, sore_throat, looks_very_ill, rash_trunk, rash_face, rash_spreading,
        painful_swallowing, tachycardia, onset=sudden, fatigue, skin_redness]
      sometimes: [antiepileptics, recent_antibiotics, cracked_lips, genital_ulcer, painful_urination, photophobia,
        muscle_pain, cough, chills, appetite_loss, headache, rash_vesicular, swallowing_difficulty, eye_pain,
        lip_blisters, epilepsy, rash_maculopapular, rash_non_blanching, high_fever, burning_pain, recent_cold,
        rash_arms, eye_discharge, drooling, rash_crusted]
      occasionally: [previous_gout, sweating, general_weakness, watery_eyes, nsaids, hiv, severe_mental_illness,
        dehydration]
      against: [hives]

  erythema_multiforme:
    name: Erythema multiforme
    icd10: L51.9
    description: >-
      About ten days after a cold sore, genital herpes or mycoplasma chest infection, a young adult develops mildly
      itchy or burning round spots on the backs of the hands, palms, feet and extensor limbs, spreading inwards. They
      are symmetrical, fixed, raised target, iris or bull's-eye lesions with three concentric zones: a dusky or
      blistered centre, a pale ring and a red rim. A few mouth erosions may occur, and attacks recur.
    frequency: rare
    peak_ages: [10, 40]
    findings:
      always: [rash, rash_target]
      usually: [rash_hands, duration=days, onset=sudden]
      often: [rash_palms_soles, rash_extensors, lip_blisters, rash_itchy, rash_arms]
      sometimes: [mouth_ulcers, recent_cold, recurrent_episodes, malaise, rash_vesicular, rash_feet, rash_papular,
        itching, skin_redness, burning_pain, fever, rash_ring_shaped, rash_coin_shaped, rash_legs, rash_maculopapular,
        erythema_migrans, rash_trunk, cough]
      occasionally: [new_medicine, mucosal_erosions, large_blisters, joint_pain, genital_ulcer, recent_antibiotics,
        rash_face]
      against: [skin_sloughing, looks_very_ill, tick_bite]

  erythema_nodosum:
    name: Erythema nodosum
    icd10: L52
    description: >-
      A young woman develops painful red lumps on the front of both shins, with fever, tiredness and aching ankles.
      Triggers are streptococcal sore throat, sarcoidosis, tuberculosis, inflammatory bowel disease, pregnancy, the
      contraceptive pill and sulphonamides. There are several tender, warm, poorly defined, deep subcutaneous
      pretibial nodules under intact skin, which turn purple and fade like bruises over weeks. Biopsy shows septal
      panniculitis.
    frequency: rare
    peak_ages: [18, 45]
    female_share: 0.8
    findings:
      always: [tender_shin_nodules]
      usually: [rash, rash_painful, rash_legs, leg_pain, shin_pain, lump_painful]
      often: [lump, skin_redness, joint_pain, duration=days, duration=weeks, onset=sudden, malaise,
        inflammatory_markers_raised]
      sometimes: [fever, recent_throat_infection, oestrogen, ankle_pain, fatigue, skin_warmth, bruising,
        onset=gradual, local_swelling, sore_throat, joint_pain_many, leg_swelling]
      occasionally: [inflammatory_bowel_disease, pregnant, xray_hilar_nodes, chills, recent_cold, cough, diarrhoea,
        joint_swelling, recent_antibiotics, nodules_near_joints]
      against: [skin_ulcer, pus, itching]

  acne:
    name: Acne
    synonyms: [acne vulgaris]
    icd10: L70.0
    description: >-
      A teenager or young adult has months or years of spots, pimples, blackheads and whiteheads on the face, chest,
      shoulders and upper back, with oily skin and embarrassment. Breakouts worsen before periods and with stress,
      cosmetics or anabolic steroids. The forehead, cheeks and chin show open and closed comedones, inflamed red
      papules and pustules, and in severe cases tender nodules, cysts, pitted scars and dark marks.
    frequency: common
    peak_ages: [12, 28]
    findings:
      always: [acne_spots]
      usually: [rash, rash_face, rash_pustular, rash_papular, onset=gradual, lump_painful]
      often: [duration=months, duration=years, oily_skin]
      sometimes: [family_history_same_problem, symptoms_before_period, stress, lump, skin_redness, pitted_scars,
        rash_trunk, skin_darkening, pus, recurrent_episodes, rash_painful]
      occasionally: [low_mood, polycystic_ovaries, duration=weeks, local_swelling, raised_scar, anxiety, steroids,
        excess_hair, irregular_periods, itching, appearance_preoccupation]
      against: [fever, facial_thread_veins, rash_scaly, flushing]

  rosacea:
    name: Rosacea
    synonyms: [acne rosacea]
    icd10: L71.9
    description: >-
      A fair-skinned, middle-aged adult flushes easily and has persistent redness of the cheeks, nose, chin and
      forehead, with burning or stinging made worse by alcohol, spicy food, hot drinks, heat, sun and emotion. There
      is central facial erythema with telangiectasia (small visible blood vessels) and dome-shaped papules and
      pustules. The eyes may be dry and gritty with inflamed lids, and men may develop a thickened, bulbous nose
      (rhinophyma).
    frequency: uncommon
    peak_ages: [30, 65]
    female_share: 0.65
    findings:
      usually: [rash, rash_face, flushing, facial_thread_veins, skin_redness, onset=gradual]
      often: [rash_papular, rash_pustular, fair_skin, duration=months, duration=years, worse_with_spicy_food,
        worse_in_heat, sun_exposure, rash_sun_exposed]
      sometimes: [burning_pain, recurrent_episodes, gritty_eye, dry_eyes, recent_alcohol, butterfly_rash,
        intermittent, acne_spots, stress, rash_painful, dry_skin]
      occasionally: [red_eye, eyelid_crusting, heavy_alcohol, itching, family_history_same_problem, facial_swelling,
        duration=weeks, worse_in_cold, strenuous_exercise, high_caffeine, steroid_cream, oily_skin]
      against: [fever, joint_pain, rash_trunk]

  perioral_dermatitis:
    name: Perioral dermatitis
    synonyms: [periorificial dermatitis]
    icd10: L71.0
    description: >-
      A young woman has weeks of a burning, tight or mildly itchy bumpy rash around the mouth after using steroid
      cream, a steroid inhaler or heavy cosmetics, and it rebounds when the cream stops. Clusters of tiny red papules
      and pustules with fine scale cover the chin and nasolabial folds, sometimes around the eyes, sparing a narrow
      rim next to the vermilion border of the lips.
    frequency: rare
    peak_ages: [18, 45]
    female_share: 0.88
    findings:
      always: [rash, rash_around_mouth]
      usually: [rash_face, rash_papular, onset=gradual]
      often: [rash_pustular, duration=weeks, duration=months, burning_pain, steroid_cream]
      sometimes: [steroids, inhaled_steroids, new_skin_product, rash_scaly, skin_redness, rash_itchy, rash_painful,
        itching]
      occasionally: [dry_skin, pus, acne_spots, duration=years, rash_vesicular]
      against: [fever, rash_crusted, rash_trunk]

  hidradenitis_suppurativa:
    name: Hidradenitis suppurativa
    synonyms: [acne inversa]
    icd10: L73.2
    description: >-
      A young adult, usually an overweight woman who smokes, has years of recurrent painful boils and lumps in the
      armpits, groin, buttocks and under the breasts, which burst and drain foul-smelling pus and flare before
      periods. The axillae and inguinal folds show tender deep nodules, abscesses, interconnecting sinus tracts,
      paired blackheads and thick, rope-like scars.
    frequency: rare
    peak_ages: [16, 45]
    female_share: 0.75
    findings:
      always: [boils_in_folds]
      usually: [lump, lump_painful, recurrent_episodes, pus, onset=gradual, rash_skin_folds]
      often: [obesity, smoker, duration=years, duration=months, skin_redness, intermittent]
      sometimes: [family_history_same_problem, lump_fluctuant, groin_pain, acne_spots, raised_scar, local_swelling,
        rash, ex_smoker, itching, swollen_glands_armpit, draining_sinus, symptoms_before_period, rash_painful,
        rash_groin, pitted_scars]
      occasionally: [polycystic_ovaries, sweating, duration=weeks, diabetes, inflammatory_bowel_disease, buttock_pain,
        unusual_odour]
      against: [fever, weight_loss]

  tinea_corporis:
    name: Ringworm
    synonyms: [tinea corporis]
    icd10: B35.4
    description: >-
      A child or adult in contact with a kitten, puppy, farm animal, wrestling partner or gym mat has an itchy, round,
      red patch on the trunk, arm or leg that slowly expands over weeks and spreads with steroid cream. It is an
      annular, ring-shaped plaque with a raised, scaly, advancing border and central clearing, sometimes with pustules
      at the edge. Potassium hydroxide (KOH) scrapings show branching septate hyphae.
    frequency: uncommon
    peak_ages: [3, 45]
    findings:
      always: [rash]
      usually: [rash_ring_shaped, rash_scaly, rash_itchy, itching, onset=gradual, duration=weeks, animal_contact_cat,
        skin_redness_sharp_edge, fungus_on_scraping]
      often: [rash_spreading, rash_trunk, rash_arms, rash_well_demarcated]
      sometimes: [animal_contact, plays_sport, sick_contact, duration=days, rash_coin_shaped, skin_redness, dry_skin,
        rash_legs, steroid_cream, rash_face, rash_neck]
      occasionally: [duration=months, skin_peeling, rash_pustular, rash_papular, swimming, rash_between_toes]
      against: [fever, erythema_migrans, tick_bite]

  tinea_pedis:
    name: Athlete's foot
    synonyms: [tinea pedis]
    icd10: B35.3
    description: >-
      A runner, swimmer or worker with sweaty feet in closed boots, who uses communal showers or locker rooms, has
      itching and burning between the toes for weeks. The outer web spaces are white, soggy, macerated, peeling and
      cracked, with an odour. The soles and sides may carry fine dry scale in a moccasin pattern, or small blisters on
      the instep, and the toenails may be thick. Scrapings show hyphae.
    frequency: uncommon
    peak_ages: [14, 65]
    female_share: 0.35
    findings:
      always: [rash, rash_feet]
      usually: [rash_between_toes, rash_itchy, itching, rash_scaly, onset=gradual, nail_changes_thick,
        fungus_on_scraping]
      often: [skin_peeling, duration=weeks, duration=months]
      sometimes: [plays_sport, swimming, nail_changes, burning_pain, rash_palms_soles, skin_redness, sweating,
        dry_skin, pitted_soles, rash_weeping, tight_footwear, recurrent_episodes]
      occasionally: [rash_vesicular, duration=years, diabetes, foot_pain, rash_painful, burrows]
      against: [fever, rash_widespread]

  tinea_cruris:
    name: Tinea cruris
    synonyms: [jock itch]
    icd10: B35.6
    description: >-
      A young man who sweats heavily, plays sport or is overweight has an itchy groin rash (jock itch) in hot weather,
      often with scaly feet. A red-brown, well-demarcated plaque spreads from the inguinal crease down the upper inner
      thighs, with a raised, scaly, curved edge and central clearing, sparing the scrotum and penis. Scrapings show
      hyphae.
    frequency: rare
    peak_ages: [15, 55]
    female_share: 0.2
    findings:
      always: [rash, rash_skin_folds, rash_groin]
      usually: [rash_itchy, itching, rash_scaly, onset=gradual, skin_redness_sharp_edge, fungus_on_scraping]
      often: [rash_ring_shaped, duration=weeks, skin_redness, rash_well_demarcated]
      sometimes: [plays_sport, obesity, sweating, rash_between_toes, duration=months, worse_in_heat, dry_skin,
        burning_pain, rash_legs, rash_feet]
      occasionally: [skin_peeling, skin_darkening, diabetes, steroid_cream, heat_exposure]
      against: [fever, rash_satellite]

  tinea_capitis:
    name: Scalp ringworm
    synonyms: [tinea capitis, kerion]
    icd10: B35.0
    description: >-
      A school-age child has an itchy, flaky, enlarging bald patch on the scalp, and siblings, classmates or pets may
      be affected. There are round, grey, scaly areas of hair loss with broken stubs or black dots and enlarged
      occipital or posterior cervical nodes. A kerion is a boggy, tender, crusted swelling studded with pustules.
      Plucked hairs show spores, and some fluoresce green under Wood's lamp.
    frequency: rare
    peak_ages: [2, 11]
    findings:
      usually: [hair_loss, hair_loss_patchy, rash, rash_scalp, rash_scaly, onset=gradual, duration=weeks,
        itching_scalp, swollen_glands_neck, swollen_glands_back_of_neck, fungus_on_scraping]
      often: [itching, rash_itchy]
      sometimes: [swollen_glands, sick_contact, animal_contact, rash_ring_shaped, duration=months, rash_crusted,
        skin_redness, rash_coin_shaped, greasy_scale, rash_well_demarcated, attends_nursery]
      occasionally: [pus, rash_pustular, dry_skin, lump, rash_painful, scalp_tenderness]
      against: [fever, lice_seen]

  onychomycosis:
    name: Fungal nail infection
    synonyms: [onychomycosis, tinea unguium]
    icd10: B35.1
    description: >-
      An older adult, often with diabetes or itchy, scaly feet, has toenails that have slowly become thick,
      discoloured, brittle and hard to cut over months or years, starting with the big toe. The painless nails are
      yellow, white or brown, dystrophic and crumbling, with debris beneath and lifting from the free edge (subungual
      hyperkeratosis and onycholysis). Clippings show hyphae.
    frequency: uncommon
    peak_ages: [40, 85]
    findings:
      always: [nail_changes, nail_changes_thick, onset=gradual]
      usually: [rash_between_toes, fungus_on_scraping]
      often: [duration=months, duration=years]
      sometimes: [rash_feet, diabetes, swimming, rash, rash_scaly, plays_sport]
      occasionally: [foot_pain, skin_redness, itching, duration=weeks, tight_footwear, nail_changes_pitting]
      against: [fever, nail_fold_swelling, silvery_plaques]

  pityriasis_versicolor:
    name: Pityriasis versicolor
    synonyms: [tinea versicolor]
    icd10: B36.0
    description: >-
      A teenager or young adult notices light or dark blotches on the upper back, chest, shoulders and neck after a
      hot, humid summer or beach holiday, which stay pale as the surrounding skin tans. There are many coalescing,
      oval, hypopigmented, pink or fawn macules with fine powdery scale on scraping and at most slight itch.
      Microscopy shows short hyphae and yeast, like spaghetti and meatballs.
    frequency: uncommon
    peak_ages: [14, 35]
    findings:
      usually: [pale_patches, rash, rash_trunk, onset=gradual, rash_scaly, fungus_on_scraping]
      often: [duration=months, duration=weeks, sun_exposure, skin_discolouration]
      sometimes: [sweating, worse_in_heat, skin_darkening, recurrent_episodes, rash_coin_shaped, tropical_exposure,
        itching, rash_itchy, skin_redness, rash_neck, rash_arms, rash_well_demarcated, heat_exposure,
        rash_maculopapular, oily_skin]
      occasionally: [seasonal, dry_skin, recent_travel, duration=years, swimming, plays_sport]
      against: [fever, pale_patches_numb, rash_face, pale_patches_milk_white]

  candidal_intertrigo:
    name: Candidal intertrigo
    synonyms: [intertrigo, cutaneous candidiasis]
    icd10: B37.2
    description: >-
      An obese, diabetic, incontinent or bedbound adult has a sore, itchy, burning rash in the skin folds under the
      breasts, beneath the abdomen or in the groin or armpits, worse in hot weather or after antibiotics. The creases
      are beefy red, moist, macerated and fissured, with a scaly fringe and satellite papules and pustules. Scrapings
      show budding yeast and pseudohyphae.
    frequency: uncommon
    peak_ages: [40, 90]
    findings:
      always: [rash, rash_skin_folds]
      usually: [skin_redness, rash_itchy, rash_satellite, itching, onset=gradual]
      often: [obesity, rash_weeping, diabetes, duration=weeks, duration=days, rash_groin]
      sometimes: [burning_pain, rash_painful, worse_in_heat, sweating, rash_pustular, fungus_on_scraping,
        rash_papular, rash_scaly, heat_exposure]
      occasionally: [recent_antibiotics, weak_immunity, immobility, urinary_incontinence, steroids]
      against: [fever, rash_ring_shaped]

  pityriasis_rosea:
    name: Pityriasis rosea
    icd10: L42
    description: >-
      A healthy teenager or young adult, sometimes after a mild cold, notices a single larger oval pink patch on the
      trunk (herald patch), followed one to two weeks later by many smaller, mildly itchy ones on the back, chest,
      abdomen and upper limbs. The oval, salmon-coloured thin plaques have a collarette of fine scale and follow the
      skin cleavage lines in a Christmas tree pattern, sparing palms and soles. It fades in about eight weeks.
    frequency: rare
    peak_ages: [10, 35]
    findings:
      always: [rash]
      usually: [herald_patch, rash_trunk, rash_scaly, rash_coin_shaped]
      often: [duration=weeks, duration=days, rash_widespread, rash_itchy, onset=gradual, rash_spreading]
      sometimes: [recent_cold, itching, skin_redness, dry_skin, rash_papular, rash_arms, rash_maculopapular,
        rash_legs]
      occasionally: [skin_peeling, sore_throat, rash_ring_shaped, rash_neck, headache, fatigue, malaise]
      against: [fever, rash_palms_soles, rash_face]

  lichen_planus:
    name: Lichen planus
    icd10: L43.9
    description: >-
      A middle-aged adult, sometimes with hepatitis C or taking a thiazide, ACE inhibitor or antimalarial, has
      intensely itchy bumps on the inner wrists, forearms, ankles and lower back for months. They are shiny, purple
      (violaceous), flat-topped, polygonal papules and plaques crossed by fine white lines (Wickham striae), arising
      along scratches and leaving brown marks. The inner cheeks show a lacy white network, and the nails may be ridged
      and thin.
    frequency: rare
    peak_ages: [30, 65]
    findings:
      always: [rash]
      usually: [rash_purple_flat, rash_itchy, itching, rash_papular, onset=gradual]
      often: [mouth_white_patches, duration=weeks, duration=months, rash_flexures, rash_legs, rash_hands, rash_arms]
      sometimes: [nail_changes, lump, skin_redness, rash_along_scratches, rash_lacy, rash_scaly, rash_trunk,
        rash_well_demarcated]
      occasionally: [mouth_ulcers, local_swelling, skin_darkening, hair_loss, burning_pain, duration=years,
        chronic_viral_hepatitis, rash_groin, new_medicine, stress, rash_non_blanching]
      against: [fever, mouth_patches_wipe_off]

  scabies:
    name: Scabies
    icd10: B86
    description: >-
      Intense itching, worst at night and after a hot shower, builds over weeks, and household members, a sexual
      partner or others in a care home, shelter, prison or dormitory itch too. Small excoriated red papules, vesicles
      and thin, wavy, greyish burrows lie in the finger webs, wrists, armpits, waistline, navel, nipples and buttocks,
      with nodules on the penis and scrotum. Babies have pustules on palms and soles. Scrapings show mites and eggs.
    frequency: uncommon
    findings:
      always: [itching, rash]
      usually: [itching_at_night, rash_itchy, rash_papular, rash_hands, worse_at_night, duration=weeks, onset=gradual]
      often: [burrows, sick_contact, itching_generalised, rash_trunk, rash_arms]
      sometimes: [rash_skin_folds, rash_flexures, rash_crusted, insomnia, duration=days, rash_groin, lump,
        skin_redness, rash_legs, rash_widespread, rash_vesicular]
      occasionally: [homeless, duration=months, frailty, local_swelling, family_history_same_problem,
        rash_palms_soles, rash_pustular, attends_nursery, sexually_active, steroid_cream, rash_scaly,
        itching_after_bathing]
      against: [fever, rash_face, rash_scalp]

  head_lice:
    name: Head lice
    synonyms: [pediculosis capitis, nits]
    icd10: B85.0
    description: >-
      A schoolchild keeps scratching an itchy scalp, especially behind the ears and at the nape, and feels something
      crawling after an outbreak in class, a sleepover or sharing hats and brushes. Tiny white oval eggs (nits) are
      firmly stuck to the hair shafts near the roots. Combing finds live insects, and there are excoriations and small
      occipital nodes.
    frequency: uncommon
    peak_ages: [3, 12]
    female_share: 0.65
    findings:
      always: [lice_seen]
      usually: [itching, itching_scalp, onset=gradual, rash_scalp, swollen_glands_neck, swollen_glands_back_of_neck]
      often: [sick_contact, duration=days, duration=weeks]
      sometimes: [rash, itching_at_night, insomnia, attends_nursery, rash_neck]
      occasionally: [swollen_glands, skin_redness, rash_papular, rash_crusted]
      against: [fever, hair_loss]

  shingles:
    name: Shingles
    synonyms: [herpes zoster]
    icd10: B02.9
    description: >-
      An older or immunosuppressed adult who once had chickenpox has a few days of burning, stabbing or tingling pain
      and sensitive skin on one side of the chest, back, abdomen, face or a limb, followed by a painful blistering
      rash. Grouped vesicles on an erythematous base form a unilateral band or stripe along a dermatome (herpes
      zoster), stopping at the midline, then turn pustular and crust in about ten days. Malaise, headache and low
      fever may accompany it.
    frequency: common
    peak_ages: [45, 90]
    findings:
      always: [rash]
      usually: [rash_band, rash_vesicular, rash_painful, burning_pain, duration=days, previous_chickenpox,
        chest_pain_one_sided]
      often: [rash_trunk, allodynia, onset=gradual, skin_redness]
      sometimes: [shooting_pain, malaise, itching, rash_crusted, severe_pain, chest_pain, back_pain, numbness,
        fatigue, headache, onset=sudden, stress, large_blisters, eye_pain, rash_face, rash_papular,
        rash_maculopapular]
      occasionally: [weak_immunity, flank_pain, steroids, chills, fever, rash_pustular, rash_legs, rash_arms,
        rash_neck, abdominal_pain, cancer, diabetes, swollen_glands, rash_itchy]
      against: [rash_widespread]

  cold_sore:
    name: Cold sore
    synonyms: [herpes labialis]
    icd10: B00.1
    description: >-
      Tingling, itching or burning at the edge of the lip is followed within a day by a painful cluster of small
      blisters, recurring at the same spot after sunlight, fever, a cold, stress or periods. Grouped vesicles on a red
      base at the vermilion border (herpes labialis) burst, ulcerate and scab, healing in seven to ten days.
    frequency: uncommon
    peak_ages: [10, 55]
    findings:
      always: [lip_blisters]
      usually: [recurrent_episodes, duration=days, rash_vesicular, rash_around_mouth, numbness_around_mouth]
      often: [burning_pain, rash, onset=sudden, intermittent]
      sometimes: [rash_crusted, stress, sun_exposure, recent_cold, itching, duration=hours, numbness, skin_redness,
        fixed_lesion_recurs, rash_painful, rash_face]
      occasionally: [lip_swelling, swollen_glands, large_blisters, fever, mouth_ulcers]
      against: [high_fever, rash_widespread]

  eczema_herpeticum:
    name: Eczema herpeticum
    synonyms: [Kaposi varicelliform eruption]
    icd10: B00.0
    description: >-
      A child or young adult with atopic dermatitis has a sudden, painful, rapidly spreading worsening on the face,
      neck and upper trunk, with fever and lethargy, after contact with someone with a cold sore. There are clusters
      of uniform (monomorphic), umbilicated vesicles and small, round, punched-out erosions with haemorrhagic crusts.
      Lymph nodes are enlarged and the eyelids may be involved.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0.5, 25]
    findings:
      always: [rash, atopy]
      usually: [rash_vesicular, rash_painful, fever, rash_face, rash_crusted, rash_spreading, duration=days,
        onset=sudden, worsening]
      often: [malaise, swollen_glands, dry_skin, rash_weeping, rash_itchy, itching]
      sometimes: [lip_blisters, irritability, rash_flexures, skin_ulcer, sick_contact, chills, appetite_loss,
        headache, skin_redness, large_blisters, rash_neck, rash_trunk, rash_widespread, rash_arms, high_fever,
        skin_growth_dimpled, rash_pustular, steroid_cream, fatigue, rapidly_worsening]
      occasionally: [red_eye, looks_very_ill, sweating, general_weakness]
      against: [rash_band]

  viral_warts:
    name: Viral warts
    synonyms: [verruca, plantar wart, common wart]
    icd10: B07.9
    description: >-
      A child or young adult has slowly multiplying rough bumps on the fingers, hands, knees or soles for months,
      often after using swimming pools. They are firm, skin-coloured, hyperkeratotic papules with a cauliflower-like
      (verrucous) surface and tiny black dots of thrombosed capillaries. A verruca on the sole is flat, interrupts the
      skin lines, hurts on walking or pinching and shows pinpoint bleeding when pared.
    frequency: uncommon
    peak_ages: [5, 30]
    findings:
      always: [skin_growth]
      usually: [skin_growth_warty, duration=months, onset=gradual, rash_hands, lump_painless]
      often: [rash]
      sometimes: [foot_pain, duration=weeks, duration=years, swimming, skin_growth_scaly, lump, rash_feet,
        rash_papular, skin_growth_domed, hard_skin_on_foot, rash_palms_soles, worse_with_movement]
      occasionally: [weak_immunity, local_swelling, skin_redness, skin_growth_bleeding, sick_contact]
      against: [fever, skin_growth_dark, skin_growth_pearly, skin_growth_stuck_on]

  molluscum_contagiosum:
    name: Molluscum contagiosum
    synonyms: [water warts]
    icd10: B08.1
    description: >-
      A well young child, often with eczema or attending swimming lessons, has crops of painless small bumps on the
      trunk, armpits, limb creases or face for weeks to months. They are smooth, firm, shiny, pearly or
      flesh-coloured, dome-shaped papules, two to five millimetres wide, with a central dimple (umbilication) and a
      cheesy core. Adults acquire them on the genitals and lower abdomen through sex, and widely on the face with HIV.
    frequency: uncommon
    peak_ages: [1, 10]
    findings:
      usually: [skin_growth, skin_growth_dimpled, rash, rash_papular, onset=gradual, skin_growth_domed]
      often: [skin_growth_pearly, duration=weeks, duration=months, rash_trunk]
      sometimes: [atopy, swimming, rash_spreading, itching, sick_contact, rash_skin_folds, lump, skin_redness,
        rash_arms, rash_face, rash_legs, rash_groin, lump_painless, attends_nursery]
      occasionally: [weak_immunity, local_swelling, duration=years, hiv, rash_flexures, sexually_active]
      against: [fever, rash_painful]

  melanoma:
    name: Melanoma
    synonyms: [malignant melanoma]
    icd10: C43.9
    description: >-
      A fair-skinned adult with past blistering sunburns, sunbed use, many moles or a family history has a new or
      changing dark mole on the back, leg or face that has grown, darkened, itched or bled over months. It is an
      asymmetrical pigmented macule, plaque or nodule over six millimetres across, with irregular, notched borders and
      variegated brown, black, blue and red colour. It may ulcerate, or arise on a sole or as a widening nail streak,
      and regional nodes may be hard.
    must_not_miss: true
    frequency: rare
    peak_ages: [35, 85]
    findings:
      always: [skin_growth, biopsy_malignant]
      usually: [skin_growth_dark, skin_growth_changing, skin_growth_irregular, duration=months, onset=gradual,
        fair_skin, swollen_glands_painless, family_history_skin_cancer, lump_growing]
      often: [sun_exposure, rash_trunk]
      sometimes: [skin_growth_bleeding, itching, family_history_cancer, duration=weeks, duration=years, lump, rash,
        skin_discolouration, previous_skin_cancer, photosensitivity_skin, rash_legs, rash_arms, rash_face]
      occasionally: [swollen_glands, skin_ulcer, family_history_same_problem, nail_dark_streak, skin_growth_domed,
        weight_loss, skin_darkening]
      against: [skin_growth_stuck_on, fever]

  basal_cell_carcinoma:
    name: Basal cell carcinoma
    synonyms: [BCC, rodent ulcer]
    icd10: C44.91
    description: >-
      An older, fair-skinned person with years of sun exposure has a painless bump or sore on the nose, cheek, eyelid,
      upper lip, ear or neck that grows very slowly, bleeds with slight knocks, scabs and reopens. It is a pearly,
      shiny, waxy, translucent pink papule or nodule with branching telangiectasia, raised rolled borders and a
      central depression or ulcer (rodent ulcer). Biopsy shows basaloid nests with peripheral palisading.
    frequency: uncommon
    peak_ages: [55, 90]
    findings:
      always: [skin_growth, onset=gradual]
      usually: [skin_growth_pearly, fair_skin, sun_exposure, duration=months, lump_painless, lump_growing, rash_face,
        biopsy_malignant]
      often: [skin_growth_bleeding, skin_growth_changing, duration=years, rash, rash_papular]
      sometimes: [skin_ulcer, facial_thread_veins, lump, previous_skin_cancer, duration=weeks, photosensitivity_skin,
        skin_growth_domed, skin_growth_dimpled, rash_neck]
      occasionally: [previous_radiotherapy, itching, local_swelling, skin_redness, rash_crusted, outdoor_exposure,
        skin_growth_scaly, rash_trunk, weak_immunity]
      against: [skin_growth_dark, swollen_glands, fever]

  cutaneous_squamous_cell_carcinoma:
    name: Squamous cell carcinoma of the skin
    synonyms: [SCC, cutaneous squamous cell carcinoma]
    icd10: C44.92
    description: >-
      An older farmer or outdoor worker, a smoker or a transplant recipient has a tender lump or non-healing sore that
      enlarges over weeks to months on the lower lip, ear, bald scalp, face, forearm or back of the hand, or in an old
      burn scar or chronic wound. It is a firm, indurated, red, scaly, crusted, hyperkeratotic nodule or plaque that
      ulcerates and bleeds, with everted edges, on sun-damaged skin. Biopsy shows keratin pearls.
    must_not_miss: true
    frequency: rare
    peak_ages: [60, 92]
    female_share: 0.35
    findings:
      always: [skin_growth, biopsy_malignant]
      usually: [skin_growth_scaly, skin_growth_changing, sun_exposure, fair_skin, duration=months, onset=gradual,
        lump_hard, lump_growing, transplant]
      often: [skin_growth_bleeding, skin_ulcer, rash_face, rash_scaly]
      sometimes: [lump, duration=weeks, weak_immunity, smoker, rash, rash_crusted, duration=years, outdoor_exposure,
        previous_skin_cancer, skin_redness, rash_hands, rash_arms, rash_scalp, lump_painful, rash_papular]
      occasionally: [swollen_glands, local_swelling, itching, skin_growth_domed, mouth_ulcers_non_healing,
        skin_growth_warty, burn, skin_growth_irregular]
      against: [skin_growth_pearly, skin_growth_dark, fever]

  actinic_keratosis:
    name: Actinic keratosis
    synonyms: [solar keratosis]
    icd10: L57.0
    description: >-
      An older, fair-skinned gardener, farmer or sailor has persistent rough, dry spots on the bald scalp, forehead,
      ears, forearms and backs of the hands that flake off and return. There are multiple small, flat, pink or
      skin-coloured macules and thin papules with adherent white or yellow scale and a gritty sandpaper texture, more
      easily felt than seen, on sun-damaged skin. Some sting or form a horn.
    frequency: uncommon
    peak_ages: [55, 90]
    female_share: 0.4
    findings:
      usually: [skin_growth, skin_growth_scaly, sun_exposure, fair_skin, onset=gradual]
      often: [duration=months, duration=years, rash_scaly, rash_sun_exposed, rash_face, rash_scalp, rash]
      sometimes: [skin_redness, lump, previous_skin_cancer, photosensitivity_skin, rash_arms, rash_hands,
        rash_papular, dry_skin, outdoor_exposure]
      occasionally: [itching, weak_immunity, duration=weeks, burning_pain, rash_sandpaper]
      against: [skin_growth_bleeding, skin_growth_pearly, skin_growth_dark, skin_ulcer]

  seborrhoeic_keratosis:
    name: Seborrhoeic keratosis
    synonyms: [seborrhoeic wart]
    icd10: L82.1
    description: >-
      An older adult notices one or many slowly growing, painless, tan, brown or black growths on the trunk, face,
      temples or scalp, which may itch, catch on clothing or crumble when picked. They are sharply demarcated, round
      or oval, raised papules or plaques with a waxy, greasy, warty surface and look stuck on. Dermoscopy shows horn
      cysts, keratin plugs and brain-like ridges.
    frequency: uncommon
    peak_ages: [50, 90]
    findings:
      always: [skin_growth, onset=gradual]
      usually: [skin_growth_stuck_on, skin_growth_dark, duration=years]
      often: [skin_growth_warty, rash, rash_trunk]
      sometimes: [duration=months, itching, skin_growth_scaly, family_history_same_problem, lump, rash_face,
        rash_papular, rash_well_demarcated, lump_painless, skin_growth_changing, rash_coin_shaped]
      occasionally: [sun_exposure, skin_growth_irregular]
      against: [skin_growth_bleeding, skin_ulcer, weight_loss, swollen_glands]

  benign_naevus:
    name: Benign mole
    synonyms: [melanocytic naevus, nevus]
    icd10: D22.9
    description: >-
      A child or young adult has a painless brown spot or soft raised mole that has looked the same for years and
      resembles their others. It is a small, symmetrical, round or oval macule or dome-shaped papule under six
      millimetres, with uniform tan or brown colour and a smooth, regular, well-defined border. It may grow a hair or
      catch on clothing.
    frequency: uncommon
    peak_ages: [10, 50]
    findings:
      always: [skin_growth]
      usually: [skin_growth_dark, duration=years, onset=gradual]
      sometimes: [fair_skin, duration=months, sun_exposure, lump, rash, skin_growth_domed, rash_papular, rash_trunk,
        rash_face, rash_well_demarcated]
      occasionally: [itching, skin_mark_from_birth]
      against: [skin_growth_irregular, skin_growth_changing, skin_growth_bleeding, skin_growth_scaly, skin_ulcer,
        swollen_glands]

  infantile_haemangioma:
    name: Infantile haemangioma
    synonyms: [strawberry naevus, hemangioma]
    icd10: D18.01
    description: >-
      A baby, more often a girl or born prematurely, develops a red mark in the first weeks of life that grows quickly
      for several months, then greys and slowly shrinks over years. It is a soft, compressible, raised, bright red,
      lobulated strawberry-like plaque or nodule on the face, scalp or trunk, bluish when deep. It is painless but may
      ulcerate.
    frequency: rare
    max_age: 10
    peak_ages: [0, 1]
    female_share: 0.7
    findings:
      always: [skin_growth, skin_growth_vascular]
      usually: [onset=gradual, skin_growth_changing, lump_painless, lump_growing]
      often: [duration=weeks, duration=months, lump]
      sometimes: [born_preterm, local_swelling, rash, skin_mark_from_birth, skin_redness, rash_face, rash_scalp,
        rash_well_demarcated, lump_mobile, skin_growth_domed, present_from_birth]
      occasionally: [skin_ulcer, duration=years, skin_growth_bleeding]
      against: [fever, poor_feeding, itching]

  pyogenic_granuloma:
    name: Pyogenic granuloma
    synonyms: [lobular capillary haemangioma]
    icd10: L98.0
    description: >-
      A child, young adult or pregnant woman has a red lump on a finger, lip, gum or face that grows rapidly over a
      few weeks after a minor prick and bleeds profusely at the slightest touch. It is a solitary, painless, moist,
      glistening, friable, raspberry-like vascular papule, often on a stalk with a collarette of scale.
    frequency: very_rare
    peak_ages: [5, 40]
    findings:
      always: [skin_growth]
      usually: [skin_growth_vascular, skin_growth_bleeding, skin_growth_changing, duration=weeks, lump_painless,
        lump_growing]
      often: [lump, onset=gradual, rash_hands, rash_papular]
      sometimes: [injury, pregnant, onset=sudden, local_swelling, rash, skin_growth_domed, skin_growth_stalked,
        skin_redness]
      occasionally: [duration=months, wound, bleeding_gums]
      against: [fever, skin_growth_dark]

  epidermoid_cyst:
    name: Epidermoid cyst
    synonyms: [sebaceous cyst, epidermal inclusion cyst]
    icd10: L72.0
    description: >-
      An adult has a slowly growing, painless, round lump under the skin of the back, neck, face, scalp or behind the
      ear for months or years, which sometimes discharges foul-smelling, cheesy white material. It is a smooth, firm,
      mobile, dome-shaped nodule tethered to the skin, with a central dark pore (punctum). After rupture it turns red
      and tender.
    frequency: uncommon
    peak_ages: [20, 60]
    findings:
      always: [lump]
      usually: [lump_mobile, lump_painless, lump_punctum, onset=gradual]
      often: [duration=months, duration=years, local_swelling]
      sometimes: [skin_growth, lump_fluctuant, lump_hard, lump_growing, neck_lump, skin_growth_domed]
      occasionally: [pus, skin_redness, acne_spots, duration=weeks, lump_painful, unusual_odour]
      against: [fever, weight_loss]

  lipoma:
    name: Lipoma
    synonyms: [fatty lump]
    icd10: D17.9
    description: >-
      A middle-aged adult has a painless lump under the skin of the back, shoulder, neck, arm or thigh that has grown
      very slowly over years. It is a soft, doughy or rubbery, lobulated, well-circumscribed, freely mobile
      subcutaneous mass that slips away under the fingers, with normal overlying skin. Some people have several, as do
      their relatives.
    frequency: uncommon
    peak_ages: [35, 70]
    findings:
      always: [lump, lump_painless, onset=gradual]
      usually: [lump_mobile]
      often: [duration=years, duration=months, local_swelling]
      sometimes: [lump_growing]
      occasionally: [family_history_same_problem, duration=weeks, neck_lump, obesity]
      against: [lump_hard, lump_punctum, skin_redness, fever, weight_loss, swollen_glands, breast_lump]

  keloid:
    name: Keloid
    synonyms: [keloid scar, hypertrophic scar]
    icd10: L91.0
    description: >-
      A young person, often with darker skin or a family tendency, has an itchy or tender scar that keeps growing for
      months after ear piercing, surgery, a burn, vaccination or spots. It is a firm, rubbery, smooth, shiny,
      hairless, raised pink, purple or dark nodule or plaque on the earlobe, chest, shoulder or jaw, extending beyond
      the borders of the original wound.
    frequency: rare
    peak_ages: [12, 35]
    findings:
      always: [raised_scar]
      usually: [duration=months, onset=gradual, lump_growing]
      often: [itching, skin_growth, lump]
      sometimes: [tattoo_or_piercing, duration=years, family_history_same_problem, lump_hard, recent_surgery, injury,
        local_swelling, duration=weeks, lump_painless, skin_darkening, wound, skin_growth_domed, skin_growth_changing]
      occasionally: [acne_spots, rash, burn, skin_redness]
      against: [fever, pus]

  alopecia_areata:
    name: Alopecia areata
    icd10: L63.9
    description: >-
      A child or young adult, often with thyroid or other autoimmune disease or recent stress, suddenly finds one or
      more painless, coin-sized bald patches on the scalp, beard or eyebrows. They are round, well-circumscribed and
      completely smooth, with normal skin and preserved follicle openings, and short, tapering exclamation mark hairs
      at the edge. The nails may be finely pitted, and regrowth is at first white.
    frequency: rare
    peak_ages: [8, 40]
    findings:
      always: [hair_loss, hair_loss_patchy]
      usually: [nail_changes_pitting]
      often: [duration=weeks, duration=months, onset=sudden]
      sometimes: [stress, nail_changes, autoimmune_disease, atopy, family_history_autoimmune, onset=gradual]
      occasionally: [thyroid_disease, family_history_same_problem, anxiety, duration=years, pale_patches,
        recurrent_episodes]
      against: [rash, itching, swollen_glands, hair_loss_scarring]

  androgenetic_alopecia:
    name: Pattern hair loss
    synonyms: [androgenetic alopecia, male pattern baldness]
    icd10: L64.9
    description: >-
      Hair thins gradually over years in an adult whose parent went bald. Men have a receding hairline at the temples
      and balding of the crown (vertex), sparing the back and sides. Women, often after the menopause, have a widening
      central parting with the frontal hairline kept. The scalp is healthy, with fine, short, miniaturised hairs of
      varying thickness.
    frequency: rare
    min_age: 14
    peak_ages: [22, 65]
    female_share: 0.3
    findings:
      always: [hair_loss, onset=gradual, hair_loss_patterned]
      usually: [duration=years, family_history_same_problem, family_history_baldness]
      often: [worsening]
      sometimes: [duration=months, postmenopausal]
      occasionally: [polycystic_ovaries, excess_hair, hair_shedding, stress, anxiety]
      against: [hair_loss_patchy, rash, itching, fatigue, weight_gain, nail_changes]

  telogen_effluvium:
    name: Telogen effluvium
    synonyms: [diffuse hair shedding]
    icd10: L65.0
    description: >-
      Two to four months after childbirth, high fever, major surgery, crash dieting, iron deficiency or severe
      emotional stress, a woman finds handfuls of hair falling out in the shower, on the brush and on the pillow.
      There is diffuse shedding and thinning over the whole of a healthy scalp, and a gentle pull test yields several
      hairs with small white club bulbs.
    frequency: rare
    peak_ages: [20, 55]
    female_share: 0.85
    findings:
      always: [hair_loss, hair_shedding]
      often: [stress, duration=months, duration=weeks, onset=sudden]
      sometimes: [recent_birth, weight_loss, low_ferritin, recent_surgery, new_medicine, onset=gradual, anxiety]
      occasionally: [recent_hospital_stay, food_restriction, duration=years, fatigue, poor_diet, breastfeeding,
        recent_cold]
      against: [hair_loss_patchy, rash, cold_intolerance, hair_loss_patterned]

  vitiligo:
    name: Vitiligo
    icd10: L80
    description: >-
      A child or young adult, often with thyroid disease, type 1 diabetes or pernicious anaemia in self or family, has
      slowly spreading, painless white patches that burn easily in the sun. There are symmetrical, smooth, sharply
      demarcated, milky or chalk-white depigmented macules on the hands, around the eyes and mouth, elbows, knees and
      genitals. Hair within them may turn white, and they glow brightly under Wood's lamp.
    frequency: rare
    peak_ages: [8, 40]
    findings:
      always: [pale_patches, pale_patches_milk_white]
      usually: [onset=gradual, rash_face, rash_arms]
      often: [duration=months, duration=years, worsening, skin_discolouration, rash_well_demarcated, rash_hands]
      sometimes: [autoimmune_disease, thyroid_disease, family_history_autoimmune, family_history_same_problem, rash,
        rash_around_mouth, rash_extensors]
      occasionally: [skin_redness, sun_exposure, duration=weeks, diabetes_type_1, very_fair_colouring,
        photosensitivity_skin, rash_along_scratches, stress]
      against: [itching, rash_scaly, pale_patches_numb, fever]

  melasma:
    name: Melasma
    synonyms: [chloasma]
    icd10: L81.1
    description: >-
      A woman, often with olive or darker skin, who is pregnant or takes the contraceptive pill or hormones gradually
      develops brown blotches on the face that darken in the sun. There are symmetrical, flat, smooth, tan to
      grey-brown hyperpigmented patches with irregular edges on the cheeks, forehead, nose and upper lip, like a mask.
      Her only concern is the appearance.
    frequency: rare
    peak_ages: [22, 50]
    female_share: 0.9
    findings:
      always: [skin_darkening]
      usually: [onset=gradual, sun_exposure, duration=months, rash_face]
      often: [rash, oestrogen, skin_discolouration]
      sometimes: [pregnant, duration=years, rash_sun_exposed, skin_redness, duration=weeks, rash_well_demarcated]
      occasionally: [recent_birth, butterfly_rash, family_history_same_problem]
      against: [itching, fatigue, weight_loss, joint_pain]

  bullous_pemphigoid:
    name: Bullous pemphigoid
    synonyms: [pemphigoid]
    icd10: L12.0
    description: >-
      An elderly person, often with dementia, stroke or Parkinson's disease or taking a gliptin or furosemide, has
      weeks of severe itching and hive-like red plaques followed by large blisters. Tense, firm bullae of clear or
      bloody fluid arise on red or normal skin of the inner thighs, groin, armpits, forearms and abdomen, stay intact
      on rubbing and usually spare the mouth. Biopsy shows a subepidermal split with linear IgG along the basement
      membrane.
    urgency: urgent
    frequency: rare
    peak_ages: [68, 95]
    findings:
      always: [large_blisters, large_blisters_tense]
      usually: [itching, rash, rash_itchy, onset=gradual]
      often: [duration=weeks, duration=months, rash_trunk, rash_legs, rash_widespread, skin_redness, rash_vesicular,
        rash_arms]
      sometimes: [hives, rash_flexures, eosinophilia, dementia, rash_crusted, rash_skin_folds, rash_groin,
        itching_generalised, rash_weeping]
      occasionally: [mouth_ulcers, new_medicine, parkinsons_disease, burning_pain, previous_stroke, duration=years,
        diuretics, glucose_lowering_medicine]
      against: [skin_sloughing, fever]

  pemphigus_vulgaris:
    name: Pemphigus vulgaris
    synonyms: [pemphigus]
    icd10: L10.0
    description: >-
      A middle-aged adult has weeks to months of painful mouth sores that make eating hard and cause weight loss, then
      fragile blisters on the chest, back, scalp and face. Thin, flaccid bullae rupture easily, leaving raw, painful,
      crusted erosions, and the skin shears off with lateral pressure (Nikolsky sign). The buccal mucosa and gums are
      eroded. Biopsy shows acantholysis with net-like intercellular IgG against desmoglein.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [40, 65]
    findings:
      usually: [large_blisters, large_blisters_flaccid, mouth_ulcers, mucosal_erosions, rash, rash_painful,
        onset=gradual, skin_sloughing]
      often: [skin_peeling, duration=weeks, duration=months, painful_swallowing, rash_trunk, rash_crusted]
      sometimes: [weight_loss, rash_scalp, rash_weeping, mouth_ulcers_non_healing, skin_redness, rash_vesicular,
        swallowing_difficulty, sore_throat, rash_face, rash_widespread, skin_ulcer]
      occasionally: [autoimmune_disease, hoarseness, bleeding_gums, nosebleed, duration=years, genital_ulcer,
        bad_breath]
      against: [fever, large_blisters_tense, new_medicine]

  dermatitis_herpetiformis:
    name: Dermatitis herpetiformis
    icd10: L13.0
    description: >-
      An adult, often with coeliac disease or bloating, loose stools, weight loss and anaemia related to gluten, has a
      chronic, intensely itchy, burning rash. Symmetrical clusters of small vesicles and papules on the extensor
      elbows, knees, buttocks, shoulders and scalp are mostly scratched into excoriations and crusts. Biopsy shows
      granular IgA in the dermal papillae, and transglutaminase antibodies are positive.
    frequency: very_rare
    peak_ages: [20, 55]
    findings:
      always: [rash, rash_itchy, itching]
      usually: [rash_vesicular, rash_extensors, onset=gradual, duration=months, coeliac_antibodies_positive]
      often: [rash_papular, recurrent_episodes, rash_legs]
      sometimes: [coeliac_disease, worse_with_wheat, diarrhoea, bloating, burning_pain, duration=years, rash_crusted,
        skin_redness, large_blisters, duration=weeks, rash_trunk, rash_arms, rash_painful]
      occasionally: [weight_loss, anaemia, rash_scalp, abdominal_distension, fatigue, abdominal_pain, fatty_stools]
      against: [fever, burrows]

  scalded_skin_syndrome:
    name: Staphylococcal scalded skin syndrome
    synonyms: [SSSS, Ritter disease]
    icd10: L00
    description: >-
      A newborn or child under five becomes feverish and irritable, crying when held, with tender, sunburn-like
      redness starting on the face, neck, armpits and groin after a sticky eye, nose or umbilical infection. Within
      two days the skin wrinkles into flaccid blisters and peels in thin sheets at a touch (Nikolsky sign). There is
      crusting with radial fissures around the mouth and eyes, and the mucous membranes are spared.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 5]
    findings:
      always: [rash]
      usually: [skin_peeling, skin_sloughing, fever, skin_redness, rash_painful, rash_widespread, irritability,
        large_blisters, large_blisters_flaccid, duration=days]
      often: [rash_around_mouth, rash_crusted, rash_skin_folds, poor_feeding, onset=sudden, worsening]
      sometimes: [recent_cold, malaise, dehydration, rash_face, chills, appetite_loss, headache, rash_vesicular,
        rash_neck, inconsolable_crying, rash_trunk, rash_spreading, runny_nose]
      occasionally: [eye_discharge, sweating, general_weakness]
      against: [mucosal_erosions, mouth_ulcers, new_medicine]

  pressure_ulcer:
    name: Pressure ulcer
    synonyms: [bedsore, decubitus ulcer]
    icd10: L89.90
    description: >-
      A frail, bedbound, paralysed or wheelchair-using person, often malnourished, incontinent or in a nursing home,
      develops a bedsore over a bony prominence: the sacrum, heel, hip or ischium. It starts as persistent
      non-blanching redness, then blisters and breaks down to a shallow sore or a deep crater with slough, black
      eschar and undermined edges, exposing fat, muscle or bone.
    frequency: uncommon
    peak_ages: [70, 100]
    findings:
      always: [skin_ulcer, skin_ulcer_pressure]
      usually: [immobility, onset=gradual]
      often: [frailty, duration=weeks, skin_redness]
      sometimes: [neurological_disability, dementia, urinary_incontinence, recent_hospital_stay, previous_stroke,
        diabetes, black_skin, low_albumin, pus, duration=days, duration=months, wasting, poor_diet,
        spinal_cord_injury, eschar]
      occasionally: [faecal_incontinence, rash, skin_ulcer_foot, buttock_pain, large_blisters, fever,
        skin_ulcer_undermined]
      against: [itching]

  heat_rash:
    name: Heat rash
    synonyms: [miliaria, prickly heat]
    icd10: L74.3
    description: >-
      In hot, humid weather, or after fever, heavy sweating or overwrapping, a baby or adult develops a prickly,
      stinging, itchy rash on the neck, chest, back and covered skin folds. There are crops of tiny, uniform red
      papules or clear, dewdrop vesicles (miliaria), which fade within days of cooling down.
    frequency: rare
    peak_ages: [0, 30]
    findings:
      always: [rash]
      usually: [rash_papular, heat_exposure, worse_in_heat, duration=days]
      often: [rash_itchy, rash_trunk, sweating, itching, rash_skin_folds, onset=sudden, rash_neck]
      sometimes: [rash_vesicular, duration=hours, tropical_exposure, skin_redness]
      occasionally: [burning_pain, recent_travel, rash_painful, rash_face]
      against: [fever, malaise, rash_scaly]

  keratosis_pilaris:
    name: Keratosis pilaris
    synonyms: [chicken skin]
    icd10: L85.8
    description: >-
      A child or teenager, often with dry skin or atopy, has long-standing rough little bumps like gooseflesh or
      chicken skin on the backs of the upper arms, thighs, buttocks and cheeks, worse in winter. There are many tiny,
      painless, follicular papules with keratin plugs and a faint red rim, feeling like sandpaper.
    frequency: rare
    peak_ages: [4, 25]
    findings:
      always: [rash, rash_papular]
      usually: [rash_around_hairs, rash_extensors, onset=gradual, duration=years]
      often: [dry_skin, rash_arms]
      sometimes: [atopy, duration=months, worse_in_cold, family_history_same_problem, rash_sandpaper, skin_redness,
        rash_legs, rash_face]
      occasionally: [itching, skin_growth_scaly]
      against: [fever, rash_painful, rash_pustular]

  polymorphic_light_eruption:
    name: Polymorphic light eruption
    synonyms: [sun allergy]
    icd10: L56.4
    description: >-
      A young woman gets an itchy, burning rash hours to two days after the first strong sunshine of spring or a sunny
      holiday, each year. Red papules, small blisters or plaques cover newly exposed skin on the V of the chest, arms,
      backs of the hands and legs, often sparing the face. It clears within a week and lessens as summer goes on.
    frequency: rare
    peak_ages: [16, 45]
    female_share: 0.8
    findings:
      always: [rash, sun_exposure, rash_sun_exposed]
      usually: [rash_itchy, rash_papular, itching, duration=days]
      often: [seasonal, recurrent_episodes, onset=sudden, fair_skin, rash_arms, photosensitivity_skin]
      sometimes: [duration=hours, rash_vesicular, burning_pain, recent_travel, skin_redness, rash_trunk, rash_neck,
        rash_hands, rash_legs, rash_maculopapular]
      occasionally: [hives]
      against: [fever, joint_pain, butterfly_rash]

  angioedema:
    name: Angioedema
    synonyms: [angio-oedema, ACE inhibitor angioedema]
    icd10: T78.3XXA
    description: >-
      The lips, tongue, eyelids, face, hands or genitals swell over minutes to hours, feeling tight, tingling or
      burning, in someone taking an ACE inhibitor such as lisinopril or ramipril, even for years, or after an
      anti-inflammatory, food or sting. The swelling is deep, asymmetrical, non-pitting and skin-coloured, and settles
      in one to three days. Hives may accompany it, and throat involvement brings a muffled voice, drooling or
      stridor.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    findings:
      usually: [lip_swelling, facial_swelling, onset=sudden, duration=hours, hives]
      often: [eyelid_swelling]
      sometimes: [ace_inhibitor, hypertension, throat_swelling, recurrent_episodes, rash, new_medicine,
        allergen_exposure, swallowing_difficulty, itching, local_swelling, drooling, allergic_reaction]
      occasionally: [muffled_voice, hoarseness, breathlessness, nsaids, stridor, duration=days, skin_redness,
        hand_swelling, large_tongue, speech_difficulty, food_allergy, abdominal_pain]
      against: [fever, hypotension, wheeze, toothache]

  lichen_simplex:
    name: Lichen simplex
    synonyms: [neurodermatitis]
    icd10: L28.0
    description: >-
      An anxious or atopic adult habitually rubs and scratches one intensely itchy spot for months, especially at rest
      or at night, on the nape, ankle, shin, forearm, scrotum or vulva. There is a well-defined, thick, leathery,
      hyperpigmented plaque with exaggerated skin markings (lichenification), scale and excoriations.
    urgency: routine
    frequency: rare
    peak_ages: [30, 60]
    findings:
      always: [itching]
      usually: [thickened_skin, rash, rash_itchy, duration=months, onset=gradual]
      often: [rash_scaly, stress, itching_at_night, rash_well_demarcated]
      sometimes: [skin_darkening, atopy, anxiety, rash_legs, dry_skin, duration=years, skin_redness, duration=weeks,
        rash_neck, rash_arms]
      occasionally: [rash_groin, vulval_itch, steroid_cream, skin_picking]
      against: [fever, rash_widespread, rash_vesicular]

  dry_skin_eczema:
    name: Dry skin
    synonyms: [xerosis]
    icd10: L85.3
    description: >-
      An older person has itchy, tight, rough, flaky skin on the shins, arms and flanks, worse in winter, with central
      heating, long hot showers and soap, and eased by moisturiser. The skin is dull, with fine white scale, scratch
      marks and a network of shallow red cracks like crazy paving or a dry riverbed (xerosis, eczema craquelé).
    urgency: routine
    frequency: rare
    peak_ages: [55, 92]
    findings:
      always: [dry_skin]
      usually: [itching, onset=gradual]
      often: [rash_scaly, rash_legs, worse_in_cold, duration=months, duration=weeks]
      sometimes: [rash, itching_after_bathing, itching_generalised, rash_arms, rash_itchy, seasonal, skin_peeling]
      occasionally: [skin_redness, duration=years, atopy, new_skin_product]
      against: [fever, jaundice, weight_loss, fatigue]

  ichthyosis_vulgaris:
    name: Ichthyosis vulgaris
    icd10: Q80.0
    description: >-
      From early childhood the skin is persistently dry, rough and scaly, worse in winter, and a parent is often the
      same. Fine white or grey-brown, polygonal, fish-like scales cover the shins, extensor arms and trunk, sparing
      the flexures. The palms and soles have exaggerated creases, and atopy is common.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.5, 18]
    findings:
      always: [dry_skin]
      usually: [rash, rash_scaly, rash_legs, duration=years]
      often: [family_history_same_problem, worse_in_cold, atopy, rash_extensors]
      sometimes: [itching, duration=months, rash_arms, rash_trunk, skin_peeling, onset=gradual]
      against: [fever, rash_flexures, skin_redness]

  primary_hyperhidrosis:
    name: Primary hyperhidrosis
    icd10: L74.519
    description: >-
      Since adolescence a healthy person has had embarrassing, excessive sweating of both palms, soles or armpits,
      soaking shirts, smudging paper and making handshakes awkward. It worsens with nerves and heat, stops during
      sleep and runs in families. The hands are symmetrically wet, cool and clammy, and thyroid tests are normal.
    urgency: routine
    frequency: rare
    peak_ages: [13, 32]
    findings:
      always: [sweating]
      usually: [sweaty_palms, duration=years]
      often: [stress, family_history_same_problem]
      sometimes: [anxiety, social_fear, worse_in_heat, duration=months]
      occasionally: [pitted_soles, social_withdrawal]
      against: [night_sweats, weight_loss, fever, palpitations]

  acanthosis_nigricans:
    name: Acanthosis nigricans
    icd10: L83
    description: >-
      An overweight teenager or adult with insulin resistance, type 2 diabetes or polycystic ovaries has gradually
      darkening, dirty-looking skin on the back of the neck, armpits and groin that resists scrubbing. There are
      symmetrical, thickened, velvety, hyperpigmented brown plaques in the folds, often with small tags. Rapid onset
      with weight loss in an older person accompanies gastric cancer.
    urgency: routine
    frequency: rare
    peak_ages: [12, 55]
    findings:
      always: [acanthosis]
      usually: [obesity, onset=gradual]
      often: [skin_darkening, duration=months, duration=years, skin_discolouration]
      sometimes: [weight_gain, family_history_diabetes, diabetes, skin_growth_stalked, itching, rash_neck,
        rash_skin_folds, thickened_skin]
      occasionally: [duration=weeks, polycystic_ovaries, irregular_periods, high_glucose]
      against: [fever, thirst, weight_loss]

  skin_tags:
    name: Skin tags
    synonyms: [acrochordon]
    icd10: L91.8
    description: >-
      A middle-aged, overweight, diabetic or pregnant person has several small, painless flaps of skin on the neck,
      armpits, eyelids or groin that catch on jewellery or clothing. They are soft, fleshy, skin-coloured or brown,
      pedunculated papules hanging on a narrow stalk (acrochordons), and turn black if twisted.
    urgency: routine
    frequency: rare
    peak_ages: [35, 75]
    findings:
      always: [skin_growth, skin_growth_stalked]
      usually: [onset=gradual]
      often: [obesity, duration=years, duration=months, rash_neck, rash_skin_folds]
      sometimes: [diabetes, lump_painless, acanthosis, rash, skin_growth_domed, rash_papular]
      occasionally: [local_swelling, duration=weeks, pregnant]
      against: [skin_growth_bleeding, skin_growth_irregular, fever]

  corn_or_callus:
    name: Corn or callus
    icd10: L84
    description: >-
      A patch of hard, thick skin forms over a toe joint, between the toes or under the ball of the foot from tight
      shoes or repeated friction, and hurts like walking on a pebble. It is yellowish hyperkeratosis at a pressure
      point with preserved skin lines, or a small plug with a translucent central core that is tender on direct
      pressure.
    urgency: routine
    frequency: rare
    peak_ages: [35, 85]
    findings:
      always: [hard_skin_on_foot]
      usually: [foot_pain, onset=gradual]
      often: [worse_with_movement, duration=months, tight_footwear]
      sometimes: [forefoot_pain, skin_growth, worse_with_standing, duration=weeks, duration=years, thickened_skin,
        skin_growth_scaly, toe_curled]
      against: [fever, pus, skin_growth_warty]

  dermatofibroma:
    name: Dermatofibroma
    icd10: D23.9
    description: >-
      A young or middle-aged woman has a small, hard, stable bump on the lower leg or arm for months or years,
      sometimes after an insect bite or shaving nick. It is a firm, button-like, pink-brown dermal nodule under a
      centimetre across, with a darker rim and pale centre, that dimples inwards when pinched from the sides.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 50]
    female_share: 0.7
    findings:
      always: [skin_growth]
      usually: [lump, lump_hard, lump_painless]
      often: [skin_growth_dark, duration=months, duration=years, rash_legs, skin_growth_dimpled]
      sometimes: [itching, insect_bite, local_swelling, rash, skin_growth_domed, rash_papular]
      occasionally: [duration=weeks]
      against: [skin_growth_changing, skin_growth_bleeding, fever]

  kaposi_sarcoma:
    name: Kaposi sarcoma
    icd10: C46.9
    description: >-
      A person with advanced HIV and a low CD4 count, a transplant recipient or an elderly Mediterranean or African
      man develops painless purple spots on the legs, feet, face, trunk or palate. There are multiple violaceous,
      red-brown, non-blanching macules, plaques and nodules that slowly enlarge, with leg oedema and sometimes gut
      bleeding or breathlessness. Biopsy shows spindle cells with human herpesvirus 8.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [28, 75]
    female_share: 0.12
    findings:
      always: [skin_growth, skin_growth_vascular]
      usually: [weak_immunity, hiv, onset=gradual, duration=months]
      often: [rash, rash_legs, skin_growth_changing, sex_between_men]
      sometimes: [weight_loss, leg_swelling, swollen_glands, mouth_ulcers, fatigue, lump, skin_redness,
        duration=years, duration=weeks, rash_non_blanching, rash_trunk, rash_face, rash_papular, rash_purple_flat,
        skin_discolouration]
      occasionally: [local_swelling, transplant, breathlessness, night_sweats, mouth_white_patches]
      against: [itching]

  pyoderma_gangrenosum:
    name: Pyoderma gangrenosum
    icd10: L88
    description: >-
      An adult with ulcerative colitis, Crohn's disease, rheumatoid arthritis or a blood cancer develops a pustule or
      red nodule on the shin or beside a stoma that breaks down within days into a very painful, rapidly enlarging
      ulcer. It has a purple (violaceous), undermined, overhanging border and a purulent necrotic base, and worsens
      after minor trauma or debridement (pathergy). Cultures are sterile, and it heals with a sieve-like scar.
    urgency: urgent
    frequency: very_rare
    peak_ages: [28, 60]
    findings:
      always: [skin_ulcer]
      usually: [severe_pain, worsening, skin_ulcer_undermined]
      often: [inflammatory_bowel_disease, leg_pain, skin_ulcer_ankle, recent_antibiotics, duration=weeks, rash_legs]
      sometimes: [rheumatoid_arthritis, pus, joint_pain, rash_pustular, rash_along_scratches, rapidly_worsening,
        diarrhoea, injury, shin_pain, black_skin]
      occasionally: [skin_redness, fever, cancer, diarrhoea_bloody]
      against: [weak_foot_pulses, venous_skin_changes]

  granuloma_annulare:
    name: Granuloma annulare
    icd10: L92.0
    description: >-
      A child or young woman, sometimes with diabetes, has a painless ring of small bumps on the back of a hand, foot,
      ankle or elbow that slowly widens over months and persists despite antifungal cream. Firm, smooth, skin-coloured
      or pink dermal papules form an annular plaque with a slightly sunken centre and an intact, smooth surface.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 45]
    female_share: 0.67
    findings:
      always: [rash, rash_ring_shaped]
      usually: [rash_papular, duration=months, onset=gradual]
      often: [rash_hands, rash_feet]
      sometimes: [diabetes, skin_redness, duration=years, duration=weeks, skin_growth_domed, rash_arms, rash_legs,
        rash_coin_shaped]
      against: [rash_scaly, itching, fever, tick_bite, fungus_on_scraping]

  chilblains:
    name: Chilblains
    synonyms: [perniosis]
    icd10: T69.1XXA
    description: >-
      Hours after exposure to cold, damp weather, a thin young woman or older person has itchy, burning, tender
      swellings on the toes, fingers, heels or ears, worse on warming up. There are symmetrical red or purple papules
      and patches (pernio) on cool digits with good pulses, which may blister, last two or three weeks and recur each
      winter.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 60]
    female_share: 0.7
    findings:
      usually: [worse_in_cold, cold_exposure, itching, skin_redness]
      often: [burning_pain, foot_pain, local_swelling, rash, rash_feet, cold_extremities, duration=days]
      sometimes: [hand_pain, rash_hands, raynaud, recurrent_episodes, hand_swelling, rash_painful,
        skin_discolouration, rash_papular, rash_itchy, seasonal, duration=weeks]
      occasionally: [large_blisters, cyanosis, numbness]
      against: [fever, weak_foot_pulses]

  herpetic_whitlow:
    name: Herpetic whitlow
    icd10: B00.89
    description: >-
      A dental or health worker, or a thumb-sucking child with mouth sores, has tingling and burning, then intense
      throbbing pain in one fingertip. Grouped clear vesicles on a red, swollen base merge near the nail or on a soft
      pulp and crust over in two to three weeks. There may be fever and tender elbow or armpit nodes, and it recurs at
      the same site.
    urgency: routine
    frequency: very_rare
    peak_ages: [2, 40]
    findings:
      always: [hand_pain]
      usually: [rash, rash_vesicular, rash_hands, rash_painful, local_swelling, duration=days]
      often: [burning_pain, skin_redness, hand_swelling]
      sometimes: [fever, lip_blisters, swollen_glands, recurrent_episodes, large_blisters, severe_pain,
        nail_fold_swelling, numbness_hand, fingertip_pulp_swelling, sick_contact]
      occasionally: [chills, mouth_ulcers, red_streaks]
      against: [pus, rash_widespread]

  porphyria_cutanea_tarda:
    name: Porphyria cutanea tarda
    icd10: E80.1
    description: >-
      A middle-aged adult with heavy alcohol use, hepatitis C, iron overload or oestrogen treatment has fragile skin
      and painless blisters on the backs of the hands, forearms and face after sun exposure. Bullae and crusted
      erosions heal slowly with scars, milia and hyperpigmentation, and excess hair grows on the temples and cheeks.
      Urine is dark or tea-coloured and fluoresces pink, with raised uroporphyrins.
    urgency: routine
    frequency: very_rare
    peak_ages: [38, 68]
    findings:
      usually: [large_blisters, rash, rash_hands, rash_sun_exposed, onset=gradual]
      often: [thin_skin, skin_darkening, excess_hair, heavy_alcohol, sun_exposure, duration=months,
        photosensitivity_skin]
      sometimes: [chronic_viral_hepatitis, dark_urine, oestrogen, high_ferritin, skin_redness, rash_vesicular,
        rash_arms, rash_face, rash_crusted, transaminases_raised, large_blisters_tense, smoker, liver_disease]
      occasionally: [recent_alcohol, duration=years, duration=weeks, skin_discolouration]
      against: [fever, abdominal_pain]

  allergic_contact_dermatitis:
    name: Allergic contact dermatitis
    synonyms: [nickel allergy]
    icd10: L23.9
    description: >-
      One to three days after touching poison ivy or oak while hiking or gardening, or nickel jewellery, a belt
      buckle, watch strap, hair dye, fragrance, rubber gloves, adhesive or neomycin, an intensely itchy rash erupts at
      that site. There are red, swollen, weeping papules, vesicles and bullae in linear streaks or a sharp geometric
      outline matching the object. The eyelids may swell, and patch testing is positive.
    urgency: routine
    frequency: rare
    peak_ages: [10, 65]
    findings:
      always: [rash, itching, rash_itchy]
      usually: [rash_at_contact_site, new_skin_product, skin_redness, rash_vesicular, duration=days]
      often: [local_swelling, rash_weeping, rash_arms]
      sometimes: [outdoor_exposure, rash_hands, rash_face, recurrent_episodes, rash_scaly, large_blisters,
        duration=weeks, rash_papular, rash_well_demarcated, rash_legs, rash_neck, skin_redness_sharp_edge,
        onset=sudden]
      occasionally: [eyelid_swelling, rash_trunk]
      against: [fever, malaise]

  irritant_contact_dermatitis:
    name: Irritant contact dermatitis
    icd10: L24.9
    description: >-
      A cleaner, hairdresser, nurse, cook or mechanic doing wet work with frequent hand washing, detergents, sanitiser
      or solvents has sore, burning, stinging hands that improve on days off. The finger webs, knuckles and backs of
      the hands are red, dry, chapped, glazed and scaly, with painful fissures, limited to the skin that was exposed.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 62]
    findings:
      always: [rash]
      usually: [rash_hands, dry_skin, skin_redness, new_skin_product, onset=gradual]
      often: [burning_pain, rash_scaly, itching, better_away_from_work, rash_at_contact_site, duration=weeks,
        duration=months]
      sometimes: [rash_painful, industrial_chemicals, atopy, skin_peeling, rash_itchy, hand_pain,
        rash_well_demarcated]
      occasionally: [duration=years, rash_vesicular]
      against: [fever, rash_widespread]

  pityriasis_alba:
    name: Pityriasis alba
    icd10: L30.5
    description: >-
      A child with dry or atopic, often darker skin has several pale patches on the cheeks and upper arms, more
      obvious after tanning in summer. They are round or oval, ill-defined, hypopigmented macules with fine dry scale,
      cause little discomfort and slowly regain their colour.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 15]
    findings:
      always: [pale_patches]
      usually: [rash, rash_face, onset=gradual]
      often: [rash_scaly, atopy, dry_skin, sun_exposure, duration=months, duration=weeks, skin_discolouration]
      sometimes: [skin_redness, rash_arms, rash_coin_shaped]
      occasionally: [duration=years]
      against: [fever, pale_patches_milk_white, itching, fungus_on_scraping]

  erythrasma:
    name: Erythrasma
    icd10: L08.1
    description: >-
      An overweight or diabetic adult in a humid climate has persistent, barely itchy brown patches in the groin,
      armpits or toe webs. They are flat, well-defined, uniformly red-brown and finely wrinkled, with fine scale, and
      fluoresce coral red under Wood's lamp because of corynebacteria.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 75]
    findings:
      always: [rash, rash_skin_folds]
      usually: [skin_darkening, onset=gradual]
      often: [rash_groin, diabetes, obesity, rash_scaly, duration=months, rash_well_demarcated]
      sometimes: [sweating, rash_between_toes, skin_redness, skin_discolouration, itching]
      occasionally: [dry_skin, duration=years, duration=weeks]
      against: [fever, rash_satellite, rash_ring_shaped, fungus_on_scraping]

  discoid_lupus:
    name: Discoid lupus
    icd10: L93.0
    description: >-
      A woman, often a smoker or with darker skin, has persistent scaly patches on the cheeks, nose, ears and scalp
      that worsen in sunlight. They are well-defined, coin-shaped, red, indurated plaques with adherent scale and
      follicular plugging, which heal with a pale, atrophic central scar and a hyperpigmented rim. Scalp lesions leave
      permanent scarring hair loss, and she is otherwise well.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 55]
    female_share: 0.75
    findings:
      always: [rash]
      usually: [rash_face, rash_scaly, rash_coin_shaped, rash_sun_exposed, duration=months]
      often: [rash_scalp, hair_loss_patchy, pale_patches, raised_scar, onset=gradual, skin_atrophy_patch,
        rash_well_demarcated, hair_loss_scarring]
      sometimes: [skin_redness, dry_skin, duration=years, duration=weeks, skin_darkening, smoker, sun_exposure,
        photosensitivity_skin, ana_positive]
      occasionally: [skin_peeling, skin_discolouration]
      against: [fever, joint_pain]

  mycosis_fungoides:
    name: Mycosis fungoides
    synonyms: [cutaneous T-cell lymphoma]
    icd10: C84.00
    description: >-
      An older adult has years of itchy, scaly patches on the buttocks, hips, trunk and other sun-protected skin that
      resist steroid creams. Asymmetrical, finely wrinkled red patches of varied shape slowly thicken into plaques and
      then ulcerating tumours, with enlarged nodes or generalised redness late on. Biopsy shows atypical T cells with
      cerebriform nuclei clustered in the epidermis (Pautrier microabscesses).
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 78]
    findings:
      always: [rash, onset=gradual]
      usually: [rash_scaly, rash_itchy, rash_trunk, duration=years]
      often: [itching, worsening, rash_legs]
      sometimes: [swollen_glands, lump, skin_ulcer, skin_redness, dry_skin, duration=months, steroid_cream,
        rash_well_demarcated, rash_widespread]
      occasionally: [local_swelling, skin_peeling, skin_atrophy_patch, skin_growth, pale_patches]
      against: [fever, atopy]

  solar_lentigo:
    name: Solar lentigo
    synonyms: [age spots]
    icd10: L81.4
    description: >-
      An older, fair-skinned adult has painless age spots or liver spots on the backs of the hands, forearms, face and
      shoulders after years of sun. They are multiple flat, smooth, well-defined, evenly tan or brown macules, larger
      than freckles, that stay the same through winter and over the years.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 90]
    findings:
      always: [skin_growth, skin_growth_dark]
      usually: [sun_exposure, duration=years, onset=gradual]
      often: [fair_skin, skin_darkening, rash_hands, rash_face]
      sometimes: [lump, skin_redness, skin_discolouration, duration=months, rash_arms, rash_well_demarcated]
      against: [skin_growth_changing, skin_growth_bleeding, skin_growth_irregular, itching]

  prurigo_nodularis:
    name: Nodular prurigo
    icd10: L28.1
    description: >-
      A middle-aged or older adult, often with atopy, kidney disease or anxiety, has months of unbearable itch with
      constant picking and scratching. Many firm, dome-shaped, warty, hyperpigmented nodules with excoriated, crusted
      tops lie symmetrically on the extensor arms and legs, sparing the middle of the back, which is out of reach.
    urgency: routine
    frequency: very_rare
    peak_ages: [45, 72]
    findings:
      always: [itching]
      usually: [lump, rash, rash_itchy, rash_papular, duration=months]
      often: [rash_extensors, rash_legs, thickened_skin, insomnia, rash_arms]
      sometimes: [atopy, stress, duration=years, local_swelling, skin_redness, duration=weeks, skin_picking,
        skin_darkening, skin_growth_domed, anxiety, rash_crusted]
      occasionally: [chronic_kidney_disease]
      against: [fever, burrows]

  idiopathic_hirsutism:
    name: Idiopathic hirsutism
    icd10: L68.0
    description: >-
      A young woman, often of Mediterranean, Middle Eastern or South Asian family with similarly affected relatives,
      has had slowly increasing coarse, dark hair on the upper lip, chin, chest and lower abdomen since puberty. Her
      periods are regular, and her weight, voice, ovaries and testosterone are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 38]
    sex: female
    findings:
      always: [excess_hair]
      usually: [onset=gradual, duration=years]
      often: [family_history_same_problem]
      sometimes: [acne_spots, duration=months]
      against: [irregular_periods, missed_period, weight_gain, hoarseness, purple_striae, infertility]

  erythroderma_disorder:
    name: Erythroderma
    synonyms: [exfoliative dermatitis]
    icd10: L26
    description: >-
      An older adult with earlier psoriasis or eczema, a new medicine, stopped steroids or skin lymphoma becomes red
      and scaly over almost the whole body, with severe itch, shivering and malaise. More than nine tenths of the skin
      is hot, bright red, thickened and shedding (exfoliative dermatitis). There is ankle oedema, tachycardia,
      dehydration, unstable temperature, enlarged nodes and loss of hair and nails.
    urgency: urgent
    frequency: very_rare
    peak_ages: [45, 80]
    findings:
      always: [rash, rash_widespread]
      usually: [skin_redness, rash_scaly, skin_peeling, itching]
      often: [chills, malaise, duration=weeks]
      sometimes: [psoriasis, atopy, new_medicine, swollen_glands, leg_swelling, fever, skin_warmth, tachycardia,
        rash_itchy, fatigue]
      occasionally: [hair_loss, dehydration, nail_changes]

  chronic_urticaria:
    name: Chronic urticaria
    icd10: L50.8
    description: >-
      An adult, more often a woman and sometimes with autoimmune thyroid disease, has had itchy hives on most days for
      over six weeks or for months, arising spontaneously and worse with heat, pressure, stress or aspirin. Raised
      pink wheals move about, each fading within a day to normal skin. Lips or eyelids swell at times, and scratching
      raises a line (dermographism).
    urgency: routine
    frequency: rare
    peak_ages: [20, 55]
    female_share: 0.7
    findings:
      always: [rash, hives]
      usually: [itching, rash_itchy, recurrent_episodes, intermittent, duration=months]
      often: [eased_by_antihistamines]
      sometimes: [lip_swelling, eyelid_swelling, stress, thyroid_disease, duration=years, duration=weeks,
        rash_widespread, rash_trunk, rash_arms, rash_legs]
      occasionally: [autoimmune_disease, nsaids, worse_in_heat, insomnia, facial_swelling]
      against: [fever]
