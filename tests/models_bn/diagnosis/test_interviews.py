"""Whole interviews on the shipped pack, as a doctor would judge them."""

from dataclasses import replace
from itertools import groupby
from random import Random
from typing import get_args

import pytest

from models_bn.consultation import consult
from models_bn.diagnosis import BANDS, Diagnoser, Settings, Stop
from models_bn.diagnosis.guide import Stage, shipped_guide
from models_bn.diagnosis.symptoms import MINOR_REASONS, is_symptom, main_complaints
from models_bn.findings import NO, YES, Case
from models_bn.findings.case import is_present
from models_bn.pack import Pack, shipped_document

PACK = Pack.shipped()
VOCABULARY, DISEASES = PACK.vocabulary, PACK.diagnosis.diseases
GUIDE, STAGES = shipped_guide(), get_args(Stage)
SINGLY, IN_LISTS = Settings(), Settings(questions_at_once=6)
BOTH = pytest.mark.parametrize("settings", [SINGLY, IN_LISTS], ids=["singly", "in lists"])
QUADRANTS = {
    f"abdominal_pain_{site}" for site in ("right_upper", "left_upper", "right_lower", "left_lower")
}


def answers(words):
    """Read "fever duration=days" as a yes and a value."""
    return {code: value or YES for code, _, value in (w.partition("=") for w in words.split())}


def interview(age, sex, told, also_true="", settings=IN_LISTS):
    """Return the screens shown and the last consultation. All that is not true is denied."""
    given, screens, skipped = answers(told), [], []
    truth = VOCABULARY.settle(given | answers(also_true))
    while True:
        case = Case(age, sex, given)
        result = consult(PACK, case, asked=len(screens), skipped=skipped, settings=settings)
        if result.stop:
            return screens, result
        screens.append(result.differential.screen)
        for code in codes_of(screens[-1:]):
            if code in truth or not VOCABULARY[code].values:
                given = given | {code: truth.get(code, NO)}
            else:
                skipped.append(code)


def codes_of(screens):
    return [question.code for screen in screens for question in screen.questions]


def open_dangers(age, sex, present, absent=""):
    case = Case(age, sex, answers(present) | dict.fromkeys(absent.split(), NO))
    return {s.code: s for s in consult(PACK, case).differential.not_excluded}


def test_the_guide_names_only_what_the_pack_has():
    findings = {code for subject in GUIDE.subjects for code in subject.findings}
    findings.update(GUIDE.circumstances, GUIDE.vague_symptoms, GUIDE.settles, *GUIDE.alternatives)
    findings.update(*GUIDE.too_young.values())
    for by_answer in GUIDE.settles.values():
        findings.update(*by_answer.values())
    for workup in GUIDE.workups.values():
        findings.update(workup.ask, workup.suspect_with, workup.excluded_by, workup.bedside)
        findings.update(workup.silent_in, workup.mimics_with)
    for flags in GUIDE.red_flags:
        findings.update(flags.complaints, flags.only_with, flags.ask)
    assert findings - VOCABULARY.keys() == set()
    diseases = set(GUIDE.workups).union(GUIDE.investigations, *GUIDE.families, *GUIDE.treated_alike)
    diseases.update(*(codes for w in GUIDE.workups.values() for codes in w.mimics_with.values()))
    assert diseases - DISEASES.keys() == set()


@BOTH
def test_a_diabetic_with_nausea_and_tiredness_gets_an_early_ecg_and_no_odd_questions(settings):
    screens, _ = interview(68, "female", "diabetes nausea fatigue", "duration=hours", settings)
    ordinary = [screen for screen in screens if screen.subject.stage != "danger"]
    assert "ecg_ischaemia" in codes_of(ordinary[:5])
    assert "high_glucose" in codes_of(ordinary[:7])
    asked = codes_of(screens)
    assert "troponin_raised" in asked[asked.index("ecg_ischaemia") :]
    assert not {"eye_pain", *GUIDE.circumstances} & set(asked)


