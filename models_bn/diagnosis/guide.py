"""How a doctor goes about an interview: subjects, implied answers, red flags and work-ups.

The files name shipped findings and diseases but stand outside the pack, so that they also serve a
pack that was stored before they were written. Codes that a pack lacks are passed over.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from models_bn.documents import DATA, ENTRY_CONFIG, read_documents, read_section

Stage = Literal["danger", "complaint", "associated", "risks", "examination", "tests"]


@dataclass(frozen=True, slots=True)
class Subject:
    """What one list of questions is about."""

    __pydantic_config__ = ENTRY_CONFIG

    code: str
    prompt: str
    """The list's heading. For the history it is in lay words."""
    stage: Stage
    shown_whole: bool = False
    """The findings are the options of one question, such as "where is it?"."""
    is_site: bool = False
    """They are places, so a danger sign that waits for one brings up the whole question."""
    findings: tuple[str, ...] = ()
    joins: tuple[str, ...] = ()
    """Neighbouring subjects, whose findings its lists may hold together."""


@dataclass(frozen=True, slots=True)
class Workup:
    """What a disease calls for. The file says what each member means."""

    __pydantic_config__ = ENTRY_CONFIG

    code: str
    ask: tuple[str, ...] = ()
    suspect_with: tuple[str, ...] = ()
    mimics: tuple[str, ...] = ()
    mimics_with: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    excluded_by: tuple[str, ...] = ()
    bedside: tuple[str, ...] = ()
    silent_in: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RedFlagList:
    """What a complaint calls for. The file says what each member means."""

    __pydantic_config__ = ENTRY_CONFIG

    code: str
    complaints: tuple[str, ...]
    ask: tuple[str, ...]
    only_with: tuple[str, ...] = ()
    min_age: float = 0
    max_age: float | None = None


@dataclass(frozen=True, slots=True)
class Guide:
    subjects: tuple[Subject, ...]
    alternatives: tuple[tuple[str, ...], ...]
    settles: Mapping[str, Mapping[str, list[str]]]
    """By finding, and then by `yes`, `no` or a value: the questions left needless."""
    circumstances: tuple[str, ...]
    """Asked about only when something suggests them."""
    vague_symptoms: tuple[str, ...]
    families: tuple[tuple[str, ...], ...]
    treated_alike: tuple[tuple[str, ...], ...]
    workups: Mapping[str, Workup]
    red_flags: tuple[RedFlagList, ...]
    investigations: Mapping[str, str]
    """By dangerous disease: what settles it, where no finding is enough."""
    too_young: Mapping[float, tuple[str, ...]]
    """By age in years: the symptoms that a younger child cannot tell of."""


@cache
def shipped_guide() -> Guide:
    document = read_documents(sorted((DATA / "interview").glob("*.yaml")))

    def sets(section: str, member: str) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(entry[member]) for entry in document[section].values())

    return Guide(
        tuple(read_section(document, "subjects", Subject).values()),
        sets("alternatives", "findings"),
        document["settles"],
        sum(sets("circumstances", "findings"), ()),
        sum(sets("vague_symptoms", "findings"), ()),
        sets("families", "diseases"),
        sets("treated_alike", "diseases"),
        read_section(document, "workups", Workup),
        tuple(read_section(document, "red_flags", RedFlagList).values()),
        {d: one["name"] for one in document["investigations"].values() for d in one["diseases"]},
        {one["below_age"]: tuple(one["findings"]) for one in document["too_young"].values()},
    )
