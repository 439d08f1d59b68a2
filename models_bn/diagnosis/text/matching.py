"""Finding names among a clause's tokens, in any order and over small gaps."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from models_bn.diagnosis.text.lexicon import Lexicon
from models_bn.diagnosis.text.names import Name, NameIndex, spelt_plainly
from models_bn.diagnosis.text.tokens import Token

# A gap is measured in unknown words. Words that often stand inside a name count for less.
_WIDEST_GAP = 2.5
_WIDEST_GAP_IN_AN_IDIOM = 1.25
_WIDEST_GAP_IN_A_PHRASE = 2
_WIDEST_GAP_AFTER_A_RELATIVE = 4
_QUALIFIER_GAP = 0.125
_SYMPTOM_GAP = 0.5
# In ranking, what a gap and a narrower word each take from a name's length.
_GAP_COST = 0.45
_WIDENING_COST = 0.3
_LITERAL_REACH = 30
_ADJECTIVE_ENDINGS = ("ary", "al")
_SIDES = frozenset({"left", "right", "unilateral", "bilateral"})
# These stand between a side and its site: "the left middle finger".
_WHICH_PART = frozenset({"central", "ring", "index", "great", "large", "dorsal", "outer", "inner"})
_THAN_A_NUMBER = re.compile(r" than (?:or |\d|a (?:week|month|year))")
_PRONOUN = re.compile(r"\b(?:s?he|i)\b")
_ACTS_ON_SOMETHING = re.compile(r" ma[kd]\w+ |[sd] (?:it|the|his|her|my|pain)\b")


@dataclass(slots=True, eq=False)
class Match:
    name: Name
    tokens: tuple[Token, ...]
    """In the order of the text."""
    gap: float
    widened: tuple[Token, ...]
    """Its words that are narrower than the name's, as "calf" is for "leg"."""
    likeness: int
    """How close the very words are, which tells "swollen ankles" from "ankle swelling"."""

    def rank(self) -> tuple[float, ...]:
        """Return a sort key that puts the most specific match first, and then the closest."""
        name = self.name
        size = len(self.tokens) - _GAP_COST * self.gap - _WIDENING_COST * len(self.widened)
        return -size, "no" in name.required, self.tokens[0].start, -self.likeness, -name.votes


