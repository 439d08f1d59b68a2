"""The diagnosis calculator's case and answer, as OpenAPI describes them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from models_bn.consultation import DEFAULTS, Care
from models_bn.diagnosis import Stop, WeightedAnswer
from models_bn.diagnosis.guide import Stage
from models_bn.diagnosis.settings import MOST_AT_ONCE, Kind
from models_bn.diagnosis.text import MAX_CHARACTERS, Mention, Span
from models_bn.errors import Fault
from models_bn.rules.certainty import Conclusion
from models_bn.urgency import Level
from models_bn.urgency.result import Reason
from triage.interviews.state import RANKED
from triage.visits.api.schemas import EXAMPLE_CASE, CaseAsRead, PatientCase, Versions

MAX_TOP = 100


class Options(BaseModel, strict=True):
    """What the calculator takes beyond a case. This shape also does the reading."""

    text: Annotated[str, Field(max_length=MAX_CHARACTERS)] | None = Field(
        None, description="Used directly. What the case itself states wins."
    )
    top: Annotated[int, Field(ge=1, le=MAX_TOP)] | None = Field(
        None, description=f"The length of the ranking, {RANKED} if left out."
    )
    asked: Annotated[int, Field(ge=0)] | None = Field(
        None, description="How many questions have been asked, for the budget. A list is one."
    )
    questions_at_once: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] | None = Field(
        None, description="The length of `next_questions`, 1 if left out."
    )
    skipped: list[str] | None = Field(
        None, description="Findings not to ask for, beside those given as null or 0."
    )


class DiagnosisCase(PatientCase, Options):
    model_config = ConfigDict(
        json_schema_extra={"examples": [EXAMPLE_CASE | {"text": "Chest pain, no rash.", "top": 5}]}
    )


class SuggestedDisease(BaseModel):
    code: str
    name: str
    icd10: str
    probability: float = Field(description="Its share among the pack's diagnoses.")
    lower: float = Field(description=f"No {DEFAULTS.horizon} more answers take it below this.")
    upper: float = Field(description=f"No {DEFAULTS.horizon} more answers take it above this.")
    urgency: Literal["emergency", "urgent", "routine"]
    must_not_miss: bool
    set_aside: bool
    includes: list[str] = Field([], description="Near-synonyms, which the figures also cover.")
    excluded_by: list[str] = Field([], description="Findings whose absence would exclude it.")
    settled_by: str = Field("", description="What settles a danger that no finding would exclude.")


class Ranking(RootModel[list[SuggestedDisease]]): ...


class RankedDisease(SuggestedDisease):
    supporting: list[WeightedAnswer] = Field(alias="for")
    against: list[WeightedAnswer]
    matching_words: list[str] = Field(description="Words and findings that fit its description.")


class NextQuestion(BaseModel):
    code: str
    label: str
    question: str
    kind: Kind
    values: dict[str, str] | None = Field(description="Each value's label. Null for yes or no.")
    danger: bool = Field(description="A danger sign waits for this answer.")
    tells_apart: dict[str, list[str]] = Field(description="The diseases each answer would favour.")


class QuestionSubject(BaseModel):
    code: str
    prompt: str = Field(description="A heading for the list.")
    stage: Stage


class SuggestedSteps(BaseModel):
    """What best tells the leading diseases apart, and their usual care. All is model-estimated."""

    examinations: list[NextQuestion]
    tests: list[NextQuestion]
    care: list[Care]


class Consulted(BaseModel):
    ranking: list[RankedDisease]
    next_question: NextQuestion | None
    next_questions: list[NextQuestion] = Field(
        description="The next screen, `next_question` first. The options of one question, such as "
        "“where is it?”, may exceed `questions_at_once`."
    )
    subject: QuestionSubject | None = Field(description="What `next_questions` are about.")
    stop: Stop | None = Field(description="Null exactly when there is a next question.")
    unasked_red_flags: list[str] = Field(description="Those that a `stop` left unasked.")
    not_excluded: list[SuggestedDisease]
    none_fits: bool
    unlisted_probability: float = Field(description="That it is outside the pack, or yet to show.")
    unexplained: list[str] = Field(description="Symptoms that the leader does not account for.")
    next_steps: SuggestedSteps | None = Field(description="Null until the questions stop.")
    conclusions: list[Conclusion] = Field(description="Certainty factors, not probabilities.")
    urgency: Level = Field(description="From both the danger signs and the likely diseases.")
    urgency_reasons: list[Reason]
    urgency_gaps: list[str] = Field(description="What is needed before it could be routine.")
    versions: Versions


class OfferedFinding(BaseModel):
    code: str
    label: str


class NearestFindings(BaseModel):
    words: str
    findings: list[OfferedFinding] = Field(description="Up to four, the most alike first.")


class Understood(CaseAsRead):
    mentions: list[Mention]
    left_out: list[Fault]
    unread: list[Span] = Field(description="The words that were not understood.")
    suspected: list[Mention] = Field(description="The diseases that the text names.")
    nearest: list[NearestFindings] = Field(
        description="What the five longest of `unread` may mean, for a person to pick from. "
        "None of it is counted."
    )


class DiagnosisAnswer(Consulted):
    understood: Understood | None = Field(description="Null without `text`.")
