# The words that shape a sentence, and the classes of word that the matcher tells apart.
# Model-written.

# Dropped before anything else is matched.
articles: a, an, the, my, his, her, their, your, our, its

# Words and phrases that are read as the key, as in phrases.yaml. Capitals mark grammar.
cues:
  "no": nil, none, neither, zero, no known
  not: never, no longer
  deny: >-
    denies, denied, denying, negative for, neg for, free of, free from, no history of, no hx of,
    no h / o, no evidence of, no signs of, no symptoms of, no complaints of, not complain of,
    not report, no reported, no associated, not associated with, not accompanied by, absence of,
    not have, not had, not experienced, not noticed, never had, no c / o, denies history of,
    no features of, no episodes of, not got, not use, never used, nothing to suggest,
    negative as far as,
    nothing supportive of, not bothered by, unaware of any, not having, not been having, not
    experiencing, not reporting, not endorse, no clear cut, no prior history of,
    no previous history of, no past history of, no known history of, denies previous history of,
    denies prior history of
  without: w / o, sans
  absent: >-
    not present, not seen, not felt, not palpable, =ruled out, excluded, not elicited, not heard, not
    occurred
  negative: neg, - ve, ( - )
  positive: pos, + ve, ( + )
  normal: >-
    unremarkable, intact, wnl, within normal limits, is fine, are fine, ok, okay, unchanged,
    preserved
  family: >-
    family history, family history of, family medical history, fhx, fh, fhx of, family hx, family hx of, f / h, family
    member, =relative, =relatives
  AND: and, plus, +, as well as, along with, also, then, followed by, together with
  OR: or, nor, and / or
  WITH: with, w /, associated with, accompanied by
  BUT: >-
    but, however, although, though, except, apart from, aside from, other than, yet, just, only,
    whereas, despite, because, because of, due to, owing to, secondary to, so, instead, which, who,
    =besides
  HAS: >-
    has, have, had, got, reports, complains, complaint, c / o, presents, presenting, presented,
    admits, endorses, describes, positive for, developed, now, still, today, noticed, there is,
    there are, shows, reveals, currently, states, says, said, mentions, mentioned, notices,
    =referred for, =referred with
  SUBJECT: he, she, i, patient, pt, they, we
  IT: it, this, these
  MAYBE: >-
    possible, possibly, maybe, perhaps, probable, probably, likely, suspected, suspect, query,
    questionable, might, may, could be, think, seems, unsure, not sure, not sure if, unsure if,
    not sure whether, uncertain, unclear, unclear if, cannot rule out, cannot exclude,
    not ruled out, cannot be ruled out, cannot be excluded, not excluded, equivocal, borderline,
    be ruled out, being ruled out, needs ruled out, not yet ruled out, not been ruled out,
    be excluded, being excluded, not yet excluded, not been excluded,
    possibility of, suspicion of, question of
  IF: >-
    if, unless, should, in case, watch for, look out for, monitor for, risk of, to prevent, warned,
    advised, counselled, =rule out, =ruling out, r / o, screen for, asked about, whether, safety net, return for,
    worried about getting, afraid of getting, in event of, vaccinated against, check for,
    discussed signs of, discussed symptoms of, discussed risks, educated on, educated about,
    testing for, proceed with, unknown history of, no mention of, does not specify, does not provide,
    worried it might be, worried it could be, worried it is, afraid it is, afraid it might be,
    questioned him on, questioned her on, questioned about, for fear of, inquired
    about
  FORMERLY: >-
    as child, in childhood, in past, previously, used to, remote, as teenager, in youth, last year,
    when younger, previous pregnancies, as baby, as infant
  # What follows these is not yet so.
  PLANNED: >-
    consideration of, candidate for, scheduled for, will need, =precluding, =precluding use of,
    =considering, =considering resuming, =contemplating, =awaiting, waiting list for
  # As the last words of a clause, these leave it unanswered.
  UNKNOWN: >-
    not assessed, not mentioned, not specified, not provided, not performed, not examined,
    not tested, not applicable, not obtainable, not available, not recorded, not checked,
    unable to assess, status unknown
  # "Never had pain like this" affirms the pain.
  UNHEARD: like this, this bad, so bad before, this severe, such bad
  # These look like grammar, or like a symptom, and are neither.
  FILLER: >-
    no change in, no change to, no improvement in, no improvement of, no relief from, no relief of,
    not only, no doubt, not stop, cannot stop, can not stop, unable to stop, no increase in, no
    worse, not worse than, never had such, never had this much, not go away, not going away, not
    gone away, not settling, not improving, not getting better, not resolved, not control, as if, if
    i, even if, so much, right now, right away, right after, right before, all right, little bit,
    bit of, came back, come back, got back, went back, brought back, left untreated, prior to, in
    past few, over past, kind of, sort of, at times, sometimes, occasional, pack of, has been, have
    been, had been, at all, came to, comes to, not from menstruation, not due to menstruation,
    previously healthy, previously well, previously fit, used to be well, used to be healthy,
    =referred by, =referred to,
    no more than, current or past, past or present, past or current, current or prior, current or
    previous,
    at this time, at this point, at this moment, at present, at moment, at present time, of any
    kind, of any sort, of any type