class Matcher:
    """Matches names in one note."""

    def __init__(self, lexicon: Lexicon, lowered: str) -> None:
        self._lexicon = lexicon
        self._lowered = lowered

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(spelt_plainly(self._lowered).split())

    def find(self, index: NameIndex, tokens: Sequence[Token], topical: bool = False) -> list[Match]:
        """Return every match, best first. `topical` names lean on a symptom named elsewhere."""
        places: dict[str, list[int]] = {}
        for place, token in enumerate(tokens):
            places.setdefault(token.concept, []).append(place)
            for wider in self._lexicon.broader.get(token.concept, ()):
                places.setdefault(wider, []).append(place)
        matches = []
        for key, name in index.within(places):
            if name.literal and not self._words.issuperset(name.written.split()):
                continue
            for anchor in places[key]:
                chosen = _nearest(name, key, anchor, places)
                if chosen and (match := self._judge(name, tokens, chosen, topical)):
                    matches.append(match)
        matches.sort(key=Match.rank)
        return matches

    def _judge(
        self, name: Name, tokens: Sequence[Token], chosen: list[int], topical: bool
    ) -> Match | None:
        gap = self._gap(name, tokens, chosen)
        is_idiom = len(chosen) == 2 and self._lexicon.bodily.isdisjoint(name.required)
        widest = _WIDEST_GAP_IN_AN_IDIOM if is_idiom else _WIDEST_GAP
        if name.code.startswith("family_history"):
            widest = _WIDEST_GAP_AFTER_A_RELATIVE if len(chosen) == 2 else widest
        elif (
            gap > _WIDEST_GAP_IN_A_PHRASE
            and not name.required <= self._lexicon.bodily
            and name.required.isdisjoint(self._lexicon.local | self._lexicon.links)
        ):
            widest = min(widest, _WIDEST_GAP_IN_A_PHRASE)
        if gap > widest or not self._respects_links(name, tokens, chosen, topical):
            return None
        if "no" in name.required and not self._is_negative_name(name, tokens, chosen):
            return None
        if self._is_unable_to_do_else(name, tokens, chosen):
            return None
        for place in chosen:
            if self._belongs_elsewhere(name, tokens, place, chosen):
                return None
        used = tuple(tokens[place] for place in chosen)
        if self._is_subject_of_link(name, used):
            return None
        start, end = used[0].start, used[-1].end
        if self._is_torn_apart(name, used):
            return None
        if name.literal:
            around = self._lowered[max(0, start - _LITERAL_REACH) : end + _LITERAL_REACH]
            if f" {name.written} " not in f" {spelt_plainly(around)} ":
                return None
        widened = tuple(
            token
            for token in used
            if token.concept not in name.required and token.concept not in self._lexicon.negators
        )
        if self._is_normal_in_another_sense(name, widened):
            return None
        is_lone = len(used) == 1 and not (topical or name.literal)
        if is_lone and (widened or self._describes_another_word(tokens, chosen[0])):
            return None
        words = name.written.split()
        likeness = sum(token.word in words for token in used)
        likeness += self._lowered[start:end].replace("-", " ") == name.written
        return Match(name, used, gap, widened, likeness)

    def _is_normal_in_another_sense(self, name: Name, widened: tuple[Token, ...]) -> bool:
        is_normal = any(token.concept == "normal" for token in widened)
        return is_normal and name.is_told and name.required.isdisjoint(self._lexicon.measurable)

    def _is_torn_apart(self, name: Name, used: tuple[Token, ...]) -> bool:
        """Tell the "morning after pill" from "the morning after he takes a pill"."""
        lexicon = self._lexicon
        if len(used) == 1 or not _PRONOUN.search(self._lowered, used[0].end, used[-1].start):
            return False
        # What a sentence says of a symptom or a person may stand anywhere in it.
        words = name.required - lexicon.occasions if "after" in name.required else name.required
        is_fixed = not (
            words & lexicon.bodily or words & lexicon.relatives or words & lexicon.companions
        )
        return is_fixed and bool(used[0].word) and not _PRONOUN.search(name.written)

    def _gap(self, name: Name, tokens: Sequence[Token], chosen: list[int]) -> float:
        lexicon = self._lexicon
        gap = 0.0
        # The "history of" that a heading or a date lends a clause is near all of its words.
        is_lent = tokens[chosen[0]].concept == "previous" and not tokens[chosen[0]].word
        for place in range(chosen[is_lent and len(chosen) > 1] + 1, chosen[-1]):
            concept = tokens[place].concept
            if place in chosen:
                continue
            if concept == "WITH":
                if tokens[place - 1].concept in lexicon.links:
                    continue
                after = {tokens[p].concept for p in chosen if p > place}
                # In "rash with leg pain" the leg is not the rash's.
                is_torn = after <= lexicon.describing and chosen[-1] + 1 < len(tokens)
                gap += _WIDEST_GAP + 1 if is_torn else _SYMPTOM_GAP
            elif concept in lexicon.things and name.required & lexicon.sites:
                # A painful rash on the chest is no chest pain.
                is_adjective = tokens[chosen[0]].concept in lexicon.local - lexicon.things
                gap += _WIDEST_GAP + 1 if is_adjective else _SYMPTOM_GAP
            elif concept in lexicon.sites or concept in lexicon.local or concept in lexicon.links:
                gap += _SYMPTOM_GAP
            elif concept in lexicon.describing or lexicon.is_slight(concept):
                gap += _QUALIFIER_GAP
            else:
                gap += 1
        return gap

    def _respects_links(
        self, name: Name, tokens: Sequence[Token], chosen: list[int], topical: bool
    ) -> bool:
        """Reject a match after "radiates to", "worse on" or "eased by", which is no symptom."""
        lexicon = self._lexicon
        for place in range(chosen[-1] - 1, -1, -1):
            link = tokens[place].concept
            if link == "WITH" and place and tokens[place - 1].concept not in lexicon.links:
                return lexicon.links.isdisjoint(name.required) or chosen[-1] - chosen[0] < 2
            if link not in lexicon.links:
                continue
            if place in chosen:
                return True
            objects = lexicon.where if link == "radiate" else lexicon.triggers
            after = {tokens[p].concept for p in chosen if p > place}
            if chosen[0] > place:
                is_object = after <= objects or tokens[place + 1].concept in after & objects
                return not is_object or (topical and link != "better")
            if link == "radiate":
                return after.isdisjoint(objects) or "pain" not in name.required
            # In "constant headache worse with coughing", no cough is constant.
            before = {tokens[p].concept for p in chosen if p < place}
            is_an_act = after <= lexicon.triggers - lexicon.occasions
            return link == "worse" and not (
                is_an_act and before <= lexicon.qualities - lexicon.local
            )
        # "Radiates" leads to its site: in "back pain radiating", the back is where it starts.
        return "radiate" not in name.required or name.concepts[-1] == "radiate"

    def _is_subject_of_link(self, name: Name, used: tuple[Token, ...]) -> bool:
        """Tell the symptom in "cough is worse" from the act in "coughing makes it worse"."""
        lexicon, first, last = self._lexicon, used[0], used[-1]
        return (
            name.concepts[0] == last.concept == "worse"
            and first.concept in lexicon.triggers - lexicon.occasions
            and not _ACTS_ON_SOMETHING.search(self._lowered, first.end, last.end + len(" pain "))
        )

    def _is_unable_to_do_else(self, name: Name, tokens: Sequence[Token], chosen: list[int]) -> bool:
        """Tell "cannot enjoy sleep" from "cannot sleep", by what comes next."""
        if name.concepts[0] not in ("unable", "difficulty") or len(chosen) == 1:
            return False
        place = next((p for p in chosen if tokens[p].concept == "unable"), None)
        if place is None:
            return False
        for later in range(place + 1, len(tokens)):
            if later in chosen or not self._lexicon.is_slight(tokens[later].concept):
                return later not in chosen
        return True

    def _is_negative_name(self, name: Name, tokens: Sequence[Token], chosen: list[int]) -> bool:
        """Tell the finding "no appetite" from the denial "no appetite change"."""
        lexicon = self._lexicon
        place = next(p for p in chosen if tokens[p].concept in lexicon.negators)
        following = tokens[chosen[-1] + 1].concept if chosen[-1] + 1 < len(tokens) else "END"
        is_of_pain = not name.required.isdisjoint(("pain", "tender"))
        leads = tokens[place].concept == "no" and place == chosen[0]
        if leads and (is_of_pain or name.concepts[0] != "no" or name.written.startswith("non")):
            # "No tender lump" and "no productive cough" report no painless lump or dry cough.
            return False
        if place == chosen[-1]:
            if tokens[place].concept == "negative" and name.is_told:
                return False  # "Urine negative" is a test's result.
            return following.isupper() or following in lexicon.where
        if place + 1 not in chosen and tokens[place + 1].concept not in lexicon.light:
            return False
        is_denial = (
            following in lexicon.local
            or following in lexicon.troubles
            # In "no urinary hesitancy", the last word of the name only describes the next.
            or (tokens[chosen[-1]].word.endswith(_ADJECTIVE_ENDINGS) and following != "END")
        )
        return tokens[place].concept != "no" or not is_denial

    def _belongs_elsewhere(
        self, name: Name, tokens: Sequence[Token], place: int, chosen: list[int]
    ) -> bool:
        lexicon, token = self._lexicon, tokens[place]
        is_followed = place + 1 < len(tokens) and place + 1 not in chosen
        following = tokens[place + 1].concept if is_followed else "END"
        has_site = not lexicon.sites.isdisjoint(name.required)
        if token.concept in _SIDES:
            # A numb right hand is not a numb right side.
            is_of_a_side = bool(name.required & lexicon.local) or name.required <= _SIDES
            if following in _WHICH_PART and place + 2 < len(tokens):
                following = tokens[place + 2].concept
            return is_of_a_side and following in lexicon.sites and not has_site
        if place and tokens[place - 1].concept == "non" and place - 1 not in chosen:
            # A painless lump in the armpit is no painful one, whose longer name would win.
            return not lexicon.things.isdisjoint(name.required)
        if (
            token.word == "pain"
            and place
            and place - 1 not in chosen
            and name.required & lexicon.things
        ):
            # "Chest pain rash" is no painful rash.
            return tokens[place - 1].concept in lexicon.sites
        if tokens[chosen[0]].word == "less" and token.word == "urinary":
            # In "less urinary incontinence", it is the incontinence that is less.
            return not lexicon.is_plain(following)
        if token.word == "less" and _THAN_A_NUMBER.match(self._lowered, token.end):
            return True
        if token.concept in lexicon.colours:
            return following in lexicon.things or following in lexicon.substances
        if token.concept in lexicon.local and not name.generic:
            # In "red patch on the knee" the patch is red, and the pain in "headache" is the head's.
            is_adjective = following in lexicon.things and token.concept not in lexicon.things
            return (is_adjective and (has_site or len(chosen) == 1)) or any(
                (tokens[p].start, tokens[p].end) == (token.start, token.end)
                and tokens[p].concept in lexicon.sites
                for p in range(max(0, place - 2), min(len(tokens), place + 2))
                if p not in chosen
            )
        # In "chest pain after heavy meals", the meals are heavy.
        is_trailing = place == chosen[-1] and len(chosen) > 1 and place - 1 not in chosen
        is_noun = following in ("eat", "lift") or not lexicon.is_plain(following)
        return token.concept in lexicon.qualities and is_trailing and is_noun

    def _describes_another_word(self, tokens: Sequence[Token], place: int) -> bool:
        """Tell "red" by itself, which is redness, from "red wine"."""
        lexicon = self._lexicon
        if tokens[place].word not in lexicon.everyday or place + 1 == len(tokens):
            return False
        return not lexicon.is_plain(tokens[place + 1].concept)


