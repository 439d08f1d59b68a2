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
    keywords: >-
      progressive weakness over weeks, clumsiness, hemiparesis, visual field loss, hemianopia, speech difficulty,
      confusion, personality change, unsteady gait, ataxia, cognitive decline, seizures, advanced hiv, aids, stopped
      antiretrovirals, natalizumab, rituximab, transplant, leukemia, immunosuppressed, jc virus, asymmetric deficits
    findings:
      always: [onset=gradual]
      usually: [weak_immunity, duration=weeks, worsening, limb_weakness_one_side, scan_demyelination,
        immunosuppressants, hiv]
      often: [unsteadiness, incoordination, confusion, visual_field_loss, speech_difficulty]
      sometimes: [memory_loss, personality_change, multiple_sclerosis, seizure, duration=months, poor_concentration,
        general_weakness]
      occasionally: [transplant, headache, fatigue]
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
    keywords: >-
      headache, fever, confusion, new seizure, one sided weakness, speech trouble, lethargy, behavior change, over
      days to weeks, untreated hiv, aids, stopped prophylaxis, off antiretrovirals, transplant, cat litter,
      undercooked meat, weight loss, oral thrush, hemiparesis, chorioretinitis, ataxia, papilledema
    findings:
      always: [scan_brain_mass]
      usually: [hiv, headache, confusion, toxoplasma_test_positive]
      often: [fever, seizure, limb_weakness_one_side, duration=weeks, duration=days, onset=gradual, worsening]
      sometimes: [missed_medicines, speech_difficulty, weight_loss, personality_change, mouth_white_patches, vomiting,
        fatigue, nausea, daytime_sleepiness, unsteadiness, blurred_vision]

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
    keywords: >-
      lightning pains in legs, stabbing leg pains, unsteady in dark, stamping gait, sensory ataxia, positive romberg,
      loss of position and vibration, absent reflexes, argyll robertson pupils, small irregular pupils, accommodate
      but unreactive to light, urinary incontinence, charcot joint, personality change, grandiose, memory loss, tongue
      tremor, slurred speech, hearing loss, painless genital sore years ago, unprotected sex, multiple partners, hiv,
      tabes dorsalis
    findings:
      always: [syphilis_test_positive, onset=gradual]
      usually: [unsteadiness, duration=months]
      often: [pupil_light_near, position_sense_loss, shooting_pain, reduced_reflexes, previous_sti, memory_loss,
        personality_change, unprotected_sex, csf_protein_raised, csf_white_cells, worsening]
      sometimes: [urinary_incontinence, leg_pain, numbness_both_feet, hiv, duration=years, pupils_small, pupil_fixed,
        irritability, poor_concentration, incoordination, blurred_vision]
      occasionally: [delusions, elevated_mood, hearing_loss, headache, tremor, slurred_speech, erectile_dysfunction]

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
    keywords: >-
      fainting on standing, severe orthostatic hypotension, lightheaded, erectile dysfunction, urinary incontinence,
      retention, constipation, reduced sweating, slow and stiff, parkinsonism, poor levodopa response, unsteady gait,
      early falls, slurred quivering speech, night stridor, sighing, acts out dreams, cold purple hands, neck bent
      forward, cerebellar ataxia, autonomic failure, shy drager
    findings:
      always: [onset=gradual]
      usually: [postural_hypotension, dizziness_on_standing, slow_movement, rigidity, urinary_incontinence]
      often: [unsteadiness, incoordination, erectile_dysfunction, recurrent_falls, fainting, constipation,
        duration=years, duration=months, slurred_speech, worsening, urinary_urgency]
      sometimes: [acts_out_dreams, tremor, urinary_retention, scan_brain_atrophy, shuffling_gait, fatigue,
        swallowing_difficulty, snoring]
      occasionally: [stridor, cold_extremities]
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
    keywords: >-
      one useless arm, stiff clumsy hand, alien limb, arm moves on its own, arm levitates, limb apraxia, cannot use
      tools, cannot mime gestures, markedly asymmetric rigidity, dystonic clenched hand, jerks, myoclonus, cortical
      sensory loss, astereognosis, halting speech, falls, poor levodopa response, slowly progressive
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
    keywords: >-
      slowly progressive imbalance, walks as if drunk, clumsy hands, slurred speech, poor handwriting, falls, choking,
      double vision, over years, parent similarly affected, several generations, earlier in each generation, wide
      based gait, nystagmus, slow saccades, dysmetria, intention tremor, dysdiadochokinesia, scanning speech, brisk
      reflexes
    findings:
      always: [unsteadiness, onset=gradual]
      usually: [incoordination, slurred_speech, family_history_neurological, duration=years, worsening,
        scan_brain_atrophy]
      often: [nystagmus, family_history_same_problem, tremor_on_action, recurrent_falls]
      sometimes: [swallowing_difficulty, brisk_reflexes, double_vision, fatigue]
      occasionally: [muscle_cramps, numbness_both_feet]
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
    keywords: >-
      unsteady even when sober, wide based gait, staggering, frequent falls, decades of heavy drinking, daily vodka,
      poor nutrition, gradual over months, legs worse than arms, truncal ataxia, cannot tandem walk, abnormal heel to
      shin, finger to nose spared, titubation, postural tremor, mild slurring, numb feet, pendular knee reflex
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
    keywords: >-
      makes up stories, confabulation, invents answers, cannot learn new information, forgets within minutes,
      anterograde amnesia, retrograde memory gaps, claims to know examiner, repeats questions, unaware of deficit,
      apathy, alert and conversational, attention preserved, disoriented to time, chronic alcoholism, malnourished,
      homeless, earlier confusion and ataxia, thiamine deficiency, persists when sober, residual nystagmus, wide gait
    findings:
      always: [memory_loss]
      usually: [heavy_alcohol, confabulation, amnesia]
      often: [poor_diet, confusion, duration=months, onset=gradual, flat_affect, unsteadiness, loss_of_interest]
      sometimes: [personality_change, numbness_both_feet, nystagmus, homeless, scan_brain_atrophy, duration=years,
        losing_daily_skills, getting_lost, poor_concentration]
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
    keywords: >-
      wobbly toddler, worsening balance, swaying, clumsy child, slurred speech, drooling, red vessels on eyes,
      conjunctival spider veins, dilated vessels on ears, recurrent sinus infections, repeated pneumonia, ear
      infections, oculomotor apraxia, head thrusts, choreoathetosis, poor growth, lymphoma, radiation sensitivity,
      consanguinity, wheelchair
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
    keywords: >-
      seizures, spasms in infancy, developmental delay, intellectual disability, autistic behavior, ash leaf spots,
      hypopigmented macules, white patches, wood lamp, facial angiofibromas, red bumps on nose and cheeks, adenoma
      sebaceum, shagreen patch, leathery plaque lower back, periungual fibromas, cardiac rhabdomyoma, heart murmur,
      kidney angiomyolipoma, dental pits, retinal hamartoma, affected parent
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
    keywords: >-
      port wine stain, purple facial birthmark, forehead and upper eyelid, nevus flammeus, trigeminal distribution,
      present since birth, focal seizures, opposite side weakness, hemiparesis, developmental delay, intellectual
      disability, glaucoma, enlarged eye, buphthalmos, hemianopia, headaches, stroke like episodes, infant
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
    keywords: >-
      hearing loss both ears, progressive deafness in young adult, bilateral tinnitus, poor balance, unsteady in dark,
      facial weakness, facial numbness, juvenile cataract, headache, few skin plaques, parent deaf from tumors, family
      brain tumors, bilateral vestibular schwannomas, sensorineural loss, reduced corneal reflex, spinal tumors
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
    keywords: >-
      headache, unsteady gait, vision loss, retinal angioma, hemangioblastoma, episodic sweating and palpitations,
      high blood pressure, pheochromocytoma, blood in urine, flank mass, kidney cancer at young age, family kidney
      cancer, relatives with brain tumors, pancreatic cysts, epididymal lump, hearing loss, dysmetria, young adult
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
    keywords: >-
      child with morning vomiting, morning headaches, wakes with headache, increasingly clumsy, frequent falls,
      unsteady walking, wide based gait, truncal ataxia, head tilt, double vision, new squint, lethargy, irritable,
      declining schoolwork, worsening over weeks, enlarging head, papilledema, nystagmus, dysmetria, intention tremor,
      abducens palsy, posterior fossa
    findings:
      always: [scan_brain_mass]
      usually: [headache, vomiting, unsteadiness, duration=weeks, worsening, incoordination, headache_on_waking]
      often: [papilloedema, nystagmus, irritability, onset=gradual, worse_in_morning, nausea]
      sometimes: [double_vision, recurrent_falls, lethargic_child, fatigue, appetite_loss, squint, wry_neck,
        dizziness, duration=months]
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
    keywords: >-
      headaches, bumping into things, loss of side vision, bitemporal hemianopia, blurred vision, short stature,
      slowed growth, delayed puberty, excessive thirst, frequent urination, bedwetting, weight gain, tired, cold
      intolerance, morning vomiting, amenorrhea, low libido, school child, optic atrophy, papilledema
    findings:
      always: [scan_brain_mass, onset=gradual]
      usually: [headache, visual_field_loss]
      often: [poor_growth, late_puberty, polyuria, thirst, duration=months, vomiting, worsening]
      sometimes: [weight_gain, fatigue, papilloedema, cold_intolerance, blurred_vision, nausea, headache_on_waking,
        daytime_sleepiness, poor_performance, duration=years]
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
    keywords: >-
      cannot look up, upgaze palsy, parinaud syndrome, convergence retraction nystagmus, light near dissociation,
      eyelid retraction, double vision, morning headache, vomiting, drowsy, unsteady, precocious puberty, disturbed
      sleep, excessive thirst, adolescent boy, papilledema, germinoma
    findings:
      always: [scan_brain_mass]
      usually: [headache, gaze_palsy, onset=gradual]
      often: [vomiting, papilloedema, pupil_light_near, double_vision, duration=weeks, nausea, worsening]
      sometimes: [early_puberty, unsteadiness, insomnia, duration=months, blurred_vision, headache_on_waking,
        daytime_sleepiness]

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
    keywords: >-
      known cancer, lung cancer, breast cancer, melanoma removed, kidney cancer, previous chemotherapy, new worsening
      headache, morning headache, nausea, vomiting, new seizure, arm weakness, confusion, personality change, memory
      problems, speech difficulty, unsteady gait, visual field loss, double vision, drowsy, over weeks, weight loss,
      heavy smoker, chronic cough, hemoptysis, papilledema, hemiparesis, pronator drift, cachexia, mastectomy scar
    findings:
      always: [scan_brain_mass]
      usually: [cancer, headache, duration=weeks, worsening]
      often: [limb_weakness_one_side, confusion, seizure, vomiting, weight_loss, onset=gradual, nausea, fatigue]
      sometimes: [unsteadiness, personality_change, speech_difficulty, headache_on_waking, papilloedema, smoker,
        cough, blurred_vision, memory_loss, appetite_loss, dizziness, ex_smoker, cancer_metastatic, headache_daily,
        worse_in_morning, incoordination, daytime_sleepiness, duration=months]
      occasionally: [numbness, double_vision, coughing_blood, breathlessness]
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
    keywords: >-
      sudden severe headache, behind the eyes, sudden vision loss, bitemporal hemianopia, double vision, ptosis,
      ophthalmoplegia, vomiting, neck stiffness, drowsy, collapse, hypotension, known pituitary adenoma, prolactinoma,
      months of low libido, amenorrhea, galactorrhea, cabergoline, anticoagulant, postpartum, oculomotor palsy
    findings:
      always: [headache, onset=sudden]
      usually: [headache_severe, visual_field_loss, vomiting, duration=hours]
      often: [headache_thunderclap, double_vision, eye_movement_limited, hypotension, drooping_eyelid, nausea,
        constant]
      sometimes: [confusion, low_libido, low_sodium, cortisol_low, neck_stiffness, eye_pain_behind,
        reduced_consciousness, blurred_vision, photophobia, fatigue]
      occasionally: [dizziness, fever]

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
    keywords: >-
      severe vision loss both eyes, painful eye movement, poor visual recovery, leg weakness, paraplegia, numb below
      chest, sensory level, urinary retention, intractable hiccups, unexplained vomiting, painful tonic spasms, band
      like pain, relapsing attacks, woman, asian or african ancestry, lupus, sjogren, afferent pupillary defect,
      hyperreflexia, devic
    findings:
      usually: [vision_loss, limb_weakness_both_legs, eye_pain_on_movement, duration=days, scan_demyelination]
      often: [sensory_level, urinary_retention, numbness_leg, recurrent_episodes, previous_optic_neuritis,
        brisk_reflexes, worsening]
      sometimes: [hiccups, vomiting, autoimmune_disease, back_pain, fatigue, muscle_spasms, burning_pain, nausea,
        constipation]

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
    keywords: >-
      child after viral infection, weeks after vaccination, recent measles, confusion, irritable, drowsy, behavior
      change, headache, fever, vomiting, limb weakness, unsteady, vision loss, seizures, slurred speech, urinary
      retention, rapid over days, multifocal deficits, ataxia, hyperreflexia, babinski, adem
    findings:
      usually: [confusion, recent_cold, duration=days, scan_demyelination, limb_weakness]
      often: [headache, fever, unsteadiness, vomiting, reduced_consciousness, brisk_reflexes, csf_white_cells,
        csf_protein_raised, worsening, daytime_sleepiness]
      sometimes: [seizure, vision_loss, recent_vaccination, irritability, nausea, fatigue, speech_difficulty]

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
    keywords: >-
      young woman, new psychosis, bizarre behavior, paranoia, hallucinations, agitation, insomnia, short term memory
      loss, seizures, flu like prodrome, over weeks, reduced speech, mutism, catatonia, orofacial dyskinesia, chewing
      movements, autonomic instability, labile blood pressure, hypoventilation, ovarian teratoma, faciobrachial jerks,
      worse on antipsychotics, anti nmda, limbic
    findings:
      usually: [personality_change, confusion, seizure, memory_loss, duration=weeks]
      often: [hallucinations, agitation, delusions, chorea, insomnia, csf_white_cells, headache, lip_smacking,
        worsening]
      sometimes: [catatonia, fever, tachycardia, adnexal_mass, anxiety, reduced_consciousness, recent_cold,
        eeg_epileptiform, speech_difficulty, irritability, mood_swings, suspiciousness, disorganised_speech,
        poor_concentration, duration=days]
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
    keywords: >-
      rapid sodium correction, treated for hyponatremia, hypertonic saline, improved then deteriorated, days after
      admission, slurred speech, trouble swallowing, weakness all four limbs, spastic quadriparesis, locked in, only
      moves eyes, mute, pseudobulbar palsy, confusion, alcoholic, malnourished, liver transplant, hyperreflexia,
      bilateral babinski, central pontine myelinolysis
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
    keywords: >-
      sudden paralysis both legs, abrupt back pain, after aortic aneurysm repair, aortic surgery, aortic dissection,
      severe hypotension, woke from surgery paraplegic, loss of pain and temperature, vibration and proprioception
      preserved, sensory level, urinary retention, bowel incontinence, flaccid legs, areflexia, atherosclerosis, band
      like pain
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
    keywords: >-
      stab wound to back, knife to neck, gunshot, penetrating spinal injury, one leg weak, opposite leg numb,
      ipsilateral paralysis, ipsilateral loss of vibration, proprioception loss same side, contralateral pain and
      temperature loss, cannot feel hot water, cord hemisection, unilateral babinski, spastic leg, band of numbness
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
    keywords: >-
      tingling hands and feet, symmetric numbness, unsteady in dark, falls, stiff weak legs, clumsy, forgetful,
      irritable, fatigue, sore smooth tongue, pale, vegan, pernicious anemia, gastrectomy, gastric bypass, ileal
      resection, metformin, nitrous oxide, whippets, b12 deficiency, loss of vibration and proprioception, positive
      romberg, sensory ataxia, spastic paresis, brisk knees absent ankles, extensor plantars, glossitis
    findings:
      always: [low_b12, onset=gradual]
      usually: [position_sense_loss, numbness_both_feet, unsteadiness, duration=months]
      often: [limb_weakness_both_legs, upgoing_plantar, anaemia_macrocytic, spasticity, fatigue, numbness_hand,
        worsening]
      sometimes: [vegan_diet, stomach_surgery, sore_tongue, memory_loss, recurrent_falls, reduced_reflexes,
        brisk_reflexes, pallor, general_weakness, incoordination, low_mood, irritability, poor_concentration]
      occasionally: [inhalant_use, heavy_alcohol, autoimmune_disease, acid_suppressants]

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
    keywords: >-
      unvaccinated child, travel to endemic area, afghanistan, pakistan, fever then paralysis, one leg floppy,
      asymmetric flaccid weakness, severe muscle pain, headache, stiff neck, sore throat, vomiting, contaminated
      water, absent reflexes, sensation intact, fasciculations, muscle atrophy, trouble swallowing, breathing weakness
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
    keywords: >-
      morning jerks, sudden arm jerks after waking, drops toothbrush, spills breakfast, flings objects, clumsy in
      mornings, aware during jerks, shock like twitches, first convulsion, generalized tonic clonic on awakening,
      stayed up late, sleep deprivation, after party, alcohol, flashing lights, video games, brief staring spells,
      teenager, college student, relative with seizures, valproate
    findings:
      always: [muscle_jerks]
      usually: [worse_in_morning, recurrent_episodes, seizure_generalised, eeg_epileptiform]
      often: [brief_episodes, family_history_seizures, insomnia, duration=months, post_ictal, sleep_deprivation,
        onset=sudden]
      sometimes: [staring_spells, recent_alcohol, tongue_biting, duration=years, incoordination, tremor]
      occasionally: [stress, fall]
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
    keywords: >-
      staring episodes, unresponsive for a minute, lip smacking, chewing, swallowing, fumbling hands, picking at
      clothes, automatisms, rising feeling in stomach, epigastric aura, deja vu, smell of burning rubber, odd taste,
      sudden fear, dreamlike feeling, behavioral arrest, one arm postures, wanders, confused afterwards, postictal
      drowsiness, amnesia for episode, stereotyped spells, sometimes convulses, febrile convulsions in childhood, old
      head injury, memory complaints, complex partial
    findings:
      usually: [staring_spells, recurrent_episodes, brief_episodes, post_ictal, lip_smacking, onset=sudden,
        unresponsive]
      often: [aura, seizure_focal, amnesia, feeling_unreal, confusion, duration=months, odd_smell_or_rising_feeling,
        eeg_epileptiform, intermittent, symptoms_resolved]
      sometimes: [seizure_generalised, hallucinations, nausea, metallic_taste, headache, epilepsy, fatigue,
        sense_of_doom, duration=years, speech_difficulty, anxiety, daytime_sleepiness, poor_concentration,
        reduced_consciousness, dystonia]
      occasionally: [sleep_deprivation, dizziness, palpitations, family_history_seizures]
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
    keywords: >-
      shaking attacks, eyes tightly closed, resists eye opening, side to side head movement, pelvic thrusting, back
      arching, asynchronous thrashing, waxing and waning, prolonged episodes, crying during attack, recalls event,
      aware while shaking, rapid recovery, in front of others, triggered by stress, after argument, anticonvulsants
      ineffective, sexual abuse, trauma, young woman, anxiety, psychogenic nonepileptic
    findings:
      always: [seizure]
      usually: [seizure_eyes_closed, recurrent_episodes]
      often: [stress, psychological_trauma, mental_illness, seizure_prolonged, anxiety, inconsistent_signs]
      sometimes: [low_mood, duration=months, tremor, muscle_jerks, fainting, unresponsive, fatigue, headache,
        feeling_unreal, panic_attacks, antiepileptics]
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
    keywords: >-
      school age girl, jerky purposeless movements, fidgety, clumsy, drops things, worsening handwriting, facial
      grimacing, emotional lability, crying and laughing, obsessive behavior, slurred speech, stops in sleep, sore
      throat months ago, untreated strep, rheumatic fever, joint pains, heart murmur, hypotonia, milkmaid grip,
      darting tongue, immigrant
    findings:
      always: [chorea]
      usually: [recent_throat_infection, duration=weeks]
      often: [mood_swings, irritability, incoordination, poor_performance, onset=gradual]
      sometimes: [heart_murmur, slurred_speech, joint_pain, floppy, obsessions, hyperactivity, muscle_jerks, tics,
        anxiety, weak_grip, unsteadiness, poor_concentration, facial_twitching]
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
    keywords: >-
      inner restlessness, cannot sit still, constant pacing, compelled to move, rocking foot to foot, marching in
      place, crossing and uncrossing legs, fidgeting, jumping out of skin, agitated, anxious, irritable, all day long,
      days after starting, dose increase, antipsychotic, haloperidol, aripiprazole, risperidone, metoclopramide,
      prochlorperazine, ssri, gets up during interview, propranolol helps
    findings:
      always: [inner_restlessness]
      usually: [antipsychotics, agitation, new_medicine]
      often: [anxiety, severe_mental_illness, insomnia, duration=days, duration=weeks, restless_legs, hyperactivity,
        constant]
      sometimes: [irritability, antidepressants, better_with_movement, worse_with_sitting]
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
    keywords: >-
      slowly progressive proximal weakness, teenage boy, young man, trouble climbing stairs, trouble running, rising
      from floor, lifting arms, exercise cramps, enlarged calves, waddling gait, toe walking, gowers sign, still
      walking as adult, thigh wasting, scapular winging, lordosis, cardiomyopathy, dark urine after exercise, maternal
      uncle affected
    findings:
      always: [limb_weakness_proximal, onset=gradual]
      usually: [creatine_kinase_raised, duration=years]
      often: [large_calves, waddling_gait, family_history_muscle_disease, muscle_wasting, recurrent_falls, worsening,
        limb_weakness_both_legs]
      sometimes: [muscle_cramps, toe_walking, winged_scapula, fatigue, muscle_pain]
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
    keywords: >-
      older man, slowly progressive over years, weak grip, finger flexor weakness, trouble opening jars, knees buckle,
      falls, trouble rising from chair, trouble descending stairs, quadriceps wasting, forearm atrophy, asymmetric,
      painless, trouble swallowing, foot drop, steroids ineffective, reduced knee reflexes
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
    keywords: >-
      muscle aches, sore thighs, myalgia, cramps, heavy legs, symmetric proximal weakness, trouble rising from chair,
      trouble climbing stairs, trouble combing hair, shoulders and hips, since starting cholesterol pill, statin,
      simvastatin, atorvastatin, dose increased, gemfibrozil, clarithromycin, grapefruit, long term prednisone,
      corticosteroids, colchicine, zidovudine, hydroxychloroquine, better after stopping, dark urine, muscle
      tenderness, fatigue, cushingoid
    findings:
      usually: [muscle_pain, limb_weakness_proximal, statins, onset=gradual]
      often: [creatine_kinase_raised, new_medicine, duration=weeks, fatigue, muscle_cramps, high_cholesterol,
        leg_pain, thigh_pain]
      sometimes: [steroids, muscle_tenderness, duration=months, general_weakness, worsening, worse_after_exercise,
        limb_weakness_both_legs, hypertension, constant]
      occasionally: [recent_antibiotics, dark_urine, joint_pain, coronary_disease, diabetes]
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
    keywords: >-
      woke unable to move, attacks of limb weakness, sudden flaccid paralysis, after large carbohydrate meal, rest
      after heavy exercise, salty food, alcohol, cold exposure, lasts hours, full recovery, recurrent episodes, legs
      more than arms, painless, fully alert, young asian man, hyperthyroidism, palpitations, father has same, low
      potassium before, hyporeflexia during attack, sensation intact
    findings:
      always: [limb_weakness]
      usually: [recurrent_episodes, onset=sudden, duration=hours, low_potassium, reduced_reflexes]
      often: [limb_weakness_proximal, worse_after_exercise, family_history_same_problem, worse_in_morning,
        symptoms_resolved, general_weakness, limb_weakness_both_legs]
      sometimes: [thyroid_disease, cannot_bear_weight, strenuous_exercise]
      occasionally: [palpitations, muscle_pain]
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
    keywords: >-
      sudden severe shoulder pain, woke at night, burning upper arm, pain faded then weakness, cannot lift arm,
      shoulder muscle wasting, winged scapula, patchy numbness, weak pinch, one side, after viral illness, after
      vaccination, after surgery, full passive motion, deltoid atrophy, parsonage turner, neuralgic amyotrophy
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
    keywords: >-
      horizontal double vision, side by side images, worse looking to one side, worse at distance, resolves covering
      one eye, eye turned inward, esotropia, cannot move eye outward, abduction deficit, turns head to compensate,
      lateral rectus weakness, abducens, binocular diplopia, ache around eye, diabetes, hypertension, head injury,
      sudden onset
    findings:
      always: [double_vision]
      usually: [eye_movement_limited, squint]
      often: [diabetes, hypertension, duration=days, onset=sudden, constant]
      sometimes: [headache, eye_pain, head_injury, blurred_vision, dizziness, duration=weeks]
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
    keywords: >-
      vertical double vision, one image above another, tilted images, worse looking down, going downstairs, worse
      reading, head tilt to opposite shoulder, chin tuck, one eye higher, hypertropia, worse on ipsilateral tilt,
      bielschowsky, superior oblique, trochlear, after head injury, diabetes, tilt in old photos, resolves covering
      one eye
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
    keywords: >-
      stabbing throat pain, electric shock in tonsil, base of tongue, shoots to ear, angle of jaw, one side, triggered
      by swallowing, cold drinks, talking, coughing, yawning, lasts seconds, paroxysms, faints with pain, bradycardia,
      afraid to eat, weight loss, older adult, carbamazepine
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
    keywords: >-
      short severe one sided headaches, many attacks daily, lasts minutes, around eye and temple, stabbing, always
      same side, tearing, red eye, nasal congestion, runny nostril, droopy lid, day and night, triggered by neck
      movement, restless, woman, complete response to indomethacin, oxygen ineffective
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
    keywords: >-
      tuft of hair lower back, sacral dimple, midline lumbar lump, sac on newborn back, myelomeningocele, fatty mass,
      birthmark over spine, crooked gluteal cleft, leg weakness, clubfoot, high arch, unequal legs, toe walking, numb
      feet, urinary dribbling, recurrent urine infections, constipation, soiling, back pain during growth spurt,
      scoliosis, maternal valproate, low folate, poor prenatal care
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
    keywords: >-
      severely elevated blood pressure, worsening headache, confusion, blurred vision, cortical blindness, nausea,
      vomiting, seizure, drowsy, restless, over hours to days, stopped antihypertensives, ran out of clonidine, kidney
      disease, cocaine, tacrolimus, papilledema, flame hemorrhages, cotton wool spots, improves as pressure lowered,
      altered mental status, posterior reversible
    findings:
      always: [very_high_blood_pressure]
      usually: [headache, confusion, hypertension]
      often: [seizure, blurred_vision, vomiting, papilloedema, missed_medicines, duration=hours, duration=days,
        nausea, headache_severe, worsening]
      sometimes: [vision_loss, reduced_consciousness, chronic_kidney_disease, retinal_haemorrhages,
        retinal_arterioles_narrow, daytime_sleepiness, agitation, dizziness]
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
    keywords: >-
      fever, headache, confusion, bizarre behavior, personality change, acting strangely, smells odd odors, olfactory
      hallucinations, memory loss, word finding difficulty, aphasia, focal seizures, lip smacking, convulsion,
      agitation, drowsy, lethargic, disoriented, over a few days, previously healthy, vomiting, cold sores,
      hypersexual, temporal lobe, hemiparesis, hyperreflexia, mild neck stiffness
    findings:
      usually: [fever, confusion, headache, csf_white_cells, duration=days, personality_change, worsening,
        csf_protein_raised]
      often: [seizure, seizure_focal, aphasia, memory_loss, reduced_consciousness, csf_blood, eeg_epileptiform,
        fatigue, nausea]
      sometimes: [odd_smell_or_rising_feeling, hallucinations, agitation, vomiting, limb_weakness_one_side,
        neck_stiffness, brisk_reflexes, high_fever, malaise, lip_smacking, daytime_sleepiness, disorganised_speech,
        irritability]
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
    keywords: >-
      pure motor hemiparesis, face arm and leg equally, pure sensory loss, one side numb, clumsy hand, dysarthria,
      ataxic hemiparesis, woke with weakness, stuttering onset, facial droop, dragging leg, fully alert, language
      intact, visual fields full, longstanding hypertension, diabetes, smoker, older adult, small vessel disease,
      pronator drift, babinski
    findings:
      usually: [onset=sudden, duration=hours, hypertension, limb_weakness_one_side, scan_brain_infarct,
        high_blood_pressure_reading]
      often: [diabetes, slurred_speech, facial_droop, facial_droop_forehead_spared, numbness_one_side, smoker,
        high_cholesterol, constant]
      sometimes: [incoordination, weak_grip, upgoing_plantar, brisk_reflexes, duration=days, unsteadiness,
        numbness_face, numbness_arm, numbness_leg, general_weakness]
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
    keywords: >-
      curtain came down over eye, shade descending, transient monocular blindness, sudden painless vision loss, one
      eye went dark, gray out, lasted minutes, vision returned completely, repeated brief episodes, older man, smoker,
      hypertension, hyperlipidemia, diabetes, coronary disease, carotid stenosis, carotid bruit, hollenhorst plaque,
      bright retinal embolus, atrial fibrillation
    findings:
      always: [vision_loss, vision_loss_transient, vision_loss_one_eye, vision_loss_painless]
      usually: [onset=sudden, symptoms_resolved, brief_episodes, sudden_vision_loss, hypertension]
      often: [vision_loss_curtain, arterial_bruit, high_cholesterol, smoker, recurrent_episodes, duration=hours]
      sometimes: [diabetes, coronary_disease, duration=days, duration=weeks, blurred_vision, ex_smoker, intermittent]
      occasionally: [atrial_fibrillation, previous_stroke]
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
    keywords: >-
      brief vertigo spells, recurrent dizziness lasting minutes, double vision, slurred speech, drop attacks, legs
      give way, blurred vision both eyes, numb around mouth, unsteady, on turning head, looking up, with arm exercise,
      resolves completely, elderly, hypertension, diabetes, smoker, atherosclerosis, unequal arm pressures,
      supraclavicular bruit
    findings:
      usually: [dizziness, vertigo, recurrent_episodes, brief_episodes, hypertension, unsteadiness]
      often: [double_vision, slurred_speech, onset=sudden, high_cholesterol, symptoms_resolved, duration=weeks,
        intermittent]
      sometimes: [fall, diabetes, smoker, nausea, numbness_around_mouth, headache_occipital, duration=months,
        blurred_vision, arterial_bruit, fainting, worse_with_movement, vomiting, general_weakness]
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
    keywords: >-
      pain behind one eye, localized headache, new droopy eyelid, dilated pupil, double vision, eye down and out,
      visual field loss, facial numbness, family brain hemorrhage, polycystic kidney disease, ehlers danlos,
      coarctation, smoker, hypertension, middle aged woman, berry, incidental finding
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
    keywords: >-
      young adult, new focal seizure, recurrent headache same side, throbbing, whooshing in head, pulsatile tinnitus,
      slowly progressive weakness, numbness, visual field loss, sudden headache with vomiting, collapse, cranial
      bruit, hereditary telangiectasia, nosebleeds, hemiparesis, speech difficulty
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
    keywords: >-
      recurrent thunderclap headaches, repeated explosive headaches, over days, peaks in seconds, triggered by sex,
      hot shower, straining, exertion, postpartum, decongestants, pseudoephedrine, ssri, triptan, cannabis, cocaine,
      nausea, photophobia, blurred vision, seizure, blood pressure surge, middle aged woman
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
    keywords: >-
      headache most days, more than half the month, for many months, attacks became more frequent, daily background
      headache, throbbing flares, one sided, nausea, photophobia, phonophobia, tender scalp, neck pain, missing work,
      brain fog, poor sleep, depression, anxiety, obesity, frequent triptans, topiramate, amitriptyline, botox,
      headaches since teens
    findings:
      always: [headache, headache_daily]
      usually: [migraine_history, headache_throbbing, photophobia, nausea, phonophobia]
      often: [duration=years, duration=months, headache_one_sided, headache_severe, recurrent_episodes,
        poor_performance, worsening, fatigue, poor_concentration, worse_with_movement]
      sometimes: [frequent_painkillers, insomnia, low_mood, anxiety, stress, neck_pain, vomiting, aura,
        family_history_migraine, dizziness, allodynia, irritability, nsaids, constant]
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
    keywords: >-
      one sided weakness with headache, weakness spreads gradually, arm then face, tingling march, zigzag lights,
      speech difficulty, confusion, throbbing headache follows, nausea, photophobia, resolves within hours, full
      recovery, recurrent since adolescence, parent has same attacks, after minor head bump, young, motor aura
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
    keywords: >-
      headache with every period, just before menses, first days of bleeding, monthly headaches, predictable cycle
      timing, pill free week, throbbing, one sided, nausea, vomiting, light sensitivity, noise sensitivity, lasts
      days, dark room, better in pregnancy, worse in perimenopause, estrogen withdrawal, cramps, naproxen, triptan
    findings:
      always: [headache, recurrent_episodes]
      usually: [symptoms_before_period, headache_throbbing, headache_one_sided, nausea, photophobia]
      often: [menstruating, phonophobia, migraine_history, headache_severe, duration=months, duration=years,
        intermittent, worse_with_movement, better_with_rest]
      sometimes: [vomiting, oestrogen, family_history_migraine, painful_periods, duration=days, fatigue, irritability,
        duration=hours]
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
    keywords: >-
      headache starts in neck, spreads from occiput to forehead, behind one eye, always same side, dull steady ache,
      worse with neck movement, turning head, sustained posture, desk work, looking up, awkward sleeping position,
      stiff neck, shoulder ache, arm ache, old whiplash, neck arthritis, physiotherapy helps, reduced cervical
      rotation, upper cervical facet tenderness, pressure on neck reproduces headache, suboccipital tightness, flexion
      rotation test
    findings:
      always: [headache, neck_pain]
      usually: [headache_occipital, headache_one_sided, worse_with_movement, onset=gradual]
      often: [paraspinal_tenderness, limited_movement, neck_stiffness, duration=months, duration=weeks]
      sometimes: [shoulder_pain, neck_injury, screen_use, recurrent_episodes, headache_frontal, dizziness,
        eye_pain_behind, muscle_tension, constant, intermittent, arm_pain, headache_daily, worse_with_sitting,
        duration=years, headache_temple]
      occasionally: [stress, insomnia, nausea, osteoarthritis]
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
    keywords: >-
      continuous one sided headache, every day for months, always same side, side locked, constant background ache,
      severe flares, jabs and jolts, tearing, red eye, blocked nostril, droopy eyelid, gritty eye, restless, temple
      and orbit, abolished by indomethacin, triptans ineffective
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
    keywords: >-
      headache during exercise, after running, weightlifting, gym, rowing, strenuous effort, throbbing both sides,
      pulsating, hot weather, high altitude, settles with rest, minutes to hours, recurs with each workout, well
      between, young athlete, mild nausea, warm up prevents, indomethacin
    findings:
      always: [headache]
      usually: [headache_on_exertion, strenuous_exercise, recurrent_episodes, headache_throbbing]
      often: [plays_sport, better_with_rest, worse_with_straining, duration=weeks, onset=sudden, intermittent,
        symptoms_resolved]
      sometimes: [heavy_lifting, nausea, headache_occipital, migraine_history, duration=months, heat_exposure,
        worse_after_exercise, headache_severe, duration=hours]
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
    keywords: >-
      orthostatic headache, worse upright, relieved lying down, worse as day goes on, better on waking, occipital
      pulling, neck stiffness, pain between shoulder blades, muffled hearing, tinnitus, nausea, dizziness, double
      vision, began after sneeze, trivial strain, joint hypermobility, marfan, spinal fluid leak, caffeine helps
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
    keywords: >-
      seizures during sleep, shortly before waking, one side of face twitching, mouth pulled sideways, drooling,
      gurgling sounds, unable to speak, stays aware, tingling tongue and lips, spreads to arm, brief, occasional night
      convulsion, school age child, developing well, sleep deprivation, infrequent episodes, family seizures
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
    keywords: >-
      rhythmic twitching of one hand, jerking spreads up arm, jacksonian march, face twitching, remains fully
      conscious, remembers everything, cannot stop it, spreading tingling, colored flashing lights, odd smell, deja
      vu, head turning, seconds to minutes, stereotyped episodes, brief weakness afterwards, old stroke, head injury,
      simple partial
    findings:
      usually: [seizure, seizure_focal, recurrent_episodes, brief_episodes, muscle_jerks, onset=sudden]
      often: [symptoms_resolved, eeg_epileptiform, numbness, duration=weeks, duration=months, intermittent]
      sometimes: [facial_twitching, limb_weakness, previous_stroke, epilepsy, numbness_arm, tremor_one_side, aura,
        odd_smell_or_rising_feeling, feeling_unreal]
      occasionally: [flashes]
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
    keywords: >-
      multiple seizure types, drop attacks, sudden falls, atonic head nods, tonic stiffening in sleep, atypical
      staring spells, daily seizures, wears helmet, facial injuries, drug resistant, several anticonvulsants,
      intellectual disability, developmental regression, behavior problems, spasms in infancy, preschool child, birth
      brain injury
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
    keywords: >-
      weakness after seizure, postictal hemiparesis, limp arm following convulsion, witnessed jerking first, same limb
      that jerked, facial droop, temporary speech loss, drowsy, confused, bitten tongue, incontinent, gradually
      improving, resolves within hours, known seizure disorder, missed anticonvulsant, happened before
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
    keywords: >-
      twitching one side of face, began around eye, spread to cheek and mouth, involuntary eye closure, mouth pulls
      up, painless, persists in sleep, worse with stress, worse talking, clicking in ear, over months to years, middle
      aged woman, embarrassing, eyebrow rises with closure, synchronous contractions, botulinum injections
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
    keywords: >-
      hand cramps when writing, grips pen too tightly, fingers curl involuntarily, wrist twists, handwriting
      deteriorates, task specific, other tasks unaffected, playing piano, guitarist, violinist, loss of finger
      control, forearm tightness, stops with rest, years of practice, switched hands, abnormal hand posture, mirror
      movements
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
    keywords: >-
      shaky hands since new medicine, fine tremor both hands, after dose increase, worse after each dose, postural
      tremor, arms outstretched, rapid symmetric, spills drinks, shaky writing, jittery, albuterol, salbutamol
      inhaler, lithium, valproate, sertraline, amiodarone, tacrolimus, theophylline, levothyroxine, prednisone,
      stimulants, coffee, improves on stopping
    findings:
      always: [tremor]
      usually: [tremor_on_action, new_medicine]
      often: [duration=weeks, onset=gradual]
      sometimes: [lithium, antidepressants, antiepileptics, asthma, high_caffeine, palpitations, anxiety,
        duration=days, duration=months, mental_illness, constant, insomnia]
      occasionally: [steroids, inner_restlessness]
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
    keywords: >-
      gradual word finding difficulty, halting effortful speech, cannot name objects, forgets word meanings, asks what
      words mean, grammar errors, wrong words, long pauses, circumlocution, trouble repeating sentences, spelling
      decline, avoids phone calls, memory preserved, still independent, over years, late middle age, frustrated,
      anomia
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
    keywords: >-
      untreated hiv, aids, poor antiretroviral adherence, slowed thinking, forgetful, poor concentration, apathy,
      social withdrawal, low mood, clumsy, unsteady gait, worsening handwriting, tremor, over months, young adult,
      weight loss, oral thrush, psychomotor slowing, slow finger tapping, hyperreflexia, subcortical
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
    keywords: >-
      personality change, confusion, memory loss, lethargy, headache, progressive over weeks, one sided weakness,
      speech difficulty, seizure, floaters, blurred vision, aids, transplant recipient, immunosuppressants, epstein
      barr, elderly, failed toxoplasma treatment, improved briefly with steroids, night sweats, papilledema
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
    keywords: >-
      toddler suddenly wobbly, refuses to walk, staggering, falls when sitting, after chickenpox, recent viral
      illness, weeks after fever, clumsy reaching, slurred speech, vomiting, alert and playful, wide based gait,
      truncal ataxia, nystagmus, intention tremor, healing scabs, previously well, over a day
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
    keywords: >-
      rapidly worsening imbalance, over weeks, dizziness, nausea, cannot walk unaided, slurred speech, double vision,
      oscillopsia, clumsy hands, trouble swallowing, weight loss, ovarian cancer, breast cancer, small cell lung
      cancer, smoker, hodgkin, limb and truncal ataxia, downbeat nystagmus, dysmetria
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
    keywords: >-
      cannot whistle, trouble using straw, sleeps with eyes open, flat smile, facial weakness, trouble raising arms
      overhead, winged shoulder blades, asymmetric, sloping shoulders, thin upper arms, popeye forearms, foot drop,
      protruding abdomen, lordosis, beevor sign, slowly progressive, teenager, affected parent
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
    keywords: >-
      stiff legs, slowly progressive over years, scuffs toes, wears out shoes, tripping, scissoring gait, toe walking,
      leg cramps, urinary urgency, arms spared, parent walks similarly, high arches, spasticity exceeds weakness,
      hyperreflexia, ankle clonus, bilateral babinski, symmetric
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
    keywords: >-
      known myasthenia, worsening breathlessness, shallow breathing, cannot lie flat, weak cough, cannot clear
      secretions, choking, drooling, nasal voice, speaks few words, head drop, worsening ptosis, double vision,
      generalized weakness, recent infection, after surgery, started ciprofloxacin, azithromycin, magnesium, missed
      pyridostigmine, paradoxical breathing, accessory muscles, low single breath count
    findings:
      always: [breathlessness]
      usually: [fatigable_weakness, drooping_eyelid, swallowing_difficulty, general_weakness, worsening,
        duration=days, acetylcholine_antibodies_positive]
      often: [double_vision, slurred_speech, limb_weakness, tachypnoea, autoimmune_disease, respiratory_distress,
        fatigue]
      sometimes: [recent_cold, recent_antibiotics, drooling, low_oxygen, high_carbon_dioxide, recent_surgery,
        missed_medicines, choking, cough, breathlessness_lying_flat]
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
    keywords: >-
      double vision, cannot move eyes, ophthalmoplegia, unsteady gait, ataxia, areflexia, absent reflexes, droopy
      eyelids, tingling hands, facial weakness, limb strength preserved, recent diarrhea, recent respiratory
      infection, over days, sluggish pupils, alert, descending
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
    keywords: >-
      burning soles, numb feet, tingling, painful calves, cramps, worse at night, unsteady walking, weak ankles, years
      of heavy drinking, daily liquor, poor diet, weight loss, gradual, symmetric stocking loss, absent ankle jerks,
      reduced vibration, distal wasting, calf tenderness, shiny hairless skin, spider angiomas
    findings:
      always: [heavy_alcohol, numbness, onset=gradual]
      usually: [numbness_both_feet, reduced_reflexes, burning_pain]
      often: [position_sense_loss, unsteadiness, poor_diet, duration=months, foot_pain, duration=years, worsening]
      sometimes: [muscle_cramps, muscle_wasting, numbness_hand, anaemia_macrocytic, allodynia, limb_weakness,
        worse_at_night, liver_disease, smoker, fatigue, leg_pain, weight_loss, constant]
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
    keywords: >-
      tingling fingers and toes, numb hands and feet, burning feet, since chemotherapy, worse each cycle, paclitaxel,
      vincristine, cisplatin, oxaliplatin, cold triggered tingling, bortezomib, isoniazid, tuberculosis treatment,
      metronidazole, nitrofurantoin, linezolid, amiodarone, trouble buttoning, unsteady, foot drop, stocking glove
      loss, absent ankle reflexes
    findings:
      always: [numbness]
      usually: [numbness_both_feet, numbness_hand, onset=gradual, chemotherapy, cancer]
      often: [burning_pain, reduced_reflexes, new_medicine, duration=weeks, duration=months, position_sense_loss,
        worsening]
      sometimes: [unsteadiness, weak_grip, previous_tuberculosis, worse_in_cold, foot_drop, allodynia, constipation,
        fatigue, foot_pain, constant, shooting_pain]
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
    keywords: >-
      sudden foot drop, then wrist drop, one nerve after another, asymmetric weakness, patchy numbness, deep aching
      limb pain, burning, stepwise, different limbs, weight loss, fever, joint pains, purpura, livedo, vasculitis,
      polyarteritis, rheumatoid arthritis, diabetes, hepatitis, adult onset asthma, leprosy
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
    keywords: >-
      knee buckles, leg gives way, trouble climbing stairs, weak thigh, numb front of thigh, medial shin numbness,
      groin pain, after pelvic surgery, lithotomy position, childbirth, hip replacement, groin catheterization,
      anticoagulant, psoas hematoma, diabetes, weak knee extension, weak hip flexion, absent patellar reflex,
      quadriceps wasting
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
    keywords: >-
      limp arm after motorcycle crash, fell on shoulder, head forced sideways, arm yanked upward, grabbed branch
      falling, football tackle, stinger, burning down arm, numb arm, flail arm, cannot lift arm, cannot bend elbow,
      waiter tip posture, adducted internally rotated, claw hand, erb palsy, klumpke, shoulder dystocia, absent biceps
      reflex, ptosis and miosis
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
    keywords: >-
      after shoulder dislocation, humeral neck fracture, cannot raise arm sideways, weak abduction, weak external
      rotation, numb outer shoulder, regimental badge area, lateral upper arm sensory loss, deltoid wasting, flattened
      shoulder, fall on shoulder, crutches, shoulder surgery, intramuscular injection, tackle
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
    keywords: >-
      shoulder blade sticks out, winged scapula, medial winging pushing on wall, trouble lifting arm overhead, trouble
      combing hair, shoulder ache, weak pushing, after mastectomy, axillary node dissection, chest tube, heavy
      backpack, blow to ribs, tennis, weightlifting, serratus anterior weakness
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
    keywords: >-
      burning perineal pain, worse sitting, relieved standing, better on toilet seat, genital pain, vulvar burning,
      penile numbness, rectal pain, foreign body feeling in rectum, builds through day, painful sex, pain after bowel
      movement, urinary urgency, cyclist, difficult childbirth, pelvic mesh, tender ischial spine, uses cushion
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
    keywords: >-
      burning pain along rib, band around one side, wraps from back to front, sharp shooting chest wall pain,
      stabbing, tingling strip, numb skin, worse twisting, deep breath, coughing, laughing, sensitive to clothing,
      after thoracotomy, old rib fracture, chest tube, pregnancy, tender intercostal space, pressing reproduces pain
    findings:
      always: [chest_pain, chest_pain_one_sided]
      usually: [shooting_pain, chest_pain_sharp, worse_with_movement, chest_wall_tenderness]
      often: [burning_pain, chest_pain_pleuritic, duration=weeks, intermittent]
      sometimes: [allodynia, numbness, back_pain_upper, recent_surgery, duration=months, duration=days,
        worse_with_straining, constant, recurrent_episodes]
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
    keywords: >-
      elderly fall onto face, neck hyperextension, hit chin, rear end collision, arms weaker than legs, both hands
      weak, burning hands, numb arms, cannot grip, still able to walk, neck pain, urinary retention, cervical
      spondylosis, forehead laceration, cape like pain loss, sacral sparing, brisk leg reflexes
    findings:
      always: [injury, limb_weakness]
      usually: [neck_injury, weak_grip, numbness_hand, neck_pain, onset=sudden, duration=hours]
      often: [fall, burning_pain, numbness_arm, temperature_sense_loss, face_injury]
      sometimes: [road_accident, urinary_retention, brisk_reflexes]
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
    keywords: >-
      back pain at night, worse lying down, slowly progressive leg weakness, over months, neck pain, radiating band
      pain, numbness creeping up, stiff legs, clumsy hands, unsteady gait, urinary urgency, constipation, erectile
      dysfunction, scoliosis, sensory level, spasticity, hyperreflexia, babinski, asymmetric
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
    keywords: >-
      spinal cord injury, quadriplegic, high paraplegia, wheelchair, sudden pounding headache, flushed face, sweating
      above injury, pale cold legs, goosebumps, stuffy nose, blurred vision, anxious, severe hypertension,
      bradycardia, blocked catheter, distended bladder, fecal impaction, pressure sore, tight clothing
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
    keywords: >-
      polio in childhood, stable for decades, new weakness, gradually worsening, previously affected leg, overwhelming
      fatigue, reduced stamina, muscle pain, joint pain, new wasting, cramps, twitching, cold intolerance, falls, leg
      brace, shortened thin limb, trouble swallowing, poor sleep, absent reflexes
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
    keywords: >-
      pain in missing limb, after amputation, feels absent foot, toes feel clenched, burning, cramping, shooting,
      crushing, twisted position, itching missing hand, telescoping, worse at night, stress, weather, amputee,
      prosthesis, well healed stump, mirror therapy, gabapentin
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
    keywords: >-
      burning one side of body, months after stroke, previously numb side, thalamic, constant aching, freezing pain,
      stabbing, light touch hurts, allodynia, cold worsens, clothes painful, face arm and leg, analgesics ineffective,
      reduced temperature sensation, hyperpathia, residual weakness, dejerine roussy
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
    keywords: >-
      pulsating bulging eye, pulsatile proptosis, whooshing in head, orbital bruit, persistent red eye, corkscrew
      conjunctival vessels, chemosis, swollen lids, double vision, headache behind eye, reduced vision, weeks after
      head trauma, skull base fracture, older hypertensive woman, eye drops ineffective, abducens palsy, raised eye
      pressure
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
    keywords: >-
      legs jerk during sleep, repetitive kicking, partner complains, rhythmic ankle and toe flexion, every half
      minute, unaware of movements, bedcovers disarranged, unrefreshing sleep, frequent awakenings, daytime
      sleepiness, fatigue, tired legs in morning, iron deficiency, antidepressants, kidney failure, older adult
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
    keywords: >-
      recurrent bouts of sleeping, sleeps nearly all day, lasts days to weeks, wakes only to eat, binge eating,
      hyperphagia, hypersexual, irritable when woken, confused, dreamlike, derealization, apathy, childlike behavior,
      well between episodes, teenage boy, after flu, poor recall of episodes
    findings:
      always: [oversleeping, recurrent_episodes, daytime_sleepiness]
      often: [increased_appetite, confusion, feeling_unreal, irritability, personality_change, binge_eating,
        duration=months]
      sometimes: [impulsivity, recent_cold, loss_of_interest, duration=years]
      against: [cataplexy, fever, snoring]
