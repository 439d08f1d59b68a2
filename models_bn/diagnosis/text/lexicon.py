"""The word lists, which turn words into concepts.

A concept is a word or stem that stands for all the words of one meaning. Capitals mark grammar.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import yaml
from anyascii import anyascii
from Stemmer import Stemmer  # type: ignore[import-not-found, unused-ignore]

from models_bn.documents import DATA, StrictLoader

WORD = re.compile(r"[^\W_]+(?:(?<=\d)[.,]\d+)?(?:['’][^\W\d_]{1,2}\b)?|\n\s*\n|[\n.,;:?!/+&()•–—-]")
_BRITISH = re.compile(r"[ao](?=e..)|o(?=ea$)|(?<=..o)u(?=r)")
_CONTRACTION = re.compile(r"(do|does|did|is|was|has|have|had|are|were|could|would|ca|wo)n'?t")
_ANOTHER_SCRIPT = re.compile("[\u0370-\u1dff\u2e80-\ufaff]")
_IRREGULAR = {"ca": "can", "wo": "will"}

Concepts = tuple[str, ...]


@lru_cache(maxsize=20_000)
def plain_words(written: str) -> Concepts:
    """Split text into lower-case words with no accent, possessive or contraction."""
    word = written.lower()
    # Another script stays as it is, or its words would spell English abbreviations by chance.
    if not word.isascii() and word[0].isalnum() and not _ANOTHER_SCRIPT.match(word):
        word = anyascii(word).lower() or word
    if contraction := _CONTRACTION.fullmatch(word):
        return _IRREGULAR.get(contraction[1], contraction[1]), "not"
    return ("and" if word == "&" else word.partition("'")[0] or word,)


def listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",")]


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for the longest of the phrases that fits."""
    return "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))


def american(word: str) -> str:
    return _BRITISH.sub("", word).replace("isation", "ization").replace("ised", "ized")


def load_list(name: str) -> Any:
    return yaml.load((DATA / "text" / name).read_text(encoding="utf-8"), StrictLoader)


