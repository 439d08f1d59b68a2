"""Why a suggestion stands where it does. It is worked out only for those that someone opens."""

from dataclasses import dataclass
from functools import cached_property

from models_bn.diagnosis import Explanation, Link, Suggestion, WeightedAnswer
from models_bn.diagnosis.guide import shipped_guide
from models_bn.findings import NO
from models_bn.percentages import format_percent
from models_bn.rules.words import mid_sentence
from triage.interviews.phrases import phrase
from triage.interviews.rows import Row
from triage.interviews.state import InterviewState
from triage.knowledge.models import Review
from triage.knowledge.pack.provenance import Origin, Prior, TracedLink, edited_here, trace
from triage.knowledge.reviews import reviewed
from triage.visits.wording import label_of

_PRIOR = ("", None)
_UNASKED_SHOWN = 5
_STRENGTHS = ((2.0, "strong"), (0.7, "moderate"), (0.0, "weak"))
_WIDEST_RANGE_SHOWN = 0.5
"""Bounds that allow almost anything tell a doctor nothing."""


@dataclass(frozen=True)
class SuggestionReasons:
    now: InterviewState
    suggestion: Suggestion

    @property
    def sides(self) -> dict[str, list[dict[str, str]]]:
        return {
            "For": list(map(self._weighed, self._explanation.supporting)),
            "Against": list(map(self._weighed, self._explanation.against)),
        }

    @cached_property
    def unasked(self) -> list[Row]:
        now, vocabulary = self.now, self.now.pack.vocabulary
        askable = [
            item
            for item in self._explanation.unasked
            if vocabulary[item.finding].kind in now.settings.kinds
            and item.finding not in now.skipped
        ]
        return [
            Row(vocabulary[item.finding], remark=self._provenance(item.finding, item.value))
            for item in askable[:_UNASKED_SHOWN]
        ]

    @property
    def unexplained(self) -> list[str]:
        return [label_of(code, self.now.pack.vocabulary) for code in self._explanation.unexplained]

    @property
    def description(self) -> str | None:
        return self.now.pack.diagnosis.diseases[self.suggestion.code].description

    @property
    def matching_words(self) -> tuple[str, ...]:
        return self.now.consultation.differential.matching_words(self.suggestion.code)

    @property
    def includes(self) -> list[str]:
        return [self.now.pack.diagnosis.diseases[code].name for code in self.suggestion.includes]

    @property
    def exclusion(self) -> str:
        """Say what would exclude a dangerous disease, or else what settles it."""
        vocabulary = self.now.pack.vocabulary
        if codes := self.suggestion.excluded_by:
            return f"To exclude it: {' and '.join(phrase(c, NO, vocabulary) for c in codes)}."
        settled = f"It is settled by {self.suggestion.settled_by}."
        if self.suggestion.code in shipped_guide().investigations:
            return settled
        telling = (u.finding for u in self._explanation.unasked if u.weight > 0 and not u.value)
        # The most telling symptom is often a rare one, whose absence would mean nothing.
        checks = (code for code in telling if vocabulary[code].kind == "test")
        if code := next((code for code in checks if code not in self.now.skipped), None):
            return f"{settled} Worth checking: {mid_sentence(vocabulary[code].question)}"
        return settled

    @property
    def prior_source(self) -> str:
        shipped = self.now.pack.diagnosis.prior_source(self.suggestion.code)
        return self._clinics_own.get(_PRIOR, shipped)

    @cached_property
    def review(self) -> Review | None:
        return reviewed([self.suggestion.code], self.now.knowledge).get(self.suggestion.code)

    @property
    def is_published(self) -> bool:
        return self.suggestion.code in self.now.live.pack.diagnosis.diseases

    @property
    def has_range(self) -> bool:
        return self.suggestion.upper - self.suggestion.lower <= _WIDEST_RANGE_SHOWN

    @cached_property
    def _explanation(self) -> Explanation:
        now = self.now
        return now.pack.diagnosis.explain(now.consultation.case, self.suggestion.code, now.settings)

    @cached_property
    def _links(self) -> dict[tuple[str, str | None], Link]:
        links = self.now.pack.diagnosis.links(self.suggestion.code)
        return {(link.finding, link.value): link for link in links}

    @cached_property
    def _clinics_own(self) -> dict[tuple[str, str | None], str]:
        """Return the clinic's own sources by finding and value, which the engine lacks."""
        code, knowledge = self.suggestion.code, self.now.knowledge
        if not edited_here([code], knowledge):
            return {}
        prior, links = trace(code, knowledge)
        figures: dict[tuple[str, str | None], Prior | TracedLink] = {_PRIOR: prior}
        figures |= {(link.finding, link.value): link for link in links}
        return {
            key: ": ".join(filter(None, ("set at this clinic", figure.source)))
            for key, figure in figures.items()
            if figure.origin is Origin.CLINIC
        }

    def _weighed(self, item: WeightedAnswer) -> dict[str, str]:
        code, vocabulary = item.finding, self.now.pack.vocabulary
        return {
            "text": phrase(code, item.answer, vocabulary),
            "strength": next(word for least, word in _STRENGTHS if abs(item.weight) >= least),
            "source": self._provenance(code, item.answer if isinstance(item.answer, str) else None),
        }

    def _provenance(self, code: str, value: str | None) -> str:
        if not (link := self._links.get((code, value))):
            return "Not listed for this condition, so judged from similar ones"
        vocabulary = self.now.pack.vocabulary
        finding = vocabulary[code]
        what = f"“{finding.values[value][0]}”" if finding.values and value else "Found"
        among = f" with {mid_sentence(vocabulary[finding.parent].label)}" if finding.parent else ""
        share = format_percent(link.probability, decimals=0)
        source = self._clinics_own.get((code, value), link.source)
        return f"{what} in {share} of cases{among} · {source}"
