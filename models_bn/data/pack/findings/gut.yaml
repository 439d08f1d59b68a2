# Abdomen, gut and liver.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  abdominal_pain:
    {label: Abdominal pain, question: "Is there pain in the abdomen?", kind: history,
     background: 0.11, complaint: true,
     synonyms: [stomach ache, stomach pain, tummy ache, belly pain, abdo pain, abdominal discomfort,
       tummy pain, bellyache, stomachache]}
  abdominal_pain_epigastric:
    {label: Upper central abdominal pain,
     question: "Is the pain in the upper middle of the abdomen?", kind: history,
     parent: abdominal_pain, background: 0.22,
     synonyms: [epigastric pain, upper abdominal pain, epigastric discomfort,
       pain in the epigastrium, pit of the stomach, epigastric burning, pain below the sternum,
       pain above the navel, pain under the breastbone, pain under the xiphoid,
       pain under the ribs in the middle, pain below the xiphoid, pain below the ribs in the middle,
       burning under the breastbone, burning under the xiphoid,
       burning under the ribs in the middle, burning below the xiphoid,
       burning below the ribs in the middle, pain in the top of the abdomen, solar plexus,
       subxiphoid pain, gastralgia]}
  abdominal_pain_right_upper:
    {label: Right upper abdominal pain, question: "Is the pain under the right ribs?",
     kind: history, parent: abdominal_pain, background: 0.09,
     synonyms: [right upper quadrant pain, RUQ pain, right hypochondrial pain,
       pain under the right ribs, pain below the right costal margin, pain below the right rib cage,
       pain beneath the right ribs, pain beneath the right costal margin, right subcostal pain,
       pain over the liver, pain over the gallbladder]}
  abdominal_pain_left_upper:
    {label: Left upper abdominal pain, question: "Is the pain under the left ribs?", kind: history,
     parent: abdominal_pain, background: 0.04,
     synonyms: [left upper quadrant pain, LUQ pain, left hypochondrial pain,
       pain under the left ribs, left upper abdominal heaviness, left upper abdominal fullness,
       dragging in the left upper abdomen, pain below the left ribs,
       pain below the left costal margin, pain beneath the left ribs,
       pain beneath the left costal margin, pain under the left costal margin,
       fullness below the left ribs, fullness below the left costal margin,
       fullness under the left ribs, fullness under the left costal margin,
       dragging below the left ribs, dragging below the left costal margin,
       dragging under the left ribs, dragging under the left costal margin, left subcostal pain]}
  abdominal_pain_right_lower:
    {label: Right lower abdominal pain, question: "Is the pain low on the right?", kind: history,
     parent: abdominal_pain, background: 0.1,
     synonyms: [right lower quadrant pain, RLQ pain, right iliac fossa pain, RIF pain,
       pain on the lower right side, pain low on the right, right adnexal pain, right iliac pain,
       settled low on the right]}
  abdominal_pain_left_lower:
    {label: Left lower abdominal pain, question: "Is the pain low on the left?", kind: history,
     parent: abdominal_pain, background: 0.08,
     synonyms: [left lower quadrant pain, LLQ pain, left iliac fossa pain, LIF pain,
       pain on the lower left side, pain low on the left, left adnexal pain, left iliac pain]}
  abdominal_pain_lower:
    {label: Lower abdominal or pelvic pain,
     question: "Is the pain low in the abdomen or in the pelvis?", kind: history,
     parent: abdominal_pain, background: 0.25,
     synonyms: [lower abdominal pain, suprapubic pain, pelvic pain, hypogastric pain, bladder pain,
       suprapubic discomfort, pelvic cramping, pressure above the pubic bone, suprapubic pressure,
       pain above the pubis, pain below the navel, bladder pressure, uterine cramps]}
  abdominal_pain_central:
    {label: Pain around the navel, question: "Is the pain around the navel?", kind: history,
     parent: abdominal_pain, background: 0.13,
     synonyms: [periumbilical pain, central abdominal pain, umbilical pain,
       pain around the belly button]}
  abdominal_pain_generalised:
    {label: Pain all over the abdomen, question: "Is the pain all over the abdomen?", kind: history,
     parent: abdominal_pain, background: 0.2,
     synonyms: [diffuse abdominal pain, generalised abdominal pain, generalized abdominal pain,
       pain throughout the abdomen, whole abdomen hurts]}
  abdominal_pain_migrating:
    {label: Pain that moved to the right lower abdomen,
     question: "Did the pain start centrally and move low on the right?", kind: history,
     parent: abdominal_pain, background: 0.015,
     synonyms: [migrated to the right lower quadrant, moved to the right iliac fossa,
       moved to the right lower abdomen, migratory abdominal pain, migrated to the lower right,
       radiating to the right lower abdomen, settled to the right lower, started around the navel,
       later localised in the right, later settled in the right]}
  abdominal_pain_colicky:
    {label: Cramping abdominal pain, question: "Does the pain come in cramps or waves?",
     kind: history, parent: abdominal_pain, background: 0.35,
     synonyms: [colicky pain, abdominal cramps, stomach cramps, crampy abdominal pain,
       abdominal cramping, pain in waves, griping, gripping abdominal pain,
       spasmodic abdominal pain, twisting abdominal pain, abdominal spasms]}
  abdominal_pain_severe:
    {label: Severe abdominal pain, question: "Is the abdominal pain severe?", kind: history,
     parent: abdominal_pain, background: 0.18,
     synonyms: [acute abdomen, intense abdominal pain, doubled over]}
  abdominal_pain_to_back:
    {label: Abdominal pain going to the back, question: "Does the pain go through to the back?",
     kind: history, parent: abdominal_pain, background: 0.08,
     synonyms: [abdominal pain radiating to the back, epigastric pain radiating to the back,
       radiating to the back, radiates to the back, boring through to the back, boring to the back,
       belt-like to the back, penetrates to the back, wraps around to the back]}
  abdominal_pain_to_shoulder:
    {label: Abdominal pain felt in the shoulder,
     question: "Is the pain also felt in a shoulder or shoulder blade?", kind: history,
     parent: abdominal_pain, background: 0.025,
     synonyms: [shoulder tip pain, radiating to the right shoulder, radiates to the right scapula,
       Kehr sign, radiating to the shoulder blade]}
  abdominal_pain_after_meals:
    {label: Abdominal pain after meals, question: "Does eating bring on the pain?", kind: history,
     parent: abdominal_pain, background: 0.17,
     synonyms: [postprandial pain, pain after eating, worse after meals, worse after eating,
       afraid to eat because of pain, abdominal pain following meals,
       abdominal pain brought on by meals]}
  abdominal_pain_after_fatty_food:
    {label: Pain after fatty food, question: "Does fatty food bring on the pain?", kind: history,
     parent: abdominal_pain_after_meals, background: 0.25,
     synonyms: [after a fatty meal, after fatty foods, after greasy food, fatty food intolerance,
       after fried food, after a heavy meal, after pizza, after a large meal, after rich meals,
       following rich meals, following heavy meals, after a burger, after fried chicken,
       after fast food]}
  abdominal_pain_eased_by_food:
    {label: Abdominal pain eased by food, question: "Does eating ease the pain?", kind: history,
     parent: abdominal_pain, background: 0.04,
     synonyms: [relieved by eating, hunger pain, better after eating, pain on an empty stomach,
       better with milk, pain when hungry, pain hours after meals, pain when fasting,
       pain between meals]}
  abdominal_pain_eased_by_stool:
    {label: Abdominal pain eased by a bowel movement,
     question: "Does opening the bowels ease the pain?", kind: history, parent: abdominal_pain,
     background: 0.1,
     synonyms: [relieved by defecation, relieved by defaecation, better after a bowel movement,
       better after passing stool, better after passing gas, relief with defecation,
       eases after going to the toilet, eases after evacuation, eases after emptying the bowels,
       pain related to defecation]}
  abdominal_tenderness:
    {label: Abdominal tenderness, question: "Is the abdomen tender?", kind: examination,
     background: 0.07,
     synonyms: [tender abdomen, diffuse abdominal tenderness, tender belly]}
  abdominal_tenderness_epigastric:
    {label: Epigastric tenderness, question: "Is the upper middle of the abdomen tender?",
     kind: examination, parent: abdominal_tenderness, background: 0.22,
     synonyms: [tender epigastrium, upper abdominal tenderness]}
  abdominal_tenderness_right_upper:
    {label: Right upper tenderness, question: "Is the abdomen tender under the right ribs?",
     kind: examination, parent: abdominal_tenderness, background: 0.1,
     synonyms: [right upper quadrant tenderness, RUQ tenderness, tender liver]}
  murphy_sign:
    {label: Murphy's sign, question: "Does pressing under the right ribs halt a breath in?",
     kind: examination, parent: abdominal_tenderness_right_upper, background: 0.15,
     synonyms: [Murphy sign, positive Murphy's, inspiratory arrest, catches her breath on palpation,
       stops breathing in on palpation, arrest of inspiration]}
  abdominal_tenderness_right_lower:
    {label: Right lower tenderness, question: "Is the abdomen tender low on the right?",
     kind: examination, parent: abdominal_tenderness, background: 0.1,
     synonyms: [right lower quadrant tenderness, RLQ tenderness, right iliac fossa tenderness,
       McBurney's point, RIF tenderness]}
  abdominal_tenderness_left_lower:
    {label: Left lower tenderness, question: "Is the abdomen tender low on the left?",
     kind: examination, parent: abdominal_tenderness, background: 0.09,
     synonyms: [left lower quadrant tenderness, LLQ tenderness, left iliac fossa tenderness,
       LIF tenderness]}
  abdominal_tenderness_suprapubic:
    {label: Suprapubic tenderness, question: "Is the abdomen tender above the pubic bone?",
     kind: examination, parent: abdominal_tenderness, background: 0.18,
     synonyms: [lower abdominal tenderness, pelvic tenderness, bladder tenderness]}
  guarding:
    {label: Guarding, question: "Is there guarding of the abdomen?", kind: examination,
     parent: abdominal_tenderness, group: peritonism, background: 0.08,
     synonyms: [abdominal guarding, involuntary guarding]}
  rebound_tenderness:
    {label: Rebound tenderness, question: "Is the pain worse on letting go?", kind: examination,
     parent: abdominal_tenderness, group: peritonism, background: 0.05,
     synonyms: [rebound, peritonism, peritoneal signs, Blumberg sign, percussion tenderness]}
  rigid_abdomen:
    {label: Rigid abdomen, question: "Is the abdomen rigid?", kind: examination,
     parent: abdominal_tenderness, group: peritonism, background: 0.012,
     synonyms: [board-like abdomen, abdominal rigidity, board-like rigidity, abdomen is tense]}
  appendix_signs:
    {label: "Rovsing, psoas or obturator sign",
     question: "Is the Rovsing, psoas or obturator sign present?", kind: examination,
     parent: abdominal_tenderness, background: 0.02,
     synonyms: [Rovsing sign, Rovsing's sign, psoas sign, obturator sign]}
  nausea:
    {label: Nausea, question: "Is there nausea?", kind: history, group: sickness, background: 0.12,
     synonyms: [nauseous, nauseated, feeling sick, queasy, sick to the stomach, morning sickness,
       urge to vomit, off-putting smells]}
  vomiting:
    {label: Vomiting, question: "Has there been vomiting?", kind: history, group: sickness,
     background: 0.08, complaint: true,
     synonyms: [vomited, vomit, throwing up, threw up, emesis, being sick, puking, retching,
       dry heaves, brought up his meal, brought up his dinner, brought up his feed,
       brought up his milk, brings up his dinner, brings up his feed, brings up his milk]}
  vomiting_persistent:
    {label: Vomits everything, question: "Is everything vomited, even fluids?", kind: history,
     parent: vomiting, background: 0.14,
     synonyms: [cannot keep anything down, unable to keep fluids down, intractable vomiting,
       persistent vomiting, repeated vomiting, profuse vomiting, severe vomiting,
       constant vomiting, cannot keep food down, cannot keep water down,
       severe nausea and vomiting, excessive vomiting, vomiting many times,
       uncontrollable vomiting, hyperemesis, cannot tolerate food, cannot tolerate fluids,
       cannot tolerate oral intake, cannot tolerate anything, cannot hold down food,
       cannot hold down fluids, cannot hold down oral intake, cannot hold down anything,
       cannot retain food, cannot retain fluids, cannot retain oral intake, cannot retain anything,
       vomited five times, vomited six times, vomited seven times, vomited eight times,
       vomited ten times, incessant vomiting, relentless vomiting, vomits after every,
       unable to retain water, vomits 10 times, vomiting all night, cannot keep fluids down,
       vomiting nonstop]}
  vomiting_blood:
    {label: Vomiting blood,
     question: "Is there blood, or what looks like coffee grounds, in the vomit?", kind: history,
     parent: vomiting, background: 0.025,
     synonyms: [haematemesis, hematemesis, coffee-ground vomit, coffee-ground emesis,
       blood in vomit, bloody vomit, coffee grounds, brought up fresh blood, bowlful of blood,
       coffee ground emesis, CGE]}
  vomiting_blood_after_retching:
    {label: Blood after forceful retching,
     question: "Did the blood come only after forceful retching?", kind: history,
     parent: vomiting_blood, background: 0.3,
     synonyms: [blood after retching, streaks of blood after vomiting, blood after violent vomiting,
       blood after several vomiting, initially non-bloody]}
  vomiting_bile:
    {label: Green vomit, question: "Is the vomit green?", kind: history, parent: vomiting,
     background: 0.05,
     synonyms: [bilious vomiting, bilious emesis, bile-stained vomit, faeculent vomiting,
       feculent vomiting, vomiting bile, faecal-smelling vomit]}
  vomiting_projectile:
    {label: Projectile vomiting, question: "Is the vomiting projectile?", kind: history,
     parent: vomiting, background: 0.025,
     synonyms: [forceful vomiting, projectile emesis, vomit shoots across, vomit flies across,
       ejects milk, milk shoots]}
  vomiting_after_meals:
    {label: Vomiting after meals, question: "Does the vomiting follow meals or feeds?",
     kind: history, parent: vomiting, background: 0.2,
     synonyms: [postprandial vomiting, vomits after feeds, vomiting after eating,
       vomiting undigested food, vomits food eaten hours before, vomits food eaten the day before]}
  eased_by_hot_showers:
    {label: Eased by hot showers, question: "Do hot showers ease the symptoms?", kind: history,
     background: 0.001, min_age: 12,
     synonyms: [compulsive hot showers, vomiting relieved by hot baths, relieved by hot showers,
       better with hot baths, long hot showers]}
  diarrhoea:
    {label: Diarrhoea, question: "Is there diarrhoea?", kind: history, background: 0.06,
     complaint: true,
     synonyms: [diarrhea, loose stools, loose motions, the runs, runny stools, frequent stools,
       loose bowel movements, hyperdefecation, unformed stools, explosive stools, mushy stools,
       sloppy stools, semi-formed stools, pasty stools, semisolid stools, four stools a day,
       four stools daily, five stools a day, five stools daily, six stools a day, six stools daily,
       eight stools a day, eight stools daily, ten stools a day, ten stools daily,
       opens her bowels three times, opens her bowels four times, opens her bowels five times,
       loose bowels, watery nappies, soft stools]}
  diarrhoea_watery:
    {label: Watery diarrhoea, question: "Is the diarrhoea watery?", kind: history,
     parent: diarrhoea, background: 0.55,
     synonyms: [watery diarrhea, watery stools, liquid stools]}
  diarrhoea_rice_water:
    {label: Profuse rice-water stools, question: "Are the stools profuse and like rice water?",
     kind: history, parent: diarrhoea_watery, background: 0.01,
     synonyms: [rice-water stools, rice water diarrhea]}
  diarrhoea_bloody:
    {label: Bloody diarrhoea, question: "Is there blood in the diarrhoea?", kind: history,
     parent: diarrhoea, background: 0.05,
     synonyms: [bloody diarrhea, dysentery, diarrhoea with blood, diarrhea with blood,
       loose stool with blood, stools containing blood and mucus, bloody mucoid stools]}
  diarrhoea_chronic:
    {label: Diarrhoea for over two weeks, question: "Has the diarrhoea lasted over two weeks?",
     kind: history, parent: diarrhoea, background: 0.1,
     synonyms: [chronic diarrhoea, chronic diarrhea, persistent diarrhoea, persistent diarrhea]}
  diarrhoea_at_night:
    {label: Diarrhoea at night, question: "Does the diarrhoea break the sleep?", kind: history,
     parent: diarrhoea, background: 0.08,
     synonyms: [nocturnal diarrhoea, nocturnal diarrhea, wakes to defecate, wakes with diarrhoea]}
  fatty_stools:
    {label: "Greasy, floating stools", question: "Are the stools greasy, foul or hard to flush?",
     kind: history, background: 0.004,
     synonyms: [steatorrhoea, steatorrhea, greasy stools, foul-smelling stools, floating stools,
       oily stools, bulky stools, difficult to flush, stools hard to flush,
       stools stick to the toilet, stools will not flush, stools are frothy, stools are voluminous,
       oil droplets, oil in the toilet, fat in the stool, malabsorption]}
  mucus_in_stool:
    {label: Mucus in stool, question: "Is there mucus in the stool?", kind: history,
     background: 0.007,
     synonyms: [mucoid stools, slimy stools, passing mucus, diarrhoea with mucus,
       mucus from the anus, leaks mucus]}
  constipation:
    {label: Constipation, question: "Is there constipation?", kind: history, background: 0.05,
     complaint: true,
     synonyms: [constipated, hard stools, infrequent stools, straining at stool, pellet-like stools,
       cannot poo, no bowel movement, not passing stool, difficulty passing stool,
       bowels not opened, hard pellets, rabbit droppings, sheep droppings, pebble-like stools,
       dry stools, stools clog the toilet, bowels twice a week, bowels once a week,
       bowel movement every three days, bowel movement every four days,
       bowel movement every five days, bowel movement every few days, sluggish bowels,
       needs laxatives, straining on the toilet]}
  obstipation:
    {label: Cannot pass stool or wind, question: "Have both stool and wind stopped passing?",
     kind: history, background: 0.003,
     synonyms: [obstipation, absolute constipation, not passing flatus, unable to pass gas,
       not passing wind, no flatus, has not passed gas, neither stool nor gas, no passage of gas,
       unable to pass flatus, unable to pass wind, no wind or stool, stopped passing gas,
       stopped passing flatus, stopped passing wind, ceased passing gas, ceased passing flatus,
       ceased passing wind, absence of flatus, no stool or flatus]}
  bowel_habit_change:
    {label: Change in bowel habit, question: "Has the bowel habit changed for some weeks?",
     kind: history, background: 0.015,
     synonyms: [altered bowel habit, change in bowel habits, alternating diarrhoea and constipation,
       alternating constipation and diarrhea, narrow stools, pencil-thin stools, thin stools,
       change in stool calibre, ribbon stools, smaller stool calibre, alternating bowel habits,
       altered bowels, altered stool pattern, irregular bowel movements, irregular bowels,
       erratic bowel movements, erratic bowels, stools swing between, stools alternate between,
       stools thinner, decreased stool calibre, change in stool form, change in stool consistency,
       change in stool frequency]}
  rectal_bleeding:
    {label: Rectal bleeding, question: "Is there blood from the back passage?", kind: history,
     background: 0.012, complaint: true,
     synonyms: [blood in stool, bloody stools, haematochezia, hematochezia, PR bleeding,
       bright red blood per rectum, BRBPR, blood in poo, blood when wiping the bottom,
       blood in the toilet bowl, lower GI bleeding, maroon stool, blood drips into the bowl,
       blood in the toilet, blood in the pan, blood in the nappy, blood from the bottom]}
  rectal_bleeding_on_paper:
    {label: Blood on the toilet paper,
     question: "Is the blood only on the paper or the outside of the stool?", kind: history,
     parent: rectal_bleeding, background: 0.5,
     synonyms: [blood on wiping, blood on toilet tissue, blood coating the stool,
       streaks of blood on the stool, blood on the tissue, blood on the paper,
       blood on the surface of the stool, blood on the outside of the stool,
       blood after defecation]}
  rectal_bleeding_heavy:
    {label: Heavy rectal bleeding, question: "Is there a large amount of blood, or clots?",
     kind: history, parent: rectal_bleeding, background: 0.1,
     synonyms: [maroon stools, profuse rectal bleeding, large-volume rectal bleeding,
       passing clots rectally, toilet full of blood, toilet filled with blood, large bloody stool,
       large amount of rectal bleeding]}
  black_stools:
    {label: "Black, tarry stools", question: "Are the stools black and tarry?", kind: history,
     background: 0.004,
     synonyms: [melaena, melena, tarry stools, black stools, dark stools, stools like tar]}
  pale_stools:
    {label: Pale stools, question: "Are the stools pale?", kind: history, background: 0.003,
     synonyms: [clay-coloured stools, clay-colored stools, acholic stools, light-colored stools,
       change in stool colour, white stools, putty stools, chalky stools, grey stools, clay stools,
       lighter stools]}
  tenesmus:
    {label: Urge to open the bowels,
     question: "Is there an urgent or unfinished need to open the bowels?", kind: history,
     background: 0.007,
     synonyms: [tenesmus, incomplete evacuation, faecal urgency, fecal urgency, rectal urgency,
       bowel does not empty, incomplete defecation, urgent need to defecate,
       not finished after a bowel movement, incomplete emptying of the bowel,
       incomplete emptying of the rectum, desperate need to open the bowels,
       constant need to open the bowels, rectal fullness, rectal pressure, bowel urgency,
       stool urgency, urgency to defecate, incomplete emptying after stool,
       incomplete emptying after defecation, urgency and tenesmus]}
  faecal_incontinence:
    {label: Faecal incontinence, question: "Has control of the bowels been lost?", kind: history,
     background: 0.004,
     synonyms: [fecal incontinence, bowel incontinence, soiling, encopresis, loss of bowel control,
       soils his underwear, leaks stool, involuntary stool, skid marks, stool in the underwear,
       cannot control stool, cannot control the bowels, cannot control flatus, bowel accidents,
       stool seepage, leaks liquid stool]}
  anal_pain:
    {label: Anal pain, question: "Is there pain in or around the anus?", kind: history,
     background: 0.006,
     synonyms: [rectal pain, perianal pain, proctalgia, sore bottom, anal spasm]}
  anal_pain_on_defaecation:
    {label: Pain on passing stool, question: "Does passing stool hurt?", kind: history,
     parent: anal_pain, background: 0.5,
     synonyms: [painful defecation, painful defaecation, painful bowel movements, dyschezia,
       like passing glass, like passing broken glass, like razor blades with stool,
       cries when defecating]}
  anal_itch:
    {label: Anal itch, question: "Is there itching around the anus?", kind: history,
     background: 0.005,
     synonyms: [pruritus ani, itchy bottom, perianal itching, anal itching, itchy anus,
       scratches her bottom, scratching the anus, perianal irritation, scratching the buttocks,
       scratching his backside]}
  anal_lump:
    {label: Anal lump, question: "Is there a lump at the anus?", kind: history, background: 0.005,
     synonyms: [perianal lump, perianal swelling, piles, haemorrhoids, hemorrhoids, perianal mass,
       mass protruding from the anus, something protruding from the anus,
       tissue comes out when straining, tissue comes out with defecation,
       tissue protrudes when straining, tissue protrudes with defecation,
       tissue prolapses when straining, tissue prolapses with defecation,
       something comes out during defecation, something protrudes when straining,
       something protrudes during defecation, something prolapses when straining,
       something prolapses during defecation, lump comes out when straining,
       lump comes out during defecation, lump protrudes when straining,
       lump protrudes during defecation, lump prolapses when straining,
       lump prolapses during defecation, soft tissue that comes out, anal skin tag, anal bulge,
       anal protrusion, grape-like at the anus]}
  anal_tear:
    {label: Anal tear, question: "Is a tear seen at the anus?", kind: examination,
     background: 0.002,
     synonyms: [visible fissure, sentinel pile, sentinel tag, tear in the posterior midline,
       linear tear at the anus, crack at the anus, tear in the anoderm, split in the anal skin]}
  anal_discharge:
    {label: Anal discharge, question: "Is there pus or an opening near the anus?", kind: history,
     background: 0.002,
     synonyms: [perianal discharge, perianal fistula, rectal discharge, opening near the anus,
       opening next to the anus, opening beside the anus, hole near the anus, hole next to the anus,
       spot near the anus, spot next to the anus, pimple near the anus, pimple next to the anus,
       perianal wetness, perianal moisture, perianal seepage, perianal sinus,
       pus stains the underwear]}
  rectal_protrusion:
    {label: Bowel coming out of the anus,
     question: "Does something come out of the anus on straining?", kind: history,
     background: 0.001,
     synonyms: [rectal prolapse, protrudes from the anus, prolapsing mass,
       red mass comes out of the anus, red tissue comes out of the anus,
       moist mass comes out of the anus, moist tissue comes out of the anus, rectum falls out,
       slides out of the anus]}
  rectal_mass:
    {label: Rectal mass, question: "Is a mass felt in the rectum?", kind: examination,
     background: 0.001,
     synonyms: [mass on rectal examination, mass on DRE]}
  impacted_stool:
    {label: Impacted stool, question: "Is hard stool felt in the rectum or abdomen?",
     kind: examination, background: 0.005,
     synonyms: [faecal impaction, fecal impaction, faecal loading, loaded rectum,
       firm stool in the rectum, stool in the rectal vault, palpable stool, palpable faeces]}
  natal_cleft_swelling:
    {label: Swelling at the top of the buttock cleft,
     question: "Is there a swelling or pit at the top of the buttock cleft?", kind: history,
     background: 0.001,
     synonyms: [natal cleft, gluteal cleft, sacrococcygeal swelling, pilonidal sinus,
       between the buttocks, buttock crease, swelling near the tailbone, lump over the coccyx,
       intergluteal, swelling at the base of the spine, pain at the top of the buttocks,
       pain over the sacrum and coccyx, pain near the sacrum and coccyx,
       lump at the top of the buttocks, lump over the sacrum and coccyx,
       lump near the sacrum and coccyx, abscess at the top of the buttocks,
       abscess over the sacrum and coccyx, abscess near the sacrum and coccyx,
       discharge at the top of the buttocks, discharge over the sacrum and coccyx,
       discharge near the sacrum and coccyx, pit at the top of the buttocks,
       pit over the sacrum and coccyx, pit near the sacrum and coccyx,
       sinus at the top of the buttocks, sinus over the sacrum and coccyx,
       sinus near the sacrum and coccyx, sacral lump, sacral abscess, swelling over the coccyx,
       swelling over the tailbone, swelling over the sacrum, lump above the buttocks,
       abscess above the buttocks]}
  worms_seen:
    {label: Worms seen, question: "Have worms been seen in the stool or at the anus?",
     kind: history, background: 0.001,
     synonyms: [worms in stool, threadworms, pinworms, white threads, worms]}
  heartburn:
    {label: Heartburn, question: "Is there heartburn?", kind: history, group: reflux,
     background: 0.04,
     synonyms: [acid reflux, pyrosis, burning behind the breastbone, burning chest pain,
       retrosternal burning, reflux, acid regurgitation, GERD symptoms, burning in the chest,
       burning in the throat after meals, acidity, acid coming up, burning rises from the stomach,
       burning rises to the throat, burning rising from the stomach, burning rising to the throat,
       acid rising, acid indigestion, burning after meals, hyperacidity]}
  regurgitation:
    {label: Regurgitation, question: "Does acid or food come back into the mouth?", kind: history,
     group: reflux, background: 0.015,
     synonyms: [acid taste, sour taste, water brash, regurgitates, spitting up, posseting,
       food comes back up, bitter taste, food coming back, acidic fluid in the mouth,
       fluid comes to the mouth, acid in the mouth, sour fluid, sour material, bitter fluid,
       bitter material, acid fluid, acid material, spits up, milk flows back, food flows back,
       spit-ups, effortless vomiting, return of food to the mouth]}
  indigestion:
    {label: Indigestion, question: "Is there indigestion?", kind: history, background: 0.035,
     synonyms: [dyspepsia, upset stomach, dyspeptic]}
  eased_by_antacids:
    {label: Eased by antacids, question: "Do antacids help?", kind: history, background: 0.02,
     synonyms: [relieved by antacids, better with antacids, responds to Gaviscon, better with Tums,
       better with omeprazole, better with H2 antagonists, better with ranitidine, better with PPI,
       Maalox helps, famotidine helps, better with pantoprazole, better with esomeprazole,
       better with Rennie]}
  bloating:
    {label: Bloating, question: "Is there bloating?", kind: history, background: 0.045,
     synonyms: [bloated, gassy, abdominal fullness, abdomen blows up, gaseous distension]}
  wind:
    {label: Excess wind, question: "Is there a lot of wind or belching?", kind: history,
     background: 0.025,
     synonyms: [flatulence, belching, burping, excess gas, a lot of gas, eructation, flatus,
       gaseous, gas, rumbling stomach, passing gas, passes wind, trapped wind, much wind, farting,
       gurgling stomach, growling stomach]}
  early_fullness:
    {label: Feeling full quickly, question: "Does a small meal fill the patient up?", kind: history,
     background: 0.01,
     synonyms: [early satiety, postprandial fullness, gets full quickly, full after a few bites,
       full with small amounts of food, cannot finish a meal, full after a few mouthfuls,
       full after half a plate, stuffed after a few mouthfuls, stuffed after half a plate,
       stuffed after small meals, stuffed after eating little, stuffed after small amounts,
       fills up quickly, prolonged fullness, cannot finish his plate, easily full, satiety,
       only small amounts of food, full with small amounts]}
  worse_with_dairy:
    {label: Worse with dairy, question: "Do milk products bring on the symptoms?", kind: history,
     background: 0.006,
     synonyms: [after drinking milk, after dairy, after ice cream, cow's milk, after milk,
       after cheese, dairy products, after yoghurt, worse with milk, ice cream, milk products,
       after a milkshake, after a latte, after cereal with milk, after pizza and milk,
       avoiding milk, avoiding dairy, milk intolerance, milk consumption, dairy intolerance,
       dairy consumption, glass of milk, consuming milk, consuming dairy]}
  worse_with_wheat:
    {label: Worse with wheat, question: "Does wheat bring on the symptoms?", kind: history,
     background: 0.004,
     synonyms: [after eating bread, after gluten, worse with gluten, after pasta, worse with bread,
       gluten, after wheat, after pizza and pasta, after baked goods, worse with cereal,
       worse with pizza and pasta, worse with baked goods, since introducing cereals,
       since introducing solids, since starting solids, wheat products]}
  worse_with_spicy_food:
    {label: Worse with spicy food, question: "Does spicy food or coffee make it worse?",
     kind: history, background: 0.015,
     synonyms: [spicy food, after spicy meals, acidic foods]}
  swallowing_difficulty:
    {label: Difficulty swallowing, question: "Is it hard to swallow?", kind: history,
     background: 0.015,
     synonyms: [dysphagia, trouble swallowing, food sticking, hard to swallow, food gets stuck,
       chokes on food, food stuck in the chest, food stuck in the throat,
       food catching in the throat, food hangs up, food lodges, food is slow to go down,
       hang up behind the sternum, stick behind the sternum, refuses to swallow, wash food down,
       coughs when drinking, coughs when eating, coughs when swallowing, choking on meals,
       choking when drinking]}
  swallowing_difficulty_solids:
    {label: Solid food sticks, question: "Is it mainly solid food that sticks?", kind: history,
     parent: swallowing_difficulty, background: 0.35,
     synonyms: [dysphagia to solids, dysphagia for solids, difficulty swallowing meat,
       difficulty swallowing bread, meat gets stuck, steak sticks, steak gets stuck,
       bread gets stuck, rice gets stuck, solids stick, solids get stuck, switched to soft food,
       switched to soft diet, switched to liquid food, switched to liquid diet, solids first,
       solids initially]}
  swallowing_difficulty_liquids:
    {label: Liquids are hard to swallow, question: "Are liquids hard to swallow too?",
     kind: history, parent: swallowing_difficulty, background: 0.2,
     synonyms: [dysphagia to liquids, solids and liquids, chokes on liquids, nasal regurgitation,
       difficulty swallowing water, difficulty swallowing fluids, liquids stick, liquids get stuck,
       fluids come out of the nose, fluids come through the nose]}
  abdominal_distension:
    {label: Abdominal distension, question: "Is the abdomen swollen?", kind: examination,
     background: 0.015,
     synonyms: [distended abdomen, abdominal distention, swollen belly, increased abdominal girth,
       abdominal swelling, tympanitic abdomen, abdomen getting bigger, increasing waist size,
       abdominal enlargement, waistbands tighter, waistbands tight, belts tighter,
       increase in abdominal size, increase in girth, increase in waistline,
       increase in waist circumference, expanding abdominal size, expanding girth,
       expanding waistline, expanding waist circumference, abdomen has blown up,
       abdomen like a drum, pot belly, protruding abdomen]}
  ascites:
    {label: Ascites, question: "Is there free fluid in the abdomen?", kind: examination,
     parent: abdominal_distension, background: 0.12,
     synonyms: [shifting dullness, fluid wave, fluid thrill, fluid in the abdomen, bulging flanks,
       paracentesis]}
  abdominal_mass:
    {label: Abdominal mass, question: "Is a mass felt in the abdomen?", kind: examination,
     background: 0.004,
     synonyms: [abdominal lump, palpable abdominal mass, epigastric mass]}
  abdominal_mass_pulsatile:
    {label: Pulsating abdominal mass, question: "Does the mass pulsate?", kind: examination,
     parent: abdominal_mass, background: 0.08,
     synonyms: [pulsatile mass, pulsatile abdominal mass, expansile mass,
       throbbing lump in the abdomen, pulsation in the abdomen, heartbeat in the abdomen,
       pulsating navel, belly beats, abdominal pulse]}
  abdominal_mass_olive:
    {label: Olive-sized mass in a baby,
     question: "Is an olive-sized mass felt in the upper abdomen?", kind: examination,
     parent: abdominal_mass, background: 0.05, max_age: 1,
     synonyms: [olive-shaped mass, palpable olive, olive-like mass]}
  abdominal_mass_sausage:
    {label: Sausage-shaped mass, question: "Is the mass sausage-shaped?", kind: examination,
     parent: abdominal_mass, background: 0.04,
     synonyms: [sausage-like mass]}
  palpable_gallbladder:
    {label: Palpable gallbladder, question: "Can the gallbladder be felt?", kind: examination,
     background: 0.001,
     synonyms: [Courvoisier sign, distended gallbladder, non-tender enlarged gallbladder]}
  enlarged_liver:
    {label: Enlarged liver, question: "Is the liver enlarged?", kind: examination,
     background: 0.008,
     synonyms: [hepatomegaly, palpable liver, liver edge palpable]}
  enlarged_spleen:
    {label: Enlarged spleen, question: "Is the spleen enlarged?", kind: examination,
     background: 0.004,
     synonyms: [splenomegaly, palpable spleen, hepatosplenomegaly, spleen can be felt, spleen tip]}
  bowel_sounds_reduced:
    {label: Quiet bowel sounds, question: "Are the bowel sounds reduced or absent?",
     kind: examination, background: 0.006,
     synonyms: [absent bowel sounds, hypoactive bowel sounds, decreased bowel sounds,
       silent abdomen]}
  bowel_sounds_increased:
    {label: Loud or tinkling bowel sounds, question: "Are the bowel sounds loud or tinkling?",
     kind: examination, background: 0.012,
     synonyms: [hyperactive bowel sounds, high-pitched bowel sounds, tinkling bowel sounds,
       borborygmi, visible peristalsis]}
  flank_bruising:
    {label: Bruising of the flank or navel,
     question: "Is there bruising of the flanks or around the navel?", kind: examination,
     background: 0.0005,
     synonyms: [Grey Turner sign, Cullen sign, flank ecchymosis, periumbilical bruising,
       periumbilical ecchymosis]}
  hernia_bulge:
    {label: Bulge in the groin or abdominal wall,
     question: "Is there a bulge in the groin or abdominal wall?", kind: history, background: 0.008,
     synonyms: [hernia, abdominal wall protrusion, abdominal bulge]}
  hernia_bulge_reducible:
    {label: Bulge that goes back in, question: "Does the bulge go back on lying down or pressing?",
     kind: history, parent: hernia_bulge, background: 0.7,
     synonyms: [reducible, cough impulse, disappears on lying down, can be pushed back,
       goes back in, bulge disappears, flattens on lying down, returns by hand, can be reduced,
       reduces spontaneously, vanishes when lying, pops in and out, reduces on lying]}
  hernia_bulge_stuck:
    {label: Bulge that is stuck and tender, question: "Is the bulge stuck and tender?",
     kind: history, parent: hernia_bulge, background: 0.08,
     synonyms: [irreducible, non-reducible, incarcerated hernia, cannot be pushed back,
       bulge is stuck, bulge is hard and tender]}
  groin_pain:
    {label: Groin pain, question: "Is there pain in the groin?", kind: history, background: 0.012,
     synonyms: [inguinal pain, groin discomfort, groin ache]}
  jaundice:
    {label: Jaundice, question: "Are the eyes or skin yellow?", kind: history, background: 0.005,
     complaint: true,
     synonyms: [jaundiced, icterus, icteric, yellow eyes, yellow skin, scleral icterus,
       yellowing of the skin, yellow sclera, yellow face, yellow tinge, turned yellow,
       turning yellow, became yellow, looks yellow, gone yellow, yellow discolouration,
       yellow complexion, yellow tint, yellow hue]}
  liver_stigmata:
    {label: Skin signs of liver disease, question: "Are there spider naevi or red palms?",
     kind: examination, background: 0.004,
     synonyms: [spider naevi, spider angiomas, spider nevi, palmar erythema, caput medusae,
       spider veins on the chest, spidery vessels, spider marks, spider telangiectasias,
       dilated periumbilical veins, veins on the abdomen]}
  liver_flap:
    {label: Flapping tremor, question: "Do the outstretched hands flap?", kind: examination,
     background: 0.001,
     synonyms: [asterixis, liver flap, hepatic flap]}
  succussion_splash:
    {label: Succussion splash, question: "Is a splash heard over the stomach on rocking the patient?",
     kind: examination, background: 0.001,
     synonyms: [gastric splash, splashing sound in the abdomen, splashing over the stomach,
       sloshing in the stomach]}
  abdominal_pain_eased_leaning_forward:
    {label: Abdominal pain eased by leaning forward,
     question: "Does leaning forward ease the pain in the abdomen?", kind: history,
     parent: abdominal_pain, background: 0.02,
     synonyms: [abdominal pain relieved by sitting up, abdominal pain relieved by sitting forward,
       abdominal pain relieved by curling up, abdominal pain relieved by the fetal position,
       epigastric pain relieved by leaning forward, epigastric pain relieved by bending forward]}
  hernia_bulge_groin:
    {label: Bulge in the groin,
     question: "Is the bulge in the groin?",
     kind: history, parent: hernia_bulge, background: 0.5,
     synonyms: [groin lump, groin swelling, inguinal bulge, inguinal mass, protrusion in the groin,
       groin bulge, bulge above the inguinal ligament, bulge extends into the scrotum,
       bulge at the external ring]}
  hernia_bulge_thigh:
    {label: Bulge below the groin crease,
     question: "Is the bulge below the groin crease, at the top of the thigh?",
     kind: history, parent: hernia_bulge, background: 0.04,
     synonyms: [lump below the inguinal ligament, bulge below the inguinal ligament,
       swelling below the inguinal ligament, lateral to the pubic tubercle,
       bulge in the upper thigh, bulge in the femoral canal]}
  hernia_bulge_navel:
    {label: Bulge at the navel,
     question: "Is the bulge at the navel?",
     kind: history, parent: hernia_bulge, background: 0.2,
     synonyms: [lump at the navel, swelling at the navel, protrusion at the navel, protruding navel,
       outie, umbilical bulge]}
  hernia_bulge_scar:
    {label: Bulge under an operation scar,
     question: "Is the bulge under the scar of an operation?",
     kind: history, parent: hernia_bulge, background: 0.1,
     synonyms: [bulge at the scar, lump at the incision, lump at the surgical scar,
       swelling at the surgical scar, bulge at the incision]}
  hernia_bulge_midline:
    {label: Bulge in the midline above the navel,
     question: "Is the bulge in the midline, above the navel?",
     kind: history, parent: hernia_bulge, background: 0.05,
     synonyms: [epigastric bulge, midline abdominal bulge, bulge in the linea alba,
       midline abdominal ridge, abdominal doming]}
  rectal_bleeding_painless:
    {label: Painless rectal bleeding,
     question: "Is the blood passed from the bowel without pain?",
     kind: history, parent: rectal_bleeding, background: 0.4,
     synonyms: [painless haematochezia, painless bloody stools,
       painless bright red blood per rectum]}
  rectal_bleeding_mixed:
    {label: Blood mixed into the stool,
     question: "Is the blood mixed into the stool?",
     kind: history, parent: rectal_bleeding, background: 0.2,
     synonyms: [stool mixed with blood, blood mixed with faeces]}
  anal_lump_blue:
    {label: Blue or purple anal lump,
     question: "Is the lump at the anus blue or purple?",
     kind: examination, parent: anal_lump, background: 0.1,
     synonyms: [bluish perianal lump, purple perianal lump, bluish anal nodule, purple anal nodule,
       bluish perianal mass, purple perianal mass]}
  jaundice_painless:
    {label: Painless jaundice,
     question: "Did the yellow colour come without any pain?",
     kind: history, parent: jaundice, background: 0.3,
     synonyms: [painless yellowing of the skin, painless yellow eyes]}
  regurgitation_undigested:
    {label: Undigested food comes back up,
     question: "Does food come back up undigested?",
     kind: history, parent: regurgitation, background: 0.1,
     synonyms: [brings up undigested food, undigested food, food on the pillow,
       regurgitation of undigested food]}
  neck_gurgling:
    {label: Gurgling in the neck,
     question: "Does the neck gurgle on swallowing?",
     kind: history, background: 0.0005,
     synonyms: [gurgling on swallowing, Boyce sign]}
  swallowing_difficulty_progressive:
    {label: Swallowing steadily worsens,
     question: "Is swallowing getting steadily harder?",
     kind: history, parent: swallowing_difficulty_solids, background: 0.25,
     synonyms: [progressive dysphagia, progressive difficulty swallowing, worsening dysphagia]}
  abdominal_wall_tenderness:
    {label: Tenderness that rises on tensing the abdomen,
     question: "Is the tenderness worse when the abdominal muscles are tensed?",
     kind: examination, parent: abdominal_tenderness, background: 0.02,
     synonyms: [Carnett sign, abdominal tenderness worse on lifting the head]}
  enlarged_liver_nodular:
    {label: Hard or knobbly liver,
     question: "Does the liver feel hard or knobbly?",
     kind: examination, parent: enlarged_liver, background: 0.1,
     synonyms: [nodular liver, hard liver, irregular liver edge, nodular hepatomegaly,
       craggy liver]}
  abdominal_mass_flank:
    {label: Mass in the flank,
     question: "Is the mass in the flank?",
     kind: examination, parent: abdominal_mass, background: 0.12,
     synonyms: [flank mass, palpable kidneys, ballotable kidney, loin mass]}
  recent_endoscopy:
    {label: Recent endoscopy,
     question: "Was there an endoscopy of the gut or bile duct in the last two weeks?",
     kind: history, background: 0.003,
     synonyms: [after ERCP, recent ERCP, after an endoscopy, after a gastroscopy,
       after a colonoscopy, oesophageal dilatation, biliary stent]}
  pelvic_pain_one_sided:
    {label: Pelvic pain on one side,
     question: "Is the low pain on one side only?",
     kind: history, parent: abdominal_pain_lower, background: 0.2,
     synonyms: [unilateral pelvic pain, unilateral lower abdominal pain, unilateral adnexal pain]}
  manual_evacuation:
    {label: Uses a finger to help stool out,
     question: "Is a finger needed to help the stool out?",
     kind: history, background: 0.002,
     synonyms: [digital evacuation, manual evacuation, vaginal splinting, splinting to defecate,
       presses on the vagina to defecate, presses on the perineum to defecate]}
