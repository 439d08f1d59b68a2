"""The shipped danger signs as a whole: they never fall as danger grows, and leave no silent gap."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models_bn.diagnosis import Settings
from models_bn.diagnosis.symptoms import MINOR_REASONS, is_presenting_complaint
from models_bn.findings import NO, YES, Case, Vitals
from models_bn.pack import Pack
from models_bn.urgency import Level

PACK = Pack.shipped()
VOCABULARY, DISEASES, SIGNS = PACK.vocabulary, PACK.diagnosis.diseases, PACK.urgency.signs.values()
DANGERS = sorted(
    {n for s in SIGNS for n in s.when.names if n in VOCABULARY and not VOCABULARY[n].values}
)
REASSURING = {
    *("facial_droop_with_forehead", "fainting_triggered", "fainting_quick_recovery"),
    *("vision_loss_gradual", "crying_in_evenings", "vaginal_spotting"),
    *("chest_pain_only_on_coughing", "chest_wall_tenderness", "pregnant_early"),
}
MARROW_TOXIC = ("carbimazole", "clozapine", "methotrexate")
# Each way in which a reading can leave the normal range, with how far it can go.
WORSE = [
    *(("respiratory_rate", 4), ("respiratory_rate", 80), ("pulse_bpm", 25), ("pulse_bpm", 240)),
    *(("systolic_mmhg", 45), ("systolic_mmhg", 240), ("diastolic_mmhg", 140)),
    *(("temperature_c", 31), ("temperature_c", 42), ("spo2_percent", 70), ("pain_score", 10)),
    *(("glucose_mmol_l", 1), ("glucose_mmol_l", 35)),
]


def well(age, sex, findings):
    bands = [(1, 40, 135, 85), (5, 26, 110, 95), (12, 20, 90, 105), (200, 16, 76, 120)]
    breaths, pulse, systolic = next(normal for below, *normal in bands if age < below)
    vitals = Vitals(
        respiratory_rate=breaths,
        pulse_bpm=pulse,
        systolic_mmhg=systolic,
        diastolic_mmhg=60,
        spo2_percent=98,
        temperature_c=36.8,
        glucose_mmol_l=5.5,
        pain_score=0,
        consciousness="alert",
        on_oxygen=False,
    )
    return Case(age, sex, findings, vitals)


def assess(case):
    return PACK.urgency.assess(PACK.complete(case))


def alarm(case):
    """2 for an emergency and 1 for urgent, from the pack's own signs and limits."""
    levels = {reason.level for reason in assess(case).reasons if reason.code != "news2"}
    return 2 if Level.EMERGENCY in levels else int(Level.URGENT in levels)


def moved(case, name, limit, share):
    value = getattr(case.vitals, name)
    vitals = replace(case.vitals, **{name: round(value + (limit - value) * share, 1)})
    return replace(case, vitals=vitals)


@st.composite
def cases(draw):
    """Drawn around one sign, since findings drawn at random would seldom meet in any."""
    near = sorted(
        c for c in draw(st.sampled_from(list(SIGNS))).findings if not VOCABULARY[c].values
    )
    answers = st.sampled_from([YES, YES, 2, NO])
    findings = draw(st.dictionaries(st.sampled_from(near or DANGERS), answers, max_size=4))
    age = draw(st.sampled_from([0.02, 0.2, 0.7, 3, 9, 14, 28, 45, 62, 80]))
    return well(age, draw(st.sampled_from(["female", "male"])), findings)


def test_only_a_reassuring_detail_or_a_reading_can_set_a_sign_aside():
    """With no `not` in a `when`, this proves that a further danger never lowers the level."""
    assert [sign.code for sign in SIGNS if "not" in sign.when.text.split()] == []
    denials = ("not pregnant", "not suicidal_intent")
    excuses = [sign.unless for sign in SIGNS if sign.unless and sign.unless.text not in denials]
    assert {name for unless in excuses for name in unless.names if name in VOCABULARY} == REASSURING
    implied = {line for code in DANGERS for line in (code, *VOCABULARY.ancestors(code))}
    assert implied.isdisjoint(REASSURING)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(cases(), st.sampled_from(WORSE), st.floats(0, 0.6), st.sampled_from(DANGERS))
def test_a_further_danger_or_a_pregnancy_never_lowers_the_level(case, way, share, danger):
    case = moved(case, *way, share)
    for added in (danger, "pregnant", "pregnancy_test_positive", "recent_birth"):
        assert alarm(replace(case, findings={**case.findings, added: YES})) >= alarm(case), added


@settings(max_examples=300, derandomize=True, deadline=None)
@given(cases(), st.sampled_from(WORSE))
def test_a_worse_reading_never_lowers_the_level(case, way):
    alarms = [alarm(moved(case, *way, step / 20)) for step in range(21)]
    assert alarms == sorted(alarms)


def test_no_complaint_that_often_means_grave_illness_is_routine_with_no_question():
    by_links, silent = Settings(budget=0, similarity_weight=0), []
    for code in (code for code in VOCABULARY if is_presenting_complaint(code, VOCABULARY)):
        line = [VOCABULARY[c] for c in (code, *VOCABULARY.ancestors(code))]
        sex = next((finding.sex for finding in line if finding.sex), "male")
        for age in (0.5, 30, 70) if line[0].max_age else (30, 70):
            case = well(age, sex, {code: YES})
            if all(f.fits(age, sex) for f in line) and assess(case).level is Level.ROUTINE:
                step = PACK.diagnosis.step(PACK.complete(case), settings=by_links, top=60)
                shares = dict.fromkeys(("emergency", "urgent", "routine"), 0.0)
                for suggestion in step.ranking:
                    shares[DISEASES[suggestion.code].urgency] += suggestion.probability
                if shares["emergency"] >= 0.2 or shares["emergency"] + shares["urgent"] >= 0.5:
                    silent.append((code, age))
    assert silent == []


@pytest.mark.parametrize("code", sorted(MINOR_REASONS))
def test_a_minor_reason_is_routine_after_one_round_of_a_few_questions(code):
    case = well(30, "female", {code: YES})
    questions = assess(case).questions
    assert is_presenting_complaint(code, VOCABULARY)
    assert len(questions) <= 4
    answered = replace(case, findings=dict.fromkeys(questions, NO) | {code: YES})
    assert assess(answered).level is Level.ROUTINE


def test_a_fever_at_home_during_chemotherapy_is_an_emergency_despite_a_normal_temperature():
    assert "fever" in assess(well(56, "female", {"chemotherapy": YES})).questions
    assert assess(well(56, "female", {"chemotherapy": YES, "fever": YES})).level is Level.EMERGENCY


@pytest.mark.parametrize(
    ("age", "words", "level"),
    [
        *((45, f"sore throat, on {name}", "urgent") for name in MARROW_TOXIC),
        *((45, f"fever, on {name}", "emergency") for name in MARROW_TOXIC),
        (33, "rash + mouth ulcers, started lamotrigine", "emergency"),
        (33, "rash after starting lamotrigine", "urgent"),
        (55, "heartburn, sweating", "emergency"),
        (74, "back pain since 6am, on warfarin", "urgent"),
        (45, "sore throat, on levothyroxine", "routine"),
    ],
)
def test_a_quiet_danger_outlasts_a_no_to_every_question(age, words, level):
    case = well(age, "female", dict(PACK.reader.read(words).findings))
    while questions := [code for code in assess(case).questions if code not in case.findings]:
        case = replace(case, findings=dict.fromkeys(questions, NO) | dict(case.findings))
    assert assess(case).level == level
