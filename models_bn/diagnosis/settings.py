"""The parameters of the diagnosis engine. The defaults suit a model-written pack and real notes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from models_bn.errors import Fault, InputError

Kind = Literal["history", "examination", "test"]
MOST_AT_ONCE = 8
_ErrorRate = Annotated[float, Field(gt=0, lt=0.5)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Fraction = Annotated[float, Field(gt=0, le=1)]
_Positive = Annotated[float, Field(gt=0, le=1000)]


@dataclass(frozen=True, slots=True)
class Settings:
    # What an answer is worth
    false_no: _ErrorRate = 0.15
    """A finding that is there is denied or missed this often, so one no never kills a disease."""
    false_yes: _ErrorRate = 0.003
    """An absent one is reported this often. Small, or no single sign could raise a rare disease."""
    wrong_value: _ErrorRate = 0.2
    """A categorical answer is as good as random this often: days and weeks blur."""
    incidental: Annotated[float, Field(ge=0, le=0.5)] = 0.1
    """The chance of a second illness, which brings findings that the first does not explain."""
    borrowed: _Share = 0.8
    """A disease gets this share of its neighbours' figure for a finding that it does not list."""
    salience: Annotated[float, Field(ge=1, le=3)] = 1.25
    """An estimated figure for the history is raised to this power: minor symptoms go unsaid."""
    detail_reported: _Fraction = 0.6
    """And a detail, a circumstance or a risk is reported only this often when it is true."""
    background_reported: _Fraction = 0.33
    """What has nothing to do with the illness is reported at this share of its background rate."""
    repeat_weight: _Share = 0.3
    """In a group the strongest finding counts in full, and each of the others by this much."""
    reason_for_visit: Annotated[float, Field(ge=1, le=1000)] = 10
    """People come because of their illness: the odds for one that explains a present symptom."""
    complaint_weight: Annotated[float, Field(ge=1, le=5)] = 1.75
    """The presenting complaint, if named, counts this many times: the rest may be by the way."""
    similarity_weight: Annotated[float, Field(ge=0, le=1000)] = 70
    """The log likelihood ratio for each unit of cosine between a case and a description."""

    # Calibration
    prior_weight: _Share = 0.45
    """The power of the prior. At 1, rough frequencies bury rare diseases with typical findings."""
    age_weight: _Share = 0.8
    """The power of what age and sex add to it, unless `prior_weight` is higher."""
    evidence_weight: _Positive = 1.0
    """The power of the first evidence. Lower it for a pack whose bands are too bold."""
    fading: Annotated[float, Field(ge=0, lt=1)] = 0.5
    """Findings overlap, so much evidence counts as its amount to the power 1 - fading."""
    fading_from: _Positive = 8.0
    """The amount of evidence for a disease, as a log likelihood ratio, at which fading is felt."""

    # None of these
    unlisted_share: Annotated[float, Field(ge=0, lt=1)] = 0.03
    """The share of patients whose disease is not in the pack."""
    unexplained_doubt: _Share = 0.4
    """The share that would pass to such a disease if the leader explained none of the symptoms."""
    unread_doubt: _Share = 0.35
    """Likewise for the part of a note that was not read, beyond the usual quarter."""
    thin_story_doubt: Annotated[float, Field(ge=0, le=0.25)] = 0.25
    """What a certain leader loses while only a few answers are in. Fitted to NHAMCS 2018-19."""
    none_fits_from: _Share = 0.3
    """Say that none fits well from this probability, or when it beats every disease."""

    # Questions
    kinds: tuple[Kind, ...] = ("history", "examination", "test")
    """What may be asked for. A nurse before the consultation takes the history only."""
    questions_at_once: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = 1
    """The length of a list. Above 1, all the options of "where is it?" come together."""
    weakest_in_list: _Share = 0.05
    """A list ends early rather than hold a question worth less than this share of its second."""
    mixed_list_weight: _Share = 0.75
    """A list on one part of the body is preferred to a mixed one that tells a little more."""
    in_order: bool = True
    """Keep to the complaint, what goes with it, risks, examination and tests, in that order."""
    suggested_from: _Share = 0.01
    """A circumstance is asked about only once the diseases that go with it add up to this."""
    essential_from: _Share = 0.25
    """What decides the care of diseases that add up to this is asked before the interview ends."""
    bedside_from: _Share = 0.025
    """A quick test comes early once the dangers that it would show add up to this."""
    examination_cost: _Positive = 2.0
    """Examining takes longer than asking, which costs 1."""
    test_cost: _Positive = 6.0
    """A test costs time and money, so it comes only when talk has little left to give."""
    danger_weight: Annotated[float, Field(ge=1, le=1000)] = 2.0
    """In choosing a question and in stopping, what must not be missed counts this many times."""
    complaint_not_made: _Fraction = 0.6
    """In choosing a question, a disease counts this much if its main symptom has not come up."""
    focus: Annotated[float, Field(ge=1, le=4)] = 1.15
    """Questions are chosen on probabilities to this power. Above 1 neglects the long shots."""

    # Stopping
    confidence: _Share = 0.9
    """Stop when the leader has this probability, even with dangerous rivals weighted up."""
    minor_confidence: _Share = 0.6
    """Or at this, for routine illnesses that are treated alike, if one leads and none is grave."""
    least_information: Annotated[float, Field(ge=0)] = 0.01
    """Move on, or stop, when no question gives this many nats for each unit of cost."""
    budget: Annotated[int, Field(ge=0)] = 20
    """Stop after this many questions: a consultation is short."""
    list_budget: Annotated[int, Field(ge=0)] = 12
    """Or after this many lists, if that is fewer."""

    # Bounds and warnings
    horizon: Annotated[int, Field(ge=1, le=20)] = 2
    """The bounds cover this many more questions. Over all questions they would be 0 and 1."""
    set_aside_below: _Share = 0.01
    """A disease is set aside while even its upper bound is below this."""
    not_excluded_from: _Share = 0.01
    """A must-not-miss disease that explains a symptom is listed down to this probability."""
    emergency_not_excluded_from: _Share = 0.004
    """Lower for an emergency: one feverish baby in 200 with meningitis is not an exclusion."""
    excluded_below: _Share = 0.1
    """A disease still this likely stays listed, even once its excluding tests are normal."""
    likely_from: _Share = 0.03
    """Only diseases this likely bear on urgency, or a long tail of remote ones would add up."""
    emergency_from: _Share = 0.15
    """Likely emergencies that explain a symptom warrant that level once they add up to this."""
    urgent_from: _Share = 0.2
    """Likewise urgent diseases and emergencies together. Lower would flag many minor illnesses."""

    def __post_init__(self) -> None:
        faults = []
        for name, adapter in _RANGES.items():
            try:
                adapter.validate_python(getattr(self, name), strict=True)
            except ValidationError as error:
                faults.append(Fault(f"settings.{name}", error.errors()[0]["msg"] + "."))
        if faults:
            raise InputError(*faults)


_RANGES: dict[str, TypeAdapter[object]] = {
    name: TypeAdapter(shape) for name, shape in Settings.__annotations__.items()
}
