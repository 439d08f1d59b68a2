"""Findings, vital signs, age and sex from a note in free text."""

from models_bn.diagnosis.text.reader import MAX_CHARACTERS, TextReader
from models_bn.diagnosis.text.results import Mention, Reading, Span, StatedAllergy
from models_bn.diagnosis.text.similarity import Descriptions, Similarity

__all__ = [
    "MAX_CHARACTERS",
    "Descriptions",
    "Mention",
    "Reading",
    "Similarity",
    "Span",
    "StatedAllergy",
    "TextReader",
]
