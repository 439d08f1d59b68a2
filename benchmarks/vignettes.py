"""The shipped pack on written cases, from the text alone and by interview.

Usage: python -m benchmarks.vignettes [--studied] [FILE]. Only a file's first 50 vignettes, and the
first two of every three examination cases, may be studied. The rest are held back, so nothing here
prints a single case, and `--studied` leaves them out.
"""

import argparse
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import yaml

from benchmarks.harness.data import PUBLIC_DATA
from models_bn.consultation import DEFAULTS, consult
from models_bn.diagnosis import Settings, Suggestion
from models_bn.findings import NO, Answer, Case, Sex
from models_bn.pack import Pack

STUDIED = 50
SCREENS = (5, 8, 12)
MOST_ITEMS = 60
IN_LISTS = replace(DEFAULTS, questions_at_once=6)
OWN_CASES = Path(__file__).parent / "cases"
_OWN_SETS = {
    "Plain, studied": "diagnosis_studied",
    "Plain, held back": "diagnosis_held_back",
    "Indirect, studied": "diagnosis_indirect_studied",
    "Indirect, held back": "diagnosis_indirect_held_back",
}
_CONFIDENCE_BANDS = ((0.8, 1.01), (0.5, 0.8), (0.0, 0.5))
_HEADINGS = {
    "chief_complaints": "Chief complaint",
    "presentation": "Presentation",
    "absent_findings": "Absent findings",
    "physical_history": "Past history",
    "family_history": "Family history",
    "social_history": "Social history",
}
_A_YEAR = {"year": 1, "month": 12, "week": 52, "day": 365}

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Vignette:
    diagnosis: str
    prefixes: tuple[str, ...]
    """Of ICD-10-CM codes without their dot. A suggestion that starts with any of them is right."""
    patient: Case
    complaint: str
    text: str

    def accepts(self, suggestion: Suggestion) -> bool:
        return suggestion.icd10.replace(".", "").startswith(self.prefixes)


@dataclass(frozen=True, slots=True)
class Outcome:
    right: tuple[bool, ...]
    """For each place in the ranking."""
    confidence: float
    screens: int = 0
    items: int = 0
    """The questions shown, over all screens."""


def patient_from(words: str) -> Case:
    """Build a case from words such as "61 year old Male"."""
    age = re.search(r"([\d.]+)[ -]*(year|month|week|day)?", words.lower())
    sex: Sex | None = "female" if "female" in words.lower() else None
    if not sex and "male" in words.lower():
        sex = "male"
    return Case(float(age[1]) / _A_YEAR[age[2] or "year"] if age else None, sex)


def read_vignettes(path: Path) -> list[Vignette]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Vignette(
            row["correct_diagnosis"],
            tuple(row["icd10_prefixes"]),
            patient_from(row["demographics"]),
            row["chief_complaints"],
            "\n".join(f"{title}: {row[key]}" for key, title in _HEADINGS.items() if row.get(key)),
        )
        for row in rows
    ]


def read_exam_cases(path: Path) -> list[Vignette]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Vignette(
            "",
            tuple(row["icd10_prefixes"]),
            Case(row.get("age_years"), row.get("sex")),
            "",
            row["text"],
        )
        for row in rows
    ]


def read_own_cases(name: str) -> list[Vignette]:
    rows = yaml.safe_load((OWN_CASES / f"{name}.yaml").read_text(encoding="utf-8"))
    return [
        Vignette(
            row["diagnosis"],
            tuple(row["icd10"]),
            patient_from(row["patient"]),
            row["complaint"],
            f"{row['complaint']}. {row['text']}",
        )
        for row in rows
    ]


def from_text(pack: Pack, vignette: Vignette, settings: Settings = DEFAULTS) -> Outcome:
    result = consult(pack, vignette.patient, text=vignette.text, settings=settings)
    return _outcome(vignette, result.differential.ranking)


