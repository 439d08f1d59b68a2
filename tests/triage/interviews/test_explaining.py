"""What the doctor's page and the note say of their own reasons."""

import re

import pytest
from django.urls import reverse

from models_bn.urgency import Level
from tests.records import make_visit, observe
from tests.triage.interviews.clinic import (
    disease,
    document,
    finding,
    open_page,
    publish,
    standing_of,
    triaged,
    unfolded,
)
from triage.interviews.presenters import InterviewPresenter

pytestmark = pytest.mark.usefixtures("small_pack")


def opened(client, visit, code):
    text = unfolded(client, visit, f"ranked-{code}")
    return text[text.index(f'id="ranked-{code}"') :].partition('<div class="last">')[0]


def note(client, visit):
    return client.get(reverse("interviews:note", args=[visit.pk])).context["note"]


def test_what_the_clinic_set_is_not_called_model_estimated(as_doctor):
    pack = document()
    pack["diseases"]["cold"] |= {
        "frequency": "common",
        "findings": {"always": ["sneezing"], "usually": ["runny_nose"]},
        "figures": {"cough": {"probability": 0.4, "source": "Our audit"}},
    }
    publish(pack)
    cold = opened(as_doctor, triaged(runny_nose=True, sneezing=True), "cold")
    assert "Found in 75% of cases · set at this clinic<" in cold
    assert "Found in 40% of cases · set at this clinic: Our audit" in cold
    assert "Found in 95% of cases · model-estimated" in cold
    assert "how common it is: set at this clinic" in cold


def test_a_range_is_shown_only_when_it_is_narrow_enough_to_mean_something(as_doctor):
    seen = set()
    for findings in ({"cough": True}, {"cough": True, "fever": True, "crackles": True}):
        visit = triaged(**findings)
        for s in InterviewPresenter(standing_of(visit)).suggested:
            text = opened(as_doctor, visit, s.code)
            seen.add(narrow := s.upper - s.lower <= 0.5)
            assert ('class="bounds"' in text) == narrow
            assert ("more answers could make it" in text) == narrow
    assert seen == {True, False}


def test_the_leaders_say_at_once_what_counts_for_and_against_them(as_doctor):
    text = open_page(as_doctor, triaged(runny_nose=True, sneezing=False, cough=True)).text
    cold = text[text.index('id="ranked-cold"') :].partition("</details>")[0]
    assert "<b>For:</b> runny nose" in cold
    assert "<b>Against:</b> no sneezing" in cold
    assert "of cases" not in text


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("ranked-covid_19", 'id="ranked-covid_19-fever-yes"'),
        ("sure-cough", 'value="cough:-3"'),
        ("ranked-gone", "Bring this page up to date"),
        ("sure-gone", "Bring this page up to date"),
    ],
)
def test_a_fold_is_fetched_by_itself(as_doctor, place, expected):
    page = open_page(as_doctor, triaged(cough=True), "unfold")
    sent = {**page.values, "opened": place}
    fetched = as_doctor.post(page.path, sent, headers={"HX-Request": "true"}).text
    assert (expected in page.text, expected in fetched, "<main" in fetched) == (False, True, False)


def test_a_scale_opens_without_scripts(as_doctor):
    assert 'value="cough:-3"' in unfolded(as_doctor, triaged(cough=True), "sure-cough")


def test_likelier_urgent_conditions_do_not_push_an_emergency_out_of_view(as_doctor):
    pack = document()
    for n in range(4):
        pack["diseases"][f"slow_{n}"] = disease(
            f"Slow {n}", "J18.9", "common", "urgent", always=["hiccups"]
        )
    pack["diseases"]["fast"] = disease(
        "Fast", "I71.00", "uncommon", "emergency", always=["hiccups"]
    )
    publish(pack)
    text = open_page(as_doctor, triaged(hiccups=True)).text
    assert re.findall(r'id="danger-(\w+)"', text)[0] == "fast"


