"""The interview's page, used as a browser with no scripts would."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse

from clinic.audit.models import AuditEvent
from clinic.patients.services import merge
from tests.records import NURSE, make_patient, make_visit, observe
from tests.triage.interviews.clinic import (
    DOCTOR,
    document,
    finding,
    open_page,
    press,
    publish,
    standing_of,
    triaged,
    unfolded,
)
from triage.interviews.models import Interview, Turn
from triage.interviews.services import questioning
from triage.interviews.views.reading import AT_ONCE
from triage.knowledge.live import current
from triage.knowledge.reviews import content_of, mark_reviewed
from triage.visits.services import moving

pytestmark = pytest.mark.usefixtures("small_pack")


@pytest.fixture
def as_doctor(as_doctor):
    return one_at_a_time(as_doctor)


@pytest.fixture
def as_nurse(as_nurse):
    return one_at_a_time(as_nurse)


def one_at_a_time(client):
    session = client.session
    session[AT_ONCE] = 1
    session.save()
    return client


def asked_on(page):
    found = re.search(r'data-finding="(\w+)"', page.text)
    return found and found[1]


def interview(client, visit, reply):
    asked, page = [], open_page(client, visit)
    while code := asked_on(page):
        assert code not in asked
        asked.append(code)
        page = press(client, visit, answer=f"{code}:{reply(code)}")
    return asked, page


def with_a_cold(code):
    return {"duration": "days", "runny_nose": "yes", "sneezing": "yes"}.get(code, "no")


def test_the_nurses_findings_are_in_and_nothing_is_asked_twice(as_doctor):
    visit = triaged(cough=True)
    asked, page = interview(as_doctor, visit, with_a_cold)
    assert asked
    assert "cough" not in asked
    assert "unlikely to change what is done" in page.text
    assert "Accept Common cold" in page.text
    assert set(visit.assessment.inputs["findings"]) == {"cough", *asked}


def test_looking_starts_nothing_and_is_audited(as_doctor):
    visit = triaged(cough=True)
    open_page(as_doctor, visit)
    assert not Interview.objects.exists()
    assert AuditEvent.objects.filter(action="interview.view", patient_id=visit.patient_id).exists()


def test_a_nurse_is_asked_for_the_history_alone_and_cannot_accept(as_nurse, as_doctor):
    visit = triaged(cough=True, fever=True)
    asked, page = interview(as_nurse, visit, lambda code: "unknown")
    assert asked
    assert "crackles" not in asked
    assert 'form="accept"' not in page.text
    assert asked_on(open_page(as_doctor, visit)) == "crackles"


def test_a_danger_question_comes_first_raises_the_board_and_can_be_undone(as_doctor):
    visit = triaged(headache=True, runny_nose=True, sneezing=True)
    page = open_page(as_doctor, visit)
    assert (asked_on(page), "Danger question" in page.text) == ("neck_stiffness", True)
    press(as_doctor, visit, answer="neck_stiffness:yes")
    assert (visit.level, bool(visit.alert)) == ("emergency", True)
    page = press(as_doctor, visit, undo=Turn.objects.get().pk)
    assert (visit.level, asked_on(page)) == ("incomplete", "neck_stiffness")


def test_dont_know_is_no_evidence_and_leaves_a_danger_question_open(as_doctor):
    visit = triaged(headache=True)
    before = standing_of(visit).consultation.differential.ranking
    page = press(as_doctor, visit, answer="neck_stiffness:0")
    assert asked_on(page) != "neck_stiffness"
    assert standing_of(visit).consultation.differential.ranking == before
    assert (visit.level, visit.version) == ("incomplete", 1)


def test_any_answer_can_be_changed_and_undo_walks_back(as_doctor):
    visit = triaged(cough=True)
    for value, held in (("-3", {"cough": -3}), ("unknown", {})):
        press(as_doctor, visit, answer=f"cough:{value}")
        assert standing_of(visit).visit_state.answers == held
    for held in (-3, 5):
        press(as_doctor, visit, undo=standing_of(visit).counting[-1].pk)
        assert standing_of(visit).visit_state.answers == {"cough": held}


def test_asking_more_goes_past_the_stop(as_doctor):
    visit = triaged(runny_nose=True, sneezing=True, duration="days")
    assert asked_on(open_page(as_doctor, visit)) is None
    press(as_doctor, visit, more="yes")
    asked, page = interview(as_doctor, visit, with_a_cold)
    assert len(asked) == 5
    assert "Ask more anyway" in page.text


def test_a_retry_records_once(as_doctor):
    visit = triaged(cough=True)
    page = open_page(as_doctor, visit)
    assert [page.submit(answer="fever:yes").status for _ in range(2)] == [302, 302]
    undo = {"undo": Turn.objects.get().pk}
    page.submit(**undo), page.submit(**undo)
    assert (Turn.objects.count(), visit.observations.count()) == (2, 3)


def test_two_people_lose_nothing_and_neither_overrules_the_other_unseen(as_doctor, as_nurse):
    visit = triaged(cough=True)
    theirs, mine = open_page(as_nurse, visit), open_page(as_doctor, visit)
    theirs.submit(answer="fever:yes")
    assert mine.submit(answer="itch:no").status == 302
    refused = mine.submit(answer="fever:no")
    assert refused.status == 409
    assert "Nadia Okafor has just answered “Fever”: yes." in refused.text
    assert standing_of(visit).visit_state.answers == {"cough": 5, "fever": 5, "itch": -5}
    refused.submit(answer="fever:no")
    assert standing_of(visit).visit_state.answers["fever"] == -5


@pytest.mark.postgresql
def test_answers_given_at_the_same_moment_are_all_kept(transactional_db):
    visit, codes = triaged(cough=True), ["fever", "itch", "sneezing", "hiccups"]

    def answer(code):
        try:
            questioning.answer(visit, {code: -5}, actor=DOCTOR, seen_version=1)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(codes)) as pool:
        list(pool.map(answer, codes))
    assert set(standing_of(visit).visit_state.answers) == {"cough", *codes}


@pytest.mark.parametrize(
    "button",
    [{"answer": "cough:9"}, {"answer": "caugh:yes"}, {"answer": "duration:yes"}, {}, {"undo": "x"}],
)
def test_a_bad_answer_is_refused_in_words(as_doctor, button):
    visit = triaged(cough=True)
    assert "Not done." in press(as_doctor, visit, **button).text
    assert not Turn.objects.exists()


def test_an_interview_keeps_its_pack_while_urgency_follows_the_live_one(as_doctor):
    visit = triaged(cough=True)
    press(as_doctor, visit, answer="fever:no")
    before = standing_of(visit).consultation.differential.ranking
    newer = document()
    del newer["diseases"]["covid_19"]
    newer["findings"]["stridor"] = finding("Stridor")
    newer["danger_signs"]["stridor"] = {
        "text": "Stridor",
        "level": "emergency",
        "when": "stridor",
        "ask": {"stridor": "cough"},
        "source": "made up",
    }
    publish(newer)
    assert standing_of(visit).consultation.differential.ranking == before
    assert asked_on(open_page(as_doctor, visit)) == "stridor"
    assert "has kept knowledge version" in press(as_doctor, visit, answer="stridor:yes").text
    assert visit.level == "emergency"
    assert "covid_19" not in standing_of(triaged(cough=True)).pack.diagnosis.diseases


def test_a_moved_answer_leaves_one_interview_and_joins_the_other(as_doctor):
    visit, other = (triaged(cough=True, duration="days") for _ in range(2))
    code = asked_on(open_page(as_doctor, visit))
    press(as_doctor, visit, answer=f"{code}:no")
    moving.move(Turn.objects.get().observation, to=other, actor=NURSE)
    assert (asked_on(open_page(as_doctor, visit)), standing_of(visit).asked) == (code, 0)
    assert asked_on(open_page(as_doctor, other)) != code


def test_an_interview_follows_a_merge(as_doctor):
    visit, survivor = triaged(cough=True), make_patient("Samuel", "Tailor")
    press(as_doctor, visit, answer="fever:yes")
    merge(visit.patient, into=survivor, actor=NURSE)
    assert "Tailor" in press(as_doctor, visit, answer="itch:no").text
    assert len(standing_of(visit).counting) == 2


def test_a_suggestion_gives_its_evidence_provenance_and_review(as_doctor):
    visit = triaged(cough=True, fever=False, runny_nose=True)
    mark_reviewed("cold", shown=content_of("cold", current()), actor=DOCTOR)
    text = unfolded(as_doctor, visit, "ranked-cold")
    cold = text[text.index('id="ranked-cold"') :].partition("</li><li>\n")[0]
    assert re.search(
        r"For</h3>.*?Runny nose <.*?Found in 95% of cases · model-estimated", cold, re.S
    )
    assert 'value="sneezing:yes"' in cold
    assert "Reviewed by Doctor Three" in cold
    assert "They are not probabilities" in text
    assert "+0.60" in text


def test_each_covid_figure_says_what_it_means(as_doctor):
    text = open_page(as_doctor, triaged(cough=True, fever=True)).text
    assert "is its share among all the diagnoses" in text
    assert "is the chance of infection, at this clinic's prevalence of 12%" in text


def test_dangers_set_aside_diseases_and_a_poor_fit_are_named(as_doctor):
    assert 'id="danger-pneumonia"' in open_page(as_doctor, triaged(cough=True)).text
    sure = triaged(cough=True, fever=True, crackles=True, itch=False, neck_stiffness=False)
    assert re.search(r"\d set aside", open_page(as_doctor, sure).text)
    absent = dict.fromkeys(("cough", "itch", "runny_nose", "sneezing", "fever", "headache"), False)
    assert "None of these fits" in open_page(as_doctor, triaged(hiccups=True, **absent)).text


def test_a_search_offers_findings_to_answer(as_doctor):
    page = open_page(as_doctor, make_visit(), "query")
    assert 'id="match-sneezing-yes"' in page.submit(query="snezing").text
    assert "No finding matches" in page.submit(query="<b>zzz").text


def test_notes_propose_findings_that_count_only_once_confirmed(as_doctor):
    visit = triaged(cough=True)
    page = open_page(as_doctor, visit, "notes-form")
    page = page.submit(notes="Sneezing and itch, no cough. Pulse 88", action="confirm")
    assert "<mark>Sneezing</mark>" in page.text
    assert "Confirming changes what is recorded: Cough: yes" in page.text
    assert standing_of(visit).visit_state.answers == {"cough": 5}
    assert "Sneezing and itch" in open_page(as_doctor, visit).text
    ticked = [token for token in page.values["confirmed"] if not token.startswith("itch")]
    assert page.submit(action="confirm", confirmed=ticked).status == 302
    visit_state = standing_of(visit).visit_state
    assert visit_state.answers == {"cough": -5, "sneezing": 5}
    assert visit_state.readings["pulse_bpm"].value == 88
    assert "".join(open_page(as_doctor, visit, "notes-form").values["notes"]) == ""


def test_the_complaint_proposes_findings_too(as_doctor):
    visit = make_visit()
    observe(visit, complaint="Runny nose")
    open_page(as_doctor, visit, "notes-form").submit(action="confirm")
    assert standing_of(visit).visit_state.answers == {"runny_nose": 5}


def test_the_page_learns_of_a_colleagues_entry(as_doctor):
    visit = triaged(headache=True)
    address = reverse("interviews:news", args=[visit.pk]) + "?seen=1"
    assert as_doctor.get(address).status_code == 204
    observe(visit, findings={"neck_stiffness": True})
    assert "emergency" in as_doctor.get(address).text


def test_the_visits_record_folds_an_interview_into_one_entry(as_doctor):
    visit = triaged(cough=True)
    for answer in ("fever:yes", "itch:no", "sneezing:no"):
        press(as_doctor, visit, answer=answer)
    press(as_doctor, visit, undo=standing_of(visit).counting[-1].pk)
    timeline = as_doctor.get(reverse("board:visit", args=[visit.pk])).context["timeline"]()
    interview, triage = (item.group for item in timeline if item.group)
    assert (len(interview.observations), len(triage.observations)) == (4, 1)
    assert interview.findings == {"Yes": ["Fever"], "No": ["Itch"]}
