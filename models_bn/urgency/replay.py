"""Goes through a visit's observations, to find the dangers that better readings have hidden."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from models_bn.diagnosis.text import Reading
from models_bn.findings import Case
from models_bn.urgency.concerns import Concern, concern_of
from models_bn.urgency.evaluation import assess
from models_bn.urgency.evidence import Evidence, evidence_of
from models_bn.urgency.record import Observation, standing
from models_bn.urgency.result import Level, Reason
from models_bn.urgency.self_report import SelfReport
from models_bn.urgency.state import VisitState
from models_bn.urgency.words import added_since

if TYPE_CHECKING:
    from models_bn.pack import Pack

# More than the longest visit has, or each of its saves would work out every moment again.
_MOMENTS_REMEMBERED = 8_192
_EXTENDED = "the complaint before it grew"
_Words = Mapping[int, Mapping[str, Reading]]


class Replay:
    """Replays a visit's observations, with a cache of each moment's reasons."""

    def __init__(self, pack: "Pack") -> None:
        self._pack = pack
        self._reasons = lru_cache(_MOMENTS_REMEMBERED)(self._assess)

    def state(self, observations: Sequence[Observation]) -> VisitState:
        """Return what the observations add up to, with their words read."""
        by_time = _by_time(standing(observations))
        state, words = VisitState(), self._read(by_time)
        for observation in by_time:
            self._add(state, observation, words)
        return state

    def run(
        self, patient: Case, observations: Sequence[Observation], current_for: timedelta
    ) -> tuple[VisitState, list[Concern]]:
        """Return the present state, and the concerns of the moments before it, newest first.

        The moments in the order of time make the result the same however the entries arrived. Those
        in the order of arrival were on the board, and a late entry must not take their level away.
        """
        arrived = standing(observations)
        by_time = _by_time(arrived)
        words = self._read(by_time)
        moments = [list(group) for _, group in groupby(by_time, attrgetter("observed_at"))]
        orders = [moments]
        if [[observation] for observation in arrived] != moments:
            orders.insert(0, [[observation] for observation in arrived])
        found: dict[tuple[Level, str], Concern] = {}
        for order in orders:
            state = VisitState()
            for number, moment in enumerate(order):
                if number:
                    for concern in self._concerns(state, patient, current_for):
                        old = found.pop((concern.level, concern.code), concern)
                        newest = max(concern, old, key=attrgetter("sequence"))
                        found[concern.level, concern.code] = newest
                for observation in moment:
                    self._add(state, observation, words)
        return state, list(reversed(found.values()))

    def _concerns(
        self, state: VisitState, patient: Case, current_for: timedelta
    ) -> Iterator[Concern]:
        evidence = evidence_of(state, patient, self._pack, current_for)
        for reason in reversed(self._reasons(_Hashed(evidence))):
            yield replace(concern_of(reason, state, self._pack.measured), is_current=False)

    def _assess(self, hashed: "_Hashed") -> tuple[Reason, ...]:
        return assess(hashed.evidence, self._pack)[1].reasons

    def _read(self, by_time: Sequence[Observation]) -> _Words:
        """Read each text, by sequence. A complaint that only grew counts for what it adds."""
        words: dict[int, dict[str, Reading]] = {}
        before = ""
        for observation in by_time:
            read = words[observation.sequence] = {}
            if complaint := observation.complaint:
                read["complaint"] = self._pack.read(complaint)
                if before and before in complaint:
                    read["complaint"] = added_since(self._pack.read(before), read["complaint"])
                    if before != complaint:
                        read[_EXTENDED] = self._pack.read(before)
                before = complaint
            if note := observation.note:
                read["note"] = self._pack.read(note)
                if observation.note_reviewed:
                    read["note"] = replace(read["note"], mentions=(), unread=())
        return words

    def _add(self, state: VisitState, observation: Observation, words: _Words) -> None:
        state.add(observation)
        if observation.is_self_report:
            state.self_reports.append(SelfReport.of(observation, self._pack))
        for item, reading in words[observation.sequence].items():
            if item == _EXTENDED:
                state.renew(reading, observation.sequence_of("complaint"))
            else:
                state.add_words(observation, item, reading, self._pack.vocabulary)


class _Hashed:
    """Evidence as a cache key, by those of its members that can give a reason."""

    __slots__ = ("_key", "evidence")

    def __init__(self, evidence: Evidence) -> None:
        self.evidence, case = evidence, evidence.case
        mappings = (
            case.findings,
            case.results,
            evidence.unconfirmed,
            evidence.old_vitals,
            *evidence.other_vitals,
        )
        self._key = (
            *(case.age_years, case.sex, case.vitals, evidence.stated_age_years),
            tuple(tuple(one.items()) for one in evidence.patient_reported),
            *(tuple(evidence.patient_suspected), tuple(evidence.patient_unread)),
            *(tuple(evidence.unread), evidence.has_complaint),
            *(tuple(evidence.suspected), *(tuple(one.items()) for one in mappings)),
        )

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Hashed) and self._key == other._key


def _by_time(observations: Iterable[Observation]) -> list[Observation]:
    return sorted(observations, key=attrgetter("observed_at"))
