"""Proposes findings from free text. They count only once a person has confirmed them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from models_bn.diagnosis.text import Mention
from models_bn.errors import Fault
from models_bn.findings import LAB_TESTS, Answer
from models_bn.findings.reading import vitals_to_json
from models_bn.pack import Pack
from triage.visits.details import LABELS, detail_text
from triage.visits.wording import VITAL_LABELS, answer_text, label_of, result_text, vital_text


@dataclass(frozen=True, slots=True)
class Proposal:
    code: str
    """A finding's code, or a vital sign's name."""
    value: Any
    label: str
    answer: str
    ticked: bool

    @property
    def token(self) -> str:
        """The form's value for this proposal. It holds the reading, so none is confirmed unseen."""
        return f"{self.code}={self.value}"


@dataclass(frozen=True, slots=True)
class Proposals:
    items: list[Proposal]
    pieces: list[tuple[str, bool]]
    """The text in order, with whether each piece is the source of a proposal."""
    left_out: list[str]
    """Why a figure in the text was not read. Silence would pass for having recorded it."""

    def confirmed(self, data: QueryDict) -> tuple[dict[str, Answer], dict[str, Any]]:
        """Return the findings and the vital signs that were ticked on the posted form."""
        return _findings_and_vitals(p for p in self.items if p.token in data.getlist("confirmed"))

    def ticked(self) -> tuple[dict[str, Answer], dict[str, Any]]:
        """Return what `confirmed` does, with the proposals that are about to be shown ticked."""
        return _findings_and_vitals(p for p in self.items if p.ticked)


def _findings_and_vitals(items: Iterable[Proposal]) -> tuple[dict[str, Answer], dict[str, Any]]:
    findings = {proposal.code: proposal.value for proposal in items}
    numbers = (*VITAL_LABELS, *LAB_TESTS, *LABELS)
    vitals = {name: findings.pop(name) for name in numbers if name in findings}
    return findings, vitals


def propose(
    text: str,
    pack: Pack,
    known: Collection[str],
    data: QueryDict,
    *,
    unticked: Collection[str] = (),
    details: Mapping[str, float] | None = None,
    faults: Iterable[Fault] = (),
) -> Proposals:
    """Return what `text` says beyond the `known` codes, and then `details` that were read from it.

    `data` has the ticks already shown, and `faults` say why other details could not be read.
    """
    reading = pack.read(text)
    shown = {token: token in data.getlist("confirmed") for token in data.getlist("proposed")}
    said = {**reading.findings, **vitals_to_json(reading.vitals), **reading.results}
    sources = sorted(
        (m for m in reading.mentions if m.code in said and m.code not in known),
        key=lambda mention: mention.start,
    )
    items = []
    for code in dict.fromkeys(mention.code for mention in sources):
        value = said[code]
        if code in VITAL_LABELS:
            label, answer = VITAL_LABELS[code], vital_text(code, value)
        elif code in LAB_TESTS:
            label, answer = LAB_TESTS[code].label, result_text(code, value)
        else:
            label, answer = (
                label_of(code, pack.vocabulary),
                answer_text(code, value, pack.vocabulary),
            )
        ticked = shown.get(f"{code}={value}", code not in unticked)
        items.append(Proposal(code, value, label, answer, ticked))
    for name, value in (details or {}).items():
        ticked = shown.get(f"{name}={value}", True)
        items.append(Proposal(name, value, LABELS[name], detail_text(name, value), ticked))
    unread = (
        f.message for f in (*reading.left_out, *faults) if f.place.rpartition(".")[2] not in known
    )
    return Proposals(items, _pieces(text, sources), list(dict.fromkeys(unread)))


def _pieces(text: str, sources: list[Mention]) -> list[tuple[str, bool]]:
    pieces, done = [], 0
    for source in sources:
        start = max(source.start, done)
        if source.end > start:
            pieces += [(text[done:start], False), (text[start : source.end], True)]
            done = source.end
    return [piece for piece in (*pieces, (text[done:], False)) if piece[0]]
