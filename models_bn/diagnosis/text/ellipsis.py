"""Words that one clause leaves to its neighbour: "neck, shoulder and back pain"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from models_bn.diagnosis.text.clauses import Clause
from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.matching import Match, Matcher, choose
from models_bn.diagnosis.text.names import Names
from models_bn.diagnosis.text.tokens import Token

_REACH = 5
"""How many clauses away a shared word may be."""
_SHARED_WORDS = 4
_FELT_BY = frozenset({"touch", "carer", "baby", "child", "found", "night"})
_COLD_SITES = frozenset({"head", "throat", "nose"})
_OF_BLEEDING = frozenset({"pregnant", "heavy", "mild", "sudden"})
_NEAR_THE_WOMB = frozenset({"abdomen", "pelvis", "back", "uterus"})


class Ellipses:
    """Completes clauses with the words that they share with a neighbour."""

    def __init__(
        self, lexicon: Lexicon, clauses: Sequence[Clause], matcher: Matcher, names: Names
    ) -> None:
        self._lexicon = lexicon
        self._clauses = clauses
        self._matcher = matcher
        self._names = names
        self._words = [
            [t for t in c.tokens if not (lexicon.is_slight(t.concept) or t.concept in lexicon.cues)]
            for c in clauses
        ]
        self._sited: defaultdict[int, set[str]] = defaultdict(set)
        """For each sentence, the parts of the body and the things on it that are named."""
        for clause in clauses:
            self._sited[clause.sentence] |= clause.concepts & lexicon.sites
            self._sited[clause.sentence] |= clause.concepts & lexicon.things
        self._is_pregnant = any(
            "pregnant" in c.concepts and lexicon.cues.isdisjoint(c.concepts) for c in clauses
        )

    def supply_site(self, index: int) -> None:
        """Give a symptom that has no site the one that its heading or its setting implies."""
        lexicon, clause, words = self._lexicon, self._clauses[index], self._words[index]
        symptom = next((token for token in words if token.concept in lexicon.local), None)
        if not symptom or clause.concepts & lexicon.sites - ({"limb"} if clause.region else set()):
            return
        if clause.region:
            is_plain = all(lexicon.is_plain(token.concept) for token in words)
            other_sites = self._sited[clause.sentence] - {clause.region, "limb"} - lexicon.things
            if is_plain and not other_sites:
                clause.insert(clause.region, symptom)
            return
        nearby = self._sited[clause.sentence] | self._sited[clause.sentence - 1] | self._sited[0]
        others = {token.concept for token in words if token is not symptom}
        is_of_the_womb = others <= _OF_BLEEDING and nearby <= _NEAR_THE_WOMB
        if symptom.word == "hot" and nearby <= {"skin"} and others <= self._feelers():
            symptom.concept = symptom.word = "fever"
        elif symptom.word in ("aches", "achy") and not (others or nearby - _COLD_SITES):
            clause.insert("muscle", symptom)
        elif symptom.word == "bleeding" and self._is_pregnant and is_of_the_womb:
            clause.insert("vagina", symptom)

    def _feelers(self) -> frozenset[str]:
        return self._lexicon.relatives.union(*map(self._lexicon.concepts, _FELT_BY))

    def carry_link(self, index: int) -> None:
        """Repeat a linking word, as "radiates" in "radiates to the jaw and left arm"."""
        lexicon, clause, words = self._lexicon, self._clauses[index], self._words[index]
        if not (index and words and clause.is_listed) or "HAS" in clause.marks:
            return
        links = [t for t in self._clauses[index - 1].tokens if t.concept in lexicon.links]
        if not links:
            self._carry_inability(index)
            return
        link = links[-1]
        if link.concept == "radiate":
            fits = all(t.concept in lexicon.where for t in words)
        else:
            # "Worse at night, cough" names a cough; "worse on moving and coughing" does not.
            is_act = clause.join != "comma" or self._is_amid_triggers(index)
            fits = all(
                t.concept in (lexicon.triggers if is_act else lexicon.occasions) for t in words
            )
        if fits:
            clause.borrow(link)

    def _is_amid_triggers(self, index: int) -> bool:
        """Return whether this is the middle of "worse on bending, coughing or straining"."""
        later = next(self._after(index), None)
        words = [*self._words[index], *self._words[later]] if later else []
        return bool(words) and all(
            t.concept in self._lexicon.triggers and t.word.endswith("ing") for t in words
        )

    def _carry_inability(self, index: int) -> None:
        """Repeat the negation in "not eating or drinking" and "cannot stand or walk"."""
        clause, earlier = self._clauses[index], self._clauses[index - 1].tokens
        is_parallel = clause.join == "or" and len(self._words[index]) <= 2 and len(earlier) > 1
        cues = (
            t
            for t in earlier[:-1]
            if t.concept == "unable" or (t.concept == "not" and t in earlier[-3:])
        )
        cue = next(cues, None)
        if is_parallel and cue and not clause.concepts & self._lexicon.cues:
            clause.borrow(cue)

    def joined_names(self, index: int) -> list[Match]:
        """Return the names that start in this clause and hold an "and" or a comma."""
        own = self._clauses[index].tokens
        later = [t for place in list(self._after(index))[:2] for t in self._clauses[place].tokens]
        if not later:
            return []
        return [
            match
            for match in self._matcher.find(self._names.joined, own + later)
            if match.tokens[0] in own and match.tokens[-1] not in own and match.gap < 0.5
        ]

    def complete(self, index: int, matches: list[Match]) -> list[Match]:
        """Return the clause's matches, bettered if a neighbour's words complete it."""
        lexicon, words = self._lexicon, self._words[index]
        if not words or self._clauses[index].concepts & lexicon.links:
            return matches
        specific = [m for m in matches if not (m.name.generic or m.name.value or m.name.joined)]
        last = words[-1]
        lacks_a_site = last.concept in lexicon.local and not self._site(index)
        if lacks_a_site and all(len(m.tokens) == 1 for m in specific):
            found = self._with_a_site(index)
            if found:
                return found + [m for m in matches if m not in specific or last not in m.tokens]
        if any(last in m.tokens or words[0] in m.tokens for m in specific):
            return matches
        for tokens in self._with_neighbours(index):
            for match in self._matcher.find(self._names.free, tokens):
                is_shared = last in match.tokens and not set(match.tokens) <= set(
                    self._clauses[index].tokens
                )
                is_loose = any(t.concept in lexicon.local for t in match.widened)
                if is_shared and match.gap < 1 and not (match.name.generic or is_loose):
                    return [_in_order(match), *self._with_more_symptoms(index), *matches]
        return matches

    def _with_more_symptoms(self, index: int) -> list[Match]:
        """Return the neck pain of "neck and shoulder stiffness and pain"."""
        lexicon, site = self._lexicon, self._words[index]
        if not (all(t.concept in lexicon.where for t in site) and self._tail(index)):
            return []
        found: list[Match] = []
        later = dropwhile(self._site, self._after(index))
        for place in takewhile(self._is_bare, later):
            words = self._words[place]
            if len(words) != 1 or self._clauses[place].concepts & lexicon.cues:
                break
            matches = self._matcher.find(self._names.free, site + words)
            found += [m for m in matches if len(m.tokens) > 1 and words[0] in m.tokens][:1]
        return found

    def _before(self, index: int) -> Iterator[int]:
        for place in range(index, max(0, index - _REACH), -1):
            if not self._clauses[place].is_listed:
                return
            yield place - 1

    def _after(self, index: int) -> Iterator[int]:
        for place in range(index + 1, min(index + 1 + _REACH, len(self._clauses))):
            clause = self._clauses[place]
            if not clause.is_listed or "HAS" in clause.marks or "SUBJECT" in clause.marks:
                return
            yield place

    def _site(self, index: int) -> list[Token]:
        """Return what the clause describes: a thing such as a rash, or else a part of the body."""
        lexicon = self._lexicon
        site = []
        for token in self._words[index]:
            if token.concept in lexicon.things:
                return [token]
            if token.concept in lexicon.links:
                break
            if token.concept in lexicon.where and not token.word.endswith("ache"):
                site.append(token)
        return site if any(t.concept in lexicon.sites for t in site) else []

    def _is_bare(self, index: int) -> bool:
        """Return whether a clause has symptoms or qualities, but nothing that they are said of."""
        lexicon = self._lexicon
        return all(
            t.concept in lexicon.local or t.concept in lexicon.qualities for t in self._words[index]
        )

    def _sites_nearby(self, index: int) -> Iterator[list[Token]]:
        lexicon = self._lexicon
        is_noun = self._words[index][-1].word.endswith("ness")
        for later in self._after(index):
            if site := self._site(later):
                # "Pain and swelling of the knee" shares it. "Weakness and sore throat" does not.
                head = next(
                    t for t in self._words[later] if t in site or t.concept in lexicon.local
                )
                is_phrase = is_noun and head.word in ("sore", "swollen", "stiff", "painful")
                is_denied = self._clauses[later].concepts & lexicon.cues
                if head.concept in lexicon.local and not (is_phrase or is_denied):
                    yield site
                break
            if not self._is_bare(later):
                break
        if self._is_bare(index):
            yield from self._sites_before(index)
        words = self._words[index]
        if words[-1].concept in lexicon.at_the_complaint and all(
            t.concept in lexicon.local or t.concept in lexicon.qualities | lexicon.places
            for t in words
        ):
            yield self._site(0)

    def _sites_before(self, index: int) -> Iterator[list[Token]]:
        run = [self._clauses[index]]
        for earlier in self._before(index):
            if site := self._site(earlier):
                yield site
                return
            if len(self._words[earlier]) > 1 and not self._is_bare(earlier):
                return
            run.append(self._clauses[earlier])
        if any(c.marks & {"IT", "which", "but"} for c in run):
            recent = range(index - 1, max(-1, index - 1 - _REACH), -1)
            yield next((site for place in recent if (site := self._site(place))), [])

    def _with_a_site(self, index: int) -> list[Match]:
        lexicon, symptom = self._lexicon, self._words[index][-1]
        own = [
            token
            for token in self._clauses[index].tokens
            if token.concept in lexicon.local
            or token.concept in lexicon.describing
            or token.concept in lexicon.negators
        ][-_SHARED_WORDS:]
        for site in self._sites_nearby(index):
            found = [
                match
                for match in self._matcher.find(self._names.free, own + site[:_SHARED_WORDS])
                if symptom in match.tokens and match.tokens[-1] in site
            ]
            if found:
                return [_in_order(match) for match in choose(found, lexicon)]
        return []

    def _with_neighbours(self, index: int) -> list[list[Token]]:
        """Put the clause's words after an earlier clause's head, and before a later one's tail."""
        words = self._words[index]
        is_site = all(t.concept in self._lexicon.where for t in words)
        own = [
            t
            for t in self._clauses[index].tokens
            if t in words or t.concept in ("after", "before", "non")
        ]
        head, ends_in_site = (
            self._head(index, is_site) if len(words) < _SHARED_WORDS else ([], False)
        )
        tail = self._tail(index)
        tries = [head + own] * bool(head) + [own[-_SHARED_WORDS:] + tail] * bool(tail)
        # "Cough, neck and back pain" looks ahead. "Pain in the neck and arm, rash" looks back.
        return tries[::-1] if is_site and not ends_in_site else tries

    def _head(self, index: int, is_site: bool) -> tuple[list[Token], bool]:
        lexicon = self._lexicon
        for earlier in self._before(index):
            words = self._words[earlier][-_SHARED_WORDS - 1 :]
            concepts = {token.concept for token in words}
            if concepts & lexicon.links:
                break
            if is_site and not concepts <= lexicon.where:
                if words[-1].concept in lexicon.sites:
                    return [t for t in words if t.concept not in lexicon.where], True
                # As in "pain, chest" and "abdominal pain, right lower".
                is_aside = self._clauses[index].join == "comma" and earlier == index - 1
                return words if is_aside else words[:-1], False
            if (
                words
                and words[-1].concept in lexicon.substances
                and self._clauses[index].join == "comma"
            ):
                return words[-1:], False
            # A note may be written like an index: "blood pressure, low".
            is_inverted = (
                self._clauses[index].join == "comma"
                and not self._clauses[index - 1].is_listed
                and self._words[index][-1].concept not in lexicon.local
            )
            if not is_site and (len(words) > 1 or concepts == {"pain"} or is_inverted):
                return words[:-1] or words, False
        return [], False

    def _tail(self, index: int) -> list[Token]:
        where = self._lexicon.where
        for later in self._after(index):
            words = self._words[later]
            if self._clauses[later].concepts & self._lexicon.cues:
                break
            if len(words) > 1 and not all(t.concept in where for t in words):
                skipped = next(place for place, t in enumerate(words) if t.concept not in where)
                is_parallel = bool(skipped) == (self._words[index][-1].concept in where)
                return words[skipped or 1 :][:2] if is_parallel else []
        return []


def _in_order(match: Match) -> Match:
    match.tokens = tuple(sorted(match.tokens, key=lambda token: token.start))
    return match