def test_a_circumstance_is_asked_about_only_when_something_suggests_it():
    def is_asked(code, told):
        case = PACK.complete(Case(30, "male", answers(told)))
        eager = replace(SINGLY, least_information=0)
        step = PACK.diagnosis.step(case, skipped=VOCABULARY.keys() - {code}, settings=eager)
        return bool(step.next_question)

    assert is_asked("heat_exposure", "nausea fatigue muscle_cramps dizziness sweating")
    assert not is_asked("heat_exposure", "nausea fatigue")
    assert not is_asked("motion_exposure", "nausea ear_pain fever")


def test_a_diabetic_with_no_call_for_an_ecg_gets_no_troponin():
    screens, _ = interview(68, "female", "diabetes ear_pain ear_itch")
    assert not {"ecg_ischaemia", "troponin_raised"} & set(codes_of(screens))


@BOTH
@pytest.mark.parametrize(
    ("age", "sex", "told", "expected"),
    [
        (29, "female", "breathlessness_sudden chest_pain_pleuritic leg_swelling_one", "oestrogen"),
        (72, "male", "limb_weakness_one_side aphasia", "anticoagulants onset_within_hours"),
        (45, "male", "back_pain fever spinal_tenderness limb_weakness_both_legs", "injects_drugs"),
        (26, "female", "painful_urination urinary_frequency urinary_urgency", "pregnant"),
        (22, "female", "abdominal_pain_migrating appetite_loss nausea", "pregnant guarding"),
    ],
)
def test_what_decides_the_care_is_asked(age, sex, told, expected, settings):
    screens, _ = interview(age, sex, told, "abdominal_tenderness drug_use", settings)
    assert set(expected.split()) <= set(codes_of(screens))


def test_a_hot_joint_is_septic_until_its_fluid_says_otherwise():
    gout = "big_toe_pain hot_joint previous_gout urate_raised diuretics onset=sudden"
    assert open_dangers(55, "male", gout, "fever")["septic_arthritis"].excluded_by == (
        "joint_fluid_pus",
    )
    assert "septic_arthritis" not in open_dangers(55, "male", gout, "fever joint_fluid_pus")


def test_every_symptom_and_risk_has_a_subject():
    named = {code for subject in GUIDE.subjects for code in subject.findings}
    named.update(MINOR_REASONS, GUIDE.circumstances, ["arrived_by_ambulance"])
    roots = {code for code, f in VOCABULARY.items() if f.kind == "history" and not f.parent}
    assert roots - named <= {"sent_for_abnormal_result", "detox_request"}


def test_a_danger_names_its_next_step_even_once_its_test_is_abnormal():
    torsion = open_dangers(15, "male", "testicular_pain_sudden")["testicular_torsion"]
    assert (torsion.excluded_by, "surgeon" in torsion.settled_by) == ((), True)
    assert not open_dangers(60, "male", "chest_pain_pressure")["myocardial_infarction"].settled_by
    dangers = open_dangers(60, "male", "chest_pain_pressure troponin_raised")
    assert "angiography" in dangers["myocardial_infarction"].settled_by
    assert all(bool(s.excluded_by) != bool(s.settled_by) for s in dangers.values())


def test_a_remote_danger_is_not_listed_without_its_hallmark():
    assert "measles" not in open_dangers(35, "male", "runny_nose sore_throat cough")
    assert "measles" in open_dangers(35, "male", "runny_nose cough fever rash")
    poisons = {"lithium_toxicity", "paracetamol_poisoning"}
    assert not poisons & open_dangers(30, "male", "diarrhoea vomiting").keys()
    assert "lithium_toxicity" in open_dangers(30, "male", "diarrhoea vomiting lithium")


