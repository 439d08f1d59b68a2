# What is asked of anyone with a complaint, whatever the ranking says. All is model-estimated.
#   complaints: any of these, if the patient came with it,
#   only_with:  together with any of these, if there are some,
#   min_age, max_age: from the first age and below the second,
#   ask:        has these put before the interview ends. Danger signs ask their own questions first.
red_flags:
  back_pain:
    complaints: [back_pain, sciatica]
    ask: [weight_loss, back_pain_at_rest, fever, cancer, injects_drugs]
  back_pain_older:
    complaints: [back_pain]
    min_age: 50
    ask: [fall, osteoporosis, spinal_tenderness, abdominal_mass_pulsatile]
  back_pain_child: {complaints: [back_pain], max_age: 18, ask: [spinal_tenderness]}
  neck_pain: {complaints: [neck_pain], ask: [limb_weakness, unsteadiness, fever, cancer]}
  joint_pain: {complaints: [joint_pain, joint_swelling], ask: [fever, hot_joint]}
  limp_child:
    complaints: [limp, hip_pain, knee_pain, leg_pain, bone_pain]
    max_age: 16
    ask: [fever, worse_at_night, cannot_bear_weight, limited_movement]
  limb_injury:
    complaints: [arm_injury, hand_injury, leg_injury]
    ask: [numbness, deformity, bony_tenderness]
  leg_injury: {complaints: [leg_injury], ask: [cannot_bear_weight]}
  head_injury:
    complaints: [head_injury]
    ask: [head_injury_knocked_out, vomiting, amnesia, neck_pain, anticoagulants]
  fall_older: {complaints: [fall], min_age: 65, ask: [head_injury, fainting, anticoagulants]}
  calf:
    complaints: [calf_pain, leg_swelling_one]
    ask: [leg_swelling_one, breathlessness, previous_blood_clot, recent_surgery, oestrogen]
  swollen_legs: {complaints: [leg_swelling], ask: [breathlessness]}

  headache:
    complaints: [headache]
    ask: [headache_thunderclap, headache_on_waking, fever, visual_disturbance]
  headache_older:
    complaints: [headache]
    min_age: 50
    ask: [jaw_claudication, scalp_tenderness, cancer]
  dizziness: {complaints: [dizziness], ask: [onset, unsteadiness, double_vision, palpitations]}
  vertigo: {complaints: [vertigo], ask: [hearing_loss, nystagmus_central, incoordination]}
  dizziness_older:
    complaints: [dizziness]
    min_age: 50
    ask: [atrial_fibrillation, hypertension, nystagmus_central, incoordination]
  fainting:
    complaints: [fainting]
    ask: [fainting_on_exertion, fainting_without_warning, family_history_sudden_death,
      heart_disease]
  seizure: {complaints: [seizure], ask: [fever, head_injury, stopped_alcohol]}
  confusion: {complaints: [confusion], ask: [fever, head_injury, new_medicine, low_glucose]}
  numbness: {complaints: [numbness], ask: [onset, limb_weakness]}
  red_eye: {complaints: [red_eye], ask: [eye_pain, vision_loss, photophobia, contact_lenses]}
  floaters: {complaints: [floaters, flashes], ask: [onset, vision_loss]}
  hearing_loss: {complaints: [hearing_loss], ask: [hearing_loss_sudden, hearing_loss_one_sided]}
  ear_pain: {complaints: [ear_pain, ear_discharge], ask: [fever, mastoid_tenderness]}

  chest_pain: {complaints: [chest_pain], ask: [chest_pain_exertional, breathlessness]}
  chest_pain_older: {complaints: [chest_pain], min_age: 40, ask: [ecg_ischaemia]}
  pleuritic_pain:
    complaints: [chest_pain_pleuritic]
    min_age: 14
    ask: [coughing_blood, leg_swelling_one, previous_blood_clot, recent_surgery, oestrogen]
  breathlessness:
    complaints: [breathlessness]
    min_age: 14
    ask: [onset, chest_pain, leg_swelling, previous_blood_clot]
  palpitations:
    complaints: [palpitations]
    ask: [fainting, chest_pain, breathlessness, family_history_sudden_death]
  panic:
    complaints: [panic_attacks]
    ask: [chest_pain, breathlessness, suicidal_thoughts, stopped_alcohol, stimulant_use]
  fast_pulse:
    complaints: [panic_attacks, palpitations]
    only_with: [tachycardia]
    ask: [ecg_narrow_tachycardia, ecg_atrial_fibrillation]
  cough: {complaints: [cough], ask: [duration, breathlessness]}
  cough_older: {complaints: [cough], min_age: 40, ask: [coughing_blood, weight_loss, smoker]}
  coughing_blood:
    complaints: [coughing_blood]
    ask: [weight_loss, breathlessness, smoker, tuberculosis_contact, anticoagulants]
  hoarseness_older:
    complaints: [hoarseness]
    min_age: 45
    ask: [duration, swallowing_difficulty, neck_lump, smoker]
  mouth_ulcer_older:
    complaints: [mouth_ulcers, mouth_white_patches]
    min_age: 40
    ask: [duration, neck_lump, smoker]

  swallowing:
    complaints: [swallowing_difficulty]
    ask: [swallowing_difficulty_progressive, weight_loss]
  indigestion:
    complaints: [indigestion, heartburn]
    ask: [swallowing_difficulty, weight_loss, black_stools]
  indigestion_older:
    complaints: [indigestion, heartburn, abdominal_pain_epigastric]
    min_age: 50
    ask: [chest_pain_exertional, breathlessness]
  abdominal_pain: {complaints: [abdominal_pain], ask: [fever, vomiting, pregnant, guarding]}
  abdominal_pain_older:
    complaints: [abdominal_pain]
    min_age: 60
    ask: [weight_loss, atrial_fibrillation, abdominal_mass_pulsatile]
  diarrhoea: {complaints: [diarrhoea], ask: [duration, diarrhoea_bloody]}
  vomiting: {complaints: [vomiting], ask: [abdominal_pain, pregnant]}
  vomiting_baby:
    complaints: [vomiting]
    max_age: 1
    ask: [vomiting_bile, vomiting_projectile, reduced_urine]
  rectal_bleeding:
    complaints: [rectal_bleeding, anal_lump]
    min_age: 16
    ask: [weight_loss, bowel_habit_change, family_history_bowel_cancer]
  rectal_bleeding_older:
    complaints: [rectal_bleeding]
    min_age: 50
    ask: [rectal_mass, occult_blood_positive]
  bowel_habit_older:
    complaints: [constipation, bowel_habit_change, bloating]
    min_age: 50
    ask: [weight_loss, rectal_bleeding, abdominal_mass]
  jaundice:
    complaints: [jaundice]
    min_age: 16
    ask: [fever, weight_loss, confusion, heavy_alcohol]
  flank_pain: {complaints: [flank_pain], ask: [fever, reduced_urine, pregnant]}
  flank_pain_older: {complaints: [flank_pain], min_age: 50, ask: [abdominal_mass_pulsatile]}
  blood_in_urine_older:
    complaints: [blood_in_urine]
    min_age: 45
    ask: [blood_in_urine_painless, weight_loss, smoker]
  scrotum:
    complaints: [testicular_pain, scrotal_swelling]
    ask: [testicular_pain_sudden, testicular_lump]
  vaginal_bleeding:
    complaints: [vaginal_bleeding]
    ask: [pregnant, vaginal_bleeding_after_sex, vaginal_bleeding_after_menopause]

  lump: {complaints: [lump], ask: [lump_growing, weight_loss, lump_hard]}
  breast_lump:
    complaints: [breast_lump]
    ask: [nipple_discharge_bloody, family_history_breast_cancer, breast_skin_change]
  swollen_glands: {complaints: [swollen_glands], ask: [duration, weight_loss, night_sweats]}
  skin_growth:
    complaints: [skin_growth]
    ask: [skin_growth_changing, skin_growth_bleeding, skin_growth_irregular]
  rash: {complaints: [rash], ask: [fever, new_medicine]}
  bruising: {complaints: [easy_bruising], ask: [fever, prolonged_bleeding, anticoagulants]}

  fever: {complaints: [fever], ask: [tropical_exposure, weak_immunity]}
  fever_baby:
    complaints: [fever, unwell_baby]
    max_age: 1
    ask: [poor_feeding, lethargic_child, reduced_urine, rash_non_blanching, bulging_fontanelle,
      urine_leucocytes]
  fever_after_travel:
    complaints: [fever, chills]
    only_with: [tropical_exposure]
    ask: [confusion, jaundice, malaria_test_positive]
  fatigue: {complaints: [fatigue], min_age: 16, ask: [weight_loss, low_mood]}
  weight_loss: {complaints: [weight_loss], ask: [night_sweats, thirst]}

  insomnia: {complaints: [insomnia], min_age: 12, ask: [low_mood, heavy_alcohol]}
  low_mood:
    complaints: [low_mood, loss_of_interest, hopelessness]
    ask: [suicidal_thoughts, self_harm]
