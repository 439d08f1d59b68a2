"""Then what? The examination and tests that tell the leaders apart, and the leaders' usual care."""

from collections.abc import Collection
from dataclasses import dataclass

from models_bn.consultation.care import Care, care_for
from models_bn.consultation.consulting import Consultation
from models_bn.diagnosis import Diagnoser, Question, Settings
from models_bn.urgency import Level, most_urgent

_LEADERS = 3
_RIVALS = 5
_LEADS_FROM = 0.1


@dataclass(frozen=True, slots=True)
class NextSteps:
    examinations: tuple[Question, ...]
    tests: tuple[Question, ...]
    care: tuple[Care, ...]


def next_steps(
    consultation: Consultation,
    diagnoser: Diagnoser,
    skipped: Collection[str],
    settings: Settings,
    on_board: Level = Level.ROUTINE,
) -> NextSteps:
    """`on_board` is a visit's level, which a person may have set above what the case gives."""
    ranking = consultation.differential.ranking
    rivals = {s.code: s.probability for s in ranking[:_RIVALS]}
    examinations, tests = diagnoser.telling_apart(consultation.case, rivals, skipped, settings)
    leaders = (s.code for s in ranking[:_LEADERS] if s.probability >= _LEADS_FROM)
    level = most_urgent([consultation.urgency.level, on_board])
    care = tuple(care_for(diagnoser.diseases[code], level, consultation.case) for code in leaders)
    return NextSteps(examinations, tests, care)