def test_a_look_alike_stays_open_while_what_it_mimics_leads():
    assert all(set(workup.mimics) <= DISEASES.keys() for workup in GUIDE.workups.values())
    assert "septic_arthritis" in open_dangers(55, "male", "big_toe_pain previous_gout")
    colic, aneurysm = "flank_pain_to_groin blood_in_urine", "ruptured_aortic_aneurysm"
    assert open_dangers(70, "male", colic)[aneurysm].excluded_by == ("scan_aorta_abnormal",)
    assert aneurysm not in open_dangers(70, "male", colic, "scan_aorta_abnormal")
    assert aneurysm not in open_dangers(25, "male", colic)


def test_a_clear_scan_is_not_said_to_exclude_a_stroke_and_the_glucose_comes_early():
    told = "limb_weakness_one_side slurred_speech onset=sudden"
    assert open_dangers(72, "male", told)["ischaemic_stroke"].excluded_by == ()
    assert "low_glucose" in codes_of(interview(72, "male", told)[0][:4])


def test_a_short_story_of_which_nothing_was_read_fits_nothing():
    assert consult(PACK, Case(30), text="zxq blorp wibble").differential.none_fits.flag
    known = Case(30, findings=answers("cough runny_nose"))
    assert not consult(PACK, known, text="zxq blorp wibble").differential.none_fits.flag


@BOTH
def test_a_bedside_test_for_an_open_danger_is_asked_however_sure_the_leader(settings):
    told = "abdominal_pain_migrating abdominal_pain_right_lower appetite_loss guarding fever"
    for age, sex, is_due in ((30, "female", True), (30, "male", False), (75, "female", False)):
        asked = codes_of(interview(age, sex, told, settings=settings)[0])
        assert ("pregnancy_test_positive" in asked) == is_due


@BOTH
def test_with_no_complaint_the_first_question_looks_for_one(settings):
    screen = consult(PACK, Case(47, "male"), settings=settings).differential.screen
    assert screen.subject.stage == "associated"


def test_a_symptom_is_not_asked_again_in_general_words():
    assert "burning_pain" not in codes_of(interview(25, "female", "painful_urination")[0])
    pleuritic = codes_of(interview(34, "female", "chest_pain_pleuritic breathlessness")[0])
    assert "worse_with_straining" not in pleuritic


def test_an_ectopic_pregnancy_waits_for_the_test_and_not_for_the_patients_word():
    cystitis = "abdominal_pain_lower painful_urination urinary_frequency"
    assert "ectopic_pregnancy" in open_dangers(26, "female", cystitis, "pregnant")
    assert "ectopic_pregnancy" not in open_dangers(
        26, "female", cystitis, "pregnancy_test_positive"
    )
    assert "ectopic_pregnancy" not in open_dangers(26, "male", cystitis)


def test_a_normal_ecg_leaves_the_troponin_to_be_done():
    dangers = open_dangers(60, "male", "chest_pain_pressure", "ecg_ischaemia")
    assert dangers["myocardial_infarction"].excluded_by == ("troponin_raised",)


@pytest.mark.parametrize(("settings", "most"), [(SINGLY, 14), (IN_LISTS, 5)])
@pytest.mark.parametrize(
    ("told", "also_true"),
    [
        ("back_pain_lower heavy_lifting", "worse_with_movement back_pain_on_bending duration=days"),
        ("runny_nose sore_throat cough", "sneezing nasal_congestion duration=days"),
    ],
)
def test_an_everyday_illness_takes_few_questions(told, also_true, settings, most):
    screens, result = interview(35, "male", told, also_true, settings)
    assert result.stop is Stop.CONFIDENT
    assert len(screens) <= most
    assert "duration" in codes_of(screens)


def test_near_synonyms_hold_one_place_and_their_shares_add_up():
    case = PACK.complete(Case(35, "male", answers("back_pain_lower heavy_lifting")))
    step = PACK.diagnosis.step(case, top=len(DISEASES))
    assert {step.ranking[0].code, *step.ranking[0].includes} == {"low_back_pain", "lumbar_strain"}
    assert not {s.code for s in step.ranking} & {c for s in step.ranking for c in s.includes}
    total = sum(s.probability for s in step.ranking) + step.none_fits.probability
    assert total == pytest.approx(1)
    plain = Settings(similarity_weight=0, thin_story_doubt=0)
    (by_links,) = PACK.diagnosis.step(case, settings=plain, top=1).ranking
    assert PACK.diagnosis.likeliest(case).probability == pytest.approx(by_links.probability)


