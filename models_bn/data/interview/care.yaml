# Who usually looks after a disease, and what should bring a patient back. All is model-estimated.

# A warning is left out for a patient of another `sex` or age, or who has a finding in `unless`.
warnings:
  worse: {text: getting worse or not improving as expected}
  drowsy: {text: confusion or drowsiness, min_age: 1}
  breathing: {text: new or worsening difficulty breathing}
  blue: {text: blue lips}
  chest_pain: {text: "chest pain that is new, worse or spreading", min_age: 5}
  coughing_blood: {text: coughing up blood, min_age: 5}
  faint: {text: fainting or collapse}
  racing: {text: a fast or irregular pulse that does not settle}
  fluids: {text: being unable to drink or keep fluids down}
  vomiting: {text: repeated vomiting}
  little_urine: {text: passing little urine, min_age: 1}
  fever: {text: fever or shivering, unless: [fever]}
  lasting_fever: {text: fever that lasts or comes back}
  purpura: {text: a rash that does not fade when pressed}
  stiff_neck: {text: fever with a stiff neck}
  bleeding: {text: bleeding that is heavy or does not stop}
  gut_bleeding: {text: "vomiting blood, or bloody or black stools"}
  weight: {text: losing weight without trying, min_age: 1}
  bowel_habit: {text: a lasting change in bowel habit, min_age: 18}
  belly: {text: severe or worsening abdominal pain}
  obstruction: {text: passing no stool or wind}
  jaundice: {text: yellow skin or eyes, unless: [jaundice]}
  deeper_jaundice: {text: deepening jaundice or pale stools}
  stuck_hernia: {text: a bulge that turns painful or will not go back}
  swallowing: {text: difficulty swallowing}
  drooling: {text: being unable to swallow or open the mouth}
  neck_swelling: {text: swelling of the face or neck}
  hoarse: {text: hoarseness or a neck lump for over three weeks, min_age: 18}
  mouth_ulcer: {text: an ulcer or patch that lasts over three weeks}
  stridor: {text: noisy breathing at rest or drooling}
  airway: {text: "swelling of the lips, tongue or throat"}
  eye_swelling: {text: swelling or redness around an eye}
  sight: {text: loss of sight or double vision}
  eye_pain: {text: increasing eye pain or pain from light}
  floaters: {text: "new flashes, floaters or a shadow over the sight", min_age: 5}
  mastoid: {text: swelling behind the ear}
  deaf: {text: sudden loss of hearing}
  headache: {text: a sudden or worsening headache, min_age: 3}
  stroke: {text: "a drooping face, a weak arm or leg, or trouble with speech"}
  walking: {text: being unable to stand or walk, min_age: 2}
  seizure: {text: a seizure}
  long_seizure: {text: "another seizure, or one that lasts five minutes"}
  weakness: {text: new or spreading weakness or numbness}
  falls: {text: falls or being unsafe at home}
  sleepy: {text: falling asleep while driving or at work, min_age: 16}
  jaw: {text: jaw pain on chewing or a tender scalp, min_age: 50}
  suicide: {text: thoughts of suicide or of harming others, min_age: 8}
  unsafe: {text: any fear for safety}
  neglect: {text: "not eating, drinking or coping"}
  psychosis: {text: hearing or believing things that others do not, min_age: 10}
  withdrawal: {text: "shaking, sweating or seeing things on stopping"}
  skills: {text: losing skills already learned}
  thirst: {text: great thirst or passing much urine}
  foot_wound: {text: a wound or change of colour on a foot, min_age: 18}
  cold_limb: {text: "a cold, pale or numb limb"}
  digit: {text: a finger or toe that ulcerates or stays discoloured}
  swollen_leg: {text: a newly swollen or painful calf, min_age: 12}
  aorta: {text: sudden severe back or abdominal pain}
  redness: {text: spreading redness or pus}
  pain: {text: severe or increasing pain}
  swelling: {text: increasing swelling}
  blisters: {text: "blisters, peeling skin, or sores in the mouth or eyes"}
  changing_spot: {text: "a spot that grows, changes shape or colour, bleeds or does not heal"}
  lump: {text: "a lump that grows, hardens or persists"}
  hot_joint: {text: a hot swollen joint}
  limb_use: {text: being less able to use the limb}
  night_pain: {text: pain that is constant or worse at night}
  saddle: {text: numbness around the genitals or anus}
  sphincters: {text: new trouble passing or holding urine or stool}
  flank: {text: new or worsening pain in the side or back}
  retention: {text: being unable to pass urine}
  haematuria: {text: blood in the urine that persists or comes back}
  testis: {text: sudden pain or swelling in a testis, sex: male}
  foreskin: {text: a foreskin stuck back, sex: male}
  pelvic_pain: {text: severe or sudden pelvic pain, sex: female}
  vaginal_bleeding: {text: heavy vaginal bleeding, sex: female}
  odd_bleeding: {text: "bleeding between periods, after sex or after the menopause", sex: female,
    min_age: 16, unless: [pregnant, recent_birth]}
  pregnancy_test: {text: pain or bleeding with a positive pregnancy test, sex: female, min_age: 12,
    max_age: 55, unless: [pregnant, pregnancy_test_positive, postmenopausal, recent_birth]}
  nipple: {text: blood from the nipple or dimpling of the skin}
  pregnancy_bleeding: {text: new or heavier vaginal bleeding}
  shoulder_tip: {text: pain at the tip of a shoulder, unless: [pregnant_late]}
  waters: {text: leaking fluid or regular contractions, unless: [pregnant_early, recent_birth]}
  movements: {text: the baby moving less, unless: [pregnant_early, recent_birth]}
  pre_eclampsia: {text: a severe headache or trouble with sight, unless: [pregnant_early]}
  lochia: {text: foul-smelling vaginal discharge}
  feeding: {text: feeding poorly or fewer wet nappies, max_age: 1}
  floppy: {text: being floppy or hard to wake, max_age: 1}
  green_vomit: {text: green vomit, max_age: 5}

