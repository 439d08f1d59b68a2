# Heart and blood vessels.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  chest_pain:
    {label: Chest pain, question: "Is there pain or discomfort in the chest?", kind: history,
     background: 0.06, complaint: true,
     synonyms: [chest discomfort, pain in the chest, chest hurts, thoracic pain, chest ache]}
  chest_pain_central:
    {label: Central chest pain, question: "Is the pain in the centre of the chest?", kind: history,
     parent: chest_pain, background: 0.4,
     synonyms: [retrosternal pain, substernal pain, substernal chest pain, retrosternal chest pain,
       pain behind the breastbone, precordial pain, pain beside the breastbone, parasternal pain,
       pain over the sternum]}
  chest_pain_one_sided:
    {label: One-sided chest pain, question: "Is the pain on one side of the chest?", kind: history,
     parent: chest_pain, background: 0.35,
     synonyms: [left-sided chest pain, right-sided chest pain, unilateral chest pain, rib pain,
       lateral chest pain]}
  chest_pain_pressure:
    {label: Crushing or heavy chest pain,
     question: "Does the pain feel heavy, crushing or squeezing?", kind: history,
     parent: chest_pain, background: 0.25,
     synonyms: [crushing chest pain, chest pressure, chest heaviness, squeezing chest pain,
       elephant on the chest, pressure-like chest pain, weight on the chest,
       squeezing behind the sternum, band around the chest, tight chest pain, gripping chest pain,
       someone sitting on his chest, something sitting on his chest, substernal tightness, Levine]}
  chest_pain_sharp:
    {label: Sharp chest pain, question: "Is the chest pain sharp or stabbing?", kind: history,
     parent: chest_pain, background: 0.35,
     synonyms: [stabbing chest pain, knife-like chest pain]}
  chest_pain_pleuritic:
    {label: Chest pain on breathing in,
     question: "Is the chest pain worse on breathing in or coughing?", kind: history,
     parent: chest_pain, background: 0.2,
     synonyms: [pleuritic chest pain, pleuritic pain, pleurisy, worse on inspiration,
       worse with deep breaths, hurts to breathe, worse on coughing, stab with a deep breath,
       stitch with a deep breath, stabs when he inhales, catches when he inhales, respirophasic]}
  chest_pain_tearing:
    {label: Tearing chest pain, question: "Does the pain feel tearing or ripping?", kind: history,
     parent: chest_pain, background: 0.015,
     synonyms: [tearing pain, ripping pain, ripping chest pain]}
  chest_pain_exertional:
    {label: Chest pain on exertion, question: "Does exertion bring on the chest pain?",
     kind: history, parent: chest_pain, background: 0.15,
     synonyms: [exertional chest pain, angina, chest pain when climbing stairs,
       chest pain with exercise, chest pain on walking, worse on exertion,
       chest tightness on walking, chest tightness on stairs, chest tightness on running,
       exertional tightness]}
  chest_pain_at_rest:
    {label: Chest pain at rest, question: "Does the chest pain come at rest?", kind: history,
     parent: chest_pain, background: 0.45,
     synonyms: [rest angina, chest pain while resting, chest pain while sitting,
       chest pain watching television, chest pain woke him, chest pain in bed]}
  chest_pain_prolonged:
    {label: Chest pain for over 20 minutes,
     question: "Has the chest pain lasted over 20 minutes at a stretch?", kind: history,
     parent: chest_pain, background: 0.45,
     synonyms: [prolonged chest pain, ongoing chest pain, persistent chest pain]}
  chest_pain_to_arm_or_jaw:
    {label: Chest pain spreading to arm or jaw,
     question: "Does the pain spread to an arm, the neck or the jaw?", kind: history,
     parent: chest_pain, background: 0.1,
     synonyms: [radiating to the left arm, radiates to the left arm, radiating to the jaw,
       radiates to the jaw, radiating to the neck, radiating to both arms,
       radiating to the left shoulder, radiating to the arm, radiating to the shoulder,
       down the left arm, radiating to the throat, radiating to the teeth,
       radiating to the right arm]}
  chest_pain_to_back:
    {label: Chest pain spreading to the back,
     question: "Does the chest pain go through to the back?", kind: history, parent: chest_pain,
     background: 0.08,
     synonyms: [chest pain radiating to the back, interscapular pain,
       pain between the shoulder blades, between the scapulae, chest pain moved to the back,
       radiating to the shoulder blades from the chest]}
  chest_pain_better_leaning_forward:
    {label: Chest pain eased by leaning forward,
     question: "Does sitting forward ease the chest pain?", kind: history, parent: chest_pain,
     background: 0.04,
     synonyms: [relieved by leaning forward, better sitting forward, relieved by sitting up,
       improves on leaning forward, prefers to sit bent over, better sitting upright]}
  chest_pain_eased_by_nitrate:
    {label: Chest pain eased by a nitrate,
     question: "Does a nitrate spray or tablet ease the pain?", kind: history, parent: chest_pain,
     background: 0.05, min_age: 18,
     synonyms: [relieved by nitroglycerin, relieved by GTN, responds to nitrates, better with sublingual,
       better with nitro, nitrate spray relieves, GTN spray relieves, relieved by nitrates]}
  chest_wall_tenderness:
    {label: Chest wall tenderness, question: "Does pressing on the chest wall reproduce the pain?",
     kind: examination, background: 0.015,
     synonyms: [reproducible on palpation, tender ribs, costochondral tenderness,
       sternal tenderness, rib tenderness, chest tenderness, reproducible chest pain,
       reproduced by pressing, worse on pressing the chest, pain on pressing,
       worse with pressure on the chest, worse on touching the chest,
       tender to touch beside the sternum, tender spot along the sternum,
       tender point along the sternum, sore spot along the sternum, sore point along the sternum,
       costosternal, pain reproduced by pressure, pain elicited by palpation,
       pain elicited by pressure, can point with one finger]}
  palpitations:
    {label: Palpitations, question: "Is the heart felt to race, pound or flutter?", kind: history,
     background: 0.03, complaint: true,
     synonyms: [racing heart, heart racing, pounding heart, heart fluttering, rapid heartbeat,
       heart pounding, fast heartbeat, increased heartbeat, heart beating fast, heart flutters,
       aware of the heartbeat, fluttering in the chest, pounding in the chest, feels her heartbeat,
       heart is jumping, heart hammers, heart flopping, heart is going fast, heart beats hard,
       heart beats strongly, heart quivering, heart galloping, forceful heartbeat, forceful pulse,
       strong heartbeat, racing heartbeat, racing pulse, pounding heartbeat, pounding pulse,
       conscious of heartbeats, awareness of his heart, heart beating out of his chest,
       pounding in the neck, butterflies in the chest, heart is racing, heart beating out of chest,
       heart is fluttering]}
  palpitations_irregular:
    {label: Irregular or skipped beats, question: "Does the heartbeat feel irregular, or skip?",
     kind: history, parent: palpitations, background: 0.3,
     synonyms: [skipped beats, missed beats, irregular heartbeat, extra beats, heart skips,
       irregular palpitations, flip-flop, heart is not regular, heart out of rhythm,
       heart beats erratically, heart stumbles, heart stops for a moment, erratic heartbeat,
       erratic heart rhythm, chaotic heartbeat, chaotic heart rhythm, uneven heart rhythm,
       thud in the chest, jolt in the chest]}
  palpitations_abrupt:
    {label: Palpitations that start and stop abruptly,
     question: "Do the palpitations start and stop abruptly?", kind: history, parent: palpitations,
     background: 0.2,
     synonyms: [paroxysmal palpitations, sudden palpitations, stops with Valsalva, stops suddenly,
       starts and stops suddenly, ends abruptly, terminates spontaneously, terminates on its own,
       terminates as suddenly, like a switch, stops with bearing down,
       stops with holding the breath, stops with cold water, stops with carotid massage,
       stops with adenosine, terminated with bearing down, terminated with holding the breath,
       terminated with cold water, terminated with carotid massage, terminated with adenosine,
       heart suddenly started]}
  fainting:
    {label: Fainting, question: "Has there been a faint or blackout?", kind: history,
     background: 0.02, complaint: true,
     synonyms: [syncope, fainted, passed out, blackout, blacked out, collapse, collapsed,
       loss of consciousness, lost consciousness, LOC, syncopal episode, faint spell,
       slumped to the floor, slumped to the ground, crumpled to the floor, crumpled to the ground,
       dropped to the floor, dropped to the ground, fell unconscious briefly,
       found unconscious briefly, brief unconsciousness, brief loss of awareness,
       transient unconsciousness, transient loss of awareness, swooned]}
  fainting_on_exertion:
    {label: Fainting on exertion, question: "Did the faint happen during exertion?", kind: history,
     parent: fainting, background: 0.05,
     synonyms: [exertional syncope, collapsed during exercise, syncope on exertion,
       fainted during a game, collapsed while playing, fainted on the field,
       fainted during practice, fainted during training, fainted on the court,
       collapsed on the field, collapsed during practice, collapsed during training,
       collapsed on the court, fainted while swimming]}
  fainting_without_warning:
    {label: Fainting without warning, question: "Did the faint come with no warning?",
     kind: history, parent: fainting, background: 0.2,
     synonyms: [sudden syncope, drop attack, syncope without prodrome, without any warning,
       without prodrome, fainted while seated, fainted while lying, Stokes-Adams]}
  fainting_triggered:
    {label: Fainting with a clear trigger,
     question: "Did pain, fright, heat or long standing set off the faint?", kind: history,
     parent: fainting, background: 0.35,
     synonyms: [vasovagal, sight of blood, fainted while standing, situational syncope,
       fainted having blood drawn, fainted in a crowded room, fainted in a hot room, stuffy hall,
       stuffy church, stuffy train, stuffy bus, stuffy room, crowded hall, crowded church,
       crowded train, crowded bus, crowded room, donating blood, during venepuncture,
       during an injection, during a blood draw, during a vaccination, after venepuncture,
       after an injection, standing in line, standing in a queue, standing on parade,
       standing in church, fainted after urinating, fainted after coughing, fainted after pain,
       fainted after bad news]}
  fainting_quick_recovery:
    {label: Quick recovery from a faint, question: "Was recovery complete within a minute or two?",
     kind: history, parent: fainting, background: 0.6,
     synonyms: [rapid recovery, came round quickly, regained consciousness quickly,
       came round in seconds, came to in seconds, recovered within seconds,
       recovered within a minute, awoke in seconds, awoke in a minute,
       regained consciousness within seconds, regained consciousness within a minute,
       immediately alert, immediately oriented, prompt recovery]}
  leg_swelling:
    {label: Leg swelling, question: "Is a leg or ankle swollen?", kind: history, background: 0.04,
     complaint: true,
     synonyms: [swollen leg, leg oedema, leg edema, lower limb swelling, lower extremity edema,
       swollen lower leg, dependent oedema, one-sided foot swelling]}
  leg_swelling_both:
    {label: Both legs swollen, question: "Are both legs or feet swollen?", kind: history,
     parent: leg_swelling, background: 0.55,
     synonyms: [bilateral leg swelling, swollen ankles, peripheral oedema, peripheral edema,
       pedal edema, pedal oedema, ankle oedema, ankle edema, swollen feet, shoes are tight,
       shoes no longer fit, sock marks, sock indentations]}
  leg_swelling_one:
    {label: One leg swollen, question: "Is only one leg swollen?", kind: history,
     parent: leg_swelling, background: 0.3,
     synonyms: [unilateral leg swelling, calf swelling, swollen calf, left leg swelling,
       right leg swelling, calf is bigger, one leg bigger than the other, calf circumference,
       calf is tight, asymmetric leg swelling]}
  leg_swelling_pitting:
    {label: Pitting oedema, question: "Does pressing leave a pit?", kind: examination,
     parent: leg_swelling, background: 0.5,
     synonyms: [pitting edema, pitting swelling, leaves a dent, leaves an indentation,
       leaves deep marks, pits on pressure]}
  leg_swelling_non_pitting:
    {label: "Firm, non-pitting swelling", question: "Is the swelling firm and does not pit?",
     kind: examination, parent: leg_swelling, background: 0.08,
     synonyms: [non-pitting oedema, nonpitting edema, lymphoedema, lymphedema, Stemmer sign,
       does not pit, woody swelling, brawny swelling, elephantiasis]}
  arm_swelling:
    {label: Arm swelling, question: "Is an arm swollen?", kind: history, background: 0.004,
     synonyms: [swollen arm, arm oedema, arm edema, swollen forearm, sleeves are tight]}
  claudication:
    {label: "Leg pain on walking, eased by rest",
     question: "Does walking bring on leg pain that stops with rest?", kind: history,
     background: 0.008, min_age: 18,
     synonyms: [claudication, intermittent claudication, calf pain on walking,
       leg cramps when walking, leg pain triggered by walking, leg pain after walking a distance,
       leg pain relieved by rest, calf pain relieved by rest, pain after walking blocks,
       buttock pain on walking, calf cramp on exertion, calf pain after exertion,
       calf tightness on walking, calf tightness when exertion, calf fatigue on walking,
       calf fatigue when exertion, thigh cramp on exertion, thigh pain after walking,
       thigh pain after exertion, thigh tightness on walking, thigh tightness when exertion,
       thigh fatigue on walking, thigh fatigue when exertion, buttock cramp on exertion,
       buttock pain on exertion, buttock tightness on walking, buttock tightness when exertion,
       buttock fatigue on walking, buttock fatigue when exertion, leg cramp on exertion,
       leg pain after walking, leg pain after exertion, leg tightness on walking,
       leg tightness when exertion, leg fatigue on walking, leg fatigue when exertion,
       walks blocks before, walks metres before, walks yards before, has to stop walking]}
  foot_rest_pain:
    {label: Foot pain eased by hanging it down,
     question: "Is there foot pain in bed that eases on hanging the leg down?", kind: history,
     background: 0.002, min_age: 30,
     synonyms: [ischaemic rest pain, ischemic rest pain, dangles the leg,
       hangs the foot off the bed, hangs the leg over the bed, dangling the foot,
       sleeps in a chair for foot pain, foot pain when elevated, foot pain on elevation]}
  weak_foot_pulses:
    {label: Weak foot pulses, question: "Are the foot pulses weak or missing?", kind: examination,
     background: 0.012,
     synonyms: [diminished pedal pulses, absent pedal pulses, reduced peripheral pulses, diminished pulses,
       absent dorsalis pedis, pedal pulses barely palpable, pedal pulses faint, pedal pulses impalpable,
       distal pulses barely palpable, distal pulses weak, distal pulses faint, distal pulses impalpable,
       distal pulses not palpable, tibial pulses barely palpable, tibial pulses weak, tibial pulses faint,
       tibial pulses impalpable, tibial pulses not palpable, popliteal pulses barely palpable,
       popliteal pulses weak, popliteal pulses faint, popliteal pulses impalpable, popliteal pulses not palpable,
       low ABI, low ankle-brachial index, diminished dorsalis pedis, weak dorsalis pedis,
       absent posterior tibial pulse, absent foot pulses]}
  cold_pulseless_limb:
    {label: "Cold, pale or pulseless limb", question: "Is a limb cold, pale or without a pulse?",
     kind: examination, background: 0.001,
     synonyms: [pulseless limb, cold leg, cold pale leg, ischaemic limb, ischemic limb, cold foot,
       threatened limb, pulselessness, pale cold hand, cold arm, mottled leg, mottled foot, icy leg,
       icy foot, pulseless leg, pulseless foot, pulseless arm, pulseless hand, no distal pulse,
       no pedal pulse, no radial pulse, dusky foot, dusky hand, neurovascular compromise]}
  shiny_hairless_legs:
    {label: "Shiny, hairless legs", question: "Is the skin of the legs shiny and hairless?",
     kind: examination, background: 0.005,
     synonyms: [hair loss on the legs, trophic changes, shiny skin, hairless shins, hairless legs,
       hair loss on the shins]}
  varicose_veins:
    {label: Varicose veins, question: "Are there varicose veins?", kind: history, background: 0.04,
     min_age: 14,
     synonyms: [varicosities, bulging veins, tortuous veins, dilated leg veins,
       visible dilated veins, prominent veins, twisted veins, enlarged veins, swollen veins,
       blue veins, rope-like veins, visible veins, bluish veins, bluish cords, leg veins,
       distended veins in the legs, spider veins, varices of the legs]}
  tender_vein:
    {label: "Tender, cord-like vein", question: "Is there a tender, hard vein under the skin?",
     kind: examination, background: 0.002,
     synonyms: [palpable cord, phlebitis, cord-like vein, firm streak, hard vein,
       red line along a vein, red strip along a vein, tender line along a vein,
       tender strip along a vein, painful line along a vein, painful strip along a vein,
       thrombophlebitis]}
  venous_skin_changes:
    {label: Brown staining at the ankles,
     question: "Is the skin above the ankles brown or hardened?", kind: examination,
     background: 0.012, min_age: 25,
     synonyms: [haemosiderin staining, hemosiderin staining, stasis dermatitis,
       lipodermatosclerosis, venous eczema, darkness of the leg, dark skin on the legs,
       brown discoloration of the legs, pigmentation of the legs, discoloured ankles, brown ankles,
       hyperpigmentation of the ankles, leg discoloration, brown skin on the shins,
       brown staining on the shins, brown patches on the ankles, brown patches on the shins,
       rusty skin on the ankles, rusty skin on the shins, rusty staining around the ankles,
       rusty staining around the shins, rusty staining above the ankles,
       rusty staining above the shins, rusty patches around the ankles,
       rusty patches around the shins, rusty patches above the ankles,
       rusty patches above the shins, rusty pigmentation around the ankles,
       rusty pigmentation above the ankles, dark skin on the ankles, dark staining on the ankles,
       dark patches on the ankles, dark patches on the shins, dark pigmentation on the ankles,
       purple skin on the ankles, purple skin on the shins, purple staining around the ankles,
       purple staining around the shins, purple staining above the ankles,
       purple staining above the shins, purple patches around the ankles,
       purple patches around the shins, purple patches above the ankles,
       purple patches above the shins, purple pigmentation around the ankles,
       purple pigmentation above the ankles, bronze skin on the ankles, bronze skin on the shins,
       bronze staining around the ankles, bronze staining around the shins,
       bronze staining above the ankles, bronze staining above the shins,
       bronze patches around the ankles, bronze patches around the shins,
       bronze patches above the ankles, bronze patches above the shins,
       bronze pigmentation around the ankles, bronze pigmentation above the ankles, stasis changes]}
  raynaud:
    {label: Fingers turn white or blue in the cold,
     question: "Do the fingers turn white or blue in the cold?", kind: history, background: 0.008,
     synonyms: [Raynaud's, Raynaud phenomenon, fingers turn white, fingers go blue, fingers change colour,
       finger discoloration, fingers blanch, fingers turn purple, colour changes in the hands, hand discoloration,
       fingers become pale, fingers become dusky, fingers become waxy, toes become dusky, toes become waxy,
       pallor of the fingers, cyanosis of the fingers, triphasic colour change]}
  irregular_pulse:
    {label: Irregular pulse, question: "Is the pulse irregular?", kind: examination,
     background: 0.025,
     synonyms: [irregularly irregular, irregular rhythm, irregular heart rate, chaotic pulse,
       erratic pulse]}
  heart_murmur:
    {label: Heart murmur, question: "Is there a heart murmur?", kind: examination,
     background: 0.025,
     synonyms: [murmur, cardiac murmur]}
  heart_murmur_ejection:
    {label: Ejection systolic murmur, question: "Is it an ejection systolic murmur?",
     kind: examination, parent: heart_murmur, background: 0.45,
     synonyms: [systolic ejection murmur, crescendo-decrescendo murmur, murmur radiating to the carotids,
       midsystolic murmur, murmur radiating to the neck, diamond-shaped murmur]}
  heart_murmur_pansystolic:
    {label: Pansystolic murmur, question: "Does the murmur last all through systole?",
     kind: examination, parent: heart_murmur, background: 0.2,
     synonyms: [holosystolic murmur, murmur radiating to the axilla, late systolic murmur, blowing systolic murmur,
       holosystolic, pansystolic]}
  heart_murmur_diastolic:
    {label: Diastolic murmur, question: "Is there a murmur in diastole?", kind: examination,
     parent: heart_murmur, background: 0.07,
     synonyms: [diastolic rumble, opening snap, decrescendo diastolic murmur, rumbling murmur, Austin Flint murmur]}
  heart_murmur_new:
    {label: New murmur, question: "Is the murmur new or changed?", kind: examination,
     parent: heart_murmur, background: 0.1,
     synonyms: [changing murmur, new heart murmur]}
  gallop_rhythm:
    {label: Gallop rhythm, question: "Is there a third heart sound?", kind: examination,
     background: 0.005,
     synonyms: [third heart sound, S3, S3 gallop, gallop, S4, fourth heart sound, extra heart sound in diastole]}
  displaced_apex:
    {label: Displaced apex beat, question: "Is the apex beat displaced?", kind: examination,
     background: 0.006,
     synonyms: [displaced PMI, laterally displaced apex, displaced point of maximal impulse,
       displaced apical impulse]}
  loud_p2:
    {label: Loud pulmonary sound or heave, question: "Is there a loud P2 or a parasternal heave?",
     kind: examination, background: 0.002,
     synonyms: [loud P2, parasternal heave, right ventricular heave, accentuated P2, loud pulmonary component,
       loud pulmonic component, accentuated pulmonic component, right ventricular lift, parasternal lift]}
  raised_jvp:
    {label: Distended neck veins, question: "Are the neck veins distended?", kind: examination,
     background: 0.008,
     synonyms: [raised JVP, elevated JVP, JVD, jugular venous distension, jugular venous distention,
       elevated jugular venous pressure, bulging neck veins, engorged neck veins, engorged jugular veins,
       prominent neck veins, prominent jugular veins, dilated neck veins, dilated jugular veins,
       congested neck veins, congested jugular veins, hepatojugular reflux, raised jugular venous pressure,
       distended jugular veins]}
  pericardial_rub:
    {label: Pericardial rub, question: "Is there a pericardial rub?", kind: examination,
     background: 0.001,
     synonyms: [pericardial friction rub, friction rub, scratchy sound over the precordium,
       scratching sound at the sternal border, triphasic rub]}
  muffled_heart_sounds:
    {label: Muffled heart sounds, question: "Are the heart sounds muffled?", kind: examination,
     background: 0.002,
     synonyms: [distant heart sounds, quiet heart sounds, faint heart sounds]}
  pulsus_paradoxus:
    {label: Pulsus paradoxus,
     question: "Does the systolic pressure fall by over 10 on breathing in?", kind: examination,
     background: 0.001,
     synonyms: [paradoxical pulse, systolic pressure falls on inspiration, blood pressure drops during inspiration]}
  unequal_pulses:
    {label: Unequal pulses or arm pressures,
     question: "Do the pulses or pressures differ between limbs?", kind: examination,
     background: 0.002,
     synonyms: [pulse deficit, blood pressure difference between arms, radio-femoral delay, weak femoral pulses,
       asymmetric pulses, delayed femoral pulses, brachiofemoral delay, diminished femoral pulses,
       absent femoral pulses, blood pressure lower in the legs, unequal radial pulses]}
  bounding_pulse:
    {label: Bounding pulse, question: "Is the pulse bounding or collapsing?", kind: examination,
     background: 0.005,
     synonyms: [collapsing pulse, water-hammer pulse, wide pulse pressure, Corrigan pulse, Quincke sign,
       de Musset sign, pistol-shot sounds, widened pulse pressure, nail bed pulsation]}
  arterial_bruit:
    {label: Arterial bruit, question: "Is there a bruit over an artery?", kind: examination,
     background: 0.008,
     synonyms: [carotid bruit, abdominal bruit, renal bruit, bruit]}
  endocarditis_spots:
    {label: Splinter haemorrhages or embolic spots,
     question: "Are there splinter haemorrhages or spots on the fingers?", kind: examination,
     background: 0.001,
     synonyms: [splinter haemorrhages, splinter hemorrhages, Janeway lesions, Osler nodes, Roth spots,
       dark lines under the nails, dark streaks under the nails, red lines under the nails,
       red streaks under the nails, brown lines under the nails, brown streaks under the nails,
       tender nodules on the fingertips, tender nodules on the pulps, linear haemorrhages under the nails,
       linear haemorrhages under the fingernails]}
  distended_chest_veins:
    {label: Distended chest veins, question: "Are the veins over the chest wall distended?",
     kind: examination, background: 0.001,
     synonyms: [dilated chest wall veins, collateral veins, Pemberton sign]}
  heart_murmur_continuous:
    {label: Continuous murmur, question: "Does the murmur run through systole and diastole?",
     kind: examination, parent: heart_murmur, background: 0.01,
     synonyms: [machinery murmur, machine-like murmur, machinery-like murmur,
       murmur throughout systole and diastole]}
  heart_murmur_louder_on_straining:
    {label: Murmur louder on straining, question: "Does the murmur grow louder on straining or standing?",
     kind: examination, parent: heart_murmur, background: 0.02,
     synonyms: [louder with valsalva, increases with valsalva, louder on standing, murmur softer with squatting,
       murmur decreases with squatting, murmur decreases with handgrip, murmur increases with standing]}
  systolic_click:
    {label: Mid-systolic click, question: "Is there a click in mid-systole?",
     kind: examination, background: 0.002,
     synonyms: [midsystolic click, systolic click]}
  loud_s1:
    {label: Loud first heart sound, question: "Is the first heart sound loud?",
     kind: examination, background: 0.001,
     synonyms: [loud S1, accentuated S1, tapping apex]}
  fixed_split_s2:
    {label: Fixed splitting of the second sound, question: "Is the second heart sound split throughout breathing?",
     kind: examination, background: 0.001,
     synonyms: [fixed split S2, fixed splitting, widely split S2, fixed split second heart sound,
       wide splitting of S2]}
  slow_rising_pulse:
    {label: Slow-rising pulse, question: "Is the carotid pulse weak and slow to rise?",
     kind: examination, background: 0.002,
     synonyms: [pulsus parvus et tardus, delayed carotid upstroke, parvus et tardus, delayed carotid pulse,
       slow carotid upstroke]}
  chest_pain_after_meals:
    {label: Chest pain after meals, question: "Does the chest pain come after meals?",
     kind: history, parent: chest_pain, background: 0.06,
     synonyms: [chest pain with eating, chest pain with swallowing]}
  heart_murmur_at_apex:
    {label: Murmur loudest at the apex, question: "Is the murmur loudest over the apex of the heart?",
     kind: examination, parent: heart_murmur, background: 0.2,
     synonyms: [murmur at the apex, apical murmur, murmur in the mitral area, murmur at the midclavicular line,
       murmur at the fifth intercostal space]}
  heart_murmur_right_upper:
    {label: Murmur in the aortic area, question: "Is the murmur loudest to the right of the upper breastbone?",
     kind: examination, parent: heart_murmur, background: 0.2,
     synonyms: [murmur at the right upper sternal border, murmur at the right sternal border,
       murmur at the right sternal edge, murmur at the second right intercostal space, murmur at the RUSB]}
  heart_murmur_left_upper:
    {label: Murmur in the pulmonary area, question: "Is the murmur loudest to the left of the upper breastbone?",
     kind: examination, parent: heart_murmur, background: 0.12,
     synonyms: [murmur at the left upper sternal border, murmur at the left upper sternal edge,
       murmur at the second left intercostal space, murmur in the pulmonic area, murmur at the LUSB,
       infraclavicular murmur, murmur below the left clavicle]}
  heart_murmur_left_lower:
    {label: Murmur in the tricuspid area, question: "Is the murmur loudest to the left of the lower breastbone?",
     kind: examination, parent: heart_murmur, background: 0.15,
     synonyms: [murmur at the left lower sternal border, murmur at the left lower sternal edge,
       murmur at the fourth left intercostal space, murmur at the LLSB]}
  heart_murmur_louder_on_inspiration:
    {label: Murmur louder on inspiration, question: "Does the murmur grow louder on breathing in?",
     kind: examination, parent: heart_murmur, background: 0.02,
     synonyms: [murmur increases with inspiration, Carvallo sign]}
  heart_murmur_musical:
    {label: Musical murmur, question: "Is the murmur soft, with a musical or vibrating sound?",
     kind: examination, parent: heart_murmur, background: 0.04,
     synonyms: [vibratory murmur, venous hum, murmur disappears on standing, murmur softer on standing]}
  precordial_thrill:
    {label: Thrill over the heart, question: "Can a vibration be felt over the heart?",
     kind: examination, parent: heart_murmur, background: 0.03,
     synonyms: [systolic thrill, precordial thrill, parasternal thrill, murmur with a thrill]}
  kussmaul_sign:
    {label: Kussmaul's sign, question: "Do the neck veins swell further on breathing in?",
     kind: examination, parent: raised_jvp, background: 0.03,
     synonyms: [JVP rises on inspiration, venous pressure rises on inspiration,
       venous distension increases with inspiration, pericardial knock]}
  cannon_waves:
    {label: Cannon waves, question: "Are there sudden large pulsations in the neck veins?",
     kind: examination, background: 0.0005,
     synonyms: [cannon A waves, frog sign]}
  previous_rheumatic_fever:
    {label: Rheumatic fever in the past, question: "Has the patient ever had rheumatic fever?",
     kind: history, background: 0.002,
     synonyms: [previous rheumatic fever, childhood rheumatic fever, rheumatic fever as a child,
       history of rheumatic fever]}
  squats_for_relief:
    {label: Squats to get their breath back, question: "Does the child squat down when breathless or blue?",
     kind: history, background: 0.0003,
     synonyms: [squats when breathless, squats when blue, squats during play, squatting relieves breathlessness,
       squatting relieves cyanosis, squatting spells]}
  fainting_on_neck_pressure:
    {label: Fainting on pressure to the neck, question: "Did the faint come while shaving, turning the head or wearing a tight collar?",
     kind: history, parent: fainting, background: 0.01,
     synonyms: [fainted while shaving, syncope while shaving, fainted with a tight collar,
       syncope with a tight collar, fainted on turning the head, syncope on turning the head,
       fainted tying his tie]}
  better_with_leg_raised:
    {label: Eased by raising the leg, question: "Does it ease when the leg is raised?",
     kind: history, background: 0.008,
     synonyms: [relieved by leg elevation, improves with leg elevation, better with the feet up,
       relieved by elevating the legs, swelling improves with elevation, better with compression stockings]}
