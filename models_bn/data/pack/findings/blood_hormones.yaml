# Blood and hormones.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  easy_bruising:
    {label: Easy bruising, question: "Does the skin bruise easily?", kind: history,
     background: 0.01,
     synonyms: [bruises easily, unexplained bruising, spontaneous bruising, multiple bruises,
       bruises without injury, bruises without being hit, bruises with minor trauma,
       bruises readily, bruises for no reason, bruises at a touch, bruises from nowhere,
       bruising tendency, unexplained blue marks, large ecchymoses, large blue marks,
       many blue marks, covered in bruises, frequent bruising, excessive bruising,
       bruises without recalling]}
  prolonged_bleeding:
    {label: Prolonged bleeding, question: "Do cuts or extractions bleed for a long time?",
     kind: history, background: 0.003,
     synonyms: [bleeding tendency, oozing from puncture sites, excessive bleeding after surgery,
       bleeding will not stop, bleeding after tooth extraction, bleeding after circumcision,
       cuts take long to stop, bleeding after dental extraction, excessive bleeding from cuts,
       excessive bleeding after shaving, excessive bleeding after tonsillectomy,
       excessive bleeding after an injection, oozed after circumcision, bleeds for a long time,
       bleeding diathesis, hard to stop the bleeding, bleeding from multiple sites, easy bleeding]}
  joint_bleeds:
    {label: Bleeding into joints or muscles,
     question: "Has there been bleeding into a joint or muscle?", kind: history, background: 0.0004,
     synonyms: [haemarthrosis, hemarthrosis, muscle haematoma]}
  frequent_infections:
    {label: Frequent infections, question: "Are infections unusually frequent?", kind: history,
     background: 0.012,
     synonyms: [recurrent infections, repeated chest infections, recurrent pneumonia,
       recurrent thrush, always getting infections, multiple infections, recurrent bronchitis,
       frequent colds, recurrent sinusitis, chest infections every year, frequent antibiotics,
       pneumonia twice, pneumonia three times, multiple pneumonias, infections in a row,
       prone to infections, antibiotics several times a year]}
  pica:
    {label: Craving ice or earth, question: "Is there a craving for ice, earth or chalk?",
     kind: history, background: 0.002,
     synonyms: [pica, pagophagia, craves ice, eats dirt, chews ice, eats clay, eats chalk,
       crunches ice, sucks ice, craving for clay, craving for dirt, craving for starch,
       craving for chalk, craving for soil, eats soil, eats paper, eats paint, trays of ice,
       eating ice]}
  thirst:
    {label: Unusual thirst, question: "Is there unusual thirst?", kind: history, background: 0.015,
     synonyms: [polydipsia, thirsty, excessive thirst, increased thirst, drinking a lot of water,
       very thirsty, drinks more water, increased water intake, increased fluid intake,
       drinking litres of water, drinks excessive fluids, drinks excessive water, asks for water,
       drinks more than usual, gallons of water, jug of water, unquenchable, craves cold water,
       drinks and urinates more, thirst, drinking lots, cannot get enough to drink]}
  fruity_breath:
    {label: Fruity breath, question: "Does the breath smell fruity?", kind: examination,
     background: 0.001,
     synonyms: [ketotic breath, acetone breath, fruity odor, pear drops, sweet breath,
       breath like nail polish, acetone smell]}
  eased_by_sugar:
    {label: Eased by sugar, question: "Do the symptoms clear after eating or sugar?", kind: history,
     background: 0.003,
     synonyms: [relieved by glucose, better after sugar, improves with juice, better with sweets,
       better with candy, better with chocolate, better with a snack, better with soda,
       glass of juice]}
  heat_intolerance:
    {label: Heat intolerance, question: "Is heat hard to bear?", kind: history, background: 0.007,
     synonyms: [always feels hot, cannot tolerate heat, intolerant of heat,
       difficulty tolerating heat, cannot stand the heat, sensitive to heat, prefers cold weather,
       intolerance to hot weather, does not tolerate heat, does not tolerate warm,
       cannot bear the heat, dislikes heat, dislikes hot weather, hates heat, hates hot weather,
       throws off the covers, hot when others are comfortable, overheats easily,
       prefers cool rooms]}
  cold_intolerance:
    {label: Cold intolerance, question: "Is cold hard to bear?", kind: history, background: 0.01,
     synonyms: [always feels cold, cannot tolerate cold, sensitive to cold, feeling cold,
       difficulty tolerating cold, cannot stand the cold, does not tolerate cold,
       cannot bear the cold, wears a sweater, wears a cardigan, wears a jumper, wears extra layers,
       wears extra blankets, wears heavy clothes, needs a sweater, needs a cardigan, needs a jumper,
       needs extra layers, needs extra blankets, always chilly, prefers warm weather]}
  goitre:
    {label: Enlarged thyroid, question: "Is the thyroid enlarged?", kind: examination,
     background: 0.007,
     synonyms: [goitre, goiter, thyromegaly, thyroid swelling, thyroid enlargement,
       swelling at the front of the neck, neck looks fuller, neck fullness, anterior neck swelling,
       thyroid fullness, prominent thyroid, palpable thyroid, collars feel tight,
       bulge at the base of the neck, swelling in the lower neck]}
  thyroid_nodule:
    {label: Thyroid nodule, question: "Is there a lump in the thyroid?", kind: examination,
     background: 0.005,
     synonyms: [thyroid lump, thyroid mass, nodular thyroid]}
  slow_relaxing_reflexes:
    {label: Slow-relaxing reflexes, question: "Do the reflexes relax slowly?", kind: examination,
     background: 0.001,
     synonyms: [delayed relaxation of reflexes, hung-up reflexes, reflexes relax slowly,
       jerks relax slowly, delayed reflexes, delayed ankle jerks, sluggish reflexes,
       sluggish ankle jerks, slow reflexes, slow ankle jerks]}
  cushingoid:
    {label: Round face and central fat,
     question: "Is the face round, with fat on the trunk and thin limbs?", kind: examination,
     background: 0.003,
     synonyms: [moon face, moon facies, buffalo hump, cushingoid, truncal obesity, round face,
       rounded face, fat pad on the neck, thin arms and legs,
       plethoric face, face has become rounder, hump on the neck, dorsocervical,
       supraclavicular fat, centripetal, central weight gain,
       weight gain around the abdomen, weight gain around the waist, weight gain around the trunk]}
  thin_skin:
    {label: Thin skin, question: "Is the skin thin and fragile?", kind: examination,
     background: 0.008,
     synonyms: [skin atrophy, fragile skin, paper-thin skin, skin tears easily]}
  salt_craving:
    {label: Salt craving, question: "Is there a craving for salt?", kind: history,
     background: 0.001,
     synonyms: [craves salt, craving salty food, eats extra salt, eats a lot of salt,
       adds extra salt, adds a lot of salt, desire for salt, desire for salty, hunger for salt,
       hunger for salty, appetite for salt, appetite for salty, craves pickles]}
  enlarging_hands_feet:
    {label: "Hands, feet or jaw growing", question: "Have the hands, feet or jaw grown?",
     kind: history, background: 0.0005, min_age: 14,
     synonyms: [increased shoe size, rings no longer fit, prognathism,
       larger shoes, protruding jaw, gaps between the teeth, ring size, hat size,
       coarsening of the face, enlarging jaw, shoe size, glove size, bigger gloves,
       large hands and feet, large chin, wedding ring tight, wedding ring resized,
       wedding ring enlarged, wedding ring no longer fits, wedding ring cut off,
       coarse features, coarsened features, facial features changed, facial features coarser,
       chin became larger, spade-like hands, teeth spreading, underbite]}
  tetany:
    {label: Cramped hands or twitching face,
     question: "Do the hands cramp, or the face twitch when tapped?", kind: history,
     background: 0.001,
     synonyms: [tetany, carpopedal spasm, Chvostek sign, Trousseau sign, spasms of the hands,
       hand cramps, carpal spasm, hands stiffen and curl, fingers stiffen and curl,
       facial twitching, twitching around the mouth]}
  small_testes:
    {label: Small testes, question: "Are the testes small?", kind: examination, background: 0.003,
     sex: male, min_age: 14,
     synonyms: [testicular atrophy, reduced body hair, shrunken testes, pea-sized testes,
       atrophic testes, sparse facial hair, sparse body hair, scanty facial hair,
       scanty body hair, scanty pubic hair, little facial hair, little body hair, little pubic hair,
       decreased facial hair, decreased pubic hair, shaves less often, shaves rarely,
       shaves once a week, eunuchoid]}
  resistant_hypertension:
    {label: Blood pressure hard to control,
     question: "Is the blood pressure high despite several medicines?", kind: history,
     parent: hypertension, background: 0.05, lasting: true,
     synonyms: [resistant hypertension, refractory hypertension, uncontrolled hypertension,
       labile blood pressure, hypertension poorly controlled, hypertension difficult to control,
       blood pressure poorly controlled, blood pressure difficult to control,
       blood pressure not controlled, blood pressure uncontrolled, multiple antihypertensives,
       three antihypertensives, paroxysmal hypertension]}
  webbed_neck:
    {label: Webbed neck,
     question: "Is the neck webbed, or the chest broad with widely spaced nipples?",
     kind: examination, background: 0.001,
     synonyms: [neck webbing, widely spaced nipples, shield chest, short broad neck,
       cubitus valgus]}
  anaemia_despite_iron:
    {label: Anaemia that iron does not correct,
     question: "Has anaemia lasted despite iron treatment?", kind: history, background: 0.003,
     synonyms: [not corrected by iron, no response to iron, does not respond to iron,
       not improved with iron, refractory to iron, unable corrected by iron, unresponsive to iron,
       resistant to iron, iron did not help, iron has not helped, iron failed]}
  sweaty_palms:
    {label: Sweaty palms or soles, question: "Do the palms or soles sweat heavily?", kind: history,
     background: 0.003,
     synonyms: [sweaty hands, sweaty feet, wet palms, sweating of the armpits]}
  warm_moist_skin:
    {label: "Warm, moist skin", question: "Is the skin warm and moist?",
     kind: examination, background: 0.005,
     synonyms: [warm moist palms, warm moist hands, warm velvety skin]}
  shin_myxoedema:
    {label: Waxy plaques on the shins, question: "Is the skin of the shins thickened and waxy?",
     kind: examination, background: 0.0005,
     synonyms: [pretibial myxoedema, pretibial myxedema, thyroid dermopathy, thyroid acropachy]}
  thin_eyebrows:
    {label: Thin outer eyebrows, question: "Have the outer eyebrows thinned?",
     kind: examination, parent: hair_loss, background: 0.06,
     synonyms: [loss of lateral eyebrows, loss of outer eyebrows, thinning eyebrows, sparse eyebrows, loss of
       eyebrows, madarosis]}
  brittle_hair:
    {label: Coarse or brittle hair, question: "Has the hair become coarse, dry or brittle?",
     kind: history, parent: hair_loss, background: 0.12,
     synonyms: [brittle hair, dry hair, kinky hair, straw-like hair, easily pluckable hair]}
  dark_creases:
    {label: Darkened creases or gums, question: "Are the palm creases, scars or gums darkened?",
     kind: examination, parent: skin_darkening, background: 0.05,
     synonyms: [hyperpigmented palmar creases, hyperpigmentation of the palmar creases, dark palmar creases, buccal
       hyperpigmentation, buccal pigmentation, mucosal hyperpigmentation, pigmented gums, darkened gums, darkened
       scars]}
  corkscrew_hairs:
    {label: Coiled hairs with bleeding at their roots, question: "Are the body hairs coiled, with bleeding around
     their roots?",
     kind: examination, background: 0.0003,
     synonyms: [corkscrew hairs, coiled hairs, perifollicular haemorrhages, perifollicular hemorrhages]}
  short_knuckles:
    {label: Short fourth knuckle, question: "Is the fourth or fifth knuckle short?",
     kind: examination, background: 0.0005,
     synonyms: [short fourth metacarpal, shortened metacarpals, short fifth metacarpal, brachydactyly]}
  thyroid_antibodies_positive:
    {label: Thyroid antibodies found, question: "Were thyroid antibodies found?",
     kind: test, background: 0.02,
     synonyms: [thyroid peroxidase antibodies, anti-TPO, TPO antibodies, antithyroglobulin antibodies, TSH receptor
       antibodies, thyroid-stimulating immunoglobulin]}
  metanephrines_raised:
    {label: Raised metanephrines, question: "Are the metanephrines raised?",
     kind: test, background: 0.002,
     synonyms: [elevated metanephrines, elevated catecholamines, elevated vanillylmandelic acid]}
  high_ammonia:
    {label: High ammonia, question: "Is the blood ammonia high?",
     kind: test, background: 0.005,
     synonyms: [hyperammonaemia, hyperammonemia, elevated ammonia]}
  low_phosphate:
    {label: Low phosphate, question: "Is the blood phosphate low?",
     kind: test, background: 0.01,
     synonyms: [hypophosphataemia, hypophosphatemia, low phosphorus]}
  low_immunoglobulins:
    {label: Low immunoglobulins, question: "Are the immunoglobulins low?",
     kind: test, background: 0.003,
     synonyms: [hypogammaglobulinaemia, hypogammaglobulinemia, low IgG, low IgA, undetectable IgA]}
  borderline_sugar:
    {label: Borderline blood sugar, question: "Was the blood sugar just above normal, but short of diabetes?",
     kind: test, background: 0.03, min_age: 10,
     synonyms: [borderline glucose, borderline HbA1c, impaired fasting glucose, impaired glucose tolerance]}
  low_iodine_uptake:
    {label: Low uptake on a thyroid scan, question: "Did the thyroid take up little tracer on a scan?",
     kind: test, background: 0.002,
     synonyms: [low radioiodine uptake, reduced radioiodine uptake, decreased radioactive iodine uptake, low
       radioactive iodine uptake]}
  large_waist:
    {label: Large waist, question: "Is the weight mostly around the waist?",
     kind: examination, background: 0.3, parent: obesity,
     synonyms: [central obesity, abdominal obesity, central adiposity, increased waist circumference, apple-shaped]}
