# What settles a dangerous disease when no finding is left to exclude it. All is model-estimated.
# A name completes "It is settled by ...". Findings that do exclude one are in workups.yaml.
investigations:
  haematology_review:
    name: "a blood count with reticulocytes and a film, reviewed with a haematologist"
    diseases: [sickle_cell_crisis, splenic_sequestration, aplastic_crisis,
      drug_induced_thrombocytopenia]
  clotting_factors:
    name: "a clotting screen and clotting factor assays"
    diseases: [haemophilia, acquired_haemophilia]
  source_of_bleeding:
    name: "a blood count, clotting tests and a search for the source of bleeding"
    diseases: [anticoagulant_bleeding]
  myeloma_screen:
    name: "serum electrophoresis with free light chains"
    diseases: [multiple_myeloma]
  antiphospholipid:
    name: "antiphospholipid antibody tests, repeated if positive"
    diseases: [antiphospholipid_syndrome]
  anaphylaxis:
    name: "examination of airway, breathing and circulation, then observation, with no wait for
      tests"
    diseases: [anaphylaxis, angioedema]
  complement:
    name: "C4 and C1 inhibitor levels"
    diseases: [hereditary_angioedema]
  neuroblastoma:
    name: "imaging and urine catecholamine metabolites"
    diseases: [neuroblastoma]
  heparin_antibodies:
    name: "the platelet trend and a test for platelet factor 4 antibodies"
    diseases: [heparin_induced_thrombocytopenia]
  film_and_marrow:
    name: "an urgent blood film, clotting tests and bone marrow examination"
    diseases: [acute_promyelocytic_leukaemia, acute_lymphoblastic_leukaemia,
      acute_myeloid_leukaemia, aplastic_anaemia]
  tissue_biopsy:
    name: "specialist examination and a biopsy"
    diseases: [burkitt_lymphoma, graft_versus_host_disease, kaposi_sarcoma, penile_cancer,
      vaginal_cancer, calciphylaxis, lentigo_maligna, merkel_cell_carcinoma, warfarin_skin_necrosis,
      melanoma, cutaneous_squamous_cell_carcinoma, hodgkin_lymphoma, non_hodgkin_lymphoma,
      oral_cancer, vulval_cancer, anal_cancer]
  co_oximetry:
    name: "a blood gas with co-oximetry"
    diseases: [methaemoglobinaemia]
  carbon_monoxide:
    name: "the story of exposure and a carboxyhaemoglobin level, which may already have fallen"
    diseases: [carbon_monoxide_poisoning]
  transfusion:
    name: "stopping the transfusion, and the blood bank's investigation"
    diseases: [transfusion_reaction]
  haemophagocytosis:
    name: "ferritin, triglycerides, fibrinogen and a blood count, with a haematologist's review"
    diseases: [haemophagocytic_syndrome]
  metabolic_screen:
    name: "glucose, ammonia, a blood gas, liver tests and a metabolic screen"
    diseases: [maple_syrup_urine_disease, urea_cycle_disorder, fatty_acid_oxidation_disorder,
      reye_syndrome]
  galactosaemia:
    name: "the red cell enzyme assay for galactosaemia"
    diseases: [galactosaemia]
  lymphocyte_subsets:
    name: "lymphocyte subsets and immunoglobulins"
    diseases: [severe_combined_immunodeficiency]
  botulism:
    name: "a neurologist's assessment and tests for the toxin, with no wait for them"
    diseases: [infant_botulism, botulism]
  bone_imaging:
    name: "an X-ray of the whole bone, then MRI if doubt remains"
    diseases: [ewing_sarcoma, osteosarcoma, chondrosarcoma]
  bone_spread:
    name: "MRI or a bone scan"
    diseases: [bone_metastases]
  soft_tissue_imaging:
    name: "ultrasound or MRI, and a specialist's biopsy of any mass"
    diseases: [soft_tissue_sarcoma]
  throat_examination:
    name: "a full view of the throat, with aspiration or a scan if in doubt"
    diseases: [peritonsillar_abscess]
  neck_ct:
    name: "a CT of the neck with contrast, once the airway is safe"
    diseases: [retropharyngeal_abscess, ludwig_angina, lemierre_syndrome]
  airway_endoscopy:
    name: "endoscopy by a team that can secure the airway"
    diseases: [epiglottitis, bacterial_tracheitis]
  nasendoscopy:
    name: "nasendoscopy, with a biopsy of any lesion"
    diseases: [nasopharyngeal_cancer, oropharyngeal_cancer, sinonasal_cancer, hypopharyngeal_cancer,
      laryngeal_cancer]
  ear_specialist:
    name: "examination of the ear and mastoid, with specialist review and CT if in doubt"
    diseases: [necrotising_otitis_externa, mastoiditis, cholesteatoma]
  audiogram:
    name: "tuning fork tests and an urgent audiogram"
    diseases: [sudden_sensorineural_hearing_loss]
  inner_ear_mri:
    name: "MRI of the internal auditory canals"
    diseases: [vestibular_schwannoma]
  ramsay_hunt:
    name: "examination of the ear, palate and facial nerve, repeated as blisters may come late"
    diseases: [ramsay_hunt_syndrome]
  orbit_ct:
    name: "tests of sight and eye movement, and a CT of the orbits"
    diseases: [orbital_cellulitis, orbital_fracture]
  slit_lamp:
    name: "a slit-lamp examination with fluorescein"
    diseases: [scleritis, anterior_uveitis, herpes_keratitis, herpes_zoster_ophthalmicus,
      traumatic_hyphaema]
  glaucoma:
    name: "eye pressure, optic disc examination and visual fields"
    diseases: [open_angle_glaucoma]
  dilated_fundus:
    name: "an eye specialist's examination of the retina through a dilated pupil"
    diseases: [macular_degeneration, diabetic_retinopathy, retinal_detachment, vitreous_haemorrhage,
      retinal_artery_occlusion, retinal_vein_occlusion, retinoblastoma, posterior_uveitis,
      choroidal_melanoma, cmv_retinitis, wet_macular_degeneration, retinal_tear,
      retinopathy_of_prematurity]
  optic_nerve:
    name: "an eye specialist's tests of acuity, colour vision, pupils, fields and the optic disc"
    diseases: [optic_neuritis, ischaemic_optic_neuropathy]
  eye_emergency:
    name: "an eye specialist's examination today"
    diseases: [endophthalmitis, penetrating_eye_injury, congenital_glaucoma, neovascular_glaucoma,
      sympathetic_ophthalmia]
  red_reflex:
    name: "the red reflex and an eye specialist's examination"
    diseases: [congenital_cataract]
  eye_ph:
    name: "irrigation at once, then the eye's pH and a slit-lamp examination"
    diseases: [chemical_eye_injury]
  surgical_abdomen:
    name: "a surgeon's examination and a CT of the abdomen"
    diseases: [peritonitis, anastomotic_leak, perforated_ulcer, small_bowel_obstruction,
      large_bowel_obstruction, sigmoid_volvulus, gallstone_ileus, toxic_megacolon,
      colonic_pseudo_obstruction]
  swallowed_contrast_ct:
    name: "a CT of the chest with swallowed contrast"
    diseases: [oesophageal_rupture]
  gastroscopy:
    name: "gastroscopy"
    diseases: [food_bolus, gastric_outlet_obstruction]
  caustic:
    name: "assessment of the airway, and endoscopy or CT"
    diseases: [caustic_ingestion]
  biliary_imaging:
    name: "CT or MRI of the liver and bile ducts"
    diseases: [bile_duct_cancer, gallbladder_cancer, liver_cancer, liver_metastases]
  liver_fibrosis:
    name: "liver tests, ultrasound and elastography"
    diseases: [cirrhosis_of_liver]
  encephalopathy:
    name: "examination of the mental state, liver tests and a search for other causes"
    diseases: [hepatic_encephalopathy]
  ascitic_tap:
    name: "a cell count and culture of the ascitic fluid"
    diseases: [spontaneous_bacterial_peritonitis]
  liver_doppler:
    name: "a Doppler scan or contrast CT of the liver's veins"
    diseases: [budd_chiari_syndrome, portal_vein_thrombosis]
  lower_gut:
    name: "colonoscopy, or CT with contrast if the patient is unwell"
    diseases: [diverticular_bleed, ischaemic_colitis]
  mesenteric_angiogram:
    name: "CT angiography of the abdomen"
    diseases: [chronic_mesenteric_ischaemia, mesenteric_ischaemia, aortoenteric_fistula]
  child_ultrasound:
    name: "an ultrasound scan of the abdomen by someone skilled with children"
    diseases: [pyloric_stenosis, intussusception]
  rectal_biopsy:
    name: "a rectal biopsy"
    diseases: [hirschsprung_disease]
  upper_gut_contrast:
    name: "an urgent contrast study of the upper gut and a surgeon's review"
    diseases: [midgut_volvulus, duodenal_atresia]
  groin:
    name: "examination of the groin, with a scan if in doubt"
    diseases: [femoral_hernia]
  abdominal_ct:
    name: "a CT of the abdomen with contrast"
    diseases: [splenic_infarct, splenic_injury, renal_abscess, renal_infarction,
      renal_vein_thrombosis, septic_pelvic_thrombophlebitis, neutropenic_enterocolitis,
      gastric_volvulus, intra_abdominal_abscess, psoas_abscess, appendix_abscess, pancreatic_cancer,
      kidney_cancer]
  pelvic_examination:
    name: "a bimanual examination, since negative swabs do not exclude it"
    diseases: [pelvic_inflammatory_disease, postpartum_endometritis]
  pelvic_ultrasound:
    name: "a pelvic ultrasound scan and a gynaecologist's review"
    diseases: [tubo_ovarian_abscess, ovarian_hyperstimulation, granulosa_cell_tumour,
      septic_miscarriage, retained_products]
  ovarian_torsion:
    name: "a gynaecologist's review and laparoscopy, since normal flow on a scan does not exclude
      it"
    diseases: [ovarian_torsion]
  ovarian_cancer:
    name: "CA-125 and a pelvic ultrasound scan"
    diseases: [ovarian_cancer]
  trophoblast:
    name: "a serum hCG level and a pelvic ultrasound scan"
    diseases: [molar_pregnancy, choriocarcinoma]
  spinal_fluid_leak:
    name: "a test of the fluid for beta-2 transferrin"
    diseases: [csf_rhinorrhoea]
  unstable_angina:
    name: "serial ECGs and troponins, then a cardiologist's assessment even if they are normal"
    diseases: [unstable_angina]
  coronary_imaging:
    name: "CT coronary angiography or a stress imaging test"
    diseases: [stable_angina]
  coronary_spasm:
    name: "an ECG during the pain, or angiography with a provocation test"
    diseases: [vasospastic_angina]
  myocarditis:
    name: "ECG, troponin and echocardiography, then cardiac MRI if doubt remains"
    diseases: [myocarditis]
  shock:
    name: "examination of the circulation, a lactate level and a bedside ultrasound scan"
    diseases: [cardiogenic_shock, hypovolaemic_shock]
  arrest:
    name: "a check of response, breathing and pulse"
    diseases: [sudden_cardiac_arrest]
  rhythm:
    name: "a 12-lead ECG, with rhythm monitoring if the symptoms come and go"
    diseases: [wolff_parkinson_white, ventricular_tachycardia, sick_sinus_syndrome,
      second_degree_heart_block, complete_heart_block, torsades_de_pointes]
  inherited_rhythm:
    name: "repeated ECGs and a heart rhythm specialist's assessment"
    diseases: [long_qt_syndrome, brugada_syndrome]
  rheumatic_fever:
    name: "the Jones criteria, with streptococcal tests, an ECG and echocardiography"
    diseases: [rheumatic_fever]
  echocardiogram:
    name: "echocardiography"
    diseases: [aortic_stenosis, coarctation_of_aorta, tetralogy_of_fallot,
      mechanical_complication_of_infarct, transposition_of_great_arteries, hypoplastic_left_heart,
      truncus_arteriosus, tricuspid_atresia, anomalous_pulmonary_veins,
      persistent_pulmonary_hypertension, cardiac_tamponade, pericardial_effusion]
  heart_muscle:
    name: "an ECG and echocardiography, then further heart imaging if doubt remains"
    diseases: [hypertrophic_cardiomyopathy, arrhythmogenic_cardiomyopathy, cardiac_amyloidosis,
      dilated_cardiomyopathy, peripartum_cardiomyopathy]
  limb_arteries:
    name: "ankle and toe pressures, and imaging of the arteries"
    diseases: [buergers_disease, critical_limb_ischaemia]
  chest_ct:
    name: "a CT of the chest with contrast, since a clear X-ray does not exclude it"
    diseases: [superior_vena_cava_obstruction, lung_cancer, mesothelioma, pancoast_tumour,
      haemothorax, pulmonary_contusion, lung_metastases, mediastinitis]
  chest_ct_and_culture:
    name: "a CT of the chest, with tests of sputum or washings for the organism"
    diseases: [aspergilloma, nocardiosis, pneumocystis_pneumonia]
  carotid_scan:
    name: "a duplex scan of the carotid arteries"
    diseases: [carotid_stenosis]
  cholesterol_embolism:
    name: "examination of the skin and retina, kidney tests and a biopsy"
    diseases: [cholesterol_embolism]
  metanephrines:
    name: "plasma or urine metanephrines"
    diseases: [phaeochromocytoma]
  copper:
    name: "caeruloplasmin, urine copper and a slit-lamp examination"
    diseases: [wilsons_disease]
  porphobilinogen:
    name: "urine porphobilinogen, taken during an attack"
    diseases: [acute_porphyria]
  diabetic_foot:
    name: "examination of both bare feet, with their pulses and sensation"
    diseases: [diabetic_foot_ulcer]
  malnutrition:
    name: "weight for height, upper arm circumference and a check for oedema"
    diseases: [kwashiorkor, marasmus]
  ret_gene:
    name: "calcitonin, metanephrines and a test of the RET gene"
    diseases: [multiple_endocrine_neoplasia_2]
  androgens:
    name: "testosterone and DHEA sulphate, with imaging if they are raised"
    diseases: [androgen_secreting_tumour]
  refeeding:
    name: "daily phosphate, potassium and magnesium while feeding restarts"
    diseases: [refeeding_syndrome]
  blood_ketones:
    name: "blood ketones, glucose and a blood gas"
    diseases: [alcoholic_ketoacidosis, diabetic_ketoacidosis, type_1_diabetes]
  tumour_lysis:
    name: "repeated potassium, phosphate, calcium, urate and creatinine"
    diseases: [tumour_lysis_syndrome]
  sepsis:
    name: "repeated vital signs and a senior review, with lactate and cultures if they are abnormal"
    diseases: [sepsis, toxic_shock_syndrome]
  meningococcus:
    name: "a senior review of the whole skin and the circulation, with blood culture and PCR"
    diseases: [meningococcal_sepsis]
  newborn_sepsis:
    name: "a paediatrician's review, with cultures of blood, urine and spinal fluid"
    diseases: [neonatal_sepsis]
  blood_cultures:
    name: "cultures of blood and of any affected site"
    diseases: [listeriosis, vibrio_infection, ecthyma_gangrenosum, post_splenectomy_infection]
  typhoid:
    name: "repeated blood cultures, since one can miss it"
    diseases: [typhoid]
  malaria:
    name: "three blood films over two to three days, since one can miss it"
    diseases: [malaria, cerebral_malaria]
  pcr_and_serology:
    name: "PCR or serology for the organism, timed to the day of illness"
    diseases: [measles, dengue, yellow_fever, leptospirosis, spotted_fever, scrub_typhus,
      ehrlichiosis, hantavirus_infection, whooping_cough, severe_dengue]
  reference_laboratory:
    name: "an infection specialist's assessment and a reference laboratory's tests"
    diseases: [diphtheria, rabies, viral_haemorrhagic_fever, anthrax, plague, poliomyelitis,
      african_trypanosomiasis, visceral_leishmaniasis, inhalational_anthrax]
  tetanus:
    name: "a senior clinician's examination, since no test excludes it"
    diseases: [tetanus, neonatal_tetanus]
  stool_culture:
    name: "a stool culture for Vibrio cholerae"
    diseases: [cholera]
  early_hiv:
    name: "an HIV antigen and antibody test with HIV RNA, repeated after the window period"
    diseases: [acute_hiv]
  syphilis:
    name: "syphilis serology, repeated if early, and PCR of any ulcer"
    diseases: [early_syphilis, secondary_syphilis]
  congenital_syphilis:
    name: "syphilis serology of both mother and baby"
    diseases: [congenital_syphilis]
  neurosyphilis:
    name: "syphilis serology, then spinal fluid tests if it is positive"
    diseases: [neurosyphilis]
  gonococcus:
    name: "gonococcal tests of genital, throat and rectal swabs, blood and joint fluid"
    diseases: [disseminated_gonococcal_infection]
  lung_tuberculosis:
    name: "chest imaging and several sputum samples for PCR and culture"
    diseases: [pulmonary_tuberculosis]
  other_tuberculosis:
    name: "imaging, and PCR and culture of tissue for tuberculosis"
    diseases: [tuberculous_lymphadenitis, miliary_tuberculosis, tuberculosis_of_spine]
  cryptococcus:
    name: "cryptococcal antigen in blood and spinal fluid"
    diseases: [cryptococcal_meningitis]
  surgical_exploration:
    name: "a surgeon's review at once, and exploration if in doubt, with no wait for scans"
    diseases: [gas_gangrene, necrotising_fasciitis, fourniers_gangrene, testicular_torsion]
  mucormycosis:
    name: "urgent nasal endoscopy with a biopsy, and imaging"
    diseases: [mucormycosis]
  child_inflammation:
    name: "a paediatrician's review, with inflammatory markers and echocardiography"
    diseases: [multisystem_inflammatory_syndrome, kawasaki_disease]
  hidden_fracture:
    name: "X-rays, then MRI or CT if they are clear and the pain persists"
    diseases: [hip_fracture, scaphoid_fracture, pelvic_fracture]
  achilles:
    name: "the calf squeeze test, with ultrasound if in doubt"
    diseases: [achilles_rupture]
  compartment:
    name: "repeated examination by a surgeon, with compartment pressures if in doubt"
    diseases: [compartment_syndrome]
  head_ct:
    name: "a CT of the head"
    diseases: [skull_fracture, intracerebral_haemorrhage, subdural_haematoma,
      traumatic_intracranial_haemorrhage]
  spine_injury:
    name: "a neurological examination, with a validated clearance rule or CT, and MRI for any
      deficit"
    diseases: [spinal_injury]
  trauma_survey:
    name: "a trauma team's primary and secondary surveys, with CT as needed"
    diseases: [major_trauma]
  snake_bite:
    name: "observation in hospital, with repeated examination and clotting tests"
    diseases: [snake_envenoming]
  swallowed_object:
    name: "X-rays from neck to abdomen, and endoscopy if symptoms persist"
    diseases: [swallowed_foreign_body]
  safeguarding:
    name: "a safeguarding assessment by a senior paediatrician"
    diseases: [child_abuse]
  sexual_assault:
    name: "a private talk with the patient, and the offer of a specialist assessment"
    diseases: [sexual_assault_care]
  drug_level:
    name: "repeated blood levels of the drug, with an ECG, electrolytes and a poisons centre's
      advice"
    diseases: [salicylate_poisoning, lithium_toxicity, digoxin_toxicity, iron_poisoning,
      antiepileptic_toxicity]
  overdose:
    name: "the story of what was taken, an ECG and observation, with a poisons centre's advice"
    diseases: [opioid_overdose, sedative_overdose, tricyclic_overdose, anticholinergic_poisoning,
      stimulant_poisoning, mixed_overdose, beta_blocker_overdose, local_anaesthetic_toxicity]
  poison:
    name: "the story of exposure, and the tests and observation that a poisons centre advises"
    diseases: [organophosphate_poisoning, cyanide_poisoning, arsenic_poisoning, mushroom_poisoning,
      ciguatera_poisoning]
  toxic_alcohol:
    name: "a blood gas, the anion and osmolar gaps, and methanol and ethylene glycol levels"
    diseases: [toxic_alcohol_poisoning]
  drug_reaction:
    name: "a review of recent drugs, with temperature, tone, clonus and creatine kinase"
    diseases: [serotonin_syndrome, neuroleptic_malignant_syndrome, malignant_hyperthermia]
  smoke:
    name: "examination of the airway, a blood gas with co-oximetry, and observation"
    diseases: [smoke_inhalation_injury]
  core_temperature:
    name: "a core temperature and examination of the mental state"
    diseases: [heat_stroke, accidental_hypothermia]
  frostbite:
    name: "examination of the part after rewarming"
    diseases: [frostbite]
  drowning:
    name: "observation, with repeated chest examination and oxygen saturation"
    diseases: [nonfatal_drowning]
  electrical:
    name: "an ECG and examination for burns, with creatine kinase after a high voltage"
    diseases: [electrical_injury]
  diving:
    name: "a neurological examination and a diving physician's advice"
    diseases: [decompression_sickness]
  urethrogram:
    name: "a retrograde urethrogram"
    diseases: [urethral_injury]
  hip_xray:
    name: "X-rays of the hips in two views"
    diseases: [hip_dislocation, slipped_femoral_epiphysis]
  urologist:
    name: "examination of the penis, with a urologist's review at once if it is abnormal"
    diseases: [penile_fracture, paraphimosis]
  priapism:
    name: "examination, and a blood gas from the corpus cavernosum"
    diseases: [ischaemic_priapism]
  deep_infection_mri:
    name: "MRI of the part, with inflammatory markers and cultures"
    diseases: [osteomyelitis, pyomyositis]
  lupus:
    name: "antinuclear antibodies, a blood count and urine tests, with a rheumatologist's review"
    diseases: [lupus]
  vasculitis:
    name: "ANCA and anti-GBM antibodies, urine tests and a biopsy"
    diseases: [granulomatosis_with_polyangiitis, microscopic_polyangiitis, anti_gbm_disease,
      rapidly_progressive_glomerulonephritis]
  temporal_artery:
    name: "ESR and CRP, with ultrasound or biopsy of the temporal artery, and no wait to treat"
    diseases: [giant_cell_arteritis]
  hand_surgeon:
    name: "a hand surgeon's examination today"
    diseases: [flexor_sheath_infection]
  asthma:
    name: "examination of the chest, peak flow and oxygen saturation"
    diseases: [asthma_attack]
  copd:
    name: "examination of the chest, oxygen saturation and a chest X-ray"
    diseases: [copd_exacerbation]
  sickle_chest:
    name: "repeated oxygen saturation and chest X-rays, since the first may be clear"
    diseases: [acute_chest_syndrome]
  sweat_test:
    name: "a sweat test, with gene tests if in doubt"
    diseases: [cystic_fibrosis]
  tension:
    name: "examination of the chest at once, with no wait for an X-ray"
    diseases: [tension_pneumothorax]
  bronchoscopy:
    name: "bronchoscopy, since a clear X-ray does not exclude it"
    diseases: [inhaled_foreign_body]
  fat_embolism:
    name: "repeated checks of oxygen, mental state and skin, with imaging of chest and brain"
    diseases: [fat_embolism]
  suicide_risk:
    name: "a full psychosocial assessment, with direct questions about suicide"
    diseases: [suicidal_crisis]
  psychiatric:
    name: "a psychiatric assessment, with an account from someone close"
    diseases: [postnatal_depression, postpartum_psychosis, psychotic_depression, catatonic_state]
  eating_disorder:
    name: "an eating history, the trend in weight, an ECG and electrolytes"
    diseases: [anorexia_nervosa]
  withdrawal:
    name: "the story of use and of the last dose, with repeated observation"
    diseases: [alcohol_withdrawal, sedative_withdrawal, delirium_tremens]
  stroke:
    name: "a stroke specialist's assessment with brain imaging, since a clear CT does not exclude
      it"
    diseases: [ischaemic_stroke, posterior_circulation_stroke, transient_ischaemic_attack,
      lacunar_stroke, amaurosis_fugax, vertebrobasilar_insufficiency]
  venogram:
    name: "CT or MR venography of the head"
    diseases: [cerebral_venous_thrombosis, cavernous_sinus_thrombosis]
  head_angiogram:
    name: "examination of the pupils and eyes, and CT or MR angiography of the head and neck"
    diseases: [cervical_artery_dissection, third_nerve_palsy, horner_syndrome]
  status:
    name: "full recovery of awareness, or an urgent EEG"
    diseases: [status_epilepticus]
  infant_eeg:
    name: "an urgent EEG that includes sleep"
    diseases: [infantile_spasms]
  delirium:
    name: "a test of attention such as the 4AT, with an account from someone close"
    diseases: [delirium]
  wernicke:
    name: "examination of eye movements, gait and memory, with no wait to treat"
    diseases: [wernicke_encephalopathy]
  nerve_studies:
    name: "a neurologist's examination, with nerve conduction studies and electromyography"
    diseases: [motor_neurone_disease]
  myasthenia:
    name: "antibody tests and nerve stimulation studies, with vital capacity if weak"
    diseases: [myasthenia_gravis, myasthenic_crisis]
  guillain_barre:
    name: "repeated checks of power, reflexes and vital capacity, with nerve studies and spinal
      fluid"
    diseases: [guillain_barre_syndrome, miller_fisher_syndrome]
  spine_mri:
    name: "an urgent MRI of the spine"
    diseases: [transverse_myelitis, cervical_myelopathy, anterior_spinal_artery_syndrome,
      brown_sequard_syndrome, spinal_infection, spinal_epidural_abscess, central_cord_syndrome,
      spinal_cord_tumour, cauda_equina_syndrome, spinal_cord_compression]
  duchenne:
    name: "a creatine kinase level, then gene tests if it is raised"
    diseases: [duchenne_muscular_dystrophy]
  brain_mri_and_fluid:
    name: "MRI of the brain and tests of the spinal fluid"
    diseases: [encephalitis, tuberculous_meningitis, progressive_multifocal_leukoencephalopathy,
      acute_disseminated_encephalomyelitis, autoimmune_encephalitis, japanese_encephalitis,
      amoebic_meningoencephalitis, herpes_encephalitis, cns_lymphoma]
  brain_mri:
    name: "MRI of the brain"
    diseases: [cerebral_toxoplasmosis, medulloblastoma, pineal_tumour, osmotic_demyelination,
      diffuse_axonal_injury, brain_tumour, brain_abscess, brain_metastases, meningioma,
      hydrocephalus]
  pituitary:
    name: "an urgent MRI of the pituitary, with cortisol and visual fields"
    diseases: [pituitary_apoplexy]
  aquaporin:
    name: "MRI of the cord and optic nerves, and aquaporin-4 antibodies"
    diseases: [neuromyelitis_optica]
  newborn_haemolysis:
    name: "bilirubin, a blood count, blood groups and a direct antiglobulin test"
    diseases: [haemolytic_disease_of_newborn]
  split_bilirubin:
    name: "conjugated and unconjugated bilirubin levels"
    diseases: [biliary_atresia, crigler_najjar_syndrome]
  newborn_chest:
    name: "a neonatal team's examination and a chest X-ray"
    diseases: [neonatal_respiratory_distress, meconium_aspiration, diaphragmatic_hernia_of_newborn]
  newborn_abdomen:
    name: "abdominal X-rays and a paediatric surgeon's review"
    diseases: [necrotising_enterocolitis, meconium_ileus]
  newborn_swabs:
    name: "a paediatrician's examination today, with swabs"
    diseases: [omphalitis, neonatal_conjunctivitis]
  newborn_thyroid:
    name: "TSH and free thyroxine"
    diseases: [congenital_hypothyroidism]
  adrenal_hyperplasia:
    name: "17-hydroxyprogesterone, electrolytes and glucose"
    diseases: [congenital_adrenal_hyperplasia]
  gastric_tube:
    name: "passing a tube to the stomach, checked by X-ray"
    diseases: [oesophageal_atresia]
  nasal_catheter:
    name: "passing a fine catheter through each nostril"
    diseases: [choanal_atresia]
  newborn_brain:
    name: "a neonatal team's neurological examination and brain imaging"
    diseases: [hypoxic_ischaemic_encephalopathy, intraventricular_haemorrhage]
  newborn_herpes:
    name: "herpes PCR of swabs, blood and spinal fluid, with no wait to treat"
    diseases: [neonatal_herpes]
  urethral_valves:
    name: "an ultrasound scan of the kidneys and a micturating cystourethrogram"
    diseases: [posterior_urethral_valves]
  eclampsia:
    name: "an obstetrician's review, with blood pressure, urine protein and blood tests"
    diseases: [eclampsia, postpartum_pre_eclampsia, pre_eclampsia, hellp_syndrome]
  obstetric_emergency:
    name: "an obstetrician's examination at once, with fetal monitoring before birth"
    diseases: [placental_abruption, uterine_rupture, umbilical_cord_prolapse, fetal_compromise,
      chorioamnionitis, amniotic_fluid_embolism, obstructed_labour]
  cervix:
    name: "a speculum examination, with cervical length or fetal fibronectin"
    diseases: [preterm_labour]
  membranes:
    name: "a sterile speculum examination, with a test for amniotic fluid"
    diseases: [prelabour_rupture_of_membranes]
  bile_acids:
    name: "bile acid levels, repeated while the itch lasts"
    diseases: [obstetric_cholestasis]
  pregnancy_liver:
    name: "liver tests, glucose and clotting, with an obstetrician's review"
    diseases: [acute_fatty_liver_of_pregnancy]
  after_birth:
    name: "measured blood loss and examination of the womb and birth canal"
    diseases: [postpartum_haemorrhage, uterine_inversion, puerperal_haematoma]
  obstetric_scan:
    name: "a specialist's obstetric ultrasound scan"
    diseases: [cervical_insufficiency, placenta_accreta, vasa_praevia, stillbirth, placenta_praevia]
  severe_rash:
    name: "a dermatologist's examination of skin and mucosae today, with blood tests and a biopsy"
    diseases: [dress_syndrome, stevens_johnson_syndrome, pemphigus_vulgaris, scalded_skin_syndrome,
      pustular_drug_eruption]
  herpes_swab:
    name: "a swab for herpes PCR, with no wait to treat"
    diseases: [eczema_herpeticum]
  scrotal_scan:
    name: "an ultrasound scan of the testes"
    diseases: [testicular_cancer]
  urine_culture:
    name: "fever or flank tenderness together with a urine culture, and a scan if in doubt"
    diseases: [pyelonephritis]
  neutrophils:
    name: "a blood count with a neutrophil count"
    diseases: [agranulocytosis, febrile_neutropenia]
  breast_clinic:
    name: "examination, imaging and a biopsy at a breast clinic"
    diseases: [ductal_carcinoma_in_situ, male_breast_cancer, breast_cancer,
      inflammatory_breast_cancer, paget_disease_of_nipple]
  eye_cultures:
    name: "an eye specialist's examination today, with swabs or a corneal scrape"
    diseases: [gonococcal_conjunctivitis, fungal_keratitis, acanthamoeba_keratitis,
      bacterial_keratitis]
  shiga_toxin:
    name: "a stool test for Shiga toxin, with a blood count and creatinine"
    diseases: [haemorrhagic_colitis]
  bile_leak:
    name: "a scan of the abdomen, then imaging of the bile ducts"
    diseases: [bile_leak]
  septum:
    name: "examination of the nasal septum"
    diseases: [septal_haematoma]
  neck_lump:
    name: "ultrasound with a needle biopsy"
    diseases: [salivary_gland_cancer, anaplastic_thyroid_cancer, medullary_thyroid_cancer,
      thyroid_cancer]
  coronary_angiogram:
    name: "serial ECGs and troponins, then coronary angiography"
    diseases: [coronary_artery_dissection, myocardial_infarction]
  adrenal_reserve:
    name: "a morning cortisol and ACTH, then a stimulation test"
    diseases: [secondary_adrenal_insufficiency, addisons_disease]
  cortisol_excess:
    name: "tests for excess cortisol, with ACTH and a CT"
    diseases: [ectopic_acth_syndrome, adrenal_carcinoma]
  lyme_carditis:
    name: "an ECG and Lyme serology"
    diseases: [lyme_carditis]
  line_cultures:
    name: "blood cultures from both the line and a vein"
    diseases: [line_infection]
  fungal_cultures:
    name: "repeated blood cultures and beta-D-glucan"
    diseases: [invasive_candidiasis]
  flexor_tendons:
    name: "a test of each flexor tendon, and exploration of the wound if in doubt"
    diseases: [flexor_tendon_injury]
  trauma_ct:
    name: "a CT of the chest and abdomen with contrast"
    diseases: [sternal_fracture, traumatic_aortic_injury, diaphragmatic_rupture,
      kidney_injury_trauma, liver_laceration]
  lung_injury:
    name: "observation with oxygen saturation, and chest imaging that is repeated if symptoms
      persist"
    diseases: [high_altitude_pulmonary_oedema, hydrocarbon_ingestion, irritant_gas_inhalation,
      vaping_lung_injury, chemical_pneumonitis]
  methotrexate:
    name: "the doses taken, with repeated blood counts and kidney and liver tests"
    diseases: [methotrexate_toxicity]
  tick_search:
    name: "a search of the whole skin and scalp for a tick"
    diseases: [tick_paralysis]
  joint_implant:
    name: "inflammatory markers, and aspiration by an orthopaedic surgeon"
    diseases: [prosthetic_joint_infection]
  brain_vessels:
    name: "CT or MR angiography of the head"
    diseases: [unruptured_brain_aneurysm, cerebral_avm, cerebral_vasoconstriction_syndrome]
  paraneoplastic:
    name: "MRI of the brain, neuronal antibodies and a search for a tumour"
    diseases: [paraneoplastic_cerebellar_degeneration]
  dysreflexia:
    name: "repeated blood pressures, compared with the patient's usual level"
    diseases: [autonomic_dysreflexia]
  newborn_examination:
    name: "a paediatrician's examination of the whole baby"
    diseases: [gastroschisis, omphalocele, imperforate_anus]
  kernicterus:
    name: "an urgent bilirubin level and a neurological examination"
    diseases: [kernicterus]
  subgaleal:
    name: "repeated checks of the scalp, head size, pulse and haemoglobin"
    diseases: [subgaleal_haemorrhage]
  newborn_kidneys:
    name: "an ultrasound scan of the kidneys"
    diseases: [potter_sequence]
  uterine_sarcoma:
    name: "MRI of the pelvis and a gynaecological oncologist's review"
    diseases: [uterine_sarcoma]
  germ_cell:
    name: "a pelvic ultrasound scan, with AFP, hCG and LDH"
    diseases: [ovarian_germ_cell_tumour]
  aortic_angiogram:
    name: "CT angiography of the whole aorta"
    diseases: [aortic_dissection, thoracic_aortic_aneurysm]
  ruptured_aneurysm:
    name: "a vascular surgeon's review at once, with bedside ultrasound, and CT angiography if
      stable"
    diseases: [ruptured_aortic_aneurysm]
  aortic_ultrasound:
    name: "an ultrasound scan of the abdominal aorta"
    diseases: [abdominal_aortic_aneurysm]
  heart_failure:
    name: "a natriuretic peptide level and echocardiography"
    diseases: [chronic_heart_failure]
  pulmonary_oedema:
    name: "a chest X-ray or lung ultrasound, with an ECG and echocardiography"
    diseases: [acute_pulmonary_oedema]
  takotsubo:
    name: "echocardiography and coronary angiography"
    diseases: [takotsubo_cardiomyopathy]
  endocarditis:
    name: "three sets of blood cultures and echocardiography, through the oesophagus if doubt
      remains"
    diseases: [infective_endocarditis]
  pulmonary_angiogram:
    name: "CT pulmonary angiography or a ventilation and perfusion scan"
    diseases: [pulmonary_embolism]
  vein_ultrasound:
    name: "an ultrasound scan of the veins, repeated if it is clear and suspicion remains"
    diseases: [deep_vein_thrombosis, arm_vein_thrombosis]
  threatened_limb:
    name: "a vascular surgeon's review at once, with Doppler signals and CT angiography"
    diseases: [acute_limb_ischaemia]
  pneumothorax:
    name: "a chest X-ray, then CT if doubt remains"
    diseases: [pneumothorax]
  pneumonia:
    name: "a chest X-ray, then CT if doubt remains, with cultures if it is severe"
    diseases: [pneumonia, aspiration_pneumonia, klebsiella_pneumonia, staphylococcal_pneumonia]
  legionella:
    name: "a chest X-ray, with a urine antigen test and sputum PCR for Legionella"
    diseases: [legionnaires_disease]
  pleural_tap:
    name: "a chest ultrasound scan and a sample of the pleural fluid"
    diseases: [empyema]
  lung_abscess:
    name: "a CT of the chest, with sputum cultures"
    diseases: [lung_abscess]
  respiratory_distress:
    name: "a blood gas and chest imaging, with echocardiography to exclude heart failure"
    diseases: [acute_respiratory_distress_syndrome]
  subarachnoid:
    name: "a CT of the head, then lumbar puncture or angiography if doubt remains"
    diseases: [subarachnoid_haemorrhage]
  lumbar_puncture:
    name: "a lumbar puncture when it is safe, and blood cultures, with no wait to treat"
    diseases: [bacterial_meningitis]
  opening_pressure:
    name: "brain imaging with venography, then the opening pressure at lumbar puncture"
    diseases: [idiopathic_intracranial_hypertension]
  joint_culture:
    name: "aspiration of the joint for Gram stain and culture, with an orthopaedic review"
    diseases: [septic_arthritis]
  osmolality:
    name: "glucose, serum osmolality, ketones and a blood gas"
    diseases: [hyperosmolar_state]
  low_glucose:
    name: "a glucose level during the symptoms, and recovery once it is corrected"
    diseases: [hypoglycaemia, neonatal_hypoglycaemia]
  adrenal_crisis:
    name: "cortisol, electrolytes and glucose, with no wait to treat"
    diseases: [adrenal_crisis]
  thyroid_emergency:
    name: "TSH and free thyroxine with a senior assessment of severity, and no wait to treat"
    diseases: [thyroid_storm, myxoedema_coma]
  potassium:
    name: "an ECG at once, and a potassium level in a sample that is not haemolysed"
    diseases: [hyperkalaemia]
  sodium:
    name: "serum and urine sodium and osmolality, with an assessment of hydration"
    diseases: [hyponatraemia, hypernatraemia]
  calcium:
    name: "an adjusted calcium level, with parathyroid hormone"
    diseases: [hypercalcaemia]
  kidney_injury:
    name: "the trend in creatinine and urine output, with urine tests and a kidney scan"
    diseases: [acute_kidney_injury, acute_tubular_necrosis, hepatorenal_syndrome]
  nephritis:
    name: "urine microscopy, complement levels and streptococcal antibodies"
    diseases: [post_streptococcal_glomerulonephritis]
  appendix:
    name: "a surgeon's examination, with ultrasound or CT"
    diseases: [appendicitis]
  gallbladder:
    name: "an ultrasound scan of the gallbladder, with inflammatory markers and liver tests"
    diseases: [cholecystitis]
  cholangitis:
    name: "liver tests, blood cultures and imaging of the bile ducts"
    diseases: [cholangitis]
  lipase:
    name: "a lipase level, with CT if doubt remains"
    diseases: [acute_pancreatitis]
  urgent_gastroscopy:
    name: "an urgent gastroscopy, with CT angiography if bleeding goes on and no source is seen"
    diseases: [upper_gut_bleed, variceal_bleed]
  gastroscopy_biopsy:
    name: "gastroscopy with biopsies"
    diseases: [stomach_cancer, oesophageal_cancer]
  colonoscopy:
    name: "colonoscopy with biopsies"
    diseases: [colorectal_cancer, rectal_cancer]
  difficile_toxin:
    name: "a stool test for C. difficile toxin"
    diseases: [c_difficile_colitis]
  obstructed_kidney:
    name: "an urgent CT or ultrasound scan of the kidneys, with cultures and a urologist's review"
    diseases: [infected_obstructed_kidney]
  ectopic:
    name: "a transvaginal ultrasound scan and serum hCG levels"
    diseases: [ectopic_pregnancy]
  gonioscopy:
    name: "eye pressure and an eye specialist's gonioscopy at once"
    diseases: [angle_closure_glaucoma]
  hernia_surgeon:
    name: "a surgeon's examination at once, with CT if in doubt"
    diseases: [strangulated_hernia]
  colposcopy:
    name: "colposcopy with a biopsy"
    diseases: [cervical_cancer]
  hysteroscopy:
    name: "a transvaginal ultrasound scan, then hysteroscopy or a biopsy of the womb's lining"
    diseases: [endometrial_cancer]
  cystoscopy:
    name: "cystoscopy, with a biopsy of any lesion"
    diseases: [bladder_cancer]
  prostate:
    name: "PSA and an MRI of the prostate, then a biopsy"
    diseases: [prostate_cancer]
  paracetamol:
    name: "a paracetamol level at least four hours after the dose, with liver tests and clotting,
      and a poisons centre's advice if the dose was staggered or its time is unknown"
    diseases: [paracetamol_poisoning]
  liver_abscess:
    name: "ultrasound or CT of the liver, with cultures and amoebic serology"
    diseases: [liver_abscess]
  wilms:
    name: "an ultrasound scan of the abdomen, then CT or MRI at a children's cancer centre"
    diseases: [wilms_tumour]
  liver_failure:
    name: "liver tests, clotting, a scan and a search for the cause, with a liver specialist's
      review"
    diseases: [alcoholic_hepatitis, acute_liver_failure]
  microangiopathy:
    name: "an urgent blood film, tests for haemolysis, creatinine, ADAMTS13 and stool Shiga toxin"
    diseases: [thrombotic_thrombocytopenic_purpura, haemolytic_uraemic_syndrome]
  consumption:
    name: "repeated platelets, clotting times, fibrinogen and D-dimer"
    diseases: [disseminated_intravascular_coagulation]
  creatine_kinase:
    name: "repeated creatine kinase, with creatinine and potassium"
    diseases: [rhabdomyolysis]
  organ_damage:
    name: "repeated blood pressures, and a search for damage to brain, eyes, heart and kidneys"
    diseases: [hypertensive_emergency, hypertensive_encephalopathy]
  advanced_hiv:
    name: "a confirmed HIV test, with a CD4 count and viral load"
    diseases: [advanced_hiv]
  femur:
    name: "X-rays of the whole femur, with the hip and knee"
    diseases: [femoral_shaft_fracture]
  lactate:
    name: "a blood gas with lactate, and a search for the cause"
    diseases: [lactic_acidosis]
