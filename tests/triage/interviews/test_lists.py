"""Lists, notes and what comes next, on the page as a browser with no scripts uses it."""

import pytest
from django.urls import reverse

from clinic.audit.actors import SYSTEM
from models_bn.pack import Pack
from tests.records import observe
from tests.triage.interviews.clinic import document, open_page, press, publish, standing_of, triaged
from triage.interviews.models import Turn
from triage.interviews.phrases import phrase
from triage.knowledge import store
from triage.knowledge.kinds import PACK
from triage.knowledge.models import Version

pytestmark = pytest.mark.usefixtures("small_pack")

LISTED = ["fever", "itch", "sneezing", "duration"]


def answers_of(visit):
    return standing_of(visit).visit_state.answers


def note_of(client, visit):
    return client.get(reverse("interviews:note", args=[visit.pk])).context["note"]


def confirm_note(client, visit, text, **more):
    shown = open_page(client, visit, "notes-form").submit(notes=text, action="confirm")
    assert shown.submit(action="confirm", **more).status == 302


def test_a_list_is_one_turn_and_one_question_however_often_it_is_sent(as_doctor):
    visit = triaged(cough=True, crackles=False, duration="days")
    page = open_page(as_doctor, visit, "list")
    assert len(page.values["listed"]) > 1
    page.submit(rest="no"), page.submit(rest="no")
    now = standing_of(visit)
    assert (Turn.objects.count(), now.asked) == (1, 1)
    assert set(page.values["listed"]) <= {*now.visit_state.answers, *now.skipped}


@pytest.mark.parametrize(
    ("sent", "recorded"),
    [
        ({"rest": "no"}, {"fever": -5, "itch": -5, "sneezing": -5}),
        ({"rest": "unknown"}, {}),
        ({"rest": "unknown", "answer-itch": "yes"}, {"itch": 5}),
        (
            {"rest": "no", "answer-itch": "yes", "unsure": ["fever"], "answer-duration": "days"},
            {"itch": 5, "sneezing": -5, "duration": "days"},
        ),
    ],
)
def test_what_is_left_blank_is_no_or_unknown_as_the_button_says(as_doctor, sent, recorded):
    visit = triaged(cough=True)
    press(as_doctor, visit, listed=LISTED, **sent)
    assert answers_of(visit) == {"cough": 5, **recorded}
    assert set(standing_of(visit).skipped) == set(LISTED) - recorded.keys()


@pytest.mark.parametrize(
    "sent", [{"listed": ["caugh"]}, {"listed": ["fever"], "answer-fever": "9"}, {"listed": []}]
)
def test_a_bad_list_is_refused_whole(as_doctor, sent):
    assert "Not done." in press(as_doctor, triaged(cough=True), rest="no", **sent).text
    assert not Turn.objects.exists()


def test_single_questions_can_be_chosen_and_bring_the_scale(as_doctor):
    visit = triaged(cough=True, crackles=False, duration="days")
    page = press(as_doctor, visit, at_once=1)
    assert ('id="list"' in page.text, "Surely yes" in page.text) == (False, True)
    assert 'id="list"' in press(as_doctor, visit, at_once=6).text


def test_undoing_what_a_note_gave_keeps_its_words(as_doctor):
    visit = triaged(cough=True)
    confirm_note(as_doctor, visit, "Fever since the wedding")
    press(as_doctor, visit, undo=standing_of(visit).counting[-1].pk)
    assert "fever" not in answers_of(visit)
    assert "Note: Fever since the wedding" in note_of(as_doctor, visit)
    press(as_doctor, visit, undo=standing_of(visit).counting[-1].pk)
    assert "wedding" not in note_of(as_doctor, visit)


def test_an_unconfirmed_note_reaches_the_copy_and_is_saved_with_the_diagnosis(as_doctor):
    visit = triaged(runny_nose=True)
    open_page(as_doctor, visit, "notes-form").submit(notes="Itch since camping", action="live")
    assert "Note, not yet confirmed: Itch since camping" in note_of(as_doctor, visit)
    open_page(as_doctor, visit, "accept").submit(code="cold")
    assert "Note: Itch since camping" in note_of(as_doctor, visit)
    assert "not yet confirmed" not in note_of(as_doctor, visit)
    assert "itch" not in answers_of(visit)


