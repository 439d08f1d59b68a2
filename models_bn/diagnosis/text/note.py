"""Reading one note's clauses in order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from models_bn.diagnosis.symptoms import MINOR_REASONS, is_presenting_complaint, is_symptom
from models_bn.diagnosis.text.clause_matches import ClauseMatches
from models_bn.diagnosis.text.clauses import Clause
from models_bn.diagnosis.text.context import YEAR, Context
from models_bn.diagnosis.text.diagnoses import NamedDisease
from models_bn.diagnosis.text.habits import is_given_up
from models_bn.diagnosis.text.illness_duration import IllnessDuration
from models_bn.diagnosis.text.lexicon import WORD, Lexicon, listed
from models_bn.diagnosis.text.matching import Match
from models_bn.diagnosis.text.names import Names
from models_bn.diagnosis.text.negation import HEDGED, Negations
from models_bn.diagnosis.text.results import FindingSpan
from models_bn.diagnosis.text.tokens import Token
from models_bn.findings import NO, Answer, Vocabulary

# A diagnosis made this long ago is no longer the question at the desk.
_SETTLED_DAYS = 14
_SMALL_WORD_REACH = 8
_ON_AN_OCCASION = re.compile(r"\b(?:on|with|when|while|by|at|after|during|in|to|or|the) $")
# A year with nothing to mark it may be a time of day.
_DATED = re.compile(r"\b(?:in (?:19|20)\d\d|ago|hx|pmhx?|history|previous|as a child|last year)\b")
_AND_NOW = re.compile(r"[^.\n]*\b(?:again|today|now|same|another|still|since|this|back)\b")
_YET_TO_RULE_OUT = re.compile(
    r"\b(?:wants?|needs?|to (?:have|get)|must|like|requests?|for|until|awaiting)\b[^.,;\n]{1,60}"
    r"(?:ruled out|excluded)|(?:ruled out|excluded)\?"
)
_RESOLVED = re.compile(
    r"(?: yesterday| earlier| last \w+)?,?(?: which| that| but)?(?: has| have| had| is)?"
    r"(?: now| since| completely| fully)* (?:resolved|gone|cleared up|gone away|went away)"
    r"(?: now| completely)?(?= ?[.;\n]|$|,(?! but| then))"
)
_FEARED = re.compile(
    r"\b(?:worried|concerns?|concerned|afraid|fears?|scared)(?: that| about| of)?"
    r"(?: (?:s?he|i) (?:has|have|(?:might|may|could) have)| having| getting) $"
)
_USUAL_READING = re.compile(r"normally (?:[a-z]+ )?\d")
_TAKES = re.compile(r"\b(?:takes|taking) $")
_NO_SIGN = re.compile(r"\b(?:signs?|symptoms?|evidence|features?)\b")
_ON_THE_SKIN = frozenset({"rash", "lump", "skin_growth"})
_OF_A_HABIT = listed(
    "use, user, abuse, intake, consumption, consume, history, previous, recent, current, regularly"
)
_LONGEST_BARE_REQUEST = 4
_ASKING = re.compile(
    r"\b(?:needs?|needing|wants?|request\w*|ask\w*|like|due|please|(?:here|in|today|back) for"
    r"|(?:ran|run|running) (?:out|low))\b"
)
_INJECTIONS = frozenset({"vaccination_request", "injection_request"})
_GIVEN_BEFORE = re.compile(
    r"\b(?:had|got|given|received|after|since|post|following|from)[ -](?:(?:an?|the|his|her|my) )?$"
)
_GIVEN_AFTER = re.compile(r",? (?:given|done|earlier|just now|\w+ ?(?:min\w*|h|hrs?|hours?) ago)\b")


class Note:
    """Collects the findings of one note, clause by clause."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        lexicon: Lexicon,
        names: Names,
        clauses: Sequence[Clause],
        lowered: str,
        diseases: Sequence[NamedDisease],
    ) -> None:
        self._diseases = {place: each for each in diseases for place in range(each.start, each.end)}
        self._lowered = lowered
        self._vocabulary = vocabulary
        self._lexicon = lexicon
        self._names = names
        self._clauses = clauses
        self._finder = ClauseMatches(vocabulary, lexicon, names, clauses, lowered, self._diseases)
        self._matcher = self._finder.matcher
        self._negations = Negations(lexicon, clauses, self._finder.is_often_denied)
        self._duration = IllnessDuration(vocabulary, lexicon, names, lowered)
        self._denied = bytearray(len(lowered) + 1)
        self._of_a_relative = bytearray(len(lowered) + 1)
        self.foreign_figures: set[int] = set()
        """Where figures start that are supposed, or someone else's."""
        self._said: dict[int, list[Token]] = defaultdict(list)
        self._denying: set[int] = set()
        self.suspected: list[FindingSpan] = []
        self.old_injuries: list[tuple[int, int]] = []
        """Their spans, which are doubtful if the note gives no other reason to come."""
        self.history: list[int] = []
        """Where the names of past illnesses start."""
        self.understood = list(self._negations.closing_words)
        """The spans of the words that were used."""
        self.doubtful: list[tuple[int, int]] = []
        """The spans of words that were used, but may mean something graver."""

    def read(self) -> Iterator[FindingSpan]:
        present: set[str] = set()
        suggested: list[tuple[Match, Answer]] = []
        for index, clause in enumerate(self._clauses):
            context, matches = self._finder.enter(index)
            self._negations.enter(index, matches)
            self._note_foreign_figures(clause, context)
            self._read_diseases(clause, context, matches)
            self._note_scope(clause, context)
            if context.supposed:
                continue
            if self._negations.may_deny(clause):
                self._denying.add(clause.sentence)
            elif not context.relative:
                self._said[clause.sentence] += clause.tokens
            yield from self._wide_denials(clause, context, matches)
            affirmed = []
            for match in matches:
                certainty = self._certainty(match.tokens, clause, matches)
                if certainty == NO and self._is_only_an_act(match, clause):
                    continue
                answer = self._answer(match, certainty, clause, context)
                if match.name.written in self._lexicon.suggestive:
                    suggested += [(match, answer)] if answer and answer != NO else []
                    continue
                self._note_reading(match, certainty, answer)
                if answer is not None:
                    yield match.name.code, answer, match.tokens[0].start, match.tokens[-1].end
                    if answer != NO:
                        affirmed.append(match)
            # In "sister has the same, seizure", it is not clear who had the seizure.
            if context.relative and context.relative.start < clause.tokens[0].start:
                self.doubtful += [(m.tokens[0].start, m.tokens[-1].end) for m in matches]
            if context.long_ago:
                self._note_history(clause, matches)
            self._finder.topics.remember(clause, affirmed)
            present.update(match.name.code for match in affirmed)
            self._duration.enter(matches, affirmed)
            if not (context.relative or context.long_ago):
                yield from self._duration.read(clause)
        yield from self._duration.settled()
        for match, answer in suggested:
            if self._is_borne_out(match.name.code, present):
                self._note_reading(match, None, answer)
                yield match.name.code, answer, match.tokens[0].start, match.tokens[-1].end

    def _is_borne_out(self, code: str, present: set[str]) -> bool:
        """Return whether the note has what a suggestive name needs: see suggestive.yaml."""
        vocabulary = self._vocabulary
        if ancestors := vocabulary.ancestors(code):
            roots = {(other, *vocabulary.ancestors(other))[-1] for other in present}
            if is_symptom(vocabulary[ancestors[-1]]):
                kin = _ON_THE_SKIN if ancestors[-1] in _ON_THE_SKIN else {ancestors[-1]}
                return not roots.isdisjoint(kin)
        return any(is_presenting_complaint(other, vocabulary) for other in present)

    @property
    def affirmed(self) -> list[list[Token]]:
        """Return what is said of the patient, in the sentences that deny nothing.

        Among words that name no finding, nothing shows how far a denial reaches.
        """
        return [tokens for sentence, tokens in self._said.items() if sentence not in self._denying]

    def allows(self, event: FindingSpan) -> bool:
        """Return whether an event stands: it is in no denied list, and is no relative's illness."""
        code, _, start, _ = event
        is_anothers = self._vocabulary[code].lasting and self._of_a_relative[start]
        is_over = not self._vocabulary[code].lasting and any(
            first <= start < last for first, last in self.old_injuries
        )
        return not (self._denied[start] or is_anothers or is_over)

    def is_of_the_patient(self, said: FindingSpan) -> bool:
        return not self._of_a_relative[said[2]]

    def _note_scope(self, clause: Clause, context: Context) -> None:
        start, end = clause.tokens[0].start, clause.tokens[-1].end
        if self._negations.is_in_a_denied_list:
            self._denied[start:end] = b"\1" * (end - start)
        if context.is_over:
            self.old_injuries.append((start, end))
        if context.relative and context.relative.concept in self._lexicon.relatives:
            start = max(start, context.relative.start)
            self._of_a_relative[start:end] = b"\1" * (end - start)

    def _wide_denials(
        self, clause: Clause, context: Context, matches: list[Match]
    ) -> Iterator[FindingSpan]:
        """Yield the denials that the lexicon's wide names make: "denies tobacco or alcohol"."""
        cues = self._lexicon.cues
        is_denial = self._negations.is_in_a_denied_list or not cues.isdisjoint(clause.concepts)
        if context.relative or not is_denial or "today" in clause.marks:
            return
        found = self._matcher.find(self._names.denials, clause.tokens)
        if not found or _NO_SIGN.search(
            self._lowered, clause.tokens[0].start, clause.tokens[-1].end
        ):
            return
        plain = cues.union(self._lexicon.systems, *map(self._lexicon.concepts, _OF_A_HABIT))
        taken = {token for match in matches for token in match.tokens}
        for match in found:
            rest = {token.concept for token in clause.tokens if token not in match.tokens}
            is_whole = taken.isdisjoint(match.tokens) and rest <= plain
            if is_whole and self._certainty(match.tokens, clause, matches) == NO:
                self._note_reading(match, NO, NO)
                yield match.name.code, NO, match.tokens[0].start, match.tokens[-1].end

    def _certainty(self, name: Sequence[Token], clause: Clause, matches: list[Match]) -> int | None:
        certainty = self._negations.certainty(name, clause, matches)
        first, last = max(0, name[0].start - 40), clause.tokens[-1].end + 1
        is_open = certainty == NO and _YET_TO_RULE_OUT.search(self._lowered, first, last)
        return HEDGED if is_open and is_open.end() > name[0].start else certainty

    def _note_reading(self, match: Match, certainty: int | None, answer: Answer | None) -> None:
        spans = [(token.start, token.end) for token in match.tokens]
        # Small words of the name itself, as "keep" is in "cannot keep anything down".
        words = match.name.written.split()
        first, last = max(0, spans[0][0] - _SMALL_WORD_REACH), spans[-1][1] + _SMALL_WORD_REACH
        if len(words) > len(spans):
            spans += [w.span() for w in WORD.finditer(self._lowered, first, last) if w[0] in words]
        first = match.tokens[0].start
        if self._vocabulary[match.name.code].lasting:
            taken = _TAKES.search(self._lowered, max(0, first - 12), first)
            spans += [taken.span()] if taken else []
        if certainty == NO:
            self.understood += spans + self._negations.cue_spans(match.tokens)
        elif answer is not None:
            self.understood += spans

    def _is_only_an_act(self, match: Match, clause: Clause) -> bool:
        """Tell "ankle pain, not walking" from a denial that walking makes the pain worse."""
        own = [token for token in match.tokens if token in clause.tokens]
        start, lexicon = own[0].start, self._lexicon
        acts = lexicon.triggers if match.name.generic else lexicon.triggers - {"cough", "sneeze"}
        is_an_act = all(token.concept in acts for token in own)
        return is_an_act and not _ON_AN_OCCASION.search(self._lowered, max(0, start - 12), start)

    def _note_history(self, clause: Clause, matches: list[Match]) -> None:
        """Mark as history one thing that is plainly dated long ago: "overdose in 2016"."""
        first, last = clause.tokens[0].start, clause.tokens[-1].end
        is_dated = clause.section == "past" or _DATED.search(
            self._lowered, max(0, first - 40), last
        )
        names = {token.start for match in matches for token in match.tokens}
        is_one_thing = not names or any(names <= {t.start for t in m.tokens} for m in matches)
        is_one_thing &= len({self._diseases.get(t.start) for t in clause.tokens} - {None}) < 2
        if is_dated and is_one_thing and not _AND_NOW.match(self._lowered, first, last + 60):
            self.history.append(first)
            self.understood += [
                (t.start, t.end)
                for t in clause.tokens
                if t.start in names or YEAR.fullmatch(t.word) or t.concept == "FORMERLY"
            ]

    def _read_diseases(self, clause: Clause, context: Context, matches: list[Match]) -> None:
        named_here: dict[NamedDisease, list[Token]] = {}
        for token in clause.tokens:
            if token.start < token.end and (named := self._diseases.get(token.start)):
                named_here.setdefault(named, []).append(token)
        for named, own in named_here.items():
            certainty = self._certainty(own, clause, matches)
            span = named.start if named.cue is None else named.cue, named.end
            is_lasting = any(
                self._vocabulary[m.name.code].lasting and set(own) <= set(m.tokens) for m in matches
            )
            days_ago = [t.duration.days for t in clause.tokens if t.duration]
            is_fresh = any(days < _SETTLED_DAYS for days in days_ago)
            is_dated = context.long_ago or any(t.duration and t.duration.ago for t in clause.tokens)
            if certainty == NO and named.cue is None:
                self.understood += [span, *self._negations.cue_spans(own)]
            elif context.relative or certainty == NO:
                continue
            elif named.cue is not None:
                self.suspected.append((named.disease.code, HEDGED, named.start, named.end))
                self.understood.append(span)
            elif (context.past or is_dated) and not is_fresh:
                self.history.append(named.start)
                # "Known ectopic" and "diagnosed with sepsis" may well be today's.
                is_open = context.past and context.past.word in ("known", "diagnosed")
                is_long_over = context.long_ago and len(named_here) == 1
                if is_open and named.disease.urgency == "emergency" and not context.long_ago:
                    self.doubtful.append(span)
                elif is_lasting or is_long_over or named.disease.urgency != "emergency":
                    self.understood.append(span)
            elif certainty and not context.supposed:
                if (
                    named.disease.urgency == "emergency"
                    or is_fresh
                    or not is_lasting
                    or named.is_complaint
                ):
                    self.suspected.append((named.disease.code, certainty, *span))
                self.understood.append(span)

    def _note_foreign_figures(self, clause: Clause, context: Context) -> None:
        is_foreign = context.supposed or clause.section == "family"
        for token in clause.tokens:
            is_foreign |= token.concept == "IF" or token is context.relative
            if is_foreign and token.concept == "FIGURE":
                self.foreign_figures.add(token.start)

    def _answer(
        self, match: Match, certainty: int | None, clause: Clause, context: Context
    ) -> Answer | None:
        name, finding = match.name, self._vocabulary[match.name.code]
        if certainty is None:
            return None
        if name.code in MINOR_REASONS and (certainty == NO or not self._is_asked_for(clause)):
            return None
        is_present_tense = not finding.lasting and "previous" not in name.required
        if is_present_tense and context.long_ago:
            return None
        if certainty == NO:
            # "No calf swelling" does not deny all swelling of the leg.
            is_narrow = any(token.concept in self._lexicon.sites for token in match.widened)
            is_narrow |= name.written in self._lexicon.examples
            is_usual = _USUAL_READING.match(self._lowered, match.tokens[-1].start)
            return None if name.value or is_narrow or is_usual else NO
        if name.code in _INJECTIONS and self._is_already_given(match, clause):
            return None
        start, end = match.tokens[0].start, match.tokens[-1].end
        if name.code in self._lexicon.passing and _RESOLVED.match(self._lowered, end):
            return None
        if name.code in self._lexicon.given_up and is_given_up(
            self._lowered, start, end, lately_too=name.code in self._lexicon.harmless_to_stop
        ):
            return None
        if finding.lasting and _FEARED.search(self._lowered, max(0, start - 48), start):
            return None
        is_past = context.past and context.past.word in ("", "previous", "prior", "past")
        if is_present_tense and finding.complaint and is_past and "start" not in clause.concepts:
            return name.value or HEDGED
        return name.value or certainty

    def _is_asked_for(self, clause: Clause) -> bool:
        """Tell "needs a blood test" from a blood test that a story only mentions."""
        if len(clause.tokens) <= _LONGEST_BARE_REQUEST or clause.sentence == 0:
            return True
        first = max(0, clause.tokens[0].start - 24)
        return bool(_ASKING.search(self._lowered, first, clause.tokens[-1].end))

    def _is_already_given(self, match: Match, clause: Clause) -> bool:
        """Tell "flu jab 10 min ago" from a request, as what follows may be a reaction."""
        start, end = match.tokens[0].start, match.tokens[-1].end
        return bool(
            any(token.duration and token.duration.ago for token in clause.tokens)
            or _GIVEN_BEFORE.search(self._lowered, max(0, start - 24), start)
            or _GIVEN_AFTER.match(self._lowered, end)
        )
