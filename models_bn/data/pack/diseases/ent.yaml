# Ear, nose, throat, mouth and teeth.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  common_cold:
    name: Common cold
    synonyms: [upper respiratory tract infection, URTI, viral upper respiratory infection, acute nasopharyngitis]
    icd10: J06.9
    description: >-
      After contact with someone ill at home, school or day care, a scratchy sore throat is followed over a day or two
      by sneezing, a runny nose with clear then thicker discharge, nasal congestion and a mild cough. There is slight
      headache, tiredness, watery eyes and at most a low-grade fever. The patient looks well, with red swollen nasal
      mucosa, a mildly red throat, normal eardrums and clear lungs. This viral upper respiratory infection peaks on
      the third day and clears within ten days.
    frequency: very_common
    peak_ages: [0, 50]
    keywords: >-
      runny nose, stuffy nose, blocked nose, nasal congestion, sneezing, sniffles, clear nasal discharge, rhinorrhea,
      coryza, mucus turned yellow, scratchy throat, mild sore throat, started with sore throat, mild cough, dry cough,
      postnasal drip, watery eyes, mild headache, head feels stuffy, ears feel plugged, slightly hoarse, low grade
      fever, slight temperature, a bit tired, under the weather, mild aches, reduced smell, few days, gradual onset,
      already improving, eating and drinking well, still playful, still going to work, sick contacts, kids have the
      same, daycare, teacher, winter, decongestant, lozenges, tea with honey, otherwise healthy, well appearing,
      swollen red nasal mucosa, mild pharyngeal erythema, clear lungs, small neck nodes
    findings:
      usually: [nasal_congestion, cough, duration=days, onset=gradual, swollen_glands_neck, runny_nose]
      often: [sore_throat, sneezing, malaise, sick_contact, dry_cough, red_throat, attends_nursery]
      sometimes: [fever, headache, fatigue, postnasal_drip, hoarseness, watery_eyes, muscle_pain, runny_nose_purulent,
        swollen_glands, appetite_loss, poor_feeding, recent_cold, productive_cough, cough_at_night, onset=sudden,
        smell_or_taste_loss, ear_fullness, throat_clearing, painful_swallowing, mouth_breathing, headache_frontal]
      occasionally: [duration=weeks, duration=hours, chills, irritability, ear_pain, facial_pain, itchy_nose,
        general_weakness, insomnia, worse_at_night, worse_in_morning, ear_popping, snoring, red_eye, dry_mouth,
        worsening]
      against: [high_fever, breathlessness, crackles, tonsil_exudate, low_oxygen, looks_very_ill]

  viral_pharyngitis:
    name: Viral pharyngitis
    synonyms: [acute pharyngitis, viral sore throat]
    icd10: J02.9
    description: >-
      A child or adult has a few days of sore, scratchy throat and discomfort on swallowing, together with cough,
      runny nose, hoarseness, red eyes or mouth ulcers, and a low-grade fever. Others around them have colds. They
      look well and are drinking normally. The pharynx is mildly red and cobblestoned, the tonsils are clean, and neck
      glands are small and slightly tender. A rapid strep test is negative.
    frequency: very_common
    peak_ages: [3, 40]
    keywords: >-
      sore throat, scratchy throat, raw dry throat, throat pain, hurts to swallow, painful swallowing, odynophagia,
      burning throat, worse in morning, with cough, runny nose, nasal congestion, sneezing, hoarse voice, red watery
      eyes, conjunctivitis, mouth sores, low grade fever, mild headache, tired, malaise, muscle aches, loose stools,
      gradual onset, couple of days, drinking fluids well, sick contacts, classmates ill, family has colds, lozenges,
      salt water gargles, warm drinks soothe, ibuprofen, well appearing, red throat, mild pharyngeal erythema,
      injected posterior pharynx, cobblestoning, mildly enlarged tonsils, shotty cervical nodes, uvula midline
    findings:
      always: [sore_throat]
      usually: [red_throat, painful_swallowing, duration=days, swollen_glands_neck]
      often: [fever, cough, malaise, sick_contact, onset=gradual, dry_cough]
      sometimes: [headache, swollen_glands, hoarseness, nasal_congestion, fatigue, swollen_tonsils, muscle_pain,
        appetite_loss, runny_nose, swallowing_difficulty, recent_cold, burning_pain, sneezing, constant, onset=sudden,
        throat_clearing, swollen_glands_tender, worse_in_morning]
      occasionally: [duration=hours, red_eye, ear_pain, mouth_ulcers, chills, tonsil_exudate, bad_breath, watery_eyes,
        neck_lump, postnasal_drip, general_weakness, nausea, diarrhoea, neck_pain, dry_mouth, worsening,
        lump_in_throat_feeling, throat_swelling, irritability, poor_feeding]
      against: [strep_test_positive, trismus, drooling, stridor, breathlessness, lump_painless]

  strep_throat:
    name: Streptococcal pharyngitis
    synonyms: [strep throat, streptococcal tonsillitis]
    icd10: J02.0
    description: >-
      A school-age child or young adult, often after contact with a case, has a sudden severe sore throat with painful
      swallowing, fever above 38, headache, and nausea, vomiting or abdominal pain. The pharynx is beefy red, with
      swollen tonsils bearing white or yellow exudate, petechiae on the soft palate, a red swollen uvula and tender,
      enlarged anterior cervical lymph nodes. The nose and chest are spared. A rapid antigen test or culture shows
      group A streptococcus.
    frequency: common
    peak_ages: [4, 25]
    keywords: >-
      sudden severe sore throat, abrupt onset, painful swallowing, odynophagia, like swallowing glass, fever, high
      temperature, chills, headache, stomach ache, abdominal pain, nausea, vomiting, refusing food, poor appetite,
      malaise, bad breath, swollen neck glands, white spots on tonsils, school age child, teenager, classmate on
      antibiotics, sibling had same, school outbreak, late winter, beefy red pharynx, pharyngeal erythema, tonsillar
      exudates, enlarged erythematous tonsils, white patches, pus on tonsils, palatal petechiae, red spots on soft
      palate, swollen red uvula, tender anterior cervical lymphadenopathy, tender jugulodigastric nodes, strawberry
      tongue, fine sandpaper rash, flushed cheeks
    findings:
      always: [sore_throat, red_throat, strep_test_positive]
      usually: [fever, painful_swallowing, swollen_tonsils, tonsil_exudate, swollen_glands, swollen_glands_neck,
        swollen_glands_tender, duration=days, onset=sudden]
      often: [headache, malaise, sick_contact, high_fever, appetite_loss, high_white_count]
      sometimes: [palate_petechiae, chills, nausea, abdominal_pain, fatigue, bad_breath, swallowing_difficulty,
        duration=hours, muscle_pain, neck_pain, burning_pain, constant, worsening, onset=gradual, vomiting]
      occasionally: [ear_pain, strawberry_tongue, sweating, general_weakness, irritability, drooling, neck_lump,
        severe_pain, previous_tonsillitis, rash_sandpaper, throat_swelling, muffled_voice, poor_feeding, joint_pain,
        attends_nursery, flushing, tachycardia]
      against: [cough, runny_nose, hoarseness, nasal_congestion]

  tonsillitis:
    name: Acute tonsillitis
    synonyms: [tonsillitis]
    icd10: J03.90
    description: >-
      A child or young adult has several days of severe sore throat, painful swallowing, fever, bad breath, headache
      and pain referred to the ears; small children refuse food. Both tonsils are enlarged, red and inflamed, with
      white spots or pus in the crypts, and the uvula is central. The voice is thick and the jugulodigastric glands at
      the angle of the jaw are swollen and tender. Episodes often recur.
    frequency: common
    peak_ages: [3, 30]
    keywords: >-
      severe sore throat, swollen tonsils, enlarged red tonsils, white spots on tonsils, yellow coating, pus in
      crypts, tonsillar exudate, painful swallowing, difficulty swallowing, odynophagia, pain both sides, pain spreads
      to ears, fever, chills, headache, malaise, tired, bad breath, halitosis, thick voice, refusing to eat, drinking
      less, drooling child, snoring, mouth breathing, tummy ache, vomiting, swollen tender neck glands, cervical
      lymphadenopathy, jugulodigastric nodes, kissing tonsils, symmetrical swelling, uvula midline, coated tongue,
      previous episodes, child, teenager, student, missed school, few days
    findings:
      always: [sore_throat, swollen_tonsils]
      usually: [fever, painful_swallowing, red_throat, swollen_glands, swollen_glands_neck, swollen_glands_tender,
        duration=days]
      often: [tonsil_exudate, malaise, headache, appetite_loss, swallowing_difficulty, onset=gradual]
      sometimes: [bad_breath, ear_pain, recurrent_episodes, chills, fatigue, cough, onset=sudden, sick_contact,
        high_white_count, hoarseness, muscle_pain, neck_pain, burning_pain, previous_tonsillitis, high_fever,
        constant, worsening, recent_cold, throat_swelling]
      occasionally: [muffled_voice, snoring, vomiting, duration=weeks, sweating, general_weakness, irritability,
        drooling, neck_lump, severe_pain, poor_feeding, abdominal_pain, nausea, runny_nose, nasal_congestion,
        mouth_breathing, duration=hours, tonsil_stones, lump_in_throat_feeling, dehydration, tachycardia, insomnia]
      against: [uvula_deviation, trismus, stridor, enlarged_spleen]

  peritonsillar_abscess:
    name: Peritonsillar abscess
    synonyms: [quinsy]
    icd10: J36
    description: >-
      A teenager or young adult with several days of sore throat develops severe, worsening pain on one side, with
      fever, earache on that side, very painful swallowing, drooling, foul breath and a muffled hot potato voice.
      Mouth opening is limited (trismus). One tonsil is pushed down and towards the midline by a red, bulging,
      fluctuant soft palate, and the uvula is deviated to the opposite side (quinsy). Neck nodes are tender.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [13, 40]
    keywords: >-
      severe one sided sore throat, worsening despite antibiotics, sore throat for a week, cannot open mouth, trismus,
      hot potato voice, muffled voice, drooling, spitting saliva, unable to swallow, severe odynophagia, earache same
      side, fever, chills, foul breath, neck pain, neck swelling, dehydrated, young adult, teenager, smoker, recurrent
      throat infections, uvula deviated, uvula pushed to opposite side, bulging soft palate, unilateral tonsillar
      swelling, tonsil displaced medially, fluctuant mass, swollen anterior pillar, exudate, tender cervical nodes,
      pooling saliva
    findings:
      always: [sore_throat, painful_swallowing]
      usually: [sore_throat_one_sided, fever, trismus, uvula_deviation, muffled_voice, swollen_tonsils, red_throat,
        swollen_glands, swollen_glands_neck, swollen_glands_tender, worsening, duration=days, onset=gradual,
        swallowing_difficulty, high_white_count]
      often: [drooling, ear_pain, bad_breath, severe_pain, malaise, recent_throat_infection, tonsil_exudate,
        tachycardia, fatigue, constant]
      sometimes: [neck_pain, chills, smoker, dehydration, headache, recent_antibiotics, throat_swelling,
        appetite_loss, recent_cold, previous_tonsillitis, neck_lump, high_fever, jaw_pain, hoarseness]
      occasionally: [duration=weeks, unable_to_drink, sweating, general_weakness, wry_neck, muscle_pain,
        facial_swelling, neck_stiffness, snoring, worse_after_improving, looks_very_ill]
      against: [cough, runny_nose]

  retropharyngeal_abscess:
    name: Retropharyngeal abscess
    synonyms: [deep neck space infection, parapharyngeal abscess]
    icd10: J39.0
    description: >-
      A child under five after a throat infection, or an adult after a fish bone injury or instrumentation, has high
      fever, sore throat, painful swallowing, drooling and refusal to eat. The neck is stiff, swollen and held tilted,
      with pain on extension, a muffled voice and sometimes stridor. The posterior pharyngeal wall bulges. A lateral
      neck X-ray shows a widened prevertebral soft tissue space and CT a ring-enhancing collection.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 6]
    keywords: >-
      toddler with fever, stiff neck, refuses to extend neck, cannot look up, torticollis, neck pain, drooling,
      refusing food, painful swallowing, muffled voice, duck like cry, stridor, noisy breathing, recent cold, fish
      bone injury, fell with stick in mouth, neck swelling, bulging posterior pharyngeal wall, tender cervical nodes,
      toxic appearing, trismus, irritable
    findings:
      always: [fever]
      usually: [sore_throat, neck_pain, neck_stiffness, painful_swallowing, swallowing_difficulty, swollen_glands,
        swollen_glands_neck, duration=days, onset=gradual, high_white_count, inflammatory_markers_raised, worsening,
        neck_lump]
      often: [drooling, muffled_voice, wry_neck, high_fever, recent_cold, looks_very_ill, poor_feeding,
        throat_swelling, tachycardia, irritability, lump, malaise, fatigue]
      sometimes: [stridor, trismus, recent_throat_infection, breathlessness, appetite_loss, chills, headache,
        muscle_pain, local_swelling, unable_to_drink, severe_pain, red_throat]
      occasionally: [respiratory_distress, swallowed_object, sweating, general_weakness, snoring, lethargic_child,
        vomiting]
      against: [cough_barking, meningeal_signs]

  epiglottitis:
    name: Epiglottitis
    synonyms: [supraglottitis]
    icd10: J05.10
    description: >-
      An unvaccinated child, or an adult, becomes very ill within hours with high fever, severe sore throat, painful
      swallowing, drooling and a muffled voice. The patient is toxic and anxious, sitting upright and leaning forward
      in the tripod or sniffing position, mouth open and chin thrust out, with soft inspiratory stridor and
      respiratory distress. The throat looks surprisingly normal while the larynx is tender. There is a swollen
      cherry-red epiglottis and a thumbprint sign on lateral neck X-ray.
    urgency: emergency
    must_not_miss: true
    frequency: rare
    peak_ages: [2, 60]
    keywords: >-
      rapid onset high fever, severe sore throat, drooling, unable to swallow saliva, dysphagia, odynophagia, muffled
      voice, hot potato voice, inspiratory stridor, difficulty breathing, tripod position, sitting leaning forward,
      neck extended, chin thrust forward, sniffing position, refuses to lie down, mouth open, anxious, restless, toxic
      appearing, worsening over hours, unvaccinated child, missed immunizations, recent immigrant, diabetic adult,
      pain exceeds throat findings, tender anterior neck, tender hyoid, suprasternal retractions, cherry red swelling,
      cyanosis
    findings:
      usually: [fever, high_fever, sore_throat, painful_swallowing, drooling, muffled_voice, swallowing_difficulty,
        looks_very_ill, duration=hours, onset=sudden, tachycardia, worsening, rapidly_worsening, high_white_count,
        neck_pain_front]
      often: [stridor, breathlessness, respiratory_distress, tachypnoea, unvaccinated, severe_pain, duration=days]
      sometimes: [hoarseness, agitation, anxiety, unable_to_drink, neck_pain, throat_swelling, low_oxygen,
        irritability, chills, malaise, appetite_loss, headache, accessory_muscle_use, chest_indrawing,
        breathlessness_at_rest, worse_lying_down, poor_feeding, fatigue, swollen_glands_neck]
      occasionally: [cyanosis, sweating, general_weakness, recent_cold, diabetes, ear_pain, lump_in_throat_feeling]
      against: [cough, tonsil_exudate, runny_nose]

  croup:
    name: Croup
    synonyms: [laryngotracheobronchitis]
    icd10: J05.0
    description: >-
      A child of six months to three years, in autumn or winter, has a day or two of runny nose and low-grade fever,
      then wakes at night with a harsh, barking, seal-like cough, a hoarse voice or cry and noisy breathing.
      Inspiratory stridor and chest retractions worsen with crying and ease in cool night air. The child can swallow
      and looks fairly well. Parainfluenza laryngotracheitis narrows the subglottis, giving a steeple sign on X-ray.
    urgency: urgent
    frequency: common
    max_age: 16
    peak_ages: [0.5, 4]
    female_share: 0.4
    keywords: >-
      barking cough, seal like cough, barky, harsh brassy cough, sounds like a dog, hoarse voice, hoarse cry,
      inspiratory stridor, high pitched noise breathing in, noisy breathing, woke in the night, worse at night, worse
      when crying, worse when agitated, better in cool air, improved on way in, steamy bathroom, preceded by runny
      nose, cold for few days, nasal congestion, low grade fever, difficulty breathing, frightened, toddler, young
      boy, autumn, fall, daycare, sibling with cold, drinking well, consolable, nontoxic, suprasternal retractions,
      tracheal tug, intercostal recession, nasal flaring, tachypnea, transmitted upper airway sounds, mild red throat
    findings:
      always: [cough, cough_barking]
      usually: [stridor, hoarseness, runny_nose, worse_at_night, duration=days, chest_indrawing]
      often: [recent_cold, cough_at_night, nasal_congestion, breathlessness, onset=gradual, fever, dry_cough]
      sometimes: [respiratory_distress, tachypnoea, sick_contact, duration=hours, onset=sudden, irritability,
        sore_throat, poor_feeding, tachycardia, chills, malaise, appetite_loss, headache, cough_fits, wheeze,
        insomnia, worsening, fatigue]
      occasionally: [low_oxygen, agitation, sweating, general_weakness, attends_nursery, accessory_muscle_use,
        inconsolable_crying, sneezing, cough_then_vomiting, recurrent_episodes, worse_lying_down, red_throat,
        intermittent]
      against: [drooling, crackles, choking, looks_very_ill]

  laryngitis:
    name: Acute laryngitis
    synonyms: [laryngitis]
    icd10: J04.0
    description: >-
      During or just after a cold, or after shouting, cheering or singing, the voice becomes hoarse, husky, croaky or
      lost altogether for several days. There is a dry, raw, tickly throat, discomfort on talking, throat clearing and
      a dry cough. The patient is otherwise well, breathing and swallowing normally. The vocal cords are red and
      swollen, and recover within three weeks.
    frequency: uncommon
    peak_ages: [18, 60]
    keywords: >-
      hoarse voice, lost voice, raspy voice, croaky, husky, can only whisper, weak voice, voice cracks, dysphonia,
      aphonia, hurts to talk, dry scratchy throat, tickle, throat clearing, dry cough, mild sore throat, after a cold,
      runny nose, low grade fever, shouting at game, concert, singing, teacher, call center, few days, worse with
      talking, better with voice rest, smoker, mild pharyngeal redness, red swollen vocal folds
    findings:
      always: [hoarseness]
      usually: [duration=days, dry_cough, recent_cold]
      often: [sore_throat, cough, throat_clearing, onset=gradual]
      sometimes: [voice_overuse, runny_nose, painful_swallowing, fever, malaise, duration=weeks, onset=sudden,
        red_throat, nasal_congestion, smoker, fatigue, dry_mouth, constant, burning_pain]
      occasionally: [lump_in_throat_feeling, postnasal_drip, throat_swelling, chills, swallowing_difficulty,
        reflux_disease, headache, sneezing, sick_contact, worse_in_morning, worse_late_in_day, better_with_rest,
        swollen_glands_neck, heartburn, worsening]
      against: [stridor, weight_loss, drooling, breathlessness]

  vocal_nodules:
    name: Vocal cord nodules
    synonyms: [singer's nodules, vocal fold nodules]
    icd10: J38.2
    description: >-
      A teacher, singer, coach, call centre worker or shouting child has months of painless hoarseness, with a rough,
      breathy voice that tires through the day, breaks and has lost its high notes. It worsens with use and improves
      with voice rest. Laryngoscopy shows small, symmetrical, bilateral whitish swellings at the junction of the
      anterior and middle thirds of the folds.
    frequency: rare
    peak_ages: [18, 50]
    female_share: 0.7
    keywords: >-
      chronic hoarseness, raspy breathy voice, voice tires easily, worse by end of day, loses high notes, reduced
      vocal range, voice breaks, effortful speaking, improves with voice rest, better after weekend, singer, teacher,
      coach, cheerleader, call center, child who shouts, voice overuse, throat clearing, neck strain, painless, for
      months, symmetrical bumps on both folds
    findings:
      always: [hoarseness]
      usually: [voice_overuse, duration=months, onset=gradual]
      often: [throat_clearing, worse_late_in_day, better_with_rest]
      sometimes: [duration=weeks, duration=years, lump_in_throat_feeling, reflux_disease, sore_throat, smoker,
        intermittent, worsening, constant]
      occasionally: [neck_pain, dry_cough, dry_mouth, recurrent_episodes, stress]
      against: [fever, weight_loss, swallowing_difficulty, swollen_glands]

  laryngeal_cancer:
    name: Laryngeal cancer
    synonyms: [cancer of the larynx, throat cancer]
    icd10: C32.9
    description: >-
      A man over 55 who smokes and drinks heavily has persistent, progressive hoarseness for more than three weeks.
      Later come sore throat, painful or difficult swallowing, one-sided referred earache, cough with blood, weight
      loss and stridor. There may be a hard lump in the neck. Laryngoscopy shows an irregular, ulcerated or white
      exophytic mass on a vocal cord, which may be fixed; biopsy shows squamous carcinoma.
    must_not_miss: true
    frequency: rare
    min_age: 18
    peak_ages: [55, 80]
    female_share: 0.2
    keywords: >-
      persistent hoarseness, progressive voice change, hoarse for months, rough voice, persistent sore throat, painful
      swallowing, difficulty swallowing, lump sensation, referred ear pain, chronic cough, blood in sputum, noisy
      breathing, stridor, breathless, weight loss, bad breath, neck lump, heavy smoker, pack years, heavy alcohol,
      older man, antibiotics failed, hard fixed cervical node, irregular mass on cord
    findings:
      always: [biopsy_malignant]
      usually: [hoarseness, smoker, duration=months, onset=gradual, worsening, neck_lump, swollen_glands_neck,
        swollen_glands_painless, neck_lump_side]
      often: [heavy_alcohol, weight_loss, swallowing_difficulty, constant]
      sometimes: [sore_throat, ear_pain, painful_swallowing, lump_hard, swollen_glands, cough, ex_smoker,
        lump_in_throat_feeling, duration=weeks, fatigue, lump, appetite_loss, throat_clearing, duration=years]
      occasionally: [stridor, coughing_blood, breathlessness, local_swelling, recent_alcohol, bad_breath, neck_pain,
        choking, reflux_disease, chews_tobacco]
      against: [fever, runny_nose]

  oral_cancer:
    name: Mouth cancer
    synonyms: [oral cancer, oral squamous cell carcinoma, tongue cancer]
    icd10: C06.9
    description: >-
      An older person who smokes, drinks heavily or chews tobacco or betel nut has a non-healing mouth ulcer or lump
      for over three weeks, on the side of the tongue, floor of the mouth, cheek or lower lip. It bleeds and becomes
      painful, with earache, loose teeth, ill-fitting dentures and weight loss. The lesion is hard and indurated, with
      raised, rolled edges and red and white patches, and there is a firm, fixed neck node.
    must_not_miss: true
    frequency: rare
    min_age: 16
    peak_ages: [50, 80]
    female_share: 0.33
    keywords: >-
      nonhealing mouth ulcer, sore on side of tongue, lateral tongue, floor of mouth, lower lip sore, lump in mouth,
      red patch, white patch, bleeds easily, growing for months, pain chewing, earache, loose teeth, dentures fit
      badly, numb lip, slurred speech, weight loss, neck lump, chewing tobacco, betel nut, smoker, heavy drinker,
      older man, indurated ulcer, raised rolled edges, exophytic mass, hard submandibular node, tongue fixed
    findings:
      always: [biopsy_malignant]
      usually: [mouth_ulcers, mouth_ulcers_non_healing, smoker, duration=months, onset=gradual, lump_hard,
        lump_growing, swollen_glands_neck, swollen_glands_painless]
      often: [heavy_alcohol, worsening, lump, mouth_white_patches]
      sometimes: [chews_tobacco, weight_loss, sore_tongue, swollen_glands, neck_lump, ear_pain, painful_swallowing,
        swallowing_difficulty, duration=weeks, bad_breath, local_swelling, ex_smoker, appetite_loss, duration=years]
      occasionally: [bleeding_gums, trismus, jaw_pain, recent_alcohol, toothache, speech_difficulty, numbness,
        loose_teeth, dentures]
      against: [fever, recurrent_episodes, mouth_patches_wipe_off]

  nasopharyngeal_cancer:
    name: Nasopharyngeal cancer
    synonyms: [nasopharyngeal carcinoma]
    icd10: C11.9
    description: >-
      A middle-aged adult of southern Chinese, South-East Asian or North African origin, with Epstein-Barr virus
      exposure or a diet of salted fish, has a painless upper neck lump, one-sided nasal blockage, blood-stained nasal
      discharge and a blocked ear with hearing loss from a unilateral middle ear effusion. Headache, double vision and
      facial numbness mark skull base invasion. Endoscopy shows a mass behind the nose.
    must_not_miss: true
    frequency: very_rare
    peak_ages: [40, 65]
    female_share: 0.3
    keywords: >-
      painless neck lump, upper neck mass, one sided blocked nose, recurrent nosebleeds, blood stained postnasal
      mucus, one ear blocked, unilateral hearing loss, tinnitus, adult with middle ear fluid, headache, double vision,
      facial numbness, nasal voice, weight loss, southern chinese, hong kong, southeast asian, salted fish, epstein
      barr, smoker, firm posterior cervical nodes, abducens palsy
    findings:
      usually: [duration=months, onset=gradual, lump, neck_lump, lump_painless, swollen_glands, swollen_glands_neck,
        swollen_glands_painless, nasal_congestion_one_sided, hearing_loss_one_sided, hearing_loss_conductive,
        double_vision, numbness_face, neck_lump_side]
      often: [nasal_congestion, nosebleed, hearing_loss, ear_fullness, worsening]
      sometimes: [tinnitus, eardrum_fluid, headache, weight_loss, smoker, lump_hard, local_swelling, runny_nose,
        duration=years, duration=weeks]
      occasionally: [visual_disturbance, numbness, runny_nose_one_sided, ear_pain]
      against: [fever, sneezing]

  acute_sinusitis:
    name: Acute sinusitis
    synonyms: [sinusitis, acute rhinosinusitis, sinus infection]
    icd10: J01.90
    description: >-
      A cold lasts beyond ten days, or improves and then worsens, with a blocked nose, thick yellow-green nasal
      discharge, postnasal drip and facial pain or pressure over the cheeks, forehead or between the eyes, worse on
      bending forward. There is headache, upper toothache, reduced smell, bad breath, night cough and fever. The
      maxillary or frontal sinuses are tender to percussion and transilluminate poorly, and the turbinates are red and
      swollen with pus in the middle meatus.
    frequency: common
    peak_ages: [12, 65]
    keywords: >-
      facial pain, facial pressure, pain over cheeks, forehead pressure, frontal headache, pain behind eyes, worse
      bending forward, worse leaning over, upper toothache, maxillary tooth pain, thick yellow green discharge,
      purulent nasal discharge, blocked nose, nasal congestion, postnasal drip, reduced smell, bad breath, bad taste,
      cough worse at night, fever, fatigue, ear pressure, heavy head, cold lasting over a week, improved then got
      worse, double worsening, after upper respiratory infection, one side worse, seasonal allergies, smoker,
      decongestants ineffective, saline rinse, nasal voice, maxillary tenderness, frontal sinus tenderness, tender on
      percussion, swollen red turbinates, pus in middle meatus, poor transillumination, puffy eyelids, purulent
      drainage in pharynx
    findings:
      usually: [facial_pain, sinus_pain, nasal_congestion, runny_nose, runny_nose_purulent, recent_cold,
        onset=gradual, headache_frontal, eye_pain_behind]
      often: [headache, postnasal_drip, cough, duration=weeks, duration=days, fever, worse_after_improving,
        headache_throbbing, smell_or_taste_loss]
      sometimes: [toothache, fatigue, malaise, bad_breath, ear_fullness, sore_throat, atopy, chills, eye_pain,
        cough_at_night, worse_in_morning, worsening, constant, worse_lying_down, worse_with_movement,
        worse_with_straining, throat_clearing, productive_cough, nasal_congestion_one_sided]
      occasionally: [facial_swelling, ear_pain, ear_popping, sneezing, asthma, mouth_breathing, eyelid_swelling,
        dizziness, pale_nasal_lining, smoker, appetite_loss, insomnia, severe_pain, muscle_pain, watery_eyes,
        hoarseness, jaw_pain, recurrent_episodes, metallic_taste, runny_nose_one_sided, onset=sudden]
      against: [neck_stiffness, visual_disturbance, itchy_eyes]

  chronic_sinusitis:
    name: Chronic sinusitis
    synonyms: [chronic rhinosinusitis]
    icd10: J32.9
    description: >-
      An adult, often with allergies, asthma or smoking, has more than twelve weeks of nasal congestion, thick
      discoloured discharge or postnasal drip, dull facial pressure or fullness and a reduced sense of smell.
      Headache, throat clearing, cough, bad breath and fatigue persist despite courses of antibiotics. The patient is
      afebrile, with swollen mucosa and mucopus in the middle meatus. CT shows mucosal thickening and opacified
      sinuses.
    frequency: uncommon
    peak_ages: [20, 65]
    keywords: >-
      blocked nose for months, persistent nasal congestion, thick discolored discharge, constant postnasal drip,
      facial pressure, facial fullness, dull headache, reduced sense of smell, hyposmia, poor taste, throat clearing,
      chronic cough, bad breath, fatigue, poor sleep, ear fullness, upper teeth ache, mouth breathing, repeated
      antibiotic courses, recurrent flare ups, steroid spray, saline rinses, allergies, asthma, smoker, edematous
      mucosa, mucopus in middle meatus, mild sinus tenderness, polyps
    findings:
      always: [nasal_congestion]
      usually: [runny_nose, postnasal_drip, facial_pain, sinus_pain, duration=months, onset=gradual, headache_frontal]
      often: [runny_nose_purulent, smell_or_taste_loss, headache, duration=years, recurrent_episodes, constant]
      sometimes: [cough, fatigue, bad_breath, atopy, asthma, nasal_polyps, ear_fullness, throat_clearing,
        recent_antibiotics, smoker, mouth_breathing, duration=weeks, cough_at_night, worse_in_morning, malaise,
        unrefreshing_sleep, eye_pain_behind]
      occasionally: [toothache, snoring, sore_throat, sneezing, ear_pain, hoarseness, insomnia, poor_concentration,
        dizziness, ear_popping, worse_lying_down, intermittent, frequent_infections, nasal_crusting,
        decongestant_spray]
      against: [fever]

  nasal_polyposis:
    name: Nasal polyps
    synonyms: [nasal polyposis]
    icd10: J33.9
    description: >-
      An adult with asthma or aspirin sensitivity, or a child with cystic fibrosis, has months of constant,
      progressive blockage of both nostrils, loss of smell and taste, runny nose, postnasal drip, snoring, mouth
      breathing and a nasal voice. Smooth, pale grey, glistening, translucent masses like peeled grapes fill the nasal
      cavity, and are mobile and insensitive to touch.
    frequency: rare
    peak_ages: [30, 65]
    female_share: 0.35
    keywords: >-
      constant blocked nose, both nostrils obstructed, loss of smell, anosmia, loss of taste, mouth breathing,
      snoring, nasal voice, runny nose, postnasal drip, facial fullness, gradual over months, recurrent sinus
      infections, asthma, aspirin sensitivity, allergies, sprays help little, pale grape like masses, glistening gray
      swellings, smooth translucent growths, insensitive to touch, mobile, widened nasal bridge
    findings:
      always: [nasal_congestion, nasal_polyps]
      usually: [smell_or_taste_loss, duration=months, onset=gradual]
      often: [runny_nose, postnasal_drip, duration=years, asthma, mouth_breathing, snoring, constant]
      sometimes: [atopy, sneezing, facial_pain, headache, pale_nasal_lining, recurrent_episodes, duration=weeks,
        worsening, fatigue, throat_clearing, unrefreshing_sleep]
      occasionally: [nsaids, wheeze, ear_fullness, insomnia, antiplatelets, cough, dry_mouth, frequent_infections,
        muffled_voice]
      against: [fever, nosebleed]

  allergic_rhinitis:
    name: Allergic rhinitis
    synonyms: [hay fever, hayfever, seasonal allergies]
    icd10: J30.9
    description: >-
      A child or young adult with eczema, asthma or an atopic family has bouts of sneezing, an itchy, runny, blocked
      nose with clear watery discharge, and itchy, red, watery eyes and palate. It recurs each spring or summer with
      pollen (hay fever), or with cats, dust or mould. Postnasal drip causes throat clearing. The turbinates are pale,
      bluish and boggy, with dark circles under the eyes (shiners), a transverse nasal crease from rubbing and a
      cobblestoned throat. Skin prick tests are positive.
    frequency: common
    peak_ages: [6, 45]
    keywords: >-
      sneezing fits, bouts of sneezing, itchy nose, runny nose, clear watery discharge, rhinorrhea, stuffy nose, nasal
      congestion, itchy watery eyes, red eyes, itchy palate, itchy throat, itchy ears, postnasal drip, throat
      clearing, dry cough, sniffing, mouth breathing, poor sleep, tired, every spring, same time each year, seasonal,
      pollen, grass, ragweed, mowing lawn, worse outdoors, new cat, dog dander, dust mites, worse in morning,
      antihistamines help, loratadine, cetirizine, eczema, asthma, atopic family, pale boggy turbinates, bluish
      swollen mucosa, allergic shiners, dark circles under eyes, transverse nasal crease, rubs nose upward, dennie
      morgan lines, cobblestone pharynx
    findings:
      usually: [sneezing, runny_nose, nasal_congestion, itchy_nose, atopy, recurrent_episodes, pale_nasal_lining,
        red_eye_both]
      often: [itchy_eyes, watery_eyes, seasonal, allergen_exposure, postnasal_drip, family_history_atopy,
        duration=weeks, duration=months, duration=years, onset=gradual, intermittent]
      sometimes: [asthma, cough, red_eye, throat_clearing, animal_contact, mouth_breathing, fatigue, duration=days,
        headache, itching, worse_in_morning, eased_by_antihistamines, onset=sudden, dry_cough, ear_itch, sore_throat,
        dust_exposure, outdoor_exposure]
      occasionally: [smell_or_taste_loss, snoring, ear_fullness, eosinophilia, eyelid_swelling, insomnia, facial_pain,
        poor_concentration, nasal_polyps, animal_contact_cat, wheeze, ear_popping, duration=hours, hoarseness,
        worse_at_night, daytime_sleepiness, nosebleed, irritability, nose_reacts_to_irritants, gritty_eye,
        allergic_reaction]
      against: [fever, runny_nose_purulent, muscle_pain]

  non_allergic_rhinitis:
    name: Non-allergic rhinitis
    synonyms: [vasomotor rhinitis]
    icd10: J31.0
    description: >-
      An adult has year-round nasal congestion, clear watery dripping and postnasal drip, set off by cold air, changes
      in weather or temperature, perfume, smoke, strong odours, alcohol or spicy food (vasomotor pattern). It begins
      in adult life and spares the eyes. The nasal mucosa is red and swollen or normal, and allergy tests are
      negative.
    frequency: uncommon
    peak_ages: [30, 70]
    keywords: >-
      constantly dripping nose, watery rhinorrhea, nasal congestion, alternating blockage, postnasal drip, throat
      clearing, year round, triggered by cold air, weather changes, temperature change, perfume, strong smells, smoke,
      cleaning products, spicy food, runs when eating, alcohol, exercise, adult onset, older adult, pregnancy,
      antihistamines ineffective, carries tissues, occasional sneezing, swollen red turbinates, clear secretions
    findings:
      usually: [nasal_congestion, runny_nose, onset=gradual, nose_reacts_to_irritants, postnasal_drip]
      often: [duration=months, duration=years, intermittent]
      sometimes: [decongestant_spray, worse_in_cold, sneezing, throat_clearing, worse_with_spicy_food,
        mouth_breathing, recurrent_episodes, constant, worse_in_morning]
      occasionally: [smell_or_taste_loss, duration=weeks, pale_nasal_lining, cough, headache, facial_pain,
        ear_fullness, snoring, smoker, pregnant]
      against: [itchy_nose, itchy_eyes, fever, seasonal]

  epistaxis:
    name: Nosebleed
    synonyms: [epistaxis]
    icd10: R04.0
    description: >-
      A child who picks the nose, or an older person with hypertension or taking aspirin or anticoagulants, bleeds
      from one nostril, often in dry winter air or after a cold, nose blowing or a knock. It usually stops with
      pinching. A bleeding point, crust or prominent vessel is seen on the anterior septum (Little's area,
      Kiesselbach's plexus). Posterior bleeds are heavy and run down the throat, so that blood is spat out or vomited.
    frequency: uncommon
    keywords: >-
      nosebleed, bleeding from nose, blood from one nostril, nose keeps bleeding, dripping blood, blood down back of
      throat, spitting clots, swallowed blood, stops with pinching, recurrent bleeds, nose picking, blowing nose, dry
      air, winter heating, bumped nose, recent cold, steroid nasal spray, oxygen cannula, cocaine, aspirin, warfarin,
      apixaban, hypertension, child, elderly, blood on pillow, tissue packing, anterior septum, kiesselbach plexus,
      little's area, crusted septum, visible bleeding point
    findings:
      always: [nosebleed]
      usually: [duration=hours, onset=sudden, face_injury]
      often: [recurrent_episodes]
      sometimes: [anticoagulants, antiplatelets, hypertension, nasal_crusting, recent_cold, duration=days, injury,
        nose_picking, intermittent, symptoms_resolved, brief_episodes]
      occasionally: [nasal_congestion, heavy_bleeding, runny_nose, high_blood_pressure_reading, atopy, vomiting_blood,
        nsaids, light_headedness, duration=weeks, duration=months, anxiety, nausea, headache, sneezing,
        prolonged_bleeding, decongestant_spray]
      against: [fever, weight_loss, rash, easy_bruising]

  foreign_body_nose:
    name: Object in the nose
    synonyms: [nasal foreign body]
    icd10: T17.1XXA
    description: >-
      A toddler or preschool child has days of foul-smelling, purulent or blood-stained discharge from one nostril,
      with blockage on that side, sneezing and bad breath, or was seen pushing something up the nose. The child is
      otherwise well. A bead, pea, piece of foam, paper, toy or button battery is seen lodged beside the inferior
      turbinate.
    frequency: uncommon
    peak_ages: [1, 6]
    keywords: >-
      put something up nose, bead in nostril, pea, small toy, eraser, foam, tissue, button battery, stuck in nose,
      toddler, preschool child, one sided nasal discharge, foul smelling discharge, unilateral purulent rhinorrhea,
      blood stained mucus, bad odor, bad breath, one nostril blocked, sneezing, rubbing nose, whistling, antibiotics
      failed, sore crusted nostril, object visible, otherwise well
    findings:
      usually: [object_in_ear_or_nose, runny_nose_one_sided, runny_nose_purulent, nasal_congestion_one_sided]
      often: [runny_nose, nasal_congestion, duration=hours, duration=days, onset=sudden]
      sometimes: [bad_breath, nosebleed, duration=weeks]
      occasionally: [sneezing, facial_pain, mouth_breathing, irritability, nasal_crusting, unusual_odour]
      against: [fever, cough, ear_pain]

  foreign_body_ear:
    name: Object in the ear
    synonyms: [foreign body in the ear canal]
    icd10: T16.9XXA
    description: >-
      A young child has pushed a bead, seed or toy into the ear, or an adult has lost a cotton bud tip or feels an
      insect buzzing and moving inside. There is one-sided discomfort, fullness, muffled hearing and later smelly
      discharge or bleeding. Otoscopy shows something stuck in the canal.
    frequency: rare
    peak_ages: [2, 10]
    keywords: >-
      something stuck in ear, put bead in ear, cotton tip came off, earbud tip, insect in ear, buzzing, crawling
      sensation, fluttering, pebble, popcorn kernel, paper, young child, ear pain, blocked ear, muffled hearing,
      tugging ear, smelly discharge, slight bleeding, tried tweezers, object visible in canal, scratched canal
    findings:
      usually: [object_in_ear_or_nose, duration=hours, onset=sudden, hearing_loss_one_sided, hearing_loss_conductive]
      often: [ear_pain, ear_fullness, duration=days]
      sometimes: [hearing_loss, ear_discharge, cotton_bud_use, ear_itch]
      occasionally: [tinnitus, ear_canal_swollen, irritability, dizziness]
      against: [fever, runny_nose]

  adenoid_hypertrophy:
    name: Enlarged adenoids and tonsils
    synonyms: [adenoid hypertrophy, adenotonsillar hypertrophy]
    icd10: J35.2
    description: >-
      A child of two to eight has months of mouth breathing, loud snoring, restless sleep with pauses, a constantly
      blocked nose and nasal speech. There are recurrent ear infections, dulled hearing, bedwetting and daytime
      inattention or sleepiness. The child has a long face with an open mouth, a high arched palate and large tonsils
      that nearly meet. A lateral X-ray shows a narrowed nasopharynx.
    frequency: rare
    max_age: 20
    peak_ages: [2, 8]
    keywords: >-
      child snores loudly, mouth breathing, always blocked nose, nasal voice, hyponasal speech, restless sleep, pauses
      in breathing, bedwetting, daytime tiredness, hyperactive, poor school attention, chronic runny nose, recurrent
      ear infections, poor hearing, slow eater, bad breath, dry lips, open mouth posture, long face, high arched
      palate, crowded teeth, very large tonsils, preschool
    findings:
      usually: [snoring, mouth_breathing, nasal_congestion, duration=months, onset=gradual]
      often: [swollen_tonsils, duration=years, runny_nose]
      sometimes: [apnoea, daytime_sleepiness, hearing_loss, eardrum_fluid, unrefreshing_sleep, frequent_infections,
        bad_breath, muffled_voice, recurrent_episodes, previous_ear_infections, duration=weeks, insomnia,
        poor_concentration]
      occasionally: [poor_performance, hyperactivity, ear_pain, irritability, postnasal_drip, bedwetting, poor_growth,
        previous_tonsillitis]
      against: [fever, itchy_nose]

  acute_otitis_media:
    name: Acute otitis media
    synonyms: [middle ear infection, ear infection]
    icd10: H66.90
    description: >-
      An infant or young child, often in day care, bottle-fed or exposed to smoke, develops earache and fever a few
      days into a cold. The baby is irritable, cries at night, tugs or pulls at the ear, feeds poorly and may vomit;
      older patients have throbbing pain and muffled hearing. The tympanic membrane is red, bulging and opaque, with
      loss of the light reflex and landmarks and reduced mobility on pneumatic otoscopy. Pain eases suddenly if the
      drum bursts and pus drains.
    frequency: very_common
    peak_ages: [0.5, 7]
    keywords: >-
      ear pain, earache, otalgia, pulling at ear, tugging ear, rubbing ear, fever, irritable, fussy, crying at night,
      waking screaming, worse lying down, poor sleep, poor feeding, decreased appetite, vomiting, loose stools, recent
      cold, runny nose, cough, congestion for days, muffled hearing, ear pressure, throbbing deep pain, pain eased
      after discharge, pus from ear, toddler, infant, daycare, bottle in bed, pacifier, parents smoke, previous ear
      infections, winter, acetaminophen, bulging tympanic membrane, red eardrum, erythematous opaque membrane, loss of
      light reflex, obscured landmarks, decreased mobility, pneumatic otoscopy, yellow purulent fluid behind drum
    findings:
      always: [eardrum_red]
      usually: [ear_pain, recent_cold, duration=days, hearing_loss_one_sided, hearing_loss_conductive]
      often: [runny_nose, irritability, eardrum_fluid, cough, nasal_congestion, onset=sudden, attends_nursery, fever]
      sometimes: [hearing_loss, ear_fullness, poor_feeding, appetite_loss, inconsolable_crying, worse_at_night,
        duration=hours, onset=gradual, insomnia, passive_smoking, malaise, headache, tinnitus, chills, severe_pain,
        sore_throat, previous_ear_infections, constant, worsening, worse_lying_down, fatigue, high_fever]
      occasionally: [ear_discharge, eardrum_perforated, vomiting, diarrhoea, sweating, general_weakness, unsteadiness,
        formula_fed, eardrum_blisters, sick_contact, lethargic_child, dizziness, ear_popping, nausea,
        swollen_glands_neck, eye_discharge, recurrent_episodes, worse_after_improving, sneezing, red_throat,
        unwell_baby]
      against: [ear_pain_on_pulling, ear_canal_swollen, mastoid_tenderness]

  otitis_media_with_effusion:
    name: Otitis media with effusion
    synonyms: [glue ear, serous otitis media]
    icd10: H65.90
    description: >-
      A young child, after colds or an ear infection, has weeks of painless muffled hearing, turning up the
      television, asking for repetition, or showing inattention and delayed speech (glue ear). Adults feel fullness
      and popping. The child is afebrile. The eardrum is dull, retracted, grey or amber and poorly mobile, with air
      bubbles or a fluid level behind it. Hearing loss is conductive and the tympanogram is flat.
    frequency: uncommon
    peak_ages: [1, 8]
    keywords: >-
      muffled hearing, turns television up, asks to repeat, ignores when called, speech delay, inattentive at school,
      talks loudly, failed hearing screen, ear fullness, blocked ears, popping, underwater feeling, painless, clumsy,
      weeks after ear infection, after a cold, snoring, allergies, cleft palate, daycare, young child, dull retracted
      eardrum, amber fluid, air fluid level, bubbles behind drum, reduced mobility, conductive loss, gray opaque
      membrane
    findings:
      always: [eardrum_fluid]
      usually: [hearing_loss, hearing_loss_conductive, onset=gradual, hearing_loss_both_ears]
      often: [ear_fullness, recent_cold, duration=weeks, duration=months, previous_ear_infections]
      sometimes: [nasal_congestion, poor_performance, developmental_delay, snoring, mouth_breathing,
        recurrent_episodes, passive_smoking, atopy, poor_concentration, ear_popping, runny_nose, irritability,
        hearing_loss_one_sided, hearing_loss_fluctuating, attends_nursery]
      occasionally: [tinnitus, ear_pain, unsteadiness, speech_difficulty, duration=years, duration=days, cough,
        dizziness, insomnia]
      against: [fever, eardrum_red, ear_discharge]

  eustachian_tube_dysfunction:
    name: Eustachian tube dysfunction
    synonyms: [blocked Eustachian tube]
    icd10: H69.90
    description: >-
      After a cold, hay fever or a flight, the ear feels blocked, full or under water, with popping, clicking or
      crackling on swallowing, muffled hearing and mild discomfort or ringing. Symptoms come and go, ease briefly with
      yawning, and worsen with changes in altitude. The eardrum is normal or retracted and moves poorly on Valsalva;
      tympanometry shows negative middle ear pressure.
    frequency: uncommon
    keywords: >-
      ears feel blocked, plugged ear, ear fullness, ear pressure, popping, crackling when swallowing, clicking, cannot
      pop ears, muffled hearing, like being underwater, mild ear discomfort, intermittent, eased by yawning, chewing
      gum, after a cold, allergies, nasal congestion, worse flying, driving in mountains, mild ringing, slightly off
      balance, retracted tympanic membrane, poor movement on valsalva, swollen turbinates
    findings:
      always: [ear_fullness]
      usually: [ear_popping, hearing_loss_conductive]
      often: [hearing_loss, recent_cold, nasal_congestion, duration=days, duration=weeks, onset=gradual, intermittent,
        hearing_loss_one_sided]
      sometimes: [ear_pain, tinnitus, pressure_change, atopy, runny_nose, hearing_loss_fluctuating,
        recurrent_episodes, onset=sudden]
      occasionally: [dizziness, eardrum_fluid, duration=months, autophony, postnasal_drip, sneezing, headache,
        sore_throat, cough, facial_pain, recent_travel]
      against: [fever, eardrum_red, ear_discharge, ear_wax]

  otitis_externa:
    name: Otitis externa
    synonyms: [swimmer's ear, outer ear infection]
    icd10: H60.90
    description: >-
      After swimming, humid weather, or using cotton buds, earphones or hearing aids, one ear becomes itchy and then
      very painful over a few days, with discharge, fullness and muffled hearing (swimmer's ear). Pain is worse on
      chewing, pulling the pinna or pressing the tragus. The ear canal is red, swollen and narrowed, with moist white
      or yellow debris, while the eardrum is intact and the patient is usually afebrile.
    frequency: common
    peak_ages: [5, 55]
    keywords: >-
      ear pain, itchy ear, earache after swimming, swimmer, pool, lake, surfing, beach holiday, water in ear, humid
      weather, summer, cotton swabs, q tips, scratching ear, hearing aid, earbuds, eczema, hurts to touch ear, pain
      lying on ear, pain when chewing, ear discharge, otorrhea, yellow white drainage, smelly fluid, crusting, blocked
      feeling, muffled hearing, one ear, worsening over days, tragal tenderness, pain pressing tragus, pain pulling
      pinna, pain on auricle manipulation, swollen red ear canal, edematous external auditory canal, narrowed canal,
      macerated debris, eardrum hard to see, tender preauricular node
    findings:
      always: [ear_pain]
      usually: [ear_pain_on_pulling, ear_canal_swollen, duration=days, onset=gradual, hearing_loss_one_sided,
        hearing_loss_conductive, swollen_glands_preauricular]
      often: [ear_discharge, ear_itch, swimming, ear_fullness, worsening, constant]
      sometimes: [hearing_loss, cotton_bud_use, severe_pain, skin_redness, jaw_pain, worse_lying_on_it,
        local_swelling, fresh_water_exposure]
      occasionally: [swollen_glands, duration=weeks, itching, tinnitus, pus, sun_exposure, recent_travel,
        ear_discharge_foul, heat_exposure, fever, diabetes, insomnia, headache, worse_at_night, onset=sudden,
        recurrent_episodes, atopy, malaise, facial_pain]
      against: [mastoid_tenderness, eardrum_fluid, runny_nose]

  necrotising_otitis_externa:
    name: Necrotising otitis externa
    synonyms: [malignant otitis externa, skull base osteomyelitis]
    icd10: H60.20
    description: >-
      An elderly diabetic or immunosuppressed patient has weeks of severe, deep, unrelenting ear pain, worse at night
      and on chewing, with foul purulent discharge that persists despite ear drops. Granulation tissue lies on the
      floor of the canal at the junction of bone and cartilage. Facial droop or other cranial nerve palsies follow.
      ESR is high, Pseudomonas is grown and CT shows skull base erosion (malignant form).
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [60, 90]
    keywords: >-
      severe deep ear pain, unrelenting otalgia, worse at night, elderly diabetic, poorly controlled diabetes,
      immunocompromised, persistent ear discharge, foul green otorrhea, ear drops failed, for weeks, after ear
      irrigation, temporal headache, pain chewing, hearing loss, facial droop, hoarse, granulation tissue in canal
      floor, bone cartilage junction, exposed bone, swollen canal, pain beyond findings
    findings:
      always: [ear_pain]
      usually: [ear_discharge, severe_pain, diabetes, ear_canal_swollen, duration=weeks, onset=gradual, worsening,
        inflammatory_markers_raised, facial_droop_with_forehead, ear_canal_granulation]
      often: [worse_at_night, diabetes_poorly_controlled, headache, ear_pain_on_pulling, hearing_loss,
        recent_antibiotics, high_glucose, ear_discharge_foul, constant]
      sometimes: [facial_droop, weak_immunity, fever, jaw_pain, duration=months]
      occasionally: [trismus, mastoid_tenderness, chills, hoarseness, swallowing_difficulty]
      against: [runny_nose]

  mastoiditis:
    name: Acute mastoiditis
    synonyms: [mastoiditis]
    icd10: H70.009
    description: >-
      A young child, one or two weeks into an ear infection, has persistent fever, worsening earache, discharge and
      irritability. The area behind the ear is red, swollen, boggy and tender, the postauricular crease is lost, and
      the pinna is pushed forward and outward so that the ear sticks out. The eardrum is bulging or perforated. CT
      shows opacified, coalescent air cells.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [0.5, 12]
    keywords: >-
      pain behind ear, swelling behind ear, red tender postauricular area, ear sticks out, protruding auricle, pinna
      pushed forward, displaced outward and down, boggy fluctuant swelling, lost postauricular crease, tender mastoid,
      recent ear infection, unfinished antibiotics, persistent fever, worsening earache, ear discharge, hearing loss,
      headache, irritable, lethargic, young child, bulging red eardrum, sagging canal wall, ill appearing
    findings:
      always: [mastoid_tenderness]
      usually: [ear_pain, fever, eardrum_red, duration=days, onset=gradual, worsening, high_white_count,
        inflammatory_markers_raised]
      often: [local_swelling, skin_redness, ear_discharge, irritability, recent_cold, hearing_loss, high_fever]
      sometimes: [headache, recent_antibiotics, duration=weeks, malaise, poor_feeding, lethargic_child,
        looks_very_ill, worse_after_improving, chills, appetite_loss, severe_pain, previous_ear_infections,
        ear_canal_swollen, fatigue, constant, ear_fullness, lump_painful]
      occasionally: [vomiting, eardrum_perforated, sweating, general_weakness, rash, fever_prolonged, facial_droop,
        neck_pain, runny_nose, dizziness, eardrum_fluid]
      against: [ear_itch]

  chronic_suppurative_otitis_media:
    name: Chronic suppurative otitis media
    synonyms: [chronic middle ear infection]
    icd10: H66.3X9
    description: >-
      A child or young adult with repeated ear infections, often from a poor or crowded home, has painless, recurrent
      or continuous mucopurulent discharge from the ear for over six weeks, worse after colds or getting water in it,
      with reduced hearing. The patient is afebrile. Otoscopy shows a central perforation of the tympanic membrane
      with wet, inflamed middle ear mucosa, and hearing loss is conductive.
    frequency: rare
    peak_ages: [3, 40]
    keywords: >-
      ear discharge for months, persistent otorrhea, runny ear, painless drainage, mucopurulent, recurrent discharge,
      worse after swimming, worse with colds, smelly pus, hearing loss, childhood ear infections, previous grommets,
      ear tubes, crowded housing, drops help briefly, tinnitus, central perforation, hole in eardrum, wet middle ear
      mucosa, granulation, conductive loss, weber to affected ear
    findings:
      always: [ear_discharge]
      usually: [eardrum_perforated, hearing_loss, hearing_loss_conductive, hearing_loss_one_sided, duration=months,
        onset=gradual]
      often: [recurrent_episodes, duration=years, previous_ear_infections]
      sometimes: [ear_fullness, tinnitus, swimming, duration=weeks, recent_cold, recent_antibiotics,
        ear_discharge_foul, pus]
      occasionally: [ear_itch, ear_pain, dizziness, ear_canal_granulation]
      against: [fever, eardrum_debris, ear_pain_on_pulling]

  cholesteatoma:
    name: Cholesteatoma
    icd10: H71.90
    description: >-
      A patient with years of ear infections, grommets or cleft palate has persistent, scanty, foul-smelling, painless
      discharge from one ear despite antibiotics, with gradual conductive hearing loss. Vertigo or facial weakness
      signals erosion. Otoscopy shows a retraction pocket or crust in the attic, at the top of the eardrum, with a
      pearly white mass of keratin debris. CT shows eroded ossicles.
    must_not_miss: true
    frequency: rare
    peak_ages: [8, 50]
    keywords: >-
      persistent foul ear discharge, scanty smelly otorrhea, painless, one ear, progressive hearing loss, antibiotic
      drops failed, recurrent childhood ear infections, ear tubes, cleft palate, ear fullness, dizziness, facial
      weakness, tinnitus, pearly white mass, keratin debris, retraction pocket, attic crust, posterosuperior quadrant,
      marginal perforation, aural polyp, conductive hearing loss
    findings:
      usually: [ear_discharge, hearing_loss, hearing_loss_one_sided, hearing_loss_conductive, eardrum_debris,
        onset=gradual, vertigo, ear_discharge_foul]
      often: [duration=months, duration=years, recurrent_episodes, eardrum_perforated, recent_antibiotics,
        previous_ear_infections]
      sometimes: [tinnitus, ear_fullness, ear_pain, dizziness]
      occasionally: [facial_droop, duration=weeks, ear_canal_granulation, cleft_palate, headache]
      against: [fever]

  perforated_eardrum:
    name: Perforated eardrum
    synonyms: [tympanic membrane perforation, burst eardrum]
    icd10: H72.90
    description: >-
      After a cotton bud injury, a slap to the ear, a blast, diving or an ear infection, there is sudden sharp ear
      pain that quickly eases, followed by muffled hearing, ringing and a little bloody or purulent discharge. Air may
      whistle from the ear on nose blowing. Otoscopy shows a hole or ragged tear in the tympanic membrane, and Weber's
      test lateralises to that ear.
    frequency: rare
    keywords: >-
      sudden sharp ear pain, felt a pop, pain then relief, blood from ear, fluid draining, sudden muffled hearing,
      ringing, buzzing, whistling when blowing nose, cotton swab pushed deep, slapped on ear, explosion, diving, water
      skiing, after ear infection, after syringing, brief dizziness, water hurts ear, hole in tympanic membrane,
      ragged tear, blood in canal, conductive loss
    findings:
      always: [eardrum_perforated]
      usually: [hearing_loss, hearing_loss_one_sided, hearing_loss_conductive, onset=sudden, ear_pain, head_injury,
        vertigo]
      often: [hearing_loss_sudden, tinnitus, ear_discharge, duration=hours, duration=days]
      sometimes: [cotton_bud_use, pressure_change, injury, ear_fullness, noise_exposure, previous_ear_infections,
        recent_cold, severe_pain, ear_popping, direct_blow]
      occasionally: [dizziness, swimming, nausea, assault]
      against: [fever]

  impacted_ear_wax:
    name: Impacted ear wax
    synonyms: [cerumen impaction, blocked ear]
    icd10: H61.20
    description: >-
      An older person, or a user of cotton buds, earplugs or hearing aids, has a blocked, full, plugged ear with
      muffled hearing, often suddenly worse after showering or swimming. There may be itching, mild ache, ringing or a
      tickly cough. Hard brown or yellow cerumen occludes the canal and hides the eardrum. The loss is conductive and
      hearing returns once the canal is clear.
    frequency: common
    keywords: >-
      blocked ear, plugged feeling, ear fullness, muffled hearing, gradual hearing loss, suddenly deaf after shower,
      after swimming, one ear, both ears, mild ear discomfort, itchy ear, ringing, tinnitus, own voice echoes, slight
      dizziness, tickly cough, cotton buds, q tips, earplugs, earbuds, hearing aid whistles, elderly, narrow hairy
      canals, needed syringing before, olive oil drops, cerumen, brown plug, hard dark material, canal occluded,
      eardrum obscured, conductive loss, weber to blocked side, otherwise well
    findings:
      always: [ear_wax]
      usually: [hearing_loss, hearing_loss_conductive, ear_fullness, onset=gradual]
      often: [hearing_loss_one_sided, cotton_bud_use, duration=days, duration=weeks]
      sometimes: [tinnitus, ear_itch, ear_pain, duration=months, onset=sudden, dizziness, hearing_loss_sudden,
        hearing_loss_both_ears, constant, worsening, recurrent_episodes]
      occasionally: [swimming, unsteadiness, cough, itching, autophony, ear_popping]
      against: [fever, ear_discharge, eardrum_red]

  presbycusis:
    name: Age-related hearing loss
    synonyms: [presbycusis]
    icd10: H91.10
    description: >-
      An elderly person has years of gradual, painless, symmetrical hearing loss in both ears, struggling to follow
      conversation in noisy restaurants or groups, especially women's and children's voices. Family say the television
      is too loud; the patient says people mumble, withdraws socially and may have ringing. Eardrums are normal and
      air conduction exceeds bone conduction. The audiogram shows a sloping high-frequency sensorineural loss.
    frequency: uncommon
    min_age: 40
    peak_ages: [62, 95]
    keywords: >-
      gradual hearing loss, both ears, over years, trouble in noisy restaurants, background noise, group
      conversations, says people mumble, asks to repeat, television too loud, family complains, misses doorbell,
      difficulty on phone, high pitched voices, women and children, hears but misunderstands, ringing in both ears,
      loud sounds uncomfortable, social withdrawal, elderly, retired, symmetric sensorineural loss, high frequency,
      air conduction exceeds bone, weber midline, fails whisper test
    findings:
      always: [hearing_loss, onset=gradual]
      usually: [hearing_loss_sensorineural, duration=years, worsening, hearing_loss_both_ears]
      often: [tinnitus, constant]
      sometimes: [duration=months, noise_exposure, social_withdrawal, family_history_same_problem, hypertension]
      occasionally: [low_mood, ear_fullness, diabetes, family_history_hearing_loss, poor_concentration, unsteadiness,
        phonophobia]
      against: [hearing_loss_one_sided, hearing_loss_sudden, ear_pain, vertigo, ear_discharge, ear_wax]

  noise_induced_hearing_loss:
    name: Noise-induced hearing loss
    synonyms: [acoustic trauma]
    icd10: H83.3X9
    description: >-
      A factory, construction or airport worker, soldier, hunter or musician, after years of loud machinery, gunfire,
      concerts or headphones, has gradual hearing loss in both ears with high-pitched ringing (tinnitus) and
      difficulty following speech in background noise. The eardrums are normal. The audiogram shows a bilateral
      sensorineural notch at 4000 Hz.
    frequency: rare
    peak_ages: [25, 65]
    female_share: 0.25
    keywords: >-
      years of loud noise, factory worker, machinery, construction, jackhammer, musician, concerts, loud headphones,
      military, gunfire, hunting, airport ground crew, rarely wears ear protection, gradual hearing loss, both ears,
      high pitched ringing, tinnitus, muffled after shift, speech in background noise, turns volume up, high frequency
      sensorineural loss, sound sensitivity
    findings:
      always: [hearing_loss, noise_exposure]
      usually: [hearing_loss_sensorineural, tinnitus, onset=gradual, duration=years, hearing_loss_both_ears]
      often: [worsening, constant]
      sometimes: [duration=months, ear_fullness]
      occasionally: [insomnia, phonophobia, onset=sudden, dust_exposure, irritability, social_withdrawal,
        poor_concentration, duration=days, headache]
      against: [vertigo, ear_pain, ear_discharge, hearing_loss_conductive]

  otosclerosis:
    name: Otosclerosis
    icd10: H80.90
    description: >-
      A young adult, usually a woman with a family history of early deafness, has slowly progressive, painless hearing
      loss in one and then both ears, worsening in pregnancy, with tinnitus. She speaks softly and hears better in
      noisy surroundings. The eardrums look normal or have a pink blush. Bone conduction exceeds air conduction on
      Rinne's test, from a fixed stapes, with a Carhart notch on the audiogram.
    frequency: rare
    peak_ages: [20, 45]
    female_share: 0.66
    keywords: >-
      progressive hearing loss, young woman, worse during pregnancy, mother had ear surgery, family early deafness,
      hears better in noise, paracusis, speaks softly, low tones, one ear then both, tinnitus, painless, conductive
      loss, bone conduction exceeds air, abnormal rinne, weber to worse ear, intact eardrum, schwartze sign, pink
      blush behind drum
    findings:
      always: [hearing_loss, onset=gradual, hearing_loss_conductive]
      usually: [worsening, duration=years, tinnitus]
      often: [family_history_same_problem, duration=months, hearing_loss_both_ears, family_history_hearing_loss]
      sometimes: [dizziness]
      occasionally: [pregnant, recent_birth, ear_fullness, duration=weeks]
      against: [ear_pain, ear_discharge, eardrum_fluid, ear_wax, eardrum_perforated]

  sudden_sensorineural_hearing_loss:
    name: Sudden sensorineural hearing loss
    synonyms: [sudden deafness]
    icd10: H91.20
    description: >-
      An adult wakes deaf in one ear, or loses the hearing over minutes to three days, sometimes with a pop or after a
      viral illness, noticing it on the telephone. It is painless, with fullness, ringing and sometimes dizziness. The
      canal and eardrum are normal. Weber's test lateralises to the good ear, and air conduction exceeds bone
      conduction.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [35, 70]
    keywords: >-
      woke up deaf one ear, sudden hearing loss, unilateral, over hours, noticed on phone, heard a pop, ear feels
      full, blocked sensation, loud ringing, tinnitus, distorted sound, mild dizziness, painless, recent viral
      illness, cannot locate sounds, clear ear canal, weber to opposite ear, air conduction exceeds bone, hum heard in
      good ear
    findings:
      always: [hearing_loss, hearing_loss_sudden, hearing_loss_one_sided, hearing_loss_sensorineural, onset=sudden]
      usually: [tinnitus, ear_fullness, vertigo]
      often: [duration=hours, duration=days, constant]
      sometimes: [dizziness, recent_cold]
      occasionally: [unsteadiness, nausea, anxiety, ear_popping, phonophobia, hypertension, diabetes, stress]
      against: [ear_pain, ear_wax, fever, eardrum_red, recurrent_episodes]

  bppv:
    name: Benign paroxysmal positional vertigo
    synonyms: [BPPV, positional vertigo]
    icd10: H81.10
    description: >-
      A middle-aged or older person, sometimes after a head knock or bed rest, has recurrent brief attacks in which
      the room spins for under a minute, triggered by rolling over in bed, lying down, getting up, looking up or
      bending over. There is nausea and unsteadiness, and it settles on keeping the head still. Hearing and
      neurological examination are normal. The Dix-Hallpike manoeuvre provokes the spinning with upbeating torsional
      nystagmus that has a short latency and fatigues.
    frequency: common
    peak_ages: [45, 85]
    female_share: 0.68
    keywords: >-
      room spins, brief spinning, vertigo turning over in bed, rolling over, lying down, getting out of bed, looking
      up, reaching top shelf, bending over, tilting head back, hairdresser basin, triggered by head movement, change
      of position, lasts seconds, under a minute, settles keeping still, recurrent short episodes, dizzy spells, worse
      in morning, nausea, occasional vomiting, unsteady afterwards, fine between attacks, fear of falling, avoids
      sleeping on one side, hearing unchanged, older woman, minor head bump, prolonged bed rest, osteoporosis, similar
      spell last year, dix hallpike positive, torsional upbeating nystagmus, rotatory nystagmus, brief latency,
      fatigable, epley maneuver
    findings:
      always: [dizziness, vertigo, vertigo_positional]
      usually: [brief_episodes, dix_hallpike, intermittent, onset=sudden, recurrent_episodes]
      often: [nausea, nystagmus, duration=days, duration=weeks, worse_with_movement]
      sometimes: [unsteadiness, worse_in_morning, worse_lying_down, vomiting, duration=hours, appetite_loss,
        symptoms_resolved, dizziness_on_standing, light_headedness]
      occasionally: [fall, duration=months, migraine_history, osteoporosis, sweating, anxiety, head_injury,
        worse_at_night, blurred_vision, better_with_rest, fatigue, pallor, hypertension]
      against: [hearing_loss, tinnitus, vertigo_constant, nystagmus_central, limb_weakness, headache]

  vestibular_neuritis:
    name: Vestibular neuritis
    synonyms: [vestibular neuronitis]
    icd10: H81.20
    description: >-
      A previously well adult, often a week or two after a viral cold, has sudden, severe, continuous spinning vertigo
      lasting days, with nausea, vomiting and unsteadiness, present at rest and worse with any head movement. Hearing
      is preserved. There is unidirectional horizontal nystagmus beating away from the affected ear and suppressed by
      fixation, with a corrective saccade on the head impulse test. The patient can walk but veers to one side.
    frequency: uncommon
    peak_ages: [25, 65]
    keywords: >-
      sudden severe vertigo, constant spinning, continuous for days, woke with room spinning, present at rest, worse
      with head movement, nausea, repeated vomiting, unable to get up, lies still eyes closed, unsteady walking, veers
      to one side, recent viral infection, cold last week, hearing preserved, first episode, gradually improving,
      previously healthy, pale and sweaty, horizontal nystagmus, unidirectional, suppressed by fixation, positive head
      impulse, corrective saccade, head thrust, falls toward affected side
    findings:
      always: [dizziness, vertigo]
      usually: [vertigo_constant, nausea, vomiting, nystagmus, unsteadiness, head_impulse_abnormal, onset=sudden,
        worse_with_movement]
      often: [recent_cold, duration=days, duration=hours, constant]
      sometimes: [sweating, pallor, malaise, appetite_loss, vertigo_positional, better_with_rest, fatigue,
        general_weakness]
      occasionally: [fall, visual_disturbance, anxiety, poor_concentration, headache, runny_nose, duration=weeks,
        unable_to_drink, light_headedness]
      against: [hearing_loss, tinnitus, nystagmus_central, limb_weakness, speech_difficulty, brief_episodes]

  labyrinthitis:
    name: Labyrinthitis
    icd10: H83.09
    description: >-
      During or after a cold or middle ear infection, an adult develops sudden, severe, constant vertigo lasting days,
      together with hearing loss and ringing in one ear, nausea, vomiting and imbalance. Head movement worsens it.
      There is horizontal nystagmus, a positive head impulse test and a tendency to fall to the affected side, with
      sensorineural loss on tuning fork tests.
    frequency: rare
    peak_ages: [25, 65]
    keywords: >-
      vertigo with hearing loss, constant spinning, sudden dizziness, lasting days, ringing in one ear, tinnitus,
      muffled hearing, ear fullness, nausea, vomiting, off balance, worse moving head, after a cold, recent ear
      infection, upper respiratory infection, mild fever, earache, bedbound, horizontal nystagmus, unilateral
      sensorineural loss, abnormal head impulse, unsteady gait, leans to one side
    findings:
      always: [dizziness, vertigo]
      usually: [vertigo_constant, hearing_loss, hearing_loss_one_sided, hearing_loss_sensorineural, nausea, nystagmus,
        unsteadiness, onset=sudden, duration=days]
      often: [tinnitus, vomiting, recent_cold, worse_with_movement, head_impulse_abnormal, hearing_loss_sudden,
        constant]
      sometimes: [ear_fullness, duration=hours, fever, ear_pain, appetite_loss, vertigo_positional, malaise, fatigue,
        sweating, headache]
      occasionally: [eardrum_red, chills, fall, visual_disturbance, previous_ear_infections, runny_nose,
        nasal_congestion, sore_throat, cough, pallor, duration=weeks, better_with_rest]
      against: [recurrent_episodes, nystagmus_central, limb_weakness, speech_difficulty]

  menieres_disease:
    name: Ménière's disease
    synonyms: [Meniere disease, endolymphatic hydrops]
    icd10: H81.09
    description: >-
      A middle-aged adult has recurrent spontaneous attacks of spinning vertigo lasting twenty minutes to several
      hours, with nausea and vomiting, heralded by fullness or pressure in one ear, roaring tinnitus and fluctuating
      hearing loss. Salt, caffeine and stress provoke attacks, and sudden drop attacks can occur. Between episodes
      balance is normal, but hearing gradually declines. Audiometry shows one-sided low-frequency sensorineural loss,
      from endolymphatic hydrops.
    frequency: rare
    peak_ages: [30, 65]
    female_share: 0.6
    keywords: >-
      recurrent vertigo attacks, spinning lasting hours, episodic vertigo, fluctuating hearing loss, low frequency
      loss, roaring tinnitus, ringing in one ear, ear fullness, aural pressure, ear feels full before attack, nausea
      and vomiting, sweating, must lie down, unpredictable attacks, well between episodes, exhausted afterwards,
      hearing gradually worse, distorted sounds, drop attacks, salty food, caffeine, stress, middle aged, unilateral
      sensorineural loss, weber to opposite ear, nystagmus during attack
    findings:
      always: [dizziness, vertigo, recurrent_episodes]
      usually: [tinnitus, hearing_loss, hearing_loss_one_sided, hearing_loss_fluctuating, hearing_loss_sensorineural,
        ear_fullness, nausea, intermittent, onset=sudden, vertigo_for_hours]
      often: [vomiting, duration=months, unsteadiness]
      sometimes: [duration=years, nystagmus, sweating, duration=hours, duration=weeks, appetite_loss, fatigue,
        worse_with_movement, symptoms_resolved]
      occasionally: [family_history_same_problem, fall, anxiety, migraine_history, phonophobia, pallor, stress,
        high_caffeine, fainting_without_warning, headache, duration=days, worsening, diarrhoea, poor_concentration]
      against: [fever, limb_weakness, ear_discharge, nystagmus_central, dix_hallpike]

  vestibular_schwannoma:
    name: Vestibular schwannoma
    synonyms: [acoustic neuroma]
    icd10: D33.3
    description: >-
      A middle-aged adult has slowly progressive hearing loss and ringing in one ear, with poor speech discrimination
      on the telephone and vague unsteadiness. Larger tumours cause facial numbness, a lost corneal reflex, facial
      weakness, headache and ataxia. Both sides are affected in neurofibromatosis type 2. The loss is asymmetric and
      sensorineural, and MRI shows an enhancing cerebellopontine angle mass (acoustic neuroma).
    must_not_miss: true
    frequency: rare
    peak_ages: [40, 70]
    keywords: >-
      gradual one sided hearing loss, asymmetric hearing, switches phone to other ear, unilateral tinnitus, poor
      speech discrimination, mild imbalance, unsteady in dark, veering, ear fullness, facial numbness, facial
      weakness, headache, over months to years, neurofibromatosis, middle aged, sensorineural loss, weber to opposite
      side, diminished corneal reflex, ataxic gait, nystagmus
    findings:
      always: [hearing_loss, hearing_loss_one_sided, onset=gradual, hearing_loss_sensorineural]
      usually: [tinnitus, worsening, scan_brain_mass, numbness_face]
      often: [unsteadiness, duration=months, duration=years, dizziness, vertigo]
      sometimes: [numbness, ear_fullness, headache, facial_droop]
      occasionally: [nystagmus, incoordination, fall, visual_disturbance, duration=weeks]
      against: [ear_pain, fever, ear_discharge, hearing_loss_conductive]

  ramsay_hunt_syndrome:
    name: Ramsay Hunt syndrome
    synonyms: [herpes zoster oticus]
    icd10: B02.21
    description: >-
      An older or immunosuppressed adult has severe, deep, burning pain in one ear, followed by drooping of that whole
      side of the face, including the forehead, with incomplete eye closure. Crops of painful blisters (zoster
      vesicles) appear in the ear canal, on the pinna or on the palate. Vertigo, tinnitus, hearing loss, sensitivity
      to sound and altered taste often accompany it.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [45, 85]
    keywords: >-
      severe ear pain, blisters in ear, vesicles on auricle, rash in ear canal, facial droop, one sided facial
      paralysis, cannot close eye, cannot wrinkle forehead, drooping mouth, altered taste, vesicles on palate, hearing
      loss, tinnitus, sounds too loud, vertigo, dry eye, burning pain before rash, childhood chickenpox, older adult,
      immunosuppressed, crusted lesions
    findings:
      always: [facial_droop, facial_droop_with_forehead]
      usually: [ear_pain, ear_blisters, duration=days, previous_chickenpox, rash_vesicular, rash_painful,
        hearing_loss_one_sided, vertigo]
      often: [rash, hearing_loss, onset=sudden]
      sometimes: [dizziness, tinnitus, smell_or_taste_loss, dry_eyes, severe_pain, burning_pain, onset=gradual,
        skin_redness, malaise, headache, facial_pain]
      occasionally: [mouth_ulcers, weak_immunity, phonophobia, large_blisters, gritty_eye, metallic_taste, nystagmus,
        nausea, fever, fatigue, drooling, unsteadiness, watery_eyes, vomiting, stress, slurred_speech]
      against: [limb_weakness, facial_droop_forehead_spared]

  dental_caries:
    name: Tooth decay
    synonyms: [dental caries, dental cavity]
    icd10: K02.9
    description: >-
      A child or adult with frequent sweets or sugary drinks, bedtime bottles, poor brushing or a dry mouth has
      toothache or brief sharp sensitivity to sweet, cold or hot food, with food trapping and bad breath. The tooth
      has a chalky white, brown or black spot, a soft pit or a visible hole (cavity). The gums and face look normal
      and the patient is afebrile.
    frequency: common
    peak_ages: [6, 60]
    keywords: >-
      toothache, tooth hurts with sweets, sensitive to cold drinks, brief twinge, hot and cold sensitivity, hole in
      tooth, cavity, food gets stuck, dark spot on tooth, brown stain, black teeth, chalky white spots, rough edge,
      chipped tooth, lost filling, pain chewing, bad breath, bad taste, back molar, sugary drinks, soda, candy,
      frequent snacking, bottle at bedtime, rarely brushes, years since dentist, dry mouth, methamphetamine, plaque,
      soft enamel pit, upper front teeth, poor oral hygiene, comes and goes
    findings:
      always: [toothache, tooth_decay]
      usually: [onset=gradual]
      often: [duration=days, duration=weeks, worse_in_cold, toothache_with_hot_or_cold]
      sometimes: [worse_at_night, intermittent, jaw_pain, bad_breath, severe_pain, smoker, worse_in_heat, facial_pain,
        brief_episodes, worsening, duration=months, recurrent_episodes, poor_diet]
      occasionally: [ear_pain, dry_mouth, headache, swollen_gums, bleeding_gums, shooting_pain, insomnia]
      against: [fever, facial_swelling, trismus]

  dental_abscess:
    name: Dental abscess
    synonyms: [tooth abscess, periapical abscess]
    icd10: K04.7
    description: >-
      A person with a decayed or broken tooth and poor dental care has days of severe, constant, throbbing toothache,
      worse on biting and chewing, keeping them awake and radiating to the jaw or ear. There is a swollen cheek, fever
      and a foul taste. The tooth is tender to percussion and feels raised, with a red, fluctuant gum swelling
      draining pus and tender submandibular nodes. X-ray shows a periapical lucency.
    frequency: common
    peak_ages: [15, 60]
    keywords: >-
      severe throbbing toothache, constant tooth pain, pain on biting, tooth feels raised, swollen cheek, facial
      swelling, swollen jaw, gum boil, pimple on gum, pus draining, foul taste, bad breath, keeps awake at night,
      radiates to ear, jaw pain, worse with heat, fever, malaise, hard to open mouth, cannot chew, broken tooth,
      untreated cavity, old root canal, avoids dentist, painkillers ineffective, diabetes, lower molar, tender to
      percussion, fluctuant gum swelling, red gingiva, carious tooth, loose tooth, discolored tooth, sinus tract,
      tender submandibular nodes
    findings:
      always: [toothache]
      usually: [tooth_decay, swollen_gums, duration=days, onset=gradual, worsening, swollen_glands_neck,
        swollen_glands_tender]
      often: [facial_swelling, severe_pain, jaw_pain, facial_pain, constant, local_swelling]
      sometimes: [fever, bad_breath, swollen_glands, worse_at_night, pus, malaise, smoker, toothache_with_hot_or_cold,
        headache, insomnia, worse_lying_down, appetite_loss, lump_painful, worse_in_heat]
      occasionally: [trismus, recent_dental_work, ear_pain, metallic_taste, chills, eyelid_swelling, loose_teeth,
        lump_fluctuant, skin_redness, fatigue, neck_pain, painful_swallowing, diabetes, bleeding_gums, duration=weeks,
        onset=sudden]
      against: [mouth_floor_swelling, stridor, runny_nose]

  periodontal_disease:
    name: Gum disease
    synonyms: [periodontitis]
    icd10: K05.30
    description: >-
      An adult smoker or diabetic with poor oral hygiene has years of bleeding, receding gums, persistent bad breath
      and a bad taste, with teeth that look longer, are sensitive, drift apart and become loose. There is heavy plaque
      and calculus, with red swollen margins and deep pockets that bleed or ooze pus on probing. X-rays show alveolar
      bone loss (periodontitis).
    frequency: uncommon
    peak_ages: [25, 75]
    keywords: >-
      bleeding gums, blood when brushing, receding gums, teeth look longer, loose teeth, drifting teeth, gaps between
      teeth, persistent bad breath, bad taste, sore gums, sensitive roots, discomfort chewing, lost teeth, pus at
      gumline, smoker, diabetes, poor oral hygiene, rarely flosses, tartar, calculus, plaque, deep pockets, red
      swollen gingiva, tooth mobility
    findings:
      usually: [bleeding_gums, swollen_gums, onset=gradual]
      often: [bad_breath, duration=months, tooth_decay, smoker, loose_teeth]
      sometimes: [toothache, duration=years, duration=weeks, diabetes, ex_smoker, toothache_with_hot_or_cold,
        worsening]
      occasionally: [metallic_taste, pregnant, mouth_ulcers, pus, dry_mouth, jaw_pain, recurrent_episodes]
      against: [fever, easy_bruising, facial_swelling]

  ludwig_angina:
    name: Ludwig's angina
    synonyms: [floor of mouth cellulitis, submandibular space infection, Ludwig's]
    icd10: K12.2
    description: >-
      Days after an infected lower molar or extraction, often in a diabetic, there is rapidly spreading painful
      swelling under the jaw on both sides, with fever, drooling, difficulty swallowing, a muffled voice and limited
      mouth opening. The submandibular area is tense, brawny and woody (bull neck), the floor of the mouth is raised
      and tender, and the tongue is pushed up and back. Stridor signals a threatened airway.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [20, 65]
    keywords: >-
      swelling under jaw, rapidly spreading neck swelling, infected lower molar, recent tooth extraction, toothache,
      fever, drooling, difficulty swallowing, muffled voice, trismus, difficulty breathing, stridor, tongue pushed up,
      protruding tongue, raised floor of mouth, woody induration, brawny bilateral submandibular swelling, bull neck,
      crepitus, foul breath, diabetes, poor dentition, leaning forward
    findings:
      always: [mouth_floor_swelling]
      usually: [fever, toothache, swallowing_difficulty, painful_swallowing, neck_pain, facial_swelling, tooth_decay,
        duration=days, worsening, high_white_count, neck_lump]
      often: [drooling, trismus, muffled_voice, rapidly_worsening, looks_very_ill, tachycardia, recent_dental_work,
        onset=gradual, local_swelling, lump]
      sometimes: [stridor, breathlessness, diabetes, chills, bad_breath, sore_throat, skin_redness, malaise,
        appetite_loss, headache, salivary_swelling, throat_swelling, lump_hard]
      occasionally: [respiratory_distress, sweating, general_weakness, eyelid_swelling]
      against: [hives]

  tmj_disorder:
    name: Temporomandibular joint disorder
    synonyms: [TMJ dysfunction, TMD]
    icd10: M26.609
    description: >-
      A young or middle-aged woman under stress, who grinds or clenches her teeth or chews gum, has a dull ache in the
      jaw just in front of the ear, spreading to the temple, worse on chewing, yawning and on waking. The jaw clicks,
      pops or locks, with headache and earache. The joint and masseter muscles are tender, with crepitus, limited or
      deviated opening and worn teeth. The eardrums are normal.
    frequency: uncommon
    peak_ages: [18, 50]
    female_share: 0.75
    keywords: >-
      jaw pain, pain in front of ear, jaw clicking, popping when opening mouth, grating, jaw locks, limited mouth
      opening, worse chewing, worse yawning, tired jaw, morning jaw stiffness, earache, ear fullness, temple headache,
      dull facial ache, neck pain, grinds teeth at night, clenching, chews gum, nail biting, stress, young woman,
      recent dental work, bite feels off, tender masseter, tender temporalis, preauricular tenderness, crepitus, jaw
      deviates on opening, worn teeth
    findings:
      always: [jaw_pain]
      usually: [jaw_clicking, onset=gradual, headache_temple]
      often: [teeth_grinding, ear_pain, facial_pain, headache, stress, duration=weeks, duration=months,
        worse_with_movement]
      sometimes: [trismus, worse_in_morning, neck_pain, anxiety, intermittent, duration=years, limited_movement,
        jaw_claudication, muscle_tenderness, joint_crepitus, recurrent_episodes, muscle_tension]
      occasionally: [tinnitus, ear_fullness, toothache, joint_stiffness, joint_locking, insomnia, duration=days,
        dizziness, recent_dental_work, jaw_stuck_open, eased_by_nsaids, constant, worsening]
      against: [fever, eardrum_red, scalp_tenderness, visual_disturbance]

  aphthous_ulcers:
    name: Aphthous ulcers
    synonyms: [canker sores, recurrent aphthous stomatitis]
    icd10: K12.0
    description: >-
      An otherwise well teenager or young adult has recurrent painful canker sores inside the lips or cheeks, under
      the tongue or on the soft palate, stinging with acidic or spicy food. Stress, minor biting, periods, or low iron
      or B12 bring them on. There are one to five small, round or oval, shallow ulcers with a yellow-grey base and a
      red halo, which heal within two weeks.
    frequency: uncommon
    peak_ages: [8, 40]
    keywords: >-
      painful mouth sores, canker sores, small round ulcer, inside lip, inner cheek, under tongue, stings with citrus,
      spicy food hurts, painful eating, tingling beforehand, recurrent crops, heal within a week, since teens, stress,
      exams, bit cheek, braces, before periods, stopped smoking, toothpaste, family has same, otherwise well, shallow
      oval ulcers, yellow gray base, white center, red halo, buccal mucosa, labial mucosa
    findings:
      always: [mouth_ulcers]
      usually: [recurrent_episodes, duration=days]
      often: [stress, onset=gradual, intermittent]
      sometimes: [sore_tongue, burning_pain, family_history_same_problem, duration=weeks, worse_with_spicy_food,
        onset=sudden]
      occasionally: [painful_swallowing, low_ferritin, appetite_loss, fatigue, duration=months, duration=years,
        severe_pain]
      against: [fever, genital_ulcer, rash, mouth_ulcers_non_healing, weight_loss]

  oral_thrush:
    name: Oral thrush
    synonyms: [oral candidiasis]
    icd10: B37.0
    description: >-
      A baby, denture wearer, or a patient using a steroid inhaler or recent antibiotics, or with diabetes, HIV or
      chemotherapy, has a sore, burning mouth with a cottony feeling, altered taste or fussy feeding. Creamy white,
      curd-like plaques coat the tongue, inner cheeks and palate, and scrape off to leave a raw, red, bleeding base.
      The mouth corners may crack. Microscopy shows Candida yeast and pseudohyphae.
    frequency: uncommon
    keywords: >-
      white patches in mouth, white coated tongue, creamy plaques, cottage cheese, curd like, scrape off, wipes off
      leaving red base, bleeds when scraped, sore mouth, burning tongue, cottony feeling, loss of taste, bad taste,
      cracked mouth corners, painful eating, inner cheeks, palate, inhaled steroid, forgets to rinse, fluticasone,
      recent antibiotics, dentures, diabetes, hiv, chemotherapy, dry mouth, baby fussy feeding, mother sore nipples,
      diaper rash
    findings:
      always: [mouth_white_patches]
      usually: [mouth_patches_wipe_off, onset=gradual]
      often: [sore_tongue, duration=days, duration=weeks, mouth_ulcers]
      sometimes: [inhaled_steroids, recent_antibiotics, weak_immunity, diabetes, dry_mouth, smell_or_taste_loss,
        poor_feeding, cracked_lips, sore_throat, painful_swallowing, burning_pain, asthma, metallic_taste,
        swallowing_difficulty, dentures, bad_breath]
      occasionally: [steroids, irritability, hiv, chemotherapy, appetite_loss, smoker, copd, breastfed,
        rash_nappy_area, hoarseness]
      against: [fever, swollen_glands]

  oral_leukoplakia:
    name: Oral leukoplakia
    synonyms: [leukoplakia]
    icd10: K13.21
    description: >-
      An older smoker, drinker, or chewer of tobacco or betel nut has a painless, persistent white patch inside the
      cheek, on the tongue or on the floor of the mouth, often noticed by a dentist. The plaque is well defined, flat
      or slightly thickened and leathery, and stays firmly adherent when scraped. Biopsy shows hyperkeratosis or
      dysplasia.
    frequency: very_rare
    min_age: 16
    peak_ages: [45, 75]
    female_share: 0.3
    keywords: >-
      white patch in mouth, cannot be scraped off, painless plaque, thickened rough area, inner cheek, side of tongue,
      floor of mouth, present for months, noticed by dentist, smoker, chewing tobacco, snuff, pipe, alcohol, betel,
      older man, well demarcated, leathery, fissured surface, adherent
    findings:
      always: [mouth_white_patches]
      usually: [smoker, duration=months, onset=gradual]
      often: [heavy_alcohol]
      sometimes: [chews_tobacco, duration=years, ex_smoker]
      occasionally: [sore_tongue, duration=weeks, recent_alcohol]
      against: [mouth_patches_wipe_off, fever, swollen_glands, weight_loss]

  herpetic_gingivostomatitis:
    name: Herpetic gingivostomatitis
    synonyms: [primary oral herpes]
    icd10: B00.2
    description: >-
      A toddler or young child has high fever, irritability, drooling, bad breath and refusal to eat or drink because
      of a very sore mouth, after contact with a cold sore. Clusters of small vesicles break into painful shallow
      ulcers on the gums, tongue, lips and front of the mouth, and on the skin around it. The gums are red, swollen
      and bleed easily, and neck nodes are tender.
    frequency: rare
    peak_ages: [0.5, 6]
    keywords: >-
      toddler with high fever, painful mouth sores, refusing to eat, refusing to drink, drooling, irritable, swollen
      red gums, bleeding gums, blisters on lips, clusters of vesicles, ulcers on tongue, front of mouth, hard palate,
      perioral vesicles, crusted lips, bad breath, fewer wet diapers, parent with cold sore, daycare, tender
      submandibular nodes, friable gingiva, dehydrated
    findings:
      always: [mouth_ulcers]
      usually: [fever, swollen_gums, irritability, poor_feeding, duration=days, swollen_glands, swollen_glands_neck,
        rash_around_mouth]
      often: [drooling, lip_blisters, bleeding_gums, high_fever, bad_breath, appetite_loss, sore_throat,
        painful_swallowing, onset=sudden]
      sometimes: [dehydration, malaise, sore_tongue, sick_contact, onset=gradual, rash, chills, headache,
        swallowing_difficulty, rash_vesicular, severe_pain, swollen_glands_tender]
      occasionally: [unable_to_drink, sweating, general_weakness, skin_redness]
      against: [rash_palms_soles, cough]

  salivary_stone:
    name: Salivary stone
    synonyms: [sialolithiasis]
    icd10: K11.5
    description: >-
      A middle-aged adult has recurrent painful swelling under one side of the jaw, or in front of the ear, that comes
      on at mealtimes or with sour food and subsides over an hour or two. Dehydration and drying drugs predispose. The
      submandibular gland is firm and tender, saliva flow is reduced, and a small hard lump is felt in the floor of
      the mouth along Wharton's duct (sialolithiasis).
    frequency: rare
    peak_ages: [30, 65]
    keywords: >-
      swelling under jaw when eating, pain at mealtimes, swells with sour food, thought of food, goes down after
      meals, recurrent one sided swelling, submandibular gland, cheek swelling, hard lump under tongue, gritty taste,
      dry mouth, dehydration, diuretics, anticholinergics, middle aged man, palpable in floor of mouth, wharton duct,
      reduced saliva flow, firm tender gland, bimanual palpation
    findings:
      always: [salivary_swelling]
      usually: [salivary_swelling_with_meals, intermittent, recurrent_episodes, lump_painful]
      often: [jaw_pain, facial_swelling, lump, duration=weeks, onset=sudden]
      sometimes: [neck_lump, dry_mouth, duration=days, duration=months, facial_pain, local_swelling, lump_hard,
        brief_episodes, symptoms_resolved]
      occasionally: [dehydration, diuretics, mouth_floor_swelling, eyelid_swelling, bad_breath, metallic_taste,
        swollen_glands_neck, neck_pain, painful_swallowing, smoker, anticholinergics]
      against: [fever, weight_loss]

  bacterial_sialadenitis:
    name: Acute bacterial sialadenitis
    synonyms: [suppurative parotitis, salivary gland infection]
    icd10: K11.21
    description: >-
      An elderly, dehydrated or postoperative patient with a dry mouth and poor oral hygiene develops sudden painful
      swelling of one parotid or submandibular gland, with fever, chills, a foul taste and pain on eating or opening
      the mouth. The gland in front of the ear is firm, red, warm and exquisitely tender, and massage expresses pus
      from Stensen's duct (suppurative parotitis).
    urgency: urgent
    frequency: rare
    peak_ages: [55, 90]
    keywords: >-
      painful swollen cheek, swelling in front of ear, angle of jaw, sudden one sided swelling, firm tender parotid,
      red warm overlying skin, pus from stensen duct, purulent saliva on massage, foul taste, fever, chills, pain
      chewing, trismus, dry mouth, dehydrated elderly, postoperative, nursing home, intubated, anticholinergics, poor
      oral hygiene, earlobe lifted, submandibular swelling
    findings:
      always: [salivary_swelling]
      usually: [facial_swelling, fever, duration=days, lump_painful]
      often: [facial_pain, jaw_pain, dry_mouth, dehydration, skin_redness, skin_warmth, pus, onset=sudden, lump,
        high_white_count, neck_lump]
      sometimes: [trismus, recent_surgery, frailty, salivary_swelling_with_meals, malaise, chills, diabetes,
        anticholinergics, onset=gradual, appetite_loss, headache, local_swelling, severe_pain, swollen_glands_neck]
      occasionally: [painful_swallowing, metallic_taste, sweating, general_weakness, rash, eyelid_swelling,
        tooth_decay]
      against: [unvaccinated, testicular_pain]

  cervical_lymphadenitis:
    name: Acute cervical lymphadenitis
    synonyms: [infected neck gland]
    icd10: L04.0
    description: >-
      A young child, after a sore throat, cold, or dental or scalp infection, develops fever and a painful lump on one
      side of the neck over a few days. The submandibular or anterior neck node is enlarged to several centimetres,
      tender, warm and mobile, with red overlying skin, and may become fluctuant. The child holds the head tilted.
      Staphylococci or streptococci are usual.
    frequency: uncommon
    peak_ages: [1, 12]
    keywords: >-
      tender neck lump, painful swollen gland, one side of neck, enlarging over days, fever, red warm overlying skin,
      fluctuant node, under jaw, submandibular node, anterior cervical node, holds head tilted, pain turning neck,
      recent sore throat, recent cold, bad tooth, scalp sore, impetigo, young child, irritable, poor appetite,
      malaise, firm mobile tender mass
    findings:
      always: [swollen_glands, swollen_glands_neck]
      usually: [swollen_glands_tender, fever, lump, neck_lump, lump_painful, duration=days, onset=gradual,
        neck_lump_side]
      often: [recent_cold, neck_pain, high_white_count]
      sometimes: [skin_redness, skin_warmth, sore_throat, malaise, recent_throat_infection, lump_fluctuant,
        irritability, chills, appetite_loss, headache, local_swelling, fatigue, lump_growing, worsening,
        painful_swallowing, lump_mobile]
      occasionally: [wry_neck, toothache, duration=weeks, sweating, general_weakness, runny_nose, cough, ear_pain,
        neck_stiffness, poor_feeding, red_throat]
      against: [weight_loss, night_sweats, swollen_glands_generalised, red_eye, lump_painless]

  thyroglossal_cyst:
    name: Thyroglossal duct cyst
    synonyms: [thyroglossal cyst]
    icd10: Q89.2
    description: >-
      A child or young adult has a painless, smooth, round lump in the midline of the front of the neck, near the
      hyoid bone, often noticed or enlarged after a cold. It is soft or tense, and moves upward on swallowing and on
      sticking out the tongue. When infected it becomes red and tender and may drain.
    frequency: very_rare
    peak_ages: [2, 25]
    keywords: >-
      midline neck lump, front of neck, moves up with swallowing, rises on tongue protrusion, sticking out tongue,
      near hyoid bone, above adam's apple, painless, smooth round, soft cystic, mobile, child, young adult, enlarged
      after a cold, sometimes red and tender, draining opening, mild swallowing discomfort
    findings:
      always: [lump, neck_lump, neck_lump_midline]
      usually: [lump_painless, lump_mobile, onset=gradual]
      often: [duration=months, local_swelling]
      sometimes: [duration=years, recent_cold, duration=weeks, lump_fluctuant]
      occasionally: [swallowing_difficulty, lump_transilluminates, swollen_glands, lump_painful, skin_redness]
      against: [weight_loss, fever, night_sweats, hoarseness, neck_lump_side]

  teething_discomfort:
    name: Teething
    synonyms: [teething syndrome]
    icd10: K00.7
    description: >-
      A baby of six months to two years is mildly fussy, drools heavily, chews on fingers and toys, rubs the gums or
      ear and sleeps restlessly for a few days. The cheeks are flushed, with a dribble rash on the chin. The gum is
      swollen and tender over an erupting tooth. The baby is otherwise well and consolable, with a temperature under
      38.
    frequency: rare
    min_age: 0.25
    max_age: 3
    peak_ages: [0.4, 2]
    keywords: >-
      drooling baby, chewing on everything, gnawing fingers, biting toys, swollen gums, red tender gum, tooth coming
      through, white bump on gum, fussy, cranky, clingy, waking at night, flushed cheek, rubbing ear, dribble rash on
      chin, slightly warm, eating less solids, soothed by cold ring, playful between, lower incisors, months old
    findings:
      always: [teething]
      usually: [drooling, irritability, swollen_gums, duration=days]
      often: [onset=gradual, worse_at_night]
      sometimes: [insomnia, appetite_loss, poor_feeding, flushing, ear_pain, rash_around_mouth, intermittent]
      occasionally: [inconsolable_crying, diarrhoea, runny_nose, duration=weeks]
      against: [high_fever, lethargic_child, eardrum_red, mouth_ulcers, vomiting, stridor]

  deviated_nasal_septum:
    name: Deviated nasal septum
    icd10: J34.2
    description: >-
      An adult, often with a previous broken nose, has long-standing constant blockage of one nostril, worse with
      exercise, colds or lying on one side, with snoring, mouth breathing, crusting, nosebleeds and recurrent sinus
      infections. The nose may look crooked. The septum is bent or spurred to one side, with an enlarged turbinate
      opposite.
    urgency: routine
    frequency: rare
    peak_ages: [16, 55]
    keywords: >-
      one nostril always blocked, one sided nasal obstruction, for years, old broken nose, sports injury, crooked
      nose, hard to breathe through nose, worse lying on side, worse exercising, snoring, mouth breathing, recurrent
      nosebleeds, crusting, recurrent sinus infections, sprays ineffective, septum bent to one side, septal spur,
      enlarged opposite turbinate, cottle maneuver
    findings:
      always: [nasal_congestion]
      usually: [nasal_congestion_one_sided, crooked_nose, duration=years]
      often: [snoring, mouth_breathing, constant, runny_nose]
      sometimes: [nosebleed, face_injury, facial_pain, headache, postnasal_drip, frequent_infections, duration=months,
        onset=gradual]
      occasionally: [smell_or_taste_loss, dry_mouth, insomnia]
      against: [fever, sneezing, itchy_nose]

  ear_barotrauma:
    name: Ear barotrauma
    icd10: T70.0XXA
    description: >-
      During aircraft descent or a scuba dive, often with a cold, the patient has trouble equalising and feels sudden
      severe ear pain and pressure, followed by muffled hearing, ringing and sometimes dizziness or bleeding. The
      eardrum is retracted, red or bruised, with blood or fluid behind it (haemotympanum) or a small tear.
    urgency: routine
    frequency: very_rare
    peak_ages: [12, 55]
    keywords: >-
      ear pain during descent, airplane landing, after flight, scuba diving, could not equalize, flew with a cold,
      hyperbaric chamber, intense ear pressure, blocked ear, muffled hearing, sudden pop, ringing, dizziness, blood
      from ear, retracted eardrum, hemotympanum, blood behind drum, bruised membrane, congestion
    findings:
      always: [pressure_change]
      usually: [ear_pain, ear_fullness, onset=sudden]
      often: [hearing_loss, duration=hours, duration=days]
      sometimes: [tinnitus, dizziness, recent_cold, ear_popping, eardrum_red, eardrum_fluid, severe_pain,
        recent_travel, nasal_congestion]
      occasionally: [eardrum_perforated, ear_discharge]
      against: [fever]

  vocal_cord_paralysis:
    name: Vocal cord paralysis
    icd10: J38.00
    description: >-
      After thyroid, neck or chest surgery or intubation, or with a lung or mediastinal tumour injuring the recurrent
      laryngeal nerve, the voice becomes weak, breathy and hoarse and tires quickly. There is a feeble bovine cough
      and choking on liquids; when both sides are affected there is stridor. Laryngoscopy shows an immobile fold lying
      near the midline.
    urgency: routine
    frequency: very_rare
    peak_ages: [45, 80]
    keywords: >-
      weak breathy voice, hoarse since surgery, after thyroidectomy, neck operation, chest surgery, intubation, cannot
      project voice, runs out of air talking, vocal fatigue, chokes on liquids, coughs when drinking, weak bovine
      cough, stridor, lung tumor, viral illness, neck scar, immobile fold, paramedian position
    findings:
      always: [hoarseness]
      usually: [constant, duration=weeks]
      often: [previous_neck_surgery, recent_surgery, swallowing_difficulty]
      sometimes: [choking, cough, breathlessness, throat_clearing, cancer, duration=months, onset=sudden]
      occasionally: [stridor, previous_intubation, smoker]
      against: [fever, sore_throat, runny_nose]

  branchial_cyst:
    name: Branchial cyst
    icd10: Q18.0
    description: >-
      An older child or young adult has a painless, smooth, soft, fluctuant lump on one side of the upper neck, at the
      anterior border of the sternocleidomastoid muscle, which appears or enlarges after a cold. It stays still on
      swallowing and tongue protrusion. A small skin pit may leak mucus, and aspirated fluid contains cholesterol
      crystals.
    urgency: routine
    frequency: very_rare
    peak_ages: [8, 35]
    keywords: >-
      lump on side of neck, lateral neck mass, anterior to sternocleidomastoid, below angle of jaw, painless, smooth,
      soft fluctuant, stays still on swallowing, appeared after a cold, enlarges with infections, teenager, young
      adult, child, small draining pit, mucus from skin opening, slowly growing, recurrent tenderness
    findings:
      always: [lump, neck_lump, neck_lump_side]
      usually: [lump_painless, lump_mobile, onset=gradual, duration=months]
      often: [lump_fluctuant, recent_cold, duration=weeks, local_swelling]
      sometimes: [lump_growing, recurrent_episodes, duration=years]
      occasionally: [swollen_glands, draining_sinus, lump_painful]
      against: [neck_lump_midline, weight_loss, night_sweats, fever]

  parotid_tumour:
    name: Parotid tumour
    synonyms: [pleomorphic adenoma]
    icd10: D11.0
    description: >-
      A middle-aged adult has a painless lump in front of or below the ear, at the angle of the jaw, growing slowly
      over months to years and lifting the earlobe. It is firm, smooth, well defined and mobile, usually a pleomorphic
      adenoma, or a softer Warthin's tumour in older smokers. Rapid growth, pain, fixation or facial weakness suggests
      malignancy.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    keywords: >-
      painless lump in front of ear, lump at angle of jaw, below earlobe, slow growing, over years, cheek mass, firm,
      rubbery, mobile, well circumscribed, nontender, one sided, noticed shaving, earlobe pushed out, facial movement
      intact, middle aged woman, older male smoker, previous radiation
    findings:
      always: [salivary_swelling, lump, onset=gradual]
      usually: [lump_painless]
      often: [lump_mobile, lump_growing, facial_swelling, duration=months, duration=years, local_swelling]
      sometimes: [neck_lump, smoker, lump_hard]
      occasionally: [eyelid_swelling, duration=weeks, facial_droop]
      against: [fever, salivary_swelling_with_meals, lump_painful]

  gingivitis:
    name: Gingivitis
    icd10: K05.10
    description: >-
      A teenager or adult with poor brushing, braces, pregnancy or diabetes has gums that bleed on brushing or
      flossing, with mild soreness and bad breath. The gum margins are red, puffy and shiny, with plaque and tartar
      along the gumline, and bleed on gentle probing. The teeth are firm.
    urgency: routine
    frequency: rare
    peak_ages: [14, 50]
    keywords: >-
      gums bleed when brushing, bleeding on flossing, pink in sink, red puffy gums, swollen gum margins, tender gums,
      bad breath, plaque buildup, tartar, infrequent brushing, braces, pregnancy, teenager, smoker, diabetes, overdue
      dental cleaning, shiny gingiva, swollen papillae, bleeds on probing, teeth firm
    findings:
      always: [bleeding_gums]
      usually: [swollen_gums, onset=gradual]
      often: [bad_breath, tooth_decay, duration=weeks, duration=months]
      sometimes: [smoker, pregnant]
      occasionally: [duration=years, diabetes]
      against: [fever, easy_bruising, toothache]

  geographic_tongue:
    name: Geographic tongue
    icd10: K14.1
    description: >-
      A well person notices map-like patches on the tongue that change shape and position over days, painless or
      stinging with spicy or acidic food. Smooth, red, depapillated areas have raised, wavy white borders on the top
      and sides of the tongue, which may also be fissured (benign migratory glossitis).
    urgency: routine
    frequency: very_rare
    keywords: >-
      map like patches on tongue, smooth red patches, white wavy borders, patches move around, change shape daily,
      come and go, bald areas, loss of papillae, stings with spicy food, acidic food, mostly painless, fissured
      tongue, psoriasis, atopy, dorsum of tongue, worried by appearance
    findings:
      always: [map_like_tongue]
      often: [recurrent_episodes, worse_with_spicy_food, sore_tongue, duration=months, duration=weeks]
      sometimes: [mouth_white_patches, burning_pain, psoriasis, duration=years, intermittent]
      against: [fever, weight_loss]

  bacterial_tracheitis:
    name: Bacterial tracheitis
    icd10: J04.10
    description: >-
      A young child with several days of a cold and barking cough suddenly deteriorates, with high fever, a toxic
      appearance, stridor, a painful brassy cough and thick purulent secretions. The child can lie flat and swallow,
      but responds poorly to nebulised adrenaline and steroids. Endoscopy shows a ragged trachea lined with pus and
      pseudomembranes, usually staphylococcal.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [1, 8]
    keywords: >-
      barking cough then high fever, sudden worsening after viral illness, toxic appearing child, stridor, biphasic
      stridor, thick purulent secretions, painful cough, hoarse, respiratory distress, retractions, nebulized
      epinephrine failed, steroids failed, tender trachea, able to lie flat, recent flu, preschool, lethargic
    findings:
      always: [fever, stridor]
      usually: [high_fever, cough, cough_barking, looks_very_ill, recent_cold, respiratory_distress, duration=days,
        breathlessness]
      often: [worse_after_improving, hoarseness, productive_cough, worsening, malaise, fatigue]
      sometimes: [chills, appetite_loss, headache, muscle_pain, runny_nose]
      occasionally: [sweating, general_weakness]
      against: [drooling]

  chronic_laryngitis:
    name: Chronic laryngitis
    synonyms: [reflux laryngitis]
    icd10: J37.0
    description: >-
      A smoker, heavy voice user, or patient with acid reflux, postnasal drip or a steroid inhaler has more than three
      weeks of fluctuating hoarseness, with a low, rough voice that tires, constant throat clearing, a dry cough and
      throat irritation. Laryngoscopy shows diffusely red, thickened or oedematous vocal cords that move normally.
    urgency: routine
    frequency: rare
    peak_ages: [35, 70]
    keywords: >-
      hoarse for weeks, persistent rough voice, low pitched voice, voice tires, constant throat clearing, dry throat,
      tickly cough, sticky mucus, lump sensation, worse in morning, fluctuates, smoker, acid reflux, heartburn,
      alcohol, steroid inhaler, dust and fumes, heavy voice use, postnasal drip, red thickened folds
    findings:
      always: [hoarseness]
      usually: [throat_clearing, duration=months, onset=gradual]
      often: [heartburn, smoker, cough, dry_cough, lump_in_throat_feeling]
      sometimes: [voice_overuse, sore_throat, worse_in_morning, postnasal_drip, burning_pain, ex_smoker,
        reflux_disease, duration=years, duration=weeks]
      occasionally: [chest_pain, indigestion, swallowing_difficulty, inhaled_steroids]
      against: [fever, weight_loss, swollen_glands]

  chronic_tonsillitis:
    name: Chronic tonsillitis
    synonyms: [tonsil stones]
    icd10: J35.01
    description: >-
      A child or young adult has repeated sore throats, many times a year, with persistent throat discomfort, bad
      breath and coughing up of small, smelly, white lumps (tonsil stones). The tonsils are enlarged or scarred and
      pitted, with cheesy debris in deep crypts, and the glands at the jaw angle remain enlarged.
    urgency: routine
    frequency: very_rare
    peak_ages: [6, 30]
    keywords: >-
      recurrent sore throats, several episodes each year, repeated antibiotics, persistent throat discomfort, bad
      breath, tonsil stones, coughs up white smelly lumps, something stuck in throat, bad taste, missed school,
      snoring, fatigue, enlarged cryptic tonsils, cheesy debris in crypts, scarred tonsils, red anterior pillars,
      persistent jugulodigastric nodes
    findings:
      always: [sore_throat, recurrent_episodes]
      usually: [swollen_tonsils, bad_breath, previous_tonsillitis]
      often: [painful_swallowing, swollen_glands, snoring, tonsil_exudate, duration=months, duration=years,
        intermittent, tonsil_stones]
      sometimes: [fever, lump_in_throat_feeling, swallowing_difficulty, recent_antibiotics, recent_throat_infection]
      occasionally: [chills, ear_pain, duration=weeks]
      against: [weight_loss, cough]

  rhinitis_medicamentosa:
    name: Rebound nasal congestion
    synonyms: [rhinitis medicamentosa]
    icd10: T48.5X5A
    description: >-
      An adult who began an over-the-counter decongestant nasal spray such as oxymetazoline, xylometazoline or
      phenylephrine for a cold has used it daily for weeks or months. The nose is severely and constantly blocked,
      with ever shorter relief and ever more frequent spraying. The mucosa is beefy red, swollen and friable.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 55]
    keywords: >-
      decongestant spray for weeks, oxymetazoline, afrin, xylometazoline, otrivin, phenylephrine spray, uses spray
      many times daily, relief wears off sooner, cannot sleep unless sprayed, constantly blocked nose, worse on
      stopping, began with a cold, mouth breathing, snoring, dry nose, beefy red swollen mucosa, friable turbinates,
      nosebleeds
    findings:
      always: [nasal_congestion, decongestant_spray]
      usually: [constant, worsening]
      often: [duration=weeks, duration=months, mouth_breathing, recent_cold, runny_nose]
      sometimes: [nosebleed, snoring, insomnia]
      occasionally: [duration=years]
      against: [fever, sneezing, itchy_nose]

  angular_cheilitis_disease:
    name: Angular cheilitis
    icd10: K13.0
    description: >-
      An elderly denture wearer, a lip licker, or someone with iron or B vitamin deficiency or diabetes has sore
      cracks at the corners of the mouth, which split and sting on opening wide. Both commissures are red, moist,
      macerated, fissured and crusted (perleche), often colonised by Candida or staphylococci.
    urgency: routine
    frequency: very_rare
    keywords: >-
      cracks at corners of mouth, split mouth corners, sore fissures, painful opening mouth, red crusted commissures,
      macerated, burning, bleeds, both sides, lip licking, drooling, loose dentures, elderly, iron deficiency, poor
      diet, diabetes, isotretinoin, lip balm ineffective, cold weather, sore tongue
    findings:
      always: [cracked_lips]
      often: [burning_pain, rash_around_mouth, mouth_ulcers, duration=weeks, onset=gradual]
      sometimes: [low_ferritin, diabetes, poor_diet, drooling, recurrent_episodes, skin_redness, dentures]
      against: [fever, rash_vesicular]

  oropharyngeal_cancer:
    name: Oropharyngeal cancer
    synonyms: [tonsil cancer]
    icd10: C10.9
    description: >-
      A middle-aged man with human papillomavirus exposure, or an older smoker and drinker, has a painless, firm,
      enlarging neck lump, with persistent one-sided sore throat, referred earache, painful swallowing, a muffled
      voice, blood-stained saliva and weight loss. One tonsil is enlarged, hard or ulcerated, or there is a mass at
      the base of the tongue.
    urgency: routine
    must_not_miss: true
    frequency: very_rare
    peak_ages: [48, 75]
    female_share: 0.22
    keywords: >-
      persistent one sided sore throat, painless neck mass, enlarging neck lump, one tonsil larger, ulcerated tonsil,
      tongue base mass, painful swallowing, food sticks, referred earache, muffled voice, blood in saliva, weight
      loss, bad breath, trismus, antibiotics failed, middle aged man, hpv, many sexual partners, smoker, heavy
      alcohol, firm fixed node
    findings:
      usually: [sore_throat, sore_throat_one_sided, neck_lump, duration=months, onset=gradual, neck_lump_side]
      often: [painful_swallowing, swallowing_difficulty, ear_pain, smoker, weight_loss, swollen_glands, lump_painless,
        biopsy_malignant]
      sometimes: [heavy_alcohol, muffled_voice, swollen_tonsils, appetite_loss, local_swelling, ex_smoker,
        duration=years, duration=weeks, lump_hard, lump_growing]
      occasionally: [mouth_ulcers, coughing_blood]
      against: [fever, runny_nose]

  pulpitis:
    name: Pulpitis
    icd10: K04.01
    description: >-
      A person with a deep cavity, cracked tooth or recent filling has sharp then throbbing toothache, set off by hot,
      cold or sweet drinks and lingering for minutes afterwards. It comes spontaneously, is worse lying down at night,
      radiates to the ear or temple and is hard to localise. The tooth is decayed and reacts strongly to cold, while
      the gum and face look normal.
    urgency: routine
    frequency: rare
    peak_ages: [12, 60]
    keywords: >-
      severe toothache, lingering pain after cold, pain with hot drinks, spontaneous throbbing, wakes at night, worse
      lying down, sharp shooting tooth pain, hard to localize, radiates to ear, jaw and temple, sweets trigger, sips
      cold water for relief, deep cavity, recent filling, cracked tooth, painkillers barely help, carious molar,
      exaggerated cold response
    findings:
      always: [toothache]
      usually: [tooth_decay, worse_in_heat, severe_pain, duration=days, toothache_with_hot_or_cold]
      often: [worse_in_cold, worse_at_night, worse_lying_down, constant]
      sometimes: [jaw_pain, ear_pain, worsening, shooting_pain, intermittent, onset=gradual, facial_pain]
      occasionally: [insomnia, recent_dental_work, headache, duration=weeks, duration=hours, onset=sudden, bad_breath]
      against: [fever, facial_swelling]
