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
    keywords: >-
      elderly, recurrent painless rectal bleeding, maroon stools, intermittent melena, iron deficiency, repeated
      transfusions, fatigue, exertional dyspnea, aortic stenosis, systolic ejection murmur, heyde, dialysis, chronic
      kidney disease, von willebrand, ventricular assist device, anticoagulant, pallor, soft nontender abdomen
    findings:
      usually: [rectal_bleeding, anaemia, recurrent_episodes, rectal_bleeding_painless, anaemia_microcytic]
      often: [fatigue, black_stools, pallor, occult_blood_positive, low_ferritin]
      sometimes: [heart_murmur_ejection, chronic_kidney_disease, anticoagulants, valve_disease, intermittent,
        duration=months]
      occasionally: [bleeding_disorder, dialysis]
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
    keywords: >-
      intermittent painless rectal bleeding, blood streaked stool, mucus in stool, copious mucus diarrhea, screening
      visit, feels well, middle aged, relative with bowel cancer, previous adenoma, smoker, obese, red meat, slight
      bowel habit change, tiredness, soft mobile rectal mass, stable weight
    findings:
      usually: [occult_blood_positive, previous_bowel_polyps, rectal_bleeding_painless]
      often: [rectal_bleeding, duration=months, intermittent]
      sometimes: [bowel_habit_change, mucus_in_stool, family_history_bowel_cancer, anaemia, check_up, onset=gradual]
      occasionally: [diarrhoea, constipation, low_ferritin, fatigue, abdominal_pain, smoker, obesity, rectal_mass,
        duration=years]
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
    keywords: >-
      teenager with rectal bleeding, parent had early colon cancer, relatives had colectomy, several generations,
      diarrhea, mucus, abdominal cramps, pallor, jaw osteomas, bony skull lumps, extra teeth, epidermoid cysts,
      desmoid tumor, pigmented retinal patches, gardner, polyps on rectal exam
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
    keywords: >-
      dark spots on lips, freckles around mouth, pigmented macules on buccal mucosa, blue brown spots on fingers,
      palms and soles, mucocutaneous pigmentation, recurrent colicky abdominal pain, previous intussusception, rectal
      bleeding, black stools, fatigue, pallor, parent with same spots, family cancers, prolapsing polyp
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
    keywords: >-
      hospitalized elderly man, after hip surgery, after cesarean, trauma, severe infection, bedbound, opioids,
      anticholinergics, low potassium, massive painless distension, tympanic abdomen, constipation, some flatus,
      nausea, mild discomfort, bowel sounds present, air filled rectum, breathless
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
    keywords: >-
      elderly woman, known gallstones, earlier right upper quadrant attacks, intermittent obstruction, tumbling
      symptoms over days, colicky abdominal pain, bilious vomiting, distension, obstipation, high pitched bowel
      sounds, tympanic, dehydration, virgin abdomen
    findings:
      usually: [vomiting, abdominal_pain_colicky, abdominal_distension, gallstones, xray_dilated_bowel, duration=days]
      often: [obstipation, nausea, intermittent, bowel_sounds_increased, dehydration]
      sometimes: [constipation, abdominal_tenderness, vomiting_bile]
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
    keywords: >-
      rapid weight loss, very thin young woman, anorexia nervosa, scoliosis surgery, body cast, burns, postprandial
      epigastric pain, bilious vomiting, early satiety, bloating, belching, relieved lying prone, knee chest position,
      left side lying, worse supine, succussion splash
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
    keywords: >-
      cirrhosis, thrombophilia, myeloproliferative disorder, oral contraceptives, recent pancreatitis, splenectomy,
      neonatal umbilical catheter, upper abdominal pain, nausea, fever, new ascites, abdominal swelling, vomiting
      blood, melena, splenomegaly, diarrhea
    findings:
      usually: [abdominal_pain, scan_vein_clot]
      often: [enlarged_spleen, cirrhosis, ascites, nausea, duration=days]
      sometimes: [vomiting_blood, thrombophilia, fever, cancer, previous_pancreatitis, abdominal_pain_epigastric,
        low_platelets, abdominal_pain_right_upper]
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
    keywords: >-
      sudden left upper quadrant pain, luq tenderness, left shoulder pain, kehr sign, pleuritic left lower chest pain,
      fever, chills, nausea, vomiting, atrial fibrillation, endocarditis, injection drug use, sickle cell trait, high
      altitude, leukemia, myelofibrosis, mononucleosis, tender splenomegaly, splenic rub, dull left base
    findings:
      always: [abdominal_pain_left_upper]
      usually: [abdominal_tenderness]
      often: [fever, abdominal_pain_to_shoulder, enlarged_spleen, nausea, onset=sudden, duration=days,
        high_white_count]
      sometimes: [atrial_fibrillation, sickle_cell, chest_pain_pleuritic, chills, cancer, vomiting]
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
    keywords: >-
      young woman, long term oral contraceptives, estrogen, anabolic steroids, glycogen storage disease, pregnancy,
      right upper quadrant fullness, dull ache, early satiety, incidental liver lump, smooth palpable mass,
      hepatomegaly, otherwise well, sudden pain and collapse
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
    keywords: >-
      previous colon cancer, breast cancer, lung cancer, melanoma, weight loss, anorexia, fatigue, right upper
      quadrant ache, right shoulder pain, abdominal fullness, early satiety, night sweats, jaundice, itching, hard
      nodular liver, massive irregular hepatomegaly, ascites, cachexia, leg edema
    findings:
      always: [scan_liver_lesion]
      usually: [weight_loss, enlarged_liver, cancer, fatigue, enlarged_liver_nodular]
      often: [abdominal_pain_right_upper, appetite_loss, jaundice, alkaline_phosphatase_raised, duration=weeks,
        duration=months, onset=gradual, worsening]
      sometimes: [ascites, bowel_habit_change, nausea, night_sweats, abdominal_distension, transaminases_raised,
        early_fullness, malaise, general_weakness, wasting]
      occasionally: [itching, dark_urine, fever, leg_swelling]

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
    keywords: >-
      intermittent mild jaundice, dark urine, since adolescence, healthy young adult, triggered by oral
      contraceptives, pregnancy, illness, stress, sibling also jaundiced, consanguinity, sephardic jewish, vague
      abdominal discomfort, scleral icterus, feels well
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
    keywords: >-
      young girl, east asian, intermittent jaundice, recurrent right upper quadrant pain, palpable ruq mass, smooth
      cystic swelling, pale stools, dark urine, prolonged infant jaundice, vomiting, fever, itching, recurrent
      pancreatitis, hepatomegaly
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
    keywords: >-
      advanced cirrhosis, refractory ascites, falling urine output, oliguria, after large paracentesis, recent
      variceal bleed, recent peritonitis, diuretics, fluids failed to help, alcoholic liver disease, jaundice,
      confusion, fatigue, low blood pressure, edema, asterixis, spider angiomas
    findings:
      always: [cirrhosis, creatinine_raised]
      usually: [reduced_urine, ascites, jaundice]
      often: [leg_swelling, confusion, hypotension, heavy_alcohol, fatigue, duration=days, low_sodium]
      sometimes: [diuretics, liver_stigmata, low_albumin]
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
    keywords: >-
      pregnant woman with jaundice, travel to india, nepal, bangladesh, floods, contaminated water, refugee camp,
      undercooked pork, wild boar, game meat, fever, nausea, vomiting, anorexia, malaise, dark urine, pale stools,
      itching, joint pain, tender hepatomegaly
    findings:
      always: [transaminases_raised]
      usually: [jaundice, nausea, fatigue, dark_urine]
      often: [fever, recent_travel, unsafe_water, abdominal_pain_right_upper, appetite_loss, enlarged_liver,
        duration=days]
      sometimes: [pregnant, vomiting, tropical_exposure, suspect_food, abdominal_tenderness_right_upper,
        bilirubin_raised, malaise]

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
    keywords: >-
      sudden painful swallowing, odynophagia, retrosternal burning pain, woke with chest pain, doxycycline for acne,
      tetracycline, alendronate, potassium chloride, iron tablets, ibuprofen, pill at bedtime, swallowed dry, little
      water, lay down afterward, tablet felt stuck, hurts swallowing saliva
    findings:
      usually: [painful_swallowing, chest_pain_central, duration=days, onset=sudden]
      often: [recent_antibiotics, new_medicine, heartburn, swallowing_difficulty, burning_pain]
      sometimes: [osteoporosis, nsaids, constant, severe_pain, chest_pain_after_meals]
      occasionally: [acne_spots, worse_lying_down, lump_in_throat_feeling, nausea, abdominal_pain_epigastric,
        appetite_loss, duration=hours]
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
    keywords: >-
      diarrhea since cholecystectomy, gallbladder removed, ileal resection, crohn, pelvic radiotherapy, chronic watery
      diarrhea, yellow burning stools, urgency after meals, worse with fatty food, morning diarrhea, accidents,
      cramps, bloating, better fasting, cholestyramine helps, stable weight
    findings:
      always: [diarrhoea_chronic]
      usually: [diarrhoea_watery]
      often: [gallbladder_removed, bloating, duration=months, abdominal_pain_colicky, faecal_incontinence]
      sometimes: [inflammatory_bowel_disease, wind, tenesmus, worse_in_morning, abdominal_pain_after_fatty_food]
      occasionally: [previous_radiotherapy]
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
    keywords: >-
      steatorrhea, oily stools, oil droplets in toilet, pale bulky floating stool, foul smelling, hard to flush,
      weight loss despite appetite, bloating, flatulence, worse after fatty meals, chronic alcohol, previous
      pancreatitis, pancreatic surgery, cystic fibrosis, diabetes, night blindness, easy bruising, bone pain, muscle
      wasting
    findings:
      usually: [fatty_stools, weight_loss, diarrhoea_chronic, duration=months]
      often: [previous_pancreatitis, bloating, wind, heavy_alcohol]
      sometimes: [diabetes, abdominal_pain, fatigue, pale_stools, low_vitamin_d]
      occasionally: [chronic_lung_disease, easy_bruising]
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
    keywords: >-
      unexplained chronic watery diarrhea, nocturnal stools, young woman, nurse, healthcare worker, preoccupied with
      weight, eating disorder, senna, bisacodyl, slimming tea, purging, many previous workups, cramps, rebound
      constipation, muscle weakness, dizziness, dehydration, thin, orthostatic hypotension, ankle swelling
    findings:
      always: [diarrhoea]
      usually: [diarrhoea_watery, diarrhoea_chronic, low_potassium]
      often: [purging, weight_loss, fear_of_weight_gain, abdominal_pain_colicky, dehydration, diarrhoea_at_night]
      sometimes: [muscle_cramps, general_weakness, dizziness]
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
    keywords: >-
      previous pelvic radiotherapy, radiation for prostate cancer, cervical cancer treatment, brachytherapy, months
      after treatment, rectal bleeding, clots, tenesmus, urgency, mucus discharge, diarrhea, rectal pain, fecal
      leakage, fatigue, pallor
    findings:
      always: [previous_radiotherapy]
      usually: [rectal_bleeding, cancer, rectal_bleeding_painless]
      often: [tenesmus, diarrhoea, mucus_in_stool, duration=months]
      sometimes: [anal_pain, intermittent, anaemia, faecal_incontinence, recurrent_episodes]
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
    keywords: >-
      air in urine, pneumaturia, bubbles when urinating, fecaluria, stool particles in urine, brown foul urine,
      recurrent urinary infections, dysuria, frequency, suprapubic pain, previous diverticulitis, crohn, bowel cancer,
      pelvic radiation, left lower tenderness, older man
    findings:
      always: [air_in_urine]
      usually: [recurrent_urine_infections, painful_urination, urine_leucocytes]
      often: [diverticular_disease, cloudy_urine, urinary_frequency, abdominal_pain_lower, duration=weeks]
      sometimes: [inflammatory_bowel_disease, fever, blood_in_urine, dark_urine]
      occasionally: [cancer]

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
    keywords: >-
      week after abdominal surgery, after appendectomy, recent perforation, diverticulitis, spiking fevers, swinging
      fever, chills, night sweats, localized abdominal pain, anorexia, nausea, slow recovery, shoulder tip pain,
      hiccups, mucous diarrhea, pelvic pressure, tender mass, boggy rectal fullness, distension, tachycardia
    findings:
      always: [fever]
      usually: [abdominal_pain, recent_surgery, high_white_count, abdominal_tenderness, duration=days,
        previous_abdominal_surgery]
      often: [chills, appetite_loss, tachycardia, nausea, fever_periodic, inflammatory_markers_raised]
      sometimes: [abdominal_mass, abdominal_pain_to_shoulder, hiccups, diarrhoea, night_sweats, tenesmus, malaise,
        fatigue, vomiting, abdominal_distension, worsening, onset=gradual, high_fever, duration=weeks]
      occasionally: [weight_loss, bowel_sounds_reduced, constipation, diverticular_disease]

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
    keywords: >-
      fever with back pain, flank pain, radiates to groin, anterior thigh pain, limp, hip held flexed, pain on hip
      extension, psoas sign, lower abdominal pain, night sweats, weight loss, diabetes, injection drug use, hiv,
      crohn, spinal tuberculosis, recent skin infection, groin mass
    findings:
      usually: [fever, back_pain, hip_pain, inflammatory_markers_raised]
      often: [flank_pain, limp, appendix_signs, groin_pain, duration=weeks, high_white_count]
      sometimes: [weight_loss, injects_drugs, inflammatory_bowel_disease, diabetes, abdominal_pain_lower, thigh_pain,
        chills]
      occasionally: [previous_tuberculosis]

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
    keywords: >-
      child with recurrent abdominal attacks, midline periumbilical pain, dull severe ache, lasts hours to days,
      pallor, dark circles, nausea, vomiting, anorexia, wants dark room, sleep relieves, completely well between,
      mother has migraines, travel sickness, stress trigger, headache, growing normally
    findings:
      always: [abdominal_pain, recurrent_episodes]
      usually: [abdominal_pain_central, nausea, family_history_migraine]
      often: [pallor, vomiting, appetite_loss, duration=months, intermittent, symptoms_resolved]
      sometimes: [headache, photophobia, stress, abdominal_pain_severe]
      against: [fever, diarrhoea, weight_loss]

  rectus_diastasis:
    name: Separation of the abdominal muscles
    synonyms: [diastasis recti, divarication of the recti]
    icd10: M62.08
    description: >-
      A woman after several or twin pregnancies, or an obese older man, has a painless, long, soft ridge down the
      middle of the abdomen that domes when sitting up from lying and flattens at rest. The trunk feels weak, with
      backache. A gap several fingers wide is felt between the rectus muscles, over intact fascia.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 65]
    female_share: 0.7
    keywords: >-
      midline ridge on sitting up, doming abdomen, coning, bulge from xiphoid to umbilicus, postpartum, twin
      pregnancy, still looks pregnant, obese older man, painless bulge, flat when relaxed, gap between muscles, finger
      widths, weak core, low back ache
    findings:
      always: [hernia_bulge]
      usually: [hernia_bulge_midline, worse_with_straining, onset=gradual]
      often: [several_births, obesity, abdominal_distension, duration=months, lump_painless]
      sometimes: [recent_birth, back_pain_lower, duration=years]
      against: [abdominal_pain, vomiting, fever, hernia_bulge_stuck]

  abdominal_wall_pain:
    name: Abdominal wall nerve entrapment
    synonyms: [anterior cutaneous nerve entrapment syndrome, abdominal wall pain]
    icd10: G58.8
    description: >-
      For weeks or months there is sharp or burning pain in one small spot of the abdomen, at the edge of the rectus
      muscle or near a scar, that can be covered with a fingertip. It is worse on twisting, sitting up or coughing and
      independent of meals and bowels. Tenderness increases when the muscles are tensed (Carnett's sign), the
      overlying skin is oversensitive, and tests are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 55]
    female_share: 0.75
    keywords: >-
      localized abdominal pain, points with one finger, same small spot, edge of rectus, sharp burning, worse tensing
      muscles, sitting up, twisting, carnett sign, tender on head raise, pinch test, altered skin sensation, near old
      scar, tight belt, for months, trigger point
    findings:
      always: [abdominal_pain]
      usually: [abdominal_tenderness, abdominal_wall_tenderness, worse_with_movement]
      often: [duration=months, duration=weeks, worse_with_straining, shooting_pain, abdominal_pain_right_lower]
      sometimes: [burning_pain, previous_abdominal_surgery, allodynia, constant, worse_with_sitting,
        abdominal_pain_right_upper, abdominal_pain_left_lower]
      against: [fever, vomiting, diarrhoea, weight_loss, abdominal_pain_after_meals]

  rectus_sheath_haematoma:
    name: Rectus sheath haematoma
    synonyms: [abdominal wall haematoma]
    icd10: M79.81
    description: >-
      An older person on anticoagulants has sudden, one-sided lower abdominal pain after a bout of coughing, a twist
      or abdominal injections. A firm, tender mass keeps to one side of the midline and stays palpable and more
      painful when the muscles are tensed. Bruising appears later, haemoglobin falls, and CT shows blood within the
      abdominal wall.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [55, 88]
    female_share: 0.7
    keywords: >-
      sudden abdominal wall pain, after coughing fit, warfarin, apixaban, enoxaparin injections, anticoagulated
      elderly woman, strenuous exercise, tender firm mass, one side of midline, persists on tensing, fothergill sign,
      carnett sign, abdominal bruising, lightheaded, pallor, tachycardia
    findings:
      always: [abdominal_pain]
      usually: [anticoagulants, abdominal_mass, abdominal_tenderness, abdominal_wall_tenderness, onset=sudden]
      often: [cough, bruising, worse_with_movement, anaemia, abdominal_pain_lower, duration=hours, duration=days]
      sometimes: [flank_bruising, tachycardia, nausea, guarding, light_headedness]
      against: [fever, diarrhoea]

  epiploic_appendagitis:
    name: Epiploic appendagitis
    synonyms: [omental infarction]
    icd10: K63.89
    description: >-
      An overweight young or middle-aged adult has abrupt, constant, sharply localised pain in the left or right lower
      abdomen, worse on coughing or stretching, sometimes after exercise. They look well, are afebrile and eat
      normally. There is point tenderness, and CT shows a small oval of inflamed fat with a bright ring beside the
      colon.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.35
    keywords: >-
      sudden localized left lower pain, sharp constant focal pain, fingertip tenderness, right lower quadrant pain,
      worse with coughing, stretching, well appearing, afebrile, appetite preserved, regular bowels, obese man, after
      strenuous exercise, mild local rebound
    findings:
      always: [abdominal_pain]
      usually: [abdominal_tenderness, abdominal_pain_left_lower, abdominal_tenderness_left_lower, constant,
        onset=sudden, duration=days]
      often: [obesity, worse_with_movement]
      sometimes: [abdominal_pain_right_lower, strenuous_exercise, rebound_tenderness]
      against: [fever, vomiting, appetite_loss, high_white_count, diarrhoea]

  viral_oesophagitis:
    name: Herpes or cytomegalovirus oesophagitis
    synonyms: [herpes oesophagitis, CMV oesophagitis]
    icd10: B00.89
    description: >-
      A person with a transplant, chemotherapy or advanced HIV has days of severe pain on swallowing, with
      retrosternal pain, fever, nausea and poor intake, sometimes with cold sores or after antifungals have failed.
      Endoscopy shows small, punched-out, volcano-like ulcers with multinucleated cells, or long, linear ulcers with
      owl's eye inclusions.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 70]
    keywords: >-
      severe odynophagia, painful swallowing, retrosternal pain, dysphagia, fever, advanced hiv, aids, organ
      transplant, chemotherapy, tacrolimus, immunosuppressed, fluconazole failed, cold sores, oral ulcers, vesicles on
      lips, refusing food, weight loss, floaters
    findings:
      always: [painful_swallowing]
      usually: [weak_immunity, chest_pain, swallowing_difficulty]
      often: [fever, hiv, transplant, duration=days, chest_pain_central]
      sometimes: [mouth_ulcers, lip_blisters, nausea, weight_loss, chemotherapy, duration=weeks]
      against: [mouth_white_patches]

  cytomegalovirus_colitis:
    name: Cytomegalovirus colitis
    synonyms: [CMV colitis]
    icd10: B25.8
    description: >-
      A person with advanced HIV, a transplant or heavy immunosuppression has weeks of frequent, small, bloody or
      watery stools, with abdominal pain, tenesmus, low fever and weight loss. Stool cultures are clear. Colonoscopy
      shows punched-out ulcers, and biopsy shows large cells with owl's eye inclusions.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 75]
    keywords: >-
      aids, untreated hiv, kidney transplant, immunosuppressants, stopped valganciclovir, steroid refractory colitis,
      bloody diarrhea, frequent small stools, tenesmus, crampy abdominal pain, low grade fever, weight loss, malaise,
      floaters, blurred vision, lower abdominal tenderness, wasting
    findings:
      always: [diarrhoea, weak_immunity]
      usually: [abdominal_pain, fever]
      often: [diarrhoea_bloody, weight_loss, hiv, transplant, duration=weeks, diarrhoea_chronic, fatigue]
      sometimes: [tenesmus, rectal_bleeding, abdominal_tenderness, inflammatory_bowel_disease, anaemia]

  neutropenic_enterocolitis:
    name: Neutropenic enterocolitis
    synonyms: [typhlitis]
    icd10: K52.89
    description: >-
      One to three weeks after intensive chemotherapy, usually for leukaemia, a patient with very few neutrophils has
      fever, right lower abdominal pain, distension, vomiting and watery or bloody diarrhoea. The right iliac fossa is
      tender and the mouth is often ulcerated. CT shows a thickened caecal wall, sometimes with gas in it.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [5, 75]
    keywords: >-
      recent chemotherapy, induction for leukemia, stem cell transplant, neutropenia, fever, right lower quadrant
      pain, watery diarrhea, bloody diarrhea, distension, nausea, vomiting, mucositis, rlq tenderness, boggy mass,
      rebound, tachycardia, hypotension
    findings:
      always: [chemotherapy, low_white_count]
      usually: [fever, abdominal_pain, abdominal_pain_right_lower, abdominal_tenderness, cancer, scan_bowel_thickened,
        duration=days]
      often: [diarrhoea, nausea, vomiting, abdominal_distension, tachycardia, abdominal_tenderness_right_lower]
      sometimes: [diarrhoea_bloody, mouth_ulcers, hypotension]

  rumination_syndrome:
    name: Rumination syndrome
    synonyms: [rumination disorder]
    icd10: F98.21
    description: >-
      For months, within minutes of nearly every meal, a child or young adult effortlessly brings recently eaten food
      back into the mouth, then chews it again, swallows it or spits it out. It still tastes like food, and the
      episodes stop during sleep. Stress worsens it, acid suppressants fail, and endoscopy is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 35]
    female_share: 0.65
    keywords: >-
      effortless regurgitation, minutes after meals, rechews food, reswallows, spits out, tastes like fresh food,
      after nearly every meal, stops when asleep, preceded by belch, antacids ineffective, adolescent, stress,
      developmental disability, weight loss, bad breath, dental erosion
    findings:
      always: [regurgitation]
      usually: [regurgitation_undigested, duration=months, recurrent_episodes]
      often: [vomiting_after_meals, stress, anxiety]
      sometimes: [weight_loss, bad_breath, wind, acid_suppressants, early_fullness]
      against: [nausea, swallowing_difficulty, worse_at_night, fever]

  gastric_volvulus:
    name: Gastric volvulus
    synonyms: [twisted stomach]
    icd10: K31.89
    description: >-
      An older adult with a large hiatal hernia has sudden, severe epigastric or lower chest pain, upper abdominal
      distension and violent dry retching that brings up almost nothing. A nasogastric tube meets a block (Borchardt's
      triad). X-ray shows a large gas-filled viscus with a fluid level behind the heart.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 90]
    keywords: >-
      sudden severe epigastric pain, unproductive retching, dry heaves, unable to vomit, nasogastric tube refuses to
      pass, borchardt triad, known paraesophageal hernia, elderly, after large meal, chest pain, upper abdominal
      distension, dysphagia, hiccups, dyspnea, hematemesis
    findings:
      usually: [abdominal_pain, abdominal_pain_epigastric, abdominal_pain_severe, vomiting, onset=sudden,
        duration=hours, scan_abdominal_emergency]
      often: [abdominal_distension, chest_pain, reflux_disease, tachycardia, nausea, swallowing_difficulty]
      sometimes: [breathlessness, vomiting_blood, hiccups]
      against: [diarrhoea, vomiting_bile]

  sphincter_of_oddi_dysfunction:
    name: Sphincter of Oddi dysfunction
    synonyms: [postcholecystectomy syndrome, biliary dyskinesia]
    icd10: K83.4
    description: >-
      Months or years after her gallbladder was removed, a middle-aged woman again has attacks of steady right upper
      or epigastric pain going to the back or shoulder, lasting half an hour or more, after meals or codeine. Liver
      enzymes rise briefly with the attacks, and imaging shows a wide but clear bile duct.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [28, 58]
    female_share: 0.85
    keywords: >-
      pain returned after cholecystectomy, gallbladder already removed, episodic right upper quadrant pain, epigastric
      attacks, radiates to back, right shoulder, steady for an hour, after fatty meals, triggered by codeine,
      morphine, nausea, vomiting, middle aged woman, recurrent pancreatitis
    findings:
      always: [abdominal_pain]
      usually: [gallbladder_removed, abdominal_pain_right_upper, recurrent_episodes, intermittent, duration=months]
      often: [nausea, abdominal_pain_after_meals, abdominal_pain_epigastric, transaminases_raised]
      sometimes: [abdominal_pain_to_back, abdominal_pain_to_shoulder, opioids, vomiting, scan_dilated_bile_duct]
      against: [fever, jaundice, weight_loss]

  bile_leak:
    name: Bile leak after surgery
    synonyms: [biloma, bile duct injury]
    icd10: K91.89
    description: >-
      Two to ten days after a laparoscopic cholecystectomy, the patient has increasing right upper or diffuse
      abdominal pain, shoulder tip pain, nausea, bloating, fever and mild jaundice, or green fluid in the drain. The
      abdomen is tender. Imaging shows a collection under the liver and tracer escaping from the duct.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 75]
    female_share: 0.65
    keywords: >-
      days after laparoscopic cholecystectomy, persistent right upper quadrant pain, slow recovery, green fluid in
      drain, bilious drainage, shoulder tip pain, fever, nausea, vomiting, anorexia, distension, mild jaundice,
      diffuse tenderness, guarding, tachycardia
    findings:
      always: [recent_surgery, gallbladder_removed, abdominal_pain]
      usually: [abdominal_pain_right_upper, abdominal_tenderness, duration=days, scan_free_fluid]
      often: [fever, nausea, vomiting, bilirubin_raised, high_white_count, abdominal_distension, worsening]
      sometimes: [jaundice, abdominal_pain_to_shoulder, tachycardia, guarding]

  anastomotic_leak:
    name: Leak from a bowel join
    synonyms: [anastomotic leak]
    icd10: K91.89
    description: >-
      Three to seven days after a bowel resection or gastric bypass, a patient who had been recovering develops
      persistent tachycardia, fever, fast breathing and worsening abdominal pain. The abdomen is distended, quiet and
      guarded, and the drain or wound may yield pus or bowel contents. CT shows gas, fluid and contrast beside the
      join.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 85]
    keywords: >-
      days after bowel resection, colectomy, anterior resection, gastric bypass, worsening abdominal pain, fever,
      persistent tachycardia, feculent drain output, pus from wound, distension, prolonged ileus, new atrial
      fibrillation, confusion, oliguria, tachypnea, guarding, rebound, hypotension
    findings:
      always: [recent_surgery]
      usually: [previous_abdominal_surgery, abdominal_pain, fever, tachycardia, abdominal_tenderness,
        high_white_count, duration=days, worsening]
      often: [guarding, abdominal_distension, bowel_sounds_reduced, tachypnoea, scan_free_fluid, looks_very_ill]
      sometimes: [stomach_surgery, vomiting, hypotension, pus, xray_free_air, worse_after_improving]

  ischaemic_hepatitis:
    name: Ischaemic hepatitis
    synonyms: [shock liver]
    icd10: K76.2
    description: >-
      A day or two after cardiac arrest, septic shock, major bleeding or another spell of very low blood pressure,
      usually in someone with heart failure, transaminases and LDH leap into the thousands and then fall quickly.
      Bilirubin rises only a little. There is nausea, a tender liver and often kidney injury.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [55, 90]
    keywords: >-
      after cardiac arrest, prolonged hypotension, septic shock, cardiogenic shock, severe heart failure, major
      hemorrhage, intensive care, shock liver, nausea, anorexia, right upper quadrant discomfort, tender hepatomegaly,
      mild jaundice, confusion, oliguria, cool extremities
    findings:
      always: [transaminases_raised]
      usually: [hypotension, recent_hospital_stay, duration=days]
      often: [heart_failure, creatinine_raised, lactate_raised, nausea, confusion, abnormal_clotting]
      sometimes: [abdominal_pain_right_upper, enlarged_liver, jaundice, reduced_urine]
      against: [hepatitis_test_positive]

  autoimmune_pancreatitis:
    name: Autoimmune pancreatitis
    synonyms: [IgG4-related pancreatitis]
    icd10: K86.1
    description: >-
      An older man has painless jaundice, mild epigastric discomfort, weight loss and new diabetes, sometimes with
      swollen salivary or tear glands. Serum IgG4 is raised. CT shows a diffusely enlarged, sausage-shaped pancreas
      with a capsule-like rim and a narrowed duct.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [55, 78]
    female_share: 0.25
    keywords: >-
      older man, painless jaundice, fluctuating jaundice, mild epigastric discomfort, weight loss, new diabetes,
      greasy stools, dark urine, itching, swollen submandibular glands, lacrimal swelling, dry mouth, retroperitoneal
      fibrosis, allergies, improved on steroids
    findings:
      usually: [jaundice, bilirubin_raised, alkaline_phosphatase_raised, onset=gradual]
      often: [jaundice_painless, weight_loss, diabetes, dark_urine, duration=weeks, autoimmune_disease,
        salivary_swelling]
      sometimes: [abdominal_pain_epigastric, fatty_stools, itching, scan_pancreatic_mass, dry_mouth]
      against: [fever, heavy_alcohol]

  short_bowel_syndrome:
    name: Short bowel syndrome
    synonyms: [short gut]
    icd10: K90.829
    description: >-
      After a long length of small intestine is removed for Crohn's disease, infarction or volvulus, the patient has
      persistent, copious watery or greasy diarrhoea or high stoma output soon after eating, with thirst, weight loss,
      cramps and weakness. Magnesium, B12 and fat-soluble vitamins are low, and oxalate kidney stones form.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 75]
    keywords: >-
      extensive bowel resection, multiple crohn surgeries, after bowel infarction, high output stoma, jejunostomy,
      parenteral nutrition, profuse diarrhea, soon after eating, steatorrhea, weight loss, dehydration, thirst,
      cramps, fatigue, kidney stones, muscle wasting, laparotomy scars
    findings:
      always: [previous_abdominal_surgery, diarrhoea]
      usually: [diarrhoea_chronic, weight_loss, diarrhoea_watery]
      often: [fatty_stools, dehydration, fatigue, duration=months, inflammatory_bowel_disease]
      sometimes: [low_b12, muscle_cramps, bloating, wasting, previous_kidney_stones, low_potassium]
      against: [fever, diarrhoea_bloody]

  gluten_sensitivity:
    name: Non-coeliac gluten sensitivity
    synonyms: [wheat sensitivity]
    icd10: K90.41
    description: >-
      Hours after bread, pasta or other wheat, an adult has bloating, abdominal discomfort, wind and loose stools,
      with tiredness, headache and a foggy mind, all of which clear when it is avoided. Weight and blood count are
      steady, and transglutaminase antibody and duodenal biopsy are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 50]
    female_share: 0.75
    keywords: >-
      bloating after bread, pasta, wheat, within hours, abdominal discomfort, gas, loose stools, constipation, brain
      fog, headache, tiredness, joint aches, better on gluten free diet, returns on reintroduction, stable weight,
      young woman
    findings:
      always: [worse_with_wheat]
      usually: [bloating, abdominal_pain, intermittent]
      often: [fatigue, wind, diarrhoea, duration=months]
      sometimes: [headache, poor_concentration, constipation, nausea, duration=years]
      against: [coeliac_antibodies_positive, weight_loss, anaemia, fever]

  juvenile_polyp:
    name: Juvenile polyp
    synonyms: [juvenile rectal polyp]
    icd10: K62.1
    description: >-
      A well, normally growing child of two to ten has weeks of small amounts of painless, bright red blood on or
      after soft, normal stools. Sometimes a cherry-red, round lump appears at the anus and slips back. A smooth,
      mobile, stalked growth may be felt in the rectum.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 10]
    max_age: 18
    keywords: >-
      preschool child, painless bright red bleeding, blood on stool surface, intermittent for months, soft stools,
      mucus, cherry red mass at anus, protrudes on defecation, passed fleshy tissue, well and growing, mobile
      pedunculated rectal lump, mild pallor
    findings:
      always: [rectal_bleeding]
      usually: [rectal_bleeding_painless, intermittent]
      often: [rectal_bleeding_on_paper, duration=weeks, duration=months]
      sometimes: [rectal_mass, anal_lump, rectal_protrusion, mucus_in_stool, anaemia]
      against: [anal_pain, fever, constipation, diarrhoea, weight_loss]

  pelvic_floor_dyssynergia:
    name: Obstructed defaecation
    synonyms: [dyssynergic defecation, anismus]
    icd10: K59.02
    description: >-
      For years an adult strains long and hard to pass even soft stool, with a sense of blockage at the anus and
      incomplete emptying, and uses a finger to help. Laxatives do little. On rectal examination the sphincter
      tightens instead of relaxing on bearing down, and a balloon expulsion test fails.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 70]
    female_share: 0.75
    keywords: >-
      excessive straining, even soft stool difficult, feeling of blockage, incomplete evacuation, digital evacuation,
      presses on perineum, vaginal splinting, long time on toilet, repeated visits, laxatives failed, enemas, rectal
      pressure, bloating, childbirth, paradoxical anal contraction, poor perineal descent
    findings:
      always: [constipation]
      usually: [tenesmus, onset=gradual, manual_evacuation, duration=years]
      often: [duration=months, bloating, worse_with_straining]
      sometimes: [anal_pain, abdominal_pain, several_births, impacted_stool, anxiety]
      against: [weight_loss, fever, vomiting, vaginal_bulge]

  aortoenteric_fistula:
    name: Aortoenteric fistula
    synonyms: [aortoduodenal fistula]
    icd10: I77.2
    description: >-
      An older man with a past aortic graft or a known aneurysm has a small, self-limited herald bleed of vomited
      blood or black stool, followed hours or days later by massive haemorrhage and collapse. There may be back or
      abdominal pain, fever and a pulsatile mass. CT shows gas around the graft beside the duodenum.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [62, 88]
    female_share: 0.2
    keywords: >-
      previous aortic graft, aneurysm repair years ago, herald bleed, hematemesis, melena, massive rectal bleeding,
      back pain, abdominal pain, low grade fever, pulsatile abdominal mass, midline scar, abdominal bruit, collapse,
      hypotension, pallor, elderly smoker
    findings:
      usually: [known_aneurysm, previous_abdominal_surgery, black_stools, anaemia, onset=sudden]
      often: [vomiting_blood, hypotension, tachycardia, abdominal_pain, rectal_bleeding, pallor, duration=hours,
        scan_aorta_abnormal]
      sometimes: [back_pain, fever, abdominal_mass_pulsatile, fainting]

  food_protein_enterocolitis:
    name: Food protein-induced enterocolitis
    synonyms: [FPIES]
    icd10: K52.21
    description: >-
      One to four hours after a newly introduced food such as rice, oats, soya or formula, an infant vomits profusely
      and repeatedly and turns pale, floppy and lethargic, with diarrhoea later. The baby is afebrile with clear skin
      and chest, recovers within a day, and does the same at each exposure.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 1.5]
    max_age: 6
    keywords: >-
      infant repetitive vomiting, profuse vomiting hours after feeding, new solid food, rice cereal, oats, soy
      formula, cow milk, pale and floppy, lethargic, later diarrhea, same reaction each time, recovers within hours,
      well between, dehydration, poor weight gain
    findings:
      always: [vomiting]
      usually: [vomiting_persistent, vomiting_after_meals, pallor, lethargic_child, recurrent_episodes,
        duration=hours, onset=sudden]
      often: [diarrhoea, floppy]
      sometimes: [dehydration, formula_fed, worse_with_dairy, family_history_atopy]
      against: [fever, hives, wheeze, sick_contact]

  bezoar:
    name: Bezoar
    synonyms: [trichobezoar, hairball in the stomach]
    icd10: T18.2XXA
    description: >-
      A girl who pulls out and swallows her hair, or an adult after stomach surgery, has months of epigastric pain,
      early fullness, nausea, vomiting after meals, foul breath and weight loss. There is a firm, mobile epigastric
      mass and patchy hair loss. Imaging shows a mottled mass filling the stomach.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [8, 25]
    female_share: 0.85
    keywords: >-
      hair pulling, chews hair, eats hair, patchy hair loss, teenage girl, persimmons, previous gastric surgery,
      gastroparesis, early satiety, epigastric fullness, nausea, vomiting after meals, weight loss, halitosis, firm
      mobile epigastric mass
    findings:
      usually: [abdominal_pain, abdominal_pain_epigastric, early_fullness, abdominal_mass]
      often: [vomiting, nausea, hair_pulling, hair_loss, weight_loss, duration=months, vomiting_after_meals]
      sometimes: [bad_breath, pica, stomach_surgery, anaemia]
      against: [fever, diarrhoea]
