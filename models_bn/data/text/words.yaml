# Single words that mean the same. Each key is what its words are read as, in a note and in a
# finding's names alike. A word stands for all its inflections and its UK and US spellings,
# unless it starts with "=", which means this form alone. Model-written.
words:
  # Symptoms
  pain: >-
    ache, achy, aching, hurt, =sore, soreness, discomfort, painful, pn, pian, uncomfortable, twinge,
    pains, gnawing, =hurting
  non pain: painless, painfree
  head pain: headache, cephalgia, cephalalgia, =ha
  back pain: backache, dorsalgia
  lower back pain: lbp
  ear pain: earache, otalgia
  tooth pain: toothache
  abdomen pain: stomachache, bellyache, tummyache
  chest pain: cp
  joint pain: arthralgia
  muscle pain: myalgia
  pain urine: dysuria
  blood urine: haematuria
  tender: tenderness, ttp
  non tender: nontender, =nt
  swelling: >-
    swell, swollen, swelled, oedema, oedematous, puffy, puffiness, puffed, =swells, tumefaction,
    engorged
  large: enlarged, enlargement, big, huge
  growing: =growing, =grown, =grew, =enlarging, =bigger, =larger, =grows
  lump: mass, nodule, bump, =lumpy, =knot, protuberance, =growths
  red: >-
    redness, reddish, reddened, erythema, erythematous, hyperaemia, hyperaemic, =pinkish, bloodshot
  hot: warm, warmth, hotness
  cold: cool, cooler, colder
  itch: itchy, itchiness, pruritus, pruritic, pruritis, =itches
  numb: >-
    numbness, =tingle, =tingles, =tingling, tingly, paraesthesia, paraesthesiae, hypoaesthesia,
    prickling, dysaesthesia, formication
  weak: weakness, weakened, weaker
  stiff: stiffness
  blood: bleed, bled, bloody, bloodstained, bloodied
  discharge: drainage, draining, secretion, exudate, ooze
  pus: purulent, mucopurulent, suppurative, purulence
  ulcer: =sores, ulceration, ulcerated
  rash: eruption, exanthem, exanthema
  bruise: ecchymosis, ecchymoses, ecchymotic, contusion
  cramp: crampy, colicky, colic
  injury: injured, trauma, inj
  wound: laceration, lacerated, =lac, gash
  overdose: =od
  fracture: fx
  breathless: dyspnoea, dyspnoeic, =sob, breathlessness, =dib, =winded, =shortness, shortofbreath
  breathless exertion: soboe, =doe
  vomit: emesis, puke, vom, barf, vomitus, spew
  nausea: nauseous, nauseated, queasy
  nausea / vomit: nv
  diarrhoea: diarrhoeal
  fever: pyrexia, pyrexial, febrile, feverish, pyrexic
  non fever: afebrile, apyrexial, apyrexic, afeb
  temperature: temp
  fatigue: >-
    tired, tiredness, exhausted, weary, knackered, drained, exhaustion, fatigability, fatiguability,
    listlessness
  dizzy: dizziness, giddy, giddiness
  sweat: sweaty, diaphoresis, diaphoretic, perspire, perspiration
  wheeze: wheezy
  sputum: phlegm
  seizure: convulsion, sz
  syncope: syncopal, =fainted, =fainting, =faints
  palpitations: palps, =palpations
  anxiety: anxious
  confusion: =confused, muddled
  tremor: tremulous, =shakiness
  shake: shaken, shook
  droop: droopy
  fear: afraid, scared, frightened, terrified
  smell: odour, scent
  mucus: mucous, slime
  fluid: liquid
  pale: paler
  hard: harder, hardened
  thick: thicker
  small: tiny, smaller
  edge: border, margin, rim
  irregular: uneven
  toilet: bathroom, restroom, loo, lavatory, washroom
  walk: ambulation, ambulate
  blurred: blurry, blurriness, hazy, foggy, fuzzy
  yellow: yellowish
  green: greenish
  white: whitish
  grey: gray, greyish, grayish
  blue: bluish
  brown: brownish
  purple: purplish, violaceous
  dark: darkness, darkened, darkening, darker, blackish
  colour: discoloration, discolouration, discoloured, discolored
  scaly: =scales, =scaling, flaky, flaking
  crust: crusty
  dry: dryness
  rough: roughened
  symptom: sx
  through: thru
  until: =till, =til
  repeat: =rpt
  check: =chk
  certificate: =cert
  appointment: =appt
  mosquito: mozzie, mossie
  football: footy, footie
  between: btwn
  weight: wt
  kilogram: kg, kilo, =lb, =lbs, =pounds
  similar: same
  swallow: deglutition
  appetite: =apatite, =apetite
  foul: >-
    smelly, malodorous, offensive, stinky, fetid, putrid, =unpleasant, malodour, stinking, =stinks
  blocked: =blockage, stuffy, clogged, plugged
  allergy: allergic
  infection: infected
  pregnant: pregnancy, preg, gestation
  births: =pregnancies
  cancer: carcinoma, malignancy, adenocarcinoma
  diabetes: diabetic, dm, t2d, dm2, =dmii
  smoker: =smokes, =smoking, =smoked, =smokers, =cigar, =cigars, shisha, =tob
  non smoker: nonsmoker
  alcohol: etoh, booze, liquor
  bite: bitten
  sting: stung
  fall: =fell, fallen
  grandfather: mgf, pgf
  grandmother: mgm, pgm
  non alcoholic: nondrinker
  right arm: rue
  left arm: lue
  right leg: rle
  left leg: lle
  bilateral leg: ble
  bilateral arm: bue
  neurological: neurologic, neuro
  aspirin: =asa
  use: usage
  dementia: =demented
  tearful: =tearfulness
  activity: =activities

  # Parts of the body
  abdomen: abdominal, abdo, abd, belly, tummy, stomach, quadrant, abdomin
  right upper abdomen: ruq
  left upper abdomen: luq
  right lower abdomen: rlq, rif
  left lower abdomen: llq, lif
  upper abdomen: hypochondrium, hypochondrial
  epigastrium: epigastric, epig
  navel: umbilicus, umbilical, periumbilical, paraumbilical, bellybutton
  suprapubic: hypogastric, hypogastrium
  pelvis: pelvic
  flank: loin
  groin: inguinal
  chest: thorax, hemithorax
  central chest: retrosternal, substernal, precordial, midsternal, retrosternally
  sternum: breastbone, sternal
  scapula: scapulae, scapular
  lower back: lumbar, lumbosacral
  spine: spinal, vertebral, vertebra
  face: facial
  forehead: frontal
  temple: temporal
  occiput: occipital
  eye: ocular, eyeball
  eyelid: lid
  eyelash: lash, lashes
  vision: sight, eyesight, visual
  ear: aural
  nose: nasal, nostril, nares
  throat: pharynx, pharyngeal, oropharynx, oropharyngeal
  tonsil: tonsillar
  mouth: oral
  tooth: teeth, dental, molar
  gum: gingiva, gingival
  jaw: mandible, mandibular
  armpit: axilla, axillae, axillary, underarm
  limb: extremity
  foot: feet, pedal
  calf: calves
  distended: distension, distention
  tailbone: coccyx, coccygeal
  osteoarthritis: osteoarthrosis
  shin: pretibial
  palm: palmar
  finger: fingertip, =digit, =digits
  nail: fingernail
  toe nail: toenail
  buttock: gluteal, bum
  anus: anal, rectum, rectal, perianal, anorectal
  vagina: vaginal, pv
  vulva: vulval, vulvar, labia, labial
  uterus: uterine, womb
  penis: penile
  testicle: testicular, testis, =testes
  scrotum: scrotal, hemiscrotum
  kneecap: patella, patellar
  collarbone: clavicle, clavicular
  neck: nape
  genital: genitalia
  perineum: perineal
  kidney: renal
  liver: hepatic
  lung: pulmonary
  heart: cardiac
  skin: cutaneous
  muscle: muscular
  trunk: torso, truncal
  node: gland
  swelling node: lymphadenopathy, adenopathy
  base: basal, basilar
  bilateral base: bibasal, bibasilar
  crackles: crepitations, rales, creps
  eardrum: tm
  conjunctiva: conjunctival, conjunctivae
  sclera: scleral, sclerae
  pupil: pupillary

  # Functions and triggers
  urine: >-
    urinary, urinate, urination, pee, peeing, peed, wee, weeing, micturition, micturate, void,
    =pees, voiding
  stool: poo, poop, faeces, faecal, defaecation, defaecate, pooing, =motions, =bm, =bms
  period: menses, menstrual, menstruation, menstruate, menstruations, =cycles
  sex: intercourse, coitus
  breathe: breath, respiration, inspiration, inhale
  eat: meal, food, ate, eaten
  after eat: postprandial, postprandially
  drink: drank
  leak: leakage
  exertion: exertional, exercise, effort, exert, workout
  move: movement, movt
  lie: lying, =lay, =laying, supine, recumbent, reclining
  stand: stood
  sit: sat, seated
  bend: stoop
  night: nocturnal, nighttime, nightly
  wake: woke, woken, awaken, awoke, awakening
  sleep: slept
  speak: speech, talk
  hear: heard
  touch: palpation, palpating
  fatty: greasy, oily, fried
  medicine: medication, meds, tablet, pill, =supplement, =supplements
  surgery: operation
  vaccine: vaccination, vaccinated, immunisation, immunised, jab
  travel: =trip, =trips, vacation, holiday
  exposure: exposed
  antibiotics: abx
  iv: intravenous, intravenously
  nappy: diaper
  baby: infant, newborn, neonate
  ecg: ekg, electrocardiogram
  xray: radiograph, radiography, xr
  chest xray: cxr
  bloodpressure: bp
  glucose: bsl, bgl, bst
  foreign body: fb

  # Degree, manner and place
  left: lt, =l
  right: rt, =r
  bilateral: both, bilat, bilaterally
  unilateral: =sided, unilaterally
  central: centre, center, middle, mid, centrally
  front: anterior
  outer: lateral
  inner: medial
  severe: >-
    intense, terrible, awful, horrible, extreme, unbearable, dreadful, horrendous, sev, =tremendous,
    debilitating, incapacitating
  very: =extremely, =marked, =markedly
  mild: slight, minor, minimal, =slightly
  sharp: =stabbing, knifelike
  crushing: =crushing, squeezing, constricting, oppressive, vicelike
  tight: tightness
  heavy: heaviness, profuse, heavily, heavier
  throbbing: =pounding, thumping
  tearing: =tearing, ripping
  burning: =burning, =stinging, =stings, searing
  sudden: abrupt, =acutely, instantly
  gradual: insidious, =steadily
  constant: continuous, continuously, continual, nonstop, steady, unremitting
  persistent: persist
  chronic: longstanding
  intermittent: episodic, sporadic, =intermittently, =periodically
  recurrent: recurring, repeated, repeatedly, recur
  frequent: often, frequency
  generalised: diffuse, widespread, gen, =general, =generalised, =generalized, everywhere
  fast: rapid, quick, faster, quicker
  high: elevated, =raised, increased, excessive, excess, =rising, =heightened
  low: >-
    =low, decreased, reduced, diminished, poor, loss, =lost, =lose, =loses, =losing, lack, impaired,
    =less, reduction, impairment, lowered, declined, =declining, =decline, =deficient, lessened
  lower: =lower
  difficulty: difficult, trouble, problem, =probs, struggle, issue, =difficulties
  change: altered, alteration, =chg
  multiple: several, numerous, many
  episode: attack, spell, bout
  recent: lately
  start: begin, began, begun, onset, commenced
  worse: >-
    aggravated, exacerbated, =worsens, =worsened, provoked, triggered, precipitated, =worst,
    =induced, =aggravating, =exacerbating, intensified, =intensifies,
    =worsen
  worsening: =worsening, progressive, =progressively, =progressing, deteriorating
  better: >-
    relieved, relief, eased, alleviated, improved, helped, settles, subsides, soothed, =lessens,
    =abates, =alleviating, =relieving, =fades
  radiate: =radiates, =radiating, =radiated, =radiation, =radiate, =rad
  migrate: migratory, shifted, migration

