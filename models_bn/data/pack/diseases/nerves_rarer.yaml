# Rarer conditions of the brain and nerves.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  progressive_multifocal_leukoencephalopathy:
    name: Progressive multifocal leukoencephalopathy
    synonyms: [PML, JC virus infection]
    icd10: A81.2
    description: >-
      A person with advanced HIV, lymphoma or a transplant, or taking natalizumab or rituximab, has weeks of worsening
      limb weakness, clumsiness, visual field loss, speech difficulty and cognitive decline while afebrile. MRI shows
      multiple asymmetric non-enhancing white matter lesions, and spinal fluid contains JC virus.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 70]
    findings:
      always: [onset=gradual]
      usually: [weak_immunity, duration=weeks, worsening, limb_weakness_one_side, scan_demyelination,
        immunosuppressants, hiv]
      often: [unsteadiness, incoordination, confusion, visual_field_loss, speech_difficulty]
      sometimes: [memory_loss, personality_change, multiple_sclerosis, seizure, duration=months]
      occasionally: [transplant]
      against: [fever, neck_stiffness]

  cerebral_toxoplasmosis:
    name: Cerebral toxoplasmosis
    synonyms: [toxoplasma encephalitis]
    icd10: B58.2
    description: >-
      A person with untreated HIV and a CD4 count below 100, or a transplant, has days to weeks of headache, fever,
      confusion, seizures and weakness of one side. There may be exposure to cats or undercooked meat. Imaging shows
      multiple ring-enhancing lesions with oedema in the basal ganglia.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 60]
    findings:
      always: [scan_brain_mass]
      usually: [hiv, headache, confusion, toxoplasma_test_positive]
      often: [fever, seizure, limb_weakness_one_side, duration=weeks, duration=days, onset=gradual]
      sometimes: [missed_medicines, speech_difficulty, weight_loss, personality_change, mouth_white_patches, vomiting]

  neurosyphilis:
    name: Neurosyphilis
    synonyms: [tabes dorsalis, general paresis]
    icd10: A52.3
    description: >-
      Years after an untreated painless genital sore, an adult develops personality change, grandiosity and memory
      loss (general paresis), or lightning pains in the legs, incontinence and a stamping broad-based gait (tabes
      dorsalis). Pupils are small and irregular, constricting to accommodation yet fixed to light (Argyll Robertson).
      Position sense and reflexes are lost, Romberg test is positive and VDRL reactive.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 75]
    findings:
      always: [syphilis_test_positive, onset=gradual]
      usually: [unsteadiness, duration=months]
      often: [pupil_light_near, position_sense_loss, shooting_pain, reduced_reflexes, previous_sti, memory_loss,
        personality_change, unprotected_sex, csf_protein_raised, csf_white_cells]
      sometimes: [urinary_incontinence, leg_pain, numbness_both_feet, hiv, duration=years, pupils_small, pupil_fixed]
      occasionally: [delusions, elevated_mood]

  multiple_system_atrophy:
    name: Multiple system atrophy
    synonyms: [Shy-Drager syndrome]
    icd10: G90.3
    description: >-
      An adult in their fifties or sixties has slowness, rigidity or cerebellar unsteadiness with early severe
      autonomic failure: fainting on standing from orthostatic hypotension, urinary incontinence or retention,
      erectile dysfunction and reduced sweating. Slurred speech, night-time stridor and dream enactment occur, and
      levodopa helps little.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 72]
    findings:
      always: [onset=gradual]
      usually: [postural_hypotension, dizziness_on_standing, slow_movement, rigidity, urinary_incontinence]
      often: [unsteadiness, incoordination, erectile_dysfunction, recurrent_falls, fainting, constipation,
        duration=years, duration=months, slurred_speech]
      sometimes: [acts_out_dreams, tremor, urinary_retention, scan_brain_atrophy, shuffling_gait]
      occasionally: [stridor]
      against: [hallucinations, memory_loss]

  corticobasal_degeneration:
    name: Corticobasal degeneration
    icd10: G31.85
    description: >-
      An older adult has one progressively stiff, clumsy, useless arm that takes fixed postures, jerks and seems to
      move on its own (alien limb). There is markedly asymmetric rigidity, inability to perform learned gestures
      (apraxia) and failure to recognise objects by touch, with later speech and cognitive decline.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [58, 80]
    findings:
      always: [onset=gradual]
      usually: [rigidity, slow_movement, dystonia, duration=years, apraxia]
      often: [muscle_jerks, limb_weakness_one_side, unsteadiness, speech_difficulty, recurrent_falls, worsening,
        incoordination, scan_brain_atrophy]
      sometimes: [memory_loss, duration=months]
      against: [tremor_at_rest, fever]

  spinocerebellar_ataxia:
    name: Spinocerebellar ataxia
    synonyms: [hereditary ataxia]
    icd10: G11.8
    description: >-
      An adult with affected relatives in successive generations has years of slowly worsening imbalance, clumsy hands
      and slurred, scanning speech. Examination shows a wide-based staggering gait, nystagmus, slow saccades,
      intention tremor, past-pointing and irregular alternating movements. MRI shows cerebellar atrophy.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    findings:
      always: [unsteadiness, onset=gradual]
      usually: [incoordination, slurred_speech, family_history_neurological, duration=years, worsening,
        scan_brain_atrophy]
      often: [nystagmus, family_history_same_problem, tremor_on_action, recurrent_falls]
      sometimes: [swallowing_difficulty, brisk_reflexes]
      against: [heavy_alcohol, fever]

  alcoholic_cerebellar_degeneration:
    name: Alcoholic cerebellar degeneration
    icd10: G31.2
    description: >-
      After many years of heavy drinking, a middle-aged adult has months of worsening unsteadiness and falls even when
      sober. The gait is wide-based and lurching, with truncal sway and poor tandem and heel-shin tests, while the
      arms, speech and cognition are relatively spared. Imaging shows atrophy of the vermis.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 70]
    findings:
      always: [heavy_alcohol, unsteadiness]
      usually: [incoordination, onset=gradual, scan_brain_atrophy]
      often: [recurrent_falls, duration=months, duration=years, poor_diet, worsening]
      sometimes: [tremor_on_action, slurred_speech, nystagmus, numbness_both_feet]
      against: [confusion, fever]

  korsakoff_syndrome:
    name: Korsakoff syndrome
    synonyms: [alcoholic amnestic disorder]
    icd10: F10.96
    description: >-
      A long-term heavy drinker with poor nutrition and thiamine deficiency has a lasting inability to form new
      memories, forgetting conversations within minutes and filling the gaps with invented, plausible stories
      (confabulation). The patient is alert, apathetic and unaware of the problem, with preserved attention and
      sometimes residual nystagmus and unsteady gait.
    urgency: urgent
    frequency: very_rare
    peak_ages: [45, 72]
    findings:
      always: [memory_loss]
      usually: [heavy_alcohol, confabulation, amnesia]
      often: [poor_diet, confusion, duration=months, onset=gradual, flat_affect, unsteadiness, loss_of_interest]
      sometimes: [personality_change, numbness_both_feet, nystagmus, homeless, scan_brain_atrophy, duration=years]
      against: [fever]

  ataxia_telangiectasia:
    name: Ataxia-telangiectasia
    icd10: G11.3
    description: >-
      A toddler becomes increasingly wobbly and clumsy after learning to walk, with slurred speech, difficulty
      directing the eyes and recurrent sinus and chest infections. Tufts of dilated blood vessels appear on the
      conjunctivae and ears. IgA is low and alpha-fetoprotein raised.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 10]
    findings:
      always: [unsteadiness]
      usually: [incoordination, facial_thread_veins, frequent_infections, onset=gradual]
      often: [developmental_delay, slurred_speech, red_eye, poor_growth, duration=years, duration=months]
      sometimes: [nystagmus, chorea, cough, consanguinity]

  tuberous_sclerosis:
    name: Tuberous sclerosis
    icd10: Q85.1
    description: >-
      An infant or child has seizures or spasms, developmental delay and autistic traits, with pale oval ash-leaf
      macules, red papules over the nose and cheeks (angiofibromas), a leathery shagreen patch on the lower back and
      fibromas around the nails. Imaging shows subependymal nodules, cardiac rhabdomyoma or renal angiomyolipoma.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 20]
    findings:
      usually: [ash_leaf_patches, seizure, pale_patches]
      often: [developmental_delay, infant_spasms, rash_face, rash_papular, poor_performance,
        family_history_same_problem, duration=years]
      sometimes: [poor_social_contact, scan_kidney_mass, heart_murmur, duration=months, hyperactivity, skin_growth,
        eeg_epileptiform]

  sturge_weber_syndrome:
    name: Sturge-Weber syndrome
    icd10: Q85.89
    description: >-
      A child born with a flat red-purple port-wine stain over one forehead and upper eyelid develops focal seizures
      and weakness on the opposite side, developmental delay and glaucoma with an enlarged eye. Imaging shows a
      leptomeningeal angioma with tram-track cortical calcification.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 12]
    findings:
      always: [port_wine_stain]
      usually: [seizure, skin_discolouration, seizure_focal, skin_mark_from_birth, present_from_birth]
      often: [developmental_delay, raised_eye_pressure, limb_weakness_one_side, rash_face]
      sometimes: [headache, visual_field_loss, duration=months, duration=years]

  neurofibromatosis_type_2:
    name: Neurofibromatosis type 2
    synonyms: [NF2]
    icd10: Q85.02
    description: >-
      A teenager or young adult, often with a parent who went deaf or had brain tumours, has gradual hearing loss in
      both ears, tinnitus and imbalance, sometimes with facial weakness, early cataracts and a few skin nodules. MRI
      shows bilateral vestibular schwannomas at the cerebellopontine angles.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 35]
    findings:
      usually: [hearing_loss_both_ears, hearing_loss_sensorineural, tinnitus, onset=gradual, scan_brain_mass]
      often: [unsteadiness, family_history_same_problem, cloudy_lens, duration=months, duration=years]
      sometimes: [headache, skin_growth, facial_droop, vertigo]

  von_hippel_lindau:
    name: Von Hippel-Lindau disease
    icd10: Q85.83
    description: >-
      A young adult with a family history of kidney, adrenal or brain tumours has headache and unsteadiness, visual
      loss, blood in the urine, or spells of palpitations, sweating and hypertension. There are retinal and cerebellar
      haemangioblastomas, renal and pancreatic cysts and sometimes a raised haematocrit.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 45]
    findings:
      usually: [family_history_cancer, onset=gradual]
      often: [headache, unsteadiness, scan_brain_mass, scan_kidney_mass, blurred_vision, family_history_same_problem,
        duration=months, incoordination]
      sometimes: [high_blood_pressure_reading, blood_in_urine, palpitations, retinal_haemorrhages, vision_loss,
        scan_kidney_cysts]
      occasionally: [high_haemoglobin, sweating]

  medulloblastoma:
    name: Cerebellar tumour of childhood
    synonyms: [medulloblastoma, pilocytic astrocytoma]
    icd10: C71.6
    description: >-
      A young child has weeks of worsening headache and vomiting on waking in the morning, with lethargy, clumsiness,
      falls, double vision or a head tilt. There is a wide-based staggering gait, truncal ataxia, nystagmus,
      past-pointing and papilloedema. MRI shows a posterior fossa mass obstructing the fourth ventricle.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [2, 14]
    findings:
      always: [scan_brain_mass]
      usually: [headache, vomiting, unsteadiness, duration=weeks, worsening, incoordination, headache_on_waking]
      often: [papilloedema, nystagmus, irritability, onset=gradual, worse_in_morning]
      sometimes: [double_vision, recurrent_falls, lethargic_child]
      against: [fever, diarrhoea]

  craniopharyngioma:
    name: Craniopharyngioma
    icd10: D44.4
    description: >-
      A child or teenager has months of headaches, bumping into things from loss of side vision (bitemporal
      hemianopia), slowed growth with short stature, delayed puberty, weight gain and excessive thirst and urination.
      Imaging shows a calcified cystic suprasellar mass pressing on the optic chiasm.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 18]
    findings:
      always: [scan_brain_mass, onset=gradual]
      usually: [headache, visual_field_loss]
      often: [poor_growth, late_puberty, polyuria, thirst, duration=months, vomiting]
      sometimes: [weight_gain, fatigue, papilloedema, cold_intolerance]
      against: [fever]

  pineal_tumour:
    name: Pineal tumour
    synonyms: [pinealoma, Parinaud syndrome]
    icd10: D44.5
    description: >-
      A boy or young man has weeks of headache, vomiting and blurred or double vision, sometimes with precocious
      puberty. He cannot look up, the eyelids are retracted, the eyes jerk inwards on attempted upgaze and the pupils
      react to near focus but poorly to light (Parinaud), with papilloedema.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [8, 25]
    findings:
      always: [scan_brain_mass]
      usually: [headache, gaze_palsy, onset=gradual]
      often: [vomiting, papilloedema, pupil_light_near, double_vision, duration=weeks]
      sometimes: [early_puberty, unsteadiness, insomnia, duration=months]

  brain_metastases:
    name: Brain metastases
    synonyms: [secondary brain tumour]
    icd10: C79.31
    description: >-
      An older adult with lung, breast, kidney or bowel cancer or melanoma, or a smoker losing weight, has days to
      weeks of worsening morning headache, vomiting, new seizures, confusion, personality change, unsteadiness or
      weakness of one side. There may be papilloedema. MRI shows multiple round enhancing lesions at the grey-white
      junction with surrounding oedema.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [50, 82]
    findings:
      always: [scan_brain_mass]
      usually: [cancer, headache, duration=weeks, worsening]
      often: [limb_weakness_one_side, confusion, seizure, vomiting, weight_loss, onset=gradual]
      sometimes: [unsteadiness, personality_change, speech_difficulty, headache_on_waking, papilloedema, smoker,
        cough]
      against: [fever]

  pituitary_apoplexy:
    name: Pituitary apoplexy
    icd10: E23.6
    description: >-
      An adult, often with a known adenoma or earlier loss of libido or periods, has a sudden severe headache behind
      the eyes, vomiting, loss of side vision (bitemporal hemianopia), double vision and a drooping eyelid.
      Drowsiness, hypotension and low sodium follow. Imaging shows haemorrhage in an enlarged sella.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 70]
    findings:
      always: [headache, onset=sudden]
      usually: [headache_severe, visual_field_loss, vomiting, duration=hours]
      often: [headache_thunderclap, double_vision, eye_movement_limited, hypotension, drooping_eyelid]
      sometimes: [confusion, low_libido, low_sodium, cortisol_low, neck_stiffness, eye_pain_behind,
        reduced_consciousness, blurred_vision, nausea]

  neuromyelitis_optica:
    name: Neuromyelitis optica
    synonyms: [Devic disease]
    icd10: G36.0
    description: >-
      A woman has severe attacks of painful visual loss in one or both eyes and of leg weakness, numbness with a
      sensory level and urinary retention, recovering poorly, sometimes with intractable hiccups and vomiting. MRI
      shows a cord lesion spanning three or more segments, and aquaporin-4 antibodies are present.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.85
    findings:
      usually: [vision_loss, limb_weakness_both_legs, eye_pain_on_movement, duration=days, scan_demyelination]
      often: [sensory_level, urinary_retention, numbness_leg, recurrent_episodes, previous_optic_neuritis,
        brisk_reflexes]
      sometimes: [hiccups, vomiting, autoimmune_disease, back_pain]

  acute_disseminated_encephalomyelitis:
    name: Acute disseminated encephalomyelitis
    synonyms: [ADEM]
    icd10: G04.00
    description: >-
      One to three weeks after a viral infection or vaccination, a child develops headache, fever, drowsiness,
      confusion or irritability with several deficits at once: limb weakness, ataxia, visual loss, cranial nerve
      palsies or seizures. MRI shows large, fluffy, bilateral white matter lesions of the same age.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [3, 20]
    findings:
      usually: [confusion, recent_cold, duration=days, scan_demyelination, limb_weakness]
      often: [headache, fever, unsteadiness, vomiting, reduced_consciousness, brisk_reflexes, csf_white_cells,
        csf_protein_raised]
      sometimes: [seizure, vision_loss, recent_vaccination, irritability]

  autoimmune_encephalitis:
    name: Autoimmune encephalitis
    synonyms: [anti-NMDA receptor encephalitis, limbic encephalitis]
    icd10: G04.81
    description: >-
      A young woman, sometimes with an ovarian teratoma, has a flu-like prodrome and then days to weeks of anxiety,
      insomnia, paranoia, hallucinations, bizarre behaviour and memory loss. Seizures, mutism, involuntary chewing and
      grimacing movements, unstable pulse and blood pressure and reduced consciousness follow. Spinal fluid contains
      NMDA receptor antibodies.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [15, 45]
    female_share: 0.75
    findings:
      usually: [personality_change, confusion, seizure, memory_loss, duration=weeks]
      often: [hallucinations, agitation, delusions, chorea, insomnia, csf_white_cells, headache, lip_smacking]
      sometimes: [catatonia, fever, tachycardia, adnexal_mass, anxiety, reduced_consciousness, recent_cold,
        eeg_epileptiform, speech_difficulty]
      against: [severe_mental_illness]

  osmotic_demyelination:
    name: Osmotic demyelination syndrome
    synonyms: [central pontine myelinolysis]
    icd10: G37.2
    description: >-
      Two to six days after rapid correction of severe hyponatraemia, a malnourished or alcohol-dependent patient who
      had been improving develops slurred speech, difficulty swallowing and weakness of all four limbs with brisk
      reflexes, sometimes becoming locked in with only eye movements. MRI shows central pontine myelinolysis.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 70]
    findings:
      usually: [limb_weakness, slurred_speech, swallowing_difficulty, recent_hospital_stay, duration=days, low_sodium]
      often: [heavy_alcohol, confusion, brisk_reflexes, reduced_consciousness, upgoing_plantar]
      sometimes: [poor_diet, double_vision]
      against: [fever]

  anterior_spinal_artery_syndrome:
    name: Spinal cord infarction
    synonyms: [anterior spinal artery syndrome]
    icd10: G95.11
    description: >-
      After aortic aneurysm repair, dissection or profound hypotension, an older adult has sudden back pain, flaccid
      paralysis of both legs and urinary retention. Pain and temperature sensation are lost below a level on the
      trunk, while vibration and position sense are preserved.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [50, 82]
    findings:
      always: [limb_weakness_both_legs, onset=sudden]
      usually: [temperature_sense_loss, duration=hours, urinary_retention, sensory_level]
      often: [back_pain, recent_surgery, known_aneurysm, reduced_reflexes, hypertension]
      sometimes: [faecal_incontinence]
      against: [position_sense_loss, fever]

  brown_sequard_syndrome:
    name: Brown-Séquard syndrome
    synonyms: [cord hemisection]
    icd10: G83.81
    description: >-
      After a stab or gunshot wound to the back or neck, or another lesion of half the spinal cord (hemisection), one
      leg is weak with brisk reflexes and loss of vibration and position sense, while the opposite leg loses pain and
      temperature sensation from a little below the level.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [16, 55]
    findings:
      always: [limb_weakness]
      usually: [temperature_sense_loss, position_sense_loss, limb_weakness_one_side, injury, penetrating_injury,
        back_injury]
      often: [sensory_level, upgoing_plantar, onset=sudden, duration=hours]
      sometimes: [back_pain, neck_injury, brisk_reflexes]
      against: [facial_droop, aphasia]

  subacute_combined_degeneration:
    name: Subacute combined degeneration of the cord
    icd10: G32.0
    description: >-
      A vegan, a user of nitrous oxide, or someone with pernicious anaemia or gastric or ileal surgery has weeks to
      months of symmetrical tingling in the feet and hands, stiff weak legs and unsteadiness worse in the dark.
      Vibration and position sense are lost, Romberg test is positive and plantars are extensor, with brisk knee and
      absent ankle jerks. Vitamin B12 is low and methylmalonic acid raised.
    urgency: urgent
    frequency: very_rare
    peak_ages: [40, 80]
    findings:
      always: [low_b12, onset=gradual]
      usually: [position_sense_loss, numbness_both_feet, unsteadiness, duration=months]
      often: [limb_weakness_both_legs, upgoing_plantar, anaemia_macrocytic, spasticity, fatigue, numbness_hand]
      sometimes: [vegan_diet, stomach_surgery, sore_tongue, memory_loss, recurrent_falls, reduced_reflexes,
        brisk_reflexes, pallor]
      occasionally: [inhalant_use]

  poliomyelitis:
    name: Poliomyelitis
    synonyms: [polio]
    icd10: A80.30
    description: >-
      An unvaccinated child from an endemic area has fever, sore throat, headache, neck stiffness and muscle pain,
      followed within days by asymmetric flaccid paralysis, usually of one leg and mainly proximal. Reflexes are
      absent and sensation is intact; the limb later wastes. Swallowing and breathing may fail.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [1, 15]
    findings:
      always: [limb_weakness]
      usually: [unvaccinated, fever, reduced_reflexes, duration=days]
      often: [muscle_pain, high_risk_travel, headache, neck_stiffness, fasciculations, csf_white_cells]
      sometimes: [sore_throat, vomiting, muscle_wasting]
      against: [numbness, brisk_reflexes]

  juvenile_myoclonic_epilepsy:
    name: Juvenile myoclonic epilepsy
    icd10: G40.B09
    description: >-
      A healthy teenager has sudden brief jerks of both arms soon after waking, while fully conscious, dropping or
      flinging a toothbrush or breakfast cup, and then a generalised convulsion after sleep deprivation, alcohol or
      flashing lights. Relatives may have seizures. EEG shows generalised polyspike and wave.
    urgency: routine
    frequency: very_rare
    peak_ages: [12, 22]
    findings:
      always: [muscle_jerks]
      usually: [worse_in_morning, recurrent_episodes, seizure_generalised, eeg_epileptiform]
      often: [brief_episodes, family_history_seizures, insomnia, duration=months, post_ictal, sleep_deprivation]
      sometimes: [staring_spells, recent_alcohol, tongue_biting]
      against: [fever, limb_weakness]

  temporal_lobe_epilepsy:
    name: Focal epilepsy with impaired awareness
    synonyms: [temporal lobe epilepsy, complex partial seizures]
    icd10: G40.209
    description: >-
      A person, sometimes with prolonged febrile convulsions in childhood, has recurrent stereotyped spells beginning
      with a rising feeling in the stomach, déjà vu, fear or an odd smell such as burning rubber. They then stare
      blankly, unresponsive for one or two minutes, with lip smacking, chewing or fumbling hands (automatisms), and
      afterwards are confused, tired and amnesic (complex partial seizure).
    urgency: routine
    frequency: rare
    peak_ages: [8, 60]
    findings:
      usually: [staring_spells, recurrent_episodes, brief_episodes, post_ictal, lip_smacking]
      often: [aura, seizure_focal, amnesia, feeling_unreal, confusion, duration=months, odd_smell_or_rising_feeling,
        eeg_epileptiform]
      sometimes: [seizure_generalised, hallucinations, nausea, metallic_taste, headache, unresponsive, epilepsy,
        fatigue, sense_of_doom, duration=years]
      against: [fever]

  dissociative_seizures:
    name: Dissociative seizures
    synonyms: [psychogenic nonepileptic seizures, pseudoseizures]
    icd10: F44.5
    description: >-
      A young adult, often a woman with past abuse or psychiatric illness, has prolonged, waxing and waning shaking
      attacks in front of others at times of stress (psychogenic non-epileptic). The eyes are tightly closed and
      resist opening, with side-to-side head movement, pelvic thrusting, asynchronous thrashing and crying. Recovery
      is prompt, often with recall, and video EEG is normal during an attack.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 45]
    female_share: 0.75
    findings:
      always: [seizure]
      usually: [seizure_eyes_closed, recurrent_episodes]
      often: [stress, psychological_trauma, mental_illness, seizure_prolonged, anxiety, inconsistent_signs]
      sometimes: [low_mood, duration=months, tremor, muscle_jerks]
      against: [tongue_biting, post_ictal, urinary_incontinence, eeg_epileptiform]

  sydenham_chorea:
    name: Sydenham chorea
    icd10: I02.9
    description: >-
      One to six months after a streptococcal sore throat, a school-age child, more often a girl, becomes fidgety,
      clumsy and emotionally labile, with worsening handwriting and involuntary, jerky, purposeless movements of the
      face and limbs that stop in sleep. There is hypotonia, a milkmaid grip, a darting tongue and sometimes a heart
      murmur.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 16]
    female_share: 0.65
    findings:
      always: [chorea]
      usually: [recent_throat_infection, duration=weeks]
      often: [mood_swings, irritability, incoordination, poor_performance, onset=gradual]
      sometimes: [heart_murmur, slurred_speech, joint_pain, floppy, obsessions, hyperactivity, muscle_jerks, tics]
      against: [family_history_chorea]

  akathisia:
    name: Drug-induced akathisia
    icd10: G25.71
    description: >-
      Days to weeks after starting or increasing an antipsychotic such as haloperidol, risperidone or aripiprazole, or
      metoclopramide, a person feels distressing inner restlessness and is unable to sit still. All day they pace,
      rock, shift from foot to foot, march on the spot and cross and uncross their legs.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 65]
    findings:
      always: [inner_restlessness]
      usually: [antipsychotics, agitation, new_medicine]
      often: [anxiety, severe_mental_illness, insomnia, duration=days, duration=weeks, restless_legs, hyperactivity]
      sometimes: [irritability, antidepressants]
      against: [fever, rigidity]

  becker_muscular_dystrophy:
    name: Becker or limb-girdle muscular dystrophy
    synonyms: [limb girdle muscular dystrophy]
    icd10: G71.09
    description: >-
      An older boy or young adult, often with affected relatives, has years of slowly increasing hip and shoulder
      weakness, with difficulty running, climbing stairs and rising from the floor, and cramps on exercise, yet still
      walks after sixteen. Calves are enlarged and the gait waddling. Creatine kinase is high and cardiomyopathy may
      develop.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 35]
    female_share: 0.25
    findings:
      always: [limb_weakness_proximal, onset=gradual]
      usually: [creatine_kinase_raised, duration=years]
      often: [large_calves, waddling_gait, family_history_muscle_disease, muscle_wasting, recurrent_falls]
      sometimes: [muscle_cramps, toe_walking, winged_scapula]
      against: [numbness, rash]

  inclusion_body_myositis:
    name: Inclusion body myositis
    icd10: G72.41
    description: >-
      A man over fifty has years of painless, asymmetric weakness, with knees buckling, falls, trouble rising from
      chairs, a weak grip and difficulty swallowing. The quadriceps and forearm finger flexors are wasted. Creatine
      kinase is mildly raised and biopsy shows rimmed vacuoles.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [55, 82]
    female_share: 0.3
    findings:
      always: [limb_weakness, onset=gradual]
      usually: [weak_grip, limb_weakness_proximal, muscle_wasting, duration=years]
      often: [recurrent_falls, swallowing_difficulty, creatine_kinase_raised, worsening]
      sometimes: [foot_drop]
      against: [numbness, rash, fasciculations]

  drug_induced_myopathy:
    name: Drug-induced myopathy
    synonyms: [statin myopathy, steroid myopathy]
    icd10: G72.0
    description: >-
      Weeks to months after starting a statin such as simvastatin or atorvastatin, especially with a fibrate or
      macrolide, or during long-term prednisolone or colchicine, an adult has symmetrical muscle aching, cramps or
      weakness of the thighs and shoulders, with difficulty climbing stairs and rising from a chair. Sensation and
      reflexes are normal; creatine kinase is raised with statins.
    urgency: routine
    frequency: rare
    peak_ages: [45, 82]
    findings:
      usually: [muscle_pain, limb_weakness_proximal, statins, onset=gradual]
      often: [creatine_kinase_raised, new_medicine, duration=weeks, fatigue, muscle_cramps, high_cholesterol]
      sometimes: [steroids, muscle_tenderness, duration=months, thigh_pain, general_weakness]
      occasionally: [recent_antibiotics, dark_urine]
      against: [rash, fever, numbness]

  periodic_paralysis:
    name: Periodic paralysis
    synonyms: [hypokalaemic periodic paralysis]
    icd10: G72.3
    description: >-
      A teenager or young man, with affected relatives or an overactive thyroid, has recurrent attacks of painless
      flaccid weakness of all limbs, on waking or resting after hard exercise or a large carbohydrate meal. Reflexes
      are reduced while sensation and consciousness are preserved. Potassium is low during attacks, which resolve in
      hours.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [10, 35]
    female_share: 0.25
    findings:
      always: [limb_weakness]
      usually: [recurrent_episodes, onset=sudden, duration=hours, low_potassium, reduced_reflexes]
      often: [limb_weakness_proximal, worse_after_exercise, family_history_same_problem, worse_in_morning]
      sometimes: [thyroid_disease]
      against: [numbness, fever]

  brachial_neuritis:
    name: Brachial neuritis
    synonyms: [Parsonage-Turner syndrome, neuralgic amyotrophy]
    icd10: G54.5
    description: >-
      After a viral illness, vaccination or surgery, an adult has abrupt, severe, constant pain in one shoulder and
      upper arm, worst at night. As it fades over a week or two, patchy weakness and wasting of the shoulder girdle
      appear, often with a winged scapula, while passive movement stays full (Parsonage-Turner).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 60]
    findings:
      always: [shoulder_pain]
      usually: [limb_weakness, severe_pain, onset=sudden]
      often: [arm_pain, muscle_wasting, winged_scapula, recent_cold, duration=weeks, worse_at_night]
      sometimes: [numbness_arm, recent_vaccination]
      against: [injury, neck_pain]

  sixth_nerve_palsy:
    name: Sixth nerve palsy
    synonyms: [abducens palsy]
    icd10: H49.20
    description: >-
      An older adult with diabetes or hypertension, or someone with raised intracranial pressure, has horizontal
      double vision with images side by side, worse at distance and looking to the affected side, which clears on
      covering one eye. The eye is turned inwards and fails to abduct (abducens, lateral rectus).
    urgency: urgent
    frequency: very_rare
    peak_ages: [45, 82]
    findings:
      always: [double_vision]
      usually: [eye_movement_limited, squint]
      often: [diabetes, hypertension, duration=days, onset=sudden]
      sometimes: [headache, eye_pain, head_injury]
      against: [drooping_eyelid, pupils_unequal, fatigable_weakness]

  fourth_nerve_palsy:
    name: Fourth nerve palsy
    synonyms: [trochlear palsy]
    icd10: H49.10
    description: >-
      After a head injury, or with diabetes, a person has vertical or tilted double vision, worse looking down, as
      when reading or going downstairs. They tilt the head to the opposite shoulder to compensate. The affected eye
      sits higher, especially in adduction (trochlear, superior oblique).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 75]
    findings:
      always: [double_vision]
      usually: [squint]
      often: [wry_neck, head_injury, eye_movement_limited, duration=days, onset=sudden]
      sometimes: [diabetes, hypertension, dizziness]
      against: [drooping_eyelid, pupils_unequal]

  glossopharyngeal_neuralgia:
    name: Glossopharyngeal neuralgia
    icd10: G52.1
    description: >-
      An older adult has paroxysms of severe stabbing or electric pain lasting seconds on one side of the throat,
      tonsil, base of the tongue and deep in the ear, triggered by swallowing, talking, coughing or yawning,
      occasionally with fainting. The throat looks normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [45, 80]
    findings:
      usually: [sore_throat_one_sided, shooting_pain, brief_episodes, painful_swallowing, recurrent_episodes,
        severe_pain]
      often: [ear_pain, duration=weeks, duration=months]
      sometimes: [jaw_pain, fainting]
      against: [fever, red_throat]

  paroxysmal_hemicrania:
    name: Paroxysmal hemicrania
    icd10: G44.039
    description: >-
      An adult, often a woman, has five to forty attacks a day of severe, strictly one-sided pain around the eye and
      temple, each lasting two to thirty minutes, with tearing, a red eye, a blocked or runny nostril and a drooping
      lid on that side. It responds completely to indometacin.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.65
    findings:
      always: [headache, headache_one_sided]
      usually: [headache_with_eye_watering, brief_episodes, eased_by_nsaids, headache_daily]
      often: [eye_pain, headache_severe, duration=months, recurrent_episodes, watery_eyes, red_eye, headache_temple]
      sometimes: [nasal_congestion, runny_nose, drooping_eyelid]
      against: [fever, aura]

  spina_bifida:
    name: Spina bifida or tethered cord
    synonyms: [myelomeningocele, tethered cord]
    icd10: Q05.9
    description: >-
      A baby, whose mother may have lacked folic acid or taken valproate, has a midline sac, tuft of hair, dimple,
      fatty lump or birthmark over the lower back. There may be leg weakness and numbness, club or high-arched feet,
      scoliosis, constipation and urinary incontinence, worsening with growth (myelomeningocele, neural tube defect).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 12]
    findings:
      always: [sacral_tuft]
      usually: [present_from_birth]
      often: [limb_weakness_both_legs, urinary_incontinence, constipation, turned_in_foot, high_arched_feet]
      sometimes: [large_head, back_pain, spinal_curve, recurrent_urine_infections, numbness_leg, duration=years]

  hypertensive_encephalopathy:
    name: Hypertensive encephalopathy
    synonyms: [posterior reversible encephalopathy syndrome]
    icd10: I67.4
    description: >-
      A person with very high blood pressure, often after stopping tablets or with kidney disease, has hours to days
      of worsening headache, vomiting, blurred vision or cortical blindness, confusion, drowsiness and seizures. The
      fundi show papilloedema, flame haemorrhages and exudates. MRI shows reversible posterior white matter oedema.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [30, 75]
    findings:
      always: [very_high_blood_pressure]
      usually: [headache, confusion, hypertension]
      often: [seizure, blurred_vision, vomiting, papilloedema, missed_medicines, duration=hours, duration=days]
      sometimes: [vision_loss, reduced_consciousness, chronic_kidney_disease, retinal_haemorrhages,
        retinal_arterioles_narrow, nausea]
      against: [fever]

  herpes_encephalitis:
    name: Herpes simplex encephalitis
    synonyms: [HSV encephalitis]
    icd10: B00.4
    description: >-
      Over two to five days a previously well adult or child has fever and headache, then confusion, bizarre
      behaviour, memory loss and difficulty finding words. Focal seizures, imagined foul smells and drowsiness follow.
      MRI shows swelling and haemorrhage in one or both temporal lobes, spinal fluid has lymphocytes and red cells,
      and EEG shows periodic temporal discharges.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    findings:
      usually: [fever, confusion, headache, csf_white_cells, duration=days, personality_change, worsening,
        csf_protein_raised]
      often: [seizure, seizure_focal, aphasia, memory_loss, reduced_consciousness, csf_blood, eeg_epileptiform]
      sometimes: [odd_smell_or_rising_feeling, hallucinations, agitation, vomiting, nausea, limb_weakness_one_side,
        neck_stiffness, brisk_reflexes, high_fever, malaise, lip_smacking]
      occasionally: [lip_blisters, delusions, photophobia]
      against: [duration=years, recurrent_episodes]

  lacunar_stroke:
    name: Lacunar stroke
    synonyms: [lacunar infarct, pure motor stroke]
    icd10: I63.81
    description: >-
      An older adult with long-standing hypertension or diabetes has sudden or stuttering weakness affecting the face,
      arm and leg of one side equally (pure motor), or numbness of one whole side (pure sensory), or slurred speech
      with a clumsy hand. Alertness, language and visual fields are preserved. MRI shows a small deep infarct in the
      internal capsule, thalamus or pons.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 90]
    findings:
      usually: [onset=sudden, duration=hours, hypertension, limb_weakness_one_side, scan_brain_infarct,
        high_blood_pressure_reading]
      often: [diabetes, slurred_speech, facial_droop, facial_droop_forehead_spared, numbness_one_side, smoker,
        high_cholesterol]
      sometimes: [incoordination, weak_grip, upgoing_plantar, brisk_reflexes, duration=days, unsteadiness,
        numbness_face, numbness_arm, numbness_leg]
      against: [visual_disturbance, confusion, seizure, reduced_consciousness, symptoms_resolved, headache]

  amaurosis_fugax:
    name: Amaurosis fugax
    synonyms: [transient monocular blindness]
    icd10: G45.3
    description: >-
      An older smoker with hypertension or high cholesterol has sudden painless loss of vision in one eye, like a
      curtain or shade coming down, lasting seconds to minutes and then clearing completely. It may recur. There is
      often a carotid bruit on that side, and sometimes a bright cholesterol plaque in a retinal arteriole.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 88]
    findings:
      always: [vision_loss, vision_loss_transient, vision_loss_one_eye, vision_loss_painless]
      usually: [onset=sudden, symptoms_resolved, brief_episodes, sudden_vision_loss, hypertension]
      often: [vision_loss_curtain, arterial_bruit, high_cholesterol, smoker, recurrent_episodes, duration=hours]
      sometimes: [diabetes, coronary_disease, duration=days, duration=weeks, blurred_vision]
      against: [eye_pain, red_eye, headache, limb_weakness]

  vertebrobasilar_insufficiency:
    name: Vertebrobasilar insufficiency
    icd10: G45.0
    description: >-
      An older adult with hypertension, diabetes or smoking has recurrent spells lasting minutes of vertigo and
      unsteadiness with double or dim vision, slurred speech, tingling around the mouth or sudden drop attacks.
      Turning or extending the neck or standing may provoke them. Examination between attacks is normal.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [60, 90]
    findings:
      usually: [dizziness, vertigo, recurrent_episodes, brief_episodes, hypertension, unsteadiness]
      often: [double_vision, slurred_speech, onset=sudden, high_cholesterol, symptoms_resolved, duration=weeks]
      sometimes: [fall, diabetes, smoker, nausea, numbness_around_mouth, headache_occipital, duration=months,
        blurred_vision, arterial_bruit, fainting]
      against: [hearing_loss, dix_hallpike, fever]

  unruptured_brain_aneurysm:
    name: Unruptured brain aneurysm
    synonyms: [posterior communicating artery aneurysm]
    icd10: I67.1
    description: >-
      A middle-aged smoker with hypertension, polycystic kidneys or relatives who had a brain bleed develops new pain
      behind one eye with double vision, a drooping lid and a dilated, unreactive pupil. The eye lies down and out.
      Angiography shows a saccular outpouching on the circle of Willis.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [40, 70]
    findings:
      usually: [headache, eye_pain_behind, pupils_unequal, drooping_eyelid]
      often: [double_vision, pupils_large, pupil_fixed, eye_movement_limited, hypertension, smoker,
        headache_one_sided, duration=days]
      sometimes: [family_history_stroke, family_history_kidney_cysts, visual_field_loss, duration=weeks, onset=sudden,
        known_aneurysm]
      against: [fever, neck_stiffness, red_eye]

  cerebral_avm:
    name: Cerebral arteriovenous malformation
    synonyms: [brain AVM]
    icd10: Q28.2
    description: >-
      A teenager or young adult has focal seizures, recurrent headaches always on the same side or a pulsing noise in
      the head, or presents with a sudden brain bleed despite normal blood pressure. A bruit may be heard over the
      skull. Imaging shows a tangle of vessels with flow voids and early draining veins.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [12, 40]
    findings:
      usually: [headache]
      often: [seizure, seizure_focal, headache_one_sided, recurrent_episodes, scan_brain_bleed, onset=sudden,
        limb_weakness_one_side]
      sometimes: [tinnitus_pulsatile, arterial_bruit, vomiting, visual_field_loss, duration=months, duration=hours,
        headache_throbbing]
      against: [fever, hypertension]

  cerebral_vasoconstriction_syndrome:
    name: Reversible cerebral vasoconstriction syndrome
    synonyms: [RCVS]
    icd10: I67.841
    description: >-
      A woman, often after childbirth or taking decongestants, antidepressants, triptans, cannabis or cocaine, has
      repeated thunderclap headaches over one to three weeks, set off by sex, exertion, straining or bathing.
      Vomiting, seizures or focal deficits may occur. Angiography shows beading of the cerebral arteries.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.75
    findings:
      always: [headache, headache_thunderclap]
      usually: [recurrent_episodes, headache_severe, onset=sudden, duration=days]
      often: [nausea, vomiting, photophobia, headache_on_exertion, high_blood_pressure_reading]
      sometimes: [recent_birth, antidepressants, drug_use, decongestant_spray, worse_with_straining, blurred_vision,
        migraine_history]
      occasionally: [seizure, limb_weakness_one_side]
      against: [fever, neck_stiffness]

  chronic_migraine:
    name: Chronic migraine
    synonyms: [transformed migraine]
    icd10: G43.709
    description: >-
      A woman whose throbbing, one-sided headaches with nausea and sensitivity to light and sound have become steadily
      more frequent now has headache on 15 or more days a month for over three months. Poor sleep, low mood, obesity
      and stress accompany it and she misses work. Examination is normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [22, 55]
    female_share: 0.8
    findings:
      always: [headache, headache_daily]
      usually: [migraine_history, headache_throbbing, photophobia, nausea, phonophobia]
      often: [duration=years, duration=months, headache_one_sided, headache_severe, recurrent_episodes,
        poor_performance, worsening]
      sometimes: [frequent_painkillers, insomnia, low_mood, anxiety, stress, neck_pain, vomiting, aura,
        family_history_migraine]
      against: [fever, papilloedema]

  hemiplegic_migraine:
    name: Hemiplegic migraine
    icd10: G43.409
    description: >-
      A teenager or young adult, often with an affected parent, has recurrent attacks in which zigzag lights, tingling
      and then weakness of one side spread over twenty minutes or more, with muddled speech and a throbbing headache.
      Strength returns fully within hours to days and imaging is normal.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [10, 40]
    findings:
      always: [limb_weakness_one_side]
      usually: [headache, aura, recurrent_episodes, headache_throbbing, numbness_one_side, duration=hours]
      often: [family_history_migraine, migraine_history, nausea, photophobia, speech_difficulty, symptoms_resolved,
        family_history_same_problem, headache_one_sided]
      sometimes: [confusion, vomiting, flashes, facial_droop]
      against: [scan_brain_infarct, fever]

  menstrual_migraine:
    name: Menstrual migraine
    icd10: G43.829
    description: >-
      A woman has throbbing one-sided headaches with nausea and sensitivity to light that come predictably from two
      days before to three days after the start of each period, or in the pill-free week. Attacks are long and severe,
      and she is well for the rest of the cycle.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 48]
    sex: female
    findings:
      always: [headache, recurrent_episodes]
      usually: [symptoms_before_period, headache_throbbing, headache_one_sided, nausea, photophobia]
      often: [menstruating, phonophobia, migraine_history, headache_severe, duration=months, duration=years]
      sometimes: [vomiting, oestrogen, family_history_migraine, painful_periods, duration=days]
      against: [fever, aura, pregnant]

  cervicogenic_headache:
    name: Cervicogenic headache
    icd10: G44.86
    description: >-
      An adult with neck arthritis, old whiplash or a desk job has a steady, dull headache always on the same side,
      starting in the neck and spreading from the back of the head to the forehead or eye. Neck movement or a
      sustained posture provokes it. Neck rotation is restricted and pressing the upper cervical joints reproduces the
      pain.
    urgency: routine
    frequency: rare
    peak_ages: [30, 65]
    findings:
      always: [headache, neck_pain]
      usually: [headache_occipital, headache_one_sided, worse_with_movement, onset=gradual]
      often: [paraspinal_tenderness, limited_movement, neck_stiffness, duration=months, duration=weeks]
      sometimes: [shoulder_pain, neck_injury, screen_use, recurrent_episodes, headache_frontal, dizziness,
        eye_pain_behind, cervical_spine_disease, muscle_tension]
      against: [fever, aura, vomiting, photophobia]

  hemicrania_continua:
    name: Hemicrania continua
    icd10: G44.51
    description: >-
      An adult has had a continuous daily headache locked to one side for over three months, with severe flares during
      which that eye waters and reddens, the lid droops and the nostril runs. The patient is restless in flares. It
      responds completely to indometacin.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    findings:
      always: [headache, headache_one_sided]
      usually: [constant, headache_daily, duration=months, headache_with_eye_watering]
      often: [watery_eyes, red_eye_one, eye_pain_behind, nasal_congestion, eased_by_nsaids]
      sometimes: [drooping_eyelid, agitation, photophobia, nausea, duration=years, headache_temple]
      against: [fever, brief_episodes]

  exertional_headache:
    name: Primary exercise headache
    icd10: G44.84
    description: >-
      A young adult has recurrent throbbing headaches on both sides that come only during or just after strenuous
      exercise such as running or weightlifting, especially in heat or at altitude. They last minutes to two days and
      ease with rest. Examination and brain imaging are normal.
    urgency: urgent
    frequency: very_rare
    peak_ages: [16, 48]
    findings:
      always: [headache]
      usually: [headache_on_exertion, strenuous_exercise, recurrent_episodes, headache_throbbing]
      often: [plays_sport, better_with_rest, worse_with_straining, duration=weeks, onset=sudden]
      sometimes: [heavy_lifting, nausea, headache_occipital, migraine_history, duration=months, heat_exposure]
      against: [fever, neck_stiffness, confusion]

  spontaneous_intracranial_hypotension:
    name: Spontaneous intracranial hypotension
    icd10: G96.811
    description: >-
      An adult, sometimes with lax joints or after a trivial strain, has a new daily headache at the back of the head
      that builds on standing and through the day and disappears on lying flat. Neck pain, nausea, tinnitus and
      muffled hearing accompany it. MRI shows a sagging brain with dural enhancement.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 55]
    findings:
      always: [headache, headache_upright]
      usually: [worse_with_standing, duration=weeks]
      often: [headache_occipital, neck_pain, nausea, headache_daily, worse_late_in_day, tinnitus, better_with_rest]
      sometimes: [hearing_loss, dizziness, double_vision, hypermobility, photophobia, duration=days]
      against: [recent_spinal_procedure, fever, papilloedema]

  rolandic_epilepsy:
    name: Childhood epilepsy with centrotemporal spikes
    synonyms: [benign rolandic epilepsy]
    icd10: G40.009
    description: >-
      A normally developing school-age child has brief seizures during sleep or on waking, with twitching and tingling
      of one side of the face and mouth, drooling, gurgling and inability to speak while aware. Some spread to the arm
      or become generalised. EEG shows centrotemporal spikes.
    urgency: urgent
    frequency: very_rare
    peak_ages: [4, 12]
    max_age: 18
    findings:
      always: [seizure]
      usually: [seizure_focal, worse_at_night, facial_twitching, drooling, brief_episodes, eeg_epileptiform]
      often: [speech_difficulty, recurrent_episodes, numbness_face, symptoms_resolved, duration=months]
      sometimes: [seizure_generalised, family_history_seizures, facial_droop, duration=weeks, sleep_deprivation]
      against: [fever, developmental_regression]

  focal_aware_seizure:
    name: Focal aware seizures
    synonyms: [simple partial seizure, Jacksonian seizure]
    icd10: G40.109
    description: >-
      A person, sometimes with an old stroke or head injury, has recurrent stereotyped spells of rhythmic jerking or
      tingling that start in one hand, foot or side of the face and march up the limb over seconds. They stay fully
      awake and remember it. Each lasts a minute or two and may leave the limb briefly weak.
    urgency: urgent
    frequency: very_rare
    findings:
      usually: [seizure, seizure_focal, recurrent_episodes, brief_episodes, muscle_jerks, onset=sudden]
      often: [symptoms_resolved, eeg_epileptiform, numbness, duration=weeks, duration=months]
      sometimes: [facial_twitching, limb_weakness, previous_stroke, epilepsy, numbness_arm, tremor_one_side, aura]
      against: [fever, confusion, fainting]

  lennox_gastaut_syndrome:
    name: Lennox-Gastaut syndrome
    icd10: G40.812
    description: >-
      A young child with developmental delay, often after spasms in infancy, has many daily seizures of several kinds:
      stiffening in sleep, sudden drop attacks with head injuries, and long blank spells. Medicines control them
      poorly. EEG shows slow spike and wave.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [2, 8]
    findings:
      always: [seizure, recurrent_episodes]
      usually: [developmental_delay, eeg_epileptiform, recurrent_falls]
      often: [staring_spells, muscle_jerks, seizure_generalised, developmental_regression, antiepileptics, epilepsy,
        duration=months, duration=years]
      sometimes: [hyperactivity, drooling, head_injury, floppy]
      against: [fever]

  todd_paralysis:
    name: Todd's paralysis
    synonyms: [postictal paralysis]
    icd10: G83.84
    description: >-
      Straight after a focal or generalised seizure, a person, often with known fits, has weakness of the arm, leg or
      face on one side, sometimes with speech difficulty, while drowsy and confused. It improves steadily and resolves
      within hours to two days. Brain imaging shows nothing new.
    urgency: emergency
    frequency: extremely_rare
    findings:
      always: [seizure, limb_weakness, limb_weakness_one_side]
      usually: [post_ictal, duration=hours, onset=sudden]
      often: [epilepsy, seizure_focal, confusion, symptoms_resolved, seizure_generalised]
      sometimes: [tongue_biting, urinary_incontinence, facial_droop, speech_difficulty, missed_medicines,
        antiepileptics, previous_stroke]
      against: [scan_brain_bleed, fever]

  hemifacial_spasm:
    name: Hemifacial spasm
    icd10: G51.39
    description: >-
      A middle-aged or older adult has painless, involuntary twitching that began around one eye and over months has
      spread to the cheek and corner of the mouth on the same side, pulling the eye shut. It worsens with stress and
      tiredness and persists in sleep. MRI may show a vessel loop touching the facial nerve.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 75]
    findings:
      always: [facial_twitching]
      usually: [onset=gradual, intermittent, recurrent_episodes]
      often: [duration=months, duration=years, stress, worsening]
      sometimes: [tics, fasciculations, hypertension, facial_droop, muscle_jerks, tinnitus]
      against: [facial_pain, limb_weakness, fever]

  writers_cramp:
    name: Writer's cramp or musician's dystonia
    synonyms: [focal hand dystonia]
    icd10: G24.8
    description: >-
      A writer, typist or musician has involuntary cramping, curling and tight gripping of the fingers that appears
      only during that one task, so that handwriting or playing deteriorates within minutes. Other uses of the hand
      are normal, as are strength and sensation.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [28, 58]
    findings:
      usually: [dystonia, muscle_cramps, repetitive_use, onset=gradual]
      often: [hand_pain, duration=months, duration=years, weak_grip, better_with_rest]
      sometimes: [tremor_on_action, arm_pain, stress, incoordination]
      against: [numbness, slow_movement, fever]

  drug_induced_tremor:
    name: Drug-induced tremor
    icd10: G25.1
    description: >-
      Soon after starting or increasing salbutamol, lithium, valproate, an antidepressant, levothyroxine, tacrolimus
      or a stimulant, a person has a fine, fast, symmetrical shaking of both outstretched hands, worse with action,
      coffee and anxiety. Tone and gait are normal, and it fades when the medicine is reduced.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 80]
    findings:
      always: [tremor]
      usually: [tremor_on_action, new_medicine]
      often: [duration=weeks, onset=gradual]
      sometimes: [lithium, antidepressants, antiepileptics, asthma, high_caffeine, palpitations, anxiety,
        duration=days, duration=months, mental_illness]
      against: [rigidity, slow_movement, confusion, weight_loss]

  primary_progressive_aphasia:
    name: Primary progressive aphasia
    synonyms: [semantic dementia]
    icd10: G31.01
    description: >-
      An adult around sixty has a year or more of slowly worsening language: groping for words, halting effortful
      speech with poor grammar, or fluent empty speech with loss of word meanings. Day-to-day memory, navigation and
      self-care are preserved at first. Imaging shows left frontal or temporal atrophy.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [52, 75]
    findings:
      always: [speech_difficulty, aphasia, onset=gradual]
      usually: [worsening, duration=years, scan_brain_atrophy]
      often: [poor_performance, duration=months]
      sometimes: [social_withdrawal, personality_change, memory_loss, apraxia, low_mood, family_history_dementia]
      against: [limb_weakness, facial_droop, fever, hallucinations]

  hiv_dementia:
    name: HIV-associated dementia
    synonyms: [AIDS dementia complex]
    icd10: F02.80
    description: >-
      An adult with long-standing, poorly treated HIV and a low CD4 count has months of slowed thinking, poor
      concentration, forgetfulness, apathy and withdrawal, with clumsy hands and an unsteady gait. MRI shows diffuse
      atrophy and symmetrical white matter change.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 60]
    findings:
      always: [hiv, onset=gradual]
      usually: [memory_loss, poor_concentration, duration=months, slowed_down]
      often: [loss_of_interest, unsteadiness, personality_change, missed_medicines, scan_brain_atrophy,
        losing_daily_skills]
      sometimes: [incoordination, low_mood, weight_loss, brisk_reflexes, social_withdrawal, tremor]
      against: [fever, neck_stiffness]

  cns_lymphoma:
    name: Primary lymphoma of the brain
    synonyms: [primary CNS lymphoma]
    icd10: C83.390
    description: >-
      A person with advanced HIV or a transplant, or an older adult, has weeks of confusion, personality change,
      headache, seizures or weakness of one side. MRI shows a solitary enhancing mass beside the ventricles or
      crossing the corpus callosum, and spinal fluid may contain Epstein-Barr virus DNA.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [35, 78]
    findings:
      always: [scan_brain_mass]
      usually: [duration=weeks, worsening, confusion, weak_immunity]
      often: [hiv, headache, personality_change, memory_loss, limb_weakness_one_side, onset=gradual]
      sometimes: [seizure, weight_loss, night_sweats, aphasia, transplant, blurred_vision]
      against: [toxoplasma_test_positive]

  acute_cerebellar_ataxia:
    name: Acute cerebellar ataxia of childhood
    synonyms: [post-infectious cerebellitis]
    icd10: G11.9
    description: >-
      One to three weeks after chickenpox or another viral illness, a young child suddenly becomes wobbly, staggering
      or refusing to walk, with clumsy reaching, slurred speech and nystagmus. The child is alert and afebrile, with
      normal strength and reflexes, and recovers over weeks.
    urgency: urgent
    frequency: very_rare
    peak_ages: [1.5, 7]
    findings:
      always: [unsteadiness]
      usually: [incoordination, duration=days, onset=sudden]
      often: [recent_cold, previous_chickenpox, nystagmus, tremor_on_action, recurrent_falls]
      sometimes: [slurred_speech, vomiting, rash_crusted, cannot_bear_weight, irritability, recent_vaccination]
      against: [confusion, reduced_consciousness, papilloedema, limb_weakness]

  paraneoplastic_cerebellar_degeneration:
    name: Paraneoplastic cerebellar degeneration
    icd10: G13.1
    description: >-
      An older smoker, or a woman with ovarian or breast cancer, develops dizziness and nausea and then severe
      unsteadiness, clumsy limbs, slurred speech, double vision and nystagmus over a few weeks, often with weight
      loss. Early MRI is normal; anti-Yo or anti-Hu antibodies are found.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [50, 75]
    findings:
      always: [unsteadiness]
      usually: [incoordination, worsening, slurred_speech, duration=weeks, nystagmus]
      often: [cancer, weight_loss, dizziness, smoker, double_vision, tremor_on_action]
      sometimes: [nausea, duration=months, swallowing_difficulty, cough, recurrent_falls]
      against: [fever, scan_brain_mass, heavy_alcohol]

  facioscapulohumeral_dystrophy:
    name: Facioscapulohumeral muscular dystrophy
    synonyms: [FSHD]
    icd10: G71.02
    description: >-
      A teenager or young adult, often with an affected parent, has years of asymmetric difficulty raising the arms,
      with prominent winged shoulder blades and wasted upper arms. The face is weak, so that they cannot whistle or
      use a straw and sleep with eyes partly open. Foot drop follows.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 35]
    findings:
      always: [limb_weakness, onset=gradual]
      usually: [winged_scapula, limb_weakness_proximal, facial_droop, duration=years, muscle_wasting]
      often: [family_history_muscle_disease, family_history_same_problem, shoulder_pain]
      sometimes: [foot_drop, creatine_kinase_raised, hearing_loss, fatigue]
      against: [numbness, fever]

  hereditary_spastic_paraplegia:
    name: Hereditary spastic paraplegia
    icd10: G11.4
    description: >-
      A young adult with similarly affected relatives has years of slowly increasing stiffness of both legs, scuffing
      the toes and tripping, with urinary urgency. There is a scissoring spastic gait, very brisk reflexes, clonus,
      extensor plantars and high arches, with near-normal strength and normal arms.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 45]
    findings:
      always: [spasticity, onset=gradual]
      usually: [brisk_reflexes, upgoing_plantar, duration=years, unsteadiness, limb_weakness_both_legs]
      often: [family_history_same_problem, family_history_neurological, urinary_urgency, worsening]
      sometimes: [high_arched_feet, toe_walking, recurrent_falls, muscle_cramps]
      against: [sensory_level, back_pain, fever]

  myasthenic_crisis:
    name: Myasthenic crisis
    icd10: G70.01
    description: >-
      A person with fatigable weakness deteriorates over hours to days after an infection, surgery or a new medicine
      such as an aminoglycoside, quinolone or beta blocker. They are breathless, with shallow breathing, a weak cough,
      drooping lids, nasal speech, a dropped head and inability to swallow saliva. Vital capacity is falling.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    findings:
      always: [breathlessness]
      usually: [fatigable_weakness, drooping_eyelid, swallowing_difficulty, general_weakness, worsening,
        duration=days, acetylcholine_antibodies_positive]
      often: [double_vision, slurred_speech, limb_weakness, tachypnoea, autoimmune_disease, respiratory_distress]
      sometimes: [recent_cold, recent_antibiotics, drooling, low_oxygen, high_carbon_dioxide, recent_surgery,
        missed_medicines]
      against: [numbness, wheeze]

  miller_fisher_syndrome:
    name: Miller Fisher syndrome
    icd10: G61.0
    description: >-
      One to three weeks after a respiratory infection or diarrhoea, an adult develops double vision and a staggering
      gait over a few days. There is ophthalmoplegia, ataxia and areflexia with preserved limb strength and alertness.
      Anti-GQ1b antibodies are present.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    findings:
      always: [unsteadiness, reduced_reflexes]
      usually: [double_vision, eye_movement_limited, duration=days, incoordination]
      often: [recent_cold, recent_gastroenteritis, drooping_eyelid, numbness, worsening, csf_protein_raised]
      sometimes: [facial_droop, swallowing_difficulty, pupils_large]
      against: [fever, confusion, heavy_alcohol]

  alcoholic_neuropathy:
    name: Alcoholic polyneuropathy
    icd10: G62.1
    description: >-
      A long-term heavy drinker with a poor diet has months of burning, tingling and numbness in both feet, with
      tender, cramping calves and unsteady walking. There is stocking sensory loss, absent ankle jerks and distal
      wasting, often with an enlarged liver and raised red cell volume.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 72]
    findings:
      always: [heavy_alcohol, numbness, onset=gradual]
      usually: [numbness_both_feet, reduced_reflexes, burning_pain]
      often: [position_sense_loss, unsteadiness, poor_diet, duration=months, foot_pain, duration=years]
      sometimes: [muscle_cramps, muscle_wasting, numbness_hand, anaemia_macrocytic, allodynia, limb_weakness,
        worse_at_night, liver_disease]
      against: [diabetes, brisk_reflexes]

  drug_induced_neuropathy:
    name: Drug-induced polyneuropathy
    synonyms: [chemotherapy-induced neuropathy]
    icd10: G62.0
    description: >-
      Weeks to months into treatment with vincristine, cisplatin, oxaliplatin, paclitaxel, bortezomib, isoniazid,
      metronidazole or nitrofurantoin, a patient has symmetrical tingling, numbness and burning of the toes and
      fingertips, sometimes provoked by cold. Buttons are difficult and balance poor, with stocking-glove sensory loss
      and absent ankle jerks.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 78]
    findings:
      always: [numbness]
      usually: [numbness_both_feet, numbness_hand, onset=gradual, chemotherapy, cancer]
      often: [burning_pain, reduced_reflexes, new_medicine, duration=weeks, duration=months, position_sense_loss]
      sometimes: [unsteadiness, weak_grip, previous_tuberculosis, worse_in_cold, foot_drop, allodynia, constipation]
      against: [brisk_reflexes, sensory_level]

  mononeuritis_multiplex:
    name: Mononeuritis multiplex
    icd10: G58.7
    description: >-
      An adult with vasculitis, rheumatoid arthritis, diabetes or hepatitis develops painful, asymmetric palsies of
      separate nerves one after another over weeks, such as a foot drop and then a wrist drop on the other side, each
      with a patch of numbness. Weight loss, fever and purpura may accompany them.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 75]
    findings:
      always: [limb_weakness, numbness]
      usually: [foot_drop, duration=weeks]
      often: [wrist_drop, burning_pain, leg_pain, numbness_leg, numbness_hand, weight_loss,
        inflammatory_markers_raised, autoimmune_disease]
      sometimes: [diabetes, fever, palpable_purpura, joint_pain, anca_positive, shooting_pain]
      against: [brisk_reflexes]

  femoral_neuropathy:
    name: Femoral neuropathy
    icd10: G57.20
    description: >-
      After pelvic or hip surgery, childbirth in stirrups, groin catheterisation or a bleed on anticoagulants, one
      knee buckles on walking and stairs. Knee extension is weak, the quadriceps wastes and the knee jerk is absent,
      with numbness of the front of the thigh and inner shin.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 78]
    findings:
      always: [limb_weakness]
      usually: [numbness_leg, reduced_reflexes, joint_giving_way]
      often: [thigh_pain, limb_weakness_proximal, recent_surgery, muscle_wasting, groin_pain, duration=days,
        duration=weeks]
      sometimes: [anticoagulants, recent_birth, recent_angiography, fall, diabetes]
      against: [brisk_reflexes, fever]

  brachial_plexus_injury:
    name: Brachial plexus injury
    icd10: S14.3XXA
    description: >-
      After a motorcycle crash, tackle or fall that forces head and shoulder apart, or grabbing a branch while
      falling, one arm is weak and numb with burning, electric pain. It hangs adducted and turned inwards (upper
      trunk), or the hand is clawed, sometimes with a drooping lid and small pupil (lower trunk, Klumpke). Arm
      reflexes are lost.
    urgency: emergency
    frequency: very_rare
    peak_ages: [16, 45]
    female_share: 0.2
    findings:
      always: [injury, limb_weakness]
      usually: [numbness_arm, onset=sudden, shoulder_injury]
      often: [arm_pain, burning_pain, reduced_reflexes, road_accident, shoulder_pain, weak_grip, numbness_hand,
        duration=hours]
      sometimes: [sports_injury, claw_hand, hand_hangs_back, neck_pain, fall, shooting_pain, muscle_wasting,
        duration=days]
      occasionally: [drooping_eyelid]
      against: [facial_droop, brisk_reflexes]

  axillary_nerve_injury:
    name: Axillary nerve injury
    icd10: S44.30XA
    description: >-
      After a dislocated shoulder or a fracture of the surgical neck of the humerus, a person cannot lift the arm out
      to the side. There is a numb patch over the outer shoulder (regimental badge area), and the deltoid later
      flattens and wastes. Grip is normal.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [16, 75]
    findings:
      usually: [shoulder_injury, limb_weakness, numbness_arm, shoulder_pain]
      often: [muscle_wasting, rotator_cuff_weakness, limited_movement, fall, duration=weeks, onset=sudden]
      sometimes: [sports_injury, duration=days, recent_surgery]
      against: [neck_pain, fever]

  long_thoracic_nerve_palsy:
    name: Long thoracic nerve palsy
    icd10: G58.8
    description: >-
      After mastectomy with axillary clearance, carrying a heavy rucksack or overhead sport, a person has a shoulder
      ache and difficulty raising the arm above the head. The inner border of the shoulder blade sticks out when
      pushing against a wall, from serratus anterior weakness. Sensation is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 60]
    findings:
      always: [winged_scapula]
      usually: [limb_weakness, shoulder_pain]
      often: [limited_movement, duration=weeks, shoulder_pain_overhead]
      sometimes: [recent_surgery, previous_node_surgery, plays_sport, heavy_lifting, repetitive_use, duration=months]
      against: [numbness, fever]

  pudendal_neuralgia:
    name: Pudendal neuralgia
    icd10: G58.8
    description: >-
      A keen cyclist, or a woman after childbirth or pelvic surgery, has months of burning or stabbing pain in the
      perineum, genitals and anus. It builds with sitting, eases on standing or sitting on a toilet seat and spares
      sleep. Sex is painful, and pressing by the ischial spine reproduces it.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 68]
    findings:
      usually: [perineal_pain, worse_with_sitting, burning_pain, duration=months, onset=gradual]
      often: [shooting_pain, painful_sex, anal_pain]
      sometimes: [vulval_soreness, saddle_numbness, urinary_frequency, erectile_dysfunction, plays_sport,
        buttock_pain, duration=years]
      against: [fever, limb_weakness]

  intercostal_neuralgia:
    name: Intercostal neuralgia
    icd10: G58.0
    description: >-
      An adult, often after chest surgery or a rib injury, has sharp, shooting or burning pain running in a narrow
      band along one rib from the back to the front. Twisting, coughing and deep breaths worsen it. The space beneath
      the rib is tender and the overlying skin tingling or sensitive, though it looks normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 75]
    findings:
      always: [chest_pain, chest_pain_one_sided]
      usually: [shooting_pain, chest_pain_sharp, worse_with_movement, chest_wall_tenderness]
      often: [burning_pain, chest_pain_pleuritic, duration=weeks, intermittent]
      sometimes: [allodynia, numbness, back_pain_upper, recent_surgery, duration=months, duration=days]
      against: [fever, breathlessness, rash, cough]

  central_cord_syndrome:
    name: Central cord syndrome
    icd10: S14.129A
    description: >-
      An older adult with an arthritic neck falls forward onto the face or is rear-ended, hyperextending the neck.
      Both arms and especially the hands are weak, burning and numb, while the legs are much less affected. Urinary
      retention may occur and X-rays often show only spondylosis.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 88]
    findings:
      always: [injury, limb_weakness]
      usually: [neck_injury, weak_grip, numbness_hand, neck_pain, onset=sudden, duration=hours]
      often: [fall, burning_pain, numbness_arm, temperature_sense_loss, face_injury]
      sometimes: [road_accident, urinary_retention, cervical_spine_disease, brisk_reflexes]
      against: [facial_droop, speech_difficulty]

  spinal_cord_tumour:
    name: Spinal cord tumour
    synonyms: [spinal ependymoma, spinal meningioma]
    icd10: D43.4
    description: >-
      An adult has months of localised back or neck pain, worst at night and lying flat, with a band of root pain,
      then slowly increasing stiffness, weakness and numbness of the legs and bladder disturbance. There is a sensory
      level with brisk reflexes. MRI shows an enhancing intradural mass.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [25, 65]
    findings:
      always: [onset=gradual]
      usually: [back_pain, limb_weakness_both_legs, worsening, duration=months, numbness, scan_nerve_compression]
      often: [worse_at_night, sensory_level, brisk_reflexes, upgoing_plantar, spasticity, unsteadiness,
        back_pain_at_rest]
      sometimes: [urinary_incontinence, neck_pain, temperature_sense_loss, worse_lying_down]
      against: [fever, cancer]

  autonomic_dysreflexia:
    name: Autonomic dysreflexia
    icd10: G90.4
    description: >-
      A person with a spinal cord injury at or above the sixth thoracic level suddenly has a pounding headache,
      blocked nose, and flushing and sweating above the injury with pale, cool skin below. Blood pressure is very high
      and the pulse slow. A full bladder, blocked catheter, impacted stool or sore is the trigger.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 65]
    findings:
      always: [spinal_cord_injury, high_blood_pressure_reading]
      usually: [headache, sweating, flushing, onset=sudden, duration=hours, very_high_blood_pressure]
      often: [bradycardia, headache_throbbing, urinary_catheter, distended_bladder, nasal_congestion]
      sometimes: [catheter_blocked, constipation, blurred_vision, anxiety, neurological_disability]
      against: [fever]

  post_polio_syndrome:
    name: Post-polio syndrome
    icd10: G14
    description: >-
      Decades after recovering from childhood paralytic polio, an adult has new, slowly increasing weakness and
      wasting, mostly in the limb first affected, with marked fatigue, muscle and joint pain and cold intolerance. The
      limb is thin and floppy with absent reflexes and normal sensation.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [50, 82]
    findings:
      always: [limb_weakness, onset=gradual]
      usually: [fatigue, muscle_wasting, muscle_pain, reduced_reflexes]
      often: [joint_pain, duration=years, duration=months, neurological_disability, limp]
      sometimes: [cold_intolerance, fasciculations, recurrent_falls, muscle_cramps]
      against: [numbness, brisk_reflexes, fever]

  phantom_limb_pain:
    name: Phantom limb pain
    icd10: G54.6
    description: >-
      Weeks to years after an amputation, a person feels burning, cramping, shooting or crushing pain in the missing
      hand or foot, which may seem twisted or shortened. It comes in bouts, worse at night and with stress or cold.
      The stump is well healed.
    urgency: routine
    frequency: extremely_rare
    findings:
      usually: [amputation, burning_pain, shooting_pain, intermittent]
      often: [leg_pain, foot_pain, recent_surgery, duration=months, numbness, insomnia]
      sometimes: [arm_pain, worse_at_night, muscle_cramps, diabetes, duration=weeks]
      against: [fever, skin_redness, pus]

  central_post_stroke_pain:
    name: Central post-stroke pain
    synonyms: [thalamic pain syndrome]
    icd10: G89.0
    description: >-
      Weeks to months after a thalamic stroke that left one side numb, an older adult develops constant burning,
      freezing or stabbing pain down that same side. Light touch, clothing and cold provoke severe pain, although
      pinprick and temperature sensation are reduced (Dejerine-Roussy).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [55, 88]
    findings:
      always: [previous_stroke]
      usually: [burning_pain, allodynia, numbness_one_side, constant, duration=months]
      often: [arm_pain, leg_pain, temperature_sense_loss, hypertension, onset=gradual]
      sometimes: [shooting_pain, worse_in_cold, insomnia, low_mood, limb_weakness_one_side]
      against: [fever, rash]

  carotid_cavernous_fistula:
    name: Carotid-cavernous fistula
    icd10: I67.1
    description: >-
      Days to weeks after a head injury, or spontaneously in an older hypertensive woman, one eye becomes red, swollen
      and bulging, with double vision and a whooshing noise in the head. The proptosis pulsates, with corkscrew
      conjunctival vessels, chemosis, raised eye pressure and a bruit over the orbit.
    urgency: emergency
    frequency: extremely_rare
    peak_ages: [20, 78]
    findings:
      usually: [bulging_eye, red_eye_one, tinnitus_pulsatile, eyelid_swelling]
      often: [double_vision, eye_movement_limited, arterial_bruit, head_injury, headache, raised_eye_pressure,
        duration=weeks]
      sometimes: [eye_pain, blurred_vision, hypertension, duration=days]
      against: [fever, eye_discharge]

  periodic_limb_movement_disorder:
    name: Periodic limb movement disorder
    icd10: G47.61
    description: >-
      A bed partner reports that an adult's legs kick or jerk repeatedly every twenty to forty seconds through the
      night, with flexing of the toes, ankles and knees. The patient is unaware of it but wakes unrefreshed and is
      sleepy by day. A sleep study records the movements.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [40, 80]
    findings:
      usually: [muscle_jerks, worse_at_night, unrefreshing_sleep, daytime_sleepiness]
      often: [insomnia, fatigue, duration=months, duration=years, restless_legs]
      sometimes: [low_ferritin, antidepressants, poor_concentration, acts_out_dreams]
      against: [seizure, snoring]

  kleine_levin_syndrome:
    name: Kleine-Levin syndrome
    icd10: G47.13
    description: >-
      A teenage boy has recurring bouts, lasting days to weeks, of sleeping up to twenty hours a day. When awake he is
      confused, apathetic, irritable and feels unreal, with compulsive eating and sexual disinhibition. He is entirely
      normal for months between bouts.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 22]
    female_share: 0.3
    findings:
      always: [oversleeping, recurrent_episodes, daytime_sleepiness]
      often: [increased_appetite, confusion, feeling_unreal, irritability, personality_change, binge_eating,
        duration=months]
      sometimes: [impulsivity, recent_cold, loss_of_interest, duration=years]
      against: [cataplexy, fever, snoring]
