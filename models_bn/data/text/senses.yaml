# Words that mean something else in some sentences. Under each finding, the first entry that fits is
# used. All but `means` are regular expressions for lower-case text. Model-written.
#   words:  the whole of what was taken for the finding. Without it, any words.
#   near:   must be found in their sentence, in which @ stands for the words.
#   unless: must not be found there.
#   note:   must be found in the whole note.
#   means:  the findings that are meant. Without it there are none, and the words stay unread.
shorthand:
  <scan>: '\b(mri?|h?ct|x-?rays?|cxr|radiographs?|ultrasound|sonogram|scan|imaging|films?|mammogram)\b'
  <shows>: '\b(show\w*|reveal\w*|demonstrat\w*|confirm\w*|identif\w*|found|with evidence of)\b'
  <lasting>: '\b(hypertension|htn|diabet\w+|dm|\w+thyroidism|asthma|copd|gerd|hyperlipid\w+|dyslipid\w+|cholesterol\w*|\w*arthritis|osteoporosis|obesity|bipolar|schizophrenia|dementia|cad|chf|ckd)\b'
  <history>: '(\b(history of|hx|pmhx?:?|h/o|significant for|remarkable for)( [\w-]+,?){0,5} @|<lasting>[^@]{0,30}(,|\band) @|@(,| and) [^@]{0,20}<lasting>)'
  <now>: '\b(now|today|tonight|worse\w*|increas\w+|c/o|complain\w+|present\w+|since|severe|days?|weeks?|months?)\b'
  <treated>: '\b(for|treat\w+ of|treated|followed|managed)( (his|her|my))? (\w+ and )?@'
  <urine>: '\b(urin\w+|dysuria|ha?ematuria|nocturia|void\w*|bladder|micturition|gu|urolog\w+|frequency|urgency|hesitancy)\b'
  <joint>: '\b(msk|musculoskeletal|joints?|knees?|shoulders?|hips?|range of motion|rom|effusion)\b'
  <limb>: '\b(foot|feet|legs?|arms?|hands?|limbs?|extremit(y|ies))\b'
  <starved>: '((cold|cool|pale|white|blue|dusky|mottled|numb|painful),? (and )?)'
  <animal>: '\b(dogs?|cats?|pit ?bull|rottweiler|terrier|fox|monkey|raccoon|animal)\b'
  <bowel>: '\b(diarrho?ea|stools?|bowels?|defa?ecat\w+|rectal|colitis)\b'

