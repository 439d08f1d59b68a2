# Rarer conditions of the kidneys and genitals.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  acute_tubular_necrosis:
    name: Acute tubular necrosis
    icd10: N17.0
    description: >-
      One to several days after shock, sepsis, major surgery, crush injury, iodinated contrast, gentamicin, vancomycin
      or cisplatin, a hospital patient's urine output falls and stays low despite fluids. There is oedema, nausea and
      drowsiness, and later a phase of copious urine. Creatinine and potassium rise, and urine shows muddy brown
      granular casts with a high fractional sodium excretion.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 88]
    keywords: >-
      oliguria after shock, prolonged hypotension, sepsis, major surgery, cardiac bypass, massive bleeding, crush
      injury, gentamicin, vancomycin, amphotericin, cisplatin, antifreeze, muddy brown urine, urine output stays low,
      fluids failed, later polyuria, edema, nausea, confusion, crackles, intensive care
    findings:
      always: [creatinine_raised]
      usually: [reduced_urine, urine_casts, recent_hospital_stay, duration=days]
      often: [recent_surgery, hypotension, leg_swelling, nausea, fatigue]
      sometimes: [recent_angiography, recent_antibiotics, high_potassium, confusion, dark_urine, appetite_loss,
        vomiting, dehydration, malaise, onset=gradual]
      occasionally: [crush_injury, chemotherapy, polyuria, breathlessness, crackles, nsaids, diabetes]

  minimal_change_disease:
    name: Minimal change disease
    icd10: N04.0
    description: >-
      A child of two to eight, often after a cold, vaccination or insect sting, wakes with puffy eyelids that are
      first taken for allergy. Swelling spreads over days to the legs, scrotum and abdomen, with weight gain,
      tiredness and frothy urine. There is soft pitting oedema with normal blood pressure. Urine shows heavy,
      selective proteinuria, albumin is low, cholesterol is high, and podocyte foot processes are effaced.
    urgency: urgent
    frequency: very_rare
    peak_ages: [2, 9]
    keywords: >-
      young child with puffy eyes, morning periorbital swelling, mistaken for allergy, after a cold, after
      vaccination, bee sting, swollen legs, swollen belly, scrotal swelling, frothy urine, rapid weight gain, clothes
      tight, tired, irritable, soft pitting edema, ascites, normal blood pressure, atopy, hodgkin lymphoma, nsaids,
      relapses
    findings:
      always: [urine_protein]
      usually: [eyelid_swelling, facial_swelling, leg_swelling_both, low_albumin, leg_swelling_pitting]
      often: [frothy_urine, weight_gain, recent_cold, generalised_swelling, duration=days, high_cholesterol,
        worse_in_morning, onset=gradual]
      sometimes: [ascites, fatigue, scrotal_swelling, abdominal_pain, reduced_urine, appetite_loss, duration=weeks,
        onset=sudden, irritability]
      occasionally: [atopy, diarrhoea, pallor]
      against: [blood_in_urine, high_blood_pressure_reading]

  rapidly_progressive_glomerulonephritis:
    name: Rapidly progressive glomerulonephritis
    synonyms: [crescentic glomerulonephritis]
    icd10: N01.9
    description: >-
      Over days to weeks an adult has malaise, dark or bloody urine, dwindling urine output, oedema and hypertension,
      sometimes with fever, joint pains, purpura, sinus trouble or coughing blood. Creatinine climbs week by week,
      with red cell casts and proteinuria. ANCA is often positive, and biopsy shows crescents.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 75]
    keywords: >-
      urine output falling over weeks, cola colored urine, hematuria, foamy urine, edema, hypertension, fatigue,
      malaise, fever, weight loss, arthralgia, nausea, purpuric rash, chronic sinusitis, nosebleeds, hemoptysis,
      vasculitis, lupus, pallor
    findings:
      always: [creatinine_raised, urine_blood]
      usually: [urine_casts, urine_protein, reduced_urine]
      often: [blood_in_urine, leg_swelling, high_blood_pressure_reading, fatigue, duration=weeks, dark_urine]
      sometimes: [anca_positive, joint_pain, malaise, hypertension, fever]
      occasionally: [palpable_purpura, coughing_blood]

  renal_papillary_necrosis:
    name: Renal papillary necrosis
    icd10: N17.2
    description: >-
      A person with sickle cell trait or disease, diabetes or years of heavy painkiller use has sudden visible blood
      in the urine and colicky flank pain, and may pass fragments of tissue. Fever and nocturia occur. CT urography
      shows clubbed calyces and ring shadows from sloughed papillae.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 75]
    keywords: >-
      gross hematuria, flank pain, colicky, tissue fragments in urine, sickle cell trait, sickle cell disease,
      diabetes, heavy analgesic use, nsaids, recent kidney infection, fever, nocturia, costovertebral tenderness,
      african american
    findings:
      usually: [blood_in_urine, flank_pain]
      often: [nsaids, frequent_painkillers, onset=sudden, duration=days, urine_protein]
      sometimes: [sickle_cell, diabetes, creatinine_raised, fever, flank_pain_colicky]

  renal_infarction:
    name: Renal infarction
    icd10: N28.0
    description: >-
      A person with atrial fibrillation, endocarditis or recent aortic catheterisation has sudden, severe, constant
      pain in one flank or the upper abdomen, with nausea, vomiting, fever and a jump in blood pressure. The loin is
      tender and urine contains blood. LDH is markedly raised, and contrast CT shows a wedge-shaped perfusion defect
      in the kidney.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [45, 85]
    keywords: >-
      abrupt flank pain, constant severe, upper abdominal pain, nausea, vomiting, fever, hematuria, acute rise in
      blood pressure, atrial fibrillation, irregular pulse, missed anticoagulant, endocarditis, recent heart attack,
      prosthetic valve, aortic procedure, costovertebral tenderness
    findings:
      always: [flank_pain]
      usually: [onset=sudden, duration=hours, urine_blood]
      often: [atrial_fibrillation, nausea, vomiting, flank_tenderness, high_blood_pressure_reading, constant,
        severe_pain]
      sometimes: [fever, blood_in_urine, abdominal_pain, irregular_pulse]
      against: [scan_hydronephrosis]

  renal_vein_thrombosis:
    name: Renal vein thrombosis
    icd10: I82.3
    description: >-
      A person with heavy proteinuria, a kidney tumour or a clotting tendency, or a dehydrated newborn, develops flank
      pain, visible blood in the urine, worsening oedema and falling kidney function. A new left varicocele or a lung
      clot may appear. Imaging shows an enlarged kidney with clot in its vein.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 70]
    keywords: >-
      known nephrotic syndrome, membranous nephropathy, sudden flank pain, gross hematuria, worsening edema, frothy
      urine, new left varicocele, reduced urine, enlarged tender kidney, dehydrated newborn, flank mass,
      thrombophilia, kidney tumor, pleuritic pain, nausea
    findings:
      usually: [flank_pain, urine_protein, blood_in_urine, scan_vein_clot]
      often: [leg_swelling_both, frothy_urine, creatinine_raised, low_albumin, duration=days]
      sometimes: [scrotal_veins, nausea]
      against: [painful_urination]

  renal_tubular_acidosis:
    name: Renal tubular acidosis
    synonyms: [Fanconi syndrome]
    icd10: N25.89
    description: >-
      A child fails to thrive, with vomiting, thirst, copious urine and rickets, or an adult with Sjögren's syndrome
      has muscle weakness, bone pain and recurrent kidney stones. Breathing may be deep. Blood shows hyperchloraemic
      metabolic acidosis with a normal anion gap and usually low potassium, with inappropriately alkaline urine and
      nephrocalcinosis.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 50]
    keywords: >-
      recurrent kidney stones, muscle weakness, episodes of paralysis, polyuria, thirst, bone pain, rickets, bowed
      legs, failure to thrive, short stature, vomiting, constipation, deep rapid breathing, sjogren, dry eyes,
      topiramate, amphotericin, tenofovir, glue sniffing, deafness
    findings:
      always: [acidosis]
      usually: [low_potassium]
      often: [general_weakness, polyuria, poor_growth, previous_kidney_stones, duration=months]
      sometimes: [bone_pain, bowed_legs, vomiting, autoimmune_disease, urine_glucose]
      against: [diarrhoea]

  bartter_gitelman_syndrome:
    name: Bartter or Gitelman syndrome
    synonyms: [Gitelman syndrome]
    icd10: E26.81
    description: >-
      A child or young adult has muscle cramps, weakness, fatigue, salt craving, thirst and copious urine, sometimes
      with tingling, tetany or poor growth. Blood pressure is normal or low. There is persistent hypokalaemic
      metabolic alkalosis with high renin, high urine chloride and often low magnesium, as if on a diuretic.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 30]
    keywords: >-
      salt craving, muscle cramps, tetany, carpopedal spasm, tingling, weakness, fatigue, polyuria, nocturia, thirst,
      dizziness, low normal blood pressure, palpitations, failure to thrive, polyhydramnios, premature birth,
      recurrent dehydration, consanguineous parents, constipation
    findings:
      always: [low_potassium]
      usually: [muscle_cramps, polyuria]
      often: [fatigue, salt_craving, thirst, general_weakness, duration=years]
      sometimes: [poor_growth, tetany]
      against: [high_blood_pressure_reading, diuretics, vomiting]

  retroperitoneal_fibrosis:
    name: Retroperitoneal fibrosis
    icd10: K68.2
    description: >-
      A middle-aged man, sometimes after ergot drugs or with IgG4 disease, has months of dull, constant low back,
      flank or abdominal pain, with fatigue, weight loss, leg or scrotal swelling and declining urine. ESR and
      creatinine are raised. CT shows soft tissue encasing the aorta and drawing both obstructed ureters medially.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [45, 68]
    female_share: 0.3
    keywords: >-
      dull constant back pain, bilateral flank ache, girdle like lower abdominal pain, weight loss, malaise, low grade
      fever, decreasing urine, leg swelling, scrotal swelling, testicular pain, new hypertension, methysergide, ergot,
      asbestos, smoker, middle aged man, previous radiation
    findings:
      usually: [back_pain, flank_pain, scan_hydronephrosis, inflammatory_markers_raised, duration=months]
      often: [creatinine_raised, fatigue, weight_loss, abdominal_pain]
      sometimes: [leg_swelling, reduced_urine, scrotal_swelling]

  haemorrhagic_cystitis:
    name: Haemorrhagic or radiation cystitis
    icd10: N30.41
    description: >-
      After cyclophosphamide or ifosfamide, a bone marrow transplant, or months to years after pelvic radiotherapy,
      the patient passes frankly bloody urine with clots, with frequency, urgency, burning and suprapubic pain. Clots
      may block the flow. Culture is sterile, and cystoscopy shows diffusely inflamed, bleeding mucosa with
      telangiectasia.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 82]
    keywords: >-
      gross hematuria with clots, cyclophosphamide, ifosfamide, recent chemotherapy, pelvic radiotherapy, bone marrow
      transplant, adenovirus, ketamine use, dysuria, frequency, urgency, suprapubic pain, bladder spasms, clot
      retention, pallor
    findings:
      always: [blood_in_urine]
      usually: [cancer, painful_urination]
      often: [chemotherapy, previous_radiotherapy, urinary_frequency, blood_in_urine_clots, abdominal_pain_lower,
        duration=days]
      sometimes: [urinary_urgency]
      against: [urine_nitrites, fever]

  urethral_diverticulum:
    name: Urethral diverticulum
    icd10: N36.1
    description: >-
      A parous woman has long-standing dribbling after voiding, burning on urination, pain during sex and recurrent
      urine infections. A tender, soft cystic lump lies in the anterior vaginal wall, and pressing it expresses urine
      or pus from the meatus. MRI shows a pouch beside the urethra.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [28, 60]
    sex: female
    keywords: >-
      post void dribbling, dysuria, dyspareunia, tender anterior vaginal wall mass, cystic lump under urethra, pus
      expressed from meatus, urine on pressing lump, recurrent urinary infections, frequency, hematuria, multiparous
      woman, previous sling surgery
    findings:
      usually: [weak_stream, painful_urination, painful_sex]
      often: [recurrent_urine_infections, vulval_lump, urinary_frequency, urinary_incontinence, duration=months]
      sometimes: [urethral_discharge, vaginal_bulge]
      against: [fever, flank_pain]

  haematospermia:
    name: Haematospermia
    icd10: R36.1
    description: >-
      A man is alarmed to see red, pink or rusty brown blood in his semen on one or a few ejaculations. It is usually
      painless and clears within weeks, and may follow a prostate biopsy, vasectomy, infection, prolonged sex or
      abstinence. Genital and prostate examination and urinalysis are typically normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 65]
    sex: male
    keywords: >-
      blood in semen, red ejaculate, brown rust colored sperm, pink semen, painless, noticed after sex, blood in
      condom, after prostate biopsy, vasectomy, vigorous intercourse, long abstinence, anticoagulant, hypertension,
      frightened, otherwise well
    findings:
      always: [blood_in_semen]
      often: [duration=days, duration=weeks, sexually_active, intermittent]
      sometimes: [painful_ejaculation, perineal_pain, anxiety, recent_urinary_procedure]
      against: [fever, weight_loss, testicular_lump, prostate_hard]

  hypospadias:
    name: Hypospadias
    icd10: Q54.9
    description: >-
      A newborn or young boy has the urinary opening on the underside of the glans, shaft or scrotum. The foreskin
      forms a hood on top and is deficient beneath, and the penis may curve downward (chordee). The stream points down
      or sprays, so an older boy sits to urinate.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 5]
    sex: male
    keywords: >-
      urethral opening on underside, ventral meatus, newborn boy, hooded foreskin, dorsal hood, incomplete prepuce,
      downward curved penis, chordee, stream points downward, spraying, sits to urinate, noticed before circumcision,
      undescended testis, father affected
    findings:
      usually: [spraying_stream, present_from_birth]
      often: [bent_penis, constant, deformity]
      sometimes: [empty_scrotum, hernia_bulge, family_history_same_problem, weak_stream, ambiguous_genitals]
      against: [fever, painful_urination, blood_in_urine]

  chronic_pyelonephritis:
    name: Chronic pyelonephritis
    synonyms: [reflux nephropathy, xanthogranulomatous pyelonephritis]
    icd10: N11.9
    description: >-
      After repeated kidney infections since childhood, or with a staghorn stone, an adult has a dull flank ache,
      tiredness, nocturia, bouts of low fever and high blood pressure. Urine shows pus cells and some protein, and
      creatinine is raised. Imaging shows a small, irregular kidney with polar scars over blunted calyces.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 60]
    female_share: 0.7
    keywords: >-
      repeated kidney infections, childhood urinary infections, reflux as child, staghorn stones, dull lumbar ache,
      intermittent low grade fever, fatigue, nocturia, polyuria, cloudy urine, frequency, hypertension, headache, poor
      appetite, weight loss, pallor, mild costovertebral tenderness
    findings:
      usually: [recurrent_urine_infections, urine_leucocytes, onset=gradual]
      often: [flank_pain, hypertension, fatigue, creatinine_raised, urine_protein, nocturia, duration=years,
        duration=months, recurrent_episodes]
      sometimes: [fever, previous_kidney_stones, weight_loss, flank_tenderness, anaemia, cloudy_urine, polyuria]

  contrast_nephropathy:
    name: Contrast-induced kidney injury
    synonyms: [contrast nephropathy]
    icd10: N14.11
    description: >-
      One or two days after coronary angiography or a CT scan with iodinated dye, an older person with diabetes,
      kidney disease or dehydration has a rise in creatinine, sometimes with less urine and mild swelling. It peaks at
      three to five days and recovers within a week or two. Skin and toes look normal.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [60, 90]
    keywords: >-
      days after angiography, cardiac catheterization, coronary stent, iodinated contrast, contrast scan, reduced
      urine output, diabetes, chronic kidney disease, heart failure, myeloma, dehydration, metformin, nsaids, elderly,
      ankle swelling, nausea, fatigue
    findings:
      always: [creatinine_raised, recent_angiography]
      usually: [duration=days]
      often: [diabetes, chronic_kidney_disease, reduced_urine, recent_hospital_stay, urine_casts]
      sometimes: [heart_failure, leg_swelling, nausea, fatigue, dehydration]
      against: [livedo, eosinophilia, fever, rash]

  analgesic_nephropathy:
    name: Analgesic nephropathy
    synonyms: [painkiller kidney disease]
    icd10: N14.0
    description: >-
      A middle-aged woman who has taken combination painkillers or anti-inflammatories daily for years for headaches
      or back pain has fatigue, nocturia, hypertension and anaemia, with occasional flank pain or bloody urine.
      Creatinine has crept up, with sterile pyuria. CT shows small, bumpy kidneys with papillary calcification.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 75]
    female_share: 0.75
    keywords: >-
      years of daily painkillers, combination analgesics, aspirin and acetaminophen, phenacetin, naproxen, chronic
      headaches, chronic back pain, middle aged woman, nocturia, polyuria, hematuria, flank pain, fatigue,
      hypertension, pallor, dyspepsia
    findings:
      always: [creatinine_raised]
      usually: [frequent_painkillers, nsaids, onset=gradual]
      often: [fatigue, nocturia, hypertension, anaemia, urine_leucocytes, duration=years, urine_protein]
      sometimes: [headache, back_pain, flank_pain, blood_in_urine, polyuria]
      against: [fever, urine_nitrites]

  simple_renal_cyst:
    name: Simple kidney cyst
    synonyms: [renal cyst]
    icd10: N28.1
    description: >-
      A well adult over fifty has a kidney lesion found by chance on a scan, or rarely a dull ache in one flank. Blood
      pressure, urine and kidney function are normal. It is a single round, thin-walled, anechoic sac of water density
      with a smooth outline.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [50, 85]
    keywords: >-
      incidental kidney finding, feels well, older adult, routine checkup, mild dull flank ache, flank fullness,
      smooth nontender flank mass, one sided, occasional hematuria, stable weight, mild hypertension
    findings:
      always: [scan_kidney_cysts]
      often: [test_results, duration=months, onset=gradual]
      sometimes: [flank_pain, back_pain]
      occasionally: [abdominal_mass_flank, urine_blood]
      against: [fever, weight_loss, creatinine_raised, family_history_kidney_disease, blood_in_urine]

  orthostatic_proteinuria:
    name: Orthostatic proteinuria
    synonyms: [postural proteinuria]
    icd10: R80.2
    description: >-
      A healthy, often tall and thin adolescent is found to have protein in a daytime urine sample at a school or
      sports check. The first morning sample after lying down all night is clear. Blood pressure, examination,
      sediment and kidney function are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 20]
    max_age: 35
    keywords: >-
      healthy adolescent, tall thin teenager, sports physical, school urine screening, incidental finding, frothy
      urine later in day, after standing, clear first morning urine, feels well, normal blood pressure, lumbar
      lordosis
    findings:
      always: [urine_protein]
      usually: [check_up]
      often: [test_results]
      sometimes: [tall_thin_build, plays_sport, frothy_urine]
      against: [leg_swelling, eyelid_swelling, urine_blood, high_blood_pressure_reading, creatinine_raised,
        low_albumin, fever]

  ectopic_ureter:
    name: Ectopic ureter
    icd10: Q62.63
    description: >-
      A girl has been damp day and night all her life, with a constant dribble of urine, although she is toilet
      trained and also voids normally at usual intervals. Urine infections recur and the vulva is sore. Imaging shows
      a duplex kidney with a dilated upper pole draining below the sphincter.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [3, 12]
    female_share: 0.9
    keywords: >-
      girl always damp, continuous dribbling, never been dry, wet day and night, also voids normally, toilet training
      failed, constantly wet underwear, watery vaginal discharge, recurrent urinary infections, perineal rash, duplex
      kidney, urine pooling at introitus
    findings:
      always: [urinary_incontinence]
      usually: [urinary_incontinence_constant, duration=years]
      often: [recurrent_urine_infections, bedwetting, scan_hydronephrosis, constant]
      sometimes: [vaginal_discharge, vulval_soreness]
      against: [urinary_urgency, thirst, constipation, fever]

  urethral_caruncle:
    name: Urethral caruncle or prolapse
    synonyms: [urethral caruncle, urethral prolapse]
    icd10: N36.2
    description: >-
      A postmenopausal woman notices spots of blood on wiping or on her underwear, with mild stinging on passing
      urine. A small, soft, bright red, fleshy lump sits at the back edge of the urethral opening, or a doughnut of
      red mucosa surrounds it. The surrounding skin is thin and dry.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [58, 88]
    sex: female
    keywords: >-
      small red lump at urethra, fleshy growth at meatus, posterior lip, doughnut shaped mass, spotting on wiping,
      blood on underwear, postmenopausal woman, prepubertal girl, dysuria, tender, friable, deflected stream, vaginal
      atrophy
    findings:
      always: [urethral_lump]
      usually: [postmenopausal]
      often: [vaginal_bleeding, painful_urination, vulval_lump, vaginal_dryness, duration=weeks, duration=months]
      sometimes: [blood_in_urine, vulval_soreness, spraying_stream]
      against: [fever, weight_loss]

  pearly_penile_papules:
    name: Pearly penile papules
    icd10: N48.89
    description: >-
      A worried young man notices one or two neat rows of tiny, smooth, uniform, dome-shaped, white or skin-coloured
      bumps running around the rim (corona) of the glans. They are painless and have stayed the same for months or
      years.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 35]
    sex: male
    keywords: >-
      tiny bumps around glans, rows on corona, ring of papules, flesh colored, white dome shaped, uniform smooth,
      present for years, unchanged, painless, young man, uncircumcised, worried about warts, fears sexual infection
    findings:
      usually: [genital_warts, rash_papular]
      often: [duration=months, duration=years, anxiety, sexual_health_check]
      sometimes: [skin_growth, sexually_active]
      against: [itching, genital_ulcer, urethral_discharge, painful_urination, sore_glans, skin_growth_warty]

  idiopathic_scrotal_oedema:
    name: Idiopathic scrotal oedema
    icd10: N50.89
    description: >-
      Over hours a well boy of four to ten develops pink, puffy swelling of one or both sides of the scrotum that
      spreads to the groin, perineum or penis. It itches or is only mildly sore. The testes themselves are comfortable
      and lie normally, and it clears in two or three days.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [4, 10]
    sex: male
    max_age: 16
    keywords: >-
      young boy, sudden scrotal swelling, pink red scrotal skin, painless, mildly itchy, spreads to perineum, groin,
      both sides, thick edematous scrotal wall, nontender testes, afebrile, comfortable child, resolves in days, atopy
    findings:
      always: [scrotal_swelling, scrotal_redness]
      usually: [onset=sudden, skin_redness]
      often: [duration=hours, duration=days, local_swelling]
      sometimes: [itching, atopy, eosinophilia]
      against: [fever, vomiting, severe_pain, high_riding_testis, absent_cremasteric_reflex, painful_urination]

  retrograde_ejaculation:
    name: Retrograde ejaculation
    icd10: N53.14
    description: >-
      After prostate or bladder neck surgery, or with long-standing diabetes or tamsulosin, a man has normal erections
      and orgasm but produces very little semen, and his urine is cloudy afterwards. The couple may be infertile.
      Urine passed after orgasm contains sperm.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [35, 75]
    sex: male
    min_age: 16
    keywords: >-
      dry orgasm, very little semen, low ejaculate volume, cloudy urine after sex, orgasm feels normal, infertility,
      after prostate resection, tamsulosin, longstanding diabetes, autonomic neuropathy, retroperitoneal surgery,
      spinal injury, multiple sclerosis
    findings:
      always: [dry_ejaculation]
      often: [cloudy_urine, diabetes, known_prostate_enlargement, infertility, duration=months, sexually_active]
      sometimes: [new_medicine, recent_urinary_procedure, numbness_both_feet]
      against: [fever, painful_urination, painful_ejaculation]
