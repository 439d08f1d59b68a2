# Regular expressions for wording that a phrase cannot hold, since it has a number or depends on the
# next word. Each is read as its key, which then takes a site, a denial and a subject as any word
# does: "strength is 2/5 in the left arm" is read as "weak in the left arm". They read lower-case
# text, and each starts with its possible first words. Model-written.
shorthand:
  <is>: '(:| is| are| was| were| of| appears?| remains?)?( only| initially| graded| mildly| slightly| markedly| notably)?'
  <low>: (decreased|diminished|reduced|impaired|absent|lost|poor)
  <part>: '((his|her|my|the|either|both) )?((left|right) )?(arm|leg|hand|foot|feet|finger|toe|face|side)s?\b'
  <sense>: (light touch|touch|pin-?prick|pain|temperature)
  <limb>: '((his|her|my|the|either|both) )?((left|right) )?(arm|leg|hand)s?\b'
  <hot>: '( (is|was|feels?|felt|seems?|seemed|has been|has felt))?( (very|really|so|quite|a bit))? hot(?= ?[.,;!\n]|$| (at|to|since|and|all|this|last|today|tonight|overnight|yesterday|for|x|with)\b)'
  <reached>: '(?= ((his|her|my|the|both) )?((left|right|l|r) )?(arm|jaw|neck|shoulder|back|groin|testicle|testis|buttock|thigh|leg)s?\b(?! (of|garden|door|room)))'

