"""Laboratory values, weight, last period, gestation and medicines on the form and by REST."""

import re
from datetime import date

import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from models_bn.errors import InputError
from models_bn.findings import LAB_TESTS, NO, YES
from tests.pages import FormPage
from tests.records import MINOR, NORMAL, NURSE, make_visit, observe
from tests.triage.interviews.clinic import document, finding, publish
from triage.visits import details
from triage.visits.medicines import medicines_in
from triage.visits.services.assessing import observations_of
from triage.visits.services.moving import move
from triage.visits.visit_state import merge_observations


@pytest.fixture
def visit(db):
    return make_visit(sex="female", birth_date=date(1999, 3, 4))


def open_form(client, visit, correcting=None):
    name, more = ("correct", [correcting.pk]) if correcting else ("triage", [])
    return FormPage(client, reverse(f"visits:{name}", args=[visit.pk, *more]), "triage")


def save(page, visit, **typed):
    saved = page.submit(action="save", **typed)
    assert saved.status == 302, saved.text
    visit.refresh_from_db()
    return observations_of(visit)[-1]


def answers(visit):
    return merge_observations(observations_of(visit)).answers


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("weight_kg", "14,5", 14.5),
        ("weight_kg", "3,400 kg", 3.4),
        ("weight_kg", "3,400 g", 3.4),
        ("weight_kg", "220 lb", 99.79),
        ("gestation_weeks", "32+4", 32.57),
        ("gestation_weeks", "36w 6d", 36.86),
        ("gestation_weeks", "12/40", 12),
        ("last_period", "23/04/2020", date(2020, 4, 23)),
    ],
)
def test_details_as_people_write_them(name, text, value):
    assert details.read_details({name: text}) == {name: value}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("weight_kg", v) for v in ("3400", "<5", "11 st", 0, True, [1], float("nan"), "")),
        *(("gestation_weeks", v) for v in ("324", "32+7", 46, 0, True, {}, float("nan"))),
        *(("last_period", v) for v in ("03/04/2020", "1 Jan 2999", "last week")),
    ],
)
def test_a_detail_in_doubt_is_refused(name, value):
    with pytest.raises(InputError):
        details.read_details({name: value})


@given(st.integers(1, 44), st.integers(0, 6))
def test_a_gestation_keeps_its_days(weeks, days):
    typed = f"{weeks}+{days}"
    assert details.detail_text("gestation_weeks", details.read_gestation(typed)) == typed


def test_a_list_of_medicines_is_split_and_nothing_is_dropped():
    listed = medicines_in(["none", "Eliquis 5 mg (am, pm), metformin 1,000 mg and zorblax;ZORBLAX"])
    assert [(m.name.lower(), m.is_recognised) for m in listed] == [
        ("eliquis 5 mg (am, pm)", True),
        ("metformin 1,000 mg", True),
        ("zorblax", False),
    ]
    assert [(m.name, m.is_recognised) for m in medicines_in(["Nil", ""])] == [("Nil", True)]


def test_the_form_records_it_all_and_the_pages_show_it(as_doctor, visit):
    typed = {"haemoglobin_g_l": "4.1", "weight_kg": "61", "gestation_weeks": "32+4"}
    typed |= {"last_period": "23 Apr 2020", "medicines": "Eliquis, <b>zorblax"}
    page = open_form(as_doctor, visit)
    live = page.submit(action="live", **typed).text
    assert "41\N{NO-BREAK SPACE}g/L" in live
    assert "Not recognised" in live
    assert "pregnant_early:" not in live
    assert save(page, visit, **typed).results == {"haemoglobin_g_l": 41}
    assert visit.level == "emergency"
    stages = {"pregnant_early": NO, "pregnant_late": YES, "pregnant_at_term": NO}
    assert answers(visit) == {"anticoagulants": YES, "pregnant": YES, **stages}
    for name in ("board:visit", "board:handover", "interviews:note"):
        text = as_doctor.get(reverse(name, args=[visit.pk])).text.lower()
        shown = ("41\N{NO-BREAK SPACE}g/l", "61 kg", "32+4", "23 apr 2020", "&lt;b&gt;zorblax")
        assert [w for w in (*shown, "not recognised", "(anticoagulants)") if w not in text] == []


def test_the_form_asks_for_a_unit_and_still_counts_the_rest(as_nurse, visit):
    page = open_form(as_nurse, visit).submit(troponin_ng_l="5", potassium_mmol_l="7.2")
    assert (page.status, page.values["shown_level"]) == (200, ["emergency"])
    assert "could be in ng/L or ng/mL" in page.text
    assert not observations_of(visit)


def test_a_result_in_the_complaint_is_proposed_once(as_nurse, visit):
    page = open_form(as_nurse, visit).submit(action="update", complaint="Sent by GP, K 7.2")
    assert save(page, visit).results == {"potassium_mmol_l": 7.2}
    assert save(open_form(as_nurse, visit), visit, pulse_bpm="80").results == {}


def test_a_correction_keeps_what_it_leaves_and_takes_back_what_it_removes(as_nurse, visit):
    results = {name: test.typical for name, test in LAB_TESTS.items()}
    kept = {"weight_kg": 61.25, "last_period": date(2020, 4, 3)}
    old = observe(visit, results=results, medicines="warfarin", gestation_weeks=30, **kept)
    new = save(open_form(as_nurse, visit, old), visit, medicines="", gestation_weeks="")
    assert (new.results, details.details_of(new), answers(visit)) == (results, kept, {})


