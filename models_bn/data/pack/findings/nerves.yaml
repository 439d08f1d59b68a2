# Brain and nerves.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  headache:
    {label: Headache, question: "Is there a headache?", kind: history, background: 0.1,
     complaint: true,
     synonyms: [head pain, cephalalgia, head hurts, sore head, head ache, head pounds]}
  headache_thunderclap:
    {label: "Sudden, worst-ever headache",
     question: "Did the headache reach its worst within a minute?", kind: history, parent: headache,
     background: 0.015,
     synonyms: [thunderclap headache, worst headache of my life, worst headache of her life,
       worst headache of his life, sudden severe headache, worst headache ever, like a thunderclap,
       like an explosion in the head, abrupt headache, instantaneous headache,
       headache peaked within seconds, headache peaked within a minute,
       headache maximal within seconds, headache maximal within a minute, WHOL,
       headache during sex, headache at orgasm, explosive headache, head exploded,
       like a gun went off in my head]}
  headache_severe:
    {label: Severe headache, question: "Is the headache severe?", kind: history, parent: headache,
     background: 0.18,
     synonyms: [intense headache, splitting headache, terrible headache, excruciating headache]}
  headache_one_sided:
    {label: One-sided headache, question: "Is the headache on one side?", kind: history,
     parent: headache, background: 0.2,
     synonyms: [unilateral headache, hemicrania, left-sided headache, right-sided headache,
       half of the head, pain over one temple]}
  headache_throbbing:
    {label: Throbbing headache, question: "Does the headache throb?", kind: history,
     parent: headache, background: 0.28,
     synonyms: [pulsating headache, pounding headache, pulsatile headache, head throbs,
       hammering headache, beating headache, pulsing headache]}
  headache_band:
    {label: Headache like a tight band, question: "Does it feel like a tight band on both sides?",
     kind: history, parent: headache, background: 0.25,
     synonyms: [band-like headache, pressing headache, bilateral headache, tension headache,
       band around the head, dull headache, tight band, tightness around the head,
       pressure around the head, squeezing headache, vice around the head,
       headache like a tight cap, tight hat, tight helmet, tight cap, head in a vice,
       head in a vise, weight on top of the head, weight on both sides of the head,
       pressure on top of the head, pressure on both sides of the head, tightening headache,
       hatband, holocranial, vice-like headache, non-pulsating headache, pressure-like headache,
       constricting headache]}
  headache_frontal:
    {label: Headache in the forehead, question: "Is the headache in the forehead?", kind: history,
     parent: headache, background: 0.3,
     synonyms: [frontal headache, forehead pain]}
  headache_temple:
    {label: Headache at the temple, question: "Is the headache at a temple?", kind: history,
     parent: headache, background: 0.12,
     synonyms: [temporal headache, temple pain, bitemporal headache]}
  headache_occipital:
    {label: Headache at the back of the head, question: "Is the headache at the back of the head?",
     kind: history, parent: headache, background: 0.12,
     synonyms: [occipital headache, pain at the back of the head]}
  headache_on_waking:
    {label: Headache on waking, question: "Is the headache worst on waking or lying down?",
     kind: history, parent: headache, background: 0.08,
     synonyms: [morning headache, early morning headaches, wakes with a dull head,
       headache at dawn]}
  headache_upright:
    {label: Headache on standing,
     question: "Does the headache come on standing and go on lying down?", kind: history,
     parent: headache, background: 0.02,
     synonyms: [postural headache, orthostatic headache, headache relieved by lying flat,
       headache disappears lying flat, headache on sitting up, headache when upright,
       headache worse on standing, headache improves lying down, headache worse when sitting up]}
  headache_clusters:
    {label: Headaches in clusters,
     question: "Do short attacks come daily, at the same hour, for weeks?", kind: history,
     parent: headache, background: 0.015,
     synonyms: [cluster of headaches, same time every night, same time each day,
       headaches every night, alarm clock, like clockwork, same time of night,
       headaches several times a day, headaches two times a day, headaches three times a day]}
  headache_with_eye_watering:
    {label: Headache with a watering eye,
     question: "Does the eye water or the nose run on the painful side?", kind: history,
     parent: headache, background: 0.02,
     synonyms: [ipsilateral lacrimation, ipsilateral tearing, ipsilateral rhinorrhea,
       cranial autonomic symptoms]}
  headache_daily:
    {label: Headache on most days, question: "Is there a headache on most days of the month?",
     kind: history, parent: headache, background: 0.08,
     synonyms: [daily headache, chronic daily headache, chronic headache]}
  aura:
    {label: Aura, question: "Are there warning signs, such as zigzag lights, before an attack?",
     kind: history, background: 0.008,
     synonyms: [visual aura, zigzag lines, zigzag lights, scintillating scotoma, fortification spectra,
       shimmering lights, zigzag, flickering lights, wavy lights, sparkles, shimmering,
       scintillating, jagged lights, kaleidoscope, flickering spots,
       bright spots before the headache, bright lines before the headache,
       flashing spots before the headache, flashing lines before the headache, preceded by visual,
       visual warning]}
  phonophobia:
    {label: Noise is hard to bear, question: "Is ordinary noise hard to bear?", kind: history,
     background: 0.012,
     synonyms: [phonophobia, sensitivity to sound, sensitive to noise, hyperacusis,
       noise sensitivity, quiet room, bothered by noise, avoids noise, cannot tolerate sound,
       worse with noise, worse with loud sounds, worse with loud voices, sounds are unbearable,
       cannot stand noise, cannot stand sound, cannot bear noise, cannot bear sound,
       noise intolerance, sound intolerance, sonophobia]}
  scalp_tenderness:
    {label: Tender scalp or temple, question: "Is the scalp or the artery at the temple tender?",
     kind: history, background: 0.003,
     synonyms: [scalp tenderness, temporal artery tenderness, pain on combing hair,
       thickened temporal artery, scalp hurts when brushing, hurts to brush her hair,
       hurts to rest her head on the pillow, hurts to wear glasses, hurts to wear a hat,
       prominent temporal artery, hard temporal artery, pulseless temporal artery,
       beaded temporal artery, scalp pain, scalp sensitivity]}
  neck_stiffness:
    {label: Neck stiffness, question: "Is the neck too stiff to bend forward?", kind: history,
     background: 0.008,
     synonyms: [stiff neck, nuchal rigidity, meningism, meningismus, neck rigidity,
       cannot bend the neck, cannot flex the neck, cannot touch chin to chest, resists neck flexion,
       pain on neck flexion, cannot move the neck, nuchal stiffness]}
  meningeal_signs:
    {label: Kernig or Brudzinski sign, question: "Is the Kernig or Brudzinski sign present?",
     kind: examination, parent: neck_stiffness, background: 0.08,
     synonyms: [Kernig sign, Kernig's sign, Brudzinski sign, Brudzinski's sign, meningeal signs,
       neck flexion causes hip flexion, neck flexion causes knee flexion]}
  confusion:
    {label: Confusion, question: "Is there new confusion?", kind: history, background: 0.02,
     complaint: true, measured: consciousness == confused,
     synonyms: [confused, disoriented, disorientated, altered mental status, delirium, delirious,
       muddled, not making sense, encephalopathy, mental change, altered mentality, AMS,
       mental status change, incoherent, talks gibberish, befuddled, bewildered,
       does not recognise his family, altered sensorium, altered mentation, clouded sensorium,
       clouded mentation, clouded mind, not oriented, DTs, acting confused, acute behaviour change,
       repetitive questioning, keeps asking the same question, repeating the same questions,
       altered behaviour suddenly, decreased mental status, impaired mental status]}
  confusion_fluctuating:
    {label: Confusion that comes and goes, question: "Does the confusion vary through the day?",
     kind: history, parent: confusion, background: 0.3,
     synonyms: [fluctuating confusion, fluctuating cognition, sundowning, fluctuating consciousness,
       alertness varies, fluctuating alertness, fluctuating attention, good days and bad days,
       lucid at times, lucid periods, confused after dark, confusion worse at night,
       waxing and waning confusion, waxing and waning attention, waxing and waning alertness]}
  memory_loss:
    {label: Memory loss, question: "Is the memory failing?", kind: history, background: 0.02,
     synonyms: [forgetful, forgetfulness, memory problems, poor memory, cognitive decline,
       memory impairment, repeats questions, memory disturbance, forgetting things, forgets names,
       misplaces things, cannot remember, short-term memory, left the stove on, trouble remembering,
       repeats the same stories, asks the same questions, asks the same stories, repeats herself,
       repeats himself, mislays her purse, mislays keys, mislays objects, mislays items,
       mislaid her purse, mislaid keys, mislaid objects, mislaid items, loses her purse, loses keys,
       memory lapses, memory is failing, memory deficit, cognitive deterioration,
       cognitive problems, intellectual impairment, intellectual deterioration,
       intellectual problems, difficulty recalling, impaired recall, poor delayed recall,
       forgets appointments, forgets conversations]}
  amnesia:
    {label: Gap in memory, question: "Is there a gap in memory for recent hours?", kind: history,
     parent: memory_loss, background: 0.12,
     synonyms: [amnesia, cannot remember the event, retrograde amnesia, anterograde amnesia,
       no recollection of the event, no recollection of the episode,
       no recollection of the accident, no recall of the event, no recall of the episode,
       no recall of the accident, no memory of the event, no memory of the episode,
       no memory of the accident, cannot recall what]}
  getting_lost:
    {label: Getting lost, question: "Does the patient get lost in familiar places?", kind: history,
     parent: memory_loss, background: 0.12, min_age: 30,
     synonyms: [gets lost, wandering, cannot find his way, lost in the neighbourhood, lost her way,
       lost in familiar, cannot find her car, lost in her own home]}
  confabulation:
    {label: Confabulation, question: "Are gaps in memory filled with made-up stories?",
     kind: history, parent: memory_loss, background: 0.02, min_age: 16,
     synonyms: [confabulates, making up stories, invents stories, fabricates memories]}
  losing_daily_skills:
    {label: Losing everyday skills,
     question: "Have everyday tasks such as cooking or paying bills become too hard?",
     kind: history, background: 0.012, min_age: 30,
     synonyms: [functional decline, difficulty managing finances, needs help with daily activities,
       self-neglect, cannot manage bills, difficulty dressing, stopped washing, poor hygiene,
       cannot cook any more, needs help with bathing, neglects hygiene, bills unpaid, taxes unpaid,
       cannot manage money, cannot manage the checkbook, cannot manage her affairs,
       cannot manage the household, cannot manage medications, cannot handle the checkbook,
       cannot balance the checkbook, difficulty managing money, difficulty managing the checkbook,
       difficulty managing her affairs, difficulty managing the household,
       difficulty managing medications, difficulty handling the checkbook,
       difficulty balancing the checkbook, difficulty following a recipe,
       difficulty using appliances, cannot follow a recipe, cannot use appliances, stopped bathing,
       stopped cooking, stopped grooming, unkempt, dishevelled, needs reminding, needs prompting,
       needs supervision, dependent on others, unable to care for himself]}
  stepwise_decline:
    {label: Stepwise decline, question: "Has the decline come in sudden steps?", kind: history,
     background: 0.002, min_age: 40,
     synonyms: [stepwise deterioration, step-wise progression, declined in steps,
       deteriorated in steps, step-like]}
  personality_change:
    {label: Personality change, question: "Has the personality or behaviour changed?",
     kind: history, background: 0.007,
     synonyms: [behaviour change, behavior change, disinhibition, acting strangely,
       bizarre behaviour, bizarre behavior, inappropriate behaviour, strange behaviour,
       odd behaviour, socially inappropriate, abnormal behaviour, tactless, rude, uninhibited,
       inappropriate remarks, inappropriate comments, inappropriate jokes, offensive remarks,
       offensive comments, offensive jokes, lewd remarks, lewd comments, lewd jokes,
       lack of empathy, out of character, behaving oddly, behaving strangely, behaving abnormally,
       behavioural problems, behavioural disturbance, acting oddly, acting weird]}
  seizure:
    {label: Seizure, question: "Has there been a fit or seizure?", kind: history, background: 0.008,
     complaint: true,
     synonyms: [convulsion, fitting, had a fit, witnessed fit, epileptic fit, fits, jerking episode,
       frothing from the mouth, foaming at the mouth, limbs jerked, epileptic attack,
       body stiffened, body was jerking, limbs stiffened, arms and legs stiffened,
       seizure activity]}
  convulsing_now:
    {label: Convulsing now, question: "Is the patient having a fit now?", kind: examination,
     parent: seizure, background: 0.06,
     synonyms: [actively seizing, still fitting, ongoing seizure, active seizure,
       continuous seizure, seizing, continues to seize, seizing on arrival, status epilepticus]}
  seizure_prolonged:
    {label: Long or repeated seizures,
     question: "Did it last over five minutes, or repeat without recovery?", kind: history,
     parent: seizure, background: 0.1,
     synonyms: [prolonged seizure, seizure cluster, multiple seizures, status seizure]}
  seizure_generalised:
    {label: Whole-body seizure, question: "Did the whole body stiffen and jerk?", kind: history,
     parent: seizure, background: 0.6,
     synonyms: [tonic-clonic, grand mal, generalised seizure, generalized seizure,
       jerking of all limbs, stiffened and jerked, shaking all over with loss of consciousness,
       jerking of arms and legs, rhythmic jerking, eyes rolled back, body became rigid,
       jerky movements of the whole body, generalised jerking, shaking of all four limbs,
       rigidity followed by jerking, uprolling of the eyes, eyes rolled up, eyes rolled upwards,
       clonic]}
  seizure_focal:
    {label: Seizure in one part of the body, question: "Did it begin in one part of the body?",
     kind: history, parent: seizure, background: 0.15,
     synonyms: [focal seizure, partial seizure, automatisms, deja vu, fumbles with his shirt,
       fumbles with his clothes, picks at his shirt, picks at his clothes, arm jerked, hand jerked,
       face jerked, Jacksonian]}
  seizure_eyes_closed:
    {label: Eyes shut and thrashing in the attack,
     question: "Were the eyes held shut, with thrashing movements?", kind: history, parent: seizure,
     background: 0.06,
     synonyms: [pelvic thrusting, side-to-side head movements, resists eye opening]}
  post_ictal:
    {label: Drowsy or confused after an attack,
     question: "Was there drowsiness or confusion after the attack?", kind: history,
     background: 0.005,
     synonyms: [post-ictal, postictal, postictal confusion, sleepy after the attack,
       confused afterwards, drowsy afterwards, groggy afterwards, groggy after the episode,
       groggy after the seizure, dazed afterwards, dazed after the episode, dazed after the seizure,
       disoriented afterwards, disoriented after the episode, disoriented after the seizure,
       sleepy after the seizure, tired after the seizure, slept after the episode,
       slept after the seizure, confused after the seizure]}
  tongue_biting:
    {label: Tongue biting, question: "Was the tongue bitten?", kind: history, background: 0.002,
     synonyms: [bit tongue, tongue bite, bitten tongue, blood on the side of the tongue,
       laceration on the side of the tongue]}
  staring_spells:
    {label: Staring spells, question: "Are there brief blank spells?", kind: history,
     background: 0.002,
     synonyms: [absence seizures, blank spells, staring episodes, zoning out, stares blankly,
       stares into space, blank stare, spaces out, eyelid fluttering, stares, staring,
       episodes of unresponsiveness, goes blank, went blank, vacant episodes, vacant look,
       vacant expression for seconds, blank look, blank expression for seconds, stops mid-sentence,
       pauses mid-sentence, freezes mid-sentence, unresponsive for seconds, tunes out, zones out,
       blanks out, daydreaming episodes, behavioural arrest, resumes as if nothing]}
  muscle_jerks:
    {label: Muscle jerks, question: "Are there sudden jerks of the muscles?", kind: history,
     background: 0.003,
     synonyms: [myoclonus, myoclonic jerks, jerking movements, jerky movements]}
  stroke_screen_positive:
    {label: Stroke screen positive, question: "Is the face, arm, speech test positive?",
     kind: examination, background: 0.002,
     synonyms: [FAST positive, stroke alert, code stroke, stroke symptoms, stroke-like symptoms,
       BEFAST positive, last known well, LKW, LKWT, hemineglect, left-sided neglect,
       right-sided neglect, gaze deviation, gaze preference]}
  facial_droop:
    {label: Facial droop, question: "Does one side of the face droop?", kind: history,
     background: 0.004,
     synonyms: [facial weakness, facial palsy, facial paralysis, facial asymmetry, drooping mouth,
       face drooping, crooked smile, mouth is lopsided, mouth deviation, deviated mouth,
       one side of the face does not move, face is sagging, uneven smile, cannot smile,
       mouth is pulled, mouth is drawn, mouth is crooked, mouth sagged, mouth is twisted,
       mouth is paralysed, face is twisted, face is lopsided,
       water escapes from the corner of the mouth, water dribbles from the corner of the mouth,
       water leaks from the corner of the mouth, food escapes from the corner of the mouth,
       food dribbles from the corner of the mouth, food leaks from the corner of the mouth,
       fluid escapes from the corner of the mouth, fluid dribbles from the corner of the mouth,
       fluid leaks from the corner of the mouth, liquid escapes from the side of the mouth,
       liquid dribbles from the side of the mouth, liquid leaks from the side of the mouth,
       flattened nasolabial, loss of nasolabial, cannot whistle, cannot puff the cheeks,
       cannot move half of the face]}
  facial_droop_with_forehead:
    {label: Facial weakness including the forehead,
     question: "Is the forehead weak too, or the eye hard to close?", kind: examination,
     parent: facial_droop, background: 0.35,
     synonyms: [cannot close the eye, unable to wrinkle the forehead, cannot raise the eyebrow,
       lower motor neuron facial palsy, eye stays open, eye will not close, eye will not shut,
       cannot blink, cannot frown, cannot shut the eye, incomplete eye closure,
       difficulty with eye closure, lagophthalmos, loss of forehead wrinkles]}
  facial_droop_forehead_spared:
    {label: Facial weakness sparing the forehead, question: "Does the forehead still move?",
     kind: examination, parent: facial_droop, background: 0.45,
     synonyms: [forehead sparing, lower facial droop]}
  limb_weakness:
    {label: Limb weakness, question: "Is an arm or leg weak?", kind: history, background: 0.018,
     complaint: true,
     synonyms: [weak arm, weak leg, arm weakness, leg weakness, paralysis, paresis, loss of power,
       motor deficit, focal weakness, motor weakness, cannot move the leg, reduced power,
       reduced strength, legs gave out, legs feel like jelly, legs went limp, legs went dead,
       legs are useless, legs will not move, arm gives way, arm feels like jelly, arm went dead,
       arm is useless, arm will not move, drags his leg, monoparesis, quadriparesis,
       legs giving way]}
  limb_weakness_one_side:
    {label: Weakness of one side, question: "Is the weakness on one side of the body?",
     kind: history, parent: limb_weakness, background: 0.3,
     synonyms: [hemiparesis, hemiplegia, left-sided weakness, right-sided weakness,
       unilateral weakness, pronator drift, arm drift, left arm and leg weakness,
       right arm and leg weakness, cannot move one side, one-sided paralysis,
       cannot lift his right leg, cannot lift his left leg, cannot raise his right leg,
       cannot raise his left leg, right arm weakness, right leg weakness, left arm weakness,
       left leg weakness, fell from her right hand, fell from her left hand, cannot move left side,
       cannot move right side, flaccid left arm, flaccid right arm, cannot lift left arm and leg,
       dragging one leg]}
  limb_weakness_both_legs:
    {label: Weakness of both legs, question: "Are both legs weak?", kind: history,
     parent: limb_weakness, background: 0.2,
     synonyms: [paraparesis, bilateral leg weakness, bilateral lower limb weakness,
       bilateral lower extremity weakness]}
  limb_weakness_ascending:
    {label: Weakness climbing from the feet,
     question: "Is the weakness spreading upward from the feet?", kind: history,
     parent: limb_weakness, background: 0.02,
     synonyms: [ascending weakness, ascending paralysis, weakness spreading upwards,
       weakness moved up, weakness started in the feet, weakness progressed to the arms,
       spread upward, progressed up the legs, progressed upward, progressed to the thighs,
       progressed to involve the arms, ascended up the legs, ascended upward,
       ascended to the thighs, ascended to involve the arms, moving up the legs]}
  limb_weakness_descending:
    {label: Weakness spreading down from the face,
     question: "Did the weakness begin in the face and spread down?", kind: history,
     parent: limb_weakness, background: 0.005,
     synonyms: [descending paralysis, descending weakness]}
  limb_weakness_proximal:
    {label: Weak hips and shoulders, question: "Is it hard to rise from a chair or lift the arms?",
     kind: history, parent: limb_weakness, background: 0.12,
     synonyms: [proximal muscle weakness, proximal weakness, difficulty rising from a chair,
       difficulty climbing stairs, Gowers sign, hard to get out of a chair,
       struggles to rise from a chair, difficulty combing hair, difficulty standing from sitting,
       difficulty getting up from the floor, uses his hands to get up,
       difficulty getting off a squat, difficulty getting off the floor,
       difficulty getting from the toilet, difficulty getting from a chair,
       difficulty getting from a low seat, difficulty getting from the sofa,
       difficulty rising off the toilet, difficulty rising off a low seat,
       difficulty rising off the sofa, difficulty rising from a squat,
       difficulty rising from the floor, difficulty standing up off the toilet,
       difficulty standing up off a chair, difficulty standing up off the sofa,
       difficulty standing up from a squat, difficulty standing up from the floor,
       needs her arms to rise, needs her arms to stand, needs her arms to get up,
       uses her arms to rise, uses her arms to stand, uses her arms to get up, weak hips,
       climbs up himself, climbs up his legs, pushes on his thighs, girdle weakness]}
  weak_grip:
    {label: Weak grip, question: "Is the grip weak?", kind: history, parent: limb_weakness,
     background: 0.2,
     synonyms: [dropping things, hand weakness, reduced grip strength, clumsy hands, drops objects,
       dropping cups, difficulty opening jars, difficulty buttoning, difficulty holding objects,
       difficulty gripping, things slip from her hand, things fall from her hand, fumbles with keys,
       fumbles with buttons, fumbles with coins, difficulty using cutlery,
       difficulty with fine motor, cannot use cutlery, loss of dexterity, weak handgrip]}
  foot_drop:
    {label: Foot drop, question: "Does a foot drag or slap?", kind: history, parent: limb_weakness,
     background: 0.04,
     synonyms: [dragging the foot, weak dorsiflexion, steppage gait, foot slaps,
       trips over his toes, foot scuffs, foot flops, catch on the ground, cannot lift the foot,
       cannot raise the foot, cannot dorsiflex the foot, cannot walk on the heels, slapping gait]}
  wrist_drop:
    {label: Wrist drop, question: "Is it impossible to lift the wrist?", kind: history,
     parent: limb_weakness, background: 0.01,
     synonyms: [cannot extend the wrist, weak wrist extension]}
  fatigable_weakness:
    {label: Muscles weaken with use,
     question: "Do the muscles weaken with use and recover with rest?", kind: history,
     background: 0.002,
     synonyms: [fatigable weakness, fatiguable ptosis, weakness worse with activity,
       weakness improves with rest, weakness worse in the evening, weakness at the end of the day,
       tires when chewing, weakness with repeated use, jaw tires with use, jaw tires after chewing,
       jaw tires on talking, jaw tires on reading, jaw tires on repetition, arms tire with use,
       arms tire on talking, arms tire on reading, arms tire on repetition, voice tires with use,
       voice tires on talking, voice tires on reading, voice tires on repetition,
       eyelids tire with use, eyelids tire on talking, eyelids tire on reading,
       eyelids tire on repetition, muscles tire after use, muscles fatigue after talking,
       muscles fatigue after reading, muscles fatigue after repetition, droop worse in the evening,
       droop worse with fatigue, droop worse at the end of the day, ptosis worse in the evening,
       ptosis worse at the end of the day, diplopia worse in the evening,
       diplopia worse with fatigue, diplopia worse at the end of the day,
       double vision worse in the evening, double vision worse with fatigue,
       double vision worse at the end of the day, voice fades, fluctuating weakness,
       fatigability of muscles, strength returns after rest, ice pack test]}
  speech_difficulty:
    {label: Speech difficulty, question: "Is speech slurred, or are words hard to find?",
     kind: history, background: 0.007,
     synonyms: [difficulty speaking, trouble speaking, speech disturbance, speech problems,
       abnormal speech, stuttering, cannot get words out, words are jumbled]}
  slurred_speech:
    {label: Slurred speech, question: "Is the speech slurred?", kind: history,
     parent: speech_difficulty, background: 0.55,
     synonyms: [dysarthria, slurring words, dysarthric, slurring, heaviness of the tongue,
       heavy speech, speech is thick, speech is indistinct, speech is slow and effortful,
       difficulty articulating, difficulty pronouncing, sounds drunk, scanning speech]}
  aphasia:
    {label: Trouble finding or understanding words,
     question: "Is it hard to find or understand words?", kind: history, parent: speech_difficulty,
     background: 0.35,
     synonyms: [aphasia, dysphasia, word-finding difficulty, garbled speech, unable to speak,
       cannot get his words, jumbled words, muddled words, mixed up words, searches for words,
       cannot understand speech, cannot name objects, cannot comprehend, difficulty naming objects,
       difficulty comprehending, expressive difficulty, receptive difficulty, nonsense words,
       lost his speech, anomia]}
  numbness:
    {label: Numbness or tingling, question: "Is there numbness or tingling?", kind: history,
     background: 0.04, complaint: true,
     synonyms: [numbness, numb, tingling, pins and needles, paraesthesia, paresthesia,
       loss of sensation, sensory loss, decreased sensation, reduced sensation, altered sensation,
       goes dead, go dead, went dead, insensate, sensory disturbance, sensory changes,
       sensory deficit, sensory symptoms]}
  numbness_one_side:
    {label: Numbness of one side, question: "Is one side of the body numb?", kind: history,
     parent: numbness, background: 0.08,
     synonyms: [hemisensory loss, left-sided numbness, right-sided numbness, unilateral numbness]}
  numbness_face:
    {label: Numbness of the face, question: "Is the face numb?", kind: history, parent: numbness,
     background: 0.06,
     synonyms: [facial numbness, facial tingling]}
  numbness_around_mouth:
    {label: Tingling around the mouth, question: "Is there tingling around the mouth?",
     kind: history, parent: numbness, background: 0.04,
     synonyms: [perioral tingling, perioral numbness, circumoral paraesthesia, tingling lips]}
  numbness_both_feet:
    {label: Numbness of both feet, question: "Are both feet numb, tingling or burning?",
     kind: history, parent: numbness, background: 0.18,
     synonyms: [stocking distribution, glove and stocking, numb feet, burning feet,
       tingling in the feet, peripheral neuropathy, walking on cotton wool, tingling in both legs,
       walking on sponge, walking on sand, walking on foam, walking on pillows, walking on cushions,
       like socks when barefoot, like stockings when barefoot, neuropathy, polyneuropathy,
       reduced monofilament]}
  numbness_hand:
    {label: Numbness of a hand, question: "Is a hand numb or tingling?", kind: history,
     parent: numbness, background: 0.35,
     synonyms: [numb hand, tingling fingers, hand numbness, tingling in the hands, numb fingers]}
  numbness_thumb_side:
    {label: Numb thumb and first two fingers,
     question: "Is it in the thumb, index and middle fingers?", kind: history,
     parent: numbness_hand, background: 0.25,
     synonyms: [median nerve distribution, "thumb, index and middle fingers",
       shakes hand for relief, tingling of the thumb, numb index finger, first three fingers,
       numb middle finger, lateral three fingers, lateral fingers, shakes out her hand,
       sparing the little finger, sparing the small finger, sparing the fifth finger,
       flick her hands for relief, shake the wrist for relief, flicks the wrist,
       thumb and forefinger, thumb and first two fingers, radial three fingers, radial 3 fingers,
       first 3 digits]}
  numbness_little_finger:
    {label: Numb ring and little fingers, question: "Is it in the ring and little fingers?",
     kind: history, parent: numbness_hand, background: 0.12,
     synonyms: [ulnar nerve distribution, ring and little fingers, fourth and fifth fingers,
       numb little finger, numb pinky, tingling in the fifth finger, fourth and 5th digits,
       "4th and fifth digits", "4th and 5th digits", ulnar side of the hand,
       ulnar border of the hand]}
  numbness_leg:
    {label: Numbness down a leg, question: "Is there numbness or tingling down one leg?",
     kind: history, parent: numbness, background: 0.18,
     synonyms: [leg numbness, tingling down the leg, numb leg, numb outer foot, numb big toe,
       numb little toe, numbness on the top of the foot, numbness on the dorsum of the foot,
       numbness on the side of the foot]}
  numbness_outer_thigh:
    {label: Numb outer thigh, question: "Is the outer thigh numb or burning?", kind: history,
     parent: numbness, background: 0.025,
     synonyms: [lateral thigh numbness, anterolateral thigh, burning on the outer thigh]}
  saddle_numbness:
    {label: Saddle numbness, question: "Is there numbness between the legs or around the anus?",
     kind: history, parent: numbness, background: 0.01,
     synonyms: [saddle anaesthesia, saddle anesthesia, perineal numbness, perianal numbness,
       numb between the legs, numb genitals, numb when wiping, reduced perianal sensation,
       reduced perineal sensation, reduced saddle sensation, saddle paraesthesia,
       loss of perianal feeling]}
  sensory_level:
    {label: Numb below a level on the trunk, question: "Is feeling lost below a line on the trunk?",
     kind: examination, parent: numbness, background: 0.01,
     synonyms: [sensory level, numb from the waist down, numbness up to the waist,
       numbness up to the chest, numbness up to the navel, numbness climbed to the waist,
       numbness climbed to the chest, numbness climbed to the navel, numbness rising to the waist,
       numbness rising to the chest, numbness rising to the navel, band around the trunk,
       band around the waist]}
  position_sense_loss:
    {label: Loss of vibration or position sense,
     question: "Is the sense of vibration or position reduced?", kind: examination,
     background: 0.008,
     synonyms: [loss of proprioception, decreased vibration sense, positive Romberg,
       impaired proprioception, unsteady in the dark, unsteady with eyes closed,
       totters in the dark, totters with eyes closed, stumbles with eyes closed,
       worse balance in the dark, Romberg, reduced vibration sense, loss of vibratory sensation,
       impaired joint position sense, sensory ataxia]}
  allodynia:
    {label: Light touch hurts, question: "Does light touch on the skin hurt?", kind: history,
     background: 0.004,
     synonyms: [allodynia, hyperaesthesia, hyperesthesia, skin sensitive to touch,
       cannot bear her clothes to touch, cannot bear bedsheets to touch, sheets hurt,
       hypersensitive skin, hyperalgesia, pain with light touch]}
  lhermitte:
    {label: Shock down the spine on bending the neck,
     question: "Does bending the neck send a shock down the spine?", kind: history,
     background: 0.001,
     synonyms: [Lhermitte sign, Lhermitte's sign, electric shock down the spine,
       electric sensation on neck flexion, shock down the spine, electric feeling down the spine,
       electric feeling down the back, bending her neck sends]}
  unsteadiness:
    {label: Unsteadiness, question: "Is the walking unsteady?", kind: history, background: 0.025,
     min_age: 1,
     synonyms: [ataxia, unsteady gait, poor balance, loss of balance, off balance, staggering,
       wide-based gait, gait disturbance, difficulty walking, unsteady, imbalance, balance problems,
       disequilibrium, wobbly, stumbling, walks as if drunk, gait instability, abnormal gait,
       gait problems, totters, teeters, veers, lurches, drunken gait, drunken walk,
       broad-based gait, broad-based walk, ataxic gait, ataxic walk, clumsy gait, clumsy walk,
       holds on to walls, holds on to furniture, unstable gait, unstable on his feet,
       postural instability, gait changes, gait impairment]}
  incoordination:
    {label: Incoordination, question: "Are the limb movements clumsy?", kind: examination,
     background: 0.004,
     synonyms: [dysmetria, past-pointing, dysdiadochokinesia, clumsiness, poor coordination,
       uncoordinated, overshoots, bumps and drops, cannot walk straight, truncal ataxia,
       coordination problems,
       impaired finger-nose, abnormal finger-to-nose, abnormal heel-to-shin,
       impaired rapid alternating movements, impaired tandem gait, limb ataxia]}
  shuffling_gait:
    {label: Shuffling gait, question: "Are the steps short and shuffling?", kind: examination,
     background: 0.004, min_age: 18,
     synonyms: [shuffling, festinating gait, magnetic gait, reduced arm swing, stooped posture,
       small steps, short steps, feet stuck to the floor, freezing of gait,
       feet are glued to the floor, feet are glued to the ground, feet stick to the floor,
       feet stick to the ground, difficulty initiating walking, difficulty initiating steps,
       slow initiating walking, slow initiating steps, slow starting walking, slow starting steps,
       turns en bloc, festination, does not swing his arm]}
  slow_movement:
    {label: Slow movement, question: "Have movements become slow?", kind: history,
     background: 0.004, min_age: 10,
     synonyms: [bradykinesia, masked face, hypomimia, micrographia, small handwriting,
       tiny handwriting, handwriting is smaller, expressionless face, little facial expression,
       soft voice, monotone voice, writing has shrunk, writing is cramped, handwriting has shrunk,
       handwriting is cramped, never smiles, mask-like, masklike, hypophonia, hypokinesia, akinesia,
       reduced blinking, reduced facial expression, low-volume voice, low-volume speech,
       softer voice, softer speech]}
  rigidity:
    {label: Rigid muscles, question: "Are the muscles rigid?", kind: examination, background: 0.003,
     synonyms: [cogwheel rigidity, lead-pipe rigidity, muscle rigidity, cogwheeling, increased tone,
       hypertonia, stiff arms and legs, limb rigidity]}
  tremor:
    {label: Tremor, question: "Is there a tremor?", kind: history, background: 0.015,
     synonyms: [shaking, trembling, shaky, tremulous, the shakes, jittery, shaky hands, hands shake,
       hands quiver, fingers quiver, head quivers, arm quivers, arm shakes, unsteady hands]}
  tremor_at_rest:
    {label: Tremor at rest, question: "Is the tremor worst at rest?", kind: history, parent: tremor,
     background: 0.15,
     synonyms: [resting tremor, pill-rolling tremor, rest tremor, shakes at rest,
       hand shakes when resting, shakes in his lap, shakes when relaxed, shakes when idle,
       shakes when sitting still, shakes watching television, tremor in his lap,
       tremor when relaxed, tremor when idle, tremor when sitting still, tremor watching television,
       tremor stops when he reaches, tremor stops with movement, tremor stops with action,
       tremor stops on using, tremor disappears when he reaches, tremor disappears with movement,
       tremor disappears with action, tremor disappears on using, tremor lessens on using]}
  tremor_on_action:
    {label: Tremor on using the hands, question: "Is the tremor worst when the hands are in use?",
     kind: history, parent: tremor, background: 0.45,
     synonyms: [action tremor, postural tremor, intention tremor, fine tremor, kinetic tremor,
       shakes when writing, tremor when holding a cup, spills drinks, tremor when eating,
       tremor on reaching, shakes when holding a cup, shakes when pouring, shakes when drinking,
       shakes when signing, shakes when shaving, shakes when using a spoon, shakes when holding,
       shakes when eating soup, shakes when outstretched, tremor when pouring, tremor when drinking,
       tremor when signing, tremor when shaving, tremor when using a spoon, tremor when holding,
       tremor when outstretched, spills soup, spills tea, spills coffee, spills food,
       shaky handwriting, shaky signature, illegible handwriting, illegible signature,
       tremor during activity, tremor during movement, tremor during tasks]}
  tremor_eased_by_alcohol:
    {label: Tremor eased by alcohol, question: "Does alcohol ease the tremor?", kind: history,
     parent: tremor, background: 0.07, min_age: 16,
     synonyms: [improves with alcohol, better after a drink, wine calms, wine steadies, wine helps,
       alcohol calms, alcohol steadies, beer calms, beer steadies, beer helps, whisky calms,
       whisky steadies, whisky helps]}
  chorea:
    {label: Writhing or dance-like movements,
     question: "Are there uncontrolled writhing or dance-like movements?", kind: history,
     background: 0.001,
     synonyms: [chorea, choreiform movements, involuntary movements, dyskinesia, athetosis,
       abnormal movements, uncontrollable movements, jerky movements of the limbs,
       fidgety movements of the limbs, purposeless movements of the limbs,
       flailing movements of the limbs, dance-like, grimacing movements, tongue darting movements,
       choreic, milkmaid]}
  dystonia:
    {label: Fixed twisting spasm, question: "Is the neck, face or a limb twisted by spasm?",
     kind: history, background: 0.001,
     synonyms: [dystonia, oculogyric crisis, dystonic posturing, sustained muscle contractions,
       twisting posture, abnormal posturing of the hand]}
  tics:
    {label: Tics, question: "Are there repeated twitches or sounds that are hard to hold back?",
     kind: history, background: 0.002,
     synonyms: [motor tics, vocal tics, repetitive blinking, blinks repeatedly, shoulder shrugging,
       grunting sounds, facial grimacing, blurts obscenities, coprolalia, eye blinking, head jerks,
       sniffing, twitches his nose, wrinkles his nose, shrugs his head, jerks his shoulders,
       excessive blinking, forceful blinking, involuntary noises, involuntary sounds,
       involuntary grunts, involuntary swearing, involuntary vocalisations, repeated grunts,
       repeated swearing, repeated vocalisations, premonitory urge]}
  muscle_spasms:
    {label: Painful whole-body spasms, question: "Are there painful spasms of the whole body?",
     kind: history, background: 0.0005,
     synonyms: [opisthotonus, risus sardonicus, generalised spasms, arching spasms,
       spasms of the neck and back, painful muscle contractions, spasms set off by noise,
       contractions set off by noise]}
  hydrophobia:
    {label: Spasms on trying to drink, question: "Does trying to drink bring on throat spasms?",
     kind: history, background: 0.0001,
     synonyms: [hydrophobia, aerophobia, fear of water]}
  fasciculations:
    {label: Flickering muscles, question: "Do the muscles flicker under the skin?", kind: history,
     background: 0.002,
     synonyms: [fasciculations, muscle twitching, tongue fasciculations, twitches under the skin,
       rippling muscles, quivering muscles, jumping muscles, twitching]}
  muscle_wasting:
    {label: Muscle wasting, question: "Have any muscles wasted?", kind: examination,
     background: 0.004,
     synonyms: [muscle atrophy, thenar wasting, thenar atrophy, loss of muscle bulk,
       muscles getting thinner, wasting of the hand, thinning of the muscles, hand became thin,
       hand became thinner, hand became shrunken, arm became thinner, arm became shrunken,
       arm is wasted, legs became thinner, legs became shrunken, legs are wasted,
       calf became thinner, calf became shrunken, calf is wasted, thigh became thinner,
       thigh became shrunken, thigh is wasted, muscles shrinking, muscles wasted,
       atrophy of the hand, atrophy of the tongue, amyotrophy]}
  brisk_reflexes:
    {label: Brisk reflexes, question: "Are the reflexes brisk?", kind: examination,
     background: 0.006,
     synonyms: [hyperreflexia, clonus, increased reflexes, exaggerated reflexes]}
  reduced_reflexes:
    {label: Reduced reflexes, question: "Are the reflexes reduced or absent?", kind: examination,
     background: 0.01,
     synonyms: [areflexia, hyporeflexia, absent reflexes, absent ankle jerk, diminished reflexes]}
  upgoing_plantar:
    {label: Upgoing toe or spasticity, question: "Is there an upgoing toe or spasticity?",
     kind: examination, background: 0.003,
     synonyms: [Babinski sign, extensor plantar, upper motor neuron signs,
       Hoffmann sign, upgoing plantars, Babinski upgoing]}
  reduced_anal_tone:
    {label: Reduced anal tone, question: "Is the anal tone reduced?", kind: examination,
     background: 0.0007, cost: 3,
     synonyms: [decreased rectal tone, lax anal sphincter, lax anal tone, absent anal tone]}
  inconsistent_signs:
    {label: Signs that vary with distraction, question: "Do the signs vary with distraction?",
     kind: examination, background: 0.002,
     synonyms: [Hoover sign, give-way weakness, distractible tremor, la belle indifference,
       non-anatomical sensory loss, inconsistent examination, entrainable tremor,
       splitting the midline]}
  dix_hallpike:
    {label: Positive Dix-Hallpike test,
     question: "Does the Dix-Hallpike test bring on vertigo and nystagmus?", kind: examination,
     background: 0.003,
     synonyms: [Dix-Hallpike, Hallpike manoeuvre]}
  head_impulse_abnormal:
    {label: Abnormal head impulse test,
     question: "Is there a catch-up movement on the head impulse test?", kind: examination,
     background: 0.002,
     synonyms: [positive head thrust, corrective saccade]}
  restless_legs:
    {label: Restless legs, question: "Is there an urge to move the legs at rest?", kind: history,
     background: 0.008,
     synonyms: [urge to move the legs, creeping feeling in the legs, crawling sensation in the legs,
       needs to move the legs, creepy-crawly sensation in the legs, fizzing sensation in the legs,
       jittery sensation in the legs, antsy sensation in the legs, has to get up and walk at night,
       has to pace at night, needs to kick at night, irresistible urge to move, legs jerk at night,
       legs twitch at night, forces her to move the legs, compels her to move them,
       unpleasant feeling in the legs at rest, unpleasant feeling in the calves at rest,
       uncomfortable feeling in the legs at rest, uncomfortable feeling in the calves at rest,
       strange feeling in the legs at rest, strange feeling in the calves at rest,
       relieved by moving the legs]}
  cataplexy:
    {label: Goes limp with emotion, question: "Does laughter or emotion make the muscles give way?",
     kind: history, background: 0.0005,
     synonyms: [cataplexy, knees buckle when laughing, knees buckle with laughter,
       weakness when laughing, collapses when laughing, loses muscle tone when laughing,
       loses muscle tone when excited, loses muscle tone when angry, loses muscle tone with emotion,
       loses muscle tone with jokes, goes weak with emotion, goes weak with jokes,
       jaw drops when laughing, jaw drops when excited, jaw drops when angry,
       jaw drops with emotion, jaw drops with jokes, head drops when laughing,
       head drops when excited, head drops when angry, head drops with emotion,
       head drops with jokes, falls when laughing, falls when excited, falls when angry,
       falls with emotion, falls with jokes, knees give way when laughing]}
  sleep_paralysis:
    {label: Sleep paralysis, question: "Is there ever an inability to move on waking?",
     kind: history, background: 0.002,
     synonyms: [hypnagogic hallucinations, unable to move on waking,
       cannot move when falling asleep, paralysed on waking, paralysed when falling asleep,
       vivid dreams when falling asleep, vivid images when falling asleep,
       hypnopompic hallucinations, hallucinations when falling asleep]}
  acts_out_dreams:
    {label: Acts out dreams, question: "Are dreams acted out in sleep?", kind: history,
     background: 0.002,
     synonyms: [REM sleep behaviour disorder, dream enactment, thrashes during dreams,
       kicks in his sleep, violent dreams, punches in his sleep, shouts in his sleep,
       thrashes in his sleep, yells in his sleep, falls out of bed dreaming]}
  worse_with_arms_raised:
    {label: Arm symptoms with the arms raised,
     question: "Do tingling or aching in the arm come on with the arms raised?", kind: history,
     background: 0.002,
     synonyms: [tingling with the arms overhead, numbness on raising the arms,
       worse holding the arms overhead, worse carrying bags]}
  temperature_sense_loss:
    {label: Loss of temperature sense,
     question: "Has the feeling for heat or pain been lost in places?", kind: history,
     background: 0.0005,
     synonyms: [cape-like sensory loss, insensitive to temperature,
       loss of pain and temperature sensation, decreased temperature sensation,
       reduced temperature sensation, dissociated sensory loss, cannot feel hot and cold,
       painless burns]}
  slow_to_let_go:
    {label: Cannot let go of a grip, question: "Is it hard to relax the hand after gripping?",
     kind: history, background: 0.0003,
     synonyms: [myotonia, difficulty releasing grip, delayed muscle relaxation,
       difficulty letting go]}
  high_arched_feet:
    {label: High-arched feet, question: "Are the feet highly arched?", kind: examination,
     background: 0.001,
     synonyms: [pes cavus, high arches, hammer toes]}
  night_terrors:
    {label: Screams in sleep with no memory of it,
     question: "Are there bouts of screaming in sleep that are not remembered?", kind: history,
     background: 0.002,
     synonyms: [night terrors, sleep terrors, wakes up screaming, sits up screaming,
       screams in his sleep]}
  toe_walking:
    {label: Walks on the toes, question: "Does the child walk on tiptoe?", kind: history,
     background: 0.002,
     synonyms: [toe walking, tiptoe gait]}
  tremor_of_head:
    {label: Tremor of the head or voice, question: "Does the head or voice shake?", kind: history,
     parent: tremor, background: 0.05,
     synonyms: [head nods, head shakes, vocal tremor, quavering voice, titubation]}
  tremor_one_side:
    {label: Tremor on one side, question: "Is the tremor on one side, or much worse on one?",
     kind: history, parent: tremor, background: 0.15,
     synonyms: [asymmetric tremor, left hand shakes, right hand shakes]}
  numbness_arm:
    {label: Numbness down an arm, question: "Is there numbness or tingling down an arm?",
     kind: history, parent: numbness, background: 0.12,
     synonyms: [arm numbness, tingling in the forearm]}
  lip_smacking:
    {label: Lip smacking or chewing movements,
     question: "Are there involuntary movements of the lips, tongue or jaw?",
     kind: history, background: 0.0006,
     synonyms: [lip smacking, smacks his lips, lip puckering, involuntary chewing,
       repetitive chewing motions, orofacial dyskinesia, involuntary tongue movements,
       repetitive tongue protrusion, tongue thrusting]}
  odd_smell_or_rising_feeling:
    {label: Aura of an odd smell or rising feeling,
     question: "Do attacks start with an odd smell or a rising feeling in the stomach?",
     kind: history, background: 0.0005,
     synonyms: [olfactory hallucinations, olfactory aura, epigastric aura,
       rising epigastric sensation, smell of burning rubber, smells burnt rubber, phantosmia,
       jamais vu]}
  sleep_deprivation:
    {label: Deprived of sleep,
     question: "Has there been too little time for sleep?",
     kind: history, background: 0.02,
     synonyms: [sleep deprivation, sleep deprived, missed sleep, all-nighter, stayed up late]}
  facial_twitching:
    {label: Twitching of the face or eyelid,
     question: "Does an eyelid or one side of the face twitch?",
     kind: history, background: 0.001,
     synonyms: [eyelid twitching, eye twitching, cheek twitching, mouth twitching,
       facial spasms, eyelid spasms, myokymia]}
  headache_on_exertion:
    {label: Headache brought on by effort,
     question: "Does exercise or effort bring the headache on?",
     kind: history, parent: headache, background: 0.02,
     synonyms: [exertional headache, headache while weightlifting, headache while lifting weights,
       headache brought on by exercise]}
  pressure_on_limb:
    {label: Long pressure on a limb,
     question: "Was the limb leaned on, lain on or pressed for a long time?",
     kind: history, background: 0.004,
     synonyms: [habitual leg crossing, sits with legs crossed, slept on his arm,
       arm draped over a chair, prolonged squatting, tight jeans, tool belt, tight trousers]}
  claw_hand:
    {label: Clawed fingers or weak finger spreading,
     question: "Are the fingers clawed, or weak when spread?",
     kind: examination, background: 0.0005,
     synonyms: [claw hand, clawing of the fingers, ulnar claw, Froment sign, weak finger abduction,
       interosseous wasting, hypothenar wasting, hypothenar atrophy]}
  apraxia:
    {label: Cannot perform learned movements,
     question: "Is the patient unable to perform familiar actions despite normal strength?",
     kind: examination, background: 0.001,
     synonyms: [apraxia, apraxic, alien limb, alien hand, astereognosis, agnosia]}
  primitive_reflexes:
    {label: Grasp or snout reflex,
     question: "Is there a grasp or snout reflex beyond infancy?",
     kind: examination, background: 0.001,
     synonyms: [frontal release signs, snout reflex, palmomental reflex,
       persistent primitive reflexes]}
  eeg_epileptiform:
    {label: Epileptic activity on EEG,
     question: "Does the EEG show epileptic activity?",
     kind: test, background: 0.003,
     synonyms: [epileptiform discharges, epileptiform spikes, spike and wave, polyspike,
       hypsarrhythmia, centrotemporal spikes, EEG spikes]}
  csf_protein_raised:
    {label: High protein in spinal fluid,
     question: "Is the protein in the spinal fluid raised?",
     kind: test, background: 0.005,
     synonyms: [elevated CSF protein, albuminocytologic dissociation,
       cerebrospinal fluid protein raised]}
  csf_pressure_raised:
    {label: High pressure at lumbar puncture,
     question: "Is the opening pressure raised?",
     kind: test, background: 0.002,
     synonyms: [elevated opening pressure]}
  scan_brain_atrophy:
    {label: Brain atrophy on a scan,
     question: "Does a scan show that the brain has shrunk?",
     kind: test, background: 0.02,
     synonyms: [cortical atrophy, cerebral atrophy, hippocampal atrophy, cerebellar atrophy,
       caudate atrophy, frontotemporal atrophy, temporal lobe atrophy, midbrain atrophy]}
  acetylcholine_antibodies_positive:
    {label: Acetylcholine receptor antibodies,
     question: "Are acetylcholine receptor antibodies present?",
     kind: test, background: 0.0005,
     synonyms: [AChR antibodies, MuSK antibodies, edrophonium test, Tensilon test]}
