"""Knowledge as text: sections of entries, each under its code.

The same shape serves the shipped files, a clinic's exports and the rows in its database::

    findings:
      cough: {label: Cough, question: "Is there a cough?"}
"""

import re
from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from models_bn.errors import Fault, InputError, quoted

Entry = dict[str, Any]
Document = dict[str, dict[str, Entry]]

DATA = Path(__file__).parent / "data"
MAX_CHARACTERS = 20_000_000
MAX_DEPTH = 20
MAX_VALUES = 3_000_000
"""Keys, values, lists and mappings. Each takes some hundreds of bytes while it is read."""
_LONGEST_NUMBER = 100
_NUMBER = re.compile(r"[-+]?\d[\w:.+-]*")
MOST_FAULTS = 1_000
"""Finding the nearest known name for each of a million would take minutes."""

ENTRY_CONFIG = ConfigDict(extra="forbid", allow_inf_nan=False)
"""Set as `__pydantic_config__` on an entry's dataclass, so that a misspelt key is a fault."""

T = TypeVar("T")


class StrictLoader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping = super().construct_mapping(node, deep)
        # YAML lets the last of two equal keys win, which would lose an entry in silence.
        if len(mapping) < len(node.value):
            seen = set()
            for key, _ in node.value:
                if (name := self.construct_object(key)) in seen:
                    raise _at(key.start_mark, f"{quoted(key.value)} is given twice.")
                seen.add(name)
        return mapping


# A date stays text, so that a document holds only what JSON can.
StrictLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def parse_document(text: str, max_values: int = MAX_VALUES) -> Document:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The file is longer than {MAX_CHARACTERS:,} characters.")
    try:
        _check_cost(text, max_values)
        loaded = yaml.load(text, StrictLoader)
    except yaml.MarkedYAMLError as error:
        raise _at(error.problem_mark, f"Not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(f"Not valid YAML: {error}") from None
    try:
        return _adapter(Document).validate_python(loaded)  # type: ignore[no-any-return]
    except ValidationError as error:
        raise InputError(*_faults("", error)) from None


def write_document(document: Document) -> str:
    return yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def read_documents(paths: Iterable[Path]) -> Document:
    """Join several files into one document. A code may stand in only one of them."""
    joined: Document = {}
    faults: list[Fault] = []
    for path in paths:
        try:
            document = parse_document(path.read_text(encoding="utf-8"))
        except InputError as error:
            faults += [Fault(f"{path.name}, {f.place}", f.message) for f in error.faults]
            continue
        for section, entries in document.items():
            held = joined.setdefault(section, {})
            faults += [
                Fault(f"{path.name}, {section}.{code}", "Another file has this code too.")
                for code in entries
                if code in held
            ]
            held.update(entries)
    if faults:
        raise InputError(*faults)
    return joined


def read_section(document: Document, section: str, entry_type: type[T]) -> dict[str, T]:
    """Turn a section's entries into dataclasses, which receive their key as `code`."""
    entries: Mapping[str, Entry] = document.get(section, {})
    adapter = _adapter(dict[str, entry_type])  # type: ignore[valid-type]
    try:
        read: dict[str, T] = adapter.validate_python(
            {code: {**entry, "code": code} for code, entry in entries.items()}
        )
    except ValidationError as error:
        raise InputError(*_faults(section, error)) from None
    return read


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _faults(section: str, error: ValidationError) -> list[Fault]:
    return [
        Fault(
            ".".join(str(part) for part in (section, *fault["loc"]) if part != ""),
            "This key is not known."
            if fault["type"] == "unexpected_keyword_argument"
            else fault["msg"].removeprefix("Value error, ").rstrip(".") + ".",
        )
        for fault in error.errors(include_url=False, include_input=False)[:MOST_FAULTS]
    ]


def _check_cost(text: str, max_values: int) -> None:
    """Refuse whatever lets a small file take great memory, stack or time."""
    depth = values = 0
    for event in yaml.parse(text, StrictLoader):
        if isinstance(event, yaml.AliasEvent):
            raise _at(event.start_mark, "Aliases (*name) are not supported. Write the value out.")
        if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
                raise _at(event.start_mark, "Tags (!name) are not supported. Put text in quotes.")
            if (values := values + 1) > max_values:
                raise InputError(f"The file holds more than {max_values:,} keys and values.")
        if isinstance(event, yaml.ScalarEvent):
            is_bare = event.implicit[0]
            if is_bare and len(event.value) > _LONGEST_NUMBER and _NUMBER.fullmatch(event.value):
                raise _at(event.start_mark, "This number has too many digits.")
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.CollectionStartEvent) and (depth := depth + 1) > MAX_DEPTH:
            raise _at(event.start_mark, f"Nested deeper than {MAX_DEPTH} levels.")


def _at(mark: Any, message: str) -> InputError:
    return InputError(Fault(f"line {mark.line + 1}" if mark else "", message))
