from dataclasses import replace
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models_bn.diagnosis import Settings
from models_bn.errors import InputError
from models_bn.findings import Case
from tests.models_bn.diagnosis.small_pack import (
    ANSWERS,
    DIAGNOSER,
    PLAIN,
    chances,
    compiled,
    document,
    patient,
)


def odds(case, first, second, **options):
    found = chances(case, **options)
    return found[first] / found[second]


def test_the_posterior_is_bayes_rule():
    def likelihood(cough, diarrhoea, days):
        cough, diarrhoea = (0.003 + 0.947 * p for p in (cough, diarrhoea))
        return prod([cough, 0.3 * diarrhoea + 0.7 * (1 - diarrhoea), 0.08 / 3 + 0.92 * days])

    case = patient(cough=5, diarrhoea=-2, duration="days")
    assert odds(case, "cold", "gastroenteritis", settings=PLAIN) == pytest.approx(
        likelihood(0.75, 0.03, 0.75 / 0.83) / likelihood(0.05, 0.95, 1 / 3)
    )


@given(ANSWERS, st.randoms())
def test_order_and_zeros_change_nothing(answers, random):
    settled = patient(**answers)
    items = [*settled.findings.items()]
    items += [(code, 0) for code in ("cough", "belly_pain") if code not in settled.findings]
    random.shuffle(items)
    assert DIAGNOSER.step(replace(settled, findings=dict(items))) == DIAGNOSER.step(settled)


@given(ANSWERS)
def test_probabilities_add_up_with_none_of_these_and_none_is_zero(answers):
    step = DIAGNOSER.step(patient(**answers))
    found = [suggestion.probability for suggestion in step.ranking]
    assert sum(found) + step.none_fits.probability == pytest.approx(1)
    assert found == sorted(found, reverse=True)
    assert len(found) == 5
    assert found[-1] > 0


@given(ANSWERS)
def test_the_effect_grows_with_certainty(answers):
    rising = [
        odds(patient(**answers | {"runny_nose": certainty}), "cold", "gastroenteritis")
        for certainty in range(-5, 6)
    ]
    assert rising == sorted(set(rising))


def test_one_wrong_answer_does_not_kill_a_disease():
    case = patient(right_lower=5, rebound=5, duration="hours", diarrhoea=-5, cough=5)
    assert DIAGNOSER.step(case).ranking[0].code == "appendicitis"


def test_a_denied_parent_counts_once_however_many_follow_ups_it_settles():
    settled = patient(belly_pain=-5)
    assert len(settled.findings) == 4
    assert chances(settled) == chances(replace(settled, findings={"belly_pain": -5}))


def test_a_follow_up_adds_only_what_its_parent_has_not_said():
    pair = ("gastroenteritis", "cold")
    before = odds(patient(belly_pain=5), *pair, settings=PLAIN)
    assert odds(patient(right_lower=5), *pair, settings=PLAIN) == pytest.approx(before)


def test_a_denied_follow_up_alone_denies_only_the_whole_chain():
    def said_no(chance):
        return 1 - (0.003 + 0.947 * chance)

    assert odds(patient(cramping=-5), "gastroenteritis", "cold", settings=PLAIN) == pytest.approx(
        said_no(0.75 * 0.75) / said_no(0.04 * 0.3)
    )


def test_findings_of_a_group_are_not_separate_proofs():
    def both(weight, **answers):
        settings = replace(PLAIN, repeat_weight=weight)
        return odds(patient(**answers), "meningitis", "appendicitis", settings=settings)

    assert both(0, fever=5, chills=5) == pytest.approx(both(0, fever=5))
    assert both(0.3, fever=5) < both(0.3, fever=5, chills=5) < both(1, fever=5, chills=5)


def test_fading_tempers_much_evidence_more_than_little():
    def kept(**answers):
        case, pair = patient(**answers), ("cold", "gastroenteritis")
        faded = odds(case, *pair, settings=replace(PLAIN, fading=0.5))
        return faded / odds(case, *pair, settings=PLAIN)

    assert kept(cough=5, runny_nose=5, chills=5) < kept(cough=5) < 1


def test_a_disease_that_explains_the_complaint_gains_but_not_by_a_lasting_condition():
    def gain(**answers):
        case, pair = patient(**answers), ("meningitis", "cold")
        preferred = odds(case, *pair, settings=replace(PLAIN, reason_for_visit=10))
        return preferred / odds(case, *pair, settings=PLAIN)

    assert gain(stiff_neck=5) == pytest.approx(10)
    assert gain(smoker=5) == pytest.approx(1)