senses:
  cardiac_arrest:
    - words: pulseless
      near: '<limb>(( (is|are|was|were|now|went|became|feels?|looks?))+ <starved>*| <starved>+)@'
      unless: '\b(unresponsive|unconscious|collaps\w+|breathing|apn\w+|cpr|arrest|found|patient|pt|s?he)\b'
      means: cold_pulseless_limb
  assault:
    - {words: attacked, near: '<animal> (\w+ )?@|@ by (\S+ ){0,2}<animal>(?!.s| owner| walker)', unless: '\b(with|and) (an? |his |her )?<animal>', means: animal_bite}
  appendix_removed:
    - {words: appy, unless: '(\b(s/p|post|prior|previous|past|hx|h/o|history|pshx?|pmhx?|surgeries)\b[^@?]*|\b(lap|open|had( an)?) )@|@ (in |at age |as a |scar|(19|20)\d\d|\w+ \w+ ago)'}
    - {words: appy, near: '(\?|\b(r/o|rule out|query|possible|poss)) ?@'}
  chest_pain_exertional:
    - {words: '.*(stairs|steps)\b.*', note: '\A(?![\s\S]*(chest|\bcp\b|stern|angina|heart|cardi|coronary|precordi|breath|\bsob\b|sweat|nitro|gtn|\b(jaw|arm|stent|cad|mi)\b))'}
  skin_redness:
    - {words: red, near: '\b(blood|bleed\w*|stools?|vomit\w*|urine|sputum)\b[^@]*\b(bright|dark) @', unless: '\b(skin|rash|wound|swollen|hot|warm|area)\b'}
  urinary_urgency:
    - {words: urgency, near: '<bowel>[^@]{0,25}@|@ (of|with|and) (\w+ )?<bowel>', unless: '<urine>', means: tenesmus}
  graze:
    - {words: scrapings}
    - {words: 'scrap(ed?|ing)', near: '\b(be|when|easily|not) @|\b(corneal|fungal|koh) @|@ (for|shows?|showed|reveal\w+)\b'}
  flashbacks:
    - {words: 'nightmares?|bad dreams?', note: '\A(?![\s\S]*(trauma|ptsd|flashback|accident|crash|collision|assault|attack|abus|rape|robb|mugg|combat|veteran|deploy|military|witness|surviv|startl|vigilan|avoid|\b(war|fire|event|incident|died|death|killed|about)\b))'}
  cough:
    - {words: 'cough(s|ing)?', near: '\b(back|head|headaches?|neck|leg|groin|abdominal)\b[^@,]{0,20}\b(when|whenever|on)( s?he| i)? @(?! up| blood)', means: worse_with_straining}
  # What a scan shows inside the body is no sign on it.
  lump, rash, rash_extensors, rash_trunk, rash_legs, skin_growth, skin_growth_dark, local_swelling, bruising, deformity:
    - {near: '<scan>[^@]*<shows>[^@]*@|<scan>[^@]*@ (was|were) (found|seen)'}
  lump:
    - {near: '\b(brain|lung|pulmonary|renal|kidney|adrenal|liver|pancreatic|intracranial|muscle|body) @'}
    - {words: lumpy, near: '\b(stools?|bowel)\b'}
  bruising:
    - {near: '<scan>.*\b(subdural|epidural|extradural|intra\w+al) @', means: scan_brain_bleed}
    - {near: '\b(subdural|extradural) @'}
  heavy_bleeding:
    - {words: 'ha?emorrhage', near: '<scan>.*\b(subarachnoid|intracranial|intracerebral|cerebral|brain) @', means: scan_brain_bleed}
    - {words: 'ha?emorrhages?', near: '\b(subconjunctival|retinal|splinter|vitreous) @'}
  local_swelling:
    - {near: '\b(brain|cerebral|pulmonary|macular|disc) @|@ (on|of|in) (the |his |her )?brain'}
    # With no site, a doctor's "oedema" is that of the legs.
    - words: '(\d\+ )?o?edema'
      unless: '@ (of|in|on|at|over|around|to)\b|\b(erythema|red\w*|warm\w*|tender\w*|lesions?|wound|rash|site|ecchymosis|bite|throat|larynx|laryngeal|airway)\b'
      near: '(^|,|:|\b(no|negative|or|and|has|with|denies|any|some|mild|trace|significant)) ?@'
      means: leg_swelling
  deformity:
    - {near: '@ (to|of) the (\w+ of the )?(vehicle|car|windshield|steering)|\b(bunion|\w*valgus|varus|congenital) @'}
  suspected_fracture:
    - {near: '<scan>[^@]*<shows>[^@]*@', means: suspected_fracture xray_fracture}
    - {near: '\b(healed|old|previous|prior)( \w+){0,4} @|@ (has|had|is) (\w+ )?healed|\b(status post|s/p)[^@]*\b(fixation|orif|repair|pinning)\b[^@]*@', unless: '\b(again|new|now|today)\b|year[ -]old( \w+){0,4} @'}
  fainting:
    - {words: 'collapse', near: '@ of\b|\b(vertebral|lung|lobe|lobar|arch) @'}
  general_weakness:
    - {words: '(muscle )?weakness', near: '\b(numb\w*|tingling|par(a?esthesia|alysis)s?)(,| or|, or| and|/) ?@|@(,| or|, or| and|/) ?(numb|tingling|par(a?esthesia|alysis))', unless: '\bgenerali[sz]ed @', means: limb_weakness}
  crackles:
    - {words: 'crepitations?', near: '<joint>', unless: '\b(lungs?|chest|bas[ea]\w*)\b', means: joint_crepitus}
  joint_crepitus:
    - {words: crepitus, near: '\b(subcutaneous|chest wall)\b', means: air_under_skin}
  skin_ulcer:
    - {words: 'ulcers?', near: '\b(mouth|oral|oropharyn\w+|tongue|mucous membranes?)\b', unless: '\b(skin|leg|foot)\b', means: mouth_ulcers}
    - {words: 'ulcers?', near: '\b(endoscopy|gastro\w+|hernia|heartburn|reflux|jaundice|duodenal|gastric|peptic|corneal)\b', unless: '\b(skin|leg|foot)\b'}
  burning_pain:
    - {words: burning, near: '<urine>', unless: '@ (in|of|on) ', means: painful_urination}
  regurgitation:
    - {near: '\b(tricuspid|mitral|aortic|pulmon\w+|valv\w+) @', means: valve_disease}
  haloes:
    - {near: '@ (vest|brace|traction|sign|n(a?e)vus)'}
  labour:
    - {near: '\b(muscle|muscular|tertiary|atrial|ventricular|manual|physical) @'}
    - {words: 'labou?r', near: '\b(product of|was born|prolonged course)\b', unless: '\bin @|\b(start\w*|now|again)\b'}
  pregnant, pregnant_at_term:
    - {words: '(term )?(\w+ )?pregnancy|prenatal', near: '\b(product of|was born)\b|@ (and|leading up to an?) (\w+ )?delivery\b(?! (is|imminent))|@-related|\b(prevent|avoid) @'}
  pregnant:
    # In a baby's own note, the pregnancy is the one that it came from.
    - words: 'prenatal|antenatal|pregnancy'
      note: '\A\W*((this|the|patient|is|an?) )*(\d+[ -](day|week|month)s?[ -]old|newborn|neonate|infant|baby (boy|girl))\b(?! (\w+ )?pregnancy)(?![\s\S]*\b(i|pregnant)\b)'
    - {words: 'pregnancy|prenatal', near: '\b(no|denies)\b[^@]*\b(during|in) (the |her )?@|@ care'}
  never_given_birth:
    - {near: '\b(had|with|during|in) (her|my) @(?! now)', words: first pregnancy}
    - {words: no children, near: '\b(he|there (are|were))\b'}
  several_births:
    - {words: '.*\bchildren', near: '\b(he|his)\b', unless: '\b(she|her)\b'}
  multiple_pregnancy:
    - {words: twins, near: '\b(ages?|brothers?|sisters?|siblings?|children|dependents)\b', unless: 'pregnan|expecting|weeks'}
  breastfeeding:
    - {words: 'breast-?feeding', near: '\b(baby|infant|newborn)( is| was| has been) @', means: breastfed}
  hypertension:
    - {near: '\b(pulmonary|intracranial|ocular) @'}
  coronary_disease:
    - {words: bypass surgery, near: '\b(gastric|femoral) @'}
  low_sodium, low_potassium, low_calcium, high_calcium, high_potassium, high_sodium:
    - {near: '@ (diet|foods?|intake)'}
  palm_cord:
    - {words: '(flexion )?contractures?', unless: '\b(fingers?|palm|hand|dupuytren)'}
  breast_skin_change:
    - {words: '.*\bskin\b.*', near: '\b(fracture|humerus|wound|elbow|knee)\b'}
  large_head, headache:
    - {words: 'swelling|pains?', near: '\b(no|denies)\b.*(,| or) @'}
  hallucinations_visual:
    - {near: '\bnot @ in\b'}
  eased_by_sugar:
    - {words: 'sugars .*better'}
  frailty:
    - {near: '\b(works?|worked|working|employed|aide?)\b[^@]*@'}
  unsteadiness:
    - {words: stumbled, near: '@(,| and) fell'}
  acne_spots:
    - {words: 'break ?out', unless: '\b(face|facial|skin|pimples?)\b'}
  hernia_bulge:
    - {near: '\b(repair|excision|repaired)\b', unless: '\b(pain\w*|bulg\w+|recurr\w+|lump)\b', means: previous_abdominal_surgery}
  wind:
    - {near: '@ (an(a?e)sthesia|leak|stove|fire|heater|exchange)'}
  immobility:
    - {near: '\b(backboard|collar|knee brace)\b'}
  pacemaker:
    - {near: '\bwandering (atrial )?@'}
  getting_lost:
    - {near: '@ (atrial|pacemaker|eye|baseline)'}
  # Beside lasting illnesses, or as what is treated, these are the diagnosis and not today's symptom.
  low_mood:
    - {words: depression, near: '<history>|<treated>', unless: '<now>|\b(no|denies|negative)\b|suicid', means: previous_depression}
    - {words: 'depress(ion|ed)', near: '\b(st|segment|respiratory|cns) @|@ (skull|fracture)'}
  anxiety:
    - {words: anxiety, near: '<history>|<treated>', unless: '<now>|\b(no|denies|negative)\b', means: previous_depression}
    - {words: 'worried|nervous', near: '@ (to|that|it|about|condition|system|breakdown)\b', unless: '\b(very|so|always|constantly|everything)\b'}
  heartburn:
    - {words: '(gastric |acid )?reflux', near: '<history>|<treated>', unless: '<now>|\b(no|denies|negative)\b', means: reflux_disease}
  migraine_history:
    - {near: '@ (cocktail|protocol)|\babdominal @'}
  fatigue:
    - {words: tired, near: '@ of\b'}
  irritability:
    - {near: '\b(gi|bowel|bladder|gastrointestinal) @'}
    - {words: 'cried|cries|cry', near: '[”"] @|\bbegins to @'}
  violent_behaviour:
    - {words: 'violent(ly)?|aggressive(ly)?', near: '@ (sneez|cough|vomit|retch|shak|shiver|treat|therap|hydrat|fluid|tumou?r|cancer|form)'}
  memory_loss:
    - {words: 'can(not|.?t) remember|unable to remember|forg[eo]t\w*', near: '@ (what|which|the name of( the| his| her)?|to take( his| her)?) (med|pill|tablet)'}
  appetite_loss:
    - {near: '@ (his|her|my) (vegetables|greens)|\btrying @'}
    - {words: less food, near: '@ prep'}
  thirst:
    - {words: drinking (a lot|lots), near: '\b(alcohol|beer|wine|withdrawal|drunk)\b', means: heavy_alcohol}
  weight_loss:
    - {near: '\b(consultation for|phentermine|on (a|the) diet|dieting)\b|(?<!un)intentional @|@ (program|surgery|clinic|diet)'}
  unresponsive:
    - near: '\b(wheez\w+|asthma|pain|headache|migraine|fever|cough|rash|nausea|infection|symptoms)( (that|which))?( (is|are|was|were|has been))? @ to \w'
      unless: '@ to (\w+ ){0,2}(voice|verbal|pain\w*|stim\w+|touch|shak\w+|name|sternal|commands?|questions?|me|us|him|her|them|m[ou]m|mother|dad|father|parents?|family|staff|anyone|anything|naloxone|narcan|glucose)\b'
      words: unresponsive
    - {near: '@ to (\w+ ){0,2}(measures|treatment|therapy|medic\w+|antibiotics|management|steroids|analgesi\w+|inhalers?|tylenol|paracetamol)\b', unless: '\b(voice|stimul\w+|shaking)\b'}
    - {words: 'not awaken', near: '\bdoes @ (with|at|during|in)\b'}
    - {near: '\b(never|previously) (been )?@', words: intubated}
  fall:
    - {near: '\b(glass|box|weight|object|brick|rock|knife|branch|shelf|hair) @ (on|onto|out)\b'}
    - {words: 'slipp(ed|ing)', near: '\b(hand|knife|blade|saw|tool|disc|disk) @|@ (disc|disk)'}
  high_risk_mechanism:
    - {near: '\b(vehicle|car) was\b[^@]*@', words: 'struck by (an?|another) (vehicle|car)', means: road_accident}
  recent_alcohol:
    - {words: drunk, near: '@ driver|\b(appearing|as if|as though|like (s?he is|a)) @'}
  head_injury:
    - {words: 'bump on (his|her|my|the) \w+', near: '\b(pink|pearly|growing|itchy|developed)\b', unless: '\b(fell|fall|hit|struck|knock\w*|bang\w*)\b', means: lump}
  injury:
    - {words: trauma, near: '\b(psychological|reminiscent|reminders?|memories|flashbacks?|childhood)\b', means: psychological_trauma}
  skin_warmth:
    - {words: hot, near: '@,? (and )?(red,? )?swollen\b[^@]{0,20}\btoe\b', means: hot_joint}
  big_toe_pain:
    - {words: '.*\bhot\b.*', means: big_toe_pain hot_joint}
  noise_exposure:
    - {near: '\b(fear of|afraid of|startled by|sensitive to|sensitivity to) @'}
  avoids_reminders:
    - {words: avoidance, near: '\b(meal|food|allergen|sun) @'}
  voice_overuse:
    - {words: 'yelled|shouted|sang'}
  psychological_trauma:
    - {near: "@('s)? (home|hospital|affairs|administration)"}
  swimming:
    - {near: "@('s)? ear"}
  sick_contact:
    - {words: outbreak, near: '\b(another|herpes|acne|skin|his|her) @|@ (along|on)\b'}
  repetitive_use:
    - {near: '\bperform @'}
  prescription_request:
    - {words: 'prescriptions?', near: '\b(given|abused?|abusing)\b[^@]{0,6}@|@ (drugs?|medications?)\b', unless: '\b(needs?|wants?|requests?|refill|repeat|out of)\b'}
  referral_request:
    - {near: '\b(as an?|own|self|sent for[^@]*)[ -]@|@ from\b'}
  vaccination_request:
    - {near: '\b(last|previous|declined)\b[^@]{0,20}@', unless: '\b(needs?|wants?|requests?|due)\b'}
  attention_seeking:
    - {words: '.*\bmedical attention'}
  steroids:
    - {near: '\b(epidural|topical|intra-?articular) (\w+ )?@|@ (injections?|shots?|creams?|ointments?|sprays?|eye drops)'}
    - {near: '\b(nasal|intranasal) @'}
    - {near: '\binhaled @', means: inhaled_steroids}
  inhaled_steroids:
    - {near: '@ nasal'}
  eased_by_nsaids:
    - {words: '.*\b(minimal|little|no)\b.*'}
  strenuous_exercise:
    - {near: '\b(provoked|exacerbated|aggravated|worse|worsened) (by|with|on)\b[^@]{0,15}@', means: worse_with_movement}
  sciatica:
    - {words: radiculopathy, near: '\b(c\d|cervical|upper extremity|arm)\b', means: neck_pain_to_arm}
  numbness_both_feet:
    - {words: '(?!.*\bf(oo|ee)t\b).*\b(legs|lower (limbs|extremities))\b.*', means: numbness_leg numbness_both_feet}
    - {words: '(?!.*\b(f(oo|ee)t|bilateral\w*)\b).*\bleg\b.*', means: numbness_leg}
    - {words: neuropathy, near: '\b(ulnar|radial|median|optic|suprascapular|autonomic|cranial) @'}
    - {words: '.*\b(left|right) foot', unless: '\b(both|bilateral\w*)\b', means: numbness_leg}
  leg_swelling_both:
    - {words: '.*\b(foot|ankle)\b.*', near: '\b(left|right)\b', unless: '\b(both|bilateral\w*)\b', means: leg_swelling}
  headache_band:
    - {words: '.*\b(both|bilateral)', near: '@ eyes'}
  joint_pain_many, joint_pain_symmetrical:
    - {words: '.*\bcramp.*'}
  abdominal_pain_right_lower, abdominal_pain_left_lower:
    - {words: '.*\bback\b.*'}
  breathlessness:
    - {words: 'respiratory problems?', near: '\bupper @', means: recent_cold}
  jaundice:
    - {words: 'yellow(ish)? colou?r\w*', near: '\b(stools?|bowel|urine|sputum|discharge|mucus|vomit)\b', unless: '\b(skin|eyes?)\b'}
  pallor:
    - {near: '\b(fundoscopy|retina|optic disc)\b'}
  reduced_reflexes:
    - {words: 'reflex\b.*\beye\b.*'}
  spinal_curve:
    - {near: '\bnormal (spin\w+ )?@|\bnormal spine\b'}
  symptoms_resolved:
    - {words: 'normal (spine|back)|back.*normal', near: '\b(inspection|examination)\b'}
  short_limbs:
    - {near: '@ (cast|splint)'}
  rash_painful:
    - {near: '\b(lidoderm|lidocaine|fentanyl|given|prescribed)\b', words: 'pain patch(es)?'}
    - {words: 'tender(ness)?( to touch)?', unless: '\b(rash|lesions?|plaques?|spots?|blisters?|papules?|vesicles?|it)\b'}
  cloudy_lens:
    - {near: '\bsurgeries\b', means: previous_eye_surgery}
  urinary_catheter:
    - {words: 'cystoscopy|prostate biopsy', unless: '\b(recent\w*|after|post|following|since|yesterday|(days?|weeks?) ago)\b'}
  recent_angiography, recent_antibiotics, recent_surgery, recent_dental_work, new_medicine:
    - {near: '\b(in|since) (\w+ (of )?)?(19|20)\d\d\b|\byears? ago|\blast year', unless: '\b(now|today|recent\w*|yesterday|(days?|weeks?) ago|last week|currently)\b'}
  previous_ear_infections:
    - {words: ear infection, unless: '\b(recurrent|repeated|frequent|chronic|another|history)\b'}
  previous_abdominal_surgery:
    - {words: laparoscopy, near: '\b(requests?|wants?|needs?)\b'}
  recurrent_urine_infections:
    - {words: '(?!recurr|frequent|chronic|repeated|multiple).*\b(infection|uti)', unless: '\b(recurr\w+|frequent|chronic|repeated|multiple|another|again)\b'}
  joint_pain_migrating:
    - {words: '(?!.*(mov(es|ed|ing)|migrat|flit|fleet|wander|shift|another|improv)).*'}
  road_accident:
    - {near: '\b(lost (his|her|my) \w+|died|killed) in an? (\w+ )?@'}
  present_from_birth:
    - {near: '\b(breast-?fed|fed|healthy|well|hospitali[sz]ations) @|\b(breast-?fed|healthy|well) since @'}
  fever:
    - {words: fever, near: '\b(rheumatic|scarlet) @'}
  # "Stairs" is read as any exertion.
  limb_weakness_proximal:
    - {words: '(?!.*(stair|step|hill|weak)).*\b(activit|exercis|exert|effort|workout).*'}
  plays_sport:
    - {words: 'playing .*', near: '\b(injured|twisted|sprained|fractured|a pop)\b', unless: '\b(no|not|denies|years?)\b', means: plays_sport sports_injury}
