# Built by `python -m fitting.pack_counts`, which gives the method.
counted_links:
  sickle_cell_crisis:
    arrived_by_ambulance: {probability: 0.198, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of
        99 visits'}
    hip_pain: {probability: 0.506, source: 'NHAMCS 2016-19, weighted: noted unasked in 11 of 108 visits'}
  anaphylaxis:
    breathlessness: {probability: 0.6, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    wheeze: {probability: 0.6, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  common_cold:
    cough: {probability: 0.68, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.026, source: 'NHAMCS 2016-19, weighted: on arrival in 36 of
        1523 visits'}
    bradycardia: {probability: 0.006, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 1452 visits'}
    fever: {probability: 0.382, source: 'NHAMCS 2016-19, weighted: noted unasked in 595 of 1552 visits'}
    hypotension: {probability: 0.007, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 973 visits'}
    low_oxygen: {probability: 0.04, source: 'NHAMCS 2016-19, weighted: on arrival in 52 of 1453 visits'}
    tachycardia: {probability: 0.261, source: 'NHAMCS 2016-19, weighted: on arrival in 382 of 1452 visits'}
    vomiting: {probability: 0.104, source: 'NHAMCS 2016-19, weighted: noted unasked in 161 of 1552 visits'}
  viral_pharyngitis:
    fever: {probability: 0.49, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.6, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.018, source: 'NHAMCS 2016-19, weighted: on arrival in 12 of
        740 visits'}
    tachycardia: {probability: 0.259, source: 'NHAMCS 2016-19, weighted: on arrival in 187 of 713 visits'}
  strep_throat:
    arrived_by_ambulance: {probability: 0.028, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 367
        visits'}
    high_blood_pressure_reading: {probability: 0.132, source: 'NHAMCS 2016-19, weighted: on arrival in
        42 of 304 visits'}
    tachycardia: {probability: 0.319, source: 'NHAMCS 2016-19, weighted: on arrival in 120 of 360 visits'}
  tonsillitis:
    arrived_by_ambulance: {probability: 0.035, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 108
        visits'}
    tachycardia: {probability: 0.309, source: 'NHAMCS 2016-19, weighted: on arrival in 36 of 109 visits'}
  epiglottitis:
    swallowing_difficulty: {probability: 0.73, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic
        patients'}
    fever: {probability: 0.68, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    breathlessness: {probability: 0.68, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  croup:
    breathlessness: {probability: 0.66, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    stridor: {probability: 0.72, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    fever: {probability: 0.59, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    worse_at_night: {probability: 0.64, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    high_blood_pressure_reading: {probability: 0.117, source: 'NHAMCS 2016-19, weighted: on arrival in
        10 of 101 visits'}
    low_oxygen: {probability: 0.04, source: 'NHAMCS 2016-19, weighted: on arrival in 3 of 233 visits'}
    tachycardia: {probability: 0.399, source: 'NHAMCS 2016-19, weighted: on arrival in 87 of 231 visits'}
    tachypnoea: {probability: 0.171, source: 'NHAMCS 2016-19, weighted: on arrival in 30 of 229 visits'}
  laryngitis:
    hoarseness: {probability: 0.86, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.58, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  acute_sinusitis:
    fever: {probability: 0.35, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.027, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 310
        visits'}
    high_blood_pressure_reading: {probability: 0.426, source: 'NHAMCS 2016-19, weighted: on arrival in
        123 of 292 visits'}
    tachycardia: {probability: 0.18, source: 'NHAMCS 2016-19, weighted: on arrival in 43 of 283 visits'}
  allergic_rhinitis:
    itchy_nose: {probability: 0.83, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.43, source: 'NHAMCS 2016-19, weighted: noted unasked in 31 of 73 visits'}
  epistaxis:
    high_blood_pressure_reading: {probability: 0.615, source: 'NHAMCS 2016-19, weighted: on arrival in
        118 of 212 visits'}
    low_oxygen: {probability: 0.076, source: 'NHAMCS 2016-19, weighted: on arrival in 14 of 221 visits'}
  acute_otitis_media:
    fever: {probability: 0.56, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.52, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.019, source: 'NHAMCS 2016-19, weighted: on arrival in 14 of
        805 visits'}
    low_oxygen: {probability: 0.015, source: 'NHAMCS 2016-19, weighted: on arrival in 10 of 757 visits'}
    tachycardia: {probability: 0.274, source: 'NHAMCS 2016-19, weighted: on arrival in 198 of 783 visits'}
  otitis_media_with_effusion:
    ear_pain: {probability: 0.567, source: 'NHAMCS 2016-19, weighted: noted unasked in 38 of 56 visits'}
    tachycardia: {probability: 0.306, source: 'NHAMCS 2016-19, weighted: on arrival in 14 of 55 visits'}
  otitis_externa:
    arrived_by_ambulance: {probability: 0.029, source: 'NHAMCS 2016-19, weighted: on arrival in 2 of 149
        visits'}
  impacted_ear_wax:
    ear_pain: {probability: 0.603, source: 'NHAMCS 2016-19, weighted: noted unasked in 39 of 63 visits'}
    high_blood_pressure_reading: {probability: 0.437, source: 'NHAMCS 2016-19, weighted: on arrival in
        24 of 55 visits'}
  bppv:
    arrived_by_ambulance: {probability: 0.212, source: 'NHAMCS 2016-19, weighted: on arrival in 11 of
        60 visits'}
    high_blood_pressure_reading: {probability: 0.635, source: 'NHAMCS 2016-19, weighted: on arrival in
        36 of 60 visits'}
  dental_caries:
    arrived_by_ambulance: {probability: 0.027, source: 'NHAMCS 2016-19, weighted: on arrival in 2 of 154
        visits'}
    high_blood_pressure_reading: {probability: 0.423, source: 'NHAMCS 2016-19, weighted: on arrival in
        65 of 152 visits'}
  dental_abscess:
    high_blood_pressure_reading: {probability: 0.516, source: 'NHAMCS 2016-19, weighted: on arrival in
        111 of 224 visits'}
    tachypnoea: {probability: 0.031, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 221 visits'}
  subconjunctival_haemorrhage:
    high_blood_pressure_reading: {probability: 0.491, source: 'NHAMCS 2016-19, weighted: on arrival in
        24 of 49 visits'}
    low_oxygen: {probability: 0.195, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 47 visits'}
  corneal_abrasion:
    high_blood_pressure_reading: {probability: 0.459, source: 'NHAMCS 2016-19, weighted: on arrival in
        56 of 131 visits'}
    tachypnoea: {probability: 0.026, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 136 visits'}
  corneal_foreign_body:
    high_blood_pressure_reading: {probability: 0.479, source: 'NHAMCS 2016-19, weighted: on arrival in
        22 of 51 visits'}
  viral_gastroenteritis:
    rectal_bleeding: {probability: 0.052, source: 'NHAMCS 2016-19, weighted: noted unasked in 31 of 738
        visits'}
    slow_breathing: {probability: 0.011, source: 'NHAMCS 2016-19, weighted: on arrival in 2 of 706 visits'}
  gastro_oesophageal_reflux:
    heartburn: {probability: 0.75, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    worse_lying_down: {probability: 0.64, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    abdominal_pain: {probability: 0.34, source: 'NHAMCS 2016-19, weighted: noted unasked in 72 of 197
        visits'}
    high_blood_pressure_reading: {probability: 0.411, source: 'NHAMCS 2016-19, weighted: on arrival in
        67 of 179 visits'}
    low_oxygen: {probability: 0.081, source: 'NHAMCS 2016-19, weighted: on arrival in 9 of 187 visits'}
  gastritis:
    arrived_by_ambulance: {probability: 0.159, source: 'NHAMCS 2016-19, weighted: on arrival in 18 of
        208 visits'}
    high_blood_pressure_reading: {probability: 0.459, source: 'NHAMCS 2016-19, weighted: on arrival in
        101 of 208 visits'}
    tachypnoea: {probability: 0.148, source: 'NHAMCS 2016-19, weighted: on arrival in 19 of 205 visits'}
    vomiting: {probability: 0.381, source: 'NHAMCS 2016-19, weighted: noted unasked in 81 of 214 visits'}
  oesophageal_rupture:
    breathlessness: {probability: 0.64, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  food_bolus:
    arrived_by_ambulance: {probability: 0.326, source: 'NHAMCS 2016-19, weighted: on arrival in 13 of
        50 visits'}
    high_blood_pressure_reading: {probability: 0.467, source: 'NHAMCS 2016-19, weighted: on arrival in
        27 of 46 visits'}
    swallowed_object: {probability: 0.753, source: 'NHAMCS 2016-19, weighted: noted unasked in 39 of 50
        visits'}
  appendicitis:
    arrived_by_ambulance: {probability: 0.208, source: 'NHAMCS 2016-19, weighted: on arrival in 13 of
        105 visits'}
  biliary_colic:
    high_blood_pressure_reading: {probability: 0.474, source: 'NHAMCS 2016-19, weighted: on arrival in
        72 of 161 visits'}
  cholecystitis:
    high_blood_pressure_reading: {probability: 0.66, source: 'NHAMCS 2016-19, weighted: on arrival in
        44 of 76 visits'}
  acute_pancreatitis:
    arrived_by_ambulance: {probability: 0.166, source: 'NHAMCS 2016-19, weighted: on arrival in 22 of
        138 visits'}
    high_blood_pressure_reading: {probability: 0.612, source: 'NHAMCS 2016-19, weighted: on arrival in
        82 of 139 visits'}
    hypotension: {probability: 0.021, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 139 visits'}
    tachycardia: {probability: 0.252, source: 'NHAMCS 2016-19, weighted: on arrival in 35 of 136 visits'}
  pancreatic_cancer:
    fatigue: {probability: 0.61, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    weight_loss: {probability: 0.62, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  constipation_functional:
    high_blood_pressure_reading: {probability: 0.376, source: 'NHAMCS 2016-19, weighted: on arrival in
        151 of 437 visits'}
    tachycardia: {probability: 0.17, source: 'NHAMCS 2016-19, weighted: on arrival in 72 of 501 visits'}
  diverticulitis:
    high_blood_pressure_reading: {probability: 0.462, source: 'NHAMCS 2016-19, weighted: on arrival in
        82 of 163 visits'}
    tachycardia: {probability: 0.152, source: 'NHAMCS 2016-19, weighted: on arrival in 23 of 161 visits'}
  small_bowel_obstruction:
    arrived_by_ambulance: {probability: 0.24, source: 'NHAMCS 2016-19, weighted: on arrival in 23 of 105
        visits'}
    high_blood_pressure_reading: {probability: 0.633, source: 'NHAMCS 2016-19, weighted: on arrival in
        64 of 107 visits'}
    hypotension: {probability: 0.029, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 107 visits'}
    low_oxygen: {probability: 0.119, source: 'NHAMCS 2016-19, weighted: on arrival in 8 of 105 visits'}
    tachycardia: {probability: 0.321, source: 'NHAMCS 2016-19, weighted: on arrival in 26 of 104 visits'}
  inguinal_hernia:
    high_blood_pressure_reading: {probability: 0.509, source: 'NHAMCS 2016-19, weighted: on arrival in
        22 of 49 visits'}
  haemorrhoids:
    anal_pain: {probability: 0.383, source: 'NHAMCS 2016-19, weighted: noted unasked in 26 of 80 visits'}
    high_blood_pressure_reading: {probability: 0.513, source: 'NHAMCS 2016-19, weighted: on arrival in
        40 of 78 visits'}
  perianal_abscess:
    high_blood_pressure_reading: {probability: 0.5, source: 'NHAMCS 2016-19, weighted: on arrival in 18
        of 40 visits'}
  rectus_sheath_haematoma:
    leg_pain: {probability: 0.266, source: 'NHAMCS 2016-19, weighted: noted unasked in 26 of 89 visits'}
    leg_swelling: {probability: 0.246, source: 'NHAMCS 2016-19, weighted: noted unasked in 25 of 89 visits'}
  bacterial_vaginosis:
    vulval_itch: {probability: 0.185, source: 'NHAMCS 2016-19, weighted: noted unasked in 16 of 94 visits'}
    abdominal_pain_lower: {probability: 0.95, source: 'NHAMCS 2016-19, weighted: noted unasked in 13 of
        94 visits'}
  abnormal_uterine_bleeding:
    high_blood_pressure_reading: {probability: 0.344, source: 'NHAMCS 2016-19, weighted: on arrival in
        95 of 278 visits'}
    tachycardia: {probability: 0.18, source: 'NHAMCS 2016-19, weighted: on arrival in 43 of 273 visits'}
    tachypnoea: {probability: 0.027, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 275 visits'}
    vaginal_bleeding: {probability: 0.863, source: 'NHAMCS 2016-19, weighted: noted unasked in 244 of
        287 visits'}
  myocardial_infarction:
    breathlessness: {probability: 0.67, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    nausea: {probability: 0.6, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    sweating: {probability: 0.64, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.454, source: 'NHAMCS 2016-19, weighted: on arrival in 78 of
        175 visits'}
    bradycardia: {probability: 0.029, source: 'NHAMCS 2016-19, weighted: on arrival in 3 of 163 visits'}
    high_blood_pressure_reading: {probability: 0.531, source: 'NHAMCS 2016-19, weighted: on arrival in
        95 of 167 visits'}
    tachypnoea: {probability: 0.18, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of 163 visits'}
  unstable_angina:
    breathlessness: {probability: 0.63, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  stable_angina:
    breathlessness: {probability: 0.61, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  chronic_heart_failure:
    arrived_by_ambulance: {probability: 0.454, source: 'NHAMCS 2016-19, weighted: on arrival in 125 of
        294 visits'}
    chest_pain: {probability: 0.224, source: 'NHAMCS 2016-19, weighted: noted unasked in 54 of 306 visits'}
    high_blood_pressure_reading: {probability: 0.589, source: 'NHAMCS 2016-19, weighted: on arrival in
        171 of 292 visits'}
    tachypnoea: {probability: 0.368, source: 'NHAMCS 2016-19, weighted: on arrival in 99 of 285 visits'}
  acute_pulmonary_oedema:
    sweating: {probability: 0.59, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    breathlessness: {probability: 0.79, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  sudden_cardiac_arrest:
    arrived_by_ambulance: {probability: 0.913, source: 'NHAMCS 2016-19, weighted: on arrival in 78 of
        83 visits'}
  atrial_fibrillation_episode:
    palpitations: {probability: 0.73, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.363, source: 'NHAMCS 2016-19, weighted: on arrival in 95 of
        277 visits'}
    chest_pain: {probability: 0.327, source: 'NHAMCS 2016-19, weighted: noted unasked in 73 of 284 visits'}
    high_blood_pressure_reading: {probability: 0.491, source: 'NHAMCS 2016-19, weighted: on arrival in
        141 of 275 visits'}
    low_oxygen: {probability: 0.134, source: 'NHAMCS 2016-19, weighted: on arrival in 27 of 265 visits'}
    tachycardia: {probability: 0.651, source: 'NHAMCS 2016-19, weighted: on arrival in 169 of 263 visits'}
    tachypnoea: {probability: 0.225, source: 'NHAMCS 2016-19, weighted: on arrival in 56 of 267 visits'}
  supraventricular_tachycardia:
    anxiety: {probability: 0.68, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    breathlessness: {probability: 0.56, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.461, source: 'NHAMCS 2016-19, weighted: on arrival in 20 of
        53 visits'}
    high_blood_pressure_reading: {probability: 0.444, source: 'NHAMCS 2016-19, weighted: on arrival in
        25 of 50 visits'}
    tachypnoea: {probability: 0.222, source: 'NHAMCS 2016-19, weighted: on arrival in 10 of 51 visits'}
  vasovagal_syncope:
    arrived_by_ambulance: {probability: 0.466, source: 'NHAMCS 2016-19, weighted: on arrival in 319 of
        689 visits'}
    bradycardia: {probability: 0.02, source: 'NHAMCS 2016-19, weighted: on arrival in 10 of 653 visits'}
    high_blood_pressure_reading: {probability: 0.328, source: 'NHAMCS 2016-19, weighted: on arrival in
        229 of 683 visits'}
    hypotension: {probability: 0.015, source: 'NHAMCS 2016-19, weighted: on arrival in 9 of 683 visits'}
    low_oxygen: {probability: 0.069, source: 'NHAMCS 2016-19, weighted: on arrival in 40 of 672 visits'}
    reduced_consciousness: {probability: 0.95, source: 'NHAMCS 2016-19, weighted: on arrival in 80 of
        80 visits'}
    seizure: {probability: 0.058, source: 'NHAMCS 2016-19, weighted: noted unasked in 39 of 708 visits'}
  orthostatic_hypotension:
    arrived_by_ambulance: {probability: 0.493, source: 'NHAMCS 2016-19, weighted: on arrival in 20 of
        43 visits'}
    hypotension: {probability: 0.281, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 44 visits'}
  essential_hypertension:
    arrived_by_ambulance: {probability: 0.14, source: 'NHAMCS 2016-19, weighted: on arrival in 83 of 568
        visits'}
    chest_pain: {probability: 0.135, source: 'NHAMCS 2016-19, weighted: noted unasked in 66 of 583 visits'}
    hypertension: {probability: 0.585, source: 'NHAMCS 2016-19, weighted: noted unasked in 364 of 583
        visits'}
    hypotension: {probability: 0.006, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 561 visits'}
  pericarditis:
    worse_lying_down: {probability: 0.71, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  myocarditis:
    breathlessness: {probability: 0.77, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    palpitations: {probability: 0.54, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  deep_vein_thrombosis:
    arm_pain: {probability: 0.082, source: 'NHAMCS 2016-19, weighted: noted unasked in 9 of 109 visits'}
    high_blood_pressure_reading: {probability: 0.6, source: 'NHAMCS 2016-19, weighted: on arrival in 54
        of 103 visits'}
  type_2_diabetes:
    arrived_by_ambulance: {probability: 0.244, source: 'NHAMCS 2016-19, weighted: on arrival in 51 of
        208 visits'}
    high_blood_pressure_reading: {probability: 0.545, source: 'NHAMCS 2016-19, weighted: on arrival in
        112 of 207 visits'}
    tachycardia: {probability: 0.203, source: 'NHAMCS 2016-19, weighted: on arrival in 39 of 199 visits'}
  diabetic_ketoacidosis:
    arrived_by_ambulance: {probability: 0.391, source: 'NHAMCS 2016-19, weighted: on arrival in 28 of
        69 visits'}
    high_blood_pressure_reading: {probability: 0.462, source: 'NHAMCS 2016-19, weighted: on arrival in
        30 of 67 visits'}
    hypotension: {probability: 0.112, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 67 visits'}
    tachypnoea: {probability: 0.27, source: 'NHAMCS 2016-19, weighted: on arrival in 16 of 64 visits'}
  hypoglycaemia:
    arrived_by_ambulance: {probability: 0.685, source: 'NHAMCS 2016-19, weighted: on arrival in 63 of
        91 visits'}
    high_blood_pressure_reading: {probability: 0.623, source: 'NHAMCS 2016-19, weighted: on arrival in
        47 of 92 visits'}
    hypothermia: {probability: 0.08, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 86 visits'}
    tachycardia: {probability: 0.067, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 92 visits'}
  hyponatraemia:
    arrived_by_ambulance: {probability: 0.385, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of
        84 visits'}
    high_blood_pressure_reading: {probability: 0.569, source: 'NHAMCS 2016-19, weighted: on arrival in
        45 of 80 visits'}
  hypokalaemia:
    abdominal_pain: {probability: 0.23, source: 'NHAMCS 2016-19, weighted: noted unasked in 16 of 88 visits'}
    arrived_by_ambulance: {probability: 0.318, source: 'NHAMCS 2016-19, weighted: on arrival in 24 of
        83 visits'}
    bradycardia: {probability: 0.079, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 76 visits'}
    high_blood_pressure_reading: {probability: 0.394, source: 'NHAMCS 2016-19, weighted: on arrival in
        30 of 81 visits'}
    tachycardia: {probability: 0.257, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of 76 visits'}
  hyperkalaemia:
    arrived_by_ambulance: {probability: 0.361, source: 'NHAMCS 2016-19, weighted: on arrival in 19 of
        51 visits'}
    bradycardia: {probability: 0.063, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 47 visits'}
    high_blood_pressure_reading: {probability: 0.533, source: 'NHAMCS 2016-19, weighted: on arrival in
        30 of 50 visits'}
    hypotension: {probability: 0.12, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 50 visits'}
    low_oxygen: {probability: 0.19, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 48 visits'}
    tachypnoea: {probability: 0.242, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 46 visits'}
  dehydration:
    arrived_by_ambulance: {probability: 0.242, source: 'NHAMCS 2016-19, weighted: on arrival in 74 of
        289 visits'}
    hypotension: {probability: 0.055, source: 'NHAMCS 2016-19, weighted: on arrival in 12 of 273 visits'}
    tachycardia: {probability: 0.328, source: 'NHAMCS 2016-19, weighted: on arrival in 80 of 275 visits'}
  viral_illness:
    arrived_by_ambulance: {probability: 0.053, source: 'NHAMCS 2016-19, weighted: on arrival in 35 of
        808 visits'}
    bradycardia: {probability: 0.004, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 792 visits'}
    cough: {probability: 0.363, source: 'NHAMCS 2016-19, weighted: noted unasked in 288 of 834 visits'}
    ear_pain: {probability: 0.05, source: 'NHAMCS 2016-19, weighted: noted unasked in 48 of 834 visits'}
    tachycardia: {probability: 0.345, source: 'NHAMCS 2016-19, weighted: on arrival in 269 of 792 visits'}
  sepsis:
    hypotension: {probability: 0.144, source: 'NHAMCS 2016-19, weighted: on arrival in 25 of 245 visits'}
    hypothermia: {probability: 0.033, source: 'NHAMCS 2016-19, weighted: on arrival in 3 of 233 visits'}
    tachycardia: {probability: 0.549, source: 'NHAMCS 2016-19, weighted: on arrival in 131 of 238 visits'}
    tachypnoea: {probability: 0.392, source: 'NHAMCS 2016-19, weighted: on arrival in 90 of 237 visits'}
  acute_hiv:
    swollen_glands: {probability: 0.75, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    fever: {probability: 0.84, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    sore_throat: {probability: 0.56, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    muscle_pain: {probability: 0.63, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  jarisch_herxheimer_reaction:
    facial_pain: {probability: 0.498, source: 'NHAMCS 2016-19, weighted: noted unasked in 20 of 51 visits'}
    hypotension: {probability: 0.061, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 45 visits'}
    tachycardia: {probability: 0.121, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 48 visits'}
  laceration:
    arrived_by_ambulance: {probability: 0.118, source: 'NHAMCS 2016-19, weighted: on arrival in 281 of
        2423 visits'}
    high_blood_pressure_reading: {probability: 0.392, source: 'NHAMCS 2016-19, weighted: on arrival in
        846 of 2132 visits'}
    hypotension: {probability: 0.007, source: 'NHAMCS 2016-19, weighted: on arrival in 12 of 2134 visits'}
    tachypnoea: {probability: 0.032, source: 'NHAMCS 2016-19, weighted: on arrival in 78 of 2389 visits'}
  contusion:
    arrived_by_ambulance: {probability: 0.171, source: 'NHAMCS 2016-19, weighted: on arrival in 295 of
        1670 visits'}
    high_blood_pressure_reading: {probability: 0.404, source: 'NHAMCS 2016-19, weighted: on arrival in
        648 of 1550 visits'}
    hypotension: {probability: 0.006, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 1550 visits'}
    low_oxygen: {probability: 0.054, source: 'NHAMCS 2016-19, weighted: on arrival in 65 of 1592 visits'}
    tachypnoea: {probability: 0.032, source: 'NHAMCS 2016-19, weighted: on arrival in 59 of 1642 visits'}
  muscle_strain:
    back_pain: {probability: 0.203, source: 'NHAMCS 2016-19, weighted: noted unasked in 60 of 312 visits'}
    chest_pain: {probability: 0.18, source: 'NHAMCS 2016-19, weighted: noted unasked in 43 of 312 visits'}
    high_blood_pressure_reading: {probability: 0.543, source: 'NHAMCS 2016-19, weighted: on arrival in
        138 of 298 visits'}
    neck_pain: {probability: 0.078, source: 'NHAMCS 2016-19, weighted: noted unasked in 23 of 312 visits'}
  ankle_sprain:
    high_blood_pressure_reading: {probability: 0.341, source: 'NHAMCS 2016-19, weighted: on arrival in
        156 of 459 visits'}
    low_oxygen: {probability: 0.013, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 464 visits'}
  ankle_fracture:
    arrived_by_ambulance: {probability: 0.317, source: 'NHAMCS 2016-19, weighted: on arrival in 34 of
        120 visits'}
    high_blood_pressure_reading: {probability: 0.47, source: 'NHAMCS 2016-19, weighted: on arrival in
        50 of 115 visits'}
    leg_pain: {probability: 0.102, source: 'NHAMCS 2016-19, weighted: noted unasked in 10 of 125 visits'}
  foot_fracture:
    high_blood_pressure_reading: {probability: 0.402, source: 'NHAMCS 2016-19, weighted: on arrival in
        58 of 160 visits'}
  hip_fracture:
    arrived_by_ambulance: {probability: 0.77, source: 'NHAMCS 2016-19, weighted: on arrival in 73 of 97
        visits'}
    high_blood_pressure_reading: {probability: 0.686, source: 'NHAMCS 2016-19, weighted: on arrival in
        70 of 97 visits'}
    low_oxygen: {probability: 0.257, source: 'NHAMCS 2016-19, weighted: on arrival in 19 of 95 visits'}
  wrist_fracture:
    high_blood_pressure_reading: {probability: 0.384, source: 'NHAMCS 2016-19, weighted: on arrival in
        59 of 170 visits'}
  wrist_sprain:
    arm_pain: {probability: 0.101, source: 'NHAMCS 2016-19, weighted: noted unasked in 13 of 137 visits'}
    arrived_by_ambulance: {probability: 0.041, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 134
        visits'}
    high_blood_pressure_reading: {probability: 0.42, source: 'NHAMCS 2016-19, weighted: on arrival in
        56 of 130 visits'}
  hand_fracture:
    arrived_by_ambulance: {probability: 0.045, source: 'NHAMCS 2016-19, weighted: on arrival in 14 of
        297 visits'}
    high_blood_pressure_reading: {probability: 0.364, source: 'NHAMCS 2016-19, weighted: on arrival in
        113 of 286 visits'}
    tachypnoea: {probability: 0.021, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 294 visits'}
  pulled_elbow:
    arm_injury: {probability: 0.782, source: 'NHAMCS 2016-19, weighted: noted unasked in 23 of 47 visits'}
  clavicle_fracture:
    arrived_by_ambulance: {probability: 0.256, source: 'NHAMCS 2016-19, weighted: on arrival in 15 of
        69 visits'}
  shoulder_dislocation:
    arrived_by_ambulance: {probability: 0.302, source: 'NHAMCS 2016-19, weighted: on arrival in 13 of
        60 visits'}
    high_blood_pressure_reading: {probability: 0.558, source: 'NHAMCS 2016-19, weighted: on arrival in
        33 of 59 visits'}
    tachypnoea: {probability: 0.194, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 60 visits'}
  whiplash:
    high_blood_pressure_reading: {probability: 0.471, source: 'NHAMCS 2016-19, weighted: on arrival in
        37 of 81 visits'}
  concussion:
    tachypnoea: {probability: 0.024, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 233 visits'}
  facial_fracture:
    arrived_by_ambulance: {probability: 0.229, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of
        116 visits'}
    high_blood_pressure_reading: {probability: 0.518, source: 'NHAMCS 2016-19, weighted: on arrival in
        55 of 110 visits'}
    low_oxygen: {probability: 0.121, source: 'NHAMCS 2016-19, weighted: on arrival in 9 of 108 visits'}
    head_injury: {probability: 0.484, source: 'NHAMCS 2016-19, weighted: noted unasked in 41 of 118 visits'}
  rib_fracture:
    arrived_by_ambulance: {probability: 0.309, source: 'NHAMCS 2016-19, weighted: on arrival in 31 of
        107 visits'}
    flank_pain: {probability: 0.099, source: 'NHAMCS 2016-19, weighted: noted unasked in 13 of 109 visits'}
    high_blood_pressure_reading: {probability: 0.581, source: 'NHAMCS 2016-19, weighted: on arrival in
        60 of 106 visits'}
    low_oxygen: {probability: 0.121, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 106 visits'}
  burn_injury:
    high_blood_pressure_reading: {probability: 0.393, source: 'NHAMCS 2016-19, weighted: on arrival in
        75 of 184 visits'}
    tachycardia: {probability: 0.231, source: 'NHAMCS 2016-19, weighted: on arrival in 43 of 206 visits'}
  insect_bite_reaction:
    high_blood_pressure_reading: {probability: 0.403, source: 'NHAMCS 2016-19, weighted: on arrival in
        26 of 65 visits'}
    tachycardia: {probability: 0.312, source: 'NHAMCS 2016-19, weighted: on arrival in 15 of 75 visits'}
    insect_bite: {probability: 0.95, source: 'NHAMCS 2016-19, weighted: noted unasked in 71 of 78 visits'}
  sexual_assault_care:
    high_blood_pressure_reading: {probability: 0.132, source: 'NHAMCS 2016-19, weighted: on arrival in
        6 of 45 visits'}
    tachypnoea: {probability: 0.237, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 47 visits'}
  opioid_overdose:
    bradycardia: {probability: 0.03, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 111 visits'}
    drug_use: {probability: 0.719, source: 'NHAMCS 2016-19, weighted: noted unasked in 89 of 118 visits'}
    high_blood_pressure_reading: {probability: 0.428, source: 'NHAMCS 2016-19, weighted: on arrival in
        53 of 114 visits'}
    hypotension: {probability: 0.03, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 114 visits'}
    hypothermia: {probability: 0.048, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 107 visits'}
    low_oxygen: {probability: 0.104, source: 'NHAMCS 2016-19, weighted: on arrival in 9 of 111 visits'}
    slow_breathing: {probability: 0.03, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 113 visits'}
    tachycardia: {probability: 0.377, source: 'NHAMCS 2016-19, weighted: on arrival in 40 of 111 visits'}
    tachypnoea: {probability: 0.123, source: 'NHAMCS 2016-19, weighted: on arrival in 12 of 113 visits'}
  mixed_overdose:
    arrived_by_ambulance: {probability: 0.318, source: 'NHAMCS 2016-19, weighted: on arrival in 36 of
        90 visits'}
    drug_use: {probability: 0.35, source: 'NHAMCS 2016-19, weighted: noted unasked in 34 of 92 visits'}
    hypothermia: {probability: 0.063, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 88 visits'}
  forearm_fracture:
    joint_pain: {probability: 0.401, source: 'NHAMCS 2016-19, weighted: noted unasked in 18 of 44 visits'}
    wrist_pain: {probability: 0.95, source: 'NHAMCS 2016-19, weighted: noted unasked in 17 of 44 visits'}
  friction_blister:
    bite: {probability: 0.31, source: 'NHAMCS 2016-19, weighted: noted unasked in 9 of 45 visits'}
    injury: {probability: 0.365, source: 'NHAMCS 2016-19, weighted: noted unasked in 16 of 45 visits'}
    insect_bite: {probability: 0.888, source: 'NHAMCS 2016-19, weighted: noted unasked in 8 of 45 visits'}
    leg_injury: {probability: 0.95, source: 'NHAMCS 2016-19, weighted: noted unasked in 15 of 45 visits'}
  low_back_pain:
    arrived_by_ambulance: {probability: 0.131, source: 'NHAMCS 2016-19, weighted: on arrival in 208 of
        1567 visits'}
    bradycardia: {probability: 0.003, source: 'NHAMCS 2016-19, weighted: on arrival in 2 of 1527 visits'}
    high_blood_pressure_reading: {probability: 0.461, source: 'NHAMCS 2016-19, weighted: on arrival in
        724 of 1559 visits'}
    hypotension: {probability: 0.005, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 1558 visits'}
    tachypnoea: {probability: 0.041, source: 'NHAMCS 2016-19, weighted: on arrival in 65 of 1549 visits'}
    road_accident: {probability: 0.337, source: 'NHAMCS 2016-19, weighted: noted unasked in 124 of 1612
        visits'}
  lumbar_radiculopathy:
    high_blood_pressure_reading: {probability: 0.602, source: 'NHAMCS 2016-19, weighted: on arrival in
        242 of 418 visits'}
    neck_pain: {probability: 0.057, source: 'NHAMCS 2016-19, weighted: noted unasked in 28 of 432 visits'}
  neck_strain:
    back_pain: {probability: 0.178, source: 'NHAMCS 2016-19, weighted: noted unasked in 53 of 279 visits'}
    high_blood_pressure_reading: {probability: 0.481, source: 'NHAMCS 2016-19, weighted: on arrival in
        120 of 270 visits'}
    injury: {probability: 0.388, source: 'NHAMCS 2016-19, weighted: noted unasked in 107 of 279 visits'}
    head_injury: {probability: 0.266, source: 'NHAMCS 2016-19, weighted: noted unasked in 18 of 279 visits'}
    shoulder_pain: {probability: 0.437, source: 'NHAMCS 2016-19, weighted: noted unasked in 23 of 279
        visits'}
  osteoarthritis_knee:
    high_blood_pressure_reading: {probability: 0.617, source: 'NHAMCS 2016-19, weighted: on arrival in
        23 of 43 visits'}
  gout:
    hand_pain: {probability: 0.167, source: 'NHAMCS 2016-19, weighted: noted unasked in 15 of 131 visits'}
    high_blood_pressure_reading: {probability: 0.616, source: 'NHAMCS 2016-19, weighted: on arrival in
        81 of 125 visits'}
    tachycardia: {probability: 0.207, source: 'NHAMCS 2016-19, weighted: on arrival in 16 of 124 visits'}
  lupus:
    fatigue: {probability: 0.59, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  vertebral_compression_fracture:
    arrived_by_ambulance: {probability: 0.54, source: 'NHAMCS 2016-19, weighted: on arrival in 40 of 77
        visits'}
    high_blood_pressure_reading: {probability: 0.481, source: 'NHAMCS 2016-19, weighted: on arrival in
        38 of 77 visits'}
    injury: {probability: 0.521, source: 'NHAMCS 2016-19, weighted: noted unasked in 43 of 79 visits'}
    low_oxygen: {probability: 0.211, source: 'NHAMCS 2016-19, weighted: on arrival in 13 of 75 visits'}
    road_accident: {probability: 0.287, source: 'NHAMCS 2016-19, weighted: noted unasked in 12 of 79 visits'}
  thoracic_back_strain:
    high_blood_pressure_reading: {probability: 0.487, source: 'NHAMCS 2016-19, weighted: on arrival in
        37 of 83 visits'}
    low_oxygen: {probability: 0.121, source: 'NHAMCS 2016-19, weighted: on arrival in 3 of 82 visits'}
  exercise_muscle_soreness:
    back_pain: {probability: 0.299, source: 'NHAMCS 2016-19, weighted: noted unasked in 34 of 103 visits'}
    chest_pain: {probability: 0.127, source: 'NHAMCS 2016-19, weighted: noted unasked in 10 of 103 visits'}
    high_blood_pressure_reading: {probability: 0.512, source: 'NHAMCS 2016-19, weighted: on arrival in
        48 of 99 visits'}
    neck_pain: {probability: 0.129, source: 'NHAMCS 2016-19, weighted: noted unasked in 17 of 103 visits'}
    road_accident: {probability: 0.95, source: 'NHAMCS 2016-19, weighted: noted unasked in 17 of 103 visits'}
  influenza:
    sore_throat: {probability: 0.54, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    fever: {probability: 0.8, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.82, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    muscle_pain: {probability: 0.69, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    chills: {probability: 0.66, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    low_oxygen: {probability: 0.066, source: 'NHAMCS 2016-19, weighted: on arrival in 34 of 569 visits'}
    tachycardia: {probability: 0.501, source: 'NHAMCS 2016-19, weighted: on arrival in 269 of 566 visits'}
    vomiting: {probability: 0.133, source: 'NHAMCS 2016-19, weighted: noted unasked in 84 of 607 visits'}
  acute_bronchitis:
    cough: {probability: 0.87, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    ear_pain: {probability: 0.05, source: 'NHAMCS 2016-19, weighted: noted unasked in 31 of 822 visits'}
    high_blood_pressure_reading: {probability: 0.479, source: 'NHAMCS 2016-19, weighted: on arrival in
        349 of 740 visits'}
    hypotension: {probability: 0.007, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 739 visits'}
    low_oxygen: {probability: 0.067, source: 'NHAMCS 2016-19, weighted: on arrival in 54 of 790 visits'}
    tachycardia: {probability: 0.229, source: 'NHAMCS 2016-19, weighted: on arrival in 173 of 780 visits'}
    tachypnoea: {probability: 0.123, source: 'NHAMCS 2016-19, weighted: on arrival in 98 of 791 visits'}
  pneumonia:
    chills: {probability: 0.69, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.83, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    fever: {probability: 0.7, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    breathlessness: {probability: 0.69, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.244, source: 'NHAMCS 2016-19, weighted: on arrival in 186 of
        765 visits'}
    high_blood_pressure_reading: {probability: 0.409, source: 'NHAMCS 2016-19, weighted: on arrival in
        270 of 686 visits'}
    hypotension: {probability: 0.009, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 687 visits'}
    low_oxygen: {probability: 0.237, source: 'NHAMCS 2016-19, weighted: on arrival in 181 of 753 visits'}
    tachycardia: {probability: 0.401, source: 'NHAMCS 2016-19, weighted: on arrival in 284 of 743 visits'}
    tachypnoea: {probability: 0.257, source: 'NHAMCS 2016-19, weighted: on arrival in 184 of 753 visits'}
  pulmonary_tuberculosis:
    weight_loss: {probability: 0.58, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    fever: {probability: 0.64, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  bronchiolitis:
    wheeze: {probability: 0.72, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    high_blood_pressure_reading: {probability: 0.053, source: 'NHAMCS 2016-19, weighted: on arrival in
        1 of 56 visits'}
    low_oxygen: {probability: 0.102, source: 'NHAMCS 2016-19, weighted: on arrival in 16 of 206 visits'}
    tachypnoea: {probability: 0.24, source: 'NHAMCS 2016-19, weighted: on arrival in 54 of 210 visits'}
  asthma_attack:
    breathlessness: {probability: 0.85, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    wheeze: {probability: 0.86, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.77, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  copd_exacerbation:
    wheeze: {probability: 0.91, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.78, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.375, source: 'NHAMCS 2016-19, weighted: on arrival in 146 of
        370 visits'}
    high_blood_pressure_reading: {probability: 0.537, source: 'NHAMCS 2016-19, weighted: on arrival in
        201 of 361 visits'}
    low_oxygen: {probability: 0.27, source: 'NHAMCS 2016-19, weighted: on arrival in 109 of 359 visits'}
    tachycardia: {probability: 0.319, source: 'NHAMCS 2016-19, weighted: on arrival in 109 of 359 visits'}
    tachypnoea: {probability: 0.433, source: 'NHAMCS 2016-19, weighted: on arrival in 151 of 358 visits'}
  bronchiectasis:
    coughing_blood: {probability: 0.59, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  pulmonary_embolism:
    breathlessness: {probability: 0.72, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.258, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of
        58 visits'}
    high_blood_pressure_reading: {probability: 0.544, source: 'NHAMCS 2016-19, weighted: on arrival in
        32 of 56 visits'}
    low_oxygen: {probability: 0.289, source: 'NHAMCS 2016-19, weighted: on arrival in 12 of 54 visits'}
    tachycardia: {probability: 0.339, source: 'NHAMCS 2016-19, weighted: on arrival in 16 of 55 visits'}
    tachypnoea: {probability: 0.333, source: 'NHAMCS 2016-19, weighted: on arrival in 15 of 55 visits'}
  pneumothorax:
    breathlessness: {probability: 0.65, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  pleurisy:
    breathlessness: {probability: 0.478, source: 'NHAMCS 2016-19, weighted: noted unasked in 20 of 43
        visits'}
    low_oxygen: {probability: 0.12, source: 'NHAMCS 2016-19, weighted: on arrival in 2 of 41 visits'}
    tachycardia: {probability: 0.245, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 40 visits'}
  lung_cancer:
    fatigue: {probability: 0.6, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    cough: {probability: 0.71, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    weight_loss: {probability: 0.8, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  sarcoidosis:
    breathlessness: {probability: 0.65, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  depression:
    arrived_by_ambulance: {probability: 0.228, source: 'NHAMCS 2016-19, weighted: on arrival in 113 of
        466 visits'}
    high_blood_pressure_reading: {probability: 0.361, source: 'NHAMCS 2016-19, weighted: on arrival in
        162 of 449 visits'}
    tachycardia: {probability: 0.227, source: 'NHAMCS 2016-19, weighted: on arrival in 91 of 423 visits'}
  suicidal_crisis:
    arrived_by_ambulance: {probability: 0.267, source: 'NHAMCS 2016-19, weighted: on arrival in 115 of
        382 visits'}
    high_blood_pressure_reading: {probability: 0.372, source: 'NHAMCS 2016-19, weighted: on arrival in
        138 of 378 visits'}
    tachycardia: {probability: 0.294, source: 'NHAMCS 2016-19, weighted: on arrival in 85 of 377 visits'}
    violent_behaviour: {probability: 0.07, source: 'NHAMCS 2016-19, weighted: noted unasked in 25 of 400
        visits'}
  generalised_anxiety_disorder:
    arrived_by_ambulance: {probability: 0.248, source: 'NHAMCS 2016-19, weighted: on arrival in 10 of
        59 visits'}
    chest_pain: {probability: 0.252, source: 'NHAMCS 2016-19, weighted: noted unasked in 10 of 60 visits'}
    tachycardia: {probability: 0.313, source: 'NHAMCS 2016-19, weighted: on arrival in 15 of 52 visits'}
    tachypnoea: {probability: 0.234, source: 'NHAMCS 2016-19, weighted: on arrival in 8 of 58 visits'}
  panic_disorder:
    anxiety: {probability: 0.67, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    breathlessness: {probability: 0.71, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    sense_of_doom: {probability: 0.77, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    palpitations: {probability: 0.72, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    sweating: {probability: 0.61, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
    arrived_by_ambulance: {probability: 0.277, source: 'NHAMCS 2016-19, weighted: on arrival in 13 of
        61 visits'}
    high_blood_pressure_reading: {probability: 0.677, source: 'NHAMCS 2016-19, weighted: on arrival in
        40 of 62 visits'}
    tachycardia: {probability: 0.317, source: 'NHAMCS 2016-19, weighted: on arrival in 19 of 60 visits'}
  adjustment_disorder:
    arrived_by_ambulance: {probability: 0.352, source: 'NHAMCS 2016-19, weighted: on arrival in 59 of
        160 visits'}
  bipolar_disorder:
    arrived_by_ambulance: {probability: 0.245, source: 'NHAMCS 2016-19, weighted: on arrival in 57 of
        179 visits'}
    high_blood_pressure_reading: {probability: 0.512, source: 'NHAMCS 2016-19, weighted: on arrival in
        71 of 165 visits'}
    tachycardia: {probability: 0.239, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of 156 visits'}
  schizophrenia:
    arrived_by_ambulance: {probability: 0.429, source: 'NHAMCS 2016-19, weighted: on arrival in 97 of
        233 visits'}
    high_blood_pressure_reading: {probability: 0.49, source: 'NHAMCS 2016-19, weighted: on arrival in
        77 of 207 visits'}
    tachycardia: {probability: 0.253, source: 'NHAMCS 2016-19, weighted: on arrival in 32 of 205 visits'}
  alcohol_intoxication:
    arrived_by_ambulance: {probability: 0.678, source: 'NHAMCS 2016-19, weighted: on arrival in 308 of
        466 visits'}
    high_blood_pressure_reading: {probability: 0.376, source: 'NHAMCS 2016-19, weighted: on arrival in
        171 of 453 visits'}
    low_oxygen: {probability: 0.108, source: 'NHAMCS 2016-19, weighted: on arrival in 35 of 438 visits'}
  opioid_withdrawal:
    arrived_by_ambulance: {probability: 0.18, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of 127
        visits'}
    tachycardia: {probability: 0.229, source: 'NHAMCS 2016-19, weighted: on arrival in 26 of 123 visits'}
  schizoaffective_disorder:
    arrived_by_ambulance: {probability: 0.492, source: 'NHAMCS 2016-19, weighted: on arrival in 43 of
        94 visits'}
    bradycardia: {probability: 0.116, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 86 visits'}
    tachycardia: {probability: 0.304, source: 'NHAMCS 2016-19, weighted: on arrival in 14 of 86 visits'}
  migraine:
    high_blood_pressure_reading: {probability: 0.446, source: 'NHAMCS 2016-19, weighted: on arrival in
        184 of 416 visits'}
  cluster_headache:
    watery_eyes: {probability: 0.61, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  ischaemic_stroke:
    bradycardia: {probability: 0.061, source: 'NHAMCS 2016-19, weighted: on arrival in 3 of 142 visits'}
    low_oxygen: {probability: 0.126, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of 138 visits'}
    tachypnoea: {probability: 0.224, source: 'NHAMCS 2016-19, weighted: on arrival in 25 of 139 visits'}
  transient_ischaemic_attack:
    arrived_by_ambulance: {probability: 0.443, source: 'NHAMCS 2016-19, weighted: on arrival in 45 of
        101 visits'}
    high_blood_pressure_reading: {probability: 0.673, source: 'NHAMCS 2016-19, weighted: on arrival in
        68 of 99 visits'}
  epilepsy:
    arrived_by_ambulance: {probability: 0.636, source: 'NHAMCS 2016-19, weighted: on arrival in 109 of
        167 visits'}
    low_oxygen: {probability: 0.105, source: 'NHAMCS 2016-19, weighted: on arrival in 19 of 164 visits'}
    tachycardia: {probability: 0.353, source: 'NHAMCS 2016-19, weighted: on arrival in 53 of 160 visits'}
    tachypnoea: {probability: 0.151, source: 'NHAMCS 2016-19, weighted: on arrival in 21 of 165 visits'}
  febrile_seizure:
    arrived_by_ambulance: {probability: 0.486, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of
        53 visits'}
    tachycardia: {probability: 0.814, source: 'NHAMCS 2016-19, weighted: on arrival in 42 of 52 visits'}
    tachypnoea: {probability: 0.291, source: 'NHAMCS 2016-19, weighted: on arrival in 13 of 51 visits'}
  bells_palsy:
    high_blood_pressure_reading: {probability: 0.511, source: 'NHAMCS 2016-19, weighted: on arrival in
        28 of 53 visits'}
    tachycardia: {probability: 0.06, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 53 visits'}
  myasthenia_gravis:
    drooping_eyelid: {probability: 0.74, source: 'DDXPlus (Fansi Tchango et al. 2022), synthetic patients'}
  threatened_miscarriage:
    arrived_by_ambulance: {probability: 0.039, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 229
        visits'}
    high_blood_pressure_reading: {probability: 0.173, source: 'NHAMCS 2016-19, weighted: on arrival in
        33 of 227 visits'}
    tachypnoea: {probability: 0.025, source: 'NHAMCS 2016-19, weighted: on arrival in 3 of 222 visits'}
  hyperemesis_gravidarum:
    tachycardia: {probability: 0.216, source: 'NHAMCS 2016-19, weighted: on arrival in 15 of 62 visits'}
  false_labour:
    high_blood_pressure_reading: {probability: 0.124, source: 'NHAMCS 2016-19, weighted: on arrival in
        3 of 42 visits'}
  pregnancy_sickness:
    tachycardia: {probability: 0.328, source: 'NHAMCS 2016-19, weighted: on arrival in 19 of 59 visits'}
  cellulitis:
    bradycardia: {probability: 0.005, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 863 visits'}
    hand_pain: {probability: 0.087, source: 'NHAMCS 2016-19, weighted: noted unasked in 81 of 934 visits'}
    high_blood_pressure_reading: {probability: 0.446, source: 'NHAMCS 2016-19, weighted: on arrival in
        374 of 851 visits'}
    tachycardia: {probability: 0.198, source: 'NHAMCS 2016-19, weighted: on arrival in 172 of 863 visits'}
  skin_abscess:
    arrived_by_ambulance: {probability: 0.05, source: 'NHAMCS 2016-19, weighted: on arrival in 21 of 584
        visits'}
    high_blood_pressure_reading: {probability: 0.398, source: 'NHAMCS 2016-19, weighted: on arrival in
        220 of 554 visits'}
    tachycardia: {probability: 0.23, source: 'NHAMCS 2016-19, weighted: on arrival in 123 of 561 visits'}
    tachypnoea: {probability: 0.03, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of 577 visits'}
  impetigo:
    arrived_by_ambulance: {probability: 0.032, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 97
        visits'}
  contact_dermatitis:
    arrived_by_ambulance: {probability: 0.036, source: 'NHAMCS 2016-19, weighted: on arrival in 2 of 119
        visits'}
    bradycardia: {probability: 0.064, source: 'NHAMCS 2016-19, weighted: on arrival in 1 of 114 visits'}
    high_blood_pressure_reading: {probability: 0.409, source: 'NHAMCS 2016-19, weighted: on arrival in
        36 of 109 visits'}
  urticaria:
    high_blood_pressure_reading: {probability: 0.415, source: 'NHAMCS 2016-19, weighted: on arrival in
        53 of 147 visits'}
    tachycardia: {probability: 0.205, source: 'NHAMCS 2016-19, weighted: on arrival in 35 of 184 visits'}
  shingles:
    high_blood_pressure_reading: {probability: 0.566, source: 'NHAMCS 2016-19, weighted: on arrival in
        49 of 83 visits'}
  angioedema:
    high_blood_pressure_reading: {probability: 0.61, source: 'NHAMCS 2016-19, weighted: on arrival in
        30 of 53 visits'}
    low_oxygen: {probability: 0.145, source: 'NHAMCS 2016-19, weighted: on arrival in 6 of 53 visits'}
  cystitis:
    arrived_by_ambulance: {probability: 0.148, source: 'NHAMCS 2016-19, weighted: on arrival in 206 of
        1404 visits'}
    bradycardia: {probability: 0.006, source: 'NHAMCS 2016-19, weighted: on arrival in 7 of 1369 visits'}
    high_blood_pressure_reading: {probability: 0.355, source: 'NHAMCS 2016-19, weighted: on arrival in
        493 of 1338 visits'}
    hypotension: {probability: 0.006, source: 'NHAMCS 2016-19, weighted: on arrival in 5 of 1337 visits'}
    low_oxygen: {probability: 0.048, source: 'NHAMCS 2016-19, weighted: on arrival in 62 of 1360 visits'}
    tachycardia: {probability: 0.195, source: 'NHAMCS 2016-19, weighted: on arrival in 269 of 1369 visits'}
    back_pain_lower: {probability: 0.451, source: 'NHAMCS 2016-19, weighted: noted unasked in 64 of 1435
        visits'}
  pyelonephritis:
    abdominal_pain: {probability: 0.441, source: 'NHAMCS 2016-19, weighted: noted unasked in 94 of 221
        visits'}
    hypotension: {probability: 0.031, source: 'NHAMCS 2016-19, weighted: on arrival in 4 of 216 visits'}
  ureteric_stone:
    high_blood_pressure_reading: {probability: 0.614, source: 'NHAMCS 2016-19, weighted: on arrival in
        366 of 585 visits'}
    hypotension: {probability: 0.006, source: 'NHAMCS 2016-19, weighted: on arrival in 0 of 585 visits'}
    tachycardia: {probability: 0.099, source: 'NHAMCS 2016-19, weighted: on arrival in 57 of 570 visits'}
  acute_kidney_injury:
    arrived_by_ambulance: {probability: 0.36, source: 'NHAMCS 2016-19, weighted: on arrival in 58 of 152
        visits'}
    high_blood_pressure_reading: {probability: 0.36, source: 'NHAMCS 2016-19, weighted: on arrival in
        51 of 151 visits'}
    hypotension: {probability: 0.115, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of 151 visits'}
    low_oxygen: {probability: 0.114, source: 'NHAMCS 2016-19, weighted: on arrival in 17 of 147 visits'}
    tachypnoea: {probability: 0.128, source: 'NHAMCS 2016-19, weighted: on arrival in 21 of 153 visits'}
  acute_urinary_retention:
    groin_pain: {probability: 0.076, source: 'NHAMCS 2016-19, weighted: noted unasked in 8 of 143 visits'}
    high_blood_pressure_reading: {probability: 0.647, source: 'NHAMCS 2016-19, weighted: on arrival in
        89 of 137 visits'}
    tachycardia: {probability: 0.255, source: 'NHAMCS 2016-19, weighted: on arrival in 29 of 136 visits'}
  epididymo_orchitis:
    high_blood_pressure_reading: {probability: 0.47, source: 'NHAMCS 2016-19, weighted: on arrival in
        19 of 42 visits'}
