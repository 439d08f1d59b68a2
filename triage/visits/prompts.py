"""Raises and clears the alerts and second-look prompts that follow from a new assessment."""

from collections.abc import Iterable, Iterator, Sequence

from models_bn.findings import Vocabulary
from models_bn.findings.case import is_present
from models_bn.urgency import PRESSING, Level
from models_bn.urgency.record import DecisionKind
from triage.visits.models import UNASSESSED, AlertKind, Observation, Visit
from triage.visits.preview import AssessmentPreview, doubted_level
from triage.visits.services.alerts import Alerts
from triage.visits.visit_state import standing
from triage.visits.wording import result_in_words

# A decision about the level does not show that anyone has read these.
_OUTLAST_A_DECISION = (AlertKind.RESULT, AlertKind.IDENTITY, AlertKind.MESSAGE)


def follow_second_look(
    visit: Visit, preview: AssessmentPreview, causes: Sequence[Observation]
) -> None:
    """Update the visit's second-look prompt. `visit` still has its level from before `causes`."""
    look = preview.results.second_look
    if look is None:
        return  # A model that fails has not withdrawn its prompt.
    is_repeat = any(o.vitals and o.level and not o.replaces_id for o in causes)
    if is_repeat and visit.level_confirmed and visit.needs_second_look:
        visit.looked_at_risk = visit.prompt_risk
    before = doubted_level(visit) if visit.looked_at_risk is not None else None
    is_lowered = before and Level(look["level"]).rank > before.rank
    visit.prompt_risk = look["probability"] if look["prompt"] else None
    if visit.prompt_risk is None or is_lowered:
        visit.looked_at_risk = None
    elif visit.looked_at_risk is not None:
        visit.looked_at_risk = min(visit.looked_at_risk, visit.prompt_risk)


def clear_outdated(
    alerts: Alerts, visit: Visit, preview: AssessmentPreview, causes: Sequence[Observation]
) -> None:
    """Clear the alerts that have proved untrue, or that a person's decision has answered."""
    if not alerts.standing:
        return
    level = preview.level
    if _is_decided(preview, causes) and visit.is_open:
        alerts.clear(lambda alert: alert.kind not in _OUTLAST_A_DECISION)
    alerts.clear(lambda a: a.kind == AlertKind.WORSE and not _is_worse_than(preview, a.subject))
    alerts.clear(lambda a: a.kind == AlertKind.LOWERED and not _is_above(a.subject, level))
    stand = standing(preview.observations)
    true = _positives(stand, preview.knowledge.pack.vocabulary)
    true += [_result_subject(*result) for o in stand for result in o.results.items()]
    alerts.clear(lambda a: a.kind == AlertKind.RESULT and bool(a.subject) and a.subject not in true)


def raise_new(
    alerts: Alerts, visit: Visit, preview: AssessmentPreview, causes: Sequence[Observation]
) -> None:
    """Raise alerts for a changed level or a late result. `visit` still has its earlier level."""
    before, vocabulary = visit.level, preview.knowledge.pack.vocabulary
    is_first_triage = before == UNASSESSED and visit.is_open
    is_unseen = not (is_first_triage or _is_decided(preview, causes))
    if is_unseen and _is_above(preview.level, before):
        alerts.add(AlertKind.WORSE, f"Worse: was {before}", before)
    elif is_unseen and causes and (visit.priority, preview.priority) == (2, 1):
        alerts.add(AlertKind.WORSE, f"Worse: was priority {visit.priority}", before)
    elif _is_above(before, preview.level) and not causes:
        alerts.add(AlertKind.LOWERED, f"Lowered on reassessment: was {before}", before)
    if not _is_decided(preview, causes):
        for name, value in _alarming_results(preview, causes):
            text = f"New result: {result_in_words(name, value)}"
            alerts.add(AlertKind.RESULT, text, _result_subject(name, value))
    if not visit.is_open:
        replaced = {observation.replaces_id for observation in causes}
        old = _positives((o for o in preview.observations if o.pk in replaced), vocabulary)
        for code in _positives(standing(causes), vocabulary):
            if code not in old:
                alerts.add(AlertKind.RESULT, f"New result: {vocabulary[code].label}", code)


def _result_subject(name: str, value: float) -> str:
    """Name the value too, so that its alert goes when the laboratory corrects it."""
    return f"{name}={value:g}"


def _is_decided(preview: AssessmentPreview, causes: Sequence[Observation]) -> bool:
    """Return whether `causes` came with a decision by someone who saw how the patient stands."""
    return bool(causes) and any(
        decision.sequence >= causes[0].sequence and decision.kind != DecisionKind.ESCALATION
        for decision in preview.decisions[-1:]
    )


def _alarming_results(
    preview: AssessmentPreview, causes: Sequence[Observation]
) -> Iterator[tuple[str, float]]:
    """Yield the new laboratory values behind a reason, even if the level was as high already."""
    behind = {name for reason in preview.triage.urgency.reasons for name in reason.because}
    behind |= preview.knowledge.pack.measured.readings_behind(behind)
    replaced = {observation.replaces_id for observation in causes}
    old = [item for o in preview.observations if o.pk in replaced for item in o.results.items()]
    for observation in standing(causes):
        for name, value in observation.results.items():
            if (name, value) not in old and name in behind:
                yield name, value


def _is_worse_than(preview: AssessmentPreview, level: str) -> bool:
    """Return whether the visit is above a level. Priority 1 is above any other emergency."""
    return _is_above(preview.level, level) or preview.priority == 1


def _is_above(level: str, other: str) -> bool:
    return level in PRESSING and (other == UNASSESSED or Level(level).rank < Level(other).rank)


def _positives(observations: Iterable[Observation], vocabulary: Vocabulary) -> list[str]:
    return [
        code
        for observation in observations
        for code, answer in observation.findings.items()
        if code in vocabulary and vocabulary[code].kind == "test" and is_present(answer)
    ]
