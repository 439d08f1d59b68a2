"""Medicines by name, and the classes that the rules know them by."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

import yaml

from models_bn.documents import DATA

# Little of a medicine that is put on the skin, or in an eye or ear, reaches the blood.
_TOPICAL = re.compile(r"\b(?:cream|ointment|lotion|shampoo|topical|(?:eye|ear) drops)\b")
_NO_NAME = re.compile(
    r"(?:tablet|capsule|inhaler|injection|patche|sachet|microgram|milligram|morning|evening)s?"
    r"|solution|suspension|ointment|shampoo|topical|release|bedtime|nightly|monthly|sodium"
    r"|potassium|calcium|hydrochloride|\w+(?:ate|ed)"
)
_LONGEST_NAME = 2
_SHORTEST_NAME = 7


def medicine_classes(name: str) -> tuple[str, ...]:
    """Return the codes of the findings that taking a medicine shows, such as `anticoagulants`.

    `name` is generic or a brand, and may have a strength or form: "Eliquis 5 mg tablets". Spelling
    is not guessed. No class is returned for a name that is unknown: see `is_known_medicine`.
    """
    if _TOPICAL.search(name.casefold()):
        return ()
    return tuple(dict.fromkeys(code for codes in _matches(name) for code in codes))


def is_known_medicine(name: str) -> bool:
    """Return whether the table lists a medicine. If not, it could belong to any class."""
    return next(_matches(name), None) is not None


def other_names(name: str) -> list[str]:
    """Return the long words that are neither a known medicine nor a salt, form or direction."""
    known = {word for key in _keys_in(name) for word in key}
    others = (word for word in _words(name) if word not in known)
    return [word for word in others if len(word) >= _SHORTEST_NAME and not _NO_NAME.fullmatch(word)]


def medicines_in(code: str) -> tuple[str, ...]:
    """Return the names of the medicines whose class is this finding."""
    return _table().get(code, ())


def known_medicines() -> list[str]:
    return [name for names in _table().values() for name in names]


def _matches(name: str) -> Iterator[tuple[str, ...]]:
    return map(_classes_by_name().__getitem__, _keys_in(name))


def _keys_in(name: str) -> Iterator[tuple[str, ...]]:
    words, known = _words(name), _classes_by_name()
    for start in range(len(words)):
        for length in range(1, _LONGEST_NAME + 1):
            if (key := words[start : start + length]) in known:
                yield key


def _words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z]+", name.casefold()))


@cache
def _table() -> Mapping[str, tuple[str, ...]]:
    """Return the names under each class. Those with no class are under the empty code."""
    data = yaml.load((DATA / "medicines.yaml").read_text("utf-8"), yaml.CSafeLoader)
    lists = {**data["classes"], "": data["others"]}
    return {code: tuple(names.split(", ")) for code, names in lists.items()}


@cache
def _classes_by_name() -> Mapping[tuple[str, ...], tuple[str, ...]]:
    classes: dict[tuple[str, ...], tuple[str, ...]] = {}
    for code, names in _table().items():
        for key in map(_words, names):
            classes[key] = (*classes.get(key, ()), *filter(None, [code]))
    return classes
