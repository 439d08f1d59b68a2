danger_signs:
  stroke:
    level: emergency
    text: Signs of a stroke
    when: >-
      limb_weakness_one_side or speech_difficulty or numbness_one_side or facial_droop_forehead_spared
      or stroke_screen_positive or nystagmus_central
      or (dizziness or headache) and (incoordination or double_vision)
      or onset == sudden and (limb_weakness or incoordination or double_vision or visual_field_loss)
      or vertigo and unsteadiness and (age_years >= 60 or atrial_fibrillation or previous_stroke)
      or onset == sudden and (unsteadiness or numbness_face) and age_years >= 50
      or duration == hours and (limb_weakness or incoordination or visual_field_loss)
      or double_vision and (drooping_eyelid or pupils_unequal)
      or numbness_face and (numbness_arm or numbness_hand or numbness_leg or limb_weakness)
    ask:
      limb_weakness_one_side: >-
        headache or dizziness or numbness or limb_weakness or facial_droop or general_weakness
        or unsteadiness or memory_loss or aura
      speech_difficulty: >-
        dizziness or numbness or limb_weakness or facial_droop or visual_disturbance or unsteadiness
        or memory_loss
      numbness_one_side: numbness
      incoordination: vertigo
      double_vision: drooping_eyelid or squint or nystagmus
    actions: [urgent_scan, check_glucose, last_known_well]
    source: model-estimated
  facial_droop:
    level: emergency
    text: A drooping face, which is a stroke until shown otherwise
    when: facial_droop
    unless: facial_droop_with_forehead
    actions: [check_glucose, last_known_well]
    source: model-estimated
  thunderclap_headache:
    level: emergency
    text: A sudden or severe headache that may be a bleed
    when: >-
      headache_thunderclap
      or headache_severe and (onset == sudden or fainting or anticoagulants or bleeding_disorder)
    ask:
      headache_thunderclap: headache
    actions: [urgent_scan]
    source: model-estimated
  pressure_on_the_brain:
    level: emergency
    text: Possible raised pressure in the head
    when: >-
      papilloedema or pupil_fixed
      or headache and (pupils_unequal or seizure)
      or brain_shunt and (headache or vomiting or lethargic_child)
      or head_injury and daytime_sleepiness
    actions: [watch_consciousness, urgent_scan]
    source: model-estimated
  hypertensive_emergency:
    level: emergency
    text: Very high blood pressure with signs of organ damage
    when: >-
      (very_high_blood_pressure or systolic_mmhg >= 180 or diastolic_mmhg >= 120)
      and (headache_severe or visual_disturbance or chest_pain or seizure
      or breathlessness_at_rest or breathlessness_lying_flat or breathlessness and low_oxygen)
      or headache and (systolic_mmhg >= 210 or diastolic_mmhg >= 120)
    ask:
      headache_severe, visual_disturbance, breathlessness_at_rest, chest_pain: systolic_mmhg >= 180 or diastolic_mmhg >= 120
    actions: [ecg]
    source: model-estimated
  ongoing_seizure:
    level: emergency
    text: A seizure that is going on, was long, or has a dangerous cause
    when: convulsing_now or seizure_prolonged or seizure and (fever or head_injury or stopped_alcohol or age_years < 1)
    ask:
      convulsing_now, seizure_prolonged: seizure
    actions: [check_glucose]
    source: model-estimated
  spinal_cord:
    level: emergency
    text: Possible pressure on the spinal cord or its nerve roots
    when: >-
      saddle_numbness or sensory_level or reduced_anal_tone or limb_weakness_both_legs
      or (back_pain or sciatica) and (urinary_retention or faecal_incontinence or urinary_incontinence)
      or (neck_injury or back_injury) and (limb_weakness or numbness)
      or back_pain and limb_weakness and (cancer or fever)
      or back_pain and cancer and (unsteadiness or numbness_leg)
      or back_pain and fever and injects_drugs
      or neck_pain and limb_weakness and (injury or fall or fever)
      or neck_pain and numbness and (fall or injury or limb_weakness)
    ask:
      saddle_numbness, limb_weakness_both_legs, urinary_retention, faecal_incontinence: back_pain or sciatica
      limb_weakness, numbness: neck_injury or back_injury
      saddle_numbness: faecal_incontinence or buttock_pain or numbness_leg or numbness_both_feet
      limb_weakness: neck_pain
      back_pain: urinary_incontinence and age_years >= 16
    actions: [urgent_scan]
    source: model-estimated
  spreading_paralysis:
    level: emergency
    text: Spreading weakness or spasm, which can stop the breathing
    when: >-
      limb_weakness_ascending or limb_weakness_descending or hydrophobia or trismus and muscle_spasms
      or (limb_weakness or fatigable_weakness) and (breathlessness or swallowing_difficulty)
      or swallowing_difficulty and breathlessness
    actions: [support_breathing]
    source: model-estimated
  sight_loss:
    level: emergency
    text: Sudden loss of sight
    when: >-
      sudden_vision_loss or vision_loss_curtain or vision_loss_transient
      or vision_loss and (onset == sudden or duration == hours or flashes or floaters)
    ask:
      sudden_vision_loss: >-
        visual_disturbance or red_eye or eye_pain or eye_injury or afferent_pupil_defect
    actions: [check_vision]
    source: model-estimated
  eye_at_risk:
    level: emergency
    text: An eye at risk from pressure, deep infection or an inflamed artery
    when: >-
      eye_pain and (haloes or pupil_fixed or cloudy_cornea or raised_eye_pressure)
      or eye_pain and red_eye and (vomiting or vision_loss)
      or eyelid_swelling and (bulging_eye or eye_movement_limited or eye_pain_on_movement)
      or visual_disturbance and (jaw_claudication or scalp_tenderness and age_years >= 50)
      or eye_pain and red_eye and headache and nausea
    ask:
      eye_pain_on_movement: eyelid_swelling
      haloes: eye_pain and age_years >= 40
    actions: [check_vision]
    source: model-estimated
  eye_injury:
    level: emergency
    text: A chemical or penetrating injury to the eye
    when: >-
      chemical_in_eye or eye_injury_penetrating or hyphaema
      or eye_injury and vision_loss
      or object_in_eye and vision_loss
      or (eye_injury or face_injury or assault) and (bulging_eye or double_vision)
    ask:
      chemical_in_eye: red_eye or eye_pain or eye_injury
      eye_injury_penetrating: eye_injury or object_in_eye
    source: model-estimated
  suicidal_intent:
    level: emergency
    text: Intends or plans suicide, or is at high risk of it
    when: >-
      suicidal_intent
      or self_harm and (wound_deep or wound_bleeding or neck_injury or suicidal_thoughts)
      or suicidal_thoughts and hallucinations
    ask:
      suicidal_intent: >-
        suicidal_thoughts or low_mood or hopelessness or self_harm or anxiety or hallucinations
        or delusions or loss_of_interest or social_withdrawal or mood_swings or flashbacks
        or food_restriction or purging or craving or elevated_mood or insomnia
    actions: [do_not_leave_alone]
    source: model-estimated
  violence:
    level: emergency
    text: May be a danger to others, or acting on voices or delusions
    when: >-
      violent_behaviour or command_hallucinations
      or thoughts_of_harming_others and (hallucinations or delusions)
      or agitation and (hallucinations or delusions)
      or thoughts_of_harming_others and agitation
      or delusions and (elevated_mood or racing_thoughts or anxiety or insomnia)
      or (hallucinations or delusions) and (missed_medicines or stimulant_use)
    actions: [do_not_leave_alone]
    source: model-estimated
  psychosis_after_birth:
    level: emergency
    text: Psychosis soon after giving birth
    when: recent_birth and (delusions or hallucinations)
    actions: [do_not_leave_alone]
    source: model-estimated
  seizure:
    level: urgent
    text: A seizure
    when: seizure or infant_spasms or post_ictal or tongue_biting
    ask:
      seizure: staring_spells or muscle_jerks or lip_smacking or strong_startle
    actions: [check_glucose]
    source: model-estimated
  new_weakness:
    level: urgent
    text: Weakness of a limb or the face, or sciatica in both legs
    when: limb_weakness or facial_droop or fatigable_weakness or sciatica_both_legs
    ask:
      limb_weakness: brisk_reflexes or reduced_reflexes
    source: model-estimated
  worrying_headache:
    level: urgent
    text: Headache with a warning feature
    when: >-
      headache and (anticoagulants or cancer or personality_change) or headache_on_waking and vomiting
      or headache_severe and (fever or age_years >= 50)
      or jaw_claudication or scalp_tenderness and headache and age_years >= 50
    ask:
      headache: scalp_tenderness
      scalp_tenderness: headache and age_years >= 50
    source: model-estimated
  headache_from_a_vessel:
    level: urgent
    text: A severe and worsening headache, or a sudden one-sided one with neck pain
    when: headache_severe and worsening or headache_one_sided and neck_pain and onset == sudden
    source: model-estimated
  painful_or_failing_eye:
    level: urgent
    text: A painful red eye, or a change in sight
    when: >-
      red_eye_around_iris or corneal_staining or double_vision or eye_injury or white_pupil
      or cloudy_cornea or anterior_chamber_cells or raised_eye_pressure or afferent_pupil_defect
      or pale_retina or eye_movement_limited or eye_pain_on_movement or object_in_eye
      or red_eye and (eye_pain or photophobia or contact_lenses)
      or flashes and floaters
      or eyelid_swelling and fever
      or bulging_eye and (eye_pain or red_eye)
      or eye_pain and (visual_disturbance or previous_eye_surgery)
    ask:
      eye_pain: red_eye or bulging_eye
      red_eye: eye_pain or photophobia or gritty_eye or eye_discharge
      flashes: floaters
      floaters: flashes
    actions: [check_vision]
    source: model-estimated
  reduced_sight:
    level: urgent
    text: Reduced sight
    when: vision_loss
    unless: vision_loss_gradual
    source: model-estimated
  throat_abscess:
    level: urgent
    text: Possible abscess of the throat or jaw, or swelling near the airway
    when: >-
      uvula_deviation or lip_swelling or trismus
      or (sore_throat or toothache) and (trismus or muffled_voice)
      or toothache and facial_swelling
    ask:
      trismus: sore_throat or toothache
      facial_swelling: toothache
    source: model-estimated
  ear_at_risk:
    level: urgent
    text: Possible mastoiditis, or sudden deafness
    when: mastoid_tenderness or hearing_loss_sudden or ear_blisters
    ask:
      mastoid_tenderness: ear_pain or ear_discharge
      hearing_loss_sudden: hearing_loss
    source: model-estimated
  mental_crisis:
    level: urgent
    text: Thoughts of suicide or harm, self-harm, or psychosis
    when: >-
      suicidal_thoughts or self_harm or thoughts_of_harming_others or hallucinations or delusions
      or catatonia or agitation or disorganised_speech
      or elevated_mood and less_need_for_sleep
    ask:
      less_need_for_sleep: elevated_mood
      elevated_mood: less_need_for_sleep or racing_thoughts
    actions: [do_not_leave_alone]
    source: model-estimated
  alcohol_withdrawal:
    level: urgent
    text: Alcohol withdrawal
    when: stopped_alcohol and (tremor or sweating or tachycardia)
    ask:
      stopped_alcohol: tremor and age_years >= 16
    source: model-estimated
  withdrawal_delirium:
    level: emergency
    text: Alcohol withdrawal with hallucinations or a racing pulse, which may be delirium tremens
    when: stopped_alcohol and (hallucinations or tremor and pulse_bpm > 120)
    actions: [check_glucose]
    source: model-estimated
  nerve_signs:
    level: urgent
    text: A sign of disease in the brain or nerves that needs a clinician today
    when: >-
      incoordination or pupils_unequal or upgoing_plantar or amnesia or confabulation or liver_flap
      or tetany
      or dystonia and (antipsychotics or new_medicine)
      or rigidity and fever
      or personality_change and (duration == hours or duration == days or fever)
    ask:
      new_medicine: dystonia
      fever: rigidity
    source: model-estimated
