"""Works out the subject and the time of each clause: patient or relative, now or in the past."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from models_bn.diagnosis.text.clauses import Clause
from models_bn.diagnosis.text.demographics import names_for_the_patient
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.tokens import Token

_BACK_TO_THE_PATIENT = frozenset(
    {"c", "i", "patient", "pt", "presents", "complains", "now", "today"}
)
_BEFORE_A_BYSTANDER = frozenset(
    {"by", "bib", "per", "with", "to", "new", "sexual", "nursing", "like"}
)
_AFTER_A_BYSTANDER = frozenset({"of", "doctor", "physician", "at", "present", "in", "here"})
# Whoever swallowed "grandma's pills", it was not she.
_BELONGINGS = frozenset({"pill", "pills", "tablets", "meds", "medication", "medicine", "insulin"})
# "Mother took him to hospital" and "his wife admits he drinks", but not "mother took 30 tablets".
_OF_ANOTHER = re.compile(
    r" (?:took (?:him|her|me|them|us|the (?:child|baby|boy|girl|patient))\b(?! \d)"
    r"|(?!and |or |but )[a-z]{3,12} (?:that )?(?:he|she)\b)"
)
# "Her boyfriend threw a bottle at her" tells what was done to the patient.
_ACTS_ON = r" (?!(?:has|had|have|is|was|and|or|but|with|who|died)\b)(?:[a-z]+ ){1,5}"
_ACTS_ON_HIM = re.compile(rf"{_ACTS_ON}(?:him|me)\b")
_ACTS_ON_HER = re.compile(rf"{_ACTS_ON}her\b")
_MEN = frozenset(
    {"boyfriend", "husband", "father", "dad", "brother", "son", "grandfather", "uncle"}
)
_WITH_THE_PATIENT = re.compile(r"\b(?:he|she|i)(?:,| and) (?:[a-z]{1,7} ){1,2}$")
_WRITER_IS_ILL = re.compile(
    r"\b(?:i am|i'm|i have|i've|i feel|i had|i get|patient|pt)\b"
    r"(?! (?:so |very )?(?:worried|scared|afraid|concerned|calling))"
)
_MORE_OF_A_RELATIVE = re.compile(
    r"\b(?:(?:father|brother|uncle) died[^.]{0,60}\. +he also had"
    r"|(?:mother|sister|aunt) died[^.]{0,60}\. +she also had"
    r"|died[^.]{0,60} (?:due|secondary) to) (?:an? )?$"
)
_HAS_HAD = re.compile(r"\b(?:(?:has|have) (?:also )?had|(?:significant|remarkable) for)\b")
_OF_TODAY = re.compile(r"\?|\b(?:just|now|today|tonight|acute|new|possible|suspected|think)\b")
_STILL_SO = re.compile(r"[^.\n]{0,160}\b(?:again|today|now|same|another|still|since)\b")
_LONGEST_ITEM = 3
_HE_OR_SHE = re.compile(r"\bs?he\b")
_AGE = re.compile(r"\d+[ -]?(?:years?[ -]old|yo|y/o) $")
_LONG_AGO_DAYS = 180
_OF_KIN = frozenset({"maternal", "paternal", "great", "older", "younger", "patient's"})
_LONGEST_LIST = 12
_EARLIER = frozenset({"last", "previous", "prior", "past"})
_BEFORE_A_CLOCK = frozenset({"since", "at", "@", "from", "around", "about", "onset", "lkw"})
_BEFORE_A_SPAN = (["since"], ["from"], ["over"], ["for"], ["within"])
_MISHAP = (
    r"\b(?:fell|slipped|tripped|(?:had|was in|was involved in) an? (?:[a-z]+ ){0,2}"
    r"(?:fall|accident|crash))\b"
)
_HURT = (
    r",? and (?:broke|fractured|dislocated|sprained|injured|hurt|hit|twisted|sustained)"
    r" (?:his|her|my|an?) (?:(?:left|right) )?(?!head|neck)[a-z]+(?: fracture| injury)?"
)
_WHEN = r"(?:in (?:[a-z]+ (?:of )?)?(?:19|20)\d\d|[a-z\d]+ years ago)"
_OLD_INJURY = re.compile(
    rf"\b{_WHEN},? (?:s?he|i|the patient) {_MISHAP}(?: [a-z]+){{0,4}}?{_HURT}"
    rf"|{_MISHAP}(?: {_WHEN}{_HURT}|{_HURT} {_WHEN})"
)
_UNDER_A_HEADING = re.compile(r":\s*[^.;:\n]*\Z")
# A trauma handover may list today's injuries after the past history.
_OF_A_TRAUMA = re.compile(
    r"\b(?:mechanism|moi|trauma|ems|ambulance|paramedics?|gcs|stab\w*|gsw|gunshot|mv[ac]|rt[ac]"
    r"|open|bleeding|wounds?|burns?|fell|hit|struck|assault\w*"
    r"|femur|pelvis|hip|spine|skull|ribs?|head injury)\b"
)
_RISKS = re.compile(
    r"(?:\bthe (?:potential |possible )?risks|\brisks(?: and benefits)? of [a-z ]{1,40}?),?"
    r"(?: which)? includ(?:e|ing)\b(?:(?!\b(?:now|today|s?he|patient|has|presents)\b)[^.;\n])*"
)
YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(slots=True)
class Context:
    """What holds for a clause, often from the clauses before it in the sentence."""

    supposed: bool = False
    relative: Token | None = None
    past: Token | None = None
    """Words such as "history of", which a list shares."""
    long_ago: bool = False
    is_over: bool = False
    """It tells of an old injury or operation."""


class Contexts:
    """Gives each clause of a note its context, in order."""

    def __init__(
        self,
        lexicon: Lexicon,
        clauses: Sequence[Clause],
        lowered: str,
        is_an_illness: Callable[[Clause], bool],
    ) -> None:
        self._is_an_illness = is_an_illness
        self._lexicon = lexicon
        self._clauses = clauses
        self._lowered = lowered
        self._last = Context()
        self._of_the_family = {
            place for index in range(len(clauses)) for place in self._put_in_the_family(index)
        }

    def enter(self, index: int) -> Context:
        clause = self._clauses[index]
        context = self._inherited(index)
        start = clause.tokens[0].start
        if clause.section == "family" or index in self._of_the_family:
            context.relative = Token("family", "", start, start)
        elif clause.section == "past":
            context.past = Token("previous", "", start, start)
        context.supposed |= any(first <= start < last for first, last in self._risks)
        if self._is_over(index):
            context.long_ago = context.is_over = True
            context.past = Token("previous", "", start, start)
        for token in clause.tokens:
            if token.concept == "previous":
                context.past = token
            elif self._is_long_ago(token):
                context.long_ago = "start" not in clause.concepts
                context.past = Token("previous", "", start, start)
            elif token.word == "died" and not context.relative and self._has_a_cause(token):
                context.relative = Token("family", "", token.start, token.start)
            elif self._is_someone_else(token, index):
                # In "asthma in a sister", all that came before is the sister's too.
                covers_all = clause.section == "family" or self._before(token)[-1:] == ["in"]
                context.relative = Token(token.concept, "", start, start) if covers_all else token
        self._last = context
        return context

    def is_among_illnesses(self, index: int) -> bool:
        """Return whether a clause is told as one of the patient's past illnesses."""
        clause = self._clauses[index]
        first, last = clause.tokens[0].start, clause.tokens[-1].end
        if _OF_TODAY.search(self._lowered, first, last + 20) or "DURATION" in clause.concepts:
            return False
        if _HAS_HAD.search(self._lowered, max(0, first - 16), clause.tokens[0].end + 20):
            return True
        # The last of a list may be today's trouble: "diabetes, hypertension, stroke".
        later = self._clauses[index + 1 : index + 2]
        is_item = len(clause.tokens) <= _LONGEST_ITEM and not clause.is_statement
        return is_item and any(c.is_listed and self._is_an_illness(c) for c in later)

    @cached_property
    def _risks(self) -> list[tuple[int, int]]:
        """The spans of "the risks of surgery include bleeding and stroke"."""
        return [match.span() for match in _RISKS.finditer(self._lowered)]

    @cached_property
    def _old_injuries(self) -> list[tuple[int, int]]:
        """The spans of "in 2007 she fell and broke her wrist"."""
        matches = _OLD_INJURY.finditer(self._lowered)
        return [m.span() for m in matches if not _STILL_SO.match(self._lowered, m.start())]

    @cached_property
    def _tells_of_a_trauma(self) -> bool:
        return bool(_OF_A_TRAUMA.search(self._lowered))

    def _is_over(self, index: int) -> bool:
        clause = self._clauses[index]
        start = clause.tokens[0].start
        if any(t.duration and t.duration.days < _LONG_AGO_DAYS for t in clause.tokens):
            return False
        if clause.section == "over":
            # Only the list that follows the heading, since today's trouble may come next.
            is_in_the_list = _UNDER_A_HEADING.search(self._lowered, max(0, start - 200), start)
            may_be_new = _STILL_SO.match(self._lowered, start) or self._tells_of_a_trauma
            return bool(is_in_the_list) and not may_be_new
        return any(first <= start < last for first, last in self._old_injuries)

    @cached_property
    def _patient_names(self) -> frozenset[str]:
        return names_for_the_patient(self._lowered)

    def _put_in_the_family(self, last: int) -> range:
        """Return the earlier clauses of "a history of asthma and gout in his family"."""
        clause = self._clauses[last]
        person = clause.tokens[-1]
        is_closed = clause.join in ("and", "or") and not clause.is_statement
        if (
            is_closed
            and person.concept == "family"
            and self._before(person)[-1:] in (["in"], ["on"])
        ):
            for place in range(last - 1, max(-1, last - _LONGEST_LIST), -1):
                item = self._clauses[place]
                if item.concepts & {"previous", "deny"}:
                    return range(place, last)
                if item.is_statement and "describes" not in item.marks:
                    break
                if not item.is_listed:
                    # With no "history of", the list may open with the patient's complaint.
                    items = self._clauses[place:last]
                    are_illnesses = list(map(self._is_an_illness, items))
                    is_of_illnesses = are_illnesses[0] and 2 * sum(are_illnesses) >= len(items)
                    return range(place, last) if is_of_illnesses else range(0)
        return range(0)

    def _inherited(self, index: int) -> Context:
        clause, last = self._clauses[index], self._last
        context = Context(supposed=clause.section == "plan")
        if self._stays_on_a_relative(index):
            context.relative = last.relative
            return context
        if not (clause.is_listed or "who" in clause.marks) or clause.marks & _BACK_TO_THE_PATIENT:
            return context
        # "If she coughs, it hurts" supposes the cough alone; "return if A, B or C" all three.
        was_supposed = last.supposed or "IF" in self._clauses[index - 1].concepts
        context.supposed |= was_supposed and not (clause.join == "comma" and clause.is_statement)
        if any(token.duration and not token.duration.ago for token in clause.tokens):
            context.supposed &= clause.join != "comma"
            return context
        if not clause.is_statement:
            context.past = last.past
        context.long_ago = last.long_ago and self._follows_a_date(index)
        is_denial = clause.join == "comma" and clause.concepts & self._lexicon.cues
        if "SUBJECT" not in clause.marks and not is_denial:
            context.relative = last.relative
        return context

    def _follows_a_date(self, index: int) -> bool:
        """Return whether this is the end of "three years ago, he had a fall"."""
        date, clause = self._clauses[index - 1], self._clauses[index]
        is_bare = all(self._lexicon.is_slight(concept) for concept in date.concepts)
        has_begun = "start" in clause.concepts or clause.marks & {"developed", "noticed", "has"}
        if _STILL_SO.match(self._lowered, clause.tokens[0].start):
            return False
        return is_bare and date.join == "start" and "SUBJECT" in clause.marks and not has_begun

    def _stays_on_a_relative(self, index: int) -> bool:
        """Return whether this is as the end of "his father died of gout. He also had asthma"."""
        if not index or not self._last.relative:
            return False
        before, start = self._clauses[index - 1], self._clauses[index].tokens[0].start
        first = before.tokens[0].start
        if self._lowered.startswith(("both have ", "both had "), start):
            return True
        return bool(_MORE_OF_A_RELATIVE.search(self._lowered, max(0, first - 20), start))

    def _has_a_cause(self, death: Token) -> bool:
        """Whoever "died of" something is not the patient, who may only have nearly done so."""
        is_nearly = self._before(death)[-1:] in (["nearly"], ["almost"])
        return not is_nearly and not {"of", "from", "at"}.isdisjoint(self._after(death)[:1])

    def _is_long_ago(self, token: Token) -> bool:
        if token.duration:
            return token.duration.ago and token.duration.days >= _LONG_AGO_DAYS
        if token.concept == "births" and token.word in _EARLIER:
            is_during = self._before(token)[-1:] in (["in"], ["during"], ["with"])
            return is_during or "complicated" in self._after(token)
        is_year = YEAR.fullmatch(token.word) and _BEFORE_A_CLOCK.isdisjoint(
            self._before(token)[-1:]
        )
        is_a_span = token.word == "last" and self._before(token)[-1:] in _BEFORE_A_SPAN
        return bool(is_year) or (token.concept == "FORMERLY" and not is_a_span)

    def _before(self, token: Token) -> list[str]:
        words = _AGE.sub("", self._lowered[max(0, token.start - 36) : token.start]).split()
        return [w for w in words if w not in self._lexicon.articles and w not in _OF_KIN]

    def _after(self, token: Token) -> list[str]:
        return self._lowered[token.end : token.end + 40].replace(",", " ").split()[:3]

    def is_witness(self, person: Token) -> bool:
        patterns = _OF_ANOTHER, _ACTS_ON_HIM, *[_ACTS_ON_HER] * (person.word in _MEN)
        if any(pattern.match(self._lowered, person.end) for pattern in patterns):
            return True
        return not self._lexicon.witnessing.isdisjoint(self._after(person))

    def _is_someone_else(self, token: Token, index: int) -> bool:
        lexicon = self._lexicon
        if token.concept not in lexicon.relatives and token.concept not in lexicon.companions:
            return False
        if self.is_witness(token) or not _AFTER_A_BYSTANDER.isdisjoint(self._after(token)[:1]):
            return False
        if token.word in self._patient_names and self._clauses[index].section != "family":
            return False
        is_an_owner = self._lowered[token.end - 1] == "s"
        if is_an_owner and not _BELONGINGS.isdisjoint(self._after(token)):
            return False
        if _WITH_THE_PATIENT.search(self._lowered, max(0, token.start - 24), token.start):
            return False
        if not _BEFORE_A_BYSTANDER.isdisjoint(self._before(token)[-1:]):
            return False
        return not (index == 0 and self._opens_with_the_patient(token))

    def _opens_with_the_patient(self, person: Token) -> bool:
        """Return whether the person whom a note opens with, such as "my son", is the patient. "My
        mother" is too, if the writer stays out of the note.
        """
        if not self._lowered.lstrip(' \n"“').startswith(("my ", "our ")):
            return False
        if person.concept in self._lexicon.companions:
            return True
        stays_on_them = self._clauses[-1].sentence == 0 or _HE_OR_SHE.search(self._lowered)
        is_one_person = person.concept != "family"
        return bool(is_one_person and stays_on_them and not _WRITER_IS_ILL.search(self._lowered))
