# The subjects that an interview's lists are drawn from. Model-written.
# A follow-up that is not named shares its parent's subject.
# A finding that is not named here is still asked, in the mixed list of its stage.
subjects:
  abdominal_pain_site:
    prompt: "Where is the pain in the abdomen?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [abdominal_pain_epigastric, abdominal_pain_right_upper, abdominal_pain_left_upper,
      abdominal_pain_central, abdominal_pain_right_lower, abdominal_pain_left_lower,
      abdominal_pain_lower, abdominal_pain_generalised]
  abdominal_pain_character:
    prompt: "What is the abdominal pain like?"
    stage: complaint
    shown_whole: true
    findings: [abdominal_pain_colicky, abdominal_pain_severe, abdominal_pain_after_meals,
      abdominal_pain_eased_by_food, abdominal_pain_eased_by_stool,
      abdominal_pain_eased_leaning_forward]
  abdominal_pain_radiation:
    prompt: "Where does the abdominal pain go?"
    stage: complaint
    shown_whole: true
    findings: [abdominal_pain_to_back, abdominal_pain_to_shoulder, abdominal_pain_migrating]
  chest_pain_site:
    prompt: "Where is the pain in the chest?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [chest_pain_central, chest_pain_one_sided]
  chest_pain_character:
    prompt: "What is the chest pain like?"
    stage: complaint
    shown_whole: true
    findings: [chest_pain_pressure, chest_pain_sharp, chest_pain_pleuritic, chest_pain_tearing,
      chest_pain_exertional, chest_pain_at_rest]
  chest_pain_radiation:
    prompt: "Where does the chest pain go?"
    stage: complaint
    shown_whole: true
    findings: [chest_pain_to_arm_or_jaw, chest_pain_to_back]
  headache_site:
    prompt: "Where is the headache?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [headache_one_sided, headache_frontal, headache_temple, headache_occipital]
  headache_character:
    prompt: "What is the headache like?"
    stage: complaint
    shown_whole: true
    findings: [headache_throbbing, headache_band, headache_severe, headache_clusters,
      headache_daily]
  joint_pain_site:
    prompt: "Which joints hurt?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [shoulder_pain, elbow_pain, wrist_pain, finger_joint_pain, hip_pain, knee_pain,
      ankle_pain, big_toe_pain, joint_pain_many]
  back_pain_site:
    prompt: "Where is the pain in the back?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [back_pain_lower, back_pain_upper]
  rash_site:
    prompt: "Where is the rash?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [rash_face, rash_scalp, rash_trunk, rash_arms, rash_hands, rash_legs, rash_feet,
      rash_groin, rash_widespread]
  rash_character:
    prompt: "What is the rash like?"
    stage: complaint
    shown_whole: true
    findings: [rash_itchy, rash_painful, rash_maculopapular, rash_papular, rash_vesicular,
      rash_pustular, hives, rash_scaly]
  numbness_site:
    prompt: "Where is the numbness or tingling?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [numbness_one_side, numbness_face, numbness_arm, numbness_hand, numbness_leg,
      numbness_both_feet]
  swollen_glands_site:
    prompt: "Where are the swollen glands?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [swollen_glands_neck, swollen_glands_armpit, swollen_glands_groin]
  dizziness_character:
    prompt: "What is the dizziness like?"
    stage: complaint
    shown_whole: true
    findings: [vertigo, light_headedness, dizziness_on_standing]
  injury_site:
    prompt: "Where is the injury?"
    stage: complaint
    shown_whole: true
    is_site: true
    findings: [head_injury, face_injury, neck_injury, back_injury, chest_injury, abdominal_injury,
      arm_injury, hand_injury, leg_injury]
  course:
    prompt: "About the problem itself: are any of these true?"
    stage: complaint
    findings: [duration, onset, onset_within_hours, fixed_lesion_recurs, recurrent_episodes,
      intermittent, constant, worsening, brief_episodes, symptoms_resolved, seasonal,
      worse_after_improving, worse_at_night, worse_in_morning, worse_late_in_day,
      worse_with_movement, worse_with_standing, worse_with_sitting, worse_lying_down,
      worse_with_straining, worse_in_cold, worse_in_heat, better_with_rest, better_with_movement,
      severe_pain, burning_pain, shooting_pain, worse_with_arms_raised, worse_lying_on_it,
      worse_with_dairy, worse_with_wheat, worse_with_spicy_food, eased_by_antacids, eased_by_nsaids,
      eased_by_antihistamines, eased_by_sugar, eased_by_hot_showers, better_with_inhaler,
      better_away_from_work, since_weaning, present_from_birth, better_with_leg_raised,
      worse_after_exercise]
  family_history:
    prompt: "Do any of these run in the family?"
    stage: risks
    findings: [family_history_heart_disease, family_history_sudden_death, family_history_stroke,
      family_history_hypertension, family_history_clots, family_history_bleeding,
      family_history_anaemia, family_history_diabetes, family_history_cancer, family_history_atopy,
      family_history_autoimmune, family_history_bowel_disease, family_history_kidney_disease,
      family_history_migraine, family_history_seizures, family_history_neurological,
      family_history_mental_illness, family_history_glaucoma, family_history_same_problem,
      family_history_hearing_loss, family_history_aortic_disease, family_history_liver_disease,
      family_history_gallstones, family_history_gout, family_history_osteoporosis,
      family_history_sight_loss, family_history_lung_disease, family_history_baldness,
      ashkenazi_ancestry, consanguinity]
  medicines:
    prompt: "About medicines: are any of these true?"
    stage: risks
    findings: [anticoagulants, antiplatelets, nsaids, frequent_painkillers, steroids,
      inhaled_steroids, ace_inhibitor, diuretics, rate_slowing_medicine, digoxin, statins,
      glucose_lowering_medicine, oestrogen, opioids, sedatives, antidepressants, antipsychotics,
      lithium, antiepileptics, anticholinergics, acid_suppressants, decongestant_spray,
      new_medicine, recent_antibiotics, missed_medicines, recent_vaccination, unvaccinated,
      sglt2_inhibitor, takes_supplements, steroid_cream, adrenaline_given, out_of_vital_medicine]
  past_illnesses:
    prompt: "Have there been any of these, now or in the past?"
    stage: risks
    findings: [diabetes, hypertension, high_cholesterol, obesity, heart_disease, previous_stroke,
      peripheral_artery_disease, known_aneurysm, previous_blood_clot, thrombophilia,
      bleeding_disorder, sickle_cell, g6pd_deficiency, asthma, copd, chronic_lung_disease,
      previous_tuberculosis, atopy, drug_allergy, food_allergy, chronic_kidney_disease,
      previous_kidney_stones, recurrent_urine_infections, known_prostate_enlargement,
      urinary_catheter, liver_disease, gallstones, previous_pancreatitis, previous_peptic_ulcer,
      reflux_disease, inflammatory_bowel_disease, diverticular_disease, coeliac_disease,
      previous_abdominal_surgery, cancer, previous_radiotherapy, weak_immunity, autoimmune_disease,
      psoriasis, thyroid_disease, adrenal_insufficiency, previous_gout, osteoarthritis,
      osteoporosis, joint_replacement, marfan_syndrome, epilepsy, migraine_history, dementia,
      parkinsons_disease, neurological_disability, brain_shunt, mental_illness, previous_sti,
      previous_chickenpox, frailty, indwelling_line, contact_lenses, short_sighted, long_sighted,
      fair_skin, previous_neck_surgery, previous_endometriosis, previous_node_surgery,
      previous_undescended_testis, previous_uveitis, previous_optic_neuritis, previous_eye_surgery,
      previous_shingles, previous_ear_infections, previous_tonsillitis, previous_bowel_polyps,
      previous_skin_cancer, previous_pneumothorax, previous_hepatitis, postmenopausal,
      intrauterine_device, polycystic_ovaries, previous_curettage, no_cervical_screening,
      previous_caesarean, previous_ectopic, previous_pre_eclampsia, recurrent_miscarriage,
      previous_birth_haemorrhage, fragility_fracture, born_preterm, recent_cold,
      recent_throat_infection, recent_angiography, recent_anaesthetic, recent_gastroenteritis,
      recent_surgery, recent_hospital_stay, recent_dental_work, recent_spinal_procedure,
      recent_transfusion, never_given_birth, several_births, unattended_pregnancy,
      mother_ill_in_pregnancy, exposed_in_womb, small_at_birth, excess_fluid_before_birth,
      late_cord_separation, meconium_stained, caesarean_born, difficult_birth, mother_diabetic,
      cervical_spine_disease, spinal_cord_injury, dentures, recent_endoscopy,
      previous_rheumatic_fever, previous_intubation, prolonged_labour, perineal_tear,
      major_surgery_within_twelve_weeks, leg_immobilised, recent_urinary_procedure]
  exposures:
    prompt: "About habits, work, travel and contacts: are any of these true?"
    stage: risks
    findings: [smoker, ex_smoker, passive_smoking, chews_tobacco, heavy_alcohol, recent_alcohol,
      stopped_alcohol, drug_use, stopped_drugs, high_caffeine, poor_diet, vegan_diet, missed_meals,
      homeless, sick_contact, covid_contact, tuberculosis_contact, attends_nursery, recent_travel,
      high_risk_travel, tropical_exposure, long_journey, immobility, tattoo_or_piercing,
      sexually_active, suspect_food, unsafe_water, swimming, fresh_water_exposure,
      water_aerosol_exposure, outdoor_exposure, animal_contact, dust_exposure, asbestos_exposure,
      industrial_chemicals, lead_exposure, allergen_exposure, new_skin_product, sun_exposure,
      heat_exposure, cold_exposure, noise_exposure, pressure_change, high_altitude, motion_exposure,
      strenuous_exercise, plays_sport, heavy_lifting, repetitive_use, screen_use, ate_broad_beans,
      sedentary, hiv_exposure, stress, bereavement, psychological_trauma, voice_overuse,
      cotton_bud_use, uv_eye_exposure, tampon_use, douching, little_sunlight, nose_picking,
      barefoot_on_soil, flea_or_louse_exposure, thorn_prick, handles_fish, handles_game, ate_honey,
      tight_footwear, vaping, early_neglect, sleep_deprivation, pressure_on_limb, tight_hairstyle,
      shaves_the_area, outside_incentive]
  chest:
    prompt: "Are there any of these in the chest or breathing?"
    stage: associated
    findings: [cough, coughing_blood, breathlessness, wheeze, chest_tightness, choking, apnoea,
      snoring, chest_pain, palpitations, fainting, leg_swelling, inhaler_not_helping]
  digestion:
    prompt: "Are there any of these in the stomach or bowels?"
    stage: associated
    findings: [abdominal_pain, nausea, vomiting, diarrhoea, fatty_stools, mucus_in_stool,
      constipation, obstipation, bowel_habit_change, rectal_bleeding, black_stools, pale_stools,
      tenesmus, faecal_incontinence, anal_pain, anal_itch, anal_lump, anal_discharge,
      rectal_protrusion, natal_cleft_swelling, worms_seen, heartburn, regurgitation, indigestion,
      bloating, wind, early_fullness, swallowing_difficulty, hernia_bulge, groin_pain, jaundice,
      appetite_loss, manual_evacuation, food_stuck]
  urine:
    prompt: "Are there any of these with the urine or genitals?"
    stage: associated
    findings: [painful_urination, urinary_frequency, urinary_urgency, nocturia, polyuria,
      reduced_urine, urinary_retention, weak_stream, incomplete_emptying, urinary_incontinence,
      blood_in_urine, dark_urine, cloudy_urine, frothy_urine, flank_pain, writhing, testicular_pain,
      scrotal_swelling, testicular_lump, urethral_discharge, sore_glans, tight_foreskin,
      foreskin_stuck, priapism, erectile_dysfunction, painful_ejaculation, perineal_pain,
      genital_ulcer, genital_warts, low_libido, infertility, pain_with_full_bladder, bent_penis,
      spraying_stream, scrotal_heaviness, early_ejaculation, air_in_urine, blood_in_semen,
      dry_ejaculation]
  womens_health:
    prompt: "Are there any of these with periods, pregnancy or the breasts?"
    stage: associated
    findings: [vaginal_bleeding, heavy_periods, painful_periods, irregular_periods, missed_period,
      menstruating, symptoms_before_period, mid_cycle, hot_flushes, vaginal_discharge, vulval_itch,
      vulval_soreness, vulval_lump, vaginal_dryness, painful_sex, vaginal_bulge, breast_pain,
      breast_redness, nipple_discharge, gynaecomastia, vaginal_spasm, pregnant, recent_birth,
      recent_pregnancy_loss, breastfeeding, fertility_treatment, no_breast_milk, stool_from_vagina,
      breast_lump]
  nerves:
    prompt: "Are there any of these in the head or nerves?"
    stage: associated
    findings: [headache, aura, phonophobia, scalp_tenderness, neck_stiffness, confusion,
      memory_loss, losing_daily_skills, stepwise_decline, personality_change, seizure, post_ictal,
      tongue_biting, staring_spells, muscle_jerks, facial_droop, limb_weakness, fatigable_weakness,
      speech_difficulty, numbness, allodynia, lhermitte, unsteadiness, slow_movement, tremor,
      chorea, dystonia, tics, muscle_spasms, hydrophobia, fasciculations, restless_legs, cataplexy,
      sleep_paralysis, acts_out_dreams, temperature_sense_loss, slow_to_let_go, night_terrors,
      toe_walking, dizziness, lip_smacking, odd_smell_or_rising_feeling, facial_twitching,
      stammering]
  ear_nose_throat:
    prompt: "Are there any of these in the ears, nose, mouth or throat?"
    stage: associated
    findings: [sore_throat, painful_swallowing, trismus, drooling, muffled_voice, hoarseness,
      throat_swelling, lip_swelling, facial_swelling, lump_in_throat_feeling, throat_clearing,
      salivary_swelling, runny_nose, nasal_congestion, sneezing, itchy_nose, postnasal_drip,
      nosebleed, smell_or_taste_loss, nasal_crusting, mouth_breathing, facial_pain, jaw_pain,
      jaw_clicking, teeth_grinding, toothache, swollen_gums, bleeding_gums, bad_breath,
      mouth_ulcers, mouth_white_patches, sore_tongue, cracked_lips, lip_blisters, dry_mouth,
      metallic_taste, ear_pain, ear_discharge, ear_itch, ear_fullness, hearing_loss, tinnitus,
      object_in_ear_or_nose, ear_popping, nose_reacts_to_irritants, autophony, loose_teeth,
      tonsil_stones, neck_gurgling, deepening_voice, jaw_stuck_open, hairy_tongue, mouth_cyst,
      bleeding_after_throat_surgery, neck_lump]
  eyes:
    prompt: "Are there any of these in the eyes?"
    stage: associated
    findings: [red_eye, eye_pain, eye_discharge, watery_eyes, itchy_eyes, gritty_eye, dry_eyes,
      photophobia, visual_disturbance, eyelid_swelling, eyelid_redness, eyelid_crusting,
      drooping_eyelid, eyelid_lump]
  skin:
    prompt: "Are there any of these in the skin, hair or nails?"
    stage: associated
    findings: [rash, itching, lice_seen, skin_redness, local_swelling, pus, large_blisters,
      skin_peeling, skin_ulcer, skin_growth, acne_spots, tender_shin_nodules, boils_in_folds,
      dry_skin, skin_darkening, pale_patches, hair_loss, excess_hair, nail_changes,
      nail_fold_swelling, raised_scar, ingrowing_nail_edge, hard_skin_on_foot, skin_discolouration,
      oily_skin, pitted_scars, photosensitivity_skin, fragile_skin_from_birth, skin_mark_from_birth,
      pitted_soles, wound_infected]
  limbs:
    prompt: "Are there any of these in the joints, back or limbs?"
    stage: associated
    findings: [joint_pain, joint_swelling, joint_stiffness, joint_locking, joint_giving_way,
      joint_crepitus, bursa_swelling, swelling_behind_knee, finger_triggering, back_pain, sciatica,
      leg_pain_eased_by_stooping, buttock_pain, tailbone_pain, neck_pain, wry_neck, arm_pain,
      hand_pain, leg_pain, foot_pain, achilles_pain, bone_pain, muscle_cramps, limp,
      cannot_bear_weight, thumb_base_pain, collarbone_pain, hand_swelling, arm_swelling,
      claudication, foot_rest_pain, varicose_veins, raynaud, joint_snapping, muscle_tension,
      malleolar_zone_pain, wrist_lump]
  mood:
    prompt: "Are there any of these in mood, sleep or behaviour?"
    stage: associated
    findings: [low_mood, loss_of_interest, hopelessness, suicidal_thoughts, self_harm,
      thoughts_of_harming_others, violent_behaviour, agitation, irritability, anxiety,
      sense_of_doom, feeling_unreal, obsessions, compulsions, flashbacks, avoids_reminders,
      hypervigilance, insomnia, poor_concentration, slowed_down, social_withdrawal, elevated_mood,
      less_need_for_sleep, racing_thoughts, impulsivity, mood_swings, unstable_relationships,
      hallucinations, delusions, disorganised_speech, food_restriction, fear_of_weight_gain,
      binge_eating, purging, craving, yawning_gooseflesh, many_unexplained_symptoms, hyperactivity,
      poor_performance, defiance, appearance_preoccupation, separation_distress, hair_pulling,
      law_breaking, lacks_remorse, urge_to_steal, fire_setting, gender_incongruence,
      selective_eating, poor_bonding, literacy_difficulty, sleep_walking, shifted_sleep,
      grandiosity, attention_seeking, suspiciousness, odd_beliefs, prefers_solitude,
      fear_of_rejection, depends_on_others, perfectionism, hoarding, skin_picking, gambling,
      anger_outbursts, gaps_in_identity, seeks_procedures, inner_restlessness]
  child:
    prompt: "Are there any of these in the child?"
    stage: associated
    findings: [unwell_baby, poor_feeding, lethargic_child, floppy, inconsolable_crying,
      abnormal_cry, drawing_up_legs, redcurrant_stool, hungry_after_vomiting, arching_with_feeds,
      poor_growth, developmental_delay, developmental_regression, poor_social_contact,
      repetitive_behaviour, birth_infection_risk, breastfed, formula_fed, delayed_meconium,
      umbilical_redness, teething, blue_or_limp_spell, infant_spasms, stool_withholding, salty_skin,
      early_puberty, late_puberty, overfriendly, infant_breast_swelling, squats_for_relief,
      toes_turn_in, strong_startle, hand_wringing, frequent_laughter, self_biting, jittery_baby,
      umbilical_discharge, silent_in_some_places]
  injury:
    prompt: "Have any of these happened?"
    stage: associated
    findings: [injury, fall, bruising, not_using_arm, blood_under_nail, bite, poisoning,
      swallowed_object, smoke_inhalation, carbon_monoxide_exposure, chemical_in_eye, object_in_eye,
      electric_injury, drowning, strangulation, needlestick, sexual_assault, abuse_concern,
      constricting_band, object_in_rectum_or_vagina]
  general:
    prompt: "Are there any of these general symptoms?"
    stage: associated
    findings: [fever, chills, fatigue, malaise, general_weakness, weight_loss, weight_gain,
      increased_appetite, night_sweats, sweating, muscle_pain, lump, swollen_glands,
      unable_to_drink, generalised_swelling, flushing, daytime_sleepiness, unrefreshing_sleep,
      hiccups, widespread_pain, allergic_reaction, easy_bruising, prolonged_bleeding, joint_bleeds,
      frequent_infections, pica, thirst, heat_intolerance, cold_intolerance, salt_craving,
      enlarging_hands_feet, tetany, anaemia_despite_iron, sweaty_palms, unusual_odour,
      drinks_much_water, heavy_bleeding]

  # Neighbouring subjects that may share a list.
  airways:
    prompt: "Are there any of these in the nose, throat or chest?"
    stage: associated
    joins: [chest, ear_nose_throat]
  abdomen:
    prompt: "Are there any of these in the belly, bladder or genitals?"
    stage: associated
    joins: [digestion, urine, womens_health]
  head:
    prompt: "Are there any of these in the head, senses or nerves?"
    stage: associated
    joins: [nerves, eyes, ear_nose_throat]
  skin_and_limbs:
    prompt: "Are there any of these in the skin, joints or limbs?"
    stage: associated
    joins: [skin, limbs, injury]
  mind:
    prompt: "Are there any of these in the mind or nerves?"
    stage: associated
    joins: [mood, nerves]
  general_and_chest:
    prompt: "In general health or the chest, are there any of these?"
    stage: associated
    joins: [general, chest]
  general_and_digestion:
    prompt: "In general health or digestion, are there any of these?"
    stage: associated
    joins: [general, digestion]
  general_and_mood:
    prompt: "In general health, mood or sleep, are there any of these?"
    stage: associated
    joins: [general, mood]
  illnesses_and_medicines:
    prompt: "About past illnesses and medicines: are any of these true?"
    stage: risks
    joins: [past_illnesses, medicines]
