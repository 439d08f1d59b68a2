"""A knowledge pack: one document, checked whole and compiled once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import ParamSpec, TypeVar

from models_bn.diagnosis import Diagnoser
from models_bn.diagnosis.text import MAX_CHARACTERS, Reading, TextReader
from models_bn.documents import DATA, Document, read_documents
from models_bn.errors import Fault, InputError, unknown_name
from models_bn.findings import Case, Finding, Vocabulary
from models_bn.rules import CertaintyRules, MeasuredFindings
from models_bn.scores import BedsideScores
from models_bn.urgency import UrgencyRules
from models_bn.urgency.actions import FirstActions
from models_bn.urgency.isolation import read_isolation
from models_bn.urgency.limits import VitalLimits
from models_bn.urgency.priority import PriorityModel
from models_bn.urgency.replay import Replay
from models_bn.urgency.signs import read_danger_signs

SECTIONS = (
    *("findings", "danger_signs", "vital_limits", "isolation", "actions", "certainty_rules"),
    *("scores", "diseases", "priors", "counted_links", "priority_model", "workups"),
)
_TEXTS_REMEMBERED = 1_024

P = ParamSpec("P")
T = TypeVar("T")


def shipped_document(folder: str = "") -> Document:
    return read_documents(sorted((DATA / "pack" / folder).rglob("*.yaml")))


@dataclass(frozen=True, eq=False)
class Pack:
    """The compiled knowledge: findings, urgency rules, certainty rules and diseases."""

    vocabulary: Vocabulary
    measured: MeasuredFindings
    urgency: UrgencyRules
    priority: PriorityModel
    actions: FirstActions
    certainty_rules: CertaintyRules
    diagnosis: Diagnoser
    scores: BedsideScores

    @classmethod
    def from_document(cls, document: Document) -> "Pack":
        """Compile a pack, or raise InputError with the faults of every section."""
        faults = [
            Fault(section, unknown_name("section", section, SECTIONS))
            for section in document
            if section not in SECTIONS
        ]

        def attempt(read: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
            """Call `read` and collect its faults. After a fault, its result is never used."""
            try:
                return read(*args, **kwargs)
            except InputError as error:
                faults.extend(error.faults)
                return None  # type: ignore[return-value]

        vocabulary = attempt(Vocabulary.from_document, document) or _bare_vocabulary(document)
        measured = attempt(MeasuredFindings, vocabulary)
        signs = attempt(read_danger_signs, document, vocabulary)
        actions = attempt(FirstActions, document, vocabulary, signs or {})
        limits = attempt(VitalLimits.from_document, document)
        priority = attempt(PriorityModel, document, vocabulary)
        isolation = attempt(read_isolation, document, vocabulary)
        certainty_rules = attempt(CertaintyRules.from_document, document, vocabulary)
        diagnosis = attempt(Diagnoser.from_document, document, vocabulary)
        scores = attempt(BedsideScores, document, vocabulary, measured)
        if faults:
            raise InputError(*faults)
        urgency = UrgencyRules(vocabulary, measured, limits, signs, isolation)
        return cls(
            vocabulary, measured, urgency, priority, actions, certainty_rules, diagnosis, scores
        )

    @staticmethod
    @cache
    def shipped() -> "Pack":
        return Pack.from_document(shipped_document())

    @cached_property
    def reader(self) -> TextReader:
        return TextReader(self.vocabulary, self.diagnosis.diseases)

    @cached_property
    def read(self) -> Callable[[str], Reading]:
        """Read a text, with a cache, since each save goes through all of a visit's words again."""
        return lru_cache(_TEXTS_REMEMBERED)(lambda text: self.reader.read(text[:MAX_CHARACTERS]))

    @cached_property
    def replay(self) -> Replay:
        return Replay(self)

    def complete(self, case: Case) -> Case:
        return self.measured.complete(case)


def _bare_vocabulary(document: Document) -> Vocabulary:
    """Read only codes and values, so that rules can be checked while a finding is faulty."""
    findings = {}
    for code, entry in document.get("findings", {}).items():
        values = entry.get("values")
        names = dict.fromkeys(map(str, values), ()) if isinstance(values, dict) else None
        findings[code] = Finding(code, code, code, values=names)
    return Vocabulary(findings)
