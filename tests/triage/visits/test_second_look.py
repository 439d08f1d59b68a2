"""The second look and COVID-19 severity, where the nurse works and in the API."""

import re
from dataclasses import asdict
from datetime import date, timedelta

import pytest
from django.utils import timezone

from clinic.audit.actors import SYSTEM
from models_bn.covid.severity import Severity
from models_bn.findings import Case, read_case
from models_bn.second_look import SecondLook
from tests.pages import FormPage
from tests.records import MINOR, NORMAL, NURSE, make_visit, observe
from triage.knowledge import store
from triage.knowledge.kinds import SECOND_LOOK
from triage.knowledge.live import as_of, current
from triage.visits.models import Status
from triage.visits.results import Inputs, evaluate
from triage.visits.services import arrivals, observing

pytestmark = pytest.mark.django_db

OLD = date(1940, 1, 1)
# Each is within the rules' limits, but together they are not reassuring.
BORDERLINE = NORMAL | {"pulse_bpm": 108, "systolic_mmhg": 112, "diastolic_mmhg": 52}
WORSE = BORDERLINE | {"pulse_bpm": 110, "systolic_mmhg": 102, "diastolic_mmhg": 40}
ILL = {"pulse_bpm": 128, "systolic_mmhg": 93, "diastolic_mmhg": 45, "respiratory_rate": 24}
TYPED = {**{name: str(value) for name, value in BORDERLINE.items()}, "on_oxygen": "no"}
TYPED["complaint"] = MINOR


@pytest.fixture
def doubted():
    visit = make_visit(birth_date=OLD)
    observe(visit, BORDERLINE, complaint=MINOR, confirms="routine")
    assert (visit.level, visit.level_confirmed, visit.needs_second_look) == ("routine", True, True)
    return visit


def look_again(visit):
    arrivals.look_again(visit, seen_version=visit.version, actor=NURSE)
    visit.refresh_from_db()


def test_it_prompts_on_the_board_and_the_visit_until_someone_has_looked(as_nurse, doubted):
    assert "Second look" in as_nurse.get("/board/").text
    page = as_nurse.get(f"/visits/{doubted.pk}/").text
    about = SecondLook.shipped().about
    assert all(t in page for t in ("may be too low", "Pulse: 108", about.population, "AUROC"))

    as_nurse.post(f"/visits/{doubted.pk}/looked-again/", {"version": doubted.version})
    assert "Second look" not in as_nurse.get("/board/").text
    page = as_nurse.get(f"/visits/{doubted.pk}/").text
    assert "may be too low" not in page
    assert 'Second look: still routine <span class="muted">Nadia Okafor' in page


def test_a_well_patient_is_asked_nothing_more(as_nurse):
    form = FormPage(as_nurse, f"/visits/{make_visit().pk}/triage/", "triage")
    live = form.submit(
        **{name: str(n) for name, n in NORMAL.items()} | {"on_oxygen": "no"},
        complaint=MINOR,
        action="live",
    )
    assert 'data-level="routine"' in live.text
    assert "second look" not in live.text.lower()
    assert "Severity" not in live.text


def test_the_form_doubts_the_level_that_saving_would_give(as_nurse):
    form = FormPage(as_nurse, f"/visits/{make_visit(birth_date=OLD).pk}/triage/", "triage")
    assert "Take a second look" in form.submit(**TYPED, action="live").text
    assert "Take a second look" not in form.submit(**TYPED, level="emergency", action="live").text


def test_a_look_at_a_stale_page_clears_nothing(as_nurse, doubted):
    seen = doubted.version
    observe(doubted, WORSE)
    as_nurse.post(f"/visits/{doubted.pk}/looked-again/", {"version": seen})
    doubted.refresh_from_db()
    assert doubted.needs_second_look


def test_it_returns_when_the_risk_grows_but_not_for_a_note(doubted):
    look_again(doubted)
    observe(doubted, note="No cough")
    assert not doubted.needs_second_look
    observe(doubted, WORSE)
    assert (doubted.level, doubted.needs_second_look) == ("routine", True)


def test_repeating_and_confirming_is_a_look_unless_it_is_worse(doubted):
    observe(doubted, BORDERLINE)
    assert doubted.needs_second_look, "A monitor's reading is nobody's look."
    observe(doubted, BORDERLINE, complaint=MINOR, confirms="routine")
    assert not doubted.needs_second_look
    observe(doubted, WORSE, confirms="routine")
    assert doubted.needs_second_look


def test_raising_the_level_or_being_seen_clears_it_and_lowering_brings_it_back(doubted):
    observe(doubted, level="emergency", level_reason="Looks grey")
    assert not doubted.needs_second_look
    observe(doubted, level="routine", level_reason="Better")
    assert doubted.needs_second_look
    assert not arrivals.set_status(doubted, Status.SEEN, actor=NURSE).needs_second_look


def test_it_outlasts_expired_readings_but_not_retracted_ones(doubted, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=3))
    observe(doubted, note="Still waiting")
    assert doubted.needs_second_look
    observing.retract(doubted.observations.get(sequence=1), reason="Wrong patient", actor=NURSE)
    doubted.refresh_from_db()
    assert not doubted.needs_second_look


