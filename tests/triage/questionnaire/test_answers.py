"""What a patient's answers do to the visit, and how staff confirm them."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from models_bn.errors import InputError
from models_bn.findings import NO, YES
from tests.databases import run
from tests.records import MINOR, NORMAL, NURSE, make_visit, observe
from tests.waiting_room import Phone
from triage.interviews.services import diagnosing
from triage.interviews.state import InterviewState
from triage.questionnaire import answering
from triage.visits.services import moving, observing

pytestmark = pytest.mark.django_db


def routine(findings=None):
    visit = make_visit()
    observe(visit, NORMAL, findings, complaint=MINOR, confirms="routine")
    assert visit.level == "routine"
    return visit


def gaps(visit):
    return {gap["code"] for gap in visit.assessment.results["urgency"]["gaps"]}


def review(client, visit, **changes):
    """Confirms the review page as it opens, apart from `changes`."""
    address = f"/visits/{visit.pk}/questionnaire/"
    chosen = {one.row.finding.code: c for one, c in client.get(address).context["answers"]}
    data = {f"finding-{code}": choice for code, choice in (chosen | changes).items()}
    response = client.post(address, {**data, "submission": uuid4(), "seen": visit.version})
    visit.refresh_from_db()
    return response


@pytest.mark.parametrize("is_triaged", [True, False])
def test_a_danger_sends_the_patient_to_the_desk_and_raises_the_board(is_triaged, as_nurse):
    phone = Phone(visit := routine() if is_triaged else make_visit())
    phone.send(words="I have a headache")
    assert (visit.level, visit.alert) == ("incomplete" if is_triaged else "unassessed", "")
    page = phone.tick("headache_thunderclap").text
    assert "<h1>Please go to the desk now" in page
    assert not any(word in page.partition("<h1>")[2].lower() for word in ("emergency", "headache"))
    assert visit.level == "emergency"
    assert "reported by the patient, not confirmed" in visit.level_reason
    assert "Told to come to the desk" in visit.alert
    assert "Told to come to the desk" in as_nurse.get("/board/", follow=True).text
    phone.finish()
    assert visit.level == "emergency"
    assert "go to the desk now" in phone.page()


def test_a_danger_that_needs_the_record_alerts_staff_and_tells_the_patient_nothing():
    observe(visit := make_visit(), NORMAL, {"chemotherapy": True}, complaint=MINOR)
    phone = Phone(visit)
    assert "desk now" not in phone.send(words="I have a fever").text
    assert visit.level == "emergency"
    assert "Patient reports a danger" in visit.alert


def test_a_yes_counts_after_the_nurses_no_until_staff_answer_again(as_doctor):
    phone = Phone(visit := routine({"chest_pain": False}))
    phone.send(words="I have chest pain now")
    raised = visit.level
    assert raised in ("emergency", "urgent")
    assert visit.assessment.inputs["findings"]["chest_pain"] == NO
    assert "Differs from the record" in as_doctor.get(f"/visits/{visit.pk}/interview/").text
    review(as_doctor, visit, chest_pain="no")
    assert (visit.level, visit.assessment.results["urgency"]["level"]) == (raised, "routine")


def test_an_override_holds_until_the_patient_reports_something_new():
    phone = Phone(visit := routine())
    phone.send(words="I have chest pain")
    observe(visit, level="routine", level_reason="A bruised rib")
    phone.send(shown=["cough"], rest="no")
    assert (visit.level, visit.alert) == ("routine", "")
    phone.send(words="The chest pain is back and I am coughing up blood")
    assert visit.level in ("emergency", "urgent")


def test_the_patients_no_leaves_the_danger_questions_to_staff(as_doctor):
    observe(visit := make_visit(), NORMAL, {"headache": True})
    open_before = gaps(visit)
    assert "headache_thunderclap" in open_before
    phone = Phone(visit)
    phone.send(words="I have a headache")
    phone.finish()
    assert visit.observations.filter(patient_answers__headache_thunderclap=NO).exists()
    assert (visit.level, gaps(visit)) == ("incomplete", open_before)
    assert InterviewState.of(visit).consultation.next_question.danger
    assert review(as_doctor, visit).status_code == 302
    assert "headache_thunderclap" in gaps(visit)
    review(as_doctor, visit, headache_thunderclap="no")
    assert "headache_thunderclap" not in gaps(visit)


def test_words_that_were_not_understood_are_put_in_front_of_staff(as_nurse):
    phone = Phone(visit := routine())
    phone.send(words="Me duele <b>mucho</b>")
    assert (visit.level, visit.alert) == ("incomplete", "Read the patient's own words")
    for page in ("", "interview/", "questionnaire/", "triage/"):
        shown = as_nurse.get(f"/visits/{visit.pk}/{page}").text
        assert "Not understood" in shown
        assert "duele" in shown
        assert "<b>mucho" not in shown
    assert "chest_pain" in phone.shown()
    observe(visit, level="routine")
    assert (visit.level, visit.alert) == ("routine", "")


def test_the_doctor_opens_on_a_history_and_a_ranking_that_verify_reproduces(as_doctor, doctor):
    phone = Phone(visit := make_visit(sex="female"))
    phone.send(words="It burns when I pee", duration="days", author="carer")
    phone.tick(rest="unsure")
    page = as_doctor.get(f"/visits/{visit.pk}/interview/").text
    for said in ("It burns when I pee", "Going on for 1 to 6 days.", "A parent or carer answered"):
        assert said in page
    assert "Not yet answered" in page
    assert "Not sure, or left blank" in page
    phone.finish("urinary_frequency", "urinary_urgency")
    assert "Not yet answered" not in as_doctor.get(f"/visits/{visit.pk}/interview/").text
    note = as_doctor.get(f"/visits/{visit.pk}/note/").text
    assert "It burns when I pee" in note
    assert "Patient says yes, not confirmed" in note
    now = InterviewState.of(visit)
    assert not now.visit_state.answers
    leader = now.consultation.differential.ranking[0]
    assert "cystitis" in f"{leader.code} {leader.name}".lower()
    diagnosing.record(visit, diagnosing.Decision(leader.code), actor=doctor.actor)
    assert "Diagnosis: 1 of 1 reproduced" in run("verify")

    visit.refresh_from_db()
    review(as_doctor, visit, duration="weeks")
    confirmed = visit.observations.latest("sequence")
    assert confirmed.recorded_by == doctor.name
    assert confirmed.findings.items() >= {"painful_urination": YES, "duration": "weeks"}.items()


def test_the_patients_no_takes_no_danger_off_the_doctors_list():
    observe(visit := make_visit(), NORMAL, {"abdominal_pain": True, "vomiting": True})
    before = InterviewState.of(visit).consultation
    phone = Phone(visit)
    phone.send(words="Tummy pain and diarrhoea. No vomiting")
    phone.finish("diarrhoea_watery", "sick_contact")
    after = InterviewState.of(visit).consultation
    assert after.case.findings["vomiting"] == YES
    assert after.level.rank <= before.level.rank
    listed = [{one.code for one in c.differential.not_excluded} for c in (before, after)]
    assert set() < listed[0] <= listed[1]


def test_a_review_is_refused_if_the_patient_has_said_more_since(as_doctor):
    phone = Phone(visit := routine())
    phone.send(words="A cough")
    seen = visit.version
    phone.send(words="Chest pain")
    data = {"finding-cough": "no", "submission": uuid4(), "seen": seen}
    page = as_doctor.post(f"/visits/{visit.pk}/questionnaire/", data)
    assert "The patient has recorded something since" in page.text
    assert {one.row.finding.code: c for one, c in page.context["answers"]}["cough"] == "no"
    assert visit.observations.count() == seen + 1


def test_answers_on_the_wrong_visit_can_be_moved_but_not_corrected(api):
    phone, right = Phone(wrong := routine()), routine()
    phone.send(words="Chest pain")
    raised, entry = wrong.level, wrong.observations.latest("sequence")
    listed = api.get(f"observations/{entry.pk}/").json()
    assert (listed["patient_words"], listed["complaint"]) == ("Chest pain", "")
    with pytest.raises(InputError, match="retracted, but not corrected"):
        observing.record(wrong, observing.Entry(note="Fine", replaces=entry.pk), actor=NURSE)
    assert moving.move(entry, to=right, actor=NURSE).is_self_report
    for visit in (wrong, right):
        visit.refresh_from_db()
    assert (wrong.level, right.level) == ("routine", raised)


def test_a_retry_is_stored_once_and_a_changed_screen_is_kept():
    phone = Phone(visit := make_visit())
    phone.send(words="I have a headache")
    screen = {"screen": 1, "shown": phone.shown(), "rest": "no"}
    phone.send(**screen)
    phone.send(**screen)
    assert visit.version == 2
    for _ in range(2):
        assert "<h1>Please go" in phone.send(**screen, ticked="headache_thunderclap").text
    assert (visit.version, visit.level) == (3, "emergency")


@pytest.mark.parametrize(
    "data",
    [
        {"shown": "cough"},
        {"shown": "troponin_raised", "ticked": "troponin_raised"},
        {"shown": "sexual_assault", "rest": "no"},
        {"shown": "cough", "ticked": "fever"},
        {"screen": "first", "words": "Hello"},
        {"words": "a" * 2_001},
        {"words": "a\0"},
        {"duration": "ages"},
    ],
)
def test_bad_input_is_refused_with_a_message(data):
    phone = Phone(make_visit())
    response = phone.send(**data)
    assert (response.status_code, phone.visit.version) == (400, 0)
    assert 'role="alert"' in response.text


def test_a_link_takes_only_so_many_entries(monkeypatch):
    monkeypatch.setattr(answering, "MAX_ENTRIES", 1)
    phone = Phone(make_visit())
    phone.send(words="A cough")
    assert "tell the staff at the desk" in phone.send(words="And a fever").text
    assert phone.visit.version == 1


@pytest.mark.parametrize(("years", "author"), [(1, "A parent or carer"), (30, "The patient")])
def test_a_baby_is_not_said_to_have_answered(years, author):
    visit = make_visit(birth_date=timezone.localdate() - timedelta(days=365 * years))
    Phone(visit).send(words="a cough")
    assert visit.observations.get().recorded_by == author


def test_a_sign_is_not_confirmed_on_the_patients_word(as_doctor):
    phone = Phone(visit := make_visit())
    phone.send(words="a fever and a rash")
    assert "<h1>Please go to the desk now" in phone.tick("rash_non_blanching").text
    review(as_doctor, visit)
    assert "rash_non_blanching" not in visit.observations.latest("sequence").findings
    assert visit.level == "emergency"


@pytest.mark.parametrize("words", ["No puedo respirar", "胸口很痛", "A cough, ne mogu disati"])
def test_a_patient_who_was_not_understood_is_told_so_and_shown_on_the_board(words, as_nurse):
    phone = Phone(make_visit())
    assert "If it feels urgent, go to the desk" in phone.send(words=words).text
    assert "Read the patient&#x27;s own words" in as_nurse.get("/board/", follow=True).text
    assert "If it feels urgent" not in Phone(make_visit()).send(words="I have a cough").text


def test_last_words_that_were_not_understood_are_answered_as_the_tablet_goes_back():
    phone = Phone(make_visit())
    phone.send(words="I have a cough")
    phone.finish()
    page = phone.send(words="No puedo respirar", finish="yes").text
    assert ("give the tablet back" in page, "If it feels urgent" in page) == (True, True)
