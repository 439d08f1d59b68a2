"""Entries, differences and faults in a doctor's words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from models_bn.documents import Document
from models_bn.errors import Fault
from models_bn.findings import Vocabulary
from models_bn.percentages import format_percent
from models_bn.rules import READINGS
from models_bn.rules.tree import AtLeast, Node
from models_bn.rules.words import in_words
from triage.knowledge.kinds import PACK
from triage.knowledge.merging import LINKS, Path, differing
from triage.knowledge.pack.links import Stated
from triage.knowledge.pack.sections import SECTIONS, title_of
from triage.knowledge.units import Key, Unit

_LONGEST_VALUE = 1_000
_SHARES = ("background", "female_share")
_LABELS = {
    **READINGS,
    "icd10": "ICD-10-CM code",
    "description": "Usual picture",
    "min_age": "Lowest age",
    "max_age": "Age limit",
    "peak_ages": "Typical ages",
    "from_years": "From age",
    "background": "Background rate",
    "parent": "Follows on from",
    "measured": "Answered by vital signs",
    "complaint": "Common complaint",
    "ask": "Ask",
    "values": "Value",
    "life_saving": "Needs life-saving care",
    "actions": "First actions",
    "required": "Required vital signs",
}


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    before: str
    after: str


def percentage(share: float) -> str:
    """Exact, so that a form gives back the very figure that it was given."""
    return f"{(Decimal(str(share)) * 100).normalize():f}"


def link_label(key: str, document: Document) -> str:
    code, _, value = key.partition("=")
    label = title_of(document, "findings", code)
    if not value:
        return label
    values = document.get("findings", {}).get(code, {}).get("values") or {}
    return f"{label}: {next(iter(values.get(value, ())), value)}"


def link_text(link: Stated) -> str:
    if figure := link.exact:
        return f"{percentage(figure['probability'])}% ({figure['source']})"
    return str(link.band).capitalize()


def outline(node: Node, vocabulary: Vocabulary) -> list[Any]:
    """A condition as nested lists, in the shape that the `unordered_list` filter takes."""
    if not isinstance(node, AtLeast):
        return [in_words(node, vocabulary, {})]
    how_many = {1: "Any", len(node.parts): "All"}.get(node.count, f"At least {node.count}")
    return [f"{how_many} of:", [line for part in node.parts for line in outline(part, vocabulary)]]


def rows_between(before: Unit, after: Unit, document: Document) -> list[Row]:
    """`document` gives the findings their names."""
    rows = []
    for path, was, now in differing(before, after):
        if was is True or now is True:
            # A document leaves out a flag that is off.
            was, now = was or False, now or False
        old, new = _value(path, was), _value(path, now)
        if old == new:
            old, new = _hidden(was), _hidden(now)
        rows.append(Row(_label(path, document), _short(path, old), _short(path, new)))
    return rows


def fault_text(fault: Fault, document: Document) -> str:
    section, _, rest = fault.place.partition(".")
    section = PACK.belongs_to.get(section, section)
    if section not in SECTIONS or not rest:
        return str(fault)
    title = title_of(document, section, rest.partition(".")[0])
    return f"{SECTIONS[section].singular.capitalize()} “{title}”: {fault.message}"


def in_reading_order(keys: Iterable[Key]) -> list[Key]:
    """What decides urgency comes first."""
    first = ("danger_signs", "vital_limits", "isolation")
    return sorted(keys, key=lambda key: (key[0] not in first, key))


def _label(path: Path, document: Document) -> str:
    section, *keys = path
    if section == LINKS:
        return f"Link: {link_label(keys[0], document)}"
    words = [_LABELS.get(key) or key.replace("_", " ") for key in keys if key != "limits"]
    label = ", ".join(["Counted prior", *words] if section == "priors" else words)
    return label[:1].upper() + label[1:]


def _value(path: Path, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, Stated):
        return link_text(value)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if path[0] == "nodes" and path[-1] == "table":
        return "\n".join(map(_table_row, value))
    if isinstance(value, list) and all(isinstance(line, Mapping) for line in value):
        return "\n".join(map(_line, value))
    if isinstance(value, list):
        return ", ".join(map(str, value))
    if path[-1] in _SHARES and isinstance(value, int | float):
        return f"{percentage(value)}%"
    return str(value)


def _line(line: Mapping[str, Any]) -> str:
    return "; ".join(f"{name.replace('_', ' ')}: {value}" for name, value in line.items())


def _table_row(row: Mapping[str, Any]) -> str:
    given = " and ".join(f"{name} is {state}" for name, state in row.get("given", {}).items())
    then = ", ".join(
        f"{state} ({format_percent(float(share), decimals=2)})"
        for state, share in row["then"].items()
    )
    return f"If {given}: {then}" if given else then


def _hidden(value: Any) -> str:
    """All of a link, for a change to a figure or band that another figure overrides."""
    if not isinstance(value, Stated):
        return repr(value)
    figures: list[Mapping[str, Any] | None] = [value.figure, value.counted]
    parts = [link_text(Stated(figure=figure)) for figure in figures if figure]
    return ", in place of ".join([*parts, *filter(None, [value.band])])


def _short(path: Path, text: str) -> str:
    """A network's table can run to thousands of numbers. Prose and conditions are never cut."""
    if path[-1] in ("description", "keywords"):
        return text
    is_table = path[-1] == "table" or text.startswith("[") or text[:1].isdigit()
    return f"{text[:_LONGEST_VALUE]}…" if is_table and len(text) > _LONGEST_VALUE else text