def test_a_vital_sign_that_cannot_be_read_is_named_before_and_after_saving(as_doctor):
    visit = triaged(cough=True)
    page = open_page(as_doctor, visit, "notes-form")
    assert "Not read from your notes:</strong> “900”" in (
        page.submit(notes="HR 900", action="live").text
    )
    page.submit(notes="HR 900", action="confirm")
    assert "not recorded as a reading: “900”" in open_page(as_doctor, visit).text


def test_a_vital_sign_in_the_complaint_that_cannot_be_read_is_named(as_doctor):
    visit = make_visit()
    observe(visit, complaint="Cough, HR 900")
    assert "Not read from the complaint" in open_page(as_doctor, visit).text


def test_the_calculator_returns_the_vital_signs_that_it_left_out(api):
    understood = api.post("calculate/diagnosis/", {"text": "HR 900"}).json()["understood"]
    assert [fault["place"] for fault in understood["left_out"]] == ["vitals.pulse_bpm"]


def test_a_negative_test_never_stands_beside_the_word_positive(as_doctor):
    pack = document()
    pack["findings"]["pcr_positive"] = finding("COVID-19 PCR positive", kind="test")
    publish(pack)
    visit = triaged(cough=True, pcr_positive=False)
    assert "RESULTS\nCOVID-19 PCR negative.\n" in note(as_doctor, visit)
    assert "PCR positive" not in as_doctor.get(reverse("board:handover", args=[visit.pk])).text


def test_the_note_pairs_only_readings_that_were_taken_together(as_doctor):
    visit = triaged(cough=True)
    assert "98% on air, Blood pressure 122/78" in note(as_doctor, visit)
    observe(visit, {"systolic_mmhg": 104})
    assert re.search("Systolic pressure 104.mmHg, Diastolic pressure 78", note(as_doctor, visit))


def test_the_note_says_who_set_the_level_and_why(as_doctor):
    visit = triaged(itch=True)
    observe(visit, level=Level.URGENT, level_reason="Looks unwell")
    assert re.search(r"Level set by .+: Looks unwell", note(as_doctor, visit))


def test_the_note_keeps_the_warning_that_the_ranking_gives(as_doctor):
    pack = document()
    for n in range(4):
        pack["diseases"][f"grave_{n}"] = disease(
            f"Grave {n}", "I71.00", "common", "emergency", always=["hiccups"]
        )
    publish(pack)
    assert "Consider emergency: Could be Grave" in note(as_doctor, triaged(hiccups=True))


def test_the_most_telling_test_is_put_as_its_question(as_doctor):
    pack = document()
    pack["findings"]["swab"] = finding("Swab positive", question="Is a swab positive?", kind="test")
    # A shipped disease has its investigation named, so this must be a clinic's own.
    links = {"findings": {"often": ["cough", "fever", "swab"]}}
    pack["diseases"]["lung_fever"] = pack["diseases"].pop("pneumonia") | links
    publish(pack)
    page = open_page(as_doctor, triaged(cough=True, fever=True, smell_or_taste_loss=True)).text
    assert "Worth checking: is a swab positive?" in page


def test_the_banner_folds_reasons_that_rest_on_the_same_finding(as_doctor):
    pack = document()
    sign = pack["danger_signs"]["stiff_neck"]
    pack["danger_signs"]["again"] = sign | {"text": "The neck again", "level": "urgent"}
    pack["danger_signs"]["itch"] = sign | {"text": "Dire itch", "when": "itch", "ask": {}}
    publish(pack)
    page = open_page(as_doctor, triaged(headache=True, neck_stiffness=True, itch=True)).text
    banner = page.partition('id="level"')[2].partition("</section>")[0]
    shown, _, folded = banner.partition('<details class="further"')
    reasons = ("Headache with a stiff neck", "Dire itch", "The neck again")
    assert [reason in shown for reason in reasons] == [True, True, False]
    assert "The neck again (urgent)" in folded
