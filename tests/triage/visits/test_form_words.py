"""What the triage form does with the words of the complaint."""

import pytest

from tests.pages import FormPage
from tests.records import NORMAL, make_visit, observe
from tests.triage.visits.test_form import TYPED, open_form
from triage.visits.models import Observation

pytestmark = pytest.mark.django_db


def correct(client, observation):
    return FormPage(client, f"/visits/{observation.visit_id}/correct/{observation.pk}/", "triage")


def test_a_proposal_that_was_never_on_screen_is_not_recorded(as_nurse):
    open_form(as_nurse, make_visit()).submit(complaint="Sneezing, T 37.9")
    saved = Observation.objects.get()
    assert (saved.findings, saved.vitals) == ({}, {})


def test_unticked_proposals_stay_out_of_a_correction(as_nurse):
    words = "Sneezing, sore throat and a cough"
    form = open_form(as_nurse, make_visit()).submit(complaint=words, **TYPED, action="update")
    form.submit(confirmed=["cough=5"])
    form = correct(as_nurse, Observation.objects.get())
    form = form.submit(temperature_c="37.1", complaint=f"{words}. No rash", action="update")
    form.submit()
    assert Observation.objects.get(sequence=2).findings == {"cough": 5, "rash": -5}


def test_words_that_are_added_to_do_not_record_their_old_reading_again(as_nurse):
    visit = make_visit()
    observe(visit, {"temperature_c": 37.9}, {"cough": True}, complaint="Cough, T 37.9")
    typed = {"complaint": "Cough, T 37.9. Now pulse 96"}
    open_form(as_nurse, visit).submit(**typed, action="update").submit()
    assert Observation.objects.get(sequence=2).vitals == {"pulse_bpm": 96}


def test_a_no_given_before_the_words_were_read_does_not_answer_them(as_nurse):
    visit = make_visit()
    form = open_form(as_nurse, visit).submit(ticked="headache", **TYPED, action="update")
    noes = {f"finding-{code}": "no" for code in form.values["danger"]}
    assert "finding-headache_thunderclap" in noes
    form.submit(complaint="Worst headache ever", **noes)
    visit.refresh_from_db()
    assert visit.level == "emergency"


def test_newer_words_are_proposed_against_an_older_no(as_nurse):
    visit = make_visit()
    observe(visit, NORMAL, {"cough": True, "chest_pain": False}, complaint="Cough")
    form = open_form(as_nurse, visit)
    assert form.values["finding-chest_pain"] == ["no"]
    form = form.submit(complaint="Now has chest pain", action="update")
    assert (form.values["confirmed"], form.values["finding-chest_pain"]) == (["chest_pain=5"], [""])

    form.submit(confirmed=[], **{"finding-chest_pain": "no"})
    assert Observation.objects.get(sequence=2).findings == {"chest_pain": -5}


def test_only_a_tick_made_with_the_unread_words_on_screen_stands_for_them(as_nurse):
    visit = make_visit()
    form = open_form(as_nurse, visit).submit(ticked="sneezing", **TYPED, action="update")
    form = form.submit(ticked="sneezing", complaint="xyzzy plugh, sick note", action="update")
    for ticked in (["sneezing"], ["sneezing", "certificate_request"]):
        form = form.submit(ticked=ticked, action="update")
        assert form.values["shown_level"] == ["incomplete"]
    form = form.submit(ticked=["sneezing", "runny_nose"], action="update")
    assert form.values["shown_level"] == ["routine"]
    assert "xyzzy plugh</bdi></mark>" in form.text
    form.submit(ticked=["sneezing", "runny_nose"], complaint="xyzzy plugh, frobnitz")
    visit.refresh_from_db()
    assert visit.level == "incomplete"


def test_a_quick_tick_shows_a_proposal_and_goes_with_its_words(as_nurse):
    form = open_form(as_nurse, make_visit()).submit(complaint="Cough, no fever", action="update")
    assert 'value="cough" aria-disabled="true" checked' in form.text
    assert 'value="fever" name="ticked">' in form.text
    form.submit(complaint="Sneezing", action="update").submit()
    assert Observation.objects.get().findings == {"sneezing": 5}
