"""The copied note: where typed words go, and how denials read."""

import random
import re

import pytest
from django.urls import reverse

from models_bn.findings import NO
from models_bn.pack import Pack
from tests.triage.interviews.clinic import open_page, triaged
from triage.interviews.phrases import phrase
from triage.interviews.typed_sections import typed_sections


@pytest.mark.usefixtures("small_pack")
def test_typed_words_go_to_the_section_that_their_heading_names(as_doctor):
    visit = triaged(cough=True)
    text = "Unwell since Monday. Exam: abdomen soft\nResults: Hb 130\nImp: stone\nPlan: CT KUB"
    shown = open_page(as_doctor, visit, "notes-form").submit(notes=text, action="confirm")
    shown.submit(action="confirm")
    note = as_doctor.get(reverse("interviews:note", args=[visit.pk])).context["note"]
    sections = dict(part.split("\n", 1) for part in note.split("\n\n")[1:-1])
    for title, words in {
        "HISTORY": "Note: Unwell since Monday.",
        "EXAMINATION": "Note: Exam: abdomen soft",
        "RESULTS": "Note: Results: Hb 130",
        "ASSESSMENT": "Note: Imp: stone",
        "PLAN": "Note: Plan: CT KUB",
    }.items():
        assert words in sections[title].splitlines()
        assert note.count(words.removeprefix("Note: ")) == 1


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("Cough. O/E chest clear, plan: home", "HISTORY EXAMINATION PLAN"),
        ("Cough. On examination the chest is clear", "HISTORY EXAMINATION"),
        ("PLAN\r\n1. CT KUB\r\nBloods: FBC\r\nMeds: as before\r\nPMH: gout", "PLAN HISTORY"),
        ("Exam:\nAbdomen: soft\nBloods: normal\nA/P - stone, home", "EXAMINATION RESULTS PLAN"),
        ("Has a birth plan: at home. Sat an exam today. Wants tests, results", "HISTORY"),
        ("Plans to travel. Results were normal last year", "HISTORY"),
        (" \n", ""),
    ],
)
def test_only_a_heading_opens_a_section(text, sections):
    assert [section for section, _ in typed_sections(text)] == sections.split()


def test_nothing_typed_is_lost_or_reordered():
    pieces = ["Plan:", "exam", "O/E", "Ix -", "PMH:", "soft", ".", ",", "\n", " ", " ", "<b>", "- "]
    rng = random.Random(1)
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=12))
        parts = [part for _, part in typed_sections(text)]
        assert re.fullmatch(r"\s*".join(["", *map(re.escape, parts), ""]), text)


def denials():
    vocabulary = Pack.shipped().vocabulary
    return {
        vocabulary[code].label: phrase(code, NO, vocabulary)
        for code in vocabulary
        if not vocabulary[code].values
    }


def test_denials_of_each_kind_are_english():
    expected = {
        "Missed a vital medicine": "no vital medicine missed",
        "Took a hallucinogen": "did not take a hallucinogen",
        "Wants a pregnancy test": "does not want a pregnancy test",
        "Too breathless to speak": "not too breathless to speak",
        "Ear hurts when moved": "ear does not hurt when moved",
        "Appendix removed": "appendix not removed",
        "Finger that sticks": "no finger that sticks",
        "Never given birth": "has given birth",
        "Murphy's sign": "no Murphy's sign",
        "HIV test newly positive": "HIV test negative",
    }
    assert expected.items() <= denials().items()


def test_no_is_never_put_before_a_verb_a_quantity_or_another_denial():
    wrong = re.compile(
        r"no (?:(?:does|never|absent|both|many|one|too|lot|little|recently|still|\w+ed an?) "
        r"|(?:(?!that |relative )\S+ )+?(?:is|are|was|has|have|does) )"
    )
    assert [words for words in denials().values() if wrong.match(words)] == []
