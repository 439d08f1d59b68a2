"""First actions: what to do at once for a danger, and how soon."""

from collections.abc import Collection, Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from models_bn.documents import ENTRY_CONFIG, Document, read_section
from models_bn.errors import Fault, unknown_name
from models_bn.findings import Case, Vocabulary
from models_bn.findings.vocabulary import Code, Text
from models_bn.rules import Condition, ConditionReader, facts_of
from models_bn.urgency.signs import DangerSign, surely_holds

SECTION = "actions"


@dataclass(frozen=True, slots=True)
class ActionEntry:
    """An action as the pack writes it. Danger signs name the actions that they call for."""

    __pydantic_config__ = ENTRY_CONFIG

    code: Code
    label: Annotated[str, Field(min_length=1, max_length=24)]
    """A word or two, for the board."""
    text: Text
    minutes: Annotated[int, Field(ge=0, le=1440)]
    source: Text
    from_arrival: bool = False
    """The clock starts at arrival if the first assessment calls for the action.

    Otherwise it starts when the action is first called for.
    """
    when: str | None = None
    """Calls for the action even if no danger sign does."""
    diseases: tuple[Code, ...] = ()
    """Call for the action when they are suspected, or likely enough to raise the level."""
    unless: str | None = None
    """Makes the action needless, whatever calls for it, but only once it is known to hold."""
    done_when: str | None = None
    """Shows from the record that it has been done, as a glucose reading does."""


@dataclass(frozen=True, slots=True)
class Action:
    """An action that one case calls for."""

    code: str
    label: str
    text: str
    minutes: int
    from_arrival: bool
    is_recorded: bool
    """The record already shows that it was done."""


class FirstActions:
    """Finds the actions that a case and its reasons for urgency call for."""

    def __init__(
        self, document: Document, vocabulary: Vocabulary, signs: Mapping[str, DangerSign]
    ) -> None:
        self.entries = read_section(document, SECTION, ActionEntry)
        reader = ConditionReader(vocabulary)
        self._when: dict[str, Condition | None] = {}
        self._unless: dict[str, Condition | None] = {}
        self._done_when: dict[str, Condition | None] = {}
        self._causes = {code: set(entry.diseases) for code, entry in self.entries.items()}
        for code, entry in self.entries.items():
            self._when[code] = reader.read(f"{SECTION}.{code}.when", entry.when)
            self._unless[code] = reader.read(f"{SECTION}.{code}.unless", entry.unless)
            self._done_when[code] = reader.read(f"{SECTION}.{code}.done_when", entry.done_when)
        reader.faults += self._unknown_names(signs, document.get("diseases", {}))
        reader.finish()
        for sign in signs.values():
            for code in sign.actions:
                self._causes[code].add(sign.code)

    def called_for(self, case: Case, reasons: Collection[str]) -> tuple[Action, ...]:
        """Return the actions for a completed case and its reasons' codes, the soonest first."""
        facts = facts_of(case)

        def holds(condition: Condition | None) -> bool:
            return condition is not None and condition.holds(facts)

        actions = (
            Action(
                e.code, e.label, e.text, e.minutes, e.from_arrival, holds(self._done_when[e.code])
            )
            for e in sorted(self.entries.values(), key=lambda entry: entry.minutes)
            if not self._causes[e.code].isdisjoint(reasons) or holds(self._when[e.code])
        )
        # What was done still counts, even if its result has made it needless.
        return tuple(
            a for a in actions if a.is_recorded or not surely_holds(self._unless[a.code], facts)
        )

    def _unknown_names(
        self, signs: Mapping[str, DangerSign], diseases: Container[str]
    ) -> Iterator[Fault]:
        for sign in signs.values():
            for code in sign.actions:
                if code not in self.entries:
                    place = f"danger_signs.{sign.code}.actions"
                    yield Fault(place, unknown_name("action", code, self.entries))
        for entry in self.entries.values():
            for code in entry.diseases:
                if code not in diseases:
                    yield Fault(f"{SECTION}.{entry.code}.diseases", f"Unknown disease “{code}”.")
