"""The entries of a pack: `diseases`, and the fitted `priors` and `counted_links`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from models_bn.documents import ENTRY_CONFIG
from models_bn.errors import quoted
from models_bn.findings.case import MAX_AGE_YEARS, Sex
from models_bn.findings.vocabulary import Code, Text

Urgency = Literal["emergency", "urgent", "routine"]
Frequency = Literal["very_common", "common", "uncommon", "rare", "very_rare", "extremely_rare"]
Band = Literal["always", "usually", "often", "sometimes", "occasionally", "against"]

FREQUENCIES: Mapping[Frequency, float] = {
    "very_common": 3e-2,
    "common": 5e-3,
    "uncommon": 1e-3,
    "rare": 2e-4,
    "very_rare": 4e-5,
    "extremely_rare": 8e-6,
}
"""Shares of all visits."""

BANDS: Mapping[Band, float] = {
    "always": 0.95,
    "usually": 0.75,
    "often": 0.5,
    "sometimes": 0.25,
    "occasionally": 0.1,
}
"""P(finding | disease). `against` has no figure of its own: it depends on the background rate."""

AGE_BANDS: tuple[tuple[int, int], ...] = (
    (0, 1),
    (1, 5),
    (5, 15),
    (15, 25),
    (25, 45),
    (45, 65),
    (65, 80),
    (80, MAX_AGE_YEARS + 1),
)
"""In years, from the first up to but not including the second."""

MODEL_ESTIMATED = "model-estimated"

_ICD10 = re.compile(r"[A-Z][0-9][0-9A-Z](\.[0-9A-Z]{1,4})?")


def _icd10_shape(code: str) -> str:
    if not _ICD10.fullmatch(code):
        raise ValueError(f"{quoted(code)} is not shaped like an ICD-10-CM code, such as K35.80")
    return code


LONGEST_DESCRIPTION = 2000
Description = Annotated[str, Field(min_length=1, max_length=LONGEST_DESCRIPTION)]
Share = Annotated[float, Field(ge=0, le=1)]
Age = Annotated[float, Field(ge=0, le=MAX_AGE_YEARS)]
ByAge = Annotated[tuple[Share, ...], Field(min_length=len(AGE_BANDS), max_length=len(AGE_BANDS))]


@dataclass(frozen=True, slots=True)
class Figure:
    __pydantic_config__ = ENTRY_CONFIG

    probability: Share
    source: Text


@dataclass(frozen=True, slots=True)
class Disease:
    __pydantic_config__ = ENTRY_CONFIG

    code: Code
    name: Text
    icd10: Annotated[str, AfterValidator(_icd10_shape)]
    synonyms: tuple[Text, ...] = ()
    description: Description | None = None
    """How it usually presents, in prose. A note's words are compared with it."""
    keywords: Description | None = None
    """Other words in which notes tell it, parted by commas. They are compared, and not shown."""
    urgency: Urgency = "routine"
    must_not_miss: bool = False
    sex: Sex | None = None
    min_age: Age | None = None
    max_age: Age | None = None
    """A hard limit: from this age on the disease is not considered."""
    frequency: Frequency = "uncommon"
    peak_ages: tuple[Age, Age] | None = None
    female_share: Share | None = None
    findings: Mapping[Band, tuple[str, ...]] = field(default_factory=dict)
    """Finding codes, or `code=value`. A follow-up's band is given that its parent is present."""
    figures: Mapping[str, Figure] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class CountedPrior:
    """The disease's share of the visits by each sex in each of `AGE_BANDS`."""

    __pydantic_config__ = ENTRY_CONFIG

    code: str
    female: ByAge
    male: ByAge
    source: Text
