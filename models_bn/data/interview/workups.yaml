# What a disease calls for, whether or not it would change the ranking. All is model-estimated.
#   ask:          is asked before the interview ends, while the disease is among the leaders, or is
#                 kept open by one of the next three.
#   suspect_with: any of these keeps a dangerous disease "not yet excluded", however low it ranks,
#   mimics:       as does any of these diseases in first place, unless it is rare in such a patient,
#   mimics_with:  or any of these in first place along with the finding that they are under,
#   excluded_by:  until all of these are known to be absent.
#   bedside:      quick tests that come early while the disease is a real possibility. If it still is
#                 one at the end, the rest of `excluded_by` is asked for,
#   silent_in:    and more readily with any of these, in which it often gives few symptoms.
# Every dangerous disease is also in investigations.yaml. It has no `excluded_by` if the pack's
# finding is too loose for it, as a scan of any part of the aorta or a drug level at any hour is.
workups:
  myocardial_infarction:
    ask: [breathlessness, sweating, diabetes, smoker, coronary_disease, anticoagulants]
    suspect_with: [chest_pain_pressure, chest_pain_to_arm_or_jaw]
    mimics_with: {chest_pain: [gastro_oesophageal_reflux, panic_disorder]}
    excluded_by: [ecg_ischaemia, troponin_raised]
    bedside: [ecg_ischaemia]
    silent_in: [diabetes]
  unstable_angina: {ask: [coronary_disease, smoker], bedside: [ecg_ischaemia]}
  myocarditis: {bedside: [ecg_ischaemia]}
  aortic_dissection:
    ask: [hypertension, anticoagulants, unequal_pulses]
    suspect_with: [chest_pain_tearing, back_pain_tearing]
  ruptured_aortic_aneurysm:
    ask: [known_aneurysm, anticoagulants, abdominal_mass_pulsatile]
    suspect_with: [abdominal_mass_pulsatile, known_aneurysm]
    mimics: [ureteric_stone]
    excluded_by: [scan_aorta_abnormal]
  abdominal_aortic_aneurysm: {excluded_by: [scan_aorta_abnormal]}
  ventricular_tachycardia: {bedside: [ecg_broad_tachycardia]}
  complete_heart_block:
    ask: [rate_slowing_medicine]
    bedside: [ecg_heart_block]
  long_qt_syndrome: {ask: [family_history_sudden_death, new_medicine], bedside: [ecg_long_qt]}
  atrial_fibrillation_episode: {ask: [anticoagulants, previous_stroke, ecg_atrial_fibrillation]}
  vasovagal_syncope: {ask: [fainting_on_exertion, family_history_sudden_death, new_medicine]}
  orthostatic_hypotension: {ask: [new_medicine, diuretics, black_stools]}
  cardiac_tamponade: {excluded_by: [scan_pericardial_fluid]}
  chronic_heart_failure: {ask: [missed_medicines, nsaids], excluded_by: [bnp_raised]}
  acute_pulmonary_oedema:
    ask: [missed_medicines]
    excluded_by: [xray_pulmonary_oedema, bnp_raised]
  infective_endocarditis:
    ask: [injects_drugs, valve_disease]
    excluded_by: [blood_culture_positive, scan_vegetation]
  pulmonary_embolism:
    ask: [oestrogen, recent_surgery, long_journey, previous_blood_clot, cancer, anticoagulants,
      pregnant, leg_swelling_one]
    suspect_with: [breathlessness_sudden]
    mimics: [pleurisy]
    mimics_with:
      tachycardia: [panic_disorder, costochondritis]
      low_oxygen: [panic_disorder, costochondritis]
    excluded_by: [scan_lung_clot]
  deep_vein_thrombosis:
    ask: [oestrogen, recent_surgery, previous_blood_clot, cancer, anticoagulants, pregnant]
    suspect_with: [leg_swelling_one]
    mimics_with: {calf_pain: [muscle_strain]}
    excluded_by: [scan_vein_clot]
  acute_limb_ischaemia:
    ask: [atrial_fibrillation, anticoagulants]
    excluded_by: [cold_pulseless_limb, weak_foot_pulses]
  pneumothorax: {excluded_by: [xray_pneumothorax]}
  pneumonia:
    ask: [confusion, weak_immunity, recent_antibiotics]
    excluded_by: [xray_consolidation]
  asthma_attack: {ask: [better_with_inhaler, steroids]}
  common_cold: {ask: [duration, fever, breathlessness]}
  viral_pharyngitis: {ask: [duration, fever]}
  # An early scan often shows no infarct, so a clear one excludes neither kind of stroke.
  ischaemic_stroke:
    ask: [onset_within_hours, anticoagulants, atrial_fibrillation, recent_surgery]
    suspect_with: [limb_weakness_one_side, aphasia, facial_droop_forehead_spared]
    bedside: [low_glucose]
  posterior_circulation_stroke:
    ask: [onset_within_hours, anticoagulants, nystagmus_central, incoordination]
    suspect_with: [nystagmus_central]
    mimics: [vestibular_neuritis, labyrinthitis]
  transient_ischaemic_attack: {ask: [onset_within_hours, anticoagulants, atrial_fibrillation]}
  intracerebral_haemorrhage:
    ask: [onset_within_hours, anticoagulants]
    suspect_with: [limb_weakness_one_side, aphasia]
    excluded_by: [scan_brain_bleed]
  subarachnoid_haemorrhage:
    ask: [anticoagulants]
    suspect_with: [headache_thunderclap]
    excluded_by: [scan_brain_bleed, csf_blood]
  subdural_haematoma: {ask: [anticoagulants, head_injury], excluded_by: [scan_brain_bleed]}
  traumatic_intracranial_haemorrhage:
    ask: [anticoagulants, antiplatelets]
    suspect_with: [head_injury_lucid_interval, skull_fracture_signs]
    excluded_by: [scan_brain_bleed]
  concussion: {ask: [anticoagulants, antiplatelets, vomiting]}
  brain_tumour: {excluded_by: [scan_brain_mass]}
  brain_abscess: {excluded_by: [scan_brain_mass]}
  bacterial_meningitis:
    ask: [weak_immunity, drug_allergy, rash_non_blanching]
    suspect_with: [meningeal_signs, bulging_fontanelle]
    excluded_by: [csf_white_cells]
  giant_cell_arteritis:
    ask: [jaw_claudication, vision_loss]
    suspect_with: [jaw_claudication, scalp_tenderness]
  migraine: {ask: [frequent_painkillers, oestrogen]}
  tension_headache: {ask: [frequent_painkillers]}
  epilepsy: {ask: [missed_medicines, heavy_alcohol, pregnant]}
  delirium: {ask: [new_medicine, anticholinergics, sedatives, opioids]}
  cauda_equina_syndrome:
    ask: [saddle_numbness, urinary_retention, anticoagulants]
    suspect_with: [saddle_numbness, sciatica_both_legs]
    excluded_by: [scan_nerve_compression]
  spinal_cord_compression:
    ask: [cancer, anticoagulants]
    suspect_with: [sensory_level]
    excluded_by: [scan_nerve_compression]
  spinal_epidural_abscess:
    ask: [injects_drugs, diabetes, weak_immunity, recent_spinal_procedure]
  spinal_infection:
    ask: [injects_drugs, diabetes, weak_immunity, recent_spinal_procedure]
  low_back_pain: {ask: [duration, cancer, fever, steroids]}
  lumbar_radiculopathy: {ask: [saddle_numbness, urinary_retention, cancer]}
  septic_arthritis:
    ask: [joint_replacement, injects_drugs, weak_immunity]
    suspect_with: [hot_joint]
    mimics: [gout, pseudogout]
    excluded_by: [joint_fluid_pus]
  gout: {ask: [diuretics, chronic_kidney_disease, fever]}
  scaphoid_fracture: {suspect_with: [snuffbox_tenderness]}
  necrotising_fasciitis: {suspect_with: [pain_out_of_proportion]}
  cellulitis: {ask: [diabetes, drug_allergy, pain_out_of_proportion]}
  drug_eruption: {ask: [new_medicine, mucosal_erosions]}
  angioedema: {ask: [ace_inhibitor]}
  urticaria: {ask: [new_medicine, throat_swelling]}
  sepsis: {ask: [weak_immunity, drug_allergy], bedside: [lactate_raised]}
  febrile_neutropenia: {ask: [chemotherapy], excluded_by: [low_white_count]}
  malaria: {suspect_with: [tropical_exposure]}
  diabetic_ketoacidosis:
    ask: [missed_medicines, glucose_lowering_medicine]
    excluded_by: [ketones]
    bedside: [high_glucose, ketones]
  hyperosmolar_state: {excluded_by: [very_high_glucose], bedside: [high_glucose]}
  type_2_diabetes: {bedside: [high_glucose]}
  type_1_diabetes: {excluded_by: [high_glucose], bedside: [high_glucose]}
  hypoglycaemia:
    ask: [glucose_lowering_medicine]
    excluded_by: [low_glucose]
    bedside: [low_glucose]
  adrenal_crisis: {ask: [steroids, missed_medicines]}
  addisons_disease: {ask: [steroids], excluded_by: [cortisol_low]}
  thyroid_storm: {excluded_by: [tsh_low]}
  hyperkalaemia:
    ask: [ace_inhibitor, diuretics]
    excluded_by: [high_potassium]
    bedside: [ecg_peaked_t_waves]
  hyponatraemia: {ask: [diuretics, antidepressants], excluded_by: [low_sodium]}
  hypercalcaemia: {excluded_by: [high_calcium]}
  acute_kidney_injury: {ask: [nsaids, ace_inhibitor, diuretics], excluded_by: [creatinine_raised]}
  appendicitis:
    ask: [pregnant, guarding, abdominal_tenderness_right_lower]
    suspect_with: [abdominal_pain_migrating]
    excluded_by: [scan_appendix_inflamed]
  cholecystitis:
    ask: [murphy_sign, pregnant]
    suspect_with: [murphy_sign]
    excluded_by: [scan_gallbladder_inflamed]
  cholangitis: {excluded_by: [bilirubin_raised, scan_dilated_bile_duct]}
  acute_pancreatitis: {ask: [heavy_alcohol, gallstones], excluded_by: [lipase_raised]}
  diverticulitis: {ask: [guarding, weak_immunity]}
  perforated_ulcer: {ask: [nsaids, steroids, guarding], excluded_by: [scan_abdominal_emergency]}
  small_bowel_obstruction:
    ask: [previous_abdominal_surgery, hernia_bulge, guarding]
    excluded_by: [scan_abdominal_emergency]
  mesenteric_ischaemia:
    ask: [atrial_fibrillation, anticoagulants]
  peptic_ulcer: {ask: [nsaids, black_stools, weight_loss]}
  gastritis: {ask: [nsaids, black_stools]}
  gastro_oesophageal_reflux: {ask: [swallowing_difficulty, weight_loss]}
  upper_gut_bleed:
    ask: [nsaids, anticoagulants, antiplatelets, liver_disease]
  diverticular_bleed: {ask: [anticoagulants, antiplatelets]}
  viral_gastroenteritis: {ask: [recent_antibiotics, recent_travel]}
  c_difficile_colitis: {ask: [recent_antibiotics], excluded_by: [stool_test_positive]}
  epistaxis: {ask: [anticoagulants, antiplatelets]}
  cystitis: {ask: [pregnant, fever, flank_pain, drug_allergy]}
  pyelonephritis: {ask: [pregnant, drug_allergy]}
  ureteric_stone: {ask: [fever, pregnant]}
  infected_obstructed_kidney: {excluded_by: [scan_hydronephrosis]}
  acute_urinary_retention: {ask: [anticholinergics, new_medicine]}
  testicular_torsion:
    ask: [onset_within_hours]
    suspect_with: [testicular_pain_sudden]
    mimics: [epididymo_orchitis]
  ectopic_pregnancy:
    ask: [previous_ectopic, intrauterine_device]
    suspect_with: [abdominal_pain_lower, abdominal_pain_right_lower, abdominal_pain_left_lower,
      vaginal_bleeding]
    excluded_by: [pregnancy_test_positive]
    bedside: [pregnancy_test_positive]
  pelvic_inflammatory_disease: {ask: [pregnant, intrauterine_device]}
  pre_eclampsia:
    excluded_by: [high_blood_pressure_reading, urine_protein]
    bedside: [urine_protein]
  placenta_praevia: {excluded_by: [placenta_low]}
  angle_closure_glaucoma: {suspect_with: [haloes], excluded_by: [raised_eye_pressure]}
  bacterial_keratitis: {ask: [contact_lenses], excluded_by: [corneal_staining]}
  bacterial_conjunctivitis: {ask: [contact_lenses]}
  depression: {ask: [suicidal_thoughts, elevated_mood, heavy_alcohol]}
  postnatal_depression: {ask: [suicidal_thoughts, thoughts_of_harming_others]}
  schizophrenia: {ask: [suicidal_thoughts, drug_use]}
  bipolar_disorder: {ask: [suicidal_thoughts, drug_use]}
  large_bowel_obstruction: {excluded_by: [scan_abdominal_emergency]}
  sigmoid_volvulus: {excluded_by: [scan_abdominal_emergency]}
  strangulated_hernia: {excluded_by: [hernia_bulge_stuck, scan_abdominal_emergency]}
  variceal_bleed: {excluded_by: [gastroscopy_lesion]}
  stomach_cancer: {excluded_by: [gastroscopy_lesion]}
  oesophageal_cancer: {excluded_by: [gastroscopy_lesion]}
  colorectal_cancer:
    ask: [weight_loss, bowel_habit_change, rectal_mass]
    mimics: [haemorrhoids, irritable_bowel_syndrome]
    excluded_by: [colonoscopy_tumour]
  rectal_cancer: {ask: [rectal_mass], mimics: [haemorrhoids], excluded_by: [colonoscopy_tumour]}
  melanoma:
    mimics_with: {skin_growth_changing: [seborrhoeic_keratosis]}
    excluded_by: [biopsy_malignant]
  cutaneous_squamous_cell_carcinoma: {excluded_by: [biopsy_malignant]}
  breast_cancer: {excluded_by: [biopsy_malignant]}
  inflammatory_breast_cancer: {excluded_by: [biopsy_malignant]}
  paget_disease_of_nipple: {excluded_by: [biopsy_malignant]}
  hodgkin_lymphoma: {excluded_by: [biopsy_malignant]}
  non_hodgkin_lymphoma: {excluded_by: [biopsy_malignant]}
  oral_cancer: {excluded_by: [biopsy_malignant]}
  cervical_cancer: {excluded_by: [biopsy_malignant]}
  endometrial_cancer: {excluded_by: [biopsy_malignant]}
  vulval_cancer: {excluded_by: [biopsy_malignant]}
  thyroid_cancer: {excluded_by: [biopsy_malignant]}
  anal_cancer: {excluded_by: [biopsy_malignant]}
  empyema: {excluded_by: [xray_effusion]}
  lung_abscess: {excluded_by: [xray_cavity]}
  legionnaires_disease: {excluded_by: [xray_consolidation]}
  aspiration_pneumonia: {excluded_by: [xray_consolidation]}
  pancreatic_cancer: {excluded_by: [scan_pancreatic_mass]}
  liver_cancer: {excluded_by: [scan_liver_lesion]}
  liver_abscess: {excluded_by: [scan_liver_lesion]}
  liver_metastases: {excluded_by: [scan_liver_lesion]}
  kidney_cancer: {excluded_by: [scan_kidney_mass]}
  wilms_tumour: {excluded_by: [scan_kidney_mass]}
  alcoholic_hepatitis: {excluded_by: [transaminases_raised, bilirubin_raised]}
  acute_liver_failure: {excluded_by: [transaminases_raised, bilirubin_raised]}
  acute_lymphoblastic_leukaemia: {excluded_by: [blast_cells, low_platelets, anaemia]}
  acute_myeloid_leukaemia: {excluded_by: [blast_cells, low_platelets, anaemia]}
  aplastic_anaemia: {excluded_by: [anaemia, low_platelets]}
  thrombotic_thrombocytopenic_purpura: {excluded_by: [low_platelets]}
  haemolytic_uraemic_syndrome: {excluded_by: [low_platelets]}
  disseminated_intravascular_coagulation: {excluded_by: [low_platelets, abnormal_clotting]}
  rhabdomyolysis: {excluded_by: [creatine_kinase_raised]}
  hypertensive_emergency: {excluded_by: [very_high_blood_pressure]}
  brain_metastases: {excluded_by: [scan_brain_mass]}
  meningioma: {excluded_by: [scan_brain_mass]}
  hydrocephalus: {excluded_by: [scan_large_ventricles]}
  dilated_cardiomyopathy: {excluded_by: [scan_weak_ventricle]}
  peripartum_cardiomyopathy: {excluded_by: [scan_weak_ventricle]}
  takotsubo_cardiomyopathy: {excluded_by: [scan_weak_ventricle]}
  hellp_syndrome: {excluded_by: [low_platelets, transaminases_raised]}
  advanced_hiv: {excluded_by: [hiv_test_positive]}
  idiopathic_intracranial_hypertension: {excluded_by: [papilloedema]}
  pericardial_effusion: {excluded_by: [scan_pericardial_fluid]}
  hypernatraemia: {excluded_by: [high_sodium]}
  neonatal_hypoglycaemia: {excluded_by: [low_glucose]}
  secondary_syphilis: {excluded_by: [syphilis_test_positive]}
  arm_vein_thrombosis: {excluded_by: [scan_vein_clot]}
  hepatorenal_syndrome: {excluded_by: [creatinine_raised]}
  acute_tubular_necrosis: {excluded_by: [creatinine_raised]}
  rapidly_progressive_glomerulonephritis: {excluded_by: [creatinine_raised, urine_blood]}
  post_streptococcal_glomerulonephritis: {excluded_by: [urine_blood, urine_protein]}
  gallstone_ileus: {excluded_by: [scan_abdominal_emergency]}
  intra_abdominal_abscess: {excluded_by: [scan_abdominal_emergency]}
  psoas_abscess: {excluded_by: [scan_abdominal_emergency]}
  toxic_megacolon: {excluded_by: [xray_dilated_bowel]}
  colonic_pseudo_obstruction: {excluded_by: [xray_dilated_bowel]}
  acute_respiratory_distress_syndrome: {excluded_by: [xray_diffuse_shadowing, low_oxygen]}
  femoral_shaft_fracture: {excluded_by: [xray_fracture]}
  hypertensive_encephalopathy: {excluded_by: [high_blood_pressure_reading]}
  drug_induced_thrombocytopenia: {excluded_by: [low_platelets]}
  appendix_abscess: {excluded_by: [scan_appendix_inflamed, scan_abdominal_emergency]}
  lactic_acidosis: {excluded_by: [lactate_raised]}
  klebsiella_pneumonia: {excluded_by: [xray_consolidation]}
  staphylococcal_pneumonia: {excluded_by: [xray_consolidation]}
