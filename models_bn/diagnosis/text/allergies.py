"""Allergies as notes state them: "Allergies: latex, codeine (rash)", "NKDA"."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from models_bn.diagnosis.text.lexicon import Lexicon, any_of, listed, load_list
from models_bn.diagnosis.text.results import FindingSpan, StatedAllergy
from models_bn.findings import NO, YES
from models_bn.findings.medicines import known_medicines

_FINDINGS = {"medicines": "drug_allergy", "foods": "food_allergy"}
_KIND = r"(?:(?:drug|medication|medicine|med|food) )?"
_DRUG = r"(?:(?:drug|medication|medical|medicine|med) )?"
_NO = r"(?:none|nil|no|neg|negative|denied|denies)(?: known| reported)?(?= {0,3}(?:[.,;)\n]|$))"
# In "no allergy info" and "no allergy to latex", the word only qualifies another.
_NONE = (
    rf"nkda|nka|n\.k\.d\.a|(?:no|nil|denies)(?: any)?(?: known)? {_DRUG}"
    r"(?:allergies\b(?! (?:to|listed|recorded|documented|on file|info\w*|asked|checked)\b)"
    r"|allergy\b(?! (?!known|reported|except|apart|other|but|besides)[a-z]))"
    rf"|(?:no|nil) known {_DRUG}allergy\b(?! to\b| info| status| history)"
    rf"|{_DRUG}allerg(?:y|ies)(?: status)? ?[:=?-]?\s{{0,3}}"
    rf"(?:nkda|nka|{_NO}|(?:none|nil)(?: known)?(?= (?:except|apart|other than|besides)))"
)
_ANSWERED_NO = re.compile(rf" ?[:=?-]? {{0,3}}(?:{_NO}|n(?= {{0,3}}(?:[.,;)\n]|$)))")
_EXCEPT = re.compile(
    r",? \(?(?:(?P<sure>except|apart from|other than|aside from|besides|bar)|but|only)"
    r"(?: for| to)? (?!allerg)"
)
# A rash after a medicine may be the illness's, and only "rash to" blames the medicine.
_PAST_REACTION = (
    r"(?P<reaction>anaphyla(?:xis|ctic(?: shock| reaction)?)|angio-?o?edema|sjs|allergic reaction"
    r"|(?:hives|rash|reaction)(?= to ))(?: to| with| from| after| on) "
)
_LEAD = (
    rf"(?:known )?{_KIND}(?:allerg(?:y|ies|ic)(?: status)?|adrs?(?=:)|all(?=:))\b"
    r"(?P<link> ?:\s{0,3}(?:[-•*] )?(?:yes[ ,-]{1,3})?| to:? | (?:include|are|is) | ?[=(-] ?| )"
)
_SEPARATOR = re.compile(r" ?(?:,? ?(?:and|&|\+) |[,;/+]\s{0,2}|\n {0,4}(?:[-•*] )?| )(?:also )?")
_WORDS = re.compile(r"[a-z][a-z'-]{1,29}(?: [a-z][a-z'-]{0,29}){0,2}")
_ENDS_AN_ITEM = re.compile(r" ?(?:[.,;:/+&()\n–—=-]|$|and\b|caus|gives|gets)")
_REACTION = re.compile(
    r" ?\((?P<bracketed>[^()\n]{1,80})\)"
    r"|,? (?:(?:which|it) )?(?:causes|caused|gives (?:him|her|me)|gets|reaction(?: is| was|:))"
    r" (?P<habitual>[^.,;\n()]{1,60})"
    r"| ?(?:->|=>|[:=–—→]|-(?= )|(?<= )-) ?(?P<dashed>[^.,;\n()]{1,60})"
)
_TODAY = re.compile(
    r"\b(?:now|today|tonight|currently|just|since|this (?:morning|afternoon|evening|am|pm)|again"
    r"|yesterday|last night|(?:min\w*|h|hrs?|hours?|days?) ago|c/o|has|having|is|feels|start\w*"
    r"|develop\w*|worse\w*|here|needs|wants|presents?|presenting)\b"
)
_EXPOSURE = re.compile(
    r"\b(?:ate|eaten|(?:after|while) (?:eating|taking|lunch|dinner|a meal)|stung|exposed|given|took"
    r"|taken|accidental\w*|by mistake|epi-?pen|adrenaline|epinephrine|first dose)\b"
)
_DENIED = re.compile(
    r"\b(?:no|not|never|nil|denies|without|if|any|isn'?t)"
    r"(?: known| an?| had| previous| hx of| history of){0,3} $"
)
_NO_SUBSTANCE = re.compile(
    r"(?:unknown|unsure|not|no|none|nil|neg|n/[ak]|nk[df]?a|see|yes|something)\b"
)
# After most medicines, a bracket gives what they are taken for: "hydrocortisone (rash)".
_BRACKETED = re.compile(
    r"(?:^|(?<=[.,;\n])) ?(?P<name>sul(?:f|ph)a(?: drugs)?|pcn|[a-z]{2,12}cillin|bactrim|augmentin"
    r"|keflex|codeine|morphine|contrast) ?\((?P<reaction>rash|hives|itching)\)"
)
_MENTION = re.compile(r"allerg|n\.?k\.?[da]|adrs?:|all:")
_GRAVE_REACTION = re.compile(r"anaphyla|angio|allergic|hives")
_AND = re.compile(r" and | ?[/&+] ?")
_REACH = 40


@dataclass(slots=True)
class Allergies:
    stated: list[StatedAllergy] = field(default_factory=list)
    none_known: bool = False
    has_exception: bool = False
    said: list[FindingSpan] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)
    """What has been read here, and so says nothing of today."""
    doubtful: list[tuple[int, int]] = field(default_factory=list)
    """Reactions that were taken for history, but could be happening now."""
    dashed: list[tuple[int, int]] = field(default_factory=list)
    """Reactions that are doubtful if the note gives no other reason to come."""
    is_exposed: bool = False
    """The note speaks of something eaten, taken or given."""
    words: Counter[str] = field(default_factory=Counter)
    """A substance that is named twice may have been met today."""


class AllergyReader:
    """Finds the allergies in a note, with their reactions."""

    def __init__(self, lexicon: Lexicon, is_ordinary: Callable[[str], bool]) -> None:
        """Prepare the lists. `is_ordinary` tells a word that has some other sense too."""
        lists = {name: listed(words) for name, words in load_list("allergies.yaml").items()}
        endings = any_of(lists.pop("medicine_endings"))
        self._reaction_words = re.compile(rf"\b(?:{any_of(lists.pop('reaction_words'))})\b|\W")
        lists["medicines"] += [name.lower() for name in known_medicines()]
        patterns = {kind: any_of(names) for kind, names in lists.items()}
        patterns["medicines"] += rf"|[a-z]{{2,20}}(?:{endings})"
        self._substance = re.compile(
            "|".join(rf"(?P<{kind}>(?:{names})s?\b)" for kind, names in patterns.items())
        )
        known = rf"(?:{'|'.join(patterns.values())})s?"
        self._statement = re.compile(
            rf"\b(?:(?P<none>{_NONE})\b"
            rf"|(?:known )?(?P<before>{known}(?:(?: and |/| & ){known}){{0,4}})"
            r"[ -]allerg(?:y|ies|ic)\b(?! reaction| to\b)"
            rf"|{_LEAD})"
        )
        self._reaction_to = re.compile(rf"\b{_PAST_REACTION}(?={known}\b)")
        self._one_kind = re.compile(rf"\b(?:food|seasonal|environmental|other|{known}) $")
        people = any_of(lexicon.relatives | lexicon.companions)
        self._someone_else = re.compile(
            rf"(?<!^my )(?<!per )(?<!by )\b(?:{people})(?:'s| is| has| had| also| an?){{0,3}} $"
        )
        self._is_ordinary = is_ordinary

    def read(self, text: str, lowered: str) -> Allergies:
        found = Allergies()
        if _MENTION.search(lowered):
            self._read_statements(text, lowered, found)
        self._read_reactions(text, lowered, found)
        self._read_bracketed(text, lowered, found)
        # "Penicillin allergy, otherwise NKDA" does not say that there are none.
        found.none_known &= not (found.stated or found.has_exception)
        if not found.none_known:
            found.said = [each for each in found.said if each[1] != NO]
        return found

    def _read_reactions(self, text: str, lowered: str, found: Allergies) -> None:
        """Read "anaphylaxis to amoxicillin". Its words stay in the note, as it may be today's."""
        for match in self._reaction_to.finditer(lowered):
            reach = max(0, match.start() - _REACH), match.start()
            if self._someone_else.search(lowered, *reach) or _DENIED.search(lowered, *reach):
                continue
            place = match.end()
            while known := self._substance.match(lowered, place):
                kind, (start, end) = known.lastgroup or "", known.span()
                # A rash from a cat or from grass is seldom an allergy to put on record.
                if kind == "medicines" or _GRAVE_REACTION.match(match["reaction"]):
                    reaction = text[slice(*match.span("reaction"))]
                    found.stated.append(StatedAllergy(text[start:end], reaction, start, end))
                    if kind in _FINDINGS:
                        found.said.append((_FINDINGS[kind], YES, start, end))
                if not (joint := _AND.match(lowered, end)):
                    break
                place = joint.end()

    def _read_bracketed(self, text: str, lowered: str, found: Allergies) -> None:
        """Read "sulfa (rash)" with no heading, unless the medicine may have been had lately."""
        for match in _BRACKETED.finditer(lowered):
            start, end = match.span("name")
            line = lowered[max(0, start - _REACH) : match.end() + _REACH]
            is_read = any(first <= start < last for first, last in found.spans)
            is_met = _EXPOSURE.search(lowered) or lowered.count(match["name"]) > 1
            if not (is_read or is_met or _TODAY.search(line)):
                self._add(found, text, ("medicines", start, end), match.span("reaction"))
                found.spans.append((start, match.end()))
                found.dashed.append(match.span("reaction"))

    def _read_statements(self, text: str, lowered: str, found: Allergies) -> None:
        found.is_exposed = bool(_EXPOSURE.search(lowered))
        found.words.update(word.rstrip("s") for word in re.findall(r"\w+", lowered))
        position = 0
        while match := self._statement.search(lowered, position):
            start, position = match.span()
            reach = max(0, start - _REACH), start
            if self._someone_else.search(lowered, *reach):
                continue
            if match["none"]:
                if not self._one_kind.search(lowered, *reach) or match["none"].startswith("n"):
                    position = self._read_none(match, text, found)
            elif match["before"] and (answer := _ANSWERED_NO.match(lowered, position)):
                position = answer.end()
                found.spans.append((start, position))
            elif not _DENIED.search(lowered, *reach):
                position = self._read_statement(match, text, found)

    def _read_none(self, match: re.Match[str], text: str, found: Allergies) -> int:
        """Read "no allergies" with any exception to it, and return where it ends."""
        lowered, (start, end) = match.string, match.span()
        exception = _EXCEPT.match(lowered, end)
        if exception:
            end = (
                self._read_list(match, exception.end(), bool(exception["sure"]), text, found) or end
            )
        # An exception that could not be read stays in the note, and is still an exception.
        found.has_exception |= bool(exception and exception["sure"])
        found.none_known = True
        found.said.append(("drug_allergy", NO, *match.span()))
        found.spans.append((start, end))
        return end

    def _read_statement(self, match: re.Match[str], text: str, found: Allergies) -> int:
        """Read one statement of allergy, and return where it ends."""
        lowered, end, count = match.string, match.end(), len(found.stated)
        link = match["link"] or ""
        if match["before"]:
            *others, item = self._substances(lowered, *match.span("before"))
            for other in others:
                self._add(found, text, other, None)
            end = self._read_item(match, item, end, text, found)
        else:
            is_open = ":" in link or link.strip().isalpha()
            end = self._read_list(match, end, is_open, text, found) or end
        if len(found.stated) > count:
            found.spans.append((match.start(), end))
        return end

    def _read_list(
        self, match: re.Match[str], place: int, is_open: bool, text: str, found: Allergies
    ) -> int | None:
        """Read the list of substances at `place`, if there is one, and return its end."""
        lowered, end, is_heading = match.string, None, ":" in (match["link"] or "")
        while item := self._item(lowered, place, is_open):
            answer = _ANSWERED_NO.match(lowered, item[2])
            is_denied = answer and answer[0].lstrip()[0] in ":=?"
            end = (
                answer.end()
                if answer and is_denied
                else self._read_item(match, item, item[2], text, found)
            )
            if not (separator := _SEPARATOR.match(lowered, end)):
                break
            place = separator.end()
            is_open = separator[0].strip() in ("and", "&", "+", "/") or (
                is_heading and separator[0].strip(" ") == ","
            )
        return end

    def _substances(self, lowered: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
        for match in self._substance.finditer(lowered, start, end):
            yield match.lastgroup or "", *match.span()

    def _item(self, lowered: str, start: int, is_open: bool) -> tuple[str, int, int] | None:
        """Return a substance's kind and span. An open list may hold an unknown substance."""
        if known := self._substance.match(lowered, start):
            # In "allergic to nuts, dog bite" the list has ended.
            is_first = lowered.endswith(
                (" to ", ": ", "allergy ", "except ", " from ", " than "), 0, start
            )
            goes_on = not _ENDS_AN_ITEM.match(lowered, known.end())
            if is_first or not goes_on or self._substance.match(lowered, known.end() + 1):
                return known.lastgroup or "", *known.span()
        if not (is_open and (words := _WORDS.match(lowered, start))):
            return None
        if _NO_SUBSTANCE.match(lowered, start):
            return None
        is_first = lowered.endswith(" to ", 0, start)
        end = start
        for place, word in enumerate(words[0].split()):
            if self._is_ordinary(word) and (place or not is_first):
                break
            end += len(word) + bool(place)
            if _ENDS_AN_ITEM.match(lowered, end):
                return "", start, end
        return None

    def _read_item(
        self,
        match: re.Match[str],
        item: tuple[str, int, int],
        end: int,
        text: str,
        found: Allergies,
    ) -> int:
        """Add the substance with the reaction that follows `end`, and return where that ends."""
        lowered, (kind, first, last) = match.string, item
        is_heading = ":" in (match["link"] or "")
        if not kind and not lowered.endswith(" to ", 0, first):
            found.doubtful.append((first, last))
        reaction = _REACTION.match(lowered, end)
        form = (reaction and reaction.lastgroup) or ""
        if reaction and not (_TODAY.search(reaction[form]) or _EXPOSURE.search(reaction[form])):
            is_typical = not self._reaction_words.sub("", reaction[form])
            is_marked = form != "dashed" or (is_heading and is_typical)
            is_met_by_chance = kind in ("foods", "stings")
            is_exposed = found.is_exposed or found.words[lowered[first:last].rstrip("s")] > 1
            opens_the_note = not lowered[: min(match.start(), _REACH)].strip()
            is_now = is_exposed or (is_met_by_chance and opens_the_note)
            if is_marked or (is_typical and not is_now):
                if is_exposed or not is_typical or (is_met_by_chance and not is_marked):
                    found.doubtful.append(reaction.span(form))
                elif not is_marked:
                    found.dashed.append(reaction.span(form))
                self._add(found, text, item, reaction.span(form))
                return reaction.end()
        self._add(found, text, item, None)
        return end

    def _add(
        self,
        found: Allergies,
        text: str,
        item: tuple[str, int, int],
        reaction: tuple[int, int] | None,
    ) -> None:
        kind, start, end = item
        words = text[slice(*reaction)].strip() if reaction else ""
        last = reaction[1] + text.startswith(")", reaction[1]) if reaction else end
        found.stated.append(StatedAllergy(text[start:end], words, start, last))
        if kind in _FINDINGS:
            found.said.append((_FINDINGS[kind], YES, start, end))