def test_where_is_one_question():
    screens, _ = interview(40, "male", "abdominal_pain", "abdominal_pain_right_lower")
    (where,) = [screen for screen in screens if QUADRANTS & set(codes_of([screen]))]
    assert set(codes_of([where])) >= QUADRANTS
    assert where.subject.prompt.startswith("Where")


@BOTH
def test_a_known_site_is_not_asked_for_again(settings):
    screens, _ = interview(40, "female", "abdominal_pain_right_lower", settings=settings)
    assert not {"abdominal_pain_lower", *QUADRANTS} & set(codes_of(screens))


def test_a_list_does_not_spend_two_places_on_one_fact():
    case = PACK.complete(Case(30, "male", answers("cough")))
    twins = {"runny_nose", "nasal_congestion", "sneezing"}
    others = set(VOCABULARY) - twins - {"wheeze", "fever"}
    pair = replace(IN_LISTS, questions_at_once=2, mixed_list_weight=1)
    asked = {
        q.code for q in PACK.diagnosis.step(case, skipped=others, settings=pair).next_questions
    }
    assert len(asked) == 2
    assert len(asked & twins) <= 1


@pytest.mark.parametrize("seed", range(12))
def test_any_interview_keeps_to_its_limits(seed):
    random = Random(seed)
    disease = random.choice([d for d in DISEASES.values() if d.findings.get("usually")])
    told, *rest = (k for band in ("always", "usually") for k in disease.findings.get(band, ()))
    kinds = ("history",) if seed % 2 else SINGLY.kinds
    settings = Settings(questions_at_once=random.randint(1, 8), kinds=kinds)
    screens, _ = interview(40, disease.sex or "female", told, " ".join(rest), settings)
    asked = codes_of(screens)
    assert len(asked) == len(set(asked))
    assert {VOCABULARY[code].kind for code in asked} <= set(kinds)
    for screen in screens:
        is_whole = screen.subject.shown_whole and settings.questions_at_once > 1
        assert is_whole or 1 <= len(screen.questions) <= settings.questions_at_once
        if screen.subject.stage != "danger":
            assert len({VOCABULARY[code].kind for code in codes_of([screen])}) == 1


COMPLAINTS = [
    (disease, code)
    for disease in DISEASES.values()
    for code in main_complaints(disease, VOCABULARY)
    if is_symptom(VOCABULARY[code])
]


def made_up_patient(seed):
    """Return a disease's patient, who tells one symptom and has half of the other findings."""
    random = Random(seed)
    disease, told = random.choice(COMPLAINTS)
    rest = [k for band in BANDS for k in disease.findings.get(band, ()) if random.random() < 0.5]
    age = max(sum(disease.peak_ages or (40, 40)) / 2, disease.min_age or 0)
    return age, disease.sex or "female", told, " ".join(rest)


def steps_back(patient, settings):
    """Yield the screens that return to an earlier stage, for no reason that is allowed."""
    age, sex, told, _ = patient
    screens, result = interview(*patient, settings)
    reached, known, is_news = 0, answers(told), True
    for screen in screens:
        stage, given = STAGES.index(screen.subject.stage), result.case.findings
        case = PACK.complete(Case(age, sex, known))
        is_settled = PACK.diagnosis.step(case, asked=99, settings=settings).stop is Stop.CONFIDENT
        if stage and screen.subject.code != "bedside_tests" and not is_settled:
            is_follow_up = is_news and screen.subject.shown_whole
            if stage < reached and not is_follow_up and screen.subject.code != "before_care":
                yield screen
            reached = max(reached, stage)
        new = {code: given[code] for code in codes_of([screen]) if code in given}
        is_aside = not stage or screen.subject.shown_whole or screen.subject.code == "bedside_tests"
        is_news = any(map(is_present, new.values())) or (is_news and is_aside)
        known |= new


