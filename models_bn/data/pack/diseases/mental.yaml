# Mental health, substance use, eating, sleep and development.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  depression:
    name: Major depression
    synonyms: [depression, major depressive disorder]
    icd10: F32.9
    description: >-
      For at least two weeks a person feels sad, down, empty or hopeless most of the day, nearly every day, and has
      lost interest and pleasure in hobbies, friends and sex (anhedonia). They are tired, with low energy, poor
      concentration, insomnia with early morning waking or oversleeping, and changed appetite and weight. They feel
      worthless, guilty and a burden, cry easily, withdraw, miss work and may think of death or suicide. Older people
      complain of aches or poor memory. The affect is flat or tearful, with poor eye contact, soft slow speech and
      psychomotor retardation.
    urgency: routine
    frequency: common
    peak_ages: [16, 70]
    female_share: 0.64
    keywords: >-
      feeling sad, low mood, feeling down, depressed mood, most of the day, nearly every day, lost interest,
      anhedonia, stopped hobbies, nothing is enjoyable, hopeless, worthless, guilt, feels like a burden, empty, crying
      spells, tearful, tired all the time, low energy, lacks motivation, hard to get out of bed, early morning
      awakening, trouble sleeping, sleeping too much, poor appetite, weight loss, overeating, poor concentration,
      indecisive, forgetful, irritable, withdrawn from friends, missing work, falling grades, low libido, vague aches,
      thoughts of death, better off dead, for several weeks, divorce, job loss, lives alone, previous episode,
      sertraline, fluoxetine, psychomotor retardation, slow soft speech, flat affect, constricted affect, poor eye
      contact, unkempt
    findings:
      always: [previous_depression]
      usually: [loss_of_interest, fatigue, insomnia, poor_concentration, onset=gradual, hopelessness, low_mood]
      often: [appetite_loss, social_withdrawal, duration=months, duration=weeks, oversleeping, suicidal_thoughts,
        stress, poor_performance, irritability, anxiety, slowed_down, unrefreshing_sleep, constant, flat_affect]
      sometimes: [weight_loss, mental_illness, low_libido, family_history_mental_illness, daytime_sleepiness,
        memory_loss, increased_appetite, weight_gain, headache, malaise, general_weakness, poor_diet, suicidal_intent,
        worsening, agitation, antidepressants, worse_in_morning, recurrent_episodes, muscle_pain]
      occasionally: [self_harm, bereavement, duration=years, heavy_alcohol, constipation, mood_swings, back_pain,
        poisoning, poor_social_contact, losing_daily_skills, prefers_solitude, anger_outbursts, dizziness,
        abdominal_pain, nausea, psychological_trauma, sedentary, smoker, erectile_dysfunction,
        many_unexplained_symptoms, widespread_pain]
      against: [elevated_mood, tsh_high, fever, recent_birth]

  suicidal_crisis:
    name: Suicidal crisis
    synonyms: [suicidal ideation, suicide risk]
    icd10: R45.851
    description: >-
      A person feels hopeless, trapped and a burden, says they want to die or that others would be better off, and has
      thoughts, intent or a plan to kill themselves or end their life. They may have written a note, given away
      possessions, stockpiled pills, obtained a gun or rope, or harmed themselves. Previous attempts, mental illness,
      heavy drinking, isolation and a recent break-up, bereavement or job loss are common.
    urgency: emergency
    must_not_miss: true
    frequency: uncommon
    peak_ages: [14, 55]
    keywords: >-
      wants to die, wants to end it all, thoughts of killing himself, kill herself, suicidal ideation, has a plan,
      intent, wrote a note, goodbye messages, giving away possessions, put affairs in order, stockpiling pills, bought
      a gun, access to firearm, rope, jump from bridge, researching methods, previous attempt, overdose, cut wrists,
      self harm, hopeless, trapped, unbearable pain, burden to family, better off dead, life feels pointless, sudden
      calm, agitated, sleepless, drinking heavily, recent breakup, lost job, debts, bullied, bereaved, isolated,
      psychiatric discharge, brought by police, tearful, forearm scars
    findings:
      always: [suicidal_thoughts]
      usually: [suicidal_intent, hopelessness, low_mood, mental_illness]
      often: [self_harm, stress, duration=days, insomnia, loss_of_interest, anxiety, social_withdrawal]
      sometimes: [recent_alcohol, drug_use, agitation, antidepressants, duration=hours, appetite_loss, fatigue,
        poor_concentration, irritability, duration=weeks, duration=months, worsening, impulsivity,
        psychological_trauma, heavy_alcohol, unstable_relationships, flat_affect, poor_performance]
      occasionally: [bereavement, thoughts_of_harming_others, poisoning, hallucinations, mood_swings, weight_loss,
        family_history_mental_illness]
      against: [fever]

  generalised_anxiety_disorder:
    name: Generalised anxiety disorder
    synonyms: [anxiety, GAD]
    icd10: F41.1
    description: >-
      For six months or more, an adult has excessive, uncontrollable worry on most days about many everyday things,
      such as work, money, health, family and the children's safety, always expecting the worst. They feel nervous,
      restless, keyed up or on edge, irritable and easily fatigued, with poor concentration, muscle tension in the
      neck and shoulders, headaches and trouble falling asleep because of racing worries. Sweating, palpitations and
      an upset stomach are common. They look tense and fidgety, and physical examination and thyroid tests are normal.
    urgency: routine
    frequency: common
    peak_ages: [18, 60]
    female_share: 0.66
    keywords: >-
      constant worry, worries about everything, excessive worrying, cannot control worry, work money health family,
      always anxious, nervous, on edge, keyed up, restless, cannot relax, expects the worst, overthinking, racing
      thoughts at night, sense of dread, muscle tension, tight neck and shoulders, jaw clenching, headaches, easily
      tired, poor concentration, mind goes blank, irritable, snaps at family, trouble falling asleep, unrefreshing
      sleep, upset stomach, nausea, loose stools, palpitations, sweaty palms, trembling, dry mouth, lump in throat,
      most days, more than six months, always been a worrier, seeks reassurance, affects work, wine to calm down,
      fidgety, wringing hands, tense posture, buspirone, escitalopram
    findings:
      always: [anxiety, constant_worry]
      usually: [insomnia, onset=gradual, light_headedness]
      often: [poor_concentration, irritability, fatigue, stress, agitation, duration=months, muscle_tension,
        inner_restlessness, palpitations, headache, unrefreshing_sleep, duration=years]
      sometimes: [muscle_pain, sweating, tremor, dizziness, nausea, mental_illness, muscle_cramps, breathlessness,
        indigestion, malaise, family_history_mental_illness, racing_thoughts, low_mood, poor_performance, constant,
        worsening, chest_tightness, neck_pain, sense_of_doom, abdominal_pain, panic_attacks]
      occasionally: [general_weakness, dry_mouth, diarrhoea, high_caffeine, chest_pain, numbness, duration=weeks,
        urinary_frequency, shoulder_pain, appetite_loss, memory_loss, lump_in_throat_feeling, teeth_grinding,
        sweaty_palms, back_pain, social_withdrawal, perfectionism, daytime_sleepiness, bloating, flushing,
        social_fear, health_worry]
      against: [weight_loss, tsh_low, fever, flashbacks]

  panic_disorder:
    name: Panic disorder
    synonyms: [panic attack, hyperventilation attack]
    icd10: F41.0
    description: >-
      A young adult has recurrent, unexpected attacks of intense fear that come out of the blue, peak within ten
      minutes and pass within half an hour. The heart pounds or races, with chest tightness, shortness of breath,
      choking, sweating, trembling, dizziness, nausea, tingling of the fingers and lips, unreality and a sense of
      impending doom, dying, going crazy or losing control. They worry constantly about the next attack, avoid places
      where one occurred and attend emergency departments repeatedly. Examination and ECG are normal.
    urgency: routine
    frequency: common
    peak_ages: [16, 48]
    female_share: 0.68
    keywords: >-
      sudden intense fear, panic attacks, out of the blue, unexpected episodes, racing heart, pounding heart,
      palpitations, chest tightness, chest pain, short of breath, smothering, choking feeling, hyperventilating,
      sweating, trembling, shaking, dizzy, lightheaded, about to faint, tingling fingers, numb around mouth, hot
      flashes, chills, nausea, feels unreal, detached, fear of dying, impending doom, losing control, going crazy,
      thinks having heart attack, peaks within minutes, subsides by itself, recurrent episodes, wakes from sleep
      terrified, worries about next attack, avoids places, while driving, in supermarket, repeated emergency visits,
      well between episodes, young woman, stress, caffeine, alprazolam, anxious appearing
    findings:
      usually: [anxiety, panic_attacks, palpitations, breathlessness, onset=sudden, recurrent_episodes,
        light_headedness, sense_of_doom]
      often: [sweating, tremor, dizziness, chest_tightness, brief_episodes, numbness, tachycardia, stress,
        duration=hours, intermittent, chest_pain, symptoms_resolved, breathlessness_sudden, breathlessness_at_rest,
        palpitations_abrupt, numbness_hand, chest_pain_at_rest, chest_pain_central]
      sometimes: [feeling_unreal, numbness_around_mouth, nausea, fear_of_going_out, tachypnoea, mental_illness,
        duration=months, duration=weeks, chills, family_history_mental_illness, hot_flushes, constant_worry, insomnia,
        health_worry, choking, flushing, dry_mouth, lump_in_throat_feeling, agitation, sweaty_palms, duration=days,
        fatigue, general_weakness]
      occasionally: [tetany, high_caffeine, avoids_reminders, headache, blurred_vision, low_mood, poor_concentration,
        abdominal_pain, poor_performance, social_withdrawal, muscle_tension, unsteadiness, arrived_by_ambulance]
      against: [low_oxygen, fever, ecg_ischaemia, wheeze, troponin_raised]

  social_anxiety_disorder:
    name: Social anxiety disorder
    synonyms: [social phobia]
    icd10: F40.10
    description: >-
      A teenager or young adult has a long-standing intense fear of being watched, judged, embarrassed or humiliated
      when speaking in public, giving presentations, meeting strangers, going to parties or eating in front of others.
      They blush, sweat, tremble and have palpitations, dread events for weeks and avoid them or drink to cope,
      harming study and career. They recognise the fear is excessive and are comfortable with family.
    urgency: routine
    frequency: rare
    peak_ages: [13, 35]
    keywords: >-
      fear of being judged, fear of embarrassment, humiliation, scrutiny, public speaking, presentations, speaking in
      class, meeting new people, avoids parties, eating in front of others, phone calls, public restrooms, dating, job
      interviews, blushing, sweating, shaky voice, trembling, racing heart, mind goes blank, nausea before events,
      dreads for weeks, replays conversations, thinks people will laugh, very shy, wants friends, turned down
      promotion, skips class, drinks before socializing, comfortable with family, knows fear is excessive, since
      adolescence, poor eye contact, stage fright
    findings:
      always: [anxiety, social_fear]
      usually: [social_withdrawal, duration=years, onset=gradual]
      often: [flushing, sweating, tremor, palpitations, fear_of_rejection]
      sometimes: [poor_performance, panic_attacks, nausea, low_mood, duration=months, avoids_reminders,
        recurrent_episodes, stress, sweaty_palms, dry_mouth, specific_fear, poor_concentration, poor_social_contact]
      occasionally: [dizziness, heavy_alcohol, insomnia, stammering, breathlessness, chest_tightness, muscle_tension,
        prefers_solitude, abdominal_pain, family_history_mental_illness]
      against: [delusions, hallucinations]

  agoraphobia:
    name: Agoraphobia
    synonyms: [fear of open or crowded places]
    icd10: F40.00
    description: >-
      An adult fears and avoids crowds, queues, shops, cinemas, buses, trains, bridges, open spaces and leaving home
      alone, because escape might be difficult or help unavailable should they panic or collapse. For six months or
      more they have needed a companion to go out, rely on deliveries and may become housebound.
    urgency: routine
    frequency: rare
    peak_ages: [20, 50]
    female_share: 0.7
    keywords: >-
      afraid to leave home, housebound, avoids crowds, buses and trains, public transport, shopping malls, standing in
      line, open spaces, parking lots, bridges, theaters, enclosed places, escape might be difficult, help
      unavailable, fears being trapped, fears collapsing in public, needs companion, groceries delivered, works from
      home, sits near exit, feels safe at home, earlier panic attacks, racing heart outside, dizzy, sweating, quit
      job, for months
    findings:
      always: [anxiety, fear_of_going_out]
      usually: [duration=months]
      often: [panic_attacks, social_withdrawal, palpitations, onset=gradual, avoids_reminders]
      sometimes: [sweating, dizziness, breathlessness, low_mood, duration=years, duration=weeks, tremor,
        sense_of_doom, poor_performance, recurrent_episodes, worsening, depends_on_others, chest_tightness, nausea]
      occasionally: [chest_pain, feeling_unreal, insomnia, social_fear, specific_fear]
      against: [delusions, flashbacks]

  obsessive_compulsive_disorder:
    name: Obsessive-compulsive disorder
    synonyms: [OCD]
    icd10: F42.9
    description: >-
      A teenager or young adult has recurrent, intrusive, unwanted thoughts, images or doubts about germs,
      contamination, harm, sex or symmetry, and relieves the anxiety by repetitive rituals: hand washing, cleaning,
      checking locks and the stove, counting, ordering, arranging or praying. These take hours each day and make them
      late for work or school. They know the behaviour is irrational, are distressed and cannot stop. The hands may be
      red, dry and cracked.
    urgency: routine
    frequency: uncommon
    peak_ages: [12, 40]
    keywords: >-
      intrusive thoughts, unwanted images, obsessions, compulsions, rituals, repeated hand washing, fear of germs,
      contamination, long showers, excessive cleaning, checking locks, checks stove repeatedly, returns home to check,
      counting, tapping, repeating words silently, praying, arranging symmetrically, must feel just right, rereading,
      rewriting, fear of harming someone, blasphemous thoughts, constant doubt, something bad will happen, anxious if
      prevented, temporary relief, takes hours daily, late for work, knows it is irrational, cannot stop, ashamed,
      distressed, seeks reassurance, avoids doorknobs, raw chapped hands, cracked red skin, tics, clomipramine,
      fluvoxamine
    findings:
      always: [obsessions, compulsions]
      usually: [anxiety, onset=gradual]
      often: [duration=years, duration=months, poor_performance, worsening, repetitive_behaviour]
      sometimes: [low_mood, insomnia, social_withdrawal, dry_skin, stress, family_history_mental_illness,
        poor_concentration, new_skin_product, hopelessness, perfectionism, constant_worry, irritability, rash_hands,
        recurrent_episodes]
      occasionally: [tics, duration=weeks, hoarding, skin_picking, skin_redness, fatigue, agitation, specific_fear,
        thoughts_of_harming_others, suicidal_thoughts]
      against: [hallucinations, delusions]

  post_traumatic_stress_disorder:
    name: Post-traumatic stress disorder
    synonyms: [PTSD]
    icd10: F43.10
    description: >-
      More than a month after combat, assault, rape, abuse, a serious accident or disaster, a veteran or other
      survivor keeps reliving the event in flashbacks, nightmares and intrusive memories. They avoid reminders, places
      and talk of it, feel numb, detached and guilty, and lose interest in life. They are hypervigilant, on guard,
      jumpy and easily startled by loud noises, with irritability, angry outbursts, poor sleep and concentration, and
      often drink heavily.
    urgency: routine
    frequency: uncommon
    peak_ages: [18, 60]
    female_share: 0.6
    keywords: >-
      flashbacks, nightmares, reliving the event, intrusive memories, combat veteran, deployment, explosion, sexual
      assault, rape, car crash, robbery, witnessed death, domestic violence, refugee, first responder, months ago,
      avoids reminders, avoids driving, refuses to talk about it, avoids crowds, hypervigilant, always on guard,
      easily startled, jumpy, loud noises, fireworks, sits facing door, irritable, angry outbursts, trouble sleeping,
      wakes sweating, poor concentration, emotionally numb, detached from family, lost interest, survivor guilt,
      blames self, world is unsafe, memory gaps, racing heart at triggers, drinking to cope, reckless, prazosin
    findings:
      always: [psychological_trauma]
      usually: [flashbacks, avoids_reminders, hypervigilance, insomnia, duration=months]
      often: [anxiety, irritability, poor_concentration, social_withdrawal, low_mood, loss_of_interest,
        anger_outbursts, stress, amnesia]
      sometimes: [feeling_unreal, heavy_alcohol, palpitations, duration=years, agitation, fatigue, night_terrors,
        panic_attacks, poor_performance, duration=weeks, road_accident, flat_affect, hopelessness, sweating,
        strong_startle, unrefreshing_sleep, recurrent_episodes, mood_swings, night_sweats, memory_loss, headache]
      occasionally: [suicidal_thoughts, assault, sexual_assault, drug_use, fear_of_going_out, suspiciousness,
        muscle_tension, tremor, appetite_loss, breathlessness, violent_behaviour, bereavement, unstable_relationships]
      against: [duration=days, elevated_mood]

  acute_stress_reaction:
    name: Acute stress reaction
    synonyms: [acute stress disorder]
    icd10: F43.0
    description: >-
      Within days and for less than a month after experiencing or witnessing an assault, crash, fire, robbery or
      violent death, a person feels dazed, numb, detached or unreal, with patchy memory of the event. They have
      flashbacks, nightmares and intrusive images, avoid reminders, sleep badly and are anxious, on guard and easily
      startled.
    urgency: routine
    frequency: rare
    peak_ages: [15, 60]
    keywords: >-
      days after traumatic event, last week, recent assault, recent car accident, witnessed shooting, house fire,
      disaster, in a daze, in shock, numb, feels unreal, detached, outside own body, cannot recall parts, flashbacks,
      nightmares, intrusive images, keeps replaying, avoids the scene, jumpy, startles easily, hypervigilant, cannot
      sleep, irritable, poor concentration, tearful, trembling, palpitations, less than a month, off work since
    findings:
      always: [psychological_trauma]
      usually: [anxiety, insomnia, duration=days]
      often: [flashbacks, hypervigilance, feeling_unreal, avoids_reminders, poor_concentration, onset=sudden, stress,
        duration=weeks, irritability]
      sometimes: [agitation, palpitations, low_mood, night_terrors, road_accident, flat_affect, amnesia,
        social_withdrawal, tremor, sweating, fatigue, appetite_loss, panic_attacks, strong_startle, poor_performance]
      occasionally: [assault, sexual_assault, headache, nausea, hopelessness, bereavement, confusion,
        loss_of_interest]
      against: [duration=months, duration=years]

  adjustment_disorder:
    name: Adjustment disorder
    synonyms: [stress reaction]
    icd10: F43.20
    description: >-
      Within three months of an identifiable life stress, such as a break-up, divorce, job loss, move, starting
      college or a new diagnosis, a person becomes low, tearful, worried or irritable out of proportion to the event.
      They are preoccupied with it and struggle at work, school or socially, but still enjoy some things, with
      appetite and self-worth largely preserved. It settles within six months of the stress ending.
    urgency: routine
    frequency: uncommon
    peak_ages: [15, 65]
    keywords: >-
      since the breakup, after losing job, recent move, started college, divorce, new diagnosis, retirement, financial
      trouble, conflict with boss, new school, identifiable stressor, life change, began weeks afterwards, struggling
      to cope, overwhelmed, stressed, sad, tearful, worried, nervous, irritable, keeps thinking about it, trouble
      sleeping, poor concentration, missing classes, work performance slipping, avoiding friends, acting out, out of
      proportion, still enjoys some activities, better when distracted, appetite preserved, hopeful about future,
      previously well adjusted, homesick, reactive affect
    findings:
      usually: [stress, low_mood]
      often: [anxiety, insomnia, duration=weeks, poor_concentration, irritability, duration=months, poor_performance,
        onset=gradual]
      sometimes: [bereavement, social_withdrawal, appetite_loss, fatigue, loss_of_interest, mood_swings, hopelessness,
        headache]
      occasionally: [suicidal_thoughts, anger_outbursts, agitation, weight_loss, palpitations, muscle_tension,
        defiance, abdominal_pain]
      against: [duration=years, suicidal_intent, delusions, flashbacks, slowed_down]

  bipolar_disorder:
    name: Bipolar disorder
    synonyms: [mania, manic episode, hypomania]
    icd10: F31.9
    description: >-
      A young adult, often with earlier low spells or affected relatives, has a week or more of elevated, euphoric or
      irritable mood and boundless energy, needing very little sleep (mania). They are talkative, with racing
      thoughts, distractibility, many new projects and grandiose beliefs of special powers or genius, and go on
      spending sprees, gamble, drive recklessly or are sexually promiscuous. Antidepressants may trigger it. They are
      flamboyantly dressed, overfamiliar and agitated, with loud pressured speech, flight of ideas and poor insight,
      often needing admission.
    urgency: urgent
    frequency: uncommon
    peak_ages: [17, 45]
    keywords: >-
      mania, manic episode, elevated mood, euphoric, on top of the world, irritable, decreased need for sleep, awake
      for days, full of energy, talking nonstop, pressured speech, hard to interrupt, racing thoughts, flight of
      ideas, distractible, grandiose, special powers, chosen by god, will be famous, new business schemes, many
      unfinished projects, spending spree, maxed credit cards, gambling, hypersexual, sex with strangers, reckless
      driving, quit job impulsively, out of character, brought by police, aggressive, over a week, earlier depressive
      episodes, mood swings, highs and lows, after starting antidepressant, stopped lithium, valproate, relative with
      similar illness, flamboyant clothing, heavy makeup, pacing, expansive labile affect, intrusive, poor insight
    findings:
      usually: [elevated_mood, less_need_for_sleep, racing_thoughts, impulsivity]
      often: [irritability, agitation, insomnia, mental_illness, mood_swings, duration=weeks, duration=days,
        grandiosity, hyperactivity, poor_concentration, personality_change, previous_depression, recurrent_episodes]
      sometimes: [delusions, family_history_mental_illness, low_mood, disorganised_speech, poor_performance,
        duration=months, stress, loss_of_interest, suicidal_thoughts, suicidal_intent, anger_outbursts,
        inner_restlessness, anxiety, onset=gradual, onset=sudden, worsening, duration=years, sleep_deprivation,
        odd_beliefs]
      occasionally: [lithium, missed_medicines, drug_use, hallucinations, violent_behaviour, weight_loss, gambling,
        antidepressants, law_breaking, attention_seeking, suspiciousness, heavy_alcohol, appetite_loss, fatigue,
        hopelessness, unstable_relationships]
      against: [fever, confusion, stimulant_use]

  schizophrenia:
    name: Schizophrenia
    synonyms: [psychosis, psychotic disorder]
    icd10: F20.9
    description: >-
      A young adult has over six months of declining work or study, social withdrawal and neglected hygiene. They hear
      voices commenting or commanding (auditory hallucinations) and believe they are being watched, followed, poisoned
      or controlled by the government, that thoughts are inserted or broadcast, or that the television sends messages
      (paranoid delusions). They appear dishevelled and suspicious, talk to themselves and respond to internal
      stimuli, with flat affect, poverty of speech, apathy and disorganised, tangential speech with loose
      associations. Orientation is intact and insight poor.
    urgency: urgent
    frequency: uncommon
    peak_ages: [17, 40]
    female_share: 0.42
    keywords: >-
      hearing voices, auditory hallucinations, voices commenting, command voices, talking to himself, responding to
      internal stimuli, paranoid, being watched, being followed, government spying, implanted chip, food poisoned,
      television sends messages, ideas of reference, thoughts inserted, thought broadcasting, controlled by outside
      force, bizarre delusions, covers windows, disorganized speech, loose associations, tangential, word salad,
      neologisms, thought blocking, odd behavior, socially withdrawn, stays in room, stopped bathing, disheveled,
      dropped out of college, lost job, avolition, alogia, flat affect, blunted, inappropriate laughter, poor eye
      contact, guarded, poor insight, gradual decline, more than six months, young man, affected relative, stopped
      risperidone, olanzapine
    findings:
      always: [hallucinations_auditory]
      usually: [delusions, hallucinations, social_withdrawal, onset=gradual, suspiciousness]
      often: [disorganised_speech, flat_affect, poor_performance, duration=months, severe_mental_illness,
        personality_change, poor_concentration, loss_of_interest, odd_beliefs, worsening, insomnia]
      sometimes: [agitation, mental_illness, family_history_mental_illness, antipsychotics, missed_medicines,
        duration=years, smoker, irritability, anxiety, losing_daily_skills, suicidal_thoughts, command_hallucinations,
        suicidal_intent, cannabis_use, prefers_solitude, low_mood, poor_social_contact, hypervigilance]
      occasionally: [catatonia, violent_behaviour, duration=weeks, homeless, slowed_down, weight_loss, confusion,
        anger_outbursts, thoughts_of_harming_others, fear_of_going_out, speech_difficulty, stress]
      against: [fever, confusion_fluctuating, elevated_mood]

  substance_induced_psychosis:
    name: Drug-induced psychosis
    synonyms: [substance-induced psychotic disorder]
    icd10: F19.959
    description: >-
      During or soon after use of methamphetamine, cocaine, cannabis, synthetic cannabinoids or high-dose
      corticosteroids, a person abruptly becomes paranoid, agitated and sleepless, hearing voices, seeing things or
      feeling insects crawling under the skin. There may be dilated pupils, tachycardia, sweating, picked sores and
      bad teeth. Urine toxicology is positive, and it clears over days of abstinence.
    urgency: urgent
    frequency: rare
    peak_ages: [16, 40]
    female_share: 0.28
    keywords: >-
      paranoid after drug use, methamphetamine, crystal meth, cocaine binge, amphetamines, high potency cannabis,
      synthetic marijuana, bath salts, high dose steroids, prednisone, levodopa, awake for days, sudden onset, being
      followed, police are after him, hearing voices, seeing shadows, bugs crawling under skin, formication, tactile
      hallucinations, picking skin, agitated, violent, after party, clears with abstinence, previously functioning
      well, dilated pupils, tachycardia, sweating, hypertension, excoriations, decayed teeth, track marks
    findings:
      always: [drug_use]
      usually: [delusions, hallucinations, agitation]
      often: [stimulant_use, insomnia, duration=days, duration=hours, onset=sudden, anxiety, suspiciousness,
        hallucinations_auditory, hallucinations_visual, irritability, personality_change]
      sometimes: [tachycardia, pupils_large, violent_behaviour, disorganised_speech, confusion, odd_beliefs,
        cannabis_use, sweating, high_blood_pressure_reading, palpitations, less_need_for_sleep, racing_thoughts,
        hypervigilance, appetite_loss, duration=weeks, poor_concentration, recent_alcohol]
      occasionally: [skin_picking, tooth_decay, weight_loss, tremor, itching, hallucinogen_use, elevated_mood]
      against: [fever, duration=years]

  postnatal_depression:
    name: Postnatal depression
    synonyms: [postpartum depression]
    icd10: F53.0
    description: >-
      In the weeks or months after giving birth, a mother has more than two weeks of low mood, crying, exhaustion,
      anxiety and loss of interest and appetite, and is unable to sleep even when the baby sleeps. She feels guilty,
      worthless and a bad mother, struggles to bond with or care for the infant and may have thoughts of self-harm
      (postpartum).
    urgency: routine
    must_not_miss: true
    frequency: rare
    peak_ages: [18, 42]
    sex: female
    min_age: 12
    max_age: 56
    keywords: >-
      new mother, weeks after giving birth, postpartum, since baby was born, persistent sadness, crying daily, trouble
      bonding, little interest in baby, feels like bad mother, guilt, worthless, overwhelmed, exhausted, cannot sleep
      when baby sleeps, poor appetite, lost enjoyment, irritable, anxious about baby, frightening intrusive thoughts,
      baby better off, thoughts of self harm, withdrawn, poor concentration, breastfeeding difficulty, little support,
      previous low mood, more than two weeks, tearful, flat affect, unkempt
    findings:
      always: [recent_birth, low_mood, previous_depression]
      usually: [loss_of_interest, fatigue, insomnia, duration=weeks]
      often: [anxiety, hopelessness, irritability, poor_concentration, appetite_loss, onset=gradual, breastfeeding,
        poor_bonding, stress, mood_swings, constant_worry]
      sometimes: [mental_illness, social_withdrawal, suicidal_thoughts, duration=months, malaise, general_weakness,
        sleep_deprivation, worsening, unrefreshing_sleep, flat_affect, slowed_down, low_libido]
      occasionally: [weight_loss, thoughts_of_harming_others, obsessions, headache, family_history_mental_illness,
        anger_outbursts]
      against: [hallucinations, delusions, fever]

  postpartum_psychosis:
    name: Postpartum psychosis
    synonyms: [puerperal psychosis]
    icd10: F53.1
    description: >-
      Within days to two weeks of childbirth, a mother, often with a personal or family history of bipolar illness,
      stops sleeping and becomes agitated, perplexed, elated or suspicious, with disorganised behaviour. She has
      delusions that the baby is evil, possessed or in danger and may hear voices telling her to harm the infant or
      herself.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [18, 42]
    sex: female
    min_age: 12
    max_age: 56
    keywords: >-
      days after delivery, new mother acting strangely, first baby, barely sleeping, confused, perplexed, agitated,
      rapidly shifting mood, elated, rambling speech, paranoid, baby is possessed, baby is evil, baby was swapped,
      hearing voices, commands to harm baby, religious delusions, refuses to feed infant, suspicious of husband,
      disorganized behavior, sudden onset, bipolar history, stopped lithium in pregnancy, suicidal, poor insight
    findings:
      always: [recent_birth]
      usually: [delusions, agitation, insomnia, duration=days]
      often: [hallucinations, confusion, mood_swings, disorganised_speech, onset=sudden, hallucinations_auditory,
        suspiciousness, anxiety, irritability]
      sometimes: [elevated_mood, thoughts_of_harming_others, less_need_for_sleep, mental_illness, suicidal_thoughts,
        command_hallucinations, family_history_mental_illness, personality_change, poor_bonding, low_mood,
        racing_thoughts, duration=weeks, odd_beliefs, breastfeeding, rapidly_worsening]
      against: [fever]

  borderline_personality_disorder:
    name: Borderline personality disorder
    synonyms: [emotionally unstable personality disorder]
    icd10: F60.3
    description: >-
      A young adult, often a woman abused in childhood, has a long pattern of intense, unstable relationships, frantic
      fear of abandonment, chronic emptiness, uncertain identity, anger and mood swings within hours. She idealises
      and then devalues people, calling one doctor wonderful and the rest terrible (splitting). Impulsive spending,
      sex, drugs and bingeing occur, with repeated cutting, overdoses and suicide threats after break-ups. The
      forearms bear scars.
    urgency: routine
    frequency: rare
    peak_ages: [17, 38]
    female_share: 0.73
    keywords: >-
      unstable intense relationships, fear of abandonment, frantic when partner leaves, idealizes then devalues,
      splitting, best doctor ever, all good or all bad, self harm, cutting, burns herself, repeated suicide threats,
      overdose after breakup, chronic emptiness, unstable identity, mood swings within hours, intense anger,
      outbursts, impulsive, reckless spending, unsafe sex, binge drinking, binge eating, paranoid under stress,
      dissociation, childhood abuse, since adolescence, young woman, frequent job changes, many therapists, linear
      forearm scars, labile affect
    findings:
      usually: [unstable_relationships, mood_swings, impulsivity, self_harm, duration=years]
      often: [suicidal_thoughts, irritability, low_mood, psychological_trauma, mental_illness, anger_outbursts,
        fear_of_rejection, recurrent_episodes, hopelessness, anxiety]
      sometimes: [drug_use, feeling_unreal, violent_behaviour, stress, duration=months, insomnia, poor_performance,
        separation_distress, heavy_alcohol, attention_seeking, depends_on_others]
      occasionally: [binge_eating, poisoning, early_neglect, suspiciousness]
      against: [less_need_for_sleep, elevated_mood]

  anorexia_nervosa:
    name: Anorexia nervosa
    icd10: F50.00
    description: >-
      An adolescent girl or young woman, often a perfectionist, dancer or athlete, restricts food, counts calories and
      exercises excessively, with marked weight loss, intense fear of gaining weight and a belief that she is fat
      despite being underweight. Periods stop, and she feels cold, dizzy and constipated. She is emaciated, with a
      very low body mass index, bradycardia, hypotension, hypothermia, dry skin, thinning hair and fine downy body
      hair (lanugo), and may have stress fractures.
    urgency: urgent
    must_not_miss: true
    frequency: rare
    peak_ages: [13, 26]
    female_share: 0.9
    keywords: >-
      restricts food, skips meals, counts calories, strict dieting, intense fear of gaining weight, feels fat,
      distorted body image, very thin, underweight, marked weight loss, excessive exercise, runs daily, weighs herself
      repeatedly, cuts food into pieces, baggy clothes, denies problem, brought by parents, laxatives, periods
      stopped, amenorrhea, always cold, dizzy, fainting, constipation, bloating, tired, hair thinning, stress
      fracture, teenage girl, ballet dancer, gymnast, perfectionist, high achiever, emaciated, low bmi, lanugo, fine
      downy hair, dry yellowish skin, brittle nails, bradycardia, hypotension, hypothermia, acrocyanosis
    findings:
      always: [food_restriction]
      usually: [fear_of_weight_gain, weight_loss, wasting, onset=gradual, duration=months, no_periods]
      often: [missed_period, strenuous_exercise, bradycardia, lanugo, cold_intolerance, fatigue,
        appearance_preoccupation, missed_meals, poor_diet, light_headedness, dry_skin, perfectionism]
      sometimes: [dizziness, constipation, hypotension, low_mood, purging, hair_loss, appetite_loss,
        irregular_periods, anxiety, social_withdrawal, general_weakness, irritability, duration=years, plays_sport,
        duration=weeks, cold_extremities, poor_concentration, bloating, insomnia, early_fullness, stress, pallor,
        selective_eating, worsening]
      occasionally: [hypothermia, low_potassium, fainting, nail_changes, fragility_fracture, abdominal_pain,
        palpitations, headache, obsessions, binge_eating, postural_hypotension, leg_swelling]
      against: [obesity, fever, diarrhoea]

  bulimia_nervosa:
    name: Bulimia nervosa
    synonyms: [bulimia]
    icd10: F50.20
    description: >-
      A young woman of normal or slightly high weight, preoccupied with shape, has recurrent secret binges with loss
      of control and guilt, followed by self-induced vomiting, laxatives, diuretics, fasting or excessive exercise
      (purging). She may report sore throat, heartburn or irregular periods. There are swollen parotid glands, eroded
      dental enamel and calluses on the knuckles (Russell sign), with low potassium and metabolic alkalosis.
    urgency: routine
    frequency: rare
    peak_ages: [15, 30]
    female_share: 0.9
    keywords: >-
      binge eating, eats huge amounts secretly, loss of control, self induced vomiting, makes herself throw up,
      purging, bathroom after meals, laxatives, diuretics, fasting afterwards, compensatory exercise, guilt and shame,
      preoccupied with weight, body shape, weight fluctuates, average weight, several times a week, hidden wrappers,
      sore throat, heartburn, bloating, irregular periods, dizziness, muscle cramps, low mood, young woman, college
      student, swollen cheeks, parotid enlargement, dental enamel erosion, cavities, knuckle calluses, russell sign,
      scars on back of hand
    findings:
      always: [binge_eating]
      usually: [purging, fear_of_weight_gain]
      often: [vomiting, tooth_decay, low_mood, duration=months, duration=years, appearance_preoccupation,
        recurrent_episodes, vomiting_after_meals, hopelessness]
      sometimes: [salivary_swelling, low_potassium, food_restriction, irregular_periods, sore_throat, anxiety,
        strenuous_exercise, onset=gradual, appetite_loss, fatigue, stress, heartburn, bloating, dizziness,
        abdominal_pain, nausea]
      occasionally: [facial_swelling, constipation, self_harm, duration=weeks, diuretics, palpitations, muscle_cramps,
        weight_gain, weight_loss, impulsivity, general_weakness, diarrhoea, social_withdrawal]
      against: [wasting, fever]

  somatic_symptom_disorder:
    name: Somatic symptom disorder
    synonyms: [somatisation disorder, illness anxiety]
    icd10: F45.1
    description: >-
      An adult, more often a woman, has six months to years of one or many distressing bodily complaints, such as
      pain, fatigue, bloating, nausea and dizziness, and devotes excessive worry, time and energy to them. She has
      seen multiple doctors and specialists, with extensive normal tests and procedures, yet remains unreassured and
      has cut back work and social life. Stress worsens them and examination is unremarkable.
    urgency: routine
    frequency: rare
    peak_ages: [20, 55]
    female_share: 0.75
    keywords: >-
      multiple physical complaints, persistent unexplained symptoms, pain in many places, stomach upset, headaches,
      fatigue, dizziness, bloating, preoccupied with symptoms, excessive worry about seriousness, many doctors, many
      specialists, frequent visits, extensive workups, repeated tests, demands more testing, reassurance fails, feels
      dismissed, hours researching online, keeps symptom diary, thick file, life revolves around symptoms, stopped
      working, for years, worse with stress, sensitive to medications, exploratory surgeries, childhood adversity,
      anxious woman
    findings:
      usually: [many_unexplained_symptoms, anxiety, health_worry]
      often: [fatigue, duration=years, duration=months, stress]
      sometimes: [headache, abdominal_pain, dizziness, low_mood, mental_illness, nausea, back_pain, widespread_pain,
        onset=gradual, malaise, seeks_procedures, bloating, constant_worry, poor_performance, joint_pain, insomnia,
        muscle_pain, poor_concentration, palpitations, chest_pain, recurrent_episodes, intermittent]
      occasionally: [general_weakness, duration=weeks, numbness, breathlessness, constipation, diarrhoea,
        psychological_trauma]
      against: [fever, weight_loss, inflammatory_markers_raised]

  body_dysmorphic_disorder:
    name: Body dysmorphic disorder
    synonyms: [dysmorphophobia]
    icd10: F45.22
    description: >-
      A teenager or young adult is preoccupied with an imagined or slight flaw in appearance, such as the nose, skin,
      hair or muscle size, and is convinced it is ugly and that people stare. They spend hours checking mirrors,
      grooming, camouflaging and seeking reassurance, avoid going out and repeatedly request cosmetic surgery. The
      feature looks normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [14, 35]
    keywords: >-
      preoccupied with appearance, feels ugly, believes nose is deformed, imagined defect, skin flaws, thinning hair
      worry, barely noticeable to others, mirror checking, avoids mirrors, hours grooming, camouflages with makeup,
      hats, compares with others, seeks reassurance, requests cosmetic surgery, dissatisfied after rhinoplasty, many
      dermatologists, thinks people stare, avoids photos, avoids going out, muscles too small, ashamed, skin picking,
      suicidal thoughts
    findings:
      always: [appearance_preoccupation]
      usually: [anxiety, onset=gradual]
      often: [social_withdrawal, compulsions, obsessions, low_mood, duration=years]
      sometimes: [social_fear, poor_performance, suicidal_thoughts, duration=months, hopelessness, fear_of_rejection,
        perfectionism, poor_concentration]
      occasionally: [skin_picking, seeks_procedures]
      against: [weight_loss, hallucinations]

  insomnia_disorder:
    name: Insomnia disorder
    synonyms: [insomnia, sleeplessness]
    icd10: G47.00
    description: >-
      For three months or more, on at least three nights a week, an adult has difficulty falling asleep, wakes
      repeatedly or wakes too early despite adequate time in bed. They lie awake with a busy mind, watch the clock and
      worry about sleep itself. Days bring fatigue, irritability and poor concentration, yet napping is hard. Stress,
      caffeine, screens and irregular habits maintain it.
    urgency: routine
    frequency: uncommon
    peak_ages: [30, 75]
    female_share: 0.6
    keywords: >-
      cannot sleep, trouble falling asleep, trouble staying asleep, lies awake for hours, tossing and turning, wakes
      repeatedly, wakes too early, cannot get back to sleep, mind racing in bed, watches the clock, worries about
      sleep, dreads bedtime, light sleeper, unrefreshing sleep, despite enough opportunity, most nights, for months,
      daytime fatigue, tired but wired, irritable, poor concentration, mistakes at work, unable to nap, sleeps better
      away from home, began during stress, phone in bed, television in bedroom, evening coffee, nightcap, melatonin,
      diphenhydramine, zolpidem, asks for sleeping pills, dark circles, yawning
    findings:
      always: [insomnia]
      usually: [fatigue]
      often: [unrefreshing_sleep, poor_concentration, stress, daytime_sleepiness, irritability, duration=months,
        onset=gradual, sleep_deprivation]
      sometimes: [high_caffeine, screen_use, anxiety, duration=weeks, malaise, general_weakness, duration=years,
        low_mood, racing_thoughts, headache, poor_performance, worse_at_night, memory_loss]
      occasionally: [shifted_sleep, muscle_tension, sedatives, mood_swings, nocturia, recent_alcohol]
      against: [snoring, loss_of_interest, restless_legs, less_need_for_sleep]

  adhd:
    name: Attention deficit hyperactivity disorder
    synonyms: [ADHD, attention deficit disorder]
    icd10: F90.9
    description: >-
      A school-age child, more often a boy, has been inattentive, overactive and impulsive both at home and at school
      since before twelve. Teachers say he is easily distracted, daydreams, makes careless mistakes, loses things,
      forgets homework and leaves tasks unfinished. He fidgets, leaves his seat, runs and climbs as if driven by a
      motor, talks excessively, blurts out answers, interrupts and cannot wait his turn. Grades suffer. Adults are
      disorganised, procrastinate and miss deadlines.
    urgency: routine
    frequency: uncommon
    peak_ages: [5, 16]
    female_share: 0.3
    keywords: >-
      cannot sit still, fidgets, squirms, leaves seat in class, runs and climbs, always on the go, driven by a motor,
      talks excessively, blurts out answers, interrupts, cannot wait turn, impulsive, hyperactive, easily distracted,
      short attention span, inattentive, daydreams, careless mistakes, unfinished homework, loses things, forgetful,
      disorganized, trouble following instructions, seems to ignore when spoken to, avoids sustained effort,
      procrastinates, misses deadlines, poor grades, teacher complaints, disruptive, at home and school, since early
      childhood, school age boy, accident prone, speeding tickets, father was similar, methylphenidate, touches
      everything in office
    findings:
      always: [poor_concentration]
      usually: [hyperactivity, impulsivity, poor_performance, duration=years]
      often: [onset=gradual, inner_restlessness]
      sometimes: [defiance, irritability, insomnia, family_history_mental_illness, duration=months, memory_loss,
        family_history_same_problem, anger_outbursts, literacy_difficulty, agitation, constant, mood_swings]
      occasionally: [anxiety, racing_thoughts, injury, developmental_delay, low_mood, born_preterm]
      against: [staring_spells, elevated_mood, developmental_regression]

  autism:
    name: Autism spectrum disorder
    synonyms: [autism, Asperger syndrome]
    icd10: F84.0
    description: >-
      A young child, more often a boy, has delayed or echoing speech (echolalia), poor eye contact and little response
      to his name, pointing or pretend play, and prefers to play alone. He lines up toys, flaps his hands, rocks or
      spins, has intense narrow interests, insists on sameness and routine with tantrums at change, and is sensitive
      to sounds and textures. Older children take things literally, miss social cues and struggle to make friends.
    urgency: routine
    frequency: uncommon
    peak_ages: [1.5, 9]
    female_share: 0.22
    keywords: >-
      poor eye contact, ignores name being called, delayed speech, lost words, repeats phrases, echolalia, plays
      alone, little interest in peers, lacks pretend play, rarely points, limited gestures, leads parent by hand,
      dislikes cuddling, own world, lines up toys, spins wheels, hand flapping, rocking, spinning, toe walking, head
      banging, repetitive behavior, insists on sameness, rigid routines, meltdowns with change, intense narrow
      interests, obsessed with trains, memorizes facts, sensitive to noise, covers ears, food textures, picky eater,
      misses social cues, takes things literally, monotone voice, few friends, toddler boy, affected sibling, impaired
      joint attention
    findings:
      always: [poor_social_contact]
      usually: [repetitive_behaviour, developmental_delay]
      often: [speech_difficulty, social_withdrawal, duration=years, onset=gradual, prefers_solitude, selective_eating,
        anger_outbursts]
      sometimes: [irritability, phonophobia, hyperactivity, developmental_regression, duration=months,
        poor_performance, insomnia, anxiety, poor_concentration, poor_bonding, compulsions, toe_walking, flat_affect]
      occasionally: [self_harm, constipation, incoordination, family_history_same_problem, obsessions, agitation]
      against: [fever, hearing_loss]

  conduct_disorder:
    name: Conduct disorder
    synonyms: [conduct disorder]
    icd10: F91.9
    description: >-
      A child or teenager under eighteen has over a year of violating rules and the rights of others: bullying,
      fighting, using weapons, cruelty to animals, setting fires, vandalism, lying, stealing, shoplifting, truancy and
      running away. There are school suspensions and arrests, often with early drug use and little remorse.
    urgency: routine
    frequency: rare
    peak_ages: [6, 17]
    female_share: 0.3
    max_age: 19
    keywords: >-
      bullies others, starts fights, used a weapon, cruel to animals, hurt the cat, sets fires, vandalism, destroys
      property, stealing, shoplifting, breaking into houses, lying, cons others, truancy, skips school, runs away,
      stays out all night, suspended, expelled, arrested, juvenile detention, lacks remorse, callous, blames victims,
      violates rules, threatens, early drug use, gang, teenage boy, chaotic home, father in prison, over a year
    findings:
      always: [defiance]
      usually: [irritability, law_breaking, violent_behaviour]
      often: [poor_performance, impulsivity, duration=months, duration=years, onset=gradual, anger_outbursts,
        lacks_remorse]
      sometimes: [hyperactivity, drug_use, fire_setting, poor_concentration, worsening, urge_to_steal]
      occasionally: [duration=weeks, early_neglect, smoker, family_history_mental_illness, recent_alcohol]
      against: [hallucinations, elevated_mood, poor_social_contact]

  separation_anxiety_disorder:
    name: Separation anxiety disorder
    synonyms: [separation anxiety]
    icd10: F93.0
    description: >-
      A child has over four weeks of excessive distress when parted from a parent, worrying that they will be hurt,
      die or be lost. The child clings, cries, refuses school and sleepovers, will only sleep beside the parent and
      has nightmares. Stomach aches and headaches appear on school mornings and vanish at weekends.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 12]
    keywords: >-
      clingy, refuses school, cries at drop off, tantrums when parent leaves, fears something will happen to mother,
      fears kidnapping, getting lost, follows parent around, refuses to sleep alone, avoids sleepovers, nightmares of
      losing parents, stomachaches on school mornings, headaches, nausea, fine on weekends, better when home, calls
      parent repeatedly, after move, family illness, young child, sits on mother lap
    findings:
      always: [separation_distress]
      usually: [anxiety]
      often: [abdominal_pain, insomnia, constant_worry, duration=months, duration=weeks]
      sometimes: [headache, nausea, stress, poor_performance, flashbacks, recurrent_episodes, worse_in_morning,
        anger_outbursts, irritability, depends_on_others, fear_of_going_out]
      occasionally: [duration=years, vomiting, low_mood, social_withdrawal]
      against: [fever, weight_loss]

  alcohol_use_disorder:
    name: Alcohol dependence
    synonyms: [alcoholism, alcohol use disorder]
    icd10: F10.20
    description: >-
      An adult drinks heavily most days, more and for longer than intended, with craving, tolerance, blackouts and
      failed attempts to cut down. They need a morning drink to steady shakes, feel guilty, hide bottles and are
      annoyed by criticism, continuing despite marital trouble, missed work, falls or drink-driving charges. There may
      be a smell of drink, flushed face, tremor, hypertension and enlarged liver, with raised GGT, AST and red cell
      volume.
    urgency: routine
    frequency: uncommon
    peak_ages: [25, 65]
    female_share: 0.3
    keywords: >-
      drinks every day, heavy drinking, bottle of wine nightly, six pack, pint of vodka, whiskey, drinks more than
      intended, cannot cut down, failed attempts to quit, craving, tolerance, needs more for effect, morning drink,
      eye opener, shaky until first drink, blackouts, hides bottles, drinks alone, annoyed by criticism, guilty about
      drinking, spouse complains, marital problems, missed work, lost job, dui, falls and injuries, continues despite
      harm, poor sleep, low mood, heartburn, morning retching, erectile dysfunction, father alcoholic, detox,
      naltrexone, smells of alcohol, flushed face, palmar erythema, spider angiomas, enlarged liver, parotid swelling,
      tremor, high blood pressure
    findings:
      always: [heavy_alcohol]
      usually: [craving, duration=years]
      often: [insomnia, poor_performance, transaminases_raised, recent_alcohol, onset=gradual, smoker, tremor,
        anxiety]
      sometimes: [low_mood, memory_loss, anaemia, anaemia_macrocytic, enlarged_liver, irritability, stress,
        duration=months, hypertension, amnesia, hopelessness, fatigue, sweating, nausea, heartburn, appetite_loss,
        poor_diet, poor_concentration, unstable_relationships, worse_in_morning, family_history_same_problem]
      occasionally: [fall, pallor, law_breaking, flushing, liver_stigmata, vomiting, abdominal_pain, weight_loss,
        erectile_dysfunction, numbness_both_feet, headache, mood_swings, anger_outbursts, unsteadiness,
        social_withdrawal, detox_request, liver_disease]
      against: [fever, jaundice]

  alcohol_intoxication:
    name: Alcohol intoxication
    synonyms: [drunkenness, alcohol poisoning]
    icd10: F10.929
    description: >-
      After a binge of beer, wine or spirits at a party or bar, a person is drunk: disinhibited, euphoric, tearful or
      aggressive, with slurred speech, staggering, poor coordination, vomiting and memory blackout, progressing to
      drowsiness or stupor. The breath smells of drink, the face is flushed and the eyes bloodshot, with nystagmus.
      Blood ethanol is raised and they improve over hours.
    urgency: urgent
    frequency: common
    peak_ages: [16, 60]
    female_share: 0.32
    keywords: >-
      drunk, intoxicated, binge drinking, many shots, vodka, beers, at a party, bar, night out, fraternity, drinking
      games, empty bottles, brought by friends, found on street, smells of alcohol, alcohol on breath, slurred speech,
      staggering, unsteady gait, stumbling, poor coordination, fell over, vomiting, nausea, dizzy, confused,
      disinhibited, loud, belligerent, euphoric, tearful, impaired judgment, drowsy, passed out, hard to rouse,
      blackout, incontinent, tonight, sobering over hours, flushed face, bloodshot eyes, nystagmus, ataxia, stupor,
      slow breathing, hypothermia
    findings:
      always: [recent_alcohol, duration=hours]
      usually: [slurred_speech]
      often: [speech_difficulty, unsteadiness, confusion, vomiting, heavy_alcohol, reduced_consciousness,
        incoordination, arrived_by_ambulance, nausea, dizziness]
      sometimes: [nystagmus, agitation, fall, appetite_loss, daytime_sleepiness, amnesia, flushing,
        poor_concentration, headache, onset=sudden, onset=gradual, disorganised_speech, tachycardia, elevated_mood]
      occasionally: [low_glucose, violent_behaviour, poisoning, seizure, fainting, head_injury, red_eye,
        personality_change, blurred_vision, irritability, mood_swings, impulsivity, urinary_incontinence,
        abdominal_pain, drug_use, dehydration]
      against: [fever, limb_weakness_one_side, pupils_small]

  alcohol_withdrawal:
    name: Alcohol withdrawal
    synonyms: [DTs]
    icd10: F10.239
    description: >-
      Six hours to three days after the last drink, often following hospital admission or surgery, a heavy daily
      drinker becomes shaky, sweaty, anxious, sleepless and nauseated, with headache and palpitations. There is a
      coarse hand tremor, tachycardia, hypertension, low fever and agitation. Generalised seizures, seeing or feeling
      insects and animals, and severe confusion (delirium tremens) may follow.
    urgency: urgent
    must_not_miss: true
    frequency: uncommon
    peak_ages: [28, 65]
    female_share: 0.25
    keywords: >-
      stopped drinking, last drink yesterday, quit cold turkey, ran out of alcohol, heavy daily drinker, admitted to
      hospital, day after surgery, in jail, the shakes, hand tremor, tremulous, sweating, diaphoretic, anxious,
      restless, agitated, irritable, cannot sleep, nausea, vomiting, retching, headache, palpitations, craving, poor
      appetite, sensitive to light and sound, skin crawling, seeing things, seizure, relieved by a drink, previous
      detox, vodka daily, tachycardia, elevated blood pressure, low grade fever, tongue tremor, hyperreflexia,
      flushed, dilated pupils, chlordiazepoxide, ciwa
    findings:
      always: [heavy_alcohol]
      usually: [stopped_alcohol, tremor, sweating, anxiety, agitation, tachycardia, hallucinations_visual]
      often: [nausea, insomnia, high_blood_pressure_reading, duration=days, duration=hours, craving, irritability,
        headache, palpitations, tremor_on_action, inner_restlessness, appetite_loss]
      sometimes: [hallucinations, confusion, vomiting, seizure, recent_hospital_stay, recent_alcohol, worsening,
        poor_concentration, malaise, fatigue, smoker, onset=sudden, onset=gradual]
      occasionally: [recent_surgery, fever, pupils_large, brisk_reflexes, dizziness, flushing, photophobia,
        phonophobia, abdominal_pain, liver_disease, unsteadiness, flashbacks, detox_request, itching, diarrhoea]
      against: [pupils_small]

  opioid_withdrawal:
    name: Opioid withdrawal
    synonyms: [heroin withdrawal]
    icd10: F11.23
    description: >-
      Hours to days after stopping heroin, fentanyl, oxycodone or methadone, or after naloxone, a regular user has
      craving, restlessness, insomnia, muscle and bone aches, abdominal cramps, nausea, vomiting and diarrhoea. There
      is repeated yawning, watering eyes, a runny nose, sweating, chills, gooseflesh (piloerection), dilated pupils,
      tachycardia and hyperactive bowel sounds. The patient is alert and may have needle track marks.
    urgency: urgent
    frequency: uncommon
    peak_ages: [20, 55]
    female_share: 0.38
    keywords: >-
      last used heroin yesterday, ran out of oxycodone, stopped pain pills, missed methadone, fentanyl, after
      naloxone, started buprenorphine, in custody, dope sick, body aches, muscle cramps, bone pain, joint aches,
      abdominal cramps, diarrhea, nausea, vomiting, runny nose, rhinorrhea, watery eyes, lacrimation, sneezing,
      frequent yawning, goosebumps, piloerection, sweating, chills, hot and cold, flu like, restless legs, anxious,
      irritable, insomnia, intense craving, asks for pain medication, dilated pupils, mydriasis, hyperactive bowel
      sounds, tachycardia, track marks, alert and miserable
    findings:
      usually: [stopped_drugs, yawning_gooseflesh, muscle_pain, sweating, nausea, drug_use]
      often: [opioids, pupils_large, runny_nose, watery_eyes, diarrhoea, vomiting, abdominal_pain, anxiety, agitation,
        craving, injects_drugs, insomnia, tachycardia, duration=days, duration=hours, chills, irritability,
        inner_restlessness, malaise, appetite_loss]
      sometimes: [tremor, fever, nasal_congestion, bowel_sounds_increased, abdominal_pain_colicky, joint_pain,
        high_blood_pressure_reading, sneezing, muscle_cramps, restless_legs, fatigue, back_pain, worsening,
        missed_medicines, low_mood, widespread_pain, headache, palpitations]
      occasionally: [bone_pain, hot_flushes, detox_request, general_weakness]
      against: [pupils_small, confusion, high_fever]

  opioid_use_disorder:
    name: Opioid dependence
    synonyms: [opioid use disorder, heroin addiction]
    icd10: F11.20
    description: >-
      An adult uses heroin, fentanyl or prescription painkillers such as oxycodone in escalating amounts, with
      craving, tolerance and failed attempts to stop. They request early refills, report lost prescriptions, visit
      several prescribers or buy on the street, neglecting work and family. Constipation, drowsiness, pinpoint pupils,
      needle track marks and past overdoses are typical.
    urgency: routine
    frequency: rare
    peak_ages: [20, 55]
    female_share: 0.38
    keywords: >-
      takes more pain pills than prescribed, oxycodone, hydrocodone, percocet, heroin, fentanyl, injects, snorts
      crushed tablets, early refills, lost prescriptions, multiple prescribers, buys on street, escalating dose,
      tolerance, craving, cannot quit, sick when stopping, started after back injury, previous overdose, stealing
      money, lost job, neglects family, nodding off, drowsy, constipation, itching, low libido, pinpoint pupils, track
      marks, skin abscesses, hepatitis c, methadone, suboxone
    findings:
      usually: [craving, drug_use, opioids]
      often: [injects_drugs, poor_performance, duration=years, duration=months, constipation]
      sometimes: [pupils_small, social_withdrawal, low_mood, weight_loss, daytime_sleepiness, anxiety, insomnia,
        irritability, fatigue, mood_swings, smoker, frequent_painkillers, poor_concentration, back_pain]
      occasionally: [homeless, duration=weeks, law_breaking, itching, low_libido, sweating, nausea, detox_request,
        appetite_loss]
      against: [fever]

  sedative_withdrawal:
    name: Benzodiazepine withdrawal
    synonyms: [sedative withdrawal]
    icd10: F13.239
    description: >-
      One to several days after abruptly stopping or running out of long-term alprazolam, lorazepam, diazepam,
      sleeping tablets or barbiturates, a person has rebound anxiety, insomnia, irritability, tremor, sweating,
      palpitations and heightened sensitivity to sound and light. Tachycardia, hypertension, brisk reflexes,
      hallucinations, confusion and seizures may follow.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [25, 70]
    keywords: >-
      stopped alprazolam abruptly, ran out of xanax, lorazepam, clonazepam, diazepam, sleeping pills, barbiturate,
      years of use, days after last dose, rebound anxiety, panic, severe insomnia, tremor, sweating, palpitations,
      restless, irritable, nausea, muscle twitching, sensitive to light and sound, feels unreal, tingling,
      hallucinations, confusion, seizure, tachycardia, hypertension, hyperreflexia
    findings:
      always: [sedatives]
      usually: [stopped_drugs, anxiety, insomnia, tremor, duration=days]
      often: [agitation, sweating, tachycardia, missed_medicines, irritability, palpitations]
      sometimes: [seizure, nausea, feeling_unreal, confusion, hallucinations, high_blood_pressure_reading, headache,
        dizziness, poor_concentration, muscle_jerks, panic_attacks, inner_restlessness, craving, muscle_pain]
      occasionally: [phonophobia, photophobia, brisk_reflexes]
      against: [heavy_alcohol, yawning_gooseflesh]

  binge_eating_disorder:
    name: Binge eating disorder
    icd10: F50.819
    description: >-
      An adult, often overweight or obese, has weekly episodes of eating very large amounts of food quickly, with a
      sense of lost control, until uncomfortably full and even when already satisfied. They eat alone in secret from
      embarrassment, often when stressed, and afterwards feel disgusted, guilty and low. Weight steadily rises.
    urgency: routine
    frequency: rare
    peak_ages: [20, 50]
    female_share: 0.65
    keywords: >-
      eats large amounts quickly, loss of control over eating, cannot stop eating, until uncomfortably full, eats when
      already full, eats alone, secret eating, hides wrappers, late night binges, whole pizza, tub of ice cream,
      disgusted afterwards, guilt, shame, emotional eating, triggered by stress, weekly for months, weight gain,
      obese, overweight, failed diets, low self esteem, low mood, bloated, distressed
    findings:
      always: [binge_eating]
      usually: [weight_gain, obesity, increased_appetite]
      often: [hopelessness, low_mood, stress, recurrent_episodes, duration=months, duration=years]
      sometimes: [anxiety, fear_of_weight_gain, appearance_preoccupation, social_withdrawal, bloating, fatigue]
      occasionally: [duration=weeks, insomnia, heartburn]
      against: [purging, weight_loss, vomiting]

  specific_phobia:
    name: Specific phobia
    icd10: F40.298
    description: >-
      For six months or more a person has an immediate, intense, irrational fear of one object or situation, such as
      flying, heights, lifts, enclosed spaces, spiders, snakes, dogs, needles or blood. Exposure or anticipation
      causes palpitations, sweating, trembling or fainting, and they go to great lengths to avoid it, feeling calm
      otherwise.
    urgency: routine
    frequency: rare
    peak_ages: [8, 45]
    female_share: 0.67
    keywords: >-
      intense fear of one thing, terrified of flying, heights, spiders, snakes, dogs, needles, sight of blood,
      elevators, storms, dentist, vomiting, immediate panic on exposure, racing heart, sweating, trembling, faints at
      injections, freezes, screams, goes out of way to avoid, takes stairs instead, refuses to travel, even pictures
      trigger, knows it is irrational, calm otherwise, since childhood, bitten as child, anticipatory dread
    findings:
      always: [anxiety, specific_fear]
      usually: [duration=years]
      often: [panic_attacks, palpitations, avoids_reminders, sweating, recurrent_episodes]
      sometimes: [tremor, breathlessness, dizziness, nausea, duration=months, sense_of_doom, brief_episodes,
        chest_tightness]
      occasionally: [fainting]
      against: [constant_worry, hallucinations, low_mood]

  persistent_depression:
    name: Persistent depressive disorder
    synonyms: [dysthymia]
    icd10: F34.1
    description: >-
      An adult has felt mildly down or gloomy on most days for two years or more, often for as long as they can
      remember, with low energy, low self-esteem, pessimism, indecision, and poor or excessive sleep and appetite.
      They keep working, with little joy, and good spells last under two months (dysthymia).
    urgency: routine
    frequency: rare
    peak_ages: [20, 60]
    female_share: 0.65
    keywords: >-
      low mood for years, always been down, as long as can remember, more days sad, chronic mild sadness, gloomy,
      pessimistic, low self esteem, feels inadequate, hopeless, low energy, always tired, poor concentration,
      indecisive, poor appetite, overeating, poor sleep, oversleeping, still goes to work, just getting by, little
      joy, few friends, over two years, only brief good spells, part of personality, dysthymia
    findings:
      always: [low_mood, duration=years]
      usually: [fatigue, hopelessness, onset=gradual]
      often: [poor_concentration, insomnia, constant, oversleeping, loss_of_interest]
      sometimes: [appetite_loss, increased_appetite, social_withdrawal, daytime_sleepiness, irritability, malaise,
        general_weakness, poor_performance, anxiety, duration=months, stress, unrefreshing_sleep,
        family_history_mental_illness]
      occasionally: [weight_gain, low_libido, suicidal_thoughts, slowed_down, headache]
      against: [elevated_mood, suicidal_intent, hallucinations]

  delusional_disorder:
    name: Delusional disorder
    icd10: F22
    description: >-
      A middle-aged or older adult has held one fixed false belief for over a month, despite all evidence: that a
      spouse is unfaithful, neighbours or colleagues are plotting, a celebrity is in love with them, or parasites
      infest the skin. They may spy, complain to police or sue. Otherwise they work and function well, with neat
      appearance, organised speech and normal affect.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 70]
    keywords: >-
      fixed false belief, convinced spouse is unfaithful, neighbors are poisoning, being followed, coworkers
      conspiring, celebrity in love with her, erotomanic, jealous, persecutory, infested with parasites, emits foul
      odor, unshakeable despite evidence, collects proof, installed cameras, repeated police complaints, lawsuits,
      sends letters, otherwise functions well, keeps job, well groomed, organized speech, logical apart from belief,
      for months, middle aged, poor insight
    findings:
      always: [delusions]
      usually: [duration=months, onset=gradual]
      often: [irritability, anxiety, suspiciousness]
      sometimes: [social_withdrawal, insomnia, duration=years, duration=weeks, odd_beliefs, constant, hypervigilance,
        anger_outbursts, unstable_relationships]
      occasionally: [low_mood, itching]
      against: [hallucinations, disorganised_speech, confusion, flat_affect, memory_loss]

  schizoaffective_disorder:
    name: Schizoaffective disorder
    icd10: F25.9
    description: >-
      A young adult has long-standing voices and delusions together with major depressive or manic episodes that are
      present for most of the illness. The hallucinations and paranoid beliefs also persist for at least two weeks at
      times when mood is normal. Speech may be disorganised and work and self-care decline.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 42]
    keywords: >-
      voices with mood episodes, hallucinations persist when mood stable, delusions between episodes, psychosis for
      weeks alone, major depressive periods, manic periods, mood symptoms most of illness, paranoid, hearing voices,
      messages from television, grandiose, little sleep, pressured speech, hopeless, suicidal, withdrawn,
      disorganized, repeated hospitalizations, for years, unemployed, paliperidone, antipsychotic plus lithium
    findings:
      usually: [delusions, hallucinations, hallucinations_auditory, low_mood]
      often: [loss_of_interest, insomnia, social_withdrawal, mental_illness, recurrent_episodes, duration=months,
        duration=years, suspiciousness, poor_performance]
      sometimes: [elevated_mood, racing_thoughts, disorganised_speech, suicidal_thoughts, less_need_for_sleep,
        hopelessness, odd_beliefs, poor_concentration, flat_affect, antipsychotics, irritability, agitation, fatigue,
        grandiosity, appetite_loss]
      occasionally: [duration=weeks]
      against: [fever, drug_use]

  brief_psychotic_disorder:
    name: Brief psychotic disorder
    icd10: F23
    description: >-
      A previously well adult suddenly develops delusions, hallucinations, incoherent speech or bizarre behaviour,
      often days after a severe stress such as bereavement, job loss or migration. They are perplexed and emotionally
      labile. It lasts between a day and a month, with full return to normal; drug screening is clear.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 45]
    keywords: >-
      sudden psychosis, after severe stress, death of loved one, days of bizarre behavior, abrupt onset, less than a
      month, hearing voices, paranoid, new delusions, incoherent speech, disorganized, perplexed, emotional turmoil,
      agitated, sleepless, previously well, first episode, full return to baseline, recent immigration, job loss,
      divorce, resolved in weeks
    findings:
      usually: [delusions, hallucinations, stress, onset=sudden]
      often: [disorganised_speech, agitation, personality_change, insomnia, hallucinations_auditory, duration=days,
        duration=weeks, suspiciousness]
      sometimes: [bereavement, anxiety, odd_beliefs, confusion, mood_swings, irritability, poor_concentration,
        psychological_trauma, social_withdrawal]
      against: [fever, drug_use, duration=months, duration=years]

  illness_anxiety_disorder:
    name: Illness anxiety disorder
    synonyms: [hypochondriasis]
    icd10: F45.21
    description: >-
      For six months or more an adult is preoccupied with having or developing a serious disease such as cancer,
      although bodily symptoms are minimal. They repeatedly check their body, research online and request tests and
      scans, and stay worried despite normal results and reassurance from many doctors (hypochondriasis). A relative's
      illness often started it.
    urgency: routine
    frequency: very_rare
    peak_ages: [22, 55]
    keywords: >-
      convinced has cancer, fear of serious disease, preoccupied with health, minimal symptoms, misreads ordinary
      sensations, checks body repeatedly, feels for lumps, checks pulse, searches internet for hours, requests scans,
      many doctors, reassurance short lived, worries despite tests, avoids hospitals, friend recently diagnosed,
      relative died, over six months, hypochondria, anxious, affects work
    findings:
      always: [anxiety, health_worry]
      usually: [duration=months, onset=gradual]
      often: [many_unexplained_symptoms, constant_worry, duration=years, compulsions]
      sometimes: [insomnia, stress, poor_performance, duration=weeks, seeks_procedures, recurrent_episodes,
        poor_concentration, low_mood]
      occasionally: [palpitations, headache, fatigue]
      against: [weight_loss, fever, delusions]

  oppositional_defiant_disorder:
    name: Oppositional defiant disorder
    icd10: F91.3
    description: >-
      For six months or more a child often loses their temper, argues with parents and teachers, and refuses to follow
      rules, requests or chores. They talk back, deliberately annoy others, blame others for mistakes and are touchy,
      resentful and spiteful, particularly towards authority figures, causing trouble at home and school.
    urgency: routine
    frequency: very_rare
    peak_ages: [5, 13]
    female_share: 0.35
    keywords: >-
      argues with adults, talks back, defies rules, refuses requests, refuses chores, loses temper, tantrums, easily
      annoyed, touchy, angry and resentful, deliberately annoys others, blames others, spiteful, vindictive, stubborn,
      hostile to authority, rude to teachers, detention, conflict with parents, school age child, over six months,
      inconsistent discipline, gets along with friends
    findings:
      always: [defiance]
      usually: [irritability, anger_outbursts]
      often: [poor_performance, duration=months, duration=years, onset=gradual]
      sometimes: [hyperactivity, impulsivity, mood_swings, poor_concentration]
      occasionally: [duration=weeks]
      against: [violent_behaviour, drug_use, poor_social_contact, law_breaking, fire_setting]

  trichotillomania:
    name: Trichotillomania
    synonyms: [hair-pulling disorder]
    icd10: F63.3
    description: >-
      A child or young woman repeatedly pulls out hair from the scalp, eyebrows or eyelashes when stressed or bored,
      with tension before and relief after, and has tried to stop or conceals it. There are irregular, oddly shaped
      patches of hair loss with broken hairs of different lengths on a normal scalp.
    urgency: routine
    frequency: very_rare
    peak_ages: [9, 25]
    female_share: 0.8
    keywords: >-
      pulls out hair, hair pulling, twirls hair, plucks eyelashes, eyebrows missing, urge before pulling, relief
      afterwards, tried to stop, when stressed, while studying, irregular bald patches, broken hairs of different
      lengths, stubble, bizarre shaped patch, dominant side, crown, hides with hat, chews hair, hairball, ashamed,
      adolescent girl
    findings:
      usually: [hair_pulling, hair_loss, hair_loss_patchy]
      often: [stress, anxiety, duration=months, onset=gradual]
      sometimes: [compulsions, low_mood, duration=years, recurrent_episodes, skin_picking, social_withdrawal]
      occasionally: [duration=weeks]
      against: [rash, itching, fever]

  premenstrual_dysphoric_disorder:
    name: Premenstrual dysphoric disorder
    synonyms: [PMDD]
    icd10: F32.81
    description: >-
      In the week or two before each period a woman has severe irritability, anger, mood swings, tearfulness, anxiety
      and hopelessness, with bloating, breast tenderness, food cravings, fatigue and poor sleep, damaging work and
      relationships. It lifts within days of bleeding starting and she feels well for the rest of the cycle, as a
      diary confirms.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 42]
    sex: female
    keywords: >-
      week before period, severe mood swings, irritable, rage, fights with partner, tearful, hopeless, anxious, on
      edge, overwhelmed, sensitive to rejection, resolves when period starts, every cycle, luteal phase, well rest of
      month, misses work, poor concentration, fatigue, food cravings, oversleeping, bloating, breast tenderness,
      headache, symptom diary, different person
    findings:
      always: [symptoms_before_period]
      usually: [low_mood, irritability, mood_swings, recurrent_episodes, anxiety]
      often: [poor_performance, fatigue, poor_concentration, hopelessness, bloating, insomnia, duration=months,
        duration=years, intermittent]
      sometimes: [breast_pain, loss_of_interest, increased_appetite, suicidal_thoughts, malaise, abdominal_distension,
        anger_outbursts, headache, oversleeping, social_withdrawal, symptoms_resolved]
      occasionally: [general_weakness, wind, duration=weeks]
      against: [constant, pregnant]

  antisocial_personality_disorder:
    name: Antisocial personality disorder
    icd10: F60.2
    description: >-
      An adult, usually a man who fought, stole, set fires or hurt animals before fifteen, persistently disregards the
      law and others' rights. He lies, cons and manipulates, is impulsive, aggressive and reckless, and has repeated
      arrests, prison terms, lost jobs and unpaid debts. He may be superficially charming, blames his victims and
      lacks remorse.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 45]
    female_share: 0.2
    keywords: >-
      repeated arrests, prison, assault, fights, theft, fraud, lies, uses aliases, cons people, manipulative,
      superficial charm, lacks remorse, victims deserved it, disregards rights of others, reckless, impulsive,
      irresponsible, fired repeatedly, unpaid child support, domestic violence, cruel to animals as child, set fires,
      truancy, juvenile detention, substance use, adult man, court ordered
    findings:
      usually: [violent_behaviour, impulsivity, defiance, duration=years, law_breaking, lacks_remorse]
      often: [irritability, drug_use, poor_performance, unstable_relationships, grandiosity, anger_outbursts]
      sometimes: [heavy_alcohol, homeless, duration=months]
      occasionally: [fire_setting, early_neglect]
      against: [hallucinations, hopelessness, elevated_mood]

  cyclothymia:
    name: Cyclothymia
    icd10: F34.0
    description: >-
      For two years or more a young adult has frequent mild ups and downs, with several days of high energy,
      confidence, productivity and less sleep alternating with days of gloom, tiredness and withdrawal. Stable spells
      are short. Others find them moody and unpredictable, but they continue to function.
    urgency: routine
    frequency: very_rare
    peak_ages: [17, 40]
    keywords: >-
      ups and downs for years, moody, mild highs and lows, few days energetic, talkative, confident, needs less sleep,
      then days of gloom, tired and withdrawn, unpredictable, rarely stable for long, over two years, still functions,
      inconsistent productivity, strained relationships, since adolescence, temperamental, bipolar relative
    findings:
      always: [mood_swings, duration=years]
      usually: [low_mood, elevated_mood, recurrent_episodes, less_need_for_sleep]
      often: [irritability, fatigue, intermittent]
      sometimes: [impulsivity, family_history_mental_illness, malaise, duration=months, insomnia, racing_thoughts,
        unstable_relationships, poor_concentration, loss_of_interest]
      occasionally: [general_weakness]
      against: [delusions, hallucinations, suicidal_intent]

  fragile_x_syndrome:
    name: Fragile X syndrome
    icd10: Q99.2
    description: >-
      A boy has delayed speech, intellectual disability, hyperactivity, shyness with gaze avoidance and hand flapping,
      often with affected male relatives on the mother's side. He has a long narrow face, prominent forehead and jaw,
      large protruding ears, a high palate, lax joints and, after puberty, large testes (macro-orchidism). Testing
      shows a CGG repeat expansion.
    urgency: routine
    frequency: very_rare
    peak_ages: [2, 14]
    female_share: 0.25
    keywords: >-
      boy with intellectual disability, developmental delay, late talking, long narrow face, large protruding ears,
      prominent jaw, prominent forehead, large testes, macroorchidism, hyperextensible joints, flat feet, high arched
      palate, hand flapping, hand biting, gaze avoidance, shy, hyperactive, autistic features, seizures, ear
      infections, mitral prolapse, maternal uncle affected, mother early menopause, special education
    findings:
      always: [developmental_delay]
      usually: [poor_concentration, duration=years, unusual_facial_features, hyperactivity]
      often: [poor_social_contact, repetitive_behaviour, family_history_same_problem, poor_performance,
        speech_difficulty]
      sometimes: [anxiety, hypermobility, seizure, duration=months, irritability, anger_outbursts,
        previous_ear_infections]

  learning_disorder:
    name: Specific learning disorder
    synonyms: [dyslexia]
    icd10: F81.9
    description: >-
      A schoolchild of normal intelligence, hearing and vision struggles persistently with reading, spelling, writing
      or arithmetic despite extra help, while doing well in other subjects (dyslexia, dyscalculia). Reading is slow
      and effortful, with guessed words and reversed letters. The child avoids homework and reading aloud and loses
      confidence.
    urgency: routine
    frequency: rare
    peak_ages: [6, 13]
    keywords: >-
      struggles with reading, slow inaccurate reading, guesses words, poor spelling, reverses letters, trouble
      sounding out, avoids reading aloud, trouble with math, counts on fingers, poor written work, below grade level,
      despite tutoring, bright child, good in other subjects, understands when read to, homework battles, frustrated,
      low confidence, teacher concerned, parent had same, dyslexia, dyscalculia
    findings:
      always: [poor_performance]
      usually: [duration=years, onset=gradual, literacy_difficulty]
      often: [developmental_delay, family_history_same_problem]
      sometimes: [poor_concentration, near_vision_difficulty, anxiety, irritability, duration=months, stress,
        social_withdrawal]
      occasionally: [low_mood, defiance, speech_difficulty]
      against: [developmental_regression, hyperactivity]

  language_delay:
    name: Developmental language disorder
    icd10: F80.9
    description: >-
      A toddler or preschool child is late to talk, with few words, short or ungrammatical sentences and difficulty
      being understood or following instructions, and gets frustrated. Hearing, motor milestones, eye contact,
      pointing, gestures and pretend play are normal. Relatives were often late talkers.
    urgency: routine
    frequency: rare
    peak_ages: [2, 6]
    keywords: >-
      late talker, few words, small vocabulary, single words only, short simple sentences, slow to combine words,
      grammar errors, hard to understand, trouble following directions, word finding trouble, points and gestures,
      frustrated tantrums, behind peers in speech, good eye contact, sociable, pretend play, responds to sounds,
      walked on time, toddler, preschool, family late talkers, speech therapy
    findings:
      always: [developmental_delay]
      usually: [speech_difficulty, onset=gradual]
      often: [duration=months, duration=years]
      sometimes: [family_history_same_problem, irritability, previous_ear_infections, anger_outbursts,
        poor_performance]
      occasionally: [born_preterm, duration=weeks, social_withdrawal]
      against: [poor_social_contact, repetitive_behaviour, developmental_regression]

  seasonal_depression:
    name: Seasonal affective disorder
    icd10: F33.9
    description: >-
      Each autumn and winter as the days shorten, an adult becomes low, sluggish and withdrawn, oversleeps, craves
      carbohydrates and gains weight, with poor concentration and loss of interest. Mood recovers fully in spring and
      summer, and the pattern has recurred for at least two years, often at a northern latitude.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    keywords: >-
      low mood every winter, starts in fall, lifts in spring, short dark days, same time each year, well in summer,
      oversleeping, hard to wake, carbohydrate craving, weight gain, low energy, heavy limbs, hibernating, withdrawn,
      lost interest, poor concentration, irritable, moved north, little sunlight, better on sunny vacation, light box
    findings:
      always: [low_mood]
      usually: [fatigue, daytime_sleepiness, recurrent_episodes, loss_of_interest, oversleeping]
      often: [seasonal, worse_in_cold, increased_appetite, weight_gain, poor_concentration, social_withdrawal,
        duration=months, irritability, onset=gradual]
      sometimes: [slowed_down, hopelessness, little_sunlight, poor_performance, anxiety, low_libido]
      occasionally: [duration=years, duration=weeks]
      against: [elevated_mood]

  stimulant_use_disorder:
    name: Stimulant use disorder
    synonyms: [cocaine dependence]
    icd10: F14.20
    description: >-
      A young adult snorts, smokes or injects cocaine, crack or methamphetamine in binges, with craving, debts, missed
      work and failed attempts to stop. Sleepless, energetic, irritable or suspicious spells alternate with crashes.
      There is weight loss, dilated pupils, tachycardia, nosebleeds or a perforated septum, picked skin and decayed
      teeth.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 45]
    keywords: >-
      cocaine, crack, methamphetamine, snorts, smokes pipe, misuses adderall, binges, awake for days, then crashes,
      craving, cannot stop, needs more, spends savings, lost job, weight loss, poor appetite, irritable, mood swings,
      paranoid, palpitations, nosebleeds, perforated septum, rotten teeth, teeth grinding, skin picking sores, burned
      fingers, dilated pupils, restless
    findings:
      always: [drug_use, stimulant_use]
      usually: [craving]
      often: [insomnia, weight_loss, irritability, mood_swings, poor_performance, duration=months]
      sometimes: [palpitations, anxiety, nosebleed, delusions, agitation, low_mood, pupils_large, tachycardia,
        tooth_decay, appetite_loss, suspiciousness, fatigue, impulsivity, less_need_for_sleep, poor_concentration,
        smoker]
      occasionally: [duration=years, duration=weeks, skin_picking, law_breaking]

  cannabis_use_disorder:
    name: Cannabis use disorder
    icd10: F12.20
    description: >-
      A teenager or young adult smokes marijuana or weed daily, with craving, tolerance and failed attempts to cut
      down. Motivation, memory, grades and work decline, and old interests are dropped. There are red eyes, increased
      appetite and cough, with irritability, poor sleep and vivid dreams on stopping.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 35]
    keywords: >-
      smokes marijuana daily, weed, joints, bong, vapes thc, edibles, first thing in morning, needs more to get high,
      cannot cut down, craving, irritable when stopping, needs it to sleep, unmotivated, falling grades, dropped
      activities, forgetful, poor concentration, spends money, arguments with parents, chronic cough, red eyes,
      increased appetite, teenager
    findings:
      always: [drug_use, cannabis_use]
      usually: [craving]
      often: [poor_performance, loss_of_interest, poor_concentration, duration=months, duration=years]
      sometimes: [red_eye, increased_appetite, anxiety, social_withdrawal, memory_loss, cough, irritability, insomnia,
        fatigue, low_mood, smoker, mood_swings]
      occasionally: [duration=weeks]

  nicotine_withdrawal:
    name: Nicotine withdrawal
    icd10: F17.203
    description: >-
      Within a day or so of quitting cigarettes or vaping, a regular smoker has strong cravings, irritability,
      frustration, anxiety, restlessness, poor concentration, low mood and insomnia, with increased appetite, weight
      gain and constipation. It peaks in the first week and eases over a month.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 65]
    keywords: >-
      quit smoking days ago, stopped vaping, cold turkey, craving cigarettes, irritable, short tempered, frustrated,
      anxious, restless, poor concentration, increased appetite, snacking, weight gain, trouble sleeping, low mood,
      headache, constipation, mouth ulcers, pack a day, hospital stay, patch helps
    findings:
      always: [ex_smoker]
      usually: [craving, irritability]
      often: [anxiety, agitation, insomnia, poor_concentration, increased_appetite, duration=days, smoker]
      sometimes: [headache, low_mood, weight_gain, inner_restlessness, fatigue, anger_outbursts, duration=weeks]
      occasionally: [constipation, cough, dizziness]
