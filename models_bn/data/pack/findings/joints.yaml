# Bones, joints and muscles.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  joint_pain:
    {label: Joint pain, question: "Is there pain in any joint?", kind: history, background: 0.11,
     complaint: true,
     synonyms: [arthralgia, painful joints, aching joints, sore joints, arthritis, arthritic]}
  joint_pain_many:
    {label: Pain in several joints, question: "Are several joints painful?", kind: history,
     parent: joint_pain, background: 0.2,
     synonyms: [polyarthralgia, polyarthritis, multiple joint pain, several joints, polyarticular,
       oligoarthritis, pain in the hands and knees, pain in knees and ankles,
       pain in wrists and knees, pain in wrists and ankles, pain in hands and feet, various joints]}
  joint_pain_symmetrical:
    {label: Same joints on both sides, question: "Are the same joints painful on both sides?",
     kind: history, parent: joint_pain_many, background: 0.35,
     synonyms: [symmetrical arthritis, symmetric polyarthritis, symmetrical joint pain,
       both wrists hurt, joints of both hands, both hands and feet ache, bilateral wrist swelling,
       bilateral hand pain, bilateral hand swelling, bilateral knuckle swelling, pain in both hands,
       stiffness in both hands]}
  joint_pain_migrating:
    {label: Migratory joint pain, question: "Does the pain move from joint to joint?",
     kind: history, parent: joint_pain_many, background: 0.08,
     synonyms: [migratory arthritis, migratory polyarthritis, flitting joint pains,
       moving from one joint to another, fleeting joint pains, fleeting arthritis,
       wandering joint pains, wandering arthritis, one joint after another, as one joint improves,
       pain moves to another joint, joint to joint]}
  joint_pain_single:
    {label: Pain in just one joint, question: "Is just one joint painful?", kind: history,
     parent: joint_pain, background: 0.6,
     synonyms: [monoarthritis, single joint, monoarticular]}
  shoulder_pain:
    {label: Shoulder pain, question: "Is there pain in a shoulder?", kind: history,
     parent: joint_pain, background: 0.18, complaint: true,
     synonyms: [painful shoulder, sore shoulder, shoulder ache]}
  shoulder_pain_overhead:
    {label: Shoulder pain on lifting the arm, question: "Does lifting the arm overhead hurt?",
     kind: history, parent: shoulder_pain, background: 0.5,
     synonyms: [painful arc, pain on abduction, pain reaching overhead, impingement sign,
       Hawkins test, Neer test, pain on raising the arm, above the head, overhead activities,
       reaching up, pain on combing her hair, lifting the arm hurts, pain reaching behind the back,
       pain reaching a shelf, pain working overhead, overhead movements, overhead motion,
       overhead reaching, pain when throwing, pain when serving, pain when putting on a coat]}
  shoulder_pain_both:
    {label: Both shoulders ache, question: "Do both shoulders ache?", kind: history,
     parent: shoulder_pain, background: 0.12,
     synonyms: [bilateral shoulder pain, shoulder girdle pain, shoulder and hip girdle,
       shoulders and hips, pelvic girdle, hip girdle, neck and both shoulders]}
  elbow_pain:
    {label: Elbow pain, question: "Is there pain in an elbow?", kind: history, parent: joint_pain,
     background: 0.06,
     synonyms: [painful elbow, sore elbow]}
  elbow_pain_outer:
    {label: Pain on the outer elbow, question: "Is the pain on the outer side of the elbow?",
     kind: history, parent: elbow_pain, background: 0.3,
     synonyms: [lateral epicondyle, lateral elbow pain, pain on resisted wrist extension,
       pain shaking hands, pain turning a doorknob, pain lifting a kettle, pain lifting a cup,
       pain wringing, Cozen]}
  elbow_pain_inner:
    {label: Pain on the inner elbow, question: "Is the pain on the inner side of the elbow?",
     kind: history, parent: elbow_pain, background: 0.12,
     synonyms: [medial epicondyle, medial elbow pain]}
  wrist_pain:
    {label: Wrist pain, question: "Is there pain in a wrist?", kind: history, parent: joint_pain,
     background: 0.09,
     synonyms: [painful wrist, sore wrist]}
  wrist_pain_thumb_side:
    {label: Pain on the thumb side of the wrist,
     question: "Is the pain on the thumb side of the wrist?", kind: history, parent: wrist_pain,
     background: 0.25,
     synonyms: [radial wrist pain, radial styloid tenderness, Finkelstein test,
       pain over the radial styloid, wrist pain near the thumb, wrist pain at the base of the thumb,
       wrist pain moving the thumb]}
  finger_joint_pain:
    {label: Pain in the finger joints,
     question: "Is there pain in the joints of the fingers or thumb?", kind: history,
     parent: joint_pain, background: 0.1,
     synonyms: [knuckle pain, MCP joints, PIP joints, small joints of the hands, thumb base pain,
       DIP joints, hand joint pain, pain in several fingers, interphalangeal joints,
       metacarpophalangeal joints, stiff fingers, swollen finger joints, pain in the small joints,
       end joints of the fingers, distal joints of the fingers, proximal joints of the fingers,
       middle joints of the fingers, swollen knuckles, stiff knuckles, cannot make a fist]}
  hip_pain:
    {label: Hip pain, question: "Is there pain in a hip?", kind: history, parent: joint_pain,
     background: 0.12, complaint: true,
     synonyms: [painful hip, sore hip]}
  hip_pain_outer:
    {label: Pain on the outer hip, question: "Is the pain on the outer hip, and worse lying on it?",
     kind: history, parent: hip_pain, background: 0.25,
     synonyms: [lateral hip pain, greater trochanter tenderness, trochanteric pain,
       bony prominence of the hip, over the trochanter]}
  knee_pain:
    {label: Knee pain, question: "Is there pain in a knee?", kind: history, parent: joint_pain,
     background: 0.28, complaint: true,
     synonyms: [painful knee, sore knee, knee ache]}
  knee_pain_front:
    {label: Pain at the front of the knee, question: "Is the pain at the front of the knee?",
     kind: history, parent: knee_pain, background: 0.3,
     synonyms: [anterior knee pain, pain behind the kneecap, patellar pain, retropatellar pain,
       peripatellar, pain around the kneecap, patellar grind test, patellar compression test]}
  knee_pain_joint_line:
    {label: Tender knee joint line, question: "Is the joint line of the knee tender?",
     kind: examination, parent: knee_pain, background: 0.2,
     synonyms: [joint line tenderness, McMurray test, medial knee pain,
       pain on the inside of the knee, Thessaly test, Apley test]}
  tibial_tubercle_pain:
    {label: Tender bump below the kneecap,
     question: "Is there a tender bump just below the kneecap?", kind: examination,
     parent: knee_pain, background: 0.03,
     synonyms: [tibial tuberosity tenderness, tibial tubercle, bump under the kneecap,
       swelling below the knee, lump below the knee, lump below the kneecap, lump under the knee,
       prominence below the knee, prominence below the kneecap, prominence under the knee,
       prominence under the kneecap, pain at the top of the shin, swelling at the top of the shin,
       tibial tuberosity]}
  ankle_pain:
    {label: Ankle pain, question: "Is there pain in an ankle?", kind: history, parent: joint_pain,
     background: 0.13, complaint: true,
     synonyms: [painful ankle, sore ankle]}
  big_toe_pain:
    {label: Big toe pain, question: "Is there pain at the base of the big toe?", kind: history,
     parent: joint_pain, background: 0.03,
     synonyms: [podagra, first metatarsophalangeal joint, first MTP, painful big toe,
       great toe pain, base of the big toe, swollen big toe, first toe pain, hallux pain,
       first metatarsal joint, red big toe, hot big toe, inflamed big toe, great toe swelling,
       great toe redness, MTP joint, metatarsophalangeal]}
  joint_swelling:
    {label: Joint swelling, question: "Is a joint swollen?", kind: history, background: 0.035,
     synonyms: [swollen joint, joint effusion, synovitis, swollen wrist, ankle swelling,
       swollen ankle, boggy joints]}
  hot_joint:
    {label: "Hot, red joint", question: "Is the joint hot or red?", kind: history,
     parent: joint_swelling, background: 0.15,
     synonyms: [red hot swollen joint, warm joint, inflamed joint, erythematous joint,
       hot swollen toe]}
  joint_stiffness:
    {label: Joint stiffness, question: "Are the joints stiff?", kind: history, background: 0.035,
     synonyms: [stiff joints, stiffness]}
  morning_stiffness:
    {label: Morning stiffness for over 30 minutes,
     question: "Does morning stiffness last over half an hour?", kind: history,
     parent: joint_stiffness, background: 0.2,
     synonyms: [morning stiffness, prolonged morning stiffness, stiff in the morning,
       stiffness for hours, stiff until lunchtime, stiff until noon, stiff till lunchtime,
       stiff till noon, takes an hour to loosen, takes an hour to get going,
       takes an hour to limber, takes hours to get going, stiff on waking]}
  brief_stiffness:
    {label: Brief stiffness after rest,
     question: "Does the stiffness wear off within half an hour?", kind: history,
     parent: joint_stiffness, background: 0.45,
     synonyms: [gelling, stiffness after inactivity, start-up stiffness,
       morning stiffness less than 30 minutes, morning stiffness lasting less than 30 minutes,
       brief morning stiffness, stiff after sitting, stiff after resting, gels after sitting,
       gels after resting, seizes up after sitting, seizes up after resting,
       stiffness wears off quickly, stiffness wears off within minutes, stiffness eases quickly,
       stiffness eases within minutes]}
  limited_movement:
    {label: Limited joint movement, question: "Is the movement of a joint limited?",
     kind: examination, background: 0.045,
     synonyms: [reduced range of motion, decreased range of motion, limited range of motion,
       restricted movement, reduced ROM, cannot bend the knee, cannot straighten the knee,
       cannot lift the arm, difficulty moving the joint, limited movement, limitation of movement,
       cannot raise the arm, difficulty raising the arm, cannot reach, loss of motion,
       restricted motion, difficulty putting on socks, cannot extend the knee,
       cannot fasten her bra, cannot fully extend, cannot fully bend, cannot fully straighten,
       cannot hook her bra, cannot tuck in his shirt, cannot tie his shoes, cannot put on a coat,
       cannot cut his toenails, difficulty reaching behind, difficulty reaching the back pocket,
       difficulty hooking her bra, difficulty tucking in his shirt, difficulty tying his shoes,
       difficulty putting on a coat, difficulty cutting his toenails, difficulty squatting,
       restricted rotation, restricted abduction, restricted flexion, restricted extension,
       restricted mobility of the joint, limited rotation, limited abduction, limited flexion,
       limited mobility of the joint, reduced rotation, reduced abduction, reduced flexion,
       reduced extension, reduced mobility of the joint, does not allow anyone to move,
       does not allow anyone to bend, refuses to move the joint, refuses to move the knee,
       refuses to move the hip, refuses to move the leg, refuses to bend the joint,
       refuses to bend the knee, refuses to bend the hip, refuses to bend the leg]}
  limited_movement_passive:
    {label: Limited even when moved by another,
     question: "Is it just as limited when someone else moves it?", kind: examination,
     parent: limited_movement, background: 0.25,
     synonyms: [limited passive range of motion, loss of external rotation,
       limited internal rotation, pain on passive movement, active and passive, restricted passive,
       restricted internal rotation, restricted external rotation, limited passive,
       limited external rotation, painful internal rotation, painful external rotation,
       examiner cannot move, therapist cannot move, doctor cannot move]}
  joint_locking:
    {label: Joint locking, question: "Does a joint lock or catch?", kind: history,
     background: 0.005,
     synonyms: [locking, locked knee, catching sensation, knee gets stuck, knee catches, knee jams,
       joint locks, joint catches]}
  joint_giving_way:
    {label: Joint giving way, question: "Does a joint give way?", kind: history, background: 0.007,
     synonyms: [giving way, knee buckles, joint instability, gives out, knee feels unstable,
       knee gave way, knee collapses, knee wobbles, unstable ankle, unstable shoulder,
       does not trust the knee, giving away, gives away]}
  joint_crepitus:
    {label: Grating joint, question: "Does a joint grate or click?", kind: history,
     background: 0.02,
     synonyms: [crepitus, grinding in the joint, clicking joint, creaking, cracking in the joints,
       cracking sound in the knee, crunching in the knee, popping knee, sounds from the knees,
       joint sounds, knees grind, joints grind, joints crunch, shoulder grinds, shoulder crunches,
       hip grinds, hip crunches, neck grinds, neck grates, neck crunches, hears grinding,
       hears grating, hears crunching, feels grinding, feels grating, feels crunching,
       crepitation in the joint]}
  ligament_laxity:
    {label: Lax ligament on testing, question: "Is a ligament lax on testing?", kind: examination,
     background: 0.003,
     synonyms: [Lachman test, anterior drawer, valgus laxity, pivot shift, valgus stress test,
       varus stress test, varus laxity, anterior tibial translation]}
  hypermobility:
    {label: Hypermobility, question: "Are the joints unusually flexible?", kind: examination,
     background: 0.01,
     synonyms: [hypermobile joints, double-jointed, flexible joints, lax joints, bendy joints,
       hyperextensible joints, joint laxity, recurrent dislocations, stretchy skin,
       hyperelastic skin, hyperextensible skin, Beighton]}
  bony_joint_swelling:
    {label: Bony swelling of joints, question: "Is there bony swelling of the joints?",
     kind: examination, background: 0.015, min_age: 30,
     synonyms: [Heberden nodes, Bouchard nodes, bony enlargement, bunion,
       knobbly lumps on the fingers, knobby lumps on the fingers, bony lumps on the fingers,
       hard lumps on the fingers, enlarged finger joints, bump at the base of the big toe,
       prominence at the base of the big toe, big toe deviates, big toe drifts, hallux valgus]}
  hand_deformity:
    {label: Drifted or bent fingers, question: "Have the fingers drifted or bent out of shape?",
     kind: examination, background: 0.003,
     synonyms: [ulnar deviation, swan neck deformity, boutonniere deformity, deformed fingers,
       crooked fingers, gnarled fingers, deviated fingers]}
  nodules_near_joints:
    {label: Nodules near joints, question: "Are there firm lumps near the joints?",
     kind: examination, background: 0.002,
     synonyms: [tophi, rheumatoid nodules, subcutaneous nodules, nodules on the elbows,
       nodules on the ear helix, chalky deposits, chalky lumps, tophus]}
  sausage_digit:
    {label: Sausage-shaped finger or toe, question: "Is a whole finger or toe swollen?",
     kind: examination, background: 0.002,
     synonyms: [dactylitis, sausage digit, fusiform swelling, swollen like a sausage,
       whole toe is swollen, whole finger is swollen, entire toe is swollen,
       entire finger is swollen, sausage toe]}
  bursa_swelling:
    {label: Soft swelling on the elbow or kneecap,
     question: "Is there a soft swelling on the elbow tip or kneecap?", kind: history,
     background: 0.002,
     synonyms: [olecranon swelling, prepatellar swelling, swelling on the tip of the elbow,
       swelling at the back of the elbow, swelling over the kneecap, swelling in front of the knee,
       golf ball on the elbow, egg on the elbow, fluid-filled lump on the elbow,
       soft lump on the elbow, swelling at the point of the elbow]}
  swelling_behind_knee:
    {label: Swelling behind the knee, question: "Is there a swelling behind the knee?",
     kind: history, background: 0.002,
     synonyms: [popliteal swelling, popliteal mass, fullness behind the knee, lump behind the knee,
       bulge behind the knee, tightness behind the knee, cyst behind the knee]}
  wrist_lump:
    {label: Wrist lump, question: "Is there a lump on the wrist or hand?", kind: history,
     parent: lump, background: 0.002,
     synonyms: [lump on the wrist, dorsal wrist mass, cyst on the back of the wrist,
       cyst on the dorsum of the wrist]}
  finger_triggering:
    {label: Finger that sticks, question: "Does a finger stick when bent and then snap straight?",
     kind: history, background: 0.002,
     synonyms: [trigger finger, finger locks, finger catches, finger clicks, finger snaps,
       finger gets stuck, finger pops, thumb gets stuck, thumb pops]}
  palm_cord:
    {label: Cord in the palm, question: "Is a cord in the palm pulling a finger down?",
     kind: examination, background: 0.003, min_age: 25,
     synonyms: [palmar nodule, palmar contracture, thickened palmar fascia,
       cannot straighten the ring finger, fingers curl into the palm, thickening in the palm,
       band in the palm, pit in the palm, fingers bent towards the palm,
       fingers pulled towards the palm, fingers contracted towards the palm,
       cannot lay his hand flat, flexion contracture, tabletop test]}
  carpal_tunnel_signs:
    {label: Tinel or Phalen sign, question: "Does tapping or bending the wrist bring on tingling?",
     kind: examination, background: 0.004,
     synonyms: [Tinel sign, Phalen test, Tinel's, Phalen's]}
  rotator_cuff_weakness:
    {label: Cannot hold the arm out, question: "Is the arm too weak to hold out to the side?",
     kind: examination, background: 0.003,
     synonyms: [drop arm test, empty can test, weak abduction, weakness lifting the arm,
       weakness raising the arm, Jobe test, weak external rotation]}
  back_pain:
    {label: Back pain, question: "Is there pain in the back?", kind: history, background: 0.08,
     complaint: true,
     synonyms: [backache, sore back, back ache, spinal pain]}
  back_pain_lower:
    {label: Low back pain, question: "Is the pain in the lower back?", kind: history,
     parent: back_pain, background: 0.7,
     synonyms: [lower back pain, lumbar pain, lumbago, lumbosacral pain, pain in the sacrum,
       sacral pain, back gave out, threw out his back, SI joint pain]}
  back_pain_upper:
    {label: Upper back pain, question: "Is the pain in the upper or middle back?", kind: history,
     parent: back_pain, background: 0.15,
     synonyms: [thoracic back pain, mid-back pain, dorsal spine pain, scapular pain]}
  back_pain_at_rest:
    {label: Back pain at rest or at night,
     question: "Does the back hurt at night, or even at rest?", kind: history, parent: back_pain,
     background: 0.12,
     synonyms: [nocturnal back pain, unremitting back pain, back pain at night, back pain wakes him,
       back pain when lying]}
  back_pain_on_bending:
    {label: Back pain on bending, question: "Does bending or twisting make the back worse?",
     kind: history, parent: back_pain, background: 0.5,
     synonyms: [mechanical back pain, worse on bending, worse with twisting, back pain lifting,
       back pain on flexion]}
  sciatica:
    {label: Pain shooting down a leg,
     question: "Does pain shoot from the back or buttock down a leg?", kind: history,
     background: 0.015,
     synonyms: [sciatica, radiating down the leg, radiates down the leg, radicular leg pain,
       radiating to the foot, radiating to the leg, radiating to the buttock,
       pain from the buttock to the leg, travels along the buttock, travels along the calf,
       shoots along the buttock, shoots along the calf, runs through the buttock,
       runs through the back of the thigh, runs through the back of the leg, runs through the calf,
       spreads through the back of the thigh, spreads through the back of the leg,
       spreads along the buttock, spreads along the calf, pain below the knee from the back,
       pain past the knee from the back, radiculopathy, radiating to the ankle]}
  sciatica_both_legs:
    {label: Pain down both legs, question: "Does it go down both legs?", kind: history,
     parent: sciatica, background: 0.1,
     synonyms: [bilateral sciatica, radiating down both legs, pain radiates down both legs]}
  leg_pain_eased_by_stooping:
    {label: Leg pain eased by stooping,
     question: "Does leg pain on walking ease on bending forward or sitting?", kind: history,
     background: 0.003, min_age: 30,
     synonyms: [neurogenic claudication, shopping cart sign, better walking uphill,
       better leaning on a cart, leg pain relieved by sitting,
       back pain relieved by bending forward, eases when he leans,
       relieved by leaning over a trolley, shopping trolley, leaning on a shopping cart,
       leaning forward relieves the legs, pushing a cart, pushing a trolley, pushing a pram,
       can ride a bicycle without, worse walking downhill, relieved by flexion,
       relieved by squatting, leans on the cart, leans on the trolley, comfortable when seated]}
  straight_leg_raise:
    {label: Positive straight leg raise,
     question: "Does raising the straight leg bring on the leg pain?", kind: examination,
     background: 0.007,
     synonyms: [straight leg raise, Lasegue sign, positive SLR]}
  spinal_tenderness:
    {label: Spinal tenderness, question: "Is the spine tender in the midline?", kind: examination,
     background: 0.008,
     synonyms: [midline tenderness, vertebral tenderness, spinous process tenderness]}
  paraspinal_tenderness:
    {label: Tender muscles beside the spine,
     question: "Are the muscles beside the spine tender or in spasm?", kind: examination,
     background: 0.025,
     synonyms: [paraspinal tenderness, paraspinal spasm, back spasm, trapezius tenderness,
       tight paraspinal muscles, tight back muscles, tight neck muscles, tense paraspinal muscles,
       tense back muscles, tense neck muscles, knotted paraspinal muscles, knotted back muscles,
       knotted neck muscles, paravertebral]}
  stiff_spine:
    {label: Stiff spine, question: "Is bending of the spine limited?", kind: examination,
     background: 0.008,
     synonyms: [Schober test, reduced spinal mobility, reduced chest expansion, back stiffness,
       difficulty bending, cannot touch his toes, limited lumbar flexion, limited lumbar movement,
       limited spinal flexion, limited spinal movement, reduced lumbar flexion,
       reduced lumbar movement, reduced spinal flexion, reduced spinal movement, rigid spine,
       bamboo spine]}
  spinal_curve:
    {label: Curved spine or lost height, question: "Is the spine curved, or has height been lost?",
     kind: examination, background: 0.008,
     synonyms: [kyphosis, scoliosis, kyphoscoliosis,
       loss of height, rib hump, uneven shoulders, getting shorter,
       hunched back, curved back, humped back, one shoulder higher, become shorter,
       rounded upper back, cm shorter, inches shorter, lost inches, bent back, dowager, uneven hips,
       uneven waist, uneven shoulder blades, asymmetric hips, asymmetric waist,
       asymmetric shoulder blades, prominent shoulder blade, protruding shoulder blade,
       spine is crooked, spine curvature, leans to one side]}
  buttock_pain:
    {label: Buttock pain, question: "Is there pain in a buttock?", kind: history, background: 0.01,
     synonyms: [gluteal pain, sacroiliac pain, sacroiliac tenderness]}
  tailbone_pain:
    {label: Tailbone pain, question: "Is there pain at the tailbone?", kind: history,
     background: 0.002,
     synonyms: [coccyx pain, coccydynia]}
  neck_pain:
    {label: Neck pain, question: "Is there pain in the neck?", kind: history, background: 0.03,
     complaint: true,
     synonyms: [sore neck, cervicalgia, neck ache, painful neck]}
  neck_pain_to_arm:
    {label: Neck pain spreading down an arm,
     question: "Does the pain spread from the neck down an arm?", kind: history, parent: neck_pain,
     background: 0.15,
     synonyms: [radiating down the arm, cervical radicular pain, Spurling test,
       radiating to the hand, neck pain radiating to the shoulder,
       neck pain travelling to the shoulder, neck pain travelling to the arm,
       neck pain travelling to the forearm, neck pain travelling to the fingers,
       neck pain travelling to the thumb]}
  neck_pain_front:
    {label: Pain at the front of the neck, question: "Is the pain at the front of the neck?",
     kind: history, parent: neck_pain, background: 0.06,
     synonyms: [anterior neck pain, thyroid pain, tender thyroid, tender goitre, painful goitre,
       neck pain radiating to the ears, neck pain radiating to the jaw]}
  wry_neck:
    {label: Head held to one side, question: "Is the head held to one side?", kind: history,
     background: 0.002,
     synonyms: [torticollis, wry neck, head tilt, cannot turn the head, twisted neck,
       crick in the neck]}
  arm_pain:
    {label: Arm pain, question: "Is there pain in an arm?", kind: history, background: 0.025,
     complaint: true,
     synonyms: [sore arm, forearm pain, upper arm pain, painful arm]}
  hand_pain:
    {label: Hand pain, question: "Is there pain in a hand or finger?", kind: history,
     background: 0.02,
     synonyms: [finger pain, sore hand, painful finger, thumb pain]}
  leg_pain:
    {label: Leg pain, question: "Is there pain in a leg?", kind: history, background: 0.045,
     complaint: true,
     synonyms: [sore leg, aching legs, painful leg, heavy legs, lower limb pain]}
  calf_pain:
    {label: Calf pain, question: "Is the calf painful or tender?", kind: history, parent: leg_pain,
     background: 0.25,
     synonyms: [calf tenderness, tender calf, sore calf, Homans sign]}
  thigh_pain:
    {label: Thigh pain, question: "Is the pain in the thigh?", kind: history, parent: leg_pain,
     background: 0.2,
     synonyms: [hamstring pain, sore thigh]}
  shin_pain:
    {label: Shin pain, question: "Is the pain along the shin?", kind: history, parent: leg_pain,
     background: 0.1,
     synonyms: [tibial pain, shin splints, tibial tenderness]}
  foot_pain:
    {label: Foot pain, question: "Is there pain in a foot?", kind: history, background: 0.025,
     complaint: true,
     synonyms: [sore foot, painful foot, toe pain, hindfoot pain]}
  heel_pain:
    {label: Heel pain, question: "Is the pain under the heel?", kind: history, parent: foot_pain,
     background: 0.22,
     synonyms: [plantar heel pain, painful heel, calcaneal tenderness]}
  heel_pain_first_steps:
    {label: Heel pain on the first steps, question: "Is it worst on the first steps of the day?",
     kind: history, parent: heel_pain, background: 0.4,
     synonyms: [first steps in the morning, first-step pain, first steps out of bed,
       first few steps, stepping out of bed, puts her foot on the floor,
       first stands in the morning, first walks in the morning, initial steps]}
  forefoot_pain:
    {label: Forefoot pain, question: "Is the pain in the ball of the foot?", kind: history,
     parent: foot_pain, background: 0.2,
     synonyms: [metatarsalgia, ball of the foot, like walking on a pebble, Mulder click,
       pain between the toes, pebble in the shoe, pain in the front of the foot,
       stepping on a marble, stepping on a stone, stepping on a pebble, third and fourth toes,
       third and 4th toes, 3rd and fourth toes, 3rd and 4th toes, sock bunched, metatarsal heads]}
  achilles_pain:
    {label: Pain in the Achilles tendon, question: "Is there pain at the back of the ankle?",
     kind: history, background: 0.003,
     synonyms: [Achilles pain, Achilles tenderness, posterior heel pain, enthesitis,
       pain above the heel, swelling of the Achilles, stiffness of the Achilles,
       thickening of the Achilles, heel cord]}
  calf_squeeze_abnormal:
    {label: Foot still on squeezing the calf,
     question: "Does the foot stay still when the calf is squeezed?", kind: examination,
     background: 0.0004,
     synonyms: [Thompson test, Simmonds test, gap in the tendon, cannot stand on tiptoe]}
  bone_pain:
    {label: Bone pain, question: "Is there deep pain in the bones?", kind: history,
     background: 0.006,
     synonyms: [aching bones, skeletal pain, deep bone ache, deep pain in the shin,
       deep pain in the thigh, deep pain in the limbs, boring pain in the shin,
       boring pain in the thigh, boring pain in the limbs, pain in the femur, pain in the tibia,
       pain in the humerus, bony pain, rib and back pain]}
  muscle_cramps:
    {label: Muscle cramps, question: "Are there muscle cramps?", kind: history, background: 0.015,
     synonyms: [leg cramps, night cramps, muscle spasm, charley horse, calf spasms, foot spasms]}
  muscle_tenderness:
    {label: Muscle tenderness, question: "Is a muscle tender to press?", kind: examination,
     background: 0.025,
     synonyms: [tender muscles, trigger points]}
  limp:
    {label: Limp, question: "Is there a limp?", kind: history, background: 0.012, min_age: 1,
     synonyms: [limping, antalgic gait, walks with a limp, hobbling, favours one leg,
       abnormal walk]}
  cannot_bear_weight:
    {label: Cannot bear weight, question: "Is it impossible to stand or take four steps?",
     kind: history, background: 0.015, min_age: 1,
     synonyms: [unable to bear weight, unable to weight bear, refuses to walk, unable to walk,
       cannot walk, cannot stand, refuses to bear weight, cannot put weight, wants to be carried,
       will not put weight, non-weight-bearing]}
  thumb_base_pain:
    {label: Pain at the base of the thumb, question: "Is there pain at the base of the thumb?",
     kind: history, background: 0.004,
     synonyms: [base of thumb pain]}
  collarbone_pain:
    {label: Collarbone pain, question: "Is there pain or swelling over the collarbone?",
     kind: history, background: 0.002,
     synonyms: [clavicle pain, clavicle tenderness, tender clavicle, collar bone pain]}
  knee_pain_outer:
    {label: Pain on the outer knee, question: "Is the pain on the outer side of the knee?",
     kind: history, parent: knee_pain, background: 0.1,
     synonyms: [lateral knee pain]}
  knee_pain_below_kneecap:
    {label: Pain just below the kneecap, question: "Is the pain just below the kneecap?",
     kind: history, parent: knee_pain, background: 0.08,
     synonyms: [infrapatellar pain, pain below the patella, patellar tendon tenderness,
       knee pain on jumping]}
  shoulder_pain_front:
    {label: Pain at the front of the shoulder,
     question: "Is the pain at the front of the shoulder?", kind: history, parent: shoulder_pain,
     background: 0.2,
     synonyms: [anterior shoulder pain, bicipital groove tenderness, Speed test, Yergason test]}
  fragility_fracture:
    {label: Fracture from a slight injury,
     question: "Has a bone broken after only a slight injury?", kind: history, background: 0.005,
     lasting: true,
     synonyms: [low-impact fracture, fracture after a minor fall, pathological fracture,
       multiple fractures, recurrent fractures, fracture after a trivial fall, fragility fracture,
       fractures easily, vertebral fracture, compression fracture, history of Colles fracture,
       history of wrist fracture, history of hip fracture]}
  back_pain_on_arching:
    {label: Back pain on leaning backwards,
     question: "Is the back pain worse on leaning backwards?", kind: history, parent: back_pain,
     background: 0.1,
     synonyms: [worse on extension, worse on arching the back, worse on hyperextension]}
  hand_swelling:
    {label: Swollen hand or fingers, question: "Is a hand or finger swollen?", kind: history,
     background: 0.01,
     synonyms: [hand swelling, finger swelling, swollen thumb]}
  long_limbs:
    {label: Long limbs and fingers, question: "Are the limbs and fingers unusually long?",
     kind: examination, background: 0.002,
     synonyms: [arachnodactyly, arm span, long fingers, spidery fingers, slender fingers,
       high-arched palate]}
  worse_lying_on_it:
    {label: Hurts to lie on that side, question: "Does it hurt to lie on that side?", kind: history,
     background: 0.015,
     synonyms: [cannot sleep on that side, cannot sleep on the shoulder, cannot sleep on the hip,
       cannot lie on that side, cannot lie on the shoulder, cannot lie on the hip,
       worse lying on the side, worse lying on the shoulder, worse lying on the hip,
       worse sleeping on the side, worse sleeping on the shoulder, worse sleeping on the hip]}
  knee_swelling:
    {label: Swollen knee, question: "Is it the knee that is swollen?", kind: history,
     parent: joint_swelling, background: 0.25,
     synonyms: [knee effusion, water on the knee, fluid on the knee]}
  back_pain_tearing:
    {label: Tearing back pain,
     question: "Does the back pain feel tearing or ripping?",
     parent: back_pain, background: 0.005,
     synonyms: [tearing interscapular pain, tearing pain between the shoulder blades,
       tearing shoulder blade pain]}
  tight_footwear:
    {label: Tight or high-heeled shoes, question: "Are tight or high-heeled shoes often worn?",
     kind: history, background: 0.02,
     synonyms: [high heels, tight shoes, narrow shoes, pointed shoes, ill-fitting shoes,
       tight footwear]}
  pain_on_resisted_movement:
    {label: Pain on resisted movement,
     question: "Does it hurt to move the part against resistance?", kind: examination,
     background: 0.015,
     synonyms: [pain against resistance, pain on resisted flexion, pain on resisted extension,
       pain on resisted abduction, pain on resisted adduction, pain on resisted supination,
       pain on resisted pronation]}
  flat_arch:
    {label: Flattened foot arch, question: "Is the arch of the foot flat on standing?",
     kind: examination, background: 0.01,
     synonyms: [fallen arches, pes planus, collapsed arch, flat arches, flat-footed,
       too many toes sign]}
  toe_curled:
    {label: Curled toe, question: "Is a small toe fixed in a bent position?", kind: examination,
     background: 0.003,
     synonyms: [claw toes, clawed toes, bent second toe]}
  knock_knees:
    {label: Knees that touch, question: "Do the knees touch while the ankles stay apart?",
     kind: examination, background: 0.002,
     synonyms: [genu valgum, knock-kneed, valgus knees]}
  toes_turn_in:
    {label: Feet point inwards on walking, question: "Do the feet point inwards on walking?",
     kind: history, background: 0.001,
     synonyms: [in-toeing, intoeing, pigeon-toed]}
  ankle_pain_inner:
    {label: Pain on the inner ankle, question: "Is the pain on the inner side of the ankle?",
     kind: history, parent: ankle_pain, background: 0.15,
     synonyms: [medial ankle pain, pain behind the medial malleolus]}
  ankle_pain_outer:
    {label: Pain on the outer ankle, question: "Is the pain on the outer side of the ankle?",
     kind: history, parent: ankle_pain, background: 0.35,
     synonyms: [lateral ankle pain, pain behind the lateral malleolus,
       anterior talofibular ligament]}
  wrist_pain_little_finger_side:
    {label: Pain on the little-finger side of the wrist,
     question: "Is the pain on the little-finger side of the wrist?", kind: history,
     parent: wrist_pain, background: 0.1,
     synonyms: [ulnar wrist pain, ulnar-sided wrist pain, ulnar fovea tenderness]}
  shoulder_pain_top:
    {label: Pain on top of the shoulder, question: "Is the pain right on top of the shoulder?",
     kind: history, parent: shoulder_pain, background: 0.1,
     synonyms: [acromioclavicular tenderness, AC joint tenderness, AC joint pain,
       cross-body adduction, scarf test]}
  shoulder_apprehension:
    {label: Shoulder feels about to slip out,
     question: "Does the shoulder feel about to slip out when raised and turned?",
     kind: examination, background: 0.001,
     synonyms: [shoulder apprehension test, sulcus sign, shoulder slips out, shoulder subluxes]}
  tibia_sags_back:
    {label: Shin sags backwards at the knee,
     question: "Does the shin sag or push backwards at the bent knee?", kind: examination,
     background: 0.0003,
     synonyms: [posterior drawer, posterior sag]}
  hip_stress_tests:
    {label: Pain on stressing the hip or pelvis,
     question: "Does bending and turning the hip bring on the pain?", kind: examination,
     background: 0.005,
     synonyms: [FABER test, FADIR test, Patrick test, Gaenslen test, thigh thrust]}
  joint_snapping:
    {label: Snapping at the hip, question: "Is there a snap at the hip on moving it?",
     kind: history, background: 0.001,
     synonyms: [hip snaps, clicking hip]}
  xray_erosions:
    {label: Joint erosions on imaging, question: "Does imaging show erosions at the joints?",
     kind: test, background: 0.003, cost: 4,
     synonyms: [marginal erosions, periarticular erosions, bony erosions, periarticular osteopenia,
       pencil-in-cup]}
  xray_chondrocalcinosis:
    {label: Calcified cartilage or tendon on X-ray,
     question: "Does an X-ray show calcium in cartilage or a tendon?", kind: test,
     background: 0.003, cost: 4,
     synonyms: [chondrocalcinosis, meniscal calcification, tendon calcification]}
