"""Word-sense disambiguation: "contractions" of a muscle are no labour."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from models_bn.diagnosis.text.lexicon import listed, load_list
from models_bn.diagnosis.text.matching import Match
from models_bn.diagnosis.text.patterns import expanded
from models_bn.findings import Vocabulary

_REACH = 160
_PATTERNS = ("words", "near", "unless", "note")
_SENTENCE_END = re.compile(r"(?<!\bdr)(?<!\.[a-z])[.!?](?!\w)|\n")


@dataclass(frozen=True, slots=True)
class _Sense:
    words: re.Pattern[str] | None
    near: re.Pattern[str] | None
    unless: re.Pattern[str] | None
    note: re.Pattern[str] | None
    means: list[str]


@cache
def shipped_senses() -> dict[str, list[_Sense]]:
    """Return the entries of senses.yaml, which explains them, under each finding's code."""
    data = load_list("senses.yaml")

    def compiled(pattern: str | None) -> re.Pattern[str] | None:
        return re.compile(expanded(pattern, data["shorthand"])) if pattern else None

    senses: dict[str, list[_Sense]] = {}
    for codes, entries in data["senses"].items():
        for entry in entries:
            words, near, unless, note = (compiled(entry.get(key)) for key in _PATTERNS)
            means = entry.get("means", "").split()
            for code in listed(codes):
                senses.setdefault(code, []).append(_Sense(words, near, unless, note, means))
    return senses


def in_their_senses(
    matches: Iterable[Match], vocabulary: Vocabulary, lowered: str
) -> Iterator[Match]:
    """Give each match the findings that its sentence means, which may be none."""
    for match in matches:
        sense = _sense_of(match, lowered)
        if sense is None:
            yield match
            continue
        for code in sense.means:
            if code in vocabulary:
                yield replace(match, name=replace(match.name, code=code))


def _sense_of(match: Match, lowered: str) -> _Sense | None:
    start, end = match.tokens[0].start, match.tokens[-1].end
    for sense in shipped_senses().get(match.name.code, ()):
        if sense.words and not sense.words.fullmatch(lowered, start, end):
            continue
        if sense.note and not sense.note.search(lowered):
            continue
        before = _SENTENCE_END.split(lowered[max(0, start - _REACH) : start])[-1]
        after = _SENTENCE_END.split(lowered[end : end + _REACH])[0]
        sentence = f"{before.lstrip()}@{after.rstrip()}"
        is_near = not sense.near or sense.near.search(sentence)
        if is_near and not (sense.unless and sense.unless.search(sentence)):
            return sense
    return None
