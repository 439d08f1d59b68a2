# Rarer conditions of the mind, sleep and drug use.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  paranoid_personality_disorder:
    name: Paranoid personality disorder
    icd10: F60.0
    description: >-
      Since early adulthood a person has been pervasively distrustful and suspicious, assuming that colleagues,
      neighbours and doctors exploit or deceive them. They read insults into harmless remarks, bear grudges, refuse to
      confide, doubt a partner's fidelity and are quick to counterattack or sue. They are guarded and hostile, with
      organised thinking.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    keywords: >-
      distrusts everyone, suspicious of motives, thinks coworkers undermine him, doubts loyalty of friends, reluctant
      to confide, reads hidden insults, holds grudges, quick to counterattack, accuses partner of cheating, files
      complaints, lawsuits, guarded, hostile, questions doctor intentions, secretive, lifelong pattern, since early
      adulthood, few friends, reality testing intact
    findings:
      always: [suspiciousness]
      usually: [duration=years]
      often: [social_withdrawal, irritability, unstable_relationships, hypervigilance, anger_outbursts]
      sometimes: [anxiety, stress]
      against: [hallucinations, disorganised_speech, drug_use]

  schizoid_personality_disorder:
    name: Schizoid personality disorder
    icd10: F60.1
    description: >-
      A lifelong loner prefers solitary activities and jobs, such as night work or computing, and is content living
      alone, with little desire for friends, family closeness or sex. They seem aloof, detached and emotionally cold,
      indifferent to praise or criticism, with a flat affect and logical thinking.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 55]
    keywords: >-
      loner, prefers being alone, content with solitude, uninterested in relationships, little interest in sex, lacks
      close friends, solitary job, night watchman, computer work, solitary hobbies, indifferent to praise or
      criticism, emotionally cold, detached, aloof, flat affect, brief answers, few pleasures, family concerned,
      lifelong pattern, lives alone
    findings:
      always: [prefers_solitude]
      usually: [social_withdrawal, flat_affect, duration=years]
      often: [low_libido, loss_of_interest, onset=gradual]
      against: [hallucinations, delusions, odd_beliefs, fear_of_rejection, low_mood]

  schizotypal_disorder:
    name: Schizotypal personality disorder
    icd10: F21
    description: >-
      An eccentric adult has long-standing odd beliefs and magical thinking about telepathy, a sixth sense, crystals,
      spells or the paranormal, with ideas of reference and unusual perceptions. Dress is peculiar and speech vague
      and metaphorical. They are suspicious and socially anxious, with few friends, but remain in touch with reality.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    keywords: >-
      eccentric, odd beliefs, magical thinking, telepathy, sixth sense, clairvoyance, crystals, tarot, superstitious,
      ideas of reference, senses a presence, illusions, peculiar dress, vague metaphorical speech, suspicious, few
      friends, persistent social anxiety, constricted affect, considered weird, lifelong pattern, lives alone,
      relative with psychosis
    findings:
      always: [odd_beliefs]
      usually: [social_withdrawal, duration=years]
      often: [suspiciousness, prefers_solitude, flat_affect, social_fear]
      sometimes: [disorganised_speech, family_history_mental_illness, feeling_unreal, delusions]
      against: [hallucinations_auditory, drug_use]

  narcissistic_personality_disorder:
    name: Narcissistic personality disorder
    icd10: F60.81
    description: >-
      An adult has a long-standing grandiose sense of importance, boasts of achievements, craves admiration and feels
      entitled to special treatment, demanding the best or most senior doctor. They are arrogant, envious and
      exploitative, lack empathy, belittle staff and colleagues, and react to criticism with rage.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 55]
    female_share: 0.3
    keywords: >-
      sense of superiority, self important, exaggerates achievements, boasts, needs admiration, entitled, demands
      special treatment, insists on best doctor, name dropping, belittles staff, arrogant, haughty, lacks empathy,
      exploits others, thinks others envy him, fantasies of success, rage at criticism, fragile self esteem, expensive
      clothes, conflicts at work, lifelong pattern
    findings:
      always: [grandiosity]
      usually: [duration=years]
      often: [unstable_relationships, irritability, anger_outbursts, attention_seeking]
      sometimes: [low_mood, stress, impulsivity, lacks_remorse, elevated_mood, personality_change]
      against: [less_need_for_sleep, hallucinations, racing_thoughts]

  histrionic_personality_disorder:
    name: Histrionic personality disorder
    icd10: F60.4
    description: >-
      An adult has always needed to be the centre of attention, with dramatic, theatrical, shallow and rapidly
      shifting emotions. They dress provocatively, flirt or behave seductively with the doctor and others, speak in a
      vague impressionistic way, are suggestible and think relationships more intimate than they are.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    female_share: 0.7
    keywords: >-
      center of attention, attention seeking, dramatic, theatrical, exaggerated emotions, shallow shifting moods,
      flirtatious, seductive with doctor, provocative revealing clothes, uses appearance, vague impressionistic
      speech, suggestible, overestimates intimacy, calls acquaintances best friends, upset when ignored, makes scenes,
      easily bored, lifelong pattern
    findings:
      always: [attention_seeking]
      usually: [duration=years]
      often: [mood_swings, unstable_relationships, impulsivity]
      sometimes: [many_unexplained_symptoms, appearance_preoccupation, anxiety]
      against: [less_need_for_sleep, hallucinations, self_harm, racing_thoughts]

  avoidant_personality_disorder:
    name: Avoidant personality disorder
    icd10: F60.6
    description: >-
      An adult has been extremely shy all their life, feeling inadequate, inferior and unappealing and hypersensitive
      to criticism or rejection. They long for friends and a partner but avoid relationships, promotions, teamwork and
      new activities unless certain of being liked, and are lonely.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 50]
    keywords: >-
      fears rejection, hypersensitive to criticism, feels inadequate, inferior, socially inept, unappealing, longs for
      friends, lonely, avoids relationships unless sure liked, avoids jobs with people, declined promotion, reluctant
      to try new things, fear of ridicule, extremely shy, timid, inhibited, low self esteem, lifelong pattern, all
      situations
    findings:
      always: [fear_of_rejection, social_fear]
      usually: [social_withdrawal, duration=years]
      often: [anxiety, low_mood, onset=gradual]
      sometimes: [stress, insomnia]
      against: [hallucinations, odd_beliefs, prefers_solitude]

  dependent_personality_disorder:
    name: Dependent personality disorder
    icd10: F60.7
    description: >-
      An adult has a lifelong excessive need to be looked after, relying on a partner or parent for everyday decisions
      and constant reassurance. They are submissive and clinging, fear disagreeing or being alone, tolerate abuse to
      keep a relationship and urgently seek another when one ends.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 55]
    female_share: 0.65
    keywords: >-
      cannot make decisions alone, needs constant advice, lets partner decide everything, submissive, clingy, afraid
      to disagree, fears being left alone, helpless when alone, stays with abusive partner, quickly finds new
      relationship, needs to be cared for, lacks confidence, volunteers for unpleasant tasks, lives with parents,
      seeks reassurance, lifelong pattern
    findings:
      always: [depends_on_others]
      usually: [duration=years]
      often: [anxiety, separation_distress, fear_of_rejection, low_mood]
      sometimes: [abuse_concern, unstable_relationships, stress]
      against: [hallucinations, self_harm, impulsivity]

  obsessive_compulsive_personality:
    name: Obsessive-compulsive personality disorder
    synonyms: [anankastic personality]
    icd10: F60.5
    description: >-
      An adult is a lifelong perfectionist, preoccupied with order, rules, lists, schedules and control, so that
      projects miss deadlines. They are rigid, stubborn, miserly and devoted to work at the expense of leisure and
      family, and refuse to delegate. They see their way as correct, while others complain.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    keywords: >-
      perfectionist, preoccupied with details, lists and schedules, rules and order, misses deadlines perfecting,
      workaholic, neglects leisure, cannot delegate, must be done his way, rigid, stubborn, inflexible morals,
      miserly, keeps worthless objects, controlling, sees nothing wrong, ego syntonic, spouse frustrated, coworkers
      complain, meticulous, lifelong pattern
    findings:
      always: [perfectionism]
      usually: [duration=years]
      often: [stress, irritability, unstable_relationships]
      sometimes: [anxiety, hoarding, insomnia, poor_performance]
      against: [obsessions, compulsions, hallucinations]

  schizophreniform_disorder:
    name: Schizophreniform disorder
    icd10: F20.81
    description: >-
      A young adult has had between one and six months of hearing voices, paranoid or bizarre delusions, disorganised
      speech and behaviour, flat affect, social withdrawal and poor self-care, having been well before. They are alert
      and oriented, mood is unremarkable and drug screening is clear.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [17, 35]
    keywords: >-
      psychosis for few months, between one and six months, hearing voices, paranoid beliefs, being monitored,
      thoughts controlled, disorganized speech, odd behavior, withdrawn, neglects hygiene, flat affect, stopped
      attending classes, college student, first episode, previously functioning well, talking to self, roommate
      concerned
    findings:
      usually: [delusions, hallucinations_auditory, duration=months, social_withdrawal]
      often: [disorganised_speech, flat_affect, poor_performance, duration=weeks, suspiciousness, onset=gradual,
        personality_change]
      sometimes: [insomnia, agitation, odd_beliefs, poor_concentration, anxiety, loss_of_interest, irritability]
      against: [duration=years, drug_use, elevated_mood]

  psychotic_depression:
    name: Depression with psychosis
    icd10: F32.3
    description: >-
      An adult, often older, with severe low mood, loss of pleasure, weight loss, insomnia and psychomotor slowing
      develops delusions of guilt, sin, poverty, disease or being dead or rotting, and hears voices calling them
      worthless or urging suicide. These beliefs and voices occur only during the low episodes.
    urgency: urgent
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 80]
    keywords: >-
      severely depressed with delusions, believes has sinned, deserves punishment, delusional guilt, believes is
      bankrupt, organs are rotting, nihilistic, believes already dead, voices say worthless, accusing voices, only
      during low mood, mood congruent, refuses food, weight loss, early waking, hopeless, suicidal, psychomotor
      retardation, hand wringing, nearly mute, older adult
    findings:
      always: [low_mood]
      usually: [delusions, loss_of_interest, hopelessness, insomnia]
      often: [hallucinations_auditory, suicidal_thoughts, weight_loss, slowed_down, appetite_loss, duration=weeks,
        duration=months, previous_depression, fatigue, poor_concentration, social_withdrawal, anxiety, onset=gradual]
      sometimes: [agitation, suspiciousness, flat_affect]
      against: [elevated_mood]

  bipolar_ii_disorder:
    name: Bipolar II disorder
    icd10: F31.81
    description: >-
      A young adult has recurrent major depressive episodes and, on questioning, past spells of four or more days of
      unusually high mood, energy, confidence, talkativeness and productivity with little need for sleep (hypomania).
      Others noticed the change, but the person kept working, stayed at home and remained in touch with reality.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 45]
    keywords: >-
      recurrent depressive episodes, hypomania, several days of high energy, needs little sleep, unusually productive,
      more talkative, confident, sociable, racing ideas, spends more, increased libido, friends notice change, still
      able to work, then crashes, long lows, oversleeping, hopeless, irritable, antidepressants made wired, mood
      swings, family mood disorder, lamotrigine, quetiapine
    findings:
      usually: [low_mood, elevated_mood, less_need_for_sleep, recurrent_episodes, mood_swings]
      often: [previous_depression, racing_thoughts, irritability, fatigue, loss_of_interest, duration=years,
        oversleeping]
      sometimes: [impulsivity, family_history_mental_illness, daytime_sleepiness, hopelessness, poor_concentration,
        insomnia, anxiety, suicidal_thoughts, hyperactivity, antidepressants, duration=months, poor_performance]
      against: [delusions, hallucinations]

  prolonged_grief:
    name: Grief reaction
    synonyms: [prolonged grief disorder]
    icd10: F43.81
    description: >-
      After the death of a spouse, child or other loved one, a bereaved person has waves of sadness, crying, yearning
      and preoccupation with the deceased, set off by reminders, with poor sleep and appetite. They may briefly hear
      or see the person, keep belongings untouched, struggle to accept the loss and wish to be reunited. Self-esteem
      is preserved.
    urgency: routine
    frequency: rare
    peak_ages: [35, 88]
    keywords: >-
      since husband died, death of wife, lost a child, bereavement, widow, mourning, intense yearning, misses him
      terribly, preoccupied with deceased, waves of sadness, pangs at reminders, crying, anniversary, cannot accept
      death, disbelief, keeps room unchanged, visits grave daily, avoids reminders, hears her voice, guilt about the
      death, wishes to join him, lonely, numb, life feels empty, poor sleep, poor appetite, self esteem preserved,
      smiles at memories
    findings:
      always: [bereavement]
      usually: [low_mood]
      often: [insomnia, appetite_loss, poor_concentration, social_withdrawal, duration=weeks, duration=months,
        fatigue, loss_of_interest, stress]
      sometimes: [weight_loss, hallucinations, anxiety, hopelessness, irritability, avoids_reminders,
        poor_performance, flashbacks, duration=years]
      occasionally: [suicidal_thoughts, feeling_unreal, headache, chest_tightness]
      against: [suicidal_intent, delusions]

  depersonalisation_disorder:
    name: Depersonalisation-derealisation disorder
    synonyms: [depersonalization disorder]
    icd10: F48.1
    description: >-
      A teenager or young adult has persistent or recurrent feelings of being detached from their body or thoughts, as
      if watching themselves from outside or being a robot, or that the world is unreal, foggy or dreamlike. They know
      it is only a feeling and fear going mad. Stress or trauma often preceded it.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 35]
    keywords: >-
      feels detached from self, watching self from outside, out of body, like a robot, autopilot, world seems unreal,
      dreamlike, foggy, behind glass, like a movie, emotionally numb, unfamiliar reflection, hands feel foreign, knows
      it is a feeling, reality testing intact, fears going crazy, after cannabis, stress, young adult
    findings:
      always: [feeling_unreal]
      usually: [recurrent_episodes]
      often: [anxiety, stress, psychological_trauma, duration=months, poor_concentration]
      sometimes: [low_mood, duration=years]
      against: [hallucinations, delusions, seizure]

  dissociative_amnesia:
    name: Dissociative amnesia
    synonyms: [dissociative fugue]
    icd10: F44.0
    description: >-
      After a traumatic or overwhelming event, a person suddenly cannot recall important personal information, a
      period of their life or even their name, and may be found wandering far from home (fugue). They are alert and
      learn new information normally, and examination, toxicology and brain imaging are normal.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [18, 50]
    keywords: >-
      cannot recall personal information, forgot own identity, memory gap after trauma, missing days, found in another
      city, wandering, fugue, unexpected travel, new name, autobiographical memory loss, after assault, overwhelming
      stress, learns new information, general knowledge intact, bewildered, oddly calm, sudden return of memory, alert
    findings:
      always: [memory_loss]
      usually: [gaps_in_identity, amnesia, stress, onset=sudden]
      often: [psychological_trauma, duration=days, confusion]
      sometimes: [feeling_unreal, low_mood, getting_lost]
      against: [head_injury, limb_weakness, fever]

  dissociative_identity_disorder:
    name: Dissociative identity disorder
    icd10: F44.81
    description: >-
      An adult, usually a woman severely abused in childhood, has two or more distinct personalities or alters with
      different names, voices and manners. She loses time, has memory gaps for everyday events, finds possessions she
      cannot recall buying and is told of behaviour she cannot remember.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 45]
    female_share: 0.8
    keywords: >-
      distinct personalities, alters, different names, switches voice and manner, childlike voice, loses time, memory
      gaps, finds unfamiliar purchases, different handwriting, strangers know her, told of forgotten behavior, inner
      voices, refers to self as we, severe childhood abuse, self harm, detached, trance, headaches
    findings:
      always: [gaps_in_identity]
      usually: [psychological_trauma, memory_loss, duration=years, recurrent_episodes]
      often: [personality_change, feeling_unreal, low_mood, self_harm, amnesia]
      sometimes: [headache, flashbacks, hallucinations_auditory, early_neglect]

  factitious_disorder:
    name: Factitious disorder
    synonyms: [Munchausen syndrome]
    icd10: F68.10
    description: >-
      An adult, often a healthcare worker, feigns or secretly induces illness to be cared for as a patient, by
      injecting insulin or faeces, tampering with samples or wounds (Munchausen). The history is dramatic and
      inconsistent, with many admissions to different hospitals and multiple surgical scars. They welcome invasive
      procedures and leave angrily when confronted.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 50]
    female_share: 0.7
    keywords: >-
      fabricates symptoms, induces illness, sick role, many hospitals, dramatic inconsistent story, eager for
      procedures, medical knowledge, nurse, healthcare worker, injects insulin secretly, contaminates samples, tampers
      with wounds, syringes found, worsens before discharge, symptoms only when unobserved, refuses old records,
      leaves when confronted, multiple surgical scars, munchausen
    findings:
      usually: [seeks_procedures, inconsistent_signs, recurrent_episodes]
      often: [many_unexplained_symptoms, recent_hospital_stay, previous_abdominal_surgery, duration=years]
      sometimes: [abdominal_pain, low_glucose, skin_ulcer, mental_illness, fever]
      against: [outside_incentive]

  hoarding_disorder:
    name: Hoarding disorder
    icd10: F42.3
    description: >-
      An older adult has for years been unable to discard newspapers, mail, containers, clothes or other worthless
      possessions, believing they may be needed, and becomes very distressed when relatives try. Piles of clutter fill
      the home, blocking rooms and exits and causing falls, pests and fire risk.
    urgency: routine
    frequency: very_rare
    peak_ages: [35, 80]
    keywords: >-
      cannot throw things away, cluttered home, piles of newspapers, boxes to ceiling, narrow paths, rooms unusable,
      might need it someday, distress at discarding, keeps acquiring, collects junk, many cats, fire hazard, pests,
      eviction threat, refuses visitors, family conflict, sees little problem, lives alone, for decades
    findings:
      always: [hoarding]
      usually: [duration=years]
      often: [anxiety, social_withdrawal, onset=gradual, worsening]
      sometimes: [low_mood, compulsions, fall]
      against: [hallucinations, memory_loss, delusions]

  excoriation_disorder:
    name: Skin-picking disorder
    synonyms: [excoriation disorder]
    icd10: F42.4
    description: >-
      A teenager or woman repeatedly picks, squeezes or scratches at spots, scabs and normal skin when anxious or
      bored, with relief then shame, and has tried to stop. There are erosions, crusts and scars at different stages
      on the face, arms and other reachable areas, sparing the mid-back.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [13, 45]
    female_share: 0.8
    keywords: >-
      picks at skin, picking scabs, squeezing pimples, digs with nails, tweezers, urge to pick, relief afterwards,
      cannot stop, when anxious or bored, hours at mirror, sores on face and arms, various stages of healing, scars,
      reachable areas, mid back spared, covers with makeup, ashamed
    findings:
      always: [skin_picking]
      often: [anxiety, stress, rash_crusted, rash_face, rash_arms, duration=months, duration=years]
      sometimes: [compulsions, low_mood, pitted_scars]
      against: [fever]

  gambling_disorder:
    name: Gambling disorder
    icd10: F63.0
    description: >-
      An adult is preoccupied with betting, casinos, slot machines or online poker, staking ever larger sums and
      chasing losses. They are irritable when trying to stop, lie to family, borrow or steal money, run up debts and
      jeopardise their job and marriage.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 60]
    female_share: 0.3
    keywords: >-
      betting, casino, slot machines, poker, online sports bets, lottery, chasing losses, increasing stakes, cannot
      stop gambling, restless when cutting down, preoccupied with winning, lies to spouse, debts, borrows money, lost
      savings, stole from work, marriage at risk, gambles when upset, pramipexole, guilt
    findings:
      always: [gambling]
      usually: [duration=years]
      often: [irritability, stress, impulsivity, low_mood, craving]
      sometimes: [insomnia, anxiety, heavy_alcohol, law_breaking]
      against: [elevated_mood, less_need_for_sleep]

  intermittent_explosive_disorder:
    name: Intermittent explosive disorder
    icd10: F63.81
    description: >-
      An adolescent or young man has recurrent sudden, impulsive outbursts of rage, shouting, smashing objects,
      punching walls or assaulting people, grossly out of proportion to a trivial provocation such as traffic. Each
      lasts under half an hour and brings relief and then remorse. Mood is normal in between.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 40]
    female_share: 0.3
    keywords: >-
      sudden rage, explosive outbursts, out of proportion, minor provocation, road rage, punches walls, throws things,
      smashes objects, shouting, assaults, impulsive unplanned, over within minutes, tension beforehand, relief then
      remorse, regrets afterwards, calm between, lost jobs, young man, short fuse
    findings:
      always: [anger_outbursts]
      usually: [violent_behaviour, recurrent_episodes, impulsivity]
      often: [irritability, brief_episodes, duration=years, duration=months]
      sometimes: [stress]
      against: [hallucinations, elevated_mood, drug_use]

  disruptive_mood_dysregulation:
    name: Disruptive mood dysregulation disorder
    icd10: F34.81
    description: >-
      A child, from before the age of ten, has severe verbal or physical temper outbursts three or more times a week,
      far out of proportion to the trigger, and is persistently irritable or angry between them, most of every day. It
      has lasted over a year, at home and at school.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [6, 16]
    keywords: >-
      severe temper outbursts, several times a week, persistently irritable between outbursts, angry most of day,
      cranky child, screaming rages, hits and throws, minor frustration, too old for tantrums, at home and school,
      over a year, began before ten, suspended, few friends, walking on eggshells
    findings:
      always: [anger_outbursts, irritability]
      usually: [duration=years]
      often: [poor_performance, defiance, low_mood, recurrent_episodes]
      sometimes: [violent_behaviour, hyperactivity]
      against: [elevated_mood, less_need_for_sleep, hallucinations]

  selective_mutism:
    name: Selective mutism
    icd10: F94.0
    description: >-
      A shy young child talks freely at home with family but has stayed consistently silent at school or with
      strangers for over a month, communicating by nods, gestures or whispers. Hearing, language and play are normal,
      while schoolwork and friendships suffer.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [3, 10]
    keywords: >-
      silent at school, talks freely at home, refuses to speak to teacher, mute with strangers, whispers to parent,
      nods and points, freezes, very shy, hides behind mother, since starting kindergarten, more than a month,
      understands well, chatty with siblings, anxious, avoids eye contact
    findings:
      always: [silent_in_some_places]
      usually: [anxiety, social_fear]
      often: [social_withdrawal, poor_performance, duration=months]
      sometimes: [separation_distress, duration=years, onset=gradual]
      against: [developmental_delay, repetitive_behaviour, hearing_loss]

  stammer:
    name: Childhood-onset stammer
    synonyms: [childhood-onset fluency disorder]
    icd10: F80.81
    description: >-
      A young child, more often a boy with affected relatives, repeats sounds and syllables, prolongs sounds or blocks
      on words (stuttering), with blinking or facial tension. It worsens with excitement or pressure and eases when
      singing. The child substitutes words and avoids speaking in class.
    urgency: routine
    frequency: very_rare
    peak_ages: [2, 12]
    female_share: 0.25
    keywords: >-
      stuttering, repeats sounds, repeats syllables, prolongs sounds, gets stuck on words, blocks, broken words,
      facial tension, blinks while speaking, avoids certain words, worse when excited, worse under pressure, fluent
      when singing, teased, reluctant to speak, preschool boy, father stuttered, dysfluency
    findings:
      always: [stammering]
      often: [speech_difficulty, duration=months, anxiety, family_history_same_problem, onset=gradual, social_fear]
      sometimes: [stress, duration=years]
      against: [limb_weakness, hearing_loss, developmental_regression]

  sleepwalking_disorder:
    name: Sleepwalking disorder
    icd10: F51.3
    description: >-
      A child or young adult gets out of bed and walks about in the first third of the night, with open eyes and a
      blank stare, sometimes dressing, eating or opening doors. They are hard to wake and remember nothing next
      morning (somnambulism). Sleep loss, zolpidem and a family history predispose.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 16]
    keywords: >-
      walks around asleep, gets out of bed, wanders house at night, eyes open, blank glassy stare, hard to wake,
      mumbles, urinates in closet, opens doors, eats while asleep, wakes elsewhere, forgets by morning, first third of
      night, led back to bed, confused if woken, child, sleep deprived, zolpidem, parent did same, somnambulism
    findings:
      always: [sleep_walking]
      usually: [recurrent_episodes, worse_at_night]
      often: [amnesia, duration=months, family_history_same_problem, brief_episodes]
      sometimes: [night_terrors, stress, daytime_sleepiness, sleep_deprivation, staring_spells]
      occasionally: [sedatives]
      against: [seizure, tongue_biting]

  circadian_sleep_disorder:
    name: Circadian rhythm sleep disorder
    synonyms: [delayed sleep phase, shift work disorder]
    icd10: G47.20
    description: >-
      A night owl teenager, a night or rotating shift worker, or a traveller across time zones cannot fall asleep or
      wake at the required times and is sleepy, late and unfocused by day. Typically they are awake until the small
      hours, yet sleep soundly and wake refreshed on their own schedule at weekends and holidays (delayed sleep phase,
      jet lag).
    urgency: routine
    frequency: rare
    peak_ages: [14, 50]
    keywords: >-
      night owl, falls asleep very late, awake until early morning, cannot wake for school, sleeps until noon on
      weekends, sleeps well on own schedule, fine on vacation, late for work, morning sleepiness, alert in evening,
      night shifts, rotating shifts, cannot sleep by day, sleepy on shift, jet lag, time zones, asleep early evening,
      wakes before dawn, teenager, screens at night, delayed sleep phase, melatonin, body clock
    findings:
      usually: [shifted_sleep, insomnia, daytime_sleepiness]
      often: [fatigue, poor_concentration, duration=months, poor_performance, unrefreshing_sleep, sleep_deprivation]
      sometimes: [irritability, high_caffeine, screen_use, oversleeping, duration=years, duration=weeks,
        worse_in_morning, headache]
      occasionally: [long_journey]
      against: [snoring, cataplexy, low_mood]

  idiopathic_hypersomnia:
    name: Idiopathic hypersomnia
    icd10: G47.11
    description: >-
      A young adult has months of constant daytime sleepiness despite ten or more hours of deep, unbroken sleep at
      night. Waking is very hard, with multiple alarms and prolonged grogginess (sleep drunkenness), and naps are long
      and unrefreshing. Sleep testing shows a short latency with normal breathing.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 40]
    keywords: >-
      always sleepy, sleeps very long hours, still unrefreshed, long unrefreshing naps, extremely hard to wake,
      multiple alarms, sleep drunkenness, sleep inertia, groggy, brain fog, dozes at work, deep unbroken sleep,
      automatic behavior, for years, young adult, caffeine ineffective, late for work
    findings:
      always: [daytime_sleepiness]
      usually: [unrefreshing_sleep, oversleeping]
      often: [fatigue, poor_concentration, duration=years, duration=months, poor_performance]
      sometimes: [headache]
      against: [cataplexy, snoring, insomnia, low_mood]

  primary_polydipsia:
    name: Primary polydipsia
    synonyms: [psychogenic polydipsia]
    icd10: R63.1
    description: >-
      An adult, often with chronic psychotic illness, compulsively drinks many litres of water a day and passes large
      volumes of clear urine, mainly in the daytime. Headache, nausea, confusion or seizures may follow. Serum sodium
      is low with very dilute urine, which concentrates on water deprivation.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [20, 60]
    keywords: >-
      drinks water constantly, gallons of water, compulsive water drinking, always carrying bottle, excessive thirst,
      frequent urination, large volumes clear urine, mostly daytime, dry mouth, schizophrenia, psychiatric inpatient,
      flushing out toxins, drinks from taps, headache, nausea, confusion, seizure, water intoxication, psychogenic
    findings:
      always: [polyuria]
      usually: [drinks_much_water, thirst]
      often: [severe_mental_illness, low_sodium, urinary_frequency, antipsychotics, duration=months]
      sometimes: [confusion, headache]
      against: [high_glucose, high_sodium, weight_loss]

  catatonic_state:
    name: Catatonia
    icd10: F06.1
    description: >-
      A person with a severe mood or psychotic illness becomes mute, immobile and staring while awake, refusing food
      and drink. They hold odd postures for hours, keep limbs where the examiner places them (waxy flexibility),
      resist instructions (negativism), grimace or echo words and movements. Some have purposeless excitement.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [18, 65]
    keywords: >-
      motionless, mute, staring, stupor, unresponsive but awake, holds odd postures, waxy flexibility, limbs stay
      where placed, catalepsy, negativism, resists movement, echolalia, echopraxia, grimacing, stereotypies,
      purposeless agitation, refuses food and drink, rigid, mood disorder, schizophrenia, improves with lorazepam
    findings:
      always: [catatonia]
      usually: [mental_illness]
      often: [rigidity, food_restriction, slowed_down, social_withdrawal, staring_spells, duration=days, flat_affect]
      sometimes: [agitation, dehydration, immobility, unable_to_drink, appetite_loss]
      against: [high_fever]

  cannabis_intoxication:
    name: Cannabis intoxication
    icd10: F12.929
    description: >-
      Soon after smoking marijuana or eating edibles, a teenager or young adult is euphoric and giggly or anxious and
      paranoid, with slowed reactions and sense of time, poor short-term memory and coordination, hunger and a dry
      mouth. There is conjunctival injection with red eyes, tachycardia and sometimes a smell of smoke.
    urgency: routine
    frequency: rare
    peak_ages: [14, 35]
    keywords: >-
      smoked marijuana, weed, ate edibles, brownies, gummies, thc vape, high, stoned, giggling, euphoric, relaxed,
      time feels slow, increased appetite, munchies, dry mouth, red eyes, conjunctival injection, racing heart,
      tachycardia, anxious, paranoid, panicky, slow reactions, poor coordination, poor short term memory, drowsy,
      dizzy, teenager, after party, smells of smoke
    findings:
      always: [cannabis_use]
      usually: [red_eye_both, duration=hours, drug_use]
      often: [increased_appetite, dry_mouth, tachycardia, anxiety, slowed_down, elevated_mood, poor_concentration]
      sometimes: [suspiciousness, hallucinations, incoordination, palpitations, dizziness, daytime_sleepiness,
        confusion, feeling_unreal, frequent_laughter, nausea, memory_loss, unsteadiness, onset=sudden]
      occasionally: [vomiting, slurred_speech]
      against: [fever]

  hallucinogen_intoxication:
    name: Hallucinogen or phencyclidine intoxication
    synonyms: [PCP intoxication]
    icd10: F16.929
    description: >-
      After LSD, magic mushrooms, ketamine or PCP, often at a party, a young person has vivid visual distortions and
      hallucinations, seeing sounds as colours, with detachment, panic, dilated pupils, sweating, tachycardia and
      hypertension. PCP causes violent, belligerent agitation, great strength, insensitivity to pain, ataxia and
      vertical or rotary nystagmus.
    urgency: urgent
    frequency: very_rare
    peak_ages: [15, 40]
    keywords: >-
      took lsd, acid, magic mushrooms, pcp, angel dust, ketamine, music festival, bad trip, vivid colors, walls
      breathing, visual trails, hears colors, synesthesia, distorted time, depersonalization, panic, paranoid, dilated
      pupils, sweating, tachycardia, hypertension, violent, combative, extraordinary strength, insensitive to pain,
      vertical nystagmus, rotary nystagmus, ataxia, blank stare, restrained by police
    findings:
      always: [hallucinogen_use]
      usually: [hallucinations, agitation, duration=hours, tachycardia]
      often: [drug_use, violent_behaviour, nystagmus, pupils_large, high_blood_pressure_reading, confusion,
        hallucinations_visual, onset=sudden]
      sometimes: [feeling_unreal, unsteadiness, sweating, delusions, nystagmus_central, anxiety, palpitations,
        suspiciousness, nausea, disorganised_speech, elevated_mood, dizziness]

  inhalant_intoxication:
    name: Inhalant intoxication
    icd10: F18.929
    description: >-
      An adolescent who sniffs or huffs glue, paint, petrol or aerosols has short spells of euphoria, dizziness,
      slurred speech, unsteadiness, headache and lethargy, clearing within an hour. There is a chemical smell on the
      breath, paint stains on the hands, a rash around the nose and mouth, and nystagmus.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [11, 22]
    keywords: >-
      sniffing glue, huffing, spray paint, aerosol cans, gasoline, solvent, rag and bag, whippets, chemical odor on
      breath, paint stains on face, rash around mouth and nose, appears drunk, brief euphoria, dizzy, slurred speech,
      unsteady, lethargic, headache, nystagmus, rapid recovery, adolescent boy, found in garage, falling grades
    findings:
      usually: [inhalant_use]
      often: [rash_around_mouth, slurred_speech, unsteadiness, confusion, dizziness, headache, duration=hours,
        poor_performance]
      sometimes: [nystagmus, nosebleed, elevated_mood]

  stimulant_withdrawal:
    name: Stimulant withdrawal
    synonyms: [cocaine withdrawal]
    icd10: F14.23
    description: >-
      Hours to days after a binge of cocaine or amphetamines ends, a person crashes into exhaustion, prolonged sleep,
      vivid unpleasant dreams, ravenous appetite, slowed movement, irritability and intense low mood, with craving and
      sometimes suicidal thoughts. Vital signs are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 50]
    keywords: >-
      crash after binge, stopped cocaine, stopped methamphetamine, ran out of adderall, exhausted, sleeping all day,
      hypersomnia, ravenous appetite, depressed, dysphoric, anhedonia, vivid unpleasant dreams, intense craving,
      slowed movements, irritable, poor concentration, suicidal thoughts, days after last use
    findings:
      usually: [stimulant_use, stopped_drugs, fatigue, low_mood, duration=days, oversleeping]
      often: [increased_appetite, daytime_sleepiness, craving, irritability, slowed_down]
      sometimes: [suicidal_thoughts, poor_concentration, flashbacks]
      against: [fever]

  antidepressant_discontinuation:
    name: Antidepressant discontinuation syndrome
    icd10: T43.205A
    description: >-
      Two to four days after abruptly stopping or missing paroxetine, venlafaxine, sertraline or a similar medicine, a
      person has dizziness, electric shock sensations or brain zaps, nausea, headache, flu-like aches, sweating,
      insomnia with vivid dreams, irritability and tearfulness.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [18, 65]
    keywords: >-
      stopped paroxetine abruptly, ran out of venlafaxine, missed doses, sertraline, duloxetine, forgot pills on trip,
      within days, brain zaps, electric shock sensations, dizziness, vertigo, flu like aches, nausea, sweating,
      headache, tingling, vivid dreams, insomnia, irritable, anxious, crying spells, resolves on restarting
    findings:
      always: [antidepressants]
      usually: [missed_medicines, dizziness, duration=days]
      often: [nausea, irritability, anxiety, insomnia, numbness, headache, previous_depression]
      sometimes: [shooting_pain, fatigue, muscle_pain, sweating, flashbacks, low_mood, unsteadiness, mood_swings,
        malaise, poor_concentration]
      occasionally: [tremor, diarrhoea, feeling_unreal]
      against: [fever]

  delirium_tremens:
    name: Delirium tremens
    synonyms: [alcohol withdrawal delirium]
    icd10: F10.231
    description: >-
      Two to four days after the last drink, often in hospital after surgery or injury, a long-term heavy drinker
      becomes severely confused, disoriented and agitated, seeing insects or animals and feeling them crawl on the
      skin. There is a coarse tremor, drenching sweat, fever, tachycardia, hypertension and dilated pupils. A seizure
      may have come first.
    urgency: emergency
    must_not_miss: true
    frequency: very_rare
    peak_ages: [35, 68]
    female_share: 0.25
    keywords: >-
      days after last drink, third hospital day, after surgery, longstanding heavy drinker, severe confusion,
      disoriented, fluctuating consciousness, extreme agitation, visual hallucinations, sees insects, bugs crawling on
      skin, picking at sheets, terrified, pulling out lines, coarse tremor, drenching sweats, fever, tachycardia,
      hypertension, dilated pupils, sleepless, preceding seizure, previous withdrawals, autonomic hyperactivity
    findings:
      always: [heavy_alcohol, confusion]
      usually: [stopped_alcohol, agitation, tremor, sweating, tachycardia, hallucinations, hallucinations_visual,
        duration=days, high_blood_pressure_reading]
      often: [fever, insomnia, recent_hospital_stay, confusion_fluctuating, anxiety]
      sometimes: [seizure, recent_surgery, pupils_large, violent_behaviour, delusions, vomiting, tachypnoea,
        duration=hours, nausea, irritability, disorganised_speech, poor_concentration, palpitations, worsening,
        headache]
      against: [pupils_small]

  alcoholic_hallucinosis:
    name: Alcoholic hallucinosis
    icd10: F10.251
    description: >-
      Within a day or two of cutting down, a long-term heavy drinker hears accusing or threatening voices, or sees or
      feels things, and is frightened and suspicious. They remain alert and fully oriented, with near-normal pulse,
      temperature and blood pressure.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [35, 65]
    keywords: >-
      hears voices after stopping drinking, day after last drink, threatening voices, accusing voices, sees animals,
      feels bugs, clear sensorium, alert and oriented, stable vital signs, frightened, paranoid, chronic heavy
      drinker, recent binge, cut down alcohol, mild tremor, insomnia
    findings:
      always: [heavy_alcohol, hallucinations]
      usually: [stopped_alcohol, hallucinations_auditory, anxiety]
      often: [hallucinations_visual, delusions, insomnia, duration=days, duration=hours]
      sometimes: [tremor, agitation, sweating]
      against: [confusion, fever]

  substance_induced_mood_disorder:
    name: Drug-induced mood disorder
    synonyms: [steroid-induced mania]
    icd10: F19.94
    description: >-
      Within days to weeks of starting corticosteroids, interferon, isotretinoin or levodopa, or during heavy use of
      alcohol or cocaine, a person with previously steady mood becomes depressed, or euphoric, irritable, talkative
      and sleepless. The change follows the substance closely and clears within a month of stopping it.
    urgency: urgent
    frequency: very_rare
    peak_ages: [18, 70]
    keywords: >-
      mood changed after starting medication, high dose prednisone, corticosteroids, interferon, isotretinoin,
      anabolic steroids, levetiracetam, hormonal contraceptive, varenicline, cocaine, heavy drinking, depressed,
      tearful, lost interest, euphoric, irritable, sleepless, talkative, within weeks of drug, improves after
      stopping, first mood episode, suicidal thoughts
    findings:
      usually: [insomnia, irritability, mood_swings, new_medicine, steroids, duration=weeks]
      often: [low_mood, elevated_mood, drug_use, duration=days]
      sometimes: [heavy_alcohol, racing_thoughts, less_need_for_sleep, loss_of_interest, agitation, stimulant_use,
        suicidal_thoughts, personality_change]
      against: [duration=years, fever]

  caffeine_intoxication:
    name: Caffeine intoxication
    synonyms: [caffeinism]
    icd10: F15.929
    description: >-
      After many coffees, energy drinks or caffeine tablets, often while studying or working nights, a person is
      jittery, nervous, restless and sleepless, with palpitations, a flushed face, rambling speech, stomach upset and
      frequent urination. There is a fine tremor, muscle twitching and tachycardia.
    urgency: urgent
    frequency: very_rare
    peak_ages: [15, 45]
    keywords: >-
      energy drinks, many cups of coffee, espresso, caffeine pills, pre workout, studying for exams, all nighter,
      jittery, nervous, restless, shaky hands, palpitations, racing heart, skipped beats, cannot sleep, flushed face,
      frequent urination, upset stomach, muscle twitching, rambling speech, sweating, tachycardia
    findings:
      always: [high_caffeine]
      usually: [palpitations, anxiety, tremor, insomnia, agitation]
      often: [tachycardia, duration=hours, nausea, duration=days, stress, inner_restlessness]
      sometimes: [urinary_frequency, headache, flushing, sweating, racing_thoughts, fasciculations, sleep_deprivation,
        high_blood_pressure_reading, irritability, dizziness]
      occasionally: [diarrhoea, heartburn, chest_tightness]
      against: [fever, weight_loss]

  caffeine_withdrawal:
    name: Caffeine withdrawal
    icd10: F15.93
    description: >-
      Within a day of cutting out habitual coffee, cola or energy drinks, as at a weekend, during a fast or in
      hospital, an adult has a diffuse throbbing headache with tiredness, drowsiness, irritability, poor concentration
      and nausea. A cup of coffee relieves it within an hour.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 60]
    keywords: >-
      stopped coffee, gave up energy drinks, switched to decaf, skipped morning coffee, fasting, weekend headache,
      throbbing diffuse headache, tired, drowsy, foggy, poor concentration, irritable, low mood, nausea, muscle aches,
      day after quitting, relieved by coffee, heavy coffee drinker
    findings:
      always: [headache, high_caffeine]
      usually: [fatigue, duration=days, irritability]
      often: [poor_concentration, daytime_sleepiness, headache_throbbing]
      sometimes: [nausea, low_mood, muscle_pain, duration=hours, headache_band, craving]
      against: [fever, neck_stiffness, aura]

  cannabis_withdrawal:
    name: Cannabis withdrawal
    icd10: F12.23
    description: >-
      Within a week of stopping daily marijuana, a young person is irritable, anxious, restless and low, with
      insomnia, vivid strange dreams, poor appetite and craving. Stomach pain, sweating, chills, shakiness and
      headache may occur, while pulse and pupils are normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [15, 40]
    keywords: >-
      quit marijuana days ago, stopped weed, daily heavy smoker, upcoming drug test, irritable, angry, anxious,
      restless, insomnia, vivid strange dreams, decreased appetite, weight loss, low mood, craving, sweating, chills,
      shakiness, headache, stomach pain
    findings:
      always: [cannabis_use]
      usually: [stopped_drugs, irritability, insomnia, duration=days]
      often: [anxiety, appetite_loss, craving, agitation, low_mood, flashbacks]
      sometimes: [sweating, headache, abdominal_pain, tremor, anger_outbursts, duration=weeks]
      against: [fever, pupils_large]

  nicotine_dependence:
    name: Nicotine dependence
    synonyms: [tobacco use disorder]
    icd10: F17.210
    description: >-
      An adult smokes a pack of cigarettes or more a day, lights the first within half an hour of waking and has
      failed several attempts to quit because of craving and irritability. They continue despite a morning cough or
      illness and now ask for help to stop. The fingers and teeth are stained.
    urgency: routine
    frequency: very_rare
    peak_ages: [20, 68]
    keywords: >-
      wants to quit smoking, pack a day, cigarette on waking, chain smoker, vapes constantly, chewing tobacco, failed
      quit attempts, relapsed, cravings, irritable when unable to smoke, smokes even when ill, wakes to smoke, morning
      cough, stained fingers, yellow teeth, smells of tobacco, patches, gum, varenicline
    findings:
      always: [smoker]
      usually: [craving, duration=years]
      often: [irritability, cough]
      sometimes: [anxiety, stress, breathlessness_on_exertion, bad_breath, insomnia, check_up]
      against: [fever, weight_loss, coughing_blood]

  sedative_use_disorder:
    name: Benzodiazepine dependence
    synonyms: [sedative use disorder]
    icd10: F13.20
    description: >-
      An adult has taken alprazolam, diazepam, zolpidem or a similar sedative for months or years in rising amounts,
      runs out early and seeks prescriptions from several doctors. They are anxious and sleepless between tablets, and
      drowsy, forgetful and unsteady after them, with falls.
    urgency: routine
    frequency: very_rare
    peak_ages: [28, 75]
    keywords: >-
      takes more xanax than prescribed, alprazolam, diazepam, lorazepam, clonazepam, zolpidem, years of sleeping
      pills, escalating dose, tolerance, early refills, several prescribers, buys online, cannot cope between doses,
      failed taper, anxious and shaky when late, daytime drowsiness, forgetful, slurred speech, unsteady, falls, car
      accident
    findings:
      always: [sedatives]
      usually: [craving, anxiety, insomnia]
      often: [duration=years, duration=months, daytime_sleepiness, memory_loss, poor_concentration]
      sometimes: [unsteadiness, fall, slurred_speech, poor_performance, drug_use, irritability]
      against: [fever]

  nightmare_disorder:
    name: Nightmare disorder
    icd10: F51.5
    description: >-
      A child or young adult repeatedly wakes in the second half of the night from long, frightening dreams. They are
      at once alert and oriented, recall the dream in vivid detail and can be comforted, but struggle to go back to
      sleep and come to fear bedtime.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 25]
    keywords: >-
      recurrent bad dreams, frightening vivid dreams, being chased, wakes scared, remembers dream in detail, fully
      alert on waking, can be comforted, second half of night, early morning, afraid to go to sleep, trouble returning
      to sleep, comes to parents bed, sweating, racing heart, daytime tiredness, stress, scary movies
    findings:
      always: [flashbacks]
      usually: [recurrent_episodes, worse_at_night, insomnia]
      often: [anxiety, duration=months, duration=weeks, stress]
      sometimes: [sweating, palpitations, daytime_sleepiness, fatigue, night_terrors, irritability]
      against: [avoids_reminders, hypervigilance, seizure]

  insufficient_sleep_syndrome:
    name: Insufficient sleep syndrome
    icd10: F51.12
    description: >-
      A student, new parent or person working long hours allows only five or six hours for sleep and is sleepy,
      irritable and unfocused by day, relying on coffee and alarms. They fall asleep at once, sleep much longer at
      weekends and feel well on holiday.
    urgency: routine
    frequency: very_rare
    peak_ages: [15, 50]
    keywords: >-
      sleeps only few hours, stays up late working, early alarm, two jobs, long commute, studying late, new baby,
      gaming at night, daytime sleepiness, dozes in meetings, drowsy driving, falls asleep instantly, catches up on
      weekends, refreshed on vacation, relies on coffee, irritable, poor concentration, yawning
    findings:
      usually: [sleep_deprivation, daytime_sleepiness, fatigue]
      often: [poor_concentration, irritability, high_caffeine, stress, duration=months]
      sometimes: [poor_performance, headache, screen_use, shifted_sleep, duration=weeks, unrefreshing_sleep,
        memory_loss, low_mood, onset=gradual]
      against: [snoring, cataplexy, loss_of_interest]

  malingering:
    name: Malingering
    icd10: Z76.5
    description: >-
      A person deliberately feigns or exaggerates pain, weakness, memory loss or voices for an external reward such as
      compensation, disability benefit, time off work, drugs, shelter or avoiding prison or military duty. Complaints
      are vague and inconsistent, vanish when they believe they are unobserved, and they resist tests and treatment.
    urgency: routine
    frequency: very_rare
    peak_ages: [18, 55]
    keywords: >-
      seeking disability benefits, workers compensation, pending lawsuit, lawyer referred, avoiding jail, avoiding
      military duty, wants work note, requests specific opioid, needs shelter, external incentive, secondary gain,
      exaggerated symptoms, inconsistent story, walks easily when unobserved, uncooperative with examination, refuses
      tests, demands paperwork, angry when questioned, improves once granted
    findings:
      usually: [outside_incentive, inconsistent_signs]
      often: [back_pain, pain_out_of_proportion]
      sometimes: [law_breaking, limb_weakness, memory_loss, headache, many_unexplained_symptoms, drug_use,
        irritability, duration=weeks, duration=months, neck_pain]
      against: [fever, weight_loss]

  kleptomania:
    name: Kleptomania
    icd10: F63.2
    description: >-
      An adult, more often a woman, repeatedly fails to resist sudden urges to steal cheap things that she could
      afford and then hoards, returns or throws away. Tension mounts beforehand, relief follows and then guilt and
      shame. The thefts are unplanned and solitary.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [16, 45]
    female_share: 0.75
    keywords: >-
      irresistible urge to steal, shoplifts unneeded items, trivial value, can afford them, tension before stealing,
      relief afterwards, thrill, guilt and shame, returns items secretly, gives away or discards, unplanned, acts
      alone, caught by security, arrested, cannot stop, woman
    findings:
      always: [urge_to_steal]
      usually: [law_breaking, recurrent_episodes]
      often: [impulsivity, hopelessness, anxiety, duration=years, duration=months]
      sometimes: [low_mood, stress, compulsions, binge_eating]
      occasionally: [hoarding]
      against: [elevated_mood, lacks_remorse, hallucinations]

  pyromania:
    name: Pyromania
    icd10: F63.1
    description: >-
      An adolescent or young man has deliberately set several fires, feeling tension or excitement beforehand and
      pleasure or relief while watching. He is fascinated by flames, fire engines and firefighting, and the act itself
      is his only motive.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [12, 35]
    female_share: 0.15
    keywords: >-
      deliberately sets fires, repeated fire setting, fascinated by flames, tension beforehand, pleasure watching
      fire, relief afterwards, collects lighters, matches, hangs around fire station, false alarms, watches
      firefighters, irresistible urge, singed hair, burns on fingers, adolescent boy
    findings:
      always: [fire_setting]
      usually: [recurrent_episodes]
      often: [impulsivity, law_breaking, duration=years, duration=months]
      sometimes: [poor_performance, social_withdrawal, anxiety, stress, burn]
      against: [hallucinations, elevated_mood, violent_behaviour]

  gender_dysphoria:
    name: Gender dysphoria
    icd10: F64.9
    description: >-
      For six months or more a child, adolescent or adult feels strongly that their gender differs from the sex
      assigned at birth, wishes to live and be treated as that gender and is distressed by their sexual
      characteristics, especially at puberty. They may bind the chest or ask about hormones. Low mood and bullying are
      common.
    urgency: routine
    frequency: very_rare
    peak_ages: [6, 30]
    keywords: >-
      born in wrong body, identifies as another gender, insists is a girl, insists is a boy, assigned sex mismatch,
      distress about puberty, dislikes genitals, binds chest, prefers other gender clothes, new name and pronouns,
      wants hormones, wants surgery, transgender, persistent since childhood, bullied, low mood, anxious
    findings:
      always: [gender_incongruence]
      usually: [duration=years]
      often: [low_mood, anxiety, social_withdrawal]
      sometimes: [poor_performance, appearance_preoccupation, suicidal_thoughts, self_harm, stress, duration=months]
      against: [delusions, hallucinations]

  restrictive_food_intake_disorder:
    name: Avoidant/restrictive food intake disorder
    synonyms: [ARFID]
    icd10: F50.82
    description: >-
      A child or teenager eats only a few safe foods because of their texture, smell or colour, little interest in
      eating, or fear after choking or vomiting. Weight falls or growth falters, with vitamin deficiencies and fraught
      mealtimes. Body image is normal and they would like to gain weight.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 18]
    keywords: >-
      extremely picky eater, only few foods, avoids textures, gags at smells, refuses new foods, fear of choking,
      after choking episode, fear of vomiting, little interest in eating, full quickly, weight loss, poor growth,
      nutritional deficiency, depends on supplement drinks, wants to gain weight, body image undisturbed, mealtime
      battles, autistic child, arfid
    findings:
      usually: [selective_eating, food_restriction, weight_loss]
      often: [poor_growth, appetite_loss, anxiety, duration=months, duration=years, poor_diet]
      sometimes: [fatigue, wasting, abdominal_pain, early_fullness, constipation, choking, nausea]
      against: [fear_of_weight_gain, purging, fever]

  pica_disorder:
    name: Pica disorder
    icd10: F98.3
    description: >-
      For over a month a child older than two, often with developmental disability or neglect, persistently eats soil,
      clay, chalk, paper, hair or paint flakes. Abdominal pain, constipation, worms, broken teeth, low iron and a
      raised lead level may result.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 12]
    keywords: >-
      eats dirt, clay, chalk, paper, paint chips, soap, hair, laundry starch, chews ice, craves nonfood items, over a
      month, abdominal pain, constipation, damaged teeth, pale, iron deficiency, pregnant, intellectual disability,
      autistic child, lead exposure, worms
    findings:
      always: [pica]
      usually: [duration=months]
      often: [developmental_delay, abdominal_pain, constipation]
      sometimes: [pallor, low_ferritin, poor_social_contact, early_neglect, lead_exposure, vomiting, duration=years]
      against: [fever]

  reactive_attachment_disorder:
    name: Reactive attachment disorder
    icd10: F94.1
    description: >-
      A young child who was severely neglected or abused, or raised in an orphanage or many foster homes, is
      emotionally withdrawn and watchful, seldom seeks or accepts comfort when hurt and rarely smiles. There are
      spells of unexplained irritability, sadness or fear with carers.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 6]
    max_age: 18
    keywords: >-
      severe early neglect, orphanage, multiple foster homes, adopted, rarely seeks comfort, unresponsive to soothing,
      emotionally withdrawn, rarely smiles, resists hugs, watchful, unexplained irritability, fearful with caregivers,
      sad, limited social response, turns away when hurt, young child, poor growth
    findings:
      always: [early_neglect]
      usually: [poor_bonding, social_withdrawal]
      often: [irritability, poor_social_contact, flat_affect, developmental_delay, duration=months, duration=years]
      sometimes: [poor_growth, hypervigilance, anger_outbursts, abuse_concern]
      against: [repetitive_behaviour]

  developmental_coordination_disorder:
    name: Developmental coordination disorder
    synonyms: [developmental dyspraxia]
    icd10: F82
    description: >-
      A child of normal intelligence has always been clumsy, dropping and bumping into things, and was late to manage
      buttons, laces, cutlery and a bicycle. Handwriting is slow and messy and ball games are avoided. Strength, tone
      and reflexes are normal and skills slowly improve.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 12]
    keywords: >-
      clumsy child, bumps into things, drops things, trips, messy handwriting, awkward pencil grip, trouble tying
      shoelaces, buttons, cutlery, scissors, cannot ride bike, poor at catching ball, avoids sports, late motor
      milestones, slow dressing, bright otherwise, stable over time, born premature, dyspraxia
    findings:
      always: [incoordination]
      usually: [duration=years]
      often: [poor_performance, developmental_delay, recurrent_falls, weak_grip, onset=gradual]
      sometimes: [poor_concentration, born_preterm, anxiety, literacy_difficulty]
      against: [developmental_regression, brisk_reflexes, headache, worsening]

  low_sexual_desire_disorder:
    name: Hypoactive sexual desire disorder
    synonyms: [female sexual interest disorder]
    icd10: F52.0
    description: >-
      For six months or more an adult has had little or absent sexual interest, fantasy or arousal, rarely initiates
      sex and is distressed by this or by the strain on a relationship. Mood, energy and other interests are
      preserved, and examination and hormone levels are normal.
    urgency: routine
    frequency: very_rare
    peak_ages: [25, 60]
    keywords: >-
      lost interest in sex, low libido, absent sexual thoughts, lacks fantasies, rarely initiates, avoids intimacy,
      unreceptive to partner, reduced arousal, little pleasure, distressed about it, relationship strain, loves
      partner, more than six months, enjoys other activities, stress, long term relationship
    findings:
      always: [low_libido]
      usually: [duration=years, stress]
      often: [onset=gradual, duration=months]
      sometimes: [anxiety, fatigue, vaginal_dryness, erectile_dysfunction, insomnia]
      against: [small_testes, nipple_discharge, hot_flushes, weight_loss]
