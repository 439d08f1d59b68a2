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
    findings:
      usually: [ear_cartilage_inflamed, ear_pain, recurrent_episodes]
      often: [joint_pain, red_eye, saddle_nose, inflammatory_markers_raised, hoarseness, duration=months]
      sometimes: [fever, breathlessness, hearing_loss]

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
    findings:
      usually: [anca_positive, urine_blood, creatinine_raised, fatigue, weight_loss]
      often: [coughing_blood, palpable_purpura, fever, joint_pain, duration=weeks]
      sometimes: [numbness, foot_drop, breathlessness]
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
    findings:
      always: [ana_positive]
      usually: [joint_pain_many, muscle_pain, new_medicine]
      often: [fever, fatigue, chest_pain_pleuritic, rash, duration=weeks, hypertension]
      sometimes: [weight_loss]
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
    findings:
      always: [rheumatoid_arthritis, low_white_count]
      usually: [enlarged_spleen, hand_deformity, joint_pain_many, rheumatoid_factor_positive]
      often: [frequent_infections, nodules_near_joints, fatigue, duration=years]
      sometimes: [skin_ulcer, weight_loss]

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
    findings:
      always: [palpable_purpura]
      usually: [rash_legs, duration=days]
      often: [new_medicine, recent_antibiotics, rash_itchy, burning_pain]
      sometimes: [joint_pain, fever, recent_cold]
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
    findings:
      usually: [diabetes, joint_swelling, numbness_both_feet, deformity, skin_warmth]
      often: [skin_redness, leg_swelling_one, foot_pain, duration=weeks, duration=months]
      sometimes: [skin_ulcer_foot]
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
    findings:
      always: [shoulder_pain]
      usually: [severe_pain, limited_movement, shoulder_pain_overhead]
      often: [worse_at_night, onset=sudden, duration=days, worse_lying_on_it]
      sometimes: [diabetes]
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
    findings:
      always: [shoulder_pain]
      usually: [shoulder_pain_overhead, plays_sport]
      often: [joint_crepitus, joint_locking, repetitive_use, shoulder_injury, duration=months]
      sometimes: [joint_giving_way, duration=weeks]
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
    findings:
      always: [hip_pain]
      usually: [groin_pain, onset=gradual]
      often: [worse_with_sitting, plays_sport, limited_movement, joint_locking, duration=months, worse_with_movement]
      sometimes: [joint_crepitus]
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
    findings:
      always: [groin_pain]
      usually: [sports_injury, worse_with_movement, onset=sudden]
      often: [thigh_pain, muscle_tenderness, limp, duration=days, plays_sport]
      sometimes: [bruising]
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
    findings:
      usually: [ankle_pain, foot_pain, onset=gradual, worse_with_standing]
      often: [obesity, local_swelling, deformity, duration=months, worse_with_movement]
      sometimes: [limp]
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
    findings:
      always: [big_toe_pain]
      usually: [joint_stiffness, limited_movement, onset=gradual]
      often: [bony_joint_swelling, worse_with_movement, duration=years, duration=months, xray_joint_wear]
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
    findings:
      usually: [deformity, forefoot_pain, onset=gradual]
      often: [hard_skin_on_foot, duration=years, worse_with_standing, joint_stiffness]
      sometimes: [diabetes, high_arched_feet]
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
    findings:
      always: [hand_pain]
      usually: [finger_held_bent, hand_swelling, wound, skin_redness, duration=days, wound_puncture]
      often: [fever, severe_pain, skin_warmth]
      sometimes: [diabetes, animal_bite]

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
    findings:
      usually: [fever, muscle_pain, muscle_tenderness, local_swelling, inflammatory_markers_raised]
      often: [thigh_pain, limp, skin_warmth, duration=days, high_white_count]
      sometimes: [tropical_exposure, injects_drugs, weak_immunity]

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
    findings:
      usually: [shin_pain, better_with_rest, plays_sport, recurrent_episodes, worse_with_movement]
      often: [calf_pain, numbness_leg, duration=months, strenuous_exercise]
      sometimes: [foot_drop]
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
    findings:
      always: [lump]
      usually: [lump_hard, lump_painless, xray_bone_lesion, onset=gradual]
      often: [duration=months, duration=years, knee_pain]
      sometimes: [limited_movement]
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
    findings:
      always: [xray_bone_lesion]
      usually: [knee_pain, bone_pain, local_swelling, duration=months]
      often: [limited_movement, worsening, bony_tenderness, lump, onset=gradual]
      sometimes: [limp]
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
    findings:
      always: [lump]
      usually: [lump_growing, lump_hard, lump_painless, duration=months]
      often: [local_swelling, onset=gradual]
      sometimes: [thigh_pain, weight_loss, previous_radiotherapy]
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
    findings:
      usually: [fragility_fracture]
      often: [anaemia, enlarged_spleen, enlarged_liver, hearing_loss, vision_loss, poor_growth, frequent_infections,
        bone_pain]
      sometimes: [large_head, facial_droop, duration=years]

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
    findings:
      always: [muscle_cramps]
      usually: [worse_at_night, calf_pain, recurrent_episodes, brief_episodes]
      often: [duration=months, insomnia]
      sometimes: [diuretics, pregnant]
      against: [leg_swelling, claudication, limb_weakness]
