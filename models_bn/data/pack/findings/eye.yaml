# Eyes and sight.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  red_eye:
    {label: Red eye, question: "Is an eye red?", kind: history, background: 0.018, complaint: true,
     synonyms: [eye redness, bloodshot eyes, conjunctival injection, pink eye, conjunctivitis,
       injected conjunctivae, conjunctival suffusion, pinkeye, inflamed eye, red conjunctiva,
       conjunctival hyperaemia, injected eye, congested eye, congested conjunctiva, angry eye,
       angry conjunctiva]}
  red_eye_one:
    {label: One red eye, question: "Is only one eye red?", kind: history, parent: red_eye,
     background: 0.45,
     synonyms: [unilateral red eye, red left eye, red right eye]}
  red_eye_both:
    {label: Both eyes red, question: "Are both eyes red?", kind: history, parent: red_eye,
     background: 0.45,
     synonyms: [bilateral conjunctivitis, bilateral conjunctival injection, bilateral red eyes]}
  red_eye_around_iris:
    {label: Redness around the iris, question: "Is the redness deepest around the iris?",
     kind: examination, parent: red_eye, background: 0.05,
     synonyms: [ciliary flush, circumcorneal injection, perilimbal injection, ciliary injection,
       redness around the cornea, limbal injection]}
  red_eye_blood_patch:
    {label: Patch of blood on the eye,
     question: "Is there a sharp-edged patch of blood on the white of the eye?", kind: examination,
     parent: red_eye, background: 0.05,
     synonyms: [subconjunctival haemorrhage, subconjunctival hemorrhage,
       blood in the white of the eye, bleeding in the eye, blood in the eye,
       bright patch in the white of the eye, red patch in the white of the eye,
       blood spot in the eye, burst blood vessel]}
  red_eye_sector:
    {label: Redness in one sector, question: "Is only one sector of the eye red?",
     kind: examination, parent: red_eye, background: 0.05,
     synonyms: [sectoral redness, localised eye redness, sectoral injection]}
  eye_pain:
    {label: Eye pain, question: "Is there pain in an eye?", kind: history, background: 0.012,
     complaint: true,
     synonyms: [painful eye, ocular pain, sore eye, eye ache, eyelid pain, sore eyelid]}
  eye_pain_on_movement:
    {label: Pain on moving the eye, question: "Does moving the eye hurt?", kind: history,
     parent: eye_pain, background: 0.1,
     synonyms: [pain with eye movement, painful eye movements, eye pain on gaze,
       pain when looking sideways]}
  eye_pain_behind:
    {label: Pain behind or around the eye, question: "Is the pain behind or around the eye?",
     kind: history, parent: eye_pain, background: 0.3,
     synonyms: [retro-orbital pain, pain behind the eyes, periorbital pain, orbital pain,
       retrobulbar pain]}
  eye_discharge:
    {label: Sticky eye, question: "Is there a sticky discharge from an eye?", kind: history,
     background: 0.008,
     synonyms: [eye discharge, purulent eye discharge, eyelids stuck together, crusty eyes,
       pus from the eye, gunky eyes, matted eyes, eye is matted shut, eyes glued shut,
       eyelashes stuck, eyes stuck shut, eyelid discharge, gummy eyes, eyes are gummed,
       eyes pasted shut, lids glued, lids matted, lids stuck, lids sticking, lashes glued,
       lashes matted, lashes sticking, yellow matter in the eye, yellow gunk in the eye,
       green matter in the eye, green gunk in the eye, mucus from the eye, goop from the eye,
       cannot open the eyes in the morning]}
  watery_eyes:
    {label: Watery eyes, question: "Are the eyes watering?", kind: history, background: 0.018,
     synonyms: [lacrimation, epiphora, watering eye, teary eyes, excessive tearing, tearing eyes,
       streaming eyes, eye tears, clear eye discharge, increased tears, tears overflow,
       tears rolling]}
  itchy_eyes:
    {label: Itchy eyes, question: "Are the eyes itchy?", kind: history, background: 0.014,
     synonyms: [eye itching, ocular pruritus, rubbing eyes, itchy watery eyes, itchy eyelids]}
  gritty_eye:
    {label: Gritty eye, question: "Does an eye feel gritty, or as if something is in it?",
     kind: history, background: 0.009,
     synonyms: [foreign body sensation, sand in the eye, grittiness, scratchy eye, burning eyes,
       something in the eye, irritated eye, eye irritation, sandy eyes, grit in the eye,
       sandy feeling, gravel in the eye, eyes sting, eyes feel rough]}
  dry_eyes:
    {label: Dry eyes, question: "Are the eyes dry?", kind: history, background: 0.012,
     synonyms: [eye dryness, xerophthalmia, sicca symptoms, reduced Schirmer test,
       reduced tear film, short tear break-up time]}
  photophobia:
    {label: Light hurts the eyes, question: "Does light hurt the eyes?", kind: history,
     background: 0.018,
     synonyms: [photophobia, sensitivity to light, light sensitivity, sensitive to light,
       prefers a dark room, light bothers the eyes, light intolerance, worse with light,
       avoids light, dark room, cannot tolerate light, bright light hurts, bothered by light,
       shields his eyes from light, covers his eyes from light, pain in daylight,
       pain in sunlight in the eyes, light is unbearable, light aversion, cannot stand light,
       cannot bear light, cannot look at bright light, wears sunglasses indoors]}
  visual_disturbance:
    {label: Change in sight, question: "Has the sight changed in any way?", kind: history,
     background: 0.03, complaint: true,
     synonyms: [visual disturbance, visual changes, vision problems, vision changes,
       visual symptoms, trouble with eyes, visual complaints, visual defects, visual abnormality,
       difficulty with vision]}
  blurred_vision:
    {label: Blurred vision, question: "Is the sight blurred?", kind: history,
     parent: visual_disturbance, background: 0.55,
     synonyms: [blurry vision, hazy vision, cloudy vision, fuzzy vision, blurring of vision,
       misty vision, dim vision, unclear vision, out of focus, cannot see clearly,
       looking through a fog, vision is smoky, vision is milky, vision is filmy,
       vision is not clear, vision is not sharp, vision is clouded, dirty window, dirty glass,
       frosted window, frosted glass, film over the eye, things look blurry, vision goes in and out,
       changed his glasses, frequent prescription changes]}
  vision_loss:
    {label: Loss of sight, question: "Has sight been lost or reduced?", kind: history,
     parent: visual_disturbance, background: 0.2,
     synonyms: [vision loss, loss of vision, visual loss, decreased visual acuity,
       reduced visual acuity, decreased vision, blindness, cannot see, difficulty seeing,
       worsening vision, vision deteriorated, diminution of vision, vision went dark]}
  sudden_vision_loss:
    {label: Sudden loss of sight, question: "Was the sight lost suddenly?", kind: history,
     parent: vision_loss, background: 0.2,
     synonyms: [sudden vision loss, sudden loss of vision, sudden blindness, acute visual loss,
       went blind, vision went black in one eye]}
  vision_loss_gradual:
    {label: Gradual loss of sight, question: "Has the sight failed slowly?", kind: history,
     parent: vision_loss, background: 0.5,
     synonyms: [gradual vision loss, progressive vision loss, failing eyesight]}
  vision_loss_one_eye:
    {label: Loss of sight in one eye, question: "Is only one eye affected?", kind: history,
     parent: vision_loss, background: 0.4,
     synonyms: [monocular vision loss, unilateral vision loss, blind in one eye,
       blindness in the left eye, blindness in the right eye, vision of the left eye went dark,
       vision of the right eye went dark]}
  vision_loss_painless:
    {label: Painless loss of sight, question: "Is the loss of sight painless?", kind: history,
     parent: vision_loss, background: 0.6,
     synonyms: [painless vision loss, painless loss of vision]}
  vision_loss_transient:
    {label: Brief loss of sight, question: "Did the sight come back within minutes?", kind: history,
     parent: vision_loss, background: 0.08,
     synonyms: [amaurosis fugax, transient vision loss, transient visual obscurations,
       vision greys out, vision blacks out, temporary loss of vision, vision went dark for seconds,
       vision lost for seconds, vision recovered, momentary blindness, vision dims on standing,
       vision dims on bending]}
  vision_loss_central:
    {label: Loss of central sight, question: "Is the centre of vision missing?", kind: history,
     parent: vision_loss, background: 0.12,
     synonyms: [central scotoma, central vision loss, dark spot in the centre of vision,
       difficulty recognising faces, blind spot, blurred centre of vision, scotoma,
       grey spot in the centre of vision, grey patch in the centre of vision,
       dark area in the centre of vision, blank area in the centre of vision,
       black area in the centre of vision, missing area in the centre of vision, cannot see faces,
       cannot make out faces]}
  visual_field_loss:
    {label: Loss of side vision, question: "Is part of the side vision missing?", kind: history,
     parent: vision_loss, background: 0.15,
     synonyms: [visual field defect, hemianopia, hemianopsia, tunnel vision, peripheral vision loss,
       bitemporal hemianopia, edges of vision, side vision, bumps into things,
       bumps into door frames, bumps into objects, bumps into furniture, bumps into people,
       narrowed vision, constricted vision, restricted vision, visual field cut,
       visual field covered, cannot see to the side, outer visual fields, half of the vision,
       quadrantanopia, altitudinal defect, arcuate scotoma]}
  vision_loss_curtain:
    {label: Curtain over the sight, question: "Is there a curtain or shadow over the sight?",
     kind: history, parent: vision_loss, background: 0.05,
     synonyms: [curtain coming down, shadow in vision, veil over vision, like a curtain,
       dark shadow, shade coming down, curtain over the eye, curtain across the vision,
       curtain coming across, curtain falling, dark curtain, shade covering, veil moving,
       veil covering, shadow moving, shadow covering, curtain moving, curtain descending,
       curtain spreading, curtain covering, curtain creeping, grey shade, grey veil, black veil,
       dark shade, dark veil, shade came down, curtain came down]}
  double_vision:
    {label: Double vision, question: "Is there double vision?", kind: history,
     parent: visual_disturbance, background: 0.08,
     synonyms: [diplopia, seeing double, two images, images overlap]}
  floaters:
    {label: Floaters, question: "Are there new floaters?", kind: history,
     parent: visual_disturbance, background: 0.08,
     synonyms: [spots in vision, cobwebs in vision, black specks, specks, floating spots,
       black dots in vision, black spots in the eye, spots before the eyes, cobweb, floating dots,
       floating threads, floating flies, drifting dots, drifting threads, drifting flies,
       shower of dots, shower of spots, swarm of dots, swarm of spots, black dots in the eye,
       black flecks in the eye, flies in vision, flies in front of the eye, dark strings floating,
       dark strands floating, black strings floating, black strands floating]}
  flashes:
    {label: Flashes of light, question: "Are there flashes of light?", kind: history,
     parent: visual_disturbance, background: 0.07,
     synonyms: [photopsia, flashing lights, flashes in the eye, seeing flashes, flashes,
       streaks of light, arcs of light, lightning streaks, sees stars, sees lightning]}
  haloes:
    {label: Haloes or glare, question: "Are there haloes or glare around lights?", kind: history,
     parent: visual_disturbance, background: 0.05,
     synonyms: [halos, haloes around lights, glare, dazzled by headlights, rings around lights,
       rainbows around lights, bothered by headlights, coloured circles around,
       coloured rings around, rainbow circles around, rainbow rings around, bright circles around,
       bright rings around, circles around lights, circles around lamps, lights scatter,
       lights dazzle, headlights scatter, headlights blind, starbursts, oncoming lights,
       oncoming headlights]}
  distorted_vision:
    {label: Distorted vision, question: "Do straight lines look wavy?", kind: history,
     parent: visual_disturbance, background: 0.02,
     synonyms: [metamorphopsia, wavy lines, lines look bent, lines appear crooked, distorted lines,
       straight lines look curved, straight lines look warped, door frames look wavy,
       door frames look distorted, door frames appear curved, door frames appear warped,
       door frames appear bent, tiles look wavy, tiles look distorted, tiles appear curved,
       tiles appear warped, tiles appear bent, letters look wavy, letters look distorted,
       letters appear curved, letters appear warped, letters appear bent, objects distorted,
       objects look smaller, micropsia, Amsler]}
  colour_vision_loss:
    {label: Colours look wrong, question: "Do colours look faded or tinted?", kind: history,
     parent: visual_disturbance, background: 0.02,
     synonyms: [dyschromatopsia, red desaturation, washed-out colours, impaired color vision,
       colours look faded, colours look dull, colours less bright, colours are dim,
       colours are muted, colours are pale, colours are desaturated, red looks washed out,
       cannot tell colours, cannot distinguish colours, confuses red and green, xanthopsia,
       yellow tinge to the vision]}
  night_blindness:
    {label: Night blindness, question: "Is it hard to see in dim light?", kind: history,
     parent: visual_disturbance, background: 0.04,
     synonyms: [nyctalopia, poor night vision, difficulty driving at night, cannot see in the dark,
       trouble seeing at night, difficulty seeing in dim light, gave up night driving,
       stopped night driving, avoids night driving, poor vision at dusk, poor vision in the dark,
       poor vision in dim light, stumbles in the dark, slow dark adaptation]}
  near_vision_difficulty:
    {label: Trouble seeing close up, question: "Is it hard to read or see close up?", kind: history,
     parent: visual_disturbance, background: 0.15,
     synonyms: [difficulty reading, holds things at arm's length, eye strain, holds the book away,
       blurred near vision, near objects are blurred, difficulty with fine print, at arm's length,
       small print, fine print, holds the phone farther, holds the phone away,
       holds the newspaper further, holds menus further, holds books farther,
       needs brighter light to read, needs more light to read, cannot thread a needle,
       reading glasses, blurred when reading, difficulty with close work]}
  eyelid_swelling:
    {label: Eyelid swelling, question: "Is there swelling of or around an eyelid?", kind: history,
     background: 0.008,
     synonyms: [swollen eyelid, periorbital oedema, periorbital edema, puffy eyes,
       periorbital swelling, chemosis, swollen eye, bags under the eyes, palpebral oedema]}
  eyelid_redness:
    {label: Eyelid redness, question: "Is the skin around an eye red and hot?", kind: history,
     background: 0.003,
     synonyms: [periorbital erythema, red eyelid, eyelid erythema]}
  eyelid_lump:
    {label: Eyelid lump, question: "Is there a lump on an eyelid?", kind: history, parent: lump,
     background: 0.003,
     synonyms: [stye, eyelid nodule, bump on the eyelid, pimple on the eyelid, eyelid lesion,
       bead in the eyelid, pea in the eyelid, cyst in the eyelid, pustule in the eyelid,
       ball in the eyelid, hordeolum, localised eyelid swelling, sty]}
  eyelid_crusting:
    {label: Crusted lid margins, question: "Are the lid margins crusted or flaky?", kind: history,
     background: 0.004,
     synonyms: [crusty eyelashes, flaky eyelids, lid margin inflammation, flakes on the lashes,
       scales on the eyelashes, dandruff on the eyelashes, dandruff on the lid margins,
       debris on the eyelashes, debris on the lid margins, greasy eyelids, greasy lashes,
       loss of eyelashes]}
  tear_sac_swelling:
    {label: Swelling at the inner corner of the eye,
     question: "Is there swelling between the eye and the nose?", kind: examination,
     background: 0.0005,
     synonyms: [medial canthal swelling, lacrimal sac swelling, swelling at the medial canthus,
       pus from the punctum, tender lacrimal sac]}
  drooping_eyelid:
    {label: Drooping eyelid, question: "Does an eyelid droop?", kind: history, background: 0.003,
     synonyms: [ptosis, droopy eyelid, eyelid droop, eyelids sag, heavy eyelids,
       cannot keep the eyes open, sleepy-looking eyes, eyelid weakness, half-closed eye]}
  bulging_eye:
    {label: Bulging eye, question: "Does an eye bulge?", kind: examination, background: 0.001,
     synonyms: [proptosis, exophthalmos, protruding eyes, lid lag, lid retraction, prominent eyes,
       staring eyes, eyes stick out, eyes are popping, eye protrusion, startled appearance,
       cannot close the eyes fully at night]}
  eye_movement_limited:
    {label: Limited eye movement, question: "Are the eye movements limited?", kind: examination,
     background: 0.002,
     synonyms: [ophthalmoplegia, restricted eye movements, gaze palsy, sixth nerve palsy,
       third nerve palsy, internuclear ophthalmoplegia, impaired eye adduction,
       cannot abduct the eye, limited eye abduction, eye is down and out, lateral rectus palsy,
       ophthalmoparesis]}
  squint:
    {label: Squint, question: "Do the eyes point different ways?", kind: examination,
     background: 0.004,
     synonyms: [strabismus, crossed eyes, esotropia, lazy eye, eye deviation, eyes turn inward,
       misaligned eyes, eye turns out, wandering eye, eye drifts, eye wanders, eyes not aligned,
       exotropia, hypertropia, abnormal cover test, asymmetric corneal light reflex]}
  nystagmus:
    {label: Nystagmus, question: "Is there nystagmus?", kind: examination, background: 0.004,
     synonyms: [jerking eye movements, horizontal nystagmus]}
  nystagmus_central:
    {label: Vertical or direction-changing nystagmus,
     question: "Is it vertical, or does it change direction?", kind: examination, parent: nystagmus,
     background: 0.12,
     synonyms: [vertical nystagmus, direction-changing nystagmus, skew deviation]}
  pupils_small:
    {label: Pinpoint pupils, question: "Are both pupils very small?", kind: examination,
     background: 0.002,
     synonyms: [miosis, constricted pupils, miotic pupils]}
  pupils_large:
    {label: Wide pupils, question: "Are both pupils wide?", kind: examination, background: 0.003,
     synonyms: [mydriasis, dilated pupils]}
  pupils_unequal:
    {label: Unequal pupils, question: "Are the pupils unequal?", kind: examination,
     background: 0.003,
     synonyms: [anisocoria, blown pupil, Horner syndrome, irregular pupil, one pupil smaller,
       one pupil larger, small pupil on one side, small pupil on the left, small pupil on the right,
       pupil is distorted]}
  pupil_fixed:
    {label: Pupil does not react, question: "Does a pupil fail to react to light?",
     kind: examination, background: 0.001,
     synonyms: [fixed pupil, mid-dilated pupil, non-reactive pupil, sluggish pupil,
       fixed and dilated]}
  afferent_pupil_defect:
    {label: Afferent pupil defect, question: "Is there a relative afferent pupil defect?",
     kind: examination, background: 0.001,
     synonyms: [RAPD, Marcus Gunn pupil, relative afferent pupillary defect,
       abnormal swinging flashlight test, pupil dilates on swinging light]}
  cloudy_cornea:
    {label: Cloudy cornea, question: "Is the cornea hazy, or marked by a white spot?",
     kind: examination, background: 0.001,
     synonyms: [hazy cornea, corneal opacity, corneal oedema, corneal infiltrate, steamy cornea,
       white spot on the cornea, white patch on the cornea, white dot on the cornea, corneal ulcer,
       corneal haze, dull cornea]}
  corneal_staining:
    {label: Corneal staining, question: "Does the cornea take up fluorescein?", kind: examination,
     background: 0.002,
     synonyms: [fluorescein uptake, corneal epithelial defect, fluorescein staining]}
  corneal_staining_dendritic:
    {label: Branching corneal ulcer, question: "Is the stain branching?", kind: examination,
     parent: corneal_staining, background: 0.06,
     synonyms: [dendritic ulcer, dendritic lesion, branching ulcer, dendrites]}
  anterior_chamber_cells:
    {label: Cells or pus in the front of the eye,
     question: "Are there cells or pus in the front of the eye?", kind: examination,
     background: 0.0007, cost: 3,
     synonyms: [hypopyon, cells and flare, keratic precipitates]}
  hyphaema:
    {label: Blood in the front of the eye, question: "Is there blood in front of the iris?",
     kind: examination, background: 0.0003,
     synonyms: [hyphaema, hyphema]}
  cloudy_lens:
    {label: Cloudy lens, question: "Is the lens cloudy, or the red reflex dull?", kind: examination,
     background: 0.02,
     synonyms: [lens opacity, cataract, diminished red reflex, milky pupil, grey pupil,
       cloudy pupil, opaque lens]}
  white_pupil:
    {label: White pupil, question: "Does a pupil look white?", kind: examination,
     background: 0.0003,
     synonyms: [leukocoria, white reflex, white glow in the eye, white glow in photos,
       white reflection in the eye, white reflection in photos, yellow glow in the eye,
       yellow glow in the pupil, yellow glow in photos, yellow reflection in the eye,
       yellow reflection in the pupil, yellow reflection in photos, cat's eye reflex]}
  raised_eye_pressure:
    {label: Raised eye pressure, question: "Is the pressure in the eye raised?", kind: examination,
     background: 0.004, cost: 3,
     synonyms: [raised intraocular pressure, elevated IOP, hard eyeball,
       elevated intraocular pressure, eye is rock hard, globe is firm, hard globe]}
  papilloedema:
    {label: Swollen optic disc, question: "Is an optic disc swollen?", kind: examination,
     background: 0.001, cost: 3,
     synonyms: [papilloedema, papilledema, optic disc swelling, blurred disc margins, disc edema]}
  disc_cupping:
    {label: Cupped optic disc, question: "Is an optic disc cupped?", kind: examination,
     background: 0.004, cost: 3,
     synonyms: [optic disc cupping, increased cup-to-disc ratio]}
  retinal_haemorrhages:
    {label: Retinal haemorrhages, question: "Are there bleeds or exudates on the retina?",
     kind: examination, background: 0.004, cost: 3,
     synonyms: [retinal hemorrhages, cotton wool spots, flame haemorrhages, microaneurysms,
       retinopathy, hard exudates, dot and blot haemorrhages]}
  pale_retina:
    {label: Pale retina with a red spot, question: "Is the retina pale, with a cherry-red spot?",
     kind: examination, background: 0.0002, cost: 3,
     synonyms: [cherry-red spot, retinal whitening, pale retina, milky retina, retinal pallor,
       Hollenhorst plaque]}
  drusen:
    {label: Drusen, question: "Are there drusen at the macula?", kind: examination,
     background: 0.006, cost: 3, min_age: 40,
     synonyms: [macular drusen, macular pigment changes, yellow deposits in the macula,
       geographic atrophy]}
  conjunctival_growth:
    {label: Fleshy growth on the eye, question: "Is there a fleshy growth on the white of the eye?",
     kind: examination, background: 0.002,
     synonyms: [pterygium, pinguecula, wing-shaped growth, fleshy wedge, fleshy membrane,
       triangular tissue, triangular growth, triangular wedge, triangular membrane,
       wedge-shaped tissue, wedge-shaped growth, wedge-shaped membrane,
       growth on the white of the eye, growth on the conjunctiva, growing onto the cornea]}
  copper_ring:
    {label: Brown ring around the cornea,
     question: "Is there a brown ring at the edge of the cornea?", kind: examination,
     background: 0.0002,
     synonyms: [Kayser-Fleischer rings]}
  uv_eye_exposure:
    {label: Welding or snow glare,
     question: "Were the eyes exposed to a welding arc or snow glare?", kind: history,
     background: 0.0007,
     synonyms: [arc eye, welding, snow glare]}
  blue_sclerae:
    {label: Blue whites of the eyes, question: "Do the whites of the eyes look blue?",
     kind: examination, background: 0.001,
     synonyms: [blue sclera, blue sclerae]}
  distance_vision_difficulty:
    {label: Trouble seeing far away, question: "Is it hard to see things far away?", kind: history,
     parent: visual_disturbance, background: 0.1,
     synonyms: [cannot see the board, distant objects are blurred, blurred distance vision,
       difficulty seeing distant objects, far objects are blurry, sits close to the television,
       difficulty reading road signs, blackboard, whiteboard, chalkboard, squints to see,
       cannot see far, cannot see distant, cannot see street signs, cannot see from a distance,
       difficulty seeing far, difficulty seeing distant, difficulty seeing street signs,
       difficulty seeing from a distance, distant signs blurred, sits at the front of the class,
       narrows his eyes, cannot read the board]}
  eyelid_turned_in:
    {label: Eyelid turned inwards,
     question: "Is the eyelid turned in, with lashes against the eye?", kind: examination,
     background: 0.0005,
     synonyms: [inturned eyelid, lashes rubbing the eye, eyelid rolls inward, trichiasis]}
  eyelid_turned_out:
    {label: Eyelid turned outwards, question: "Does the lower eyelid sag away from the eye?",
     kind: examination, background: 0.0005,
     synonyms: [everted eyelid, sagging lower eyelid, eyelid turns outward]}
  dislocated_lens:
    {label: Dislocated lens, question: "Is a lens of the eye out of place?", kind: examination,
     background: 0.0002,
     synonyms: [ectopia lentis, lens subluxation]}
  conjunctival_follicles:
    {label: Bumps inside the eyelid,
     question: "Are there follicles or papillae inside the eyelid?",
     kind: examination, background: 0.002,
     synonyms: [conjunctival follicles, follicular conjunctivitis, conjunctival papillae,
       cobblestone papillae, giant papillae, tarsal papillae, tarsal follicles,
       follicles inside the lid]}
  shallow_anterior_chamber:
    {label: Shallow front chamber of the eye,
     question: "Is the front chamber of the eye shallow?",
     kind: examination, background: 0.0005,
     synonyms: [shallow anterior chamber, narrow anterior chamber angle,
       closed angle on gonioscopy]}
  retinal_new_vessels:
    {label: New vessels in the eye,
     question: "Are there new vessels on the retina or iris?",
     kind: examination, background: 0.0005,
     synonyms: [retinal neovascularisation, choroidal neovascularisation,
       neovascularisation of the disc, rubeosis iridis, subretinal neovascular membrane]}
  retinal_veins_dilated:
    {label: "Dilated, twisted retinal veins",
     question: "Are the retinal veins dilated and twisted?",
     kind: examination, background: 0.0005,
     synonyms: [tortuous retinal veins, engorged retinal veins, blood and thunder, venous beading]}
  retinal_arterioles_narrow:
    {label: Narrowed retinal arteries,
     question: "Are the retinal arterioles narrowed?",
     kind: examination, background: 0.003,
     synonyms: [arteriovenous nicking, AV nicking, AV nipping, copper wiring, silver wiring,
       arteriolar narrowing, attenuated retinal vessels, boxcarring]}
  retina_raised:
    {label: Raised or torn retina,
     question: "Is the retina raised or torn?",
     kind: examination, background: 0.0003,
     synonyms: [elevated retina, billowing retina, wrinkled grey retina, horseshoe tear,
       retinal break, subretinal fluid, Shafer sign]}
  retinal_pigment:
    {label: Clumps of pigment on the retina,
     question: "Are there clumps of pigment or scars on the retina?",
     kind: examination, background: 0.0005,
     synonyms: [bone spicule, retinal pigment clumping, chorioretinal scar, pigmentary retinopathy,
       bull's eye maculopathy]}
  pale_disc:
    {label: Pale optic disc,
     question: "Is the optic disc pale?",
     kind: examination, background: 0.001,
     synonyms: [optic disc pallor, optic atrophy, optic nerve pallor]}
  pinhole_improves:
    {label: Sight improves through a pinhole,
     question: "Does sight improve through a pinhole or with lenses?",
     kind: examination, background: 0.01,
     synonyms: [improves with pinhole, corrects with pinhole, vision improves with glasses,
       vision corrects with lenses]}
