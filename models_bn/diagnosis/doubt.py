"""How much of the story the leading disease leaves over, and what that takes from its share.

A disease that the pack lacks usually resembles one that it has, so Bayes' rule alone gives nearly
all to that neighbour. What gives it away is the symptoms left unexplained and the words not read.
"""

from dataclasses import dataclass
from itertools import compress

from models_bn.diagnosis.arrays import PackArrays
from models_bn.diagnosis.evidence import Evidence
from models_bn.diagnosis.settings import Settings

_MANY_UNEXPLAINED = 3
_USUALLY_UNREAD = 0.25
_MOSTLY_UNREAD = 0.6
_THIN_STORY = 10
"""Answers, other than from readings, at which half of the doubt about a thin story is left."""


@dataclass(frozen=True, slots=True)
class Doubt:
    unexplained: tuple[str, ...]
    share: float
    """What passes from the listed diseases to one that the pack lacks."""
    is_serious: bool


def doubt_about(
    leader: int, evidence: Evidence, unread: float, tables: PackArrays, settings: Settings
) -> Doubt:
    symptoms = tables.symptom[evidence.rows] & evidence.present[tables.finding[evidence.rows]]
    is_caused = tables.chance[evidence.rows, leader] > tables.background[evidence.rows]
    left_over = (symptoms & ~is_caused).tolist()
    unexplained, told = tuple(compress(evidence.codes, left_over)), sum(symptoms.tolist())
    kept = 1 - settings.unexplained_doubt * len(unexplained) / (told + 1)
    kept *= 1 - settings.unread_doubt * max(unread - _USUALLY_UNREAD, 0)
    is_serious = len(unexplained) >= max(_MANY_UNEXPLAINED, told / 2) or unread >= _MOSTLY_UNREAD
    return Doubt(unexplained, 1 - kept, is_serious)


def thin_story_doubt(
    leading: float, evidence: Evidence, tables: PackArrays, settings: Settings
) -> float:
    """Return what a leader with this share loses for resting on a few answers.

    In real visits with no questions asked, shares up to a half are about right, and higher ones are
    too high. The cube keeps the lower shares, and the order of all, as they are.
    """
    answers = sum(not tables.vocabulary[code].measured for code in evidence.codes)
    return settings.thin_story_doubt * leading**3 / (1 + (answers / _THIN_STORY) ** 4)
