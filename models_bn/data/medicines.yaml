# Generic and brand names of medicines, under the code of the finding that taking one shows.
# Model-written, from names in use in the UK and the US. A name may stand under several classes.
classes:
  anticoagulants: >-
    warfarin, Coumadin, Jantoven, Marevan, acenocoumarol, Sinthrome, phenindione, phenprocoumon,
    apixaban, Eliquis, rivaroxaban, Xarelto, dabigatran, Pradaxa, edoxaban, Lixiana, Savaysa,
    heparin, enoxaparin, Lovenox, Clexane, dalteparin, Fragmin, tinzaparin, Innohep, fondaparinux,
    Arixtra,
    argatroban, bivalirudin, danaparoid
  antiplatelets: >-
    aspirin, acetylsalicylic acid, Ecotrin, clopidogrel, Plavix, ticagrelor, Brilinta, Brilique,
    prasugrel, Effient, dipyridamole, Persantin, Aggrenox, cilostazol,
    ticlopidine, Ticlid, Pletal, Disprin, Bufferin
  nsaids: >-
    ibuprofen, Advil, Motrin, Nurofen, Brufen, naproxen, Aleve, Naprosyn, diclofenac, Voltaren,
    Voltarol, indomethacin, indometacin, Indocin, celecoxib, Celebrex, etoricoxib, Arcoxia,
    meloxicam, Mobic, ketorolac, Toradol, mefenamic acid, piroxicam, etodolac, nabumetone,
    Vioxx, Bextra, Relafen, Lodine, Feldene, Daypro, oxaprozin, sulindac, ketoprofen, Arthrotec,
    Anaprox, Ponstan
  steroids: >-
    prednisolone, prednisone, Deltasone, Orapred, dexamethasone, Decadron, methylprednisolone,
    Medrol, cortisone, hydrocortisone, Cortef, deflazacort,
    Solu-Medrol, Solu-Cortef, fludrocortisone, Florinef
  inhaled_steroids: >-
    fluticasone, Flovent, Flixotide, budesonide, Pulmicort, beclometasone, beclomethasone, Qvar,
    Clenil, ciclesonide, Advair, Seretide, Symbicort, Fostair, Breo, Relvar, Trelegy, Dulera,
    Asmanex, Azmacort, Arnuity, Alvesco, Trimbow, Flutiform, DuoResp
  ace_inhibitor: >-
    lisinopril, Zestril, Prinivil, Zestoretic, ramipril, Altace, Tritace, enalapril, Vasotec,
    perindopril, Coversyl, captopril, benazepril, Lotensin, Lotrel, quinapril, fosinopril,
    trandolapril, losartan, Cozaar, Hyzaar, valsartan, Diovan, Entresto, candesartan, irbesartan,
    Avapro, olmesartan, Benicar, telmisartan, Micardis, Mavik, Accupril, Atacand, Avalide,
    Monopril, Aceon, Capoten, moexipril, Exforge, Tarka, azilsartan, eprosartan
  diuretics: >-
    furosemide, frusemide, Lasix, bumetanide, Bumex, torsemide, torasemide, hydrochlorothiazide,
    HCTZ, Zestoretic, Hyzaar, chlorthalidone, chlortalidone, bendroflumethiazide, indapamide,
    metolazone, spironolactone, Aldactone, eplerenone, amiloride, triamterene, Dyazide,
    Maxzide, Avalide,
    Demadex, Zaroxolyn, Microzide, Inspra, chlorothiazide, co-amilofruse, Burinex
  rate_slowing_medicine: >-
    metoprolol, Lopressor, Toprol, atenolol, Tenormin, bisoprolol, propranolol, Inderal, carvedilol,
    Coreg, nebivolol, Bystolic, labetalol, nadolol, sotalol, verapamil, Calan, diltiazem, Cardizem,
    Tildiem, ivabradine, amiodarone, Cordarone,
    Zebeta, Ziac, Corgard, Betapace, Cartia, Tiazac, Adizem, Isoptin, Verelan, Pacerone,
    dronedarone, Multaq, acebutolol, esmolol, Tarka
  digoxin: digoxin, Lanoxin, digitoxin
  statins: >-
    atorvastatin, Lipitor, simvastatin, Zocor, rosuvastatin, Crestor, pravastatin, Pravachol,
    lovastatin, Mevacor, fluvastatin, Lescol, Vytorin,
    pitavastatin, Livalo, Caduet
  glucose_lowering_medicine: >-
    insulin, glargine, Lantus, Basaglar, Toujeo, detemir, Levemir, degludec, Tresiba, lispro,
    Humalog, aspart, NovoLog, NovoRapid, NovoMix, Fiasp, Apidra, Humulin, Novolin, Actrapid,
    Insulatard, gliclazide, Diamicron, glipizide, Glucotrol, glyburide, glibenclamide, glimepiride,
    Amaryl, tolbutamide, repaglinide, Micronase, DiaBeta,
    Glucovance, chlorpropamide, nateglinide, Prandin, Starlix, Abasaglar, Semglee, Admelog, Lyumjev
  sglt2_inhibitor: >-
    empagliflozin, Jardiance, Synjardy, dapagliflozin, Farxiga, Forxiga, Xigduo, canagliflozin,
    Invokana, ertugliflozin,
    Steglatro, Glyxambi
  oestrogen: >-
    oestradiol, estradiol, ethinylestradiol, ethinyl estradiol, Premarin, Estrace, Evorel, Oestrogel,
    Yasmin, Yaz, Microgynon, Rigevidon, Marvelon, Loestrin, Sprintec, Dianette, NuvaRing, Xulane,
    tamoxifen, raloxifene, Alesse, Ovcon, Prempro,
    Tri-Cyclen, Ortho Evra, Seasonique, Junel, Levlen, Cilest, Cilique, Gedarel, Femodene,
    Vivelle, Climara, Estradot, Femoston, Elleste, Evista
  opioids: >-
    morphine, Oramorph, Zomorph, MS Contin, oxycodone, OxyContin, OxyNorm, Percocet, hydrocodone,
    Vicodin, Norco, Lortab, hydromorphone, Dilaudid, codeine, co-codamol, dihydrocodeine,
    co-dydramol, tramadol, Ultram, tapentadol, fentanyl, Duragesic, methadone, buprenorphine,
    Suboxone, Subutex, Butrans, pethidine, meperidine, Demerol,
    Darvocet, Darvon, propoxyphene, Lorcet, Roxicodone, Roxicet, Endocet, oxymorphone, Opana,
    Nucynta, Ultracet, Zapain, Solpadol, Sevredol, diamorphine
  sedatives: >-
    diazepam, Valium, lorazepam, Ativan, alprazolam, Xanax, clonazepam, Klonopin, temazepam,
    Restoril, nitrazepam, oxazepam, chlordiazepoxide, Librium, zopiclone, Zimovane, eszopiclone,
    Lunesta, zolpidem, Ambien,
    midazolam, triazolam, Halcion, zaleplon, flurazepam, clorazepate, Tranxene,
    Rivotril, clobazam
  antidepressants: >-
    sertraline, Zoloft, Lustral, fluoxetine, Prozac, citalopram, Celexa, escitalopram, Lexapro,
    Cipralex, paroxetine, Paxil, Seroxat, fluvoxamine, venlafaxine, Effexor, desvenlafaxine,
    duloxetine, Cymbalta, mirtazapine, Remeron, trazodone, bupropion, Wellbutrin, vortioxetine,
    amitriptyline, Elavil, nortriptyline, imipramine, clomipramine, dosulepin, doxepin, phenelzine,
    tranylcypromine, moclobemide,
    Pristiq, Trintellix, vilazodone, Viibryd, Luvox, Desyrel, Pamelor, desipramine, Tofranil,
    Anafranil, Sinequan, Nardil, Parnate, nefazodone, lofepramine, Zyban
  antipsychotics: >-
    haloperidol, Haldol, risperidone, Risperdal, paliperidone, Invega, olanzapine, Zyprexa,
    quetiapine, Seroquel, aripiprazole, Abilify, ziprasidone, Geodon, lurasidone, Latuda,
    amisulpride, chlorpromazine, Thorazine, fluphenazine, flupentixol, zuclopenthixol,
    metoclopramide, Reglan, Maxolon, prochlorperazine, Compazine, Stemetil,
    asenapine, Saphris, cariprazine, Vraylar, brexpiprazole, Rexulti, perphenazine, trifluoperazine,
    thioridazine, Mellaril, Prolixin, loxapine, sulpiride, Clopixol, Depixol, droperidol
  clozapine: clozapine, Clozaril, Denzapine, Zaponex
  lithium: lithium, lithium carbonate, Priadel, Lithobid, Camcolit, Eskalith, Liskonum
  antiepileptics: >-
    carbamazepine, Tegretol, oxcarbazepine, Trileptal, phenytoin, Dilantin, Epanutin, lamotrigine,
    Lamictal, valproate, valproic acid, divalproex, Depakote, Epilim, levetiracetam, Keppra,
    topiramate, Topamax, lacosamide, Vimpat, zonisamide, ethosuximide, phenobarbital, primidone,
    Depakene, Zonegran, Zarontin, Mysoline, brivaracetam, Briviact, perampanel, Fycompa,
    eslicarbazepine, vigabatrin, fosphenytoin, Carbatrol
  anticholinergics: >-
    oxybutynin, Ditropan, tolterodine, Detrol, solifenacin, Vesicare, diphenhydramine, Benadryl,
    promethazine, Phenergan, hydroxyzine, Atarax, chlorphenamine, Piriton, atropine, hyoscine,
    scopolamine, Buscopan, benztropine, procyclidine, dicyclomine,
    trospium, darifenacin, Enablex, fesoterodine, Toviaz, Cogentin, trihexyphenidyl, Bentyl,
    hyoscyamine, Levsin, glycopyrrolate, meclizine, Antivert, cyclizine, Vistaril, chlorpheniramine,
    doxylamine, dimenhydrinate, Dramamine
  acid_suppressants: >-
    omeprazole, Prilosec, Losec, pantoprazole, Protonix, lansoprazole, Prevacid, esomeprazole,
    Nexium, rabeprazole, ranitidine, Zantac, famotidine, Pepcid, cimetidine,
    Aciphex, dexlansoprazole, Dexilant, Tagamet, nizatidine, Axid, Zoton, Pariet
  decongestant_spray: oxymetazoline, Afrin, xylometazoline, Otrivine
  recent_antibiotics: >-
    amoxicillin, Amoxil, co-amoxiclav, Augmentin, flucloxacillin, phenoxymethylpenicillin,
    cephalexin, cefalexin, Keflex, cefuroxime, cefdinir, ceftriaxone, Rocephin, azithromycin,
    Zithromax, clarithromycin, erythromycin, doxycycline, clindamycin, ciprofloxacin, Cipro,
    levofloxacin, Levaquin, moxifloxacin, trimethoprim, sulfamethoxazole, co-trimoxazole, Bactrim,
    Septra, metronidazole, Flagyl, nitrofurantoin, Macrobid, vancomycin, minocycline, Minocin, Biaxin,
    ampicillin, dicloxacillin, piperacillin, Zosyn, Tazocin, Unasyn, cefazolin, Ancef, cefadroxil,
    cefixime, cefpodoxime, cefepime, ceftazidime, Ceftin, Omnicef, Z-Pak, Avelox, ofloxacin,
    gentamicin, linezolid, Zyvox, meropenem, tetracycline, lymecycline, Vibramycin, Cleocin,
    Macrodantin, fosfomycin, pivmecillinam
  chemotherapy: >-
    docetaxel, Taxotere, paclitaxel, Taxol, carboplatin, cisplatin, oxaliplatin, doxorubicin,
    Adriamycin, epirubicin, cyclophosphamide, Cytoxan, gemcitabine, capecitabine, Xeloda,
    fluorouracil, irinotecan, etoposide, cytarabine, vincristine, pemetrexed, temozolomide,
    bendamustine, azacitidine, hydroxycarbamide, hydroxyurea, lenalidomide, Revlimid, palbociclib,
    Ibrance,
    Hydrea, Gemzar, bleomycin, vinblastine, vinorelbine, dacarbazine, daunorubicin, ifosfamide,
    melphalan, chlorambucil, fludarabine, topotecan, bortezomib, Velcade, Temodar, imatinib, Gleevec
  immunosuppressants: >-
    methotrexate, azathioprine, Imuran, mercaptopurine, tacrolimus, Prograf, ciclosporin,
    cyclosporine, Neoral, sirolimus, everolimus, mycophenolate, CellCept, Myfortic, leflunomide,
    sulfasalazine, infliximab, Remicade, adalimumab, Humira, etanercept, Enbrel, rituximab, Rituxan,
    ocrelizumab, Ocrevus, tocilizumab, Actemra, ustekinumab, Stelara, secukinumab, Cosentyx,
    abatacept, tofacitinib, Xeljanz, baricitinib, upadacitinib, Rinvoq,
    natalizumab, Tysabri, vedolizumab, Entyvio, certolizumab, Cimzia, golimumab, Simponi, anakinra,
    Kineret, belimumab, Benlysta, eculizumab, Soliris, alemtuzumab, Lemtrada, ofatumumab, Kesimpta,
    fingolimod, Gilenya, teriflunomide, Aubagio, cladribine, dimethyl fumarate, Tecfidera,
    ixekizumab, Taltz, guselkumab, Tremfya, risankizumab, Skyrizi, sarilumab, Orencia, Arava,
    Rapamune, Olumiant, Trexall, Rheumatrex
  antithyroid_medicine: carbimazole, methimazole, thiamazole, Tapazole, propylthiouracil

