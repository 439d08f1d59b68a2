"""Which subject, and which stage of the interview, each finding of a pack belongs to."""

import numpy as np

from models_bn.diagnosis.arrays import Indices, PackArrays
from models_bn.diagnosis.guide import Guide, Stage, Subject
from models_bn.findings import Finding

DANGERS = Subject("dangers", "To judge the urgency: are any of these true?", "danger")
DANGERS_FIRST = Subject("dangers_first", "Are there any of these as well?", "danger")
BEDSIDE_TESTS = Subject("bedside_tests", "Does a bedside test show any of these?", "tests")
BEFORE_CARE = Subject("before_care", "Before deciding on care: are any of these true?", "risks")
MIXED: dict[Stage, Subject] = {
    subject.stage: subject
    for subject in (
        Subject("complaint", "About the problem itself: are any of these true?", "complaint"),
        Subject("other_symptoms", "Are there any of these as well?", "associated"),
        Subject("background", "About health and daily life: are any of these true?", "risks"),
        Subject("examination", "On examination, are there any of these?", "examination"),
        Subject("tests", "Do tests show any of these?", "tests"),
    )
}
"""For each stage in order, the list that may hold any of its findings."""
COMPLAINT, ASSOCIATED, RISKS, EXAMINATION, TESTS = range(len(MIXED))


class Subjects:
    """A pack's subjects, with the mixed ones first, and each finding's place among them."""

    def __init__(self, guide: Guide, tables: PackArrays) -> None:
        self.guide = guide
        self.all = [*MIXED.values(), *guide.subjects]
        self._vocabulary = tables.vocabulary
        self._listed = {c: s for s in guide.subjects if not s.shown_whole for c in s.findings}
        numbers = {subject.code: number for number, subject in enumerate(self.all)}
        own = [self._subject_of(finding) for finding in tables.findings]

        def places(codes: tuple[str, ...]) -> Indices:
            return np.array([tables.index[c] for c in codes if c in tables.index], np.intp)

        self.options = {n: places(s.findings) for n, s in enumerate(self.all) if s.shown_whole}
        """By the number of a question such as "where is it?"."""

        # By finding.
        self.own = np.array([numbers[subject.code] for subject in own], np.intp)
        self.stage = np.array([numbers[MIXED[subject.stage].code] for subject in own], np.intp)
        self.question = np.full(len(own), -1)
        """The whole question of which it is an option, if any."""
        for number, options in self.options.items():
            self.question[options] = number
        self.is_site = np.isin(self.question, [n for n in self.options if self.all[n].is_site])
        self.is_opening = tables.flags(["duration"])

        self.holds = np.array([(self.own == n) | (self.stage == n) for n in numbers.values()])
        """By subject and finding: whether its list may hold the finding."""
        for number, subject in enumerate(self.all):
            self.holds[number] |= np.isin(self.own, [numbers[code] for code in subject.joins])

    def _subject_of(self, finding: Finding) -> Subject:
        if finding.kind != "history":
            return MIXED["tests" if finding.kind == "test" else "examination"]
        if named := self._listed.get(finding.code):
            return named
        if finding.parent:
            return self._subject_of(self._vocabulary[finding.parent])
        return MIXED["risks" if finding.lasting else "associated"]
