"""Choosing what to ask next, in the order that a doctor would, or a reason to stop.

No step remembers the last, yet a stage that has ended stays ended. Its time only runs down, and
whether it has more to give is judged without the answers of the stages after it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from models_bn.diagnosis.answer_noise import AnswerNoise
from models_bn.diagnosis.arrays import Flags, Floats
from models_bn.diagnosis.circumstances import Circumstances
from models_bn.diagnosis.evidence import Evidence
from models_bn.diagnosis.lists import Choice, Lists, best_first
from models_bn.diagnosis.questions import Appraisal, Questions
from models_bn.diagnosis.results import Question, Screen, Stop
from models_bn.diagnosis.settings import Settings
from models_bn.diagnosis.subjects import (
    ASSOCIATED,
    BEDSIDE_TESTS,
    COMPLAINT,
    DANGERS,
    DANGERS_FIRST,
    EXAMINATION,
    RISKS,
    TESTS,
    Subjects,
)
from models_bn.diagnosis.workups import Workups

_ENDS_AT = {ASSOCIATED: 0.75, RISKS: 0.9, EXAMINATION: 1, TESTS: 1}
"""The share of the budget by which each stage must end. The complaint comes before them all."""
_COURSE_KNOWN = 3
"""The complaint is described once this many questions on its course have been put."""
_OPENING_SCREENS = 4
"""When no complaint is named, any symptom that is known this early is taken for it."""
_OPTION_WORTH = 0.04
"""In nats. Asked singly, an option of "where is it?" comes first only if it gives this."""
_BEFORE_BEDSIDE_TESTS = 2
"""Screens of history that come first, since they often remove the need."""
_PRESSING = 0.1
"""For dangers that add up to less, a bedside test also waits until the complaint is described."""
_NO_COMPLAINT_WEIGHT = 0.01
"""Until there is a symptom, a question about "the problem itself" has nothing to refer to."""
_NEARLY_DUE = 1 / 3
_ESSENTIAL_WORTH = 0.08
"""In nats: what a question gains by deciding the care of a disease that is certain."""
_CHECKS = 3
_LEAST_FROM_A_CHECK = 0.02
"""In nats."""
_FEW_DANGERS = 0.7
"""Dangers that fill no more than this share of a list leave room for other questions."""


@dataclass(frozen=True, slots=True)
class Position:
    """Where an interview stands."""

    evidence: Evidence
    probability: Floats
    """By disease, and 0 for one that explains no symptom."""
    suspected: Flags
    """By disease: the dangers that stay open however low they rank."""
    red_flags: Flags
    """By finding: what the complaint calls for, whatever the ranking says."""
    weights: Callable[[Flags], Floats]
    """Gives the diseases' shares without these findings' answers, with dangers weighted up."""
    leaders: Mapping[str, int]
    still_open: Flags
    dangers: Sequence[str]
    asked: int
    complaint: str | None
    is_confident: bool


@dataclass(frozen=True, slots=True)
class _Open:
    """What may be asked, by finding."""

    allowed: Flags
    askable: Flags
    """Allowed, and not waiting for a yes to its parent."""
    appraisal: Appraisal
    worth: Floats
    """Above 0 for all that is fit to ask now, so that one can always "ask more anyway"."""


class Screens:
    def __init__(self, reports: AnswerNoise, subjects: Subjects, workups: Workups) -> None:
        self._questions = Questions(reports)
        self._tables, self._subjects, self._workups = reports.tables, subjects, workups
        self._lists = Lists(self._questions, subjects)
        self._circumstances = Circumstances(subjects.guide, reports.tables)

    def choose(self, now: Position, settings: Settings) -> Screen | Stop:
        if now.dangers:
            return self._danger_screen(now, settings)
        if now.asked >= _budget(settings):
            return Stop.CONFIDENT if now.is_confident else Stop.BUDGET
        return self._ordinary_screen(now, settings)

    def checks(
        self,
        weights: Floats,
        leaders: Mapping[str, int],
        evidence: Evidence,
        still_open: Flags,
        settings: Settings,
    ) -> tuple[tuple[Question, ...], tuple[Question, ...]]:
        """Return the best few examinations, and the best few tests."""
        appraisal = self._questions.appraise(weights, evidence, still_open, settings)
        useful = still_open & evidence.present[self._tables.parent]
        useful &= appraisal.gain >= _LEAST_FROM_A_CHECK

        def best(stage: int) -> tuple[Question, ...]:
            found = best_first(useful & (self._subjects.stage == stage), appraisal.worth, _CHECKS)
            return tuple(self._questions.describe(found.tolist(), leaders, appraisal))

        return best(EXAMINATION), best(TESTS)

    def _ordinary_screen(self, now: Position, settings: Settings) -> Screen | Stop:
        allowed = self._questions.allowed(now.still_open, settings)
        # A suspected danger counts as just likely enough for its bedside test.
        feared = np.maximum(now.probability, now.suspected * settings.bedside_from)
        risk = self._workups.bedside(feared) * allowed
        # And as just likely enough for its own questions, as is a red flag.
        least = settings.essential_from
        need = self._workups.essential(np.maximum(now.probability, now.suspected * least))
        need = np.maximum(need, now.red_flags * least)
        confirming = self._workups.confirming(feared, now.evidence, now.still_open)
        need[confirming >= settings.bedside_from] = 1
        essential = allowed & (need >= least)
        test_is_due = (allowed & (risk >= settings.bedside_from)).any()
        if now.is_confident and not (essential.any() or test_is_due):
            return Stop.CONFIDENT

        open_ = self._open(now, settings)
        choice = None
        if not now.is_confident:
            choice = self._next_in_order(now, open_, essential, need, settings)
        is_early = now.asked < _BEFORE_BEDSIDE_TESTS or (
            choice and choice[0].stage == "complaint" and risk.max() < _PRESSING
        )
        if test_is_due and not (choice and is_early):
            # Those that are nearly due come too, or each would later take a screen of its own.
            due = allowed & (risk >= settings.bedside_from * _NEARLY_DUE)
            choice = BEDSIDE_TESTS, best_first(due, risk, settings.questions_at_once).tolist()
        elif not choice and essential.any():
            choice = self._lists.closing(essential, need, settings)
        if not choice:
            return Stop.LITTLE_INFORMATION if open_.askable.any() else Stop.NO_QUESTIONS
        subject, findings = choice
        questions = self._questions.describe(findings, now.leaders, open_.appraisal)
        return Screen(subject, tuple(questions))

    def _open(self, now: Position, settings: Settings, up_to: int = TESTS) -> _Open:
        """Appraise the open questions by the answers of the stages up to this one."""
        allowed = self._questions.allowed(now.still_open, settings)
        askable = allowed & now.evidence.present[self._tables.parent]
        weights = now.weights(self._subjects.stage > up_to)
        appraisal = self._questions.appraise(weights, now.evidence, allowed, settings)
        worth = (appraisal.worth + np.finfo(float).eps) * askable
        worth[self._circumstances.unsuggested(weights, now.evidence, settings)] = 0
        if not now.probability.any():
            worth[self._subjects.stage == COMPLAINT] *= _NO_COMPLAINT_WEIGHT
        return _Open(allowed, askable, appraisal, worth)

    def _next_in_order(
        self, now: Position, open_: _Open, essential: Flags, need: Floats, settings: Settings
    ) -> Choice | None:
        """Return the list of the earliest stage that has time left and something to give."""
        subjects, budget = self._subjects, _budget(settings)
        is_list = settings.questions_at_once > 1
        if self._lists.closing_screens(essential, settings) >= budget - now.asked:
            return None
        if choice := self._about_the_complaint(now, open_, settings):
            return choice

        open_ = replace(open_, worth=open_.worth * ~(subjects.is_site & is_list))
        worth = open_.worth + _ESSENTIAL_WORTH * need * (essential & open_.askable)
        if not (settings.in_order and now.probability.any()):
            # With no symptom yet, there is nothing to move on from.
            among = subjects.stage <= (ASSOCIATED if settings.in_order else TESTS)
            if _has_more(open_.worth * among, settings):
                return self._lists.best(worth * among, open_.appraisal, settings)
        last = RISKS if settings.kinds == ("history",) else TESTS
        for stage, end in _ENDS_AT.items():
            if now.asked >= end * budget and stage < last:
                continue
            if choice := self._list_of(stage, now, open_, worth, settings):
                return choice
            if stage >= RISKS and (essential & (subjects.stage <= stage)).any():
                break
        return None

    def _list_of(
        self, stage: int, now: Position, open_: _Open, worth: Floats, settings: Settings
    ) -> Choice | None:
        """Return a stage's best list, unless the answers up to it leave it little to give."""
        stages = self._subjects.stage
        here = (stages == stage) & (worth > 0)
        has_later_answers = settings.in_order and (now.evidence.answered & (stages > stage)).any()
        then = self._open(now, settings, stage) if has_later_answers else open_
        if not _has_more(then.worth * here, settings):
            return None
        return self._lists.best(worth * here, open_.appraisal, settings)

    def _about_the_complaint(
        self, now: Position, open_: _Open, settings: Settings
    ) -> Choice | None:
        """Return where it is, what it is like, where it goes or how long it has lasted.

        A symptom that is found later is asked only where it is. Its other details go with the rest.
        """
        subjects, tables, is_list = self._subjects, self._tables, settings.questions_at_once > 1
        in_time = settings.in_order and now.asked < _ENDS_AT[ASSOCIATED] * _budget(settings)
        course = subjects.stage == COMPLAINT
        is_described = np.count_nonzero(course & ~now.still_open) >= _COURSE_KNOWN
        if now.complaint is not None and now.complaint in tables.index:
            own = tables.flags([now.complaint, *tables.vocabulary.ancestors(now.complaint)])
        else:
            own = now.evidence.present & (not is_described or now.asked < _OPENING_SCREENS)
        for number in sorted(set(subjects.question[open_.askable].tolist()) - {-1}):
            subject, options = subjects.all[number], subjects.options[number]
            if subject.is_site and now.evidence.present[options].any():
                continue
            options = options[open_.askable[options]]
            is_own = in_time and np.append(own, True)[tables.parent[options[0]]]
            if is_list and (is_own or subject.is_site):
                return subject, options.tolist()
            best = options[open_.worth[options].argmax()]
            if is_own and not is_described and open_.worth[best] >= _OPTION_WORTH:
                return subject, [int(best)]
        course &= open_.worth > 0
        if in_time and not is_described and course.any() and now.probability.any():
            return self._lists.course(course, open_.worth, settings)
        return None

    def _danger_screen(self, now: Position, settings: Settings) -> Screen:
        """Ask for the dangers together, but leave a site to its own "where is it?"."""
        index, subjects, length = self._tables.index, self._subjects, settings.questions_at_once
        open_ = self._open(now, settings)
        subject, codes = DANGERS, list(now.dangers)
        if length > 1:
            sites = [c for c in codes if c in index and subjects.is_site[index[c]]]
            codes = [code for code in codes if code not in sites]
        if codes:
            codes = codes[:length]
        else:
            number = subjects.question.item(index[sites[0]])
            options = [self._tables.findings[i].code for i in subjects.options[number]]
            codes = [code for code in options if code in sites or open_.allowed[index[code]]]
            subject = subjects.all[number]
        if subject is DANGERS and (more := self._to_go_with(now, open_, settings)):
            subject, codes = DANGERS_FIRST, codes + more

        # A newer pack's danger sign may ask for a finding that this one lacks.
        known = [index[code] for code in codes if code in index]
        described = {
            q.code: q for q in self._questions.describe(known, now.leaders, open_.appraisal)
        }
        questions = (described.get(code) or Question(code, {}, 0.0) for code in codes)
        return Screen(subject, tuple(replace(q, danger=q.code in now.dangers) for q in questions))

    def _to_go_with(self, now: Position, open_: _Open, settings: Settings) -> list[str]:
        """Return the symptoms that are next in any case, so that a few dangers cost no screen."""
        length, dangers = settings.questions_at_once, len(now.dangers)
        is_late = now.asked >= _ENDS_AT[ASSOCIATED] * _budget(settings)
        if dangers > length * _FEW_DANGERS or is_late or now.is_confident:
            return []
        rest = replace(open_, worth=open_.worth * ~self._tables.flags(now.dangers))
        if self._about_the_complaint(now, rest, settings):
            return []
        worth = rest.worth * (~self._subjects.is_site & (self._subjects.stage == ASSOCIATED))
        if not _has_more(worth, settings):
            return []
        findings = self._lists.best(worth, open_.appraisal, settings)[1][: length - dangers]
        return [self._tables.findings[finding].code for finding in findings]


def _budget(settings: Settings) -> int:
    is_list = settings.questions_at_once > 1
    return min(settings.budget, settings.list_budget) if is_list else settings.budget


def _has_more(worth: Floats, settings: Settings) -> bool:
    best = worth.max(initial=0)
    return bool(best > 0 and best >= settings.least_information)