rewordings:
  # Only before a part of the body, unlike "pain going to the toilet".
  radiate:
    - going|moving|moves ((down|up|round|around) )?(to|into|towards)<reached>
  pain radiate:
    - pain|ache down (to|into)<reached>
  # A person who is hot has a fever, where a knee that is hot has none.
  baby fever:
    - baby|infant|newborn<hot>
  patient fever:
    - he|she|patient|pt|child|toddler<hot>
  weak:
    - no (strength|power)(?= in <limb>)
    - lost|losing (the )?(use|strength|power) (of|in)(?= <limb>)
  limb weak:
    - strength|power<is> [0-4][+-]?/5
    - 0|1|2|3|4[+-]?/5 (muscle |motor )?(strength|power)
  unilateral weak:
    - left|right side (is|was) not moving
    - left|right side (of (his|her|my|the) body )?(feels|felt|is|went) dead
  numb:
    - sensation|sensations( to <sense>((,| and|, and) (<sense>|vibration)){0,4})?<is> <low>
    - decreased|diminished|reduced|impaired|absent (sensation to <sense>|<sense> sensation)
    - can't|cant|cannot|couldn't feel(?= <part>)
    - unable to feel(?= <part>)
  numb from the waist down:
    - no (feeling|sensation) (below|from) (his|her|my|the) (waist|chest|nipples?|navel)
    - can't|cannot|unable( to)? feel (anything )?(below|from) (his|her|my|the) (waist|chest|nipples?|navel)
  saddle numbness:
    - can't|cannot|unable( to)? feel (it |anything )?when (he|she|i) wipes?
  deny smoker, alcohol:
    - does|do not smoke, drink(?=,| or\b)
  brisk reflexes:
    - reflexes|reflex|dtrs<is> [34]\+
  reduced reflexes:
    - reflexes|reflex|dtrs<is> (1\+|0\b(?![./]))
  vision loss:
    - acuity|vision<is> (20/([2-9]00)|6/60|(counting|count) fingers|hand (motion|movement)s?)
    - no (perception of light|light perception)
    - vision|sight (has )?(went|gone|turned) (black|dark)
  fixed pupil:
    - does|did|do not (react|respond|constrict) to light
  enlarged liver:
    - liver( edge)?( is| was)? (palpated|palpable|felt)( at)? (\d[-–])?([2-9]|1\d) ?(cm|finger\w*) below
  swelling:
    - 1|2|3|4\+ (o?edema)
  confusion:
    - oriented|orientated to (person|self|name)( and \w+)?,? (but )?not( to)? (place|time|date)( (or|and|nor) (place|time|date))?
    - making|makes no sense
  floppy:
    - tone<is> (decreased|diminished|reduced|low|minimal|poor)
  reduced urine:
    - not (had )?(an?|any) wet (diaper|nappy|diapers|nappies)
  inconsolable:
    - hard|difficult|unable|impossible to (console|comfort|soothe)
  heavy bleeding:
    - dressing|dressings|bandage|bandages|towel|towels|gauze|clothes|clothing (is|are|was|were) (saturated|soaked|drenched) (with|in) blood
  prolonged seizure:
    - back[ -]to[ -]back (seizures|fits)
  reduced consciousness:
    - only opens (his|her) eyes (when|if|to)
    - opens (his|her) eyes only (when|if)
  unresponsive:
    - does|will not open (his|her) eyes or (answer|respond|speak)
  cannot speak full sentences:
    - only (say|speak|manage|get out) (a few|two or three|a couple of) words(?= between| at a| before)
  throat swelling:
    - airway (is|was|feels( like it is)?) (closing|swelling|tight)
  weak pulse:
    - pulse (is|was) barely there
  amputation:
    - finger|fingers|thumb|toe|toes (is|are) missing
  chest indrawing:
    - ribs (pulling|sucking)( in)?
  deep sighing breathing:
    - breathing|respirations|breaths (is|are|was|were) (deep and (fast|rapid)|(fast|rapid) and deep)
  coffee ground vomit:
    - thrown|threw|throwing up (\w+ ){0,4}like coffee
    - vomited|vomiting|vomit|vomitus|emesis (\w+ ){0,4}like coffee
  history of depression:
    - has (a |major )?depression(?= ?[.,;]|$| and\b)
    - significant|remarkable for depression
  # Words of a finding in another sense. The key is no finding, so they stay unread.
  other thing:
    - rise and fall
    - fall (and|or) (spring|winter)
    - spring|summer (and|or) fall
    - femoral|humeral|radial|fibular head(?! (tender|pain|is tender))
    - stress (tests?|testing|echo\w*)
    - hiv (tests?|testing|risk|status)(?! (is |was |came back )?(pos|neg|react))
    - hiv[ -](infected|positive) (partner|wife|husband)
    - as long as (he|she|i) (can|could)( not)? remember
    - trying|wants|needs|like to lose (\w+ )?weight
    - works|worked|working|employed (at|in) (an? |the )?nursing home
    - nervous system
    - valley fever
    - fall of (19|20)\d\d(?! ?(ft|feet|m\b))
    - german shepherd
    - blood gas(es)?
    - cervical|c5|c6|c7|c8 radiculopathy
    - cortisone|hydrocortisone|steroid (creams?|ointments?)
    - cortisone (injections?|shots?)
    - right|left[ -](handed|hand[ -]dominant)
    - he has (\w+ ){1,2}children(?= ?[.,]| and\b)
  normal:
    - negative|normal as well
  cancer:
    - ca((?<=renal ca)|(?<=colon ca)|(?<=breast ca)|(?<=lung ca)|(?<=prostate ca)|(?<=ovarian ca))
  died:
    - passed|passing away
    - died at( the)?( age)?( of)? \d\d(?= (with|of|from)\b)
  passive smoking:
    - smoking in the (home|house)
    - cigarette|tobacco smoke exposures?
  family:
    - maternal|paternal side( of (the |his |her )?family)?
  weight gain:
    - weight (is|has gone|went) up
  deny nocturia:
    - nocturia,? (x|times?) ?0(?![.\d-]\d)
  deny:
    - not felt(?= (feverish|sick|dizzy|faint|nause|short|breathless|light))
  family child:
    - one|two|three of (his|her|my) (children|kids)(?= (has|have|had|suffers?)\b)
  # An adverb, and no part of the body.
  sometimes:
    - back(?<!my back)(?<!his back)(?<!her back)(?<!the back)(?<!low back)(?<!er back)(?<!in back)(?<!of back)(?<!to back)(?<!hurt back)(?<!injured back)(?= (in (19|20)\d\d|(in|on) \d\d?/|in (january|february|march|april|june|july|august|\w+[mo]ber)\b|then\b|home\b))
  beers a day:
    - beers ?/ ?(day|night)
  poor fluid intake:
    - decreased|poor|reduced|minimal|little (p\.?o\.?|oral) intake
  # A risk of harm from oneself is a danger now, where other risks are only supposed.
  possible:
    - at|high risk of(?= (suicide|self[ -]?harm))
  index finger:
    - first|1st|second|2nd(,? (second|2nd))?,? (and|or|&) (second|2nd|third|3rd) (fingers|digits(?! of (\w+ ){1,2}f(oo|ee)t))
  multiple falls:
    - fell|fallen (down |over )?(twice|(two|three|four|five|six|several|many|multiple|[2-9]) times)
  weight loss:
    - weight (is|has gone|went) down
    - lost between \d+ and \d+ (pounds|lbs|kg)