# After a relative, these show a witness, not a sufferer.
witnessing: >-
  says, said, reports, states, noticed, notes, noted, brought, brings, found, thinks, thought,
  worried, concerned, describes, tells, told, saw, witnessed, called, feels, denies, mentions,
  observed, gave, claims, believes, heard, explains, recalls, say, report, reported, state, stated,
  notice, notices, note, think, describe, described, mentioned, finds, felt, sees, seen, hears,
  adds, insists, suspects, pointed, remarked, commented, bring, recall, believe, observes, asks,
  carrying, carries, rushes, runs, arrives, arrive, cried, cries, yells, screams, tell, deny, denied

headings:
  absent: >-
    absent findings, absent, absent symptoms, negatives, pertinent negatives, relevant negatives,
    negative findings, denies, denied, negative for, not present, negative symptoms
  family: family history, fh, fhx, family hx, family, family medical history
  past: >-
    medical history, past medical history, pmh, pmhx, past history, surgical history, psh,
    past surgical history, background, comorbidities, phx, physical history, past medical,
    childhood illnesses, medical problems, chronic conditions, surgeries, past illnesses, problem
    list
  # What these list is over. So is what the next list, but only under a heading of the past.
  over: >-
    past injuries, previous injuries, prior injuries, old injuries, past fractures,
    previous fractures, prior fractures, past operations, previous operations
  over_if_past: injuries, fractures, accidents, operations, hospitalizations, hospitalisations
  plan: plan, advice, differential, differential diagnosis, ddx, safety net, return precautions
  present: >-
    chief complaint, chief complaints, presenting complaint, presentation, hpi, hpc, history, cc,
    pc, complaint, reason for visit, history of present illness, symptoms, vitals, vital signs, obs,
    social history, sh, shx, medication, medications, meds, dh, investigations, labs, results,
    impression, assessment, primary symptom, secondary symptoms, review of systems, ros
  # These are of the present too. The first may follow a part of the body, which the second keep.
  examination: examination, physical examination, exam, physical exam
  method: inspection, palpation, auscultation, findings

# Findings that no longer count once they are said to have resolved. Any other may matter even so,
# as chest pain or a weak arm does.
passing: >-
  headache, nausea, cough, sore_throat, runny_nose, nasal_congestion, rash, itching, constipation,
  diarrhoea, ear_pain, muscle_pain, fatigue,
  obesity, anaemia

# Commas alone may put these in a denied list: "no fever, chills, nausea". None is a danger alone.
often_denied: >-
  fever, chills, rigors, nausea, vomiting, diarrhoea, constipation, cough, productive_cough,
  sweating, night_sweats, fatigue, malaise, itching, rash, sneezing, runny_nose, nasal_congestion,
  sore_throat, urinary_frequency, urinary_urgency, painful_urination, nocturia, polyuria,
  urine_leucocytes, vaginal_discharge, urethral_discharge, weight_loss, weight_gain, appetite_loss,
  heartburn, indigestion, bloating, joint_pain, muscle_pain, tinnitus, breathlessness_lying_flat,
  breathlessness_at_night, clubbing, smoker, heavy_alcohol, drug_use, recent_travel, sick_contact,
  blood_in_urine, ear_pain, urinary_incontinence, nosebleed, hoarseness

# A length of time said of these is not the illness's.
circumstances: >-
  several_births, never_given_birth, multiple_pregnancy, repetitive_use, sex_between_men,
  animal_contact, animal_contact_cat, animal_contact_farm, noise_exposure, stress,
  recent_antibiotics, test_results, immobility, sedentary,
  dentures

# Names that are too wide to affirm a finding, but whose denial denies it.
denials:
  heavy_alcohol: alcohol, ethanol, drinks alcohol, alcoholic beverages
  drug_use: drugs, substances, illicits, illicit substances, recreational substances
  smoker: smoke
  previous_stroke: stroke, cva, tia
  nasal_congestion: congestion
  rebound_tenderness: rebound
  blood_in_urine: gross haematuria
  joint_pain: joint pains
  chest_pain: angina
  urinary_frequency: frequency
  previous_sti: >-
    stds, stis, std, sexually transmitted diseases, sexually transmitted infections, std history
  previous_tuberculosis: tuberculosis, tb
  previous_blood_clot: blood clots, dvt, deep vein thrombosis, pulmonary embolism
  coronary_disease: heart attack
  previous_peptic_ulcer: peptic ulcer
  recent_travel: travel history, travel
  urinary_retention: retention
  chronic_lung_disease: lung disease, pulmonary disease

