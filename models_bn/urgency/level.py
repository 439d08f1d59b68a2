"""The level of a visit, derived from its record. Every page, message and calculator uses this."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from models_bn.findings import Case
from models_bn.findings.reading import vitals_to_json
from models_bn.urgency.actions import Action
from models_bn.urgency.concerns import Concern, current_concerns
from models_bn.urgency.evaluation import assess
from models_bn.urgency.evidence import Evidence, evidence_of, suspected_case
from models_bn.urgency.record import Decision, DecisionKind, Observation, holding, in_force
from models_bn.urgency.result import (
    PRESSING,
    PRIORITIES,
    USUAL_PRIORITY,
    Level,
    Urgency,
    most_urgent,
)
from models_bn.urgency.state import VisitState

if TYPE_CHECKING:
    from models_bn.pack import Pack


@dataclass(frozen=True)
class Triage:
    """A visit's record with the level that follows from it."""

    observations: Sequence[Observation]
    decisions: Sequence[Decision]
    state: VisitState
    evidence: Evidence
    case: Case
    """With all that the answers and readings imply."""
    urgency: Urgency
    """What the present state gives by itself."""
    concerns: Sequence[Concern]
    """All that has spoken against waiting during the visit."""
    pack: "Pack" = field(repr=False, compare=False)

    @cached_property
    def actions(self) -> Sequence[Action]:
        """Return what the concerns and the present state call for, the soonest first."""
        # A question that is still to be asked can share its code with the sign that a yes gives.
        reasons = {concern.code for concern in self.concerns if concern.level in PRESSING}
        return self.pack.actions.called_for(suspected_case(self.evidence, self.pack), reasons)

    @cached_property
    def level(self) -> Level:
        """Return the most urgent of the decisions that hold and the concerns that none weighed."""
        held = (decision.level for decision in holding(self.decisions, self.observations))
        return most_urgent([*held, *(concern.level for concern in self.unweighed)])

    @cached_property
    def priority(self) -> int | None:
        """Return the place within the level that the same decisions and concerns give.

        While the level is incomplete, this is the best estimate so far. It is no higher than 3,
        since anything higher is a concern, which has either raised the level or been set aside.
        """
        estimate = self.urgency.priority
        if self.level is Level.INCOMPLETE:
            return estimate and max(estimate, 3)
        held = [d for d in holding(self.decisions, self.observations) if d.level is self.level]
        given = [d.priority for d in held] + [c.priority for c in self.unweighed]
        was_chosen = any(d.priority and d.kind is DecisionKind.OVERRIDE for d in held)
        if self.level is Level.ROUTINE and estimate and not was_chosen:
            given.append(max(estimate, 4))
        within = (one for one in given if one and PRIORITIES[one] is self.level)
        return min(within, default=USUAL_PRIORITY[self.level])

    @cached_property
    def unweighed(self) -> list[Concern]:
        decisions = in_force(self.decisions, self.observations)
        return [c for c in self.concerns if not any(map(c.was_weighed_by, decisions))]

    @property
    def reason(self) -> str:
        """Return the evidence behind a pressing level, unless a decision has set it aside."""
        texts = (
            c.text for c in self.unweighed if c.priority == self.priority and c.level is self.level
        )
        return next(texts, "") if self.level in PRESSING else ""


def derive_level(
    patient: Case,
    observations: Sequence[Observation],
    decisions: Sequence[Decision],
    pack: "Pack",
    vitals_current_for: timedelta,
) -> Triage:
    """Work out a visit's level from its record.

    `patient` gives the age and sex. The present time is that of the newest observation.
    """
    state, earlier = pack.replay.run(patient, observations, vitals_current_for)
    evidence = evidence_of(state, patient, pack, vitals_current_for)
    case, urgency = assess(evidence, pack)
    concerns = [*current_concerns(urgency, state, pack.measured), *earlier]
    return Triage(observations, decisions, state, evidence, case, urgency, concerns, pack)


def triage_case(case: Case, pack: "Pack", text: str = "") -> Triage:
    """Work out the level of an unstored case. Age, sex and vitals in `text` fill its gaps."""
    if text:
        case = replace(pack.read(text).added_to(case), findings=case.findings)
    vitals = {**vitals_to_json(case.vitals), **case.results}
    observation = Observation(1, datetime.min.replace(tzinfo=UTC), case.findings, vitals, text)
    return derive_level(case, [observation], [], pack, timedelta.max)
