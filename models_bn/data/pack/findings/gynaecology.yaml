# Gynaecology and the breast.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  vaginal_bleeding:
    {label: Vaginal bleeding, question: "Is there vaginal bleeding other than a normal period?",
     kind: history, background: 0.025, sex: female, complaint: true,
     synonyms: [PV bleeding, bleeding from the vagina, vaginal spotting, spotting,
       abnormal uterine bleeding, vaginal blood loss, blood on her underwear,
       brown vaginal discharge, blood-tinged vaginal discharge, pink vaginal discharge,
       prune-juice vaginal discharge, uterine bleeding, bleeding like a period]}
  vaginal_bleeding_heavy:
    {label: Heavy vaginal bleeding,
     question: "Is the bleeding soaking a pad an hour, or with large clots?", kind: history,
     parent: vaginal_bleeding, background: 0.15, sex: female,
     synonyms: [soaking pads, passing large clots, profuse vaginal bleeding,
       soaking through clothes, vaginal bleeding with clots, passing clots the size of,
       gushing vaginal blood, vaginal haemorrhage, pad an hour, pad per hour, pad every hour]}
  vaginal_bleeding_between_periods:
    {label: Bleeding between periods, question: "Is there bleeding between periods?", kind: history,
     parent: vaginal_bleeding, background: 0.25, sex: female, min_age: 10, max_age: 58,
     synonyms: [intermenstrual bleeding, metrorrhagia, breakthrough bleeding,
       bleeding between cycles, irregular vaginal bleeding, mid-cycle bleeding, irregular spotting,
       acyclic bleeding, unscheduled bleeding, noncyclic bleeding]}
  vaginal_bleeding_after_sex:
    {label: Bleeding after sex, question: "Is there bleeding after sex?", kind: history,
     parent: vaginal_bleeding, background: 0.1, sex: female, min_age: 12,
     synonyms: [postcoital bleeding, bleeding after intercourse, contact bleeding,
       spotting after sexual activity, bleeds after sexual activity, bleeding during intercourse]}
  vaginal_bleeding_after_menopause:
    {label: Bleeding after the menopause, question: "Has the bleeding come after the menopause?",
     kind: history, parent: vaginal_bleeding, background: 0.3, sex: female, min_age: 40,
     synonyms: [postmenopausal bleeding, post-menopausal spotting,
       bleeding years after her last period]}
  vaginal_bleeding_painless:
    {label: Painless vaginal bleeding, question: "Is the bleeding painless?", kind: history,
     parent: vaginal_bleeding, background: 0.4, sex: female,
     synonyms: [painless bright red bleeding]}
  passing_tissue:
    {label: Passing tissue, question: "Has any tissue been passed?", kind: history,
     parent: vaginal_bleeding, background: 0.04, sex: female, min_age: 10, max_age: 56,
     synonyms: [products of conception, passed tissue, grape-like vesicles, passage of tissue,
       passage of fleshy material, passage of a sac, passage of grapes, expulsion of tissue,
       expulsion of fleshy material, expulsion of a sac, expulsion of grapes, tissue like grapes,
       passed fleshy material, passed grey material, grape-like material, grape-like cysts]}
  heavy_periods:
    {label: Heavy periods, question: "Are the periods heavy or long?", kind: history,
     background: 0.06, sex: female, min_age: 9, max_age: 58,
     synonyms: [menorrhagia, heavy menstrual bleeding, prolonged periods, heavy menses,
       periods with clots, excessive menstrual bleeding, long periods, changes pads every hour,
       heavier periods, heavy flow, heavy cycle, cycle is heavy, flooding, soaks a pad hourly,
       soaks a pad every two hours, soaks a tampon hourly, soaks a tampon every two hours,
       changes a pad hourly, changes a tampon hourly, changes a tampon every two hours,
       pads per day, tampons per day, hypermenorrhoea, menometrorrhagia]}
  painful_periods:
    {label: Painful periods, question: "Are the periods painful?", kind: history, background: 0.08,
     sex: female, min_age: 9, max_age: 58,
     synonyms: [dysmenorrhoea, dysmenorrhea, period pain, menstrual cramps,
       misses school during periods]}
  irregular_periods:
    {label: Irregular periods, question: "Are the periods irregular?", kind: history,
     background: 0.06, sex: female, min_age: 9, max_age: 58,
     synonyms: [irregular menses, oligomenorrhoea, oligomenorrhea, infrequent periods,
       irregular cycles, menstrual irregularity, light periods, scanty periods,
       periods every few months, skips periods, unpredictable periods, periods have changed,
       few periods a year, hypomenorrhoea, abnormal menstruation, abnormal periods,
       frequent periods, infrequent cycles, unpredictable cycles, erratic periods, sporadic periods,
       sparse periods, lighter periods, spaced out periods, variable periods, four periods a year,
       five periods a year, three periods a year, six periods a year, periods every two months,
       periods every three months, periods every 2 months, periods every 3 months,
       menstrual disturbance, cycles have lengthened, cycles have become longer, polymenorrhoea,
       anovulatory]}
  missed_period:
    {label: Late or missed period, question: "Is a period late or missed?", kind: history,
     background: 0.04, sex: female, min_age: 10, max_age: 56,
     synonyms: [missed period, late period, period is overdue, delayed menses, delayed period,
       no period this month, last menstruated weeks ago]}
  no_periods:
    {label: No periods for three months,
     question: "Have there been no periods for three months or more?", kind: history,
     parent: missed_period, background: 0.3, sex: female, min_age: 10, max_age: 56,
     synonyms: [amenorrhoea, amenorrhea, no periods, periods have stopped, absent periods,
       periods have not returned, cessation of periods, menses ceased, menses disappeared]}
  menstruating:
    {label: Having a period now, question: "Is the patient having a period now?", kind: history,
     background: 0.14, sex: female, min_age: 9, max_age: 58,
     synonyms: [on her period, currently menstruating, during her period now,
       first day of her period, second day of her period, third day of her period]}
  symptoms_before_period:
    {label: Symptoms tied to periods, question: "Do the symptoms come before or with each period?",
     kind: history, background: 0.025, sex: female, min_age: 9, max_age: 58,
     synonyms: [premenstrual, cyclical pain, cyclic pelvic pain, before her period, luteal phase,
       with her menstrual cycle, related to her cycle, resolves with the onset of menses,
       around her menses, cyclic symptoms, ahead of the flow, ahead of menses, prior to the flow,
       prior to menses, resolves when bleeding starts, resolves once menses starts,
       resolves once bleeding starts, disappears once menses starts,
       disappears once bleeding starts, second half of the cycle, varies with her cycle,
       varies with periods, fluctuates with her cycle, fluctuates with periods,
       changes with her cycle, catamenial]}
  mid_cycle:
    {label: Symptoms at mid-cycle, question: "Did it start about two weeks after a period began?",
     kind: history, background: 0.03, sex: female, min_age: 10, max_age: 56,
     synonyms: [mid-cycle, midcycle pain, around ovulation, two weeks after her period,
       halfway through the cycle, midway between periods, at ovulation]}
  postmenopausal:
    {label: Past the menopause, question: "Has the menopause passed?", kind: history,
     background: 0.65, sex: female, min_age: 40, lasting: true,
     synonyms: [postmenopausal, post-menopausal, menopausal, last period was years ago,
       after the change of life]}
  hot_flushes:
    {label: Hot flushes, question: "Are there hot flushes?", kind: history, background: 0.03,
     sex: female, min_age: 25,
     synonyms: [hot flashes, vasomotor symptoms, waves of heat, flashes of heat,
       sudden warmth in the face, sudden warmth in the chest, sudden warmth in the upper body,
       sudden heat in the face, sudden heat in the chest, sudden heat in the upper body,
       intense warmth in the face, intense warmth in the chest, intense warmth in the upper body,
       intense heat in the face, intense heat in the chest, intense heat in the upper body,
       heat rushes, heat surges, warmth rushes, warmth surges, episodes of heat,
       sensations of heat]}
  vaginal_discharge:
    {label: Vaginal discharge, question: "Is there an unusual vaginal discharge?", kind: history,
     background: 0.025, sex: female, complaint: true,
     synonyms: [PV discharge, leukorrhea, discharge from the vagina, discharge on her underwear]}
  vaginal_discharge_curdy:
    {label: "Thick, white vaginal discharge", question: "Is the discharge thick and white?",
     kind: history, parent: vaginal_discharge, background: 0.25, sex: female,
     synonyms: [cottage cheese discharge, curd-like discharge, curdy discharge, cheesy discharge,
       cheese-like discharge, clumpy discharge, cottage cheese, white lumpy discharge,
       chunky discharge, curdled discharge, yoghurt-like discharge, odourless white discharge]}
  vaginal_discharge_fishy:
    {label: "Thin, fishy-smelling vaginal discharge",
     question: "Is the discharge thin and fishy-smelling?", kind: history,
     parent: vaginal_discharge, background: 0.22, sex: female,
     synonyms: [fishy odour, fishy odor, fishy smell, grey discharge, gray discharge, fishy,
       thin vaginal discharge, smells of fish, milky homogeneous vaginal discharge,
       odour worse after sex, odour stronger after sex, amine odour, clue cells]}
  vaginal_discharge_purulent:
    {label: Yellow or green vaginal discharge, question: "Is the discharge yellow or green?",
     kind: history, parent: vaginal_discharge, background: 0.2, sex: female,
     synonyms: [purulent vaginal discharge, mucopurulent cervical discharge, yellow-green discharge,
       frothy discharge, foamy discharge, bubbly discharge, yellow cervical discharge,
       green cervical discharge, pus from the cervix]}
  vaginal_discharge_foul:
    {label: Foul vaginal discharge, question: "Does the discharge smell foul?", kind: history,
     parent: vaginal_discharge, background: 0.15, sex: female,
     synonyms: [foul-smelling vaginal discharge, offensive lochia, foul-smelling lochia,
       vaginal odour, bad-smelling vaginal discharge, lochia smells, unpleasant vaginal odour,
       bad-smelling discharge from the vagina, bad smelling watery discharge,
       bad smelling brown discharge, bad smelling bloody discharge, foul smelling watery discharge,
       foul smelling brown discharge, foul smelling bloody discharge, rotten watery discharge,
       rotten brown discharge, rotten bloody discharge]}
  vulval_itch:
    {label: Vulval or vaginal itch, question: "Is there itching of the vulva or vagina?",
     kind: history, background: 0.015, sex: female,
     synonyms: [vaginal itching, vulvar itching, pruritus vulvae, vulvar pruritus, genital itching]}
  vulval_soreness:
    {label: Vulval soreness, question: "Is the vulva sore or red?", kind: history, background: 0.01,
     sex: female,
     synonyms: [vulvar pain, vaginal soreness, vulvar erythema, vaginal burning, vaginal irritation,
       vaginal redness, genital pain, vulval rawness, vulval fissures, introital pain]}
  vulval_lump:
    {label: Vulval lump, question: "Is there a lump on the vulva?", kind: history,
     background: 0.002, sex: female,
     synonyms: [labial swelling, vulvar mass, labial mass, swollen labia, vaginal swelling,
       swelling at the vaginal opening, lump at the introitus, lump at the entrance of the vagina,
       cyst at the introitus, cyst at the entrance of the vagina, swelling at the introitus,
       Bartholin]}
  vulval_white_patches:
    {label: White patches on the vulva, question: "Are there thin, white patches on the vulva?",
     kind: examination, background: 0.002, sex: female,
     synonyms: [white vulvar plaques, figure-of-eight pattern, ivory white skin,
       porcelain white skin, shiny white skin, cigarette paper skin, parchment skin, crinkled skin,
       white skin around the vulva]}
  vaginal_dryness:
    {label: Vaginal dryness, question: "Is the vagina dry?", kind: history, background: 0.02,
     sex: female, min_age: 16,
     synonyms: [vaginal atrophy, atrophic vaginal mucosa, decreased lubrication, needs lubricant,
       dry during sex, pale vaginal mucosa, thin vaginal mucosa, loss of vaginal rugae]}
  painful_sex:
    {label: Painful sex, question: "Is sex painful?", kind: history, background: 0.02, sex: female,
     min_age: 14,
     synonyms: [dyspareunia, pain during intercourse, painful intercourse, avoids intercourse,
       coital pain]}
  vaginal_bulge:
    {label: Bulge or dragging in the vagina,
     question: "Is there a bulge or dragging feeling in the vagina?", kind: history,
     background: 0.007, sex: female, min_age: 18,
     synonyms: [something coming down, pelvic heaviness, vaginal prolapse, pelvic pressure,
       mass protruding from the vagina, something falling out of the vagina, sitting on a ball,
       vaginal fullness, vaginal pressure, vaginal lump, vaginal heaviness,
       something coming out of the vagina, protrusion from the vagina,
       dragging sensation in the pelvis, bearing-down sensation in the pelvis,
       bearing-down sensation in the vagina, ball at the introitus, ball at the vaginal opening,
       bulge at the introitus, tissue at the introitus, tissue at the vaginal opening,
       mass through the introitus, womb has dropped, womb is falling, womb prolapse,
       bladder has dropped, bladder is falling, bladder prolapse, insides falling out,
       insides dropping out, something descends between her legs, something drops between her legs,
       something protrudes between her legs]}
  cervical_motion_tenderness:
    {label: Cervical motion tenderness, question: "Does moving the cervix hurt?", kind: examination,
     background: 0.005, cost: 3, sex: female, min_age: 12,
     synonyms: [cervical excitation, chandelier sign]}
  adnexal_tenderness:
    {label: Adnexal tenderness, question: "Is there tenderness beside the womb?", kind: examination,
     background: 0.008, cost: 3, sex: female, min_age: 12,
     synonyms: [tender adnexa, forniceal tenderness]}
  adnexal_mass:
    {label: Adnexal mass, question: "Is a mass felt beside the womb?", kind: examination,
     background: 0.004, cost: 3, sex: female, min_age: 10,
     synonyms: [ovarian mass, pelvic mass, adnexal fullness, known ovarian cyst, dermoid,
       ovarian cyst]}
  enlarged_uterus:
    {label: Enlarged uterus, question: "Is the womb larger than expected?", kind: examination,
     background: 0.01, cost: 3, sex: female, min_age: 12,
     synonyms: [bulky uterus]}
  uterine_tenderness:
    {label: Uterine tenderness, question: "Is the womb tender?", kind: examination,
     background: 0.004, sex: female, min_age: 12,
     synonyms: [tender uterus, fundal tenderness]}
  abnormal_cervix:
    {label: Abnormal cervix, question: "Does the cervix look inflamed or abnormal?",
     kind: examination, background: 0.005, cost: 3, sex: female, min_age: 14,
     synonyms: [friable cervix, strawberry cervix, cervical lesion, abnormal smear, abnormal Pap,
       cervix bleeds, cervix is inflamed, cervix is red, cervical dysplasia, cervical growth,
       cervical erosion, HSIL, CIN, HPV positive]}
  intrauterine_device:
    {label: Intrauterine device, question: "Is there a coil in the womb?", kind: history,
     background: 0.05, sex: female, min_age: 14, max_age: 58, lasting: true,
     synonyms: [IUD, IUCD, Mirena, copper coil, has a coil, intrauterine contraceptive,
       intrauterine system]}
  tampon_use:
    {label: Tampon use, question: "Is a tampon in use, or left in?", kind: history,
     background: 0.05, sex: female, min_age: 10, max_age: 58,
     synonyms: [tampon, menstrual cup]}
  polycystic_ovaries:
    {label: Polycystic ovaries, question: "Is there polycystic ovary syndrome?", kind: history,
     background: 0.03, sex: female, min_age: 12, lasting: true,
     synonyms: [PCOS, polycystic ovary syndrome]}
  never_given_birth:
    {label: Never given birth, question: "Has the patient never given birth?", kind: history,
     background: 0.3, sex: female, min_age: 16,
     synonyms: [nulliparous, nulliparity, first pregnancy, primigravida, nulligravida, G0, G0P0,
       G1P0, childless, nullipara, G1]}
  several_births:
    {label: Several births, question: "Has the patient given birth more than once?", kind: history,
     background: 0.35, sex: female, min_age: 18,
     synonyms: [multiparous, multiparity, multiple vaginal deliveries, three children,
       four children, five children, G3P3, G4P4, G5P5, G4P3, G6P6, grand multipara, multigravida,
       six children, six deliveries, seven children, seven births, seven deliveries, three births,
       three deliveries, four births, five births, five deliveries, G5P4, G4P2,
       multipara]}
  breast_lump:
    {label: Breast lump, question: "Is there a lump in a breast?", kind: history, parent: lump,
     background: 0.005, min_age: 10,
     synonyms: [breast mass, lump in the breast, breast nodule, lumpy breasts,
       thickening in the breast, hardness in the breast, cyst in the breast]}
  breast_pain:
    {label: Breast pain, question: "Is a breast painful or tender?", kind: history,
     background: 0.01, min_age: 10,
     synonyms: [mastalgia, breast tenderness, sore breasts, tender breasts, nipple pain,
       sore nipples, mastodynia]}
  breast_redness:
    {label: "Red, hot breast", question: "Is part of a breast red and hot?", kind: history,
     background: 0.002, sex: female, min_age: 10,
     synonyms: [breast erythema, breast redness, inflamed breast, red patch in the breast,
       hot wedge in the breast, hot patch in the breast, swollen breast]}
  breast_skin_change:
    {label: Dimpled breast skin or drawn-in nipple,
     question: "Is the breast skin dimpled, or the nipple drawn in or scaly?", kind: examination,
     background: 0.001, min_age: 16,
     synonyms: [nipple retraction, skin dimpling, inverted nipple, nipple turned inwards,
       puckered breast skin, breast skin changes, nipple inversion, red nipple, nipple lesion,
       skin puckering, skin tethering, skin retraction, nipple pulled, nipple drawn,
       nipple is flattened, nipple changes]}
  nipple_discharge:
    {label: Nipple discharge, question: "Is there a discharge from a nipple?", kind: history,
     background: 0.003, min_age: 10,
     synonyms: [leaking nipple, discharge from the nipple, breast discharge, fluid from the nipple,
       stains on her bra, wet bra]}
  nipple_discharge_bloody:
    {label: Bloody nipple discharge, question: "Is the discharge bloody?", kind: history,
     parent: nipple_discharge, background: 0.15, sex: female, min_age: 10,
     synonyms: [blood from the nipple, blood-stained nipple discharge, blood in the bra,
       serosanguineous nipple discharge, rusty nipple discharge, brown nipple discharge,
       red nipple discharge]}
  nipple_discharge_milky:
    {label: Milky nipple discharge, question: "Is it milky, without breastfeeding?", kind: history,
     parent: nipple_discharge, background: 0.4, sex: female, min_age: 10,
     synonyms: [galactorrhoea, galactorrhea, milk from the breasts, milk leaking,
       milky discharge from the breast, breast milk discharge, white fluid from the nipples,
       white fluid from the breasts, white secretion from the nipples,
       white secretion from the breasts, milky fluid from the nipples, milky fluid from the breasts,
       whitish fluid staining her bra]}
  gynaecomastia:
    {label: Breast growth in a male, question: "Has breast tissue grown?", kind: history,
     background: 0.006, sex: male,
     synonyms: [gynaecomastia, gynecomastia, enlarged male breasts, breast enlargement,
       enlarged breasts, tissue beneath the nipples, man boobs, swelling under the nipples,
       swelling under the areola, swelling behind the nipples, swelling behind the areola,
       disc under the nipples, disc under the areola, disc behind the nipples,
       disc behind the areola, lump under the nipples, lump under the areola,
       lump behind the nipples, lump behind the areola, breast growth, subareolar tissue,
       subareolar disc, glandular breast tissue]}
  nipple_discharge_thick:
    {label: Thick or green nipple discharge, question: "Is the discharge thick, creamy or green?", kind: history,
     parent: nipple_discharge, background: 0.15, sex: female, min_age: 10,
     synonyms: [green nipple discharge, creamy nipple discharge, sticky nipple discharge]}
  nipple_discharge_one_duct:
    {label: Discharge from one duct, question: "Does the discharge come from a single opening on one nipple?",
     kind: examination, parent: nipple_discharge, background: 0.2, sex: female, min_age: 10,
     synonyms: [single duct discharge, unilateral nipple discharge, discharge from one nipple]}
  vulval_touch_pain:
    {label: Vulval pain on light touch, question: "Does light touch at the vaginal opening cause pain?",
     kind: examination, background: 0.002, sex: female, min_age: 12,
     synonyms: [positive cotton swab test, vestibular tenderness, pain on tampon insertion]}
  vaginal_spasm:
    {label: Vagina tightens at penetration,
     question: "Does the vagina tighten so that penetration is hard or impossible?", kind: history,
     background: 0.001, sex: female, min_age: 10,
     synonyms: [vaginal spasm, penetration is impossible, vaginal muscles clamp,
       cannot insert a tampon, vaginal tightening, unable to consummate,
       unable to tolerate a speculum, involuntary contraction of the vagina,
       reflex contraction of the vagina]}
  previous_curettage:
    {label: Previous curettage of the womb,
     question: "Has the womb ever been scraped or operated on?", kind: history, background: 0.02,
     sex: female, min_age: 10, lasting: true,
     synonyms: [curettage, dilation and curettage, uterine surgery, myomectomy, surgical abortion,
       surgical evacuation, manual removal of the placenta]}
  douching:
    {label: Vaginal douching, question: "Is the vagina washed out or douched?", kind: history,
     background: 0.02, sex: female, min_age: 10,
     synonyms: [douching, douches, vaginal washes]}
  no_cervical_screening:
    {label: Cervical screening missed, question: "Has cervical screening been missed?",
     kind: history, background: 0.15, lasting: true, sex: female,
     synonyms: [never had a Pap smear, never had a smear test, never had Pap test, no Pap test,
       overdue Pap test, missed a Pap smear, missed a smear test, missed Pap test]}
  enlarged_uterus_irregular:
    {label: "Lumpy, irregular womb",
     question: "Does the womb feel lumpy or irregular?",
     kind: examination, parent: enlarged_uterus, background: 0.35, cost: 3, sex: female, min_age: 12,
     synonyms: [irregular uterus, knobbly uterus, nodular uterus, known fibroids, leiomyoma,
       irregularly enlarged uterus, asymmetric uterus, lobulated uterus, firm irregular uterus,
       firm enlarged uterus, uterus is firm and irregularly enlarged]}
  enlarged_uterus_globular:
    {label: "Evenly enlarged, globular womb",
     question: "Is the womb evenly enlarged and rounded?",
     kind: examination, parent: enlarged_uterus, background: 0.25, cost: 3, sex: female, min_age: 12,
     synonyms: [globular uterus, uniformly enlarged uterus, symmetrically enlarged uterus,
       diffusely enlarged uterus, boggy enlarged uterus]}
  pelvic_nodules:
    {label: Fixed womb or nodules behind it,
     question: "Is the womb fixed, or are there tender nodules behind it?",
     kind: examination, background: 0.001, cost: 3, sex: female, min_age: 12,
     synonyms: [uterosacral nodularity, uterosacral tenderness, nodules in the posterior fornix,
       nodularity in the cul-de-sac, rectovaginal nodularity, fixed retroverted uterus,
       fixed uterus, immobile uterus]}
  painful_sex_deep:
    {label: Deep pain during sex,
     question: "Is the pain during sex felt deep inside?",
     kind: history, parent: painful_sex, background: 0.4, sex: female, min_age: 14,
     synonyms: [deep dyspareunia, pain with deep thrusting, pain on deep penetration]}
  painful_sex_entry:
    {label: Pain at the entrance during sex,
     question: "Is the pain during sex felt at the entrance?",
     kind: history, parent: painful_sex, background: 0.4, sex: female, min_age: 14,
     synonyms: [pain on penetration, superficial dyspareunia, entry dyspareunia]}
  bulging_hymen:
    {label: Bulging membrane at the vaginal opening,
     question: "Does a bluish membrane close the vaginal opening?",
     kind: examination, background: 0.0003, cost: 3, sex: female,
     synonyms: [bulging hymen, bluish bulge at the introitus, bluish vaginal membrane,
       bulging membrane at the introitus]}
  abnormal_cervix_polyp:
    {label: Stalked growth at the cervix,
     question: "Does a smooth, stalked growth come through the cervix?",
     kind: examination, parent: abnormal_cervix, background: 0.1, cost: 3, sex: female, min_age: 14,
     synonyms: [pedunculated cervical mass, polyp at the cervical os,
       growth protruding from the cervical os, mass protruding from the cervical os]}
  abnormal_cervix_mass:
    {label: Irregular mass or ulcer on the cervix,
     question: "Is there an irregular mass or an ulcer on the cervix?",
     kind: examination, parent: abnormal_cervix, background: 0.08, cost: 3, sex: female, min_age: 14,
     synonyms: [cervical mass, cervix is ulcerated, exophytic cervical lesion, fungating cervix,
       barrel-shaped cervix]}
  vaginal_bulge_front:
    {label: Bulge of the front vaginal wall,
     question: "Does the front wall of the vagina bulge?",
     kind: examination, parent: vaginal_bulge, background: 0.35, cost: 3, sex: female, min_age: 18,
     synonyms: [anterior vaginal wall bulge, anterior vaginal wall prolapse,
       anterior vaginal wall descent]}
  vaginal_bulge_back:
    {label: Bulge of the back vaginal wall,
     question: "Does the back wall of the vagina bulge?",
     kind: examination, parent: vaginal_bulge, background: 0.2, cost: 3, sex: female, min_age: 18,
     synonyms: [posterior vaginal wall bulge, posterior vaginal wall prolapse,
       posterior vaginal wall descent]}
  vaginal_discharge_clear:
    {label: "Clear, odourless vaginal discharge",
     question: "Is the discharge clear and without smell?",
     kind: history, parent: vaginal_discharge, background: 0.15, sex: female,
     synonyms: [clear vaginal discharge, mucoid vaginal discharge, egg-white vaginal discharge]}
  fused_labia:
    {label: Labia stuck together,
     question: "Are the inner labia stuck together?",
     kind: examination, background: 0.0005, sex: female,
     synonyms: [fused labia, adherent labia, labial agglutination]}
  nipple_eczema:
    {label: Scaly or raw nipple,
     question: "Is the nipple itself scaly, crusted or raw?",
     kind: examination, parent: breast_skin_change, background: 0.25, min_age: 16,
     synonyms: [nipple eczema, scaly nipple, crusted nipple, itchy nipple, nipple ulcer,
       nipple rash, nipple erosion, nipple is raw, eczema of the areola, crusting of the areola,
       scaling of the areola]}
  breast_orange_peel:
    {label: Breast skin like orange peel,
     question: "Is the breast skin thick and pitted like orange peel?",
     kind: examination, parent: breast_skin_change, background: 0.15, min_age: 16,
     synonyms: [peau d'orange, orange peel skin, orange peel, thickened breast skin]}
  breast_pain_both:
    {label: Pain in both breasts,
     question: "Are both breasts painful?",
     kind: history, parent: breast_pain, background: 0.4, min_age: 10,
     synonyms: [bilateral breast tenderness, bilateral mastalgia,
       both breasts are tender and swollen]}
  breast_lumpiness:
    {label: General lumpiness of the breasts,
     question: "Are there many small lumps rather than one?",
     kind: history, parent: breast_lump, background: 0.2, min_age: 10,
     synonyms: [nodularity in the breast, ropy breasts, multiple breast lumps,
       bilateral breast lumps, cobblestone breasts]}
  cracked_nipples:
    {label: Cracked nipple,
     question: "Is a nipple cracked?",
     kind: history, parent: breast_pain, background: 0.08, sex: female, min_age: 10,
     synonyms: [nipple fissure, fissured nipple, nipple pain on latching]}
