# Breathing and the lungs.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  cough:
    {label: Cough, question: "Is there a cough?", kind: history, background: 0.15, complaint: true,
     synonyms: [coughing, coughs, tussis]}
  dry_cough:
    {label: Dry cough, question: "Is the cough dry?", kind: history, parent: cough,
     background: 0.45,
     synonyms: [non-productive cough, nonproductive cough, tickly cough, hacking cough, unproductive cough,
       irritating cough, cough without sputum]}
  productive_cough:
    {label: Productive cough, question: "Does the cough bring up phlegm?", kind: history,
     parent: cough, background: 0.4,
     synonyms: [wet cough, chesty cough, sputum, phlegm, coughing up mucus, expectoration,
       bringing up mucus, cough with mucus, mucus production, mucoid cough, moist cough,
       loose cough, rattly cough, phlegmy cough, coughs up material]}
  purulent_sputum:
    {label: Yellow or green phlegm, question: "Is the phlegm yellow or green?", kind: history,
     parent: productive_cough, background: 0.4,
     synonyms: [purulent sputum, green sputum, yellow sputum, green phlegm, yellow phlegm, mucopurulent sputum,
       coughing up green mucus, coughing up yellow mucus, yellow-green sputum, discoloured sputum]}
  rusty_sputum:
    {label: Rust-coloured phlegm, question: "Is the phlegm rust-coloured?", kind: history,
     parent: productive_cough, background: 0.02,
     synonyms: [rusty sputum, rust-colored sputum, brown sputum, brick-red sputum,
       currant jelly sputum, brown plugs]}
  frothy_sputum:
    {label: "Pink, frothy phlegm", question: "Is the phlegm pink or frothy?", kind: history,
     parent: productive_cough, background: 0.015,
     synonyms: [frothy sputum, pink frothy sputum]}
  foul_sputum:
    {label: Foul-smelling phlegm, question: "Does the phlegm smell foul?", kind: history,
     parent: productive_cough, background: 0.015,
     synonyms: [foul-smelling sputum, putrid sputum, foul sputum, sputum tastes bad,
       sputum tastes rotten, sputum smells bad, sputum smells rotten]}
  copious_sputum:
    {label: A lot of phlegm every day, question: "Is a lot of phlegm brought up every day?",
     kind: history, parent: productive_cough, background: 0.07,
     synonyms: [copious sputum, daily sputum, cupfuls of sputum, large amounts of sputum,
       tablespoons of sputum, abundant sputum, profuse sputum, voluminous sputum,
       sputum in the morning, sputum most days, large quantities of sputum,
       large quantities of secretions, expectoration of large]}
  cough_chronic:
    {label: Cough for over three weeks, question: "Has the cough lasted over three weeks?",
     kind: history, parent: cough, background: 0.12,
     synonyms: [chronic cough, persistent cough, long-standing cough, lingering cough,
       nagging cough, prolonged cough]}
  cough_barking:
    {label: Barking cough, question: "Does the cough sound like a bark?", kind: history,
     parent: cough, background: 0.02,
     synonyms: [croupy cough, seal-like cough, barky cough, cough like a dog, like a seal, barking, honking, croupy,
       metallic barking cough]}
  cough_fits:
    {label: Fits of coughing, question: "Does the cough come in long fits?", kind: history,
     parent: cough, background: 0.07,
     synonyms: [paroxysmal cough, coughing fits, coughing spells, paroxysms of coughing,
       violent cough, spasms of coughing, runs of coughing, coughing until red, bursts of coughing,
       uncontrollable cough, staccato cough, spasmodic cough, coughs until blue,
       coughs until breathless]}
  cough_whoop:
    {label: Whoop after coughing, question: "Is there a whoop after coughing?", kind: history,
     parent: cough, background: 0.005,
     synonyms: [inspiratory whoop, whooping, gasps after coughing,
       high-pitched sound after coughing, gasp at the end of the cough,
       crow at the end of the cough, loud inspiratory sound]}
  cough_then_vomiting:
    {label: Vomiting after coughing, question: "Does coughing end in vomiting?", kind: history,
     parent: cough, background: 0.03,
     synonyms: [post-tussive vomiting, posttussive emesis, coughs until vomits,
       coughs end with vomiting]}
  cough_at_night:
    {label: Cough at night, question: "Is the cough worse at night?", kind: history, parent: cough,
     background: 0.25,
     synonyms: [nocturnal cough, night cough, night-time cough, cough worse at night, cough wakes,
       cough keeps awake, cough disturbs sleep, coughs in the early hours]}
  coughing_blood:
    {label: Coughing up blood, question: "Has any blood been coughed up?", kind: history,
     background: 0.004,
     synonyms: [haemoptysis, hemoptysis, blood-streaked sputum, bloody sputum, blood in sputum,
       blood-tinged sputum, spitting blood, expectorating blood, red sputum]}
  breathlessness:
    {label: Breathlessness, question: "Is there shortness of breath?", kind: history,
     background: 0.09, complaint: true,
     synonyms: [shortness of breath, short of breath, dyspnoea, dyspnea, SOB, breathless,
       difficulty breathing, trouble breathing, out of breath, cannot catch breath, winded, gasping,
       air is not enough, smothering, suffocating, puffed out, breathes with difficulty,
       gets puffed, hungry for air, respiratory difficulty, abnormal breathing]}
  breathlessness_on_exertion:
    {label: Breathless on exertion, question: "Does exertion bring on the breathlessness?",
     kind: history, parent: breathlessness, background: 0.55,
     synonyms: [exertional dyspnoea, exertional dyspnea, dyspnea on exertion,
       shortness of breath on exertion, SOBOE, reduced exercise tolerance, breathless on stairs,
       breathless on walking, exercise intolerance, breathless with activities,
       exercise tolerance has fallen, breathless when playing, has to stop on the stairs,
       has to stop halfway up, has to stop to catch his breath, has to pause on the stairs,
       has to pause halfway up, has to pause to catch his breath, has to rest on the stairs,
       has to rest halfway up, has to rest to catch his breath, exercise capacity dwindled,
       exercise capacity decreased, exercise capacity limited, exercise tolerance dwindled,
       exercise tolerance limited, cannot keep up with peers, cannot keep up with friends,
       cannot keep up with others, puffed on the stairs, breathless after a block,
       breathless doing housework, breathless uphill, NYHA]}
  breathlessness_at_rest:
    {label: Breathless at rest, question: "Is there breathlessness at rest?", kind: history,
     parent: breathlessness, background: 0.25,
     synonyms: [dyspnoea at rest, dyspnea at rest, short of breath at rest]}
  breathlessness_lying_flat:
    {label: Breathless lying flat, question: "Is the breathing worse on lying flat?", kind: history,
     parent: breathlessness, background: 0.12,
     synonyms: [orthopnoea, orthopnea, sleeps on extra pillows, cannot lie flat, sleeps propped up,
       sleeps in a chair, sleeps sitting up, sleeps in a recliner, sleeps on pillows, uses pillows,
       needs pillows, two pillows, three pillows, cannot sleep flat, smothered when flat,
       suffocates when flat, breathless when flat, elevate the head of the bed,
       raise the head of the bed, prop the head of the bed, four pillows, several pillows,
       extra pillows, sleeps upright]}
  breathlessness_at_night:
    {label: Waking breathless at night, question: "Does breathlessness break the sleep?",
     kind: history, parent: breathlessness, background: 0.08,
     synonyms: [paroxysmal nocturnal dyspnoea, paroxysmal nocturnal dyspnea, PND, wakes gasping,
       wakes choking, wakes for air, rushes to the window, goes to the window, gasping in the night,
       gasping in the small hours, nocturnal dyspnoea]}
  breathlessness_sudden:
    {label: Sudden breathlessness, question: "Did the breathlessness start suddenly?",
     kind: history, parent: breathlessness, background: 0.15,
     synonyms: [sudden shortness of breath, acute dyspnoea, acute dyspnea, sudden dyspnea]}
  wheeze:
    {label: Wheeze, question: "Is there wheezing?", kind: history, background: 0.035,
     complaint: true,
     synonyms: [wheezing, wheezy, expiratory wheeze, whistling breathing, bronchospasm,
       prolonged expiration, whistling in the chest, whistling sound, noisy chest,
       prolonged expiratory phase, musical sounds, musical noise, musical breathing, squeaky sounds,
       squeaky noise, squeaky breathing, whistling noise, whistles when exhaling, sibilant]}
  wheeze_one_sided:
    {label: Wheeze on one side, question: "Is the wheeze heard on one side only?",
     kind: examination, parent: wheeze, background: 0.03,
     synonyms: [unilateral wheeze, localised wheeze, monophonic wheeze, focal wheeze]}
  chest_tightness:
    {label: Chest tightness, question: "Does the chest feel tight?", kind: history,
     background: 0.035,
     synonyms: [tight chest, tightness in the chest, chest feels constricted]}
  better_with_inhaler:
    {label: Eased by an inhaler, question: "Does a reliever inhaler help?", kind: history,
     background: 0.02,
     synonyms: [responds to bronchodilator, relieved by salbutamol, relieved by albuterol,
       improves with inhaler, nebuliser helps, Ventolin helps, puffer helps,
       reversible with bronchodilator]}
  stridor:
    {label: Stridor, question: "Is there a harsh noise on breathing in?", kind: examination,
     background: 0.002,
     synonyms: [inspiratory stridor, stridulous, harsh noisy breathing, crowing, noisy breathing,
       harsh noise on breathing in, high-pitched sound on inspiration, high-pitched breathing,
       harsh sound on breathing, squeaky noise on breathing, squeaky sound on breathing,
       inspiratory noise, inspiratory squeak, squeaks when breathing]}
  respiratory_distress:
    {label: Respiratory distress, question: "Is the patient struggling to breathe?",
     kind: examination, background: 0.012,
     synonyms: [laboured breathing, labored breathing, increased work of breathing,
       struggling to breathe, gasping for air, resp distress, respiratory failure, resp failure,
       increased WOB, fighting for breath, severe asthma attack, on BiPAP,
       respirations are labored, labored respirations, gasping for breath, on CPAP by EMS,
       pursed lip breathing at rest]}
  accessory_muscle_use:
    {label: Accessory muscle use, question: "Are the neck and shoulder muscles used to breathe?",
     kind: examination, parent: respiratory_distress, background: 0.5,
     synonyms: [accessory muscles, tripod position, tripoding, head bobbing, sits bolt upright,
       sits leaning on his hands, sniffing position, chin thrust out, chin thrust forward,
       neck muscles to breathe]}
  cannot_speak_sentences:
    {label: Too breathless to speak,
     question: "Is the patient too breathless to finish a sentence?", kind: examination,
     parent: respiratory_distress, background: 0.25,
     synonyms: [unable to speak in full sentences, cannot complete sentences,
       speaking in single words, unable to finish sentences, word sentences, word dyspnoea,
       too breathless to talk, unable to talk in sentences, two-word sentences,
       three-word sentences, speaks in short phrases, speaking in short sentences,
       unable to complete sentences, few words at a time]}
  chest_indrawing:
    {label: Chest indrawing, question: "Does the chest wall pull in with each breath?",
     kind: examination, parent: respiratory_distress, background: 0.35,
     synonyms: [retractions, intercostal recession, subcostal recession, intercostal retractions,
       tracheal tug, intercostal indrawing, subcostal indrawing, skin pulls in between the ribs,
       skin sucks in between the ribs, chest sucking, chest caving, ribs sucking, ribs caving,
       indrawing]}
  grunting:
    {label: Grunting or nasal flaring, question: "Is there grunting or flaring of the nostrils?",
     kind: examination, parent: respiratory_distress, background: 0.2,
     synonyms: [grunting, nasal flaring]}
  silent_chest:
    {label: Silent chest, question: "Is the chest silent despite the effort to breathe?",
     kind: examination, background: 0.0005,
     synonyms: [minimal air movement, barely moving air]}
  choking:
    {label: Choking, question: "Did it start with choking?", kind: history, background: 0.002,
     synonyms: [choked, choking episode, inhaled foreign body, aspirated, airway obstruction,
       went down the wrong way, coughing and gagging, gagged on, gagged while eating, spluttered on,
       spluttered while eating, playing with small toys, playing with beads, playing with Lego,
       FBAO, Heimlich, food stuck in throat, foreign body in the airway, aspirated a foreign body]}
  apnoea:
    {label: Pauses in breathing, question: "Have there been pauses in breathing?", kind: history,
     background: 0.005,
     synonyms: [apnoea, apnea, witnessed apnoeas, stops breathing, apneic episodes,
       gasps during sleep, chokes during sleep, snorts in his sleep, holds his breath in sleep,
       choking episodes at night, gasping episodes at night]}
  snoring:
    {label: Snoring, question: "Is there loud snoring?", kind: history, background: 0.06,
     synonyms: [snores, loud snorer, noisy sleeper, noisy breathing at night,
       noisy breathing during sleep]}
  deep_breathing:
    {label: "Deep, sighing breathing", question: "Is the breathing deep and sighing?",
     kind: examination, background: 0.002,
     synonyms: [Kussmaul breathing, Kussmaul respirations, deep rapid breathing, air hunger,
       deep and laboured breathing, sighing and laboured breathing, sighing and fast breathing,
       hyperpnoea]}
  crackles:
    {label: Crackles, question: "Are crackles heard in the lungs?", kind: examination,
     background: 0.03,
     synonyms: [crepitations, rales, creps]}
  crackles_one_sided:
    {label: Crackles in one area, question: "Are the crackles in one area?", kind: examination,
     parent: crackles, background: 0.35,
     synonyms: [focal crackles, unilateral crackles, right basal crackles, left basal crackles,
       right lower lobe crackles, left lower lobe crackles]}
  crackles_both_bases:
    {label: Crackles at both bases, question: "Are there crackles at both bases?",
     kind: examination, parent: crackles, background: 0.45,
     synonyms: [bibasal crackles, bibasilar crackles, bilateral crackles, bibasilar rales, diffuse crackles,
       basal crackles bilaterally, crackles at both bases, crackles at the lung bases]}
  crackles_fine:
    {label: "Fine, dry crackles", question: "Are the crackles fine and dry?", kind: examination,
     parent: crackles, background: 0.12,
     synonyms: [velcro crackles, fine crackles, fine end-inspiratory crackles]}
  rhonchi:
    {label: Rhonchi, question: "Are coarse, rattling sounds heard in the chest?", kind: examination,
     background: 0.02,
     synonyms: [coarse breath sounds, rattly chest, chest congestion]}
  reduced_breath_sounds:
    {label: Reduced breath sounds, question: "Are the breath sounds reduced?", kind: examination,
     background: 0.02,
     synonyms: [decreased breath sounds, diminished breath sounds, reduced air entry, decreased air entry,
       quiet breath sounds, distant breath sounds, poor air entry, decreased tactile fremitus, decreased fremitus,
       reduced vocal resonance]}
  reduced_breath_sounds_one_sided:
    {label: Breath sounds reduced on one side,
     question: "Are the breath sounds reduced on one side only?", kind: examination,
     parent: reduced_breath_sounds, background: 0.35,
     synonyms: [absent breath sounds, unilateral decreased breath sounds, unequal air entry,
       no breath sounds on one side, reduced air entry on one side]}
  bronchial_breathing:
    {label: Bronchial breathing, question: "Is there bronchial breathing?", kind: examination,
     background: 0.004,
     synonyms: [bronchial breath sounds, egophony, increased tactile fremitus, increased vocal resonance,
       whispered pectoriloquy, bronchophony, tubular breath sounds]}
  chest_dullness:
    {label: Dull to percussion, question: "Is part of the chest dull to percussion?",
     kind: examination, background: 0.007,
     synonyms: [dullness to percussion, stony dull, percussion dullness, dullness at the base, dullness at the lung,
       dullness at the lower zone, dull to percussion, dull percussion note]}
  chest_hyperresonance:
    {label: Hyper-resonant chest, question: "Is the chest hyper-resonant?", kind: examination,
     background: 0.003,
     synonyms: [hyperresonance, hyperresonant, hyper-resonance, tympanitic chest percussion]}
  tracheal_deviation:
    {label: Tracheal deviation, question: "Is the windpipe pushed to one side?", kind: examination,
     background: 0.0005,
     synonyms: [deviated trachea, tracheal shift, trachea shifted, trachea displaced]}
  pleural_rub:
    {label: Pleural rub, question: "Is there a pleural rub?", kind: examination, background: 0.001,
     synonyms: [pleural friction rub]}
  barrel_chest:
    {label: Barrel chest, question: "Is the chest over-inflated?", kind: examination,
     background: 0.008,
     synonyms: [hyperinflated chest, hyperinflation, pursed-lip breathing, pursed lips,
       increased AP diameter, increased anteroposterior diameter, barrel shaped]}
  clubbing:
    {label: Finger clubbing, question: "Are the fingers clubbed?", kind: examination,
     background: 0.003,
     synonyms: [clubbing, clubbed fingers, digital clubbing, rounded fingertips, bulbous fingertips,
       curved nails, drumstick nails, drumstick fingers, ends of the fingers broader,
       ends of the fingers enlarged, tips of the fingers broader, tips of the fingers enlarged]}
  air_under_skin:
    {label: Crackling under the skin, question: "Is there crackling under the skin?",
     kind: examination, background: 0.0005,
     synonyms: [subcutaneous emphysema, surgical emphysema, subcutaneous crepitus, soft tissue gas, Hamman sign,
       crepitus in the neck, crepitus over the chest wall, crackling under the skin]}
  tall_thin_build:
    {label: "Tall, thin build", question: "Is the patient tall and thin?", kind: examination,
     background: 0.03, min_age: 10,
     synonyms: [tall and thin, tall thin, tall stature, lanky, unusually tall, exceptionally tall,
       taller than peers, taller than his family, tall and slim, tall and slender, tall and lean,
       asthenic build]}
  better_away_from_work:
    {label: Better away from work, question: "Do the symptoms ease on days off or on holiday?",
     kind: history, background: 0.005,
     synonyms: [better at weekends, improves on weekends, better on holiday, worse at work,
       improves on days off, improves away from home, better on days off, disappears on vacation,
       disappears on days off, disappears away from work, disappears away from home,
       worse on Mondays, worse on workdays]}
  chest_deformity:
    {label: Sunken or jutting breastbone, question: "Is the breastbone sunken or jutting?",
     kind: examination, background: 0.003,
     synonyms: [pectus excavatum, pectus carinatum, funnel chest, pigeon chest, caved-in chest,
       sunken chest, concave chest, chest wall deformity]}
  silica_exposure:
    {label: Work with sand or stone, question: "Has the patient worked at blasting, cutting or quarrying sand or stone?",
     kind: history, parent: dust_exposure, background: 0.15, min_age: 16, lasting: true,
     synonyms: [sandblaster, silica, sandblasting, quarry worker, stone cutter, foundry, gold miner, quarry,
       stonemason, stone cutting, stone dust, stone countertops, marble cutting, marble dust, marble countertops,
       granite cutting, granite dust, granite countertops]}
  coal_exposure:
    {label: Work in a coal mine, question: "Has the patient worked in a coal mine?",
     kind: history, parent: dust_exposure, background: 0.1, min_age: 16, lasting: true,
     synonyms: [colliery, coal miner, coal mine, coal dust]}
  vaping:
    {label: Vaping, question: "Does the patient vape or use e-cigarettes?",
     kind: history, background: 0.04,
     synonyms: [vapes, e-cigarettes, electronic cigarettes, vape pen]}
  previous_intubation:
    {label: Breathing tube in the past, question: "Has the patient spent days on a breathing machine?",
     kind: history, background: 0.002,
     synonyms: [prolonged intubation, previous intubation, history of intubation, prolonged mechanical ventilation,
       previous tracheostomy]}
  dextrocardia:
    {label: Dextrocardia, question: "Is the heart on the right side of the chest?",
     kind: examination, background: 0.0002,
     synonyms: [situs inversus, right-sided apex beat]}
