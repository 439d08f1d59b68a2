"""A compiled pack, which turns a case into a differential and the next question."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np

from models_bn.diagnosis.answer_noise import AnswerNoise
from models_bn.diagnosis.arrays import Flags, Floats, Indices, PackArrays
from models_bn.diagnosis.bounds import Bounds
from models_bn.diagnosis.dangers import EXPLAINS, Dangers
from models_bn.diagnosis.diseases import MODEL_ESTIMATED, Disease
from models_bn.diagnosis.doubt import doubt_about, thin_story_doubt
from models_bn.diagnosis.evidence import Evidence, score, summed, weigh
from models_bn.diagnosis.explanation import explain, weigh_answers
from models_bn.diagnosis.families import Families
from models_bn.diagnosis.guide import shipped_guide
from models_bn.diagnosis.implications import Implications
from models_bn.diagnosis.links import Link, resolve_links
from models_bn.diagnosis.pack import DiseaseSections, read_disease_sections
from models_bn.diagnosis.priors import Priors
from models_bn.diagnosis.red_flags import RedFlags
from models_bn.diagnosis.reporting import Reporting, as_reported
from models_bn.diagnosis.results import (
    Differential,
    Explanation,
    NoneFits,
    Question,
    RankingUrgency,
    Screen,
    SetAside,
    Stop,
    Suggestion,
    TopDiagnosis,
    WeightedAnswer,
)
from models_bn.diagnosis.screens import Position, Screens
from models_bn.diagnosis.settings import Settings
from models_bn.diagnosis.similarity import Descriptions
from models_bn.diagnosis.subjects import Subjects
from models_bn.diagnosis.symptoms import is_presenting_complaint
from models_bn.diagnosis.text import Reading
from models_bn.diagnosis.workups import Workups
from models_bn.documents import Document
from models_bn.errors import InputError, unknown_name
from models_bn.findings import Answer, Case, Sex, Vocabulary

_DEFAULTS = Settings()
_LEADERS = 10
"""A question is described by what it does to this many diseases."""
_BEHIND_URGENCY = 3
_NEAREST_SET_ASIDE = 15
_RECENT_CASES = 8
_AGES_AND_SEXES = 256
_STANDS_OUT = 0.1
"""Below this, a disease that the pack lacks leads only because so little is known yet."""
_LEADS = 1 / 3
"""Among illnesses that are treated alike, the one to be named must have this share."""
_CONFIRMED = 0.5
"""The answers alone must give the leader this share, so that words never end an interview."""
_REAL_RIVAL = 0.08
"""And no one disease that is treated differently may have this."""
_GRAVE_RIVALS = 0.06
"""An illness is not yet minor while urgent diseases, weighted up, hold this share."""


class Diagnoser:
    """Ranks diseases and chooses questions. One instance serves all requests and threads."""

    def __init__(self, pack: DiseaseSections, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.diseases: Mapping[str, Disease] = pack.diseases
        self._codes = list(pack.diseases)
        self._by_column = list(pack.diseases.values())
        self._columns = {code: column for column, code in enumerate(self._codes)}
        self._links = [
            resolve_links(disease, pack.counted_links.get(code, {}), vocabulary)
            for code, disease in pack.diseases.items()
        ]
        self._tables = PackArrays(vocabulary, self._links)
        self._priors = Priors(pack)
        self._prior_sources = {code: prior.source for code, prior in pack.priors.items()}
        diseases = pack.diseases.values()
        cells = [
            (self._tables.index[code], column)
            for column, disease in enumerate(diseases)
            for code in disease.findings.get("always", ())
            if is_presenting_complaint(code, vocabulary)
            and vocabulary[code].kind == "history"
            and not vocabulary[code].parent
        ]
        self._main_complaints = np.array(cells, np.intp).reshape(-1, 2).T
        guide = shipped_guide()
        self._subjects = Subjects(guide, self._tables)
        self._implications = Implications(guide, vocabulary)
        self._families = Families(guide.families, self._by_column)
        self._alike = Families(guide.families + guide.treated_alike, self._by_column)
        self._workups = Workups(guide, self._by_column, self._tables)
        self._dangers = Dangers(self._by_column, self._workups, self._priors)
        self._red_flags = RedFlags(guide, self._tables)
        self._prepare = lru_cache(maxsize=4)(self._build_parts)
        self._bounds_of = lru_cache(maxsize=4)(self._build_bounds)
        # One request ranks a case, explains it and checks its urgency, all from the same sums.
        self._weighed = lru_cache(_RECENT_CASES)(self._weigh)
        self._prior_of = lru_cache(_AGES_AND_SEXES)(self._build_prior)

    @classmethod
    def from_document(cls, document: Document, vocabulary: Vocabulary) -> "Diagnoser":
        return cls(read_disease_sections(document, vocabulary), vocabulary)

    def links(self, code: str) -> tuple[Link, ...]:
        """Return the figures that the engine uses, implied parents and unlisted values included."""
        return self._links[self._column(code)]

    def prior(self, code: str, age: float | None = None, sex: Sex | None = None) -> float:
        """Return the disease's share of such patients' visits: 0 only outside its hard limits."""
        return float(self._priors.shares(age, sex)[self._column(code)])

    def prior_source(self, code: str) -> str:
        return self._prior_sources.get(code, MODEL_ESTIMATED)

    def step(
        self,
        case: Case,
        *,
        complaint: str | None = None,
        readings: Sequence[Reading] = (),
        unread: float = 0,
        asked: int = 0,
        skipped: Collection[str] = (),
        dangers: Sequence[str] = (),
        settings: Settings = _DEFAULTS,
        top: int = 10,
    ) -> Differential:
        """Rank the diseases for a case, and choose the next question or list of questions.

        `case` must be settled. `skipped` holds the findings answered with "don't know".

        `complaint` is the code of the finding that the patient came with, if that is known.
        `readings` are those of the notes, whose words are compared with the descriptions.
        `unread` is the share of a note that was not understood.
        `dangers` are the findings that danger signs wait for. They come first, whatever the budget.
        """
        screens, bounds = self._parts(settings)[1], self._bounds(settings)
        evidence, prior = self._evidence(case, settings), self._prior(case, settings)
        log_prior = _logarithm(prior)
        total = summed(evidence, complaint, self._tables, settings)
        scores = score(log_prior, total, evidence.explains, settings)
        own = feared = by_links = _shares(scores)
        leaders = {int(scores[:-1].argmax())} if own[:-1].any() else set()
        in_play = evidence.explains >= EXPLAINS
        # With no symptom, as in a request for medicines, words in common are only chance.
        similarity = self._descriptions.compare(case, readings) if in_play.any() else None
        if similarity:
            total = total + settings.similarity_weight * similarity.scores
            scores = score(log_prior, total, evidence.explains, settings)
            own = _shares(scores)
            # Words in common are weak grounds, so they may raise a warning but never quiet one.
            feared = np.maximum(own, by_links)
        unanswered = self._tables.fitting(case) & ~evidence.answered
        lower, upper = bounds.around(log_prior, total, evidence, unanswered, settings)
        probability, lower, upper = map(self._families.totals, (own, lower, upper))
        # Rounding alone can put a bound a hair on the wrong side.
        lower, upper = np.minimum(lower, probability), np.maximum(np.minimum(upper, 1), probability)
        order = self._ranked(scores, own, probability)

        leader = int(order[0]) if len(order) else -1
        leaders.update(order[:1].tolist())
        suspected, live = self._dangers.not_excluded(
            case, evidence, self._families.totals(feared), leaders, settings
        )
        aside = (upper < settings.set_aside_below) & ~live

        # Doubt lowers only what is shown. It never quiets a warning or prolongs the questions.
        doubt = doubt_about(leader, evidence, unread, self._tables, settings)
        unlisted = 1 - (1 - float(probability[-1])) * (1 - doubt.share)
        thin = thin_story_doubt(probability[:-1].max(initial=0), evidence, self._tables, settings)
        shown = probability * (kept := (1 - doubt.share) * (1 - thin))
        lower *= kept * (1 - settings.unexplained_doubt) * (1 - settings.thin_story_doubt)

        def suggestions(columns: Indices) -> tuple[Suggestion, ...]:
            figures = (of[columns].tolist() for of in (shown, lower, upper, aside))
            return tuple(
                self._suggestion(column, (now, low, high), out, own, case)
                for column, now, low, high, out in zip(columns.tolist(), *figures, strict=True)
            )

        gravity = np.where(self._dangers.must_not_miss, settings.danger_weight, 1)
        weights = _normalised(gravity * own)

        def worth_asking_about(ignored: Flags) -> Floats:
            left_out = ignored[self._tables.finding[evidence.rows]]
            rest, explains = total - evidence.counted[left_out].sum(axis=0), evidence.explains
            if (ignored & evidence.present[:-1]).any():
                # A yes also bears on what is explained, and on which descriptions fit.
                codes = set(compress(evidence.codes, left_out.tolist()))
                kept = {code: answer for code, answer in case.findings.items() if code not in codes}
                earlier = replace(case, findings=kept)
                explains = self._evidence(earlier, settings).explains
                then = self._descriptions.compare(earlier, readings)
                shift = (then.scores if then else 0) - (similarity.scores if similarity else 0)
                rest += settings.similarity_weight * shift
            shares = _shares(score(log_prior, rest, explains, settings))
            return self._worth_asking_about(gravity * shares, evidence, settings)

        red_flags = self._red_flags.due(case, complaint, readings)
        still_open = unanswered & ~self._closed(case, skipped)
        following = screens.choose(
            Position(
                evidence,
                feared * in_play,
                suspected & (own > 0),
                red_flags,
                worth_asking_about,
                {self._codes[column]: column for column in order[:_LEADERS].tolist()},
                still_open,
                dangers,
                asked,
                complaint,
                is_confident=bool(len(order))
                and self._is_settled(leader, own, by_links, weights, settings),
            ),
            settings,
        )

        left = red_flags & still_open if isinstance(following, Stop) else ()
        unasked = (f for f in compress(self._tables.findings, left) if f.kind in settings.kinds)
        outsiders = order[1:][aside[order[1:]]]
        level, behind = self._dangers.warranted(feared, in_play, settings)
        leads = bool(in_play[-1] and own.argmax() == len(own) - 1 and own[-1] >= _STANDS_OUT)
        return Differential(
            ranking=suggestions(order[:top]),
            not_excluded=suggestions(order[live[order]]),
            set_aside=SetAside(
                len(outsiders),
                tuple(self._codes[column] for column in outsiders[:_NEAREST_SET_ASIDE].tolist()),
            ),
            screen=following if isinstance(following, Screen) else None,
            stop=following if isinstance(following, Stop) else None,
            none_fits=NoneFits(
                float(shown[-1]) + 1 - kept,
                leads or doubt.is_serious or unlisted >= settings.none_fits_from,
                doubt.unexplained,
            ),
            urgency=RankingUrgency(level, suggestions(order[behind[order]][:_BEHIND_URGENCY])),
            unasked_red_flags=tuple(finding.code for finding in unasked),
            similarity=similarity,
        )

    def likeliest(self, case: Case, settings: Settings = _DEFAULTS) -> TopDiagnosis | None:
        """Return the head of `step`'s ranking more cheaply, or None if it explains nothing.

        A level may rest on it, so it goes by the links alone, and doubt does not lower its share.
        """
        evidence = self._evidence(case, settings)
        log_prior = _logarithm(self._prior(case, settings))
        scores = score(log_prior, evidence.counted.sum(axis=0), evidence.explains, settings)
        probability = self._families.totals(_shares(scores))
        column = int(np.where(probability == probability.max(), scores, -np.inf).argmax())
        if column == len(self._codes) or evidence.explains[column] < EXPLAINS:
            return None
        return TopDiagnosis(self._by_column[column], float(probability[column]))

    def telling_apart(
        self,
        case: Case,
        rivals: Mapping[str, float],
        skipped: Collection[str] = (),
        settings: Settings = _DEFAULTS,
    ) -> tuple[tuple[Question, ...], tuple[Question, ...]]:
        """Return the examinations and the tests that best part diseases with these shares."""
        leaders = {code: self._column(code) for code in rivals}
        # The root lets a rival that is far behind still decide what is worth doing.
        weights = np.full(len(self._codes) + 1, np.finfo(float).tiny)
        weights[list(leaders.values())] += np.sqrt(list(rivals.values()))
        evidence = self._evidence(case, settings)
        still_open = self._tables.fitting(case) & ~evidence.answered & ~self._closed(case, skipped)
        screens = self._parts(settings)[1]
        return screens.checks(_normalised(weights), leaders, evidence, still_open, settings)

    def explain(self, case: Case, code: str, settings: Settings = _DEFAULTS) -> Explanation:
        column, reports = self._column(code), self._parts(settings)[0]
        evidence, prior = self._evidence(case, settings), self._prior(case, settings)
        return explain(column, self._links[column], case, evidence, prior, reports)

    def weigh_answers(
        self, case: Case, codes: Collection[str], settings: Settings = _DEFAULTS
    ) -> list[list[WeightedAnswer]]:
        """Return the answers for and against several diseases, at the cost of one `explain`."""
        evidence = self._evidence(case, settings)
        columns, prior = list(map(self._column, codes)), self._prior(case, settings)
        return weigh_answers(columns, case, evidence, prior, self._parts(settings)[0].tables)

    def _worth_asking_about(
        self, weights: Floats, evidence: Evidence, settings: Settings
    ) -> Floats:
        """Weight down, for choosing questions only, a disease whose main complaint was not made."""
        findings, columns = self._main_complaints
        weights = weights.copy()
        weights[columns[~evidence.answered[findings]]] *= settings.complaint_not_made
        return _normalised(weights)

    def _closed(self, case: Case, skipped: Collection[str]) -> Flags:
        return self._tables.flags([*skipped, *self._implications.needless(case)])

    def _ranked(self, scores: Floats, own: Floats, of_family: Floats) -> Indices:
        """Return the likeliest member of each possible family, the likeliest family first."""
        ratio = np.divide(of_family, own, out=np.ones_like(own), where=own > 0)
        ranked = (scores + np.log(ratio))[:-1]
        ranked[self._families.followers(scores)] = -np.inf
        return np.argsort(-ranked)[: np.count_nonzero(ranked > -np.inf)]

    def _is_settled(
        self, leader: int, own: Floats, by_links: Floats, weights: Floats, settings: Settings
    ) -> bool:
        """Return whether more answers are unlikely to change what is done."""
        alike = [leader, *self._alike.others(leader)]
        if by_links[alike].sum() < min(_CONFIRMED, settings.confidence):
            return False
        lead = min(own[alike].sum(), weights[alike].sum())
        rival = np.delete(weights[:-1], alike).max(initial=0)
        is_minor = (
            len(alike) > 1
            and own[leader] > _LEADS
            and weights @ self._dangers.urgent < _GRAVE_RIVALS
        )
        if is_minor and rival < _REAL_RIVAL and settings.confidence < 1:
            return bool(lead > min(settings.confidence, settings.minor_confidence))
        return bool(lead > settings.confidence)

    def _suggestion(
        self, column: int, figures: tuple[float, float, float], aside: bool, own: Floats, case: Case
    ) -> Suggestion:
        d = self._by_column[column]
        includes: tuple[str, ...] = ()
        excluded_by: tuple[str, ...] = ()
        if others := self._families.others(column):
            others.sort(key=own.item, reverse=True)
            includes = tuple(self._codes[other] for other in others if own[other])
        if d.must_not_miss:
            excluded_by = self._workups.still_to_exclude(column, case.findings)
        settled_by = self._workups.settled_by(column) if d.must_not_miss and not excluded_by else ""
        flags = d.urgency, d.must_not_miss, aside
        return Suggestion(
            d.code, d.name, d.icd10, *figures, *flags, includes, excluded_by, settled_by
        )

    def _column(self, code: str) -> int:
        if code not in self._columns:
            raise InputError(unknown_name("disease", code, self._columns))
        return self._columns[code]

    def _evidence(self, case: Case, settings: Settings) -> Evidence:
        return self._weighed(tuple(case.findings.items()), settings)

    def _weigh(self, answers: tuple[tuple[str, Answer], ...], settings: Settings) -> Evidence:
        return weigh(dict(answers), self._parts(settings)[0], settings)

    def _prior(self, case: Case, settings: Settings) -> Floats:
        return self._prior_of(case.age_years, case.sex, settings)

    def _build_prior(self, age: float | None, sex: Sex | None, settings: Settings) -> Floats:
        shares = self._priors.shares(age, sex)
        if not shares.any():
            return np.append(shares, 1.0)
        if (power := settings.prior_weight) != 1:
            # How common a disease is may be a rough guess, but whom it strikes is well known.
            overall, steeper = self._priors.shares(None, None), max(settings.age_weight, power)
            shares = shares**steeper * overall ** (power - steeper) * (shares > 0)
        listed = _normalised(shares) * (1 - settings.unlisted_share)
        return np.append(listed, settings.unlisted_share)

    @cached_property
    def _descriptions(self) -> Descriptions:
        return Descriptions(self.diseases, self.vocabulary)

    def _parts(self, s: Settings) -> tuple[AnswerNoise, Screens]:
        reporting = Reporting(s.borrowed, s.salience, s.detail_reported, s.background_reported)
        return self._prepare(reporting, s.false_no, s.false_yes, s.wrong_value, s.incidental)

    def _build_parts(self, reporting: Reporting, *errors: float) -> tuple[AnswerNoise, Screens]:
        reports = AnswerNoise(as_reported(self._tables, reporting), *errors)
        return reports, Screens(reports, self._subjects, self._workups)

    def _bounds(self, s: Settings) -> Bounds:
        return self._bounds_of(self._parts(s)[0], s.horizon, s.similarity_weight)

    def _build_bounds(self, reports: AnswerNoise, horizon: int, weight: float) -> Bounds:
        index = self._descriptions.index
        return Bounds(reports, horizon, index and weight * index.by_finding)


def _logarithm(prior: Floats) -> Floats:
    logs: Floats = np.log(prior, out=np.full(len(prior), -np.inf), where=prior > 0)
    return logs


def _shares(scores: Floats) -> Floats:
    return _normalised(np.exp(scores - scores.max()))


def _normalised(weights: Floats) -> Floats:
    return weights / weights.sum()  # type: ignore[no-any-return]
