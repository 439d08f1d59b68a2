# The kidneys, urinary tract and male genitals.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  cystitis:
    name: Urinary tract infection
    synonyms: [cystitis, UTI, bladder infection, lower urinary tract infection]
    icd10: N39.0
    description: >-
      Usually a woman, often after sex, in pregnancy or after the menopause, has a few days of burning or stinging on
      passing urine (dysuria), frequency, urgency and small volumes, with lower abdominal pressure. The urine is
      cloudy, strong-smelling or blood-tinged, and she may have had it before. Infants show fever, vomiting and poor
      feeding, children new wetting, and frail or catheterised elders confusion. Most adults are afebrile and well,
      with mild suprapubic tenderness over the bladder. Dipstick shows nitrites and leucocyte esterase, and culture
      grows Escherichia coli.
    urgency: routine
    frequency: very_common
    female_share: 0.85
    keywords: >-
      burning on urination, dysuria, painful urination, stinging when peeing, burning micturition, pain at end of
      stream, urinary frequency, peeing all the time, urgency, constant urge to urinate, small amounts of urine, only
      few drops, incomplete emptying, getting up at night, suprapubic pain, lower abdominal pressure, bladder
      discomfort, cloudy urine, foul smelling urine, strong odor, dark urine, blood in urine, pink urine, hematuria,
      new leaking, for two days, young woman, sexually active, recent intercourse, new partner, honeymoon, spermicide,
      diaphragm, similar episodes before, cranberry juice, holding urine, got chilled, swimming, pregnant,
      postmenopausal, diabetes, new wetting in child, elderly new confusion, suprapubic tenderness, well appearing,
      afebrile
    findings:
      always: [urine_leucocytes]
      usually: [painful_urination, urinary_frequency, urinary_urgency, duration=days, abdominal_pain_lower,
        abdominal_tenderness_suprapubic, sexually_active]
      often: [urine_nitrites, abdominal_pain, cloudy_urine, urine_blood, burning_pain, onset=gradual, onset=sudden]
      sometimes: [abdominal_tenderness, blood_in_urine, recurrent_urine_infections, nocturia, incomplete_emptying,
        duration=hours, dark_urine, back_pain_lower, worsening]
      occasionally: [urinary_incontinence, urinary_catheter, confusion, polyuria, back_pain, pregnant, fever,
        flank_pain, chills, malaise, diabetes, frailty, poor_feeding, irritability, vomiting, nausea,
        recurrent_episodes, pain_with_full_bladder, recent_urinary_procedure, fatigue, general_weakness,
        unprotected_sex, painful_sex, cold_exposure, unusual_odour, reduced_urine, bedwetting,
        urinary_incontinence_urge, postmenopausal, appetite_loss, duration=weeks, abdominal_pain_colicky]
      against: [flank_tenderness, high_fever, vaginal_discharge, urethral_discharge, rigors]

  pyelonephritis:
    name: Acute pyelonephritis
    synonyms: [kidney infection, pyelonephritis, upper urinary tract infection, pyelo]
    icd10: N10
    description: >-
      Over a day or two, typically a young, pregnant or diabetic woman develops high fever, shaking chills and a
      constant ache in one flank or side of the back, with nausea, vomiting and malaise. Burning, frequency, urgency
      and cloudy, smelly urine often came first. She looks unwell, flushed and tachycardic, with costovertebral angle
      tenderness on percussion over the kidney and some suprapubic tenderness. Urine shows nitrites, leucocytes,
      bacteria and white cell casts.
    urgency: urgent
    must_not_miss: true
    frequency: common
    female_share: 0.8
    keywords: >-
      fever and flank pain, high fever, shaking chills, rigors, one sided back pain, loin pain, lumbar pain, kidney
      pain, constant dull flank ache, nausea, vomiting, malaise, body aches, headache, poor appetite, sweating,
      preceded by dysuria, burning urination, frequency, urgency, cloudy urine, foul smelling urine, hematuria,
      suprapubic discomfort, untreated bladder infection, recurrent urinary infections, young woman, sexually active,
      pregnant, diabetes, kidney stones, catheter, febrile infant, costovertebral angle tenderness, cva tenderness,
      renal angle tenderness, pain on flank percussion, kidney punch, giordano sign, pasternatsky sign, tachycardia,
      flushed, ill appearing, dry mucous membranes
    findings:
      always: [urine_leucocytes]
      usually: [flank_pain, flank_tenderness, chills, nausea, high_white_count, inflammatory_markers_raised, malaise,
        duration=days, abdominal_tenderness_suprapubic, fever]
      often: [painful_urination, urinary_frequency, urinary_urgency, urine_nitrites, vomiting, high_fever, rigors,
        tachycardia, back_pain, urine_blood, onset=gradual, fatigue, constant]
      sometimes: [cloudy_urine, abdominal_pain, appetite_loss, recurrent_urine_infections, blood_in_urine,
        onset=sudden, abdominal_tenderness, headache, muscle_pain, nocturia, burning_pain, abdominal_pain_lower,
        general_weakness, sweating, back_pain_lower, worsening, severe_pain, sexually_active]
      occasionally: [urine_casts, diabetes, pregnant, blood_culture_positive, confusion, irritability, diarrhoea,
        previous_kidney_stones, urinary_catheter, recent_urinary_procedure, dehydration, hypotension, dark_urine,
        poor_feeding, duration=hours, flank_pain_to_groin, flank_pain_both_sides, dizziness, looks_very_ill,
        night_sweats, incomplete_emptying, dry_mouth, thirst, cold_exposure, recent_antibiotics, unusual_odour,
        lethargic_child, abdominal_pain_right_upper, abdominal_pain_right_lower]
      against: [cough, vaginal_discharge]

  ureteric_stone:
    name: Kidney or ureteric stone
    synonyms: [renal colic, kidney stone, nephrolithiasis, ureteric colic, urolithiasis]
    icd10: N20.0
    description: >-
      An adult has sudden, excruciating pain in one flank that comes in waves and radiates from loin to groin,
      testicle or labia (renal colic). They writhe and pace, seeking a comfortable position, with nausea, vomiting,
      sweating, urinary urgency and pink or bloody urine. Risks are low fluid intake, hot work, gout, high calcium and
      previous or family stones. The patient is afebrile, with a soft abdomen and costovertebral angle tenderness.
      Dipstick shows blood, and CT shows a calculus (nephrolithiasis).
    urgency: urgent
    frequency: common
    peak_ages: [22, 62]
    female_share: 0.35
    keywords: >-
      sudden severe flank pain, loin to groin pain, radiates to groin, radiates to testicle, radiates to labia, renal
      colic, colicky pain, comes in waves, excruciating side pain, one sided lower back pain, lumbar pain, sharp
      stabbing, lower quadrant pain, woke from sleep, writhing, pacing, cannot find comfortable position, restless,
      worse than labor, nausea, vomiting, sweating, blood in urine, hematuria, pink urine, red urine, urgency,
      frequency, dysuria, pain at penile tip, passed gravel, similar episode before, low fluid intake, hot weather,
      outdoor worker, high protein diet, soda, gout, hyperparathyroidism, crohn, gastric bypass, topiramate, calcium
      supplements, father had stones, costovertebral angle tenderness, cva tenderness, flank percussion pain, soft
      abdomen, tachycardia
    findings:
      usually: [severe_pain, urine_blood, nausea, scan_hydronephrosis, flank_pain_to_groin, onset=sudden,
        duration=hours, flank_pain]
      often: [vomiting, writhing, flank_tenderness, blood_in_urine, intermittent, abdominal_pain,
        abdominal_pain_colicky, abdominal_pain_severe, flank_pain_colicky]
      sometimes: [previous_kidney_stones, back_pain, groin_pain, urinary_frequency, urinary_urgency,
        painful_urination, sweating, tachycardia, duration=days, chills, appetite_loss, recurrent_episodes,
        family_history_kidney_stones, abdominal_pain_right_lower, abdominal_pain_left_lower, abdominal_pain_lower,
        shooting_pain, back_pain_lower, abdominal_pain_to_back]
      occasionally: [testicular_pain, dehydration, previous_gout, dark_urine, nocturia, family_history_same_problem,
        cloudy_urine, fever, high_calcium, heat_exposure, pallor, agitation, obesity, abdominal_tenderness,
        reduced_urine, incomplete_emptying, burning_pain, constant, worsening, high_blood_pressure_reading, dizziness,
        bloating, weak_stream, worse_at_night, anxiety, takes_supplements, arrived_by_ambulance]
      against: [rebound_tenderness, urine_nitrites]

  infected_obstructed_kidney:
    name: Infected obstructed kidney
    synonyms: [pyonephrosis, obstructive pyelonephritis, infected stone]
    icd10: N13.6
    description: >-
      A person with known stones, a ureteric stent or diabetes has severe one-sided loin pain, often colicky at first,
      then high fever, rigors and vomiting that persist despite antibiotics. They look septic, with tachycardia,
      hypotension, confusion, falling urine output and an exquisitely tender flank. Urine holds pus and blood,
      creatinine is raised, and imaging shows a dilated collecting system above a stone (pyonephrosis).
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 85]
    female_share: 0.6
    keywords: >-
      flank pain with high fever, known kidney stone, colic then fever, rigors, loin to groin pain, vomiting, cloudy
      purulent urine, reduced urine output, hematuria, antibiotics failing, ureteral stent, single kidney, diabetes,
      confusion, septic, toxic appearing, hypotension, tachycardia, exquisite costovertebral angle tenderness, tender
      flank mass
    findings:
      always: [fever, scan_hydronephrosis, flank_pain]
      usually: [flank_tenderness, chills, rigors, urine_leucocytes, high_white_count, inflammatory_markers_raised,
        tachycardia, severe_pain, high_fever]
      often: [previous_kidney_stones, vomiting, creatinine_raised, urine_blood, looks_very_ill, flank_pain_to_groin,
        lactate_raised, duration=days, onset=sudden, malaise, fatigue, nausea]
      sometimes: [hypotension, painful_urination, duration=hours, appetite_loss, headache, muscle_pain, back_pain,
        abdominal_pain, diabetes, confusion, reduced_urine, recent_urinary_procedure, cloudy_urine,
        flank_pain_colicky]
      occasionally: [sweating, general_weakness, dizziness, blood_in_urine]

  hydronephrosis:
    name: Hydronephrosis
    synonyms: [obstructive uropathy, pelviureteric junction obstruction]
    icd10: N13.30
    description: >-
      There is a dull ache or fullness in one flank, sometimes flaring with nausea after a large drink, alcohol or
      coffee, or the swelling is found on an antenatal or other scan. Causes are pelviureteric junction narrowing,
      stones, a large prostate, pelvic tumours and pregnancy. A smooth loin mass may be felt, and infections recur.
      Ultrasound shows a dilated renal pelvis and calyces with thinned cortex.
    urgency: urgent
    frequency: very_rare
    keywords: >-
      dull flank ache, intermittent flank pain, after drinking lots, after beer, coffee, flank fullness, nausea,
      vomiting, reduced urine, alternating large volumes, recurrent urinary infections, hematuria, enlarged prostate,
      stones, pelvic cancer, after hysterectomy, pregnancy, newborn abdominal mass, palpable kidney, ballotable flank
      mass, costovertebral tenderness, hypertension
    findings:
      always: [scan_hydronephrosis]
      usually: [creatinine_raised, duration=weeks, flank_pain, onset=gradual]
      often: [intermittent, recurrent_episodes, duration=months, abdominal_mass_flank]
      sometimes: [abdominal_mass, reduced_urine, nausea, flank_tenderness, recurrent_urine_infections,
        known_prostate_enlargement, cancer, back_pain, abdominal_pain]
      occasionally: [vomiting, previous_kidney_stones, urinary_frequency, blood_in_urine, duration=years, pregnant,
        prostate_enlarged, recent_alcohol, weak_stream, hypertension]
      against: [flank_pain_to_groin, fever, writhing]

  acute_kidney_injury:
    name: Acute kidney injury
    synonyms: [acute renal failure, AKI, ARF]
    icd10: N17.9
    description: >-
      An older person passes much less urine over hours to days after vomiting, diarrhoea, poor intake, bleeding,
      sepsis or surgery, often while taking diuretics, ACE inhibitors or anti-inflammatories. They feel weak,
      nauseated, drowsy or confused, with dark, concentrated urine. Examination shows either dry mucous membranes and
      postural hypotension, or oedema and crackles. Creatinine and urea rise sharply from baseline, with high
      potassium and acidosis.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [55, 95]
    keywords: >-
      decreased urine output, oliguria, barely urinating, anuria, dark concentrated urine, over few days, leg
      swelling, puffy face, sudden weight gain, short of breath, nausea, vomiting, poor appetite, fatigue, drowsy,
      confusion, muscle twitching, hiccups, thirst, dizzy on standing, recent diarrhea and vomiting, poor oral intake,
      dehydration, sepsis, recent surgery, blood loss, contrast, ibuprofen, nsaids, lisinopril, furosemide,
      gentamicin, elderly, diabetes, heart failure, dry mucous membranes, poor skin turgor, orthostatic hypotension,
      pitting edema, basal crackles, asterixis
    findings:
      always: [creatinine_raised]
      usually: [duration=days, leg_swelling_both]
      often: [fatigue, nausea, dehydration, high_potassium, appetite_loss, malaise, onset=gradual, reduced_urine]
      sometimes: [confusion, vomiting, diarrhoea, nsaids, ace_inhibitor, diuretics, hypotension, acidosis,
        urine_casts, recent_hospital_stay, chronic_kidney_disease, diabetes, dark_urine, tachycardia, breathlessness,
        onset=sudden, leg_swelling, dry_mouth, hypertension, worsening]
      occasionally: [recent_surgery, new_medicine, general_weakness, dizziness, local_swelling, recent_angiography,
        reduced_consciousness, postural_hypotension, crackles, thirst, heart_failure, muscle_cramps, itching,
        metallic_taste, hiccups, weight_gain, facial_swelling, daytime_sleepiness, flank_pain, recent_gastroenteritis,
        slow_skin_pinch, liver_flap, recent_antibiotics, fever, headache, high_blood_pressure_reading, frailty]
      against: [distended_bladder]

  chronic_kidney_failure:
    name: Chronic kidney disease
    synonyms: [CKD, chronic renal failure, uraemia]
    icd10: N18.9
    description: >-
      After years of diabetes or hypertension, an adult has gradually increasing fatigue, poor appetite, nausea, a
      metallic taste, generalised itching, cramps, restless legs, nocturia, frothy urine and swollen ankles. They are
      pale and sallow, with scratch marks, high blood pressure, pitting oedema and uraemic breath. Creatinine has been
      raised for months, with low eGFR, proteinuria, normocytic anaemia, high phosphate and small, echogenic kidneys.
    urgency: routine
    frequency: uncommon
    peak_ages: [52, 90]
    keywords: >-
      fatigue for months, generalized itching, poor appetite, morning nausea, metallic taste, weight loss, ankle
      swelling, puffy eyes, foamy urine, nocturia, reduced urine, muscle cramps, restless legs, poor concentration,
      insomnia, hiccups, breathless on exertion, easy bruising, bone pain, numb feet, longstanding diabetes, poorly
      controlled hypertension, diabetic retinopathy, long term nsaids, missed dialysis, family kidney disease, uremia,
      sallow skin, pallor, dry skin, excoriations, ammonia breath, uremic fetor, uremic frost, half and half nails,
      pitting edema, high blood pressure, pericardial rub, asterixis, basal crackles
    findings:
      always: [creatinine_raised, onset=gradual]
      usually: [fatigue, hypertension, urine_protein, anaemia, high_blood_pressure_reading, leg_swelling_both]
      often: [diabetes, leg_swelling, appetite_loss, nocturia, duration=months, duration=years, local_swelling,
        leg_swelling_pitting]
      sometimes: [itching, itching_generalised, nausea, pallor, frothy_urine, muscle_cramps, high_potassium,
        breathlessness, chronic_kidney_disease, acidosis, low_calcium, reduced_urine, metallic_taste, malaise,
        headache, general_weakness, dizziness, poor_concentration, insomnia, vomiting, family_history_kidney_disease,
        nsaids, resistant_hypertension, worsening, breathlessness_on_exertion, diabetes_poorly_controlled]
      occasionally: [restless_legs, confusion, weight_loss, hiccups, palpitations, duration=weeks, dry_skin,
        bad_breath, easy_bruising, eyelid_swelling, liver_flap, bone_pain, parathyroid_hormone_raised, polyuria,
        thirst, numbness_both_feet, weight_gain, facial_swelling, daytime_sleepiness, skin_darkening,
        erectile_dysfunction, crackles, breathlessness_lying_flat, high_cholesterol, obesity, coronary_disease,
        ace_inhibitor, diuretics, cold_intolerance, pericardial_rub]
      against: [fever]

  nephrotic_syndrome:
    name: Nephrotic syndrome
    synonyms: [membranous nephropathy]
    icd10: N04.9
    description: >-
      Over days to weeks there is puffiness around the eyes in the morning, swelling of both legs, the genitals and
      abdomen, weight gain, fatigue and foamy, frothy urine. Adults may have diabetes, lupus, hepatitis, HIV, amyloid
      or cancer. Examination shows periorbital and soft pitting oedema, ascites and pleural effusions (anasarca).
      There is heavy proteinuria with fatty casts, low albumin and high cholesterol.
    urgency: urgent
    frequency: rare
    keywords: >-
      generalized swelling, anasarca, puffy eyes in morning, periorbital edema, facial swelling, swollen legs,
      bilateral pitting edema, frothy urine, foamy urine, rapid weight gain, shoes tight, abdominal swelling, ascites,
      scrotal edema, sacral edema, fatigue, poor appetite, breathless, less urine, diabetes, lupus, hepatitis b, hiv,
      heroin, nsaids, amyloid, underlying cancer, leg clot, recurrent infections, xanthelasma, white nail bands,
      leukonychia, dull lung bases, shifting dullness
    findings:
      always: [urine_protein, low_albumin]
      usually: [leg_swelling, leg_swelling_both, leg_swelling_pitting, frothy_urine, onset=gradual, ascites]
      often: [eyelid_swelling, facial_swelling, generalised_swelling, weight_gain, high_cholesterol, fatigue,
        duration=weeks, duration=days, local_swelling]
      sometimes: [recent_cold, worse_in_morning, reduced_urine, appetite_loss, abdominal_distension, hand_swelling,
        malaise, worsening]
      occasionally: [breathlessness, scrotal_swelling, general_weakness, bloating, irritability, diabetes, lupus, hiv,
        cancer, xray_effusion, nsaids, chronic_viral_hepatitis, high_blood_pressure_reading, abdominal_pain,
        diarrhoea, nausea, pallor, duration=months, frequent_infections, chest_dullness, previous_blood_clot,
        hypertension, nail_changes]
      against: [raised_jvp, jaundice, blood_in_urine, fever]

  post_streptococcal_glomerulonephritis:
    name: Acute glomerulonephritis
    synonyms: [post-streptococcal glomerulonephritis, nephritic syndrome]
    icd10: N00.9
    description: >-
      One to three weeks after a streptococcal sore throat, or up to six after impetigo, a school-age child passes
      scanty, dark, cola- or tea-coloured urine and wakes with a puffy face and eyelids. There is headache, malaise,
      ankle oedema and high blood pressure (nephritic syndrome). Urine shows blood, protein and red cell casts,
      complement C3 is low, and antistreptolysin O titre is raised.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [3, 15]
    female_share: 0.35
    keywords: >-
      cola colored urine, tea colored urine, smoky brown urine, meat washings color, gross hematuria, puffy eyelids,
      periorbital edema, morning facial swelling, ankle swelling, decreased urine output, weeks after sore throat,
      recent strep throat, tonsillitis, recent impetigo, crusted skin sores, scarlet fever, school age child,
      headache, malaise, nausea, flank ache, weight gain, breathless, high blood pressure, hypertension in child,
      healing skin lesions, pallor, nephritic
    findings:
      always: [urine_blood]
      usually: [dark_urine, blood_in_urine, recent_throat_infection, high_blood_pressure_reading, urine_protein,
        urine_casts, duration=days, leg_swelling_both, rash_crusted]
      often: [eyelid_swelling, facial_swelling, reduced_urine, creatinine_raised, blood_in_urine_painless,
        strep_test_positive, malaise, onset=sudden, leg_swelling, hypertension]
      sometimes: [headache, generalised_swelling, fatigue, onset=gradual, local_swelling, sore_throat, recent_cold,
        weight_gain, appetite_loss, nausea, duration=weeks]
      occasionally: [flank_pain, rash, frothy_urine, breathlessness, pallor, fever, abdominal_pain, vomiting,
        back_pain, general_weakness, worse_in_morning, irritability, leg_swelling_pitting]
      against: [painful_urination, jaundice]

  iga_nephropathy:
    name: IgA nephropathy
    synonyms: [Berger's disease]
    icd10: N02.B9
    description: >-
      A teenager or young man has recurrent episodes of painless, visible, red or cola-coloured urine during or within
      a day or two of a cold, sore throat or hard exercise, sometimes with a dull flank ache. Microscopic haematuria
      and mild proteinuria persist between, and blood pressure may be raised. Urine shows red cell casts, complement
      is normal, and biopsy shows mesangial deposits (Berger's disease).
    urgency: routine
    frequency: rare
    peak_ages: [15, 38]
    female_share: 0.3
    keywords: >-
      blood in urine during cold, gross hematuria with sore throat, day after respiratory infection, synpharyngitic,
      recurrent red urine, cola colored urine, tea colored, similar episodes before, clears in few days, after
      gastroenteritis, after hard exercise, young man, east asian, dull flank ache, low grade fever, runny nose, foamy
      urine, mild hypertension, mild ankle edema, pharyngeal erythema, celiac
    findings:
      always: [urine_blood]
      usually: [blood_in_urine, blood_in_urine_painless, recent_cold, urine_protein, duration=days]
      often: [dark_urine, recurrent_episodes, urine_casts, sore_throat, onset=sudden]
      sometimes: [high_blood_pressure_reading, flank_pain, creatinine_raised, recent_throat_infection, runny_nose,
        cough, hypertension, frothy_urine, fever]
      occasionally: [leg_swelling, duration=months, strenuous_exercise, recent_gastroenteritis, malaise, fatigue,
        back_pain, intermittent, muscle_pain, red_throat, duration=hours, duration=years,
        family_history_kidney_disease]
      against: [painful_urination, urine_nitrites, palpable_purpura]

  anti_gbm_disease:
    name: Anti-GBM disease
    synonyms: [Goodpasture syndrome, Goodpasture's disease]
    icd10: M31.0
    description: >-
      A young male smoker or an older adult, sometimes after solvent exposure, coughs up blood and becomes breathless,
      with dark or bloody urine, falling urine output, oedema and fatigue over days to weeks (Goodpasture syndrome).
      There is pallor, hypertension and lung crackles. Creatinine climbs fast, with red cell casts and bilateral
      infiltrates, and biopsy shows linear IgG along the glomerular basement membrane.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 70]
    female_share: 0.4
    keywords: >-
      coughing blood and dark urine, hemoptysis, hematuria, dyspnea, cough, decreasing urine output, leg swelling,
      fatigue, rapid over weeks, young male smoker, hydrocarbon solvent exposure, recent flu, pallor, bilateral
      crackles, hypertension, edema, hypoxia, pulmonary renal
    findings:
      always: [urine_blood, creatinine_raised]
      usually: [coughing_blood, breathlessness, urine_casts, urine_protein, cough, anaemia, leg_swelling_both]
      often: [blood_in_urine, xray_diffuse_shadowing, fatigue, smoker, reduced_urine, duration=weeks, duration=days,
        onset=gradual, pallor]
      sometimes: [dark_urine, high_blood_pressure_reading, crackles, leg_swelling, malaise, headache,
        general_weakness, dizziness, ex_smoker]
      occasionally: [palpitations, frothy_urine, local_swelling, industrial_chemicals, hypertension, fever]
      against: [nasal_crusting]

  interstitial_nephritis:
    name: Acute interstitial nephritis
    synonyms: [drug-induced nephritis, tubulointerstitial nephritis]
    icd10: N12
    description: >-
      Days to weeks after starting a penicillin, cephalosporin, sulfonamide, rifampicin, anti-inflammatory, proton
      pump inhibitor or diuretic, the patient has low fever, a maculopapular rash, joint pains, malaise, nausea and
      reduced urine, sometimes with flank ache. Creatinine rises and there is eosinophilia. Urine shows sterile
      pyuria, white cell casts and eosinophils.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 80]
    keywords: >-
      new medication weeks ago, penicillin, nafcillin, cephalosporin, trimethoprim sulfamethoxazole, rifampin,
      omeprazole, nsaids, allopurinol, diuretic, fever and rash, maculopapular rash, arthralgia, reduced urine output,
      flank pain, cloudy urine, hematuria, nausea, malaise, nocturia, costovertebral tenderness, mild edema, uveitis
    findings:
      always: [creatinine_raised]
      usually: [urine_casts, urine_protein, malaise, new_medicine, urine_leucocytes]
      often: [recent_antibiotics, rash, rash_maculopapular, fever, eosinophilia, duration=days, duration=weeks,
        onset=gradual, fatigue]
      sometimes: [nsaids, acid_suppressants, joint_pain, reduced_urine, urine_blood, nausea, flank_pain, chills,
        skin_redness]
      occasionally: [frothy_urine, diuretics, itching, blood_in_urine]
      against: [painful_urination, urine_nitrites]

  polycystic_kidney_disease:
    name: Polycystic kidney disease
    synonyms: [ADPKD, autosomal dominant polycystic kidney disease]
    icd10: Q61.2
    description: >-
      An adult in the thirties or forties has early hypertension, dull pain in both flanks, abdominal fullness,
      episodes of bloody urine, and recurrent infections or stones. A parent had kidney failure, dialysis or a brain
      aneurysm. Large, irregular, ballotable masses are felt in both flanks, sometimes with a big liver or a mitral
      click. Ultrasound shows enlarged kidneys with many bilateral cysts.
    urgency: routine
    frequency: rare
    peak_ages: [28, 60]
    keywords: >-
      bilateral flank masses, enlarged knobbly kidneys, ballotable kidneys, chronic flank pain, back ache, abdominal
      fullness, recurrent gross hematuria, after minor trauma, early hypertension, headaches, recurrent urinary
      infections, kidney stones, nocturia, early satiety, fatigue, father on dialysis, parent kidney transplant,
      relative died of brain aneurysm, subarachnoid hemorrhage in family, hepatomegaly, midsystolic click, abdominal
      hernia
    findings:
      always: [scan_kidney_cysts]
      usually: [family_history_kidney_disease, high_blood_pressure_reading, onset=gradual,
        family_history_kidney_cysts, flank_pain_both_sides, abdominal_mass_flank]
      often: [flank_pain, hypertension, abdominal_mass, urine_blood, creatinine_raised, blood_in_urine,
        duration=months, duration=years]
      sometimes: [recurrent_urine_infections, abdominal_pain, headache, family_history_stroke, nocturia,
        previous_kidney_stones, fatigue, urinary_frequency, nausea, intermittent, recurrent_episodes,
        abdominal_distension, back_pain, bloating, early_fullness]
      occasionally: [enlarged_liver, dark_urine, lump, duration=weeks, systolic_click, known_aneurysm,
        abdominal_pain_to_back, back_pain_lower, polyuria, flank_tenderness, hernia_bulge, resistant_hypertension]
      against: [fever]

  renal_artery_stenosis:
    name: Renal artery stenosis
    synonyms: [renovascular hypertension]
    icd10: I70.1
    description: >-
      An older smoker with atherosclerosis, or a young woman with fibromuscular dysplasia, has severe or abruptly
      worsening hypertension that resists three or more drugs, with headaches or flash pulmonary oedema. Creatinine
      jumps after starting an ACE inhibitor. A bruit is heard in the upper abdomen or flank. Potassium is low, renin
      is high, and one kidney is small.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 82]
    keywords: >-
      resistant hypertension, high despite several drugs, sudden worsening blood pressure, hypertension in young
      woman, fibromuscular dysplasia, abdominal bruit, flank bruit, periumbilical systolic diastolic bruit, recurrent
      flash pulmonary edema, kidneys worsened after lisinopril, ace inhibitor, headache, pulsatile tinnitus, older
      smoker, atherosclerosis, claudication, coronary disease, carotid bruit, hypertensive retinopathy
    findings:
      always: [scan_renal_artery_narrowed, high_blood_pressure_reading, hypertension]
      usually: [resistant_hypertension, onset=gradual, coronary_disease]
      often: [arterial_bruit, creatinine_raised, ace_inhibitor, very_high_blood_pressure, duration=months]
      sometimes: [peripheral_artery_disease, smoker, high_cholesterol, low_potassium, headache, duration=years,
        heart_disease, worsening, diabetes]
      occasionally: [xray_pulmonary_oedema, breathlessness, duration=weeks, claudication]

  kidney_cancer:
    name: Kidney cancer
    synonyms: [renal cell carcinoma, hypernephroma]
    icd10: C64.9
    description: >-
      An older, often obese smoker has painless visible blood in the urine, a dull persistent flank ache and a
      palpable loin mass, with weight loss, fatigue, night sweats or unexplained fever. There may be hypertension, a
      new left varicocele that stays full on lying, polycythaemia, anaemia or high calcium. CT shows a solid,
      enhancing mass (renal cell carcinoma), often by chance.
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [52, 80]
    female_share: 0.35
    keywords: >-
      painless gross hematuria, blood in urine, worm like clots, dull flank pain, flank mass, firm palpable abdominal
      mass, weight loss, intermittent fever, night sweats, fatigue, anorexia, new left varicocele, varicocele persists
      supine, new hypertension, ruddy face, pallor, leg edema, bone pain, cough, older male smoker, obesity, long term
      dialysis, von hippel lindau, cadmium
    findings:
      always: [scan_kidney_mass]
      usually: [urine_blood, blood_in_urine, onset=gradual, fever_periodic, abdominal_mass_flank]
      often: [blood_in_urine_painless, flank_pain, weight_loss, fatigue, smoker, duration=months]
      sometimes: [abdominal_mass, anaemia, hypertension, appetite_loss, night_sweats, fever, duration=weeks,
        blood_in_urine_clots, malaise, dark_urine, back_pain, abdominal_pain, ex_smoker, obesity, intermittent,
        constant]
      occasionally: [high_calcium, high_haemoglobin, scrotal_veins, chills, sweating, general_weakness, pallor,
        leg_swelling, bone_pain, duration=years, cough, high_blood_pressure_reading, nausea, breathlessness,
        coughing_blood, worsening, scrotal_swelling, dialysis, flank_tenderness]
      against: [painful_urination]

  wilms_tumour:
    name: Wilms tumour
    synonyms: [nephroblastoma, Wilms tumor]
    icd10: C64.9
    description: >-
      While bathing or dressing a well-looking child of two to five, a parent notices a swollen tummy or lump. There
      is a large, smooth, firm, painless mass in one flank that keeps to its own side of the midline, sometimes with
      bloody urine, hypertension, fever or ache. Aniridia or overgrowth of one side may accompany it. Ultrasound shows
      a solid renal mass (nephroblastoma).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 6]
    max_age: 18
    keywords: >-
      preschool child, abdominal mass found bathing, swollen belly, smooth firm flank mass, unilateral mass, stays on
      one side, painless, otherwise well, hematuria, abdominal pain, hypertension, fever, poor appetite, constipation,
      aniridia, hemihypertrophy, beckwith wiedemann, macroglossia, undescended testis, hypospadias
    findings:
      always: [abdominal_mass, scan_kidney_mass]
      usually: [onset=gradual, lump_painless]
      often: [abdominal_distension, duration=weeks, abdominal_mass_flank]
      sometimes: [abdominal_pain, blood_in_urine, urine_blood, high_blood_pressure_reading, fever, appetite_loss,
        duration=days, lump, bloating, hypertension, lump_hard]
      occasionally: [weight_loss, anaemia, chills, one_side_overgrown, constipation]
      against: [diarrhoea]

  bladder_cancer:
    name: Bladder cancer
    synonyms: [urothelial carcinoma, transitional cell carcinoma]
    icd10: C67.9
    description: >-
      An older man with a long smoking history, or who worked with dyes, rubber, paint or leather, or had
      cyclophosphamide or schistosomiasis, has intermittent, painless, visible blood throughout the urine stream,
      sometimes with clots. Some have frequency, urgency and dysuria with sterile cultures, and later weight loss or
      pelvic pain. Examination is usually normal. Cystoscopy shows a papillary growth (urothelial or transitional cell
      carcinoma).
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [58, 88]
    female_share: 0.25
    keywords: >-
      painless gross hematuria, visible blood in urine, red urine, passing clots, blood throughout stream,
      intermittent bleeding, cleared then returned, frequency, urgency, dysuria despite antibiotics, nocturia, clot
      retention, pelvic pain, weight loss, fatigue, older man, heavy smoker, pack years, dye factory, rubber industry,
      painter, textile, leather worker, hairdresser, aromatic amines, cyclophosphamide, pelvic radiation,
      schistosomiasis, egypt, pallor, suprapubic mass
    findings:
      always: [blood_in_urine_painless, blood_in_urine, urine_blood, biopsy_malignant]
      usually: [intermittent]
      often: [ex_smoker, recurrent_episodes, duration=weeks, duration=months, onset=gradual, blood_in_urine_clots,
        smoker]
      sometimes: [urinary_frequency, urinary_urgency, industrial_chemicals, onset=sudden, fatigue, weight_loss,
        dark_urine]
      occasionally: [nocturia, anaemia, painful_urination, back_pain, recurrent_urine_infections, duration=years,
        abdominal_pain_lower, previous_radiotherapy, weak_stream, urinary_retention, appetite_loss, pallor,
        duration=days, incomplete_emptying, bone_pain, anticoagulants, recent_antibiotics]
      against: [flank_pain, fever, urine_nitrites, scan_kidney_mass, urine_casts]

  benign_prostatic_hyperplasia:
    name: Benign prostatic hyperplasia
    synonyms: [BPH, enlarged prostate]
    icd10: N40.1
    description: >-
      An older man has months or years of slowly worsening hesitancy, a weak, interrupted stream, straining, dribbling
      at the end and a feeling of incomplete emptying. He passes urine often and urgently and gets up several times a
      night (nocturia). Antihistamines and decongestants make it worse. Rectal examination finds a smooth,
      symmetrically enlarged, firm, rubbery, painless prostate with a preserved median groove. Residual volume is
      raised and PSA normal or slightly high.
    urgency: routine
    frequency: common
    sex: male
    peak_ages: [55, 90]
    min_age: 30
    keywords: >-
      weak urinary stream, poor flow, hesitancy, difficulty starting urination, straining to void, stop start stream,
      intermittency, terminal dribbling, post void dribble, incomplete emptying, double voiding, nocturia, wakes
      several times to urinate, frequent urination, urgency, small volumes, takes long to pee, gradually over years,
      disturbed sleep, plans around toilets, older man, worse with decongestants, antihistamines, evening beer,
      tamsulosin, saw palmetto, occasional hematuria, urinary infections, lower urinary tract symptoms, smooth
      enlarged prostate, symmetrically enlarged, rubbery firm nontender prostate, flattened median sulcus, digital
      rectal exam, palpable bladder
    findings:
      always: [prostate_enlarged, onset=gradual]
      usually: [weak_stream, nocturia, urinary_frequency, incomplete_emptying]
      often: [urinary_urgency, worsening, duration=months, duration=years]
      sometimes: [psa_raised, urinary_incontinence_constant, hypertension, intermittent, known_prostate_enlargement]
      occasionally: [urinary_incontinence, urinary_retention, distended_bladder, blood_in_urine, polyuria, insomnia,
        painful_urination, erectile_dysfunction, recurrent_urine_infections, duration=weeks, anticholinergics,
        fatigue, daytime_sleepiness, urinary_incontinence_urge, abdominal_pain_lower, worse_at_night, obesity,
        diabetes, spraying_stream, constant, reduced_urine]
      against: [prostate_hard, prostate_tender, fever, weight_loss, bone_pain]

  prostate_cancer:
    name: Prostate cancer
    synonyms: [prostatic adenocarcinoma]
    icd10: C61
    description: >-
      An older man, more often Black or with an affected father or brother, has a raised PSA, or hesitancy, poor
      stream, nocturia, blood in the urine or semen and erectile difficulty. Spread brings constant lower back, hip or
      pelvic bone pain, worse at night, with weight loss and fatigue. The prostate feels hard, irregular, nodular and
      asymmetrical. Imaging shows sclerotic (osteoblastic) bone lesions.
    urgency: routine
    must_not_miss: true
    frequency: uncommon
    sex: male
    peak_ages: [58, 88]
    min_age: 30
    keywords: >-
      hard prostate nodule, irregular prostate, asymmetric induration, craggy stony gland, fixed prostate, loss of
      median sulcus, digital rectal exam, weak stream, hesitancy, nocturia, frequency, incomplete emptying, hematuria,
      blood in semen, erectile dysfunction, persistent low back pain, bone pain at night, hip pain, pelvic pain,
      weight loss, fatigue, leg weakness, leg swelling, vertebral tenderness, elderly man, african american, father or
      brother affected, brca, months of worsening
    findings:
      always: [psa_raised, onset=gradual, biopsy_malignant]
      usually: [prostate_hard, duration=months, family_history_prostate_cancer, back_pain_lower]
      often: [weak_stream, nocturia, urinary_frequency, prostate_enlarged]
      sometimes: [incomplete_emptying, back_pain, back_pain_at_rest, bone_pain, weight_loss, family_history_cancer,
        fatigue, erectile_dysfunction, duration=years, hip_pain, duration=weeks, worse_at_night, worsening]
      occasionally: [blood_in_urine, alkaline_phosphatase_raised, xray_bone_lesion, urinary_retention,
        urinary_urgency, painful_urination, perineal_pain, family_history_same_problem, blood_in_semen, appetite_loss,
        anaemia, general_weakness, urinary_incontinence, leg_swelling, limb_weakness, spinal_tenderness, constipation,
        pallor, check_up, constant, abdominal_pain_lower]
      against: [fever, prostate_tender]

  acute_prostatitis:
    name: Acute prostatitis
    synonyms: [acute bacterial prostatitis]
    icd10: N41.0
    description: >-
      A man has sudden fever, chills, muscle aches and deep pain in the perineum, rectum or low back, with burning,
      frequency, urgency, a poor stream or retention, and pain on ejaculation or defaecation. It may follow a
      catheter, prostate biopsy or unprotected sex. He looks ill, and the prostate is swollen, warm, boggy and
      exquisitely tender. Urine shows leucocytes and bacteria.
    urgency: urgent
    frequency: rare
    sex: male
    peak_ages: [28, 75]
    keywords: >-
      fever and chills, perineal pain, pain between scrotum and anus, dysuria, frequency, urgency, weak stream,
      hesitancy, urinary retention, low back pain, suprapubic pain, rectal pain, painful defecation, painful
      ejaculation, pain sitting, cloudy urine, myalgia, malaise, flu like, recent prostate biopsy, catheter,
      cystoscopy, unprotected sex, exquisitely tender prostate, boggy swollen prostate, warm edematous gland, ill
      appearing man, tachycardia
    findings:
      always: [prostate_tender]
      usually: [fever, painful_urination, urinary_frequency, perineal_pain, chills, urine_leucocytes,
        inflammatory_markers_raised, duration=days, back_pain_lower, abdominal_pain_lower]
      often: [urinary_urgency, weak_stream, malaise, high_white_count, prostate_enlarged, psa_raised, onset=sudden,
        back_pain]
      sometimes: [urine_nitrites, muscle_pain, painful_ejaculation, urinary_retention, cloudy_urine, rigors,
        onset=gradual, abdominal_pain, appetite_loss, headache, nocturia, incomplete_emptying, burning_pain,
        anal_pain, high_fever, fatigue, tachycardia, abdominal_tenderness_suprapubic, worsening]
      occasionally: [sweating, general_weakness, polyuria, blood_in_semen, recent_urinary_procedure, urinary_catheter,
        unprotected_sex, testicular_pain, blood_in_urine, nausea, urethral_discharge, anal_pain_on_defaecation,
        worse_with_sitting, known_prostate_enlargement, groin_pain, joint_pain, diabetes, duration=hours]
      against: [flank_tenderness]

  chronic_prostatitis:
    name: Chronic prostatitis
    synonyms: [chronic pelvic pain syndrome, prostatodynia]
    icd10: N41.1
    description: >-
      For over three months a young or middle-aged man has a waxing and waning ache in the perineum, testicles, penis,
      lower abdomen or low back, worse with sitting or cycling and during or after ejaculation (chronic pelvic pain
      syndrome). There is frequency, mild burning, hesitancy and sexual difficulty, or recurrent urine infections. He
      is afebrile, with a mildly tender prostate and pelvic floor.
    urgency: routine
    frequency: rare
    sex: male
    peak_ages: [28, 60]
    keywords: >-
      perineal ache for months, chronic pelvic pain in man, pain on ejaculation, pain at penile tip, testicular ache,
      suprapubic discomfort, low back ache, worse with sitting, like sitting on golf ball, frequency, urgency, mild
      dysuria, hesitancy, waxes and wanes, repeated antibiotic courses, recurrent urinary infections, blood in semen,
      erectile problems, stress, cyclist, driver, mildly tender prostate, pelvic floor tenderness
    findings:
      always: [perineal_pain]
      usually: [duration=months, onset=gradual, abdominal_pain_lower, back_pain_lower]
      often: [painful_ejaculation, urinary_frequency, painful_urination, intermittent, recurrent_episodes,
        prostate_tender]
      sometimes: [testicular_pain, weak_stream, urinary_urgency, erectile_dysfunction, worse_with_sitting,
        duration=years, abdominal_pain, back_pain, nocturia, duration=weeks, sore_glans, burning_pain, stress]
      occasionally: [incomplete_emptying, anxiety, recurrent_urine_infections, groin_pain, blood_in_semen, anal_pain,
        recent_antibiotics, low_mood, low_libido, fatigue, early_ejaculation, urethral_discharge, sedentary,
        previous_sti]
      against: [fever]

  acute_urinary_retention:
    name: Acute urinary retention
    synonyms: [urinary retention, blocked bladder]
    icd10: R33.9
    description: >-
      An older man with a poor stream is suddenly unable to pass urine for many hours despite a desperate urge, with
      increasing, severe lower abdominal pain. Triggers are surgery, anaesthesia, constipation, alcohol, infection,
      antihistamines, anticholinergics, decongestants and opioids. He is restless, with a tender, tense, distended
      bladder, dull to percussion up towards the navel, and a large prostate. A scan shows a large retained volume.
    urgency: urgent
    frequency: uncommon
    peak_ages: [60, 92]
    female_share: 0.1
    keywords: >-
      unable to urinate, cannot pass urine, last voided hours ago, painful urge to void, only dribbles, severe
      suprapubic pain, lower abdominal swelling, bursting bladder, restless, agitated, sweating, elderly man, enlarged
      prostate, previous weak stream, nocturia, cold medicine, diphenhydramine, pseudoephedrine, amitriptyline,
      anticholinergic, opioids, after surgery, spinal anesthesia, postpartum, alcohol, constipation, delirium,
      palpable distended bladder, tender suprapubic mass, dull to percussion, up to umbilicus
    findings:
      always: [urinary_retention, distended_bladder]
      usually: [abdominal_pain, abdominal_pain_lower, abdominal_tenderness, abdominal_tenderness_suprapubic,
        duration=hours]
      often: [known_prostate_enlargement, prostate_enlarged, weak_stream, reduced_urine, severe_pain, urinary_urgency,
        onset=sudden]
      sometimes: [nocturia, incomplete_emptying, constipation, anticholinergics, creatinine_raised, agitation,
        abdominal_distension, onset=gradual, urinary_frequency, abdominal_pain_severe, abdominal_mass, worsening,
        constant]
      occasionally: [recent_surgery, new_medicine, urinary_catheter, bloating, opioids, recent_alcohol, confusion,
        urinary_incontinence_constant, sweating, nausea, tachycardia, painful_urination, anxiety, blood_in_urine,
        duration=days, high_blood_pressure_reading, pain_with_full_bladder, antidepressants, writhing]
      against: [saddle_numbness, fever]

  urethral_stricture:
    name: Urethral stricture
    synonyms: [urethral narrowing]
    icd10: N35.919
    description: >-
      A man with a past catheter, urethral instrumentation, straddle injury, pelvic fracture or gonorrhoea has a
      gradually weakening, thin, spraying or split stream. He strains, takes a long time, dribbles afterwards and
      feels incompletely empty, with recurrent urine infections. The prostate feels normal, and a catheter meets
      resistance. Flow is a flat plateau, and urethrography shows a narrowed segment.
    urgency: routine
    frequency: rare
    peak_ages: [25, 70]
    female_share: 0.03
    keywords: >-
      thin weak stream, spraying stream, split stream, forked stream, straining to void, prolonged voiding, post void
      dribbling, incomplete emptying, slowly worsening, younger man, previous gonorrhea, past urethritis, previous
      catheterization, prostate resection, straddle injury, pelvic fracture, hypospadias repair, recurrent urinary
      infections, dysuria, weak ejaculation, narrow meatus, normal sized prostate
    findings:
      always: [weak_stream, onset=gradual]
      usually: [spraying_stream, incomplete_emptying]
      often: [worsening, urinary_frequency, duration=months, duration=years]
      sometimes: [nocturia, distended_bladder, previous_sti, urinary_catheter, painful_urination,
        recurrent_urine_infections, urinary_retention, injury, recent_urinary_procedure]
      occasionally: [blood_in_urine, urinary_urgency, perineal_pain, duration=weeks, genital_injury]
      against: [prostate_enlarged, fever]

  overactive_bladder:
    name: Overactive bladder
    synonyms: [detrusor overactivity]
    icd10: N32.81
    description: >-
      For months a middle-aged or older adult has sudden, compelling urges to pass urine, going more than eight times
      a day in small amounts and waking at night. They plan outings around toilets and may occasionally leak. Coffee,
      tea, fizzy drinks, cold and running water make it worse. Voiding is painless, and examination, urinalysis and
      residual volume are normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [45, 90]
    female_share: 0.7
    keywords: >-
      sudden urge to urinate, urgency, urinary frequency, voids every hour, small volumes, nocturia, rushing to
      toilet, hard to postpone, occasional leaks, key in door, running water trigger, cold weather, coffee, tea, fizzy
      drinks, toilet mapping, avoids outings, restricts fluids, for months, painless voiding, disturbed sleep,
      postmenopausal woman, obese, empties fully
    findings:
      always: [urinary_urgency]
      usually: [urinary_frequency, nocturia, urinary_incontinence_urge, onset=gradual]
      often: [duration=months, duration=years, urinary_incontinence]
      sometimes: [insomnia, high_caffeine, obesity]
      occasionally: [diabetes, previous_stroke, polyuria, anxiety, duration=weeks, fatigue, worsening, postmenopausal,
        diuretics, worse_in_cold, stress, several_births, constipation, incomplete_emptying]
      against: [painful_urination, urine_leucocytes, fever, blood_in_urine, thirst, weak_stream]

  stress_incontinence:
    name: Stress incontinence
    synonyms: [stress urinary incontinence]
    icd10: N39.3
    description: >-
      A woman who has had vaginal deliveries, is overweight or is past the menopause leaks small spurts of urine when
      she coughs, sneezes, laughs, lifts, jumps or runs. She wears pads, avoids exercise and stays dry at night. Men
      get it after prostatectomy. Leakage is seen on coughing with a full bladder, with a hypermobile urethra and weak
      pelvic floor. Urinalysis and residual volume are normal.
    urgency: routine
    frequency: uncommon
    peak_ages: [38, 80]
    female_share: 0.95
    keywords: >-
      leaks urine when coughing, sneezing, laughing, lifting, jumping, running, exercise, trampoline, small spurts,
      involuntary loss of urine, wears pads, dry at night, stopped gym, embarrassed, multiple vaginal deliveries,
      large babies, forceps, postpartum, postmenopausal, obese, chronic cough, smoker, constipation, hysterectomy,
      after prostatectomy, leakage on valsalva, positive cough test, urethral hypermobility, q tip test, weak pelvic
      floor, anterior wall bulge
    findings:
      always: [urinary_incontinence, urinary_incontinence_stress, onset=gradual]
      usually: [worse_with_straining]
      often: [obesity, duration=months, duration=years, cough_chronic, several_births]
      sometimes: [worse_with_movement, plays_sport, smoker, constipation, vaginal_bulge, cough, postmenopausal,
        worsening, intermittent]
      occasionally: [recent_birth, heavy_lifting, urinary_frequency, duration=weeks, sneezing,
        previous_abdominal_surgery, vaginal_dryness, perineal_tear, strenuous_exercise, vaginal_bulge_front, anxiety]
      against: [urinary_urgency, painful_urination, urine_leucocytes, nocturia]

  interstitial_cystitis:
    name: Bladder pain syndrome
    synonyms: [interstitial cystitis, painful bladder syndrome]
    icd10: N30.10
    description: >-
      A woman has months of suprapubic pain or pressure that builds as the bladder fills and eases on voiding, with
      urgency and very frequent small voids by day and night. Sex is painful, and coffee, alcohol, citrus, spicy food
      and stress cause flares. Urine cultures are repeatedly sterile and antibiotics fail. The bladder base is tender,
      and cystoscopy may show glomerulations or Hunner lesions (interstitial cystitis).
    urgency: routine
    frequency: rare
    peak_ages: [28, 60]
    female_share: 0.9
    keywords: >-
      bladder pain with filling, relieved by voiding, suprapubic pressure, chronic pelvic pain, frequency day and
      night, constant urge, tiny volumes, nocturia, for many months, antibiotics never help, flares, coffee, citrus,
      spicy food, alcohol, stress, around periods, painful intercourse, dyspareunia, urethral burning, fibromyalgia,
      irritable bowel, anxiety, anterior vaginal wall tenderness, tender bladder base
    findings:
      always: [urinary_frequency]
      usually: [pain_with_full_bladder, abdominal_pain, abdominal_pain_lower, urinary_urgency, nocturia,
        duration=months, onset=gradual, abdominal_tenderness_suprapubic]
      often: [painful_sex, recurrent_episodes, duration=years, abdominal_tenderness]
      sometimes: [painful_urination, perineal_pain, stress, recent_antibiotics, intermittent, duration=weeks,
        worse_with_spicy_food, recurrent_urine_infections, burning_pain]
      occasionally: [polyuria, anxiety, low_mood, insomnia, incomplete_emptying, high_caffeine, fatigue,
        back_pain_lower, symptoms_before_period, widespread_pain, constant, vulval_soreness]
      against: [urine_nitrites, urine_leucocytes, fever]

  nocturnal_enuresis:
    name: Bedwetting
    synonyms: [nocturnal enuresis, enuresis]
    icd10: N39.44
    description: >-
      A healthy child over five, more often a boy and a deep sleeper, wets the bed several nights a week while staying
      dry by day. A parent often did the same. Evening drinks, constipation or a stress such as a new sibling
      contribute, and the child is ashamed and avoids sleepovers. Growth, spine, genitals and urinalysis are normal.
    urgency: routine
    frequency: rare
    peak_ages: [5, 11]
    female_share: 0.35
    min_age: 4
    keywords: >-
      wets the bed, wet at night, several nights a week, dry during day, never been dry, deep sleeper, hard to wake,
      school age boy, parent wet the bed, pull ups, avoids sleepovers, camp, ashamed, drinks before bed, constipation,
      snoring, new sibling, family stress, adhd, normal growth, normal stream, soaked sheets
    findings:
      always: [urinary_incontinence, bedwetting]
      usually: [duration=years, worse_at_night]
      often: [family_history_same_problem, onset=gradual]
      sometimes: [constipation, stress, duration=months, recurrent_episodes, intermittent]
      occasionally: [snoring, hyperactivity, anxiety, urinary_urgency]
      against: [thirst, polyuria, painful_urination, weight_loss, urine_glucose, fever]

  testicular_torsion:
    name: Testicular torsion
    synonyms: [twisted testicle, torsion of the testis, torsion, torted testis]
    icd10: N44.00
    description: >-
      An adolescent boy has sudden, severe pain in one testicle, often waking him or following sport, radiating to the
      groin or lower abdomen, with nausea and vomiting. He may have had brief earlier episodes. The testis is swollen,
      exquisitely tender, high-riding and lying horizontally, in a reddened scrotum. The cremasteric reflex is absent,
      and pain persists or worsens on elevation. Doppler ultrasound shows reduced blood flow.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    sex: male
    peak_ages: [10, 24]
    keywords: >-
      sudden severe testicular pain, acute scrotal pain, unilateral, woke from sleep, hours ago, during sports, after
      minor trauma, nausea, vomiting, lower abdominal pain, groin pain, swollen testicle, difficulty walking,
      adolescent boy, teenager, earlier brief episodes, high riding testis, horizontal lie, transverse lie, bell
      clapper, absent cremasteric reflex, stroking thigh fails to elevate, elevation fails to relieve, negative prehn
      sign, exquisitely tender, firm testis, red edematous hemiscrotum, twisted thick cord, afebrile, distressed
    findings:
      always: [testicular_pain, onset=sudden, duration=hours, scrotal_redness]
      usually: [testicular_pain_sudden, severe_pain, scrotal_swelling, absent_cremasteric_reflex, high_riding_testis,
        nausea, scan_poor_blood_flow]
      often: [abdominal_pain, vomiting]
      sometimes: [sweating, abdominal_pain_lower, groin_pain, skin_redness, tachycardia, appetite_loss,
        local_swelling, testicular_lump, constant, worsening, abdominal_pain_severe]
      occasionally: [strenuous_exercise, recurrent_episodes, worse_at_night, sports_injury, pallor, plays_sport,
        writhing, worse_with_movement, agitation, previous_undescended_testis]
      against: [fever, painful_urination, testicular_pain_eased_by_lifting, urine_leucocytes, urethral_discharge]

  testicular_appendage_torsion:
    name: Torsion of a testicular appendage
    synonyms: [torsion of the appendix testis, torted hydatid of Morgagni]
    icd10: N44.03
    description: >-
      A boy of seven to twelve has a day or two of moderate pain in one side of the scrotum and is otherwise well.
      Tenderness is confined to a small, firm nodule at the upper pole of the testis, seen through the skin as a blue
      dot. The testis lies vertically, the cremasteric reflex is preserved, and Doppler flow is normal.
    urgency: urgent
    frequency: very_rare
    sex: male
    peak_ages: [7, 13]
    keywords: >-
      prepubertal boy, scrotal pain, gradual over day or two, mild to moderate, upper pole tenderness, blue dot sign,
      bluish spot through skin, small firm tender nodule, top of testicle, cremasteric reflex intact, vertical lie,
      mild scrotal swelling, redness, reactive hydrocele, walking comfortably, worse with activity
    findings:
      always: [testicular_pain, scrotal_redness]
      usually: [blue_dot_sign, duration=days]
      often: [local_swelling, scrotal_swelling, duration=hours, onset=gradual]
      sometimes: [testicular_lump, skin_redness, onset=sudden]
      against: [urine_leucocytes, nausea, absent_cremasteric_reflex, high_riding_testis, vomiting, fever,
        painful_urination]

  epididymo_orchitis:
    name: Epididymitis
    synonyms: [epididymo-orchitis]
    icd10: N45.1
    description: >-
      Over a few days a sexually active young man, or an older man with prostate trouble or a catheter, has gradually
      increasing pain and swelling of one side of the scrotum, with burning urine, frequency, urethral discharge or
      fever. The epididymis behind the testis is swollen, firm and tender under warm, red skin. Lifting the scrotum
      relieves the pain (Prehn's sign), and the cremasteric reflex is intact. Doppler shows increased flow.
    urgency: urgent
    frequency: uncommon
    sex: male
    peak_ages: [18, 65]
    keywords: >-
      gradual testicular pain, over several days, unilateral scrotal swelling, painful swollen testicle, pain behind
      testis, radiates to groin, heaviness, dysuria, frequency, urgency, urethral discharge, fever, chills, painful
      ejaculation, sexually active, new partner, inconsistent condoms, chlamydia, gonorrhea, older man enlarged
      prostate, recent catheter, urinary infection, heavy lifting, cycling, tender swollen epididymis, posterior
      tenderness, indurated, red warm scrotum, relief with scrotal elevation, positive prehn sign, cremasteric reflex
      present, tender spermatic cord, reactive hydrocele
    findings:
      always: [testicular_pain, scrotal_redness]
      usually: [tender_epididymis, scrotal_swelling, duration=days, onset=gradual, sexually_active]
      often: [testicular_pain_eased_by_lifting, painful_urination, urine_leucocytes, fever, skin_redness,
        unprotected_sex, worsening]
      sometimes: [urethral_discharge, urinary_frequency, skin_warmth, sti_swab_positive, groin_pain,
        inflammatory_markers_raised, chills, malaise, local_swelling, testicular_lump, urinary_urgency, constant,
        worse_with_movement]
      occasionally: [nocturia, rash, previous_sti, blood_in_semen, known_prostate_enlargement, urinary_catheter,
        recent_urinary_procedure, scrotal_heaviness, abdominal_pain_lower, nausea, cloudy_urine, painful_ejaculation,
        blood_in_urine, duration=weeks, severe_pain, fatigue, burning_pain, perineal_pain, heavy_lifting]
      against: [absent_cremasteric_reflex, high_riding_testis, testicular_pain_sudden]

  testicular_cancer:
    name: Testicular cancer
    synonyms: [seminoma, testicular germ cell tumour]
    icd10: C62.90
    description: >-
      A young man, sometimes with a formerly undescended testis, finds a painless lump or enlargement of one testicle
      that grows over weeks, with heaviness or a dull ache. There is a hard, irregular mass within the testis that is
      opaque to a torch. Some have breast swelling, back pain, cough or a neck node. Ultrasound shows a solid
      hypoechoic mass, and AFP, hCG or LDH is raised (seminoma or other germ cell tumour).
    urgency: routine
    must_not_miss: true
    frequency: rare
    sex: male
    peak_ages: [18, 42]
    keywords: >-
      painless testicular lump, hard mass in testicle, enlarging testis, noticed in shower, partner noticed, scrotal
      heaviness, dull ache, dragging groin, noticed after minor knock, weeks to months, young man, undescended testis,
      orchiopexy, infertility, klinefelter, brother affected, firm nontender nodule, irregular fixed to testis, opaque
      to transillumination, gynecomastia, breast tenderness, back pain, cough, hemoptysis, weight loss,
      supraclavicular node, abdominal mass, antibiotics failed
    findings:
      always: [testicular_lump]
      usually: [lump, lump_painless, lump_hard, onset=gradual]
      often: [scrotal_swelling, lump_growing, duration=weeks, duration=months, scrotal_heaviness]
      sometimes: [local_swelling, previous_undescended_testis]
      occasionally: [testicular_pain, gynaecomastia, back_pain, weight_loss, empty_scrotum, groin_pain, infertility,
        duration=years, cough, swollen_glands_supraclavicular, abdominal_mass, breathlessness, fatigue,
        abdominal_pain_lower, breast_pain, coughing_blood, worsening, constant]
      against: [lump_transilluminates, fever, tender_epididymis, testicular_lump_separate]

  hydrocele:
    name: Hydrocele
    synonyms: [hydrocoele]
    icd10: N43.3
    description: >-
      A baby boy or an older man has a painless, slowly enlarging swelling of one side of the scrotum, which feels
      heavy and in children may be larger by evening. It is smooth, soft or tense and fluctuant, surrounds the testis
      and glows when a torch is held to it (transilluminates). The examiner can get above it. Ultrasound shows clear
      fluid around a normal testis.
    urgency: routine
    frequency: rare
    sex: male
    keywords: >-
      painless scrotal swelling, enlarged scrotum, fluid filled, like water balloon, transilluminates, glows with
      penlight, smooth fluctuant, cystic nontender, surrounds testis, testis hard to feel, can get above swelling,
      irreducible, heaviness, slowly enlarging, bigger in evening, smaller in morning, larger when crying, newborn
      boy, older man, after injury, after infection, filariasis, awkward walking
    findings:
      always: [scrotal_swelling, lump, lump_transilluminates]
      usually: [lump_painless, onset=gradual]
      often: [constant, lump_fluctuant, duration=months, scrotal_heaviness, local_swelling]
      sometimes: [worse_late_in_day, lump_growing, duration=weeks, duration=years]
      occasionally: [born_preterm, present_from_birth, worsening, duration=days]
      against: [weight_loss, scrotal_veins, testicular_pain, fever, hernia_bulge, lump_hard, testicular_lump]

  epididymal_cyst:
    name: Epididymal cyst
    icd10: N50.3
    description: >-
      A middle-aged man finds a small, painless, pea-like lump in the scrotum that stays the same or grows slowly. It
      is smooth, round, mobile and fluctuant, lies above and behind the testis and is clearly separate from it, and
      transilluminates brightly. There may be several. Ultrasound shows a thin-walled collection of clear fluid.
    urgency: routine
    frequency: rare
    sex: male
    peak_ages: [28, 65]
    keywords: >-
      small lump above testicle, behind testis, separate from testis, pea sized, smooth round, painless scrotal lump,
      cystic, fluctuant, mobile, transilluminates, found on self examination, slowly growing, unchanged for months,
      multiple, like third testicle, mild ache, middle aged man, after vasectomy
    findings:
      always: [testicular_lump, lump]
      usually: [lump_painless, lump_transilluminates, onset=gradual, testicular_lump_separate]
      often: [lump_mobile, duration=months, local_swelling]
      sometimes: [scrotal_swelling, lump_fluctuant, duration=years, duration=weeks]
      against: [lump_hard, fever, weight_loss]

  varicocele:
    name: Varicocele
    synonyms: [varicocoele]
    icd10: I86.1
    description: >-
      A teenager or young man has a dull, dragging ache or heaviness in the left scrotum, worse after standing or
      exercise and relieved by lying down, or is being assessed for infertility. A soft mass like a bag of worms lies
      above the testis, swelling on standing and straining (Valsalva) and collapsing when supine. The testis may be
      smaller. Ultrasound shows dilated pampiniform veins.
    urgency: routine
    frequency: uncommon
    sex: male
    peak_ages: [14, 35]
    keywords: >-
      bag of worms, left scrotal swelling, dilated scrotal veins, tortuous veins above testis, soft ropy mass, dull
      scrotal ache, dragging heaviness, worse standing, end of day, after exercise, hot weather, relieved lying down,
      disappears supine, enlarges with valsalva, cough thrill, left side hangs lower, smaller left testis, testicular
      atrophy, infertility, trying to conceive, tall thin adolescent, sports physical, opaque to light
    findings:
      always: [scrotal_veins]
      usually: [worse_with_standing, scrotal_swelling, onset=gradual]
      often: [testicular_pain, worse_with_straining, duration=months, scrotal_heaviness, infertility]
      sometimes: [worse_late_in_day, better_with_rest, small_testes, duration=years, local_swelling, testicular_lump,
        lump, intermittent, worse_after_exercise]
      occasionally: [groin_pain, duration=weeks, worse_in_heat, lump_painless, tall_thin_build, check_up]
      against: [lump_transilluminates, fever, testicular_pain_sudden]

  undescended_testis:
    name: Undescended testis
    synonyms: [cryptorchidism]
    icd10: Q53.9
    description: >-
      A parent or a routine baby check finds one side of the scrotum empty, small and flat, more often in a boy born
      prematurely (cryptorchidism). The child is comfortable and well. The testicle is felt as a small, mobile, oval
      lump in the groin along the inguinal canal that springs back when drawn down, or is impalpable.
    urgency: routine
    frequency: rare
    sex: male
    peak_ages: [0, 3]
    keywords: >-
      empty scrotum, missing testicle, only one testicle felt, empty hemiscrotum, since birth, noticed at diaper
      change, well baby check, premature boy, low birth weight, underdeveloped flat scrotum, poorly rugated,
      asymmetric scrotum, lump in inguinal canal, nonpalpable testis, cannot be milked down, springs back immediately,
      associated hernia
    findings:
      always: [empty_scrotum, hernia_bulge_groin]
      often: [duration=months, duration=years, onset=gradual, present_from_birth]
      sometimes: [born_preterm, lump, hernia_bulge]
      occasionally: [family_history_same_problem, local_swelling, duration=weeks]
      against: [rash, testicular_pain, fever, scrotal_swelling, testicular_lump]

  balanitis:
    name: Balanitis
    synonyms: [balanoposthitis]
    icd10: N48.1
    description: >-
      An uncircumcised boy or man, often with diabetes, poor hygiene, irritant soaps or recent antibiotics, has a few
      days of a sore, itchy, red, swollen head of the penis. There is a thick, smelly discharge under the foreskin,
      stinging on passing urine and discomfort on retraction. The glans is shiny and inflamed, with red blotches,
      small papules or white curd-like exudate.
    urgency: routine
    frequency: uncommon
    sex: male
    keywords: >-
      red sore glans, inflamed head of penis, itchy penis, burning tip, swollen foreskin, discharge under foreskin,
      white cheesy material, smegma, unpleasant smell, painful retraction, stinging on urination, sore after sex,
      uncircumcised, poor hygiene, diabetes, empagliflozin, recent antibiotics, partner has yeast infection, new soap,
      little boy, blotchy erythema, shiny glazed glans, small red papules, fissured prepuce
    findings:
      always: [sore_glans]
      usually: [duration=days, onset=gradual]
      often: [skin_redness, itching]
      sometimes: [tight_foreskin, painful_urination, diabetes, local_swelling, pus, rash, burning_pain,
        duration=weeks, rash_papular, unusual_odour]
      occasionally: [urethral_discharge, recent_antibiotics, new_skin_product, sglt2_inhibitor, penile_white_patches,
        recurrent_episodes, unprotected_sex, painful_sex, rash_itchy, worsening, diabetes_poorly_controlled]
      against: [fever, genital_ulcer, testicular_pain]

  phimosis:
    name: Phimosis
    synonyms: [tight foreskin]
    icd10: N47.1
    description: >-
      An uncircumcised boy or man has a foreskin too tight to pull back over the head of the penis. It balloons during
      urination, with a thin or spraying stream, repeated soreness and infection, cracking and painful erections. The
      opening is narrow, and may be a white, thickened, scarred ring.
    urgency: routine
    frequency: rare
    sex: male
    keywords: >-
      tight foreskin, cannot pull back foreskin, nonretractile prepuce, ballooning on urination, narrow opening,
      pinhole, spraying thin stream, painful erections, pain during sex, cracking, splitting, bleeding foreskin, white
      scarred ring, recurrent infections under foreskin, difficulty cleaning, uncircumcised, diabetes, forced
      retraction, dribbling
    findings:
      always: [tight_foreskin]
      usually: [onset=gradual]
      often: [duration=months, duration=years]
      sometimes: [skin_redness, sore_glans, weak_stream, painful_urination, recurrent_episodes, spraying_stream]
      occasionally: [urinary_retention, recurrent_urine_infections, painful_sex, diabetes, incomplete_emptying,
        duration=weeks, penile_white_patches]
      against: [foreskin_stuck, fever]

  paraphimosis:
    name: Paraphimosis
    synonyms: [trapped foreskin]
    icd10: N47.2
    description: >-
      After catheterisation, washing or sex, an uncircumcised male's foreskin is left pulled back and becomes stuck
      behind the head of the penis, with rapidly increasing pain and swelling. A tight constricting band and a
      doughnut of oedematous foreskin lie behind an engorged, tender, red or dusky glans. Passing urine may be
      difficult.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: male
    keywords: >-
      foreskin stuck behind glans, retracted foreskin, cannot pull forward, painful swollen glans, constricting band,
      doughnut ring swelling, edematous prepuce, dusky purple glans, after catheter insertion, after cleaning, after
      intercourse, uncircumcised, nursing home, crying boy, difficulty urinating, flaccid shaft, severe penile pain
    findings:
      always: [foreskin_stuck]
      usually: [sore_glans, local_swelling, duration=hours]
      often: [severe_pain, onset=sudden, worsening]
      sometimes: [urinary_catheter, tight_foreskin, skin_redness, constricting_band, recent_urinary_procedure]
      occasionally: [urinary_retention, weak_stream]
      against: [fever]

  ischaemic_priapism:
    name: Priapism
    synonyms: [ischaemic priapism, prolonged erection]
    icd10: N48.30
    description: >-
      A man has a painful, rigid erection lasting over four hours that persists independently of sexual arousal. It
      occurs with sickle cell disease, leukaemia, trazodone, antipsychotics, cocaine, sildenafil or penile injections.
      The shaft is fully hard and tender while the glans stays soft. Aspirated cavernosal blood is dark, hypoxic and
      acidotic.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: male
    peak_ages: [15, 55]
    keywords: >-
      prolonged painful erection, erection lasting hours, refuses to go down, persists after ejaculation, woke with
      erection, rigid tender shaft, soft glans, engorged corpora, sickle cell disease, trazodone, sildenafil,
      alprostadil injection, antipsychotic, prazosin, cocaine, leukemia, earlier stuttering episodes, difficulty
      voiding
    findings:
      always: [priapism, duration=hours]
      usually: [severe_pain, constant, stimulant_use]
      often: [onset=sudden, sore_glans]
      sometimes: [sickle_cell, new_medicine, antidepressants, recurrent_episodes, erectile_dysfunction]
      occasionally: [antipsychotics, drug_use]
      against: [fever]

  erectile_disorder:
    name: Erectile dysfunction
    synonyms: [impotence]
    icd10: N52.9
    description: >-
      A middle-aged or older man has months of difficulty getting or keeping an erection firm enough for intercourse
      (impotence), which strains his relationship. Gradual onset with loss of morning erections goes with diabetes,
      hypertension, smoking, vascular disease, prostate surgery, beta blockers, thiazides or antidepressants. Sudden,
      situational failure with preserved night erections goes with stress and performance anxiety. Desire and genital
      examination are usually normal.
    urgency: routine
    frequency: uncommon
    sex: male
    peak_ages: [45, 80]
    min_age: 14
    keywords: >-
      trouble getting erection, cannot maintain erection, impotence, weak erections, too soft for penetration, gradual
      onset, loss of morning erections, absent nocturnal erections, every situation, libido preserved, avoids
      intimacy, marital strain, asks for viagra, diabetes, hypertension, hyperlipidemia, coronary disease, smoker,
      obesity, alcohol, beta blocker, thiazide, sertraline, prostate surgery, claudication, diminished pulses,
      neuropathy
    findings:
      always: [erectile_dysfunction]
      usually: [onset=gradual, duration=months, coronary_disease]
      often: [hypertension, diabetes, high_cholesterol, duration=years]
      sometimes: [low_mood, heavy_alcohol, smoker, obesity, stress, anxiety, low_libido, antidepressants,
        heart_disease, duration=weeks, sedentary, worsening]
      occasionally: [rate_slowing_medicine, diuretics, weak_foot_pulses, peripheral_artery_disease,
        previous_radiotherapy, fatigue, claudication, ex_smoker, known_prostate_enlargement, nocturia, snoring,
        numbness_both_feet, early_ejaculation, new_medicine]
      against: [bent_penis, small_testes, morning_erections_kept]

  peyronies_disease:
    name: Peyronie's disease
    synonyms: [penile fibromatosis]
    icd10: N48.6
    description: >-
      A middle-aged man notices over months that his penis curves or bends, usually upward, when erect, with painful
      erections at first, shortening and difficulty with penetration. It may follow minor injury during sex. A firm,
      fibrous plaque is felt along the top of the shaft, and some also have thickened cords in the palms.
    urgency: routine
    frequency: rare
    sex: male
    peak_ages: [45, 70]
    min_age: 14
    keywords: >-
      curved penis, bent erection, upward curvature, new bend, painful erections, hard lump in shaft, palpable dorsal
      plaque, fibrous band, penile shortening, hourglass narrowing, indentation, difficult penetration, partner
      discomfort, injury during sex, softer erections, dupuytren contracture, diabetes, middle aged man, distress
    findings:
      always: [bent_penis]
      usually: [duration=months, onset=gradual]
      often: [erectile_dysfunction, painful_sex]
      sometimes: [diabetes, lump, lump_hard, duration=years, duration=weeks, sore_glans]
      occasionally: [palm_cord, local_swelling, priapism, injury]
      against: [fever, urethral_discharge]

  fourniers_gangrene:
    name: Fournier's gangrene
    synonyms: [necrotising fasciitis of the perineum, Fournier's]
    icd10: N49.3
    description: >-
      An older man with diabetes, obesity, alcoholism or a gliflozin has rapidly worsening, severe pain and swelling
      of the scrotum and perineum, out of proportion to the early skin changes. Redness spreads within hours to the
      abdominal wall and turns dusky, purple or black, with blisters, crepitus and foul discharge. He is febrile,
      tachycardic and hypotensive. CT shows gas in the soft tissues.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    sex: male
    peak_ages: [48, 80]
    keywords: >-
      severe scrotal pain, perineal pain, out of proportion, rapidly spreading redness, swollen scrotum, dusky purple
      skin, black necrotic patch, bullae, crepitus, foul odor, dishwater discharge, spreading to abdominal wall, high
      fever, toxic, confusion, hypotension, tachycardia, poorly controlled diabetes, alcoholism, obesity,
      empagliflozin, recent perianal abscess
    findings:
      usually: [scrotal_swelling, perineal_pain, testicular_pain, fever, severe_pain, skin_redness,
        skin_redness_spreading, tachycardia, looks_very_ill, high_white_count, inflammatory_markers_raised, diabetes,
        rapidly_worsening, duration=days, worsening, scrotal_redness]
      often: [pain_out_of_proportion, black_skin, air_under_skin, lactate_raised, onset=gradual, skin_crepitus]
      sometimes: [hypotension, pus, heavy_alcohol, obesity, large_blisters, duration=hours, onset=sudden, chills,
        malaise, appetite_loss, headache, local_swelling, testicular_lump, rash]
      occasionally: [sweating, general_weakness, dizziness, sglt2_inhibitor, confusion, anal_pain]

  bladder_stone:
    name: Bladder stone
    synonyms: [vesical calculus, bladder calculus]
    icd10: N21.0
    description: >-
      An older man with outflow obstruction, a long-term catheter or a neurogenic bladder has suprapubic pain referred
      to the tip of the penis at the end of voiding, worse with movement. The stream stops suddenly and restarts on
      changing position, with frequency, terminal haematuria and recurrent infections. Imaging shows a mobile, round
      calculus in the bladder.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 85]
    female_share: 0.15
    keywords: >-
      stream stops suddenly, interrupted flow, restarts with position change, pain at end of voiding, pain at penile
      tip, terminal hematuria, suprapubic pain, worse with movement, jolting, frequency, urgency, recurrent urinary
      infections, passing grit, enlarged prostate, long term catheter, neurogenic bladder, boy pulls penis
    findings:
      always: [scan_bladder_stone]
      usually: [weak_stream, urine_blood, painful_urination, urinary_frequency, abdominal_pain, abdominal_pain_lower]
      often: [blood_in_urine, incomplete_emptying, known_prostate_enlargement, recurrent_urine_infections,
        intermittent, duration=months, onset=gradual]
      sometimes: [worse_with_movement, urinary_catheter, urinary_retention, urinary_urgency, duration=weeks, nocturia,
        recurrent_episodes]
      occasionally: [dark_urine, polyuria, duration=years]
      against: [fever, flank_pain]

  alport_syndrome:
    name: Alport syndrome
    synonyms: [hereditary nephritis]
    icd10: Q87.81
    description: >-
      A boy or young man has persistent microscopic or episodic visible blood in the urine, progressive high-tone
      sensorineural hearing loss in both ears and blurred vision from a conical lens (anterior lenticonus). Maternal
      uncles had deafness and early kidney failure. Proteinuria and hypertension follow, and biopsy shows a split,
      basket-weave basement membrane.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 28]
    female_share: 0.25
    keywords: >-
      boy with hematuria, recurrent red urine, after colds, hearing loss, bilateral sensorineural deafness, hearing
      aids, blurred vision, anterior lenticonus, retinal flecks, maternal uncle kidney failure, deaf relatives, family
      dialysis young, foamy urine, hypertension, edema
    findings:
      always: [urine_blood]
      usually: [hearing_loss, hearing_loss_sensorineural, family_history_kidney_disease, urine_protein, onset=gradual,
        blurred_vision]
      often: [blood_in_urine, blood_in_urine_painless, creatinine_raised, duration=years, family_history_hearing_loss,
        hearing_loss_both_ears]
      sometimes: [high_blood_pressure_reading, urine_casts, recurrent_episodes, duration=months, visual_disturbance,
        hypertension]
      occasionally: [dark_urine, frothy_urine, ear_fullness, tinnitus]
      against: [painful_urination, fever]

  nongonococcal_urethritis:
    name: Non-gonococcal urethritis
    synonyms: [urethritis, non-specific urethritis, NGU]
    icd10: N34.1
    description: >-
      One to three weeks after unprotected sex with a new partner, a young man has burning on passing urine, itching
      inside the penis and a scant, clear, watery or mucoid discharge, most evident in the morning. He is afebrile,
      and the meatus is slightly red. First-void urine shows leucocytes with a sterile routine culture, and tests may
      find Chlamydia or Mycoplasma genitalium.
    frequency: uncommon
    min_age: 12
    peak_ages: [18, 40]
    female_share: 0.1
    keywords: >-
      clear penile discharge, watery urethral discharge, scant mucoid discharge, morning drop, stained underwear,
      burning on urination, dysuria, urethral itching, tingling inside penis, irritation at tip, weeks after
      unprotected sex, new sexual partner, multiple partners, inconsistent condom use, young man, partner treated,
      chlamydia, mycoplasma, persists after ceftriaxone, red meatus, crusted meatus, discharge on milking urethra,
      mild testicular ache
    findings:
      always: [sexually_active]
      usually: [painful_urination, urethral_discharge, unprotected_sex, urine_leucocytes, onset=gradual]
      often: [duration=days, duration=weeks, burning_pain]
      sometimes: [previous_sti, urinary_frequency, sti_swab_positive, worse_in_morning, itching]
      occasionally: [sore_glans, sex_between_men, nocturia, testicular_pain, urinary_urgency, painful_ejaculation,
        cloudy_urine]
      against: [fever, urine_nitrites, flank_pain, genital_ulcer]

  overflow_incontinence:
    name: Overflow incontinence
    icd10: N39.490
    description: >-
      An older man with a large prostate, or a person with diabetic neuropathy or on anticholinergics, dribbles small
      amounts of urine constantly by day and night, with little warning. There is hesitancy, a weak stream, straining
      and a sense of incomplete emptying. The bladder is painlessly distended and palpable, perineal sensation may be
      reduced, and the post-void residual is large.
    urgency: routine
    frequency: rare
    peak_ages: [58, 90]
    keywords: >-
      constant dribbling, continuous leakage, wet day and night, leaks unaware, bladder never feels empty, weak
      stream, hesitancy, straining, frequent small voids, nocturia, new bedwetting, reduced bladder sensation, lower
      abdominal fullness, enlarged prostate, diabetic neuropathy, anticholinergics, amitriptyline, antihistamines,
      constipation, after epidural, palpable painless bladder, suprapubic dullness, decreased perineal sensation
    findings:
      always: [urinary_incontinence]
      usually: [urinary_incontinence_constant, incomplete_emptying, onset=gradual]
      often: [weak_stream, nocturia, distended_bladder, urinary_frequency, diabetes, duration=months]
      sometimes: [anticholinergics, known_prostate_enlargement, urinary_incontinence_stress,
        recurrent_urine_infections, numbness, constipation, worsening, bedwetting, prostate_enlarged,
        numbness_both_feet]
      occasionally: [urinary_urgency, duration=years, duration=weeks]
      against: [fever, painful_urination, urinary_incontinence_urge]

  urge_incontinence:
    name: Urge incontinence
    icd10: N39.41
    description: >-
      An older adult, more often a woman, feels a sudden, overwhelming need to pass urine and leaks a moderate or
      large amount before reaching the toilet. It is triggered by running water, cold or putting the key in the door,
      with frequency and waking at night. Caffeine, stroke and Parkinson's disease contribute. Residual volume is
      small, and urodynamics shows involuntary detrusor contractions.
    urgency: routine
    frequency: rare
    peak_ages: [50, 90]
    female_share: 0.75
    keywords: >-
      sudden urge then leaks, cannot reach toilet in time, wets on the way, large volume accidents, overwhelming need
      to void, key in lock, sound of running water, frequency, nocturia, leaks at night, wears pads, changes clothes,
      avoids going out, caffeine, diuretics, older woman, postmenopausal, stroke, parkinson, multiple sclerosis,
      detrusor overactivity
    findings:
      always: [urinary_incontinence, urinary_incontinence_urge]
      usually: [urinary_urgency, urinary_frequency]
      often: [nocturia, onset=gradual, duration=months, duration=years]
      sometimes: [high_caffeine, obesity, previous_stroke, several_births]
      occasionally: [polyuria, duration=weeks, parkinsons_disease, dementia, multiple_sclerosis, worsening, insomnia,
        postmenopausal, diuretics, diabetes, bedwetting, constipation]
      against: [painful_urination, fever, blood_in_urine, urinary_incontinence_stress, weak_stream]

  neurogenic_bladder:
    name: Neurogenic bladder
    icd10: N31.9
    description: >-
      A person with spinal cord injury, multiple sclerosis, spina bifida, stroke or long-standing diabetes loses
      bladder control, with urgency and reflex leaks, or poor awareness of filling, straining, retention and
      dribbling. Urine infections recur and constipation is common. There may be a palpable bladder, reduced perineal
      sensation, altered anal tone and abnormal leg reflexes. Residual volume is high.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 80]
    keywords: >-
      spinal cord injury, multiple sclerosis, spina bifida, diabetic neuropathy, stroke, pelvic surgery, loss of
      bladder control, cannot feel bladder filling, incomplete emptying, reflex voiding, urgency, dribbling,
      straining, presses abdomen to void, self catheterization, recurrent urinary infections, constipation, leg
      weakness, spasticity, reduced perineal sensation, lax anal tone, distended bladder
    findings:
      usually: [incomplete_emptying, urinary_incontinence, onset=gradual, recurrent_urine_infections, urinary_urgency]
      often: [weak_stream, urinary_frequency, distended_bladder, duration=months]
      sometimes: [multiple_sclerosis, neurological_disability, diabetes, previous_stroke, parkinsons_disease,
        urinary_retention, constipation, numbness, limb_weakness, back_injury, nocturia, spinal_cord_injury,
        urinary_incontinence_constant]
      occasionally: [general_weakness, duration=years, duration=weeks, saddle_numbness, reduced_anal_tone,
        erectile_dysfunction]
      against: [fever, prostate_enlarged]

  vesicovaginal_fistula:
    name: Vesicovaginal fistula
    icd10: N82.0
    description: >-
      Days to weeks after a hysterectomy, caesarean, prolonged obstructed labour or pelvic radiotherapy, a woman has
      continuous, painless leakage of clear, watery fluid smelling of urine from the vagina, by day and night. The
      vulva is wet and sore. Speculum shows pooled urine and a small opening in the anterior wall, and dye put in the
      bladder stains a tampon.
    urgency: routine
    frequency: very_rare
    peak_ages: [22, 65]
    sex: female
    keywords: >-
      continuous urine leakage, urine from vagina, constant watery discharge, wet day and night, smells of urine,
      painless leaking, after hysterectomy, after cesarean, prolonged obstructed labor, pelvic radiation, soaks pads,
      vulvar irritation, clear fluid pooling in vagina, anterior vaginal wall opening, granulation patch, social
      isolation
    findings:
      always: [urinary_incontinence, urinary_incontinence_constant]
      often: [recent_surgery, previous_abdominal_surgery, vaginal_discharge, duration=weeks]
      sometimes: [recent_birth, previous_radiotherapy, vulval_soreness, recurrent_urine_infections, duration=days,
        prolonged_labour, vaginal_discharge_clear, previous_caesarean]
      against: [urinary_urgency, fever, incomplete_emptying]

  vesicoureteric_reflux:
    name: Vesicoureteric reflux
    icd10: N13.70
    description: >-
      An infant or young child, more often a girl, has repeated urinary infections with high fever, vomiting, loin
      pain or smelly urine, sometimes with wetting and poor growth. A sibling may be affected, or antenatal scans
      showed dilated kidneys. A voiding cystourethrogram shows contrast flowing back up dilated ureters, and the
      kidneys may be scarred.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 6]
    female_share: 0.7
    keywords: >-
      recurrent febrile urinary infections, infant girl, toddler, repeated kidney infections, unexplained fevers,
      smelly urine, vomiting, poor weight gain, flank pain on voiding, daytime wetting, constipation, sibling
      affected, prenatal kidney swelling, high blood pressure, costovertebral tenderness
    findings:
      usually: [recurrent_urine_infections, fever, recurrent_episodes, urine_leucocytes]
      often: [scan_hydronephrosis, painful_urination, frequent_infections, cloudy_urine, intermittent]
      sometimes: [flank_pain, abdominal_pain, poor_growth, urinary_incontinence, urinary_frequency, vomiting,
        duration=months, duration=days, chills, malaise, appetite_loss, headache, nausea]
      occasionally: [sweating, general_weakness, nocturia]
      against: [cough, diarrhoea]

  orchitis:
    name: Orchitis
    icd10: N45.2
    description: >-
      About a week after fever and swollen parotid glands, an unvaccinated teenager or young man develops pain and
      swelling of one or both testicles, with high fever, headache, nausea and muscle aches. The testis itself is
      enlarged, firm and diffusely tender under red, oedematous scrotal skin. The cremasteric reflex is preserved and
      Doppler flow is increased.
    urgency: urgent
    frequency: rare
    peak_ages: [14, 45]
    sex: male
    keywords: >-
      swollen painful testicle, days after mumps, parotid swelling, swollen cheeks, unvaccinated, college outbreak,
      high fever, chills, headache, myalgia, nausea, malaise, both testicles, heavy scrotum, enlarged tender testis,
      diffusely firm, red edematous scrotal skin, relief with support, cremasteric reflex present, young man, groin
      pain
    findings:
      always: [testicular_pain, scrotal_swelling, scrotal_redness]
      usually: [fever, duration=days]
      often: [malaise, salivary_swelling, skin_redness, muscle_pain, onset=gradual]
      sometimes: [nausea, headache, unvaccinated, chills, recent_cold, onset=sudden, appetite_loss, facial_swelling,
        local_swelling, testicular_lump, fatigue, groin_pain, high_fever, severe_pain, sick_contact]
      occasionally: [sweating, general_weakness, rash, vomiting, scrotal_heaviness, abdominal_pain_lower,
        testicular_pain_eased_by_lifting, skin_warmth]
      against: [high_riding_testis, absent_cremasteric_reflex, urethral_discharge]

  premature_ejaculation:
    name: Premature ejaculation
    icd10: F52.4
    description: >-
      A man persistently climaxes sooner than he wishes, before or within about a minute of penetration, with little
      sense of control. It has lasted months or since his first partner, and causes embarrassment, performance anxiety
      and relationship strain. Erections, desire and examination are normal.
    urgency: routine
    frequency: rare
    peak_ages: [18, 50]
    sex: male
    keywords: >-
      ejaculates too quickly, comes too soon, within a minute, before penetration, finishes early, cannot delay
      orgasm, poor control, nearly every time, since first sexual experience, new relationship, partner unsatisfied,
      frustration, embarrassment, performance anxiety, avoids sex, good erections, normal desire, lasts longer
      masturbating
    findings:
      always: [early_ejaculation]
      usually: [sexually_active]
      often: [anxiety, stress, duration=months, duration=years]
      sometimes: [low_mood, erectile_dysfunction, low_libido]
      occasionally: [duration=weeks]
      against: [fever, painful_ejaculation, urethral_discharge]

  penile_cancer:
    name: Penile cancer
    icd10: C60.9
    description: >-
      An older uncircumcised smoker, often with a tight foreskin or papillomavirus, has a painless sore, lump or warty
      growth on the glans or foreskin that has enlarged for months, bleeding and giving a foul discharge. It is an
      indurated ulcer or fungating mass, with hard groin nodes. Biopsy shows squamous carcinoma.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 85]
    sex: male
    keywords: >-
      nonhealing penile ulcer, painless lump on glans, warty growth, fungating mass, red velvety plaque, bleeding
      under foreskin, foul discharge, indurated edges, enlarging over months, creams failed, uncircumcised, tight
      foreskin, poor hygiene, hpv, smoker, older man, hard inguinal nodes
    findings:
      usually: [genital_ulcer, genital_ulcer_painless, duration=months, onset=gradual, biopsy_malignant]
      often: [sore_glans, tight_foreskin, lump, smoker, swollen_glands_groin, skin_growth]
      sometimes: [pus, weight_loss, genital_warts, local_swelling, ex_smoker, duration=years, duration=weeks,
        skin_ulcer, skin_growth_warty, skin_growth_bleeding, lump_growing]
      occasionally: [rash]
      against: [fever, syphilis_test_positive]

  mixed_incontinence:
    name: Mixed urinary incontinence
    icd10: N39.46
    description: >-
      An older, parous or overweight woman leaks urine both when she coughs, sneezes, laughs or exercises and after a
      sudden strong urge on the way to the toilet. She has frequency and nocturia and wears pads. The pelvic floor is
      weak, a cough test is positive, and urinalysis and residual volume are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 85]
    sex: female
    keywords: >-
      leaks with cough and urgency, leaks on sneezing, laughing, lifting, also sudden urge, cannot reach toilet, both
      kinds of leakage, frequency, nocturia, daily pads, postmenopausal, multiparous, vaginal deliveries, obese,
      caffeine, positive cough test, weak pelvic floor, vaginal atrophy
    findings:
      always: [urinary_incontinence, urinary_incontinence_stress, urinary_incontinence_urge]
      usually: [urinary_urgency, onset=gradual]
      often: [urinary_frequency, nocturia, several_births, obesity, duration=years, duration=months]
      occasionally: [duration=weeks]
      against: [fever, painful_urination]

  spermatocele:
    name: Spermatocele
    icd10: N43.40
    description: >-
      A man, sometimes after vasectomy, finds a painless, slowly growing lump above one testicle, with slight
      heaviness if large. It is a smooth, soft, freely mobile cystic mass at the head of the epididymis, distinct from
      the testis, and transilluminates. It holds milky fluid containing sperm.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 60]
    sex: male
    keywords: >-
      painless lump above testis, head of epididymis, superior and posterior, distinct from testicle, smooth soft
      cystic mass, freely mobile, transilluminates, marble sized, slowly enlarging, heaviness, incidental, after
      vasectomy, unchanged with valsalva, nontender
    findings:
      always: [testicular_lump]
      usually: [lump, lump_painless, lump_mobile, lump_transilluminates, onset=gradual, testicular_lump_separate]
      often: [scrotal_heaviness, scrotal_swelling, duration=months, duration=years]
      sometimes: [local_swelling, lump_fluctuant, lump_growing]
      occasionally: [duration=weeks]
      against: [lump_hard, fever, weight_loss]

  lupus_nephritis:
    name: Lupus nephritis
    icd10: M32.14
    description: >-
      A young woman with a butterfly facial rash, photosensitivity, joint pains, mouth ulcers or hair loss develops
      swollen ankles, puffy eyes, weight gain and frothy or dark urine. Blood pressure is raised, with pitting oedema.
      Urine shows protein, blood and red cell casts, creatinine is rising, complement is low, and anti-double-stranded
      DNA antibodies are high.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 45]
    female_share: 0.88
    keywords: >-
      young woman, known lupus, stopped hydroxychloroquine, foamy urine, dark bloody urine, leg swelling, periorbital
      edema, weight gain, new hypertension, headache, less urine, malar rash, photosensitivity, joint pain, oral
      ulcers, hair loss, fatigue, fever, pleuritic pain, raynaud, pitting edema, pallor
    findings:
      always: [urine_protein]
      usually: [lupus, leg_swelling, ana_positive, high_blood_pressure_reading, leg_swelling_both]
      often: [frothy_urine, joint_pain, fatigue, urine_blood, butterfly_rash, duration=weeks, hypertension,
        urine_casts]
      sometimes: [eyelid_swelling, blood_in_urine, creatinine_raised, fever, malaise, local_swelling, skin_redness,
        mouth_ulcers, hair_loss, weight_gain, dark_urine, photosensitivity_skin]
      occasionally: [chills, general_weakness]
      against: [painful_urination]

  renal_abscess:
    name: Renal abscess
    icd10: N15.1
    description: >-
      A person with diabetes, stones or injecting drug use has one or two weeks of swinging fever, chills, night
      sweats, weight loss and one-sided flank pain that persist despite antibiotics for a urine infection. The loin is
      very tender and may bulge. CT shows a walled-off collection in or around the kidney (perinephric).
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 75]
    keywords: >-
      persistent fever despite antibiotics, weeks of fever, flank pain, night sweats, chills, weight loss, malaise,
      recent kidney infection, diabetes, stones, injection drug use, skin infection, costovertebral tenderness, tender
      flank mass, flank bulge, pain on hip extension
    findings:
      always: [fever, flank_pain]
      usually: [fever_prolonged, chills, flank_tenderness, duration=weeks]
      often: [recent_antibiotics, diabetes, malaise, night_sweats, fatigue, high_white_count, urine_leucocytes]
      sometimes: [weight_loss, painful_urination, previous_kidney_stones, abdominal_mass, appetite_loss, headache,
        sweating, muscle_pain, back_pain, abdominal_pain, fever_periodic, recurrent_urine_infections]
      occasionally: [general_weakness, injects_drugs]
      against: [cough]

  male_infertility:
    name: Male infertility
    icd10: N46.9
    description: >-
      A man and his partner have failed to conceive after a year of regular unprotected intercourse, and her cycles
      and tests are normal. He may have had undescended testes, mumps, chemotherapy, groin surgery or anabolic
      steroids. The testes may be small and soft. Semen analysis shows a low sperm count, poor motility or
      azoospermia.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 45]
    sex: male
    keywords: >-
      unable to conceive, trying for over year, regular unprotected intercourse, wife has regular cycles, partner has
      previous child, childhood undescended testis, mumps after puberty, varicocele, anabolic steroids, testosterone
      use, chemotherapy, hot tubs, smoker, cystic fibrosis, small soft testes, absent vas deferens, low volume
      ejaculate, gynecomastia, low libido
    findings:
      always: [infertility]
      usually: [duration=years, sexually_active]
      often: [duration=months]
      sometimes: [small_testes, smoker, previous_sti, obesity, scrotal_veins]
      occasionally: [low_libido, previous_radiotherapy, previous_undescended_testis, duration=weeks, chemotherapy,
        steroids, dry_ejaculation]
      against: [fever, testicular_pain]

  testicular_injury:
    name: Testicular injury
    synonyms: [testicular rupture]
    icd10: S39.94XA
    description: >-
      After a kick, ball strike, straddle fall or motorcycle crash, a young man has immediate severe scrotal pain with
      nausea, vomiting or faintness. The scrotum is swollen, bruised and very tender, and the testis is hard to
      outline. Ultrasound may show a haematocele or a ruptured tunica.
    urgency: urgent
    frequency: very_rare
    peak_ages: [12, 40]
    sex: male
    keywords: >-
      kicked in groin, hit by ball, blow to scrotum, straddle fall, bicycle crossbar, motorcycle crash, contact sport,
      immediate severe testicular pain, nausea, vomiting, faint, scrotal bruising, ecchymosis, swollen tender scrotum,
      hematocele, testis contour indistinct, lower abdominal ache
    findings:
      always: [injury, testicular_pain, onset=sudden]
      usually: [scrotal_swelling, duration=hours, severe_pain]
      often: [bruising, nausea, sports_injury, genital_injury]
      sometimes: [vomiting, abdominal_pain]
      occasionally: [testicular_lump, fall, road_accident, assault]
      against: [fever]

  chronic_glomerulonephritis:
    name: Chronic glomerulonephritis
    icd10: N03.9
    description: >-
      An adult has months or years of blood and protein in the urine, often found at a routine check, with high blood
      pressure, frothy or smoky urine, nocturia, ankle swelling and growing fatigue. There may have been nephritis in
      youth. Urine shows dysmorphic red cells and casts, creatinine creeps up, and both kidneys are small.
    urgency: routine
    frequency: rare
    peak_ages: [20, 60]
    keywords: >-
      years of foamy urine, episodes of dark urine, past nephritis, longstanding protein in urine, hypertension in
      young adult, headaches, morning facial puffiness, eyelid swelling, ankle edema, nocturia, fatigue, dull lumbar
      ache, poor appetite, nausea, itching, flares after infections, slowly progressive, hepatitis, pallor,
      hypertensive retinopathy
    findings:
      usually: [urine_protein, urine_blood, hypertension, onset=gradual]
      often: [leg_swelling, frothy_urine, fatigue, creatinine_raised, high_blood_pressure_reading, duration=months,
        urine_casts]
      sometimes: [dark_urine, blood_in_urine, nocturia, eyelid_swelling, headache, leg_swelling_both, facial_swelling,
        general_weakness]
      occasionally: [duration=years, duration=weeks, check_up, anaemia, appetite_loss, nausea, back_pain_lower,
        pallor, reduced_urine, recurrent_episodes, weight_gain, recent_throat_infection]

  catheter_urinary_infection:
    name: Catheter-associated urinary infection
    synonyms: [CAUTI, catheter infection]
    icd10: T83.511A
    description: >-
      An older or paralysed person with an indwelling or suprapubic urinary catheter develops fever, chills, new
      confusion or lethargy, with suprapubic or flank discomfort, bladder spasms and leakage around the tube. The
      urine in the bag is cloudy, foul, bloody or thick with sediment. A fresh specimen shows pus cells and grows
      bacteria.
    urgency: urgent
    frequency: rare
    peak_ages: [60, 95]
    keywords: >-
      indwelling catheter, foley, suprapubic tube, long term catheter, recent catheter change, blocked catheter,
      bypassing, cloudy urine in bag, sediment, foul smelling urine, hematuria, pus around meatus, fever, rigors, new
      confusion, lethargy, agitation, bladder spasms, suprapubic tenderness, flank pain, nursing home, spinal cord
      injury, increased spasticity, postoperative, tachycardia
    findings:
      always: [urinary_catheter, urine_leucocytes]
      usually: [cloudy_urine, fever, duration=days]
      often: [confusion, malaise, chills, abdominal_pain, abdominal_pain_lower, urine_nitrites,
        abdominal_tenderness_suprapubic, frailty]
      sometimes: [blood_in_urine, flank_pain, catheter_blocked, tachycardia, recent_hospital_stay,
        neurological_disability, high_white_count, recurrent_urine_infections, appetite_loss, fatigue,
        general_weakness, onset=gradual]
      occasionally: [nausea, rigors, agitation, dark_urine, hypotension, flank_tenderness, dementia, diabetes,
        spinal_cord_injury, vomiting, urethral_discharge]
      against: [cough]

  asymptomatic_bacteriuria:
    name: Asymptomatic bacteriuria
    icd10: R82.71
    description: >-
      A pregnant woman at a booking visit, or an elderly or diabetic person at a routine check, feels entirely well
      and passes urine comfortably, yet a screening sample shows nitrites and a heavy pure growth of bacteria on
      culture. Temperature and examination are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 90]
    female_share: 0.85
    keywords: >-
      feels well, routine urine screening, first prenatal visit, pregnant, preoperative check, incidental finding,
      elderly woman, nursing home, diabetes, long term catheter, cloudy urine, strong smelling urine, voiding
      comfortably, usual mental state, afebrile
    findings:
      always: [urine_nitrites]
      usually: [urine_leucocytes, check_up, test_results]
      sometimes: [pregnant, diabetes, cloudy_urine, frailty, recurrent_urine_infections]
      against: [painful_urination, urinary_frequency, urinary_urgency, fever, flank_pain, abdominal_pain, confusion]

  functional_incontinence:
    name: Functional incontinence
    icd10: R39.81
    description: >-
      A frail elderly person with dementia, severe arthritis, a recent stroke or a hip fracture wets themselves
      because they are too slow, unsteady or confused to find the toilet and undress in time. It often begins in new
      surroundings or with sedatives, and they stay dry when helped. Bladder emptying and urinalysis are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [75, 98]
    keywords: >-
      cannot get to toilet, poor mobility, walker, wheelchair, severe arthritis, after hip fracture, dementia, forgets
      where toilet is, trouble undoing clothes, toilet upstairs, unfamiliar surroundings, sedatives, poor vision,
      frail, found wet by carer, dry with prompted toileting, aware of need
    findings:
      always: [urinary_incontinence]
      usually: [frailty, onset=gradual]
      often: [dementia, immobility, urinary_incontinence_urge, unsteadiness, duration=months]
      sometimes: [osteoarthritis, memory_loss, previous_stroke, sedatives, diuretics, duration=weeks,
        losing_daily_skills]
      against: [painful_urination, fever, urinary_incontinence_stress, distended_bladder]

  dysfunctional_voiding:
    name: Daytime wetting of childhood
    synonyms: [dysfunctional voiding, bladder and bowel dysfunction]
    icd10: N39.498
    description: >-
      A toilet-trained child has damp pants or accidents during the day, putting off the toilet while playing and then
      rushing. They cross their legs, squat on a heel or dance to hold on. Constipation, soiling and repeated urine
      infections often go with it. Growth, spine, reflexes and urinalysis are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 10]
    min_age: 4
    max_age: 16
    female_share: 0.65
    keywords: >-
      wets pants at school, daytime accidents, damp underwear, holds urine, postpones toilet while playing, crossing
      legs, squatting on heel, curtsy, potty dance, last minute rush, urgency, stop start stream, leaks when giggling,
      constipation, recurrent urinary infections, school age girl, avoids school toilets
    findings:
      always: [urinary_incontinence]
      usually: [urinary_urgency, duration=months]
      often: [urinary_incontinence_urge, constipation, urinary_frequency, intermittent]
      sometimes: [recurrent_urine_infections, bedwetting, faecal_incontinence, stool_withholding, stress,
        incomplete_emptying]
      against: [fever, thirst, weight_loss, painful_urination]

  penile_lichen_sclerosus:
    name: Penile lichen sclerosus
    synonyms: [balanitis xerotica obliterans]
    icd10: N48.0
    description: >-
      Over months or years an uncircumcised man or boy finds that the foreskin tightens, cracks and itches, with
      painful erections and a thin, spraying stream. The glans and foreskin show ivory-white, shiny, atrophic plaques,
      with a firm white scarred ring at the tip and a narrowed meatus.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 65]
    sex: male
    keywords: >-
      white patches on glans, ivory plaques, whitish scarred foreskin, sclerotic ring, progressive tightening,
      previously retractable, cracks and splits, painful erections, itching, soreness, narrowed meatus, thin spraying
      stream, atrophic shiny skin, purpura, uncircumcised
    findings:
      usually: [penile_white_patches, tight_foreskin, onset=gradual]
      often: [sore_glans, itching, duration=months, duration=years, pale_patches]
      sometimes: [weak_stream, spraying_stream, painful_urination, diabetes, obesity]
      against: [fever, urethral_discharge, genital_ulcer]

  retractile_testis:
    name: Retractile testis
    icd10: Q55.22
    description: >-
      The parent of a well young boy says a testicle seems to come and go, vanishing when he is cold or anxious and
      appearing in a warm bath. It was down at birth. It is felt in the groin, can be milked easily to the bottom of a
      well-formed scrotum and stays there, with a brisk cremasteric reflex.
    urgency: routine
    frequency: very_rare
    peak_ages: [1, 9]
    sex: male
    max_age: 15
    keywords: >-
      testicle comes and goes, sometimes missing, seen in warm bath, disappears when cold, pulls up when touched,
      young boy, descended at birth, easily milked into scrotum, stays after release, brisk cremasteric reflex, well
      developed scrotum, cross legged position, painless, normal size
    findings:
      always: [empty_scrotum]
      usually: [intermittent]
      often: [worse_in_cold, duration=months, check_up]
      sometimes: [recurrent_episodes, duration=years]
      against: [testicular_pain, scrotal_swelling, fever, born_preterm, absent_cremasteric_reflex]

  psychogenic_erectile_disorder:
    name: Psychogenic erectile dysfunction
    synonyms: [performance anxiety impotence]
    icd10: F52.21
    description: >-
      A healthy young or middle-aged man abruptly starts to lose erections with a partner, after one failure, a new
      relationship, conflict, job loss or other stress. He still wakes with morning erections and is firm when
      masturbating. He worries about performing and avoids sex. Examination, glucose and testosterone are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 45]
    sex: male
    min_age: 16
    keywords: >-
      sudden erection problems, situational, loses erection with partner, morning erections preserved, nocturnal
      erections present, fine during masturbation, performance anxiety, fear of failure, new partner, relationship
      conflict, recent divorce, job loss, work stress, low mood, after one bad experience, healthy young man, avoids
      sex
    findings:
      always: [erectile_dysfunction]
      usually: [morning_erections_kept, stress, anxiety]
      often: [onset=sudden, intermittent, duration=months, duration=weeks, sexually_active]
      sometimes: [low_mood, insomnia, early_ejaculation, low_libido]
      against: [diabetes, weak_foot_pulses, small_testes, coronary_disease]
