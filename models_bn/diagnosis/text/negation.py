"""How far a negation or a doubt reaches."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from models_bn.diagnosis.text.clauses import Clause
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.matching import Match
from models_bn.diagnosis.text.tokens import Token
from models_bn.findings import NO, YES

HEDGED = 2

_UNREAD_WORDS_REACHED = {"not": 1, "no": 3, "without": 2, "deny": 5}
"""The cues that look forward, with how many unknown words each may pass."""
_FORWARD = frozenset(_UNREAD_WORDS_REACHED)
_UNSETTLING = frozenset({"not", "non", "IF", "UNKNOWN"})
_LACKING = frozenset({"lacks", "lacked", "lacking"})
_EITHER_SIDE = frozenset({"absent", "negative", "normal"})
_ENDS_A_DENIAL = frozenset(
    {"after", "before", "until", "unable", "better", "worsening", "DURATION", "FIGURE"}
)
_VERBS = frozenset({"enjoys", "likes", "lives", "works", "drinks", "uses", "plays", "wears"})
_LONGEST_LIST = 40
_CLOSING_CUES = frozenset({"deny", "negative", "absent", "no"})
_LIST_SIZES = {"all": _LONGEST_LIST, "both": 2, "neither": 2}
# Nobody gives the side, length or spread of what is not there.
_DETAILS = frozenset({"left", "right", "DURATION", "FIGURE", "unable", "positive", "MAYBE"})
_DEGREES = frozenset({"severe", "mild", "worsening", "sudden", "very"})
# "No" takes nouns, so in "no fever, drowsy" the list has ended.
_ADJECTIVE = re.compile(
    r"(?:(?<!it)(?<!et)(?<!lt)(?<!nc)(?<!r)(?<!th)(?<!rg)(?<!ps)(?<!al)(?<!om)y|[^e]ed|ous|ive|ic"
    r"|less|pale|blue|ile|unwell|weak|stiff|swollen|limp|tender|numb|smokes|drinks)$"
)


class Negations:
    """Tracks the scope of negations through a note's clauses, in order."""

    def __init__(
        self, lexicon: Lexicon, clauses: Sequence[Clause], is_often_denied: Callable[[Clause], bool]
    ) -> None:
        self._is_often_denied = is_often_denied
        self._lexicon = lexicon
        self._clauses = clauses
        self._open_cue: str | None = None
        self._cue_leads = False
        self._cue_is_apart = False
        self._cue_is_in_prose = False
        """In a whole sentence, as in "she has had no ...", commas do make a list."""
        self._in_list = False
        self._is_denied_whole = False
        self._is_doubtful = False
        """Commas alone put the clause in a denied list: "no fever, stridor, drooling"."""
        self._list_has_ended = False
        """In "no fever or cough until today", either may have begun."""
        self._free: list[Token] = []
        self.closing_words: list[tuple[int, int]] = []
        """The spans of words that deny the list before them: "all denied"."""
        self._denied_afterwards = {
            place for index in range(len(clauses)) for place in self._denied_by(index)
        }

    def enter(self, index: int, matches: Sequence[Match]) -> None:
        clause = self._clauses[index]
        self._in_list = self._continues_list(index)
        self._is_denied_whole = index in self._denied_afterwards or (
            clause.section == "absent" and _DETAILS.isdisjoint(clause.concepts)
        )
        rest = takewhile(self._is_item, self._clauses[index + 1 : index + _LONGEST_LIST])
        self._list_has_ended = any("until" in item.concepts for item in (clause, *rest))
        self._free = self._free_cues(clause, matches)
        cues = [token for token in self._free if token.concept in _FORWARD]
        if cues and cues[-1] is not clause.tokens[-1]:
            self._open_cue = cues[-1].concept
            self._cue_is_apart = clause.join != "comma"
            self._cue_leads = not clause.is_listed and cues[-1] is clause.tokens[0]
            self._cue_is_in_prose = {"SUBJECT", "HAS"} <= clause.marks
        elif not self._in_list:
            self._open_cue = None

    @property
    def is_in_a_denied_list(self) -> bool:
        return self._in_list and not (self._is_doubtful or self._list_has_ended)

    def certainty(
        self, name: Sequence[Token], clause: Clause, matches: Sequence[Match]
    ) -> int | None:
        """Return a match's certainty, or None if the clause neither affirms nor denies it."""
        tokens = clause.tokens
        own = [place for place, token in enumerate(tokens) if token in name]
        if not own or any(token.concept == "IF" for token in tokens[: own[0]]):
            return None
        if tokens[-1].concept == "UNKNOWN":
            return None
        verdicts = {self._denies(cue, own, clause, name, matches) for cue in self._free}
        # The "painless" of "painless lump" denies pain, though it is part of that name.
        before = (tokens[place - 1] for place in own if place)
        verdicts.add(any(t.concept == "non" and t not in name for t in before))
        if self._is_an_exception(tokens, own[0]):
            return YES
        if True in verdicts or self._is_denied_whole or (self._in_list and not self._is_doubtful):
            if any(token.concept == "until" for token in tokens[own[-1] :]) and not self._in_list:
                return YES
            return None if self._list_has_ended else NO
        if None in verdicts or self._in_list:
            return None
        doubted = "MAYBE" in clause.marks or any(
            t.concept == "MAYBE" for t in tokens[: own[-1] + 2]
        )
        return HEDGED if doubted else YES

    def _is_an_exception(self, tokens: Sequence[Token], first: int) -> bool:
        """Tell the cough in "no fever with a slight cough", which is there."""
        return [token.concept for token in tokens[max(0, first - 2) : first]] == ["WITH", "mild"]

    def may_deny(self, clause: Clause) -> bool:
        """Return whether anything in the clause is, or could be, denied or only supposed."""
        is_denied = self._in_list or self._is_denied_whole or bool(self._free)
        return is_denied or any(
            t.concept in _UNSETTLING or t.word in _LACKING for t in clause.tokens
        )

    def cue_spans(self, name: Sequence[Token]) -> list[tuple[int, int]]:
        """Return the spans of the words in this clause that deny a name."""
        before = [cue for cue in self._free if cue.start <= name[-1].start]
        cues = before[-1:] or ([] if self._in_list else self._free[:1])
        return [(cue.start, cue.end) for cue in cues]

    def _denied_by(self, index: int) -> list[int]:
        """Return the clauses that the end of this one denies, as in "N/V neg"."""
        clause = self._clauses[index]
        *others, cue = clause.tokens
        if cue.concept not in _CLOSING_CUES:
            return []
        size = _LIST_SIZES.get(others[-1].word if others else cue.word)
        # What is "all negative" is as often a list of tests, with the complaint at its head.
        if size and (size == 2 or cue.concept in ("deny", "absent")):
            closing = clause.tokens[-2:]
            is_alone = len(closing) == len(clause.tokens)
            items = self._list_ending(index - is_alone, size, ("and", "or", "comma"))
            if (is_alone and not clause.is_listed) or len(items) < 2:
                return []
            self.closing_words += [(token.start, token.end) for token in closing]
            return items
        is_answer = others and cue.concept != "no"
        return self._list_ending(index, _LONGEST_LIST, ("or",))[1:] if is_answer else []

    def _list_ending(self, last: int, size: int, joins: tuple[str, ...]) -> list[int]:
        """Return a list's items, last first. What is stated or described is no item."""
        items = []
        for place in range(last, max(-1, last - size), -1):
            item = self._clauses[place]
            if item.concepts & (_DETAILS | _DEGREES) or item.marks & {"HAS", "WITH"}:
                break
            items.append(place)
            if item.join not in joins:
                break
        return items

    def _free_cues(self, clause: Clause, matches: Sequence[Match]) -> list[Token]:
        """Return the negations that are not part of a name, as the one in "no periods" is."""
        if self._lexicon.cues.isdisjoint(clause.concepts) or "UNHEARD" in clause.concepts:
            return []
        named = {
            token
            for match in matches
            for token in match.tokens
            if token not in match.widened
            and (token.concept in match.name.required or "no" in match.name.required)
        }
        return [t for t in clause.tokens if t.concept in self._lexicon.cues and t not in named]

    def _denies(
        self,
        cue: Token,
        own: list[int],
        clause: Clause,
        name: Sequence[Token],
        matches: Sequence[Match],
    ) -> bool | None:
        lexicon, tokens = self._lexicon, clause.tokens
        place, first, last = tokens.index(cue), own[0], own[-1]
        if cue.concept == "non":
            return place + 1 in own
        if first <= place <= last:
            return True
        if place > last:
            rest = tokens[place + 1 :]
            ends = all(t.concept.isupper() or t.concept in lexicon.where for t in rest)
            is_answer = ends and (cue.concept in _EITHER_SIDE or not rest)
            return is_answer and all(t.concept in lexicon.light for t in tokens[last + 1 : place])
        if cue.concept in _EITHER_SIDE:
            if place + 1 < first:
                return False
            return None if cue.concept == "normal" else True
        between = tokens[place + 1 : first]
        if any(token.concept in _ENDS_A_DENIAL for token in between):
            return False
        others = {t for m in matches if set(m.tokens).isdisjoint(name) for t in m.tokens}
        is_usual = cue.concept == "deny" and any(
            m.tokens == name and m.name.code in lexicon.often_denied for m in matches
        )
        if not is_usual and not others.isdisjoint(between):
            # With no stop in "no fever chest pain", only a detail shows that the list has ended.
            return None if _DETAILS.isdisjoint(clause.concepts) else False
        unread = sum(not lexicon.is_plain(token.concept) for token in between)
        if unread > _UNREAD_WORDS_REACHED[cue.concept] or tokens[-1].concept == "before":
            return None
        return True

    def _continues_list(self, index: int) -> bool:
        """Tell "no fever, cough or rash" from "no fever, left flank pain"."""
        clause, cue = self._clauses[index], self._open_cue
        was_doubtful, self._is_doubtful = self._is_doubtful, False
        if not cue or not self._is_item(clause):
            return False
        if "ANY" in clause.marks:
            return True
        if clause.join == "or" or self._is_closed_by_or(index) or self._is_another_site(index):
            return True
        items = []
        for item in self._clauses[index : index + _LONGEST_LIST]:
            if not self._is_item(item) or (item.join != "or" and self._is_complaint(item)):
                break
            items.append(item)
            if item.join == "or" and "/" not in item.marks:
                return self._closes_a_list(item)
            if item.join == "and":
                break
        if not items or cue == "not":
            return False
        is_usual = self._is_often_denied(clause)
        if cue == "deny":
            # Where commas part all that a note says, they do not show how far a denial goes.
            self._is_doubtful = not (is_usual or self._cue_is_apart or items[-1].join == "and")
            return True
        following = self._clauses[index + len(items) : index + len(items) + 1]
        is_cut_short = items[-1].join != "and" and any(c.is_listed for c in following)
        if any(item.concepts & _DEGREES for item in items):
            return False
        goes_on_denying = any(c.tokens[0].concept in ("no", "deny") for c in following)
        if is_cut_short and goes_on_denying and all(map(self._is_often_denied, items)):
            # In "no fever, cough, no rash", the cough is as likely to be the exception.
            is_long = len(items) > 1 or (self._in_list and not was_doubtful)
            return self._cue_is_in_prose or (self._cue_leads and is_long)
        if is_cut_short:
            # In "she has no urgency, leaks, and feels well", the leaks may be denied or not.
            self._is_doubtful = self._cue_is_in_prose and clause.join == "comma"
            return self._is_doubtful
        if len(items) == 1 and not self._in_list:
            return cue == "without" and clause.join == "and"
        self._is_doubtful = self._cue_leads and not (is_usual or self._cue_is_in_prose)
        return self._cue_leads

    def _is_another_site(self, index: int) -> bool:
        """Return whether a clause only adds a site, as in "denies pain in the knees, ankles"."""
        sites = self._lexicon.sites
        written = {t.concept for t in self._clauses[index].tokens if t.start < t.end}
        follows_a_site = self._clauses[index - 1].tokens[-1].concept in sites
        return follows_a_site and written <= sites

    def _is_closed_by_or(self, index: int) -> bool:
        """Return whether a list runs on to ", or", or after "denies" to any "or"."""
        for item in self._clauses[index : index + _LONGEST_LIST]:
            if not self._is_item(item) or item.concepts & _DETAILS or item.join == "and":
                break
            is_marked = self._open_cue == "deny" or "," in item.marks
            if "OR" in item.marks and is_marked and self._closes_a_list(item):
                return True
        return False

    def _closes_a_list(self, item: Clause) -> bool:
        """Tell the last item from the end of "chest pain on walking or lifting"."""
        return not item.concepts <= self._lexicon.where | self._lexicon.occasions

    def _is_item(self, clause: Clause) -> bool:
        is_statement = clause.is_statement or clause.tokens[0].word in _VERBS
        is_phrase = clause.join == "or" or not is_statement
        return clause.is_listed and is_phrase and _FORWARD.isdisjoint(clause.concepts)

    def _is_complaint(self, clause: Clause) -> bool:
        if clause.concepts & _DETAILS or clause.concepts & self._lexicon.links:
            return True
        last = clause.tokens[-1]
        is_one_word = last.end - last.start == len(last.word)
        shares_a_head = last.concept in self._lexicon.describing or last.concept == "blur"
        return is_one_word and not shares_a_head and bool(_ADJECTIVE.search(last.word))
