"""A note cut into sentences and clauses, each under the heading in force."""

from dataclasses import dataclass, field
from typing import Literal

from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.tokens import Token

Join = Literal["start", "break", "comma", "and", "or"]

_LONGEST_CLAUSE = 30
_LONGEST_HEADING = 5
_ENDS = frozenset({".", "!", "\n", "\n\n", "•"})
_JOINS: dict[str, Join] = {
    ";": "break", "BUT": "break", "AND": "and", "OR": "or", "/": "or",
    ",": "comma", "-": "comma", "–": "comma", "—": "comma", "(": "comma", ")": "comma",
}  # fmt: skip
_ANSWERS = frozenset({"no", "yes", "deny", "negative", "absent", "positive"})
_FIELD_VALUES = frozenset({"yes", "no", "y", "n"})
_SHORT_FORMS = frozenset({"lt", "rt", "abd", "approx", "dr", "mr", "mrs", "vs", "pt", "gen", "ant"})
_OF_NOW = frozenset({"examination", "method"})
# Swelling of "the extremities" is the legs', and what is found on "the skin" may be anywhere.
_REGIONS = {"limb": "leg", "skin": "", "muscle": "", "bone": "", "pelvis": ""}
_STATEMENTS = frozenset({"HAS", "SUBJECT", "IT"})


@dataclass(slots=True, eq=False)
class Clause:
    """The words between two commas, conjunctions or stops."""

    join: Join
    sentence: int
    section: str
    region: str = ""
    """The part of the body that a heading says is being examined."""
    tokens: list[Token] = field(default_factory=list)
    """Without fillers and punctuation."""
    concepts: set[str] = field(default_factory=set)
    marks: set[str] = field(default_factory=set)
    """Grammar that the clause holds and that is not among its tokens, such as a verb."""

    @property
    def is_listed(self) -> bool:
        """Return whether a comma, "and" or "or" joins this to the clause before."""
        return self.join not in ("start", "break")

    @property
    def is_statement(self) -> bool:
        return not self.marks.isdisjoint(("HAS", "SUBJECT", "IS", "IT"))

    def add(self, token: Token) -> None:
        self.tokens.append(token)
        self.concepts.add(token.concept)

    def insert(self, concept: str, before: Token) -> None:
        """Add a concept that is implied and not written. A "non" keeps the word that it denies."""
        place = self.tokens.index(before)
        place -= place > 0 and self.tokens[place - 1].concept == "non"
        start = self.tokens[place].start
        self.tokens.insert(place, Token(concept, concept, start, start))
        self.concepts.add(concept)

    def borrow(self, token: Token) -> None:
        """Start with a word that an earlier clause holds."""
        start = self.tokens[0].start
        self.tokens.insert(0, Token(token.concept, token.word, start, start))
        self.concepts.add(token.concept)


