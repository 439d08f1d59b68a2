"""The vocabulary's names as sets of concepts, indexed for matching."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from models_bn.diagnosis.text.durations import find_durations
from models_bn.diagnosis.text.lexicon import WORD, Concepts, Lexicon, plain_words
from models_bn.diagnosis.text.tokens import Tokeniser
from models_bn.findings import Finding, Vocabulary

DURATION = "duration"
_JOINERS = frozenset({"AND", "OR", ",", "/"})
_PARTICLES = frozenset({"up", "down", "out", "off", "over"})


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    code: str
    value: str | None
    concepts: Concepts
    required: frozenset[str]
    written: str
    """In lower case, with single spaces for all that is not a letter or digit."""
    literal: bool = False
    """Its small words carry the meaning, as in "the runs", so it must be written in full."""
    joined: bool = False
    """It has an "and", "or" or comma of its own, so it may run over one."""
    generic: bool = False
    """It could be said of any symptom: "worse at night"."""
    is_told: bool = False
    """Its finding is part of the history, and no sign or result."""
    votes: int = 1
    """How many of its finding's names come to the same concepts."""


class NameIndex:
    """Files each name under its rarest concept, so that few are tried for any word."""

    def __init__(self, names: Iterable[Name]) -> None:
        listed = list(names)
        uses = Counter(concept for name in listed for concept in name.required)
        self._by_key: dict[str, list[Name]] = {}
        for name in listed:
            self._by_key.setdefault(min(name.concepts, key=uses.__getitem__), []).append(name)

    def within(self, concepts: dict[str, list[int]]) -> Iterator[tuple[str, Name]]:
        present = set(concepts)
        for key in concepts:
            for name in self._by_key.get(key, ()):
                if name.required <= present:
                    yield key, name


def spelt_plainly(text: str) -> str:
    return " ".join(
        [w for word in WORD.findall(text) if word[0].isalnum() for w in plain_words(word[:100])]
    )


