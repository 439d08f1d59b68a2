"""Lengths of time: "for three days", "x3/7", "since last night", "two weeks ago"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_NUMBERS = {
    **{
        word: number
        for number, word in enumerate(
            "one two three four five six seven eight nine ten eleven twelve".split(), 1  # noqa: SIM905
        )
    },
    "fourteen": 14, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "half a": 0.5, "half an": 0.5, "a couple of": 2, "couple of": 2, "a couple": 2, "a few": 3,
    "few": 3, "several": 3, "many": 5, "some": 3, "a": 1, "an": 1,
}  # fmt: skip
_DAYS_IN = {
    "mi": 1 / 1440, "h": 1 / 24, "d": 1, "n": 1, "w": 7, "f": 14, "mo": 30.5, "mt": 30.5,
    "y": 365.25, "24": 1 / 24, "7": 1, "52": 7, "12": 30.5,
}  # fmt: skip
NUMBER = rf"\d{{1,3}}(?:[.,]\d)?|(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})(?=[ -])"
UNIT = (
    r"min(?:ute)?s?|h(?:ou)?rs?|h|days?|d|nights?|w(?:ee)?ks?|w|fortnight|months?|mos?|mths?"
    r"|y(?:ea)?rs?|y"
)
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|the weekend"
_NAMED = {
    r"this (?:morning|afternoon|evening|[ap]m)|last (?:night|nite)|tonight|earlier today": 0.4,
    r"overnight|(?<=since )am": 0.4,
    r"(?<=since )(?:morning|breakfast|lunch|dinner|noon|\d{1,2}(?::\d\d)? ?[ap]m)": 0.3,
    r"(?<=started )today|(?<=began )today|(?<=since )today|(?<=onset )today": 0.3,
    r"(?:yesterday|yest|yday)(?: morning| afternoon| evening| [ap]m)?": 1,
    rf"(?<=since )(?:last )?(?:{_DAY})": 4,
    r"last w(?:ee)?k": 7,
    r"last month": 31,
    r"(?<=since )(?:childhood|last year)|lifelong": 3650,
}
_DURATION = re.compile(
    r"(?<![\w/.])(?:"
    r"(?P<lead>(?:for|x|×|over|since|in|during|of) ?)?"
    r"(?P<past>(?:the )?(?:past|last|previous|preceding) )?"
    r"(?:(?:about|around|over|nearly|almost|approximately|more than|at least) |[~>] ?)?"
    rf"(?:(?:(?P<number>{NUMBER})(?: ?(?:-|–|to|or) ?(?:{NUMBER}))?[ -]?)?(?P<unit>{UNIT})"
    r"|(?P<count>\d{1,2})/(?P<fraction>7|52|12|24)(?![/\d]))\b"
    r"(?P<tail>'?s?[ -](?:ago|earlier|prior|back(?! pain)|previously"
    r"|(?:history|hx)(?: of)?|duration)\b)?"
    rf"|{'|'.join(f'(?P<named{i}>{words})' for i, words in enumerate(_NAMED))})(?!\w)"
)
_NOT_AN_ILLNESS_BEFORE = re.compile(
    r"\b(?:every|per|each|once|twice|times|within|after|last(?:s|ing|ed)|aged?|at|up to|next|than"
    r"|ages [\d, ]+|seconds to"
    r"|stiffness|packs?|cigarettes|units|drinks|beers)(?: for)?(?: about| only)? ?$"
)
_NOT_AN_ILLNESS_AFTER = re.compile(
    r"[ -]?(?:old|of age|/?o\b|preg|(?:of )?gestation|late|overdue|after|post|later|before|a day"
    r"|naps?\b|/o|status post|s/p|sweats|of sleep|, \d+-month-old|-\d+-month-old"
    r"|following|preceding|per |each|at a time|apart|of (?:the )?(?:onset|birth|life))"
)
_LASTING = re.compile(r"\blast(?:ed|ing) (?:for )?$")


@dataclass(frozen=True, slots=True)
class Duration:
    days: float
    ago: bool
    """A moment in the past, which may be the illness's start or some other event."""

    @property
    def band(self) -> str:
        """Return this length of time as a value of the finding `duration`."""
        limits = ((1, "hours"), (7, "days"), (30, "weeks"), (365, "months"))
        return next((band for limit, band in limits if self.days < limit), "years")


def read_number(written: str) -> float:
    return _NUMBERS.get(written) or float(written.replace(",", "."))


def days_in(unit: str) -> float:
    return _DAYS_IN.get(unit[:2]) or _DAYS_IN[unit[0]]


def find_durations(lowered: str) -> Iterator[tuple[int, int, Duration]]:
    for match in _DURATION.finditer(lowered):
        start, end = match.span()
        before = lowered[max(0, start - 24) : start]
        if duration := _named(match, before) or _counted(match, before):
            yield start, end, duration


def _named(match: re.Match[str], before: str) -> Duration | None:
    for index, days in enumerate(_NAMED.values()):
        if match[f"named{index}"]:
            return Duration(days, ago=not before.endswith(("since ", "from ")))
    return None


def _counted(match: re.Match[str], before: str) -> Duration | None:
    unit = match["unit"] or match["fraction"]
    number = match["number"] or match["count"]
    lead, tail = (match["lead"] or "").strip(), match["tail"] or ""
    since = lead == "since" or before.endswith("since ")
    if not number:
        if (
            match["past"]
            and unit in ("night", "week", "month")
            and not match["past"].startswith("the")
        ):
            return Duration(
                0.4 if unit == "night" else days_in(unit), ago=not since and lead != "for"
            )
        if len(unit) < 3 or not (lead in ("for", "x") or (match["past"] and lead)):
            return None
    elif number in ("a", "an") and not (
        lead or tail or match.string.startswith(" of", match.end())
    ):
        return None
    days = (read_number(number) if number else 2 if unit.endswith("s") else 1) * days_in(unit)
    if days < 1 / 48 and match.string.startswith((" episode", " spell", " attack"), match.end()):
        return None
    if before.endswith("until ") and not tail:
        return None
    if lead == "in" and days < 1 and not match["past"]:
        return None
    # "Lasting five minutes" times an attack, and "lasting five days" the illness.
    illness = days >= 1 / 48 and _LASTING.search(before)
    if not illness and _NOT_AN_ILLNESS_BEFORE.search(before):
        return None
    is_plainly_a_length = tail or lead in ("x", "×")
    if not is_plainly_a_length and _NOT_AN_ILLNESS_AFTER.match(match.string, match.end()):
        return None
    ago = tail.endswith(("ago", "earlier", "prior", "back", "previously"))
    return Duration(days, ago and not since and lead != "for")