# Names that are only one sign or kind of their finding, so that their denial denies nothing.
examples: >-
  hiatal hernia, hiatus hernia, egophony, aegophony, flu like illness, colon cancer, bowel cancer,
  prostate cancer, breast cancer, lung cancer, abscess, ulcer, crepitation, burning,
  heart catheterization, cardiac catheterization, excessive exercise, rib pain, incarcerated,
  family history of cardiomyopathy, nasal injury, apathy, mental retardation, cataract, hemorrhoids,
  haemorrhoids, pimples, previous anaphylaxis, previous
  seizures, nulliparous, bunion, first pregnancy,
  addiction, glass test

# Names whose words, in any other order or form, more often mean something else.
literal: >-
  can be pushed back, several joints, works on his knees, worries about her family, wakes at 2 am,
  thickened nose, milk from the breasts, now completely normal, during a blood draw, small head,
  note to return to work, note to go back to work, lost a stone, multiple fractures, uses needles,
  fine tremor, back arching, tosses and turns, popping knee,
  eats more, with her menstrual cycle,
  previous seizures,
  worse as the day goes on, headache on most days, half of the vision, history of allergies,
  worse as the day,
  acute abdomen, sleeping too much, side vision, abnormal bloods,
  many supplements, multiple supplements,
  loss of temperature sense, knees that touch, crackles at the lung bases, seen many specialists,
  sleeps too much, prolonged squatting, glass in the foot,
  excessive exercise,
  decreased temperature sensation, reduced temperature sensation

# Medicines and habits. They no longer count once they were given up long ago.
given_up: >-
  anticoagulants, antiplatelets, nsaids, steroids, inhaled_steroids, ace_inhibitor, diuretics,
  rate_slowing_medicine, digoxin, statins, glucose_lowering_medicine, oestrogen, opioids, sedatives,
  antidepressants, antipsychotics, lithium, antiepileptics, anticholinergics, acid_suppressants,
  immunosuppressants, heavy_alcohol, drug_use, stimulant_use, cannabis_use
# These no longer count as soon as they are stopped. The rest act on, or have a withdrawal.
harmless_to_stop: >-
  nsaids, inhaled_steroids, ace_inhibitor, statins, anticholinergics, acid_suppressants

# Adjectives that are a finding alone, but not before an unknown word, as in "red wine".
everyday: red, hot, warm, weak, stiff, blood, bloody, pale, cold, swollen, limp, stress, mass

