"""Which names a clause holds, once its context and its neighbours are taken into account."""

import re
from collections.abc import Container, Sequence

from models_bn.diagnosis.symptoms import is_presenting_complaint
from models_bn.diagnosis.text.clauses import Clause
from models_bn.diagnosis.text.context import Context, Contexts
from models_bn.diagnosis.text.ellipsis import Ellipses
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.matching import Match, Matcher, choose
from models_bn.diagnosis.text.names import Names
from models_bn.diagnosis.text.senses import in_their_senses
from models_bn.diagnosis.text.tokens import Token
from models_bn.diagnosis.text.topics import Topics
from models_bn.findings import Vocabulary

_RECENT_DAYS = 90
_ESCORTED = re.compile(r"\b(?:with|by) (?:his|her|my|the) $")
_AT_RISK = re.compile(r"\brisks? for (?:developing )?$")
_SELF_HARM = ("suicid", "self", "overdos")
_COURSES = frozenset({"recurrent_episodes", "intermittent", "constant"})
_SPOUSES = frozenset({"wife", "husband", "partner"})


class ClauseMatches:
    """Gives each clause of a note its matches, in order."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        lexicon: Lexicon,
        names: Names,
        clauses: Sequence[Clause],
        lowered: str,
        diseases: Container[int],
    ) -> None:
        """Prepare for one note. `diseases` has each place that is part of a disease's name."""
        self._vocabulary = vocabulary
        self._lexicon = lexicon
        self._names = names
        self._clauses = clauses
        self._lowered = lowered
        self._diseases = diseases
        self.matcher = Matcher(lexicon, lowered)
        self.topics = Topics(vocabulary, lexicon, names, self.matcher)
        self._contexts = Contexts(lexicon, clauses, lowered, self._is_a_lasting_illness)
        self._ellipses = Ellipses(lexicon, clauses, self.matcher, names)

    def enter(self, index: int) -> tuple[Context, list[Match]]:
        self._ellipses.carry_link(index)
        self._ellipses.supply_site(index)
        context = self._contexts.enter(index)
        return context, self._matches(index, context)

    def _plainly_named(self, clause: Clause) -> list[Match]:
        return choose(self.matcher.find(self._names.free, clause.tokens), self._lexicon)

    def _is_a_lasting_illness(self, clause: Clause) -> bool:
        matches = self._plainly_named(clause)
        return bool(matches) and all(self._vocabulary[m.name.code].lasting for m in matches)

    def is_often_denied(self, clause: Clause) -> bool:
        usual = [
            m for m in self._plainly_named(clause) if m.name.code in self._lexicon.often_denied
        ]
        named = {token for match in usual for token in match.tokens}
        return all(t in named or t.concept in ("recent", "use", "frequent") for t in clause.tokens)

    def _matches(self, index: int, context: Context) -> list[Match]:
        clause, lexicon = self._clauses[index], self._lexicon
        found = self.matcher.find(self._names.free, self._with_context(clause, context))
        if relative := context.relative:
            people = lexicon.relatives | lexicon.companions
            is_here = relative in clause.tokens
            return choose(
                (
                    match
                    for match in found
                    if (match.name.required & people and not self._is_by_marriage(match))
                    or (is_here and match.tokens[-1].end <= relative.start)
                ),
                lexicon,
            )
        found = [match for match in found if not self._is_only_witnessed(match, found)]
        if "pain" not in clause.concepts and not self.topics.has_pain:
            # What "extends to the soles" need not be a pain.
            found = [m for m in found if m.name.required - lexicon.where != {"radiate"}]
        found = self._ellipses.joined_names(index) + found
        matches = self._ellipses.complete(index, choose(found, lexicon))
        matches += self._implied(clause, matches, found)
        named = [m.name.code for m in matches if m.name.code not in _COURSES and not m.name.value]
        is_history = named and all(self._vocabulary[code].lasting for code in named)
        if is_history and not any(token.word.startswith("flar") for token in clause.tokens):
            # "Paroxysmal atrial fibrillation" says nothing of the course of today's illness.
            matches = [match for match in matches if match.name.code not in _COURSES]
        matches += self.topics.follow_ups(clause, matches)
        matches += self._as_a_past_illness(index, matches)
        matches = [
            match
            for match in matches
            if not (self._is_only_planned(match, clause) or self._is_adrift(match, clause, matches))
        ]
        return list(in_their_senses(matches, self._vocabulary, self._lowered))

    def _as_a_past_illness(self, index: int, matches: list[Match]) -> list[Match]:
        """Read the stroke of "has had a stroke" and "asthma, stroke, gout" as an earlier one."""
        clause = self._clauses[index]
        if matches or not self._contexts.is_among_illnesses(index):
            return []
        start = clause.tokens[0].start
        tokens = [Token("previous", "", start, start), *clause.tokens]
        return [
            match
            for match in choose(self.matcher.find(self._names.free, tokens), self._lexicon)
            if tokens[0] in match.tokens and self._vocabulary[match.name.code].lasting
        ]

    def _is_only_planned(self, match: Match, clause: Clause) -> bool:
        """Tell "a candidate for chemotherapy" from having it. A symptom is never only planned,
        though the patient may be only "at risk for" it.
        """
        start = match.tokens[0].start
        if _AT_RISK.search(self._lowered, max(0, start - 24), start):
            return not self._lowered.startswith(_SELF_HARM, start)
        return (
            "PLANNED" in clause.concepts
            and not is_presenting_complaint(match.name.code, self._vocabulary)
            and any(
                token.concept == "PLANNED" and following in match.tokens
                for place, token in enumerate(clause.tokens)
                for following in clause.tokens[place + 1 : place + 3]
            )
        )

    def _is_adrift(self, match: Match, clause: Clause, matches: list[Match]) -> bool:
        """Tell a word for the illness's course from that in "checks it periodically"."""
        if match.name.code not in _COURSES or len(match.tokens) > 1:
            return False
        if any(not (m.name.generic or m.name.value) for m in matches if m is not match):
            return False
        unread = [
            token
            for token in clause.tokens
            if not (self._lexicon.is_plain(token.concept) or token.start in self._diseases)
            and token not in match.tokens
        ]
        is_of_symptoms = clause.concepts & self._lexicon.local or "symptom" in clause.concepts
        return bool(unread) and not is_of_symptoms and not clause.marks & {"this", "these"}

    def _is_by_marriage(self, match: Match) -> bool:
        """Tell a spouse's illness from a family history."""
        is_a_spouse = any(token.concept in _SPOUSES for token in match.widened)
        return is_a_spouse and self._vocabulary[match.name.code].lasting

    def _is_only_witnessed(self, match: Match, found: list[Match]) -> bool:
        """Tell "his mother saw a seizure" from a family history."""
        if "family" in match.name.required and (match.gap > 1 or self._is_an_escort(match)):
            return True
        return (
            "family" in match.name.required
            and any(
                self._contexts.is_witness(token)
                for token in match.tokens
                if token in match.widened or token.word == "family"
            )
            and any({*other.tokens} < {*match.tokens} for other in found)
        )

    def _is_an_escort(self, match: Match) -> bool:
        """Tell "came with his mother for his asthma" from a family history."""
        return match.name.code.startswith("family_history") and any(
            _ESCORTED.search(self._lowered, max(0, token.start - 16), token.start)
            for token in match.widened
        )

    def _with_context(self, clause: Clause, context: Context) -> list[Token]:
        """Return the clause's tokens, after those that its heading or sentence lends it."""
        lent = [t.concept for t in (context.relative, context.past) if t and t not in clause.tokens]
        start = clause.tokens[0].start
        tokens = [Token(concept, "", start, start) for concept in lent]
        for token in clause.tokens:
            time = token.duration
            is_recent = (
                time and time.ago and time.days <= _RECENT_DAYS and "start" not in clause.concepts
            )
            tokens.append(Token("recent", "", token.start, token.end) if is_recent else token)
        return tokens

    def _implied(self, clause: Clause, chosen: list[Match], found: list[Match]) -> list[Match]:
        """Return the shorter names inside a chosen one that hold too."""
        codes = {match.name.code for match in chosen}
        cues = [token.start for token in clause.tokens if token.concept in self._lexicon.cues]
        implied = []
        for match in found:
            if match.name.code not in codes and any(
                set(match.tokens) < set(longer.tokens) and self._survives(match, longer, cues)
                for longer in chosen
            ):
                implied.append(match)
                codes.add(match.name.code)
        return implied

    def _survives(self, match: Match, longer: Match, cues: list[int]) -> bool:
        name = match.name
        if "no" in longer.name.required:
            return False
        # "Cough without blood" and "chest pain not on exertion" affirm their first words.
        if any(match.tokens[-1].end <= cue < longer.tokens[-1].start for cue in cues):
            return True
        # "Started lamotrigine" also says which medicine is taken.
        if longer.name.code == "new_medicine" and self._vocabulary[name.code].lasting:
            return True
        if name.value or len(match.tokens) == 1 or match.widened:
            return bool(name.value)
        # A sudden severe headache is a severe one, but the right upper abdomen is not the upper.
        parent = self._vocabulary[name.code].parent
        is_sibling = parent and parent == self._vocabulary[longer.name.code].parent
        return name.generic or bool(
            is_sibling
            and not (longer.name.required - name.required) <= self._lexicon.where
            and not name.required & self._lexicon.places
        )