# What the patient has, whatever the disease turns out to be. One of the `findings` is enough, and
# an entry with none is for everyone whom its warnings fit.
complaints:
  baby: {return_for: [feeding, floppy]}
  chest_pain: {findings: [chest_pain], return_for: [chest_pain, breathing, faint]}
  breathlessness: {findings: [breathlessness, wheeze], return_for: [breathing]}
  palpitations: {findings: [palpitations, fainting], return_for: [faint, chest_pain]}
  headache: {findings: [headache], return_for: [headache]}
  head_injury: {findings: [head_injury], return_for: [headache, drowsy, vomiting, seizure]}
  vertigo: {findings: [vertigo], return_for: [stroke, walking]}
  abdominal_pain: {findings: [abdominal_pain], return_for: [belly]}
  vomiting: {findings: [vomiting, diarrhoea], return_for: [fluids, green_vomit]}
  low_back_pain: {findings: [back_pain_lower, sciatica], return_for: [saddle, sphincters]}
  calf: {findings: [calf_pain, leg_swelling], return_for: [swollen_leg, breathing]}
  testis: {findings: [testicular_pain], return_for: [testis]}
  fever: {findings: [fever], return_for: [lasting_fever, drowsy, purpura]}
  mood: {findings: [low_mood, suicidal_thoughts, self_harm], return_for: [suicide]}
  skin_growth: {findings: [skin_growth], return_for: [changing_spot]}
  pregnancy: {findings: [pregnant, pregnancy_test_positive], return_for: [pregnancy_bleeding, belly]}
  late_pregnancy: {findings: [pregnant_late], return_for: [movements, waters, pre_eclampsia]}
  after_birth: {findings: [recent_birth], return_for: [vaginal_bleeding, pre_eclampsia, swollen_leg]}

