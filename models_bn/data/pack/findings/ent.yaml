# Ear, nose, mouth and throat.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  sore_throat:
    {label: Sore throat, question: "Is the throat sore?", kind: history, background: 0.08,
     complaint: true,
     synonyms: [throat pain, painful throat, pharyngitis, scratchy throat, throat hurts,
       throat irritation, itchy throat, raw throat, throat tickle, throat dryness,
       pain in the tonsils]}
  sore_throat_one_sided:
    {label: Sore throat on one side, question: "Is the throat much worse on one side?",
     kind: history, parent: sore_throat, background: 0.06,
     synonyms: [unilateral throat pain, one-sided sore throat]}
  painful_swallowing:
    {label: Painful swallowing, question: "Does it hurt to swallow?", kind: history,
     background: 0.035,
     synonyms: [odynophagia, pain on swallowing, hurts to swallow, swallowing razor blades,
       swallowing glass, swallowing knives, painful to eat or drink]}
  red_throat:
    {label: Red throat, question: "Is the throat red?", kind: examination, background: 0.05,
     synonyms: [pharyngeal erythema, erythematous pharynx, injected pharynx, inflamed throat, red tonsils,
       congested throat, congested tonsils, beefy throat, beefy tonsils, injected tonsils, erythematous oropharynx,
       red pharynx, injected oropharynx]}
  swollen_tonsils:
    {label: Swollen tonsils, question: "Are the tonsils swollen?", kind: examination,
     background: 0.02,
     synonyms: [enlarged tonsils, tonsillar hypertrophy, tonsillar swelling, inflamed tonsils, kissing tonsils,
       large tonsils]}
  tonsil_exudate:
    {label: Pus on the tonsils, question: "Is there pus on the tonsils?", kind: examination,
     background: 0.01,
     synonyms: [tonsillar exudate, white spots on the tonsils, exudative tonsillitis, pharyngeal exudate,
       white patches on the tonsils, white coating on the tonsils, white dots on the tonsils,
       white material on the tonsils, white plaques on the tonsils, white streaks on the tonsils,
       yellow material on the tonsils, yellow plaques on the tonsils, yellow streaks on the tonsils,
       white spots in the throat, white patches in the throat, yellow dots on the tonsils, tonsils with exudate,
       enlarged tonsils with exudates, swollen tonsils with exudates]}
  throat_membrane:
    {label: Grey membrane in the throat, question: "Is there a grey membrane in the throat?",
     kind: examination, background: 0.0003,
     synonyms: [pseudomembrane, gray membrane, grey membrane]}
  palate_petechiae:
    {label: Red spots on the palate, question: "Are there tiny red spots on the palate?",
     kind: examination, background: 0.003,
     synonyms: [palatal petechiae, Forchheimer spots]}
  uvula_deviation:
    {label: Uvula pushed aside, question: "Is the uvula pushed to one side?", kind: examination,
     background: 0.001,
     synonyms: [uvular deviation, deviated uvula, peritonsillar swelling, bulging soft palate, uvula displaced,
       uvula shifted, uvula pushed, tonsil bulging, tonsil displaced, tonsil pushed medially, peritonsillar bulge,
       peritonsillar fullness]}
  trismus:
    {label: Cannot open the mouth fully, question: "Is it hard to open the mouth?", kind: history,
     background: 0.002,
     synonyms: [trismus, lockjaw, limited mouth opening, jaw stiffness, can barely open the mouth,
       difficulty opening the mouth, cannot open the jaw, difficulty opening the jaw,
       restricted mouth opening, reduced mouth opening, painful mouth opening, jaw is locked shut,
       jaw spasm, jaw tightness]}
  drooling:
    {label: Drooling, question: "Is there drooling, or trouble swallowing saliva?", kind: history,
     background: 0.004,
     synonyms: [cannot swallow saliva, dribbling saliva, hypersalivation, excessive salivation,
       sialorrhea, saliva running, saliva dripping, saliva pooling, spits his saliva,
       cannot handle secretions, cannot manage secretions, dribbles from the mouth,
       increased saliva, cannot swallow spit, unable to swallow secretions]}
  muffled_voice:
    {label: Muffled voice, question: "Is the voice muffled?", kind: history, background: 0.002,
     synonyms: [hot potato voice, thick voice, plummy voice]}
  hoarseness:
    {label: Hoarseness, question: "Is the voice hoarse?", kind: history, background: 0.02,
     synonyms: [hoarse, hoarse voice, dysphonia, lost voice, husky voice, voice change, raspy voice,
       croaky voice, aphonia, weak voice, rough voice, breathy voice,
       gravelly voice, gruff voice, harsh voice, scratchy voice, deeper voice, coarse voice,
       strained voice, raspy cry, voice gives out, voice cracks, voice fatigue, voice problems,
       can only whisper, huskiness]}
  voice_overuse:
    {label: Voice overuse, question: "Has the voice been overused?", kind: history,
     background: 0.008,
     synonyms: [shouting, singer, vocal strain, singing, yelling, uses her voice a lot,
       cheering at a game, cheering at a match, cheering at a concert, screaming at a game,
       screaming at a match, screaming at a concert, choir, voice abuse, voice misuse, auctioneer]}
  throat_swelling:
    {label: Tongue or throat swelling, question: "Is the tongue or throat swollen, or closing?",
     kind: history, background: 0.002,
     synonyms: [tongue swelling, swollen tongue, throat closing, throat tightness, throat swelling,
       laryngeal oedema, laryngeal edema, throat constricting, throat feels narrow, swollen uvula,
       airway swelling, airway compromise, throat closing up, anaphylactic reaction]}
  lip_swelling:
    {label: Lip swelling, question: "Are the lips swollen?", kind: history, background: 0.003,
     synonyms: [swollen lips, angioedema, angio-oedema, lips ballooned, lips blew up]}
  facial_swelling:
    {label: Facial swelling, question: "Is the face swollen?", kind: history, background: 0.007,
     synonyms: [swollen face, puffy face, facial oedema, facial edema, swollen cheek, jaw swelling,
       bloated face]}
  mouth_floor_swelling:
    {label: Swelling under the tongue or chin,
     question: "Is there firm swelling under the tongue or chin?", kind: examination,
     background: 0.0007,
     synonyms: [raised floor of mouth, submandibular swelling, elevated tongue, bull neck, woody floor of mouth,
       indurated floor of mouth, brawny submandibular induration]}
  lump_in_throat_feeling:
    {label: Feeling of a lump in the throat,
     question: "Does it feel as if something is in the throat?", kind: history, background: 0.007,
     synonyms: [globus, lump in the throat, something stuck in the throat, ball in the throat,
       something lodged in the throat, something caught in the throat, something in her throat]}
  throat_clearing:
    {label: Throat clearing, question: "Is the throat cleared often?", kind: history,
     background: 0.012,
     synonyms: [constant throat clearing, clears throat]}
  neck_lump:
    {label: Neck lump, question: "Is there a lump or swelling in the neck?", kind: history,
     parent: lump, background: 0.006,
     synonyms: [neck mass, neck swelling, swollen neck, lump in the neck, growth in the neck,
       bulge in the neck, cyst in the neck]}
  neck_lump_midline:
    {label: Midline neck lump, question: "Is it in the midline, and does it move on swallowing?",
     kind: examination, parent: neck_lump, background: 0.2,
     synonyms: [midline neck mass, moves with swallowing, moves on tongue protrusion,
       rises on swallowing, elevates on swallowing, moves when sticking out the tongue,
       lump in the middle of the neck]}
  salivary_swelling:
    {label: Swollen salivary gland,
     question: "Is there swelling in front of the ear or under the jaw?", kind: history,
     background: 0.002,
     synonyms: [parotid swelling, parotitis, swollen parotid, parotid enlargement,
       swelling in front of the ears, swelling below the ear, swelling under the jaw,
       swelling at the angle of the jaw, parotid lump, parotid pain, parotid tenderness,
       submandibular lump, submandibular pain, submandibular tenderness, salivary lump,
       salivary pain, salivary tenderness, glands in front of the ears, swelling of both cheeks,
       chipmunk, lump in front of the ear, lump below the ear, preauricular swelling,
       earlobe lifted, earlobe pushed, swelling beneath the jaw, swelling below the jaw]}
  salivary_swelling_with_meals:
    {label: Salivary swelling with meals, question: "Does the gland swell or hurt at meals?",
     kind: history, parent: salivary_swelling, background: 0.2,
     synonyms: [mealtime swelling, swells when eating, swelling worse with sour,
       appears when he starts to eat]}
  runny_nose:
    {label: Runny nose, question: "Is the nose running?", kind: history, group: coryza,
     background: 0.09, complaint: true,
     synonyms: [rhinorrhoea, rhinorrhea, coryza, nasal discharge, streaming nose, sniffles,
       cold symptoms, head cold, common cold, have a cold, has a cold, nose runs, nostril runs,
       dripping nose, running nose, watery nose, snotty nose, mucus from the nose, snot,
       blowing the nose, upper respiratory symptoms]}
  runny_nose_purulent:
    {label: "Thick, coloured nasal discharge",
     question: "Is the discharge thick and yellow or green?", kind: history, parent: runny_nose,
     background: 0.2,
     synonyms: [purulent nasal discharge, green nasal discharge, yellow nasal discharge,
       purulent rhinorrhea, green snot, thick nasal discharge, thick nasal mucus,
       discoloured nasal discharge, green mucus from the nose, yellow mucus from the nose,
       purulent mucus from the nose]}
  runny_nose_one_sided:
    {label: Discharge from one nostril, question: "Does the discharge come from one nostril only?",
     kind: history, parent: runny_nose, background: 0.02,
     synonyms: [unilateral nasal discharge, foul nasal discharge]}
  nasal_congestion:
    {label: Blocked nose, question: "Is the nose blocked?", kind: history, group: coryza,
     background: 0.09,
     synonyms: [nasal congestion, stuffy nose, congested, nasal obstruction, bunged up, stuffed up,
       sinus congestion, cannot breathe through the nose, difficulty breathing through the nose,
       nasal stuffiness, stuffiness, cannot breathe through the left nostril,
       cannot breathe through the right nostril, nose is stuffed, snuffly]}
  nasal_congestion_one_sided:
    {label: One nostril blocked, question: "Is only one side blocked?", kind: history,
     parent: nasal_congestion, background: 0.05,
     synonyms: [unilateral nasal obstruction, one-sided nasal blockage,
       cannot breathe through one nostril]}
  sneezing:
    {label: Sneezing, question: "Is there a lot of sneezing?", kind: history, group: coryza,
     background: 0.05,
     synonyms: [sneezes, sneezing fits]}
  itchy_nose:
    {label: Itchy nose, question: "Is the nose or palate itchy?", kind: history, background: 0.012,
     synonyms: [nasal itching, nasal pruritus, itchy palate, allergic salute]}
  postnasal_drip:
    {label: Postnasal drip, question: "Does mucus drip down the back of the throat?", kind: history,
     background: 0.025,
     synonyms: [post-nasal drip, catarrh, postnasal drainage, mucus dripping down the throat, mucus in the throat,
       drip at the back of the throat, drainage down the throat, phlegm in the throat, retronasal,
       cobblestone pharynx, cobblestoning of the pharynx, cobblestoning of the throat]}
  nosebleed:
    {label: Nosebleed, question: "Has there been a nosebleed?", kind: history, background: 0.007,
     complaint: true,
     synonyms: [epistaxis, nose bleed, bleeding nose, bloody nose]}
  smell_or_taste_loss:
    {label: Loss of smell or taste, question: "Has the sense of smell or taste been lost?",
     kind: history, background: 0.012,
     synonyms: [anosmia, ageusia, loss of smell, loss of taste, cannot smell, cannot taste,
       hyposmia, reduced sense of smell, food has no taste, food tastes of nothing,
       food is tasteless, food tastes bland, food has no flavour, hypogeusia, parosmia,
       cannot perceive odours, cannot detect odours]}
  nasal_polyps:
    {label: Nasal polyps, question: "Are polyps seen in the nose?", kind: examination,
     background: 0.004,
     synonyms: [nasal polyposis, growth inside the nose, grape-like in the nose, glistening nasal masses,
       translucent nasal masses, mass in the nasal cavity]}
  pale_nasal_lining:
    {label: "Pale, swollen nasal lining", question: "Is the lining of the nose pale and swollen?",
     kind: examination, background: 0.012,
     synonyms: [boggy turbinates, pale turbinates, pale nasal mucosa, swollen turbinates, boggy nasal mucosa,
       bluish turbinates, allergic shiners, transverse nasal crease]}
  nasal_crusting:
    {label: Nasal crusting, question: "Is there crusting or ulceration inside the nose?",
     kind: history, background: 0.002,
     synonyms: [septal perforation, nasal ulcers, collapsed nasal bridge,
       hole in the septum]}
  mouth_breathing:
    {label: Mouth breathing, question: "Is the breathing through the mouth?", kind: history,
     background: 0.01,
     synonyms: [mouth breather, adenoid facies, nasal voice, hyponasal speech, sleeps with the mouth open]}
  facial_pain:
    {label: Facial pain, question: "Is there pain in the face?", kind: history, background: 0.018,
     synonyms: [face pain, pain in the cheek, nose pain]}
  sinus_pain:
    {label: Sinus pain,
     question: "Is there pressure over the cheeks or forehead, worse on bending?", kind: history,
     parent: facial_pain, background: 0.5,
     synonyms: [sinus pressure, facial pressure, sinus tenderness, maxillary tenderness,
       worse on bending forward, frontal sinus pain, facial fullness, facial heaviness,
       maxillary pain, heaviness around the eyes, headache on leaning forward,
       heaviness in the sinuses, fullness in the sinuses, sinus headache, pressure behind the eyes,
       pressure between the eyes, pressure around the eyes, pain over the maxilla,
       pain over the bridge of the nose]}
  facial_pain_triggered:
    {label: Face pain set off by touch,
     question: "Does touch, chewing or cold air set off stabs of pain?", kind: history,
     parent: facial_pain, background: 0.05,
     synonyms: [triggered by brushing teeth, triggered by shaving, triggered by light touch,
       trigger zone, triggered by chewing, triggered by wind, triggered by a breeze,
       triggered by touching the face, triggered by washing the face, triggered by smiling,
       triggered by brushing, when brushing teeth, when washing the face, afraid to shave,
       afraid to brush]}
  jaw_pain:
    {label: Jaw pain, question: "Is there pain in the jaw?", kind: history, background: 0.008,
     synonyms: [painful jaw, TMJ pain, jaw ache, temporomandibular tenderness,
       aching in front of the ear, temporomandibular pain, preauricular pain]}
  jaw_claudication:
    {label: Jaw tires with chewing, question: "Does the jaw ache more and more with chewing?",
     kind: history, parent: jaw_pain, background: 0.1, min_age: 40,
     synonyms: [jaw claudication, jaw pain on chewing, jaw ache when eating,
       jaw cramps with talking, jaws become tired, pain on mastication]}
  jaw_clicking:
    {label: Jaw clicking, question: "Does the jaw click or lock?", kind: history, background: 0.006,
     synonyms: [clicking jaw, jaw popping, jaw locking, clicking on opening the mouth, jaw cracks,
       jaw grates, jaw crepitus, jaw catches, popping when chewing, popping when yawning,
       clicking when chewing, clicking when yawning]}
  teeth_grinding:
    {label: Teeth grinding, question: "Are the teeth ground or clenched?", kind: history,
     background: 0.015,
     synonyms: [bruxism, jaw clenching, grinds teeth, clenches her teeth]}
  toothache:
    {label: Toothache, question: "Is there toothache?", kind: history, background: 0.015,
     complaint: true,
     synonyms: [tooth pain, dental pain, painful tooth, tender tooth, pain on biting, pain with sweet foods,
       pain with sweet drinks, cracked tooth, lost crown, bad tooth, tooth abscess, tooth tender to percussion,
       molar pain, aching tooth]}
  tooth_decay:
    {label: Tooth decay, question: "Are the teeth decayed or broken?", kind: examination,
     background: 0.05,
     synonyms: [dental caries, poor dentition, broken tooth, poor oral hygiene, bad teeth, rotten tooth,
       carious tooth, chipped tooth, hole in the tooth, tooth cavity, not seen a dentist, poor dental hygiene,
       lost filling, rarely brushes, broke a tooth, dental cavities, cavities in the teeth, decayed tooth,
       dental decay]}
  swollen_gums:
    {label: Swollen gums, question: "Are the gums swollen or sore?", kind: history,
     background: 0.007,
     synonyms: [gum swelling, gingival swelling, gingivitis, sore gums, gum hypertrophy, red gums,
       receding gums, inflamed gums, spongy gums, overgrown gums, gum abscess, gum boil,
       gum recession]}
  bleeding_gums:
    {label: Bleeding gums, question: "Do the gums bleed?", kind: history, background: 0.007,
     synonyms: [gum bleeding, gingival bleeding]}
  bad_breath:
    {label: Bad breath, question: "Is the breath foul?", kind: history, background: 0.012,
     synonyms: [halitosis, foul breath, fetor oris, bad mouth odour, mouth smell, oral malodour]}
  mouth_ulcers:
    {label: Mouth ulcers, question: "Are there ulcers or sores in the mouth?", kind: history,
     background: 0.01,
     synonyms: [oral ulcers, mouth sores, aphthous ulcers, canker sores, stomatitis, oral vesicles,
       sore mouth, oral erosions, tongue ulcer, ulcer on the lip, ulcer inside the cheek,
       blisters in the mouth, mouth lesions, buccal ulcer, tongue lesion, tongue lump, gum ulcer,
       sores on the palate, blisters on the palate, blisters on the tongue, blisters on the gums,
       blisters on the inner lip, blisters on the buccal mucosa, erosions on the palate,
       erosions on the tongue, erosions on the gums, erosions on the inner lip,
       erosions on the buccal mucosa, aphthae, canker sore]}
  mouth_ulcers_non_healing:
    {label: Mouth ulcer for over three weeks, question: "Has one ulcer lasted over three weeks?",
     kind: history, parent: mouth_ulcers, background: 0.05,
     synonyms: [non-healing mouth ulcer, persistent oral ulcer, non-healing tongue ulcer,
       sore that does not heal in the mouth]}
  mouth_white_patches:
    {label: White patches in the mouth, question: "Are there white patches in the mouth?",
     kind: history, background: 0.004,
     synonyms: [oral thrush, white plaques on the tongue, leukoplakia, white coating on the tongue,
       oral candidiasis, white lesions in the mouth, white tongue, white patches inside the cheeks,
       white lines inside the cheeks, lacy white lines, white coat in the mouth, white film in the mouth,
       white plaques in the mouth, white spots in the mouth, white deposits in the mouth, white curds in the mouth,
       white patches on the tongue, white patches on the palate, white patches on the gums,
       white patches on the buccal mucosa, white spots on the tongue, white spots on the palate,
       white spots on the gums, creamy plaques, creamy patches, coated tongue, white network,
       white plaque on the buccal mucosa, white plaque on the palate, white plaque inside the cheek]}
  koplik_spots:
    {label: Koplik spots, question: "Are there tiny white spots inside the cheeks?",
     kind: examination, background: 0.0003,
     synonyms: [Koplik's spots, white spots on the buccal mucosa, white spots inside the cheeks,
       white spots opposite the molars, white dots inside the cheeks,
       white dots opposite the molars, grey spots inside the cheeks, grey spots opposite the molars,
       bluish spots inside the cheeks, bluish spots opposite the molars,
       grains of salt in the mouth, grains of sand in the mouth]}
  strawberry_tongue:
    {label: Strawberry tongue, question: "Is the tongue red and bumpy like a strawberry?",
     kind: examination, background: 0.001,
     synonyms: [raspberry tongue, bright red tongue, red bumpy tongue]}
  sore_tongue:
    {label: "Smooth, sore tongue", question: "Is the tongue smooth or sore?", kind: history,
     background: 0.004,
     synonyms: [glossitis, beefy red tongue, atrophic tongue, burning tongue, tongue pain,
       smooth tongue, swollen red tongue, red tongue, glossy tongue, shiny tongue, raw tongue,
       beefy tongue, depapillated tongue, inflamed tongue]}
  cracked_lips:
    {label: Cracked lips, question: "Are the lips or the corners of the mouth cracked?",
     kind: history, background: 0.006,
     synonyms: [angular cheilitis, angular stomatitis, fissured lips, cheilosis,
       cracks at the corners of the mouth, red lips, chapped lips, peeling lips, split lips,
       sores at the corners of the mouth, sores at the angles of the mouth,
       fissures at the corners of the mouth, fissures at the angles of the mouth,
       splits at the corners of the mouth, splits at the angles of the mouth, cheilitis]}
  lip_blisters:
    {label: Blisters on the lip, question: "Are there blisters on or around the lips?",
     kind: history, background: 0.005,
     synonyms: [cold sore, fever blister, herpes labialis, lip lesion, sore lip,
       vesicles on the lip, vermilion border, tingling lip then blisters]}
  dry_mouth:
    {label: Dry mouth, question: "Is the mouth dry?", kind: history, background: 0.02,
     synonyms: [xerostomia, mouth feels dry, needs water to swallow, lack of saliva, cotton mouth,
       cannot swallow dry food, cannot swallow crackers, sticky mouth, tongue sticks to the palate]}
  metallic_taste:
    {label: Metallic taste, question: "Is there a metallic or odd taste?", kind: history,
     background: 0.005,
     synonyms: [dysgeusia, bad taste, altered taste, foul taste, strange taste, abnormal taste,
       odd taste, taste disturbance]}
  ear_pain:
    {label: Earache, question: "Is there pain in an ear?", kind: history, background: 0.03,
     complaint: true,
     synonyms: [ear pain, otalgia, sore ear, painful ear, ear hurts, pulling at the ear,
       ear tugging, rubbing the ear, holding the ear, hand on the ear, touching the ear,
       grabbing at the ear, clutching at the ear, batting at the ear, poking at the ear,
       pain radiating to the ear]}
  ear_pain_on_pulling:
    {label: Ear hurts when moved, question: "Does moving the outer ear hurt?", kind: examination,
     parent: ear_pain, background: 0.2,
     synonyms: [tragal tenderness, pain on moving the pinna, tender tragus, pain on pulling the auricle,
       pain on pulling the pinna, hurts to touch the ear, pain on pulling the ear, pain when the ear is pressed,
       pain when the ear is touched, pain when the pinna is pressed, pain when the pinna is touched,
       pain when the tragus is moved, pain when the tragus is pulled, pain when the tragus is pressed,
       pain when the tragus is touched, pinna tenderness, cannot lie on the ear, pain with traction on the pinna,
       pain with traction on the auricle, pain on manipulation of the auricle, pain on manipulation of the pinna,
       pain on manipulation of the ear, pain on moving the auricle]}
  ear_discharge:
    {label: Ear discharge, question: "Is there a discharge from an ear?", kind: history,
     background: 0.006,
     synonyms: [otorrhoea, otorrhea, runny ear, pus from the ear, ear drainage, fluid from the ear,
       ear is leaking, bleeding from the ear, ear weeps, ear is wet, moisture from the ear]}
  ear_itch:
    {label: Itchy ear, question: "Is an ear itchy?", kind: history, background: 0.006,
     synonyms: [ear itching, itchy ear canal]}
  ear_fullness:
    {label: Blocked ear, question: "Does an ear feel blocked or full?", kind: history,
     background: 0.018,
     synonyms: [aural fullness, ear fullness, ear pressure, plugged ear, ear popping,
       water in the ear, ear is stuffed, ear congestion, ear heaviness, ear feels muffled,
       cotton in the ear]}
  hearing_loss:
    {label: Hearing loss, question: "Is the hearing reduced?", kind: history, background: 0.025,
     complaint: true,
     synonyms: [deafness, hard of hearing, muffled hearing, decreased hearing, reduced hearing,
       cannot hear, hearing impairment, difficulty hearing, turns up the television,
       asks people to repeat, difficulty following conversations, difficulty understanding speech,
       hearing is dull, hearing is worse, TV volume, sounds are muffled, voices are muffled,
       turns the TV up, turns the volume up, turns the radio up, TV too loud, TV louder,
       television too loud, television louder, radio too loud, radio louder, people mumble,
       hypoacusis, hearing deteriorated, hearing dips, hearing deficit, hearing defect,
       does not hear the doorbell, hearing aids, mishears, asks others to repeat,
       difficulty with conversation in noise, hears less, reduced auditory acuity]}
  hearing_loss_one_sided:
    {label: Hearing loss in one ear, question: "Is only one ear affected?", kind: history,
     parent: hearing_loss, background: 0.35,
     synonyms: [unilateral hearing loss, asymmetric hearing loss, deaf in one ear,
       cannot hear from one ear, left ear deafness, right ear deafness,
       uses the other ear for the phone]}
  hearing_loss_sudden:
    {label: Sudden hearing loss, question: "Was the hearing lost within three days?", kind: history,
     parent: hearing_loss, background: 0.12,
     synonyms: [sudden deafness, acute hearing loss]}
  hearing_loss_fluctuating:
    {label: Hearing that comes and goes, question: "Does the hearing come and go?", kind: history,
     parent: hearing_loss, background: 0.08,
     synonyms: [fluctuating hearing loss, hearing dips during attacks,
       hearing fluctuates during attacks, hearing drops during attacks]}
  hearing_loss_conductive:
    {label: Conductive hearing loss, question: "Do tuning-fork tests show a conductive loss?",
     kind: examination, parent: hearing_loss, background: 0.3,
     synonyms: [negative Rinne, air-bone gap, hears better in noisy, hears better in noise, paracusis,
       Rinne abnormal, Weber lateralises to the affected ear]}
  hearing_loss_sensorineural:
    {label: Sensorineural hearing loss, question: "Do tests show a sensorineural loss?",
     kind: examination, parent: hearing_loss, background: 0.45,
     synonyms: [SNHL, high-frequency hearing loss, Weber lateralises to the unaffected ear,
       Weber lateralises to the good ear]}
  tinnitus:
    {label: Tinnitus, question: "Is there ringing or buzzing in the ears?", kind: history,
     background: 0.02,
     synonyms: [ringing in the ears, buzzing in the ear, ear ringing, roaring in the ear,
       hissing in the ear, ringing, buzzing, noise in the ears, humming in the ears, ears ring,
       ears whistle, high-pitched tone in the ear, hiss]}
  tinnitus_pulsatile:
    {label: Pulsing tinnitus, question: "Does the noise beat with the pulse?", kind: history,
     parent: tinnitus, background: 0.06,
     synonyms: [pulsatile tinnitus, whooshing in the ears, hears her pulse, heartbeat in the ear,
       whooshing sound, whooshing noise, swishing sound, swishing noise, pulsating sound,
       pulsating noise, rhythmic sound, rhythmic noise, in time with the pulse,
       in time with the heartbeat]}
  eardrum_red:
    {label: Red or bulging eardrum, question: "Is an eardrum red or bulging?", kind: examination,
     background: 0.012,
     synonyms: [bulging tympanic membrane, erythematous tympanic membrane, red eardrum, bulging eardrum,
       inflamed eardrum, bulging TM, erythematous TM, red tympanic membrane, injected tympanic membrane,
       inflamed tympanic membrane, hyperaemic tympanic membrane]}
  eardrum_fluid:
    {label: Fluid behind the eardrum,
     question: "Is the eardrum dull or drawn in, with fluid behind?", kind: examination,
     background: 0.01,
     synonyms: [middle ear effusion, dull tympanic membrane, retracted tympanic membrane, glue ear,
       bubbles behind the drum, bubbles behind the eardrum, fluid level behind the drum, dull drums,
       retracted drums, amber drums, immobile eardrum, flat tympanogram, fluid behind the tympanic membrane,
       bubbles behind the tympanic membrane, amber tympanic membrane, immobile tympanic membrane, retracted eardrum,
       dull eardrum, type B tympanogram, decreased mobility of the tympanic membrane,
       decreased mobility of the eardrum, opaque tympanic membrane, loss of light reflex on the eardrum,
       loss of light reflex on the tympanic membrane]}
  eardrum_perforated:
    {label: Perforated eardrum, question: "Is there a hole in the eardrum?", kind: examination,
     background: 0.002,
     synonyms: [tympanic membrane perforation, ruptured eardrum, burst eardrum,
       hole in the eardrum]}
  eardrum_debris:
    {label: White debris behind the eardrum,
     question: "Is there a pearly mass or crust at the top of the eardrum?", kind: examination,
     background: 0.0005,
     synonyms: [attic crust, retraction pocket, keratin debris, pearly mass behind the eardrum,
       white mass behind the tympanic membrane, pearly mass behind the tympanic membrane, attic perforation]}
  ear_canal_swollen:
    {label: Swollen ear canal, question: "Is the ear canal red or swollen?", kind: examination,
     background: 0.004,
     synonyms: [ear canal oedema, ear canal edema, erythematous ear canal, debris in the ear canal, swollen ear,
       red ear, swollen external auditory canal, oedematous external auditory canal,
       erythematous external auditory canal, red ear canal, inflamed ear canal]}
  ear_wax:
    {label: Ear blocked by wax, question: "Is the ear canal blocked by wax?", kind: examination,
     background: 0.02,
     synonyms: [cerumen impaction, impacted wax, earwax, cerumen, wax buildup, wax plug,
       wax in the ear, wax accumulation, ears syringed]}
  cotton_bud_use:
    {label: Cotton bud use, question: "Are cotton buds used in the ears?", kind: history,
     background: 0.04,
     synonyms: [cotton buds, Q-tips, cotton swabs, cleans the ears, picking the ears, ear buds,
       hairpin in the ear, earbuds]}
  mastoid_tenderness:
    {label: Tender swelling behind the ear,
     question: "Is there tenderness or swelling behind the ear?", kind: examination,
     background: 0.001,
     synonyms: [mastoid tenderness, postauricular swelling, protruding ear, pain behind the ear,
       red behind the ear, swollen behind the ear, ear pushed forward, retroauricular swelling,
       retroauricular pain, retroauricular redness, mastoid swelling, mastoid pain, mastoid redness,
       ear sticks out]}
  ear_blisters:
    {label: Blisters in or on the ear, question: "Are there blisters in or on the ear?",
     kind: examination, background: 0.0005,
     synonyms: [vesicles in the ear canal, auricular vesicles]}
  object_in_ear_or_nose:
    {label: Object in the ear or nose, question: "Is something stuck in an ear or the nose?",
     kind: history, background: 0.002,
     synonyms: [foreign body in the ear, foreign body in the nose, bead in the nose,
       insect in the ear, something in ear, something in nose, bug in ear, bug flew into ear,
       moth in ear, cockroach in ear, bead in ear, stuck in ear, stuck in nose, stuck up nose,
       pushed up nose, bean in nose, pea in nose, toy in nose, eraser in ear, cotton stuck in ear,
       earring stuck, earring embedded]}
  mouth_patches_wipe_off:
    {label: White patches wipe off, question: "Can the white patches be wiped or scraped off?",
     kind: examination, parent: mouth_white_patches, background: 0.4,
     synonyms: [can be scraped off, can be wiped off, scrape off easily, scraping leaves,
       wiping leaves, removed by scraping]}
  ear_popping:
    {label: Popping in the ear, question: "Does the ear pop or crackle on swallowing or yawning?", kind: history,
     background: 0.004, synonyms: [ears popping, ear crackling, clicking in the ear]}
  nose_reacts_to_irritants:
    {label: Nose set off by irritants, question: "Do smells, smoke or changes of weather block the nose or make it run?",
     kind: history, background: 0.004, synonyms: [triggered by strong smells, triggered by perfume, triggered by weather changes]}
  crooked_nose:
    {label: Crooked nose or septum, question: "Is the nose or its septum bent to one side?",
     kind: examination, background: 0.005,
     synonyms: [deviated septum, septal deviation, previous broken nose, previous nasal fracture,
       twisted nose, deformed nose, old nasal injury]}
  map_like_tongue:
    {label: Map-like patches on the tongue,
     question: "Are there smooth red patches on the tongue that move about?", kind: examination,
     background: 0.0005,
     synonyms: [geographic tongue, red patches on the tongue, migrating tongue patches]}
  hearing_loss_both_ears:
    {label: Hearing loss in both ears, question: "Are both ears affected?", kind: history,
     parent: hearing_loss, background: 0.45,
     synonyms: [bilateral hearing loss, symmetrical hearing loss]}
  ear_discharge_foul:
    {label: Foul-smelling ear discharge, question: "Does the discharge from the ear smell bad?",
     kind: history, parent: ear_discharge, background: 0.15,
     synonyms: [smelly ear discharge, malodorous ear discharge, foul otorrhoea, malodorous otorrhoea,
       offensive ear discharge, foul-smelling ear drainage]}
  ear_canal_granulation:
    {label: Granulation tissue in the ear canal, question: "Is there raw, heaped-up tissue in the ear canal?",
     kind: examination, background: 0.0005,
     synonyms: [granulation tissue in the auditory canal, aural polyp,
       granulation at the bony cartilaginous junction]}
  ear_canal_mould:
    {label: Fungal debris in the ear canal, question: "Is there black or woolly white growth in the ear canal?",
     kind: examination, background: 0.0005,
     synonyms: [black spores in the ear, hyphae in the ear, black dots in the ear canal,
       black debris in the ear canal, wet newspaper]}
  ear_canal_bony_lumps:
    {label: Bony lumps in the ear canal, question: "Is the ear canal narrowed by smooth, bony lumps?",
     kind: examination, background: 0.0005,
     synonyms: [exostoses in the ear canal, bony growths in the ear canal, bony swellings in the ear canal]}
  eardrum_blisters:
    {label: Blisters on the eardrum, question: "Are there blisters on the eardrum?",
     kind: examination, background: 0.0005,
     synonyms: [bullae on the tympanic membrane, blisters on the tympanic membrane, bullae on the eardrum,
       vesicles on the tympanic membrane]}
  autophony:
    {label: Own voice booms in the ear, question: "Does the patient's own voice or breathing sound unusually loud in one ear?",
     kind: history, background: 0.001,
     synonyms: [autophony, hears own voice loudly, own voice echoes, hears own breathing in the ear]}
  vertigo_for_hours:
    {label: Attacks of vertigo lasting hours, question: "Does each attack of spinning last between 20 minutes and half a day?",
     kind: history, parent: vertigo, background: 0.12,
     synonyms: [vertigo attacks last hours, vertigo episodes lasting hours, spinning episodes lasting hours]}
  nose_picking:
    {label: Nose picking, question: "Does the patient pick their nose?",
     kind: history, background: 0.005,
     synonyms: [picks his nose, picks her nose]}
  septal_swelling:
    {label: Boggy swelling of the nasal septum, question: "Is there a soft swelling on the wall between the nostrils?",
     kind: examination, background: 0.0003,
     synonyms: [septal haematoma, fluctuant swelling of the nasal septum, bulging nasal septum]}
  loose_teeth:
    {label: Loose teeth, question: "Have any teeth become loose?",
     kind: history, background: 0.005,
     synonyms: [loose tooth, tooth mobility, mobile teeth, wobbly teeth]}
  toothache_with_hot_or_cold:
    {label: "Toothache with hot, cold or sweet things", question: "Do hot, cold or sweet things set off the toothache?",
     kind: history, parent: toothache, background: 0.35,
     synonyms: [tooth sensitive to cold, tooth sensitive to hot, sensitive to sweets, tooth pain with cold drinks,
       tooth pain with hot drinks, tooth sensitivity]}
  dentures:
    {label: Dentures, question: "Does the patient wear dentures?",
     kind: history, background: 0.03,
     synonyms: [false teeth, denture wearer, dental plate]}
  tonsil_stones:
    {label: Smelly lumps from the tonsils, question: "Do small, smelly white lumps come out of the tonsils?",
     kind: history, background: 0.002,
     synonyms: [tonsil stones, tonsilloliths, cheesy debris in the tonsils]}
  neck_lump_side:
    {label: Lump on the side of the neck, question: "Is the lump on the side of the neck?",
     kind: history, parent: neck_lump, background: 0.55,
     synonyms: [lateral neck mass, lateral neck swelling, mass anterior to the sternocleidomastoid,
       swelling anterior to the sternocleidomastoid]}
  neck_lump_pulsatile:
    {label: Pulsating neck lump, question: "Does the lump in the neck pulsate?",
     kind: examination, parent: neck_lump, background: 0.01,
     synonyms: [pulsatile neck mass, pulsatile neck swelling, mass at the carotid bifurcation]}
