# Urinary tract and male genitals.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  painful_urination:
    {label: Painful urination, question: "Does it burn or hurt to pass urine?", kind: history,
     background: 0.03, complaint: true, group: bladder_irritation,
     synonyms: [dysuria, burning on urination, burning on passing urine, burning when peeing,
       stinging urine, pain on passing urine, burning micturition, hurts to pee,
       pain when passing urine, scalding urine, urination is agonizing, urination burns,
       urination smarts, like razor blades when urinating, cries when urinating, urethral burning,
       urethral pain, urethral irritation, strangury, burns when I pee, burning with urination]}
  urinary_frequency:
    {label: Urinary frequency, question: "Is urine passed more often than usual?", kind: history,
     group: bladder_irritation, background: 0.035,
     synonyms: [frequent urination, frequency of micturition, peeing often, urinating frequently,
       going to the toilet more often, increased urinary frequency, peeing a lot, peeing more,
       going to the toilet a lot, urinates every hour, goes to the bathroom often,
       frequent trips to the bathroom, voids many times, goes to the toilet many times,
       urinates many times, urinates every 30 minutes, urinates every few minutes,
       goes to the toilet every hour, goes to the toilet every 30 minutes,
       goes to the toilet every few minutes, running to the toilet, trips to the toilet,
       passing a few drops, ten times a day to urinate, pollakiuria, always in the bathroom,
       leaves the class to urinate, frequency and urgency, frequency and nocturia, voids 8 times,
       voids 10 times, voids 12 times, voids 14 times, voids 15 times, voids 20 times]}
  urinary_urgency:
    {label: Urinary urgency, question: "Is there a sudden need to pass urine?", kind: history,
     group: bladder_irritation, background: 0.02,
     synonyms: [urgency, urge to urinate, rushing to the toilet, sudden need to urinate,
       strong need to urinate, urgent need to void, cannot hold urine, overwhelming need to urinate,
       hurry to the toilet, dash to the toilet, cannot wait urination, cannot postpone urination,
       cannot delay urination, sudden desire to void, compelling urge to go,
       compelling desire to go, desperate urge to go, desperate desire to go,
       intense desire to void, sound of running water, difficult to defer]}
  nocturia:
    {label: Passing urine at night, question: "Does the need to pass urine break the sleep?",
     kind: history, background: 0.035, min_age: 5,
     synonyms: [nocturia, waking to urinate, gets up at night to pee,
       gets up at night to go to the bathroom, waking to go to the bathroom, gets up times a night,
       wakes to use the toilet, gets up twice a night, nighttime trips to the toilet]}
  polyuria:
    {label: Passing a lot of urine, question: "Is much more urine passed than usual?",
     kind: history, background: 0.008,
     synonyms: [polyuria, excessive urination, increased urination, large volumes of urine,
       large amounts of urine, litres of urine, copious urine, dilute urine, passes large volumes,
       heavy nappies, soaked nappies]}
  reduced_urine:
    {label: Passing little urine, question: "Is much less urine passed than usual?", kind: history,
     background: 0.012,
     synonyms: [oliguria, anuria, reduced urine output, fewer wet nappies, fewer wet diapers,
       dry nappies, small volume of urine, no urine output, not passed urine, urinating less,
       scanty urine, hardly urinating, barely urinating, urine output dropped, urine output fell,
       no wet nappy, 1 wet diaper, one wet diaper, one wet nappy, 1 wet nappy, no wet diapers,
       dry diaper]}
  urinary_retention:
    {label: Cannot pass urine, question: "Is the patient unable to pass urine?", kind: history,
     background: 0.004, complaint: true,
     synonyms: [urinary retention, unable to urinate, unable to pass urine, cannot pee,
       unable to void, retention of urine, cannot pass a drop, has not been able to urinate]}
  weak_stream:
    {label: Weak or hesitant stream, question: "Is the stream weak or slow to start?",
     kind: history, group: poor_voiding, background: 0.015,
     synonyms: [hesitancy, poor stream, weak urinary stream, straining to urinate,
       terminal dribbling, intermittent stream, difficulty starting urination, urinary dribbling,
       slow stream, thin stream, difficulty urinating, waits for the flow, interrupted stream,
       weak flow, difficulty voiding, slow urine flow, weak urine flow, urine flow reduced,
       drops after urination, pushes to start urination, flow is a trickle, flow stops and starts,
       flow is feeble, flow lost force, flow is narrow, stream is a trickle,
       stream stops and starts, stream is feeble, stream is narrow, takes a while to start,
       takes a while to empty, takes time to get going, takes long to get going,
       strain to start the stream, push to void, push to start the stream, wait to void,
       wait to start the stream, dribbles afterwards, dribbles at the end, intermittency,
       prolonged voiding, LUTS, obstructive urinary symptoms]}
  incomplete_emptying:
    {label: Bladder does not empty, question: "Does the bladder still feel full afterwards?",
     kind: history, group: poor_voiding, background: 0.012,
     synonyms: [incomplete emptying, incomplete voiding, raised post-void residual,
       bladder still feels full, cannot empty the bladder, trouble emptying the bladder,
       not fully empty, not completely empty, needs to go again right after,
       needs to void again soon, needs to void again shortly, has to go again soon,
       has to go again shortly, has to void again right after, double voiding, residual urine]}
  urinary_incontinence:
    {label: Urinary incontinence, question: "Does urine leak?", kind: history, background: 0.025,
     min_age: 4,
     synonyms: [incontinent of urine, leaking urine, loss of bladder control, wets self,
       urine leakage, wets herself, urinary accidents, wears pads for urine, incontinence,
       wets her underwear, wets her pants, wets her trousers, wets her clothes,
       cannot control the bladder, cannot hold the bladder, difficulty controlling the bladder,
       difficulty holding the bladder, wears pads for leaks, wears liners for leaks,
       wears diapers for leaks, needs pads for leaks, needs liners for leaks,
       needs diapers for leaks, uses pads for leaks, uses liners for leaks, uses diapers for leaks,
       urine escapes, urine dribbles out, wetting accidents, bladder leakage, bladder accidents,
       wet himself, involuntary urination]}
  urinary_incontinence_stress:
    {label: Leaks on coughing or effort,
     question: "Does urine leak on coughing, laughing or effort?", kind: history,
     parent: urinary_incontinence, background: 0.35, min_age: 4,
     synonyms: [stress incontinence, leaks when sneezing, leaks when laughing,
       urine leaks on sneezing, leaks on lifting, loses urine when laughing,
       loses urine when coughing, incontinence on coughing, leaks when jumping, leaks when bending,
       wets herself when jumping, wets herself when exercising, wets herself when sneezing,
       wets herself when running, wets herself when bending, wets her underwear when she laughs,
       wets her underwear when coughing, urine escapes when she laughs, urine escapes when jumping,
       urine escapes when coughing, urine escapes when exercising, urine escapes when sneezing,
       urine escapes when running, urine escapes when bending, leakage on straining]}
  urinary_incontinence_urge:
    {label: Leaks before reaching the toilet, question: "Does urine leak on the way to the toilet?",
     kind: history, parent: urinary_incontinence, background: 0.35, min_age: 4,
     synonyms: [urge incontinence, cannot reach the toilet in time, before reaching the toilet,
       leaks on the way to the toilet, leakage with urgency, cannot make it to the toilet in time,
       does not make it to the toilet in time, leaks before reaching, wets herself before reaching,
       urge followed by leakage, wet before she gets to the toilet]}
  bedwetting:
    {label: Bedwetting, question: "Is the bed wetted at night?", kind: history,
     parent: urinary_incontinence, background: 0.12, min_age: 4,
     synonyms: [enuresis, nocturnal enuresis, wets the bed, wet sheets at night,
       wet sheets in the morning, never been dry at night, night-time wetting]}
  blood_in_urine:
    {label: Blood in urine, question: "Is there visible blood in the urine?", kind: history,
     background: 0.01, complaint: true,
     synonyms: [haematuria, hematuria, bloody urine, red urine, pink urine, gross hematuria,
       peeing blood, rose-coloured urine, wine-coloured urine, rusty-coloured urine,
       cranberry-coloured urine, blood at the end of the stream, blood throughout the stream]}
  blood_in_urine_painless:
    {label: Painless blood in the urine, question: "Is the blood passed without pain?", kind: history,
     parent: blood_in_urine, background: 0.3,
     synonyms: [painless haematuria, painless hematuria, painless gross hematuria]}
  dark_urine:
    {label: Dark urine, question: "Is the urine dark, like tea or cola?", kind: history,
     background: 0.012,
     synonyms: [tea-coloured urine, tea-colored urine, cola-coloured urine, cola-colored urine,
       brown urine, smoky urine, urine like tea, coke-coloured urine, orange urine,
       change in urine colour, black urine, amber urine, deep yellow urine, mahogany urine,
       port-wine urine, urine like coke, urine like cola, urine like coffee]}
  cloudy_urine:
    {label: Cloudy or smelly urine, question: "Is the urine cloudy or smelly?", kind: history,
     background: 0.015,
     synonyms: [cloudy urine, foul-smelling urine, smelly urine, malodorous urine, turbid urine,
       strong-smelling urine, murky urine, milky urine, pungent urine, bad-smelling urine]}
  frothy_urine:
    {label: Frothy urine, question: "Is the urine frothy?", kind: history, background: 0.003,
     synonyms: [foamy urine, bubbly urine, urine has foam, bubbles in the toilet,
       froth in the urine, froth in the toilet, foam in the toilet]}
  flank_pain:
    {label: Flank pain, question: "Is there pain in the side, below the ribs?", kind: history,
     background: 0.02, complaint: true,
     synonyms: [loin pain, kidney pain, pain in the flank, renal colic, back pain below the ribs,
       costovertebral pain]}
  flank_pain_to_groin:
    {label: Flank pain spreading to the groin, question: "Does the pain spread down to the groin?",
     kind: history, parent: flank_pain, background: 0.15,
     synonyms: [loin to groin, radiating to the groin, radiates to the groin,
       radiating to the testicle, from the loin into the testicle, from the loin into the labia,
       from the loin into the scrotum, radiating to the labia, radiating to the scrotum,
       radiating to the genitals, radiating to the penis]}
  flank_tenderness:
    {label: Flank tenderness, question: "Is there tenderness over a kidney?", kind: examination,
     background: 0.01,
     synonyms: [costovertebral angle tenderness, CVA tenderness, renal angle tenderness,
       loin tenderness]}
  writhing:
    {label: Writhing with pain, question: "Does the pain make it impossible to keep still?",
     kind: history, background: 0.006,
     synonyms: [writhing, pacing with pain, cannot get comfortable, rolling around in pain,
       cannot find a comfortable position, thrashing in pain, restless with pain,
       cannot stay still for the pain, unable to sit still with pain, pacing the floor,
       cannot sit still for pain]}
  distended_bladder:
    {label: Distended bladder, question: "Can a full bladder be felt?", kind: examination,
     background: 0.003,
     synonyms: [palpable bladder, suprapubic fullness, bladder distension, dome above the pubis,
       mass above the pubis, swelling above the pubis, dullness above the pubis, suprapubic mass,
       suprapubic swelling, suprapubic dullness]}
  testicular_pain:
    {label: Testicular pain, question: "Is there pain in a testicle or the scrotum?", kind: history,
     background: 0.01, sex: male, complaint: true,
     synonyms: [scrotal pain, testicle pain, painful testicle, testicular tenderness, tender testis,
       orchialgia, nut pain]}
  testicular_pain_sudden:
    {label: Sudden testicular pain, question: "Did the pain start suddenly?", kind: history,
     parent: testicular_pain, background: 0.25, sex: male,
     synonyms: [acute scrotum, sudden scrotal pain, acute testicular pain]}
  testicular_pain_eased_by_lifting:
    {label: Testicular pain eased by lifting, question: "Does lifting the scrotum ease the pain?",
     kind: examination, parent: testicular_pain, background: 0.2, sex: male,
     synonyms: [Prehn sign, relieved by elevation of the scrotum,
       pain relieved by elevating the testis]}
  scrotal_swelling:
    {label: Scrotal swelling, question: "Is the scrotum swollen?", kind: history, background: 0.007,
     sex: male,
     synonyms: [swollen testicle, testicular swelling, swollen scrotum, enlarged testicle,
       scrotal enlargement, testicle is bigger, scrotum is bigger, fluid in the scrotum,
       fluid in the testicle]}
  testicular_lump:
    {label: Testicular lump, question: "Is there a lump in a testicle?", kind: history,
     background: 0.002, sex: male,
     synonyms: [testicular mass, lump on the testicle, testicular nodule, scrotal mass,
       hard testicle, firm testicle, irregular testicle, stony testicle, pea in the testicle]}
  scrotal_veins:
    {label: Scrotum feels like a bag of worms,
     question: "Does the scrotum feel like a bag of worms?", kind: examination, background: 0.004,
     sex: male,
     synonyms: [bag of worms, dilated scrotal veins, veins in the scrotum, veins in the testicle,
       worms in the scrotum, worms in the testicle, cords in the scrotum, cords in the testicle,
       spaghetti in the scrotum, spaghetti in the testicle]}
  high_riding_testis:
    {label: High-riding testis, question: "Does a testis lie high or crosswise?", kind: examination,
     background: 0.001, sex: male,
     synonyms: [horizontal lie, elevated testis, high-riding testicle, testis sits higher]}
  absent_cremasteric_reflex:
    {label: Absent cremasteric reflex, question: "Is the cremasteric reflex lost?",
     kind: examination, background: 0.002, sex: male,
     synonyms: [loss of cremasteric reflex, cremasteric reflex absent]}
  tender_epididymis:
    {label: Tender epididymis, question: "Is the epididymis tender or swollen?", kind: examination,
     background: 0.003, sex: male,
     synonyms: [epididymal tenderness, swollen epididymis, pain behind the testis,
       pain at the back of the testis, tenderness behind the testis,
       tenderness at the back of the testis, swelling behind the testis,
       swelling at the back of the testis]}
  empty_scrotum:
    {label: Testis missing from the scrotum, question: "Is a testis missing from the scrotum?",
     kind: examination, background: 0.003, sex: male,
     synonyms: [undescended testis, empty scrotum, cryptorchidism, only one testicle,
       missing testicle, absent testicle, impalpable testicle, cannot feel one testicle,
       cannot find a testicle]}
  urethral_discharge:
    {label: Discharge from the penis, question: "Is there a discharge from the penis?",
     kind: history, background: 0.004, sex: male,
     synonyms: [urethral discharge, penile discharge, pus from the penis,
       discharge from the urethra, drip from the penis, urethral drip, drip from the meatus,
       drip from the urethra, fluid from the meatus, fluid from the urethra,
       fluid from the tip of the penis, mucus from the meatus, mucus from the urethra,
       mucus from the tip of the penis, secretion from the meatus, pus from the meatus,
       stain on his underwear, meatal discharge]}
  sore_glans:
    {label: "Sore, red tip of the penis", question: "Is the tip of the penis sore or red?",
     kind: history, background: 0.003, sex: male,
     synonyms: [penile pain, red glans, inflamed foreskin, penile redness, penile swelling,
       itchy penis, rash on the penis, red foreskin, red prepuce, sore glans, sore foreskin,
       sore prepuce, itchy glans, itchy foreskin, itchy prepuce, inflamed glans,
       inflamed head of the penis, inflamed prepuce, swollen glans, swollen foreskin,
       swollen prepuce, smegma, discharge under the foreskin, discharge beneath the foreskin,
       material under the foreskin, material beneath the foreskin]}
  tight_foreskin:
    {label: Tight foreskin, question: "Is the foreskin too tight to pull back?", kind: history,
     background: 0.004, sex: male,
     synonyms: [phimosis, non-retractile foreskin, ballooning foreskin,
       foreskin cannot be pulled back, unable to retract the foreskin,
       difficulty retracting the foreskin, foreskin does not retract, narrow foreskin,
       narrow prepuce]}
  foreskin_stuck:
    {label: Foreskin stuck back, question: "Is the foreskin stuck behind the tip of the penis?",
     kind: history, background: 0.0005, sex: male,
     synonyms: [paraphimosis, trapped foreskin, foreskin stuck behind the glans,
       foreskin cannot be pulled forward, constricting band behind the glans,
       unable to reduce the foreskin, retracted swollen foreskin]}
  priapism:
    {label: Erection that will not go down,
     question: "Is there a painful erection that will not go down?", kind: history,
     background: 0.0005, sex: male,
     synonyms: [priapism, prolonged erection, persistent erection, painful erection]}
  erectile_dysfunction:
    {label: Erectile dysfunction, question: "Is it hard to get or keep an erection?", kind: history,
     background: 0.04, sex: male, min_age: 16,
     synonyms: [impotence, erection problems, impotent, weak erections, loss of erections,
       sexual dysfunction, soft erections, absent erections, erectile problems,
       erections have disappeared, erections are insufficient, sexual problem, inadequate erections,
       unsustained erections, loss of morning erections, absent morning erections,
       loss of nocturnal erections]}
  painful_ejaculation:
    {label: Painful or bloody ejaculation, question: "Is ejaculation painful or bloody?",
     kind: history, background: 0.002, sex: male, min_age: 14,
     synonyms: [painful ejaculation, blood in semen]}
  perineal_pain:
    {label: Perineal pain, question: "Is there pain between the genitals and the anus?",
     kind: history, background: 0.003,
     synonyms: [perineal discomfort, pain in the perineum, pain between the scrotum and anus,
       pain behind the scrotum, sitting on a golf ball, pelvic floor pain]}
  prostate_enlarged:
    {label: "Smooth, enlarged prostate", question: "Is the prostate smoothly enlarged?",
     kind: examination, background: 0.08, cost: 3, sex: male, min_age: 35,
     synonyms: [enlarged prostate, prostatomegaly]}
  prostate_hard:
    {label: Hard or nodular prostate, question: "Is the prostate hard or nodular?",
     kind: examination, background: 0.005, cost: 3, sex: male, min_age: 35,
     synonyms: [prostate nodule, irregular prostate, hard prostate, nodular prostate,
       indurated prostate, asymmetric prostate, craggy prostate]}
  prostate_tender:
    {label: Tender prostate, question: "Is the prostate tender?", kind: examination,
     background: 0.003, cost: 3, sex: male, min_age: 16,
     synonyms: [boggy prostate, prostatic tenderness]}
  genital_ulcer:
    {label: Genital ulcer, question: "Is there a sore or blister on the genitals?", kind: history,
     background: 0.003,
     synonyms: [penile ulcer, vulval ulcer, vulvar ulcer, genital blisters, vaginal ulcer,
       vaginal sores, sore on the shaft, ulcer on the glans, ulcer on the shaft,
       ulcer on the foreskin, blisters on the glans, blisters on the shaft,
       blisters on the foreskin, vesicles on the glans, vesicles on the shaft,
       vesicles on the foreskin, vesicles on the labia, vesicles on the genitals,
       erosions on the glans, erosions on the shaft, erosions on the foreskin,
       erosions on the labia, erosions on the genitals, a genital lesion]}
  genital_ulcer_painful:
    {label: Painful genital ulcer, question: "Is the sore painful?", kind: history,
     parent: genital_ulcer, background: 0.6,
     synonyms: [painful genital ulcers, painful genital vesicles]}
  genital_ulcer_painless:
    {label: Painless genital ulcer, question: "Is the sore painless?", kind: history,
     parent: genital_ulcer, background: 0.25,
     synonyms: [chancre, painless penile ulcer, firm ulcer on the penis, firm ulcer on the glans,
       firm ulcer on the labia, hard ulcer on the penis, hard ulcer on the glans,
       hard ulcer on the labia, hard sore on the penis, hard sore on the glans,
       hard sore on the labia, indurated ulcer on the penis, indurated ulcer on the glans,
       indurated ulcer on the labia, clean ulcer on the penis, clean ulcer on the glans,
       clean ulcer on the labia]}
  genital_warts:
    {label: Genital growths, question: "Are there wart-like growths on the genitals or anus?",
     kind: history, background: 0.003,
     synonyms: [genital warts, condylomata, anogenital warts, growths on the shaft,
       growths around the vulva, growths around the anus, warts on the shaft, warts on the anus,
       papules on the shaft, papules on the vulva, papules on the penis, papules on the anus,
       papules on the genitals, cauliflower growths, fleshy growths, condyloma]}
  low_libido:
    {label: Low sex drive, question: "Has the sex drive fallen?", kind: history, background: 0.02,
     min_age: 16,
     synonyms: [low libido, decreased libido, loss of libido, reduced sexual desire,
       no interest in sex, lower sex drive, little interest in sex, little sexual interest,
       little sexual appetite, no sexual interest, no sexual appetite, decreased interest in sex,
       decreased sexual interest, decreased sexual appetite, no desire for sex]}
  infertility:
    {label: Infertility, question: "Has there been a year of trying for a baby without success?",
     kind: history, background: 0.012, min_age: 16, max_age: 56,
     synonyms: [unable to conceive, difficulty conceiving, subfertility, trouble getting pregnant,
       trying to conceive, failed attempts at conception, failure to conceive, low sperm count,
       no pregnancy despite trying, tried for a baby, tried for a child, tried for a pregnancy,
       not conceived, cannot father a child, failure to get pregnant, failure to father a child,
       azoospermia, oligospermia, fertility problems, fertility evaluation, fertility clinic,
       without conception]}
  pain_with_full_bladder:
    {label: Pain as the bladder fills,
     question: "Does the pain build as the bladder fills and ease on emptying it?", kind: history,
     background: 0.004,
     synonyms: [relieved by voiding, relieved by urination, pain with bladder filling,
       eased by emptying the bladder, pain when the bladder is full, pain eases after urinating]}
  blue_dot_sign:
    {label: Blue dot on the scrotum, question: "Is there a tender blue dot at the top of the testis?",
     kind: examination, background: 0.0005,
     synonyms: [blue dot sign, blue spot on the scrotum, blue nodule at the upper pole]}
  bent_penis:
    {label: Bent penis, question: "Has the penis become bent, or is there a firm plaque in it?",
     kind: history, background: 0.002,
     synonyms: [penile curvature, curved penis, penile plaque]}
  spraying_stream:
    {label: Urine stream sprays or splits, question: "Does the urine stream spray or split?",
     kind: history, background: 0.002,
     synonyms: [split stream, forked stream, spraying of urine]}
  urinary_incontinence_constant:
    {label: Leaks urine all the time, question: "Does urine leak or dribble all the time?",
     kind: history, parent: urinary_incontinence, min_age: 4, background: 0.08,
     synonyms: [constant leakage of urine, continuous urine leakage, constant dribbling,
       overflow incontinence, always wet, leaks day and night, continuous wetness of urine,
       continuous dripping of urine, leaks without warning, leaks without urge,
       leaks without awareness]}
  blood_in_urine_clots:
    {label: Clots in the urine, question: "Are there clots in the urine?", kind: history,
     parent: blood_in_urine, background: 0.1,
     synonyms: [urinary clots, passing clots with urine]}
  scrotal_heaviness:
    {label: Heavy or dragging scrotum, question: "Does the scrotum feel heavy or dragging?",
     kind: history, background: 0.002, sex: male, min_age: 10,
     synonyms: [scrotal heaviness, dragging in the scrotum, heavy testicle, weight in the scrotum,
       weight in the testicle, pressure in the scrotum, pressure in the testicle]}
  early_ejaculation:
    {label: Ejaculates too soon, question: "Does ejaculation come sooner than wanted?",
     kind: history, background: 0.003, sex: male, min_age: 10,
     synonyms: [premature ejaculation, early ejaculation, ejaculates quickly, rapid ejaculation]}
  flank_pain_colicky:
    {label: Flank pain in waves, question: "Does the flank pain come in waves?", kind: history,
     parent: flank_pain, background: 0.2,
     synonyms: [colicky flank pain, paroxysms of flank pain]}
  flank_pain_both_sides:
    {label: Pain in both flanks, question: "Is the pain in both flanks?", kind: history,
     parent: flank_pain, background: 0.1}
  scrotal_redness:
    {label: Red scrotum,
     question: "Is the skin of the scrotum red?",
     kind: history, parent: skin_redness, background: 0.02, sex: male,
     synonyms: [scrotal erythema, erythematous hemiscrotum, inflamed scrotum]}
  testicular_lump_separate:
    {label: Lump separate from the testis,
     question: "Can the lump be felt apart from the testis?",
     kind: examination, parent: testicular_lump, background: 0.4, sex: male,
     synonyms: [mass separate from the testis, lump distinct from the testis, epididymal mass,
       lump at the head of the epididymis, lump behind the testis]}
  penile_white_patches:
    {label: White patches on the penis,
     question: "Are there white, scarred patches on the foreskin or glans?",
     kind: examination, background: 0.0005, sex: male,
     synonyms: [white plaques on the glans, white plaques on the foreskin,
       white ring on the foreskin, white scarred foreskin]}
  morning_erections_kept:
    {label: Still wakes with erections,
     question: "Are there still erections at night or on waking?",
     kind: history, parent: erectile_dysfunction, background: 0.3, sex: male, min_age: 16,
     synonyms: [morning erections, nocturnal erections, nocturnal penile tumescence,
       preserved morning erections]}
  dry_ejaculation:
    {label: Little or no semen at orgasm,
     question: "Is there little or no semen at orgasm?",
     kind: history, background: 0.001, sex: male, min_age: 16,
     synonyms: [dry orgasm, dry ejaculation, low ejaculate volume, cloudy urine after orgasm]}
  recent_urinary_procedure:
    {label: Recent procedure on the urinary tract,
     question: "Was there a recent procedure on the bladder, prostate or ureter?",
     kind: history, background: 0.003,
     synonyms: [after a cystoscopy, recent cystoscopy, after a prostate biopsy,
       recent prostate biopsy, ureteric stent]}
  urethral_lump:
    {label: Red lump at the urinary opening,
     question: "Is there a red lump at the opening of the urethra?",
     kind: examination, background: 0.0005, sex: female,
     synonyms: [urethral mass, lump at the urethral meatus, nodule at the urethral meatus]}
