"""The triage form in Chromium, where typing, live updates and the record meet."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.records import NORMAL, make_visit, observe
from triage.visits.models import Observation


@pytest.fixture
def visit(desk, nurse):
    desk.sign_in(nurse)
    return make_visit()


def open_form(desk, visit):
    desk.page.goto(f"/visits/{visit.pk}/triage/")
    return desk.page


def type_lines(page, *lines):
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


def save(page, visit):
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    visit.refresh_from_db()


@pytest.mark.parametrize("is_slow", [False, True])
def test_typing_takes_the_same_path_however_slow_the_server_is(desk, visit, is_slow):
    page, held = open_form(desk, visit), []
    if is_slow:
        page.route("**/triage/", lambda route: held.append(route) if is_slow else route.continue_())
    type_lines(page, "Sore throat, no cough", "", "16", "98", "122/78")
    page.keyboard.type("7")
    page.get_by_label("Add any finding").fill("anticoag")
    page.keyboard.press("Enter")
    page.get_by_role("textbox", name="Pulse").press("End")
    is_slow = False
    for route in held:
        route.continue_()

    expect(page.locator("#proposals")).to_contain_text("Cough: no")
    expect(page.locator("#ask-anticoagulants [value=yes]")).to_be_checked()
    page.keyboard.type("2")
    for name, text in {"Breathing rate": "16", "Oxygen saturation": "98", "Pulse": "72"}.items():
        expect(page.get_by_role("textbox", name=name)).to_have_value(text)


def test_no_to_the_rest_leaves_the_words_alone(desk, visit):
    page = open_form(desk, visit)
    type_lines(page, "headache", "16", "98", "122/78", "72", "36.8")
    expect(page.locator("#ask-headache_thunderclap")).to_be_visible()
    page.get_by_role("button", name="No to the rest").click()

    page.get_by_label("Complaint", exact=True).fill("worst headache ever with stiff neck")
    expect(page.locator("#verdict .level")).to_have_attribute("data-level", "emergency")
    expect(page.locator("#ask-headache_thunderclap")).to_be_hidden()
    page.locator("#proposal-neck_stiffness").uncheck()
    expect(page.locator("#ask-neck_stiffness.affirmed")).to_be_visible()
    page.get_by_role("button", name="No to the rest").click()
    expect(page.locator('#ask-neck_stiffness [value=""]')).to_be_checked()
    desk.check("triage-proposals")
    save(page, visit)
    saved = Observation.objects.get()
    assert (visit.level, saved.findings["headache_thunderclap"]) == ("emergency", 5)
    assert "neck_stiffness" not in saved.findings
    assert -5 in saved.findings.values()

    page.goto(f"/visits/{visit.pk}/correct/{saved.pk}/")
    expect(page.locator("#proposal-neck_stiffness")).not_to_be_checked()
    page.get_by_role("textbox", name="Temperature").fill("37.1")
    save(page, visit)
    assert Observation.objects.get(replaces=saved).findings == saved.findings


def test_a_form_sent_again_keeps_its_time_and_the_bar_shows_the_chosen_level(desk, visit):
    observe(visit, NORMAL, {"sneezing": True})
    page = desk.page
    page.clock.set_system_time(timezone.now() - timedelta(hours=3))  # This desk's clock is wrong.
    open_form(desk, visit)
    page.get_by_role("radio", name="Urgent").check()
    expect(page.locator("#verdict .level")).to_have_attribute("data-level", "urgent")
    page.get_by_label("Reason for the change").fill("Looks grey")

    page.route("**/triage/", lambda route: route.abort())
    page.get_by_role("textbox", name="Pulse").fill("88")
    typed_by = timezone.now()
    page.keyboard.press("Control+Enter")
    expect(page.locator("#trouble")).to_contain_text("Not saved")
    page.unroute_all()
    save(page, visit)
    saved = Observation.objects.get(sequence=2)
    assert typed_by - timedelta(minutes=1) < saved.observed_at <= typed_by
    assert visit.level == "urgent"


def test_a_quick_tick_follows_its_proposal(desk, visit):
    page = open_form(desk, visit)
    ticks = page.get_by_role("group", name="Common complaints")
    cough, rash = (ticks.get_by_label(name, exact=True) for name in ("Cough", "Rash"))
    complaint = page.get_by_label("Complaint", exact=True)
    complaint.fill("Cough and a rash, no fever")
    expect(ticks.locator(":checked")).to_have_count(2)
    cough.click(force=True)
    expect(cough).to_be_checked()
    desk.check("triage-quick-ticks")

    page.locator("#proposal-rash").uncheck()
    expect(rash).not_to_be_checked()
    complaint.fill("Sneezing")
    expect(cough).not_to_be_checked()
    rash.check()
    save(page, visit)
    assert Observation.objects.get().findings == {"sneezing": 5, "rash": 5}
