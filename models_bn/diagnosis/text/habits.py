"""Habits and medicines that have stopped, and drinking that is told as an amount."""

import re
from collections.abc import Iterator, Sequence

from models_bn.diagnosis.text.durations import NUMBER, read_number
from models_bn.diagnosis.text.results import FindingSpan
from models_bn.findings import YES

_REACH = 90
_SENTENCE_END = re.compile(r"(?:\.|;(?! quit))(?!\d)|\n")
_STOPPED = re.compile(
    r"(?<!to )(?<!not )(?<!never )\b(?:quit|gave (?:it )?up|stopped)\b"
    r"(?= smok| tobacco| cigar|(?: in| at| about| over| approx\w+| some| when| last| \w+ years?)\b"
    r"| \d|,|$)|\b(?:former|ex|remote history of|used to)[ -](?:\w+ )?(?:smok|tobacco)"
    r"|\bsmoked (?:[a-z]+ ){0,2}\w+ years ago|\bpast history of (?:\w+ )?(?:smok|tobacco)"
)
_GOES_ON = re.compile(r"\b(?:still|continues?|currently|restarted|resumed|again|smokes|relapsed)\b")
_HOPED = re.compile(r"(?:\b(?:wants?|trying|like|plans?|unable) to|help (?:him|her|me)(?: to)?) $")
_FORMERLY = re.compile(
    r"\b(?:used to|formerly|former|previously|remote history of|in the past,?(?: s?he| i)?)"
    r"(?: (?:has|had|have|be|being|was|were|been|on|take|took|use|used|an?|treated|with))* $"
)
_ENDED_LONG_AGO = re.compile(
    r"(?: use| abuse)? in (?:the )?past(?= ?[.,;]|$| and\b)"
    r"|,?(?: (?:but|and|which|s?he|was|apparently|reportedly))* (?:quit|stopped|discontinued)"
    r" (?:in (?:19|20)\d\d|(?:\w+ ){1,3}years? ago)"
)
_JUST_STOPPED = re.compile(
    r"(?<!not )(?<!n't )(?<!never )\b(?:stopped|discontinued)"
    r"(?: taking| using)?(?: his| her| the| my)? $"
    r"|(?<!and )\boff $"
)
_STILL_TAKEN = re.compile(
    r"\b(?:still|continues?|restarted|resumed|again|relapsed?|back on|now|today)\b"
)
_DRINKS = re.compile(
    rf"\b(?:(?:{NUMBER}) ?(?:-|–|to|or) ?)?(?P<number>{NUMBER}) (?:alcoholic )?"
    r"(?:(?:glass(?:es)?|cans?|pints?|shots?) of (?:\w+ )?(?:wine|beer|lager|whiske?y|vodka|liquor)"
    r"|beers?|(?<=alcoholic )(?:drinks?|beverages?)|units of alcohol)"
    r"(?: (?:a|an|per|every|each) |/| )(?P<period>da(?:il)?y|night|evening|week|month)\w*"
)
_DAYS = {"week": 7, "month": 30}
# Model-estimated, and low, since people understate what they drink.
_HEAVY_DRINKS_A_DAY = 2.5


def with_habits(said: Sequence[FindingSpan], lowered: str) -> Iterator[FindingSpan]:
    """Turn a smoker who has quit into a former one, and drop drinking that is plainly light."""
    is_light = bytearray(len(lowered))
    drinks = any(code == "heavy_alcohol" for code, *_ in said)
    for match in _DRINKS.finditer(lowered) if drinks else ():
        if read_number(match["number"]) / _DAYS.get(match["period"], 1) < _HEAVY_DRINKS_A_DAY:
            is_light[match.start() : match.end()] = b"\1" * len(match[0])
    has_quit = any(
        (code, answer) == ("ex_smoker", YES) and not _is_hoped(lowered, start)
        for code, answer, start, _ in said
    ) and not _GOES_ON.search(lowered)
    for code, answer, start, end in said:
        if code == "ex_smoker" and _is_hoped(lowered, start):
            yield "smoker", YES, start, end
        elif code == "smoker" and answer == YES and (has_quit or _has_stopped(lowered, start)):
            yield "ex_smoker", answer, start, end
        elif not (code == "heavy_alcohol" and 1 in is_light[start:end]):
            yield code, answer, start, end


def is_given_up(lowered: str, start: int, end: int, *, lately_too: bool) -> bool:
    """Return whether the medicine or habit at this span is told as over."""
    first = max(0, start - _REACH)
    is_over = (
        _FORMERLY.search(lowered, first, start)
        or _ENDED_LONG_AGO.match(lowered, end)
        or (lately_too and _JUST_STOPPED.search(lowered, first, start))
    )
    return bool(is_over) and not _STILL_TAKEN.search(lowered, first, end + _REACH)


def _is_hoped(lowered: str, place: int) -> bool:
    return bool(_HOPED.search(lowered, max(0, place - 24), place))


def _has_stopped(lowered: str, place: int) -> bool:
    before = _SENTENCE_END.split(lowered[max(0, place - _REACH) : place])[-1]
    sentence = before + _SENTENCE_END.split(lowered[place : place + _REACH])[0]
    return bool(_STOPPED.search(sentence)) and not _GOES_ON.search(sentence)
