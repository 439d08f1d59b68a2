# Wording that gives no finding and needs none. Everything else that gives nothing is unread.
# Model-written.
#
# Add nothing that could hide a danger, alone or with other words from here. Negations, words of
# degree and words such as "off", "out", "cold" or "stopped" belong only inside a whole phrase.
# Apart from `words`, each entry is a regular expression for lower-case text, with no comma in it.
# Where two entries start at one place, the earlier is used. <name> stands for a class.

words: >-
  a, an, the, my, his, her, their, its, it's, some, any, of, in, on, at, to, for, from, by, as, about,
  inspection, percussion, who, became, old's, child's, baby's, patient's,
  after, when, while, whilst, during, since, and, or, but, also, plus, then, with, w, is, are, was,
  were, be, been, am, i'm, i've, he's, she's, has, have, had, having, got, getting, he, she, i, it,
  they, him, me, this, that, there, which, pt, pts, patient, c, o, x, left, right, l, r, lt, rt, both,
  bilat, bilateral, mild, mildly, slight, slightly, minor, just, only, today, now, still, again,
  currently, recent, recently, ongoing, approx, approximately, hx, h, history, pmh, pmhx, phx, prev,
  previous, known, diagnosed, states, stated, says, said, reports, reported, reporting, complains, complaining,
  complaint, presents, presenting, presented, attends, noticed, noted, feels, feel, feeling, felt,
  started, began, onset, possible, possibly, poss, probable, probably, likely, maybe, query, thinks,
  think, needs, need, needing, wants, want, requests, request, requesting, asking, asks, here,
  please, pls, plz, thanks, thx, yes, chronic, longstanding, side, sided, area, otherwise, due, because, symptoms, sx, assoc, associated,
  does, do, did, being, use, uses, user, usage, however, although, though, apparently, reportedly,
  unfortunately, actually, basically, essentially, briefly, additionally, subsequently, initially,
  originally, presently, primarily, mainly, mostly, especially, particularly, generally, typically,
  occasional, occasionally, sometimes, somewhat, overall, etc, such, these, those, including,
  include, includes, included, namely, regarding, according, mentions, mention, mentioned,
  describes, describe, described, admits, endorses, indicates, notes, noting, state, stating, tells,
  you, your, we, our, report, complain, complained, complaints, experience, experiences,
  experienced, experiencing, developed, develops, suffers, accompanied, observed,
  located, region, aspect, bilaterally, presence, mr, mrs, dr, pleasant, caucasian, hispanic,
  gentleman, noncontributory, unremarkable, bpm, mmhg, hpi, evaluation, reevaluation, followup,
  consultation, mellitus, presentation

# Harmless words that point at something else. What they point at is the finding in their own phrase,
# or else the last one before it. The phrase is unread unless that is a present symptom.
pointers:
  symptom: symptoms?, sx, side, sided, feels? it, feeling it
  # A request may be made "again" or "today", too.
  recurrence: again, (had|has|having) (it|this)(?! before)
  # With nothing before them, these only open the note.
  time: >-
    today, now, tonight, started, began, onset, this (morning|afternoon|evening|[ap]m),
    since (yest\w*|last night|\d\d?([:.]\d\d)? ?[ap]m|[01]\d:\d\d|0\d{3})
  # Unread whatever came before.
  nothing: (side|sided) (symptoms?|sx)

# Medicines that can make a mild symptom grave, in more ways than the danger signs list. Beside a
# symptom they are read, and are unread too. A medicine that no finding names is always unread,
# unless it is in a class below.
watched_medicines: >-
  anticoagulants, steroids, immunosuppressants, antithyroid_medicine, antipsychotics, lithium,
  digoxin, antiepileptics

# Beside one of these, the medicine is an emergency danger sign already, so nothing is left to flag.
weighed_beside:
  anticoagulants: head_injury

