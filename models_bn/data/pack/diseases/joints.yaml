# The joints, bones, soft tissues and rheumatic diseases.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  low_back_pain:
    name: Mechanical low back pain
    synonyms: [lumbago, non-specific low back pain, back strain]
    icd10: M54.50
    description: >-
      A working-age adult has a dull ache or stiffness across the lower back, often after lifting, bending, gardening
      or long sitting, sometimes spreading to the buttocks. It varies with posture, worsens with movement and through
      the day, and eases with rest, lying down and heat, settling over days to weeks with recurrences. There is lumbar
      paraspinal muscle tenderness and spasm with limited forward flexion. Leg power, reflexes, sensation and straight
      leg raising are normal.
    urgency: routine
    frequency: very_common
    peak_ages: [22, 65]
    keywords: >-
      lower back pain, low back ache, lbp, threw back out, pulled back, hurt back lifting, heavy boxes, moving
      furniture, helping friend move, bending and twisting, gardening, shoveling snow, deadlift at gym, warehouse
      worker, construction, nursing aide lifting patients, long drive, desk job, sedentary, overweight, felt a twinge,
      sore next morning, back stiffness, back spasm, back locked up, dull ache across waist, band across lower back,
      spreads into buttocks, worse with movement, worse bending forward, hard to straighten up, getting out of chair,
      turning in bed, tying shoes, prolonged sitting, better lying down, eases with rest, heating pad, ibuprofen
      helps, similar episodes before, missed work, lumbar paraspinal tenderness, tight paravertebral muscles,
      lumbosacral region, limited lumbar flexion, guarded movement, moves stiffly
    findings:
      always: [back_pain, back_pain_lower]
      usually: [worse_with_movement, back_pain_on_bending, paraspinal_tenderness]
      often: [heavy_lifting, better_with_rest, duration=days, onset=sudden, limited_movement]
      sometimes: [muscle_spasms, stiff_spine, recurrent_episodes, buttock_pain, worse_with_sitting,
        strenuous_exercise, duration=weeks, duration=months, obesity, onset=gradual, worse_with_standing,
        intermittent, muscle_tenderness, worse_late_in_day, sedentary, eased_by_nsaids, back_injury, constant,
        worsening, injury]
      occasionally: [joint_stiffness, repetitive_use, neck_pain, road_accident, fall, hip_pain, flank_pain,
        thigh_pain, severe_pain, stress, worse_in_morning, duration=hours, duration=years, insomnia, worse_at_night,
        shooting_pain, better_with_movement, worse_with_straining, plays_sport, nsaids, smoker, back_pain_on_arching,
        spinal_tenderness, leg_pain, worse_after_exercise]
      against: [fever, sciatica, numbness, limb_weakness, weight_loss, back_pain_at_rest, straight_leg_raise,
        urinary_retention]

  lumbar_radiculopathy:
    name: Sciatica from a lumbar disc
    synonyms: [lumbar disc herniation, slipped disc, lumbar radiculopathy, sciatica]
    icd10: M51.16
    description: >-
      After heavy lifting, bending or twisting, an adult has low back pain with sharp, shooting, burning or electric
      pain radiating through one buttock and down the back or side of the leg below the knee to the foot, with
      tingling and numbness. Sitting, coughing, sneezing and straining worsen it. Straight leg raising reproduces it,
      and there may be dermatomal sensory loss, a reduced ankle jerk or weak dorsiflexion of the foot or big toe. MRI
      shows a herniated disc compressing the L5 or S1 root.
    urgency: routine
    frequency: common
    peak_ages: [28, 60]
    keywords: >-
      back pain radiating down leg, shooting leg pain, electric shock down leg, burning buttock pain, back of thigh,
      below the knee, outer calf, into the foot, one leg, leg worse than back, tingling toes, pins and needles, numb
      top of foot, numb lateral foot, numb big toe, lifting heavy box, felt pop in back, bending and twisting, worse
      sitting, worse driving, worse coughing or sneezing, straining, valsalva, worse bending forward, relieved lying
      knees bent, prefers standing, truck driver, mover, manual laborer, weightlifting, smoker, earlier backache, foot
      slaps, tripping, leg weakness, positive straight leg raise, slr, crossed straight leg raise, lasegue sign, slump
      test, dermatomal sensory loss, diminished ankle reflex, reduced achilles reflex, weak great toe extension, weak
      dorsiflexion, difficulty heel walking, weak plantar flexion, paraspinal spasm, leans to one side, antalgic gait
    findings:
      always: [sciatica]
      usually: [back_pain, back_pain_lower, leg_pain, straight_leg_raise, numbness_leg, scan_nerve_compression]
      often: [numbness, shooting_pain, buttock_pain, worse_with_sitting, worse_with_straining, worse_with_movement,
        foot_drop, duration=weeks, heavy_lifting]
      sometimes: [limb_weakness, reduced_reflexes, paraspinal_tenderness, severe_pain, duration=days, onset=sudden,
        better_with_rest, duration=months, onset=gradual, burning_pain, limited_movement, thigh_pain,
        back_pain_on_bending, worse_with_standing, calf_pain, stiff_spine, worsening, constant, recurrent_episodes,
        intermittent, nsaids, eased_by_nsaids, worse_at_night]
      occasionally: [general_weakness, limp, foot_pain, muscle_spasms, obesity, back_injury, hip_pain, insomnia,
        smoker, sedentary, injury, strenuous_exercise, repetitive_use, spinal_tenderness, muscle_wasting,
        sciatica_both_legs]
      against: [saddle_numbness, urinary_retention, fever]

  lumbar_spinal_stenosis:
    name: Lumbar spinal stenosis
    synonyms: [neurogenic claudication]
    icd10: M48.062
    description: >-
      An older adult has months of low back ache with pain, heaviness, tingling or weakness in both buttocks, thighs
      and calves brought on by standing or walking, especially downhill (neurogenic claudication). Sitting, bending
      forward or leaning on a shopping trolley or cart relieves it, and cycling and walking uphill are comfortable.
      The gait is stooped and wide-based, extension reproduces the pain, and foot pulses are normal. MRI shows a
      narrowed canal.
    urgency: routine
    frequency: uncommon
    peak_ages: [60, 88]
    keywords: >-
      leg pain when walking, both legs ache, heavy legs, buttock and thigh pain, cramping calves, burning legs,
      numbness and tingling in legs, rubbery legs, worse prolonged standing, standing in line, washing dishes, walking
      downhill, worse arching back, relieved by sitting, relieved leaning forward, leans on shopping cart, stoops to
      walk, uphill easier, comfortable riding bicycle, must sit after few blocks, shrinking walking distance,
      neurogenic claudication, pseudoclaudication, chronic low back pain, back stiffness, gradually worsening over
      years, older retired man, degenerative arthritis, obesity, gave up golf, uses cane, unsteady on feet, sleeps
      curled up, stooped posture, wide based gait, pain on lumbar extension, flexion relieves, diminished ankle
      reflexes, patchy sensory loss, strong pedal pulses, bilateral leg weakness after walking
    findings:
      usually: [back_pain, back_pain_lower, leg_pain, leg_pain_eased_by_stooping, worse_with_standing, onset=gradual,
        scan_nerve_compression]
      often: [numbness, numbness_leg, buttock_pain, better_with_rest, sciatica, sciatica_both_legs, duration=months,
        duration=years, numbness_both_feet, worsening]
      sometimes: [claudication, limb_weakness, osteoarthritis, xray_joint_wear, reduced_reflexes, worse_with_movement,
        thigh_pain, back_pain_on_arching, intermittent, obesity, calf_pain, limb_weakness_both_legs, muscle_pain,
        hypertension, limited_movement, stiff_spine]
      occasionally: [general_weakness, unsteadiness, muscle_cramps, burning_pain, duration=weeks, hip_pain, limp,
        shooting_pain, joint_stiffness, nsaids, eased_by_nsaids, foot_pain, urinary_urgency, paraspinal_tenderness,
        fall, recurrent_episodes, foot_drop, back_pain_on_bending]
      against: [weak_foot_pulses, fever, worse_with_sitting]

  neck_strain:
    name: Mechanical neck pain
    synonyms: [cervicalgia, stiff neck]
    icd10: M54.2
    description: >-
      An adult has an aching, stiff neck spreading to the shoulders and back of the head after long hours at a desk or
      computer, sleeping awkwardly, stress or lifting. Turning the head worsens it, and rest, heat and massage help.
      The trapezius and cervical paraspinal muscles are tender and tight, with mildly limited rotation and normal arm
      power, reflexes and sensation.
    urgency: routine
    frequency: common
    peak_ages: [25, 70]
    keywords: >-
      neck pain, stiff neck, sore neck, crick in neck, aching back of neck, tight shoulders, spreads to shoulder
      blade, base of skull ache, headache from neck, hurts turning head, checking blind spot, looking down at phone,
      computer work, long hours at desk, laptop, poor posture, slept awkwardly, new pillow, painting ceiling, long
      drive, carrying heavy bag, after workout, stress, muscle knots, worse end of day, worse with movement, better
      with rest, hot shower helps, massage, ibuprofen, cervical paraspinal tenderness, trapezius tenderness, muscle
      spasm, reduced neck rotation, painful lateral flexion
    findings:
      always: [neck_pain]
      usually: [worse_with_movement]
      often: [paraspinal_tenderness, limited_movement, neck_stiffness, onset=gradual, headache_occipital]
      sometimes: [headache, screen_use, stress, xray_joint_wear, muscle_spasms, duration=days, duration=weeks,
        duration=months, injury, muscle_tenderness, worse_with_sitting, better_with_rest, onset=sudden,
        repetitive_use, muscle_pain, muscle_tension, eased_by_nsaids, intermittent, recurrent_episodes, constant,
        worse_late_in_day, joint_pain, sedentary, shoulder_pain]
      occasionally: [wry_neck, joint_stiffness, back_pain, dizziness, arrived_by_ambulance, back_pain_upper,
        worse_in_morning, heavy_lifting, duration=hours, insomnia, strenuous_exercise, headache_band, worsening,
        stiff_spine, neck_injury, plays_sport, arm_pain, nsaids]
      against: [fever, limb_weakness, numbness, road_accident, meningeal_signs]

  torticollis:
    name: Acute torticollis
    synonyms: [wry neck]
    icd10: M43.6
    description: >-
      A child or young adult wakes with, or after a sudden turn gets, sharp pain on one side of the neck and is stuck
      with the head tilted (wry neck). The chin is rotated to the opposite side, the sternocleidomastoid or trapezius
      is tender and in spasm, and trying to straighten it hurts. The patient is afebrile and recovers within days.
    urgency: routine
    frequency: rare
    peak_ages: [5, 35]
    keywords: >-
      woke with neck stuck, wry neck, twisted neck, head tilted to one side, chin rotated away, cannot turn head,
      cannot straighten neck, one sided neck pain, sudden neck spasm, sharp pain on moving, turns whole body, slept in
      awkward position, slept on sofa, cold draft, air conditioning, sudden head turn, child holding neck, teenager,
      recent cold, gymnastics, tight sternocleidomastoid, tender cord like muscle, scm spasm, trapezius spasm, limited
      rotation, comfortable keeping still, warm compress
    findings:
      always: [wry_neck]
      usually: [neck_pain, limited_movement, onset=sudden]
      often: [neck_stiffness, muscle_spasms, paraspinal_tenderness, worse_with_movement, duration=hours,
        duration=days]
      sometimes: [worse_in_morning, joint_stiffness, muscle_tenderness, severe_pain, muscle_pain, constant,
        better_with_rest]
      occasionally: [shoulder_pain, recent_cold, headache, headache_occipital, back_pain_upper, muscle_tension,
        shooting_pain, eased_by_nsaids, plays_sport]
      against: [fever, injury, limb_weakness, antipsychotics]

  cervical_radiculopathy:
    name: Cervical radiculopathy
    synonyms: [trapped nerve in the neck, cervical disc herniation]
    icd10: M54.12
    description: >-
      A middle-aged adult has neck pain with sharp, burning or electric pain shooting into one shoulder blade and down
      the arm, with tingling and numbness in the thumb or particular fingers. Extending or turning the neck towards
      that side with downward pressure reproduces it (Spurling test), and resting the hand on the head eases it. There
      is dermatomal sensory loss, weakness of biceps, triceps or grip and a reduced reflex. MRI shows a disc or spur
      pinching the C6 or C7 root.
    urgency: routine
    frequency: uncommon
    peak_ages: [35, 65]
    keywords: >-
      neck pain radiating down arm, shooting arm pain, electric pain into hand, burning shoulder blade pain, pinched
      nerve in neck, one arm, tingling fingers, numb thumb and index, numb middle finger, lateral forearm numbness,
      pins and needles, arm weakness, weak grip, dropping things, worse looking up, worse turning head, worse
      coughing, hand on head relieves, wakes at night, neck stiffness, occipital headache, overhead work, heavy
      lifting, desk worker, old whiplash, golf, smoker, positive spurling test, axial compression reproduces pain,
      neck extension and rotation, shoulder abduction relief, traction relieves, dermatomal sensory loss, diminished
      biceps reflex, diminished triceps reflex, reduced brachioradialis reflex, weak elbow extension, weak wrist
      extension, paraspinal tenderness, limited cervical motion
    findings:
      usually: [neck_pain_to_arm, arm_pain, numbness, numbness_hand, scan_nerve_compression, numbness_arm, neck_pain]
      often: [shooting_pain, worse_with_movement, duration=weeks, shoulder_pain]
      sometimes: [limb_weakness, weak_grip, reduced_reflexes, limited_movement, joint_pain, paraspinal_tenderness,
        onset=gradual, duration=days, neck_stiffness, duration=months, burning_pain, headache, numbness_thumb_side,
        xray_joint_wear, worsening, worse_at_night, constant, intermittent, back_pain_upper, severe_pain,
        headache_occipital]
      occasionally: [general_weakness, hand_pain, back_pain, heavy_lifting, numbness_little_finger,
        worse_with_straining, muscle_wasting, neck_injury, insomnia, onset=sudden, repetitive_use, screen_use, smoker,
        muscle_spasms, nsaids, eased_by_nsaids, better_with_rest, osteoarthritis, elbow_pain, recurrent_episodes]
      against: [fever, brisk_reflexes, carpal_tunnel_signs]

  osteoarthritis_knee:
    name: Osteoarthritis of the knee
    synonyms: [knee arthritis, gonarthrosis]
    icd10: M17.9
    description: >-
      An older, often overweight adult has months to years of gradually worsening pain in one or both knees on
      walking, standing and climbing stairs, worse by evening and relieved by rest. Stiffness in the morning or after
      sitting lasts under thirty minutes, and the knee grinds or gives way. There is crepitus, bony enlargement,
      medial joint line tenderness, a small cool effusion, reduced flexion and a bow-legged (varus) stance. X-ray
      shows joint space narrowing, osteophytes and subchondral sclerosis.
    urgency: routine
    frequency: common
    peak_ages: [52, 88]
    female_share: 0.6
    keywords: >-
      knee pain for years, aching knees, both knees, one worse than other, inner knee pain, gradually worsening, worse
      with activity, worse end of day, climbing stairs, going downstairs, walking long distances, prolonged standing,
      kneeling, squatting, rising from chair, relieved by rest, brief morning stiffness, stiff after sitting, gelling,
      loosens within minutes, creaking, grinding, cracking, occasional swelling, knee buckles, cold damp weather,
      older woman, obese, overweight, retired, farmer, old football injury, previous meniscectomy, mother had knee
      replacement, acetaminophen, ibuprofen partial relief, uses cane, crepitus, bony enlargement, medial joint line
      tenderness, small cool effusion, reduced flexion, varus deformity, bow legged, quadriceps wasting, antalgic
      gait, weight bearing pain
    findings:
      always: [joint_pain, knee_pain, onset=gradual, knee_swelling]
      usually: [worse_with_movement, joint_crepitus, xray_joint_wear, brief_stiffness]
      often: [joint_stiffness, better_with_rest, obesity, limited_movement, duration=years, duration=months,
        worsening]
      sometimes: [joint_swelling, bony_joint_swelling, knee_pain_joint_line, worse_late_in_day, limp, osteoarthritis,
        worse_with_standing, intermittent, nsaids, joint_pain_many, eased_by_nsaids, bowed_legs, joint_pain_single,
        knee_pain_front, joint_pain_symmetrical, hypertension, postmenopausal, leg_pain]
      occasionally: [joint_giving_way, local_swelling, joint_locking, worse_in_cold, family_history_same_problem,
        deformity, worse_in_morning, duration=weeks, knee_injury, muscle_wasting, swelling_behind_knee,
        worse_at_night, constant, repetitive_use, recurrent_episodes, hip_pain, finger_joint_pain, back_pain,
        insomnia, sedentary, limited_movement_passive, worse_after_exercise, joint_snapping, knock_knees]
      against: [fever, hot_joint, inflammatory_markers_raised, morning_stiffness]

  osteoarthritis_hip:
    name: Osteoarthritis of the hip
    synonyms: [hip arthritis, coxarthrosis]
    icd10: M16.9
    description: >-
      An older adult has slowly progressive, deep, aching groin pain spreading to the front of the thigh, buttock or
      knee, worse with walking and weight bearing and better with rest, with brief morning stiffness. Putting on socks
      and shoes or getting out of a car is hard. There is an antalgic limp with painful, restricted internal rotation
      and flexion of the hip. X-ray shows joint space narrowing, osteophytes and subchondral cysts.
    urgency: routine
    frequency: uncommon
    peak_ages: [55, 88]
    keywords: >-
      hip pain, deep groin ache, front of thigh, referred to knee, buttock ache, gradual over years, worse walking,
      worse weight bearing, stairs, end of day, better with rest, brief morning stiffness, stiff after sitting,
      trouble putting on socks, tying shoes, cutting toenails, getting out of car, low chair, limping, walking stick,
      shorter walks, grinding, older adult, obese, farmer, heavy labor, former athlete, acetaminophen, naproxen,
      reduced internal rotation, painful passive rotation, limited abduction, fixed flexion, thomas test, faber groin
      pain, antalgic gait, trendelenburg, shortened leg, crepitus
    findings:
      always: [joint_pain, hip_pain, onset=gradual]
      usually: [worse_with_movement, limited_movement, xray_joint_wear, brief_stiffness]
      often: [groin_pain, joint_stiffness, limp, better_with_rest, limited_movement_passive, duration=years,
        duration=months, worsening]
      sometimes: [obesity, buttock_pain, osteoarthritis, joint_crepitus, leg_pain, thigh_pain, worse_at_night,
        worse_with_standing, nsaids, eased_by_nsaids, hip_stress_tests, joint_pain_single, knee_pain, intermittent,
        joint_pain_many]
      occasionally: [back_pain, worse_late_in_day, family_history_same_problem, duration=weeks, waddling_gait,
        hip_pain_outer, constant, insomnia, worse_in_morning, worse_lying_on_it, worse_with_sitting, heavy_lifting,
        back_pain_lower, muscle_wasting, worse_in_cold, joint_pain_symmetrical, leg_short_rotated]
      against: [fever, morning_stiffness, inflammatory_markers_raised]

  osteoarthritis_hand:
    name: Osteoarthritis of the hands
    synonyms: [nodal osteoarthritis, generalised osteoarthritis]
    icd10: M19.049
    description: >-
      An older woman, often with a similarly affected mother, has years of aching, knobbly finger joints, worse with
      use such as knitting or opening jars, with a few minutes of morning stiffness. There are hard, bony swellings of
      the distal and proximal interphalangeal joints (Heberden and Bouchard nodes) and a squared thumb base, sparing
      the knuckles and wrists. Inflammatory markers are normal, and X-ray shows osteophytes.
    urgency: routine
    frequency: uncommon
    peak_ages: [52, 85]
    female_share: 0.72
    keywords: >-
      aching fingers, hand pain with use, knobbly finger joints, bumps on fingers, enlarged knuckles, crooked
      fingertips, end joints, base of thumb pain, both hands, brief morning stiffness, worse in evening, better with
      rest, opening jars, buttons, turning keys, writing, knitting, sewing, gardening, weak grip, rings too tight,
      slowly over years, postmenopausal woman, mother had similar hands, seamstress, typist, heberden nodes, bouchard
      nodes, distal interphalangeal joints, dip, pip, hard bony enlargement, squared thumb base, crepitus, mucous
      cyst, reduced finger flexion
    findings:
      always: [joint_pain, onset=gradual]
      usually: [finger_joint_pain, bony_joint_swelling, xray_joint_wear, brief_stiffness]
      often: [hand_pain, joint_stiffness, thumb_base_pain, joint_pain_many, worse_with_movement, duration=years]
      sometimes: [joint_swelling, joint_crepitus, osteoarthritis, family_history_same_problem, better_with_rest,
        duration=months, hand_swelling, weak_grip, hand_deformity, eased_by_nsaids, joint_pain_symmetrical,
        postmenopausal, worse_late_in_day, worsening, intermittent, deformity, nodules_near_joints, limb_weakness]
      occasionally: [local_swelling, limited_movement, repetitive_use, worse_in_cold, lump_hard, wrist_pain, lump,
        worse_in_morning, nsaids, knee_pain, obesity, wrist_pain_thumb_side]
      against: [morning_stiffness, rheumatoid_factor_positive, inflammatory_markers_raised, fever, knee_swelling]

  rheumatoid_arthritis:
    name: Rheumatoid arthritis
    synonyms: [RA]
    icd10: M06.9
    description: >-
      A middle-aged woman, often a smoker, has weeks to months of symmetrical pain and swelling in the small joints of
      both hands, wrists and feet, with morning stiffness lasting over an hour that improves with activity, weak grip,
      fatigue and weight loss. The metacarpophalangeal and proximal interphalangeal joints are warm, boggy and tender
      to squeeze, sparing the distal joints. Later come ulnar deviation, swan-neck and boutonniere deformities and
      firm nodules at the elbows. Rheumatoid factor and anti-CCP are positive, and X-rays show marginal erosions.
    urgency: routine
    frequency: uncommon
    peak_ages: [30, 68]
    female_share: 0.73
    keywords: >-
      painful swollen hands, both wrists, knuckles, small joints, symmetric polyarthritis, prolonged morning
      stiffness, stiff over an hour, improves with use, warm water loosens, cannot make fist, rings too tight, trouble
      opening jars, buttoning clothes, typing, weak grip, balls of feet, walking on pebbles, knees and ankles, gradual
      over months, flares, fatigue, malaise, low grade fever, weight loss, poor appetite, dry eyes, tingling hands,
      neck pain, middle aged woman, postpartum, smoker, mother with autoimmune disease, hypothyroidism, ibuprofen
      partial relief, methotrexate, metacarpophalangeal joints, mcp, proximal interphalangeal joints, pip, mtp, boggy
      synovitis, warm tender joints, positive squeeze test, fusiform swelling, ulnar deviation, swan neck deformity,
      boutonniere, subcutaneous elbow nodules, extensor surface nodules, interosseous wasting, reduced wrist motion
    findings:
      always: [joint_pain, joint_pain_many]
      usually: [joint_pain_symmetrical, finger_joint_pain, joint_swelling, joint_stiffness, morning_stiffness,
        rheumatoid_factor_positive, inflammatory_markers_raised, onset=gradual]
      often: [wrist_pain, hand_pain, fatigue, worse_in_morning, duration=months, hand_swelling, local_swelling,
        xray_erosions]
      sometimes: [better_with_movement, nodules_near_joints, hand_deformity, hot_joint, foot_pain, anaemia,
        family_history_autoimmune, limited_movement, duration=weeks, malaise, weak_grip, smoker, duration=years,
        shoulder_pain, ankle_pain, knee_pain, knee_swelling, weight_loss, forefoot_pain, eased_by_nsaids,
        ana_positive, worsening, constant, intermittent, recurrent_episodes, skin_warmth]
      occasionally: [general_weakness, pallor, skin_redness, muscle_pain, dry_eyes, numbness,
        family_history_same_problem, nsaids, numbness_hand, low_mood, fever, elbow_pain, neck_pain, appetite_loss,
        dry_mouth, worse_at_night, insomnia, worse_with_movement, deformity, lump, thyroid_disease, recent_birth,
        hip_pain, night_sweats, limp, muscle_wasting, carpal_tunnel_signs, limb_weakness, worse_in_cold,
        shoulder_pain_both, rheumatoid_arthritis]
      against: [rash, joint_pain_single]

  gout:
    name: Gout
    synonyms: [gouty arthritis, podagra]
    icd10: M10.9
    description: >-
      A middle-aged or older man with obesity, hypertension, kidney disease or a thiazide diuretic wakes at night with
      sudden, excruciating pain in the big toe (first metatarsophalangeal joint), midfoot, ankle or knee, often after
      beer, red meat, seafood or surgery. The joint is red, hot, swollen, shiny and so tender that a bedsheet hurts.
      Similar earlier attacks cleared in a week or two. Chalky tophi may lie on the ears, fingers or elbows. Uric acid
      is high, and joint fluid shows needle-shaped, negatively birefringent crystals.
    urgency: routine
    frequency: common
    peak_ages: [38, 80]
    female_share: 0.22
    keywords: >-
      woke with big toe pain, sudden severe foot pain, podagra, base of great toe, first metatarsophalangeal joint,
      first mtp swelling, red hot swollen toe, cannot bear bed sheet, exquisitely tender, throbbing, burning,
      excruciating, overnight onset, middle of night, limping, cannot bear weight, unable to wear shoe, swollen ankle,
      swollen knee, midfoot, single joint, monoarthritis, similar attack last year, resolved within days, beer,
      drinking binge, wedding party, barbecue, red meat, steak, shellfish, organ meat, sugary soda, obese man,
      hypertension, diabetes, hyperlipidemia, hydrochlorothiazide, chlorthalidone, furosemide, water pill, aspirin,
      cyclosporine, stopped allopurinol, kidney stones, chronic kidney disease, after surgery, dehydration, naproxen
      helped, shiny erythematous skin, warm joint, effusion, peeling skin, tophi on ear helix, olecranon nodule, low
      grade fever
    findings:
      always: [joint_pain]
      usually: [joint_swelling, hot_joint, joint_pain_single, big_toe_pain, onset=sudden, urate_raised,
        joint_fluid_crystals, severe_pain, skin_redness]
      often: [skin_warmth, duration=days, previous_gout, recurrent_episodes, hypertension, obesity, foot_pain,
        local_swelling, heavy_alcohol]
      sometimes: [recent_alcohol, diuretics, worse_at_night, ankle_pain, cannot_bear_weight,
        inflammatory_markers_raised, duration=hours, limited_movement, worse_with_movement, high_cholesterol,
        diabetes, limp, family_history_gout, fever, eased_by_nsaids, knee_pain, joint_stiffness, high_white_count,
        constant, worsening, rapidly_worsening, intermittent, worse_with_standing, forefoot_pain]
      occasionally: [nodules_near_joints, chronic_kidney_disease, hand_swelling, family_history_same_problem,
        previous_kidney_stones, chills, malaise, knee_swelling, wrist_pain, suspect_food_seafood, recent_surgery,
        xray_erosions, elbow_pain, bursa_swelling, rash, burning_pain, allodynia, insomnia, nsaids, finger_joint_pain,
        skin_peeling, heart_disease, leg_swelling_one, poor_diet, new_medicine, bony_tenderness,
        limited_movement_passive, joint_pain_many]
      against: [injury, joint_fluid_pus, high_fever]

  pseudogout:
    name: Pseudogout
    synonyms: [calcium pyrophosphate arthritis, chondrocalcinosis, CPPD]
    icd10: M11.20
    description: >-
      An elderly person has an acutely painful, warm, swollen knee or wrist, often days after surgery, trauma or an
      acute illness, or with hyperparathyroidism, haemochromatosis or low magnesium. There is a tender effusion with
      redness, limited movement and sometimes low fever, and attacks recur. X-ray shows calcified cartilage
      (chondrocalcinosis), and joint fluid has rhomboid, weakly positively birefringent calcium pyrophosphate
      crystals.
    urgency: routine
    frequency: rare
    peak_ages: [65, 92]
    keywords: >-
      sudden swollen knee, hot painful knee, swollen wrist, red warm joint, ankle, shoulder, single large joint, acute
      monoarthritis, cannot bend knee, difficulty bearing weight, builds over a day, lasts weeks, previous similar
      attacks, elderly woman, after surgery, in hospital, recent pneumonia, minor knock, after parathyroidectomy,
      hyperparathyroidism, hemochromatosis, low magnesium, hypothyroidism, loop diuretic, longstanding degenerative
      arthritis, constipation and kidney stones, low grade fever, stiffness, large effusion, ballotable patella,
      erythema, tender joint, limited range of motion, crepitus
    findings:
      always: [joint_pain, joint_swelling]
      usually: [joint_pain_single, knee_pain, hot_joint, joint_fluid_crystals, onset=sudden, duration=days,
        xray_chondrocalcinosis]
      often: [limited_movement, osteoarthritis, inflammatory_markers_raised, xray_joint_wear, skin_warmth,
        local_swelling, knee_swelling]
      sometimes: [wrist_pain, skin_redness, recurrent_episodes, severe_pain, worse_with_movement, fever,
        duration=hours, limp, constant, worsening, joint_stiffness]
      occasionally: [recent_surgery, high_calcium, cannot_bear_weight, thyroid_disease, recent_hospital_stay,
        shoulder_pain, ankle_pain, parathyroid_hormone_raised, duration=weeks, malaise, diuretics, eased_by_nsaids,
        joint_pain_many, hand_swelling, joint_crepitus, elbow_pain, limited_movement_passive, intermittent, chills]
      against: [big_toe_pain, urate_raised, joint_fluid_pus]

  septic_arthritis:
    name: Septic arthritis
    synonyms: [joint infection, infectious arthritis, septic joint, septic knee, septic hip]
    icd10: M00.9
    description: >-
      Over a day or a few, a single joint, usually the knee or hip, becomes intensely painful, hot, red and swollen,
      with fever and chills. Risks are a prosthetic or rheumatoid joint, recent joint injection, skin infection,
      diabetes and injected drugs. The patient refuses to bear weight, and the slightest passive movement is
      agonising. An ill child holds the hip flexed and externally rotated. ESR and CRP are high, and aspirated
      synovial fluid is purulent with very many neutrophils.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      hot swollen joint, red painful knee, single joint, acute monoarthritis, severe hip pain, shoulder, wrist, ankle,
      rapidly worsening, constant throbbing, pain at rest, unable to bear weight, refuses to walk, cannot bend knee,
      fever, chills, rigors, sweats, malaise, ill appearing, toxic irritable child, cries with diaper change,
      pseudoparalysis, recent joint injection, arthroscopy, skin infection, cut over knee, puncture wound, injects
      heroin, intravenous drug use, diabetes, rheumatoid, prednisone, immunosuppressed, dialysis, new sexual partner,
      unprotected sex, migratory joint pains, pustules, tenosynovitis, tense effusion, warmth and erythema, exquisite
      tenderness, severe pain on passive motion, resists any movement, markedly limited range, hip flexed abducted
      externally rotated, knee held flexed, tachycardia
    findings:
      always: [joint_pain, inflammatory_markers_raised]
      usually: [joint_pain_single, joint_swelling, hot_joint, fever, limited_movement, limited_movement_passive,
        joint_fluid_pus, high_white_count, severe_pain, duration=days]
      often: [knee_pain, cannot_bear_weight, skin_redness, skin_warmth, worsening, local_swelling, knee_swelling,
        constant, worse_with_movement]
      sometimes: [hip_pain, chills, tachycardia, looks_very_ill, blood_culture_positive, diabetes, limp, onset=sudden,
        malaise, appetite_loss, headache, joint_stiffness, high_fever, duration=hours, rapidly_worsening, fatigue,
        onset=gradual, leg_pain]
      occasionally: [joint_replacement, drug_use, weak_immunity, sweating, general_weakness, rash, injects_drugs,
        rheumatoid_arthritis, shoulder_pain, ankle_pain, wound, irritability, recent_surgery, groin_pain, rigors,
        worse_at_night, wrist_pain, elbow_pain, thigh_pain, not_using_arm, steroids, immunosuppressants,
        osteoarthritis, unprotected_sex, injury, poor_feeding, nausea, duration=weeks, heavy_alcohol]
      against: [joint_fluid_crystals, duration=months]

  osteomyelitis:
    name: Osteomyelitis
    synonyms: [bone infection]
    icd10: M86.9
    description: >-
      A child has days of fever and constant, worsening, localised bone pain near the knee or ankle, limping or
      refusing to use the limb, sometimes after a minor knock or with sickle cell disease. There is point tenderness,
      warmth, redness and swelling over the metaphysis. An adult has deep pain and a draining sinus after an open
      fracture, metalwork or puncture wound, or a chronic diabetic foot ulcer that probes to bone. ESR is high, and
      imaging shows marrow oedema, periosteal reaction and bone destruction.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    keywords: >-
      deep bone pain, constant localized ache, shin pain, thigh pain, heel pain, worse at night, progressively worse,
      fever, chills, malaise, fatigue, child limping, refuses to bear weight, stopped using limb, irritable, minor
      fall, recent boil, diabetic foot ulcer, nonhealing wound, foul drainage, pus from old scar, stepped on nail,
      puncture through sneaker, open fracture, plates and screws, orthopedic hardware, sickle cell, intravenous drug
      use, dialysis, peripheral neuropathy, poor circulation, pressure sore, returned after antibiotics, point
      tenderness over bone, metaphysis, proximal tibia, distal femur, overlying warmth and redness, soft tissue
      swelling, draining sinus tract, probe to bone, exposed bone, sausage toe
    findings:
      usually: [bone_pain, bony_tenderness, inflammatory_markers_raised, knee_pain]
      often: [fever, local_swelling, skin_redness, skin_warmth, high_white_count, xray_bone_lesion, leg_pain,
        worsening, onset=gradual, skin_ulcer_foot, shin_pain]
      sometimes: [diabetes, skin_ulcer, pus, limp, cannot_bear_weight, chills, blood_culture_positive, foot_pain,
        duration=days, duration=weeks, malaise, back_pain, joint_pain, worse_with_movement, limited_movement, fatigue,
        injury, draining_sinus, constant, worse_at_night, duration=months, severe_pain, thigh_pain, wound,
        tachycardia]
      occasionally: [recent_surgery, sickle_cell, rash, night_sweats, irritability, wound_puncture, injects_drugs,
        high_fever, arm_pain, appetite_loss, weight_loss, numbness_both_feet, peripheral_artery_disease,
        diabetes_poorly_controlled, recent_antibiotics, weak_immunity, joint_swelling, heel_pain, ankle_pain,
        hip_pain, wound_infected, leg_swelling_one, sweating, onset=sudden, smoker]
      against: [joint_pain_many]

  reactive_arthritis:
    name: Reactive arthritis
    synonyms: [Reiter's syndrome]
    icd10: M02.30
    description: >-
      One to four weeks after chlamydial urethritis or a bout of diarrhoea, a young man develops asymmetrical pain and
      swelling of a knee, ankle or foot, with heel pain, low back pain or a sausage toe. He also has red, sticky eyes
      (conjunctivitis) and burning on urination. There may be painless mouth ulcers, circinate balanitis and scaly
      pustules on the soles (keratoderma blennorrhagicum). Joint fluid is sterile, and HLA-B27 is often positive.
    urgency: routine
    frequency: rare
    peak_ages: [18, 42]
    female_share: 0.3
    keywords: >-
      swollen knee, painful ankle, asymmetric oligoarthritis, lower limb joints, heel pain, achilles tenderness,
      sausage toe, dactylitis, enthesitis, low back pain, buttock pain, morning stiffness, red eyes, gritty burning
      eyes, conjunctivitis, light sensitivity, uveitis, burning urination, dysuria, urethral discharge, urethritis,
      weeks after diarrhea, recent food poisoning, bloody diarrhea resolved, travel, campylobacter, salmonella,
      shigella, treated for chlamydia, new sexual partner, unprotected sex, doxycycline, azithromycin, young man,
      soldier, fatigue, low grade fever, painless mouth ulcers, scaly rash on soles, keratoderma blennorrhagicum,
      hyperkeratotic papules palms, circinate balanitis, shallow lesions on glans, warm knee effusion, sacroiliac
      tenderness, limping
    findings:
      always: [joint_pain]
      usually: [joint_swelling, knee_pain, inflammatory_markers_raised, sexually_active]
      often: [ankle_pain, red_eye, painful_urination, joint_pain_many, hla_b27_positive, duration=weeks,
        rash_palms_soles, local_swelling, knee_swelling]
      sometimes: [recent_gastroenteritis, urethral_discharge, unprotected_sex, achilles_pain, foot_pain, heel_pain,
        back_pain, fever, sausage_digit, sti_swab_positive, joint_stiffness, rash, duration=days, limited_movement,
        previous_sti, eye_discharge, red_eye_both, back_pain_lower, morning_stiffness, fatigue, hot_joint,
        joint_pain_single, onset=sudden, malaise, worsening, limp, worse_in_morning, worse_with_movement, gritty_eye,
        skin_warmth, onset=gradual, eased_by_nsaids]
      occasionally: [mouth_ulcers, sore_glans, chills, skin_redness, hand_pain, diarrhoea, watery_eyes, rash_scaly,
        eye_pain, buttock_pain, nail_changes, photophobia, blurred_vision, urinary_frequency, weight_loss,
        duration=months, recent_antibiotics, recent_travel, suspect_food, abdominal_pain, hip_pain, wrist_pain,
        finger_joint_pain, big_toe_pain, genital_ulcer_painless, rash_pustular, rash_feet, muscle_pain,
        joint_pain_migrating, anterior_chamber_cells, cannot_bear_weight]
      against: [rheumatoid_factor_positive, joint_fluid_pus]

  psoriatic_arthritis:
    name: Psoriatic arthritis
    synonyms: [psoriatic arthropathy]
    icd10: L40.50
    description: >-
      An adult with silvery, scaly plaques on the scalp or elbows, or such a family history, has months of
      asymmetrical joint pain and swelling with prolonged morning stiffness. The distal interphalangeal joints are
      involved, whole fingers or toes swell like sausages (dactylitis), and the nails show pitting and onycholysis.
      Heel pain (enthesitis) and inflammatory back pain are common. Rheumatoid factor is negative, and X-ray shows
      pencil-in-cup erosions.
    urgency: routine
    frequency: rare
    peak_ages: [28, 58]
    keywords: >-
      swollen finger, sausage digit, sausage toe, dactylitis, painful fingertip joints, distal interphalangeal, dip
      swelling, asymmetric joint pain, knee swelling, wrist pain, prolonged morning stiffness, improves with activity,
      heel pain, achilles enthesitis, sole pain, low back stiffness, buttock pain, fatigue, weak grip, flares, itchy
      scaly rash, silvery plaques, elbows and knees, extensor surfaces, flaky scalp, stubborn dandruff, behind ears,
      gluteal cleft, nail pitting, onycholysis, thick crumbling nails, oil drop spots, steroid cream, father has skin
      plaques, red painful eye, obesity, naproxen helps, boggy tender joints, telescoping fingers
    findings:
      always: [joint_pain]
      usually: [joint_swelling, finger_joint_pain, joint_stiffness, morning_stiffness, onset=gradual,
        nail_changes_pitting, rash_scaly, silvery_plaques, family_history_psoriasis]
      often: [nail_changes, sausage_digit, joint_pain_many, rash, inflammatory_markers_raised, duration=months,
        hand_swelling, local_swelling, psoriasis]
      sometimes: [back_pain, achilles_pain, fatigue, rash_extensors, hand_pain, limited_movement, skin_redness,
        worse_in_morning, duration=years, heel_pain, foot_pain, rash_scalp, better_with_movement,
        family_history_autoimmune, xray_erosions, knee_pain, ankle_pain, rash_well_demarcated, hand_deformity,
        worsening, intermittent, recurrent_episodes, eased_by_nsaids, rash_itchy, nail_changes_thick, back_pain_lower,
        knee_swelling, obesity]
      occasionally: [dry_skin, red_eye, itching, wrist_pain, duration=weeks, buttock_pain, hla_b27_positive,
        hot_joint, weak_grip, neck_pain, forefoot_pain, big_toe_pain, elbow_pain, joint_pain_symmetrical,
        previous_uveitis, nsaids, itching_scalp, steroid_cream, malaise]
      against: [rheumatoid_factor_positive, fever]

  ankylosing_spondylitis:
    name: Ankylosing spondylitis
    synonyms: [axial spondyloarthritis]
    icd10: M45.9
    description: >-
      A young man has months to years of insidious low back and alternating buttock pain with morning stiffness
      lasting over half an hour, which improves with exercise, worsens with rest and wakes him in the second half of
      the night. He may have fatigue, heel pain and episodes of a painful red eye (uveitis). The sacroiliac joints are
      tender, with reduced lumbar flexion (Schober test) and chest expansion. HLA-B27 is positive, and imaging shows
      sacroiliitis and a fused bamboo spine.
    urgency: routine
    frequency: rare
    peak_ages: [17, 40]
    female_share: 0.3
    keywords: >-
      chronic low back pain, young man, insidious onset, back stiffness on waking, prolonged morning stiffness, stiff
      over an hour, improves with exercise, worse with rest, wakes second half of night, gets up to walk, alternating
      buttock pain, deep gluteal ache, hip pain, neck stiffness, hard to bend, heel pain, achilles enthesitis, rib
      pain, tight chest breathing deeply, fatigue, weight loss, low grade fever, painful red eye, photophobia,
      anterior uveitis, iritis, naproxen works well, hot shower helps, father has stiff spine, bowel inflammation,
      months to years, sacroiliac joint tenderness, positive faber, schober test, reduced lumbar flexion, limited
      lateral bending, reduced chest expansion, flattened lumbar lordosis, stooped kyphotic posture, occiput to wall,
      early diastolic murmur
    findings:
      always: [back_pain, onset=gradual]
      usually: [back_pain_lower, joint_stiffness, morning_stiffness, better_with_movement, stiff_spine,
        hla_b27_positive, family_history_spondylitis]
      often: [worse_in_morning, worse_at_night, back_pain_at_rest, buttock_pain, inflammatory_markers_raised,
        limited_movement, fatigue, duration=months, duration=years, eased_by_nsaids]
      sometimes: [joint_pain, hip_pain, nsaids, malaise, heel_pain, neck_pain, family_history_same_problem, insomnia,
        previous_uveitis, family_history_autoimmune, spinal_tenderness, hip_stress_tests, worsening, intermittent,
        worse_with_sitting, constant]
      occasionally: [red_eye, achilles_pain, general_weakness, chest_pain, eye_pain, weight_loss, photophobia,
        spinal_curve, breathlessness, inflammatory_bowel_disease, psoriasis, duration=weeks, shoulder_pain, anaemia,
        neck_stiffness, recurrent_episodes, back_pain_upper, worse_lying_down, knee_pain, joint_swelling, foot_pain,
        back_pain_on_bending, chest_wall_tenderness, red_eye_one, blurred_vision, unrefreshing_sleep,
        paraspinal_tenderness, heart_murmur_diastolic, thigh_pain]
      against: [better_with_rest, injury, fever]

  lupus:
    name: Systemic lupus erythematosus
    synonyms: [SLE, lupus]
    icd10: M32.9
    description: >-
      A young woman, often of African or Asian ancestry, has months of fatigue, low fever, weight loss and symmetrical
      pain and swelling of the hands, wrists and knees. A red butterfly (malar) rash crosses the cheeks and nose,
      sparing the nasolabial folds, and flares in sunlight. She may have painless mouth ulcers, hair loss, Raynaud's
      phenomenon, pleuritic chest pain, ankle swelling with foamy urine, seizures or miscarriages. Tests show anaemia,
      low white cells and platelets, proteinuria, low complement and antinuclear, anti-dsDNA or anti-Smith antibodies.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [16, 48]
    female_share: 0.9
    keywords: >-
      young woman, african american, hispanic, asian, extreme fatigue, low grade fevers, weight loss, malaise, joint
      pains, hands wrists knees, migratory arthralgia, morning stiffness, swollen fingers, muscle aches, facial rash,
      butterfly rash, malar erythema, cheeks and nasal bridge, sparing nasolabial folds, rash after sun,
      photosensitivity, beach vacation, sunburns easily, discoid plaques, scarring, hair loss, patchy alopecia,
      painless mouth ulcers, hard palate ulcer, nasal sores, fingers turn white, raynaud, pleuritic chest pain, short
      of breath, friction rub, swollen ankles, puffy eyes, foamy urine, hypertension, headaches, seizure, psychosis,
      brain fog, easy bruising, pallor, recurrent miscarriages, blood clot, livedo reticularis, lymphadenopathy,
      flares and remissions, family autoimmune disease, postpartum, hydroxychloroquine
    findings:
      always: [ana_positive]
      usually: [joint_pain, joint_pain_many, fatigue, rash, butterfly_rash, onset=gradual]
      often: [rash_sun_exposed, fever, inflammatory_markers_raised, anaemia, duration=months, photosensitivity_skin,
        rash_face]
      sometimes: [mouth_ulcers, hair_loss, raynaud, urine_protein, low_white_count, low_platelets, weight_loss,
        joint_swelling, joint_stiffness, finger_joint_pain, chest_pain, chest_pain_pleuritic, muscle_pain,
        sun_exposure, duration=weeks, headache, eyelid_swelling, hand_swelling, chills, malaise, general_weakness,
        pallor, skin_redness, family_history_autoimmune, appetite_loss, intermittent, morning_stiffness, flushing,
        joint_pain_symmetrical, wrist_pain, knee_pain, recurrent_episodes, hair_shedding, worsening]
      occasionally: [swollen_glands, urine_blood, recurrent_miscarriage, dizziness, local_swelling, limited_movement,
        hand_pain, breathlessness, leg_swelling, photophobia, dry_eyes, low_mood, frothy_urine, previous_blood_clot,
        duration=years, worse_in_cold, abdominal_pain, seizure, rash_coin_shaped, livedo, creatinine_raised,
        urine_casts, pericardial_rub, confusion, high_blood_pressure_reading, poor_concentration, night_sweats,
        nausea, easy_bruising, joint_pain_migrating, dry_mouth, hair_loss_patchy, worse_in_morning, leg_swelling_both,
        blood_in_urine, rash_scaly, rash_arms, rash_itchy, fever_prolonged, widespread_pain, cough, pleural_rub,
        ankle_pain]
      against: [silvery_plaques]

  sjogren_syndrome:
    name: Sjögren's syndrome
    synonyms: [sicca syndrome]
    icd10: M35.00
    description: >-
      A middle-aged woman has months of dry, gritty, burning eyes, as if full of sand, and a dry mouth, needing sips
      of water to swallow crackers or to talk. She has fatigue, aching joints, vaginal dryness, dry cough and many new
      dental cavities. Both parotid glands are enlarged and the tongue is dry and fissured. Schirmer's test shows few
      tears, and anti-Ro and anti-La antibodies are positive.
    urgency: routine
    frequency: rare
    peak_ages: [40, 68]
    female_share: 0.9
    keywords: >-
      dry eyes, gritty eyes, sand in eyes, burning eyes, foreign body sensation, artificial tears, contact lens
      intolerance, blurry vision, dry mouth, cotton mouth, xerostomia, sicca, carries water bottle, wakes to sip
      water, difficulty swallowing crackers, food sticks, tongue sticks, altered taste, many new cavities, dental
      caries, bad breath, thrush, hoarse, dry cough, vaginal dryness, painful intercourse, dry itchy skin, fatigue,
      joint aches, raynaud, tingling feet, middle aged woman, hashimoto, rheumatoid, swollen cheeks, bilateral parotid
      enlargement, submandibular swelling, fissured tongue, scant salivary pool, angular cheilitis, conjunctival
      injection, schirmer test, leg purpura
    findings:
      always: [onset=gradual]
      usually: [gritty_eye, ana_positive, dry_mouth, dry_eyes]
      often: [fatigue, joint_pain, joint_pain_many, tooth_decay, rheumatoid_factor_positive, duration=months,
        duration=years]
      sometimes: [salivary_swelling, vaginal_dryness, swallowing_difficulty, autoimmune_disease, dry_skin, raynaud,
        malaise, thirst, red_eye, burning_pain, dry_cough, inflammatory_markers_raised, worsening, constant,
        postmenopausal, red_eye_both, swallowing_difficulty_solids, cough, drinks_much_water]
      occasionally: [general_weakness, facial_swelling, hoarseness, itchy_eyes, painful_sex, muscle_pain,
        visual_disturbance, sore_tongue, photophobia, cracked_lips, duration=weeks, worse_in_cold, swollen_glands,
        rheumatoid_arthritis, blurred_vision, bad_breath, smell_or_taste_loss, joint_stiffness, eye_pain, toothache,
        mouth_white_patches, mouth_ulcers, numbness, itching, thyroid_disease, family_history_autoimmune,
        finger_joint_pain, morning_stiffness, poor_concentration, heartburn, nasal_crusting, palpable_purpura]
      against: [anticholinergics, polyuria]

  systemic_sclerosis:
    name: Systemic sclerosis
    synonyms: [scleroderma, CREST syndrome]
    icd10: M34.9
    description: >-
      A middle-aged woman whose fingers have long turned white and blue in the cold develops puffy hands, then tight,
      thick, shiny skin of the fingers and face (scleroderma), with heartburn, difficulty swallowing and exertional
      breathlessness. There is sclerodactyly, fingertip ulcers or pits, hard calcium deposits, facial telangiectasia,
      a small puckered mouth and basal crackles. Blood pressure may surge with kidney failure. Anticentromere or
      anti-Scl-70 antibodies are positive.
    urgency: routine
    frequency: rare
    peak_ages: [30, 62]
    female_share: 0.8
    keywords: >-
      tight skin, thickened skin on fingers, puffy hands, shiny taut skin, sclerodactyly, cannot make fist, stiff
      fingers, claw like contractures, fingers white blue red, cold triggers color change, raynaud, wears gloves
      indoors, fingertip ulcers, digital pitting scars, tapered fingers, hard white nodules, calcinosis,
      telangiectasias on face, red spots on lips, small mouth opening, perioral furrows, mask like face, smooth
      forehead, beaked nose, salt and pepper pigmentation, itching, heartburn, acid reflux, omeprazole, difficulty
      swallowing, food sticking, bloating, constipation, weight loss, exertional dyspnea, dry cough, bibasilar fine
      crackles, loud pulmonic sound, severe hypertension, joint pains, fatigue, tendon friction rubs, dilated nailfold
      capillaries, middle aged woman, silica
    findings:
      always: [raynaud, onset=gradual]
      usually: [ana_positive, dry_cough, tight_skin]
      often: [heartburn, swallowing_difficulty, thickened_skin, joint_pain, finger_joint_pain, worse_in_cold, fatigue,
        duration=months, duration=years, hand_swelling, worsening]
      sometimes: [breathlessness, facial_thread_veins, skin_ulcer, joint_stiffness, cough, weight_loss, malaise,
        hand_pain, burning_pain, skin_darkening, itching, reflux_disease, limited_movement,
        breathlessness_on_exertion, crackles, regurgitation, skin_discolouration, joint_pain_many,
        swallowing_difficulty_solids, crackles_fine, crackles_both_bases, hand_deformity]
      occasionally: [general_weakness, chest_pain, indigestion, numbness, bloating, constipation, muscle_pain,
        duration=weeks, cyanosis, high_blood_pressure_reading, diarrhoea, loud_p2, nodules_near_joints,
        muscle_wasting, weak_grip, early_fullness, dry_mouth, dry_eyes, dry_skin, pale_patches, acid_suppressants,
        leg_swelling, morning_stiffness, family_history_autoimmune, numbness_hand, appetite_loss, cold_intolerance,
        cold_extremities, nail_changes]
      against: [fever]

  dermatomyositis:
    name: Dermatomyositis
    synonyms: [inflammatory myopathy, myositis]
    icd10: M33.90
    description: >-
      An adult or child has weeks to months of progressive, symmetrical proximal muscle weakness, struggling to climb
      stairs, rise from a chair or comb the hair, with a photosensitive rash. There is purple (heliotrope)
      discolouration and swelling of the eyelids, scaly violaceous papules over the knuckles (Gottron papules),
      redness across the shoulders and upper chest (shawl sign) and cracked mechanic's hands. Dysphagia, lung disease
      or a hidden cancer may coexist. Creatine kinase is raised.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 68]
    female_share: 0.68
    keywords: >-
      progressive muscle weakness, symmetric proximal weakness, difficulty climbing stairs, rising from chair, combing
      hair, lifting arms overhead, reaching shelves, aching thighs, deltoid weakness, hip flexor weakness, weak neck
      flexors, difficulty swallowing, choking, purple eyelids, heliotrope rash, periorbital edema, violaceous papules
      over knuckles, gottron papules, scaly red elbows and knees, shawl sign, rash on upper back, v neck chest rash,
      facial erythema, photosensitive, itchy scalp, poikiloderma, mechanic hands, cracked fingertips, ragged cuticles,
      periungual erythema, calcinosis, fatigue, weight loss, low grade fever, joint aches, dry cough, breathlessness,
      ovarian cancer, underlying malignancy, middle aged woman, weeks to months
    findings:
      always: [limb_weakness_proximal, creatine_kinase_raised]
      usually: [onset=gradual, rash, heliotrope_rash, rash_face, limb_weakness]
      often: [knuckle_papules, muscle_pain, fatigue, ana_positive, inflammatory_markers_raised, duration=months,
        duration=weeks, general_weakness, photosensitivity_skin, worsening]
      sometimes: [swallowing_difficulty, rash_sun_exposed, muscle_tenderness, weight_loss, joint_pain,
        eyelid_swelling, malaise, skin_redness, itching, rash_hands, rash_trunk, rash_scaly, rash_neck,
        rash_extensors, transaminases_raised, limb_weakness_both_legs, rash_itchy, eyelid_redness, thigh_pain]
      occasionally: [breathlessness, raynaud, cancer, duration=years, fever, cough, dry_skin, fall,
        shoulder_pain_both, hoarseness, hair_loss, rash_scalp, nail_fold_swelling, appetite_loss, muscle_wasting,
        facial_swelling, breathlessness_on_exertion, dry_cough, joint_stiffness, butterfly_rash, nodules_near_joints,
        waddling_gait]
      against: [numbness, drooping_eyelid]

  polymyalgia_rheumatica:
    name: Polymyalgia rheumatica
    synonyms: [PMR]
    icd10: M35.3
    description: >-
      A person over fifty, usually a woman around seventy, has weeks of aching and marked stiffness in both shoulders,
      the neck, hips and thighs, worst for over an hour in the morning. Turning in bed, getting up, dressing and
      raising the arms are hard, with fatigue, low fever, weight loss and low mood. Active shoulder movement is
      limited by pain while muscle strength is normal. ESR and CRP are high, with normal creatine kinase.
    urgency: routine
    frequency: uncommon
    peak_ages: [62, 88]
    female_share: 0.68
    min_age: 40
    keywords: >-
      both shoulders aching, shoulder and hip stiffness, neck ache, upper arms, thighs, buttocks, pelvic girdle,
      shoulder girdle, bilateral symmetric, prolonged morning stiffness, stiff over an hour, hard getting out of bed,
      turning over in bed, rising from chair, combing hair, putting on coat, fastening bra, raising arms, worse after
      inactivity, loosens by afternoon, night pain, began over weeks, feels suddenly old, fatigue, malaise, low grade
      fever, weight loss, poor appetite, low mood, night sweats, elderly white woman, northern european, ibuprofen
      little help, dramatic prednisone response, limited active shoulder abduction, preserved strength, movement
      limited by pain, mild muscle tenderness, puffy hands, wrist swelling
    findings:
      always: [inflammatory_markers_raised]
      usually: [joint_pain, shoulder_pain, shoulder_pain_both, joint_stiffness, morning_stiffness, muscle_pain]
      often: [hip_pain, fatigue, worse_in_morning, duration=weeks, limited_movement, malaise, joint_pain_many,
        joint_pain_symmetrical]
      sometimes: [weight_loss, neck_pain, appetite_loss, fever, anaemia, duration=months, onset=gradual,
        worse_at_night, low_mood, better_with_movement, thigh_pain, neck_stiffness, onset=sudden,
        shoulder_pain_overhead, limb_weakness_proximal, muscle_tenderness, worsening, constant, worse_with_movement,
        arm_pain, general_weakness]
      occasionally: [chills, pallor, hand_pain, night_sweats, insomnia, buttock_pain, back_pain, widespread_pain,
        leg_pain, back_pain_lower, headache, hand_swelling, wrist_pain, nsaids, limb_weakness, worse_lying_on_it,
        duration=days]
      against: [creatine_kinase_raised, rheumatoid_factor_positive, jaw_claudication, joint_swelling]

  giant_cell_arteritis:
    name: Giant cell arteritis
    synonyms: [temporal arteritis, GCA]
    icd10: M31.6
    description: >-
      A person over fifty has a new, persistent headache at one temple, scalp tenderness when combing the hair, and
      jaw pain on chewing (jaw claudication). Fever, fatigue, weight loss and stiff, aching shoulders and hips are
      common, and there may be double vision or transient or sudden painless loss of vision in one eye. The temporal
      artery is tender, thickened, nodular and weakly pulsatile, and the optic disc may be pale and swollen. ESR and
      CRP are very high.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [62, 90]
    female_share: 0.7
    min_age: 45
    keywords: >-
      new headache, temple pain, one sided temporal headache, throbbing, constant boring ache, scalp tenderness, hurts
      combing hair, head on pillow, wearing glasses hurts, jaw pain chewing, jaw claudication, jaw tires eating,
      tongue pain, blurred vision, transient vision loss, amaurosis fugax, curtain over eye, sudden painless
      blindness, double vision, fatigue, malaise, low grade fever, night sweats, weight loss, poor appetite, aching
      shoulders and hips, morning stiffness, polymyalgia, dry cough, arm claudication, elderly woman, scandinavian,
      painkillers ineffective, tender temporal artery, thickened nodular artery, cord like, diminished temporal pulse,
      pale swollen optic disc, afferent pupillary defect, reduced acuity, subclavian bruit
    findings:
      always: [inflammatory_markers_raised, jaw_claudication]
      usually: [headache, headache_temple, scalp_tenderness, morning_stiffness]
      often: [jaw_pain, headache_one_sided, visual_disturbance, vision_loss, vision_loss_one_eye, fatigue, malaise,
        duration=weeks, vision_loss_transient]
      sometimes: [fever, weight_loss, muscle_pain, joint_stiffness, sudden_vision_loss, appetite_loss, anaemia,
        autoimmune_disease, polymyalgia, joint_pain, shoulder_pain, duration=days, onset=gradual, night_sweats,
        headache_severe, blurred_vision, shoulder_pain_both, headache_throbbing, constant, vision_loss_painless,
        worsening, worse_with_movement, headache_daily]
      occasionally: [chills, general_weakness, pallor, double_vision, neck_pain, facial_pain, hip_pain,
        afferent_pupil_defect, papilloedema, headache_frontal, headache_occipital, onset=sudden, duration=months,
        worse_at_night, dry_cough, sore_throat, sore_tongue, dizziness, vision_loss_curtain, visual_field_loss,
        pale_disc, arterial_bruit, low_mood, insomnia, worse_in_morning]
      against: [duration=years]

  granulomatosis_with_polyangiitis:
    name: Granulomatosis with polyangiitis
    synonyms: [Wegener's granulomatosis, ANCA vasculitis]
    icd10: M31.30
    description: >-
      A middle-aged adult has months of stubborn sinusitis, bloody nasal discharge, crusting and ear infections, then
      cough, haemoptysis, breathlessness and blood in the urine, with fever, weight loss and joint pains. There may be
      nasal ulcers, septal perforation, a saddle nose, hearing loss, red or bulging eyes and purpura. Imaging shows
      cavitating lung nodules, urine has red cell casts, and c-ANCA (proteinase 3) is positive.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [40, 70]
    keywords: >-
      chronic sinusitis, failed several antibiotics, bloody nasal discharge, nasal crusting, nosebleeds, congestion,
      facial pain, nasal ulcers, septal perforation, saddle nose deformity, recurrent ear infections, otitis media,
      hearing loss, oral ulcers, strawberry gums, hoarseness, stridor, cough, coughing up blood, hemoptysis, short of
      breath, pleuritic pain, blood in urine, dark urine, hematuria, leg edema, hypertension, fever, night sweats,
      weight loss, fatigue, migratory joint pains, red painful eye, scleritis, proptosis, palpable purpura, skin
      ulcers, foot drop, crackles, middle aged white man
    findings:
      always: [inflammatory_markers_raised]
      usually: [anca_positive, fatigue, onset=gradual]
      often: [nasal_crusting, nosebleed, nasal_congestion, facial_pain, cough, coughing_blood, urine_blood,
        urine_protein, creatinine_raised, weight_loss, fever, joint_pain, duration=weeks, duration=months, runny_nose,
        worsening]
      sometimes: [xray_cavity, breathlessness, urine_casts, hearing_loss, rash, rash_non_blanching, blood_in_urine,
        red_eye, chills, malaise, appetite_loss, general_weakness, saddle_nose, xray_lung_mass, sinus_pain,
        recent_antibiotics, night_sweats, runny_nose_purulent, joint_pain_many, muscle_pain, headache,
        palpable_purpura, anaemia]
      occasionally: [frothy_urine, skin_redness, duration=years, ear_pain, previous_ear_infections, bulging_eye,
        numbness, mouth_ulcers, hoarseness, leg_swelling, chest_pain, chest_pain_pleuritic, dark_urine, eye_pain,
        ear_fullness, ear_discharge, smell_or_taste_loss, skin_ulcer, foot_drop, stridor, wheeze, crackles,
        high_blood_pressure_reading, joint_pain_migrating, rash_legs, cough_chronic, dry_cough]
      against: [duration=hours]

  iga_vasculitis:
    name: IgA vasculitis
    synonyms: [Henoch-Schönlein purpura, HSP]
    icd10: D69.0
    description: >-
      A week or two after a cold or sore throat, a child develops a raised, non-blanching, red-purple rash (palpable
      purpura) symmetrically over the buttocks and legs, with painful, swollen knees and ankles and colicky abdominal
      pain (Henoch-Schonlein purpura). There may be vomiting, bloody stool, scrotal swelling and blood or protein in
      the urine. The child is fairly well, and platelets and clotting are normal.
    urgency: urgent
    frequency: rare
    peak_ages: [3, 11]
    keywords: >-
      purple spots on legs, rash on buttocks, palpable purpura, raised nonblanching rash, bruise like spots,
      petechiae, symmetric lower extremities, began as hives, crops, sock line, colicky abdominal pain, crampy tummy
      ache, vomiting, nausea, bloody stool, knee and ankle pain, swollen ankles, limping, refuses to walk, arthralgia,
      puffy hands and feet, scrotal swelling, blood in urine, tea colored urine, hematuria, recent cold, upper
      respiratory infection, sore throat weeks ago, strep, school age boy, low grade fever, well appearing, tired,
      autumn winter, periarticular swelling, diffuse abdominal tenderness, raised blood pressure
    findings:
      always: [rash, rash_non_blanching, rash_legs]
      usually: [palpable_purpura, joint_pain, duration=days]
      often: [abdominal_pain, abdominal_pain_colicky, recent_cold, ankle_pain, knee_pain, joint_swelling]
      sometimes: [urine_blood, urine_protein, blood_in_urine, vomiting, fever, recent_throat_infection, nausea,
        local_swelling, limited_movement, skin_redness, bruising, easy_bruising, leg_swelling, malaise, sore_throat,
        joint_pain_many, knee_swelling, abdominal_tenderness, rash_papular, limp, rash_maculopapular, rash_spreading,
        onset=sudden, fatigue, leg_pain, appetite_loss, worsening, abdominal_pain_central]
      occasionally: [rectal_bleeding, scrotal_swelling, chills, foot_pain, diarrhoea, rash_arms, diarrhoea_bloody,
        occult_blood_positive, high_blood_pressure_reading, duration=weeks, dark_urine, runny_nose, cough,
        cannot_bear_weight, hand_swelling, testicular_pain, hives, irritability, black_stools, headache,
        abdominal_pain_generalised, intermittent, leg_swelling_both]
      against: [low_platelets, looks_very_ill, neck_stiffness]

  kawasaki_disease:
    name: Kawasaki disease
    synonyms: [mucocutaneous lymph node syndrome]
    icd10: M30.3
    description: >-
      A very irritable child under five has high fever for five days or more despite antipyretics and antibiotics.
      Both eyes are red and dry (non-exudative conjunctivitis), the lips are red and cracked with a strawberry tongue,
      and a polymorphous rash covers the trunk and groin. The hands and feet are red and swollen, with later peeling
      fingertips, and one cervical lymph node is enlarged. CRP and platelets are high, and echocardiography may show
      coronary aneurysms.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [0.5, 5]
    female_share: 0.4
    max_age: 18
    keywords: >-
      persistent high fever, fever many days, unresponsive to acetaminophen, amoxicillin failed, very irritable
      toddler, inconsolable, fussy, red eyes, bilateral nonexudative conjunctivitis, bulbar injection, limbal sparing,
      red cracked lips, fissured lips, strawberry tongue, red throat, polymorphous rash, maculopapular trunk rash,
      diaper area peeling, perineal desquamation, swollen hands and feet, red palms and soles, indurated edema,
      peeling fingertips, periungual desquamation, unilateral cervical lymph node, neck lump, refuses to walk, joint
      pain, poor feeding, vomiting, diarrhea, abdominal pain, asian boy, japanese, korean, preschool, red bcg scar,
      tachycardia, gallop
    findings:
      always: [fever, red_eye_both]
      usually: [fever_prolonged, high_fever, red_eye, rash, cracked_lips, strawberry_tongue, red_swollen_hands_feet,
        inflammatory_markers_raised, swollen_glands_neck, duration=days]
      often: [swollen_glands, irritability, rash_maculopapular, rash_trunk, rash_widespread, high_white_count,
        hand_swelling, malaise, fatigue]
      sometimes: [skin_peeling, high_platelets, red_throat, tachycardia, chills, appetite_loss, headache, muscle_pain,
        skin_redness, rash_groin, rash_palms_soles, poor_feeding, recent_antibiotics, lip_swelling, onset=sudden,
        constant, inconsolable_crying, lethargic_child, sore_tongue, neck_lump, lump]
      occasionally: [sweating, general_weakness, gritty_eye, watery_eyes, vomiting, diarrhoea, abdominal_pain,
        joint_pain, leg_swelling, cough, runny_nose, sore_throat, rash_nappy_area, duration=weeks, limp, dehydration,
        photophobia, swollen_glands_tender, heart_murmur, gallop_rhythm, worsening]
      against: [eye_discharge, tonsil_exudate, koplik_spots, strep_test_positive]

  behcet_disease:
    name: Behçet's disease
    synonyms: [Behçet syndrome]
    icd10: M35.2
    description: >-
      A young adult of Turkish, Middle Eastern or East Asian origin has recurrent crops of painful mouth ulcers and
      scarring genital ulcers on the scrotum or vulva, with episodes of a painful red eye and blurred vision
      (uveitis). There are tender red nodules on the shins, acne-like pustules, arthritis of the knees and venous
      thromboses. A needle prick raises a pustule within two days (pathergy).
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 42]
    keywords: >-
      recurrent mouth ulcers, painful canker sores, oral aphthae, genital ulcers, scrotal ulcers, vulvar sores, heal
      with scarring, painful red eye, blurred vision, floaters, photophobia, uveitis, hypopyon, tender shin nodules,
      erythema nodosum, acne like pustules, pseudofolliculitis, pustule at needle site, pathergy, knee and ankle
      arthritis, leg vein thrombosis, superficial phlebitis, headache, abdominal pain, fatigue, fever, relapsing
      episodes, acyclovir failed, turkish, middle eastern, mediterranean, east asian, young adult
    findings:
      always: [mouth_ulcers]
      usually: [genital_ulcer, genital_ulcer_painful, recurrent_episodes]
      often: [red_eye, eye_pain, joint_pain, tender_shin_nodules, duration=months, duration=years, intermittent]
      sometimes: [visual_disturbance, rash, inflammatory_markers_raised, fatigue, anterior_chamber_cells, photophobia,
        headache, previous_uveitis, previous_blood_clot, blurred_vision, acne_spots, knee_pain, rash_along_scratches,
        rash_pustular, joint_pain_many, rash_legs, malaise, onset=gradual]
      occasionally: [skin_redness, watery_eyes, joint_swelling, duration=weeks, fever, abdominal_pain, floaters,
        vision_loss, painful_swallowing, sore_throat, sore_tongue, vulval_soreness, painful_sex, diarrhoea,
        ankle_pain, tender_vein, skin_ulcer, weight_loss, muscle_pain, family_history_same_problem]
      against: [sti_swab_positive]

  takayasu_arteritis:
    name: Takayasu arteritis
    synonyms: [pulseless disease]
    icd10: M31.4
    description: >-
      A woman under forty, often Asian, has months of fever, night sweats, fatigue, weight loss and joint aches, then
      arm pain and tiredness with use, dizziness, fainting or visual blurring. Radial and brachial pulses are weak or
      absent, blood pressure differs between the arms, and there are subclavian, carotid or abdominal bruits with
      hypertension. ESR is high, and angiography shows narrowing of the aorta and its branches.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [15, 40]
    female_share: 0.88
    keywords: >-
      young asian woman, arm tires with use, arm claudication, cold hand, numb arm, leg pain walking, weak radial
      pulse, diminished brachial pulse, pulseless, unequal arm blood pressures, subclavian bruit, carotid bruit,
      abdominal bruit, tender carotid, neck pain, hypertension, dizziness, fainting, headache, blurred vision, chest
      pain, fever, night sweats, weight loss, fatigue, arthralgia, myalgia, diastolic murmur
    findings:
      usually: [unequal_pulses, arterial_bruit, inflammatory_markers_raised, fatigue, onset=gradual, duration=months]
      often: [arm_pain, claudication, high_blood_pressure_reading, weak_pulse, leg_pain]
      sometimes: [fever, weight_loss, dizziness, joint_pain, headache, night_sweats, malaise, general_weakness,
        muscle_pain, visual_disturbance, duration=years, duration=weeks, worse_with_movement, hypertension, anaemia,
        worsening, better_with_rest, light_headedness, limb_weakness]
      occasionally: [chills, sweating, chest_pain, fainting, numbness, breathlessness, blurred_vision, neck_pain,
        cold_extremities, appetite_loss, numbness_arm, neck_pain_front, palpitations, heart_murmur_diastolic,
        weak_foot_pulses, raynaud, worse_with_arms_raised, abdominal_pain, vision_loss_transient]
      against: [duration=hours]

  juvenile_idiopathic_arthritis:
    name: Juvenile idiopathic arthritis
    synonyms: [juvenile rheumatoid arthritis, JIA]
    icd10: M08.90
    description: >-
      A child, often a young girl, has a swollen, warm, stiff knee, ankle, wrist or fingers for over six weeks, with a
      morning limp that improves through the day. There is an effusion with limited movement, and slit-lamp
      examination may find silent uveitis, with positive antinuclear antibodies. The systemic form has daily spiking
      fevers, a fleeting salmon-pink rash, enlarged nodes and hepatosplenomegaly.
    urgency: routine
    frequency: rare
    peak_ages: [1, 15]
    female_share: 0.68
    max_age: 18
    keywords: >-
      child with swollen knee, morning limp, stiff on waking, stiff after naps, improves through day, wants to be
      carried, persistent joint swelling, weeks to months, little pain, toddler girl, swollen ankle, wrist, fingers,
      trouble holding pencil, avoids play, stopped running, clumsy, regression in walking, fatigue, irritability, poor
      growth, low grade fever, uveitis, irregular pupil, jaw pain, small chin, family autoimmune disease, ibuprofen
      helps, warm effusion, boggy synovium, limited extension, flexion contracture, leg length discrepancy, thigh
      wasting
    findings:
      always: [joint_swelling]
      usually: [joint_pain, joint_stiffness, morning_stiffness, onset=gradual]
      often: [knee_pain, limp, limited_movement, worse_in_morning, inflammatory_markers_raised, ana_positive,
        joint_pain_many, duration=months, duration=weeks, local_swelling, knee_swelling]
      sometimes: [fatigue, fever, rash, ankle_pain, irritability, better_with_movement, hot_joint, joint_pain_single,
        finger_joint_pain, wrist_pain, skin_warmth, worsening, intermittent, eased_by_nsaids, leg_pain, hand_swelling]
      occasionally: [anterior_chamber_cells, chills, skin_redness, hand_pain, weight_loss, swollen_glands, red_eye,
        family_history_autoimmune, duration=years, previous_uveitis, poor_growth, malaise, appetite_loss,
        muscle_wasting, elbow_pain, hip_pain, jaw_pain, neck_pain, joint_pain_symmetrical, cannot_bear_weight,
        deformity]
      against: [injury, blast_cells]

  fibromyalgia:
    name: Fibromyalgia
    synonyms: [chronic widespread pain]
    icd10: M79.7
    description: >-
      A young or middle-aged woman has more than three months of widespread aching pain all over, on both sides and
      above and below the waist, with fatigue, unrefreshing sleep, stiffness and poor concentration or brain fog.
      Headaches, tingling, irritable bowel, anxiety and low mood accompany it, and stress worsens it. There are
      multiple soft tissue tender points over the neck, shoulders, back, elbows, hips and knees. Joints, strength, ESR
      and other blood tests are normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [28, 60]
    female_share: 0.85
    keywords: >-
      pain all over, widespread aching, whole body hurts, diffuse muscle pain, both sides, above and below waist, neck
      shoulders back hips, burning soreness, hurts to be touched, hugs are painful, months to years, waxing and
      waning, constant fatigue, unrefreshing sleep, wakes exhausted, insomnia, fibro fog, poor concentration,
      forgetful, morning stiffness, hands feel swollen, tingling hands and feet, headaches, migraine, irritable bowel,
      bloating, jaw pain, pelvic pain, anxiety, depression, stress worsens, weather changes, worse after exertion,
      sensitive to noise, past trauma, divorce, middle aged woman, seen many doctors, ibuprofen ineffective, missing
      work, amitriptyline, duloxetine, multiple tender points, symmetric soft tissue tenderness, trapezius, occiput,
      lateral epicondyles, allodynia, full range of motion
    findings:
      always: [widespread_pain]
      usually: [fatigue, unrefreshing_sleep, muscle_pain, muscle_tenderness, onset=gradual]
      often: [poor_concentration, insomnia, headache, joint_pain, joint_pain_many, duration=months, duration=years]
      sometimes: [low_mood, anxiety, joint_stiffness, back_pain, neck_pain, stress, numbness, allodynia,
        bowel_habit_change, malaise, general_weakness, memory_loss, worse_in_morning, shoulder_pain, arm_pain,
        leg_pain, previous_depression, migraine_history, constant, intermittent, worse_with_movement, worsening,
        back_pain_lower, back_pain_upper, shoulder_pain_both, muscle_tension, mental_illness, hip_pain]
      occasionally: [bloating, constipation, dizziness, worse_in_cold, duration=weeks, abdominal_pain, burning_pain,
        fatigue_post_exertional, many_unexplained_symptoms, morning_stiffness, irritability, daytime_sleepiness,
        numbness_hand, muscle_cramps, muscle_spasms, restless_legs, jaw_pain, diarrhoea, chest_pain,
        psychological_trauma, obesity, worse_after_exercise, urinary_frequency, headache_band, knee_pain, dry_mouth,
        sedentary, frequent_painkillers]
      against: [joint_swelling, inflammatory_markers_raised, fever, weight_loss, creatine_kinase_raised]

  chronic_fatigue_syndrome:
    name: Chronic fatigue syndrome
    synonyms: [myalgic encephalomyelitis, ME/CFS]
    icd10: G93.32
    description: >-
      A previously active adult has more than six months of disabling exhaustion, often after a viral illness, which
      persists despite rest. Small physical or mental efforts cause a delayed crash lasting days (post-exertional
      malaise). Sleep is unrefreshing, with brain fog, poor memory, dizziness on standing, headaches, muscle aches,
      sore throat and tender glands. Examination and blood tests are normal.
    urgency: routine
    frequency: rare
    peak_ages: [18, 52]
    female_share: 0.75
    keywords: >-
      exhausted all the time, profound tiredness, many months, rest fails to help, unrefreshing sleep, sleeps long
      hours, post exertional malaise, crashes after activity, bedridden for days, payback next day, brain fog, poor
      memory, trouble concentrating, word finding, dizzy on standing, orthostatic intolerance, palpitations, recurrent
      sore throat, tender neck glands, muscle aches, joint aches, new headaches, flu like feeling, light and noise
      sensitivity, began after viral illness, mononucleosis, covid, previously active, quit job, dropped out of
      school, housebound, frustrated, wants to do things, extensive workup
    findings:
      always: [fatigue]
      usually: [fatigue_post_exertional, unrefreshing_sleep, poor_concentration, duration=months]
      often: [muscle_pain, headache, malaise, worse_after_exercise, constant]
      sometimes: [joint_pain, sore_throat, dizziness, memory_loss, recent_cold, duration=years, onset=gradual,
        general_weakness, insomnia, swollen_glands, low_mood, duration=weeks, dizziness_on_standing, oversleeping,
        daytime_sleepiness, light_headedness, poor_performance, stress, swollen_glands_neck, swollen_glands_tender,
        joint_pain_many]
      occasionally: [anxiety, palpitations, nausea, photophobia, phonophobia, irritability, widespread_pain,
        onset=sudden, intermittent, worsening, bloating, postural_tachycardia, chills, night_sweats, covid_contact,
        breathlessness_on_exertion]
      against: [weight_loss, fever, anaemia, tsh_high, loss_of_interest]

  rotator_cuff_disease:
    name: Rotator cuff tendinopathy or tear
    synonyms: [subacromial pain syndrome, rotator cuff tear]
    icd10: M75.100
    description: >-
      A middle-aged or older painter, manual worker or overhead athlete has pain over the outer shoulder and upper
      arm, gradually or after a fall or lift, worse reaching overhead or behind the back and lying on that side at
      night. Combing hair and lifting the arm are weak. There is a painful arc, weak abduction and external rotation
      and a positive empty can or drop arm test, with full passive movement. Ultrasound or MRI shows a damaged
      supraspinatus tendon.
    urgency: routine
    frequency: common
    peak_ages: [38, 72]
    keywords: >-
      shoulder pain, outer upper arm ache, lateral deltoid pain, reaching overhead, lifting arm sideways, reaching
      behind back, combing hair, putting on jacket, fastening bra, high shelf, night pain, cannot lie on shoulder,
      disturbed sleep, arm weakness, cannot raise arm, catching, clicking, dominant arm, gradual onset, fell on
      outstretched arm, tearing sensation lifting, painter, carpenter, electrician, stocking shelves, swimmer, tennis,
      pitcher, repetitive overhead work, middle aged, diabetes, smoker, rest and ibuprofen, painful arc, empty can
      test, jobe, drop arm sign, weak external rotation, pain on resisted abduction, lift off test, neer, hawkins,
      limited active abduction, full passive range, greater tuberosity tenderness, subacromial tenderness,
      supraspinatus atrophy, shrugs to lift
    findings:
      always: [joint_pain, shoulder_pain]
      usually: [shoulder_pain_overhead, worse_with_movement, joint_pain_single]
      often: [worse_at_night, rotator_cuff_weakness, repetitive_use, limited_movement, onset=gradual, duration=weeks,
        duration=months, worse_lying_on_it]
      sometimes: [arm_pain, plays_sport, heavy_lifting, limb_weakness, insomnia, better_with_rest,
        pain_on_resisted_movement, shoulder_pain_front, worsening, intermittent, nsaids]
      occasionally: [joint_stiffness, fall, joint_crepitus, worse_lying_down, duration=years, shoulder_injury,
        muscle_wasting, eased_by_nsaids, onset=sudden, duration=days, injury, fall_on_hand, constant,
        shoulder_pain_top, diabetes, strenuous_exercise, neck_pain, joint_snapping, swimming, severe_pain,
        bony_tenderness, smoker, worse_with_arms_raised]
      against: [limited_movement_passive, fever, numbness, shoulder_pain_both, deformity]

  frozen_shoulder:
    name: Frozen shoulder
    synonyms: [adhesive capsulitis]
    icd10: M75.00
    description: >-
      A person of forty to sixty-five, often a woman with diabetes or thyroid disease or after time in a sling, has
      months of deep shoulder pain, bad at night, giving way to progressive stiffness. Reaching overhead, dressing and
      fastening a bra become impossible. Both active and passive range of motion are markedly restricted in all
      directions, especially external rotation (adhesive capsulitis). The X-ray is normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [42, 65]
    female_share: 0.62
    keywords: >-
      stiff shoulder, progressive loss of motion, shoulder stuck, dull deep ache, gradual over months, pain first then
      stiffness, night pain, cannot sleep on side, sharp with sudden reach, cannot fasten bra, back pocket, washing
      hair, dressing, seat belt, reaching overhead, diabetes, hypothyroidism, middle aged woman, after sling,
      immobilization, after mastectomy, stroke, other shoulder previously, nondominant arm, active and passive
      restriction, limited external rotation, reduced abduction, restricted in all directions, firm end feel, capsular
      pattern, scapular hitching, diffuse tenderness, deltoid disuse wasting
    findings:
      always: [joint_pain, shoulder_pain, limited_movement]
      usually: [limited_movement_passive, joint_stiffness, onset=gradual, duration=months, joint_pain_single]
      often: [worse_at_night, worse_with_movement, worsening, worse_lying_on_it, shoulder_pain_overhead]
      sometimes: [diabetes, arm_pain, insomnia, duration=weeks, duration=years, constant, severe_pain,
        worse_lying_down]
      occasionally: [thyroid_disease, immobility, recent_surgery, nsaids, shooting_pain, neck_pain, postmenopausal,
        limb_weakness, muscle_wasting, shoulder_pain_front, better_with_rest]
      against: [fever, joint_swelling, numbness, injury]

  tennis_elbow:
    name: Tennis elbow
    synonyms: [lateral epicondylitis]
    icd10: M77.10
    description: >-
      A middle-aged racquet player, carpenter, painter or keyboard user has weeks of pain on the outer side of the
      elbow spreading down the forearm, worse with gripping, shaking hands, lifting a kettle, using a screwdriver or a
      backhand stroke. There is point tenderness over the lateral epicondyle and pain on resisted wrist or middle
      finger extension, with weak grip and full elbow movement.
    urgency: routine
    frequency: uncommon
    peak_ages: [33, 58]
    keywords: >-
      outer elbow pain, lateral elbow ache, radiates down forearm, burning, worse gripping, shaking hands, lifting
      coffee cup, pouring kettle, turning doorknob, opening jars, wringing cloth, carrying bags, weak grip,
      screwdriver, hammering, carpenter, plumber, painter, butcher, computer mouse, racquet sport, backhand,
      pickleball, repetitive wrist use, dominant arm, gradual onset, better with rest, forearm strap, lateral
      epicondyle tenderness, common extensor origin, pain on resisted wrist extension, resisted supination, middle
      finger extension, passive wrist flexion, cozen test, mill test, full elbow motion
    findings:
      always: [joint_pain, elbow_pain, elbow_pain_outer]
      usually: [repetitive_use, worse_with_movement, onset=gradual, weak_grip, joint_pain_single]
      often: [duration=weeks, duration=months, plays_sport, arm_pain, pain_on_resisted_movement, bony_tenderness]
      sometimes: [limb_weakness, better_with_rest, worsening, intermittent, eased_by_nsaids, screen_use]
      occasionally: [general_weakness, burning_pain, heavy_lifting, wrist_pain, local_swelling, duration=years,
        duration=days, strenuous_exercise, worse_at_night, joint_stiffness, hand_pain, muscle_tenderness,
        shooting_pain, nsaids, constant]
      against: [joint_swelling, numbness, fever]

  golfers_elbow:
    name: Golfer's elbow
    synonyms: [medial epicondylitis]
    icd10: M77.00
    description: >-
      An adult who plays golf, throws, climbs or does repetitive manual work has gradual aching on the inner side of
      the elbow spreading into the forearm, worse with gripping and lifting. There is point tenderness over the medial
      epicondyle and pain on resisted wrist flexion and forearm pronation, with full elbow movement.
    urgency: routine
    frequency: rare
    peak_ages: [33, 60]
    keywords: >-
      inner elbow pain, medial elbow ache, radiates to inner forearm, worse gripping, bending wrist, lifting palm up,
      shaking hands, weak grip, golf swing, throwing, pitcher, bowling, climbing, weightlifting curls, chopping wood,
      carpenter, plumber, repetitive use, dominant arm, gradual onset, better with rest, elbow stiffness, tingling
      little finger, medial epicondyle tenderness, common flexor origin, resisted wrist flexion pain, resisted
      pronation, passive wrist extension, full elbow motion
    findings:
      always: [joint_pain, elbow_pain, elbow_pain_inner]
      usually: [repetitive_use, worse_with_movement, onset=gradual, joint_pain_single]
      often: [duration=weeks, duration=months, plays_sport, arm_pain, pain_on_resisted_movement, bony_tenderness]
      sometimes: [better_with_rest, weak_grip, worsening, intermittent, limb_weakness, eased_by_nsaids]
      occasionally: [numbness, heavy_lifting, wrist_pain, duration=years, duration=days, strenuous_exercise,
        numbness_little_finger, joint_stiffness, local_swelling, muscle_tenderness]
      against: [joint_swelling, elbow_pain_outer, fever]

  olecranon_bursitis:
    name: Olecranon bursitis
    synonyms: [student's elbow]
    icd10: M70.20
    description: >-
      A swelling like a golf ball or goose egg appears over the point of the elbow after prolonged leaning, a knock or
      gout, often in a student, driver or plumber. It is a soft, fluctuant, well-defined, fluid-filled sac at the back
      of the elbow with full, comfortable joint movement. Redness, warmth and tenderness develop if it is infected.
    urgency: routine
    frequency: rare
    peak_ages: [30, 70]
    female_share: 0.25
    keywords: >-
      swelling at elbow tip, lump on back of elbow, golf ball, goose egg, squishy fluid sac, soft fluctuant mass,
      posterior elbow, leaning on elbows, student, desk work, truck driver, plumber, crawling, bumped elbow, fell on
      elbow, abrasion, gout, rheumatoid, dialysis, mild ache, tender to pressure, red and warm, painless swelling,
      well demarcated, full elbow extension, tight at full flexion, transilluminates
    findings:
      always: [bursa_swelling]
      usually: [joint_pain, local_swelling, lump_fluctuant, joint_swelling]
      often: [duration=days, lump, lump_mobile, joint_pain_single, elbow_pain]
      sometimes: [skin_redness, skin_warmth, repetitive_use, duration=weeks, onset=gradual, injury,
        worse_with_movement, lump_painful, onset=sudden, lump_growing, pressure_on_limb, elbow_injury]
      occasionally: [previous_gout, direct_blow, fever, lump_painless, fall, wound, diabetes, rheumatoid_arthritis,
        duration=months, arm_swelling, hot_joint, lump_transilluminates, worsening]
      against: [limited_movement, knee_pain, knee_swelling]

  prepatellar_bursitis:
    name: Prepatellar bursitis
    synonyms: [housemaid's knee]
    icd10: M70.40
    description: >-
      A carpet layer, tiler, plumber, gardener or cleaner who kneels a lot develops swelling directly in front of the
      kneecap (housemaid's knee), sore on kneeling. There is a well-defined, fluctuant, egg-like, tender swelling over
      the patella, sometimes red and warm, with joint movement preserved except in full flexion.
    urgency: routine
    frequency: rare
    peak_ages: [30, 65]
    female_share: 0.3
    keywords: >-
      swelling over kneecap, front of knee lump, egg shaped, squishy, fluctuant, anterior knee pain, hurts kneeling,
      housemaid knee, carpet layer, tiler, roofer, plumber, gardener, cleaner scrubbing floors, wrestler, fell onto
      knee, scraped skin, red warm kneecap, localized superficial swelling, tender over patella, thickened callused
      skin, tight on deep flexion, preserved range of motion, walks comfortably, gout, diabetes
    findings:
      always: [bursa_swelling, knee_swelling]
      usually: [joint_pain, knee_pain, knee_pain_front, local_swelling]
      often: [repetitive_use, joint_swelling, duration=days, lump, lump_fluctuant, joint_pain_single]
      sometimes: [skin_redness, skin_warmth, duration=weeks, onset=gradual, limited_movement, injury,
        worse_with_movement, lump_painful, worsening, better_with_rest]
      occasionally: [direct_blow, fever, fall, knee_injury, wound, limp, onset=sudden, hot_joint, obesity,
        previous_gout, plays_sport, joint_stiffness]
      against: [limited_movement_passive, elbow_pain, joint_locking]

  de_quervain_tenosynovitis:
    name: De Quervain's tenosynovitis
    synonyms: [de Quervain tendinopathy]
    icd10: M65.4
    description: >-
      A new mother who keeps lifting her baby, or someone who texts or works repetitively with the hands, has pain on
      the thumb side of the wrist, worse with gripping, pinching, wringing and moving the thumb. There is tenderness
      and swelling over the radial styloid, and bending the wrist towards the little finger with the thumb tucked in
      the fist causes sharp pain (Finkelstein test).
    urgency: routine
    frequency: uncommon
    peak_ages: [25, 55]
    female_share: 0.8
    keywords: >-
      thumb side wrist pain, radial wrist pain, base of thumb, radiates up forearm, lifting baby, new mother,
      postpartum, breastfeeding, pregnancy, daycare worker, texting, gaming, knitting, hairdresser, golf, wringing,
      gripping, pinching, opening jars, turning keys, making fist, worse moving thumb, repetitive use, gradual onset,
      sticking sensation, squeaking, splint helps, radial styloid tenderness, first dorsal compartment swelling,
      finkelstein test, eichhoff, thumb tucked in fist, ulnar deviation reproduces pain, resisted thumb abduction
    findings:
      always: [joint_pain, wrist_pain, wrist_pain_thumb_side]
      usually: [worse_with_movement, onset=gradual]
      often: [repetitive_use, thumb_base_pain, duration=weeks, joint_pain_single]
      sometimes: [local_swelling, recent_birth, hand_pain, duration=months, weak_grip, better_with_rest,
        joint_swelling, hand_swelling, breastfeeding, pain_on_resisted_movement, bony_tenderness, screen_use,
        worsening, heavy_lifting, limb_weakness]
      occasionally: [limited_movement, arm_pain, duration=days, pregnant, plays_sport, joint_crepitus, joint_snapping,
        shooting_pain, eased_by_nsaids, joint_stiffness, intermittent, constant]
      against: [numbness, fall, fever]

  trigger_finger:
    name: Trigger finger
    synonyms: [stenosing tenosynovitis]
    icd10: M65.30
    description: >-
      A middle-aged adult, often with diabetes or repetitive gripping work, has a ring finger, middle finger or thumb
      that clicks, catches or locks in a bent position and straightens with a painful snap, sometimes needing the
      other hand. It is worst in the morning. A tender nodule moves with the flexor tendon in the palm at the base of
      the digit.
    urgency: routine
    frequency: rare
    peak_ages: [45, 70]
    female_share: 0.65
    keywords: >-
      finger catches, finger locks bent, clicking finger, snapping, pops straight, pull open with other hand, stuck in
      morning, stiff finger, ring finger, thumb, middle finger, pain at finger base, sore palm, worse gripping,
      pruning shears, hand tools, repetitive grasping, musician, diabetes, rheumatoid, hypothyroidism, middle aged
      woman, tender palmar nodule, nodule moves with tendon, first annular pulley, over metacarpal head, palpable
      click on extension
    findings:
      always: [finger_triggering]
      usually: [onset=gradual, finger_joint_pain]
      often: [hand_pain, joint_locking, joint_pain, duration=months, joint_snapping]
      sometimes: [diabetes, repetitive_use, worse_in_morning, lump, joint_stiffness, duration=weeks, limited_movement,
        lump_painful, worse_with_movement, joint_crepitus, intermittent, worsening, finger_held_bent,
        joint_pain_single]
      occasionally: [local_swelling, duration=years, rheumatoid_arthritis, weak_grip, hand_swelling, thumb_base_pain,
        brief_stiffness, thyroid_disease, recurrent_episodes]
      against: [numbness, fever]

  dupuytren_contracture:
    name: Dupuytren's contracture
    synonyms: [palmar fibromatosis]
    icd10: M72.0
    description: >-
      An older man of northern European descent, often with diabetes, heavy drinking, smoking or a family history, has
      painless thickening in the palm that over years pulls the ring and little fingers into a bend. There are firm
      nodules, puckered skin and fibrous cords in the palmar fascia with fixed flexion, so the hand stays arched when
      laid on a table.
    urgency: routine
    frequency: rare
    peak_ages: [52, 80]
    female_share: 0.2
    keywords: >-
      fingers curling into palm, cannot straighten ring finger, little finger bent, painless lump in palm, thick cord,
      palmar nodule, puckered skin, dimpling, thickened palmar fascia, slowly over years, both hands, cannot lay hand
      flat, tabletop test, catches in pocket, putting on gloves, shaking hands, pokes eye washing face, older man,
      northern european, father had same, alcohol, smoker, diabetes, phenytoin, vibrating tools, fixed flexion mcp
      pip, knuckle pads, peyronie
    findings:
      always: [palm_cord, onset=gradual]
      usually: [duration=years, lump_painless]
      often: [hand_deformity, limited_movement, worsening, finger_held_bent]
      sometimes: [lump, family_history_same_problem, heavy_alcohol, diabetes, thickened_skin, duration=months, smoker,
        lump_hard, deformity]
      occasionally: [local_swelling, joint_stiffness, hand_pain, repetitive_use, tight_skin, weak_grip, lump_growing,
        epilepsy, bent_penis]
      against: [numbness, joint_swelling]

  ganglion_cyst:
    name: Ganglion cyst
    synonyms: [wrist ganglion]
    icd10: M67.40
    description: >-
      A young adult, more often a woman, has a smooth, round lump on the back or front of the wrist, a finger or the
      foot that changes in size with activity and is painless or aches mildly. It is firm or rubbery, well
      circumscribed, attached to a joint or tendon sheath beneath freely moving skin, and transilluminates.
    urgency: routine
    frequency: uncommon
    peak_ages: [18, 50]
    female_share: 0.7
    keywords: >-
      lump on wrist, bump back of hand, dorsal wrist mass, volar radial wrist, top of foot, finger base, pea sized,
      marble sized, round smooth, firm rubbery, cystic, changes size, comes and goes, bigger after activity, more
      prominent flexing wrist, painless, mild ache, push ups, yoga, gymnast, typing, young woman, cosmetic concern,
      transilluminates, well circumscribed, skin moves freely, tethered to joint, nontender
    findings:
      always: [lump]
      usually: [wrist_lump, lump_painless, onset=gradual, wrist_pain]
      often: [lump_transilluminates, lump_mobile, duration=months]
      sometimes: [joint_pain, lump_fluctuant, repetitive_use, local_swelling, duration=weeks, worse_with_movement,
        lump_hard, lump_growing, intermittent, joint_swelling]
      occasionally: [numbness, limited_movement, duration=years, lump_painful, plays_sport, hand_pain, weak_grip,
        hand_swelling, screen_use, recurrent_episodes, duration=days]
      against: [fever, skin_redness]

  trochanteric_pain:
    name: Greater trochanteric pain syndrome
    synonyms: [trochanteric bursitis, gluteal tendinopathy]
    icd10: M70.60
    description: >-
      A middle-aged woman or runner has aching over the outer side of the hip spreading down the lateral thigh, worse
      lying on that side at night, climbing stairs, crossing the legs or standing for long. There is point tenderness
      over the greater trochanter and pain on resisted abduction or standing on one leg, with full hip rotation.
    urgency: routine
    frequency: uncommon
    peak_ages: [42, 72]
    female_share: 0.78
    keywords: >-
      outer hip pain, lateral hip ache, side of thigh, radiates toward knee, cannot lie on that side, wakes when
      rolling over, climbing stairs, prolonged standing, walking uphill, crossing legs, rising from chair, getting out
      of car, burning ache, gradual onset, middle aged woman, overweight, runner, new walking program, fall on hip,
      leg length difference, back pain, limp, point tenderness over trochanter, bony prominence tender, pain on
      resisted abduction, single leg stance, trendelenburg, faber lateral pain, full internal rotation
    findings:
      always: [joint_pain, hip_pain, hip_pain_outer]
      usually: [onset=gradual, worse_lying_on_it]
      often: [worse_at_night, worse_lying_down, worse_with_movement, duration=months, duration=weeks,
        joint_pain_single]
      sometimes: [obesity, limp, bony_tenderness, leg_pain, thigh_pain, pain_on_resisted_movement, plays_sport,
        worse_with_standing, insomnia, worsening, intermittent, better_with_rest, strenuous_exercise]
      occasionally: [duration=years, buttock_pain, waddling_gait, burning_pain, back_pain, back_pain_lower,
        worse_with_sitting, eased_by_nsaids, osteoarthritis, fall, duration=days, repetitive_use, hip_stress_tests]
      against: [groin_pain, limited_movement_passive, numbness, fever]

  patellofemoral_pain:
    name: Patellofemoral pain
    synonyms: [runner's knee, anterior knee pain]
    icd10: M22.2X9
    description: >-
      A teenage girl or young runner has gradual, dull aching at the front of one or both knees, around or behind the
      kneecap, worse going down stairs, squatting, running and after prolonged sitting with bent knees. There may be
      clicking or grinding after increased training. Squatting and compressing the patella reproduce the pain, and the
      knee is stable with full movement and normal X-rays.
    urgency: routine
    frequency: uncommon
    peak_ages: [13, 35]
    female_share: 0.66
    keywords: >-
      front of knee pain, around kneecap, behind kneecap, dull anterior ache, both knees, going down stairs,
      squatting, lunges, kneeling, running downhill, jumping, prolonged sitting, knees bent, movie theater sign, long
      car rides, clicking, grinding, feels like buckling, gradual onset, increased mileage, runner, teenage girl,
      young woman, cross country, cycling, volleyball, better with rest, patellar compression pain, grind test, clarke
      sign, facet tenderness, lateral tracking, increased q angle, weak hip abductors, weak vastus medialis, flat
      feet, stable ligaments
    findings:
      always: [joint_pain, knee_pain, knee_pain_front]
      usually: [worse_with_movement, onset=gradual]
      often: [plays_sport, worse_with_sitting, joint_crepitus, strenuous_exercise, duration=months, duration=weeks,
        joint_pain_single]
      sometimes: [better_with_rest, repetitive_use, intermittent, worsening, worse_after_exercise]
      occasionally: [joint_giving_way, joint_stiffness, duration=years, knock_knees, flat_arch,
        joint_pain_symmetrical, eased_by_nsaids, joint_snapping, joint_pain_many, muscle_wasting,
        pain_on_resisted_movement]
      against: [joint_swelling, joint_locking, injury, tibial_tubercle_pain]

  bakers_cyst:
    name: Baker's cyst
    synonyms: [popliteal cyst]
    icd10: M71.20
    description: >-
      An adult with an arthritic knee or cartilage tear notices fullness, tightness and a bulge behind the knee, worse
      with standing and full bending. There is a smooth, fluctuant mass in the popliteal fossa, firmer in extension
      and softer in flexion. Rupture causes sudden calf pain and swelling with a crescent of bruising at the ankle.
      Ultrasound shows a fluid-filled sac.
    urgency: routine
    frequency: rare
    peak_ages: [40, 75]
    keywords: >-
      lump behind knee, swelling back of knee, popliteal mass, fullness, tightness, posterior knee ache, pressure
      bending knee, cannot squat, stiff knee, worse standing, after activity, varies in size, water balloon, knee
      arthritis, rheumatoid, old meniscus injury, sudden calf pain, calf swelling, fluid trickling sensation, bruise
      below ankle, crescent sign, soft fluctuant, medial popliteal fossa, prominent on extension, softens with
      flexion, foucher sign, nonpulsatile, transilluminates, knee effusion
    findings:
      always: [swelling_behind_knee, knee_swelling]
      usually: [joint_pain, knee_pain]
      often: [osteoarthritis, lump, joint_stiffness, onset=gradual, duration=weeks, calf_pain, leg_swelling_one,
        joint_pain_single]
      sometimes: [leg_pain, leg_swelling, limited_movement, joint_swelling, lump_fluctuant, duration=months,
        local_swelling, worse_with_movement, worse_with_standing, lump_mobile, lump_painless, intermittent]
      occasionally: [joint_locking, bruising, rheumatoid_arthritis, duration=days, onset=sudden, lump_growing,
        lump_painful, knee_injury, lump_transilluminates, limp, joint_crepitus, better_with_rest, worsening]
      against: [scan_vein_clot, fever]

  osgood_schlatter_disease:
    name: Osgood-Schlatter disease
    synonyms: [tibial tubercle apophysitis]
    icd10: M92.529
    description: >-
      A sporty child of ten to fifteen in a growth spurt has pain and a bump just below the kneecap, worse with
      running, jumping, football, basketball, stairs and kneeling, and eased by rest. The tibial tuberosity is
      prominent, swollen and tender, and resisted knee extension hurts. The joint itself moves fully.
    urgency: routine
    frequency: rare
    peak_ages: [10, 15]
    female_share: 0.35
    max_age: 25
    keywords: >-
      pain below kneecap, bump below knee, top of shin, anterior knee pain, adolescent boy, growth spurt, young
      athlete, soccer, basketball, volleyball, gymnastics, running, jumping, kicking, kneeling hurts, squatting,
      stairs, worse after practice, better with rest, ice helps, limps after games, gradual onset, one or both knees,
      tender tibial tuberosity, prominent tibial tubercle, local swelling, pain on resisted knee extension, tight
      quadriceps, tight hamstrings, full knee motion
    findings:
      always: [joint_pain, knee_pain, tibial_tubercle_pain]
      usually: [plays_sport, worse_with_movement, knee_pain_front, onset=gradual, knee_pain_below_kneecap]
      often: [better_with_rest, local_swelling, bony_tenderness, duration=months, duration=weeks,
        pain_on_resisted_movement, joint_pain_single, worse_after_exercise]
      sometimes: [lump, strenuous_exercise, limp, lump_painful, intermittent, worsening, lump_hard, repetitive_use,
        eased_by_nsaids]
      occasionally: [duration=years, shin_pain, leg_pain, knee_swelling, joint_swelling, joint_pain_symmetrical,
        bony_joint_swelling]
      against: [fever, worse_at_night, joint_locking]

  plantar_fasciitis:
    name: Plantar fasciitis
    synonyms: [plantar heel pain]
    icd10: M72.2
    description: >-
      A runner, or an overweight adult who stands all day on hard floors, has stabbing pain under the heel that is
      worst with the first steps in the morning or after sitting, eases with walking and returns by evening. There is
      point tenderness on the sole at the medial calcaneal tubercle, increased by dorsiflexing the toes, often with
      tight calves and flat or high arches.
    urgency: routine
    frequency: uncommon
    peak_ages: [35, 65]
    keywords: >-
      heel pain, bottom of foot, sole, arch pain, first steps in morning, getting out of bed, stabbing, stepping on
      nail, stone bruise, after sitting, eases after walking, returns end of day, prolonged standing, barefoot on hard
      floors, runner, increased mileage, teacher, nurse, waitress, factory worker, obese, weight gain, worn shoes,
      flip flops, flat feet, high arches, gradual onset, rest helps, limping, medial calcaneal tubercle tenderness,
      inferior heel, pain on toe dorsiflexion, windlass test, tight calf, limited ankle dorsiflexion
    findings:
      always: [foot_pain, heel_pain]
      usually: [heel_pain_first_steps, onset=gradual]
      often: [worse_in_morning, worse_with_standing, obesity, duration=months, duration=weeks, bony_tenderness]
      sometimes: [strenuous_exercise, plays_sport, better_with_rest, limp, better_with_movement, worse_with_movement,
        intermittent, flat_arch, tight_footwear, worsening, worse_after_exercise, eased_by_nsaids]
      occasionally: [shooting_pain, worse_late_in_day, duration=years, high_arched_feet, brief_stiffness,
        burning_pain, duration=days, repetitive_use, weight_gain, severe_pain, nsaids, limited_movement, diabetes]
      against: [numbness, fever, joint_swelling, injury]

  achilles_tendinopathy:
    name: Achilles tendinopathy
    synonyms: [Achilles tendinitis]
    icd10: M76.60
    description: >-
      A runner or jumping athlete who has increased training, or someone taking a fluoroquinolone, has gradual pain
      and morning stiffness at the back of the heel and ankle that eases on warming up and returns after exercise. The
      tendon is tender and thickened two to six centimetres above its insertion, and rising on tiptoe hurts. Squeezing
      the calf moves the foot normally.
    urgency: routine
    frequency: uncommon
    peak_ages: [28, 60]
    keywords: >-
      back of heel pain, back of ankle, heel cord ache, lower calf, morning stiffness, first steps, warms up with
      activity, worse after running, hills, sprinting, jumping, stairs, pushing off, increased training, new shoes,
      weekend athlete, basketball, tennis, ciprofloxacin, levofloxacin, gradual onset, burning, better with rest,
      tender thickened tendon, fusiform nodule, above calcaneal insertion, pain squeezing tendon, creaking crepitus,
      pain on heel raise, tiptoe, painful passive dorsiflexion, tight calves
    findings:
      always: [achilles_pain]
      usually: [onset=gradual, worse_with_movement, heel_pain]
      often: [plays_sport, strenuous_exercise, foot_pain, duration=weeks, duration=months]
      sometimes: [local_swelling, worse_in_morning, better_with_rest, joint_stiffness, ankle_pain,
        pain_on_resisted_movement, brief_stiffness, calf_pain, worsening, worse_after_exercise, repetitive_use,
        intermittent, better_with_movement, leg_pain, joint_pain]
      occasionally: [limp, duration=years, recent_antibiotics, morning_stiffness, duration=days, burning_pain, lump,
        obesity, tight_footwear, eased_by_nsaids, limited_movement, joint_crepitus]
      against: [calf_squeeze_abnormal, pop_at_injury, fever]

  mortons_neuroma:
    name: Morton's neuroma
    synonyms: [interdigital neuroma]
    icd10: G57.60
    description: >-
      A middle-aged woman who wears high heels or narrow shoes, or a runner, has burning, shooting pain in the ball of
      the foot with tingling or numbness of the third and fourth toes, like walking on a pebble or marble. Removing
      the shoe relieves it. The third web space is tender, and squeezing the forefoot gives a painful click (Mulder
      sign).
    urgency: routine
    frequency: rare
    peak_ages: [38, 65]
    female_share: 0.8
    keywords: >-
      ball of foot pain, burning forefoot, walking on pebble, marble in shoe, bunched sock, shooting into toes,
      tingling toes, numb between toes, third and fourth toes, third web space, electric, high heels, tight narrow
      shoes, running, dancing, worse walking, prolonged standing, removes shoe and rubs, better barefoot,
      intermittent, middle aged woman, interspace tenderness, squeezing metatarsal heads, mulder click, plantar
      forefoot, splayed toes
    findings:
      always: [foot_pain, forefoot_pain]
      usually: [onset=gradual]
      often: [burning_pain, numbness, shooting_pain, worse_with_standing, worse_with_movement, better_with_rest,
        duration=months, tight_footwear]
      sometimes: [intermittent, plays_sport, worsening, recurrent_episodes]
      occasionally: [duration=years, duration=weeks, strenuous_exercise, limp, obesity, brief_episodes, flat_arch,
        joint_snapping, bony_tenderness]
      against: [joint_swelling, skin_redness, numbness_both_feet]

  bunion:
    name: Bunion
    synonyms: [hallux valgus]
    icd10: M20.10
    description: >-
      A woman with a family history or years of narrow shoes has a slowly enlarging bony bump on the inner side of the
      foot at the base of the big toe, which rubs and aches in footwear. The great toe deviates towards the second
      (hallux valgus), and the prominent metatarsal head has overlying redness and callus.
    urgency: routine
    frequency: rare
    peak_ages: [40, 80]
    female_share: 0.8
    keywords: >-
      bump beside big toe, bony prominence, big toe drifting, points toward second toe, crooked toe, overlapping toes,
      shoes rub, wider shoes, high heels, pointed shoes, aching with walking, better barefoot, slowly over years, both
      feet, mother had same, older woman, ballet, flat feet, medial eminence, lateral deviation of hallux, first mtp,
      red thickened skin, callus, broad forefoot
    findings:
      always: [onset=gradual]
      usually: [foot_pain, joint_pain, big_toe_pain, deformity, bony_joint_swelling, duration=years]
      often: [forefoot_pain, lump, tight_footwear, worsening]
      sometimes: [worse_with_standing, skin_redness, family_history_same_problem, local_swelling, worse_with_movement,
        duration=months, joint_swelling, better_with_rest, lump_hard, lump_painful]
      occasionally: [joint_stiffness, hard_skin_on_foot, flat_arch, toe_curled, limited_movement, limp, intermittent]
      against: [hot_joint, onset=sudden, fever]

  shin_splints:
    name: Shin splints
    synonyms: [medial tibial stress syndrome]
    icd10: S86.899A
    description: >-
      A runner, dancer or military recruit who has recently increased training on hard ground has dull aching along
      the inner edge of both shins, coming at the start of exercise and easing with rest. There is diffuse tenderness
      over more than five centimetres of the lower posteromedial tibial border (medial tibial stress syndrome), and
      X-rays are normal.
    urgency: routine
    frequency: rare
    peak_ages: [15, 35]
    keywords: >-
      shin pain, inner shin ache, both lower legs, along the shinbone, running, started training, increased mileage,
      hard pavement, track season, military recruit, marching, dancer, worn shoes, flat feet, overpronation, start of
      run, eases warming up, sore afterwards, relieved by rest, ice, dull throbbing, gradual onset, diffuse
      tenderness, posteromedial tibial border, distal third, mild swelling, pain on toe raises
    findings:
      always: [leg_pain, shin_pain]
      usually: [strenuous_exercise, plays_sport, worse_with_movement, better_with_rest, onset=gradual, duration=weeks]
      often: [bony_tenderness, worse_after_exercise]
      sometimes: [repetitive_use, intermittent, worsening, recurrent_episodes, duration=days, bone_pain]
      occasionally: [flat_arch, duration=months, local_swelling, muscle_tenderness, calf_pain, eased_by_nsaids,
        muscle_pain]
      against: [xray_fracture, worse_at_night, numbness, fever]

  stress_fracture:
    name: Stress fracture
    synonyms: [march fracture, fatigue fracture]
    icd10: M84.30XA
    description: >-
      A runner, dancer or recruit who abruptly increased mileage or marching, especially a thin woman with missed
      periods, has weeks of gradually worsening, localised pain in the forefoot, shin or groin. It first comes with
      activity and later with walking or at rest. There is pinpoint bony tenderness and slight swelling over a
      metatarsal or the tibia, and hopping hurts. Early X-rays look normal, and MRI shows marrow oedema.
    urgency: routine
    frequency: rare
    peak_ages: [15, 40]
    female_share: 0.6
    keywords: >-
      localized foot pain, pinpoint shin pain, top of forefoot, groin pain running, gradual onset, worse with weight
      bearing, earlier in each run, now hurts walking, ache at night, relieved by rest, sudden training increase,
      marathon, cross country runner, military recruit, basic training, long march, ballet dancer, gymnast, thin
      female athlete, missed periods, amenorrhea, restrictive diet, low body weight, low vitamin d, limping, focal
      bony tenderness, second metatarsal shaft, anterior tibia, navicular, dorsal swelling, hop test, tuning fork
      pain, axial loading, heel squeeze
    findings:
      usually: [bony_tenderness, strenuous_exercise, worse_with_movement, onset=gradual, duration=weeks]
      often: [foot_pain, forefoot_pain, plays_sport, better_with_rest, local_swelling, worsening, xray_fracture,
        bone_pain, shin_pain]
      sometimes: [leg_pain, limp, repetitive_use, worse_with_standing, worse_after_exercise, duration=days]
      occasionally: [missed_period, groin_pain, hip_pain, food_restriction, low_vitamin_d, worse_at_night,
        duration=months, cannot_bear_weight, constant, irregular_periods, no_periods, heel_pain, ankle_pain,
        thigh_pain, weight_loss, poor_diet, osteoporosis]
      against: [fever, fall]

  coccydynia:
    name: Coccydynia
    synonyms: [tailbone pain]
    icd10: M53.3
    description: >-
      After a fall on to the buttocks, childbirth or prolonged cycling or sitting, an adult, usually a woman, has pain
      in the tailbone. It is worse sitting on hard seats, leaning back, rising to stand and opening the bowels. There
      is sharply localised tenderness over the coccyx, with normal overlying skin.
    urgency: routine
    frequency: rare
    peak_ages: [25, 60]
    female_share: 0.8
    keywords: >-
      tailbone pain, base of spine, between buttocks, hurts to sit, hard chairs, leaning back, rising from sitting,
      sits on one cheek, donut cushion, fell on bottom, slipped on ice, after childbirth, cycling, rowing, long
      drives, painful bowel movements, painful intercourse, better standing, obese woman, point tenderness over
      coccyx, sacrococcygeal, pain moving coccyx
    findings:
      always: [tailbone_pain]
      usually: [worse_with_sitting]
      often: [bony_tenderness, duration=weeks]
      sometimes: [fall, buttock_pain, back_pain, duration=months, onset=gradual, worse_with_movement, back_pain_lower,
        duration=days, onset=sudden, intermittent, injury]
      occasionally: [recent_birth, anal_pain_on_defaecation, obesity, painful_sex, anal_pain, sedentary,
        spinal_tenderness, direct_blow, constant, long_journey]
      against: [fever, natal_cleft_swelling, sciatica]

  vertebral_compression_fracture:
    name: Osteoporotic vertebral fracture
    synonyms: [vertebral compression fracture, osteoporosis with fracture]
    icd10: M80.08XA
    description: >-
      An elderly, postmenopausal woman or long-term steroid user has sudden, severe mid or lower back pain after
      bending, lifting, coughing or a trivial fall. It is worse standing, sitting and moving, eases lying flat and may
      wrap around the trunk. There is focal midline tenderness on percussing a spinous process, with height loss,
      kyphosis and normal leg neurology. X-ray shows a wedged, collapsed vertebral body.
    urgency: urgent
    frequency: uncommon
    peak_ages: [65, 95]
    female_share: 0.78
    keywords: >-
      sudden back pain, mid back, thoracolumbar, sharp severe, after bending, lifting groceries, coughing, sneezing,
      minor fall, landed on buttocks, stepping off curb, wraps around ribs, band like, worse standing, worse walking,
      worse sitting up, rolling in bed, relieved lying flat, hurts to breathe deeply, elderly woman, postmenopausal,
      thin frail, brittle bones, long term prednisone, smoker, early menopause, previous wrist fracture, mother broke
      hip, alendronate, lost height, stooped, dowager hump, kyphosis, midline point tenderness, spinous process
      percussion pain, paraspinal spasm, limited spinal flexion
    findings:
      always: [back_pain, xray_fracture]
      usually: [spinal_tenderness, onset=sudden, worse_with_movement]
      often: [osteoporosis, back_pain_upper, severe_pain, duration=days, back_pain_lower, postmenopausal]
      sometimes: [fall, spinal_curve, steroids, heavy_lifting, frailty, worse_with_standing, duration=weeks,
        fragility_fracture, better_with_rest, family_history_osteoporosis, back_pain_on_bending, bony_tenderness,
        back_injury, constant, injury, paraspinal_tenderness, worse_with_straining, duration=hours]
      occasionally: [limited_movement, smoker, muscle_spasms, worse_with_sitting, worse_at_night, stiff_spine,
        chest_pain, flank_pain, onset=gradual, duration=months, insomnia, constipation, low_vitamin_d]
      against: [fever, limb_weakness, sciatica]

  transient_synovitis:
    name: Transient synovitis of the hip
    synonyms: [irritable hip, toxic synovitis]
    icd10: M67.359
    description: >-
      A child of three to ten, more often a boy, wakes with a limp and pain in one hip, groin, thigh or knee a week or
      two after a cold (irritable hip). The child looks well, has at most a low fever and will bear weight, with
      mildly restricted internal rotation. White cells, ESR and CRP are near normal, ultrasound shows a small
      effusion, and it settles within days.
    urgency: urgent
    frequency: rare
    peak_ages: [3, 9]
    female_share: 0.33
    max_age: 16
    keywords: >-
      child limping, woke with limp, hip pain, groin pain, thigh pain, knee pain, one side, reluctant to walk, still
      bears weight, recent cold, runny nose last week, viral upper respiratory infection, recent stomach bug, young
      boy, preschool, kindergarten, well appearing, playful, eating well, low grade temperature, ibuprofen helps,
      improving over days, irritable hip, antalgic gait, hip flexed abducted externally rotated, mildly limited
      internal rotation, log roll discomfort, pain at extremes of motion
    findings:
      always: [limp]
      usually: [joint_pain, hip_pain, duration=days]
      often: [recent_cold, limited_movement, onset=sudden, limited_movement_passive]
      sometimes: [groin_pain, leg_pain, thigh_pain, cannot_bear_weight, fever, worse_with_movement, duration=hours,
        duration=weeks, knee_pain, joint_pain_single, worse_in_morning, better_with_rest, eased_by_nsaids]
      occasionally: [chills, joint_stiffness, irritability, runny_nose, cough, sore_throat, recent_throat_infection,
        recent_gastroenteritis, hip_stress_tests]
      against: [high_fever, looks_very_ill, inflammatory_markers_raised, injury]

  perthes_disease:
    name: Perthes disease
    synonyms: [Legg-Calvé-Perthes disease]
    icd10: M91.10
    description: >-
      A small, active boy of four to nine has a limp for weeks to months, painless at first or with mild hip, groin,
      thigh or knee ache after activity. He is afebrile, with limited abduction and internal rotation of the hip,
      thigh wasting, a slightly short leg and an antalgic or Trendelenburg gait. X-ray shows a flattened, dense,
      fragmented femoral head.
    urgency: urgent
    frequency: very_rare
    peak_ages: [4, 9]
    female_share: 0.2
    max_age: 16
    keywords: >-
      painless limp, child limping for weeks, intermittent limp, insidious, mild hip pain, groin ache, thigh pain,
      referred knee pain, worse after play, end of day, better with rest, school age boy, small for age, short
      stature, very active, secondhand smoke, low birth weight, stiff hip, one side, limited abduction, limited
      internal rotation, antalgic gait, trendelenburg sign, thigh atrophy, buttock wasting, shorter leg, leg length
      discrepancy, adductor spasm
    findings:
      always: [limp, onset=gradual]
      usually: [joint_pain, hip_pain, limited_movement]
      often: [groin_pain, limited_movement_passive, worse_with_movement, duration=weeks, duration=months]
      sometimes: [leg_pain, thigh_pain, muscle_wasting, xray_bone_lesion, poor_growth, joint_stiffness,
        better_with_rest, waddling_gait, knee_pain, joint_pain_single, intermittent, worsening, worse_late_in_day,
        leg_short_rotated]
      occasionally: [duration=years, passive_smoking, worse_after_exercise, hip_stress_tests, plays_sport]
      against: [fever, injury, inflammatory_markers_raised]

  slipped_femoral_epiphysis:
    name: Slipped upper femoral epiphysis
    synonyms: [slipped capital femoral epiphysis, SCFE, SUFE]
    icd10: M93.003
    description: >-
      An obese adolescent of ten to sixteen has weeks of limping with dull pain in the hip, groin, thigh or just the
      knee, worse with activity and sometimes abruptly after a minor fall. The leg is short and turned out, internal
      rotation is limited, and the hip rolls into external rotation as it is flexed. Frog-leg X-ray shows the femoral
      head displaced backwards, like ice cream sliding off a cone.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [10, 16]
    female_share: 0.38
    max_age: 20
    keywords: >-
      obese adolescent, overweight boy, puberty, growth spurt, limping for weeks, dull hip pain, groin ache, thigh
      pain, referred knee pain, worse with activity, gym class, suddenly worse after fall, cannot bear weight, foot
      turned out, out toeing, waddling, hypothyroidism, growth hormone, african american, other hip too, leg
      externally rotated, limited internal rotation, obligatory external rotation on flexion, drehmann sign, limited
      abduction, shortened leg, antalgic gait, trendelenburg, thigh atrophy
    findings:
      always: [limp, joint_pain]
      usually: [hip_pain, obesity, limited_movement, leg_short_rotated]
      often: [knee_pain, groin_pain, limited_movement_passive, thigh_pain, duration=weeks, onset=gradual,
        worse_with_movement, joint_pain_single]
      sometimes: [leg_pain, deformity, cannot_bear_weight, duration=months, joint_stiffness, waddling_gait, worsening,
        better_with_rest, intermittent, hip_stress_tests]
      occasionally: [fall, injury, onset=sudden, duration=days, plays_sport, muscle_wasting, severe_pain,
        thyroid_disease]
      against: [fever, joint_swelling]

  hip_dysplasia:
    name: Developmental dysplasia of the hip
    synonyms: [congenital hip dislocation, DDH]
    icd10: Q65.89
    description: >-
      A baby, typically a firstborn girl delivered breech or with a family history, has a hip that clunks on the
      Ortolani and Barlow manoeuvres. Thigh and buttock skin creases are asymmetrical, abduction is limited at nappy
      changes, and one knee sits lower (Galeazzi sign). A toddler walks late with a painless limp or waddle.
      Ultrasound shows a shallow acetabulum.
    urgency: routine
    frequency: rare
    peak_ages: [0, 1.5]
    female_share: 0.82
    keywords: >-
      newborn girl, firstborn, breech delivery, oligohydramnios, tight swaddling, mother wore harness, well baby
      visit, hip click, palpable clunk, ortolani, barlow, hip slips out, asymmetric thigh folds, uneven gluteal
      creases, one leg shorter, uneven knee heights, galeazzi sign, limited hip abduction, hard to change diaper, late
      walking, painless limp, toe walking one side, waddling toddler, trendelenburg, lumbar lordosis, head tilt,
      metatarsus adductus
    findings:
      usually: [hip_clunk, leg_short_rotated]
      often: [limited_movement]
      sometimes: [deformity, limp, family_history_same_problem, duration=weeks, duration=months, onset=gradual,
        waddling_gait, present_from_birth, joint_snapping]
      occasionally: [joint_stiffness, caesarean_born, toe_walking, developmental_delay, joint_crepitus]
      against: [fever, injury, joint_swelling]

  avascular_necrosis:
    name: Avascular necrosis of the hip
    synonyms: [osteonecrosis]
    icd10: M87.059
    description: >-
      An adult of thirty to fifty with prolonged corticosteroid use, heavy drinking, sickle cell disease, lupus or a
      past hip fracture has progressive deep groin, thigh or buttock pain on weight bearing, later at rest and at
      night. There is a limp with painful, limited internal rotation and abduction. Early X-rays are normal, MRI shows
      osteonecrosis, and the femoral head later shows a crescent sign and collapse.
    urgency: routine
    frequency: rare
    peak_ages: [28, 58]
    keywords: >-
      deep groin pain, hip pain, thigh and buttock ache, progressive over months, worse weight bearing, stairs, now at
      rest, night pain, throbbing, limping, both hips, long term prednisone, high dose corticosteroids, heavy alcohol
      use, sickle cell, lupus, kidney transplant, hiv, chemotherapy, radiation, previous hip dislocation, old femoral
      neck fracture, diver, gaucher, younger adult, painful internal rotation, limited abduction, restricted hip
      motion, log roll pain, antalgic gait
    findings:
      always: [joint_pain, hip_pain]
      usually: [groin_pain, worse_with_movement, limited_movement, onset=gradual, worsening]
      often: [steroids, limp, duration=months, limited_movement_passive]
      sometimes: [heavy_alcohol, worse_at_night, xray_bone_lesion, duration=weeks, leg_pain, joint_stiffness,
        buttock_pain, thigh_pain, better_with_rest, joint_pain_single, worse_with_standing, constant, severe_pain]
      occasionally: [sickle_cell, lupus, duration=years, smoker, transplant, hiv, autoimmune_disease, knee_pain,
        hip_stress_tests, nsaids, cannot_bear_weight]
      against: [fever, injury]

  growing_pains:
    name: Growing pains
    synonyms: [benign nocturnal limb pains]
    icd10: R29.898
    description: >-
      A healthy child of three to twelve has intermittent aching in both calves, shins, thighs or behind the knees in
      the evening or waking them at night, often after an active day. Rubbing helps, and it is gone by morning. The
      child runs and plays normally by day, with a normal gait and examination.
    urgency: routine
    frequency: rare
    peak_ages: [3, 11]
    max_age: 16
    keywords: >-
      leg aches at night, both legs, calves, shins, thighs, behind knees, evening, bedtime, wakes crying, gone by
      morning, after active day, sports day, massage helps, rubbing legs, warm compress, acetaminophen, comes and
      goes, months, pain free days, runs and plays normally, healthy child, preschool, school age, parent had same,
      growing well, deep cramping, normal gait, full joint motion
    findings:
      always: [leg_pain]
      usually: [worse_at_night, intermittent, recurrent_episodes]
      often: [calf_pain, shin_pain, thigh_pain, duration=months, worse_late_in_day, muscle_pain]
      sometimes: [symptoms_resolved, plays_sport, worse_after_exercise, strenuous_exercise, brief_episodes, insomnia,
        onset=gradual]
      occasionally: [duration=years, duration=weeks, knee_pain, muscle_cramps, family_history_same_problem,
        eased_by_nsaids, headache, abdominal_pain]
      against: [limp, joint_swelling, fever, weight_loss, bony_tenderness]

  scoliosis:
    name: Idiopathic scoliosis
    synonyms: [curved spine]
    icd10: M41.20
    description: >-
      A girl in her adolescent growth spurt is noticed to have uneven shoulders, a prominent shoulder blade, an
      asymmetrical waist or a lean to one side, painless or with a mild ache. Bending forward reveals a rib hump
      (Adams test), and neurology is normal. Standing X-ray shows a sideways curve of the spine with a Cobb angle over
      ten degrees.
    urgency: routine
    frequency: rare
    peak_ages: [10, 17]
    female_share: 0.8
    keywords: >-
      curved spine, crooked back, uneven shoulders, one shoulder higher, prominent shoulder blade, uneven waist, one
      hip higher, leans to side, clothes hang unevenly, noticed in swimsuit, school screening, sports physical,
      adolescent girl, growth spurt, around menarche, mother wore brace, painless, mild backache, adams forward bend
      test, rib hump, right thoracic prominence, lateral curvature, s shaped, scoliometer, trunk asymmetry, flank
      crease
    findings:
      always: [spinal_curve]
      usually: [onset=gradual]
      often: [duration=months, deformity]
      sometimes: [back_pain, back_pain_upper, family_history_same_problem, duration=years, worsening]
      occasionally: [breathlessness, duration=weeks, back_pain_lower, chest_deformity, tall_thin_build]
      against: [fever, limb_weakness, injury, severe_pain]

  osteosarcoma:
    name: Primary bone cancer
    synonyms: [osteosarcoma]
    icd10: C41.9
    description: >-
      A teenager has weeks to months of worsening, deep bone pain around the knee or upper arm, present at rest and
      waking them at night, often blamed on sport. There is a firm, tender, enlarging mass fixed to the distal femur,
      proximal tibia or humerus, with a limp or pathological fracture. Alkaline phosphatase is raised, and X-ray shows
      a destructive metaphyseal lesion with sunburst periosteal reaction and a Codman triangle.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [9, 24]
    female_share: 0.42
    keywords: >-
      bone pain, pain around knee, distal thigh, upper shin, upper arm, deep constant ache, wakes at night, pain at
      rest, worsening over months, blamed on sports injury, persists despite rest, ibuprofen stopped helping, growing
      lump, leg swelling, limping, teenage boy, tall adolescent, growth spurt, broke with minor injury, weight loss,
      fatigue, fever, retinoblastoma, previous radiation, li fraumeni, hard tender mass, fixed to bone, distal femur,
      proximal tibia, proximal humerus, warm skin, dilated veins, limited knee flexion
    findings:
      always: [xray_bone_lesion]
      usually: [bone_pain, worsening, onset=gradual]
      often: [worse_at_night, leg_pain, joint_pain, knee_pain, local_swelling, lump, lump_hard, lump_growing, limp,
        bony_tenderness, duration=months, duration=weeks, thigh_pain, knee_swelling]
      sometimes: [alkaline_phosphatase_raised, weight_loss, joint_swelling, back_pain, worse_with_movement,
        plays_sport, injury, limited_movement, lump_painful, bony_joint_swelling, constant, shin_pain]
      occasionally: [duration=years, arm_pain, fragility_fracture, shoulder_pain, fatigue, skin_warmth, insomnia,
        fever, severe_pain, nsaids, leg_swelling_one, appetite_loss, hip_pain]
      against: [duration=hours]

  bone_metastases:
    name: Bone metastases
    synonyms: [secondary bone cancer]
    icd10: C79.51
    description: >-
      An older adult with past or present prostate, breast, lung, kidney or thyroid cancer has weeks of progressive,
      constant, deep pain in the back, pelvis, ribs or thigh that persists at rest and wakes them at night, with
      weight loss and fatigue. There is focal bony tenderness, and a bone may break with trivial force. Calcium and
      alkaline phosphatase are raised, and imaging shows multiple lytic or sclerotic lesions.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 88]
    keywords: >-
      constant back pain, deep boring bone pain, worse at night, wakes from sleep, persists lying down, unrelenting,
      progressive over weeks, thoracic spine, hip, pelvis, ribs, thigh, several sites, painkillers failing, prostate
      cancer, breast cancer, mastectomy, lung cancer, kidney cancer, previous chemotherapy, heavy smoker, older adult,
      weight loss, poor appetite, fatigue, night sweats, constipation, thirst, confusion, nausea, weak urine stream,
      fracture after trivial movement, leg weakness, focal vertebral tenderness, percussion pain, cachexia, pallor,
      hard nodular prostate, breast lump
    findings:
      usually: [cancer, bone_pain, xray_bone_lesion, worsening, onset=gradual]
      often: [back_pain, back_pain_at_rest, worse_at_night, weight_loss, alkaline_phosphatase_raised, constant,
        fatigue, duration=weeks, duration=months]
      sometimes: [high_calcium, spinal_tenderness, bony_tenderness, appetite_loss, anaemia, malaise, leg_pain,
        joint_pain, hip_pain, severe_pain, smoker, fragility_fracture, back_pain_lower, back_pain_upper, insomnia,
        worse_with_movement, cancer_metastatic, ex_smoker]
      occasionally: [xray_fracture, general_weakness, pallor, duration=years, chest_pain, psa_raised, constipation,
        weak_stream, night_sweats, nausea, confusion, thirst, wasting, thigh_pain, shoulder_pain, neck_pain, limp,
        limb_weakness, numbness, opioids, chemotherapy, previous_radiotherapy, prostate_hard, breast_lump]
      against: [better_with_rest, paraprotein]

  pagets_disease_of_bone:
    name: Paget's disease of bone
    synonyms: [osteitis deformans]
    icd10: M88.9
    description: >-
      An older adult has deep, constant aching in the pelvis, hip, back or shin, with an enlarging head or hat size,
      headaches and hearing loss. The tibia or femur is bowed, thickened and warm, and the forehead is bossed.
      Alkaline phosphatase is high with normal calcium and phosphate, and X-rays show expanded bone with thick cortex
      and a cotton-wool skull.
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 90]
    min_age: 30
    keywords: >-
      hat size increased, hat too tight, enlarging head, skull enlargement, frontal bossing, headaches, hearing loss,
      tinnitus, dizziness, deep aching bone pain, constant at rest, night ache, pelvis, hip, low back, thigh, shin,
      bowed legs, anterior tibial bowing, thickened bone, warm skin over bone, dilated scalp veins, waddling limp,
      loss of height, kyphosis, fracture after minor trauma, loose teeth, older man, british ancestry, affected
      relative, high output heart failure, slowly over years
    findings:
      always: [alkaline_phosphatase_raised, onset=gradual]
      usually: [bone_pain, xray_bone_lesion]
      often: [duration=years, duration=months]
      sometimes: [bowed_legs, hearing_loss, large_head, headache, back_pain, joint_pain, hip_pain, leg_pain,
        deformity, worse_at_night, constant, shin_pain, worsening, back_pain_lower]
      occasionally: [skin_warmth, tinnitus, fragility_fracture, joint_stiffness, family_history_same_problem,
        duration=weeks, limp, thigh_pain, knee_pain, spinal_curve, dizziness, waddling_gait, osteoarthritis,
        bony_tenderness, fatigue]
      against: [high_calcium, weight_loss, fever]

  complex_regional_pain_syndrome:
    name: Complex regional pain syndrome
    synonyms: [reflex sympathetic dystrophy, CRPS]
    icd10: G90.50
    description: >-
      Weeks after a wrist fracture, sprain, cast or operation, a hand or foot has severe, continuous burning pain far
      beyond what the injury explains, and even light touch or clothing hurts (allodynia). The limb is swollen, shiny
      and mottled red or blue, warmer or colder than the other, with altered sweating, changed hair and nail growth,
      stiffness and weakness. X-ray shows patchy osteopenia.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 68]
    female_share: 0.76
    keywords: >-
      burning limb pain, out of proportion, persists after injury healed, after wrist fracture, cast removed, ankle
      sprain, after surgery, crush injury, one hand, one foot, light touch hurts, cannot tolerate sock, bed sheets,
      allodynia, hyperalgesia, swollen hand, color changes, mottled purple, red and warm, cold limb, temperature
      asymmetry, increased sweating, shiny thin skin, altered hair growth, brittle nails, stiff fingers, weakness,
      tremor, guards limb, glove distribution, poor sleep, anxious, painkillers ineffective
    findings:
      usually: [allodynia, burning_pain, pain_out_of_proportion, local_swelling, injury]
      often: [limited_movement, severe_pain, hand_pain, constant, duration=months, duration=weeks, hand_swelling,
        skin_discolouration, worse_with_movement]
      sometimes: [foot_pain, skin_redness, skin_warmth, sweating, mottled_skin, recent_surgery, joint_stiffness,
        suspected_fracture, nail_changes, arm_pain, leg_pain, cold_extremities, weak_grip, worsening, numbness,
        insomnia, wrist_injury, limb_weakness, anxiety, onset=gradual]
      occasionally: [duration=years, tremor, low_mood, worse_in_cold, muscle_wasting, muscle_spasms, shooting_pain,
        ankle_pain, wrist_pain, twisted_ankle, limp, hair_loss, dystonia]
      against: [fever, inflammatory_markers_raised, duration=hours]

  rhabdomyolysis:
    name: Rhabdomyolysis
    synonyms: [muscle breakdown, rhabdo]
    icd10: M62.82
    description: >-
      After extreme exercise, a crush injury, lying long on the floor, a seizure, overheating, cocaine, alcohol or a
      statin, the patient has severe muscle pain, weakness and dark, tea- or cola-coloured urine with falling output.
      The thighs, calves or back are tender and swollen. Creatine kinase is hugely raised, with high potassium and
      creatinine, and the dipstick is positive for blood from myoglobin.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    female_share: 0.3
    keywords: >-
      severe muscle pain, muscle weakness, dark urine, cola colored urine, tea colored, reddish brown urine, reduced
      urine output, swollen thighs, sore calves, cannot straighten arms, back ache, cramps, stiffness, intense
      workout, crossfit, spin class, marathon, military training, football practice, hot weather, dehydration, found
      on floor, long lie, crush injury, trapped, prolonged seizure, alcohol binge, cocaine, ecstasy, heroin overdose,
      simvastatin, atorvastatin, gemfibrozil, clarithromycin, electrical injury, recent flu, sickle trait, nausea,
      vomiting, malaise, fever, confusion, palpitations, tender tense muscles, dry mucous membranes, tachycardia,
      pressure marks
    findings:
      always: [creatine_kinase_raised]
      usually: [muscle_pain, dark_urine]
      often: [muscle_tenderness, general_weakness, strenuous_exercise, creatinine_raised, urine_blood, duration=days]
      sometimes: [reduced_urine, high_potassium, statins, fall, long_lie, dehydration, nausea, limb_weakness,
        duration=hours, fatigue, muscle_cramps, malaise, local_swelling, thigh_pain, worse_after_exercise, leg_pain,
        transaminases_raised, onset=sudden, worse_with_movement, worsening, tachycardia]
      occasionally: [drug_use, heat_exposure, blood_in_urine, vomiting, confusion, heavy_alcohol, crush_injury,
        seizure, stimulant_use, severe_pain, calf_pain, back_pain, fever, arm_pain, widespread_pain, joint_stiffness,
        immobility, new_medicine, recent_alcohol, dizziness, thirst, limb_weakness_proximal, limb_weakness_both_legs,
        flank_pain, palpitations, cannot_bear_weight, takes_supplements, plays_sport, leg_swelling]
      against: [jaundice]

  marfan_syndrome:
    name: Marfan syndrome
    synonyms: [Marfan's]
    icd10: Q87.40
    description: >-
      A very tall, thin young person has long limbs and spidery fingers (arachnodactyly), an arm span greater than
      height, a sunken or pigeon chest, a high-arched palate, a curved spine, flat feet and lax joints. There is short
      sight with upward lens dislocation, and a mid-systolic click or diastolic murmur with a dilated aortic root.
      Collapsed lung may occur, and a relative may have died suddenly.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 35]
    keywords: >-
      tall and thin, long limbs, arm span exceeds height, long slender fingers, arachnodactyly, thumb sign, wrist
      sign, sunken chest, pectus excavatum, pectus carinatum, scoliosis, flexible joints, flat feet, high arched
      palate, crowded teeth, long narrow face, nearsighted, thick glasses, upward lens dislocation, ectopia lentis,
      stretch marks, collapsed lung, hernia, midsystolic click, diastolic murmur, palpitations, chest pain, breathless
      on exertion, father died suddenly, aortic dissection in family, basketball player, sports physical, back pain
    findings:
      always: [tall_thin_build]
      usually: [hypermobility, duration=years, long_limbs]
      often: [short_sighted, spinal_curve, family_history_same_problem, chest_deformity,
        family_history_aortic_disease]
      sometimes: [heart_murmur, systolic_click, family_history_sudden_death, visual_disturbance, purple_striae,
        joint_pain, dislocated_lens, previous_pneumothorax, chest_pain, palpitations, breathlessness, back_pain,
        marfan_syndrome, duration=months, flat_arch, heart_murmur_diastolic, onset=gradual, blurred_vision]
      occasionally: [fatigue, breathlessness_on_exertion, hernia_bulge, distance_vision_difficulty, plays_sport,
        family_history_heart_disease, small_jaw, joint_giving_way]
      against: [obesity, small_testes]

  ehlers_danlos_syndrome:
    name: Ehlers-Danlos syndrome
    synonyms: [joint hypermobility syndrome]
    icd10: Q79.60
    description: >-
      A young, double-jointed person has recurrent sprains, shoulder or kneecap dislocations, chronic joint pain and
      easy bruising, as do relatives. Joints are hypermobile, with thumbs reaching the forearms and elbows and knees
      bending backwards. The skin is soft, velvety, stretchy (hyperextensible) and fragile, healing slowly with wide,
      thin, cigarette-paper scars. Hernias, prolapse and arterial rupture can occur.
    urgency: routine
    frequency: very_rare
    peak_ages: [10, 40]
    female_share: 0.8
    keywords: >-
      double jointed, hypermobile joints, very flexible, repeated dislocations, shoulder pops out, kneecap
      subluxation, frequent sprains, chronic joint pain, stretchy skin, hyperextensible, soft velvety skin, easy
      bruising, fragile skin, slow wound healing, wide atrophic scars, cigarette paper scars, translucent skin,
      visible veins, thumb touches forearm, elbows and knees hyperextend, palms flat on floor, beighton score, flat
      feet, scoliosis, hernia, prolapse, midsystolic click, fatigue, dizzy standing, constipation, gymnast, dancer,
      mother similarly flexible, aneurysm in family
    findings:
      always: [hypermobility]
      usually: [joint_pain, joint_pain_many, duration=years]
      often: [easy_bruising, thin_skin, joint_giving_way, family_history_same_problem, fatigue]
      sometimes: [recurrent_episodes, widespread_pain, postural_tachycardia, malaise, bruising, duration=months,
        flat_arch, skin_atrophy_patch, ligament_laxity, onset=gradual, back_pain, shoulder_pain, knee_pain,
        joint_snapping, dizziness_on_standing]
      occasionally: [general_weakness, hand_pain, hernia_bulge, spinal_curve, systolic_click, skin_ulcer, headache,
        constipation, bloating, palpitations, anxiety, twisted_ankle, prolonged_bleeding, blue_sclerae, muscle_pain,
        family_history_aortic_disease, heart_murmur]
      against: [inflammatory_markers_raised, joint_swelling]

  osteogenesis_imperfecta:
    name: Osteogenesis imperfecta
    synonyms: [brittle bone disease]
    icd10: Q78.0
    description: >-
      A baby or child has repeated fractures from minimal trauma (brittle bones), often with an affected parent. The
      sclerae are blue, the teeth are discoloured and opalescent, and there is short stature, bowed limbs, a curved
      spine, lax joints, easy bruising and early hearing loss. X-rays show thin bones, healed fractures and wormian
      skull bones.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 12]
    keywords: >-
      multiple fractures, breaks bones easily, minimal trauma, fracture during diaper change, fractures at birth, blue
      sclerae, bluish gray eye whites, hearing loss, discolored teeth, opalescent translucent teeth, dentinogenesis,
      short stature, bowed limbs, limb deformity, scoliosis, loose joints, easy bruising, thin skin, triangular face,
      barrel chest, soft skull, large fontanelle, delayed walking, parent had many fractures, abuse suspected, bone
      pain
    findings:
      usually: [blue_sclerae, xray_fracture, recurrent_episodes, fragility_fracture]
      often: [family_history_same_problem, poor_growth, hypermobility, bone_pain, duration=years, intermittent]
      sometimes: [hearing_loss, bowed_legs, deformity, easy_bruising, tooth_decay, injury, bruising, spinal_curve,
        suspected_fracture, present_from_birth, major_fracture]
      occasionally: [leg_pain, duration=months, weight_loss, fall, local_swelling, developmental_delay, short_limbs,
        wide_fontanelle, chest_deformity, thin_skin, back_pain, abuse_concern]
      against: [fever]

  costochondritis:
    name: Costochondritis
    synonyms: [chest wall pain, musculoskeletal chest pain, Tietze syndrome]
    icd10: M94.0
    description: >-
      A young or middle-aged adult has sharp or aching pain at the front of the chest beside the breastbone, often
      after coughing, a viral illness, lifting or a new workout. Deep breaths, twisting, arm movement and pressing on
      the spot worsen it. Palpation of the second to fifth costochondral or sternocostal junctions reproduces the pain
      exactly, with localised chest wall tenderness. Vital signs, ECG and chest X-ray are normal.
    urgency: routine
    frequency: common
    peak_ages: [15, 55]
    female_share: 0.62
    keywords: >-
      chest wall pain, sharp chest pain, beside breastbone, left parasternal, front of ribs, sore to touch, hurts when
      pressing, points to spot, aching, stabbing, worse deep breath, coughing, sneezing, twisting torso, moving arms,
      reaching, lying on side, hugging, seat belt, pushing heavy door, better keeping still, lasts days to weeks,
      comes and goes, recent cold with cough, heavy lifting, new gym routine, bench press, push ups, rowing, moving
      house, heavy backpack, young woman, teenager, otherwise healthy, worried about heart, ibuprofen helps, heat
      helps, reproducible on palpation, tender costochondral junctions, costosternal joints, sternal border
      tenderness, several upper ribs, crowing rooster maneuver, horizontal arm adduction, well appearing
    findings:
      always: [chest_pain, chest_wall_tenderness]
      usually: [chest_pain_sharp, worse_with_movement]
      often: [chest_pain_pleuritic, chest_pain_one_sided, duration=days, onset=gradual]
      sometimes: [heavy_lifting, strenuous_exercise, recent_cold, duration=weeks, chest_pain_central, intermittent,
        better_with_rest, worse_with_straining, chest_pain_at_rest, constant, recurrent_episodes,
        chest_pain_prolonged, eased_by_nsaids]
      occasionally: [anxiety, onset=sudden, cough, plays_sport, repetitive_use, duration=hours, duration=months,
        worse_lying_on_it, worse_lying_down, chest_tightness, chest_pain_pressure, stress, worsening, bony_tenderness,
        brief_episodes, chest_pain_exertional, nsaids]
      against: [breathlessness, fever, ecg_ischaemia, troponin_raised, sweating, chest_pain_to_arm_or_jaw]

  osteoporosis_disease:
    name: Osteoporosis
    icd10: M81.0
    description: >-
      A thin, postmenopausal woman or older adult with early menopause, long steroid use, smoking, alcohol, low
      calcium intake or a parent's broken hip has gradually lost height and become stooped (dowager's hump). She may
      have broken a wrist, hip or vertebra in a minor fall. Calcium, phosphate and alkaline phosphatase are normal,
      and bone density (DEXA) shows a T-score of -2.5 or lower.
    urgency: routine
    frequency: rare
    peak_ages: [60, 90]
    female_share: 0.85
    keywords: >-
      getting shorter, height loss, stooped posture, rounded upper back, dowager hump, thoracic kyphosis, fragility
      fracture, broke wrist in fall, fall from standing, chronic backache, postmenopausal woman, early menopause,
      ovaries removed, thin small frame, white or asian, mother hip fracture, smoker, daily alcohol, sedentary, avoids
      dairy, low calcium diet, little sunlight, long term prednisone, anastrozole, omeprazole, phenytoin, excess
      levothyroxine, androgen deprivation, celiac, anorexia, worried about bones, protruding abdomen, ribs near pelvis
    findings:
      usually: [postmenopausal, onset=gradual, fragility_fracture]
      often: [spinal_curve, back_pain, duration=years]
      sometimes: [smoker, steroids, family_history_same_problem, low_vitamin_d, wasting, fall, back_pain_upper,
        duration=months, family_history_osteoporosis, sedentary, frailty, back_pain_lower]
      occasionally: [poor_diet, heavy_alcohol, bone_pain, immobility, little_sunlight, thyroid_disease,
        acid_suppressants, rheumatoid_arthritis, ex_smoker, spinal_tenderness, xray_fracture, check_up,
        antiepileptics]
      against: [fever, weight_loss, high_calcium, obesity]

  shoulder_bursitis:
    name: Shoulder bursitis
    synonyms: [subacromial bursitis]
    icd10: M75.50
    description: >-
      After repetitive overhead work, painting, throwing or a knock, an adult has days to weeks of aching at the top
      and outer side of the shoulder, worse raising the arm and lying on it. There is tenderness just below the
      acromion and a painful arc of abduction with preserved strength. Ultrasound shows subacromial fluid.
    urgency: routine
    frequency: uncommon
    peak_ages: [22, 60]
    keywords: >-
      shoulder pain, outer shoulder ache, tip of shoulder, spreads to upper arm, worse raising arm, overhead reaching,
      lying on shoulder, night pain, pain at rest, brushing hair, dressing, after painting ceiling, repetitive
      lifting, throwing, swimming, tennis, bumped shoulder, came on over days, stiffness, mild swelling, warmth, ice
      and ibuprofen, rest helps, subacromial tenderness, below acromion, subdeltoid, painful arc, neer, hawkins,
      active abduction limited by pain, preserved strength, fuller passive range
    findings:
      always: [joint_pain, shoulder_pain]
      usually: [worse_with_movement, shoulder_pain_overhead, joint_pain_single]
      often: [repetitive_use, plays_sport, worse_at_night, limited_movement, onset=gradual, duration=weeks,
        worse_lying_on_it]
      sometimes: [strenuous_exercise, local_swelling, better_with_rest, arm_pain, joint_stiffness, duration=days,
        duration=months, worsening, shoulder_pain_top, shoulder_pain_front, eased_by_nsaids, constant, insomnia,
        pain_on_resisted_movement]
      occasionally: [direct_blow, heavy_lifting, onset=sudden, skin_warmth, joint_swelling, bony_tenderness,
        severe_pain, swimming, worse_with_arms_raised]
      against: [rotator_cuff_weakness, limb_weakness, fever, numbness, limited_movement_passive]

  biceps_tendinopathy:
    name: Biceps tendinopathy
    synonyms: [bicipital tendinitis]
    icd10: M75.20
    description: >-
      A weightlifter, swimmer, thrower or manual worker has aching at the front of the shoulder running down the upper
      arm, worse with lifting, pulling and overhead reaching. There is point tenderness in the bicipital groove and
      pain on resisted forward flexion or supination (Speed and Yergason tests), sometimes with a snap.
    urgency: routine
    frequency: rare
    peak_ages: [25, 60]
    keywords: >-
      front of shoulder pain, anterior shoulder ache, radiates down biceps, lifting, pulling, carrying, overhead
      reaching, curls, bench press, weightlifter, swimmer, pitcher, volleyball, rowing, manual labor, screwdriver,
      gradual onset, night ache, snapping, clicking, better with rest, bicipital groove tenderness, long head, speed
      test, yergason test, resisted supination pain, resisted forward flexion, resisted elbow flexion
    findings:
      always: [joint_pain, shoulder_pain, shoulder_pain_front]
      usually: [worse_with_movement, onset=gradual, joint_pain_single]
      often: [repetitive_use, heavy_lifting, shoulder_pain_overhead, arm_pain, duration=weeks, duration=months,
        pain_on_resisted_movement]
      sometimes: [plays_sport, worse_at_night, better_with_rest, strenuous_exercise, worsening, eased_by_nsaids,
        muscle_tenderness]
      occasionally: [duration=years, joint_snapping, joint_crepitus, worse_lying_on_it, limited_movement,
        duration=days, swimming, limb_weakness]
      against: [limited_movement_passive, fever, numbness]

  patellar_tendinopathy:
    name: Patellar tendinopathy
    synonyms: [jumper's knee]
    icd10: M76.50
    description: >-
      A young basketball or volleyball player has gradual pain just below the kneecap on jumping, landing, squatting
      and stairs (jumper's knee), at first after training and later during it. There is point tenderness at the
      inferior pole of the patella and pain on resisted extension, with a stable, fully mobile knee.
    urgency: routine
    frequency: rare
    peak_ages: [15, 35]
    female_share: 0.3
    keywords: >-
      jumper knee, pain just below kneecap, anterior knee ache, jumping, landing, basketball, volleyball, high jump,
      sprinting, squatting, stairs, prolonged sitting, increased training, hard court, young male athlete, gradual
      onset, after practice, warms up then returns, morning stiffness, better with rest, knee strap, inferior pole
      tenderness, thickened tendon, resisted knee extension pain, decline squat, bassett sign, tight quadriceps
    findings:
      always: [joint_pain, knee_pain]
      usually: [knee_pain_below_kneecap, knee_pain_front, plays_sport, worse_with_movement, onset=gradual]
      often: [better_with_rest, strenuous_exercise, duration=months, duration=weeks, pain_on_resisted_movement,
        joint_pain_single, worse_after_exercise]
      sometimes: [local_swelling, joint_stiffness, bony_tenderness, repetitive_use, worsening, worse_with_sitting,
        intermittent]
      occasionally: [duration=years, eased_by_nsaids, worse_in_morning, limp]
      against: [joint_locking, joint_giving_way, fever, injury]

  iliotibial_band_syndrome:
    name: Iliotibial band syndrome
    icd10: M76.30
    description: >-
      A distance runner or cyclist who has increased mileage has sharp or burning pain on the outer side of the knee,
      starting at a predictable distance, worse downhill and settling with rest. There is tenderness over the lateral
      femoral epicondyle, greatest at thirty degrees of flexion (Noble test), and a tight lateral thigh (Ober test).
    urgency: routine
    frequency: rare
    peak_ages: [18, 45]
    keywords: >-
      outer knee pain, lateral knee burning, sharp stinging, runner, cyclist, marathon training, increased mileage,
      same distance each run, running downhill, cambered road, descending stairs, heel strike, repetitive bending,
      forces stopping, settles with rest, radiates up outer thigh, snapping, hiking, foam roller, lateral femoral
      epicondyle tenderness, above joint line, noble compression test, ober test, weak hip abductors, bow legs, stable
      knee
    findings:
      always: [joint_pain, knee_pain]
      usually: [knee_pain_outer, plays_sport, worse_with_movement, onset=gradual, joint_pain_single]
      often: [better_with_rest, strenuous_exercise, duration=weeks]
      sometimes: [burning_pain, thigh_pain, duration=months, intermittent, recurrent_episodes, worsening,
        repetitive_use, worse_after_exercise, bony_tenderness]
      occasionally: [duration=days, hip_pain_outer, joint_snapping, joint_crepitus, shooting_pain, limp]
      against: [joint_swelling, joint_locking, injury, fever]

  pes_anserine_bursitis:
    name: Pes anserine bursitis
    synonyms: [anserine bursitis]
    icd10: M70.50
    description: >-
      An overweight, middle-aged woman with diabetes or arthritic knees, or a runner, has pain on the inner side just
      below the knee, worse on stairs, rising from a chair and at night when the knees touch. There is focal
      tenderness and slight puffiness over the upper medial tibia about five centimetres below the joint line.
    urgency: routine
    frequency: rare
    peak_ages: [45, 75]
    female_share: 0.75
    keywords: >-
      inner knee pain, below joint line, upper inner shin, anteromedial tibia, climbing stairs, rising from chair,
      getting out of car, night pain, knees touching in bed, pillow between knees, obese woman, diabetes, knee
      arthritis, knock knees, flat feet, runner, breaststroke, gradual onset, rest helps, focal tenderness, hamstring
      insertion, slight local puffiness, resisted knee flexion pain, tight hamstrings, stable on valgus stress
    findings:
      always: [joint_pain, knee_pain]
      usually: [knee_pain_joint_line, worse_with_movement, onset=gradual]
      often: [obesity, local_swelling, osteoarthritis, duration=weeks, joint_pain_single]
      sometimes: [diabetes, worse_at_night, plays_sport, duration=months, bony_tenderness, better_with_rest,
        knee_pain_below_kneecap, pain_on_resisted_movement, worsening]
      occasionally: [duration=days, limp, knock_knees, joint_stiffness, strenuous_exercise, worse_lying_on_it]
      against: [joint_locking, injury, fever, joint_giving_way]

  piriformis_syndrome:
    name: Piriformis syndrome
    icd10: G57.00
    description: >-
      A runner, cyclist or driver has deep aching in one buttock with tingling or pain down the back of the thigh,
      worse with prolonged sitting, especially on a wallet or hard seat. There is tenderness over the sciatic notch,
      and flexion, adduction and internal rotation of the hip reproduce it. Spinal movement and reflexes are normal.
    urgency: routine
    frequency: rare
    peak_ages: [28, 58]
    female_share: 0.65
    keywords: >-
      deep buttock pain, one buttock, radiates back of thigh, tingling down leg, burning ache, worse sitting, hard
      seat, long drives, wallet in back pocket, truck driver, cyclist, runner, fall on buttock, climbing stairs,
      squatting, crossing legs, better walking around, stretching helps, shifts in chair, sciatic notch tenderness,
      tender gluteal band, flexion adduction internal rotation, fair test, resisted external rotation, freiberg sign,
      pace sign, foot rests turned out
    findings:
      always: [buttock_pain]
      usually: [worse_with_sitting, sciatica]
      often: [leg_pain, onset=gradual, duration=weeks, duration=months, hip_stress_tests]
      sometimes: [numbness, numbness_leg, hip_pain, plays_sport, worse_with_movement, shooting_pain, thigh_pain,
        better_with_movement, intermittent, sedentary, burning_pain, muscle_tenderness, pain_on_resisted_movement,
        worsening]
      occasionally: [duration=years, strenuous_exercise, long_journey, fall, limp, straight_leg_raise, duration=days]
      against: [back_pain, limb_weakness, fever, reduced_reflexes]

  sacroiliac_joint_pain:
    name: Sacroiliac joint pain
    synonyms: [sacroiliitis]
    icd10: M46.1
    description: >-
      An adult, often during or after pregnancy or following a fall or misstep, points to one-sided pain low in the
      back over the dimple of the buttock, spreading to the groin or back of the thigh. Stairs, standing on one leg,
      rising and turning in bed worsen it. There is tenderness by the posterior superior iliac spine, and FABER, thigh
      thrust and pelvic compression tests reproduce it.
    urgency: routine
    frequency: rare
    peak_ages: [25, 60]
    female_share: 0.65
    keywords: >-
      one sided low back pain, upper buttock pain, over back dimple, below belt line, spreads to groin, back of thigh,
      rising from sitting, climbing stairs, standing on one leg, rolling in bed, getting out of car, long strides,
      prolonged standing, pregnancy, postpartum, fall on buttock, missed step, lumbar fusion, leg length difference,
      runner, posterior superior iliac spine, psis tenderness, fortin finger sign, faber, patrick test, gaenslen,
      thigh thrust, pelvic compression, distraction test
    findings:
      always: [buttock_pain]
      usually: [back_pain, back_pain_lower, onset=gradual, worse_with_standing, hip_stress_tests]
      often: [worse_with_movement, worse_with_sitting, duration=weeks, duration=months]
      sometimes: [hip_pain, groin_pain, thigh_pain, recent_birth, joint_stiffness, intermittent, better_with_rest,
        bony_tenderness, back_pain_on_bending, worse_lying_on_it, leg_pain]
      occasionally: [duration=years, pregnant, fall, heavy_lifting, limp, duration=days, onset=sudden, sciatica,
        paraspinal_tenderness, plays_sport, eased_by_nsaids, worse_at_night]
      against: [numbness, limb_weakness, fever]

  spondylolisthesis:
    name: Spondylolisthesis
    synonyms: [slipped vertebra]
    icd10: M43.16
    description: >-
      An adolescent gymnast, dancer or bowler, or an older woman, has chronic low back pain worse with arching
      backwards, standing and activity, sometimes spreading to the buttocks and thighs. There is a palpable step-off
      between lumbar spinous processes, increased lordosis and tight hamstrings. Lateral X-ray shows one vertebra
      slipped forward, often L5 with a pars defect.
    urgency: routine
    frequency: rare
    peak_ages: [12, 70]
    keywords: >-
      low back pain, worse arching backward, worse standing, worse walking, eases sitting, better bending forward,
      radiates to buttocks, both thighs, leg tingling, heavy legs, catching on straightening, back feels unstable,
      chronic, progressive, adolescent gymnast, football lineman, diver, weightlifter, repetitive hyperextension,
      older woman, palpable step off, lumbosacral tenderness, tight hamstrings, increased lordosis, flattened
      buttocks, short stride, waddling crouched gait, painful lumbar extension, paraspinal spasm
    findings:
      always: [back_pain, back_pain_lower]
      usually: [back_pain_on_arching, worse_with_movement, onset=gradual]
      often: [better_with_rest, worse_with_standing, buttock_pain, duration=months]
      sometimes: [plays_sport, sciatica, thigh_pain, stiff_spine, numbness, duration=years, worsening,
        spinal_tenderness, leg_pain, intermittent, limited_movement, paraspinal_tenderness, numbness_leg,
        leg_pain_eased_by_stooping]
      occasionally: [limb_weakness, muscle_spasms, duration=weeks, spinal_curve, waddling_gait, heavy_lifting,
        sciatica_both_legs, repetitive_use, obesity, eased_by_nsaids]
      against: [fever, weight_loss]

  cervical_spondylosis:
    name: Cervical spondylosis
    synonyms: [neck osteoarthritis]
    icd10: M47.812
    description: >-
      An adult over fifty has months to years of intermittent neck ache and stiffness with grinding on turning,
      spreading to the back of the head and shoulders, worse with activity and fixed postures. Rotation and side
      bending are reduced, with crepitus and mild tenderness. X-ray shows degenerative disc space narrowing and
      osteophytes.
    urgency: routine
    frequency: uncommon
    peak_ages: [50, 85]
    keywords: >-
      chronic neck pain, neck stiffness, grinding turning head, crunching, creaking neck, gradual over years, good and
      bad days, back of head ache, occipital headache, spreads to shoulders, between shoulder blades, worse looking
      up, reading, reversing car, end of day, brief morning stiffness, better with rest, heat helps, occasional arm
      tingling, numb fingers, dizzy turning head, older adult, wear and tear, manual work, carried loads, old neck
      injury, reduced rotation, limited extension, limited lateral bending, crepitus, facet tenderness, trapezius
      tightness
    findings:
      always: [neck_pain, onset=gradual]
      usually: [worse_with_movement, xray_joint_wear]
      often: [neck_stiffness, limited_movement, joint_crepitus, duration=months, duration=years, headache_occipital,
        numbness_arm]
      sometimes: [headache, shoulder_pain, neck_pain_to_arm, numbness, numbness_hand, better_with_rest,
        osteoarthritis, intermittent, paraspinal_tenderness, worsening, arm_pain, stiff_spine, brief_stiffness,
        eased_by_nsaids, recurrent_episodes]
      occasionally: [dizziness, joint_stiffness, duration=weeks, worse_in_morning, worse_late_in_day, back_pain_upper,
        muscle_spasms, weak_grip, reduced_reflexes, screen_use, insomnia, constant, nsaids]
      against: [fever, injury, weight_loss]

  lumbar_spondylosis:
    name: Lumbar spondylosis
    synonyms: [degenerative disc disease]
    icd10: M47.816
    description: >-
      An older adult, often overweight or a former manual worker, has years of aching and brief morning stiffness in
      the lower back, spreading to the buttocks, worse with prolonged standing, twisting and leaning back and eased by
      rest. Extension is limited, with tenderness over the facet joints. X-ray shows degenerative disc narrowing and
      osteophytes.
    urgency: routine
    frequency: uncommon
    peak_ages: [52, 85]
    keywords: >-
      chronic low back ache, years of back pain, stiff lower back, brief morning stiffness, stiff after sitting, worse
      with activity, prolonged standing, bending, lifting, twisting, leaning backward, end of day, better with rest,
      lying down, spreads to buttocks, upper thighs, flare ups, slowly worsening, grinding, weather, older adult,
      overweight, lifelong manual labor, wear and tear, arthritic knees, acetaminophen, facet tenderness, pain on
      extension and rotation, kemp test, reduced lumbar motion, flattened lordosis
    findings:
      always: [back_pain, back_pain_lower, onset=gradual]
      usually: [worse_with_movement, xray_joint_wear]
      often: [better_with_rest, stiff_spine, worse_with_standing, back_pain_on_arching, duration=years,
        duration=months]
      sometimes: [obesity, buttock_pain, osteoarthritis, joint_stiffness, worse_late_in_day, brief_stiffness,
        paraspinal_tenderness, back_pain_on_bending, worsening, intermittent, recurrent_episodes, limited_movement,
        eased_by_nsaids, heavy_lifting, worse_with_sitting, worse_in_morning]
      occasionally: [duration=weeks, thigh_pain, hip_pain, leg_pain, sciatica, constant, nsaids, muscle_spasms,
        knee_pain, smoker, sedentary]
      against: [fever, weight_loss, limb_weakness, back_pain_at_rest]

  spinal_infection:
    name: Vertebral osteomyelitis
    synonyms: [discitis]
    icd10: M46.20
    description: >-
      A person who injects drugs, has diabetes or dialysis, or had recent spinal surgery, bacteraemia or urinary
      infection has weeks of worsening, constant, focal back pain that persists at rest and at night, often with fever
      and sweats. One spinous process is exquisitely tender to percussion, with paraspinal spasm. ESR and CRP are very
      high, blood cultures grow staphylococci, and MRI shows discitis with endplate destruction.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 82]
    keywords: >-
      severe constant back pain, focal spine pain, neck pain, worse at night, persists at rest, progressive over
      weeks, painkillers ineffective, fever, chills, night sweats, malaise, weight loss, poor appetite, injects drugs,
      heroin, track marks, diabetes, hemodialysis, central line, recent urinary infection, skin abscess, recent
      bloodstream infection, spinal surgery, epidural injection, immunosuppressed, steroids, alcoholism, radiating leg
      pain, leg weakness, exquisite spinous process tenderness, tender to gentle percussion, paraspinal spasm, rigid
      back, heart murmur
    findings:
      always: [back_pain, inflammatory_markers_raised]
      usually: [spinal_tenderness, back_pain_at_rest, constant, worsening, duration=weeks, onset=gradual]
      often: [fever, worse_at_night, malaise, back_pain_lower, high_white_count, worse_with_movement]
      sometimes: [diabetes, injects_drugs, weight_loss, night_sweats, chills, recent_surgery, blood_culture_positive,
        weak_immunity, duration=months, severe_pain, paraspinal_tenderness, fatigue, back_pain_upper,
        limited_movement, stiff_spine, appetite_loss, drug_use, duration=days]
      occasionally: [sweating, dialysis, recent_spinal_procedure, neck_pain, sciatica, limb_weakness, numbness,
        muscle_spasms, indwelling_line, steroids, heavy_alcohol, recurrent_urine_infections, heart_murmur, insomnia]
      against: [better_with_rest]

  polymyositis:
    name: Polymyositis
    icd10: M33.20
    description: >-
      A middle-aged adult, more often a woman, has months of progressive, symmetrical weakness of the hips, thighs and
      shoulders, with trouble climbing stairs, rising from a chair and lifting the arms, and mild muscle aching.
      Swallowing and breathing may suffer. Proximal and neck flexor power is reduced, with normal skin, sensation and
      reflexes. Creatine kinase and aldolase are high, and biopsy shows endomysial inflammation.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 65]
    female_share: 0.67
    keywords: >-
      progressive muscle weakness, symmetric proximal weakness, weak thighs, weak shoulders, trouble climbing stairs,
      rising from chair, getting out of car, off the toilet, combing hair, lifting overhead, carrying groceries,
      lifting head off pillow, falls, gradual over months, mild muscle aches, tender muscles, difficulty swallowing,
      choking, nasal voice, fatigue, weight loss, low grade fever, joint aches, raynaud, dry cough, exertional
      dyspnea, middle aged woman, autoimmune disease, deltoid weakness, hip flexor weakness, neck flexor weakness,
      pushes up with arms, waddling gait, preserved reflexes, intact sensation, basal crackles
    findings:
      always: [limb_weakness, limb_weakness_proximal, creatine_kinase_raised, onset=gradual]
      usually: [duration=months, worsening, general_weakness]
      often: [fatigue, muscle_pain, inflammatory_markers_raised, limb_weakness_both_legs]
      sometimes: [swallowing_difficulty, muscle_tenderness, joint_pain, weight_loss, breathlessness, ana_positive,
        raynaud, duration=weeks, malaise, thigh_pain, fall, duration=years, shoulder_pain_both, waddling_gait]
      occasionally: [hoarseness, worse_in_cold, fever, dry_cough, muscle_wasting, breathlessness_on_exertion,
        joint_stiffness, appetite_loss, autoimmune_disease, choking, crackles]
      against: [rash, numbness, drooping_eyelid, double_vision]

  polyarteritis_nodosa:
    name: Polyarteritis nodosa
    icd10: M30.0
    description: >-
      A middle-aged man, sometimes with hepatitis B, has weeks of fever, weight loss, muscle and joint pain, abdominal
      pain after meals and testicular pain. There is new hypertension, asymmetrical foot or wrist drop (mononeuritis
      multiplex), and livedo reticularis, tender nodules or ulcers on the legs, with the lungs spared. ESR and
      creatinine are raised, and angiography shows beaded renal and mesenteric microaneurysms.
    urgency: urgent
    frequency: very_rare
    peak_ages: [40, 65]
    female_share: 0.4
    keywords: >-
      fever, weight loss, malaise, night sweats, muscle aches, calf pain, joint pains, abdominal pain after meals,
      bloody stool, melena, testicular pain, foot drop, wrist drop, asymmetric numbness, burning feet, mononeuritis
      multiplex, new hypertension, headache, flank pain, livedo reticularis, lacy purple mottling, tender subcutaneous
      nodules, leg ulcers, purpura, digital gangrene, hepatitis b, hepatitis c, injection drug use, middle aged man,
      weeks to months, clear lungs
    findings:
      usually: [inflammatory_markers_raised, weight_loss, fatigue, fever, muscle_pain, onset=gradual]
      often: [joint_pain, numbness, abdominal_pain, rash, high_blood_pressure_reading, rash_lacy, malaise,
        duration=weeks, duration=months, livedo]
      sometimes: [foot_drop, testicular_pain, skin_ulcer, tender_shin_nodules, chronic_viral_hepatitis,
        creatinine_raised, abdominal_pain_after_meals, chills, appetite_loss, headache, general_weakness,
        skin_redness, hypertension, limb_weakness, worsening, joint_pain_many, numbness_leg, leg_pain, rash_legs,
        night_sweats, palpable_purpura]
      occasionally: [sweating, duration=years, wrist_drop, black_stools, nausea, vomiting, rectal_bleeding, calf_pain,
        burning_pain, flank_pain, injects_drugs, black_skin, numbness_hand]
      against: [coughing_blood, anca_positive]

  eosinophilic_granulomatosis:
    name: Eosinophilic granulomatosis with polyangiitis
    synonyms: [Churg-Strauss syndrome]
    icd10: M30.1
    description: >-
      An adult with late-onset, hard-to-control asthma, allergic rhinitis, sinusitis and nasal polyps develops fever,
      weight loss, painful numbness or foot drop (mononeuritis multiplex) and purpura or skin nodules (Churg-Strauss).
      The heart, gut and kidneys may be involved. There is marked eosinophilia with fleeting lung infiltrates, and
      p-ANCA is often positive.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 62]
    keywords: >-
      adult onset asthma, worsening wheeze, steroid dependent, tapering prednisone, montelukast, allergic rhinitis,
      nasal polyps, chronic sinusitis, cough, short of breath, hemoptysis, foot drop, wrist drop, numb tingling limbs,
      mononeuritis multiplex, palpable purpura, tender elbow nodules, hives, fever, weight loss, fatigue, muscle
      aches, joint pains, abdominal pain, diarrhea, chest pain, heart failure
    findings:
      always: [asthma, eosinophilia]
      usually: [wheeze, breathlessness, cough, fatigue, onset=gradual]
      often: [nasal_congestion, numbness, rash, palpable_purpura, weight_loss, fever, atopy, duration=months]
      sometimes: [foot_drop, nasal_polyps, joint_pain, muscle_pain, anca_positive, abdominal_pain, facial_pain,
        chills, malaise, appetite_loss, general_weakness, skin_redness, runny_nose, worsening, sinus_pain,
        limb_weakness, inhaled_steroids, steroids, xray_diffuse_shadowing, rash_legs]
      occasionally: [duration=years, duration=weeks, chest_pain, coughing_blood, wrist_drop, night_sweats, diarrhoea,
        smell_or_taste_loss, burning_pain]

  adult_still_disease:
    name: Adult-onset Still's disease
    icd10: M06.1
    description: >-
      A young adult has weeks of daily high fever spiking in the evening, with a fleeting salmon-pink macular rash on
      the trunk that comes and goes with the fever, a sore throat and arthritis of the wrists and knees. Nodes, liver
      and spleen may be enlarged. Neutrophils and ferritin are very high, with negative cultures and autoantibodies.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 40]
    keywords: >-
      daily spiking fever, evening fever spikes, quotidian, weeks of fever, salmon pink rash, evanescent, rash appears
      with fever, trunk and arms, koebner, sore throat, joint pains, swollen wrists, knees, ankles, severe myalgia,
      weight loss, fatigue, sweats, lymphadenopathy, splenomegaly, hepatomegaly, pleuritic pain, antibiotics failed,
      young adult, better between spikes
    findings:
      always: [fever, joint_pain, inflammatory_markers_raised]
      usually: [high_fever, fever_prolonged, fever_periodic, rash, joint_pain_many, high_ferritin, high_white_count,
        duration=weeks]
      often: [sore_throat, muscle_pain, rash_trunk, joint_swelling, swollen_glands, fatigue, malaise,
        rash_maculopapular]
      sometimes: [enlarged_spleen, weight_loss, chills, appetite_loss, headache, local_swelling, limited_movement,
        skin_redness, hand_pain, wrist_pain, knee_pain, enlarged_liver, transaminases_raised, intermittent,
        worse_late_in_day, joint_stiffness, night_sweats, ankle_pain, recent_antibiotics, swollen_glands_neck]
      occasionally: [sweating, general_weakness, chest_pain_pleuritic, abdominal_pain, morning_stiffness,
        duration=months, rash_arms]
      against: [rheumatoid_factor_positive, ana_positive]

  familial_mediterranean_fever:
    name: Familial Mediterranean fever
    synonyms: [FMF]
    icd10: M04.1
    description: >-
      A child or young adult of Turkish, Armenian, Arab or Sephardic Jewish family has recurrent attacks of fever with
      severe abdominal pain and guarding, one-sided pleuritic chest pain or a swollen knee or ankle. Each lasts one to
      three days and resolves by itself, with full health between. A red patch may appear on the lower leg, and
      relatives are affected.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 25]
    keywords: >-
      recurrent fever attacks, episodic severe abdominal pain, lasts a few days, resolves spontaneously, well between
      attacks, since childhood, one sided pleuritic pain, swollen knee or ankle, erysipelas like rash, red patch on
      shin, scrotal pain, leg pain after exercise, vomiting, constipation, triggered by stress, menstruation, previous
      appendectomy, armenian, turkish, arab, sephardic jewish, relatives with similar attacks, consanguinity,
      colchicine, guarding, rebound tenderness, splenomegaly
    findings:
      always: [fever, recurrent_episodes]
      usually: [abdominal_pain, fever_periodic, inflammatory_markers_raised, duration=years]
      often: [joint_pain, family_history_same_problem, abdominal_pain_generalised, symptoms_resolved,
        abdominal_tenderness, intermittent, malaise, fatigue, onset=sudden, abdominal_pain_severe]
      sometimes: [chest_pain, chest_pain_pleuritic, joint_swelling, appendix_removed, skin_redness, vomiting,
        duration=days, chills, appetite_loss, headache, muscle_pain, nausea, duration=months, high_fever, guarding,
        rebound_tenderness, knee_pain, ankle_pain, constipation, duration=hours]
      occasionally: [sweating, general_weakness, local_swelling, limited_movement, testicular_pain, consanguinity,
        enlarged_spleen, rash_legs, diarrhoea, stress, calf_pain]
      against: [weight_loss, sore_throat]

  osteoid_osteoma:
    name: Osteoid osteoma
    icd10: D16.9
    description: >-
      A teenage boy or young man has months of localised, deep aching in the thigh, shin or spine that is worse at
      night, independent of activity and dramatically relieved by aspirin or ibuprofen. There may be focal tenderness,
      a limp or a painful spinal curve. Imaging shows a small radiolucent nidus surrounded by dense cortical
      sclerosis.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 25]
    female_share: 0.3
    keywords: >-
      night bone pain, wakes from sleep, relieved by aspirin, ibuprofen works within minutes, dramatic nsaid relief,
      dull focal ache, unrelated to activity, one thigh, proximal femur, shin, hip, months, gradually worsening,
      teenage boy, young man, limp, point tenderness, slight swelling, thigh atrophy, painful scoliosis, otherwise
      well
    findings:
      usually: [bone_pain, worse_at_night, nsaids, leg_pain, xray_bone_lesion, duration=months, onset=gradual,
        eased_by_nsaids]
      often: [thigh_pain, shin_pain, bony_tenderness]
      sometimes: [limp, local_swelling, back_pain, joint_pain, duration=years, duration=weeks, worsening, insomnia,
        hip_pain, intermittent]
      occasionally: [muscle_wasting, spinal_curve, knee_pain, constant]
      against: [fever, weight_loss, injury]

  calcaneal_apophysitis:
    name: Sever's disease
    synonyms: [calcaneal apophysitis]
    icd10: M92.60
    description: >-
      An active child of eight to fourteen in a growth spurt has pain at the back of one or both heels during and
      after running, football or jumping, especially in studded boots, and may limp or walk on tiptoe. Squeezing the
      heel from both sides hurts, and the calves are tight.
    urgency: routine
    frequency: rare
    peak_ages: [8, 14]
    female_share: 0.35
    keywords: >-
      child heel pain, back of heel, both heels, soccer, cleats, basketball, gymnastics, running and jumping, new
      sports season, hard ground, growth spurt, active boy, limps after practice, walks on tiptoes, better with rest,
      gradual onset, heel squeeze test, mediolateral calcaneal compression, tender achilles insertion, tight calves,
      limited dorsiflexion, heel cups
    findings:
      always: [foot_pain, heel_pain]
      usually: [plays_sport, worse_with_movement, onset=gradual]
      often: [better_with_rest, limp, achilles_pain, duration=weeks, duration=months, bony_tenderness,
        worse_after_exercise]
      sometimes: [strenuous_exercise, intermittent]
      occasionally: [duration=years, toe_walking, obesity, worse_with_standing]
      against: [fever, worse_at_night, heel_pain_first_steps, injury]

  shoulder_impingement:
    name: Shoulder impingement
    icd10: M75.40
    description: >-
      A swimmer, thrower or overhead worker has gradual pinching pain at the front and side of the shoulder when
      lifting the arm above the head or reaching behind, and when lying on it. There is a painful arc between sixty
      and 120 degrees of abduction and positive Neer and Hawkins tests, with normal strength and passive range.
    urgency: routine
    frequency: rare
    peak_ages: [25, 60]
    keywords: >-
      pinching shoulder pain, reaching overhead, raising arm, front and outer shoulder, radiates to mid arm, reaching
      behind back, lying on shoulder, night ache, catching, gradual onset, swimmer, volleyball, tennis serve,
      throwing, painter, overhead press, stocking shelves, repetitive overhead work, rest helps, rounded shoulders,
      painful arc, neer sign, hawkins kennedy, passive forward flexion pain, internal rotation while flexed,
      subacromial tenderness, scapular dyskinesis, preserved strength, full passive range
    findings:
      always: [joint_pain, shoulder_pain, shoulder_pain_overhead]
      usually: [worse_with_movement, onset=gradual, repetitive_use, joint_pain_single]
      often: [plays_sport, worse_at_night, duration=weeks, duration=months, worse_lying_on_it]
      sometimes: [limited_movement, arm_pain, shoulder_pain_front, swimming, better_with_rest, worsening,
        eased_by_nsaids, pain_on_resisted_movement, heavy_lifting, shoulder_pain_top]
      occasionally: [duration=years, joint_crepitus, insomnia, strenuous_exercise, duration=days,
        worse_with_arms_raised, limb_weakness]
      against: [rotator_cuff_weakness, numbness, fever, injury]

  osteoarthritis_shoulder:
    name: Osteoarthritis of the shoulder
    icd10: M19.019
    description: >-
      An older adult, often after heavy work or an old dislocation, has years of deep shoulder ache with grinding and
      gradually increasing stiffness, worse with use and at night. There is crepitus with reduced active and passive
      rotation. X-ray shows glenohumeral joint space narrowing and osteophytes.
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 88]
    keywords: >-
      deep shoulder ache, back of shoulder, over years, grinding, clunking, stiffness, worse with use, night pain,
      reaching overhead, dressing, older adult, old dislocation, heavy labor, weightlifter, weather changes,
      glenohumeral crepitus, reduced external rotation, limited active and passive motion, posterior joint line
      tenderness, muscle wasting
    findings:
      always: [joint_pain, shoulder_pain, onset=gradual]
      usually: [joint_crepitus, limited_movement, worse_with_movement, xray_joint_wear, duration=years]
      often: [joint_stiffness, brief_stiffness, worse_at_night, osteoarthritis, worsening, limited_movement_passive,
        shoulder_pain_overhead, joint_pain_single]
      sometimes: [arm_pain, duration=months, better_with_rest, worse_lying_on_it, eased_by_nsaids]
      occasionally: [heavy_lifting, shoulder_injury, muscle_wasting, insomnia]
      against: [fever, morning_stiffness]

  chondromalacia_patellae:
    name: Chondromalacia patellae
    icd10: M22.40
    description: >-
      A teenager or young adult, usually a sporty woman, has aching behind the kneecap with grating or crunching on
      bending, worse on stairs, kneeling, squatting and after long sitting. There is retropatellar crepitus, a painful
      patellar grind test and sometimes a small effusion. MRI shows softened, fissured cartilage.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 35]
    female_share: 0.65
    keywords: >-
      ache behind kneecap, anterior knee pain, grinding, grating, crunching on bending, stairs, squatting, kneeling,
      prolonged sitting, theater sign, young woman, runner, cyclist, old blow to kneecap, mild swelling, catching,
      rest helps, retropatellar crepitus, patellar grind, clarke test, facet tenderness, maltracking, quadriceps
      wasting
    findings:
      always: [joint_pain, knee_pain]
      usually: [knee_pain_front, joint_crepitus, worse_with_movement, onset=gradual]
      often: [worse_with_sitting, plays_sport, duration=months]
      sometimes: [joint_swelling, better_with_rest, strenuous_exercise, joint_pain_single, intermittent]
      occasionally: [local_swelling, limited_movement, duration=years, duration=weeks, joint_giving_way,
        knee_swelling, muscle_wasting]
      against: [joint_locking, fever, injury]

  osteochondritis_dissecans:
    name: Osteochondritis dissecans
    icd10: M93.20
    description: >-
      A sporty adolescent has months of vague, activity-related ache and intermittent swelling in a knee, elbow or
      ankle, later with catching, locking or giving way. There is a small effusion and tenderness over the medial
      femoral condyle. Imaging shows a separating fragment of subchondral bone or a loose body.
    urgency: routine
    frequency: very_rare
    peak_ages: [10, 20]
    female_share: 0.3
    keywords: >-
      vague knee ache, poorly localized, activity related, swelling after sport, catching, locking, giving way,
      something loose in joint, adolescent athlete, soccer, gymnast elbow, young pitcher, deep ankle pain, months,
      stiffness, limp, rest helps, effusion, medial femoral condyle tenderness, wilson test, walks foot turned out,
      loss of full extension, quadriceps wasting
    findings:
      always: [joint_pain, knee_swelling]
      usually: [knee_pain, plays_sport, worse_with_movement, onset=gradual, duration=months]
      often: [joint_swelling, intermittent, joint_locking, joint_pain_single]
      sometimes: [joint_giving_way, limp, local_swelling, limited_movement, recurrent_episodes, duration=years,
        duration=weeks, better_with_rest, joint_crepitus, joint_stiffness, worsening, bony_tenderness]
      occasionally: [elbow_pain, ankle_pain, repetitive_use]
      against: [fever]

  flat_feet:
    name: Painful flat feet
    synonyms: [pes planus]
    icd10: M21.40
    description: >-
      A child or overweight adult has tired, aching arches and inner ankles after standing or walking, and shoes wear
      down on the inner side. The medial arch collapses on standing so the whole sole touches the floor (pes planus),
      with the heels turned outwards. A flexible arch reappears on tiptoe.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 65]
    keywords: >-
      fallen arches, aching arches, tired feet, inner ankle ache, both feet, prolonged standing, long walks, calf
      ache, ankles roll inward, shoes wear inner side, overweight, loose joints, runs in family, insoles help, pes
      planus, whole sole touches floor, overpronation, heel valgus, arch reappears on tiptoe, tight heel cords
    findings:
      always: [foot_pain, flat_arch]
      usually: [worse_with_standing, deformity, onset=gradual]
      often: [worse_with_movement, ankle_pain, obesity, duration=years, duration=months]
      sometimes: [leg_pain, ankle_pain_inner, better_with_rest, worse_late_in_day, family_history_same_problem]
      occasionally: [duration=weeks, calf_pain, heel_pain, hypermobility, knee_pain]
      against: [fever, numbness, injury]

  metatarsalgia_disorder:
    name: Metatarsalgia
    icd10: M77.40
    description: >-
      A runner, wearer of high heels or overweight adult has aching or burning under the ball of the foot, like
      stepping on a stone, worse standing, walking or barefoot on hard floors and eased by rest. The second and third
      metatarsal heads are tender from below, often with overlying callus.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 70]
    female_share: 0.7
    keywords: >-
      ball of foot pain, forefoot ache, burning sole, walking on stones, bruised feeling, pushing off, barefoot hard
      floor, prolonged standing, running, jumping, high heels, thin soles, overweight, high arches, better with rest,
      padded insoles, tender metatarsal heads, under second toe, plantar callus, thin fat pad, claw toes
    findings:
      always: [foot_pain, forefoot_pain]
      usually: [worse_with_movement, worse_with_standing, onset=gradual]
      often: [better_with_rest, duration=weeks, duration=months, bony_tenderness]
      sometimes: [plays_sport, hard_skin_on_foot, obesity, tight_footwear, burning_pain, strenuous_exercise,
        worsening]
      occasionally: [duration=years, limp, high_arched_feet, toe_curled, shooting_pain]
      against: [numbness, fever]

  myofascial_pain:
    name: Myofascial pain syndrome
    icd10: M79.18
    description: >-
      An adult with desk work, poor posture, stress or repetitive strain has persistent, deep, regional muscle aching
      in the neck, shoulder blade or lower back. A taut band in the trapezius or another muscle holds a tender knot
      (trigger point), and pressing it causes a twitch and reproduces the referred pain.
    urgency: routine
    frequency: very_rare
    peak_ages: [28, 60]
    keywords: >-
      muscle knots, deep regional ache, neck and shoulder, upper back, between shoulder blades, tight muscles,
      persistent soreness, tension headache, stress, poor posture, desk work, repetitive strain, poor sleep, massage
      helps, heat, stretching, trigger point, palpable taut band, pressure reproduces referred pain, local twitch
      response, jump sign, trapezius, levator scapulae, restricted stretch
    findings:
      always: [muscle_pain, muscle_tenderness]
      usually: [neck_pain, onset=gradual, duration=months]
      often: [stress, shoulder_pain, back_pain_upper, screen_use, muscle_tension]
      sometimes: [headache, insomnia, limited_movement, muscle_spasms, paraspinal_tenderness, back_pain,
        neck_stiffness, repetitive_use, constant, worse_with_movement, fatigue]
      occasionally: [arm_pain, duration=years, duration=weeks, anxiety, jaw_pain, headache_band]
      against: [widespread_pain, fever, numbness]

  mixed_connective_tissue_disease:
    name: Mixed connective tissue disease
    icd10: M35.1
    description: >-
      A young woman has Raynaud's phenomenon with puffy, swollen hands and sausage-like fingers, joint pain, fatigue
      and aching, weak proximal muscles. Heartburn, difficulty swallowing, rash, tight finger skin and breathlessness
      from pulmonary hypertension overlap over time. Anti-U1 RNP antibodies are present in high titre.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 50]
    female_share: 0.88
    keywords: >-
      raynaud, fingers white and blue, cold sensitivity, puffy hands, swollen sausage fingers, joint pains, morning
      stiffness, muscle aches, proximal weakness, sclerodactyly, heartburn, difficulty swallowing, exertional dyspnea,
      dry cough, pleuritic pain, facial rash, hair thinning, facial numbness, fatigue, low grade fever, young woman,
      overlapping features, loud pulmonic sound, telangiectasia
    findings:
      always: [ana_positive]
      usually: [raynaud, hand_swelling, joint_pain, fatigue, duration=months]
      often: [muscle_pain, limb_weakness_proximal, heartburn, tight_skin, worse_in_cold, onset=gradual,
        joint_pain_many, finger_joint_pain]
      sometimes: [rash, swallowing_difficulty, breathlessness, fever, malaise, general_weakness, burning_pain,
        duration=years, duration=weeks, joint_swelling, morning_stiffness]
      occasionally: [chills, skin_redness, chest_pain, indigestion, hair_loss, weight_loss, dry_cough,
        chest_pain_pleuritic, butterfly_rash, dry_eyes]
      against: [silvery_plaques]

  tuberculosis_of_spine:
    name: Tuberculosis of the spine
    synonyms: [Pott disease]
    icd10: A18.01
    description: >-
      A person from a country where TB is common, or with HIV, has months of gradually worsening thoracic or lumbar
      back pain with evening fever, night sweats and weight loss (Pott's disease). There is local tenderness, an
      angular hump (gibbus), sometimes a cold groin swelling, and later leg weakness. Imaging shows destruction of
      adjacent vertebrae with a paravertebral abscess.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 65]
    keywords: >-
      back pain for months, mid back, thoracolumbar, insidious, constant, night pain, night sweats, evening fever,
      weight loss, poor appetite, fatigue, chronic cough, immigrant, india, africa, endemic country, hiv, homeless,
      prison, household contact, gibbus, angular kyphosis, hump, spinal tenderness, rigid back, cold abscess, groin
      swelling, psoas sign, leg weakness, spastic paraparesis, bladder trouble
    findings:
      always: [back_pain, onset=gradual]
      usually: [weight_loss, night_sweats, spinal_tenderness, duration=months]
      often: [fever, tropical_exposure, back_pain_at_rest, spinal_curve, previous_tuberculosis, fatigue, worsening,
        inflammatory_markers_raised, xray_bone_lesion, back_pain_upper, constant, worse_at_night]
      sometimes: [limb_weakness, cough, tuberculosis_contact, chills, malaise, appetite_loss, sweating, recent_travel,
        duration=years, duration=weeks, hiv, back_pain_lower, stiff_spine, limb_weakness_both_legs, numbness,
        high_risk_travel]
      occasionally: [general_weakness, homeless, brisk_reflexes, urinary_retention, lump, wasting]
      against: [injury]

  scheuermann_disease:
    name: Scheuermann's kyphosis
    icd10: M42.00
    description: >-
      A teenager, more often a boy, has an increasingly rounded upper back, blamed on slouching, with aching between
      the shoulder blades after sitting or sport. The thoracic hump is rigid, persists on extension and sharpens on
      bending forward, with tight hamstrings. X-ray shows anterior wedging of three or more vertebrae with Schmorl
      nodes.
    urgency: routine
    frequency: very_rare
    peak_ages: [12, 18]
    keywords: >-
      hunched back, round shoulders, slouching teenager, parents notice posture, cannot stand straight, mid back ache,
      worse after sitting, after sport, growth spurt, adolescent boy, tired back, self conscious, rigid thoracic
      curve, persists on extension, sharp hump bending forward, increased lumbar lordosis, tight hamstrings, forward
      head
    findings:
      always: [spinal_curve, onset=gradual]
      usually: [back_pain, back_pain_upper]
      often: [stiff_spine, worse_with_sitting, worse_late_in_day, duration=months, duration=years]
      sometimes: [fatigue, family_history_same_problem, deformity, worsening, worse_with_movement, better_with_rest]
      occasionally: [duration=weeks, back_pain_lower]
      against: [fever]

  enteropathic_arthritis:
    name: Enteropathic arthritis
    icd10: M07.60
    description: >-
      A young adult with Crohn's disease or ulcerative colitis, or chronic bloody diarrhoea and weight loss, has
      migrating, asymmetrical pain and swelling of the knees and ankles that flares with the bowel. There may be low
      back and buttock pain with morning stiffness, heel pain, red eyes and tender shin nodules. Rheumatoid factor is
      negative.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    keywords: >-
      crohn disease, ulcerative colitis, joint pain with bowel flares, chronic diarrhea, bloody stools, abdominal
      cramps, weight loss, swollen knee, swollen ankle, migratory asymmetric, large joints, low back stiffness,
      buttock pain, morning stiffness, better with exercise, heel pain, red eye, mouth ulcers, tender shin nodules,
      erythema nodosum, perianal fistula, fatigue, mesalamine, sacroiliac tenderness, effusion
    findings:
      always: [joint_pain, inflammatory_bowel_disease]
      often: [diarrhoea, joint_swelling, knee_pain, ankle_pain, back_pain, morning_stiffness, abdominal_pain,
        duration=weeks, duration=months, knee_swelling, joint_stiffness, onset=gradual]
      sometimes: [red_eye, tender_shin_nodules, fatigue, worse_in_morning, diarrhoea_bloody, weight_loss,
        joint_pain_many, joint_pain_migrating, buttock_pain, heel_pain, inflammatory_markers_raised, back_pain_lower,
        better_with_movement, diarrhoea_chronic, recurrent_episodes, intermittent]
      occasionally: [duration=years, fever, mouth_ulcers, rectal_bleeding, hip_pain, wrist_pain]

  thumb_base_osteoarthritis:
    name: Osteoarthritis of the thumb base
    icd10: M18.9
    description: >-
      A woman over fifty has gradual aching at the base of the thumb, worse with pinching, opening jars, turning keys
      and writing, with a weakening grip. The first carpometacarpal joint is tender and squared, and pressing and
      rotating the thumb causes pain and crepitus (grind test).
    urgency: routine
    frequency: very_rare
    peak_ages: [52, 80]
    female_share: 0.75
    keywords: >-
      pain at base of thumb, pinching, opening jars, turning keys, writing, doing buttons, knitting, weak pinch,
      dropping things, aching after use, gradual over years, postmenopausal woman, both thumbs, bump at thumb base,
      splint helps, first carpometacarpal tenderness, cmc grind test, squaring, crepitus, adducted thumb, thenar
      wasting, zigzag deformity
    findings:
      always: [thumb_base_pain, onset=gradual]
      usually: [worse_with_movement, hand_pain]
      often: [weak_grip, joint_pain, bony_joint_swelling, joint_crepitus, duration=months, duration=years,
        xray_joint_wear]
      sometimes: [wrist_pain, joint_stiffness, wrist_pain_thumb_side, repetitive_use, better_with_rest, worsening,
        finger_joint_pain, postmenopausal, osteoarthritis, joint_swelling, limited_movement]
      occasionally: [duration=weeks, hand_deformity, muscle_wasting, brief_stiffness]
      against: [fever]
