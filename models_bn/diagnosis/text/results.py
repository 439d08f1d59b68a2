"""What was understood from a note."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from models_bn.errors import Fault
from models_bn.findings import Answer, Case, Sex, Vitals
from models_bn.findings.reading import vitals_from_json, vitals_to_json

FindingSpan = tuple[str, Answer, int, int]
"""A finding's code and answer, and the span that gave them."""


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int
    words: str
    """The note's own characters from `start` to `end`."""


class Word(NamedTuple):
    concept: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class StatedAllergy:
    substance: str
    reaction: str
    """Empty if the note gives none. Both are in the note's own words."""
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Mention:
    """A finding, vital sign or disease, with the words that gave it."""

    code: str
    """A finding's or a disease's code, or the name of a vital sign or laboratory test."""
    value: Answer
    start: int
    end: int
    words: str
    """The note's own characters from `start` to `end`."""


@dataclass(frozen=True, slots=True)
class Reading:
    """All that the reader made of one note."""

    findings: Mapping[str, Answer] = field(default_factory=dict)
    vitals: Vitals = field(default_factory=Vitals)
    age_years: float | None = None
    sex: Sex | None = None
    mentions: tuple[Mention, ...] = ()
    """The source of each finding and vital sign, in the note's order. Mentions may overlap."""
    left_out: tuple[Fault, ...] = ()
    """Vital signs and results that were impossible or ambiguous, each with the reason."""
    complaint: str | None = None
    """The first symptom that the note affirms, which is taken for the reason for the visit."""
    unread: tuple[Span, ...] = ()
    """Each stretch that was not understood, and so could hold a danger."""
    suspected: tuple[Mention, ...] = ()
    """Diseases that the patient is said, or suspected, to have now."""
    allergies: tuple[StatedAllergy, ...] = ()
    no_known_allergies: bool = False
    results: Mapping[str, float] = field(default_factory=dict)
    """Laboratory values in SI units, by their names in `LAB_TESTS`."""
    weight_kg: float | None = None
    last_period_days: float | None = None
    """How long ago the last period was, where the note gives a length of time and not a date."""
    gestation_weeks: float | None = None
    """With the days as sevenths."""
    last_period_date: str | None = None
    """As written. It stays unread, since how late a period is depends on the day of the visit."""
    affirmed: tuple[tuple[Word, ...], ...] = ()
    """By sentence, the words that are said of the patient, where nothing is denied or supposed."""
    text: str = ""

    @property
    def unknown(self) -> list[str]:
        """Return the unread words, without those that gave a finding and are only flagged."""
        return [
            span.words
            for span in self.unread
            if not any(m.start <= span.start and span.end <= m.end for m in self.mentions)
        ]

    def added_to(self, case: Case) -> Case:
        """Return the case with its gaps filled from the note. What the case states wins."""
        read, stated = vitals_to_json(self.vitals), vitals_to_json(case.vitals)
        if stated.keys() & {"systolic_mmhg", "diastolic_mmhg"}:
            # Halves of two different readings do not make a blood pressure.
            read.pop("diastolic_mmhg", None)
        return Case(
            self.age_years if case.age_years is None else case.age_years,
            case.sex or self.sex,
            {**self.findings, **case.findings},
            vitals_from_json(read | stated),
            {**self.results, **case.results},
        )