classes:
  fine: fine, well, ok, okay, good, normal(ly)?, as (usual|normal), alright
  carer: >-
    mum, mom, mother, dad, father, parents?, wife, husband, partner, son, daughter, carer, friend,
    family, grandma, grandmother
  clinician: dentist, gp, pcp, doctor, dr, physio, optician, optometrist, podiatrist, pharmacist
  day: (mon|tues|wednes|thurs|fri|satur|sun)day, tomorrow, next (week|month), the weekend
  system: >-
    general( appearance)?, constitutional, h?eent, ent, enmt, eyes?, ears?, nose, head, neck, skin,
    cardiovascular, cardiac, cardiopulmonary, cvs?, heart( sounds)?, respiratory, resp, pulmonary, lungs?,
    chest, gastrointestinal, gi, abdomen, abdominal, genitourinary, gu, urological, musculoskeletal,
    msk, extremities, neuro(logic(al)?)?, cns, psych(iatric|ological)?, endocrine, integumentary,
    ha?ematologic(al)?, lymph(atic| nodes)?, immunologic, breasts?, pelvic, rectal, mental status,
    cranial nerves?, motor( function| strength)?, sensory( function)?, coordination, reflexes, gait,
    special tests?, appearance, distribution, range of motion, (muscle )?strength, (muscle )?tone,
    occupation, marital status, palpation, auscultation
  vital: temperature, blood pressure, heart rate, respiratory rate, pulse, oxygen saturation
  unsaid: >-
    n/a, not (applicable|specified|provided|mentioned|assessed|performed|examined|contributory),
    deferred, non-?contributory, non-?significant, unremarkable
  place: >-
    clinic, office, hospital, emergency (room|department), ed, er, urgent care, triage, a&e
  often: >-
    daily, nightly, weekly, (once|twice|three times) (a day|daily), (a|per) day, q?hs, qam, qd, [bt]id,
    qid, bd, tds, prn, as needed, at (night|bedtime)
  count: one, two, three, four, five, six, half, \d\d?(\.\d)?
  # Far from anything vital. The wrist and forearm are left out, for the sake of self-harm.
  digit: >-
    ((index|middle|ring|little|big|great|small|[1-5](st|nd|rd|th)) )?(finger|toe)s?, thumbs?, pinky,
    pinkie, fingertip, (finger|toe)?nail, knuckles?
  limb: hands?, palm, foot, feet, heels?, sole, ankles?, shins?, knees?, elbows?, (lower )?legs?
  arm: wrists?, forearms?, (upper )?arms?, shoulders?
  sport: >-
    football, footy, footie, soccer, b-?ball, basketball, netball, volleyball, tennis, badminton, squash, golf, hockey,
    rugby, cricket, baseball, softball, sports?, gym, yoga, dancing, jogging, running, hiking,
    training, practice, pe class
  small: >-
    small, tiny, superficial, shallow, (0?\.\d|[12](\.\d)?) ?cm, \d ?mm,
    (dime|penny|coin|pea|quarter)[ -]sized?
  # A missed dose of these does no quick harm.
  medicine: >-
    (bp|blood pressure|cholesterol|allergy|hay ?fever|migraine|reflux|acne|eczema|gout|adhd)
    (meds?|medications?|medicines?|tablets|pills|cream), amlodipine, lisinopril, ramipril, losartan,
    hctz, \w*statin, levothyroxine, thyroxine, synthroid, \w+prazole, \w+triptan, metformin,
    allopurinol, sertraline, fluoxetine, (es)?citalopram, antihistamines?, cetirizine, loratadine,
    inhalers?, birth control, contraceptive pill, the pill, ocp, hrt, eye drops, nasal spray, cream
  remedy: >-
    paracetamol, acetaminophen, tylenol, panadol, calpol, ibuprofen, advil, motrin, nurofen, naproxen,
    otc( meds)?, lozenges, cough (syrup|medicine), antihistamines?

