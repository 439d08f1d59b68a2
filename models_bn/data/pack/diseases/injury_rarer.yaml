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
    findings:
      always: [recent_anaesthetic]
      usually: [high_fever, rigidity, tachycardia, duration=hours, high_carbon_dioxide]
      often: [trismus, recent_surgery, tachypnoea, sweating, creatine_kinase_raised]
      sometimes: [dark_urine, family_history_same_problem]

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
    findings:
      usually: [confusion, lactate_raised, headache, duration=hours, tachypnoea]
      often: [smoke_inhalation, reduced_consciousness, industrial_chemicals, flushing, breathlessness, vomiting]
      sometimes: [seizure, hypotension]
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
    findings:
      always: [bradycardia]
      usually: [hypotension, poisoning, rate_slowing_medicine, duration=hours]
      often: [confusion, dizziness, ecg_heart_block, cold_extremities]
      sometimes: [low_glucose, wheeze, seizure]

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
    findings:
      usually: [abdominal_pain, numbness_both_feet]
      often: [diarrhoea_watery, vomiting, skin_darkening, thickened_skin, nail_changes, industrial_chemicals,
        bad_breath]
      sometimes: [unsafe_water, ecg_long_qt, limb_weakness]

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
    findings:
      usually: [poisoning_plant, vomiting, diarrhoea_watery, abdominal_pain]
      often: [outdoor_exposure, transaminases_raised, dehydration, duration=hours, duration=days]
      sometimes: [jaundice, confusion]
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
    findings:
      always: [suspect_food_seafood, duration=hours]
      usually: [flushing, headache, onset=sudden]
      often: [palpitations, rash, diarrhoea, nausea, itching]
      sometimes: [wheeze, abdominal_pain]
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
    findings:
      always: [antiepileptics]
      usually: [unsteadiness, nystagmus, epilepsy]
      often: [slurred_speech, double_vision, dizziness, confusion, incoordination, new_medicine, duration=days]
      sometimes: [vomiting, swollen_gums]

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
    findings:
      always: [injury, xray_fracture]
      usually: [hip_pain, cannot_bear_weight, bony_tenderness, duration=hours]
      often: [groin_pain, fall, road_accident, severe_pain, bruising]
      sometimes: [hypotension, blood_in_urine]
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
    findings:
      always: [hip_pain, cannot_bear_weight]
      usually: [injury, deformity, severe_pain, limited_movement, duration=hours, onset=sudden, road_accident,
        leg_short_rotated]
      often: [joint_replacement]
      sometimes: [foot_drop, numbness_leg]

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
    findings:
      always: [leg_injury, xray_fracture, cannot_bear_weight]
      usually: [thigh_pain, deformity, severe_pain, local_swelling, duration=hours]
      often: [road_accident, high_risk_mechanism, tachycardia, bony_tenderness]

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
    findings:
      always: [arm_injury, xray_fracture]
      usually: [arm_pain, bony_tenderness, local_swelling, limited_movement, duration=hours]
      often: [fall, shoulder_pain, bruising, deformity]
      sometimes: [wrist_drop, osteoporosis]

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
    findings:
      always: [knee_pain, cannot_straighten_knee]
      usually: [knee_injury, pop_at_injury, knee_swelling, onset=sudden, cannot_bear_weight]
      often: [sports_injury, duration=hours, joint_giving_way]
      sometimes: [fall, bruising]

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
    findings:
      usually: [biceps_bulge, arm_pain, pop_at_injury, onset=sudden]
      often: [heavy_lifting, bruising, shoulder_pain, limb_weakness, lump, duration=days]
      sometimes: [elbow_pain]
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
    findings:
      always: [face_injury]
      usually: [eyelid_swelling, bruising, double_vision, duration=hours]
      often: [eye_movement_limited, numbness_face, eye_pain, assault, xray_fracture]
      sometimes: [nosebleed, air_under_skin]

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
    findings:
      always: [genital_injury, onset=sudden]
      usually: [pop_at_injury, bruising, local_swelling, severe_pain, duration=hours, sexually_active]
      often: [bent_penis]
      sometimes: [blood_at_meatus, urinary_retention]
      against: [fever]
