"""Which subject, and which stage of the interview, each finding of a pack belongs to."""

import numpy as np

from models_bn.diagnosis.arrays import PackArrays
from models_bn.diagnosis.guide import Guide, Stage, Subject
from models_bn.findings import Finding

DANGERS = Subject("dangers", "To judge the urgency: are any of these true?", "danger")
BEDSIDE_TESTS = Subject("bedside_tests", "Does a bedside test show any of these?", "tests")
MIXED: dict[Stage, Subject] = {
    subject.stage: subject
    for subject in (
        Subject("complaint", "About the symptoms: are any of these true?", "complaint"),
        Subject("other_symptoms", "Are there any of these as well?", "associated"),
        Subject("background", "About health and daily life: are any of these true?", "risks"),
        Subject("examination", "On examination, are there any of these?", "examination"),
        Subject("tests", "Do tests show any of these?", "tests"),
    )
}
"""For each stage, the list that may hold any of its findings."""


class Subjects:
    """A pack's subjects, with the mixed ones first, and each finding's place among them."""

    def __init__(self, guide: Guide, tables: PackArrays) -> None:
        self.all = [*MIXED.values(), *guide.subjects]
        self._vocabulary = tables.vocabulary
        self._named = {code: subject for subject in guide.subjects for code in subject.findings}
        numbers = {subject.code: number for number, subject in enumerate(self.all)}
        own = [self._subject_of(finding) for finding in tables.findings]

        # By finding.
        self.own = np.array([numbers[subject.code] for subject in own], np.intp)
        self.mixed = np.array([numbers[MIXED[subject.stage].code] for subject in own], np.intp)
        self.is_option = np.array([subject.shown_whole for subject in own], bool)
        self.is_site = np.array([subject.is_site for subject in own], bool)
        self.opening = np.flatnonzero(tables.flags(["duration"]))

        self.options = {
            number: np.array([tables.index[c] for c in s.findings if c in tables.index], np.intp)
            for number, s in enumerate(self.all)
            if s.shown_whole
        }

    def _subject_of(self, finding: Finding) -> Subject:
        if finding.kind != "history":
            return MIXED["tests" if finding.kind == "test" else "examination"]
        if named := self._named.get(finding.code):
            return named
        if finding.parent:
            above = self._subject_of(self._vocabulary[finding.parent])
            if above.stage == "risks" or above is MIXED["associated"]:
                return above
            return MIXED["complaint"]
        return MIXED["risks" if finding.lasting else "associated"]
