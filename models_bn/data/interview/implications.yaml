# Answers that make other questions needless, beyond what parents and follow-ups imply.
# They are never counted as evidence, and the findings can still be added by hand. Model-written.

# A yes to one of a set leaves the others unasked.
alternatives:
  abdominal_site:
    findings: [abdominal_pain_epigastric, abdominal_pain_right_upper, abdominal_pain_left_upper,
      abdominal_pain_central, abdominal_pain_right_lower, abdominal_pain_left_lower,
      abdominal_pain_lower, abdominal_pain_generalised]
  chest_site: {findings: [chest_pain_central, chest_pain_one_sided]}
  back_site: {findings: [back_pain_lower, back_pain_upper]}
  joints: {findings: [joint_pain_single, joint_pain_many]}
  cough: {findings: [dry_cough, productive_cough]}
  weight: {findings: [weight_loss, weight_gain]}
  appetite: {findings: [appetite_loss, increased_appetite]}
  pattern: {findings: [constant, intermittent]}
  trend: {findings: [worsening, symptoms_resolved]}
  smoking: {findings: [smoker, ex_smoker]}
  red_eyes: {findings: [red_eye_one, red_eye_both]}
  deaf_ears: {findings: [hearing_loss_one_sided, hearing_loss_both_ears]}
  swollen_legs: {findings: [leg_swelling_one, leg_swelling_both]}
  pitting: {findings: [leg_swelling_pitting, leg_swelling_non_pitting]}
  lump: {findings: [lump_painful, lump_painless]}
  glands: {findings: [swollen_glands_tender, swollen_glands_painless]}
  ulcer: {findings: [genital_ulcer_painful, genital_ulcer_painless]}
  sight: {findings: [sudden_vision_loss, vision_loss_gradual]}
  vertigo: {findings: [vertigo_positional, vertigo_constant]}
  hernia: {findings: [hernia_bulge_reducible, hernia_bulge_stuck]}
  trimester: {findings: [pregnant_early, pregnant_late]}
  births: {findings: [never_given_birth, several_births]}
  forehead: {findings: [facial_droop_with_forehead, facial_droop_forehead_spared]}
  pulse: {findings: [tachycardia, bradycardia]}
  breathing: {findings: [tachypnoea, slow_breathing]}
  pressure: {findings: [hypotension, high_blood_pressure_reading]}
  glucose: {findings: [low_glucose, high_glucose]}
  pupils: {findings: [pupils_small, pupils_large]}
  bowel_sounds: {findings: [bowel_sounds_reduced, bowel_sounds_increased]}
  thyroid_test: {findings: [tsh_high, tsh_low]}

# Under a finding's code, the questions that each of its answers leaves unasked.
settles:
  duration:
    hours: [cough_chronic, diarrhoea_chronic, fever_prolonged, headache_daily, jaundice_prolonged,
      mouth_ulcers_non_healing]
    days: [cough_chronic, diarrhoea_chronic, headache_daily, mouth_ulcers_non_healing,
      onset_within_hours]
    weeks: [onset_within_hours]
    months: [onset_within_hours]
    years: [onset_within_hours]
  postmenopausal:
    "yes": [pregnant, pregnancy_test_positive, missed_period, heavy_periods, painful_periods,
      irregular_periods, menstruating, symptoms_before_period, mid_cycle, recent_birth,
      breastfeeding, vaginal_bleeding_between_periods]
    "no": [vaginal_bleeding_after_menopause]
  pregnant:
    "yes": [missed_period, postmenopausal, menstruating, mid_cycle, heavy_periods, painful_periods,
      irregular_periods, symptoms_before_period, recent_birth, vaginal_bleeding_between_periods,
      vaginal_bleeding_after_menopause, infertility]
  pregnant_late: {"yes": [pregnancy_test_positive]}
  heavy_periods: {"yes": [postmenopausal]}
  painful_periods: {"yes": [postmenopausal]}
  menstruating: {"yes": [postmenopausal, missed_period]}
  vaginal_bleeding_after_menopause: {"yes": [postmenopausal]}
  rash_itchy: {"yes": [itching]}
  itching: {"no": [rash_itchy]}
  abdominal_pain_severe: {"yes": [severe_pain]}
  painful_urination: {"yes": [burning_pain]}
  chest_pain_pleuritic: {"yes": [worse_with_straining]}
  cough_at_night: {"yes": [worse_at_night]}
  itching_at_night: {"yes": [worse_at_night]}
  headache_severe: {"yes": [severe_pain]}
  headache_thunderclap: {"yes": [headache_severe, onset]}
  breathlessness_sudden: {"yes": [onset]}
  testicular_pain_sudden: {"yes": [onset]}
  abdominal_pain_migrating: {"yes": [abdominal_pain_right_lower, abdominal_pain_central]}
  abdominal_pain_epigastric: {"yes": [abdominal_pain_migrating]}
  abdominal_pain_right_upper: {"yes": [abdominal_pain_migrating]}
  abdominal_pain_left_upper: {"yes": [abdominal_pain_migrating]}
  abdominal_pain_left_lower: {"yes": [abdominal_pain_migrating]}
  abdominal_pain_right_lower: {"no": [abdominal_pain_migrating]}
  diarrhoea_bloody: {"yes": [rectal_bleeding]}
  obstipation: {"yes": [constipation, diarrhoea]}
  polyuria: {"yes": [reduced_urine]}
  urinary_retention: {"yes": [polyuria, weak_stream, incomplete_emptying]}
  cough: {"no": [coughing_blood]}
  cannot_bear_weight: {"yes": [limp]}
  injury: {"no": [fall_on_hand]}
  appendix_removed: {"yes": [appendix_signs, scan_appendix_inflamed]}
  gallbladder_removed: {"yes": [murphy_sign, scan_gallbladder_inflamed]}

