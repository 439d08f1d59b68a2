"""Findings, vital signs, age and sex from a note in free text."""

from models_bn.diagnosis.text.reader import MAX_CHARACTERS, TextReader
from models_bn.diagnosis.text.results import Mention, Reading, Span, StatedAllergy

__all__ = ["MAX_CHARACTERS", "Mention", "Reading", "Span", "StatedAllergy", "TextReader"]
