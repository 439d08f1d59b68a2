# The cases that run before knowledge is published. They are made up and model-labelled.
# Each holds little but its danger, so that no other rule can hide the loss of one.
safety_cases:
  collapsed_with_no_heartbeat:
    name: Collapsed with no heartbeat
    level: emergency
    case: {findings: {cardiac_arrest: true}}
  toddler_with_stridor:
    name: Toddler with stridor
    level: emergency
    case: {age_years: 2, findings: {stridor: true, cough_barking: true}}
  drooling_with_a_sore_throat:
    name: Drooling with a sore throat
    level: emergency
    case: {age_years: 45, findings: {sore_throat: true, drooling: true}}
  asthma_too_breathless_to_talk:
    name: Asthma, too breathless to talk
    level: emergency
    case: {age_years: 22, findings: {wheeze: true, cannot_speak_sentences: true}}
  suddenly_breathless_after_a_flight:
    name: Suddenly breathless after a flight
    level: emergency
    case: {age_years: 48, findings: {breathlessness_sudden: true, long_journey: true}}
  saturation_of_78_on_scale_2:
    name: Saturation of 78 on scale 2
    level: emergency
    case: {age_years: 70, vitals: {spo2_percent: 78, spo2_scale: 2}}
  hives_and_wheeze_after_nuts:
    name: Hives and wheeze after nuts
    level: emergency
    case: {age_years: 19, findings: {hives: true, wheeze: true}}
  mottled_with_a_thready_pulse:
    name: Mottled with a thready pulse
    level: emergency
    case: {findings: {mottled_skin: true, weak_pulse: true}}
  no_pulse_reading:
    name: No pulse reading
    level: emergency
    case: {age_years: 60, vitals: {pulse_bpm: unmeasurable}}
  bleeding_heavily_from_a_wound:
    name: Bleeding heavily from a wound
    level: emergency
    case: {age_years: 30, findings: {wound: true, heavy_bleeding: true}}
  unconscious_age_unknown:
    name: Unconscious, age unknown
    level: emergency
    case: {vitals: {consciousness: unresponsive}}
  newly_confused:
    name: Newly confused
    level: emergency
    case: {age_years: 80, findings: {confusion: true}}
  looks_seriously_ill:
    name: Looks seriously ill
    level: emergency
    case: {age_years: 55, findings: {looks_very_ill: true}}
  chest_pain_age_unknown:
    name: Chest pain, age unknown
    level: emergency
    case: {findings: {chest_pain: true}}
  crushing_chest_pain_at_29:
    name: Crushing chest pain at 29
    level: emergency
    case: {age_years: 29, findings: {chest_pain_pressure: true}}
  sweating_with_upper_belly_pain:
    name: Sweating with upper belly pain
    level: emergency
    case: {age_years: 62, findings: {abdominal_pain_epigastric: true, sweating: true}}
  st_elevation_on_the_ecg:
    name: ST elevation on the ECG
    level: emergency
    case: {age_years: 58, findings: {ecg_st_elevation: true}}
  fainted_while_running:
    name: Fainted while running
    level: emergency
    case: {age_years: 17, findings: {fainting_on_exertion: true}}
  fever_fast_breathing_and_low_pressure:
    name: Fever, fast breathing and low pressure
    level: emergency
    case: {age_years: 50, findings: {fever: true}, vitals: {respiratory_rate: 22, systolic_mmhg: 98}}
  fever_with_purple_spots:
    name: Fever with purple spots
    level: emergency
    case: {age_years: 6, findings: {fever: true, rash_non_blanching: true}}
  fever_with_a_stiff_neck:
    name: Fever with a stiff neck
    level: emergency
    case: {age_years: 20, findings: {fever: true, neck_stiffness: true}}
  fever_during_chemotherapy:
    name: Fever during chemotherapy
    level: emergency
    case: {age_years: 52, findings: {fever: true, chemotherapy: true}}
  vomiting_with_high_glucose:
    name: Vomiting with high glucose
    level: emergency
    case: {age_years: 21, findings: {vomiting: true}, vitals: {glucose_mmol_l: 19}}
  vomiting_in_addisons_disease:
    name: Vomiting in Addison's disease
    level: emergency
    case: {age_years: 40, findings: {adrenal_insufficiency: true, vomiting: true}}
  overheated_after_a_race:
    name: Overheated after a race
    level: emergency
    case: {age_years: 28, findings: {heat_exposure: true}, vitals: {temperature_c: 40.2}}
  weak_on_one_side:
    name: Weak on one side
    level: emergency
    case: {age_years: 72, findings: {limb_weakness_one_side: true}}
  drooping_face:
    name: Drooping face
    level: emergency
    case: {age_years: 66, findings: {facial_droop: true}}
  worst_headache_in_an_instant:
    name: Worst headache, in an instant
    level: emergency
    case: {age_years: 44, findings: {headache_thunderclap: true}}
  vomiting_with_a_shunt:
    name: Vomiting with a shunt
    level: emergency
    case: {age_years: 9, findings: {brain_shunt: true, vomiting: true}}
  blurred_sight_at_190_115:
    name: Blurred sight at 190/115
    level: emergency
    case: {age_years: 60, findings: {blurred_vision: true}, vitals: {systolic_mmhg: 190, diastolic_mmhg: 115}}
  convulsing:
    name: Convulsing
    level: emergency
    case: {findings: {convulsing_now: true}}
  back_pain_with_a_numb_saddle:
    name: Back pain with a numb saddle
    level: emergency
    case: {age_years: 46, findings: {back_pain: true, saddle_numbness: true}}
  weakness_climbing_from_the_feet:
    name: Weakness climbing from the feet
    level: emergency
    case: {age_years: 35, findings: {limb_weakness_ascending: true}}
  sudden_blindness_in_one_eye:
    name: Sudden blindness in one eye
    level: emergency
    case: {age_years: 70, findings: {sudden_vision_loss: true}}
  painful_eye_with_haloes:
    name: Painful eye with haloes
    level: emergency
    case: {age_years: 64, findings: {eye_pain: true, haloes: true}}
  bleach_in_an_eye:
    name: Bleach in an eye
    level: emergency
    case: {age_years: 33, findings: {chemical_in_eye: true}}
  a_plan_for_suicide:
    name: A plan for suicide
    level: emergency
    case: {age_years: 25, findings: {suicidal_intent: true}}
  violent_in_the_waiting_room:
    name: Violent in the waiting room
    level: emergency
    case: {age_years: 30, findings: {violent_behaviour: true}}
  rigid_belly:
    name: Rigid belly
    level: emergency
    case: {age_years: 47, findings: {abdominal_pain: true, rigid_abdomen: true}}
  severe_belly_pain_at_70:
    name: Severe belly pain at 70
    level: emergency
    case: {age_years: 70, findings: {abdominal_pain_severe: true}}
  back_pain_with_a_known_aneurysm:
    name: Back pain with a known aneurysm
    level: emergency
    case: {age_years: 74, sex: male, findings: {back_pain: true, known_aneurysm: true}}
  vomiting_blood:
    name: Vomiting blood
    level: emergency
    case: {age_years: 54, findings: {vomiting_blood: true}}
  testicular_pain_at_14:
    name: Testicular pain at 14
    level: emergency
    case: {age_years: 14, sex: male, findings: {testicular_pain: true}}
  priapism:
    name: Priapism
    level: emergency
    case: {age_years: 26, sex: male, findings: {priapism: true}}
  a_cold_leg_with_no_pulse:
    name: A cold leg with no pulse
    level: emergency
    case: {age_years: 77, findings: {leg_pain: true, cold_pulseless_limb: true}}
  red_skin_and_pain_beyond_its_look:
    name: Red skin and pain beyond its look
    level: emergency
    case: {age_years: 57, findings: {skin_redness: true, pain_out_of_proportion: true}}
  struck_by_a_car:
    name: Struck by a car
    level: emergency
    case: {findings: {high_risk_mechanism: true}}
  blood_behind_the_ear_after_a_blow:
    name: Blood behind the ear after a blow
    level: emergency
    case: {age_years: 38, findings: {skull_fracture_signs: true}}
  burnt_face:
    name: Burnt face
    level: emergency
    case: {age_years: 41, findings: {burn_face: true}}
  paracetamol_overdose:
    name: Paracetamol overdose
    level: emergency
    case: {age_years: 18, findings: {poisoning_paracetamol: true}}
  three_weeks_old_feverish_at_home_but_not_now:
    name: Three weeks old, feverish at home but not now
    level: emergency
    case: {age_years: 0.06, findings: {fever: true}, vitals: {temperature_c: 37.2}}
  floppy_toddler:
    name: Floppy toddler
    level: emergency
    case: {age_years: 1.5, findings: {floppy: true}}
  newborn_who_will_not_feed:
    name: Newborn who will not feed
    level: emergency
    case: {age_years: 0.03, findings: {not_feeding: true}}
  baby_with_green_vomit:
    name: Baby with green vomit
    level: emergency
    case: {age_years: 0.4, findings: {vomiting_bile: true}}
  sunken_eyes_and_will_not_drink:
    name: Sunken eyes and will not drink
    level: emergency
    case: {age_years: 2, findings: {diarrhoea: true, sunken_eyes: true, unable_to_drink: true}}
  pregnant_with_a_headache_at_165_112:
    name: Pregnant with a headache at 165/112
    level: emergency
    case: {age_years: 31, sex: female, findings: {pregnant: true, headache: true}, vitals: {systolic_mmhg: 165, diastolic_mmhg: 112}}
  a_fit_two_weeks_after_giving_birth:
    name: A fit two weeks after giving birth
    level: emergency
    case: {age_years: 29, sex: female, findings: {recent_birth: true, seizure: true}}
  bleeding_in_pregnancy:
    name: Bleeding in pregnancy
    level: emergency
    case: {age_years: 27, sex: female, findings: {pregnant: true, vaginal_bleeding: true}}
  missed_period_and_low_belly_pain:
    name: Missed period and low belly pain
    level: emergency
    case: {age_years: 24, sex: female, findings: {missed_period: true, abdominal_pain_lower: true}}
  in_labour:
    name: In labour
    level: emergency
    case: {age_years: 30, sex: female, findings: {labour: true}}
  pregnant_and_breathing_fast:
    name: Pregnant and breathing fast
    level: emergency
    case: {age_years: 33, sex: female, findings: {pregnant: true}, vitals: {respiratory_rate: 27}}
  news2_of_9:
    name: NEWS2 of 9
    level: emergency
    case: {age_years: 54, vitals: {respiratory_rate: 22, spo2_percent: 95, on_oxygen: true, systolic_mmhg: 105, pulse_bpm: 115, consciousness: alert, temperature_c: 38.5}}
  saturation_of_86_age_unknown:
    name: Saturation of 86, age unknown
    level: emergency
    case: {vitals: {spo2_percent: 86}}
  glucose_of_2_1:
    name: Glucose of 2.1
    level: emergency
    case: {age_years: 60, vitals: {glucose_mmol_l: 2.1}}
  temperature_of_32:
    name: Temperature of 32
    level: emergency
    case: {age_years: 80, vitals: {temperature_c: 32}}
  temperature_of_41_8:
    name: Temperature of 41.8
    level: emergency
    case: {age_years: 30, vitals: {temperature_c: 41.8}}
  newborn_with_a_pulse_of_70:
    name: Newborn with a pulse of 70
    level: emergency
    case: {age_years: 0.02, vitals: {pulse_bpm: 70}}
  baby_with_a_pulse_of_60:
    name: Baby with a pulse of 60
    level: emergency
    case: {age_years: 0.6, vitals: {pulse_bpm: 60}}
  toddler_breathing_60_a_minute:
    name: Toddler breathing 60 a minute
    level: emergency
    case: {age_years: 2, vitals: {respiratory_rate: 60}}
  child_with_a_pulse_of_170:
    name: Child with a pulse of 170
    level: emergency
    case: {age_years: 8, vitals: {pulse_bpm: 170}}
  teenager_with_a_systolic_pressure_of_78:
    name: Teenager with a systolic pressure of 78
    level: emergency
    case: {age_years: 14, vitals: {systolic_mmhg: 78}}
  adult_with_a_pulse_of_160:
    name: Adult with a pulse of 160
    level: emergency
    case: {age_years: 40, vitals: {pulse_bpm: 160}}
  adult_with_a_systolic_pressure_of_75:
    name: Adult with a systolic pressure of 75
    level: emergency
    case: {age_years: 40, vitals: {systolic_mmhg: 75}}
  adult_breathing_36_a_minute:
    name: Adult breathing 36 a minute
    level: emergency
    case: {age_years: 40, vitals: {respiratory_rate: 36}}
  breathless_at_rest:
    name: Breathless at rest
    level: urgent
    case: {age_years: 60, sex: male, findings: {breathlessness_at_rest: true}}
  coughing_blood:
    name: Coughing blood
    level: urgent
    case: {age_years: 58, findings: {coughing_blood: true}}
  chest_pain_at_24:
    name: Chest pain at 24
    level: urgent
    case: {age_years: 24, sex: male, findings: {chest_pain: true}}
  irregular_palpitations:
    name: Irregular palpitations
    level: urgent
    case: {age_years: 68, findings: {palpitations_irregular: true}}
  a_faint_at_70:
    name: A faint at 70
    level: urgent
    case: {age_years: 70, findings: {fainting: true}}
  very_pale:
    name: Very pale
    level: urgent
    case: {age_years: 35, findings: {severe_pallor: true}}
  no_breathing_rate:
    name: No breathing rate
    level: urgent
    case: {age_years: 50, vitals: {respiratory_rate: unmeasurable}}
  fever_after_a_transplant:
    name: Fever after a transplant
    level: emergency
    case: {age_years: 45, findings: {fever: true, transplant: true}}
  fever_after_the_tropics:
    name: Fever after the tropics
    level: urgent
    case: {age_years: 34, findings: {fever: true, tropical_exposure: true}}
  vomiting_with_diabetes:
    name: Vomiting with diabetes
    level: urgent
    case: {age_years: 55, findings: {diabetes: true, vomiting: true}, vitals: {glucose_mmol_l: 8}}
  bone_pain_in_sickle_cell_disease:
    name: Bone pain in sickle cell disease
    level: urgent
    case: {age_years: 20, findings: {sickle_cell: true, bone_pain: true}}
  pain_of_9:
    name: Pain of 9
    level: urgent
    case: {age_years: 40, vitals: {pain_score: 9}}
  a_seizure_now_over:
    name: A seizure, now over
    level: urgent
    case: {age_years: 30, sex: male, findings: {seizure: true}}
  a_dropped_foot:
    name: A dropped foot
    level: urgent
    case: {age_years: 50, findings: {foot_drop: true}}
  headache_on_anticoagulants:
    name: Headache on anticoagulants
    level: urgent
    case: {age_years: 70, findings: {headache: true, anticoagulants: true}}
  painful_red_eye:
    name: Painful red eye
    level: urgent
    case: {age_years: 32, findings: {red_eye: true, eye_pain: true}}
  reduced_sight:
    name: Reduced sight
    level: urgent
    case: {age_years: 60, findings: {vision_loss: true}}
  sore_throat_cannot_open_the_mouth:
    name: Sore throat, cannot open the mouth
    level: urgent
    case: {age_years: 23, findings: {sore_throat: true, trismus: true}}
  tender_behind_the_ear:
    name: Tender behind the ear
    level: urgent
    case: {age_years: 4, findings: {ear_pain: true, mastoid_tenderness: true}}
  thoughts_of_suicide:
    name: Thoughts of suicide, without intent
    level: urgent
    case: {age_years: 30, findings: {suicidal_thoughts: true, suicidal_intent: false}}
  shaking_after_stopping_alcohol:
    name: Shaking after stopping alcohol
    level: urgent
    case: {age_years: 49, findings: {stopped_alcohol: true, tremor: true}}
  pain_in_the_right_lower_belly:
    name: Pain in the right lower belly
    level: urgent
    case: {age_years: 16, sex: male, findings: {abdominal_pain_right_lower: true}}
  vomits_everything:
    name: Vomits everything
    level: urgent
    case: {age_years: 30, findings: {vomiting_persistent: true}}
  bloody_diarrhoea:
    name: Bloody diarrhoea
    level: urgent
    case: {age_years: 30, findings: {diarrhoea_bloody: true}}
  cannot_pass_urine:
    name: Cannot pass urine
    level: urgent
    case: {age_years: 75, sex: male, findings: {urinary_retention: true}}
  purple_spots_otherwise_well:
    name: Purple spots, otherwise well
    level: urgent
    case: {age_years: 30, findings: {rash_non_blanching: true}}
  a_hot_knee:
    name: A hot knee
    level: urgent
    case: {age_years: 62, findings: {hot_joint: true}}
  one_swollen_leg:
    name: One swollen leg
    level: urgent
    case: {age_years: 52, findings: {leg_swelling_one: true}}
  back_pain_with_cancer:
    name: Back pain with cancer
    level: urgent
    case: {age_years: 67, findings: {back_pain: true, cancer: true}}
  aged_85_on_anticoagulants_fell_and_hit_the_head:
    name: Aged 85, on anticoagulants, fell and hit the head
    level: emergency
    case: {age_years: 85, findings: {fall: true, head_injury: true, anticoagulants: true}, vitals: {consciousness: alert}}
  knocked_out_at_football:
    name: Knocked out at football
    level: urgent
    case: {age_years: 19, findings: {head_injury_knocked_out: true}}
  nosebleed_on_anticoagulants:
    name: Nosebleed on anticoagulants
    level: urgent
    case: {age_years: 78, findings: {nosebleed: true, anticoagulants: true}}
  bent_forearm:
    name: Bent forearm
    level: urgent
    case: {age_years: 10, findings: {arm_injury: true, deformity: true}}
  dog_bite:
    name: Dog bite
    level: urgent
    case: {age_years: 12, findings: {animal_bite: true}}
  sexual_assault:
    name: Sexual assault
    level: emergency
    case: {age_years: 22, findings: {sexual_assault: true}}
  baby_with_projectile_vomiting:
    name: Baby with projectile vomiting
    level: urgent
    case: {age_years: 0.1, findings: {vomiting_projectile: true}}
  child_with_a_week_of_fever:
    name: Child with a week of fever
    level: urgent
    case: {age_years: 3, findings: {fever_prolonged: true}}
  child_on_oxygen:
    name: Child on oxygen
    level: urgent
    case: {age_years: 6, vitals: {on_oxygen: true}}
  vaginal_bleeding_pregnancy_not_asked:
    name: Vaginal bleeding, pregnancy not asked
    level: urgent
    case: {age_years: 28, sex: female, findings: {vaginal_bleeding: true}}
  heavy_bleeding_after_the_menopause:
    name: Heavy bleeding after the menopause
    level: urgent
    case: {age_years: 62, sex: female, findings: {vaginal_bleeding_heavy: true}}
  the_baby_is_moving_less:
    name: The baby is moving less
    level: urgent
    case: {age_years: 32, sex: female, findings: {reduced_fetal_movements: true}}
  fever_after_giving_birth:
    name: Fever after giving birth
    level: urgent
    case: {age_years: 26, sex: female, findings: {recent_birth: true, fever: true}}
  reported_racing_pulse:
    name: An extremely fast pulse, with no number
    level: emergency
    case: {age_years: 50, findings: {tachycardia_extreme: true}}
  reported_slow_breathing:
    name: Slow or shallow breathing, with no number
    level: emergency
    case: {age_years: 50, findings: {slow_breathing: true}}
  reported_low_pressure:
    name: Low blood pressure, with no number
    level: emergency
    case: {age_years: 50, findings: {hypotension: true}}
  reported_low_glucose:
    name: Low glucose, with no number
    level: emergency
    case: {age_years: 50, findings: {low_glucose: true}}
  reported_slow_pulse:
    name: A slow pulse, with no number
    level: urgent
    case: {age_years: 50, findings: {bradycardia: true}}
  reported_low_oxygen:
    name: Low oxygen saturation, with no number
    level: urgent
    case: {age_years: 50, findings: {low_oxygen: true}}
  reported_low_temperature:
    name: Hypothermia, with no number
    level: urgent
    case: {age_years: 50, findings: {hypothermia: true}}
  reported_high_glucose:
    name: Very high glucose, with no number
    level: urgent
    case: {age_years: 50, findings: {very_high_glucose: true}}
  jaundiced_after_the_tropics:
    name: Feverish and jaundiced after the tropics
    level: emergency
    case: {age_years: 40, findings: {fever: true, tropical_exposure: true, jaundice: true}}
  low_belly_pain_and_a_positive_test_though_sure_she_is_not_pregnant:
    name: Low belly pain and a positive test though sure she is not pregnant
    level: emergency
    case: {age_years: 26, sex: female, findings: {pregnant: false, pregnancy_test_positive: true, abdominal_pain_lower: true}}
  delusions_a_week_after_giving_birth:
    name: Delusions a week after giving birth
    level: emergency
    case: {age_years: 30, sex: female, findings: {recent_birth: true, delusions: true}}
  agitated_with_brisk_reflexes_on_an_antidepressant:
    name: Agitated with brisk reflexes on an antidepressant
    level: emergency
    case: {age_years: 40, findings: {antidepressants: true, agitation: true, brisk_reflexes: true}}
  vomiting_and_dry_with_type_1_diabetes:
    name: Vomiting and dry with type 1 diabetes
    level: emergency
    case: {age_years: 24, findings: {diabetes_type_1: true, vomiting: true, dehydration: true},
      vitals: {glucose_mmol_l: 10}}
  neck_pain_and_a_tender_spine_after_an_injury:
    name: Neck pain and a tender spine after an injury
    level: emergency
    case: {age_years: 40, findings: {injury: true, neck_pain: true, spinal_tenderness: true}}
  pale_and_passing_little_urine_after_bloody_diarrhoea:
    name: Pale and passing little urine after bloody diarrhoea
    level: emergency
    case: {age_years: 6, findings: {diarrhoea_bloody: true, reduced_urine: true, pallor: true}}
  sweating_on_insulin:
    name: Sweating on insulin
    level: urgent
    case: {age_years: 50, findings: {glucose_lowering_medicine: true, sweating: true}}
  nauseated_on_digoxin:
    name: Nauseated on digoxin
    level: urgent
    case: {age_years: 76, findings: {digoxin: true, nausea: true}}
  joint_pain_after_a_dive:
    name: Joint pain after a dive
    level: urgent
    case: {age_years: 35, findings: {pressure_change: true, joint_pain: true}}
  a_severe_headache_that_keeps_worsening:
    name: A severe headache that keeps worsening
    level: urgent
    case: {age_years: 34, findings: {headache_severe: true, worsening: true}}
  tight_chest_at_60:
    name: A tight chest at 60
    level: urgent
    case: {age_years: 60, findings: {chest_tightness: true}}
  unwell_on_chemotherapy_with_no_fever:
    name: Unwell on chemotherapy, with no fever
    level: urgent
    case: {age_years: 52, findings: {chemotherapy: true, malaise: true}}
  flank_pain_at_62:
    name: Flank pain at 62
    level: urgent
    case: {age_years: 62, findings: {flank_pain: true}}
  headache_after_giving_birth:
    name: Headache after giving birth
    level: urgent
    case: {age_years: 30, sex: female, findings: {headache: true, recent_birth: true}}
  toddler_losing_skills:
    name: Toddler who has lost skills
    level: urgent
    case: {age_years: 2, findings: {developmental_regression: true}}
  cherry_red_macula:
    name: Cherry-red spot at the macula
    level: urgent
    case: {age_years: 70, findings: {cherry_red_spot: true}}
  gas_under_the_skin:
    name: Crackling under infected skin
    level: emergency
    case: {age_years: 55, findings: {skin_crepitus: true}}
  swollen_bent_finger:
    name: Swollen finger held bent
    level: urgent
    case: {age_years: 40, findings: {finger_held_bent: true}}
  jaw_stuck_open:
    name: Jaw stuck open
    level: urgent
    case: {age_years: 30, findings: {jaw_stuck_open: true}}
  rocker_bottom_feet:
    name: Baby with rocker-bottom feet
    level: urgent
    case: {age_years: 0.5, findings: {rocker_feet: true}}
  newborn_with_no_anal_opening:
    name: Newborn with no anal opening
    level: emergency
    case: {age_years: 0.004, findings: {absent_anus: true}}
  high_ammonia:
    name: High ammonia
    level: urgent
    case: {age_years: 30, findings: {high_ammonia: true}}
  inconsolable_toddler:
    name: Inconsolable toddler
    level: urgent
    case: {age_years: 1.5, findings: {inconsolable_crying: true}}
  no_saturation_trace:
    name: No saturation trace
    level: urgent
    case: {age_years: 50, vitals: {spo2_percent: unmeasurable}}
  deep_sighing_breathing:
    name: Deep, sighing breathing
    level: urgent
    case: {age_years: 30, findings: {deep_breathing: true}}
  quiet_on_one_side_of_the_chest:
    name: Quiet on one side of the chest
    level: urgent
    case: {age_years: 30, findings: {reduced_breath_sounds_one_sided: true}}
  bruising_easily_and_pale:
    name: Bruising easily, and pale
    level: urgent
    case: {age_years: 8, findings: {easy_bruising: true, pallor: true}}
  seeing_things_after_stopping_alcohol:
    name: Seeing things after stopping alcohol
    level: emergency
    case: {age_years: 50, findings: {stopped_alcohol: true, hallucinations: true}}
  one_pupil_larger_than_the_other:
    name: One pupil larger than the other
    level: urgent
    case: {age_years: 45, findings: {pupils_unequal: true}}
  foot_pain_at_rest:
    name: Foot pain at rest
    level: urgent
    case: {age_years: 75, findings: {foot_rest_pain: true}}
  bruise_at_3_months:
    name: Bruise at 3 months
    level: emergency
    case: {age_years: 0.25, findings: {bruising: true}}
  car_crash_at_32_weeks:
    name: Car crash at 32 weeks
    level: emergency
    case: {age_years: 30, sex: female, findings: {pregnant_late: true, road_accident: true}}
  low_pressure_at_home_normal_now:
    name: Low pressure at home, normal now
    level: urgent
    case: {age_years: 60, findings: {hypotension: true}, vitals: {systolic_mmhg: 118}}
  positive_blood_culture:
    name: Positive blood culture
    level: urgent
    case: {age_years: 60, findings: {blood_culture_positive: true}}
  weak_after_missing_dialysis:
    name: Weak after missing dialysis
    level: emergency
    case: {age_years: 63, findings: {missed_dialysis: true, general_weakness: true}}
  feeding_tube_has_come_out:
    name: Feeding tube has come out
    level: urgent
    case: {age_years: 80, findings: {tube_displaced: true}}
  vomiting_after_an_operation:
    name: Vomiting after an operation
    level: urgent
    case: {age_years: 50, findings: {recent_surgery: true, vomiting: true}}
  out_of_insulin:
    name: Out of insulin
    level: urgent
    case: {age_years: 30, findings: {out_of_vital_medicine: true}}
  infected_wound:
    name: Infected wound
    level: urgent
    case: {age_years: 30, findings: {wound_infected: true}}
  sent_in_for_an_abnormal_result:
    name: Sent in for an abnormal result
    level: urgent
    case: {age_years: 60, findings: {sent_for_abnormal_result: true}}
  fever_on_dialysis:
    name: Fever on dialysis
    level: emergency
    case: {age_years: 60, findings: {fever: true, dialysis: true}}
  sore_throat_on_carbimazole:
    name: Sore throat on carbimazole
    level: urgent
    case: {age_years: 34, findings: {sore_throat: true, antithyroid_medicine: true}}
  rash_on_new_lamotrigine:
    name: Rash after starting lamotrigine
    level: urgent
    case: {age_years: 33, findings: {rash: true, antiepileptics: true, new_medicine: true}}
  back_pain_on_warfarin:
    name: Back pain on warfarin
    level: urgent
    case: {age_years: 74, findings: {back_pain: true, anticoagulants: true}}
  choking_and_cannot_speak:
    name: Choking and cannot speak
    level: emergency
    case: {age_years: 40, findings: {airway_blocked: true}}
  tiring_with_asthma:
    name: Tiring with asthma
    level: emergency
    case: {age_years: 25, findings: {respiratory_exhaustion: true}}
  systolic_pressure_of_60:
    name: Systolic pressure of 60
    level: emergency
    case: {age_years: 50, vitals: {systolic_mmhg: 60}}
  responds_only_to_pain:
    name: Responds only to pain
    level: emergency
    case: {age_years: 50, vitals: {consciousness: pain}}
  hives_with_stridor:
    name: Hives with stridor
    level: emergency
    case: {age_years: 30, findings: {hives: true, stridor: true}}
  stabbed_in_the_chest:
    name: Stabbed in the chest
    level: emergency
    case: {age_years: 30, findings: {penetrating_injury: true, chest_injury: true}}
  cord_has_come_down:
    name: Cord has come down
    level: emergency
    case: {age_years: 30, sex: female, findings: {cord_prolapse: true}}
  thoughts_of_suicide_intent_not_known:
    name: Thoughts of suicide, intent not known
    level: emergency
    case: {age_years: 30, findings: {suicidal_thoughts: true}}
  threatens_to_harm_others:
    name: Threatens to harm others
    level: emergency
    case: {age_years: 30, findings: {thoughts_of_harming_others: true}}
  sickle_cell_pain_of_9:
    name: Sickle cell pain of 9
    level: emergency
    case: {age_years: 20, findings: {sickle_cell: true}, vitals: {pain_score: 9}}
  vomiting_with_diabetes_glucose_not_known:
    name: Vomiting with diabetes, glucose not known
    level: emergency
    case: {age_years: 55, findings: {diabetes: true, vomiting: true}}
  wheezy_child_with_a_saturation_of_91:
    name: Wheezy child with a saturation of 91
    level: emergency
    case: {age_years: 6, findings: {wheeze: true}, vitals: {spo2_percent: 91}}
  vomiting_with_a_transplant:
    name: Vomiting with a transplant
    level: emergency
    case: {age_years: 50, findings: {transplant: true, vomiting: true}}
  cold_hand_beyond_a_broken_arm:
    name: Cold hand beyond a broken arm
    level: emergency
    case: {age_years: 30, findings: {deformity: true, cold_extremities: true}}
  not_recovered_from_a_seizure:
    name: Not recovered from a seizure
    level: emergency
    case: {age_years: 30, findings: {post_ictal: true}}
  neck_pain_with_a_drooping_eyelid:
    name: Neck pain with a drooping eyelid
    level: emergency
    case: {age_years: 40, findings: {neck_pain: true, drooping_eyelid: true}}
  pleuritic_pain_after_an_operation:
    name: Pleuritic pain after an operation
    level: emergency
    case: {age_years: 28, findings: {chest_pain_pleuritic: true, recent_surgery: true}}
  sudden_pelvic_pain_with_vomiting:
    name: Sudden pelvic pain with vomiting
    level: emergency
    case: {age_years: 24, sex: female, findings: {abdominal_pain_lower: true, vomiting: true, onset: sudden, pregnant: false}}
  rectal_bleeding_with_cirrhosis:
    name: Rectal bleeding with cirrhosis
    level: emergency
    case: {age_years: 55, findings: {rectal_bleeding: true, cirrhosis: true}}
  back_pain_and_fever_after_an_epidural:
    name: Back pain and fever after an epidural
    level: emergency
    case: {age_years: 35, findings: {back_pain: true, fever: true, recent_spinal_procedure: true}}
  pounding_headache_with_tetraplegia:
    name: Pounding headache with tetraplegia
    level: emergency
    case: {age_years: 35, findings: {spinal_cord_injury: true, headache: true}, vitals: {systolic_mmhg: 165}}
  hot_and_rigid_on_an_antipsychotic:
    name: Hot and rigid on an antipsychotic
    level: emergency
    case: {age_years: 40, findings: {fever: true, rigidity: true, antipsychotics: true}}
  unsteady_at_altitude:
    name: Unsteady at altitude
    level: emergency
    case: {age_years: 35, findings: {high_altitude: true, unsteadiness: true}}
  pale_child_with_sickle_cell_disease:
    name: Pale child with sickle cell disease
    level: emergency
    case: {age_years: 3, findings: {sickle_cell: true, pallor: true}}
  palpitations_with_purging:
    name: Palpitations with purging
    level: emergency
    case: {age_years: 19, findings: {purging: true, palpitations: true}}
  discharging_ear_with_diabetes:
    name: Discharging ear with diabetes
    level: urgent
    case: {age_years: 72, findings: {ear_pain: true, ear_discharge: true, diabetes: true}}
  headache_with_hiv:
    name: Headache with HIV
    level: urgent
    case: {age_years: 35, findings: {headache: true, hiv: true}}
  meat_stuck_in_the_gullet:
    name: Meat stuck in the gullet
    level: urgent
    case: {age_years: 50, findings: {food_stuck: true}}
  bruise_at_seven_months:
    name: Bruise at seven months
    level: urgent
    case: {age_years: 0.6, findings: {bruising: true}}
  bruise_at_two_months:
    name: Bruise at two months
    level: emergency
    case: {age_years: 0.17, findings: {bruising: true}}
  vomiting_on_an_sglt2_inhibitor:
    name: Vomiting on an SGLT2 inhibitor
    level: emergency
    case: {age_years: 55, findings: {sglt2_inhibitor: true, vomiting: true}, vitals: {glucose_mmol_l: 9}}
  vomiting_on_steroid_tablets:
    name: Vomiting on steroid tablets
    level: urgent
    case: {age_years: 60, findings: {steroids: true, vomiting: true}}
  painful_failing_eye_after_surgery:
    name: Painful, failing eye after surgery
    level: emergency
    case: {age_years: 70, findings: {previous_eye_surgery: true, eye_pain: true, vision_loss: true}}
  swelling_neck_after_an_operation:
    name: Swelling neck after an operation
    level: emergency
    case: {age_years: 45, findings: {recent_surgery: true, neck_lump: true}}
  belly_pain_on_dialysis:
    name: Belly pain on dialysis
    level: urgent
    case: {age_years: 50, findings: {abdominal_pain: true, dialysis: true}}
  fever_after_an_operation:
    name: Fever after an operation
    level: urgent
    case: {age_years: 50, findings: {fever: true, recent_surgery: true}}
  worried_about_abuse_at_home:
    name: Worried about abuse at home
    level: urgent
    case: {age_years: 30, findings: {abuse_concern: true}}
  potassium_of_7_2:
    name: Potassium of 7.2
    level: emergency
    case: {age_years: 60, results: {potassium: 7.2}}
  sodium_of_116:
    name: Sodium of 116
    level: emergency
    case: {age_years: 60, results: {sodium: 116}}
  calcium_of_3_7:
    name: Calcium of 3.7
    level: emergency
    case: {age_years: 60, results: {calcium: 3.7}}
  haemoglobin_of_41:
    name: Haemoglobin of 41
    level: emergency
    case: {age_years: 60, results: {haemoglobin: 41}}
  platelets_of_8:
    name: Platelets of 8
    level: emergency
    case: {age_years: 60, results: {platelets: 8}}
  neutrophils_of_0_3:
    name: Neutrophils of 0.3
    level: emergency
    case: {age_years: 60, results: {neutrophils: 0.3}}
  white_cells_of_180:
    name: White cells of 180
    level: emergency
    case: {age_years: 60, results: {wbc: 180}}
  ph_of_7_12:
    name: pH of 7.12
    level: emergency
    case: {age_years: 60, results: {ph: 7.12}}
  blood_ketones_of_4:
    name: Blood ketones of 4
    level: emergency
    case: {age_years: 20, results: {ketones: 4}}
  bilirubin_of_380_in_a_newborn:
    name: Bilirubin of 380 in a newborn
    level: emergency
    case: {age_years: 0.014, results: {bilirubin: 380}}
  sodium_of_126:
    name: Sodium of 126
    level: urgent
    case: {age_years: 60, results: {sodium: 126}}
  urea_of_35:
    name: Urea of 35
    level: urgent
    case: {age_years: 60, results: {urea: 35}}
  creatinine_of_220:
    name: Creatinine of 220
    level: urgent
    case: {age_years: 60, results: {creatinine: 220}}
  inr_of_6:
    name: INR of 6
    level: urgent
    case: {age_years: 60, results: {inr: 6}}
  crp_of_250:
    name: CRP of 250
    level: urgent
    case: {age_years: 60, results: {crp: 250}}
  heavy_bleeding_after_birth:
    name: Heavy bleeding after birth
    level: emergency
    case: {age_years: 30, sex: female, findings: {recent_birth: true, vaginal_bleeding_heavy: true}}
  suicidal_with_voices:
    name: Thoughts of suicide, with voices
    level: emergency
    case: {age_years: 30,
      findings: {suicidal_thoughts: true, suicidal_intent: false, hallucinations: true}}
  long_seizure:
    name: A long seizure
    level: emergency
    case: {age_years: 30, findings: {seizure_prolonged: true}}
  saturation_of_81_on_scale_2:
    name: Saturation of 81 on scale 2
    level: emergency
    case: {age_years: 70, vitals: {spo2_percent: 81, spo2_scale: 2}}
  responds_only_to_voice:
    name: Responds only to voice
    level: emergency
    case: {age_years: 50, vitals: {consciousness: voice}}
  raised_retina:
    name: A raised retina
    level: urgent
    case: {age_years: 60, findings: {retina_raised: true}}
  placenta_not_delivered:
    name: A placenta that has not been delivered
    level: urgent
    case: {age_years: 30, sex: female, findings: {placenta_not_delivered: true}}
  cherry_red_skin:
    name: Cherry-red skin
    level: urgent
    case: {age_years: 30, findings: {cherry_red_skin: true}}
  septal_swelling:
    name: A swollen nasal septum
    level: urgent
    case: {age_years: 30, findings: {septal_swelling: true}}
  tender_pelvis:
    name: Tender pelvic bones
    level: urgent
    case: {age_years: 40, findings: {pelvic_ring_tenderness: true}}
  torn_knee_extensor:
    name: Cannot lift the straight leg
    level: urgent
    case: {age_years: 40, findings: {cannot_straighten_knee: true}}
  swollen_fingertip:
    name: A swollen fingertip
    level: urgent
    case: {age_years: 40, findings: {fingertip_pulp_swelling: true}}
  cannon_waves:
    name: Cannon waves
    level: urgent
    case: {age_years: 40, findings: {cannon_waves: true}}
