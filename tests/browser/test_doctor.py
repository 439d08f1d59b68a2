"""A doctor's work in Chromium."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.records import NORMAL, make_visit, observe
from tests.triage.interviews.clinic import publish, standing_of, triaged
from triage.interviews.models import Diagnosis, Turn

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}
LONG_ENOUGH_TO_READ_MS = 450


def settle(page):
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_timeout(LONG_ENOUGH_TO_READ_MS)


def answer(page, key):
    with page.expect_response("**/turn/"):
        page.keyboard.press(key)
    settle(page)


def open_interview(desk, staff, visit, singly=True):
    desk.sign_in(staff)
    desk.page.goto(reverse("interviews:interview", args=[visit.pk]))
    if singly:
        desk.page.get_by_role("button", name="Ask one at a time").click()
        expect(desk.page.get_by_role("button", name="Ask in lists")).to_be_visible()
        settle(desk.page)
    return desk.page


def test_from_the_board_to_a_copied_note(open_desk, doctor):
    visit = make_visit()
    vitals = {**NORMAL, "temperature_c": 38.4, "pulse_bpm": 96}
    observe(
        visit, vitals, {"cough": True}, complaint="Cough for three days", allergies="Penicillin"
    )
    desk = open_desk(permissions=["clipboard-read", "clipboard-write"])
    page = desk.page
    desk.sign_in(doctor)
    desk.check("doctor-board")
    page.get_by_role("link", name="Diagnose").click()
    expect(page.locator("#question")).to_contain_text("Danger question")
    desk.check("doctor-start")
    while "Danger question" in page.locator("#question").inner_text():
        answer(page, "n")
    asked = page.locator("#asked").inner_text()
    answer(page, "d")
    expect(page.locator("#asked")).not_to_have_text(asked)
    answer(page, "u")
    expect(page.locator("#asked")).to_have_text(asked)

    page.keyboard.press("/")
    page.keyboard.type("crackles")
    page.locator("#match-crackles-yes").click()
    expect(page.locator("#given-crackles-yes")).to_have_attribute("aria-current", "true")
    settle(page)
    page.get_by_label("Notes").press_sequentially("Pleuritic pain, no wheeze")
    expect(page.locator("#proposed")).to_contain_text("Wheeze: no")
    page.locator("#ranked-pneumonia > summary").click()
    page.locator("#ranked-pneumonia .finding button").first.click()
    settle(page)
    expect(page.locator("#ranked-pneumonia .why")).to_be_visible()
    expect(page.get_by_label("Notes")).to_have_value("Pleuritic pain, no wheeze")
    desk.check("doctor-working")
    page.get_by_role("button", name="Confirm ticked").click()
    expect(page.get_by_label("Notes")).to_have_value("")
    assert standing_of(visit).visit_state.answers["wheeze"] == -5
    settle(page)

    page.locator("#ranked-pneumonia").get_by_role("button", name="Accept").click()
    expect(page.locator("#recorded")).to_contain_text("Pneumonia")
    page.get_by_role("link", name="Change the diagnosis").click()
    page.get_by_label("Search, or write your own").fill("empyema")
    page.get_by_role("radio", name="empyema").first.check()
    page.get_by_label("Reason").fill("Fluid on the film")
    desk.check("doctor-diagnose")
    page.get_by_role("button", name="Record the diagnosis").click()
    expect(page.locator("#recorded")).to_contain_text("Replaced")
    desk.check("doctor-recorded")

    page.get_by_role("link", name="Copy or print a note").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert "Fluid on the film" in page.evaluate("navigator.clipboard.readText()")
    desk.check("doctor-note")
    page.goto(reverse("board:visit", args=[visit.pk]))
    desk.check("doctor-visit")


def test_a_whole_interview_in_lists_by_keyboard_alone(open_desk, doctor):
    visit = make_visit()
    observe(visit, NORMAL, {"abdominal_pain": True}, complaint="Belly pain since yesterday")
    desk = open_desk(viewport={"width": 1280, "height": 800})
    page = open_interview(desk, doctor, visit, singly=False)
    page.keyboard.press("w")
    page.keyboard.type("Nausea, off food. Diarrhoea")
    expect(page.locator("#turn-diarrhoea")).to_be_attached()
    while not page.evaluate("document.activeElement.id === 'turn-diarrhoea'"):
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator("#proposed .as-turned.no").last).to_be_visible()
    settle(page)
    desk.check("doctor-notes")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#story")).to_contain_text("No diarrhoea")
    settle(page)

    true = {"abdominal_pain_right_lower", "abdominal_pain_migrating", "abdominal_tenderness"}
    true |= {"abdominal_tenderness_right_lower", "guarding", "worsening"}
    page.keyboard.press("Home")
    for screen in range(20):
        if page.get_by_role("button", name="Ask more anyway").count():
            break
        if screen == 1:
            for part in ("#story", "#id_notes", "#question .replies", "#ranking li >> nth=2"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
            desk.check("doctor-list")
        if asked := page.locator("#asked").get_attribute("data-finding"):
            answer(page, "y" if asked in true else "d")
            continue
        for box in page.locator("#list [type=checkbox][data-key]").all():
            if box.get_attribute("name").removeprefix("answer-") in true:
                page.keyboard.press(box.get_attribute("data-key"))
        answer(page, "Enter" if screen % 2 else "n")
    expect(page.locator("#then-what")).to_contain_text("General surgery")
    expect(page.locator("#story")).not_to_contain_text("left upper")
    desk.check("doctor-then-what")
    page.keyboard.press("w")
    page.keyboard.type("For theatre")
    page.keyboard.press("Escape")
    page.keyboard.press("a")
    expect(page.locator("#recorded")).to_contain_text("appendicitis")
    expect(page.locator("#story")).to_contain_text("For theatre")
    assert standing_of(visit).visit_state.answers["abdominal_pain_right_lower"] == 5


def test_a_key_answers_only_the_question_on_screen_and_none_is_lost_silently(open_desk, doctor):
    publish()
    visit = triaged(cough=True, duration="days")
    page = open_interview(open_desk(viewport={"width": 1366, "height": 600}), doctor, visit)
    first, held = page.locator("#asked").get_attribute("data-finding"), []
    page.route("**/turn/", lambda route: held.append(route), times=1)
    page.keyboard.type("ny")
    expect(page.locator("#not-counted")).to_contain_text("Not counted")
    with page.expect_response("**/turn/"):
        held[0].continue_()
    settle(page)
    expect(page.locator("#not-counted")).to_contain_text("Not counted")

    page.get_by_label("Notes").focus()
    page.keyboard.type("yndu")
    page.locator("#answers h2").click()
    page.evaluate("scrollTo(0, 9999)")
    page.keyboard.press("d")
    expect(page.locator("#not-counted")).to_contain_text("off the screen")
    page.get_by_label("Single keys").uncheck()
    page.keyboard.press("d")
    settle(page)
    assert [turn.answers for turn in Turn.objects.all()] == [{first: -5}]


def test_a_digit_gives_a_value_and_a_dropped_answer_is_said_to_be_unsaved(desk, doctor):
    publish()
    visit = triaged(itch=2, runny_nose=2, sneezing=1, cough=False, crackles=False, headache=False)
    page = open_interview(desk, doctor, visit)
    while page.locator("#asked").get_attribute("data-finding") != "duration":
        answer(page, "d")
    page.route("**/turn/", lambda route: route.abort(), times=1)
    page.keyboard.press("2")
    expect(page.locator("#trouble")).to_contain_text("Not saved")
    answer(page, "2")
    assert standing_of(visit).visit_state.answers["duration"] == "weeks"


@pytest.mark.parametrize("scripts", [True, False])
def test_on_a_tablet_with_and_without_scripts(open_desk, doctor, scripts):
    visit = triaged(cough=True, fever=True, smell_or_taste_loss=True)
    desk = open_desk(**TABLET, java_script_enabled=scripts)
    page = open_interview(desk, doctor, visit)
    asked = page.locator("#asked").get_attribute("data-finding")
    page.locator("#question").get_by_role("button", name="−3").tap()
    expect(page.locator("#question")).to_contain_text("no (-3)")
    assert standing_of(visit).visit_state.answers[asked] == -3
    page.locator("#ranked-covid_19 > summary").tap()
    if scripts:
        expect(page.locator("#ranked-covid_19 .why")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 820
        desk.check("doctor-tablet")
        settle(page)
    else:
        page.locator("#ranked-covid_19").get_by_role("button", name="Show why").tap()
    page.locator("#ranked-covid_19").get_by_role("button", name="Accept").tap()
    expect(page.locator("#recorded")).to_be_visible()
    assert Diagnosis.objects.get().icd10 == "U07.1"
