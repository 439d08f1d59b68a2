"""All that a pack says of one case: the differential, the urgency and the rules' conclusions."""

from collections.abc import Collection
from dataclasses import dataclass

from models_bn.diagnosis import Differential, Question, Settings, Stop
from models_bn.diagnosis.text import Reading
from models_bn.findings import Case, Vocabulary
from models_bn.findings.case import is_present
from models_bn.pack import Pack
from models_bn.rules.certainty import Conclusion
from models_bn.urgency import Level, Urgency, most_urgent, triage_case
from models_bn.urgency.result import Reason

DEFAULTS = Settings()
_TAKEN_AS_READ = 3


@dataclass(frozen=True, slots=True)
class Consultation:
    """The differential, the urgency and the rules' conclusions for one case."""

    case: Case
    """With what the text said, and all that the answers and readings imply."""
    reading: Reading | None
    differential: Differential
    urgency: Urgency
    """What a visit with this record would have on the board."""
    conclusions: tuple[Conclusion, ...]

    @property
    def level(self) -> Level:
        """Return the more urgent of the case's level and that of the likely diseases together."""
        return most_urgent([self.urgency.level, Level(self.differential.urgency.level)])

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Return the reasons behind `level`, the most urgent first."""
        reasons = filter(None, (*self.urgency.reasons, self.ranking_reason))
        return tuple(sorted(reasons, key=lambda reason: reason.level.rank))

    @property
    def ranking_reason(self) -> Reason | None:
        """Say why the likely diseases, taken together, should not wait."""
        warranted = self.differential.urgency
        if not warranted.diseases:
            return None
        text = "Could be " + " or ".join(disease.name for disease in warranted.diseases)
        codes = tuple(disease.code for disease in warranted.diseases)
        return Reason("differential", Level(warranted.level), text, codes)

    @property
    def next_question(self) -> Question | None:
        return self.differential.next_question

    @property
    def next_questions(self) -> tuple[Question, ...]:
        return self.differential.next_questions

    @property
    def stop(self) -> Stop | None:
        return self.differential.stop


def consult(
    pack: Pack,
    case: Case,
    *,
    text: str = "",
    asked: int = 0,
    skipped: Collection[str] = (),
    settings: Settings = DEFAULTS,
    top: int = 10,
) -> Consultation:
    """Run every part of a pack on a case.

    `skipped` holds the findings answered with "don't know", which are not asked again.
    """
    reading = pack.read(text) if text else None
    triage = triage_case(reading.added_to(case) if reading else case, pack, text)
    case, urgency = triage.case, triage.urgency
    unread = unread_share(len(reading.unread), _stretches_read(reading), case) if reading else 0
    return Consultation(
        case,
        reading,
        pack.diagnosis.step(
            case,
            complaint=reading.complaint if reading else None,
            readings=[reading] if reading else (),
            unread=unread,
            asked=asked,
            skipped=skipped,
            dangers=danger_questions(urgency, pack.vocabulary, skipped, settings),
            settings=settings,
            top=top,
        ),
        urgency,
        pack.certainty_rules.conclude(case),
    )


def danger_questions(
    urgency: Urgency, vocabulary: Vocabulary, skipped: Collection[str], settings: Settings
) -> list[str]:
    """Return the findings that the danger signs still wait for."""
    waited_for = (gap.code for gap in urgency.gaps if gap.kind == "finding")
    askable = (code for code in waited_for if vocabulary[code].kind in settings.kinds)
    return [code for code in askable if code not in skipped]


def unread_share(unread: int, read: int, case: Case) -> float:
    """Return the share of a story that was not understood, from counts of its stretches.

    A few are taken as read, so that a short note raises no doubt unless it leaves nothing to rank.
    """
    if unread and not any(map(is_present, case.findings.values())):
        return 1
    return unread / (unread + read + _TAKEN_AS_READ)


def _stretches_read(reading: Reading) -> int:
    return len({mention.start for mention in reading.mentions})