def test_a_medicine_outranks_a_no_and_moves_with_its_observation(visit):
    found = {"head_injury": True, "anticoagulants": False}
    observation = observe(visit, NORMAL, found, medicines="Xarelto", weight_kg=60)
    assert answers(visit)["anticoagulants"] == YES
    assert visit.level in ("urgent", "emergency")
    other = make_visit(given_name="Kim")
    move(observation, to=other, actor=NURSE)
    for one in (visit, other):
        one.refresh_from_db()
    assert (answers(visit), answers(other)["anticoagulants"]) == ({}, YES)
    assert observations_of(other)[0].weight_kg == 60


def test_rest(api, visit):
    sent = {"visit": str(visit.pk), "complaint": MINOR, "medicines": "Ramipril, zorblax"}
    sent |= {"weight_kg": "154 lb", "gestation_weeks": "38+1", "last_period": "2020-04-23"}
    answer = api.post("observations/", sent).json()
    assert (answer["weight_kg"], answer["gestation_weeks"]) == (69.85, 38.14)
    assert (answer["last_period"], answer["unrecognised_medicines"]) == ("2020-04-23", ["zorblax"])
    assert answer["assessment"]["inputs"]["findings"]["pregnant_at_term"] == YES
    refused = api.post("observations/", sent | {"weight_kg": 3400, "gestation_weeks": "x"})
    assert refused.status_code == 400
    assert all(name in refused.text for name in ("weight_kg", "gestation_weeks"))
    bare = {"visit": str(visit.pk), "weight_kg": 70, "gestation_weeks": None, "last_period": None}
    assert api.post("observations/", bare).status_code == 201


def test_a_weight_and_gestation_in_the_complaint_are_proposed_once(as_nurse, visit):
    words = "32+4 weeks pregnant, back pain, weight 154 lb"
    page = open_form(as_nurse, visit).submit(action="update", complaint=words)
    assert details.details_of(save(page, visit)) == {"weight_kg": 69.85, "gestation_weeks": 32.57}
    assert details.details_of(save(open_form(as_nurse, visit), visit, pulse_bpm="80")) == {}


@pytest.mark.parametrize(
    ("written", "saved"),
    [("25 Nov 2020", {"last_period": date(2020, 11, 25)}), ("03/04/2020", {})],
)
def test_a_last_period_is_proposed_if_its_date_is_clear(as_nurse, visit, written, saved):
    page = open_form(as_nurse, visit).submit(action="update", complaint=f"cramps, LMP {written}")
    assert details.details_of(save(page, visit)) == saved


def test_a_typed_weight_outranks_the_words_and_months_are_no_gestation(as_nurse, visit):
    words = "7 months pregnant, back pain, weight 70 kg"
    page = open_form(as_nurse, visit).submit(action="update", complaint=words)
    assert details.details_of(save(page, visit, weight_kg="74")) == {"weight_kg": 74}


def test_a_critical_result_is_marked_and_shown_over_a_competing_one(as_doctor, visit):
    at = observe(visit, results={"potassium_mmol_l": 7.2, "sodium_mmol_l": 139}).observed_at
    observe(visit, results={"potassium_mmol_l": 4.1}, observed_at=at)
    for name in ("board:visit", "board:handover", "interviews:interview"):
        text = as_doctor.get(reverse(name, args=[visit.pk])).text
        assert re.findall(r'class="abnormal alarming">([\d.]+)', text)[:1] == ["7.2"], name
        assert not re.search(r'class="abnormal[^>]*>(4\.1|139)', text)


@pytest.mark.parametrize(
    ("words", "told", "mended"),
    [
        ("60 weeks pregnant", "Gestation must be from 1 to 45 weeks", {"gestation_weeks": "6"}),
        ("0 weeks pregnant", "Gestation must be from 1 to 45 weeks", {"gestation_weeks": "10"}),
        (
            "LMP 1 Jan 2999",
            "The last period cannot be in the future",
            {"last_period": "1 Jan 2020"},
        ),
    ],
)
def test_an_impossible_detail_in_the_complaint_is_pointed_out(as_nurse, visit, words, told, mended):
    page = open_form(as_nurse, visit).submit(action="update", complaint=f"{MINOR}, {words}")
    assert f"Not recorded.</strong> {told}" in page.text
    assert "Not recorded.</strong>" not in page.submit(action="update", **mended).text
    saved = save(page, visit)
    assert details.details_of(saved) == {}
    assert not [code for code in saved.findings if code.startswith("pregnant_")]


def test_an_impossible_gestation_sent_by_another_system_is_a_gap(visit):
    observe(visit, NORMAL, complaint=f"{MINOR}, 60 weeks pregnant")
    gaps = visit.assessment.results["urgency"]["gaps"]
    assert any("Gestation must be" in gap["text"] for gap in gaps)


def test_a_rules_readings_are_known_however_it_spells_them(visit):
    pack = document()
    pack["findings"]["salty"] = finding("Salty", kind="test", measured="Sodium_mmol_L > 150")
    sign = {"text": "Too salty", "level": "urgent", "when": "salty", "source": "made up"}
    pack["danger_signs"]["salty"] = sign
    publish(pack)
    observe(visit, NORMAL, {"itch": True}, results={"sodium_mmol_l": 155})
    observe(visit, level="routine", level_reason="Always so")
    assert visit.level == "routine"
    observe(visit, results={"sodium_mmol_l": 170, "potassium_mmol_l": 4})
    assert visit.level == "urgent"
    assert ("New result: Sodium" in visit.alert, "Potassium" in visit.alert) == (True, False)