def test_none_fits_findings_that_no_disease_explains():
    assert DIAGNOSER.step(patient(itch=5, limp=5)).none_fits.flag
    assert not DIAGNOSER.step(patient(itch=5, runny_nose=5, cough=5)).none_fits.flag
    assert not DIAGNOSER.step(patient()).none_fits.flag


def test_answers_from_another_version_of_the_pack_are_left_out():
    stale = {"gone": 5, "duration": "aeons", "cough": "dry"}
    assert DIAGNOSER.step(Case(25, "female", stale)) == DIAGNOSER.step(patient())


def test_no_findings_raise_no_alarm_even_where_emergencies_are_common():
    pack = document()
    pack["diseases"]["meningitis"]["frequency"] = "very_common"
    for case in (patient(), patient(cough=-5), patient(smoker=5)):
        step = compiled(pack).step(case)
        assert (step.urgency.level, step.urgency.diseases, step.not_excluded) == ("routine", (), ())


@pytest.mark.parametrize(
    ("answers", "level", "behind"),
    [
        ({"fever": 5, "stiff_neck": 5, "chills": 5, "cough": -5}, "emergency", "meningitis"),
        ({"rebound": 5, "missed_period": -5}, "urgent", "appendicitis"),
    ],
)
def test_a_likely_disease_sets_the_urgency(answers, level, behind):
    urgency = DIAGNOSER.step(patient(**answers)).urgency
    assert (urgency.level, urgency.diseases[0].code) == (level, behind)


def test_an_unlikely_danger_is_listed_beyond_the_top_without_raising_the_urgency():
    step = DIAGNOSER.step(patient(fever=5, chills=5, cough=5), top=1)
    assert [s.code for s in step.ranking] != ["meningitis"]
    assert "meningitis" in [s.code for s in step.not_excluded]
    assert step.urgency.level == "routine"


def test_many_remote_dangers_do_not_add_up_to_an_alarm():
    pack = document()
    pack["diseases"] |= {f"grave_{i}": pack["diseases"]["meningitis"] for i in range(30)}
    step = compiled(pack).step(patient(fever=5, cough=5), top=99)
    grave = [s.probability for s in step.ranking if s.urgency == "emergency"]
    assert max(grave) < 0.02 < 0.2 < sum(grave)
    assert step.urgency.level == "routine"


def test_a_danger_leaves_the_list_once_it_is_ruled_out():
    case = patient(fever=5, stiff_neck=-5, runny_nose=5, cough=5, duration="days")
    assert DIAGNOSER.step(case).not_excluded == ()


def test_settings_out_of_range_are_refused_by_name():
    with pytest.raises(InputError) as raised:
        Settings(false_no=0, kinds=("talk",))
    assert [fault.place for fault in raised.value.faults] == ["settings.false_no", "settings.kinds"]


@given(ANSWERS)
def test_the_likeliest_is_the_head_of_the_ranking(answers):
    case = patient(**answers)
    if likeliest := DIAGNOSER.likeliest(case):
        head = DIAGNOSER.step(
            case, settings=Settings(unexplained_doubt=0, thin_story_doubt=0)
        ).ranking[0]
        assert likeliest.probability == pytest.approx(head.probability)
        shown = DIAGNOSER.step(case).ranking[0].probability
        assert chances(case)[likeliest.disease.code] == pytest.approx(shown)
        assert shown <= likeliest.probability + 1e-12


def test_there_is_no_likeliest_without_a_symptom():
    assert DIAGNOSER.likeliest(patient(smoker=5)) is None
    assert DIAGNOSER.likeliest(patient(runny_nose=5)).disease.code == "cold"


def test_the_complaint_counts_more_than_what_is_said_by_the_way():
    def cold_odds(**options):
        return odds(patient(cough=5, diarrhoea=5), "cold", "gastroenteritis", **options)

    twice = replace(PLAIN, complaint_weight=2)
    cough_alone = odds(patient(cough=5), "cold", "gastroenteritis", settings=PLAIN)
    assert cold_odds(complaint="cough", settings=twice) == pytest.approx(
        cold_odds(settings=PLAIN) * cough_alone
    )
    assert cold_odds(complaint="unheard_of", settings=twice) == cold_odds(settings=PLAIN)