def test_a_misread_finding_is_turned_round(as_doctor):
    visit = triaged(cough=True)
    confirm_note(as_doctor, visit, "Fever and sneezing, no itch", turned=["fever=5", "itch=-5"])
    assert answers_of(visit) == {"cough": 5, "fever": -5, "sneezing": 5, "itch": 5}


def test_an_interview_moves_to_a_new_pack_and_back_after_a_roll_back(as_doctor, api):
    def knows_covid():
        return "covid_19" in standing_of(visit).pack.diagnosis.diseases

    visit, first = triaged(cough=True), Version.objects.filter(kind=PACK.name).latest("number")
    assert "Use the live version" not in press(as_doctor, visit, answer="fever:no").text
    newer = document()
    del newer["diseases"]["covid_19"]
    publish(newer)
    assert ("Use the live version" in open_page(as_doctor, visit).text, knows_covid()) == (
        True,
        True,
    )
    assert "Use the live version" not in press(as_doctor, visit, update_pack="yes").text
    assert not knows_covid()
    store.make_live(first, actor=SYSTEM)
    assert api.post(f"interviews/{visit.interview.pk}/update-pack/", {}).status_code == 200
    assert knows_covid()
    assert answers_of(visit) == {"cough": 5, "fever": -5}


def test_the_leader_is_not_listed_again_as_unexcluded(as_doctor):
    text = open_page(as_doctor, triaged(cough=True, fever=True, crackles=True)).text
    assert ('id="ranked-pneumonia"' in text, 'id="danger-pneumonia"' in text) == (True, False)


def test_then_what_names_the_examination_that_parts_the_leaders_and_their_care(as_doctor, api):
    text = open_page(as_doctor, triaged(cough=True, fever=True)).text
    assert 'id="check-crackles-yes"' in text
    case = {"findings": {"cough": True, "fever": True}, "asked": 20}
    steps = api.post("calculate/diagnosis/", case).json()["next_steps"]
    assert steps["examinations"][0]["tells_apart"]["yes"] == ["pneumonia"]
    care = {care["disease"]: care for care in steps["care"]}["pneumonia"]
    assert (care["place"], care["specialty"], care["source"]) == (
        "Hospital or urgent care, today",
        "Respiratory medicine",
        "model-estimated",
    )


@pytest.mark.parametrize(
    ("code", "answer", "words"),
    [
        ("high_blood_pressure_reading", -5, "blood pressure not raised"),
        ("high_blood_pressure_reading", 5, "raised blood pressure"),
        ("cough", -5, "no cough"),
        ("cough", 2, "cough (unsure, +2)"),
        ("pregnant", -5, "not pregnant"),
        ("cannot_bear_weight", -5, "can bear weight"),
        ("not_feeding", -5, "able to feed"),
        ("intermittent", -5, "not intermittent"),
        ("onset", "sudden", "sudden onset"),
        ("pregnancy_test_positive", -5, "pregnancy test negative"),
    ],
)
def test_an_answer_reads_as_a_doctor_would_say_it(code, answer, words):
    assert phrase(code, answer, Pack.shipped().vocabulary) == words


def test_the_place_of_care_is_never_below_the_patients_level(as_doctor):
    visit = triaged(runny_nose=True, sneezing=True)
    assert "place of care: Primary care" in note_of(as_doctor, visit)
    observe(visit, level="emergency", level_reason="Looks dreadful")
    assert "place of care: Emergency department, now" in note_of(as_doctor, visit)


def test_dont_know_beside_a_tick_is_not_a_yes(as_doctor):
    visit = triaged(cough=True)
    press(as_doctor, visit, listed=["itch"], rest="no", unsure=["itch"], **{"answer-itch": "yes"})
    assert standing_of(visit).skipped == ["itch"]


def test_no_denial_is_a_double_negative():
    vocabulary = Pack.shipped().vocabulary
    denials = (phrase(code, -5, vocabulary) for code in vocabulary)
    assert not [words for words in denials if words.startswith(("no not ", "no will not "))]
