# Minor reasons to come, and the dangers that they can hide. No disease links to them.
# Background rates are model-estimated.
findings:
  prescription_request:
    {label: Needs a prescription, question: "Has the patient come for a prescription?",
     background: 0.02, complaint: true,
     synonyms: [prescription, repeat prescription, prescription refill, prescription renewal,
       refill, medication refill, med refill, meds refill, rx refill, needs refill,
       renew prescription, repeat script, needs a script, script renewal, repeat medication,
       medication request, medication review, lost prescription, needs more tablets, out of meds,
       out of BP meds, ran out of tablets, out of inhaler, medication renewal, repeat rx, needs rx,
       wants a script, ran out of pills, left medication at home, lost his inhaler,
       new prescription, out of medication]}
  out_of_vital_medicine:
    {label: Missed a vital medicine,
     question: "Has a dose been missed of insulin, or of a seizure, steroid, transplant, heart or blood-thinning medicine?",
     background: 0.002,
     synonyms: [out of insulin, no insulin left, missed insulin, stopped insulin, out of lantus,
       out of seizure meds, out of seizure medicine, out of seizure medication, missed seizure meds,
       missed seizure medication, out of epilepsy tablets, out of keppra, out of levetiracetam,
       out of phenytoin, out of dilantin, out of valproate, out of lamotrigine,
       out of carbamazepine, out of hydrocortisone, out of steroids, out of prednisolone,
       out of prednisone, out of warfarin, out of blood thinners, out of apixaban, out of eliquis,
       out of tacrolimus, out of transplant meds, out of heart meds, insulin pump failure,
       ran out of insulin]}
  stitch_removal:
    {label: Stitches to be removed, question: "Has the patient come to have stitches or staples out?",
     background: 0.005, complaint: true,
     synonyms: [stitches out, sutures out, staples out, clips out, suture removal, stitch removal,
       staple removal, removal of sutures, removal of stitches, removal of staples,
       remove stitches, remove sutures, remove staples, stitches removed, sutures removed,
       staples removed, stitches taken out, sutures taken out, staples taken out]}
  dressing_change:
    {label: Dressing change, question: "Has the patient come to have a dressing changed?",
     background: 0.005, complaint: true,
     synonyms: [change of dressing, dressing changed, new dressing, wound dressing, redressing,
       bandage change, change of bandage, packing change, packing removal, repacking, wound care]}
  wound_check:
    {label: Wound check, question: "Has the patient come to have a healing wound checked?",
     background: 0.005, complaint: true,
     synonyms: [wound review, wound recheck, incision check, post-op check, postoperative check,
       burn review, burn recheck, suture check, boil checked, abscess recheck, packing removed,
       wound checked, follow up of wound]}
  wound_infected:
    {label: Wound infection or breakdown,
     question: "Is the wound red, hot, more painful, leaking pus or coming open?", background: 0.003,
     synonyms: [infected wound, wound infected, infected cut, infected incision, infected stitches,
       wound dehiscence, dehisced, wound breakdown, burst stitches, wound has come apart,
       wound split open]}
  cast_check:
    {label: Cast or splint check, question: "Has the patient come about a cast or splint?",
     background: 0.002, complaint: true,
     synonyms: [cast check, splint check, plaster check, cast removal, cast change, cast problem,
       wet cast, broken cast, loose cast, plaster removal, fracture follow-up, fracture clinic,
       fracture review, cast too tight, tight cast]}
  certificate_request:
    {label: Needs a certificate, question: "Has the patient come for a certificate, letter or form?",
     background: 0.005, complaint: true,
     synonyms: [certificate, medical certificate, med cert, sick note, sick line, fit note,
       work note, school note, doctor's note, note for work, note for school, work excuse,
       medical letter, paperwork, forms filled in, insurance form, needs a form signed,
       note to return to work, note to go back to work, clearance to return to work]}
  check_up:
    {label: Routine check, question: "Has the patient come for a routine check, feeling well?",
     background: 0.01, complaint: true,
     synonyms: [check-up, checkup, health check, general check, annual physical, annual review,
       routine physical, sports physical, school physical, pre-employment medical, wellness visit,
       well child visit, well baby check, routine follow-up, routine review, follow-up appointment,
       follow-up visit, diabetes review, asthma review, weight check, smear test, pap smear,
       employment physical, routine visit, complete physical, physical checkup, well check]}
  blood_pressure_check:
    {label: Blood pressure check, question: "Has the patient come to have the blood pressure checked?",
     background: 0.005, complaint: true,
     synonyms: [BP check, BP recheck, BP review, check BP, check blood pressure, blood pressure review]}
  vaccination_request:
    {label: Needs a vaccination, question: "Has the patient come for a vaccination?",
     background: 0.005, complaint: true,
     synonyms: [for vaccination, wants vaccination, needs vaccine, for immunisation,
       immunisations due, vaccines due, flu shot, flu jab, flu vaccine, tetanus shot, tetanus jab,
       tetanus booster, booster shot, travel vaccines, travel vaccination, travel advice,
       rabies shot, rabies vaccine, rabies series]}
  injection_request:
    {label: Regular injection, question: "Has the patient come for a regular injection?",
     background: 0.002, complaint: true,
     synonyms: [routine injection, injection due, B12 injection, B12 shot, depot injection, depo shot]}
  test_request:
    {label: Needs a routine test, question: "Has the patient come to have a routine test taken?",
     background: 0.005, complaint: true,
     synonyms: [for blood test, needs blood test, wants blood test, routine bloods, routine labs,
       blood draw, lab draw, INR check, cholesterol check, TB skin test, drug screen,
       wants covid test, needs covid test, wants an x-ray, needs an x-ray, requests an x-ray]}
  test_results:
    {label: Discussion of results, question: "Has the patient come to hear the results of tests?",
     background: 0.005, complaint: true,
     synonyms: [test results, for results, lab results, blood test results, x-ray results,
       blood results, bloods results, urine results, swab results, scan results, results review,
       discuss results]}
  sent_for_abnormal_result:
    {label: Sent in for an abnormal result,
     question: "Was the patient told to come today because a result is abnormal?", background: 0.002,
     synonyms: [abnormal labs, abnormal lab results, abnormal bloods, abnormal blood test,
       abnormal blood results, abnormal test results, abnormal results, critical result,
       critical lab value, abnormal ECG, abnormal EKG, abnormal CT, abnormal scan]}
  referral_request:
    {label: Needs a referral, question: "Has the patient come for a referral?",
     background: 0.002, complaint: true,
     synonyms: [wants referral, referral request, referral letter, requesting referral, referral,
       needs referral]}
  sexual_health_check:
    {label: Sexual health check, question: "Has the patient come for a sexual health check?",
     background: 0.005, complaint: true, min_age: 12,
     synonyms: [STI check, STD check, STI screen, STD screen, STI test, STD test, STI testing,
       STD testing, STI exposure, STD exposure, wants HIV test]}
  contraception_request:
    {label: Needs contraception, question: "Has the patient come about contraception?",
     background: 0.003, complaint: true, min_age: 12,
     synonyms: [contraception advice, wants contraception, wants birth control,
       birth control refill, family planning, coil check, IUD check, implant removal]}
  emergency_contraception:
    {label: Needs emergency contraception, question: "Has the patient come for emergency contraception?",
     background: 0.002, complaint: true, sex: female, min_age: 10, max_age: 60,
     synonyms: [emergency contraception, morning after pill, Plan B, needs morning after pill]}
  pregnancy_test_request:
    {label: Wants a pregnancy test, question: "Has the patient come for a pregnancy test?",
     background: 0.003, complaint: true, sex: female, min_age: 10, max_age: 60,
     synonyms: [needs pregnancy test, requesting pregnancy test, pregnancy confirmation,
       pregnancy test]}
  antenatal_check:
    {label: Routine antenatal check, question: "Has the patient come for a routine check in pregnancy?",
     parent: pregnant, background: 0.05, complaint: true, sex: female, min_age: 10, max_age: 56,
     synonyms: [antenatal check, antenatal visit, prenatal check, prenatal visit, pregnancy check]}