def by_interview(pack: Pack, vignette: Vignette, settings: Settings = DEFAULTS) -> list[Outcome]:
    """Return the outcome before the first screen and after each, danger questions included.

    The patient denies any history that the vignette omits, and knows no more.
    """
    truth = pack.complete(pack.reader.read(vignette.text).added_to(vignette.patient)).findings
    answers: dict[str, Answer] = {}
    put: list[str] = []
    outcomes: list[Outcome] = []
    while True:
        case, screens = replace(vignette.patient, findings=answers), len(outcomes)
        result = consult(
            pack, case, text=vignette.complaint, asked=screens, skipped=put, settings=settings
        )
        outcomes.append(_outcome(vignette, result.differential.ranking, screens, len(put)))
        if result.stop:
            return outcomes
        for finding in (pack.vocabulary[question.code] for question in result.next_questions):
            put.append(finding.code)
            if finding.code in truth:
                answers[finding.code] = truth[finding.code]
            elif finding.kind == "history" and not finding.values:
                answers[finding.code] = NO


def _outcome(vignette: Vignette, ranking: Sequence[Suggestion], *asked: int) -> Outcome:
    return Outcome(tuple(map(vignette.accepts, ranking)), ranking[0].probability, *asked)


def _within(screens: int, outcomes: Sequence[Outcome]) -> Outcome:
    return [o for o in outcomes if o.screens <= screens and o.items <= MOST_ITEMS][-1]


def share_right(outcomes: Iterable[Outcome], top: int) -> float:
    return fmean(any(outcome.right[:top]) for outcome in outcomes)


def report(title: str, sets: Mapping[str, Sequence[Outcome]]) -> None:
    columns = "".join(
        f"{name:>8}" for name in ("cases", "top-1", "top-3", "top-5", "screens", "items")
    )
    bands = "".join(f"{f'shown at {low:.0%}+':>16}" for low, _ in _CONFIDENCE_BANDS)
    print(f"{title:<28}{columns}{bands}")
    for name, outcomes in sets.items():
        line = f"  {name:<26}{len(outcomes):>8}"
        line += "".join(f"{share_right(outcomes, top):>8.0%}" for top in (1, 3, 5))
        line += (
            f"{fmean(o.screens for o in outcomes):>8.1f}{fmean(o.items for o in outcomes):>8.1f}"
        )
        for low, high in _CONFIDENCE_BANDS:
            right = [outcome.right[0] for outcome in outcomes if low <= outcome.confidence < high]
            line += f"{f'{sum(right)} of {len(right)}':>16}"
        print(line, flush=True)


def _sets(file: Path | None, studied: bool) -> tuple[dict[str, list[Vignette]], ...]:
    """Return the sets that can be interviewed, and those that have only a text."""
    vignettes = read_vignettes(file or PUBLIC_DATA / "diagnosis" / "vignettes.jsonl")
    sets = {"First 50, studied": vignettes[:STUDIED], "The rest, held back": vignettes[STUDIED:]}
    exams = {}
    if not file:
        sets |= {title: read_own_cases(name) for title, name in _OWN_SETS.items()}
        cases = read_exam_cases(PUBLIC_DATA / "diagnosis" / "exam_cases.jsonl")
        exams = {
            "Examinations, studied": cases[::3] + cases[1::3],
            "Examinations, held back": cases[2::3],
        }
    return tuple(
        {name: cases for name, cases in some.items() if cases and not (studied and "held" in name)}
        for some in (sets, exams)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--studied", action="store_true")
    arguments, pack = parser.parse_args(), Pack.shipped()
    sets, exams = _sets(arguments.file, arguments.studied)

    def run(method: Callable[[Vignette], T], sets: dict[str, list[Vignette]]) -> dict[str, list[T]]:
        return {name: list(map(method, cases)) for name, cases in sets.items()}

    report("From the text", run(lambda case: from_text(pack, case), sets | exams))
    in_lists = run(lambda case: by_interview(pack, case, IN_LISTS), sets)
    for most in SCREENS:
        ends = {name: [_within(most, each) for each in runs] for name, runs in in_lists.items()}
        report(f"Up to {most} lists of six", ends)
    report("One question at a time", run(lambda case: by_interview(pack, case)[-1], sets))


if __name__ == "__main__":
    main()
