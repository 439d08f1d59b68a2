# Rarer conditions of childhood, most of them inherited.
# Frequencies and bands are model-estimated. A follow-up's band is given its parent.
diseases:
  rett_syndrome:
    name: Rett syndrome
    icd10: F84.2
    description: >-
      A girl develops normally for six to eighteen months and then regresses, losing words, eye contact and purposeful
      use of her hands. She makes repetitive hand-wringing, washing or mouthing movements. Head growth slows, and she
      has an unsteady gait, spells of overbreathing and breath holding, teeth grinding, seizures and scoliosis. MECP2
      is mutated.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.7, 5]
    sex: female
    findings:
      always: [developmental_regression]
      usually: [hand_wringing, onset=gradual]
      often: [small_head, poor_social_contact, seizure, unsteadiness, repetitive_behaviour, speech_difficulty,
        developmental_delay, duration=months]
      sometimes: [teeth_grinding, spinal_curve]

  angelman_syndrome:
    name: Angelman syndrome
    icd10: Q93.51
    description: >-
      A young child with severe developmental delay and almost absent speech has a happy, excitable manner, with
      frequent unprovoked laughter, smiling and hand flapping. The gait is wide-based, jerky and puppet-like. There
      are seizures, poor sleep, fascination with water, a small head, wide mouth, protruding tongue and fair
      colouring.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 10]
    findings:
      always: [developmental_delay]
      usually: [frequent_laughter, seizure, unsteadiness]
      often: [small_head, speech_difficulty, hyperactivity, insomnia, duration=years]
      sometimes: [unusual_facial_features, repetitive_behaviour, very_fair_colouring]

  prader_willi_syndrome:
    name: Prader-Willi syndrome
    icd10: Q87.11
    description: >-
      A floppy baby with a weak suck and poor feeding becomes a child with insatiable appetite (hyperphagia), food
      stealing, obesity, tantrums, skin picking and learning difficulty. There is short stature, almond-shaped eyes, a
      narrow forehead, thin upper lip, small hands and feet, and small genitals or undescended testes. Paternal
      chromosome 15 genes are lost.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 16]
    findings:
      usually: [developmental_delay, increased_appetite, obesity, floppy]
      often: [poor_growth, small_testes, empty_scrotum, unusual_facial_features, weight_gain, anger_outbursts,
        poor_feeding, duration=years]
      sometimes: [skin_picking, late_puberty, binge_eating]

  williams_syndrome:
    name: Williams syndrome
    icd10: Q93.82
    description: >-
      A strikingly friendly, talkative child, at ease with strangers and fond of music, has developmental delay and
      poor growth. The face is elfin, with a broad forehead, puffy eyes, starry irises, upturned nose, long philtrum,
      wide mouth and full lips. There is a systolic murmur of supravalvular aortic narrowing and high calcium.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 12]
    findings:
      usually: [unusual_facial_features, developmental_delay, heart_murmur_ejection]
      often: [high_calcium, poor_growth, poor_performance, duration=years]
      sometimes: [constipation, anxiety, high_blood_pressure_reading, poor_feeding]
      against: [poor_social_contact]

  digeorge_syndrome:
    name: 22q11.2 deletion syndrome
    synonyms: [DiGeorge syndrome, velocardiofacial syndrome]
    icd10: D82.1
    description: >-
      An infant has twitching, tetany or seizures from low calcium, a heart murmur or cyanosis from an outflow defect,
      and recurrent viral and fungal infections. There is a cleft palate or nasal speech, small jaw, low-set ears,
      wide-set hooded eyes and developmental delay. Chest X-ray shows an absent thymic shadow and T cells are low.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 6]
    findings:
      usually: [low_calcium, unusual_facial_features, heart_murmur]
      often: [frequent_infections, cleft_palate, seizure, tetany, low_set_ears, small_jaw, congenital_heart_disease,
        cyanosis]
      sometimes: [developmental_delay, poor_feeding, jittery_baby]

  noonan_syndrome:
    name: Noonan syndrome
    icd10: Q87.19
    description: >-
      A short boy or girl has wide-set, down-slanting, drooping eyes, low-set rotated ears, a webbed neck, low
      hairline and a sunken or protruding chest. There is a systolic murmur from a narrow pulmonary valve or thick
      heart muscle, undescended testes, easy bruising and mild learning difficulty. The karyotype is normal.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 16]
    findings:
      usually: [poor_growth, unusual_facial_features, webbed_neck, heart_murmur_ejection]
      often: [chest_deformity, low_set_ears, empty_scrotum, duration=years]
      sometimes: [easy_bruising, developmental_delay, drooping_eyelid, family_history_same_problem]

  edwards_syndrome:
    name: Trisomy 18
    synonyms: [Edwards syndrome]
    icd10: Q91.3
    description: >-
      A small, feeble newborn, often of an older mother, has a prominent occiput, small jaw, low-set malformed ears
      and a short sternum. The fists are clenched with overlapping fingers, and there are rocker-bottom feet,
      increased tone, a heart murmur, kidney defects and poor feeding.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    findings:
      usually: [rocker_feet, small_jaw, low_set_ears, poor_growth, unusual_facial_features, heart_murmur]
      often: [small_head, poor_feeding, spasticity]
      sometimes: [respiratory_distress, apnoea, cleft_palate]

  patau_syndrome:
    name: Trisomy 13
    synonyms: [Patau syndrome]
    icd10: Q91.7
    description: >-
      A small newborn, often of an older mother, has a cleft lip and palate, small head, tiny or close-set eyes,
      punched-out scalp defects (cutis aplasia) and extra fingers or toes (polydactyly). There may be rocker-bottom
      feet, an omphalocele, a heart murmur, seizures and holoprosencephaly.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    findings:
      usually: [cleft_palate, extra_digits, small_head, unusual_facial_features]
      often: [heart_murmur, low_set_ears, rocker_feet, poor_growth, poor_feeding]
      sometimes: [seizure, apnoea, floppy]

  cri_du_chat:
    name: Cri-du-chat syndrome
    icd10: Q93.4
    description: >-
      A low-birth-weight, floppy baby has a high-pitched, mewing, cat-like cry and feeds poorly. There is a small
      head, round face, wide-set eyes, epicanthic folds, small jaw and sometimes a murmur, with severe developmental
      delay. The short arm of chromosome 5 is deleted.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 3]
    findings:
      always: [abnormal_cry]
      usually: [small_head, developmental_delay, unusual_facial_features]
      often: [floppy, small_jaw, poor_growth, poor_feeding, low_set_ears]
      sometimes: [heart_murmur, squint, duration=months]

  fetal_alcohol_syndrome:
    name: Fetal alcohol syndrome
    icd10: Q86.0
    description: >-
      A child whose mother drank in pregnancy, often adopted or fostered, is small and has developmental delay,
      learning difficulty, hyperactivity, inattention and poor judgement. The face shows a smooth philtrum, thin upper
      lip (vermilion border), short palpebral fissures and flat midface, with a small head and sometimes a heart
      murmur.
    urgency: routine
    frequency: very_rare
    peak_ages: [0, 12]
    findings:
      usually: [smooth_philtrum, unusual_facial_features, poor_growth, developmental_delay]
      often: [small_head, hyperactivity, poor_performance, poor_concentration, duration=years]
      sometimes: [heart_murmur, impulsivity, heavy_alcohol]

  beckwith_wiedemann_syndrome:
    name: Beckwith-Wiedemann syndrome
    icd10: Q87.3
    description: >-
      A very large newborn has a big protruding tongue (macroglossia), an omphalocele or umbilical hernia, creases or
      pits on the earlobes and one side of the body larger than the other (hemihyperplasia). Low blood sugar causes
      jitteriness, the liver and kidneys are enlarged, and an abdominal tumour may arise.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 4]
    findings:
      usually: [large_tongue, one_side_overgrown]
      often: [low_glucose, hernia_bulge, enlarged_liver, jittery_baby]
      sometimes: [abdominal_mass, poor_feeding, seizure, unusual_facial_features, port_wine_stain, born_preterm]

  achondroplasia:
    name: Achondroplasia
    icd10: Q77.4
    description: >-
      A child, often of an older father, has disproportionate short stature, with short upper arms and thighs
      (rhizomelia) and a normal trunk. The head is large with frontal bossing and a flat midface, and there are
      trident hands, bowed legs and lumbar lordosis. Intelligence is normal. FGFR3 is mutated.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 12]
    findings:
      always: [short_limbs, poor_growth]
      usually: [large_head, unusual_facial_features]
      often: [bowed_legs, spinal_curve, duration=years]
      sometimes: [floppy, previous_ear_infections, family_history_same_problem, snoring, waddling_gait]

  pierre_robin_sequence:
    name: Pierre Robin sequence
    icd10: Q87.0
    description: >-
      A newborn has a very small, receding lower jaw (micrognathia), a tongue that falls backwards (glossoptosis) and
      a U-shaped cleft palate. Breathing is noisy and obstructed, with recession and blue spells that are worse lying
      on the back and eased face down. Feeding is slow, with choking and poor weight gain.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 0.5]
    findings:
      always: [small_jaw]
      usually: [cleft_palate, poor_feeding]
      often: [respiratory_distress, stridor, choking_with_feeds, unusual_facial_features, worse_lying_down]
      sometimes: [cyanosis, poor_growth, apnoea]
      against: [fever]

  phenylketonuria:
    name: Phenylketonuria
    synonyms: [PKU]
    icd10: E70.0
    description: >-
      A child who missed newborn screening seems normal at birth and then shows developmental delay, intellectual
      disability, a small head, vomiting, hyperactivity and seizures. The skin and hair are fairer than the family's,
      with blue eyes and eczema, and the body and urine have a musty or mousy odour. Blood phenylalanine is high.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 6]
    findings:
      always: [developmental_delay]
      usually: [unusual_odour, very_fair_colouring]
      often: [seizure, rash, small_head, fair_skin, vomiting, duration=months]
      sometimes: [hyperactivity, irritability, consanguinity, dry_skin]

  maple_syrup_urine_disease:
    name: Maple syrup urine disease
    icd10: E71.0
    description: >-
      In the first week or two a newborn feeds poorly, vomits and grows lethargic, with a high-pitched cry,
      alternating floppiness and rigidity, arching, cycling movements and seizures. The urine, nappies and earwax
      smell sweet, like burnt sugar or caramel. Ketones and branched-chain amino acids (leucine, isoleucine, valine)
      are raised.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.2]
    findings:
      usually: [unusual_odour, poor_feeding, lethargic_child, vomiting, duration=days]
      often: [spasticity, seizure, irritability, ketones, floppy]
      sometimes: [low_glucose, consanguinity]
      against: [fever]

  galactosaemia:
    name: Galactosaemia
    synonyms: [galactosemia]
    icd10: E74.21
    description: >-
      Within days of starting breast milk or formula, a newborn has vomiting, diarrhoea, poor feeding, lethargy,
      weight loss and jaundice. The liver is enlarged, both lenses are cloudy (oil-drop cataracts), and E. coli
      bloodstream infection may occur. Glucose is low and the urine contains reducing substances.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 0.3]
    findings:
      usually: [jaundice, vomiting, poor_feeding, enlarged_liver, poor_growth]
      often: [cloudy_lens, lethargic_child, diarrhoea, duration=days, breastfed]
      sometimes: [low_glucose, floppy, consanguinity, duration=weeks]

  fructose_intolerance:
    name: Hereditary fructose intolerance
    icd10: E74.12
    description: >-
      A baby who thrived on breast milk falls ill on weaning to fruit, juice, honey or sweetened foods, with vomiting,
      sweating, pallor, trembling, lethargy or seizures after meals. Growth falters, with jaundice and an enlarged
      liver, and older children shun sweets. Glucose is low and urine has reducing substances. Aldolase B is
      deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 3]
    findings:
      always: [vomiting_after_meals]
      usually: [vomiting, low_glucose, enlarged_liver]
      often: [lethargic_child, jaundice, poor_growth, sweating, poor_feeding, duration=weeks]
      sometimes: [seizure, irritability]
      against: [fever, cloudy_lens]

  glycogen_storage_disease:
    name: Liver glycogen storage disease
    synonyms: [von Gierke disease, Cori disease]
    icd10: E74.01
    description: >-
      An infant of a few months becomes sweaty, irritable, lethargic or has seizures when feeds are spaced out or
      overnight. There is a doll-like face with fat cheeks, thin limbs, short stature and a protuberant abdomen with a
      greatly enlarged liver. Fasting glucose is low, with high lactate, uric acid and triglycerides (von Gierke).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 4]
    findings:
      always: [enlarged_liver]
      usually: [low_glucose, poor_growth, abdominal_distension]
      often: [seizure, lactate_raised, urate_raised, lethargic_child, irritability, duration=months]
      sometimes: [sweating, xanthomas, floppy]
      against: [enlarged_spleen]

  pompe_disease:
    name: Pompe disease
    icd10: E74.02
    description: >-
      A baby in the first months is profoundly floppy and weak, with head lag, tiring on feeds, poor weight gain and
      laboured breathing. The tongue and liver are large and the heart is massively enlarged and thickened, with a
      short PR interval. Creatine kinase is raised and acid alpha-glucosidase deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0, 1]
    findings:
      always: [floppy]
      usually: [xray_large_heart, poor_feeding, limb_weakness]
      often: [large_tongue, enlarged_liver, respiratory_distress, poor_growth, developmental_delay,
        creatine_kinase_raised]
      sometimes: [reduced_reflexes, heart_murmur, duration=months]

  mcardle_disease:
    name: McArdle disease
    icd10: E74.04
    description: >-
      A teenager or young adult has always had painful muscle cramps, stiffness and fatigue within minutes of
      sprinting or lifting, easing after a short rest so that exercise can resume (second wind). Hard effort is
      followed by dark, cola-coloured urine. Creatine kinase is high and lactate stays flat on forearm exercise.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [10, 35]
    findings:
      always: [worse_after_exercise]
      usually: [muscle_cramps, muscle_pain, recurrent_episodes, creatine_kinase_raised]
      often: [dark_urine, fatigue, better_with_rest, strenuous_exercise, duration=years]
      sometimes: [family_history_same_problem]
      against: [fever]

  urea_cycle_disorder:
    name: Urea cycle disorder
    synonyms: [ornithine transcarbamylase deficiency]
    icd10: E72.20
    description: >-
      A newborn, often a boy, is well for a day or two and then feeds poorly, vomits, breathes fast and becomes
      lethargic, with seizures and coma. Older children have bouts of vomiting, confusion and unsteadiness after
      protein meals or illness. Ammonia is very high, with low urea, respiratory alkalosis and often raised orotic
      acid.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0, 3]
    findings:
      usually: [vomiting, lethargic_child, poor_feeding, duration=days]
      often: [tachypnoea, seizure, reduced_consciousness, irritability, floppy]
      sometimes: [confusion, consanguinity]
      against: [fever, low_glucose]

  fatty_acid_oxidation_disorder:
    name: Fatty acid oxidation disorder
    synonyms: [MCAD deficiency]
    icd10: E71.311
    description: >-
      A previously well infant or toddler who has fasted during a minor infection or overnight becomes lethargic,
      vomits and may have a seizure or coma. The liver is enlarged and tone low, and a sibling may have died suddenly.
      There is hypoketotic hypoglycaemia with raised ammonia and abnormal acylcarnitines (as in MCAD deficiency).
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.2, 4]
    findings:
      always: [low_glucose]
      usually: [lethargic_child, vomiting, missed_meals]
      often: [seizure, enlarged_liver, recent_cold, recent_gastroenteritis, duration=hours]
      sometimes: [floppy, family_history_sudden_death]
      against: [ketones]

  homocystinuria:
    name: Homocystinuria
    icd10: E72.11
    description: >-
      A tall, thin, fair child with long limbs and fingers, a chest deformity, scoliosis and stiff joints has learning
      difficulty and severe short sight. The lenses are dislocated downwards and inwards, the cheeks flushed and the
      bones thin. Strokes or venous clots occur at a young age. Homocysteine and methionine are high.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [4, 25]
    findings:
      usually: [dislocated_lens, long_limbs, tall_thin_build, developmental_delay]
      often: [poor_performance, short_sighted, previous_blood_clot, chest_deformity, spinal_curve, blurred_vision]
      sometimes: [osteoporosis, fair_skin, duration=years]
      against: [hypermobility]

  alkaptonuria:
    name: Alkaptonuria
    synonyms: [ochronosis]
    icd10: E70.29
    description: >-
      An adult whose urine turns black on standing, and whose nappies stained dark, develops early chronic pain and
      stiffness of the spine, hips and knees. There is blue-black pigment in the ear cartilage and the whites of the
      eyes (ochronosis). X-rays show calcified discs, and urine contains homogentisic acid.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [25, 60]
    findings:
      usually: [dark_urine, joint_pain, skin_discolouration, duration=years]
      often: [back_pain, blue_sclerae, joint_stiffness, stiff_spine, skin_darkening, onset=gradual]
      sometimes: [previous_kidney_stones]
      against: [jaundice, fever]

  lesch_nyhan_syndrome:
    name: Lesch-Nyhan syndrome
    icd10: E79.1
    description: >-
      A young boy with developmental delay, dystonia, writhing movements and spasticity compulsively bites his own
      lips, tongue and fingers (self-mutilation) and is aggressive. Parents notice orange, sand-like crystals in the
      nappy, and kidney stones and swollen joints follow. Uric acid is high and HGPRT deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 10]
    sex: male
    findings:
      always: [developmental_delay, urate_raised]
      usually: [self_biting, spasticity]
      often: [dystonia, chorea, self_harm, floppy, duration=months]
      sometimes: [blood_in_urine, joint_swelling, violent_behaviour]

  tay_sachs_disease:
    name: Tay-Sachs disease
    icd10: E75.02
    description: >-
      A baby, often of Ashkenazi Jewish descent, is normal until three to six months and then loses skills such as
      sitting and rolling, with weakness and an exaggerated startle to noise. Blindness, seizures and a large head
      follow. The macula shows a cherry-red spot, reflexes are brisk and the liver and spleen are normal in size.
      Hexosaminidase A is deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 2]
    findings:
      always: [developmental_regression]
      usually: [cherry_red_spot, strong_startle, floppy]
      often: [seizure, large_head, brisk_reflexes, vision_loss, developmental_delay, duration=months]
      sometimes: [poor_feeding, consanguinity]
      against: [enlarged_liver, enlarged_spleen]

  niemann_pick_disease:
    name: Niemann-Pick disease
    icd10: E75.249
    description: >-
      An infant, often of Ashkenazi Jewish descent, feeds poorly and loses motor skills, with a protuberant abdomen
      from an enlarged liver and spleen, floppiness, lost reflexes and a cherry-red macular spot. Older children have
      clumsiness and vertical gaze palsy. Marrow shows lipid-laden foam cells, and sphingomyelinase is deficient.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.2, 4]
    findings:
      usually: [enlarged_liver, enlarged_spleen, developmental_regression, floppy]
      often: [cherry_red_spot, poor_feeding, poor_growth, abdominal_distension, reduced_reflexes, developmental_delay,
        duration=months]
      sometimes: [consanguinity]

  gaucher_disease:
    name: Gaucher disease
    icd10: E75.22
    description: >-
      A child or adult, often of Ashkenazi Jewish descent, has fatigue, easy bruising, nosebleeds, abdominal fullness
      and bone pain with crises, fractures or hip necrosis. The spleen is massively enlarged and the liver large, with
      anaemia and low platelets. The femurs are flask-shaped and marrow macrophages look like crumpled tissue paper.
      Glucocerebrosidase is deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [5, 45]
    findings:
      always: [enlarged_spleen]
      usually: [enlarged_liver, low_platelets, anaemia, fatigue, onset=gradual]
      often: [bone_pain, easy_bruising, abdominal_distension, pallor, duration=years]
      sometimes: [poor_growth, fragility_fracture, nosebleed]
      against: [fever, swollen_glands]

  fabry_disease:
    name: Fabry disease
    icd10: E75.21
    description: >-
      A boy or young man has episodes of burning pain in the hands and feet, set off by heat, exercise or fever, with
      reduced sweating, cramps and diarrhoea. Clusters of dark red papules (angiokeratomas) lie between the navel and
      knees, with whorled corneal opacities. Proteinuria, a thickened heart and early stroke follow.
      Alpha-galactosidase A is deficient.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [8, 40]
    female_share: 0.25
    findings:
      usually: [burning_pain, foot_pain, hand_pain, duration=years, recurrent_episodes]
      often: [rash_papular, heat_intolerance, urine_protein, worse_in_heat, skin_growth_vascular,
        family_history_kidney_disease]
      sometimes: [cloudy_cornea, abdominal_pain, diarrhoea]

  mucopolysaccharidosis:
    name: Mucopolysaccharidosis
    synonyms: [Hurler syndrome, Hunter syndrome]
    icd10: E76.3
    description: >-
      A toddler who seemed normal at birth develops coarse facial features, a large head and tongue, developmental
      delay, short stature, stiff joints, claw hands and a humped spine. There are recurrent ear infections, noisy
      breathing, hernias, an enlarged liver and spleen, and cloudy corneas (Hurler) or aggressive behaviour in boys
      (Hunter). Urine has heparan and dermatan sulphate.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0.5, 6]
    findings:
      always: [coarse_features]
      usually: [developmental_delay, enlarged_liver, enlarged_spleen]
      often: [cloudy_cornea, joint_stiffness, poor_growth, large_head, large_tongue, hernia_bulge,
        frequent_infections]
      sometimes: [hearing_loss, spinal_curve, snoring]

  leukodystrophy:
    name: Leukodystrophy
    synonyms: [metachromatic leukodystrophy, Krabbe disease]
    icd10: E75.25
    description: >-
      A previously normal infant or child progressively loses walking, speech and school skills, with irritability,
      behaviour change, falls, ataxia, spasticity, failing sight and hearing, and seizures. There may be optic
      atrophy, lost reflexes or, in boys, darkened skin. MRI shows symmetrical white matter demyelination
      (metachromatic, Krabbe or adrenal forms).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 10]
    findings:
      always: [developmental_regression]
      usually: [spasticity, scan_demyelination, worsening]
      often: [unsteadiness, seizure, vision_loss, irritability, limb_weakness, duration=months]
      sometimes: [personality_change, reduced_reflexes]
      against: [enlarged_liver]

  mitochondrial_disease:
    name: Mitochondrial disease
    synonyms: [MELAS]
    icd10: E88.40
    description: >-
      A short child or young adult with affected maternal relatives has exercise intolerance, muscle weakness,
      drooping eyelids, limited eye movements, deafness and diabetes. Myoclonic seizures, ataxia, headaches with
      vomiting and stroke-like episodes occur (MELAS, MERRF). Lactate is raised and muscle biopsy shows ragged red
      fibres.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [5, 35]
    findings:
      usually: [lactate_raised, limb_weakness]
      often: [seizure, hearing_loss, headache, poor_growth, recurrent_episodes, family_history_same_problem, fatigue,
        muscle_jerks]
      sometimes: [drooping_eyelid, vomiting, vision_loss, diabetes]

  reye_syndrome:
    name: Reye syndrome
    icd10: G93.7
    description: >-
      A child recovering from flu or chickenpox who was given aspirin suddenly develops persistent vomiting, then
      irritability, confusion, combativeness, lethargy, seizures and coma. The liver is enlarged and the child is
      anicteric. Ammonia, transaminases and prothrombin time are raised and glucose is low, with microvesicular fat in
      the liver and brain swelling.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [3, 14]
    findings:
      always: [vomiting]
      usually: [confusion, recent_cold, enlarged_liver, transaminases_raised, duration=days, vomiting_persistent]
      often: [reduced_consciousness, lethargic_child, antiplatelets, low_glucose, irritability]
      sometimes: [seizure, papilloedema]
      against: [jaundice]

  severe_combined_immunodeficiency:
    name: Severe combined immunodeficiency
    synonyms: [SCID]
    icd10: D81.9
    description: >-
      From the first months a baby has persistent oral thrush, chronic diarrhoea, failure to thrive and severe
      recurrent viral, bacterial and fungal infections, including Pneumocystis and illness from live vaccines. Tonsils
      and lymph nodes are tiny, and a male relative may have died in infancy. Lymphocytes are very low and the thymic
      shadow is absent.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.1, 1]
    findings:
      always: [frequent_infections]
      usually: [poor_growth, diarrhoea_chronic, mouth_white_patches, low_white_count]
      often: [cough, fever, rash, duration=months]
      sometimes: [tachypnoea, consanguinity]
      against: [swollen_glands]

  agammaglobulinaemia:
    name: X-linked agammaglobulinaemia
    synonyms: [Bruton agammaglobulinemia]
    icd10: D80.0
    description: >-
      A boy is well until about six months, then has recurrent bacterial ear, sinus and chest infections and
      persistent giardia or enterovirus diarrhoea. Maternal uncles may be affected. The tonsils and lymph nodes are
      tiny or absent. B cells and all immunoglobulin classes are very low, with normal T cells (Bruton).
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.5, 5]
    sex: male
    findings:
      always: [frequent_infections]
      usually: [previous_ear_infections, recurrent_episodes]
      often: [cough, fever, family_history_same_problem, recent_antibiotics, duration=months]
      sometimes: [diarrhoea, poor_growth, ear_pain]
      against: [swollen_glands, swollen_tonsils]

  wiskott_aldrich_syndrome:
    name: Wiskott-Aldrich syndrome
    icd10: D82.0
    description: >-
      A baby boy has eczema, easy bruising, petechiae, nosebleeds, bloody diarrhoea or prolonged bleeding after
      circumcision, and recurrent ear, sinus and chest infections. Male maternal relatives may be affected. Platelets
      are few and small, IgM is low, and IgA and IgE are high.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.1, 5]
    sex: male
    findings:
      always: [low_platelets]
      usually: [frequent_infections, rash_itchy, rash_non_blanching]
      often: [easy_bruising, atopy, previous_ear_infections, rash_scaly, diarrhoea_bloody, nosebleed]
      sometimes: [prolonged_bleeding, family_history_same_problem]

  chronic_granulomatous_disease:
    name: Chronic granulomatous disease
    icd10: D71.8
    description: >-
      A young boy has recurrent skin, perianal, liver and lung abscesses, suppurating lymph nodes and bone infections,
      with poor growth. The organisms are catalase-positive, such as Staphylococcus aureus, Serratia, Burkholderia,
      Nocardia and Aspergillus. The dihydrorhodamine or nitroblue tetrazolium test shows a failed neutrophil oxidative
      burst.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.3, 10]
    female_share: 0.2
    findings:
      always: [frequent_infections]
      usually: [pus, recurrent_episodes]
      often: [swollen_glands, fever, cough, lump_fluctuant, poor_growth]
      sometimes: [enlarged_liver, enlarged_spleen, diarrhoea, family_history_same_problem]

  hyper_ige_syndrome:
    name: Hyper-IgE syndrome
    synonyms: [Job syndrome]
    icd10: D82.4
    description: >-
      A child has severe eczema from early infancy, recurrent cold staphylococcal skin abscesses and chest infections
      that leave lung cysts. The face is coarse with a broad nose and prominent forehead, baby teeth are retained in a
      double row, and bones break easily. IgE and eosinophils are very high (Job).
    urgency: routine
    frequency: extremely_rare
    peak_ages: [1, 15]
    findings:
      always: [frequent_infections]
      usually: [rash_itchy, eosinophilia, lump_fluctuant]
      often: [coarse_features, atopy, cough, pus, duration=years]
      sometimes: [fragility_fracture, spinal_curve, mouth_white_patches]

  albinism:
    name: Albinism
    synonyms: [oculocutaneous albinism]
    icd10: E70.329
    description: >-
      From birth the skin is very pale and burns easily, and the hair, brows and lashes are white or pale yellow, much
      lighter than the family's. The irises are pale blue or pinkish and translucent, with nystagmus, squint,
      sensitivity to light and poor vision. The fundus is pale with an underdeveloped fovea.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [0, 15]
    findings:
      always: [very_fair_colouring]
      usually: [nystagmus, photophobia, fair_skin]
      often: [blurred_vision, squint, photosensitivity_skin, duration=years]
      sometimes: [family_history_same_problem, consanguinity, pale_patches]
      against: [fever]

  intellectual_disability:
    name: Intellectual disability
    synonyms: [global developmental delay]
    icd10: F79
    description: >-
      A child has been slow in all areas since early life, sitting, walking and talking late, and struggles in every
      school subject. He or she acts younger than peers and needs help with dressing, toileting, money, time and
      safety, while being sociable and gaining skills slowly. IQ is below about 70, with impaired adaptive
      functioning.
    urgency: routine
    frequency: rare
    peak_ages: [2, 16]
    findings:
      always: [developmental_delay]
      usually: [poor_performance, duration=years]
      often: [speech_difficulty, poor_concentration, onset=gradual]
      sometimes: [hyperactivity, born_preterm, seizure, anger_outbursts]
      against: [developmental_regression, fever]

  faltering_growth:
    name: Faltering growth
    synonyms: [failure to thrive]
    icd10: R62.51
    description: >-
      A baby or toddler gains weight poorly and drops across two or more centile lines (failure to thrive), with
      length and head size relatively preserved. There is often feeding difficulty, fussy eating, over-diluted
      formula, excess juice, poverty or a depressed parent. The child is thin, irritable or listless, with little fat
      and wasted buttocks.
    urgency: routine
    frequency: rare
    peak_ages: [0.1, 3]
    findings:
      always: [poor_growth]
      usually: [onset=gradual]
      often: [poor_feeding, poor_diet, wasting, irritability, duration=months, duration=weeks]
      sometimes: [developmental_delay, pallor, weight_loss]
      against: [fever, diarrhoea_chronic]

  constitutional_delay:
    name: Constitutional delay of growth and puberty
    synonyms: [late bloomer]
    icd10: E30.0
    description: >-
      A healthy teenager, usually a boy, is shorter and looks younger than classmates and has yet to start puberty,
      and a parent was also a late bloomer. Height follows a low centile at a steady rate, with normal proportions and
      sense of smell and an early Tanner stage. Bone age is delayed and matches height age.
    urgency: routine
    frequency: rare
    peak_ages: [12, 17]
    female_share: 0.25
    findings:
      always: [late_puberty]
      usually: [poor_growth, duration=years]
      often: [family_history_same_problem, small_testes, sparse_body_hair, onset=gradual]
      sometimes: [no_periods]
      against: [smell_or_taste_loss, headache, weight_loss, webbed_neck]

  encopresis:
    name: Encopresis
    synonyms: [soiling]
    icd10: F98.1
    description: >-
      A previously toilet-trained child over four, usually a boy, repeatedly soils the underwear with loose or pasty
      stool by day and may hide it. There is a history of withholding, painful, infrequent, very large stools, tummy
      ache or family stress. Stool is felt in the left lower abdomen and fills a dilated rectum.
    urgency: routine
    frequency: very_rare
    peak_ages: [4, 11]
    findings:
      always: [faecal_incontinence]
      usually: [constipation, stool_withholding]
      often: [impacted_stool, abdominal_pain, duration=months, recurrent_episodes]
      sometimes: [bedwetting, stress, abdominal_distension]
      against: [fever, limb_weakness]

  infant_botulism:
    name: Infant botulism
    icd10: A48.51
    description: >-
      An afebrile baby under a year, exposed to honey or building dust, becomes constipated and then feeds poorly,
      with a weak suck and cry, drooling and lethargy. Weakness descends symmetrically, with drooping eyelids,
      sluggish pupils, an expressionless face, poor gag, loss of head control, floppiness and shallow breathing.
    urgency: emergency
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [0.05, 0.9]
    findings:
      always: [floppy]
      usually: [constipation, poor_feeding, abnormal_cry, duration=days]
      often: [drooping_eyelid, lethargic_child, reduced_reflexes, drooling, limb_weakness_descending]
      sometimes: [respiratory_distress]
      against: [fever]

  langerhans_cell_histiocytosis:
    name: Langerhans cell histiocytosis
    icd10: C96.6
    description: >-
      A young child has a tender lump on the skull or other bone pain, a stubborn, scaly, greasy or petechial rash of
      the scalp and groin, and recurrent ear discharge. There may be great thirst, a bulging eye and enlarged nodes,
      liver and spleen. X-rays show punched-out lytic lesions, and biopsy shows Birbeck granules.
    urgency: urgent
    frequency: extremely_rare
    peak_ages: [0.5, 12]
    findings:
      usually: [xray_bone_lesion, bone_pain]
      often: [rash_scaly, rash_scalp, lump, duration=weeks, duration=months]
      sometimes: [polyuria, thirst, ear_discharge, swollen_glands, enlarged_liver, fever]

  ewing_sarcoma:
    name: Ewing sarcoma
    icd10: C40.20
    description: >-
      A child or teenager, more often a boy, has weeks to months of worsening pain and swelling in the thigh, shin,
      pelvis or ribs, worse at night and often blamed on sport. There is a warm, tender mass, a limp, fever and weight
      loss. X-ray shows a moth-eaten lesion of the shaft with onion-skin periosteal reaction, and biopsy small round
      blue cells.
    urgency: urgent
    must_not_miss: true
    frequency: extremely_rare
    peak_ages: [6, 22]
    findings:
      always: [xray_bone_lesion]
      usually: [bone_pain, leg_pain, local_swelling, worsening]
      often: [worse_at_night, fever, lump, limp, duration=weeks, duration=months, inflammatory_markers_raised]
      sometimes: [weight_loss, skin_warmth, fatigue]

  mccune_albright_syndrome:
    name: McCune-Albright syndrome
    icd10: Q78.1
    description: >-
      A young girl has very early vaginal bleeding and breast development, with bone pain, a limp, repeated fractures
      or facial asymmetry. Large café-au-lait patches with jagged borders lie on one side of the body and stop at the
      midline. X-rays show ground-glass fibrous dysplasia in several bones.
    urgency: routine
    frequency: extremely_rare
    peak_ages: [2, 10]
    female_share: 0.8
    findings:
      usually: [cafe_au_lait, early_puberty]
      often: [bone_pain, fragility_fracture, xray_bone_lesion, vaginal_bleeding, limp]
      sometimes: [deformity, goitre, duration=months, duration=years]
      against: [fever]
