"""Each disease's description as TF-IDF weights over concepts and pairs of neighbouring concepts."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import log
from typing import Any, NamedTuple

import numpy as np

from models_bn.diagnosis.arrays import Floats
from models_bn.diagnosis.diseases import BANDS, Disease
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.tokens import Tokeniser
from models_bn.findings import Vocabulary

_PAIR_WEIGHT = 0.7
_SMOOTHING = 5
"""Added to each term's count of diseases, since one use of a word may be chance."""
_LENGTH_POWER = 0.7
"""Pivoted normalisation: a fuller description is only partly marked down for its length."""
_SYNONYMS_WEIGHT = 2
"""Shared among a finding's synonyms, so a word in half of them counts as one in its label does."""
_FINDING_NORM = 45
"""A finding's names count as they would in a note of about this norm."""
_LEAST_FOR_A_FINDING, _MOST_FOR_A_FINDING = 0.007, 0.05
"""Less is a chance word in common, and a long name should not outweigh every link."""
_AT_A_TIME = 256


class _Account(NamedTuple):
    """All the words that a pack has for one disease."""

    description: str
    keywords: str
    labels: tuple[tuple[float, str], ...]
    """The chance and the label of each of its findings, the likeliest last."""


class TermIndex:
    """The terms of a pack's diseases. Its arrays are sparse, with a row for each disease."""

    def __init__(self, accounts: Sequence[_Account], names: Sequence[Sequence[str]]) -> None:
        self._tokeniser = Tokeniser(Lexicon.shipped())
        in_label = cache(lambda label: list(self._terms(label)))
        # The labels keep a disease that a clinic adds, and does not describe, in the running.
        counts = (
            {term: chance for chance, label in account.labels for term in in_label(label)}
            | {term: 1 + log(count) for term, count in self._written(account).items()}
            for account in accounts
        )
        self.columns: dict[str, int] = {}
        table = self._table(counts)

        spread = np.bincount(table.indices, np.minimum(table.data, 1))
        self.idf: Floats = np.maximum(np.log(len(accounts) / (spread + _SMOOTHING)), 0)
        self.idf[[" " in term for term in self.columns]] *= _PAIR_WEIGHT
        table = table * self.idf
        lengths = np.sqrt(table.power(2).sum(axis=1)) + np.finfo(float).eps
        lengths = (lengths / lengths.mean()) ** _LENGTH_POWER * lengths.mean()
        self.by_term = (table / lengths[:, None]).tocsc()
        self.by_finding = self._by_finding(names)

    @staticmethod
    def of(diseases: Iterable[Disease], vocabulary: Vocabulary) -> "TermIndex":
        accounts = tuple(_account(disease, vocabulary) for disease in diseases)
        names = tuple(() if f.values else (f.label, *f.synonyms) for f in vocabulary.values())
        return _shared_index(accounts, names)

    def _by_finding(self, names: Sequence[Sequence[str]]) -> Any:
        """Return how much each finding's names add to each disease's cosine."""
        from scipy.sparse import hstack

        queries = (self._table(map(self._named, names)) * (self.idf / _FINDING_NORM)).tocsr()
        blocks = []
        # Nearly every pair shares some word, so the whole product would not be sparse.
        for start in range(0, len(names), _AT_A_TIME):
            block = self.by_term @ queries[start : start + _AT_A_TIME].T
            block.data[block.data < _LEAST_FOR_A_FINDING] = 0
            block.eliminate_zeros()
            blocks.append(block.minimum(_MOST_FOR_A_FINDING))
        return hstack(blocks, format="csc")

    def _written(self, account: _Account) -> Counter[str]:
        return Counter((*self._terms(account.description), *self._terms(account.keywords, ",")))

    def _named(self, names: Sequence[str]) -> dict[str, float]:
        uses = Counter(term for name in names[1:] for term in dict.fromkeys(self._terms(name)))
        shares = {t: min(1, _SYNONYMS_WEIGHT * n / (len(names) - 1)) for t, n in uses.items()}
        shares |= {term: 1 for label in names[:1] for term in self._terms(label)}
        return {term: share for term, share in shares.items() if term in self.columns}

    def _terms(self, text: str, stop: str = ".") -> Iterator[str]:
        concepts = (token.concept for token in self._tokeniser.split(text.lower()))
        for _, part in groupby(concepts, stop.__eq__):
            run = list(filter(Lexicon.shipped().is_telling, part))
            yield from (*run, *map(pair, run, run[1:]))

    def _table(self, rows: Iterable[Mapping[str, float]]) -> Any:
        """Return rows of counts as an array, giving each new term a column."""
        from scipy.sparse import csr_array  # Slow to import, and few commands need it.

        counts, columns, starts = array("d"), array("i"), array("i", [0])
        for row in rows:
            counts.extend(row.values())
            columns.extend(self.columns.setdefault(term, len(self.columns)) for term in row)
            starts.append(len(counts))
        return csr_array((counts, columns, starts), (len(starts) - 1, len(self.columns)))


# Most versions of a pack differ only in their rules, and so can share an index.
_shared_index = lru_cache(maxsize=2)(TermIndex)


def pair(first: str, second: str) -> str:
    """Return one term for two neighbours in either order: "knee pain" is "pain in the knee"."""
    return f"{first} {second}" if first < second else f"{second} {first}"


def _account(disease: Disease, vocabulary: Vocabulary) -> _Account:
    labels = sorted(
        (chance, vocabulary[code].label)
        for band, chance in BANDS.items()
        for code in disease.findings.get(band, ())
        if code in vocabulary and vocabulary[code].kind != "test"
    )
    return _Account(disease.description or "", disease.keywords or "", tuple(labels))
