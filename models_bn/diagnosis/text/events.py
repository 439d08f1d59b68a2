"""Findings that people tell as a story: "she got into her grandmother's pills".

The matcher takes a name's words in any order and drops pronouns, which these cannot spare.
"""

import re
from collections.abc import Iterator

from models_bn.diagnosis.text.patterns import Patterns
from models_bn.diagnosis.text.results import FindingSpan
from models_bn.findings import NO, YES

_REACH = 60
_NOT_MEANT = re.compile(
    r"\b(?:no|not|never|without|den(?:y|ies|ied)|if|\w+n't|history of|hx|h/o|pmh)\b"
    r"(?:(?!\b(?:but|and|because|now|today)\b)[^.,;:!?\n])*\Z"
    r"|\bnon-? ?\Z"
    r"|\b(?:no|den(?:y|ies|ied))\b[^.;:!?\n]* n?or (?:[a-z]+ ){0,2}\Z"
)
_LONG_AGO = re.compile(r"[^.;,\n]{0,30}\b(?:(?:month|year)s? ago|last year|as a child)\b")
_NO_LONGER_SO = re.compile(
    r"[^.;\n]{0,40}\b(?:until|till|before|prior|except|but|apart|yesterday|earlier|ago)\b|\?"
)
_ONCE_SO = re.compile(
    r"\b(?:was|were|had been|usually|normally|previously|trouble|difficulty|hardly|stopped"
    r"|previous|prior|ago|last (?:week|month|year)|in (?:19|20)\d\d)\b"
    r"[^.;\n]*\Z"
)


def find_events(lowered: str) -> Iterator[FindingSpan]:
    """Yield a yes for each event that is told as having happened lately."""
    for code, match in Patterns.shipped("events").find(lowered):
        start, end = match.span()
        is_unmeant = _NOT_MEANT.search(lowered, max(0, start - _REACH), start)
        if not (is_unmeant or _LONG_AGO.match(lowered, end)):
            yield code, YES, start, end


def find_normals(lowered: str) -> Iterator[FindingSpan]:
    """Yield a no for each statement that all is well now: "sleeping well"."""
    for codes, match in Patterns.shipped("normals").find(lowered):
        start, end = match.span()
        first = max(0, start - _REACH)
        is_unmeant = _NOT_MEANT.search(lowered, first, start) or _ONCE_SO.search(
            lowered, first, start
        )
        if not (is_unmeant or _NO_LONGER_SO.match(lowered, end)):
            yield from ((code, NO, start, end) for code in codes.split())
