# Injuries, bites and poisoning.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  injury:
    {label: Injury, question: "Has there been an injury?", kind: history, background: 0.12,
     complaint: true,
     synonyms: [trauma, injured, accident, hurt himself, hurt herself, banged his knee,
       banged his elbow, banged his toe, bumped his knee, bumped his elbow, bumped his toe,
       knocked his elbow, knocked his toe, struck his knee, struck his elbow, struck his toe,
       hit his knee, hit his elbow, hit his hand, hit his foot, hit his leg, hit his arm,
       hit his shoulder, hit his toe, collided]}
  head_injury:
    {label: Head injury, question: "Was the head injured?", kind: history, parent: injury,
     background: 0.13, complaint: true,
     synonyms: [head trauma, hit head, banged head, blow to the head, bump on the head,
       struck head, concussion, clashed heads, knocked his head, bumped his head, head collision,
       head impact, kicked on the head, landed on his head, fell on her head, CHI, head strike,
       headstrike, hit in the head, struck in the head, hit on the head, kicked in the head,
       head laceration, scalp laceration, forehead laceration]}
  head_injury_knocked_out:
    {label: Knocked out, question: "Was consciousness lost after the blow?", kind: history,
     parent: head_injury, background: 0.15,
     synonyms: [knocked unconscious, head injury with loss of consciousness]}
  head_injury_lucid_interval:
    {label: "Well at first, then drowsy",
     question: "Was the patient well at first and then more drowsy?", kind: history,
     parent: head_injury, background: 0.015,
     synonyms: [lucid interval, talk and deteriorate]}
  skull_fracture_signs:
    {label: Signs of a skull fracture,
     question: "Is there a dent, bruising behind the ears, or clear fluid from the nose or ear?",
     kind: examination, parent: head_injury, background: 0.012,
     synonyms: [Battle sign, raccoon eyes, panda eyes, CSF leak, haemotympanum, hemotympanum,
       depressed skull fracture]}
  scalp_swelling:
    {label: Scalp swelling, question: "Is there a swelling on the scalp?", kind: examination,
     parent: head_injury, background: 0.3,
     synonyms: [scalp haematoma, scalp hematoma, goose egg]}
  neck_injury:
    {label: Neck injury, question: "Was the neck injured?", kind: history, parent: injury,
     background: 0.035,
     synonyms: [whiplash, neck trauma, cervical spine injury, neck manipulation]}
  back_injury:
    {label: Back injury, question: "Was the back injured?", kind: history, parent: injury,
     background: 0.05,
     synonyms: [back trauma, spinal injury, hurt back, pulled his back, strained his back,
       wrenched his back]}
  chest_injury:
    {label: Chest injury, question: "Was the chest injured?", kind: history, parent: injury,
     background: 0.04,
     synonyms: [chest trauma, blow to the chest, rib injury]}
  flail_chest:
    {label: Flail chest, question: "Does part of the chest wall move inward on breathing in?",
     kind: examination, parent: chest_injury, background: 0.01,
     synonyms: [flail segment, paradoxical chest movement]}
  abdominal_injury:
    {label: Abdominal injury, question: "Was the abdomen or pelvis injured?", kind: history,
     parent: injury, background: 0.015,
     synonyms: [abdominal trauma, blow to the abdomen, seat belt sign, handlebar injury,
       pelvic trauma, seat belt bruise]}
  face_injury:
    {label: Face injury, question: "Was the face, nose or a tooth injured?", kind: history,
     parent: injury, background: 0.06,
     synonyms: [facial trauma, nasal injury, punched in the face, black eye, dental trauma,
       hit on the nose, hit on the face, hit on the jaw, hit on the cheek, struck on the nose,
       struck on the face, struck on the jaw, struck on the cheek, elbowed on the nose,
       elbowed on the face, elbowed on the jaw, elbowed on the cheek]}
  eye_injury:
    {label: Eye injury, question: "Was an eye injured?", kind: history, parent: injury,
     background: 0.02,
     synonyms: [eye trauma, poked in the eye, scratched eye, hit in the eye, ocular trauma,
       branch struck the eye, fingernail struck the eye, twig struck the eye, ball struck the eye,
       paper struck the eye]}
  eye_injury_penetrating:
    {label: Pierced eye, question: "Could something have pierced the eye?", kind: history,
     parent: eye_injury, background: 0.05,
     synonyms: [penetrating eye injury, open globe, teardrop pupil, Seidel sign,
       metal in eye hammering, fish hook in eye, stick in eye]}
  arm_injury:
    {label: Arm injury, question: "Was an arm, shoulder or wrist injured?", kind: history,
     parent: injury, background: 0.2}
  hand_injury:
    {label: Hand injury, question: "Was a hand or finger injured?", kind: history, parent: injury,
     background: 0.16,
     synonyms: [finger injury, jammed finger, punched a wall, thumb injury, sprained finger,
       sprained thumb, slammed finger in door, smashed finger, hit thumb with hammer,
       finger caught in door]}
  leg_injury:
    {label: Leg or foot injury, question: "Was a hip, leg or foot injured?", kind: history,
     parent: injury, background: 0.3,
     synonyms: [leg injury, foot injury, hip injury, stubbed toe, NOF, dropped on foot,
       dropped on toe]}
  twisted_ankle:
    {label: Twisted ankle, question: "Was the ankle twisted?", kind: history, parent: leg_injury,
     background: 0.3,
     synonyms: [rolled ankle, inversion injury, ankle injury, sprained ankle,
       went over on the ankle, turned his ankle, turned her ankle, inverted his ankle,
       wrenched his ankle, foot rolled, landed awkwardly, ankle bent inward, twisted his ankle,
       twisted her foot, ankle sprain]}
  twisted_knee:
    {label: Twisted knee, question: "Was the knee twisted?", kind: history, parent: leg_injury,
     background: 0.15,
     synonyms: [twisting injury, pivoting injury, twisted while planted, rotated on knee,
       pivoted on knee, wrenched the knee, hyperextended the knee, planted foot,
       knee buckled on landing, cutting manoeuvre]}
  sports_injury:
    {label: Sports injury, question: "Did it happen during sport?", kind: history, parent: injury,
     background: 0.15,
     synonyms: [injured playing, tackled, skiing accident, during a match, twisted playing,
       hurt playing, during a game, in a match, in a tackle, while sprinting,
       came off his skateboard]}
  road_accident:
    {label: Road accident, question: "Was it a road accident?", kind: history, parent: injury,
     background: 0.1, complaint: true,
     synonyms: [car accident, motor vehicle accident, motor vehicle collision, MVA, MVC, RTA, RTC,
       car crash, rear-ended, bike accident, motorbike accident, came off his motorbike,
       motorcycle crash, knocked off his bike, came off her bike, car wreck, traffic accident,
       road traffic collision, motorcycle accident, MCC, ATV accident, fender bender,
       airbags deployed, bicycle accident, bicycle crash, fell off his bike, over the handlebars,
       scooter accident, restrained driver, restrained passenger, rear end collision]}
  high_risk_mechanism:
    {label: High-risk injury,
     question: "Was it a high-speed crash, a fall from height, or a person struck by a vehicle?",
     kind: history, parent: injury, background: 0.03,
     synonyms: [high-speed crash, fall from height, ejected from the vehicle, pedestrian struck,
       hit by a car, rollover, fell off a roof, high-energy trauma, motorbike at speed,
       crash at speed, high-speed MVC, high-speed MVA, high-speed RTC, high-speed collision,
       highway speed, motorway speed, T-boned, unrestrained driver, unrestrained passenger,
       unbelted, extricated, extrication, entrapment in car, car flipped, ped struck,
       pedestrian vs car, ped vs auto, auto vs ped, ped vs car, cyclist vs car, bike vs car,
       struck by a car, hit by a truck, hit by a bus, hit by a van, hit by a train,
       thrown from motorcycle, thrown from a horse, kicked by a horse, trampled, gored,
       fell from a ladder, fell off a ladder, fell from scaffolding, fell from a balcony,
       fell from a window, fell from a tree, fell from a roof, fell down a flight,
       jumped from a bridge, jumped from a building, dived into shallow water, blast injury,
       trauma team, full trauma activation, ejected from the car, ejected through windshield,
       hit head on by a car, head-on MVC, head-on MVA, head-on car crash, pedestrian hit,
       dove into pool, dived into pool, dove into shallow water, high speed, motorcycle vs car,
       car vs tree, car vs pole, tractor rolled, firework exploded, gas explosion, run over,
       pinned between, fell out of a window, fell from second floor, fell from third floor,
       fell from second story, skied into a tree, crashed into a tree, ran into a tree,
       death at the scene, fatality at the scene, thrown from the vehicle, thrown from his bike,
       struck by a truck, struck by a vehicle, hit by a vehicle, struck by a bus,
       starred windshield, steering wheel bent, fell down the stairs head first, head-on collision]}
  multiple_injuries:
    {label: Multiple injuries, question: "Are several parts of the body badly injured?",
     kind: history, parent: injury, background: 0.02,
     synonyms: [polytrauma, major trauma, multiple trauma]}
  crush_injury:
    {label: Crush injury, question: "Was any part crushed or trapped?", kind: history,
     parent: injury, background: 0.025,
     synonyms: [crushed, trapped under, pinned under]}
  penetrating_injury:
    {label: Penetrating injury, question: "Is there a stab or gunshot wound?", kind: history,
     parent: injury, background: 0.01,
     synonyms: [stab wound, gunshot wound, stabbed, impaled, penetrating trauma, GSW, gunshot,
       gun shot, bullet wound, was shot, been shot, got shot, shot himself, shot herself, shotgun,
       stab, stab injury, impalement, evisceration, sucking chest wound, shrapnel, machete,
       throat slashed, attacked with a knife, stabbed with a knife, shot in the chest,
       shot in the head, knife wound to the chest, knife wound to the abdomen,
       knife wound to the neck, arrow in]}
  amputation:
    {label: Amputation, question: "Has any part been cut off?", kind: history, parent: injury,
     background: 0.003,
     synonyms: [amputated, severed finger, degloving, cut off finger, finger torn off,
       severed hand, severed arm, severed thumb, mangled, degloved, cut off toe, cut off thumb,
       chopped off, sawed off, partial amputation]}
  assault:
    {label: Assault, question: "Was it an assault?", kind: history, parent: injury,
     background: 0.05,
     synonyms: [assaulted, beaten up, attacked, punched, in a fight]}
  wound:
    {label: Cut or wound, question: "Is there a cut or wound?", kind: history, parent: injury,
     background: 0.3, complaint: true,
     synonyms: [wound, laceration, gash, deep cut, skin tear, cut finger, cut hand, cut on the leg,
       cut on the arm, cut on the head, cut with a knife, cut with glass, sliced with a knife,
       sliced with glass, slashed with a knife, slashed with glass, scratch on the leg,
       scratch on the arm, scratch on the shin, cut wrist, cut thumb, cut foot, cut knee, cut lip,
       cut chin, cut his foot, cut his chin, cut his lip, cut his thumb, cut his knee,
       cut his forehead, cut his scalp, split lip, split chin, sliced his finger, sliced his hand]}
  wound_deep:
    {label: Deep or gaping wound, question: "Is the wound deep or gaping?", kind: history,
     parent: wound, background: 0.2,
     synonyms: [gaping wound, deep laceration, exposed tendon, needs stitches, fingertip avulsion,
       lost fingertips, cut off fingertip, complex laceration, needs plastic surgeon,
       sedation to repair, through the vermilion border]}
  wound_puncture:
    {label: Puncture wound, question: "Is it a puncture wound?", kind: history, parent: wound,
     background: 0.1,
     synonyms: [stepped on a nail, rusty nail, thorn prick, nail gun]}
  wound_dirty:
    {label: Dirty wound, question: "Is the wound dirty?", kind: history, parent: wound,
     background: 0.12,
     synonyms: [contaminated wound, soil in the wound]}
  wound_bleeding:
    {label: Wound still bleeding, question: "Is the wound still bleeding?", kind: history,
     parent: wound, background: 0.2,
     synonyms: [ongoing bleeding, active bleeding, bleeding wound]}
  open_fracture:
    {label: Open fracture, question: "Is there a wound over a broken bone?", kind: examination,
     parent: wound, background: 0.008,
     synonyms: [compound fracture, bone sticking out, exposed bone, bone through the skin,
       bone poking out, bone protruding, bone showing, bone visible, open tib fib]}
  burn:
    {label: Burn, question: "Is there a burn or scald?", kind: history, parent: injury,
     background: 0.03, complaint: true,
     synonyms: [scald, burnt, burned, scalded, thermal injury]}
  burn_major:
    {label: Large or deep burn, question: "Is the burn large, deep or all round a limb?",
     kind: examination, parent: burn, background: 0.08,
     synonyms: [major burn, full-thickness burn, third-degree burn, circumferential burn,
       extensive burns, large burn, deep burn, clothes caught fire, set on fire]}
  burn_face:
    {label: Burn of the face or airway,
     question: "Is the face or neck burnt, or is there soot in the mouth?", kind: examination,
     parent: burn, background: 0.08,
     synonyms: [facial burns, singed nasal hairs, soot in the mouth, airway burn]}
  burn_chemical:
    {label: Chemical burn, question: "Was the burn caused by a chemical?", kind: history,
     parent: burn, background: 0.06,
     synonyms: [acid burn, alkali burn, caustic burn, hydrofluoric acid]}
  pop_at_injury:
    {label: Pop or snap at the time, question: "Was a pop or snap felt at the time?", kind: history,
     parent: injury, background: 0.05,
     synonyms: [heard a pop, felt a pop, felt a snap, popping sensation, like being kicked,
       heard a snap, loud pop, audible pop, snapping sound, snapping noise, tearing noise,
       kicked in the calf, kicked in the heel, audible crack]}
  pulled_arm:
    {label: Arm was pulled, question: "Was the child pulled or swung by the arm?", kind: history,
     parent: injury, background: 0.04, max_age: 8,
     synonyms: [pulled by the arm, swung by the arms, yanked arm, swung by the hands,
       nursemaid's elbow, pulled elbow]}
  injury_unexplained:
    {label: Injury that does not fit the story,
     question: "Does the injury fail to fit the story given?", kind: examination, parent: injury,
     background: 0.01,
     synonyms: [inconsistent history, bruises of different ages, patterned bruising]}
  fall:
    {label: Fall, question: "Has there been a fall?", kind: history, background: 0.05,
     complaint: true,
     synonyms: [fell, fallen, tripped, slipped, fell over, mechanical fall, took a tumble,
       lost her footing, GLF, rolled off couch, rolled off bed, rolled off sofa,
       rolled off changing table]}
  fall_on_hand:
    {label: Fall on an outstretched hand, question: "Was the fall onto an outstretched hand?",
     kind: history, parent: fall, background: 0.15,
     synonyms: [FOOSH, outstretched hand, outstretched arm, landed on his hand, landed on his wrist,
       landed on his palm, put out his hand to break, extended his hand to break]}
  long_lie:
    {label: Long time on the floor, question: "Was the patient on the floor for over an hour?",
     kind: history, parent: fall, background: 0.05,
     synonyms: [long lie, found on the floor, on the floor all night, on the floor overnight]}
  recurrent_falls:
    {label: Recurrent falls, question: "Have there been several falls this year?", kind: history,
     parent: fall, background: 0.15,
     synonyms: [frequent falls, repeated falls, multiple falls]}
  bruising:
    {label: Bruising, question: "Is there a bruise?", kind: history, background: 0.035,
     synonyms: [bruise, ecchymosis, contusion, haematoma, hematoma, bruised, black and blue]}
  deformity:
    {label: Deformed limb or joint, question: "Is a limb or joint out of shape?", kind: examination,
     background: 0.007,
     synonyms: [deformity, angulated, dislocated, dislocation, out of place, dinner fork deformity,
       squared-off shoulder, arm deformity, ankle deformity, wrist deformity, deformed,
       bent at an odd angle, popped out of joint, out of socket, shoulder popped out,
       displaced fracture, looks crooked, leg deformity]}
  leg_short_rotated:
    {label: Leg short and turned out, question: "Is one leg short and turned outward?",
     kind: examination, parent: deformity, background: 0.12,
     synonyms: [shortened and externally rotated, externally rotated leg, leg is shortened,
       leg turned outward, leg rotated out, foot turned outward, foot rotated out, out-toeing,
       one leg shorter]}
  bony_tenderness:
    {label: Bony tenderness, question: "Is there tenderness at one point on a bone?",
     kind: examination, background: 0.02,
     synonyms: [point tenderness, bone tenderness, malleolar tenderness, focal bony tenderness,
       cries when the tibia is pressed, cries when the bone is pressed,
       pain when the tibia is pressed, pain when the bone is pressed]}
  snuffbox_tenderness:
    {label: Snuffbox tenderness, question: "Is the hollow at the base of the thumb tender?",
     kind: examination, parent: bony_tenderness, background: 0.06,
     synonyms: [anatomical snuffbox, scaphoid tenderness]}
  not_using_arm:
    {label: Will not use an arm, question: "Is an arm held still and not used?", kind: history,
     background: 0.006,
     synonyms: [refuses to move the arm, not using the arm, unable to move the arm,
       holding the arm, pseudoparalysis, keeps the arm still, keeps the arm limp,
       keeps the arm against the body, cradling the arm, will not lift the arm,
       refusing to move arm, will not move arm, will not use arm]}
  finger_droop:
    {label: Cannot bend or straighten a finger,
     question: "Is it impossible to bend or straighten a finger?", kind: examination,
     background: 0.001,
     synonyms: [mallet finger, cannot extend the fingertip, cannot flex the finger]}
  pain_on_passive_stretch:
    {label: "Tense limb, painful to stretch",
     question: "Is a limb tense, and very painful when its muscles are stretched?",
     kind: examination, background: 0.0007,
     synonyms: [pain on passive stretch, tense compartment, pain on passive extension,
       agony when toes are moved, agony when fingers are moved]}
  blood_under_nail:
    {label: Blood under nail, question: "Is there blood under a nail?", kind: history,
     background: 0.001,
     synonyms: [subungual haematoma, subungual hematoma, black nail]}
  frozen_skin:
    {label: "Frozen, waxy skin", question: "Is any skin white, hard and numb after cold?",
     kind: examination, background: 0.0003,
     synonyms: [frostbite, frostnip, waxy white skin]}
  bite:
    {label: Bite or sting, question: "Has there been a bite or sting?", kind: history,
     background: 0.018, complaint: true,
     synonyms: [bitten, bite mark, stung]}
  animal_bite:
    {label: Animal bite, question: "Was it a bite or scratch from an animal?", kind: history,
     parent: bite, background: 0.25,
     synonyms: [dog bite, cat bite, bat bite, monkey bite, bitten by a dog, rat bite, dog bit,
       cat bit, bat in bedroom, bat in the room, bat exposure, rabies exposure, raccoon bite,
       fox bite, mauled]}
  human_bite:
    {label: Human bite, question: "Was it a human bite?", kind: history, parent: bite,
     background: 0.02,
     synonyms: [fight bite, bitten by a person, punched someone in the mouth]}
  snake_bite:
    {label: Snake bite, question: "Was it a snake bite?", kind: history, parent: bite,
     background: 0.015,
     synonyms: [snakebite, bitten by a snake, fang marks, envenomation, rattlesnake, copperhead,
       cottonmouth, adder bite, cobra, viper]}
  insect_bite:
    {label: Insect bite, question: "Was it an insect bite?", kind: history, parent: bite,
     background: 0.4,
     synonyms: [bug bite, flea bites, bed bugs, sandfly bite, insect bit, bitten by flies,
       midge bites]}
  mosquito_bites:
    {label: Mosquito bites, question: "Were there mosquito bites?", kind: history,
     parent: insect_bite, background: 0.45,
     synonyms: [bitten by mosquitoes, mosquito exposure]}
  tick_bite:
    {label: Tick bite, question: "Was it a tick bite?", kind: history, parent: bite,
     background: 0.1,
     synonyms: [tick exposure, removed a tick, attached tick, tick, tick on the skin,
       tick on the leg, tick on the arm, embedded tick, tick removal]}
  insect_sting:
    {label: Bee or wasp sting, question: "Was it a bee or wasp sting?", kind: history, parent: bite,
     background: 0.13,
     synonyms: [bee sting, wasp sting, hornet sting, stung by a bee]}
  spider_or_scorpion:
    {label: Spider bite or scorpion sting, question: "Was it a spider or a scorpion?",
     kind: history, parent: bite, background: 0.04,
     synonyms: [spider bite, scorpion sting, black widow]}
  marine_sting:
    {label: Marine sting, question: "Was it a sting in the sea?", kind: history, parent: bite,
     background: 0.01,
     synonyms: [jellyfish sting, stingray, sea urchin]}
  poisoning:
    {label: Overdose or poisoning, question: "Has an overdose or a poison been taken?",
     kind: history, background: 0.005, complaint: true,
     synonyms: [overdose, poisoning, overdosed, toxic ingestion, empty pill bottles, poisoned,
       accidental OD, polypharmacy OD, intentional ingestion, accidental ingestion,
       unknown ingestion, ingested pills, bunch of pills, open pill bottle, pill box open,
       too much insulin, insulin OD, body packer, swallowed drugs, swallowed baggies, drink spiked,
       whole bottle of pills, swallowed grandma's pills, drug ingestion, pill ingestion,
       medication ingestion, found with open bottle, empty medicine bottle, empty blister packs,
       toxic dose, double dose of insulin, swallowed nicotine liquid, ate edibles, drank mouthwash,
       drank perfume]}
  poisoning_paracetamol:
    {label: Paracetamol overdose, question: "Was it paracetamol?", kind: history, parent: poisoning,
     background: 0.25,
     synonyms: [acetaminophen overdose, Tylenol overdose, took too many paracetamol, Tylenol OD,
       APAP overdose, APAP OD, bunch of Tylenol, bunch of paracetamol, too much Tylenol,
       too much paracetamol, Tylenol ingestion, paracetamol ingestion]}
  poisoning_aspirin:
    {label: Aspirin overdose, question: "Was it aspirin?", kind: history, parent: poisoning,
     background: 0.04,
     synonyms: [salicylate overdose, salicylate ingestion, oil of wintergreen]}
  poisoning_opioid:
    {label: Opioid overdose, question: "Was it an opioid?", kind: history, parent: poisoning,
     background: 0.15,
     synonyms: [heroin overdose, opiate overdose, responded to naloxone, heroin OD, opioid OD,
       opiate OD, fentanyl OD, fentanyl overdose, methadone overdose, Narcan given, naloxone given,
       got Narcan]}
  poisoning_sedative:
    {label: Sedative overdose, question: "Was it a sedative or sleeping tablet?", kind: history,
     parent: poisoning, background: 0.15,
     synonyms: [benzodiazepine overdose, sleeping pill overdose, alprazolam overdose,
       diazepam overdose, zolpidem overdose]}
  poisoning_antidepressant:
    {label: Antidepressant overdose, question: "Was it an antidepressant?", kind: history,
     parent: poisoning, background: 0.1,
     synonyms: [tricyclic overdose, amitriptyline overdose, SSRI overdose]}
  poisoning_iron:
    {label: Iron overdose, question: "Was it iron tablets?", kind: history, parent: poisoning,
     background: 0.015,
     synonyms: [iron ingestion, swallowed iron tablets]}
  poisoning_pesticide:
    {label: Pesticide poisoning, question: "Was it a pesticide?", kind: history, parent: poisoning,
     background: 0.03,
     synonyms: [organophosphate, insecticide, pesticide, crop spraying, rat poison]}
  poisoning_caustic:
    {label: Swallowed a corrosive, question: "Was it a corrosive or a household chemical?",
     kind: history, parent: poisoning, background: 0.05,
     synonyms: [caustic ingestion, drank bleach, drain cleaner, swallowed kerosene,
       swallowed bleach, drank detergent, swallowed laundry pod, ate laundry pod, ate Tide pod,
       drank petrol, drank gasoline, drank lamp oil, drank cleaner, ate dishwasher tablet,
       swallowed dishwasher tablet]}
  poisoning_toxic_alcohol:
    {label: Drank antifreeze or methanol, question: "Was it antifreeze or methanol?", kind: history,
     parent: poisoning, background: 0.015,
     synonyms: [antifreeze, methanol, ethylene glycol, moonshine]}
  poisoning_plant:
    {label: Ate a wild mushroom or plant, question: "Was it a wild mushroom or plant?",
     kind: history, parent: poisoning, background: 0.02,
     synonyms: [wild mushrooms, poisonous berries, foraged mushrooms, mushroom ingestion]}
  swallowed_object:
    {label: Swallowed object, question: "Has an object been swallowed?", kind: history,
     background: 0.002,
     synonyms: [swallowed a coin, foreign body ingestion, swallowed a fish bone,
       swallowed a quarter, swallowed a penny, swallowed a marble, swallowed a toy,
       swallowed a pin, swallowed a ring]}
  swallowed_battery:
    {label: Swallowed a battery or magnets, question: "Could it be a button battery or magnets?",
     kind: history, parent: swallowed_object, background: 0.1,
     synonyms: [button battery, swallowed magnets, swallowed battery, ate a battery,
       battery ingestion, battery in nose, battery in ear, disc battery, coin battery, ate magnets]}
  smoke_inhalation:
    {label: Breathed smoke or toxic gas, question: "Was smoke or a toxic gas breathed in?",
     kind: history, background: 0.001,
     synonyms: [smoke inhalation, house fire, chlorine gas, toxic fumes, chemical exposure,
       inhaled smoke, inhaled fumes, inhaled chlorine, gas leak, mixed bleach and ammonia,
       burning building, trapped in a fire, apartment fire, rescued from a fire, smoke exposure]}
  carbon_monoxide_exposure:
    {label: Faulty heater or exhaust fumes,
     question: "Could there be fumes from a heater, stove or engine indoors?", kind: history,
     background: 0.002,
     synonyms: [carbon monoxide, faulty boiler, gas heater, generator indoors, exhaust fumes,
       space heater, old furnace, wood stove, charcoal heater, kerosene heater,
       running car in the garage, faulty heater, faulty furnace, gas stove, coal stove, coal heater,
       paraffin stove, paraffin heater, paraffin fire, propane stove, propane heater, propane fire,
       wood-burning heater, wood-burning fire, wood-burning furnace, blocked flue, blocked chimney,
       faulty flue, faulty chimney, poorly ventilated, indoor grill, indoor barbecue,
       portable generator, furnace, CO alarm, CO exposure, CO detector]}
  chemical_in_eye:
    {label: Chemical in the eye, question: "Has a chemical gone into an eye?", kind: history,
     background: 0.0007,
     synonyms: [chemical splash, bleach in the eye, acid in the eye, chemical eye injury,
       splashed in the eye, sprayed in the eye, cleaner in the eye, cement in the eye,
       lime in the eye, detergent in the eye, alkali in the eye, ammonia in the eye]}
  object_in_eye:
    {label: Object in the eye, question: "Has something gone into an eye?", kind: history,
     background: 0.002,
     synonyms: [foreign body in the eye, metal in the eye, grinding metal, dust in the eye,
       rust ring, sawdust in eye, sand in eye, dirt in eye, grit in eye, something in eye,
       wood chip in eye, contact lens stuck]}
  electric_injury:
    {label: Electrical injury, question: "Has there been an injury from electricity or lightning?",
     kind: history, background: 0.0005,
     synonyms: [electrocuted, electrocution, lightning strike, touched a live wire,
       electrical shock, high voltage, struck by lightning, electrical burn, mains shock]}
  drowning:
    {label: Near drowning, question: "Was the patient pulled from water?", kind: history,
     background: 0.0003,
     synonyms: [drowning, submersion, pulled from the water, found in the pool,
       pulled from the pool, found underwater, face down in water, nearly drowned,
       pulled out of the pool, pulled out of the lake, pulled out of the water, bottom of the pool,
       found in the bathtub face down, fell through the ice]}
  strangulation:
    {label: Strangulation, question: "Has there been strangling or hanging?", kind: history,
     background: 0.0004,
     synonyms: [strangled, attempted hanging, ligature marks, tried to hang himself,
       tried to hang herself, found hanging, hanged himself, hanged herself, hung himself,
       hung herself, near hanging, choked by partner, choked by boyfriend, choked by husband,
       chokehold, noose, hands around her neck, choked me, choked her until, grabbed by the throat]}
  needlestick:
    {label: Needlestick or blood exposure,
     question: "Was there a needlestick or a splash of blood?", kind: history, background: 0.001,
     synonyms: [needlestick, needle stick, sharps injury, blood splash]}
  sexual_assault:
    {label: Sexual assault, question: "Has there been a sexual assault?", kind: history,
     background: 0.001,
     synonyms: [rape, raped, sexually assaulted, sexual abuse, date rape, forced to have sex,
       forced sex, molested, sexually abused, sexual violence]}
  abuse_concern:
    {label: Concern about abuse or neglect, question: "Is there concern about abuse or neglect?",
     kind: history, background: 0.004,
     synonyms: [domestic violence, domestic abuse, safeguarding concern, child abuse,
       intimate partner violence, elder abuse, NAI, shaken baby, baby was shaken,
       non-accidental trauma, hit by partner, hit by husband, hit by boyfriend, beaten by husband,
       beaten by boyfriend, beaten by partner, husband beat, boyfriend beat, husband hit me,
       boyfriend hit me, cigarette burns, belt marks]}
  knee_injury:
    {label: Knee injury, question: "Was the knee injured?", kind: history, parent: leg_injury,
     background: 0.2,
     synonyms: [hurt his knee playing, sprained knee]}
  wrist_injury:
    {label: Wrist injury, question: "Was the wrist injured?", kind: history, parent: arm_injury,
     background: 0.25,
     synonyms: [sprained wrist]}
  shoulder_injury:
    {label: Shoulder injury, question: "Was the shoulder injured?", kind: history,
     parent: arm_injury, background: 0.25,
     synonyms: [landed on his shoulder, fell on her shoulder]}
  elbow_injury:
    {label: Elbow injury, question: "Was the elbow injured?", kind: history, parent: arm_injury,
     background: 0.15,
     synonyms: [landed on his elbow, fell on her elbow]}
  high_pressure_injection:
    {label: High-pressure injection,
     question: "Was paint, grease or fluid driven into the skin under pressure?",
     parent: injury, background: 0.001,
     synonyms: [injection injury, paint gun, paint sprayer, grease gun, hydraulic fluid injected,
       pressure washer injury]}
  suspected_fracture:
    {label: Bone thought to be broken,
     question: "Is a bone thought to be broken?",
     parent: injury, background: 0.1,
     synonyms: [fracture, broken bone, broken arm, broken leg, broken wrist, broken ankle,
       broken hip, broken collarbone, broke his arm, broke his leg, broke his wrist,
       broke his ankle]}
  major_fracture:
    {label: "Broken thigh, pelvis or spine",
     question: "Could the thigh bone, the pelvis or the spine be broken?",
     parent: injury, background: 0.005,
     synonyms: [femur fracture, femoral shaft fracture, broken femur, deformed thigh,
       deformed femur, pelvic fracture, broken pelvis, unstable pelvis, broken neck,
       c-spine fracture, dislocated hip, cervical spine fracture]}
  tooth_knocked_out:
    {label: Tooth knocked out,
     question: "Has a whole tooth been knocked out?",
     parent: face_injury, background: 0.04,
     synonyms: [avulsed tooth, dental avulsion]}
  genital_injury:
    {label: Genital injury,
     question: "Were the genitals injured?",
     parent: injury, background: 0.004,
     synonyms: [penile injury, testicular injury, straddle injury, penile fracture,
       kicked in the testicles, blood at the meatus, kicked in the groin, penis bruising,
       penis cracked, penis snapped, crack during sex, pop during sex, snap during sex,
       penis bent during sex]}
  constricting_band:
    {label: Ring or thread that cannot be removed,
     question: "Is a ring, band or hair stuck tight around a part?",
     background: 0.0005,
     synonyms: [ring stuck, cannot remove ring, hair tourniquet, hair wrapped around toe]}
  object_in_rectum_or_vagina:
    {label: Object lodged in the rectum or vagina,
     question: "Is an object lodged in the rectum or vagina?",
     background: 0.0005,
     synonyms: [rectal foreign body, vaginal foreign body, stuck in rectum, stuck in vagina,
       retained tampon, tampon stuck]}
  direct_blow:
    {label: Direct blow, question: "Was the part struck directly?", kind: history, parent: injury,
     background: 0.2,
     synonyms: [blunt trauma, blunt force, struck by a ball, hit by a ball, hit with a bat,
       direct impact]}
  dashboard_injury:
    {label: Knee struck the dashboard, question: "Did the knee strike the dashboard?",
     kind: history, parent: injury, background: 0.003,
     synonyms: [dashboard injury, knee hit the dashboard]}
  foreign_body_in_skin:
    {label: Something lodged in the skin, question: "Is something still lodged in the skin?",
     kind: history, parent: wound, background: 0.03,
     synonyms: [splinter, fish hook, foreign body in the foot, foreign body in the hand,
       foreign body in the finger, glass in the foot, embedded glass, thorn stuck]}
  gum_lead_line:
    {label: Blue-black line on the gums, question: "Is there a blue-black line along the gums?",
     kind: examination, background: 0.0002,
     synonyms: [Burton line, bluish line on the gums, blue gingival line, gingival lead line]}
  cherry_red_skin:
    {label: Cherry-red skin, question: "Is the skin or are the lips cherry red?", kind: examination,
     background: 0.0002,
     synonyms: [cherry-red lips, cherry-pink skin, cherry-red complexion]}
  garlic_or_almond_breath:
    {label: Garlic or almond smell, question: "Does the breath smell of garlic or bitter almonds?",
     kind: examination, background: 0.0003,
     synonyms: [garlic breath, garlic odour, bitter almond, almond odour]}
  pelvic_ring_tenderness:
    {label: Tender pelvic bones, question: "Are the bones of the pelvis tender?",
     kind: examination, background: 0.002,
     synonyms: [pubic ramus tenderness, pain on pelvic compression, tender pelvic ring]}
  sole_bruising:
    {label: Bruised sole, question: "Is there bruising on the sole of the foot?",
     kind: examination, background: 0.001, synonyms: [plantar ecchymosis, plantar bruising]}