# Asked about only when the diseases that go with them are a real possibility.
circumstances:
  events:
    findings: [injury, fall, bite, poisoning, swallowed_object, smoke_inhalation,
      carbon_monoxide_exposure, chemical_in_eye, object_in_eye, electric_injury, drowning,
      strangulation, needlestick, sexual_assault, abuse_concern, constricting_band,
      object_in_rectum_or_vagina, object_in_ear_or_nose, choking, self_harm, tracheostomy_trouble,
      heart_device_alarm, tube_displaced, bleeding_after_throat_surgery]
  surroundings:
    findings: [heat_exposure, cold_exposure, motion_exposure, high_altitude, pressure_change,
      noise_exposure, sun_exposure, uv_eye_exposure, swimming, fresh_water_exposure,
      water_aerosol_exposure, outdoor_exposure, animal_contact, dust_exposure, asbestos_exposure,
      industrial_chemicals, lead_exposure, allergen_exposure, new_skin_product, suspect_food,
      unsafe_water, long_journey, barefoot_on_soil, flea_or_louse_exposure, thorn_prick,
      handles_fish, handles_game, ate_honey]
  doings:
    findings: [strenuous_exercise, plays_sport, heavy_lifting, repetitive_use, screen_use,
      voice_overuse, ate_broad_beans, cotton_bud_use, tampon_use, douching, tattoo_or_piercing,
      missed_meals, vegan_diet, high_caffeine, chews_tobacco, stopped_alcohol, stopped_drugs,
      nose_picking, tight_footwear, pressure_on_limb, tight_hairstyle, shaves_the_area]
  procedures:
    findings: [recent_angiography, recent_anaesthetic, recent_dental_work, recent_spinal_procedure,
      recent_transfusion, recent_vaccination, fertility_treatment, recent_endoscopy,
      recent_urinary_procedure, previous_intubation, adrenaline_given]
  local_pains:  # The patient would have mentioned them.
    findings: [eye_pain, ear_pain, toothache, facial_pain, jaw_pain, breast_pain, testicular_pain,
      anal_pain, hand_pain, foot_pain]
  triggers_and_remedies:
    findings: [worse_with_dairy, worse_with_wheat, worse_with_spicy_food, eased_by_antacids,
      eased_by_nsaids, eased_by_antihistamines, eased_by_sugar, eased_by_hot_showers,
      better_with_inhaler, better_away_from_work, worse_with_arms_raised, worse_lying_on_it,
      worse_in_cold, worse_in_heat, fixed_lesion_recurs, severe_pain, burning_pain, shooting_pain,
      better_with_leg_raised]

# These go with almost any illness, so they suggest no circumstance.
vague_symptoms:
  general: {findings: [fatigue, malaise, general_weakness, appetite_loss, nausea]}

# What only the patient can feel is not asked of a child too young to tell it, nor are its details.
# A parent may still report it, and a danger sign may still ask for it.
too_young:
  babies:
    below_age: 2
    findings: [sore_throat, painful_swallowing, headache, nausea, chest_pain, back_pain, neck_pain,
      flank_pain, groin_pain, muscle_pain, joint_pain, arm_pain, hand_pain, leg_pain, foot_pain,
      bone_pain, buttock_pain, tailbone_pain, achilles_pain, collarbone_pain, thumb_base_pain,
      widespread_pain, facial_pain, jaw_pain, toothache, sore_tongue, eye_pain, perineal_pain,
      muscle_cramps, malaise, chills, ear_itch, itchy_nose, urinary_urgency,
      breathlessness_on_exertion, abdominal_pain_epigastric, abdominal_pain_right_upper,
      abdominal_pain_left_upper, abdominal_pain_central, abdominal_pain_right_lower,
      abdominal_pain_left_lower, abdominal_pain_lower, abdominal_pain_generalised,
      abdominal_pain_migrating]
  small_children:
    below_age: 4
    findings: [tinnitus, smell_or_taste_loss, metallic_taste, ear_fullness, ear_popping, autophony,
      postnasal_drip, throat_clearing, lump_in_throat_feeling, dry_mouth, gritty_eye, dry_eyes,
      blurred_vision, double_vision, floaters, flashes, haloes, distorted_vision,
      colour_vision_loss, near_vision_difficulty, aura, phonophobia, scalp_tenderness, dizziness,
      numbness, allodynia, lhermitte, temperature_sense_loss, odd_smell_or_rising_feeling,
      memory_loss, restless_legs, sleep_paralysis, unrefreshing_sleep, inner_restlessness,
      muscle_tension, palpitations, chest_tightness, heartburn, indigestion, early_fullness,
      tenesmus, incomplete_emptying, pain_with_full_bladder, sciatica, burning_pain, shooting_pain,
      abdominal_pain_to_back, abdominal_pain_to_shoulder, heat_intolerance, cold_intolerance]
