"""What the diagnosis benchmarks share: packs of exact figures, and an interview that is counted."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from models_bn.diagnosis import AGE_BANDS, Diagnoser, Differential, Settings
from models_bn.documents import Document, Entry
from models_bn.findings import Answer, Case, Vocabulary
from models_bn.findings.case import is_present

EXACT = Settings(
    false_no=1e-4,
    false_yes=1e-4,
    wrong_value=1e-3,
    incidental=0,
    reason_for_visit=1,
    prior_weight=1,
    evidence_weight=1,
    fading=0,
    unlisted_share=0,
    unexplained_doubt=0,
    thin_story_doubt=0,
    danger_weight=1,
    focus=1,
    in_order=False,
)
"""For patients who have one listed disease, independent findings and perfect recall."""

Answers = Mapping[str, Answer]
Chooser = Callable[[Differential, Case, Collection[str]], str | None]


@dataclass(frozen=True, slots=True)
class Patient:
    disease: str
    volunteered: Answers
    reply: Callable[[str], Answers]
    """The answer to one question: no finding for "don't know", several for a multiple choice."""


@dataclass(frozen=True, slots=True)
class Score:
    top1: float
    top3: float
    questions: float
    patients: int


def code_of(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")


def finding_entry(label: str, values: Iterable[str] = (), **more: object) -> Entry:
    named = {value: [value] for value in values}
    return {"label": label, "question": label, "values": named or None, **more}


def exact_pack(
    findings: Mapping[str, Entry],
    likelihoods: Mapping[str, Mapping[str, float]],
    priors: Mapping[str, float],
    source: str,
    dangerous: Collection[str] = (),
) -> Diagnoser:
    total = sum(priors.values())
    by_age = {code: [prior / total] * len(AGE_BANDS) for code, prior in priors.items()}
    document: Document = {
        "findings": dict(findings),
        "diseases": {
            code: {"name": code, "icd10": "R69", "must_not_miss": code in dangerous}
            for code in likelihoods
        },
        "priors": {
            code: {"female": row, "male": row, "source": source} for code, row in by_age.items()
        },
        "counted_links": {
            code: {key: {"probability": p, "source": source} for key, p in links.items()}
            for code, links in likelihoods.items()
        },
    }
    return Diagnoser.from_document(document, Vocabulary.from_document(document))


def once_volunteered(symptoms: Mapping[str, float], usual: float) -> tuple[dict[str, float], float]:
    """Adjust symptom chances and the prior, given that one symptom was named at random.

    Among n present symptoms each is named with chance 1/n. Near the `usual` number that falls by a
    steady ratio for each further one, which keeps the symptoms independent.
    """
    ratio = usual / (usual + 1)
    totals = {code: 1 - p + p * ratio for code, p in symptoms.items()}
    has_any = 1 - prod(1 - p for p in symptoms.values())
    chances = {code: p * ratio / totals[code] for code, p in symptoms.items()}
    return chances, prod(totals.values()) / has_any


def interview(
    diagnoser: Diagnoser,
    patient: Patient,
    settings: Settings,
    never: Collection[str] = (),
    choose: Chooser | None = None,
) -> tuple[Differential, int]:
    """Run an interview, and return the last differential and the number of questions put."""
    answers, closed, asked = dict(patient.volunteered), set(never), 0
    while True:
        case = Case(findings=diagnoser.vocabulary.settle(answers))
        step = diagnoser.step(case, asked=asked, skipped=closed, settings=settings, top=3)
        if step.next_question is None:
            return step, asked
        question = choose(step, case, closed) if choose else step.next_question.code
        if question is None:
            return step, asked
        answers |= patient.reply(question)
        closed.add(question)
        asked += 1


def score(
    diagnoser: Diagnoser,
    patients: Sequence[Patient],
    settings: Settings,
    never: Collection[str] = (),
    choose: Chooser | None = None,
) -> Score:
    rows = []
    for patient in patients:
        step, asked = interview(diagnoser, patient, settings, never, choose)
        codes = [suggestion.code for suggestion in step.ranking]
        rows.append((codes[0] == patient.disease, patient.disease in codes, asked))
    top1, top3, questions = np.mean(rows, axis=0).tolist()
    return Score(top1, top3, questions, len(rows))


def most_probable_symptom(diagnoser: Diagnoser) -> Chooser:
    """Choose as the original method does: the leading disease's likeliest open finding."""
    in_order = {
        code: [link.finding for link in sorted(diagnoser.links(code), key=lambda k: -k.probability)]
        for code in diagnoser.diseases
    }

    def choose(step: Differential, case: Case, closed: Collection[str]) -> str | None:
        for suggestion in step.ranking:
            for code in in_order[suggestion.code]:
                parent = diagnoser.vocabulary[code].parent
                if code in closed or code in case.findings:
                    continue
                if parent is None or is_present(case.findings.get(parent)):
                    return code
        return None

    return choose


def print_scores(title: str, scores: Iterable[tuple[str, Score]]) -> None:
    print(f"{title:<48}{'top-1':>8}{'top-3':>8}{'questions':>11}{'patients':>10}")
    for name, s in scores:
        print(
            f"{name:<48}{s.top1:>8.2%}{s.top3:>8.2%}{s.questions:>11.2f}{s.patients:>10,}",
            flush=True,
        )