@BOTH
@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in range(0, 40, 10)])
def test_an_interview_goes_back_only_for_a_danger_a_new_yes_or_what_decides_care(seeds, settings):
    assert [
        screen for seed in seeds for screen in steps_back(made_up_patient(seed), settings)
    ] == []


@pytest.mark.parametrize("pain", ["abdominal_pain", "chest_pain"])
def test_the_complaint_is_described_before_anything_else_is_asked(pain):
    screens, _ = interview(40, "male", pain)
    subjects = [s.subject for s in screens if s.subject.stage not in ("danger", "tests")]
    described = [f"{pain}_site", f"{pain}_character", f"{pain}_radiation", "course"]
    assert [subject.code for subject in subjects[:4]] == described
    assert subjects[4].stage == "associated"


def test_most_lists_are_on_one_subject_and_the_rest_keep_like_with_like():
    subject_of = {code: s.code for s in GUIDE.subjects if not s.shown_whole for code in s.findings}
    lists = [s for seed in range(15) for s in interview(*made_up_patient(seed))[0]]
    lists = [screen for screen in lists if screen.subject.stage == "associated"]
    assert sum(screen.subject.code == "other_symptoms" for screen in lists) < len(lists) / 2
    for screen in lists:
        named = (subject_of[code] for code in codes_of([screen]) if code in subject_of)
        runs = [subject for subject, _ in groupby(named)]
        assert len(runs) == len(set(runs))


def test_a_few_dangers_head_the_next_list_instead_of_taking_a_screen():
    known = answers("fatigue duration=weeks onset=gradual worsening")
    step = PACK.diagnosis.step(Case(40, "male", known), dangers=["vomiting"], settings=IN_LISTS)
    assert step.next_question.code == "vomiting"
    assert [question.danger for question in step.next_questions] == [True] + [False] * 5


def test_a_story_that_no_disease_explains_may_be_outside_the_pack():
    gout = "big_toe_pain hot_joint previous_gout urate_raised"
    plain, odd = (
        consult(
            PACK, Case(55, "male", answers(told)), settings=Settings(thin_story_doubt=0)
        ).differential
        for told in (gout, f"{gout} hiccups tinnitus salt_craving")
    )
    assert not plain.none_fits.flag
    assert odd.none_fits.flag
    assert set(odd.none_fits.unexplained) == {"hiccups", "tinnitus", "salt_craving"}
    assert odd.ranking[0].probability < plain.ranking[0].probability - 0.1


def test_a_note_that_was_mostly_not_read_may_be_outside_the_pack():
    def fits(text):
        return not consult(PACK, Case(30, "male"), text=text).differential.none_fits.flag

    assert fits("Sore throat and fever")
    assert not fits("Sore throat and fever. " + "Zorbing grelth. Mimsy borogoves. " * 6)


def test_one_symptom_is_too_little_to_doubt_the_pack():
    assert not consult(
        PACK, Case(46, "male", answers("abdominal_pain"))
    ).differential.none_fits.flag


def test_a_finding_left_out_of_a_disease_is_borrowed_from_its_neighbours():
    document = shipped_document()
    links = document["diseases"]["cholecystitis"]["findings"]
    for band, codes in links.items():
        links[band] = [code for code in codes if code not in ("nausea", "appetite_loss")]
    document["counted_links"].pop("cholecystitis", None)
    diagnoser = Diagnoser.from_document(document, VOCABULARY)
    told = "abdominal_pain_right_upper murphy_sign fever nausea appetite_loss"
    case = PACK.complete(Case(50, "female", answers(told)))

    def share(borrowed):
        step = diagnoser.step(
            case, settings=Settings(borrowed=borrowed, similarity_weight=0), top=100
        )
        return next(s.probability for s in step.ranking if s.code == "cholecystitis")

    assert share(0.8) > 2 * share(0)
    assert "nausea" not in {link.finding for link in diagnoser.links("cholecystitis")}
