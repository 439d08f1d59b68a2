# Findings of the rarer diseases. Background rates are model-estimated.
findings:
  gaze_palsy:
    {label: Vertical gaze palsy, question: "Is looking up or down limited?", kind: examination,
     background: 0.1, parent: eye_movement_limited,
     synonyms: [impaired upward gaze, impaired downward gaze, supranuclear gaze palsy,
       limited vertical gaze, cannot look up with the eyes, Parinaud, upgaze palsy, downgaze palsy]}
  spasticity:
    {label: Spastic muscle tone, question: "Is the muscle tone spastic?", kind: examination,
     background: 0.004,
     synonyms: [spastic gait, scissoring gait, clasp knife, spasticity, spastic paraparesis,
       spastic diplegia, spastic legs]}
  waddling_gait:
    {label: Side-to-side gait, question: "Is the gait waddling?", kind: examination, background:
     0.002, synonyms: [trendelenburg gait, trendelenburg sign,
       waddling gait,
       waddles]}
  winged_scapula:
    {label: Winged shoulder blade, question: "Does a shoulder blade stand out?", kind: examination,
     background: 0.001, synonyms: [winged scapula, scapular winging, winging of the scapula]}
  large_tongue:
    {label: Enlarged tongue, question: "Is the tongue enlarged?", kind: examination, background:
     0.002, synonyms: [large tongue,
       macroglossia,
       protruding tongue]}
  small_head:
    {label: Small head, question: "Is the head unusually small?", kind: examination, background:
     0.001, synonyms: [microcephaly, small head circumference]}
  coarse_features:
    {label: Coarsened face in a child, question: "Are the facial features coarse?", kind:
     examination, background: 0.001, max_age: 18, synonyms: [coarse facies,
       coarse face,
       coarse facial features]}
  cleft_palate:
    {label: Cleft lip or palate, question: "Is there a cleft lip or palate?", kind: examination,
     background: 0.001, synonyms: [cleft lip, cleft palate, bifid uvula]}
  small_jaw:
    {label: Small jaw, question: "Is the lower jaw unusually small?", kind: examination, background:
     0.001, synonyms: [micrognathia, retrognathia, receding chin, mandibular hypoplasia]}
  low_set_ears:
    {label: Ears set low on the head, question: "Are the ears set low?", kind: examination,
     background: 0.001, synonyms: [low set ears, posteriorly rotated ears]}
  smooth_philtrum:
    {label: Smooth upper lip groove, question: "Is the groove above the upper lip smooth?", kind:
     examination, background: 0.001, synonyms: [smooth philtrum, thin vermilion border, thin upper
     lip, short palpebral fissures]}
  extra_digits:
    {label: Extra fingers or toes, question: "Are there extra fingers or toes?", kind: examination,
     background: 0.001, synonyms: [polydactyly]}
  rocker_feet:
    {label: Rocker-bottom feet, question: "Are the soles convex?", kind: examination, background:
     0.001, max_age: 2, synonyms: [rocker bottom feet, overlapping fingers, convex soles]}
  short_limbs:
    {label: Short limbs, question: "Are the limbs short for the trunk?", kind: examination,
     background: 0.001, synonyms: [rhizomelia, rhizomelic shortening, short extremities, trident
     hands]}
  ambiguous_genitals:
    {label: Ambiguous genitals, question: "Are the genitals ambiguous?", kind: examination,
     background: 0.001, synonyms: [ambiguous genitalia, clitoromegaly, enlarged clitoris]}
  sparse_body_hair:
    {label: Sparse pubic and armpit hair, question: "Is pubic and armpit hair sparse?", kind:
     examination, background: 0.002, synonyms: [scant pubic hair, absent pubic hair, absent axillary
     hair, sparse axillary hair,
       sparse pubic hair]}
  short_vagina:
    {label: Short or blind vagina, question: "Is the vagina short, with no cervix?", kind:
     examination, background: 0.001, sex: female, synonyms: [blind vaginal pouch, blind ending
     vagina, absent uterus, absent cervix]}
  deepening_voice:
    {label: Voice has become deeper, question: "Has the voice become deeper?", kind: history,
     background: 0.001, sex: female, synonyms: [deepening of the voice, voice deepening,
     virilisation, virilization,
       deepening voice]}
  unusual_odour:
    {label: Unusual body or urine odour, question: "Is there a musty or sweet smell to the body or
     urine?", kind: history, background: 0.001, synonyms: [musty odor, musty odour, mousy odor,
     sweet smelling urine, burnt sugar smell, maple syrup odor]}
  very_fair_colouring:
    {label: Very fair skin and hair, question: "Are the skin and hair much fairer than the
     family's?", kind: examination, background: 0.001, synonyms: [white hair, hypopigmented hair,
     translucent irises, silvery hair]}
  cherry_red_spot:
    {label: Cherry-red spot at the macula, question: "Is there a cherry-red spot at the macula?",
     kind: examination, background: 0.001, synonyms: [cherry red macula]}
  strong_startle:
    {label: Exaggerated startle in a baby, question: "Does the baby startle very strongly at
     sounds?", kind: history, background: 0.001, max_age: 2, synonyms: [exaggerated moro]}
  hand_wringing:
    {label: Repeated hand wringing, question: "Does the child wring the hands over and over?", kind:
     history, background: 0.001, max_age: 25, synonyms: [hand wringing, wringing her hands,
     stereotyped hand movements]}
  frequent_laughter:
    {label: Frequent laughter without cause, question: "Is there frequent laughter without a
     cause?", kind: history, background: 0.001, max_age: 25, synonyms: [inappropriate laughter,
     happy demeanor, bursts of laughter]}
  self_biting:
    {label: Biting own lips or fingers, question: "Does the child bite their own lips or fingers?",
     kind: history, background: 0.001, max_age: 25, synonyms: [lip biting, bites his fingers]}
  port_wine_stain:
    {label: Port-wine stain, question: "Is there a flat, dark red birthmark?", kind: examination,
     background: 0.002, synonyms: [port wine birthmark, nevus flammeus, naevus flammeus]}
  ash_leaf_patches:
    {label: Ash-leaf patches or facial angiofibromas, question: "Are there ash-leaf patches or
     facial angiofibromas?", kind: examination, background: 0.001, synonyms: [ash leaf spots,
     angiofibromas, adenoma sebaceum, shagreen patch]}
  lip_freckles:
    {label: Dark freckles on the lips, question: "Are there dark freckles on the lips or in the
     mouth?", kind: examination, background: 0.001, synonyms: [pigmented macules on the lips,
     hyperpigmented macules on the lips]}
  sacral_tuft:
    {label: "Tuft, dimple or sac over the lower spine", question: "Is there a tuft of hair, a dimple
     or a sac over the lower spine?", kind: examination, background: 0.001, synonyms: [sacral
     dimple, tuft of hair, lumbosacral sac]}
  one_side_overgrown:
    {label: One side of the body is larger, question: "Is one side of the body larger than the
     other?", kind: examination, background: 0.001, synonyms: [hemihypertrophy, hemihyperplasia]}
  scaphoid_abdomen:
    {label: Hollow abdomen in a newborn, question: "Is the newborn's abdomen hollow?", kind:
     examination, background: 0.001, max_age: 2, synonyms: [scaphoid abdomen, concave abdomen, bowel
     sounds in the chest]}
  choking_with_feeds:
    {label: Choking with feeds, question: "Does the baby choke when feeding?", kind: history,
     background: 0.05, parent: choking, max_age: 2, synonyms: [chokes with feeds, choking during
     feeding]}
  meconium_stained:
    {label: Meconium in the waters, question: "Were the waters stained with meconium?", kind:
     history, background: 0.003, max_age: 2, lasting: true, synonyms: [meconium stained amniotic
     fluid, meconium stained liquor, green amniotic fluid, meconium staining]}
  caesarean_born:
    {label: Born by caesarean, question: "Was the baby born by caesarean?", kind: history,
     background: 0.2, max_age: 2, lasting: true, synonyms: [born by cesarean section, born via
     cesarean, delivered by cesarean section, delivered via cesarean, born by c section]}
  difficult_birth:
    {label: Difficult or assisted birth, question: "Was the birth difficult, or helped with forceps
     or suction?", kind: history, background: 0.05, max_age: 2, lasting: true, synonyms: [shoulder
     dystocia, vacuum assisted delivery, vacuum extraction, ventouse, birth trauma,
       forceps delivery]}
  mother_diabetic:
    {label: Mother had diabetes in pregnancy, question: "Did the mother have diabetes during the
     pregnancy?", kind: history, background: 0.05, max_age: 2, lasting: true, synonyms: [maternal diabetes,
       infant of a diabetic mother, macrosomia, mother had gestational diabetes]}
  jittery_baby:
    {label: Jittery baby, question: "Is the baby jittery?", kind: history, background: 0.003,
     max_age: 2, synonyms: [jittery newborn]}
  umbilical_discharge:
    {label: Discharge from the navel, question: "Is there discharge from the navel?", kind: history,
     background: 0.001, synonyms: [wet umbilicus, urine from the umbilicus, drainage from the
     umbilicus]}
  consanguinity:
    {label: Parents are related, question: "Are the parents related by blood?", kind: history,
     background: 0.01, max_age: 25, lasting: true, synonyms: [consanguineous, consanguinity, parents
     are cousins]}
  air_in_urine:
    {label: Air or stool in the urine, question: "Is there air or stool in the urine?", kind:
     history, background: 0.001, synonyms: [pneumaturia, fecaluria, faecaluria, air bubbles in the
     urine]}
  stool_from_vagina:
    {label: Stool or wind from the vagina, question: "Does stool or wind pass from the vagina?",
     kind: history, background: 0.001, sex: female, synonyms: [flatus through the vagina, stool in
     the vagina, feculent vaginal discharge]}
  blood_in_semen:
    {label: Blood in the semen, question: "Is there blood in the semen?", kind: history, background:
     0.001, sex: male, synonyms: [hematospermia,
       haematospermia]}
  blood_at_meatus:
    {label: Blood at the urethral opening, question: "Is there blood at the opening of the
     urethra?", kind: examination, background: 0.05, parent: genital_injury, synonyms: [blood at the
     urethral meatus, high riding prostate]}
  pupil_light_near:
    {label: Pupils that react to near but not to light, question: "Do the pupils constrict for near
     but not for light?", kind: examination, background: 0.001, synonyms: [argyll robertson pupil,
     light near dissociation, tonic pupil]}
  livedo:
    {label: Net-like purple skin, question: "Is there a net-like purple pattern on the skin?", kind:
     examination, background: 0.002, synonyms: [livedo racemosa]}
  recent_angiography:
    {label: Recent angiography, question: "Has there been an angiogram or a stent in the last
     weeks?", kind: history, background: 0.005, synonyms: [cardiac catheterization, cardiac
     catheterisation, coronary angiography, recent angioplasty, recent stent]}
  recent_heart_attack:
    {label: Recent heart attack, question: "Has there been a heart attack in the last weeks?", kind:
     history, background: 0.05, parent: coronary_disease, synonyms: [recent myocardial infarction,
     recent MI]}
  recent_anaesthetic:
    {label: Anaesthetic in the last hours, question: "Was an anaesthetic given in the last few
     hours?", kind: history, background: 0.002, synonyms: [general anesthesia, general anaesthesia,
     succinylcholine, sevoflurane, halothane, benzocaine]}
  ear_cartilage_inflamed:
    {label: "Red, swollen outer ear", question: "Is the cartilage of the outer ear red and
     swollen?", kind: examination, background: 0.001, synonyms: [swollen pinna, red pinna, auricular
     swelling, auricular chondritis, cauliflower ear]}
  saddle_nose:
    {label: Sunken bridge of the nose, question: "Is the bridge of the nose sunken?", kind:
     examination, background: 0.001, synonyms: [saddle nose deformity,
       saddle nose]}
  draining_sinus:
    {label: Draining sinus in the skin, question: "Is there a tract in the skin that drains?", kind:
     examination, background: 0.002, synonyms: [sulfur granules, sulphur granules]}
  skin_crepitus:
    {label: Crackling in an infected limb, question: "Is there crackling under infected skin?",
     kind: examination, background: 0.001, synonyms: [soft tissue crepitus, gas in the soft
     tissues]}
  fixed_lesion_recurs:
    {label: A patch that returns in the same place, question: "Does a patch come back in the same
     place each time?", kind: history, background: 0.001, synonyms: [recurs at the same site, recurs
     in the same spot]}
  photosensitivity_skin:
    {label: Skin burns very easily in the sun, question: "Does the skin burn or blister after very
     little sun?", kind: history, background: 0.004, synonyms: [extreme sun sensitivity]}
  fragile_skin_from_birth:
    {label: Blisters from rubbing since infancy, question: "Has slight rubbing caused blisters since
     infancy?", kind: history, background: 0.001, synonyms: [blisters with minor trauma, blisters
     from friction]}
  sleep_walking:
    {label: Walks while asleep, question: "Does the patient walk while asleep?", kind: history,
     background: 0.003, synonyms: [somnambulism, walks in his sleep, walks in her sleep,
       sleepwalking]}
  shifted_sleep:
    {label: Sleep at the wrong hours, question: "Is sleep normal in length but at the wrong hours?",
     kind: history, background: 0.005,
     synonyms: [jet lag, night owl, rotating shifts, cannot fall asleep until 3 am,
       sleeps until noon, delayed sleep phase, crossed time zones]}
  grandiosity:
    {label: Need for admiration, question: "Is there a lasting sense of superiority and a need for
     admiration?", kind: history, background: 0.002,
     synonyms: [sense of entitlement, lacks empathy, arrogant, feels superior, needs admiration,
       craves admiration, demands special treatment, belittles others, boasts of achievements,
       self-importance, exploits others]}
  attention_seeking:
    {label: "Dramatic, attention-seeking manner", question: "Is there a lasting need to be the
     centre of attention?", kind: history, background: 0.002,
     synonyms: [attention seeking, center of attention, seductive, provocative clothing, theatrical,
       flirtatious, centre of attention, overly dramatic, dresses provocatively, revealing clothes,
       flirts with the doctor, shallow emotions]}
  suspiciousness:
    {label: Lasting distrust of others, question: "Is there a lasting distrust of other people?",
     kind: history, background: 0.003,
     synonyms: [distrustful, mistrust, holds grudges, does not trust anyone, bears grudges,
       questions loyalty, suspicious of coworkers]}
  odd_beliefs:
    {label: Odd beliefs or eccentric manner, question: "Are there odd beliefs, or an eccentric
     manner?", kind: history, background: 0.002,
     synonyms: [magical thinking, eccentric clothing, eccentric behavior, clairvoyance, telepathy,
       superstitious, sixth sense, paranormal, healing crystals, dresses oddly]}
  prefers_solitude:
    {label: Prefers to be alone, question: "Has the patient always preferred to be alone?", kind:
     history, background: 0.003,
     synonyms: [no close friends, solitary activities, no interest in relationships, loner,
       prefers being alone, prefers to work alone, indifferent to praise, aloof,
       no desire for friends]}
  fear_of_rejection:
    {label: Fear of rejection, question: "Does fear of rejection or criticism keep the patient from
     others?", kind: history, background: 0.004,
     synonyms: [fear of criticism, feelings of inadequacy, sensitive to criticism,
       afraid of being rejected, afraid of being criticised, fears being disliked, feels inferior]}
  depends_on_others:
    {label: Cannot decide without others, question: "Does the patient need others to make everyday
     decisions?", kind: history, background: 0.002,
     synonyms: [difficulty making decisions alone, submissive, relies on her husband for decisions,
       lets others make decisions, afraid of being alone, needs constant reassurance]}
  perfectionism:
    {label: Rigid perfectionism, question: "Is there a rigid need for order and perfection?", kind:
     history, background: 0.004,
     synonyms: [perfectionist, preoccupied with details, workaholic, preoccupied with rules,
       preoccupied with lists, refuses to delegate, inflexible about rules, must be perfect]}
  hoarding:
    {label: Cannot throw things away, question: "Is the patient unable to throw things away?", kind:
     history, background: 0.001,
     synonyms: [cannot discard, unable to discard, cluttered home, hoarding, hoards,
       piles of newspapers, house full of clutter]}
  skin_picking:
    {label: Skin picking, question: "Does the patient keep picking at the skin?", kind: history,
     background: 0.002,
     synonyms: [picks at her skin, picks at his skin, picking at the skin, picks at scabs,
       compulsive picking]}
  gambling:
    {label: Gambling out of control, question: "Is gambling out of control?", kind: history,
     background: 0.002,
     synonyms: [gambling debts, compulsive gambling, casino, chasing losses, slot machines,
       sports betting, online poker]}
  anger_outbursts:
    {label: Outbursts of anger, question: "Are there outbursts of anger out of all proportion?",
     kind: history, background: 0.005,
     synonyms: [temper outbursts, fits of rage, temper tantrums, angry outbursts, loses his temper,
       explosive anger, road rage, tantrums]}
  silent_in_some_places:
    {label: Does not speak in some places, question: "Does the child speak at home but not at
     school?", kind: history, background: 0.001, max_age: 25,
     synonyms: [refuses to speak at school, does not speak at school, will not talk at school,
       speaks only at home, silent at school, mute at school]}
  stammering:
    {label: Stammering, question: "Is there a stammer?", kind: history, background: 0.002, synonyms:
     [stutter, stammer, repeats syllables]}
  gaps_in_identity:
    {label: Lost time or identity, question: "Are there gaps in memory for who the patient is or
     what they did?", kind: history, background: 0.001,
     synonyms: [multiple identities, cannot recall his identity, cannot recall her identity,
       fugue, alternate personalities, distinct personalities]}
  seeks_procedures:
    {label: Seeks tests or admission, question: "Does the patient press for tests, operations or
     admission?", kind: history, background: 0.002,
     synonyms: [multiple hospitalizations, demands surgery, requests invasive procedures,
       visits many hospitals, feigns illness, tampering with samples]}
  inner_restlessness:
    {label: Inner urge to move, question: "Is there an inner urge to keep moving?", kind: history,
     background: 0.003,
     synonyms: [constant pacing, inner restlessness, paces back and forth, shifts from foot to foot,
       marching on the spot]}
  hallucinogen_use:
    {label: Took a hallucinogen, question: "Was LSD, PCP, ketamine or a similar drug taken?", kind:
     history, background: 0.03, parent: drug_use, min_age: 10,
     synonyms: [LSD, phencyclidine, angel dust, magic mushrooms, ketamine use, psilocybin,
       mescaline, took PCP, smoked PCP]}
  inhalant_use:
    {label: Sniffs solvents, question: "Does the patient sniff glue, gas or solvents?", kind:
     history, background: 0.02, parent: drug_use, min_age: 10,
     lasting: true,
     synonyms: [glue sniffing, huffing, sniffing paint, solvent abuse, sniffing petrol,
       sniffing gasoline, inhaling aerosols, nitrous oxide use, whippets, laughing gas]}
  drinks_much_water:
    {label: Drinks very large amounts of water, question: "Does the patient drink very large amounts
     of water by habit?", kind: history, background: 0.002, synonyms: [compulsive water drinking]}
  worse_after_exercise:
    {label: Cramps or weakness after exercise, question: "Does exercise bring on cramps or
     weakness?", kind: history, background: 0.004, synonyms: [second wind]}
  hard_thyroid:
    {label: Wooden-hard thyroid, question: "Is the thyroid hard and fixed?", kind: examination,
     background: 0.001, synonyms: [rock hard thyroid, woody thyroid, fixed thyroid]}
  unstable_thumb:
    {label: Unstable thumb, question: "Is the thumb unstable when pinching?", kind: examination,
     background: 0.001, synonyms: [weak pinch, thumb instability]}
  finger_held_bent:
    {label: Swollen finger held bent, question: "Is a whole finger swollen, held bent and painful to
     straighten?", kind: examination, background: 0.001, synonyms: [kanavel signs, tender flexor
     sheath]}
  biceps_bulge:
    {label: Bunched biceps, question: "Is the biceps bunched into a ball?", kind: examination,
     background: 0.001, synonyms: [popeye deformity, popeye sign]}
  cannot_straighten_knee:
    {label: Cannot lift the straight leg, question: "Is the patient unable to lift the straight
     leg?", kind: examination, background: 0.001, synonyms: [high riding patella]}
  hand_hangs_back:
    {label: Arm hangs turned inwards, question: "Does the arm hang limp and turned inwards?", kind:
     examination, background: 0.001, synonyms: [waiter's tip, adducted and internally rotated arm,
     asymmetric moro reflex]}
  turned_in_foot:
    {label: Foot turned down and inwards, question: "Is the foot fixed down and inwards?", kind:
     examination, background: 0.001, synonyms: [equinovarus, inverted foot]}
  jaw_stuck_open:
    {label: Jaw stuck open, question: "Is the jaw stuck open?", kind: history, background: 0.001,
     synonyms: [cannot close the mouth, unable to close mouth, locked open jaw]}
  hairy_tongue:
    {label: "Dark, furry tongue", question: "Is the tongue dark and furry?", kind: history,
     background: 0.001, synonyms: [black tongue, furry tongue]}
  mouth_cyst:
    {label: Soft swelling in the lip or under the tongue, question: "Is there a soft, bluish
     swelling in the lip or under the tongue?", kind: history, background: 0.001, synonyms: [bluish
     swelling on the lip, swelling under the tongue]}
  eyelid_plaques:
    {label: Yellow patches on the eyelids, question: "Are there yellow patches on the eyelids?",
     kind: examination, background: 0.002, synonyms: [yellow plaques on the eyelids]}
