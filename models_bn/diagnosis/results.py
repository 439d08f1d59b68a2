"""What the engine answers with. Diseases and findings are named by their codes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from models_bn.diagnosis.diseases import Disease, Urgency
from models_bn.diagnosis.guide import Subject
from models_bn.diagnosis.similarity import Similarity
from models_bn.findings import Answer


class Stop(StrEnum):
    CONFIDENT = "confident"
    LITTLE_INFORMATION = "little_information"
    BUDGET = "budget"
    NO_QUESTIONS = "no_questions"


@dataclass(frozen=True, slots=True)
class Suggestion:
    """One disease in the ranking."""

    code: str
    name: str
    icd10: str
    probability: float
    lower: float
    upper: float
    """No answers to `Settings.horizon` more questions can take the probability outside these."""
    urgency: Urgency
    must_not_miss: bool
    set_aside: bool
    includes: tuple[str, ...] = ()
    """Its near-synonyms, the likeliest first. The figures are those of the whole family."""
    excluded_by: tuple[str, ...] = ()
    """For a dangerous disease, the findings still to be found absent before it is excluded."""
    settled_by: str = ""
    """For a dangerous disease with no such findings, the investigation that settles it."""


@dataclass(frozen=True, slots=True)
class TopDiagnosis:
    """The first disease in the ranking."""

    disease: Disease
    probability: float


@dataclass(frozen=True, slots=True)
class Question:
    code: str
    tells_apart: Mapping[str, tuple[str, ...]]
    """For `yes` and `no`, or for each value, the leading diseases that it would favour."""
    information: float
    """What the answer is expected to give, in nats."""
    danger: bool = False
    """A danger sign waits for this answer."""


@dataclass(frozen=True, slots=True)
class Screen:
    """Questions on one subject, to be asked together."""

    subject: Subject
    questions: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class NoneFits:
    probability: float
    """That the disease is not in the pack, or yet to show. With the diseases' it adds up to 1."""
    flag: bool
    unexplained: tuple[str, ...] = ()
    """The symptoms that the leading disease does not account for."""


@dataclass(frozen=True, slots=True)
class RankingUrgency:
    """The level that the likely diseases call for, taken together."""

    level: Urgency
    diseases: tuple[Suggestion, ...] = ()
    """The likeliest of those behind a raised level."""


@dataclass(frozen=True, slots=True)
class SetAside:
    """The diseases that the next few answers cannot make matter. The leader is never counted."""

    count: int
    nearest: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Differential:
    """The ranked diagnoses, with the next question or the reason to stop."""

    ranking: tuple[Suggestion, ...]
    not_excluded: tuple[Suggestion, ...]
    set_aside: SetAside
    screen: Screen | None
    """None exactly when there is a reason to stop."""
    stop: Stop | None
    none_fits: NoneFits
    urgency: RankingUrgency
    unasked_red_flags: tuple[str, ...] = ()
    """Once there is a stop, the complaint's red flags that the questions did not reach."""
    similarity: Similarity | None = field(default=None, compare=False, repr=False)

    def matching_words(self, code: str) -> tuple[str, ...]:
        """Return the notes' words, and the findings, that best fit a disease's description."""
        return self.similarity.matching_words(code) if self.similarity else ()

    @property
    def next_questions(self) -> tuple[Question, ...]:
        return self.screen.questions if self.screen else ()

    @property
    def next_question(self) -> Question | None:
        return self.screen.questions[0] if self.screen else None


@dataclass(frozen=True, slots=True)
class WeightedAnswer:
    """An answer with its weight of evidence for one disease."""

    finding: str
    answer: Answer
    weight: float
    """The log of how much likelier this answer is with the disease than in other patients."""


@dataclass(frozen=True, slots=True)
class Unasked:
    finding: str
    value: str | None
    """Of a categorical finding, the value most typical of the disease."""
    weight: float
    """What a sure yes, or that value, would weigh."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """The findings behind one disease's rank. Each list has the weightiest first."""

    supporting: tuple[WeightedAnswer, ...]
    against: tuple[WeightedAnswer, ...]
    unasked: tuple[Unasked, ...]
    unexplained: tuple[str, ...]
    """Symptoms and signs that the patient has and that this disease does not cause."""
