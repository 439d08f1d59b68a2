"""What the page and the note must not deny or leave unsaid, on the shipped pack."""

import pytest
from django.urls import reverse

from models_bn.findings import YES
from tests.records import NORMAL, NURSE, make_visit, observe
from tests.triage.interviews.clinic import open_page, standing_of, unfolded
from triage.interviews.state import InterviewState
from triage.visits.services.observing import retract

pytestmark = pytest.mark.django_db


def test_no_to_the_rest_of_a_list_denies_nothing_that_the_complaint_affirms(as_doctor):
    observe(visit := make_visit(), NORMAL, complaint="chest pain, sweating")
    page = open_page(as_doctor, visit, "list")
    assert "chest_pain" in page.values["listed"]
    page.submit(rest="no")
    assert standing_of(visit).visit_state.answers["chest_pain"] == YES


def test_a_list_starts_from_the_duration_in_the_complaint(as_doctor):
    observe(visit := make_visit(), NORMAL, {"cough": True}, complaint="cough for three days")
    while "duration" not in (page := open_page(as_doctor, visit, "list")).values["listed"]:
        page.submit(rest="no")
    page.submit(rest="no")
    assert standing_of(visit).visit_state.answers["duration"] == "days"


def test_the_page_doubts_a_ranking_when_most_of_the_story_was_not_read(as_doctor):
    unread = ". ".join(f"Zxq{letter} blorp" for letter in "abcdefghi")
    for complaint, is_doubted in (("Sneezing", False), (f"Sneezing. {unread}", True)):
        observe(visit := make_visit(), findings={"sneezing": True}, complaint=complaint)
        page = as_doctor.get(reverse("interviews:interview", args=[visit.pk])).text
        assert ("None of these fits well" in page) == is_doubted


def test_the_note_lists_a_dangerous_leader_as_not_excluded_and_names_useful_checks(as_doctor):
    findings = {"chest_pain_pressure": True, "sweating": True, "chest_pain_prolonged": True}
    observe(visit := make_visit(), NORMAL, findings)
    note = as_doctor.get(reverse("interviews:note", args=[visit.pk])).context["note"]
    assert "1. Acute myocardial infarction" in note
    assert "Dangerous and not yet excluded:\n  - Acute myocardial infarction" in note
    assert "It is settled by serial ECGs and troponins" in note


def test_a_suggestion_shows_its_usual_picture_and_the_words_that_fit_it(as_doctor):
    note = "<b>Waxy</b>, with keratin plugs and horn cysts"
    entry = observe(visit := make_visit(), NORMAL, {"skin_growth_dark": True}, note=note)
    why = unfolded(as_doctor, visit, "ranked-seborrhoeic_keratosis")
    assert "Usual picture" in why
    assert "horn cysts" in why.partition("What fits it here")[2].partition("</p>")[0]

    retract(entry, reason="Another patient's", actor=NURSE)
    observe(visit, NORMAL, {"skin_growth_dark": True})
    differential = standing_of(visit).consultation.differential
    assert "horn cysts" not in differential.matching_words("seborrhoeic_keratosis")


def test_the_page_and_the_note_name_red_flags_that_were_not_reached(as_doctor, monkeypatch):
    monkeypatch.setattr(InterviewState, "asked", 99)
    observe(visit := make_visit(), NORMAL, {"back_pain_lower": True})
    while questions := standing_of(visit).consultation.next_questions:
        observe(visit, findings={question.code: False for question in questions})
    page = as_doctor.get(reverse("interviews:interview", args=[visit.pk])).text
    assert "Weight loss" in page.partition("Red flags not yet asked")[2].partition("</p>")[0]
    note = as_doctor.get(reverse("interviews:note", args=[visit.pk])).context["note"]
    assert "  - Weight loss" in note.partition("Red flags not yet asked")[2]
