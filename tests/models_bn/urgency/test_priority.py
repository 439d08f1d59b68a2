from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models_bn.diagnosis.text.patterns import Patterns
from models_bn.findings import NO, YES, Case, Vitals
from models_bn.pack import Pack, shipped_document
from models_bn.urgency import PRESSING, PRIORITIES, Level, triage_case

PACK = Pack.shipped()
SIGNS = PACK.urgency.signs
NORMAL = Vitals(
    temperature_c=36.8,
    pulse_bpm=76,
    respiratory_rate=16,
    systolic_mmhg=124,
    diastolic_mmhg=70,
    spo2_percent=98,
    on_oxygen=False,
    consciousness="alert",
)
DANGERS = sorted(
    {
        name
        for sign in SIGNS.values()
        for name in sign.when.names
        if name in PACK.vocabulary and not PACK.vocabulary[name].values
    }
)
WORSE = [
    *(("pulse_bpm", 25), ("pulse_bpm", 220), ("respiratory_rate", 5), ("respiratory_rate", 50)),
    *(("systolic_mmhg", 71), ("systolic_mmhg", 240), ("spo2_percent", 70), ("temperature_c", 41)),
]
adults = st.builds(
    Case,
    st.sampled_from([18, 30, 45, 62, 85]),
    st.sampled_from(["female", "male"]),
    st.dictionaries(st.sampled_from(DANGERS), st.just(YES), min_size=1, max_size=2),
    st.just(NORMAL),
)


def answered(text, pack=PACK, age=30):
    """With normal readings, a yes to what the words affirm and a no to each danger question."""
    case = pack.read(text).added_to(Case(age, "female", vitals=NORMAL))
    while True:
        triage = triage_case(case, pack, text)
        asked = {gap.code: NO for gap in triage.urgency.gaps if gap.kind == "finding"}
        if not asked:
            return triage
        case = replace(case, findings={**case.findings, **asked})


@pytest.mark.parametrize(
    ("text", "priority"),
    [
        ("not breathing", 1),
        ("GSW to chest", 1),
        ("paint sprayer injected index finger", 2),
        ("choked by partner last night", 2),
        ("ICD fired", 2),
        ("s/p tonsillectomy 5d ago, bleeding from mouth", 2),
        ("on Jardiance, vomiting", 2),
        ("missed dialysis", 3),
        ("7 weeks pregnant, light spotting", 3),
        ("flank pain", 3),
        ("twisted ankle", 4),
        ("dysuria", 4),
        ("cough, chest sore only when coughing", 4),
        ("small burn to wrist", 4),
        ("needs refill", 5),
    ],
)
def test_a_complaint_with_normal_readings_gets_its_priority_and_level(text, priority):
    triage = answered(text)
    assert (triage.priority, triage.level) == (priority, PRIORITIES[priority])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("She got into her grandmother's pills.", "poisoning"),
        ("Her boyfriend put his hands around her neck.", "strangulation"),
        ("He was knifed in the left side of the chest.", "penetrating_injury"),
        ("I have a headache. It is the worst one ever.", "headache_thunderclap"),
    ],
)
def test_a_danger_is_read_from_a_story(text, code):
    assert PACK.read(text).findings[code] == YES


@pytest.mark.parametrize(
    "text",
    ["He is not struggling to breathe.", "Non-labored respirations.", "Vomited, with no blood."],
)
def test_a_denied_story_gives_no_danger(text):
    assert triage_case(Case(30), PACK, text).level is not Level.EMERGENCY


def test_each_story_pattern_compiles_and_names_a_finding():
    assert Patterns.shipped("events").compile_all() <= PACK.vocabulary.keys()
    assert {*" ".join(Patterns.shipped("normals").compile_all()).split()} <= PACK.vocabulary.keys()
    assert Patterns.shipped("rewordings").compile_all()


def test_words_that_were_not_understood_are_weighed_but_never_routine():
    harmless, worrying, grave = (
        answered(f"runny nose, {words}")
        for words in ("likes trains", "throat xyzzy", "hostage with a pistol")
    )
    assert (harmless.level, harmless.priority) == (Level.INCOMPLETE, 5)
    assert (worrying.level, worrying.priority) == (Level.INCOMPLETE, 3)
    assert grave.priority == 2
    assert "“hostage”, “pistol”" in grave.reason


def test_with_nothing_to_go_on_there_is_no_priority():
    assert triage_case(Case(40), PACK).priority is None


def test_the_model_raises_a_patient_whom_no_one_rule_would_and_says_why():
    vitals = replace(NORMAL, pulse_bpm=108, respiratory_rate=22, systolic_mmhg=112)
    case = Case(82, "male", {"breathlessness": YES, "arrived_by_ambulance": YES}, vitals)
    assert PACK.urgency.assess(PACK.complete(case)).priority == 3
    urgency = triage_case(case, PACK).urgency
    assert (urgency.level, urgency.priority_reasons[0]) == (Level.EMERGENCY, "Age 82")


def test_a_pack_stored_without_the_model_gives_each_level_its_usual_priority():
    new = ("priority_model", "workups", "actions", "scores", "danger_signs")
    old = Pack.from_document({k: v for k, v in shipped_document().items() if k not in new})
    triage = answered("needs refill", old)
    assert (triage.level, triage.priority, triage.actions) == (Level.ROUTINE, 4, ())


def test_each_emergency_has_a_first_action():
    without = {code for code, s in SIGNS.items() if s.level is Level.EMERGENCY and not s.actions}
    assert without == {"eye_injury"}  # Irrigating and shielding have conditions of their own.


def alarm(case):
    """The level, and the priority within it if the level is pressing. Lower is more urgent."""
    triage = triage_case(case, PACK)
    return triage.priority if triage.level in PRESSING else 4


@settings(max_examples=150, derandomize=True, deadline=None)
@given(adults, st.sampled_from(DANGERS))
def test_a_further_danger_never_lowers_the_priority(case, danger):
    more = replace(case, findings={**case.findings, danger: YES})
    before = triage_case(case, PACK).urgency
    # A disease that was likely may be outranked, which the tests of diagnosis cover.
    if not any(reason.code in PACK.diagnosis.diseases for reason in before.reasons):
        assert alarm(more) <= alarm(case)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(adults, st.sampled_from(WORSE))
def test_a_worse_reading_never_lowers_the_rules_or_the_model(case, way):
    name, worst = way
    start, priorities = getattr(NORMAL, name), []
    for step in range(11):
        vitals = replace(NORMAL, **{name: round(start + (worst - start) * step / 10)})
        worse = PACK.complete(replace(case, vitals=vitals))
        floor = min((r.priority for r in PACK.urgency.assess(worse).reasons), default=5)
        priorities.append(min(floor, PACK.priority.estimate(worse).priority))
    assert priorities == sorted(priorities, reverse=True)


def test_the_model_can_give_priority_1_within_an_emergency():
    vitals = replace(NORMAL, pulse_bpm=128, respiratory_rate=28, systolic_mmhg=96, spo2_percent=91)
    case = Case(82, "male", {"breathlessness": YES, "arrived_by_ambulance": YES}, vitals)
    assert PACK.urgency.assess(PACK.complete(case)).priority == 2
    assert triage_case(case, PACK).priority == 1
