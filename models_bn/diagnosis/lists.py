"""Making one screen's list from the questions that are open and what each is worth."""

import numpy as np

from models_bn.diagnosis.arrays import Flags, Floats, Indices
from models_bn.diagnosis.guide import Subject
from models_bn.diagnosis.questions import Appraisal, Questions
from models_bn.diagnosis.settings import Settings
from models_bn.diagnosis.subjects import BEFORE_CARE, MIXED, RISKS, Subjects

_CONSIDERED = 80
"""A list's subject is chosen from this many of the best questions."""
_CANDIDATES = 14
"""And its members from this many on that subject."""
_SCREEN_COST = 10
"""Taking in a new heading is as much trouble as this many lines under it."""
_JOINED_WEIGHT = 0.95
"""One subject is preferred to two neighbouring ones that tell a little more."""

Choice = tuple[Subject, list[int]]


def best_first(chosen: Flags, value: Floats, most: int) -> Indices:
    found = np.flatnonzero(chosen)
    return found[np.argsort(-value[found], kind="stable")[:most]]


class Lists:
    def __init__(self, questions: Questions, subjects: Subjects) -> None:
        self._questions, self._subjects = questions, subjects
        self._weights = np.array([_JOINED_WEIGHT if s.joins else 1 for s in subjects.all], float)

    def best(self, worth: Floats, appraisal: Appraisal, settings: Settings) -> Choice:
        """Return the subject whose list tells most for its length, with that list."""
        subjects, length = self._subjects, settings.questions_at_once
        if length == 1:
            return subjects.all[subjects.own[worth.argmax()]], [int(worth.argmax())]
        best = best_first(worth > 0, worth, _CONSIDERED)
        holds = subjects.holds[:, best]
        listed = holds & (holds.cumsum(axis=1) <= length)
        merit = self._weights * (listed @ worth[best]) / (_SCREEN_COST + listed.sum(axis=1))
        merit[: len(MIXED)] *= settings.mixed_list_weight
        number = int(merit.argmax())
        candidates = best[holds[number]][:_CANDIDATES]
        picked = self._questions.without_overlap(candidates, worth[candidates], appraisal, settings)
        own = subjects.own[picked].tolist()
        picked.sort(key=lambda finding: own.index(subjects.own[finding]))  # Like with like.
        return subjects.all[own[0] if len(set(own)) == 1 else number], picked

    def course(self, chosen: Flags, worth: Floats, settings: Settings) -> Choice:
        """Return how long it has lasted, and the best of the rest about the problem itself."""
        first = worth + self._subjects.is_opening * (1 + worth.max())
        findings = best_first(chosen, first, settings.questions_at_once)
        return self._subjects.all[self._subjects.own[findings[0]]], findings.tolist()

    def closing(self, essential: Flags, need: Floats, settings: Settings) -> Choice:
        """Return the questions that decide the care: the history, then examination, then tests."""
        stages = np.maximum(self._subjects.stage, RISKS)
        stage = stages[essential].min()
        findings = best_first(essential & (stages == stage), need, settings.questions_at_once)
        return BEFORE_CARE if stage == RISKS else self._subjects.all[stage], findings.tolist()

    def closing_screens(self, essential: Flags, settings: Settings) -> int:
        """Return how many screens `closing` needs for all of these."""
        counts = np.bincount(np.maximum(self._subjects.stage[essential], RISKS))
        return int(np.ceil(counts / settings.questions_at_once).sum())
