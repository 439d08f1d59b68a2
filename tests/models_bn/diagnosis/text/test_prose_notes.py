"""Dictated prose and examination forms. "-" is a denial, and "!" must not be read at all."""

import pytest

from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.senses import shipped_senses
from models_bn.findings import NO, Case
from models_bn.findings.nearest import NearestFindings
from models_bn.pack import Pack

SENSES = [
    ("Muscle contractions in both calves", "!labour"),
    ("Contractions every five minutes", "labour"),
    ("The MRI showed two small nodules", "!lump"),
    ("Radiographs confirmed a spiral fracture", "suspected_fracture xray_fracture"),
    ("Moderate tricuspid regurgitation", "valve_disease !regurgitation"),
    ("Denies orthopnea or edema", "-leg_swelling"),
    ("No erythema or edema around the wound", "!leg_swelling"),
    ("No weakness or numbness", "-limb_weakness !general_weakness"),
    ("Generalized weakness and numbness", "general_weakness"),
    ("Asthma, depression and osteoarthritis", "previous_depression !low_mood"),
    ("History of asthma, now with worse depression", "low_mood"),
    ("Knee pain unresponsive to conservative treatment", "knee_pain !unresponsive"),
    ("Unresponsive to voice", "unresponsive"),
    ("On a low sodium diet", "!low_sodium"),
    ("Had gastric bypass surgery", "stomach_surgery !coronary_disease"),
    ("Uses albuterol", "!asthma"),
    ("Hot swollen painful big toe", "hot_joint big_toe_pain"),
]
OTHER_SENSES = [
    ("The foot is cold and pulseless", "cold_pulseless_limb !cardiac_arrest"),
    ("Gunshot to the leg, pulseless", "cardiac_arrest"),
    ("Collapsed, hands cold and pulseless", "cardiac_arrest"),
    ("Wheeze unresponsive to salbutamol", "wheeze !unresponsive"),
    ("Fever unresponsive to voice", "unresponsive"),
    ("Fever, unresponsive to his sister", "unresponsive"),
    ("A dog attacked him", "animal_bite !assault"),
    ("Attacked by a man with a dog", "assault !animal_bite"),
    ("At risk for necrosis, has chest pain", "chest_pain !black_skin"),
    ("At risk of self harm", "self_harm"),
    ("At risk for self harm", "self_harm"),
    ("Low risk of suicide", "!suicidal_thoughts"),
    ("The risks, including fever and numbness, were discussed. Cough", "cough !fever !numbness"),
    ("Risk factors include diabetes", "diabetes"),
    ("Pain worse climbing stairs", "!chest_pain_exertional"),
    ("Chest pain. It is worse climbing stairs", "chest_pain_exertional"),
    ("Blood in the stool, bright red", "rectal_bleeding !skin_redness"),
    ("Diarrhoea with urgency", "tenesmus !urinary_urgency"),
    ("Diarrhoea, urgency and dysuria", "urinary_urgency"),
    ("Skin scrapings were taken", "!graze"),
    ("The plaques cannot be scraped off", "!graze"),
    ("Fell and scraped her knee", "graze"),
    ("A 2 month old baby. Prenatal history unremarkable", "!pregnant"),
    ("6 week old pregnancy, bleeding", "pregnant"),
    ("Headache. Her prenatal ultrasound was normal", "pregnant"),
    ("A child with nightmares", "!flashbacks"),
    ("Nightmares since the crash", "flashbacks"),
    ("?appy", "!appendix_removed"),
    ("S/p appy", "appendix_removed"),
]
DANGERS = [
    ("Poor oral intake", "unable_to_drink"),
    ("Decreased PO intake", "unable_to_drink"),
    ("Positive glass test", "rash_non_blanching"),
    ("Glass test negative", "!rash_non_blanching"),
    ("Fainted in a crowded train", "fainting_triggered"),
    ("Collapsed without any warning", "fainting_without_warning"),
    ("Cold white painful leg", "cold_pulseless_limb"),
    ("Electric shock from a socket", "electric_injury"),
]
TRIGGERS = [
    ("Constant headache worse with coughing", "worse_with_straining !cough !cough_chronic"),
    ("Headache, worse on bending, coughing, or straining", "worse_with_straining !cough"),
    ("Headache worse on bending, coughing and vomiting", "cough vomiting"),
    ("Back pain when coughing", "worse_with_straining !cough"),
    ("Persistent cough, worse at night", "cough_chronic"),
]
OLD_INJURIES = [
    ("PMH: asthma. Injuries: dislocated wrist. Has a cough", "cough !wrist_injury !deformity"),
    ("Previous injuries: dislocated wrist. Ankle sprain", "twisted_ankle !wrist_injury"),
    ("Injuries: dislocated wrist", "wrist_injury"),
    ("PMH: nil. Injuries: fractured femur", "major_fracture"),
    ("PMH: asthma. Injuries: stab wound to chest", "penetrating_injury"),
    ("In March 2007 she fell and broke her wrist", "!fall !suspected_fracture"),
    ("She fell and broke her wrist in 2007", "!fall !suspected_fracture"),
    ("She had a stroke in 2007 and broke her wrist", "suspected_fracture"),
    ("In March 2007 she fell and hit her head", "head_injury"),
]
SHARED_WORDS = [
    ("Neck and shoulder stiffness and pain", "neck_stiffness neck_pain shoulder_pain"),
    ("Numbness in the first and second fingers of her hand", "numbness_thumb_side"),
    ("Numbness in both legs", "numbness_leg"),
    ("Numbness of the whole left leg", "numbness_leg !numbness_both_feet"),
    ("No bowel or bladder difficulties", "-urinary_retention -faecal_incontinence"),
    ("No bowel or bladder difficulties until today", "!urinary_retention"),
    ("Without any kyphoscoliosis", "-spinal_curve"),
    ("Cough. Sulfa (rash)", "drug_allergy !rash"),
    ("Took amoxicillin. Amoxicillin (hives)", "hives"),
    ("Has a Codman shunt", "brain_shunt"),
]
LOOSE_NAMES = [
    ("Bleeding and passing clots", "!previous_blood_clot"),
    ("He is back at his normal job", "!stress"),
    ("Normal hearing", "-hearing_loss"),
    ("Sugars have been less than 140", "!low_glucose"),
    ("Less urinary incontinence", "!reduced_urine"),
    ("Acute onset of abdominal pain", "abdominal_pain !abdominal_pain_severe"),
    ("She visits her dentist periodically", "!intermittent"),
    ("Periodically dizzy", "intermittent"),
    ("Difficulty with daily activities", "!limb_weakness_proximal"),
    ("Temperature: normal", "-fever !temperature_sense_loss"),
    ("Crackles at the right lung base", "crackles_one_sided !crackles_both_bases"),
    ("Urine dip negative", "-urine_nitrites !reduced_urine"),
    ("He sells Christmas trees", "!herald_patch !rash"),
    ("Rash on the back, like a Christmas tree", "herald_patch"),
    ("He is a plumber", "!repetitive_use"),
    ("Elbow pain. He is a plumber", "repetitive_use"),
    ("Cough. Last spring his old doctor in Leeds sent off a blood test", "!test_results"),
]
TIME_AND_PLANS = [
    ("She has had a stroke", "previous_stroke"),
    ("Gout, TIA, hypertension", "previous_stroke"),
    ("She has just had a stroke", "!previous_stroke"),
    ("Admitted in 2003 with a myocardial infarction", "coronary_disease"),
    ("Four years ago, she had chest pain", "!chest_pain"),
    ("Four years ago, she developed chest pain", "chest_pain"),
    ("Three years ago, he had a seizure and today another", "seizure"),
    ("Uncomplicated pregnancy, labour started", "labour"),
    ("Weight is up since last year", "weight_gain"),
    ("He is a candidate for chemotherapy", "!chemotherapy"),
    ("Scheduled for surgery, chest pain", "chest_pain"),
    ("Born at a 30-week gestation", "born_preterm !pregnant"),
    ("Leg pain worsening at night", "worse_at_night !worsening"),
]
SUBJECT = [
    ("Came with her father for her hypothyroidism", "thyroid_disease !family_history_thyroid"),
    ("Her parents are alive. Both have diabetes", "!diabetes"),
    ("One of her children has asthma", "!asthma"),
    ("A sister died at age 60 with heart failure", "family_history_heart_disease !heart_failure"),
]
DENIALS = [
    ("No fever, chills, nausea, no rash", "-chills -nausea"),
    ("No fever, cough, no rash", "cough"),
    ("no fever, vomiting, chest pain, no rash", "vomiting chest_pain"),
    ("No dysuria, gross hematuria, fever", "-blood_in_urine"),
    ("Denies any fainting, any neck pain at this time", "-fainting -neck_pain"),
    ("No fever with a slight cough", "-fever cough"),
    ("Denies current or past history of drug abuse", "-drug_use"),
    ("Denies alcohol, and enjoys swimming", "swimming"),
    ("No change in vision", "-visual_disturbance"),
]
NORMAL = [
    ("Clear lung fields", "-crackles -wheeze"),
    ("ECG normal", "-ecg_ischaemia -ecg_atrial_fibrillation"),
    ("ECG normal apart from ST elevation", "ecg_st_elevation"),
    ("Last year the ECG was normal", "!ecg_ischaemia"),
    ("CT head normal", "-scan_brain_bleed !scan_brain_infarct"),
    ("Sensation: intact. Gait: normal", "-numbness -unsteadiness"),
    ("Strength 5/5 on the left", "!limb_weakness"),
    ("No hepatosplenomegaly", "-enlarged_liver -enlarged_spleen"),
]
NAMES = [
    ("On natalizumab", "immunosuppressants"),
    ("Allergic to Lortab", "drug_allergy !opioids"),
    ("RUE weakness", "limb_weakness_one_side"),
    ("Fell three times", "recurrent_falls"),
    ("4-6 beers/day", "heavy_alcohol"),
    ("1 beer/day", "!heavy_alcohol"),
    ("Chest pain, the worst of my life", "severe_pain"),
]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        *SENSES,
        *LOOSE_NAMES,
        *TIME_AND_PLANS,
        *SUBJECT,
        *DENIALS,
        *NORMAL,
        *NAMES,
        *OTHER_SENSES,
        *DANGERS,
        *TRIGGERS,
        *OLD_INJURIES,
        *SHARED_WORDS,
    ],
)
def test_a_note_gives_what_it_says(reader, text, labels):
    findings = reader.read(text).findings
    given = {"-" * (answer == NO) + code for code, answer in findings.items()}
    assert {label for label in labels.split() if label[0] != "!"} <= given
    assert {label[1:] for label in labels.split() if label[0] == "!"}.isdisjoint(findings)


