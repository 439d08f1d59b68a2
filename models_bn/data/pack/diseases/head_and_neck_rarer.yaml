# Rarer conditions of the ears, nose, mouth and eyes.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  auricular_perichondritis:
    name: Perichondritis or haematoma of the ear
    synonyms: [auricular hematoma]
    icd10: H61.009
    description: >-
      After a high cartilage piercing, burn or blow, the outer ear becomes painful, red, hot and swollen, sparing the
      lobe, sometimes with fever and pus. In a wrestler, boxer or rugby player, a tense, tender, fluctuant purple
      swelling obliterates the folds of the pinna and later leaves a cauliflower deformity.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [12, 55]
    findings:
      always: [ear_cartilage_inflamed]
      usually: [ear_pain, duration=days]
      often: [skin_redness, local_swelling, tattoo_or_piercing, skin_warmth]
      sometimes: [fever, injury, pus]
      against: [hearing_loss, eardrum_red]

  nasal_vestibulitis:
    name: Nasal vestibulitis
    icd10: J34.89
    description: >-
      After nose picking, plucking nasal hairs, a piercing or frequent blowing, the entrance of one nostril becomes
      sore, red and swollen, with yellow crusts, cracks and slight bleeding. There may be a very tender pimple or boil
      around a hair follicle just inside, and the tip of the nose is red.
    urgency: routine
    frequency: very_rare
    peak_ages: [10, 70]
    findings:
      usually: [nasal_crusting, skin_redness, duration=days]
      often: [facial_pain, local_swelling, pus, rash_face]
      sometimes: [nosebleed, recent_cold, fever, diabetes]
      against: [sneezing]

  juvenile_angiofibroma:
    name: Juvenile nasopharyngeal angiofibroma
    icd10: D10.6
    description: >-
      An adolescent boy has progressive one-sided nasal obstruction and recurrent, profuse, painless nosebleeds, with
      a nasal voice, blocked ear and later cheek swelling or a bulging eye. Endoscopy shows a smooth, lobulated,
      red-purple vascular mass at the back of the nose, which enhances intensely on CT.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [10, 22]
    sex: male
    findings:
      always: [nosebleed]
      usually: [nasal_congestion_one_sided, recurrent_episodes, duration=months]
      often: [nasal_polyps, worsening]
      sometimes: [facial_swelling, headache, hearing_loss, anaemia]
      against: [fever, easy_bruising]

  csf_rhinorrhoea:
    name: Leak of spinal fluid from the nose
    synonyms: [CSF rhinorrhea]
    icd10: G96.01
    description: >-
      After a head injury or sinus or pituitary surgery, or spontaneously in an obese woman, clear watery fluid drips
      from one nostril, more on bending forward or straining, with a salty or metallic taste and headache when
      upright. Meningitis may recur. The fluid leaves a halo on linen and contains glucose and beta-2 transferrin.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [20, 65]
    findings:
      always: [runny_nose_one_sided]
      often: [head_injury, headache_upright, metallic_taste, worse_with_straining, postnasal_drip, duration=weeks]
      sometimes: [recent_surgery, smell_or_taste_loss, obesity]
      against: [sneezing, itchy_nose, fever]

  glomus_tumour:
    name: Glomus tumour of the ear
    icd10: D44.7
    description: >-
      A middle-aged woman hears a whooshing in one ear in time with her heartbeat (pulsatile tinnitus), with gradual
      conductive hearing loss and fullness. Otoscopy shows a red or bluish pulsating mass behind the lower eardrum,
      like a rising sun, which blanches with pressure. Large paragangliomas cause hoarseness and difficulty
      swallowing.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [42, 70]
    female_share: 0.75
    findings:
      always: [tinnitus_pulsatile]
      usually: [hearing_loss_one_sided, onset=gradual]
      often: [hearing_loss_conductive, ear_fullness, eardrum_red, duration=months]
      sometimes: [hoarseness, vertigo, duration=years]
      against: [fever, ear_discharge]

  ototoxicity:
    name: Drug-induced hearing loss
    synonyms: [ototoxicity]
    icd10: H91.09
    description: >-
      During or after gentamicin or another aminoglycoside, cisplatin, vancomycin, high-dose furosemide, aspirin or
      quinine, especially with kidney impairment, the patient develops ringing and hearing loss in both ears. There
      may be imbalance, worse in the dark, and bouncing vision on walking (oscillopsia). Eardrums are normal, and the
      loss is symmetrical, high-frequency and sensorineural.
    urgency: urgent
    frequency: very_rare
    peak_ages: [30, 85]
    findings:
      always: [hearing_loss]
      usually: [hearing_loss_both_ears, tinnitus, hearing_loss_sensorineural, new_medicine, duration=weeks]
      often: [recent_antibiotics, chemotherapy, unsteadiness, duration=days]
      sometimes: [diuretics]
      against: [ear_pain]

  perilymph_fistula:
    name: Perilymph fistula or canal dehiscence
    icd10: H83.19
    description: >-
      After head injury, diving, heavy lifting or ear surgery, sometimes with a pop, the patient has brief vertigo and
      imbalance provoked by straining, sneezing, coughing or loud sounds (Tullio phenomenon), with fluctuating hearing
      loss and tinnitus in one ear. Some hear their own voice or eye movements loudly. Pressure on the ear canal
      provokes nystagmus.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [20, 60]
    findings:
      usually: [vertigo, worse_with_straining, hearing_loss_one_sided]
      often: [pressure_change, head_injury, tinnitus, ear_fullness, unsteadiness, recurrent_episodes]
      sometimes: [nausea, ear_popping]
      against: [fever]

  postural_perceptual_dizziness:
    name: Persistent postural-perceptual dizziness
    icd10: H81.8X9
    description: >-
      After a bout of vertigo or panic, an often anxious adult has three months or more of daily rocking, swaying or
      floating unsteadiness. It is worse when upright, walking, and in busy visual surroundings such as supermarkets,
      crowds, traffic or scrolling screens, and eases lying down. Examination, vestibular tests and imaging are
      normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    female_share: 0.7
    findings:
      always: [dizziness]
      usually: [unsteadiness, duration=months, worse_with_standing]
      often: [anxiety, constant, worse_with_movement]
      sometimes: [migraine_history, poor_concentration]
      against: [hearing_loss, nystagmus, vomiting]

  laryngopharyngeal_reflux:
    name: Globus or throat reflux
    synonyms: [globus pharyngeus]
    icd10: R09.A2
    description: >-
      An adult has months of feeling a lump or something stuck in the throat, most noticeable between meals, when
      swallowing saliva or under stress, while food and drink go down normally. There is constant throat clearing,
      mucus, morning hoarseness, a tickly cough and a bitter taste. Weight is steady, and the back of the larynx is
      red and swollen.
    urgency: routine
    frequency: rare
    peak_ages: [28, 65]
    findings:
      always: [lump_in_throat_feeling]
      often: [throat_clearing, duration=months, intermittent, stress]
      sometimes: [hoarseness, heartburn, dry_cough, anxiety, postnasal_drip]
      against: [weight_loss, swallowing_difficulty_solids, fever, neck_lump]

  laryngeal_papillomatosis:
    name: Laryngeal papillomatosis
    icd10: D14.1
    description: >-
      A young child, born vaginally to a mother with genital warts, has months of progressive hoarseness or a weak
      cry, then chronic cough, noisy breathing and stridor. Laryngoscopy shows multiple pink, warty, cauliflower-like
      growths on the vocal cords, caused by human papillomavirus, which recur after removal.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [2, 10]
    findings:
      always: [hoarseness]
      usually: [duration=months, onset=gradual]
      often: [worsening, stridor, abnormal_cry]
      sometimes: [cough, breathlessness, recurrent_episodes]
      against: [fever, drooling, voice_overuse]

  mucocele:
    name: Mucocele or ranula
    synonyms: [ranula]
    icd10: K11.6
    description: >-
      A child or young adult, often after biting the lip, has a painless, soft, dome-shaped, bluish translucent
      swelling on the inner lower lip that bursts, releases sticky fluid and refills. In the floor of the mouth it
      forms a larger fluctuant swelling to one side under the tongue, like a frog's belly.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 35]
    findings:
      always: [mouth_cyst]
      usually: [lump_painless]
      often: [lump_fluctuant, duration=weeks, recurrent_episodes, lump_transilluminates]
      sometimes: [duration=months, lip_swelling, mouth_floor_swelling]
      against: [fever, lump_hard, weight_loss]

  oral_lichen_planus:
    name: Oral lichen planus
    icd10: L43.8
    description: >-
      A middle-aged woman has months of mouth soreness or burning with spicy and acidic food, or painless patches seen
      by a dentist. Lacy, net-like white lines (Wickham's striae) lie symmetrically inside both cheeks and on the
      tongue, adherent when wiped, sometimes with red erosions and peeling gums. Itchy purple papules may affect the
      wrists.
    urgency: routine
    frequency: very_rare
    peak_ages: [40, 72]
    female_share: 0.7
    findings:
      always: [mouth_white_patches]
      usually: [duration=months]
      often: [mouth_ulcers, burning_pain, sore_tongue, worse_with_spicy_food]
      sometimes: [rash_purple_flat, swollen_gums, chronic_viral_hepatitis]
      against: [mouth_patches_wipe_off, fever, smoker]

  burning_mouth_syndrome:
    name: Burning mouth syndrome
    icd10: K14.6
    description: >-
      A postmenopausal woman, often anxious or depressed, has months of daily burning or scalded pain of the tongue
      tip, lips and palate, building through the day and eased by eating or cold drinks. There is a dry feeling and a
      metallic or bitter taste. The mouth looks entirely normal, as are blood tests.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [50, 75]
    female_share: 0.85
    findings:
      usually: [sore_tongue, burning_pain, duration=months]
      often: [dry_mouth, metallic_taste, postmenopausal, worse_late_in_day, anxiety]
      against: [mouth_ulcers, mouth_white_patches, anaemia, fever]

  black_hairy_tongue:
    name: Black hairy tongue
    icd10: K14.3
    description: >-
      A smoker or heavy coffee drinker with poor oral hygiene, or someone after antibiotics, bismuth or mouthwashes,
      notices a painless black or brown furry coating on the tongue, with bad breath, altered taste or gagging.
      Elongated filiform papillae cover the back of the dorsum, sparing the tip and sides.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 80]
    findings:
      always: [hairy_tongue]
      often: [smoker, bad_breath, recent_antibiotics, duration=weeks]
      sometimes: [metallic_taste, dry_mouth, high_caffeine, nausea]
      against: [fever, sore_tongue, weight_loss]

  necrotising_gingivitis:
    name: Necrotising ulcerative gingivitis
    synonyms: [trench mouth, Vincent angina]
    icd10: A69.1
    description: >-
      A young smoker who is stressed, malnourished or HIV positive, with poor oral hygiene, has sudden very painful
      bleeding gums, foul breath and a metallic taste, with fever and malaise (trench mouth, Vincent's). The papillae
      between the teeth are punched out, ulcerated and covered by a grey pseudomembrane, and neck nodes are tender.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [16, 40]
    findings:
      usually: [bleeding_gums, swollen_gums, bad_breath, mouth_ulcers, duration=days]
      often: [smoker, severe_pain, metallic_taste, stress]
      sometimes: [fever, swollen_glands_neck, hiv]

  pericoronitis:
    name: Pericoronitis
    synonyms: [wisdom tooth infection]
    icd10: K05.20
    description: >-
      A young adult has a few days of pain at the back of the lower jaw around a partly erupted wisdom tooth, worse on
      biting and radiating to the ear, with a bad taste and difficulty opening the mouth. The gum flap over the third
      molar is red, swollen and tender, with pus beneath it.
    urgency: routine
    frequency: rare
    peak_ages: [17, 30]
    findings:
      usually: [toothache, swollen_gums, jaw_pain, duration=days]
      often: [bad_breath, trismus, painful_swallowing]
      sometimes: [facial_swelling, fever, swollen_glands_neck, ear_pain]
      against: [tooth_decay]

  dry_socket:
    name: Dry socket
    synonyms: [alveolar osteitis]
    icd10: M27.3
    description: >-
      Two to four days after a tooth extraction, usually a lower wisdom tooth in a smoker or pill user, severe
      throbbing pain returns and radiates to the ear, with bad breath and a foul taste. The clot has been lost,
      leaving an empty, very tender hole with exposed bone (alveolar osteitis). The patient is afebrile.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 55]
    findings:
      always: [recent_dental_work]
      usually: [toothache, severe_pain, jaw_pain, duration=days]
      often: [bad_breath, ear_pain, smoker, worse_after_improving]
      against: [fever, facial_swelling, pus]

  jaw_osteonecrosis:
    name: Osteonecrosis of the jaw
    icd10: M87.180
    description: >-
      A patient on bisphosphonates such as zoledronate or alendronate, or denosumab, or after head and neck
      radiotherapy, has an extraction site that stays unhealed for over eight weeks. Yellow-grey dead bone is exposed
      through the gum of the mandible, with pain, swelling, pus, loose teeth and a numb lip.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [55, 88]
    findings:
      usually: [jaw_pain, recent_dental_work, duration=weeks]
      often: [osteoporosis, cancer, swollen_gums, mouth_ulcers_non_healing, facial_swelling]
      sometimes: [pus, bad_breath, previous_radiotherapy, draining_sinus]

  cystic_hygroma:
    name: Cystic hygroma
    synonyms: [lymphatic malformation]
    icd10: D18.1
    description: >-
      A newborn or infant, sometimes with Turner or Down syndrome, has a large, soft, painless, compressible swelling
      in the posterior triangle of the neck or the armpit. This multiloculated lymphatic malformation transilluminates
      brilliantly, enlarges with colds and may hinder feeding or breathing.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 2]
    findings:
      always: [neck_lump]
      usually: [lump_transilluminates, lump_painless, lump_fluctuant]
      often: [lump_growing, duration=months]
      sometimes: [stridor, poor_feeding, webbed_neck]
      against: [fever, lump_hard, skin_redness]

  thyroid_eye_disease:
    name: Thyroid eye disease
    synonyms: [Graves ophthalmopathy]
    icd10: E05.00
    description: >-
      A middle-aged woman, often a smoker with an overactive thyroid, has bulging, staring, gritty, watery, red eyes,
      with pressure behind them, puffy lids and double vision on looking up. There is proptosis (exophthalmos), lid
      retraction with white showing above the iris, lid lag, chemosis and restricted eye movements. CT shows enlarged
      extraocular muscles sparing the tendons (Graves' orbitopathy).
    urgency: urgent
    frequency: very_rare
    peak_ages: [30, 62]
    female_share: 0.8
    findings:
      always: [bulging_eye]
      usually: [thyroid_disease, gritty_eye, onset=gradual]
      often: [double_vision, eyelid_swelling, red_eye_both, watery_eyes, eye_pain_behind, duration=months,
        eye_movement_limited]
      sometimes: [smoker, photophobia]

  pinguecula:
    name: Pinguecula
    icd10: H11.159
    description: >-
      An adult with years of sun, wind and dust exposure notices a small, yellowish, slightly raised bump on the white
      of the eye, usually on the nasal side next to the limbus, sparing the cornea. It is painless or occasionally
      gritty and red, and vision is normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 80]
    findings:
      always: [conjunctival_growth]
      often: [sun_exposure, gritty_eye, dry_eyes, duration=years, onset=gradual]
      sometimes: [red_eye, outdoor_exposure, duration=months]
      against: [vision_loss, eye_pain, eye_discharge]

  macular_hole:
    name: Macular hole or epiretinal membrane
    synonyms: [epiretinal membrane]
    icd10: H35.349
    description: >-
      An older woman has gradual painless blurring and distortion of central vision in one eye, with straight lines
      looking wavy, letters missing when reading and a small central blind spot. Fundoscopy shows a round red defect
      at the fovea, or a glistening cellophane sheen with wrinkled vessels, confirmed by optical coherence tomography.
    urgency: urgent
    frequency: very_rare
    peak_ages: [58, 82]
    findings:
      usually: [distorted_vision, blurred_vision, vision_loss_central, vision_loss_one_eye]
      often: [vision_loss_painless, duration=weeks, duration=months, onset=gradual]
      sometimes: [floaters, short_sighted]
      against: [drusen, eye_pain, red_eye]

  choroidal_melanoma:
    name: Melanoma of the eye
    synonyms: [uveal melanoma]
    icd10: C69.30
    description: >-
      A fair-skinned, light-eyed older adult has painless blurred vision, flashes, floaters or a growing shadow in one
      eye, or a lesion found at a routine eye test. Fundoscopy shows a raised, dome- or mushroom-shaped, grey-brown
      pigmented choroidal mass with orange pigment and subretinal fluid. It spreads to the liver.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [50, 78]
    findings:
      usually: [blurred_vision, vision_loss_one_eye, onset=gradual]
      often: [visual_field_loss, flashes, floaters, vision_loss_painless, fair_skin, duration=months]
      against: [red_eye, fever, eye_discharge]

  leber_optic_neuropathy:
    name: Leber hereditary optic neuropathy
    icd10: H47.22
    description: >-
      A young man has painless, severe blurring of central vision in one eye, followed by the other within weeks or
      months, with faded colours. Maternal uncles or brothers lost their sight young (mitochondrial inheritance).
      There are dense central scotomas and hyperaemic discs with telangiectatic vessels, which later turn pale.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [15, 35]
    female_share: 0.15
    findings:
      always: [vision_loss_central, vision_loss_painless]
      usually: [duration=weeks, colour_vision_loss]
      often: [family_history_sight_loss, blurred_vision, worsening, duration=months]
      sometimes: [smoker, heavy_alcohol]
      against: [eye_pain_on_movement, red_eye]

  adie_pupil:
    name: Adie pupil
    synonyms: [Holmes-Adie syndrome]
    icd10: H57.059
    description: >-
      A healthy young woman notices that one pupil is larger, with glare and blurred near vision. The dilated tonic
      pupil reacts poorly to light, constricts slowly on near focus and redilates slowly, with worm-like iris
      movements. Ankle and knee reflexes are often absent. Eyelids and eye movements are normal, and dilute
      pilocarpine constricts it.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [22, 45]
    female_share: 0.75
    findings:
      always: [pupils_unequal]
      usually: [pupil_light_near, pupils_large]
      often: [reduced_reflexes, photophobia, near_vision_difficulty, blurred_vision, duration=weeks]
      against: [drooping_eyelid, headache, double_vision, eye_pain]

  blepharospasm:
    name: Blepharospasm or hemifacial spasm
    synonyms: [hemifacial spasm]
    icd10: G24.5
    description: >-
      A middle-aged or older woman has increasing involuntary blinking and forceful squeezing shut of both eyes, worse
      with bright light, stress, reading or driving and eased by touching the face or singing. In the one-sided form,
      painless twitching starts around one eye, spreads to the cheek and mouth and persists in sleep.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [48, 75]
    female_share: 0.7
    findings:
      usually: [muscle_spasms, onset=gradual, intermittent]
      often: [tics, photophobia, dry_eyes, stress, duration=months, dystonia]
      against: [facial_droop, limb_weakness, fever]

  digital_eye_strain:
    name: Eye strain
    synonyms: [asthenopia, computer vision syndrome]
    icd10: H53.149
    description: >-
      An office worker or student has tired, aching, dry or burning eyes, intermittent blurring, difficulty refocusing
      and a frontal headache after hours at a computer screen, phone or close reading. It builds through the day, with
      neck ache, and improves with breaks and at weekends. The eyes and visual acuity are normal (asthenopia).
    urgency: routine
    frequency: rare
    peak_ages: [15, 55]
    findings:
      usually: [screen_use, blurred_vision, worse_late_in_day]
      often: [headache_frontal, dry_eyes, eye_pain, better_with_rest, duration=weeks, duration=months]
      sometimes: [neck_pain, watery_eyes]
      against: [vision_loss, eye_discharge]
