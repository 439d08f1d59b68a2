"""Each thing that speaks against waiting, and whether a decision had it in view."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

from models_bn.rules import MeasuredFindings
from models_bn.urgency.evidence import UNREAD
from models_bn.urgency.record import Decision, DecisionKind
from models_bn.urgency.result import Level, Reason, Urgency
from models_bn.urgency.state import VisitState


@dataclass(frozen=True, slots=True)
class Concern:
    """A reason for urgency, or a gap, that a decision may or may not have seen."""

    level: Level
    code: str
    text: str
    sequence: int = 0
    """The observation that brought the newest evidence for it."""
    is_current: bool = True
    is_expiry: bool = False
    """It is a reading that has only grown old."""
    priority: int | None = None
    """None for a gap."""

    @property
    def key(self) -> str:
        """Return what a decision keeps, to show that this was in view."""
        return self._current_key if self.is_current else f"earlier {self._current_key}"

    @property
    def digest(self) -> str:
        """Return what a page sends back, to show that it displayed these very words."""
        return f"{crc32(f'{self.key} {self.text}'.encode()):x}"

    @property
    def _current_key(self) -> str:
        return f"{self.level} {self.code}"

    def was_weighed_by(self, decision: Decision) -> bool:
        """Return whether a decision had this concern in view. A further finding behind the same
        sign is new, and so is each new reading.

        So is a danger that was past at the decision, and has become current again.
        """
        accepts_gaps = decision.level is Level.ROUTINE and self.level is Level.INCOMPLETE
        if accepts_gaps and self.is_expiry:
            return True
        if not (accepts_gaps or decision.kind is DecisionKind.OVERRIDE):
            return False
        was_named = self.key in decision.weighed or self._current_key in decision.weighed
        return was_named and self.sequence <= decision.sequence


def current_concerns(
    urgency: Urgency, state: VisitState, measured: MeasuredFindings
) -> Iterator[Concern]:
    for reason in urgency.reasons:
        yield concern_of(reason, state, measured)
    for gap in urgency.gaps:
        sequence = _newest_unread(state) if gap.code == UNREAD else 0
        is_expiry = gap.code in state.readings
        yield Concern(Level.INCOMPLETE, gap.code, gap.text, sequence, is_expiry=is_expiry)


def _newest_unread(state: VisitState) -> int:
    return max([*state.unread.values(), *(r.sequence for r in state.self_reports if r.unread)])


def concern_of(reason: Reason, state: VisitState, measured: MeasuredFindings) -> Concern:
    sequence = _newest_for(reason, state, measured)
    return Concern(reason.level, reason.code, reason.text, sequence, priority=reason.priority)


def _newest_for(reason: Reason, state: VisitState, measured: MeasuredFindings) -> int:
    """Return the sequence of the newest evidence behind a reason."""
    names = {*reason.because, *measured.readings_behind(reason.because)}
    reports = state.open_reports(measured.vocabulary)
    sources = state.answered, state.readings, state.worded, state.worded_vitals
    sequences = [source[name].sequence for source in sources for name in names if name in source]
    sequences += (r.sequence for r in reports if names & {*r.answers, *r.readings, *r.suspected})
    return max([*sequences, *(state.suspected.get(name, 0) for name in names)], default=0)
