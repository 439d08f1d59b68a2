"""Which of a note's lengths of time is that of the present illness."""

import re
from collections.abc import Iterator, Sequence

from models_bn.diagnosis.text.clauses import Clause
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.matching import Match
from models_bn.diagnosis.text.names import DURATION, Names
from models_bn.diagnosis.text.results import FindingSpan
from models_bn.findings import YES, Vocabulary

_OPENING_SENTENCES = 2
_UNREAD_WORDS_ALLOWED = 2
# Three months of chest pain is many attacks, not one that has lasted "over 20 minutes".
_FURTHEST_PAST_THRESHOLD = 100
_OF_CARE = re.compile(
    r"\b(?:last (?:seen (?:in|here|by)|visit|appointment)|married|served|worked|lived|treated)\b"
    r"(?: (?!with)[a-z]+){0,3} $"
    r"|\b(?:present\w+|brought|came|comes|seen|admitted|discharged|released)(?: him| her)?"
    r" (?:to|in|into|at|from|out of) (?:the |an? |our )?(?:[a-z]+ )?"
    r"(?:room|department|ed|er|clinic|cent(?:er|re)|hospital|office) $"
)
_OF_A_VISIT = re.compile(
    r"\b(?:(?:last|previous|prior) (?:visit|appointment|admission)|was (?:last )?(?:seen|admitted))"
)
_OF_TODAY = re.compile(r"\b(?:now|today|presents|presenting|comes in|c/o|complains)\b")
_OF_BEING_ILL = re.compile(r"\b(?:sick|ill|unwell|symptoms|going on|ongoing|this way)\b")
_OPENS_A_STORY = frozenset({"presents", "presenting", "presented", "c", "complains"})


class IllnessDuration:
    """Follows one note's clauses in order, and takes the first time that is said of a symptom."""

    def __init__(
        self, vocabulary: Vocabulary, lexicon: Lexicon, names: Names, lowered: str
    ) -> None:
        self._vocabulary = vocabulary
        self._lexicon = lexicon
        self._names = names
        self._lowered = lowered
        self._last_spoken_of: list[str] | None = None
        self._has_findings = False
        self._known: FindingSpan | None = None
        self._gives_way = False
        """The known time is of years, or of an earlier visit, so today's trouble may be another."""
        self._known_of: set[str] = set()
        self._spare: FindingSpan | None = None

    def enter(self, matches: Sequence[Match], affirmed: Sequence[Match]) -> None:
        """Note what a clause speaks of."""
        sure = (m for m in matches if m.name.written not in self._lexicon.suggestive)
        specific = [m for m in sure if not (m.name.generic or m.name.value)]
        self._has_findings = bool(specific)
        if specific:
            self._last_spoken_of = [
                m.name.code
                for m in specific
                if m in affirmed
                and "recent" not in m.name.required
                and m.name.code not in self._lexicon.circumstances
            ]

    def read(self, clause: Clause) -> Iterator[FindingSpan]:
        """Yield what the lengths of time in the clause last entered give."""
        if "DURATION" in clause.concepts and clause.section == "present":
            starts = (token.start for token in clause.tokens if token.duration)
            if not all(_OF_CARE.search(self._lowered, max(0, at - 60), at) for at in starts):
                yield from self._of_a_symptom(clause)
                if not self._known:
                    self._place_unattached(clause)

    def settled(self) -> Iterator[FindingSpan]:
        """Yield the illness's duration, once every clause has been read."""
        if said := self._known or self._spare:
            yield said

    def _of_a_symptom(self, clause: Clause) -> Iterator[FindingSpan]:
        vocabulary = self._vocabulary
        is_bare = all(self._lexicon.is_plain(concept) for concept in clause.concepts)
        is_of_illness = clause.marks & _OPENS_A_STORY or self._tells_of_illness(clause)
        if not (self._has_findings or is_bare or is_of_illness):
            return
        current = {
            code
            for spoken in self._last_spoken_of or ()
            if not vocabulary[spoken].lasting
            for code in (spoken, *vocabulary.ancestors(spoken))
        }
        has_begun = "start" in clause.concepts or "developed" in clause.marks
        for token in clause.tokens:
            if not (time := token.duration):
                continue
            is_ongoing = has_begun or not time.ago
            is_said_of_illness = current or self._last_spoken_of is None
            if not (
                (is_ongoing and is_said_of_illness) or any(vocabulary[c].complaint for c in current)
            ):
                continue
            is_another = self._gives_way and current and current.isdisjoint(self._known_of)
            is_todays = is_another and self._sentence_has(_OF_TODAY, token.start)
            if (is_todays or not self._known) and time.band in self._names.duration_bands:
                self._known = DURATION, time.band, token.start, token.end
                self._known_of = current
                self._gives_way = time.band == "years" or self._sentence_has(_OF_A_VISIT, token.end)
            for code in sorted(current) if is_ongoing else ():
                for days, follow_up in self._names.thresholds.get(code, ()):
                    if days <= time.days <= days * _FURTHEST_PAST_THRESHOLD:
                        yield follow_up, YES, token.start, token.end

    def _sentence_has(self, words: re.Pattern[str], end: int) -> bool:
        return bool(words.search(self._lowered, self._lowered.rfind(".", 0, end) + 1, end))

    def _tells_of_illness(self, clause: Clause) -> bool:
        span = clause.tokens[0].start, clause.tokens[-1].end
        is_denied = not self._lexicon.cues.isdisjoint(clause.concepts)
        return not is_denied and bool(_OF_BEING_ILL.search(self._lowered, *span))

    def _place_unattached(self, clause: Clause) -> None:
        """Place a time said of no known symptom. One that opens a story is its illness's."""
        spoken = [self._vocabulary[code] for code in self._last_spoken_of or ()]
        if not spoken or any(finding.lasting or finding.kind == "test" for finding in spoken):
            return
        opens = clause.sentence < _OPENING_SENTENCES
        unread = sum(not self._lexicon.is_plain(token.concept) for token in clause.tokens)
        if not (opens or unread <= _UNREAD_WORDS_ALLOWED or "IT" in clause.marks):
            return
        for token in clause.tokens:
            if not (time := token.duration) or time.band not in self._names.duration_bands:
                continue
            said = DURATION, time.band, token.start, token.end
            is_ongoing = not time.ago or "start" in clause.concepts
            if opens and is_ongoing and time.days >= 1:
                self._known = said
                return
            if opens or is_ongoing:
                self._spare = self._spare or said
