# Rarer conditions of the gut and liver.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  intestinal_angiodysplasia:
    name: Angiodysplasia of the bowel
    icd10: K55.21
    description: >-
      An elderly person, often with aortic stenosis, kidney failure or von Willebrand disease, has recurrent painless
      rectal bleeding, maroon or black stools, or unexplained iron deficiency with fatigue. They are pale with a soft
      abdomen, and may have an ejection systolic murmur. Colonoscopy shows small, flat, cherry-red, fern-like vessels
      in the caecum.
    urgency: urgent
    frequency: very_rare
    peak_ages: [62, 90]
    findings:
      usually: [rectal_bleeding, anaemia, recurrent_episodes]
      often: [fatigue, black_stools, pallor, occult_blood_positive, low_ferritin]
      sometimes: [heart_murmur_ejection, chronic_kidney_disease, anticoagulants]
      against: [abdominal_pain, weight_loss, fever]

  colonic_polyps:
    name: Polyps of the colon
    synonyms: [colorectal adenoma]
    icd10: K63.5
    description: >-
      A well middle-aged or older adult has a positive stool blood screening test or occasional painless rectal
      bleeding, sometimes with mucus or mild iron deficiency. Weight and appetite are steady, and relatives may have
      had bowel growths. Colonoscopy shows stalked (pedunculated) or flat (sessile) mucosal growths, which are
      adenomas or hyperplastic on biopsy.
    urgency: routine
    frequency: rare
    peak_ages: [45, 80]
    findings:
      usually: [occult_blood_positive, previous_bowel_polyps]
      often: [rectal_bleeding, duration=months, intermittent]
      sometimes: [bowel_habit_change, mucus_in_stool, family_history_bowel_cancer, anaemia]
      occasionally: [diarrhoea, constipation]
      against: [weight_loss, fever, anal_pain]

  familial_adenomatous_polyposis:
    name: Familial adenomatous polyposis
    synonyms: [Gardner syndrome]
    icd10: D13.91
    description: >-
      A teenager or young adult whose parent had bowel cancer or a colectomy at a young age has rectal bleeding, loose
      stools, mucus and anaemia. Some have jaw osteomas, extra teeth, skin cysts, desmoid tumours or pigmented retinal
      patches. Colonoscopy shows hundreds to thousands of polyps carpeting the colon, from an APC mutation.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [12, 35]
    findings:
      usually: [family_history_bowel_cancer, rectal_bleeding]
      often: [diarrhoea, previous_bowel_polyps, anaemia, abdominal_pain, duration=months, family_history_same_problem]
      sometimes: [lump_hard, mucus_in_stool, weight_loss, fatigue]

  peutz_jeghers_syndrome:
    name: Peutz-Jeghers syndrome
    icd10: Q85.89
    description: >-
      A child or young adult has dark brown or blue-black freckle-like macules on the lips, around the mouth, inside
      the cheeks and on the fingers, as does a parent. There is recurrent colicky abdominal pain, rectal bleeding and
      iron deficiency anaemia. Endoscopy shows multiple hamartomatous polyps, mainly in the small bowel.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [6, 30]
    findings:
      always: [lip_freckles]
      often: [abdominal_pain_colicky, rectal_bleeding, anaemia, family_history_same_problem, recurrent_episodes,
        skin_darkening]
      sometimes: [black_stools, family_history_cancer, fatigue, vomiting, duration=years]

  colonic_pseudo_obstruction:
    name: Acute colonic pseudo-obstruction
    synonyms: [Ogilvie syndrome]
    icd10: K59.81
    description: >-
      An elderly, bedbound inpatient, after hip or other surgery, trauma or severe illness, with opioids or low
      potassium, develops massive abdominal distension over days, with mild discomfort, nausea and constipation
      (Ogilvie syndrome). The abdomen is tympanitic and fairly soft, with bowel sounds present. CT shows a hugely
      dilated caecum and colon with an open lumen throughout.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [60, 90]
    findings:
      always: [abdominal_distension, xray_dilated_bowel]
      usually: [constipation, duration=days]
      often: [recent_surgery, abdominal_pain, nausea, immobility, opioids, recent_hospital_stay, obstipation]
      sometimes: [low_potassium, vomiting]
      against: [guarding]

  gallstone_ileus:
    name: Gallstone ileus
    icd10: K56.3
    description: >-
      An elderly woman with past biliary attacks has several days of on-and-off colicky abdominal pain, vomiting,
      distension and constipation. She is dehydrated, with high-pitched bowel sounds. Imaging shows dilated small
      bowel, air in the biliary tree (pneumobilia) and a calcified stone in the right iliac fossa.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [65, 92]
    female_share: 0.8
    findings:
      usually: [vomiting, abdominal_pain_colicky, abdominal_distension, gallstones, xray_dilated_bowel, duration=days]
      often: [obstipation, nausea, intermittent, bowel_sounds_increased, dehydration]
      against: [previous_abdominal_surgery]

  superior_mesenteric_artery_syndrome:
    name: Superior mesenteric artery syndrome
    icd10: K31.5
    description: >-
      A very thin teenager or young adult, after rapid weight loss or scoliosis surgery, has epigastric pain, early
      fullness, nausea and bilious vomiting after meals. Lying prone, on the left side or knees to chest relieves it.
      CT shows the third part of the duodenum compressed in a narrow aortomesenteric angle.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [14, 35]
    female_share: 0.7
    findings:
      usually: [vomiting_after_meals, weight_loss, abdominal_pain_epigastric, early_fullness]
      often: [vomiting_bile, nausea, abdominal_pain_after_meals, wasting, duration=weeks, bloating]
      sometimes: [food_restriction]
      against: [fever, diarrhoea]

  portal_vein_thrombosis:
    name: Portal vein thrombosis
    icd10: I81
    description: >-
      A person with cirrhosis, a clotting or myeloproliferative disorder, pancreatitis or abdominal sepsis has days of
      upper abdominal pain, nausea, low fever and new distension. Long-standing cases present with a large spleen, low
      platelets or vomiting blood. Doppler ultrasound shows clot in the portal vein or cavernous collaterals.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 75]
    findings:
      usually: [abdominal_pain, scan_vein_clot]
      often: [enlarged_spleen, cirrhosis, ascites, nausea, duration=days]
      sometimes: [vomiting_blood, thrombophilia, fever, cancer, previous_pancreatitis]
      against: [enlarged_liver]

  splenic_infarct:
    name: Splenic infarct or abscess
    synonyms: [splenic abscess]
    icd10: D73.5
    description: >-
      A person with atrial fibrillation, endocarditis, sickle cell disease or a blood cancer has sudden, sharp left
      upper quadrant pain, worse on breathing in and referred to the left shoulder, with fever, chills and nausea. The
      spleen is tender and may be enlarged. CT shows a wedge-shaped defect or a collection in the spleen.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 75]
    findings:
      always: [abdominal_pain_left_upper]
      usually: [abdominal_tenderness]
      often: [fever, abdominal_pain_to_shoulder, enlarged_spleen, nausea, onset=sudden, duration=days,
        high_white_count]
      sometimes: [atrial_fibrillation, sickle_cell, chest_pain_pleuritic]
      against: [injury]

  hepatic_adenoma:
    name: Benign liver tumour
    synonyms: [hepatic adenoma, liver haemangioma]
    icd10: D13.4
    description: >-
      A well young woman on long-term oral contraceptives, or a user of anabolic steroids, has vague right upper
      quadrant fullness or ache, or a liver mass found by chance on a scan. Imaging shows a solitary,
      well-circumscribed lesion, such as an adenoma, haemangioma or focal nodular hyperplasia. Liver enzymes and
      alpha-fetoprotein are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [22, 50]
    female_share: 0.9
    findings:
      always: [scan_liver_lesion]
      often: [abdominal_pain_right_upper, oestrogen, enlarged_liver, duration=months, onset=gradual]
      sometimes: [abdominal_mass, early_fullness, nausea]
      against: [fever, jaundice, weight_loss]

  liver_metastases:
    name: Liver metastases
    icd10: C78.7
    description: >-
      An older adult with current or past bowel, breast, lung, stomach or pancreatic cancer has weight loss, anorexia,
      fatigue, night sweats and a dragging right upper quadrant pain, later with jaundice and ascites. The liver is
      large, hard and knobbly. Alkaline phosphatase is raised, and imaging shows multiple round lesions in both lobes.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [52, 85]
    findings:
      always: [scan_liver_lesion]
      usually: [weight_loss, enlarged_liver, cancer, fatigue]
      often: [abdominal_pain_right_upper, appetite_loss, jaundice, alkaline_phosphatase_raised, duration=weeks,
        duration=months]
      sometimes: [ascites, bowel_habit_change, nausea]

  dubin_johnson_syndrome:
    name: Dubin-Johnson or Rotor syndrome
    synonyms: [Rotor syndrome]
    icd10: E80.6
    description: >-
      A well teenager or young adult has mild, recurrent yellowing of the eyes with dark urine, brought out by
      illness, pregnancy or the contraceptive pill. Relatives may be affected. Conjugated (direct) bilirubin is raised
      while liver enzymes and ultrasound are normal, and the liver may be black with pigment.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 35]
    findings:
      always: [jaundice, bilirubin_raised]
      usually: [dark_urine, recurrent_episodes]
      often: [intermittent, duration=years]
      sometimes: [oestrogen, family_history_same_problem, fatigue]
      against: [itching, transaminases_raised, haemolysis, fever]

  choledochal_cyst:
    name: Choledochal cyst
    icd10: Q44.4
    description: >-
      An infant or child, more often a girl of East Asian descent, has intermittent jaundice, recurrent right upper
      abdominal pain and a smooth palpable mass under the right ribs, with pale stools, dark urine, vomiting or fever.
      Ultrasound shows cystic or fusiform dilatation of the common bile duct.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 12]
    female_share: 0.75
    findings:
      usually: [jaundice, abdominal_pain_right_upper, scan_dilated_bile_duct]
      often: [abdominal_mass, vomiting, recurrent_episodes, dark_urine, pale_stools]
      sometimes: [fever, enlarged_liver, lipase_raised, duration=months]

  hepatorenal_syndrome:
    name: Hepatorenal syndrome
    icd10: K76.7
    description: >-
      A person with advanced cirrhosis and tense ascites passes less and less urine over days, after infection, a gut
      bleed, diuretics or a large paracentesis. They are jaundiced, drowsy and mildly hypotensive. Creatinine keeps
      rising despite fluids and albumin, with very low urine sodium, bland sediment and normal kidneys on ultrasound.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [42, 75]
    findings:
      always: [cirrhosis, creatinine_raised]
      usually: [reduced_urine, ascites, jaundice]
      often: [leg_swelling, confusion, hypotension, heavy_alcohol, fatigue, duration=days, low_sodium]
      against: [urine_casts]

  hepatitis_e:
    name: Hepatitis E
    icd10: B17.2
    description: >-
      Two to eight weeks after drinking contaminated water in South Asia or Africa, or eating undercooked pork or
      game, an adult has fever, nausea, anorexia, abdominal discomfort, dark urine and jaundice, with a tender
      enlarged liver. It can be fulminant in late pregnancy. Transaminases are very high and HEV IgM is positive.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [15, 55]
    findings:
      always: [transaminases_raised]
      usually: [jaundice, nausea, fatigue, dark_urine]
      often: [fever, recent_travel, unsafe_water, abdominal_pain_right_upper, appetite_loss, enlarged_liver,
        duration=days]
      sometimes: [pregnant, vomiting]

  pill_oesophagitis:
    name: Pill oesophagitis
    synonyms: [pill esophagitis]
    icd10: K20.80
    description: >-
      Hours to days after swallowing doxycycline, tetracycline, alendronate, potassium chloride, iron or an
      anti-inflammatory tablet with little water or just before lying down, there is sudden burning retrosternal pain
      and sharply painful swallowing, even of saliva. The throat looks normal. Endoscopy shows a discrete ulcer in the
      mid gullet with healthy mucosa around it.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 80]
    findings:
      usually: [painful_swallowing, chest_pain_central, duration=days, onset=sudden]
      often: [recent_antibiotics, new_medicine, heartburn, swallowing_difficulty, burning_pain]
      sometimes: [osteoporosis, nsaids]
      against: [fever, weight_loss]

  bile_acid_diarrhoea:
    name: Bile acid diarrhoea
    icd10: K90.89
    description: >-
      After gallbladder removal, ileal resection, ileal Crohn's disease or pelvic radiotherapy, an adult has chronic,
      urgent, watery, yellow diarrhoea, worst in the morning and after fatty meals, with cramps, bloating and
      accidents. Weight is stable and colonoscopy normal. SeHCAT retention is low.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 70]
    findings:
      always: [diarrhoea_chronic]
      usually: [diarrhoea_watery]
      often: [gallbladder_removed, bloating, duration=months, abdominal_pain_colicky, faecal_incontinence]
      sometimes: [inflammatory_bowel_disease, wind]
      against: [diarrhoea_bloody, fever, weight_loss]

  pancreatic_insufficiency:
    name: Exocrine pancreatic insufficiency
    icd10: K86.81
    description: >-
      A person with chronic pancreatic damage, cystic fibrosis, pancreatic surgery or long heavy drinking passes
      bulky, pale, oily, foul-smelling stools that float and are hard to flush, worse after fatty food. There is
      bloating, wind and weight loss despite a good appetite, with bruising or bone pain from low fat-soluble
      vitamins. Faecal elastase is low.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [35, 75]
    findings:
      usually: [fatty_stools, weight_loss, diarrhoea_chronic, duration=months]
      often: [previous_pancreatitis, bloating, wind, heavy_alcohol]
      sometimes: [diabetes, abdominal_pain, fatigue]
      against: [fever, diarrhoea_bloody]

  laxative_misuse:
    name: Laxative misuse
    icd10: F55.2
    description: >-
      A young woman preoccupied with weight, or a health worker, has unexplained chronic watery diarrhoea by day and
      night, with cramps, weakness, dizziness and weight loss, and conceals her use of senna or bisacodyl. She is thin
      and dehydrated. Potassium is low, and colonoscopy shows dark brown mucosa (melanosis coli).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 50]
    female_share: 0.9
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_watery, diarrhoea_chronic, low_potassium]
      often: [purging, weight_loss, fear_of_weight_gain, abdominal_pain_colicky, dehydration, diarrhoea_at_night]
      sometimes: [muscle_cramps]
      against: [fever]

  radiation_proctitis:
    name: Radiation proctitis
    icd10: K62.7
    description: >-
      During, or months to years after, pelvic radiotherapy for prostate, cervical or rectal cancer, the patient has
      recurrent rectal bleeding, mucus, urgency, tenesmus, loose stools and leakage, and may become anaemic.
      Sigmoidoscopy shows pale, friable rectal mucosa with many telangiectasias.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [52, 85]
    findings:
      always: [previous_radiotherapy]
      usually: [rectal_bleeding, cancer]
      often: [tenesmus, diarrhoea, mucus_in_stool, duration=months]
      sometimes: [anal_pain, intermittent, anaemia, faecal_incontinence]
      against: [fever]

  colovesical_fistula:
    name: Colovesical fistula
    icd10: N32.1
    description: >-
      An older adult with past diverticulitis, Crohn's disease or bowel cancer passes bubbles of air in the urine
      (pneumaturia) and cloudy, foul, brown urine with faecal debris. Urinary infections with mixed organisms keep
      returning, with burning, frequency and suprapubic pain. CT shows gas in the bladder beside thickened sigmoid
      colon.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [52, 85]
    findings:
      always: [air_in_urine]
      usually: [recurrent_urine_infections, painful_urination, urine_leucocytes]
      often: [diverticular_disease, cloudy_urine, urinary_frequency, abdominal_pain_lower, duration=weeks]
      sometimes: [inflammatory_bowel_disease, fever, blood_in_urine]

  intra_abdominal_abscess:
    name: Intra-abdominal abscess
    synonyms: [subphrenic abscess]
    icd10: K65.1
    description: >-
      One to two weeks after abdominal surgery, a burst appendix or another perforation, the patient has swinging
      fever, chills, night sweats, anorexia and persistent localised abdominal pain. A subphrenic collection gives
      hiccups and shoulder tip pain, and a pelvic one diarrhoea, tenesmus and a boggy mass on rectal examination.
      White count is high, and CT shows a rim-enhancing fluid collection.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 80]
    findings:
      always: [fever]
      usually: [abdominal_pain, recent_surgery, high_white_count, abdominal_tenderness, duration=days]
      often: [chills, appetite_loss, tachycardia, nausea]
      sometimes: [abdominal_mass, abdominal_pain_to_shoulder, hiccups, diarrhoea]

  psoas_abscess:
    name: Psoas abscess
    icd10: K68.12
    description: >-
      A person with diabetes, injecting drug use, Crohn's disease, tuberculosis or recent skin infection has days to
      weeks of fever, weight loss and flank, back or lower abdominal pain radiating to the groin and thigh, with a
      limp. They lie with the hip flexed, and extending it is very painful. CT shows a collection in the iliopsoas
      muscle.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 70]
    findings:
      usually: [fever, back_pain, hip_pain, inflammatory_markers_raised]
      often: [flank_pain, limp, appendix_signs, groin_pain, duration=weeks, high_white_count]
      sometimes: [weight_loss, injects_drugs, inflammatory_bowel_disease, diabetes]

  abdominal_migraine:
    name: Abdominal migraine
    icd10: G43.D0
    description: >-
      A school-age child has recurrent attacks of dull, moderate or severe pain around the navel, lasting hours to
      three days, with pallor, anorexia, nausea and vomiting, and is entirely well between. Stress, travel and missed
      sleep trigger it, sleep relieves it, and relatives have sick headaches. Growth and examination are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [4, 13]
    findings:
      always: [abdominal_pain, recurrent_episodes]
      usually: [abdominal_pain_central, nausea, family_history_migraine]
      often: [pallor, vomiting, appetite_loss, duration=months]
      sometimes: [headache, photophobia]
      against: [fever, diarrhoea, weight_loss]
