"""How like each disease's description a case is, in its notes' words and its findings' names.

Findings are a fixed list, and a note tells more: "greasy plaques that look stuck on" is no finding.
A description also tells which of a disease's many findings are the typical ones.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from math import hypot
from typing import Any

import numpy as np

from models_bn.diagnosis.arrays import Floats
from models_bn.diagnosis.diseases import Disease
from models_bn.diagnosis.term_index import TermIndex, pair
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.results import Reading, Word
from models_bn.findings import YES, Case, Vocabulary
from models_bn.findings.case import is_present

_FEWEST_DESCRIBED = 100
"""With fewer, how rare a word is among them says little."""
_SHORT_NOTE = 20
"""The norm of a few words. It keeps a note that short from counting as much as a whole one."""
_WORDS_SHOWN = 6
_LEAST_SHOWN = 0.003
"""As a part of the cosine. A word that adds less is too common to be a reason."""
_PHRASE = re.compile(r"[\w'’/-]+(?: [\w'’/-]+){0,4}")


@dataclass(frozen=True, slots=True, eq=False)
class Similarity:
    """A case, compared with every disease."""

    scores: Floats
    """By disease, with a last 0 for the one that the pack lacks."""
    rows: Mapping[str, int]
    phrases: Sequence[str]
    """The notes' own words, and the labels of the findings that are present."""
    cells: tuple[Any, Any, Floats]
    """For each phrase in a description: the disease, the phrase, and what it adds."""

    def matching_words(self, code: str) -> tuple[str, ...]:
        """Return the phrases that count most for a disease."""
        diseases, phrases, parts = self.cells
        own = np.flatnonzero((diseases == self.rows[code]) & (parts > _LEAST_SHOWN))
        best = own[np.argsort(-parts[own], kind="stable")][: 2 * _WORDS_SHOWN]
        chosen: list[str] = []
        for phrase in filter(None, (self.phrases[n] for n in phrases[best].tolist())):
            if not any(phrase in other for other in chosen):
                chosen = [other for other in chosen if other not in phrase] + [phrase]
        return tuple(chosen[:_WORDS_SHOWN])


class Descriptions:
    """Compares cases with a pack's diseases. One instance serves all requests and threads."""

    def __init__(self, diseases: Mapping[str, Disease], vocabulary: Vocabulary) -> None:
        self._rows = {code: row for row, code in enumerate(diseases)}
        self._vocabulary = vocabulary
        self._findings = {code: column for column, code in enumerate(vocabulary)}
        is_described = sum(bool(d.description) for d in diseases.values()) >= _FEWEST_DESCRIBED
        self.index = TermIndex.of(diseases.values(), vocabulary) if is_described else None

    def compare(self, case: Case, readings: Iterable[Reading] = ()) -> Similarity | None:
        """Compare a settled case and its notes, unless the pack has too few descriptions."""
        if not (index := self.index):
            return None
        counts: Counter[str] = Counter()
        quoted: dict[str, str] = {}
        for term, phrase in chain.from_iterable(_terms(reading, case) for reading in readings):
            if term in index.columns:
                counts[term] += 1
                quoted[term] = quoted.get(term) or phrase
        terms = [index.columns[term] for term in counts]
        query = (1 + np.log(list(counts.values()))) * index.idf[terms]
        query /= hypot(*query, _SHORT_NOTE) or 1
        present = {
            code: answer / YES
            for code, answer in sorted(case.findings.items())
            if code in self._findings and not isinstance(answer, str) and answer > 0
        }

        columns = [
            *(_column(index.by_term, term) for term in terms),
            *(_column(index.by_finding, self._findings[code]) for code in present),
        ]
        if not columns:
            return None
        diseases, parts = map(np.concatenate, zip(*columns, strict=True))
        phrases = np.repeat(np.arange(len(columns)), [len(rows) for rows, _ in columns])
        parts *= np.append(query, list(present.values()))[phrases]
        scores = np.bincount(diseases, parts, len(self._rows) + 1).astype(float)
        # A long note shares some words with every disease, which is no evidence for any of them.
        scores[:-1] -= parts[phrases < len(terms)].sum() / len(self._rows)
        labels = (self._vocabulary[code].label.lower() for code in present)
        return Similarity(
            scores, self._rows, [*quoted.values(), *labels], (diseases, phrases, parts)
        )


def _column(table: Any, column: int) -> tuple[Any, Floats]:
    # Indexing a sparse array costs many times more than these slices.
    cells = slice(table.indptr[column], table.indptr[column + 1])
    return table.indices[cells], table.data[cells]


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
        for word in words:
            # Alone, a site or a quality such as "left" tells a reader nothing.
            is_plain = Lexicon.shipped().is_plain(word.concept)
            yield word.concept, "" if is_plain else _quoted(reading.text, word, word)
        for first, second in pairwise(words):
            yield pair(first.concept, second.concept), _quoted(reading.text, first, second)


def _quoted(text: str, first: Word, last: Word) -> str:
    """Return the words as written, or nothing if they do not stand together."""
    words = text[first.start : last.end].lower()
    return words if _PHRASE.fullmatch(words) else ""