class Names:
    def __init__(self, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._tokeniser = Tokeniser(lexicon)
        named = {code: self._names_of(finding) for code, finding in vocabulary.items()}
        free: list[Name] = []
        orphans: list[Name] = []
        follow_ups: dict[str, list[Name]] = {}
        for code, names in named.items():
            for name in names:
                if not (vocabulary[code].parent and self._needs_a_topic(name)):
                    free.append(name)
                elif "pain" in name.required:
                    orphans.append(name)
            for ancestor in vocabulary.ancestors(code):
                follow_ups.setdefault(ancestor, []).extend(self._shortened(names, named[ancestor]))

        general = [
            name
            for name in free
            if not (name.written in lexicon.examples and "family" in name.required)
        ]
        self.free = NameIndex([*free, *_in_the_family(general, named, vocabulary)])
        """Names that stand on their own."""
        self.joined = NameIndex(name for name in free if name.joined)
        self.follow_ups = {code: NameIndex(names) for code, names in follow_ups.items()}
        """Under a finding, what is left of its follow-ups' names once it is the topic: "sharp"."""
        self.orphans = NameIndex(orphans)
        """Follow-ups such as "tearing pain", which imply their parent if no other pain is named."""
        self.denials = NameIndex(
            wide
            for code, spellings in lexicon.denials.items()
            for spelling in spellings
            if code in vocabulary and (wide := self._name(code, None, spelling))
        )
        """Names that count only when denied: "alcohol"."""
        self.thresholds = _thresholds(vocabulary)
        self.words = {w for names in named.values() for n in names for w in n.written.split()}
        self.pains = {
            code for code, names in named.items() if names and "pain" in names[0].required
        }
        self.duration_bands = (DURATION in vocabulary and vocabulary[DURATION].values) or {}

    def _names_of(self, finding: Finding) -> list[Name]:
        if finding.code == DURATION:
            return []
        spellings: list[tuple[str | None, str]]
        if finding.values:
            spellings = [(value, s) for value, names in finding.values.items() for s in names]
        else:
            written = (finding.label, *finding.other_names, *_alternatives(finding.label))
            spellings = [(None, spelling) for spelling in written]
        is_told = finding.kind == "history"
        names = [n for value, s in spellings if (n := self._name(finding.code, value, s, is_told))]
        votes = Counter(name.required for name in names)
        names = [replace(n, votes=votes[n.required]) if votes[n.required] > 1 else n for n in names]
        # "Pain on standing" says as much as "worse on standing".
        return names + [
            _with_concepts(name, ("pain" if c == "worse" else c for c in name.concepts))
            for name in names
            if "worse" in name.required
            and name.generic
            and not name.literal
            and len(name.required - {"pain"}) > 1
        ]

    def _name(
        self, code: str, value: str | None, spelling: str, is_told: bool = True
    ) -> Name | None:
        lexicon = self._lexicon
        every = [token.concept for token in self._tokeniser.split(spelling)]
        # "Previous" shares its stem with "previously", which is grammar.
        every = ["previous" if concept == "FORMERLY" else concept for concept in every]
        kept = (c for c in every if c not in lexicon.fillers and c[0].isalnum() and not c.isupper())
        concepts = tuple(dict.fromkeys("no" if c in lexicon.negators else c for c in kept))
        if not concepts:
            return None
        written, required = spelt_plainly(spelling), frozenset(concepts)
        if len(concepts) == 1:
            literal = len(every) > 1 or written.startswith("the ") or concepts == ("pain",)
        else:
            literal = len(required - lexicon.light) <= 1 and concepts[-1] in _PARTICLES
        literal |= written in lexicon.literal
        # A cough is a trigger in "worse on coughing", and a symptom in "night cough".
        is_bodily = (
            required & (lexicon.triggers - lexicon.occasions) and not required & lexicon.links
        )
        generic = required <= lexicon.generic and not is_bodily
        joined = not _JOINERS.isdisjoint(every)
        return Name(code, value, concepts, required, written, literal, joined, generic, is_told)

    def _needs_a_topic(self, name: Name) -> bool:
        # "The left side of the head" is a headache only where a headache is spoken of.
        is_a_place = (
            name.required <= self._lexicon.where and len(name.required & self._lexicon.sites) == 1
        )
        is_vague = (name.generic or is_a_place) and not name.literal
        return name.concepts[0] in self._lexicon.links or is_vague

    def _shortened(self, names: list[Name], topic: list[Name]) -> Iterator[Name]:
        heads = dict.fromkeys(name.required for name in topic)
        label = next(iter(heads), frozenset())
        seen = set()
        for name in names:
            needs_a_topic = self._needs_a_topic(name)
            if (name.literal or name.joined) and not needs_a_topic:
                continue
            rests = [name.required - head for head in heads if head < name.required]
            if needs_a_topic or label & name.required:
                rests.append(name.required - label)
            if "pain" in label & name.required:
                rests.append(name.required - {"pain"})
            denied = {after for word, after in pairwise(name.concepts) if word == "no"}
            for rest in rests:
                # What is left of "painless ulcer" must not be "no ulcer".
                keeps_its_sense = "no" not in rest or denied <= rest
                if keeps_its_sense and rest - self._lexicon.light - {"no"} and rest not in seen:
                    seen.add(rest)
                    yield _with_concepts(name, (c for c in name.concepts if c in rest))


def _alternatives(label: str) -> list[str]:
    """Split a name such as "Weak or hesitant stream" into one name for each half."""
    words = label.split()
    if words.count("or") != 1 or len(words) < 4 or "," in label:
        return []
    place = words.index("or")
    if place not in (1, len(words) - 2):
        return []
    before, after = words[: place - 1], words[place + 2 :]
    return [" ".join([*before, words[choice], *after]) for choice in (place - 1, place + 1)]


def _with_concepts(name: Name, concepts: Iterable[str]) -> Name:
    unique = tuple(dict.fromkeys(concepts))
    return Name(
        name.code,
        name.value,
        unique,
        frozenset(unique),
        name.written,
        generic=name.generic,
        is_told=name.is_told,
        votes=0,
    )


def _in_the_family(
    free: list[Name], named: dict[str, list[Name]], vocabulary: Vocabulary
) -> Iterator[Name]:
    """Give "family history of diabetes" every name of diabetes, as said of a relative."""
    lasting = {n.required - {"previous"}: n.code for n in free if vocabulary[n.code].lasting}
    # "Prostate cancer" is a cancer, and so is "bowel cancer": the widest family history has both.
    kin = {
        lasting[illness]: name
        for name in sorted(free, key=lambda name: not vocabulary[name.code].parent)
        if "family" in name.required and (illness := name.required - {"family"}) in lasting
    }
    for code, names in named.items():
        line = (code, *vocabulary.ancestors(code))
        if family_name := next((kin[ancestor] for ancestor in line if ancestor in kin), None):
            for name in names:
                if not name.literal:
                    illness_words = (c for c in name.concepts if c != "previous")
                    yield _with_concepts(family_name, ("family", *illness_words))


def _thresholds(vocabulary: Vocabulary) -> dict[str, list[tuple[float, str]]]:
    """List each finding's follow-ups such as "Cough for over three weeks", with their days."""
    thresholds: dict[str, list[tuple[float, str]]] = {}
    for code, finding in vocabulary.items():
        if finding.parent and " for " in finding.label:
            for _, _, duration in find_durations(finding.label.lower()):
                thresholds.setdefault(finding.parent, []).append((duration.days, code))
    return thresholds
