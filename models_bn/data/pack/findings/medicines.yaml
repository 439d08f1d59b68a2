# Regular and recent medicines. The names of the medicines in each class are in data/medicines.yaml.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  anticoagulants:
    {label: Anticoagulants, question: "Are anticoagulants being taken?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [blood thinners, anticoagulated, anticoagulation, DOAC]}
  antiplatelets:
    {label: Aspirin or another antiplatelet,
     question: "Is aspirin or another antiplatelet being taken?", kind: history, background: 0.08,
     lasting: true,
     synonyms: [antiplatelet]}
  nsaids:
    {label: Anti-inflammatory painkillers,
     question: "Are anti-inflammatory painkillers taken regularly?", kind: history,
     background: 0.08, lasting: true,
     synonyms: [NSAIDs, anti-inflammatories, nonsteroidal]}
  frequent_painkillers:
    {label: Painkillers on most days, question: "Are painkillers taken on most days?",
     kind: history, background: 0.03, lasting: true,
     synonyms: [daily painkillers, analgesic overuse, daily analgesics, daily triptans,
       paracetamol daily, paracetamol on most days, paracetamol regularly, acetaminophen daily,
       acetaminophen on most days, acetaminophen regularly, co-codamol daily,
       co-codamol on most days, co-codamol regularly, triptan on most days, triptan regularly,
       sumatriptan daily, sumatriptan on most days, sumatriptan regularly, Excedrin daily,
       Excedrin on most days, Excedrin regularly, painkillers regularly]}
  steroids:
    {label: Steroid tablets, question: "Are steroid tablets being taken?", kind: history,
     background: 0.02, lasting: true,
     synonyms: [corticosteroids, long-term steroids, glucocorticoids, hydrocortisone tablets,
       steroids]}
  inhaled_steroids:
    {label: Inhaled steroids, question: "Are inhaled steroids being taken?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [steroid inhaler, inhaled corticosteroids]}
  ace_inhibitor:
    {label: ACE inhibitor, question: "Is an ACE inhibitor or a similar medicine being taken?",
     kind: history, background: 0.1, lasting: true,
     synonyms: [ACEi]}
  diuretics:
    {label: Diuretics, question: "Are diuretics being taken?", kind: history, background: 0.06,
     lasting: true,
     synonyms: [water tablets, water pills, thiazide]}
  rate_slowing_medicine:
    {label: Beta blocker or similar,
     question: "Is a beta blocker, verapamil or diltiazem being taken?", kind: history,
     background: 0.07, lasting: true,
     synonyms: [beta blocker]}
  digoxin:
    {label: Digoxin, question: "Is digoxin being taken?", kind: history, background: 0.004,
     lasting: true,
     synonyms: [digitalis]}
  statins:
    {label: Statins, question: "Are statins being taken?", kind: history, background: 0.12,
     min_age: 10, lasting: true}
  glucose_lowering_medicine:
    {label: Insulin or a sulfonylurea, question: "Is insulin or a sulfonylurea being taken?",
     kind: history, background: 0.04, lasting: true,
     synonyms: [sulfonylurea]}
  sglt2_inhibitor:
    {label: SGLT2 inhibitor, question: "Is empagliflozin or a similar medicine being taken?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [SGLT2i, gliflozin]}
  oestrogen:
    {label: Contraceptive pill or HRT,
     question: "Is the contraceptive pill or hormone replacement being taken?", kind: history,
     background: 0.1, sex: female, min_age: 12, lasting: true,
     synonyms: [oral contraceptive, birth control pills, on the pill, OCP, COCP, HRT,
       hormone replacement therapy, estrogen, combined pill, hormonal contraception,
       hormone therapy, takes the pill, hormone replacement, combined contraceptive,
       contraceptive patch, contraceptive ring, COC]}
  opioids:
    {label: Opioids, question: "Are opioids being taken?", kind: history, background: 0.035,
     lasting: true,
     synonyms: [opiates, heroin, narcotics, Tylenol 3, Tylenol with codeine]}
  sedatives:
    {label: Sedatives, question: "Are sedatives being taken?", kind: history, background: 0.035,
     lasting: true,
     synonyms: [benzodiazepines, sleeping pills]}
  antidepressants:
    {label: Antidepressants, question: "Are antidepressants being taken?", kind: history,
     background: 0.09, lasting: true,
     synonyms: [SSRI, MAOI, tricyclic]}
  antipsychotics:
    {label: Antipsychotics, question: "Is an antipsychotic or metoclopramide being taken?",
     kind: history, background: 0.015, lasting: true,
     synonyms: [neuroleptic]}
  clozapine:
    {label: Clozapine, question: "Is it clozapine?", kind: history, parent: antipsychotics,
     background: 0.03, lasting: true}
  lithium:
    {label: Lithium, question: "Is lithium being taken?", kind: history, background: 0.002,
     lasting: true}
  antiepileptics:
    {label: Antiepileptics, question: "Are antiepileptics being taken?", kind: history,
     background: 0.018, lasting: true,
     synonyms: [anticonvulsants]}
  anticholinergics:
    {label: Anticholinergics,
     question: "Is an antihistamine or another anticholinergic being taken?", kind: history,
     background: 0.03, lasting: true,
     synonyms: [antihistamines]}
  acid_suppressants:
    {label: Acid suppressants, question: "Are acid suppressants being taken?", kind: history,
     background: 0.1, lasting: true,
     synonyms: [PPI, proton pump inhibitor]}
  decongestant_spray:
    {label: Decongestant spray, question: "Is a decongestant nasal spray used on most days?",
     kind: history, background: 0.004, lasting: true,
     synonyms: [nasal decongestant]}
  new_medicine:
    {label: New medicine, question: "Was a medicine started or changed in the last few weeks?",
     kind: history, background: 0.05,
     synonyms: [new medication, dose increased, new drug, new tablets, recently prescribed,
       recently started a medicine, recently started treatment, started a medicine, recently added,
       began taking, started taking, newly prescribed, after starting a drug,
       after starting treatment, after starting allopurinol, after starting lamotrigine,
       after starting carbamazepine, after starting phenytoin, after starting an antibiotic,
       dose was changed, switched medication, started lamotrigine, started carbamazepine,
       started phenytoin, started allopurinol]}
  recent_antibiotics:
    {label: Recent antibiotics, question: "Were antibiotics taken in the last two months?",
     kind: history, background: 0.06,
     synonyms: [course of antibiotics, on antibiotics, antibiotic use, taking antibiotics,
       finished antibiotics, treated with antibiotics, received antibiotics, penicillin course,
       cephalosporin, completed antibiotics, prescribed antibiotics, given antibiotics,
       after antibiotics, despite antibiotics, broad-spectrum antibiotics, antibiotic therapy,
       antibiotic treatment]}
  missed_medicines:
    {label: Missed or stopped medicines, question: "Has a regular medicine been missed or stopped?",
     kind: history, background: 0.03,
     synonyms: [non-adherence, noncompliant, ran out of medication, stopped taking, missed doses,
       skipped doses, forgot to take, not compliant, poor compliance, discontinued his medication,
       discontinued prednisone, discontinued steroids, omitted his medication, omitted prednisone,
       omitted steroids, ran out of prednisone, ran out of steroids, poor adherence, nonadherent,
       irregular with medication]}
  recent_vaccination:
    {label: Recent vaccination, question: "Was there a vaccination in the last two weeks?",
     kind: history, background: 0.015,
     synonyms: [recently vaccinated, after vaccination, recent immunisation]}
  unvaccinated:
    {label: Vaccinations missed, question: "Have routine vaccinations been missed?", kind: history,
     background: 0.04, lasting: true,
     synonyms: [unvaccinated, unimmunised, unimmunized, not vaccinated, behind on vaccines,
       incomplete immunisation, has not received vaccines, vaccines not up to date,
       refused vaccines, immunisation status unknown, declined immunisations, against vaccines,
       opposed to vaccines, never received the MMR, missed his shots, no flu shot,
       no tetanus booster, skipped the flu shot, skipped the seasonal shot]}
  eased_by_nsaids:
    {label: Eased by anti-inflammatories,
     question: "Do anti-inflammatory painkillers ease it greatly?", kind: history, background: 0.04,
     synonyms: [relieved by ibuprofen, relieved by NSAIDs, relieved by naproxen,
       relieved by aspirin, relieved by diclofenac, ibuprofen works]}
  eased_by_antihistamines:
    {label: Eased by antihistamines, question: "Do antihistamines ease it?", kind: history,
     background: 0.008,
     synonyms: [relieved by loratadine, relieved by cetirizine, relieved by Benadryl,
       relieved by fexofenadine]}
