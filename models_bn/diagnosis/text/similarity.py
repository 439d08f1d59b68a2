"""How alike a note and each disease's description are, by TF-IDF over concepts and their pairs.

Findings are a fixed list, and a note tells more: "greasy plaques that look stuck on" is no finding.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, groupby, pairwise
from math import hypot, log
from typing import Any

import numpy as np

from models_bn.diagnosis.arrays import Floats
from models_bn.diagnosis.diseases import BANDS, Disease
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.results import Reading, Word
from models_bn.diagnosis.text.tokens import Tokeniser
from models_bn.findings import Case, Vocabulary
from models_bn.findings.case import is_present

_PAIR_WEIGHT = 0.7
_SMOOTHING = 5
"""Added to each term's count of diseases, since one use of a word may be chance."""
_LENGTH_POWER = 0.7
"""Pivoted normalisation: a fuller description is only partly marked down for its length."""
_SHORT_NOTE = 20
"""The norm of a few words. It keeps a note that short from counting as much as a whole one."""
_FEWEST_DESCRIBED = 100
"""With fewer, how rare a word is among them says little."""
_WORDS_SHOWN = 6
_LEAST_SHOWN = 0.002
"""As a part of the cosine. A word that adds less is too common to be a reason."""
_PHRASE = re.compile(r"[\w'’/-]+(?: [\w'’/-]+){0,4}")

# A description, its keywords, and the chance and label of each of the disease's findings.
_Account = tuple[str, str, tuple[tuple[float, str], ...]]


class _Index:
    """Each disease's weight for each term."""

    def __init__(self, accounts: Sequence[_Account]) -> None:
        from scipy.sparse import csc_array  # Slow to import, and few commands need it.

        tokeniser, lexicon = Tokeniser(Lexicon.shipped()), Lexicon.shipped()

        def terms_in(text: str, stop: str = ".") -> Iterator[str]:
            concepts = (token.concept for token in tokeniser.split(text.lower()))
            for _, part in groupby(concepts, stop.__eq__):
                run = list(filter(lexicon.is_telling, part))
                yield from (*run, *map(_pair, run, run[1:]))

        in_label = cache(lambda label: list(terms_in(label)))
        self.columns: dict[str, int] = {}
        rows: list[int] = []
        columns: list[int] = []
        counts: list[float] = []
        for row, (description, keywords, labels) in enumerate(accounts):
            # The labels keep a disease that a clinic adds, and does not describe, in the running.
            own = {term: chance for chance, label in labels for term in in_label(label)}
            written = Counter((*terms_in(description), *terms_in(keywords, ",")))
            own |= {term: 1 + log(count) for term, count in written.items()}
            rows += [row] * len(own)
            columns += [self.columns.setdefault(term, len(self.columns)) for term in own]
            counts += own.values()

        spread = np.bincount(columns, np.minimum(counts, 1))
        self.idf: Floats = np.maximum(np.log(len(accounts) / (spread + _SMOOTHING)), 0)
        self.idf[[" " in term for term in self.columns]] *= _PAIR_WEIGHT
        weights = self.idf[columns] * counts
        lengths = np.sqrt(np.bincount(rows, weights**2, len(accounts))) + np.finfo(float).eps
        lengths = (lengths / lengths.mean()) ** _LENGTH_POWER * lengths.mean()
        shape = len(accounts), len(self.columns)
        self.weights = csc_array((weights / lengths[rows], (rows, columns)), shape)


# Most versions of a pack differ only in their rules, and so share an index.
_index_of = lru_cache(maxsize=2)(_Index)


@dataclass(frozen=True, slots=True)
class Similarity:
    """A case's words, compared with every disease."""

    scores: Floats
    """By disease: the cosine less its mean. One more 0 is for the disease that the pack lacks."""
    rows: Mapping[str, int]
    phrases: Sequence[str]
    """For each term, the note's own words."""
    parts: Any
    """A sparse array: what each term adds to each disease's cosine."""

    def matching_words(self, code: str) -> tuple[str, ...]:
        """Return the note's words that count most for a disease, as they were written."""
        row = self.rows[code]
        own = slice(self.parts.indptr[row], self.parts.indptr[row + 1])
        terms, parts = self.parts.indices[own], self.parts.data[own]
        order = np.argsort(-parts, kind="stable")
        chosen: list[str] = []
        for term in terms[order[parts[order] > _LEAST_SHOWN]][: 2 * _WORDS_SHOWN].tolist():
            if (phrase := self.phrases[term]) and not any(phrase in other for other in chosen):
                chosen = [other for other in chosen if other not in phrase] + [phrase]
        return tuple(chosen[:_WORDS_SHOWN])


class Descriptions:
    """Compares notes with a pack's diseases. One instance serves all requests and threads."""

    def __init__(self, diseases: Mapping[str, Disease], vocabulary: Vocabulary) -> None:
        self._rows = {code: row for row, code in enumerate(diseases)}
        self._index = None
        if sum(bool(disease.description) for disease in diseases.values()) >= _FEWEST_DESCRIBED:
            self._index = _index_of(tuple(_account(d, vocabulary) for d in diseases.values()))

    def compare(self, readings: Iterable[Reading], case: Case) -> Similarity | None:
        """Compare what the notes affirm, or return None if no word is in any description."""
        if not (index := self._index):
            return None
        counts: Counter[str] = Counter()
        phrases: dict[str, str] = {}
        for term, phrase in chain.from_iterable(_terms(reading, case) for reading in readings):
            if term in index.columns:
                counts[term] += 1
                phrases[term] = phrases.get(term) or phrase
        if not counts:
            return None
        columns = [index.columns[term] for term in counts]
        query = (1 + np.log(list(counts.values()))) * index.idf[columns]
        parts = index.weights[:, columns]
        parts.data *= np.repeat(query / hypot(*query, _SHORT_NOTE), np.diff(parts.indptr))
        cosines = np.bincount(parts.indices, parts.data, len(self._rows))
        scores = np.append(cosines - cosines.mean(), 0)
        return Similarity(scores, self._rows, list(phrases.values()), parts.tocsr())


def _account(disease: Disease, vocabulary: Vocabulary) -> _Account:
    labels = sorted(
        (BANDS[band], vocabulary[code].label)
        for band in BANDS
        for code in disease.findings.get(band, ())
        if code in vocabulary and vocabulary[code].kind != "test"
    )
    return disease.description or "", disease.keywords or "", tuple(labels)


def _terms(reading: Reading, case: Case) -> Iterator[tuple[str, str]]:
    """Yield each term with its words, but none of a proposal that was not taken up."""
    taken: set[int] = set()
    refused: set[int] = set()
    for mention in reading.mentions:
        held = case.findings.get(mention.code)
        (taken if is_present(held) else refused).update(range(mention.start, mention.end))
    refused -= taken
    for sentence in reading.affirmed:
        words = [word for word in sentence if word.start not in refused]
        yield from ((word.concept, _quoted(reading.text, word, word)) for word in words)
        for first, second in pairwise(words):
            yield _pair(first.concept, second.concept), _quoted(reading.text, first, second)


def _quoted(text: str, first: Word, last: Word) -> str:
    """Return the words as written, or nothing if they do not stand together."""
    words = text[first.start : last.end].lower()
    return words if _PHRASE.fullmatch(words) else ""


def _pair(first: str, second: str) -> str:
    """Return one term for two neighbours in either order: "knee pain" is "pain in the knee"."""
    return f"{first} {second}" if first < second else f"{second} {first}"
