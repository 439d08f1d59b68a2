# Systemic, sexually transmitted, childhood and tropical infections.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  viral_illness:
    name: Non-specific viral illness
    synonyms: [viral syndrome, viral infection, viral exanthem]
    icd10: B34.9
    description: >-
      A child or young adult, often after contact with someone ill at home, school or work, has a few days of fever,
      chills, tiredness, headache, aching muscles and poor appetite. There may be a mild sore throat, runny nose,
      loose stools or a fine, pink, blanching rash on the trunk. The patient looks fairly well, is alert, drinks
      normally and perks up as the temperature falls, with a slightly red throat and small neck glands.
    frequency: common
    peak_ages: [0.5, 35]
    keywords: >-
      fever, feverish, low grade temperature, chills, feeling hot and cold, body aches, achy all over, myalgia,
      malaise, tired, run down, mild headache, scratchy throat, runny nose, slight cough, poor appetite, off food,
      mild nausea, loose stool, fussy, clingy, sleeping more, still playful, drinking well, normal wet diapers, perks
      up after acetaminophen, better with paracetamol, ibuprofen brings fever down, daycare, school, sick contacts,
      sibling had the same, bug going around, few days, improving, well appearing, alert and interactive, blanching
      pink rash, fine maculopapular exanthem on trunk, shotty cervical nodes, mildly red throat, moist mucous
      membranes, supple neck
    findings:
      usually: [fever, malaise, duration=days, fatigue, appetite_loss, rash_maculopapular, rash_widespread,
        light_headedness, dry_cough]
      often: [muscle_pain, headache, sick_contact, onset=gradual]
      sometimes: [chills, cough, runny_nose, sore_throat, nausea, vomiting, rash, irritability, poor_feeding,
        onset=sudden, duration=hours, general_weakness, nasal_congestion, red_throat, rash_trunk, attends_nursery,
        constant, high_fever, recent_cold]
      occasionally: [diarrhoea, swollen_glands, sweating, skin_redness, joint_pain, abdominal_pain,
        swollen_glands_neck, dizziness, lethargic_child, worsening, intermittent, worse_at_night, sneezing,
        widespread_pain, back_pain, daytime_sleepiness, night_sweats, painful_swallowing, hoarseness, insomnia,
        tachycardia, unwell_baby, duration=weeks, watery_eyes]
      against: [looks_very_ill, neck_stiffness, hypotension, confusion, rash_non_blanching, fever_prolonged,
        tropical_exposure]

  sepsis:
    name: Sepsis
    synonyms: [septicaemia, septic shock, blood poisoning, septic, urosepsis, severe sepsis,
      bacteraemia]
    icd10: A41.9
    description: >-
      An elderly, diabetic, immunosuppressed or recently operated patient, often with a catheter or line, deteriorates
      over hours from a chest, urinary, abdominal or wound infection. Relatives report high fever, shaking chills or
      rigors, new confusion, drowsiness, weakness and little urine. The patient looks toxic, with tachycardia, rapid
      breathing, low blood pressure, a high or low temperature, and warm flushed or cold mottled skin with slow
      capillary refill. Lactate and white cells are raised and blood cultures grow bacteria.
    urgency: emergency
    must_not_miss: true
    frequency: common
    peak_ages: [55, 95]
    keywords: >-
      high fever, shaking chills, rigors, shivering, feels like dying, very unwell, rapidly getting worse, new
      confusion, altered mental status, drowsy, lethargic, difficult to rouse, slurred speech, too weak to stand,
      collapsed, breathing fast, short of breath, racing heart, passing little urine, decreased urine output,
      vomiting, stopped eating and drinking, elderly, nursing home resident, diabetes, chemotherapy, immunosuppressed,
      indwelling urinary catheter, recent surgery, recent urinary infection, productive cough, infected wound,
      pressure ulcer, failed oral antibiotics, ill appearing, toxic, hypotension, low blood pressure despite fluids,
      tachycardia, tachypnea, hypothermia, warm flushed skin, bounding pulses, mottled skin, cold clammy extremities,
      delayed capillary refill, diaphoretic, disoriented
    findings:
      usually: [fever, tachycardia, tachypnoea, looks_very_ill, malaise, high_white_count,
        inflammatory_markers_raised, lactate_raised, worsening, light_headedness]
      often: [hypotension, confusion, chills, rigors, high_fever, general_weakness, reduced_urine, creatinine_raised,
        blood_culture_positive, duration=days, duration=hours, rapidly_worsening, arrived_by_ambulance,
        lethargic_child, poor_feeding, fatigue, purulent_sputum]
      sometimes: [reduced_consciousness, slow_capillary_refill, mottled_skin, cold_extremities, breathlessness,
        low_oxygen, vomiting, diabetes, weak_immunity, acidosis, low_platelets, onset=sudden, onset=gradual, cough,
        recent_hospital_stay, dehydration, sweating, weak_pulse, frailty, appetite_loss, headache, nausea, dizziness,
        unwell_baby, pallor, fall, cancer, low_white_count, unable_to_drink, constant, muscle_pain,
        daytime_sleepiness, hypertension, confusion_fluctuating, chemotherapy]
      occasionally: [hypothermia, painful_urination, urinary_catheter, indwelling_line, recent_surgery, diarrhoea,
        skin_redness, abnormal_clotting, agitation, abdominal_pain, flank_pain, wound_infected, skin_ulcer,
        productive_cough, injects_drugs, cyanosis, flushing, jaundice, low_glucose, dark_urine, cloudy_urine,
        urinary_frequency, thirst, dry_mouth, palpitations, fainting, slurred_speech, unsteadiness, dementia,
        recent_antibiotics, chronic_kidney_disease, immobility, back_pain, crackles, skin_warmth,
        abdominal_tenderness, bounding_pulse, sense_of_doom]
      against: [symptoms_resolved]

  meningococcal_sepsis:
    name: Meningococcal sepsis
    synonyms: [meningococcaemia, meningococcal disease, meningococcal, meningococcal septicaemia]
    icd10: A39.4
    description: >-
      An infant, teenager, student in a dormitory, military recruit or person lacking a spleen becomes gravely ill
      within hours, with high fever, vomiting, headache, severe leg pains and cold hands and feet. A non-blanching
      rash of red or purple pinpoint spots spreads over the legs and trunk into large purpura and bruises. There is
      lethargy, mottling, tachycardia, hypotension and shock, sometimes with a stiff neck. Blood grows Gram-negative
      diplococci.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 24]
    keywords: >-
      sudden high fever, purple spots, rash stays under glass, non-blanching rash, petechiae on legs and trunk,
      spreading purpura, bruise like patches, ecchymoses, purpura fulminans, severe leg pain, muscle aches, cold hands
      and feet, pale mottled skin, vomiting, headache, stiff neck, photophobia, drowsy, floppy, confused, deteriorated
      within hours, flu like start, college student, dormitory, military recruit, barracks, summer camp, unvaccinated,
      splenectomy, toxic appearing, hypotension, shock, tachycardia, prolonged capillary refill, oozing from puncture
      sites
    findings:
      always: [fever]
      usually: [rash, rash_non_blanching, looks_very_ill, tachycardia, high_fever, duration=hours, onset=sudden,
        worsening, rapidly_worsening, rash_spreading]
      often: [hypotension, vomiting, headache, muscle_pain, cold_extremities, slow_capillary_refill, lethargic_child,
        tachypnoea, high_white_count, lactate_raised, chills, rash_legs, blood_culture_positive, malaise, fatigue,
        nausea, meningeal_signs]
      sometimes: [leg_pain, confusion, reduced_consciousness, neck_stiffness, mottled_skin, low_platelets,
        abnormal_clotting, photophobia, unvaccinated, duration=days, irritability, appetite_loss, dizziness,
        breathlessness, skin_redness, spleen_removed, rash_trunk, homeless, pallor, weak_pulse, poor_feeding,
        palpable_purpura, rash_widespread, rigors, rash_arms, constant]
      occasionally: [recent_cold, seizure, weak_immunity, sweating, general_weakness, bruising, easy_bruising,
        joint_pain, sore_throat, sick_contact, abdominal_pain, diarrhoea, cyanosis, low_sodium, daytime_sleepiness,
        floppy, abnormal_cry, unwell_baby, neck_pain, agitation, reduced_urine, skin_discolouration, black_skin]
      against: [rash_itchy]

  toxic_shock_syndrome:
    name: Toxic shock syndrome
    synonyms: [TSS, toxic shock]
    icd10: A48.3
    description: >-
      A menstruating young woman who has left a tampon in, or someone with nasal packing, a burn or a surgical wound,
      suddenly develops high fever, vomiting, watery diarrhoea, severe muscle aches, dizziness and confusion. There is
      hypotension and a diffuse, flat, red, sunburn-like rash involving the palms and soles, with red eyes and a
      strawberry tongue. Kidney and liver tests are abnormal, and the hands and feet peel a week or two later.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [13, 40]
    female_share: 0.8
    keywords: >-
      sudden high fever, sunburn like rash, diffuse macular erythroderma, red all over, rash on palms and soles,
      peeling hands and feet, desquamation, vomiting, watery diarrhea, severe muscle aches, dizzy on standing,
      fainting, confusion, headache, sore throat, menstruating, on her period, tampon left in, super absorbent
      tampons, menstrual cup, contraceptive sponge, nasal packing after nosebleed, surgical wound, postpartum, burn,
      young woman, hypotension, tachycardia, conjunctival hyperemia, strawberry tongue, red vaginal mucosa, retained
      foreign body, foul discharge
    findings:
      always: [fever]
      usually: [high_fever, hypotension, rash, rash_widespread, tachycardia, looks_very_ill, muscle_pain,
        onset=sudden, vomiting, red_eye_both, worsening, rapidly_worsening]
      often: [tampon_use, menstruating, diarrhoea, confusion, skin_redness, red_eye, duration=hours, duration=days,
        creatinine_raised, dizziness, chills, high_white_count, rash_palms_soles, malaise, fatigue, nausea,
        diarrhoea_watery, vaginal_discharge_foul]
      sometimes: [skin_peeling, headache, sore_throat, strawberry_tongue, low_platelets, transaminases_raised,
        creatine_kinase_raised, abdominal_pain, reduced_urine, appetite_loss, rash_maculopapular, light_headedness,
        rash_trunk, tachypnoea, lactate_raised, red_throat, dizziness_on_standing, rigors, rash_spreading]
      occasionally: [recent_surgery, vaginal_discharge, sweating, general_weakness, watery_eyes, agitation, wound,
        burn, nosebleed, fainting, recent_birth, reduced_consciousness, breathlessness, wound_infected, hand_swelling,
        joint_pain]
      against: [rash_itchy, neck_stiffness]

  infectious_mononucleosis:
    name: Glandular fever
    synonyms: [infectious mononucleosis, mono, Epstein-Barr virus infection]
    icd10: B27.90
    description: >-
      A teenager or college student, perhaps with a new partner, has one to three weeks of severe sore throat, fever,
      headache, malaise and profound fatigue. The tonsils are enlarged with a grey-white exudate, there are petechiae
      on the palate, puffy eyelids, tender symmetrical posterior cervical lymph nodes and an enlarged spleen, with
      left upper abdominal discomfort and sometimes mild jaundice. A widespread maculopapular rash follows amoxicillin
      or ampicillin. Blood shows atypical lymphocytes, raised transaminases and a positive heterophile antibody
      (Monospot) test for Epstein-Barr virus.
    frequency: uncommon
    peak_ages: [14, 25]
    keywords: >-
      severe sore throat, painful swallowing, extreme tiredness, fatigue for weeks, sleeping all day, missing classes,
      fever, night sweats, malaise, headache, body aches, loss of appetite, nausea, swollen glands in neck, lumps at
      back of neck, muffled voice, bad breath, puffy eyelids, left upper abdominal discomfort, teenager, college
      student, high school athlete, kissing, new boyfriend or girlfriend, sharing drinks, roommate sick, antibiotics
      failed, rash after amoxicillin, ampicillin rash, enlarged tonsils, gray white tonsillar exudate, pharyngeal
      erythema, palatal petechiae, tender posterior cervical lymphadenopathy, axillary and inguinal nodes, generalized
      lymphadenopathy, splenomegaly, spleen tip palpable, mild hepatomegaly, mild jaundice, periorbital edema,
      maculopapular rash
    findings:
      usually: [sore_throat, fever, fatigue, swollen_glands, swollen_glands_neck, malaise, swollen_tonsils,
        red_throat, lymphocytosis, monospot_positive, onset=gradual, rash_maculopapular, abdominal_pain_left_upper]
      often: [swollen_glands_back_of_neck, tonsil_exudate, enlarged_spleen, transaminases_raised, headache,
        duration=weeks, duration=days, painful_swallowing, appetite_loss, fever_prolonged, rash_widespread,
        rash_trunk]
      sometimes: [palate_petechiae, muscle_pain, swollen_glands_generalised, enlarged_liver, chills, nausea,
        recent_antibiotics, sick_contact, swallowing_difficulty, general_weakness, neck_lump, daytime_sleepiness,
        abdominal_pain, swollen_glands_tender, high_white_count, rash, constant, worsening, high_fever, sweating,
        rash_itchy]
      occasionally: [jaundice, eyelid_swelling, night_sweats, cough, bad_breath, muffled_voice, sexually_active,
        new_medicine, weight_loss, abdominal_tenderness, swollen_glands_armpit, nasal_congestion, snoring, vomiting,
        poor_concentration, ear_pain, neck_pain, throat_swelling, joint_pain, dizziness, swollen_glands_groin,
        poor_performance, unable_to_drink, recent_throat_infection, hoarseness]
      against: [strep_test_positive, runny_nose]

  cytomegalovirus_infection:
    name: Cytomegalovirus infection
    synonyms: [CMV, CMV mononucleosis]
    icd10: B25.9
    description: >-
      An adult in contact with toddlers has weeks of fever, night sweats, fatigue and muscle aches, with a mild sore
      throat, slight splenomegaly, atypical lymphocytes and raised liver enzymes. Months after an organ or marrow
      transplant, or with a low CD4 count, it causes fever with bloody diarrhoea and abdominal pain, painful
      swallowing from linear oesophageal ulcers, or dry cough and breathlessness. Biopsy shows large cells with owl's
      eye inclusions.
    frequency: very_rare
    peak_ages: [20, 55]
    keywords: >-
      prolonged fever, weeks of fatigue, malaise, night sweats, muscle aches, headache, mild sore throat, poor
      appetite, weight loss, kidney transplant months ago, transplant recipient, tacrolimus, mycophenolate, stopped
      valganciclovir prophylaxis, blood transfusion, daycare worker, toddler at home, bloody diarrhea, abdominal pain,
      painful swallowing, dry cough, breathless, mild splenomegaly, tender liver, small cervical nodes, faint rash
    findings:
      usually: [fever, fever_prolonged, fatigue, malaise, transaminases_raised, duration=weeks, onset=gradual,
        transplant, floaters, swollen_glands_neck]
      often: [lymphocytosis, muscle_pain, headache, weak_immunity, blurred_vision]
      sometimes: [swollen_glands, enlarged_spleen, night_sweats, sore_throat, low_white_count, diarrhoea,
        appetite_loss, low_platelets, chills, general_weakness, hiv, immunosuppressants, abdominal_pain,
        enlarged_liver, weight_loss, duration=days]
      occasionally: [rash, visual_disturbance, sweating, diarrhoea_bloody, painful_swallowing, dry_cough,
        breathlessness, jaundice, recent_transfusion, nausea, joint_pain, intermittent, attends_nursery]
      against: [monospot_positive, tonsil_exudate]

  chickenpox:
    name: Chickenpox
    synonyms: [varicella]
    icd10: B01.9
    description: >-
      An unvaccinated child, two to three weeks after contact at school or nursery, has mild fever and malaise
      followed by an intensely itchy rash that starts on the trunk, scalp and face and spreads to the limbs.
      Successive crops of red spots become small, clear, fluid-filled blisters on a red base, like dewdrops on a rose
      petal, and then scab. Macules, papules, vesicles, pustules and crusts in different stages are seen together,
      with a few mouth ulcers.
    frequency: uncommon
    peak_ages: [1, 10]
    keywords: >-
      itchy rash, itchy blisters all over, red spots turning to blisters, fluid filled vesicles, scabs, crusted
      lesions, new crops daily, lesions in different stages, macules papules and vesicles, dewdrop on rose petal,
      vesicles on erythematous base, started on trunk, spread to face and limbs, spots on scalp, spots in mouth,
      scratching, excoriations, pustules, fever before rash, mild fever, tired, headache, poor appetite, irritable,
      unvaccinated child, classmate had same rash, outbreak at nursery, sibling with spots, grandparent with shingles,
      recent immigrant, calamine lotion, oatmeal baths, widespread pruritic vesicular rash
    findings:
      always: [rash, rash_vesicular]
      usually: [rash_itchy, itching, rash_in_crops, rash_widespread, rash_trunk, fever, duration=days]
      often: [rash_face, rash_crusted, rash_scalp, rash_spreading, malaise, sick_contact, unvaccinated, rash_papular,
        appetite_loss, onset=sudden]
      sometimes: [headache, mouth_ulcers, irritability, fatigue, onset=gradual, chills, skin_redness, large_blisters,
        rash_pustular, rash_maculopapular, rash_arms, rash_legs, attends_nursery, poor_feeding, worsening,
        itching_generalised]
      occasionally: [sore_throat, sweating, general_weakness, muscle_pain, runny_nose, swollen_glands, cough,
        insomnia, abdominal_pain, rash_head_down, rash_weeping, itching_scalp, duration=hours]
      against: [previous_chickenpox, rash_band, rash_palms_soles]

  measles:
    name: Measles
    synonyms: [rubeola]
    icd10: B05.9
    description: >-
      An unvaccinated child or traveller has three or four days of high fever, harsh cough, runny nose (coryza) and
      red, watery, light-sensitive eyes, and is very miserable. Tiny bluish-white spots on a red base (Koplik spots)
      appear on the buccal mucosa inside the cheeks. A blotchy, red, maculopapular rash then begins at the hairline,
      face and behind the ears, spreads down to the trunk and limbs, becomes confluent and fades to brown.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [0.5, 20]
    keywords: >-
      high fever, cough, runny nose, coryza, red watery eyes, conjunctivitis, light hurts eyes, miserable child, rash
      after several days of fever, rash began at hairline, behind the ears, started on face, spread downward to trunk,
      cephalocaudal spread, blotchy red brown rash, confluent maculopapular rash, morbilliform, koplik spots, bluish
      white spots on buccal mucosa, tiny white spots inside cheeks, unvaccinated, missed mmr, parents refuse vaccines,
      international travel, immigrant, refugee, outbreak, theme park visit, diarrhea, poor appetite, cervical
      lymphadenopathy, ill appearing
    findings:
      always: [fever, rash]
      usually: [high_fever, rash_maculopapular, rash_head_down, rash_face, rash_widespread, cough, runny_nose,
        red_eye, red_eye_both, unvaccinated, malaise, duration=days, rash_spreading]
      often: [koplik_spots, rash_trunk, sick_contact, onset=gradual, appetite_loss, watery_eyes, irritability,
        fatigue, nasal_congestion, dry_cough]
      sometimes: [photophobia, recent_travel, diarrhoea, swollen_glands, sore_throat, high_risk_travel, chills,
        headache, muscle_pain, skin_redness, lethargic_child, poor_feeding, tropical_exposure, swollen_glands_neck,
        red_throat, looks_very_ill, worsening, sneezing, rash_arms, rash_legs, rash_neck]
      occasionally: [ear_pain, low_white_count, sweating, general_weakness, gritty_eye, vomiting, eye_discharge,
        mouth_white_patches, eyelid_swelling, hoarseness, dehydration, breathlessness, attends_nursery,
        abdominal_pain, tachycardia]
      against: [rash_vesicular, rash_itchy, strawberry_tongue]

  rubella:
    name: Rubella
    synonyms: [German measles]
    icd10: B06.9
    description: >-
      An unvaccinated child, young adult or recent immigrant has a low-grade fever, mild sore throat and slightly red
      eyes. A fine, pink, discrete maculopapular rash starts on the face, spreads down the body within a day and fades
      by the third day. Tender lymph nodes are felt behind the ears and at the back of the head and neck
      (postauricular, suboccipital), with red spots on the soft palate. Women often have aching fingers, wrists and
      knees.
    frequency: very_rare
    peak_ages: [3, 30]
    keywords: >-
      fine pink rash, started on face, spread quickly to trunk, rash fading within days, discrete maculopapular rash,
      low grade fever, mild illness, swollen glands behind ears, tender postauricular lymphadenopathy, suboccipital
      nodes, posterior cervical nodes, aching joints, wrist and finger arthralgia, mild conjunctivitis, sore throat,
      runny nose, headache, forchheimer spots, petechiae on soft palate, unvaccinated, missed mmr, recent immigrant,
      unknown immunization status, young woman
    findings:
      always: [rash]
      usually: [rash_maculopapular, rash_head_down, rash_face, swollen_glands, swollen_glands_neck,
        swollen_glands_back_of_neck, unvaccinated, fever, duration=days, joint_pain_many, red_eye_both]
      often: [malaise, rash_trunk, rash_spreading, swollen_glands_tender, onset=gradual, rash_widespread]
      sometimes: [joint_pain, red_eye, headache, sore_throat, runny_nose, palate_petechiae, sick_contact,
        recent_travel, chills, appetite_loss, skin_redness, finger_joint_pain, wrist_pain, knee_pain, fatigue,
        swollen_glands_preauricular, rash_arms, rash_legs, rash_neck]
      occasionally: [sweating, general_weakness, cough, itching, muscle_pain, nasal_congestion, neck_lump, rash_itchy,
        nausea]
      against: [high_fever, koplik_spots, looks_very_ill]

  mumps:
    name: Mumps
    synonyms: [epidemic parotitis]
    icd10: B26.9
    description: >-
      An unvaccinated child or student has fever, headache, muscle aches and malaise, then painful swelling of one and
      soon both cheeks in front of and below the ears. Earache and jaw pain are worse on chewing or with sour drinks.
      The tender parotid glands obscure the angle of the jaw and lift the earlobe. A painful swollen testicle,
      abdominal pain or a stiff neck may follow, and amylase is raised.
    frequency: rare
    peak_ages: [4, 25]
    keywords: >-
      swollen cheeks, swelling in front of ears, swelling at angle of jaw, hamster face, bilateral parotid swelling,
      tender parotid glands, one side then the other, pain on chewing, worse with sour drinks, earache, earlobe pushed
      up and out, obscured mandibular angle, dry mouth, trismus, fever, headache, muscle aches, malaise, poor
      appetite, painful swollen testicle, orchitis, abdominal pain, unvaccinated, missed mmr, college outbreak,
      immigrant child, red stensen duct opening
    findings:
      always: [salivary_swelling]
      usually: [fever, facial_swelling, malaise, duration=days, swollen_glands_tender]
      often: [unvaccinated, headache, jaw_pain, ear_pain, muscle_pain, appetite_loss, sick_contact, onset=gradual]
      sometimes: [testicular_pain, scrotal_swelling, painful_swallowing, dry_mouth, fatigue, facial_pain, chills,
        local_swelling, sore_throat, swollen_glands, neck_lump, swollen_glands_neck, salivary_swelling_with_meals,
        homeless, recent_travel, worsening, lump_painful, neck_pain]
      occasionally: [trismus, neck_stiffness, sweating, general_weakness, eyelid_swelling, swallowing_difficulty,
        abdominal_pain, lipase_raised, vomiting, hearing_loss, nausea, swollen_glands_preauricular]
      against: [pus, skin_redness, toothache]

  scarlet_fever:
    name: Scarlet fever
    synonyms: [scarlatina]
    icd10: A38.9
    description: >-
      A school-age child has sudden sore throat, fever, headache, vomiting and tummy ache, and a day or two later a
      fine, red, blanching rash that feels rough like sandpaper. It spreads from the neck and chest and is deepest in
      the armpit, elbow and groin creases (Pastia lines). The cheeks are flushed with pallor around the mouth, the
      tongue is strawberry red, the tonsils have exudate and neck nodes are tender. Fingertips later peel. A swab
      shows group A streptococcus.
    frequency: rare
    peak_ages: [3, 10]
    keywords: >-
      sore throat, fever, rough red rash, sandpaper rash, fine blanching papules, like sunburn with goosebumps,
      started on neck and chest, worse in armpits and groin, pastia lines, red lines in skin folds, flushed cheeks,
      circumoral pallor, pale around mouth, strawberry tongue, white coated tongue, bright red tongue, peeling
      fingertips, desquamation, headache, vomiting, stomach ache, painful swallowing, school age child, classmate with
      strep, tonsillar exudate, beefy red pharynx, palatal petechiae, tender anterior cervical nodes
    findings:
      always: [rash, fever]
      usually: [rash_sandpaper, sore_throat, red_throat, strawberry_tongue, rash_trunk, rash_widespread,
        strep_test_positive, duration=days, onset=sudden, swollen_glands_neck]
      often: [swollen_glands, swollen_tonsils, tonsil_exudate, headache, flushing, rash_flexures, high_fever, malaise,
        fatigue]
      sometimes: [palate_petechiae, vomiting, nausea, abdominal_pain, skin_peeling, sick_contact, painful_swallowing,
        rash_skin_folds, appetite_loss, muscle_pain, skin_redness, swollen_glands_tender, rash_maculopapular,
        rash_spreading, high_white_count, rash_papular, rash_groin, recent_throat_infection, rash_neck, rash_arms,
        skin_discolouration, chills]
      occasionally: [sweating, general_weakness, swallowing_difficulty, itching, sore_tongue, bad_breath,
        irritability, poor_feeding, rash_itchy, attends_nursery, neck_pain]
      against: [cough, red_eye, runny_nose, rash_vesicular]

  roseola:
    name: Roseola
    synonyms: [exanthem subitum, sixth disease]
    icd10: B08.20
    description: >-
      A baby or toddler of six months to two years has three to five days of high fever while remaining fairly
      playful, sometimes with a febrile convulsion, puffy eyelids or mild diarrhoea. As the fever abruptly resolves, a
      rose-pink, blanching, macular or maculopapular rash appears on the trunk and spreads to the neck, face and
      limbs. The child now looks well and has small occipital nodes.
    frequency: uncommon
    max_age: 8
    peak_ages: [0.5, 2]
    keywords: >-
      high fever for several days, fever suddenly stopped, rash appeared after fever broke, rash after defervescence,
      now afebrile, rose pink spots, blanching maculopapular rash, started on trunk, spread to neck and face, infant,
      toddler, playful despite fever, well appearing, mildly irritable, febrile seizure, puffy eyelids, mild runny
      nose, mild diarrhea, reduced feeding, daycare, occipital lymphadenopathy, postauricular nodes, nagayama spots,
      red papules on soft palate, mistaken for antibiotic allergy
    findings:
      always: [fever]
      usually: [high_fever, rash, rash_after_fever, rash_maculopapular, rash_trunk, duration=days, onset=sudden,
        swollen_glands_neck, swollen_glands_back_of_neck]
      often: [irritability, malaise, fatigue]
      sometimes: [runny_nose, swollen_glands, diarrhoea, poor_feeding, appetite_loss, rash_spreading, chills,
        headache, muscle_pain, skin_redness, attends_nursery, rash_face, rash_widespread, rash_neck]
      occasionally: [seizure, eyelid_swelling, sweating, general_weakness, cough, red_throat, vomiting,
        nasal_congestion, daytime_sleepiness, sick_contact, symptoms_resolved]
      against: [looks_very_ill, rash_itchy, rash_vesicular, red_eye]

  erythema_infectiosum:
    name: Slapped cheek disease
    synonyms: [erythema infectiosum, fifth disease, parvovirus B19 infection]
    icd10: B08.3
    description: >-
      A school-age child has a few days of mild fever, headache and runny nose, then bright red cheeks with pallor
      around the mouth. A lacy, net-like (reticular) pink rash follows on the arms, legs and trunk and comes and goes
      with sun, baths or exercise. A parent, teacher or nursery worker instead gets sudden symmetrical pain and
      stiffness of the hands, wrists and knees. Parvovirus B19 antibodies are found.
    frequency: rare
    peak_ages: [3, 12]
    keywords: >-
      bright red cheeks, looks slapped, malar erythema, flushed face, circumoral pallor, lacy rash on arms and legs,
      reticular rash, net like pattern on trunk, rash fades and returns, worse after warm bath, worse in sun, mildly
      itchy, mild fever last week, preceding cold, runny nose, headache, feels well now, school age child, outbreak in
      class, teacher, daycare worker, mother with aching joints, symmetric hand and wrist pain, stiff swollen fingers
    findings:
      always: [rash]
      usually: [slapped_cheeks, rash_face, rash_lacy, duration=days, joint_pain_many]
      often: [fever, recent_cold, rash_trunk, rash_maculopapular, onset=gradual, sick_contact, flushing, rash_arms,
        rash_legs, finger_joint_pain]
      sometimes: [runny_nose, headache, malaise, joint_pain, rash_after_fever, sore_throat, rash_extensors, chills,
        skin_redness, itching, attends_nursery, rash_spreading, fatigue, rash_widespread, joint_pain_symmetrical]
      occasionally: [joint_swelling, duration=weeks, muscle_pain, worse_in_heat, intermittent, diarrhoea, nausea,
        rash_itchy, appetite_loss, cough, nasal_congestion, joint_stiffness, butterfly_rash, sun_exposure]
      against: [high_fever, looks_very_ill, rash_vesicular]

  hand_foot_and_mouth_disease:
    name: "Hand, foot and mouth disease"
    synonyms: [HFMD, coxsackie virus infection]
    icd10: B08.4
    description: >-
      A toddler at nursery or day care, usually in summer or autumn, has a low fever and sore mouth, drools and
      refuses to eat. Small painful vesicles and shallow ulcers lie on the tongue, palate and inside the cheeks. Red
      spots and oval, greyish blisters with a red halo appear on the palms, soles, fingers, toes and buttocks. It is
      due to coxsackievirus and clears in a week.
    frequency: uncommon
    peak_ages: [0.5, 6]
    keywords: >-
      mouth sores, painful mouth ulcers, blisters on hands and feet, spots on palms and soles, rash on buttocks,
      diaper area rash, spots around mouth, oval gray vesicles, red halo, vesicles on tongue and buccal mucosa, ulcers
      on palate, refusing to eat, drinking less, cries when feeding, drooling, sore throat, low grade fever, fussy,
      irritable, tired, toddler, preschool, daycare outbreak, other children with similar rash, summer, early autumn,
      tender papules on fingers, nail shedding
    findings:
      always: [rash]
      usually: [mouth_ulcers, rash_palms_soles, rash_hands, rash_feet, rash_vesicular, fever, duration=days]
      often: [sore_throat, poor_feeding, appetite_loss, sick_contact, attends_nursery, irritability, malaise,
        onset=gradual]
      sometimes: [drooling, rash_nappy_area, rash_around_mouth, painful_swallowing, onset=sudden, chills, headache,
        skin_redness, large_blisters, rash_maculopapular, rash_papular, unable_to_drink, red_throat, rash_legs,
        sore_tongue, fatigue, rash_spreading]
      occasionally: [dehydration, diarrhoea, runny_nose, sweating, general_weakness, swallowing_difficulty,
        rash_painful, vomiting, rash_itchy, itching, cough, abdominal_pain, lip_blisters, swollen_glands_neck,
        insomnia, reduced_urine]
      against: [rash_trunk, looks_very_ill, swollen_gums]

  herpangina:
    name: Herpangina
    icd10: B08.5
    description: >-
      A young child in summer has abrupt high fever, sore throat, painful swallowing, drooling and refusal to feed,
      sometimes with vomiting or headache. A few small grey-white vesicles and shallow ulcers with red rims are
      confined to the back of the mouth, on the soft palate, uvula, tonsillar pillars and posterior pharynx, sparing
      the gums and skin.
    frequency: rare
    peak_ages: [1, 8]
    keywords: >-
      sudden high fever, sore throat, painful swallowing, refusing food, drooling, drinking less, blisters at back of
      throat, small gray vesicles on soft palate, ulcers on uvula, anterior tonsillar pillars, posterior oropharynx
      ulcers, red rim, headache, vomiting, stomach ache, neck pain, fussy, young child, daycare, summer camp, mild
      cervical nodes
    findings:
      always: [fever, mouth_ulcers]
      usually: [sore_throat, red_throat, painful_swallowing, onset=sudden, duration=days, high_fever, poor_feeding,
        swollen_glands_neck]
      often: [appetite_loss, irritability, malaise, fatigue]
      sometimes: [drooling, headache, vomiting, sick_contact, swollen_glands, chills, muscle_pain, nausea,
        swallowing_difficulty, unable_to_drink, attends_nursery]
      occasionally: [dehydration, sweating, general_weakness, abdominal_pain, neck_pain, reduced_urine, diarrhoea,
        runny_nose, inconsolable_crying, duration=hours, swollen_tonsils]
      against: [rash, swollen_gums, tonsil_exudate, cough]

  diphtheria:
    name: Diphtheria
    icd10: A36.9
    description: >-
      An unimmunised child, migrant or traveller has gradual sore throat, low fever, malaise, hoarseness, foul breath
      and difficulty swallowing. A thick, grey, adherent pseudomembrane covers the tonsils, palate and pharynx and
      bleeds when scraped. Enlarged nodes and oedema give a bull neck, with stridor or bloody nasal discharge. Heart
      block and palatal paralysis may follow.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [2, 40]
    keywords: >-
      sore throat, thick gray membrane on tonsils, adherent pseudomembrane, bleeds when scraped, bull neck, massive
      neck swelling, cervical lymphadenopathy, low grade fever, foul breath, hoarse voice, barking cough, stridor,
      difficulty swallowing, drooling, bloody nasal discharge, nasal voice, palatal paralysis, toxic appearing,
      palpitations, unvaccinated, recent immigrant, refugee, unknown immunization
    findings:
      usually: [sore_throat, throat_membrane, unvaccinated, fever, swollen_glands, swollen_glands_neck, malaise,
        duration=days, onset=gradual, cough_barking]
      often: [painful_swallowing, swallowing_difficulty, recent_travel, looks_very_ill, tonsil_exudate, fatigue,
        red_throat]
      sometimes: [hoarseness, stridor, throat_swelling, bad_breath, high_risk_travel, breathlessness, tachycardia,
        cough, chills, appetite_loss, headache, neck_lump, tropical_exposure, swollen_tonsils, drooling, worsening,
        mouth_white_patches]
      occasionally: [runny_nose, sweating, general_weakness, muffled_voice, nosebleed, ecg_heart_block,
        facial_swelling, nausea, respiratory_distress, sick_contact, palpitations]
      against: [high_fever, strep_test_positive]

  tetanus:
    name: Tetanus
    synonyms: [lockjaw]
    icd10: A35
    description: >-
      Days to weeks after a dirty puncture wound from a rusty nail, thorn, farm injury or drug injection, a person
      with lapsed immunisation has a stiff jaw and difficulty opening the mouth (trismus, lockjaw) and swallowing.
      Stiffness spreads to the neck, back and abdomen, with a fixed grin (risus sardonicus). Noise or touch triggers
      painful generalised muscle spasms with arching of the back (opisthotonus), sweating and tachycardia while fully
      conscious.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      lockjaw, cannot open mouth, jaw stiffness, trismus, stiff neck, difficulty swallowing, painful muscle spasms,
      spasms triggered by noise or touch, arched back, opisthotonus, risus sardonicus, fixed grin, rigid abdomen,
      generalized rigidity, fully conscious, sweating, tachycardia, labile blood pressure, stepped on rusty nail,
      puncture wound, splinter, soil contaminated cut, farmer, gardening, injects heroin, overdue booster,
      unvaccinated
    findings:
      usually: [trismus, muscle_spasms, rigidity, injury, wound, neck_stiffness, unvaccinated, duration=days,
        worsening, rigid_abdomen]
      often: [wound_puncture, wound_dirty, swallowing_difficulty, sweating, tachycardia, onset=gradual, jaw_pain]
      sometimes: [fever, back_pain, muscle_cramps, muscle_pain, irritability, brisk_reflexes, injects_drugs,
        high_blood_pressure_reading, neck_pain, outdoor_exposure, drooling, constant, headache, severe_pain]
      occasionally: [breathlessness, abdominal_tenderness, chills, animal_bite, thorn_prick, seizure, agitation,
        speech_difficulty, unable_to_drink, sore_throat, duration=weeks, palpitations, joint_stiffness]
      against: [confusion, reduced_consciousness, antipsychotics]

  rabies:
    name: Rabies
    icd10: A82.9
    description: >-
      Weeks to months after a bite or scratch from a stray dog, bat, raccoon or fox, or exploring caves, there is
      fever and tingling or pain at the healed wound. Anxiety, agitation, confusion and hallucinations follow, with
      excessive salivation, foaming and painful throat spasms on trying to drink or in a draught (hydrophobia,
      aerophobia). Ascending paralysis and coma ensue.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      dog bite weeks ago, stray dog abroad, bat in bedroom, cave exploring, raccoon, skunk, tingling at bite site,
      fear of water, hydrophobia, throat spasms on drinking, refuses liquids, aerophobia, excess saliva, drooling,
      foaming at mouth, agitation, aggressive, hallucinations, confusion with lucid intervals, fever, headache,
      seizures, ascending paralysis, healed bite scar
    findings:
      usually: [bite, animal_bite, hydrophobia, agitation, fever, confusion, duration=days, worsening]
      often: [drooling, swallowing_difficulty, numbness, anxiety, muscle_spasms, recent_travel, tropical_exposure,
        headache, onset=gradual]
      sometimes: [hallucinations, seizure, limb_weakness, malaise, animal_contact, chills, appetite_loss,
        unable_to_drink, animal_contact_bird, wound, sweating, insomnia, violent_behaviour, irritability, fatigue]
      occasionally: [reduced_consciousness, general_weakness, personality_change, memory_loss,
        limb_weakness_ascending, sore_throat, nausea, vomiting, burning_pain, itching, photophobia, tachycardia,
        breathlessness]
      against: [recurrent_episodes]

  malaria:
    name: Malaria
    synonyms: [falciparum malaria, vivax malaria]
    icd10: B54
    description: >-
      One to several weeks after travel to sub-Saharan Africa, South Asia or another tropical area, with mosquito
      bites and missed prophylaxis, a person has recurring bouts of shaking chills, high fever and drenching sweats,
      sometimes every second or third day. Headache, muscle aches, fatigue, vomiting and diarrhoea are usual. There is
      pallor, mild jaundice and an enlarged spleen, and in severe cases dark urine, confusion or seizures. Platelets
      and haemoglobin are low, and thick and thin blood films show ring-form Plasmodium parasites in red cells.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    keywords: >-
      fever after travel, returned from africa, nigeria, ghana, kenya, india, southeast asia, visiting relatives
      abroad, mosquito bites, skipped prophylaxis, stopped preventive tablets, cyclical fever, fever every other day,
      intermittent fever spikes, shaking chills, rigors, drenching sweats, cold then hot then sweating, feels better
      between attacks, headache, muscle aches, back pain, fatigue, nausea, vomiting, diarrhea, abdominal discomfort,
      dark urine, yellow eyes, jaundice, scleral icterus, pallor, splenomegaly, hepatomegaly, tachycardia, rainy
      season, missionary, recent immigrant
    findings:
      always: [fever, tropical_exposure, malaria_test_positive]
      usually: [recent_travel, chills, rigors, headache, malaise, high_fever, sweating, low_platelets, duration=days,
        insect_bite, mosquito_bites, light_headedness]
      often: [fever_periodic, muscle_pain, fatigue, nausea, anaemia, tachycardia, bite, onset=sudden, intermittent,
        bilirubin_raised, appetite_loss]
      sometimes: [vomiting, enlarged_spleen, jaundice, pallor, diarrhoea, duration=weeks, abdominal_pain, haemolysis,
        enlarged_liver, night_sweats, joint_pain, recurrent_episodes, general_weakness, missed_medicines,
        transaminases_raised, fever_prolonged, worsening, high_risk_travel, outdoor_exposure, headache_severe,
        abdominal_pain_left_upper]
      occasionally: [confusion, dark_urine, seizure, dizziness, cough, back_pain, low_glucose, breathlessness,
        weight_loss, dehydration, looks_very_ill]
      against: [rash, swollen_glands, runny_nose]

  dengue:
    name: Dengue
    synonyms: [dengue fever, breakbone fever]
    icd10: A90
    description: >-
      Within two weeks of mosquito bites in South-East Asia, India, the Caribbean or Latin America, there is abrupt
      high fever, severe headache, pain behind the eyes (retro-orbital) and intense muscle, bone and joint aches. The
      face is flushed and a red rash with white islands of sparing appears. Petechiae, bleeding gums, nosebleeds, a
      positive tourniquet test, vomiting and abdominal pain come as the fever falls. Platelets and white cells are low
      and haematocrit rises.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    keywords: >-
      sudden high fever, severe headache, pain behind the eyes, retro-orbital pain, worse on eye movement, breakbone
      pain, severe muscle and joint aches, back pain, nausea, vomiting, metallic taste, exhaustion, flushed face,
      blanching macular rash, white islands in red, petechiae, bleeding gums, nosebleed, easy bruising, positive
      tourniquet test, petechiae after cuff inflation, saddleback fever, daytime mosquito bites, returned from
      thailand, caribbean, brazil, india, philippines, tropical holiday, rainy season, lymphadenopathy
    findings:
      always: [fever, tropical_exposure, dengue_test_positive]
      usually: [high_fever, headache, muscle_pain, recent_travel, onset=sudden, duration=days, low_platelets,
        low_white_count, malaise, eye_pain_behind, joint_pain_many, rash_maculopapular, insect_bite, mosquito_bites]
      often: [eye_pain, joint_pain, rash, nausea, bite, transaminases_raised, fatigue, appetite_loss, chills]
      sometimes: [vomiting, rash_non_blanching, bone_pain, abdominal_pain, flushing, headache_severe, back_pain,
        skin_redness, rash_widespread, severe_pain, rash_trunk, high_haemoglobin, constant, general_weakness,
        headache_frontal, widespread_pain, tachycardia]
      occasionally: [bleeding_gums, nosebleed, easy_bruising, hypotension, sweating, hand_pain, swollen_glands,
        red_eye, enlarged_liver, itching, diarrhoea, sore_throat, metallic_taste, dizziness, photophobia, rash_itchy,
        outdoor_exposure, worse_after_improving]
      against: [cough, runny_nose, high_white_count, malaria_test_positive]

  chikungunya:
    name: Chikungunya
    icd10: A92.0
    description: >-
      Days after mosquito bites in the Caribbean, India, Africa or South-East Asia, there is sudden high fever with
      severe, disabling, symmetrical joint pain and swelling of the hands, wrists, ankles and feet, so that the
      patient walks bent over. A maculopapular rash, headache and muscle aches accompany it. Joint pain and morning
      stiffness may persist for months.
    frequency: very_rare
    keywords: >-
      abrupt high fever, severe joint pain, symmetric polyarthralgia, wrists hands and ankles, swollen small joints,
      stooped from pain, hardly able to walk, morning stiffness, joint pain lingering for weeks, maculopapular rash,
      headache, muscle aches, red eyes, fatigue, mosquito bites, returned from caribbean, india, central america,
      tenosynovitis, cervical nodes
    findings:
      always: [fever, joint_pain, tropical_exposure]
      usually: [joint_pain_many, joint_pain_symmetrical, high_fever, recent_travel, onset=sudden, duration=days,
        rash_maculopapular, insect_bite, mosquito_bites]
      often: [rash, joint_swelling, muscle_pain, headache, severe_pain, fatigue, bite, finger_joint_pain, malaise]
      sometimes: [wrist_pain, ankle_pain, joint_stiffness, nausea, red_eye, chills, appetite_loss, local_swelling,
        limited_movement, skin_redness, hand_pain, hand_swelling, knee_pain, morning_stiffness, back_pain, rash_trunk,
        constant, worse_with_movement, rash_widespread]
      occasionally: [duration=weeks, sweating, general_weakness, swollen_glands, low_white_count, itching, vomiting,
        limp, foot_pain, rash_itchy, photophobia]
      against: [low_platelets, cough, dengue_test_positive]

  zika:
    name: Zika virus disease
    synonyms: [Zika]
    icd10: A92.5
    description: >-
      Within two weeks of mosquito bites in Brazil, Latin America, the Caribbean or the Pacific, or sex with a
      returned traveller, there is a mild illness with low-grade fever and an itchy maculopapular rash spreading down
      from the face. The eyes are red and dry of discharge, with headache and aching, puffy small joints of the hands
      and feet.
    frequency: very_rare
    keywords: >-
      mild fever, itchy maculopapular rash, rash spreading from face, red eyes, nonpurulent conjunctivitis, aching
      small joints, swollen hands and feet, headache, pain behind eyes, muscle aches, tired, mosquito bites, trip to
      brazil, caribbean, latin america, partner travelled, pregnant
    findings:
      always: [tropical_exposure]
      usually: [rash, rash_maculopapular, recent_travel, duration=days, zika_test_positive, red_eye_both, insect_bite,
        mosquito_bites]
      often: [fever, red_eye, joint_pain, rash_itchy, headache, muscle_pain, bite, onset=sudden]
      sometimes: [fatigue, malaise, chills, itching, skin_redness, rash_face, rash_trunk, finger_joint_pain,
        eye_pain_behind, rash_widespread]
      occasionally: [swollen_glands, watery_eyes, hand_swelling, pregnant, unprotected_sex, sore_throat, nausea,
        joint_swelling, rash_spreading]
      against: [high_fever, low_platelets, cough, dengue_test_positive]

  yellow_fever:
    name: Yellow fever
    icd10: A95.9
    description: >-
      An unvaccinated traveller or forest worker bitten by mosquitoes in tropical Africa or the Amazon has sudden
      fever, headache, backache, muscle pain and red eyes, with a pulse slow for the temperature. After a brief
      remission come jaundice, black vomit, bleeding gums, scanty urine and shock, with very high transaminases.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      sudden fever, chills, headache, backache, muscle pain, brief remission then relapse, jaundice, yellow eyes,
      black vomit, bleeding gums, epigastric pain, little urine, faget sign, slow pulse despite fever, red eyes,
      unvaccinated traveler, amazon jungle, west africa, mosquito bites
    findings:
      always: [fever, tropical_exposure]
      usually: [recent_travel, high_fever, headache, muscle_pain, jaundice, transaminases_raised, onset=sudden,
        duration=days, mosquito_bites, insect_bite]
      often: [unvaccinated, vomiting, nausea, back_pain, chills, bilirubin_raised, worse_after_improving,
        low_platelets, bite, malaise, fatigue]
      sometimes: [vomiting_blood, bleeding_gums, bradycardia, creatinine_raised, abnormal_clotting, abdominal_pain,
        appetite_loss, dark_urine, relative_bradycardia, red_eye, outdoor_exposure, reduced_urine, black_stools]
      occasionally: [nosebleed, sweating, general_weakness, itching]
      against: [malaria_test_positive, cough]

  viral_haemorrhagic_fever:
    name: Viral haemorrhagic fever
    synonyms: [Ebola, Lassa fever, Marburg virus disease]
    icd10: A99
    description: >-
      Within three weeks of being in West or Central Africa or an outbreak area, and nursing the sick, attending a
      funeral or handling bats, rodents or bushmeat, there is abrupt fever, severe weakness, headache, muscle pain and
      sore throat. Profuse vomiting, diarrhoea, red eyes, rash and hiccups follow, then bleeding from the gums, gut
      and puncture sites, and shock. Ebola, Marburg and Lassa viruses are causes.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      fever, profound weakness, headache, muscle pain, sore throat, profuse diarrhea, vomiting, bleeding from gums,
      bloody stool, oozing from needle sites, red eyes, hiccups, rash, shock, west africa, congo, uganda, outbreak
      area, aid worker, attended burial, body fluid contact, bushmeat, bats, rodents
    findings:
      always: [fever, high_risk_travel]
      usually: [recent_travel, tropical_exposure, high_fever, general_weakness, headache, muscle_pain, vomiting,
        diarrhoea, duration=days, onset=sudden, looks_very_ill]
      often: [sick_contact, abdominal_pain, low_platelets, transaminases_raised, fatigue, malaise, nausea]
      sometimes: [bleeding_gums, vomiting_blood, diarrhoea_bloody, easy_bruising, red_eye, sore_throat, hypotension,
        rash, abnormal_clotting, chills, appetite_loss, bruising, handles_game, dehydration, rash_non_blanching,
        prolonged_bleeding, black_stools]
      occasionally: [hiccups, nosebleed, confusion, sweating, dizziness, skin_redness, rectal_bleeding]
      against: [malaria_test_positive, runny_nose]

  typhoid:
    name: Typhoid fever
    synonyms: [enteric fever, paratyphoid]
    icd10: A01.00
    description: >-
      One to three weeks after street food or unsafe water in India, Pakistan or elsewhere in the tropics, fever
      climbs stepwise and stays high, with dull headache, malaise, dry cough, abdominal pain and constipation followed
      by pea-soup diarrhoea. The patient is apathetic, with a coated tongue, relative bradycardia, a distended tender
      abdomen, enlarged liver and spleen, and faint salmon-pink macules (rose spots) on the chest and abdomen. Blood
      culture grows Salmonella Typhi.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [5, 40]
    keywords: >-
      prolonged fever, stepwise rising fever, fever higher each day, evening spikes, dull frontal headache, malaise,
      loss of appetite, diffuse abdominal pain, constipation then diarrhea, pea soup stool, dry cough, chills, weight
      loss, apathetic, delirium, returned from india, pakistan, bangladesh, south asia, street food, untreated water,
      poor sanitation, rose spots, faint salmon macules on trunk, relative bradycardia, pulse temperature
      dissociation, coated tongue, hepatosplenomegaly, distended tender abdomen, right lower quadrant tenderness
    findings:
      always: [fever]
      usually: [fever_prolonged, high_fever, headache, malaise, recent_travel, tropical_exposure, abdominal_pain,
        appetite_loss, onset=gradual, blood_culture_positive, rash_trunk, rose_spots, dry_cough]
      often: [duration=weeks, duration=days, chills, worsening, fatigue, abdominal_tenderness, transaminases_raised,
        relative_bradycardia]
      sometimes: [constipation, diarrhoea, enlarged_spleen, enlarged_liver, rash, bradycardia, unsafe_water,
        suspect_food, low_white_count, nausea, muscle_pain, rash_maculopapular, abdominal_distension, looks_very_ill,
        general_weakness, weight_loss, abdominal_pain_generalised, constant, cough]
      occasionally: [confusion, vomiting, sweating, skin_redness, diarrhoea_bloody, unvaccinated, anaemia, bloating,
        joint_pain, sore_throat, dizziness, high_risk_travel, night_sweats, dehydration, abdominal_pain_right_lower]
      against: [malaria_test_positive, runny_nose]

  cholera:
    name: Cholera
    icd10: A00.9
    description: >-
      After drinking contaminated water in a refugee camp, flood or epidemic area, an afebrile person has sudden,
      painless, profuse watery diarrhoea, pale with flecks of mucus like rice water and a fishy smell, with vomiting,
      intense thirst and leg cramps. Within hours there are sunken eyes, dry mouth, wrinkled hands, poor skin turgor,
      a thready pulse and low blood pressure. Stool shows comma-shaped motile bacteria.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      sudden profuse watery diarrhea, rice water stools, painless diarrhea, liters of stool, fishy odor, flecks of
      mucus, vomiting, intense thirst, leg cramps, weakness, little urine, sunken eyes, poor skin turgor, wrinkled
      washerwoman hands, thready pulse, hypotension, lethargy, contaminated water, refugee camp, flood, haiti,
      bangladesh, raw shellfish, outbreak in village
    findings:
      always: [diarrhoea, diarrhoea_watery]
      usually: [diarrhoea_rice_water, dehydration, vomiting, onset=sudden, tropical_exposure, unsafe_water,
        tachycardia, thirst, light_headedness]
      often: [muscle_cramps, sunken_eyes, slow_skin_pinch, hypotension, recent_travel, duration=hours, duration=days,
        reduced_urine, general_weakness, stool_test_positive, nausea]
      sometimes: [low_potassium, high_risk_travel, weak_pulse, acidosis, creatinine_raised, appetite_loss, dizziness,
        dry_mouth, sick_contact, homeless, cold_extremities, lethargic_child, suspect_food, suspect_food_seafood,
        muscle_spasms, fatigue, rapidly_worsening]
      occasionally: [abdominal_pain, confusion, weight_loss, dark_urine]
      against: [fever, diarrhoea_bloody, abdominal_pain_severe]

  leptospirosis:
    name: Leptospirosis
    synonyms: [Weil's disease]
    icd10: A27.9
    description: >-
      A farmer, sewer worker, surfer, kayaker or triathlete exposed to fresh water, floods or rat urine has abrupt
      fever, rigors, severe headache and muscle pain, worst in the calves and lower back. The eyes are diffusely red
      (conjunctival suffusion) and the calves tender. After a brief improvement there may be jaundice, reduced dark
      urine, kidney failure, neck stiffness or coughing of blood (Weil disease).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 60]
    female_share: 0.2
    keywords: >-
      abrupt fever, rigors, severe headache, calf pain, tender calves, low back myalgia, red eyes, conjunctival
      suffusion, photophobia, jaundice, dark urine, reduced urine, nausea, vomiting, cough with blood, biphasic
      illness, freshwater swimming, triathlon, kayaking, surfer in hawaii, wading in floodwater, rat urine, sewer
      worker, rice farmer, tender hepatomegaly, petechiae
    findings:
      always: [fever]
      usually: [headache, muscle_pain, chills, fresh_water_exposure, onset=sudden, duration=days, high_fever,
        red_eye_both, calf_pain, animal_contact_rodent, animal_contact_farm]
      often: [red_eye, muscle_tenderness, nausea, vomiting, creatinine_raised, transaminases_raised,
        tropical_exposure, jaundice, bilirubin_raised, leg_pain, malaise, fatigue]
      sometimes: [animal_contact, recent_travel, swimming, low_platelets, abdominal_pain, reduced_urine, dark_urine,
        cough, creatine_kinase_raised, appetite_loss, rigors, headache_severe, back_pain, photophobia,
        outdoor_exposure, diarrhoea, enlarged_liver, worsening, joint_pain]
      occasionally: [rash, coughing_blood, neck_stiffness, sweating, general_weakness, itching, watery_eyes,
        swollen_glands, urine_protein, breathlessness, worse_after_improving, sore_throat, confusion, eye_pain_behind,
        enlarged_spleen, rash_non_blanching]
      against: [eye_discharge, malaria_test_positive]

  brucellosis:
    name: Brucellosis
    synonyms: [undulant fever]
    icd10: A23.9
    description: >-
      A farmer, shepherd, vet or abattoir worker, or someone who has had unpasteurised goat or sheep milk or soft
      cheese in the Mediterranean, Middle East or Mexico, has weeks of undulating fever, drenching malodorous night
      sweats, fatigue and weight loss. Joint pains and low back or sacroiliac pain are prominent. The liver, spleen
      and lymph nodes are enlarged, and a testicle may swell.
    frequency: rare
    peak_ages: [15, 65]
    female_share: 0.3
    keywords: >-
      undulating fever, fever comes and goes for weeks, drenching night sweats, moldy smelling sweat, joint pains, low
      back pain, sacroiliac tenderness, hip pain, muscle aches, fatigue, weight loss, poor appetite, headache, low
      mood, testicular pain, unpasteurized milk, raw goat cheese, sheep farmer, shepherd, veterinarian, slaughterhouse
      worker, delivering livestock, hunting wild pigs, mexico, middle east, mediterranean, hepatosplenomegaly,
      lymphadenopathy
    findings:
      always: [fever]
      usually: [fever_prolonged, night_sweats, malaise, fatigue, onset=gradual, duration=weeks, animal_contact,
        animal_contact_farm, suspect_food_unpasteurised, sweating, joint_pain]
      often: [fever_periodic, back_pain, muscle_pain, suspect_food, chills, headache, appetite_loss,
        blood_culture_positive]
      sometimes: [weight_loss, enlarged_spleen, enlarged_liver, swollen_glands, recent_travel, duration=months,
        transaminases_raised, general_weakness, hip_pain, testicular_pain, tropical_exposure, back_pain_lower,
        anaemia, low_white_count, knee_pain, intermittent, joint_pain_many, high_fever, recurrent_episodes]
      occasionally: [buttock_pain, scrotal_swelling, low_mood, cough, abdominal_pain, unusual_odour, nausea,
        constipation, joint_swelling, insomnia, handles_game, spinal_tenderness, duration=days]
      against: [rash, runny_nose]

  q_fever:
    name: Q fever
    synonyms: [Coxiella infection]
    icd10: A78
    description: >-
      A farmer, vet or abattoir worker who has been near birthing sheep, goats or cattle has abrupt high fever, severe
      headache behind the eyes, sweats, muscle aches and dry cough. There may be a tender enlarged liver with raised
      enzymes and patchy lung shadows, or later a culture-negative valve infection. Coxiella serology is positive.
    frequency: very_rare
    peak_ages: [25, 70]
    female_share: 0.3
    keywords: >-
      high fever, severe headache, retro-orbital pain, chills, sweats, muscle aches, dry cough, pleuritic pain,
      fatigue, right upper quadrant discomfort, hepatomegaly, crackles, sheep and goats, lambing, birthing cattle,
      placenta exposure, farm dust, veterinarian, abattoir worker, flu like illness
    findings:
      always: [fever]
      usually: [animal_contact, animal_contact_farm, high_fever, headache, fatigue, muscle_pain, transaminases_raised,
        dry_cough]
      often: [chills, cough, onset=sudden, duration=days, duration=weeks, headache_severe, malaise,
        chest_pain_pleuritic]
      sometimes: [night_sweats, xray_consolidation, fever_prolonged, nausea, enlarged_liver, appetite_loss,
        general_weakness, severe_pain, sweating, breathlessness, low_platelets, eye_pain_behind]
      occasionally: [chest_pain, weight_loss, heart_murmur, relative_bradycardia, abdominal_pain_right_upper,
        joint_pain, vomiting, diarrhoea, crackles]
      against: [rash, runny_nose]

  lyme_disease:
    name: Lyme disease
    synonyms: [Lyme borreliosis, erythema migrans]
    icd10: A69.20
    description: >-
      Days to weeks after a tick bite while hiking or camping in woods or long grass, as in New England or central
      Europe, a flat red patch slowly expands beyond five centimetres, often with central clearing like a bull's eye
      or target (erythema migrans). Fatigue, low fever, headache, stiff neck and migrating muscle and joint aches
      accompany it. Weeks or months later there may be multiple rings, facial droop, shooting nerve pain, faintness
      from heart block or a large swollen knee. Borrelia serology is positive.
    frequency: rare
    keywords: >-
      expanding red rash, bull's eye rash, target lesion, central clearing, erythema migrans, annular erythematous
      patch, large round warm patch, ring growing over days, behind knee, groin, armpit, multiple oval patches, tick
      bite, removed a tick, deer, hiking, camping, wooded area, tall grass, new england, connecticut, massachusetts,
      wisconsin, summer, flu like symptoms, fatigue, low grade fever, chills, headache, stiff neck, muscle aches,
      migratory joint pain, regional lymphadenopathy
    findings:
      usually: [rash, rash_ring_shaped, erythema_migrans, outdoor_exposure, onset=gradual, tick_bite,
        facial_droop_with_forehead]
      often: [bite, fatigue, rash_spreading, headache, muscle_pain, duration=days, duration=weeks, malaise,
        skin_redness, knee_swelling]
      sometimes: [fever, joint_pain, chills, rash_target, swollen_glands, neck_stiffness, recent_travel, skin_warmth,
        insect_bite, joint_pain_migrating, rash_legs, rash_trunk, worsening, rash_arms, rash_well_demarcated]
      occasionally: [facial_droop, joint_swelling, ecg_heart_block, general_weakness, itching, numbness, palpitations,
        poor_concentration, neck_pain, shooting_pain, burning_pain, rash_itchy, nausea, appetite_loss, sweating,
        dizziness, sore_throat, local_swelling, animal_contact, back_pain]
      against: [rash_scaly, cough, runny_nose]

  spotted_fever:
    name: Rocky Mountain spotted fever
    synonyms: [spotted fever rickettsiosis, tick typhus]
    icd10: A77.0
    description: >-
      In spring or summer, about a week after a tick bite or camping in the south-eastern or central United States,
      such as North Carolina, there is sudden high fever, severe headache, muscle aches, nausea and abdominal pain.
      Days later pink macules start on the wrists and ankles, involve the palms and soles, spread inwards to the trunk
      and turn petechial. Confusion, low platelets and low sodium are common. The cause is a rickettsia.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      sudden high fever, severe headache, muscle aches, nausea, vomiting, abdominal pain, rash began on wrists and
      ankles, spread to trunk, centripetal spread, palms and soles, blanching macules becoming petechial, rash days
      after fever, tick bite, dog ticks, camping, hiking, north carolina, tennessee, oklahoma, arkansas, summer,
      confusion, red eyes, swollen hands, periorbital edema, calf tenderness, ill appearing
    findings:
      always: [fever]
      usually: [headache, rash, high_fever, muscle_pain, outdoor_exposure, duration=days, onset=sudden, malaise, bite,
        tick_bite, rash_maculopapular]
      often: [rash_palms_soles, rash_non_blanching, rash_spreading, rash_hands, nausea, vomiting, low_platelets,
        low_sodium, transaminases_raised, headache_severe, chills, fatigue]
      sometimes: [abdominal_pain, red_eye, confusion, looks_very_ill, rash_feet, appetite_loss, skin_redness,
        severe_pain, rash_arms, rash_legs, rash_trunk, recent_travel, hypotension, worsening, rash_widespread]
      occasionally: [eschar, photophobia, sweating, general_weakness, bruising, hand_swelling, joint_pain,
        animal_contact, diarrhoea, cough, neck_stiffness, calf_pain, eyelid_swelling, irritability, tachycardia]
      against: [rash_itchy, runny_nose]

  scrub_typhus:
    name: Scrub typhus
    synonyms: [tsutsugamushi disease]
    icd10: A75.3
    description: >-
      A farmer, soldier or trekker bitten by mites (chiggers) in rural Asia or the western Pacific has high fever,
      severe headache, muscle aches, cough and red eyes. A painless black scab (eschar) like a cigarette burn is found
      in the armpit, groin or under the breast, with enlarged lymph nodes, a macular trunk rash and sometimes deafness
      or confusion.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      fever, chills, severe headache, muscle aches, black eschar, cigarette burn like scab, axilla or groin, tender
      regional nodes, maculopapular rash on trunk, cough, red eyes, hearing loss, confusion, chigger mite bite, rural
      asia, paddy field, jungle trekking, splenomegaly
    findings:
      always: [fever]
      usually: [tropical_exposure, headache, muscle_pain, high_fever, outdoor_exposure, transaminases_raised,
        rash_maculopapular]
      often: [eschar, swollen_glands, recent_travel, chills, duration=days, duration=weeks, onset=sudden,
        low_platelets, malaise, fatigue]
      sometimes: [rash, cough, fever_prolonged, enlarged_spleen, red_eye, nausea, appetite_loss, rash_trunk,
        insect_bite, headache_severe, swollen_glands_generalised, enlarged_liver, vomiting, black_skin, skin_ulcer]
      occasionally: [confusion, breathlessness, sweating, general_weakness, skin_redness, hearing_loss,
        relative_bradycardia]
      against: [malaria_test_positive, runny_nose]

  babesiosis:
    name: Babesiosis
    icd10: B60.00
    description: >-
      An older person, often lacking a spleen, bitten by a tick in summer in the north-eastern United States has
      gradual fatigue, fever, chills, sweats and muscle aches. Haemolysis gives pallor, jaundice, dark urine and an
      enlarged spleen. The blood film shows rings and Maltese cross tetrads within red cells.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [45, 85]
    keywords: >-
      fever, chills, drenching sweats, fatigue, muscle aches, headache, dark urine, jaundice, scleral icterus, pallor,
      breathless, splenomegaly, tick bite, nantucket, cape cod, long island, new england, summer camping, splenectomy,
      older adult, blood transfusion
    findings:
      always: [fever]
      usually: [fatigue, chills, outdoor_exposure, anaemia, haemolysis, low_platelets, malaise, onset=gradual,
        tick_bite, spleen_removed]
      often: [sweating, muscle_pain, headache, bite, transaminases_raised, duration=days, duration=weeks, pallor]
      sometimes: [dark_urine, jaundice, enlarged_spleen, appetite_loss, weak_immunity, general_weakness, dizziness,
        breathlessness, bilirubin_raised, nausea, joint_pain, high_fever, enlarged_liver]
      occasionally: [palpitations]
      against: [rash, tropical_exposure]

  cat_scratch_disease:
    name: Cat scratch disease
    synonyms: [bartonellosis]
    icd10: A28.1
    description: >-
      A child or young adult who plays with a kitten develops a small crusted papule at a scratch or bite on the hand,
      arm or face. One to three weeks later the draining lymph nodes in the armpit, elbow or neck on that side become
      large, tender and warm, and may suppurate. Low fever, tiredness and headache persist for weeks. Bartonella
      serology is positive.
    frequency: very_rare
    peak_ages: [3, 20]
    keywords: >-
      tender lump in armpit, swollen gland in neck, unilateral axillary lymphadenopathy, epitrochlear node, large
      tender regional node, overlying redness, suppurating node, new kitten, scratched by cat, plays with stray cats,
      fleas, papule at scratch site, crusted bump on hand, healed linear scratches on forearm, weeks later, low grade
      fever, malaise, headache, child, red eye with preauricular node
    findings:
      always: [swollen_glands, animal_contact, animal_contact_cat]
      usually: [swollen_glands_tender, duration=weeks, onset=gradual, cat_scratch, lump_painful, rash_papular,
        animal_bite]
      often: [swollen_glands_armpit, fever, malaise, lump]
      sometimes: [fatigue, headache, rash, bite, appetite_loss, skin_redness, duration=days, chills, local_swelling,
        swollen_glands_neck, wound, rash_arms, rash_hands, skin_warmth, lump_growing]
      occasionally: [enlarged_spleen, red_eye, swollen_glands_groin, swollen_glands_preauricular, lump_fluctuant,
        muscle_pain, sore_throat, neck_lump, arm_pain, rash_crusted, fever_prolonged, nausea]
      against: [weight_loss, swollen_glands_generalised]

  toxoplasmosis:
    name: Toxoplasmosis
    icd10: B58.9
    description: >-
      After handling cat litter, gardening or eating undercooked meat, a young adult has weeks of tiredness, low
      fever, muscle aches and painless, firm, mobile lymph nodes at the back and sides of the neck. Eye involvement
      gives blurred vision and floaters, with a fluffy white retinal lesion beside an old pigmented scar.
    frequency: very_rare
    peak_ages: [15, 50]
    keywords: >-
      painless swollen neck glands, bilateral cervical lymphadenopathy, fatigue, low fever, muscle aches, sore throat,
      cat litter, cat feces, undercooked meat, gardening, pregnant, blurred vision, floaters, chorioretinitis, white
      retinal lesion beside scar, hiv, aids, stopped antiretrovirals, headache, confusion, seizure, focal weakness,
      personality change
    findings:
      always: [toxoplasma_test_positive]
      usually: [swollen_glands, swollen_glands_neck, duration=weeks, onset=gradual, swollen_glands_painless,
        animal_contact_cat, hiv, floaters]
      often: [fatigue, animal_contact, malaise, fever]
      sometimes: [headache, muscle_pain, weak_immunity, sore_throat, lymphocytosis, suspect_food, chills,
        swollen_glands_back_of_neck, neck_lump]
      occasionally: [confusion, seizure, scan_brain_mass, visual_disturbance, general_weakness, blurred_vision,
        night_sweats, enlarged_spleen, limb_weakness_one_side, personality_change, speech_difficulty, pregnant,
        missed_medicines, appetite_loss, vision_loss_one_eye]
      against: [monospot_positive, tonsil_exudate]

  acute_hiv:
    name: Acute HIV infection
    synonyms: [HIV seroconversion illness, acute retroviral syndrome]
    icd10: B20
    description: >-
      Two to four weeks after unprotected sex with a new partner, sex between men or sharing needles, there is fever,
      sore throat, headache, muscle and joint aches, night sweats, diarrhoea and weight loss. Examination shows
      generalised painless lymph node enlargement, a maculopapular rash on the upper trunk and face, and painful
      shallow ulcers of the mouth or genitals. The p24 antigen and viral load are positive.
    must_not_miss: true
    frequency: rare
    peak_ages: [18, 45]
    female_share: 0.2
    keywords: >-
      flu like illness, fever, sore throat, swollen glands, rash on trunk, maculopapular rash, painful mouth ulcers,
      genital ulcers, muscle aches, joint pain, headache, night sweats, diarrhea, weight loss, fatigue, nausea,
      unprotected sex weeks ago, new sexual partner, multiple partners, sex with men, receptive anal intercourse,
      inconsistent condom use, sex worker, shared needles, intravenous drug use, needlestick, prior sexually
      transmitted infection, generalized nontender lymphadenopathy, red pharynx, mild splenomegaly
    findings:
      usually: [fever, fatigue, sexually_active, unprotected_sex, swollen_glands, malaise, hiv_test_positive,
        rash_maculopapular, rash_trunk]
      often: [sore_throat, rash, muscle_pain, headache, swollen_glands_generalised, sex_between_men, night_sweats,
        duration=days, duration=weeks, onset=sudden]
      sometimes: [mouth_ulcers, joint_pain, diarrhoea, weight_loss, nausea, low_white_count, low_platelets,
        previous_sti, chills, appetite_loss, sweating, general_weakness, skin_redness, injects_drugs,
        swollen_glands_neck, red_throat, rash_widespread, transaminases_raised, hiv_exposure, painful_swallowing]
      occasionally: [genital_ulcer, mouth_white_patches, neck_stiffness, vomiting, enlarged_spleen, fever_prolonged,
        cough, abdominal_pain, photophobia, needlestick, swollen_glands_armpit]
      against: [monospot_positive, runny_nose, tonsil_exudate]

  advanced_hiv:
    name: Advanced HIV disease
    synonyms: [AIDS, HIV infection]
    icd10: B20
    description: >-
      An adult with past unprotected sex, many partners or injecting drug use, or who has stopped antiretrovirals, has
      months of weight loss, fevers, night sweats, fatigue, chronic diarrhoea and cough, with recurrent infections.
      There is wasting, generalised lymphadenopathy, white plaques in the mouth, corrugated white patches on the sides
      of the tongue, scaly facial rash and purple skin nodules. The CD4 count is below 200 (AIDS).
    must_not_miss: true
    frequency: rare
    peak_ages: [25, 55]
    female_share: 0.3
    keywords: >-
      progressive weight loss, wasting, chronic diarrhea, recurrent fevers, night sweats, fatigue for months, oral
      thrush, white plaques in mouth, painful swallowing, hairy leukoplakia, white ridges on side of tongue, recurrent
      shingles, repeated pneumonia, persistent cough, purple skin lesions, violaceous plaques, seborrheic dermatitis,
      widespread molluscum, recurrent yeast infections, memory decline, generalized lymphadenopathy, cachectic,
      temporal wasting, injection drug use, track marks, unprotected sex, multiple partners, sex with men, stopped
      antiretrovirals, homeless
    findings:
      always: [hiv_test_positive]
      usually: [weight_loss, fatigue, duration=months, onset=gradual, diarrhoea_chronic, swollen_glands_generalised,
        unprotected_sex, injects_drugs, hiv, skin_growth_vascular, sexually_active]
      often: [fever, fever_prolonged, night_sweats, diarrhoea, swollen_glands, mouth_white_patches,
        frequent_infections, low_white_count, anaemia, dry_cough]
      sometimes: [cough, wasting, sex_between_men, previous_sti, painful_swallowing, appetite_loss, rash,
        weak_immunity, drug_use, chills, malaise, sweating, general_weakness, pallor, previous_shingles, mouth_ulcers,
        duration=years, duration=weeks, mouth_patches_wipe_off, breathlessness, missed_medicines, low_platelets,
        recurrent_episodes, worsening, hiv_exposure]
      occasionally: [skin_growth, dizziness, skin_redness, bowel_habit_change, swallowing_difficulty, greasy_scale,
        memory_loss, numbness_both_feet, previous_tuberculosis, headache, nausea, muscle_pain, sore_throat, itching,
        abdominal_pain, homeless, genital_ulcer, low_mood, poor_concentration]
      against: [weight_gain]

  early_syphilis:
    name: Primary syphilis
    synonyms: [chancre, syphilis]
    icd10: A51.0
    description: >-
      About three weeks after unprotected sex with a new partner, often between men, a single painless sore (chancre)
      appears on the penis, vulva, anus or lip. The ulcer is round, with a clean base and firm, raised, indurated
      edges, and heals by itself in weeks. The groin nodes are enlarged, rubbery and painless. Dark-field microscopy
      shows spirochaetes.
    must_not_miss: true
    frequency: rare
    peak_ages: [18, 50]
    female_share: 0.2
    keywords: >-
      painless genital ulcer, single sore on penis, chancre, firm raised edges, indurated border, clean base,
      nontender ulcer, began as papule, ulcer on glans, sore on labia, vulvar ulcer, anal sore, lip ulcer, healing by
      itself, rubbery nontender inguinal nodes, bilateral groin lymphadenopathy, unprotected sex weeks ago, new
      partner, multiple partners, sex with men, sex worker, inconsistent condoms, feels otherwise well
    findings:
      always: [sexually_active]
      usually: [genital_ulcer, genital_ulcer_painless, unprotected_sex, syphilis_test_positive, swollen_glands_groin,
        swollen_glands_painless]
      often: [swollen_glands, sex_between_men, duration=weeks, duration=days, onset=gradual]
      sometimes: [previous_sti, skin_ulcer, constant]
      occasionally: [mouth_ulcers, drug_use, hiv, anal_lump, lump_painless, sexual_health_check, sore_glans,
        vulval_lump]
      against: [genital_ulcer_painful, fever, rash_vesicular]

  secondary_syphilis:
    name: Secondary syphilis
    icd10: A51.39
    description: >-
      Weeks to months after a painless genital sore that healed, a sexually active adult has malaise, low fever, sore
      throat and a widespread, symmetrical, copper or reddish-brown, scaly maculopapular rash on the trunk, palms and
      soles. There are generalised painless lymph nodes including the epitrochlear, grey mucous patches in the mouth,
      moist flat wart-like anogenital plaques (condylomata lata) and patchy moth-eaten hair loss. RPR or VDRL is
      positive.
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 50]
    female_share: 0.2
    keywords: >-
      widespread rash, rash on palms and soles, copper colored macules, reddish brown scaly papules, symmetric
      nonpruritic rash, trunk and extremities, condylomata lata, moist flat gray plaques in perineum, mucous patches,
      snail track ulcers, patchy hair loss, moth eaten alopecia, low grade fever, malaise, sore throat, headache,
      muscle aches, weight loss, generalized lymphadenopathy, epitrochlear nodes, painless genital sore that healed,
      unprotected sex, multiple partners, sex with men, hiv
    findings:
      always: [rash, syphilis_test_positive, sexually_active]
      usually: [rash_palms_soles, rash_maculopapular, rash_widespread, rash_trunk, unprotected_sex, swollen_glands,
        duration=weeks, genital_ulcer_painless, hair_loss_patchy]
      often: [swollen_glands_generalised, malaise, fever, sex_between_men, onset=gradual]
      sometimes: [sore_throat, headache, genital_ulcer, mouth_ulcers, hair_loss, muscle_pain, previous_sti,
        rash_scaly, chills, skin_redness, genital_warts, rash_hands, rash_feet, rash_papular, fatigue, rash_arms,
        joint_pain, rash_legs, rash_spreading, appetite_loss]
      occasionally: [weight_loss, mouth_white_patches, hiv, blurred_vision, night_sweats, swollen_glands_groin,
        duration=days, duration=months, drug_use]
      against: [rash_itchy, rash_vesicular, herald_patch]

  gonorrhoea:
    name: Gonorrhoea
    synonyms: [gonococcal infection, gonococcal urethritis]
    icd10: A54.9
    description: >-
      Two to seven days after unprotected sex with a new or casual partner, a man has burning on passing urine and a
      copious, thick, yellow-green purulent discharge from the penis, with a red urethral opening. A woman has
      increased vaginal discharge, dysuria or bleeding between periods, with a friable cervix oozing pus. The throat
      or rectum may be sore. A smear shows Gram-negative intracellular diplococci within neutrophils.
    frequency: uncommon
    peak_ages: [16, 35]
    female_share: 0.35
    keywords: >-
      pus from penis, thick yellow green discharge, purulent urethral discharge, copious discharge, drip, stained
      underwear, burning on urination, dysuria, urinary frequency, red swollen meatus, discharge on milking urethra,
      testicular ache, increased vaginal discharge, bleeding between periods, bleeding after sex, painful intercourse,
      lower abdominal discomfort, rectal discharge, anal pain, days after unprotected sex, new partner, one night
      stand, multiple sexual partners, sex worker, sex with men, inconsistent condom use, previous sti, young adult,
      mucopurulent cervicitis, friable cervix, purulent discharge from cervical os, tender inguinal nodes
    findings:
      always: [sexually_active, sti_swab_positive]
      usually: [unprotected_sex, urethral_discharge, painful_urination, vaginal_discharge, vaginal_discharge_purulent,
        duration=days]
      often: [urine_leucocytes, abnormal_cervix, onset=sudden, vaginal_bleeding_after_sex]
      sometimes: [previous_sti, sex_between_men, urinary_frequency, onset=gradual, burning_pain, pus, cloudy_urine,
        constant, worsening]
      occasionally: [sore_throat, anal_discharge, testicular_pain, painful_sex, nocturia, urinary_urgency,
        vaginal_bleeding, vulval_itch, sore_glans, vaginal_bleeding_between_periods, anal_pain, abdominal_pain_lower,
        swollen_glands_groin, duration=weeks, sexual_health_check, itching, vulval_soreness, scrotal_swelling,
        painful_ejaculation]
      against: [urine_nitrites, fever, flank_pain]

  chlamydia:
    name: Chlamydia
    synonyms: [chlamydial infection, chlamydial cervicitis]
    icd10: A56.2
    description: >-
      A sexually active person under 25, one to three weeks after sex with a new partner and inconsistent condom use,
      has mild burning on passing urine. Men notice a scant, clear, watery or cloudy urethral discharge and itching.
      Women notice yellowish vaginal discharge, bleeding after sex or between periods and pelvic discomfort, with a
      friable cervix and mucopus. Urine shows sterile pyuria and a nucleic acid test is positive.
    frequency: uncommon
    peak_ages: [16, 28]
    female_share: 0.62
    keywords: >-
      burning when peeing, dysuria, clear watery penile discharge, scant mucoid discharge, morning discharge, urethral
      itching, tingling in urethra, abnormal vaginal discharge, yellow cloudy discharge, spotting after sex,
      postcoital bleeding, intermenstrual bleeding, pain during sex, dyspareunia, mild pelvic ache, testicular
      discomfort, urinary frequency, mild symptoms for weeks, partner has infection, new sexual partner, multiple
      partners, unprotected intercourse, rarely uses condoms, oral contraceptive only, sexually active teenager,
      college student, persistent after ceftriaxone, friable cervix, cervix bleeds on swab, mucopurulent endocervical
      discharge, cervicitis
    findings:
      always: [sexually_active, sti_swab_positive]
      usually: [unprotected_sex, onset=gradual, vaginal_bleeding_after_sex, vaginal_bleeding_between_periods,
        abdominal_pain_lower]
      often: [painful_urination, vaginal_discharge, urethral_discharge, duration=weeks, duration=days,
        urine_leucocytes, painful_sex_deep]
      sometimes: [vaginal_bleeding, abnormal_cervix, vaginal_discharge_purulent, painful_sex, abdominal_pain,
        previous_sti, burning_pain, sexual_health_check, intermittent]
      occasionally: [testicular_pain, urinary_frequency, urinary_urgency, itching, anal_discharge, vulval_itch,
        red_eye, duration=months, vulval_soreness, sore_glans, oestrogen, irregular_periods, sex_between_men]
      against: [urine_nitrites, fever, genital_ulcer]

  disseminated_gonococcal_infection:
    name: Disseminated gonococcal infection
    synonyms: [gonococcal arthritis]
    icd10: A54.42
    description: >-
      A sexually active young adult, often a woman just after a period, has fever and migrating, asymmetrical joint
      pains in the wrists, fingers, knees and ankles. There is pain and swelling along the tendons of the hand or foot
      (tenosynovitis) and a few painless pustules or haemorrhagic vesicles on a red base on the limbs. Others have a
      single hot, swollen knee with purulent fluid.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [16, 35]
    female_share: 0.6
    keywords: >-
      migratory joint pain, asymmetric polyarthralgia, painful wrist and ankle, tenosynovitis, tenderness along tendon
      sheaths, pain on passive finger extension, swollen back of hand, hot swollen knee, joint effusion, scattered
      pustules on hands and feet, painless vesiculopustular lesions, hemorrhagic pustules, fever, chills, malaise,
      sexually active young woman, new partner, multiple partners, unprotected sex, inconsistent condoms, recent
      menses, vaginal discharge, urethral discharge
    findings:
      always: [joint_pain, sexually_active]
      usually: [unprotected_sex, fever, joint_swelling, sti_swab_positive, duration=days, joint_pain_migrating,
        rash_pustular]
      often: [joint_pain_many, rash, wrist_pain, knee_pain, hot_joint, inflammatory_markers_raised, onset=sudden,
        local_swelling, knee_swelling]
      sometimes: [chills, ankle_pain, vaginal_discharge, urethral_discharge, rash_hands, joint_fluid_pus,
        previous_sti, malaise, appetite_loss, headache, limited_movement, skin_redness, skin_warmth, hand_swelling,
        finger_joint_pain, joint_pain_single, rash_vesicular, rash_arms, rash_legs, high_white_count, fatigue,
        worsening, worse_with_movement]
      occasionally: [painful_urination, sweating, general_weakness, hand_pain, menstruating, sore_throat, elbow_pain,
        muscle_pain, rash_palms_soles, limp, sex_between_men]
      against: [joint_fluid_crystals, red_eye]

  genital_herpes:
    name: Genital herpes
    synonyms: [herpes genitalis]
    icd10: A60.00
    description: >-
      Days after sex with a new partner, tingling and burning precede a crop of painful small blisters on the vulva,
      penis, buttocks or anus. Grouped vesicles on a red base burst into multiple shallow, very tender, punched-out
      ulcers that crust. A first attack brings fever, headache, muscle aches, severe stinging on passing urine and
      tender groin nodes on both sides. Milder outbreaks recur at the same site with stress or periods.
    frequency: uncommon
    peak_ages: [16, 45]
    female_share: 0.6
    keywords: >-
      painful genital sores, cluster of blisters, grouped vesicles on erythematous base, multiple shallow tender
      ulcers, punched out erosions, vulvar pain, sores on labia, blisters on penis shaft, perianal sores, crusting,
      burning, itching, tingling before outbreak, prodrome, urine stings the sores, severe dysuria, urinary retention,
      painful to sit, shooting pain in buttock, fever, headache, muscle aches, malaise, tender inguinal
      lymphadenopathy, swollen groin glands, recurrent outbreaks in same spot, triggered by stress, new sexual
      partner, unprotected sex, oral sex, partner with cold sores, watery vaginal discharge
    findings:
      always: [genital_ulcer, genital_ulcer_painful]
      usually: [sexually_active, duration=days, vulval_soreness, rash_vesicular, rash_painful, swollen_glands_groin,
        swollen_glands_tender]
      often: [rash, painful_urination, unprotected_sex, swollen_glands, burning_pain, onset=sudden]
      sometimes: [fever, malaise, muscle_pain, headache, recurrent_episodes, vulval_itch, itching, vaginal_discharge,
        painful_sex, skin_redness, fatigue, severe_pain, lump_painful, rash_groin, rash_crusted, constant, worsening]
      occasionally: [urinary_retention, previous_sti, chills, large_blisters, numbness, urethral_discharge, stress,
        sore_glans, groin_pain, sore_throat, anal_pain, buttock_pain, shooting_pain, appetite_loss, perineal_pain,
        skin_ulcer, duration=weeks]
      against: [genital_ulcer_painless, mouth_ulcers]

  chancroid:
    name: Chancroid
    icd10: A57
    description: >-
      Within a week or so of unprotected sex, often with a sex worker in the tropics, one or several very painful,
      deep, soft genital ulcers appear. They have ragged undermined edges and a grey-yellow purulent base that bleeds
      easily. Tender groin nodes on one side swell into a fluctuant bubo that may drain pus. Haemophilus ducreyi is
      found.
    frequency: very_rare
    peak_ages: [18, 45]
    female_share: 0.2
    keywords: >-
      painful genital ulcer, deep soft ulcer, ragged undermined edges, gray yellow purulent base, bleeds easily,
      multiple ulcers, kissing lesions, foreskin, began as papule, foul exudate, tender unilateral groin swelling,
      fluctuant bubo, suppurative inguinal nodes, unprotected sex, sex worker, travel to africa, caribbean
    findings:
      always: [genital_ulcer_painful, sexually_active]
      usually: [unprotected_sex, swollen_glands_groin, swollen_glands_tender, lump_fluctuant]
      often: [swollen_glands, tropical_exposure, recent_travel, pus, duration=days, duration=weeks, onset=gradual]
      sometimes: [lump, genital_ulcer, skin_ulcer, groin_pain, lump_painful, worsening]
      occasionally: [painful_urination, local_swelling, draining_sinus, fever, painful_sex, previous_sti, sore_glans]
      against: [rash_vesicular, recurrent_episodes, syphilis_test_positive]

  lymphogranuloma_venereum:
    name: Lymphogranuloma venereum
    synonyms: [LGV]
    icd10: A55
    description: >-
      A man who has sex with men, or a traveller to the tropics, has a small painless genital ulcer that heals
      quickly. Weeks later come fever and large, painful, matted groin nodes (buboes) above and below the inguinal
      ligament (groove sign), which may drain. Others have rectal pain, bloody discharge and tenesmus.
    frequency: extremely_rare
    peak_ages: [20, 50]
    female_share: 0.1
    keywords: >-
      painful groin swelling, matted inguinal nodes, buboes, groove sign, draining sinus, small painless ulcer that
      healed, rectal pain, bloody anal discharge, tenesmus, proctitis, constipation, fever, malaise, sex with men,
      hiv, unprotected anal sex, tropical travel, genital lymphedema
    findings:
      always: [sexually_active]
      usually: [unprotected_sex, sex_between_men, sti_swab_positive, duration=weeks, onset=gradual,
        swollen_glands_groin, swollen_glands_tender, genital_ulcer_painless, hiv]
      often: [swollen_glands, anal_pain, anal_discharge]
      sometimes: [tenesmus, rectal_bleeding, fever, genital_ulcer, malaise, groin_pain, weak_immunity,
        tropical_exposure, lump_painful, draining_sinus, lump_fluctuant]
      occasionally: [constipation, chills]
      against: [syphilis_test_positive]

  anogenital_warts:
    name: Genital warts
    synonyms: [anogenital warts, condylomata acuminata]
    icd10: A63.0
    description: >-
      A sexually active young adult notices painless, sometimes itchy bumps on the vulva, penis, perineum or around
      the anus that multiply over weeks or months, faster in pregnancy. They are soft, flesh-coloured, pink or grey,
      verrucous or stalked papules that merge into cauliflower-like growths (condylomata acuminata), may bleed with
      friction and whiten with acetic acid. Human papillomavirus is the cause.
    frequency: uncommon
    peak_ages: [17, 35]
    keywords: >-
      bumps on genitals, painless growths, cauliflower like lesions, flesh colored papules, soft fleshy lumps,
      verrucous papules, pedunculated, filiform, exophytic, rough surface, on penis shaft, on vulva, labia, posterior
      introitus, around anus, perianal growths, skin tag like, increasing in number, slowly growing, clusters, mild
      itching, bleed with friction, whiten with acetic acid, embarrassed, multiple sexual partners, unprotected sex,
      new partner, partner has similar bumps, missed hpv vaccine, grew during pregnancy, smoker
    findings:
      always: [genital_warts]
      usually: [sexually_active, onset=gradual, skin_growth_warty, lump_painless]
      often: [unprotected_sex, duration=weeks, duration=months, skin_growth, skin_growth_dimpled, lump_growing]
      sometimes: [itching, vulval_itch, vulval_lump, previous_sti, lump, sore_glans, rash_papular,
        skin_growth_stalked, rash_groin, constant, worsening]
      occasionally: [anal_lump, anal_itch, local_swelling, rash, duration=years, skin_growth_bleeding, pregnant,
        weak_immunity, smoker, sex_between_men, sexual_health_check, painful_sex]
      against: [genital_ulcer, fever, painful_urination]

  trichomoniasis:
    name: Trichomoniasis
    synonyms: [trichomonas infection]
    icd10: A59.9
    description: >-
      A sexually active woman with a new partner has a profuse, frothy, yellow-green, foul-smelling vaginal discharge
      with vulval itching, soreness, burning on passing urine and painful sex. The vagina is red and the cervix has
      punctate haemorrhages (strawberry cervix). Vaginal pH is above 4.5 and a wet mount shows motile, pear-shaped
      flagellated organisms. Men may have slight urethral irritation.
    frequency: rare
    peak_ages: [18, 50]
    female_share: 0.92
    keywords: >-
      frothy vaginal discharge, yellow green discharge, thin profuse discharge, foul smelling, malodorous, vulvar
      itching, vaginal burning, soreness, painful intercourse, dyspareunia, burning on urination, frequency, bleeding
      after sex, worse after period, strawberry cervix, punctate cervical hemorrhages, red vaginal walls, vulvar
      erythema, new sexual partner, multiple partners, unprotected sex, yeast cream failed, mild urethral discharge
    findings:
      always: [sexually_active]
      usually: [vaginal_discharge, vaginal_discharge_purulent, vaginal_discharge_foul, unprotected_sex]
      often: [vulval_itch, vulval_soreness, painful_urination, duration=days, duration=weeks, onset=gradual]
      sometimes: [painful_sex, abnormal_cervix, vaginal_discharge_fishy, previous_sti, urethral_discharge, itching,
        burning_pain, sti_swab_positive, constant]
      occasionally: [urinary_frequency, vaginal_bleeding_after_sex, abdominal_pain_lower, skin_redness,
        vaginal_bleeding_between_periods, urinary_urgency]
      against: [vaginal_discharge_curdy, fever, cervical_motion_tenderness]

  mpox:
    name: Mpox
    synonyms: [monkeypox]
    icd10: B04
    description: >-
      One to three weeks after close skin or sexual contact, often between men, or travel to Central or West Africa,
      there is fever, headache, muscle aches and markedly swollen lymph nodes. Painful, firm, deep-seated,
      well-circumscribed vesicles and pustules with a central dimple appear on the genitals, anus, face, palms and
      soles, and then scab. Rectal pain and sore throat are common.
    frequency: very_rare
    peak_ages: [20, 50]
    female_share: 0.1
    keywords: >-
      painful deep seated pustules, umbilicated lesions, firm rubbery vesicles, all at same stage, genital and
      perianal lesions, face palms and soles, scabbing, rectal pain, mouth sores, fever before rash, swollen lymph
      nodes, headache, backache, muscle aches, exhaustion, sex with men, multiple partners, close skin contact,
      festival, central africa
    findings:
      always: [rash]
      usually: [rash_pustular, rash_vesicular, fever, swollen_glands, duration=days, sex_between_men, unprotected_sex,
        skin_growth_dimpled, sexually_active]
      often: [rash_painful, genital_ulcer, muscle_pain, headache, malaise, swollen_glands_groin, onset=gradual]
      sometimes: [anal_pain, rash_face, rash_palms_soles, sore_throat, rash_crusted, sick_contact, skin_growth,
        chills, appetite_loss, skin_redness, large_blisters, rash_groin, rash_papular, fatigue, hiv,
        swollen_glands_neck, rash_spreading, rash_itchy, rash_hands]
      occasionally: [high_risk_travel, sweating, general_weakness, pus, acne_spots, tropical_exposure, mouth_ulcers,
        back_pain, rectal_bleeding, tenesmus, painful_swallowing, recent_travel]
      against: [rash_band]

  threadworm:
    name: Threadworm
    synonyms: [pinworm, enterobiasis]
    icd10: B80
    description: >-
      A young schoolchild has intense itching around the anus, worst at night, with scratching of the bottom, restless
      sleep and irritability, and siblings often itch too. Girls may have vulval itching or bedwetting. The perianal
      skin is red and excoriated, and tiny white thread-like worms (pinworms, Enterobius) are seen there or on the
      stool. A morning adhesive tape test shows eggs.
    frequency: uncommon
    peak_ages: [3, 11]
    keywords: >-
      itchy bottom, anal itching at night, perianal pruritus, scratching anus, wakes at night, restless sleep,
      irritable, tired in daytime, tiny white worms in stool, like cotton threads, worms seen around anus, vulvar
      itching, vaginal irritation, new bedwetting, teeth grinding, vague tummy ache, nail biting, thumb sucking,
      school child, kindergarten, daycare, siblings also itching, whole family, perianal redness, excoriations,
      scratch marks, otherwise well
    findings:
      always: [anal_itch]
      usually: [worse_at_night, itching, itching_at_night]
      often: [worms_seen, duration=weeks, duration=days, onset=gradual]
      sometimes: [insomnia, irritability, vulval_itch, sick_contact, attends_nursery, recurrent_episodes,
        intermittent]
      occasionally: [teeth_grinding, bedwetting, abdominal_pain, skin_redness, vaginal_discharge, appetite_loss,
        fatigue, poor_concentration, vulval_soreness, anal_pain, duration=months, painful_urination, rash_nappy_area]
      against: [fever, diarrhoea, rectal_bleeding, weight_loss]

  ascariasis:
    name: Roundworm infection
    synonyms: [ascariasis]
    icd10: B77.9
    description: >-
      A child from a tropical area with poor sanitation has vague colicky abdominal pain, a swollen belly, nausea and
      poor growth, sometimes after a spell of dry cough and wheeze. A long, pale, earthworm-like worm is passed in the
      stool or vomited, and a mass of worms may block the bowel or bile duct. There is eosinophilia, with knobbly oval
      eggs in the stool.
    frequency: very_rare
    peak_ages: [2, 15]
    keywords: >-
      passed long worm, worm like earthworm in stool, vomited a worm, colicky abdominal pain, distended belly, nausea,
      poor appetite, poor growth, malnourished, dry cough and wheeze earlier, constipation, bowel blockage, palpable
      doughy mass, rural child, poor sanitation, plays in soil, unwashed vegetables, immigrant, tropics
    findings:
      usually: [tropical_exposure, stool_test_positive, onset=gradual]
      often: [worms_seen, abdominal_pain, eosinophilia, duration=weeks, duration=months]
      sometimes: [nausea, appetite_loss, abdominal_distension, poor_growth, cough, weight_loss, unsafe_water,
        vomiting, recent_travel, abdominal_pain_colicky, dry_cough, barefoot_on_soil, intermittent, fatigue]
      occasionally: [wheeze, diarrhoea, bloating, duration=years, constipation, obstipation, pallor, pica,
        abdominal_mass, fever]
      against: [high_fever, anal_itch]

  hookworm:
    name: Hookworm infection
    synonyms: [ancylostomiasis]
    icd10: B76.9
    description: >-
      A farmer or child who walks barefoot on soil in the rural tropics has an itchy rash on the feet, then a passing
      cough, upper abdominal discomfort and months of tiredness, breathlessness on exertion and craving for earth.
      There is marked pallor and sometimes ankle swelling, with microcytic anaemia, eosinophilia, occult blood and
      eggs in the stool.
    frequency: very_rare
    keywords: >-
      fatigue, pallor, breathless on exertion, walks barefoot, itchy rash on feet, ground itch, epigastric pain,
      diarrhea, dark stools, pica, eating dirt, spoon nails, pale conjunctivae, poor growth, transient cough, ankle
      swelling, rural farmer, tropics, poor sanitation, immigrant
    findings:
      usually: [tropical_exposure, anaemia, anaemia_microcytic, eosinophilia, stool_test_positive, fatigue,
        onset=gradual, rash_feet]
      often: [pallor, low_ferritin, duration=months, abdominal_pain, barefoot_on_soil]
      sometimes: [pica, diarrhoea, occult_blood_positive, weight_loss, recent_travel, rash, malaise, headache,
        general_weakness, dizziness, breathlessness, abdominal_pain_epigastric, breathlessness_on_exertion,
        rash_itchy, cough]
      occasionally: [poor_growth, palpitations, skin_redness, duration=years, duration=weeks, leg_swelling,
        black_stools, low_albumin, nausea, appetite_loss, itching, bloating, outdoor_exposure]
      against: [fever]

  cutaneous_larva_migrans:
    name: Cutaneous larva migrans
    synonyms: [creeping eruption]
    icd10: B76.9
    description: >-
      Days after walking barefoot or lying on a tropical beach or sand fouled by dogs or cats, an intensely itchy red
      bump appears on the foot, buttock or thigh. It becomes a thin, raised, winding, snake-like (serpiginous) track
      that creeps forward by millimetres to centimetres each day, sometimes with blisters.
    frequency: very_rare
    keywords: >-
      intensely itchy track, winding red line, serpiginous raised tract, snake like rash, creeping eruption, advances
      each day, on foot, between toes, buttock, small blisters, itch keeps awake, barefoot on beach, lying on sand,
      sandbox, caribbean vacation, tropical holiday, stray dogs and cats
    findings:
      always: [rash, creeping_track]
      usually: [rash_itchy, itching, tropical_exposure, recent_travel, rash_feet]
      often: [duration=days, duration=weeks, onset=gradual, rash_spreading, barefoot_on_soil]
      sometimes: [outdoor_exposure, itching_at_night, rash_vesicular, skin_redness, sun_exposure, rash_legs,
        rash_papular, swimming, worsening]
      occasionally: [eosinophilia, burning_pain, insomnia, local_swelling, animal_contact]
      against: [fever, rash_widespread]

  schistosomiasis:
    name: Schistosomiasis
    synonyms: [bilharzia, Katayama fever]
    icd10: B65.9
    description: >-
      After swimming or wading in fresh water in Africa, such as Lake Malawi or the Nile, there is an itchy rash and
      weeks later fever, hives and cough. Months or years on come painless blood at the end of urination and
      frequency, or abdominal pain, bloody diarrhoea, an enlarged liver and spleen and ascites. There is eosinophilia,
      with spined eggs in urine or stool.
    frequency: very_rare
    peak_ages: [8, 40]
    keywords: >-
      blood at end of urination, terminal hematuria, painless red urine, dysuria, frequency, suprapubic discomfort,
      blood in semen, swam in freshwater lake, lake malawi, nile, egypt, sub-saharan africa, bathing in river, snails,
      swimmer's itch, fever and hives weeks later, dry cough, fatigue, immigrant, hepatosplenomegaly, pallor
    findings:
      always: [tropical_exposure]
      usually: [fresh_water_exposure, eosinophilia, recent_travel, onset=gradual, hives]
      often: [blood_in_urine, urine_blood, duration=weeks, duration=months, swimming, fatigue, abdominal_pain_lower]
      sometimes: [fever, abdominal_pain, diarrhoea, painful_urination, cough, rash, enlarged_liver, enlarged_spleen,
        anaemia, malaise, blood_in_urine_painless, rash_itchy, intermittent]
      occasionally: [diarrhoea_bloody, urinary_frequency, chills, general_weakness, pallor, dark_urine, skin_redness,
        duration=years, scan_hydronephrosis, blood_in_semen, headache, muscle_pain, weight_loss, itching]
      against: [urine_nitrites, malaria_test_positive]

  visceral_leishmaniasis:
    name: Visceral leishmaniasis
    synonyms: [kala-azar]
    icd10: B55.0
    description: >-
      Months after sandfly bites in India, Sudan, Brazil or the Mediterranean, there is prolonged irregular fever,
      weakness, weight loss and a swollen abdomen. The patient is wasted and pale, with a massively enlarged spleen, a
      large liver and darkened skin (kala-azar). There is pancytopenia, and marrow macrophages contain amastigotes.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      prolonged irregular fever, weight loss, wasting, massive splenomegaly, hepatomegaly, swollen abdomen, left sided
      fullness, darkening gray skin, pallor, weakness, nosebleeds, lymphadenopathy, night sweats, sandfly bites, bihar
      india, sudan, ethiopia, brazil, months after travel
    findings:
      always: [fever, enlarged_spleen]
      usually: [fever_prolonged, tropical_exposure, weight_loss, anaemia, low_white_count, low_platelets,
        enlarged_liver, fatigue, onset=gradual]
      often: [duration=months, duration=weeks, pallor, abdominal_distension, recent_travel, appetite_loss, malaise]
      sometimes: [skin_darkening, night_sweats, swollen_glands, wasting, chills, headache, general_weakness,
        muscle_pain, dizziness, breathlessness, bloating, insect_bite, fever_periodic, abdominal_pain_left_upper]
      occasionally: [sweating, palpitations, duration=years, nosebleed, hiv]
      against: [blast_cells, malaria_test_positive]

  cutaneous_leishmaniasis:
    name: Cutaneous leishmaniasis
    synonyms: [oriental sore]
    icd10: B55.1
    description: >-
      Weeks to months after sandfly bites in the Middle East, Afghanistan or Central or South America, a traveller or
      soldier has a papule on the exposed face, arm or leg that slowly enlarges. It becomes a painless, persistent,
      crusted ulcer with a raised, firm, rolled border like a volcano, sometimes with satellite nodules. Biopsy shows
      amastigotes.
    frequency: very_rare
    keywords: >-
      painless skin ulcer, slowly enlarging sore, raised rolled border, volcano like crater, crusted nodule, began as
      insect bite, exposed face or forearm, persisting for months, antibiotics failed, satellite papules, sandfly
      bites, soldier, iraq, afghanistan, syria, costa rica, peru, jungle trip
    findings:
      usually: [skin_ulcer, tropical_exposure, recent_travel, onset=gradual, skin_growth_changing, insect_bite,
        rash_crusted, lump_painless]
      often: [duration=months, duration=weeks, skin_growth, bite]
      sometimes: [lump, outdoor_exposure, recent_antibiotics, rash, rash_face, rash_arms, rash_papular, rash_legs,
        lump_growing]
      occasionally: [swollen_glands, local_swelling, skin_redness, duration=years]
      against: [fever, severe_pain]

  leprosy:
    name: Leprosy
    synonyms: [Hansen's disease]
    icd10: A30.9
    description: >-
      A person from India, Brazil, Africa or the Pacific has years of pale (hypopigmented) or reddish, dry, hairless
      skin patches that are numb to touch and temperature. The ulnar, peroneal and great auricular nerves are
      thickened, with numb hands and feet, painless burns and ulcers, claw hand or foot drop. Advanced cases have
      facial and earlobe nodules, loss of eyebrows and a lion-like face. Skin smears show acid-fast bacilli.
    frequency: very_rare
    peak_ages: [15, 65]
    keywords: >-
      numb pale skin patches, hypopigmented anesthetic macules, loss of sensation in patch, dry hairless plaque,
      thickened peripheral nerves, enlarged ulnar nerve, great auricular nerve, numb hands and feet, painless burns,
      foot ulcers, claw hand, foot drop, facial nodules, leonine facies, loss of eyebrows, thick earlobes, nasal
      stuffiness, india, brazil, immigrant, armadillo
    findings:
      usually: [pale_patches, pale_patches_numb, numbness, tropical_exposure, onset=gradual, weak_grip, thin_eyebrows]
      often: [duration=months, duration=years, rash, recent_travel, skin_ulcer_foot]
      sometimes: [numbness_both_feet, limb_weakness, muscle_wasting, skin_ulcer, skin_redness, skin_discolouration,
        saddle_nose, numbness_hand, dry_skin, lump, rash_face, temperature_sense_loss, numbness_little_finger,
        hair_loss, claw_hand, worsening]
      occasionally: [foot_drop, nasal_congestion, general_weakness, duration=weeks, handles_game, hand_deformity,
        burn, skin_growth, nosebleed]
      against: [itching, fever]

  whooping_cough:
    name: Whooping cough
    synonyms: [pertussis]
    icd10: A37.90
    description: >-
      An unvaccinated infant, or a teenager or adult with waning immunity, has a week or two of runny nose and then
      weeks of violent coughing fits (paroxysms), worse at night. Bouts end in a gasping inspiratory whoop, vomiting
      (post-tussive emesis) or a red or blue face, and babies may stop breathing. Between fits the patient is afebrile
      and looks well with a clear chest, perhaps with subconjunctival haemorrhages. There is marked lymphocytosis, and
      a swab shows Bordetella pertussis.
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 40]
    keywords: >-
      coughing fits, paroxysmal cough, violent bouts of coughing, inspiratory whoop, gasps for air after coughing,
      vomiting after coughing, posttussive emesis, turns red or blue, cough lasting weeks, worse at night, well
      between attacks, began like a cold, runny nose earlier, thick mucus, exhausted after spells, fainting with
      cough, sore ribs, apnea in infant, subconjunctival hemorrhage, facial petechiae, clear lungs, unvaccinated,
      missed dtap, overdue booster, contact with prolonged cough, school outbreak, cough syrup failed
    findings:
      always: [cough]
      usually: [cough_fits, dry_cough, duration=weeks, cough_at_night, onset=gradual, red_eye_blood_patch]
      often: [cough_whoop, cough_then_vomiting, recent_cold, unvaccinated, sick_contact, lymphocytosis,
        worse_at_night]
      sometimes: [runny_nose, vomiting, apnoea, cyanosis, fatigue, high_white_count, insomnia, poor_feeding,
        breathlessness, nausea, nasal_congestion, cough_chronic, blue_or_limp_spell, intermittent, worsening,
        recurrent_episodes, brief_episodes]
      occasionally: [fainting, chest_pain, duration=months, red_eye, sneezing, sore_throat, fever, choking,
        appetite_loss, headache, malaise, watery_eyes, hoarseness, urinary_incontinence_stress, weight_loss, flushing,
        duration=days, recent_antibiotics, abdominal_pain]
      against: [high_fever, wheeze, crackles, purulent_sputum]

  giardiasis:
    name: Giardiasis
    synonyms: [giardia infection]
    icd10: A07.1
    description: >-
      One to three weeks after drinking from a stream or lake while camping or hiking, foreign travel or nursery
      contact, there is lingering diarrhoea with pale, greasy, foul-smelling stools that float. Bloating, cramps, much
      flatulence, eggy belching, nausea, fatigue and weight loss go on for weeks, often worse after milk. The patient
      is afebrile, and stool shows cysts or pear-shaped trophozoites.
    frequency: rare
    peak_ages: [2, 45]
    keywords: >-
      foul smelling diarrhea, greasy floating stools, pale fatty stools, steatorrhea, watery diarrhea for weeks,
      bloating, excess gas, flatulence, sulfur burps, rotten egg belching, abdominal cramps, gurgling, nausea, poor
      appetite, weight loss, fatigue, worse with milk, comes and goes, camping trip, hiking, drank from stream,
      unfiltered lake water, well water, daycare, travel abroad, distended abdomen, hyperactive bowel sounds
    findings:
      always: [diarrhoea]
      usually: [bloating, wind, abdominal_pain, abdominal_pain_colicky, stool_test_positive, duration=weeks,
        onset=gradual]
      often: [fatty_stools, diarrhoea_chronic, nausea, weight_loss, unsafe_water, recent_travel, fatigue,
        appetite_loss, diarrhoea_watery]
      sometimes: [outdoor_exposure, fresh_water_exposure, abdominal_distension, worse_with_dairy, tropical_exposure,
        duration=days, malaise, intermittent, swimming, indigestion, abdominal_pain_epigastric,
        abdominal_pain_generalised]
      occasionally: [vomiting, duration=months, general_weakness, bowel_habit_change, pale_stools, attends_nursery,
        poor_growth, sick_contact, bowel_sounds_increased, constipation, dehydration, headache, recurrent_episodes,
        abdominal_tenderness, suspect_food]
      against: [diarrhoea_bloody, fever]

  amoebic_dysentery:
    name: Amoebic dysentery
    synonyms: [amoebiasis, amoebic colitis]
    icd10: A06.0
    description: >-
      A traveller or migrant from the tropics exposed to unsafe food or water has one to several weeks of gradually
      worsening diarrhoea with blood and mucus, lower abdominal cramps, tenesmus and weight loss, with slight fever.
      The colon is tender and has flask-shaped ulcers. Stool shows Entamoeba histolytica trophozoites containing red
      cells.
    frequency: very_rare
    keywords: >-
      bloody diarrhea, blood and mucus in stool, gradual onset over weeks, crampy lower abdominal pain, tenesmus,
      frequent small stools, weight loss, mild fever, fatigue, right lower quadrant tenderness, tender colon, travel
      to india, mexico, africa, immigrant, untreated water, street food, poor sanitation, oral anal sex
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_bloody, abdominal_pain, tropical_exposure, stool_test_positive, onset=gradual,
        duration=weeks]
      often: [mucus_in_stool, tenesmus, recent_travel, weight_loss, abdominal_pain_colicky, abdominal_tenderness,
        unsafe_water]
      sometimes: [fever, appetite_loss, fatigue, rectal_bleeding, duration=days, nausea, abdominal_pain_lower,
        diarrhoea_chronic, worsening, malaise, suspect_food]
      occasionally: [anaemia, chills, bloating, sex_between_men, dehydration, general_weakness, wind,
        abdominal_pain_right_lower]
      against: [vomiting, high_fever]

  tuberculous_lymphadenitis:
    name: Tuberculosis of the lymph glands
    synonyms: [scrofula, tuberculous lymphadenitis]
    icd10: A18.2
    description: >-
      A young adult or child from South Asia or Africa, or with HIV, has a painless neck lump that enlarges over weeks
      to months, with evening fever, night sweats and weight loss. The cervical or supraclavicular nodes are firm and
      matted, later softening into a cold abscess or discharging sinus (scrofula). Biopsy shows caseating granulomas
      and acid-fast bacilli.
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 50]
    keywords: >-
      painless neck lump, slowly enlarging over months, matted cervical nodes, firm posterior triangle mass,
      supraclavicular swelling, cold abscess, fluctuant, draining sinus, caseous discharge, violaceous overlying skin,
      evening fever, night sweats, weight loss, antibiotics failed, immigrant, india, africa, household contact with
      chronic cough, hiv
    findings:
      always: [swollen_glands]
      usually: [swollen_glands_neck, swollen_glands_painless, tuberculosis_test_positive, lump, neck_lump,
        onset=gradual, duration=months, hiv]
      often: [weight_loss, night_sweats, fever, tropical_exposure, lump_growing, fatigue, lump_painless]
      sometimes: [tuberculosis_contact, duration=weeks, lump_fluctuant, appetite_loss, weak_immunity, chills, malaise,
        sweating, local_swelling, recent_travel, duration=years, draining_sinus, swollen_glands_supraclavicular,
        lump_hard, cough]
      occasionally: [pus, previous_tuberculosis, general_weakness]
      against: [sore_throat, enlarged_spleen]

  hydatid_disease:
    name: Hydatid disease
    synonyms: [echinococcosis]
    icd10: B67.90
    description: >-
      A person from a sheep-farming area who lives with dogs has slowly growing fullness or dull pain in the right
      upper abdomen, with a smooth enlarged liver or mass, or cough and chest pain. Leakage causes hives or collapse.
      Imaging shows a large cyst with daughter cysts and an eggshell calcified wall, with eosinophilia and
      Echinococcus antibodies.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    keywords: >-
      right upper quadrant fullness, dull abdominal ache, slowly growing liver mass, hepatomegaly, smooth cystic
      swelling, early satiety, nausea, jaundice, hives, anaphylaxis after trauma, cough, coughing salty fluid and
      membranes, sheep farmer, herding dogs, dogs fed offal, rural, middle east, south america, central asia
    findings:
      usually: [scan_liver_lesion, animal_contact, animal_contact_farm, abdominal_pain, abdominal_pain_right_upper,
        onset=gradual, duration=months]
      often: [enlarged_liver, abdominal_mass, nausea]
      sometimes: [eosinophilia, early_fullness, cough, jaundice, weight_loss, duration=years, appetite_loss,
        duration=weeks, tropical_exposure, recent_travel]
      occasionally: [dark_urine, lump, hives, chest_pain, coughing_blood, fever]
      against: [high_fever]

  tapeworm_infection:
    name: Tapeworm infection
    synonyms: [taeniasis]
    icd10: B68.9
    description: >-
      Someone who eats raw or undercooked beef, pork or freshwater fish notices flat, white, moving, ribbon-like
      segments (proglottids) in the stool or underwear. There may be vague abdominal discomfort, nausea, altered
      appetite, anal itching and weight loss, and with the fish worm a macrocytic anaemia.
    urgency: routine
    frequency: very_rare
    keywords: >-
      white segments in stool, flat ribbon like pieces, moving proglottids, segments in underwear, crawling sensation
      at anus, vague abdominal discomfort, nausea, increased hunger, weight loss, loose stools, undercooked beef, raw
      pork, travel, rural
    findings:
      usually: [worms_seen, stool_test_positive]
      often: [suspect_food, abdominal_pain, nausea, duration=weeks, duration=months]
      sometimes: [weight_loss, increased_appetite, anal_itch, diarrhoea, tropical_exposure, eosinophilia,
        appetite_loss, recent_travel, indigestion]
      occasionally: [itching, duration=years, fatigue, bloating]
      against: [fever]

  trichinellosis:
    name: Trichinellosis
    synonyms: [trichinosis]
    icd10: B75
    description: >-
      A week after eating undercooked pork, home-made sausage, bear or wild boar there is diarrhoea and abdominal
      pain. Fever, severe muscle pain, tenderness and weakness follow, with swelling around the eyes (periorbital
      oedema), conjunctival and splinter haemorrhages and rash. Eosinophils and creatine kinase are high.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      severe muscle pain, swollen eyelids, periorbital edema, facial swelling, fever, weakness, pain on chewing,
      diarrhea a week earlier, splinter hemorrhages, subconjunctival hemorrhage, rash, tender muscles, undercooked
      pork, bear meat, wild boar, homemade sausage, hunter
    findings:
      usually: [muscle_pain, fever, eyelid_swelling, suspect_food, eosinophilia]
      often: [facial_swelling, diarrhoea, general_weakness, headache, creatine_kinase_raised, duration=weeks,
        duration=days, handles_game, muscle_tenderness]
      sometimes: [abdominal_pain, rash, red_eye, nausea, chills, malaise, appetite_loss, local_swelling, vomiting,
        fatigue, high_white_count]
      occasionally: [sweating, skin_redness, endocarditis_spots, red_eye_blood_patch, jaw_pain]
      against: [runny_nose]

  lymphatic_filariasis:
    name: Lymphatic filariasis
    synonyms: [elephantiasis]
    icd10: B74.9
    description: >-
      A long-term resident of tropical Africa or Asia exposed to mosquitoes has recurrent fever with painful groin
      nodes and red streaks, then years of progressive swelling of a leg or the scrotum. The oedema becomes
      non-pitting with thick, warty, folded skin (elephantiasis), and urine may be milky. Night blood shows
      microfilariae and eosinophilia.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    keywords: >-
      massive leg swelling, chronic unilateral lymphedema, elephantiasis, nonpitting edema, thickened warty skin,
      scrotal swelling, hydrocele, recurrent fever with painful groin nodes, retrograde lymphangitis, milky urine,
      night cough, mosquito bites, india, africa, haiti, immigrant, progressive over years
    findings:
      always: [tropical_exposure]
      usually: [leg_swelling, leg_swelling_non_pitting, leg_swelling_one, onset=gradual]
      often: [scrotal_swelling, eosinophilia, swollen_glands_groin, mosquito_bites, duration=months, duration=years,
        recent_travel, thickened_skin]
      sometimes: [fever, recurrent_episodes, tight_skin, local_swelling, red_streaks, groin_pain, leg_pain]
      occasionally: [chills, testicular_lump, duration=weeks, cloudy_urine, arm_swelling]
      against: [breathlessness]

  cryptococcal_meningitis:
    name: Cryptococcal meningitis
    icd10: B45.1
    description: >-
      A person with untreated HIV, a transplant or long-term steroids, sometimes exposed to pigeon droppings, has
      weeks of worsening headache, low fever, vomiting, lethargy, confusion and blurred or double vision. Neck
      stiffness is slight, and there may be papilloedema and umbilicated skin papules. Spinal fluid has a high opening
      pressure and encapsulated budding yeast on India ink.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [25, 55]
    keywords: >-
      headache worsening over weeks, low grade fever, confusion, lethargy, personality change, vomiting, blurred
      vision, double vision, photophobia, mild neck stiffness, papilledema, sixth nerve palsy, seizures, umbilicated
      skin papules, hiv, aids, off antiretrovirals, transplant, long term steroids, pigeon droppings, oral thrush
    findings:
      always: [weak_immunity, headache]
      usually: [hiv, fever, csf_white_cells, duration=weeks, onset=gradual, worsening, csf_pressure_raised,
        csf_protein_raised]
      often: [confusion, nausea, vomiting, malaise]
      sometimes: [neck_stiffness, photophobia, visual_disturbance, papilloedema, weight_loss, seizure, chills,
        appetite_loss, blurred_vision, fatigue, missed_medicines, reduced_consciousness, mouth_white_patches,
        constant, headache_severe]
      occasionally: [sweating, general_weakness, agitation, transplant, steroids, animal_contact_bird, double_vision,
        skin_growth_dimpled, personality_change, memory_loss, daytime_sleepiness, unsteadiness, night_sweats,
        hearing_loss]
      against: [duration=hours]

  pubic_lice:
    name: Pubic lice
    synonyms: [crabs]
    icd10: B85.3
    description: >-
      After sexual contact or shared bedding there is intense itching of the pubic area, worse at night, sometimes
      also of the armpits or eyelashes. Tiny crab-like insects and nits cling to the base of coarse hairs, with
      scratch marks, blue-grey macules on the thighs and lower abdomen, and rusty specks in the underwear.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 40]
    keywords: >-
      itchy pubic area, groin itching worse at night, crabs, nits on pubic hair, tiny moving insects, specks attached
      to hair shafts, blue gray macules, maculae ceruleae, rust spots in underwear, excoriations, itchy armpits,
      eyelash crusts, new sexual partner, partner itching, shared bedding
    findings:
      always: [itching]
      usually: [lice_seen, sexually_active, unprotected_sex, rash_itchy]
      often: [itching_at_night, vulval_itch, rash_groin, duration=weeks, duration=days, rash_papular]
      sometimes: [rash, sick_contact, worse_at_night, onset=gradual]
      occasionally: [skin_redness, anal_itch, blue_grey_patch]
      against: [fever, itching_scalp, vaginal_discharge]

  miliary_tuberculosis:
    name: Miliary tuberculosis
    icd10: A19.9
    description: >-
      A very young, elderly, malnourished or immunosuppressed person, often from a high-burden country or on a TNF
      inhibitor, has weeks of fever, night sweats, anorexia, weight loss, dry cough and breathlessness. The liver,
      spleen and nodes are enlarged, with choroidal tubercles in the fundi. Chest X-ray shows innumerable tiny,
      millet-seed nodules throughout both lungs.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      fever for weeks, drenching night sweats, marked weight loss, anorexia, profound weakness, dry cough, progressive
      breathlessness, headache, confusion, abdominal pain, hepatosplenomegaly, generalized lymphadenopathy, choroidal
      tubercles, cachexia, hiv, infliximab, steroids, elderly, immigrant, prison, homeless, antibiotics failed
    findings:
      always: [fever]
      usually: [fever_prolonged, weight_loss, night_sweats, fatigue, appetite_loss, duration=weeks, onset=gradual]
      often: [cough, breathlessness, weak_immunity, tropical_exposure, enlarged_liver, xray_diffuse_shadowing,
        tuberculosis_test_positive, anaemia]
      sometimes: [headache, enlarged_spleen, swollen_glands, tuberculosis_contact, sweating, dry_cough, wasting, hiv,
        immunosuppressants, general_weakness, duration=months, recent_travel, chills, malaise, pallor, worsening]
      occasionally: [low_sodium, homeless, confusion, abdominal_pain, crackles, tachycardia, previous_tuberculosis,
        steroids, heavy_alcohol]

  neurocysticercosis:
    name: Neurocysticercosis
    icd10: B69.0
    description: >-
      A previously well adult from Latin America, India or Africa, where pigs are kept and sanitation is poor, has new
      focal or generalised seizures and chronic headache, sometimes with vomiting and papilloedema. Brain imaging
      shows several small cysts with a dot (scolex), ring enhancement and scattered calcifications from Taenia solium.
    urgency: urgent
    frequency: very_rare
    peak_ages: [15, 50]
    keywords: >-
      first seizure in adult, new onset convulsions, focal seizure, recurrent headaches, vomiting, confusion, blurred
      vision, papilledema, focal weakness, subcutaneous nodules, immigrant from mexico, guatemala, latin america,
      india, pig farming, pork, poor sanitation, previously healthy, afebrile
    findings:
      usually: [seizure, tropical_exposure, scan_brain_mass]
      often: [headache, recent_travel, seizure_focal, recurrent_episodes, duration=months, seizure_generalised]
      sometimes: [vomiting, suspect_food, animal_contact_farm, post_ictal, nausea, onset=sudden]
      occasionally: [duration=years, duration=weeks, papilloedema, confusion, blurred_vision, eosinophilia,
        limb_weakness_one_side, dizziness, memory_loss, duration=hours, tongue_biting]
      against: [fever]

  strongyloidiasis:
    name: Strongyloidiasis
    icd10: B78.9
    description: >-
      Years after barefoot soil contact in the tropics, there is intermittent upper abdominal pain, bloating,
      diarrhoea, cough or wheeze, with hives and an itchy, fast-moving linear weal on the buttocks or trunk (larva
      currens). Steroids can set off overwhelming illness. There is eosinophilia, with rhabditiform larvae in the
      stool.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 65]
    keywords: >-
      intermittent diarrhea, epigastric pain, bloating, recurrent hives, larva currens, fast moving itchy streak on
      buttocks, perianal itch, dry cough, wheeze, weight loss, worse after steroids, barefoot on soil, southeast asia,
      rural tropics, appalachia, veteran, immigrant
    findings:
      usually: [tropical_exposure, eosinophilia]
      often: [abdominal_pain, diarrhoea, rash, itching, intermittent, duration=months, stool_test_positive]
      sometimes: [creeping_track, hives, cough, wheeze, bloating, barefoot_on_soil, abdominal_pain_epigastric, nausea,
        weight_loss, recent_travel]
      occasionally: [duration=years, duration=weeks, steroids]

  sporotrichosis:
    name: Sporotrichosis
    icd10: B42.9
    description: >-
      Weeks after a prick from a rose thorn or handling moss or hay, a gardener, florist or landscaper gets a painless
      red nodule on the finger or hand that ulcerates. A chain of similar nodules then ascends the forearm in a line
      along the lymphatics while the patient feels well. Culture shows a dimorphic fungus with cigar-shaped yeast.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 65]
    keywords: >-
      nodule on finger, painless papule that ulcerated, chain of nodules up the forearm, ascending along lymphatics,
      linear subcutaneous nodules, violaceous, odorless drainage, weeks after thorn prick, rose bushes, gardener,
      florist, landscaper, sphagnum moss, hay, splinter, antibiotics failed, feels well
    findings:
      usually: [lump, outdoor_exposure, duration=weeks, onset=gradual, nodules_along_limb]
      often: [skin_ulcer, wound_puncture, red_streaks, lump_painless, rash_arms, rash_hands, thorn_prick]
      sometimes: [swollen_glands, rash_papular, skin_redness, wound, duration=months, recent_antibiotics]
      against: [fever]

  cerebral_malaria:
    name: Cerebral malaria
    icd10: B50.0
    description: >-
      A young child in an endemic area, or a traveller back from Africa who missed prophylaxis, has days of high
      fever, rigors and headache, then confusion, drowsiness, repeated seizures and coma. There is pallor, jaundice,
      deep breathing, an enlarged spleen, posturing and retinal haemorrhages with a supple neck. Glucose and platelets
      are low, and the film shows heavy falciparum parasitaemia.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      high fever, rigors, confusion, drowsy, unrousable coma, repeated seizures, posturing, severe headache, jaundice,
      cola colored urine, severe pallor, deep breathing, retinal hemorrhages, splenomegaly, returned from africa,
      mosquito bites, skipped prophylaxis
    findings:
      always: [fever, tropical_exposure, malaria_test_positive]
      usually: [reduced_consciousness, confusion, high_fever, headache, low_platelets, anaemia, duration=days, chills,
        rigors]
      often: [seizure, recent_travel, vomiting, jaundice, pallor, mosquito_bites, tachycardia, looks_very_ill,
        worsening, malaise]
      sometimes: [enlarged_spleen, low_glucose, dark_urine, acidosis, retinal_haemorrhages, unresponsive,
        bilirubin_raised, nausea, muscle_pain, sweating, general_weakness, fatigue]
      against: [rash, neck_stiffness]

  severe_dengue:
    name: Dengue haemorrhagic fever
    synonyms: [severe dengue, dengue shock syndrome]
    icd10: A91
    description: >-
      On the third to seventh day of a fever caught from mosquitoes in the tropics, often a second attack, the
      temperature falls and the patient worsens, with severe abdominal pain, persistent vomiting and restlessness.
      There are petechiae, bruises, bleeding gums, nosebleeds or bloody vomit, a tender liver, effusions, cold limbs
      and a narrow pulse pressure. Haematocrit rises and platelets plunge.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      worse as fever fell, severe abdominal pain, persistent vomiting, bleeding gums, nosebleed, vomiting blood, black
      stools, petechiae, bruising, restless, lethargic, cold clammy skin, narrow pulse pressure, shock, tender
      hepatomegaly, ascites, pleural effusion, positive tourniquet test, tropics, mosquito bites, second infection,
      pain behind eyes
    findings:
      always: [fever, tropical_exposure, low_platelets, dengue_test_positive]
      usually: [rash_non_blanching, abdominal_pain, vomiting, headache, muscle_pain, tachycardia, duration=days]
      often: [bleeding_gums, nosebleed, hypotension, easy_bruising, high_haemoglobin, enlarged_liver,
        cold_extremities, recent_travel, mosquito_bites, eye_pain_behind, worse_after_improving, low_white_count,
        high_fever, fatigue, malaise]
      sometimes: [vomiting_blood, black_stools, ascites, xray_effusion, joint_pain, nausea, agitation, dizziness,
        vomiting_persistent, weak_pulse, general_weakness]
      against: [malaria_test_positive]

  lyme_arthritis:
    name: Lyme arthritis
    icd10: A69.23
    description: >-
      Months after a tick bite, camping trip or expanding red rash in a wooded endemic area, a child or adult has
      recurring attacks of swelling of one knee or a few large joints. The effusion is large and warm yet only mildly
      painful, and the patient can walk. Joint fluid is inflammatory and sterile, and Borrelia serology is positive.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 65]
    keywords: >-
      swollen knee, large effusion with little pain, monoarthritis, intermittent joint swelling, warm stiff knee, able
      to bear weight, limp, migratory joint pains, popliteal cyst, fatigue, expanding rash months ago, tick bite,
      summer camp, hiking, new england, connecticut
    findings:
      always: [joint_pain, joint_swelling]
      usually: [knee_pain, knee_swelling, joint_pain_single, outdoor_exposure]
      often: [recurrent_episodes, joint_stiffness, limp, duration=weeks, fatigue, inflammatory_markers_raised,
        limited_movement]
      sometimes: [tick_bite, erythema_migrans, joint_pain_migrating, hot_joint, fever, duration=months, duration=days,
        general_weakness, malaise, intermittent, onset=gradual]
      occasionally: [skin_warmth, swelling_behind_knee, muscle_pain, recent_travel]
      against: [joint_fluid_crystals, injury, high_fever]

  neuroborreliosis:
    name: Lyme disease of the nerves
    synonyms: [neuroborreliosis, Bannwarth syndrome]
    icd10: A69.22
    description: >-
      Weeks after a tick bite or an expanding ring-shaped rash in summer, there is drooping of one or both sides of
      the face including the forehead, or burning, shooting nerve-root pain that is worst at night. Headache, a mildly
      stiff neck, fatigue, patchy numbness and weakness accompany it. Spinal fluid shows lymphocytes and Borrelia
      antibodies.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      facial droop, bilateral facial palsy, cannot close eye, shooting radicular pain at night, headache, neck
      stiffness, photophobia, numbness, tingling, limb weakness, poor memory, fatigue, bull's eye rash weeks ago, tick
      bite, camping, forest, new england
    findings:
      usually: [outdoor_exposure, facial_droop, facial_droop_with_forehead, headache, fatigue, csf_white_cells]
      often: [tick_bite, erythema_migrans, shooting_pain, numbness, worse_at_night, duration=weeks, muscle_pain]
      sometimes: [neck_stiffness, fever, joint_pain, limb_weakness, double_vision, poor_concentration, back_pain,
        duration=days, general_weakness, malaise]

  lyme_carditis:
    name: Lyme carditis
    icd10: A69.29
    description: >-
      A few weeks after hiking, a tick bite or an expanding red rash, a young adult has light-headedness, fainting,
      palpitations, breathlessness or chest discomfort, with tiredness and aching joints. The pulse is slow or
      irregular. The ECG shows fluctuating atrioventricular block, and Borrelia serology is positive.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 50]
    female_share: 0.3
    keywords: >-
      lightheaded, fainting, palpitations, slow pulse, bradycardia, irregular beat, cannon a waves, short of breath,
      chest discomfort, fatigue, young healthy man, expanding rash weeks ago, tick bite, hiking, camping in new
      england, recent flu like illness, joint aches
    findings:
      usually: [outdoor_exposure, ecg_heart_block, bradycardia, fatigue, light_headedness]
      often: [tick_bite, erythema_migrans, palpitations, fainting, breathlessness, duration=days]
      sometimes: [chest_pain, fever, joint_pain, muscle_pain, irregular_pulse, duration=weeks, general_weakness,
        malaise, tachycardia]

  gonococcal_pharyngitis:
    name: Gonococcal pharyngitis
    synonyms: [pharyngeal gonorrhoea]
    icd10: A54.5
    description: >-
      Days after oral sex with a new partner, a young adult has a sore throat and discomfort on swallowing. The
      pharynx is red, with patchy exudate and tender neck nodes, and there may also be a genital discharge. A throat
      swab shows Neisseria gonorrhoeae.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [17, 40]
    min_age: 12
    keywords: >-
      sore throat after oral sex, persistent scratchy throat, painful swallowing, red pharynx, tonsillar exudate,
      cervical nodes, mild fever, new partner, multiple partners, unprotected sex, sex with men, urethral discharge,
      partner with sti
    findings:
      always: [sore_throat, sti_swab_positive]
      usually: [unprotected_sex, red_throat, duration=days]
      often: [tonsil_exudate, swollen_glands_neck, painful_swallowing, sex_between_men]
      sometimes: [fever, urethral_discharge, vaginal_discharge, previous_sti, painful_urination, onset=gradual,
        duration=weeks]
      against: [cough, runny_nose, strep_test_positive]

  line_infection:
    name: Central line bloodstream infection
    synonyms: [catheter-related bloodstream infection, line sepsis]
    icd10: T80.211A
    description: >-
      A patient with a central venous catheter, PICC or port for dialysis, chemotherapy or intravenous feeding has
      fever and rigors, often just after the line is flushed or used. The exit site or tunnel may be red, tender or
      oozing pus, with tachycardia and low blood pressure. Cultures from the line grow staphylococci first.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 85]
    keywords: >-
      fever, rigors when line flushed, chills during dialysis, central venous catheter, picc line, chemotherapy port,
      tunneled hemodialysis catheter, parenteral nutrition, redness at insertion site, pus at exit site, tender tunnel
      tract, catheter blocked, malaise, confusion, hypotension, tachycardia, intensive care, prolonged hospital stay
    findings:
      always: [indwelling_line, fever]
      usually: [chills, blood_culture_positive, tachycardia, inflammatory_markers_raised]
      often: [rigors, malaise, high_fever, high_white_count, recent_hospital_stay, skin_redness, duration=days,
        duration=hours]
      sometimes: [dialysis, chemotherapy, cancer, pus, hypotension, confusion, fatigue, onset=sudden, sweating]
      occasionally: [nausea, vomiting, appetite_loss, local_swelling, skin_warmth, general_weakness]
      against: [cough, painful_urination]

  abdominal_tuberculosis:
    name: Abdominal tuberculosis
    synonyms: [intestinal tuberculosis, tuberculous peritonitis]
    icd10: A18.32
    description: >-
      An adult from South Asia or Africa, or with HIV, has months of abdominal pain, low evening fever, night sweats,
      weight loss and alternating diarrhoea and constipation. The abdomen is doughy or swollen with fluid, or there is
      a right lower mass. Ascites is lymphocytic with high adenosine deaminase, and ileocaecal biopsy shows caseating
      granulomas.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 55]
    keywords: >-
      chronic abdominal pain, abdominal distension, ascites, doughy abdomen, right iliac fossa mass, alternating
      diarrhea and constipation, weight loss, evening fever, night sweats, anorexia, subacute obstruction, immigrant,
      south asia, hiv, unpasteurized milk
    findings:
      usually: [abdominal_pain, weight_loss, fever, appetite_loss, tropical_exposure, tuberculosis_test_positive,
        duration=months, onset=gradual]
      often: [night_sweats, abdominal_distension, ascites, fatigue, abdominal_tenderness, scan_bowel_thickened,
        anaemia]
      sometimes: [abdominal_pain_right_lower, abdominal_mass, diarrhoea, constipation, tuberculosis_contact,
        previous_tuberculosis, hiv, cough, vomiting, bloating, general_weakness, malaise, pallor, recent_travel,
        sweating]

  genitourinary_tuberculosis:
    name: Genitourinary tuberculosis
    synonyms: [renal tuberculosis]
    icd10: A18.10
    description: >-
      An adult from a high-burden country, or with past lung disease, has months of urinary frequency, burning, blood
      in the urine and flank ache that persist despite antibiotics, with weight loss and sweats. The epididymis may be
      hard and beaded. Urine shows sterile pyuria and acid-fast bacilli, and imaging calcification and strictures.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 65]
    keywords: >-
      persistent frequency, dysuria for months, repeated antibiotics failed, blood in urine, flank ache, nocturia,
      beaded vas, hard epididymal nodule, scrotal sinus, infertility, pelvic pain, night sweats, weight loss, low
      fever, immigrant, old lung infection
    findings:
      usually: [urinary_frequency, urine_leucocytes, tuberculosis_test_positive, duration=months, onset=gradual]
      often: [painful_urination, blood_in_urine, flank_pain, tropical_exposure, weight_loss, recent_antibiotics,
        nocturia]
      sometimes: [fever, night_sweats, previous_tuberculosis, testicular_lump, infertility, scan_hydronephrosis,
        appetite_loss, recent_travel]
      against: [urine_nitrites]

  intestinal_schistosomiasis:
    name: Intestinal and liver schistosomiasis
    synonyms: [hepatosplenic schistosomiasis]
    icd10: B65.1
    description: >-
      A person who bathed or worked in fresh water in Africa, Brazil or East Asia has years of abdominal pain,
      tiredness and intermittent bloody diarrhoea, and later a swollen abdomen or vomiting of blood. The spleen is
      very large and the liver firm, with preserved liver function. Ultrasound shows periportal fibrosis, and stool
      has eggs with a lateral spine.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 55]
    keywords: >-
      intermittent bloody diarrhea, abdominal pain, swollen abdomen, enlarged left liver lobe, massive spleen,
      vomiting blood, ascites, dilated abdominal veins, fatigue, pallor, stunted growth, freshwater swimming,
      fisherman, irrigation canals, snails, egypt, africa, brazil, philippines
    findings:
      always: [tropical_exposure]
      usually: [enlarged_spleen, enlarged_liver, fresh_water_exposure, abdominal_pain, stool_test_positive,
        onset=gradual]
      often: [eosinophilia, diarrhoea, fatigue, abdominal_distension, anaemia, duration=months, duration=years]
      sometimes: [diarrhoea_bloody, ascites, vomiting_blood, weight_loss, low_platelets, bloating, general_weakness,
        malaise, pallor, recent_travel]
      against: [jaundice, liver_stigmata]
