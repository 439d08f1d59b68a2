"""What the likely diseases call for beyond information, and which dangers are still open."""

from collections.abc import Mapping, Sequence

import numpy as np

from models_bn.diagnosis.arrays import Flags, Floats, Indices, PackArrays
from models_bn.diagnosis.diseases import Disease
from models_bn.diagnosis.evidence import Evidence
from models_bn.diagnosis.guide import Guide, Workup
from models_bn.findings import NO, Answer, Vocabulary
from models_bn.findings.case import is_present

_SILENT_WEIGHT = 20
"""Where a danger often gives no symptoms, denying them is little comfort."""
_SENIOR_REVIEW = "a senior clinician's review of the whole picture"
"""For a clinic's own disease."""


class Workups:
    def __init__(self, guide: Guide, diseases: Sequence[Disease], tables: PackArrays) -> None:
        workups = [guide.workups.get(d.code) or Workup(d.code) for d in diseases]
        self._findings, self._columns = len(tables.findings), len(diseases) + 1

        def pairs(lists: Sequence[Sequence[str]]) -> tuple[Indices, Indices]:
            cells = [
                (column, tables.index[code])
                for column, codes in enumerate(lists)
                for code in codes
                if code in tables.index
            ]
            columns, findings = np.array(cells, np.intp).reshape(-1, 2).T
            return columns, findings

        # A pack that lacks one of a disease's excluding findings cannot exclude it by the rest.
        self._excluding = [
            w.excluded_by if all(code in tables.index for code in w.excluded_by) else ()
            for w in workups
        ]
        self._settled_by = [guide.investigations.get(d.code, _SENIOR_REVIEW) for d in diseases]
        self._ask = pairs([w.ask for w in workups])
        self._bedside = pairs([w.bedside for w in workups])
        self._silent_in = pairs([w.silent_in for w in workups])
        self._confirming = pairs(
            [codes if w.bedside else () for w, codes in zip(workups, self._excluding, strict=True)]
        )
        self._suspect_with = pairs([w.suspect_with for w in workups])
        self._hallmarks = pairs([_hallmarks(disease, tables.vocabulary) for disease in diseases])
        self._mimics: dict[tuple[str, str | None], list[int]] = {}
        """By the disease that is mimicked, and the finding that this needs, if any."""
        for column, workup in enumerate(workups):
            for finding, codes in ((None, workup.mimics), *workup.mimics_with.items()):
                for code in codes:
                    self._mimics.setdefault((code, finding), []).append(column)
        self._excluded_by = pairs(self._excluding)
        self._can_be_excluded = np.array([*map(bool, self._excluding), False])

    def essential(self, probability: Floats) -> Floats:
        """Return, by finding, the chance of a disease whose care depends on it."""
        return self._by_finding(self._ask, probability)

    def bedside(self, probability: Floats) -> Floats:
        """Return, by finding, the chance of a danger that this quick test would show."""
        return self._by_finding(self._bedside, probability)

    def confirming(self, probability: Floats, evidence: Evidence, still_open: Flags) -> Floats:
        """Return, by finding, the chance of a danger that a quick test has left it to exclude."""
        columns, findings = self._silent_in
        feared = probability.copy()
        feared[columns[evidence.present[findings]]] *= _SILENT_WEIGHT
        columns, findings = self._bedside
        feared[columns[still_open[findings]]] = 0
        return self._by_finding(self._confirming, feared)

    def suspected(self, evidence: Evidence) -> Flags:
        columns, findings = self._suspect_with
        suspected = np.zeros(self._columns, bool)
        suspected[columns[evidence.present[findings]]] = True
        return suspected

    def look_alikes(self, code: str, answers: Mapping[str, Answer]) -> list[int]:
        """Return the columns of the dangerous diseases that are mistaken for this one."""
        present = (finding for finding, answer in answers.items() if is_present(answer))
        return [c for finding in (None, *present) for c in self._mimics.get((code, finding), ())]

    def excluded(self, evidence: Evidence) -> Flags:
        columns, findings = self._excluded_by
        excluded = self._can_be_excluded.copy()
        excluded[columns[~evidence.denied[findings]]] = False
        return excluded

    def still_to_exclude(self, column: int, answers: Mapping[str, Answer]) -> tuple[str, ...]:
        """Return the findings that would exclude a disease, or none if one is already present."""
        codes = self._excluding[column]
        if any(is_present(answers.get(code)) for code in codes):
            return ()
        return tuple(code for code in codes if answers.get(code) != NO)

    def settled_by(self, column: int) -> str:
        """Name what settles a dangerous disease when no finding is left to exclude it."""
        return self._settled_by[column]

    def lacks_hallmark(self, evidence: Evidence) -> Flags:
        """Return, by disease, whether a symptom or circumstance that defines it is not there."""
        columns, findings = self._hallmarks
        lacking = np.zeros(self._columns, bool)
        lacking[columns[~evidence.present[findings]]] = True
        return lacking

    def _by_finding(self, pairs: tuple[Indices, Indices], probability: Floats) -> Floats:
        columns, findings = pairs
        return np.bincount(findings, probability[columns], self._findings).astype(float, copy=False)


def _hallmarks(disease: Disease, vocabulary: Vocabulary) -> list[str]:
    """Return what a patient with this disease would nearly always tell, without its details."""
    always = (code for code in disease.findings.get("always", ()) if code in vocabulary)
    roots = ((code, *vocabulary.ancestors(code))[-1] for code in always)
    return [code for code in roots if vocabulary[code].kind == "history"]
