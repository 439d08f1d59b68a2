"""Mending misspelt words, and leaving real ones alone."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

_SHORTEST = 5
_LONGEST = 30
_STARTS_A_SENTENCE = frozenset({"he", "she", "the", "no"})
_LONG_ENOUGH_FOR_TWO_SLIPS = 8
# Medical words that no dictionary holds can differ in these parts alone, and then mean otherwise.
_TELLING_PARTS = re.compile(
    r"^(?:hyper|hypo|micro|macro|brady|tachy|dys|ab(?=d?uc)|ad(?=duc))"
    r"|(?:itis|osis|ectomy|ostomy|otomy|phagia|phasia|plasia|uria|emia|oma|algia)$"
)


@cache
def _english() -> SpellChecker:
    """Load the English dictionary, which is slow, for the first word that looks like a slip."""
    return SpellChecker(distance=1)


class Speller:
    def __init__(self, words: Iterable[str], meaning: Callable[[str], Hashable]) -> None:
        self._meaning = meaning
        self._words = _STARTS_A_SENTENCE.union(words)
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._words):
            if word.isalpha() and len(word) >= _SHORTEST - 1:
                self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, word: str) -> str:
        """Return the known word that was meant, two that lost their space, or else the word."""
        if not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha()):
            return word
        mended = self._respelt(word)
        return self._parted(word) if mended == word else mended

    def _parted(self, word: str) -> str:
        for cut in range(_SHORTEST - 1, len(word) - 1):
            first, second = word[:cut], word[cut:]
            is_word = len(second) >= _SHORTEST - 1 or second in _STARTS_A_SENTENCE
            if is_word and {first, second} <= self._words and word not in _english():
                return f"{first} {second}"
        return word

    def _respelt(self, word: str) -> str:
        """Return the nearest known word, but only if just one meaning is nearest."""
        is_an_operation = word.endswith(("ectomy", "otomy", "plasty"))
        slips = 2 if len(word) >= _LONG_ENOUGH_FOR_TWO_SLIPS and not is_an_operation else 1
        near = process.extract(
            word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips
        )
        nearest = [known for known, distance, _ in near if distance == near[0][1]]
        # Letters are dropped more often than they are added or changed.
        nearest = [known for known in nearest if len(known) > len(word)] or nearest
        if len(set(map(self._meaning, nearest))) != 1 or word in _english():
            return word
        parts, known_parts = _TELLING_PARTS.findall(word), _TELLING_PARTS.findall(nearest[0])
        if parts != known_parts and len(parts) >= len(known_parts):
            return word
        return nearest[0]
