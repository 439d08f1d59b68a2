"""A consultation as JSON. `schemas` describes it."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from pydantic_core import to_jsonable_python

from models_bn.consultation import Consultation, next_steps
from models_bn.diagnosis import Question, Settings, Suggestion, WeightedAnswer
from models_bn.diagnosis.text import Reading
from models_bn.findings import Finding, case_to_json
from models_bn.findings.case import Case
from models_bn.pack import Pack
from triage.knowledge.nearest import nearest_findings


def consultation_json(
    consultation: Consultation,
    pack: Pack,
    finding_of: Callable[[str], Finding],
    skipped: Collection[str],
    settings: Settings,
    top: int,
) -> dict[str, Any]:
    """Return a consultation as JSON. A danger question's finding may be newer than `pack`."""
    differential = consultation.differential
    ranking = differential.ranking[:top]
    whys = pack.diagnosis.weigh_answers(consultation.case, [s.code for s in ranking], settings)
    steps = (
        None
        if consultation.stop is None
        else next_steps(consultation, pack.diagnosis, skipped, settings)
    )
    screen = differential.screen
    questions = [_question(q, finding_of(q.code)) for q in differential.next_questions]
    return {
        "ranking": [
            {
                **_plain(suggestion),
                "for": _weighed(item for item in why if item.weight > 0),
                "against": _weighed(item for item in why if item.weight < 0),
                "matching_words": differential.matching_words(suggestion.code),
            }
            for suggestion, why in zip(ranking, whys, strict=True)
        ],
        "next_question": questions[0] if questions else None,
        "next_questions": questions,
        "subject": screen and {n: getattr(screen.subject, n) for n in ("code", "prompt", "stage")},
        "stop": consultation.stop,
        "unasked_red_flags": differential.unasked_red_flags,
        "not_excluded": list(map(_plain, differential.not_excluded)),
        "none_fits": differential.none_fits.flag,
        "unlisted_probability": differential.none_fits.probability,
        "unexplained": differential.none_fits.unexplained,
        "next_steps": steps
        and {
            "examinations": [_question(q, finding_of(q.code)) for q in steps.examinations],
            "tests": [_question(q, finding_of(q.code)) for q in steps.tests],
            "care": to_jsonable_python(steps.care),
        },
        "conclusions": to_jsonable_python(consultation.conclusions),
        "urgency": consultation.level,
        "urgency_reasons": to_jsonable_python(consultation.reasons),
        "urgency_gaps": [gap.code for gap in consultation.urgency.gaps],
    }


def reading_json(reading: Reading, pack: Pack, patient: Case) -> dict[str, Any]:
    case = Case(reading.age_years, reading.sex, reading.findings, reading.vitals, reading.results)
    sources = {n: getattr(reading, n) for n in ("mentions", "left_out", "unread", "suspected")}
    offers = nearest_findings(pack, reading.unknown, reading.added_to(patient), reading.findings)
    sources["nearest"] = [
        {"words": words, "findings": [{"code": f.code, "label": f.label} for f in findings]}
        for words, findings in offers.items()
    ]
    return case_to_json(case) | to_jsonable_python(sources)  # type: ignore[no-any-return]


def _plain(suggestion: Suggestion) -> dict[str, Any]:
    return {name: getattr(suggestion, name) for name in Suggestion.__slots__}


def _weighed(items: Iterable[WeightedAnswer]) -> list[dict[str, Any]]:
    return [{"finding": i.finding, "answer": i.answer, "weight": i.weight} for i in items]


def _question(question: Question, finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "label": finding.label,
        "question": finding.question,
        "kind": finding.kind,
        "values": finding.values and {value: names[0] for value, names in finding.values.items()},
        "danger": question.danger,
        "tells_apart": question.tells_apart,
    }
