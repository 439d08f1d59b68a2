"""A typed note cut at its writer's own headings, so that each part goes to its section."""

import re
from collections.abc import Iterator

_HEADINGS = {
    "HISTORY": r"history|hx|hpc|hpi|pc|(?:past medical|past|family|social|drug) (?:history|hx)"
    r"|(?:pm|ps|f|s|d)hx?|ros|review of systems|allergies|subjective",
    "EXAMINATION": r"(?:on |physical )?exam(?:ination)?(?: findings)?|o/?e|objective",
    "RESULTS": r"(?:test |lab )?results?|(?P<tests>investigations?|ix|labs?|bloods|imaging|tests)",
    "ASSESSMENT": r"assessment|impression|imp|(?:working |differential )?diagnosis|d?dx"
    r"|differentials?",
    "PLAN": r"(?:(?:assessment|impression) ?(?:and|&|/) ?|management |treatment )?plan|a[/&]p"
    r"|management|mx|advice|follow[ -]up|disposition",
}
_ANY = "|".join(f"(?P<{section}>{words})" for section, words in _HEADINGS.items())
# A heading opens a line or a clause. It ends in a colon or a dash, or has its line to itself.
_HEADING = re.compile(
    rf"(?:^[ \t]*(?:[-*#•]+ ?)?|(?<=[.,;!?] )|(?<=[.;]))(?:{_ANY})"
    r"(?:\**[ \t]*:| [-\u2013] |(?P<alone>[ \t]*\r?$)|(?<=o/e)\b|(?<=on examination)\b)",
    re.IGNORECASE | re.MULTILINE,
)


def typed_sections(text: str) -> Iterator[tuple[str, str]]:
    """Yield each part word for word, with its section. What has no heading is history."""
    section, start = "HISTORY", 0
    for heading in _HEADING.finditer(text):
        ends_a_sentence = heading["alone"] is not None and text[: heading.start()][-1:] not in (
            "",
            "\n",
        )
        # Under a plan, "Bloods:" are yet to be taken.
        if ends_a_sentence or (section == "PLAN" and heading["tests"]):
            continue
        if part := text[start : heading.start()].strip():
            yield section, part
        section, start = next(name for name in _HEADINGS if heading[name]), heading.start()
    if part := text[start:].strip():
        yield section, part