# These look like findings and are none, so they are taken out before the note is read.
idioms: >-
  <clinician> (can'?t|cannot|couldn'?t|could not|won'?t|is unable to|unable to) (see|fit)
  (me|him|her|us|them|(the )?(pt|patient))( in)?( (until|till|before|for) (<day>|\w+ (days|weeks)))?,
  (can'?t|cannot|couldn'?t|could not|unable to) (see|get( in to see)?) (an? |the |my |his |her |own )?(<clinician>(
  (appt|appointment))?|appt|appointment)( (until|till|before) <day>)?,
  (normally |usually |otherwise )?fit (and|&|\+) (well|healthy),
  ((skin|toes|fingers|hands|feet) (is |are )?)?(warm|pink)( and | ?[&/] ?)(dry|pink|warm|well[ -]perfused)

anywhere: >-
  (?<!: )<system>( exam(ination)?)?(?=:(?! ?(none|nil|absent|0|no(?! \w))\b)),
  (<vital>: )?(information )?<unsaid>( for age)?, (history|hx|pmhx?|medications?|meds|conditions|surgeries): (none|nil|unknown)( known| reported)?,
  (no|nil|denies|without)( any)?( other| known| significant| relevant| notable| apparent| previous| prior| past| chronic| major| serious)* (medical|surgical|family|social)(( or| and) (surgical|family|psychiatric))? (history|problems|conditions?|illness(es)?|issues),
  (no|nil|denies|without)( any)?( other| known| significant| previous| prior| recent| chronic| major| serious)+ (illness(es)?|infections?|diseases|surger(y|ies)|operations|hospitali[sz]ations),
  (no|nil|denies|without)( any)?( other| visible| obvious| significant| reported)* (abnormalit(y|ies)|abnormal findings)( detected| seen| found)?,
  (no|denies|without)( any)? (other |additional |associated |systemic |apparent |acute |current |particular )+(symptoms|complaints|distress|medications?)( provided)?,
  (not|isn't)( currently)? (on|taking) any( regular)? (meds|medications?|medicines), no (medications?|meds?)( intake| use)?,
  (significant|remarkable|notable|positive) for, (?<=no )(significant|obvious|visible|apparent|palpable|current|other),
  (?<=any )(significant|other), (?<=: )(positive|present)(?= ?$| on the), (significant )?past (medical|surgical) history, medical history,
  (all )?(other|remaining) systems( reviewed)?( and)?( are| were)? negative,
  (review of systems|ros):? (is |was )?(otherwise |essentially )?negative, status post, s/p,
  \d\d?/\d\d?/(19|20)?\d\d, (?<=[\d/])min, (?<=\d )(breaths|beats)(/| per | a )min(ute)?, mm hg,
  white(?= (fe)?male| (wo)?man), (black|asian|african[ -]american)(?= (fe)?male| (wo)?man),
  (right|left)[ -](handed|hand[ -]dominant), [rl]h[mf], type (ii?|[12])(?= diabet| dm), (?<=diabetes )type (ii?|[12]),
  (?<=mellitus )type (ii?|[12]), (presents?|presented|presenting|comes?|came|returns?|seen)( in)?( today)? (to|in|at) (the |our |your |an? )?<place>,
  (comes?|returns?)( in)?( today)?(?= (for|with|because|complaining)), chief complaint, follow[ -]up, in addition,
  as well( as)?, at (this|that) (time|point), at present, (not )?married, (?<=is )single, divorced, widow(ed|er)?,
  (semi-)?retired, unemployed, lives (at home )?with (his |her |my |both )?(<carer>|spouse|boyfriend|girlfriend|children),
  (has|with) <count> (grown |healthy )?(children|child|sons?|daughters?),
  (works|worked|employed|working) as an? ((school|social|office|graphic|truck) )?(teacher|nurse|clerk|accountant|engineer|designer|manager|worker|driver|secretary),
  (drinks|consumes) (alcohol |wine |beer )?(socially|occasionally|rarely), social (drinker|alcohol( use| consumption)?),
  (occasional(ly)?|rare(ly)?) (drinks |consumes )?(alcohol|etoh|wine|beer)( use| consumption| intake)?,
  \d+(\.\d+)? ?(mg|mcg|units)( po| tabs?| tablets?)? <often>, over[ -]the[ -]counter, multivitamins?,
  (rates?|rated) (his|her|the|my) pain(?= (at|as)( an?)? \d), (pain analog|pain) scale, in nature,
  (multiple|several) medical problems,
  (?<=sputum )production, (?<=alcohol )(intake|consumption),
  (no|nil|denies|without)( any)?( other| further| new| acute| obvious)? (sx|symptoms|complaints|concerns|problems|issues|distress|red flags|pmhx?|(past )?medical (history|problems)|(regular )?meds|(regular )?medications?|sick contacts),
  (no|nil|denies) (bowel|bladder|urinary|breathing|swallowing|vision|visual|speech|neuro|leg|arm|chest)(( ?/ ?| or | and )(bowel|bladder|breathing|swallowing))? (probs?|problems?|issues?|sx|symptoms?|changes?|trouble),
  (no|nil|denies|without) (pain|bleeding|blood|swelling|redness|discharge|pus|itch(ing)?|bruising|trauma),
  (wants|needs|like) (it |them )?(checked|looked at|seen), (wants|needs|requests|for|requesting) (pain (meds|relief|medication)|painkillers|advice|antibiotics|(more )?cream),
  (usual|normal|typical) for (her|him|me), after (work|school|meals|(a )?concert), in the (mornings?|evenings?|playground|garden|yard),
  cough (and|&|\+) cold, (head|common) cold, cold (sx|symptoms), (?<=has a )cold(?! \w), stress(ed)? at work,
  not (distressed|unwell|in distress), nil else, nothing else,
  (bib|brought( in)? by|per|with|accompanied by) (his |her )?<carer>,
  <carer> (says|said|states|reports|thinks|noticed), my (son|daughter|child|toddler|baby)(?= (has|is)),
  found(?= (drowsy|confused|unresponsive|unconscious|lethargic|to (be|have) )),
  (?<=hot )(by|to) (his |her )?<carer>, (vital signs|vitals) (are |all )*(within normal limits|wnl|normal|stable),
  worried about, would like, (came|come|comes|coming) (in|for|with), walk[ -]in, a bit( of)?, bit of,
  (one|single|1)(?= (small )?blister), (?<=old )(son|daughter),
  (has )?had (it |this )?before, (playing|acting|flaring) up, a little, (out of|ran out of|run out of|running (out of|low on)|on|takes) (his |her |my )?<medicine>,
  at (home|work|school|nursery|daycare), (this|last) (am|pm|week|wk|weekend|month), <day>, until <day>,
  (since|at|from|@) ?(\d\d?([:.]\d\d)? ?[ap]m|[0-2]\d:?[0-5]\d), (for |x ?)(a while|ages|some time),
  woke( up)? (with|w), on waking, lmp:? (last (week|wk)|[1-3] ?(weeks?|wks?) ago)

# These count only where no negation comes before them in their phrase.
reassuring: >-
  (all )?<system>( exam(ination)?)?(:| is| are| was| were)?( grossly| otherwise)? (normal|intact|negative|wnl)(?= ?$| and| throughout| bilaterally),
  (?<=: )(grossly )?(normal|intact)( for age| throughout)?(?= ?$), (?<=normal )(range|limits|for age),
  well[ -](developed|nourished), (pleasant|calm|cooperative)(?= ?$| and), (alive|living) and well,
  in (his|her) usual state of health, (supple|symmetric(al)?)(?= ?$| and), (?<=: )soft(?= ?$| and),
  (feels?|feeling|looks?|looking|appears|seems|otherwise|systemically|generally|doing|acting|behaving|sleeping) <fine>,
  (eating|drinking|feeding)(( and | ?[&+/] ?| )(eating|drinking))?( <fine>| fluids| plenty)?,
  (tolerating|taking) (oral )?(fluids|po), keeping (fluids|food|water) down, well[ -](appearing|hydrated),
  (good|normal|plenty of) wet (nappies|diapers), (passing urine|peeing|voiding|breathing|swallowing) <fine>,
  (vision|hearing|sensation|movement|rom|pulses|appetite|speech|voice) (is )?(<fine>|intact),
  (good|normal|full) (rom|range of (motion|movement)|movement|sensation|pulses|appetite),
  (moves|moving|bends|walks|walking|mobilising|mobilizing) (it )?<fine>, nvi, neurovascularly intact,
  (can|able to) (walk|weight[ -]?bear|bear weight|swallow|move it|bend it|eat|drink)( on it)?,
  (walking|walks) on it, walked in, ambulatory, (fully )?weight[ -]?bearing,
  (speaking|talking) in (full )?sentences, alert( and (oriented|active|playful))?, playful, playing(?!
  \w), happy, smiling, chatty, comfortable, healthy, asymptomatic, nad,
  running (around|about)( (the )?(wr|waiting room))?, crying (for|during|with) (vitals|obs|exam),
  (healing|healed)( <fine>| nicely)?, clean( and dry)?, (much |getting )?better, improving, settling,
  (vaccines|imms|immuni[sz]ations|shots|tetanus) (are |is )?(utd|up to date)

# Harmless if the note has one of these findings or diseases, in a phrase that is about no other.
beside:
  wound, bruising, blood_under_nail, twisted_ankle, twisted_knee, hand_injury, leg_injury, knee_injury: >-
    <digit>, <limb>, <small>, bleeding (has |now )?(stopped|controlled), (stopped|not) bleeding,
    (slicing|chopping|peeling|cutting up|opening) (an? )?(bagel|bread|onions?|vegetables|veg|fruit|potatoes|apple|avocado|cheese|can|tin|box),
    cooking, washing (up|(the )?dishes), (bumped|knocked|caught) (it )?on (a |the )?(bed|table|door|desk|chair),
    (?<=on )(a |the )?(bed|table|door|desk|chair|curb|kerb|tin|can|step), shaving, (kitchen|bread|paring) knife, (?<=finger )(with|w|on) (a )?knife,
    (?<=thumb )(with|w|on) (a )?knife, paper, (tin|can) lid, scissors, (in the )?kitchen
  injury, knee_pain, ankle_pain, foot_pain, shoulder_pain, elbow_pain, wrist_pain, hand_pain, muscle_pain: >-
    (playing )?<sport>, (stepp(ed|ing) )?off (a |the )?(curb|kerb), (bed|table|chair) leg, furniture,
    (catching|kicking|throwing) (a |the )?ball, desk work, gardening, typing, iced?, swelling
  burn: >-
    <digit>, hand, wrist, forearm, <small>, oven( rack| door| tray)?, (hot )?(pan|iron|tray|stove),
    (hair )?straighteners?, curling iron, cooking
  ? >-
    rash, itching, dry_skin, atopy, skin_growth, insect_bite, insect_sting, tick_bite, sun_exposure,
    large_blisters
  : >-
    <digit>, <limb>, <arm>, <small>, back, scalp, new (shoes|boots|watch|soap|detergent),
    poison (ivy|oak), nettles?, gardening, (very|really)(?= itchy),
    flare([ -]?up)?, dry, patch(es)?
  skin_growth: removed, removal, frozen
  eyelid_lump: (upper |lower )?(eye)?lid, eye
  lip_blisters: (upper |lower )?lip
  nasal_congestion: nose
  red_eye: sticky, crusty, crusted
  nosebleed: stopped(?= now), (has|now) stopped
  neck_stiffness, neck_pain: (sleeping|slept) (awkwardly|funny|wrong), desk work
  tick_bite: removed, attached, found, pulled (it )?(off|out), thigh, back, scalp
  stitch_removal, dressing_change, wound_check, cast_check: >-
    <digit>, <limb>, <arm>, scalp, chin, forehead, eyebrow, placed, put in, inserted, sutured, day \d\d?,
    no signs? of infection, routine, dry
  prescription_request: >-
    <medicine>, thyroid (meds?|medications?|tablets|pills), (ran|run|running) (out|low)(?! of), (regular|usual|repeat|routine), renewal, renew,
    (out of )?(meds|medications?|tablets|pills)
  certificate_request: (doctor|dr|gp)('?s)?(?= cert), work, school, employer, insurance, (return|go back|going back) to (work|school), off work
  check_up, blood_pressure_check, vaccination_request, injection_request, test_request, test_results, referral_request: >-
    routine, annual, yearly, regular, usual, booked, appt, appointment, work, school, travel, physio,
    physiotherapy, dermatology, podiatry, ortho
  sexual_health_check, unprotected_sex: >-
    (partner|boyfriend|girlfriend|ex) (told (him|her|me)( that)?( s?he)? )?(has|had|tested positive for)
    (chlamydia|gonorrho?ea|an st[id]), new partner, routine
  emergency_contraception: condom (broke|split|burst|came off|failure), missed (a )?pills?
  vomiting, diarrhoea: >-
    once, twice, x ?[1-3], [1-3] ?(x|times|episodes?), take-?(out|away), loose, watery
  rectal_bleeding_on_paper: tp, (toilet )?(paper|tissue), wiping, <small>( amount)?, streaks?
  back_pain: >-
    (moving|lifting|carrying) (a |some )?(heavy )?(box(es)?|furniture|house|sofa|weights|shopping),
    gardening, gym, shovell?ing( snow)?
  toothache: >-
    (upper|lower|back|front|top|bottom), molars?, (wisdom )?(tooth|teeth), (lost|broken) filling, bad
  ear_wax, ear_fullness: hearing (is )?(down|muffled)(?= gradually), (wants )?syringing, wax, ears?
  migraine_history: (usual|typical)(?= migraine), same as (always|usual)
  painful_urination: frequency, urgency
  cough, sore_throat, runny_nose, nasal_congestion, ear_pain, toothache, back_pain, twisted_ankle, knee_pain: >-
    (took|taking|tried|using|given|had) <remedy>, (no|not( getting)?( any)?) better,
    not (improving|helping|settling), no (relief|improvement), tickly, scratchy, bad(?= (cough|cold))
  smoker, ex_smoker: >-
    (<count>(-| to ))?(<count> |a )?(a )?(packs?|ppd|cigarettes)( of cigarettes)?( <often>)?, <often>, active, current,
    heavy(?= smok| tobacco), quit( in (19|20)\d\d)?
  ? >-
    family_history_heart_disease, family_history_stroke, family_history_cancer, family_history_diabetes,
    family_history_hypertension
  : >-
    (mother|father|brother|sister) (died|passed away)( at)?( the)?( age)?( of)?( \d\d)?,
    died(?= (of|from)), (at )?(the )?age (of )?\d\d, in (his|her) \d0'?s, complications (of|from), [mp]aternal
  nocturia, nosebleed, cough, sneezing, nausea, fever: once, twice, x ?[1-3], [1-3] ?(x|times)
  headache_thunderclap: worst( ever| of (my|his|her) life)?, (my|his|her) life, ever
