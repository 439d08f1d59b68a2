"""A finding's label turned into its denial: “no cough”, “ear does not hurt when moved”."""

import re

# Those that the rules below would get wrong.
_WHOLE_DENIALS = {
    "high_blood_pressure_reading": "blood pressure not raised",
    "very_high_blood_pressure": "blood pressure not very high",
    "hypotension": "blood pressure not low",
    "tachycardia": "pulse not fast",
    "tachycardia_extreme": "pulse not very fast",
    "bradycardia": "pulse not slow",
    "tachypnoea": "breathing not fast",
    "slow_breathing": "breathing not slow",
    "low_oxygen": "oxygen saturation not low",
    "reduced_consciousness": "alert",
    "looks_very_ill": "does not look very ill",
    "smoker": "non-smoker",
    "malaise": "no malaise",
    "postmenopausal": "not past the menopause",
    "not_feeding": "able to feed",
    "intermittent": "not intermittent",
    "not_using_arm": "uses both arms",
    "symptoms_resolved": "symptoms not fully gone",
    "brief_episodes": "no brief attacks",
    "inhaler_not_helping": "no failure of the reliever inhaler",
    "incomplete_emptying": "bladder empties",
    "chest_pain_only_on_coughing": "chest pain not confined to coughing",
    "photophobia": "no photophobia",
    "phonophobia": "no phonophobia",
    "vomiting_persistent": "not vomiting everything",
    "recent_birth": "no birth in the last six weeks",
    "onset_within_hours": "onset not within the last four and a half hours",
    "glucose_lowering_medicine": "no insulin or sulfonylurea",
    "jaw_claudication": "no jaw claudication",
    "pregnant_early": "not under 20 weeks pregnant",
    "pregnant_late": "not 20 weeks pregnant or more",
    "pregnant_at_term": "not 37 weeks pregnant or more",
    "swallowed_battery": "no battery or magnets swallowed",
    "tires_with_feeds": "no sweating or tiring with feeds",
    "no_periods": "has had a period within three months",
    "no_breast_milk": "no lack of milk after a birth",
    "never_given_birth": "has given birth",
    "several_births": "has not had several births",
    "enlarging_hands_feet": "no growth of hands, feet or jaw",
    "resistant_hypertension": "blood pressure not hard to control",
    "unwell_baby": "baby not unwell",
    "lethargic_child": "not listless",
    "floppy": "not floppy",
    "jittery_baby": "not jittery",
    "poor_social_contact": "no lack of eye contact or social play",
    "sedentary": "not inactive",
    "little_sunlight": "no lack of daylight",
    "dry_ejaculation": "no lack of semen at orgasm",
    "less_need_for_sleep": "no reduced need for sleep",
    "high_caffeine": "no excess of caffeine",
    "copious_sputum": "no copious daily phlegm",
    "excess_fluid_before_birth": "no excess fluid around the baby before birth",
    "mother_ill_in_pregnancy": "no infection in the mother during pregnancy",
    "mother_diabetic": "no diabetes in the mother during pregnancy",
    "heart_device_alarm": "no firing or failure of an implanted heart device",
    "nasal_congestion_one_sided": "no one-sided nasal blockage",
    "red_eye_one": "no one-sided red eye",
    "red_eye_both": "not red in both eyes",
    "leg_swelling_both": "no swelling of both legs",
    "leg_swelling_one": "no one-sided leg swelling",
    "shoulder_pain_both": "no ache in both shoulders",
    "joint_pain_symmetrical": "joint pain not symmetrical",
    "herald_patch": "no single patch before the rest",
    "one_side_overgrown": "neither side of the body is larger",
    "many_unexplained_symptoms": "no multiple unexplained symptoms",
    "scan_kidney_cysts": "no multiple kidney cysts on a scan",
    "ex_smoker": "not a former smoker",
    "pupil_fixed": "pupils react",
    "silent_in_some_places": "no selective mutism",
    "head_injury_lucid_interval": "no lucid interval followed by drowsiness",
    "leg_short_rotated": "leg not short and turned out",
    "calf_squeeze_abnormal": "foot moves on squeezing the calf",
    "limited_movement_passive": "passive movement not limited",
    "seizure_eyes_closed": "no thrashing with eyes shut in the attack",
    "sensory_level": "no numbness below a level on the trunk",
    "malpresentation": "baby lying head down",
    "placenta_not_delivered": "afterbirth delivered whole",
    "waters_broken": "waters not broken",
    "cervix_open": "cervix closed",
    "birth_imminent": "birth not imminent",
    "absent_cremasteric_reflex": "cremasteric reflex present",
    "vaginal_spotting": "bleeding not limited to spotting",
    "morning_erections_kept": "no longer wakes with erections",
    "fire_setting": "does not deliberately set fires",
    "stopped_alcohol": "has not recently stopped drinking",
    "stopped_drugs": "has not recently stopped opioids or sedatives",
    "ate_broad_beans": "has not recently eaten broad beans",
    "handles_game": "did not handle or eat wild game",
    "out_of_vital_medicine": "no vital medicine missed",
    "present_from_birth": "not there from birth",
    "relative_bradycardia": "pulse not slow for the fever",
    "womb_large_for_dates": "womb not large for dates",
    "womb_small_for_dates": "womb not small for dates",
    "small_at_birth": "not small for dates at birth",
    "hallucinations_auditory": "not hearing voices",
    "reduced_urine": "no drop in urine output",
    "polyuria": "no excess of urine",
    "spraying_stream": "urine stream does not spray or split",
    "no_steps_at_injury": "could take four steps straight after the injury",
    "limb_examination_unreliable": "limb examination reliable",
    "knee_flexion_under_90": "knee flexes to a right angle",
    "neck_rotation_under_45": "can rotate the neck 45°",
    "sitting_since_injury": "not seated in the department",
    "walked_since_injury": "has not walked since the injury",
    "neck_pain_delayed": "no delayed neck pain after the impact",
    "mental_status_pecarn": "no change of mental status by PECARN",
    "parent_reports_change": "no change of behaviour in the carer's judgement",
    "dressing_change": "not here for a dressing change",
    "wound_check": "not here for a wound check",
    "cast_check": "not here for a cast or splint check",
    "check_up": "not here for a routine check",
    "blood_pressure_check": "not here for a blood pressure check",
    "injection_request": "not here for a regular injection",
    "test_results": "not here to discuss results",
    "sexual_health_check": "not here for a sexual health check",
    "antenatal_check": "not here for a routine antenatal check",
    "foreign_body_in_skin": "nothing lodged in the skin",
    "constant": "symptoms not constant",
    "writhing": "not writhing with pain",
    "pica": "no craving for ice or earth",
    "drawing_up_legs": "no drawing up of the legs",
    "night_terrors": "no night terrors",
    "finger_droop": "can bend and straighten the fingers",
    "obstipation": "passing stool or wind",
    "joint_giving_way": "no giving way of a joint",
}
_ADJECTIVES = """
    always better born breastfed breastfeeding breathless brought convulsing coughing deprived dizzy
    drowsy dull eased exhausted falling feeling formula getting having homeless hungry knocked
    losing mute neglected passing pregnant preoccupied pricked restricting seeing sensitised sent
    sexually tiring too unresponsive unusually waking worse
"""
_VERBS = """
    acts attends avoids chews comes drinks eats ejaculates handles hurts injects leaks looks needs
    prefers pulls seeks sniffs squats stands uses walks wants
"""
_FIRST_WORDS = {
    **{word: f"not {word}" for word in _ADJECTIVES.split()},
    **{word: f"does not {word.removesuffix('s')}" for word in _VERBS.split()},
    "goes": "does not go",
    "arrived": "did not arrive",
    "ate": "did not eat",
    "began": "did not begin",
    "breathed": "did not breathe",
    "drank": "did not drink",
    "swallowed a": "did not swallow a",
    "took": "did not take",
    "feeling of": "no feeling of",
    "cannot": "can",
    "a": "no",
    "no": "some",
}
_SINGULAR_VERBS = """
    booms, burns very, comes back, falls on, feels, hangs, hurts, improves, rises, sags, sticks,
    tightens
"""
_PLURAL_VERBS = "look wrong, point inwards, turn white, weaken, wipe off"
_STATES = """
    blocked by, blocked or, held to, missing, out of place, removed, set off by irritants,
    slow to, stuck back, stuck open, stuck together, turned down, turned inwards, turned outwards
"""
# What follows the subject of a label that is a whole clause.
_PREDICATES = {
    **{verb: f"{verb} not" for verb in ("is", "are", "was", "has", "have")},
    **{
        words: "does not " + re.sub(r"s\b", "", words, count=1)
        for words in map(str.strip, _SINGULAR_VERBS.split(","))
    },
    **{words: f"do not {words}" for words in _PLURAL_VERBS.split(", ")},
    **{words: f"not {words}" for words in map(str.strip, _STATES.split(","))},
    "steadily worsens": "does not steadily worsen",
    "struck": "did not strike",
}
_FIRST_WORD = re.compile(rf"(?:{'|'.join(sorted(_FIRST_WORDS, key=len, reverse=True))})(?= |$)")
_PREDICATE = re.compile(rf"(?<= )(?:{'|'.join(_PREDICATES)})\b")
_SUBORDINATE = re.compile(r" (?:that|to) ")


def denial(code: str, label: str) -> str:
    """`label` is as it stands in the middle of a sentence."""
    if code in _WHOLE_DENIALS:
        return _WHOLE_DENIALS[code]
    if first := _FIRST_WORD.match(label):
        return _FIRST_WORDS[first[0]] + label[first.end() :]
    verb = _PREDICATE.search(label)
    if verb and not _SUBORDINATE.search(label, 0, verb.start()):
        return label[: verb.start()] + _PREDICATES[verb[0]] + label[verb.end() :]
    return f"no {label}"
