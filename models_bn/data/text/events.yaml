# Regular expressions for findings that are told as a story. They read lower-case text, and each
# starts with its possible first words and a space. Model-written.
# <..> is up to four words, <...> is the rest of a short sentence,
# and <....> reaches into the next sentences. The first two stop at a negation.
shorthand:
  <...>: '((?!\b(no|not|without|denie[sd]|but|never)\b)[^.;!?]){0,70}?\b'
  <....>: '(?s:.{0,160}?)(?<!no )(?<!not )(?<!denies )(?<!without )(?<!or )\b'
  <trunk>: (chest|abdomen|belly|stomach|back|flank|side|neck|throat|head|face|groin|thigh|ribs?)
  <vehicle>: (car|truck|bus|van|suv|train|vehicle|automobile|taxi|lorry|pickup|motorcycle|forklift|tractor)
  <chemical>: (bleach|cleaner|cleaning \w+|chemicals?|acid|lye|alkali|ammonia|solvent|detergent|cement|lime|antifreeze|pesticide|insecticide|gasoline|petrol|lamp oil|laundry pods?|pool \w+)
  <he>: (he|she|i)
  <very>: ((very|really|so|too|quite|extremely|increasingly|more|unusually|now|still|just|suddenly|getting|becoming) ){0,2}
  <..>: '((?!(no|not|without|denies|but)\b)[\w''-]+,? ){0,4}?'
  <cannot>: (can'?t|cannot|can not|couldn'?t|could not|unable to|won'?t|will not|would not|wouldn'?t)
  <his>: (his|her|my|their|the)
  <him>: (him|her|me)
  <self>: (my|him|her|them)sel(f|ves)
  <is>: (is|are|was|were|has been|have been|looks?|appears?|feels?|became|turned|went)
  <pills>: (pills?|tablets?|capsules?|medicines?|medications?|meds|vitamins?)
  <limb>: (arm|forearm|wrist|elbow|leg|ankle|thigh|finger|shin)
  <partner>: (boyfriend|husband|partner|ex|girlfriend|wife|stepfather)

