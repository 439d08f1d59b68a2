# Rarer conditions of injury and poisoning.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  malignant_hyperthermia:
    name: Malignant hyperthermia
    icd10: T88.3XXA
    description: >-
      During or just after general anaesthesia with sevoflurane, another volatile gas or suxamethonium
      (succinylcholine), a young patient develops jaw spasm, generalised muscle rigidity, tachycardia and rising
      end-tidal carbon dioxide, then rapidly climbing temperature. There is mottled skin, acidosis, high potassium and
      dark urine. A relative may have died under anaesthetic.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [5, 50]
    keywords: >-
      during general anesthesia, succinylcholine, sevoflurane, halothane, isoflurane, after induction, masseter spasm,
      clenched jaw, generalized rigidity, rapidly rising temperature, tachycardia, tachypnea, mottled skin, dark
      urine, relative died under anesthesia, operating room, recovery room, sweating
    findings:
      always: [recent_anaesthetic]
      usually: [high_fever, rigidity, tachycardia, duration=hours, high_carbon_dioxide]
      often: [trismus, recent_surgery, tachypnoea, sweating, creatine_kinase_raised, acidosis]
      sometimes: [dark_urine, family_history_same_problem, high_potassium, mottled_skin]

  cyanide_poisoning:
    name: Cyanide poisoning
    icd10: T65.0X1A
    description: >-
      After a fire with burning plastics, work in electroplating or jewellery, eating apricot kernels or a long
      nitroprusside infusion, there is rapid headache, confusion, gasping, seizures and collapse. The skin is pink or
      cherry red and the breath smells of bitter almonds. Oxygen saturation is normal, with bright venous blood and
      severe lactic acidosis.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 70]
    keywords: >-
      bitter almond odor, burning plastics, house fire, nitroprusside infusion, electroplating, jeweler, apricot
      kernels, cassava, sudden collapse, headache, confusion, seizure, cherry red skin, bright red retinal veins,
      tachypnea, hypotension, coma, oxygen fails to help
    findings:
      usually: [confusion, lactate_raised, headache, duration=hours, tachypnoea]
      often: [smoke_inhalation, reduced_consciousness, industrial_chemicals, flushing, breathlessness, vomiting,
        acidosis]
      sometimes: [seizure, hypotension, cherry_red_skin, garlic_or_almond_breath]
      against: [cyanosis]

  beta_blocker_overdose:
    name: Beta blocker or calcium blocker overdose
    icd10: T44.7X1A
    description: >-
      Hours after swallowing too much propranolol, metoprolol, atenolol, verapamil, diltiazem or amlodipine, the
      patient is dizzy, weak, faint or drowsy, with a very slow pulse, profound hypotension and cold limbs. The ECG
      shows heart block. Wheeze, seizures and low glucose follow the first group, and high glucose the second.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 85]
    keywords: >-
      metoprolol, propranolol, atenolol, verapamil, diltiazem, amlodipine, blood pressure pills, empty bottle,
      profound bradycardia, hypotension, dizziness, syncope, cold clammy, drowsy, wheezing, seizure, low blood sugar,
      grandparent's heart tablets, atropine failed, double dosing
    findings:
      always: [bradycardia]
      usually: [hypotension, poisoning, rate_slowing_medicine, duration=hours]
      often: [confusion, dizziness, ecg_heart_block, cold_extremities]
      sometimes: [low_glucose, wheeze, seizure, reduced_consciousness, hypertension, self_harm, high_glucose,
        general_weakness]

  arsenic_poisoning:
    name: Arsenic poisoning
    icd10: T57.0X1A
    description: >-
      After exposure to contaminated well water, pesticides, treated timber or smelting, acute illness brings
      vomiting, rice-water diarrhoea, abdominal pain, garlic breath and a long QT interval. Chronic exposure gives
      raindrop pigmentation, thickened palms and soles, white transverse nail bands (Mees lines) and painful
      stocking-glove neuropathy.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 70]
    keywords: >-
      garlic breath, rice water diarrhea, vomiting, well water, pressure treated wood, pesticide, smelter, mees lines,
      white nail bands, raindrop pigmentation, hyperkeratosis of palms and soles, burning feet, stocking glove
      numbness, abdominal pain, weakness, vineyard, antique restoration
    findings:
      usually: [abdominal_pain, numbness_both_feet]
      often: [diarrhoea_watery, vomiting, skin_darkening, thickened_skin, nail_changes, industrial_chemicals,
        bad_breath, garlic_or_almond_breath]
      sometimes: [unsafe_water, ecg_long_qt, limb_weakness, rash_palms_soles, poisoning_pesticide]

  mercury_poisoning:
    name: Mercury poisoning
    icd10: T56.1X1A
    description: >-
      A gold miner, thermometer or lamp worker or heavy eater of large fish develops tremor, irritability, extreme
      shyness, insomnia and memory loss, with sore, swollen gums, drooling and a metallic taste. There may be tingling
      around the mouth, ataxia, narrowed visual fields and proteinuria. Children have painful, pink, peeling hands and
      feet.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 65]
    keywords: >-
      intention tremor, irritability, shyness, erethism, insomnia, gingivitis, excess salivation, metallic taste, gold
      mining, broken thermometer, skin lightening cream, swordfish, tuna daily, perioral numbness, tunnel vision,
      ataxia, pink peeling hands, acrodynia, sweating, memory loss
    findings:
      usually: [tremor, irritability]
      often: [industrial_chemicals, personality_change, insomnia, swollen_gums, drooling, memory_loss,
        duration=months]
      sometimes: [numbness, metallic_taste, skin_peeling, unsteadiness]

  mushroom_poisoning:
    name: Mushroom poisoning
    synonyms: [Amanita poisoning]
    icd10: T62.0X1A
    description: >-
      Six to twenty-four hours after a meal of foraged wild fungi such as the death cap (Amanita), there is violent
      vomiting, cramps and profuse watery diarrhoea. A day of apparent recovery is followed by jaundice, bleeding,
      confusion and liver and kidney failure. Other species quickly cause sweating, drooling or hallucinations.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      ate wild mushrooms, foraging, picked in forest, death cap, amanita, delayed vomiting, profuse watery diarrhea,
      abdominal cramps, seemed to improve, jaundice, confusion, family shared the meal, autumn, dehydration, tender
      liver, sweating, salivation, hallucinations
    findings:
      usually: [poisoning_plant, vomiting, diarrhoea_watery, abdominal_pain]
      often: [outdoor_exposure, transaminases_raised, dehydration, duration=hours, duration=days, nausea]
      sometimes: [jaundice, confusion, sick_contact, suspect_food]
      occasionally: [sweating, drooling, hallucinations]
      against: [fever]

  scombroid_poisoning:
    name: Scombroid poisoning
    icd10: T61.11XA
    description: >-
      Within an hour of eating poorly chilled tuna, mackerel or mahi-mahi that tasted peppery or metallic, diners have
      flushing of the face, neck and chest, throbbing headache, palpitations, a burning mouth, cramps and diarrhoea.
      There is blotchy upper body erythema, sometimes with wheeze, clearing within hours.
    urgency: urgent
    frequency: extremely_rare
    keywords: >-
      flushing after fish, tuna, mahi mahi, mackerel, peppery taste, within minutes of eating, red face and neck,
      throbbing headache, palpitations, burning mouth, diarrhea, cramps, other diners affected, restaurant, poorly
      refrigerated, antihistamine helps, sunburn like rash
    findings:
      always: [suspect_food_seafood, duration=hours]
      usually: [flushing, headache, onset=sudden]
      often: [palpitations, rash, diarrhoea, nausea, itching, skin_redness]
      sometimes: [wheeze, abdominal_pain, metallic_taste, dizziness]
      against: [fever]

  ciguatera_poisoning:
    name: Ciguatera or pufferfish poisoning
    synonyms: [tetrodotoxin poisoning]
    icd10: T61.01XA
    description: >-
      Hours after eating tropical reef fish such as barracuda, grouper or snapper, vomiting and diarrhoea are followed
      by tingling of the lips and limbs, itching, aching teeth and reversed hot and cold sensation, with a slow pulse.
      Pufferfish causes numbness around the mouth within minutes, then paralysis while fully awake.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      reef fish, barracuda, grouper, snapper, caribbean, cold feels hot, temperature reversal, perioral tingling,
      teeth feel loose, itching, vomiting and diarrhea, numb hands and feet, bradycardia, muscle aches, fugu,
      shellfish, ascending paralysis, metallic taste, worse with alcohol
    findings:
      always: [suspect_food_seafood]
      usually: [numbness_around_mouth, duration=hours]
      often: [vomiting, diarrhoea, temperature_sense_loss, limb_weakness, itching, dizziness]
      sometimes: [bradycardia, tropical_exposure]
      against: [fever]

  antiepileptic_toxicity:
    name: Phenytoin or carbamazepine toxicity
    icd10: T42.0X1A
    description: >-
      A patient with epilepsy whose dose was raised, or who started an interacting antibiotic or antifungal, becomes
      dizzy, drowsy and unsteady as though drunk, with double vision, slurred speech and nausea. There is horizontal
      nystagmus, a broad-based ataxic gait and tremor, sometimes with overgrown gums. The serum drug level is high.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [10, 80]
    keywords: >-
      epilepsy, seizure medicine, dilantin, tegretol, dose increased, horizontal nystagmus, ataxia, wide based gait,
      double vision, slurred speech, drowsiness, dizziness, nausea, gingival hyperplasia, new fluconazole,
      erythromycin, appears drunk, dysmetria, confusion
    findings:
      always: [antiepileptics]
      usually: [unsteadiness, nystagmus, epilepsy]
      often: [slurred_speech, double_vision, dizziness, confusion, incoordination, new_medicine, duration=days]
      sometimes: [vomiting, swollen_gums, nausea, tremor, reduced_consciousness]

  urethral_injury:
    name: Urethral or bladder injury
    synonyms: [bladder rupture]
    icd10: S37.30XA
    description: >-
      After a broken pelvis, a straddle fall on a crossbar or a blow to a full bladder, a man has blood at the tip of
      the penis (meatus), is unable to pass urine or passes frank blood. There is suprapubic tenderness, butterfly
      perineal and scrotal bruising and a high-riding prostate. Contrast leaks on retrograde urethrography.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [16, 60]
    female_share: 0.15
    keywords: >-
      blood at meatus, unable to void, straddle injury, fell on crossbar, pelvic trauma, high riding prostate,
      perineal bruising, butterfly hematoma, scrotal swelling, distended bladder, gross hematuria, suprapubic pain,
      car crash, full bladder blow, traumatic catheter
    findings:
      always: [injury, blood_at_meatus]
      usually: [urinary_retention, duration=hours]
      often: [blood_in_urine, abdominal_pain_lower, road_accident, perineal_pain, distended_bladder, bruising]
      sometimes: [genital_injury, scrotal_swelling]

  pelvic_fracture:
    name: Pelvic fracture
    icd10: S32.9XXA
    description: >-
      After a road crash, crush or fall from height, or a simple fall in a frail older person, there is severe groin,
      hip or low back pain and standing is impossible. The pubis and iliac wings are tender or unstable, with perineal
      or flank bruising, unequal leg length, blood at the urethra and sometimes shock.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 92]
    keywords: >-
      crushed pelvis, motorcycle crash, run over, fall from height, pain on pelvic compression, unstable iliac crests,
      pubic tenderness, groin pain after fall, cannot stand, perineal bruising, scrotal hematoma, hypotension, leg
      length difference, blood in urine, sacral pain, osteoporosis, elderly
    findings:
      always: [injury, xray_fracture]
      usually: [hip_pain, cannot_bear_weight, bony_tenderness, duration=hours, worse_with_movement, onset=sudden,
        pelvic_ring_tenderness, groin_pain]
      often: [fall, road_accident, severe_pain, bruising]
      sometimes: [hypotension, blood_in_urine, high_risk_mechanism, back_pain_lower, frailty, tachycardia,
        abdominal_pain_lower, arrived_by_ambulance, osteoporosis]
      occasionally: [urinary_retention, numbness_leg, crush_injury]
      against: [leg_short_rotated]

  hip_dislocation:
    name: Hip dislocation
    icd10: S73.006A
    description: >-
      After the knee strikes the dashboard in a head-on crash, or after bending or twisting with a hip replacement,
      there is a clunk and severe hip pain. The leg is fixed, shortened, flexed, adducted and internally rotated.
      Sciatic nerve stretch may cause a numb or dropped foot.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [16, 85]
    keywords: >-
      knee hit dashboard, head on collision, leg shortened and internally rotated, flexed adducted hip, severe hip
      pain, cannot move leg, hip replacement, bent over and felt clunk, low chair, sciatic numbness, foot drop,
      buttock prominence, popped out
    findings:
      always: [hip_pain, cannot_bear_weight]
      usually: [injury, deformity, severe_pain, limited_movement, duration=hours, onset=sudden, road_accident,
        leg_short_rotated]
      often: [joint_replacement]
      sometimes: [foot_drop, numbness_leg, dashboard_injury]

  femoral_shaft_fracture:
    name: Femoral shaft fracture
    icd10: S72.309A
    description: >-
      After a motorcycle or car crash or a high fall, there is severe thigh pain and standing is impossible. The thigh
      is tense, swollen, shortened and angulated, with crepitus and abnormal movement, and hidden blood loss causes
      pallor and tachycardia. Long bisphosphonate use allows a break with little force.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      deformed thigh, swollen tense thigh, shortened leg, severe mid thigh pain, car crash, motorcycle, fall from
      height, cannot bear weight, angulation, crepitus, traction splint, tachycardia, alendronate, heard snap,
      abnormal mobility
    findings:
      always: [leg_injury, xray_fracture, cannot_bear_weight]
      usually: [thigh_pain, deformity, severe_pain, local_swelling, duration=hours]
      often: [road_accident, high_risk_mechanism, tachycardia, bony_tenderness]
      sometimes: [fall, leg_short_rotated]

  humeral_fracture:
    name: Fracture of the upper arm
    synonyms: [humerus fracture]
    icd10: S42.309A
    description: >-
      An older woman falls on her shoulder or outstretched arm, or a young adult takes a direct blow, and cradles the
      painful upper arm against the chest. There is swelling, bony tenderness, crepitus and bruising tracking down to
      the elbow. A mid-shaft break may cause wrist drop and a numb back of the hand.
    urgency: urgent
    frequency: rare
    keywords: >-
      upper arm pain after fall, fell on shoulder, elderly woman, osteoporosis, bruising down the arm, holds arm
      against chest, cannot raise arm, swollen shoulder, crepitus, mid arm deformity, wrist drop, numb back of hand,
      radial nerve, arm wrestling, direct blow, proximal tenderness
    findings:
      always: [arm_injury, xray_fracture]
      usually: [arm_pain, bony_tenderness, local_swelling, limited_movement, duration=hours, worse_with_movement,
        onset=sudden]
      often: [fall, shoulder_pain, bruising, deformity, shoulder_injury, not_using_arm, severe_pain]
      sometimes: [wrist_drop, osteoporosis, fall_on_hand]
      occasionally: [numbness_hand, road_accident, direct_blow, pop_at_injury]

  patellar_tendon_rupture:
    name: Patellar or quadriceps tendon rupture
    synonyms: [quadriceps rupture]
    icd10: S76.119A
    description: >-
      On landing from a jump or stumbling with the knee bent, an adult feels a pop at the front of the knee and
      collapses. Active straightening and straight leg raising are lost. There is swelling and a palpable gap above or
      below the kneecap, which rides low or high. Steroids, fluoroquinolones and kidney failure predispose.
    urgency: urgent
    frequency: very_rare
    peak_ages: [25, 70]
    female_share: 0.2
    keywords: >-
      cannot straighten knee, unable to straight leg raise, high riding kneecap, gap below kneecap, gap above kneecap,
      pop on landing, jumping, stumbled on stairs, knee buckled, extensor lag, swelling, basketball, steroids, kidney
      failure, fluoroquinolone, tearing sensation
    findings:
      always: [knee_pain, cannot_straighten_knee]
      usually: [knee_injury, pop_at_injury, knee_swelling, onset=sudden, cannot_bear_weight]
      often: [sports_injury, duration=hours, joint_giving_way]
      sometimes: [fall, bruising]
      occasionally: [steroids, recent_antibiotics]

  biceps_rupture:
    name: Biceps tendon rupture
    icd10: S46.119A
    description: >-
      While lifting or catching a heavy load, a middle-aged or older man feels a sudden pop and sharp pain at the
      front of the shoulder or elbow. The muscle bunches into a ball in the upper arm (Popeye sign), with bruising and
      weak supination and elbow flexion.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 72]
    female_share: 0.1
    keywords: >-
      popeye deformity, bulge in upper arm, pop while lifting, sudden tearing pain, front of shoulder, antecubital
      bruising, weak supination, weak elbow flexion, hook test, catching heavy load, weightlifter, middle aged man,
      bunched muscle, turning screwdriver, anabolic steroids
    findings:
      usually: [biceps_bulge, arm_pain, pop_at_injury, onset=sudden]
      often: [heavy_lifting, bruising, shoulder_pain, limb_weakness, lump, duration=days]
      sometimes: [elbow_pain, shoulder_pain_front]
      against: [fever]

  skiers_thumb:
    name: Skier's thumb
    synonyms: [gamekeeper's thumb]
    icd10: S63.649A
    description: >-
      The thumb is forced outwards and back by a ski pole, ball or fall, leaving pain at its base on the web side and
      a weak pinch. The ulnar side of the metacarpophalangeal joint is swollen, bruised and tender, and the collateral
      ligament is lax on sideways stress.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 55]
    keywords: >-
      thumb bent outward, fell holding ski pole, ulnar side of thumb, metacarpophalangeal tenderness, weak pinch,
      trouble turning key, laxity on valgus stress, swollen thumb base, bruised web space, ball caught thumb,
      gamekeeper, hyperabduction, opening jars
    findings:
      always: [hand_injury]
      usually: [thumb_base_pain, unstable_thumb, local_swelling]
      often: [fall_on_hand, sports_injury, weak_grip, bruising, duration=days, duration=hours]
      against: [snuffbox_tenderness, fever]

  orbital_fracture:
    name: Orbital floor fracture
    synonyms: [blowout fracture]
    icd10: S02.30XA
    description: >-
      After a fist or ball strikes the eye, there is a swollen black eye with double vision on looking up and numbness
      of the cheek and upper lip (blowout). Upward gaze is restricted, the globe is sunken, and the lids crackle or
      puff after nose blowing. CT shows tissue hanging into the maxillary sinus.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [12, 55]
    keywords: >-
      punched in eye, baseball to eye, double vision looking up, restricted upward gaze, sunken eye, enophthalmos,
      numb cheek and upper lip, infraorbital, black eye, eyelid swells on nose blowing, periorbital crepitus, rim step
      off, blowout, nausea with eye movement, nosebleed
    findings:
      always: [face_injury]
      usually: [eyelid_swelling, bruising, double_vision, duration=hours]
      often: [eye_movement_limited, numbness_face, eye_pain, assault, xray_fracture, direct_blow, eye_injury]
      sometimes: [nosebleed, air_under_skin, sports_injury]

  jaw_dislocation:
    name: Jaw dislocation
    icd10: S03.00XA
    description: >-
      After a wide yawn, laugh, big bite, dental work or blow, the mouth is stuck open, with pain in front of the
      ears, drooling and garbled speech. The chin juts forward or to one side, and a hollow is felt over the
      temporomandibular joint. It often recurs.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 70]
    keywords: >-
      cannot close mouth, jaw stuck open, after yawning, dental visit, big bite, drooling, garbled speech, pain in
      front of ears, preauricular hollow, protruding chin, happened before, clunk, locked open, hypermobile
    findings:
      always: [jaw_stuck_open]
      usually: [jaw_pain, onset=sudden, duration=hours]
      often: [drooling, speech_difficulty, jaw_clicking]
      sometimes: [recurrent_episodes, face_injury, hypermobility]
      against: [fever, facial_droop]

  penile_fracture:
    name: Penile fracture
    icd10: S39.840A
    description: >-
      During vigorous intercourse the erect penis bends forcibly with an audible crack or pop, sudden pain and
      immediate loss of erection. The shaft rapidly becomes swollen, purple and deviated, like an aubergine (eggplant
      deformity), sometimes with blood at the meatus or difficulty passing urine.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 55]
    sex: male
    keywords: >-
      crack during intercourse, popping sound, sudden loss of erection, immediate detumescence, swollen purple penis,
      eggplant deformity, bent shaft, severe penile pain, partner on top, hematoma, blood at meatus, difficulty
      voiding, forceful bending
    findings:
      always: [genital_injury, onset=sudden]
      usually: [pop_at_injury, bruising, local_swelling, severe_pain, duration=hours, sexually_active]
      often: [bent_penis]
      sometimes: [blood_at_meatus, urinary_retention]
      against: [fever]

  abrasion:
    name: Abrasion
    synonyms: [road rash]
    icd10: T14.8XXA
    description: >-
      After a fall from a bicycle, a trip on gravel or a slide on turf, the knee, elbow, palm or face is scraped and
      stings. The graze is shallow, raw and oozing, sometimes with embedded grit, and the limb moves and bears weight
      normally.
    urgency: routine
    frequency: uncommon
    peak_ages: [2, 45]
    keywords: >-
      scraped knee, graze, road rash, skinned elbow, fell on pavement, fell off scooter, playground, superficial raw
      area, oozing, stinging, gravel in wound, dirt, scab, carpet burn, palms, slid on turf, pinpoint bleeding, moves
      normally
    findings:
      always: [injury, graze, onset=sudden]
      usually: [duration=hours, fall]
      often: [leg_injury, burning_pain]
      sometimes: [arm_injury, hand_injury, face_injury, wound_dirty, sports_injury, road_accident, bruising,
        duration=days, skin_redness, wound_bleeding, local_swelling]
      occasionally: [knee_pain, knee_injury, elbow_pain, hand_pain, plays_sport, leg_pain]
      against: [fever, deformity, xray_fracture, wound_deep]

  puncture_wound_of_foot:
    name: Puncture wound of the foot
    icd10: S91.339A
    description: >-
      The patient stepped on a nail, tack or other sharp object, often through the sole of a shoe, and it hurts to
      walk. There is a small, deep hole in the sole that bleeds little, with local tenderness and swelling and
      sometimes rust or dirt.
    urgency: urgent
    frequency: rare
    peak_ages: [5, 55]
    keywords: >-
      stepped on nail, rusty nail, through sneaker, barefoot, small hole in sole, construction site, tack, forefoot,
      heel, pain on walking, little bleeding, pulled it out, tetanus shot overdue, plantar tenderness, swelling, deep
      narrow wound, garden rake
    findings:
      always: [injury, wound, wound_puncture, onset=sudden]
      usually: [foot_pain, leg_injury, duration=hours]
      often: [limp, local_swelling]
      sometimes: [wound_dirty, duration=days, skin_redness, foreign_body_in_skin, wound_bleeding, worse_with_movement]
      occasionally: [forefoot_pain, heel_pain, barefoot_on_soil, penetrating_injury, diabetes]
      against: [fever, bite, deformity]

  retained_foreign_body:
    name: Splinter or foreign body in the skin
    icd10: M79.5
    description: >-
      A splinter, thorn, shard of glass, metal fragment or fish hook entered a finger, hand or sole, and it feels as
      if something is still there, with sharp pain on pressure. There is a small entry wound with a visible or
      palpable fragment, later a tender red lump that discharges.
    urgency: routine
    frequency: rare
    peak_ages: [4, 60]
    keywords: >-
      wood sliver, thorn, glass shard, feels something inside, sharp pain on pressing, visible dark line, under the
      nail, fishhook, cactus spine, metal shaving, broke off, tweezers failed, tender lump, wound keeps draining,
      woodworking, barefoot, embedded
    findings:
      always: [foreign_body_in_skin, injury, wound, wound_puncture]
      often: [hand_pain, local_swelling, duration=hours, duration=days, onset=sudden]
      sometimes: [foot_pain, skin_redness, pus, lump_painful, hand_injury, thorn_prick]
      against: [fever, deformity]

  subungual_haematoma:
    name: Bruise under a nail
    icd10: S60.10XA
    description: >-
      After a fingertip is hit with a hammer or shut in a door, or a weight drops on a toe, there is intense throbbing
      pain. A dark red, purple or black collection of blood lies under the intact nail, and the tip is swollen and
      tender.
    urgency: routine
    frequency: rare
    peak_ages: [4, 60]
    keywords: >-
      hit thumb with hammer, finger shut in door, dropped weight on toe, blood under nail, black nail, purple blue
      nail, throbbing pressure, tender fingertip, runner, tight shoes, nail intact, crush, dark discoloration, grows
      out
    findings:
      always: [injury, blood_under_nail, onset=sudden]
      usually: [hand_injury, hand_pain, duration=hours]
      often: [crush_injury, local_swelling, bruising]
      sometimes: [foot_pain, severe_pain, nail_changes, duration=days, direct_blow, constant, hand_swelling]
      occasionally: [big_toe_pain, skin_discolouration, sports_injury, tight_footwear]
      against: [fever, deformity]

  finger_sprain:
    name: Finger sprain
    synonyms: [volar plate injury]
    icd10: S63.619A
    description: >-
      A finger is jammed or bent backwards while catching a ball or in a fall. The middle joint is painful, swollen,
      bruised and stiff, but the finger is straight and can be actively bent and straightened. X-ray is normal.
    urgency: routine
    frequency: rare
    peak_ages: [9, 40]
    keywords: >-
      jammed finger, ball hit finger, bent backward, swollen middle joint, proximal interphalangeal, stiff finger, can
      bend and straighten, tender sides of joint, volar plate, basketball, volleyball, buddy taping, mild bruising,
      stable joint, straight alignment
    findings:
      always: [injury, hand_injury, onset=sudden]
      usually: [hand_pain, hand_swelling, finger_joint_pain]
      often: [sports_injury, bruising, limited_movement, joint_swelling, duration=hours, duration=days]
      sometimes: [plays_sport, worse_with_movement, joint_stiffness, local_swelling, direct_blow]
      occasionally: [fall, weak_grip]
      against: [xray_fracture, deformity, finger_droop, wound]

  finger_dislocation:
    name: Finger dislocation
    icd10: S63.259A
    description: >-
      A ball or fall forces a finger backwards, and it is immediately painful, crooked and stuck. The middle joint is
      swollen with an obvious step, usually displaced backwards, and movement is blocked until it is put back.
    urgency: urgent
    frequency: very_rare
    peak_ages: [12, 50]
    female_share: 0.3
    keywords: >-
      finger out of place, crooked at joint, obvious deformity, cannot bend finger, catching a ball, hyperextended,
      pip joint, popped out, pulled it back, step at knuckle, locked, swelling, pointing sideways, football
    findings:
      always: [injury, hand_injury, onset=sudden]
      usually: [deformity, hand_pain, limited_movement, duration=hours, finger_joint_pain]
      often: [sports_injury, hand_swelling, severe_pain]
      sometimes: [fall, pop_at_injury, bruising]
      against: [fever]

  flexor_tendon_injury:
    name: Flexor tendon injury of the hand
    synonyms: [jersey finger]
    icd10: S66.129A
    description: >-
      After a knife or glass cut across the palm or finger, or catching the ring finger in an opponent's shirt, the
      patient is unable to bend the fingertip. The finger lies straighter than its neighbours at rest, passive
      movement is full, and one side may be numb.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 50]
    female_share: 0.3
    keywords: >-
      cannot bend fingertip, cut palm side of finger, knife slipped, avocado, glass, finger lies straight, lost
      cascade, grabbed jersey, ring finger, dip flexion lost, tender lump in palm, numb finger side, weak grip,
      tenodesis
    findings:
      always: [injury, hand_injury, onset=sudden]
      usually: [finger_droop, wound, hand_pain, duration=hours]
      often: [wound_deep, limited_movement]
      sometimes: [numbness_hand, sports_injury, hand_swelling, weak_grip, pop_at_injury]
      against: [fever]

  radial_head_fracture:
    name: Radial head fracture
    icd10: S52.123A
    description: >-
      An adult falls on an outstretched hand and has pain on the outer side of the elbow, worse turning the forearm
      palm up and down. There is tenderness over the radial head, modest swelling and loss of full extension. X-ray
      may show only a raised fat pad (sail sign).
    urgency: urgent
    frequency: rare
    peak_ages: [20, 60]
    keywords: >-
      outer elbow pain, fall on outstretched hand, painful forearm rotation, pronation and supination, cannot fully
      extend elbow, lateral elbow tenderness, mild effusion, turning doorknob, bike fall, mechanical block, slight
      swelling, adult slipped
    findings:
      always: [injury, elbow_pain, onset=sudden]
      usually: [fall, fall_on_hand, elbow_injury, limited_movement, bony_tenderness, xray_fracture, elbow_pain_outer]
      often: [joint_swelling, duration=hours, worse_with_movement]
      sometimes: [duration=days, arm_pain, bruising, joint_stiffness, local_swelling]
      occasionally: [wrist_pain, sports_injury, not_using_arm]
      against: [fever, deformity]

  forearm_fracture:
    name: Forearm fracture
    synonyms: [greenstick fracture, Monteggia fracture, Galeazzi fracture]
    icd10: S52.90XA
    description: >-
      A child falls from a climbing frame, trampoline or scooter, or an adult raises an arm against a blow, and the
      middle of the forearm is very painful and swollen. It is tender over the shafts of the radius and ulna, often
      visibly bowed, and rotation is refused.
    urgency: urgent
    frequency: rare
    peak_ages: [3, 16]
    keywords: >-
      bent forearm, fell from monkey bars, trampoline, child fell on arm, midshaft deformity, swelling, refuses to
      rotate arm, snap, greenstick, blocked a blow, nightstick, ulna tenderness, radius and ulna, cradling arm,
      angulated
    findings:
      always: [injury, arm_injury, xray_fracture, onset=sudden]
      usually: [arm_pain, fall, bony_tenderness, local_swelling, duration=hours, worse_with_movement]
      often: [deformity, fall_on_hand, not_using_arm, limited_movement, severe_pain]
      sometimes: [bruising, sports_injury, direct_blow]
      occasionally: [pop_at_injury, numbness_hand, suspected_fracture]
      against: [fever, pulled_arm]

  elbow_dislocation:
    name: Elbow dislocation
    icd10: S53.106A
    description: >-
      After a hard fall on an outstretched hand in sport, the elbow is extremely painful and locked partly bent. The
      olecranon juts out behind, the forearm looks short and the joint swells quickly. The ring and little fingers may
      tingle.
    urgency: emergency
    frequency: very_rare
    peak_ages: [10, 40]
    keywords: >-
      elbow out of place, prominent olecranon, fall on extended arm, held flexed, shortened forearm, gross deformity,
      cannot bend elbow, severe pain, wrestling, gymnastics, lost bony triangle, numb little finger, clunk, rapid
      swelling
    findings:
      always: [injury, elbow_pain, onset=sudden]
      usually: [elbow_injury, deformity, limited_movement, severe_pain, fall, duration=hours]
      often: [fall_on_hand, joint_swelling, sports_injury, not_using_arm]
      sometimes: [numbness_hand, pop_at_injury]
      against: [fever, pulled_arm]

  rotator_cuff_acute_tear:
    name: Acute rotator cuff tear
    icd10: S46.019A
    description: >-
      A middle-aged or older adult falls on the shoulder or wrenches it lifting, feels something tear and afterwards
      is unable to raise the arm. Passive movement is full, but the arm drops when lowered from the side and external
      rotation is weak. X-ray shows intact bone.
    urgency: urgent
    frequency: very_rare
    peak_ages: [45, 78]
    keywords: >-
      cannot lift arm after fall, sudden tearing in shoulder, yanked arm, heavy lift, drop arm test, empty can
      weakness, weak external rotation, passive motion full, shrugs to abduct, lateral shoulder pain, night pain,
      older adult, cannot comb hair, greater tuberosity tenderness, pop
    findings:
      always: [shoulder_pain]
      usually: [injury, shoulder_injury, onset=sudden, rotator_cuff_weakness, limited_movement,
        shoulder_pain_overhead]
      often: [fall, worse_at_night, duration=days, limb_weakness, worse_lying_on_it]
      sometimes: [heavy_lifting, pop_at_injury, duration=weeks, duration=hours, fall_on_hand]
      against: [deformity, xray_fracture, limited_movement_passive]

  posterior_cruciate_tear:
    name: Posterior cruciate ligament tear
    icd10: S83.529A
    description: >-
      The front of the bent knee strikes a dashboard or the ground, leaving aching at the back of the knee, modest
      swelling and unsteadiness going downstairs. With the knee bent the tibia sags backwards, and the posterior
      drawer test is positive.
    urgency: urgent
    frequency: very_rare
    peak_ages: [16, 45]
    female_share: 0.3
    keywords: >-
      dashboard injury, blow to front of shin, fell on bent knee, posterior drawer, posterior sag, tibia drops back,
      pain behind knee, mild effusion, unstable going downstairs, hyperflexion, pcl, pretibial abrasion, football,
      vague instability
    findings:
      always: [injury, knee_pain, onset=sudden]
      usually: [knee_injury, tibia_sags_back, knee_swelling]
      often: [dashboard_injury, road_accident, sports_injury, joint_giving_way, ligament_laxity, direct_blow,
        duration=days]
      sometimes: [limp, limited_movement, fall, duration=hours]
      against: [fever, xray_fracture]

  patellar_fracture:
    name: Kneecap fracture
    synonyms: [patellar fracture]
    icd10: S82.009A
    description: >-
      After a fall directly on to the knee or a dashboard impact, the front of the knee is very painful, bruised and
      swollen. The patella is tender, sometimes with a palpable gap, and the patient is unable to lift the straight
      leg.
    urgency: urgent
    frequency: very_rare
    peak_ages: [20, 80]
    keywords: >-
      fell directly on kneecap, dashboard, front of knee swelling, palpable gap in kneecap, cannot straight leg raise,
      point tenderness, large effusion, hemarthrosis, abrasion over knee, cannot extend, concrete, crack, bruising,
      painful walking
    findings:
      always: [injury, knee_pain, xray_fracture, onset=sudden]
      usually: [knee_injury, knee_pain_front, knee_swelling, bony_tenderness, fall, duration=hours]
      often: [cannot_straighten_knee, cannot_bear_weight, bruising, direct_blow, limited_movement]
      sometimes: [dashboard_injury, road_accident]
      against: [fever]

  tibial_plateau_fracture:
    name: Tibial plateau fracture
    icd10: S82.143A
    description: >-
      After being struck on the side of the knee by a car bumper, landing from a height or falling with weak bones,
      the patient is unable to stand. The knee is tensely swollen with blood, tender over the top of the tibia and
      painful to bend.
    urgency: urgent
    frequency: very_rare
    peak_ages: [30, 80]
    keywords: >-
      struck by car bumper, fall from height, knee forced sideways, unable to bear weight, tense knee effusion,
      proximal tibia tenderness, below joint line, skiing, osteoporosis, axial load, limited flexion, valgus
      deformity, bruising, pedestrian
    findings:
      always: [injury, knee_pain, xray_fracture, onset=sudden]
      usually: [knee_injury, knee_swelling, cannot_bear_weight, bony_tenderness, limited_movement, duration=hours]
      often: [fall, severe_pain, bruising]
      sometimes: [road_accident, high_risk_mechanism, osteoporosis, direct_blow, deformity]
      against: [fever]

  toddlers_fracture:
    name: Toddler's fracture
    icd10: S82.246A
    description: >-
      A child of one to three limps or refuses to stand after a minor twist, tumble or catching a foot on a slide,
      though may crawl happily. The leg looks normal, with subtle tenderness over the lower shin and pain on twisting
      it. X-ray shows a faint spiral line in the tibia.
    urgency: urgent
    frequency: very_rare
    peak_ages: [0.8, 3.5]
    max_age: 7
    keywords: >-
      refuses to walk, new limp, minor twisting fall, foot caught on slide, crawls instead, tender lower shin, cries
      on ankle twisting, holds leg up, recently started walking, little swelling, playful when sitting, tripped, warm
      spot, normal hip movement
    findings:
      usually: [cannot_bear_weight, limp, leg_pain, injury, fall, onset=sudden]
      often: [bony_tenderness, shin_pain, xray_fracture, leg_injury, duration=hours, duration=days]
      sometimes: [irritability]
      against: [fever, deformity, joint_swelling, bruising]

  calcaneal_fracture:
    name: Heel bone fracture
    synonyms: [calcaneal fracture]
    icd10: S92.009A
    description: >-
      After jumping or falling from a ladder or roof and landing on the feet, the heel is severely painful and
      standing is impossible. It is swollen, widened and tender to squeeze, with bruising spreading into the sole. The
      lower back may be injured too.
    urgency: urgent
    frequency: very_rare
    peak_ages: [20, 60]
    female_share: 0.25
    keywords: >-
      landed on heels, fell from ladder, jumped from height, roofer, severe heel pain, widened heel, plantar bruising,
      mondor sign, cannot bear weight, heel squeeze tender, back pain too, hindfoot swelling, both heels, blisters
    findings:
      always: [injury, heel_pain, xray_fracture, onset=sudden]
      usually: [fall, cannot_bear_weight, leg_injury, bony_tenderness, local_swelling, high_risk_mechanism,
        duration=hours]
      often: [bruising, severe_pain, sole_bruising]
      sometimes: [back_pain, ankle_pain, deformity]
      against: [fever]

  lisfranc_injury:
    name: Lisfranc injury
    icd10: S93.326A
    description: >-
      After twisting or being landed on with the foot pointed down, or a crash, the middle of the foot is very painful
      and swollen and pushing off is impossible. There is bruising in the arch of the sole and tarsometatarsal
      tenderness. Standing X-rays show a gap between the first two metatarsals.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 50]
    keywords: >-
      midfoot pain, plantar ecchymosis, bruise on arch, twisted plantarflexed foot, stepped in hole, foot caught in
      stirrup, player fell on heel, cannot push off, tarsometatarsal tenderness, dorsal swelling, piano key test,
      cannot tiptoe, gap between toes
    findings:
      always: [injury, foot_pain, onset=sudden]
      usually: [leg_injury, cannot_bear_weight, local_swelling, bony_tenderness, bruising]
      often: [sports_injury, xray_fracture, duration=hours, duration=days, sole_bruising]
      sometimes: [fall, road_accident]
      against: [fever, ankle_pain]

  calf_muscle_tear:
    name: Calf muscle tear
    synonyms: [tennis leg, gastrocnemius tear]
    icd10: S86.119A
    description: >-
      While lunging or pushing off in tennis or running, a middle-aged adult feels a sudden stab or snap in the upper
      inner calf and limps on tiptoe. The medial gastrocnemius is tender and swollen, with bruising tracking to the
      ankle, and squeezing the calf still moves the foot.
    urgency: routine
    frequency: very_rare
    peak_ages: [32, 60]
    female_share: 0.35
    keywords: >-
      sudden calf pain, felt struck in calf, tennis leg, lunging, pushing off, medial gastrocnemius tenderness, pop,
      bruising tracks to ankle, walks on toes, pain on dorsiflexion, painful heel raise, middle aged, calf swelling,
      normal thompson test, sprinting uphill
    findings:
      always: [calf_pain, onset=sudden]
      usually: [injury, muscle_tenderness, limp, worse_with_movement]
      often: [sports_injury, pop_at_injury, local_swelling, bruising, plays_sport, duration=days, duration=hours]
      sometimes: [leg_swelling_one, pain_on_resisted_movement]
      against: [calf_squeeze_abnormal, fever, scan_vein_clot]

  mandibular_fracture:
    name: Broken jaw
    synonyms: [mandibular fracture]
    icd10: S02.609A
    description: >-
      After a punch, fall on the chin or crash, the jaw is painful and swollen and the teeth meet wrongly
      (malocclusion). Mouth opening is limited, with drooling, loose teeth, a step in the gum line, bruising under the
      tongue and a numb lower lip or chin.
    urgency: urgent
    frequency: very_rare
    peak_ages: [16, 45]
    female_share: 0.2
    keywords: >-
      punched in jaw, teeth misaligned, malocclusion, cannot open mouth, trismus, numb lower lip, chin numbness,
      sublingual hematoma, loose teeth, step in dental arch, fell on chin, tongue blade test, jaw swelling, bleeding
      gums, pain chewing, drooling
    findings:
      always: [injury, jaw_pain, onset=sudden]
      usually: [face_injury, facial_swelling, trismus, xray_fracture, duration=hours]
      often: [assault, bony_tenderness, bruising, direct_blow, facial_pain]
      sometimes: [numbness_face, bleeding_gums, drooling, fall, toothache]
      against: [fever]

  dental_trauma:
    name: Broken or knocked-out tooth
    synonyms: [dental injury]
    icd10: S02.5XXA
    description: >-
      After a fall on the face, a ball or a punch, a front tooth is chipped, loose, pushed out of line or knocked out.
      The gum bleeds, the lip is often cut and swollen, and the tooth hurts with cold air and biting.
    urgency: urgent
    frequency: rare
    peak_ages: [1, 30]
    keywords: >-
      chipped tooth, tooth knocked out, avulsed incisor, loose front tooth, hit in mouth, fell on face, bleeding
      socket, tooth in milk, sensitive to cold air, pushed in, displaced tooth, exposed pulp, split lip, hockey, sharp
      edge, pain on biting
    findings:
      always: [injury, onset=sudden]
      usually: [face_injury, toothache, duration=hours]
      often: [tooth_knocked_out, fall, bleeding_gums, lip_swelling]
      sometimes: [wound, sports_injury, assault, direct_blow, facial_pain, loose_teeth, toothache_with_hot_or_cold]
      occasionally: [jaw_pain]
      against: [fever, trismus]

  auricular_haematoma:
    name: Haematoma of the outer ear
    synonyms: [auricular haematoma]
    icd10: S00.439A
    description: >-
      Hours after a blow or shearing rub to the ear in wrestling, boxing or rugby, the outer ear is painful and
      swollen. A tense, fluctuant, purple swelling fills the upper front of the pinna and blots out its normal folds.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [14, 35]
    female_share: 0.15
    keywords: >-
      swollen ear after blow, wrestler, boxer, rugby, fluctuant pinna, purple swelling, lost ear contours, cauliflower
      ear, tender, tense, jiu jitsu, headgear off, upper auricle, normal hearing
    findings:
      always: [injury]
      usually: [ear_pain, ear_cartilage_inflamed, sports_injury, local_swelling]
      often: [bruising, direct_blow, lump_fluctuant, duration=hours, duration=days, plays_sport]
      sometimes: [assault]
      against: [fever, hearing_loss]

  scalp_contusion:
    name: Scalp contusion
    icd10: S00.03XA
    description: >-
      After a low fall or a bump on furniture, a child cries at once and is soon playing normally, or an adult has a
      sore spot on the head. There is a tender scalp or forehead lump (goose egg) or bruise. The patient stayed awake,
      remembers everything and is alert with normal neurology.
    urgency: routine
    frequency: uncommon
    keywords: >-
      bumped head, goose egg, lump on forehead, cried immediately, acting normally, fell off bed, hit head on
      cupboard, tender swelling, local soreness, remembers everything, stayed conscious, playing as usual, alert, ice
      pack, small bruise, minor head injury, toddler ran into table, mild headache, eating normally, pupils equal
    findings:
      always: [injury, head_injury, onset=sudden]
      usually: [duration=hours, scalp_swelling]
      often: [fall, bruising]
      sometimes: [headache, direct_blow, wound, local_swelling, lump, scalp_tenderness]
      occasionally: [sports_injury, graze, duration=days]
      against: [head_injury_knocked_out, amnesia, confusion, vomiting, reduced_consciousness, skull_fracture_signs,
        scan_brain_bleed, dizziness]

  diffuse_axonal_injury:
    name: Diffuse axonal injury
    icd10: S06.2X9A
    description: >-
      After a high-speed crash with violent deceleration or rotation, the patient is unconscious from the moment of
      impact and stays in a deep coma, with abnormal posturing. CT looks surprisingly mild, and MRI shows tiny
      haemorrhages at the grey-white junction and corpus callosum.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 45]
    female_share: 0.25
    keywords: >-
      unconscious since impact, high speed crash, rapid deceleration, rollover, persistent coma, fails to wake,
      decerebrate posturing, low glasgow coma scale, intubated at scene, motorcycle, rotational force, autonomic
      storms, vegetative, shaken
    findings:
      always: [injury, head_injury, reduced_consciousness]
      usually: [unresponsive, road_accident, high_risk_mechanism, head_injury_knocked_out, duration=hours,
        arrived_by_ambulance]
      often: [multiple_injuries, upgoing_plantar]
      sometimes: [seizure, scan_brain_bleed]
      against: [head_injury_lucid_interval]

  sternal_fracture:
    name: Sternal fracture or cardiac contusion
    synonyms: [blunt cardiac injury]
    icd10: S22.20XA
    description: >-
      After the chest hits a steering wheel or seat belt in a crash, there is sharp pain over the breastbone, worse
      with breathing. The sternum is bruised and tender, sometimes with a step. A bruised heart causes persistent
      tachycardia, ectopic beats, hypotension and raised troponin.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 82]
    keywords: >-
      steering wheel impact, seat belt bruise, breastbone pain, central chest tenderness, step over sternum, crepitus,
      airbag, worse with breathing, palpitations, irregular pulse, persistent tachycardia, blunt chest trauma, after
      cpr, hypotension, head on collision
    findings:
      always: [injury, chest_pain, chest_injury]
      usually: [chest_pain_central, chest_wall_tenderness, road_accident, duration=hours, onset=sudden]
      often: [chest_pain_pleuritic, bruising, xray_fracture, tachycardia]
      sometimes: [troponin_raised, palpitations, breathlessness, ecg_ectopics, hypotension]
      against: [fever]

  traumatic_aortic_injury:
    name: Traumatic aortic rupture
    icd10: S25.00XA
    description: >-
      After sudden deceleration in a high-speed crash or high fall, there is severe chest or interscapular pain with
      breathlessness, hoarseness or shock. Blood pressure is higher in the arms than the legs, or differs between
      arms. Chest X-ray shows a widened mediastinum and blurred aortic knob.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [17, 60]
    female_share: 0.25
    keywords: >-
      high speed deceleration, fall from great height, interscapular pain, chest pain after crash, unequal arm
      pressures, weak femoral pulses, upper limb hypertension, hoarseness, steering wheel imprint, shock, new murmur,
      dysphagia, left chest dullness, paraplegia
    findings:
      always: [injury, duration=hours]
      usually: [high_risk_mechanism, road_accident, chest_injury, chest_pain, xray_wide_mediastinum, tachycardia,
        scan_aorta_abnormal]
      often: [hypotension, back_pain_upper, multiple_injuries, breathlessness]
      sometimes: [unequal_pulses, hoarseness, reduced_consciousness]
      against: [fever]

  diaphragmatic_rupture:
    name: Diaphragmatic rupture
    icd10: S27.808A
    description: >-
      After a heavy blow to the abdomen in a crash, or a stab to the lower chest, there is breathlessness with left
      chest, shoulder and upper abdominal pain. Breath sounds are reduced at the left base, where bowel sounds may be
      heard. X-ray shows stomach or a nasogastric tube in the chest.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 60]
    female_share: 0.25
    keywords: >-
      bowel sounds in chest, breathless after crash, reduced left breath sounds, scaphoid abdomen, blunt abdominal
      trauma, stab to lower chest, left shoulder pain, worse lying flat, tracheal shift, vomiting, epigastric pain,
      months after accident
    findings:
      always: [injury]
      usually: [breathlessness, abdominal_injury, reduced_breath_sounds_one_sided, road_accident]
      often: [chest_pain, abdominal_pain, chest_injury, tachypnoea, duration=hours, high_risk_mechanism]
      sometimes: [abdominal_pain_to_shoulder, vomiting, penetrating_injury, scaphoid_abdomen, tracheal_deviation]
      against: [fever]

  kidney_injury_trauma:
    name: Kidney contusion or laceration
    synonyms: [renal trauma]
    icd10: S37.009A
    description: >-
      After a kick, tackle, fall or crash striking the loin or lower ribs, there is flank pain and visible blood in
      the urine. The flank is bruised and tender, sometimes with a mass, broken lower ribs, tachycardia and falling
      blood pressure.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [12, 50]
    female_share: 0.25
    keywords: >-
      blow to flank, blood in urine after fall, gross hematuria, flank bruising, costovertebral angle tenderness,
      lower rib pain, kicked in back, tackle, bike crash, loin pain, flank mass, clots, nausea, tachycardia
    findings:
      always: [injury]
      usually: [flank_pain, blood_in_urine, flank_tenderness, urine_blood, duration=hours, onset=sudden]
      often: [direct_blow, flank_bruising, back_injury, abdominal_injury]
      sometimes: [road_accident, sports_injury, fall, tachycardia, nausea, hypotension]
      against: [fever, blood_at_meatus]

  liver_laceration:
    name: Liver laceration
    icd10: S36.113A
    description: >-
      After a crash, kick or stab to the right lower chest or upper abdomen, there is right upper abdominal pain
      referred to the right shoulder, with tenderness, guarding and bruising. Pallor, tachycardia and hypotension
      follow. Ultrasound shows free fluid, and transaminases are raised.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [12, 50]
    female_share: 0.3
    keywords: >-
      right upper quadrant pain after trauma, right lower ribs tender, right shoulder pain, car crash, steering wheel,
      handlebar, horse kick, stab wound, guarding, distension, hypotension, tachycardia, pale, abdominal wall bruise
    findings:
      always: [injury, abdominal_pain]
      usually: [abdominal_injury, abdominal_pain_right_upper, abdominal_tenderness_right_upper, scan_free_fluid,
        tachycardia, duration=hours]
      often: [road_accident, hypotension, transaminases_raised, guarding]
      sometimes: [abdominal_pain_to_shoulder, bruising, penetrating_injury, pallor]
      against: [fever]

  chemical_skin_burn:
    name: Chemical burn of the skin
    icd10: T30.4
    description: >-
      Acid, caustic soda, oven cleaner, wet cement or another corrosive has touched the skin, causing burning pain
      that keeps deepening. The area is red, blistered, soapy, grey or leathery in a splash or drip pattern.
      Hydrofluoric acid causes delayed, extreme pain under normal-looking skin.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 60]
    keywords: >-
      acid splash, alkali, wet cement, kneeling in concrete, drain cleaner, oven cleaner, hydrofluoric acid, rust
      remover, hair relaxer, burning skin, soapy feel, blistering, white or black eschar, laboratory spill, soaked
      clothing, rinsed with water, factory
    findings:
      always: [injury, burn, burn_chemical]
      usually: [burning_pain, skin_redness, duration=hours]
      often: [industrial_chemicals, large_blisters, hand_injury, severe_pain, onset=sudden]
      sometimes: [skin_peeling, black_skin, local_swelling]
      against: [fever]

  friction_blister:
    name: Friction blister
    icd10: S90.829A
    description: >-
      After a long walk, run or march in new or tight shoes, or hard work with a tool, a hot spot on the heel, toe or
      palm becomes a single tender bubble of clear or bloody fluid. It lies exactly where the rubbing was and may
      tear, leaving raw skin.
    urgency: routine
    frequency: very_rare
    peak_ages: [10, 55]
    keywords: >-
      new shoes rubbing, long hike, back of heel, fluid filled bubble, hot spot, marathon, marching, damp socks,
      rowing, raking, palm, clear fluid, torn roof, raw sore skin, toe, stings
    findings:
      always: [large_blisters]
      usually: [foot_pain, rash_feet]
      often: [tight_footwear, strenuous_exercise, large_blisters_tense, duration=days, duration=hours, skin_redness]
      sometimes: [burning_pain, rash_hands, limp]
      against: [fever, rash_widespread, itching, mouth_ulcers]

  trench_foot:
    name: Trench foot
    synonyms: [immersion foot]
    icd10: T69.029A
    description: >-
      After days in cold, wet socks and boots, a homeless person, soldier or hiker has numb, heavy, white, wrinkled,
      soggy feet. On warming they become red, swollen and intensely burning, with blisters, peeling and a foul smell.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 65]
    female_share: 0.2
    keywords: >-
      wet boots for days, cold damp feet, homeless, soldier, festival, white wrinkled soles, macerated, numb swollen
      feet, mottled, burning on rewarming, blisters, foul odor, immersion, above freezing, soaked socks
    findings:
      usually: [cold_exposure, foot_pain, numbness_both_feet, local_swelling, duration=days]
      often: [homeless, burning_pain, skin_redness, cold_extremities, skin_peeling]
      sometimes: [large_blisters, mottled_skin, black_skin]
      against: [fever, frozen_skin]

  heat_cramps:
    name: Heat cramps
    icd10: T67.2XXA
    description: >-
      During or just after hours of hard work or sport in the heat, with heavy sweating and only plain water to drink,
      painful spasms seize the calves, thighs, arms or abdomen. The muscles are knotted, and the patient is alert with
      a normal temperature.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 50]
    female_share: 0.3
    keywords: >-
      painful muscle spasms, heavy sweating, exercising in heat, calves, thighs, abdominal muscles, drank plain water,
      salt loss, roofer, football practice, after work, hard knotted muscle, alert, normal temperature, stretching
      relieves, sports drink
    findings:
      always: [muscle_cramps]
      usually: [heat_exposure, strenuous_exercise, sweating, duration=hours]
      often: [calf_pain, muscle_spasms, thirst, plays_sport]
      sometimes: [fatigue, thigh_pain, dehydration]
      against: [confusion, high_fever, dark_urine]

  high_altitude_pulmonary_oedema:
    name: High-altitude pulmonary oedema
    synonyms: [HAPE]
    icd10: T70.29XA
    description: >-
      Two to four days after rapid ascent above 2,500 metres, a fit climber lags behind with a dry cough and
      exertional breathlessness, then is breathless at rest with pink, frothy sputum. There is cyanosis, tachycardia,
      crackles, low fever and very low oxygen saturation, improving quickly with descent.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 60]
    female_share: 0.3
    keywords: >-
      breathless at rest, rapid ascent, mountain climber, second night, dry cough, pink frothy sputum, crackles,
      cyanosis, cannot keep up, chest tightness, tachypnea, tachycardia, low grade fever, ski trip, improves with
      descent, oxygen helps, gurgling, trekking
    findings:
      always: [high_altitude, breathlessness]
      usually: [cough, crackles, low_oxygen, tachypnoea, tachycardia, fatigue, duration=days]
      often: [breathlessness_at_rest, headache, cyanosis, xray_pulmonary_oedema]
      sometimes: [frothy_sputum, chest_tightness, fever, recent_travel]

  hydrocarbon_ingestion:
    name: Paraffin or petrol ingestion
    synonyms: [hydrocarbon poisoning]
    icd10: T52.0X1A
    description: >-
      A toddler drinks kerosene, lamp oil, petrol or furniture polish stored in a drink bottle, and at once coughs,
      chokes and vomits. The breath smells of fuel. Over hours come rapid breathing, wheeze, crackles, fever and
      drowsiness from chemical pneumonitis.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [1, 4]
    keywords: >-
      drank kerosene, lamp oil, gasoline, lighter fluid, furniture polish, stored in soda bottle, toddler, siphoning
      fuel, coughing and choking, fuel smell on breath, tachypnea, grunting, retractions, vomiting, drowsy, fever,
      wheeze
    findings:
      always: [poisoning, duration=hours]
      usually: [cough, poisoning_caustic, tachypnoea]
      often: [choking, vomiting, breathlessness, crackles, onset=sudden]
      sometimes: [fever, wheeze, low_oxygen, lethargic_child, xray_consolidation]

  irritant_gas_inhalation:
    name: Chlorine or irritant gas inhalation
    icd10: T59.4X1A
    description: >-
      Minutes after mixing bleach with other cleaners, opening pool chemicals or an industrial leak, the eyes, nose
      and throat burn and stream, with choking cough, chest tightness and breathlessness. There is wheeze and red
      eyes, and lung oedema may develop over hours.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [15, 65]
    keywords: >-
      mixed bleach and ammonia, cleaning bathroom, pool chemicals, fumes, industrial leak, pungent smell, burning
      eyes, burning throat, coughing fit, chest tightness, wheezing, short of breath, tearing, hoarse, closed room,
      coworkers affected
    findings:
      always: [smoke_inhalation, duration=hours]
      usually: [cough, breathlessness, onset=sudden]
      often: [chest_tightness, sore_throat, watery_eyes, wheeze, industrial_chemicals]
      sometimes: [red_eye, hoarseness, nausea, headache, low_oxygen]
      against: [fever, burn_face, carboxyhaemoglobin_raised]

  local_anaesthetic_toxicity:
    name: Local anaesthetic toxicity
    icd10: T41.3X1A
    description: >-
      Within minutes of a nerve block, epidural or large injection of lidocaine or bupivacaine, the patient has
      numbness around the mouth, a metallic taste, ringing ears, dizziness and agitation. Twitching and seizures
      follow, then a slow pulse, wide QRS, hypotension and cardiac arrest.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 80]
    keywords: >-
      after nerve block, lidocaine, bupivacaine, epidural, dental injection, liposuction, perioral numbness, metallic
      taste, tinnitus, lightheaded, agitation, muscle twitching, seizure, bradycardia, hypotension, within minutes,
      slurred speech
    findings:
      usually: [recent_anaesthetic, numbness_around_mouth, onset=sudden, duration=hours]
      often: [metallic_taste, tinnitus, dizziness, seizure, agitation, confusion]
      sometimes: [muscle_jerks, hypotension, bradycardia, slurred_speech, recent_dental_work]
      against: [fever, hives]

  methotrexate_toxicity:
    name: Methotrexate toxicity
    icd10: T45.1X1A
    description: >-
      A patient with rheumatoid arthritis or psoriasis who took weekly methotrexate daily by mistake, or added
      trimethoprim or developed kidney failure, has painful mouth ulcers, sore throat, nausea and diarrhoea. Fever,
      bruising and skin erosions follow. Blood shows pancytopenia with raised liver enzymes.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 85]
    keywords: >-
      weekly tablets taken daily, rheumatoid arthritis, psoriasis, painful mouth ulcers, stomatitis, sore throat,
      fever, bruising, bleeding gums, diarrhea, nausea, skin erosions, trimethoprim, kidney impairment, missed folic
      acid, pallor, dry cough, hair loss
    findings:
      always: [immunosuppressants]
      usually: [mouth_ulcers, low_white_count, low_platelets, duration=days]
      often: [rheumatoid_arthritis, nausea, anaemia, fever, fatigue, sore_throat]
      sometimes: [diarrhoea, psoriasis, easy_bruising, transaminases_raised, recent_antibiotics,
        chronic_kidney_disease, mucosal_erosions]

  medicine_side_effect:
    name: Stomach upset from a medicine
    icd10: T50.905A
    description: >-
      Within days of starting or increasing metformin, an antibiotic, iron, an opioid, an antidepressant or a
      weight-loss injection, the patient feels sick after each dose, with poor appetite, bloating, cramps or loose
      stools. It eases when a dose is skipped. The patient is afebrile with a soft abdomen.
    urgency: routine
    frequency: rare
    peak_ages: [18, 88]
    keywords: >-
      since starting new tablets, nausea after each dose, upset stomach, loose stools, bloating, cramps, metformin,
      antibiotic, erythromycin, amoxicillin clavulanate, iron tablets, semaglutide, sertraline, ibuprofen, colchicine,
      empty stomach, better with food, dose increased, settles when skipped, metallic taste, poor appetite, soft
      abdomen
    findings:
      always: [new_medicine]
      usually: [nausea]
      often: [duration=days, diarrhoea, appetite_loss]
      sometimes: [vomiting, abdominal_pain, bloating, indigestion, recent_antibiotics, glucose_lowering_medicine,
        antidepressants, dizziness, duration=weeks, wind, abdominal_pain_epigastric, diarrhoea_watery]
      occasionally: [fatigue, headache, metallic_taste, heartburn, constipation, nsaids, malaise, intermittent]
      against: [fever, guarding, jaundice, diarrhoea_bloody, rash]

  vaccine_reaction:
    name: Reaction to a vaccination
    icd10: T88.1XXA
    description: >-
      Within a day or two of an immunisation, the injected arm or thigh is sore, red, warm and swollen, with low
      fever, tiredness, headache and aching, or fussiness in a baby. An armpit node may be tender. The patient
      otherwise looks well and recovers in two or three days.
    urgency: routine
    frequency: rare
    keywords: >-
      sore arm after shot, immunization yesterday, flu shot, booster, injection site redness, swelling, tender
      deltoid, low grade fever, chills, body aches, headache, tired, fussy baby, thigh lump, swollen armpit node,
      sleepy, routine shots, acetaminophen helps
    findings:
      always: [recent_vaccination]
      often: [fever, arm_pain, local_swelling, skin_redness, fatigue, duration=days, duration=hours]
      sometimes: [headache, muscle_pain, chills, irritability, malaise, skin_warmth, onset=sudden]
      occasionally: [swollen_glands_armpit, rash, appetite_loss, nausea, joint_pain, itching, lump_painful,
        inconsolable_crying, poor_feeding, daytime_sleepiness, shoulder_pain]
      against: [looks_very_ill, breathlessness, cough, duration=weeks]

  tick_paralysis:
    name: Tick paralysis
    icd10: T63.481A
    description: >-
      In spring or summer, days after playing in woods or long grass, a child becomes unsteady, then weak in both
      legs, with flaccid paralysis ascending over a day or two. Reflexes are lost while sensation and temperature stay
      normal. An engorged tick is hidden in the scalp, and removal brings rapid recovery.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [2, 12]
    keywords: >-
      engorged tick on scalp, behind ear, ascending weakness, unsteady gait, ataxia, areflexia, flaccid legs,
      sensation normal, young girl, long hair, camping, hiking in spring, rapid progression, drooling, recovers after
      removal, tingling
    findings:
      usually: [limb_weakness, limb_weakness_ascending, limb_weakness_both_legs, unsteadiness, reduced_reflexes,
        outdoor_exposure, tick_bite]
      often: [duration=days, duration=hours, rapidly_worsening, fatigue]
      sometimes: [slurred_speech, double_vision, breathlessness]
      against: [fever, sensory_level]
