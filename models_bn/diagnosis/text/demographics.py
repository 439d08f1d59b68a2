"""The patient's age, sex and weeks of pregnancy. The patterns read lower-case text."""

import re
from collections.abc import Iterator

from models_bn.diagnosis.text.durations import NUMBER, days_in, read_number
from models_bn.diagnosis.text.vital_mentions import ExtractedValue
from models_bn.findings.case import MAX_AGE_YEARS

_FEMALE = r"female|woman|lady|girl"
_MALE = r"male|man|gentleman|boy"
_KIN = (
    r"(?:grand)?(?:mother|father|parent|ma|pa)|mum|mom|dad|brother|sister|sibling|twin|wife|husband"
    r"|partner|(?:boy|girl)?friend|cousin|aunt|uncle|niece|nephew|carer|neighbou?r|colleague"
)
_CHILD = r"(?:grand)?(?:son|daughter)"
_AGE = re.compile(
    # A space is sometimes lost before the number, as in "healthy18 year old".
    rf"(?:(?<![\w/.])|(?<=[a-z]{{4}})(?=\d))(?:(?P<number>{NUMBER})[ –-]{{0,2}}"
    r"(?P<unit>years?|yrs?|months?|mos?|weeks?|wks?|days?)[ –-]{1,2}(?:old|of age)\b"
    r"|(?P<twelfths>\d{1,2})/12 old"
    r"|(?P<years>\d{1,3}) ?(?:y/o|y\.o\.?|yo|(?:y|yrs?|years?)(?= ?(?:[mf]|(?:fe)?male)\b))"
    r"(?=[mf]?\b|\s)"
    r"|(?:aged?[ :]{1,3}|i am |i'm )(?P<stated>\d{1,3})\b(?![./]\d| ?(?:w|mo|d|%|kg|lb|h))"
    r"|^\W{0,3}(?!10\d ?f\b)(?P<short>\d{1,3})(?= ?/?(?:[mf]|(?:fe)?male)\b))"
)
_SEX_AFTER_AGE = re.compile(
    rf"[ ,/]{{0,2}}(?:(?P<letter>[mf])\b"
    rf"|(?:[a-z-]{{1,20}},? ){{0,3}}?(?P<word>{_FEMALE}|{_MALE})\b)"
)
_SEX = re.compile(
    rf"(?:^\W{{0,3}}(?:(?:an?|i am an?|young|elderly|old|pregnant|middle-aged) ){{0,3}}"
    rf"|\b(?:sex|gender)[ :]{{1,3}})(?P<word>{_FEMALE}|{_MALE}|(?<=: )[mf])\b(?! (?:{_KIN}))"
)
_SOMEONE_ELSE = re.compile(
    r"(?:\b(?:at|since|from|until|when|was|died|with|has|have|his|her|by|bib|per|next to"
    r"|(?:cares|caring) for|(?:mother|father|mum|mom|dad|parent|care) of)"
    rf"|(?<!^my )\b(?:{_KIN}|{_CHILD})(?: is| who is)?)"
    r"(?: the| an?)?[ ,(:]{1,2}$"
)
_ESCORT = rf"{_KIN}|{_CHILD}|family|caregiver|babysitter|teacher"
_TELLS = r"reports?|states?|says?|said|tells? (?:you|me|us)|explains?|cries|cried|yells?|screams?"
# The patient is the one who is brought, or spoken for: "the crew arrives with a 70-year-old".
_PRESENTED = re.compile(
    r"(?:\b(?:ems|ambulance|(?:para)?medics?|crew|police|officers?|helicopter|squad)\b[^.]{0,50}"
    r"\bwith an?"
    rf"|(?:^\W*|[.”\"] )(?:an? |the )?(?:[a-z]+ )?(?:{_ESCORT})s? (?:[a-z]+ ){{0,7}}"
    r"(?:with|carrying|brings?(?: in)?|brought(?: in)?) (?:an?|his|her|their)"
    rf"|\b(?:the|(?:{_TELLS}) an?) (?:[a-z]+ )?(?:{_ESCORT})s? of (?:an?|this|the)"
    rf"|\b(?:{_ESCORT})s? (?:{_TELLS})(?: that)? (?:his|her|their)"
    r"|[“\"](?:my|our))(?: [a-z]+,?){0,3}? \Z"
)
_SOMEONE_ELSE_AFTER = re.compile(rf" (?:(?:{_KIN})s?\b|wound|cut|burn|rash|injury)")
_A_CHILD_AFTER = re.compile(rf" {_CHILD}s?\b")


_INFORMANT = re.compile(
    rf"\b(?:(?:{_TELLS}|per|according to|brought(?: [a-z]+){{0,4}} by) (?:[a-z']+ ){{1,3}}?"
    rf"({_ESCORT})s?\b(?! (?:has|had|is|was)\b)"
    rf"|({_ESCORT})s?(?:,? who)? (?:{_TELLS}|of an?|brings?|brought)\b)"
)
_PARENTS = frozenset({"mother", "mum", "mom", "father", "dad", "parent"})
_CHILDREN = frozenset({"son", "daughter"})
_SPOKEN_FOR = {
    **dict.fromkeys(_PARENTS, _CHILDREN),
    **dict.fromkeys(_CHILDREN, _PARENTS),
    "wife": frozenset({"husband"}),
    "husband": frozenset({"wife"}),
}