# A disease belongs to the field with the longest prefix of its ICD-10-CM code. The first is the rest.
# `never` keeps out a warning that a complaint would add.
fields:
  general:
    specialty: General medicine
    begins_in_primary_care: true
    icd10: ["", E86, E87, A40, A41, T67, G93.32, U09, M79.7]
    return_for: [worse, drowsy, breathing, fluids]
  infection:
    specialty: Infectious diseases
    begins_in_primary_care: true
    icd10: [A, B]
    return_for: [drowsy, breathing, purpura, little_urine, lasting_fever]
  sexual_infection:
    specialty: Sexual health
    icd10: [A51, A54, A55, A56, A57, A58, A59, A60, A63, N34, B85.3, Z77.21]
    return_for: [worse, fever, pelvic_pain, testis, retention]
  cancer:
    specialty: Urgent referral for suspected cancer
    icd10: [C, D0, D37, D39, D4]
    return_for: [bleeding, weakness, pain, breathing, swallowing, fever]
  skin_cancer:
    specialty: Dermatology, for suspected cancer
    icd10: [C43, C44, C4A, D03, D04]
    return_for: [changing_spot, lump]
  blood:
    specialty: Haematology
    icd10: [D5, D6, D7, D8, D45, D46, D47, C8, C9]
    return_for: [bleeding, gut_bleeding, fever, faint, breathing, chest_pain]
  deficiency_anaemia:
    specialty: Haematology or gastroenterology
    begins_in_primary_care: true
    icd10: [D50, D51, D52, D63]
    return_for: [gut_bleeding, faint, breathing, chest_pain, weight]
  hormones:
    specialty: Endocrinology
    begins_in_primary_care: true
    icd10: [E, D35]
    return_for: [fluids, drowsy, faint, racing]
  diabetes:
    specialty: Diabetes clinic
    begins_in_primary_care: true
    icd10: [E10, E11, E13, R73]
    return_for: [fluids, drowsy, thirst, foot_wound, sight]
  nutrition:
    specialty: Endocrinology or dietetics
    begins_in_primary_care: true
    icd10: [E4, E5, E6, E78, E88.81]
    return_for: [worse]
  thyroid_lump:
    specialty: Endocrinology
    begins_in_primary_care: true
    icd10: [E01, E04]
    return_for: [lump, swallowing, breathing, hoarse]
  mind:
    specialty: Mental health services
    begins_in_primary_care: true
    icd10: [F, R45]
    return_for: [suicide, neglect, psychosis]
  addiction:
    specialty: Drug and alcohol services
    begins_in_primary_care: true
    icd10: [F1]
    return_for: [withdrawal, seizure, drowsy, suicide]
  smoking:
    specialty: Stop-smoking services
    begins_in_primary_care: true
    icd10: [F17]
    return_for: [coughing_blood, breathing, chest_pain, weight]
  eating:
    specialty: Eating disorder services
    begins_in_primary_care: true
    icd10: [F50]
    return_for: [faint, racing, fluids, suicide]
  development:
    specialty: Developmental or mental health services
    begins_in_primary_care: true
    icd10: [F7, F8, F90, F95, F98]
    return_for: [worse, skills, suicide]
  sleep:
    specialty: Sleep medicine
    begins_in_primary_care: true
    icd10: [G47, F51, G25.81]
    return_for: [worse, sleepy, suicide]
  memory:
    specialty: Memory clinic
    begins_in_primary_care: true
    icd10: [F01, F02, F03, G30, G31]
    return_for: [drowsy, falls, neglect, stroke]
  delirium:
    specialty: General medicine
    icd10: [F05]
    return_for: [drowsy, fever, fluids, falls]
  nerves:
    specialty: Neurology
    icd10: [G, A87]
    return_for: [headache, weakness, sight, seizure, drowsy, stiff_neck]
  headache:
    specialty: Neurology
    begins_in_primary_care: true
    icd10: [G43, G44, G50, M54.81]
    return_for: [headache, stroke, sight, seizure, drowsy, stiff_neck, jaw]
  seizures:
    specialty: Neurology
    icd10: [G40, R56]
    return_for: [long_seizure, drowsy, stiff_neck, weakness]
  movement:
    specialty: Neurology
    begins_in_primary_care: true
    icd10: [G20, G21, G24, G25]
    return_for: [worse, falls, swallowing, weakness]
  peripheral_nerves:
    specialty: Neurology or orthopaedics
    begins_in_primary_care: true
    icd10: [G54, G56, G57, G58, G60, G62]
    return_for: [weakness, pain, limb_use]
  facial_nerve:
    specialty: Neurology
    begins_in_primary_care: true
    icd10: [G51, B02.21]
    return_for: [weakness, eye_pain, sight, deaf]
  neuromuscular:
    specialty: Neurology
    icd10: [G12, G61, G7]
    return_for: [breathing, swallowing, weakness, walking]
  stroke:
    specialty: Stroke medicine
    icd10: [I6, G45, I77.71, I77.74, H34]
    return_for: [stroke, sight, headache, walking, drowsy]
  head_injury:
    specialty: Emergency medicine or neurosurgery
    icd10: [S06, S00.0, S02, F07]
    return_for: [headache, vomiting, drowsy, seizure, weakness, sight]
  eyes:
    specialty: Ophthalmology
    icd10: [H0, H1, H2, H3, H4, H5, S05, S02.3, T15, T26, B00.5, B02.3, A54.3, E11.3]
    return_for: [sight, eye_pain, floaters]
  eyelids_and_conjunctiva:
    specialty: Ophthalmology
    begins_in_primary_care: true
    icd10: [H00, H01, H02, H04, H10, H11, B30, L03.213, Q10]
    return_for: [sight, eye_pain, eye_swelling]
  refraction:
    specialty: Optometry
    icd10: [H52, H53.1]
    return_for: [sight, eye_pain, floaters]
  ears:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [H6, H7, H8, H9, T16, T70.0, B36.9]
    return_for: [mastoid, deaf, pain, lasting_fever]
  hearing:
    specialty: Audiology
    begins_in_primary_care: true
    icd10: [H80, H83.3, H90, H91.0, H91.1, H93]
    return_for: [deaf, worse]
  balance:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [H81, H83.0, H83.1]
    return_for: [stroke, walking, headache, sight, deaf, fluids]
  throat:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [J0, J3, K11, B27, A38]
    return_for: [breathing, drooling, neck_swelling, fluids, lasting_fever]
  voice:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [J04.0, J37, J38, R09.A]
    return_for: [breathing, swallowing, hoarse]
  croup:
    specialty: Paediatrics
    begins_in_primary_care: true
    icd10: [J05.0]
    return_for: [stridor, breathing, blue, drowsy, fluids]
  colds:
    specialty: General medicine
    begins_in_primary_care: true
    icd10: [J00, J06, J11, U07.1, B34]
    return_for: [breathing, chest_pain, drowsy, fluids, lasting_fever]
  sinuses:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [J01, J32, J33, J34, T17.1, S02.2]
    return_for: [eye_swelling, sight, headache, lasting_fever]
  rhinitis:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [J30, J31, T48.5]
    return_for: [worse, breathing]
  nosebleed:
    specialty: Ear, nose and throat
    begins_in_primary_care: true
    icd10: [R04.0]
    return_for: [bleeding, faint, breathing]
  heart:
    specialty: Cardiology
    icd10: [I, R00, R01, R57, Q2, O90.3]
    return_for: [chest_pain, breathing, faint, racing, stroke]
  blood_pressure:
    specialty: Cardiology
    begins_in_primary_care: true
    icd10: [I10, I16]
    return_for: [chest_pain, breathing, headache, stroke, sight]
  faints:
    specialty: Cardiology
    begins_in_primary_care: true
    icd10: [R55, I95, I49.3, G90.A]
    return_for: [faint, chest_pain, racing, breathing]
  arteries:
    specialty: Vascular surgery
    icd10: [I7]
    return_for: [cold_limb, pain, foot_wound, chest_pain, stroke]
  cold_fingers:
    specialty: Rheumatology
    begins_in_primary_care: true
    icd10: [I73.0, I73.8, T69.1]
    return_for: [digit, worse]
  aorta:
    specialty: Vascular surgery
    icd10: [I71]
    return_for: [aorta, chest_pain, faint, cold_limb, stroke]
  clots:
    specialty: General medicine
    icd10: [I80, I81, I82]
    return_for: [breathing, chest_pain, coughing_blood, faint, bleeding]
  veins:
    specialty: Vascular surgery
    begins_in_primary_care: true
    icd10: [I8, R60]
    return_for: [swollen_leg, redness, bleeding, breathing]
  lungs:
    specialty: Respiratory medicine
    begins_in_primary_care: true
    icd10: [J, I26, I27, A15, A37, R05, R09.1, D86, U07]
    return_for: [breathing, blue, chest_pain, coughing_blood, drowsy]
  chest_wall:
    specialty: General medicine
    begins_in_primary_care: true
    icd10: [M94.0, R07, G58.0, S22, S20, M54.6]
    return_for: [breathing, chest_pain, faint, coughing_blood, fever]
  teeth:
    specialty: Dentistry
    icd10: [K0, K12.2, M27, S02.5, S02.6, S03, A69.1]
    return_for: [neck_swelling, drooling, breathing, fever]
  jaw_joint:
    specialty: Dentistry
    icd10: [M26, G47.63]
    return_for: [worse, drooling, jaw]
  mouth:
    specialty: Oral medicine
    begins_in_primary_care: true
    icd10: [K12, K13, K14, B37.0, B00.1, B00.2, K00.7]
    return_for: [mouth_ulcer, fluids, lasting_fever]
  gut:
    specialty: Gastroenterology
    begins_in_primary_care: true
    icd10: [K, R10, R11, E73, I88.0, G43.D, B6, B7]
    return_for: [belly, gut_bleeding, fluids, weight]
  gullet_and_stomach:
    specialty: Gastroenterology
    begins_in_primary_care: true
    icd10: [K2, K30, K44]
    return_for: [gut_bleeding, swallowing, weight, belly, chest_pain, green_vomit]
  gut_infection:
    specialty: Gastroenterology
    begins_in_primary_care: true
    icd10: [A0, K52.1]
    return_for: [fluids, little_urine, gut_bleeding, belly, drowsy]
  constipation:
    specialty: Gastroenterology
    begins_in_primary_care: true
    icd10: [K59.0, K56.41]
    return_for: [belly, vomiting, obstruction, gut_bleeding, weight]
  liver:
    specialty: Hepatology
    begins_in_primary_care: true
    icd10: [K7, B15, B16, B17, B18, I85, E80.4]
    return_for: [deeper_jaundice, gut_bleeding, drowsy, belly, fever]
  surgery:
    specialty: General surgery
    icd10: [K35, K55, K56, K57, K6, S36]
    return_for: [belly, fever, vomiting, obstruction, gut_bleeding]
  gallbladder_and_pancreas:
    specialty: General surgery
    icd10: [K80, K81, K83, K85]
    return_for: [belly, fever, jaundice, vomiting]
  hernia:
    specialty: General surgery
    begins_in_primary_care: true
    icd10: [K4]
    return_for: [stuck_hernia, vomiting, obstruction, belly]
  anus:
    specialty: Colorectal surgery
    begins_in_primary_care: true
    icd10: [K60, K61, K62, K64, K59.4, L05]
    return_for: [bleeding, pain, fever, bowel_habit, weight]
  skin:
    specialty: Dermatology
    begins_in_primary_care: true
    icd10: [L, B00.0]
    return_for: [redness, fever, blisters]
  skin_infection:
    specialty: Dermatology
    begins_in_primary_care: true
    icd10: [L0, A46, B00.89, L60.0, L73.2, L73.9, L89, I83.0, T81.4]
    return_for: [redness, pain, fever, drowsy]
  mild_skin:
    specialty: Dermatology
    begins_in_primary_care: true
    icd10: [B80, L29, L6, L70, L71, L73, L74, L80, L81, L83, L84, L85, L21, L22, B35, B36, B37.2,
      B85, B86, B07, B08.1]
    return_for: [worse, redness]
  skin_growths:
    specialty: Dermatology
    begins_in_primary_care: true
    icd10: [D22, D23, D18.0, L57, L81.4, L82, L91, L98.0, L73.8]
    return_for: [changing_spot]
  skin_lumps:
    specialty: Dermatology or general surgery
    begins_in_primary_care: true
    icd10: [D17, L72, M67.4]
    return_for: [lump, redness, pain]
  shingles:
    specialty: Dermatology
    begins_in_primary_care: true
    icd10: [B02]
    return_for: [eye_swelling, sight, weakness, redness, drowsy]
  allergy:
    specialty: Allergy clinic
    begins_in_primary_care: true
    icd10: [L50, T78, T63.4, D84.1]
    return_for: [airway, breathing, faint, redness]
  drug_rash:
    specialty: Dermatology
    begins_in_primary_care: true
    icd10: [L27, L51, D72.12]
    return_for: [blisters, fever, airway, breathing]
  joints:
    specialty: Physiotherapy or orthopaedics
    begins_in_primary_care: true
    icd10: [M, M15, M16, M17, M18, M19]
    return_for: [hot_joint, fever, weakness, limb_use]
  rheumatology:
    specialty: Rheumatology
    icd10: [M02, M04, M05, M06, M07, M08, M1, M3, M45, L40.5]
    return_for: [fever, hot_joint, sight, chest_pain, breathing]
  gout:
    specialty: Rheumatology
    begins_in_primary_care: true
    icd10: [M10, M11, M1A]
    return_for: [fever, redness, worse]
  arteritis:
    specialty: Rheumatology
    icd10: [M31.6, M35.3]
    return_for: [sight, headache, jaw, stroke]
  deep_infection:
    specialty: Orthopaedics
    icd10: [M00, M60.0, M65.1, M72.6, M86, T84.5]
    return_for: [fever, redness, pain, drowsy]
  spine:
    specialty: Physiotherapy or spinal surgery
    begins_in_primary_care: true
    icd10: [M4, M5, M80, M81, S39.0]
    return_for: [saddle, sphincters, weakness, fever, night_pain]
  neck:
    specialty: Physiotherapy or spinal surgery
    begins_in_primary_care: true
    icd10: [M43.6, M47.812, M50, M54.12, M54.2, S13]
    return_for: [weakness, walking, sphincters, headache, stiff_neck]
  spinal_cord:
    specialty: Spinal surgery
    icd10: [G83.4, G95, G06.1, M46.2, M47.1, S12, S14]
    return_for: [weakness, saddle, sphincters, walking, fever]
  urinary:
    specialty: Urology
    begins_in_primary_care: true
    icd10: [N, R33, R82, T83.5]
    return_for: [fever, flank, vomiting, retention, haematuria]
  urine_infection:
    specialty: Urology
    begins_in_primary_care: true
    icd10: [N10, N30, N39.0]
    return_for: [fever, flank, fluids, drowsy, haematuria]
  stones:
    specialty: Urology
    icd10: [N13, N20, N21]
    return_for: [fever, pain, fluids, little_urine, faint]
  continence:
    specialty: Continence services
    begins_in_primary_care: true
    icd10: [N31, N32.81, N39.3, N39.4]
    return_for: [retention, haematuria, fever, saddle]
  testis:
    specialty: Urology
    begins_in_primary_care: true
    icd10: [N43, N44, N45, N49, N50, I86.1, Q53, Q55, S39.94]
    return_for: [testis, redness, fever, lump]
  penis:
    specialty: Urology
    begins_in_primary_care: true
    icd10: [N47, N48]
    return_for: [retention, foreskin, redness, worse]
  sexual_function:
    specialty: Sexual health
    begins_in_primary_care: true
    icd10: [N46, N52, N53, N97, F52, N94.2]
    return_for: [worse]
  kidneys:
    specialty: Nephrology
    icd10: [N0, N14, N17, N18, N25, E11.2]
    return_for: [little_urine, breathing, drowsy, vomiting]
  breast:
    specialty: Breast clinic
    begins_in_primary_care: true
    icd10: [N6, D24, O91, O92]
    return_for: [lump, redness, fever, nipple]
  gynaecology:
    specialty: Gynaecology
    begins_in_primary_care: true
    icd10: [N7, N8, N9, D25, D27, E28]
    return_for: [pelvic_pain, vaginal_bleeding, faint, fever, pregnancy_test]
  vulva_and_vagina:
    specialty: Gynaecology
    begins_in_primary_care: true
    icd10: [N75, N76, N81, N89, N90, N94.81, B37.3, T19.2, T83.3]
    return_for: [worse, pelvic_pain, fever, odd_bleeding]
  menopause:
    specialty: Gynaecology
    begins_in_primary_care: true
    icd10: [N95]
    return_for: [worse, odd_bleeding]
  premenstrual:
    specialty: Gynaecology
    begins_in_primary_care: true
    icd10: [N94.3]
    return_for: [worse, suicide]
  early_pregnancy:
    specialty: Early pregnancy unit
    icd10: [O0, O20, Z34]
    return_for: [pregnancy_bleeding, belly, shoulder_tip, faint, fever]
    never: [movements, waters]
  pregnancy_sickness:
    specialty: Obstetrics
    begins_in_primary_care: true
    icd10: [O21]
    return_for: [fluids, little_urine, faint, pregnancy_bleeding, belly]
  pregnancy:
    specialty: Obstetrics
    icd10: [O]
    return_for: [pregnancy_bleeding, waters, belly, movements, pre_eclampsia, faint]
  stillbirth:
    specialty: Obstetrics
    icd10: [O36.4]
    return_for: [vaginal_bleeding, belly, fever, pre_eclampsia]
    never: [movements]
  after_birth:
    specialty: Obstetrics
    icd10: [O14.95, O15.2, O70, O71.2, O71.7, O72, O73, O85, O86, O87, O9]
    return_for: [vaginal_bleeding, fever, lochia, pre_eclampsia, breathing, swollen_leg]
  mood_after_birth:
    specialty: Perinatal mental health services
    begins_in_primary_care: true
    icd10: [F53, O90.6]
    return_for: [suicide, neglect, psychosis]
  newborn:
    specialty: Paediatrics
    icd10: [P, R68.13, R10.83]
    return_for: [feeding, floppy, breathing, fever, green_vomit]
  newborn_jaundice:
    specialty: Paediatrics
    icd10: [P55, P57, P59, Q44]
    return_for: [deeper_jaundice, feeding, floppy, fever]
  congenital:
    specialty: Paediatrics or clinical genetics
    icd10: [Q, R62]
    return_for: [worse, breathing, fluids, drowsy]
  growing_pains:
    specialty: Paediatrics
    begins_in_primary_care: true
    icd10: [R29.898]
    return_for: [hot_joint, limb_use, fever, weight]
  injury:
    specialty: Emergency medicine or orthopaedics
    icd10: [S, T14.9, T79, M84]
    return_for: [pain, swelling, cold_limb, limb_use]
  wounds:
    specialty: Emergency medicine
    icd10: [T14, T2, T30, T33, T69, S61, S90.8, S91, L55]
    return_for: [redness, fever, pain, bleeding]
  internal_injury:
    specialty: Emergency medicine or trauma surgery
    icd10: [T0, S25, S27, S32, S37]
    return_for: [breathing, belly, faint, drowsy, haematuria]
  swallowed_or_inhaled:
    specialty: Emergency medicine
    icd10: [T17, T18]
    return_for: [breathing, drooling, vomiting, belly, gut_bleeding]
  poisoning:
    specialty: Emergency medicine
    icd10: [T]
    return_for: [drowsy, breathing, vomiting, faint, seizure]
  overdose:
    specialty: Emergency medicine, with mental health services
    icd10: [T39, T40, T42.4, T43.0, T50.902]
    return_for: [drowsy, breathing, vomiting, jaundice, seizure, suicide]
  side_effect:
    specialty: General medicine
    begins_in_primary_care: true
    icd10: [T50.905, T46.4, T43.205, T88.1, T75.3]
    return_for: [worse, airway, breathing, blisters]
  abuse:
    specialty: Emergency medicine and safeguarding
    icd10: [T74, T76]
    return_for: [unsafe, pain, bleeding, suicide]
