# Pregnancy and birth.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  pregnant:
    {label: Pregnant, question: "Is the patient pregnant, or could she be?", kind: history,
     group: pregnancy, background: 0.05, sex: female, min_age: 10, max_age: 56, complaint: true,
     synonyms: [pregnancy, weeks pregnant, weeks gestation, weeks of gestation, expecting a baby,
       antenatal, second trimester, is expecting, prenatal, fetus, fetal movements are normal]}
  pregnant_early:
    {label: Under 20 weeks pregnant, question: "Is the pregnancy under 20 weeks?", kind: history,
     parent: pregnant, background: 0.5, sex: female, min_age: 10, max_age: 56,
     synonyms: [early pregnancy, first trimester]}
  pregnant_late:
    {label: "20 weeks pregnant or more", question: "Is the pregnancy 20 weeks or more?",
     kind: history, parent: pregnant, background: 0.5, sex: female, min_age: 10, max_age: 56,
     synonyms: [late pregnancy, third trimester]}
  pregnant_at_term:
    {label: "37 weeks pregnant or more", question: "Is the pregnancy 37 weeks or more?",
     kind: history, parent: pregnant_late, background: 0.2, sex: female, min_age: 10, max_age: 56,
     synonyms: [term pregnancy, past her due date]}
  labour:
    {label: Contractions, question: "Are there regular, painful contractions?", kind: history,
     parent: pregnant, background: 0.05, sex: female, min_age: 10, max_age: 56,
     synonyms: [labour, in labor, uterine contractions, labour pains, tightenings, bloody show,
       mucus plug, contractions, ctx]}
  birth_imminent:
    {label: Birth imminent, question: "Is there an urge to push, or can the baby be seen?",
     kind: history, parent: labour, background: 0.08, sex: female, min_age: 10, max_age: 56,
     synonyms: [urge to push, crowning, about to deliver, baby is coming, wants to push,
       delivering now, born before arrival]}
  waters_broken:
    {label: Waters broken, question: "Have the waters broken?", kind: history, parent: pregnant,
     background: 0.025, sex: female, min_age: 10, max_age: 56,
     synonyms: [ruptured membranes, water broke, gush of fluid, leaking amniotic fluid,
       rupture of membranes, fluid leaking from the vagina, watery vaginal leakage,
       trickle of clear liquid, trickle of watery liquid, warm gush,
       soaked her underwear with fluid, soaked her bed with fluid, vaginal leakage of fluid,
       pooling of fluid in the vagina, pooling in the posterior fornix, nitrazine positive, ferning,
       leakage of fluid]}
  reduced_fetal_movements:
    {label: Reduced fetal movements, question: "Is the baby moving less than usual?", kind: history,
     parent: pregnant, background: 0.025, sex: female, min_age: 10, max_age: 56,
     synonyms: [decreased fetal movement, reduced foetal movements, baby not moving,
       baby moving less, cannot feel the baby, fewer kicks, fewer fetal movements,
       no fetal movements]}
  cord_prolapse:
    {label: Cord seen or felt, question: "Can the cord be seen or felt in the vagina?",
     kind: examination, parent: pregnant, background: 0.001, sex: female, min_age: 10, max_age: 56,
     synonyms: [cord prolapse, prolapsed cord, cord visible, cord hanging out]}
  rigid_uterus:
    {label: "Hard, tense womb", question: "Is the womb constantly hard?", kind: examination,
     parent: pregnant, background: 0.005, sex: female, min_age: 10, max_age: 56,
     synonyms: [woody uterus, rigid uterus, hypertonic uterus, uterus feels hard, tense uterus,
       board-like uterus, firm uterus]}
  abnormal_fetal_heart:
    {label: Abnormal fetal heart rate, question: "Is the baby's heart rate abnormal or not heard?",
     kind: examination, parent: pregnant, background: 0.01, sex: female, min_age: 10, max_age: 56,
     synonyms: [fetal distress, fetal bradycardia, fetal tachycardia, late decelerations,
       absent fetal heartbeat, no fetal heart, variable decelerations, sinusoidal fetal heart,
       non-reassuring fetal heart, no fetal cardiac activity]}
  cervix_open:
    {label: Cervix open, question: "Is the cervix open?", kind: examination, parent: pregnant,
     background: 0.04, cost: 3, sex: female, min_age: 10, max_age: 56,
     synonyms: [open os, dilated cervix, cervical dilation, open cervical os, cervix is effaced,
       cervical effacement, bulging membranes]}
  multiple_pregnancy:
    {label: Multiple pregnancy, question: "Is there more than one baby?", kind: history,
     parent: pregnant, background: 0.025, sex: female, min_age: 10, max_age: 56,
     synonyms: [twin pregnancy, twins, multiple gestation]}
  recent_birth:
    {label: Gave birth in the last six weeks,
     question: "Has she given birth in the last six weeks?", kind: history, background: 0.01,
     sex: female, min_age: 10, max_age: 56,
     synonyms: [postpartum, post-partum, postnatal, recently gave birth, recent delivery,
       puerperium, just had a baby, after delivery, after giving birth, after childbirth,
       delivered a baby, after a caesarean delivery, new mother, delivered recently,
       weeks since delivery, weeks since the birth, weeks since a C-section, days since delivery,
       days since the birth, days since a C-section, puerperal, days after giving birth,
       weeks after giving birth, gave birth days ago, gave birth weeks ago, lochia,
       three days after giving birth, four days after giving birth, five days after giving birth,
       three weeks after giving birth, four weeks after giving birth]}
  soft_uterus:
    {label: "Soft, poorly contracted womb", question: "Is the womb soft and poorly contracted?",
     kind: examination, parent: recent_birth, background: 0.03, sex: female, min_age: 10,
     max_age: 56,
     synonyms: [boggy uterus, uterine atony, subinvolution]}
  recent_pregnancy_loss:
    {label: Recent miscarriage or termination,
     question: "Was there a miscarriage or termination in the last six weeks?", kind: history,
     background: 0.003, sex: female, min_age: 10, max_age: 56,
     synonyms: [recent miscarriage, recent abortion, recent termination, therapeutic abortion,
       elective abortion, had an abortion, had a termination]}
  breastfeeding:
    {label: Breastfeeding, question: "Is she breastfeeding?", kind: history, background: 0.025,
     sex: female, min_age: 10, max_age: 56,
     synonyms: [lactating, nursing mother, breast-feeding, nursing her baby, is nursing,
       breastfeeds]}
  previous_caesarean:
    {label: Previous caesarean, question: "Has there been a caesarean birth?", kind: history,
     background: 0.09, sex: female, min_age: 10, max_age: 56, lasting: true,
     synonyms: [caesarean section, cesarean section, C-section, caesarean delivery]}
  previous_ectopic:
    {label: Previous ectopic or tubal surgery,
     question: "Has there been an ectopic pregnancy or surgery on the tubes?", kind: history,
     background: 0.015, sex: female, min_age: 10, max_age: 56, lasting: true,
     synonyms: [previous ectopic pregnancy, tubal ligation, tubal surgery]}
  previous_pre_eclampsia:
    {label: Previous pre-eclampsia, question: "Has there been pre-eclampsia before?", kind: history,
     background: 0.015, sex: female, min_age: 10, max_age: 56, lasting: true,
     synonyms: [history of preeclampsia, history of gestational hypertension]}
  recurrent_miscarriage:
    {label: Recurrent miscarriage, question: "Have there been repeated miscarriages?",
     kind: history, background: 0.008, sex: female, min_age: 10, max_age: 56, lasting: true,
     synonyms: [recurrent pregnancy loss, multiple miscarriages, two miscarriages,
       two spontaneous abortions, two pregnancy losses, three miscarriages,
       three spontaneous abortions, three pregnancy losses, four miscarriages,
       four spontaneous abortions, four pregnancy losses, "2 miscarriages",
       "2 spontaneous abortions", "2 pregnancy losses", "3 miscarriages", "3 spontaneous abortions",
       "3 pregnancy losses", recurrent abortions]}
  fertility_treatment:
    {label: Fertility treatment, question: "Has there been recent fertility treatment?",
     kind: history, background: 0.004, sex: female, min_age: 10, max_age: 56,
     synonyms: [IVF, ovulation induction, egg retrieval, clomiphene]}
  womb_large_for_dates:
    {label: Womb large for dates, question: "Is the womb larger than the dates suggest?",
     kind: examination, parent: pregnant, background: 0.03, sex: female, min_age: 10, max_age: 56,
     synonyms: [uterus larger than dates, uterus larger than expected, large for dates,
       fundus higher than dates, fundus higher than expected, fundus bigger than dates,
       fundus bigger than expected, fundal height higher than dates,
       fundal height higher than expected, fundal height bigger than dates,
       fundal height bigger than expected, uterus higher than dates, uterus higher than expected,
       abdomen higher than dates, abdomen higher than expected, abdomen bigger than dates,
       abdomen bigger than expected, size greater than dates]}
  previous_birth_haemorrhage:
    {label: Heavy bleeding at a past birth,
     question: "Was there very heavy bleeding at a past birth?", kind: history, background: 0.005,
     sex: female, min_age: 10, lasting: true,
     synonyms: [bled massively at delivery, delivery complicated by haemorrhage,
       severe bleeding during delivery, postpartum haemorrhage in the past,
       severe postpartum bleeding, massive postpartum bleeding, heavy postpartum bleeding,
       transfusion after delivery, transfusion after childbirth]}
  no_breast_milk:
    {label: No milk after a birth, question: "Did breast milk fail to come after a birth?",
     kind: history, background: 0.002, sex: female, min_age: 10,
     synonyms: [failure to lactate, unable to produce milk, agalactia, lactation failure,
       could not lactate, could not breastfeed her baby, milk never came]}
  womb_small_for_dates:
    {label: Womb small for dates,
     question: "Is the womb smaller than the dates suggest?",
     kind: examination, parent: pregnant, background: 0.03, sex: female, min_age: 10, max_age: 56,
     synonyms: [uterus smaller than dates, uterus smaller than expected,
       fundal height less than expected, fundal height smaller than expected, fundal height lagging,
       size less than dates]}
  contractions_irregular:
    {label: Irregular contractions,
     question: "Are the contractions irregular, and no stronger with time?",
     kind: history, parent: labour, background: 0.3, sex: female, min_age: 10, max_age: 56,
     synonyms: [irregular tightenings, sporadic contractions, irregular uterine contractions]}
  malpresentation:
    {label: Baby not lying head down,
     question: "Is the baby lying bottom first or crosswise?",
     kind: examination, parent: pregnant, background: 0.03, sex: female, min_age: 10, max_age: 56,
     synonyms: [fetal transverse lie, fetal oblique lie, fetal head at the fundus, footling,
       fetus is breech, fetus in breech presentation, pregnant with a breech, breech on palpation]}
  pregnancy_symptoms_faded:
    {label: Pregnancy symptoms have faded,
     question: "Have the sickness and breast tenderness of pregnancy faded?",
     kind: history, parent: pregnant, background: 0.03, sex: female, min_age: 10, max_age: 56,
     synonyms: [loss of pregnancy symptoms, pregnancy symptoms disappeared]}
  prolonged_labour:
    {label: Long or difficult labour,
     question: "Was or is the labour unusually long?",
     kind: history, background: 0.002, sex: female, min_age: 10, max_age: 56,
     synonyms: [arrest of descent, arrest of dilation, prolonged second stage,
       after a prolonged labour, failure to progress]}
  placenta_not_delivered:
    {label: Afterbirth not delivered whole,
     question: "Did all or part of the afterbirth stay inside?",
     kind: history, parent: recent_birth, background: 0.02, sex: female, min_age: 10, max_age: 56,
     synonyms: [placenta has not delivered, placenta fails to separate, incomplete placenta,
       missing cotyledon, placenta removed in pieces]}
  perineal_tear:
    {label: Tear or cut at the birth,
     question: "Was there a tear or a cut at the birth?",
     kind: history, background: 0.01, sex: female, min_age: 10,
     synonyms: [episiotomy, perineal tear, third-degree tear, fourth-degree tear,
       perineal stitches]}
