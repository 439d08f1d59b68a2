# Mind and behaviour.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  low_mood:
    {label: Low mood, question: "Is the mood low?", kind: history, background: 0.05, min_age: 5,
     complaint: true,
     synonyms: [depressed, depression, feeling down, sad, sadness, depressed mood, tearful,
       crying spells, miserable, low in mood, feeling low, feels empty, cries daily, cries easily,
       feeling blue, unhappy, gloomy, down in mood, feels down, feel down, felt down, feels low,
       feels blue, feels flat, despondent, dejected, downhearted, down in the dumps, dysphoric,
       dysphoria, melancholy, low spirits, weepy, bursts into tears, frequent tearfulness,
       unprovoked tearfulness, cries for no reason, depressive symptoms]}
  loss_of_interest:
    {label: Loss of interest, question: "Has interest or pleasure in things been lost?",
     kind: history, background: 0.025, min_age: 5,
     synonyms: [anhedonia, no longer enjoys, lack of motivation, apathy, lost interest, no pleasure,
       no interest, stopped enjoying, gave up hobbies, unmotivated, loss of pleasure,
       no desire to do anything, loss of desire for activities, lost interest in hobbies,
       given up hobbies, gave up activities, gave up going out, gave up socialising,
       stopped hobbies, stopped socialising, abandoned hobbies, neglects hobbies,
       nothing gives pleasure, nothing gives joy, little gives pleasure, little gives joy,
       cannot enjoy, no joy, no enthusiasm, lost joy, lost enjoyment, lost enthusiasm, apathetic,
       disinterested, stays in bed all day]}
  hopelessness:
    {label: Hopelessness or guilt,
     question: "Are there feelings of hopelessness, guilt or worthlessness?", kind: history,
     background: 0.015, min_age: 8,
     synonyms: [hopeless, worthless, worthlessness, guilt, low self-esteem, feels like a burden,
       blames himself, self-blame, let everyone down, feels useless, feels inadequate, despair,
       pessimistic, no hope, ashamed, guilty, self-critical, life is pointless,
       life is meaningless]}
  suicidal_thoughts:
    {label: Suicidal thoughts, question: "Are there thoughts of suicide?", kind: history,
     background: 0.008, min_age: 6, complaint: true,
     synonyms: [suicidal ideation, suicidal, wants to die, thoughts of ending life,
       better off dead, thoughts of death, thoughts of suicide, wants to kill himself,
       wants to kill herself, want to kill myself, wants to end it all, life is not worth living,
       better off without him, wishes to die, wishes not to wake, no reason to live, SI,
       passive SI, suicidality, thinking of suicide, does not want to live, thoughts of self-harm,
       not worth living]}
  suicidal_intent:
    {label: Plan or intent to end life, question: "Is there a plan or an intention to act on them?",
     kind: history, parent: suicidal_thoughts, background: 0.2, min_age: 6,
     synonyms: [suicide plan, suicidal intent, suicide attempt, tried to kill himself,
       tried to kill herself, suicide note, attempted suicide, SI with plan, SI with intent,
       active SI, suicidal with plan, suicidal ideation with plan, actively suicidal,
       plans to kill himself, plans to kill herself, plan to overdose, plan to hang, plan to jump,
       plan to shoot, threatening suicide, threatening to jump, tried to end his life,
       tried to end her life, going to kill himself, going to kill herself, suicidal gesture,
       plans to shoot himself, plans to hang himself, plans to overdose, going to jump,
       gun to his head, plan to kill himself, goodbye note]}
  self_harm:
    {label: Self-harm, question: "Has there been deliberate self-harm?", kind: history,
     background: 0.005, min_age: 6,
     synonyms: [cutting self, self-injury, self-inflicted, deliberate self-harm, self-mutilation,
       cuts her wrists deliberately, cut himself on purpose, slit wrists, slashed wrists, DSH,
       NSSI, self-harming, cut her own wrists, cut his own throat, stabbed himself,
       stabbed herself, harmed himself, harmed herself]}
  thoughts_of_harming_others:
    {label: Thoughts of harming others, question: "Are there thoughts of harming someone else?",
     kind: history, background: 0.001, min_age: 6,
     synonyms: [homicidal ideation, homicidal, thoughts of harming the baby,
       voices telling him to kill, voices telling her to hurt, threatening others,
       homicidal thoughts, wants to kill someone, going to kill someone]}
  violent_behaviour:
    {label: Violent behaviour, question: "Is the patient violent or threatening?", kind: history,
     background: 0.004,
     synonyms: [aggressive, aggression, violent, combative, violent behavior,
       threatening behaviour, hits others, hits staff, bites other children, bites others,
       bites staff, kicks others, kicks staff, physical fights, lashes out, destroys property,
       in restraints, brandishing, assaulted staff, excited delirium,
       acute behavioural disturbance, severe agitation, threatening to kill,
       threatening with a knife, out of control behaviour, throwing chairs, throwing things,
       punching walls, threatening staff, has a weapon, belligerent, yelling and swearing,
       screaming obscenities, destroying property, tasered]}
  agitation:
    {label: Agitation, question: "Is the patient agitated or restless?", kind: history,
     background: 0.018,
     synonyms: [agitated, restless, restlessness, psychomotor agitation, akathisia, cannot relax,
       fidgets constantly, plucking at the sheets, pulling out lines, pulling out his IV]}
  irritability:
    {label: Irritability, question: "Is the patient unusually irritable?", kind: history,
     background: 0.03,
     synonyms: [irritable, short-tempered, cranky, fussy, grizzly, anger, snappy,
       grumpy, touchy, fusses, fretful, crying, easily annoyed, easily frustrated, easily upset,
       short fuse]}
  anxiety:
    {label: Anxiety, question: "Is there anxiety?", kind: history, background: 0.06, min_age: 4,
     complaint: true,
     synonyms: [anxious, nervous, nervousness, on edge, feeling tense, worry, worried all the time,
       fearful, uneasy, apprehensive, keyed up, jumpy, edgy, restless inside, wound up,
       feels panicky, feeling of fear]}
  constant_worry:
    {label: Constant worry, question: "Is there hard-to-control worry about many things?",
     kind: history, parent: anxiety, background: 0.3, min_age: 4,
     synonyms: [excessive worry, worries about everything, cannot stop worrying,
       uncontrollable worry, worries about many things, worries a lot, worries about her family,
       difficulty controlling worry, worries about money, worries about finances,
       worries about work, worries about health, worries about her children,
       worries about little things, worries about the future, frets about money,
       frets about finances, frets about work, frets about health, frets about her children,
       frets about everything, frets about little things, frets about minor,
       frets about the future, cannot switch off, always worrying, overthinks, ruminates, worrier,
       chronic anxiety, chronic worrying, persistent anxiety, persistent worrying]}
  panic_attacks:
    {label: Panic attacks, question: "Are there sudden attacks of intense fear?", kind: history,
     parent: anxiety, background: 0.18, min_age: 4,
     synonyms: [panic, anxiety attack, sudden intense fear, attacks of fear,
       episodes of intense fear, overwhelming fear, sudden terror, sudden surge of fear,
       sudden waves of fear, unexpected terror, unexpected surge of fear, unexpected waves of fear,
       attacks without reason, worried about another attack, worried about the next attack,
       peak in 10 minutes, peak in ten minutes]}
  social_fear:
    {label: Fear of social situations,
     question: "Is there a strong fear of being watched or judged?", kind: history, parent: anxiety,
     background: 0.08, min_age: 4,
     synonyms: [social anxiety, fear of embarrassment, fear of public speaking,
       fear of being judged, avoids social situations, afraid of speaking in public, avoids parties,
       fear of humiliation, extremely shy, dreads presentations, fears meeting new people,
       fears eating in public, fears speaking in class, fears presentations, afraid of scrutiny,
       afraid of speaking up, afraid of presentations, dreads meeting new people,
       dreads eating in public, dreads speaking in class, dreads being embarrassed,
       dreads social gatherings, avoids meeting new people, avoids eating in public,
       avoids speaking in class, avoids presentations, avoids being embarrassed, painfully shy,
       stage fright, blushes when speaking, oral presentations, in front of others,
       in front of people, in front of an audience]}
  fear_of_going_out:
    {label: Fear of crowds or going out, question: "Is there a fear of crowds or of leaving home?",
     kind: history, parent: anxiety, background: 0.05, min_age: 4,
     synonyms: [agoraphobia, avoids crowds, afraid to leave the house, avoids the subway,
       avoids buses, avoids public transport, avoids supermarkets, avoids malls, avoids queues,
       avoids public places, avoids open spaces, afraid of the subway, afraid of buses,
       afraid of public transport, afraid of supermarkets, afraid of malls, afraid of queues,
       afraid of public places, afraid of open spaces, will not leave home alone,
       will not leave the house alone, unable to escape]}
  health_worry:
    {label: Preoccupied with illness,
     question: "Is there a lasting fear of illness despite reassurance?", kind: history,
     parent: anxiety, background: 0.06, min_age: 4,
     synonyms: [health anxiety, hypochondria, seeks reassurance, convinced he has cancer,
       convinced he has a serious, fears having cancer, fears having a serious illness,
       googles symptoms, researches symptoms, not reassured]}
  sense_of_doom:
    {label: Sense of doom, question: "Is there a feeling that death is near?", kind: history,
     background: 0.005, min_age: 8,
     synonyms: [impending doom, fear of dying, feels like dying, fear of losing control,
       thinks she is dying, going crazy, thinks she is going to die, afraid of dying, fear of death,
       convinced she is dying, convinced she is having a heart attack, certain she is dying,
       certain she is having a heart attack, afraid she is having a heart attack,
       believes she is dying, believes she is having a heart attack, thought she is dying,
       thought she is having a heart attack, about to die]}
  feeling_unreal:
    {label: Feeling unreal or detached, question: "Do things feel unreal or distant?",
     kind: history, background: 0.004, min_age: 8,
     synonyms: [derealisation, derealization, depersonalisation, depersonalization, dissociation,
       detached from his body, as if in a dream, watching herself from outside, feels like a robot,
       surroundings feel unreal, out of body experience]}
  obsessions:
    {label: Intrusive thoughts, question: "Are there unwanted thoughts that keep coming back?",
     kind: history, background: 0.004, min_age: 5,
     synonyms: [obsessions, obsessive thoughts, fear of contamination, unwanted thoughts,
       fear of germs, recurring thoughts, distressing thoughts, repetitive thoughts,
       contaminated hands, cannot get rid of the thought, thoughts of contamination,
       intrusive ideas, intrusive images, intrusive urges, unwanted ideas, unwanted images,
       unwanted urges, persistent ideas, irrational ideas, irrational images, irrational urges,
       disturbing ideas, disturbing images, disturbing urges, worries about germs,
       worries about dirt, worries about contamination, fear of dirt, harm will come,
       something bad will happen, something terrible will happen, knows it is irrational,
       knows it is senseless, knows it is unreasonable, need for symmetry, obsessive,
       preoccupied with cleanliness, preoccupied with germs, abnormal thoughts]}
  compulsions:
    {label: Compulsions,
     question: "Are there rituals, such as checking or washing, that must be done?", kind: history,
     background: 0.003, min_age: 5,
     synonyms: [rituals, repeated checking, compulsive washing, compulsive behaviour,
       washes his hands repeatedly, checks the locks, checks the stove, hand washing many times,
       arranges things, washes her hands times a day, excessive hand washing, checks the door,
       checks the gas, checks the oven, checks appliances, checks switches, rechecks the door,
       rechecks the gas, rechecks the oven, rechecks appliances, rechecks switches,
       rechecks repeatedly, counts objects, counts silently, washes his hands until,
       washes his hands constantly, washes his hands dozens, scrubs his hands until,
       scrubs his hands constantly, scrubs his hands dozens, scrubs his hands frequently,
       compelled to repeat, compelled to check, compelled to count, compelled to wash,
       exactly three times, exactly seven times, exactly ten times, ritualistic]}
  stress:
    {label: Recent stress, question: "Has there been unusual stress?", kind: history,
     background: 0.1, min_age: 5,
     synonyms: [stress, stressed, under pressure at work, life event, relationship breakdown,
       deadline, exams, financial problems, breakup, lost his job, laid off, bankruptcy,
       stressors, work pressure, work conflict, marital pressure, marital problems,
       marital conflict, marital worries, money pressure, money problems, money conflict,
       academic pressure, academic problems, academic conflict, academic worries, heavy workload,
       emotional upset, emotional distress, argument, demanding job, recent divorce,
       going through a divorce]}
  bereavement:
    {label: Bereavement, question: "Has someone close died recently?", kind: history,
     background: 0.012,
     synonyms: [grief, grieving, death of a loved one, recently widowed, husband died recently,
       husband passed away recently, wife died recently, wife passed away recently,
       spouse died recently, spouse passed away recently, funeral, loss of her husband, mourning]}
  psychological_trauma:
    {label: Terrifying event in the past,
     question: "Was there a terrifying or life-threatening event?", kind: history,
     background: 0.015,
     synonyms: [traumatic event, combat veteran, childhood abuse, witnessed a death,
       returned from war, was robbed, survived an accident, veteran, traumatic experience,
       earthquake, after an assault, after a robbery, after an explosion, after the war,
       after combat, after deployment, after a rape, after a disaster, since a robbery,
       since a shooting, since an explosion, since the war, since combat, since deployment,
       since a disaster, survived an assault, survived a robbery, survived a shooting,
       survived a fire, survived an explosion, survived the war, survived combat,
       survived deployment, survived the crash, survived a rape, survived a disaster,
       witnessed an assault, witnessed a robbery, witnessed a shooting, witnessed a fire,
       witnessed an explosion, witnessed the crash, witnessed a disaster, Iraq deployment,
       Afghanistan deployment, at gunpoint, mugged, was abused, life-threatening event, tortured]}
  flashbacks:
    {label: Flashbacks or nightmares, question: "Are there flashbacks or nightmares?",
     kind: history, background: 0.005, min_age: 4,
     synonyms: [flashbacks, nightmares, reliving the event, intrusive memories, relives, bad dreams,
       re-experiencing, dreams of the accident, dreams of the event, dreams of the attack,
       vivid memories, vivid recollections, distressing memories, distressing images,
       distressing recollections, distressing dreams, recurrent memories, recurrent recollections,
       recurrent dreams, intrusive recollections]}
  avoids_reminders:
    {label: Avoids reminders, question: "Are reminders of an event avoided?", kind: history,
     background: 0.004, min_age: 5,
     synonyms: [avoidance, avoids talking about it, avoids driving, avoids to ride in cars,
       avoids the scene, avoids the news, refuses reminders, refuses to ride in cars,
       refuses to drive, refuses the place where, refuses the scene, refuses the news,
       refuses to talk about]}
  hypervigilance:
    {label: Always on guard, question: "Is the patient always on guard or easily startled?",
     kind: history, background: 0.004, min_age: 5,
     synonyms: [hypervigilance, hyperarousal, exaggerated startle, easily startled,
       jumps at loud sounds, jumpy at noises, always on alert, always scanning, always watchful,
       constantly on alert, constantly on edge and watchful, constantly scanning,
       sits facing the door]}
  insomnia:
    {label: Poor sleep, question: "Is it hard to get to sleep or stay asleep?", kind: history,
     background: 0.07, complaint: true,
     synonyms: [insomnia, trouble sleeping, difficulty sleeping, cannot sleep, sleep disturbance,
       early morning waking, difficulty falling asleep, not sleeping, disturbed sleep,
       sleeplessness, wakes early, lies awake, sleeps badly, frequent awakenings,
       difficulty staying asleep, wakes at 4 am, tosses and turns, restless sleep, broken sleep,
       fragmented sleep, interrupted sleep, wakes several times a night, hardly sleeps,
       barely sleeps, difficulty maintaining sleep]}
  poor_concentration:
    {label: Poor concentration, question: "Is it hard to concentrate?", kind: history,
     background: 0.03, min_age: 4,
     synonyms: [difficulty concentrating, brain fog, inattention, easily distracted, cannot focus,
       inattentive, cannot pay attention, daydreams, short attention span, careless mistakes,
       difficulty focusing, does not finish tasks, trouble focusing on tasks,
       cannot follow a newspaper, cannot follow a book, cannot follow instructions,
       cannot follow a conversation, cannot follow tasks, cannot follow homework,
       cannot finish a book, cannot finish tasks, cannot finish homework,
       difficulty following a newspaper, difficulty following a book,
       difficulty following instructions, difficulty following homework,
       difficulty finishing a book, difficulty finishing homework, foggy head, feels foggy,
       mind wanders, mind goes blank, does not listen, does not pay attention, loses his homework,
       loses his belongings, disorganised at, indecisive, absent-minded, mental fog,
       forgets homework, attention problems, attention deficit]}
  slowed_down:
    {label: Slowed thought and movement, question: "Are thought and speech slowed?", kind: history,
     background: 0.006, min_age: 8,
     synonyms: [psychomotor retardation, mental slowing, sluggish, slow speech, slow mentation,
       speaks slowly, feels slowed down]}
  social_withdrawal:
    {label: Social withdrawal, question: "Has the patient withdrawn from other people?",
     kind: history, background: 0.012, min_age: 3,
     synonyms: [withdrawn, isolating, socially isolated, avoids friends, stays in his room,
       stopped seeing friends, isolates himself, stopped meeting friends, keeps to his room,
       distant from family, distant from friends, distant from others, detached from family,
       detached from friends, detached from others, estranged from family, estranged from friends,
       estranged from others, avoids company, shuns people, shuns others, shuns company,
       shuns contact, reclusive, no longer socialises, no longer sees friends,
       rarely leaves his room, rarely leaves home]}
  elevated_mood:
    {label: Elevated mood, question: "Is the mood unusually high?", kind: history,
     background: 0.002, min_age: 8,
     synonyms: [euphoria, euphoric, manic, elated, grandiose, grandiosity, hypomanic,
       on top of the world, inflated self-esteem, special powers, overly cheerful, overconfident,
       special mission, invincible, genius, grand plans, grand ideas, unusually happy,
       extremely happy, believes he is God, believes he is famous, believes he is a prophet]}
  less_need_for_sleep:
    {label: Less need for sleep, question: "Is there plenty of energy on very little sleep?",
     kind: history, background: 0.002, min_age: 8,
     synonyms: [decreased need for sleep, reduced need for sleep, increased energy,
       does not need sleep, full of energy, very energetic, sleeps only a few hours,
       barely sleeps without feeling tired, boundless energy, endless energy, limitless energy,
       stays up all night, up all night working, up all night cleaning, up all night writing]}
  racing_thoughts:
    {label: Racing thoughts or speech, question: "Are thoughts or speech racing?", kind: history,
     background: 0.003, min_age: 8,
     synonyms: [racing thoughts, pressured speech, flight of ideas, talkative, talks fast,
       talks nonstop, rapid speech, talking excessively, talks incessantly,
       jumps from topic to topic, difficult to interrupt, mind is racing]}
  impulsivity:
    {label: Reckless or impulsive acts, question: "Is the behaviour reckless or impulsive?",
     kind: history, background: 0.008, min_age: 3,
     synonyms: [impulsive, spending sprees, reckless behaviour, risky behavior, risk-taking,
       spending money, shopping sprees, gambling, promiscuous, interrupts others,
       cannot wait his turn, blurts out, maxed out, excessive spending, excessive shopping,
       excessive purchases, reckless spending, reckless shopping, reckless driving,
       reckless purchases, extravagant spending, extravagant shopping, extravagant driving,
       extravagant purchases, spent his savings, hypersexual, sexually disinhibited,
       sexually indiscreet, talks out of turn, impulsivity]}
  mood_swings:
    {label: Mood swings, question: "Are there mood swings?", kind: history, background: 0.018,
     min_age: 5,
     synonyms: [emotional lability, labile mood, moody, unstable mood, mood changes,
       emotional ups and downs, emotional fluctuations, emotional instability, mood ups and downs,
       mood fluctuations, mood instability]}
  unstable_relationships:
    {label: Unstable relationships, question: "Are relationships intense and unstable?",
     kind: history, background: 0.004, min_age: 14,
     synonyms: [fear of abandonment, feelings of emptiness, stormy relationships,
       intense relationships, chaotic relationships, turbulent relationships, idealises,
       chronic emptiness, afraid of being abandoned, idealisation and devaluation,
       unstable self-image, tumultuous relationships, volatile relationships]}
  hallucinations:
    {label: Hallucinations, question: "Are things heard or seen that others do not notice?",
     kind: history, background: 0.005, min_age: 4,
     synonyms: [hallucinating, perceptual disturbance]}
  hallucinations_auditory:
    {label: Hearing voices, question: "Are voices heard?", kind: history, parent: hallucinations,
     background: 0.5, min_age: 4,
     synonyms: [auditory hallucinations, hears voices, talks to himself, hears things,
       voices in his head, voices telling, voices commenting, hears things that are not there,
       answering unseen, talking to unseen, talking to herself, arguing with unseen,
       arguing with herself, voices saying, voices that say, voices insulting, voices accusing,
       voices ordering, responding to internal stimuli, mutters to himself]}
  hallucinations_visual:
    {label: Seeing things, question: "Are things seen that are not there?", kind: history,
     parent: hallucinations, background: 0.4, min_age: 4,
     synonyms: [visual hallucinations, sees things, seeing insects, sees people, sees bugs,
       sees animals, sees children, sees spiders, sees things that are not there,
       sees people who are not there, seeing cats, seeing snakes, seeing strangers, bugs crawling,
       insects crawling, ants crawling, insects on the wall]}
  delusions:
    {label: Delusions, question: "Are there fixed, false or suspicious beliefs?", kind: history,
     background: 0.004, min_age: 8,
     synonyms: [paranoia, paranoid, delusional, persecutory beliefs, thought insertion,
       ideas of reference, believes the government, being spied on, being poisoned by,
       plotting against, false beliefs, conspiracy, reading his mind, suspicious of others, FBI,
       CIA, spies, conspiring, persecuted, agents are watching, agents are following,
       neighbours are monitoring, neighbours are watching, neighbours are following,
       neighbours are after him, neighbours are out to get, people are monitoring,
       people are watching, people are out to get, police are watching, coworkers are watching,
       coworkers are following, phone is bugged, phone is tapped, house is bugged, house is tapped,
       room is bugged, room is tapped, messages from the television, messages from the TV,
       messages from the radio, signals from the television, signals from the TV,
       signals from the radio, chip implanted, device implanted, thoughts are controlled,
       thoughts are broadcast, thoughts are stolen, food is poisoned, accuses his wife,
       accuses others of, bizarre beliefs, bizarre ideas, odd beliefs, odd ideas, strange beliefs,
       strange ideas, fixed beliefs, fixed ideas, mistrustful, thinks he is God, out to get him,
       out to get me, psychotic, acute psychosis, delusional jealousy,
       convinced his wife is unfaithful, believes a celebrity is in love, believes he is infested,
       thought broadcasting, thought withdrawal, nihilistic beliefs]}
  disorganised_speech:
    {label: Disorganised speech, question: "Is the speech jumbled or hard to follow?",
     kind: history, background: 0.002, min_age: 8,
     synonyms: [thought disorder, disorganized speech, tangential, loose associations, word salad,
       rambling speech, illogical speech, nonsensical speech, disjointed speech, neologisms,
       disorganised thinking, disorganised thought process, derailment, thought blocking,
       clang associations]}
  flat_affect:
    {label: Flat affect, question: "Is there little show of emotion?", kind: examination,
     background: 0.005, min_age: 5,
     synonyms: [blunted affect, emotionally flat, emotional numbness, shows no emotion,
       little emotion, lack of emotion, emotionless, blank expression, constricted affect,
       restricted affect, alogia, poverty of speech]}
  catatonia:
    {label: Mute and motionless, question: "Is the patient mute and motionless while awake?",
     kind: examination, background: 0.0004,
     synonyms: [catatonia, catatonic, waxy flexibility, mutism, catalepsy, negativism, echopraxia,
       holds odd postures]}
  food_restriction:
    {label: Restricting food, question: "Is food restricted on purpose?", kind: history,
     background: 0.004, min_age: 8,
     synonyms: [restricting calories, extreme dieting, starving herself, counts calories,
       eats very little, strict diet, avoids eating, dieting, eating disorder, skips family meals,
       skips meals to lose, skips carbohydrates, skips fats, skips fattening, avoids family meals,
       avoids carbohydrates, avoids fats, avoids fattening, restricts her intake,
       limits her intake, hides food, very low calorie, lives on salad, lives on lettuce]}
  fear_of_weight_gain:
    {label: Fear of weight gain, question: "Is there a strong fear of gaining weight?",
     kind: history, background: 0.004, min_age: 8,
     synonyms: [distorted body image, feels fat, preoccupied with weight, fear of gaining weight,
       insists that she is fat, thinks she is overweight, believes she is fat,
       afraid of becoming fat, body image, concerned about her weight, thinks she is fat,
       weighs herself, thighs are fat, stomach is fat, hips are fat, sees herself overweight,
       considers herself overweight, calls herself overweight, wants to lose more weight,
       wants to be thinner, unhappy with her body, unhappy with her shape, unhappy with her figure,
       unhappy with her weight, dissatisfied with her body, dissatisfied with her shape,
       dissatisfied with her figure, dissatisfied with her weight, preoccupied with her body,
       preoccupied with her shape, preoccupied with her figure, obsessed with her body,
       obsessed with her shape, obsessed with her figure, obsessed with her weight,
       denies being thin, denies being underweight]}
  binge_eating:
    {label: Binge eating, question: "Are there bouts of uncontrolled eating?", kind: history,
     background: 0.004, min_age: 8,
     synonyms: [binges, bingeing, eating binges, eats huge amounts, eats large amounts of food,
       loss of control over eating, uncontrolled eating, enormous quantities of food,
       large quantities of food, compulsive eating, eats until uncomfortably full, eats until sick,
       eats until stuffed, cannot stop eating, unable to stop eating, eats in secret, whole cake,
       whole pizza, whole tub, out of control when eating, consumes large amounts of sweets]}
  purging:
    {label: Purging, question: "Is vomiting or a laxative used to control weight?", kind: history,
     background: 0.002, min_age: 8,
     synonyms: [self-induced vomiting, laxative abuse, Russell sign, dental erosion,
       makes herself sick, induces vomiting, uses laxatives, forces herself to vomit,
       calluses on the knuckles, fingers down the throat, vomits on purpose, vomits to lose weight,
       goes to the bathroom after meals, runs to the bathroom after meals, makes herself throw up,
       eroded enamel, eroded teeth, worn enamel, worn teeth, scars on the back of the hand,
       scars on the knuckles, calluses on the back of the hand, diet pills, misuses laxatives,
       misuses diuretics, enamel damage, enamel erosion, enamel loss]}
  lanugo:
    {label: Fine downy body hair, question: "Is there fine, downy hair on the body?",
     kind: examination, background: 0.0005, min_age: 8,
     synonyms: [lanugo, downy hair, fine soft hair]}
  craving:
    {label: Craving for alcohol or a drug,
     question: "Is there craving for, or loss of control over, drink or drugs?", kind: history,
     background: 0.015, min_age: 10,
     synonyms: [cravings, cannot cut down, addicted, needs a morning drink, addiction, eye-opener,
       failed to cut down, tried to cut down, tolerance to alcohol, DUI, hides bottles,
       cannot stop drinking, drinks more than intended, unable to quit, early refills,
       needs more for the same effect]}
  yawning_gooseflesh:
    {label: Yawning and gooseflesh, question: "Is there repeated yawning or gooseflesh?",
     kind: history, background: 0.001,
     synonyms: [yawning, piloerection, goosebumps]}
  many_unexplained_symptoms:
    {label: Many unexplained symptoms, question: "Have there been many symptoms with normal tests?",
     kind: history, background: 0.01, min_age: 8,
     synonyms: [medically unexplained symptoms, multiple somatic complaints,
       extensive negative workup, seen multiple doctors, seen many specialists, doctor shopping,
       multiple negative investigations]}
  hyperactivity:
    {label: Hyperactivity, question: "Is the patient always on the go?", kind: history,
     background: 0.008, min_age: 2,
     synonyms: [hyperactive, fidgety, cannot sit still, fidgeting, always on the go, runs around,
       squirms, leaves his seat, does not stay in his chair, does not stay seated,
       cannot stay in his chair, cannot stay seated, climbs on furniture, climbs on everything,
       driven by a motor, bouncing off the walls]}
  poor_performance:
    {label: Falling behind at school or work, question: "Has school or work suffered?",
     kind: history, background: 0.02, min_age: 4,
     synonyms: [poor school performance, declining grades, trouble at school, missing work,
       falling grades, grades have dropped, teacher complains, poor work performance,
       failing classes, school decline, school failure, academic decline, academic failure,
       dropped out of college, dropped out of school, dropped out of university, behind at school,
       struggling at class, failing at school, teachers report, teachers complain,
       marks have dropped, marks have fallen, underachieving, missed days of school]}
  defiance:
    {label: Defiant or rule-breaking behaviour,
     question: "Is there lasting defiance or rule-breaking?", kind: history, background: 0.012,
     min_age: 2, max_age: 18,
     synonyms: [oppositional, truancy, argues with adults, bullying others,
       disobedient, defiant, vandalism, shoplifting, truant, refuses to obey,
       refuses to follow rules, refuses to comply, cruel to animals, skips school, breaks rules,
       suspended from school, deliberately annoys]}
  appearance_preoccupation:
    {label: Preoccupied with a flaw in appearance, question: "Is the patient preoccupied with a flaw that others hardly see?",
     kind: history, background: 0.002,
     synonyms: [preoccupied with appearance, mirror checking, feels ugly,
       thinks her nose is too big, perceived defect in appearance, requests cosmetic surgery,
       checks the mirror repeatedly, believes he is ugly]}
  separation_distress:
    {label: Distress on separation,
     question: "Is the child very distressed when apart from a parent?", kind: history,
     background: 0.003,
     synonyms: [afraid to leave parents, school refusal, refuses to go to school,
       clings to her mother, clingy, will not sleep alone, cries when left, cries when dropped off,
       worries that his parents will die, fears harm to her parents, refuses sleepovers,
       distress when separated]}
  specific_fear:
    {label: Intense fear of one thing,
     question: "Is there an intense fear of one thing or situation?", kind: history,
     parent: anxiety, min_age: 4, background: 0.05,
     synonyms: [phobia, fear of heights, fear of flying, fear of spiders, fear of needles,
       afraid of dogs, fear of snakes, fear of elevators, claustrophobia, fear of blood,
       fear of enclosed spaces, terrified of flying]}
  hair_pulling:
    {label: Pulls out own hair, question: "Is hair pulled out, with a feeling of relief?",
     kind: history, background: 0.001,
     synonyms: [hair pulling, urge to pull hair, plucks her scalp hair, plucks out her hair,
       plucks her eyelashes, twists her hair, twirls her hair]}
  command_hallucinations:
    {label: Voices that give orders,
     question: "Do the voices tell the patient to do harm?",
     parent: hallucinations_auditory, background: 0.1, min_age: 4,
     synonyms: [command hallucinations, command AH, voices commanding]}
  oversleeping:
    {label: Oversleeping,
     question: "Is the patient sleeping far longer than usual?",
     kind: history, parent: daytime_sleepiness, background: 0.2,
     synonyms: [oversleeps, sleeps too much, sleeps 12 hours, sleeps 14 hours,
       sleeps more than usual, sleeps most of the day]}
  muscle_tension:
    {label: Nervous muscle tension,
     question: "Are the muscles tense much of the time?",
     kind: history, background: 0.015,
     synonyms: [muscle tension, muscular tension, tension in the neck and shoulders]}
  law_breaking:
    {label: Trouble with the law,
     question: "Has there been stealing, arrest or other trouble with the law?",
     kind: history, background: 0.006,
     synonyms: [criminal record, criminal charges, on probation, on parole, juvenile detention,
       caught stealing, steals money, legal trouble, arrested by police, arrested for assault,
       arrested for theft]}
  lacks_remorse:
    {label: Deceit or lack of remorse,
     question: "Is there repeated deceit, or harm to others without remorse?",
     kind: history, background: 0.001,
     synonyms: [no remorse, lack of remorse, little remorse, remorseless, deceitful, manipulative,
       callous disregard, pathological lying, tortures animals]}
  urge_to_steal:
    {label: Urge to steal,
     question: "Is there an urge to steal things that are not needed?",
     kind: history, background: 0.0003,
     synonyms: [impulse to steal, compulsive stealing, tension before stealing,
       steals items of little value]}
  fire_setting:
    {label: Deliberately sets fires,
     question: "Does the patient set fires on purpose?",
     kind: history, background: 0.0003,
     synonyms: [set fire to, starts fires, arsonist, committed arson, fascinated by fire]}
  outside_incentive:
    {label: Stands to gain from being ill,
     question: "Is there something to gain from being ill, such as money or avoiding court?",
     kind: history, background: 0.003,
     synonyms: [secondary gain, seeking compensation, pending lawsuit, disability claim,
       seeking disability benefits, upcoming court date]}
  gender_incongruence:
    {label: Distress about gender,
     question: "Is there lasting distress that the body does not match the gender?",
     kind: history, background: 0.001,
     synonyms: [born in the wrong body, wants to be the opposite sex,
       identifies as the opposite gender, distressed by sex characteristics]}
  selective_eating:
    {label: Eats very few foods,
     question: "Are most foods refused for their texture, or for fear of choking?",
     kind: history, background: 0.004,
     synonyms: [selective eating, avoids food textures,
       food aversion to texture]}
  poor_bonding:
    {label: Poor bond between parent and child,
     question: "Is it hard for parent and child to bond?",
     kind: history, background: 0.001,
     synonyms: [difficulty bonding, cannot bond with the baby, feels like a bad mother,
       detached from the baby, does not seek comfort]}
  early_neglect:
    {label: Neglected in early childhood,
     question: "Was the patient neglected, or moved between carers, when very young?",
     kind: history, background: 0.003,
     synonyms: [orphanage, multiple foster homes, foster care, childhood neglect]}
  literacy_difficulty:
    {label: "Trouble learning to read, spell or count",
     question: "Is learning to read, spell or do sums unusually hard?",
     kind: history, background: 0.003,
     synonyms: [reverses letters, reads below grade level, difficulty with arithmetic,
       struggles with math, difficulty learning to read, dyslexic, misspells words]}
