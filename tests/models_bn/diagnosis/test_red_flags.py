"""What an interview must ask before it stops, and what it must not ask."""

import pytest

from models_bn.consultation import consult
from models_bn.findings import NO, Case, Vitals
from tests.models_bn.diagnosis.test_interviews import (
    BOTH,
    DISEASES,
    GUIDE,
    IN_LISTS,
    PACK,
    VOCABULARY,
    answers,
    codes_of,
    interview,
    open_dangers,
)


@BOTH
@pytest.mark.parametrize(
    ("age", "sex", "told", "expected"),
    [
        (68, "male", "anal_lump rectal_bleeding_on_paper", "weight_loss bowel_habit_change"),
        (55, "male", "rectal_bleeding_on_paper", "rectal_mass occult_blood_positive"),
        (70, "male", "back_pain_lower", "weight_loss back_pain_at_rest fall spinal_tenderness"),
        (45, "male", "back_pain", "injects_drugs"),
        (58, "female", "panic_attacks tachycardia", "breathlessness stopped_alcohol"),
        (66, "male", "vertigo_constant vomiting", "nystagmus_central atrial_fibrillation"),
        (72, "male", "flank_pain_to_groin severe_pain", "abdominal_mass_pulsatile"),
        (60, "male", "skin_growth_stuck_on", "skin_growth_changing skin_growth_irregular"),
        (31, "female", "chest_pain_pleuritic breathlessness", "oestrogen previous_blood_clot"),
        (30, "male", "fever muscle_pain tropical_exposure", "malaria_test_positive"),
        (22, "male", "twisted_ankle", "bony_tenderness"),
        (0.12, "male", "fever nasal_congestion", "urine_leucocytes"),
    ],
)
def test_red_flags_are_settled_before_the_end(age, sex, told, expected, settings):
    _, result = interview(age, sex, told, settings=settings)
    assert set(expected.split()) <= result.case.findings.keys()


def test_no_list_of_red_flags_is_left_unasked():
    for flags in GUIDE.red_flags:
        told = [flags.complaints[0], *flags.only_with[:1]]
        age = max(flags.min_age, 30) if flags.max_age is None else flags.max_age / 2
        sex = VOCABULARY[told[0]].sex or "female"
        screens, result = interview(age, sex, " ".join(told))
        known = {*codes_of(screens), *result.case.findings}
        assert {c for c in flags.ask if VOCABULARY[c].fits(age, sex)} <= known, flags.code


def test_the_young_are_spared_the_red_flags_of_the_old():
    asked = codes_of(interview(25, "male", "back_pain_lower heavy_lifting")[0])
    assert "weight_loss" in asked
    assert not {"osteoporosis", "abdominal_mass_pulsatile"} & set(asked)


def test_a_symptom_found_by_the_way_brings_no_red_flags():
    flags = {"weight_loss", "back_pain_at_rest"}
    case = Case(30, "male", answers("back_pain sneezing") | {"fever": NO})

    def asked(text):
        others = VOCABULARY.keys() - flags
        step = consult(PACK, case, text=text, asked=11, skipped=others, settings=IN_LISTS)
        return {question.code for question in step.next_questions}

    assert asked("Runny nose and back pain") == flags
    assert asked("Runny nose") == set()


def test_a_measured_fever_brings_its_red_flags_whatever_the_complaint():
    baby, others = Case(0.5, "male", vitals=Vitals(temperature_c=38.5)), set(VOCABULARY)
    step = consult(PACK, baby, text="Runny nose", asked=11, skipped=others - {"urine_leucocytes"})
    assert [question.code for question in step.next_questions] == ["urine_leucocytes"]


def test_bowel_cancer_stays_open_beside_piles_in_the_older_patient():
    piles, cancers = "anal_lump rectal_bleeding_on_paper", {"colorectal_cancer", "rectal_cancer"}
    assert cancers & open_dangers(50, "male", piles, "weight_loss bowel_habit_change").keys()
    assert not cancers & open_dangers(25, "male", piles, "weight_loss bowel_habit_change").keys()


def test_embolism_stays_open_beside_panic_with_a_fast_pulse():
    assert "pulmonary_embolism" in open_dangers(58, "female", "panic_attacks tachycardia")
    assert "pulmonary_embolism" not in open_dangers(58, "female", "panic_attacks")


def test_an_open_danger_has_its_own_questions_put():
    screens, result = interview(55, "male", "big_toe_pain previous_gout")
    assert result.differential.ranking[0].code == "gout"
    assert "joint_replacement" in codes_of(screens)


def test_every_shipped_danger_names_what_settles_it():
    dangers = {code for code, disease in DISEASES.items() if disease.must_not_miss}
    assert dangers - GUIDE.investigations.keys() == set()
    ectopic = open_dangers(27, "female", "abdominal_pain_lower pregnancy_test_positive")
    assert "transvaginal" in ectopic["ectopic_pregnancy"].settled_by


@pytest.mark.parametrize(
    ("told", "normal", "danger", "settled_by"),
    [
        ("chest_pain_tearing", "scan_aorta_abnormal", "aortic_dissection", "CT angiography"),
        (
            "poisoning_paracetamol",
            "paracetamol_level_raised",
            "paracetamol_poisoning",
            "four hours",
        ),
        ("vomiting_blood black_stools", "gastroscopy_lesion", "upper_gut_bleed", "no source"),
        ("blood_in_urine_painless smoker", "biopsy_malignant", "bladder_cancer", "cystoscopy"),
    ],
)
def test_a_loose_finding_excludes_nothing(told, normal, danger, settled_by):
    assert settled_by in open_dangers(65, "male", told, normal)[danger].settled_by


def test_a_baby_is_not_asked_what_it_cannot_tell():
    def asked(age):
        felt = {"tinnitus", "smell_or_taste_loss", "sore_throat", "ear_fullness"}
        case, others = Case(age, "male", answers("nasal_congestion")), VOCABULARY.keys() - felt
        step = PACK.diagnosis.step(case, skipped=others, settings=IN_LISTS)
        return {question.code for question in step.next_questions}

    assert asked(0.12) == set()
    assert asked(3) == {"sore_throat"}
    assert asked(30) > {"sore_throat"}


def test_a_parent_may_still_report_what_a_baby_is_not_asked():
    case = consult(PACK, Case(1, "male"), text="Sore throat").case
    assert "sore_throat" in case.findings


def test_red_flags_that_the_budget_cut_off_are_named():
    case = PACK.complete(Case(70, "male", answers("back_pain_lower")))
    cut_off = PACK.diagnosis.step(case, asked=99, skipped=["fall"]).unasked_red_flags
    assert "weight_loss" in cut_off
    assert "fall" not in cut_off
    assert PACK.diagnosis.step(case).unasked_red_flags == ()
    assert interview(70, "male", "back_pain_lower")[1].differential.unasked_red_flags == ()
