"""The findings whose names are most like words that were not understood. They are only offered."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from models_bn.findings.case import Case
from models_bn.findings.vocabulary import Finding, Vocabulary

OFFERED = 4
_LONGEST_PHRASE = 200
_NAMES_WEIGHED = 200


class Similarity(Protocol):
    """Compares a phrase with the names that it was built from."""

    floor: float
    """Names less alike than this are not offered."""

    def to(self, phrase: str) -> NDArray[np.float32]: ...


class CharacterNgrams:
    """The cosine of TF-IDF vectors of three to five characters."""

    floor = 0.2

    def __init__(self, names: Sequence[str]) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer  # Slow to import.

        self._vectorizer = TfidfVectorizer(
            analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True, dtype=np.float32
        )
        self._names = self._vectorizer.fit_transform(names).T.tocsr()

    def to(self, phrase: str) -> NDArray[np.float32]:
        cosines = (self._vectorizer.transform([phrase]) @ self._names).toarray()[0]
        # The vector leaves out n-grams that no name has, so nonsense would match on the rest.
        ngrams = self._vectorizer.build_analyzer()(phrase)
        known = sum(ngram in self._vectorizer.vocabulary_ for ngram in ngrams) / (len(ngrams) or 1)
        return np.asarray(cosines * known**2)


class SimilarityBuilder(Protocol):
    def __call__(self, names: Sequence[str], /) -> Similarity: ...


class NearestFindings:
    def __init__(self, vocabulary: Vocabulary, build: SimilarityBuilder = CharacterNgrams) -> None:
        named = [
            (finding, name)
            for finding in vocabulary.values()
            for name in (() if finding.values else (finding.label, *finding.other_names))
        ]
        self._findings = [finding for finding, _ in named]
        self._similarity = build([name for _, name in named])

    def offer(
        self, phrases: Iterable[str], patient: Case, known: Collection[str] = ()
    ) -> dict[str, list[Finding]]:
        """Return the nearest findings for each phrase that has any, and none of them twice."""
        offers, taken = {}, set(known)
        for phrase in dict.fromkeys(phrases):
            fitting = (f for f in self._ranked(phrase) if f.fits(patient.age_years, patient.sex))
            if fresh := {finding.code: finding for finding in fitting if finding.code not in taken}:
                offers[phrase] = list(fresh.values())[:OFFERED]
                taken.update(finding.code for finding in offers[phrase])
        return offers

    def _ranked(self, phrase: str) -> list[Finding]:
        scores = self._similarity.to(phrase[:_LONGEST_PHRASE])
        alike = np.flatnonzero(scores >= self._similarity.floor)
        best = alike[np.argsort(-scores[alike], kind="stable")[:_NAMES_WEIGHED]]
        return [self._findings[index] for index in best]
