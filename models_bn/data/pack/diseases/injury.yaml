# Injury, poisoning and harm from the environment.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  laceration:
    name: Laceration
    synonyms: [cut, open wound]
    icd10: T14.8XXA
    description: >-
      The skin has been cut or split by a knife, broken glass, metal, a tool or a fall, with immediate pain and
      bleeding that slows with pressure. There is an open, linear or jagged, gaping wound or gash on the hand, finger,
      scalp, face or a limb, sometimes exposing fat or holding dirt.
    urgency: routine
    frequency: very_common
    female_share: 0.38
    keywords: >-
      cut, gash, sliced finger, kitchen knife, chopping vegetables, broken glass, sharp metal, box cutter, can lid,
      saw, open wound, bleeding, stopped with pressure, gaping edges, linear wound, jagged, deep cut, skin flap,
      subcutaneous fat visible, needs stitches, split chin, forehead, eyebrow, scalp, palm, forearm, shin, fell
      against table, wrapped in towel, tetanus booster, sensation intact, tendon function intact, clean edges, oozing
      blood, accident at work, stinging
    findings:
      always: [injury, wound, duration=hours, onset=sudden]
      usually: [wound_bleeding]
      often: [hand_injury]
      sometimes: [wound_deep, fall, face_injury, arm_injury, wound_dirty, wound_puncture, head_injury, facial_pain,
        assault, leg_injury]
      occasionally: [penetrating_injury, nosebleed, hand_pain, local_swelling, arm_pain, leg_pain, foot_pain,
        bruising, burning_pain, numbness, sports_injury, power_tool_injury, heavy_bleeding, recent_alcohol,
        direct_blow, graze, worse_with_movement, anticoagulants]
      against: [fever, bite, deformity, xray_fracture]

  contusion:
    name: Contusion
    synonyms: [bruise, soft tissue injury]
    icd10: T14.90XA
    description: >-
      After a direct blow, bump, kick or fall, the spot is sore, swollen and bruised, turning from red-purple to green
      and yellow over days. There is local soft tissue tenderness with ecchymosis or a haematoma under intact skin.
      The part moves and bears weight, and any X-ray is normal.
    urgency: routine
    frequency: very_common
    keywords: >-
      bruise, black and blue, ecchymosis, bumped into furniture, direct blow, hit by ball, kicked, knocked, fell on
      side, dropped object, tender swelling, purple discoloration, turning yellow green, sore to touch, hematoma,
      thigh, shin, hip, upper arm, knee, dead leg, able to bear weight, full range of motion, skin intact, ice helps,
      dull ache, contact sport, blunt injury, soft tissue tenderness, banged, lump
    findings:
      always: [injury, onset=sudden]
      usually: [bruising]
      often: [local_swelling, fall, duration=hours, duration=days, worse_with_movement, direct_blow]
      sometimes: [arm_injury, sports_injury, leg_pain, arm_pain, muscle_tenderness, road_accident, hand_injury,
        face_injury, head_injury, arrived_by_ambulance, hip_pain, facial_pain, assault, leg_injury, lump, limp,
        skin_discolouration, better_with_rest, limited_movement]
      occasionally: [hand_pain, knee_pain, chest_injury, chest_pain, neck_pain, back_pain, foot_pain, shoulder_pain,
        nosebleed, hand_swelling, thigh_pain, graze, skin_redness, anticoagulants, plays_sport, shin_pain,
        knee_injury, back_injury, elbow_pain, buttock_pain, muscle_pain, lump_painful, worse_lying_on_it,
        joint_swelling, crush_injury, constant]
      against: [xray_fracture, deformity, cannot_bear_weight, fever]

  muscle_strain:
    name: Muscle strain
    synonyms: [pulled muscle, calf strain]
    icd10: S86.919A
    description: >-
      During sprinting, jumping, lifting or overstretching, there is a sudden pull or tearing pain in a calf, thigh,
      arm or trunk muscle, followed by soreness and stiffness that worsen with use and ease with rest. The muscle
      belly is tender, with spasm, mild swelling or bruising, and hurts on stretching and resisted contraction.
    urgency: routine
    frequency: common
    peak_ages: [15, 55]
    keywords: >-
      pulled muscle, felt a twinge, sudden pull, overstretched, lifting weights, gym workout, sprinting, moving
      furniture, overexertion, new exercise, skipped warm up, sore muscle, tightness, spasm, stiffness, worse with
      movement, better with rest, pain on stretching, pain on resisted contraction, tender muscle belly, mild
      swelling, slight bruising, thigh, groin, calf, shoulder, upper back, soccer, ibuprofen helps, ice, heat, next
      morning, localized ache, limping, strength preserved
    findings:
      usually: [muscle_tenderness, worse_with_movement, onset=sudden]
      often: [muscle_pain, leg_pain, strenuous_exercise, sports_injury, leg_injury, plays_sport, better_with_rest,
        duration=days, thigh_pain, calf_pain, injury]
      sometimes: [bruising, local_swelling, limp, duration=hours, pain_on_resisted_movement, heavy_lifting,
        muscle_cramps, limited_movement, muscle_spasms, eased_by_nsaids, worse_after_exercise]
      occasionally: [groin_pain, arm_pain, pop_at_injury, joint_stiffness, repetitive_use, onset=gradual,
        duration=weeks, arm_injury, hip_pain, worse_with_straining]
      against: [fever, bony_tenderness, scan_vein_clot, calf_squeeze_abnormal]

  ankle_sprain:
    name: Ankle sprain
    synonyms: [sprained ankle, twisted ankle]
    icd10: S93.409A
    description: >-
      The patient rolled or twisted the ankle inwards (inversion) while playing sport, landing from a jump or stepping
      off a kerb, and has pain and swelling on its outer side but can limp a few steps. There is bruising and
      tenderness in front of and below the lateral malleolus over the anterior talofibular ligament, sparing the bone.
      The anterior drawer may be lax, and X-rays are normal.
    urgency: routine
    frequency: common
    peak_ages: [12, 45]
    keywords: >-
      twisted ankle, rolled ankle, inversion injury, foot turned inward, stepped off curb, uneven ground, missed a
      step, landed on another player, basketball, volleyball, soccer, trail running, high heels, outer ankle pain,
      lateral swelling, bruising, ecchymosis, tender anterior talofibular ligament, in front of lateral malleolus,
      able to bear weight, limping, walked off the field, pain on inversion, anterior drawer, talar tilt, felt a pop,
      ice and elevation, previous sprains, gives way, puffy ankle, went over on ankle, landed awkwardly
    findings:
      always: [injury, leg_injury, twisted_ankle, joint_pain, ankle_pain, onset=sudden]
      usually: [joint_swelling, ankle_pain_outer]
      often: [bruising, limp, sports_injury, worse_with_movement, local_swelling, duration=hours, duration=days]
      sometimes: [limited_movement, fall, foot_pain, plays_sport, ligament_laxity, better_with_rest,
        worse_with_standing, joint_pain_single, joint_stiffness]
      occasionally: [cannot_bear_weight, pop_at_injury, joint_giving_way, severe_pain, recurrent_episodes,
        ankle_pain_inner, eased_by_nsaids, leg_pain, skin_warmth, leg_swelling_one, constant, duration=weeks,
        strenuous_exercise]
      against: [xray_fracture, deformity, bony_tenderness, fever, knee_swelling, knee_injury]

  ankle_fracture:
    name: Ankle fracture
    synonyms: [broken ankle, malleolar fracture]
    icd10: S82.899A
    description: >-
      After a forceful twist, fall or tackle, often with a crack, the ankle is immediately very painful and swollen,
      and the patient is unable to bear weight. There is bony tenderness at the tip or back edge of the lateral or
      medial malleolus, with extensive bruising and sometimes deformity or blisters. X-ray shows the break.
    urgency: urgent
    frequency: uncommon
    keywords: >-
      unable to bear weight, twisted ankle badly, heard a crack, slipped on ice, fell down stairs, bony tenderness,
      posterior edge of malleolus, lateral malleolus, medial malleolus, distal fibula, marked swelling, deformed
      ankle, extensive bruising, immediate severe pain, carried in, cannot take steps, crepitus, skin tenting,
      blisters, foot pointing sideways, jump from height, tackle, osteoporosis, hopping
    findings:
      always: [injury, leg_injury, joint_pain, ankle_pain, xray_fracture, bony_tenderness, onset=sudden]
      usually: [cannot_bear_weight, joint_swelling, twisted_ankle, duration=hours, worse_with_movement]
      often: [bruising, fall, severe_pain, limited_movement, local_swelling, ankle_pain_outer]
      sometimes: [deformity, sports_injury, foot_pain, ankle_pain_inner, pop_at_injury, suspected_fracture, limp,
        constant, joint_pain_single, duration=days]
      occasionally: [joint_stiffness, numbness, road_accident, osteoporosis, joint_crepitus, plays_sport,
        leg_swelling_one]
      against: [fever, knee_swelling, knee_injury]

  foot_fracture:
    name: Foot or toe fracture
    synonyms: [metatarsal fracture, broken toe]
    icd10: S92.909A
    description: >-
      After stubbing a toe, dropping something heavy on the foot, twisting it or landing on the heel from a height,
      walking is very painful. There is swelling, bruising and focal bony tenderness over a toe, the base of the fifth
      metatarsal, the midfoot or the heel, and a toe may be crooked.
    urgency: routine
    frequency: uncommon
    keywords: >-
      stubbed toe, dropped heavy object on foot, kicked furniture, crooked toe, swollen bruised toe, base of fifth
      metatarsal, outer foot pain, point tenderness, navicular tenderness, twisted foot, midfoot swelling, painful
      weight bearing, walks on heel, cannot wear shoe, heard a snap, pain on axial loading, bruised sole, dancer, run
      over foot, stepped on, forefoot, throbbing
    findings:
      always: [injury, foot_pain, xray_fracture, bony_tenderness, onset=sudden]
      usually: [leg_injury, local_swelling, bruising]
      often: [limp, cannot_bear_weight, forefoot_pain, duration=hours, duration=days, worse_with_movement]
      sometimes: [crush_injury, fall, twisted_ankle, direct_blow, big_toe_pain, severe_pain, better_with_rest,
        worse_with_standing, limited_movement, sports_injury]
      occasionally: [deformity, pop_at_injury, ankle_pain, blood_under_nail, suspected_fracture, plays_sport,
        joint_swelling]
      against: [fever, knee_injury]

  tibial_fracture:
    name: Fracture of the lower leg
    synonyms: [tibial fracture, broken leg]
    icd10: S82.209A
    description: >-
      After a tackle, skiing fall or being hit by a car, there is a snap and severe shin pain, and standing is
      impossible. The lower leg is swollen, bruised and angulated, with bony tenderness and crepitus, and bone may
      pierce the skin. A toddler may simply refuse to walk after a twisting tumble.
    urgency: urgent
    frequency: rare
    keywords: >-
      shin deformity, broken leg, snap, tackle, skiing fall, motorcycle crash, hit by car, unable to stand, severe
      shin pain, bone through skin, angulated, crepitus, swelling, bony tenderness, abnormal movement, direct blow,
      twisting fall, bruising, splinted
    findings:
      always: [injury, leg_injury, xray_fracture, bony_tenderness, cannot_bear_weight, onset=sudden]
      usually: [leg_pain, shin_pain, severe_pain, local_swelling, duration=hours, worse_with_movement]
      often: [deformity, bruising, fall]
      sometimes: [road_accident, sports_injury, direct_blow, pop_at_injury, high_risk_mechanism, leg_swelling,
        arrived_by_ambulance, suspected_fracture, limited_movement]
      occasionally: [open_fracture, numbness, plays_sport, ankle_pain, knee_pain]
      against: [fever]

  hip_fracture:
    name: Hip fracture
    synonyms: [fractured neck of femur, broken hip, NOF fracture, neck of femur fracture]
    icd10: S72.009A
    description: >-
      An elderly person, usually a woman with osteoporosis, falls from standing on to her side and has severe hip or
      groin pain, and is unable to get up or bear weight. The leg lies shortened and externally rotated, the groin is
      tender, and any rolling or lifting of the leg hurts. X-ray shows a broken femoral neck or intertrochanteric
      region.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [72, 100]
    female_share: 0.72
    keywords: >-
      elderly woman fell, fall from standing, found on floor, cannot get up, groin pain, hip pain, unable to bear
      weight, shortened leg, externally rotated, foot turned outward, pain on log roll, cannot lift leg, tender
      greater trochanter, landed on side, tripped on rug, slipped in bathroom, osteoporosis, nursing home, walker,
      dementia, prednisone, sedatives, pain referred to knee, bruise over hip, pain on heel strike, frail, abducted
    findings:
      always: [joint_pain, hip_pain, xray_fracture, cannot_bear_weight, onset=sudden, leg_short_rotated]
      usually: [fall, injury, leg_injury, deformity, limited_movement, duration=hours]
      often: [groin_pain, osteoporosis, severe_pain, bony_tenderness, frailty, arrived_by_ambulance,
        worse_with_movement, constant]
      sometimes: [bruising, long_lie, dementia, leg_pain, joint_stiffness, family_history_osteoporosis, thigh_pain,
        postmenopausal, limited_movement_passive, recurrent_falls, duration=days, hip_pain_outer]
      occasionally: [local_swelling, buttock_pain, knee_pain, confusion, dizziness, steroids, sedatives,
        fragility_fracture, suspected_fracture, unsteadiness]
      against: [fever, knee_injury]

  wrist_fracture:
    name: Wrist fracture
    synonyms: [distal radius fracture, Colles fracture, broken wrist]
    icd10: S52.509A
    description: >-
      An older woman or a child falls on an outstretched hand and has immediate wrist pain, swelling and bruising, and
      guards it from all movement. There is bony tenderness over the distal radius, often with a dinner-fork deformity
      from dorsal displacement (Colles) or a subtle buckle in children. The fingers may tingle.
    urgency: urgent
    frequency: common
    keywords: >-
      fall on outstretched hand, foosh, slipped on ice, dinner fork deformity, dorsal angulation, swollen wrist,
      distal radius tenderness, bent wrist, heard a crack, immediate pain, cannot move wrist, cannot grip, bruising,
      cradling arm, postmenopausal, osteoporosis, skateboard, snowboarding, rollerblading, monkey bars, fell off bike,
      broke the fall, painful supination, tingling fingers, ulnar styloid, bony tenderness, crepitus, colles, limited
      range of motion, tripped
    findings:
      always: [injury, arm_injury, xray_fracture, bony_tenderness, onset=sudden, wrist_injury]
      usually: [fall, joint_pain, wrist_pain, joint_swelling, limited_movement, duration=hours, fall_on_hand]
      often: [deformity, local_swelling, bruising, arm_pain, worse_with_movement]
      sometimes: [osteoporosis, severe_pain, sports_injury, hand_swelling, joint_stiffness, weak_grip, constant,
        suspected_fracture, hand_injury, duration=days, joint_pain_single, postmenopausal]
      occasionally: [hand_pain, numbness_hand, not_using_arm, pop_at_injury, graze, plays_sport, road_accident,
        joint_crepitus, wrist_pain_thumb_side]
      against: [snuffbox_tenderness, fever, knee_swelling]

  scaphoid_fracture:
    name: Scaphoid fracture
    synonyms: [carpal navicular fracture]
    icd10: S62.009A
    description: >-
      A young adult falls on an outstretched, extended hand in sport or skating and has persistent pain on the thumb
      side of the wrist, worse on gripping, with little swelling. There is tenderness in the anatomical snuffbox and
      over the tubercle, and pain on compressing the thumb lengthwise. The first X-ray often looks normal.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [15, 35]
    female_share: 0.3
    keywords: >-
      anatomical snuffbox tenderness, radial wrist pain, base of thumb, fall on outstretched hand, hyperextended
      wrist, pain on axial thumb compression, tubercle tenderness, weak painful grip, pinching hurts, mild swelling,
      thought it was sprained, persisting pain, young man, skateboarding, snowboarding, football, bike fall, dull deep
      ache, pain on radial deviation, push ups hurt
    findings:
      always: [injury, joint_pain, wrist_pain, bony_tenderness, snuffbox_tenderness, fall_on_hand, onset=sudden,
        wrist_injury]
      usually: [fall, wrist_pain_thumb_side]
      often: [xray_fracture, thumb_base_pain, arm_injury, hand_injury, joint_swelling, sports_injury,
        limited_movement, duration=hours, duration=days, worse_with_movement]
      sometimes: [local_swelling, hand_pain, weak_grip, plays_sport, joint_pain_single, better_with_rest]
      occasionally: [joint_stiffness, bruising, duration=weeks, hand_swelling, road_accident]
      against: [deformity, fever, knee_swelling]

  wrist_sprain:
    name: Wrist sprain
    synonyms: [sprained wrist]
    icd10: S63.509A
    description: >-
      After the wrist is bent back or twisted in a fall or sport, it aches with movement and gripping. There is mild
      swelling and diffuse tenderness over the ligaments, sparing the bones and snuffbox, with normal shape and nearly
      full movement. X-rays are normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [10, 50]
    keywords: >-
      twisted wrist, bent back, fell on hand, mild swelling, diffuse dorsal tenderness, pain with movement, still able
      to move, sore gripping, gymnastics, goalkeeper, tennis, lifting, slight bruising, ice helps, brace, ligament
      tenderness, stiffness, aching wrist, near full motion, turning doorknob, improving with rest
    findings:
      always: [injury, joint_pain, wrist_pain, onset=sudden, wrist_injury]
      usually: [arm_injury, worse_with_movement, fall_on_hand]
      often: [fall, joint_swelling, duration=hours, duration=days]
      sometimes: [limited_movement, sports_injury, bruising, local_swelling, hand_pain, wrist_pain_little_finger_side,
        weak_grip, better_with_rest, joint_stiffness, plays_sport, hand_injury, joint_pain_single]
      occasionally: [pop_at_injury, hand_swelling, heavy_lifting, eased_by_nsaids, wrist_pain_thumb_side]
      against: [xray_fracture, bony_tenderness, deformity, knee_swelling]

  hand_fracture:
    name: Hand or finger fracture
    synonyms: [boxer's fracture, metacarpal fracture, broken finger]
    icd10: S62.90XA
    description: >-
      After punching a wall or person, jamming a finger on a ball or crushing it in a door, the hand is painful,
      swollen and bruised, and making a fist is hard. There is bony tenderness over a metacarpal or phalanx, with a
      sunken little finger knuckle (boxer's fracture), angulation or rotated, overlapping fingers.
    urgency: routine
    frequency: uncommon
    peak_ages: [10, 45]
    female_share: 0.3
    keywords: >-
      punched a wall, fist fight, swollen knuckle, sunken knuckle, fifth metacarpal, boxer, crushed finger, slammed in
      door, hit by ball, hammer, crooked finger, rotational deformity, scissoring, cannot make fist, bony tenderness,
      bruised hand, dorsal swelling, phalanx, pain on axial load, shortened finger, crack
    findings:
      always: [injury, hand_injury, xray_fracture, bony_tenderness, onset=sudden]
      usually: [hand_pain, local_swelling, hand_swelling]
      often: [bruising, limited_movement, deformity, duration=hours, finger_joint_pain]
      sometimes: [joint_pain, crush_injury, assault, sports_injury, duration=days, direct_blow, fall,
        worse_with_movement, weak_grip, severe_pain, joint_swelling]
      occasionally: [blood_under_nail, joint_stiffness, pop_at_injury, wound, numbness_hand, recent_alcohol,
        suspected_fracture, fall_on_hand, plays_sport, graze]
      against: [fever, snuffbox_tenderness]

  mallet_finger:
    name: Mallet finger
    synonyms: [extensor tendon injury]
    icd10: M20.019
    description: >-
      A ball strikes the tip of a straight finger, or it is stubbed while tucking in sheets, and the fingertip then
      droops. The distal interphalangeal joint is tender and swollen on top and rests in flexion; it can be
      straightened passively, but active extension is lost.
    urgency: routine
    frequency: rare
    keywords: >-
      drooping fingertip, cannot straighten tip, ball hit end of finger, jammed, distal interphalangeal joint flexed,
      extensor lag, passive extension possible, baseball, basketball, tucking in sheets, dorsal tenderness, swollen
      last joint, bent fingertip, forced flexion
    findings:
      always: [finger_droop, injury, hand_injury, onset=sudden]
      usually: [finger_joint_pain]
      often: [sports_injury, joint_pain, deformity, limited_movement, local_swelling, duration=hours, duration=days,
        hand_swelling]
      sometimes: [xray_fracture, hand_pain, bruising, direct_blow, plays_sport, joint_swelling]
      occasionally: [joint_stiffness, blood_under_nail, skin_redness]
      against: [fever]

  elbow_fracture:
    name: Elbow or upper arm fracture
    synonyms: [supracondylar fracture, humeral fracture]
    icd10: S42.409A
    description: >-
      A child falls from monkey bars or a trampoline, or an adult on to an outstretched hand or the point of the
      elbow, and holds the painful, swollen elbow bent and still. There is bony tenderness over the supracondylar
      humerus, radial head or olecranon, with bruising, deformity and lost extension or rotation. X-ray may show a
      posterior fat pad.
    urgency: urgent
    frequency: uncommon
    keywords: >-
      swollen elbow, fell from monkey bars, trampoline, fall on outstretched arm, landed on elbow, refuses to move
      arm, supracondylar tenderness, olecranon, s shaped deformity, antecubital bruising, cannot straighten elbow,
      holds arm flexed, severe pain, crying child, cannot make ok sign, weak radial pulse, crepitus, effusion, bike
      fall, bony tenderness
    findings:
      always: [injury, arm_injury, xray_fracture, bony_tenderness, onset=sudden]
      usually: [fall, joint_pain, elbow_pain, limited_movement, duration=hours, elbow_injury, worse_with_movement]
      often: [joint_swelling, arm_pain, not_using_arm, fall_on_hand, severe_pain]
      sometimes: [deformity, bruising, shoulder_pain, local_swelling, joint_stiffness, sports_injury]
      occasionally: [numbness_hand, direct_blow, pop_at_injury, suspected_fracture, inconsolable_crying,
        joint_crepitus]
      against: [pulled_arm, fever, knee_swelling]

  pulled_elbow:
    name: Pulled elbow
    synonyms: [nursemaid's elbow, radial head subluxation]
    icd10: S53.033A
    description: >-
      A toddler cries and stops using one arm after being pulled, lifted or swung by the hand (nursemaid's elbow,
      radial head subluxation). The arm hangs by the side, slightly bent and pronated, and looks normal. The child is
      comfortable at rest but resists turning the palm up.
    urgency: routine
    frequency: uncommon
    peak_ages: [1, 4]
    max_age: 9
    keywords: >-
      toddler refuses to use arm, pulled by the hand, swung by arms, yanked, lifted by wrist, arm hanging at side,
      slightly flexed and pronated, resists supination, cried at first, comfortable when still, click, tugged away
      from street, putting on coat, nursemaid, limp arm, reaches with other hand, holds wrist, normal looking elbow,
      radial head, babysitter
    findings:
      always: [not_using_arm, onset=sudden, duration=hours]
      usually: [injury, pulled_arm, elbow_injury]
      often: [arm_injury, arm_pain, joint_pain, elbow_pain, limited_movement]
      sometimes: [worse_with_movement, irritability]
      occasionally: [joint_stiffness, pop_at_injury, wrist_pain, inconsolable_crying, recurrent_episodes]
      against: [joint_swelling, deformity, bruising, xray_fracture, fever]

  clavicle_fracture:
    name: Clavicle fracture
    synonyms: [broken collarbone]
    icd10: S42.009A
    description: >-
      After falling on to the shoulder from a bicycle or in contact sport, the patient has pain over the collarbone
      and supports the arm against the chest. There is swelling, tenderness, crepitus and a bump or tented skin over
      the middle third, and the shoulder sags. A large newborn may move one arm less after a difficult delivery.
    urgency: routine
    frequency: rare
    peak_ages: [3, 35]
    female_share: 0.3
    keywords: >-
      collarbone pain, fell onto shoulder, over the handlebars, tackle, bump over collarbone, skin tenting, step
      deformity, midshaft tenderness, crepitus, shoulder droops forward, supports arm with other hand, cannot lift
      arm, bruising, snap, cyclist, horse fall, newborn, shoulder dystocia, asymmetric moro, swelling
    findings:
      always: [injury, xray_fracture, bony_tenderness, onset=sudden, shoulder_injury]
      usually: [collarbone_pain, fall, joint_pain, shoulder_pain, duration=hours]
      often: [arm_injury, deformity, local_swelling, limited_movement, sports_injury]
      sometimes: [bruising, not_using_arm, road_accident, lump, direct_blow, worse_with_movement, severe_pain,
        pop_at_injury, shoulder_pain_overhead, shoulder_pain_top]
      occasionally: [arm_pain, joint_stiffness, joint_crepitus, plays_sport, neck_pain, graze, fall_on_hand,
        duration=days, suspected_fracture]
      against: [fever]

  shoulder_dislocation:
    name: Shoulder dislocation
    synonyms: [dislocated shoulder]
    icd10: S43.006A
    description: >-
      A young adult falls or is tackled with the arm raised and turned outwards, feels the shoulder pop out and has
      severe pain, holding the arm slightly abducted and externally rotated. The shoulder looks squared off, with a
      prominent acromion, a hollow beneath it and the humeral head palpable in front. The skin over the deltoid may be
      numb. After a seizure the arm may lock in internal rotation.
    urgency: urgent
    frequency: uncommon
    peak_ages: [16, 40]
    female_share: 0.28
    keywords: >-
      shoulder popped out, out of socket, squared off shoulder, lost deltoid contour, prominent acromion, humeral head
      palpable anteriorly, arm abducted and externally rotated, holds arm with other hand, cannot move shoulder,
      severe pain, blocked while throwing, tackle, fall on outstretched arm, numb lateral shoulder, axillary nerve,
      happened before, after seizure, locked internal rotation, hollow below acromion, rugby, apprehension, deformity
    findings:
      always: [joint_pain, shoulder_pain, limited_movement, onset=sudden, duration=hours, shoulder_injury]
      usually: [injury, arm_injury, deformity, severe_pain, worse_with_movement]
      often: [fall, sports_injury, not_using_arm, limited_movement_passive]
      sometimes: [pop_at_injury, recurrent_episodes, numbness, arm_pain, joint_stiffness, fall_on_hand, numbness_arm,
        shoulder_apprehension, plays_sport, local_swelling, joint_giving_way, joint_swelling, shoulder_pain_front]
      occasionally: [seizure, direct_blow, muscle_spasms, limb_weakness, hypermobility, bruising]
      against: [fever, collarbone_pain]

  cruciate_ligament_tear:
    name: Anterior cruciate ligament tear
    synonyms: [ACL tear, knee ligament injury]
    icd10: S83.519A
    description: >-
      While pivoting, stopping suddenly or landing from a jump in football, basketball or skiing, a young athlete
      feels or hears a pop, and the knee gives way and swells within hours (haemarthrosis). Playing on is impossible,
      and it later feels unstable on turning. The tibia slides forward excessively on the Lachman and anterior drawer
      tests, with a soft end point.
    urgency: routine
    frequency: uncommon
    peak_ages: [15, 40]
    keywords: >-
      heard a pop, knee gave way, pivoting, sudden change of direction, cutting, planted foot, landing from jump,
      noncontact, deceleration, rapid swelling, within hours, hemarthrosis, large effusion, unable to continue
      playing, unstable knee, buckling, lachman test, anterior drawer, pivot shift, anterior tibial translation, soft
      endpoint, soccer, basketball, skiing, female athlete, twisted knee, hyperextension, acl, painful weight bearing
    findings:
      always: [injury, leg_injury, joint_pain, knee_pain, onset=sudden, knee_injury, knee_swelling]
      usually: [twisted_knee, joint_swelling, pop_at_injury, sports_injury, joint_giving_way, ligament_laxity]
      often: [limited_movement, cannot_bear_weight, plays_sport, duration=hours, duration=days, local_swelling]
      sometimes: [limp, worse_with_movement, severe_pain, fall, joint_pain_single]
      occasionally: [joint_stiffness, bruising, direct_blow, duration=weeks, joint_locking, cannot_straighten_knee,
        knee_pain_joint_line]
      against: [xray_fracture, fever]

  meniscal_tear:
    name: Meniscal tear
    synonyms: [torn knee cartilage]
    icd10: S83.209A
    description: >-
      After twisting on a bent knee with the foot planted, or rising from a squat in middle age, there is pain on the
      inner or outer side of the knee with swelling that builds by the next day. The knee clicks, catches, locks or
      gives way, and squatting and pivoting hurt. There is joint line tenderness, a small effusion, blocked full
      extension and a painful click on rotation (McMurray or Thessaly test).
    urgency: routine
    frequency: uncommon
    peak_ages: [18, 58]
    female_share: 0.35
    keywords: >-
      knee locking, catching, clicking, twisted knee with foot planted, squatting, joint line tenderness, medial knee
      pain, swelling next day, delayed effusion, mcmurray test, thessaly test, apley grind, cannot fully straighten,
      pain on deep flexion, giving way, popping, stairs, kneeling, kept playing, rising from crouch, click on tibial
      rotation, intermittent swelling, carpet layer, soccer, stuck knee, inner side of knee
    findings:
      always: [joint_pain, knee_pain, knee_swelling]
      usually: [knee_pain_joint_line, injury, leg_injury, twisted_knee, joint_swelling, knee_injury]
      often: [joint_locking, limited_movement, worse_with_movement, sports_injury, onset=sudden, duration=days,
        duration=weeks, local_swelling]
      sometimes: [joint_giving_way, pop_at_injury, limp, plays_sport, joint_crepitus, better_with_rest, intermittent,
        joint_pain_single, joint_snapping, joint_stiffness]
      occasionally: [cannot_straighten_knee, onset=gradual, duration=months, obesity, osteoarthritis, duration=hours,
        cannot_bear_weight, recurrent_episodes, worse_with_standing, eased_by_nsaids]
      against: [ligament_laxity, fever, xray_fracture]

  patellar_dislocation:
    name: Patellar dislocation
    synonyms: [dislocated kneecap]
    icd10: S83.006A
    description: >-
      A teenager, often a girl with lax joints, twists on a planted foot while dancing or playing sport and feels the
      kneecap pop out to the side as the knee collapses. The knee is held bent with the patella displaced laterally,
      or it slips back on straightening, leaving swelling, medial tenderness and a positive apprehension test.
    urgency: urgent
    frequency: rare
    peak_ages: [12, 25]
    female_share: 0.6
    keywords: >-
      kneecap slid sideways, kneecap popped out, displaced laterally, went back on straightening, twisting, dancing,
      teenage girl, knee held flexed, apprehension test, medial retinaculum tenderness, rapid swelling, knee gave way,
      visible deformity, hypermobile, knock knees, previous episodes, gymnastics, fell to ground
    findings:
      always: [joint_pain, knee_pain, onset=sudden, knee_injury, knee_swelling]
      usually: [injury, leg_injury, knee_pain_front, deformity, joint_swelling, duration=hours]
      often: [twisted_knee, joint_giving_way, cannot_bear_weight, sports_injury, limited_movement, local_swelling]
      sometimes: [pop_at_injury, hypermobility, severe_pain, recurrent_episodes, fall, worse_with_movement, limp,
        plays_sport]
      occasionally: [joint_stiffness, cannot_straighten_knee, bruising, direct_blow, joint_locking]
      against: [fever]

  achilles_rupture:
    name: Achilles tendon rupture
    synonyms: [torn Achilles]
    icd10: S86.019A
    description: >-
      A middle-aged occasional athlete, sometimes after ciprofloxacin or steroids, pushes off in tennis, squash or
      basketball and feels a sudden pop, as though kicked in the back of the ankle. Walking is weak and standing on
      tiptoe is impossible. There is swelling and a palpable gap above the heel, and the foot stays still when the
      calf is squeezed (Thompson test).
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [30, 55]
    female_share: 0.2
    keywords: >-
      felt kicked in back of ankle, sudden pop, snap like gunshot, pushing off, lunging, tennis, basketball, squash,
      weekend athlete, middle aged man, cannot stand on tiptoe, weak plantar flexion, palpable gap above heel,
      thompson test, calf squeeze, flat footed limp, ciprofloxacin, levofloxacin, steroid injection, posterior ankle
      swelling, bruising, heel cord
    findings:
      always: [onset=sudden]
      usually: [achilles_pain, calf_squeeze_abnormal, injury, leg_injury, pop_at_injury, sports_injury, calf_pain]
      often: [leg_pain, limp, cannot_bear_weight, local_swelling, plays_sport, duration=hours, ankle_pain]
      sometimes: [bruising, joint_pain, foot_pain, heel_pain, duration=days, worse_with_movement, severe_pain,
        limited_movement, strenuous_exercise]
      occasionally: [recent_antibiotics, steroids, limb_weakness, fall, joint_swelling, leg_swelling_one]
      against: [xray_fracture, fever, knee_injury]

  compartment_syndrome:
    name: Acute compartment syndrome
    synonyms: [compartment syndrome]
    icd10: T79.A0XA
    description: >-
      Hours after a tibial or forearm fracture, crush injury, tight cast or restored blood flow, limb pain becomes
      severe, escalating, out of proportion and resistant to opioids. Passive stretching of the toes or fingers is
      agonising, and the muscles are tense, swollen and wood-hard. Tingling and numbness follow, then weakness and
      pallor, with pulses kept until late.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 45]
    female_share: 0.2
    keywords: >-
      pain out of proportion, pain on passive stretch, passive toe extension, tense swollen calf, wood like firmness,
      tight cast, after tibial break, crush injury, forearm, escalating pain, opioids fail, paresthesia, pins and
      needles, numb first web space, weak dorsiflexion, pallor, shiny skin, deep burning, after revascularization,
      prolonged limb compression, worse with elevation, circumferential burn, pulses still present
    findings:
      always: [severe_pain]
      usually: [pain_out_of_proportion, pain_on_passive_stretch, injury, worsening, local_swelling, duration=hours,
        leg_pain]
      often: [leg_injury, numbness, xray_fracture, leg_swelling, leg_swelling_one, constant, worse_with_movement,
        muscle_tenderness]
      sometimes: [crush_injury, pallor, limb_weakness, arm_pain, creatine_kinase_raised, recent_surgery,
        suspected_fracture, calf_pain, rapidly_worsening, weak_foot_pulses, arm_injury, road_accident, numbness_leg,
        burning_pain, tight_skin, limited_movement, shin_pain, cannot_bear_weight]
      occasionally: [general_weakness, bruising, arm_swelling, cold_extremities, foot_drop, dark_urine, duration=days]
      against: [fever]

  whiplash:
    name: Whiplash injury
    synonyms: [neck sprain]
    icd10: S13.4XXA
    description: >-
      Hours to a day after a rear-end car collision jerked the head back and forth, the neck becomes painful and
      stiff, with an occipital headache, shoulder and upper back ache and sometimes dizziness. The paraspinal and
      trapezius muscles are tender and in spasm, with reduced movement, normal limb neurology and normal imaging.
    urgency: routine
    frequency: common
    peak_ages: [18, 55]
    keywords: >-
      rear ended, car accident, hit from behind, stopped at red light, motor vehicle collision, head jerked back and
      forth, neck pain next day, stiff neck, delayed onset, paraspinal tenderness, trapezius spasm, reduced neck
      rotation, occipital headache, shoulder ache, between shoulder blades, seat belt worn, walked from the scene, low
      speed, dizziness, worse turning head, normal strength, fender bender, sore neck muscles, poor sleep, restrained
      driver
    findings:
      always: [neck_pain, injury]
      usually: [road_accident, neck_injury, paraspinal_tenderness, worse_with_movement]
      often: [neck_stiffness, limited_movement, headache, duration=hours, duration=days, onset=sudden]
      sometimes: [back_pain, dizziness, arrived_by_ambulance, headache_occipital, shoulder_pain, back_pain_upper,
        muscle_tenderness, muscle_spasms, muscle_pain, better_with_rest, worsening]
      occasionally: [joint_stiffness, fatigue, insomnia, poor_concentration, numbness_arm, neck_pain_to_arm, anxiety,
        duration=weeks, nausea, sports_injury, tinnitus, jaw_pain, eased_by_nsaids]
      against: [spinal_tenderness, limb_weakness, xray_fracture, fever]

  spinal_injury:
    name: Spinal fracture or cord injury
    synonyms: [cervical spine fracture, spinal cord injury, cord injury, spinal fracture]
    icd10: S12.9XXA
    description: >-
      After a high-speed crash, fall from height or dive into shallow water, or a forward fall in an older person,
      there is severe neck or back pain with midline bony tenderness or a step. Cord damage causes weakness or
      paralysis, numbness below a sensory level, urinary retention, lax anal tone and priapism, sometimes with
      hypotension, a slow pulse and warm skin.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    female_share: 0.3
    keywords: >-
      dived into shallow water, fall from ladder, high speed crash, thrown from horse, midline spine tenderness, step
      off, severe neck pain, back pain after fall, cannot move legs, paralysis, numb below the level, sensory level,
      weak hands, tingling arms, urinary retention, lax anal tone, priapism, areflexia, flaccid, hypotension with
      bradycardia, diaphragmatic breathing, hyperextension in elderly, cervical collar, stab wound to back, loss of
      pain and temperature
    findings:
      always: [injury, onset=sudden, duration=hours]
      usually: [spinal_tenderness, xray_fracture, neck_pain]
      often: [neck_injury, high_risk_mechanism, road_accident, fall, limb_weakness, numbness, arrived_by_ambulance,
        severe_pain]
      sometimes: [back_injury, back_pain, sensory_level, head_injury, general_weakness, limb_weakness_both_legs,
        reduced_reflexes, worse_with_movement, neck_stiffness, numbness_leg, cannot_bear_weight, limited_movement]
      occasionally: [urinary_retention, hypotension, reduced_anal_tone, priapism, bradycardia, urinary_incontinence,
        faecal_incontinence, breathlessness, sports_injury, shooting_pain, numbness_arm, saddle_numbness, swimming,
        recent_alcohol]
      against: [fever]

  concussion:
    name: Concussion
    synonyms: [mild traumatic brain injury, minor head injury]
    icd10: S06.0X0A
    description: >-
      After a blow to the head in sport, a fall or a collision, the patient is dazed or briefly knocked out, has
      patchy memory of the event and repeats questions. Headache, dizziness, nausea, blurred vision, sensitivity to
      light and noise, fogginess and poor concentration follow and improve over days. The patient is alert, with equal
      pupils, slightly unsteady balance, otherwise normal neurology and a normal CT.
    urgency: urgent
    frequency: common
    keywords: >-
      hit head, blow to head, helmet to helmet, football, soccer collision, hockey, fell off bike, dazed, stunned, saw
      stars, briefly knocked out, brief loss of consciousness, amnesia for event, repeats questions, confused at
      first, headache, nausea, vomited once, dizziness, foggy, slow to answer, trouble concentrating, light
      sensitivity, noise sensitivity, blurred vision, ringing ears, off balance, sleepy, irritable, worse with
      screens, alert and oriented, pupils equal, normal neurological exam, sideline, bell rung, head injury
    findings:
      always: [injury, head_injury]
      usually: [headache, onset=sudden]
      often: [dizziness, nausea, duration=hours, amnesia]
      sometimes: [confusion, memory_loss, head_injury_knocked_out, poor_concentration, vomiting, photophobia,
        sports_injury, fall, visual_disturbance, fatigue, duration=days, appetite_loss, slowed_down, phonophobia,
        plays_sport, irritability, road_accident, neck_pain, arrived_by_ambulance, direct_blow, blurred_vision,
        unsteadiness, light_headedness]
      occasionally: [back_pain, fainting, assault, facial_pain, tinnitus, scalp_swelling, daytime_sleepiness,
        insomnia, bruising, vertigo, anxiety, mood_swings, headache_throbbing, slurred_speech, wound, recent_alcohol,
        malaise, headache_frontal]
      against: [scan_brain_bleed, pupils_unequal, limb_weakness, skull_fracture_signs, fever]

  post_concussion_syndrome:
    name: Post-concussion syndrome
    synonyms: [persistent post-concussive symptoms]
    icd10: F07.81
    description: >-
      Weeks to months after a mild head injury, the patient still has headaches, dizziness, fatigue, poor
      concentration and memory, disturbed sleep, irritability, anxiety and sensitivity to light and noise. Screens,
      study and exertion worsen them, and work or school suffers. Neurological examination and brain imaging are
      normal.
    urgency: routine
    frequency: rare
    keywords: >-
      weeks after head injury, persistent headaches, brain fog, poor concentration, forgetful, dizziness, fatigue,
      irritability, mood swings, insomnia, anxiety, light and noise sensitivity, screens worsen, falling grades,
      struggling at work, since the accident, worse with exertion, feels slowed, previous knocks to head, normal
      neurological exam, lingering symptoms
    findings:
      always: [injury, head_injury]
      usually: [headache, poor_concentration, duration=weeks]
      often: [dizziness, fatigue, irritability, insomnia, memory_loss]
      sometimes: [photophobia, phonophobia, low_mood, anxiety, duration=months, malaise, sports_injury, road_accident,
        nausea, mood_swings, slowed_down, poor_performance, headache_daily]
      occasionally: [general_weakness, confusion, tinnitus, blurred_vision, neck_pain, unsteadiness,
        daytime_sleepiness, vertigo, screen_use, fall, personality_change, head_injury_knocked_out, plays_sport,
        headache_band]
      against: [scan_brain_bleed, limb_weakness, duration=hours]

  traumatic_intracranial_haemorrhage:
    name: Traumatic brain haemorrhage
    synonyms: [extradural haematoma, epidural haematoma, severe head injury, EDH,
      extradural haemorrhage, severe TBI]
    icd10: S06.4X0A
    description: >-
      After a hard blow to the temple, a fall or a crash, the patient is briefly unconscious, recovers for a lucid
      interval, then has worsening headache, repeated vomiting, confusion and deepening drowsiness or a seizure.
      Anticoagulants raise the risk. One pupil is fixed and dilated with weakness of the opposite side, rising blood
      pressure and a slow pulse. CT shows a lens-shaped, biconvex extradural (epidural) haematoma or other bleeding.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    female_share: 0.3
    keywords: >-
      lucid interval, struck on temple, baseball, knocked out then woke, increasingly drowsy, worsening headache,
      repeated vomiting, dilated fixed pupil, unequal pupils, contralateral weakness, hemiparesis, confusion after
      fall, hard to wake, seizure, bradycardia and hypertension, irregular breathing, cushing triad, boggy temporal
      swelling, warfarin, apixaban, elderly fall, alcoholic, assault, head trauma, slurred speech, posturing,
      deteriorating consciousness, epidural, car crash
    findings:
      always: [injury, head_injury, scan_brain_bleed]
      usually: [reduced_consciousness, headache, head_injury_knocked_out, worsening, duration=hours]
      often: [vomiting, confusion, head_injury_lucid_interval, pupils_unequal, scalp_swelling, arrived_by_ambulance,
        onset=sudden, nausea]
      sometimes: [pupil_fixed, limb_weakness, bradycardia, skull_fracture_signs, road_accident, fall,
        high_risk_mechanism, anticoagulants, appetite_loss, unresponsive, direct_blow, high_blood_pressure_reading,
        limb_weakness_one_side, headache_severe, sports_injury, rapidly_worsening, amnesia, dizziness,
        daytime_sleepiness]
      occasionally: [seizure, general_weakness, agitation, duration=days, slurred_speech, unsteadiness, assault,
        heavy_alcohol, recent_alcohol, wound, bruising, blurred_vision, antiplatelets, papilloedema, upgoing_plantar]
      against: [fever]

  skull_fracture:
    name: Skull fracture
    synonyms: [basal skull fracture]
    icd10: S02.91XA
    description: >-
      After a heavy blow or fall on the head there is headache, vomiting and a boggy scalp swelling or palpable
      depression. A break at the base causes bruising around both eyes (raccoon eyes) or behind the ear (Battle sign),
      blood behind the eardrum, clear fluid leaking from the nose or ear, deafness, lost smell or facial weakness.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    female_share: 0.3
    keywords: >-
      raccoon eyes, periorbital ecchymosis, battle sign, bruise behind ear, mastoid, hemotympanum, blood from ear,
      clear fluid from nose, csf rhinorrhea, otorrhea, halo sign, palpable depression, boggy scalp, hit with bat, fall
      from height, hearing loss, facial droop, loss of smell, headache, vomiting, head trauma
    findings:
      always: [injury, head_injury, onset=sudden]
      usually: [skull_fracture_signs, headache, xray_fracture, duration=hours]
      often: [scalp_swelling, bruising, head_injury_knocked_out, fall]
      sometimes: [ear_discharge, hearing_loss, vomiting, assault, confusion, nosebleed, nausea, direct_blow,
        road_accident, runny_nose, reduced_consciousness, wound, dizziness, amnesia, high_risk_mechanism,
        arrived_by_ambulance]
      occasionally: [smell_or_taste_loss, facial_droop, tinnitus, eyelid_swelling, recent_alcohol]
      against: [fever]

  facial_fracture:
    name: Nasal or facial fracture
    synonyms: [broken nose, orbital fracture, jaw fracture]
    icd10: S02.2XXA
    description: >-
      After a punch, ball, fall or crash, the nose or cheek is painful and swollen, with a nosebleed, blocked nostrils
      and black eyes. The nasal bridge is crooked, tender and crepitant, sometimes with a septal haematoma. A broken
      cheekbone or jaw gives a flattened or numb cheek, a bony step, limited mouth opening and teeth that meet
      wrongly.
    urgency: urgent
    frequency: uncommon
    peak_ages: [15, 45]
    female_share: 0.3
    keywords: >-
      punched in the nose, crooked nose, nosebleed after blow, swollen nasal bridge, crepitus, black eyes, blocked
      nostrils, deviated, septal hematoma, elbow to face, assault, ball to face, flattened cheek, numb cheek, step on
      orbital rim, bite feels off, trismus, facial swelling, crunch, mobile maxilla, fell on face, zygoma tenderness
    findings:
      always: [injury, face_injury, onset=sudden]
      usually: [facial_pain, facial_swelling, bruising, bony_tenderness, duration=hours]
      often: [nosebleed, deformity, assault, xray_fracture, direct_blow, crooked_nose]
      sometimes: [nasal_congestion, sports_injury, jaw_pain, headache, local_swelling, fall, wound]
      occasionally: [visual_disturbance, trismus, eyelid_swelling, numbness_face, road_accident, recent_alcohol,
        pop_at_injury, mouth_breathing, septal_swelling, duration=days, double_vision, severe_pain]
      against: [fever]

  rib_fracture:
    name: Rib fracture
    synonyms: [broken rib]
    icd10: S22.39XA
    description: >-
      After a fall, blow or crash, or violent coughing in an older person, there is sharp, localised pain in the side
      of the chest, worse with deep breaths, coughing, laughing and turning in bed. Breathing is shallow, with point
      tenderness, bruising and crepitus over a rib and pain on compressing the chest. A flail segment moves
      paradoxically.
    urgency: urgent
    frequency: uncommon
    peak_ages: [40, 90]
    keywords: >-
      chest wall pain after fall, hurts to breathe, sharp pain on coughing, laughing, sneezing, point tenderness over
      rib, crepitus, clicking, bruise on side of chest, shallow breathing, splinting, cannot lie on that side, fell
      against bathtub, steering wheel, kicked in chest, tackle, pain on chest compression, twisting, osteoporosis,
      violent coughing, equal breath sounds, paradoxical movement, lateral chest, holding side
    findings:
      always: [chest_pain, injury, chest_injury, chest_wall_tenderness]
      usually: [chest_pain_pleuritic, chest_pain_one_sided, chest_pain_sharp, worse_with_movement, xray_fracture,
        onset=sudden]
      often: [fall, bruising, bony_tenderness, duration=hours, duration=days]
      sometimes: [breathlessness, road_accident, direct_blow, worse_with_straining, severe_pain, worse_lying_on_it,
        local_swelling, constant]
      occasionally: [flail_chest, cough, osteoporosis, assault, sports_injury, insomnia, back_pain, pop_at_injury,
        worse_lying_down, duration=weeks, tachypnoea, better_with_rest]
      against: [fever, xray_pneumothorax]

  splenic_injury:
    name: Abdominal organ injury
    synonyms: [splenic rupture, blunt abdominal trauma]
    icd10: S36.00XA
    description: >-
      After a car crash, handlebar blow, tackle or stab to the abdomen or lower ribs, there is increasing upper
      abdominal pain, often on the left and referred to the shoulder tip (Kehr sign), with faintness. The abdomen is
      tender, guarded and distending, with seat-belt bruising, pallor, tachycardia and falling blood pressure.
      Ultrasound shows free fluid from a ruptured spleen or liver.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [12, 50]
    female_share: 0.3
    keywords: >-
      blunt abdominal trauma, left upper quadrant pain, left shoulder tip pain, kehr sign, handlebar, seat belt sign,
      car crash, tackle, left lower ribs tender, guarding, distended abdomen, rebound, hypotension, tachycardia, pale
      and clammy, lightheaded, fainted, recent mononucleosis, abdominal bruising, kicked in belly, delayed collapse,
      flank ecchymosis
    findings:
      always: [injury, abdominal_pain]
      usually: [abdominal_injury, abdominal_tenderness, scan_free_fluid, tachycardia, duration=hours, onset=sudden]
      often: [abdominal_pain_left_upper, abdominal_pain_to_shoulder, hypotension, guarding, road_accident, pallor]
      sometimes: [bruising, dizziness, abdominal_distension, high_risk_mechanism, flank_bruising, direct_blow,
        chest_injury, shoulder_pain, sports_injury, nausea, fall, worsening, light_headedness, abdominal_pain_severe,
        arrived_by_ambulance]
      occasionally: [bloating, penetrating_injury, rebound_tenderness, vomiting, fainting, sweating, confusion,
        flank_pain, breathlessness, chest_pain, cold_extremities, assault, rigid_abdomen, duration=days]
      against: [fever]

  major_trauma:
    name: Major trauma
    synonyms: [multiple injuries, polytrauma]
    icd10: T07.XXXA
    description: >-
      The patient is brought in after a high-speed road collision, ejection, being run over, a fall from height, a
      crush, a shooting or a stabbing, with multiple injuries to the head, chest, abdomen, pelvis and limbs. There are
      wounds, deformities and heavy bleeding, with pale, clammy skin, tachycardia, hypotension, laboured breathing and
      reduced consciousness.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [16, 55]
    female_share: 0.28
    keywords: >-
      high speed collision, ejected from vehicle, rollover, motorcycle crash, pedestrian struck, fall from roof,
      gunshot, stabbed, crushed, prolonged extrication, multiple injuries, unrestrained driver, heavy bleeding,
      hypotension, tachycardia, cold clammy, unresponsive, deformed limbs, unstable pelvis, labored breathing,
      paramedics, backboard, thready pulse, explosion
    findings:
      always: [injury, onset=sudden, duration=hours]
      usually: [multiple_injuries, high_risk_mechanism, arrived_by_ambulance, tachycardia]
      often: [road_accident, xray_fracture, hypotension, wound, head_injury, chest_injury, severe_pain]
      sometimes: [open_fracture, heavy_bleeding, reduced_consciousness, abdominal_injury, deformity,
        penetrating_injury, dizziness, pallor, tachypnoea, bruising, breathlessness, crush_injury, chest_pain,
        abdominal_pain, fall, leg_injury, wound_bleeding, cold_extremities, head_injury_knocked_out]
      occasionally: [amputation, confusion, back_pain, neck_pain, recent_alcohol, assault, weak_pulse, low_oxygen,
        unresponsive]
      against: [fever]

  burn_injury:
    name: Burn or scald
    synonyms: [thermal burn]
    icd10: T30.0
    description: >-
      Contact with boiling water, hot oil, steam, flame, a stove or a chemical causes immediate, severe, stinging
      pain. Superficial areas are red and dry, partial-thickness areas are blistered, moist, blanching and very
      tender, and full-thickness areas are white, leathery or charred and numb. Children typically pull a hot drink on
      to the face and chest.
    urgency: routine
    frequency: uncommon
    keywords: >-
      spilled boiling water, hot coffee, hot oil splash, touched stove, iron, oven, flame, campfire, steam, exhaust
      pipe, fireworks, clothes caught fire, red painful skin, blisters, moist pink base, blanching, peeling, partial
      thickness, white leathery, charred, insensate, singed hair, ran under cold water, toddler pulled kettle,
      cooking, forearm, hand, stinging, scalded
    findings:
      always: [injury, burn, onset=sudden]
      usually: [skin_redness, duration=hours]
      often: [large_blisters, burning_pain, severe_pain, rash_vesicular]
      sometimes: [hand_injury, arm_injury, local_swelling, skin_peeling, burn_face, rash, rash_painful, leg_injury,
        hand_pain, skin_warmth]
      occasionally: [burn_major, burn_chemical, smoke_inhalation, numbness, duration=days, arm_pain, leg_pain,
        foot_pain, rash_weeping, black_skin, skin_discolouration]
      against: [fever]

  sunburn:
    name: Sunburn
    synonyms: [solar erythema]
    icd10: L55.9
    description: >-
      A few hours after a long day at the beach, outdoors or on a sunbed, fair skin becomes red, hot, tight and
      painful, worst the next day and peeling within a week. Tender erythema covers the exposed shoulders, back and
      face with sharp lines at clothing edges. Severe cases blister, with chills, headache and nausea.
    urgency: routine
    frequency: rare
    keywords: >-
      day at the beach, fell asleep in sun, forgot sunscreen, red hot skin, painful shoulders, back, face, tan lines,
      sharp border at swimsuit, tender to touch, blisters, peeling, fair skin, tanning bed, boating, skiing, that
      evening, chills, headache, aloe, blanching erythema, sunbathing
    findings:
      always: [sun_exposure, skin_redness]
      usually: [burning_pain]
      often: [rash, rash_sun_exposed, rash_painful, skin_warmth, duration=hours, duration=days, rash_face]
      sometimes: [large_blisters, skin_peeling, fair_skin, fever, back_pain, headache, swimming, itching, flushing,
        rash_trunk, rash_arms, rash_well_demarcated, heat_exposure, rash_neck, rash_legs, onset=gradual,
        outdoor_exposure]
      occasionally: [chills, nausea, local_swelling, fatigue, malaise, recent_travel, thirst, dizziness, allodynia,
        rash_vesicular]
      against: [high_fever, joint_pain]

  animal_bite_wound:
    name: "Dog, cat or human bite"
    synonyms: [animal bite, dog bite, cat bite]
    icd10: S61.459A
    description: >-
      A dog, cat or person has bitten the hand, arm, leg or face, or a knuckle was cut on teeth in a fight. There are
      puncture wounds, tooth marks or ragged tears with bruising and bleeding. Within a day or two, especially after a
      cat bite, the area may become red, swollen and painful and discharge pus.
    urgency: urgent
    frequency: uncommon
    keywords: >-
      bitten by dog, cat bit hand, puncture marks, teeth marks, torn skin, neighbor's dog, stray, pet, clenched fist,
      punched in mouth, wound over knuckle, fight bite, swelling and redness, purulent drainage, throbbing, rabies
      vaccination status, tetanus, provoked, breaking up dogfight, child face, forearm, calf, bleeding, scratches,
      crush wound, mauled
    findings:
      always: [bite, injury, wound, onset=sudden]
      usually: [animal_bite, wound_puncture, duration=hours]
      often: [animal_contact, hand_injury, local_swelling]
      sometimes: [wound_bleeding, skin_redness, duration=days, hand_swelling, hand_pain, skin_warmth, arm_injury,
        leg_injury, wound_deep]
      occasionally: [human_bite, pus, face_injury, bruising, fever, red_streaks, wound_dirty, wound_infected,
        leg_pain, arm_pain, worsening, limited_movement, skin_redness_spreading, animal_contact_cat, swollen_glands,
        assault]
      against: [insect_bite, hydrophobia]

  insect_bite_reaction:
    name: Insect bite or sting
    synonyms: [bee sting, local reaction to a bite]
    icd10: T63.481A
    description: >-
      Minutes to hours after a bee, wasp, ant, mosquito or horsefly bite or sting outdoors, the exposed spot is itchy
      or burning, red and swollen. There is a wheal or firm papule with a central punctum or stinger, sometimes a
      blister or a large warm local swelling that peaks at two days. The patient is otherwise well.
    urgency: routine
    frequency: common
    keywords: >-
      stung by bee, wasp, hornet, yellow jacket, mosquito bites, fire ants, horsefly, itchy red bump, central punctum,
      stinger, local swelling, wheal, sharp sting, burning, warm red area, large local reaction, itch more than pain,
      picnic, gardening, camping, outdoors at dusk, barefoot on grass, exposed arms and legs, ankle, swollen hand,
      antihistamine helps, ice, scratching, small blister, breathing normally, papules, summer, bug bite
    findings:
      always: [bite]
      usually: [skin_redness, local_swelling, itching]
      often: [insect_bite, insect_sting, outdoor_exposure, rash, rash_itchy, rash_papular, duration=hours,
        duration=days, onset=sudden]
      sometimes: [skin_warmth, burning_pain, rash_legs, rash_arms, lump, hives, lump_painful]
      occasionally: [hand_swelling, large_blisters, lump_punctum, rash_painful, skin_redness_spreading,
        eased_by_antihistamines, rash_hands, rash_face, rash_feet, rash_vesicular, leg_swelling_one, arm_swelling,
        atopy, recent_travel, worsening, eyelid_swelling, mosquito_bites, rash_well_demarcated]
      against: [fever, breathlessness, hypotension, animal_bite]

  snake_envenoming:
    name: Snake bite
    synonyms: [snake envenomation]
    icd10: T63.001A
    description: >-
      A farmer or hiker is bitten on the foot, leg or hand and has two fang marks. Viper venom causes severe pain,
      rapidly spreading swelling, bruising, blisters, bleeding gums and blood that fails to clot, with vomiting and
      shock. Cobra, krait or coral snake venom causes drooping eyelids, double vision, slurred speech and descending
      paralysis of breathing.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      bitten by snake, fang marks, paired punctures, rattlesnake, copperhead, viper, cobra, hiking, tall grass,
      woodpile, ankle, hand, rapidly progressing swelling, severe burning pain, ecchymosis, hemorrhagic blisters,
      oozing, bleeding gums, metallic taste, perioral tingling, vomiting, drooping eyelids, double vision,
      fasciculations, hypotension, farmer
    findings:
      always: [bite, snake_bite, onset=sudden, duration=hours]
      usually: [local_swelling]
      often: [severe_pain, outdoor_exposure, injury, wound, wound_puncture, bruising, nausea]
      sometimes: [abnormal_clotting, vomiting, tachycardia, bleeding_gums, drooping_eyelid, hypotension,
        appetite_loss, large_blisters, leg_pain, leg_swelling, numbness, worsening, skin_redness, burning_pain,
        sweating, foot_pain]
      occasionally: [dizziness, double_vision, slurred_speech, limb_weakness, breathlessness, metallic_taste,
        numbness_around_mouth, hand_swelling, hand_pain, abdominal_pain, general_weakness, prolonged_bleeding]
      against: [fever]

  spider_or_scorpion_envenoming:
    name: Spider bite or scorpion sting
    synonyms: [black widow bite, scorpion envenomation]
    icd10: T63.301A
    description: >-
      A sharp prick is felt in a woodpile, shed, shoe or bed. A black widow causes spreading muscle cramps, a rigid
      abdomen, sweating and hypertension within hours. A brown recluse leaves a painful blister that becomes a dusky,
      necrotic ulcer over days. A scorpion causes intense burning and tingling, with drooling, roving eyes and jerking
      limbs in children.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      black widow, brown recluse, scorpion in shoe, garage, shed, woodpile, attic, pinprick then cramps, rigid
      abdomen, muscle spasms, local sweating, hypertension, restlessness, red white and blue lesion, necrotic center,
      eschar, desert, arizona, roving eye movements, drooling, tongue fasciculations, tap test, burning tingling,
      jerking limbs
    findings:
      always: [bite, spider_or_scorpion]
      usually: [onset=sudden, duration=hours]
      often: [severe_pain, skin_redness, local_swelling, sweating, muscle_cramps]
      sometimes: [abdominal_pain, muscle_spasms, tachycardia, agitation, black_skin, numbness, burning_pain, nausea,
        high_blood_pressure_reading, skin_ulcer, outdoor_exposure, muscle_pain, duration=days]
      occasionally: [rash, rigid_abdomen, large_blisters, drooling, nystagmus, fasciculations, eschar]
      against: [high_fever]

  swallowed_foreign_body:
    name: Swallowed object
    synonyms: [ingested foreign body, button battery ingestion]
    icd10: T18.9XXA
    description: >-
      A toddler is seen putting a coin, button battery, magnet or small toy in the mouth, or an adult swallows a bone
      or denture, and gags briefly. Many then seem well, but an object lodged in the oesophagus causes drooling, food
      refusal, painful swallowing, vomiting and a stuck feeling in the throat or chest. X-ray shows the object.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [0.5, 6]
    keywords: >-
      swallowed a coin, button battery, magnets, toy part, marble, toddler playing, put it in mouth, gagged, drooling,
      refuses food, points to throat, something stuck, painful swallowing, retching, vomiting, fish bone, chicken
      bone, denture, missing battery, witnessed ingestion, chest discomfort, breathing normally, pin, sibling saw
    findings:
      always: [swallowed_object]
      usually: [onset=sudden, duration=hours]
      sometimes: [drooling, swallowing_difficulty, choking, vomiting, swallowed_battery, painful_swallowing,
        poor_feeding, nausea, food_stuck, lump_in_throat_feeling]
      occasionally: [chest_pain, sore_throat, cough, abdominal_pain, irritability, neck_pain, duration=days]
      against: [fever, wheeze]

  penetrating_eye_injury:
    name: Penetrating eye injury
    synonyms: [open globe, globe rupture, ruptured globe]
    icd10: S05.60XA
    description: >-
      While hammering metal, grinding or mowing, or from glass or a sharp stick, something strikes the eye, with
      sudden pain, reduced vision and a gush of fluid. The pupil is peaked or teardrop-shaped, the anterior chamber is
      shallow or bloody, and dark tissue protrudes through a corneal or scleral wound (open globe). Fluorescein
      streams from the leak (Seidel sign).
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 55]
    female_share: 0.15
    keywords: >-
      hammering metal, grinding, nail gun, something flew into eye, sharp stick, teardrop pupil, peaked pupil, sudden
      vision loss, fluid leaking from eye, seidel sign, shallow anterior chamber, hyphema, iris prolapse, bullous
      subconjunctival hemorrhage, soft globe, severe eye pain, forgot goggles, bb gun, glass shard, open globe
    findings:
      always: [injury, eye_injury, onset=sudden, duration=hours]
      usually: [eye_injury_penetrating, eye_pain, visual_disturbance, vision_loss, red_eye, red_eye_one]
      often: [pupils_unequal, hyphaema, object_in_eye, shallow_anterior_chamber]
      sometimes: [watery_eyes, afferent_pupil_defect]
      occasionally: [gritty_eye]
      against: [fever]

  chemical_eye_injury:
    name: Chemical eye burn
    synonyms: [chemical eye injury]
    icd10: T26.90XA
    description: >-
      Bleach, oven or drain cleaner, lime, cement or battery acid splashes into the eye, causing immediate severe
      burning, watering, blurred vision and lids squeezed shut. The conjunctiva is red and swollen, or blanched around
      the limbus in severe alkali injury, and the cornea is hazy and stains with fluorescein. The tear pH is abnormal.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    female_share: 0.3
    keywords: >-
      splashed in eye, bleach, drain cleaner, oven cleaner, ammonia, battery acid, wet cement, lime, detergent pod,
      severe burning eye, cannot open eye, blepharospasm, tearing, red eye, blurred vision, hazy cornea, limbal
      blanching, rinsed with water, eyelid burns, photophobia, alkali, cleaning
    findings:
      always: [chemical_in_eye, eye_pain, red_eye, onset=sudden, duration=hours]
      usually: [watery_eyes]
      often: [injury, eye_injury, visual_disturbance, corneal_staining, photophobia, burning_pain, blurred_vision,
        severe_pain]
      sometimes: [cloudy_cornea, eyelid_swelling, red_eye_one, eyelid_redness, industrial_chemicals]
      occasionally: [gritty_eye, vision_loss, red_eye_both, burn_chemical]
      against: [fever]

  child_abuse:
    name: Physical abuse of a child
    synonyms: [non-accidental injury, child maltreatment]
    icd10: T76.12XA
    description: >-
      A baby or young child is brought late with injuries and a vague, changing story that is inconsistent with the
      harm or the child's development. There are bruises of different ages on the ears, neck, trunk or buttocks, hand
      or belt marks, round cigarette burns, sharply edged immersion scalds or a torn frenulum. The child is withdrawn
      or fearful. A shaken infant is drowsy or fitting, with retinal haemorrhages, and X-rays show healing posterior
      rib or metaphyseal fractures.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0, 4]
    max_age: 18
    keywords: >-
      inconsistent story, changing explanation, delay in seeking care, injury implausible for age, bruises of
      different ages, patterned marks, belt loop, handprint, cigarette burns, stocking glove scald, sharp immersion
      line, bruised ear, torso bruises, torn frenulum, bruising in nonmobile infant, rolled off couch, retinal
      hemorrhages, bulging fontanelle, shaken, mother's boyfriend, fearful withdrawn child, repeated emergency visits,
      previous broken bones, bite marks, blamed sibling, poor eye contact
    findings:
      usually: [injury, injury_unexplained, bruising, abuse_concern]
      often: [xray_fracture, multiple_injuries]
      sometimes: [retinal_haemorrhages, burn, irritability, lethargic_child, scan_brain_bleed, poor_growth, vomiting,
        duration=hours, duration=days, nausea, suspected_fracture, head_injury, reduced_consciousness, fall,
        inconsolable_crying]
      occasionally: [seizure, social_withdrawal, bulging_fontanelle, poor_feeding, not_using_arm, local_swelling,
        limp, developmental_delay, bony_tenderness, apnoea, recurrent_episodes, scalp_swelling, anxiety]
      against: [fever, low_platelets]

  sexual_assault_care:
    name: Sexual assault
    synonyms: [rape]
    icd10: T76.21XA
    description: >-
      The patient reports rape or forced, unwanted sexual contact, or wakes with a memory gap and disturbed clothing
      after a possibly spiked drink. They may be tearful, frightened, numb or calm, and worried about pregnancy and
      infection. There may be genital or anal pain, bleeding or tears, and bruises on the wrists, neck or inner
      thighs.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [14, 40]
    female_share: 0.9
    keywords: >-
      raped, forced intercourse, against her will, nonconsensual, drink spiked, woke up undressed, memory gap, party,
      date, genital pain, vaginal bleeding, anal pain, bruised inner thighs, wrist bruises, torn clothing, tearful,
      shaking, ashamed, worried about pregnancy, emergency contraception, fear of infection, strangled, police,
      attacker
    findings:
      always: [sexual_assault]
      often: [psychological_trauma, anxiety, injury, assault, duration=hours, duration=days]
      sometimes: [bruising, vulval_soreness, vaginal_bleeding, recent_alcohol, abuse_concern, low_mood, insomnia,
        unprotected_sex, genital_injury, emergency_contraception, abdominal_pain_lower]
      occasionally: [strangulation, heavy_alcohol, amnesia, anal_pain, flashbacks, painful_urination, nausea,
        suicidal_thoughts]
      against: [fever]

  needlestick_injury:
    name: Needlestick injury
    synonyms: [sharps injury, blood exposure]
    icd10: Z77.21
    description: >-
      A nurse, doctor, laboratory worker or cleaner is pricked by a used needle or sharp, or splashed with a patient's
      blood in the eye, mouth or broken skin, often while recapping or taking blood. There is a small puncture wound
      on a finger. They feel well and are anxious about HIV and hepatitis B or C.
    urgency: urgent
    frequency: rare
    peak_ages: [20, 60]
    keywords: >-
      stuck by used needle, recapping, drawing blood, sharps container, nurse, phlebotomist, medical student, scalpel
      cut, through glove, hollow bore, source patient, hiv exposure, hepatitis b vaccinated, hepatitis c, blood splash
      in eye, discarded syringe, pricked finger, washed with soap, post exposure prophylaxis, anxious
    findings:
      always: [needlestick, onset=sudden]
      usually: [duration=hours, injury, wound_puncture, hand_injury]
      often: [wound]
      sometimes: [anxiety, hiv_exposure]
      occasionally: [wound_bleeding, test_request, duration=days]
      against: [fever, bite, deformity, pus]

  paracetamol_poisoning:
    name: Paracetamol overdose
    synonyms: [acetaminophen overdose]
    icd10: T39.1X2A
    description: >-
      A teenager or adult has swallowed many paracetamol (acetaminophen, Tylenol) tablets in self-harm, or taken too
      many for days for pain, especially with alcohol or fasting. The first day brings only nausea, vomiting, pallor
      and sweating. Right upper abdominal pain and a tender liver follow at one to three days, then jaundice,
      confusion, bleeding and hypoglycaemia. Transaminases reach the thousands and the INR rises.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [14, 45]
    female_share: 0.66
    keywords: >-
      took many tylenol, acetaminophen, empty bottle, handful of painkillers, suicide attempt, after argument,
      breakup, teenager, depression, self harm, nausea, vomiting, felt fine at first, right upper quadrant pain,
      tender liver, jaundice, sweating, pallor, malaise, anorexia, confusion days later, asterixis, extra tablets for
      toothache, several cold remedies, alcohol use, intentional ingestion, blister packs, over the counter pills
    findings:
      always: [poisoning, poisoning_paracetamol, paracetamol_level_raised]
      usually: [duration=hours]
      often: [nausea, vomiting, self_harm, suicidal_thoughts, low_mood, abdominal_pain, abdominal_pain_right_upper]
      sometimes: [transaminases_raised, mental_illness, recent_alcohol, abnormal_clotting, duration=days,
        appetite_loss, abdominal_tenderness_right_upper, malaise, stress, previous_depression, fatigue,
        suicidal_intent]
      occasionally: [jaundice, heavy_alcohol, confusion, sweating, pallor, hopelessness, frequent_painkillers,
        antidepressants, dark_urine, abdominal_pain_epigastric, arrived_by_ambulance, anxiety, daytime_sleepiness]
      against: [fever, pupils_small]

  salicylate_poisoning:
    name: Aspirin overdose
    synonyms: [salicylate poisoning]
    icd10: T39.011A
    description: >-
      After swallowing many aspirin tablets or oil of wintergreen, or long excess use in an older person, there is
      ringing in the ears, nausea, vomiting, dizziness, sweating and fever. Breathing is fast and deep, with
      tachycardia, agitation and confusion progressing to seizures. Blood gases show respiratory alkalosis mixed with
      a high anion gap metabolic acidosis.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      ringing in ears, tinnitus, rapid deep breathing, hyperventilation, tachypnea, nausea and vomiting, sweating,
      fever, agitation, confusion, vertigo, muffled hearing, empty pill bottle, oil of wintergreen, bismuth
      subsalicylate, elderly with arthritis, headache powders, suicide attempt, epigastric pain, tachycardia,
      lethargy, seizure
    findings:
      usually: [poisoning, poisoning_aspirin, tinnitus, tachypnoea, nausea, vomiting, acidosis, duration=hours]
      often: [deep_breathing, sweating, tachycardia, confusion, breathlessness, self_harm]
      sometimes: [fever, dizziness, agitation, antiplatelets, appetite_loss, suicidal_thoughts, low_mood]
      occasionally: [chills, seizure, abdominal_pain, hearing_loss, vertigo, reduced_consciousness, dehydration,
        headache, vomiting_blood, nsaids, frequent_painkillers, duration=days]
      against: [pupils_small, high_glucose]

  opioid_overdose:
    name: Opioid overdose
    synonyms: [heroin overdose, opioid poisoning]
    icd10: T40.601A
    description: >-
      A person who uses heroin, fentanyl, methadone, oxycodone or morphine is found unresponsive or very drowsy,
      sometimes with a syringe or pill bottle nearby. Breathing is slow, shallow or snoring, the pupils are pinpoint
      (miosis) and the lips are blue. There is low oxygen saturation, a slow pulse, low blood pressure, cool skin,
      quiet bowel sounds and often needle track marks on the arms.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [20, 58]
    female_share: 0.35
    keywords: >-
      found unresponsive, pinpoint pupils, miosis, slow shallow breathing, respiratory depression, bradypnea, blue
      lips, cyanosis, snoring, gurgling, track marks, needle beside him, heroin, fentanyl, oxycodone, methadone,
      morphine, naloxone, narcan woke him, drowsy, nodding off, limp, decreased bowel sounds, bradycardia,
      hypotension, cool skin, chronic pain pills, recently left rehab, released from jail, public bathroom,
      constricted pupils, stupor
    findings:
      always: [reduced_consciousness, duration=hours]
      usually: [pupils_small, slow_breathing, poisoning_opioid, arrived_by_ambulance]
      often: [poisoning, drug_use, injects_drugs, opioids, low_oxygen, unresponsive, onset=sudden, breathlessness,
        confusion]
      sometimes: [cyanosis, bradycardia, hypotension, high_carbon_dioxide, bowel_sounds_reduced, cold_extremities,
        daytime_sleepiness]
      occasionally: [dizziness, snoring, hypothermia, slurred_speech, vomiting, recent_alcohol, sedatives, homeless,
        mental_illness, constipation, pallor, reduced_reflexes, apnoea, crackles, self_harm]
      against: [pupils_large, fever, tachypnoea]

  sedative_overdose:
    name: Sedative overdose
    synonyms: [benzodiazepine overdose]
    icd10: T42.4X1A
    description: >-
      After taking too many sleeping pills or tranquillisers such as diazepam, alprazolam, zolpidem or a barbiturate,
      often with alcohol, the patient is drowsy, confused and unsteady, with slurred speech and amnesia, or is found
      hard to wake beside an empty bottle. Muscle tone and reflexes are reduced, with nystagmus, normal-sized pupils
      and near-normal vital signs, though large mixed doses depress breathing.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [18, 65]
    keywords: >-
      very drowsy, slurred speech, unsteady gait, ataxia, hard to rouse, sleeping pills, alprazolam, xanax, diazepam,
      lorazepam, clonazepam, zolpidem, phenobarbital, empty bottle, mixed with alcohol, normal sized pupils, near
      normal vital signs, hypotonia, reduced reflexes, nystagmus, amnesia, anxiety treatment, insomnia, suicide note,
      somnolent, shallow breathing
    findings:
      always: [duration=hours]
      usually: [poisoning, poisoning_sedative, reduced_consciousness, sedatives, slurred_speech]
      often: [speech_difficulty, unsteadiness, confusion, mental_illness, self_harm, daytime_sleepiness,
        arrived_by_ambulance]
      sometimes: [recent_alcohol, slow_breathing, suicidal_thoughts, nystagmus, low_mood, reduced_reflexes,
        unresponsive, anxiety, insomnia, incoordination, previous_depression, onset=sudden]
      occasionally: [dizziness, fall, heavy_alcohol, amnesia, hypotension, drug_use, blurred_vision, general_weakness,
        vomiting, stress]
      against: [pupils_small, fever, agitation]

  tricyclic_overdose:
    name: Tricyclic antidepressant overdose
    synonyms: [antidepressant overdose, TCA overdose]
    icd10: T43.011A
    description: >-
      Within hours of swallowing amitriptyline, nortriptyline or imipramine prescribed for depression or nerve pain,
      the patient becomes drowsy or delirious, then has seizures and coma. The pupils are dilated, the skin is dry and
      flushed and the bladder is full, with tachycardia and hypotension. The ECG shows a wide QRS, a tall R wave in
      aVR and ventricular arrhythmias.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [16, 55]
    keywords: >-
      amitriptyline, nortriptyline, imipramine, doxepin, empty bottle, depression, suicide attempt, drowsy, coma,
      seizure, dilated pupils, dry mouth, flushed hot dry skin, tachycardia, hypotension, irregular pulse, urinary
      retention, decreased bowel sounds, myoclonus, rapid deterioration, neuropathic pain pills, bedwetting medicine,
      confusion
    findings:
      always: [duration=hours]
      usually: [poisoning, poisoning_antidepressant, antidepressants, tachycardia, reduced_consciousness]
      often: [pupils_large, dry_mouth, hypotension, ecg_broad_tachycardia, ecg_long_qt, confusion, mental_illness,
        self_harm]
      sometimes: [seizure, urinary_retention, hot_dry_skin, dizziness, suicidal_thoughts, low_mood, flushing,
        unresponsive, previous_depression, bowel_sounds_reduced, fever, blurred_vision, arrived_by_ambulance,
        daytime_sleepiness, palpitations]
      occasionally: [weak_stream, agitation, hallucinations, muscle_jerks, vomiting, slow_breathing, irregular_pulse]
      against: [pupils_small, sweating]

  anticholinergic_poisoning:
    name: Anticholinergic poisoning
    synonyms: [anticholinergic toxidrome]
    icd10: T44.3X1A
    description: >-
      After diphenhydramine or other antihistamines, atropine, hyoscine, oxybutynin, jimson weed or nightshade
      berries, the patient is agitated and delirious, mumbling, hallucinating and picking at the air. The skin is hot,
      dry and flushed, the mouth is parched, and the pupils are widely dilated with blurred vision. There is fever,
      tachycardia, urinary retention and quiet bowel sounds.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      dry flushed skin, dilated pupils, mydriasis, dry mouth, blurred vision, fever, urinary retention, palpable
      bladder, quiet bowel sounds, tachycardia, agitated delirium, picking at air, mumbling, visual hallucinations,
      diphenhydramine, benadryl, jimson weed, nightshade berries, scopolamine patch, oxybutynin, benztropine,
      atropine, dry axillae, sleep aid, gardener, herbal tea
    findings:
      usually: [confusion, pupils_large, dry_mouth, hot_dry_skin, tachycardia, anticholinergics, duration=hours]
      often: [flushing, agitation, urinary_retention, hallucinations, fever, poisoning, dry_skin]
      sometimes: [visual_disturbance, bowel_sounds_reduced, poisoning_plant, chills, malaise, weak_stream,
        blurred_vision, distended_bladder, hallucinations_visual, onset=sudden, new_medicine, thirst, skin_redness]
      occasionally: [reduced_urine, personality_change, memory_loss, seizure, constipation, palpitations,
        slurred_speech, reduced_consciousness, photophobia, unsteadiness, high_blood_pressure_reading]
      against: [sweating, pupils_small]

  stimulant_poisoning:
    name: Stimulant poisoning
    synonyms: [cocaine toxicity, amphetamine toxicity]
    icd10: T40.5X1A
    description: >-
      A young adult who has used cocaine, crack, methamphetamine or ecstasy, often at a party, is agitated, restless,
      paranoid or aggressive, with chest pain, palpitations and headache. There are dilated pupils, profuse sweating,
      tachycardia, hypertension, high temperature, tremor and teeth grinding, sometimes with seizures or a sense of
      insects crawling. The nasal septum may be eroded.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [17, 45]
    female_share: 0.3
    keywords: >-
      cocaine, crack, methamphetamine, ecstasy, mdma, adderall, bath salts, party, rave, agitated, combative,
      paranoid, dilated pupils, diaphoresis, tachycardia, hypertension, hyperthermia, chest pain, palpitations,
      tremor, teeth grinding, bugs crawling on skin, skin picking, awake for days, pressured speech, seizure, nasal
      septum erosion, brought by police, euphoria, snorted
    findings:
      always: [drug_use, stimulant_use]
      usually: [agitation, tachycardia, pupils_large, sweating, high_blood_pressure_reading, duration=hours]
      often: [palpitations, anxiety, onset=sudden, hypertension]
      sometimes: [chest_pain, fever, delusions, hallucinations, tremor, poisoning, violent_behaviour, headache,
        confusion, suspiciousness, irritability, arrived_by_ambulance, tachypnoea]
      occasionally: [seizure, chills, teeth_grinding, insomnia, nausea, vomiting, breathlessness, dizziness,
        elevated_mood, dry_mouth, recent_alcohol, appetite_loss, racing_thoughts, skin_picking, brisk_reflexes,
        less_need_for_sleep]
      against: [pupils_small]

  serotonin_syndrome:
    name: Serotonin syndrome
    synonyms: [serotonin toxicity]
    icd10: G90.81
    description: >-
      Within a day of increasing or combining an SSRI such as sertraline or fluoxetine with tramadol, an MAOI,
      linezolid, a triptan, St John's wort, dextromethorphan or ecstasy, the patient is agitated, confused and
      shivering, with diarrhoea. There is fever, sweating, tachycardia, hypertension, dilated pupils and active bowel
      sounds. Tremor, myoclonus, hyperreflexia and ankle or ocular clonus are prominent, greatest in the legs.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      clonus, ocular clonus, hyperreflexia, legs more than arms, tremor, myoclonus, agitation, restless, sweating,
      dilated pupils, diarrhea, hyperactive bowel sounds, fever, tachycardia, hypertension, shivering, confusion,
      sertraline, fluoxetine, venlafaxine, phenelzine, tramadol, linezolid, sumatriptan, dextromethorphan, st john's
      wort, meperidine, recent dose increase, within hours, antidepressant switch, flushed
    findings:
      always: [antidepressants]
      usually: [agitation, sweating, tremor, brisk_reflexes, tachycardia, new_medicine, duration=hours]
      often: [muscle_jerks, fever, confusion, pupils_large, diarrhoea, high_blood_pressure_reading, onset=sudden]
      sometimes: [rigidity, poisoning, opioids, anxiety, chills, malaise, bowel_sounds_increased, nausea, flushing,
        previous_depression, high_fever, inner_restlessness, palpitations, headache, vomiting, muscle_spasms]
      occasionally: [stimulant_use, nystagmus, insomnia, dizziness, incoordination, seizure, migraine_history,
        duration=days, takes_supplements]
      against: [reduced_reflexes, hot_dry_skin]

  neuroleptic_malignant_syndrome:
    name: Neuroleptic malignant syndrome
    synonyms: [NMS]
    icd10: G21.0
    description: >-
      Days to weeks after starting or increasing haloperidol, fluphenazine, risperidone or another antipsychotic, or
      abruptly stopping levodopa, the patient develops high fever, generalised lead-pipe muscle rigidity and
      confusion, mutism or stupor over one to three days. There is drenching sweat, tachycardia, labile blood
      pressure, drooling and sluggish reflexes. Creatine kinase and white cells are markedly raised.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    female_share: 0.35
    keywords: >-
      lead pipe rigidity, high fever, altered mental status, mute, stupor, profuse sweating, labile blood pressure,
      tachycardia, autonomic instability, haloperidol, fluphenazine, risperidone, olanzapine, depot injection,
      metoclopramide, schizophrenia, recently started antipsychotic, stopped levodopa, over days, generalized
      stiffness, reduced reflexes, dark urine, drooling, tremor, psychiatric ward, incontinence
    findings:
      always: [antipsychotics, rigidity, fever]
      usually: [high_fever, confusion, creatine_kinase_raised, sweating, tachycardia, mental_illness,
        severe_mental_illness, duration=days]
      often: [new_medicine, high_blood_pressure_reading, reduced_consciousness, high_white_count, malaise, fatigue]
      sometimes: [tremor, chills, appetite_loss, headache, muscle_pain, tachypnoea, drooling, catatonia, worsening,
        onset=gradual, slow_movement]
      occasionally: [general_weakness, personality_change, agitation, memory_loss, parkinsons_disease, dark_urine,
        swallowing_difficulty, urinary_incontinence, speech_difficulty, dehydration]
      against: [brisk_reflexes, diarrhoea]

  acute_dystonic_reaction:
    name: Acute dystonic reaction
    synonyms: [drug-induced dystonia, oculogyric crisis]
    icd10: G24.02
    description: >-
      Hours to days after haloperidol, metoclopramide, prochlorperazine or a similar medicine, a young person has
      sudden, painful, sustained, involuntary muscle spasms. The neck twists to one side or arches back, the eyes roll
      fixedly upwards (oculogyric crisis), and the jaw clenches or the tongue protrudes. The patient is frightened,
      fully alert and afebrile.
    urgency: urgent
    frequency: very_rare
    peak_ages: [12, 40]
    keywords: >-
      neck twisted to one side, torticollis, eyes rolled upward, oculogyric crisis, tongue protrusion, jaw spasm,
      grimacing, arched back, sustained painful contraction, hours after haloperidol, metoclopramide,
      prochlorperazine, promethazine, antiemetic injection, new antipsychotic, young man, fully alert, frightened,
      difficulty speaking, stiff neck, sudden onset, diphenhydramine relieves
    findings:
      always: [dystonia]
      usually: [new_medicine, muscle_spasms, duration=hours, onset=sudden]
      often: [antipsychotics, wry_neck]
      sometimes: [trismus, speech_difficulty, neck_pain, anxiety, mental_illness, neck_stiffness, muscle_cramps,
        severe_mental_illness]
      occasionally: [drooling, vomiting, jaw_pain, swallowing_difficulty, agitation, jaw_stuck_open, facial_twitching,
        nausea, duration=days, rigidity]
      against: [fever, reduced_consciousness]

  lithium_toxicity:
    name: Lithium toxicity
    synonyms: [lithium poisoning]
    icd10: T43.591A
    description: >-
      A patient treated for bipolar disorder becomes unwell after dehydration, kidney impairment, an overdose or
      starting a thiazide, ACE inhibitor or anti-inflammatory. Nausea, vomiting and diarrhoea are followed by coarse
      tremor, an unsteady ataxic gait, slurred speech, muscle twitching and confusion, then seizures. Reflexes are
      brisk, with nystagmus, often after long-standing thirst and polyuria. The serum level is high.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      bipolar disorder, mood stabilizer, coarse tremor, ataxia, unsteady, slurred speech, confusion, nausea, vomiting,
      diarrhea, muscle twitching, fasciculations, hyperreflexia, nystagmus, lethargy, seizure, polyuria, thirst,
      dehydration, new hydrochlorothiazide, ibuprofen, lisinopril, kidney impairment, recent stomach bug
    findings:
      always: [lithium]
      usually: [tremor, confusion, mental_illness]
      often: [unsteadiness, nausea, vomiting, diarrhoea, creatinine_raised, duration=days, severe_mental_illness]
      sometimes: [speech_difficulty, polyuria, muscle_jerks, brisk_reflexes, diuretics, dehydration, new_medicine,
        appetite_loss, urinary_frequency, slurred_speech, incoordination, nystagmus, thirst, nsaids, general_weakness,
        fatigue, worsening, onset=gradual, daytime_sleepiness]
      occasionally: [dizziness, nocturia, fall, personality_change, agitation, memory_loss, ace_inhibitor, seizure,
        fasciculations, poisoning, blurred_vision, recent_gastroenteritis, reduced_consciousness, abdominal_pain,
        chronic_kidney_disease, duration=weeks]
      against: [fever]

  digoxin_toxicity:
    name: Digoxin toxicity
    synonyms: [digitalis poisoning]
    icd10: T46.0X1A
    description: >-
      An elderly patient treated for atrial fibrillation or heart failure, with worsening kidneys, low potassium from
      diuretics or new amiodarone, verapamil or clarithromycin, has loss of appetite, nausea, vomiting, weakness and
      confusion. Vision is blurred or tinged yellow-green, with halos around lights. The pulse is slow or irregular,
      and the ECG shows ectopics, heart block and scooped ST segments. Foxglove and oleander do the same.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [68, 95]
    keywords: >-
      yellow green vision, halos around lights, blurred vision, nausea, vomiting, anorexia, abdominal pain, confusion,
      weakness, fatigue, slow irregular pulse, bradycardia, palpitations, syncope, elderly, atrial fibrillation, heart
      failure, heart pills, furosemide, amiodarone, verapamil, clarithromycin, kidney disease, foxglove, oleander,
      xanthopsia
    findings:
      always: [digoxin]
      usually: [nausea, heart_disease, appetite_loss]
      often: [vomiting, bradycardia, confusion, visual_disturbance, haloes, fatigue, atrial_fibrillation,
        duration=days, heart_failure]
      sometimes: [ecg_heart_block, ecg_ectopics, palpitations, creatinine_raised, diuretics, high_potassium, malaise,
        blurred_vision, irregular_pulse, dizziness, chronic_kidney_disease, new_medicine, abdominal_pain,
        colour_vision_loss, onset=gradual]
      occasionally: [general_weakness, agitation, diarrhoea, low_potassium, fainting, headache, duration=weeks,
        weight_loss, breathlessness]
      against: [fever]

  organophosphate_poisoning:
    name: Organophosphate poisoning
    synonyms: [pesticide poisoning, cholinergic crisis]
    icd10: T60.0X1A
    description: >-
      A farm worker who has sprayed or swallowed pesticide or insecticide has profuse sweating, drooling, watering
      eyes, vomiting, abdominal cramps, diarrhoea and incontinence, and struggles to breathe. There are pinpoint
      pupils, a slow pulse, wheeze with copious bronchial secretions, muscle fasciculations and weakness, and a garlic
      smell, progressing to seizures and coma. Cholinesterase activity is low.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      farmer spraying crops, pesticide, insecticide, farm worker, drooling, salivation, lacrimation, watery eyes,
      sweating, pinpoint pupils, vomiting, diarrhea, urinary incontinence, abdominal cramps, wheezing, bronchorrhea,
      frothy secretions, bradycardia, fasciculations, muscle weakness, garlic odor, confusion, seizure, nerve agent,
      shed, soaked clothes, blurred vision
    findings:
      usually: [poisoning, poisoning_pesticide, pupils_small, drooling, sweating, duration=hours]
      often: [watery_eyes, vomiting, diarrhoea, bradycardia, wheeze, breathlessness, fasciculations, nausea]
      sometimes: [confusion, urinary_incontinence, general_weakness, seizure, appetite_loss, animal_contact_farm,
        abdominal_pain, garlic_or_almond_breath, crackles, reduced_consciousness, blurred_vision, productive_cough,
        onset=sudden, headache, dizziness, runny_nose, industrial_chemicals]
      occasionally: [muscle_cramps, chest_tightness, outdoor_exposure, limb_weakness, tremor, agitation,
        bowel_sounds_increased]
      against: [pupils_large, dry_mouth]

  toxic_alcohol_poisoning:
    name: Methanol or ethylene glycol poisoning
    synonyms: [antifreeze poisoning, methanol poisoning]
    icd10: T51.1X1A
    description: >-
      Hours after drinking antifreeze, windscreen washer fluid or home-made spirits (moonshine), the patient seems
      drunk, then vomits and becomes drowsy, with deep, rapid breathing. Methanol causes blurred, snowfield vision or
      blindness with swollen optic discs. Ethylene glycol causes flank pain, haematuria and kidney failure with
      calcium oxalate crystals. There is severe metabolic acidosis with high anion and osmolar gaps.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      antifreeze, windshield washer fluid, moonshine, homemade liquor, bootleg spirits, appears drunk, blurred vision,
      snowfield vision, blindness, optic disc hyperemia, dilated pupils, deep rapid breathing, kussmaul, vomiting,
      abdominal pain, flank pain, reduced urine, hematuria, alcoholic, homeless, garage, sweet liquid, confusion,
      coma, tetany
    findings:
      always: [acidosis]
      usually: [poisoning, poisoning_toxic_alcohol, duration=hours]
      often: [confusion, vomiting, visual_disturbance, deep_breathing, tachypnoea, reduced_consciousness,
        heavy_alcohol, nausea]
      sometimes: [creatinine_raised, abdominal_pain, headache, appetite_loss, breathlessness, blurred_vision,
        vision_loss, flank_pain, slurred_speech, unsteadiness]
      occasionally: [agitation, recent_alcohol, blood_in_urine, reduced_urine, low_calcium, papilloedema, seizure]
      against: [high_glucose, fever]

  caustic_ingestion:
    name: Caustic ingestion
    synonyms: [corrosive poisoning]
    icd10: T54.91XA
    description: >-
      A toddler, or an adult in self-harm, swallows drain or oven cleaner, lye, bleach or acid and has immediate
      burning pain in the mouth, throat, chest and upper abdomen. There is drooling, refusal to swallow and vomiting,
      sometimes of blood. The lips and tongue are swollen, with white or grey burns and ulcers, and hoarseness or
      stridor signals airway injury.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 5]
    keywords: >-
      drank drain cleaner, lye, oven cleaner, toilet bowl cleaner, dishwasher pod, bleach, under the sink, toddler,
      burns on lips, white patches in mouth, swollen tongue, drooling, painful swallowing, refuses to drink, vomiting
      blood, hoarse, stridor, retrosternal burning, epigastric pain, unlabeled bottle, crying
    findings:
      always: [poisoning, poisoning_caustic, duration=hours, onset=sudden]
      usually: [drooling]
      often: [painful_swallowing, vomiting, mouth_ulcers, swallowing_difficulty, nausea, sore_throat]
      sometimes: [lip_swelling, chest_pain, stridor, abdominal_pain, appetite_loss, burning_pain, hoarseness,
        vomiting_blood, mouth_white_patches, self_harm]
      against: [fever]

  iron_poisoning:
    name: Iron poisoning
    synonyms: [iron overdose]
    icd10: T45.4X1A
    description: >-
      A toddler swallows a mother's prenatal vitamins or ferrous sulphate tablets, mistaking them for sweets, and
      within hours has abdominal pain, bloody vomit and black or bloody diarrhoea. After a deceptive lull come
      lethargy, shock, anion gap metabolic acidosis and liver failure. Abdominal X-ray shows radio-opaque tablets.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 5]
    keywords: >-
      toddler ate prenatal vitamins, mother pregnant, ferrous sulfate, looked like candy, open bottle, vomiting blood,
      hematemesis, bloody diarrhea, black green stools, abdominal pain, lethargy, shock, pale, rapid breathing, seemed
      to recover, jaundice later, anemia tablets
    findings:
      always: [poisoning, poisoning_iron]
      usually: [vomiting, abdominal_pain, duration=hours]
      often: [diarrhoea, acidosis, nausea]
      sometimes: [vomiting_blood, black_stools, lethargic_child, tachycardia, hypotension, appetite_loss]
      occasionally: [dizziness]
      against: [fever]

  lead_poisoning:
    name: Lead poisoning
    synonyms: [plumbism]
    icd10: T56.0X1A
    description: >-
      A child who eats peeling paint in an old house, or an adult working with batteries, smelting, renovation or
      firing ranges or using traditional remedies, has colicky abdominal pain, constipation, fatigue, headache and
      irritability. Children show learning delay or regression, and adults memory loss, joint pains and wrist or foot
      drop. There is pallor and a blue-black gum line, with microcytic anaemia and basophilic stippling.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      old house, peeling paint, renovation, paint chips, pica, battery factory, firing range, smelter, radiator
      repair, ayurvedic remedy, glazed pottery, moonshine, colicky abdominal pain, constipation, irritability,
      developmental regression, learning problems, fatigue, pallor, headache, memory loss, wrist drop, foot drop, blue
      gum line, burton line, metallic taste, joint aches, hypertension, anorexia, immigrant child
    findings:
      usually: [lead_exposure, anaemia, anaemia_microcytic, onset=gradual]
      often: [abdominal_pain, abdominal_pain_colicky, constipation, fatigue, irritability, duration=months, pallor]
      sometimes: [pica, developmental_delay, headache, poor_concentration, limb_weakness, wrist_drop, appetite_loss,
        metallic_taste, malaise, general_weakness, dizziness, breathlessness, gum_lead_line, memory_loss, joint_pain,
        industrial_chemicals, poor_performance, muscle_pain, nausea]
      occasionally: [palpitations, duration=years, duration=weeks, foot_drop, numbness, vomiting, seizure, insomnia,
        weight_loss, low_mood, hypertension, hyperactivity, developmental_regression, low_libido, tremor,
        takes_supplements]
      against: [fever]

  carbon_monoxide_poisoning:
    name: Carbon monoxide poisoning
    synonyms: [CO poisoning]
    icd10: T58.91XA
    description: >-
      In winter, several people and pets in one home with a faulty gas heater, boiler, wood stove, indoor charcoal
      grill, generator or car running in a garage have dull headache, dizziness, nausea, weakness and confusion that
      improve outdoors. Heavy exposure causes chest pain, collapse, seizures and coma, occasionally with cherry-red
      skin. The patient is afebrile, pulse oximetry reads normal, and carboxyhaemoglobin is raised.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      whole family has headache, winter, faulty furnace, gas heater, kerosene heater, wood stove, generator indoors,
      power outage, charcoal grill, car running in garage, poor ventilation, better away from home, dull headache,
      dizziness, nausea, vomiting, confusion, drowsiness, weakness, flu like, cherry red skin, pet also sick, found
      unconscious, syncope, normal pulse oximetry, chest pain, blurred vision, boiler, cabin
    findings:
      always: [carboxyhaemoglobin_raised]
      usually: [carbon_monoxide_exposure, headache]
      often: [dizziness, nausea, confusion, fatigue, duration=hours]
      sometimes: [vomiting, reduced_consciousness, breathlessness, general_weakness, smoke_inhalation, tachycardia,
        sick_contact, duration=days, malaise, appetite_loss, worse_in_cold, better_away_from_work, worse_in_morning,
        poor_concentration, duration=weeks, daytime_sleepiness, light_headedness, cold_exposure]
      occasionally: [fainting, agitation, cherry_red_skin, chest_pain, seizure, unresponsive, blurred_vision,
        memory_loss, unsteadiness, palpitations, irritability, intermittent, muscle_pain, headache_frontal,
        headache_throbbing, arrived_by_ambulance, tachypnoea]
      against: [fever, neck_stiffness]

  smoke_inhalation_injury:
    name: Smoke inhalation
    synonyms: [inhalation injury]
    icd10: T59.811A
    description: >-
      A person rescued from a house fire or other enclosed blaze has cough, hoarseness, sore throat, breathlessness
      and headache. There are facial burns, singed nasal hairs and eyebrows, soot in the nose and mouth and black,
      carbonaceous sputum. Wheeze, stridor, confusion and hypoxia may worsen over hours as the airway swells.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      rescued from house fire, enclosed space, soot in mouth, soot in nostrils, singed nasal hairs, carbonaceous
      sputum, black phlegm, hoarse voice, stridor, facial burns, cough, wheeze, short of breath, sore throat,
      blistered oropharynx, firefighter, confusion, headache, stinging eyes, burning building
    findings:
      always: [smoke_inhalation, duration=hours]
      usually: [cough, breathlessness]
      often: [hoarseness, injury, burn, burn_face, carboxyhaemoglobin_raised, tachypnoea, onset=sudden]
      sometimes: [wheeze, stridor, low_oxygen, headache, sore_throat, productive_cough, confusion,
        respiratory_distress, chest_tightness, arrived_by_ambulance, dizziness]
      occasionally: [red_eye, nausea, reduced_consciousness, watery_eyes]
      against: [fever]

  heat_exhaustion:
    name: Heat exhaustion
    synonyms: [heat illness]
    icd10: T67.5XXA
    description: >-
      After working, exercising or standing in hot, humid weather with little to drink, the patient is weak, dizzy,
      thirsty and nauseated, with headache, muscle cramps and heavy sweating, and may faint. The skin is pale and
      clammy, the pulse fast and the temperature raised but under 40 degrees. The mind is clear, and rest in the shade
      brings recovery.
    urgency: urgent
    frequency: rare
    keywords: >-
      working in hot sun, heat wave, football practice, marathon, construction worker, humid day, drank little water,
      heavy sweating, pale clammy skin, weakness, dizziness, lightheaded, headache, nausea, vomiting, muscle cramps,
      thirst, nearly fainted, tachycardia, mildly raised temperature, alert and oriented, dark urine, better in shade,
      fatigue, orthostatic
    findings:
      always: [heat_exposure]
      usually: [sweating, dizziness, general_weakness, duration=hours]
      often: [nausea, headache, fatigue, thirst, dehydration, tachycardia, strenuous_exercise, sun_exposure]
      sometimes: [muscle_cramps, fever, vomiting, fainting, malaise, appetite_loss, dry_mouth, pallor,
        light_headedness, plays_sport, dark_urine, dizziness_on_standing, reduced_urine]
      occasionally: [chills, flushing, palpitations, cold_extremities, irritability, postural_hypotension,
        blurred_vision, outdoor_exposure, onset=gradual, breathlessness]
      against: [confusion, reduced_consciousness, hot_dry_skin]

  heat_stroke:
    name: Heat stroke
    synonyms: [sunstroke, heatstroke]
    icd10: T67.01XA
    description: >-
      An athlete, soldier or labourer exerting in extreme heat, an elderly person in an unventilated home during a
      heatwave or a child left in a car collapses with confusion, agitation, seizures or coma. Core temperature is
      above 40 degrees, and the skin is hot, flushed and dry or still sweating, with tachycardia, rapid breathing and
      hypotension. Muscle breakdown, kidney and liver injury and bleeding follow.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      collapsed in the heat, very high temperature, hyperthermia, confusion, delirium, seizure, unresponsive, hot dry
      skin, flushed, stopped sweating, heat wave, elderly living alone, broken air conditioning, marathon runner,
      military recruit, summer training, child left in car, tachycardia, hypotension, tachypnea, ataxia, combative,
      vomiting, dark urine, diuretics, anticholinergics, oozing from puncture sites
    findings:
      always: [heat_exposure, fever, high_fever]
      usually: [confusion, tachycardia, duration=hours]
      often: [hot_dry_skin, reduced_consciousness, strenuous_exercise, tachypnoea, dehydration, malaise, fatigue]
      sometimes: [hypotension, seizure, vomiting, headache, creatine_kinase_raised, fainting, chills, appetite_loss,
        muscle_pain, nausea, breathlessness, agitation, dizziness, skin_warmth, flushing, violent_behaviour,
        plays_sport, unresponsive, dry_skin, creatinine_raised, sun_exposure, arrived_by_ambulance, onset=sudden]
      occasionally: [sweating, general_weakness, personality_change, memory_loss, slurred_speech, unsteadiness,
        muscle_cramps, reduced_urine, dark_urine, diuretics, frailty, thirst]
      against: [neck_stiffness]

  accidental_hypothermia:
    name: Hypothermia
    synonyms: [cold exposure]
    icd10: T68.XXXA
    description: >-
      An elderly, homeless or intoxicated person is found outdoors in winter, in an unheated home or after immersion
      in cold water. Shivering, clumsiness and slurred speech give way to confusion, drowsiness, stiffness and coma.
      The trunk is cold and pale, with a slow pulse, slow breathing and a core temperature below 35 degrees. The ECG
      shows Osborn J waves.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      found outside in cold, snow, fell into icy water, unheated home, homeless, intoxicated, elderly on floor, wet
      clothes, shivering, stopped shivering, cold to touch, low core temperature, confusion, slurred speech,
      stumbling, drowsy, bradycardia, slow breathing, hypotension, stiff muscles, pale blue skin, paradoxical
      undressing, lost hiker, sluggish pupils
    findings:
      always: [hypothermia]
      usually: [cold_exposure, confusion, cold_extremities, duration=hours]
      often: [bradycardia, reduced_consciousness, chills]
      sometimes: [speech_difficulty, slow_breathing, hypotension, homeless, recent_alcohol, fall, long_lie, frailty,
        slurred_speech, incoordination, pallor, unresponsive, arrived_by_ambulance, daytime_sleepiness,
        general_weakness, fatigue, unsteadiness]
      occasionally: [dizziness, personality_change, agitation, memory_loss, heavy_alcohol, numbness, cyanosis,
        rigidity, reduced_reflexes, dementia, weak_pulse, irregular_pulse]
      against: [fever]

  frostbite:
    name: Frostbite
    synonyms: [freezing cold injury]
    icd10: T33.90XA
    description: >-
      After prolonged exposure to freezing temperatures, a climber, skier or homeless person has numb, clumsy fingers,
      toes, ears or nose. The skin is cold, hard, waxy and white or mottled grey-blue. Rewarming brings throbbing
      pain, swelling and clear or blood-filled blisters, and deep injury turns black over weeks.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      numb white fingers, toes, ears, nose tip, waxy hard skin, freezing temperatures, wind chill, mountaineering,
      skiing, wet gloves, homeless in winter, wooden feeling, throbbing on rewarming, clear blisters, hemorrhagic
      blisters, mottled blue, black tips, swelling, lost sensation, clumsy hands, snow
    findings:
      always: [cold_exposure]
      usually: [frozen_skin, numbness, duration=hours]
      often: [cold_extremities, large_blisters, hand_pain, foot_pain]
      sometimes: [black_skin, local_swelling, homeless, pallor, skin_discolouration, mottled_skin, burning_pain,
        numbness_hand, skin_redness]
      occasionally: [rash_vesicular, duration=days, recent_alcohol, high_altitude, cyanosis]
      against: [fever]

  nonfatal_drowning:
    name: Drowning
    synonyms: [near drowning, submersion injury]
    icd10: T75.1XXA
    description: >-
      A toddler or swimmer is pulled from a pool, bath, river or the sea after submersion, perhaps limp, blue and
      needing rescue breaths. There is coughing, vomiting, frothy sputum and rapid, laboured breathing with crackles,
      wheeze and low oxygen saturation, which may worsen over hours. The patient may be cold, confused or unconscious.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      pulled from water, swimming pool, bathtub, lake, submerged, face down, toddler unattended, lifeguard, rescue
      breaths, cpr, coughing, frothy sputum, short of breath, crackles, cyanosis, vomiting water, cold and wet,
      drowsy, rip current, tachypnea, went under
    findings:
      always: [drowning, duration=hours, onset=sudden]
      usually: [breathlessness, cough]
      often: [low_oxygen, crackles, swimming, reduced_consciousness, tachypnoea]
      sometimes: [hypothermia, cyanosis, vomiting, nausea, confusion, frothy_sputum, respiratory_distress,
        unresponsive, wheeze]
      against: [fever]

  electrical_injury:
    name: Electrical injury
    synonyms: [electric shock, lightning strike]
    icd10: T75.4XXA
    description: >-
      An electrician or child touches a live wire, socket or power line, or a person is struck by lightning, and is
      thrown or held by muscle spasm. There are small, deep, charred entry and exit burns on the hand and foot, or a
      fern-like mark, with tingling, muscle pain, palpitations, blackout or cardiac arrest. Dark urine signals deep
      muscle damage.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    female_share: 0.2
    keywords: >-
      electric shock, touched live wire, electrician, power line, outlet, chewed cord, lightning strike, thrown back,
      could hardly let go, entry and exit wounds, charred hand, palpitations, brief unconsciousness, tingling, muscle
      pain, dark urine, fern pattern, ruptured eardrum, high voltage, faulty appliance, burn at mouth corner
    findings:
      always: [electric_injury, duration=hours, onset=sudden]
      usually: [injury]
      often: [burn, hand_injury]
      sometimes: [numbness, palpitations, muscle_pain, fainting, creatine_kinase_raised]
      occasionally: [cardiac_arrest, dark_urine, muscle_cramps]
      against: [fever]

  altitude_sickness:
    name: Altitude sickness
    synonyms: [acute mountain sickness]
    icd10: T70.29XA
    description: >-
      Six to twenty-four hours after rapid ascent above 2,500 metres, a trekker, climber or skier has throbbing
      headache, nausea, poor appetite, fatigue, dizziness and broken sleep, like a hangover (acute mountain sickness).
      Breathlessness at rest with cough, pink froth and crackles signals lung oedema, and staggering with confusion
      signals brain oedema. Descent relieves it.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      rapid ascent, mountain trek, ski resort, flew to cusco, himalaya, kilimanjaro, colorado, from sea level,
      throbbing headache, nausea, poor appetite, dizziness, fatigue, poor sleep, like a hangover, first night,
      breathless on exertion, better on descent, ataxia, confusion, climbing, base camp, high elevation
    findings:
      always: [high_altitude]
      usually: [headache, fatigue]
      often: [nausea, dizziness, insomnia, appetite_loss, breathlessness, recent_travel, duration=hours,
        duration=days]
      sometimes: [vomiting, cough, unsteadiness, low_oxygen, malaise, general_weakness, breathlessness_on_exertion,
        light_headedness]
      occasionally: [confusion, palpitations, headache_throbbing, strenuous_exercise, tachycardia, worse_at_night]
      against: [fever]

  decompression_sickness:
    name: Decompression sickness
    synonyms: [the bends]
    icd10: T70.3XXA
    description: >-
      Within minutes to hours of surfacing quickly from a deep or long scuba dive, or flying soon afterwards, a diver
      has deep, boring pain in the shoulders, elbows or knees (the bends), with extreme fatigue and itchy, marbled
      skin. Numbness, tingling, leg weakness, urinary retention, vertigo, confusion, chest pain or cough mark severe
      cases.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 55]
    keywords: >-
      scuba diving, rapid ascent, missed safety stop, repeated deep dives, flew after diving, after surfacing, deep
      joint ache, shoulder, elbow, the bends, mottled marbled skin, itching, numbness, tingling, leg weakness, urinary
      retention, vertigo, extreme fatigue, chest pain, cough, girdle pain, diver
    findings:
      always: [pressure_change, duration=hours]
      usually: [joint_pain]
      often: [numbness, fatigue, swimming]
      sometimes: [dizziness, limb_weakness, rash, mottled_skin, itching, breathlessness, malaise, shoulder_pain,
        elbow_pain, knee_pain]
      occasionally: [general_weakness, skin_redness, vertigo, confusion, chest_pain, cough, urinary_retention]
      against: [fever]

  motion_sickness:
    name: Motion sickness
    synonyms: [travel sickness, seasickness]
    icd10: T75.3XXA
    description: >-
      While travelling by car, boat or plane or on a fairground ride, especially when reading or in the back seat, a
      child or adult becomes queasy, dizzy, pale and sweaty, yawns, salivates and vomits. Watching the horizon and
      fresh air help, and it settles soon after the journey ends.
    urgency: routine
    frequency: very_rare
    keywords: >-
      carsick, seasick, boat, cruise, back seat, reading in car, winding road, airplane turbulence, amusement ride,
      virtual reality, nausea, queasy, vomiting, pallor, cold sweat, yawning, salivation, dizziness, settles when
      journey ends, looking at horizon helps, dimenhydrinate, every trip
    findings:
      always: [motion_exposure, nausea]
      usually: [dizziness, duration=hours]
      often: [vomiting, sweating, pallor, recurrent_episodes]
      sometimes: [headache, symptoms_resolved, appetite_loss, malaise, light_headedness]
      occasionally: [drooling, fatigue, migraine_history, vertigo, daytime_sleepiness]
      against: [fever, hearing_loss, diarrhoea]

  botulism:
    name: Botulism
    synonyms: [botulinum poisoning]
    icd10: A05.1
    description: >-
      Twelve to thirty-six hours after eating home-canned or fermented food, or after injecting black tar heroin, the
      patient has blurred and double vision, drooping eyelids, dry mouth, slurred speech and difficulty swallowing.
      Symmetrical, descending, flaccid paralysis spreads to the arms and breathing muscles, with dilated, sluggish
      pupils and constipation. The patient is alert and afebrile with normal sensation, and others who shared the meal
      may be ill.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      home canned vegetables, preserved food, fermented fish, honey, descending paralysis, symmetric weakness, double
      vision, blurred vision, ptosis, dilated unreactive pupils, dry mouth, dysphagia, dysarthria, facial weakness,
      alert, sensation intact, constipation, floppy baby, weak cry, poor suck, poor head control, black tar heroin,
      others at meal ill, breathing difficulty, nausea, construction dust, reduced gag
    findings:
      usually: [limb_weakness, limb_weakness_descending, visual_disturbance, double_vision, drooping_eyelid,
        swallowing_difficulty]
      often: [speech_difficulty, dry_mouth, pupils_large, suspect_food, suspect_food_home_canned, constipation,
        duration=days, duration=hours, blurred_vision, slurred_speech]
      sometimes: [nausea, breathlessness, floppy, reduced_reflexes, general_weakness, pupil_fixed, vomiting,
        worsening, facial_droop, fatigue, dizziness, eye_movement_limited]
      occasionally: [painful_swallowing, injects_drugs, poor_feeding, ate_honey, abnormal_cry, abdominal_pain,
        hoarseness, urinary_retention, sick_contact]
      against: [fever, numbness, confusion]

  marine_envenoming:
    name: Jellyfish or fish sting
    synonyms: [marine envenomation, jellyfish sting, stingray injury]
    icd10: T63.621A
    description: >-
      While swimming or wading in the sea, the patient feels sudden, intense, burning pain. Jellyfish tentacles leave
      linear, whip-like red welts that itch and blister. A stingray, weever or stonefish leaves an excruciating,
      swollen puncture in the foot, eased by hot water. Nausea, cramps, sweating or collapse may follow.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      stung while swimming, ocean, beach, tentacles, whip like welts, linear red marks, immediate burning pain, man of
      war, stepped on stingray, stonefish, lionfish, sea urchin spines, reef, wading, puncture on foot, hot water
      relieves, vinegar, swelling, nausea, snorkeling, surfing
    findings:
      always: [bite, marine_sting, onset=sudden, duration=hours]
      usually: [swimming, burning_pain, skin_redness]
      often: [severe_pain, local_swelling, rash, rash_painful]
      sometimes: [itching, nausea, hives, leg_pain, foot_pain]
      occasionally: [large_blisters, wound_puncture]
      against: [fever]

  knee_collateral_sprain:
    name: Collateral ligament sprain of the knee
    synonyms: [MCL sprain]
    icd10: S83.419A
    description: >-
      A blow to the side of the knee in a tackle, or a skiing twist, causes pain on its inner or, less often, outer
      side and a wobbly feeling. There is local swelling and tenderness along the medial or lateral ligament, with
      pain or gapping on valgus or varus stress at thirty degrees of flexion.
    urgency: routine
    frequency: rare
    peak_ages: [14, 45]
    keywords: >-
      blow to outside of knee, tackled from side, valgus stress, varus stress, inner knee pain, medial tenderness,
      laxity on valgus testing, joint opens, mcl, lcl, localized swelling, knee buckled inward, skiing, football, side
      to side instability, bruising, able to walk, femoral epicondyle tenderness, stiff knee, firm lachman endpoint
    findings:
      always: [injury, leg_injury, joint_pain, knee_pain, onset=sudden, knee_injury]
      usually: [knee_pain_joint_line, sports_injury, knee_swelling]
      often: [twisted_knee, joint_swelling, ligament_laxity, limp, worse_with_movement, duration=days, direct_blow]
      sometimes: [joint_giving_way, bruising, pop_at_injury, duration=hours, local_swelling, limited_movement,
        plays_sport, joint_stiffness, better_with_rest, joint_pain_single]
      occasionally: [knee_pain_outer, fall, cannot_bear_weight]
      against: [joint_locking, xray_fracture, fever]

  lumbar_strain:
    name: Lumbar strain
    icd10: S39.012A
    description: >-
      While lifting a heavy box, moving furniture or twisting in sport, an adult feels a sudden pull in the lower
      back, which is stiffer by next morning. The pain stays in the back and buttocks, worsens with bending and eases
      lying down. The paraspinal muscles are tender and in spasm, with normal straight leg raising and neurology.
    urgency: routine
    frequency: rare
    peak_ages: [18, 55]
    keywords: >-
      low back pain after lifting, heavy box, moving furniture, bent and twisted, shoveling, deadlift, threw out back,
      paraspinal tenderness, muscle spasm, stiff back, worse with bending, better lying down, aching across lower
      back, into buttocks, negative straight leg raise, normal reflexes, warehouse worker, next morning, heat helps,
      ibuprofen, limited flexion, yard work
    findings:
      always: [back_pain, back_pain_lower]
      usually: [heavy_lifting, onset=sudden, duration=days, worse_with_movement, paraspinal_tenderness]
      often: [better_with_rest, muscle_cramps, stiff_spine, back_pain_on_bending]
      sometimes: [injury, plays_sport, back_injury, muscle_tenderness, buttock_pain, limited_movement, muscle_spasms,
        strenuous_exercise, eased_by_nsaids, worse_with_sitting, muscle_pain, duration=hours]
      occasionally: [neck_pain, fall, road_accident, worse_with_standing, worse_with_straining, recurrent_episodes,
        worse_in_morning, severe_pain, obesity, duration=weeks, sedentary, insomnia]
      against: [sciatica, numbness, fever]

  hamstring_strain:
    name: Hamstring strain
    icd10: S76.319A
    description: >-
      While sprinting, kicking or doing the splits, an athlete feels a sudden sharp pain or pop in the back of the
      thigh and pulls up limping. The posterior thigh or sitting bone is tender, with later bruising, and resisted
      knee flexion and stretching the straight leg hurt.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 40]
    keywords: >-
      back of thigh pain, sprinting, sudden pull, felt a pop, grabbed thigh, posterior thigh tenderness, bruising
      behind knee, pain on resisted knee flexion, pain on stretching, ischial tuberosity, hurdler, soccer, water
      skiing, splits, stiff legged limp, hurts to sit
    findings:
      always: [leg_pain, thigh_pain, onset=sudden]
      usually: [plays_sport, injury, worse_with_movement]
      often: [pop_at_injury, bruising, limp, muscle_tenderness, duration=days, duration=hours, sports_injury,
        pain_on_resisted_movement]
      sometimes: [buttock_pain, local_swelling, strenuous_exercise, better_with_rest, leg_injury]
      occasionally: [muscle_cramps, worse_with_sitting]
      against: [numbness, fever]

  acromioclavicular_sprain:
    name: Acromioclavicular sprain
    synonyms: [shoulder separation]
    icd10: S43.50XA
    description: >-
      A rugby player or cyclist falls directly on to the point of the shoulder and has pain on top of it, worse
      reaching across the chest or overhead (separated shoulder). There is tenderness, swelling and a step at the
      outer end of the collarbone, which springs like a piano key.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 40]
    female_share: 0.2
    keywords: >-
      fell on point of shoulder, top of shoulder pain, bump at end of collarbone, step deformity, ac joint tenderness,
      cross body adduction, scarf test, piano key sign, hockey check, rugby tackle, bike fall, separated shoulder,
      pain lifting overhead, cannot lie on it, swelling
    findings:
      always: [injury, shoulder_pain, onset=sudden, shoulder_injury]
      usually: [arm_injury, fall, collarbone_pain, shoulder_pain_top]
      often: [sports_injury, deformity, shoulder_pain_overhead, local_swelling, duration=hours, duration=days,
        worse_with_movement]
      sometimes: [arm_pain, direct_blow, bony_tenderness, limited_movement, worse_lying_on_it, bruising, lump,
        plays_sport]
      against: [numbness, xray_fracture]

  mixed_overdose:
    name: Overdose of mixed or unknown drugs
    synonyms: [overdose, drug overdose, polypharmacy overdose]
    icd10: T50.902A
    description: >-
      After an argument, break-up or period of depression, a person deliberately swallows handfuls of several kinds of
      tablets, often with alcohol, and is found with empty packets or bottles and sometimes a suicide note. They may
      be tearful and well at first, or vomiting, drowsy, confused or unconscious, with abnormal pupils, pulse or
      breathing.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [14, 50]
    keywords: >-
      took all her pills, several empty bottles, handful of tablets, unknown pills, medicine cabinet, washed down with
      vodka, suicide note, wanted to die, goodbye text, after breakup, found drowsy, vomiting, slurred speech,
      confused, previous attempts, depression, self harm scars, blister packs, intentional ingestion, toddler with
      grandmother's pills, polypharmacy, hard to rouse, impulsive
    findings:
      always: [poisoning]
      usually: [duration=hours]
      often: [self_harm, suicidal_thoughts, low_mood, mental_illness, arrived_by_ambulance]
      sometimes: [nausea, vomiting, reduced_consciousness, recent_alcohol, tachycardia, confusion, stress,
        suicidal_intent, previous_depression, daytime_sleepiness, slurred_speech, antidepressants, hopelessness]
      occasionally: [abdominal_pain, dizziness, unsteadiness, agitation, sedatives, heavy_alcohol, anxiety,
        hypotension, unresponsive, unstable_relationships]
