from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models_bn.diagnosis import Settings, Stop
from tests.models_bn.diagnosis.small_pack import (
    ANSWERS,
    DIAGNOSER,
    PLAIN,
    askable,
    chances,
    compiled,
    document,
    patient,
)

VOCABULARY = DIAGNOSER.vocabulary
KEEP_ASKING = Settings(confidence=1, least_information=0)


def only(*codes):
    return set(VOCABULARY) - set(codes)


def entropy(shares):
    return -np.sum(shares * np.log(shares), axis=0)


def information(case, code):
    """By the definition: how much the entropy over diseases is expected to fall."""
    finding, belief = VOCABULARY[code], chances(case, settings=PLAIN)
    values = list(finding.values or [None])
    usual = 1 / len(values) if finding.values else finding.background or 0.01
    stated = {
        (d, k.value): k.probability for d in belief for k in DIAGNOSER.links(d) if k.finding == code
    }
    true = np.array([[stated.get((d, value), usual) for value in values] for d in belief])
    said = 0.08 * usual + 0.92 * true if finding.values else 0.003 + 0.947 * true
    prior = np.array(list(belief.values()))
    joint = prior[:, None] * (said if finding.values else np.hstack([said, 1 - said]))
    return entropy(prior) - joint.sum(axis=0) @ entropy(joint / joint.sum(axis=0))


@pytest.mark.parametrize("code", ["cough", "duration", "right_lower", "stiff_neck", "itch"])
def test_information_is_the_expected_fall_in_entropy(code):
    case, settings = patient(belly_pain=5, fever=2), replace(PLAIN, least_information=0)
    question = DIAGNOSER.step(case, skipped=only(code), settings=settings).next_question
    assert question.information == pytest.approx(information(case, code), abs=1e-12)


def test_the_question_has_the_most_information_for_its_cost():
    case = patient(right_lower=5, cramping=-5)

    def worth(code):
        return information(case, code) / (2 if VOCABULARY[code].kind == "examination" else 1)

    best = max(set(askable(case)) - {"rebound"}, key=worth)
    assert DIAGNOSER.step(case, skipped=["rebound"], settings=PLAIN).next_question.code == best


def test_a_costly_question_gives_way():
    first = DIAGNOSER.step(patient()).next_question.code
    pack = document()
    pack["findings"][first]["cost"] = 50
    assert compiled(pack).step(patient()).next_question.code != first


def test_a_parent_is_asked_for_the_sake_of_its_follow_up():
    pack = document()
    pack["diseases"] = {
        code: {"name": code, "icd10": "R69", "findings": {"always": ["belly_pain", *own]}}
        for code, own in (("one", ["right_lower"]), ("other", ["cramping"]))
    }
    pack["diseases"]["one"]["findings"]["occasionally"] = ["cough"]
    question = compiled(pack).step(patient(), settings=PLAIN).next_question
    assert (question.code, question.information) == ("belly_pain", pytest.approx(0, abs=1e-12))


def test_danger_draws_the_question():
    case, skipped = patient(fever=5), only("stiff_neck", "cough")
    settings = Settings(examination_cost=1, in_order=False, prior_weight=0.5)
    asked = [
        DIAGNOSER.step(
            case, skipped=skipped, settings=replace(settings, danger_weight=weight)
        ).next_question.code
        for weight in (1, 100)
    ]
    assert asked == ["cough", "stiff_neck"]


@given(
    ANSWERS,
    st.sampled_from([5, 25, 70, None]),
    st.sampled_from(["female", "male", None]),
    st.randoms(),
)
def test_an_interview_asks_each_fitting_question_once_and_ends(answers, age, sex, random):
    skipped = set()
    while True:
        case = patient(age, sex, **answers)
        step = DIAGNOSER.step(case, skipped=skipped, settings=KEEP_ASKING)
        if step.stop:
            break
        code = step.next_question.code
        assert code in set(askable(case)) - skipped
        if reply := random.choice([*(VOCABULARY[code].values or (5, -5, 2, -2)), None]):
            answers = answers | {code: reply}
        else:
            skipped.add(code)
    assert (step.stop, step.next_question) == (Stop.NO_QUESTIONS, None)
    assert set(askable(case)) <= skipped


def test_a_nurse_asks_the_history_only():
    case, skipped = patient(fever=5), only("stiff_neck")
    assert DIAGNOSER.step(case, skipped=skipped).next_question.code == "stiff_neck"
    nurse = Settings(kinds=("history",))
    assert DIAGNOSER.step(case, skipped=skipped, settings=nurse).stop == Stop.NO_QUESTIONS


def test_a_question_says_what_each_answer_would_favour():
    case = patient(belly_pain=5)
    apart = DIAGNOSER.step(
        case, skipped=only("diarrhoea"), settings=PLAIN
    ).next_question.tells_apart
    assert apart["yes"] == ("gastroenteritis",)
    assert apart["no"][0] == "appendicitis"
    apart = DIAGNOSER.step(case, skipped=only("duration")).next_question.tells_apart
    assert list(apart) == ["hours", "days", "weeks"]
    assert "cold" in apart["days"]


def test_each_stop_names_its_reason():
    cold, red_flags = patient(runny_nose=5, cough=5), ["duration", "breathlessness"]
    assert DIAGNOSER.step(cold, skipped=red_flags).stop == Stop.CONFIDENT
    assert DIAGNOSER.step(patient(), asked=19).stop is None
    assert DIAGNOSER.step(patient(), asked=20).stop == Stop.BUDGET
    assert DIAGNOSER.step(patient(), skipped=only("itch")).stop == Stop.LITTLE_INFORMATION


def test_a_dangerous_rival_delays_confidence():
    case = patient(belly_pain=5, cramping=5)
    enough = DIAGNOSER.step(case).ranking[0].probability - 0.01
    assert DIAGNOSER.step(case, settings=Settings(confidence=enough)).stop is None
    careless = Settings(confidence=enough, danger_weight=1)
    assert DIAGNOSER.step(case, settings=careless).stop == Stop.CONFIDENT