events:
  severe_pain:
    - pain|ache <...>worst (ever|of (my|his|her) life)
  atopy:
    - his|her|my|has|have|significant|of|and|with allergies(?= ?[.,;]|$| (and|seem|have|including|when)\b)
  cardiac_arrest:
    - compressions (are |were )?(ongoing|in progress|started|underway|continu\w+)
    - doing|performing|started|began|receiving|received|getting|gave|giving|continuing|initiated (\w+ )?(cpr|compressions)
    - cpr (is |was )?(ongoing|underway|initiated|performed|begun|being \w+|by \w+)
    - shocked (\w+ ){0,2}(by|with) (an |the )?aed
    - is|found|remains (apneic|apnoeic)
    - no signs of life
    - got|regained|regains|achieved|with (a |his |her )?(pulse back|return of (spontaneous )?circulation|rosc)
    - without|no (a )?(palpable |detectable )?(pulse|heartbeat)(?= ?[.,;!]| and (is )?not breathing)(?! in| at| below)
    - in (v-?fib|ventricular fibrillation|asystole|pea|full arrest|cardiopulmonary arrest)
  unresponsive:
    - responds|responding|responsive|moans|moaning|groans|groaning|arousable|rouses|reacts (only )?to (deep )?(pain|painful stimul\w+|noxious stimul\w+)(?! (med|relief|killer))
    - not (respond|responding|responsive|react|reacting)((?= ?[.,;!”"]|$)| to (me|us|voice|verbal|pain(ful)? stim\w+|stimul\w+|<his> name))
    - only (moans|groans|grunts|responds|withdraws|flinches)(?! to (voice|his name|her name))
    - can't|cannot|couldn't|unable|not (to )?((wake|awaken|arouse|rouse) <him>|be (woken|awakened|aroused))
    - eyes (do not|don't|will not|won't) open to
    - is|and|with posturing
  reduced_consciousness:
    - responds|responding|responsive|rouses|opens ((his |her )?eyes )?(only )?to (loud )?(voice|verbal stimul\w+|shaking)
    - is|now|appears|very|and sleepy,? (and|but) (disoriented|confused|arousable|rousable)
    - keeps|kept|is (dozing|drifting|nodding) off
    - keeps|kept falling (back )?asleep
    - barely|hardly (moves|moving|responds|responding|opens <his> eyes|stirs|arousable|reacts)(?! air| <his> (\w+ )?(<limb>|hand|shoulder|knee|neck|foot))
    - difficult|hard|harder|slow to (keep <him> awake|wake|awaken|arouse)
    - found|is slumped
    - slumps|slumped (over|down|forward)
    - not|doesn't|won't|unable (to )?(open <his> eyes or )?follow(ing)? (simple )?commands
    - mumbles|mumbling|groans|moans (only )?(when|to|in response)
    - becoming|getting|growing <very>(sleepy|drowsy|tired and confused)(?! (in|during|after|at)\b)
  confusion:
    - not (acting|behaving) (right|normally|normal|appropriately|(like )?<self>)
    - not (know|recogni[sz]e) (where (he|she) is|what (day|year|month)|<his> (own )?name|me|us)
    - oriented|orientated (only to (person|self|name)|to (person|self|name) only|x ?[12])
    - keeps|kept (asking (what happened|the same)|repeating (<self>|the same))
    - not (know|recogni[sz]e) <his> (own )?(daughter|son|wife|husband|family|children|home|house)
    - doesn't|didn't|don't (know|recogni[sz]e) (where|what (day|year|month)|who|me|us|<his> (own )?(name|daughter|son|wife|husband|family))
    - acting|behaving|talking <very>(strange(ly)?|odd(ly)?|bizarre(ly)?|weird|funny|crazy|nonsense|out of (his|her) head)
    - not (been )?(<self>|(his|her) (usual|normal) self|as alert|making (any )?sense|thinking (straight|clearly))
    - isn't|wasn't|hasn't (been )?(acting (right|normal|like)|making (any )?sense|<self>)
    - change|changes|decline in (<his> )?(mental (status|state)|mentation|level of consciousness|alertness)
    - thinks|believes (that )?it is (19\d\d)
    - seems|is|was|appears <very>(dazed|out of it)
    - trouble|difficulty|unable|slow (to )?answer(ing)? (\w+ ){0,2}questions
    - found (\w+ ){0,2}wandering
    - keeps|kept asking (where|what happened|what day)
    - repeating|repeats (<self>|questions)
  cyanosis:
    - is|was|looks|appears|and (blue|dusky)(?= and| ?[.,;!”"]|$)(?<!black and blue)(?<!red and blue)
    - lips (and \w+ )?<is> (turning )?(blue|purple|dusky)
    - turned|turning|turns|went (\w+ and )?(blue|gray|grey|dusky)(?! and (purple|green|black))
    - blue|dusky|gray|grey around <his> (lips|mouth)
  floppy:
    - is|was|hangs|lying|lies (very |completely |pale and )?limp
    - who|he|she|baby|infant|child (is|was) (\w+ and )?flaccid
  respiratory_exhaustion:
    - speak|speaks|say|says|speaking|answer|answers (in )?(only )?(one|single|1)((-| or | to )(two|2))?[ -]words?
    - word|words at a time
    - too (tired|exhausted|breathless|short of breath) to (breathe|speak|talk|hold <his> head)
  respiratory_distress:
    - working|works (very |really )?hard to breathe
    - breathing|respirations <is> (very |rapid and |fast and )?labou?red
    - severe|severely|extreme|extremely (short(ness)? of breath|breathless(ness)?|dyspn\w+|sob|difficulty breathing)
    - using (his |her )?accessory muscles
    - struggling|fighting|gasping|straining|laboring|labouring (for (air|(<his> |each |every )?breath)|to (breathe|get (air|a breath)|catch <his> breath))
    - is|and|arrives (gasping|tripoding|in (a|the) tripod position)
    - speaking|speaks|talking|talks|speak (only )?in (short |brief )?(phrases|(two|three|2|3)([ -]+(to |or )?(three|four|3|4))?[ -]word)
    - labored|laboured (breathing|respirations)(?<!non-labored respirations)(?<!non-labored breathing)
    - ribs|chest (<is> )?(sucking|pulling|caving|sinking) in
  deep_breathing:
    - breathing (fast and |very )?deeply(?! (hurts|makes|causes|is))
  throat_swelling:
    - throat|tongue <..>(is|are|feels?) (like it('s| is) )?(closing|swelling|tight)
    - tongue|throat (and \w+ )?<is> <very>(huge|swollen|thick|twice)(?! and (red|sore))(?<!throat is swollen)
    - lump|tightness|swelling|closing (in|of) <his> (throat|tongue) <....>(ate|eating|stung|sting|allerg\w+|hives|dose)
  swallowing_difficulty:
    - will|would not swallow(?! (\w+ )?<pills>)
  sweating:
    - skin <is> (pale,? )?(and )?(cool|cold|pale),? (and )?(pale,? and )?(moist|damp|wet)
    - drenched|soaked|dripping|covered (in|with) (sweat|perspiration)
  light_headedness:
    - before (i|he|she) (pass(es)? out|faints?)
    - like (i|he|she)('m|'s| am| is| was) (going|about) to (pass out|faint)
  headache_thunderclap:
    - worst|horrible|terrible|severe|excruciating <..>headache,? (<..>)(ever|of <his> life|like nothing)
    - headache <..>(hit|came on|started|struck) (me )?(like a|all at once|out of nowhere|during (sex|intercourse))
    - never had (a|such a) (\w+ )?(headache|pain in <his> head) (like this|this bad|so bad)
    - headache|head <....>(like (being|someone|i was|<he> (was|got)) (hit|struck|kicked)|explo(ded|sion|ding)|worst (one |pain )?(ever|of <his> life|<he>('ve| has| have)? ever))
    - sudden|abrupt|suddenly <...>(severe|terrible|excruciating|intense|horrible|splitting|violent),? (\w+ ){0,2}headache
  neck_stiffness:
    - hurts|painful|pain|unable (to|when (i|he|she)) (bends?|flex(es)?) <his> neck
    - can't|cannot|unable|won't (to )?(touch|put|bring|bend) <his> (chin|neck)
  speech_difficulty:
    - words|speech <..>(make no sense|(do|does)(n't| not) make sense|(come|coming) out wrong|gibberish)
    - can't|cannot|couldn't|unable|trouble|difficulty (to )?(get(ting)?|find(ing)?) (<his> |the right )?words
    - suddenly <cannot> (speak|talk)
    - could|can not understand (<him>|what <he>|<his> speech)
    - couldn't|can't|cannot understand (<him>|what <he>|<his> speech)
    - speech (<is>|sounds|sounded) <very>(thick|jumbled|garbled|mumbled)
    - speech|talking <is> (funny|off|strange|odd|different)
  limb_weakness_one_side:
    - suddenly <cannot> (move|lift|use|raise) <his> (left|right) (arm|leg|side|hand)
    - left|right (arm|leg|side|hand)( and \w+)? (just |suddenly )?(hangs|went (limp|dead|weak)|is (limp|flaccid|dead|useless)|(won't|will not|wouldn't|would not) (work|move))
    - dragging|drags <his> (left |right )(leg|foot)
    - not|isn't|stopped (been )?(moving|using) <his> (left|right) side
  convulsing_now:
    - is|starts|begins|started|began (now )?(having a (\w+ )?seizure|to seize|convulsing)(?! (\w+ ){0,3}(ago|at home|yesterday|last))
    - seizure|seizing|jerking|convulsing|fitting <...>(has not|hasn't|won't|will not) stop(ped)?
    - continues|continuing|continued to (seize|convulse|have (\w+ )?seizure)
    - arrives|arriving|is|and (actively )?(seizing|convulsing)
    - in status epilepticus
    - is (\w+ and )?(twitching|jerking|shaking) <...>eyes rolled
  poisoning:
    - got|gotten|getting into <..>(<pills>|cleaner|cleaning \w+|bleach|chemicals|antifreeze)
    - found|caught <..>(playing with|eating|chewing|drinking|holding|with (an? )?(open|empty)) <..>(<pills>|pill bottle|bottle of \w+|cleaner|bleach)
    - pills|tablets|capsules ([\w']+,? ){0,4}?(are|were|is) (missing|unaccounted)
    - ate|swallowed|ingested|chewed (some|several|a few|an unknown (number|amount|quantity)|a handful|a bottle|half a bottle|\d\d+)( of)? <..><pills>
    - ate|swallowed|ingested|took (\w+ of )?(his|her|my) (grand\w+|mother|father|mom|dad)'?s <..><pills>
    - drank|swallowed|ingested <..>(bleach|cleaner|antifreeze|kerosene|lighter fluid|windshield \w+|rubbing alcohol|paint thinner|polish|weed ?killer|poison)
    - found|caught <...>(open|empty|spilled) (\w+ ){0,2}(pill (organi[sz]er|box|bottle|container|case)|<pills>|bottles? of (\w+ ){0,2}<pills>|(medicine|medication|prescription) bottles?)
    - empty (\w+ ){0,2}((pill|medicine|medication|prescription) (bottles?|containers?|packets?)|blister packs?)
    - took|taken|swallowed|ingested|ate|downed (all( of)?|the rest of|an? (whole|entire|full) \w+ of|a bunch of|a handful of|a lot of|too much|too many|a month's \w+ of|an unknown \w+ of) <..>(<pills>|tylenol|aspirin|insulin|antidepressants?)(?! as)
    - drank|drinking|swallowed|ingested|ate|eaten|bit <..>(<chemical>|rat poison|wild mushrooms?|mouthwash|nicotine|vape \w+|edibles?|gummies)
    - needle (still )?(in|hanging from|sticking out of) <his> arm
    - given|gave|received|after|responded (\w+ ){0,3}(narcan|naloxone)
    - took|taken|swallowed|ingested ["“]?((about|around|approximately|at least|maybe|over) )?([1-9]\d+|ten|twelve|fifteen|twenty|thirty|forty|fifty)["”]? (of )?(?!mg|mcg|units|ml|min|hours|days|steps)<..>(<pills>|tabs)
    - tabs|tab|pills|tablets|capsules (missing|unaccounted)
    - ate|eaten|swallowed|got (some |one |\d+ )?(of )?(<his> )?(grand\w+|mother|father|mom|mum|dad|nan\w*|sister|brother)'?s <..>(<pills>|tabs)
    - found|caught <..>(drinking|eating) (from )?an? (bottle|container|tube|box) of
    - bit|ate|swallowed|chewed|drank <..>(dishwasher|laundry|detergent) (pod|tablet|packet|capsule)s?
    - accidentally|mistakenly (took|taken|injected|gave|given|swallowed|drank|doubled) <...>(<pills>|insulin|doses?)
    - from|by|inhaled|inhaling|breathed|breathing (in )?(the )?(\w+ )?(fumes|chlorine|toxic gas)
    - took|ate|swallowed my (\w+ ){0,2}<pills> <....>(grand(mother|father|ma|pa)|mother|father) of
  suicidal_thoughts:
    - want|wants|wanted|wanting|going|thinking|thoughts|threatened|threatening|plans|urge|feel|feels (to|of|about|like) (kill|hurt|harm|hang|shoot)(ing)? <self>
    - end|ending|take|taking (it all|<his> (own )?life)
    - saving|stockpiling|hoarding|saved (up )?(<his> )?(\w+ )?<pills>
    - better off (dead|without <him>)
    - doesn't|don't|not want to (live|be alive|go on|wake up|be here anymore|be here any longer)
    - no|nothing (reason |point |left )?(to live|in living|in going on)
    - thinking|thought|thoughts|talking|talks|talked|wishes|wishing (a lot )?(about|of|for) (dying|death|ending (it|things)|not being (here|alive))
    - don't|doesn't|not|can't|cannot (trust <self>|keep <self> safe|contract for safety|go on (like this|anymore|living))
    - afraid|scared|worried <..>(might|will|may|going to) (hurt|harm|kill) <self>
    - giving|gave|given away (all )?(of )?<his> (belongings|possessions|things)
    - wanted|wants|want|wishes|wish to die
  self_harm:
    - cut|cutting|slashed|slit|burned|stabbed (<self>|<his> (\w+ )?(wrists?|arms?|throat|neck)) <..>(on purpose|deliberately|intentionally)
    - fresh|multiple|superficial|several (\w+ )?(cuts|lacerations|slashes) (on|to|across) (<his>|both) (\w+ )?(wrists?|forearms|arms)
    - cut|cutting|slashed|slashing|slit (<his>|both) (\w+ )?wrists? with an? (razor|blade|box cutter)
  thoughts_of_harming_others:
    - want|wants|going|threatened|threatening|threatens|plans to (kill|shoot|stab|hurt) (someone|somebody|people|others|everyone|<his> (\w+ )?(boss|wife|husband|family|mother|father|neighbou?r|baby|children|teacher|<partner>))
  delusions:
    - government|fbi|cia|aliens|people|they|neighbors|neighbours|someone (is|are) (after|following|spying on|watching|poisoning|controlling|trying to (kill|poison)) <him>
    - says|believes|thinks|claims|screaming|convinced|insists <...>(is (god|jesus|the (devil|messiah))|are (devils|demons)|implanted a|chip in <his>|reading <his> (mind|thoughts)|out to get <him>)
    - chosen|sent|mission to save the world
    - bizarre|paranoid|grandiose|psychotic (\w+ )?(behaviou?r|statements|thoughts|ideas|thinking)
    - barricaded|barricading <self>
    - sending|send|sends|beaming <him> (\w+ )?(messages|signals) through
  agitation:
    - is|was|and|began|started (shouting|yelling|screaming|ranting) (at|that|about|incoherently)
  severe_distress:
    - standing|walking|running|wandering|lying (in|into) (the middle of )?(the )?(traffic|highway|freeway)
    - crying|sobbing|screaming|shaking (\w+ )?(uncontrollably|hysterically)
    - directing|blocking|dodging traffic
    - running|walking|wandering|found|standing <..>(naked|nude)
    - sobbing|crying|wailing <...>(cannot|can't|unable to) (answer|speak|talk|be calmed)
  abuse_concern:
    - boyfriend|husband|partner|girlfriend|wife|stepfather (\w+ )?(did (it|this)|(hit|beat|punched|kicked|choked|pushed|slapped|threw|attacked) <him>(?! (\w+ )?(head|knee|toe|elbow|hand|foot)))
    - afraid|scared|unsafe|frightened (to go|at|of going) home
    - said|says|threatened|threatens <..>(would|will|to) kill <him>
  sexual_assault:
    - forced (<him> to have sex|<self> on <him>)
    - drugged|roofied <....>(underwear|undressed|naked|sex)
    - woke|awoke <...>(without <his> (clothes|underwear|pants)|undressed)
  penetrating_injury:
    - shot (\w+ )?in the (\w+ )?(chest|abdomen|belly|stomach|back|head|neck|face|groin)
    - knifed|stabbed|shot|impaled|speared|gored (\w+ ){0,2}(in|through) <his> <...><trunk>
    - knife|rod|pole|rebar|arrow|branch|stick|screwdriver|nail|spike|pencil <...>(sticking out of|protruding from|embedded in|lodged in|went (in|into|through)) <his> (\w+ ){0,2}(chest|abdomen|belly|back|neck|head|skull|groin)
    - bullet|bullets|buckshot|pellet (holes?|wounds?|entered|lodged|went)
    - entrance|exit|entry wounds?
    - nail|knife|arrow|blade|screwdriver|rod <...>(in|into) <his> (chest|abdomen|neck|skull)
  neck_injury:
    - stabbed|shot|slashed (\w+ )?in the <..>(neck|throat)
    - tackle|tackled|dove|dived|landed|fell|hit|speared <..>(head[ -]?first|on <his> (neck|head and neck))
    - on|in (a |full )?(backboard|spinal (precautions|immobili[sz]ation)) <....>neck pain
    - hit|struck|kicked|punched|clotheslined (\w+ )?(in|across) <his> (throat|neck)
  chest_injury:
    - stabbed|shot|kicked|struck (\w+ )?in the <..>chest
    - gunshot|stab|gsw|knife (wounds? )?to (<his> )?<..>chest
    - knifed|stabbed|shot|impaled (\w+ ){0,2}(in|through) <his> <...>chest
  deformity:
    - arm|forearm|wrist|leg|ankle|thigh|finger <is> (obviously |visibly |clearly )?(bent|crooked|misshapen|pointing the wrong way)
  cold_pulseless_limb:
    - fingers|toes|hand|foot <is> (\w+,? ){0,2}((pale|blue|dusky|white),? (and )?(cold|cool)|(cold|cool),? (and )?(pale|blue|dusky|white))(?! (in|when|on)\b)
    - can't|cannot|unable|couldn't|no (to )?((find|feel|palpate|detect|doppler) )?(an? |any )?(\w+ )?pulses? (in|at|below) <his> (\w+ )?(foot|leg|wrist|hand|arm|ankle)
    - leg|arm|foot suddenly <...>(cold|white|pale|blue)
    - blue (leg|foot)
    - leg|foot <is> (turning )?blue
    - hand|foot|leg|arm <..>(turned|gone|went) (white|blue|purple) (since|suddenly|and cold)
    - cold,? (and )?(white|pale|blue|mottled),? (and )?((painful|numb|left|right),? ){1,2}(leg|foot|arm|hand)
    - cold,? (and )?(white|blue),? (leg|foot|arm|hand)
  inhaler_not_helping:
    - unresponsive|refractory to (his |her |my |the )?(salbutamol|albuterol|ventolin|inhalers?|reliever|nebs?|nebuli[sz]ers?|bronchodilators?)
    - not (responding|responsive) to (his |her |my |the )?(salbutamol|albuterol|ventolin|inhalers?|reliever|nebs?|nebuli[sz]ers?|bronchodilators?)
  pulled_arm:
    - pulled|yanked|swung|swinging|lifted|jerked|grabbed (him|her|the child) (up |along |around )?by (<his>|one) (\w+ )?(arms?|wrists?|hands?)
  burn:
    - hot|boiling (oil|water|grease|fat|soup|coffee|tea) (splashed|spilled|spilt|splattered) (on|onto|over)
    - spilled|spilt|splashed|poured|pulled|knocked|tipped <..>(of )?(boiling|scalding|hot) (water|oil|grease|coffee|tea|soup)
    - pulled|knocked|spilled|tipped|dumped <..>(pot|pan|kettle|cup|fryer) of (boiling|hot|scalding)
  wound:
    - cut|sliced <self> (\w+ )?(with|on|while|shaving|slicing|cooking)
    - cut|cuts|gash|laceration (on|to|over|above|across|under|below) (<his>|one)
    - inch|cm|centimeter|centimetre|gaping|small|large|jagged|long (\w+ )?cut
    - cut|sliced|gashed|split|nicked (open )?(<his>) (\w+ ){0,2}(hand|palm|finger|thumb|arm|forearm|leg|shin|knee|foot|toe|head|forehead|scalp|chin|lip|eyebrow)
    - scalp|facial|forehead lacerations?
  needlestick:
    - stuck|pricked|poked|jabbed (<self> |<his> \w+ )?(with|by|on) an? (\w+ )?(needle|syringe|scalpel)
  bleeding_after_throat_surgery:
    - tonsils|tonsillectomy [^.]{0,60}?((spitting|coughing|throwing|vomiting)( up)? (\w+ ){0,2}blood|(is|started|now) bleeding)
    - tonsils|tonsillectomy|adenoids (were |was )?(out|removed|taken out|\w+ (\w+ )?days ago|last week) <....>(blood|bleeding)
    - pod|post|after|p <...>(t ?& ?a|tonsillectomy|adenoidectomy) <...>(blood|bleed\w*)
  polyuria:
    - urinating|peeing (constantly|large amounts)
  thirst:
    - drinking (and (urinating|peeing) )?(constantly|gallons)
  unable_to_drink:
    - refuses|refusing (to drink|all fluids)
  prescription_request:
    - lost|forgot|left <his> (\w+ ){0,2}(<pills>|inhaler|prescription)(?= at| in| on| and| when| while| ?[.,;”"]|$)(?! (this|last) (morning|night))
    - out of <his> (\w+ ){0,3}(<pills>|inhaler|prescription)
  assisted_breathing:
    - breathing|endotracheal|et|ett tube (is )?(in place|placed|inserted)
    - assisting|assist|assisted|supporting|ventilating (<his> )?(breathing|respirations|ventilations?)
    - being (bagged|ventilated)
    - agonal|gasping|ineffective|occasional (\w+ )?(respirations|breaths|breathing)
    - unable|failed|attempted (to )?((secure|establish|maintain) (an|<his>) airway|intubat\w+)
  airway_blocked:
    - choking|choked <...>(<cannot> (speak|talk|cough|cry|make a sound)|turning blue)
    - can't|cannot|unable (to )?make (any|a) (noise|sound)
  apnoea:
    - pauses|gaps in (<his> )?breathing
    - stops|stopped|quit|quits breathing
  slow_breathing:
    - breathing|respirations|breaths <is> <very>(slow|shallow)
    - slow|shallow (and \w+ )?(respirations|breathing|breaths)
  breathlessness:
    - can't|cannot|couldn't|hardly|barely (get|catch) (any |enough |<his> )?(air|breath)
  stridor:
    - pitched|crowing|squeaking (noise|sound)s? <...>(breath\w*|inhal\w+|inspiration)
  lip_swelling:
    - lips|lip (and \w+ )?<is> <very>(huge|puffy|swelling)
  pallor:
    - is|looks|appears|and|was (as )?(white as a (sheet|ghost)|gray|grey|pasty)
  mottled_skin:
    - skin|legs|extremities <is> (\w+,? ){0,2}(and )?(blotchy and cold|marbled)
  weak_pulse:
    - pulse|pulses <is> (\w+,? ){0,2}(and )?(thready|barely palpable|faint)
  hypotension:
    - unable|cannot|can't|couldn't (to )?(get|obtain|palpate|hear) a (blood pressure|bp)
    - no|without (obtainable|measurable|palpable|detectable|recordable) (blood pressure|bp)
    - in (anaphylactic|septic|hypovola?emic|cardiogenic|ha?emorrhagic) shock
    - requiring|needing|needs|receiving <..>(fluid resuscitation|pressors|vasopressors|massive transfusion)
  chest_pain:
    - pointing|points|clutching|clutches|holding|grabbing|grabbed|clutched|rubbing (to |at )?<his> (chest|breastbone|sternum)
    - burning|ache|aching|heaviness|squeezing|discomfort|fullness in <his> chest<....>(stent|bypass|angina|heart attack)
    - stent|stents|bypass|angina <....>(burning|ache|aching|heaviness|squeezing|fullness) in <his> chest
    - points|pointing|pointed to (the )?(middle|center|centre|left side) of <his> chest
  chest_pain_pressure:
    - elephant|weight|someone|somebody|bricks|vise|vice|band|belt <...>(sitting on me|(on|around|across|squeezing) <his> chest)
    - chest (<is>|has felt) <very>(heavy|squeezed|crushed)
  heart_device_alarm:
    - defibrillator|icd|aicd <...>(went off|gone off|going off|fired|firing|fires|shocked|shocking|discharged)
    - shocked|shocks|shock|jolt|jolts <...>(defibrillator|icd|aicd)
  fainting:
    - until|then|and|when <he> (blacked|passed) out
    - woke|came (up |to )on the (\w+ )?(floor|ground)
  fainting_on_exertion:
    - collapsed|fainted|passed|syncope (out )?(while|during|at|in) (\w+ ){0,2}(running|practice|playing|exercis\w+|sprint\w*|race|game|swimming|treadmill)
  facial_droop:
    - face|mouth|smile <...>(crooked|lopsided|uneven|sagging|twisted|pulled to)
  sudden_vision_loss:
    - suddenly|woke <...>(<cannot> see|went (blind|black|dark))
    - can't|cannot|unable (to )?see (anything )?(out of|from|with|in) (<his>|one) (\w+ )?eye
  seizure_prolonged:
    - three|four|five|3|4|5|several|multiple|repeated (\w+ )?seizures(?! (a|per|in the (past|last)) (year|month))
  post_ictal:
    - seizure|seizures|seized|convulsion <....>((is|remains|still|now) (\w+ )?(sleepy|groggy|not (back to|<self>|fully awake)))
  head_injury_knocked_out:
    - head <....>(was out (cold )?for|knocked (<him> )?(out|unconscious)|lost consciousness|blacked out)
  vomiting_persistent:
    - vomited|vomiting|thrown|threw (up )?([3-9]|\d\d|three|four|five|six|seven|eight|ten|several|multiple|many) times(?! (a|per|last) (week|month))
  amnesia:
    - not|doesn't|can't|cannot|didn't (remember|recall) (what happened|the (accident|fall|crash|hit|event|incident|game)|how <he>|anything)
  pupil_fixed:
    - pupil|pupils (is|are) (\w+ and )?(blown|fixed|non-?reactive|unreactive)
  swallowed_battery:
    - swallowed|ate|ingested|eaten <...>(batter(y|ies)|magnets)
  chemical_in_eye:
    - splashed|splash|sprayed|squirted|got|splattered|exploded <...><chemical> <...>(eyes?|face)
    - bleach|cleaner|chemical|chemicals|acid|lye|ammonia|solvent|cement|lime <...>(in|into) (<his>|both|one) (\w+ )?eyes?
    - plaster|cement|lime|mortar (dust |powder )?(in|into) <..>eyes?
    - battery exploded in <his> (face|eyes?)
  smoke_inhalation:
    - pulled|rescued|trapped|carried|escaped|removed <...>(burning (\w+ )?(house|building|apartment|home|car|room|trailer|vehicle)|(house|building|apartment|structure) fire)
  burn_major:
    - burns|burn|burned|burnt <...>([2-9]\d|1[05]) ?(%|percent)
    - clothes|clothing|shirt|nightgown|robe|pants (\w+ )?(caught|catching) (on )?fire
    - burns|burned|burnt|scalded|blistered|blistering|blisters <...>(over|covering|to|on) (<his>|both) (\w+ )?(chest|back|abdomen|trunk|torso|legs),? (and )?(<his> |both )?(chest|abdomen|back|arms|legs|neck)
    - pants|clothes|shirt|clothing <...>(ignited|caught fire|on fire|in flames)
  electric_injury:
    - electric shock (from|off|at work|while (fixing|wiring|changing|using))
    - struck|hit by lightning
    - touched|contacted|grabbed|hit|bit <..>((power|high[ -]voltage|live|electrical) (line|wire|cable|cord))
    - volt|volts (shock|line|wire|current)
  drowning:
    - found|pulled|rescued <...>(bottom of (the|a) (\w+ )?pool|face[ -]?down in|under ?water|(from|out of) (the|a) (\w+ )?(lake|river|pond|ocean|surf))
  strangulation:
    - hands|belt|rope|cord|arm (\w+ )?around <his> (neck|throat)
    - found hanging
    - tried|attempted to (hang|strangle|choke) (<self>|<him>)
  amputation:
    - arm|leg|hand|foot|thumb|finger|fingers|it (is|was|were|are|has been|got) (\w+ )?(torn|ripped|cut|sliced|chopped|blown|sawed) off
    - cut|sliced|chopped|sawed|tore|blew (off )(<his>|two|three|four|\d) (\w+ )?(arm|leg|hand|foot|thumb|fingers?)
    - took|taken|lopped off <his> (\w+ )?(arm|leg|hand|foot|thumb|fingers?)
    - thumb|finger|fingers|hand|ear <....>in a (bag|cup|cooler) (of|on|with) ice
    - hanging|attached|dangling (on |only )?by (a |the )?(\w+ of )?(skin|thread|flap)
  heavy_bleeding:
    - is|still|and|was (spurting|gushing|pumping blood|hemorrhaging|haemorrhaging)
    - blood (is |was )?(pouring|squirting|spraying|everywhere)
    - large|huge (pool|puddle) of blood
    - coughed|coughing|coughs <..>(cup|cupful|mouthfuls?|large amounts?) of (\w+ ){0,2}blood
  vomiting_blood:
    - vomiting|vomited|vomits|throwing|threw|thrown|emesis ((?!(and|or|no|not|without|but)\b)\w+ ){0,7}(blood|coffee[ -]grounds?)(?! (sugar|pressure|work|test|glucose|thinner))(?<!any blood)(?! in (<his> )?(stool|urine))
  rectal_bleeding_heavy:
    - toilet (bowl )?(was |is )?(full of|filled with) (\w+ ){0,2}(blood|clots)
    - large|copious (amounts? of )?(\w+ ){0,2}(blood|bloody|maroon) (stools?|bowel movements?|(from|per) (<his> )?rectum)
  vaginal_spotting:
    - some|little|minimal|only|just|slight (\w+ )?spotting
  high_risk_mechanism:
    - thrown|ejected|launched|dragged (about |over |approximately )?(\d+ (feet|ft|yards|meters|metres)|from <his> <vehicle>|off (<his>|an?) (motorcycle|atv|horse|snowmobile))
    - hit|struck|clipped|pinned|run (over |down )?by an? (\w+ ){0,2}<vehicle>
    - crash|crashed|collision|accident|mvc|mva|hit|struck|lost <...>([4-9]\d|1\d\d) ?(mph|miles (an|per) hour)
    - going|traveling|travelling|driving (at )?(about |over |approximately )?([4-9]\d|1\d\d) ?(mph|miles (an|per) hour)
    - car|truck|suv|vehicle|van|atv (\w+ ){0,2}(rolled|flipped|overturned)
    - fell|fallen|jumped|tumbled <..>((off|from|out of|through) (an?|<his>) (\w+[ -]){0,2}(roof|balcony|window|scaffold\w*|bridge|overpass|cliff|tree ?stand|skylight)|down (an? (entire|full|whole) flight|(1\d|ten|twelve|fifteen) (\w+ )?(stairs|steps)))
    - jaws of life
  crush_injury:
    - pinned|trapped|crushed|buried (\w+ )?(under|beneath|underneath|against)
    - caught|pulled|trapped|stuck (in|into) an? (\w+ ){0,2}(press|auger|rollers?|conveyor|baler|shredder|grinder)
  back_pain_tearing:
    - ripping|tearing <...>(back|shoulder blades)
  abdominal_mass_pulsatile:
    - pulsating|pulsing|throbbing (\w+ )?(mass|lump|bulge) <...>(abdomen|belly|stomach)
  rigid_abdomen:
    - abdomen|belly|stomach <is> <...>(rigid|hard as a|rock[ -]hard|board-?like)
    - abdomen|belly <is> <very>hard
  testicular_pain:
    - pain|hurts|hurt|ache <...>(scrotum|testicles?|testis)
  priapism:
    - erection <...>(hours|won't go|will not go|since)
  suicidal_intent:
    - suicide|goodbye|farewell (note|letter|message|text)s?
    - threatening|threatened|going|tried|trying|attempted|plans|planning|about to (jump (off|from|in front)|kill <self>|shoot <self>|end (it|<his> life)|overdose)
    - gun to <his> (own )?head
  violent_behaviour:
    - punching|kicking|smashing|hitting|throwing|breaking|trashing|swinging (at )?(<his> )?(walls?|doors?|furniture|windows|staff|nurses|police|officers|people|chairs)
    - waving|wielding|swinging|threatening|threatened|chasing <..>(knife|gun|bat|weapon|machete)
    - took|takes|required|needed (\w+ ){1,3}to (restrain|subdue|hold <him> down)
    - fighting|fought|thrashing|straining|struggling (against |with )?(the )?(handcuffs|restraints|police|officers|staff|medics|security)
    - yelling|screaming|cursing|swearing|shouting <...>(spitting|kicking|punching|biting|threat\w+)
  hallucinations:
    - talking|talks|responding to (people|someone|things|voices) (who|that) (are|is)(n't| not) there
    - picking|swatting|grabbing at (\w+ )?(bugs|things|the air|insects|spiders)
    - bugs|things|people|spiders|insects (that|who) (are|were)(n't| not) there
  command_hallucinations:
    - voices|voice (\w+ ){0,4}(telling|tell|tells|told) <him> to
  lethargic_child:
    - baby|infant|toddler|child|newborn <...>(listless|limp(?! on| since| when)|won't wake|hard to wake|not waking|just lies there|weak cry)(?<!a limp)
  birth_imminent:
    - baby|head is (coming|crowning|visible|showing)
    - need|needs|urge|have|has|wants to push
  cord_prolapse:
    - cord <...>(hanging|protruding|sticking out|visible|between <his> legs)
  recent_birth:
    - has|have|with (a|her) (newborn (son|daughter)|(newborn|new baby) at home)
    - delivered|had (a |her |my )?(\w+ )?(baby|twins|c-section|cesarean) (\w+ ){1,2}(days?|weeks?) ago
  missed_dialysis:
    - dialysis (\w+ ){0,2}(did not|didn't|has not|hasn't) (go|gone|been|attend|attended|make it)( to)? (\w+ ){0,3}(sessions?|treatments?|runs?)
    - missed|skipped|missing <...>(dialysis|hemodialysis|haemodialysis)
  chemotherapy:
    - round|rounds|cycle|course of (treatment|therapy|infusions?) for (\w+ ){0,2}(cancer|leuka?emia|lymphoma|myeloma)
    - being|undergoing|receiving|getting|in|on (treated|treatment) for (\w+ ){0,2}(cancer|leuka?emia|lymphoma|myeloma)
  anticoagulants:
    - thin|thins|thinning <his> blood
  very_high_glucose:
    - meter|glucometer (says|said|reads|read|is reading|shows|showed) ["“']?(hi|high)
  rash_non_blanching:
    - purple|purplish (\w+ )?(spots|dots|blotches|rash)
    - spots|rash|dots (that |which )?(do|does|did|will|wo)(n't| not) (blanch|fade|disappear)
  urinary_incontinence:
    - wet|wetting <self>
    - lost|losing|loss (of )?control of <his> (bladder|urine)
  limb_weakness_both_legs:
    - can't|cannot|unable (to )?(move|feel) (<his>|either|both) legs
  high_pressure_injection:
    - paint|grease|pressure|hydraulic (spray )?(gun|sprayer|washer|line|hose) <....>(inject\w*|into <his> (\w+ )?(finger|hand|thumb|palm))
  painful_urination:
    - burns|stings|hurts|burning (\w+ )?(when|every time|whenever) <he> (go(es)?(?! (up|down|out|to (bed|sleep|work)))|urinates?|pees?|voids?)
  black_skin:
    - toes|toe|fingers|finger (is|are|has|have) (turned |turning |gone )?black(?! and)
    - black toes
  eye_injury_penetrating:
    - nail|wire|metal|glass|pencil|dart|pellet (\w+ ){0,3}(in|into) (<his> )?(\w+ )?eye(?! ?(lid|brow))
    - hammering|chiselling|chiseling <....>(eye|vision|fb sensation)
  back_pain:
    - strained|pulled|threw|tweaked|wrenched (out )?(a muscle in )?<his> (\w+ )?back
  silent_chest:
    - no|barely|hardly (any )?(breath sounds|air (movement|entry))(?! (on|in|over|at) )
  slow_capillary_refill:
    - refill|crt (time )?(is |of |was )?(> ?|over |greater than )?([3-9]|three|four|five) ?(s|sec\w*)
  cast_check:
    - cast|splint (was )?(put on|applied|placed|is too tight|feels (too )?tight)
  skin_redness_spreading:
    - red|redness <...>(doubled|spreading|getting bigger|moving up|creeping)
  abdominal_injury:
    - struck|hit|kicked|punched|kneed|jabbed|caught (<him> )?in <his> (\w+ ){0,2}(stomach|belly|abdomen)
  trismus:
    - hard|difficult|unable|can't|cannot|barely (to )?(fully )?open <his> (mouth|jaw)
  vaginal_discharge:
    - vaginal <...>discharge
  urinary_frequency:
    - urinate|urinating|pee|peeing|void|voiding (every (\w+ )?(minutes|hour)|a lot|all the time|more often)
    - dysuria (and |with |& |\+ )(urgency,? (and )?)?frequency
  leg_injury:
    - broke|stubbed|jammed|banged|smashed|injured|hurt <his> (\w+ ){0,2}(toes?|foot|ankle|knee|shin)
  hand_injury:
    - broke|jammed|banged|smashed|slammed|injured|hurt|caught|pinched <his> (\w+ ){0,2}(fingers?|thumb|hand)
    - closed|shut|crushed|stapled|struck|hit <his> (\w+ ){0,2}(fingers?|thumb|hand) (in|with|on)
  mouth_floor_swelling:
    - swelling|swollen under (<his> )?(jaw|tongue|chin) <....>(swallow|drool\w*|spit)
  carbon_monoxide_exposure:
    - family|everyone|whole|household <...>headaches? <...>(heater|furnace|boiler|generator|stove|fire)
    - heater|furnace|boiler|generator <...>(family|everyone|others) <...>(headaches?|sick|dizzy)
  photophobia:
    - wants|asks|asking <..>lights (off|turned off|dimmed)
  hiv:
    - with|has|of aids(?! for| in| to)
  poor_feeding:
    - not|isn't|hasn't (been )?(nursing|taking <his> (bottles?|formula|feeds))
  visual_field_loss:
    - part|half of <his> (vision|sight) (is|has|went) (missing|gone|black|dark)
  coronary_disease:
    - stent|stents (was |were )?(placed|put in) (last|\w+ (days|weeks))
  wound_puncture:
    - stepped on (an? |some |a piece of )?(\w+ )?(glass|nail|tack|needle|thorn)
  sexual_health_check:
    - treated|positive|diagnosed (for|with) (chlamydia|gonorrhea|gonorrhoea|an st[di]) <...>(checked|tested)
  headache:
    - all (have|has|with) headaches
  hyphaema:
    - blood <..>(in front of|over|across) the (iris|pupil)
  vision_loss:
    - only (see|sees|make out) (light|shadows|shapes)
  open_fracture:
    - bone|bones (is |are |was )?(sticking|poking|protruding|showing|exposed|visible)
    - see (\w+ and )?(the )?bone
  head_injury:
    - fell|rolled|dropped <....>(swelling|lump|bump|hematoma|haematoma|goose egg) (on|over|to) (the \w+ of )?<his> (head|scalp|forehead)
  object_in_ear_or_nose:
    - put|stuck|pushed|shoved|placed (an?|some) (\w+ ){1,3}(in|into|up) <his> (\w+ )?(ear|nose|nostril)
  rash:
    - has|have|got|with poison (ivy|oak|sumac)
  allergic_reaction:
    - anaphylactic shock
  tachycardia_extreme:
    - in (svt|supraventricular tachycardia|v-?tach|ventricular tachycardia)
  bruising:
    - multiple|several|many|unexplained (\w+ )?bruises
  runny_nose:
    - with a cold(?= ?[.;]|$)
  ear_pain:
    - with|has|have (an|another) ear infection
  writhing:
    - pain|colic <...>(unable to|can't|cannot) (sit|lie|keep|hold) still
  cancer:
    - with|has|have|having (acute |chronic )?(\w+ )?(leuka?emia|lymphoma|myeloma)
  weak_immunity:
    - with|has|have|having (acute |chronic )?(\w+ )?(leuka?emia|lymphoma|myeloma)
  labour:
    - pains|cramps|contractions <...>minutes apart
  black_stools:
    - black (\w+ )?(diarrhea|diarrhoea|bowel movements?)
