# Eye.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  viral_conjunctivitis:
    name: Viral conjunctivitis
    synonyms: [pink eye, adenoviral conjunctivitis]
    icd10: B30.9
    description: >-
      A child or adult with a recent cold, sore throat or contact with pink eye develops a red, watery, gritty or
      burning eye, spreading to the other eye in a day or two. The discharge is clear and watery, with slight morning
      crusting. There is diffuse conjunctival injection, follicles inside the lower lid, mild lid swelling and a
      tender preauricular lymph node. Vision, pupils and cornea are normal. Adenovirus spreads through schools,
      households and swimming pools.
    frequency: common
    peak_ages: [2, 50]
    keywords: >-
      pink eye, red eye, watery discharge, tearing, clear runny eye, gritty feeling, sand in eye, burning, irritation,
      mild itch, started in one eye, spread to other eye, morning crusting, puffy eyelids, recent cold, runny nose,
      sore throat, cough, low grade fever, coworker with red eyes, sick contact, daycare, school outbreak, swimming
      pool, shared towels, few days, mild light sensitivity, vision unaffected, antibiotic drops ineffective,
      adenovirus, diffuse conjunctival injection, follicles inside lower lid, tender preauricular node, serous
      discharge, chemosis, clear cornea, bloodshot
    findings:
      always: [red_eye]
      usually: [watery_eyes, gritty_eye, duration=days, swollen_glands_preauricular, blurred_vision]
      often: [red_eye_both, recent_cold, sick_contact, onset=gradual, conjunctival_follicles, eye_discharge,
        eyelid_crusting, red_eye_one, burning_pain, itchy_eyes]
      sometimes: [swollen_glands, runny_nose, sore_throat, eyelid_swelling, onset=sudden, eye_pain, eyelid_redness,
        worse_in_morning, photophobia, nasal_congestion, cough, worsening, constant]
      occasionally: [visual_disturbance, swimming, fever, malaise, fatigue, headache, sneezing, attends_nursery,
        duration=hours, dry_eyes, contact_lenses]
      against: [vision_loss, red_eye_around_iris, corneal_staining, severe_pain]

  bacterial_conjunctivitis:
    name: Bacterial conjunctivitis
    synonyms: [sticky eye, purulent conjunctivitis]
    icd10: H10.029
    description: >-
      A child or adult has a day or two of a red, gritty, sticky eye with thick yellow or green purulent discharge
      that returns soon after wiping. The eyelids are glued or matted shut on waking, with crusted lashes. It begins
      in one eye and may spread to the other; nursery contacts or an ear infection are common. The conjunctiva is
      diffusely injected with pus in the corner, while vision, pupil and cornea are normal.
    frequency: common
    peak_ages: [0, 35]
    keywords: >-
      red sticky eye, thick yellow discharge, green pus from eye, purulent discharge, mucopurulent, eyelids stuck
      together, glued shut in morning, matted lashes, crusted eyelashes, goopy eye, gunk, returns after wiping,
      discharge all day, gritty, burning, mild discomfort, foreign body feeling, one eye first, then both eyes, blur
      clears with blinking, swollen lids, pink eye, child, daycare, classmate had same, ear infection, rubbing eyes,
      shared makeup, contact lenses, couple of days, conjunctival injection, beefy red conjunctiva, papillae, pus in
      corner of eye, clear cornea, vision preserved
    findings:
      always: [red_eye, eye_discharge]
      usually: [duration=days, eyelid_crusting, blurred_vision]
      often: [gritty_eye, red_eye_one, red_eye_both, worse_in_morning, onset=sudden]
      sometimes: [eyelid_swelling, sick_contact, watery_eyes, burning_pain, onset=gradual, duration=hours, eye_pain,
        eyelid_redness, pus, itchy_eyes, worsening, constant, recent_cold]
      occasionally: [contact_lenses, ear_pain, visual_disturbance, conjunctival_follicles, attends_nursery,
        runny_nose, fever, cough, nasal_congestion]
      against: [vision_loss, photophobia, red_eye_around_iris, corneal_staining]

  allergic_conjunctivitis:
    name: Allergic conjunctivitis
    synonyms: [eye allergy]
    icd10: H10.10
    description: >-
      A child or young adult with hay fever, asthma or eczema has intense itching of both eyes, with redness,
      watering, stringy mucus and constant rubbing, in spring or summer or after contact with pollen, cats or dust.
      Sneezing and a runny nose accompany it. The lids are puffy and the conjunctivae pink and swollen (chemosis),
      with cobblestone papillae under the upper lids. Vision is normal.
    frequency: uncommon
    peak_ages: [6, 45]
    keywords: >-
      itchy eyes, intense itching, both eyes, rubbing eyes, watery eyes, tearing, red eyes, pink, burning, puffy
      eyelids, stringy mucus, clear ropy discharge, sneezing, runny nose, itchy nose, nasal congestion, every spring,
      seasonal, pollen, grass, ragweed, after mowing, worse outdoors, cat exposure, dust, hay fever, asthma, eczema,
      family allergies, antihistamine helps, cold compress soothes, olopatadine, comes and goes, chemosis, jelly like
      swelling, bilateral injection, papillae, allergic shiners, dark circles, pale boggy turbinates
    findings:
      always: [itchy_eyes]
      usually: [red_eye, red_eye_both, watery_eyes, atopy]
      often: [seasonal, allergen_exposure, sneezing, eyelid_swelling, recurrent_episodes, duration=days,
        duration=weeks, onset=gradual, runny_nose, nasal_congestion, itchy_nose]
      sometimes: [gritty_eye, asthma, family_history_atopy, animal_contact, onset=sudden, itching, burning_pain,
        eyelid_redness, intermittent, eased_by_antihistamines, conjunctival_follicles, outdoor_exposure,
        eye_discharge, duration=months]
      occasionally: [duration=hours, facial_swelling, local_swelling, photophobia, animal_contact_cat, blurred_vision,
        dry_eyes, postnasal_drip, cough, dust_exposure, contact_lenses, duration=years, fatigue]
      against: [eye_pain, vision_loss, fever, red_eye_one]

  dry_eye:
    name: Dry eye disease
    synonyms: [keratoconjunctivitis sicca, dry eye syndrome]
    icd10: H04.129
    description: >-
      An older adult, often a woman after the menopause, a screen worker or contact lens wearer, has months of gritty,
      sandy, burning, tired eyes with a foreign body sensation, mild redness and reflex watering. Both are affected,
      worse by evening and with reading, computers, wind or air conditioning. Blurring clears on blinking. The tear
      film is thin and breaks up quickly, with punctate staining and a reduced Schirmer test.
    frequency: uncommon
    peak_ages: [40, 85]
    female_share: 0.68
    keywords: >-
      dry eyes, gritty, sandy feeling, scratchy, burning, stinging, foreign body sensation, tired eyes, heavy lids,
      mild redness, both eyes, reflex watering, tears in wind, fluctuating blur, clears with blinking, worse by
      evening, worse reading, computer use, screen time, air conditioning, heating, airplane, contact lens
      intolerance, stringy mucus, light sensitivity, artificial tears help, for months, postmenopausal woman, after
      lasik, antihistamines, antidepressants, isotretinoin, sjogren, rheumatoid arthritis, low tear meniscus, rapid
      tear breakup, punctate staining, schirmer
    findings:
      usually: [dry_eyes, gritty_eye, onset=gradual, red_eye_both, blurred_vision]
      often: [red_eye, screen_use, duration=months, burning_pain, worse_late_in_day, visual_disturbance, intermittent,
        watery_eyes]
      sometimes: [contact_lenses, duration=years, itchy_eyes, photophobia, eye_pain, postmenopausal,
        recurrent_episodes, better_with_rest, duration=weeks, worsening]
      occasionally: [anticholinergics, corneal_staining, autoimmune_disease, previous_eye_surgery, headache,
        worse_in_morning, eyelid_redness, eyelid_crusting, antidepressants, worse_in_cold]
      against: [eye_discharge, vision_loss, dry_mouth, joint_swelling]

  blepharitis:
    name: Blepharitis
    synonyms: [eyelid inflammation]
    icd10: H01.009
    description: >-
      An adult, often with dandruff or rosacea, has chronic, recurrent itching, burning and grittiness of both
      eyelids, with crusting that sticks the lashes together, worst in the morning. The lid margins are red and
      thickened, with greasy scales, flakes or collarettes at the base of the lashes, plugged meibomian glands and
      some lash loss. Vision is normal.
    frequency: uncommon
    peak_ages: [30, 80]
    keywords: >-
      crusty eyelids, flakes on lashes, dandruff in eyelashes, red lid margins, itchy eyelids, burning, gritty eyes,
      sore swollen lid edges, greasy scales, lids stick in morning, worse on waking, both eyes, chronic, recurring,
      watery, foamy tears, dry feeling, frequent blinking, lashes falling out, misdirected lashes, repeated lid bumps,
      rosacea, seborrheic dermatitis, scalp dandruff, eye makeup, warm compresses help, baby shampoo scrubs,
      collarettes, plugged meibomian glands, thickened margins, lid telangiectasia, demodex
    findings:
      usually: [eyelid_crusting, eyelid_redness, gritty_eye, onset=gradual, red_eye_both, greasy_scale, rash_scaly]
      often: [itchy_eyes, worse_in_morning, duration=months, recurrent_episodes, burning_pain, red_eye, dry_eyes,
        watery_eyes]
      sometimes: [eyelid_swelling, duration=weeks, rash, eye_pain, eye_discharge, blurred_vision, intermittent,
        itching_scalp, eyelid_lump, duration=years, duration=days]
      occasionally: [facial_thread_veins, photophobia, itching, skin_redness, contact_lenses, oily_skin, flushing,
        rash_scalp]
      against: [vision_loss, fever, severe_pain]

  stye:
    name: Stye
    synonyms: [hordeolum]
    icd10: H00.019
    description: >-
      Over a day or two a painful, red, tender lump like a pimple appears on the edge of one eyelid, with watering and
      local swelling. There is a small pustule or yellow point at the base of an eyelash, or pointing inside the lid
      (hordeolum), which may burst. Old make-up and eye rubbing predispose. The eyeball and vision are normal.
    frequency: uncommon
    keywords: >-
      painful eyelid lump, red bump on eyelid, pimple at lash line, tender swelling lid margin, yellow head, pustule
      at base of eyelash, small boil, pointing, hurts to blink, sore to touch, localized swelling, upper lid, lower
      lid, one eye, came up over days, watering, gritty feeling, drained pus, crusting, warm compress helps, old
      mascara, slept in makeup, rubbing eyes, contact lenses, had before, vision unaffected, hordeolum, erythematous
      tender nodule
    findings:
      always: [lump, eyelid_lump]
      usually: [lump_painful, eyelid_swelling, eyelid_redness, duration=days]
      often: [eye_pain, onset=gradual, local_swelling]
      sometimes: [pus, watery_eyes, gritty_eye, onset=sudden, rash_pustular, red_eye, eyelid_crusting, eye_discharge,
        worsening, recurrent_episodes, constant]
      occasionally: [facial_swelling, skin_redness, itchy_eyes, duration=hours, photophobia, contact_lenses,
        skin_warmth]
      against: [fever, visual_disturbance, lump_painless, eye_pain_on_movement]

  chalazion:
    name: Chalazion
    synonyms: [meibomian cyst]
    icd10: H00.19
    description: >-
      An adult, often with rosacea or crusty lids, has a painless, slowly growing lump in one eyelid, usually the
      upper, for weeks, sometimes after brief initial soreness. It is a firm, round, rubbery, non-tender nodule within
      the tarsal plate, set back from the lid margin, under mobile skin (meibomian cyst). It may feel heavy or
      slightly blur vision.
    frequency: uncommon
    peak_ages: [15, 55]
    keywords: >-
      painless eyelid lump, firm nodule in lid, pea sized bump, rubbery, round, nontender, upper eyelid, away from lid
      margin, slowly growing, for weeks, persists for months, was sore at first, left a hard bead, heavy eyelid,
      cosmetic concern, slight blur from pressure, recurrent, rosacea, crusty lids, warm compresses, skin moves freely
      over it, meibomian cyst, tarsal plate, granuloma on lid eversion, white quiet eye
    findings:
      always: [lump, eyelid_lump]
      usually: [lump_painless, onset=gradual, duration=weeks]
      often: [eyelid_swelling, local_swelling]
      sometimes: [duration=months, recurrent_episodes, lump_hard, lump_growing, lump_mobile, constant, eyelid_redness]
      occasionally: [eyelid_crusting, facial_swelling, visual_disturbance, watery_eyes, skin_redness, gritty_eye,
        drooping_eyelid, oily_skin, duration=days]
      against: [eye_pain, fever, red_eye, lump_painful]

  preseptal_cellulitis:
    name: Preseptal cellulitis
    synonyms: [periorbital cellulitis]
    icd10: L03.213
    description: >-
      A child develops a red, warm, swollen, tender eyelid and surrounding skin on one side over a day or two, after
      an insect bite, scratch, lid infection or cold, sometimes with mild fever (periorbital). When the lids are
      parted the eye is white and normally placed, with full, painless eye movements, normal pupils and normal vision.
    urgency: urgent
    frequency: rare
    peak_ages: [1, 15]
    keywords: >-
      red swollen eyelid, puffy around one eye, periorbital swelling, warm tender lid, eye swollen shut, spreading
      redness, after insect bite, scratch near eye, recent stye, impetigo, recent cold, sinus infection, young child,
      mild fever, over two days, well appearing, white eye underneath, full painless eye movements, vision preserved,
      pupils reactive, eyelid erythema and edema, induration, periorbital cellulitis
    findings:
      always: [eyelid_swelling, eyelid_redness]
      usually: [duration=days, skin_warmth]
      often: [fever, skin_redness, onset=gradual, facial_swelling, worsening, eye_pain]
      sometimes: [recent_cold, watery_eyes, chills, malaise, local_swelling, insect_bite, facial_pain,
        skin_redness_spreading, irritability, duration=hours, runny_nose]
      occasionally: [eye_discharge, rash, nasal_congestion, eyelid_lump, headache, wound, drooping_eyelid, fatigue]
      against: [bulging_eye, eye_movement_limited, eye_pain_on_movement, visual_disturbance]

  orbital_cellulitis:
    name: Orbital cellulitis
    synonyms: [postseptal cellulitis]
    icd10: H05.019
    description: >-
      A child or young adult with recent sinusitis develops fever and a painful, red, swollen eye on one side, with
      pain on eye movement, double vision and blurred sight. The patient is unwell, with tense eyelid oedema, a
      bulging eye (proptosis), chemosis, restricted eye movements (ophthalmoplegia) and sometimes an afferent pupil
      defect. CT shows ethmoid opacity and inflamed fat behind the septum.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [2, 20]
    keywords: >-
      swollen red eyelids, bulging eye, proptosis, pain with eye movement, restricted eye movements, ophthalmoplegia,
      double vision, decreased vision, deep eye pain, high fever, headache, ill appearing, lethargic, recent
      sinusitis, ethmoid, purulent nasal discharge, facial pain, dental infection, orbital trauma, child, rapidly
      worsening, one eye, eye swollen shut, chemosis, conjunctival injection, afferent pupillary defect, reduced color
      vision, tense warm lids, despite oral antibiotics
    findings:
      always: [eyelid_swelling]
      usually: [eyelid_redness, eye_pain, eye_pain_on_movement, eye_movement_limited, bulging_eye, fever,
        duration=days, worsening, high_white_count, red_eye_one, double_vision, blurred_vision, runny_nose_purulent]
      often: [red_eye, visual_disturbance, recent_cold, headache, malaise, onset=gradual, facial_pain,
        eye_pain_behind, skin_warmth, nasal_congestion]
      sometimes: [vision_loss, facial_swelling, looks_very_ill, runny_nose, chills, appetite_loss, local_swelling,
        high_fever, severe_pain, fatigue, eye_discharge, drooping_eyelid, constant, skin_redness]
      occasionally: [afferent_pupil_defect, colour_vision_loss, sweating, general_weakness, watery_eyes, nausea,
        vomiting, toothache, photophobia]
      against: [itchy_eyes]

  dacryocystitis:
    name: Dacryocystitis
    synonyms: [tear sac infection]
    icd10: H04.309
    description: >-
      An older woman or infant with a persistently watering eye develops a painful, red, warm, tender swelling just
      below the inner corner of the eye (medial canthus), beside the nose, sometimes with fever. Pressing over the
      lacrimal sac expresses pus from the punctum.
    urgency: urgent
    frequency: very_rare
    peak_ages: [45, 85]
    female_share: 0.7
    keywords: >-
      painful swelling inner corner of eye, red lump beside nose, below medial canthus, tender lacrimal sac, warm,
      watering eye, epiphora, pus from punctum on pressure, sticky discharge, longstanding tearing, fever, one side,
      sudden onset, older woman, infant, recurrent, abscess, redness spreading to cheek
    findings:
      always: [tear_sac_swelling]
      usually: [watery_eyes, duration=days, lump_painful]
      often: [eye_discharge, skin_redness, eye_pain, eyelid_swelling, lump, onset=sudden]
      sometimes: [fever, pus, eyelid_redness, recurrent_episodes, local_swelling, facial_pain, skin_warmth,
        eyelid_lump, worsening, eyelid_crusting]
      occasionally: [red_eye, chills, facial_swelling, rash, visual_disturbance, malaise, recent_cold]
      against: [vision_loss, eye_movement_limited, bulging_eye]

  blocked_tear_duct:
    name: Blocked tear duct of infancy
    synonyms: [congenital nasolacrimal duct obstruction]
    icd10: Q10.5
    description: >-
      From the first weeks of life a well baby has a constantly watering, sticky eye, with tears running down the
      cheek and mucus crusting the lashes. The white of the eye is clear and the cornea normal in size. Pressure over
      the lacrimal sac brings up mucus (nasolacrimal obstruction).
    frequency: rare
    max_age: 5
    peak_ages: [0, 1]
    keywords: >-
      baby with watery eye, constant tearing, since first weeks, tears run down cheek, sticky eye, yellow crust on
      lashes, matted after sleep, white of eye clear, one eye, worse with colds, wind, comfortable happy infant,
      feeding well, returns after antibiotic drops, mucus reflux on sac pressure, high tear lake, irritated lower lid
      skin, massage helps, epiphora, nasolacrimal, dacryostenosis
    findings:
      always: [watery_eyes]
      usually: [eye_discharge]
      often: [eyelid_crusting, duration=weeks, duration=months, recurrent_episodes, onset=gradual, present_from_birth]
      sometimes: [intermittent, worse_in_morning, constant]
      occasionally: [tear_sac_swelling, duration=years, recent_cold]
      against: [red_eye, fever, photophobia, cloudy_cornea, eyelid_swelling]

  subconjunctival_haemorrhage:
    name: Subconjunctival haemorrhage
    synonyms: [burst blood vessel in the eye]
    icd10: H11.30
    description: >-
      A person notices in the mirror, or is told of, a sudden painless bright red patch of blood on the white of one
      eye, often after coughing, sneezing, vomiting, straining, lifting or rubbing, or with hypertension or blood
      thinners. It is flat, uniform and sharply demarcated, stopping at the cornea. Vision and pupils are normal.
    frequency: uncommon
    peak_ages: [35, 85]
    keywords: >-
      bright red patch on eye, blood on white of eye, burst blood vessel, blood spot, painless, noticed in mirror,
      someone else noticed, woke up with it, looks alarming, sudden, one eye, after coughing, sneezing, vomiting,
      straining, heavy lifting, constipation, childbirth, rubbed eye, minor poke, aspirin, warfarin, blood thinner,
      hypertension, mild scratchy fullness, vision unaffected, flat sharply demarcated, stops at limbus, clear cornea,
      fading to yellow
    findings:
      always: [red_eye, red_eye_blood_patch, red_eye_one]
      usually: [onset=sudden, eye_injury]
      often: [duration=hours, duration=days]
      sometimes: [hypertension, anticoagulants, antiplatelets, cough, heavy_lifting, gritty_eye, constant]
      occasionally: [vomiting, sneezing, injury, constipation, easy_bruising, contact_lenses, strenuous_exercise,
        diabetes, recurrent_episodes, watery_eyes]
      against: [eye_pain, visual_disturbance, eye_discharge, photophobia]

  episcleritis:
    name: Episcleritis
    icd10: H15.109
    description: >-
      A young or middle-aged adult, more often a woman, has sudden redness of one sector of the white of one eye, with
      mild irritation and watering, sometimes recurrent or with bowel or joint inflammation. The dilated superficial
      vessels, or a small nodule, move with a cotton bud and blanch with phenylephrine. Vision is normal.
    frequency: rare
    peak_ages: [20, 50]
    female_share: 0.68
    keywords: >-
      red patch on white of eye, sectoral redness, one area, wedge of pink, mild ache, slight irritation, gritty,
      watering, mild tenderness, one eye, sudden, recurrent, clears by itself, vision unaffected, young woman,
      rheumatoid arthritis, inflammatory bowel disease, small mobile nodule, superficial vessels move with swab,
      blanches with phenylephrine, salmon pink, radial vessels
    findings:
      always: [red_eye]
      usually: [red_eye_sector, red_eye_one, duration=days, onset=sudden]
      often: [gritty_eye, eye_pain, watery_eyes]
      sometimes: [recurrent_episodes, burning_pain, duration=hours]
      occasionally: [autoimmune_disease, inflammatory_bowel_disease, joint_pain, dry_eyes, duration=weeks]
      against: [visual_disturbance, eye_discharge, severe_pain, photophobia]

  scleritis:
    name: Scleritis
    icd10: H15.009
    description: >-
      A middle-aged adult, often with rheumatoid arthritis or vasculitis, has days of severe, deep, boring eye pain
      radiating to the brow and jaw, waking them at night and worse on eye movement, with watering and photophobia.
      The globe is very tender and deep red or violet-blue, with fixed vessels that persist after phenylephrine.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 70]
    female_share: 0.65
    keywords: >-
      severe boring eye pain, deep ache, wakes at night, radiates to brow and jaw, worse moving eye, very tender
      globe, deep red eye, violaceous, bluish hue, tearing, photophobia, blurred vision, gradual over days, rheumatoid
      arthritis, granulomatosis with polyangiitis, lupus, vasculitis, joint pain, middle aged woman, immobile nodule,
      vessels fail to blanch, scleral thinning, scleral edema
    findings:
      always: [red_eye, eye_pain]
      usually: [severe_pain, red_eye_one, onset=gradual, rheumatoid_arthritis, blurred_vision]
      often: [worse_at_night, eye_pain_on_movement, autoimmune_disease, red_eye_sector, watery_eyes, headache,
        duration=days, duration=weeks, eye_pain_behind, constant, worsening]
      sometimes: [photophobia, visual_disturbance, facial_pain, joint_pain, insomnia, jaw_pain, recurrent_episodes]
      occasionally: [anca_positive, gritty_eye, fatigue]
      against: [eye_discharge, itchy_eyes]

  anterior_uveitis:
    name: Anterior uveitis
    synonyms: [iritis, iridocyclitis]
    icd10: H20.00
    description: >-
      A young adult, often with ankylosing spondylitis, HLA-B27, inflammatory bowel disease, psoriasis or sarcoidosis,
      has one aching red eye with marked sensitivity to light, watering and blurred vision over a few days (iritis).
      Redness is greatest around the cornea (ciliary flush), the pupil is small, sluggish or irregular, and light in
      the other eye hurts. The slit lamp shows cells and flare in the anterior chamber, keratic precipitates and
      sometimes a hypopyon.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [20, 55]
    keywords: >-
      painful red eye, aching eye, photophobia, light hurts, blurred vision, watering, one eye, brow ache, pain on
      focusing, over few days, previous similar attack, young man, ankylosing spondylitis, morning back stiffness, hla
      b27, crohn disease, ulcerative colitis, psoriasis, sarcoidosis, juvenile arthritis, blunt injury, ciliary flush,
      redness around iris, perilimbal injection, small irregular pupil, miosis, sluggish pupil, consensual
      photophobia, cells and flare, keratic precipitates, hypopyon, posterior synechiae, iritis
    findings:
      always: [red_eye]
      usually: [eye_pain, photophobia, red_eye_one, red_eye_around_iris, anterior_chamber_cells, visual_disturbance,
        blurred_vision, duration=days, morning_stiffness]
      often: [watery_eyes, pupils_small, onset=gradual, constant, worsening]
      sometimes: [recurrent_episodes, pupils_unequal, back_pain, autoimmune_disease, floaters, headache, onset=sudden,
        previous_uveitis, joint_stiffness, vision_loss, eye_pain_on_movement, joint_pain, severe_pain, duration=hours]
      occasionally: [inflammatory_bowel_disease, psoriasis, gritty_eye, hla_b27_positive, eye_injury, duration=weeks,
        fatigue, family_history_autoimmune]
      against: [eye_discharge, itchy_eyes, corneal_staining, haloes]

  bacterial_keratitis:
    name: Corneal ulcer
    synonyms: [bacterial keratitis, microbial keratitis]
    icd10: H16.009
    description: >-
      A contact lens wearer who sleeps or swims in lenses, or someone with a recent scratch, has a rapidly worsening,
      very painful red eye with photophobia, discharge, foreign body sensation and reduced vision. There is a white or
      grey spot, infiltrate or opacity on the cornea, with an overlying defect that stains with fluorescein, ciliary
      injection and sometimes a layer of pus (hypopyon).
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [16, 60]
    keywords: >-
      contact lens wearer, slept in lenses, extended wear, poor lens hygiene, severe eye pain, red eye, white spot on
      cornea, blurred vision, decreased acuity, photophobia, thick discharge, tearing, foreign body sensation, swollen
      lid, cannot open eye, one eye, rapidly worsening, recent scratch, steroid drops, pseudomonas, corneal
      infiltrate, corneal opacity, hazy cornea, epithelial defect, fluorescein uptake, hypopyon, ciliary injection
    findings:
      always: [red_eye, eye_pain]
      usually: [red_eye_one, photophobia, corneal_staining, cloudy_cornea, contact_lenses, visual_disturbance,
        blurred_vision, duration=days, eye_injury]
      often: [eye_discharge, watery_eyes, gritty_eye, worsening, severe_pain, red_eye_around_iris, onset=sudden,
        constant]
      sometimes: [anterior_chamber_cells, eyelid_swelling, vision_loss, duration=hours, injury, eyelid_redness,
        burning_pain, rapidly_worsening, onset=gradual]
      occasionally: [swimming, headache, haloes]
      against: [itchy_eyes, red_eye_both, corneal_staining_dendritic]

  herpes_keratitis:
    name: Herpes simplex keratitis
    synonyms: [dendritic ulcer]
    icd10: B00.52
    description: >-
      An adult with past cold sores or similar attacks has one painful, red, watering eye with photophobia, grittiness
      and blurred vision, sometimes after sunlight, stress or steroid drops. Fluorescein shows a branching dendritic
      corneal ulcer with terminal bulbs, and corneal sensation is reduced. Vesicles may be on the lid.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [20, 65]
    keywords: >-
      painful red eye, one eye, watery, photophobia, blurred vision, gritty foreign body feeling, cold sores,
      recurrent same eye, after sun exposure, stress, fever, worse with steroid drops, blisters on eyelid, dendritic
      ulcer, branching lesion, terminal bulbs, fluorescein staining, reduced corneal sensation, ciliary flush, corneal
      haze, preauricular node, acyclovir
    findings:
      always: [red_eye]
      usually: [red_eye_one, eye_pain, corneal_staining, corneal_staining_dendritic, photophobia, watery_eyes,
        duration=days, blurred_vision, rash_vesicular]
      often: [visual_disturbance, gritty_eye, recurrent_episodes, onset=gradual]
      sometimes: [lip_blisters, red_eye_around_iris, cloudy_cornea, burning_pain, worsening, constant]
      occasionally: [steroids, rash, eyelid_swelling, stress, sun_exposure, recent_cold, swollen_glands_preauricular,
        eyelid_redness]
      against: [eye_discharge, red_eye_both, itchy_eyes]

  herpes_zoster_ophthalmicus:
    name: Ophthalmic shingles
    synonyms: [herpes zoster ophthalmicus]
    icd10: B02.30
    description: >-
      An older or immunosuppressed adult has burning pain and tingling on one side of the forehead and scalp, with
      headache and malaise, followed by grouped blisters and crusts in the first trigeminal division, stopping at the
      midline. The lid swells and the eye is red, painful and light-sensitive, especially with vesicles on the tip of
      the nose (Hutchinson sign).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 90]
    keywords: >-
      blistering rash on forehead, one side of scalp, around one eye, stops at midline, burning pain before rash,
      tingling brow, vesicles on tip of nose, hutchinson sign, swollen eyelid, red eye, eye pain, photophobia, blurred
      vision, tearing, headache, fever, malaise, crusting, elderly, immunosuppressed, chickenpox as child, ophthalmic
      dermatome, grouped vesicles, pseudodendrites, reduced corneal sensation, tender scalp
    findings:
      always: [rash, rash_face]
      usually: [rash_vesicular, rash_painful, rash_band, eyelid_swelling, red_eye, red_eye_one, eye_pain,
        duration=days, previous_chickenpox, blurred_vision]
      often: [burning_pain, headache, facial_pain, photophobia, watery_eyes, onset=gradual]
      sometimes: [visual_disturbance, corneal_staining, malaise, fever, rash_crusted, rash_scalp, allodynia,
        local_swelling, skin_redness, large_blisters, headache_one_sided, headache_frontal, numbness_face,
        scalp_tenderness, eyelid_redness, shooting_pain, fatigue, severe_pain, itching, worsening, constant,
        eye_discharge]
      occasionally: [weak_immunity, anterior_chamber_cells, chills, facial_swelling, gritty_eye,
        corneal_staining_dendritic]
      against: [rash_widespread, red_eye_both]

  corneal_abrasion:
    name: Corneal abrasion
    synonyms: [scratched eye]
    icd10: S05.00XA
    description: >-
      Immediately after being scratched or poked in the eye by a fingernail, branch, paper or contact lens, a person
      has sharp pain, a feeling of something in the eye, profuse tearing, light sensitivity and difficulty keeping it
      open. The eye is red and vision near normal. Fluorescein shows a linear or patchy epithelial defect glowing
      green under blue light, and anaesthetic drops relieve the pain.
    urgency: urgent
    frequency: uncommon
    peak_ages: [15, 55]
    female_share: 0.35
    keywords: >-
      scratched eye, poked in eye, fingernail, baby scratched, tree branch, paper edge, mascara wand, removing contact
      lens, rubbed sand, gardening, sudden sharp eye pain, feels like something in eye, foreign body sensation, worse
      blinking, cannot keep eye open, tearing, watering, photophobia, red eye, slightly blurred, one eye, holding eye
      shut, blepharospasm, relieved by anesthetic drops, tetracaine, fluorescein uptake, linear epithelial defect,
      cobalt blue light, conjunctival injection
    findings:
      always: [eye_pain, corneal_staining]
      usually: [gritty_eye, watery_eyes, red_eye, red_eye_one, injury, eye_injury, onset=sudden, duration=hours,
        photophobia, blurred_vision]
      often: [constant, visual_disturbance]
      sometimes: [contact_lenses, object_in_eye, duration=days, severe_pain, burning_pain, eye_pain_on_movement]
      occasionally: [eyelid_swelling, headache, outdoor_exposure, dust_exposure, eyelid_redness]
      against: [eye_discharge, cloudy_cornea, fever, corneal_staining_dendritic]

  corneal_foreign_body:
    name: Foreign body in the eye
    synonyms: [corneal foreign body]
    icd10: T15.90XA
    description: >-
      While grinding, drilling, hammering, sawing or out in the wind, a person feels something fly into one eye,
      followed by persistent scratching on blinking, watering, redness and light sensitivity. A speck of metal, grit
      or wood is seen on the cornea, perhaps with a rust ring, or under the everted upper lid, with vertical scratches
      on staining.
    urgency: urgent
    frequency: uncommon
    peak_ages: [18, 55]
    female_share: 0.15
    keywords: >-
      something flew into eye, something stuck in eye, grinding metal, drilling, hammering, sawing wood, working under
      car, windy day, dust, grit, sawdust, metal speck, forgot safety glasses, mechanic, construction worker, scratchy
      with each blink, sharp pain, foreign body sensation, watering, red eye, photophobia, rinsed but persists,
      rubbing, one eye, visible dark speck on cornea, rust ring, particle under upper lid, lid eversion, vertical
      linear scratches
    findings:
      always: [object_in_eye]
      usually: [gritty_eye, eye_pain, watery_eyes, red_eye, red_eye_one, onset=sudden, duration=hours, eye_injury]
      often: [corneal_staining, photophobia, injury, constant]
      sometimes: [dust_exposure, duration=days, blurred_vision, burning_pain, eye_pain_on_movement, worsening]
      occasionally: [eyelid_swelling, itchy_eyes, outdoor_exposure]
      against: [eye_discharge, fever, vision_loss, eye_injury_penetrating]

  photokeratitis:
    name: Arc eye
    synonyms: [photokeratitis, snow blindness, welder's flash]
    icd10: H16.139
    description: >-
      Six to twelve hours after unprotected welding, skiing on bright snow or using a sunbed, a person wakes with
      severe pain, grittiness, tearing, redness and photophobia in both eyes and can hardly open them. The face may be
      sunburnt. Fluorescein shows diffuse punctate staining from ultraviolet injury.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 55]
    female_share: 0.15
    keywords: >-
      welding, welder flash, forgot mask, skiing, snow glare, tanning bed, ultraviolet lamp, day on water, forgot
      goggles, hours later, woke at night, severe pain both eyes, sand in eyes, burning, profuse tearing, photophobia,
      cannot open eyes, red eyes, blurred vision, sunburned face, blepharospasm, diffuse punctate staining
    findings:
      always: [uv_eye_exposure, eye_pain]
      usually: [red_eye, red_eye_both, photophobia, watery_eyes, gritty_eye, duration=hours, blurred_vision]
      often: [corneal_staining, severe_pain, visual_disturbance, onset=sudden, burning_pain]
      sometimes: [sun_exposure, eyelid_swelling, headache, worse_at_night, eyelid_redness]
      occasionally: [high_altitude, skin_redness, haloes]
      against: [red_eye_one, eye_discharge]

  angle_closure_glaucoma:
    name: Acute angle-closure glaucoma
    synonyms: [acute glaucoma, AACG, angle closure, angle-closure glaucoma]
    icd10: H40.219
    description: >-
      An older, long-sighted person, often a woman or of Asian descent, has sudden severe pain in one eye with frontal
      headache, blurred vision, coloured haloes around lights, nausea and vomiting, often in the evening, in a dark
      cinema or after dilating drops or anticholinergic medicines. The eye is red, with a hazy, steamy cornea, a fixed
      mid-dilated pupil and a shallow anterior chamber, and feels rock hard. Intraocular pressure is very high.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 85]
    female_share: 0.7
    keywords: >-
      sudden severe eye pain, red eye, blurred vision, halos around lights, rainbow rings, frontal headache, brow
      pain, nausea, vomiting, one eye, rapid vision loss, tearing, in the evening, dark room, movie theater, after
      dilating drops, decongestant, antihistamine, anticholinergic, scopolamine patch, topiramate, ipratropium,
      farsighted, older woman, asian, earlier milder episodes, fixed mid dilated pupil, nonreactive oval pupil, hazy
      cornea, steamy cloudy cornea, rock hard globe, firm eyeball, ciliary flush, shallow anterior chamber, raised
      intraocular pressure
    findings:
      always: [eye_pain, red_eye, raised_eye_pressure]
      usually: [red_eye_one, visual_disturbance, blurred_vision, haloes, headache, nausea, pupil_fixed, cloudy_cornea,
        severe_pain, onset=sudden, duration=hours, vision_loss_one_eye, shallow_anterior_chamber, sudden_vision_loss]
      often: [vomiting, vision_loss, pupils_large, long_sighted, pupils_unequal, constant, headache_one_sided,
        headache_frontal, headache_severe, watery_eyes, worsening]
      sometimes: [photophobia, red_eye_around_iris, appetite_loss, eye_pain_behind, facial_pain, worse_late_in_day]
      occasionally: [anticholinergics, family_history_glaucoma, new_medicine, gritty_eye, abdominal_pain, sweating,
        recurrent_episodes, malaise, hypertension]
      against: [eye_discharge, itchy_eyes, fever, vision_loss_painless]

  open_angle_glaucoma:
    name: Open-angle glaucoma
    synonyms: [chronic glaucoma]
    icd10: H40.1190
    description: >-
      An older adult, often of African descent or with a family history, diabetes, short sight or steroid use, has
      very gradual, painless loss of peripheral vision in both eyes, bumping into things or missing cars at the side,
      progressing to tunnel vision. It is often found at a routine eye test. Central acuity is preserved. The optic
      discs are cupped, with an increased cup-to-disc ratio and thin rim, arcuate field defects and raised intraocular
      pressure.
    must_not_miss: true
    frequency: uncommon
    peak_ages: [55, 90]
    keywords: >-
      gradual loss of side vision, peripheral vision loss, tunnel vision, bumps into door frames, misses steps, misses
      cars from side, trouble driving, patchy blind spots, poor dark adaptation, painless, both eyes, slowly over
      years, central vision preserved, found at routine eye exam, high eye pressure, older adult, african american,
      parent went blind, diabetes, nearsighted, long term steroids, latanoprost, timolol, optic disc cupping,
      increased cup to disc ratio, thin rim, notching, disc hemorrhage, arcuate defect, constricted fields on
      confrontation
    findings:
      always: [onset=gradual]
      usually: [disc_cupping, raised_eye_pressure, visual_disturbance, vision_loss, vision_loss_gradual,
        visual_field_loss, vision_loss_painless]
      often: [duration=years, duration=months, family_history_glaucoma, worsening]
      sometimes: [short_sighted, diabetes, night_blindness, blurred_vision, headache, hypertension,
        family_history_sight_loss, constant]
      occasionally: [steroids, haloes, family_history_same_problem, duration=weeks, pale_disc, check_up, fall,
        distance_vision_difficulty]
      against: [eye_pain, red_eye, vision_loss_central, sudden_vision_loss]

  cataract:
    name: Cataract
    icd10: H25.9
    description: >-
      An older adult, often with diabetes, smoking or long-term steroids, has gradual, painless, cloudy or blurred
      vision in both eyes over months to years. Glare and haloes from oncoming headlights make night driving
      difficult, colours look faded or yellow, reading needs brighter light and glasses keep changing. The lens is
      opaque, grey or white, the red reflex dim and the fundus hard to see, while pupils react normally.
    frequency: uncommon
    peak_ages: [60, 92]
    keywords: >-
      gradually blurry vision, cloudy vision, foggy, like dirty window, film over eye, glare from headlights, trouble
      driving at night, halos around lights, dazzled by sun, colors faded, yellowish tint, needs brighter light to
      read, trouble reading road signs, frequent glasses changes, new glasses barely help, second sight, more
      nearsighted, double image in one eye, painless, both eyes, over years, elderly, diabetes, smoker, long term
      prednisone, sun exposure, old eye injury, lens opacity, cloudy lens, milky gray pupil, diminished red reflex,
      fundus hard to see, reduced acuity
    findings:
      always: [cloudy_lens, visual_disturbance, onset=gradual]
      usually: [blurred_vision, vision_loss, vision_loss_gradual, vision_loss_painless, worsening]
      often: [haloes, night_blindness, duration=years, duration=months, distance_vision_difficulty, photophobia,
        near_vision_difficulty, constant]
      sometimes: [diabetes, colour_vision_loss, smoker, hypertension, worse_at_night, ex_smoker]
      occasionally: [steroids, double_vision, sun_exposure, family_history_same_problem, fall, inhaled_steroids,
        previous_eye_surgery, duration=weeks, short_sighted, family_history_sight_loss]
      against: [eye_pain, red_eye, afferent_pupil_defect, distorted_vision]

  macular_degeneration:
    name: Age-related macular degeneration
    synonyms: [AMD, macular degeneration]
    icd10: H35.30
    description: >-
      An elderly person, often a white smoker, has painless loss of central vision, with difficulty reading and
      recognising faces, a dark or blurred patch in the centre and straight lines looking wavy or bent on an Amsler
      grid (metamorphopsia). Peripheral vision is preserved. It progresses over years in the dry form and over days in
      the wet. The fundus shows yellow drusen, pigment change and atrophy, or subretinal fluid and haemorrhage.
    must_not_miss: true
    frequency: uncommon
    min_age: 45
    peak_ages: [65, 95]
    keywords: >-
      gradual central vision loss, blurry center, dark spot in middle, smudge, trouble reading, letters missing,
      trouble recognizing faces, needs brighter light, magnifier, slow adjusting to dim light, straight lines look
      wavy, dull colors, side vision preserved, gets around well, looks slightly aside, trouble sewing, painless, both
      eyes, over years, elderly, white woman, smoker, mother lost sight, hypertension, drusen, yellow deposits at
      macula, pigment mottling, geographic atrophy, central scotoma, amsler grid distortion
    findings:
      always: [visual_disturbance]
      usually: [vision_loss, vision_loss_central, vision_loss_painless, drusen, distorted_vision, vision_loss_gradual,
        blurred_vision, onset=gradual]
      often: [near_vision_difficulty, duration=months, duration=years, worsening, hypertension]
      sometimes: [smoker, ex_smoker, night_blindness, retinal_haemorrhages, duration=weeks,
        family_history_same_problem, high_cholesterol, family_history_sight_loss, diabetes, retinal_pigment, constant,
        distance_vision_difficulty, colour_vision_loss]
      occasionally: [onset=sudden, retinal_new_vessels, retina_raised, photophobia, low_mood, fall]
      against: [eye_pain, red_eye, visual_field_loss]

  diabetic_retinopathy:
    name: Diabetic retinopathy
    synonyms: [diabetic eye disease, diabetic macular oedema]
    icd10: E11.319
    description: >-
      An adult with many years of poorly controlled diabetes, often with kidney disease or numb feet, has gradual,
      painless blurred, patchy or fluctuating vision in both eyes, floaters or poor night vision, or is found at
      screening. The fundi show microaneurysms, dot and blot haemorrhages, hard exudates, cotton wool spots, venous
      beading and macular oedema, and later fragile new vessels (neovascularisation).
    must_not_miss: true
    frequency: rare
    peak_ages: [45, 80]
    keywords: >-
      longstanding diabetes, poorly controlled sugars, insulin, missed eye checks, gradual blurred vision, fluctuating
      vision, floaters, dark spots, patchy vision, poor night vision, trouble reading, faded colors, painless, both
      eyes, kidney disease, numb feet, hypertension, pregnancy, previous laser, microaneurysms, dot and blot
      hemorrhages, hard exudates, cotton wool spots, venous beading, neovascularization, macular thickening
    findings:
      always: [diabetes, retinal_haemorrhages]
      usually: [visual_disturbance, blurred_vision, diabetes_poorly_controlled, hba1c_raised, onset=gradual,
        vision_loss_gradual, vision_loss_painless, numbness_both_feet]
      often: [vision_loss, duration=months, hypertension, high_glucose, vision_loss_central, worsening,
        glucose_lowering_medicine]
      sometimes: [floaters, urine_protein, duration=years, chronic_kidney_disease, numbness, high_cholesterol,
        night_blindness, retinal_new_vessels, retinal_veins_dilated, near_vision_difficulty, obesity, intermittent]
      occasionally: [distorted_vision, duration=weeks, thirst, polyuria, fatigue, colour_vision_loss, diabetes_type_1,
        missed_medicines]
      against: [eye_pain, red_eye]

  retinal_detachment:
    name: Retinal detachment
    synonyms: [detached retina]
    icd10: H33.20
    description: >-
      An older or very short-sighted person, or one with recent cataract surgery or eye trauma, has sudden flashes of
      light and a shower of new floaters in one eye, followed by a dark curtain, veil or shadow spreading from the
      edge across the vision. It is painless. There is a field defect, reduced acuity and sometimes an afferent pupil
      defect; the retina is grey, elevated, wrinkled and billowing, with a tear.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [45, 80]
    keywords: >-
      curtain over vision, dark shadow spreading, veil from side, flashes of light, photopsia, shower of floaters,
      black specks, cobwebs, sudden painless vision loss, one eye, part of field missing, progressing toward center,
      persistent, wavy distorted vision, very nearsighted, high myopia, cataract surgery, blow to eye, boxing, marfan,
      other eye affected before, gray elevated retina, billowing folds, dull red reflex, visual field defect, afferent
      pupillary defect, tobacco dust
    findings:
      always: [visual_disturbance]
      usually: [floaters, flashes, vision_loss, vision_loss_curtain, vision_loss_one_eye, vision_loss_painless,
        visual_field_loss, onset=sudden, retina_raised]
      often: [short_sighted, sudden_vision_loss, duration=hours, duration=days, worsening, blurred_vision, constant]
      sometimes: [afferent_pupil_defect, injury, previous_eye_surgery, eye_injury, distorted_vision,
        rapidly_worsening]
      occasionally: [recent_surgery, diabetes]
      against: [eye_pain, red_eye, headache, vision_loss_transient]

  posterior_vitreous_detachment:
    name: Posterior vitreous detachment
    synonyms: [PVD, vitreous floaters]
    icd10: H43.819
    description: >-
      An adult over fifty, often short-sighted, suddenly notices floaters like a cobweb, fly or ring drifting across
      one eye, with brief arcs of flashing light at the side, most obvious in the dark and on moving the eye. It is
      painless, and acuity and fields are full. A Weiss ring floats in front of the disc and the retina is flat.
    urgency: urgent
    frequency: rare
    peak_ages: [50, 80]
    keywords: >-
      new floaters, large ring floater, cobweb, like a fly, hair in vision, drifting spots, moves with eye, against
      bright sky, white wall, brief flashes, arc of light at side, more in dark, with eye movement, one eye, sudden,
      painless, vision otherwise clear, full visual field, older adult, nearsighted, after cataract surgery, weiss
      ring, flat retina
    findings:
      always: [visual_disturbance, floaters]
      usually: [flashes, onset=sudden]
      often: [duration=days, short_sighted]
      sometimes: [duration=hours, duration=weeks, previous_eye_surgery, intermittent, constant]
      occasionally: [recent_surgery]
      against: [vision_loss, eye_pain, red_eye, headache, afferent_pupil_defect]

  vitreous_haemorrhage:
    name: Vitreous haemorrhage
    icd10: H43.10
    description: >-
      A person with long-standing diabetes, sickle cell disease or eye trauma has sudden painless floaters, cobwebs,
      dark streaks or a red haze in one eye, progressing to marked visual loss, often worse on waking. The red reflex
      is dim or lost and blood obscures the view of the fundus, while the pupil reacts normally.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 80]
    keywords: >-
      sudden painless vision loss, red haze, reddish tint, many dark floaters, soot, smoke, cobwebs, dark streaks,
      shadows, worse in morning, clears sitting upright, one eye, only sees hand movements, diabetes, proliferative
      retinopathy, previous laser, sickle cell, eye trauma, anticoagulant, straining, absent red reflex, fundus
      obscured
    findings:
      always: [visual_disturbance]
      usually: [floaters, vision_loss, sudden_vision_loss, vision_loss_one_eye, vision_loss_painless, blurred_vision,
        onset=sudden, diabetes_poorly_controlled]
      often: [diabetes, duration=hours, duration=days, retinal_haemorrhages, constant]
      sometimes: [hypertension, injury, retinal_new_vessels, eye_injury, vision_loss_curtain]
      occasionally: [flashes, anticoagulants, sickle_cell, worse_in_morning]
      against: [eye_pain, red_eye, afferent_pupil_defect]

  retinal_artery_occlusion:
    name: Central retinal artery occlusion
    synonyms: [CRAO, eye stroke, retinal artery occlusion]
    icd10: H34.10
    description: >-
      An older adult with hypertension, carotid disease, atrial fibrillation or diabetes has sudden, painless,
      profound loss of vision in one eye within seconds, sometimes after earlier brief episodes. Acuity is counting
      fingers or worse, with a relative afferent pupillary defect. The retina is pale and milky with a cherry-red spot
      at the fovea, thin arterioles with segmented flow and sometimes an embolus. There may be a carotid bruit.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [58, 88]
    keywords: >-
      sudden painless blindness one eye, profound vision loss, went black in seconds, persistent, only light
      perception, counting fingers, earlier transient episodes, elderly, hypertension, atrial fibrillation, carotid
      stenosis, diabetes, hyperlipidemia, smoker, valve disease, cherry red spot, pale retina, retinal whitening,
      attenuated arterioles, boxcarring, visible embolus, afferent pupillary defect, marcus gunn, carotid bruit
    findings:
      always: [visual_disturbance, vision_loss, sudden_vision_loss, vision_loss_one_eye, vision_loss_painless,
        onset=sudden]
      usually: [pale_retina, afferent_pupil_defect, duration=hours, hypertension, atrial_fibrillation,
        cherry_red_spot, constant]
      often: [high_cholesterol, retinal_arterioles_narrow]
      sometimes: [heart_disease, diabetes, smoker, arterial_bruit, vision_loss_curtain, ex_smoker, onset_within_hours]
      occasionally: [previous_stroke, irregular_pulse, vision_loss_transient, pale_disc]
      against: [eye_pain, red_eye, flashes, floaters, jaw_claudication]

  retinal_vein_occlusion:
    name: Retinal vein occlusion
    synonyms: [CRVO, BRVO]
    icd10: H34.8192
    description: >-
      An older adult with hypertension, diabetes, glaucoma or thick blood has painless blurring or loss of vision in
      one eye, over hours or noticed on waking. The fundus shows widespread flame-shaped haemorrhages in all quadrants
      or one sector, dilated tortuous veins, cotton wool spots and a swollen disc and macula, the blood and thunder
      appearance.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [55, 85]
    keywords: >-
      painless blurred vision one eye, noticed on waking, over hours to days, subacute vision loss, smudged vision,
      distortion, upper or lower half blurry, older adult, hypertension, diabetes, glaucoma, hyperlipidemia, smoker,
      polycythemia, hypercoagulable, contraceptive pill, blood and thunder fundus, diffuse flame hemorrhages, all four
      quadrants, dilated tortuous veins, cotton wool spots, disc swelling, macular edema, afferent pupillary defect
    findings:
      always: [visual_disturbance, retinal_haemorrhages]
      usually: [vision_loss, vision_loss_one_eye, vision_loss_painless, blurred_vision, hypertension, onset=sudden,
        retinal_veins_dilated]
      often: [sudden_vision_loss, duration=days, duration=hours, constant]
      sometimes: [diabetes, high_cholesterol, papilloedema, afferent_pupil_defect, raised_eye_pressure,
        distorted_vision, smoker, vision_loss_central, visual_field_loss, worse_in_morning, duration=weeks, obesity]
      occasionally: [thrombophilia, floaters, retinal_new_vessels, retinal_arterioles_narrow, onset=gradual]
      against: [eye_pain, red_eye, flashes, pale_retina]

  central_serous_retinopathy:
    name: Central serous chorioretinopathy
    synonyms: [central serous retinopathy]
    icd10: H35.719
    description: >-
      A man of thirty to fifty, under stress or taking corticosteroids, has a painless dim or blurred patch in the
      centre of one eye's vision, with objects looking smaller or distorted and colours washed out. There is a round,
      shallow blister of fluid under the macula.
    frequency: very_rare
    peak_ages: [28, 52]
    female_share: 0.18
    keywords: >-
      dim gray spot in center, blurred one eye, objects look smaller, micropsia, bent lines, metamorphopsia, washed
      out colors, painless, young man, type a personality, work stress, steroid use, steroid nasal spray, prednisone,
      pregnancy, poor sleep, improves with plus lens, round macular elevation, blister at macula
    findings:
      always: [visual_disturbance]
      usually: [blurred_vision, distorted_vision]
      often: [vision_loss, vision_loss_central, vision_loss_one_eye, stress, duration=days, duration=weeks,
        onset=sudden, retina_raised]
      sometimes: [steroids, colour_vision_loss]
      occasionally: [inhaled_steroids]
      against: [eye_pain, red_eye, afferent_pupil_defect, drusen]

  optic_neuritis:
    name: Optic neuritis
    synonyms: [retrobulbar neuritis]
    icd10: H46.9
    description: >-
      A young adult, usually a woman, loses vision in one eye over hours to days, with aching behind the eye that is
      worse on eye movement. Colours, especially red, look washed out, there is a central blind spot, and heat or
      exercise worsens the blur. Acuity is reduced, and the pupil dilates on the swinging flashlight test (relative
      afferent pupillary defect, Marcus Gunn). The disc is normal or mildly swollen.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [18, 45]
    female_share: 0.73
    keywords: >-
      vision loss one eye, pain on eye movement, ache behind eye, blurry over days, dim vision, foggy, colors washed
      out, red desaturation, dyschromatopsia, central blind spot, central scotoma, flashes on moving eye, worse after
      hot shower, worse with exercise, young woman, earlier numbness episode, multiple sclerosis, recent viral
      illness, white quiet eye, relative afferent pupillary defect, marcus gunn pupil, swinging flashlight, pupil
      dilates to light, reduced acuity, mild disc swelling, retrobulbar
    findings:
      always: [visual_disturbance]
      usually: [vision_loss, vision_loss_one_eye, eye_pain, eye_pain_on_movement, colour_vision_loss,
        afferent_pupil_defect, blurred_vision, duration=days, multiple_sclerosis]
      often: [vision_loss_central, eye_pain_behind, worsening, onset=gradual, constant]
      sometimes: [scan_demyelination, papilloedema, sudden_vision_loss, worse_in_heat, headache, onset=sudden,
        duration=weeks, visual_field_loss, fatigue, photophobia]
      occasionally: [numbness, flashes, autoimmune_disease, recent_cold, previous_optic_neuritis, pale_disc,
        duration=hours, worse_after_exercise, limb_weakness, unsteadiness]
      against: [red_eye, vision_loss_painless, eye_discharge, fever]

  endophthalmitis:
    name: Endophthalmitis
    icd10: H44.009
    description: >-
      Within days of cataract surgery, an injection into the eye or a penetrating injury, a person has rapidly
      worsening deep eye pain, redness and loss of vision. The lids and conjunctiva are swollen and the cornea hazy,
      with a layer of pus in the anterior chamber (hypopyon), a cloudy vitreous and a poor red reflex.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 88]
    keywords: >-
      days after cataract surgery, after eye injection, intravitreal, penetrating eye injury, worsening eye pain, deep
      ache, rapidly falling vision, red eye, swollen lids, discharge, photophobia, floaters, one eye, intravenous drug
      use, central line, candida, diabetes, hypopyon, pus level in eye, hazy cornea, vitreous haze, lost red reflex,
      chemosis
    findings:
      always: [visual_disturbance, red_eye]
      usually: [eye_pain, vision_loss, vision_loss_one_eye, red_eye_one, recent_surgery, anterior_chamber_cells,
        duration=days, worsening, eye_injury_penetrating, eye_injury, previous_eye_surgery]
      often: [eyelid_swelling, photophobia, cloudy_cornea, severe_pain, onset=sudden, blurred_vision,
        rapidly_worsening, constant]
      sometimes: [eye_discharge, floaters, injury, watery_eyes, headache]
      occasionally: [facial_swelling, local_swelling, gritty_eye]
      against: [itchy_eyes, vision_loss_painless]

  retinitis_pigmentosa:
    name: Retinitis pigmentosa
    icd10: H35.52
    description: >-
      A teenager or young adult, often with affected relatives, has years of night blindness and slow dark adaptation,
      then progressive loss of peripheral vision in both eyes, tripping over things and ending in tunnel vision. The
      fundi show black bone-spicule pigment in the periphery, narrowed vessels and waxy pale discs.
    frequency: very_rare
    peak_ages: [10, 40]
    keywords: >-
      night blindness, nyctalopia, trouble seeing at dusk, slow dark adaptation, tunnel vision, losing side vision,
      bumps into things, trips over objects, since teens, slowly progressive, both eyes, painless, glare, shimmering
      lights, relatives went blind, hearing loss, usher, bone spicule pigmentation, waxy pale disc, attenuated
      vessels, ring scotoma, constricted fields
    findings:
      always: [visual_disturbance, night_blindness, onset=gradual]
      usually: [vision_loss, visual_field_loss, vision_loss_gradual, vision_loss_painless, duration=years, worsening,
        retinal_pigment]
      often: [family_history_same_problem, family_history_sight_loss, pale_disc, retinal_arterioles_narrow]
      sometimes: [photophobia, duration=months, constant]
      occasionally: [hearing_loss, flashes, colour_vision_loss, fall]
      against: [eye_pain, red_eye, vision_loss_one_eye, raised_eye_pressure]

  retinoblastoma:
    name: Retinoblastoma
    icd10: C69.20
    description: >-
      Parents of a child under three notice a white pupil or cat's eye glow in flash photographs (leukocoria), or a
      new squint, sometimes with a family history of childhood eye tumours. The red reflex is absent or white, and
      there is a chalky, calcified retinal mass.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    max_age: 12
    peak_ages: [0, 4]
    keywords: >-
      white pupil, leukocoria, white glow in flash photos, cat eye reflex, absent red reflex, new crossed eye,
      wandering eye, poor tracking, poor vision, infant, toddler, parents noticed, red swollen eye, different iris
      color, enlarged eye, parent had eye removed, family osteosarcoma, white retinal mass
    findings:
      usually: [white_pupil, onset=gradual, vision_loss, vision_loss_one_eye]
      often: [duration=weeks, duration=months]
      sometimes: [squint, visual_disturbance]
      occasionally: [red_eye, family_history_same_problem, nystagmus, bulging_eye, duration=years]
      against: [fever, eye_discharge]

  strabismus:
    name: Squint
    synonyms: [strabismus]
    icd10: H50.9
    description: >-
      Parents notice that one of a young child's eyes turns in or out, constantly or when tired, so that the eyes look
      crossed or wandering (esotropia, exotropia). The child may tilt the head or close one eye in sunlight. Corneal
      light reflections are asymmetric and the eye shifts to fix on the cover test; red reflexes are normal.
    frequency: rare
    peak_ages: [0.5, 7]
    keywords: >-
      crossed eyes, eye turns in, eye drifts out, wandering eye, misaligned eyes, esotropia, exotropia, worse when
      tired, when daydreaming, closes one eye in sunlight, head tilt, noticed in photos, poor depth perception,
      clumsy, double vision, toddler, premature, farsighted, family lazy eye, asymmetric corneal light reflex,
      hirschberg, cover uncover test, refixation movement, full eye movements
    findings:
      always: [squint]
      usually: [onset=gradual, double_vision]
      often: [duration=months, intermittent, duration=years]
      sometimes: [long_sighted, family_history_same_problem, worse_late_in_day, recurrent_episodes,
        family_history_sight_loss]
      occasionally: [born_preterm, wry_neck, visual_disturbance, eye_movement_limited, duration=weeks, headache,
        photophobia, incoordination, present_from_birth]
      against: [white_pupil, vomiting, eye_pain, drooping_eyelid]

  refractive_error:
    name: Refractive error
    icd10: H52.7
    description: >-
      A child or adult has gradual, painless blurring of distant or near vision in both eyes, with squinting, eye
      strain, tired eyes and frontal headache after reading or screens, or outdated glasses. Acuity improves through a
      pinhole or with lenses, and the eyes look healthy.
    frequency: uncommon
    peak_ages: [7, 35]
    keywords: >-
      blurry vision, gradual blur, both eyes, squinting to see, trouble seeing board, road signs blurry, trouble
      reading, sits close to television, eye strain, tired eyes, frontal headache after schoolwork, after computer,
      rubbing eyes, difficulty focusing, night driving harder, old glasses, outdated prescription, lost glasses,
      clearer with friend glasses, parents wear glasses, failed school vision screening, student, painless, improves
      with pinhole, reduced snellen acuity, corrects with lenses
    findings:
      always: [visual_disturbance, blurred_vision]
      usually: [onset=gradual, headache_frontal, pinhole_improves, distance_vision_difficulty]
      often: [duration=months, duration=years, short_sighted, headache, worsening]
      sometimes: [screen_use, worse_late_in_day, family_history_same_problem, poor_performance, vision_loss,
        near_vision_difficulty, constant, night_blindness, better_with_rest]
      occasionally: [long_sighted, duration=weeks, squint, watery_eyes, poor_concentration, fatigue, haloes,
        double_vision, dry_eyes]
      against: [eye_pain, red_eye, sudden_vision_loss, afferent_pupil_defect, cloudy_lens]

  presbyopia:
    name: Presbyopia
    synonyms: [age-related long sight]
    icd10: H52.4
    description: >-
      An adult over forty has gradually increasing difficulty focusing on small print, menus, a phone or needlework,
      especially in dim light, and holds things at arm's length to read. Close work brings eye strain and headache.
      Distance vision is unchanged, the eyes look healthy and reading glasses clear the blur.
    frequency: rare
    min_age: 35
    peak_ages: [42, 60]
    keywords: >-
      holds book at arm length, arms too short, trouble reading small print, menus in dim light, phone text blurry,
      enlarges font, near vision blurred, distance vision fine, trouble threading needle, needs brighter light, eye
      strain, headache after reading, slow to refocus, removes glasses to read, drugstore readers help, middle age,
      forties, gradual, both eyes, reduced accommodation
    findings:
      always: [visual_disturbance, near_vision_difficulty, onset=gradual]
      often: [duration=months, duration=years, blurred_vision, pinhole_improves, worsening]
      sometimes: [headache, worse_late_in_day, screen_use, better_with_rest]
      occasionally: [long_sighted, dry_eyes, duration=weeks, fatigue, watery_eyes]
      against: [eye_pain, red_eye, vision_loss, distorted_vision, cloudy_lens]

  pterygium:
    name: Pterygium
    synonyms: [surfer's eye]
    icd10: H11.009
    description: >-
      A farmer, fisher, surfer or other outdoor worker exposed to sun, wind and dust has a slowly enlarging growth on
      the white of the eye, with irritation and redness. It is a fleshy, triangular, wing-shaped, vascular fold
      extending from the nasal conjunctiva onto the cornea, and may blur vision.
    frequency: rare
    peak_ages: [30, 70]
    female_share: 0.35
    keywords: >-
      fleshy growth on eye, triangular wedge, wing shaped tissue, nasal side, creeping onto cornea, from inner corner,
      pink film, visible vessels, slowly growing over years, gritty, dry irritation, intermittent redness, blurred
      vision, cosmetic concern, outdoor worker, farmer, fisherman, surfer, sun exposure, wind and dust, tropical
      climate, crosses limbus, fibrovascular
    findings:
      always: [conjunctival_growth, onset=gradual]
      usually: [sun_exposure]
      often: [gritty_eye, red_eye, duration=years, duration=months]
      sometimes: [red_eye_sector, dry_eyes, outdoor_exposure, tropical_exposure, itchy_eyes, burning_pain,
        dust_exposure, visual_disturbance, watery_eyes, worsening, intermittent]
      occasionally: [recent_travel, duration=weeks]
      against: [eye_pain, eye_discharge, photophobia]

  traumatic_hyphaema:
    name: Hyphaema
    synonyms: [hyphema, bleeding in the front of the eye]
    icd10: S05.10XA
    description: >-
      After a blunt blow to the eye from a ball, fist, racket or airbag, a young person has eye pain, blurred vision
      and photophobia. A layer of blood with a horizontal level is seen in the anterior chamber, in front of the lower
      iris. The pupil may be irregular and the pressure raised.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [8, 40]
    female_share: 0.25
    keywords: >-
      hit in eye, ball to eye, punched, paintball, bungee cord, airbag, racquet, blunt eye trauma, blood in front of
      iris, layered blood, red fluid level, anterior chamber blood, eye pain, blurred vision, photophobia, nausea,
      black eye, irregular dilated pupil, sickle cell, raised eye pressure
    findings:
      always: [hyphaema]
      usually: [injury, eye_injury, eye_pain, visual_disturbance, blurred_vision, onset=sudden, duration=hours,
        red_eye_one, vision_loss_one_eye]
      often: [red_eye, photophobia, sports_injury, watery_eyes]
      sometimes: [vision_loss, raised_eye_pressure, pupils_unequal, eyelid_swelling, bruising, headache, nausea]
      occasionally: [anticoagulants, sickle_cell]
      against: [fever, eye_discharge]

  myopia:
    name: Short sight
    synonyms: [myopia]
    icd10: H52.10
    description: >-
      A schoolchild or teenager, often with parents who wear glasses, has gradually blurred distance vision,
      struggling to see the board or road signs, squinting and sitting close to the television, while reading up close
      is clear (nearsighted). Acuity improves with a pinhole or concave lens.
    urgency: routine
    frequency: rare
    peak_ages: [7, 25]
    keywords: >-
      distance vision blurry, cannot see whiteboard, far objects fuzzy, road signs unclear, near vision clear, reads
      easily, squints, sits at front of class, close to television, holds phone close, headaches, eye strain, worse
      night driving, gradually worsening, school child, teenager, lots of near work, little outdoor time, parents wear
      glasses, pinhole improves, minus lens, nearsighted
    findings:
      always: [visual_disturbance, distance_vision_difficulty]
      usually: [blurred_vision, onset=gradual, pinhole_improves]
      often: [duration=months, duration=years, worsening]
      sometimes: [headache, squint, family_history_same_problem, poor_performance, screen_use, vision_loss,
        short_sighted, night_blindness, constant]
      occasionally: [watery_eyes, duration=weeks]
      against: [eye_pain, red_eye, near_vision_difficulty]

  hypermetropia:
    name: Long sight
    synonyms: [hyperopia]
    icd10: H52.00
    description: >-
      A child or young adult has blurred near vision, tired aching eyes and frontal headache after reading or close
      work, while distant objects are clearer (farsighted, hyperopia). Children avoid books or develop an inward turn
      of one eye. A convex lens corrects it.
    urgency: routine
    frequency: rare
    peak_ages: [5, 38]
    keywords: >-
      close work blurry, eye strain reading, aching tired eyes, frontal headache after homework, words go out of
      focus, distance clearer, avoids reading, rubs eyes, blinks often, holds book away, worse late in day, eye turns
      in when focusing, poor concentration, child, young adult, plus lens, farsighted
    findings:
      always: [visual_disturbance, near_vision_difficulty]
      usually: [blurred_vision, onset=gradual, pinhole_improves]
      often: [headache, worse_late_in_day, duration=months, duration=years]
      sometimes: [squint, eye_pain, family_history_same_problem, vision_loss, headache_frontal, long_sighted,
        screen_use, poor_concentration, poor_performance, better_with_rest]
      occasionally: [duration=weeks, watery_eyes]
      against: [red_eye, distance_vision_difficulty]

  keratoconus:
    name: Keratoconus
    icd10: H18.609
    description: >-
      A teenager or young adult with allergies and habitual eye rubbing has progressive blurred, distorted vision,
      ghost images and glare, with frequent prescription changes and poor correction by glasses. The cornea is thin
      and cone-shaped, indenting the lower lid on downgaze (Munson sign), with irregular astigmatism.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 30]
    keywords: >-
      progressive blurred vision, distorted vision, ghost images, streaks around lights, glare, frequent prescription
      changes, glasses fail to correct, increasing irregular astigmatism, contact lenses fit poorly, teenager,
      vigorous eye rubbing, eczema, allergies, down syndrome, asymmetric, cone shaped cornea, munson sign, fleischer
      ring, scissoring reflex, corneal thinning
    findings:
      always: [visual_disturbance, blurred_vision, onset=gradual]
      usually: [worsening]
      often: [distorted_vision, haloes, itchy_eyes, atopy, short_sighted, duration=years, duration=months]
      sometimes: [photophobia, double_vision, night_blindness, contact_lenses, vision_loss,
        distance_vision_difficulty, headache]
      occasionally: [itching, duration=weeks]
      against: [red_eye, eye_pain]

  amblyopia:
    name: Amblyopia
    synonyms: [lazy eye]
    icd10: H53.009
    description: >-
      A young child is found at screening to see poorly with one eye (lazy eye), or objects when the good eye is
      covered, with poor depth perception. There is often a turned eye, unequal focus or a droopy lid from infancy.
      The eye is structurally normal and acuity stays reduced with glasses.
    urgency: routine
    frequency: very_rare
    peak_ages: [3, 9]
    keywords: >-
      lazy eye, poor vision in one eye, failed preschool screening, objects when good eye covered, unequal acuity,
      poor depth perception, clumsy, squints one eye, head tilt, eye turn, unequal prescription, droopy lid as baby,
      glasses only partly correct, structurally healthy eye, crowding, child unaware, patching
    findings:
      always: [visual_disturbance]
      usually: [vision_loss, vision_loss_one_eye, vision_loss_painless]
      often: [squint, blurred_vision, duration=years, duration=months, onset=gradual]
      sometimes: [long_sighted, drooping_eyelid, wry_neck, family_history_same_problem]
      occasionally: [duration=weeks]
      against: [red_eye, eye_pain, white_pupil]

  entropion:
    name: Entropion
    icd10: H02.009
    description: >-
      An elderly person has a persistently irritated, gritty, red and watering eye. The lower eyelid margin rolls
      inwards, especially on squeezing the eyes shut, so that the lashes rub against the cornea, which may show
      scratches. Pulling the lid down gives brief relief.
    urgency: routine
    frequency: very_rare
    peak_ages: [65, 92]
    keywords: >-
      lower eyelid turns inward, lid rolls in, lashes rub eye, foreign body sensation, scratchy, watering, red
      irritated eye, mucus, light sensitivity, worse squeezing eyes shut, relieved pulling lid down, taping helps,
      elderly, lid laxity, inverted margin, inferior corneal staining
    findings:
      always: [eyelid_turned_in]
      usually: [gritty_eye, watery_eyes, red_eye, onset=gradual]
      often: [red_eye_one, duration=months]
      sometimes: [eye_pain, photophobia, eye_discharge]
      occasionally: [duration=years, duration=weeks]
      against: [fever, vision_loss]

  ectropion:
    name: Ectropion
    icd10: H02.109
    description: >-
      An elderly person, or one with facial weakness or scarring, has a constantly watering, sore, dry eye with tears
      running down the cheek. The lax lower eyelid sags and turns outwards, away from the globe, exposing a red,
      thickened inner surface.
    urgency: routine
    frequency: very_rare
    peak_ages: [65, 95]
    keywords: >-
      lower eyelid sags outward, lid turned out, drooping away from eye, red inner lid exposed, constant watering,
      tears run down cheek, wiping eye, dry gritty, crusting, sore, incomplete closure, elderly, previous facial
      palsy, sun damaged skin, scar, everted punctum, slow snap back
    findings:
      always: [eyelid_turned_out]
      usually: [watery_eyes, onset=gradual]
      often: [gritty_eye, red_eye, dry_eyes, eyelid_redness, duration=months]
      sometimes: [eye_discharge, facial_droop]
      occasionally: [duration=years, duration=weeks]
      against: [fever, vision_loss]

  trachoma:
    name: Trachoma
    icd10: A71.9
    description: >-
      A child or adult from a poor, dry, crowded rural region of Africa, Asia or the Middle East has repeated red,
      irritable, discharging eyes. The everted upper lid shows follicles and later white scars; lashes turn inwards
      (trichiasis), and vessels and opacity cloud the cornea (pannus), leading to blindness.
    urgency: routine
    frequency: very_rare
    keywords: >-
      repeated eye infections in childhood, rural village, africa, poor sanitation, flies, scarce water, refugee,
      crowded household, red itchy eyes, mucopurulent discharge, swollen lids, photophobia, inturned lashes, gradual
      vision loss, upper tarsal follicles, conjunctival scarring, arlt line, herbert pits, pannus, corneal opacity
    findings:
      usually: [tropical_exposure, red_eye, red_eye_both, gritty_eye, eye_discharge, onset=gradual]
      often: [watery_eyes, recurrent_episodes, photophobia, duration=months, recent_travel, conjunctival_follicles]
      sometimes: [eyelid_turned_in, eyelid_swelling, cloudy_cornea, visual_disturbance, unsafe_water, eye_pain,
        vision_loss]
      occasionally: [duration=years, duration=weeks]
      against: [fever]

  astigmatism:
    name: Astigmatism
    icd10: H52.209
    description: >-
      A child or adult has long-standing blurred, stretched or shadowed vision at both near and far distances, with
      streaks around lights at night, squinting, eye strain and headaches. Lines in one direction look sharper than
      others. The corneal curvature is uneven and a cylindrical lens corrects it.
    urgency: routine
    frequency: rare
    peak_ages: [6, 40]
    keywords: >-
      blurry at all distances, near and far blurred, distorted letters, shadowed text, ghosting, lights streak at
      night, starbursts, confuses similar letters, lines clearer in one direction, squinting, tilts head, eye strain,
      headaches after reading, tired eyes, longstanding, both eyes, pinhole improves, cylinder lens, toric lenses
    findings:
      always: [visual_disturbance, blurred_vision]
      usually: [distance_vision_difficulty, near_vision_difficulty, pinhole_improves]
      often: [headache, distorted_vision, haloes, duration=years, duration=months, onset=gradual]
      sometimes: [squint, night_blindness, vision_loss, screen_use, worse_late_in_day, constant]
      occasionally: [duration=weeks]
      against: [red_eye, eye_pain]

  hypertensive_retinopathy:
    name: Hypertensive retinopathy
    icd10: H35.039
    description: >-
      An adult with long-standing or severe high blood pressure has blurred vision or headache, or is found on routine
      examination. Both fundi show narrowed arterioles with copper or silver wiring, arteriovenous nicking, flame
      haemorrhages, cotton wool spots and hard exudates, with a macular star and swollen discs when severe.
    urgency: routine
    frequency: very_rare
    peak_ages: [48, 80]
    keywords: >-
      longstanding high blood pressure, poorly controlled, skips medication, blurred vision, dim vision, headaches,
      found on routine fundoscopy, both eyes, painless, kidney disease, arteriovenous nicking, av nipping, copper
      wiring, silver wiring, arteriolar narrowing, flame hemorrhages, cotton wool spots, macular star, hard exudates,
      disc edema
    findings:
      always: [hypertension, retinal_haemorrhages]
      usually: [visual_disturbance, blurred_vision, resistant_hypertension, high_blood_pressure_reading,
        retinal_arterioles_narrow]
      often: [headache, onset=gradual, duration=months]
      sometimes: [missed_medicines]
      occasionally: [duration=years, duration=weeks, papilloedema]
      against: [eye_pain, red_eye, diabetes]

  posterior_uveitis:
    name: Posterior uveitis
    synonyms: [chorioretinitis]
    icd10: H30.90
    description: >-
      A young or middle-aged adult, sometimes with toxoplasmosis, sarcoidosis, syphilis, Behçet's disease or
      immunosuppression, has days to weeks of floaters, blind spots and blurred vision in a comfortable white eye. The
      vitreous is hazy with cells, and there are fluffy yellow-white retinal lesions, often beside a pigmented scar
      (chorioretinitis).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 55]
    keywords: >-
      floaters, hazy blurred vision, blind spots, flashes, distortion, little pain, white eye, over days to weeks,
      toxoplasmosis, cats, hiv, cytomegalovirus, sarcoidosis, behcet, mouth ulcers, syphilis, tuberculosis, vitreous
      cells, fluffy white retinal lesion, headlight in fog, pigmented scar, vascular sheathing, chorioretinitis
    findings:
      always: [visual_disturbance]
      usually: [floaters, blurred_vision, vision_loss, onset=gradual, duration=weeks]
      often: [vision_loss_one_eye, duration=days, photophobia]
      sometimes: [weak_immunity, autoimmune_disease, animal_contact_cat, flashes, retinal_pigment,
        vision_loss_central]
      against: [eye_discharge, severe_pain]

  ischaemic_optic_neuropathy:
    name: Ischaemic optic neuropathy
    icd10: H47.019
    description: >-
      An adult over fifty with hypertension, diabetes or sleep apnoea, or after sildenafil, wakes with sudden painless
      loss of vision in one eye, typically the lower or upper half (altitudinal defect). There is an afferent
      pupillary defect and a swollen disc with splinter haemorrhages; the other disc is small and crowded.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [55, 82]
    keywords: >-
      woke with vision loss, sudden painless, one eye, lower half missing, altitudinal defect, dim colors, older
      adult, hypertension, diabetes, sleep apnea, bedtime blood pressure pills, sildenafil, amiodarone, after major
      surgery, jaw claudication, scalp tenderness, swollen optic disc, pale disc edema, splinter hemorrhages, crowded
      disc, afferent pupillary defect
    findings:
      always: [visual_disturbance, vision_loss]
      usually: [sudden_vision_loss, vision_loss_one_eye, vision_loss_painless, papilloedema, visual_field_loss,
        afferent_pupil_defect]
      often: [worse_in_morning, hypertension, diabetes, onset=sudden, constant]
      sometimes: [pale_disc, retinal_haemorrhages, duration=hours, duration=days, high_cholesterol,
        colour_vision_loss]
      occasionally: [snoring]
      against: [eye_pain, red_eye, flashes]

  colour_blindness:
    name: Colour blindness
    icd10: H53.50
    description: >-
      A boy or man has always confused reds, greens and browns, noticed when colouring at school, matching clothes,
      reading traffic lights or at a job medical. A maternal grandfather or uncle is often affected. He misreads
      Ishihara plates, while acuity and fundi are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 20]
    female_share: 0.06
    keywords: >-
      confuses red and green, mixes up colors, wrong crayons, mismatched clothes, traffic lights by position, cannot
      tell ripe fruit, trouble with colored charts, blue and purple alike, since childhood, stable, boy, maternal
      grandfather affected, failed job screening, ishihara plates, sharp vision, both eyes
    findings:
      always: [visual_disturbance, colour_vision_loss]
      usually: [duration=years]
      often: [family_history_same_problem, constant]
      sometimes: [poor_performance, duration=months]
      against: [eye_pain, red_eye, vision_loss, blurred_vision, worsening, headache]

  wet_macular_degeneration:
    name: Wet age-related macular degeneration
    synonyms: [neovascular macular degeneration, exudative macular degeneration]
    icd10: H35.3290
    description: >-
      An elderly person, often a smoker with known drusen, notices over days to weeks that straight lines look wavy
      and a dark blur has appeared in the centre of one eye's vision. It is painless and side vision is preserved. The
      macula shows a grey-green membrane with subretinal fluid, haemorrhage and exudate from choroidal
      neovascularisation.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [65, 95]
    keywords: >-
      straight lines suddenly wavy, door frames bent, metamorphopsia, rapid central vision loss, dark patch in center,
      gray blot, over days to weeks, one eye, cannot read, faces distorted, objects different size, side vision
      preserved, painless, elderly, smoker, known drusen, amsler grid changed, subretinal hemorrhage, gray green
      membrane, macular fluid, exudates, central scotoma, eye injections
    findings:
      always: [visual_disturbance]
      usually: [distorted_vision, vision_loss, vision_loss_central, vision_loss_one_eye, vision_loss_painless,
        blurred_vision, retinal_new_vessels]
      often: [drusen, retinal_haemorrhages, duration=weeks, duration=days, onset=sudden, near_vision_difficulty,
        worsening, retina_raised, constant]
      sometimes: [smoker, ex_smoker, hypertension, sudden_vision_loss, family_history_sight_loss]
      against: [eye_pain, red_eye, duration=years]

  vernal_keratoconjunctivitis:
    name: Vernal keratoconjunctivitis
    synonyms: [spring catarrh]
    icd10: H16.269
    description: >-
      An atopic boy in a warm climate has intense itching of both eyes every spring and summer, with marked
      photophobia, watering and thick ropy mucus. The everted upper lids show giant cobblestone papillae, the limbus
      gelatinous white dots (Horner-Trantas) and the cornea sometimes a shield ulcer.
    urgency: urgent
    frequency: very_rare
    peak_ages: [4, 18]
    female_share: 0.3
    keywords: >-
      severe eye itching, young boy, every spring and summer, hot dry climate, thick ropy mucus, marked photophobia,
      tearing, both eyes, constant rubbing, heavy lids, hard to open in morning, asthma, eczema, giant cobblestone
      papillae, upper tarsus, horner trantas dots, gelatinous limbus, shield ulcer
    findings:
      always: [itchy_eyes]
      usually: [red_eye_both, conjunctival_follicles, photophobia, seasonal, atopy, watery_eyes]
      often: [eye_discharge, gritty_eye, recurrent_episodes, duration=months]
      sometimes: [asthma, blurred_vision, eyelid_swelling, corneal_staining, tropical_exposure, duration=years]
      against: [fever]

  giant_papillary_conjunctivitis:
    name: Giant papillary conjunctivitis
    icd10: H10.419
    description: >-
      A long-term soft contact lens wearer has weeks of itching, grittiness and mucus in both eyes, with lenses that
      slip, cloud and are tolerated for ever shorter periods. The everted upper lids show large papillae. The cornea
      is clear.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 50]
    keywords: >-
      contact lens intolerance, itching after removing lenses, lenses slide up, coated lenses, mucus strands, blurry
      with lenses, reduced wearing time, foreign body feeling, mild redness, soft lenses for years, overdue
      replacement, ocular prosthesis, exposed suture, large bumps under upper lid, lid eversion, droopy lid
    findings:
      always: [contact_lenses]
      usually: [conjunctival_follicles, itchy_eyes, gritty_eye, onset=gradual]
      often: [red_eye_both, eye_discharge, duration=weeks, duration=months]
      sometimes: [blurred_vision, watery_eyes, atopy, drooping_eyelid]
      against: [cloudy_cornea, severe_pain, fever]

  chlamydial_conjunctivitis:
    name: Adult chlamydial conjunctivitis
    synonyms: [inclusion conjunctivitis]
    icd10: A74.0
    description: >-
      A sexually active young adult has had one red, sticky eye for several weeks, persisting despite antibiotic
      drops. There are large follicles in the lower fornix, stringy mucopurulent discharge and a preauricular node,
      sometimes with urethral or vaginal discharge.
    urgency: routine
    frequency: very_rare
    peak_ages: [16, 35]
    keywords: >-
      red eye for weeks, chronic, one eye, stringy mucopurulent discharge, lids stuck in morning, antibiotic drops
      failed, gritty, sexually active young adult, new partner, unprotected sex, urethral discharge, dysuria, vaginal
      discharge, large follicles lower fornix, preauricular node, mild ptosis, inclusion
    findings:
      always: [red_eye]
      usually: [eye_discharge, duration=weeks, red_eye_one, conjunctival_follicles, sexually_active,
        sti_swab_positive]
      often: [gritty_eye, swollen_glands_preauricular, unprotected_sex, eyelid_crusting]
      sometimes: [urethral_discharge, vaginal_discharge, painful_urination, watery_eyes, previous_sti]
      against: [vision_loss, fever]

  gonococcal_conjunctivitis:
    name: Gonococcal conjunctivitis
    synonyms: [hyperacute conjunctivitis]
    icd10: A54.31
    description: >-
      Within a day a sexually active adult develops an intensely red, tender eye pouring copious thick pus that
      reappears as soon as it is wiped. The lids and conjunctiva are grossly swollen, with a preauricular node, and
      the cornea may ulcerate. A smear shows Gram-negative diplococci.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [16, 38]
    keywords: >-
      copious pus from eye, hyperacute, profuse purulent discharge, reaccumulates immediately, within hours, markedly
      swollen lids, severe redness, chemosis, tender eye, reduced vision, sexually active, unprotected sex, penile
      discharge, dysuria, newborn first days, preauricular adenopathy, corneal melting
    findings:
      always: [red_eye, eye_discharge]
      usually: [eyelid_swelling, sexually_active, eye_pain, sti_swab_positive, rapidly_worsening]
      often: [unprotected_sex, swollen_glands_preauricular, red_eye_one, duration=hours, duration=days,
        blurred_vision, urethral_discharge]
      sometimes: [painful_urination, cloudy_cornea, vaginal_discharge]
      against: [itchy_eyes]

  fungal_keratitis:
    name: Fungal keratitis
    icd10: B48.8
    description: >-
      A week or two after a scratch from a branch, leaf or crop, a farmer in a warm climate has a slowly worsening
      painful red eye and blurred vision, aggravated by steroid drops. The cornea has a dry grey-white infiltrate with
      feathery edges and satellite lesions, often with a hypopyon.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [22, 65]
    keywords: >-
      eye injured by plant, branch, thorn, vegetable matter, farmer, harvest, tropical, slowly worsening over weeks,
      eye pain, red eye, blurred vision, photophobia, antibiotics failed, steroid drops, contact lenses, gray white
      infiltrate, feathery edges, satellite lesions, dry raised surface, hypopyon
    findings:
      always: [red_eye, eye_pain, cloudy_cornea]
      usually: [eye_injury, red_eye_one, blurred_vision, corneal_staining, photophobia, onset=gradual, duration=weeks]
      often: [outdoor_exposure, anterior_chamber_cells, watery_eyes, gritty_eye, worsening]
      sometimes: [tropical_exposure, steroids, contact_lenses, animal_contact_farm, vision_loss]
      against: [itchy_eyes]

  acanthamoeba_keratitis:
    name: Acanthamoeba keratitis
    icd10: B60.13
    description: >-
      A contact lens wearer who swims or showers in lenses or rinses them in tap water has weeks of one red,
      light-sensitive eye with pain far worse than the signs, persisting despite antibiotic drops. The cornea shows
      radial perineural infiltrates and later a ring-shaped opacity.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [16, 50]
    keywords: >-
      contact lenses rinsed in tap water, swimming in lenses, showering, hot tub, homemade saline, excruciating eye
      pain, out of proportion, photophobia, red eye, tearing, blurred vision, for weeks, antivirals failed,
      antibiotics failed, ring infiltrate, radial perineuritis, one eye
    findings:
      always: [eye_pain, contact_lenses]
      usually: [red_eye_one, photophobia, severe_pain, blurred_vision, duration=weeks]
      often: [swimming, pain_out_of_proportion, cloudy_cornea, corneal_staining, watery_eyes, worsening]
      sometimes: [fresh_water_exposure, gritty_eye, red_eye_around_iris, recent_antibiotics]
      against: [itchy_eyes, fever]

  recurrent_corneal_erosion:
    name: Recurrent corneal erosion
    icd10: H18.839
    description: >-
      Months after a fingernail or paper scratch, an adult repeatedly has sudden sharp pain in that eye on first
      opening it in the morning, with watering, photophobia and a foreign body sensation that settle over hours. Loose
      epithelium stains with fluorescein at the old site.
    urgency: urgent
    frequency: very_rare
    peak_ages: [28, 65]
    keywords: >-
      sharp eye pain on waking, on first opening eye, lid feels stuck, ripping sensation, middle of night, tearing,
      photophobia, foreign body feeling, settles over hours, repeated episodes, same eye, fingernail scratch months
      ago, paper cut, loose epithelium, map dot fingerprint, ointment helps
    findings:
      always: [eye_pain, recurrent_episodes]
      usually: [worse_in_morning, watery_eyes, gritty_eye, photophobia, onset=sudden]
      often: [red_eye_one, corneal_staining, blurred_vision, eye_injury, duration=months]
      sometimes: [dry_eyes, worse_at_night, duration=hours]
      against: [eye_discharge, fever]

  fuchs_dystrophy:
    name: Fuchs endothelial dystrophy
    icd10: H18.519
    description: >-
      An older woman, often with affected relatives, has misty vision in both eyes that is worst on waking and clears
      over the day, with glare and haloes, slowly worsening over years. The slit lamp shows corneal guttae like beaten
      metal, oedema and later painful blisters.
    urgency: routine
    frequency: very_rare
    peak_ages: [52, 85]
    female_share: 0.72
    keywords: >-
      blurry in morning, clears through the day, misty on waking, glare, halos, poor night driving, worse in humid
      weather, both eyes, slowly progressive, older woman, parent had corneal transplant, painful blisters, worse
      after cataract surgery, corneal guttae, beaten metal, corneal edema, hair dryer helps
    findings:
      always: [blurred_vision, onset=gradual]
      usually: [worse_in_morning, haloes]
      often: [cloudy_cornea, duration=years, duration=months, worsening, vision_loss_gradual]
      sometimes: [family_history_sight_loss, gritty_eye, photophobia, eye_pain, previous_eye_surgery]
      against: [eye_discharge, raised_eye_pressure]

  dacryoadenitis:
    name: Dacryoadenitis
    icd10: H04.019
    description: >-
      A child or young adult, often with a viral illness, has pain, redness and tender swelling over the outer third
      of one upper eyelid, giving an S-shaped droop, with watering. Lifting the lid shows an enlarged, inflamed
      lacrimal gland, and there may be a preauricular node.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 45]
    keywords: >-
      swelling outer upper eyelid, tender lateral lid, s shaped ptosis, red warm, pain under outer brow, tearing,
      discharge, fever, malaise, mumps, mononucleosis, sarcoidosis, enlarged lacrimal gland, preauricular node,
      temporal chemosis, discomfort looking up, child or young adult
    findings:
      always: [eyelid_swelling]
      usually: [eye_pain, eyelid_redness, duration=days, drooping_eyelid]
      often: [watery_eyes, red_eye_one, swollen_glands_preauricular, lump_painful]
      sometimes: [fever, recent_cold, malaise, eye_discharge]
      against: [vision_loss, itchy_eyes]

  acquired_tear_duct_obstruction:
    name: Acquired tear duct obstruction
    icd10: H04.559
    description: >-
      An older woman has months of constant watering from one comfortable, white eye, with tears spilling down the
      cheek, worse in wind and cold, and stickiness in the mornings. The tear meniscus is high and syringing the duct
      causes reflux.
    urgency: routine
    frequency: very_rare
    peak_ages: [50, 88]
    female_share: 0.7
    keywords: >-
      constantly watering eye, tears overflow onto cheek, epiphora, dabbing with tissue, worse in cold wind, one eye,
      sticky in morning, blurry looking down, for months, painless, white eye, older woman, nasal fracture, sinus
      surgery, high tear lake, mucus reflux on sac pressure, sore lid skin
    findings:
      always: [watery_eyes]
      usually: [onset=gradual, duration=months]
      often: [eye_discharge, constant, worse_in_cold]
      sometimes: [blurred_vision, eyelid_crusting, tear_sac_swelling, duration=years]
      against: [eye_pain, itchy_eyes, fever, red_eye]

  trichiasis_disorder:
    name: Ingrowing eyelashes
    icd10: H02.059
    description: >-
      An adult with chronic lid inflammation or scarring has a persistent scratching foreign body sensation, watering
      and redness of one eye, worse on blinking. A few misdirected lashes grow back against the cornea from a normally
      positioned lid, leaving fine scratches that stain.
    urgency: routine
    frequency: very_rare
    peak_ages: [45, 88]
    keywords: >-
      lashes poke eye, misdirected eyelashes, lash touching cornea, scratching with each blink, foreign body
      sensation, watering, red eye, light sensitivity, relief after plucking, returns in weeks, chronic lid
      inflammation, lid scar, older adult, lid margin correctly positioned, punctate staining
    findings:
      usually: [gritty_eye, eyelid_turned_in, watery_eyes, red_eye_one]
      often: [eye_pain, corneal_staining, recurrent_episodes, duration=weeks]
      sometimes: [eyelid_crusting, photophobia, duration=months]
      against: [fever, vision_loss]

  involutional_ptosis:
    name: Age-related ptosis
    synonyms: [aponeurotic ptosis]
    icd10: H02.409
    description: >-
      An older adult or long-term contact lens wearer has gradual, constant drooping of one or both upper eyelids over
      years, blocking upper vision, and raises the brows or tilts the head back to see. The lid crease is high; lid
      excursion, pupils and eye movements are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 92]
    keywords: >-
      droopy upper eyelids, gradual over years, heavy lids, looks sleepy, blocks upper vision, lifts lid with finger,
      raises eyebrows, tilts chin up, brow ache, worse reading, elderly, after eye surgery, hard contact lenses, high
      lid crease, good levator function, equal pupils, old photographs
    findings:
      always: [drooping_eyelid, onset=gradual]
      usually: [duration=years, constant]
      often: [duration=months]
      sometimes: [visual_field_loss, previous_eye_surgery, contact_lenses, headache_frontal]
      against: [double_vision, fatigable_weakness, pupils_unequal, eye_pain, limb_weakness]

  eyelid_myokymia:
    name: Eyelid myokymia
    icd10: G51.4
    description: >-
      A tired or stressed adult who drinks much coffee has a fine, painless, intermittent flickering of one lower
      eyelid for days or weeks, felt more than seen. The eye stays open, and the rest of the face and vision are
      normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    keywords: >-
      eyelid twitching, fluttering lower lid, flickering, quivering, one eye, comes and goes, lasts seconds, for days,
      painless, annoying, barely visible to others, stress, lack of sleep, lots of coffee, screen time, tired, fine
      rippling, eye stays open
    findings:
      always: [facial_twitching]
      usually: [intermittent, stress]
      often: [high_caffeine, sleep_deprivation, fatigue, screen_use, duration=days, duration=weeks, brief_episodes]
      sometimes: [fasciculations, dry_eyes, insomnia]
      against: [facial_droop, limb_weakness, red_eye]

  epiretinal_membrane:
    name: Epiretinal membrane
    synonyms: [macular pucker]
    icd10: H35.379
    description: >-
      An older adult has months of mild, painless blurring and distortion in one eye, with wavy lines and objects
      looking larger or doubled. The macula has a glistening cellophane sheen with wrinkling and tortuous small
      vessels.
    urgency: routine
    frequency: very_rare
    peak_ages: [58, 85]
    keywords: >-
      gradual distortion one eye, wavy lines, mild central blur, objects look larger, trouble reading, double image in
      one eye, closes one eye to read, painless, over months, older adult, previous floaters, retinal laser,
      cellophane sheen, macular pucker, wrinkled retina, tortuous macular vessels
    findings:
      always: [visual_disturbance, onset=gradual]
      usually: [distorted_vision, blurred_vision, duration=months]
      often: [vision_loss_one_eye, near_vision_difficulty, vision_loss_painless]
      sometimes: [floaters, previous_eye_surgery, double_vision, duration=years]
      against: [eye_pain, red_eye, drusen]

  retinal_tear:
    name: Retinal tear
    icd10: H33.319
    description: >-
      A short-sighted or older adult has sudden flashes and a shower of many new black dots in one eye, with preserved
      acuity and a full field. There are pigment granules in the vitreous (tobacco dust) and a horseshoe-shaped break
      in the peripheral retina.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 78]
    keywords: >-
      sudden flashes, lightning streaks in side vision, burst of new floaters, pepper specks, shower of black dots,
      cobweb, slight haze, one eye, painless, field still full, nearsighted, after cataract surgery, blow to head,
      lattice degeneration, horseshoe break, pigment in vitreous, shafer sign
    findings:
      always: [visual_disturbance]
      usually: [floaters, flashes, onset=sudden, retina_raised]
      often: [short_sighted, duration=days, duration=hours]
      sometimes: [blurred_vision, previous_eye_surgery, eye_injury, retinal_haemorrhages]
      occasionally: [constant]
      against: [eye_pain, red_eye, headache, vision_loss_curtain]

  macular_oedema:
    name: Cystoid macular oedema
    icd10: H35.359
    description: >-
      Four to eight weeks after cataract surgery, or with diabetes or inflammation inside the eye, an adult has
      painless blurred and distorted central vision with washed-out colours. The foveal reflex is lost, and scanning
      shows a thickened macula with petal-shaped cysts.
    urgency: urgent
    frequency: very_rare
    peak_ages: [50, 85]
    keywords: >-
      blurred central vision, weeks after cataract surgery, initially good then worse, wavy lines, dull colors,
      trouble reading, reduced contrast, objects smaller, painless, diabetes, past vein occlusion, uveitis,
      latanoprost, fingolimod, thickened macula, lost foveal reflex, cystic spaces
    findings:
      always: [blurred_vision]
      usually: [vision_loss_central, vision_loss_painless, onset=gradual, duration=weeks]
      often: [previous_eye_surgery, distorted_vision, diabetes, near_vision_difficulty, vision_loss_one_eye]
      sometimes: [recent_surgery, colour_vision_loss, previous_uveitis, retinal_haemorrhages, duration=months]
      against: [eye_pain, red_eye]

  toxic_optic_neuropathy:
    name: Toxic or nutritional optic neuropathy
    synonyms: [ethambutol optic neuropathy]
    icd10: H46.3
    description: >-
      A patient taking ethambutol, linezolid or amiodarone, or a malnourished heavy drinker and smoker, has gradual,
      painless, symmetrical blurring of central vision in both eyes with loss of red-green colour discrimination.
      There are centrocaecal scotomas and later temporal pallor of the discs.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [30, 72]
    keywords: >-
      gradual painless vision loss, both eyes equally, colors faded, red green discrimination, central fog,
      cecocentral scotoma, ethambutol, tuberculosis treatment, linezolid, amiodarone, methanol, heavy alcohol and
      tobacco, poor diet, b12 deficiency, bariatric surgery, numb feet, temporal disc pallor, sluggish pupils
    findings:
      always: [visual_disturbance, onset=gradual]
      usually: [colour_vision_loss, blurred_vision, vision_loss_central, vision_loss_painless]
      often: [previous_tuberculosis, new_medicine, pale_disc, duration=weeks, duration=months, heavy_alcohol]
      sometimes: [poor_diet, smoker, numbness_both_feet, low_b12]
      against: [eye_pain, red_eye]

  toxic_maculopathy:
    name: Hydroxychloroquine retinopathy
    synonyms: [chloroquine retinopathy]
    icd10: H35.389
    description: >-
      After five or more years of hydroxychloroquine or chloroquine for lupus or rheumatoid arthritis, an adult has
      gradual difficulty reading, with missing letters, glare and faded colours in both eyes. There is a ring scotoma
      around fixation and a bull's eye pattern of pigment loss at the macula.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [40, 78]
    female_share: 0.8
    keywords: >-
      years of hydroxychloroquine, plaquenil, chloroquine, lupus, rheumatoid arthritis, kidney impairment, tamoxifen,
      missing letters when reading, paracentral blind spots, ring scotoma, reduced color vision, glare, poor night
      vision, both eyes, gradual, painless, bulls eye macula, missed screening
    findings:
      always: [visual_disturbance, onset=gradual]
      usually: [autoimmune_disease, blurred_vision, retinal_pigment]
      often: [lupus, rheumatoid_arthritis, vision_loss_central, near_vision_difficulty, colour_vision_loss,
        duration=months]
      sometimes: [night_blindness, haloes, photophobia, duration=years]
      against: [eye_pain, red_eye]

  stargardt_disease:
    name: Stargardt disease
    synonyms: [juvenile macular dystrophy]
    icd10: H35.53
    description: >-
      A child or young adult has gradual, painless loss of central vision in both eyes that glasses fail to correct,
      with trouble reading, glare and poor colour vision, while side vision is kept. The maculae look like beaten
      bronze, surrounded by yellow flecks. A sibling may be affected.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 25]
    keywords: >-
      child losing central vision, teenager, trouble reading, cannot see board, glasses fail to help, both eyes,
      gradual, trouble recognizing faces, light sensitivity, slow dark adaptation, poor color vision, side vision
      preserved, affected sibling, yellow pisciform flecks, beaten bronze macula
    findings:
      always: [visual_disturbance, onset=gradual]
      usually: [vision_loss_central, vision_loss_gradual, vision_loss_painless, blurred_vision]
      often: [duration=years, near_vision_difficulty, colour_vision_loss, retinal_pigment]
      sometimes: [photophobia, family_history_sight_loss, night_blindness, poor_performance, duration=months]
      against: [eye_pain, red_eye, pinhole_improves]

  posterior_capsule_opacification:
    name: Posterior capsule opacification
    synonyms: [secondary cataract]
    icd10: H26.499
    description: >-
      Months to years after successful cataract surgery, an older adult's vision gradually clouds again in that eye,
      painlessly, with glare from lights and difficulty reading. A hazy, pearly film is seen behind the lens implant
      against the red reflex.
    urgency: routine
    frequency: very_rare
    peak_ages: [60, 92]
    keywords: >-
      vision cloudy again, months after cataract surgery, years after lens implant, like cataract came back, gradual
      haze, glare, halos, trouble night driving, trouble reading, painless, white eye, film behind implant, elschnig
      pearls, dull red reflex, pseudophakic
    findings:
      always: [previous_eye_surgery, blurred_vision, onset=gradual]
      usually: [vision_loss_gradual, vision_loss_painless, duration=months]
      often: [haloes, cloudy_lens, vision_loss_one_eye, near_vision_difficulty]
      sometimes: [night_blindness, diabetes]
      against: [eye_pain, red_eye]

  orbital_pseudotumour:
    name: Idiopathic orbital inflammation
    synonyms: [orbital pseudotumour, orbital myositis]
    icd10: H05.119
    description: >-
      An afebrile adult develops boring pain behind one eye over days, worse on eye movement, with lid swelling,
      redness, proptosis and double vision. Imaging shows an enlarged eye muscle including its tendon, with clear
      sinuses. It responds rapidly to corticosteroids.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [25, 60]
    keywords: >-
      sudden deep orbital pain, painful eye movement, bulging eye, proptosis, swollen red lids, double vision,
      chemosis, one side, restricted motility, ptosis, afebrile, antibiotics ineffective, dramatic response to
      steroids, recurrent, tender lacrimal gland, middle aged, headache
    findings:
      always: [eye_pain]
      usually: [eye_pain_on_movement, bulging_eye, eyelid_swelling, duration=days]
      often: [double_vision, eye_movement_limited, red_eye_one, eye_pain_behind, headache]
      sometimes: [drooping_eyelid, blurred_vision, autoimmune_disease, duration=weeks, recurrent_episodes]
      against: [fever, tsh_low]

  convergence_insufficiency:
    name: Convergence insufficiency
    icd10: H51.11
    description: >-
      A student has eye strain, frontal headache and blurred or double vision after a few minutes of reading, with
      words seeming to move, and closes one eye or loses their place. It may follow concussion. Distance acuity is
      normal, and one eye drifts out as a target nears the nose.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 30]
    keywords: >-
      double vision when reading, words move on page, print swims, loses place, eye strain with near work, headache
      after studying, sleepy reading, covers one eye, poor concentration, distance vision fine, student, after
      concussion, screens, receded near point, eye drifts out at near, exophoria, pencil pushups
    findings:
      usually: [near_vision_difficulty, headache, double_vision]
      often: [blurred_vision, headache_frontal, screen_use, poor_concentration, duration=months, squint]
      sometimes: [poor_performance, worse_late_in_day, better_with_rest, intermittent, head_injury]
      against: [red_eye, drooping_eyelid, vision_loss]

  neovascular_glaucoma:
    name: Neovascular glaucoma
    icd10: H40.50X0
    description: >-
      An adult with proliferative diabetic eye disease, or a blocked retinal vein about three months earlier, develops
      an aching red eye with very poor vision. New vessels cover the iris (rubeosis), the cornea is hazy and the
      pressure very high.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [52, 85]
    keywords: >-
      painful red eye, already poor vision, worsening sight, headache, nausea, halos, proliferative diabetic
      retinopathy, months after vein occlusion, carotid disease, rubeosis iridis, new vessels on iris, hazy cornea,
      hard eye, very high eye pressure, fixed pupil, spontaneous hyphema
    findings:
      always: [raised_eye_pressure]
      usually: [retinal_new_vessels, eye_pain, red_eye_one, vision_loss_one_eye, diabetes]
      often: [cloudy_cornea, headache, retinal_haemorrhages, hypertension, duration=days, duration=weeks]
      sometimes: [nausea, haloes, hyphaema, pupil_fixed]
      against: [eye_discharge, fever]

  sympathetic_ophthalmia:
    name: Sympathetic ophthalmia
    icd10: H44.139
    description: >-
      Weeks to months after a penetrating injury or operation on one eye, the other eye develops blurred near vision,
      floaters, photophobia and redness. Both eyes show granulomatous inflammation with mutton-fat keratic
      precipitates and yellow-white choroidal nodules.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    keywords: >-
      penetrating injury to other eye, weeks to months earlier, previous vitreoretinal surgery, good eye now blurry,
      trouble focusing near, photophobia, floaters, both eyes red, mild ache, tearing, mutton fat precipitates,
      granulomatous inflammation, dalen fuchs nodules, vitreous cells, disc swelling
    findings:
      usually: [blurred_vision, photophobia, red_eye_both, eye_injury, eye_injury_penetrating, anterior_chamber_cells]
      often: [floaters, eye_pain, previous_eye_surgery, vision_loss, duration=weeks, onset=gradual]
      sometimes: [near_vision_difficulty, watery_eyes, duration=days]
      against: [eye_discharge, fever]

  charles_bonnet_syndrome:
    name: Charles Bonnet syndrome
    icd10: R44.1
    description: >-
      An elderly person with poor sight from macular disease or glaucoma sees vivid, silent, detailed patterns, people
      or animals, especially in dim light. They know the visions are unreal and are embarrassed to mention them.
      Memory, attention and thinking are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [70, 95]
    keywords: >-
      sees things with failing sight, vivid visual hallucinations, little people in costumes, animals, patterns,
      faces, silent images, knows they are unreal, insight preserved, dim light, vanish on blinking, severe macular
      disease, glaucoma, partially sighted, elderly, lives alone, mentally sharp, fears going mad
    findings:
      always: [hallucinations, hallucinations_visual]
      usually: [vision_loss, recurrent_episodes]
      often: [vision_loss_central, vision_loss_gradual, duration=months, duration=weeks, brief_episodes]
      sometimes: [drusen, cloudy_lens, anxiety, worse_late_in_day]
      against: [confusion, memory_loss, delusions, rigidity]
