from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from clinic.core.exceptions import Conflict
from models_bn.errors import InputError
from models_bn.pack import Pack
from models_bn.rules import READINGS, Condition
from tests.records import COLLEAGUE, MINOR, NORMAL, NURSE, make_visit, observe
from triage.board.dashboard.figures import figures
from triage.board.dashboard.period import Period
from triage.knowledge.live import current
from triage.visits.models import ActionState, Status
from triage.visits.services import observing
from triage.visits.services.actions import actions_of, set_state
from triage.visits.services.arrivals import set_status

pytestmark = pytest.mark.django_db

HEART, STROKE = "Crushing chest pain and sweating", "?CVA"


def ago(minutes):
    return timezone.now() - timedelta(minutes=minutes)


def action(visit, code):
    return next((a for a in actions_of([visit]).get(visit.pk, ()) if a.code == code), None)


def with_chest_pain(minutes_ago=0):
    visit = make_visit(ago(minutes_ago))
    observe(visit, NORMAL, complaint=HEART)
    return visit


def test_the_ecg_clock_starts_at_arrival_only_for_what_the_patient_came_with():
    came_with_it, later = with_chest_pain(12), make_visit(ago(90))
    observe(later, NORMAL, complaint=MINOR)
    assert action(later, "ecg") is None
    observe(later, complaint=HEART)
    assert action(came_with_it, "ecg").due_at == came_with_it.arrived_at + timedelta(minutes=10)
    assert [action(v, "ecg").is_overdue for v in (came_with_it, later)] == [True, False]


def test_a_danger_question_that_is_only_unasked_calls_for_nothing():
    visit = make_visit()
    observe(visit, NORMAL, {"cough": True})
    assert "chest_pain" in [gap["code"] for gap in visit.assessment.results["urgency"]["gaps"]]
    assert actions_of([visit]) == {}


def test_an_overdue_action_shows_on_the_board_until_it_is_ticked(as_nurse):
    visit = with_chest_pain(14)
    assert "ECG overdue" in as_nurse.get("/board/").text
    wall = as_nurse.get("/wall/").text
    assert ("ECG" in wall, "Action overdue" in wall) == (False, True)
    as_nurse.post(f"/visits/{visit.pk}/actions/{action(visit, 'ecg').pk}/", {"state": "done"})
    observe(visit, NORMAL)
    assert "ECG" not in as_nurse.get("/board/").text
    assert "in 14 min, target 10 min" in as_nurse.get(f"/visits/{visit.pk}/handover/").text


def test_declining_needs_a_reason_and_can_be_undone():
    due = action(with_chest_pain(), "ecg")
    with pytest.raises(InputError, match="Say why"):
        set_state(due, ActionState.DECLINED, reason=" ", actor=NURSE)
    declined = set_state(due, ActionState.DECLINED, reason="Done in the ambulance", actor=NURSE)
    again = set_state(declined, ActionState.DUE, actor=NURSE)
    assert (again.state, again.reason, again.due_at) == ("due", "", due.due_at)


def test_a_stale_page_neither_repeats_nor_overturns_a_colleagues_tick():
    due = action(with_chest_pain(), "ecg")
    done = set_state(due, ActionState.DONE, actor=COLLEAGUE)
    assert set_state(due, ActionState.DONE, actor=NURSE) == done
    with pytest.raises(Conflict, match="is now done"):
        set_state(due, ActionState.DECLINED, reason="Refused", actor=NURSE)


def test_an_action_goes_with_the_entry_that_called_for_it():
    visit = make_visit()
    observing.retract(observe(visit, NORMAL, complaint=HEART), reason="Wrong", actor=NURSE)
    assert action(visit, "ecg") is None
    observe(visit, NORMAL, complaint=HEART)
    assert action(visit, "ecg").state == "due"


def test_a_reading_completes_its_action_until_it_is_retracted(time_machine):
    visit = make_visit()
    observe(visit, NORMAL, complaint=STROKE)
    assert action(visit, "check_glucose").state == "due"
    glucose = observe(visit, {"glucose_mmol_l": 6})
    time_machine.move_to(ago(-300))
    observing.retract(observe(visit, NORMAL), reason="Twice", actor=NURSE)
    observe(visit, NORMAL)
    assert action(visit, "check_glucose").done_at == glucose.observed_at
    observing.retract(glucose, reason="Wrong patient", actor=NURSE)
    assert action(visit, "check_glucose").is_overdue


def test_the_dashboard_counts_each_actions_times():
    visits = [with_chest_pain(minutes) for minutes in (30, 20, 5, 40, 9)]
    set_state(action(visits[0], "ecg"), ActionState.DONE, done_at=ago(22), actor=NURSE)
    set_state(action(visits[1], "ecg"), ActionState.DONE, actor=NURSE)
    set_state(action(visits[2], "ecg"), ActionState.DECLINED, reason="Refused", actor=NURSE)
    (ecg,) = (one for one in figures(Period.chosen(), current()).actions if one.label == "ECG")
    assert (ecg.called_for, ecg.declined, ecg.done, ecg.mean_minutes) == (5, 1, 2, 14)
    assert (ecg.in_time.count, ecg.in_time.total) == (1, 3)


def test_the_api_lists_and_ticks_actions(api):
    visit = with_chest_pain(3)
    due = api.get(f"actions/?visit={visit.pk}&state=due").json()["results"]
    (ecg,) = (one for one in due if one["code"] == "ecg")
    future = {"state": "done", "done_at": ago(-60).isoformat()}
    assert api.post(f"actions/{ecg['id']}/change/", future).status_code == 400
    assert api.post(f"actions/{ecg['id']}/change/", {"state": "Done"}).json()["minutes_taken"] == 3

    answer = api.post("calculate/urgency/", {"text": f"58M {HEART}"}).json()
    assert (answer["priority"], "ecg" in [one["code"] for one in answer["actions"]]) == (2, True)