# Common medicines that belong to none of those classes.
others: >-
  paracetamol, acetaminophen, Tylenol, Panadol, Calpol, metformin, Glucophage, sitagliptin, Januvia,
  linagliptin, pioglitazone, semaglutide, Ozempic, Wegovy, liraglutide, dulaglutide, Trulicity,
  tirzepatide, Mounjaro, amlodipine, Norvasc, nifedipine, felodipine, doxazosin, hydralazine,
  isosorbide, nitroglycerin, glyceryl trinitrate, ezetimibe, levothyroxine, thyroxine, Synthroid,
  salbutamol, albuterol, Ventolin, ipratropium, tiotropium, Spiriva, montelukast, Singulair,
  cetirizine, Zyrtec, loratadine, Claritin, fexofenadine, Allegra, allopurinol, colchicine,
  gabapentin, Neurontin, pregabalin, Lyrica, sumatriptan, Imitrex, ondansetron, Zofran, loperamide,
  Imodium, senna, lactulose, macrogol, Miralax, docusate, tamsulosin, Flomax, finasteride,
  sildenafil, Viagra, tadalafil, alendronate, alendronic acid, donepezil, Aricept, memantine,
  levodopa, Sinemet, methylphenidate, Ritalin, Adderall, melatonin, folic acid, ferrous sulfate,
  ferrous fumarate, colecalciferol, cholecalciferol, multivitamin, aciclovir, acyclovir,
  valacyclovir, hydroxychloroquine, Plaquenil, desogestrel, Cerazette, norethisterone