def _nearest(name: Name, key: str, anchor: int, places: dict[str, list[int]]) -> list[int] | None:
    """Find each concept's free place nearest to the key, preferring the name's order."""
    chosen = [anchor]
    target = anchor - 0.1
    for concept in name.concepts:
        if concept == key:
            target = anchor + 0.1
            continue
        free = [(abs(place - target), place) for place in places[concept] if place not in chosen]
        if not free:
            return None
        chosen.append(min(free)[1])
    return sorted(chosen)


def choose(matches: Iterable[Match], lexicon: Lexicon) -> list[Match]:
    """Choose the best matches that share no word, then those that add to a shared one."""
    chosen: list[Match] = []
    spent: set[Token] = set()
    sharing, lone = [], []
    for match in matches:
        if len(match.tokens) == 1 and match.tokens[0].concept in lexicon.local:
            # The "hot" of "hot swollen knee" should first have the chance to share the knee.
            lone.append(match)
        elif spent.isdisjoint(match.tokens):
            chosen.append(match)
            spent.update(match.tokens)
        else:
            sharing.append(match)
    # "Severe epigastric pain" is severe abdominal pain, but that leaves "epigastric" to be read.
    half_spent = {token for match in chosen for token in match.widened}
    for match in sharing + lone:
        fresh = {
            token.concept
            for token in match.tokens
            if token not in spent or (token in half_spent and token not in match.widened)
        }
        is_close = match.gap < 1 or (
            match.gap < 2 and lexicon.sites.isdisjoint(match.name.required)
        )
        if is_close and fresh - lexicon.light and fresh.isdisjoint(lexicon.negators):
            chosen.append(match)
            spent.update(match.tokens)
            half_spent.difference_update(match.tokens)
    return chosen