@pytest.mark.parametrize(
    ("text", "band"),
    [
        ("Came to the emergency room this morning. Cough for two weeks", "weeks"),
        ("He has been sick for three days. Cough since this morning", "days"),
        ("A 5-year, 2-month-old boy with a cough", None),
        ("Back pain for 10 years. Today she has chest pain for 2 hours", "hours"),
        ("She was seen 3 months ago for a cough. Now has ear pain for 2 days", "days"),
        ("Cough for 3 months. Now has fever for 2 days", "months"),
        ("Some night sweats", None),
        ("A 2 minute episode of vertigo", None),
    ],
)
def test_the_duration_is_that_of_the_illness(reader, text, band):
    assert reader.read(text).findings.get("duration") == band


@pytest.mark.parametrize(
    "text",
    [
        "Temperature: 36.8°C (98°F). Heart Rate: 72 bpm. Respiratory Rate: 16 breaths/min.",
        "Past Medical History: No significant past medical history.\nSocial History: N/A.",
        "A 66-year-old white male presents to the clinic with complaints of cough.",
        "Married, retired. Smokes one pack per day. Drinks alcohol socially.",
        "Respiratory: No cough. Cranial Nerves: Intact. ECG normal.",
        "Aspirin 81 mg daily",
    ],
)
def test_the_form_of_a_note_is_not_reported_as_unread(reader, text):
    assert reader.read(text).unread == ()


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Gait: none", "Gait"),
        ("Cranial nerves not intact", "intact"),
        ("Temp 38.2, later temp 37.9", "38.2"),
        ("Ibuprofen 8000 mg", "8000"),
        ("Known MS", "MS"),
        ("Gait normal yesterday", "Gait"),
        ("Off all insulin", "Off"),
        ("No significant response", "response"),
        ("Collapse of the left lung", "Collapse"),
    ],
)
def test_what_could_matter_is_still_unread(reader, text, word):
    assert any(word in span.words for span in reader.read(text).unread)


