# General symptoms and the course of the illness.
# Background rates and measured limits are model-estimated. A follow-up's rate is given its parent.
findings:
  duration:
    {label: Duration, question: "How long has this illness been going on?",
     synonyms: [length of illness, time since onset],
     values: {
       hours: [Under a day, since this morning, since last night, a few hours, started today],
       days: [1 to 6 days, since yesterday, a few days, several days, a couple of days],
       weeks: [1 to 4 weeks, a few weeks, several weeks, a fortnight, since last week],
       months: [1 to 12 months, a few months, several months, for months],
       years: [A year or more, for years, several years, many years, lifelong, since childhood]}}
  onset:
    {label: Onset, question: "Did this illness start suddenly or gradually?",
     synonyms: [speed of onset, mode of onset],
     values: {
       sudden: [Sudden, suddenly, sudden onset, abrupt, abruptly, acute onset, out of the blue],
       gradual: [Gradual, gradually, gradual onset, insidious, came on slowly, crept up]}}
  fever:
    {label: Fever, question: "Is there a fever?", kind: history, group: feverish, background: 0.12,
     complaint: true, measured: "temperature_c >= 38",
     synonyms: [pyrexia, febrile, feverish, high temperature, raised temperature,
       running a temperature, burning up, pyrexial, low-grade fever, feeling hot, hot and feverish,
       temperature spikes, hot to the touch all over, slight temperature, evening temperature,
       fluctuating temperature, subfebrile]}
  high_fever:
    {label: High fever (39 °C or more), question: "Has the temperature reached 39 °C or more?",
     kind: history, parent: fever, background: 0.25, measured: "temperature_c >= 39",
     synonyms: [high fever, high-grade fever, hyperpyrexia, very high temperature, spiking fever,
       hyperthermia]}
  fever_prolonged:
    {label: Fever for five days or more, question: "Has the fever lasted five days or more?",
     kind: history, parent: fever, background: 0.1,
     synonyms: [prolonged fever, persistent fever, fever of unknown origin, PUO, FUO,
       stepladder fever, ongoing fever]}
  fever_periodic:
    {label: Fever that comes in bouts, question: "Does the fever come and go in bouts?",
     kind: history, parent: fever, background: 0.1,
     synonyms: [intermittent fever, cyclical fever, recurrent fever, swinging fever,
       relapsing fever, periodic fever, fever every other day, undulant fever, evening fevers,
       fever spikes, fever every 48 hours, fever in the afternoon, tertian fever, remittent fever,
       paroxysms of fever, Pel-Ebstein, shivering followed by fever]}
  chills:
    {label: Chills, question: "Are there chills?", kind: history, group: feverish, background: 0.07,
     synonyms: [shivering, shivers, shivery, hot and cold, feeling chilly, chilliness,
       goose bumps with fever]}
  rigors:
    {label: Rigors, question: "Are there bouts of violent shaking with the chills?", kind: history,
     parent: chills, background: 0.2,
     synonyms: [shaking chills, teeth chattering, uncontrollable shivering, violent chills,
       violent shivering, severe chills, severe shivering, shakes with chills, shakes with fever]}
  fatigue:
    {label: Fatigue, question: "Is there unusual tiredness?", kind: history, group: unwell,
     background: 0.2, complaint: true,
     synonyms: [tired, tiredness, exhausted, exhaustion, fatigued, low energy, lack of energy,
       no energy, worn out, lassitude, lethargy, easy fatigability, fatigues easily, no stamina,
       sluggishness, low stamina, lacks vitality, little energy, little stamina, little vitality,
       dwindling energy, not much energy]}
  fatigue_post_exertional:
    {label: Exhausted for days after effort,
     question: "Does small effort bring a day or more of exhaustion?", kind: history,
     parent: fatigue, background: 0.04,
     synonyms: [post-exertional malaise, crashes after activity, exhausted for days after,
       bedridden for days after, fatigue worse after minimal exertion,
       fatigue following minimal exertion]}
  malaise:
    {label: Feeling generally unwell, question: "Is there a general feeling of being unwell?",
     kind: history, group: unwell, background: 0.18, complaint: true,
     synonyms: [malaise, unwell, feeling ill, run down, off colour, under the weather,
       flu-like symptoms, flu-like illness, feeling poorly, feeling awful, feel rotten, ill feeling,
       not feeling well, does not feel well, feels lousy, feeling bad, feels as if she has flu,
       feels like flu, flu-ish, influenza-like, out of sorts, generally ill,
       constitutional symptoms, prodrome]}
  general_weakness:
    {label: General weakness, question: "Is there weakness all over?", kind: history, group: unwell,
     background: 0.07, complaint: true,
     synonyms: [generalised weakness, generalized weakness, feels weak, weakness, asthenia,
       muscle weakness, off legs, dwindling strength, debility, feeble]}
  weight_loss:
    {label: Weight loss, question: "Has weight been lost without trying?", kind: history,
     background: 0.03, complaint: true,
     synonyms: [losing weight, lost weight, unintentional weight loss, clothes are loose,
       getting thinner, lost kilos, dropped kilos, clothes are looser, clothes no longer fit,
       trousers are loose, pants are loose, clothes less tight, weight has dropped,
       weight has fallen, shed kilos, become thinner, slimmer, dropped a dress size,
       trousers hang off, trousers are baggy, trousers too big, trousers falling off,
       clothes hang off, clothes are baggy, clothes falling off, pants hang off, pants are baggy,
       pants too big, pants falling off, jeans hang off, jeans are baggy, jeans too big,
       jeans falling off, dresses hang off, dresses are baggy, dresses falling off, becoming thin,
       becoming thinner, becoming gaunt, becoming skinny, became thin, became thinner, became gaunt,
       became skinny, looks thinner, looks gaunt, looks skinny, kilos lighter, tighten his belt,
       belt notches, lost a stone, wasting away]}
  weight_gain:
    {label: Weight gain, question: "Has there been unexpected weight gain?", kind: history,
     background: 0.025,
     synonyms: [gaining weight, gained weight, put on weight, gained kilos, increased weight,
       put on kilos, getting heavier, clothes are tighter, weight has gone up, piling on weight,
       piling on kilos, kilos heavier, become fatter, became fatter, getting fatter,
       outgrown his clothes, difficulty losing weight, unable to lose weight]}
  appetite_loss:
    {label: Loss of appetite, question: "Is the appetite poor?", kind: history, background: 0.1,
     synonyms: [anorexia, poor appetite, decreased appetite, reduced appetite, no appetite,
       off food, not hungry, not eating, not feeling like eating, eating less, does not want to eat,
       no desire to eat, refuses food, off his feeds, anorexic, not interested in food,
       no interest in food, cannot face food, cannot face breakfast, cannot face dinner,
       cannot face meat, gone off breakfast, gone off meat, aversion to food, aversion to breakfast,
       aversion to dinner, aversion to meat, turns down breakfast, turns down meat,
       picks at breakfast, picks at meat, refused breakfast, refused dinner, refused meat,
       appetite is gone, appetite has gone, appetite suppressed, hardly eats, inappetence]}
  increased_appetite:
    {label: Increased appetite, question: "Is the appetite greater than usual?", kind: history,
     background: 0.007,
     synonyms: [polyphagia, hyperphagia, always hungry, excessive hunger, overeating, more hungry,
       ravenous, increased food intake, big appetite, voracious appetite, constantly hungry,
       food cravings, craves carbohydrates, craves sweets, hunger, eats more]}
  night_sweats:
    {label: Night sweats, question: "Are there night sweats?", kind: history, background: 0.015,
     synonyms: [drenching sweats, sweating at night, wakes up soaked, nocturnal sweating,
       soaks the sheets, drenched at night, wakes up drenched, night fever and sweating,
       soaked pyjamas, soaked pajamas, soaked nightclothes, soaked bedclothes, soaked nightgown,
       wet pyjamas, wet pajamas, drenched pyjamas, drenched pajamas, drenched sheets, damp pyjamas,
       damp pajamas, damp sheets, change the sheets at night, change pyjamas at night,
       change clothes at night, sweats during sleep, wakes sweating]}
  sweating:
    {label: Sweating, question: "Is there unusual sweating?", kind: history, background: 0.04,
     synonyms: [sweaty, sweats, diaphoresis, diaphoretic, clammy, cold sweat, hyperhidrosis,
       perspiring, drenching sweat, skin is moist and pale, sweating profusely, drenched in sweat]}
  muscle_pain:
    {label: Muscle aches, question: "Do the muscles ache?", kind: history, background: 0.08,
     complaint: true,
     synonyms: [myalgia, muscle pain, body aches, aching all over, sore muscles, aches and pains,
       feels achy, achy all over, sore thighs and arms, sore limbs]}
  dizziness:
    {label: Dizziness, question: "Is there dizziness?", kind: history, background: 0.07,
     complaint: true,
     synonyms: [dizzy, giddy, giddiness, woozy, swimmy, head swims]}
  vertigo:
    {label: Vertigo, question: "Does the room seem to spin?", kind: history, parent: dizziness,
     background: 0.15,
     synonyms: [room spinning, spinning sensation, vertiginous, head spinning, spinning,
       room whirls, room is moving, room turns, surroundings moving, rotatory sensation,
       surroundings rotate, surroundings revolve, surroundings whirl, surroundings sway,
       surroundings go round, surroundings tilt, world rotates, world revolves, world whirls,
       world sways, world tilts, everything rotates, everything whirls, room rotates, room revolves,
       room tilts, things revolve, things whirl, ceiling rotates, ceiling whirls,
       rotating sensation, rotating dizziness, whirling sensation, whirling dizziness,
       rotational sensation, merry-go-round, sense of rotation]}
  vertigo_positional:
    {label: Vertigo on moving the head,
     question: "Do head movements set off brief spells of spinning?", kind: history,
     parent: vertigo, background: 0.3,
     synonyms: [positional vertigo, dizzy on turning over in bed, dizzy when looking up,
       vertigo on rolling over, spinning when turning the head, dizzy on head movement,
       dizzy on changing head position, dizzy when rolling over, vertigo with position change,
       vertigo on looking up, dizziness with change of position, dizzy when lying down,
       dizzy when turning in bed, dizzy when bending over, dizzy when tilting the head,
       dizzy when reaching up, vertigo when lying down, vertigo when turning in bed,
       vertigo when bending over, vertigo when tilting the head, vertigo when reaching up,
       spinning when lying down, spinning when turning in bed, spinning when bending over,
       spinning when tilting the head, spinning when reaching up, rolls over in bed,
       triggered by head movement, triggered by positional changes, triggered by position]}
  vertigo_constant:
    {label: Constant vertigo, question: "Has the spinning gone on for a day or more?",
     kind: history, parent: vertigo, background: 0.2,
     synonyms: [continuous vertigo, persistent vertigo]}
  light_headedness:
    {label: Light-headedness, question: "Is there a feeling of being about to faint?",
     kind: history, parent: dizziness, background: 0.5,
     synonyms: [light-headed, lightheaded, lightheadedness, presyncope, near syncope,
       feeling faint, nearly fainted, about to faint, almost passed out, almost fainted,
       going to pass out, feels faint, felt faint, nearly collapsed, woozy headed, might pass out,
       feel like passing out, about to pass out, near faint]}
  dizziness_on_standing:
    {label: Dizzy on standing, question: "Does standing up bring on the dizziness?", kind: history,
     parent: dizziness, background: 0.25,
     synonyms: [postural dizziness, orthostatic dizziness, lightheaded on standing,
       dizzy when getting up, faint on rising, dizzy on rising, faint when standing,
       dizzy getting out of bed, dizzy on getting up, lightheaded getting out of bed,
       lightheaded rising from a chair, lightheaded on getting up, giddy on getting up,
       faint getting out of bed, faint on getting up, postural symptoms, orthostasis, head rush,
       vision darkens on standing]}
  lump:
    {label: Lump or swelling, question: "Is there a lump anywhere?", kind: history,
     background: 0.04, complaint: true,
     synonyms: [lump, mass, nodule, palpable mass, knob, marble-sized, pea-sized, grape-sized,
       walnut-sized, egg-sized, golf ball-sized, lemon-sized]}
  lump_painful:
    {label: Painful lump, question: "Is the lump painful?", kind: history, parent: lump,
     background: 0.35,
     synonyms: [tender lump, tender mass, painful mass, tender nodule]}
  lump_painless:
    {label: Painless lump, question: "Is the lump painless?", kind: history, parent: lump,
     background: 0.45,
     synonyms: [painless mass, non-tender mass, painless swelling, painless nodule,
       lump does not hurt]}
  lump_hard:
    {label: Hard or fixed lump, question: "Is the lump hard or fixed in place?", kind: examination,
     parent: lump, background: 0.12,
     synonyms: [hard lump, hard mass, fixed mass, firm mass, irregular mass, craggy mass,
       immobile mass, stony lump, lump is attached, woody, craggy, tethered, lump does not move,
       lump is adherent, lump is not mobile, lump like a stone, fixed to the skin,
       fixed to the chest wall, fixed to the underlying, ill-defined mass, hard swelling,
       firm swelling]}
  lump_mobile:
    {label: "Smooth, mobile lump", question: "Is the lump smooth and easy to move?",
     kind: examination, parent: lump, background: 0.35,
     synonyms: [mobile lump, mobile mass, rubbery mass, soft lump, soft mass, freely mobile,
       movable lump, moveable mass, smooth lump, well-defined lump, well-circumscribed mass,
       round lump, lump slips, doughy lump, soft swelling, lump moves easily, lump moves freely,
       lump moves under the fingers, lump moves under the skin, lump slides easily,
       lump slides freely, lump slides under the fingers, lump slides under the skin,
       lump rolls easily, lump rolls freely, lump rolls under the fingers,
       lump rolls under the skin, squishy, spongy lump, compressible lump,
       mobile swelling]}
  lump_growing:
    {label: Growing lump, question: "Is the lump getting bigger?", kind: history, parent: lump,
     background: 0.25,
     synonyms: [enlarging mass, enlarging lump, growing mass, swelling increased in size,
       swelling is growing, lump doubled in size, lump expanding, lump doubled, swelling expanding,
       swelling doubled]}
  lump_fluctuant:
    {label: Fluctuant lump, question: "Does the lump feel full of fluid or pus?", kind: examination,
     parent: lump, background: 0.1,
     synonyms: [fluctuance, fluctuant, abscess, boil, furuncle, lump full of pus,
       lump full of fluid, swelling filled with pus, swelling filled with fluid,
       swelling full of pus, swelling full of fluid, carbuncle, boils, cystic mass,
       cystic swelling]}
  lump_punctum:
    {label: Lump with a central pore, question: "Does the lump have a central pore?",
     kind: examination, parent: lump, background: 0.04,
     synonyms: [central punctum, cheesy material, dark pore, dark punctum, central pore, black pore,
       black punctum, cheesy stuff, cheese-like material, cheese-like stuff, rancid material,
       rancid stuff]}
  lump_transilluminates:
    {label: Lump that lets light through, question: "Does light shine through the lump?",
     kind: examination, parent: lump, background: 0.03,
     synonyms: [transilluminates, transillumination, glows with a torch, glows with a light,
       glows with a flashlight, lights up with a torch, lights up with a light,
       lights up with a flashlight, lights up under a light, light shines through,
       light passes through]}
  swollen_glands:
    {label: Swollen glands, question: "Are any lymph nodes swollen?", kind: history,
     background: 0.04,
     synonyms: [lymphadenopathy, swollen lymph nodes, enlarged lymph nodes, enlarged nodes,
       adenopathy, lymphadenitis, enlarged glands, palpable nodes, prominent glands,
       lumps in the neck and groin]}
  swollen_glands_neck:
    {label: Swollen neck glands, question: "Are the glands in the neck swollen?", kind: history,
     parent: swollen_glands, background: 0.6,
     synonyms: [cervical lymphadenopathy, cervical adenopathy, cervical lymph nodes, cervical nodes,
       submandibular lymphadenopathy, enlarged neck nodes, enlarged cervical nodes,
       glands in the neck, swelling under the angle of the jaw, tender neck nodes,
       glands under the jaw, jugulodigastric nodes, submandibular nodes, tonsillar nodes]}
  swollen_glands_back_of_neck:
    {label: Swollen glands at the back of the neck,
     question: "Are glands swollen at the back of the neck or behind the ears?", kind: examination,
     parent: swollen_glands_neck, background: 0.12,
     synonyms: [posterior cervical lymphadenopathy, occipital lymphadenopathy,
       postauricular lymphadenopathy, glands behind the ears, suboccipital nodes,
       retroauricular nodes]}
  swollen_glands_armpit:
    {label: Swollen armpit glands, question: "Are the glands in an armpit swollen?", kind: history,
     parent: swollen_glands, background: 0.08,
     synonyms: [axillary lymphadenopathy, axillary nodes, armpit lump, axillary mass,
       swelling in the armpit, lump under the arm, ball under the arm, node under the arm]}
  swollen_glands_groin:
    {label: Swollen groin glands, question: "Are the glands in the groin swollen?", kind: history,
     parent: swollen_glands, background: 0.1,
     synonyms: [inguinal lymphadenopathy, inguinal nodes, inguinal adenopathy, bubo,
       lumps in both groins]}
  swollen_glands_supraclavicular:
    {label: Swollen gland above the collarbone,
     question: "Is a gland swollen above the collarbone?", kind: examination,
     parent: swollen_glands, background: 0.02,
     synonyms: [supraclavicular lymphadenopathy, supraclavicular node, Virchow node,
       supraclavicular swelling, supraclavicular lump, lump above the collarbone,
       lump above the clavicle, node above the clavicle, swelling above the clavicle]}
  swollen_glands_preauricular:
    {label: Swollen gland in front of the ear, question: "Is a gland swollen in front of the ear?",
     kind: examination, parent: swollen_glands, background: 0.02,
     synonyms: [preauricular lymphadenopathy, preauricular node]}
  swollen_glands_generalised:
    {label: Swollen glands in several areas,
     question: "Are glands swollen in several parts of the body?", kind: examination,
     parent: swollen_glands, background: 0.06,
     synonyms: [generalised lymphadenopathy, generalized lymphadenopathy, diffuse lymphadenopathy,
       glands up everywhere, nodes in several sites, lumps in the neck and armpits and groin]}
  swollen_glands_tender:
    {label: Tender glands, question: "Are the swollen glands tender?", kind: history,
     parent: swollen_glands, background: 0.45,
     synonyms: [tender lymphadenopathy, tender lymph nodes, painful glands, tender nodes]}
  swollen_glands_painless:
    {label: "Firm, painless glands", question: "Are the swollen glands firm and painless?",
     kind: examination, parent: swollen_glands, background: 0.15,
     synonyms: [painless lymphadenopathy, non-tender lymphadenopathy, rubbery nodes, matted nodes]}
  pallor:
    {label: Pallor, question: "Does the patient look pale?", kind: examination, background: 0.04,
     synonyms: [pale, pale skin, pale conjunctivae, conjunctival pallor, pasty, ashen, paleness,
       looks washed out, lost colour, pallid, sallow]}
  severe_pallor:
    {label: Severe pallor, question: "Are the palms or inner eyelids very pale?", kind: examination,
     parent: pallor, background: 0.08,
     synonyms: [marked pallor, very pale, palmar pallor, white as a sheet]}
  dehydration:
    {label: Dehydration, question: "Are there signs of dehydration?", kind: examination,
     background: 0.03,
     synonyms: [dehydrated, dry mucous membranes, volume depleted, dry tongue,
       no tears when crying, parched, dry mucosa, lips are dry and cracked, no tears,
       crying without tears, sticky mucous membranes, tacky mucous membranes]}
  sunken_eyes:
    {label: Sunken eyes, question: "Are the eyes sunken?", kind: examination, background: 0.004,
     synonyms: [eyes look sunken, hollow eyes]}
  slow_skin_pinch:
    {label: Slow skin pinch, question: "Does pinched skin go back slowly?", kind: examination,
     background: 0.004,
     synonyms: [reduced skin turgor, poor skin turgor, decreased skin turgor, skin tenting]}
  unable_to_drink:
    {label: Cannot drink, question: "Is the patient unable to drink, or drinking very little?",
     kind: history, background: 0.01,
     synonyms: [unable to drink, not drinking, drinking poorly, refusing fluids, poor fluid intake,
       poor oral intake, not taking fluids, does not want to drink, refuses to drink,
       does not want anything to drink]}
  looks_very_ill:
    {label: Looks very ill, question: "Does the patient look seriously ill?", kind: examination,
     background: 0.02,
     synonyms: [toxic appearance, toxic-appearing, ill-appearing, looks septic, acutely ill,
       moribund, looks ill, appears toxic, appears seriously unwell, looks toxic, peri-arrest,
       periarrest, in extremis, critically ill, looks terrible, looks shocked]}
  wasting:
    {label: Severe wasting, question: "Is the body visibly wasted?", kind: examination,
     background: 0.005,
     synonyms: [cachexia, cachectic, emaciated, malnourished, underweight, very thin, low BMI,
       temporal wasting]}
  generalised_swelling:
    {label: Swelling all over, question: "Is the whole body swollen?", kind: history,
     background: 0.002,
     synonyms: [anasarca, generalised oedema, generalized edema, fluid retention,
       swelling of the face and legs, swelling of the face and feet]}
  flushing:
    {label: Flushing, question: "Is there flushing of the face?", kind: history, background: 0.012,
     synonyms: [flushed, facial flushing, flushed face, facial redness, plethora, ruddy complexion,
       red complexion, ruddy face, ruddy cheeks, florid face, florid complexion, florid cheeks,
       rosy face, rosy complexion, rosy cheeks, blushing, plethoric]}
  daytime_sleepiness:
    {label: Daytime sleepiness, question: "Is there unusual sleepiness by day?", kind: history,
     background: 0.015,
     synonyms: [hypersomnia, hypersomnolence, falls asleep during the day, sleeping too much,
       sleep attacks, nodding off, sleepy during the day, falls asleep at work,
       falls asleep while driving, dozes off, naps, excessive sleep,
       excessive sleepiness, always sleepy, sleepy all day, increased sleepiness, sleepiness,
       nodded off at the wheel, nodded off in meetings, nodded off in class, nodded off watching TV,
       nodded off during conversations, nodded off at meals, nodded off easily,
       dozed off at the wheel, dozed off in meetings, dozed off in class, dozed off watching TV,
       dozed off during conversations, dozed off at meals, dozed off easily,
       fell asleep at the wheel, fell asleep in meetings, fell asleep in class,
       fell asleep watching TV, fell asleep during conversations, fell asleep at meals,
       fell asleep easily, cannot stay awake, irresistible sleep, overwhelming sleep, daytime somnolence, daytime drowsiness]}
  unrefreshing_sleep:
    {label: Unrefreshing sleep, question: "Does sleep fail to refresh?", kind: history,
     background: 0.02,
     synonyms: [non-restorative sleep, wakes unrefreshed, wakes up tired, unrefreshed,
       not rested after sleep, never feels refreshed]}
  hiccups:
    {label: Hiccups, question: "Are there hiccups?", kind: history, background: 0.002,
     synonyms: [hiccoughs, singultus]}
  arrived_by_ambulance:
    {label: Arrived by ambulance, question: "Did the patient come by ambulance?", kind: history,
     background: 0.08, group: acutely_unwell,
     synonyms: [brought in by ambulance, BIBA, brought by paramedics, brought in by EMS,
       blue-lighted, EMS arrives, EMS presents, EMS brings, EMS radios, EMS transports, via EMS,
       by EMS, ambulance arrives, by ambulance, via ambulance, paramedics arrive, paramedics bring,
       medics arrive, medics bring, medevac, air ambulance, by helicopter, called 911, call 911,
       called 999, called an ambulance, helicopter crew, ambulance crew, rescue squad, by medics,
       EMS reports, EMS calls]}
  recurrent_episodes:
    {label: Recurrent episodes, question: "Has the same thing happened before?", kind: history,
     background: 0.18,
     synonyms: [recurrent, recurring, similar episodes, previous episodes, happened before,
       repeated attacks, flare-ups, relapsing, multiple episodes, several attacks,
       similar pain before, episodes per month, episodes per week, times a month, twice a month,
       times a year, flares, same attack last year, third time, previous attacks, prior episodes,
       similar thing before, similar problem before, two attacks, three attacks, four attacks,
       five attacks, six attacks, once a month, every few weeks, every few months, second episode,
       fourth episode, fifth episode, periodic attacks, between attacks]}
  intermittent:
    {label: Comes and goes, question: "Do the symptoms come and go?", kind: history,
     background: 0.2,
     synonyms: [intermittent, on and off, off and on, episodic, waxing and waning, paroxysmal]}
  constant:
    {label: Constant symptoms, question: "Are the symptoms there all the time?", kind: history,
     background: 0.3,
     synonyms: [constant, continuous, unremitting, unrelenting, all the time]}
  worsening:
    {label: Getting worse, question: "Is it steadily getting worse?", kind: history,
     background: 0.3,
     synonyms: [worsening, progressive, progressively worse, deteriorating, increasing in severity,
       worse and worse, escalating, has progressed]}
  rapidly_worsening:
    {label: Worse by the hour, question: "Is it getting worse by the hour?", kind: history,
     parent: worsening, background: 0.08,
     synonyms: [rapidly worsening, rapidly progressive, rapid deterioration]}
  worse_after_improving:
    {label: Worse after improving, question: "Did it get better and then worse again?",
     kind: history, background: 0.02,
     synonyms: [double sickening, biphasic illness, initially improved]}
  brief_episodes:
    {label: Attacks last seconds or minutes,
     question: "Does each attack last only seconds or minutes?", kind: history, background: 0.04,
     synonyms: [brief episodes, lasting seconds, lasts a few seconds, lasts a few minutes, fleeting,
       lasts minutes, lasts seconds, few seconds, momentary, short-lived, resolves within minutes,
       goes away within minutes, for 10 seconds, for 15 seconds, for 20 seconds, for 30 seconds,
       less than a minute, under a minute, a minute or two, passes after a few minutes,
       passes in minutes, passes in seconds, subsides after a few minutes, subsides in minutes,
       subsides in seconds, stops after a few minutes, stops in minutes, stops in seconds,
       split second, seconds at a time]}
  symptoms_resolved:
    {label: Symptoms have fully gone, question: "Have the symptoms now gone completely?",
     kind: history, background: 0.03,
     synonyms: [completely resolved, resolved spontaneously, fully recovered, back to normal,
       back to baseline, symptoms resolved, resolved on its own, went away by itself,
       recovered completely, now completely normal, now asymptomatic, has since recovered,
       resolved before arrival, returned to normal, returned to baseline, fully resolved,
       fully disappeared, fully subsided, fully cleared, entirely resolved, entirely disappeared,
       entirely subsided, entirely cleared, spontaneously disappeared, spontaneously subsided,
       spontaneously cleared, complete recovery, complete resolution, full recovery,
       full resolution, now feels fine, now feels normal, now without complaint, passed by itself,
       disappeared by itself, disappeared on its own, disappeared completely, cleared by itself,
       cleared completely]}
  worse_at_night:
    {label: Worse at night, question: "Is it worse at night?", kind: history, background: 0.1,
     synonyms: [night pain, nocturnal pain, wakes from sleep, pain at night, keeps awake at night,
       nocturnal symptoms, wakes him at night, mostly at night, disturbs sleep, awakened by pain,
       pain prevents sleep, early hours of the morning, middle of the night, wakes at 2 am,
       keeps him awake, keeps him up, keeping him awake, keeping him up, in the small hours,
       interferes with sleep, particularly at night, pain interrupts sleep]}
  worse_in_morning:
    {label: Worse in the morning, question: "Is it worst on waking?", kind: history,
     background: 0.05,
     synonyms: [worse on waking, worst in the morning, most noticeable in the morning,
       most prominent in the morning, first thing in the morning, mainly in the morning]}
  worse_late_in_day:
    {label: Worse as the day goes on, question: "Is it worse by the end of the day?", kind: history,
     background: 0.03,
     synonyms: [worse in the evening, worse at the end of the day, worse towards evening,
       end of the day, as the day progresses, end of the shift, as the day goes on,
       worse as the day, worsens through the day]}
  worse_with_movement:
    {label: Worse with movement, question: "Does movement or use make it worse?", kind: history,
     background: 0.15,
     synonyms: [pain on movement, worse with activity, worse on moving, aggravated by movement,
       worse with use, painful movement, worse on walking, worse on stairs, worse on weight bearing,
       worse after running, worse with lifting, worse with gripping, worse on kneeling,
       worse on squatting, worse with sport, pain with squatting, pain with kneeling,
       pain with weight bearing, pain with gripping, pain with jumping, going downstairs,
       walking downstairs, coming downstairs, descending stairs, lies motionless, every bump,
       mechanical pain]}
  better_with_rest:
    {label: Better with rest, question: "Does rest ease it?", kind: history, background: 0.12,
     synonyms: [relieved by rest, improves with rest, eases with rest, resolves with rest,
       better on stopping, resolves on stopping, fine after resting, stops with rest,
       subsides after resting, subsides after sitting down, lets up when he stops,
       lets up on standing still, lets up after resting, lets up after sitting down,
       forces him to stop and rest, better after a nap, better after sleep,
       better after lying still, must stop walking]}
  better_with_movement:
    {label: Better with movement, question: "Does moving about ease it?", kind: history,
     background: 0.015,
     synonyms: [improves with exercise, improves with activity, relieved by movement,
       better with exercise, loosens up with use, fades as the day progresses,
       worse with inactivity, loosens up, limbers up, better once up and about, better when active,
       better when up and about, eases through the day, eases with stretching,
       wears off as the day goes, wears off with stretching, worse after rest]}
  worse_with_standing:
    {label: Worse with standing, question: "Does long standing make it worse?", kind: history,
     background: 0.025,
     synonyms: [prolonged standing, worse on standing, after standing all day,
       long hours of standing, standing for long periods, long standing hours,
       better with leg elevation, relieved by raising the legs,
       disappears on lying, disappears overnight, disappears after a night in bed,
       gone after a night in bed, not there after a night in bed, improves overnight,
       elevation of the legs, job requires standing, work requires standing]}
  worse_with_sitting:
    {label: Worse with sitting, question: "Does sitting make it worse?", kind: history,
     background: 0.02,
     synonyms: [pain on sitting, prolonged sitting, hurts to sit, difficulty sitting down,
       long periods of sitting, theatre sign, cannot sit]}
  worse_lying_down:
    {label: Worse lying down, question: "Is it worse on lying down?", kind: history,
     background: 0.035,
     synonyms: [worse when lying flat, worse when supine, worse on reclining, when lying down,
       when going to bed, when reclining, when laid down, when recumbent, on lying down,
       on going to bed, on reclining, after laid down, lying after meals, worse in bed]}
  worse_with_straining:
    {label: Worse with coughing or straining,
     question: "Does coughing, sneezing or straining make it worse?", kind: history,
     background: 0.035,
     synonyms: [worse with coughing, worse on straining, worse with Valsalva, worse with sneezing,
       appears on lifting, bigger on coughing, when straining, when bearing down, while straining,
       while bearing down, on straining, on bearing down, bulges on coughing, bulges on straining,
       bulges on crying, bulges on lifting, appears on crying, appears with straining,
       appears with lifting]}
  worse_in_cold:
    {label: Brought on by cold, question: "Does cold bring it on?", kind: history,
     background: 0.015,
     synonyms: [worse in cold weather, triggered by cold, worse in winter, cold air, every winter,
       exposure to cold, in cold weather, in winter, during winter, holding cold objects,
       holding cold drinks, touching cold objects, touching cold drinks, freezer, cold temperatures,
       cold environment]}
  worse_in_heat:
    {label: Brought on by heat, question: "Does heat make it worse?", kind: history,
     background: 0.01,
     synonyms: [worse in hot weather, after a hot shower, after a hot bath, Uhthoff phenomenon,
       hot baths make it worse, worse with hot showers, worse in summer, worse with a sauna,
       worse with humidity, worse with sweating, hot drinks trigger]}
  seasonal:
    {label: Seasonal symptoms, question: "Does it come at the same season each year?",
     kind: history, background: 0.015,
     synonyms: [seasonal, every spring, pollen season, in the springtime, in spring,
       same time every year, in the fall season, pollen, every April, every summer, every autumn,
       spring months, summer months, hay season, each spring, worse outdoors, springtime]}
  severe_pain:
    {label: Severe pain, question: "Is there severe pain (7 or more out of 10)?", kind: history,
     background: 0.12, measured: "pain_score >= 7",
     synonyms: [excruciating, agonising, agonizing, unbearable pain, intense pain, in agony,
       worst pain ever, screaming in pain, crying with pain, exquisitely tender,
       exquisitely painful, extremely painful, cannot bear the sheet, cannot bear the bedclothes,
       even the bedsheet, worst pain of my life, screaming with pain, moaning in pain,
       tears from the pain, pain is unbelievable, uncontrolled pain, pain not controlled,
       pain medication not working]}
  pain_out_of_proportion:
    {label: Pain out of proportion, question: "Is the pain far worse than the signs would suggest?",
     kind: examination, background: 0.002,
     synonyms: [disproportionate pain, out of proportion to examination]}
  burning_pain:
    {label: Burning pain, question: "Is the pain burning?", kind: history, background: 0.03,
     synonyms: [burning sensation, searing pain, stinging, on fire, scalding pain]}
  shooting_pain:
    {label: Shooting pain, question: "Is the pain shooting, like an electric shock?", kind: history,
     background: 0.02,
     synonyms: [electric shock, lancinating, shock-like pain, neuralgia, nerve pain, electric pain,
       electrical pain, lightning pain, like electricity, like a bolt, like an electric current,
       jolts of pain, jabs of pain, zaps of pain, electric-like, shock-like, stab of pain]}
  widespread_pain:
    {label: Widespread pain, question: "Is there long-standing pain all over the body?",
     kind: history, background: 0.01,
     synonyms: [pain all over, diffuse pain, generalised pain, multiple tender points,
       hurts everywhere, total body pain, pain above and below the waist]}
  recent_cold:
    {label: Recent cold or viral illness,
     question: "Was there a cold or viral illness in the last few weeks?", kind: history,
     background: 0.07,
     synonyms: [recent cold, recent viral illness, recent URTI, recent URI,
       recent upper respiratory infection, after a cold, viral prodrome, recent flu,
       recent respiratory infection, recent viral infection, preceding viral illness,
       preceding upper respiratory infection, had a cold, had the flu, following a cold,
       recent runny nose, after the flu, after a viral infection,
       previous upper respiratory infection, recovering from a cold,
       upper respiratory tract infection, flu symptoms recently, after a URTI, after a URI,
       after a viral illness, after a head cold, after influenza, after sniffles, after coryza,
       following a URTI, following a URI, following a viral illness, following flu-like illness,
       following influenza, following sniffles, following coryza, preceded by a URTI,
       preceded by a URI, preceded by a head cold, preceded by a chest cold,
       preceded by flu-like illness, preceded by influenza, preceded by sniffles,
       preceded by coryza, recent head cold, recent coryza, recent sniffles, recent influenza,
       recent common cold, recent viral syndrome, recent sinus infection, recent cough and cold,
       after an upper respiratory illness,
       following an upper respiratory infection, after an upper respiratory infection]}
  recent_throat_infection:
    {label: Recent throat infection,
     question: "Was there a throat infection in the last few weeks?", kind: history,
     background: 0.015,
     synonyms: [recent strep throat, recent pharyngitis, recent tonsillitis, recent sore throat,
       recent streptococcal infection, after a sore throat, after a throat infection,
       after pharyngitis, after tonsillitis, after strep, following pharyngitis,
       following tonsillitis, following strep, preceded by pharyngitis, preceded by tonsillitis,
       preceded by strep, untreated pharyngitis, untreated tonsillitis, untreated strep,
       recent impetigo, recent scarlet fever, recent skin infection]}
  recent_gastroenteritis:
    {label: Recent stomach bug, question: "Was there a bout of diarrhoea in the last few weeks?",
     kind: history, background: 0.012,
     synonyms: [recent gastroenteritis, recent diarrhoeal illness, recent diarrheal illness,
       recent food poisoning, had gastroenteritis, had dysentery, after a stomach bug,
       previous gastroenteritis, recent gastrointestinal infection, after a diarrhoeal illness,
       recent diarrhoea, recent dysentery, recent stomach flu, recent campylobacter,
       recent enteritis, after gastroenteritis, after food poisoning, after a bout of diarrhoea,
       following gastroenteritis, following food poisoning, following a bout of diarrhoea,
       self-limited dysentery, self-limited diarrhoea]}
  allergic_reaction:
    {label: Allergic reaction,
     question: "Is there an allergic reaction now?",
     background: 0.005,
     synonyms: [allergic rxn, having a reaction]}
  present_from_birth:
    {label: There from birth, question: "Has it been there since birth?",
     kind: history, background: 0.004,
     synonyms: [since birth, from birth, present at birth, noticed at birth]}
  nodules_along_limb:
    {label: Chain of nodules along a limb, question: "Is there a line of nodules running up the limb?",
     kind: examination, background: 0.0003,
     synonyms: [nodules along the lymphatics, sporotrichoid, nodular lymphangitis, chain of nodules, ascending
       nodules, line of nodules]}
  relative_bradycardia:
    {label: Pulse slow for the fever, question: "Is the pulse slower than the fever would suggest?",
     kind: examination, background: 0.002,
     synonyms: [relative bradycardia, pulse-temperature dissociation, Faget sign]}
  rose_spots:
    {label: Rose spots, question: "Are there faint pink spots on the chest and belly?",
     kind: examination, parent: rash, background: 0.004,
     synonyms: [rose-coloured macules, rose-colored macules, rose-colored spots, salmon-colored macules on the
       abdomen]}
