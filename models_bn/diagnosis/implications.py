"""The questions that earlier answers, or a child's age, have made needless."""

from collections import defaultdict
from collections.abc import Mapping

from models_bn.diagnosis.guide import Guide
from models_bn.findings import NO, YES, Answer, Case, Vocabulary

_WORDS: Mapping[Answer, str] = {YES: "yes", NO: "no"}
_NEVER_ASKED = ("arrived_by_ambulance",)
"""The desk records it."""


class Implications:
    def __init__(self, guide: Guide, vocabulary: Vocabulary) -> None:
        self._settled: dict[tuple[str, Answer], set[str]] = defaultdict(set)
        for codes in guide.alternatives:
            for code in codes:
                self._settled[code, "yes"].update(codes)
        for code, by_answer in guide.settles.items():
            for answer, needless in by_answer.items():
                self._settled[code, answer].update(needless)
        told = [
            (c, {c, *vocabulary.ancestors(c)}) for c, f in vocabulary.items() if f.kind == "history"
        ]
        self._too_young = {
            age: [code for code, line in told if not line.isdisjoint(codes)]
            for age, codes in guide.too_young.items()
        }

    def needless(self, case: Case) -> set[str]:
        """Return what need not be asked. Only a sure answer settles another question."""
        found = (self._settled.get((c, _WORDS.get(a, a)), ()) for c, a in case.findings.items())
        age = case.age_years
        untold = (
            codes for below, codes in self._too_young.items() if age is not None and age < below
        )
        return set(_NEVER_ASKED).union(*found, *untold)
