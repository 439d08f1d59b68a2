"""A file of regular expressions, indexed by first word so that few are tried at any place."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from models_bn.diagnosis.text.lexicon import load_list

_WORD = re.compile(r"[a-z]+(?:'t)?|\d+")
_FIRST_WORDS = re.compile(r"[\w'|]+")


class Patterns:
    """The patterns of `name`.yaml, which lists them by key under `name`."""

    def __init__(self, name: str) -> None:
        data = load_list(f"{name}.yaml")
        self._shorthand: dict[str, str] = data["shorthand"]
        self._compiled = cache(self._compile)
        self._by_first_word: dict[str, list[tuple[str, str]]] = {}
        for key, entries in data[name].items():
            for entry in entries:
                pattern = _FIRST_WORDS.sub(r"(?:\g<0>)", entry, count=1)
                for word in _FIRST_WORDS.findall(entry)[0].split("|"):
                    self._by_first_word.setdefault(word, []).append((key, pattern))

    @staticmethod
    @cache
    def shipped(name: str) -> "Patterns":
        return Patterns(name)

    def find(self, lowered: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Yield each match with its key, in the order of the text. Matches may overlap."""
        for word in _WORD.finditer(lowered):
            if word[0] not in self._by_first_word:
                continue
            for key, pattern in self._by_first_word[word[0]]:
                if match := self._compiled(pattern).match(lowered, word.start()):
                    yield key, match

    def compile_all(self) -> set[str]:
        """Compile every pattern now, which shows any fault, and return the keys."""
        entries = [entry for listed in self._by_first_word.values() for entry in listed]
        return {key for key, pattern in entries if self._compiled(pattern)}

    def _compile(self, pattern: str) -> re.Pattern[str]:
        """Compile a pattern when it is first needed, since most never are."""
        pattern = pattern.replace(" <...", r"\b<...")  # A stop or a comma may come first.
        return re.compile(rf"{expanded(pattern, self._shorthand)}(?:\b|(?<=\+))")


def expanded(pattern: str, shorthand: Mapping[str, str]) -> str:
    """Write out each `<name>` in a pattern, and in what that stands for."""
    return re.sub(r"<[a-z.]+>", lambda name: expanded(shorthand[name[0]], shorthand), pattern)
