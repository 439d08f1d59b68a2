# Rarer conditions of joints, bones and muscles.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  relapsing_polychondritis:
    name: Relapsing polychondritis
    icd10: M94.1
    description: >-
      A middle-aged adult has recurrent attacks of a red, swollen, painful outer ear on one or both sides, sparing the
      lobe, and a tender nasal bridge, leading to floppy ears and a saddle nose. Joint and rib cartilage pain, red
      eyes, hoarseness, stridor and hearing loss may accompany them, with a high ESR.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 62]
    keywords: >-
      red swollen painful ear, both ears, earlobe spared, auricular cartilage, recurrent attacks, floppy ear,
      cauliflower ear, antibiotics failed, tender nasal bridge, saddle nose, hoarseness, stridor, tender trachea,
      cough, wheeze, rib cartilage pain, joint pains, red eye, scleritis, hearing loss, vertigo, fever, fatigue,
      diastolic murmur
    findings:
      usually: [ear_cartilage_inflamed, ear_pain, recurrent_episodes]
      often: [joint_pain, red_eye, saddle_nose, inflammatory_markers_raised, hoarseness, duration=months]
      sometimes: [fever, breathlessness, hearing_loss, skin_redness, local_swelling, fatigue, intermittent, cough,
        joint_pain_many, duration=weeks]
      occasionally: [stridor, chest_wall_tenderness, eye_pain, vertigo, tinnitus, weight_loss]

  microscopic_polyangiitis:
    name: Microscopic polyangiitis
    icd10: M31.7
    description: >-
      An older adult has weeks of fever, weight loss and muscle aches, with blood and protein in the urine and rapidly
      worsening kidney function. There may be breathlessness and haemoptysis, palpable purpura on the legs and patchy
      numbness or foot drop. Urine has red cell casts, and p-ANCA (myeloperoxidase) is positive.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [50, 78]
    keywords: >-
      fatigue, fever, weight loss, muscle aches, joint pains, blood in urine, dark foamy urine, reduced urine, ankle
      edema, hypertension, coughing blood, hemoptysis, short of breath, crackles, palpable purpura, livedo, numb feet,
      foot drop, mononeuritis, abdominal pain, pallor, older adult, hydralazine, propylthiouracil
    findings:
      usually: [anca_positive, urine_blood, creatinine_raised, fatigue, weight_loss]
      often: [coughing_blood, palpable_purpura, fever, joint_pain, duration=weeks, urine_protein, urine_casts,
        inflammatory_markers_raised, onset=gradual, malaise, worsening]
      sometimes: [numbness, foot_drop, breathlessness, muscle_pain, cough, blood_in_urine, dark_urine, leg_swelling,
        rash, rash_legs, duration=months, appetite_loss, high_blood_pressure_reading, crackles]
      occasionally: [reduced_urine, frothy_urine, abdominal_pain]
      against: [nasal_crusting, asthma]

  drug_induced_lupus:
    name: Drug-induced lupus
    icd10: M32.0
    description: >-
      After months on hydralazine, procainamide, isoniazid, minocycline, quinidine or a TNF inhibitor, an older adult
      develops joint and muscle pains, fever, fatigue and pleuritic chest pain, sometimes with a photosensitive rash.
      Antinuclear and anti-histone antibodies are positive, and it resolves in weeks once the medicine stops.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 78]
    keywords: >-
      hydralazine, procainamide, isoniazid, minocycline, quinidine, methyldopa, infliximab, etanercept, months after
      starting medicine, treated for arrhythmia, heart failure treatment, latent tuberculosis treatment, joint pains,
      symmetric hand arthralgia, muscle aches, fever, fatigue, weight loss, pleuritic chest pain, friction rub,
      photosensitive rash, older man, slow acetylator, resolves after stopping
    findings:
      always: [ana_positive]
      usually: [joint_pain_many, muscle_pain, new_medicine]
      often: [fever, fatigue, chest_pain_pleuritic, rash, duration=weeks, hypertension, onset=gradual, malaise]
      sometimes: [weight_loss, duration=months, joint_pain_symmetrical, finger_joint_pain, joint_swelling,
        heart_disease, rash_sun_exposed]
      occasionally: [breathlessness, pericardial_rub, appetite_loss]
      against: [urine_protein]

  felty_syndrome:
    name: Felty syndrome
    icd10: M05.00
    description: >-
      An older adult with many years of severe, deforming, nodular rheumatoid arthritis has recurrent skin and chest
      infections, leg ulcers, weight loss and fullness in the left upper abdomen. The spleen is enlarged, neutrophils
      are low and rheumatoid factor is strongly positive.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [50, 75]
    female_share: 0.7
    keywords: >-
      longstanding rheumatoid, deformed hands, ulnar deviation, swan neck, elbow nodules, enlarged spleen,
      splenomegaly, left upper quadrant fullness, early satiety, recurrent infections, repeated pneumonia, skin
      abscesses, leg ulcers, mouth sores, fever, weight loss, fatigue, pallor, brown shin pigmentation,
      lymphadenopathy, hepatomegaly, methotrexate
    findings:
      always: [rheumatoid_arthritis, low_white_count]
      usually: [enlarged_spleen, hand_deformity, joint_pain_many, rheumatoid_factor_positive]
      often: [frequent_infections, nodules_near_joints, fatigue, duration=years, joint_swelling, morning_stiffness]
      sometimes: [skin_ulcer, weight_loss, fever, pallor, onset=gradual, duration=months]
      occasionally: [mouth_ulcers, early_fullness, swollen_glands, enlarged_liver]

  small_vessel_skin_vasculitis:
    name: Cutaneous small-vessel vasculitis
    synonyms: [leukocytoclastic vasculitis]
    icd10: L95.9
    description: >-
      One to three weeks after a new antibiotic, anti-inflammatory or infection, or with hepatitis C or autoimmune
      disease, an adult has crops of burning or itchy red-purple spots on both lower legs. They are raised,
      non-blanching papules (palpable purpura) that may blister or ulcerate, with ankle swelling and joint aches.
      Platelets are normal, and biopsy is leukocytoclastic.
    urgency: urgent
    frequency: very_rare
    peak_ages: [25, 75]
    keywords: >-
      palpable purpura, raised purple spots, nonblanching, red dots lower legs, ankles, symmetric, dependent areas,
      crops, burning, itching, petechiae, blood blisters, small ulcers, hives lasting days, brown staining, week after
      new medicine, penicillin, cephalosporin, sulfa, allopurinol, nsaid, recent infection, hepatitis c, joint aches,
      ankle swelling, low grade fever, worse after standing
    findings:
      always: [palpable_purpura, rash, rash_non_blanching]
      usually: [rash_legs, duration=days]
      often: [new_medicine, recent_antibiotics, rash_itchy, burning_pain]
      sometimes: [joint_pain, fever, recent_cold, rash_papular, rash_painful, leg_swelling, onset=sudden,
        duration=weeks, rash_spreading, malaise]
      occasionally: [skin_ulcer, large_blisters, nsaids, chronic_viral_hepatitis, muscle_pain, hives, ankle_pain]
      against: [low_platelets, abdominal_pain]

  charcot_foot:
    name: Charcot foot
    synonyms: [neuropathic arthropathy]
    icd10: M14.679
    description: >-
      A person with long-standing diabetes and numb feet has one warm, red, swollen foot or ankle for weeks, with
      surprisingly little pain, often after a trivial twist. The skin is intact, pulses are bounding and the redness
      fades on elevation. The arch later collapses into a rocker-bottom deformity, and X-ray shows midfoot
      fragmentation and dislocation.
    urgency: urgent
    frequency: very_rare
    peak_ages: [45, 75]
    keywords: >-
      red hot swollen foot, one foot, surprisingly little pain, longstanding diabetes, neuropathy, numb feet, minor
      twist, keeps walking on it, foot changing shape, collapsed arch, rocker bottom, midfoot deformity, shoe too
      tight, antibiotics failed, redness fades on elevation, warmer than other foot, bounding pulses, reduced
      monofilament sensation, lost vibration sense, bony prominence, plantar ulcer, unstable ankle, crepitus, insulin
    findings:
      usually: [diabetes, joint_swelling, numbness_both_feet, deformity, skin_warmth]
      often: [skin_redness, leg_swelling_one, foot_pain, duration=weeks, duration=months, flat_arch, local_swelling]
      sometimes: [skin_ulcer_foot, diabetes_poorly_controlled, onset=gradual, worsening, ankle_pain, limp,
        position_sense_loss, obesity, glucose_lowering_medicine]
      occasionally: [injury, hot_joint]
      against: [fever, severe_pain]

  calcific_tendinitis:
    name: Calcific tendinitis of the shoulder
    icd10: M75.30
    description: >-
      A middle-aged adult, more often a woman, has abrupt, spontaneous, excruciating pain in one shoulder that
      prevents sleep, and holds the arm still against the body. There is marked tenderness over the greater
      tuberosity, and pain limits all movement. X-ray shows a calcium deposit in the supraspinatus tendon.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 60]
    keywords: >-
      sudden severe shoulder pain, excruciating, woke with it, spontaneous onset, cannot move arm, holds arm against
      body, sleepless night, radiates to upper arm, earlier mild ache, overhead pain, middle aged woman, diabetes,
      thyroid disease, sedentary job, greater tuberosity tenderness, warm shoulder, abduction limited by pain, painful
      arc, guarding
    findings:
      always: [shoulder_pain]
      usually: [severe_pain, limited_movement, shoulder_pain_overhead, xray_chondrocalcinosis]
      often: [worse_at_night, onset=sudden, duration=days, worse_lying_on_it, worse_with_movement, joint_pain_single]
      sometimes: [diabetes, constant, insomnia, arm_pain, joint_stiffness, duration=weeks, onset=gradual,
        bony_tenderness]
      occasionally: [duration=months]
      against: [injury, fever, limited_movement_passive]

  shoulder_labral_tear:
    name: Labral tear of the shoulder
    synonyms: [SLAP tear]
    icd10: S43.439A
    description: >-
      A young thrower or weightlifter, or someone who fell on an outstretched arm or dislocated the joint, has deep
      shoulder pain with clicking, popping or catching on overhead movement, lost throwing speed and a sense of
      instability. O'Brien's and crank tests are positive, and MR arthrography shows the tear.
    urgency: routine
    frequency: very_rare
    peak_ages: [17, 45]
    female_share: 0.25
    keywords: >-
      deep shoulder pain, clicking, popping, catching, locking, dead arm, lost throwing velocity, pitcher, volleyball,
      overhead athlete, cocking phase, bench press, fall on outstretched hand, traction injury, previous dislocation,
      feels loose, weakness, obrien test, active compression, crank test, biceps load test, clunk on rotation
    findings:
      always: [shoulder_pain]
      usually: [shoulder_pain_overhead, plays_sport]
      often: [joint_crepitus, joint_locking, repetitive_use, shoulder_injury, duration=months, worse_with_movement,
        joint_pain_single]
      sometimes: [joint_giving_way, duration=weeks, shoulder_apprehension, heavy_lifting, joint_snapping,
        limited_movement, onset=gradual, limb_weakness, shoulder_pain_front]
      occasionally: [fall_on_hand, worse_lying_on_it]
      against: [fever, neck_pain]

  hip_impingement:
    name: Hip impingement or labral tear
    synonyms: [femoroacetabular impingement]
    icd10: M25.859
    description: >-
      A young footballer, hockey player or dancer has gradual, deep groin pain, shown by cupping the hip with the
      hand, worse with squatting, pivoting and prolonged sitting, with clicking or catching. Flexion, adduction and
      internal rotation (FADIR) reproduce it. Imaging shows a cam or pincer shape.
    urgency: routine
    frequency: very_rare
    peak_ages: [17, 45]
    keywords: >-
      deep groin pain, front of hip, c sign, pinching, deep squat, prolonged sitting, getting out of car, pivoting,
      putting on shoes, clicking, catching, locking, stiff hip, young athlete, hockey, soccer, dancer, martial arts,
      gradual onset, fadir test, flexion adduction internal rotation, reduced internal rotation, faber groin pain
    findings:
      always: [hip_pain]
      usually: [groin_pain, onset=gradual, hip_stress_tests]
      often: [worse_with_sitting, plays_sport, limited_movement, joint_locking, duration=months, worse_with_movement,
        joint_pain_single]
      sometimes: [joint_crepitus, joint_snapping, joint_stiffness, intermittent, better_with_rest, worsening]
      occasionally: [limp, duration=years, duration=weeks, buttock_pain]
      against: [fever, hip_pain_outer]

  groin_strain:
    name: Groin strain
    synonyms: [adductor strain]
    icd10: S76.219A
    description: >-
      While kicking, sprinting or changing direction, a footballer or hockey player feels a sudden pull in the groin
      and inner thigh, then limps. The adductor origin below the pubis is tender, sometimes bruised, and squeezing the
      knees together against resistance or stretching the legs apart hurts.
    urgency: routine
    frequency: rare
    peak_ages: [14, 50]
    keywords: >-
      pulled groin, inner thigh pain, sudden sharp pain, felt pop, kicking, sprinting, changing direction, slipped
      doing splits, soccer, hockey, football, limping, hurts bringing legs together, lifting knee, tightness, bruising
      inner thigh, swelling, rest and ice, adductor tenderness, resisted adduction pain, squeeze test, painful passive
      abduction
    findings:
      always: [groin_pain]
      usually: [sports_injury, worse_with_movement, onset=sudden]
      often: [thigh_pain, muscle_tenderness, limp, duration=days, plays_sport, pain_on_resisted_movement,
        better_with_rest]
      sometimes: [bruising, duration=hours, strenuous_exercise, leg_pain, hip_pain, local_swelling, duration=weeks]
      occasionally: [pop_at_injury, limited_movement, muscle_spasms]
      against: [hernia_bulge, fever, testicular_pain]

  posterior_tibial_tendinopathy:
    name: Posterior tibial tendon dysfunction
    icd10: M76.829
    description: >-
      An overweight, middle-aged woman has pain and swelling behind and below the inner ankle bone, worse with
      walking, and one arch gradually flattens. The heel drifts outwards, too many toes show from behind, and rising
      on tiptoe on that leg is painful or impossible.
    urgency: routine
    frequency: very_rare
    peak_ages: [42, 72]
    female_share: 0.75
    keywords: >-
      inner ankle pain, arch ache, swelling behind medial malleolus, arch collapsing, one foot flattening, ankle rolls
      inward, worse walking, standing, uneven ground, cannot stand on tiptoe, obese middle aged woman, diabetes,
      hypertension, gradual onset, too many toes sign, failed single heel raise, hindfoot valgus, weak painful
      inversion, tender along tendon
    findings:
      usually: [ankle_pain, foot_pain, onset=gradual, worse_with_standing, flat_arch, ankle_pain_inner]
      often: [obesity, local_swelling, deformity, duration=months, worse_with_movement]
      sometimes: [limp, pain_on_resisted_movement, calf_squeeze_abnormal, worsening, better_with_rest, joint_swelling,
        duration=weeks, duration=years]
      occasionally: [diabetes, hypertension]
      against: [injury, fever]

  hallux_rigidus:
    name: Hallux rigidus
    icd10: M20.20
    description: >-
      A middle-aged or older adult has gradually increasing pain and stiffness at the base of the big toe when pushing
      off, walking uphill or wearing heels. There is a tender bony bump on top of the first metatarsophalangeal joint,
      with limited, grating dorsiflexion. X-ray shows narrowing and dorsal osteophytes.
    urgency: routine
    frequency: very_rare
    peak_ages: [42, 75]
    keywords: >-
      stiff big toe, pain pushing off, top of toe joint, dorsal bump, shoe rubs, walking uphill, squatting, high heels
      hurt, walks on outer foot, gradual over years, old toe injury, stiff soles help, cold damp weather, first mtp
      tenderness, limited dorsiflexion, bony spur, grinding crepitus
    findings:
      always: [big_toe_pain]
      usually: [joint_stiffness, limited_movement, onset=gradual]
      often: [bony_joint_swelling, worse_with_movement, duration=years, duration=months, xray_joint_wear, foot_pain]
      sometimes: [joint_crepitus, worsening, better_with_rest, tight_footwear, joint_swelling, lump, forefoot_pain]
      occasionally: [limp]
      against: [hot_joint, fever, onset=sudden]

  hammer_toe:
    name: Hammer toe
    icd10: M20.40
    description: >-
      An older woman who wears tight shoes has a second or other lesser toe that has gradually curled and rubs
      painfully on footwear. It is bent at the proximal interphalangeal joint, at first flexibly and later rigidly,
      with a corn on top and callus at the tip.
    urgency: routine
    frequency: very_rare
    peak_ages: [45, 82]
    female_share: 0.7
    keywords: >-
      bent second toe, curled toes, clawed toe, rubs on shoe, corn on top, callus at tip, painful in shoes, cannot
      straighten toe, tight shoes, high heels, older woman, crowded by big toe, diabetes, slowly progressive, ball of
      foot ache, flexed proximal interphalangeal joint, rigid deformity, red knuckle of toe
    findings:
      usually: [deformity, forefoot_pain, onset=gradual, toe_curled]
      often: [hard_skin_on_foot, duration=years, worse_with_standing, joint_stiffness, tight_footwear, foot_pain]
      sometimes: [diabetes, high_arched_feet, worsening, worse_with_movement, duration=months]
      occasionally: [skin_redness]
      against: [fever, injury, hot_joint]

  flexor_sheath_infection:
    name: Flexor sheath infection
    synonyms: [pyogenic flexor tenosynovitis]
    icd10: M65.149
    description: >-
      Two to five days after a puncture, thorn or bite on the palm side of a finger, the whole digit throbs and swells
      like a sausage, sometimes with fever. It is held slightly bent, is tender along the tendon sheath, and passive
      straightening causes severe pain (Kanavel signs).
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 70]
    keywords: >-
      swollen painful finger, puncture wound, cat bite, thorn, splinter, cut on finger crease, days later, throbbing,
      rapidly worsening, cannot straighten finger, red hot digit, fever, diabetes, injection drug use, kanavel signs,
      fusiform swelling, sausage finger, held in flexion, pain on passive extension, tenderness along tendon,
      spreading into palm
    findings:
      always: [hand_pain]
      usually: [finger_held_bent, hand_swelling, wound, skin_redness, duration=days, wound_puncture]
      often: [fever, severe_pain, skin_warmth, sausage_digit, pain_on_passive_stretch, limited_movement, worsening,
        worse_with_movement, local_swelling]
      sometimes: [diabetes, animal_bite, finger_joint_pain, rapidly_worsening, constant, duration=hours, hand_injury]
      occasionally: [pus, chills, injects_drugs]

  pyomyositis:
    name: Pyomyositis
    icd10: M60.009
    description: >-
      A child or young adult in the tropics, or with HIV, diabetes or injected drug use, has one to three weeks of
      fever and cramping pain in one thigh, calf or buttock, often after a knock or hard exercise. The muscle is
      swollen, woody and tender, later fluctuant. MRI shows an intramuscular staphylococcal abscess.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [3, 55]
    keywords: >-
      deep muscle pain, one thigh, calf, buttock, cramping ache, fever, chills, limp, progressive swelling, woody
      induration, firm tender muscle, later fluctuant, warmth, after blunt injury, vigorous exercise, tropical
      country, hiv, diabetes, injection drug use, recent boil, hip held flexed, malaise
    findings:
      usually: [fever, muscle_pain, muscle_tenderness, local_swelling, inflammatory_markers_raised]
      often: [thigh_pain, limp, skin_warmth, duration=days, high_white_count, worsening, worse_with_movement]
      sometimes: [tropical_exposure, injects_drugs, weak_immunity, calf_pain, buttock_pain, diabetes, hip_pain,
        duration=weeks, chills, malaise, skin_redness, leg_pain, severe_pain, limited_movement]
      occasionally: [injury, strenuous_exercise, lump_fluctuant]

  exertional_compartment_syndrome:
    name: Chronic exertional compartment syndrome
    icd10: M79.A29
    description: >-
      A young runner or soldier has tight, cramping, bursting pain in the front or side of both lower legs that starts
      at a predictable distance, builds until they stop and clears within half an hour of rest. The foot may tingle or
      slap. The muscles are tense after exercise and normal at rest.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 35]
    keywords: >-
      leg tightness running, bursting pressure, burning cramp, front outer shin, both legs, predictable distance,
      builds until must stop, resolves minutes after stopping, numb top of foot, tingling, foot slapping, temporary
      foot drop, young runner, soldier, soccer, recurs every run, firm muscles after exercise, muscle bulge, fascial
      hernia, comfortable at rest
    findings:
      usually: [shin_pain, better_with_rest, plays_sport, recurrent_episodes, worse_with_movement, leg_pain]
      often: [calf_pain, numbness_leg, duration=months, strenuous_exercise]
      sometimes: [foot_drop, muscle_cramps, burning_pain, intermittent, onset=gradual, worse_after_exercise]
      occasionally: [duration=years, duration=weeks]
      against: [bony_tenderness, fever]

  osteochondroma:
    name: Osteochondroma
    icd10: D16.20
    description: >-
      A child or teenager notices a hard, painless, slowly growing lump near the knee or shoulder, which may rub or
      snap against a tendon and stops growing at maturity. It is immobile and fixed to bone. X-ray shows a stalked
      bony outgrowth (exostosis) continuous with the cortex and pointing away from the joint.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 22]
    keywords: >-
      hard painless lump, near knee, distal femur, proximal tibia, upper arm, shoulder blade, bony bump, slow growing,
      grows with child, adolescent, noticed by chance, snapping tendon, aches when knocked, fixed to bone, immobile
      nontender, multiple bumps in family, forearm bowing
    findings:
      always: [lump]
      usually: [lump_hard, lump_painless, xray_bone_lesion, onset=gradual]
      often: [duration=months, duration=years, knee_pain]
      sometimes: [limited_movement, lump_growing]
      occasionally: [family_history_same_problem, deformity, lump_painful]
      against: [fever, weight_loss, worse_at_night]

  giant_cell_tumour_of_bone:
    name: Giant cell tumour of bone
    icd10: D48.0
    description: >-
      An adult of twenty to forty has months of increasing pain, swelling and reduced movement at the knee or wrist,
      sometimes with a fracture after little force. There is a tender bony mass at the end of the femur, tibia or
      radius. X-ray shows an eccentric, expansile, lytic soap-bubble lesion in the epiphysis.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 42]
    keywords: >-
      pain near knee, end of long bone, distal femur, proximal tibia, distal radius, wrist swelling, progressive over
      months, enlarging mass, worse weight bearing, night ache, limited joint motion, young adult woman, fracture
      after minor injury, tender bony swelling, eggshell crackling, effusion, limp
    findings:
      always: [xray_bone_lesion]
      usually: [knee_pain, bone_pain, local_swelling, duration=months]
      often: [limited_movement, worsening, bony_tenderness, lump, onset=gradual]
      sometimes: [limp, worse_with_movement, knee_swelling, worse_at_night, lump_growing]
      occasionally: [wrist_pain, fragility_fracture]
      against: [fever]

  soft_tissue_sarcoma:
    name: Soft tissue sarcoma
    synonyms: [liposarcoma, rhabdomyosarcoma]
    icd10: C49.9
    description: >-
      An adult has a painless lump in the thigh, buttock, arm or trunk that has steadily enlarged over months,
      sometimes at a site of past radiotherapy. It is firm, deep to the fascia, poorly mobile and over five
      centimetres across. MRI shows a heterogeneous mass within muscle.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 80]
    keywords: >-
      enlarging lump, painless mass, deep in thigh, buttock, upper arm, growing over months, bigger than golf ball,
      noticed after knock, returned after excision, firm, fixed, deep to fascia, heaviness, pressure ache, limb
      swelling, tingling, previous radiotherapy, neurofibromatosis, chronic lymphedema, weight loss, dilated veins
    findings:
      always: [lump]
      usually: [lump_growing, lump_hard, lump_painless, duration=months, local_swelling, onset=gradual]
      often: [worsening]
      sometimes: [thigh_pain, weight_loss, previous_radiotherapy]
      occasionally: [lump_painful, duration=weeks, duration=years, leg_swelling_one, numbness, fatigue]
      against: [lump_mobile, fever, lump_punctum]

  osteopetrosis:
    name: Osteopetrosis
    icd10: Q78.2
    description: >-
      An infant or young person has repeated fractures, poor growth, a large head, delayed teeth and failing vision or
      hearing from compressed cranial nerves. Crowded marrow causes pallor, bruising, infections and
      hepatosplenomegaly. X-rays show uniformly dense, chalky marble bones with a bone-within-bone appearance.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 25]
    keywords: >-
      repeated fractures, minor trauma, infant failing to thrive, large head, frontal bossing, vision loss, nystagmus,
      hearing loss, facial palsy, pallor, easy bruising, recurrent infections, hepatosplenomegaly, delayed teeth,
      dental abscess, jaw infection, short stature, nasal stuffiness, tetany, bone pain, consanguineous parents
    findings:
      usually: [fragility_fracture]
      often: [anaemia, enlarged_spleen, enlarged_liver, hearing_loss, vision_loss, poor_growth, frequent_infections,
        bone_pain]
      sometimes: [large_head, facial_droop, duration=years, pallor, easy_bruising, recurrent_episodes]
      occasionally: [tooth_decay, consanguinity, developmental_delay, family_history_same_problem]

  nocturnal_leg_cramps:
    name: Night cramps in the legs
    icd10: G47.62
    description: >-
      An older adult or pregnant woman, sometimes on diuretics, is woken by sudden, intensely painful tightening of a
      calf or foot lasting seconds to minutes (charley horse). The muscle knots visibly hard, stretching or standing
      relieves it, and soreness lingers. Pulses and neurological examination are normal.
    urgency: routine
    frequency: rare
    peak_ages: [50, 88]
    keywords: >-
      charley horse, calf cramp at night, wakes from sleep, sudden painful tightening, hard knotted muscle, foot
      cramp, toes curl, lasts seconds to minutes, jumps out of bed, stretching relieves, massage, walking it off, sore
      next day, several nights weekly, broken sleep, older adult, pregnancy, diuretic, statin, dialysis, dehydration,
      long standing, tonic water
    findings:
      always: [muscle_cramps]
      usually: [worse_at_night, calf_pain, recurrent_episodes, brief_episodes]
      often: [duration=months, insomnia, leg_pain, intermittent]
      sometimes: [diuretics, pregnant, severe_pain, onset=sudden, muscle_spasms, foot_pain, better_with_movement,
        duration=weeks, duration=years, muscle_pain]
      occasionally: [statins, dialysis, thigh_pain]
      against: [leg_swelling, claudication, limb_weakness]

  shoulder_instability:
    name: Recurrent shoulder instability
    icd10: M25.319
    description: >-
      A young thrower, swimmer or rugby player, with lax joints or an earlier dislocation, feels the shoulder slip,
      clunk or go dead when the arm is raised and turned outwards, and avoids that position. Apprehension and
      relocation tests are positive, and pulling the arm down opens a sulcus.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 35]
    keywords: >-
      shoulder pops out, slips out of place, feels loose, repeated dislocations, puts it back himself, gives way, dead
      arm, afraid to throw, arm overhead and back, slips during sleep, clunking, young athlete, rugby, football,
      swimmer, double jointed, apprehension test, relocation test, sulcus sign, load and shift, abduction external
      rotation, ligament laxity
    findings:
      usually: [shoulder_pain, shoulder_apprehension, joint_giving_way, recurrent_episodes, plays_sport]
      often: [shoulder_pain_overhead, joint_crepitus, shoulder_injury, duration=months]
      sometimes: [hypermobility, numbness_arm, duration=years, worse_with_movement, intermittent, joint_snapping,
        ligament_laxity]
      occasionally: [limb_weakness, swimming]
      against: [fever, limited_movement_passive]

  acromioclavicular_osteoarthritis:
    name: Acromioclavicular osteoarthritis
    icd10: M19.019
    description: >-
      A middle-aged weightlifter or manual worker points with one finger to aching on top of the shoulder, worse
      reaching across the body, bench pressing, at the very top of elevation and lying on that side. The joint at the
      outer end of the collarbone is prominent and tender.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 72]
    female_share: 0.35
    keywords: >-
      top of shoulder pain, end of collarbone, reaching across chest, seat belt, washing opposite armpit, bench press,
      push ups, overhead lifting, lying on shoulder, bag strap hurts, bony bump, clicking, weightlifter, laborer, old
      separation, gradual onset, ac joint tenderness, cross body adduction, scarf test, high painful arc
    findings:
      always: [shoulder_pain]
      usually: [shoulder_pain_top, onset=gradual, worse_with_movement]
      often: [shoulder_pain_overhead, heavy_lifting, worse_lying_on_it, xray_joint_wear, duration=months,
        collarbone_pain, bony_tenderness, joint_pain_single]
      sometimes: [joint_crepitus, bony_joint_swelling, duration=years, worse_at_night, better_with_rest, worsening]
      occasionally: [lump, duration=weeks]
      against: [fever, rotator_cuff_weakness]

  tfcc_tear:
    name: Triangular fibrocartilage tear
    synonyms: [TFCC tear]
    icd10: S63.599A
    description: >-
      After a fall on the hand, a forceful twist with a drill or repeated racquet or gymnastic loading, the
      little-finger side of the wrist aches and clicks. Turning a key or doorknob and pushing up from a chair hurt.
      There is tenderness just beyond the ulnar styloid and a weak grip.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 55]
    keywords: >-
      ulnar wrist pain, little finger side, clicking wrist, twisting forearm, turning doorknob, wringing, pushing up
      from chair, weak grip, fell on outstretched hand, drill twisted wrist, racquet, golf, gymnast, swelling,
      unstable feeling, fovea sign, distal to ulnar styloid, ulnar deviation compression, piano key sign, painful
      supination
    findings:
      always: [wrist_pain]
      usually: [wrist_pain_little_finger_side, worse_with_movement]
      often: [joint_crepitus, weak_grip, wrist_injury, fall_on_hand, duration=weeks, plays_sport, joint_pain_single]
      sometimes: [repetitive_use, joint_swelling, duration=months, joint_snapping, limited_movement, better_with_rest,
        onset=sudden]
      occasionally: [duration=days, joint_giving_way]
      against: [fever, snuffbox_tenderness]

  wrist_tendinitis:
    name: Tendinitis of the wrist or forearm
    synonyms: [repetitive strain injury]
    icd10: M65.839
    description: >-
      After days or weeks of repetitive typing, assembly work, rowing or lifting, the wrist and forearm ache with use
      and ease on days off. There is tenderness, slight swelling and sometimes creaking along a flexor or extensor
      tendon, with pain on resisted movement and normal sensation.
    urgency: routine
    frequency: rare
    peak_ages: [20, 58]
    keywords: >-
      aching wrist, forearm pain, repetitive strain, typing, computer mouse, assembly line, cashier, musician, rowing,
      weightlifting, new manual task, worse with use, gripping, lifting, better on weekends, rest and splint, mild
      swelling, stiffness, creaking, burning, weak grip, tender along tendon, pain on resisted movement, pain on
      passive stretch, crepitus
    findings:
      usually: [wrist_pain, repetitive_use, worse_with_movement, onset=gradual]
      often: [arm_pain, better_with_rest, pain_on_resisted_movement, duration=weeks]
      sometimes: [hand_pain, local_swelling, weak_grip, joint_crepitus, duration=days, duration=months, screen_use,
        worsening, eased_by_nsaids, plays_sport, joint_stiffness]
      occasionally: [burning_pain, heavy_lifting, worse_late_in_day]
      against: [fever, numbness, fall, wrist_pain_thumb_side]

  kienbock_disease:
    name: Kienböck disease
    synonyms: [avascular necrosis of the lunate]
    icd10: M92.219
    description: >-
      A young manual worker has months of gradually increasing pain and stiffness in the middle of the back of the
      dominant wrist, with a weakening grip. There is tenderness and slight swelling over the lunate, and imaging
      shows that bone dense and then collapsed.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 42]
    female_share: 0.3
    keywords: >-
      central dorsal wrist pain, chronic wrist ache, stiff wrist, weak grip, mild swelling, progressive over months,
      dominant hand, young manual worker, jackhammer, repetitive impact, sprain that lingers, worse extending wrist,
      tender over lunate, reduced flexion and extension, pain tapping third metacarpal
    findings:
      always: [wrist_pain]
      usually: [onset=gradual, duration=months, limited_movement, worse_with_movement]
      often: [weak_grip, bony_tenderness, joint_stiffness, joint_swelling, repetitive_use, worsening,
        xray_bone_lesion]
      sometimes: [better_with_rest, duration=years, hand_pain]
      against: [fever, numbness]

  peroneal_tendinopathy:
    name: Peroneal tendinopathy
    icd10: M76.70
    description: >-
      A runner or dancer, often with high arches or repeated ankle sprains, has weeks of aching and swelling behind
      and below the outer ankle bone, worse on uneven ground. The tendons there are tender and may snap, and resisted
      eversion hurts.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 55]
    keywords: >-
      outer ankle pain, behind lateral malleolus, outer foot edge, swelling behind ankle bone, running on slopes,
      uneven ground, pushing off, previous sprains, high arches, dancer, increased training, snapping, gradual onset,
      rest helps, tender along tendons, resisted eversion pain, passive inversion pain, varus heel
    findings:
      always: [ankle_pain]
      usually: [ankle_pain_outer, onset=gradual, worse_with_movement]
      often: [plays_sport, pain_on_resisted_movement, local_swelling, foot_pain, duration=weeks, duration=months,
        better_with_rest]
      sometimes: [high_arched_feet, joint_giving_way, strenuous_exercise, twisted_ankle, worse_with_standing,
        worsening]
      occasionally: [joint_snapping, limp]
      against: [fever, cannot_bear_weight]

  chronic_ankle_instability:
    name: Chronic ankle instability
    icd10: M25.373
    description: >-
      Months after one or more bad sprains, the ankle keeps rolling or giving way on uneven ground and in sport, with
      recurrent aching and swelling on the outer side. The anterior drawer and talar tilt are lax, and balance on that
      leg is poor.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 45]
    keywords: >-
      ankle keeps giving way, rolls easily, repeated sprains, wobbly, weak ankle, uneven ground, high heels, distrusts
      ankle, old bad sprain, basketball, soccer, wears brace, taping, lingering outer ankle ache, recurrent swelling,
      anterior drawer laxity, talar tilt, poor single leg balance, tender lateral ligaments
    findings:
      usually: [joint_giving_way, ankle_pain, recurrent_episodes, twisted_ankle]
      often: [ankle_pain_outer, ligament_laxity, plays_sport, duration=months, joint_swelling]
      sometimes: [duration=years, hypermobility, intermittent, worse_with_movement]
      occasionally: [unsteadiness, fall, joint_crepitus]
      against: [fever, duration=hours, xray_fracture]

  osteoarthritis_ankle:
    name: Osteoarthritis of the ankle or foot
    icd10: M19.079
    description: >-
      Years after an ankle fracture or repeated sprains, an adult has gradually worsening ankle or midfoot pain on
      walking, especially on slopes, with brief stiffness after rest. There is bony swelling, crepitus and reduced
      dorsiflexion, and X-ray shows narrowing with osteophytes.
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 82]
    keywords: >-
      ankle ache for years, midfoot pain, top of foot bump, old ankle fracture, repeated sprains, worse walking,
      uneven ground, standing, start up stiffness, evening swelling, grinding, better with rest, overweight, older
      adult, limp, reduced dorsiflexion, bony enlargement, joint line tenderness, crepitus, malalignment
    findings:
      usually: [ankle_pain, onset=gradual, worse_with_movement, xray_joint_wear]
      often: [foot_pain, brief_stiffness, limited_movement, joint_swelling, joint_crepitus, duration=years,
        duration=months, better_with_rest, joint_stiffness, worsening]
      sometimes: [obesity, limp, osteoarthritis, worse_with_standing, bony_joint_swelling, worse_late_in_day]
      against: [fever, hot_joint]

  retrocalcaneal_bursitis:
    name: Retrocalcaneal bursitis
    synonyms: [Haglund deformity]
    icd10: M77.50
    description: >-
      A runner or wearer of stiff-backed shoes has pain and a red, swollen bump at the back of the heel, worse uphill
      and where the shoe rubs, and prefers backless footwear. Squeezing just in front of the Achilles insertion is
      tender.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    keywords: >-
      back of heel pain, swollen heel, shoe counter rubs, stiff new shoes, skates, pump bump, haglund, running uphill,
      tiptoe hurts, prefers backless shoes, red warm, bulging either side of tendon, tender anterior to achilles, two
      finger squeeze, painful dorsiflexion, limp, rest helps
    findings:
      usually: [heel_pain, achilles_pain, local_swelling, onset=gradual, worse_with_movement]
      often: [tight_footwear, plays_sport, duration=weeks]
      sometimes: [skin_redness, lump, skin_warmth, duration=months, limp, better_with_rest, strenuous_exercise,
        duration=days, ankle_pain]
      against: [fever, heel_pain_first_steps, calf_squeeze_abnormal]

  sesamoiditis:
    name: Sesamoiditis
    icd10: M25.879
    description: >-
      A dancer, sprinter or wearer of high heels has gradual pain under the ball of the foot directly beneath the big
      toe joint, worse pushing off or barefoot. There is point tenderness under the first metatarsal head, increased
      by bending the toe upwards.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 45]
    female_share: 0.65
    keywords: >-
      pain under big toe, inner ball of foot, pushing off, ballet dancer, sprinter, catcher, high heels, high arches,
      barefoot hurts, gradual onset, mild swelling, rest helps, walks on outer foot, tender beneath first metatarsal
      head, painful great toe dorsiflexion, callus
    findings:
      usually: [forefoot_pain, big_toe_pain, onset=gradual, worse_with_movement, bony_tenderness]
      often: [plays_sport, better_with_rest, duration=weeks]
      sometimes: [tight_footwear, local_swelling, limp, duration=months, worse_with_standing, strenuous_exercise,
        repetitive_use]
      against: [hot_joint, fever]

  tarsal_coalition:
    name: Tarsal coalition
    icd10: Q66.89
    description: >-
      An active older child or adolescent has aching in the hindfoot or midfoot after sport or on uneven ground, with
      repeated ankle sprains. The foot is rigidly flat even on tiptoe, with little subtalar movement and tight
      peroneal muscles. Imaging shows a bar between tarsal bones.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [9, 17]
    keywords: >-
      rigid flat foot, adolescent foot pain, repeated ankle sprains, outer hindfoot ache, stiff foot, uneven ground,
      worse after sport, limp, both feet, rest helps, arch stays flat on tiptoe, limited subtalar motion, restricted
      inversion, peroneal spasm, heel valgus, sinus tarsi tenderness
    findings:
      usually: [foot_pain, flat_arch, limited_movement, worse_with_movement, onset=gradual]
      often: [ankle_pain, duration=months, plays_sport, joint_stiffness]
      sometimes: [limp, twisted_ankle, recurrent_episodes, better_with_rest, worse_with_standing, duration=years,
        ankle_pain_outer]
      against: [fever]

  snapping_hip:
    name: Snapping hip syndrome
    synonyms: [iliopsoas tendinopathy]
    icd10: M76.10
    description: >-
      A young dancer, gymnast or runner feels and hears a snap at the front or side of the hip each time it swings
      from bent to straight, with a groin ache after activity. The snap can be reproduced and felt, and resisted hip
      flexion may hurt.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 38]
    female_share: 0.7
    keywords: >-
      hip clicks, audible snap, popping hip, clunk in groin, outer hip flicks, feels like dislocating, swinging leg,
      rising from chair, stairs, ballet dancer, gymnast, runner, young woman, painless or mild ache, reproduces it
      voluntarily, palpable snap over trochanter, extending from flexed abducted position, tight hip flexors
    findings:
      usually: [joint_snapping, hip_pain, plays_sport, onset=gradual]
      often: [groin_pain, worse_with_movement, joint_crepitus, duration=months]
      sometimes: [pain_on_resisted_movement, hip_pain_outer, better_with_rest, duration=weeks, intermittent,
        recurrent_episodes, duration=years, repetitive_use]
      against: [fever, limited_movement_passive]

  osteitis_pubis:
    name: Osteitis pubis
    synonyms: [athletic pubalgia]
    icd10: M85.38
    description: >-
      A footballer or runner, or a woman after childbirth, has months of gradual central groin and pubic pain
      spreading to the inner thighs and lower abdomen, worse with kicking, sprinting, sit-ups and standing on one leg.
      The pubic symphysis is tender, and squeezing the knees together hurts.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 40]
    female_share: 0.3
    keywords: >-
      pubic bone pain, central groin ache, lower abdominal pain, inner thighs, kicking, sprinting, pivoting, sit ups,
      coughing, standing on one leg, soccer, hockey, distance runner, postpartum, pelvic surgery, gradual onset, rest
      helps, waddling gait, symphysis tenderness, adductor squeeze pain, clicking
    findings:
      always: [groin_pain]
      usually: [onset=gradual, worse_with_movement, plays_sport]
      often: [bony_tenderness, pain_on_resisted_movement, better_with_rest, duration=months, abdominal_pain_lower]
      sometimes: [thigh_pain, recent_birth, waddling_gait, worse_with_straining, duration=weeks, strenuous_exercise,
        worsening, hip_pain]
      occasionally: [perineal_pain]
      against: [fever, hernia_bulge]

  ischial_bursitis:
    name: Ischial bursitis or hamstring tendinopathy
    synonyms: [proximal hamstring tendinopathy]
    icd10: M70.70
    description: >-
      A distance runner, cyclist or person who sits for hours on hard seats has deep pain at the sitting bone in the
      lower buttock, worse with sitting, lunging and running uphill. The ischial tuberosity is tender, and stretching
      or resisting the hamstrings reproduces it.
    urgency: routine
    frequency: very_rare
    peak_ages: [28, 70]
    keywords: >-
      sit bone pain, lower buttock ache, gluteal fold, sitting on hard chair, long drives, cycling, rowing, weaver
      bottom, running uphill, lunges, bending to touch toes, spreads down back thigh, better standing, cushion,
      ischial tuberosity tenderness, resisted knee flexion pain, painful hamstring stretch
    findings:
      always: [buttock_pain]
      usually: [worse_with_sitting, onset=gradual, bony_tenderness, pain_on_resisted_movement]
      often: [thigh_pain, plays_sport, worse_with_movement, duration=weeks, duration=months]
      sometimes: [sedentary, strenuous_exercise, better_with_rest, hip_pain]
      against: [numbness, back_pain, fever]

  plica_syndrome:
    name: Plica syndrome
    icd10: M67.50
    description: >-
      A young runner or cyclist has aching with snapping or catching at the inner edge of the kneecap on repeated
      bending, stairs and rising after sitting. A tender, thickened band rolls under the finger over the medial
      femoral condyle.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [13, 35]
    keywords: >-
      inner kneecap pain, anteromedial knee, snapping on bending, clicking, catching, pseudolocking, stairs,
      squatting, prolonged sitting, cycling, running, rowing, young athlete, direct knock, mild swelling, tender cord
      beside patella, palpable band, medial femoral condyle, stutter test
    findings:
      always: [knee_pain]
      usually: [knee_pain_front, joint_crepitus, worse_with_movement, onset=gradual]
      often: [joint_locking, plays_sport, worse_with_sitting, knee_pain_joint_line, duration=months]
      sometimes: [knee_swelling, joint_snapping, better_with_rest, intermittent, duration=weeks]
      occasionally: [joint_giving_way]
      against: [fever, ligament_laxity]

  spondylolysis:
    name: Spondylolysis
    synonyms: [pars stress fracture]
    icd10: M43.06
    description: >-
      An adolescent gymnast, dancer, fast bowler or football lineman has weeks of one-sided low back pain with sport,
      worse on arching backwards and eased by rest. Extending the spine while standing on one leg reproduces it, and
      the hamstrings are tight. Imaging shows a pars interarticularis defect at L5.
    urgency: routine
    frequency: very_rare
    peak_ages: [11, 20]
    keywords: >-
      teenage athlete back pain, gymnast, football lineman, fast bowler, diver, dancer, figure skater, weightlifting,
      repetitive hyperextension, worse arching backward, twisting, one sided low back, activity related, better with
      rest, gradual over weeks, buttock ache, growth spurt, stork test, single leg hyperextension, lower lumbar
      tenderness, tight hamstrings, hyperlordosis
    findings:
      always: [back_pain, back_pain_lower]
      usually: [back_pain_on_arching, plays_sport, worse_with_movement, onset=gradual]
      often: [better_with_rest, duration=weeks, duration=months, spinal_tenderness]
      sometimes: [buttock_pain, paraspinal_tenderness, xray_fracture, strenuous_exercise, repetitive_use, worsening,
        worse_with_standing]
      occasionally: [stiff_spine, muscle_spasms]
      against: [fever, numbness, back_pain_at_rest]

  diffuse_skeletal_hyperostosis:
    name: Diffuse idiopathic skeletal hyperostosis
    synonyms: [Forestier disease]
    icd10: M48.10
    description: >-
      An older, obese or diabetic man has years of increasing stiffness and mild aching in the mid back and neck,
      sometimes with difficulty swallowing or heel spurs. Spinal movement is reduced. X-ray shows flowing bone like
      candle wax along the front of four or more vertebrae, with preserved discs.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [58, 85]
    female_share: 0.3
    keywords: >-
      stiff spine, mid back stiffness, thoracic ache, stiff neck, mild pain, morning stiffness, over many years, older
      obese man, diabetes, metabolic syndrome, difficulty swallowing, hoarseness, heel spurs, elbow spurs, stooped,
      reduced thoracic lateral flexion, limited neck rotation
    findings:
      usually: [stiff_spine, back_pain, onset=gradual, duration=years]
      often: [back_pain_upper, neck_pain, obesity, diabetes, joint_stiffness, limited_movement]
      sometimes: [swallowing_difficulty, heel_pain, morning_stiffness, neck_stiffness, worsening, duration=months,
        back_pain_lower]
      occasionally: [hoarseness]
      against: [inflammatory_markers_raised, hla_b27_positive, fever]

  thoracic_back_strain:
    name: Mechanical upper back pain
    synonyms: [thoracic strain]
    icd10: M54.6
    description: >-
      After long desk work, carrying, rowing or an awkward twist, an adult has aching between the shoulder blades or
      in the mid back, worse with turning, slouching and sometimes deep breaths, and eased by stretching and heat. The
      thoracic paraspinal and rhomboid muscles are tender, reproducing the pain.
    urgency: routine
    frequency: rare
    peak_ages: [18, 60]
    keywords: >-
      upper back pain, mid back ache, between shoulder blades, pulled muscle, after lifting, twisting, rowing, heavy
      backpack, hunched at computer, poor posture, carrying baby, long drive, burning tightness, knots, spasm, worse
      with movement, deep breath twinge, end of day, better with rest, heat, massage, stretching, paraspinal
      tenderness, rhomboid tenderness, reproduced by trunk rotation
    findings:
      always: [back_pain, back_pain_upper]
      usually: [worse_with_movement, paraspinal_tenderness]
      often: [duration=days, muscle_tenderness, better_with_rest]
      sometimes: [heavy_lifting, screen_use, worse_with_sitting, duration=weeks, neck_pain, strenuous_exercise,
        onset=gradual, onset=sudden, muscle_pain, muscle_spasms, eased_by_nsaids, muscle_tension, repetitive_use]
      occasionally: [stress, shoulder_pain, worse_late_in_day, duration=months, duration=hours, intermittent,
        sedentary, plays_sport]
      against: [fever, breathlessness, weight_loss, back_pain_tearing, numbness]

  blount_disease:
    name: Blount disease
    synonyms: [tibia vara]
    icd10: M92.519
    description: >-
      An overweight toddler who walked early, or an obese adolescent, has worsening bowing of one or both legs after
      the age of two. The shin angles sharply inwards just below the knee, with a sideways thrust on walking. X-ray
      shows beaking of the medial tibial metaphysis, and vitamin D is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 14]
    max_age: 20
    keywords: >-
      worsening bow legs, one leg more bowed, obese toddler, early walker, overweight adolescent, african american,
      bowing persists, sharp angle below knee, tibia vara, genu varum, lateral thrust walking, in toeing, internal
      tibial torsion, inner knee ache, leg length difference, limp, medial tibial prominence
    findings:
      always: [bowed_legs]
      usually: [obesity, onset=gradual, worsening]
      often: [duration=months, duration=years, deformity]
      sometimes: [limp, knee_pain, waddling_gait, toes_turn_in]
      against: [fever, low_vitamin_d, poor_growth]

  physiological_knock_knees:
    name: Knock knees
    icd10: M21.069
    description: >-
      Parents notice that a healthy child of three to six stands with the knees touching and the ankles apart. The
      angulation is painless and symmetrical, height is normal, the child runs and plays freely, and it straightens by
      about seven.
    urgency: routine
    frequency: very_rare
    peak_ages: [2.5, 7]
    max_age: 16
    keywords: >-
      knees touch, ankles apart, legs angle inward, x shaped legs, genu valgum, preschool child, parents worried,
      symmetric, painless, awkward running, knees rub, was bow legged, flat feet, growing well, active, intermalleolar
      gap
    findings:
      always: [knock_knees]
      usually: [onset=gradual]
      often: [duration=months]
      sometimes: [duration=years, flat_arch, deformity, family_history_same_problem, obesity]
      against: [fever, limp, poor_growth, bone_pain, joint_swelling]

  femoral_anteversion:
    name: In-toeing gait
    synonyms: [femoral anteversion, internal tibial torsion]
    icd10: Q65.89
    description: >-
      A healthy toddler or young child walks with the feet pointing inwards, trips often and likes sitting in a W
      position. It is painless and usually symmetrical. The kneecaps face inwards with increased internal hip
      rotation, or the shins are twisted inwards, and it corrects with growth.
    urgency: routine
    frequency: very_rare
    peak_ages: [1.5, 8]
    max_age: 16
    keywords: >-
      pigeon toed, feet turn inward, trips often, clumsy running, sits in w position, kneecaps point inward, squinting
      patellae, eggbeater run, young girl, toddler, both legs, painless, parents concerned, runs in family, worse when
      tired, increased hip internal rotation, reduced external rotation, tibial torsion
    findings:
      always: [toes_turn_in]
      usually: [onset=gradual]
      often: [duration=months, duration=years]
      sometimes: [recurrent_falls, family_history_same_problem, turned_in_foot]
      against: [fever, limp, joint_pain, developmental_delay, spasticity]

  systemic_juvenile_arthritis:
    name: Systemic juvenile idiopathic arthritis
    synonyms: [systemic JIA]
    icd10: M08.20
    description: >-
      A child has over two weeks of high fever spiking once or twice daily, looking ill during spikes and well
      between. A fleeting salmon-pink macular rash appears with the fever, and the knees, wrists or ankles become
      swollen and stiff. Nodes, liver and spleen are enlarged, with very high ferritin, ESR and platelets.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [1, 12]
    max_age: 17
    keywords: >-
      child with daily fevers, evening high spikes, quotidian, weeks of fever, playful between spikes, salmon pink
      macules, rash comes with fever, evanescent, trunk and thighs, koebner, swollen joints, wrists knees ankles,
      morning stiffness, limp, muscle aches, irritable, weight loss, fatigue, generalized lymphadenopathy,
      hepatosplenomegaly, chest pain, pericardial rub, antibiotics failed, pallor
    findings:
      always: [fever, inflammatory_markers_raised]
      usually: [fever_prolonged, high_fever, fever_periodic, rash, rash_maculopapular, joint_pain, joint_swelling,
        high_ferritin, duration=weeks]
      often: [joint_pain_many, swollen_glands, enlarged_spleen, enlarged_liver, high_white_count, high_platelets,
        anaemia, rash_trunk, fatigue]
      sometimes: [morning_stiffness, weight_loss, limp, knee_pain, irritability, malaise, appetite_loss, muscle_pain,
        intermittent, worse_late_in_day, wrist_pain, ankle_pain, pallor]
      occasionally: [chest_pain, sore_throat, recent_antibiotics]
      against: [blast_cells, low_platelets]

  viral_arthritis:
    name: Viral arthritis
    synonyms: [parvovirus arthropathy]
    icd10: M01.X9
    description: >-
      A young woman who works with or has small children develops abrupt, symmetrical pain, stiffness and puffiness of
      the fingers, wrists, knees and ankles just after a mild flu-like illness, sometimes with a faint lacy rash. A
      child in contact had red cheeks. It resolves within about six weeks, and parvovirus IgM is often positive.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 50]
    female_share: 0.7
    keywords: >-
      sudden joint pains, both hands, wrists, knees, ankles, symmetric small joints, puffy fingers, morning stiffness,
      started days ago, recent flu like illness, low fever, runny nose, sore throat, muscle aches, fatigue, faint lacy
      rash, child with slapped cheeks, daycare worker, elementary teacher, young mother, sick contacts, parvovirus,
      rubella, mosquito bites, tropical travel, clears within weeks, mild synovitis, lymphadenopathy
    findings:
      always: [joint_pain]
      usually: [joint_pain_many, joint_pain_symmetrical, finger_joint_pain]
      often: [joint_stiffness, wrist_pain, sick_contact, recent_cold, duration=days, duration=weeks, fatigue,
        joint_swelling, onset=sudden]
      sometimes: [rash, rash_lacy, fever, morning_stiffness, knee_pain, ankle_pain, muscle_pain, hand_swelling,
        malaise, hand_pain, headache, worse_in_morning, rash_maculopapular]
      occasionally: [sore_throat, runny_nose, swollen_glands, joint_pain_migrating, chills]
      against: [duration=months, duration=years, xray_erosions]

  prosthetic_joint_infection:
    name: Prosthetic joint infection
    icd10: T84.50XA
    description: >-
      Weeks to years after a knee or hip replacement, the joint becomes persistently painful, even at rest, and stiff.
      Early infection brings warmth, swelling, fever and a leaking wound; late infection brings gradual loosening or a
      draining sinus. ESR and CRP are raised, and the aspirate grows staphylococci.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [58, 88]
    keywords: >-
      knee replacement, hip replacement, arthroplasty, artificial joint pain, painful since surgery, new pain in
      implant, constant ache, night pain, swelling, stiffness, wound leaking, red incision, draining sinus, delayed
      healing, fever, chills, loosening, difficulty bearing weight, recent dental work, recent urinary infection,
      diabetes, obesity, warm effusion, reduced motion
    findings:
      always: [joint_replacement, joint_pain]
      usually: [inflammatory_markers_raised, joint_pain_single]
      often: [knee_pain, hip_pain, joint_swelling, limited_movement, skin_warmth, recent_surgery, duration=weeks,
        joint_fluid_pus, worsening, constant, worse_with_movement]
      sometimes: [fever, hot_joint, pus, draining_sinus, skin_redness, diabetes, duration=days, duration=months, limp,
        joint_stiffness, knee_swelling, worse_at_night, wound_infected, obesity, malaise]
      occasionally: [chills, cannot_bear_weight]

  tophaceous_gout:
    name: Chronic tophaceous gout
    icd10: M1A.9XX1
    description: >-
      An older man with many years of poorly treated attacks of arthritis, kidney disease or diuretic use has firm,
      painless, yellow-white lumps on the fingers, toes, elbows, Achilles tendons and ear rims, which may discharge
      chalky paste. Joints are chronically sore and deformed. X-ray shows punched-out erosions with overhanging edges.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 85]
    female_share: 0.2
    keywords: >-
      hard lumps on fingers, chalky white nodules, yellowish deposits, ear helix, elbow lumps, olecranon, achilles,
      toes, toothpaste like discharge, ulcerated nodule, deformed joints, chronic joint ache, years of toe attacks,
      increasingly frequent flares, stopped allopurinol, beer, diuretics, chronic kidney disease, kidney stones,
      transplant, cyclosporine, older man, shoes too tight, stiff hands, firm nontender tophi
    findings:
      always: [nodules_near_joints]
      usually: [previous_gout, urate_raised, joint_pain, duration=years, onset=gradual]
      often: [lump, joint_swelling, recurrent_episodes, joint_pain_many, finger_joint_pain, big_toe_pain,
        xray_erosions, hypertension]
      sometimes: [chronic_kidney_disease, diuretics, heavy_alcohol, hand_deformity, lump_hard, lump_painless,
        joint_stiffness, limited_movement, obesity, deformity, elbow_pain, worsening]
      occasionally: [skin_ulcer, previous_kidney_stones, bursa_swelling]
      against: [fever, rheumatoid_factor_positive]

  hypertrophic_osteoarthropathy:
    name: Hypertrophic osteoarthropathy
    icd10: M89.40
    description: >-
      A long-term smoker or person with chronic lung disease develops deep, burning aching in both shins, ankles and
      wrists, with bulbous, clubbed fingertips. The ends of the long bones are tender and swollen. X-rays show
      periosteal new bone, and chest imaging often shows a tumour.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [50, 78]
    keywords: >-
      clubbed fingers, bulbous fingertips, curved nails, spongy nail beds, deep shin ache, wrist and ankle pain,
      swollen ankles, both legs, burning bone pain, worse legs hanging, relieved by elevation, heavy smoker, chronic
      cough, hemoptysis, weight loss, lung cancer, cystic fibrosis, tender distal long bones, knee effusions, thick
      greasy facial skin, sweating
    findings:
      always: [clubbing]
      usually: [joint_pain, bone_pain, smoker, onset=gradual]
      often: [wrist_pain, ankle_pain, joint_pain_many, joint_swelling, cough, bony_tenderness, xray_lung_mass,
        duration=months]
      sometimes: [weight_loss, shin_pain, leg_pain, leg_swelling, knee_pain, fatigue, nail_changes, breathlessness]
      occasionally: [coughing_blood, better_with_leg_raised]
      against: [fever]

  eosinophilic_fasciitis:
    name: Eosinophilic fasciitis
    icd10: M35.4
    description: >-
      After unusually hard exercise, both forearms and lower legs become painful and swollen, then woody and tight
      over weeks, sparing the fingers and face. The skin is dimpled like orange peel, with grooves along the veins
      when the limb is raised. Eosinophils are high.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 62]
    keywords: >-
      swollen forearms and calves, skin hardening, woody induration, orange peel skin, peau d orange, groove sign,
      veins sink on elevation, after strenuous exercise, rapid onset, symmetric, fingers spared, tight painful limbs,
      joint contractures, stiffness, muscle aches, fatigue, carpal tunnel, weight loss
    findings:
      usually: [tight_skin, eosinophilia, local_swelling]
      often: [strenuous_exercise, arm_pain, leg_pain, limited_movement, inflammatory_markers_raised, duration=weeks,
        duration=months, thickened_skin]
      sometimes: [fatigue, muscle_pain, arm_swelling, leg_swelling, joint_stiffness, worsening]
      occasionally: [weight_loss]
      against: [raynaud, ana_positive]

  chondrosarcoma:
    name: Chondrosarcoma
    icd10: C41.4
    description: >-
      An adult over forty has many months of dull, deep, slowly worsening pain in the pelvis, hip, thigh or shoulder,
      present at night, with a firm, enlarging mass. X-ray shows a lytic lesion with popcorn or ring-and-arc
      calcification and a scalloped cortex.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [42, 75]
    keywords: >-
      deep dull pain, pelvis, hip, upper thigh, shoulder, rib mass, slowly enlarging, months to years, night pain,
      rest pain, older adult, old bony lump growing, multiple exostoses, enchondromas, hard fixed mass, tender
      swelling, limp, limited motion, pathological fracture
    findings:
      always: [xray_bone_lesion]
      usually: [bone_pain, onset=gradual, worsening, duration=months]
      often: [worse_at_night, hip_pain, lump_hard, lump_growing]
      sometimes: [thigh_pain, shoulder_pain, limp, duration=years, fragility_fracture, constant, local_swelling,
        bony_tenderness]
      occasionally: [limited_movement]
      against: [fever]

  bone_cyst:
    name: Simple or aneurysmal bone cyst
    synonyms: [unicameral bone cyst]
    icd10: M85.40
    description: >-
      A child breaks the upper arm or thigh with trivial force such as throwing a ball, or has a mild ache and
      swelling there. X-ray shows a well-defined, central, fluid-filled lucent lesion in the metaphysis with thin
      cortex and sometimes a fallen fragment.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [5, 18]
    keywords: >-
      child broke arm throwing, fracture after trivial injury, upper arm pain, proximal humerus, proximal femur, hip
      ache, limp, mild local ache, swelling, enlarging tender lump, repeat fracture same place, school age boy,
      adolescent, found incidentally, otherwise well, stiff nearby joint
    findings:
      always: [xray_bone_lesion]
      often: [fragility_fracture, arm_pain, bone_pain, xray_fracture, bony_tenderness]
      sometimes: [shoulder_pain, thigh_pain, limp, local_swelling, duration=weeks, duration=hours]
      against: [fever, weight_loss]

  myositis_ossificans:
    name: Myositis ossificans
    icd10: M61.00
    description: >-
      Two to six weeks after a heavy blow to the thigh or upper arm in contact sport, the bruised muscle stays painful
      and develops a hard, tender lump that limits bending of the knee or elbow. X-ray shows a rim of calcification in
      the muscle, separate from the bone.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [14, 35]
    female_share: 0.25
    keywords: >-
      hard lump in muscle, weeks after deep bruise, thigh contusion, dead leg, helmet to thigh, football, rugby,
      quadriceps, upper arm, brachialis, pain lingering, vigorous massage, returned to play early, increasing
      stiffness, limited knee flexion, firm tender mass, warm swelling, young athlete
    findings:
      usually: [lump, lump_hard, lump_painful, injury, duration=weeks, thigh_pain]
      often: [limited_movement, sports_injury, direct_blow, muscle_tenderness, local_swelling]
      sometimes: [bruising, arm_pain, limp, duration=months, worse_with_movement, joint_stiffness, plays_sport,
        skin_warmth]
      against: [fever, weight_loss]

  benign_childhood_myositis:
    name: Benign acute childhood myositis
    synonyms: [viral myositis]
    icd10: M60.009
    description: >-
      As influenza or another feverish cold is settling, a school-age boy wakes with pain in both calves and refuses
      to walk, or walks stiffly on tiptoe. The calves are tender and dorsiflexion hurts, while power and reflexes are
      normal. Creatine kinase is raised, and it clears within a week.
    urgency: urgent
    frequency: very_rare
    peak_ages: [4, 11]
    max_age: 18
    female_share: 0.3
    keywords: >-
      child refuses to walk, both calves hurt, woke with calf pain, recovering from flu, fever few days ago, cough and
      runny nose, school age boy, tiptoe walking, stiff legged gait, wide based, crawling, wants carrying, winter,
      tender calves, pain on ankle dorsiflexion, preserved reflexes, preserved strength, resolves in days
    findings:
      always: [leg_pain, calf_pain]
      usually: [recent_cold, muscle_tenderness, creatine_kinase_raised, muscle_pain, duration=days]
      often: [cannot_bear_weight, toe_walking, limp, fever, onset=sudden]
      sometimes: [cough, influenza_test_positive, duration=hours, runny_nose, sore_throat, fatigue,
        worse_with_movement, sick_contact]
      occasionally: [headache]
      against: [joint_swelling, reduced_reflexes, dark_urine, injury]

  exercise_muscle_soreness:
    name: Muscle soreness after exercise
    synonyms: [delayed onset muscle soreness]
    icd10: M79.10
    description: >-
      A day or two after an unaccustomed workout, long hike or downhill run, the exercised muscles on both sides are
      achy, stiff and tender, worse on stairs and on first moving. The patient is well, with normal strength and clear
      urine, and it fades within five days.
    urgency: routine
    frequency: rare
    peak_ages: [15, 50]
    keywords: >-
      sore muscles, day after workout, first time at gym, new exercise, leg day, squats, lifting weights, downhill
      hike, long run, yard work, unaccustomed effort, peaks second day, aching thighs, sore arms, both sides, stiff,
      hurts going downstairs, sitting down, eases with gentle movement, warm bath, doms, diffuse muscle tenderness,
      pain on stretch, clear yellow urine, feels well
    findings:
      always: [strenuous_exercise]
      usually: [muscle_pain, muscle_tenderness, worse_with_movement, duration=days]
      often: [leg_pain, thigh_pain, joint_stiffness, onset=gradual, worse_after_exercise]
      sometimes: [arm_pain, calf_pain, better_with_rest, plays_sport, heavy_lifting, duration=hours,
        better_with_movement]
      occasionally: [fatigue, back_pain, shoulder_pain, eased_by_nsaids, muscle_cramps, sedentary]
      against: [dark_urine, fever, injury, limb_weakness]
