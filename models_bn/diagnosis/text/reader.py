"""The reader: compiled once from a vocabulary, and then safe to share between threads."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import cast

from models_bn.diagnosis.diseases import Disease
from models_bn.diagnosis.symptoms import is_symptom
from models_bn.diagnosis.text.allergies import AllergyReader
from models_bn.diagnosis.text.clauses import cut_into_clauses
from models_bn.diagnosis.text.demographics import (
    IMPOSSIBLE_GESTATION,
    find_age_and_sex,
    find_births,
    find_gestation,
    is_like_a_gestation,
    is_possible_gestation,
)
from models_bn.diagnosis.text.diagnoses import DiseaseNames
from models_bn.diagnosis.text.durations import find_durations
from models_bn.diagnosis.text.events import find_events, find_normals
from models_bn.diagnosis.text.habits import with_habits
from models_bn.diagnosis.text.laboratory import NumberedResults, ResultReader, find_results
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.lines import unwrap
from models_bn.diagnosis.text.names import Names
from models_bn.diagnosis.text.note import Note
from models_bn.diagnosis.text.numeric_findings import (
    find_last_period,
    find_last_period_date,
    find_measures,
    find_other_ods,
)
from models_bn.diagnosis.text.results import FindingSpan, Mention, Reading, Word
from models_bn.diagnosis.text.spelling import Speller
from models_bn.diagnosis.text.tokens import Token, Tokeniser
from models_bn.diagnosis.text.unread import Harmless, Unread
from models_bn.diagnosis.text.vital_mentions import ExtractedValue, find_vitals
from models_bn.diagnosis.text.vital_signs import VitalSignReader
from models_bn.diagnosis.text.weight import find_weight
from models_bn.errors import Fault, InputError
from models_bn.findings import NO, YES, Answer, Sex, Vocabulary
from models_bn.findings.reading import vitals_from_json

MAX_CHARACTERS = 20_000

_PLAIN_CHARACTERS = str.maketrans("İ\xa0\t’‑\r\v\f\x85\u2028\u2029", "i  '-" + "\n" * 6)
_EPONYM = re.compile(r"\b([a-z]+) (?:tests?|signs?|manoeuvre|maneuver)\b")
_BAD_GESTATION = Fault("gestation_weeks", IMPOSSIBLE_GESTATION)
_STAGES_OF_PREGNANCY = ((37, "pregnant_at_term"), (20, "pregnant_late"), (0, "pregnant_early"))


class TextReader:
    """Reads findings, vital signs, age, sex, allergies and suspected diseases from a note."""

    def __init__(
        self, vocabulary: Vocabulary, diseases: Mapping[str, Disease] | None = None
    ) -> None:
        self._vocabulary = vocabulary
        self._lexicon = Lexicon.shipped()
        self._names = Names(vocabulary, self._lexicon)
        words = self._names.words | self._lexicon.spellings
        self._results = NumberedResults()
        self._known = frozenset(map(self._lexicon.stem, words))
        # The name of a test, such as "Adson", is no slip, though no finding has it.
        self._eponyms = frozenset(
            word for d in (diseases or {}).values() for word in _EPONYM.findall(d.keywords or "")
        )
        self._mend = lru_cache(maxsize=20_000)(self._mend_new_word)
        self._diseases = DiseaseNames(diseases or {}, self._mend)
        self._speller = Speller(words | self._diseases.words, self._lexicon.concepts)
        self._allergies = AllergyReader(self._lexicon, self._is_known)
        self._laboratory = ResultReader(vocabulary)
        self._signs = VitalSignReader(vocabulary)
        self._tokeniser = Tokeniser(self._lexicon, self._mend)

    def read(self, text: str) -> Reading:
        if len(text) > MAX_CHARACTERS:
            raise InputError(
                Fault("text", f"Give at most {MAX_CHARACTERS:,} characters, not {len(text):,}.")
            )
        whole = unwrap(text, _lower_in_place(text), self._lexicon)
        allergies = self._allergies.read(text, whole)
        idioms = [match.span() for match in Harmless.shipped().idioms.finditer(whole)]
        lowered = _blanked(whole, [*allergies.spans, *idioms])
        values = list(find_results(lowered))
        # The "T 41" of "troponin T 41" is no temperature.
        vitals = list(find_vitals(_blanked(lowered, [(v.start, v.end) for v in values])))
        weight, last_period = find_weight(lowered), find_last_period(lowered)
        age, sex = find_age_and_sex(lowered)
        gestations = list(find_gestation(lowered))
        births = list(find_births(lowered))
        abnormal = (*self._results.find(lowered), *find_measures(lowered), *births)
        results = [r for r in abnormal if r.name in self._vocabulary]

        figures = [*vitals, *values, *results, *births, *filter(None, [age, weight])]
        spans = [Token("FIGURE", "", figure.start, figure.end) for figure in figures]
        spans += [Token("pregnant", "pregnant", f.start, f.end) for f in gestations]
        spans += [Token("od", "od", *span) for span in find_other_ods(lowered)]
        spans += self._tokeniser.reworded(lowered)
        spans += [Token("DURATION", "", *found) for found in find_durations(lowered)]
        tokens = self._tokeniser.split(lowered, sorted(spans, key=attrgetter("start")))
        clauses, headings = cut_into_clauses(self._lexicon, tokens, lowered)
        diseases = list(self._diseases.find(lowered))
        note = Note(self._vocabulary, self._lexicon, self._names, clauses, lowered, diseases)

        said = list(note.read())
        said += [each for each in allergies.said if each[0] in self._vocabulary]
        events = (each for each in find_events(lowered) if each[0] in self._vocabulary)
        said += filter(note.allows, events)
        normals = list(filter(note.is_of_the_patient, find_normals(lowered)))
        said += normals
        said = [each for each in with_habits(said, lowered) if each[0] in self._vocabulary]
        ends = {end for code, answer, _, end in said if code == "pregnant" and answer == YES}
        gestations = [figure for figure in gestations if figure.end in ends]
        impossible = [f for f in gestations if not is_possible_gestation(float(f.value))]
        gestations = [figure for figure in gestations if figure not in impossible]
        said += self._stages(gestations)
        results = [figure for figure in results if figure.start not in note.foreign_figures]
        said += [(figure.name, YES, figure.start, figure.end) for figure in results]
        own = [figure for figure in vitals if figure.start not in note.foreign_figures]
        years = _number(age)
        signs = self._signs.settle(own, lowered, years)
        tests = self._laboratory.settle(
            [figure for figure in values if figure.start not in note.foreign_figures], lowered
        )
        weight = None if weight and weight.start in note.foreign_figures else weight
        said += signs.reported + tests.shown
        findings = self._settle(said)

        sources = [source for source in dict.fromkeys(said) if findings.get(source[0]) == source[1]]
        sources += [
            (f.name, f.value, f.start, f.end) for f in (signs.current | tests.standing).values()
        ]
        mentions = [Mention(*source, text[source[2] : source[3]]) for source in sources]
        mentions.sort(key=attrgetter("start", "end", "code"))
        complaints = (m.code for m in mentions if m.value == YES and self._is_symptom(m.code))
        complaint = next(complaints, None)

        read = [*note.understood, *headings, *signs.understood, *tests.understood]
        read += [(start, end) for _, _, start, end in normals]
        read += [(figure.start, figure.end) for figure in (*results, age, sex, weight) if figure]
        read += [
            (t.start, t.end)
            for t in tokens
            if t.duration and not is_like_a_gestation(lowered[t.start : t.end])
        ]
        doubtful = [*note.doubtful, *signs.doubtful, *tests.doubtful, *allergies.doubtful]
        doubtful += [(figure.start, figure.end) for figure in impossible]
        doubtful += [] if complaint else [*allergies.dashed, *note.old_injuries]
        unread = Unread(self._vocabulary, lowered, read, [*said, *note.suspected], note.history)
        return Reading(
            findings,
            vitals_from_json({name: figure.value for name, figure in signs.current.items()}),
            years,
            cast("Sex", sex.value) if sex else None,
            tuple(mentions),
            (*signs.left_out, *tests.left_out, *(_BAD_GESTATION for _ in impossible)),
            complaint,
            unread.find(text, doubtful),
            tuple(Mention(*each, text[each[2] : each[3]]) for each in note.suspected),
            tuple(allergies.stated),
            allergies.none_known,
            {name: float(figure.value) for name, figure in tests.standing.items()},
            _number(weight),
            _number(last_period),
            _number(next(iter(gestations), None)),
            find_last_period_date(lowered),
            tuple(map(self._telling, note.affirmed)),
            text,
        )

    def diseases_named(self, text: str) -> tuple[str, ...]:
        """Return the codes of the diseases in a diagnosis written in a doctor's own words."""
        return tuple(dict.fromkeys(mention.code for mention in self.read(text).suspected))

    def _telling(self, tokens: Iterable[Token]) -> tuple[Word, ...]:
        return tuple(
            Word(token.concept, token.start, token.end)
            for token in tokens
            if self._lexicon.is_telling(token.concept)
        )

    def _is_symptom(self, code: str) -> bool:
        return code in self._vocabulary and is_symptom(
            self._vocabulary[(code, *self._vocabulary.ancestors(code))[-1]]
        )

    def _is_known(self, word: str) -> bool:
        return self._lexicon.stem(word) in self._known or word in self._diseases.words

    def _mend_new_word(self, word: str) -> str:
        is_right = word in self._eponyms or self._is_known(word)
        return word if is_right else self._speller.mend(word)

    def _stages(self, gestations: list[ExtractedValue]) -> Iterator[FindingSpan]:
        for figure in gestations:
            code = next(
                code for weeks, code in _STAGES_OF_PREGNANCY if float(figure.value) >= weeks
            )
            if code in self._vocabulary:
                yield code, YES, figure.start, figure.end

    def _settle(self, said: list[FindingSpan]) -> dict[str, Answer]:
        """Merge mentions into answers. A yes outranks a no, and of two values the first stands."""
        findings: dict[str, Answer] = {}
        for code, answer, _, _ in said:
            held = findings.setdefault(code, answer)
            if not isinstance(held, str) and not isinstance(answer, str):
                findings[code] = max(held, answer)
        implied = {
            ancestor
            for code, answer in findings.items()
            if answer != NO
            for ancestor in self._vocabulary.ancestors(code)
        }
        return {c: a for c, a in findings.items() if not (a == NO and c in implied)}


def _number(figure: ExtractedValue | None) -> float | None:
    return float(figure.value) if figure else None


def _lower_in_place(text: str) -> str:
    """Lower case with every character at its old offset, which "İ" would otherwise shift."""
    return text.replace("\r\n", " \n").translate(_PLAIN_CHARACTERS).lower()


def _blanked(lowered: str, spans: Iterable[tuple[int, int]]) -> str:
    """Return the text with only a break between clauses in place of each span."""
    characters = list(lowered)
    for start, end in spans:
        characters[start:end] = ";".ljust(end - start)
    return "".join(characters)
