# Long-term illness and past operations.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  diabetes:
    {label: Diabetes, question: "Is there a history of diabetes?", kind: history, background: 0.1,
     lasting: true,
     synonyms: [diabetic, diabetes mellitus, type 2 diabetes, T2DM, NIDDM, metformin, sitagliptin,
       empagliflozin, hyperglycaemic agents,
       Glucophage, Januvia, pioglitazone, Actos, Avandia, linagliptin, AODM]}
  diabetes_type_1:
    {label: Type 1 diabetes, question: "Is it type 1 diabetes?", kind: history, parent: diabetes,
     background: 0.1, lasting: true,
     synonyms: [T1DM, IDDM, insulin-dependent diabetes, juvenile diabetes]}
  diabetes_poorly_controlled:
    {label: Poorly controlled diabetes, question: "Is the diabetes poorly controlled?",
     kind: history, parent: diabetes, background: 0.25, lasting: true,
     synonyms: [uncontrolled diabetes, diabetes not controlled, long-standing diabetes,
       noncompliant with diabetes, erratic sugars, erratic blood sugars, uncontrolled sugars,
       uncontrolled blood sugars, badly controlled sugars, badly controlled blood sugars,
       poor glycaemic control]}
  hypertension:
    {label: Hypertension, question: "Is there a history of high blood pressure?", kind: history,
     background: 0.2, lasting: true,
     synonyms: [high blood pressure, HTN, hypertensive, high BP, HBP, amlodipine, antihypertensives,
       blood pressure tablets, blood pressure medication, raised blood pressure history]}
  high_cholesterol:
    {label: High cholesterol, question: "Is there a history of high cholesterol?", kind: history,
     background: 0.15, lasting: true,
     synonyms: [hyperlipidaemia, hyperlipidemia, hypercholesterolaemia, hypercholesterolemia,
       dyslipidaemia, dyslipidemia, high triglycerides, HLD, raised lipids, raised LDL,
       abnormal lipids, abnormal LDL, abnormal cholesterol, hypertriglyceridaemia, lipid disorder,
       cholesterol problems, cholesterol medication, gemfibrozil, fenofibrate, ezetimibe, Zetia]}
  obesity:
    {label: Obesity, question: "Is the patient obese?", kind: history, background: 0.2,
     lasting: true,
     synonyms: [obese, overweight, high BMI, morbid obesity, raised BMI, corpulent,
       large body habitus]}
  heart_disease:
    {label: Heart disease, question: "Is there a history of heart disease?", kind: history,
     background: 0.09, lasting: true,
     synonyms: [cardiac history, heart problems, heart condition, cardiac disease,
       cardiovascular disease, heart trouble, cardiac problems]}
  coronary_disease:
    {label: Coronary artery disease,
     question: "Is there a history of angina, heart attack or stents?", kind: history,
     parent: heart_disease, background: 0.5, lasting: true,
     synonyms: [ischaemic heart disease, ischemic heart disease, IHD, CAD, previous heart attack,
       previous MI, prior myocardial infarction, known angina, coronary stent, CABG,
       coronary heart disease, previous angina, bypass surgery, coronary bypass, PCI, angioplasty,
       old infarct,
       previous stent, cardiac stent, heart stent, stent placement, bypass graft, triple bypass,
       quadruple bypass, heart bypass, PTCA, ASHD, ASCVD, previous NSTEMI, previous STEMI]}
  heart_failure:
    {label: Heart failure, question: "Is there a history of heart failure?", kind: history,
     parent: heart_disease, background: 0.25, lasting: true,
     synonyms: [CHF, CCF, congestive heart failure, cardiomyopathy, reduced ejection fraction,
       HFrEF, HFpEF, diastolic dysfunction, LV dysfunction, LVSD]}
  atrial_fibrillation:
    {label: Atrial fibrillation, question: "Is there a history of atrial fibrillation?",
     kind: history, parent: heart_disease, background: 0.25, lasting: true,
     synonyms: [AF, AFib, a-fib, atrial flutter]}
  valve_disease:
    {label: Heart valve disease, question: "Is there a diseased or replaced heart valve?",
     kind: history, parent: heart_disease, background: 0.1, lasting: true,
     synonyms: [prosthetic valve, valve replacement, mechanical valve, rheumatic heart disease,
       bicuspid aortic valve, mitral valve prolapse, artificial heart valve, bicuspid valve, damaged valve,
       leaky valve, narrowed valve, abnormal valve, aortic stenosis, aortic regurgitation, mitral stenosis,
       mitral regurgitation, valvular disease, valvular heart disease, tricuspid regurgitation,
       aortic insufficiency, mitral insufficiency, valve repair, MVP, AVR, TAVR, TAVI]}
  congenital_heart_disease:
    {label: Congenital heart disease, question: "Is there a history of congenital heart disease?",
     kind: history, parent: heart_disease, background: 0.02, lasting: true,
     synonyms: [hole in the heart, heart defect, septal defect]}
  pacemaker:
    {label: Pacemaker, question: "Is there a pacemaker or implanted defibrillator?", kind: history,
     parent: heart_disease, background: 0.07, lasting: true,
     synonyms: [implanted defibrillator, permanent pacemaker, AICD, PPM, defibrillator placement]}
  previous_stroke:
    {label: Previous stroke, question: "Has there been a stroke or mini-stroke before?",
     kind: history, background: 0.025, lasting: true,
     synonyms: [history of stroke, prior stroke, previous TIA, prior CVA, cerebrovascular disease,
       history of CVA,
       stroke history, previous mini stroke, previous transient ischaemic attack,
       since his stroke, old CVA, old stroke, history of cerebrovascular accident]}
  peripheral_artery_disease:
    {label: Peripheral artery disease, question: "Is there a history of peripheral artery disease?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [peripheral vascular disease, PVD, peripheral arterial disease, atherosclerosis,
       femoral bypass, fem-pop]}
  known_aneurysm:
    {label: Known aneurysm, question: "Is there a known aneurysm?", kind: history,
     background: 0.003, lasting: true,
     synonyms: [known AAA, history of aneurysm]}
  previous_blood_clot:
    {label: Previous blood clot, question: "Has there been a clot in a leg or lung before?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [previous DVT, history of DVT, prior VTE, previous PE,
       history of deep vein thrombosis, history of deep venous thrombosis,
       history of pulmonary embolism, history of PE,
       previous pulmonary embolus, previous thromboembolism, previous deep vein thrombosis]}
  thrombophilia:
    {label: Thrombophilia, question: "Is there a known tendency to clot?", kind: history,
     background: 0.003, lasting: true,
     synonyms: [factor V Leiden, antiphospholipid syndrome, protein C deficiency,
       hypercoagulable state]}
  bleeding_disorder:
    {label: Bleeding disorder, question: "Is there a bleeding disorder?", kind: history,
     background: 0.003, lasting: true,
     synonyms: [haemophilia, hemophilia, von Willebrand disease, coagulopathy, clotting disorder]}
  sickle_cell:
    {label: Sickle cell disease, question: "Is there a history of sickle cell disease?",
     kind: history, background: 0.003, lasting: true,
     synonyms: [sickle cell anaemia, sickle cell anemia, HbSS, sickle cell, sickler]}
  g6pd_deficiency:
    {label: G6PD deficiency, question: "Is there a history of G6PD deficiency?", kind: history,
     background: 0.002, lasting: true,
     synonyms: [favism, glucose-6-phosphate dehydrogenase deficiency]}
  asthma:
    {label: Asthma, question: "Is there a history of asthma?", kind: history, background: 0.09,
     lasting: true,
     synonyms: [asthmatic, reactive airway disease]}
  copd:
    {label: COPD, question: "Is there a history of COPD?", kind: history, background: 0.04,
     min_age: 25, lasting: true,
     synonyms: [chronic obstructive pulmonary disease, emphysema, chronic bronchitis, COAD]}
  chronic_lung_disease:
    {label: Other chronic lung disease,
     question: "Is there a long-term lung disease other than asthma or COPD?", kind: history,
     background: 0.008, lasting: true,
     synonyms: [bronchiectasis, cystic fibrosis, pulmonary fibrosis, interstitial lung disease]}
  previous_tuberculosis:
    {label: Previous tuberculosis, question: "Has there been tuberculosis before?", kind: history,
     background: 0.005, lasting: true,
     synonyms: [previous TB, history of tuberculosis, latent TB]}
  atopy:
    {label: Hay fever or eczema, question: "Is there a history of hay fever or eczema?",
     kind: history, background: 0.13, lasting: true,
     synonyms: [hay fever, hayfever, atopic, eczema, allergic rhinitis, seasonal allergies,
       atopic dermatitis, allergies to pollen, dust allergy, history of allergies,
       environmental allergies, multiple allergies, allergic to cats, allergic to grass]}
  drug_allergy:
    {label: Drug allergy, question: "Is there an allergy to any medicine?", kind: history,
     background: 0.1, lasting: true,
     synonyms: [penicillin allergy, allergic to penicillin, medication allergy, sulfa allergy,
       allergic to medication, allergic to ibuprofen, allergic to aspirin, allergic to antibiotics,
       allergic to codeine, adverse reaction to penicillin]}
  food_allergy:
    {label: Food or sting allergy, question: "Is there a known allergy to a food or sting?",
     kind: history, background: 0.025, lasting: true,
     synonyms: [food allergy, peanut allergy, nut allergy, shellfish allergy, carries an EpiPen,
       previous anaphylaxis]}
  chronic_kidney_disease:
    {label: Chronic kidney disease, question: "Is there a history of chronic kidney disease?",
     kind: history, background: 0.04, lasting: true,
     synonyms: [CKD, chronic renal failure, renal insufficiency, kidney disease, renal impairment,
       CKD3, CKD4, CKD5,
       renal disease, renal dysfunction, kidney dysfunction, kidney problems, CRF,
       nephropathy]}
  dialysis:
    {label: Dialysis, question: "Is the patient on dialysis?", kind: history,
     parent: chronic_kidney_disease, background: 0.1, lasting: true,
     synonyms: [haemodialysis, hemodialysis, ESRD, end-stage renal disease, peritoneal dialysis,
       on HD, ESKD, ESRF, CAPD]}
  previous_kidney_stones:
    {label: Previous kidney stones, question: "Have there been kidney stones before?",
     kind: history, background: 0.02, lasting: true,
     synonyms: [history of kidney stones, previous renal colic, history of nephrolithiasis,
       nephrolithiasis, renal calculi, urinary calculi, urolithiasis, lithotripsy, passed a stone,
       kidney stones]}
  recurrent_urine_infections:
    {label: Recurrent urine infections, question: "Have there been repeated urine infections?",
     kind: history, background: 0.025, lasting: true,
     synonyms: [recurrent UTI, previous UTI, frequent UTIs, history of urinary tract infections,
       recurrent cystitis, recurrent bladder infections, recurrent kidney infections,
       frequent cystitis, frequent bladder infections, frequent kidney infections,
       multiple cystitis, multiple bladder infections, multiple urine infections,
       multiple kidney infections, multiple UTIs]}
  known_prostate_enlargement:
    {label: Known prostate enlargement, question: "Is the prostate known to be enlarged?",
     kind: history, background: 0.08, sex: male, min_age: 40, lasting: true,
     synonyms: [BPH, benign prostatic hyperplasia, prostate problems, tamsulosin]}
  urinary_catheter:
    {label: Urinary catheter, question: "Is there a urinary catheter?", kind: history,
     background: 0.006, lasting: true,
     synonyms: [indwelling catheter, Foley catheter, catheterised, self-catheterisation, Foley,
       cystoscopy, urethral instrumentation, prostate biopsy]}
  liver_disease:
    {label: Chronic liver disease, question: "Is there a history of chronic liver disease?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [liver disease, fatty liver, alcoholic liver, NASH, liver problems]}
  cirrhosis:
    {label: Cirrhosis, question: "Is there a history of cirrhosis?", kind: history,
     parent: liver_disease, background: 0.35, lasting: true,
     synonyms: [cirrhotic, portal hypertension, oesophageal varices, esophageal varices]}
  chronic_viral_hepatitis:
    {label: Hepatitis B or C, question: "Is there a history of hepatitis B or C?", kind: history,
     parent: liver_disease, background: 0.3, lasting: true,
     synonyms: [hepatitis B, hepatitis C, HBV, HCV]}
  gallstones:
    {label: Known gallstones, question: "Are there known gallstones?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [gallstones, cholelithiasis, previous biliary colic]}
  previous_pancreatitis:
    {label: Previous pancreatitis, question: "Has there been pancreatitis before?", kind: history,
     background: 0.005, lasting: true,
     synonyms: [history of pancreatitis, recurrent pancreatitis]}
  previous_peptic_ulcer:
    {label: Previous peptic ulcer, question: "Has there been a stomach ulcer before?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [history of peptic ulcer, previous stomach ulcer, history of ulcers,
       peptic ulcer, PUD, history of duodenal ulcer, history of gastric ulcer,
       history of stomach ulcer]}
  reflux_disease:
    {label: Known reflux disease, question: "Is there known reflux disease or a hiatus hernia?",
     kind: history, background: 0.08, lasting: true,
     synonyms: [GORD, GERD, hiatus hernia, hiatal hernia, Barrett oesophagus, Barrett's,
       chronic reflux, chronic heartburn, reflux disease, gastroesophageal reflux disease,
       acid reflux disease, oesophageal reflux]}
  inflammatory_bowel_disease:
    {label: Inflammatory bowel disease,
     question: "Is there a history of inflammatory bowel disease?", kind: history,
     background: 0.007, lasting: true,
     synonyms: [IBD, Crohn disease, Crohn's, ulcerative colitis, mesalamine, mesalazine]}
  diverticular_disease:
    {label: Diverticular disease, question: "Is there a history of diverticular disease?",
     kind: history, background: 0.02, min_age: 25, lasting: true,
     synonyms: [diverticulosis, previous diverticulitis]}
  coeliac_disease:
    {label: Coeliac disease, question: "Is there a history of coeliac disease?", kind: history,
     background: 0.005, lasting: true,
     synonyms: [celiac disease, gluten intolerance]}
  previous_abdominal_surgery:
    {label: Previous abdominal surgery, question: "Has there been an operation on the abdomen?",
     kind: history, background: 0.13, lasting: true,
     synonyms: [abdominal surgery, laparotomy, adhesions, abdominal scar, bowel resection,
       hernia repair, hysterectomy, colectomy, bowel surgery, laparoscopy, pelvic operation,
       midline scar, surgical scar, splenectomy scar, oophorectomy, colostomy,
       TAH, BSO, herniorrhaphy, colon resection, hemicolectomy,
       ileostomy, nephrectomy, fundoplication, Whipple procedure, salpingectomy]}
  appendix_removed:
    {label: Appendix removed, question: "Has the appendix been removed?", kind: history,
     parent: previous_abdominal_surgery, background: 0.3, lasting: true,
     synonyms: [appendicectomy, appendectomy, appendix taken out, appy]}
  gallbladder_removed:
    {label: Gallbladder removed, question: "Has the gallbladder been removed?", kind: history,
     parent: previous_abdominal_surgery, background: 0.25, lasting: true,
     synonyms: [cholecystectomy, gallbladder surgery, lap chole, gallbladder taken out]}
  stomach_surgery:
    {label: Stomach or weight-loss surgery,
     question: "Has there been stomach or weight-loss surgery?", kind: history,
     parent: previous_abdominal_surgery, background: 0.05, lasting: true,
     synonyms: [gastrectomy, gastric bypass, bariatric surgery, gastric sleeve,
       lap band, gastric banding]}
  cancer:
    {label: "Cancer, now or past", question: "Is there a history of cancer?", kind: history,
     background: 0.05, lasting: true,
     synonyms: [history of cancer, malignancy, known cancer, breast cancer, lung cancer,
       prostate cancer, colon cancer, known lymphoma, melanoma survivor, melanoma treated,
       lymphoma survivor, lymphoma treated, leukaemia survivor, leukaemia treated, myeloma survivor,
       myeloma treated, in remission, mastectomy,
       history of leukaemia, history of lymphoma, history of melanoma, history of myeloma,
       mesothelioma, CLL, CML, Hodgkin, sarcoma, glioblastoma, lumpectomy for cancer,
       neuroblastoma, multiple myeloma]}
  cancer_metastatic:
    {label: Cancer that has spread, question: "Has the cancer spread?", kind: history,
     parent: cancer, background: 0.15, lasting: true,
     synonyms: [metastatic, metastases, advanced cancer, stage 4 cancer,
       metastasis, mets, stage IV cancer]}
  previous_radiotherapy:
    {label: Previous radiotherapy, question: "Has there been radiotherapy?", kind: history,
     background: 0.008, lasting: true,
     synonyms: [radiotherapy, radiation therapy, irradiation, radiation exposure,
       radiation treatment, radiation as a child, received radiation, radioactive iodine,
       treated with radiation, followed by radiation, chemoradiation,
       XRT, brachytherapy, underwent radiation]}
  weak_immunity:
    {label: Weak immunity, question: "Is the immune system weakened by illness or treatment?",
     kind: history, background: 0.03, lasting: true,
     synonyms: [immunocompromised, immunosuppressed, immunosuppression, immunodeficiency,
       weakened immune system]}
  hiv:
    {label: HIV, question: "Is the patient living with HIV?", kind: history, parent: weak_immunity,
     background: 0.15, lasting: true,
     synonyms: [HIV positive, human immunodeficiency virus, low CD4 count, antiretrovirals,
       acquired immunodeficiency syndrome]}
  chemotherapy:
    {label: Chemotherapy, question: "Has there been chemotherapy in the last six weeks?",
     kind: history, parent: weak_immunity, background: 0.2, lasting: true,
     synonyms: [chemo, cytotoxic therapy, on chemo, cancer treatment, FOLFOX, FOLFIRI, FOLFIRINOX,
       R-CHOP, ABVD]}
  transplant:
    {label: Transplant, question: "Has there been an organ or marrow transplant?", kind: history,
     parent: weak_immunity, background: 0.07, lasting: true,
     synonyms: [transplant recipient, kidney transplant, stem cell transplant, liver transplant,
       heart transplant, lung transplant, bone marrow transplant, anti-rejection]}
  immunosuppressants:
    {label: Immunosuppressants, question: "Are immunosuppressants being taken?", kind: history,
     parent: weak_immunity, background: 0.3, lasting: true,
     synonyms: [biologics]}
  spleen_removed:
    {label: Spleen removed, question: "Has the spleen been removed?", kind: history,
     parent: weak_immunity, background: 0.03, lasting: true,
     synonyms: [splenectomy, asplenia, asplenic]}
  autoimmune_disease:
    {label: Autoimmune disease, question: "Is there a history of autoimmune disease?",
     kind: history, background: 0.035, lasting: true,
     synonyms: [autoimmune condition, connective tissue disease, vitiligo, pernicious anaemia,
       Sjogren, scleroderma, ankylosing spondylitis, sarcoidosis]}
  rheumatoid_arthritis:
    {label: Rheumatoid arthritis, question: "Is there a history of rheumatoid arthritis?",
     kind: history, parent: autoimmune_disease, background: 0.25, lasting: true,
     synonyms: [known RA, inflammatory arthritis]}
  lupus:
    {label: Lupus, question: "Is there a history of lupus?", kind: history,
     parent: autoimmune_disease, background: 0.07, lasting: true,
     synonyms: [SLE, systemic lupus erythematosus]}
  polymyalgia:
    {label: Polymyalgia rheumatica, question: "Is there a history of polymyalgia rheumatica?",
     kind: history, parent: autoimmune_disease, background: 0.05, min_age: 45, lasting: true,
     synonyms: [PMR]}
  multiple_sclerosis:
    {label: Multiple sclerosis, question: "Is there a history of multiple sclerosis?",
     kind: history, parent: autoimmune_disease, background: 0.05, lasting: true,
     synonyms: [demyelinating disease]}
  psoriasis:
    {label: Psoriasis, question: "Is there a history of psoriasis?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [psoriatic]}
  thyroid_disease:
    {label: Thyroid disease, question: "Is there a history of thyroid disease?", kind: history,
     background: 0.05, lasting: true,
     synonyms: [hypothyroidism, hyperthyroidism, Graves disease, Hashimoto, levothyroxine,
       underactive thyroid, overactive thyroid, thyroxine, Synthroid,
       thyroiditis, thyroid problem, thyroid disorder, thyroid condition,
       Levoxyl, Levothroid, Eltroxin, liothyronine, thyroid dysfunction, thyroid replacement]}
  antithyroid_medicine:
    {label: Antithyroid medicine, question: "Is carbimazole or a similar medicine being taken?",
     kind: history, parent: thyroid_disease, background: 0.05, lasting: true,
     synonyms: [PTU]}
  adrenal_insufficiency:
    {label: Adrenal insufficiency, question: "Is there a history of adrenal insufficiency?",
     kind: history, background: 0.001, lasting: true,
     synonyms: [Addison disease, Addison's, hypopituitarism]}
  previous_gout:
    {label: Previous gout, question: "Has there been gout before?", kind: history, background: 0.02,
     min_age: 16, lasting: true,
     synonyms: [history of gout, allopurinol]}
  osteoarthritis:
    {label: Osteoarthritis, question: "Is there a history of osteoarthritis?", kind: history,
     background: 0.07, min_age: 25, lasting: true,
     synonyms: [degenerative joint disease, wear and tear arthritis,
       DJD, OA, degenerative arthritis]}
  osteoporosis:
    {label: Osteoporosis, question: "Is there a history of osteoporosis?", kind: history,
     background: 0.025, lasting: true,
     synonyms: [osteopenia, low bone density, brittle bones, previous fragility fracture]}
  joint_replacement:
    {label: Joint replacement, question: "Is there an artificial joint?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [prosthetic joint, hip replacement, knee replacement, arthroplasty,
       TKR, THR, TKA, THA, knee replaced, hip replaced, shoulder replacement]}
  marfan_syndrome:
    {label: Marfan or a similar syndrome, question: "Is there Marfan or Ehlers-Danlos syndrome?",
     kind: history, background: 0.001, lasting: true,
     synonyms: [Marfan, marfanoid, Ehlers-Danlos, connective tissue disorder]}
  epilepsy:
    {label: Epilepsy, question: "Is there a history of epilepsy?", kind: history, background: 0.012,
     lasting: true,
     synonyms: [epileptic, seizure disorder, previous seizures, history of febrile convulsion]}
  migraine_history:
    {label: Known migraine, question: "Is there a history of migraine?", kind: history,
     background: 0.06, lasting: true,
     synonyms: [history of migraine, migraines, migraineur]}
  dementia:
    {label: Dementia, question: "Is there a history of dementia?", kind: history, background: 0.025,
     min_age: 40, lasting: true,
     synonyms: [Alzheimer's, Alzheimer disease, known cognitive impairment]}
  parkinsons_disease:
    {label: Parkinson's disease, question: "Is there a history of Parkinson's disease?",
     kind: history, background: 0.004, min_age: 30, lasting: true,
     synonyms: [Parkinson's, Parkinson disease, levodopa]}
  neurological_disability:
    {label: Neurological disability,
     question: "Is there a lasting disability of the brain or spinal cord?", kind: history,
     background: 0.008, lasting: true,
     synonyms: [cerebral palsy, paraplegia, spinal cord injury, learning disability, Down syndrome]}
  brain_shunt:
    {label: Brain shunt, question: "Is there a shunt draining the brain?", kind: history,
     background: 0.001, lasting: true,
     synonyms: [VP shunt, ventriculoperitoneal shunt, ventricular shunt,
       ventriculoatrial shunt, lumboperitoneal shunt, CSF shunt, programmable shunt, Codman shunt,
       shunt for hydrocephalus]}
  mental_illness:
    {label: Mental illness, question: "Is there a history of mental illness?", kind: history,
     background: 0.14, lasting: true,
     synonyms: [psychiatric history, mental health problems,
       psychiatric illness, psychiatric disorder, psychiatric problems, psychiatric treatment,
       personality disorder, PTSD, ADHD]}
  previous_depression:
    {label: Depression or an anxiety disorder,
     question: "Is there a history of depression or an anxiety disorder?", kind: history,
     parent: mental_illness, background: 0.75, lasting: true,
     synonyms: [history of depression, history of anxiety, known depression, anxiety disorder,
       major depression, major depressive disorder, depressive disorder, MDD, dysthymia,
       panic disorder]}
  severe_mental_illness:
    {label: Schizophrenia or bipolar disorder,
     question: "Is there a history of schizophrenia or bipolar disorder?", kind: history,
     parent: mental_illness, background: 0.12, lasting: true,
     synonyms: [schizophrenia, bipolar disorder, schizoaffective disorder, previous psychosis,
       bipolar, schizophrenic, manic depression]}
  previous_sti:
    {label: Previous sexually transmitted infection,
     question: "Has there been a sexually transmitted infection before?", kind: history,
     background: 0.03, min_age: 12, lasting: true,
     synonyms: [previous STI, history of STD, previous chlamydia, previous PID,
       history of pelvic inflammatory disease, previous gonorrhoea, previous syphilis, previous HPV,
       previous sexually transmitted disease, treated for chlamydia, treated for gonorrhoea,
       treated for herpes, treated for genital warts, treated for trichomoniasis,
       treated for an STD, treated for an STI, treated for salpingitis, history of chlamydia,
       history of gonorrhoea, history of herpes, history of genital warts,
       history of trichomoniasis, history of an STI, history of salpingitis]}
  previous_chickenpox:
    {label: Previous chickenpox, question: "Has the patient had chickenpox?", kind: history,
     background: 0.6, lasting: true,
     synonyms: [had chickenpox, history of varicella, chickenpox as a child,
       history of chicken pox, varicella as a child]}
  frailty:
    {label: Frailty, question: "Is the patient frail or dependent on care?", kind: history,
     background: 0.04, min_age: 50, lasting: true,
     synonyms: [frail, nursing home, care home, housebound, long-term care facility,
       nursing facility, assisted living, skilled nursing]}
  indwelling_line:
    {label: Central line or port, question: "Is there a central line or port?", kind: history,
     background: 0.004, lasting: true,
     synonyms: [central line, PICC, central venous catheter, portacath, Hickman line]}
  contact_lenses:
    {label: Contact lenses, question: "Are contact lenses worn?", kind: history, background: 0.05,
     min_age: 8, lasting: true,
     synonyms: [contact lens wearer, wears contacts, slept in lenses, sleeps in her contacts,
       soft lenses, extended-wear]}
  short_sighted:
    {label: Short sight, question: "Is the patient short-sighted?", kind: history, background: 0.15,
     lasting: true,
     synonyms: [myopia, myopic, nearsighted, short-sighted]}
  long_sighted:
    {label: Long sight, question: "Is the patient long-sighted?", kind: history, background: 0.07,
     lasting: true,
     synonyms: [hyperopia, hypermetropia, farsighted, long-sighted]}
  fair_skin:
    {label: Fair skin, question: "Is the skin fair and quick to burn?", kind: history,
     background: 0.2, lasting: true,
     synonyms: [fair-skinned, fair complexion, burns easily, red hair, blond, redhead,
       light-skinned, light complexion, blue-eyed, Fitzpatrick]}
  family_history_heart_disease:
    {label: Family history of heart disease,
     question: "Has a close relative had early heart disease?", kind: history, background: 0.12,
     lasting: true,
     synonyms: [family history of heart attack, family history of coronary disease,
       family history of CAD, family history of cardiac problems, family history of bypass,
       family history of stent, family history of infarction, family history of heart failure,
       family history of heart problems]}
  family_history_sudden_death:
    {label: Family history of sudden death,
     question: "Has a close relative died suddenly when young?", kind: history, background: 0.008,
     lasting: true,
     synonyms: [sudden cardiac death in the family, family history of cardiomyopathy,
       family died suddenly, family dropped dead, family died young, family drowned unexpectedly,
       family history of cardiac arrest, family history of sudden cardiac, family died in his sleep,
       family died in his twenties, family died in his thirties, family died playing]}
  family_history_stroke:
    {label: Family history of stroke or aneurysm,
     question: "Has a close relative had a stroke or aneurysm?", kind: history, background: 0.05,
     lasting: true,
     synonyms: [family history of stroke, family history of aneurysm,
       family history of brain haemorrhage, family history of subarachnoid,
       family history of cerebral haemorrhage]}
  family_history_hypertension:
    {label: Family history of high blood pressure,
     question: "Does a close relative have high blood pressure?", kind: history, background: 0.2,
     lasting: true,
     synonyms: [family history of hypertension]}
  family_history_clots:
    {label: Family history of blood clots,
     question: "Has a close relative had a clot in a leg or lung?", kind: history, background: 0.02,
     lasting: true,
     synonyms: [family history of DVT, family history of thrombosis,
       family history of thrombophilia,
       family history of blood clots, family history of pulmonary embolism,
       family history of thromboembolism]}
  family_history_bleeding:
    {label: Family history of a bleeding disorder, question: "Does a close relative bleed easily?",
     kind: history, background: 0.005, lasting: true,
     synonyms: [family history of haemophilia, family history of hemophilia,
       family history of bleeding, family bruises easily, family history of nosebleeds,
       family history of von Willebrand, family history of heavy periods]}
  family_history_anaemia:
    {label: Family history of anaemia, question: "Does a close relative have an inherited anaemia?",
     kind: history, background: 0.01, lasting: true,
     synonyms: [family history of anemia, family history of blood disorder,
       family history of spherocytosis, family history of splenectomy, family spleen removed,
       family history of transfusions, family history of G6PD, family history of favism]}
  family_history_diabetes:
    {label: Family history of diabetes, question: "Does a close relative have diabetes?",
     kind: history, background: 0.18, lasting: true,
     synonyms: [diabetes in the family]}
  family_history_cancer:
    {label: Family history of cancer, question: "Has a close relative had cancer?", kind: history,
     background: 0.18, lasting: true,
     synonyms: [cancer in the family, family history of leukaemia, family history of lymphoma,
       family history of myeloma, family history of mesothelioma, family history of brain tumour,
       family history of CA]}
  family_history_breast_cancer:
    {label: Family history of breast or ovarian cancer,
     question: "Has a close relative had breast or ovarian cancer?", kind: history,
     parent: family_history_cancer, background: 0.25, lasting: true,
     synonyms: [family history of breast cancer, family history of ovarian cancer, BRCA]}
  family_history_bowel_cancer:
    {label: Family history of bowel cancer, question: "Has a close relative had bowel cancer?",
     kind: history, parent: family_history_cancer, background: 0.2, lasting: true,
     synonyms: [family history of colon cancer, family history of colorectal cancer, Lynch syndrome,
       family history of colon polyps, family history of polyposis, family history of rectal cancer,
       family history of bowel polyps]}
  family_history_atopy:
    {label: Family history of allergy or asthma,
     question: "Does a close relative have asthma, eczema or hay fever?", kind: history,
     background: 0.15, lasting: true,
     synonyms: [family history of asthma, family history of eczema, family history of allergies,
       family history of atopy]}
  family_history_autoimmune:
    {label: Family history of autoimmune disease,
     question: "Does a close relative have an autoimmune disease?", kind: history, background: 0.06,
     lasting: true,
     synonyms: [family history of rheumatoid arthritis, family history of lupus,
       family history of vitiligo, family history of type 1 diabetes, family history of Addison,
       family history of alopecia]}
  family_history_bowel_disease:
    {label: Family history of bowel disease,
     question: "Does a close relative have coeliac or inflammatory bowel disease?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [family history of Crohn's, family history of IBD, family history of colitis]}
  family_history_kidney_disease:
    {label: Family history of kidney disease,
     question: "Does a close relative have kidney disease or stones?", kind: history,
     background: 0.025, lasting: true,
     synonyms: [family history of renal failure, family history of kidney transplant,
       family history of kidney problems]}
  family_history_migraine:
    {label: Family history of migraine, question: "Does a close relative have migraine?",
     kind: history, background: 0.07, lasting: true,
     synonyms: [migraine in the family, family history of sick headaches]}
  family_history_seizures:
    {label: Family history of seizures, question: "Has a close relative had seizures?",
     kind: history, background: 0.02, lasting: true,
     synonyms: [family history of epilepsy, family history of febrile seizures]}
  family_history_neurological:
    {label: Family history of a nerve disease,
     question: "Does a close relative have tremor, dementia or a muscle disease?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [family history of Parkinson, family history of neuropathy, family history of ataxia,
       family history of motor neurone, family history of ALS,
       family history of neurological disease, family history of neurological disorder,
       family history of neurological condition, family history of neurological illness,
       family history of neurologic disease, family history of dystonia,
       family history of Lou Gehrig]}
  family_history_mental_illness:
    {label: Family history of mental illness,
     question: "Does a close relative have a mental illness?", kind: history, background: 0.1,
     lasting: true,
     synonyms: [family history of depression, family history of schizophrenia,
       family history of bipolar disorder, family history of suicide, family history of psychiatric,
       family history of OCD, family history of ADHD, family history of autism,
       family history of alcoholism, family history of anxiety]}
  family_history_glaucoma:
    {label: Family history of glaucoma, question: "Does a close relative have glaucoma?",
     kind: history, background: 0.03, lasting: true,
     synonyms: [glaucoma in the family, family history of eye pressure]}
  family_history_same_problem:
    {label: A relative has the same problem, question: "Does the same problem run in the family?",
     kind: history, background: 0.04, lasting: true,
     synonyms: [runs in the family, positive family history, similar problem in the family,
       family similar condition, family same condition, family similar symptoms,
       family similar complaint]}
  previous_neck_surgery:
    {label: Previous thyroid or neck surgery,
     question: "Has there been an operation on the thyroid or neck?", kind: history,
     background: 0.005, lasting: true,
     synonyms: [thyroidectomy, parathyroidectomy, neck surgery, thyroid surgery, thyroid removed]}
  previous_endometriosis:
    {label: Known endometriosis, question: "Is there known endometriosis?", kind: history,
     background: 0.02, lasting: true, sex: female,
     synonyms: [endometriosis]}
  previous_node_surgery:
    {label: Lymph nodes removed, question: "Have lymph nodes been removed?", kind: history,
     background: 0.005, lasting: true,
     synonyms: [axillary dissection, axillary clearance, node dissection, node clearance,
       groin dissection, groin clearance, lymphadenectomy]}
  previous_undescended_testis:
    {label: Undescended testis in childhood, question: "Was a testis undescended in childhood?",
     kind: history, background: 0.01, lasting: true, sex: male,
     synonyms: [orchiopexy, orchidopexy, history of cryptorchidism, history of undescended testis]}
  previous_uveitis:
    {label: Previous uveitis, question: "Has there been uveitis before?", kind: history,
     background: 0.003, lasting: true,
     synonyms: [iritis, uveitis, iridocyclitis]}
  previous_optic_neuritis:
    {label: Previous optic neuritis,
     question: "Has sight been lost in one eye before, with pain, and come back?", kind: history,
     background: 0.001, lasting: true,
     synonyms: [previous painful vision loss]}
  previous_eye_surgery:
    {label: Previous eye surgery, question: "Has there been surgery on the eye?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [cataract surgery, cataract extraction, LASIK, lens implant, vitrectomy, cataract op,
       post cataract op, eye surgery, cataracts removed]}
  previous_shingles:
    {label: Previous shingles, question: "Has there been shingles before?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [history of shingles, history of zoster]}
  previous_ear_infections:
    {label: Repeated ear infections, question: "Have there been repeated ear infections?",
     kind: history, background: 0.03, lasting: true,
     synonyms: [ear infections, recurrent otitis, chronic otitis, grommets, tympanostomy tubes,
       ear tubes]}
  previous_tonsillitis:
    {label: Repeated tonsillitis, question: "Has there been repeated tonsillitis?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [recurrent strep throat, recurrent throat infections, frequent strep throat,
       frequent throat infections]}
  previous_bowel_polyps:
    {label: Previous bowel polyps, question: "Have bowel polyps been found before?", kind: history,
     background: 0.03, lasting: true,
     synonyms: [colon polyps, adenomatous polyps, colorectal polyps, polypectomy,
       bowel polyps, polyps removed]}
  previous_skin_cancer:
    {label: Previous skin cancer,
     question: "Has there been skin cancer or sun-damage treatment before?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [previous melanoma, previous squamous cell, actinic keratoses, dysplastic naevi,
       atypical naevi, many moles, skin cancer, basal cell removed]}
  previous_pneumothorax:
    {label: Previous pneumothorax, question: "Has a lung collapsed before?", kind: history,
     background: 0.002, lasting: true,
     synonyms: [history of pneumothorax]}
  family_history_thyroid:
    {label: Family history of thyroid disease,
     question: "Has a close relative had thyroid disease?", kind: history,
     parent: family_history_autoimmune, background: 0.4, lasting: true,
     synonyms: [family history of thyroid, family history of goitre, family history of Graves]}
  family_history_psoriasis:
    {label: Family history of psoriasis, question: "Has a close relative had psoriasis?",
     kind: history, parent: family_history_autoimmune, background: 0.2, lasting: true}
  family_history_spondylitis:
    {label: Family history of spondylitis,
     question: "Has a close relative had ankylosing spondylitis?", kind: history,
     parent: family_history_autoimmune, background: 0.04, lasting: true,
     synonyms: [family history of ankylosing, family history of stiff back,
       family history of fused spine, family history of HLA-B27]}
  family_history_coeliac:
    {label: Family history of coeliac disease,
     question: "Has a close relative had coeliac disease?", kind: history,
     parent: family_history_bowel_disease, background: 0.25, lasting: true}
  family_history_prostate_cancer:
    {label: Family history of prostate cancer,
     question: "Has a close relative had prostate cancer?", kind: history,
     parent: family_history_cancer, background: 0.15, lasting: true}
  family_history_skin_cancer:
    {label: Family history of skin cancer,
     question: "Has a close relative had melanoma or another skin cancer?", kind: history,
     parent: family_history_cancer, background: 0.08, lasting: true,
     synonyms: [family history of melanoma]}
  family_history_stomach_cancer:
    {label: Family history of stomach cancer, question: "Has a close relative had stomach cancer?",
     kind: history, parent: family_history_cancer, background: 0.05, lasting: true,
     synonyms: [family history of gastric cancer]}
  family_history_thalassaemia:
    {label: Family history of thalassaemia, question: "Has a close relative had thalassaemia?",
     kind: history, parent: family_history_anaemia, background: 0.15, lasting: true,
     synonyms: [family history of Mediterranean anaemia]}
  family_history_sickle_cell:
    {label: Family history of sickle cell,
     question: "Has a close relative had sickle cell disease or trait?", kind: history,
     parent: family_history_anaemia, background: 0.2, lasting: true,
     synonyms: [family history of sickle]}
  family_history_kidney_cysts:
    {label: Family history of polycystic kidneys,
     question: "Has a close relative had polycystic kidneys?", kind: history,
     parent: family_history_kidney_disease, background: 0.05, lasting: true,
     synonyms: [family history of kidney cysts, family history of PKD, family history of ADPKD]}
  family_history_kidney_stones:
    {label: Family history of kidney stones, question: "Has a close relative had kidney stones?",
     kind: history, parent: family_history_kidney_disease, background: 0.4, lasting: true,
     synonyms: [family history of renal calculi]}
  family_history_tremor:
    {label: Family history of tremor, question: "Has a close relative had a tremor?", kind: history,
     parent: family_history_neurological, background: 0.15, lasting: true,
     synonyms: [family history of shaky hands]}
  family_history_dementia:
    {label: Family history of dementia, question: "Has a close relative had dementia?",
     kind: history, parent: family_history_neurological, background: 0.5, lasting: true,
     synonyms: [family history of memory loss, family history of memory problems,
       family history of dementing illness]}
  family_history_chorea:
    {label: Family history of Huntington's,
     question: "Has a close relative had Huntington's disease?", kind: history,
     parent: family_history_neurological, background: 0.01, lasting: true,
     synonyms: [family history of chorea, family history of involuntary movements,
       family history of jerky movements, family history of abnormal movements]}
  family_history_muscle_disease:
    {label: Family history of muscular dystrophy,
     question: "Has a close relative had a muscle disease?", kind: history,
     parent: family_history_neurological, background: 0.02, lasting: true,
     synonyms: [family history of Duchenne, family history of muscle disease,
       family history of myopathy]}
  family_history_hearing_loss:
    {label: Family history of early hearing loss,
     question: "Has a close relative lost their hearing early?", kind: history, background: 0.02,
     lasting: true,
     synonyms: [family history of hearing loss, family history of deafness,
       family history of hearing aids, family history of otosclerosis,
       family history of ear surgery]}
  family_history_aortic_disease:
    {label: Family history of aortic disease,
     question: "Has a close relative had an aortic aneurysm or dissection, or Marfan syndrome?",
     kind: history, background: 0.006, lasting: true,
     synonyms: [family history of aortic aneurysm, family history of aortic dissection,
       family history of Marfan, family history of torn aorta, family history of AAA,
       family history of abdominal aneurysm, family history of aortic rupture]}
  family_history_liver_disease:
    {label: Family history of liver disease, question: "Has a close relative had liver disease?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [family history of haemochromatosis, family history of Wilson,
       family history of iron overload, family history of liver failure]}
  family_history_gallstones:
    {label: Family history of gallstones, question: "Has a close relative had gallstones?",
     kind: history, background: 0.05, lasting: true,
     synonyms: [family history of cholecystectomy, family history of gallbladder]}
  family_history_gout:
    {label: Family history of gout, question: "Has a close relative had gout?", kind: history,
     background: 0.03, lasting: true}
  family_history_osteoporosis:
    {label: Family history of osteoporosis,
     question: "Has a close relative had osteoporosis or a broken hip?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [family history of hip fracture, family broke her hip]}
  family_history_sight_loss:
    {label: Family history of sight loss, question: "Has a close relative lost their sight?",
     kind: history, background: 0.02, lasting: true,
     synonyms: [family history of macular degeneration, family history of retinitis pigmentosa,
       family history of retinal detachment, family history of retinoblastoma]}
  family_history_lung_disease:
    {label: Family history of inherited lung disease,
     question: "Has a close relative had cystic fibrosis or early emphysema?", kind: history,
     background: 0.01, lasting: true,
     synonyms: [family history of cystic fibrosis, family history of emphysema,
       family history of antitrypsin]}
  family_history_baldness:
    {label: Family history of baldness, question: "Has a close relative gone bald?", kind: history,
     background: 0.15, lasting: true,
     synonyms: [family history of hair loss, family history of thinning hair]}
  previous_hepatitis:
    {label: Previous hepatitis, question: "Has there been hepatitis or jaundice before?",
     kind: history, background: 0.01, lasting: true,
     synonyms: [history of hepatitis, history of jaundice]}