def test_a_stored_look_is_reproduced_at_the_nurses_level_after_the_model_changes():
    visit = make_visit(birth_date=OLD)
    observe(visit, NORMAL | ILL, level="routine", level_reason="Usual for him")
    stored = visit.assessment
    assert stored.results["urgency"]["level"] != stored.results["second_look"]["level"] == "routine"
    changed = SecondLook.shipped_document()
    changed["base"]["model"]["intercept"] += 1
    store.publish(SECOND_LOOK, changed, note="", actor=SYSTEM)

    inputs, versions = Inputs.from_json(stored.inputs), stored.versions.copy()
    del versions["bayside"]
    assert evaluate(inputs, as_of(versions)).to_json() == stored.results
    assert evaluate(inputs, current()).second_look != stored.results["second_look"]


@pytest.mark.parametrize(
    ("model", "name"), [(SecondLook, "second_look"), (Severity, "covid_severity")]
)
def test_a_failing_model_reads_unavailable_and_loses_nothing(
    as_nurse, doubted, monkeypatch, model, name
):
    monkeypatch.setattr(model, "assess", lambda *_: 1 / 0)
    observe(doubted, WORSE | {"pulse_bpm": 109}, {"pcr_positive": False})
    assert [key for key, result in doubted.assessment.results.items() if result is None] == [name]
    assert doubted.assessment.inputs["vitals"]["pulse_bpm"] == 109
    assert doubted.needs_second_look
    for page in (f"/visits/{doubted.pk}/", f"/visits/{doubted.pk}/triage/"):
        assert "navailable. The observations" in as_nurse.get(page).text


def test_severity_follows_a_ticked_condition_where_covid_is_in_question(as_nurse):
    visit = make_visit()
    form = FormPage(as_nurse, f"/visits/{visit.pk}/triage/", "triage")
    page = form.submit(ticked=["cough"], action="update")
    assert "Severity, if infected" in page.text
    assert re.search('value="obesity"[^>]* name="ticked"', page.text)
    page.submit(ticked=["cough", "obesity"])
    visit.refresh_from_db()
    stored = visit.assessment.results["covid_severity"]
    expected = Severity.shipped().assess(Case(46, "male", {"obesity": 5}))
    assert stored["relative_risk"] == pytest.approx(expected.relative_risk)
    assert "Obesity" in [reason["text"] for reason in stored["reasons"]]


def test_the_calculators_give_the_models_own_answers(api):
    body = {"age_years": 84, "sex": "male", "vitals": BORDERLINE, "findings": {"diabetes": True}}
    pack = current().pack
    case = pack.complete(read_case(body, pack.vocabulary))
    look = api.post("calculate/second-look/", body | {"level": " Urgent"}).json()
    assert look["probability"] == SecondLook.shipped().assess(case, "urgent").probability
    assert look["about"] == asdict(SecondLook.shipped().about)
    level = api.post("calculate/urgency/", body).json()["level"]
    assert api.post("calculate/second-look/", body).json()["level"] == level
    severity = api.post("calculate/covid-severity/", body).json()
    assert severity["relative_risk"] == Severity.shipped().assess(case).relative_risk
    assert (severity["band"], severity["versions"]["covid_severity"]) == ("high", 1)


def test_the_calculators_say_where_they_do_not_apply_and_refuse_a_strange_level(api):
    child = api.post("calculate/second-look/", {"age_years": 6, "vitals": NORMAL}).json()
    assert (child["probability"], child["prompt"]) == (None, False)
    assert child["not_applicable"]
    assert api.post("calculate/covid-severity/").json()["band"] is None
    for level in ("urgnt", 3, [], ""):
        refusal = api.post("calculate/second-look/", {"level": level})
        assert (refusal.status_code, refusal.json()["errors"][0]["attr"]) == (400, "level")


def test_the_api_shows_and_clears_the_prompt(api, doubted):
    visit = api.get(f"visits/{doubted.pk}/").json()
    assessment = api.get(f"assessments/{visit['assessment']}/").json()
    assert visit["needs_second_look"] is assessment["second_look"]["prompt"] is True
    assert assessment["covid_severity"]["band"] == "high"
    address = f"visits/{doubted.pk}/looked-again/"
    assert api.post(address, {"version": 0}).status_code == 409
    assert api.post(address, {"version": 1}).json()["needs_second_look"] is False


def test_it_stays_while_a_routine_patient_is_incomplete(doubted):
    risk = doubted.prompt_risk
    assert risk < SecondLook.shipped().prompt_from(None)
    for entry in ({"findings": {"headache": True}}, {"note": "In the corridor"}):
        observe(doubted, **entry)
        assert (doubted.level, doubted.needs_second_look) == ("incomplete", True)
    stored = doubted.assessment
    assert evaluate(Inputs.from_json(stored.inputs), current()).to_json() == stored.results


def test_a_look_is_not_asked_for_again_after_a_spell_as_incomplete(doubted):
    look_again(doubted)
    observe(doubted, findings={"headache": True})
    assert (doubted.level, doubted.needs_second_look) == ("incomplete", False)
    observe(doubted, findings={"headache": False})
    assert (doubted.level, doubted.needs_second_look) == ("routine", False)
