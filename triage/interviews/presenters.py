"""An interview, made ready for a template."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import zip_longest
from typing import Any, get_args

from models_bn.consultation import next_steps
from models_bn.diagnosis import Stop, Suggestion, WeightedAnswer
from models_bn.diagnosis.settings import Kind
from models_bn.findings import NO, YES, Answer, case_to_json
from models_bn.findings.case import is_present
from models_bn.rules.words import mid_sentence
from models_bn.urgency import Level, Reason
from triage.interviews.asking import Asked, Asking
from triage.interviews.explaining import SuggestionReasons
from triage.interviews.models import Diagnosis, Turn
from triage.interviews.phrases import phrase
from triage.interviews.rows import Row
from triage.interviews.scores.panel import ScorePanel
from triage.interviews.state import InterviewState, diagnoses_of
from triage.interviews.story import story_of
from triage.visits.models import UNASSESSED
from triage.visits.presenters import present_results
from triage.visits.record_summary import RecordSummary
from triage.visits.visit_state import decision_behind, standing
from triage.visits.wording import (
    VITAL_LABELS,
    answer_in_words,
    answer_text,
    label_of,
    readings_in_words,
)

COVID_ICD10 = "U07.1"
_DANGERS_OPEN = 4
_WITH_A_GIST = 3
_ANSWERS_IN_A_GIST = 3
_STOPS = {
    Stop.CONFIDENT: "More answers are unlikely to change what is done.",
    Stop.LITTLE_INFORMATION: "No remaining question would tell much for the trouble.",
    Stop.BUDGET: "The usual number of questions has been asked.",
    Stop.NO_QUESTIONS: "No question is left to ask.",
}


@dataclass(frozen=True)
class InterviewPresenter:
    """What the interview's page, the diagnosis form and the note show."""

    now: InterviewState

    @cached_property
    def results(self) -> dict[str, Any] | None:
        visit = self.now.visit
        if not visit.assessment or visit.level == UNASSESSED:
            return None
        decision = decision_behind(visit.level, visit.priority, self.now.holding)
        return present_results(
            visit.assessment.results, visit.level, visit.priority, decision, self.now.live
        )

    @cached_property
    def record_summary(self) -> RecordSummary:
        return RecordSummary(self.now.observations, self.now.inputs.case, self.now.live.pack)

    @cached_property
    def scores(self) -> ScorePanel:
        return ScorePanel(self.now, self.diagnoses)

    @property
    def warranted(self) -> Reason | None:
        """Return what the ranking as a whole calls for, where the board is less urgent."""
        reason = self.now.consultation.ranking_reason
        return reason if reason and reason.level.rank < self.level.rank else None

    @property
    def level(self) -> Level:
        return Level(self.now.visit.level) if self.results else Level.INCOMPLETE

    @property
    def vitals(self) -> list[tuple[str, str, bool]]:
        """Return each reading's label, its value, and whether it has expired."""
        together: dict[datetime, dict[str, Any]] = defaultdict(dict)
        for name, reading in self.now.visit_state.readings.items():
            together[reading.observed_at][name] = reading.value
        shown = {
            n: words for one in together.values() for n, words in readings_in_words(one).items()
        }
        return [(*shown[n], n in self.now.inputs.old_vitals) for n in VITAL_LABELS if n in shown]

    @cached_property
    def has_findings(self) -> bool:
        """Return whether any finding is known. Without one, a ranking shows only frequency."""
        return any(map(is_present, self.now.consultation.case.findings.values()))

    @cached_property
    def asking(self) -> Asking | None:
        screen = self.now.consultation.differential.screen
        return Asking(screen, self.now) if screen else None

    @property
    def story(self) -> list[str]:
        return [line for kind in get_args(Kind) for line in story_of(self.now, kind)]

    @property
    def notes(self) -> list[str]:
        return [o.note for o in standing(self.now.observations) if o.note]

    @cached_property
    def then_what(self) -> dict[str, Any]:
        now, diseases = self.now, self.now.pack.diagnosis.diseases
        steps = next_steps(
            now.consultation, now.pack.diagnosis, now.skipped, now.settings, self.level
        )
        return {
            "checks": {
                "Examine for": [Asked.of(question, now) for question in steps.examinations],
                "Test for": [Asked.of(question, now) for question in steps.tests],
            },
            "care": [(diseases[care.disease].name, care) for care in steps.care],
        }

    @property
    def unexplained(self) -> list[str]:
        codes = self.now.consultation.differential.none_fits.unexplained
        return [mid_sentence(label_of(code, self.now.pack.vocabulary)) for code in codes]

    @property
    def stop(self) -> str:
        stop = self.now.consultation.stop
        return _STOPS[stop] if stop else ""

    @property
    def unasked_red_flags(self) -> list[str]:
        codes = self.now.consultation.differential.unasked_red_flags
        return [self.now.finding(code).label for code in codes]

    @property
    def can_ask_more(self) -> bool:
        return self.now.consultation.stop is not Stop.NO_QUESTIONS

    @cached_property
    def suggested(self) -> Sequence[Suggestion]:
        ranking = self.now.consultation.differential.ranking
        return [s for s in ranking if not s.set_aside] or ranking[:1]

    @cached_property
    def ranking(self) -> list["SuggestionRow"]:
        now, leading = self.now, [s.code for s in self.suggested[:_WITH_A_GIST]]
        weighed = now.pack.diagnosis.weigh_answers(now.consultation.case, leading, now.settings)
        return [
            SuggestionRow(s, self.whys[s.code], gist)
            for s, gist in zip_longest(self.suggested, map(self._gist, weighed))
        ]

    @cached_property
    def dangers(self) -> dict[str, Any]:
        first = [SuggestionRow(s, self.whys[s.code]) for s in self._not_excluded[:_DANGERS_OPEN]]
        others = self._not_excluded[_DANGERS_OPEN:]
        return {"first": first, "others": others, "all": self._not_excluded}

    @cached_property
    def _not_excluded(self) -> list[Suggestion]:
        """List the leader's dangerous rivals, emergencies first so that none is out of view."""
        leader = self.suggested[0].code if self.suggested else None
        dangers = (s for s in self.now.consultation.differential.not_excluded if s.code != leader)
        return sorted(dangers, key=lambda s: Level(s.urgency).rank)

    @cached_property
    def whys(self) -> dict[str, SuggestionReasons]:
        """Return the explanation of each suggestion that has a line of its own."""
        listed = (*self.suggested, *self._not_excluded[:_DANGERS_OPEN])
        return {suggestion.code: SuggestionReasons(self.now, suggestion) for suggestion in listed}

    @property
    def shows_a_range(self) -> bool:
        return any(why.has_range for why in self.whys.values())

    @cached_property
    def set_aside(self) -> dict[str, Any]:
        aside = self.now.consultation.differential.set_aside
        diseases = self.now.pack.diagnosis.diseases
        return {"count": aside.count, "nearest": [diseases[code] for code in aside.nearest]}

    @property
    def covid(self) -> Suggestion | None:
        return next((s for s in self.suggested if s.icd10 == COVID_ICD10), None)

    @cached_property
    def answers(self) -> list[Row]:
        """List the answers, newest first and "don't know" last. A changed one keeps its place."""
        now = self.now
        return self.rows([*reversed(now.visit_state.answers), *now.skipped])

    @property
    def last_turn(self) -> tuple[Turn, str] | None:
        if not self.now.counting:
            return None
        turn = self.now.counting[-1]
        if len(turn.answers) == 1:
            ((code, answer),) = turn.answers.items()
            return turn, self.in_words(code, answer)
        if turn.kind == Turn.Kind.MORE:
            return turn, "Asked for more questions"
        if turn.kind == Turn.Kind.UPDATE_PACK:
            return turn, f"Moved to knowledge version {turn.pack_version}"
        return turn, f"{len(turn.answers)} findings" if turn.answers else "Saved a note"

    @cached_property
    def diagnoses(self) -> list[Diagnosis]:
        return diagnoses_of(self.now.visit)

    @property
    def diagnosis_is_older_than_findings(self) -> bool:
        then, today = self.diagnoses[0].inputs, case_to_json(self.now.ranked_case)
        return any(then[part] != today[part] for part in ("age_years", "sex", "findings")) or any(
            then["vitals"].get(name) != value for name, value in today["vitals"].items()
        )

    def rows(self, codes: Iterable[str]) -> list[Row]:
        return [self.row(code) for code in codes if code in self.now.vocabulary_with(code)]

    def row(self, code: str) -> Row:
        now = self.now
        given, counted = now.visit_state.answers.get(code), now.recorded_case.findings.get(code)
        remark = ""
        if is_present(counted) and not is_present(given):
            remark = "Counts as yes, from a reading or a more detailed answer."
        elif not isinstance(given, str) and given not in (None, YES, NO):
            remark = f"Answered {answer_text(code, given, now.vocabulary_with(code))}."
        return Row(now.vocabulary_with(code)[code], given, code in now.skipped, remark)

    def in_words(self, code: str, answer: Answer | None) -> str:
        vocabulary = self.now.vocabulary_with(code)
        if answer is None:
            return f"{label_of(code, vocabulary)}: don't know"
        return answer_in_words(code, answer, vocabulary)

    def _gist(self, weighed: Sequence[WeightedAnswer]) -> dict[str, list[str]]:
        sides: dict[str, list[str]] = {"For": [], "Against": []}
        for item in weighed:
            words = phrase(item.finding, item.answer, self.now.pack.vocabulary)
            sides["For" if item.weight > 0 else "Against"].append(words)
        return {side: words[:_ANSWERS_IN_A_GIST] for side, words in sides.items() if words}


@dataclass(frozen=True, slots=True)
class SuggestionRow:
    """A suggestion's line in a list."""

    suggestion: Suggestion
    why: SuggestionReasons
    gist: dict[str, list[str]] | None = None
    """The weightiest answers for and against."""

    @property
    def bar(self) -> dict[str, str]:
        """Return a suggestion's bar and range, as percentages of the width."""
        s = self.suggestion
        shares = {"now": s.probability, "lower": s.lower, "span": s.upper - s.lower}
        return {name: f"{share:.1%}" for name, share in shares.items()}