class Lexicon:
    """Maps words and phrases to concepts, whose classes grammar.yaml describes."""

    def __init__(self) -> None:
        words, grammar = load_list("words.yaml"), load_list("grammar.yaml")
        phrases = (load_list("phrases.yaml")["phrases"], grammar["cues"])
        self.spellings: set[str] = set()
        """Every word of the lists, as targets for mending a misspelling."""
        self.articles = frozenset(listed(grammar["articles"]))
        self.witnessing = frozenset(listed(grammar["witnessing"]))
        self.everyday = frozenset(listed(grammar["everyday"]))
        self.headings = {
            tuple(heading.split()): section
            for section, headings in grammar["headings"].items()
            for heading in listed(headings)
        }
        # A concept that the lists name is spelt as they spell it, not as its stem.
        headwords = " ".join([*words["words"], *phrases[0], *phrases[1]]).split()
        headwords += [word for members in grammar["classes"].values() for word in listed(members)]
        # A key that lists itself as one form is kept apart from its stem: burning is not a burn.
        apart = [key for key, members in words["words"].items() if f"={key}" in listed(members)]
        self._exact = frozenset(listed(words["exact"]) + apart)
        self.spellings |= self._exact
        self._headwords = {
            _stem(word): word
            for word in reversed(headwords)
            if word.islower() and word not in self._exact
        }
        self._read_words(words["words"])
        self._read_phrases(*phrases)

        classes = {name: self._class(members) for name, members in grammar["classes"].items()}
        self.sites, self.things = classes["sites"], classes["things"]
        self.substances, self.colours = classes["substances"], classes["colours"]
        self.at_the_complaint = classes["at_the_complaint"]
        self.local, self.troubles = classes["local"], classes["troubles"]
        self.qualities, self.links = classes["qualities"], classes["links"]
        self.occasions, self.light = classes["occasions"], classes["light"]
        self.negators, self.relatives = classes["negators"], classes["relatives"]
        self.companions, self.fillers = classes["companions"], classes["fillers"] | {"FILLER"}
        self.cues = self.negators | {"deny", "normal"}
        self.triggers = self.occasions | classes["acts"]
        self.measurable = classes["measurable"]
        self.places, self.systems = classes["places"], classes["systems"]
        self.circumstances = frozenset(listed(grammar["circumstances"]))
        self.often_denied = frozenset(listed(grammar["often_denied"]))
        self.passing = frozenset(listed(grammar["passing"]))
        self.given_up = frozenset(listed(grammar["given_up"]))
        self.harmless_to_stop = frozenset(listed(grammar["harmless_to_stop"]))
        self.literal = frozenset(listed(grammar["literal"]))
        self.suggestive = frozenset(listed(load_list("suggestive.yaml")["suggestive"]))
        self.examples = frozenset(listed(grammar["examples"]))
        self.denials = {code: listed(names) for code, names in grammar["denials"].items()}
        self.where = self.sites | self.places
        self.describing = self.where | self.qualities
        self.generic = self.qualities | self.triggers | self.links | self.light | {"pain"}
        """Concepts that could be said of any symptom."""
        self._plain = self.generic | self.where | self.local | self.cues

        self.bodily = self._plain - self.light - self.cues
        """Sites, symptoms and what is said of them, which a sentence may set far apart."""

        self.broader: dict[str, Concepts] = dict.fromkeys(self.relatives - {"family"}, ("family",))
        self.broader |= dict.fromkeys(self.negators - {"no"}, ("no",))
        self.broader["FORMERLY"] = ("previous",)
        for wide, narrow in grammar["broader"].items():
            for concept in self._class(narrow):
                self.broader[concept] = (*self.broader.get(concept, ()), *self.concepts(wide))

    @staticmethod
    @cache
    def shipped() -> "Lexicon":
        return Lexicon()

    def stem(self, word: str) -> str:
        if word in self._exact or word.isupper():
            return word
        stem = _stem(word)
        return self._headwords.get(stem, stem)

    def is_slight(self, concept: str) -> bool:
        """Return whether a concept is only grammar, a number or a light word."""
        return concept in self.light or concept.isupper() or concept[0].isdigit()

    def is_telling(self, concept: str) -> bool:
        """Return whether a concept is a word that could describe an illness."""
        return concept[0].isalpha() and not (self.is_slight(concept) or concept in self.cues)

    def is_plain(self, concept: str) -> bool:
        """Return whether a word only describes a symptom, and brings in no new subject."""
        return concept in self._plain or self.is_slight(concept)

    def concepts(self, word: str) -> Concepts:
        if word in self._forms:
            return self._forms[word]
        stem = self.stem(word)
        return self._stems.get(stem, (stem,))

    def phrase_at(
        self, concepts: Sequence[str], words: Sequence[str], start: int
    ) -> tuple[int, Concepts] | None:
        """Return the length and the meaning of the longest phrase that starts here."""
        for length in self._phrase_lengths.get(concepts[start], ()):
            run = tuple(concepts[start : start + length])
            for forms, meaning in self._phrases.get(run, ()):
                if forms.issubset(words[start : start + length]):
                    return len(run), meaning
        return None

    def _read_words(self, words: dict[str, str]) -> None:
        entries = [(word, key) for key, members in words.items() for word in listed(members)]
        self._forms: dict[str, Concepts] = {}
        self._stems: dict[str, Concepts] = {}
        for word, key in entries:
            meaning = tuple(map(self.stem, key.split()))
            self.spellings.update((word.lstrip("="), *key.split()))
            if word.startswith("="):
                self._forms[word[1:]] = meaning
            else:
                self._stems[self.stem(word)] = meaning

    def _read_phrases(self, *tables: dict[str, str]) -> None:
        self._phrases: dict[Concepts, list[tuple[frozenset[str], Concepts]]] = {}
        """For a run of concepts, each meaning with the forms that it needs, the latest first."""
        for table in tables:
            for key, members in table.items():
                meaning = tuple("AND" if c == "and" else c for c in self._concepts_of(key))
                for phrase in listed(members):
                    forms = frozenset(word[1:] for word in phrase.split() if word[0] == "=")
                    run = tuple(self._concepts_of(phrase.replace("=", "")))
                    self._phrases.setdefault(run, []).insert(0, (forms, meaning))
        lengths: dict[str, set[int]] = {}
        for run in self._phrases:
            lengths.setdefault(run[0], set()).add(len(run))
        self._phrase_lengths = {first: sorted(n, reverse=True) for first, n in lengths.items()}

    def _concepts_of(self, phrase: str) -> Iterator[str]:
        for word in phrase.split():
            self.spellings.add(word)
            yield from self.concepts(word)

    def _class(self, words: str) -> frozenset[str]:
        return frozenset(c for word in listed(words) for c in self._concepts_of(word))


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    word = american(word)
    if word.endswith("itis"):
        # The stemmer would make pharyngitis the pharynx.
        return word
    # A stemmer holds state, so threads must not share one.
    return str(Stemmer("english", 0).stemWord(word))
