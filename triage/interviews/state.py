"""Where a visit's interview stands, worked out from its observations and turns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from models_bn.consultation import DEFAULTS, Consultation, danger_questions, unread_share
from models_bn.diagnosis import Differential, Question, Settings
from models_bn.diagnosis.text import Reading
from models_bn.findings import Case, Finding, Vocabulary
from models_bn.pack import Pack
from models_bn.urgency import Level
from models_bn.urgency.evaluation import assess
from models_bn.urgency.evidence import Evidence, evidence_of
from models_bn.urgency.self_report import with_self_report
from models_bn.urgency.state import VisitState
from triage.interviews.models import Diagnosis, Interview, Turn
from triage.knowledge.kinds import PACK
from triage.knowledge.live import Knowledge, as_of, current
from triage.visits.models import Decision, Observation, Visit
from triage.visits.preview import patient_case
from triage.visits.services.assessing import decisions_of, observations_of
from triage.visits.visit_state import holding, standing, state_of

RANKED = 10
MORE_QUESTIONS = 5
MORE_LISTS = 2
IN_A_LIST = 6
HISTORY_ONLY = replace(DEFAULTS, kinds=("history",))


@dataclass(frozen=True)
class InterviewState:
    visit: Visit
    interview: Interview | None
    """None until the first answer. Looking starts nothing."""
    observations: Sequence[Observation]
    turns: Sequence[Turn]
    live: Knowledge
    settings: Settings

    @classmethod
    def of(cls, visit: Visit, settings: Settings = DEFAULTS) -> "InterviewState":
        interview = Interview.objects.filter(visit=visit).first()
        turns = (
            list(Turn.objects.filter(interview=interview).order_by("sequence")) if interview else []
        )
        return cls(visit, interview, observations_of(visit), turns, current(), settings)

    @property
    def versions(self) -> dict[str, int]:
        if not self.interview:
            return dict(self.live.versions)
        moves = [turn.pack_version for turn in self.counting if turn.pack_version]
        return self.live.versions | {PACK.name: moves[-1] if moves else self.interview.pack_version}

    @cached_property
    def knowledge(self) -> Knowledge:
        """Return the knowledge with the interview's own pack, so that its figures hold still."""
        return self.live if self.versions == self.live.versions else as_of(self.versions)

    @cached_property
    def pack(self) -> Pack:
        return self.knowledge.pack

    def vocabulary_with(self, code: str) -> Vocabulary:
        """Return a vocabulary with these findings, which a newer danger sign may ask for."""
        is_newer = code not in self.pack.vocabulary and code in self.live.pack.vocabulary
        return (self.live.pack if is_newer else self.pack).vocabulary

    @cached_property
    def visit_state(self) -> VisitState:
        return state_of(self.observations, self.live.pack)

    @cached_property
    def inputs(self) -> Evidence:
        current_for = self.live.settings.vitals_current_for
        return evidence_of(self.visit_state, patient_case(self.visit), self.live.pack, current_for)

    @cached_property
    def ranked_case(self) -> Case:
        """Return the record's case, with the patient's own answers to what it leaves open."""
        reports, inputs = self.visit_state.self_reports, self.inputs
        return with_self_report(inputs.case, reports, inputs.unconfirmed, self.live.pack)

    @cached_property
    def recorded_case(self) -> Case:
        """Return all that staff's answers and readings imply, without the patient's own."""
        return self.pack.complete(self.inputs.case)

    @cached_property
    def holding(self) -> list[Decision]:
        return holding(decisions_of(self.visit, self.observations), self.observations)

    @cached_property
    def counting(self) -> list[Turn]:
        """Return the turns that still count, oldest first."""
        undone = {turn.undoes_id for turn in self.turns}
        stands = {None, *(observation.pk for observation in standing(self.observations))}
        return [
            turn
            for turn in self.turns
            if not turn.undoes_id and turn.pk not in undone and turn.observation_id in stands
        ]

    @property
    def asked(self) -> int:
        return _questions(self.counting)

    @cached_property
    def skipped(self) -> list[str]:
        """Return the findings that were answered with "don't know", and are still unknown."""
        said = {code: answer for turn in self.counting for code, answer in turn.answers.items()}
        known = self.visit_state.answers
        return [code for code, answer in said.items() if answer is None and code not in known]

    @cached_property
    def consultation(self) -> Consultation:
        """Return the ranking by the interview's pack, with the urgency by the live one."""
        case = self.pack.complete(self.ranked_case)
        _, urgency = assess(self.inputs, self.live.pack)
        first = danger_questions(urgency, self.live.pack.vocabulary, self.skipped, self._stopping)
        conclusions = self.pack.certainty_rules.conclude(self.recorded_case)
        differential = self._step(case, RANKED, first)
        if self.visit_state.self_reports:
            differential = _keeping_dangers(differential, self._step(self.recorded_case, 0))
        return Consultation(case, None, differential, urgency, conclusions)

    @property
    def ranking_questions(self) -> tuple[Question, ...]:
        """Return what the ranking would ask next, without the cost of a consultation."""
        return self._step(self.pack.complete(self.ranked_case), top=0).next_questions

    def finding(self, code: str) -> Finding:
        return self.vocabulary_with(code)[code]

    @cached_property
    def _readings(self) -> list[Reading]:
        texts = (text for o in standing(self.observations) for text in (o.complaint, o.note))
        return [self.pack.read(text) for text in dict.fromkeys(texts) if text]

    def _step(self, case: Case, top: int, dangers: Sequence[str] = ()) -> Differential:
        state, unread = self.visit_state, {*self.inputs.unread, *self.inputs.patient_unread}
        read = {*state.worded, *self.ranked_case.findings}
        return self.pack.diagnosis.step(
            case,
            readings=self._readings,
            unread=unread_share(len(unread), len(read), case),
            asked=self.asked,
            skipped=self.skipped,
            dangers=dangers,
            settings=self._stopping,
            top=top,
        )

    @property
    def _stopping(self) -> Settings:
        """Return the settings, with no stop for the few questions after a plea for more."""
        pleas = [i for i, turn in enumerate(self.counting) if turn.kind == Turn.Kind.MORE]
        more = MORE_LISTS if self.settings.questions_at_once > 1 else MORE_QUESTIONS
        if pleas and _questions(self.counting[pleas[-1] :]) < more:
            limit = self.asked + 1
            eager = replace(self.settings, confidence=1, least_information=0, in_order=False)
            return replace(eager, budget=limit, list_budget=limit)
        return self.settings


def diagnoses_of(visit: Visit) -> list[Diagnosis]:
    """Return the diagnoses newest first, by their replacements, so that no clock decides."""
    successor = {diagnosis.replaces_id: diagnosis for diagnosis in visit.diagnoses.all()}
    line: list[Diagnosis] = []
    while following := successor.get(line[0].pk if line else None):
        line.insert(0, following)
    return line


def _keeping_dangers(shown: Differential, by_record: Differential) -> Differential:
    """Keep the record's own urgency and unexcluded dangers, whatever the patient has answered."""
    listed = {danger.code for danger in shown.not_excluded}
    dropped = (danger for danger in by_record.not_excluded if danger.code not in listed)
    urgency = min(shown.urgency, by_record.urgency, key=lambda one: Level(one.level).rank)
    return replace(shown, not_excluded=(*shown.not_excluded, *dropped), urgency=urgency)


def _questions(turns: Iterable[Turn]) -> int:
    return sum(turn.kind == Turn.Kind.QUESTION for turn in turns)