def rounds(visit, code):
    return [a.state for a in actions_of([visit]).get(visit.pk, ()) if a.code == code]


def tick(visit, code):
    *_, newest = (a for a in actions_of([visit])[visit.pk] if a.code == code)
    return set_state(newest, ActionState.DONE, actor=NURSE)


def test_a_results_clock_starts_when_it_comes_and_not_when_the_blood_was_taken():
    visit = make_visit(ago(120))
    panel = {"vitals": {"glucose_mmol_l": 6}, "results": {"potassium_mmol_l": 7.2}}
    result = observe(visit, **panel, observed_at=ago(90))
    assert {a.code: a.started_at for a in actions_of([visit])[visit.pk]} == {
        "ecg": result.recorded_at,
        "report_result": result.recorded_at,
    }


def test_each_critical_result_is_reported(as_nurse):
    visit = make_visit(ago(120))
    observe(visit, results={"potassium_mmol_l": 7.2}, observed_at=ago(90))
    told = tick(visit, "report_result")
    tick(visit, "ecg")
    observe(visit, NORMAL, results={"sodium_mmol_l": 140, "potassium_mmol_l": 7.2})
    assert rounds(visit, "report_result") == ["done"]

    wrong = observe(visit, results={"haemoglobin_g_l": 41}, observed_at=ago(90))
    assert (rounds(visit, "report_result"), rounds(visit, "ecg")) == (["done", "due"], ["done"])
    assert "Tell a clinician by" in as_nurse.get("/board/").text
    assert as_nurse.get(f"/visits/{visit.pk}/").text.count('id="action-report_result"') == 1
    with pytest.raises(Conflict):
        set_state(told, ActionState.DECLINED, reason="Old page", actor=NURSE)

    observing.retract(wrong, reason="Diluted", actor=NURSE)
    observe(visit, NORMAL)
    assert rounds(visit, "report_result") == ["done"]


def test_a_glucose_that_falls_again_is_treated_again():
    visit = make_visit(ago(30))
    observe(visit, {"glucose_mmol_l": 2.1}, observed_at=ago(20))
    tick(visit, "treat_low_glucose")
    observe(visit, {"glucose_mmol_l": 2.2}, observed_at=ago(19), submission=uuid4())
    observe(visit, {"glucose_mmol_l": 6})
    assert rounds(visit, "treat_low_glucose") == ["done"]
    observe(visit, {"glucose_mmol_l": 2.4})
    tick(visit, "treat_low_glucose")
    assert rounds(visit, "treat_low_glucose") == ["done", "done"]


def test_correcting_the_time_observed_corrects_the_clock(as_nurse):
    visit = make_visit(ago(90))
    wrong = observe(visit, NORMAL, complaint=STROKE, observed_at=ago(65))
    true_time = ago(5)
    set_state(action(visit, "check_glucose"), ActionState.DONE, actor=COLLEAGUE)
    observe(visit, NORMAL, complaint=STROKE, observed_at=true_time, replaces=wrong.pk)
    done = action(visit, "check_glucose")
    assert (done.minutes_taken, done.recorded_by) == (5, COLLEAGUE.name)
    assert not action(visit, "last_known_well").is_overdue
    assert "Glucose: clock corrected to" in as_nurse.get(f"/visits/{visit.pk}/").text


def test_the_wrong_patient_keeps_no_action():
    visit = make_visit()
    wrong = observe(visit, NORMAL | {"glucose_mmol_l": 6}, complaint=STROKE)
    done = tick(visit, "last_known_well")
    observing.retract(wrong, reason="Wrong patient", actor=NURSE)
    assert set_state(done, ActionState.DUE, actor=NURSE).state == "dropped"
    assert actions_of([visit]) == {}


def test_a_patient_called_back_for_a_result_gets_its_actions():
    visit = make_visit(ago(60))
    observe(visit, NORMAL, complaint=MINOR)
    set_status(visit, Status.DISCHARGED, actor=NURSE)
    observe(visit, results={"potassium_mmol_l": 7.2})
    set_status(visit, Status.WAITING, actor=NURSE)
    assert (action(visit, "ecg").state, action(visit, "ecg").is_overdue) == ("due", False)


@pytest.mark.parametrize(
    ("learnt", "state"),
    [
        ({"pregnant_late": True}, None),
        ({"pregnant": True}, "due"),
        ({"pregnant_late": 2}, "due"),
        ({"pregnant": False}, "due"),
        ({"pregnancy_test_positive": False}, "recorded"),
        ({"pregnancy_test_positive": True, "pregnant_late": True}, "recorded"),
    ],
)
def test_only_a_result_counts_as_a_pregnancy_test(learnt, state):
    visit = make_visit(sex="female", birth_date=date(timezone.now().year - 28, 1, 1))
    observe(visit, NORMAL, {"abdominal_pain": True})
    observe(visit, findings=learnt)
    assert getattr(action(visit, "pregnancy_test"), "state", None) == state
    if state is None:
        counted = figures(Period.chosen(), current()).actions
        assert "Pregnancy test" not in [one.label for one in counted]


def test_only_a_reading_or_a_test_shows_that_a_shipped_action_was_done():
    pack = Pack.shipped()
    conditions = [entry.done_when for entry in pack.actions.entries.values() if entry.done_when]
    names = {name for text in conditions for name in Condition(text, pack.vocabulary).names}
    assert {pack.vocabulary[name].kind for name in names - READINGS.keys()} == {"test"}