# Forms that stemming would confuse with another word.
exact: >-
  affect, alte, footing, gestational, impulse, labored, laboured, multicar, opener, psychotics,
  sluggishly, vitality,
  accident, accidentally, acidity, active, actively, activity, alcoholic, alcoholism, ams, ani,
  animal, aspirated, athletic, atopic, atopy, attacked, automatisms, avoidance, backing,
  backpacking, bingeing, binges, biologics, blasts, boil, boiled,
  boiling, boils, bumped, burned, burnt, camping,
  catatonic, caving, cavities, choked, choking, clubbing, collapse, collapsed, combative,
  conditioning, conjunction, constipated, continual, continuous, continuously, contractions,
  craving, cravings, crowning, crushed, cutting, dependent, depressed, depression, dieting,
  discharged, drained, draining, droppings, drowning, elevation, emptiness, episodic, evening,
  exams, expecting, extensive, extreme, faint, fasting, fearful, fitness, fits, fitting, fleeting,
  flushed, flushes, flushing, gardening, generally, getting, gravida, grinding, guarding, hardly,
  heading, hearing, helpless, hesitancy, hiking, homeless, hopeless, hunting, immune, immunity,
  impulsive, inhalation, inhaled, inhaler, inhalers, intensity, intermittency, intoxicated,
  irritability, irritable, isolating, jogging, lactate, lasted, lasting, lasts, lately, leftovers, lighter,
  lightning, likely, limping, locking, lumpy, mining, mobility, mole, moles, nervous, nits,
  nursing, obsessions, operative, oppositional, organic, outing, overeating, overlying, palpable,
  patient, pearly, periodic, personality, pets, piercing, piles, pitting, poisoning, position,
  positional, presented, presenting, presents, prison, production, productive, progressive, purging,
  questionable, rafting, ravenous, rebound, reducible, repeated, repeatedly, resting, restless,
  retractions, returned, rigors, ringing, roofing, runner, runny, runs, scale, scratching, seasonal,
  secret, sedatives, seizing, several, severed, severity, shaking, shouting, sickle, sluggish,
  smoke, soiling, spotting, stabbed, stabs, stressed, stuffiness, surfing, swimming, tackled,
  talkative, tanning, tearful, tears, teething, tenderly, tics, tightenings, tinged, transplant,
  tripped, twins, typing, universal, unrelenting, urgency, useful, voices, wandering, warning,
  wasting, willing, winding, withdrawn, yawning,
  medical,
  canoe, canoeing,
  manipulation, insulation
