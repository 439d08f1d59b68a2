# Bedside, laboratory and imaging tests.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  antigen_positive:
    {label: COVID-19 antigen test positive,
     question: "Is a rapid antigen test for COVID-19 positive?", kind: test, background: 0.01,
     cost: 3,
     synonyms: [positive lateral flow, positive rapid antigen test, positive COVID test,
       tested positive for COVID, LFT positive for COVID]}
  pcr_positive:
    {label: COVID-19 PCR positive, question: "Is a PCR test for COVID-19 positive?", kind: test,
     background: 0.005, cost: 8,
     synonyms: [positive COVID PCR, SARS-CoV-2 PCR positive, SARS-CoV-2 detected, positive RT-PCR]}
  ct_typical:
    {label: Chest CT typical of COVID-19, question: "Is a chest CT typical of COVID-19?",
     kind: test, background: 0.02, cost: 20,
     synonyms: [ground-glass opacities, peripheral ground glass, CO-RADS 5]}
  influenza_test_positive:
    {label: Influenza test positive, question: "Is a test for influenza positive?", kind: test,
     background: 0.005, cost: 4,
     synonyms: [positive flu test, influenza A positive, positive flu swab]}
  strep_test_positive:
    {label: Strep test positive, question: "Is a throat swab positive for streptococcus?",
     kind: test, background: 0.02, cost: 3,
     synonyms: [positive rapid strep, positive throat culture, raised ASO titre,
       elevated antistreptolysin]}
  monospot_positive:
    {label: Glandular fever test positive, question: "Is a test for glandular fever positive?",
     kind: test, background: 0.003,
     synonyms: [positive monospot, heterophile antibodies, atypical lymphocytes]}
  malaria_test_positive:
    {label: Malaria test positive, question: "Is a blood film or rapid test positive for malaria?",
     kind: test, background: 0.001, cost: 4,
     synonyms: [positive malaria smear, ring forms, Plasmodium, parasitaemia]}
  dengue_test_positive:
    {label: Dengue test positive, question: "Is a test for dengue positive?", kind: test,
     background: 0.001,
     synonyms: [NS1 positive, dengue IgM, positive tourniquet test]}
  tuberculosis_test_positive:
    {label: Tuberculosis test positive, question: "Is a test for tuberculosis positive?",
     kind: test, background: 0.004, cost: 8,
     synonyms: [acid-fast bacilli, positive Mantoux, positive PPD, positive IGRA,
       GeneXpert positive]}
  hiv_test_positive:
    {label: HIV test newly positive, question: "Is a new HIV test positive?", kind: test,
     background: 0.002,
     synonyms: [reactive HIV test, p24 antigen positive]}
  syphilis_test_positive:
    {label: Syphilis test positive, question: "Is a test for syphilis positive?", kind: test,
     background: 0.003,
     synonyms: [positive RPR, positive VDRL, reactive treponemal test]}
  sti_swab_positive:
    {label: Chlamydia or gonorrhoea test positive,
     question: "Is a test for chlamydia or gonorrhoea positive?", kind: test, background: 0.008,
     cost: 6,
     synonyms: [chlamydia positive, gonorrhoea positive, gram-negative diplococci]}
  hepatitis_test_positive:
    {label: Viral hepatitis test positive, question: "Is a test for viral hepatitis positive?",
     kind: test, background: 0.006, cost: 8,
     synonyms: [HBsAg positive, anti-HAV IgM, HCV RNA positive]}
  blood_culture_positive:
    {label: Blood culture positive, question: "Is a blood culture positive?", kind: test,
     background: 0.004, cost: 10,
     synonyms: [bacteraemia, bacteremia, positive blood cultures]}
  stool_test_positive:
    {label: Infection found in the stool, question: "Does a stool test show an infection?",
     kind: test, background: 0.005, cost: 8,
     synonyms: [positive stool culture, ova and parasites seen, C. difficile toxin positive]}
  h_pylori_positive:
    {label: Helicobacter test positive, question: "Is a test for Helicobacter pylori positive?",
     kind: test, background: 0.1, cost: 6,
     synonyms: [H. pylori positive, positive urea breath test, H. pylori, Helicobacter]}
  occult_blood_positive:
    {label: Hidden blood in the stool, question: "Is a stool test positive for blood?", kind: test,
     background: 0.02,
     synonyms: [positive FIT, guaiac positive, positive fecal occult blood, FOBT positive]}
  calprotectin_raised:
    {label: Raised stool calprotectin, question: "Is the stool calprotectin raised?", kind: test,
     background: 0.015, cost: 8,
     synonyms: [elevated fecal calprotectin, raised faecal calprotectin]}
  # Not a follow-up of `pregnant`: a patient who is sure that she is not may still need the test.
  pregnancy_test_positive:
    {label: Pregnancy test positive, question: "Is a pregnancy test positive?", kind: test,
     group: pregnancy, background: 0.05, cost: 2, sex: female, min_age: 10, max_age: 56,
     measured: hcg_iu_l > 5 and sex == female,
     synonyms: [positive pregnancy test, positive hCG, elevated beta-hCG, positive urine hCG]}
  urine_leucocytes:
    {label: White cells in the urine, question: "Does the urine show white cells?", kind: test,
     group: urine_infection, background: 0.07, cost: 2,
     synonyms: [pyuria, leukocyte esterase, leucocytes on dipstick, leukocytes in urine,
       urinalysis shows leukocytes, urinalysis shows white cells]}
  urine_nitrites:
    {label: Nitrites in the urine, question: "Does the urine show nitrites?", kind: test,
     group: urine_infection, background: 0.02, cost: 2,
     synonyms: [nitrite positive, nitrites, bacteriuria, positive urine culture]}
  urine_blood:
    {label: Blood on urine testing, question: "Does a urine test show blood?", kind: test,
     background: 0.05, cost: 2,
     synonyms: [microscopic haematuria, microscopic hematuria, blood on dipstick,
       red cells in urine, urinalysis shows blood, dipstick positive for blood]}
  urine_protein:
    {label: Protein in the urine, question: "Does the urine show protein?", kind: test,
     background: 0.04, cost: 2,
     synonyms: [proteinuria, albuminuria, protein on dipstick, urinalysis shows protein]}
  urine_glucose:
    {label: Glucose in the urine, question: "Does the urine show glucose?", kind: test,
     background: 0.03, cost: 2,
     synonyms: [glycosuria, glucosuria]}
  ketones:
    {label: Raised ketones, question: "Are ketones raised in the urine or blood?", kind: test,
     background: 0.025, cost: 2,
     measured: ketones_mmol_l >= 1.5,
     synonyms: [ketonuria, ketonaemia, ketonemia, ketones, ketosis, ketones high]}
  urine_casts:
    {label: Red cell casts in the urine, question: "Does the urine show red cell casts?",
     kind: test, background: 0.001,
     synonyms: [red cell casts, RBC casts, dysmorphic red cells]}
  anaemia:
    {label: Low haemoglobin, question: "Is the haemoglobin low?", kind: test, background: 0.07,
     measured: haemoglobin_g_l < 110,
     synonyms: [anaemia, anemia, anaemic, anemic, low hemoglobin, low Hb, low hematocrit]}
  anaemia_microcytic:
    {label: Small red cells, question: "Are the red cells small?", kind: test, parent: anaemia,
     background: 0.35,
     synonyms: [microcytic, microcytosis, low MCV, hypochromic]}
  anaemia_macrocytic:
    {label: Large red cells, question: "Are the red cells large?", kind: test, parent: anaemia,
     background: 0.1,
     synonyms: [macrocytic, macrocytosis, high MCV, megaloblastic, hypersegmented neutrophils]}
  haemolysis:
    {label: Signs of haemolysis, question: "Do blood tests show red cells breaking down?",
     kind: test, background: 0.002,
     synonyms: [haemolysis, hemolysis, schistocytes, low haptoglobin, reticulocytosis, spherocytes,
       positive Coombs]}
  high_haemoglobin:
    {label: High haemoglobin, question: "Is the haemoglobin high?", kind: test, background: 0.006,
     measured: haemoglobin_g_l > 185 and age_months >= 2,
     synonyms: [polycythaemia, polycythemia, elevated hematocrit, erythrocytosis]}
  high_white_count:
    {label: High white cell count, question: "Is the white cell count high?", kind: test,
     background: 0.1,
     measured: white_cells_10e9_l > 12,
     synonyms: [leukocytosis, leucocytosis, raised WCC, elevated WBC, neutrophilia,
       elevated white blood cell count]}
  low_white_count:
    {label: Low white cell count, question: "Is the white cell count low?", kind: test,
     background: 0.012,
     measured: white_cells_10e9_l <= 3 or neutrophils_10e9_l < 1,
     synonyms: [leukopenia, leucopenia, neutropenia, neutropenic, pancytopenia, lymphopenia]}
  lymphocytosis:
    {label: High lymphocyte count, question: "Is the lymphocyte count high?", kind: test,
     background: 0.012,
     synonyms: [lymphocytosis, smudge cells]}
  eosinophilia:
    {label: High eosinophil count, question: "Is the eosinophil count high?", kind: test,
     background: 0.012,
     synonyms: [eosinophilia, raised eosinophils]}
  blast_cells:
    {label: Blast cells, question: "Does the blood film show blast cells?", kind: test,
     background: 0.0005, cost: 6,
     synonyms: [blasts, Auer rods, lymphoblasts]}
  low_platelets:
    {label: Low platelets, question: "Is the platelet count low?", kind: test, background: 0.015,
     measured: platelets_10e9_l <= 130,
     synonyms: [thrombocytopenia, low platelet count, thrombocytopaenia]}
  high_platelets:
    {label: High platelets, question: "Is the platelet count high?", kind: test, background: 0.015,
     measured: platelets_10e9_l >= 500,
     synonyms: [thrombocytosis, raised platelets, thrombocythaemia]}
  abnormal_clotting:
    {label: Prolonged clotting times, question: "Are the clotting times prolonged?", kind: test,
     background: 0.02,
     measured: inr_ratio > 1.5,
     synonyms: [raised INR, elevated INR, prolonged PT, prolonged aPTT, low fibrinogen]}
  d_dimer_raised:
    {label: Raised D-dimer, question: "Is the D-dimer raised?", kind: test, background: 0.12,
     measured: d_dimer_ug_l >= 500,
     synonyms: [elevated D-dimer, positive D-dimer]}
  inflammatory_markers_raised:
    {label: Raised CRP or ESR, question: "Is the CRP or ESR raised?", kind: test, background: 0.14,
     measured: crp_mg_l >= 20,
     synonyms: [raised CRP, elevated CRP, raised ESR, elevated ESR, raised inflammatory markers,
       elevated sedimentation rate, elevated C-reactive protein]}
  low_ferritin:
    {label: Low ferritin, question: "Is the ferritin low?", kind: test, background: 0.04,
     synonyms: [iron deficiency, low iron, low transferrin saturation]}
  high_ferritin:
    {label: High ferritin, question: "Is the ferritin or iron saturation high?", kind: test,
     background: 0.015,
     synonyms: [elevated ferritin, high transferrin saturation, iron overload]}
  low_b12:
    {label: Low vitamin B12, question: "Is the vitamin B12 level low?", kind: test,
     background: 0.02,
     synonyms: [low B12, B12 deficiency]}
  low_vitamin_d:
    {label: Low vitamin D, question: "Is the vitamin D low?", kind: test, background: 0.12,
     synonyms: [vitamin D deficiency]}
  creatinine_raised:
    {label: Raised creatinine, question: "Is the creatinine or urea raised?", kind: test,
     background: 0.05,
     measured: creatinine_umol_l >= 130,
     synonyms: [elevated creatinine, raised urea, elevated BUN, low eGFR, azotemia, uraemia,
       acute kidney injury]}
  low_sodium:
    {label: Low sodium, question: "Is the sodium low?", kind: test, background: 0.025,
     measured: sodium_mmol_l < 133,
     synonyms: [hyponatraemia, hyponatremia]}
  high_sodium:
    {label: High sodium, question: "Is the sodium high?", kind: test, background: 0.005,
     measured: sodium_mmol_l > 148,
     synonyms: [hypernatraemia, hypernatremia]}
  low_potassium:
    {label: Low potassium, question: "Is the potassium low?", kind: test, background: 0.02,
     measured: potassium_mmol_l < 3.3,
     synonyms: [hypokalaemia, hypokalemia]}
  high_potassium:
    {label: High potassium, question: "Is the potassium high?", kind: test, background: 0.01,
     measured: potassium_mmol_l > 5.6,
     synonyms: [hyperkalaemia, hyperkalemia]}
  high_calcium:
    {label: High calcium, question: "Is the calcium high?", kind: test, background: 0.006,
     measured: calcium_mmol_l > 2.65,
     synonyms: [hypercalcaemia, hypercalcemia, elevated calcium]}
  low_calcium:
    {label: Low calcium, question: "Is the calcium low?", kind: test, background: 0.007,
     measured: calcium_mmol_l < 2.1,
     synonyms: [hypocalcaemia, hypocalcemia]}
  acidosis:
    {label: Metabolic acidosis, question: "Is there a metabolic acidosis?", kind: test,
     background: 0.01,
     measured: bicarbonate_mmol_l < 18 or blood_ph < 7.3,
     synonyms: [acidosis, low bicarbonate, high anion gap, acidotic]}
  high_carbon_dioxide:
    {label: High carbon dioxide, question: "Is the blood carbon dioxide high?", kind: test,
     background: 0.006,
     synonyms: [hypercapnia, CO2 retention, respiratory acidosis]}
  lactate_raised:
    {label: Raised lactate, question: "Is the lactate raised?", kind: test, background: 0.02,
     measured: lactate_mmol_l > 2,
     synonyms: [elevated lactate, lactic acidosis, high lactate]}
  carboxyhaemoglobin_raised:
    {label: Raised carboxyhaemoglobin, question: "Is the carboxyhaemoglobin raised?", kind: test,
     background: 0.001,
     synonyms: [elevated carboxyhemoglobin, raised COHb]}
  hba1c_raised:
    {label: Raised HbA1c, question: "Is the HbA1c or fasting glucose raised?", kind: test,
     background: 0.09,
     synonyms: [elevated HbA1c, elevated A1c, raised fasting glucose,
       abnormal glucose tolerance test]}
  transaminases_raised:
    {label: Raised ALT or AST, question: "Is the ALT or AST raised?", kind: test, background: 0.04,
     synonyms: [elevated liver enzymes, transaminitis, elevated ALT, elevated AST, deranged LFTs,
       abnormal liver function tests, elevated transaminases]}
  alkaline_phosphatase_raised:
    {label: Raised alkaline phosphatase, question: "Is the alkaline phosphatase raised?",
     kind: test, background: 0.025,
     synonyms: [elevated ALP, raised ALP, elevated alkaline phosphatase, raised GGT,
       cholestatic pattern]}
  bilirubin_raised:
    {label: Raised bilirubin, question: "Is the bilirubin raised?", kind: test, background: 0.015,
     measured: bilirubin_umol_l > 25,
     synonyms: [hyperbilirubinaemia, hyperbilirubinemia, elevated bilirubin]}
  low_albumin:
    {label: Low albumin, question: "Is the albumin low?", kind: test, background: 0.025,
     synonyms: [hypoalbuminaemia, hypoalbuminemia]}
  lipase_raised:
    {label: Raised lipase or amylase, question: "Is the lipase or amylase three times normal?",
     kind: test, background: 0.004,
     synonyms: [elevated lipase, elevated amylase, raised amylase, raised lipase]}
  troponin_raised:
    {label: Raised troponin, question: "Is the troponin raised?", kind: test, background: 0.015,
     measured: troponin_ng_l > 14 or troponin_i_ng_l > 34
       or troponin_i_ng_l > 16 and sex == female,
     synonyms: [elevated troponin, positive troponin, elevated cardiac enzymes]}
  bnp_raised:
    {label: Raised natriuretic peptide, question: "Is the BNP raised?", kind: test,
     background: 0.03,
     synonyms: [elevated BNP, raised BNP, raised NT-proBNP]}
  creatine_kinase_raised:
    {label: Raised creatine kinase, question: "Is the creatine kinase much raised?", kind: test,
     background: 0.008,
     synonyms: [elevated CK, raised CK, elevated CPK, myoglobinuria]}
  urate_raised:
    {label: Raised urate, question: "Is the urate raised?", kind: test, background: 0.06,
     synonyms: [hyperuricaemia, hyperuricemia, elevated uric acid]}
  tsh_high:
    {label: High TSH, question: "Is the TSH high?", kind: test, background: 0.025,
     synonyms: [elevated TSH, raised TSH, low free T4]}
  tsh_low:
    {label: Low TSH, question: "Is the TSH low?", kind: test, background: 0.01,
     synonyms: [suppressed TSH, elevated free T4, raised T4]}
  cortisol_low:
    {label: Low cortisol, question: "Is the morning cortisol low?", kind: test, background: 0.002,
     cost: 8,
     synonyms: [failed Synacthen test, low morning cortisol]}
  cortisol_high:
    {label: High cortisol, question: "Is the cortisol high?", kind: test, background: 0.003,
     cost: 8,
     synonyms: [elevated cortisol, failed dexamethasone suppression]}
  prolactin_raised:
    {label: Raised prolactin, question: "Is the prolactin raised?", kind: test, background: 0.005,
     cost: 8,
     synonyms: [hyperprolactinaemia, hyperprolactinemia, elevated prolactin]}
  psa_raised:
    {label: Raised PSA, question: "Is the PSA raised?", kind: test, background: 0.05, sex: male,
     min_age: 35,
     synonyms: [elevated PSA, high prostate-specific antigen]}
  paraprotein:
    {label: Paraprotein, question: "Is there a paraprotein?", kind: test, background: 0.005,
     cost: 8,
     synonyms: [M spike, monoclonal protein, Bence Jones protein, rouleaux]}
  rheumatoid_factor_positive:
    {label: Rheumatoid factor or anti-CCP positive,
     question: "Is the rheumatoid factor or anti-CCP positive?", kind: test, background: 0.03,
     cost: 8,
     synonyms: [positive rheumatoid factor, anti-CCP, RF positive]}
  ana_positive:
    {label: Antinuclear antibodies positive, question: "Are antinuclear antibodies present?",
     kind: test, background: 0.04, cost: 8,
     synonyms: [positive ANA, anti-dsDNA, anti-Ro]}
  anca_positive:
    {label: ANCA positive, question: "Is the ANCA positive?", kind: test, background: 0.003,
     cost: 8,
     synonyms: [c-ANCA, p-ANCA]}
  coeliac_antibodies_positive:
    {label: Coeliac antibodies positive, question: "Are coeliac antibodies present?", kind: test,
     background: 0.006, cost: 8,
     synonyms: [positive tTG, tissue transglutaminase antibodies, anti-endomysial antibodies]}
  joint_fluid_crystals:
    {label: Crystals in joint fluid, question: "Does the joint fluid hold crystals?", kind: test,
     background: 0.002, cost: 12,
     synonyms: [urate crystals, birefringent crystals, calcium pyrophosphate crystals]}
  joint_fluid_pus:
    {label: Pus in joint fluid, question: "Is the joint fluid purulent?", kind: test,
     background: 0.001, cost: 12,
     synonyms: [purulent synovial fluid, turbid joint aspirate]}
  csf_white_cells:
    {label: White cells in spinal fluid, question: "Does the spinal fluid hold excess white cells?",
     kind: test, background: 0.001, cost: 20,
     synonyms: [CSF pleocytosis, cloudy CSF]}
  ecg_ischaemia:
    {label: Ischaemia on the ECG, question: "Does the ECG show acute ischaemia?", kind: test,
     background: 0.012, cost: 3,
     synonyms: [ST depression, T-wave inversion, ischaemic changes, ischemic changes]}
  ecg_st_elevation:
    {label: Regional ST elevation, question: "Is there ST elevation in neighbouring leads?",
     kind: test, parent: ecg_ischaemia, background: 0.2, cost: 3,
     synonyms: [ST elevation, ST-segment elevation, STEMI, new left bundle branch block]}
  ecg_widespread_st_elevation:
    {label: Widespread saddle-shaped ST elevation,
     question: "Is there widespread ST elevation or PR depression?", kind: test, background: 0.002,
     cost: 3,
     synonyms: [diffuse ST elevation, PR depression, saddle-shaped ST elevation]}
  ecg_atrial_fibrillation:
    {label: Atrial fibrillation on the ECG,
     question: "Does the ECG show atrial fibrillation or flutter?", kind: test, background: 0.02,
     cost: 3,
     synonyms: [absent P waves, sawtooth pattern, flutter waves]}
  ecg_narrow_tachycardia:
    {label: Regular narrow-complex tachycardia,
     question: "Does the ECG show a regular narrow-complex tachycardia?", kind: test,
     background: 0.002, cost: 3,
     synonyms: [narrow complex tachycardia, SVT on ECG]}
  ecg_broad_tachycardia:
    {label: Broad-complex tachycardia, question: "Does the ECG show a broad-complex tachycardia?",
     kind: test, background: 0.0007, cost: 3,
     synonyms: [wide complex tachycardia, VT on ECG, torsades]}
  ecg_heart_block:
    {label: Heart block on the ECG, question: "Does the ECG show second- or third-degree block?",
     kind: test, background: 0.002, cost: 3,
     synonyms: [AV block, AV dissociation, Mobitz, sinus pauses]}
  ecg_long_qt:
    {label: Long QT interval, question: "Is the QT interval long?", kind: test, background: 0.008,
     cost: 3,
     synonyms: [prolonged QT, QT prolongation, prolonged QTc]}
  ecg_pre_excitation:
    {label: Delta wave, question: "Does the ECG show a delta wave?", kind: test, background: 0.001,
     cost: 3,
     synonyms: [pre-excitation, short PR interval]}
  ecg_ectopics:
    {label: Ectopic beats on the ECG, question: "Does the ECG show ectopic beats?", kind: test,
     background: 0.03, cost: 3,
     synonyms: [premature ventricular contractions, PVCs, ventricular ectopics]}
  ecg_hypertrophy:
    {label: Left ventricular hypertrophy,
     question: "Does the ECG show left ventricular hypertrophy?", kind: test, background: 0.025,
     cost: 3,
     synonyms: [LVH, septal hypertrophy]}
  ecg_right_strain:
    {label: Right heart strain, question: "Does the ECG show right heart strain?", kind: test,
     background: 0.004, cost: 3,
     synonyms: [S1Q3T3, right axis deviation, right ventricular strain]}
  ecg_peaked_t_waves:
    {label: Peaked T waves, question: "Are the T waves tall and peaked?", kind: test,
     background: 0.003, cost: 3,
     synonyms: [tented T waves, tall T waves]}
  airflow_obstruction:
    {label: Airflow obstruction, question: "Does spirometry or peak flow show obstruction?",
     kind: test, background: 0.04,
     synonyms: [reduced peak flow, low FEV1, obstructive pattern, reduced FEV1/FVC]}
  xray_consolidation:
    {label: Consolidation on chest X-ray, question: "Does a chest X-ray show consolidation?",
     kind: test, background: 0.015, cost: 8,
     synonyms: [consolidation, lobar infiltrate, pulmonary infiltrate, airspace opacity]}
  xray_diffuse_shadowing:
    {label: Shadowing in both lungs,
     question: "Does a chest X-ray show shadowing through both lungs?", kind: test,
     background: 0.008, cost: 8,
     synonyms: [bilateral infiltrates, interstitial infiltrates, reticular opacities, honeycombing]}
  xray_pulmonary_oedema:
    {label: Pulmonary oedema on X-ray, question: "Does a chest X-ray show pulmonary oedema?",
     kind: test, background: 0.006, cost: 8,
     synonyms: [Kerley B lines, pulmonary vascular congestion, pulmonary edema on X-ray]}
  xray_large_heart:
    {label: Large heart on X-ray, question: "Is the heart large on X-ray?", kind: test,
     background: 0.025, cost: 8,
     synonyms: [cardiomegaly, enlarged cardiac silhouette]}
  xray_effusion:
    {label: Pleural fluid on imaging, question: "Does imaging show pleural fluid?", kind: test,
     background: 0.01, cost: 8,
     synonyms: [pleural effusion, blunted costophrenic angle]}
  xray_pneumothorax:
    {label: Pneumothorax on imaging, question: "Does imaging show a pneumothorax?", kind: test,
     background: 0.001, cost: 8,
     synonyms: [collapsed lung, absent lung markings, visible pleural line]}
  xray_lung_mass:
    {label: Lung mass on imaging, question: "Does imaging show a mass in the lung?", kind: test,
     background: 0.004, cost: 8,
     synonyms: [lung mass, pulmonary nodule, coin lesion, hilar mass]}
  xray_cavity:
    {label: Lung cavity on imaging, question: "Does imaging show a cavity in the lung?", kind: test,
     background: 0.001, cost: 8,
     synonyms: [cavitation, cavitary lesion, upper lobe cavity]}
  xray_hilar_nodes:
    {label: Enlarged hilar nodes, question: "Does imaging show enlarged hilar nodes?", kind: test,
     background: 0.002, cost: 8,
     synonyms: [hilar lymphadenopathy, mediastinal lymphadenopathy]}
  xray_wide_mediastinum:
    {label: Wide mediastinum, question: "Is the mediastinum wide on X-ray?", kind: test,
     background: 0.002, cost: 8,
     synonyms: [widened mediastinum, mediastinal mass]}
  xray_fracture:
    {label: Fracture on imaging, question: "Does imaging show a fracture?", kind: test,
     background: 0.01, cost: 8,
     synonyms: [fracture on X-ray, fracture line, cortical break]}
  xray_joint_wear:
    {label: Joint wear on X-ray, question: "Does an X-ray show joint wear?", kind: test,
     background: 0.08, cost: 8,
     synonyms: [joint space narrowing, osteophytes, subchondral sclerosis]}
  xray_bone_lesion:
    {label: Bone lesion on imaging, question: "Does imaging show a destructive bone lesion?",
     kind: test, background: 0.002, cost: 8,
     synonyms: [lytic lesions, periosteal reaction, punched-out lesions, sunburst pattern]}
  xray_dilated_bowel:
    {label: Dilated bowel on imaging, question: "Does imaging show dilated bowel?", kind: test,
     background: 0.003, cost: 8,
     synonyms: [dilated loops of bowel, air-fluid levels, coffee bean sign]}
  xray_free_air:
    {label: Free air in the abdomen, question: "Does imaging show free air in the abdomen?",
     kind: test, background: 0.0005, cost: 8,
     synonyms: [pneumoperitoneum, air under the diaphragm, free air]}
  scan_gallbladder_inflamed:
    {label: Inflamed gallbladder on a scan,
     question: "Does a scan show a thick-walled gallbladder?", kind: test, background: 0.003,
     cost: 10,
     synonyms: [gallbladder wall thickening, pericholecystic fluid]}
  scan_dilated_bile_duct:
    {label: Dilated bile duct on a scan, question: "Does a scan show a dilated bile duct?",
     kind: test, background: 0.003, cost: 10,
     synonyms: [dilated common bile duct, biliary dilatation]}
  scan_liver_lesion:
    {label: Liver lesion on a scan, question: "Does a scan show a mass or abscess in the liver?",
     kind: test, background: 0.004, cost: 10,
     synonyms: [liver mass, liver lesion, hepatic mass]}
  scan_appendix_inflamed:
    {label: Inflamed appendix on a scan, question: "Does a scan show an inflamed appendix?",
     kind: test, background: 0.001, cost: 12,
     synonyms: [dilated appendix, non-compressible appendix, appendicolith]}
  scan_hydronephrosis:
    {label: Blocked kidney or stone on a scan,
     question: "Does a scan show a swollen kidney or a ureteric stone?", kind: test,
     background: 0.005, cost: 10,
     synonyms: [hydronephrosis, ureteric calculus, ureteral stone, hydroureter]}
  scan_free_fluid:
    {label: Free fluid on a scan, question: "Does a scan show free fluid in the abdomen or pelvis?",
     kind: test, background: 0.005, cost: 10,
     synonyms: [free fluid, positive FAST scan, haemoperitoneum, hemoperitoneum]}
  scan_empty_uterus:
    {label: Empty womb on a scan, question: "Is the womb empty on a scan despite a positive test?",
     kind: test, parent: pregnant, background: 0.03, cost: 10, sex: female, min_age: 10,
     max_age: 56,
     synonyms: [empty uterus, no intrauterine pregnancy]}
  scan_vein_clot:
    {label: Clot in a vein on a scan, question: "Does a scan show a clot in a deep vein?",
     kind: test, background: 0.002, cost: 10,
     synonyms: [non-compressible vein, thrombus on Doppler]}
  scan_lung_clot:
    {label: Clot in the lung on a scan, question: "Does a scan show a clot in the lung?",
     kind: test, background: 0.001, cost: 20,
     synonyms: [filling defect on CTPA, V/Q mismatch]}
  scan_pericardial_fluid:
    {label: Fluid around the heart, question: "Does a scan show fluid around the heart?",
     kind: test, background: 0.002, cost: 10,
     synonyms: [pericardial effusion, electrical alternans]}
  scan_vegetation:
    {label: Valve vegetation, question: "Does a heart scan show a vegetation?", kind: test,
     background: 0.0005, cost: 12,
     synonyms: [vegetation on echo, valvular vegetation]}
  scan_brain_bleed:
    {label: Bleeding on a brain scan, question: "Does a brain scan show bleeding?", kind: test,
     background: 0.001, cost: 20,
     synonyms: [intracranial haemorrhage, intracranial hemorrhage, blood on CT head, xanthochromia]}
  scan_brain_infarct:
    {label: Infarct on a brain scan, question: "Does a brain scan show a new infarct?", kind: test,
     background: 0.002, cost: 20,
     synonyms: [acute infarct, restricted diffusion]}
  scan_brain_mass:
    {label: Mass on a brain scan, question: "Does a brain scan show a mass?", kind: test,
     background: 0.001, cost: 20,
     synonyms: [space-occupying lesion, ring-enhancing lesion, intracranial mass]}
  scan_demyelination:
    {label: Demyelination on MRI, question: "Does an MRI show demyelination?", kind: test,
     background: 0.001, cost: 25,
     synonyms: [periventricular lesions, white matter plaques, oligoclonal bands]}
  scan_weak_ventricle:
    {label: Weak left ventricle on a scan, question: "Does an echocardiogram show a weak left ventricle?",
     kind: test, background: 0.015,
     synonyms: [low ejection fraction, systolic dysfunction, hypokinesis, dilated left ventricle]}
  scan_airways_widened:
    {label: Widened airways on a scan, question: "Does imaging show widened, thick-walled airways?",
     kind: test, background: 0.003,
     synonyms: [bronchial dilatation, dilated bronchi, tram tracks, signet ring sign]}
  scan_bowel_thickened:
    {label: Thickened bowel wall on a scan, question: "Does a scan show a thickened bowel wall?",
     kind: test, background: 0.01,
     synonyms: [bowel wall thickening, colonic wall thickening, thumbprinting]}
  scan_pancreatic_mass:
    {label: Pancreatic mass on a scan, question: "Does a scan show a mass in the pancreas?",
     kind: test, background: 0.001,
     synonyms: [pancreatic mass, mass in the head of the pancreas, double duct sign]}
  mitochondrial_antibodies_positive:
    {label: Antimitochondrial antibodies, question: "Are antimitochondrial antibodies present?",
     kind: test, background: 0.002,
     synonyms: [anti-mitochondrial antibodies, AMA positive]}
  smooth_muscle_antibodies_positive:
    {label: Smooth muscle antibodies, question: "Are smooth muscle antibodies present?",
     kind: test, background: 0.003,
     synonyms: [anti-smooth muscle antibodies, ASMA positive]}
  scan_kidney_mass:
    {label: Kidney mass on a scan, question: "Does a scan show a solid mass in a kidney?",
     kind: test, background: 0.002,
     synonyms: [renal mass, kidney mass]}
  scan_kidney_cysts:
    {label: Many kidney cysts on a scan, question: "Does a scan show many cysts in both kidneys?",
     kind: test, background: 0.002,
     synonyms: [bilateral renal cysts, multiple renal cysts, enlarged cystic kidneys]}
  alpha_1_antitrypsin_low:
    {label: Low alpha-1 antitrypsin, question: "Is the alpha-1 antitrypsin level low?",
     kind: test, background: 0.001,
     synonyms: [low alpha-1 antitrypsin, low AAT, reduced alpha-1 antitrypsin]}
  aspergillus_test_positive:
    {label: Sensitised to Aspergillus, question: "Is a skin or blood test for Aspergillus positive?",
     kind: test, background: 0.002,
     synonyms: [aspergillus IgE, aspergillus precipitins, aspergillus skin test]}
  scan_oesophagus_tapered:
    {label: Wide oesophagus with a tapered end, question: "Does imaging show a wide oesophagus with a tapered end?",
     kind: test, background: 0.0005,
     synonyms: [bird's beak, bird beak appearance, dilated oesophagus, dilated esophagus]}
  oesophageal_eosinophils:
    {label: Eosinophilic changes in the oesophagus, question: "Does endoscopy show a ringed, furrowed oesophagus with eosinophils?",
     kind: test, background: 0.001,
     synonyms: [oesophageal rings, esophageal rings, linear furrows, esophageal eosinophilia]}
  scan_renal_artery_narrowed:
    {label: Narrow renal artery on a scan, question: "Does a scan show a narrow renal artery or one small kidney?",
     kind: test, background: 0.002,
     synonyms: [renal artery narrowing, asymmetric kidneys, string of beads]}
  scan_bladder_stone:
    {label: Bladder stone on a scan, question: "Does imaging show a stone in the bladder?",
     kind: test, background: 0.001,
     synonyms: [stone in the bladder, calcification in the bladder]}
  placenta_low:
    {label: Low placenta on scan, question: "Has a scan shown a low-lying placenta?", kind: test, parent: pregnant,
     background: 0.015, sex: female, min_age: 10, max_age: 56,
     synonyms: [low lying placenta, placenta covering the cervix, placenta covering the os]}
  scan_womb_polyp:
    {label: Polyp in the womb on scan, question: "Does a scan show a polyp in the womb?", kind: test,
     background: 0.003, sex: female, min_age: 16, synonyms: [polyp on ultrasound, polyp on hysteroscopy, focal endometrial lesion]}
  scan_womb_lining_thick:
    {label: Thick womb lining on scan, question: "Does a scan show a thickened womb lining?", kind: test,
     background: 0.005, sex: female, min_age: 16, synonyms: [thickened endometrium, endometrial thickening]}
  scan_snowstorm:
    {label: Snowstorm pattern on scan, question: "Does a scan show many small cysts filling the womb?", kind: test,
     parent: pregnant, background: 0.002, sex: female, min_age: 10, max_age: 56,
     synonyms: [snowstorm appearance, snowstorm, bunch of grapes, cluster of grapes]}
  scan_oil_cyst:
    {label: Oil cyst on breast scan, question: "Does a breast scan show an oil cyst?", kind: test,
     background: 0.0005, sex: female, min_age: 16, synonyms: [oil cyst, lipid cyst, eggshell calcification]}
  toxoplasma_test_positive:
    {label: Toxoplasma test positive, question: "Does a blood test show recent toxoplasma infection?", kind: test,
     background: 0.0005, synonyms: [toxoplasma IgM positive, positive toxoplasma serology]}
  zika_test_positive:
    {label: Zika test positive, question: "Is a test for Zika virus positive?", kind: test,
     background: 0.0002, synonyms: [Zika PCR positive, Zika IgM positive]}
  scan_nerve_compression:
    {label: Spinal cord or root compressed on scan, question: "Does a scan show pressure on the cord or a nerve root?",
     kind: test, background: 0.008,
     synonyms: [disc herniation on MRI, nerve root compression, canal narrowing, cord compression on MRI]}
  scan_large_ventricles:
    {label: Enlarged brain ventricles, question: "Does a scan show enlarged ventricles in the brain?",
     kind: test, background: 0.002,
     synonyms: [ventriculomegaly, dilated ventricles, enlarged ventricles]}
  hla_b27_positive:
    {label: HLA-B27 positive, question: "Is the HLA-B27 test positive?",
     kind: test, background: 0.01,
     synonyms: [HLA-B27, positive HLA-B27]}
  parathyroid_hormone_raised:
    {label: Raised parathyroid hormone, question: "Is the parathyroid hormone raised?",
     kind: test, background: 0.005,
     synonyms: [raised PTH, elevated PTH, high PTH]}
  abnormal_haemoglobin_pattern:
    {label: Abnormal haemoglobin electrophoresis, question: "Does electrophoresis show an abnormal haemoglobin pattern?",
     kind: test, background: 0.004,
     synonyms: [raised HbA2, elevated HbA2, raised HbF, haemoglobin S]}
  porphobilinogen_raised:
    {label: Raised urine porphobilinogen, question: "Is porphobilinogen raised in the urine?",
     kind: test, background: 0.001,
     synonyms: [porphobilinogen, raised urinary porphyrins]}
  low_folate:
    {label: Low folate, question: "Is the folate level low?", kind: test, background: 0.01,
     synonyms: [folate deficiency, folic acid deficiency]}
