# Findings that mostly point to a rare but grave disease.
danger_signs:
  lost_skills:
    level: urgent
    text: A child who has lost skills
    when: developmental_regression
    source: model-estimated
  cherry_red_macula:
    level: urgent
    text: A cherry-red spot, which may be a blocked retinal artery
    when: cherry_red_spot
    source: model-estimated
  gas_in_tissues:
    level: emergency
    text: Gas under infected skin
    when: skin_crepitus
    actions: [call_surgeon]
    source: model-estimated
  infected_tendon_sheath:
    level: urgent
    text: A finger whose tendon sheath may be infected
    when: finger_held_bent
    source: model-estimated
  dislocated_jaw:
    level: urgent
    text: A jaw that will not close
    when: jaw_stuck_open
    source: model-estimated
  grave_birth_defect:
    level: urgent
    text: A baby with a sign of a grave birth defect
    when: rocker_feet or scaphoid_abdomen or absent_anus or scant_lymphoid_tissue and age_years < 2
    source: model-estimated
  newborn_needs_surgery:
    level: emergency
    text: A newborn with bowel outside the belly, or with no anal opening
    when: abdominal_wall_defect or absent_anus
    unless: age_months >= 1
    actions: [call_surgeon]
    source: model-estimated
  raised_ammonia:
    level: urgent
    text: A high blood ammonia
    when: high_ammonia
    source: model-estimated
  sight_threatened_on_examination:
    level: urgent
    text: A raised retina or a shallow front chamber of the eye
    when: retina_raised or shallow_anterior_chamber
    source: model-estimated
  placenta_not_delivered:
    level: urgent
    text: A placenta that has not been delivered
    when: placenta_not_delivered
    actions: [call_maternity]
    source: model-estimated
  signs_of_poisoning:
    level: urgent
    text: Skin or breath that suggests a poison
    when: cherry_red_skin or garlic_or_almond_breath
    source: model-estimated
  septal_swelling:
    level: urgent
    text: A swollen nasal septum, which may need draining
    when: septal_swelling
    source: model-estimated
  hidden_fracture:
    level: urgent
    text: Tender pelvic bones or a bruised sole, which suggest a fracture
    when: pelvic_ring_tenderness or sole_bruising
    source: model-estimated
  torn_knee_extensor:
    level: urgent
    text: A knee that cannot be held straight, as after a torn tendon
    when: cannot_straighten_knee
    source: model-estimated
  infected_fingertip:
    level: urgent
    text: A swollen fingertip that may need draining
    when: fingertip_pulp_swelling
    source: model-estimated
  cannon_waves:
    level: urgent
    text: Cannon waves in the neck, which may mean heart block
    when: cannon_waves
    actions: [ecg]
    source: model-estimated
