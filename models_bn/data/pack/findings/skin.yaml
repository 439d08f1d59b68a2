# Skin, hair and nails.
# Background rates are model-estimated. A follow-up's rate is given its parent.
findings:
  rash:
    {label: Rash, question: "Is there a rash?", kind: history, background: 0.05, complaint: true,
     synonyms: [skin rash, eruption, exanthem, spots on the skin, skin eruption, breaking out,
       red patches, red plaques, macules, skin lesions, blotches, dermatitis, red marks,
       pink spots, pink marks, pink plaques, skin irritation, efflorescence]}
  rash_itchy:
    {label: Itchy rash, question: "Does the rash itch?", kind: history, parent: rash,
     background: 0.45,
     synonyms: [pruritic rash, itchy spots, itchy bumps, pruritic papules, itchy patches,
       itchy red circles, itchy skin circles]}
  rash_painful:
    {label: Painful rash, question: "Is the rash painful?", kind: history, parent: rash,
     background: 0.12,
     synonyms: [tender rash, burning rash, sore rash, skin pain]}
  rash_non_blanching:
    {label: Rash that does not fade when pressed,
     question: "Does the rash stay when a glass is pressed on it?", kind: examination, parent: rash,
     background: 0.025,
     synonyms: [non-blanching rash, nonblanching, petechiae, petechial rash, purpura,
       purpuric rash, purple spots, tiny red dots, pinpoint red spots, red dots on the skin,
       spots that do not fade, purple rash, does not fade under a glass, red dots, red pinpricks,
       red specks, purple dots, purple pinpricks, purple specks,
       spots do not disappear on pressure, spots fail to blanch,
       spots fail to disappear on pressure, glass test, purplish spots, purple blotches]}
  palpable_purpura:
    {label: Palpable purpura, question: "Can the purple spots be felt?", kind: examination,
     parent: rash_non_blanching, background: 0.2,
     synonyms: [raised purpura, vasculitic rash, raised purple spots]}
  rash_maculopapular:
    {label: Flat and raised red spots,
     question: "Is the rash made of flat and slightly raised red spots?", kind: history,
     parent: rash, background: 0.25,
     synonyms: [maculopapular rash, morbilliform rash, macular rash, blotchy rash, red spots,
       salmon spots, salmon macules, salmon rash, measles-like spots, measles-like macules,
       measles-like rash, fine pink rash, fine red rash]}
  rash_papular:
    {label: Small raised bumps, question: "Is the rash made of small raised bumps?", kind: history,
     parent: rash, background: 0.2,
     synonyms: [papules, papular rash, red bumps, goosebump-like]}
  rash_vesicular:
    {label: Small blisters, question: "Does the rash have small blisters?", kind: history,
     parent: rash, background: 0.09,
     synonyms: [vesicles, vesicular rash, fluid-filled blisters, grouped vesicles, blistering rash,
       grouped blisters, clusters of blisters, tiny blisters, crops of blisters, itchy blisters,
       fluid-filled lesions, fluid-filled bumps, water blisters, water bubbles, clear blisters,
       clear bubbles, little blisters, little bubbles, small fluid bubbles, blebs, dew drops,
       tapioca, herpetiform]}
  rash_in_crops:
    {label: Spots at different stages, question: "Are spots, blisters and scabs present together?",
     kind: examination, parent: rash_vesicular, background: 0.1,
     synonyms: [crops of vesicles, different stages of healing, lesions in various stages,
       some have crusted, some have scabbed, others have dried, others have crusted,
       others have scabbed, new ones continue to come, new spots continue to come,
       new lesions keep coming, successive crops, papules and vesicles and crusts]}
  rash_pustular:
    {label: Pus-filled spots, question: "Are there pus-filled spots?", kind: history, parent: rash,
     background: 0.08,
     synonyms: [pustules, pustular rash, pimples, whiteheads, pus-filled bumps,
       bumps containing pus, spots with pus, lesions with pus]}
  hives:
    {label: Hives, question: "Are there raised, itchy weals that come and go?", kind: history,
     parent: rash, background: 0.1,
     synonyms: [urticaria, wheals, weals, welts, nettle rash, urticarial rash, raised itchy patches,
       raised red plaques that fade, lesions fade within hours, rash comes and goes,
       raised pink swellings, raised pink bumps that move, raised red swellings,
       raised red bumps that move, raised itchy swellings, raised itchy bumps that move,
       disappear after a few hours, disappear within hours, disappear without marks,
       disappear without a trace, fade after a few hours, fade within hours, fade without marks,
       fade without a trace, vanish after a few hours, vanish within hours, vanish without marks,
       vanish without a trace, resolve within 24 hours, resolve without marks,
       resolve without a trace, reappear in other places, reappear elsewhere,
       appear in other places, migrating rash, migrating lesions, migrating plaques,
       evanescent rash, evanescent lesions, evanescent plaques, transient rash, transient lesions,
       transient plaques, like nettle stings, dermographism]}
  rash_scaly:
    {label: Scaly rash, question: "Is the rash scaly or flaky?", kind: history, parent: rash,
     background: 0.18,
     synonyms: [scaly patches, scaling, flaky skin, scaly skin, peeling rash, skin sheds,
       desquamating patches, desquamating plaques, scaly plaques, scaling plaques, scaly papules,
       overlying scale, fine scale]}
  silvery_plaques:
    {label: Thick plaques with silvery scale,
     question: "Are there thick plaques with silvery scale?", kind: examination, parent: rash_scaly,
     background: 0.1,
     synonyms: [silvery scale, psoriatic plaques, Auspitz sign, silver scales, white scales,
       thick scaly plaques, silvery flakes, silvery plaques, silvery white, silver plaques,
       silver white, sharply defined thick patches, sharply defined thick plaques,
       sharply defined scaly patches, sharply defined scaly plaques,
       sharply demarcated thick patches, sharply demarcated thick plaques,
       sharply demarcated scaly patches, sharply demarcated scaly plaques,
       well defined thick patches, well defined thick plaques, well defined scaly patches,
       well defined scaly plaques, well demarcated thick patches, well demarcated scaly patches,
       thick red plaques, thick red patches, thick raised plaques, thick raised patches, micaceous,
       bleed when picked, bleed when scratched off]}
  greasy_scale:
    {label: Greasy scale, question: "Is the scale greasy and yellow?", kind: examination,
     parent: rash_scaly, background: 0.08,
     synonyms: [greasy scales, dandruff, cradle cap, yellowish scales, oily crusts on the scalp,
       waxy flakes, waxy crusts on the scalp, yellow crusts on the scalp, flakes on his shoulders,
       flakes in the eyebrows, flakes in the hair, scaling beside the nose,
       scaling in the nasolabial folds]}
  rash_ring_shaped:
    {label: Ring-shaped rash, question: "Is the rash ring-shaped, with a clearer centre?",
     kind: history, parent: rash, background: 0.04,
     synonyms: [annular rash, central clearing, annular plaque, circular rash, raised border,
       red ring, ring-like lesion, scaly rim, round patch, round lesion, raised edge,
       rings on the forearm, rings on the trunk, circles on the skin, circles on the arm,
       circles on the forearm, circles on the leg, circles on the trunk, normal skin in the centre,
       paler in the centre, healing in the centre, active border, advancing border, ringworm,
       itchy circles, ring-like, annular lesion, annular patch]}
  erythema_migrans:
    {label: Expanding bull's-eye patch, question: "Is there one large, expanding bull's-eye patch?",
     kind: history, parent: rash_ring_shaped, background: 0.1,
     synonyms: [erythema migrans, bull's-eye rash, bullseye rash, bull's eye, expanding ring,
       expanding circular rash, red area widened, red patch expanded, red patch has grown,
       circle widened, circle expanded, circle has grown, ring widened, target-like expanding,
       concentric expanding]}
  rash_target:
    {label: Target spots, question: "Are there many small spots like targets?", kind: examination,
     parent: rash, background: 0.008,
     synonyms: [target lesions, targetoid lesions, iris lesions, concentric rings, concentric zones,
       dusky centre]}
  rash_crusted:
    {label: Golden crusts, question: "Are there golden crusts?", kind: history, parent: rash,
     background: 0.03,
     synonyms: [honey-coloured crusts, honey-colored crusts, yellow crusts, crusted sores,
       honey crust, crusted lesions, scabs, amber crusting, crusted over, cornflakes]}
  rash_weeping:
    {label: Weeping rash, question: "Is the rash weeping?", kind: history, parent: rash,
     background: 0.06,
     synonyms: [oozing rash, weeping skin, macerated skin, oozing areas, moist patches,
       moist erosions, raw patches, raw erosions, raw skin, wet erosions, oozing erosions,
       weeping plaques]}
  rash_sandpaper:
    {label: Rash like sandpaper, question: "Does the rash feel like sandpaper?", kind: examination,
     parent: rash, background: 0.012,
     synonyms: [sandpaper rash, scarlatiniform rash, Pastia lines, rough rash, gritty red rash,
       gritty fine rash, goose-flesh rash]}
  rash_band:
    {label: Rash in a band on one side, question: "Is the rash in a band on one side of the body?",
     kind: history, parent: rash, background: 0.025,
     synonyms: [dermatomal rash, unilateral rash, does not cross the midline, stripe of blisters,
       band of blisters, stops at the midline, belt-like rash, strip of rash, like a belt,
       strip along one side, stripe along one side, band around one side, belt along one side,
       strip of redness, stripe of vesicles, stripe of spots, stripe of redness, band of vesicles,
       band of spots, wraps around one side, does not pass the midline, zosteriform,
       rash in a dermatome, vesicles in a dermatome, blisters in a dermatome,
       lesions in a dermatome, dermatomal vesicles, thoracic dermatome, single dermatome,
       dermatomal distribution, T3 dermatome, T4 dermatome, T5 dermatome, T6 dermatome,
       T7 dermatome, T8 dermatome, T9 dermatome, T10 dermatome, T11 dermatome, T12 dermatome,
       V1 dermatome]}
  rash_widespread:
    {label: Widespread rash, question: "Is the rash over most of the body?", kind: history,
     parent: rash, background: 0.25,
     synonyms: [generalised rash, generalized rash, diffuse rash, rash all over, erythroderma,
       rash covers the body, covered in spots, rash on the trunk and limbs, disseminated rash]}
  rash_spreading:
    {label: Rash spreading over hours, question: "Is the rash spreading by the hour?",
     kind: history, parent: rash, background: 0.1,
     synonyms: [rapidly spreading rash, rash getting worse quickly]}
  rash_head_down:
    {label: Rash that spread down from the face,
     question: "Did the rash start on the face and spread down?", kind: history, parent: rash,
     background: 0.025,
     synonyms: [started on the face, cephalocaudal spread, started behind the ears,
       started at the hairline, spread from the face to the body, rash moved down,
       descending to the trunk, descending to the body, descending to the chest,
       moved down to the trunk, moved down to the body, moved down to the chest,
       spreading downward to the trunk, spreading downward to the body,
       spreading downward to the chest, appeared first behind the ears]}
  rash_face:
    {label: Rash on the face, question: "Is the rash on the face?", kind: history, parent: rash,
     background: 0.22,
     synonyms: [facial rash, rash on the cheeks, rash on the nose, rash on the chin,
       rash on the eyebrows, sores on the face, sores on the chin, sores around the nose,
       sores near the nose]}
  butterfly_rash:
    {label: Butterfly rash, question: "Does the rash cross the cheeks and nose like a butterfly?",
     kind: history, parent: rash_face, background: 0.04,
     synonyms: [malar rash, malar erythema, rash over the cheeks and nose, butterfly-shaped,
       rash across the bridge of the nose, redness across the cheeks and nose,
       redness across the cheeks and the bridge, redness over both cheeks and nose,
       redness over both cheeks and the bridge, sparing the nasolabial]}
  slapped_cheeks:
    {label: Bright red cheeks, question: "Are the cheeks bright red, as if slapped?", kind: history,
     parent: rash_face, background: 0.05,
     synonyms: [slapped cheek, slapped-cheek appearance, fiery red cheeks, flaming red cheeks]}
  heliotrope_rash:
    {label: Violet rash on the eyelids, question: "Is there a violet rash on the eyelids?",
     kind: examination, parent: rash_face, background: 0.008,
     synonyms: [heliotrope rash, heliotrope, purple eyelids, violet eyelids,
       lilac rash around the eyes, lilac rash on the eyelids, lilac discolouration around the eyes,
       lilac discolouration on the eyelids, purple rash around the eyes, purple rash on the eyelids,
       purple discolouration around the eyes, violet rash around the eyes,
       violet discolouration around the eyes]}
  rash_scalp:
    {label: Rash on the scalp, question: "Is the rash on the scalp?", kind: history, parent: rash,
     background: 0.07,
     synonyms: [scalp rash, scaly scalp, scalp plaques, red scalp, patches along the hairline,
       plaques along the hairline, scales along the hairline]}
  rash_trunk:
    {label: Rash on the trunk, question: "Is the rash on the chest, belly or back?", kind: history,
     parent: rash, background: 0.35,
     synonyms: [truncal rash, rash on the chest, rash on the back, rash on the abdomen]}
  rash_hands:
    {label: Rash on the hands, question: "Is the rash on the hands?", kind: history, parent: rash,
     background: 0.15,
     synonyms: [hand rash, hand dermatitis, rash on the fingers, rash on the wrists,
       blisters on the hands, blisters on the fingers, blisters on the wrists,
       bumps on the sides of the fingers, cracks on the hands, cracks on the fingers,
       cracks on the wrists]}
  rash_palms_soles:
    {label: Rash on the palms or soles, question: "Is the rash on the palms or soles?",
     kind: history, parent: rash, background: 0.04,
     synonyms: [palms and soles, rash on the hands and feet, palmoplantar rash,
       blisters on his hands and feet]}
  rash_legs:
    {label: Rash on the legs or buttocks, question: "Is the rash on the legs or buttocks?",
     kind: history, parent: rash, background: 0.25,
     synonyms: [rash on the legs, rash on the shins, rash on the buttocks, leg rash,
       rash on the thighs, dots on the legs, dots on the ankles, dots on the buttocks,
       spots on the ankles, bumps over the legs, bumps over the ankles, bumps over the buttocks]}
  rash_feet:
    {label: Rash on the feet, question: "Is the rash on the feet?", kind: history, parent: rash,
     background: 0.07,
     synonyms: [foot rash, itchy feet, itchy toes, cracked heels, peeling feet]}
  rash_flexures:
    {label: Rash in elbow and knee creases,
     question: "Is the rash in the creases of the elbows or knees?", kind: history, parent: rash,
     background: 0.08,
     synonyms: [flexural rash, antecubital fossae, popliteal fossae, flexor surfaces,
       creases of the elbows, rash behind the knees, folds of the elbows, elbow folds,
       crooks of the elbows, crooks of the knees, crooks of the arms, flexural, antecubital]}
  rash_extensors:
    {label: Rash on the elbows and knees,
     question: "Is the rash on the outside of the elbows or knees?", kind: history, parent: rash,
     background: 0.05,
     synonyms: [extensor surfaces, extensor rash, rash on the elbows, rash on the knees,
       blisters on the elbows, backs of the upper arms]}
  rash_skin_folds:
    {label: Rash in the groin or skin folds,
     question: "Is the rash in the groin, armpits or under the breasts?", kind: history,
     parent: rash, background: 0.08,
     synonyms: [intertriginous, rash under the breasts, intertrigo, rash in the armpits,
       rash in the abdominal folds, inframammary]}
  rash_nappy_area:
    {label: Rash in the nappy area, question: "Is the rash in the nappy area?", kind: history,
     parent: rash, background: 0.2, max_age: 4,
     synonyms: [nappy rash, diaper rash, redness under the diaper, redness of the diaper area]}
  rash_sun_exposed:
    {label: Rash brought on by sun, question: "Does sunlight bring on the rash?", kind: history,
     parent: rash, background: 0.03,
     synonyms: [photosensitivity, photosensitive rash, sun-exposed areas,
       rash after being in the sun, rash worse in sunlight, sensitive to the sun, rash with sun,
       rash with sunlight, rash with a beach holiday, rash following sun exposure,
       redness after sun, redness with sunlight, redness with sun exposure,
       redness with a beach holiday, redness following sun, burns easily in the sun,
       reacts easily in the sun, V of the neck, photodistributed]}
  rash_at_contact_site:
    {label: Rash where something touched,
     question: "Is the rash only where something touched the skin?", kind: history, parent: rash,
     background: 0.07,
     synonyms: [at the site of contact, linear streaks, under the watch strap, where the watch,
       where the button, where the buckle, where the necklace, where the earrings, where the ring,
       where the bandage, where the strap, where the gloves, where the metal, under the necklace,
       under the bracelet, under the bandage, under the buckle, beneath her ring,
       beneath her necklace, beneath her bracelet, beneath her bandage, beneath her buckle,
       streaks of blisters]}
  rash_after_fever:
    {label: Rash after the fever ended, question: "Did the rash appear as the fever ended?",
     kind: history, parent: rash, background: 0.015,
     synonyms: [rash after the fever broke, rash after defervescence, rash after the fever subsided,
       fever broke and a rash, fever subsided and a rash, fever resolved and a rash,
       fever disappeared and a rash, fever ended and a rash, fever abated and a rash, defervesced,
       once the fever broke, once the fever settled, once the fever stopped,
       rash appeared when the fever fell]}
  rash_lacy:
    {label: Lacy rash, question: "Is the rash lacy or net-like?", kind: examination, parent: rash,
     background: 0.012,
     synonyms: [reticular rash, lace-like rash, livedo reticularis, lacy, net-like pattern,
       reticulated pattern, lace pattern]}
  rash_satellite:
    {label: Satellite spots, question: "Are there small spots beyond the edge of the rash?",
     kind: examination, parent: rash, background: 0.025,
     synonyms: [satellite lesions, satellite pustules]}
  rash_purple_flat:
    {label: Flat-topped purple bumps, question: "Are there shiny, flat-topped purple bumps?",
     kind: examination, parent: rash, background: 0.008,
     synonyms: [violaceous papules, polygonal papules, Wickham striae, flat violet bumps,
       purple flat bumps, violet papules, flat-topped, shiny purple bumps, shiny purple plaques,
       shiny violet bumps, shiny violet plaques, itchy purple bumps, itchy purple plaques,
       itchy violet bumps, itchy violet plaques, polygonal, fine white lines]}
  herald_patch:
    {label: One patch before the rest, question: "Did one larger patch come days before the rest?",
     kind: history, parent: rash, background: 0.012,
     synonyms: [herald patch, Christmas tree pattern, mother patch, single large patch,
       one large patch, initial larger lesion, one larger patch, one oval patch,
       one salmon-coloured patch, a single larger patch, a single oval patch,
       a single salmon-coloured patch, along the skin lines, along the cleavage lines, fir tree,
       Christmas tree]}
  burrows:
    {label: Burrows, question: "Are there fine tracks or bumps between the fingers?",
     kind: examination, parent: rash, background: 0.015,
     synonyms: [finger webs, web spaces, interdigital burrows, between the fingers, thin grey lines,
       wiggly lines on the skin, wiggly lines on the wrists, wiggly tracks on the skin,
       wiggly tracks on the wrists, wavy lines on the skin, wavy tracks on the skin,
       thread-like lines on the skin, thread-like tracks on the skin, grey lines on the skin,
       grey tracks on the skin, tiny tracks on the skin, interdigital spaces of the hands]}
  creeping_track:
    {label: Winding track in the skin, question: "Is there a winding track that moves day by day?",
     kind: history, parent: rash, background: 0.003,
     synonyms: [serpiginous track, creeping eruption]}
  rash_around_hairs:
    {label: Spots around hairs, question: "Are the spots centred on hairs?", kind: examination,
     parent: rash, background: 0.04,
     synonyms: [follicular pustules, perifollicular, follicular papules]}
  itching:
    {label: Itching, question: "Is the skin itchy?", kind: history, background: 0.04,
     complaint: true,
     synonyms: [itch, itchy, pruritus, itchiness, scratching, excoriations]}
  itching_generalised:
    {label: Itching all over, question: "Is the itch all over the body?", kind: history,
     parent: itching, background: 0.2,
     synonyms: [generalised pruritus, generalized pruritus, generalized itching]}
  itching_at_night:
    {label: Itching at night, question: "Is the itch worst at night?", kind: history,
     parent: itching, background: 0.2,
     synonyms: [nocturnal pruritus, itch worse at night, itch keeps her awake, itch in bed,
       itch disturbs sleep, itch wakes, scratches in his sleep, scratches all night]}
  itching_scalp:
    {label: Itchy scalp, question: "Is the scalp itchy?", kind: history, parent: itching,
     background: 0.08,
     synonyms: [scalp itching, scalp pruritus, scratching her head, itchy head]}
  itching_palms_soles:
    {label: Itchy palms and soles, question: "Is the itch worst on the palms and soles?",
     kind: history, parent: itching, background: 0.03,
     synonyms: [itchy palms, itchy soles]}
  lice_seen:
    {label: Lice or nits, question: "Have lice or nits been seen?", kind: history,
     background: 0.002,
     synonyms: [nits, head lice, lice, white specks in the hair, eggs in the hair,
       insects in the hair, specks stuck to the hair, specks attached to the hair,
       dots stuck to the hair, dots attached to the hair, crawling in the hair, louse,
       white grains on the hairs]}
  skin_redness:
    {label: Patch of red skin, question: "Is an area of skin red?", kind: history,
     background: 0.035,
     synonyms: [erythema, redness, erythematous, red skin, inflamed skin]}
  skin_redness_spreading:
    {label: Spreading redness, question: "Is the redness spreading?", kind: history,
     parent: skin_redness, background: 0.2,
     synonyms: [spreading erythema, expanding redness, cellulitis, redness advancing,
       redness extending, redness has moved past, redness creeping, edge has moved past]}
  skin_redness_sharp_edge:
    {label: Redness with a raised edge, question: "Does the redness have a sharp, raised edge?",
     kind: examination, parent: skin_redness, background: 0.08,
     synonyms: [sharply demarcated erythema, well-demarcated erythema, sharp border of the redness,
       sharp demarcation of the redness, raised demarcation of the redness,
       clear border of the redness, clear demarcation of the redness,
       distinct border of the redness, distinct demarcation of the redness,
       well-defined border of the redness]}
  red_streaks:
    {label: Red streaks, question: "Do red streaks run up the limb?", kind: examination,
     parent: skin_redness, background: 0.03,
     synonyms: [lymphangitis, red streaking, tracking up the arm]}
  skin_warmth:
    {label: Hot skin over the area, question: "Is the area hot to the touch?", kind: examination,
     background: 0.02,
     synonyms: [warm to the touch, hot to touch, warmth, calor]}
  local_swelling:
    {label: Swelling of the sore area, question: "Is the sore area swollen?", kind: history,
     background: 0.06,
     synonyms: [localised swelling, localized swelling, soft tissue swelling, induration,
       indurated, swelling, oedema]}
  pus:
    {label: Pus from the skin, question: "Is pus coming from the skin or a wound?", kind: history,
     background: 0.008,
     synonyms: [purulent drainage, draining pus, oozing pus, wound discharge, draining sinus,
       leak pus, weeping pus, burst and drained, pus coming out]}
  large_blisters:
    {label: Large blisters, question: "Are there large blisters?", kind: history, background: 0.004,
     synonyms: [bullae, blisters, bullous, blistering]}
  large_blisters_tense:
    {label: Tense blisters, question: "Are the blisters tense and slow to burst?",
     kind: examination, parent: large_blisters, background: 0.35,
     synonyms: [tense bullae, tight blisters, firm blisters, taut blisters, blisters do not break,
       blisters do not rupture, blisters do not burst, tense vesicles]}
  large_blisters_flaccid:
    {label: Fragile blisters, question: "Are the blisters slack and easily burst?",
     kind: examination, parent: large_blisters, background: 0.2,
     synonyms: [flaccid bullae, flaccid blisters, blisters rupture easily, blisters break easily,
       blisters break quickly, blisters burst easily, blisters burst quickly, blisters pop easily,
       blisters pop quickly, thin-walled blisters, floppy blisters, soft blisters, painful erosions,
       denuded]}
  skin_peeling:
    {label: Skin peeling, question: "Is the skin peeling?", kind: history, background: 0.005,
     synonyms: [desquamation, peeling skin, peeling fingertips, skin exfoliates,
       peeling of the palms, peeling around the nails]}
  skin_sloughing:
    {label: Skin coming away in sheets,
     question: "Does the skin come away in sheets or when rubbed?", kind: examination,
     parent: skin_peeling, background: 0.05,
     synonyms: [Nikolsky sign, skin sloughing, epidermal detachment]}
  mucosal_erosions:
    {label: "Raw lips, eyes or genitals",
     question: "Are the lips, eyes or genitals raw as well as the skin?", kind: examination,
     background: 0.001,
     synonyms: [mucosal involvement, haemorrhagic crusting of the lips, mucositis,
       erosions of the lips, bleeding lips, raw lips, sores in the mouth and eyes]}
  black_skin:
    {label: Black or dying skin, question: "Is any skin black or dusky purple?", kind: examination,
     background: 0.001,
     synonyms: [necrosis, gangrene, necrotic skin, haemorrhagic bullae, hemorrhagic bullae,
       finger turned black, ulcer turned black]}
  eschar:
    {label: Black scab, question: "Is there a black scab at the site of a bite or sore?",
     kind: examination, background: 0.0007,
     synonyms: [eschar, tache noire]}
  skin_ulcer:
    {label: Skin ulcer, question: "Is there an open sore that is slow to heal?", kind: history,
     background: 0.008,
     synonyms: [non-healing wound, non-healing sore, open sore, ulcerated lesion,
       slow-healing wound, poor wound healing, wounds heal slowly, does not heal, delayed healing,
       slow healing, poor healing, nonhealing, broken down in the centre, crater]}
  skin_ulcer_ankle:
    {label: Ulcer above the ankle, question: "Is the ulcer on the lower leg?", kind: history,
     parent: skin_ulcer, background: 0.3,
     synonyms: [leg ulcer, medial malleolus ulcer, gaiter area, ulcer on the ankle,
       ulcer on the malleolus]}
  skin_ulcer_foot:
    {label: Ulcer on the foot, question: "Is the ulcer on the foot or a toe?", kind: history,
     parent: skin_ulcer, background: 0.3,
     synonyms: [foot ulcer, toe ulcer, plantar ulcer, punched-out ulcer]}
  skin_ulcer_pressure:
    {label: Ulcer at a pressure point, question: "Is the ulcer over the sacrum, hip or heel?",
     kind: history, parent: skin_ulcer, background: 0.15,
     synonyms: [pressure sore, bedsore, sacral ulcer, decubitus ulcer,
       pressure decubitus, sacral decubitus]}
  skin_growth:
    {label: Spot or growth on the skin,
     question: "Is there a spot, mole or growth that causes concern?", kind: history,
     background: 0.015, complaint: true,
     synonyms: [skin lesion, skin growth, mole, naevus, nevus, growth on the sole,
       growth on the hand, growth on the face, growth on the finger, growth on the nose,
       spot on the temple, spot on the ear, spot on the cheek, patch on the temple,
       patch on the ear, growth on the temple, growth on the ear, lesion on the temple,
       lesion on the ear, lesion on the cheek, papule on the temple, papule on the ear,
       papule on the cheek, pigmented nodule, pigmented tumour, skin nodule, skin tumour,
       beauty spot, lesion on the nose, lesion on the lip, lesion on the forehead,
       nodule on the nose, nodule on the ear, nodule on the cheek]}
  skin_growth_changing:
    {label: Changing mole or spot, question: "Has it changed in size, shape or colour?",
     kind: history, parent: skin_growth, background: 0.2,
     synonyms: [changing mole, enlarging mole, mole getting darker, evolving lesion, growing lesion,
       mole doubled, mole enlarged, mole became raised, spot doubled, spot has grown,
       lesion doubled, lesion changed, lesion darkened, lesion became raised, freckle doubled,
       freckle has grown, freckle changed, freckle enlarged, freckle darkened,
       freckle became raised]}
  skin_growth_irregular:
    {label: Uneven edge or colour, question: "Is its edge or colour uneven?", kind: examination,
     parent: skin_growth, background: 0.08,
     synonyms: [irregular borders, asymmetric lesion, variegated colour, variegated color,
       multiple colours, uneven outline, uneven border, asymmetric mole, different shades,
       jagged edges, ragged edge, ragged outline, notched edge, notched outline, blurred edge,
       blurred outline, scalloped edge, scalloped outline, irregularly shaped, shades of brown,
       uneven pigmentation, varied colour, varied pigmentation, mixed colour, mixed pigmentation,
       irregular mole]}
  skin_growth_dark:
    {label: Dark spot, question: "Is it brown or black?", kind: history, parent: skin_growth,
     background: 0.35,
     synonyms: [pigmented lesion, dark mole, black spot, brown spot, brown lesion, black lesion,
       brown plaque, black mole, black macule, black papule, brown mole, brown macule, brown papule,
       brown growth, blue-black nodule, blue-black growth, pigmented mole, pigmented macule,
       pigmented papule, pigmented growth]}
  skin_growth_bleeding:
    {label: Spot that bleeds or crusts, question: "Does it bleed or crust?", kind: history,
     parent: skin_growth, background: 0.12,
     synonyms: [bleeding mole, bleeding lesion, mole oozes, mole scabs, mole ulcerated,
       lesion scabs, bump bled, bump scabs, bump ulcerated, growth bled, growth oozes, growth scabs,
       growth ulcerated, bleeds when touched, bleeds when shaving, bleeds when towelling]}
  skin_growth_pearly:
    {label: Pearly bump, question: "Is it pearly, with a rolled edge?", kind: examination,
     parent: skin_growth, background: 0.05,
     synonyms: [pearly papule, pearly nodule, rolled edges, rolled borders, translucent nodule,
       shiny nodule, waxy bump, pearly, shiny papule, shiny lesion, translucent papule,
       translucent lesion, glistening bump, glistening papule, glistening lesion, waxy papule,
       waxy lesion, fine vessels on its surface, tiny vessels on its surface, rodent ulcer]}
  skin_growth_scaly:
    {label: "Rough, scaly spot", question: "Is it a rough, scaly spot?", kind: history,
     parent: skin_growth, background: 0.18,
     synonyms: [hyperkeratotic lesion, keratotic nodule, rough patch, cutaneous horn,
       sandpaper-like spots, scaly lesion, crusty lesion, rough spots, rough papules on the scalp,
       gritty spots, gritty nodule, gritty growth, gritty papules on the scalp, scaly spots,
       scaly nodule, scaly growth, scaly papules on the scalp, crusted nodule, crusted growth,
       crusted papules on the scalp, keratotic spots, keratotic growth,
       keratotic papules on the scalp, keratin plug, keratin horn]}
  skin_growth_warty:
    {label: Warty growth, question: "Is it warty?", kind: history, parent: skin_growth,
     background: 0.15,
     synonyms: [wart, verruca, verrucous, cauliflower-like, rough growth, rough bump, rough papule,
       hard growth with black dots, cauliflower, black dots in the lesion, black dots in the growth,
       dark dots in the lesion, dark dots in the growth, thick growth on the sole,
       thick growth on the finger, thick growth on the hand, hard growth on the sole,
       hard growth on the finger, hard growth on the hand, rough-surfaced]}
  skin_growth_stuck_on:
    {label: "Waxy, stuck-on growth", question: "Does it look waxy and stuck on?", kind: examination,
     parent: skin_growth, background: 0.1,
     synonyms: [stuck-on appearance, waxy plaque, stuck-on lesion, greasy brown plaque,
       greasy brown growth, greasy brown lesion, greasy tan plaque, greasy tan growth,
       greasy tan lesion, waxy brown growth, waxy brown lesion, waxy tan growth, waxy tan lesion,
       barnacle]}
  skin_growth_dimpled:
    {label: Bumps with a central dimple,
     question: "Are there small domed bumps with a central dimple?", kind: examination,
     parent: skin_growth, background: 0.03,
     synonyms: [umbilicated papules, central umbilication, central dimple, central depression,
       pit in the centre, dent in the centre, pearly bumps in clusters, pearly papules in clusters,
       central indentation, umbilicated lesions, umbilicated bumps, umbilicated centre]}
  skin_growth_vascular:
    {label: Bright red or purple growth, question: "Is it bright red or purple?", kind: history,
     parent: skin_growth, background: 0.06,
     synonyms: [strawberry mark, violaceous nodules, vascular lesion, purple plaques,
       bright red nodule, bright red growth, bright red birthmark, raspberry nodule,
       raspberry growth, raspberry birthmark, strawberry nodule, strawberry growth,
       strawberry birthmark, cherry-red nodule, cherry-red growth, cherry-red birthmark,
       friable red papule, friable red nodule]}
  acne_spots:
    {label: Acne, question: "Are there blackheads or acne spots?", kind: history, background: 0.03,
     synonyms: [comedones, blackheads, zits, pimples on the face, breakouts, black dots on the face,
       pimples on the forehead, pimples on the cheeks, black and white heads,
       pimples on the back and chest, pimples on the chin, pustules on the face,
       pustules on the back and chest, pustules on the chin, clogged pores, teenage spots]}
  facial_thread_veins:
    {label: Thread veins, question: "Are there thread veins on the face or lips?",
     kind: examination, background: 0.008,
     synonyms: [telangiectasia, broken capillaries, rhinophyma, visible vessels,
       visible blood vessels, dilated vessels on the face, bulbous nose, spider veins on the face,
       spider veins on the cheeks, spider veins on the nose, small blood vessels on the face,
       small blood vessels on the cheeks, small blood vessels on the nose, fine vessels on the face,
       fine vessels on the cheeks, fine vessels on the nose, thickened nose]}
  tender_shin_nodules:
    {label: Tender red lumps on the shins, question: "Are there tender red lumps on the shins?",
     kind: history, background: 0.001,
     synonyms: [erythema nodosum, tender nodules on the shins, red lumps on the shins,
       painful nodules on the legs, painful swellings over both shins,
       painful swellings on the shins, tender swellings over both shins,
       tender swellings on the shins, red swellings over both shins, red swellings on the shins,
       pretibial nodules, erythematous nodules on the shins, tender nodules on the lower legs]}
  boils_in_folds:
    {label: Repeated boils in armpits or groin,
     question: "Do boils keep coming in the armpits or groin?", kind: history, background: 0.002,
     synonyms: [recurrent boils, sinus tracts, recurrent axillary abscesses,
       painful lumps in the armpits, boils in the groin, abscesses in the armpit,
       draining lumps in the armpit, nodules under the armpits, nodules under the groin,
       nodules under the breasts, abscesses in the groin, abscesses in the breasts,
       boils in the armpits, boils in the breasts, cysts in the armpits, cysts in the groin,
       cysts under the breasts, ropey scars, rope-like scars, bridging scars,
       tunnels under the skin]}
  dry_skin:
    {label: Dry skin, question: "Is the skin dry?", kind: history, background: 0.035,
     synonyms: [xerosis, cracked skin, rough skin, coarse skin, skin like sandpaper,
       skin is parched, fissured skin, fissured hands, chapped skin, chapped hands]}
  hot_dry_skin:
    {label: "Hot, dry skin", question: "Is the skin hot and dry, without sweat?", kind: examination,
     background: 0.002,
     synonyms: [anhidrosis, stopped sweating, dry flushed skin]}
  skin_darkening:
    {label: Skin darkening, question: "Has the skin darkened?", kind: history, background: 0.004,
     synonyms: [hyperpigmentation, bronze skin, darkened skin, dark patches,
       pigmented palmar creases, tanned skin, dark gums, brown patches, pigmentation,
       facial pigmentation, tan in winter, tan without sun, tanned appearance, bronzed complexion,
       bronze colour, bronze tint, slate-grey complexion, muddy complexion, dark creases,
       dark knuckles, dark scars, dark elbows, brown marks on the cheeks, brown marks on the face,
       brown marks on the forehead, mask of pregnancy, brownish hue, bronze hue]}
  acanthosis:
    {label: Velvety dark skin folds,
     question: "Is the skin of the neck or armpits dark and velvety?", kind: examination,
     background: 0.008,
     synonyms: [acanthosis nigricans, velvety skin, dark skin on the neck,
       black discoloration of the neck, dark armpits, black discoloration of the armpits,
       dark skin folds, velvety patches, dark patches at the nape, dark patches at the axillae,
       thickened skin at the nape, thickened skin at the axillae, thickened patches at the nape,
       thickened patches at the axillae, dirty-looking skin at the nape,
       dirty-looking skin at the axillae, dirty-looking patches at the nape,
       dirty-looking patches at the axillae]}
  pale_patches:
    {label: Pale patches of skin, question: "Are there pale or white patches of skin?",
     kind: history, background: 0.005,
     synonyms: [hypopigmentation, white patches on the skin, hypopigmented macules, light patches,
       lighter patches, loss of skin colour, loss of pigment, patches that do not tan,
       white spots on the skin, white areas of skin, white macules, white skin,
       white areas around the back, white areas around the chest, pale areas around the back,
       pale areas around the chest, lighter areas on the back, lighter areas on the chest,
       colourless areas on the back, colourless areas on the chest, hypopigmented, fail to tan,
       do not tan, skin whitening, skin lightening, fawn patches, tan and white patches,
       lighter spots, pale patches]}
  pale_patches_numb:
    {label: Numb pale patches, question: "Are the patches numb?", kind: examination,
     parent: pale_patches, background: 0.02,
     synonyms: [anaesthetic patches, anesthetic patches, thickened nerves]}
  tight_skin:
    {label: "Tight, thickened skin",
     question: "Is the skin of the fingers or face tight and thick?", kind: examination,
     background: 0.001,
     synonyms: [sclerodactyly, skin thickening, skin tightening, calcinosis,
       hard skin on the fingers, shiny tight fingers, thick tight skin, skin tightness,
       skin feels thick on the fingers, skin feels thick on the hands, skin feels thick on the face,
       skin feels taut on the fingers, skin feels taut on the hands, skin feels taut on the face,
       skin feels bound down on the fingers, skin feels bound down on the hands,
       skin feels bound down on the face, cannot pinch the skin, narrowed mouth, puckered mouth,
       microstomia, shiny taut, hardening of the skin, fingertip ulcers, fingertip pits]}
  knuckle_papules:
    {label: Scaly bumps over the knuckles,
     question: "Are there purple, scaly bumps over the knuckles?", kind: examination,
     background: 0.0003,
     synonyms: [Gottron papules, Gottron's papules, shawl sign, bumps over the knuckles,
       rash over the knuckles, red patches on the knuckles, red plaques on the knuckles,
       red papules on the knuckles, purple plaques on the knuckles,
       purple papules on the knuckles, scaly patches on the knuckles,
       scaly plaques on the knuckles, scaly papules on the knuckles]}
  purple_striae:
    {label: Purple stretch marks, question: "Are there wide, purple stretch marks?",
     kind: examination, background: 0.002,
     synonyms: [purple striae, violaceous striae, abdominal striae, stretch marks, red striae,
       violet marks on the belly, violet marks on the thighs, violet marks on the flanks,
       violet streaks on the belly, violet streaks on the thighs, violet streaks on the flanks,
       violet lines on the abdomen, violet stripes on the abdomen, purple marks on the belly,
       purple marks on the thighs, purple marks on the flanks, purple streaks on the belly,
       purple streaks on the thighs, purple streaks on the flanks, purple lines on the abdomen,
       purple stripes on the abdomen]}
  xanthomas:
    {label: Yellow fatty deposits, question: "Are there yellow deposits on the eyelids or tendons?",
     kind: examination, background: 0.004,
     synonyms: [xanthelasma, xanthoma, tendon xanthomata, yellow plaques around the eyelids,
       yellow plaques near the eyelids]}
  hair_loss:
    {label: Hair loss, question: "Is hair being lost?", kind: history, background: 0.012,
     synonyms: [alopecia, thinning hair, hair falling out, balding, coarse dry hair, hair fall,
       hair is falling, hair is coming out, hair is thinner, hair is sparse, hair breaks easily,
       hair is coarse, thin eyebrows, outer third of the eyebrows]}
  hair_loss_patchy:
    {label: Patchy hair loss, question: "Is the hair lost in patches?", kind: history,
     parent: hair_loss, background: 0.2,
     synonyms: [bald patches, bald spot, exclamation mark hairs, round bald area,
       circular hair loss, bald areas, coin-sized hair loss, areas of hair loss, area without hair,
       smooth bald area, smooth hairless area, round hairless area, oval bald area,
       oval hairless area, hairless spot, patch of missing hair, broken hairs, moth-eaten,
       gap in the beard, devoid of hair]}
  excess_hair:
    {label: Excess facial or body hair, question: "Is there unusual growth of facial or body hair?",
     kind: history, background: 0.012, sex: female,
     synonyms: [hirsutism, hirsute, facial hair growth, hair on the chin,
       coarse hair on the chest, unwanted hair, hair on the upper lip, excessive hair growth,
       coarse hairs on her face, coarse hairs on her abdomen, coarse hairs on her jaw,
       coarse hairs on her nipples, dark hairs on her face, dark hairs on her abdomen,
       dark hairs on her jaw, dark hairs on her nipples, thick hair on her face,
       thick hair on her abdomen, thick hair on her jaw, thick hair on her nipples,
       terminal hair on her face, terminal hair on her abdomen, terminal hair on her jaw,
       terminal hair on her nipples, shaves her face, shaves her chin, shaves her upper lip,
       waxes her face, waxes her chin, waxes her upper lip, plucks her face, plucks her chin,
       plucks her upper lip, male-pattern hair, beard in a woman, moustache in a woman,
       abnormal hair growth]}
  nail_changes:
    {label: Nail changes, question: "Have the nails changed?", kind: history, background: 0.015,
     synonyms: [abnormal nails, nail dystrophy, brittle nails, nail breaks easily, deformed nail,
       nails split, nails are ridged, nails are fragile, nails are lifting, nails are weak,
       nails crack, nail problems]}
  nail_changes_thick:
    {label: "Thick, discoloured nails", question: "Are the nails thick and discoloured?",
     kind: history, parent: nail_changes, background: 0.45,
     synonyms: [thickened nails, yellow nails, crumbling nails, subungual debris,
       nail discoloration, discoloured nail, white nail, brown nail, chalky nails, opaque nails,
       distorted nails, debris under the nail, debris beneath the nail]}
  nail_changes_pitting:
    {label: Pitted nails, question: "Are the nails pitted or lifting?", kind: examination,
     parent: nail_changes, background: 0.1,
     synonyms: [nail pitting, onycholysis, dents in the nails, dimples in the nails,
       pinpoint depressions in the nails, nails separating]}
  nail_changes_spoon:
    {label: Spoon-shaped nails, question: "Are the nails spoon-shaped?", kind: examination,
     parent: nail_changes, background: 0.03,
     synonyms: [koilonychia, spoon nails]}
  nail_fold_swelling:
    {label: "Sore, swollen nail fold", question: "Is the skin beside a nail red and swollen?",
     kind: history, background: 0.004,
     synonyms: [paronychia, ingrown toenail, ingrowing toenail, swelling around the nail,
       infected nail, nail pain, swollen nail, red nail fold, pus around the nail, red cuticle,
       red skin beside the nail, red side of the nail, tender cuticle, tender skin beside the nail,
       swollen cuticle, bites his nails, hangnail, manicure]}
  rash_around_mouth:
    {label: Rash around the mouth, question: "Is the rash around the mouth or nose?", kind: history,
     parent: rash, background: 0.03,
     synonyms: [sores around the mouth, spots around the mouth, perioral rash]}
  rash_between_toes:
    {label: Rash between the toes, question: "Is the skin between the toes sore, soggy or cracked?",
     kind: history, parent: rash, background: 0.02,
     synonyms: [interdigital maceration, toe web maceration, between the toes, athlete's foot,
       toe webs]}
  rash_coin_shaped:
    {label: Coin-shaped or oval patches, question: "Are the patches coin-shaped or oval?",
     kind: examination, parent: rash, background: 0.03,
     synonyms: [coin shaped, oval patches, oval lesions, discoid, nummular, oval plaques,
       oval spots, oval macules, round plaques, round spots, round macules, coin-like plaques,
       coin-like spots, coin-like macules]}
  thickened_skin:
    {label: Skin thickened by scratching,
     question: "Has the skin become thick and leathery where it is scratched?", kind: examination,
     background: 0.004,
     synonyms: [lichenified, leathery skin, lichenification, thickened patches from scratching,
       thickened plaques from scratching, thick patches from scratching,
       thick plaques from scratching, exaggerated skin markings]}
  raised_scar:
    {label: Raised scar, question: "Has a scar grown thick and raised?", kind: history, background: 0.001,
     synonyms: [thick scar, overgrown scar, scar growing beyond the wound]}
  ingrowing_nail_edge:
    {label: Nail edge digging in, question: "Is the edge of a toenail digging into the skin?",
     kind: history, background: 0.001,
     synonyms: [nail digging into the skin, nail growing into the skin, embedded nail edge,
       ingrown nail]}
  rash_in_stretch_marks:
    {label: Rash in stretch marks, question: "Did the rash begin in stretch marks on the abdomen?", kind: history,
     parent: rash, background: 0.003, synonyms: [within the striae, in the stretch marks, along the stretch marks]}
  rash_groin:
    {label: Rash in the groin, question: "Is the rash in the groin or on the inner thighs?",
     kind: history, parent: rash, background: 0.04,
     synonyms: [inguinal rash, rash on the inner thighs, groin rash, itchy groin, red groin,
       jock itch, rash on the crotch, genital rash]}
  pale_patches_milk_white:
    {label: Milk-white patches, question: "Have the patches lost all of their colour?",
     kind: examination, parent: pale_patches, background: 0.2,
     synonyms: [depigmented, chalk white, milky white patches, depigmentation, depigmented patches,
       completely white areas, pure white areas, bright white patches, bright white macules,
       ivory white areas, porcelain white areas, poliosis, leukoderma]}
  cafe_au_lait:
    {label: Café-au-lait patches,
     question: "Are there six or more flat, light brown patches on the skin?", kind: examination,
     background: 0.001,
     synonyms: [cafe au lait spots, cafe au lait macules, axillary freckling, Lisch nodules,
       coffee-coloured spots, coffee-coloured patches, coffee-coloured birthmarks,
       light brown spots, light brown patches, light brown birthmarks, milky coffee spots,
       milky coffee patches, milky coffee birthmarks, freckles in the groin, neurofibromas]}
  itching_after_bathing:
    {label: Itch after a bath, question: "Does the itch come on after a bath or shower?",
     kind: history, parent: itching, background: 0.03,
     synonyms: [itching after a shower, aquagenic pruritus, itch after warm water]}
  skin_growth_stalked:
    {label: Soft growth on a stalk, question: "Does the growth hang from a stalk?",
     kind: examination, parent: skin_growth, background: 0.06,
     synonyms: [skin tag, pedunculated growth, hanging piece of skin]}
  hard_skin_on_foot:
    {label: Hard skin at a pressure point,
     question: "Is there a patch of hard skin where the foot or hand takes pressure?",
     kind: history, background: 0.006,
     synonyms: [callus, callosity, corn on the toe, thick skin on the sole]}
  skin_discolouration:
    {label: Change in skin colour, question: "Has the colour of the skin changed anywhere?",
     kind: history, background: 0.008,
     synonyms: [skin discolouration, uneven skin tone, pigment changes, discoloured patches]}
  oily_skin:
    {label: Oily skin, question: "Is the skin oily?", kind: history, background: 0.02,
     synonyms: [seborrhoea, oily face]}
  rash_arms:
    {label: Rash on the arms, question: "Is the rash on the arms?", kind: history, parent: rash,
     background: 0.25}
  pitted_scars:
    {label: Pitted scars, question: "Have spots left pitted scars?", kind: history,
     background: 0.003,
     synonyms: [acne scars, ice-pick scars, facial scarring]}
  rash_well_demarcated:
    {label: Patches with a sharp outline, question: "Do the patches have a sharp outline?",
     kind: examination, parent: rash, background: 0.12,
     synonyms: [well-demarcated plaques, well demarcated patches, sharply demarcated plaques,
       sharply demarcated patches, well defined plaques, well defined patches,
       sharply defined plaques, sharply defined patches, well circumscribed plaques,
       well circumscribed patches, sharply outlined patches, sharply outlined plaques,
       sharply circumscribed plaques]}
  skin_growth_domed:
    {label: Dome-shaped or skin-coloured bump,
     question: "Is the growth a dome-shaped or skin-coloured bump?", kind: examination,
     parent: skin_growth, background: 0.2,
     synonyms: [dome-shaped papules, dome-shaped nodule, dome-shaped growth, dome-shaped lesion,
       skin-coloured papules, flesh-coloured papules, flesh-coloured nodule, skin-coloured nodule,
       skin-coloured bumps, flesh-coloured bumps, flesh-coloured domes]}
  rash_neck:
    {label: Rash on the neck, question: "Is the rash on the neck?", kind: history, parent: rash,
     background: 0.1,
     synonyms: [rash on the nape, plaques on the neck, papules on the neck]}
  rash_along_scratches:
    {label: New spots along scratches,
     question: "Do new spots appear where the skin was scratched or hurt?", kind: history,
     parent: rash, background: 0.01,
     synonyms: [Koebner phenomenon, koebnerisation, koebnerization, lesions at sites of trauma,
       pathergy]}
  skin_mark_from_birth:
    {label: Skin mark since birth, question: "Has the mark been there since birth?", kind: history,
     background: 0.002,
     synonyms: [birthmark, mark present since birth, patch present since birth,
       lesion present since birth, mole present since birth, patch present at birth,
       lesion present at birth]}
  blue_grey_patch:
    {label: Blue-grey patch of skin, question: "Is there a flat blue or slate-grey patch?",
     kind: examination, background: 0.001,
     synonyms: [blue-grey macule, blue-gray patch, blue-gray macule, slate-grey patch,
       Mongolian spot]}
  fungus_on_scraping:
    {label: Fungus in a skin scraping,
     question: "Does a scraping of skin, hair or nail show fungus?", kind: test, background: 0.004,
     cost: 4,
     synonyms: [hyphae, septate hyphae, KOH preparation positive, spaghetti and meatballs,
       dermatophyte]}
  hair_loss_patterned:
    {label: Receding hairline or thinning crown,
     question: "Is the hair receding at the front or thinning on the crown?", kind: history,
     parent: hair_loss, background: 0.2,
     synonyms: [receding hairline, widening parting, wider parting, bitemporal recession,
       hair thinning at the crown, hair thinning at the vertex, hair loss at the temples,
       frontal balding]}
  hair_shedding:
    {label: Hair shedding all over,
     question: "Is hair coming out in large amounts from all over the scalp?", kind: history,
     parent: hair_loss, background: 0.25,
     synonyms: [hair shedding, hair on the pillow, hair in the drain, hair in clumps,
       hair comes out in handfuls, diffuse hair loss, diffuse hair thinning,
       positive hair pull test]}
  hair_loss_scarring:
    {label: Scarred bald skin, question: "Is the bald skin scarred, with no hair openings?",
     kind: examination, parent: hair_loss, background: 0.04,
     synonyms: [scarring alopecia, cicatricial alopecia, scarring hair loss,
       loss of follicular openings]}
  tight_hairstyle:
    {label: Tight hairstyle, question: "Is the hair often worn tightly pulled or braided?",
     kind: history, background: 0.01,
     synonyms: [tight braids, cornrows, tight ponytail, hair extensions, tight bun]}
  shaves_the_area:
    {label: Shaving or waxing of the area,
     question: "Was the affected skin recently shaved or waxed?", kind: history, background: 0.01,
     synonyms: [after shaving, after waxing, ingrown hairs, razor burn]}
  steroid_cream:
    {label: Steroid cream, question: "Has a steroid cream been used on the skin?", kind: history,
     background: 0.015,
     synonyms: [topical steroid, topical corticosteroid, hydrocortisone cream, steroid ointment,
       triamcinolone cream, clobetasol, betamethasone cream]}
  skin_ulcer_undermined:
    {label: "Ulcer with a purple, overhanging edge",
     question: "Does the ulcer have a purple, overhanging edge?", kind: examination,
     parent: skin_ulcer, background: 0.03,
     synonyms: [undermined border, undermined edge, violaceous border, overhanging border]}
  skin_atrophy_patch:
    {label: "Thin, sunken patch of skin", question: "Is the skin of the patch thin or sunken?",
     kind: examination, background: 0.002,
     synonyms: [atrophic plaque, atrophic centre, central atrophy, atrophic patch,
       atrophic scarring]}
  nail_dark_streak:
    {label: Dark streak in a nail, question: "Is there a dark streak along a nail?",
     kind: examination, parent: nail_changes, background: 0.03,
     synonyms: [melanonychia, pigmented band in the nail, brown streak in the nail,
       black streak in the nail]}
  fingertip_pulp_swelling:
    {label: "Tense, swollen fingertip pad",
     question: "Is the pad of the fingertip tense and swollen?", kind: examination,
     background: 0.0007,
     synonyms: [swollen finger pulp, tense finger pulp, swollen finger pad, swollen fingertip]}
  pitted_soles:
    {label: Pitted or smelly soles, question: "Are the soles pitted or very smelly?", kind: history,
     background: 0.002,
     synonyms: [pits on the soles, foot odour, smelly feet, malodorous feet]}
