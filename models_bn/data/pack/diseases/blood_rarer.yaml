# Rarer conditions of the blood and immunity.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  heparin_induced_thrombocytopenia:
    name: Heparin-induced thrombocytopenia
    icd10: D75.829
    description: >-
      Five to ten days after starting heparin or enoxaparin, typically following cardiac or orthopaedic surgery, the
      platelet count falls by more than half and new clots appear: a swollen leg, sudden breathlessness, a cold limb
      or a stroke. Painful skin necrosis develops at abdominal injection sites. Antibodies to platelet factor 4 are
      present.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [45, 85]
    keywords: >-
      week after starting heparin, enoxaparin injections, postoperative prophylaxis, after cardiac surgery, hip
      replacement, new clot despite anticoagulation, swollen painful leg, sudden breathlessness, cold painful limb,
      skin necrosis at injection sites, black abdominal patches, chills after bolus, dialysis, hospitalized, blue toes
    findings:
      always: [low_platelets, anticoagulants]
      usually: [recent_hospital_stay, duration=days]
      often: [recent_surgery, leg_swelling_one, scan_vein_clot, leg_pain]
      sometimes: [black_skin, breathlessness, cold_pulseless_limb, onset=sudden, immobility]
      occasionally: [chest_pain, breathlessness_sudden, skin_discolouration, fever, chills, tachycardia, skin_redness]
      against: [bleeding_gums]

  inherited_thrombophilia:
    name: Inherited thrombophilia
    synonyms: [factor V Leiden, protein C deficiency]
    icd10: D68.51
    description: >-
      A young adult has unprovoked or recurrent leg or lung clots, or clots in cerebral or abdominal veins, often
      first on the contraceptive pill, in pregnancy or after travel. Close relatives had clots young, and there may be
      miscarriages or skin necrosis on warfarin. Tests show factor V Leiden, a prothrombin mutation, or low protein C,
      protein S or antithrombin.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 48]
    keywords: >-
      clot at young age, recurrent leg clots, unprovoked thrombosis, previous lung clot, mother had clots, several
      relatives on anticoagulants, clot on contraceptive pill, clot in pregnancy, recurrent miscarriage, swollen calf,
      cerebral vein clot, skin necrosis after warfarin, heparin resistance, northern european, otherwise healthy
    findings:
      usually: [previous_blood_clot, family_history_clots]
      often: [leg_swelling_one, calf_pain, scan_vein_clot, recurrent_episodes]
      sometimes: [recurrent_miscarriage, oestrogen, breathlessness, duration=days, thrombophilia,
        family_history_same_problem, onset=gradual]
      occasionally: [pregnant, chest_pain_pleuritic, long_journey, local_swelling, skin_warmth]
      against: [fever, cancer]

  platelet_function_disorder:
    name: Inherited platelet disorder
    synonyms: [Glanzmann thrombasthenia, Bernard-Soulier syndrome]
    icd10: D69.1
    description: >-
      A child, often of related parents, has had easy bruising, petechiae, prolonged nosebleeds and gum bleeding since
      infancy, with immediate heavy bleeding after cuts, circumcision or dental work, and later heavy periods.
      Clotting times are normal, while bleeding time is prolonged and aggregation is abnormal (Glanzmann), or
      platelets are giant (Bernard-Soulier).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 25]
    keywords: >-
      lifelong easy bruising, frequent nosebleeds, gum bleeding, heavy periods from menarche, prolonged bleeding from
      cuts, immediate bleeding after extraction, bleeding after circumcision, petechiae, purpura, since infancy,
      consanguineous parents, sibling affected, mucocutaneous bleeding, albinism, needed transfusion
    findings:
      usually: [easy_bruising, nosebleed, prolonged_bleeding, duration=years]
      often: [bleeding_gums, rash_non_blanching, heavy_periods]
      sometimes: [family_history_bleeding, consanguinity, low_platelets]
      against: [joint_bleeds, abnormal_clotting]

  acute_promyelocytic_leukaemia:
    name: Acute promyelocytic leukaemia
    icd10: C92.40
    description: >-
      A young or middle-aged adult has days to weeks of fatigue and fever with striking bleeding: widespread bruises,
      petechiae, oozing gums, nosebleeds, heavy periods or brain haemorrhage. There is pancytopenia with low
      fibrinogen and prolonged clotting times. The film shows granular blasts with bundles of Auer rods, and the
      translocation t(15;17).
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [22, 58]
    keywords: >-
      sudden widespread bruising, bleeding gums, nosebleeds, oozing from puncture sites, heavy vaginal bleeding,
      petechiae, blood blisters in mouth, blood in urine, fatigue, pallor, fever, recent infections, young adult,
      hispanic, sudden headache, retinal hemorrhages, large ecchymoses, over days
    findings:
      always: [low_platelets]
      usually: [easy_bruising, bleeding_gums, abnormal_clotting, fatigue, anaemia, blast_cells]
      often: [rash_non_blanching, nosebleed, fever, pallor, duration=weeks, duration=days, bruising, low_white_count,
        prolonged_bleeding]
      sometimes: [heavy_periods, general_weakness, malaise, breathlessness_on_exertion, onset=gradual, worsening,
        headache]
      occasionally: [dizziness, weight_loss, blood_in_urine, frequent_infections, appetite_loss]
      against: [swollen_glands]

  hairy_cell_leukaemia:
    name: Hairy cell leukaemia
    icd10: C91.40
    description: >-
      A middle-aged man has gradual fatigue, recurrent or unusual infections, bruising, early satiety and left upper
      abdominal fullness. The spleen is massively enlarged while lymph nodes are spared. There is pancytopenia with
      monocytopenia, a dry marrow tap and TRAP-positive lymphocytes with fine cytoplasmic projections.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 72]
    female_share: 0.2
    keywords: >-
      middle aged man, fatigue, weakness, abdominal fullness, early satiety, massive splenomegaly, left upper quadrant
      discomfort, recurrent infections, atypical mycobacterial infection, easy bruising, pallor, weight loss,
      petechiae, gradual onset, pesticide exposure
    findings:
      always: [enlarged_spleen]
      usually: [fatigue, anaemia, low_platelets, low_white_count, duration=months, onset=gradual]
      often: [early_fullness, abdominal_pain_left_upper, frequent_infections, easy_bruising, pallor]
      sometimes: [weight_loss, general_weakness, malaise, breathlessness_on_exertion]
      occasionally: [fever, night_sweats, bloating, dizziness, enlarged_liver]
      against: [swollen_glands]

  burkitt_lymphoma:
    name: Burkitt lymphoma
    icd10: C83.70
    description: >-
      A child in equatorial Africa has a rapidly growing jaw or facial swelling with loose teeth, linked to
      Epstein-Barr virus. Elsewhere a child or person with HIV has a fast-enlarging abdominal mass with pain,
      distension or obstruction, fever and weight loss. LDH and urate are very high, and biopsy shows a starry-sky
      pattern with a MYC translocation.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [3, 25]
    female_share: 0.25
    keywords: >-
      rapidly growing jaw mass, facial swelling, displaced loose teeth, african child, malaria region, epstein barr,
      rapidly enlarging abdominal mass, abdominal distension, right lower quadrant mass, vomiting, bowel obstruction,
      doubling within days, hiv, fever, night sweats, weight loss, neck nodes, boy
    findings:
      usually: [lump_growing, duration=weeks, rapidly_worsening]
      often: [abdominal_mass, facial_swelling, swollen_glands, weight_loss, abdominal_pain]
      sometimes: [fever, night_sweats, tropical_exposure, hiv, urate_raised, jaw_pain, abdominal_distension,
        loose_teeth, fatigue, appetite_loss, nausea, vomiting, onset=gradual]
      occasionally: [constipation, early_fullness, pallor]

  cold_agglutinin_disease:
    name: Cold agglutinin disease
    icd10: D59.12
    description: >-
      An older adult, or a younger one after Mycoplasma infection or glandular fever, has painful blue-purple fingers,
      toes, ears and nose in the cold (acrocyanosis), with fatigue, pallor, jaundice and dark urine, worse in winter.
      Red cells clump on the film, and the Coombs test is positive for complement, from an IgM antibody.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [50, 85]
    keywords: >-
      blue fingers in cold, purple ears and nose, painful toes in winter, resolves on warming, dark urine after cold
      exposure, fatigue, pallor, jaundice, livedo, recent walking pneumonia, mononucleosis, lymphoma, elderly,
      breathless, mild splenomegaly, pain swallowing cold drinks
    findings:
      always: [haemolysis]
      usually: [anaemia, worse_in_cold, fatigue]
      often: [raynaud, pallor, dark_urine, jaundice, skin_discolouration]
      sometimes: [livedo, recent_cold, breathlessness, duration=weeks, cold_exposure, general_weakness,
        light_headedness, duration=months, recurrent_episodes, onset=gradual, cyanosis]
      occasionally: [numbness, palpitations, enlarged_spleen, cough]

  fanconi_anaemia:
    name: Fanconi or Diamond-Blackfan anaemia
    synonyms: [Diamond-Blackfan anaemia]
    icd10: D61.03
    description: >-
      A short child has progressive pallor, fatigue, bruising and infections, with absent, small or triphalangeal
      thumbs, radial forearm defects, a small head, cafe-au-lait patches and kidney malformations. There is macrocytic
      pancytopenia with chromosome breakage, or, in an infant with a cleft palate or webbed neck, pure red cell
      aplasia with few reticulocytes.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 12]
    keywords: >-
      short stature, absent thumbs, hypoplastic thumb, triphalangeal thumbs, radial ray defect, cafe au lait spots,
      patchy pigmentation, small head, small eyes, kidney malformation, pale child, easy bruising, nosebleeds,
      recurrent infections, fatigue, pale infant feeding poorly, cleft palate, consanguinity, hearing loss
    findings:
      always: [anaemia]
      usually: [poor_growth, pallor]
      often: [deformity, cafe_au_lait, easy_bruising, low_platelets, fatigue, anaemia_macrocytic, low_white_count]
      sometimes: [small_head, frequent_infections, consanguinity, small_at_birth]
      occasionally: [cleft_palate, webbed_neck]
      against: [enlarged_spleen]

  splenic_sequestration:
    name: Splenic sequestration crisis
    icd10: D57.02
    description: >-
      An infant or young child with sickle cell disease suddenly becomes very pale, weak and lethargic, with a
      swollen, painful left upper abdomen, often during a viral illness. The spleen is rapidly enlarging and tender,
      with tachycardia and hypotension. Haemoglobin has fallen sharply, with raised reticulocytes and low platelets.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.4, 6]
    keywords: >-
      toddler with sickle disease, sudden pallor, sudden weakness, lethargic, rapidly enlarging spleen, tender left
      upper quadrant mass, swollen belly, abdominal pain, tachycardia, hypotension, fast breathing, irritable, shock,
      recent viral illness, african descent, cool extremities
    findings:
      always: [enlarged_spleen, anaemia]
      usually: [sickle_cell, pallor, tachycardia, duration=hours]
      often: [abdominal_pain_left_upper, lethargic_child, abdominal_distension, hypotension, low_platelets,
        severe_pallor, onset=sudden, general_weakness]
      sometimes: [fever, fatigue, irritability, tachypnoea, recent_cold, poor_feeding]
      occasionally: [vomiting, jaundice]

  acute_chest_syndrome:
    name: Acute chest syndrome
    icd10: D57.01
    description: >-
      A child or young adult with sickle cell disease, often two or three days into a painful crisis or after surgery,
      develops fever, chest or rib pain, cough, wheeze and increasing breathlessness. There is tachypnoea, falling
      oxygen saturation and crackles. Haemoglobin drops and the X-ray shows a new pulmonary infiltrate.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [2, 40]
    keywords: >-
      known sickle disease, chest pain, fever, cough, shortness of breath, wheeze, days into pain crisis, rib pain,
      limb pain, after surgery, opioids, hydroxyurea, hypoxia, tachypnea, crackles, retractions, scleral icterus,
      african american, worsening oxygen need
    findings:
      always: [sickle_cell]
      usually: [chest_pain, breathlessness, fever, xray_consolidation, low_oxygen, tachypnoea]
      often: [cough, crackles, duration=days, tachycardia, chest_pain_pleuritic]
      sometimes: [bone_pain, wheeze, back_pain, anaemia, worsening, fatigue, severe_pain, duration=hours, leg_pain,
        chills]
      occasionally: [recent_surgery, jaundice, pallor, respiratory_distress]

  methaemoglobinaemia:
    name: Methaemoglobinaemia
    synonyms: [methemoglobinemia]
    icd10: D74.9
    description: >-
      Soon after benzocaine or lidocaine spray for endoscopy, dapsone, nitrites or poppers, or in an infant given well
      water, the skin and lips turn slate-grey or blue, with headache, dizziness, breathlessness and confusion.
      Cyanosis persists despite oxygen, and the oximeter sticks near 85 per cent with a normal arterial oxygen
      tension. The blood is chocolate brown.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      sudden blue gray skin, cyanosis despite oxygen, chocolate brown blood, after benzocaine spray, endoscopy,
      teething gel, lidocaine, dapsone, poppers, nitrites, well water formula, aniline dye, headache, dizziness,
      breathless, fatigue, confusion, saturation stays fixed, clear lungs, blue lips
    findings:
      always: [cyanosis]
      usually: [low_oxygen, breathlessness, duration=hours]
      often: [headache, new_medicine, recent_anaesthetic, dizziness, tachycardia, fatigue, onset=sudden]
      sometimes: [confusion, industrial_chemicals, recent_endoscopy, general_weakness, skin_discolouration]
      occasionally: [nausea, anxiety, palpitations, drug_use, reduced_consciousness]
      against: [crackles, wheeze]

  transfusion_reaction:
    name: Transfusion reaction
    synonyms: [haemolytic transfusion reaction]
    icd10: T80.919A
    description: >-
      During or within hours of receiving red cells, platelets or plasma, the patient develops fever, chills,
      flushing, itching or hives. Incompatible blood causes anxiety, burning at the drip site, flank or back pain,
      dark red urine, hypotension and oozing, with a positive Coombs test. Others become acutely breathless with lung
      infiltrates, or jaundiced a week later.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      during blood transfusion, minutes after starting unit, hours after packed cells, platelets, plasma, fever and
      chills, rigors, flank pain, back pain, burning at infusion site, red brown urine, hives, itching, flushing,
      breathless, wheeze, hypotension, sense of doom, oozing from lines, jaundice days later, crackles
    findings:
      always: [recent_transfusion]
      usually: [fever, chills, duration=hours, tachycardia]
      often: [flank_pain, dark_urine, hypotension, breathlessness, onset=sudden]
      sometimes: [hives, jaundice, haemolysis, nausea, flushing, itching, anxiety, back_pain, rigors, malaise]
      occasionally: [blood_in_urine, low_oxygen, crackles, chest_pain, headache, vomiting, wheeze, dizziness,
        sense_of_doom, reduced_urine, duration=days]

  graft_versus_host_disease:
    name: Graft-versus-host disease
    icd10: D89.813
    description: >-
      Weeks to months after an allogeneic bone marrow or stem cell transplant, an itchy or painful maculopapular rash
      starts on the palms, soles, ears and neck, with profuse watery or bloody diarrhoea, cramps, nausea and jaundice.
      The chronic form causes dry eyes, a sore lacy mouth and tight, thickened skin. Bilirubin and liver enzymes are
      raised.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [5, 65]
    keywords: >-
      weeks after bone marrow transplant, allogeneic stem cell transplant, donor, maculopapular rash, palms and soles,
      itchy burning rash, peeling skin, profuse watery diarrhea, bloody diarrhea, abdominal cramps, jaundice, nausea,
      dry eyes, dry sore mouth, tight thickened skin, tacrolimus taper, hepatomegaly
    findings:
      always: [transplant]
      usually: [rash, diarrhoea, rash_maculopapular, rash_palms_soles]
      often: [jaundice, abdominal_pain, itching, cancer, duration=weeks]
      sometimes: [nausea, mouth_ulcers, dry_eyes, diarrhoea_watery, transaminases_raised, rash_itchy, fatigue,
        appetite_loss, vomiting, weight_loss, onset=gradual, dry_mouth]
      occasionally: [tight_skin, fever, skin_peeling, duration=months]

  serum_sickness:
    name: Serum sickness
    icd10: T80.69XA
    description: >-
      One to two weeks after antivenom, antitoxin, rituximab, infliximab, cefaclor or penicillin, the patient develops
      fever, an itchy urticarial or measles-like rash and painful swollen joints, with malaise, puffy face and hands
      and enlarged lymph nodes. Mucous membranes are spared. Complement is low and there may be mild proteinuria.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [3, 60]
    keywords: >-
      week or two after drug, antivenom, antitoxin, antithymocyte globulin, rituximab, infliximab, cefaclor,
      amoxicillin, fever, itchy hives, urticarial rash, annular purple plaques, joint pains, swollen hands and knees,
      polyarthralgia, lymphadenopathy, malaise, facial puffiness, muscle aches, mucosa spared
    findings:
      usually: [fever, rash, joint_pain_many, new_medicine, duration=days, hives, rash_itchy]
      often: [recent_antibiotics, swollen_glands, malaise]
      sometimes: [joint_swelling, facial_swelling, itching, rash_maculopapular, hand_swelling, fatigue, muscle_pain,
        headache, rash_widespread]
      occasionally: [urine_protein, nausea, abdominal_pain, chills]
      against: [mucosal_erosions]

  mastocytosis:
    name: Mastocytosis
    icd10: D47.02
    description: >-
      A child or adult has many itchy red-brown macules and papules (urticaria pigmentosa) that swell into a weal when
      stroked (Darier's sign). Episodes of flushing, palpitations, faintness, abdominal cramps, diarrhoea and
      heartburn follow alcohol, heat, stings, opioids or anti-inflammatories. There may be bone pain and
      hepatosplenomegaly, and tryptase is persistently raised.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 60]
    keywords: >-
      reddish brown spots, urticaria pigmentosa, wheal when rubbed, darier sign, itching, episodic flushing, abdominal
      cramps, diarrhea, heartburn, palpitations, fainting, severe reaction to stings, triggered by alcohol, heat,
      aspirin, opioids, bone pain, hepatosplenomegaly, blistering in infant, dermatographism
    findings:
      usually: [flushing, itching, recurrent_episodes]
      often: [hives, rash_maculopapular, diarrhoea, abdominal_pain, skin_darkening, duration=years]
      sometimes: [fainting, palpitations, previous_peptic_ulcer, rash_itchy, rash_papular]
      occasionally: [bone_pain, enlarged_spleen, heartburn]
      against: [fever]

  cryoglobulinaemia:
    name: Cryoglobulinaemic vasculitis
    synonyms: [cryoglobulinemia]
    icd10: D89.1
    description: >-
      A middle-aged adult with chronic hepatitis C has recurrent crops of palpable purpura on the lower legs, joint
      pains and weakness, worse in the cold, with numb burning feet, leg ulcers, livedo and colour changes of the
      fingers. Urine shows blood and protein. C4 is very low, rheumatoid factor is positive, and serum proteins
      precipitate on cooling.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 70]
    keywords: >-
      palpable purpura on legs, recurrent crops, joint pains, weakness, fatigue, hepatitis c, past injection drug use,
      worse in cold, numb burning feet, foot drop, leg ulcers, livedo, fingers change color, blood in urine, edema,
      hypertension, hepatomegaly, brown staining
    findings:
      usually: [palpable_purpura, joint_pain, rash_legs, fatigue]
      often: [chronic_viral_hepatitis, numbness_both_feet, urine_blood, raynaud, duration=months]
      sometimes: [injects_drugs, skin_ulcer, enlarged_liver, livedo, general_weakness, worse_in_cold, urine_protein,
        rheumatoid_factor_positive, onset=gradual, muscle_pain, recurrent_episodes]
      occasionally: [leg_swelling, fever, abdominal_pain, hypertension]

  haemophagocytic_syndrome:
    name: Haemophagocytic lymphohistiocytosis
    synonyms: [HLH]
    icd10: D76.1
    description: >-
      An infant, or a patient with Epstein-Barr infection, lymphoma or Still's disease, has persistent high fever
      despite antibiotics and becomes gravely ill, with hepatosplenomegaly, enlarged nodes, jaundice, rash, bleeding
      and confusion. There is pancytopenia, extremely high ferritin, raised triglycerides and low fibrinogen, with
      marrow macrophages engulfing blood cells.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 50]
    keywords: >-
      prolonged high fever, antibiotics ineffective, hepatosplenomegaly, lymphadenopathy, jaundice, rash, bruising,
      pallor, bleeding, irritable infant, seizures, confusion, critically ill, after epstein barr infection, lymphoma,
      juvenile arthritis, still disease, consanguinity, rapid deterioration
    findings:
      always: [fever, high_ferritin]
      usually: [fever_prolonged, enlarged_spleen, low_platelets, anaemia, looks_very_ill]
      often: [enlarged_liver, transaminases_raised, low_white_count, high_fever, abnormal_clotting]
      sometimes: [rash, swollen_glands, jaundice, confusion]

  beta_thalassaemia_major:
    name: Beta thalassaemia major
    synonyms: [Cooley's anaemia, thalassaemia major]
    icd10: D56.1
    description: >-
      An infant of Mediterranean, Middle Eastern or South Asian parents, well at birth, becomes progressively pale,
      irritable and jaundiced from about six months, with poor feeding, faltering growth and a swollen abdomen. There
      is massive hepatosplenomegaly, frontal bossing and prominent cheekbones (chipmunk facies). Anaemia is severe and
      microcytic, with mainly haemoglobin F and a hair-on-end skull X-ray.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.4, 6]
    max_age: 30
    keywords: >-
      progressive pallor in infancy, failure to thrive, poor feeding, irritable, swollen abdomen, hepatosplenomegaly,
      jaundice, frontal bossing, chipmunk facies, maxillary overgrowth, prominent cheekbones, regular transfusions,
      bronze skin, short stature, delayed puberty, mediterranean, south asian, carrier parents, fractures
    findings:
      always: [anaemia, anaemia_microcytic, pallor, abnormal_haemoglobin_pattern]
      usually: [enlarged_spleen, enlarged_liver, poor_growth, onset=gradual]
      often: [jaundice, severe_pallor, unusual_facial_features, abdominal_distension, irritability, poor_feeding,
        family_history_thalassaemia, fatigue, duration=months, haemolysis]
      sometimes: [consanguinity, large_head, recent_transfusion, family_history_anaemia, anaemia_despite_iron,
        tachycardia]
      against: [low_ferritin]

  renal_anaemia:
    name: Anaemia of chronic kidney disease
    synonyms: [renal anaemia]
    icd10: D63.1
    description: >-
      A patient with advanced kidney disease from diabetes or hypertension, or on dialysis, has months of increasing
      fatigue, exertional breathlessness, feeling cold and poor concentration. The skin is pale and sallow. The
      anaemia is normocytic and normochromic with few reticulocytes, adequate iron stores and low erythropoietin.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 88]
    keywords: >-
      longstanding kidney disease, on dialysis, diabetic nephropathy, hypertension, fatigue, low energy, breathless on
      exertion, pallor, sallow skin, feels cold, poor concentration, dizziness, poor appetite, iron tablets
      ineffective, missed erythropoietin injections, ankle swelling, itching, flow murmur
    findings:
      always: [anaemia, chronic_kidney_disease, creatinine_raised]
      usually: [fatigue, pallor, onset=gradual, duration=months]
      often: [breathlessness_on_exertion, hypertension, diabetes, general_weakness]
      sometimes: [dialysis, dizziness, cold_intolerance, poor_concentration, palpitations, appetite_loss,
        leg_swelling, malaise]
      occasionally: [itching, headache, nausea, duration=years]
      against: [low_ferritin, black_stools, jaundice, anaemia_macrocytic]

  aplastic_crisis:
    name: Transient aplastic crisis
    synonyms: [aplastic crisis]
    icd10: D60.1
    description: >-
      A child with sickle cell disease or spherocytosis becomes suddenly very pale, tired, dizzy and breathless a few
      days after a mild fever, or contact with slapped cheek (parvovirus B19). There is tachycardia and a flow murmur,
      with the spleen its usual size. Haemoglobin has fallen steeply and reticulocytes are almost absent.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [2, 16]
    keywords: >-
      child with inherited hemolysis, sickle disease, spherocytosis, sudden pallor, extreme tiredness, lethargy,
      breathless, recent fever, parvovirus, sibling with slapped cheeks, school outbreak, headache, tachycardia, flow
      murmur, less yellow than usual, spleen unchanged, fainting
    findings:
      always: [anaemia, pallor]
      usually: [fatigue, severe_pallor, tachycardia, duration=days]
      often: [sickle_cell, fever, recent_cold, breathlessness, general_weakness, family_history_anaemia, onset=sudden]
      sometimes: [headache, dizziness, sick_contact, heart_murmur, lethargic_child]
      occasionally: [slapped_cheeks]
      against: [jaundice, low_platelets, bone_pain]

  pyruvate_kinase_deficiency:
    name: Pyruvate kinase deficiency
    icd10: D55.21
    description: >-
      A child, often of related or Amish parents, had severe jaundice as a newborn and has lifelong pallor, yellow
      eyes and fatigue, worse with infections, with splenomegaly and early gallstones. There is Coombs-negative
      haemolysis with many reticulocytes and spiky burr cells (echinocytes), and osmotic fragility is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 12]
    keywords: >-
      severe newborn jaundice, exchange transfusion, lifelong anemia, pallor, yellow eyes, splenomegaly, early
      gallstones, fatigue, poor growth, frontal bossing, amish, consanguineous parents, sibling affected, worse with
      infections, repeated transfusions
    findings:
      always: [haemolysis, anaemia]
      usually: [jaundice, pallor, enlarged_spleen, bilirubin_raised]
      often: [fatigue, duration=years, consanguinity]
      sometimes: [gallstones, jaundice_first_day, poor_growth, dark_urine, family_history_anaemia]
      against: [low_platelets, pale_stools]

  mechanical_haemolysis:
    name: Mechanical haemolytic anaemia
    icd10: D59.4
    description: >-
      A patient with a mechanical heart valve, particularly with a leak around it, or a ventricular assist device has
      increasing fatigue, breathlessness, pallor, mild jaundice and dark urine. A new regurgitant murmur may be heard.
      The film shows schistocytes with normal platelets, LDH is high and the Coombs test is negative.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [45, 85]
    keywords: >-
      mechanical heart valve, valve replacement, leaking prosthesis, ventricular assist device, fatigue, pallor,
      jaundice, dark urine, breathless, new murmur, metallic click, red urine after marathon, long march, hand
      drumming, scleral icterus, warfarin
    findings:
      always: [haemolysis, anaemia]
      usually: [valve_disease, fatigue, pallor, heart_murmur]
      often: [jaundice, dark_urine, breathlessness, anticoagulants, bilirubin_raised, duration=weeks, onset=gradual]
      sometimes: [heart_murmur_new, duration=months, low_ferritin]
      against: [fever, low_platelets, enlarged_spleen]

  secondary_polycythaemia:
    name: Secondary polycythaemia
    synonyms: [secondary erythrocytosis]
    icd10: D75.1
    description: >-
      A heavy smoker, or someone with chronic lung disease, sleep apnoea, life at high altitude, testosterone use or a
      kidney tumour, has headache, dizziness, fatigue and a ruddy, dusky face. Oxygen saturation is often low and the
      spleen is normal in size. Haemoglobin, haematocrit and erythropoietin are high, with normal white cells and
      platelets.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.25
    keywords: >-
      ruddy complexion, plethoric face, headache, dizziness, fatigue, blurred vision, heavy smoker, chronic lung
      disease, snoring, sleep apnea, lives at high altitude, testosterone injections, anabolic steroids,
      erythropoietin doping, kidney tumor, cyanotic heart disease, cyanosis, clubbing, hypertension, red conjunctivae
    findings:
      always: [high_haemoglobin]
      usually: [onset=gradual]
      often: [smoker, headache, fatigue, low_oxygen, flushing, copd, duration=months]
      sometimes: [snoring, obesity, dizziness, cyanosis, breathlessness, high_altitude, daytime_sleepiness,
        hypertension, chronic_lung_disease, apnoea, duration=years, ex_smoker]
      occasionally: [blurred_vision, tinnitus, poor_concentration, cough]
      against: [enlarged_spleen, itching_after_bathing, high_platelets, anaemia]

  agranulocytosis:
    name: Drug-induced agranulocytosis
    synonyms: [agranulocytosis]
    icd10: D70.2
    description: >-
      Within three months of starting carbimazole, methimazole, propylthiouracil, clozapine, sulfasalazine,
      carbamazepine, co-trimoxazole or metamizole, the patient has sudden high fever, chills, a severe sore throat and
      painful mouth ulcers. The throat is ulcerated with little pus. Neutrophils are almost absent, while haemoglobin
      and platelets are normal.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 80]
    female_share: 0.65
    keywords: >-
      sudden fever and sore throat, mouth ulcers, chills, recently started medicine, clozapine, methimazole,
      carbimazole, propylthiouracil, sulfasalazine, carbamazepine, metamizole, ticlopidine, overactive thyroid
      treatment, schizophrenia, painful gums, necrotic tonsil ulcers, painful swallowing, malaise, skin infections,
      septic
    findings:
      always: [low_white_count, fever]
      usually: [sore_throat, new_medicine, duration=days]
      often: [mouth_ulcers, antithyroid_medicine, chills, malaise, high_fever, painful_swallowing, tachycardia,
        red_throat, onset=sudden]
      sometimes: [clozapine, antiepileptics, swollen_gums, looks_very_ill, thyroid_disease, tonsil_exudate, fatigue,
        headache, muscle_pain, general_weakness, appetite_loss]
      occasionally: [recent_antibiotics, immunosuppressants, cough, swollen_glands_neck, swallowing_difficulty]
      against: [chemotherapy, high_white_count, low_platelets]

  acquired_haemophilia:
    name: Acquired haemophilia
    synonyms: [factor VIII inhibitor]
    icd10: D68.311
    description: >-
      An elderly person, a woman after childbirth or a patient with cancer or autoimmune disease suddenly develops,
      for the first time in life, huge spontaneous bruises, tense muscle haematomas and mucosal bleeding. APTT is
      prolonged and stays so after mixing with normal plasma, with normal PT and platelets.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [62, 90]
    min_age: 16
    keywords: >-
      new extensive bruising, large spontaneous ecchymoses, elderly, postpartum, deep muscle hematoma, tense swollen
      limb, first ever bleeding problem, blood in urine, prolonged bleeding after procedure, rheumatoid arthritis,
      cancer, pemphigoid, pallor, flank pain, soft tissue bleeding
    findings:
      always: [abnormal_clotting]
      usually: [easy_bruising, bruising, prolonged_bleeding]
      often: [anaemia, local_swelling, muscle_pain, duration=days, duration=weeks, pallor]
      sometimes: [autoimmune_disease, cancer, recent_birth, blood_in_urine, nosebleed]
      against: [anticoagulants, low_platelets, family_history_bleeding, joint_bleeds]

  drug_induced_thrombocytopenia:
    name: Drug-induced thrombocytopenia
    icd10: D69.59
    description: >-
      One to two weeks after starting quinine, co-trimoxazole, vancomycin, linezolid, rifampicin, carbamazepine or
      valproate, or drinking tonic water, the patient has sudden petechiae, bruising, nosebleeds and blood blisters in
      the mouth. The platelet count is very low with otherwise normal blood, and recovers within a week of stopping
      the drug.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 82]
    keywords: >-
      petechiae after new medicine, week after starting, quinine, tonic water, trimethoprim sulfamethoxazole,
      vancomycin, rifampin, linezolid, valproate, abciximab, sudden bruising, purpura on legs, nosebleeds, bleeding
      gums, blood blisters in mouth, resolves after stopping, chills
    findings:
      always: [low_platelets]
      usually: [new_medicine, rash, rash_non_blanching, easy_bruising, duration=days]
      often: [recent_antibiotics, nosebleed, bleeding_gums, onset=sudden, rash_legs]
      sometimes: [antiepileptics, blood_in_urine, bruising, prolonged_bleeding]
      occasionally: [mouth_ulcers, fatigue, heavy_periods, fever]
      against: [enlarged_spleen, abnormal_clotting, anaemia]

  monoclonal_gammopathy:
    name: Monoclonal gammopathy of undetermined significance
    synonyms: [MGUS]
    icd10: D47.2
    description: >-
      An older adult who feels well is found to have a raised total protein or ESR, and electrophoresis shows a small
      monoclonal band under 30 g/L. A few have tingling feet. Haemoglobin, calcium, creatinine and bone imaging are
      normal, with under ten per cent plasma cells in the marrow.
    urgency: routine
    frequency: very_rare
    peak_ages: [62, 92]
    min_age: 30
    keywords: >-
      incidental finding, routine checkup, feels well, asymptomatic, elderly, older man, referred after screening,
      yearly monitoring, stable for years, mild tingling feet, slight numbness, osteoporosis workup, relative with
      myeloma, african american
    findings:
      always: [paraprotein]
      often: [test_results, check_up, onset=gradual, duration=months]
      sometimes: [inflammatory_markers_raised, duration=years]
      occasionally: [numbness_both_feet, fatigue]
      against: [bone_pain, anaemia, high_calcium, creatinine_raised, weight_loss, xray_bone_lesion]

  oral_allergy_syndrome:
    name: Pollen food syndrome
    synonyms: [oral allergy syndrome]
    icd10: T78.19XA
    description: >-
      A teenager or adult with birch, grass or ragweed hay fever gets itching and tingling of the lips, mouth, palate
      and throat, with slight lip swelling, within minutes of eating raw apple, cherry, peach, melon, carrot, celery
      or hazelnut. It fades within an hour, and the same foods are tolerated cooked.
    urgency: routine
    frequency: very_rare
    peak_ages: [10, 40]
    female_share: 0.6
    keywords: >-
      itchy mouth after raw fruit, tingling lips, scratchy throat, raw apple, cherries, peach, melon, carrot, celery,
      hazelnut, kiwi, cooked fruit tolerated, within minutes, settles quickly, mild lip swelling, itchy ears, hay
      fever, birch pollen, ragweed, worse in spring
    findings:
      usually: [atopy, allergen_exposure, recurrent_episodes, onset=sudden, itching]
      often: [lip_swelling, sore_throat, numbness_around_mouth, brief_episodes, food_allergy, seasonal,
        duration=hours]
      sometimes: [itchy_nose, sneezing, ear_itch]
      against: [hives, wheeze, hypotension, vomiting, fever, breathlessness]
