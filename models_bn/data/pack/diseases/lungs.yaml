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
    keywords: >-
      sudden high fever, abrupt onset, chills, shivering, body aches, aching all over, severe myalgia, muscle pain,
      back and leg aches, joint aches, headache, pain behind eyes, dry cough, nonproductive cough, sore throat, runny
      nose, nasal congestion, exhausted, extreme fatigue, weakness, malaise, stuck in bed, hit by a truck, missed
      work, loss of appetite, sweats, burning chest with cough, nausea, child vomiting, diarrhea, winter, january,
      outbreak at school, coworkers sick, family members ill, dormitory, nursing home outbreak, unvaccinated, missed
      yearly vaccine, acetaminophen, paracetamol, flushed face, hot skin, watery red eyes, ill appearing, mild
      pharyngeal erythema, clear lungs, tachycardia
    findings:
      usually: [cough, dry_cough, muscle_pain, fatigue, malaise, headache, chills, duration=days,
        influenza_test_positive, fever]
      often: [high_fever, sore_throat, runny_nose, nasal_congestion, appetite_loss, sick_contact, general_weakness,
        onset=sudden]
      sometimes: [rigors, sweating, nausea, tachycardia, red_throat, unvaccinated, joint_pain, duration=hours,
        onset=gradual, eye_pain_behind, sneezing, productive_cough, back_pain, widespread_pain, headache_frontal,
        worsening, dizziness, painful_swallowing]
      occasionally: [vomiting, diarrhoea, eye_pain, breathlessness, swollen_glands, chest_pain, watery_eyes, flushing,
        red_eye, looks_very_ill, seasonal, hoarseness, chest_tightness, night_sweats, photophobia, abdominal_pain,
        insomnia, daytime_sleepiness, ear_pain, smell_or_taste_loss, postnasal_drip, irritability, poor_feeding,
        wheeze, recent_travel, attends_nursery, dehydration]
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
    keywords: >-
      loss of smell, loss of taste, anosmia, ageusia, food tastes bland, fever, chills, dry cough, persistent cough,
      sore throat, scratchy throat, fatigue, body aches, myalgia, headache, nasal congestion, runny nose, sneezing,
      hoarse voice, shortness of breath, chest tightness, breathless in second week, diarrhea, nausea, poor appetite,
      foggy head, contact tested positive, household member ill, exposure at work, attended wedding, large gathering,
      recent flight, cruise, healthcare worker, care home outbreak, pandemic, isolating, quarantine, unvaccinated,
      obesity, diabetes, low oxygen saturation, silent hypoxia, tachypnea, bilateral fine crackles
    findings:
      always: [pcr_positive]
      usually: [cough, dry_cough, fatigue, fever, antigen_positive, duration=days, onset=gradual]
      often: [headache, muscle_pain, sore_throat, malaise, covid_contact, sick_contact, smell_or_taste_loss,
        breathlessness, breathlessness_on_exertion]
      sometimes: [runny_nose, nasal_congestion, chills, appetite_loss, ct_typical, chest_tightness, unvaccinated,
        tachycardia, duration=weeks, onset=sudden, general_weakness, productive_cough, sneezing, hoarseness,
        high_fever, painful_swallowing, worsening, diarrhoea, nausea, red_throat, breathlessness_at_rest]
      occasionally: [low_oxygen, tachypnoea, crackles, xray_diffuse_shadowing, recent_travel, low_white_count,
        dizziness, chest_pain, sweating, vomiting, red_eye, abdominal_pain, joint_pain, obesity, diabetes,
        crackles_both_bases, metallic_taste, poor_concentration, back_pain, insomnia, night_sweats, hypertension,
        eye_pain_behind, postnasal_drip, wheeze, palpitations, duration=hours]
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
    keywords: >-
      cough after a cold, cold went to chest, productive cough, hacking cough, dry then productive, coughing up
      phlegm, yellow sputum, green mucus, clear sputum, cough for a week, persistent cough, keeps awake at night,
      coughing fits, chest congestion, chest soreness from coughing, burning behind breastbone, rattly chest, mild
      wheeze, chest tightness, slight breathlessness, blood streaked phlegm, preceded by runny nose, sore throat,
      hoarse, low grade fever, tired, mild headache, malaise, otherwise healthy, smoker, sick contacts, winter, cough
      syrup, still working, well appearing, scattered wheezes, rhonchi clear with coughing, coarse breath sounds, mild
      pharyngeal redness, resonant chest
    findings:
      always: [cough]
      usually: [rhonchi, recent_cold, productive_cough, onset=gradual]
      often: [chest_tightness, fatigue, malaise, duration=days, duration=weeks, purulent_sputum,
        breathlessness_on_exertion]
      sometimes: [wheeze, sore_throat, runny_nose, nasal_congestion, chest_pain, fever, smoker, cough_at_night,
        breathlessness, headache, sick_contact, dry_cough, cough_fits, cough_chronic, chest_pain_central,
        chest_pain_only_on_coughing, worse_at_night, chest_pain_pleuritic, throat_clearing]
      occasionally: [muscle_pain, chills, general_weakness, hoarseness, chest_wall_tenderness, burning_pain,
        postnasal_drip, coughing_blood, insomnia, appetite_loss, worsening, sneezing, worse_lying_down, ex_smoker,
        asthma, sweating, red_throat, cough_then_vomiting, worse_in_morning, constant]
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
    keywords: >-
      fever and productive cough, high fever, shaking chills, rigors, rust colored sputum, thick yellow green phlegm,
      purulent sputum, blood tinged sputum, shortness of breath, pleuritic chest pain, stabbing pain on breathing, one
      sided chest pain, sweats, fatigue, weakness, malaise, poor appetite, muscle aches, worse after a cold, worsening
      over days, confused elderly, child breathing fast, abdominal pain, grunting, nasal flaring, chest indrawing,
      smoker, copd, diabetes, alcohol use, nursing home, splenectomy, ill appearing, tachypnea, tachycardia, low
      oxygen saturation, focal crackles, rales right lower lobe, crepitations at left base, bronchial breath sounds,
      dullness to percussion, increased tactile fremitus, egophony, whispered pectoriloquy, decreased breath sounds,
      reduced chest expansion
    findings:
      always: [xray_consolidation, cough]
      usually: [fever, productive_cough, purulent_sputum, breathlessness, crackles, crackles_one_sided, fatigue,
        malaise, inflammatory_markers_raised, high_white_count, chest_pain_pleuritic, chest_pain_one_sided,
        duration=days, onset=gradual, reduced_breath_sounds_one_sided]
      often: [chest_pain, chills, high_fever, tachycardia, tachypnoea, appetite_loss, low_oxygen, rigors,
        chest_pain_sharp, worsening, breathlessness_on_exertion, general_weakness]
      sometimes: [rusty_sputum, bronchial_breathing, chest_dullness, sweating, muscle_pain, smoker, recent_cold,
        respiratory_distress, headache, duration=weeks, onset=sudden, reduced_breath_sounds, nausea, dry_cough,
        breathlessness_at_rest, chest_tightness, cough_at_night, constant]
      occasionally: [confusion, copd, coughing_blood, vomiting, pleural_rub, xray_effusion, looks_very_ill,
        night_sweats, blood_culture_positive, weak_immunity, diarrhoea, sore_throat, abdominal_pain, wheeze,
        back_pain, diabetes, grunting, chest_indrawing, poor_feeding, ex_smoker, heavy_alcohol, frailty,
        worse_after_improving, sick_contact, cyanosis, hypotension, rhonchi, dizziness, runny_nose, nasal_congestion,
        palpitations, joint_pain, insomnia, lethargic_child, irritability, dehydration, heart_disease, hypertension,
        asthma, recent_hospital_stay, recent_antibiotics, unvaccinated, shoulder_pain, fall]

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
    keywords: >-
      persistent dry cough, nagging hacking cough, gradual onset, cough for weeks, low grade fever, headache, malaise,
      fatigue, sore throat, earache, muscle aches, chest soreness, scant sputum, mild exertional breathlessness, still
      attending classes, college student, dormitory, military recruit, barracks, school age child, teenager, roommates
      with similar cough, amoxicillin failed, looks fairly well, scattered crackles, faint wheezes, few chest signs,
      blisters on eardrum, target lesions, maculopapular rash, mild pharyngeal erythema, mild jaundice
    findings:
      always: [cough]
      usually: [dry_cough, fever, malaise, fatigue, onset=gradual, duration=weeks, rash_target]
      often: [headache, sore_throat, crackles, xray_diffuse_shadowing, sick_contact, inflammatory_markers_raised,
        duration=days, breathlessness_on_exertion]
      sometimes: [muscle_pain, breathlessness, wheeze, chills, xray_consolidation, chest_pain, rhonchi, cough_chronic,
        appetite_loss, general_weakness, cough_at_night, worsening, recent_cold, chest_tightness, productive_cough,
        cough_fits, chest_pain_pleuritic]
      occasionally: [ear_pain, haemolysis, runny_nose, rash, sweating, eardrum_blisters, joint_pain, hoarseness,
        nasal_congestion, nausea, diarrhoea, vomiting, recent_antibiotics, red_throat, swollen_glands_neck,
        night_sweats, insomnia]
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
    keywords: >-
      high fever, cough with diarrhea, watery diarrhea, confusion, headache, muscle aches, rigors, dry cough,
      shortness of breath, nausea, vomiting, abdominal pain, lethargy, hotel stay, cruise ship, convention, hot tub,
      spa, air conditioning, cooling tower, plumber, decorative fountain, other guests ill, older smoker, copd,
      transplant, amoxicillin failed, relative bradycardia, crackles, unsteady gait
    findings:
      always: [fever, inflammatory_markers_raised]
      usually: [cough, high_fever, breathlessness, xray_consolidation, crackles, malaise, chills, duration=days,
        onset=gradual]
      often: [dry_cough, diarrhoea, headache, muscle_pain, confusion, low_sodium, transaminases_raised,
        water_aerosol_exposure, recent_travel, smoker, low_oxygen, high_white_count, tachypnoea, fatigue]
      sometimes: [nausea, vomiting, abdominal_pain, chest_pain, weak_immunity, creatinine_raised, appetite_loss,
        ex_smoker, diarrhoea_watery, productive_cough, rigors, relative_bradycardia, worsening, tachycardia,
        chest_pain_pleuritic, looks_very_ill]
      occasionally: [bradycardia, copd, sweating, general_weakness, agitation, swimming, diabetes, heavy_alcohol,
        coughing_blood, unsteadiness, recent_antibiotics, joint_pain]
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
    keywords: >-
      coughs when eating, choking on food, difficulty swallowing, wet gurgly voice, vomited while unconscious, found
      passed out, alcohol intoxication, after seizure, previous stroke, dementia, parkinson disease, nursing home
      resident, bedbound, feeding tube, sedatives, after anesthesia, reflux, poor dentition, fever, productive cough,
      foul smelling sputum, shortness of breath, more confused, drowsy, reduced intake, tachypnea, hypoxia, right
      lower lobe crackles, coarse rhonchi, dull right base, weak gag reflex, drooling
    findings:
      always: [xray_consolidation]
      usually: [cough, fever, breathlessness, crackles, productive_cough, tachypnoea, low_oxygen, high_white_count,
        inflammatory_markers_raised, duration=days]
      often: [swallowing_difficulty, choking, purulent_sputum, tachycardia, crackles_one_sided, confusion, frailty,
        onset=gradual, onset=sudden, fatigue, breathlessness_at_rest]
      sometimes: [previous_stroke, dementia, vomiting, reduced_consciousness, heavy_alcohol, foul_sputum, rhonchi,
        immobility, neurological_disability, duration=hours, chills, malaise, appetite_loss, headache, nausea,
        chest_dullness, reduced_breath_sounds, worsening, respiratory_distress, swallowing_difficulty_liquids,
        recent_hospital_stay]
      occasionally: [parkinsons_disease, tooth_decay, seizure, sedatives, sweating, general_weakness, agitation,
        choking_with_feeds, recent_alcohol, bad_breath, drooling, recent_anaesthetic, wheeze, chest_pain,
        reflux_disease, regurgitation, weight_loss, hoarseness, daytime_sleepiness, dehydration, cyanosis,
        recurrent_episodes, duration=weeks]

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
    keywords: >-
      progressive exertional dyspnea, dry cough for weeks, nonproductive cough, low grade fever, fatigue, weight loss,
      night sweats, chest tightness, cannot take deep breath, hiv, aids, stopped antiretrovirals, missed prophylaxis,
      sex with men, injection drug use, transplant, long term prednisone, chemotherapy, desaturates on walking,
      hypoxia, tachypnea, clear chest, fine diffuse crackles, white oral plaques, generalized lymphadenopathy,
      cachectic
    findings:
      always: [breathlessness, weak_immunity, xray_diffuse_shadowing]
      usually: [cough, dry_cough, fever, breathlessness_on_exertion, low_oxygen, hiv, fatigue, tachypnoea,
        duration=weeks, onset=gradual, worsening, sexually_active]
      often: [weight_loss, hiv_test_positive, mouth_white_patches, tachycardia, unprotected_sex, immunosuppressants]
      sometimes: [night_sweats, crackles, steroids, low_white_count, chills, chest_pain, malaise, appetite_loss,
        headache, general_weakness, injects_drugs, chest_tightness, sex_between_men, frequent_infections,
        missed_medicines, cough_chronic]
      occasionally: [swollen_glands, drug_use, sweating, transplant, cyanosis, chemotherapy, diarrhoea,
        painful_swallowing, duration=days, duration=months, wasting]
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
    keywords: >-
      foul smelling sputum, putrid phlegm, bad taste, copious purulent sputum, fever for weeks, night sweats, weight
      loss, productive cough, hemoptysis, pleuritic pain, malaise, bad breath, alcoholism, passed out drunk, seizures,
      homeless, poor dentition, rotten teeth, swallowing trouble, amphoric breath sounds, cavernous breathing,
      localized crackles, dullness, clubbing
    findings:
      always: [cough, xray_cavity, productive_cough]
      usually: [fever, foul_sputum, purulent_sputum, high_white_count, inflammatory_markers_raised, malaise,
        duration=weeks, onset=gradual, chest_pain_pleuritic]
      often: [night_sweats, weight_loss, heavy_alcohol, tooth_decay, bad_breath, chills, crackles, fatigue,
        copious_sputum]
      sometimes: [coughing_blood, breathlessness, appetite_loss, bronchial_breathing, smoker, chest_pain, headache,
        sweating, chest_dullness, worsening, fever_prolonged, cough_chronic]
      occasionally: [clubbing, swallowing_difficulty, seizure, general_weakness, recent_alcohol, rigors, homeless,
        injects_drugs, swollen_gums, choking, diabetes, recent_dental_work, duration=months, reduced_breath_sounds]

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
    keywords: >-
      persistent fever despite antibiotics, recent chest infection, swinging fever, rigors, night sweats, pleuritic
      chest pain, one sided pain, breathless, cough, weight loss, malaise, poor appetite, after chest surgery, chest
      trauma, alcoholism, diabetes, stony dull percussion, absent breath sounds at base, decreased fremitus, reduced
      expansion, tender chest wall, toxic appearing
    findings:
      always: [fever, xray_effusion, inflammatory_markers_raised]
      usually: [cough, breathlessness, chest_pain, chest_pain_pleuritic, chest_pain_one_sided, chest_dullness,
        reduced_breath_sounds, reduced_breath_sounds_one_sided, high_white_count, malaise, duration=weeks,
        onset=gradual]
      often: [recent_antibiotics, productive_cough, fever_prolonged, chills, tachycardia, tachypnoea,
        xray_consolidation, appetite_loss, fatigue, worsening]
      sometimes: [night_sweats, weight_loss, worse_after_improving, low_oxygen, heavy_alcohol, duration=days,
        headache, muscle_pain, rigors, purulent_sputum, chest_pain_sharp, looks_very_ill]
      occasionally: [sweating, general_weakness, recent_surgery, chest_injury, diabetes, smoker, back_pain,
        shoulder_pain, recent_hospital_stay]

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
    keywords: >-
      chronic cough, cough for months, coughing up blood, hemoptysis, blood streaked sputum, drenching night sweats,
      unintentional weight loss, evening fever, low grade fever, loss of appetite, fatigue, malaise, productive cough,
      chest pain, breathless, antibiotics failed, recent immigrant, refugee, from india, africa, philippines, prison,
      incarcerated, homeless shelter, crowded housing, relative with chronic cough, healthcare worker, hiv,
      infliximab, diabetes, alcoholism, injection drug use, miner, thin, cachectic, apical crackles, upper lobe
      bronchial breathing, posttussive rales, cervical lymphadenopathy, clubbing, pallor
    findings:
      always: [cough, tuberculosis_test_positive]
      usually: [cough_chronic, productive_cough, weight_loss, night_sweats, fever, fever_prolonged, fatigue,
        duration=months, onset=gradual, hiv, injects_drugs]
      often: [coughing_blood, appetite_loss, xray_cavity, xray_consolidation, malaise, tuberculosis_contact,
        inflammatory_markers_raised, duration=weeks, worsening, breathlessness_on_exertion]
      sometimes: [recent_travel, tropical_exposure, breathlessness, chest_pain, crackles, swollen_glands,
        xray_hilar_nodes, wasting, anaemia, chills, homeless, weak_immunity, smoker, headache, sweating,
        general_weakness, duration=years, chest_pain_pleuritic, purulent_sputum, swollen_glands_neck,
        high_risk_travel, dry_cough, worse_at_night, recent_antibiotics]
      occasionally: [previous_tuberculosis, heavy_alcohol, xray_effusion, drug_use, pallor, diabetes, hoarseness,
        immunosuppressants, clubbing, bronchial_breathing, worse_late_in_day, cough_at_night, muscle_pain, poor_diet,
        back_pain, wheeze]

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
    keywords: >-
      infant wheezing, baby breathing fast, runny nose then cough, few days of cold, nasal congestion, wet cough,
      noisy breathing, working hard to breathe, feeding less, struggles with bottle, fewer wet diapers, low grade
      fever, fussy, irritable, vomits after coughing, pauses in breathing, apnea, first wheezing episode, winter,
      daycare, older sibling with cold, born premature, smoke at home, months old, tachypnea, nasal flaring, subcostal
      retractions, intercostal recession, grunting, head bobbing, diffuse expiratory wheezes, fine inspiratory
      crackles, prolonged expiration, copious clear secretions, hyperinflated chest, low saturation
    findings:
      always: [cough]
      usually: [runny_nose, wheeze, tachypnoea, breathlessness, respiratory_distress, chest_indrawing,
        nasal_congestion, duration=days, onset=gradual]
      often: [fever, poor_feeding, crackles, recent_cold, tachycardia, sick_contact, unwell_baby, worsening]
      sometimes: [low_oxygen, irritability, grunting, born_preterm, rhonchi, passive_smoking, appetite_loss,
        attends_nursery, accessory_muscle_use, crackles_both_bases, crackles_fine, worse_at_night, cough_at_night,
        productive_cough, dry_cough, tires_with_feeds, insomnia]
      occasionally: [apnoea, dehydration, cyanosis, vomiting, sneezing, reduced_urine, seasonal, cough_then_vomiting,
        lethargic_child, fatigue, inconsolable_crying, cough_fits, formula_fed, diarrhoea, eardrum_red]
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
    keywords: >-
      sudden wheezing, acute shortness of breath, tight chest, cannot catch breath, struggling to breathe, whistling
      breath, dry cough, worse overnight, worsening over hours, inhaler helping little, using albuterol repeatedly,
      salbutamol, ran out of inhaler, missed controller, nebulizer, triggered by a cold, cat exposure, pollen, dust,
      smoke, cold air, running, known asthmatic, eczema, hay fever, allergies, previous admissions, previous
      intubation, child, young adult, anxious, speaks in short phrases, unable to finish sentences, sitting forward,
      tripod position, accessory muscle use, intercostal retractions, diffuse expiratory wheezes, bilateral polyphonic
      wheeze, prolonged expiratory phase, poor air entry, silent chest, hyperresonant, tachypnea, tachycardia, pulsus
      paradoxus
    findings:
      always: [breathlessness, wheeze]
      usually: [cough, chest_tightness, dry_cough, tachypnoea, airflow_obstruction, accessory_muscle_use, asthma]
      often: [tachycardia, respiratory_distress, breathlessness_at_rest, recent_cold, atopy, better_with_inhaler,
        recurrent_episodes, worsening, cough_at_night, inhaled_steroids, cannot_speak_sentences, duration=hours,
        duration=days, onset=sudden, onset=gradual]
      sometimes: [allergen_exposure, low_oxygen, worse_at_night, family_history_atopy, runny_nose,
        reduced_breath_sounds, chest_pain, inhaler_not_helping, breathlessness_on_exertion, chest_indrawing,
        breathlessness_sudden, breathlessness_at_night, anxiety, fatigue, productive_cough, cough_fits, intermittent]
      occasionally: [silent_chest, missed_medicines, pulsus_paradoxus, seasonal, animal_contact, cyanosis,
        strenuous_exercise, worse_in_cold, passive_smoking, smoker, nsaids, chest_hyperresonance, nasal_congestion,
        dust_exposure, insomnia, sneezing, sore_throat, palpitations, dizziness, sweating, worse_lying_down,
        breathlessness_lying_flat, agitation, stress, worse_with_movement, sick_contact, obesity]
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
    keywords: >-
      recurrent wheezing, episodic shortness of breath, chest tightness, dry cough at night, wakes coughing, early
      morning cough, whistling in chest, comes and goes, well between episodes, several times a week, for months,
      cough after running, gym class, cold air, laughing, pollen season, spring, cats, pets, dust, perfume, cigarette
      smoke, colds go to chest, lingering cough, relieved by inhaler, borrowed albuterol, salbutamol, resolves with
      rest, eczema, atopic dermatitis, hay fever, seasonal allergies, atopic family, mother uses inhaler, school
      child, young adult, end expiratory wheeze, scattered bilateral wheezes, prolonged expiration, wheeze on forced
      exhalation, pale boggy turbinates, flexural rash
    findings:
      usually: [wheeze, cough, dry_cough, breathlessness, recurrent_episodes, intermittent, cough_at_night,
        airflow_obstruction, better_with_inhaler, duration=months]
      often: [chest_tightness, atopy, family_history_atopy, worse_at_night, cough_chronic, allergen_exposure,
        duration=years, onset=gradual, breathlessness_on_exertion, worse_with_movement]
      sometimes: [worse_in_cold, seasonal, asthma, breathlessness_at_night, worse_in_morning, strenuous_exercise,
        animal_contact, duration=weeks, onset=sudden, chest_pain, recent_cold, tachypnoea, productive_cough,
        worsening, fatigue, better_with_rest, worse_after_exercise, cough_fits, symptoms_resolved, brief_episodes,
        sneezing, runny_nose, nasal_congestion]
      occasionally: [better_away_from_work, eosinophilia, passive_smoking, nasal_polyps, insomnia, dust_exposure,
        smoker, plays_sport, pale_nasal_lining, animal_contact_cat, vaping, itchy_eyes, itchy_nose, heartburn,
        obesity, stress, anxiety, inhaled_steroids, frequent_infections, duration=days, throat_clearing]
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
    keywords: >-
      progressive shortness of breath, breathless on exertion for years, winded climbing stairs, slower than peers,
      stops for breath, chronic productive cough, morning cough, smoker's cough, white phlegm daily, clear sputum,
      wheezing, chest tightness, frequent winter chest infections, fatigue, weight loss, gradual decline, long term
      smoker, pack years, pack a day, former heavy smoker, biomass cooking smoke, dusty job, older adult, tiotropium,
      inhalers, barrel chest, increased anteroposterior diameter, pursed lip breathing, prolonged expiratory phase,
      diminished breath sounds, expiratory wheezes, rhonchi, hyperresonant percussion, distant heart sounds, accessory
      muscles, low diaphragm, hoover sign, tar stained fingers, cyanosis
    findings:
      always: [breathlessness, breathlessness_on_exertion, airflow_obstruction]
      usually: [cough, cough_chronic, productive_cough, smoker, duration=years, onset=gradual]
      often: [wheeze, ex_smoker, reduced_breath_sounds, barrel_chest, fatigue, worsening, duration=months]
      sometimes: [chest_hyperresonance, rhonchi, low_oxygen, copious_sputum, worse_in_morning, chest_tightness,
        frequent_infections, copd, recurrent_episodes, malaise, hypertension, worse_with_movement, better_with_rest,
        constant, better_with_inhaler, dry_cough]
      occasionally: [weight_loss, cyanosis, dust_exposure, high_haemoglobin, high_carbon_dioxide, general_weakness,
        chest_pain, leg_swelling, wasting, duration=weeks, accessory_muscle_use, muffled_heart_sounds,
        purulent_sputum, inhaled_steroids, tachypnoea, worse_in_cold, appetite_loss, insomnia, cough_at_night,
        breathlessness_lying_flat, anxiety, low_mood, heart_disease, sedentary, passive_smoking,
        family_history_lung_disease, industrial_chemicals]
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
    keywords: >-
      more breathless than usual, worsening dyspnea over days, increased sputum volume, sputum turned green, thicker
      yellow phlegm, change in sputum color, worsening cough, increased wheezing, chest tightness, breathless at rest,
      after a cold, using inhaler more often, nebulizer helping little, home oxygen, needs more oxygen, tiotropium,
      ipratropium, albuterol, previous admissions, steroid courses, known chronic lung disease, heavy smoker, pack
      years, elderly, winter, low grade fever, poor sleep, drowsy, confused, morning headache, respiratory distress,
      tripod position, pursed lips, accessory muscle use, short sentences, barrel chest, diffuse expiratory wheezes,
      coarse rhonchi, prolonged expiration, poor air movement, cyanosis, hypoxic, asterixis, tachypnea
    findings:
      always: [breathlessness, copd, cough]
      usually: [productive_cough, purulent_sputum, wheeze, worsening, tachypnoea, airflow_obstruction, duration=days,
        onset=gradual, breathlessness_on_exertion]
      often: [smoker, ex_smoker, low_oxygen, breathlessness_at_rest, respiratory_distress, reduced_breath_sounds,
        tachycardia, rhonchi, fatigue, inhaled_steroids, accessory_muscle_use, chest_tightness]
      sometimes: [recent_cold, fever, barrel_chest, high_carbon_dioxide, copious_sputum, recurrent_episodes,
        cough_chronic, duration=weeks, malaise, hypertension, inhaler_not_helping, cannot_speak_sentences,
        chest_hyperresonance, cough_at_night, better_with_inhaler, breathlessness_lying_flat, appetite_loss,
        worse_with_movement, general_weakness, insomnia]
      occasionally: [cyanosis, confusion, leg_swelling, chills, chest_pain, frequent_infections,
        reduced_consciousness, liver_flap, crackles, runny_nose, sore_throat, nasal_congestion, anxiety, headache,
        daytime_sleepiness, heart_disease, steroids, sick_contact, onset=sudden, duration=hours, palpitations,
        sweating, worse_at_night, weight_loss]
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
    keywords: >-
      daily productive cough, copious purulent sputum, cupfuls of phlegm, thick green mucus, foul smelling sputum,
      cough for years, recurrent chest infections, repeated antibiotic courses, hemoptysis, blood streaks, worse in
      morning, more on lying down, breathless, wheeze, fatigue, weight loss, bad breath, chronic sinus trouble, severe
      childhood lung infection, whooping cough, measles, old tuberculosis, rheumatoid arthritis, coarse crackles,
      basal crepitations, rhonchi, inspiratory squeaks, finger clubbing
    findings:
      always: [cough, productive_cough, cough_chronic, scan_airways_widened]
      usually: [copious_sputum, purulent_sputum, frequent_infections, crackles, duration=years, onset=gradual,
        breathlessness_on_exertion]
      often: [breathlessness, fatigue, recurrent_episodes, rhonchi, coughing_blood, duration=months]
      sometimes: [wheeze, clubbing, foul_sputum, airflow_obstruction, weight_loss, chronic_lung_disease, malaise,
        worse_in_morning, recent_antibiotics, crackles_both_bases, worsening, chest_tightness]
      occasionally: [previous_tuberculosis, chest_pain, bad_breath, general_weakness, asthma, nasal_congestion,
        duration=weeks, fever, postnasal_drip, rheumatoid_arthritis, appetite_loss, night_sweats, worse_lying_down,
        cough_at_night, sinus_pain, ex_smoker, copd, heartburn]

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
    keywords: >-
      recurrent chest infections, chronic wet cough, thick sticky sputum, wheezing, failure to thrive, poor weight
      gain, hungry but thin, bulky greasy stools, foul smelling stools, floating stools, steatorrhea, salty skin,
      salty when kissed, meconium ileus, delayed meconium, rectal prolapse, nasal polyps, chronic sinus infections,
      male infertility, absent vas deferens, delayed puberty, white child, sibling affected, digital clubbing, coarse
      crackles, barrel chest, distended abdomen, low percentile
    findings:
      usually: [cough, cough_chronic, productive_cough, frequent_infections, poor_growth, fatty_stools, onset=gradual,
        diarrhoea_chronic]
      often: [salty_skin, wheeze, crackles, breathlessness, recurrent_episodes, duration=months, duration=years]
      sometimes: [clubbing, nasal_polyps, delayed_meconium, abdominal_distension, weight_loss, scan_airways_widened,
        family_history_same_problem, increased_appetite, diarrhoea, pale_stools, nasal_congestion,
        family_history_lung_disease, purulent_sputum, copious_sputum, fatigue, abdominal_pain, recent_antibiotics]
      occasionally: [rectal_protrusion, infertility, bloating, constipation, wind, duration=weeks, consanguinity,
        sinus_pain, barrel_chest, coughing_blood, late_puberty, fever, runny_nose, diabetes, rhonchi, wasting]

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
    keywords: >-
      sudden shortness of breath, acute dyspnea, pleuritic chest pain, sharp pain on inspiration, one sided stabbing
      pain, coughing blood, hemoptysis, dry cough, racing heart, palpitations, fainted, lightheaded, anxious,
      apprehension, sweating, unexplained breathlessness on exertion, swollen painful calf, one leg swollen, long haul
      flight, long drive, recent surgery, hip replacement, postoperative, bedridden, leg cast, fracture, birth control
      pills, estrogen, pregnant, postpartum, cancer, chemotherapy, previous clot, family clots, obese, smoker,
      tachycardia, tachypnea, hypoxia, low oxygen saturation, clear lungs, low grade fever, loud p2, pleural rub,
      distended neck veins, right ventricular heave, hypotension, calf tenderness
    findings:
      always: [d_dimer_raised, scan_lung_clot]
      usually: [breathlessness, breathlessness_sudden, chest_pain, chest_pain_pleuritic, tachycardia, tachypnoea,
        onset=sudden, chest_pain_sharp, leg_swelling_one, calf_pain, light_headedness]
      often: [low_oxygen, breathlessness_at_rest, chest_pain_one_sided, scan_vein_clot, duration=hours, duration=days,
        breathlessness_on_exertion, dry_cough]
      sometimes: [cough, coughing_blood, recent_surgery, immobility, long_journey, oestrogen, cancer,
        ecg_right_strain, anxiety, troponin_raised, palpitations, obesity, leg_swelling, leg_pain, dizziness,
        recent_travel, worsening, constant, chest_tightness, fatigue, sweating, onset=gradual, chest_pain_central,
        chest_pain_at_rest]
      occasionally: [previous_blood_clot, fainting, hypotension, raised_jvp, loud_p2, pleural_rub, thrombophilia,
        recent_birth, pregnant, family_history_clots, recent_hospital_stay, local_swelling, fever, wheeze, smoker,
        cyanosis, joint_replacement, major_fracture, sense_of_doom, crackles, general_weakness, back_pain,
        shoulder_pain, nausea, severe_pain, worse_with_movement, duration=weeks, chemotherapy, sedentary,
        varicose_veins, hypertension]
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
    keywords: >-
      sudden one sided chest pain, sharp stabbing pain, pleuritic pain, sudden shortness of breath, began at rest,
      while watching television, felt a pop, shoulder tip pain, dry cough, hurts to breathe in, tall thin young man,
      lanky teenager, smoker, cannabis, marfan, previous collapsed lung, bullous lung disease, after coughing fit,
      diving, flight, during menstruation, decreased breath sounds one side, absent breath sounds at apex,
      hyperresonant percussion, reduced tactile fremitus, asymmetric chest expansion, trachea midline, tachypnea,
      tachycardia
    findings:
      always: [chest_pain, xray_pneumothorax, onset=sudden]
      usually: [chest_pain_pleuritic, chest_pain_sharp, chest_pain_one_sided, breathlessness, breathlessness_sudden,
        reduced_breath_sounds, reduced_breath_sounds_one_sided, duration=hours, dry_cough]
      often: [chest_hyperresonance, tall_thin_build, tachycardia, tachypnoea, chest_pain_at_rest, shoulder_pain,
        smoker]
      sometimes: [low_oxygen, duration=days, cough, joint_pain, ex_smoker, chest_tightness, anxiety, severe_pain,
        worse_with_movement, breathlessness_at_rest, constant, breathlessness_on_exertion, chest_pain_prolonged,
        worse_with_straining]
      occasionally: [copd, marfan_syndrome, air_under_skin, palpitations, sweating, strenuous_exercise, back_pain,
        asthma, previous_pneumothorax, fatigue, cannabis_use, vaping, pressure_change, chest_pain_to_back, dizziness,
        worsening, heavy_lifting, long_limbs]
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
    keywords: >-
      severe respiratory distress, rapidly worsening breathlessness, sudden chest pain, air hunger, agitated, stab
      wound, car crash, rib fractures, mechanical ventilation, after central line, tracheal deviation, trachea shifted
      away, absent breath sounds one side, hyperresonant hemithorax, distended neck veins, hypotension, tachycardia,
      cyanosis, hypoxia, hyperexpanded immobile chest, subcutaneous crepitus, shock
    findings:
      always: [breathlessness, reduced_breath_sounds, reduced_breath_sounds_one_sided, tachycardia, tachypnoea,
        onset=sudden, duration=hours]
      usually: [chest_pain, chest_pain_one_sided, respiratory_distress, chest_hyperresonance, hypotension, low_oxygen,
        tracheal_deviation, breathlessness_sudden, xray_pneumothorax, chest_injury, rapidly_worsening,
        breathlessness_at_rest, chest_pain_sharp]
      often: [raised_jvp, chest_pain_pleuritic, looks_very_ill, injury, worsening]
      sometimes: [cyanosis, air_under_skin, agitation, sweating, reduced_consciousness, dizziness, penetrating_injury,
        road_accident, severe_pain, severe_distress, cannot_speak_sentences, arrived_by_ambulance, pallor]
      occasionally: [copd, confusion, indwelling_line, assisted_breathing, anxiety, fainting, cough, palpitations]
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
    keywords: >-
      gradually worsening breathlessness, heaviness one side of chest, dull chest ache, pleuritic pain, dry cough,
      prefers lying on one side, orthopnea, reduced exercise tolerance, weight loss, recent chest infection, cancer,
      weak heart, cirrhosis, kidney disease, rheumatoid arthritis, stony dull percussion, dullness at lung base,
      decreased breath sounds at base, reduced tactile fremitus, reduced vocal resonance, asymmetric expansion,
      egophony above dullness, trachea pushed away
    findings:
      always: [xray_effusion]
      usually: [breathlessness, breathlessness_on_exertion, chest_dullness, reduced_breath_sounds,
        reduced_breath_sounds_one_sided, duration=weeks, onset=gradual, heart_failure, cirrhosis]
      often: [cough, dry_cough, chest_pain, chest_pain_pleuritic, chest_pain_one_sided, worsening, fatigue]
      sometimes: [cancer, weight_loss, breathlessness_lying_flat, tachypnoea, low_oxygen, duration=days,
        duration=months, heart_disease, malaise, chest_tightness, worse_lying_down, appetite_loss, ex_smoker]
      occasionally: [tracheal_deviation, pleural_rub, liver_disease, general_weakness, chronic_kidney_disease, fever,
        leg_swelling, smoker, night_sweats, shoulder_pain, recent_cold, back_pain, breathlessness_at_rest]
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
    keywords: >-
      sharp chest pain on breathing, stabbing pain in side, knife like, worse with deep breath, worse coughing,
      sneezing, laughing, catches breath, shallow breathing, eased holding breath, lying on painful side, localized
      lateral chest pain, shoulder tip pain, recent viral infection, recent cold, low grade fever, dry cough, muscle
      aches, lupus, young adult, ibuprofen helps, pleural friction rub, creaking leather sound, splinting
    findings:
      always: [chest_pain, chest_pain_pleuritic, chest_pain_sharp]
      usually: [pleural_rub, recent_cold, onset=sudden, worse_with_straining, chest_pain_one_sided, duration=days]
      often: [cough, dry_cough, chest_pain_at_rest]
      sometimes: [fever, breathlessness, malaise, muscle_pain, inflammatory_markers_raised, onset=gradual,
        duration=hours, runny_nose, worse_with_movement, fatigue, constant]
      occasionally: [chills, sore_throat, lupus, shoulder_pain, severe_pain, back_pain, headache, intermittent,
        eased_by_nsaids, nasal_congestion, worse_lying_down]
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
    keywords: >-
      persistent cough, change in chronic cough, coughing up blood, hemoptysis, blood streaked sputum, unintentional
      weight loss, loss of appetite, fatigue, progressive breathlessness, dull chest pain, hoarseness, recurrent chest
      infection same place, antibiotics failed, night sweats, bone pain, back pain, difficulty swallowing, facial
      swelling, for months, heavy smoker, pack years, former smoker, older adult, asbestos, radon, copd, cachectic,
      finger clubbing, painful wrists and ankles, hard supraclavicular node, localized monophonic wheeze, unilateral
      decreased breath sounds, dullness to percussion, tar stained fingers, horner syndrome, proximal weakness,
      confusion and constipation
    findings:
      always: [xray_lung_mass]
      usually: [cough, cough_chronic, weight_loss, smoker, duration=months, onset=gradual,
        reduced_breath_sounds_one_sided, swollen_glands_supraclavicular, wheeze_one_sided, breathlessness_on_exertion]
      often: [coughing_blood, breathlessness, fatigue, appetite_loss, ex_smoker, worsening, shoulder_pain,
        chest_pain_one_sided]
      sometimes: [chest_pain, copd, clubbing, hoarseness, xray_hilar_nodes, duration=weeks, reduced_breath_sounds,
        joint_pain, productive_cough, malaise, duration=years, dry_cough, wasting, chest_pain_pleuritic, constant,
        general_weakness, wheeze]
      occasionally: [bone_pain, xray_effusion, high_calcium, low_sodium, asbestos_exposure, night_sweats,
        drooping_eyelid, frequent_infections, anaemia, swollen_glands, swallowing_difficulty, back_pain, arm_pain,
        facial_swelling, fever, headache, chest_dullness, family_history_cancer, neck_lump, chest_tightness,
        recent_antibiotics, cough_at_night, dust_exposure, hypertension, pallor]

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
    keywords: >-
      dull persistent chest wall pain, one sided chest ache, progressive breathlessness, weight loss, fatigue, night
      sweats, dry cough, asbestos exposure decades ago, shipyard worker, navy, insulation, pipe fitter, plumber,
      boilermaker, demolition, retired builder, washed husband's overalls, recurrent fluid drained, unilateral
      dullness, decreased breath sounds, shrunken hemithorax, chest wall mass, clubbing
    findings:
      usually: [asbestos_exposure, breathlessness, chest_pain, chest_pain_one_sided, xray_effusion, weight_loss,
        chest_dullness, reduced_breath_sounds, reduced_breath_sounds_one_sided, duration=months, onset=gradual,
        breathlessness_on_exertion]
      often: [fatigue, cough, dry_cough, appetite_loss, worsening]
      sometimes: [xray_lung_mass, night_sweats, ex_smoker, malaise, smoker, duration=years, duration=weeks, constant,
        chest_pain_prolonged, dust_exposure, chest_pain_pleuritic, chest_tightness]
      occasionally: [clubbing, sweating, general_weakness, fever, shoulder_pain, back_pain, wasting]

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
    keywords: >-
      slowly progressive dyspnea, breathless on exertion, persistent dry cough, nonproductive hacking cough, over
      months to years, fatigue, reduced walking distance, mild weight loss, inhalers ineffective, diuretics
      ineffective, older man, former smoker, reflux, retired, fine bibasilar crackles, velcro crackles, dry end
      inspiratory crackles, digital clubbing, rapid shallow breathing, desaturates with walking, cyanosis, loud p2,
      reduced chest expansion
    findings:
      always: [breathlessness, breathlessness_on_exertion, crackles, xray_diffuse_shadowing, onset=gradual]
      usually: [cough, dry_cough, cough_chronic, crackles_fine, crackles_both_bases, worsening, duration=months]
      often: [clubbing, fatigue, low_oxygen, ex_smoker, duration=years]
      sometimes: [weight_loss, reflux_disease, tachypnoea, malaise, smoker, duration=weeks, constant,
        worse_with_movement, better_with_rest]
      occasionally: [cyanosis, loud_p2, general_weakness, chest_tightness, dust_exposure, appetite_loss, heartburn,
        breathlessness_at_rest, joint_pain, leg_swelling, family_history_lung_disease]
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
    keywords: >-
      progressive exertional breathlessness, dry cough, chest tightness, fatigue, asbestos exposure, decades earlier,
      shipyard, shipbuilding, insulation installer, lagging, pipe fitter, roofing, brake mechanic, construction,
      demolition of old buildings, navy veteran, retired, bibasilar fine crackles, end inspiratory rales, clubbing,
      reduced expansion
    findings:
      always: [asbestos_exposure, breathlessness, breathlessness_on_exertion, onset=gradual]
      usually: [crackles, crackles_fine, crackles_both_bases, xray_diffuse_shadowing, cough, dry_cough, cough_chronic,
        duration=years]
      often: [clubbing, worsening, fatigue, ex_smoker, dust_exposure, duration=months]
      sometimes: [chest_tightness, low_oxygen, malaise, smoker]
      occasionally: [general_weakness, chest_pain, weight_loss, duration=weeks, appetite_loss, productive_cough,
        cyanosis, leg_swelling]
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
    keywords: >-
      sandblasting, stone cutter, quarry worker, engineered stone countertops, foundry, gold miner, tunneling,
      pottery, glass manufacture, granite, rock drilling, years of dust, progressive exertional dyspnea, chronic dry
      cough, fatigue, weight loss, chest tightness, upper zone crackles, scattered wheeze, prior tuberculosis
    findings:
      always: [dust_exposure, xray_diffuse_shadowing, onset=gradual]
      usually: [breathlessness, breathlessness_on_exertion, cough, cough_chronic, duration=years, silica_exposure]
      often: [dry_cough, fatigue, xray_hilar_nodes, crackles, worsening, duration=months]
      sometimes: [weight_loss, smoker, low_oxygen, malaise, chest_tightness, ex_smoker]
      occasionally: [chest_pain, wheeze, general_weakness, duration=weeks, productive_cough, previous_tuberculosis,
        appetite_loss, night_sweats, clubbing]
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
    keywords: >-
      keeps pigeons, bird breeder, parakeet, feather bedding, farmer, moldy hay, barn, grain, hot tub, humidifier,
      mushroom worker, hours after exposure, recurrent flu like episodes, fever and chills, dry cough, breathless,
      chest tightness, malaise, muscle aches, improves on vacation, returns at work, weight loss, antibiotics failed,
      diffuse fine crackles, inspiratory squeaks, tachypnea
    findings:
      always: [breathlessness]
      usually: [animal_contact_bird, better_away_from_work, cough, dry_cough, breathlessness_on_exertion, crackles,
        xray_diffuse_shadowing, fatigue, animal_contact, onset=gradual]
      often: [fever, malaise, dust_exposure, crackles_fine, duration=months, duration=weeks]
      sometimes: [recurrent_episodes, animal_contact_farm, chills, weight_loss, chest_tightness, low_oxygen,
        muscle_pain, allergen_exposure, general_weakness, worsening, headache, intermittent, appetite_loss,
        cough_chronic]
      occasionally: [chest_pain, duration=years, water_aerosol_exposure, clubbing, wheeze, duration=days,
        duration=hours, onset=sudden, joint_pain, sweating, recent_antibiotics, tachypnoea]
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
    keywords: >-
      persistent dry cough, exertional dyspnea, fatigue, vague chest discomfort, low grade fever, weight loss, night
      sweats, tender red shin nodules, erythema nodosum, both ankles swollen painful, joint pains, red painful eye,
      uveitis, blurred vision, dry eyes, parotid enlargement, facial palsy, violaceous plaques on nose, lupus pernio,
      papules in scars, tattoo nodules, kidney stones, thirst, palpitations, young african american woman, black
      woman, scandinavian, lymphadenopathy, hepatosplenomegaly, clear lungs, lacrimal swelling
    findings:
      always: [xray_hilar_nodes]
      usually: [fatigue, dry_cough, duration=months, onset=gradual, blurred_vision, breathlessness_on_exertion]
      often: [cough, breathlessness, cough_chronic, duration=weeks]
      sometimes: [tender_shin_nodules, joint_pain, ankle_pain, fever, weight_loss, high_calcium,
        xray_diffuse_shadowing, swollen_glands, red_eye, rash, night_sweats, chest_pain, inflammatory_markers_raised,
        visual_disturbance, malaise, general_weakness, appetite_loss, duration=years, chest_tightness]
      occasionally: [photophobia, salivary_swelling, facial_droop, chills, sweating, skin_redness, muscle_pain,
        wheeze, eye_pain, dry_eyes, palpitations, previous_uveitis, rash_face, skin_growth, enlarged_liver,
        enlarged_spleen, previous_kidney_stones, joint_swelling, crackles, worsening, headache, joint_stiffness,
        leg_swelling, thirst, numbness, dry_mouth, family_history_same_problem]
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
    keywords: >-
      loud snoring, stops breathing in sleep, witnessed apneas, wife notices pauses, gasping at night, choking awake,
      snorting, excessive daytime sleepiness, falls asleep driving, dozes in meetings, naps, unrefreshing sleep,
      always tired, morning headaches, dry mouth on waking, poor concentration, forgetful, irritable, low mood,
      nocturia, restless sleep, night sweats, low libido, partner sleeps separately, obese middle aged man, weight
      gain, truck driver, resistant hypertension, evening alcohol, thick neck, large neck circumference, crowded
      oropharynx, high mallampati, large tonsils, retrognathia, large tongue
    findings:
      always: [snoring]
      usually: [daytime_sleepiness, unrefreshing_sleep, obesity, fatigue, apnoea, onset=gradual]
      often: [hypertension, headache, headache_on_waking, duration=years, duration=months, poor_concentration,
        large_waist]
      sometimes: [nocturia, irritability, dry_mouth, insomnia, weight_gain, high_blood_pressure_reading,
        mouth_breathing, erectile_dysfunction, malaise, general_weakness, diabetes, worse_in_morning, worsening,
        low_mood, memory_loss, choking, nasal_congestion, worse_at_night, high_cholesterol, oversleeping]
      occasionally: [low_libido, swollen_tonsils, resistant_hypertension, heavy_alcohol, night_sweats, heartburn,
        sore_throat, breathlessness_at_night, duration=weeks, large_tongue, small_jaw, sedentary, road_accident,
        smoker, poor_performance, mood_swings, anxiety, breathlessness_on_exertion, teeth_grinding,
        family_history_same_problem, atrial_fibrillation, sedatives, palpitations]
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
    keywords: >-
      rapidly worsening breathlessness, severe respiratory distress, refractory hypoxemia, hypoxic despite oxygen,
      days after sepsis, pancreatitis, major trauma, massive transfusion, inhaled vomit, near drowning, burns,
      intensive care, intubated, ventilator, tachypnea, labored breathing, accessory muscles, cyanosis, diffuse
      bilateral crackles, tachycardia, agitated, confused, flat neck veins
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
    keywords: >-
      sudden choking episode, sudden coughing fit, gagging, while eating peanuts, nuts, popcorn, seeds, grape, playing
      with small toys, beads, lego, left unattended, toddler, previously well, went down wrong way, turned blue
      briefly, sudden wheeze, persistent cough since, noisy breathing, stridor, clutching throat, unable to speak,
      bronchodilator ineffective, recurrent infection same lobe, unilateral wheeze, focal monophonic wheeze, decreased
      breath sounds on right, asymmetric air entry, hyperresonant one side, retractions
    findings:
      always: [onset=sudden]
      usually: [cough, choking, duration=hours]
      often: [wheeze, wheeze_one_sided, reduced_breath_sounds, reduced_breath_sounds_one_sided, breathlessness,
        breathlessness_sudden, respiratory_distress, tachypnoea]
      sometimes: [stridor, cough_fits, swallowed_object, low_oxygen, duration=days, allergen_exposure, dry_cough]
      occasionally: [cyanosis, chest_hyperresonance, cough_chronic, airway_blocked, frequent_infections, drooling,
        hoarseness, duration=weeks, vomiting, chest_pain, throat_swelling, irritability, anxiety, chest_indrawing,
        cannot_speak_sentences]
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
    keywords: >-
      progressive exertional dyspnea, fatigue, exertional syncope, lightheaded on stairs, exertional chest pressure,
      palpitations, ankle swelling, abdominal fullness, hoarse, young woman, scleroderma, hiv, appetite suppressants,
      methamphetamine, liver disease, inhalers ineffective, loud p2, accentuated pulmonic second sound, parasternal
      heave, right ventricular lift, elevated jvp, prominent a wave, tricuspid holosystolic murmur, hepatomegaly,
      peripheral edema, clear lungs
    findings:
      always: [breathlessness, breathlessness_on_exertion, onset=gradual]
      usually: [fatigue, loud_p2, ecg_right_strain, worsening, duration=months, chest_pain_exertional,
        light_headedness, heart_murmur_pansystolic, ascites]
      often: [raised_jvp, leg_swelling, bnp_raised, fainting_on_exertion, duration=years]
      sometimes: [fainting, low_oxygen, palpitations, xray_large_heart, chest_pain, dizziness, heart_murmur, malaise,
        general_weakness, local_swelling, duration=weeks, autoimmune_disease, leg_swelling_both,
        heart_murmur_left_lower, chest_tightness, better_with_rest]
      occasionally: [enlarged_liver, raynaud, previous_blood_clot, copd, cyanosis, abdominal_distension, hiv,
        heart_murmur_louder_on_inspiration, hoarseness, dry_cough, bloating, weight_gain, appetite_loss,
        stimulant_use]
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
    keywords: >-
      breathless at young age, early onset lung disease, minimal smoking, progressive exertional dyspnea, wheezing,
      chronic cough, sputum, inhalers help little, father had lung disease young, family liver disease, cirrhosis,
      jaundice as newborn, hepatomegaly, barrel chest, hyperresonance, reduced basal breath sounds, prolonged
      expiration, panniculitis, thin, northern european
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
    keywords: >-
      poorly controlled asthmatic, brown mucus plugs, coughs up casts, thick brownish sputum, recurrent wheezing
      flares, low grade fever, malaise, hemoptysis, pleuritic pain, weight loss, repeated steroid courses, antibiotics
      failed, cystic lung disease, mold, damp house, compost, atopy, diffuse wheezes, coarse crackles, clubbing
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
    keywords: >-
      sudden retrosternal pain, radiates to neck, neck pain, neck swelling, painful swallowing, voice change,
      breathless, after forceful coughing, vomiting, straining, weightlifting, labor, wheezing attack, smoking
      cannabis, inhaling cocaine, thin young man, subcutaneous emphysema, crackling under skin, neck crepitus, hamman
      sign, crunching with heartbeat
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
    keywords: >-
      lingering cough, cough since a cold, weeks after viral infection, other symptoms resolved, dry tickly cough,
      nagging cough, tickle in throat, triggered by talking, cold air, laughing, worse at night, coughing fits, throat
      clearing, postnasal drip, little clear mucus, slowly improving, feels well otherwise, sore ribs, disturbs sleep,
      cough syrup ineffective, antibiotics ineffective, clear lungs, well appearing
    findings:
      always: [cough]
      usually: [dry_cough, duration=weeks, onset=gradual, recent_cold]
      often: [postnasal_drip, throat_clearing, cough_at_night, duration=months, cough_chronic]
      sometimes: [nasal_congestion, runny_nose, worse_lying_down, atopy, cough_fits, productive_cough, worse_at_night,
        intermittent, duration=days, fatigue]
      occasionally: [duration=years, worse_in_cold, sore_throat, hoarseness, insomnia, chest_pain_only_on_coughing,
        chest_tightness, recent_antibiotics]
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
    keywords: >-
      persistent dry cough, tickle in throat, scratchy throat, nonproductive hacking cough, started new blood pressure
      medicine, lisinopril, ramipril, enalapril, captopril, perindopril, weeks after starting, hypertension, diabetes,
      day and night, disturbs sleep, annoying, cough syrup ineffective, otherwise well, clear lungs, middle aged woman
    findings:
      always: [cough, dry_cough, ace_inhibitor, hypertension]
      usually: [cough_chronic, new_medicine, onset=gradual]
      often: [duration=weeks, duration=months]
      sometimes: [throat_clearing, cough_at_night, diabetes, intermittent, constant, cough_fits, worse_at_night,
        statins, high_cholesterol]
      occasionally: [duration=years, sore_throat, insomnia, heart_failure, hoarseness, worse_lying_down,
        duration=days, lump_in_throat_feeling]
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
    keywords: >-
      months after coronavirus infection, lingering symptoms, persistent fatigue, brain fog, poor concentration,
      memory problems, post exertional crashes, breathless on exertion, palpitations, racing heart standing, chest
      tightness, altered smell, parosmia, loss of taste, headaches, muscle aches, joint pain, unrefreshing sleep,
      dizziness, lingering cough, fluctuating, unable to resume work, anxiety, hair shedding
    findings:
      always: [fatigue, duration=months]
      usually: [poor_concentration, fatigue_post_exertional, onset=gradual, dry_cough, breathlessness_on_exertion]
      often: [breathlessness, smell_or_taste_loss, muscle_pain, headache, unrefreshing_sleep]
      sometimes: [pcr_positive, palpitations, insomnia, memory_loss, dizziness, chest_tightness, anxiety, cough,
        malaise, general_weakness, duration=years, duration=weeks, joint_pain, intermittent, covid_contact,
        worse_after_exercise, dizziness_on_standing]
      occasionally: [chest_pain, metallic_taste, cough_chronic, postural_tachycardia, low_mood, hair_loss, numbness,
        tinnitus, daytime_sleepiness, nausea, appetite_loss, sore_throat]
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
    keywords: >-
      first days after surgery, postoperative, upper abdominal operation, general anesthesia, shallow breathing,
      splinting from pain, opioids, lying in bed, neglecting incentive spirometer, weak cough, mucus plug, rib injury,
      obese, smoker, mild breathlessness, low grade fever, mild hypoxia, tachypnea, decreased breath sounds at bases,
      basal crackles, dull percussion, trachea pulled toward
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
    keywords: >-
      morbid obesity, severely obese, daytime sleepiness, falls asleep talking, morning headaches, loud snoring,
      breathless on exertion, fatigue, poor concentration, leg swelling, low awake oxygen saturation, shallow
      breathing, plethoric face, cyanosis, thick neck, distant breath sounds, loud p2, raised jvp, pickwickian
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
    keywords: >-
      productive cough most days, months each year, consecutive years, morning phlegm, smoker's cough, thick mucus,
      white or yellow sputum, worse every winter, frequent chest infections, wheeze, exertional breathlessness, heavy
      smoker, pack years, dust and fumes, overweight, cyanotic, blue bloater, coarse rhonchi, expiratory wheezes,
      ankle edema, prolonged expiration
    findings:
      always: [cough, productive_cough, cough_chronic]
      usually: [smoker, duration=years, onset=gradual]
      often: [copious_sputum, worse_in_morning, breathlessness, breathlessness_on_exertion, wheeze,
        frequent_infections, rhonchi]
      sometimes: [obesity, worse_in_cold, fatigue, dust_exposure, duration=months, ex_smoker, chest_tightness,
        recurrent_episodes, purulent_sputum, worsening, copd]
      occasionally: [cyanosis, leg_swelling, cough_at_night, throat_clearing, passive_smoking, chest_pain]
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
    keywords: >-
      progressive exertional dyspnea, breathless for years, minimal cough, scant sputum, weight loss, thin elderly
      smoker, pack years, pink puffer, pursed lip breathing, barrel chest, increased anteroposterior diameter,
      hyperresonant percussion, distant breath sounds, distant heart sounds, prolonged expiration, tripod posture,
      accessory muscles, muscle wasting, low flat diaphragm, breathless dressing
    findings:
      always: [breathlessness, breathlessness_on_exertion, onset=gradual, airflow_obstruction]
      usually: [smoker, barrel_chest, worsening, duration=years, reduced_breath_sounds]
      often: [weight_loss, cough, dry_cough, fatigue, ex_smoker, chest_hyperresonance]
      sometimes: [wheeze, wasting, low_oxygen, duration=months, malaise, appetite_loss, chest_tightness,
        muffled_heart_sounds, accessory_muscle_use, cough_chronic, copd, better_with_rest, worse_with_movement,
        tachypnoea]
      occasionally: [general_weakness, productive_cough, anxiety, insomnia, better_with_inhaler]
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
    keywords: >-
      longstanding lung disease, copd, home oxygen, sleep apnea, heavy smoker, new ankle swelling, worsening
      breathlessness, fatigue, abdominal fullness, right upper quadrant discomfort, weight gain, exertional fainting,
      jugular venous distension, hepatojugular reflux, tender hepatomegaly, pitting edema, ascites, parasternal heave,
      loud p2, tricuspid murmur, cyanosis, barrel chest, wheezes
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
    keywords: >-
      cave exploring, spelunking, bat droppings, bird droppings, cleaning chicken coop, demolishing old barn, ohio
      river valley, mississippi, missouri, kentucky, indiana, fever, chills, dry cough, substernal discomfort,
      headache, myalgia, fatigue, weight loss, night sweats, joint pain, erythema nodosum, tongue ulcer, palatal
      ulcers, hepatosplenomegaly, lymphadenopathy, hiv, infliximab
    findings:
      usually: [fever, cough, dry_cough, animal_contact, animal_contact_bird, fatigue]
      often: [headache, muscle_pain, chest_pain, chills, xray_hilar_nodes, duration=weeks, onset=gradual]
      sometimes: [breathlessness, weight_loss, night_sweats, joint_pain, tender_shin_nodules, weak_immunity,
        outdoor_exposure, malaise, appetite_loss, general_weakness, duration=days, chest_tightness, dust_exposure]
      occasionally: [sweating, mouth_ulcers, enlarged_spleen, enlarged_liver, low_white_count, hiv, recent_travel,
        swollen_glands, duration=months, crackles, rash]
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
    keywords: >-
      cold then breathless, fever, dry cough, worsening shortness of breath, scant sputum, muscle aches, headache,
      fatigue, runny nose, sore throat, chills, chest discomfort, sick contacts, winter outbreak, young child,
      elderly, immunocompromised, pregnant, antibiotics ineffective, tachypnea, hypoxia, diffuse bilateral crackles,
      scattered wheezes, retractions
    findings:
      always: [cough]
      usually: [fever, dry_cough, breathlessness, xray_diffuse_shadowing, fatigue, duration=days, onset=gradual]
      often: [muscle_pain, recent_cold, crackles, headache, tachypnoea, sick_contact, breathlessness_on_exertion]
      sometimes: [low_oxygen, wheeze, runny_nose, sore_throat, chest_pain, chills, malaise, appetite_loss,
        general_weakness, crackles_both_bases, worsening, chest_tightness, nasal_congestion, productive_cough,
        tachycardia, high_fever]
      occasionally: [sweating, weak_immunity, nausea, diarrhoea, vomiting, respiratory_distress, poor_feeding,
        duration=weeks]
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
    keywords: >-
      chest trauma, stab wound, gunshot, car crash, fall onto ribs, broken ribs, anticoagulant, after chest procedure,
      one sided chest pain, breathless, lightheaded, dullness to percussion, decreased breath sounds one side, reduced
      expansion, flat neck veins, hypotension, tachycardia, pale, clammy, chest wall bruising
    findings:
      usually: [injury, chest_injury, chest_pain, breathlessness, chest_dullness, reduced_breath_sounds,
        xray_effusion, tachycardia, duration=hours, onset=sudden, reduced_breath_sounds_one_sided]
      often: [chest_pain_one_sided, hypotension, tachypnoea, pallor, chest_pain_pleuritic]
      sometimes: [anticoagulants, dizziness, penetrating_injury, road_accident, chest_wall_tenderness, bruising, fall,
        low_oxygen, severe_pain, worsening]
      occasionally: [sweating, cough]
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
    keywords: >-
      arizona, phoenix, tucson, california central valley, new mexico, southwest desert, dust storm, earthquake,
      archaeology dig, construction, military training, desert hiking, fever, dry cough, pleuritic chest pain,
      profound fatigue, night sweats, headache, joint aches, arthralgia, tender shin nodules, erythema nodosum, target
      rash, weight loss, antibiotics failed
    findings:
      usually: [fever, cough, fatigue, recent_travel, chest_pain, duration=weeks]
      often: [joint_pain, tender_shin_nodules, night_sweats, dust_exposure, headache, eosinophilia, onset=gradual,
        dry_cough]
      sometimes: [rash, weight_loss, breathlessness, chills, malaise, appetite_loss, sweating, general_weakness,
        outdoor_exposure, chest_pain_pleuritic, xray_consolidation, muscle_pain, duration=days]
      occasionally: [skin_redness, sore_throat, crackles]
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
    keywords: >-
      wet cough since infancy, constant nasal congestion since birth, recurrent ear infections, ear tubes, chronic
      sinus infections, recurrent chest infections, neonatal respiratory distress, infertility, ectopic pregnancy,
      heart sounds on right, dextrocardia, situs inversus, right sided apex beat, nasal polyps, hearing loss, coarse
      crackles, clubbing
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
    keywords: >-
      pet parrot, sick bird, cockatiel, budgerigar, pet shop worker, poultry plant, turkey farm, veterinarian,
      cleaning cages, abrupt fever, severe headache, photophobia, dry cough, myalgia, rigors, breathless, relative
      bradycardia, splenomegaly, crackles, pink facial spots
    findings:
      always: [animal_contact_bird, fever]
      usually: [cough, dry_cough, headache, muscle_pain]
      often: [chills, breathlessness, malaise, duration=days, xray_consolidation]
      sometimes: [photophobia, diarrhoea, enlarged_spleen, headache_severe, crackles, high_fever, fatigue,
        relative_bradycardia, appetite_loss, sweating]
      occasionally: [bradycardia, sore_throat, nausea, chest_pain, duration=weeks]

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
    keywords: >-
      coal miner, worked underground for decades, coal dust, retired miner, appalachia, colliery, progressive
      breathlessness, chronic cough, black sputum, melanoptysis, chest tightness, wheeze, reduced exercise tolerance,
      rheumatoid nodules, crackles, ankle swelling, cyanosis
    findings:
      always: [dust_exposure, onset=gradual, coal_exposure]
      usually: [breathlessness, breathlessness_on_exertion, cough, duration=years]
      often: [productive_cough, cough_chronic, xray_diffuse_shadowing, worsening]
      sometimes: [smoker, fatigue, chest_tightness, duration=months, crackles, wheeze]
      against: [fever]