class _ClauseSplitter:
    """Splits a note's tokens into clauses."""

    def __init__(self, lexicon: Lexicon, tokens: list[Token], lowered: str) -> None:
        self._lexicon = lexicon
        self._tokens = tokens
        self._lowered = lowered
        self._clauses = [Clause("start", 0, "present")]
        self._scopes = lexicon.cues | lexicon.relatives | {"previous"}
        self._sentence_start = 0
        self._has_words = False
        self._section_is_one_line = False
        self._heading_sentence = 0
        self._last_heading = "present"
        self.labels: list[tuple[int, int]] = []
        """The spans of headings, and of other words that only give a note its form."""

    def cut(self) -> list[Clause]:
        for index, token in enumerate(self._tokens):
            concept = token.concept
            if concept in _ENDS:
                self._end(index)
            elif concept == ":":
                self._colon(index)
            elif concept == "?":
                self._question(index)
            elif concept in _JOINS:
                self._join(index)
            elif self._ends_a_field(index):
                self._answer(token)
            elif concept in _STATEMENTS:
                self._statement(token)
            elif concept in self._lexicon.fillers:
                if token.word in ("is", "are", "was", "were", "feels", "looks"):
                    self._clauses[-1].marks.add("IS")
                elif token.word == "any" and not self._clauses[-1].tokens:
                    self._clauses[-1].marks.add("ANY")
            else:
                if len(self._clauses[-1].tokens) >= _LONGEST_CLAUSE:
                    self._open("break")
                self._clauses[-1].add(token)
                self._has_words = True
        return [clause for clause in self._clauses if clause.tokens]

    def _open(self, join: Join) -> None:
        last = self._clauses[-1]
        sentence = last.sentence + (join == "start" and self._has_words)
        self._has_words &= join != "start"
        if last.tokens or join == "start":
            self._clauses.append(Clause(join, sentence, last.section, last.region))
        elif last.is_listed and join != "comma":
            last.join = join

    def _next(self, index: int, step: int = 1) -> str:
        return self._tokens[index + step].concept if index + step < len(self._tokens) else "."

    def _is_answered(self, index: int) -> bool:
        """Return whether an answer follows, as in "Fever? No." or "fever - nil"."""
        after = self._next(index, 2)
        return self._next(index) in _ANSWERS | _FIELD_VALUES and (
            after in _ENDS or after in (",", ";", ")")
        )

    def _ends_a_field(self, index: int) -> bool:
        """Return whether this ends a field, as in "Fever: N Cough: Y" and "fever no cough yes"."""
        concept = self._tokens[index].concept
        if concept not in _FIELD_VALUES or not self._clauses[-1].tokens:
            return False
        if len(concept) == 1 and self._next(index, -1) not in (":", "?", "-"):
            return False
        if concept in ("yes", "y"):
            return True
        for step in range(1, _LONGEST_HEADING + 2):
            following = self._next(index, step)
            if following in _ENDS or following in _JOINS:
                return step == 1 and concept == "n" and following != "/"
            if following == "yes" or (
                following == ":" and self._next(index, step + 1) in _FIELD_VALUES
            ):
                return True
        return False

    def _answer(self, token: Token) -> None:
        if token.concept in ("no", "n"):
            self._clauses[-1].add(Token("no", "no", token.start, token.end))
        elif token.concept == "y":
            self.labels.append((token.start, token.end))
        self._open("break")

    def _is_in_a_short_form(self, index: int) -> bool:
        """Return whether a stop is an abbreviation's, as in "Lt. flank pain"."""
        token, word = self._tokens[index], self._tokens[index - 1].word
        if token.concept != "." or self._lowered.startswith("\n", token.end):
            return False
        following = self._next(index)
        is_initial = len(word) == 1 and word.isalpha() and following in ("pylori", "difficil")
        goes_on = following not in self._lexicon.cues and not following.isupper()
        return is_initial or (word in _SHORT_FORMS and goes_on)

    def _end(self, index: int) -> None:
        token = self._tokens[index]
        if self._is_in_a_short_form(index):
            return
        new_line = token.concept[0] == "\n"
        if new_line and self._heading(index, whole=True):
            return
        ends_a_short_section = new_line or self._clauses[-1].section == "absent"
        had_words = self._sentence_start < index
        if new_line and not had_words and index and self._tokens[index - 1].concept == ":":
            self._section_is_one_line = False
        elif token.concept == "\n\n" or (self._section_is_one_line and ends_a_short_section):
            self._open("start")
            self._clauses[-1].section = "present"
        self._open("start")
        if new_line and not (index and self._tokens[index - 1].concept == ":"):
            self._clauses[-1].region = ""
        self._sentence_start = index + 1

    def _heading(self, index: int, whole: bool) -> bool:
        """Open a section if the words before this token name one."""
        first = max(self._sentence_start, index - _LONGEST_HEADING)
        if whole and first > self._sentence_start:
            return False
        for start in range(first, min(index, first + 1) if whole else index):
            words = self._lowered[self._tokens[start].start : self._tokens[index].start]
            section = self._lexicon.headings.get(
                tuple(words.strip("*#_ ").replace("_", " ").split())
            )
            if section == "over_if_past":
                # With no such heading, "Injuries:" lists today's.
                section = "over" if self._last_heading in ("past", "over") else None
            # "Fever: absent" is an answer, and no heading.
            if section and not (
                whole and (section == "absent" or self._clauses[-1].join != "start")
            ):
                last, opens_at = self._clauses[-1], self._tokens[start].start
                region = last.region if section == "method" else ""
                title = [t for t in last.tokens if t.start < opens_at]
                if section == "examination" and self._is_a_title(title):
                    region, opens_at = self._region(title), title[0].start
                self.labels.append((opens_at, self._tokens[index].start))
                last.tokens = [t for t in last.tokens if t.start < opens_at]
                last.concepts = {t.concept for t in last.tokens}
                self._open("start")
                self._clauses[-1].section = "present" if section in _OF_NOW else section
                self._clauses[-1].region = region
                self._last_heading = section
                self._heading_sentence = self._clauses[-1].sentence
                self._section_is_one_line = not whole
                self._sentence_start = index + 1
                return True
        return False

    def _is_a_title(self, tokens: list[Token]) -> bool:
        """Return whether words only name a part or system of the body, and say nothing of it."""
        parts = self._lexicon.where | self._lexicon.systems
        return bool(tokens) and all(token.concept in parts for token in tokens)

    def _region(self, title: list[Token]) -> str:
        sites = [token.concept for token in title if token.concept in self._lexicon.sites]
        return _REGIONS.get(sites[0], sites[0]) if len(sites) == 1 else ""

    def _colon(self, index: int) -> None:
        if self._heading(index, whole=False):
            return
        last = self._clauses[-1]
        if last.join == "start":
            last.region = self._region(last.tokens) if self._is_a_title(last.tokens) else ""
        is_later = last.join == "start" and last.sentence > self._heading_sentence
        # An unknown heading still ends the section, but "Father:" is none.
        if is_later and self._lexicon.relatives.isdisjoint(last.concepts):
            last.section = "present"

    def _question(self, index: int) -> None:
        token = self._tokens[index]
        if self._is_answered(index):
            return
        if self._lowered[token.end : token.end + 1].isalpha() or not self._clauses[-1].tokens:
            self._open("comma")
            self._clauses[-1].add(Token("MAYBE", "?", token.start, token.end))
        else:
            self._clauses[-1].marks.add("MAYBE")
            self._open("start")
            self._sentence_start = index + 1

    def _join(self, index: int) -> None:
        token, last = self._tokens[index], self._clauses[-1]
        join = _JOINS[token.concept]
        if token.concept in "-–—(" and self._is_answered(index):
            return
        if join in ("comma", "and") and self._is_between_adjectives(last, self._next(index)):
            return
        self._open(join)
        self._clauses[-1].marks.add(token.word if token.concept == "BUT" else token.concept)

    def _is_between_adjectives(self, clause: Clause, following: str) -> bool:
        """Tell the comma in "sudden, severe pain" from those in "pain, sharp, cough"."""
        lexicon = self._lexicon
        if not clause.tokens or clause.tokens[-1].concept not in lexicon.qualities:
            return False
        if "pain" in clause.concepts or "IT" in clause.marks or clause.concepts & lexicon.sites:
            return False
        if clause.tokens[-1].concept in lexicon.local and not clause.concepts <= lexicon.qualities:
            return False
        if clause.join == "comma" and "pain" in self._clauses[-2].concepts:
            return False
        return following in lexicon.qualities or following in lexicon.where or following == "pain"

    def _statement(self, token: Token) -> None:
        last = self._clauses[-1]
        is_complaint = token.word in ("c", "complains", "presents", "reports")
        cues = self._lexicon.cues
        is_awaited = not last.tokens or last.tokens[-1].concept in cues | {"IF", "MAYBE"}
        # With no punctuation, "c/o" starts a new thought, and so does any verb after a denial.
        starts_anew = is_complaint or (
            token.concept != "IT" and last.concepts & {"no", "without", "deny"}
        )
        starts_anew = starts_anew and not last.concepts & self._lexicon.relatives
        # "Now" ends what was denied, past or someone else's.
        ends_a_scope = token.word == "now" and last.concepts & self._scopes
        if (starts_anew or ends_a_scope) and not is_awaited:
            self._open("break")
            last = self._clauses[-1]
        last.marks.update((token.concept, token.word))
        is_later = last.sentence > self._heading_sentence and last.join == "start"
        is_about_now = is_complaint or token.word in ("now", "today")
        if is_about_now or (is_later and last.section != "past"):
            last.section = "present"


def cut_into_clauses(
    lexicon: Lexicon, tokens: list[Token], lowered: str
) -> tuple[list[Clause], list[tuple[int, int]]]:
    """Return a note's clauses, and the spans of its headings."""
    cutter = _ClauseSplitter(lexicon, tokens, lowered)
    return cutter.cut(), cutter.labels
