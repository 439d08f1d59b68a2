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
    keywords: >-
      red swollen leg, spreading redness, hot to touch, painful lower leg, shin, calf, forearm, top of foot, one leg,
      expanding erythema, poorly demarcated, ill-defined border, warmth, tenderness, edema, induration, tight shiny
      skin, red streaks, lymphangitis, tender inguinal nodes, fever, chills, malaise, feels run down, scratch, small
      cut, scrape while gardening, insect bite, break in skin, cracked heel, maceration between toes, diabetes,
      obesity, lymphedema, venous insufficiency, saphenous vein harvest, injection drug use, getting bigger each day,
      beyond the pen mark, throbbing, hurts to walk, skin is red and warm, red area, blanching, weeping, pain swelling
      and redness
    findings:
      always: [skin_redness]
      usually: [skin_warmth, local_swelling, skin_redness_spreading, duration=days, onset=gradual, worsening,
        leg_swelling_one, rash_painful, rash_legs, swollen_glands_groin, swollen_glands_tender]
      often: [leg_pain, leg_swelling, fever, high_white_count, inflammatory_markers_raised, constant, wound,
        rash_spreading]
      sometimes: [chills, malaise, diabetes, obesity, injury, red_streaks, rash, tachycardia, fatigue, shin_pain,
        onset=sudden, worse_with_movement, skin_discolouration, rapidly_worsening, wound_infected]
      occasionally: [swollen_glands, skin_ulcer, pus, large_blisters, arm_pain, foot_pain, duration=hours,
        venous_skin_changes, rash_between_toes, hand_swelling, insect_bite, previous_node_surgery, nausea, itching,
        arm_swelling, skin_redness_sharp_edge, injects_drugs, animal_bite, facial_swelling, limp, varicose_veins,
        graze, weak_immunity, burning_pain, high_fever, tight_skin, headache, appetite_loss, muscle_pain,
        general_weakness, severe_pain, sweating, recurrent_episodes, rash_arms, rash_feet, rash_face, ankle_pain,
        worse_with_standing, better_with_leg_raised, leg_swelling_pitting, outdoor_exposure,
        diabetes_poorly_controlled, rash_weeping]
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
    keywords: >-
      bright red cheek, fiery red plaque, sharply demarcated, raised border, well-defined edge, step off at margin,
      shiny swollen skin, peau d'orange, orange peel texture, bridge of nose, ear involved, swollen eyelid, lower leg,
      hot burning skin, abrupt high fever, shaking chills, fever before the rash, headache, vomiting, rapid spread,
      tender indurated plaque, regional lymphadenopathy, recent sore throat, lymphedema, after mastectomy, elderly,
      small crack in skin, blisters on plaque
    findings:
      always: [skin_redness]
      usually: [skin_redness_sharp_edge, skin_warmth, fever, local_swelling, onset=sudden, duration=days,
        skin_redness_spreading, high_white_count, rash_painful, leg_swelling_one, swollen_glands_tender]
      often: [chills, malaise, high_fever, rash, facial_swelling, inflammatory_markers_raised, rash_well_demarcated,
        constant, rash_spreading, rash_face]
      sometimes: [leg_swelling, leg_pain, headache, swollen_glands, burning_pain, duration=hours, diabetes,
        red_streaks, appetite_loss, rigors, nausea, rash_legs, tachycardia, facial_pain, worsening, butterfly_rash,
        fatigue, rapidly_worsening, onset=gradual, skin_discolouration, swollen_glands_neck]
      occasionally: [large_blisters, sweating, general_weakness, eyelid_swelling, wound, rash_between_toes,
        previous_node_surgery, obesity, vomiting, muscle_pain, recent_throat_infection, recurrent_episodes, itching,
        severe_pain, heavy_alcohol, varicose_veins, insect_bite]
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
    keywords: >-
      painful red lump, tender swelling under skin, getting bigger, fluctuant mass, fluctuance, pus, purulent
      drainage, came to a head, pointing, central pustule, white center, surrounding erythema, induration, warm
      nodule, throbbing, thought it was spider bite, started as pimple, tried squeezing, warm compresses, armpit,
      axilla, buttock, thigh, groin, back, forearm, injection site, skin popping, heroin, mrsa, wrestler, football
      locker room, prison, diabetes, shaving, ingrown hair, hurts to sit, golf ball size, foul yellow discharge, low
      grade fever, soft center, previous incision and drainage
    findings:
      usually: [lump, lump_painful, lump_fluctuant, skin_redness, local_swelling, skin_warmth, duration=days,
        onset=gradual]
      often: [pus, worsening, lump_growing, constant]
      sometimes: [fever, diabetes, recurrent_episodes, severe_pain, obesity, lump_punctum, duration=weeks, rash,
        rash_painful, rash_skin_folds, rash_pustular, rash_legs, rash_trunk, worse_with_movement]
      occasionally: [swollen_glands, buttock_pain, chills, injects_drugs, insect_bite, shaves_the_area,
        skin_redness_spreading, wound, malaise, high_white_count, leg_pain, arm_pain, groin_pain, fatigue,
        worse_with_sitting, boils_in_folds, weak_immunity, smoker, plays_sport, itching, onset=sudden, burning_pain,
        lump_hard, swollen_glands_tender, homeless, acne_spots]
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
    keywords: >-
      pain out of proportion, excruciating leg pain, rapidly spreading redness, worsening over hours, tenderness
      beyond the erythema, tense edema, woody induration, dusky skin, purple discoloration, violaceous, hemorrhagic
      bullae, crepitus, crackling under skin, black necrotic patch, gray dishwater drainage, foul smell, numb
      overlying skin, high fever, toxic appearing, hypotension, tachycardia, confusion, minor cut, puncture, recent
      surgery, poorly controlled diabetes, injection drug use, cirrhosis, seawater wound, perineum, scrotum, thigh,
      worse despite antibiotics
    findings:
      always: [severe_pain]
      usually: [pain_out_of_proportion, skin_redness, skin_redness_spreading, local_swelling, fever, tachycardia,
        looks_very_ill, worsening, rapidly_worsening, high_white_count, inflammatory_markers_raised, duration=days,
        skin_warmth, leg_swelling_one, wound]
      often: [large_blisters, black_skin, diabetes, hypotension, lactate_raised, leg_pain, leg_swelling, high_fever,
        injury, onset=sudden, rash_vesicular, skin_crepitus, skin_discolouration, rash_painful, constant]
      sometimes: [air_under_skin, confusion, duration=hours, low_sodium, creatinine_raised, chills, tachypnoea,
        creatine_kinase_raised, bruising, malaise, appetite_loss, headache, dizziness, rash, heavy_alcohol,
        injects_drugs, obesity, pus, numbness, thigh_pain, arm_pain, nausea, rash_legs, fatigue, muscle_pain,
        cannot_bear_weight, diabetes_poorly_controlled, arrived_by_ambulance, wound_infected]
      occasionally: [recent_surgery, weak_immunity, vomiting, perineal_pain, sweating, general_weakness,
        joint_crepitus, liver_disease, swimming, diarrhoea, scrotal_swelling, foot_pain, skin_ulcer, rigors, nsaids,
        reduced_urine, chronic_kidney_disease]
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
    keywords: >-
      incision red and swollen, pus from incision, purulent drainage, days after operation, postoperative fever,
      increasing wound pain, stitches, staples, sutures, wound opening up, dehiscence, soaked dressing, cloudy
      discharge, bad smell, warm tender edges, peri-incisional erythema, induration, fluctuance under scar, cesarean
      section, appendectomy, colectomy, hernia repair, laparotomy, port site, diabetes, obesity, smoker, slow healing,
      oozing, chills
    findings:
      always: [recent_surgery]
      usually: [skin_redness, pus, local_swelling, skin_warmth, duration=days, onset=gradual, wound, wound_infected]
      often: [fever, worsening, high_white_count, injury, constant]
      sometimes: [malaise, chills, diabetes, obesity, recent_hospital_stay, skin_redness_spreading, rash, severe_pain,
        abdominal_pain, tachycardia, abdominal_tenderness, inflammatory_markers_raised, lump_fluctuant,
        worse_after_improving, fatigue, previous_abdominal_surgery]
      occasionally: [duration=weeks, smoker, previous_caesarean, recent_birth, wound_check, appetite_loss, nausea,
        burning_pain, lump_painful, sweating, red_streaks, weak_immunity, worse_with_movement, itching]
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
    keywords: >-
      honey colored crusts, golden yellow scabs, sores around nose and mouth, crusty rash on face, chin, weeping
      sores, oozing, small blisters that burst, vesicles and pustules, flaccid bullae, yellow fluid, moist red
      erosions, collarette of scale, stuck on crust, mildly itchy, spreading by scratching, new spots on arms, legs,
      hands, preschool child, toddler, daycare, kindergarten, sibling has similar sores, classmates, summer, hot humid
      weather, scratched mosquito bites, scrape, eczema, runny nose, wrestling, otherwise well, playful, regional
      lymphadenopathy, red papules, amber crusting, perioral lesions, upper lip, shared towel, contagious
    findings:
      always: [rash]
      usually: [rash_crusted, rash_face, duration=days, onset=gradual, large_blisters_flaccid]
      often: [rash_around_mouth, rash_weeping, rash_spreading, rash_itchy]
      sometimes: [rash_vesicular, rash_pustular, sick_contact, pus, skin_redness, swollen_glands, atopy,
        duration=weeks, large_blisters, skin_ulcer, family_history_same_problem, rash_papular, rash_arms, rash_legs,
        attends_nursery, rash_hands, worsening, itching]
      occasionally: [insect_bite, graze, rash_trunk, rash_painful, swollen_glands_neck, fever, recent_cold,
        runny_nose, lip_blisters, plays_sport, malaise, skin_peeling, rash_scaly, rash_neck, rash_well_demarcated,
        heat_exposure, burning_pain, onset=sudden, irritability]
      against: [looks_very_ill, mouth_ulcers]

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
    keywords: >-
      small red bumps around hairs, pustules centered on hair follicles, follicular papules, hair in the center, white
      headed pimples, itchy bumps, mildly tender, after shaving, waxing, thighs, buttocks, bikini line, beard, chest,
      back, scalp, hot tub, jacuzzi, whirlpool, under the swimsuit, friends have same rash, tight clothing, sweating,
      gym, oils, crops of pustules, red halo, perifollicular erythema, burning
    findings:
      always: [rash]
      usually: [rash_around_hairs, rash_pustular, duration=days]
      often: [rash_papular, rash_itchy, itching, onset=gradual, rash_legs, rash_trunk, shaves_the_area]
      sometimes: [swimming, rash_painful, pus, duration=weeks, recurrent_episodes, skin_redness, onset=sudden,
        rash_arms, rash_face, rash_neck, sweating, rash_groin]
      occasionally: [rash_scalp, acne_spots, obesity, diabetes, plays_sport, burning_pain, lump_painful,
        heat_exposure, rash_skin_folds, rash_spreading, rash_crusted, duration=months, malaise, worse_in_heat,
        rash_at_contact_site, local_swelling, strenuous_exercise]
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
    keywords: >-
      red swollen nail fold, pain beside fingernail, pus at edge of nail, infected hangnail, swollen cuticle,
      throbbing finger, tender lateral nail fold, proximal nail fold, yellow collection, fluctuance beside nail, nail
      biting, thumb sucking, manicure, artificial nails, picked skin, dishwasher, bartender, wet hands, ridged nail,
      lost cuticle, warm fingertip, diabetes, green discharge, skin around the nail, index finger, soaking
    findings:
      always: [nail_fold_swelling]
      usually: [skin_redness, local_swelling, hand_pain, duration=days, onset=gradual, lump_fluctuant]
      often: [pus, skin_warmth, hand_swelling]
      sometimes: [nail_changes, lump, rash, rash_hands, lump_painful, severe_pain, worsening, constant,
        finger_joint_pain]
      occasionally: [duration=weeks, foot_pain, new_skin_product, diabetes, wound, duration=months,
        fingertip_pulp_swelling, hand_injury, skin_picking, big_toe_pain, worse_with_movement, worse_at_night,
        recurrent_episodes, onset=sudden, nail_changes_thick]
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
    keywords: >-
      big toe pain, nail digging into skin, corner of the nail, great toe nail edge, hallux, red swollen nail fold,
      hurts in shoes, tight shoes, cut nails too short, rounded corners, granulation tissue, overgrown flesh, pus
      beside nail, bleeding on sock, tender on pressure, teenager, soccer, sweaty feet, curved nail, embedded nail
      spicule, pain when walking, warm soaks, side of toenail
    findings:
      always: [ingrowing_nail_edge]
      usually: [nail_fold_swelling, foot_pain, skin_redness, local_swelling, onset=gradual, big_toe_pain]
      often: [duration=weeks, duration=days, pus, joint_pain, tight_footwear]
      sometimes: [recurrent_episodes, worse_with_movement, plays_sport, nail_changes, rash, skin_warmth, worsening,
        constant, better_with_rest]
      occasionally: [limp, duration=months, obesity, diabetes, worse_with_standing, severe_pain, nail_changes_thick,
        sweating]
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
    keywords: >-
      itchy dry skin, scratching at night, itch disturbs sleep, elbow creases, behind the knees, antecubital fossae,
      popliteal fossae, flexural rash, wrists, neck, ankles, eyelids, red scaly cheeks, infant extensor surfaces,
      diaper area spared, erythematous patches, ill-defined plaques, excoriations, lichenification, thickened skin,
      xerosis, weeping and crusting, papulovesicles, flares and remissions, since infancy, worse in winter, wool,
      soap, sweat, stress, asthma, hay fever, allergic rhinitis, food allergy, egg allergy, mother has asthma, family
      allergies, moisturizer helps, hydrocortisone cream, emollients, dennie morgan folds, hyperlinear palms, allergic
      shiners, intense pruritus, rubs face on bedding, symmetrical, rough flaky patches
    findings:
      always: [rash, rash_itchy, itching]
      usually: [dry_skin, rash_flexures, recurrent_episodes, onset=gradual]
      often: [family_history_atopy, rash_scaly, duration=months, duration=years, skin_redness, thickened_skin,
        itching_at_night, intermittent, rash_arms, atopy]
      sometimes: [rash_face, asthma, rash_hands, rash_weeping, rash_crusted, rash_papular, duration=weeks, insomnia,
        rash_extensors, worse_in_cold, food_allergy, rash_neck, rash_legs, rash_trunk, rash_widespread, steroid_cream,
        stress, worse_at_night, family_history_same_problem, allergen_exposure, worsening, skin_peeling]
      occasionally: [irritability, eosinophilia, seasonal, skin_darkening, rash_scalp, worse_in_heat, sneezing,
        rash_well_demarcated, new_skin_product, duration=days, rash_vesicular, rash_skin_folds, runny_nose,
        itchy_eyes, itching_generalised, itching_after_bathing, burning_pain, rash_feet, rash_maculopapular,
        pale_patches, skin_discolouration, rash_around_mouth, eased_by_antihistamines, inconsolable_crying,
        rash_coin_shaped]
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
    keywords: >-
      itchy red rash, where it touched, new soap, new laundry detergent, cosmetics, perfume, hair dye, lotion, nickel,
      jewelry, watch strap, belt buckle, latex gloves, adhesive bandage, neomycin ointment, poison ivy, hiking,
      gardening, yard work, cleaning products, hairdresser, cleaner, nurse, mechanic, frequent hand washing, linear
      vesicles, streaks of blisters, sharply demarcated, geometric shape, erythematous papules, weeping, oozing,
      crusting, burning, stinging, dry cracked hands, fissures, scaling, swollen eyelids, forearms, neck, exposed
      areas, appeared days after, better on vacation, intensely pruritic, localized rash
    findings:
      always: [rash]
      usually: [rash_itchy, itching, rash_at_contact_site, skin_redness, duration=days]
      often: [new_skin_product, rash_vesicular, rash_hands, onset=gradual, rash_arms]
      sometimes: [rash_weeping, rash_scaly, outdoor_exposure, local_swelling, burning_pain, dry_skin, duration=weeks,
        onset=sudden, rash_face, rash_papular, atopy, allergen_exposure, skin_redness_sharp_edge, recurrent_episodes,
        rash_well_demarcated, rash_neck, rash_legs, rash_painful, rash_maculopapular, worsening]
      occasionally: [industrial_chemicals, large_blisters, eyelid_swelling, duration=months, thickened_skin,
        skin_peeling, rash_crusted, better_away_from_work, steroid_cream, rash_trunk, rash_feet, facial_swelling,
        hand_swelling, duration=hours, rash_spreading, itching_at_night, skin_warmth, eased_by_antihistamines,
        allergic_reaction, hives, intermittent, rash_along_scratches, rash_skin_folds, constant, rash_flexures,
        rash_palms_soles]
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
    keywords: >-
      dandruff, flaky scalp, greasy yellow scales, oily flakes, itchy scalp, eyebrows, nasolabial folds, sides of
      nose, behind ears, hairline, glabella, beard, central chest, pink scaly patches, salmon colored plaques, cradle
      cap, thick waxy crust on baby scalp, flaky eyelids, worse in winter, stress, comes and goes, parkinson disease,
      hiv, flakes on shoulders, mild itch, medicated shampoo, ear canal scale, greasy skin
    findings:
      always: [rash]
      usually: [rash_scaly, greasy_scale, rash_scalp, onset=gradual, itching_scalp]
      often: [rash_face, itching, rash_itchy, duration=months, recurrent_episodes, skin_redness]
      sometimes: [duration=weeks, duration=years, stress, worse_in_cold, rash_skin_folds, dry_skin, intermittent,
        oily_skin, rash_trunk, rash_well_demarcated, rash_crusted]
      occasionally: [eyelid_crusting, parkinsons_disease, skin_peeling, hiv, rash_nappy_area, ear_itch,
        butterfly_rash, burning_pain, rash_neck, seasonal, rash_around_mouth, rash_papular, eyelid_redness,
        family_history_same_problem, worsening, steroid_cream]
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
    keywords: >-
      tiny itchy blisters, sides of fingers, palms and soles, deep seated vesicles, tapioca like, sago grain, clear
      fluid bumps, intense itch, burning prickling before blisters, peeling afterwards, cracks, painful fissures,
      recurrent crops, both hands, sweaty hands, warm weather, stress, nickel allergy, wet work, gloves, atopy, merge
      into bullae, pompholyx
    findings:
      always: [rash, rash_vesicular]
      usually: [rash_itchy, itching, rash_hands, rash_palms_soles]
      often: [recurrent_episodes, duration=days, duration=weeks, onset=sudden, skin_peeling]
      sometimes: [atopy, stress, rash_feet, worse_in_heat, sweating, dry_skin, burning_pain, skin_redness,
        large_blisters, new_skin_product, rash_scaly, sweaty_palms, rash_papular, intermittent, seasonal,
        itching_palms_soles]
      occasionally: [nail_changes, large_blisters_tense, rash_painful, duration=months, rash_weeping, rash_crusted,
        heat_exposure, smoker, family_history_atopy, rash_between_toes, steroid_cream, onset=gradual]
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
    keywords: >-
      coin shaped patches, round itchy plaques, nummular, oval lesions, oozing crusted discs, uniformly scaly, tiny
      vesicles, shins, forearms, backs of hands, multiple patches, well demarcated, very itchy, dry skin, winter, hot
      showers, older man, antifungal cream failed, recurs in same spots, excoriated, leaves brown marks
    findings:
      always: [rash, rash_coin_shaped]
      usually: [rash_itchy, itching, rash_legs, onset=gradual, dry_skin]
      often: [rash_scaly, rash_crusted, rash_weeping, duration=weeks, duration=months, rash_arms,
        rash_well_demarcated]
      sometimes: [atopy, recurrent_episodes, worse_in_cold, skin_redness, rash_papular, rash_trunk, rash_hands,
        rash_ring_shaped, steroid_cream, rash_extensors, itching_at_night]
      occasionally: [rash_vesicular, duration=years, burning_pain, stress, insomnia, rash_spreading, skin_darkening,
        intermittent, thickened_skin]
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
    keywords: >-
      itchy lower legs, both legs red, brown discoloration around ankles, hemosiderin staining, medial malleolus,
      gaiter area, scaly weeping shins, varicose veins, chronic leg swelling, pitting edema, worse by evening, better
      with elevation, heavy aching legs, prolonged standing, obesity, previous dvt, heart failure, elderly,
      hyperpigmentation, thickened skin, shallow ulcer, crusting, bilateral erythema, antibiotics failed, compression
      stockings, atrophie blanche
    findings:
      always: [venous_skin_changes]
      usually: [rash, rash_legs, leg_swelling, leg_swelling_both, itching, rash_itchy, onset=gradual, duration=months,
        skin_ulcer_ankle]
      often: [varicose_veins, rash_scaly, skin_redness, skin_darkening, obesity, duration=years, worse_with_standing,
        leg_swelling_pitting]
      sometimes: [dry_skin, rash_weeping, leg_pain, previous_blood_clot, worse_late_in_day, local_swelling,
        skin_discolouration, duration=weeks, thickened_skin, rash_crusted, shin_pain, hypertension,
        better_with_leg_raised, worsening]
      occasionally: [skin_ulcer, heart_failure, tight_skin, sedentary, diabetes, rash_feet, rash_painful,
        skin_peeling, burning_pain, muscle_cramps, ankle_pain, calf_pain, diuretics]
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
    keywords: >-
      red bottom, diaper area, diaper rash, sore buttocks, cries at diaper change, convex surfaces, skin folds spared,
      shiny glazed erythema, genitals, upper thighs, wet diapers, infrequent changes, recent diarrhea, teething, baby
      wipes, cloth diapers, barrier cream, zinc oxide, beefy red, satellite pustules, after antibiotics, chafed raw
      skin, infant, perianal redness, feeding well, fussy
    findings:
      always: [rash, rash_nappy_area]
      usually: [skin_redness, duration=days]
      often: [onset=gradual, irritability]
      sometimes: [diarrhoea, rash_satellite, rash_papular, rash_painful, rash_at_contact_site, recent_antibiotics,
        duration=weeks, rash_groin, rash_legs, inconsolable_crying, worsening]
      occasionally: [rash_weeping, rash_scaly, skin_peeling, rash_pustular, rash_skin_folds, teething,
        recurrent_episodes, new_skin_product, since_weaning, skin_warmth, rash_well_demarcated, itching, onset=sudden]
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
    keywords: >-
      thick scaly patches, silvery white scale, well demarcated erythematous plaques, salmon pink, elbows and knees,
      extensor surfaces, scalp, hairline, lower back, sacrum, umbilicus, gluteal cleft, behind ears, symmetrical,
      pinpoint bleeding when scale removed, auspitz sign, koebner phenomenon, appears at scratches, nail pitting, oil
      drop spots, onycholysis, mild itch, flaking, chronic, waxing and waning, better in summer sun, worse in winter,
      stress, father has similar rash, lithium, propranolol, alcohol, smoker, obesity, stiff finger joints, raised red
      patches, cracks and bleeds, steroid cream, embarrassed to wear shorts
    findings:
      always: [rash, rash_scaly]
      usually: [silvery_plaques, rash_extensors, onset=gradual, nail_changes_pitting, skin_redness_sharp_edge,
        family_history_psoriasis, rash_well_demarcated]
      often: [rash_scalp, rash_itchy, itching, duration=months, duration=years, nail_changes, recurrent_episodes,
        psoriasis]
      sometimes: [family_history_same_problem, skin_redness, stress, dry_skin, smoker, family_history_autoimmune,
        rash_trunk, rash_legs, rash_arms, rash_along_scratches, joint_pain, rash_coin_shaped, steroid_cream,
        itching_scalp, obesity, intermittent, worsening, thickened_skin, constant]
      occasionally: [duration=weeks, skin_peeling, worse_in_cold, heavy_alcohol, rash_hands, rash_papular, lithium,
        nail_changes_thick, rash_skin_folds, rash_spreading, joint_stiffness, burning_pain, rash_painful,
        rash_palms_soles, rash_widespread, rash_crusted, rash_groin, low_mood, rash_face, seasonal, rash_feet,
        rash_neck]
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
    keywords: >-
      small drop like spots, raindrop papules, salmon pink papules, fine silvery scale, sudden eruption, trunk and
      limbs, weeks after sore throat, strep throat, tonsillitis, teenager, young adult, dozens of scaly spots,
      teardrop lesions, mild itch, widespread, proximal extremities, family scaly rash, koebner phenomenon, scattered
      small plaques, palms spared
    findings:
      always: [rash]
      usually: [rash_scaly, rash_papular, rash_trunk, rash_widespread, recent_throat_infection, onset=sudden]
      often: [silvery_plaques, rash_itchy, duration=weeks, duration=days, rash_legs, rash_arms]
      sometimes: [family_history_same_problem, itching, strep_test_positive, rash_coin_shaped, skin_redness, dry_skin,
        sore_throat, recent_cold, family_history_psoriasis, rash_maculopapular, rash_well_demarcated, rash_spreading,
        onset=gradual, worsening]
      occasionally: [psoriasis, skin_peeling, rash_along_scratches, rash_scalp, stress, rash_face, rash_extensors,
        recent_antibiotics, recurrent_episodes]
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
    keywords: >-
      hives, welts, wheals, raised itchy bumps, nettle rash, blotchy red patches, pale center, red flare, come and go,
      move around, fade within hours, new ones appear, migratory, transient, edematous plaques, blanching, well
      circumscribed, varying sizes, annular, coalescing, intensely itchy, all over body, trunk and arms, sudden onset,
      after eating, shellfish, peanuts, strawberries, eggs, new antibiotic, ibuprofen, recent cold, bee sting, cat
      exposure, antihistamine helps, benadryl, diphenhydramine, cetirizine, dermatographism, puffy eyelids, lip
      swelling, like mosquito bites, smooth surface, allergic reaction, breathing comfortably
    findings:
      always: [rash, hives]
      usually: [rash_itchy, itching, onset=sudden, rash_widespread]
      often: [duration=hours, duration=days, rash_trunk, intermittent, rash_arms]
      sometimes: [allergen_exposure, new_medicine, atopy, recurrent_episodes, itching_generalised, food_allergy,
        skin_redness, recent_cold, eased_by_antihistamines, rash_papular, suspect_food_seafood, rash_legs, rash_face,
        rash_well_demarcated, rash_maculopapular, rash_spreading, brief_episodes, allergic_reaction]
      occasionally: [lip_swelling, facial_swelling, eyelid_swelling, duration=weeks, duration=months,
        recent_antibiotics, flushing, asthma, burning_pain, local_swelling, rash_ring_shaped, insect_sting, nsaids,
        stress, rash_neck, drug_allergy, itching_at_night, worse_in_heat, worse_at_night, rash_hands,
        rash_along_scratches, symptoms_resolved, new_skin_product, animal_contact, hand_swelling, insomnia, worsening,
        skin_warmth, outdoor_exposure, family_history_atopy]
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
    keywords: >-
      rash after starting antibiotic, new medication, amoxicillin, ampicillin, penicillin, cephalexin, trimethoprim
      sulfamethoxazole, bactrim, allopurinol, carbamazepine, lamotrigine, a week into course, morbilliform,
      maculopapular, measles like, exanthem, pink macules and papules, began on trunk, spread to limbs, symmetric,
      widespread, confluent, blanching, itchy, low grade fever, mucosa spared, feels well otherwise, fades after
      stopping, mild peeling, red spots all over, new tablets
    findings:
      always: [rash]
      usually: [new_medicine, rash_maculopapular, rash_widespread, rash_trunk, rash_itchy, duration=days]
      often: [recent_antibiotics, itching, rash_spreading, onset=sudden, rash_arms, rash_legs]
      sometimes: [drug_allergy, fever, eosinophilia, onset=gradual, skin_redness, rash_papular, malaise,
        allergic_reaction, worsening, itching_generalised]
      occasionally: [antiepileptics, nsaids, chills, hives, rash_face, skin_peeling, previous_gout, sore_throat,
        fatigue, duration=hours, duration=weeks, rash_neck, burning_pain, recent_throat_infection,
        recent_hospital_stay, recent_cold, eased_by_antihistamines, rash_hands]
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
    keywords: >-
      weeks after starting medicine, allopurinol, carbamazepine, phenytoin, lamotrigine, sulfasalazine, vancomycin,
      minocycline, dapsone, abacavir, high fever, facial edema, puffy face, diffuse morbilliform rash, confluent
      erythema, generalized lymphadenopathy, hepatomegaly, jaundice, malaise, itching, infiltrated skin, exfoliation,
      sore throat, dark urine, periorbital swelling, recently diagnosed seizures, gout treatment
    findings:
      always: [rash, new_medicine]
      usually: [fever, rash_widespread, rash_maculopapular, eosinophilia, transaminases_raised, swollen_glands,
        facial_swelling, malaise]
      often: [antiepileptics, swollen_glands_generalised, high_fever, rash_itchy, duration=days, duration=weeks,
        onset=gradual, high_white_count, fatigue, itching, rash_trunk, rash_face, worsening, rash_spreading]
      sometimes: [creatinine_raised, lymphocytosis, skin_peeling, recent_antibiotics, previous_gout, enlarged_liver,
        chills, appetite_loss, headache, local_swelling, skin_redness, rash_arms, rash_legs, rash_scaly, epilepsy,
        nausea, tachycardia]
      occasionally: [jaundice, sore_throat, sweating, general_weakness, eyelid_swelling, abdominal_pain, joint_pain,
        muscle_pain, cough, breathlessness, dark_urine, diarrhoea, mouth_ulcers, vomiting]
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
    keywords: >-
      painful skin, skin peeling off, sloughing in sheets, blisters, flaccid bullae, dusky purpuric macules, atypical
      targets, nikolsky sign, epidermal detachment, mouth erosions, hemorrhagic crusted lips, painful swallowing,
      drooling, red burning eyes, purulent conjunctivitis, genital erosions, painful urination, fever, flu like
      prodrome, sore throat, new medicine, lamotrigine, carbamazepine, phenytoin, allopurinol, sulfamethoxazole,
      nevirapine, mycoplasma, hiv, face and trunk, rapidly spreading, ill appearing, mucosal involvement, denuded skin
    findings:
      always: [rash, mucosal_erosions]
      usually: [new_medicine, fever, rash_painful, rash_widespread, skin_peeling, skin_sloughing, mouth_ulcers,
        large_blisters, large_blisters_flaccid, malaise, duration=days, worsening, red_eye_both]
      often: [red_eye, rash_target, sore_throat, looks_very_ill, rash_trunk, rash_face, rash_spreading,
        painful_swallowing, tachycardia, onset=sudden, fatigue, skin_redness]
      sometimes: [antiepileptics, recent_antibiotics, cracked_lips, genital_ulcer, painful_urination, photophobia,
        muscle_pain, cough, chills, appetite_loss, headache, rash_vesicular, swallowing_difficulty, eye_pain,
        lip_blisters, epilepsy, rash_maculopapular, rash_non_blanching, high_fever, burning_pain, recent_cold,
        rash_arms, eye_discharge, drooling, rash_crusted, severe_pain, rapidly_worsening, lip_swelling,
        rash_palms_soles, rash_legs, rash_after_fever, unable_to_drink]
      occasionally: [previous_gout, sweating, general_weakness, watery_eyes, nsaids, hiv, severe_mental_illness,
        dehydration, joint_pain, itching, blurred_vision, gritty_eye, facial_swelling, nausea, runny_nose,
        vulval_soreness]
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
    keywords: >-
      target lesions, bullseye spots, iris lesions, concentric rings, dusky center, pale ring, central blister,
      targetoid papules, backs of hands, palms and soles, forearms, acral, symmetric, spreading toward trunk, fixed
      lesions, after cold sore, herpes outbreak, mycoplasma, recent cough, mild burning, itch, few mouth erosions,
      young adult, recurrent, abrupt crop, extensor surfaces
    findings:
      always: [rash, rash_target]
      usually: [rash_hands, duration=days, onset=sudden]
      often: [rash_palms_soles, rash_extensors, lip_blisters, rash_itchy, rash_arms]
      sometimes: [mouth_ulcers, recent_cold, recurrent_episodes, malaise, rash_vesicular, rash_feet, rash_papular,
        itching, skin_redness, burning_pain, fever, rash_ring_shaped, rash_coin_shaped, rash_legs, rash_maculopapular,
        erythema_migrans, rash_trunk, cough, rash_spreading, rash_well_demarcated]
      occasionally: [new_medicine, mucosal_erosions, large_blisters, joint_pain, genital_ulcer, recent_antibiotics,
        rash_face, fatigue, sore_throat, headache, muscle_pain, rash_painful, rash_widespread, duration=weeks,
        red_eye, onset=gradual]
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
    keywords: >-
      tender red lumps on shins, painful nodules, pretibial, anterior lower legs, both legs, deep subcutaneous
      nodules, warm, poorly defined, fade like bruises, violaceous, ankle pain, arthralgia, fever, malaise, young
      woman, recent strep throat, oral contraceptive, pregnancy, sarcoidosis, crohn disease, ulcerative colitis,
      tuberculosis, valley fever, sulfonamide, aching on standing, raised bumps
    findings:
      always: [tender_shin_nodules]
      usually: [rash, rash_painful, rash_legs, leg_pain, shin_pain, lump_painful]
      often: [lump, skin_redness, joint_pain, duration=days, duration=weeks, onset=sudden, malaise,
        inflammatory_markers_raised]
      sometimes: [fever, recent_throat_infection, oestrogen, ankle_pain, fatigue, skin_warmth, bruising,
        onset=gradual, local_swelling, sore_throat, joint_pain_many, leg_swelling]
      occasionally: [inflammatory_bowel_disease, pregnant, xray_hilar_nodes, chills, recent_cold, cough, diarrhoea,
        joint_swelling, recent_antibiotics, nodules_near_joints, worse_with_standing, muscle_pain, headache,
        weight_loss, abdominal_pain, new_medicine, recurrent_episodes, skin_discolouration, knee_pain, rash_papular,
        rash_arms]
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
    keywords: >-
      pimples, zits, spots on face, breakouts, blackheads, whiteheads, open and closed comedones, inflammatory
      papules, pustules, nodules, painful cysts, oily skin, greasy face, forehead, cheeks, chin, jawline, chest, upper
      back, shoulders, teenager, adolescent, puberty, high school student, flares before period, stress, makeup,
      helmet strap, anabolic steroids, protein supplements, pitted scars, ice pick scars, dark marks, picking,
      squeezing, embarrassed, self conscious, teased, benzoyl peroxide, face wash, salicylic acid, clogged pores, red
      bumps, parents had it, blemishes
    findings:
      always: [acne_spots]
      usually: [rash, rash_face, rash_pustular, rash_papular, onset=gradual, lump_painful]
      often: [duration=months, duration=years, oily_skin]
      sometimes: [family_history_same_problem, symptoms_before_period, stress, lump, skin_redness, pitted_scars,
        rash_trunk, skin_darkening, pus, recurrent_episodes, rash_painful, worsening, constant]
      occasionally: [low_mood, polycystic_ovaries, duration=weeks, local_swelling, raised_scar, anxiety, steroids,
        excess_hair, irregular_periods, itching, appearance_preoccupation, intermittent, rash_neck, skin_picking,
        social_withdrawal, new_skin_product, plays_sport, rash_around_hairs, rash_around_mouth]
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
    keywords: >-
      facial redness, flushing, blushes easily, red cheeks and nose, central face, persistent erythema,
      telangiectasia, visible small blood vessels, papules and pustules, burning stinging face, sensitive skin,
      triggered by alcohol, red wine, spicy food, hot drinks, sun, heat, emotion, exercise, fair skinned, middle aged
      woman, bulbous nose, rhinophyma, thickened nose, gritty eyes, blepharitis, recurrent styes, chin and forehead,
      adult pimples, worse with steroid cream
    findings:
      usually: [rash, rash_face, flushing, facial_thread_veins, skin_redness, onset=gradual]
      often: [rash_papular, rash_pustular, fair_skin, duration=months, duration=years, worse_with_spicy_food,
        worse_in_heat, sun_exposure, rash_sun_exposed]
      sometimes: [burning_pain, recurrent_episodes, gritty_eye, dry_eyes, recent_alcohol, butterfly_rash,
        intermittent, acne_spots, stress, rash_painful, dry_skin, worsening, skin_warmth, photosensitivity_skin]
      occasionally: [red_eye, eyelid_crusting, heavy_alcohol, itching, family_history_same_problem, facial_swelling,
        duration=weeks, worse_in_cold, strenuous_exercise, high_caffeine, steroid_cream, oily_skin, itchy_eyes,
        watery_eyes, eyelid_redness, worse_after_exercise, rash_scaly, rash_itchy, heat_exposure, skin_discolouration]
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
    keywords: >-
      small bumps around mouth, clustered papules, tiny pustules, chin, nasolabial folds, spares vermilion border,
      clear rim around lips, around nose and eyes, burning, tight skin, fine scale, steroid cream on face, flares on
      stopping hydrocortisone, inhaled steroid, heavy face cream, cosmetics, fluoride toothpaste, face mask, young
      woman, pink rash
    findings:
      always: [rash, rash_around_mouth]
      usually: [rash_face, rash_papular, onset=gradual]
      often: [rash_pustular, duration=weeks, duration=months, burning_pain, steroid_cream]
      sometimes: [steroids, inhaled_steroids, new_skin_product, rash_scaly, skin_redness, rash_itchy, rash_painful,
        itching, worsening]
      occasionally: [dry_skin, pus, acne_spots, duration=years, rash_vesicular, recurrent_episodes, atopy,
        skin_peeling]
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
    keywords: >-
      recurrent boils, painful lumps in armpits, axillae, groin, under breasts, inner thighs, buttocks,
      intertriginous, deep nodules, draining sinus tracts, tunnels, foul smelling discharge, rope like scars, double
      headed comedones, since puberty, flares before menses, obese woman, smoker, repeated incision and drainage,
      antibiotics help briefly, same places, stains clothing, both sides, friction, mother has same
    findings:
      always: [boils_in_folds]
      usually: [lump, lump_painful, recurrent_episodes, pus, onset=gradual, rash_skin_folds]
      often: [obesity, smoker, duration=years, duration=months, skin_redness, intermittent]
      sometimes: [family_history_same_problem, lump_fluctuant, groin_pain, acne_spots, raised_scar, local_swelling,
        rash, ex_smoker, itching, swollen_glands_armpit, draining_sinus, symptoms_before_period, rash_painful,
        rash_groin, pitted_scars, severe_pain, worsening, lump_hard]
      occasionally: [polycystic_ovaries, sweating, duration=weeks, diabetes, inflammatory_bowel_disease, buttock_pain,
        unusual_odour, low_mood, worse_in_heat, worse_with_movement, recent_antibiotics, rash_pustular, skin_warmth,
        shaves_the_area]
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
    keywords: >-
      ring shaped rash, circular patch, annular plaque, central clearing, raised scaly border, advancing edge, slowly
      expanding, round red spot, itchy, arm, trunk, neck, leg, new kitten, puppy with bald patch, farm calves,
      wrestler, gym mats, shared towels, sibling similar, humid climate, sweating, worse with steroid cream,
      peripheral papules, well demarcated, single lesion, few lesions, leading scale, clear middle
    findings:
      always: [rash]
      usually: [rash_ring_shaped, rash_scaly, rash_itchy, itching, onset=gradual, duration=weeks, animal_contact_cat,
        skin_redness_sharp_edge, fungus_on_scraping]
      often: [rash_spreading, rash_trunk, rash_arms, rash_well_demarcated]
      sometimes: [animal_contact, plays_sport, sick_contact, duration=days, rash_coin_shaped, skin_redness, dry_skin,
        rash_legs, steroid_cream, rash_face, rash_neck, worsening]
      occasionally: [duration=months, skin_peeling, rash_pustular, rash_papular, swimming, rash_between_toes,
        sweating, heat_exposure, diabetes, rash_hands, rash_feet, rash_vesicular, animal_contact_farm,
        tropical_exposure, burning_pain]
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
    keywords: >-
      itchy feet, between the toes, interdigital, web spaces, white soggy skin, maceration, peeling, cracks, fissures,
      burning, scaly soles, moccasin distribution, blisters on instep, smelly feet, sweaty feet, occlusive boots,
      sneakers, locker room, communal showers, swimming pool, runner, soldier, barefoot, thick yellow toenails,
      flaking, little toe, worse after removing socks, red skin
    findings:
      always: [rash, rash_feet]
      usually: [rash_between_toes, rash_itchy, itching, rash_scaly, onset=gradual, nail_changes_thick,
        fungus_on_scraping]
      often: [skin_peeling, duration=weeks, duration=months]
      sometimes: [plays_sport, swimming, nail_changes, burning_pain, rash_palms_soles, skin_redness, sweating,
        dry_skin, pitted_soles, rash_weeping, tight_footwear, recurrent_episodes, itching_palms_soles]
      occasionally: [rash_vesicular, duration=years, diabetes, foot_pain, rash_painful, burrows, duration=days,
        worse_in_heat, rash_groin, strenuous_exercise, rash_spreading, obesity, heat_exposure, intermittent]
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
    keywords: >-
      jock itch, itchy groin, inner thigh rash, inguinal crease, scrotum spared, red brown plaque, raised scaly edge,
      central clearing, half moon shape, spreads to buttocks, sweating, tight underwear, athlete, young man, obesity,
      hot humid weather, scaly feet, both sides, well demarcated, burning, worse after exercise
    findings:
      always: [rash, rash_skin_folds, rash_groin]
      usually: [rash_itchy, itching, rash_scaly, onset=gradual, skin_redness_sharp_edge, fungus_on_scraping]
      often: [rash_ring_shaped, duration=weeks, skin_redness, rash_well_demarcated]
      sometimes: [plays_sport, obesity, sweating, rash_between_toes, duration=months, worse_in_heat, dry_skin,
        burning_pain, rash_legs, rash_feet, rash_spreading, worsening]
      occasionally: [skin_peeling, skin_darkening, diabetes, steroid_cream, heat_exposure, duration=days,
        recurrent_episodes, strenuous_exercise, rash_papular, nail_changes_thick]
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
    keywords: >-
      scaly bald patch, patchy hair loss in child, black dots, broken hairs, itchy scalp, gray patch, flaking, boggy
      swelling, kerion, pustules on scalp, occipital lymphadenopathy, posterior cervical nodes, school age, african
      american boy, shared combs, hats, barber, kitten, classmate similar, round patch, enlarging, dandruff shampoo
      failed
    findings:
      usually: [hair_loss, hair_loss_patchy, rash, rash_scalp, rash_scaly, onset=gradual, duration=weeks,
        itching_scalp, swollen_glands_neck, swollen_glands_back_of_neck, fungus_on_scraping]
      often: [itching, rash_itchy]
      sometimes: [swollen_glands, sick_contact, animal_contact, rash_ring_shaped, duration=months, rash_crusted,
        skin_redness, rash_coin_shaped, greasy_scale, rash_well_demarcated, attends_nursery, worsening]
      occasionally: [pus, rash_pustular, dry_skin, lump, rash_painful, scalp_tenderness, skin_peeling, rash_spreading,
        family_history_same_problem, rash_papular, rash_weeping]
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
    keywords: >-
      thick yellow toenails, discolored nail, brittle, crumbling, subungual debris, hyperkeratosis under nail, nail
      lifting, onycholysis, white patches on nail, brown streak, dystrophic nails, big toenail, started at tip, slowly
      spreading, hard to cut, ugly nails, pressure in shoes, scaly feet, diabetes, elderly, swimming pool, communal
      showers, painless, several nails, fingernail, deformed
    findings:
      always: [nail_changes, nail_changes_thick, onset=gradual]
      usually: [rash_between_toes, fungus_on_scraping]
      often: [duration=months, duration=years]
      sometimes: [rash_feet, diabetes, swimming, rash, rash_scaly, plays_sport, worsening]
      occasionally: [foot_pain, skin_redness, itching, duration=weeks, tight_footwear, nail_changes_pitting,
        skin_discolouration, big_toe_pain, family_history_same_problem, weak_immunity, peripheral_artery_disease,
        skin_peeling, obesity]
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
    keywords: >-
      light patches on back, spots that fail to tan, hypopigmented macules, tan or pink patches, hyperpigmented
      macules, upper chest, shoulders, neck, upper arms, fine powdery scale, scale on scraping, coalescing oval spots,
      noticed after beach vacation, summer, hot humid, sweating, oily skin, young adult, teenager, slight itch, recurs
      every summer, uneven skin color, blotchy, white spots, tropical trip, cosmetic concern
    findings:
      usually: [pale_patches, rash, rash_trunk, onset=gradual, rash_scaly, fungus_on_scraping]
      often: [duration=months, duration=weeks, sun_exposure, skin_discolouration]
      sometimes: [sweating, worse_in_heat, skin_darkening, recurrent_episodes, rash_coin_shaped, tropical_exposure,
        itching, rash_itchy, skin_redness, rash_neck, rash_arms, rash_well_demarcated, heat_exposure,
        rash_maculopapular, oily_skin, rash_spreading]
      occasionally: [seasonal, dry_skin, recent_travel, duration=years, swimming, plays_sport, worsening,
        skin_peeling]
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
    keywords: >-
      red rash under breasts, skin folds, inframammary, abdominal pannus, groin creases, armpits, beefy red, moist,
      macerated, satellite papules and pustules, itchy, burning, sore raw skin, yeasty odor, fissure in fold, white
      film, obesity, diabetes, sweating, hot weather, recent antibiotics, incontinence, bedbound, skin rubbing
      together, mirror image, peripheral scale
    findings:
      always: [rash, rash_skin_folds]
      usually: [skin_redness, rash_itchy, rash_satellite, itching, onset=gradual]
      often: [obesity, rash_weeping, diabetes, duration=weeks, duration=days, rash_groin]
      sometimes: [burning_pain, rash_painful, worse_in_heat, sweating, rash_pustular, fungus_on_scraping,
        rash_papular, rash_scaly, heat_exposure, recurrent_episodes]
      occasionally: [recent_antibiotics, weak_immunity, immobility, urinary_incontinence, steroids, skin_peeling,
        duration=months, rash_well_demarcated, diabetes_poorly_controlled, worsening]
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
    keywords: >-
      herald patch, single large patch first, mother patch, then many smaller spots, oval salmon colored, collarette
      scale, christmas tree pattern, along cleavage lines, trunk, back, chest, abdomen, upper arms, face spared, mild
      itch, recent cold, preceding viral symptoms, young adult, college student, spring, feels well, pink scaly
      macules, thin plaques, cigarette paper scale, thought it was fungus
    findings:
      always: [rash]
      usually: [herald_patch, rash_trunk, rash_scaly, rash_coin_shaped]
      often: [duration=weeks, duration=days, rash_widespread, rash_itchy, onset=gradual, rash_spreading]
      sometimes: [recent_cold, itching, skin_redness, dry_skin, rash_papular, rash_arms, rash_maculopapular,
        rash_legs, onset=sudden, rash_well_demarcated]
      occasionally: [skin_peeling, sore_throat, rash_ring_shaped, rash_neck, headache, fatigue, malaise, worsening,
        runny_nose]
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
    keywords: >-
      purple itchy bumps, violaceous papules, flat topped, polygonal, shiny, inner wrists, flexor forearms, ankles,
      shins, lower back, wickham striae, lacy white lines, buccal mucosa, sore mouth with spicy food, koebner
      phenomenon, intense pruritus, hepatitis c, ridged thin nails, pterygium, genital papules, leaves brown marks,
      middle aged, thiazide, symmetrical
    findings:
      always: [rash]
      usually: [rash_purple_flat, rash_itchy, itching, rash_papular, onset=gradual]
      often: [mouth_white_patches, duration=weeks, duration=months, rash_flexures, rash_legs, rash_hands, rash_arms]
      sometimes: [nail_changes, lump, skin_redness, rash_along_scratches, rash_lacy, rash_scaly, rash_trunk,
        rash_well_demarcated]
      occasionally: [mouth_ulcers, local_swelling, skin_darkening, hair_loss, burning_pain, duration=years,
        chronic_viral_hepatitis, rash_groin, new_medicine, stress, rash_non_blanching, sore_tongue, vulval_itch,
        itching_at_night, rash_feet, rash_spreading, thickened_skin, recurrent_episodes]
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
    keywords: >-
      intense itching at night, keeps awake, burrows, thin wavy lines, finger webs, between fingers, wrists, elbows,
      armpits, waistline, belt line, umbilicus, buttocks, areolae, penis, scrotal nodules, excoriated papules, small
      red bumps, family also itching, partner itchy, roommate, nursing home, shelter, dormitory, prison, daycare,
      crowded housing, worse after hot shower, head spared, infant palms and soles, steroid cream failed, crusted
      hands, scratch marks, hostel, shared bed
    findings:
      always: [itching, rash]
      usually: [itching_at_night, rash_itchy, rash_papular, rash_hands, worse_at_night, duration=weeks, onset=gradual]
      often: [burrows, sick_contact, itching_generalised, rash_trunk, rash_arms]
      sometimes: [rash_skin_folds, rash_flexures, rash_crusted, insomnia, duration=days, rash_groin, lump,
        skin_redness, rash_legs, rash_widespread, rash_vesicular, worsening, rash_spreading]
      occasionally: [homeless, duration=months, frailty, local_swelling, family_history_same_problem,
        rash_palms_soles, rash_pustular, attends_nursery, sexually_active, steroid_cream, rash_scaly,
        itching_after_bathing, rash_maculopapular, rash_feet, rash_extensors, rash_along_scratches, recent_travel,
        irritability, eased_by_antihistamines, vulval_itch, constant]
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
    keywords: >-
      itchy scalp, scratching head, nits, white eggs stuck to hair, firmly attached to shaft, behind ears, nape of
      neck, crawling sensation, tickling in hair, tiny insects, live bugs on comb, school outbreak, classmates,
      sleepover, summer camp, shared brush, hats, schoolgirl, long hair, excoriations, occipital nodes, red bites on
      neck, poor sleep, sister itching, fail to brush off
    findings:
      always: [lice_seen]
      usually: [itching, itching_scalp, onset=gradual, rash_scalp, swollen_glands_neck, swollen_glands_back_of_neck]
      often: [sick_contact, duration=days, duration=weeks]
      sometimes: [rash, itching_at_night, insomnia, attends_nursery, rash_neck]
      occasionally: [swollen_glands, skin_redness, rash_papular, rash_crusted, irritability, worse_at_night,
        family_history_same_problem, rash_itchy]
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
    keywords: >-
      painful rash on one side, band of blisters, stripe, belt like, dermatomal, unilateral, stops at midline, grouped
      vesicles on erythematous base, clusters of fluid filled blisters, burning pain before rash, tingling, stabbing,
      electric, shooting, itching, skin sensitive to clothing, allodynia, hyperesthesia, wraps from back to chest,
      flank, ribs, thoracic dermatome, abdomen, forehead, scalp, tip of nose, buttock and thigh, crusting, scabs,
      pustules, red patches then blisters, childhood chickenpox, varicella, older adult, stress, chemotherapy,
      prednisone, immunosuppressed, hiv, malaise, headache, low grade fever, pain disturbs sleep, unvaccinated
    findings:
      always: [rash]
      usually: [rash_band, rash_vesicular, rash_painful, burning_pain, duration=days, previous_chickenpox,
        chest_pain_one_sided]
      often: [rash_trunk, allodynia, onset=gradual, skin_redness]
      sometimes: [shooting_pain, malaise, itching, rash_crusted, severe_pain, chest_pain, back_pain, numbness,
        fatigue, headache, onset=sudden, stress, large_blisters, eye_pain, rash_face, rash_papular,
        rash_maculopapular, constant, worsening]
      occasionally: [weak_immunity, flank_pain, steroids, chills, fever, rash_pustular, rash_legs, rash_arms,
        rash_neck, abdominal_pain, cancer, diabetes, swollen_glands, rash_itchy, worse_at_night, insomnia, rash_scalp,
        rash_weeping, rash_spreading, appetite_loss, muscle_pain, facial_pain, scalp_tenderness, duration=weeks,
        leg_pain, shoulder_pain, arm_pain, neck_pain, local_swelling, red_eye, nausea, previous_shingles,
        buttock_pain]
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
    keywords: >-
      blisters on lip, fever blister, tingling before, burning lip, vermilion border, cluster of small vesicles,
      grouped on red base, crusts over, scab on lip, corner of mouth, same spot each time, recurrent, triggered by
      sun, stress, menstruation, after a cold, skiing, kissing, partner has same, painful sore, itching, weeping,
      heals within days, submandibular node, upper lip, lower lip, under the nose
    findings:
      always: [lip_blisters]
      usually: [recurrent_episodes, duration=days, rash_vesicular, rash_around_mouth, numbness_around_mouth]
      often: [burning_pain, rash, onset=sudden, intermittent]
      sometimes: [rash_crusted, stress, sun_exposure, recent_cold, itching, duration=hours, numbness, skin_redness,
        fixed_lesion_recurs, rash_painful, rash_face]
      occasionally: [lip_swelling, swollen_glands, large_blisters, fever, mouth_ulcers, cracked_lips, malaise,
        fatigue, sick_contact, rash_weeping, menstruating, local_swelling, cold_exposure]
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
    keywords: >-
      punched out erosions, monomorphic vesicles, umbilicated, hemorrhagic crusts, sudden painful flare, atopic child,
      known atopic dermatitis, face and neck, rapidly spreading, fever, irritable, lethargic, lymphadenopathy, parent
      with fever blister, clusters of blisters, around the eye, steroid cream failed, antibiotics failed, tacrolimus,
      painful rather than itchy
    findings:
      always: [rash, atopy]
      usually: [rash_vesicular, rash_painful, fever, rash_face, rash_crusted, rash_spreading, duration=days,
        onset=sudden, worsening]
      often: [malaise, swollen_glands, dry_skin, rash_weeping, rash_itchy, itching]
      sometimes: [lip_blisters, irritability, rash_flexures, skin_ulcer, sick_contact, chills, appetite_loss,
        headache, skin_redness, large_blisters, rash_neck, rash_trunk, rash_widespread, rash_arms, high_fever,
        skin_growth_dimpled, rash_pustular, steroid_cream, fatigue, rapidly_worsening]
      occasionally: [red_eye, looks_very_ill, sweating, general_weakness, poor_feeding, asthma, eyelid_swelling,
        facial_swelling, burning_pain, lethargic_child]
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
    keywords: >-
      rough bump on finger, verruca, cauliflower surface, hyperkeratotic papule, flesh colored, verrucous, black dots,
      thrombosed capillaries, interrupts skin lines, sole of foot, plantar, like walking on pebble, pain on squeezing,
      hands, knuckles, knees, around nails, slowly multiplying, painless growth, school child, swimming pool,
      barefoot, nail biting, butcher, salicylic acid, freezing, pinpoint bleeding on paring, hard raised, filiform
    findings:
      always: [skin_growth]
      usually: [skin_growth_warty, duration=months, onset=gradual, rash_hands, lump_painless]
      often: [rash]
      sometimes: [foot_pain, duration=weeks, duration=years, swimming, skin_growth_scaly, lump, rash_feet,
        rash_papular, skin_growth_domed, hard_skin_on_foot, rash_palms_soles, worse_with_movement, constant]
      occasionally: [weak_immunity, local_swelling, skin_redness, skin_growth_bleeding, sick_contact,
        skin_growth_changing, itching, rash_spreading, forefoot_pain, heel_pain, lump_hard, lump_growing, plays_sport,
        thickened_skin, rash_face]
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
    keywords: >-
      pearly papules, dome shaped, central dimple, umbilicated, flesh colored bumps, shiny, waxy, smooth, firm, cheesy
      core, clusters, trunk, armpits, behind knees, face, young child, swimming lessons, shared bath, sibling similar,
      daycare, slowly spreading, painless, mild itch, atopic, lower abdomen, genital, sexual contact, hiv, wrestler,
      palms spared, small pink bumps
    findings:
      usually: [skin_growth, skin_growth_dimpled, rash, rash_papular, onset=gradual, skin_growth_domed]
      often: [skin_growth_pearly, duration=weeks, duration=months, rash_trunk]
      sometimes: [atopy, swimming, rash_spreading, itching, sick_contact, rash_skin_folds, lump, skin_redness,
        rash_arms, rash_face, rash_legs, rash_groin, lump_painless, attends_nursery]
      occasionally: [weak_immunity, local_swelling, duration=years, hiv, rash_flexures, sexually_active, rash_neck,
        rash_itchy, dry_skin, worsening, family_history_same_problem]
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
    keywords: >-
      changing mole, growing dark spot, asymmetric, irregular border, notched edge, multiple colors, variegated,
      black, blue, brown, larger than pencil eraser, evolving, new pigmented lesion, itching mole, bleeding mole,
      ulcerated, raised nodule, ugly duckling, back, calf, sole, dark streak in nail, hutchinson sign, blistering
      sunburns, tanning beds, fair skin, red hair, freckles, many moles, family skin cancer, spouse noticed, got
      darker, enlarged lymph node, lifeguard
    findings:
      always: [skin_growth, biopsy_malignant]
      usually: [skin_growth_dark, skin_growth_changing, skin_growth_irregular, duration=months, onset=gradual,
        fair_skin, swollen_glands_painless, family_history_skin_cancer, lump_growing]
      often: [sun_exposure, rash_trunk]
      sometimes: [skin_growth_bleeding, itching, family_history_cancer, duration=weeks, duration=years, lump, rash,
        skin_discolouration, previous_skin_cancer, photosensitivity_skin, rash_legs, rash_arms, rash_face, worsening]
      occasionally: [swollen_glands, skin_ulcer, family_history_same_problem, nail_dark_streak, skin_growth_domed,
        weight_loss, skin_darkening, outdoor_exposure, skin_growth_scaly, rash_crusted, fatigue, weak_immunity,
        rash_feet]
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
    keywords: >-
      pearly papule, shiny bump, translucent nodule, rolled border, telangiectasia, tiny blood vessels, central ulcer,
      rodent ulcer, sore that never heals, bleeds and scabs, bleeds when shaving, slow growing, nose, cheek, inner
      canthus, eyelid, upper lip, forehead, ear, waxy, pink patch, scar like plaque, painless, fair skinned, farmer,
      outdoor work, years of sun, sailor, elderly, nonhealing lesion, central depression
    findings:
      always: [skin_growth, onset=gradual]
      usually: [skin_growth_pearly, fair_skin, sun_exposure, duration=months, lump_painless, lump_growing, rash_face,
        biopsy_malignant]
      often: [skin_growth_bleeding, skin_growth_changing, duration=years, rash, rash_papular]
      sometimes: [skin_ulcer, facial_thread_veins, lump, previous_skin_cancer, duration=weeks, photosensitivity_skin,
        skin_growth_domed, skin_growth_dimpled, rash_neck, worsening]
      occasionally: [previous_radiotherapy, itching, local_swelling, skin_redness, rash_crusted, outdoor_exposure,
        skin_growth_scaly, rash_trunk, weak_immunity, family_history_skin_cancer, rash_scalp, rash_arms,
        skin_growth_irregular, skin_growth_vascular, rash_sun_exposed]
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
    keywords: >-
      scaly crusted nodule, nonhealing ulcer, firm indurated, hyperkeratotic plaque, everted edges, cutaneous horn,
      growing over months, tender, bleeds easily, lower lip, ear helix, bald scalp, back of hand, forearm, sun damaged
      skin, farmer, roofer, outdoor worker, organ transplant, immunosuppressed, old burn scar, chronic wound, smoker,
      elderly man, rough precancerous spots, red base, regional node, friable
    findings:
      always: [skin_growth, biopsy_malignant]
      usually: [skin_growth_scaly, skin_growth_changing, sun_exposure, fair_skin, duration=months, onset=gradual,
        lump_hard, lump_growing]
      often: [skin_growth_bleeding, skin_ulcer, rash_face, rash_scaly]
      sometimes: [lump, duration=weeks, weak_immunity, smoker, rash, rash_crusted, duration=years, outdoor_exposure,
        previous_skin_cancer, skin_redness, rash_hands, rash_arms, rash_scalp, lump_painful, rash_papular, transplant,
        worsening, rash_sun_exposed]
      occasionally: [swollen_glands, local_swelling, itching, skin_growth_domed, mouth_ulcers_non_healing,
        skin_growth_warty, burn, skin_growth_irregular, previous_radiotherapy, rash_legs, rash_neck,
        photosensitivity_skin, ex_smoker]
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
    keywords: >-
      rough scaly spots, sandpaper texture, gritty, easier felt than seen, dry patch keeps returning, pink macules,
      adherent white yellow scale, bald scalp, forehead, temples, ears, nose, backs of hands, forearms, sun exposed,
      multiple small lesions, picks off and recurs, slightly tender, stinging, fair skin, elderly, farmer, golfer,
      gardener, outdoor job, sun damage, wrinkled skin, flat crusty
    findings:
      usually: [skin_growth, skin_growth_scaly, sun_exposure, fair_skin, onset=gradual]
      often: [duration=months, duration=years, rash_scaly, rash_sun_exposed, rash_face, rash_scalp, rash]
      sometimes: [skin_redness, lump, previous_skin_cancer, photosensitivity_skin, rash_arms, rash_hands,
        rash_papular, dry_skin, outdoor_exposure]
      occasionally: [itching, weak_immunity, duration=weeks, burning_pain, rash_sandpaper, skin_peeling, rash_crusted,
        recurrent_episodes, skin_discolouration, rash_neck, skin_growth_changing]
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
    keywords: >-
      stuck on appearance, waxy brown growth, warty plaque, greasy surface, pasted on, well circumscribed, tan to
      black, horn cysts, keratin plugs, verrucous, crumbly, barnacles, back, chest, temple, multiple lesions, slowly
      enlarging over years, catches on clothing, bra strap, mildly itchy, older adult, parents had same, painless,
      oval, raised rough spot, velvety, worried about cancer
    findings:
      always: [skin_growth, onset=gradual]
      usually: [skin_growth_stuck_on, skin_growth_dark, duration=years]
      often: [skin_growth_warty, rash, rash_trunk]
      sometimes: [duration=months, itching, skin_growth_scaly, family_history_same_problem, lump, rash_face,
        rash_papular, rash_well_demarcated, lump_painless, skin_growth_changing, rash_coin_shaped]
      occasionally: [sun_exposure, skin_growth_irregular, skin_darkening, skin_discolouration, rash_scalp, rash_neck,
        skin_growth_domed, fair_skin]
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
    keywords: >-
      small brown spot, symmetric, uniform color, smooth regular border, round, unchanged for years, since childhood,
      stable size, flat macule, soft dome shaped papule, hair growing from it, evenly pigmented, smaller than pencil
      eraser, painless, skin check, catches when shaving, flesh colored, well defined, similar to other moles, beauty
      mark, wants it checked, cosmetic
    findings:
      always: [skin_growth]
      usually: [skin_growth_dark, duration=years, onset=gradual]
      sometimes: [fair_skin, duration=months, sun_exposure, lump, rash, skin_growth_domed, rash_papular, rash_trunk,
        rash_face, rash_well_demarcated, constant]
      occasionally: [itching, skin_mark_from_birth, rash_arms, rash_legs, rash_neck, lump_painless,
        family_history_same_problem]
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
    keywords: >-
      strawberry mark, bright red raised lump, appeared weeks after birth, growing quickly, soft compressible,
      lobulated plaque, blanching, vascular birthmark, scalp, face, neck, baby girl, premature, low birth weight,
      twin, bluish deep swelling, faint patch at birth, painless, ulcerates, graying center, thriving infant, sharply
      demarcated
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
    keywords: >-
      bleeds profusely, rapidly growing red bump, friable papule, pedunculated, glistening, raspberry like, collarette
      at base, fingertip, lip, gums, pregnancy, after minor injury, thorn prick, bleeds at slightest touch, beefy red
      nodule, painless, moist, isotretinoin, always bandaged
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
    keywords: >-
      lump under skin, central punctum, black pore, cheesy material, foul smelling white discharge, firm round nodule,
      mobile, dome shaped, slow growing, back, neck, face, behind ear, scrotum, skin colored, attached to skin,
      painless, marble size, squeezed and refilled, occasionally inflamed, present for years, smooth, well
      circumscribed, sebaceous, pea sized bump
    findings:
      always: [lump]
      usually: [lump_mobile, lump_painless, lump_punctum, onset=gradual]
      often: [duration=months, duration=years, local_swelling]
      sometimes: [skin_growth, lump_fluctuant, lump_hard, lump_growing, neck_lump, skin_growth_domed, constant]
      occasionally: [pus, skin_redness, acne_spots, duration=weeks, lump_painful, unusual_odour, recurrent_episodes,
        itching]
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
    keywords: >-
      soft lump under skin, rubbery, doughy, freely mobile, slips under fingers, slip sign, painless mass, slow
      growing, for years, subcutaneous, lobulated, well circumscribed, normal overlying skin, upper back, shoulder,
      nape, forearm, thigh, trunk, fatty lump, nontender, multiple lumps, relatives have same, middle aged, squishy,
      noticed in shower, cosmetic
    findings:
      always: [lump, lump_painless, onset=gradual]
      usually: [lump_mobile]
      often: [duration=years, duration=months, local_swelling]
      sometimes: [lump_growing, constant]
      occasionally: [family_history_same_problem, duration=weeks, neck_lump, obesity, skin_growth]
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
    keywords: >-
      raised scar, grows beyond wound, extends past original borders, firm rubbery nodule, shiny, smooth, earlobe,
      after ear piercing, sternum, shoulder, upper back, surgical scar, tattoo, itchy, tender, claw like extensions,
      dark skin, african american, hyperpigmented, pink purple, keeps enlarging, recurred after excision, family thick
      scars, hairless
    findings:
      always: [raised_scar]
      usually: [duration=months, onset=gradual, lump_growing]
      often: [itching, skin_growth, lump]
      sometimes: [tattoo_or_piercing, duration=years, family_history_same_problem, lump_hard, recent_surgery, injury,
        local_swelling, duration=weeks, lump_painless, skin_darkening, wound, skin_growth_domed, skin_growth_changing]
      occasionally: [acne_spots, rash, burn, skin_redness, burning_pain, worsening, skin_discolouration]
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
    keywords: >-
      round bald patch, coin sized, smooth hairless skin, sudden patchy hair loss, exclamation point hairs, tapered
      short hairs, well circumscribed, nonscarring, barber noticed, beard patch, eyebrows, eyelashes, nail pitting,
      white regrowth, stress, thyroid disease, autoimmune, positive pull test at edge, painless, normal looking scalp,
      follicles preserved, clumps
    findings:
      always: [hair_loss, hair_loss_patchy]
      often: [duration=weeks, duration=months, onset=sudden]
      sometimes: [stress, nail_changes, autoimmune_disease, atopy, family_history_autoimmune, onset=gradual,
        nail_changes_pitting, worsening, hair_shedding]
      occasionally: [thyroid_disease, family_history_same_problem, anxiety, duration=years, pale_patches,
        recurrent_episodes, low_mood, duration=days]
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
    keywords: >-
      receding hairline, thinning crown, vertex balding, bitemporal recession, widening part, gradual thinning over
      years, father bald, miniaturized hairs, fine short hairs, scalp shows through, m shaped, occiput spared, frontal
      hairline preserved, after menopause, thinner ponytail, going bald, minoxidil, top of head, nonscarring, hair
      loss
    findings:
      always: [hair_loss, onset=gradual, hair_loss_patterned]
      usually: [duration=years, family_history_same_problem, family_history_baldness]
      often: [worsening]
      sometimes: [duration=months, postmenopausal]
      occasionally: [polycystic_ovaries, excess_hair, hair_shedding, stress, anxiety, acne_spots, oily_skin, low_mood]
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
    keywords: >-
      hair falling out, handfuls in shower, diffuse shedding, clogged drain, hair on pillow, hairbrush, months after
      childbirth, postpartum, after high fever, major surgery, crash diet, rapid weight loss, emotional stress,
      bereavement, iron deficiency, stopped the pill, positive hair pull test, club hairs, white bulb, thinner
      ponytail, normal scalp, all over thinning, beau lines
    findings:
      always: [hair_loss, hair_shedding]
      often: [stress, duration=months, duration=weeks, onset=sudden]
      sometimes: [recent_birth, weight_loss, low_ferritin, recent_surgery, new_medicine, onset=gradual, anxiety,
        worsening]
      occasionally: [recent_hospital_stay, food_restriction, duration=years, fatigue, poor_diet, breastfeeding,
        recent_cold, bereavement, brittle_hair, heavy_periods, thyroid_disease, low_mood]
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
    keywords: >-
      white patches, milky white, chalk white macules, depigmented, loss of skin color, sharply demarcated, symmetric,
      hands, fingertips, around mouth, around eyes, knees, elbows, genitals, slowly enlarging, white hairs, poliosis,
      burns easily, more obvious after tanning, smooth, normal sensation, hashimoto thyroiditis, autoimmune,
      pernicious anemia, family similar, koebner, cosmetic distress
    findings:
      always: [pale_patches, pale_patches_milk_white]
      usually: [onset=gradual, rash_face, rash_arms]
      often: [duration=months, duration=years, worsening, skin_discolouration, rash_well_demarcated, rash_hands]
      sometimes: [autoimmune_disease, thyroid_disease, family_history_autoimmune, family_history_same_problem, rash,
        rash_around_mouth, rash_extensors, rash_spreading]
      occasionally: [skin_redness, sun_exposure, duration=weeks, diabetes_type_1, very_fair_colouring,
        photosensitivity_skin, rash_along_scratches, stress, rash_legs, rash_trunk, rash_feet, low_mood,
        family_history_thyroid]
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
    keywords: >-
      brown patches on face, cheeks, forehead, upper lip, bridge of nose, symmetric hyperpigmentation, mask of
      pregnancy, pregnant, birth control pills, hormone therapy, darker in summer, sun exposure, blotchy, irregular
      flat macules, gray brown, olive skin, hispanic woman, gradual darkening, cosmetic concern, malar, centrofacial,
      chloasma
    findings:
      always: [skin_darkening]
      usually: [onset=gradual, sun_exposure, duration=months, rash_face]
      often: [rash, oestrogen, skin_discolouration]
      sometimes: [pregnant, duration=years, rash_sun_exposed, skin_redness, duration=weeks, rash_well_demarcated,
        worsening, constant]
      occasionally: [recent_birth, butterfly_rash, family_history_same_problem, seasonal]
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
    keywords: >-
      tense blisters, large firm bullae, elderly, severe itching before blisters, urticarial plaques, erythematous
      base, clear fluid, flexural, inner thighs, groin, axillae, lower abdomen, forearms, negative nikolsky, intact
      blisters, mouth spared, crusted erosions, nursing home, dementia, parkinson disease, stroke, furosemide,
      sitagliptin, pembrolizumab, weeks of pruritus, widespread
    findings:
      always: [large_blisters, large_blisters_tense]
      usually: [itching, rash, rash_itchy, onset=gradual]
      often: [duration=weeks, duration=months, rash_trunk, rash_legs, rash_widespread, skin_redness, rash_vesicular,
        rash_arms]
      sometimes: [hives, rash_flexures, eosinophilia, dementia, rash_crusted, rash_skin_folds, rash_groin,
        itching_generalised, rash_weeping, worsening, rash_spreading, itching_at_night]
      occasionally: [mouth_ulcers, new_medicine, parkinsons_disease, burning_pain, previous_stroke, duration=years,
        diuretics, glucose_lowering_medicine, insomnia, diabetes, rash_painful, skin_ulcer, frailty, rash_papular,
        skin_peeling]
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
    keywords: >-
      painful mouth erosions, oral ulcers first, flaccid blisters, fragile bullae, rupture easily, raw weeping
      erosions, positive nikolsky sign, skin slides off with rubbing, buccal mucosa, gums, painful eating, weight
      loss, hoarseness, scalp, chest, back, crusting, slow healing, middle aged, mediterranean, ashkenazi,
      penicillamine, captopril, blister extends with pressure, normal surrounding skin
    findings:
      usually: [large_blisters, large_blisters_flaccid, mouth_ulcers, mucosal_erosions, rash, rash_painful,
        onset=gradual, skin_sloughing]
      often: [skin_peeling, duration=weeks, duration=months, painful_swallowing, rash_trunk, rash_crusted]
      sometimes: [weight_loss, rash_scalp, rash_weeping, mouth_ulcers_non_healing, skin_redness, rash_vesicular,
        swallowing_difficulty, sore_throat, rash_face, rash_widespread, skin_ulcer, worsening, burning_pain]
      occasionally: [autoimmune_disease, hoarseness, bleeding_gums, nosebleed, duration=years, genital_ulcer,
        bad_breath, fatigue, appetite_loss, sore_tongue, malaise, drooling]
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
    keywords: >-
      intensely itchy blisters, grouped vesicles, elbows and knees, buttocks, extensor surfaces, scalp, sacrum,
      symmetric, burning, excoriated papules, scratched off, celiac disease, gluten, bread and pasta, bloating, loose
      greasy stools, weight loss, anemia, northern european, recurrent crops, clusters, enamel defects, steroid cream
      failed
    findings:
      always: [rash, rash_itchy, itching]
      usually: [rash_vesicular, rash_extensors, onset=gradual, duration=months, coeliac_antibodies_positive]
      often: [rash_papular, recurrent_episodes, rash_legs]
      sometimes: [coeliac_disease, worse_with_wheat, diarrhoea, bloating, burning_pain, duration=years, rash_crusted,
        skin_redness, large_blisters, duration=weeks, rash_trunk, rash_arms, rash_painful, intermittent]
      occasionally: [weight_loss, anaemia, rash_scalp, abdominal_distension, fatigue, abdominal_pain, fatty_stools,
        itching_at_night, wind, thyroid_disease, family_history_coeliac, buttock_pain, insomnia]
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
    keywords: >-
      tender red skin, peeling in sheets, looks burned, flaccid bullae, wrinkled tissue paper skin, nikolsky sign,
      perioral crusting, radial fissures, mucosa spared, flexures, neck, axillae, groin, infant, newborn, toddler,
      fever, irritable, cries when held, diffuse erythema, recent conjunctivitis, runny nose, umbilical infection,
      poor feeding, superficial desquamation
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
    keywords: >-
      bedsore, sore on tailbone, sacrum, coccyx, heel, ischial tuberosity, greater trochanter, bony prominence,
      bedridden, wheelchair, paraplegia, immobile, nursing home, stroke, dementia, incontinence, malnourished,
      nonblanchable erythema, open crater, slough, black eschar, undermined edges, exposed fat, foul drainage,
      caregiver noticed, rarely turned, long hospital stay, skin breakdown, decubitus
    findings:
      always: [skin_ulcer, skin_ulcer_pressure]
      usually: [immobility, onset=gradual]
      often: [frailty, duration=weeks, skin_redness]
      sometimes: [neurological_disability, dementia, urinary_incontinence, recent_hospital_stay, previous_stroke,
        diabetes, black_skin, low_albumin, pus, duration=days, duration=months, wasting, poor_diet,
        spinal_cord_injury, eschar, worsening]
      occasionally: [faecal_incontinence, rash, skin_ulcer_foot, buttock_pain, large_blisters, fever,
        skin_ulcer_undermined, wound, local_swelling, tailbone_pain, heel_pain, weight_loss, worse_with_sitting,
        skin_discolouration, urinary_catheter, wound_infected]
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
    keywords: >-
      prickly heat, tiny red bumps, prickling, stinging, hot humid weather, heavy sweating, overdressed baby,
      swaddled, neck folds, upper chest, back, under clothing, tiny clear vesicles, dew drops, tropical trip, better
      when cool, air conditioning, itchy, after fever, miliaria, pinpoint papules
    findings:
      always: [rash]
      usually: [rash_papular, heat_exposure, worse_in_heat, duration=days]
      often: [rash_itchy, rash_trunk, sweating, itching, rash_skin_folds, onset=sudden, rash_neck]
      sometimes: [rash_vesicular, duration=hours, tropical_exposure, skin_redness]
      occasionally: [burning_pain, recent_travel, rash_painful, rash_face, rash_arms, rash_pustular,
        strenuous_exercise, irritability, seasonal, rash_maculopapular]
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
    keywords: >-
      rough bumps on upper arms, chicken skin, goose bumps, follicular papules, keratin plugs, sandpaper feel, backs
      of arms, thighs, cheeks, buttocks, perifollicular redness, dry skin, worse in winter, teenager, atopy, since
      childhood, runs in family, painless, cosmetic, coiled hair
    findings:
      always: [rash, rash_papular]
      usually: [rash_around_hairs, rash_extensors, onset=gradual, duration=years]
      often: [dry_skin, rash_arms]
      sometimes: [atopy, duration=months, worse_in_cold, family_history_same_problem, rash_sandpaper, skin_redness,
        rash_legs, rash_face, constant]
      occasionally: [itching, skin_growth_scaly, rash_itchy, rash_scaly, family_history_atopy]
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
    keywords: >-
      itchy rash after sun, first sunny days, spring, beach holiday, hours after exposure, v of chest, forearms, backs
      of hands, face spared, small red papules, vesicles, plaques, recurs every year, improves through summer, young
      woman, fair skin, sun allergy, fades in shade, burning, covered skin spared
    findings:
      always: [rash, sun_exposure, rash_sun_exposed]
      usually: [rash_itchy, rash_papular, itching, duration=days]
      often: [seasonal, recurrent_episodes, onset=sudden, fair_skin, rash_arms, photosensitivity_skin]
      sometimes: [duration=hours, rash_vesicular, burning_pain, recent_travel, skin_redness, rash_trunk, rash_neck,
        rash_hands, rash_legs, rash_maculopapular]
      occasionally: [hives, family_history_same_problem, outdoor_exposure, rash_face]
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
    keywords: >-
      swollen lips, tongue swelling, puffy eyelids, facial swelling, woke up swollen, nonpitting, asymmetric, deep
      swelling, tight tingling skin, lisinopril, enalapril, ramipril, ace inhibitor, blood pressure pill, ibuprofen,
      african american, muffled voice, throat tightness, swollen uvula, drooling, swollen hands, genital swelling,
      recurrent attacks, after dental work, colicky abdominal pain, relatives with swelling, antihistamines failed,
      sudden onset, painless
    findings:
      usually: [lip_swelling, facial_swelling, onset=sudden, duration=hours]
      often: [eyelid_swelling]
      sometimes: [ace_inhibitor, hypertension, throat_swelling, recurrent_episodes, rash, new_medicine,
        allergen_exposure, swallowing_difficulty, itching, local_swelling, drooling, allergic_reaction, hives,
        worsening]
      occasionally: [muffled_voice, hoarseness, breathlessness, nsaids, stridor, duration=days, skin_redness,
        hand_swelling, large_tongue, speech_difficulty, food_allergy, abdominal_pain, numbness_around_mouth,
        family_history_same_problem, lump_in_throat_feeling, rapidly_worsening, anxiety, drug_allergy, atopy]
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
    keywords: >-
      thick leathery patch, constant scratching, rubbing habit, itch scratch cycle, lichenified plaque, exaggerated
      skin markings, nape of neck, ankle, shin, scrotum, vulva, forearm, single patch, hyperpigmented, worse at rest,
      evening, stress, anxiety, within reach, months of itch, excoriations
    findings:
      always: [itching]
      usually: [thickened_skin, rash, rash_itchy, duration=months, onset=gradual]
      often: [rash_scaly, stress, itching_at_night, rash_well_demarcated]
      sometimes: [skin_darkening, atopy, anxiety, rash_legs, dry_skin, duration=years, skin_redness, duration=weeks,
        rash_neck, rash_arms]
      occasionally: [rash_groin, vulval_itch, steroid_cream, skin_picking, insomnia, worse_at_night, intermittent,
        rash_feet, rash_scalp]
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
    keywords: >-
      itchy flaky shins, winter itch, xerosis, cracked skin, crazy paving, dry riverbed, fine scale, rough tight skin,
      elderly, hot showers, harsh soap, central heating, low humidity, worse after bathing, moisturizer helps, lower
      legs, arms, fissures, scratch marks, diuretics, ashy
    findings:
      always: [dry_skin]
      usually: [itching, onset=gradual]
      often: [rash_scaly, rash_legs, worse_in_cold, duration=months, duration=weeks]
      sometimes: [rash, itching_after_bathing, itching_generalised, rash_arms, rash_itchy, seasonal, skin_peeling]
      occasionally: [skin_redness, duration=years, atopy, new_skin_product, itching_at_night, cold_exposure,
        rash_trunk, rash_hands, recurrent_episodes, diuretics]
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
    keywords: >-
      fish like scales, polygonal scales, dry scaly skin since infancy, extensor legs, shins, flexures spared,
      hyperlinear palms, worse in winter, better in humidity, parent has same, atopy, rough upper arms, plate like,
      brown adherent scale, cracked heels, lifelong, lizard skin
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
    keywords: >-
      excessive sweating, sweaty palms, dripping hands, soaked armpits, sweat stains, wet soles, avoids handshakes,
      smudges paper, changes shirts, since adolescence, stops during sleep, symmetric, worse with stress,
      antiperspirants failed, embarrassed, family similar, clammy, even in cool weather, focal
    findings:
      always: [sweating]
      usually: [sweaty_palms, duration=years]
      often: [stress, family_history_same_problem]
      sometimes: [anxiety, social_fear, worse_in_heat, duration=months, intermittent, onset=gradual,
        recurrent_episodes]
      occasionally: [pitted_soles, social_withdrawal, flushing, skin_peeling]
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
    keywords: >-
      dark velvety skin, back of neck, looks dirty, scrubbing fails, armpits, groin, knuckles, thickened folds,
      hyperpigmented plaques, obesity, weight gain, insulin resistance, prediabetes, polycystic ovaries, family
      diabetes, skin tags, symmetrical, gradual darkening, overweight teenager, niacin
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
    keywords: >-
      small soft flaps, pedunculated, on a stalk, flesh colored, hanging growths, neck, armpits, eyelids, groin, under
      breasts, catch on necklace, friction, obesity, diabetes, pregnancy, multiple, painless, twisted and black,
      acrochordon, fleshy papules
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
    keywords: >-
      hard thick skin, ball of foot, top of toe, little toe, painful central core, like stepping on stone, tight
      shoes, high heels, hammer toe, bunion, pressure point, yellow hyperkeratosis, skin lines preserved, tender on
      direct pressure, pumice, friction, runner, manual work, pain on walking
    findings:
      always: [hard_skin_on_foot]
      usually: [foot_pain, onset=gradual]
      often: [worse_with_movement, duration=months, tight_footwear]
      sometimes: [forefoot_pain, skin_growth, worse_with_standing, duration=weeks, duration=years, thickened_skin,
        skin_growth_scaly, toe_curled, better_with_rest]
      occasionally: [diabetes, limp, plays_sport, lump_hard, heel_pain]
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
    keywords: >-
      firm small nodule, dimple sign, dimples when pinched, button like, lower leg, brown pink papule, after insect
      bite, nicked shaving, young woman, stable for years, tethered to skin, hard pea, pale center, darker rim,
      slightly itchy, painless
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
    keywords: >-
      purple spots, violaceous plaques, red brown nodules, painless, nonblanching, hard palate lesion, gums, legs and
      feet, face, nose, hiv, aids, off antiretrovirals, sex with men, transplant, elderly mediterranean man,
      lymphedema, weight loss, multiple lesions, look like bruises, oral thrush, lymphadenopathy, along skin lines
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
    keywords: >-
      rapidly enlarging painful ulcer, violaceous undermined border, purple edge, began as pustule, shin, purulent
      base, pathergy, worse after debridement, minor trauma, ulcerative colitis, crohn disease, rheumatoid arthritis,
      leukemia, around stoma, antibiotics failed, cribriform scar, necrotic center, bloody diarrhea
    findings:
      always: [skin_ulcer]
      usually: [severe_pain, worsening, skin_ulcer_undermined]
      often: [inflammatory_bowel_disease, leg_pain, skin_ulcer_ankle, recent_antibiotics, duration=weeks, rash_legs]
      sometimes: [rheumatoid_arthritis, pus, joint_pain, rash_pustular, rash_along_scratches, rapidly_worsening,
        diarrhoea, injury, shin_pain, black_skin, skin_discolouration, rash_painful]
      occasionally: [skin_redness, fever, cancer, diarrhoea_bloody, malaise, recent_surgery, local_swelling,
        duration=days, duration=months]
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
    keywords: >-
      ring of small bumps, smooth annular plaque, firm papules, skin colored, back of hand, top of foot, ankle,
      knuckles, central clearing, smooth surface, slowly expanding, antifungal failed, asymptomatic, diabetes, young
      woman, child, beaded border, pink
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
    keywords: >-
      itchy red purple toes, burning fingers, after cold damp weather, worse on rewarming, swollen toes, tender
      violaceous papules, winter, unheated home, thin young woman, horse riding, blisters, recurs each winter,
      symmetrical, pernio, normal pulses, ears, dusky patches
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
    keywords: >-
      painful blisters on fingertip, grouped vesicles, burning tingling finger, red swollen distal finger, clear
      fluid, dental hygienist, dentist, nurse, oral secretions, thumb sucking child, mouth sores, genital herpes, soft
      pulp, epitrochlear node, axillary node, recurrent same finger, fever, coalescing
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
    keywords: >-
      blisters on backs of hands, fragile skin, sun exposed, tears with minor trauma, slow healing erosions, scars,
      milia, facial hypertrichosis, hair on temples, hyperpigmentation, tea colored urine, red brown urine, heavy
      alcohol, hepatitis c, estrogen, hemochromatosis, photosensitivity, forearms, summer, painless bullae, smoker
    findings:
      usually: [large_blisters, rash, rash_hands, rash_sun_exposed, onset=gradual]
      often: [thin_skin, skin_darkening, excess_hair, heavy_alcohol, sun_exposure, duration=months,
        photosensitivity_skin]
      sometimes: [chronic_viral_hepatitis, dark_urine, oestrogen, high_ferritin, skin_redness, rash_vesicular,
        rash_arms, rash_face, rash_crusted, transaminases_raised, large_blisters_tense, smoker, liver_disease]
      occasionally: [recent_alcohol, duration=years, duration=weeks, skin_discolouration, itching, skin_ulcer,
        skin_peeling, fatigue, raised_scar, recurrent_episodes]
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
    keywords: >-
      poison ivy, poison oak, sumac, camping, hiking in woods, clearing brush, linear streaks of vesicles, intensely
      itchy, weeping blisters, delayed by days, nickel, earrings, jeans button, below navel, new watch, hair dye,
      henna tattoo, fragrance, nail polish, neomycin, rubber gloves, leather shoes, adhesive, shape of the object,
      well demarcated, eyelid swelling, recurs on reexposure, erythematous plaque
    findings:
      always: [rash, itching, rash_itchy]
      usually: [rash_at_contact_site, skin_redness, rash_vesicular, duration=days]
      often: [local_swelling, rash_weeping, rash_arms, new_skin_product]
      sometimes: [outdoor_exposure, rash_hands, rash_face, recurrent_episodes, rash_scaly, large_blisters,
        duration=weeks, rash_papular, rash_well_demarcated, rash_legs, rash_neck, skin_redness_sharp_edge,
        onset=sudden, allergen_exposure, onset=gradual, rash_crusted, worsening]
      occasionally: [eyelid_swelling, rash_trunk, burning_pain, dry_skin, atopy, allergic_reaction, facial_swelling,
        rash_spreading, industrial_chemicals, rash_feet, duration=months]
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
    keywords: >-
      chapped hands, dry cracked knuckles, burning more than itch, stinging, frequent hand washing, sanitizer,
      detergents, bleach, solvents, cement, wet work, dishwasher, cleaner, nurse, hairdresser, new mother, finger
      webs, under ring, fissures, glazed red skin, better on days off, lip licking, new job
    findings:
      always: [rash]
      usually: [rash_hands, dry_skin, skin_redness, new_skin_product, onset=gradual]
      often: [burning_pain, rash_scaly, itching, better_away_from_work, rash_at_contact_site, duration=weeks,
        duration=months]
      sometimes: [rash_painful, industrial_chemicals, atopy, skin_peeling, rash_itchy, hand_pain,
        rash_well_demarcated, duration=days, recurrent_episodes]
      occasionally: [duration=years, rash_vesicular, thickened_skin, local_swelling, worse_in_cold, rash_arms]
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
    keywords: >-
      pale patches on cheeks, ill-defined hypopigmented, fine scale, child, darker skin, more obvious after sun, dry
      skin, atopy, round oval, upper arms, face, slightly pink at first, asymptomatic, light spots, summer tan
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
    keywords: >-
      red brown patches, groin, armpits, toe webs, finely wrinkled, fine scale, well demarcated, uniform color, coral
      red fluorescence, wood lamp, diabetes, obesity, humid climate, sweating, antifungal failed, mild itch, skin
      folds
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
    keywords: >-
      coin shaped scaly plaques, face, scalp, inside ears, conchal bowl, adherent scale, follicular plugging, carpet
      tack sign, central atrophic scar, depigmented center, dark rim, scarring alopecia, worse in sun, african
      american woman, smoker, slowly expanding, telangiectasia, permanent bald patch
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
    keywords: >-
      persistent scaly patches, buttocks, bathing trunk distribution, sun protected skin, years of itchy rash, steroid
      creams failed, wrinkled atrophic patches, poikiloderma, thickened plaques, skin tumors, ulcerating nodules,
      varying shapes, hypopigmented patches, lymphadenopathy, older man, slowly progressive, arcuate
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
    keywords: >-
      age spots, liver spots, sun spots, flat brown macules, backs of hands, face, shoulders, forearms, uniform tan,
      well defined, multiple, older adult, fair skin, years of sun, persist in winter, unchanged, cosmetic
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
    keywords: >-
      very itchy hard nodules, firm dome shaped lumps, excoriated tops, picking, scratching for months, extensor arms
      and legs, mid back spared, butterfly sign, hyperpigmented, scabs, scars, symmetrical, sleep loss, anxiety,
      kidney disease, atopy, warty bumps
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
    keywords: >-
      excess facial hair, coarse dark hair, upper lip, chin, chest, lower abdomen, regular periods, since puberty,
      gradual, mediterranean, south asian, mother and sisters hairy, plucking, waxing, shaving, normal weight,
      terminal hairs, embarrassed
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
    keywords: >-
      red all over, whole body redness, generalized scaling, shedding skin, exfoliation, shivering, feels cold, severe
      itch, tight skin, ankle edema, lymphadenopathy, tachycardia, dehydration, longstanding psoriasis, steroid
      withdrawal, new drug, ectropion, hair loss, thick palms, malaise
    findings:
      always: [rash, rash_widespread]
      usually: [skin_redness, rash_scaly, skin_peeling, itching]
      often: [chills, malaise, duration=weeks]
      sometimes: [psoriasis, atopy, new_medicine, swollen_glands, leg_swelling, fever, skin_warmth, tachycardia,
        rash_itchy, fatigue, worsening, dry_skin, itching_generalised]
      occasionally: [hair_loss, dehydration, nail_changes, insomnia, weight_loss, steroids, burning_pain,
        duration=months, duration=days]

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
    keywords: >-
      hives for months, almost daily welts, recurrent wheals, each fades within a day, unknown trigger, itchy raised
      patches, worse in evening, dermatographism, pressure from waistband, lip swelling, antihistamines help partly,
      elimination diet failed, autoimmune thyroid, stress, nsaids worsen, middle aged woman, come and go, migratory,
      poor sleep
    findings:
      always: [rash, hives]
      usually: [itching, rash_itchy, recurrent_episodes, intermittent, duration=months]
      often: [eased_by_antihistamines]
      sometimes: [lip_swelling, eyelid_swelling, stress, thyroid_disease, duration=years, duration=weeks,
        rash_widespread, rash_trunk, rash_arms, rash_legs, worse_at_night, rash_along_scratches, skin_redness,
        itching_generalised]
      occasionally: [autoimmune_disease, nsaids, worse_in_heat, insomnia, facial_swelling, atopy, fatigue, rash_face,
        itching_at_night, anxiety]
      against: [fever]
