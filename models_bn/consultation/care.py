"""Where a disease is usually treated, by whom, and what should bring the patient back."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain

from models_bn.diagnosis import MODEL_ESTIMATED, Disease
from models_bn.documents import DATA, ENTRY_CONFIG, read_documents, read_section
from models_bn.findings.case import Case, Sex, is_present
from models_bn.urgency import PRESSING, Level

_ADULT_YEARS = 40
_PLACES: Mapping[Level, str] = {
    Level.EMERGENCY: "Emergency department, now",
    Level.URGENT: "Hospital or urgent care, today",
    Level.ROUTINE: "Primary care or an outpatient clinic",
}


@dataclass(frozen=True, slots=True)
class Care:
    disease: str
    place: str
    specialty: str
    return_for: tuple[str, ...]
    """Warnings to give a patient who goes home."""
    source: str = MODEL_ESTIMATED


@dataclass(frozen=True, slots=True)
class _Warning:
    __pydantic_config__ = ENTRY_CONFIG

    code: str
    text: str
    sex: Sex | None = None
    min_age: float = 0
    max_age: float = math.inf
    unless: tuple[str, ...] = ()

    def fits(self, case: Case) -> bool:
        """Keep the warnings of both sexes if it is unknown, and take an unknown age as adult."""
        age = _ADULT_YEARS if case.age_years is None else case.age_years
        is_for_other_sex = self.sex and case.sex and self.sex != case.sex
        return self.min_age <= age < self.max_age and not (
            is_for_other_sex or _has_any(case, self.unless)
        )


@dataclass(frozen=True, slots=True)
class _Complaint:
    __pydantic_config__ = ENTRY_CONFIG

    code: str
    return_for: tuple[str, ...]
    findings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Field:
    __pydantic_config__ = ENTRY_CONFIG

    code: str
    specialty: str
    icd10: tuple[str, ...]
    return_for: tuple[str, ...]
    begins_in_primary_care: bool = False
    never: tuple[str, ...] = ()


def care_for(disease: Disease, level: Level, case: Case) -> Care:
    """Go by urgency and ICD-10-CM code, so that a clinic's own diseases are covered too.

    Neither place nor specialty is less than the patient's own `level` calls for. `case` is a
    consultation's, in which a finding implies its parents.
    """
    fields, complaints, warnings = _shipped()
    icd10, usual = disease.icd10, Level(disease.urgency)
    field = next(fields[icd10[:n]] for n in range(len(icd10), -1, -1) if icd10[:n] in fields)
    place, specialty = _PLACES[usual], field.specialty
    if level in PRESSING and level.rank < usual.rank:
        place = f"{_PLACES[level]}, as this patient's level is {level}"
        if level == Level.EMERGENCY and not specialty.startswith("Emergency"):
            specialty = f"Emergency medicine, then {specialty.lower()} if needed"
    elif usual == Level.ROUTINE and field.begins_in_primary_care:
        specialty = f"General practice, then {specialty.lower()} if needed"
    own = (c for c in complaints if not c.findings or _has_any(case, c.findings))
    codes = dict.fromkeys(chain(field.return_for, *(c.return_for for c in own)))
    wanted = (warnings[code] for code in codes if code not in field.never)
    return_for = tuple(warning.text for warning in wanted if warning.fits(case))
    return Care(disease.code, place, specialty, return_for)


def _has_any(case: Case, findings: Iterable[str]) -> bool:
    return any(is_present(case.findings.get(code)) for code in findings)


@cache
def _shipped() -> tuple[dict[str, _Field], list[_Complaint], Mapping[str, _Warning]]:
    """Return the fields by ICD-10-CM prefix, the complaints, and the warnings by code."""
    documents = read_documents([DATA / "interview" / "care.yaml"])
    fields = read_section(documents, "fields", _Field).values()
    return (
        {prefix: field for field in fields for prefix in field.icd10},
        list(read_section(documents, "complaints", _Complaint).values()),
        read_section(documents, "warnings", _Warning),
    )
