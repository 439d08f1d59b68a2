# Runs of words that are read as the key. They are matched after words.yaml has been applied and
# articles and possessives have been dropped, longest first. A word stands for its whole class, so
# "decreases with" would take in "loss with". One that starts with "=" must be written so.
# Model-written.
phrases:
  breathless: >-
    short of breath, shortness of breath, out of breath, difficulty breathing, difficulty in
    breathing, difficulty with breathing, breathing difficulty, hard to breathe, difficulty to
    breathe, cannot breathe, can not breathe, unable to breathe, cannot catch breath, cannot get
    breath, cannot get enough air, short breath, out of puff, hard time breathing, difficulty
    catching breath, can hardly breathe, can barely breathe, s o b, difficulty of breathing,
    breathing problems, of =breath, hard to catch breath, hard to get breath, effortful breathing,
    breathing is effortful, unable to catch breath, not =breathing well,
    not =breathing right, not =breathing properly, not =breathing normally
  vomit: throw up, threw up, thrown up, being sick, been sick, bring up food
  vomit blood: bring up blood, brought up blood
  seizure at home: fit at home, fitted at home
  respiratory arrest: not =breathing, =stopped =breathing, no longer =breathing
  ongoing seizure: >-
    actively seizing, actively fitting, =still seizing, =still fitting, seizing now, fitting now,
    currently seizing, currently fitting
  overdose: too many pills, too many of pills
  # A room in the building does not spin, and an ice cream is no craving for ice.
  department: emergency room, triage room, waiting room, living room, exam room, treatment room
  remotecontrol: remote control, tv remote, television remote
  # A relative who finds or brings the patient has none of the illnesses named beside them.
  found by escort: >-
    found by husband, found by wife, found by son, found by daughter, found by mother,
    found by father, found by parent, found by family
  other symptoms: other complaints, other complaint
  struck: =elbowed, =kneed
  vision loss: =vision =worse
  epileptic: =history =of =seizures, =hx =of =seizures
  ventilatedbefore: >-
    been intubated twice before, been intubated before, intubated in past, previously intubated,
    been intubated once before
  icecream: ice cream
  bruising: black and blue
  petrolstation: gas station
  housefire: burning house, burning building, burning apartment
  chest pain from cough: >-
    chest pain only when coughing, chest pain only on coughing, chest pain only with coughing,
    chest only hurts when coughing, chest only hurts when i cough, chest hurts only when i cough
  capillaryrefill: cap refill, capillary refill
  nausea: feel sick, felt sick, sick to stomach, feel like throwing up, feel like vomiting
  nausea / vomit: n / v, n + v, n and v, nausea and vomiting
  nausea / vomit / diarrhoea: n / v / d
  diarrhoea / vomit: diarrhoea and vomiting, d + v, d and v, d / v, v + d, v / d
  fever / chills: f / c, fever and chills
  breathless / difficulty swallow: >-
    difficulty breathing and swallowing, difficulty breathing or swallowing,
    difficulty swallowing and breathing, difficulty swallowing or breathing
  sex: sexual intercourse, sexual relations
  between period: not related to periods, unrelated to periods, outside of periods
  births: last pregnancy, previous pregnancy, prior pregnancy, past pregnancy, after pregnancy
  multiparous: para 3, para 4, para 5, para 6, para 7
  nulliparous: never been pregnant, no previous pregnancies, no children, para 0, never had children
  poor weight gain: not gaining weight, not putting on weight, failure to gain weight
  unvaccinated: not had shots, not had vaccines
  amenorrhoea: absence of periods
  primary amenorrhoea: never menstruated, never had period, never had menses
  head pain: h / a
  discharge: stuff coming out of, oozing from
  numb: >-
    numbness and tingling, pins and needles, pins needles, loss of feeling, loss of sensation,
    no feeling in
  fever: >-
    running temperature, has temperature, have temperature, had temperature, got temperature, rise
    in temperature, rise in body temperature, hotness of body, =low grade temperature,
    tactile temperature
  fever resolved: fever is =gone, fever has =gone, fever went away
  inconsolable: not stop crying
  asleep: fall asleep
  # Alone, ROS is as often a review of systems.
  suture removal: for ros, needs ros, ros due
  suture removal left: ros left
  suture removal right: ros right
  sitstill: sit =still
  burning when: =burns when
  eye burning: eyes =burn, eye =burns
  leak urine: =loses urine, =losing urine, =loss of urine
  mild: =low grade
  heel: bottom of heel, bottom of left heel, bottom of right heel
  sole: bottom of foot, bottom of left foot, bottom of right foot
  syncope: pass out, black out, keeled over
  sweat: cold sweat, break out in sweat
  urine: pass urine, pass water, passage of urine
  stool: bowel movement, bowel motion, bowel action, pass stool, open bowels
  hard stool: lumpy stool
  ulcer: open =sore, single =sore, firm =sore
  non pain ulcer: painless =sore
  fatigue: worn out, wiped out, no energy

  coldsore: cold =sore, cold =sores
  pain worse: pain more
  infertility: >-
    difficulty getting pregnant, difficulty becoming pregnant, difficulty falling pregnant, unable
    to get pregnant, cannot get pregnant, unable to become pregnant
  grittiness: foreign body =sensation, =sensation of foreign body
  lump in throat: foreign body =sensation in throat
  blocked nose: >-
    difficulty breathing through nose, cannot breathe through nose, unable to breathe through nose,
    can not breathe through nose, not =breathing through nose
  move: bumps in road
  hip: neck of femur, femoral neck
  constipation: not had bowel movement, not had bowel motion, not had any bowel motion
  cannabis: smokes marijuana, smokes cannabis, smokes weed
  suicidal: >-
    wishes he were dead, wishes she were dead, wishes he was dead, wishes she was dead, wish i were
    dead, wish i was dead, wishes to be dead
  bereavement: death of husband, death of wife, death of partner
  head pain / pain behind eye: >-
    headache behind eye, headache behind left eye, headache behind right eye
  cold peripheries: >-
    cold =feet, cold =hands, cold =hands and =feet, cold =feet and =hands,
    =hands and =feet are cold
  weight gain: put on weight
  pain: killing me, pain in side of, pain on side of
  non pain: does not hurt, do not hurt, no longer hurts, did not hurt
  tender: >-
    tender to touch, tender on palpation, pain on palpation, pain to touch, pain to press,
    generalised tender
  lump: lump =palpated, lump is =palpated, lump =palpable, lump is =palpable, lump was =palpated
  neck non stiff: neck supple, neck is supple, supple neck, neck was supple
  abdomen non rigid: >-
    abdomen soft, abdomen is soft, abdomen was soft, soft abdomen, abdomen : soft
  non crackles / non wheeze: >-
    lungs clear, lungs are clear, lungs were clear, clear to auscultation,
    lungs clear to auscultation, lungs are clear to auscultation, ctab
  alcohol drink: =alcoholic drink, =alcoholic beverage
  # What is said of a symptom's force, and not of the patient's temper.
  cough: cough up, aggressive cough
  stress: emotional trauma
  percussiontenderness: percussion tenderness
  stroke: cerebrovascular accident
  smoker: does =smoke, continues to =smoke
  unresponsive: non responsive
  long journey: hour car trip, hour car ride, hour drive, hour bus ride
  irritablebowel: irritable bowel
  slippedepiphysis: slipped capital, slipped upper femoral
  fleshcoloured: skin =coloured, skin =colored, flesh =coloured, flesh =colored
  blood withclots: =bleeding with clots
  fresh blood: bright red blood
  bloodpressure: blood pressure
  glucose: blood sugar, blood glucose
  bloodtest: blood test, blood work, blood count, blood results, blood group, blood type
  heartattack: heart attack, myocardial infarction, mi
  redflag: red flag
  painkiller: pain killer, pain medicine, analgesic, analgesia, pain =relief
  xray: x ray
  bullseye: bull eye, bulls eye
  node: lymph node
  eardrum: tympanic membrane, ear drum
  achilles: back of ankle, back of heel
  vision: visual acuity, visual abilities

  chest: ant . chest, ant chest
  navel: belly button, tummy button
  trunk: chest and back, back and chest
  leg: lower limb, back of leg
  arm: upper limb
  shin: lower leg
  lower abdomen: iliac fossa, iliac region
  lower back: small of back, =low back
  lower abdomen pain: =low abdominal pain, =low abd pain
  lower: =low down
  central chest: behind breastbone, behind sternum
  occiput: back of head
  neck: back of neck
  thigh: back of thigh
  throat: back of throat
  hand: back of hand
  behind knee: back of knee
  scapula: shoulder blade
  anus: back passage, per rectum, pr
  vagina: per vagina, per vaginam
  genital: private parts, private area, down below
  left unilateral: left side, left side of, in left side of, left hand side, left half of
  right unilateral: right side, right side of, in right side of, right hand side, right half of
  left flank: in left side
  inner: inner side
  outer: outer side, outside of
  flank pain: side pain, pain in side
  right flank: in right side
  unilateral: one side, one sided, one side of, half of
  bilateral: both sides, b / l, left and right, right and left, both sides of
  generalised: all over, whole body, entire body, throughout body

  exertion: >-
    physical activity, climb stairs, going up stairs, going upstairs, walk uphill, walk upstairs,
    up stairs, walk up hill, physical exertion, up hill, flight of stairs, mowing lawn, brisk walk,
    carrying groceries, carrying shopping
  breathe: breathe in, deep breath, breathe deeply, take deep breath
  lie: lie down, lie flat, lie on back
  stand: stand up
  wake: wake up
  bend forward: lean forward, bend over
  sudden: all of sudden, out of nowhere, out of blue, all at once
  gradual: little by little, came on slowly, over time, slowly developed
  intermittent: >-
    comes and goes, come and go, on and off, off and on, from time to time, came and went
  constant: all time, all day long, all day
  recurrent: keeps coming back, keep coming back, again and again
  episode: periods of
  growing: increasing in size, getting bigger, getting larger, getting wider
  severe: really bad, very bad, so bad, very severe
  sharp: knife like, like knife
  crushing: vice like, vise like, like vice, pressure like
  worsening: >-
    getting worse, got worse, gotten worse, become worse, became worse, has worsened, have worsened,
    progressively worse, gradually worse, progressively worsened, steadily worse, slowly
    progressive, more and more severe, increase in intensity, increasing in intensity, increase in
    severity
  worse: >-
    made worse, gets worse, brought on, set off, comes on with, comes on when, aggravating factors
    include, exacerbating factors include, more severe with, more severe in, more pronounced with,
    occurs with, occurs when, occurs on, happens when, most severe in, most severe at, appears when,
    more prominent on, more prominent when, more prominent with, becomes worse, =increases with,
    =increases on, =increases after, =increases when, =increases by, =increases during, =increase
    with, =increase when, =increasing with, =increased with, =increased by, =increased on,
    =increased when, =increased after, =increases while, becomes more prominent,
    more obvious with, more obvious on, more noticeable with, more noticeable when,
    =enlarges on, =enlarges with, =appears on,
    =worsening at, =worsening with, =worsening on, =worsening when, =worsening after
  better: >-
    goes away with, goes away when, goes away after, resolves with, responds to, gets better,
    alleviating factors include, relieving factors include, disappears with, disappears when,
    disappears after, resolves after, resolves when, calms after, =decreases with, =decreases by,
    =decreases on, =decreases after, =decreases when, =decrease with, =decreased with, =decreased
    by, =reduced by, =reduces with, =lessened by
  radiate: >-
    spread to, spread into, spread down, spread up, spread towards, goes to, goes into, goes through
    to, going through to, going into, goes down, going down, goes up into, goes up to, shoots down,
    shoots into, shoots to, extends to, extends into, extends down, runs down, radiates down,
    through to, spread through to, goes round to, =travels to, =travelling down,
    =traveling down, =travels down, =travels through, goes along, runs along, shoots through
  pain radiate: pain =referred, pain is =referred, =referred pain, pain that is =referred
  migrate: moved to, moved down to, moved into, localised to, moved towards
  unable: >-
    cannot, can not, could not, unable to, inability to, not able to, not been able to,
    can no longer, no longer able to, can barely, can hardly
  previous: >-
    prior, pmh, pmhx, pmh of, history of, hx of, hx, h / o, known, past, s / p, status post,
    diagnosed with
  non smoker: never smoked, never smoker, non cigarette smoker
  deny smoker: does not smoke, do not smoke
  deny family: nobody in family, no one in family, no one else in family
  deny alcoholic: >-
    does not drink, do not drink, does not drink alcohol, teetotal, non drinker, no alcohol, no
    alcohol consumption, no alcohol use, no alcohol intake, denies alcohol
  deny smoker and alcoholic: >-
    does not smoke or drink, do not smoke or drink, does not drink or smoke, do not drink or smoke,
    denies smoking and drinking, denies smoking or drinking
  unable drink: does not drink anything, does not drink fluids, does not drink water
  former smoker: >-
    ex smoker, used to smoke, quit smoking, stopped smoking, gave up smoking, past smoker, previous
    smoker
  deny pain urine / frequent urine / urgency / blood urine: >-
    no urinary symptoms, no urinary complaints, denies urinary symptoms, no urinary problems
  deny irregular period / heavy period: >-
    regular periods, regular cycles, regular menstrual cycles, periods are regular, no menstrual
    problems
  deny runny nose / sore throat / cough: >-
    no upper respiratory tract symptoms, no upper respiratory symptoms, no cold symptoms, no flu
    symptoms
  deny limb weak / numb / speech difficulty: >-
    no neurological symptoms, no neurological deficit, no focal neurological deficit, no focal
    deficit, no focal neurology,
    no focal neurological symptoms, no focal neurological signs
  deny appetite loss / weight loss: no change in appetite or weight, no change in weight or appetite
  deny skin discolouration: no change in skin colour
  deny weight loss / weight gain: >-
    no weight change, no change in weight, weight is stable, stable weight
  deny diarrhoea / constipation / bowel habit change: >-
    no change in bowel habit, no change in bowel movement, no bowel habit change, no bowel movement
    change, normal bowel habit, normal bowel movements, regular bowel movements, no bowel symptoms
  deny vision change: no change in vision, no change in visual acuity
  deny hearing loss: no change in hearing
  deny appetite loss: no change in appetite, no appetite change
  deny confusion: no change in mental status
  deny hoarseness: no change in voice
  deny thirst: no increase in thirst
  deny sick contact: >-
    no one else is sick, no one else at home is sick, nobody else at home is sick, nobody else is
    sick, no one at home is sick, no one else at home is ill, nobody else at home is ill,
    no one else is ill
  appetite loss: not have much of appetite, not have much appetite, not much appetite
  deny bowel habit change: >-
    no change in bowel or urinary habits, no change in bowel or bladder habits, no change in urinary
    or bowel habits, no change in bowel or bladder function
  itch eye / watery eye: itchy watery eyes
  deny cough / productive cough: no productive or nonproductive cough, no dry or productive cough
  father: father of patient
  mother: mother of patient
