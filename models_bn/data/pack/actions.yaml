# What to do first for a danger. A danger sign names its actions. No action gives a dose.
actions:
  resuscitate:
    label: Resuscitate
    text: Call the resuscitation team, and support the airway, breathing and circulation
    minutes: 0
    diseases: [sudden_cardiac_arrest]
    source: model-estimated
  treat_anaphylaxis:
    label: Adrenaline
    text: Get a clinician now for intramuscular adrenaline, and keep the patient lying or propped up
    minutes: 0
    diseases: [anaphylaxis]
    source: model-estimated, after the Resuscitation Council UK's guidance on anaphylaxis
  irrigate_eye:
    label: Irrigate
    text: Irrigate the eye now, for at least 15 minutes
    minutes: 0
    when: chemical_in_eye
    diseases: [chemical_eye_injury]
    source: model-estimated
  do_not_leave_alone:
    label: Do not leave alone
    text: Do not leave the patient alone, and remove anything that could do harm
    minutes: 0
    diseases: [suicidal_crisis, postpartum_psychosis]
    source: model-estimated
  protect_spine:
    label: Protect the spine
    text: Keep the neck and back still until a clinician has examined them
    minutes: 0
    diseases: [spinal_injury]
    source: model-estimated
  guard_airway:
    label: Airway
    text: Call someone skilled in airways, keep the patient upright and calm, and give nothing by mouth
    minutes: 0
    source: model-estimated
  support_breathing:
    label: Oxygen
    text: Sit the patient up, watch the saturation, and give oxygen if it is below their target
    minutes: 5
    when: spo2_percent < 90 and spo2_scale == 1 or spo2_percent < 85
    source: model-estimated
  treat_low_glucose:
    label: Treat low glucose
    text: Treat the low glucose now, and check it again
    minutes: 5
    when: glucose_mmol_l < 3 or glucose_mmol_l < 4 and glucose_lowering_medicine
    source: model-estimated
  cool_burn:
    label: Cool the burn
    text: Take off clothes and rings, and cool or rinse a fresh burn with running water
    minutes: 5
    when: burn_major or burn_face or burn_chemical or burn_larger_than_palm
    source: model-estimated
  cool_patient:
    label: Cool
    text: Start active cooling
    minutes: 5
    source: model-estimated
  shield_eye:
    label: Shield the eye
    text: Cover the eye with a rigid shield, and do not press on it
    minutes: 10
    when: eye_injury_penetrating or hyphaema
    source: model-estimated
  save_tooth:
    label: Save the tooth
    text: Have an adult tooth put back, or keep it in milk
    minutes: 10
    when: tooth_knocked_out and age_years >= 6
    source: model-estimated
  large_bore_access:
    label: Access and bloods
    text: Control any bleeding, put in a wide cannula, and send blood for grouping
    minutes: 10
    diseases: [upper_gut_bleed, variceal_bleed, ruptured_aortic_aneurysm, postpartum_haemorrhage]
    source: model-estimated
  ecg:
    label: ECG
    text: Take a 12-lead ECG, and have a clinician read it
    minutes: 10
    from_arrival: true
    when: missed_dialysis or electric_injury or troponin_raised
    diseases: [myocardial_infarction, unstable_angina, hyperkalaemia, ventricular_tachycardia,
      complete_heart_block]
    source: model-estimated, with the ten minutes from the 2021 AHA/ACC chest pain guideline
  check_glucose:
    label: Glucose
    text: Check the blood glucose
    minutes: 10
    done_when: glucose_mmol_l >= 0
    diseases: [ischaemic_stroke, hypoglycaemia, diabetic_ketoacidosis, status_epilepticus]
    source: model-estimated
  last_known_well:
    label: Last known well
    text: Record when the patient was last known to be well, and tell the stroke team
    minutes: 10
    diseases: [ischaemic_stroke, posterior_circulation_stroke, intracerebral_haemorrhage]
    source: model-estimated
  report_result:
    label: Tell a clinician
    text: Tell the responsible clinician the result now
    minutes: 10
    source: model-estimated
  call_surgeon:
    label: Call a surgeon
    text: Tell a surgeon now, without waiting for imaging
    minutes: 15
    diseases: [testicular_torsion, ruptured_aortic_aneurysm, acute_limb_ischaemia,
      compartment_syndrome, necrotising_fasciitis]
    source: model-estimated
  call_maternity:
    label: Call maternity
    text: Call the maternity team
    minutes: 10
    diseases: [eclampsia, placental_abruption, umbilical_cord_prolapse, uterine_rupture]
    source: model-estimated
  poison_history:
    label: What was taken
    text: Record what was taken, how much and when, and ask the poisons service
    minutes: 15
    diseases: [paracetamol_poisoning, opioid_overdose, mixed_overdose, tricyclic_overdose]
    source: model-estimated
  locate_battery:
    label: X-ray now
    text: Get an X-ray now, even with no symptoms
    minutes: 15
    when: swallowed_battery
    source: model-estimated
  urgent_scan:
    label: Ask about a scan
    text: Ask a clinician now about an urgent scan
    minutes: 15
    source: model-estimated
  watch_consciousness:
    label: Neuro observations
    text: Record the coma score and pupils, and repeat them
    minutes: 15
    source: model-estimated
  check_ketones:
    label: Ketones
    text: Check the blood ketones
    minutes: 15
    done_when: ketones_mmol_l >= 0
    source: model-estimated
  check_limb:
    label: Check the limb
    text: Check the pulse, feeling and movement, and take off anything tight
    minutes: 15
    when: deformity or constricting_band or open_fracture
    source: model-estimated
  check_vision:
    label: Visual acuity
    text: Record the sight in each eye, and tell a clinician
    minutes: 15
    source: model-estimated
  steroid_cover:
    label: Steroid cover
    text: Ask a clinician now about steroid cover
    minutes: 15
    source: model-estimated
  check_bladder:
    label: Bladder
    text: Check for a full bladder or a blocked catheter
    minutes: 15
    when: urinary_retention or catheter_blocked
    source: model-estimated
  nil_by_mouth:
    label: Nothing by mouth
    text: Give nothing to eat or drink until a clinician has seen the patient
    minutes: 15
    source: model-estimated
  warm_patient:
    label: Warm
    text: Take off wet clothes, and warm the patient
    minutes: 15
    when: hypothermia
    source: model-estimated
  pain_relief:
    label: Pain relief
    text: Offer pain relief
    minutes: 30
    source: model-estimated
  pregnancy_test:
    label: Pregnancy test
    text: Do a pregnancy test
    minutes: 30
    when: >-
      (abdominal_pain or vaginal_bleeding or fainting)
      and sex == female and 12 <= age_years < 55
    # A yes to `pregnant` may mean only that she could be.
    unless: pregnant_late
    done_when: pregnancy_test_positive or not pregnancy_test_positive
    diseases: [ectopic_pregnancy]
    source: model-estimated
  sepsis_care:
    label: Sepsis care
    text: Take cultures and a lactate, and get a clinician's decision on antibiotics and fluids
    minutes: 60
    diseases: [sepsis, meningococcal_sepsis, febrile_neutropenia, bacterial_meningitis, neonatal_sepsis]
    source: model-estimated, with the hour from the Surviving Sepsis Campaign's 2021 guideline (PMC8486643)
  protective_isolation:
    label: Side room
    text: Move the patient away from others who may have an infection, and take the temperature
    minutes: 15
    source: model-estimated
  prevent_infection:
    label: Prophylaxis
    text: Wash any wound, and ask a clinician about treatment to prevent infection
    minutes: 60
    when: needlestick or hiv_exposure or animal_bite or human_bite
    source: model-estimated
  test_for_malaria:
    label: Malaria test
    text: Send blood for a malaria test
    minutes: 60
    when: fever and tropical_exposure
    done_when: malaria_test_positive or not malaria_test_positive
    source: model-estimated
  safeguarding:
    label: Safeguarding
    text: Think of safeguarding, and tell the senior clinician
    minutes: 60
    diseases: [child_abuse]
    source: model-estimated
