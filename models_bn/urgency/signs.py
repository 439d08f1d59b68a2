"""Danger signs: the conditions that decide a level by themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from models_bn.documents import ENTRY_CONFIG, Document, read_section
from models_bn.errors import Fault, quoted
from models_bn.findings import UNMEASURABLE, Vocabulary
from models_bn.findings.vocabulary import Code, Text
from models_bn.rules import READINGS, Condition, ConditionReader, Facts
from models_bn.rules.facts import QUANTITIES, with_unit
from models_bn.rules.words import mid_sentence
from models_bn.urgency.result import USUAL_PRIORITY, Level, Reason

SECTION = "danger_signs"
SURE_ENOUGH = 0.5
"""An `unless` must be more certain than this. A hesitant "no" excuses nothing."""


def surely_holds(unless: Condition | None, facts: Facts) -> bool:
    return unless is not None and unless.certainty(facts) > SURE_ENOUGH


@dataclass(frozen=True, slots=True)
class DangerSignEntry:
    __pydantic_config__ = ENTRY_CONFIG

    code: Code
    level: Literal["emergency", "urgent"]
    text: Text
    when: str
    source: Text
    unless: str | None = None
    """Sets the sign aside, but only once it is known to hold."""
    ask: Mapping[str, str] = field(default_factory=dict)
    """Names from `when`, separated by commas, with the condition that raises them as questions."""
    life_saving: bool = False
    """The patient needs life-saving care now, which is priority 1."""
    actions: tuple[Code, ...] = ()

    def __post_init__(self) -> None:
        if self.life_saving and self.level != "emergency":
            raise ValueError("Only an emergency can need life-saving care")


@dataclass(frozen=True, slots=True)
class DangerSign:
    code: str
    level: Level
    text: str
    source: str
    when: Condition
    unless: Condition | None
    ask: tuple[tuple[tuple[str, ...], Condition], ...]
    priority: int
    actions: tuple[str, ...]

    @property
    def findings(self) -> set[str]:
        conditions = self.when, self.unless, *(trigger for _, trigger in self.ask)
        return {name for c in conditions if c for name in c.names} - READINGS.keys()

    def excused(self, facts: Facts) -> bool:
        return surely_holds(self.unless, facts)

    def reason(self, facts: Facts, vocabulary: Vocabulary) -> Reason:
        because = self.when.because(facts)
        details = [
            f"{mid_sentence(READINGS[name])} {with_unit(name, facts[name])}"
            for name in because
            if name in QUANTITIES and facts[name] != UNMEASURABLE
        ]
        if self.unless and (unknown := self.unless.open_names(facts)):
            labels = (READINGS.get(name) or vocabulary[name].label for name in unknown)
            details.append(f"not known: {', '.join(map(mid_sentence, labels))}")
        text = f"{self.text} ({'; '.join(details)})" if details else self.text
        return Reason(self.code, self.level, text, because, self.priority)


def read_danger_signs(document: Document, vocabulary: Vocabulary) -> Mapping[str, DangerSign]:
    reader = ConditionReader(vocabulary)
    signs = {}
    for code, entry in read_section(document, SECTION, DangerSignEntry).items():
        place = f"{SECTION}.{code}"
        when = reader.read(f"{place}.when", entry.when)
        unless = reader.read(f"{place}.unless", entry.unless)
        ask = tuple(
            (tuple(names.lower().replace(",", " ").split()), trigger)
            for names, text in entry.ask.items()
            if (trigger := reader.read(f"{place}.ask.{names}", text))
        )
        if when:
            reader.faults += [
                Fault(f"{place}.ask", f"{quoted(name)} is not in this sign's “when”.")
                for names, _ in ask
                for name in names
                if name not in when.names
            ]
            level = Level(entry.level)
            priority = 1 if entry.life_saving else USUAL_PRIORITY[level]
            signs[code] = DangerSign(
                code, level, entry.text, entry.source, when, unless, ask, priority, entry.actions
            )
    reader.finish()
    return signs
