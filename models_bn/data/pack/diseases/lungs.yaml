# The lungs and pleura.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  influenza:
    name: Influenza
    synonyms: [flu, seasonal flu, influenza-like illness]
    icd10: J11.1
    description: >-
      In winter, often unvaccinated and with sick contacts at home, school or work, the patient falls ill abruptly
      with high fever, chills, severe muscle and body aches, headache and exhaustion that sends them to bed. There is
      a dry cough, sore throat, runny nose, pain behind the eyes and loss of appetite; children may vomit or have
      diarrhoea. They look flushed and unwell, with watery red eyes, a mildly red throat and clear lungs. Fever lasts
      three to five days and a rapid nasal swab is positive for flu.
    urgency: routine
    frequency: common
    findings:
      always: [fever]
      usually: [cough, dry_cough, muscle_pain, fatigue, malaise, headache, chills, duration=days, onset=sudden,
        influenza_test_positive]
      often: [high_fever, sore_throat, runny_nose, nasal_congestion, appetite_loss, sick_contact, general_weakness]
      sometimes: [rigors, sweating, nausea, tachycardia, red_throat, unvaccinated, joint_pain, duration=hours,
        onset=gradual, eye_pain_behind, sneezing]
      occasionally: [vomiting, diarrhoea, eye_pain, breathlessness, swollen_glands, chest_pain, watery_eyes,
        dizziness, flushing, red_eye, looks_very_ill, back_pain, painful_swallowing, productive_cough]
      against: [rash, tonsil_exudate, xray_consolidation, neck_stiffness, pcr_positive]

  covid_19:
    name: COVID-19
    synonyms: [covid, coronavirus infection, SARS-CoV-2 infection]
    icd10: U07.1
    description: >-
      Two to seven days after contact with a case, a gathering or travel, the patient has fever, dry cough, sore
      throat, blocked nose, fatigue, headache and muscle aches, with a characteristic loss of smell and taste
      (anosmia) and sometimes diarrhoea. Older, obese, diabetic or unvaccinated people may become breathless in the
      second week, with low oxygen saturation and bilateral crackles. There is lymphopenia, peripheral ground-glass
      shadowing and a positive SARS-CoV-2 coronavirus swab.
    urgency: routine
    frequency: common
    findings:
      always: [pcr_positive]
      usually: [cough, dry_cough, fatigue, fever, antigen_positive, duration=days, onset=gradual]
      often: [headache, muscle_pain, sore_throat, malaise, covid_contact, sick_contact, smell_or_taste_loss,
        breathlessness]
      sometimes: [runny_nose, nasal_congestion, chills, appetite_loss, ct_typical, chest_tightness, unvaccinated,
        tachycardia, duration=weeks, onset=sudden, general_weakness, productive_cough]
      occasionally: [diarrhoea, low_oxygen, tachypnoea, crackles, xray_diffuse_shadowing, recent_travel,
        low_white_count, sneezing, dizziness, nausea, chest_pain, sweating, vomiting, red_eye, abdominal_pain,
        joint_pain, obesity, diabetes, crackles_both_bases, breathlessness_on_exertion, hoarseness, metallic_taste]
      against: [influenza_test_positive, tonsil_exudate]

  acute_bronchitis:
    name: Acute bronchitis
    synonyms: [chest cold, chest infection, bronchitis]
    icd10: J20.9
    description: >-
      An otherwise healthy person has a cold that goes to the chest, leaving a persistent hacking cough for one to
      three weeks, at first dry and then productive of clear, yellow or green phlegm. There is a raw, burning soreness
      behind the breastbone on coughing, mild wheeze, tiredness and at most a low-grade fever. They look well, with
      normal pulse, breathing rate and oxygen saturation. Scattered rhonchi clear with coughing and the chest X-ray is
      normal.
    urgency: routine
    frequency: common
    findings:
      always: [cough]
      usually: [purulent_sputum, rhonchi, recent_cold, productive_cough, onset=gradual]
      often: [chest_tightness, fatigue, malaise, duration=days, duration=weeks]
      sometimes: [wheeze, sore_throat, runny_nose, nasal_congestion, chest_pain, fever, smoker, cough_at_night,
        breathlessness, headache, sick_contact, dry_cough, cough_fits, cough_chronic, chest_pain_central,
        chest_pain_only_on_coughing]
      occasionally: [muscle_pain, chills, general_weakness, hoarseness, chest_wall_tenderness, burning_pain,
        postnasal_drip, coughing_blood]
      against: [high_fever, xray_consolidation, low_oxygen, tachypnoea, bronchial_breathing, weight_loss]

  pneumonia:
    name: Pneumonia
    synonyms: [community-acquired pneumonia, lobar pneumonia, bacterial pneumonia, lung infection,
      PNA, bronchopneumonia]
    icd10: J18.9
    description: >-
      Over a few days the patient, often elderly, very young, a smoker or chronically ill, develops fever, shaking
      chills, a productive cough with yellow, green or rusty sputum, shortness of breath and sharp one-sided pleuritic
      chest pain. The elderly may be merely confused, and children grunt or have abdominal pain. There is tachypnoea,
      tachycardia and low oxygen saturation, with focal crackles, bronchial breath sounds, dullness to percussion,
      increased tactile fremitus and egophony over one lobe. The white count is raised and the chest X-ray shows lobar
      consolidation with air bronchograms.
    urgency: urgent
    must_not_miss: true
    frequency: common
    findings:
      always: [cough, xray_consolidation]
      usually: [fever, productive_cough, purulent_sputum, breathlessness, crackles, crackles_one_sided, fatigue,
        malaise, inflammatory_markers_raised, high_white_count, chest_pain_pleuritic, chest_pain_one_sided,
        duration=days, onset=gradual, reduced_breath_sounds_one_sided]
      often: [chest_pain, chills, high_fever, tachycardia, tachypnoea, appetite_loss, low_oxygen, rigors,
        chest_pain_sharp, worsening]
      sometimes: [rusty_sputum, bronchial_breathing, chest_dullness, sweating, muscle_pain, smoker, recent_cold,
        respiratory_distress, headache, general_weakness, duration=weeks, onset=sudden, reduced_breath_sounds, nausea,
        dry_cough, breathlessness_on_exertion]
      occasionally: [confusion, copd, coughing_blood, vomiting, pleural_rub, xray_effusion, looks_very_ill,
        night_sweats, blood_culture_positive, weak_immunity, diarrhoea, sore_throat, abdominal_pain, wheeze,
        back_pain, diabetes, grunting, chest_indrawing, poor_feeding, ex_smoker, heavy_alcohol, frailty,
        worse_after_improving, sick_contact, cyanosis, hypotension, rhonchi]

  atypical_pneumonia:
    name: Mycoplasma pneumonia
    synonyms: [atypical pneumonia, walking pneumonia]
    icd10: J15.7
    description: >-
      A schoolchild, college student or military recruit living in close quarters has one to three weeks of gradual
      headache, malaise, sore throat and low-grade fever, then a persistent, nagging dry cough. They remain up and
      about (walking illness), with only scattered crackles or wheeze. Earache with blisters on the drum, target-like
      rash or haemolysis may occur. The X-ray shows patchy bilateral interstitial infiltrates, worse than the
      examination suggests, and cold agglutinins are positive.
    urgency: routine
    frequency: uncommon
    peak_ages: [5, 35]
    findings:
      always: [cough]
      usually: [dry_cough, fever, malaise, fatigue, onset=gradual, duration=weeks, rash_target]
      often: [headache, sore_throat, crackles, xray_diffuse_shadowing, sick_contact, inflammatory_markers_raised,
        duration=days]
      sometimes: [muscle_pain, breathlessness, wheeze, chills, xray_consolidation, chest_pain, rhonchi, cough_chronic,
        appetite_loss, general_weakness]
      occasionally: [ear_pain, haemolysis, runny_nose, rash, sweating, cough_fits, productive_cough, eardrum_blisters,
        breathlessness_on_exertion, joint_pain, hoarseness]
      against: [rigors, looks_very_ill]

  legionnaires_disease:
    name: Legionnaires' disease
    synonyms: [legionella pneumonia, legionellosis]
    icd10: A48.1
    description: >-
      An older smoker or immunosuppressed person, two to ten days after a hotel stay, cruise, hot tub or exposure to
      air conditioning or a cooling tower, has high fever, muscle aches, headache, cough and breathlessness together
      with watery diarrhoea, vomiting and confusion. The pulse is slow for the fever and there are crackles. Sodium is
      low, liver enzymes are raised, the X-ray shows patchy consolidation and the urinary antigen is positive.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 85]
    female_share: 0.3
    findings:
      always: [fever, inflammatory_markers_raised]
      usually: [cough, high_fever, breathlessness, xray_consolidation, crackles, malaise, chills, duration=days,
        onset=gradual]
      often: [dry_cough, diarrhoea, headache, muscle_pain, confusion, low_sodium, transaminases_raised,
        water_aerosol_exposure, recent_travel, smoker, low_oxygen, high_white_count, tachypnoea, fatigue]
      sometimes: [nausea, vomiting, abdominal_pain, chest_pain, weak_immunity, creatinine_raised, appetite_loss,
        ex_smoker, diarrhoea_watery, productive_cough, rigors, relative_bradycardia]
      occasionally: [bradycardia, copd, sweating, general_weakness, agitation, swimming]
      against: [runny_nose]

  aspiration_pneumonia:
    name: Aspiration pneumonia
    synonyms: [aspiration pneumonitis]
    icd10: J69.0
    description: >-
      A frail or nursing home patient with stroke, dementia, Parkinson's disease or swallowing difficulty, or someone
      who vomited while drunk, sedated or having a seizure, develops fever, cough, breathlessness and confusion.
      Carers report choking or coughing at meals and a wet, gurgling voice. Sputum is foul-smelling and the teeth are
      poor. There is hypoxia with coarse crackles and dullness at the right base, and the X-ray shows an infiltrate in
      the dependent right lower lobe.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [65, 100]
    findings:
      always: [xray_consolidation]
      usually: [cough, fever, breathlessness, crackles, productive_cough, tachypnoea, low_oxygen, high_white_count,
        inflammatory_markers_raised, duration=days]
      often: [swallowing_difficulty, choking, purulent_sputum, tachycardia, crackles_one_sided, confusion, frailty,
        onset=gradual, onset=sudden]
      sometimes: [previous_stroke, dementia, vomiting, reduced_consciousness, heavy_alcohol, foul_sputum, rhonchi,
        immobility, neurological_disability, duration=hours, chills, malaise, appetite_loss, headache, nausea,
        chest_dullness, reduced_breath_sounds]
      occasionally: [parkinsons_disease, tooth_decay, seizure, sedatives, sweating, general_weakness, agitation,
        choking_with_feeds, recent_alcohol, bad_breath, drooling, recent_anaesthetic, wheeze]

  pneumocystis_pneumonia:
    name: Pneumocystis pneumonia
    synonyms: [PCP, PJP, pneumocystis jirovecii pneumonia]
    icd10: B59
    description: >-
      A person with untreated HIV and a CD4 count under 200, a transplant or long-term steroids has several weeks of
      progressive exertional breathlessness, dry cough, fever and weight loss. Breathing is fast and oxygen saturation
      falls sharply on walking, though the chest sounds nearly clear; oral thrush is common. LDH is raised, imaging
      shows diffuse bilateral perihilar ground-glass infiltrates, and silver stain of sputum shows cysts.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [25, 60]
    female_share: 0.3
    findings:
      always: [breathlessness, weak_immunity, xray_diffuse_shadowing]
      usually: [cough, dry_cough, fever, breathlessness_on_exertion, low_oxygen, hiv, fatigue, tachypnoea,
        duration=weeks, onset=gradual, worsening, injects_drugs, sexually_active]
      often: [weight_loss, hiv_test_positive, mouth_white_patches, tachycardia, unprotected_sex, immunosuppressants]
      sometimes: [night_sweats, crackles, steroids, low_white_count, chills, chest_pain, malaise, appetite_loss,
        headache, general_weakness]
      occasionally: [swollen_glands, drug_use, sweating, transplant, cyanosis, chemotherapy, diarrhoea]
      against: [purulent_sputum]

  lung_abscess:
    name: Lung abscess
    synonyms: [pulmonary abscess]
    icd10: J85.2
    description: >-
      A person with alcoholism, bad teeth, seizures or a recent spell of unconsciousness has weeks of swinging fever,
      night sweats, weight loss and cough with copious foul-smelling, putrid, sometimes bloody sputum. There is bad
      breath, gum disease, finger clubbing and localised crackles or amphoric breathing. The X-ray shows a
      thick-walled cavity with an air-fluid level in a dependent segment.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [40, 75]
    female_share: 0.3
    findings:
      always: [cough, xray_cavity, productive_cough]
      usually: [fever, foul_sputum, purulent_sputum, high_white_count, inflammatory_markers_raised, malaise,
        duration=weeks, onset=gradual, chest_pain_pleuritic]
      often: [night_sweats, weight_loss, heavy_alcohol, tooth_decay, bad_breath, chills, crackles, fatigue,
        copious_sputum]
      sometimes: [coughing_blood, breathlessness, appetite_loss, bronchial_breathing, smoker, chest_pain, headache,
        sweating, chest_dullness]
      occasionally: [clubbing, swallowing_difficulty, seizure, general_weakness, recent_alcohol, rigors, homeless,
        injects_drugs, swollen_gums]

  empyema:
    name: Empyema
    synonyms: [pleural empyema, pyothorax, infected pleural effusion]
    icd10: J86.9
    description: >-
      A patient recovering poorly from a chest infection, or after chest surgery or trauma, has persistent swinging
      fever despite antibiotics, with rigors, sweats, one-sided pleuritic pain, breathlessness and weight loss. One
      base is stony dull with absent breath sounds and reduced fremitus. Ultrasound shows a loculated pleural
      collection, and aspiration yields pus with low pH and low glucose.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    findings:
      always: [fever, xray_effusion, inflammatory_markers_raised]
      usually: [cough, breathlessness, chest_pain, chest_pain_pleuritic, chest_pain_one_sided, chest_dullness,
        reduced_breath_sounds, reduced_breath_sounds_one_sided, high_white_count, malaise, duration=weeks,
        onset=gradual]
      often: [recent_antibiotics, productive_cough, fever_prolonged, chills, tachycardia, tachypnoea,
        xray_consolidation, appetite_loss, fatigue]
      sometimes: [night_sweats, weight_loss, worse_after_improving, low_oxygen, heavy_alcohol, duration=days,
        headache, muscle_pain, rigors]
      occasionally: [sweating, general_weakness, recent_surgery, chest_injury]

  pulmonary_tuberculosis:
    name: Pulmonary tuberculosis
    synonyms: [TB, tuberculosis]
    icd10: A15.0
    description: >-
      A migrant from an endemic country, or someone homeless, imprisoned, HIV positive, diabetic, on anti-TNF drugs or
      in contact with a case, has a cough for more than three weeks with sputum that becomes blood-streaked
      (haemoptysis). There are evening fevers, drenching night sweats, weight loss, poor appetite and fatigue. The
      patient is thin, with crackles at the lung apex and enlarged neck nodes. The X-ray shows upper lobe infiltrates
      with cavitation, and sputum contains acid-fast bacilli.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    findings:
      always: [cough, tuberculosis_test_positive]
      usually: [cough_chronic, productive_cough, weight_loss, night_sweats, fever, fever_prolonged, fatigue,
        duration=months, onset=gradual, hiv, injects_drugs]
      often: [coughing_blood, appetite_loss, xray_cavity, xray_consolidation, malaise, tuberculosis_contact,
        inflammatory_markers_raised, duration=weeks]
      sometimes: [recent_travel, tropical_exposure, breathlessness, chest_pain, crackles, swollen_glands,
        xray_hilar_nodes, wasting, anaemia, chills, homeless, weak_immunity, smoker, headache, sweating,
        general_weakness, duration=years, chest_pain_pleuritic, purulent_sputum, swollen_glands_neck,
        high_risk_travel]
      occasionally: [previous_tuberculosis, heavy_alcohol, xray_effusion, drug_use, pallor, diabetes, hoarseness,
        immunosuppressants, clubbing, bronchial_breathing]

  bronchiolitis:
    name: Bronchiolitis
    synonyms: [RSV bronchiolitis, RSV infection]
    icd10: J21.9
    description: >-
      In winter, a baby under one year, often premature or with siblings in day care, has two or three days of runny
      nose and mild fever followed by cough, wheezy, rapid, laboured breathing and poor feeding with fewer wet
      nappies. Young infants may have apnoeas. There is tachypnoea, nasal flaring, grunting, head bobbing, subcostal
      and intercostal retractions and a hyperinflated chest, with widespread fine crackles and expiratory wheeze. A
      nasal swab shows respiratory syncytial virus (RSV).
    urgency: urgent
    frequency: uncommon
    peak_ages: [0, 1.5]
    max_age: 5
    findings:
      always: [cough]
      usually: [runny_nose, wheeze, tachypnoea, breathlessness, respiratory_distress, chest_indrawing,
        nasal_congestion, duration=days, onset=gradual]
      often: [fever, poor_feeding, crackles, recent_cold, tachycardia, sick_contact, unwell_baby]
      sometimes: [low_oxygen, irritability, grunting, born_preterm, rhonchi, passive_smoking, appetite_loss,
        attends_nursery, accessory_muscle_use, crackles_both_bases, crackles_fine]
      occasionally: [apnoea, dehydration, cyanosis, vomiting, sneezing, reduced_urine, seasonal, cough_then_vomiting,
        lethargic_child]
      against: [stridor, cough_barking, high_fever]

  asthma_attack:
    name: Asthma attack
    synonyms: [acute asthma, asthma exacerbation, acute exacerbation of asthma, asthma flare,
      status asthmaticus]
    icd10: J45.901
    description: >-
      A child or young adult with known wheezing, eczema or hay fever becomes increasingly short of breath over hours,
      with a tight chest, wheeze and cough, after a cold, pollen, pets, smoke, exercise, aspirin or running out of
      inhalers. The reliever inhaler is needed more and helps less. They sit forward, speaking in short phrases, with
      tachypnoea, tachycardia, accessory muscle use, retractions, prolonged expiration and diffuse bilateral
      expiratory wheezes. Peak flow is reduced; a silent chest, cyanosis or exhaustion marks a life-threatening
      exacerbation.
    urgency: urgent
    must_not_miss: true
    frequency: common
    peak_ages: [3, 50]
    findings:
      always: [breathlessness, wheeze, asthma]
      usually: [cough, chest_tightness, dry_cough, tachypnoea, airflow_obstruction, accessory_muscle_use]
      often: [tachycardia, respiratory_distress, breathlessness_at_rest, recent_cold, atopy, better_with_inhaler,
        recurrent_episodes, worsening, cough_at_night, inhaled_steroids, cannot_speak_sentences, duration=hours,
        duration=days, onset=sudden, onset=gradual]
      sometimes: [allergen_exposure, low_oxygen, worse_at_night, family_history_atopy, runny_nose,
        reduced_breath_sounds, chest_pain, inhaler_not_helping, breathlessness_on_exertion, chest_indrawing]
      occasionally: [silent_chest, missed_medicines, pulsus_paradoxus, anxiety, seasonal, animal_contact, cyanosis,
        fatigue, strenuous_exercise, worse_in_cold, passive_smoking, smoker, nsaids, chest_hyperresonance,
        nasal_congestion, productive_cough, dust_exposure]
      against: [high_fever, xray_consolidation, stridor, leg_swelling]

  asthma_chronic:
    name: Asthma
    synonyms: [bronchial asthma, allergic asthma, exercise-induced asthma, cough-variant asthma]
    icd10: J45.909
    description: >-
      A child or young adult with eczema, hay fever or an atopic family has months of recurrent episodes of wheezing,
      chest tightness, shortness of breath and dry cough, worse at night and in the early morning. Exercise, cold air,
      dust, cats, pollen, smoke and colds trigger them, and an inhaler relieves them. Between episodes the chest is
      clear or has scattered end-expiratory wheezes. Peak flow varies, and spirometry shows obstruction that reverses
      with a bronchodilator.
    urgency: routine
    frequency: common
    peak_ages: [4, 40]
    findings:
      usually: [wheeze, cough, dry_cough, breathlessness, recurrent_episodes, intermittent, cough_at_night,
        airflow_obstruction, better_with_inhaler, duration=months]
      often: [chest_tightness, atopy, family_history_atopy, worse_at_night, cough_chronic, allergen_exposure,
        duration=years, onset=gradual, breathlessness_on_exertion, worse_with_movement]
      sometimes: [worse_in_cold, seasonal, asthma, breathlessness_at_night, worse_in_morning, strenuous_exercise,
        animal_contact, duration=weeks, onset=sudden, chest_pain, recent_cold, tachypnoea, productive_cough,
        worsening, fatigue]
      occasionally: [better_away_from_work, eosinophilia, passive_smoking, nasal_polyps, sneezing, insomnia,
        dust_exposure, runny_nose, smoker, plays_sport, nasal_congestion, pale_nasal_lining, animal_contact_cat,
        vaping]
      against: [fever, weight_loss, crackles, clubbing, coughing_blood]

  copd_stable:
    name: Chronic obstructive pulmonary disease
    synonyms: [COPD]
    icd10: J44.9
    description: >-
      A long-term smoker over 45 with many pack-years, or someone exposed to biomass cooking smoke, has years of
      slowly progressive breathlessness on exertion, a daily morning cough with sputum, wheeze and frequent winter
      chest infections. There is a hyperinflated barrel chest, pursed-lip breathing, prolonged expiration,
      hyperresonance, quiet breath sounds, scattered wheezes and tar-stained fingers. Spirometry shows fixed
      obstruction with FEV1/FVC below 0.7, and the X-ray shows flattened diaphragms.
    urgency: routine
    frequency: common
    peak_ages: [50, 85]
    min_age: 18
    findings:
      always: [breathlessness, breathlessness_on_exertion, airflow_obstruction]
      usually: [cough, cough_chronic, productive_cough, smoker, duration=years, onset=gradual]
      often: [wheeze, ex_smoker, reduced_breath_sounds, barrel_chest, fatigue, worsening, duration=months]
      sometimes: [chest_hyperresonance, rhonchi, low_oxygen, copious_sputum, worse_in_morning, chest_tightness,
        frequent_infections, copd, recurrent_episodes, malaise, hypertension]
      occasionally: [weight_loss, cyanosis, dust_exposure, high_haemoglobin, high_carbon_dioxide, general_weakness,
        chest_pain, leg_swelling, wasting, duration=weeks, accessory_muscle_use, muffled_heart_sounds,
        purulent_sputum, better_with_inhaler, inhaled_steroids, tachypnoea]
      against: [fever, crackles_fine]

  copd_exacerbation:
    name: Exacerbation of COPD
    synonyms: [COPD exacerbation, COPD flare, acute exacerbation of chronic bronchitis, AECOPD,
      IECOPD]
    icd10: J44.1
    description: >-
      An older smoker with known chronic obstructive lung disease, on inhalers or home oxygen, has several days of
      worsening breathlessness, wheeze and cough, with more sputum that has turned thick, yellow or green, often after
      a cold. They sit in a tripod position with pursed lips, using accessory muscles, with a barrel chest, prolonged
      expiration, diffuse wheezes, poor air entry and low saturation. Drowsiness and a flapping tremor signal carbon
      dioxide retention with respiratory acidosis.
    urgency: urgent
    must_not_miss: true
    frequency: common
    peak_ages: [55, 90]
    min_age: 18
    findings:
      always: [breathlessness, copd, cough]
      usually: [productive_cough, purulent_sputum, wheeze, worsening, tachypnoea, airflow_obstruction, duration=days,
        onset=gradual]
      often: [smoker, ex_smoker, low_oxygen, breathlessness_at_rest, respiratory_distress, reduced_breath_sounds,
        tachycardia, rhonchi, fatigue, inhaled_steroids, accessory_muscle_use, breathlessness_on_exertion]
      sometimes: [recent_cold, fever, chest_tightness, barrel_chest, high_carbon_dioxide, copious_sputum,
        recurrent_episodes, cough_chronic, duration=weeks, malaise, hypertension, inhaler_not_helping,
        cannot_speak_sentences, chest_hyperresonance]
      occasionally: [cyanosis, confusion, leg_swelling, chills, general_weakness, chest_pain, insomnia,
        frequent_infections, reduced_consciousness, liver_flap, crackles]
      against: [xray_consolidation, xray_pulmonary_oedema]

  bronchiectasis:
    name: Bronchiectasis
    synonyms: [non-cystic fibrosis bronchiectasis]
    icd10: J47.9
    description: >-
      An adult with severe childhood chest infections, whooping cough, past tuberculosis or immune deficiency has
      years of daily cough producing large volumes, even cupfuls, of thick, purulent, foul sputum, worse in the
      morning and with changes of posture. There are recurrent chest infections, often Pseudomonas, with haemoptysis,
      breathlessness and fatigue. Coarse crackles, squeaks and finger clubbing are found. CT shows dilated
      thick-walled airways with tram-track and signet-ring signs.
    urgency: routine
    frequency: rare
    peak_ages: [45, 85]
    female_share: 0.6
    findings:
      always: [cough, productive_cough, cough_chronic, scan_airways_widened]
      usually: [copious_sputum, purulent_sputum, frequent_infections, crackles, duration=years, onset=gradual]
      often: [breathlessness, fatigue, recurrent_episodes, rhonchi, coughing_blood, duration=months]
      sometimes: [wheeze, clubbing, foul_sputum, airflow_obstruction, weight_loss, chronic_lung_disease, malaise,
        worse_in_morning, recent_antibiotics, crackles_both_bases, breathlessness_on_exertion]
      occasionally: [previous_tuberculosis, chest_pain, bad_breath, general_weakness, asthma, nasal_congestion,
        duration=weeks, fever, postnasal_drip, rheumatoid_arthritis]

  cystic_fibrosis:
    name: Cystic fibrosis
    synonyms: [mucoviscidosis]
    icd10: E84.9
    description: >-
      A child has a chronic wet cough with thick sputum, recurrent chest and sinus infections, and poor weight gain
      despite a large appetite, with bulky, greasy, foul-smelling stools. Parents notice salty-tasting skin; there may
      have been meconium ileus at birth, rectal prolapse or an affected sibling. Men are infertile. The child is thin,
      with nasal polyps, clubbing, crackles and wheeze. Sputum grows Pseudomonas or Staphylococcus and sweat chloride
      is raised.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [0, 12]
    findings:
      usually: [cough, cough_chronic, productive_cough, frequent_infections, poor_growth, fatty_stools, onset=gradual,
        diarrhoea_chronic]
      often: [salty_skin, wheeze, crackles, breathlessness, recurrent_episodes, duration=months, duration=years]
      sometimes: [clubbing, nasal_polyps, delayed_meconium, abdominal_distension, weight_loss, scan_airways_widened,
        family_history_same_problem, increased_appetite, diarrhoea, pale_stools, nasal_congestion,
        family_history_lung_disease, purulent_sputum, copious_sputum]
      occasionally: [rectal_protrusion, infertility, bloating, constipation, wind, duration=weeks, consanguinity,
        sinus_pain, barrel_chest, coughing_blood, late_puberty]

  pulmonary_embolism:
    name: Pulmonary embolism
    synonyms: [PE, pulmonary embolus, blood clot in the lung, pulmonary emboli, lung clot,
      clot in the lung, saddle embolus]
    icd10: I26.99
    description: >-
      After recent surgery, a fracture, immobility, a long flight or childbirth, or with cancer, oestrogen
      contraceptive pills or a previous clot, the patient has sudden unexplained shortness of breath and sharp
      pleuritic chest pain, sometimes with cough, haemoptysis, anxiety or fainting. One calf may be swollen and
      tender. There is tachycardia, tachypnoea and low oxygen saturation with clear lungs; a massive clot causes
      hypotension and distended neck veins. D-dimer is raised, the ECG shows sinus tachycardia or S1Q3T3, and CT
      angiography shows a filling defect.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [30, 85]
    findings:
      always: [d_dimer_raised, scan_lung_clot]
      usually: [breathlessness, breathlessness_sudden, chest_pain, chest_pain_pleuritic, tachycardia, tachypnoea,
        onset=sudden, chest_pain_sharp, leg_swelling_one, calf_pain, light_headedness]
      often: [low_oxygen, breathlessness_at_rest, chest_pain_one_sided, scan_vein_clot, duration=hours, duration=days]
      sometimes: [cough, coughing_blood, recent_surgery, immobility, long_journey, oestrogen, cancer,
        ecg_right_strain, anxiety, troponin_raised, palpitations, obesity, leg_swelling, leg_pain, dizziness,
        breathlessness_on_exertion, recent_travel, dry_cough]
      occasionally: [previous_blood_clot, fainting, hypotension, raised_jvp, loud_p2, pleural_rub, thrombophilia,
        recent_birth, pregnant, family_history_clots, sweating, recent_hospital_stay, onset=gradual, local_swelling,
        fever, wheeze, fatigue, smoker, cyanosis, leg_immobilised, joint_replacement, major_fracture, sense_of_doom,
        chest_tightness, crackles]
      against: [purulent_sputum, high_fever]

  pneumothorax:
    name: Spontaneous pneumothorax
    synonyms: [pneumothorax, collapsed lung, PTX]
    icd10: J93.11
    description: >-
      A tall, thin young man who smokes, or a patient with emphysema or Marfan syndrome, has sudden sharp one-sided
      pleuritic chest pain and shortness of breath, starting at rest. On that side, chest expansion is reduced, the
      percussion note is hyperresonant, and breath sounds and tactile fremitus are decreased or absent. The trachea is
      central and blood pressure normal. The X-ray shows a visible pleural line around a collapsed lung.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [15, 40]
    female_share: 0.2
    findings:
      always: [chest_pain, xray_pneumothorax, onset=sudden]
      usually: [chest_pain_pleuritic, chest_pain_sharp, chest_pain_one_sided, breathlessness, breathlessness_sudden,
        reduced_breath_sounds, reduced_breath_sounds_one_sided, duration=hours, dry_cough]
      often: [chest_hyperresonance, tall_thin_build, tachycardia, tachypnoea, chest_pain_at_rest, shoulder_pain,
        smoker]
      sometimes: [low_oxygen, duration=days, cough, joint_pain, ex_smoker, chest_tightness, anxiety, severe_pain,
        worse_with_movement, breathlessness_at_rest]
      occasionally: [copd, marfan_syndrome, air_under_skin, palpitations, sweating, strenuous_exercise, back_pain,
        asthma, previous_pneumothorax, fatigue, cannabis_use, vaping, pressure_change]
      against: [fever, crackles, hypotension]

  tension_pneumothorax:
    name: Tension pneumothorax
    synonyms: [pneumothorax under tension, tension PTX, tension pneumo]
    icd10: J93.0
    description: >-
      After chest trauma, a stab wound, central line insertion or mechanical ventilation, the patient has rapidly
      worsening respiratory distress, chest pain, agitation and collapse. There is hypotension, tachycardia, cyanosis
      and distended neck veins, with the trachea deviated away from the affected side. That half of the chest is
      overexpanded and hyperresonant with absent breath sounds, and there may be subcutaneous crepitus.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    female_share: 0.3
    findings:
      always: [breathlessness, reduced_breath_sounds, reduced_breath_sounds_one_sided, tachycardia, tachypnoea,
        onset=sudden, duration=hours]
      usually: [chest_pain, chest_pain_one_sided, respiratory_distress, chest_hyperresonance, hypotension, low_oxygen,
        tracheal_deviation, breathlessness_sudden, xray_pneumothorax, chest_injury, rapidly_worsening]
      often: [raised_jvp, chest_pain_pleuritic, looks_very_ill, injury, worsening]
      sometimes: [cyanosis, air_under_skin, agitation, sweating, reduced_consciousness, dizziness, penetrating_injury,
        road_accident]
      occasionally: [copd, confusion, indwelling_line, assisted_breathing, anxiety]
      against: [fever]

  pleural_effusion:
    name: Pleural effusion
    synonyms: [fluid on the lung, fluid around the lung]
    icd10: J90
    description: >-
      A patient with heart failure, cancer, a recent chest infection, tuberculosis, or liver or kidney disease has
      gradually increasing breathlessness, dry cough and a heavy or pleuritic discomfort on one side of the chest. The
      lung base is stony dull to percussion, with decreased or absent breath sounds, reduced tactile fremitus and
      vocal resonance, and reduced expansion. The X-ray shows a blunted costophrenic angle with a fluid meniscus.
    urgency: urgent
    frequency: rare
    peak_ages: [50, 90]
    findings:
      always: [xray_effusion]
      usually: [breathlessness, breathlessness_on_exertion, chest_dullness, reduced_breath_sounds,
        reduced_breath_sounds_one_sided, duration=weeks, onset=gradual, heart_failure, cirrhosis]
      often: [cough, dry_cough, chest_pain, chest_pain_pleuritic, chest_pain_one_sided, worsening, fatigue]
      sometimes: [cancer, weight_loss, breathlessness_lying_flat, tachypnoea, low_oxygen, duration=days,
        duration=months, heart_disease, malaise]
      occasionally: [tracheal_deviation, pleural_rub, liver_disease, general_weakness, chest_tightness,
        chronic_kidney_disease, fever, leg_swelling, smoker]
      against: [wheeze]

  pleurisy:
    name: Pleurisy
    synonyms: [pleuritis, viral pleurisy]
    icd10: R09.1
    description: >-
      A young adult, usually during or just after a viral respiratory infection, or with lupus, has sharp, stabbing,
      well-localised pain on one side of the chest with each deep breath, cough or sneeze, sometimes felt in the
      shoulder. Holding the breath or splinting that side eases it. There may be mild fever and dry cough. Breathing
      is shallow, and a creaking, leathery pleural friction rub is heard. Oxygen saturation and X-ray are normal.
    urgency: routine
    frequency: rare
    peak_ages: [18, 55]
    findings:
      always: [chest_pain, chest_pain_pleuritic, chest_pain_sharp]
      usually: [pleural_rub, recent_cold, onset=sudden, worse_with_straining, chest_pain_one_sided, duration=days]
      often: [cough, dry_cough]
      sometimes: [fever, breathlessness, malaise, muscle_pain, inflammatory_markers_raised, onset=gradual,
        duration=hours, runny_nose]
      occasionally: [chills, sore_throat, lupus, shoulder_pain, worse_with_movement]
      against: [productive_cough, chest_pain_pressure, tachycardia, low_oxygen, xray_consolidation, d_dimer_raised,
        troponin_raised, chest_wall_tenderness]

  lung_cancer:
    name: Lung cancer
    synonyms: [bronchial carcinoma, bronchogenic carcinoma, non-small cell lung cancer, small cell lung cancer]
    icd10: C34.90
    description: >-
      An older current or former heavy smoker, or someone exposed to asbestos or radon, has months of a new or
      changing persistent cough, blood-streaked sputum (haemoptysis), breathlessness, dull chest pain, hoarseness,
      poor appetite, fatigue and unintentional weight loss. Chest infections recur in the same lobe. There may be
      cachexia, finger clubbing, a hard supraclavicular node, a localised wheeze, an effusion or bone pain. Imaging
      shows a spiculated nodule or hilar mass, sometimes with high calcium or low sodium.
    urgency: routine
    must_not_miss: true
    frequency: uncommon
    peak_ages: [55, 85]
    findings:
      always: [xray_lung_mass]
      usually: [cough, cough_chronic, weight_loss, smoker, duration=months, onset=gradual,
        reduced_breath_sounds_one_sided, swollen_glands_supraclavicular, wheeze_one_sided]
      often: [coughing_blood, breathlessness, fatigue, appetite_loss, ex_smoker, worsening, shoulder_pain]
      sometimes: [chest_pain, copd, clubbing, hoarseness, xray_hilar_nodes, duration=weeks, reduced_breath_sounds,
        joint_pain, productive_cough, malaise, duration=years, dry_cough, breathlessness_on_exertion, wasting]
      occasionally: [bone_pain, xray_effusion, high_calcium, low_sodium, asbestos_exposure, night_sweats,
        drooping_eyelid, frequent_infections, anaemia, swollen_glands, wheeze, general_weakness,
        swallowing_difficulty, back_pain, arm_pain, facial_swelling, fever, headache, chest_dullness,
        family_history_cancer, neck_lump, chest_pain_one_sided]

  mesothelioma:
    name: Pleural mesothelioma
    synonyms: [mesothelioma]
    icd10: C45.0
    description: >-
      An older man who worked with asbestos decades ago, in shipyards, insulation, plumbing or construction, has
      months of dull, constant, one-sided chest wall pain, progressive breathlessness, weight loss and sweats. One
      side is dull to percussion with reduced breath sounds and expansion. Imaging shows a recurrent bloody effusion
      and nodular pleural thickening encasing the lung, with calcified plaques.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [60, 88]
    female_share: 0.15
    findings:
      usually: [asbestos_exposure, breathlessness, chest_pain, chest_pain_one_sided, xray_effusion, weight_loss,
        chest_dullness, reduced_breath_sounds, reduced_breath_sounds_one_sided, duration=months, onset=gradual]
      often: [fatigue, cough, dry_cough, appetite_loss, worsening]
      sometimes: [xray_lung_mass, night_sweats, ex_smoker, malaise, smoker, duration=years, duration=weeks, constant,
        chest_pain_prolonged, breathlessness_on_exertion, dust_exposure]
      occasionally: [clubbing, sweating, general_weakness]

  pulmonary_fibrosis:
    name: Idiopathic pulmonary fibrosis
    synonyms: [pulmonary fibrosis, interstitial lung disease, IPF]
    icd10: J84.112
    description: >-
      A man over 60, often a former smoker, has many months to years of insidious, steadily progressive breathlessness
      on exertion and a persistent dry cough, with fatigue. There are fine, dry, Velcro-like end-inspiratory crackles
      at both lung bases, finger clubbing and desaturation on walking. Lung function is restrictive with reduced
      diffusing capacity, and CT shows basal subpleural reticulation and honeycombing (usual interstitial pattern).
    urgency: routine
    frequency: rare
    peak_ages: [58, 88]
    female_share: 0.3
    findings:
      always: [breathlessness, breathlessness_on_exertion, crackles, xray_diffuse_shadowing, onset=gradual]
      usually: [cough, dry_cough, cough_chronic, crackles_fine, crackles_both_bases, worsening, duration=months]
      often: [clubbing, fatigue, low_oxygen, ex_smoker, duration=years]
      sometimes: [weight_loss, reflux_disease, tachypnoea, malaise, smoker, duration=weeks]
      occasionally: [cyanosis, loud_p2, general_weakness, chest_tightness, dust_exposure]
      against: [fever, wheeze, airflow_obstruction, breathlessness_lying_flat]

  asbestosis:
    name: Asbestosis
    synonyms: [asbestos lung disease]
    icd10: J61
    description: >-
      A retired shipyard worker, insulator, pipe fitter, boilermaker, roofer or demolition worker, twenty or more
      years after exposure to asbestos, has slowly progressive exertional breathlessness and dry cough. There are fine
      bibasal end-inspiratory crackles and finger clubbing. Imaging shows lower lobe fibrosis with calcified pleural
      and diaphragmatic plaques; lung function is restrictive and sputum may contain ferruginous bodies.
    urgency: routine
    frequency: very_rare
    peak_ages: [58, 88]
    female_share: 0.1
    findings:
      always: [asbestos_exposure, breathlessness, breathlessness_on_exertion, onset=gradual]
      usually: [crackles, crackles_fine, crackles_both_bases, xray_diffuse_shadowing, cough, dry_cough, cough_chronic,
        duration=years]
      often: [clubbing, worsening, fatigue, ex_smoker, dust_exposure, duration=months]
      sometimes: [chest_tightness, low_oxygen, malaise, smoker]
      occasionally: [general_weakness, chest_pain, weight_loss, duration=weeks]
      against: [fever]

  silicosis:
    name: Silicosis
    synonyms: [pneumoconiosis, stonecutter's lung]
    icd10: J62.8
    description: >-
      A sandblaster, miner, quarry or foundry worker, stonemason or cutter of engineered stone worktops, after years
      of breathing rock and silica dust, has progressive exertional breathlessness, chronic cough, fatigue and weight
      loss. Scattered crackles may be heard. The X-ray shows many small round nodules in the upper lobes with eggshell
      calcification of hilar lymph nodes.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 80]
    female_share: 0.1
    findings:
      always: [dust_exposure, xray_diffuse_shadowing, onset=gradual]
      usually: [breathlessness, breathlessness_on_exertion, cough, cough_chronic, duration=years, silica_exposure]
      often: [dry_cough, fatigue, xray_hilar_nodes, crackles, worsening, duration=months]
      sometimes: [weight_loss, smoker, low_oxygen, malaise]
      occasionally: [chest_pain, wheeze, general_weakness, duration=weeks, productive_cough, previous_tuberculosis]
      against: [fever]

  hypersensitivity_pneumonitis:
    name: Hypersensitivity pneumonitis
    synonyms: [extrinsic allergic alveolitis, bird fancier's lung, farmer's lung]
    icd10: J67.9
    description: >-
      A farmer handling mouldy hay, a keeper of pigeons or parakeets, or a user of a hot tub or humidifier has
      recurrent fever, chills, dry cough, chest tightness and breathlessness four to eight hours after exposure,
      improving on holidays away. Continued exposure brings chronic breathlessness and weight loss. There are fine
      crackles and inspiratory squeaks. CT shows ground-glass nodules with mosaic air trapping, and serum precipitins
      are positive.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    findings:
      always: [breathlessness]
      usually: [animal_contact_bird, better_away_from_work, cough, dry_cough, breathlessness_on_exertion, crackles,
        xray_diffuse_shadowing, fatigue, animal_contact, onset=gradual]
      often: [fever, malaise, dust_exposure, crackles_fine, duration=months, duration=weeks]
      sometimes: [recurrent_episodes, animal_contact_farm, chills, weight_loss, chest_tightness, low_oxygen,
        muscle_pain, allergen_exposure, general_weakness, worsening, headache]
      occasionally: [chest_pain, duration=years, water_aerosol_exposure, clubbing, wheeze]
      against: [breathlessness_lying_flat, leg_swelling, smoker]

  sarcoidosis:
    name: Sarcoidosis
    synonyms: [pulmonary sarcoidosis, Lofgren syndrome]
    icd10: D86.9
    description: >-
      A young or middle-aged adult, often a Black or Scandinavian woman, has months of dry cough, exertional
      breathlessness, fatigue, low fever, night sweats and weight loss. There may be tender red nodules on the shins
      (erythema nodosum), swollen painful ankles, red eyes from uveitis, violaceous plaques on the nose, parotid
      swelling or facial palsy. The X-ray shows bilateral hilar lymphadenopathy, calcium and ACE levels are raised,
      and biopsy shows non-caseating granulomas.
    urgency: routine
    frequency: rare
    peak_ages: [22, 55]
    female_share: 0.6
    findings:
      always: [xray_hilar_nodes]
      usually: [fatigue, dry_cough, duration=months, onset=gradual, blurred_vision]
      often: [cough, breathlessness, cough_chronic, duration=weeks]
      sometimes: [tender_shin_nodules, joint_pain, ankle_pain, fever, weight_loss, high_calcium,
        xray_diffuse_shadowing, swollen_glands, red_eye, rash, night_sweats, chest_pain, inflammatory_markers_raised,
        visual_disturbance, malaise, general_weakness, appetite_loss, duration=years, breathlessness_on_exertion]
      occasionally: [photophobia, salivary_swelling, facial_droop, chills, sweating, skin_redness, muscle_pain,
        wheeze, eye_pain, dry_eyes, palpitations, previous_uveitis, rash_face, skin_growth, enlarged_liver,
        enlarged_spleen, previous_kidney_stones, joint_swelling, crackles]
      against: [tuberculosis_test_positive]

  obstructive_sleep_apnoea:
    name: Obstructive sleep apnoea
    synonyms: [sleep apnea, OSA, obstructive sleep apnea]
    icd10: G47.33
    description: >-
      An obese middle-aged man snores loudly, and his partner sees pauses in breathing followed by gasping, snorting
      or choking during sleep. He wakes unrefreshed with morning headache and dry mouth, passes urine at night, and
      has excessive daytime sleepiness, dozing at work, watching television or driving, with poor concentration,
      irritability and low libido. There is a thick neck, a crowded oropharynx with large tongue or tonsils, a
      receding jaw and resistant hypertension. A sleep study shows repeated apnoeas with desaturation.
    urgency: routine
    frequency: uncommon
    peak_ages: [35, 70]
    female_share: 0.3
    findings:
      always: [snoring]
      usually: [daytime_sleepiness, unrefreshing_sleep, obesity, fatigue, apnoea, onset=gradual]
      often: [hypertension, headache, headache_on_waking, duration=years, duration=months, poor_concentration,
        large_waist]
      sometimes: [nocturia, irritability, dry_mouth, insomnia, weight_gain, high_blood_pressure_reading,
        mouth_breathing, erectile_dysfunction, malaise, general_weakness, diabetes, worse_in_morning]
      occasionally: [choking, low_libido, swollen_tonsils, resistant_hypertension, low_mood, memory_loss,
        heavy_alcohol, night_sweats, heartburn, nasal_congestion, sore_throat, breathlessness_at_night,
        duration=weeks, large_tongue, small_jaw, sedentary, road_accident, smoker]
      against: [cataplexy]

  acute_respiratory_distress_syndrome:
    name: Acute respiratory distress syndrome
    synonyms: [ARDS, acute lung injury, respiratory failure]
    icd10: J80
    description: >-
      Within hours to a week of sepsis, pancreatitis, major trauma, burns, aspiration, near-drowning or massive
      transfusion, a critically ill patient develops rapidly worsening breathlessness and severe hypoxaemia refractory
      to oxygen. There is marked tachypnoea, cyanosis, accessory muscle use and diffuse crackles. The X-ray shows
      bilateral fluffy infiltrates or white-out, with a normal heart size and normal wedge pressure.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    findings:
      always: [breathlessness, low_oxygen, tachypnoea, xray_diffuse_shadowing]
      usually: [respiratory_distress, breathlessness_at_rest, crackles, crackles_both_bases, tachycardia,
        looks_very_ill, rapidly_worsening, worsening]
      often: [fever, cyanosis, recent_hospital_stay, xray_pulmonary_oedema, duration=hours, duration=days,
        onset=sudden]
      sometimes: [confusion, hypotension, cough, lactate_raised, high_white_count, onset=gradual, chills, malaise,
        accessory_muscle_use]
      occasionally: [recent_transfusion, lipase_raised, dizziness, multiple_injuries, burn, drowning, recent_surgery,
        smoke_inhalation]
      against: [raised_jvp, xray_large_heart, bnp_raised]

  inhaled_foreign_body:
    name: Inhaled foreign body
    synonyms: [foreign body aspiration, airway foreign body]
    icd10: T17.908A
    description: >-
      A toddler eating peanuts, popcorn or grapes, or playing with beads or small toys, has a sudden episode of
      choking, gagging and coughing, followed by persistent cough, wheeze, stridor or difficulty breathing. Adults
      choke on meat and clutch the throat. There is a one-sided localised wheeze with reduced air entry, usually on
      the right. An expiratory X-ray shows unilateral hyperinflation from air trapping; missed cases return with
      recurrent infection in the same lobe.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [0.5, 4]
    findings:
      always: [onset=sudden]
      usually: [cough, choking, duration=hours]
      often: [wheeze, wheeze_one_sided, reduced_breath_sounds, reduced_breath_sounds_one_sided, breathlessness,
        breathlessness_sudden, respiratory_distress, tachypnoea]
      sometimes: [stridor, cough_fits, swallowed_object, low_oxygen, duration=days, allergen_exposure]
      occasionally: [cyanosis, chest_hyperresonance, cough_chronic, airway_blocked, frequent_infections, drooling,
        hoarseness, duration=weeks]
      against: [fever, runny_nose]

  pulmonary_hypertension:
    name: Pulmonary hypertension
    synonyms: [pulmonary arterial hypertension]
    icd10: I27.20
    description: >-
      A young or middle-aged woman, or a patient with scleroderma, previous lung clots, HIV or appetite suppressant
      use, has progressive exertional breathlessness, fatigue, chest pressure and fainting on effort, and later
      swollen ankles. The pulmonary component of the second heart sound is loud, with a left parasternal heave, raised
      neck veins, a tricuspid murmur and clear lungs. The ECG shows right axis deviation and the pulmonary arteries
      are enlarged, with raised pressure.
    urgency: routine
    frequency: rare
    peak_ages: [28, 70]
    female_share: 0.7
    findings:
      always: [breathlessness, breathlessness_on_exertion, onset=gradual]
      usually: [fatigue, loud_p2, ecg_right_strain, worsening, duration=months, chest_pain_exertional,
        light_headedness, heart_murmur_pansystolic, ascites]
      often: [raised_jvp, leg_swelling, bnp_raised, fainting_on_exertion, duration=years]
      sometimes: [fainting, low_oxygen, palpitations, xray_large_heart, chest_pain, dizziness, heart_murmur, malaise,
        general_weakness, local_swelling, duration=weeks, autoimmune_disease, leg_swelling_both,
        heart_murmur_left_lower]
      occasionally: [enlarged_liver, raynaud, previous_blood_clot, copd, cyanosis, abdominal_distension, hiv,
        heart_murmur_louder_on_inspiration, hoarseness]
      against: [fever, wheeze, xray_pulmonary_oedema]

  alpha_1_antitrypsin_deficiency:
    name: Alpha-1 antitrypsin deficiency
    synonyms: [AATD, early-onset emphysema]
    icd10: E88.01
    description: >-
      An adult in the thirties or forties, who has smoked little or never, has progressive breathlessness, wheeze and
      cough, with relatives who had early lung disease or liver cirrhosis, and sometimes jaundice as a baby. The chest
      is hyperinflated with quiet breath sounds, and the liver may be enlarged. Imaging shows panacinar bullous change
      at the lung bases, with fixed obstruction and raised liver enzymes.
    urgency: routine
    frequency: very_rare
    peak_ages: [28, 50]
    findings:
      always: [alpha_1_antitrypsin_low, breathlessness, breathlessness_on_exertion, airflow_obstruction,
        onset=gradual]
      usually: [family_history_same_problem, duration=years]
      often: [cough, cough_chronic, wheeze, barrel_chest, reduced_breath_sounds, transaminases_raised, worsening,
        family_history_lung_disease, productive_cough]
      sometimes: [weight_loss, frequent_infections, chest_hyperresonance, liver_disease, fatigue, duration=months,
        family_history_liver_disease, smoker]
      occasionally: [jaundice, enlarged_liver, cirrhosis, jaundice_prolonged]
      against: [atopy, fever]

  allergic_aspergillosis:
    name: Allergic bronchopulmonary aspergillosis
    synonyms: [ABPA, pulmonary aspergillosis]
    icd10: B44.81
    description: >-
      A patient with long-standing asthma or cystic fibrosis has worsening, poorly controlled wheeze and cough,
      bringing up thick brown mucus plugs, with episodes of fever, malaise and haemoptysis. There is marked
      eosinophilia, very high IgE and a positive Aspergillus skin test. Imaging shows fleeting infiltrates and dilated
      central airways with finger-in-glove mucus impaction.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 60]
    findings:
      always: [aspergillus_test_positive, cough, asthma]
      usually: [scan_airways_widened, wheeze, productive_cough, eosinophilia, breathlessness, cough_chronic,
        onset=gradual]
      often: [worsening, rusty_sputum, recurrent_episodes, xray_consolidation, atopy, inhaled_steroids,
        duration=months, duration=weeks]
      sometimes: [fatigue, crackles, fever, malaise, coughing_blood, weight_loss, chronic_lung_disease,
        inhaler_not_helping]
      occasionally: [chills, duration=years]

  pneumomediastinum:
    name: Spontaneous pneumomediastinum
    synonyms: [mediastinal emphysema, pneumomediastinum]
    icd10: J98.2
    description: >-
      A young man has sudden retrosternal chest pain spreading to the neck after violent coughing, vomiting,
      straining, an asthma attack or inhaling cannabis or cocaine, with breathlessness, painful swallowing and a nasal
      voice. The neck is puffy with crackling subcutaneous emphysema (crepitus), and a crunching sound keeps time with
      the heartbeat (Hamman's sign). The X-ray shows air outlining the heart.
    urgency: urgent
    frequency: very_rare
    peak_ages: [14, 35]
    female_share: 0.25
    findings:
      always: [chest_pain]
      usually: [chest_pain_central, air_under_skin, chest_pain_pleuritic, onset=sudden, duration=hours]
      often: [breathlessness, neck_pain, cough, chest_pain_sharp]
      sometimes: [asthma, painful_swallowing, vomiting, drug_use, hoarseness, tachycardia, strenuous_exercise,
        duration=days, nausea]
      occasionally: [swallowing_difficulty, cough_fits, cannabis_use, stimulant_use, vaping, neck_lump, sore_throat]
      against: [fever, hypotension]

  post_infectious_cough:
    name: Post-infectious cough
    synonyms: [post-viral cough, upper airway cough syndrome, postnasal drip syndrome]
    icd10: R05.3
    description: >-
      A dry, tickly, irritating cough lingers for three to eight weeks after a cold or flu whose other symptoms have
      resolved. Talking, laughing, cold air and lying down set it off, with throat clearing and slight postnasal drip,
      and it is slowly improving. The patient is afebrile and feels well, with clear lungs and a normal chest X-ray.
    urgency: routine
    frequency: uncommon
    findings:
      always: [cough]
      usually: [dry_cough, cough_chronic, duration=weeks, onset=gradual]
      often: [recent_cold, postnasal_drip, throat_clearing, cough_at_night, duration=months]
      sometimes: [nasal_congestion, runny_nose, worse_lying_down, atopy]
      occasionally: [duration=years, cough_fits, worse_in_cold]
      against: [fever, breathlessness, wheeze, weight_loss, coughing_blood, crackles]

  ace_inhibitor_cough:
    name: Cough from an ACE inhibitor
    synonyms: [ACE inhibitor cough, drug-induced cough]
    icd10: T46.4X5A
    description: >-
      Weeks to months after starting a new blood pressure or heart tablet such as lisinopril, ramipril, enalapril,
      perindopril or captopril, the patient has a persistent dry, tickling, hacking cough with a scratchy throat,
      often disturbing sleep. They feel otherwise well, and the lungs and chest X-ray are clear. It settles within
      weeks of stopping the drug.
    urgency: routine
    frequency: rare
    peak_ages: [45, 85]
    female_share: 0.6
    findings:
      always: [cough, dry_cough, ace_inhibitor, hypertension]
      usually: [cough_chronic, new_medicine, onset=gradual]
      often: [duration=weeks, duration=months]
      sometimes: [throat_clearing, cough_at_night, diabetes]
      occasionally: [duration=years, sore_throat, insomnia, heart_failure]
      against: [fever, breathlessness, wheeze, weight_loss, crackles, runny_nose]

  long_covid:
    name: Post-COVID-19 condition
    synonyms: [long COVID, post-COVID syndrome]
    icd10: U09.9
    description: >-
      For three months or more after a coronavirus infection, the patient has fluctuating, disabling fatigue that
      crashes after exertion, with brain fog, poor memory and concentration, breathlessness, chest tightness,
      palpitations on standing and unrefreshing sleep. Altered smell and taste, headache, muscle aches and cough may
      persist. Examination and routine tests are normal.
    urgency: routine
    frequency: rare
    peak_ages: [25, 65]
    female_share: 0.65
    findings:
      always: [fatigue, duration=months]
      usually: [poor_concentration, fatigue_post_exertional, onset=gradual, dry_cough]
      often: [breathlessness, smell_or_taste_loss, muscle_pain, headache, unrefreshing_sleep]
      sometimes: [pcr_positive, palpitations, insomnia, memory_loss, dizziness, chest_tightness, anxiety, cough,
        malaise, general_weakness, duration=years, duration=weeks]
      occasionally: [chest_pain, metallic_taste, cough_chronic, postural_tachycardia, low_mood]
      against: [fever, weight_loss]

  atelectasis:
    name: Atelectasis
    synonyms: [lobar collapse, postoperative atelectasis]
    icd10: J98.11
    description: >-
      In the first two or three days after abdominal or chest surgery under general anaesthetic, a patient breathing
      shallowly because of pain, often an obese smoker, has mild breathlessness, a weak cough, low-grade fever and a
      drop in oxygen saturation. Breath sounds are reduced at the bases with dullness and fine crackles. The X-ray
      shows linear basal opacities and volume loss, with the trachea pulled towards a collapsed lobe.
    urgency: urgent
    frequency: rare
    peak_ages: [50, 90]
    findings:
      usually: [recent_surgery, breathlessness, reduced_breath_sounds, low_oxygen, duration=days]
      often: [tachypnoea, reduced_breath_sounds_one_sided, chest_dullness, crackles, cough, recent_hospital_stay,
        xray_consolidation, onset=gradual]
      sometimes: [fever, tachycardia, smoker, obesity, immobility, opioids, duration=hours,
        previous_abdominal_surgery, recent_anaesthetic, crackles_both_bases]
      occasionally: [tracheal_deviation, chills]
      against: [high_fever, purulent_sputum, leg_swelling_one, chest_pain_pleuritic]

  obesity_hypoventilation:
    name: Obesity hypoventilation syndrome
    synonyms: [Pickwickian syndrome]
    icd10: E66.2
    description: >-
      A severely obese adult, with a body mass index often over 40, has marked daytime sleepiness, morning headaches,
      loud snoring, exertional breathlessness and swollen legs (Pickwickian picture). The face is plethoric or
      cyanosed, breathing is shallow, the neck is thick and oxygen saturation is low while awake. Blood gases show
      daytime hypercapnia with raised bicarbonate, and haematocrit is high.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 70]
    findings:
      always: [obesity, high_carbon_dioxide, onset=gradual]
      usually: [daytime_sleepiness, snoring, breathlessness, breathlessness_on_exertion, low_oxygen, fatigue,
        leg_swelling_both]
      often: [headache, headache_on_waking, apnoea, duration=months, duration=years, leg_swelling]
      sometimes: [high_haemoglobin, raised_jvp, hypertension, poor_concentration, cyanosis, malaise, general_weakness,
        local_swelling]
      occasionally: [duration=weeks]
      against: [airflow_obstruction, fever]

  chronic_bronchitis:
    name: Chronic bronchitis
    icd10: J42
    description: >-
      A middle-aged or older heavy smoker has a productive cough on most days for at least three months in each of two
      consecutive years, bringing up white or yellow phlegm, worst in the morning and in winter. There are frequent
      chest infections, wheeze and exertional breathlessness. The patient is often overweight and cyanosed (blue
      bloater), with coarse rhonchi and ankle oedema. Diffusing capacity is normal.
    urgency: routine
    frequency: rare
    peak_ages: [45, 78]
    findings:
      always: [cough, productive_cough, cough_chronic]
      usually: [smoker, duration=years, onset=gradual]
      often: [copious_sputum, worse_in_morning, breathlessness, breathlessness_on_exertion, wheeze,
        frequent_infections, rhonchi]
      sometimes: [obesity, worse_in_cold, fatigue, dust_exposure, duration=months, ex_smoker, chest_tightness,
        recurrent_episodes, purulent_sputum]
      occasionally: [cyanosis, leg_swelling]
      against: [fever, weight_loss]

  emphysema:
    name: Emphysema
    icd10: J43.9
    description: >-
      An older heavy smoker has years of progressive exertional breathlessness and weight loss, with only slight cough
      and scant sputum. The patient is thin and pink (pink puffer), leaning forward and exhaling through pursed lips,
      with a barrel chest of increased anteroposterior diameter, hyperresonance and distant breath and heart sounds.
      Imaging shows hyperlucent, hyperinflated lungs with bullae and flat diaphragms, and diffusing capacity is
      reduced.
    urgency: routine
    frequency: rare
    peak_ages: [55, 82]
    findings:
      always: [breathlessness, breathlessness_on_exertion, onset=gradual, airflow_obstruction]
      usually: [smoker, barrel_chest, worsening, duration=years, reduced_breath_sounds]
      often: [weight_loss, cough, dry_cough, fatigue, ex_smoker, chest_hyperresonance]
      sometimes: [wheeze, wasting, low_oxygen, duration=months, malaise, appetite_loss, chest_tightness,
        muffled_heart_sounds, accessory_muscle_use, cough_chronic]
      occasionally: [general_weakness, productive_cough]
      against: [fever, copious_sputum, leg_swelling]

  cor_pulmonale:
    name: Cor pulmonale
    icd10: I27.81
    description: >-
      A patient with long-standing severe lung disease or sleep apnoea develops swollen ankles and legs, abdominal
      fullness, fatigue and worsening breathlessness. There is cyanosis, raised jugular venous pressure, a parasternal
      heave, a loud pulmonary second sound, a tricuspid murmur, tender hepatomegaly and ascites. The ECG shows peaked
      P waves and right ventricular hypertrophy, and the right heart is dilated.
    urgency: urgent
    frequency: very_rare
    peak_ages: [55, 85]
    findings:
      always: [breathlessness]
      usually: [copd, leg_swelling, leg_swelling_both, raised_jvp, breathlessness_on_exertion, fatigue, low_oxygen,
        onset=gradual]
      often: [smoker, cough, cyanosis, enlarged_liver, loud_p2, ecg_right_strain, duration=months,
        leg_swelling_pitting, worsening]
      sometimes: [abdominal_distension, weight_gain, chronic_lung_disease, wheeze, malaise, general_weakness,
        local_swelling, ex_smoker, heart_murmur, ascites]
      occasionally: [bloating, duration=years, duration=weeks, apnoea, previous_blood_clot]
      against: [fever, xray_pulmonary_oedema]

  histoplasmosis:
    name: Histoplasmosis
    icd10: B39.9
    description: >-
      One to three weeks after exploring caves, cleaning chicken coops or demolition work with bat or bird droppings,
      typically in the Ohio or Mississippi river valleys, the patient has fever, chills, dry cough, chest pain,
      headache and aches. The immunosuppressed develop weight loss, mouth ulcers, hepatosplenomegaly and pancytopenia.
      Imaging shows hilar nodes and calcified nodules; urine antigen is positive and small yeasts fill macrophages.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 65]
    findings:
      usually: [fever, cough, dry_cough, animal_contact, animal_contact_bird, fatigue]
      often: [headache, muscle_pain, chest_pain, chills, xray_hilar_nodes, duration=weeks]
      sometimes: [breathlessness, weight_loss, night_sweats, joint_pain, tender_shin_nodules, weak_immunity,
        outdoor_exposure, malaise, appetite_loss, general_weakness]
      occasionally: [sweating, mouth_ulcers, enlarged_spleen, enlarged_liver, low_white_count, hiv, recent_travel,
        swollen_glands]
      against: [runny_nose]

  viral_pneumonia:
    name: Viral pneumonia
    icd10: J12.9
    description: >-
      A young child, elderly or immunosuppressed person has several days of runny nose, sore throat, fever and muscle
      aches during an outbreak, then worsening dry cough and shortness of breath. There is tachypnoea and low oxygen
      saturation, with diffuse bilateral crackles and wheeze. The white count and procalcitonin are normal or low, and
      the X-ray shows bilateral interstitial or ground-glass infiltrates.
    urgency: urgent
    frequency: rare
    findings:
      always: [cough]
      usually: [fever, dry_cough, breathlessness, xray_diffuse_shadowing, fatigue, duration=days, onset=gradual]
      often: [muscle_pain, recent_cold, crackles, headache, tachypnoea, sick_contact]
      sometimes: [low_oxygen, wheeze, runny_nose, sore_throat, chest_pain, chills, malaise, appetite_loss,
        general_weakness, crackles_both_bases, worsening]
      occasionally: [sweating, weak_immunity]
      against: [rusty_sputum, purulent_sputum, smell_or_taste_loss]

  haemothorax:
    name: Haemothorax
    synonyms: [haemopneumothorax]
    icd10: J94.2
    description: >-
      After a stab or gunshot wound, road crash, rib fractures or a chest procedure, especially on anticoagulants, the
      patient has chest pain and increasing breathlessness. One side is dull to percussion with decreased breath
      sounds and expansion. Heavy bleeding causes pallor, tachycardia, hypotension and flat neck veins. Imaging shows
      blood filling the pleural space.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 70]
    findings:
      usually: [injury, chest_injury, chest_pain, breathlessness, chest_dullness, reduced_breath_sounds,
        xray_effusion, tachycardia, duration=hours, onset=sudden, reduced_breath_sounds_one_sided]
      often: [chest_pain_one_sided, hypotension, tachypnoea, pallor]
      sometimes: [anticoagulants, dizziness, penetrating_injury, road_accident, chest_wall_tenderness]
      against: [fever]

  coccidioidomycosis:
    name: Coccidioidomycosis
    synonyms: [valley fever]
    icd10: B38.9
    description: >-
      One to three weeks after exposure to desert dust in Arizona, California, New Mexico or northern Mexico, through
      hiking, digging or a dust storm, the patient has fever, cough, pleuritic chest pain, profound fatigue, night
      sweats and joint pains (valley fever). Tender red nodules appear on the shins. There is eosinophilia, an
      infiltrate or thin-walled cavity, and spherules containing endospores.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 70]
    findings:
      usually: [fever, cough, fatigue, recent_travel, chest_pain, duration=weeks]
      often: [joint_pain, tender_shin_nodules, night_sweats, dust_exposure, headache, eosinophilia]
      sometimes: [rash, weight_loss, breathlessness, chills, malaise, appetite_loss, sweating, general_weakness,
        outdoor_exposure, chest_pain_pleuritic, xray_consolidation, muscle_pain]
      occasionally: [skin_redness]
      against: [runny_nose]

  primary_ciliary_dyskinesia:
    name: Primary ciliary dyskinesia
    synonyms: [Kartagener syndrome]
    icd10: Q34.8
    description: >-
      A child has had a daily wet cough and constantly blocked, runny nose since birth, with recurrent sinusitis, glue
      ear and chest infections; adults are infertile. There are coarse crackles, nasal polyps and clubbing. In half,
      the heart sounds and apex are on the right (dextrocardia with situs inversus, Kartagener's). Nasal nitric oxide
      is low and the sweat test normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [3, 30]
    findings:
      always: [cough, cough_chronic]
      usually: [productive_cough, frequent_infections, nasal_congestion, duration=years]
      often: [facial_pain, infertility, hearing_loss, scan_airways_widened, runny_nose, dextrocardia,
        previous_ear_infections]
      sometimes: [clubbing, nasal_polyps, duration=months, eardrum_fluid, crackles, recurrent_episodes,
        present_from_birth]
      against: [fatty_stools, smoker]

  psittacosis:
    name: Psittacosis
    icd10: A70
    description: >-
      A pet shop worker, poultry farmer, vet or owner of a sick parrot, budgerigar or cockatiel has abrupt fever,
      chills, severe headache, photophobia, muscle aches and dry cough one to two weeks after contact with birds.
      There are crackles, a relatively slow pulse and sometimes splenomegaly. The X-ray shows patchy lower lobe
      consolidation.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 65]
    findings:
      always: [animal_contact_bird, fever]
      usually: [cough, dry_cough, headache, muscle_pain]
      often: [chills, breathlessness, malaise, duration=days, xray_consolidation]
      sometimes: [photophobia, diarrhoea, enlarged_spleen, headache_severe, crackles, high_fever, fatigue,
        relative_bradycardia]
      occasionally: [bradycardia]

  coal_workers_lung:
    name: Coal worker's pneumoconiosis
    synonyms: [black lung]
    icd10: J60
    description: >-
      A miner with decades of underground coal dust exposure has slowly progressive exertional breathlessness and
      chronic cough, sometimes with black sputum (black lung). Crackles or wheeze are heard, and right heart strain
      comes late. The X-ray shows small rounded nodules in the upper zones, merging into progressive massive fibrosis.
    urgency: routine
    frequency: very_rare
    peak_ages: [55, 82]
    female_share: 0.03
    findings:
      always: [dust_exposure, onset=gradual, coal_exposure]
      usually: [breathlessness, breathlessness_on_exertion, cough, duration=years]
      often: [productive_cough, cough_chronic, xray_diffuse_shadowing, worsening]
      sometimes: [smoker, fatigue, chest_tightness, duration=months, crackles, wheeze]
      against: [fever]