classes:
  relatives: >-
    mother, mum, mom, father, dad, parent, sister, brother, sibling, aunt, uncle, cousin,
    grandmother, grandfather, grandparent, grandma, grandpa, niece, nephew, family
  # Whoever writes "my son has ..." before anything else is speaking of the patient.
  companions: >-
    son, daughter, husband, wife, partner, boyfriend, girlfriend, friend, roommate, flatmate,
    colleague, coworker, classmate, neighbour, grandchildren, stepdaughter, stepson,
    spouse, fiance, fiancee
  # Words with no bearing on which finding is meant.
  fillers: >-
    of, in, on, at, to, for, from, by, as, is, are, was, were, be, been, being, am, do, does, did,
    will, would, can, could, that, there, when, while, whenever, during, upon, into, onto, some,
    any, me, him, them, get, getting, feel, felt, experience, suffer, quite, really, rather,
    somewhat, about, approximately, area, region, sensation, sense, located, appear, look, become,
    became, go, goes, went, gone, turn, make, made, take, took, taken, mainly, mostly, especially,
    particularly, noted, note, present, seen, associated, significant, obvious, further, other,
    such, like, described, nature, character, quality, type, towards, across, within, along, part,
    himself, herself, myself, again, x, since, yes, s, come, came, where, too, usually, typically,
    seem, evident, observed, overlying, per, significantly, properly, stuff, level, keep, kept,
    remains, remarkably, noticeable, situated, affecting, involving, focused
  sites: >-
    head, forehead, temple, occiput, scalp, face, cheek, eye, eyelid, ear, nose, sinus, mouth, lip,
    tongue, tooth, gum, jaw, throat, tonsil, neck, shoulder, scapula, arm, forearm, elbow, wrist,
    hand, palm, finger, thumb, knuckle, nail, armpit, chest, sternum, rib, breast, nipple, abdomen,
    epigastrium, navel, suprapubic, pelvis, flank, groin, back, spine, buttock, anus, perineum,
    vagina, vulva, penis, testicle, scrotum, genital, hip, leg, thigh, knee, calf, shin, ankle,
    foot, heel, sole, toe, joint, limb, muscle, bone, skin, trunk, node, eardrum, uterus, prostate,
    base, kneecap
  # With the sites, these may be all that a heading says.
  systems: >-
    general, neurological, neurologic, neuro, cardiovascular, cardiopulmonary, heart, lung,
    respiratory, musculoskeletal, dermatological, dermatologic, genitourinary, ent, heent, obstetric,
    ophthalmic, kidney, motor, sensory,
    gastrointestinal, gi, gu, urological, psychiatric, endocrine, constitutional, haematologic,
    integumentary, cns, msk
  # Where on a site.
  places: >-
    left, right, bilateral, unilateral, upper, lower, central, front, outer, inner, generalised
  # Symptoms that take a site.
  local: >-
    pain, tender, swelling, lump, red, hot, itch, numb, weak, stiff, blood, discharge, ulcer, rash,
    bruise, cramp, injury, burning, tight, blister, dry, pus, distended, rigid, scaly, large
  # What a symptom is like.
  qualities: >-
    severe, mild, moderate, firm, sharp, dull, crushing, tight, heavy, pressure, throbbing, tearing,
    burning, cramp, shooting, sudden, gradual, constant, persistent, intermittent, worsening,
    recurrent, chronic, acute, excruciating, band, wave
  # Things on the body, which take adjectives of their own.
  things: >-
    rash, lump, ulcer, patch, plaque, papule, macule, spot, lesion, blister, vesicle, pustule, mole,
    wound
  # What the body gives off, which the next words may describe: "sputum, streaked with blood".
  substances: sputum, stool, urine, discharge
  # A colour just before a thing or a substance is theirs: "yellow discharge from the eye".
  colours: yellow, green, white, pale, brown, dark, blue, purple, black, grey
  # Said with no site at all, these are taken to be where the complaint is.
  at_the_complaint: pain, tender, swelling, lump, red, hot, itch, stiff, discharge, ulcer
  # After "no appetite", these turn a finding into a denial.
  troubles: change, difficulty, symptom, low, complaint, abnormal
  # "Normal" denies that these are high or low. "A normal job" denies no lost job.
  measurable: >-
    appetite, weight, sleep, energy, mood, memory, concentration, hearing, vision, smell, taste,
    sensory, strength, power, coordination, balance, urine, libido, growth, temperature, thirst,
    eat
  negators: no, not, non, without, absent, negative
  # What brings a symptom on, or eases it. Acts can be symptoms too, and occasions cannot.
  acts: cough, sneeze, stool, urine, swallow, breathe
  occasions: >-
    exertion, activity, move, walk, rest, resting, lie, stand, sit, bend, forward, twist, lift,
    strain, eat, fatty, chew, night, morning, evening, wake, touch, antacids, stairs, run
  links: worse, better, radiate
  # Words that a name may need, but that do not part the words of another name.
  light: >-
    very, after, before, around, over, up, down, out, off, start, episode, symptom, sign, new,
    recent, previous, until, more, much, lot, one, two, all, time, positive, side, use, deep,
    slowly, test, day, week, month, daily, between, severity

# A word on the right also answers to a name that has the word on the left.
broader:
  unilateral: left, right
  abdomen: epigastrium, navel, suprapubic
  head: forehead, temple, occiput
  face: cheek, forehead
  chest: sternum
  back: spine
  arm: forearm
  hand: finger, thumb, palm, knuckle
  finger: thumb
  leg: thigh, calf, shin
  foot: toe, heel, sole
  limb: arm, leg, forearm
  knee: kneecap
  joint: knee, elbow, wrist, ankle, shoulder, hip, knuckle
  trunk: chest
  testicle: scrotum
  scrotum: testicle
  genital: penis, vulva, scrotum
  vagina: vulva
  eye: conjunctiva, sclera
  pain: tender, cramp, burning, throbbing
  family: wife, husband, son, daughter, partner
  large: swelling
  difficulty: unable
  low: normal
  high: normal
  positive: negative
  severe: excruciating
  exertion: stairs, run, activity
  move: exertion, walk
  rest: resting
  persistent: constant, chronic
  chronic: persistent
  recurrent: frequent
  discharge: pus
  rash: spot, patch, lesion, papule, macule, plaque, vesicle, pustule
  heart: coronary
