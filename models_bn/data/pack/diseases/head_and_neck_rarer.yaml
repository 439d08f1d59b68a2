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
    keywords: >-
      red swollen outer ear, painful pinna, earlobe spared, cartilage piercing, upper ear piercing, hot tender
      auricle, pus, fever, blow to ear, wrestler, rugby, boxing, tense purple swelling, fluctuant collection, lost ear
      contours, cauliflower ear, diabetes
    findings:
      always: [ear_cartilage_inflamed]
      usually: [ear_pain, duration=days]
      often: [skin_redness, local_swelling, tattoo_or_piercing, skin_warmth, ear_pain_on_pulling, ear_canal_swollen]
      sometimes: [fever, injury, pus, plays_sport, lump_fluctuant]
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
    keywords: >-
      sore inside nostril, pimple in nose, boil at nostril, red tender nasal tip, yellow crusts, scabs, cracked
      nostril rim, nose picking, plucking nose hairs, frequent nose blowing, throbbing, slight bleeding, swollen tip,
      pustule around hair, diabetes
    findings:
      usually: [nasal_crusting, skin_redness, duration=days]
      often: [facial_pain, local_swelling, pus, rash_face, nose_picking, onset=gradual]
      sometimes: [nosebleed, recent_cold, fever, diabetes, rash_crusted, rash_pustular, runny_nose]
      occasionally: [nasal_congestion, recurrent_episodes, facial_swelling]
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
    keywords: >-
      teenage boy, adolescent male, recurrent heavy nosebleeds, profuse unprovoked bleeding, one sided nasal
      obstruction, progressive blockage, nasal voice, cheek swelling, bulging eye, blocked ear, headache, reduced
      smell, red purple nasal mass, smooth vascular mass, pallor
    findings:
      always: [nosebleed]
      usually: [nasal_congestion_one_sided, recurrent_episodes, duration=months]
      often: [nasal_polyps, worsening, onset=gradual]
      sometimes: [facial_swelling, headache, hearing_loss, anaemia, mouth_breathing, ear_fullness, runny_nose,
        smell_or_taste_loss, snoring]
      occasionally: [bulging_eye, fatigue, pallor]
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
    keywords: >-
      clear watery drip one nostril, drips when bending forward, like a tap, salty taste, metallic taste, worse
      straining, wet pillow, after head injury, after sinus surgery, pituitary surgery, headache when upright, loss of
      smell, previous meningitis, halo sign, obese woman, allergy treatment failed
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
    keywords: >-
      hears heartbeat in ear, pulsatile tinnitus, whooshing one ear, gradual hearing loss, ear fullness, red mass
      behind eardrum, pulsating reddish blue mass, rising sun, blanches with pressure, bruit over mastoid, bleeding
      from ear, hoarse, swallowing difficulty, middle aged woman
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
    keywords: >-
      hearing loss after treatment, ringing in both ears, gentamicin, tobramycin, amikacin, vancomycin, cisplatin,
      chemotherapy, intravenous furosemide, high dose aspirin, quinine, kidney impairment, high pitched sounds,
      bilateral sensorineural loss, unsteady in dark, bouncing vision, oscillopsia, muffled speech
    findings:
      always: [hearing_loss]
      usually: [hearing_loss_both_ears, tinnitus, hearing_loss_sensorineural, new_medicine, duration=weeks]
      often: [recent_antibiotics, chemotherapy, unsteadiness, duration=days, onset=gradual]
      sometimes: [diuretics, chronic_kidney_disease, dizziness, worsening, ear_fullness, recent_hospital_stay]
      occasionally: [antiplatelets, nausea, blurred_vision]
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
    keywords: >-
      vertigo with straining, dizzy with loud sounds, tullio phenomenon, sneezing triggers spinning, heavy lifting,
      after diving, head injury, ear surgery, pop in ear, fluctuating hearing, tinnitus, hears own eyes move, own
      voice booms, nystagmus on tragal pressure, imbalance, ear fullness
    findings:
      usually: [vertigo, worse_with_straining, hearing_loss_one_sided]
      often: [pressure_change, head_injury, tinnitus, ear_fullness, unsteadiness, recurrent_episodes]
      sometimes: [nausea, ear_popping, autophony, heavy_lifting, hearing_loss_fluctuating, nystagmus, phonophobia]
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
    keywords: >-
      constant rocking sensation, swaying, like on a boat, daily unsteadiness for months, floating, worse standing and
      walking, supermarket aisles, crowds, busy patterns, scrolling screens, better lying down, began after vertigo
      attack, anxious, fear of falling, avoids going out, foggy head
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
    keywords: >-
      lump in throat, something stuck in throat, ball in throat, constant throat clearing, mucus in throat, morning
      hoarseness, chronic dry cough, cough after meals, worse lying down, bitter taste, burning throat, tight throat,
      eases when eating, worse swallowing saliva, food goes down fine, stress, coffee, late meals, overweight,
      occasional heartburn, red arytenoids, cobblestoning
    findings:
      always: [lump_in_throat_feeling]
      often: [throat_clearing, duration=months, intermittent, stress, onset=gradual]
      sometimes: [hoarseness, heartburn, dry_cough, anxiety, postnasal_drip, regurgitation, sore_throat,
        worse_in_morning, reflux_disease, duration=weeks, worse_lying_down, cough_chronic, constant, throat_swelling]
      occasionally: [bad_breath, metallic_taste, indigestion, obesity, high_caffeine, worse_with_spicy_food,
        burning_pain]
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
    keywords: >-
      progressive hoarseness in child, weak cry, raspy voice, stridor, noisy breathing, chronic cough, breathless
      playing, mother had genital warts, vaginal delivery, firstborn, hpv, inhalers ineffective, wart like growths on
      cords, grape like clusters, repeated airway surgery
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
    keywords: >-
      bump inside lower lip, painless bluish swelling, translucent dome, fluid filled bubble, soft fluctuant, bursts
      and refills, changes size, lip biting, after bitten lip, braces, swelling under tongue, frog belly, floor of
      mouth, sticky fluid, child, young adult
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
    keywords: >-
      lacy white lines in cheeks, wickham striae, reticular pattern, both inner cheeks, cannot be wiped off, burning
      with spicy food, sore red gums, erosions, rough feeling, chronic flares, middle aged woman, itchy purple wrist
      papules, hepatitis c, amalgam fillings, toothpaste stings
    findings:
      always: [mouth_white_patches]
      usually: [duration=months]
      often: [mouth_ulcers, burning_pain, sore_tongue, worse_with_spicy_food]
      sometimes: [rash_purple_flat, swollen_gums, chronic_viral_hepatitis, rash_lacy]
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
    keywords: >-
      burning tongue, scalded feeling, tip of tongue, burning lips and palate, daily for months, builds through day,
      eased by eating, cold drinks soothe, metallic taste, bitter taste, mouth feels dry, tingling, postmenopausal
      woman, anxiety, depression, healthy looking mucosa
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
    keywords: >-
      dark furry tongue, brown black coating, hair like projections, elongated papillae, back of tongue, bad breath,
      metallic taste, gagging tickle, painless, smoker, coffee, tea, recent antibiotics, mouthwash, poor oral hygiene,
      soft diet, dry mouth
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
    keywords: >-
      sudden very painful gums, spontaneous gum bleeding, foul breath, metallic taste, punched out papillae, gray
      pseudomembrane, ulcerated gum margins, fever, malaise, swollen neck glands, young smoker, stress, poor oral
      hygiene, malnutrition, hiv, trench mouth, excess saliva
    findings:
      usually: [bleeding_gums, swollen_gums, bad_breath, mouth_ulcers, duration=days]
      often: [smoker, severe_pain, metallic_taste, stress]
      sometimes: [fever, swollen_glands_neck, hiv, tooth_decay, malaise, toothache]
      occasionally: [loose_teeth]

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
    keywords: >-
      wisdom tooth pain, partly erupted molar, swollen gum flap, back of lower jaw, food trapped, pain biting down,
      bad taste, pus under flap, bad breath, limited mouth opening, pain swallowing, radiates to ear, cheek swelling,
      young adult, inflamed operculum, tender submandibular node, mild fever, recurrent flare
    findings:
      usually: [toothache, swollen_gums, jaw_pain, duration=days]
      often: [bad_breath, trismus, painful_swallowing, onset=gradual, worsening]
      sometimes: [facial_swelling, fever, swollen_glands_neck, ear_pain, metallic_taste, pus, constant,
        recurrent_episodes, severe_pain, facial_pain]
      occasionally: [headache, sore_throat, malaise, bleeding_gums]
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
    keywords: >-
      days after tooth extraction, wisdom tooth removed, pain suddenly worse, severe throbbing jaw pain, radiates to
      ear, clot fell out, empty hole, visible bone, foul taste, bad breath, smoked after extraction, used straw,
      contraceptive pill, painkillers ineffective, food debris
    findings:
      always: [recent_dental_work]
      usually: [toothache, severe_pain, jaw_pain, duration=days]
      often: [bad_breath, ear_pain, smoker, worse_after_improving, metallic_taste, constant, worsening]
      sometimes: [facial_pain, headache, insomnia]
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
    keywords: >-
      exposed bone in mouth, extraction site unhealed, jaw pain for months, alendronate, zoledronic acid,
      bisphosphonate, denosumab, myeloma, bone metastases, osteoporosis, head and neck radiation, loose teeth, gum
      swelling, pus, draining fistula, numb chin, rough sharp bone
    findings:
      usually: [jaw_pain, recent_dental_work, duration=weeks]
      often: [osteoporosis, cancer, swollen_gums, mouth_ulcers_non_healing, facial_swelling]
      sometimes: [pus, bad_breath, previous_radiotherapy, draining_sinus, loose_teeth, bone_pain, numbness_face]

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
    keywords: >-
      soft neck mass at birth, infant neck swelling, posterior triangle, transilluminates brightly, compressible,
      painless, doughy, multilobed, armpit mass, enlarges with colds, turner syndrome, down syndrome, feeding
      difficulty, stridor, seen before birth
    findings:
      always: [neck_lump]
      usually: [lump_transilluminates, lump_painless, lump_fluctuant, neck_lump_side]
      often: [lump_growing, duration=months, present_from_birth]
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
    keywords: >-
      bulging eyes, staring look, proptosis, exophthalmos, lid retraction, lid lag, gritty dry eyes, watery eyes,
      puffy eyelids, red eyes, pressure behind eyes, double vision, pain looking up, eyelids stay open asleep, light
      sensitivity, chemosis, restricted upgaze, overactive thyroid, goiter, radioiodine, smoker, weight loss, heat
      intolerance
    findings:
      always: [bulging_eye]
      usually: [thyroid_disease, gritty_eye, onset=gradual, thyroid_antibodies_positive]
      often: [double_vision, eyelid_swelling, red_eye_both, watery_eyes, eye_pain_behind, duration=months,
        eye_movement_limited]
      sometimes: [smoker, photophobia, dry_eyes, blurred_vision, eye_pain_on_movement, goitre, weight_loss,
        heat_intolerance, palpitations, duration=weeks, worsening]
      occasionally: [shin_myxoedema, tremor, anxiety, antithyroid_medicine]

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
    keywords: >-
      yellow bump on eye white, yellowish raised spot, nasal side, beside the cornea, stops at limbus, gritty feeling,
      dry eye, occasional redness, outdoor worker, sun exposure, wind and dust, slow growing, vision unaffected,
      cosmetic worry, both eyes
    findings:
      always: [conjunctival_growth]
      often: [sun_exposure, gritty_eye, dry_eyes, duration=years, onset=gradual]
      sometimes: [red_eye, outdoor_exposure, duration=months]
      against: [vision_loss, eye_pain, eye_discharge]

  macular_hole:
    name: Macular hole
    icd10: H35.349
    description: >-
      An older woman has painless blurring and distortion of central vision in one eye over weeks, with straight lines
      looking wavy, letters missing when reading and a small central blind spot. Fundoscopy shows a round, punched-out
      red defect at the fovea with a grey cuff, and a slit beam appears broken. Optical coherence tomography confirms
      a full-thickness gap.
    urgency: urgent
    frequency: very_rare
    peak_ages: [58, 82]
    keywords: >-
      central blur one eye, straight lines look wavy, distortion, metamorphopsia, small central blind spot, letters
      missing when reading, faces distorted, painless, noticed covering other eye, older woman, high myopia, round red
      foveal spot, watzke allen sign, amsler grid, side vision preserved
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
    keywords: >-
      painless blurred vision one eye, shadow in vision, flashes, floaters, field defect, found at routine eye check,
      pigmented dome shaped fundus mass, orange pigment, mushroom shaped, dark spot on iris, sentinel vessels, fair
      skin, blue eyes, older adult, distorted pupil
    findings:
      usually: [blurred_vision, vision_loss_one_eye, onset=gradual]
      often: [visual_field_loss, flashes, floaters, vision_loss_painless, fair_skin, duration=months, retina_raised]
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
    keywords: >-
      young man, painless central vision loss, one eye then the other, weeks apart, central scotoma, faded colors,
      maternal uncle blind, mother's side affected, smoking, heavy drinking, hyperemic discs, peripapillary
      telangiectasia, later optic pallor, cannot read, pupils still react
    findings:
      always: [vision_loss_central, vision_loss_painless]
      usually: [duration=weeks, colour_vision_loss]
      often: [family_history_sight_loss, blurred_vision, worsening, duration=months, pale_disc]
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
    keywords: >-
      one pupil larger, unequal pupils, noticed in mirror, young woman, blurred near vision, glare in bright light,
      sluggish light reaction, slow constriction to near, light near dissociation, slow redilation, wormlike iris
      movement, absent ankle reflexes, painless, otherwise well
    findings:
      always: [pupils_unequal]
      usually: [pupil_light_near, pupils_large]
      often: [reduced_reflexes, photophobia, near_vision_difficulty, blurred_vision, duration=weeks]
      against: [drooping_eyelid, headache, double_vision, eye_pain]

  blepharospasm:
    name: Blepharospasm or hemifacial spasm
    icd10: G24.5
    description: >-
      A middle-aged or older woman has increasing involuntary blinking and forceful squeezing shut of both eyes, worse
      with bright light, stress, reading or driving and eased by touching the face or singing. In the one-sided form,
      painless twitching starts around one eye, spreads to the cheek and mouth and persists in sleep.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [48, 75]
    female_share: 0.7
    keywords: >-
      excessive blinking, eyes squeeze shut, involuntary eyelid closure, both eyes, worse in bright light, stress,
      interferes with driving, touching face helps, dry irritated eyes, one side of face twitches, twitching spreads
      to cheek, mouth pulls, grimacing, middle aged woman
    findings:
      usually: [muscle_spasms, onset=gradual, intermittent, facial_twitching]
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
    keywords: >-
      tired eyes, sore aching eyes, long hours on computer, screen work, phone use, studying, prolonged reading, dry
      burning eyes, blurred vision by evening, trouble refocusing, frontal headache, brow ache, neck and shoulder
      ache, better on weekends, relieved by breaks, office worker, programmer, old glasses, glare, watery eyes, heavy
      lids
    findings:
      usually: [screen_use, blurred_vision, worse_late_in_day]
      often: [headache_frontal, dry_eyes, eye_pain, better_with_rest, duration=weeks, duration=months, onset=gradual]
      sometimes: [neck_pain, watery_eyes, gritty_eye, fatigue, intermittent, recurrent_episodes,
        near_vision_difficulty, burning_pain, eye_pain_behind]
      occasionally: [photophobia, red_eye_both, poor_concentration, shoulder_pain, contact_lenses, stress,
        duration=days]
      against: [vision_loss, eye_discharge]

  otomycosis:
    name: Fungal ear infection
    synonyms: [otomycosis, fungal otitis externa]
    icd10: B36.9
    description: >-
      In a hot, humid climate, or after prolonged antibiotic ear drops, swimming or hearing aid use, one ear is
      intensely itchy and blocked for weeks, with mild discomfort and scanty discharge. The canal contains fluffy
      white debris dotted with black spores, like wet newspaper, from Aspergillus or Candida.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 65]
    keywords: >-
      intensely itchy ear, blocked ear, after antibiotic ear drops, humid tropical climate, swimming, hearing aid,
      diabetes, thick white discharge, black specks, wet newspaper debris, fluffy cotton like growth, spores in canal,
      mild pain, muffled hearing, persistent for weeks
    findings:
      always: [ear_itch]
      usually: [ear_canal_mould, ear_fullness, duration=weeks, onset=gradual]
      often: [ear_discharge, ear_pain, ear_canal_swollen, hearing_loss, recent_antibiotics]
      sometimes: [swimming, cotton_bud_use, diabetes, tinnitus, duration=days]
      occasionally: [heat_exposure, tropical_exposure]
      against: [fever, eardrum_red]

  ear_canal_eczema:
    name: Eczema of the ear canal
    synonyms: [chronic otitis externa]
    icd10: H60.549
    description: >-
      A person with eczema, psoriasis or dandruff, or using hearing aids, earphones or cotton buds, has months of
      itching in both ears, with flaking and occasional watery weeping. The canal skin and bowl of the ear are dry,
      scaly, red and thickened, with little wax and normal eardrums.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 75]
    keywords: >-
      itchy ears, both ears, flaky ear canals, dry scaly skin, cracked canal entrance, weeping clear fluid, scratches
      with cotton buds, hearing aid molds, earbuds, hair dye, nickel earrings, neomycin drops, dandruff, atopic skin,
      recurrent for months, red thickened concha
    findings:
      always: [ear_itch]
      usually: [recurrent_episodes, duration=months, onset=gradual]
      often: [dry_skin, cotton_bud_use, atopy, rash_scaly, itching]
      sometimes: [ear_discharge, ear_fullness, ear_canal_swollen, psoriasis, duration=weeks]
      against: [fever, severe_pain, eardrum_red]

  bullous_myringitis:
    name: Bullous myringitis
    icd10: H73.019
    description: >-
      During a cold, a child or young adult has sudden, very severe, throbbing pain in one ear, with fever and muffled
      hearing. One or more clear or blood-filled blisters cover the inflamed eardrum. When they burst there is a
      little blood-stained watery discharge and the pain eases.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 25]
    keywords: >-
      sudden severe earache, blisters on eardrum, fluid filled bullae, hemorrhagic vesicles on membrane, bloody watery
      discharge, pain eases after drainage, recent cold, cough, fever, muffled hearing, child, young adult, throbbing,
      red tympanic membrane
    findings:
      always: [ear_pain, eardrum_blisters]
      usually: [severe_pain, onset=sudden, eardrum_red]
      often: [recent_cold, fever, hearing_loss, duration=days, duration=hours]
      sometimes: [ear_discharge, cough, ear_fullness, runny_nose]
      against: [ear_pain_on_pulling, facial_droop]

  ear_canal_exostoses:
    name: Exostoses of the ear canal
    synonyms: [surfer's ear]
    icd10: H61.819
    description: >-
      A man who has surfed, kayaked or swum in cold water for years has water trapping in both ears, repeated canal
      infections and gradually muffled hearing. Several smooth, hard, painless, skin-covered bony mounds narrow the
      deep canal on both sides.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    female_share: 0.2
    min_age: 12
    keywords: >-
      surfer, cold water swimmer, kayaker, diver, water trapped in ears, recurrent ear infections, blocked ears,
      gradual hearing loss, wax buildup, both ears, smooth hard bony lumps, narrowed canals, painless, years of
      surfing
    findings:
      always: [ear_canal_bony_lumps]
      usually: [swimming, ear_fullness, onset=gradual]
      often: [hearing_loss, hearing_loss_conductive, duration=years, recurrent_episodes, previous_ear_infections]
      sometimes: [ear_wax, ear_itch, ear_pain, duration=months, fresh_water_exposure, cold_exposure]
      against: [fever, vertigo]

  primary_tinnitus:
    name: Primary tinnitus
    synonyms: [idiopathic tinnitus]
    icd10: H93.19
    description: >-
      An adult has months of continuous ringing, buzzing or hissing in both ears or in the head, most noticeable in
      quiet rooms and at bedtime and worse with stress, tiredness or caffeine. It disturbs sleep and concentration.
      The ears and neurological examination are normal, and hearing is normal or slightly reduced.
    urgency: routine
    frequency: rare
    peak_ages: [40, 78]
    min_age: 10
    keywords: >-
      ringing in ears, buzzing, hissing, high pitched tone, whistling, humming, like crickets, constant noise in head,
      both ears, worse in quiet, noticeable at night, trouble falling asleep, masked by background sound, hard to
      concentrate, worse with stress, caffeine, past loud noise, mild hearing loss, for months, steady tone, annoying
    findings:
      always: [tinnitus]
      usually: [duration=months, onset=gradual, constant]
      often: [worse_at_night, insomnia, stress]
      sometimes: [anxiety, noise_exposure, poor_concentration, duration=years, duration=weeks, low_mood,
        high_caffeine]
      occasionally: [irritability, intermittent, phonophobia, fatigue]
      against: [vertigo, tinnitus_pulsatile, ear_pain, ear_discharge, hearing_loss_one_sided, ear_wax]

  patulous_eustachian_tube:
    name: Patulous Eustachian tube
    icd10: H69.00
    description: >-
      After rapid weight loss or in pregnancy, the patient hears their own voice and breathing boom in one ear, as if
      talking in a barrel, with fullness. It worsens with exercise and standing and disappears on lying down or
      putting the head between the knees. The eardrum moves in and out with breathing.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 60]
    female_share: 0.62
    keywords: >-
      hears own voice loudly, autophony, hears own breathing, talking in a barrel, ear fullness, better lying down,
      better head lowered, worse with exercise, after rapid weight loss, bariatric surgery, pregnancy, habitual
      sniffing, eardrum moves with breathing, decongestants worsen
    findings:
      always: [autophony]
      usually: [ear_fullness, intermittent]
      often: [weight_loss, worse_with_standing, duration=months, duration=weeks]
      sometimes: [tinnitus, ear_popping, pregnant, worse_after_exercise]
      against: [ear_pain, fever, eardrum_fluid, vertigo]

  congenital_hearing_loss:
    name: Congenital hearing loss
    synonyms: [congenital deafness]
    icd10: H90.3
    description: >-
      A baby fails the newborn hearing screen, sleeps through loud noise and does not startle or turn to voices; a
      toddler babbles little and speaks late, yet makes good eye contact and uses gestures. Relatives may be deaf, or
      there was prematurity, severe jaundice or infection in pregnancy. The eardrums are normal and the loss is
      sensorineural.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 4]
    max_age: 16
    keywords: >-
      failed newborn hearing screen, baby ignores loud noises, sleeps through noise, delayed babbling, speech delay,
      ignores name, watches faces, uses gestures, unclear speech, deaf relatives, consanguineous parents,
      cytomegalovirus in pregnancy, maternal rubella, neonatal intensive care, severe newborn jaundice, white forelock
    findings:
      always: [hearing_loss]
      usually: [hearing_loss_both_ears, hearing_loss_sensorineural, developmental_delay]
      often: [family_history_hearing_loss, speech_difficulty, duration=months, duration=years]
      sometimes: [consanguinity, born_preterm, poor_performance, present_from_birth, mother_ill_in_pregnancy]
      against: [eardrum_fluid, ear_pain, fever, poor_social_contact]

  preauricular_sinus:
    name: Preauricular sinus
    synonyms: [preauricular pit]
    icd10: Q18.1
    description: >-
      A child or young adult has had a tiny pit just in front of the top of the ear since birth, which leaks a little
      smelly white material. From time to time it becomes a red, tender, fluctuant swelling that discharges pus. The
      canal, eardrum and hearing are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 25]
    keywords: >-
      tiny hole in front of ear, pit since birth, dimple near helix, smelly white discharge, cheesy material,
      recurrent swelling, red tender lump before ear, abscess, both sides, runs in family, child, skin tag, pinpoint
      opening
    findings:
      usually: [draining_sinus, recurrent_episodes]
      often: [lump, lump_painful, pus, skin_redness, local_swelling, lump_punctum, duration=days, present_from_birth]
      sometimes: [ear_pain, family_history_same_problem, duration=years, salivary_swelling, lump_fluctuant]
      against: [hearing_loss, eardrum_red]

  septal_haematoma:
    name: Haematoma or abscess of the nasal septum
    icd10: J34.0
    description: >-
      Hours to days after a blow to the nose, both nostrils become progressively blocked, with increasing pain and
      tenderness of the tip. A soft, boggy, fluctuant, cherry-red or purple swelling bulges from the septum on one or
      both sides. Fever and headache signal infection, and the bridge may later collapse.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [4, 40]
    female_share: 0.3
    keywords: >-
      blocked nose after injury, punched in nose, fall on face, both nostrils obstructed, increasing nasal pain, boggy
      septal swelling, cherry red bulge, purple fluctuant mass, soft on probing, fever days later, tender nasal tip,
      mouth breathing, after nasal surgery, child
    findings:
      always: [septal_swelling]
      usually: [face_injury, nasal_congestion, facial_pain, duration=days]
      often: [worsening, nosebleed, mouth_breathing, local_swelling]
      sometimes: [fever, headache, sports_injury, bruising, duration=hours, lump_fluctuant]
      against: [sneezing]

  septal_perforation:
    name: Perforated nasal septum
    icd10: J34.89
    description: >-
      After snorting cocaine, septal surgery, repeated cautery or nose picking, the patient has months of whistling
      when breathing through the nose, with crusting, dryness, blockage and recurrent small nosebleeds. A hole with
      crusted edges is seen in the front of the cartilaginous septum.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 65]
    min_age: 8
    keywords: >-
      whistling when breathing, nasal crusting, recurrent nosebleeds, blocked feeling, hole in septum, snorting
      cocaine, previous septoplasty, nose picking, cautery, long term nasal spray, chrome plating, vasculitis, saddle
      nose, dryness, foul smell, light shines through
    findings:
      always: [nasal_crusting]
      usually: [nosebleed, duration=months]
      often: [nasal_congestion, stimulant_use, recurrent_episodes, onset=gradual, drug_use]
      sometimes: [nose_picking, decongestant_spray, wheeze, saddle_nose, runny_nose, face_injury]
      against: [fever, blood_in_urine, coughing_blood]

  atrophic_rhinitis:
    name: Atrophic rhinitis
    synonyms: [ozaena]
    icd10: J31.0
    description: >-
      A young woman in a dry climate, or an older person after turbinate surgery, has years of nasal blockage, thick
      green crusts and nosebleeds, with a foul odour that others notice while her own sense of smell is lost. The
      nasal cavities are paradoxically roomy, with thin, dry mucosa and shrunken turbinates.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 70]
    female_share: 0.68
    keywords: >-
      foul smell from nose, others notice odor, thick green crusts, dry nose, loss of smell, feels blocked despite
      wide passages, roomy nasal cavity, shrunken turbinates, bleeding when crusts detach, previous turbinate surgery,
      ozena, headache, social embarrassment, dry climate
    findings:
      always: [nasal_crusting]
      usually: [smell_or_taste_loss, nasal_congestion, bad_breath, duration=years, onset=gradual]
      often: [nosebleed, runny_nose_purulent, unusual_odour]
      sometimes: [headache, duration=months, sore_throat]
      against: [sneezing, fever, nasal_polyps]

  sinonasal_cancer:
    name: Cancer of the nose or sinuses
    synonyms: [maxillary sinus cancer]
    icd10: C31.9
    description: >-
      An older smoker, or a woodworker, leather or nickel worker, has months of progressive one-sided nasal blockage
      and blood-stained discharge. Cheek pain, swelling and numbness, loose upper teeth, a watering or bulging eye and
      double vision follow. A friable mass fills one nostril, and CT shows bone destruction.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [52, 80]
    female_share: 0.33
    min_age: 18
    keywords: >-
      one sided nasal blockage, blood stained discharge, recurrent unilateral nosebleeds, cheek numbness, facial
      swelling, facial pain, loose upper teeth, palate bulge, bulging eye, double vision, watering eye, loss of smell,
      woodworker, hardwood dust, nickel, leather dust, friable nasal mass, weight loss, older man
    findings:
      usually: [nasal_congestion, nasal_congestion_one_sided, nosebleed, duration=months, worsening,
        biopsy_malignant]
      often: [facial_pain, facial_swelling, runny_nose_one_sided, numbness_face, smoker, nasal_polyps,
        onset=gradual]
      sometimes: [dust_exposure, bulging_eye, double_vision, loose_teeth, watery_eyes, weight_loss,
        smell_or_taste_loss]
      against: [sneezing, fever]

  vocal_cord_polyp:
    name: Vocal cord polyp or Reinke's oedema
    synonyms: [vocal fold polyp, Reinke's oedema]
    icd10: J38.1
    description: >-
      After a bout of shouting or violent coughing, an adult, often a smoker, has persistent, painless, rough
      hoarseness; a single smooth, red, pedunculated swelling sits on one vocal fold. In a middle-aged woman who
      smokes heavily, the voice becomes low and gravelly, so that she is mistaken for a man, and both folds are baggy
      and fluid-filled.
    urgency: routine
    frequency: very_rare
    peak_ages: [30, 65]
    min_age: 12
    keywords: >-
      persistent hoarseness, deep gravelly voice, woman mistaken for man, low pitch, began after shouting, breathy
      voice, voice breaks, double tone, vocal fatigue, throat clearing, heavy smoker, talkative, reflux, singer, one
      sided pedunculated lesion, baggy swollen folds
    findings:
      always: [hoarseness]
      usually: [smoker, constant, duration=months]
      often: [voice_overuse, throat_clearing, onset=gradual, deepening_voice]
      sometimes: [reflux_disease, lump_in_throat_feeling, dry_cough, duration=weeks, duration=years, cough_chronic]
      against: [fever, weight_loss, swallowing_difficulty, neck_lump, ear_pain]

  spasmodic_dysphonia:
    name: Spasmodic dysphonia
    synonyms: [laryngeal dystonia]
    icd10: J38.3
    description: >-
      A middle-aged woman has months or years of a strained, strangled, effortful voice with sudden breaks in the
      middle of words, worse on the telephone or under stress. Whispering, singing and laughing are normal, and
      alcohol helps. The vocal folds look normal but go into spasm during speech.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [30, 62]
    female_share: 0.72
    min_age: 15
    keywords: >-
      strained strangled voice, voice cuts out, choppy speech, breaks mid word, effortful talking, shaky voice, worse
      on telephone, worse with stress, sings easily, whispering is easier, laughing sounds fine, better after alcohol,
      middle aged woman, gradual onset, breathy breaks
    findings:
      always: [hoarseness]
      usually: [onset=gradual, speech_difficulty]
      often: [stress, duration=months, duration=years, intermittent]
      sometimes: [tremor, anxiety, dystonia, voice_overuse]
      against: [sore_throat, fever, swallowing_difficulty, weight_loss, smoker]

  hypopharyngeal_cancer:
    name: Hypopharyngeal cancer
    synonyms: [pyriform sinus cancer]
    icd10: C13.9
    description: >-
      An older man who smokes and drinks heavily has months of a pricking sensation on one side of the throat,
      progressive difficulty and pain on swallowing solids, referred earache and marked weight loss. A hard neck lump
      is often the first sign, and hoarseness comes late. Endoscopy shows pooled saliva and an ulcerated pyriform
      fossa mass.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [55, 80]
    female_share: 0.2
    min_age: 25
    keywords: >-
      progressive difficulty swallowing, food sticks in throat, painful swallowing, one sided throat pain, referred
      earache, neck lump, hoarse, weight loss, blood in saliva, choking on drinks, bad breath, heavy smoker, heavy
      drinker, older man, pooled saliva, hard cervical nodes, lost laryngeal crepitus
    findings:
      always: [biopsy_malignant]
      usually: [swallowing_difficulty, smoker, weight_loss, neck_lump, heavy_alcohol, duration=months,
        onset=gradual]
      often: [painful_swallowing, sore_throat, ear_pain, swallowing_difficulty_solids, lump_hard, hoarseness,
        lump_in_throat_feeling, worsening]
      sometimes: [coughing_blood, bad_breath, sore_throat_one_sided]
      against: [fever, runny_nose]

  salivary_gland_cancer:
    name: Salivary gland cancer
    synonyms: [parotid cancer, mucoepidermoid carcinoma]
    icd10: C08.9
    description: >-
      An older adult has a hard, fixed lump in front of the ear or under the jaw that has grown quickly over months,
      sometimes from a long-standing swelling. It aches, and that side of the face becomes weak or numb. The skin may
      be tethered or ulcerated, with enlarged neck nodes.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [48, 80]
    min_age: 10
    keywords: >-
      rapidly growing parotid lump, hard fixed mass, in front of ear, under jaw, painful lump, facial weakness, facial
      droop, numb face, old lump suddenly enlarging, skin tethering, ulceration, palate mass, trismus, enlarged neck
      nodes, previous radiation, older adult
    findings:
      always: [salivary_swelling, lump]
      usually: [lump_hard, lump_growing, duration=months, biopsy_malignant]
      often: [facial_droop, facial_pain, swollen_glands_neck, facial_swelling, onset=gradual]
      sometimes: [numbness_face, trismus, weight_loss, previous_radiotherapy, ear_pain]
      against: [fever, salivary_swelling_with_meals, lump_mobile]

  carotid_body_tumour:
    name: Carotid body tumour
    synonyms: [carotid paraganglioma]
    icd10: D44.6
    description: >-
      A middle-aged adult, sometimes living at altitude or with affected relatives, has a painless lump below the
      angle of the jaw that has grown over years. It is rubbery and pulsatile, with a bruit, and moves from side to
      side while fixed vertically. Imaging shows a vascular mass splaying the carotid bifurcation (lyre sign).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [35, 65]
    female_share: 0.62
    keywords: >-
      painless lateral neck mass, slow growing, below angle of jaw, pulsatile lump, moves side to side, fixed
      vertically, fontaine sign, bruit, rubbery, at carotid bifurcation, hoarse, swallowing difficulty, fainting, high
      altitude, family paraganglioma, palpitations
    findings:
      always: [neck_lump]
      usually: [neck_lump_pulsatile, neck_lump_side, lump_painless, onset=gradual]
      often: [duration=years, arterial_bruit, lump_growing, lump_mobile]
      sometimes: [hoarseness, swallowing_difficulty, family_history_same_problem, duration=months]
      occasionally: [high_altitude]
      against: [fever, weight_loss, neck_lump_midline]

  oral_hairy_leukoplakia:
    name: Oral hairy leukoplakia
    icd10: K13.3
    description: >-
      A person with HIV or a transplant has painless, white, corrugated, shaggy patches in vertical ridges along both
      sides of the tongue. They stay firmly attached when scraped and persist after antifungals. Epstein-Barr virus is
      found in the epithelium.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 55]
    female_share: 0.25
    min_age: 12
    keywords: >-
      white patches sides of tongue, lateral tongue borders, corrugated, vertical ridges, shaggy surface, cannot be
      scraped off, painless, bilateral, hiv, transplant, immunosuppressed, antifungals failed, epstein barr, weight
      loss, swollen glands
    findings:
      always: [mouth_white_patches]
      usually: [weak_immunity, hiv]
      often: [hiv_test_positive, duration=weeks, duration=months, onset=gradual]
      sometimes: [weight_loss, unprotected_sex, injects_drugs, swollen_glands, fatigue, transplant]
      against: [mouth_patches_wipe_off, sore_tongue]

  oral_submucous_fibrosis:
    name: Oral submucous fibrosis
    icd10: K13.5
    description: >-
      A South Asian adult who chews areca (betel) nut, paan or gutka has burning in the mouth with spicy food and a
      progressively reduced mouth opening over months to years. The cheek lining is blanched, marble-white and
      leathery, with palpable vertical fibrous bands and a stiff tongue.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 50]
    female_share: 0.25
    min_age: 10
    keywords: >-
      betel nut chewing, areca, paan, gutka, south asian, progressive limited mouth opening, burning with spicy food,
      stiff cheeks, blanched marble mucosa, palpable fibrous bands, restricted tongue movement, shrunken uvula,
      stained teeth, dry mouth, cannot whistle
    findings:
      always: [chews_tobacco]
      usually: [trismus, worse_with_spicy_food, burning_pain, onset=gradual]
      often: [mouth_white_patches, mouth_ulcers, duration=years, duration=months, dry_mouth, worsening]
      sometimes: [sore_tongue, swallowing_difficulty]
      against: [fever, mouth_patches_wipe_off]

  denture_stomatitis:
    name: Denture stomatitis
    icd10: K12.1
    description: >-
      An elderly person who sleeps in poorly cleaned or ill-fitting dentures has a painless or mildly sore, burning
      palate. The mucosa is bright red, swollen and velvety in an area exactly matching the upper plate, often with
      cracked corners of the mouth. Candida is usually present.
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 92]
    female_share: 0.6
    min_age: 25
    keywords: >-
      red palate under denture, wears dentures overnight, ill fitting plate, upper denture, poor denture cleaning,
      mild soreness, burning palate, erythema matches denture outline, pinpoint red spots, pebbly palate, cracked
      mouth corners, elderly, diabetes, dry mouth, bad taste
    findings:
      always: [dentures]
      often: [mouth_ulcers, burning_pain, cracked_lips, swollen_gums, duration=weeks, duration=months,
        onset=gradual]
      sometimes: [dry_mouth, diabetes, bad_breath, metallic_taste, sore_tongue]
      against: [fever, weight_loss]

  oral_mucositis:
    name: Oral mucositis
    icd10: K12.30
    description: >-
      Five to fourteen days after chemotherapy such as methotrexate or fluorouracil, or during head and neck
      radiotherapy, the whole mouth becomes red, raw and burning, making eating, swallowing and talking painful.
      Confluent ulcers with a yellow-white membrane cover the cheeks, lips and underside of the tongue, with thick
      saliva.
    urgency: urgent
    frequency: very_rare
    peak_ages: [35, 80]
    keywords: >-
      painful mouth after chemotherapy, head and neck radiotherapy, methotrexate, fluorouracil, stem cell transplant,
      week after cycle, widespread mouth ulcers, raw burning mouth, unable to eat, painful swallowing, thick saliva,
      altered taste, red swollen mucosa, yellow pseudomembrane, bleeding, weight loss
    findings:
      always: [mouth_ulcers, cancer]
      usually: [chemotherapy, painful_swallowing, duration=days, burning_pain]
      often: [previous_radiotherapy, sore_tongue, dry_mouth, appetite_loss, severe_pain, sore_throat]
      sometimes: [metallic_taste, mucosal_erosions, diarrhoea, weight_loss, low_white_count, mouth_white_patches,
        fatigue, onset=gradual]
      occasionally: [immunosuppressants, swallowing_difficulty, nausea, drooling, unable_to_drink]

  bruxism:
    name: Bruxism
    synonyms: [sleep bruxism]
    icd10: G47.63
    description: >-
      A stressed adult or a child grinds or clenches the teeth noisily in sleep, as heard by a partner or parent, and
      wakes with a tight, tired jaw, dull temple headache and sensitive teeth. Caffeine and SSRI antidepressants
      aggravate it. The teeth are worn flat or chipped and the masseter muscles are bulky.
    urgency: routine
    frequency: very_rare
    peak_ages: [6, 45]
    keywords: >-
      grinds teeth at night, partner hears grinding, jaw clenching, sore jaw on waking, morning temple headache, tight
      jaw muscles, worn flat teeth, chipped teeth, sensitive teeth, cracked fillings, enlarged masseters, scalloped
      tongue, cheek ridging, stress, caffeine, sertraline, stimulants, night guard
    findings:
      always: [teeth_grinding]
      usually: [worse_in_morning]
      often: [jaw_pain, headache, headache_on_waking, stress, toothache, duration=months, onset=gradual]
      sometimes: [anxiety, headache_temple, unrefreshing_sleep, high_caffeine, antidepressants, snoring]
      against: [fever, jaw_clicking, facial_swelling]

  dentine_hypersensitivity:
    name: Sensitive teeth
    synonyms: [dentine hypersensitivity]
    icd10: K03.89
    description: >-
      An adult who brushes hard, has receding gums, takes acidic drinks or has whitened their teeth gets a short,
      sharp twinge in several teeth with ice cream, cold air, sweets or brushing, which stops as soon as the trigger
      is removed. The tooth necks are exposed and worn, but otherwise sound.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 55]
    min_age: 8
    keywords: >-
      short sharp tooth pain, twinge with cold, ice cream, cold air, sweet or sour food, hot drinks, when brushing,
      stops immediately, several teeth, receding gums, exposed roots, hard brushing, acidic drinks, after whitening,
      worn enamel, notches at gumline
    findings:
      always: [toothache, toothache_with_hot_or_cold]
      usually: [brief_episodes, intermittent]
      often: [worse_in_cold, duration=months, duration=weeks, recurrent_episodes]
      sometimes: [swollen_gums, teeth_grinding, shooting_pain]
      against: [fever, facial_swelling, tooth_decay, worse_at_night, constant]

  gingival_overgrowth:
    name: Drug-induced gum overgrowth
    synonyms: [gingival hyperplasia]
    icd10: K06.1
    description: >-
      Months after starting phenytoin, ciclosporin, nifedipine or amlodipine, the gums become painlessly enlarged,
      firm, pink and lobulated, beginning between the front teeth and gradually covering the crowns. They trap food
      and bleed on brushing. The blood count is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 70]
    keywords: >-
      enlarged gums, gums growing over teeth, phenytoin, cyclosporine, nifedipine, amlodipine, epilepsy, kidney
      transplant, firm lobulated gingiva, bulky papillae, painless, front teeth, bleeds on brushing, difficult
      chewing, poor oral hygiene, gingival hyperplasia
    findings:
      always: [swollen_gums]
      usually: [onset=gradual, duration=months]
      often: [antiepileptics, epilepsy, bleeding_gums, new_medicine]
      sometimes: [transplant, immunosuppressants, hypertension, bad_breath]
      against: [fever, easy_bruising, pallor, toothache]
