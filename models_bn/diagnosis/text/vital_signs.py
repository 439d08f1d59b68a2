"""What a note's vital signs come to: those that stand, and what the others report."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from models_bn.diagnosis.text.past_vitals import find_earlier
from models_bn.diagnosis.text.results import FindingSpan
from models_bn.diagnosis.text.vital_mentions import ExtractedValue, settle_vitals
from models_bn.errors import Fault
from models_bn.findings import UNMEASURABLE, YES, Case, Vocabulary
from models_bn.findings.reading import vitals_from_json
from models_bn.rules.facts import readings_of
from models_bn.rules.measured import MeasuredFindings

_ADULT_YEARS = 40
_ROUNDING_C = 0.35


@dataclass(slots=True)
class SettledVitals:
    current: dict[str, ExtractedValue]
    left_out: tuple[Fault, ...]
    reported: list[FindingSpan] = field(default_factory=list)
    """What was shown by readings that no longer stand, such as a fever at home."""
    understood: list[tuple[int, int]] = field(default_factory=list)
    doubtful: list[tuple[int, int]] = field(default_factory=list)


class VitalSignReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._measured = MeasuredFindings(vocabulary)

    def settle(
        self, figures: Sequence[ExtractedValue], lowered: str, age: float | None
    ) -> SettledVitals:
        earlier = {each.figure: each for each in find_earlier(figures, lowered)}
        signs = SettledVitals(*settle_vitals([f for f in figures if f.fault or f not in earlier]))
        for figure in figures:
            span, then = (figure.start, figure.end), earlier.get(figure)
            current = signs.current.get(figure.name)
            if current and _is_the_same(current, figure) and not then:
                signs.understood.append(span)
                continue
            is_recent = then and not (then.is_old or figure.fault)
            shown = self._shown_by(figure, age) if is_recent else []
            signs.reported += [(code, YES, *span) for code in shown]
            # A fever is a symptom, and stays one. A normal reading at the desk would hide the rest.
            if then and "fever" in shown:
                signs.understood += span, then.when
            else:
                signs.doubtful.append(span)
        return signs

    def _shown_by(self, figure: ExtractedValue, age: float | None) -> list[str]:
        case = Case(
            _ADULT_YEARS if age is None else age,
            vitals=vitals_from_json({figure.name: figure.value}),
        )
        shown = self._measured.shown_by(readings_of(case))
        return [code for code, answer in shown.items() if answer == YES]


def _is_the_same(one: ExtractedValue, other: ExtractedValue) -> bool:
    """Allow for the rounding in "36.8°C (98°F)", which is one reading in both scales."""
    is_beside = one.name == "temperature_c" and 0 < one.start - other.end <= len(" (")
    if not is_beside or other.fault or UNMEASURABLE in (one.value, other.value):
        return one.value == other.value
    return abs(float(one.value) - float(other.value)) < _ROUNDING_C
