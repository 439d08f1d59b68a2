"""An answer as a doctor would say it in passing: “no cough”, “not pregnant”, “sudden onset”."""

import re
from collections.abc import Iterable

from models_bn.findings import NO, YES, Answer, Vocabulary
from models_bn.rules.words import mid_sentence
from triage.interviews.denials import denial
from triage.visits.wording import answer_text, label_of, name_of_test

# Labels that open with a name, which keeps its capital.
_NAME = re.compile(r"\w+'s |G6PD|Ashkenazi|Glasgow|Kernig|Koplik|Marfan|Rovsing|Tinel")


def phrase(code: str, answer: Answer, vocabulary: Vocabulary) -> str:
    label = label_of(code, vocabulary)
    label = label if _NAME.match(label) else mid_sentence(label)
    if isinstance(answer, str):
        value = answer_text(code, answer, vocabulary)
        special = {"duration": f"lasting {value}", "onset": f"{value} onset"}
        return special.get(code, f"{label}: {value}")
    if test := name_of_test(code, vocabulary):
        words = label if answer > 0 else f"{mid_sentence(test).removesuffix(' newly')} negative"
    else:
        words = label if answer > 0 else denial(code, label)
    return words if answer in (YES, NO) else f"{words} (unsure, {answer:+g})"


def sentence(phrases: Iterable[str]) -> str:
    text = ", ".join(phrases)
    return text and f"{text[0].upper()}{text[1:]}."