def names_for_the_patient(lowered: str) -> frozenset[str]:
    """Return what an informant would call the patient, as a mother says "my son"."""
    informants = (match[1] or match[2] for match in _INFORMANT.finditer(lowered))
    return frozenset(name for one in informants for name in _SPOKEN_FOR.get(one, ()))


def find_age_and_sex(lowered: str) -> tuple[ExtractedValue | None, ExtractedValue | None]:
    """Find the first age that is the patient's own, and the patient's sex."""
    age, sex = None, _SEX.search(lowered)
    for match in _AGE.finditer(lowered):
        start, end = match.span()
        # A note that opens with "my 3 year old son" is his.
        is_a_child = start > len("our ") and _A_CHILD_AFTER.match(lowered, end)
        is_another = is_a_child or _SOMEONE_ELSE.search(lowered, max(0, start - 24), start)
        if is_another and not _PRESENTED.search(lowered, max(0, start - 100), start):
            continue
        years = read_number(match["number"] or match[match.lastgroup or 0])
        if unit := "month" if match["twelfths"] else match["unit"]:
            years = round(years * days_in(unit) / days_in("year"), 3)
        if years <= MAX_AGE_YEARS and not _SOMEONE_ELSE_AFTER.match(lowered, end):
            age = ExtractedValue("age_years", years, start, end)
            sex = sex or _SEX_AFTER_AGE.match(lowered, end)
            break
    if not sex:
        return age, None
    group = sex.lastgroup or 0
    is_female = sex[group] == "f" or sex[group] in _FEMALE.split("|")
    start = sex.start() if sex.re is _SEX else sex.start(group)
    return age, ExtractedValue("sex", "female" if is_female else "male", start, sex.end())


_GESTATION = re.compile(
    r"(?<![\w/.])(?:(\d{1,2})(?:\+\d)?(?:/40\b"
    r"|[ -]?(?:weeks?|wks?)'?(?: of)? (?:pregnan\w{0,2}|gestation\w{0,2}|preg\b))"
    r"|(?:pregnant|gestation(?:al age)?)(?: at| of|[,:])? \(?(\d{1,2})(?:\+\d)? ?(?:weeks?|wks?)\b"
    r"|(\d) months? pregnant"
    r"|(\d{1,2})(?:st|nd|rd|th)?[ -]weeks? of (?:her |the )?(?:[a-z]{1,8} )?(?:pregnancy|gestation)"
    r"|(?<=[.:] )at ([1-4]\d) weeks(?=,? she\b)"
    r"|(?<=in her )(\d{1,2})(?:st|nd|rd|th) week\b(?! of| after| post)"
    r"|(?:primigravida|multigravida|g\d ?p\d),? (?:woman )?(?:at )?(\d{1,2})(?:\+\d)? ?w(?:ee)?ks\b"
    r"(?!'? (?:of )?gest| post| ago| after)"
    r"|(?:(?<=female )|(?<=woman ))(?:at|who is) ([1-4]\d) weeks\b"
    r"(?! (?:after|post|out|from|into|of|preg|gest))"
    r"|(?<=\df )([1-4]\d) ?wks(?=,)"
    r"|([1-4]\d)\+[0-6] ?w(?:ee)?ks\b)"
)
_BORN = re.compile(
    r"\b(born|delivered|delivering|(?<=vaginal )delivery|(?<!give )birth)"
    r"(?: \w+){0,6} at (?:an? )?$"
)
_WEEKS = re.compile(
    r"(?:(?<=at )|(?<=at a ))([2-4]\d)(?:\+\d)?[ -]?w(?:ee)?ks?'?(?:(?: of)? gestation\w*)?"
)
_ANOTHER_PREGNANCY = re.compile(r"\b(?:now|currently|is|presents|pregnant|plan\w*)\b")
MOST_WEEKS = 45
IMPOSSIBLE_GESTATION = f"Gestation must be from 1 to {MOST_WEEKS} weeks."
_TERM_WEEKS = 37
_WEEKS_IN_A_MONTH = 4.35


def find_gestation(lowered: str) -> Iterator[ExtractedValue]:
    """Find the weeks of pregnancy."""
    for match in _GESTATION.finditer(lowered):
        start, end = match.span()
        if not _birth_before(lowered, start):
            weeks = int(match[match.lastindex or 0]) * (_WEEKS_IN_A_MONTH if match[3] else 1)
            days = re.search(r"\d\+([0-6])", match[0])
            yield ExtractedValue("gestation", weeks + (int(days[1]) / 7 if days else 0), start, end)


def is_possible_gestation(weeks: float) -> bool:
    return 1 <= weeks <= MOST_WEEKS


def find_births(lowered: str) -> Iterator[ExtractedValue]:
    """Find the weeks at which a baby was born, which are nobody's pregnancy now."""
    for match in _WEEKS.finditer(lowered):
        if birth := _birth_before(lowered, match.start()):
            is_preterm = birth[1] == "born" and int(match[1]) < _TERM_WEEKS
            name = "born_preterm" if is_preterm else "weeks_at_birth"
            yield ExtractedValue(name, int(match[1]), *match.span())


def _birth_before(lowered: str, start: int) -> re.Match[str] | None:
    birth = _BORN.search(lowered, max(0, start - 60), start)
    return None if birth and _ANOTHER_PREGNANCY.search(birth[0]) else birth


def is_like_a_gestation(duration: str) -> bool:
    """Return whether bare weeks, as in "34wks, back pain", may be a pregnancy's."""
    return bool(re.fullmatch(r"(?:1\d|[23]\d|4[0-2]) ?w(?:(?:ee)?ks?)?", duration))
