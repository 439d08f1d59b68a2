# The brain, spinal cord, nerves and muscles.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  migraine:
    name: Migraine
    synonyms: [migraine headache, migraine without aura]
    icd10: G43.909
    description: >-
      A young adult, more often a woman with affected relatives, has recurrent attacks of moderate or severe
      throbbing, pulsating or pounding headache, usually on one side of the head, at the temple or behind the eye,
      lasting four to 72 hours. There is nausea, vomiting and sensitivity to light, noise and smells (photophobia,
      phonophobia). Movement and routine activity worsen it, so she misses work and lies down in a dark, quiet room;
      sleep relieves it. Triggers include menstrual periods, stress, missed meals, lack of sleep, red wine, chocolate
      and cheese. Neurological examination is normal.
    urgency: routine
    frequency: common
    peak_ages: [14, 50]
    female_share: 0.75
    keywords: >-
      throbbing headache, pounding headache, pulsating pain, one sided headache, unilateral temple pain, pain behind
      one eye, half of the head, severe headache, recurrent headaches, similar headaches since teens, few times a
      month, lasts hours, lasts all day, builds gradually, nausea, vomiting, sick to stomach, photophobia,
      phonophobia, light hurts eyes, sensitive to noise, bothered by smells, lies in dark quiet room, better after
      sleep, worse with movement, worse climbing stairs, misses work, misses school, yawning beforehand, food
      cravings, drained afterwards, tender scalp, zigzag lines, flashing lights, blurry vision, triggered by stress,
      red wine, chocolate, aged cheese, skipped meals, poor sleep, around periods, weather change, oral contraceptive,
      young woman, mother has similar headaches, motion sickness as child, ibuprofen helps partly, sumatriptan,
      excedrin, wearing sunglasses, shielding eyes
    findings:
      always: [headache]
      usually: [headache_throbbing, headache_one_sided, nausea, photophobia, recurrent_episodes, duration=hours]
      often: [headache_severe, migraine_history, family_history_migraine, worse_with_movement, better_with_rest,
        onset=gradual, intermittent, phonophobia, blurred_vision, light_headedness, headache_temple, headache_frontal,
        duration=days]
      sometimes: [aura, visual_disturbance, flashes, vomiting, stress, dizziness, duration=years, duration=months,
        severe_pain, appetite_loss, fatigue, neck_pain, onset=sudden, eye_pain_behind, poor_performance,
        sleep_deprivation, worse_with_straining, poor_concentration, irritability, eased_by_nsaids, nsaids, constant,
        worsening, malaise, eye_pain, insomnia, headache_on_waking]
      occasionally: [numbness, symptoms_before_period, high_caffeine, missed_meals, menstruating, vertigo,
        nasal_congestion, allodynia, scalp_tenderness, watery_eyes, headache_occipital, duration=weeks,
        recent_alcohol, frequent_painkillers, anxiety, sweating, pallor, oestrogen, muscle_tension, screen_use,
        worse_in_morning, facial_pain, general_weakness, daytime_sleepiness]
      against: [fever, neck_stiffness, headache_thunderclap, papilloedema, confusion]

  tension_headache:
    name: Tension-type headache
    synonyms: [tension headache, stress headache]
    icd10: G44.209
    description: >-
      An adult or student under stress, sleeping poorly or working long hours at a desk or computer, has recurrent
      dull, aching, pressing or squeezing headache on both sides, like a tight band, cap or vice around the forehead,
      temples and back of the head. It is mild to moderate, steady and constant, builds in the afternoon or at the end
      of the working day, lasts half an hour to days and eases with rest. Daily activities continue. The scalp, neck
      and shoulder muscles are tight and tender, and neurological examination is normal.
    urgency: routine
    frequency: common
    peak_ages: [18, 55]
    female_share: 0.6
    keywords: >-
      dull headache, pressing pain, tight band around head, bandlike, like a vise, tight cap, squeezing pressure,
      heavy head, both sides of head, bilateral headache, across forehead, both temples, back of head, whole head
      aches, mild to moderate, steady ache, constant pressure, end of the day, late afternoon, after work, builds
      through the day, comes and goes, several times a week, better on weekends, better on vacation, able to keep
      working, carries on daily activities, work stress, deadlines, exams, long hours at computer, desk job, office
      worker, student, poor posture, poor sleep, tired, worried, clenching jaw, tight neck muscles, sore shoulders,
      relieved by rest, massage helps, acetaminophen helps, paracetamol, ibuprofen relieves, pericranial tenderness,
      trapezius tenderness, tender temporalis
    findings:
      always: [headache]
      usually: [headache_band, onset=gradual]
      often: [stress, recurrent_episodes, headache_frontal, intermittent, muscle_tension]
      sometimes: [neck_pain, headache_occipital, headache_temple, worse_late_in_day, fatigue, insomnia, screen_use,
        anxiety, paraspinal_tenderness, duration=hours, duration=days, duration=weeks, duration=months,
        headache_daily, better_with_rest, duration=years, constant, muscle_tenderness, sleep_deprivation,
        eased_by_nsaids, poor_concentration, nsaids, sedentary, scalp_tenderness, irritability]
      occasionally: [low_mood, high_caffeine, photophobia, shoulder_pain, neck_stiffness, teeth_grinding,
        missed_meals, phonophobia, frequent_painkillers, dizziness, unrefreshing_sleep, eye_pain, jaw_pain,
        poor_performance, worsening]
      against: [vomiting, nausea, fever, aura, headache_throbbing, headache_severe, visual_disturbance]

  cluster_headache:
    name: Cluster headache
    synonyms: [trigeminal autonomic cephalalgia]
    icd10: G44.009
    description: >-
      A young or middle-aged man, often a smoker, has attacks of excruciating, stabbing, boring pain in, around or
      behind one eye and the temple, lasting 15 minutes to three hours. They come daily at the same time, often waking
      him from sleep at night, in bouts of weeks followed by months of remission; alcohol triggers them. On the same
      side the eye is red and watering (conjunctival injection, lacrimation), the nostril runny or blocked, the eyelid
      drooping, the pupil small and the forehead sweating. He is restless and paces the room.
    urgency: routine
    frequency: rare
    peak_ages: [20, 50]
    female_share: 0.25
    keywords: >-
      excruciating pain behind one eye, periorbital pain, retro-orbital stabbing, boring pain, hot poker in eye,
      piercing temple pain, strictly one sided, always same side, wakes from sleep, same time every night, like
      clockwork, several attacks a day, lasts about an hour, peaks in minutes, stops abruptly, daily for weeks, same
      thing last spring, months of remission, paces the room, restless, rocking, bangs head, agitated, watery eye,
      ipsilateral lacrimation, tearing, red eye, conjunctival injection, runny nostril, rhinorrhea, blocked nose one
      side, droopy eyelid, ptosis, miosis, swollen eyelid, forehead sweating, facial flushing, triggered by alcohol,
      beer, young man, smoker, oxygen relieves, sumatriptan injection
    findings:
      always: [headache, headache_one_sided, headache_severe]
      usually: [headache_with_eye_watering, headache_clusters, eye_pain, eye_pain_behind, watery_eyes,
        recurrent_episodes, severe_pain, onset=sudden, red_eye_one, nasal_congestion_one_sided, runny_nose_one_sided]
      often: [red_eye, nasal_congestion, runny_nose, agitation, worse_at_night, smoker, headache_temple, intermittent,
        brief_episodes, duration=weeks, headache_daily, inner_restlessness, shooting_pain]
      sometimes: [drooping_eyelid, pupils_unequal, facial_pain, sweating, recent_alcohol, duration=days, ex_smoker,
        duration=months, duration=years, duration=hours, flushing, photophobia, pupils_small, headache_frontal,
        insomnia, symptoms_resolved, eyelid_swelling, nausea, burning_pain, headache_throbbing, headache_on_waking]
      occasionally: [heavy_alcohol, seasonal, phonophobia, toothache, jaw_pain, facial_swelling, poor_performance,
        migraine_history]
      against: [fever, vision_loss, aura]

  medication_overuse_headache:
    name: Medication-overuse headache
    synonyms: [rebound headache, analgesic overuse headache]
    icd10: G44.40
    description: >-
      An adult, often a woman with years of episodic headaches, now has a dull daily or near-daily headache on 15 or
      more days a month for over three months. She takes painkillers such as paracetamol, ibuprofen, aspirin with
      caffeine, codeine or triptans on most days, in increasing amounts and with ever briefer relief. The headache is
      present on waking and rebounds as each tablet wears off, with irritability and poor concentration. Examination
      is normal.
    urgency: routine
    frequency: rare
    peak_ages: [25, 60]
    female_share: 0.75
    keywords: >-
      daily headache, headache nearly every day, wakes with headache, dull constant headache, rebound, returns when
      pill wears off, painkillers every day, takes more and more tablets, analgesics stopped working, brief relief,
      worse when skipping dose, preventive pill taking, over the counter painkillers, excedrin, acetaminophen,
      paracetamol, ibuprofen, codeine, butalbital, fioricet, sumatriptan most days, caffeine, early refills,
      occasional headaches became daily, months of worsening, whole head, nausea, irritable, poor concentration, poor
      sleep, anxious, middle aged woman
    findings:
      always: [headache, frequent_painkillers]
      usually: [headache_daily, duration=months, onset=gradual]
      often: [migraine_history, nsaids, headache_on_waking, headache_band, worsening, constant]
      sometimes: [opioids, nausea, irritability, poor_concentration, insomnia, high_caffeine, duration=years, fatigue,
        anxiety, duration=weeks, worse_in_morning, headache_throbbing, recurrent_episodes, headache_frontal,
        eased_by_nsaids, low_mood, stress, neck_pain, photophobia, unrefreshing_sleep, poor_performance]
      occasionally: [antiplatelets, phonophobia, dizziness, memory_loss, indigestion]
      against: [fever, papilloedema, limb_weakness]

  trigeminal_neuralgia:
    name: Trigeminal neuralgia
    synonyms: [tic douloureux]
    icd10: G50.0
    description: >-
      An adult over fifty, more often a woman, has sudden, severe, stabbing, shooting or electric shock-like pains on
      one side of the face, in the cheek, jaw, gums, teeth or lips. Each paroxysm lasts seconds to two minutes and
      recurs many times a day. Light touch, chewing, talking, smiling, shaving, brushing the teeth or cold wind
      triggers it, so the patient fears eating and may have seen a dentist. Touching a trigger zone in the maxillary
      or mandibular area provokes a wince; facial sensation is intact.
    urgency: routine
    frequency: rare
    peak_ages: [50, 85]
    female_share: 0.63
    keywords: >-
      electric shock in face, stabbing facial pain, shooting cheek pain, lancinating jaw pain, lightning jolts, knife
      like, one side of face, upper lip, gums, teeth, side of nose, maxillary distribution, mandibular distribution,
      lasts seconds, sudden paroxysms, many times a day, comes in volleys, triggered by chewing, brushing teeth,
      shaving, talking, smiling, washing face, applying makeup, cold wind, light touch, trigger zone, afraid to eat,
      weight loss, avoids touching face, winces, grimace, saw dentist, tooth extracted, painkillers useless,
      carbamazepine, older woman, remissions, touching cheek reproduces pain
    findings:
      always: [facial_pain]
      usually: [facial_pain_triggered, shooting_pain, brief_episodes, severe_pain, recurrent_episodes, intermittent,
        onset=sudden]
      often: [jaw_pain, duration=weeks, duration=months]
      sometimes: [toothache, allodynia, headache, worse_in_cold, hypertension, duration=years, duration=days,
        worsening, anxiety, food_restriction]
      occasionally: [multiple_sclerosis, autoimmune_disease, weight_loss, burning_pain, watery_eyes, ear_pain,
        numbness_face, facial_twitching, headache_one_sided, insomnia, recent_dental_work, low_mood, appetite_loss,
        worse_with_movement, antiepileptics, eye_pain]
      against: [fever, nasal_congestion, rash, facial_droop, constant, sinus_pain]

  ischaemic_stroke:
    name: Ischaemic stroke
    synonyms: [stroke, cerebral infarction, cerebrovascular accident, CVA, brain attack,
      cerebral infarct, large vessel occlusion, LVO]
    icd10: I63.9
    description: >-
      An older adult with hypertension, diabetes, atrial fibrillation, high cholesterol, carotid disease or smoking
      suddenly develops, or wakes with, persisting weakness or numbness of the face, arm and leg on one side. Family
      notice a drooping mouth, slurred or garbled speech, trouble finding words or understanding (dysarthria,
      aphasia), dropping things or dragging a leg. Examination shows hemiparesis, pronator drift, lower facial droop
      sparing the forehead, hemisensory loss, homonymous hemianopia, gaze deviation, neglect and an upgoing plantar
      (Babinski sign). The pulse may be irregularly irregular. Imaging shows a cerebral artery occlusion or infarct.
    urgency: emergency
    must_not_miss: true
    frequency: common
    peak_ages: [60, 95]
    keywords: >-
      sudden weakness one side, right sided weakness, left sided weakness, cannot lift arm, dragging leg, dropped cup,
      facial droop, mouth drooping, crooked smile, drooling, slurred speech, garbled words, trouble finding words,
      unable to speak, trouble understanding, numb arm and face, woke up paralysed, found on floor, last known well,
      last seen normal, abrupt onset, still present, fell from chair, sudden confusion, lost half of vision, trouble
      swallowing, elderly, hypertension, atrial fibrillation, stopped anticoagulant, diabetes, hyperlipidemia, smoker,
      coronary disease, earlier brief episode, hemiparesis, hemiplegia, pronator drift, expressive aphasia, receptive
      aphasia, dysarthria, lower facial weakness, forehead spared, gaze deviation, hemineglect, ignores left side,
      homonymous hemianopia, hemisensory loss, babinski sign, upgoing toe, brisk reflexes, carotid bruit, irregularly
      irregular pulse
    findings:
      usually: [onset=sudden, duration=hours, limb_weakness, limb_weakness_one_side, hypertension,
        high_blood_pressure_reading, scan_brain_infarct, facial_droop_forehead_spared, numbness_one_side,
        slurred_speech, vision_loss, visual_field_loss]
      often: [onset_within_hours, facial_droop, speech_difficulty, aphasia, numbness, arrived_by_ambulance,
        high_cholesterol, atrial_fibrillation, numbness_arm, stroke_screen_positive, constant, numbness_face,
        weak_grip]
      sometimes: [diabetes, smoker, heart_disease, previous_stroke, unsteadiness, confusion, upgoing_plantar,
        brisk_reflexes, irregular_pulse, visual_disturbance, incoordination, ecg_atrial_fibrillation, duration=days,
        general_weakness, ex_smoker, headache, numbness_leg, coronary_disease, fall, swallowing_difficulty, drooling,
        dizziness, obesity, statins, antiplatelets, cannot_bear_weight]
      occasionally: [arterial_bruit, apraxia, urinary_incontinence, reduced_consciousness, spasticity,
        missed_medicines, anticoagulants, family_history_stroke, family_history_heart_disease, worsening, fatigue,
        gaze_palsy, peripheral_artery_disease, heavy_alcohol, memory_loss, glucose_lowering_medicine]
      against: [symptoms_resolved, fever, low_glucose, facial_droop_with_forehead, scan_brain_bleed]

  posterior_circulation_stroke:
    name: Cerebellar or brainstem stroke
    synonyms: [posterior circulation stroke, lateral medullary syndrome, vertebrobasilar stroke]
    icd10: I63.50
    description: >-
      An older adult with hypertension, diabetes, smoking or atrial fibrillation has sudden continuous vertigo,
      vomiting, occipital headache and such unsteadiness that they fall to one side on standing. Double vision,
      slurred speech, hoarseness, hiccups and difficulty swallowing may follow. Examination shows vertical or
      direction-changing nystagmus, skew deviation, limb ataxia with past-pointing on finger-nose testing (dysmetria),
      a wide-based gait, ptosis with a small pupil, and loss of pain and temperature sensation on one side of the face
      and the opposite side of the body (lateral medullary, Wallenberg).
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 90]
    keywords: >-
      sudden vertigo, continuous dizziness, room spinning, cannot stand, unable to walk, falls to one side, veering,
      loss of balance, clumsy hand, vomiting, nausea, occipital headache, double vision, diplopia, slurred speech,
      dysarthria, trouble swallowing, dysphagia, hoarse voice, hiccups, numb face one side, opposite body numbness,
      crossed sensory loss, loss of pain and temperature, visual field loss, drowsy, elderly, hypertension, diabetes,
      atrial fibrillation, smoker, truncal ataxia, wide based gait, dysmetria, finger to nose overshoot, heel to shin,
      dysdiadochokinesia, vertical nystagmus, direction changing nystagmus, skew deviation, ptosis and miosis,
      diminished gag reflex, uvula deviation, wallenberg, quadriparesis
    findings:
      usually: [onset=sudden, duration=hours, dizziness, vertigo, vertigo_constant, unsteadiness, incoordination,
        hypertension, scan_brain_infarct, nystagmus_central, slurred_speech]
      often: [nystagmus, nausea, vomiting, speech_difficulty, high_blood_pressure_reading, headache_occipital,
        double_vision, numbness_face, headache, constant, arrived_by_ambulance, onset_within_hours,
        visual_disturbance]
      sometimes: [swallowing_difficulty, numbness, diabetes, smoker, heart_disease, high_cholesterol, appetite_loss,
        atrial_fibrillation, temperature_sense_loss, visual_field_loss, limb_weakness, eye_movement_limited,
        tremor_on_action, cannot_bear_weight, fall, ex_smoker, previous_stroke, general_weakness, duration=days,
        worse_with_movement]
      occasionally: [hoarseness, drooping_eyelid, pupils_unequal, hiccups, neck_pain, pupils_small, facial_droop,
        reduced_consciousness, facial_pain, sweating, confusion, worsening, tinnitus, hearing_loss]
      against: [head_impulse_abnormal, dix_hallpike, symptoms_resolved]

  transient_ischaemic_attack:
    name: Transient ischaemic attack
    synonyms: [TIA, mini-stroke, ministroke]
    icd10: G45.9
    description: >-
      An older adult with hypertension, diabetes, smoking, high cholesterol or atrial fibrillation had a sudden, brief
      episode of weakness or numbness of one arm, leg or side of the face, slurred speech, inability to find words, or
      painless loss of vision in one eye like a curtain coming down (amaurosis fugax). It lasted minutes, usually
      under an hour, and resolved completely, so the patient is back to normal on arrival. Similar episodes may have
      occurred. Neurological examination is normal; there may be a carotid bruit or irregular pulse.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [58, 90]
    keywords: >-
      brief weakness one side, temporary arm weakness, episode of slurred speech, words came out wrong, could barely
      speak, face drooped briefly, numb hand and face, dropped coffee cup, heavy leg, sudden onset, lasted minutes,
      resolved completely, back to normal, back to baseline, gone within an hour, resolved before arrival, feels fine
      now, spontaneous recovery, wife noticed, similar spell last week, curtain over one eye, transient vision loss,
      brief double vision, unsteady spell, funny turn, painless, stayed conscious, older man, hypertension, diabetes,
      high cholesterol, smoker, atrial fibrillation, coronary stent, peripheral arterial disease, aspirin,
      atorvastatin, carotid bruit, irregular pulse, elevated blood pressure, transient aphasia, transient hemiparesis
    findings:
      always: [symptoms_resolved, onset=sudden]
      usually: [duration=hours, hypertension, limb_weakness_one_side, vision_loss_transient, numbness_arm,
        slurred_speech, vision_loss_one_eye]
      often: [onset_within_hours, limb_weakness, speech_difficulty, aphasia, brief_episodes, high_cholesterol,
        numbness_one_side, high_blood_pressure_reading, vision_loss, weak_grip, numbness_face, numbness_hand,
        sudden_vision_loss, coronary_disease, atrial_fibrillation, facial_droop]
      sometimes: [numbness, visual_disturbance, diabetes, smoker, heart_disease, arterial_bruit, recurrent_episodes,
        general_weakness, ex_smoker, numbness_leg, vision_loss_curtain, dizziness, unsteadiness, incoordination,
        statins, antiplatelets, obesity, arrived_by_ambulance, previous_stroke]
      occasionally: [irregular_pulse, confusion, duration=days, double_vision, headache, intermittent,
        family_history_stroke, family_history_heart_disease, peripheral_artery_disease, palpitations, anxiety]
      against: [scan_brain_infarct, scan_brain_bleed, seizure, fever, fainting, constant]

  intracerebral_haemorrhage:
    name: Intracerebral haemorrhage
    synonyms: [haemorrhagic stroke, brain haemorrhage, ICH, brain bleed, head bleed,
      bleed on the brain, intracranial haemorrhage, intracranial bleed, cerebral haemorrhage]
    icd10: I61.9
    description: >-
      An older adult with poorly controlled hypertension, or someone taking warfarin, other anticoagulants or cocaine,
      has sudden headache, vomiting and weakness of one side during activity, worsening over minutes to hours into
      confusion, drowsiness and coma. Seizures may occur. Blood pressure is very high, and there is hemiplegia, facial
      droop, slurred speech, deviated eyes, an extensor plantar response and sometimes unequal or pinpoint pupils with
      bradycardia. CT shows a hyperdense bleed in the basal ganglia, thalamus, pons or a lobe.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 90]
    keywords: >-
      sudden severe headache, vomiting, one sided weakness, worsening over minutes, increasingly drowsy, collapsed,
      found unresponsive, decreased consciousness, confusion, slurred speech, facial droop, seizure, during exertion,
      during argument, uncontrolled hypertension, stopped blood pressure pills, noncompliant, warfarin, apixaban,
      blood thinner, cocaine, methamphetamine, heavy drinking, elderly, amyloid angiopathy, very high blood pressure,
      dense hemiplegia, hemisensory loss, gaze deviation, pinpoint pupils, dilated pupil, obtunded, stupor, coma,
      posturing, extensor plantar, bradycardia, irregular breathing
    findings:
      always: [scan_brain_bleed]
      usually: [onset=sudden, duration=hours, limb_weakness, limb_weakness_one_side, hypertension,
        high_blood_pressure_reading, headache_severe, slurred_speech, numbness_one_side]
      often: [onset_within_hours, headache, vomiting, reduced_consciousness, very_high_blood_pressure,
        speech_difficulty, facial_droop, confusion, nausea, worsening, rapidly_worsening, arrived_by_ambulance,
        constant, facial_droop_forehead_spared, aphasia]
      sometimes: [anticoagulants, upgoing_plantar, numbness, appetite_loss, general_weakness, severe_pain,
        unresponsive, stroke_screen_positive, brisk_reflexes, missed_medicines, fall, unsteadiness, dizziness,
        visual_disturbance, smoker, antiplatelets]
      occasionally: [seizure, pupils_unequal, heavy_alcohol, agitation, stimulant_use, pupils_small, bradycardia,
        headache_thunderclap, papilloedema, neck_stiffness, fainting, diabetes, previous_stroke,
        swallowing_difficulty, urinary_incontinence, daytime_sleepiness, gaze_palsy]
      against: [symptoms_resolved, head_injury]

  subarachnoid_haemorrhage:
    name: Subarachnoid haemorrhage
    synonyms: [SAH, ruptured brain aneurysm, subarachnoid, subarachnoid bleed]
    icd10: I60.9
    description: >-
      A middle-aged adult, often a smoker with hypertension, polycystic kidneys or a family history of berry aneurysm,
      has a sudden, explosive thunderclap headache, the worst of their life, like a blow to the back of the head,
      peaking within seconds during exertion, straining or sex. Vomiting, neck pain and stiffness, photophobia, brief
      collapse, seizure or drowsiness follow. A sentinel headache may have come days before. There is nuchal rigidity
      and sometimes a dilated pupil or retinal haemorrhage. CT shows blood in the basal cisterns; spinal fluid is
      xanthochromic.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [35, 70]
    female_share: 0.6
    keywords: >-
      worst headache of life, thunderclap, sudden explosive headache, like being hit on head, peaked within seconds,
      maximal at onset, felt a pop, occipital pain, back of head, while lifting, during sex, straining on toilet,
      vomiting, nausea, neck pain, stiff neck, photophobia, brief loss of consciousness, collapsed, confused, drowsy,
      seizure, double vision, sentinel headache last week, different from usual headaches, hypertension, smoker,
      cocaine, polycystic kidneys, relative died of brain bleed, family aneurysm, ehlers danlos, middle aged woman,
      nuchal rigidity, meningismus, kernig sign, brudzinski sign, subhyaloid hemorrhage, dilated pupil, ptosis,
      lethargic, holding head
    findings:
      always: [headache, headache_severe, onset=sudden]
      usually: [csf_blood, headache_thunderclap, duration=hours, scan_brain_bleed, nausea]
      often: [vomiting, neck_stiffness, photophobia, headache_occipital, hypertension, smoker,
        high_blood_pressure_reading, severe_pain, meningeal_signs, constant, arrived_by_ambulance, neck_pain,
        onset_within_hours]
      sometimes: [reduced_consciousness, confusion, fainting, appetite_loss, ex_smoker, visual_disturbance, dizziness,
        headache_on_exertion, double_vision, worse_with_movement, worse_with_straining]
      occasionally: [seizure, pupils_unequal, drooping_eyelid, family_history_stroke, family_history_kidney_disease,
        strenuous_exercise, retinal_haemorrhages, heavy_alcohol, pupils_large, family_history_kidney_cysts,
        stimulant_use, known_aneurysm, limb_weakness, csf_pressure_raised, duration=days, sweating, agitation,
        phonophobia, heavy_lifting, speech_difficulty, unsteadiness, back_pain]
      against: [onset=gradual, high_fever, recurrent_episodes]

  subdural_haematoma:
    name: Chronic subdural haematoma
    synonyms: [subdural haemorrhage, subdural, SDH, subdural haematoma]
    icd10: I62.03
    description: >-
      An elderly person, heavy drinker or patient on warfarin or other blood thinners had a fall or minor bump to the
      head some weeks ago, perhaps forgotten. Family report gradually worsening, fluctuating confusion, sleepiness,
      forgetfulness, personality change, dull headache and unsteady walking with further falls. Examination may show
      drowsiness, mild weakness of one side, pronator drift or slowed speech. CT shows a crescent-shaped hypodense
      collection over the hemisphere, crossing suture lines, with midline shift.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [65, 95]
    female_share: 0.35
    keywords: >-
      fell weeks ago, bumped head, minor head injury, frequent falls, gradually more confused, fluctuating confusion,
      increasing sleepiness, lethargy, forgetful, personality change, apathetic, slower than usual, dull persistent
      headache, worsening headache, unsteady walking, dragging one leg, mild one sided weakness, word finding trouble,
      slurred speech, nausea, new incontinence, seizure, decline over weeks, family noticed, elderly, nursing home,
      warfarin, apixaban, clopidogrel, aspirin, alcoholic, old scalp bruise, pronator drift, hemiparesis, disoriented,
      somnolent, asymmetric reflexes
    findings:
      always: [scan_brain_bleed]
      usually: [confusion, onset=gradual, worsening, head_injury]
      often: [headache, fall, injury, duration=weeks, unsteadiness, confusion_fluctuating, limb_weakness_one_side,
        memory_loss, daytime_sleepiness, recurrent_falls]
      sometimes: [anticoagulants, antiplatelets, heavy_alcohol, limb_weakness, personality_change,
        reduced_consciousness, speech_difficulty, frailty, duration=days, nausea, slowed_down, atrial_fibrillation,
        fatigue, poor_concentration, losing_daily_skills, hypertension, general_weakness, dizziness, headache_daily,
        constant]
      occasionally: [seizure, vomiting, agitation, visual_disturbance, upgoing_plantar, brisk_reflexes,
        urinary_incontinence, papilloedema, duration=months, dementia, bruising, irritability, loss_of_interest,
        appetite_loss, numbness]
      against: [fever]

  cerebral_venous_thrombosis:
    name: Cerebral venous sinus thrombosis
    synonyms: [dural sinus thrombosis, CVST]
    icd10: I67.6
    description: >-
      A young woman who is pregnant, recently gave birth or takes the oral contraceptive pill, or someone with
      thrombophilia, dehydration or ear infection, has a severe, constant headache worsening over days, worse lying
      down or straining. Vomiting, blurred or double vision, seizures, limb weakness and confusion follow. The optic
      discs are swollen (papilloedema). Venography shows a filling defect in the sagittal or transverse sinus, the
      empty delta sign.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 50]
    female_share: 0.75
    keywords: >-
      progressive headache over days, constant severe headache, worse lying down, worse on waking, worse with
      coughing, vomiting, blurred vision, double vision, new seizure, focal seizure, limb weakness, confusion, drowsy,
      young woman, postpartum, recent delivery, pregnant, oral contraceptive, estrogen, thrombophilia, factor v
      leiden, previous leg clot, miscarriages, dehydration, ear infection, cancer, smoker, painkillers ineffective,
      papilledema, swollen optic discs, abducens palsy, hemiparesis
    findings:
      always: [headache]
      usually: [d_dimer_raised, scan_vein_clot, headache_severe, worsening, duration=days]
      often: [papilloedema, vomiting, nausea, oestrogen, constant, onset=gradual, blurred_vision]
      sometimes: [seizure, visual_disturbance, limb_weakness, recent_birth, thrombophilia, confusion,
        worse_lying_down, appetite_loss, severe_pain, worse_with_straining, double_vision, csf_pressure_raised,
        duration=weeks, headache_on_waking, photophobia]
      occasionally: [pregnant, previous_blood_clot, reduced_consciousness, general_weakness, dehydration, aphasia,
        numbness, obesity, smoker, tinnitus, dizziness, eye_movement_limited]
      against: [recurrent_episodes]

  cervical_artery_dissection:
    name: Carotid or vertebral artery dissection
    synonyms: [cervical artery dissection, carotid dissection]
    icd10: I77.71
    description: >-
      A young or middle-aged adult develops sudden one-sided neck pain, face pain and headache hours or days after
      whiplash, chiropractic neck manipulation, a sports injury or a roller coaster ride, sometimes with a connective
      tissue disorder. There is a drooping eyelid and small pupil on the painful side, pulsatile tinnitus, then
      transient visual loss, limb weakness, slurred speech, vertigo or ataxia. Angiography shows a tapered vessel with
      an intimal flap.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [28, 55]
    keywords: >-
      sudden one sided neck pain, tearing neck pain, unilateral headache, pain around eye, jaw and face pain,
      occipital pain, after chiropractic manipulation, whiplash, roller coaster, yoga, weightlifting, wrestling,
      sudden neck twist, painting ceiling, young adult, pulsatile tinnitus, whooshing in ear, droopy eyelid, small
      pupil, ptosis, miosis, transient monocular blindness, arm weakness, slurred speech, vertigo, unsteady, tongue
      deviation, altered taste, marfan, ehlers danlos, fibromuscular dysplasia, neck bruit
    findings:
      usually: [headache, headache_one_sided, neck_pain, onset=sudden, neck_injury]
      often: [drooping_eyelid, pupils_unequal, duration=hours, duration=days, constant, severe_pain]
      sometimes: [injury, facial_pain, limb_weakness, speech_difficulty, dizziness, visual_disturbance, pupils_small,
        unsteadiness, tinnitus, tinnitus_pulsatile, scan_brain_infarct, vertigo, slurred_speech,
        vision_loss_transient, headache_occipital, eye_pain, nausea, headache_severe]
      occasionally: [marfan_syndrome, general_weakness, sports_injury, road_accident, numbness, incoordination,
        jaw_pain, strenuous_exercise, heavy_lifting, migraine_history, vomiting]
      against: [fever]

  bacterial_meningitis:
    name: Bacterial meningitis
    synonyms: [meningitis, pneumococcal meningitis]
    icd10: G00.9
    description: >-
      An infant, student in a dormitory, military recruit or older, asplenic or immunosuppressed adult becomes very
      ill over hours to a day or two with high fever, severe headache, stiff neck, photophobia, vomiting and confusion
      or lethargy, sometimes after ear, sinus or chest infection. Seizures and a non-blanching petechial rash may
      appear. Babies are irritable and feed poorly, with a high-pitched cry and bulging fontanelle. There is nuchal
      rigidity, and flexing the neck makes the hips and knees flex (Brudzinski and Kernig signs). Cerebrospinal fluid
      is cloudy with neutrophils, high protein and low glucose.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      high fever, severe headache, stiff neck, neck pain, cannot touch chin to chest, photophobia, light hurts,
      vomiting, confusion, altered mental status, drowsy, hard to wake, lethargic, seizure, rapidly worse over hours,
      chills, rigors, purple rash, petechiae, purpura, nonblanching spots, cold hands, leg pains, college dormitory,
      military barracks, unvaccinated, recent ear infection, sinus infection, pneumonia, splenectomy, skull fracture,
      alcoholic, irritable infant, poor feeding, high pitched cry, bulging fontanelle, floppy, toxic appearing, nuchal
      rigidity, meningismus, kernig sign, brudzinski sign, neck flexion flexes hips, pain on knee extension,
      tachycardia, hypotension
    findings:
      always: [fever, csf_white_cells]
      usually: [headache, headache_severe, neck_stiffness, high_fever, looks_very_ill, high_white_count,
        inflammatory_markers_raised, meningeal_signs, csf_protein_raised]
      often: [photophobia, confusion, vomiting, nausea, reduced_consciousness, tachycardia, duration=hours,
        duration=days, worsening, rapidly_worsening, blood_culture_positive, rash_non_blanching, malaise, fatigue,
        csf_pressure_raised, constant, neck_pain, chills, appetite_loss]
      sometimes: [rash, seizure, lethargic_child, irritability, bulging_fontanelle, poor_feeding, onset=sudden,
        muscle_pain, severe_pain, phonophobia, daytime_sleepiness, general_weakness, worse_with_movement, sore_throat,
        recent_cold, tachypnoea, unwell_baby, arrived_by_ambulance]
      occasionally: [weak_immunity, unvaccinated, hypotension, sweating, skin_redness, agitation, back_pain, ear_pain,
        sick_contact, spleen_removed, abnormal_cry, papilloedema, cough, leg_pain, joint_pain, dizziness,
        cold_extremities, inconsolable_crying, heavy_alcohol, unable_to_drink]
      against: [duration=months, recurrent_episodes]

  viral_meningitis:
    name: Viral meningitis
    synonyms: [aseptic meningitis]
    icd10: A87.9
    description: >-
      A child or young adult, often in summer or autumn and after a cold, sore throat, diarrhoea or contact with sick
      children, has a few days of fever, headache, neck stiffness, sensitivity to light, nausea, vomiting and muscle
      aches. The patient is uncomfortable but alert and oriented, with mild nuchal rigidity, pain on neck flexion and
      sometimes a blanching maculopapular rash. Cerebrospinal fluid is clear, with lymphocytes, normal glucose and
      slightly raised protein; enterovirus is the usual cause.
    urgency: urgent
    frequency: rare
    peak_ages: [1, 40]
    keywords: >-
      headache, fever, stiff neck, sore neck, photophobia, light sensitivity, pain moving eyes, frontal headache,
      nausea, vomiting, muscle aches, malaise, tired, poor appetite, recent cold, sore throat, diarrhea, flu like
      illness, faint rash, summer, early fall, summer camp, swimming pool, daycare, sick contacts, enterovirus,
      genital sores, young adult, alert and oriented, uncomfortable but lucid, mild nuchal rigidity, pain on neck
      flexion, jolt accentuation, kernig sign, maculopapular rash
    findings:
      always: [headache, csf_white_cells]
      usually: [fever, neck_stiffness, photophobia, duration=days]
      often: [nausea, vomiting, headache_severe, malaise, meningeal_signs, fatigue, neck_pain, constant,
        appetite_loss]
      sometimes: [muscle_pain, recent_cold, sick_contact, duration=hours, onset=gradual, chills, severe_pain,
        phonophobia, csf_protein_raised, worsening, worse_with_movement, high_fever, irritability, onset=sudden]
      occasionally: [rash, diarrhoea, sore_throat, sweating, general_weakness, rash_maculopapular,
        eye_pain_on_movement, runny_nose, cough, back_pain, dizziness, abdominal_pain, daytime_sleepiness,
        swollen_glands]
      against: [confusion, reduced_consciousness, rash_non_blanching, seizure, hypotension, looks_very_ill]

  encephalitis:
    name: Encephalitis
    synonyms: [viral encephalitis]
    icd10: G04.90
    description: >-
      Over a few days a person of any age develops fever and headache with confusion, disorientation, drowsiness,
      personality change and bizarre behaviour. Seizures, memory loss, word-finding difficulty, hallucinations of
      smell and weakness of one side may follow. Herpes simplex, or mosquito or tick bites, are usual causes. Mental
      status is altered, reflexes brisk and the neck at most mildly stiff. MRI shows temporal lobe swelling, and
      cerebrospinal fluid has lymphocytes and red cells.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      fever with confusion, headache, strange behavior, personality change, altered mental status, disoriented,
      agitation, hallucinations, drowsy, lethargy, hard to rouse, seizures, memory loss, speech difficulty, weakness,
      tremor, unsteady, vomiting, photophobia, mild neck stiffness, flu like prodrome, worsening over days, mosquito
      bites, tick bite, late summer, camping, west nile, rural travel, immunosuppressed, rash, myoclonus, flaccid
      limb, hyperreflexia, coma
    findings:
      usually: [fever, confusion, headache, csf_white_cells, duration=days, worsening]
      often: [seizure, personality_change, reduced_consciousness, onset=gradual, aphasia, csf_protein_raised, fatigue,
        nausea, malaise]
      sometimes: [speech_difficulty, memory_loss, hallucinations, vomiting, neck_stiffness, limb_weakness, agitation,
        seizure_focal, looks_very_ill, chills, appetite_loss, mosquito_bites, brisk_reflexes, eeg_epileptiform,
        limb_weakness_one_side, daytime_sleepiness, irritability, photophobia, muscle_pain, unsteadiness, high_fever,
        recent_cold, disorganised_speech, poor_concentration]
      occasionally: [low_sodium, sweating, general_weakness, tick_bite, delusions, tremor,
        odd_smell_or_rising_feeling, recent_travel, dizziness, rash, outdoor_exposure, weak_immunity, muscle_jerks]
      against: [duration=years, recurrent_episodes]

  brain_abscess:
    name: Brain abscess
    synonyms: [cerebral abscess]
    icd10: G06.0
    description: >-
      Someone with recent sinusitis, otitis media, mastoiditis, dental infection, endocarditis, cyanotic heart
      disease, injected drug use or head surgery has a constant localised headache worsening over one to three weeks,
      with fever, vomiting, lethargy and seizures. There is a focal deficit such as weakness of one side, aphasia or
      ataxia, and sometimes papilloedema. Imaging shows a ring-enhancing lesion with surrounding oedema and restricted
      diffusion.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    female_share: 0.33
    keywords: >-
      worsening localized headache, constant one sided headache, fever, vomiting, morning headache, drowsy, confusion,
      new seizure, arm weakness, speech trouble, personality change, unsteady, over two weeks, chronic ear discharge,
      mastoiditis, recent sinusitis, dental infection, tooth extraction, endocarditis, injects drugs, cyanotic heart
      disease, neurosurgery, penetrating head wound, immunocompromised, papilledema, hemiparesis, focal deficit,
      visual field cut, lethargic
    findings:
      always: [scan_brain_mass]
      usually: [headache, worsening, onset=gradual, inflammatory_markers_raised, limb_weakness_one_side]
      often: [fever, limb_weakness, confusion, vomiting, duration=weeks, duration=days, high_white_count, nausea]
      sometimes: [seizure, papilloedema, speech_difficulty, weak_immunity, ear_discharge, reduced_consciousness,
        chills, malaise, appetite_loss, general_weakness, aphasia, unsteadiness, constant, headache_severe, ear_pain,
        previous_ear_infections, headache_one_sided, fatigue, personality_change, visual_disturbance,
        daytime_sleepiness]
      occasionally: [recent_dental_work, facial_pain, drug_use, neck_stiffness, agitation, congenital_heart_disease,
        injects_drugs, sinus_pain, toothache, photophobia, dizziness]
      against: [duration=years]

  brain_tumour:
    name: Brain tumour
    synonyms: [glioma, glioblastoma, intracranial tumour, brain cancer]
    icd10: C71.9
    description: >-
      Over weeks to months a person develops a new, progressively worsening dull headache that is worst in the
      morning, wakes them at night and increases on coughing, bending or lying down, with nausea and vomiting. A first
      seizure, personality change, memory problems, speech difficulty, blurred vision or slowly increasing weakness of
      one side may be the complaint. Examination shows papilloedema, a visual field defect, pronator drift or
      asymmetric reflexes. MRI shows an irregular enhancing mass with oedema, such as a glioma or glioblastoma.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    keywords: >-
      progressive headaches, morning headache, wakes from sleep, worse lying down, worse bending, worse coughing or
      straining, new headache in older adult, more frequent over months, early morning vomiting, nausea, first seizure
      in adulthood, focal twitching, personality change, apathy, irritable, memory problems, mistakes at work, word
      finding difficulty, gradually weak arm, clumsy hand, dragging leg, unsteady, blurred vision, double vision,
      bumping into things, drowsy, painkillers ineffective, prior head radiation, papilledema, blurred disc margins,
      hemiparesis, pronator drift, hemianopia, asymmetric reflexes, babinski sign
    findings:
      always: [scan_brain_mass]
      usually: [headache, onset=gradual, worsening, limb_weakness_one_side]
      often: [headache_on_waking, vomiting, nausea, papilloedema, duration=weeks, duration=months, headache_daily,
        blurred_vision, fatigue, seizure_focal]
      sometimes: [seizure, personality_change, limb_weakness, speech_difficulty, visual_disturbance, unsteadiness,
        incoordination, memory_loss, confusion, worse_with_straining, worse_lying_down, worse_in_morning,
        appetite_loss, poor_concentration, dizziness, worse_at_night, loss_of_interest, visual_field_loss, aphasia,
        brisk_reflexes, constant, headache_severe, numbness, poor_performance, irritability, daytime_sleepiness,
        double_vision]
      occasionally: [cancer, upgoing_plantar, weight_loss, general_weakness, duration=years,
        odd_smell_or_rising_feeling, apraxia, low_mood, mood_swings, fall, facial_droop, frequent_painkillers,
        slowed_down]
      against: [fever]

  idiopathic_intracranial_hypertension:
    name: Idiopathic intracranial hypertension
    synonyms: [pseudotumour cerebri, benign intracranial hypertension]
    icd10: G93.2
    description: >-
      An obese young woman, often with recent weight gain or taking tetracycline, doxycycline, isotretinoin, vitamin A
      or the contraceptive pill, has weeks of daily headache, worse lying flat, on waking and with straining. She has
      brief greying of vision on standing or bending, blurred or double vision, nausea and a whooshing pulsatile
      tinnitus. Both optic discs are swollen with blurred margins (papilloedema), with enlarged blind spots and
      sometimes limited eye abduction. Brain imaging is normal and lumbar puncture opening pressure is raised
      (pseudotumor cerebri).
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [16, 42]
    female_share: 0.92
    keywords: >-
      daily headache, pressure in head, worse lying flat, worse in morning, worse with straining, pain behind eyes,
      whooshing in ears, pulsatile tinnitus, hears heartbeat, vision blacks out for seconds, transient visual
      obscurations, dimming when bending, blurry vision, double vision, losing side vision, nausea, neck pain, obese
      young woman, recent weight gain, acne treatment, isotretinoin, doxycycline, minocycline, tetracycline, vitamin
      a, growth hormone, oral contraceptive, polycystic ovaries, bilateral papilledema, swollen optic discs, blurred
      disc margins, enlarged blind spot, abducens palsy, constricted fields
    findings:
      always: [headache, papilloedema, csf_pressure_raised]
      usually: [obesity, visual_disturbance, onset=gradual, tinnitus_pulsatile, eye_pain_behind]
      often: [tinnitus, headache_daily, vision_loss, vision_loss_transient, weight_gain, worse_lying_down, nausea,
        duration=weeks, duration=months, blurred_vision, headache_throbbing, worsening]
      sometimes: [double_vision, headache_on_waking, worse_with_straining, oestrogen, vomiting, appetite_loss,
        dizziness, worse_in_morning, acne_spots, visual_field_loss, constant, neck_pain, photophobia, eye_pain,
        headache_severe, flashes]
      occasionally: [eye_movement_limited, duration=years, recent_antibiotics, new_medicine, polycystic_ovaries,
        vision_loss_central, fatigue, irregular_periods, back_pain, poor_concentration, frequent_painkillers]
      against: [fever, scan_brain_mass, confusion, limb_weakness]

  low_pressure_headache:
    name: Post-dural puncture headache
    synonyms: [spinal headache, low-pressure headache]
    icd10: G97.1
    description: >-
      One to three days after a lumbar puncture, spinal anaesthetic or epidural for childbirth, a young adult has a
      frontal or occipital postural headache that comes on within minutes of sitting or standing upright and is
      relieved by lying flat. Neck stiffness, nausea, dizziness, tinnitus, muffled hearing or double vision may
      accompany it. The patient is afebrile and neurologically intact.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    female_share: 0.7
    keywords: >-
      headache on standing, worse sitting up, relieved lying flat, positional headache, postural headache, after
      lumbar puncture, spinal tap, epidural for labor, spinal anesthesia, cesarean section, day after procedure,
      frontal and occipital, neck stiffness, nausea, dizziness, tinnitus, muffled hearing, photophobia, double vision,
      stays in bed, cannot sit to feed baby, caffeine helps, puncture site
    findings:
      always: [headache, headache_upright]
      usually: [recent_spinal_procedure, worse_with_standing, duration=days]
      often: [nausea, headache_occipital, neck_pain, better_with_rest, headache_severe, worse_with_sitting]
      sometimes: [recent_birth, neck_stiffness, tinnitus, photophobia, dizziness, onset=sudden, appetite_loss,
        headache_frontal, vomiting, recent_surgery, headache_throbbing, back_pain, recent_hospital_stay,
        blurred_vision, worse_with_straining, duration=hours]
      occasionally: [hearing_loss, double_vision]
      against: [fever, papilloedema, worse_lying_down]

  hydrocephalus:
    name: Hydrocephalus
    synonyms: [blocked shunt, water on the brain, shunt malfunction, shunt failure, raised ICP,
      raised intracranial pressure]
    icd10: G91.9
    description: >-
      An infant, often premature or with a previous brain bleed, spinal defect or shunt, has a rapidly enlarging head,
      irritability, poor feeding, vomiting and sleepiness. Head circumference crosses centiles, with a tense bulging
      fontanelle, separated sutures, prominent scalp veins and downward-deviated sunsetting eyes. Older children have
      morning headache, double vision, unsteady gait and papilloedema. Imaging shows dilated ventricles.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 10]
    keywords: >-
      rapidly growing head, large head, macrocephaly, head circumference crossing percentiles, bulging fontanelle,
      tense soft spot, split sutures, prominent scalp veins, sunsetting eyes, eyes look downward, frontal bossing,
      irritable baby, high pitched cry, poor feeding, vomiting, sleepy, poor head control, delayed milestones, morning
      headache, unsteady, squint, seizures, premature birth, intraventricular bleed, past meningitis,
      myelomeningocele, blocked shunt, stiff legs, papilledema, transillumination
    findings:
      always: [scan_large_ventricles]
      usually: [vomiting, worsening]
      often: [large_head, bulging_fontanelle, irritability, lethargic_child, headache, poor_feeding, onset=gradual,
        nausea]
      sometimes: [brain_shunt, papilloedema, eye_movement_limited, reduced_consciousness, developmental_delay,
        born_preterm, abnormal_cry, duration=days, duration=weeks, appetite_loss, daytime_sleepiness,
        headache_on_waking, unsteadiness, gaze_palsy, duration=months, squint, poor_growth]
      occasionally: [seizure, confusion, double_vision, spasticity, brisk_reflexes, developmental_regression,
        inconsolable_crying, worse_in_morning]
      against: [fever, diarrhoea]

  normal_pressure_hydrocephalus:
    name: Normal pressure hydrocephalus
    synonyms: [NPH]
    icd10: G91.2
    description: >-
      An elderly person has months of worsening difficulty walking and falls, followed by urinary urgency and
      incontinence and then forgetfulness, apathy and slowed thinking. The gait is slow, broad-based and magnetic,
      with short shuffling steps, feet seemingly stuck to the floor and many steps to turn, while arm swing and leg
      strength are preserved. Imaging shows ventricles enlarged out of proportion to the sulci, and walking improves
      after a lumbar tap.
    urgency: routine
    frequency: rare
    peak_ages: [65, 88]
    min_age: 35
    keywords: >-
      trouble walking, feet stuck to floor, magnetic gait, shuffling, wide based gait, short steps, slow turning,
      difficulty starting to walk, unsteady, frequent falls, uses walker, urinary incontinence, urgency, wets himself,
      wears pads, unconcerned about accidents, forgetful, slowed thinking, apathy, poor attention, trouble managing
      bills, walking problem came first, gradual over months, elderly, previous brain bleed, past meningitis,
      preserved arm swing, gait apraxia, postural instability, brisk leg reflexes
    findings:
      always: [unsteadiness, scan_large_ventricles, onset=gradual]
      usually: [shuffling_gait, memory_loss, urinary_incontinence, worsening, duration=months]
      often: [fall, recurrent_falls, urinary_urgency, slowed_down, slow_movement, poor_concentration,
        urinary_incontinence_urge, duration=years]
      sometimes: [confusion, losing_daily_skills, dizziness, urinary_frequency, loss_of_interest, duration=weeks,
        apraxia, hypertension, limb_weakness, fatigue, nocturia]
      occasionally: [personality_change, primitive_reflexes, brisk_reflexes, low_mood, daytime_sleepiness,
        general_weakness, faecal_incontinence]
      against: [tremor, headache, papilloedema]

  epilepsy:
    name: Epilepsy
    synonyms: [seizure disorder, epileptic seizure, tonic-clonic seizure, focal seizures]
    icd10: G40.909
    description: >-
      A child or adult has recurrent unprovoked seizures, fits or convulsions, often after sleep deprivation, alcohol,
      flashing lights or missed anticonvulsant tablets. Witnesses describe a sudden cry, loss of consciousness, a
      fall, stiffening and then rhythmic jerking of all four limbs (generalised tonic-clonic) for one to three
      minutes, with eyes rolled back, frothing at the mouth and blue lips. The side of the tongue is bitten and urine
      passed. Afterwards there is postictal confusion, drowsiness, headache, aching muscles and amnesia for the event.
      EEG shows epileptiform spikes.
    urgency: urgent
    frequency: common
    keywords: >-
      seizure, convulsions, fits, recurrent episodes, suddenly fell, lost consciousness, cried out, body went stiff,
      rhythmic jerking, shaking arms and legs, tonic clonic, grand mal, eyes rolled back, foaming at mouth, turned
      blue, bit tongue, lateral tongue laceration, wet himself, urinary incontinence, lasted couple of minutes,
      stopped by itself, confused afterwards, postictal, sleepy afterwards, amnesia for event, headache afterwards,
      sore muscles, woke on floor, witnessed by coworker, strange feeling beforehand, aura, staring spell, head
      turning, during sleep, blood on pillow, similar episode months ago, sleep deprived, flashing lights, alcohol
      night before, missed medication, levetiracetam, valproate, lamotrigine, phenytoin, carbamazepine, old head
      injury, relative with seizures, shoulder dislocation
    findings:
      always: [seizure]
      usually: [post_ictal, onset=sudden, seizure_generalised, duration=hours]
      often: [recurrent_episodes, epilepsy, confusion, symptoms_resolved, brief_episodes, fainting, eeg_epileptiform,
        amnesia, tongue_biting, muscle_jerks, fatigue, fainting_without_warning, fall]
      sometimes: [urinary_incontinence, antiepileptics, missed_medicines, seizure_focal, staring_spells, memory_loss,
        headache, arrived_by_ambulance, aura, duration=months, reduced_consciousness, drooling, duration=years,
        sleep_deprivation, daytime_sleepiness, muscle_pain, unresponsive, stress, intermittent,
        family_history_seizures, duration=days, duration=weeks, rigidity]
      occasionally: [insomnia, agitation, cyanosis, sleep_paralysis, feeling_unreal, lip_smacking,
        odd_smell_or_rising_feeling, recent_alcohol, head_injury, nausea, dizziness, muscle_spasms, speech_difficulty,
        apnoea, poor_concentration, anxiety, vomiting, previous_stroke]
      against: [fever, seizure_eyes_closed, low_glucose, seizure_prolonged]

  absence_epilepsy:
    name: Childhood absence epilepsy
    synonyms: [absence seizures, petit mal]
    icd10: G40.A09
    description: >-
      A school-age child has many brief blank staring spells each day, stopping mid-sentence or mid-activity,
      unresponsive to name or touch for five to fifteen seconds, sometimes with eyelid fluttering, blinking or lip
      smacking. The child resumes at once, unaware of the lapse, with posture maintained. Teachers report daydreaming,
      inattention and falling grades. Hyperventilation provokes an episode, and EEG shows generalised three-per-second
      spike and wave.
    urgency: routine
    frequency: rare
    peak_ages: [4, 12]
    female_share: 0.6
    keywords: >-
      staring spells, blank stare, daydreaming, zones out, spaces out, stops mid sentence, pauses activity, lasts few
      seconds, many times a day, unresponsive to name, eyelid fluttering, rapid blinking, eyes roll up, lip smacking,
      resumes immediately, unaware of episodes, abrupt start and end, stays upright, teacher noticed, falling grades,
      inattentive in class, misses instructions, school age girl, provoked by hyperventilation, blowing pinwheel,
      petit mal, relative with seizures
    findings:
      always: [staring_spells, eeg_epileptiform]
      usually: [brief_episodes, recurrent_episodes, duration=months]
      often: [poor_performance, poor_concentration, intermittent, onset=sudden, lip_smacking, symptoms_resolved]
      sometimes: [seizure, family_history_seizures, duration=weeks, reduced_consciousness, duration=years,
        unresponsive, tics, amnesia, facial_twitching]
      occasionally: [fainting, confusion, muscle_jerks, family_history_same_problem, literacy_difficulty]
      against: [post_ictal, fever, tongue_biting, fall]

  status_epilepticus:
    name: Status epilepticus
    synonyms: [prolonged seizure]
    icd10: G40.901
    description: >-
      A person, often with known seizures and missed anticonvulsants, or with alcohol withdrawal, brain injury or
      infection, has a convulsion lasting more than five minutes, or repeated back-to-back seizures while remaining
      unconscious in between. On arrival they are unresponsive and still seizing, with continuous rhythmic jerking,
      clenched jaw, deviated eyes, frothing, cyanosis, tachycardia and incontinence.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      continuous seizure, prolonged convulsion, still seizing on arrival, back to back seizures, repeated fits,
      remains unconscious between, ongoing jerking, generalized tonic clonic, unresponsive, eyes deviated, clenched
      jaw, frothing, cyanosis, tongue bitten, incontinent, ambulance, paramedics gave midazolam, lorazepam, rectal
      diazepam, ran out of anticonvulsants, missed doses, known seizure disorder, alcohol cessation, subtle facial
      twitching, tachycardia, hyperthermia, noisy breathing
    findings:
      always: [seizure, seizure_prolonged, duration=hours]
      usually: [convulsing_now, reduced_consciousness, seizure_generalised, onset=sudden, arrived_by_ambulance,
        eeg_epileptiform]
      often: [epilepsy, tachycardia, unresponsive, antiepileptics, confusion, muscle_jerks, drooling]
      sometimes: [missed_medicines, low_oxygen, tongue_biting, urinary_incontinence, cyanosis, lactate_raised,
        fainting, breathlessness, fall, rigidity, onset_within_hours]
      occasionally: [stopped_alcohol, lip_smacking, fever, vomiting, heavy_alcohol, previous_stroke, sweating]
      against: [symptoms_resolved, seizure_eyes_closed]

  febrile_seizure:
    name: Febrile seizure
    synonyms: [febrile convulsion]
    icd10: R56.00
    description: >-
      A normally developing child between six months and five years has a convulsion as the temperature rises quickly
      on the first day of a cold, ear infection or other viral illness, or after vaccination. Parents describe
      stiffening, eyes rolling back and jerking of both arms and legs for under five minutes, then brief sleepiness.
      The child is soon alert and playful, with a high fever, supple neck and normal neurological examination.
      Relatives often had the same in childhood.
    urgency: urgent
    frequency: uncommon
    peak_ages: [0.5, 4]
    max_age: 7
    keywords: >-
      convulsion with fever, toddler shaking all over, high temperature, rapidly rising fever, went stiff, jerking
      arms and legs, eyes rolled back, unresponsive briefly, blue lips, drooling, lasted couple of minutes, stopped on
      its own, single episode, sleepy afterwards, now alert and playful, back to usual self, first day of illness,
      runny nose, cough, pulling ear, ear infection, viral illness, roseola, recent vaccination, daycare, frightened
      parents, father had same as child, hot to touch, flushed, generalized tonic clonic, supple neck, red eardrum,
      meeting milestones
    findings:
      always: [seizure, fever]
      usually: [seizure_generalised, high_fever, duration=hours, onset=sudden, symptoms_resolved]
      often: [post_ictal, recent_cold, brief_episodes, malaise, fatigue, muscle_jerks, runny_nose, unresponsive]
      sometimes: [cough, family_history_seizures, arrived_by_ambulance, tachycardia, duration=days, fainting, chills,
        appetite_loss, lethargic_child, irritability, poor_feeding, sick_contact, attends_nursery, daytime_sleepiness,
        reduced_consciousness, rigidity, nasal_congestion, floppy]
      occasionally: [eardrum_red, sweating, general_weakness, recent_vaccination, family_history_same_problem,
        ear_pain, drooling, cyanosis, vomiting, diarrhoea, sore_throat, rash, confusion, blue_or_limp_spell, headache,
        muscle_pain, flushing]
      against: [neck_stiffness, bulging_fontanelle, rash_non_blanching, seizure_prolonged, epilepsy]

  infantile_spasms:
    name: Infantile spasms
    synonyms: [West syndrome]
    icd10: G40.822
    description: >-
      A baby of three to twelve months has clusters of sudden brief jerks, bending the head and trunk forward and
      flinging out the arms (jackknife or salaam attacks), especially on waking, often crying between them. Parents
      mistake them for startles or colic. Development stalls or regresses, with loss of smiling and sitting. EEG shows
      hypsarrhythmia (West syndrome).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0.25, 1]
    max_age: 4
    keywords: >-
      clusters of jerks, sudden bending forward, jackknife, salaam attacks, head drops, arms fling out, knees pull up,
      brief stiffening, repeated startles, on waking, cries after each, mistaken for colic, lost milestones, stopped
      smiling, stopped rolling, developmental regression, poor eye contact, baby, ash leaf spots, birth asphyxia, west
      syndrome, hypotonia
    findings:
      always: [infant_spasms, eeg_epileptiform]
      usually: [recurrent_episodes, brief_episodes]
      often: [developmental_regression, developmental_delay, muscle_jerks, seizure, duration=weeks, irritability,
        intermittent]
      sometimes: [drawing_up_legs, pale_patches, floppy, poor_social_contact, onset=gradual, worse_in_morning,
        muscle_spasms, duration=days, duration=months, worsening]
      occasionally: [rash, ash_leaf_patches, inconsolable_crying, poor_feeding, difficult_birth]
      against: [fever]

  functional_neurological_disorder:
    name: Functional neurological disorder
    synonyms: [conversion disorder, psychogenic non-epileptic seizures]
    icd10: F44.9
    description: >-
      A young adult, more often a woman, develops sudden limb weakness, paralysis, numbness, blindness, loss of voice,
      tremor or inability to walk soon after an argument, break-up, trauma or other stress (conversion). Signs are
      inconsistent and vary with distraction: give-way weakness, hip extension returning when the other leg is lifted
      (Hoover sign), sensory loss splitting the midline, entrainable tremor and a dramatic lurching gait. Reflexes,
      tone and imaging are normal. The patient may seem calm and unconcerned (la belle indifference).
    urgency: routine
    frequency: rare
    peak_ages: [15, 45]
    female_share: 0.75
    keywords: >-
      sudden leg weakness, paralysed arm, cannot walk, numbness, sudden blindness, lost voice, shaking, variable
      tremor, dragging leg, knees buckle, after argument, recent breakup, stressful event, bereavement, childhood
      abuse, young woman, anxiety, conversion, la belle indifference, seems unconcerned, inconsistent examination,
      hoover sign, give way weakness, tremor entrainment, improves with distraction, nonanatomic sensory loss, splits
      at midline, astasia abasia, moves when unobserved, arm drop avoids face, tubular vision, symptoms fluctuate
    findings:
      usually: [inconsistent_signs, stress, onset=sudden, seizure_eyes_closed]
      often: [limb_weakness, seizure, mental_illness, psychological_trauma, numbness, anxiety, fatigue, vision_loss]
      sometimes: [many_unexplained_symptoms, tremor, unsteadiness, speech_difficulty, feeling_unreal,
        recurrent_episodes, seizure_prolonged, duration=hours, duration=days, duration=weeks, general_weakness,
        limb_weakness_one_side, limb_weakness_both_legs, cannot_bear_weight, low_mood, headache, dizziness,
        poor_concentration, numbness_one_side, intermittent, duration=months, insomnia]
      occasionally: [hoarseness, swallowing_difficulty, bereavement, visual_disturbance, memory_loss, fall, fainting]
      against: [upgoing_plantar, tongue_biting, post_ictal, scan_brain_infarct, fever]

  bells_palsy:
    name: Bell's palsy
    synonyms: [idiopathic facial palsy, facial nerve palsy]
    icd10: G51.0
    description: >-
      An adult, sometimes pregnant, diabetic or recently ill with a cold, wakes with drooping of one whole side of the
      face, developing over hours to two days. They cannot close the eye or smile, and drool or dribble drinks from
      the corner of the mouth. There may be aching behind the ear, altered taste, a dry or watering eye and sounds
      seeming loud (hyperacusis). Examination shows lower motor neurone facial weakness including the forehead, with
      inability to raise the eyebrow or wrinkle the brow and a flattened nasolabial fold. Limb strength is normal.
    urgency: urgent
    frequency: uncommon
    peak_ages: [15, 65]
    keywords: >-
      woke with facial droop, one side of face paralysed, crooked smile, mouth pulled to side, cannot close eye,
      cannot raise eyebrow, cannot wrinkle forehead, drooling, liquid dribbles from mouth, food trapped in cheek,
      cannot whistle, cannot puff cheeks, face feels numb and heavy, pain behind ear, altered taste, loss of taste
      front tongue, sounds too loud, hyperacusis, dry eye, watering eye, noticed in mirror, developed overnight,
      worsened over two days, recent cold, cold sore, cold draft, pregnant, diabetes, flattened nasolabial fold, upper
      and lower face weakness, forehead involved, lagophthalmos, eye rolls up on closure, lower motor neuron facial
      weakness, facial asymmetry
    findings:
      always: [facial_droop, facial_droop_with_forehead]
      usually: [onset=sudden, slurred_speech, numbness_face]
      often: [duration=hours, duration=days, drooling, numbness, dry_eyes, constant]
      sometimes: [ear_pain, smell_or_taste_loss, watery_eyes, phonophobia, recent_cold, drooping_eyelid,
        metallic_taste, mastoid_tenderness, facial_pain, speech_difficulty, worsening, gritty_eye, onset=gradual,
        headache]
      occasionally: [pregnant, jaw_pain, dry_mouth, diabetes, facial_twitching, eye_pain, blurred_vision,
        hypertension, stress, lip_blisters, recent_birth, swallowing_difficulty, neck_pain]
      against: [limb_weakness, facial_droop_forehead_spared, ear_blisters, aphasia, rash]

  multiple_sclerosis:
    name: Multiple sclerosis
    synonyms: [MS, demyelinating disease]
    icd10: G35.D
    description: >-
      A young adult, usually a woman, has separate neurological episodes months or years apart, each developing over
      days and improving over weeks: painful blurred vision in one eye, double vision, numbness, tingling, limb
      weakness, clumsiness, imbalance and urinary urgency, with fatigue. Symptoms worsen with heat, hot showers or
      exercise (Uhthoff), and bending the neck sends an electric shock down the spine (Lhermitte). Signs include a
      pale disc, impaired adduction with nystagmus of the other eye (internuclear ophthalmoplegia), intention tremor,
      spasticity and brisk reflexes. MRI shows periventricular white matter plaques; spinal fluid has oligoclonal
      bands.
    urgency: routine
    frequency: uncommon
    peak_ages: [20, 45]
    female_share: 0.73
    keywords: >-
      episodes of numbness, tingling in legs, pins and needles, weak leg, clumsy hand, unsteady walking, poor balance,
      earlier painful vision loss, blurred vision one eye, double vision, vertigo, relapsing and remitting, resolved
      after weeks, different symptoms last year, worse in heat, after hot shower, uhthoff, electric shock down spine,
      on bending neck, lhermitte sign, band around chest, urinary urgency, incontinence, constipation, overwhelming
      fatigue, brain fog, leg stiffness, spasms, facial numbness, young woman, northern climate, postpartum,
      internuclear ophthalmoplegia, impaired adduction, nystagmus, afferent pupillary defect, pale optic disc,
      intention tremor, scanning speech, spasticity, hyperreflexia, clonus, babinski sign, reduced vibration sense,
      ataxic gait
    findings:
      always: [scan_demyelination]
      usually: [numbness, fatigue]
      often: [limb_weakness, visual_disturbance, recurrent_episodes, unsteadiness, brisk_reflexes, onset=gradual,
        duration=weeks, vision_loss, vision_loss_one_eye, eye_pain_on_movement, blurred_vision, numbness_leg,
        numbness_hand, vertigo, dizziness, incoordination, worse_in_heat, intermittent, duration=months]
      sometimes: [lhermitte, urinary_urgency, urinary_incontinence, double_vision, eye_pain, upgoing_plantar,
        nystagmus, muscle_spasms, duration=days, malaise, general_weakness, duration=years, poor_concentration,
        numbness_arm, previous_optic_neuritis, sensory_level, numbness_both_feet, numbness_face, spasticity,
        eye_movement_limited, tremor_on_action, pale_disc, limb_weakness_both_legs, urinary_frequency, low_mood,
        constipation, worsening, memory_loss, weak_grip, symptoms_resolved, colour_vision_loss]
      occasionally: [afferent_pupil_defect, position_sense_loss, tremor, fall, speech_difficulty,
        erectile_dysfunction, burning_pain, slurred_speech, foot_drop, urinary_retention, muscle_cramps, leg_pain,
        shooting_pain, headache, smoker, family_history_autoimmune, family_history_neurological, incomplete_emptying,
        chest_tightness, poor_performance]
      against: [fever, reduced_reflexes, fasciculations]

  parkinsons_disease:
    name: Parkinson's disease
    synonyms: [parkinsonism, Parkinson disease]
    icd10: G20.A1
    description: >-
      An older adult has a slowly progressive tremor of one hand at rest, pill-rolling and lessening with purposeful
      movement, with stiffness and slowness in buttoning, walking and turning in bed. Handwriting becomes small
      (micrographia) and the voice soft and monotonous. Loss of smell, constipation and acting out dreams often came
      first. Examination shows a masked, expressionless face with reduced blinking, asymmetric bradykinesia, cogwheel
      rigidity, stooped posture and a shuffling, festinating gait with reduced arm swing, freezing and later postural
      instability and falls.
    urgency: routine
    frequency: uncommon
    peak_ages: [58, 88]
    female_share: 0.4
    min_age: 20
    keywords: >-
      hand shakes at rest, resting tremor, pill rolling, started on one side, tremor eases with movement, slowed down,
      slow movements, stiffness, shuffling gait, small steps, stooped posture, reduced arm swing, freezing,
      festination, trouble rising from chair, trouble turning in bed, trouble with buttons, smaller handwriting,
      micrographia, soft voice, monotone, hypophonia, expressionless face, masked facies, hypomimia, reduced blinking,
      drooling, falls, poor balance, lost sense of smell, constipation, acts out dreams, low mood, stiff shoulder,
      gradual over years, older man, farmer, pesticides, levodopa, cogwheel rigidity, bradykinesia, decrementing
      finger taps, en bloc turning, retropulsion, pull test, glabellar tap, oily skin
    findings:
      always: [slow_movement, onset=gradual]
      usually: [tremor, tremor_at_rest, rigidity, shuffling_gait, worsening, tremor_one_side, duration=years,
        weak_grip]
      often: [unsteadiness, duration=months, flat_affect, constipation, slowed_down, speech_difficulty, fatigue,
        smell_or_taste_loss, joint_stiffness]
      sometimes: [acts_out_dreams, fall, low_mood, insomnia, incoordination, recurrent_falls, drooling, anxiety,
        memory_loss, daytime_sleepiness, general_weakness, muscle_pain, nocturia, hoarseness]
      occasionally: [postural_hypotension, dizziness, swallowing_difficulty, family_history_same_problem,
        duration=weeks, urinary_urgency, dizziness_on_standing, shoulder_pain, oily_skin, dystonia, muscle_cramps,
        loss_of_interest, poor_concentration, weight_loss, family_history_neurological, losing_daily_skills,
        erectile_dysfunction, back_pain, limb_weakness]
      against: [tremor_eased_by_alcohol, antipsychotics, upgoing_plantar, fever]

  essential_tremor:
    name: Essential tremor
    synonyms: [familial tremor, benign tremor]
    icd10: G25.0
    description: >-
      An adult with a similarly affected parent has years of slowly worsening shaking of both hands during action,
      such as writing, holding a cup, eating soup or shaving, so that drinks spill and handwriting is large and shaky.
      It worsens with stress and caffeine, improves after a glass of alcohol and settles at rest. The head may nod and
      the voice quiver. There is a symmetrical postural and kinetic tremor with arms outstretched; tone and gait are
      normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [45, 85]
    keywords: >-
      shaky hands, both hands tremble, shakes when holding cup, spills coffee, soup spills from spoon, shaky
      handwriting, trouble threading needle, trouble shaving, applying makeup, worse with action, worse reaching,
      settles at rest, improves with alcohol, glass of wine helps, worse with stress, worse with caffeine, head
      nodding, head shaking, quavering voice, slowly worse over years, father had tremor, runs in family, embarrassed
      eating in public, propranolol, primidone, postural tremor, kinetic tremor, arms outstretched, symmetric fine
      tremor, tremor on finger to nose, tremulous spiral drawing
    findings:
      always: [tremor, tremor_on_action, onset=gradual]
      usually: [duration=years, family_history_tremor]
      often: [tremor_eased_by_alcohol, family_history_same_problem, worsening, family_history_neurological,
        worse_with_movement]
      sometimes: [stress, high_caffeine, duration=months, anxiety, tremor_of_head, better_with_rest, intermittent,
        incoordination, constant]
      occasionally: [unsteadiness, weak_grip, social_fear, speech_difficulty, poor_performance, losing_daily_skills]
      against: [tremor_at_rest, rigidity, slow_movement, shuffling_gait, weight_loss, tsh_low]

  alzheimers_disease:
    name: Alzheimer's disease
    synonyms: [dementia, Alzheimer dementia]
    icd10: G30.9
    description: >-
      An elderly person is brought by family for years of insidious, steadily progressive memory loss, forgetting
      recent conversations, names and appointments, repeating questions and misplacing things while distant memories
      are retained. They get lost in familiar places, struggle for words, leave the stove on and can no longer manage
      bills, shopping, cooking or tablets. Insight is poor; apathy, suspicion and wandering come later. The patient is
      alert and pleasant, disoriented to date, with poor delayed recall and clock drawing, a low mini-mental score and
      a normal neurological examination. MRI shows hippocampal and cortical atrophy.
    urgency: routine
    frequency: uncommon
    peak_ages: [70, 98]
    female_share: 0.62
    min_age: 35
    keywords: >-
      forgetful, gradual memory loss, short term memory, repeats questions, repeats stories, forgets conversations,
      misses appointments, misplaces keys, gets lost driving, lost in own neighborhood, wandering, left stove on,
      unpaid bills, trouble managing finances, forgets medication, forgets grandchildren names, word finding
      difficulty, remembers distant past, slowly progressive over years, insidious decline, brought by daughter,
      denies any problem, poor insight, needs help dressing, neglects hygiene, gave up hobbies, accuses others of
      stealing, irritable, sundowning, apathy, elderly, mother had dementia, down syndrome, donepezil, pleasant and
      alert, disoriented to date, poor delayed recall, impaired clock drawing, low mini mental score, anomia, apraxia,
      turns to spouse for answers
    findings:
      always: [memory_loss, onset=gradual]
      usually: [losing_daily_skills, worsening, duration=years, family_history_dementia, scan_brain_atrophy, aphasia]
      often: [confusion, getting_lost, poor_concentration, speech_difficulty, personality_change, duration=months]
      sometimes: [social_withdrawal, irritability, family_history_neurological, insomnia, anxiety, loss_of_interest,
        mood_swings, hypertension, suspiciousness, anger_outbursts, apraxia, low_mood, agitation, amnesia,
        weight_loss]
      occasionally: [delusions, family_history_same_problem, hallucinations, urinary_incontinence, primitive_reflexes,
        poor_performance, appetite_loss, worse_late_in_day, worse_at_night, daytime_sleepiness, fall, poor_diet,
        fatigue, confabulation, diabetes, high_cholesterol, slowed_down]
      against: [confusion_fluctuating, stepwise_decline, fever, limb_weakness, rigidity, reduced_consciousness]

  vascular_dementia:
    name: Vascular dementia
    synonyms: [multi-infarct dementia]
    icd10: F01.50
    description: >-
      An older adult with hypertension, diabetes, smoking, atrial fibrillation or previous strokes has a stepwise
      decline in thinking, with abrupt deteriorations separated by plateaus. Planning, attention and speed suffer more
      than memory, with apathy, low mood, emotional lability, unsteady small-stepped walking and urinary incontinence.
      Examination shows focal signs such as mild hemiparesis, pronator drift, asymmetric brisk reflexes or an extensor
      plantar. MRI shows multiple infarcts, lacunes and white matter change.
    urgency: routine
    frequency: rare
    peak_ages: [68, 95]
    min_age: 35
    keywords: >-
      stepwise decline, sudden worsening then plateau, memory worse since stroke, several small strokes, slowed
      thinking, poor planning, executive dysfunction, trouble with finances, forgetful, confusion at night, apathy,
      low mood, emotional lability, crying spells, unsteady gait, small steps, falls, urinary urgency, incontinence,
      slurred speech, elderly, hypertension, diabetes, hyperlipidemia, atrial fibrillation, smoker, coronary disease,
      residual hemiparesis, pronator drift, asymmetric reflexes, babinski sign, carotid bruit, recall improves with
      cues
    findings:
      always: [memory_loss]
      usually: [hypertension, losing_daily_skills, worsening]
      often: [previous_stroke, scan_brain_infarct, confusion, unsteadiness, high_cholesterol, poor_concentration,
        duration=years, duration=months, onset=gradual, stepwise_decline, slowed_down]
      sometimes: [diabetes, smoker, heart_disease, limb_weakness, urinary_incontinence, low_mood, personality_change,
        brisk_reflexes, getting_lost, speech_difficulty, atrial_fibrillation, loss_of_interest, mood_swings,
        shuffling_gait, upgoing_plantar, scan_brain_atrophy, fall, irritability, ex_smoker, urinary_urgency]
      occasionally: [general_weakness, dizziness, agitation, duration=weeks, primitive_reflexes, apraxia,
        antiplatelets, statins, insomnia, social_withdrawal, worse_at_night, swallowing_difficulty]
      against: [fever]

  lewy_body_dementia:
    name: Dementia with Lewy bodies
    synonyms: [Lewy body dementia]
    icd10: G31.83
    description: >-
      An older adult has progressive cognitive decline with marked fluctuations in alertness and attention, staring
      spells and daytime drowsiness, and recurrent detailed visual hallucinations of people, children or animals in
      the house. They act out dreams, fall or faint repeatedly and react badly to antipsychotics. Examination shows
      mild symmetrical rigidity, slowness and a shuffling gait, with visuospatial tasks and clock drawing worse than
      memory.
    urgency: routine
    frequency: rare
    peak_ages: [65, 90]
    female_share: 0.35
    min_age: 35
    keywords: >-
      visual hallucinations, sees children in house, sees small animals, well formed figures, fluctuating cognition,
      good days and bad days, staring into space, lucid at times, daytime drowsiness, disorganized speech episodes,
      acts out dreams, kicks in sleep, slow movement, stiffness, shuffling gait, repeated falls, fainting, dizzy on
      standing, constipation, forgetful, gets lost, misjudges distances, visuospatial difficulty, believes spouse is
      impostor, severe reaction to haloperidol, antipsychotic sensitivity, older man, cogwheel rigidity, bradykinesia,
      masked face, poor clock drawing
    findings:
      always: [hallucinations_visual, onset=gradual]
      usually: [memory_loss, hallucinations, confusion, confusion_fluctuating, worsening]
      often: [acts_out_dreams, rigidity, slow_movement, shuffling_gait, fall, recurrent_falls, losing_daily_skills,
        duration=months, duration=years, daytime_sleepiness, poor_concentration, unsteadiness]
      sometimes: [tremor, delusions, postural_hypotension, staring_spells, joint_stiffness, suspiciousness,
        anger_outbursts, getting_lost, scan_brain_atrophy, constipation, low_mood, anxiety, dizziness_on_standing,
        smell_or_taste_loss, slowed_down, intermittent, flat_affect]
      occasionally: [personality_change, agitation, duration=weeks, fainting, antipsychotics, urinary_incontinence,
        insomnia, disorganised_speech]
      against: [fever, duration=hours]

  frontotemporal_dementia:
    name: Frontotemporal dementia
    synonyms: [Pick's disease]
    icd10: G31.09
    description: >-
      A person in their fifties or sixties has a gradual change of personality and behaviour: disinhibition, rude or
      sexually inappropriate remarks, shoplifting, apathy, loss of empathy, neglected hygiene, compulsive rituals and
      overeating with a craving for sweets (hyperorality). Some lose words and fluent speech. Insight is poor, while
      memory and navigation are relatively preserved. Grasp reflexes may appear, and imaging shows frontal and
      anterior temporal atrophy (Pick disease).
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 70]
    min_age: 25
    keywords: >-
      personality change, socially inappropriate, rude remarks, disinhibited, sexual comments, shoplifting, impulsive
      spending, loss of empathy, emotionally cold, apathy, neglects hygiene, craves sweets, overeating, hyperorality,
      puts objects in mouth, weight gain, repetitive rituals, hoarding, fired from job, poor judgment, lacks insight,
      unconcerned, reduced speech, repeats phrases, memory relatively preserved, late middle age, gradual, spouse
      embarrassed, parent had early dementia, grasp reflex, snout reflex, perseveration, pick disease
    findings:
      always: [personality_change, onset=gradual]
      usually: [impulsivity, worsening, scan_brain_atrophy]
      often: [social_withdrawal, flat_affect, loss_of_interest, losing_daily_skills, poor_performance, duration=years,
        duration=months, aphasia, poor_concentration]
      sometimes: [speech_difficulty, increased_appetite, compulsions, repetitive_behaviour, memory_loss,
        family_history_neurological, weight_gain, grandiosity, primitive_reflexes, binge_eating, irritability,
        lacks_remorse, anger_outbursts, mood_swings, agitation]
      occasionally: [duration=weeks, gambling, frequent_laughter, law_breaking, hoarding, violent_behaviour,
        urinary_incontinence, confusion, slowed_down, insomnia]
      against: [hallucinations, fever, getting_lost]

  delirium:
    name: Delirium
    synonyms: [acute confusional state]
    icd10: F05
    description: >-
      An elderly or frail person becomes acutely confused over hours to days after surgery, hospital admission,
      infection, dehydration, urinary retention or new anticholinergic, opioid or sedative medicines. The state
      fluctuates, waxing and waning, worse at night with lucid intervals. They are inattentive, distractible and
      disoriented, with rambling speech, visual hallucinations and reversed sleep, either agitated and pulling at
      lines or quiet and drowsy. Family say this is a sudden change from baseline, and the patient cannot recite the
      months backwards.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [72, 100]
    keywords: >-
      sudden confusion, acute change in mental status, waxing and waning, fluctuates through day, worse at night,
      disoriented to time and place, inattentive, easily distracted, rambling speech, incoherent, agitated, combative,
      pulling out lines, climbing out of bed, picking at sheets, seeing things, visual hallucinations, paranoid about
      nurses, drowsy by day, awake all night, withdrawn and sleepy, lucid intervals, was fine days ago, different from
      baseline, elderly, nursing home, hospitalized, after surgery, hip fracture, intensive care, urinary infection,
      pneumonia, dehydration, constipation, urinary retention, new medication, diphenhydramine, oxybutynin, opioids,
      benzodiazepine, underlying dementia, cannot recite months backwards
    findings:
      always: [confusion]
      usually: [confusion_fluctuating, poor_concentration, duration=days, hallucinations_visual]
      often: [agitation, onset=sudden, dementia, frailty, worse_at_night, memory_loss, daytime_sleepiness,
        disorganised_speech, insomnia]
      sometimes: [hallucinations, reduced_consciousness, recent_surgery, recent_hospital_stay, new_medicine, fever,
        dehydration, duration=hours, intermittent, personality_change, appetite_loss, irritability, suspiciousness,
        general_weakness, fatigue, urinary_incontinence, fall, worsening, slowed_down, anxiety, arrived_by_ambulance,
        speech_difficulty]
      occasionally: [anticholinergics, opioids, sedatives, delusions, urinary_retention, chills, violent_behaviour,
        constipation, unsteadiness, cough, urinary_frequency, painful_urination, worse_late_in_day, urinary_catheter,
        mood_swings, tachycardia, losing_daily_skills]
      against: [duration=years, limb_weakness_one_side]

  transient_global_amnesia:
    name: Transient global amnesia
    synonyms: [TGA]
    icd10: G45.4
    description: >-
      A middle-aged or older adult suddenly becomes unable to form new memories, often after exertion, cold water, sex
      or emotional upset, and anxiously repeats the same questions about where they are and how they got there. They
      stay alert, know who they are, and speak and move normally. It resolves within 24 hours, leaving a memory gap.
    urgency: urgent
    frequency: very_rare
    peak_ages: [50, 78]
    keywords: >-
      sudden memory loss, keeps asking same questions, repetitive questioning, how did i get here, cannot form new
      memories, anterograde amnesia, knows own name, recognizes family, alert, bewildered, anxious, able to drive,
      fluent speech, lasted several hours, fully recovered, gap in memory, after cold swim, after sex, heavy exertion,
      emotional upset, late middle age, witnessed by spouse, mild headache
    findings:
      always: [memory_loss, amnesia, onset=sudden, duration=hours]
      often: [symptoms_resolved, confusion, anxiety]
      sometimes: [stress, strenuous_exercise, migraine_history, poor_concentration]
      occasionally: [agitation, swimming, headache, nausea, hypertension, dizziness]
      against: [limb_weakness, speech_difficulty, seizure, head_injury, reduced_consciousness, fever]

  wernicke_encephalopathy:
    name: Wernicke's encephalopathy
    synonyms: [Wernicke-Korsakoff syndrome, Wernicke's]
    icd10: E51.2
    description: >-
      A malnourished heavy drinker, or someone with prolonged vomiting, hyperemesis, starvation or bariatric surgery,
      develops confusion, unsteady walking and abnormal eye movements over days, sometimes after a glucose infusion.
      They are dishevelled, apathetic and disoriented, with horizontal or vertical nystagmus, double vision, weakness
      of lateral gaze (ophthalmoplegia) and a wide-based ataxic gait, and may be hypothermic. Thiamine is deficient
      and MRI shows mammillary body changes.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 70]
    female_share: 0.35
    keywords: >-
      confusion, unsteady gait, abnormal eye movements, double vision, staggering, cannot stand, apathy, drowsy,
      disoriented, poor memory, inattentive, chronic alcoholic, heavy drinking, homeless, malnourished, poor diet,
      weight loss, persistent vomiting, hyperemesis, bariatric surgery, gastric bypass, starvation, worse after
      glucose infusion, thiamine, horizontal nystagmus, ophthalmoplegia, lateral rectus palsy, conjugate gaze palsy,
      wide based ataxia, hypothermia, disheveled, cachectic, numb feet, confabulation
    findings:
      usually: [confusion, heavy_alcohol, unsteadiness, poor_diet]
      often: [nystagmus, eye_movement_limited, memory_loss, incoordination, duration=days, confabulation,
        double_vision]
      sometimes: [visual_disturbance, wasting, weight_loss, vomiting, homeless, onset=gradual, nausea, recent_alcohol,
        nystagmus_central, vomiting_persistent, loss_of_interest, fatigue, daytime_sleepiness, appetite_loss,
        poor_concentration, fall, general_weakness, numbness_both_feet, duration=weeks, worsening]
      occasionally: [hypothermia, numbness, dizziness, personality_change, agitation, stomach_surgery,
        reduced_consciousness, reduced_reflexes, pregnant, liver_disease, slurred_speech, tachycardia]
      against: [fever, neck_stiffness]

  huntingtons_disease:
    name: Huntington's disease
    synonyms: [Huntington's chorea]
    icd10: G10
    description: >-
      An adult of thirty to fifty, whose parent had similar illness or died young in care or by suicide, develops
      irritability, aggression, depression and declining memory and judgement with fidgety, involuntary, jerky,
      dance-like or writhing movements of the limbs and face (chorea). There is grimacing, a lurching gait and
      inability to keep the tongue out or sustain a grip. Imaging shows caudate atrophy, and testing a CAG repeat
      expansion.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 55]
    keywords: >-
      involuntary jerky movements, chorea, fidgety, dance like movements, writhing, grimacing, restless limbs, clumsy,
      drops things, lurching gait, falls, irritable, aggressive outbursts, personality change, depression, impulsive,
      suicidal, apathy, forgetful, poor concentration, lost job, slurred speech, choking, weight loss, gradually
      worsening, middle age, father had similar movements, parent died in institution, family suicide, adopted,
      milkmaid grip, cannot keep tongue protruded, motor impersistence, slow saccades
    findings:
      always: [chorea, onset=gradual]
      usually: [family_history_neurological, personality_change, worsening, family_history_chorea, scan_brain_atrophy]
      often: [irritability, memory_loss, low_mood, unsteadiness, incoordination, family_history_same_problem,
        duration=years, duration=months, poor_concentration, mood_swings]
      sometimes: [impulsivity, speech_difficulty, weight_loss, muscle_jerks, hyperactivity, agitation, anxiety,
        poor_performance, fall, family_history_dementia, family_history_mental_illness, anger_outbursts,
        violent_behaviour, loss_of_interest, losing_daily_skills, inner_restlessness]
      occasionally: [dizziness, confusion, swallowing_difficulty, insomnia, dystonia, duration=weeks, tics, delusions,
        suicidal_thoughts, brisk_reflexes, lip_smacking, tremor, facial_twitching, social_withdrawal]
      against: [fever]

  motor_neurone_disease:
    name: Motor neurone disease
    synonyms: [amyotrophic lateral sclerosis, ALS]
    icd10: G12.21
    description: >-
      An adult over fifty has months of painless, progressive, asymmetric weakness beginning in one hand or foot, with
      dropping things, tripping, cramps, muscle twitching and weight loss, spreading to slurred speech, choking and
      breathlessness. Examination shows mixed upper and lower motor neurone signs: muscle wasting and fasciculations,
      including an atrophic twitching tongue, together with spasticity, brisk reflexes and extensor plantars.
      Sensation, eye movements and sphincters are spared. EMG shows widespread denervation (amyotrophic lateral
      sclerosis).
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 78]
    female_share: 0.42
    keywords: >-
      progressive painless weakness, weak hand, trouble turning keys, drops things, foot drop, tripping, spread to
      other limbs, asymmetric weakness, muscle twitching, fasciculations, cramps, muscle wasting, thenar atrophy,
      interosseous wasting, stiffness, slurred speech, nasal voice, trouble swallowing, choking on liquids, drooling,
      weight loss, breathless lying flat, weak cough, head drop, inappropriate laughing or crying, pseudobulbar
      affect, over months, older man, veteran, tongue fasciculations, tongue atrophy, brisk reflexes in wasted limb,
      hyperreflexia, spasticity, babinski sign, brisk jaw jerk, sensation intact, upper and lower motor signs, als
    findings:
      always: [onset=gradual, worsening]
      usually: [limb_weakness, fasciculations, muscle_wasting, brisk_reflexes, duration=months, slurred_speech]
      often: [speech_difficulty, swallowing_difficulty, upgoing_plantar, weak_grip, muscle_cramps, weight_loss,
        general_weakness, fatigue]
      sometimes: [foot_drop, fall, unsteadiness, drooling, appetite_loss, duration=years, muscle_spasms,
        breathlessness, choking, mood_swings, duration=weeks, spasticity, recurrent_falls, limb_weakness_proximal,
        limb_weakness_one_side, incoordination, limb_weakness_both_legs, limp, swallowing_difficulty_liquids]
      occasionally: [hoarseness, frequent_laughter, claw_hand, breathlessness_lying_flat, low_mood, muscle_pain,
        daytime_sleepiness, constipation]
      against: [numbness, double_vision, urinary_incontinence]

  myasthenia_gravis:
    name: Myasthenia gravis
    synonyms: [myasthenia]
    icd10: G70.00
    description: >-
      A young woman or older man has fluctuating, fatigable weakness that worsens with use and towards evening and
      improves with rest. Eyelids droop and vision doubles when reading or driving; the jaw tires with chewing, speech
      becomes nasal, swallowing is difficult and the arms tire combing hair. Ptosis increases on sustained upward gaze
      and improves with an ice pack. Pupils, reflexes and sensation are normal. Acetylcholine receptor antibodies are
      present, and there may be a thymoma.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    female_share: 0.58
    keywords: >-
      drooping eyelids, ptosis, double vision, diplopia, worse in evening, worse as day goes on, better in morning,
      improves with rest, fatigable weakness, fluctuating weakness, worse after reading, jaw tires chewing, trouble
      swallowing, nasal regurgitation, nasal speech, voice fades while talking, slurred speech, arms tire combing
      hair, trouble climbing stairs, head drop, snarling smile, short of breath, young woman, older man, thymoma,
      thyroid disease, after aminoglycoside, ciprofloxacin, beta blocker, pyridostigmine, ptosis on sustained upgaze,
      ice pack improves, cogan lid twitch, weak eye closure, weaker with repetition, reflexes preserved
    findings:
      always: [fatigable_weakness]
      usually: [drooping_eyelid, visual_disturbance, double_vision, worse_late_in_day, onset=gradual, slurred_speech,
        acetylcholine_antibodies_positive, jaw_claudication]
      often: [limb_weakness, limb_weakness_proximal, better_with_rest, swallowing_difficulty, fatigue, duration=weeks,
        duration=months, intermittent, worsening, eye_movement_limited]
      sometimes: [speech_difficulty, general_weakness, malaise, worse_with_movement, blurred_vision,
        worse_after_exercise, breathlessness, choking, swallowing_difficulty_liquids, recurrent_episodes]
      occasionally: [autoimmune_disease, hoarseness, facial_droop, thyroid_disease, duration=years, muffled_voice,
        squint, weight_loss, jaw_pain, worse_in_heat, drooling, unsteadiness, fall]
      against: [numbness, reduced_reflexes, pupils_unequal, fasciculations]

  guillain_barre_syndrome:
    name: Guillain-Barré syndrome
    synonyms: [acute inflammatory demyelinating polyneuropathy, GBS, Guillain-Barré]
    icd10: G61.0
    description: >-
      One to four weeks after diarrhoea (Campylobacter) or a respiratory infection, a person develops tingling in the
      feet and hands, back pain and symmetrical weakness that starts in the legs and ascends over days, making stairs,
      standing and walking difficult. The arms, both sides of the face, swallowing and breathing may follow, with
      labile pulse and blood pressure. There is flaccid weakness with absent or diminished tendon reflexes (areflexia)
      and mild sensory loss. Spinal fluid shows high protein with a normal cell count.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    keywords: >-
      ascending weakness, started in feet, spreading upward, both legs weak, rubbery legs, trouble climbing stairs,
      cannot stand, now involves arms, tingling toes and fingers, pins and needles, numb feet, back pain, aching
      thighs, worsening over days, symmetric, diarrhea weeks ago, recent gastroenteritis, undercooked chicken,
      campylobacter, recent respiratory infection, recent vaccination, zika, bilateral facial weakness, trouble
      swallowing, short of breath, weak cough, unsteady, falls, palpitations, labile blood pressure, areflexia, absent
      ankle and knee reflexes, diminished deep tendon reflexes, flaccid paralysis, hypotonia, mild distal sensory loss
    findings:
      always: [limb_weakness, reduced_reflexes]
      usually: [limb_weakness_ascending, limb_weakness_both_legs, numbness, numbness_both_feet, worsening,
        duration=days, csf_protein_raised]
      often: [unsteadiness, recent_gastroenteritis, onset=gradual, numbness_hand, numbness_leg, general_weakness,
        fatigue, cannot_bear_weight]
      sometimes: [recent_cold, back_pain, leg_pain, breathlessness, facial_droop, duration=weeks, diarrhoea,
        muscle_pain, rapidly_worsening, limb_weakness_proximal, weak_grip, fall, incoordination, foot_drop, constant]
      occasionally: [swallowing_difficulty, dizziness, speech_difficulty, urinary_retention, palpitations,
        recent_vaccination, double_vision, constipation, position_sense_loss, tachycardia, postural_hypotension,
        burning_pain, shooting_pain, suspect_food, cough, sweating]
      against: [fever, brisk_reflexes, sensory_level, upgoing_plantar, limb_weakness_one_side]

  transverse_myelitis:
    name: Transverse myelitis
    synonyms: [acute myelitis]
    icd10: G37.3
    description: >-
      Over hours to days, often after a viral infection or vaccination, a young person develops back pain, a tight
      band around the trunk, weakness and numbness of both legs, and urinary retention or incontinence. There is a
      clear sensory level on the chest or abdomen, with legs first flaccid and later spastic with brisk reflexes and
      extensor plantars. MRI shows an inflamed, enhancing segment of spinal cord.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [12, 45]
    keywords: >-
      both legs weak, numb from waist down, numbness rising to chest, tight band around trunk, back pain, tingling
      feet, burning skin, urinary retention, cannot urinate, incontinence, constipation, unable to walk, over hours to
      days, recent viral illness, after vaccination, lupus, young adult, sensory level, paraparesis, initially
      flaccid, later spastic, hyperreflexia, bilateral babinski, distended bladder, leg spasms
    findings:
      always: [limb_weakness, numbness]
      usually: [limb_weakness_both_legs, sensory_level, duration=days, worsening]
      often: [urinary_retention, back_pain, brisk_reflexes, upgoing_plantar, scan_demyelination, csf_white_cells,
        general_weakness, numbness_leg]
      sometimes: [recent_cold, urinary_incontinence, constipation, unsteadiness, duration=hours, weak_stream,
        spasticity, numbness_both_feet, csf_protein_raised, position_sense_loss, temperature_sense_loss,
        reduced_reflexes, cannot_bear_weight, burning_pain, rapidly_worsening, onset=gradual, onset=sudden]
      occasionally: [reduced_urine, faecal_incontinence, recent_vaccination, fatigue, muscle_spasms, allodynia,
        autoimmune_disease, chest_tightness, lhermitte]
      against: [scan_nerve_compression, cancer, injury]

  spinal_cord_compression:
    name: Spinal cord compression
    synonyms: [metastatic cord compression, cord compression, MSCC]
    icd10: G95.20
    description: >-
      An older adult, often with prostate, breast or lung cancer or myeloma, has weeks of worsening thoracic or lumbar
      back pain, worse at night, lying down and coughing, wrapping round the trunk like a band. Both legs then become
      weak, heavy and numb, with difficulty walking and urinary retention or incontinence. There is focal vertebral
      tenderness, a sensory level, increased tone, hyperreflexia and upgoing plantars. MRI shows an epidural mass or
      collapsed vertebra.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 85]
    keywords: >-
      worsening back pain, thoracic spine pain, pain at night, worse lying flat, worse coughing, band like pain around
      chest, legs weak, heavy legs, legs giving way, trouble walking, falls, numb below waist, tingling legs, urinary
      retention, incontinence, constipation, known cancer, prostate cancer, breast cancer, lung cancer, myeloma, bone
      metastases, weight loss, elderly, vertebral point tenderness, percussion tenderness, sensory level, paraparesis,
      spastic legs, hyperreflexia, clonus, upgoing plantars, reduced rectal tone, palpable bladder
    findings:
      always: [scan_nerve_compression]
      usually: [back_pain, limb_weakness, limb_weakness_both_legs, cancer, worsening]
      often: [numbness, sensory_level, back_pain_upper, back_pain_at_rest, spinal_tenderness, brisk_reflexes,
        upgoing_plantar, unsteadiness, cancer_metastatic, worse_at_night, duration=weeks, onset=gradual, numbness_leg,
        constant, severe_pain]
      sometimes: [urinary_retention, urinary_incontinence, weight_loss, constipation, xray_bone_lesion, duration=days,
        general_weakness, spasticity, back_pain_lower, worse_lying_down, worse_with_straining, numbness_both_feet,
        fall, cannot_bear_weight, fatigue, shooting_pain, bone_pain, leg_pain]
      occasionally: [dizziness, weak_stream, faecal_incontinence, saddle_numbness, appetite_loss, neck_pain,
        chest_pain, smoker, incomplete_emptying]
      against: [fever]

  cauda_equina_syndrome:
    name: Cauda equina syndrome
    synonyms: [cauda equina compression, cauda equina, CES]
    icd10: G83.4
    description: >-
      An adult with a lumbar disc prolapse, often after heavy lifting, or with spinal tumour or injury, has severe low
      back pain shooting down both legs, with leg weakness and numbness of the buttocks, perineum, genitals and inner
      thighs (saddle anaesthesia), noticed on wiping. There is difficulty passing urine, retention with overflow,
      faecal incontinence or erectile failure. Examination shows reduced anal sphincter tone, absent ankle jerks, foot
      drop and a distended bladder with a large residual volume.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [30, 65]
    keywords: >-
      severe low back pain, pain down both legs, bilateral sciatica, saddle anesthesia, numb buttocks, numb groin,
      perineal numbness, cannot feel toilet paper, numb genitals, unable to urinate, urinary retention, overflow
      incontinence, dribbling, cannot feel bladder filling, fecal incontinence, constipation, erectile dysfunction,
      leg weakness, foot drop, trouble walking, after heavy lifting, herniated disc, spinal stenosis, lumbar surgery,
      cancer, rapidly worse, lax anal sphincter, decreased rectal tone, absent anal wink, absent ankle reflexes,
      asymmetric flaccid weakness, positive straight leg raise, distended bladder
    findings:
      always: [back_pain, back_pain_lower, scan_nerve_compression]
      usually: [numbness, saddle_numbness, sciatica, urinary_retention, limb_weakness_both_legs]
      often: [sciatica_both_legs, limb_weakness, reduced_anal_tone, urinary_incontinence, reduced_reflexes, leg_pain,
        severe_pain, worsening, duration=days, numbness_leg, shooting_pain]
      sometimes: [faecal_incontinence, straight_leg_raise, heavy_lifting, distended_bladder, duration=hours,
        onset=sudden, general_weakness, weak_stream, reduced_urine, constipation, foot_drop, incomplete_emptying,
        buttock_pain, constant, worse_with_movement, unsteadiness, cannot_bear_weight, numbness_both_feet,
        duration=weeks, rapidly_worsening]
      occasionally: [erectile_dysfunction, back_injury, cancer, obesity, worse_with_straining, limp,
        urinary_frequency]
      against: [brisk_reflexes, fever]

  spinal_epidural_abscess:
    name: Spinal epidural abscess
    synonyms: [spinal infection, discitis with abscess, epidural abscess]
    icd10: G06.1
    description: >-
      A person who injects drugs, has diabetes, or recently had a spinal injection, surgery or staphylococcal skin
      infection has days of fever and severe, constant, localised back pain. Shooting root pain, leg weakness,
      numbness and bladder or bowel dysfunction follow. The spine is exquisitely tender to percussion at one level.
      ESR and CRP are high and MRI shows an enhancing collection.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.37
    keywords: >-
      back pain with fever, severe focal spine pain, constant, worse at night, chills, sweats, malaise, neck pain,
      shooting root pain, progressive leg weakness, numbness, urinary retention, incontinence, intravenous drug use,
      heroin, diabetes, hemodialysis, recent epidural injection, spinal surgery, skin abscess, staph infection,
      indwelling catheter, alcoholism, repeated visits, exquisite midline tenderness, percussion tenderness, track
      marks, sensory level, hyperreflexia, paraparesis
    findings:
      always: [back_pain, inflammatory_markers_raised]
      usually: [fever, spinal_tenderness, worsening, injects_drugs]
      often: [back_pain_at_rest, limb_weakness, limb_weakness_both_legs, high_white_count, drug_use, severe_pain,
        blood_culture_positive, scan_nerve_compression, duration=days, onset=gradual, constant, malaise]
      sometimes: [diabetes, numbness, urinary_retention, chills, recent_spinal_procedure, night_sweats,
        duration=weeks, appetite_loss, headache, general_weakness, shooting_pain, sensory_level, brisk_reflexes,
        fatigue, worse_at_night, worse_with_movement, back_pain_upper, numbness_leg, unsteadiness]
      occasionally: [sweating, weak_stream, neck_pain, urinary_incontinence, weak_immunity, dialysis, sciatica]
      against: [duration=years]

  cervical_myelopathy:
    name: Cervical myelopathy
    synonyms: [cervical spondylotic myelopathy]
    icd10: M47.12
    description: >-
      An older adult with a stiff, aching neck has months of numb, clumsy hands, dropping things and struggling with
      buttons and handwriting, with stiff legs, unsteady walking and later urinary urgency. Neck flexion may send a
      shock down the spine. There is wasting of hand muscles, a spastic broad gait, brisk leg reflexes, clonus,
      extensor plantars and thumb flexion on flicking the middle finger (Hoffmann sign). MRI shows spondylosis
      narrowing the canal.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [52, 82]
    keywords: >-
      clumsy hands, trouble with buttons, dropping things, worsening handwriting, numb fingers both hands, tingling
      arms, weak grip, unsteady gait, stiff legs, heavy legs, falls, needs handrail, chronic neck pain, neck
      stiffness, electric shock on neck flexion, lhermitte, urinary urgency, slowly progressive, older adult, neck
      arthritis, spondylosis, rheumatoid arthritis, hoffmann sign, flicking finger flexes thumb, inverted supinator
      reflex, hyperreflexia, ankle clonus, babinski sign, spastic gait, hand muscle wasting, poor tandem gait, reduced
      vibration sense
    findings:
      always: [onset=gradual, scan_nerve_compression]
      usually: [numbness, numbness_hand, unsteadiness, brisk_reflexes, worsening]
      often: [neck_pain, limb_weakness, weak_grip, incoordination, upgoing_plantar, duration=months, xray_joint_wear,
        duration=years]
      sometimes: [lhermitte, urinary_urgency, fall, neck_stiffness, position_sense_loss, general_weakness, arm_pain,
        numbness_arm, spasticity, muscle_wasting, limb_weakness_both_legs, neck_pain_to_arm, numbness_leg,
        numbness_both_feet, shoulder_pain, osteoarthritis, recurrent_falls]
      occasionally: [dizziness, urinary_frequency, urinary_incontinence, duration=weeks, shooting_pain, headache]
      against: [fever, speech_difficulty]

  peripheral_neuropathy:
    name: Peripheral neuropathy
    synonyms: [polyneuropathy]
    icd10: G62.9
    description: >-
      An adult with diabetes, heavy alcohol use, vitamin deficiency or kidney failure, or given vincristine, platinum,
      taxane chemotherapy or isoniazid, has months of numbness, tingling, pins and needles and burning pain in both
      feet, worse at night, creeping up the legs and then into the fingers. Walking feels like treading on cotton
      wool, and balance is poor in the dark. There is symmetrical stocking-glove loss of vibration, pinprick and
      monofilament sensation, with absent ankle reflexes and mild distal weakness.
    urgency: routine
    frequency: uncommon
    peak_ages: [48, 85]
    keywords: >-
      numb feet, burning feet, tingling toes, pins and needles, both feet, creeping up legs, now fingertips, stocking
      glove distribution, walking on cotton, like wearing socks, walking on pebbles, shooting pains, electric jabs,
      worse at night, bedsheets hurt, keeps awake, unsteady in dark, poor balance, trips, unnoticed foot injury,
      painless ulcer, cannot feel bath temperature, gradual over months, symmetric, longstanding diabetes, poor sugar
      control, metformin, alcohol, chemotherapy, kidney disease, vitamin deficiency, gabapentin, reduced monofilament
      sensation, decreased vibration sense, tuning fork, reduced pinprick, impaired proprioception, absent ankle
      reflexes, positive romberg, calluses, claw toes, dry feet
    findings:
      always: [numbness, onset=gradual]
      usually: [numbness_both_feet]
      often: [burning_pain, diabetes, diabetes_poorly_controlled, reduced_reflexes, position_sense_loss, foot_pain,
        worse_at_night, duration=months, duration=years, worsening, constant]
      sometimes: [unsteadiness, heavy_alcohol, hba1c_raised, allodynia, shooting_pain, leg_pain, numbness_hand,
        numbness_leg, temperature_sense_loss, insomnia, obesity, hypertension, glucose_lowering_medicine,
        muscle_cramps]
      occasionally: [skin_ulcer, limb_weakness, fall, duration=weeks, chemotherapy, chronic_kidney_disease, fatigue,
        restless_legs, dizziness_on_standing, erectile_dysfunction, high_cholesterol, cold_extremities]
      against: [brisk_reflexes, numbness_one_side, sensory_level, low_b12]

  carpal_tunnel_syndrome:
    name: Carpal tunnel syndrome
    synonyms: [median nerve entrapment]
    icd10: G56.00
    description: >-
      A middle-aged or pregnant woman, or someone who types, uses vibrating tools or has diabetes, obesity,
      hypothyroidism or rheumatoid arthritis, has numbness, tingling and burning of the thumb, index and middle
      fingers, with wrist pain spreading up the forearm. It wakes her at night, comes on when driving or holding a
      phone and eases on shaking the hand. She drops objects. Tapping over the median nerve at the wrist (Tinel) or
      holding the wrists flexed (Phalen) reproduces it; thumb abduction weakens and the thenar eminence wastes.
    urgency: routine
    frequency: uncommon
    peak_ages: [35, 65]
    female_share: 0.72
    keywords: >-
      numb hand at night, tingling fingers, thumb index and middle fingers, pins and needles in hand, hand falls
      asleep, wakes from sleep, shakes hand for relief, flick sign, burning palm, wrist pain, ache up forearm, little
      finger spared, worse driving, holding phone, holding book, typing, keyboard, knitting, assembly line, vibrating
      tools, hairdresser, repetitive wrist use, drops objects, weak grip, trouble opening jars, trouble with buttons,
      fingers feel swollen, dominant hand, both hands, pregnant, hypothyroidism, diabetes, rheumatoid arthritis,
      obesity, dialysis, night splint helps, tinel sign, tapping volar wrist, phalen test, sustained wrist flexion
      tingling, thenar atrophy, weak thumb abduction, weak opposition, median nerve distribution
    findings:
      always: [numbness, numbness_hand]
      usually: [numbness_thumb_side, carpal_tunnel_signs, worse_at_night, onset=gradual, weak_grip, wrist_pain]
      often: [hand_pain, repetitive_use, duration=months, intermittent, better_with_movement, worsening,
        limb_weakness]
      sometimes: [joint_pain, obesity, burning_pain, duration=weeks, recurrent_episodes, worse_with_movement,
        insomnia, screen_use, numbness_arm, arm_pain, incoordination, worse_in_morning, shooting_pain,
        better_with_rest]
      occasionally: [muscle_wasting, pregnant, thyroid_disease, general_weakness, duration=years, diabetes,
        rheumatoid_arthritis, hand_swelling, finger_joint_pain, poor_performance, recent_birth, nsaids]
      against: [numbness_little_finger, neck_pain]

  ulnar_neuropathy:
    name: Ulnar neuropathy
    synonyms: [cubital tunnel syndrome]
    icd10: G56.20
    description: >-
      Someone who leans on the elbows, sleeps with them bent, cycles or once broke an elbow has numbness and tingling
      of the little finger and half the ring finger, with inner elbow ache and a weak, clumsy grip (cubital tunnel).
      Tapping behind the medial epicondyle causes tingling. There is weak finger spreading, interosseous and
      hypothenar wasting, clawing of the fourth and fifth fingers and thumb flexion on pinching paper (Froment sign).
    urgency: routine
    frequency: rare
    peak_ages: [30, 65]
    female_share: 0.38
    keywords: >-
      numb little finger, ring and small finger tingling, fourth and fifth digits, pinky numbness, inner elbow ache,
      medial forearm, worse with elbow bent, holding phone, sleeping with arm flexed, leans on elbows, funny bone, old
      elbow fracture, cyclist, handlebars, truck driver, weak grip, weak pinch, clumsy fingers, finger catches on
      pocket, claw hand, interosseous wasting, hypothenar atrophy, weak finger abduction, froment sign, cannot hold
      paper between fingers, wartenberg sign, tinel at elbow, cubital tunnel, guyon canal
    findings:
      always: [numbness, numbness_hand, numbness_little_finger]
      usually: [onset=gradual, weak_grip, elbow_pain]
      often: [limb_weakness, elbow_pain_inner, duration=months, claw_hand, repetitive_use]
      sometimes: [joint_pain, muscle_wasting, worse_at_night, hand_pain, duration=weeks, general_weakness,
        incoordination, numbness_arm, pressure_on_limb, intermittent, worsening, arm_pain, shooting_pain]
      occasionally: [hand_deformity, burning_pain, duration=years, elbow_injury, screen_use, diabetes, plays_sport]
      against: [numbness_thumb_side, neck_pain, carpal_tunnel_signs]

  radial_nerve_palsy:
    name: Radial nerve palsy
    synonyms: [Saturday night palsy]
    icd10: G56.30
    description: >-
      After sleeping drunk with an arm over a chair (Saturday night), using crutches or breaking the shaft of the
      humerus, a person has wrist drop, unable to extend the wrist, fingers or thumb, with a weak grip. The back of
      the hand is numb over the first web space.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 65]
    keywords: >-
      wrist drop, cannot lift wrist, cannot straighten fingers, floppy hand, woke with weak hand, slept with arm over
      chair, passed out drunk, saturday night, crutches, humeral shaft fracture, numb back of hand, first dorsal web
      space, weak grip, weak wrist extension, weak thumb extension, weak finger extension, reduced brachioradialis
      reflex, painless, upper arm compression
    findings:
      always: [limb_weakness, wrist_drop]
      usually: [onset=sudden, numbness_hand]
      often: [numbness, recent_alcohol, weak_grip, duration=hours, duration=days, general_weakness, pressure_on_limb]
      sometimes: [injury, arm_injury, heavy_alcohol, finger_droop, numbness_arm, constant, worse_in_morning]
      occasionally: [arm_pain, duration=weeks]
      against: [facial_droop, speech_difficulty, brisk_reflexes, neck_pain]

  peroneal_nerve_palsy:
    name: Common peroneal nerve palsy
    synonyms: [fibular neuropathy]
    icd10: G57.30
    description: >-
      After habitual leg crossing, squatting, a tight plaster cast, weight loss, prolonged bed rest or a blow to the
      fibular head at the outer knee, a person has painless foot drop, tripping and slapping the foot with a
      high-stepping gait. Ankle dorsiflexion and eversion are weak, inversion and ankle jerk preserved, and the outer
      shin and top of the foot numb.
    urgency: routine
    frequency: very_rare
    keywords: >-
      foot drop, cannot lift foot, foot slaps, trips over toes, dragging foot, high stepping gait, steppage, numb top
      of foot, outer shin numbness, first web space, crosses legs, prolonged squatting, tight cast, knee injury,
      fibular head blow, rapid weight loss, prolonged bed rest, after surgery, weak dorsiflexion, weak eversion,
      inversion preserved, cannot heel walk, tinel at fibular neck, painless
    findings:
      always: [limb_weakness, foot_drop]
      usually: [numbness, numbness_leg]
      often: [limp, general_weakness, pressure_on_limb]
      sometimes: [unsteadiness, weight_loss, immobility, injury, duration=days, duration=weeks, onset=sudden,
        knee_injury, recent_surgery, fall, constant, onset=gradual]
      occasionally: [leg_pain, knee_pain, diabetes]
      against: [back_pain, sciatica, brisk_reflexes]

  meralgia_paraesthetica:
    name: Meralgia paraesthetica
    synonyms: [lateral femoral cutaneous nerve entrapment]
    icd10: G57.10
    description: >-
      An obese, pregnant or diabetic adult, or one wearing tight jeans or a heavy tool belt, has burning, tingling and
      numbness over an oval patch on the outer front of one thigh, worse with standing and walking and eased by
      sitting. Sensation is reduced in the lateral femoral cutaneous territory, and pressing the inguinal ligament
      reproduces it. Strength and reflexes are normal.
    urgency: routine
    frequency: rare
    peak_ages: [30, 65]
    keywords: >-
      burning outer thigh, numb patch on thigh, anterolateral thigh tingling, pins and needles side of thigh,
      sensitive to clothing, stinging, one side, stops above knee, worse standing, worse walking, hip extension,
      relieved by sitting, tight belt, tight jeans, tool belt, police duty belt, obesity, weight gain, pregnancy,
      diabetes, oval area reduced sensation, lateral femoral cutaneous nerve, tender near anterior iliac spine,
      tapping inguinal ligament, strength intact
    findings:
      always: [numbness, numbness_outer_thigh]
      usually: [burning_pain, onset=gradual, thigh_pain]
      often: [leg_pain, obesity, worse_with_standing, duration=months, pressure_on_limb]
      sometimes: [weight_gain, allodynia, diabetes, duration=weeks, numbness_leg, intermittent, better_with_rest,
        worse_with_movement, constant, shooting_pain]
      occasionally: [pregnant, duration=years, hip_pain, itching]
      against: [limb_weakness, back_pain, reduced_reflexes]

  postherpetic_neuralgia:
    name: Postherpetic neuralgia
    synonyms: [pain after shingles]
    icd10: B02.29
    description: >-
      An older adult has burning, stabbing or itching pain persisting for months after a blistering shingles rash has
      healed, in the same band on one side of the chest, abdomen or forehead. Light touch from clothing or bedsheets
      is painful (allodynia), disturbing sleep and mood. The dermatome shows scars or pigment change and altered
      sensation.
    urgency: routine
    frequency: rare
    peak_ages: [60, 92]
    keywords: >-
      pain after shingles, rash healed months ago, persistent burning pain, same area as blisters, band on one side,
      chest wall strip, dermatomal pain, forehead pain, stabbing, electric shocks, deep ache, itching, clothes hurt
      skin, light touch painful, allodynia, hyperalgesia, breeze hurts, numb patch, disturbs sleep, low mood, elderly,
      took acyclovir, zoster, gabapentin, lidocaine patch, healed scars, pigment change in dermatome
    findings:
      usually: [burning_pain, allodynia, previous_chickenpox, duration=months, constant, chest_pain_one_sided,
        rash_band, previous_shingles]
      often: [shooting_pain, insomnia]
      sometimes: [chest_pain, rash, itching, numbness, facial_pain, back_pain, severe_pain, duration=weeks, fatigue,
        duration=years, rash_trunk, skin_discolouration, rash_painful, low_mood, onset=gradual, worse_at_night,
        intermittent]
      occasionally: [skin_redness, abdominal_pain, headache, appetite_loss, anxiety, weak_immunity]
      against: [fever, rash_vesicular]

  restless_legs_syndrome:
    name: Restless legs syndrome
    synonyms: [Willis-Ekbom disease]
    icd10: G25.81
    description: >-
      An adult, often with iron deficiency, pregnancy, kidney failure or affected relatives, has an irresistible urge
      to move the legs, with creeping, crawling, tingling or pulling discomfort deep in the calves. It starts when
      sitting or lying still in the evening or in bed at night and is relieved at once by walking, stretching or
      moving. Falling asleep is hard, the partner reports kicking, and days are tired. Examination is normal and
      ferritin often low.
    urgency: routine
    frequency: uncommon
    peak_ages: [35, 75]
    female_share: 0.65
    keywords: >-
      urge to move legs, creepy crawly feeling, crawling in calves, bugs under skin, tingling deep inside, pulling
      sensation, fizzing, itchy bones, uncomfortable legs, cannot keep legs still, jittery legs, worse in evening, at
      bedtime, lying in bed, sitting still, long flights, movie theater, relieved by walking, stretching helps,
      rubbing legs, paces at night, returns on resting, trouble falling asleep, daytime tiredness, kicks partner, leg
      jerks in sleep, both legs, iron deficiency, heavy periods, blood donor, pregnancy, dialysis, mother has same,
      caffeine, antihistamines, antidepressants, ropinirole, pramipexole
    findings:
      always: [restless_legs]
      usually: [worse_at_night, better_with_movement, insomnia, onset=gradual]
      often: [worse_with_sitting, duration=months, duration=years, worse_late_in_day, worse_lying_down,
        recurrent_episodes, intermittent, fatigue, unrefreshing_sleep]
      sometimes: [low_ferritin, daytime_sleepiness, family_history_same_problem, leg_pain, inner_restlessness,
        muscle_jerks, numbness_leg, worsening, irritability, poor_concentration]
      occasionally: [pregnant, chronic_kidney_disease, numbness, duration=weeks, anaemia, high_caffeine,
        antidepressants, muscle_cramps, itching, heavy_periods, low_mood, anxiety, burning_pain, sleep_deprivation]
      against: [leg_swelling, limb_weakness, claudication]

  narcolepsy:
    name: Narcolepsy
    synonyms: [narcolepsy with cataplexy]
    icd10: G47.419
    description: >-
      A teenager or young adult has months of excessive daytime sleepiness with sudden irresistible sleep attacks in
      class, at work, eating or driving, despite enough sleep at night; short naps are refreshing. Laughter or strong
      emotion makes the knees buckle, jaw sag or head drop while fully conscious (cataplexy). There are vivid
      hallucinations on falling asleep or waking (hypnagogic) and sleep paralysis. Sleep testing shows short latency
      with sleep-onset REM.
    urgency: routine
    frequency: rare
    peak_ages: [12, 35]
    keywords: >-
      excessive daytime sleepiness, sleep attacks, falls asleep suddenly, dozes in class, asleep while talking, asleep
      while eating, fell asleep driving, irresistible naps, refreshing short naps, despite enough sleep, cataplexy,
      knees buckle when laughing, jaw drops with emotion, collapses while awake, head drops, sleep paralysis, unable
      to move on waking, hypnagogic hallucinations, sees figures falling asleep, hypnopompic, vivid dreams, broken
      night sleep, automatic behavior, falling grades, teenager, young adult, weight gain, modafinil
    findings:
      always: [daytime_sleepiness]
      usually: [cataplexy, onset=gradual]
      often: [sleep_paralysis, recurrent_episodes, duration=months, duration=years, fatigue, poor_concentration,
        poor_performance, hallucinations]
      sometimes: [insomnia, brief_episodes, weight_gain, unrefreshing_sleep, joint_giving_way, flashbacks,
        intermittent]
      occasionally: [low_mood, memory_loss, fall, duration=weeks, oversleeping, road_accident, acts_out_dreams,
        fainting, general_weakness, obesity, high_caffeine, irritability]
      against: [snoring, seizure]

  tic_disorder:
    name: Tourette syndrome or tic disorder
    synonyms: [tics, Tourette's]
    icd10: F95.2
    description: >-
      A school-age child, usually a boy, has over a year of sudden, brief, repetitive movements such as eye blinking,
      grimacing, head jerking and shoulder shrugging, and sounds such as throat clearing, sniffing, grunting, barking
      or blurted obscenities. They follow an urge, can be suppressed briefly, wax and wane, and worsen with stress or
      excitement. Inattention and compulsions often coexist. Examination is otherwise normal.
    urgency: routine
    frequency: rare
    peak_ages: [5, 15]
    female_share: 0.22
    keywords: >-
      repeated eye blinking, facial grimacing, nose twitching, head jerking, shoulder shrugging, throat clearing,
      grunting, sniffing, barking noises, blurts words, swearing, coprolalia, echolalia, sudden repetitive movements,
      motor and vocal, premonitory urge, relief afterwards, can suppress briefly, worse with stress, worse when
      excited, less when focused, wax and wane, change over time, over a year, school age boy, teased at school,
      teacher complains, hyperactive, compulsions, father had similar habits
    findings:
      always: [tics]
      usually: [onset=gradual]
      often: [duration=months, duration=years, intermittent, throat_clearing, facial_twitching, recurrent_episodes,
        stress]
      sometimes: [hyperactivity, compulsions, poor_concentration, muscle_jerks, family_history_same_problem,
        obsessions, poor_performance, repetitive_behaviour, anxiety, brief_episodes, impulsivity, chorea]
      occasionally: [duration=weeks, grunting, cough, anger_outbursts, inner_restlessness]
      against: [fever, seizure, limb_weakness]

  duchenne_muscular_dystrophy:
    name: Duchenne muscular dystrophy
    synonyms: [muscular dystrophy]
    icd10: G71.01
    description: >-
      A boy of two to five walked late and now falls often, walks on his toes and struggles to run, jump or climb
      stairs. He rises from the floor by pushing his hands up his thighs (Gowers sign). There is proximal weakness, a
      waddling gait, lumbar lordosis and enlarged firm calves (pseudohypertrophy). A maternal uncle may be affected,
      and creatine kinase is very high.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [2, 7]
    female_share: 0.02
    keywords: >-
      young boy, frequent falls, late walker, trouble running, cannot jump, trouble climbing stairs, cannot keep up
      with peers, uses hands to stand up, climbs up own legs, gowers sign, waddling gait, toe walking, large calves,
      calf pseudohypertrophy, lumbar lordosis, proximal weakness, hip girdle, tires easily, progressive, clumsy,
      maternal uncle in wheelchair, uncle died young, speech delay, learning difficulty, tight heel cords, reduced
      knee reflexes, scoliosis, cardiomyopathy
    findings:
      always: [limb_weakness, creatine_kinase_raised, onset=gradual]
      usually: [limb_weakness_proximal, large_calves, worsening, recurrent_falls, waddling_gait]
      often: [developmental_delay, fall, unsteadiness, limb_weakness_both_legs, duration=months, duration=years,
        toe_walking, limp, general_weakness]
      sometimes: [family_history_same_problem, reduced_reflexes, spinal_curve, family_history_muscle_disease,
        muscle_wasting, fatigue, incoordination]
      occasionally: [dizziness, duration=weeks, calf_pain, muscle_cramps, poor_performance, speech_difficulty]
      against: [numbness, fever, brisk_reflexes]

  cerebral_palsy:
    name: Cerebral palsy
    synonyms: [spastic diplegia]
    icd10: G80.9
    description: >-
      A child born premature, or after birth asphyxia or neonatal illness, is late to sit, crawl and walk, with early
      floppiness giving way to stiffness, feeding difficulty and hand preference before one year. The impairment is
      static. There is spasticity, brisk reflexes, clonus, persistent primitive reflexes, toe walking and scissoring
      legs, or writhing movements, sometimes with seizures and squint.
    urgency: routine
    frequency: very_rare
    peak_ages: [0.5, 4]
    keywords: >-
      delayed motor milestones, late sitting, late walking, stiff legs, scissoring, toe walking, early hand
      preference, fisted hand, floppy as baby, poor head control, arching back, commando crawl, drags one side, hard
      to change diaper, feeding difficulty, drooling, writhing movements, nonprogressive, premature birth, low birth
      weight, birth asphyxia, neonatal intensive care, severe newborn jaundice, seizures, squint, speech delay,
      spastic diplegia, hypertonia, hyperreflexia, clonus, persistent primitive reflexes, contractures
    findings:
      always: [developmental_delay]
      usually: [brisk_reflexes, spasticity]
      often: [born_preterm, rigidity, limb_weakness, muscle_spasms, duration=months, duration=years, onset=gradual,
        toe_walking, difficult_birth]
      sometimes: [floppy, unsteadiness, upgoing_plantar, poor_feeding, dystonia, seizure, squint, general_weakness,
        primitive_reflexes, limb_weakness_one_side, drooling, speech_difficulty, incoordination, present_from_birth,
        small_at_birth, limp]
      occasionally: [duration=weeks, chorea, small_head, swallowing_difficulty, constipation, poor_growth,
        irritability]
      against: [developmental_regression, fever]

  neurofibromatosis:
    name: Neurofibromatosis type 1
    synonyms: [von Recklinghausen disease]
    icd10: Q85.01
    description: >-
      A child or young adult, often with an affected parent, has six or more flat light-brown café-au-lait macules,
      freckling in the armpits and groin, and multiple soft, fleshy, skin-coloured nodules that increase from puberty.
      The irises show small pigmented hamartomas (Lisch nodules). Learning difficulty, a large head, scoliosis, bowed
      tibia, hypertension and visual loss from optic glioma may occur.
    urgency: routine
    frequency: very_rare
    peak_ages: [2, 25]
    keywords: >-
      cafe au lait spots, multiple brown birthmarks, coffee colored macules, axillary freckling, groin freckles, soft
      skin bumps, fleshy nodules, rubbery pedunculated lumps, buttonhole sign, plexiform mass, more since puberty,
      lisch nodules, iris hamartomas, optic glioma, reduced vision, scoliosis, bowed tibia, large head, short stature,
      learning difficulties, attention problems, seizures, high blood pressure, parent has similar spots
    findings:
      always: [cafe_au_lait]
      usually: [duration=years, onset=gradual, lump_painless]
      often: [skin_growth, lump, family_history_same_problem]
      sometimes: [poor_performance, spinal_curve, large_head, skin_darkening, poor_growth, local_swelling,
        duration=months, developmental_delay, skin_mark_from_birth, poor_concentration, hyperactivity, headache]
      occasionally: [visual_disturbance, seizure, rash, bowed_legs, hypertension, vision_loss, literacy_difficulty,
        itching]
      against: [fever]

  tarsal_tunnel_syndrome:
    name: Tarsal tunnel syndrome
    icd10: G57.50
    description: >-
      An adult with flat feet or a previous ankle injury has burning, tingling and numbness of the sole and toes of
      one foot, spreading from the inner ankle, worse after standing, walking or running and at night. Tapping the
      tibial nerve behind the medial malleolus sends tingling into the foot.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 65]
    keywords: >-
      burning sole, tingling bottom of foot, numb toes, inner ankle pain, shooting into arch, heel tingling, one foot,
      worse standing, worse walking, worse at night, relieved by rest, flat feet, overpronation, old ankle fracture,
      runner, tight shoes, tinel behind medial malleolus, posterior tibial nerve, dorsiflexion eversion test, reduced
      plantar sensation
    findings:
      usually: [foot_pain, numbness, burning_pain, onset=gradual, ankle_pain, worse_with_standing]
      often: [worse_at_night, shooting_pain, worse_with_movement, duration=months]
      sometimes: [heel_pain, better_with_rest, numbness_both_feet, intermittent, flat_arch, ankle_pain_inner]
      occasionally: [duration=years, duration=weeks, obesity, plays_sport, twisted_ankle]
      against: [back_pain, diabetes, fever]

  thoracic_outlet_syndrome:
    name: Thoracic outlet syndrome
    icd10: G54.0
    description: >-
      A young adult with a cervical rib, neck injury or repetitive overhead work or sport has aching of the neck,
      shoulder and arm, with tingling along the inner forearm and little finger, worse raising the arms or carrying
      bags. The hand may tire, turn cold and pale or swell. Elevating the arm or turning the head reproduces symptoms
      and weakens the radial pulse (Roos and Adson tests).
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 48]
    female_share: 0.72
    keywords: >-
      arm tingling when raised, worse overhead, carrying heavy bags, backpack, numb inner forearm, ring and little
      finger, aching neck and shoulder, arm heaviness, arm tires quickly, weak grip, cold pale hand, swollen bluish
      arm, swimmer, baseball pitcher, painter, weightlifter, cervical rib, clavicle fracture, whiplash, drooping
      shoulders, adson test, pulse disappears turning head, roos test, elevated arm stress, supraclavicular
      tenderness, hand wasting
    findings:
      usually: [arm_pain, numbness, numbness_hand, worse_with_arms_raised, onset=gradual, numbness_arm]
      often: [numbness_little_finger, neck_pain, shoulder_pain, repetitive_use, weak_grip, duration=months]
      sometimes: [plays_sport, cold_extremities, arm_swelling, intermittent, general_weakness, hand_pain,
        worse_at_night, worse_with_movement]
      occasionally: [duration=years, duration=weeks, neck_injury, weak_pulse, unequal_pulses, hand_swelling,
        muscle_wasting, headache, raynaud, heavy_lifting]
      against: [fever, carpal_tunnel_signs]

  occipital_neuralgia:
    name: Occipital neuralgia
    icd10: M54.81
    description: >-
      An adult, sometimes after whiplash, has paroxysms of shooting, stabbing or electric pain starting at the base of
      the skull and running up the back of the scalp on one side towards the eye. Brushing the hair, neck movement or
      lying on a pillow provokes it. Pressing or tapping the nerve below the occiput is tender and reproduces it.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    keywords: >-
      shooting pain back of head, stabbing at skull base, electric shocks up scalp, radiates to top of head, behind
      ear, behind eye, one side, lasts seconds, ache between attacks, tender scalp, hurts to brush hair, hurts on
      pillow, triggered by neck movement, tingling scalp, whiplash, tight neck muscles, tender over greater occipital
      nerve, tapping reproduces pain, nerve block relief
    findings:
      always: [headache, headache_occipital]
      usually: [shooting_pain, brief_episodes, headache_one_sided, recurrent_episodes]
      often: [scalp_tenderness, neck_pain, intermittent, duration=weeks, duration=months, headache_severe]
      sometimes: [allodynia, worse_with_movement, eye_pain_behind, burning_pain, neck_stiffness]
      occasionally: [duration=years, neck_injury, muscle_tension, photophobia, numbness, dizziness]
      against: [fever, nausea, aura]

  vestibular_migraine:
    name: Vestibular migraine
    icd10: G43.809
    description: >-
      An adult, usually a woman with a history of throbbing headaches and motion sickness, has recurrent attacks of
      spinning, rocking or unsteadiness lasting five minutes to three days, with nausea, sensitivity to light and
      sound, and often headache or visual aura. Head movement and busy visual scenes worsen it; stress, poor sleep and
      periods trigger it. Hearing and examination between attacks are normal.
    urgency: routine
    frequency: rare
    peak_ages: [25, 55]
    female_share: 0.75
    keywords: >-
      recurrent vertigo, dizzy spells with headache, spinning, rocking sensation, off balance, lasts minutes to hours,
      worse with head motion, busy visual scenes, supermarket aisles, scrolling screens, motion sickness, carsick as
      child, photophobia, phonophobia, nausea, vomiting, visual aura, throbbing headache, head pressure, brain fog,
      lies in dark room, triggered by stress, poor sleep, menstruation, wine, longstanding headaches, woman, well
      between attacks
    findings:
      always: [dizziness, recurrent_episodes]
      usually: [vertigo, migraine_history, headache]
      often: [nausea, photophobia, phonophobia, unsteadiness, intermittent, duration=months, worse_with_movement,
        vertigo_for_hours]
      sometimes: [aura, vomiting, family_history_migraine, stress, duration=years, appetite_loss, headache_throbbing,
        headache_one_sided, duration=hours, visual_disturbance, fatigue, poor_concentration, onset=sudden,
        better_with_rest, duration=days, anxiety]
      occasionally: [fall, duration=weeks, sleep_deprivation, tinnitus, ear_fullness, neck_pain, nystagmus]
      against: [hearing_loss, fever, limb_weakness]

  lambert_eaton_syndrome:
    name: Lambert-Eaton syndrome
    icd10: G70.80
    description: >-
      An older smoker, often with small cell lung cancer, has gradually increasing proximal leg weakness, with
      difficulty rising from a chair and climbing stairs, together with dry mouth, constipation and erectile
      dysfunction. Reflexes are reduced or absent, but strength and reflexes improve after brief repeated effort.
      Repetitive stimulation shows an incremental response, and calcium channel antibodies are present.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 75]
    keywords: >-
      proximal leg weakness, trouble rising from chair, trouble climbing stairs, heavy thighs, waddling, strength
      improves with use, better after brief exercise, worse in morning, dry mouth, erectile dysfunction, constipation,
      reduced sweating, dizzy on standing, mild ptosis, heavy smoker, small cell lung cancer, weight loss, chronic
      cough, hyporeflexia, reflexes return after contraction, facilitation, aching muscles
    findings:
      always: [limb_weakness, limb_weakness_proximal, onset=gradual]
      usually: [reduced_reflexes, dry_mouth, fatigue, duration=months]
      often: [smoker, better_with_movement, weight_loss, general_weakness, limb_weakness_both_legs, worsening]
      sometimes: [cancer, constipation, erectile_dysfunction, cough, drooping_eyelid, malaise, appetite_loss,
        ex_smoker, duration=years, duration=weeks, unsteadiness, waddling_gait, dizziness_on_standing, muscle_pain,
        fatigable_weakness]
      occasionally: [double_vision, dry_eyes]
      against: [numbness, brisk_reflexes, rash]

  syringomyelia:
    name: Syringomyelia
    icd10: G95.0
    description: >-
      A young adult, often with a hindbrain malformation or old whiplash or spinal injury, has painless burns and cuts
      on the hands, aching shoulders and slowly increasing hand weakness. Pain and temperature sensation are lost in a
      cape-like distribution over the shoulders and arms, while touch, vibration and position sense are preserved. The
      hands are wasted and arm reflexes absent. MRI shows a central cord cavity (syrinx).
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 50]
    keywords: >-
      painless burns on hands, cannot feel hot water, unnoticed cuts, loss of pain and temperature, cape like
      distribution, shoulders and arms, touch preserved, dissociated sensory loss, weak hands, hand muscle wasting,
      claw hand, neck and shoulder ache, stiff legs, slowly progressive, whiplash years ago, old spinal injury,
      chiari, cough headache, scoliosis, absent arm reflexes, brisk leg reflexes, scarred fingers, fasciculations
    findings:
      always: [onset=gradual]
      usually: [temperature_sense_loss, numbness, numbness_hand, limb_weakness, weak_grip]
      often: [muscle_wasting, neck_pain, arm_pain, duration=months, duration=years, numbness_arm, reduced_reflexes,
        worsening]
      sometimes: [headache, headache_occipital, spinal_curve, brisk_reflexes, worse_with_straining, general_weakness,
        spasticity, shoulder_pain, burn, burning_pain, unsteadiness]
      occasionally: [duration=weeks, neck_injury, claw_hand]
      against: [fever, position_sense_loss]

  charcot_marie_tooth:
    name: Charcot-Marie-Tooth disease
    icd10: G60.0
    description: >-
      A teenager or young adult with similarly affected relatives has years of clumsiness, tripping and repeated ankle
      sprains. There are high-arched feet (pes cavus), hammer toes, bilateral foot drop with a high-stepping gait and
      wasted lower legs like inverted champagne bottles, with absent ankle reflexes, mild distal sensory loss and
      later hand wasting. Nerve conduction is slow.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 30]
    keywords: >-
      high arched feet, pes cavus, hammer toes, foot drop, frequent ankle sprains, tripping, clumsy runner, steppage
      gait, thin calves, stork legs, inverted champagne bottle, distal wasting, weak hands, numb feet, trouble fitting
      shoes, since childhood, slowly progressive, father has similar feet, runs in family, ankle braces, absent ankle
      reflexes, reduced vibration, thickened nerves, scoliosis
    findings:
      always: [onset=gradual]
      usually: [high_arched_feet, limb_weakness, foot_drop, reduced_reflexes, duration=years,
        family_history_same_problem]
      often: [muscle_wasting, numbness, numbness_both_feet, unsteadiness, fall, recurrent_falls, worsening,
        limb_weakness_both_legs, toe_curled]
      sometimes: [weak_grip, family_history_neurological, general_weakness, duration=months, muscle_cramps, foot_pain,
        position_sense_loss]
      occasionally: [dizziness, spinal_curve, twisted_ankle]
      against: [fever, brisk_reflexes]

  myotonic_dystrophy:
    name: Myotonic dystrophy
    icd10: G71.11
    description: >-
      A young adult with an affected parent has difficulty releasing a handshake or doorknob, with slow muscle
      relaxation, distal weakness of hands and feet, daytime sleepiness and dysphagia. The face is long and thin with
      temporal wasting, drooping eyelids and frontal balding. Tapping the thenar muscles causes sustained contraction.
      Early cataracts, heart block, diabetes and testicular atrophy accompany it.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 45]
    keywords: >-
      cannot release grip, slow to let go, handshake, doorknob, delayed muscle relaxation, stiff hands in cold, distal
      weakness, foot drop, long thin face, hatchet face, temporal wasting, frontal balding, ptosis, early cataracts,
      daytime sleepiness, trouble swallowing, nasal speech, constipation, infertility, testicular atrophy, diabetes,
      heart block, palpitations, parent milder affected, percussion myotonia, thenar tap, weak neck flexors
    findings:
      always: [onset=gradual]
      usually: [slow_to_let_go, limb_weakness, weak_grip, duration=years]
      often: [family_history_same_problem, muscle_wasting, drooping_eyelid, daytime_sleepiness, fatigue]
      sometimes: [hair_loss, cloudy_lens, swallowing_difficulty, infertility, foot_drop, malaise, general_weakness,
        family_history_muscle_disease, duration=months, small_testes, facial_droop, muscle_pain, muscle_cramps,
        slurred_speech, constipation, worse_in_cold, worsening]
      occasionally: [diabetes, ecg_heart_block, palpitations, blurred_vision]
      against: [numbness, fever]

  friedreich_ataxia:
    name: Friedreich's ataxia
    icd10: G11.11
    description: >-
      An older child or teenager has progressive clumsiness, staggering gait, frequent falls and slurred speech.
      Examination shows limb incoordination, nystagmus, loss of vibration and position sense, and absent knee and
      ankle reflexes with extensor plantars, together with kyphoscoliosis, high-arched feet and hammer toes.
      Hypertrophic cardiomyopathy and diabetes are associated; testing shows a GAA repeat.
    urgency: routine
    frequency: very_rare
    peak_ages: [7, 22]
    keywords: >-
      progressive clumsiness, staggering gait, frequent falls, teenager, worse in dark, slurred speech, poor
      handwriting, leg weakness, kyphoscoliosis, high arches, pes cavus, hammer toes, hypertrophic cardiomyopathy,
      palpitations, diabetes, hearing loss, affected sibling, consanguineous parents, wide based gait, nystagmus,
      dysmetria, absent knee and ankle reflexes, extensor plantars, loss of vibration and proprioception, positive
      romberg
    findings:
      always: [unsteadiness, onset=gradual]
      usually: [incoordination, worsening, reduced_reflexes, position_sense_loss, duration=years]
      often: [slurred_speech, high_arched_feet, spinal_curve, fall, recurrent_falls, upgoing_plantar]
      sometimes: [limb_weakness, family_history_same_problem, nystagmus, diabetes, duration=months, dizziness,
        heart_murmur, ecg_hypertrophy, fatigue]
      occasionally: [general_weakness, palpitations, hearing_loss, swallowing_difficulty]
      against: [fever, headache]

  creutzfeldt_jakob_disease:
    name: Creutzfeldt-Jakob disease
    synonyms: [CJD]
    icd10: A81.00
    description: >-
      An adult around sixty has rapidly progressive dementia over weeks to a few months, with behaviour change,
      unsteady gait, visual disturbance and sudden muscle jerks provoked by noise or touch (startle myoclonus), ending
      mute and immobile. EEG shows periodic sharp wave complexes, MRI cortical ribboning and spinal fluid 14-3-3
      protein.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [55, 78]
    keywords: >-
      rapidly progressive dementia, decline over weeks, memory loss, personality change, sudden jerks, startle
      myoclonus, jerks at loud noise, unsteady gait, ataxia, visual distortion, hallucinations, insomnia, apathy,
      rigidity, became mute, akinetic mutism, bedbound within months, corneal transplant, dural graft, cadaver growth
      hormone, prion, previously independent, hyperreflexia
    findings:
      always: [worsening]
      usually: [memory_loss, muscle_jerks, confusion, unsteadiness, losing_daily_skills]
      often: [personality_change, rapidly_worsening, incoordination, duration=weeks, duration=months,
        poor_concentration]
      sometimes: [visual_disturbance, hallucinations, insomnia, rigidity, speech_difficulty, hypervigilance,
        brisk_reflexes, apraxia, strong_startle, loss_of_interest, anxiety, slowed_down]
      occasionally: [dizziness, fall, agitation]
      against: [fever, duration=years]

  tardive_dyskinesia:
    name: Tardive dyskinesia
    icd10: G24.01
    description: >-
      After months or years of haloperidol, fluphenazine, risperidone, other antipsychotics or metoclopramide, an
      adult develops involuntary, repetitive movements of the mouth and face: lip smacking, puckering, chewing, tongue
      protrusion, grimacing and blinking, sometimes with writhing of the fingers and rocking of the trunk. The patient
      is often unaware of them, and they stop in sleep.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 80]
    min_age: 12
    keywords: >-
      lip smacking, tongue protrusion, tongue darting, chewing movements, puckering, grimacing, cheek puffing,
      frequent blinking, involuntary mouth movements, orofacial, writhing fingers, piano playing fingers, foot
      tapping, trunk rocking, choreoathetoid, unaware of movements, stops in sleep, years of antipsychotics,
      haloperidol, fluphenazine, risperidone, long term metoclopramide, chronic schizophrenia, worse after dose
      reduction, older woman
    findings:
      always: [chorea, antipsychotics]
      usually: [onset=gradual, severe_mental_illness, duration=months, lip_smacking]
      often: [tics, facial_twitching]
      sometimes: [speech_difficulty, agitation, dystonia, duration=years, duration=weeks, muscle_jerks,
        repetitive_behaviour, constant]
      against: [fever, family_history_neurological]

  third_nerve_palsy:
    name: Third nerve palsy
    synonyms: [oculomotor palsy]
    icd10: H49.00
    description: >-
      An older adult with diabetes or hypertension, or someone with a posterior communicating artery aneurysm, has
      sudden double vision and a drooping eyelid on one side, often with pain behind the eye. Under the ptosis the eye
      rests down and out, with limited adduction and elevation (oculomotor). The pupil is dilated and unreactive with
      compression and spared with ischaemia.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 82]
    keywords: >-
      drooping eyelid, complete ptosis, eye down and out, double vision on lifting lid, sudden diplopia, diagonal
      images, eye turned outward, dilated pupil, mydriasis, unreactive pupil, anisocoria, pupil sparing, pain behind
      eye, headache, blurred near vision, cannot look up, impaired adduction, limited elevation, oculomotor, diabetes,
      hypertension, posterior communicating aneurysm, head trauma
    findings:
      always: [drooping_eyelid, eye_movement_limited]
      usually: [visual_disturbance, double_vision, onset=sudden]
      often: [squint, eye_pain, headache, diabetes, hypertension, duration=days, constant]
      sometimes: [pupils_unequal, pupils_large, duration=hours, eye_pain_behind, pupil_fixed]
      occasionally: [high_cholesterol]
      against: [fatigable_weakness, fever, red_eye]

  sleep_terrors:
    name: Sleep terrors
    synonyms: [night terrors]
    icd10: F51.4
    description: >-
      A young child abruptly sits up screaming in the first few hours of the night, terrified, wide-eyed and sweating,
      with a racing heart and fast breathing. The child is inconsolable, hard to wake and unresponsive to parents,
      falls back to sleep within minutes and remembers nothing in the morning. Overtiredness and fever provoke
      episodes.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 9]
    keywords: >-
      wakes screaming, sits bolt upright, terrified look, inconsolable, eyes open but unresponsive, thrashing, pushes
      parents away, sweating, racing heart, rapid breathing, dilated pupils, first part of night, couple hours after
      bedtime, lasts minutes, falls back asleep, forgets by morning, amnesia for episode, preschool child, overtired,
      fever, well by day, parent sleepwalked, night terrors
    findings:
      always: [night_terrors]
      usually: [recurrent_episodes, worse_at_night]
      often: [sweating, brief_episodes, inconsolable_crying, duration=months, duration=weeks, intermittent, agitation,
        onset=sudden]
      sometimes: [acts_out_dreams, family_history_same_problem, stress, irritability, sleep_walking, palpitations,
        amnesia, tachypnoea, sleep_deprivation, confusion, tachycardia, anxiety, symptoms_resolved]
      occasionally: [duration=years]
      against: [fever, flashbacks, tongue_biting]

  migraine_with_aura:
    name: Migraine with aura
    synonyms: [classic migraine]
    icd10: G43.109
    description: >-
      A young adult has recurrent attacks beginning with shimmering zigzag lines, flashing lights or an enlarging
      blind spot in both eyes (scintillating scotoma), or tingling that creeps from the hand up the arm to the lips,
      or muddled speech. These spread gradually over five to sixty minutes and resolve fully, followed by a throbbing
      one-sided headache with nausea and sensitivity to light and sound. Relatives are often affected, and examination
      is normal.
    urgency: routine
    frequency: rare
    peak_ages: [14, 50]
    female_share: 0.72
    keywords: >-
      zigzag lines, shimmering lights, flashing lights, scintillating scotoma, expanding blind spot, fortification
      spectra, kaleidoscope vision, wavy vision, bright spots, both eyes, spreads gradually, lasts under an hour,
      fully reversible, tingling spreads up arm, numb lips and tongue, word finding trouble, warning before headache,
      followed by throbbing headache, one sided pounding, nausea, vomiting, photophobia, phonophobia, dark room, sleep
      relieves, recurrent similar attacks, young woman, mother affected, contraceptive pill, stress, wine, sumatriptan
    findings:
      always: [headache, aura]
      usually: [visual_disturbance, headache_throbbing, headache_one_sided, nausea, photophobia, recurrent_episodes]
      often: [flashes, phonophobia, headache_severe, family_history_migraine, migraine_history, duration=hours,
        duration=years, blurred_vision, better_with_rest, worse_with_movement, onset=gradual]
      sometimes: [numbness, vomiting, vision_loss, vision_loss_central, stress, dizziness, intermittent,
        duration=months, appetite_loss, severe_pain, numbness_hand, numbness_arm, numbness_face, symptoms_resolved,
        visual_field_loss, fatigue, headache_temple, distorted_vision, vision_loss_transient, poor_concentration,
        eye_pain_behind]
      occasionally: [speech_difficulty, oestrogen, sleep_deprivation, numbness_around_mouth, floaters, neck_pain,
        confusion, irritability, duration=days]
      against: [fever, neck_stiffness, headache_thunderclap]

  meningioma:
    name: Meningioma
    icd10: D32.9
    description: >-
      A middle-aged or older woman, sometimes with past cranial radiotherapy, has months to years of dull headache,
      focal seizures, personality change, loss of smell or vision, or slowly increasing weakness of a leg or one side.
      Imaging shows a well-circumscribed, uniformly enhancing, often calcified extra-axial mass attached to the dura,
      with a dural tail.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [48, 80]
    female_share: 0.7
    keywords: >-
      slowly worsening headache, months to years, new focal seizure, gradual leg weakness, personality change, apathy,
      forgetful, loss of smell, gradual vision loss one eye, bulging eye, double vision, hearing loss, facial
      numbness, hard skull lump, older woman, childhood cranial radiation, progestin, papilledema, optic atrophy,
      spastic leg, hemiparesis
    findings:
      always: [scan_brain_mass, onset=gradual]
      usually: [headache, worsening]
      often: [duration=months, duration=years]
      sometimes: [seizure, personality_change, limb_weakness, visual_disturbance, memory_loss, smell_or_taste_loss,
        nausea, dizziness, seizure_focal, limb_weakness_one_side, vision_loss, headache_daily, headache_on_waking,
        poor_concentration, unsteadiness]
      occasionally: [general_weakness, vomiting, hearing_loss, numbness, duration=weeks, previous_radiotherapy,
        papilloedema, pale_disc, fatigue, low_mood]
      against: [fever, weight_loss]

  horner_syndrome:
    name: Horner syndrome
    icd10: G90.2
    description: >-
      A person notices mild drooping of one upper eyelid with a small pupil and reduced sweating on the same side of
      the face (ptosis, miosis, anhidrosis). The pupil inequality is greater in dim light, with slow dilation, and the
      eye looks sunken. It follows an apical lung tumour, neck injury, surgery or carotid disease.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [30, 75]
    keywords: >-
      mild droopy eyelid, small pupil, unequal pupils, partial ptosis, miosis, anhidrosis, dry half of face, one sided
      flushing, sunken eye, enophthalmos, anisocoria greater in dark, dilation lag, lower lid raised, lighter iris,
      neck pain, neck surgery, central line, smoker, shoulder and arm pain, apical lung mass, sympathetic chain,
      noticed in photo
    findings:
      always: [drooping_eyelid]
      usually: [pupils_unequal, pupils_small]
      often: [duration=days, duration=weeks, hot_dry_skin]
      sometimes: [neck_pain, smoker, shoulder_pain, cough, headache, constant]
      occasionally: [sunken_eyes, neck_injury, previous_neck_surgery, duration=months, arm_pain, weight_loss,
        ex_smoker]
      against: [double_vision, fatigable_weakness, fever]

  drug_induced_parkinsonism:
    name: Drug-induced parkinsonism
    icd10: G21.19
    description: >-
      Days to months after starting or increasing haloperidol, risperidone, another antipsychotic, metoclopramide or
      prochlorperazine, a person becomes slow and stiff, with tremor of both hands, drooling and a shuffling walk.
      Examination shows a masked face, symmetrical bradykinesia, cogwheel rigidity and reduced arm swing.
    urgency: routine
    frequency: very_rare
    peak_ages: [45, 85]
    keywords: >-
      stiff and slow since medication, symmetric tremor, both hands shake, shuffling gait, masked face, reduced arm
      swing, drooling, stooped, soft voice, small handwriting, weeks after starting, dose increased, haloperidol,
      risperidone, fluphenazine, depot injection, metoclopramide, prochlorperazine, antipsychotic, antiemetic,
      schizophrenia, bilateral cogwheel rigidity, bradykinesia, perioral tremor, extrapyramidal
    findings:
      always: [antipsychotics, slow_movement]
      usually: [rigidity, tremor]
      often: [new_medicine, shuffling_gait, tremor_at_rest, severe_mental_illness, duration=weeks, duration=months,
        onset=gradual, flat_affect, slowed_down]
      sometimes: [drooling, unsteadiness, joint_stiffness, speech_difficulty, worsening]
      occasionally: [duration=years, fall, inner_restlessness]
      against: [fever, smell_or_taste_loss]

  progressive_supranuclear_palsy:
    name: Progressive supranuclear palsy
    icd10: G23.1
    description: >-
      An adult over sixty has early, repeated backward falls, difficulty looking down to read, eat or descend stairs,
      slurred speech, choking and apathy. There is limited vertical gaze overcome by moving the head, a staring
      surprised expression and axial rigidity with an erect posture. Levodopa response is poor and MRI shows midbrain
      atrophy (hummingbird sign).
    urgency: routine
    frequency: very_rare
    peak_ages: [58, 80]
    keywords: >-
      early backward falls, unexplained falls, cannot look down, vertical gaze palsy, trouble going downstairs,
      trouble reading, messy eating, slow vertical saccades, staring surprised expression, reduced blinking, stiff
      neck extended, axial rigidity, upright posture, growling slurred speech, choking, apathy, impulsive, slowed
      thinking, poor levodopa response, symmetric bradykinesia, overcome by doll eye maneuver, applause sign
    findings:
      always: [onset=gradual]
      usually: [fall, recurrent_falls, eye_movement_limited, slow_movement, rigidity, unsteadiness, gaze_palsy]
      often: [slurred_speech, swallowing_difficulty, personality_change, duration=years, scan_brain_atrophy,
        worsening]
      sometimes: [visual_disturbance, choking, loss_of_interest, near_vision_difficulty, neck_stiffness, memory_loss,
        primitive_reflexes, slowed_down, shuffling_gait, double_vision, flat_affect, low_mood]
      occasionally: [dizziness, duration=months]
      against: [tremor]

  chronic_demyelinating_polyneuropathy:
    name: Chronic inflammatory demyelinating polyneuropathy
    synonyms: [CIDP]
    icd10: G61.81
    description: >-
      An adult has symmetrical weakness of both proximal and distal muscles of the legs and arms, progressing or
      relapsing over more than eight weeks, with numbness, tingling, imbalance and difficulty with stairs and grip.
      Reflexes are absent throughout and vibration and position sense reduced. Nerve conduction is slow with block,
      and spinal fluid protein is raised.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 70]
    keywords: >-
      progressive weakness over months, both legs and arms, proximal and distal weakness, symmetric, trouble climbing
      stairs, trouble rising from chair, foot drop, weak grip, numb hands and feet, tingling, unsteady, falls,
      relapsing course, fatigue, improved with steroids, immunoglobulin infusions, generalized areflexia, reduced
      vibration and position sense, sensory ataxia, positive romberg, cidp
    findings:
      always: [limb_weakness, reduced_reflexes, onset=gradual]
      usually: [numbness, numbness_both_feet, limb_weakness_both_legs, duration=months, worsening, csf_protein_raised]
      often: [limb_weakness_proximal, unsteadiness, numbness_hand, fatigue, general_weakness, position_sense_loss,
        weak_grip]
      sometimes: [malaise, duration=years, duration=weeks, recurrent_episodes, foot_drop, incoordination,
        muscle_wasting]
      occasionally: [dizziness, fall, burning_pain, tremor, muscle_cramps]
      against: [fever, brisk_reflexes]

  cervical_dystonia:
    name: Cervical dystonia
    synonyms: [spasmodic torticollis]
    icd10: G24.3
    description: >-
      A middle-aged adult, more often a woman, has months of involuntary pulling, twisting or tilting of the head to
      one side, with neck pain and jerky head tremor (spasmodic torticollis). Stress worsens it and lightly touching
      the chin eases it. The sternocleidomastoid is tight and enlarged and one shoulder raised.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 62]
    female_share: 0.65
    keywords: >-
      head pulls to one side, involuntary neck twisting, head tilt, neck spasms, jerky head tremor, neck pain, raised
      shoulder, touching chin relieves, sensory trick, geste antagoniste, worse with stress, worse walking, eases in
      sleep, gradual over months, trouble driving, embarrassed, middle aged woman, sternocleidomastoid hypertrophy,
      spasmodic torticollis, botulinum injections
    findings:
      always: [wry_neck]
      usually: [dystonia, neck_pain, onset=gradual]
      often: [tremor, stress, muscle_cramps, duration=months, duration=years, tremor_of_head, muscle_spasms,
        worsening]
      sometimes: [headache, neck_stiffness, muscle_tension, shoulder_pain, limited_movement, anxiety, constant]
      occasionally: [duration=weeks]
      against: [fever, injury, antipsychotics]

  chiari_malformation:
    name: Chiari malformation
    icd10: G93.5
    description: >-
      A teenager or young adult has brief occipital headaches and neck pain brought on by coughing, sneezing, laughing
      or straining, with dizziness, unsteadiness, swallowing difficulty and tingling hands. There may be downbeat
      nystagmus, ataxia and scoliosis. MRI shows cerebellar tonsils descending below the foramen magnum.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 42]
    female_share: 0.7
    keywords: >-
      occipital headache on coughing, worse sneezing, straining, laughing, valsalva headache, brief pressure back of
      head, neck pain, dizziness, unsteady, clumsy hands, numb hands, trouble swallowing, hoarse, tinnitus, blurred
      vision, sleep apnea, young woman, scoliosis, downbeat nystagmus, ataxia, hyperreflexia, reduced temperature
      sense
    findings:
      always: [headache]
      usually: [headache_occipital, worse_with_straining]
      often: [neck_pain, dizziness, unsteadiness, duration=months, duration=years, recurrent_episodes]
      sometimes: [numbness_hand, swallowing_difficulty, nystagmus, headache_on_exertion, incoordination,
        brief_episodes, tinnitus, fatigue, blurred_vision, onset=gradual]
      occasionally: [fall, duration=weeks, spinal_curve, temperature_sense_loss, weak_grip, hoarseness, nausea]
      against: [fever, aura]

  rem_sleep_behaviour_disorder:
    name: REM sleep behaviour disorder
    icd10: G47.52
    description: >-
      An older man acts out vivid dreams of being chased or attacked, shouting, punching, kicking or leaping from bed
      in the second half of the night and injuring himself or his wife. He wakes easily, is quickly alert and recalls
      the dream. Loss of smell and constipation may coexist. A sleep study shows preserved muscle tone while dreaming.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 82]
    female_share: 0.15
    keywords: >-
      acts out dreams, dream enactment, punching in sleep, kicking, shouting, swearing asleep, hit his wife, falls out
      of bed, bruises, vivid violent dreams, being chased or attacked, recalls dream, quickly alert when woken, second
      half of night, early morning hours, partner sleeps separately, older man, reduced smell, constipation,
      antidepressant, melatonin, clonazepam
    findings:
      always: [acts_out_dreams]
      usually: [worse_at_night, recurrent_episodes]
      often: [flashbacks, duration=months, duration=years, intermittent]
      sometimes: [smell_or_taste_loss, constipation, antidepressants, daytime_sleepiness, violent_behaviour,
        night_terrors, muscle_jerks, injury, fall]
      occasionally: [duration=weeks, parkinsons_disease, bruising, sleep_walking]
      against: [seizure, fever]

  tuberculous_meningitis:
    name: Tuberculous meningitis
    icd10: A17.0
    description: >-
      A child or adult from an endemic country, with HIV or a tuberculosis contact, has two or more weeks of low-grade
      fever, night sweats, weight loss and worsening headache, then vomiting, neck stiffness, confusion, drowsiness
      and double vision from cranial nerve palsies. Imaging shows basal enhancement; spinal fluid has lymphocytes,
      very high protein and low glucose.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      headache for weeks, low grade fever, night sweats, weight loss, malaise, vomiting, stiff neck, gradual
      confusion, drowsy, personality change, double vision, facial weakness, seizures, chronic cough, tb contact,
      immigrant from endemic country, hiv, prison, homeless, infliximab, subacute, cranial nerve palsies, abducens
      palsy, nuchal rigidity, papilledema, choroid tubercles
    findings:
      usually: [fever, headache, duration=weeks, onset=gradual, worsening, neck_stiffness, csf_white_cells,
        csf_protein_raised]
      often: [confusion, vomiting, weight_loss, personality_change, tropical_exposure, csf_pressure_raised, fatigue,
        malaise, appetite_loss, nausea, meningeal_signs]
      sometimes: [double_vision, night_sweats, tuberculosis_contact, hiv, seizure, reduced_consciousness,
        eye_movement_limited, cough, papilloedema, previous_tuberculosis, photophobia, irritability,
        daytime_sleepiness, fever_prolonged]

  cavernous_sinus_thrombosis:
    name: Cavernous sinus thrombosis
    icd10: G08
    description: >-
      Days after a squeezed boil on the nose or upper lip, sinusitis or dental infection, a person has high fever,
      severe headache and swelling around one eye that spreads to the other. There is proptosis, chemosis, ptosis,
      painful restricted eye movements with double vision, numbness of the forehead and cheek, and papilloedema.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    keywords: >-
      severe headache, high fever, swollen eyelids, periorbital edema, bulging eye, proptosis, chemosis, spread to
      other eye, double vision, painful ophthalmoplegia, cannot move eye, ptosis, numb forehead and cheek, pain behind
      eye, squeezed pimple on nose, facial boil, upper lip furuncle, sinus infection, dental abscess, diabetes,
      drowsy, toxic, lateral gaze palsy, papilledema, sluggish pupil, reduced corneal reflex
    findings:
      usually: [headache, fever, eyelid_swelling, bulging_eye, eye_movement_limited, duration=days]
      often: [double_vision, eye_pain, facial_pain, red_eye, looks_very_ill, high_fever, headache_severe,
        drooping_eyelid, worsening, eye_pain_behind, malaise]
      sometimes: [numbness_face, confusion, runny_nose_purulent, papilloedema, vision_loss, eye_pain_on_movement,
        eyelid_redness, nausea, vomiting, chills, facial_swelling, photophobia]

  spinal_muscular_atrophy:
    name: Spinal muscular atrophy
    icd10: G12.0
    description: >-
      A bright, alert baby becomes progressively floppy and weak, with poor head control, weak cry and suck, and
      failure to roll or sit. There is symmetrical proximal weakness, a frog-leg posture, absent reflexes, tongue
      fasciculations and a bell-shaped chest with paradoxical belly breathing, while eye movements are spared
      (Werdnig-Hoffmann).
    urgency: urgent
    frequency: very_rare
    peak_ages: [0, 2]
    keywords: >-
      floppy baby, hypotonia, poor head control, head lag, frog leg posture, weak cry, weak suck, feeding trouble,
      reduced leg movement, cannot sit, cannot roll, bright alert face, tongue fasciculations, absent reflexes, bell
      shaped chest, paradoxical belly breathing, recurrent chest infections, symmetric proximal weakness, reduced
      fetal movements, sibling died in infancy, finger tremor, werdnig hoffmann
    findings:
      always: [floppy]
      usually: [limb_weakness, reduced_reflexes, developmental_delay, onset=gradual]
      often: [poor_feeding, fasciculations, abnormal_cry, duration=months, worsening, limb_weakness_proximal]
      sometimes: [breathlessness, frequent_infections, family_history_muscle_disease, general_weakness,
        muscle_wasting, poor_growth, swallowing_difficulty]
      occasionally: [duration=years, duration=weeks, consanguinity, cough]

  mild_cognitive_impairment:
    name: Mild cognitive impairment
    icd10: G31.84
    description: >-
      An older adult or their partner notices more forgetfulness over a year or so, for names, appointments, words and
      recent conversations, and relies on lists and reminders. They remain independent, still driving, cooking,
      shopping and managing finances, and are aware of and concerned by the lapses. Cognitive scores are slightly
      below expected, mainly in delayed recall.
    urgency: routine
    frequency: rare
    peak_ages: [62, 85]
    keywords: >-
      more forgetful, forgets names, misplaces things, forgets appointments, word on tip of tongue, loses train of
      thought, relies on lists, needs reminders, takes longer with tasks, still independent, manages own finances,
      still drives, still cooks, daily activities preserved, aware of problem, worried about memory, spouse noticed,
      gradual over a year, retired, older adult, mildly reduced delayed recall, fully oriented, borderline cognitive
      screening
    findings:
      always: [memory_loss, onset=gradual]
      usually: [duration=years]
      often: [poor_concentration, duration=months, worsening]
      sometimes: [aphasia, anxiety, family_history_dementia, hypertension, confusion, scan_brain_atrophy, low_mood,
        irritability, insomnia]
      occasionally: [duration=weeks, loss_of_interest, poor_performance]
      against: [losing_daily_skills, getting_lost, hallucinations, personality_change]
