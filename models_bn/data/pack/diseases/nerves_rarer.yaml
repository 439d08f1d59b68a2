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
        personality_change, unprotected_sex]
      sometimes: [urinary_incontinence, leg_pain, numbness_both_feet, hiv, duration=years]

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
      sometimes: [acts_out_dreams, tremor]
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
      usually: [rigidity, slow_movement, dystonia, duration=years]
      often: [muscle_jerks, limb_weakness_one_side, unsteadiness, speech_difficulty, recurrent_falls]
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
      usually: [incoordination, slurred_speech, family_history_neurological, duration=years, worsening]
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
      usually: [incoordination, onset=gradual]
      often: [recurrent_falls, duration=months, duration=years, poor_diet]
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
      often: [poor_diet, confusion, duration=months, onset=gradual, flat_affect, unsteadiness]
      sometimes: [personality_change, numbness_both_feet, nystagmus, homeless]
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
      sometimes: [poor_social_contact, scan_kidney_mass, heart_murmur, duration=months, hyperactivity]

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
      usually: [seizure, skin_discolouration, seizure_focal]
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
      sometimes: [high_blood_pressure_reading, blood_in_urine, palpitations, retinal_haemorrhages]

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
      sometimes: [confusion, low_libido, low_sodium, cortisol_low, neck_stiffness]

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
      often: [headache, fever, unsteadiness, vomiting, reduced_consciousness, brisk_reflexes]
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
      often: [hallucinations, agitation, delusions, chorea, insomnia, csf_white_cells, headache]
      sometimes: [catatonia, fever, tachycardia, adnexal_mass]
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
      sometimes: [back_pain]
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
      often: [limb_weakness_both_legs, upgoing_plantar, anaemia_macrocytic, spasticity, fatigue]
      sometimes: [vegan_diet, stomach_surgery, sore_tongue, memory_loss, recurrent_falls]

  poliomyelitis:
    name: Poliomyelitis
    synonyms: [polio]
    icd10: A80.9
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
      usually: [worse_in_morning, recurrent_episodes, seizure_generalised]
      often: [brief_episodes, family_history_seizures, insomnia, duration=months, post_ictal]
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
      usually: [staring_spells, recurrent_episodes, brief_episodes, post_ictal]
      often: [aura, seizure_focal, amnesia, feeling_unreal, confusion, duration=months]
      sometimes: [seizure_generalised, hallucinations, nausea, metallic_taste, headache]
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
      sometimes: [low_mood, duration=months]
      against: [tongue_biting, post_ictal, urinary_incontinence]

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
      sometimes: [heart_murmur, slurred_speech, joint_pain, floppy, obsessions]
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
      often: [anxiety, severe_mental_illness, insomnia, duration=days, duration=weeks, restless_legs]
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
      sometimes: [steroids, muscle_tenderness, duration=months]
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
    synonyms: [hemicrania continua]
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
      often: [eye_pain, headache_severe, duration=months, recurrent_episodes]
      sometimes: [nasal_congestion]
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
      sometimes: [vision_loss, reduced_consciousness, chronic_kidney_disease]
      against: [fever]