def test_a_flagged_medicine_is_no_unknown_word(reader):
    reading = reader.read("earache, zorbled, on lithium")
    assert [span.words for span in reading.unread] == ["zorbled", "lithium"]
    assert reading.unknown == ["zorbled"]


def test_nonsense_is_offered_no_finding(shipped_vocabulary):
    nearest = NearestFindings(shipped_vocabulary)
    assert nearest.offer(["zorbled", "qwerty", "frobnicate", "blorptastic"], Case()) == {}
    assert nearest.offer(["constapated"], Case())["constapated"][0].code == "constipation"


def test_the_lists_name_only_findings_that_exist(shipped_vocabulary):
    lexicon, senses = Lexicon.shipped(), shipped_senses()
    meant = {code for entries in senses.values() for sense in entries for code in sense.means}
    listed = {*senses, *meant, *lexicon.often_denied, *lexicon.circumstances, *lexicon.denials}
    assert listed - set(shipped_vocabulary) == set()


def test_an_old_injury_is_left_unread_when_nothing_else_is_complained_of(reader):
    assert reader.read("PMH: asthma. Injuries: broken ankle").unread


def test_the_name_of_a_test_is_not_respelt():
    (words,) = Pack.shipped().read("Adson test positive").affirmed
    assert "adson" in {word.concept for word in words}
