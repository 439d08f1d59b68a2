"""Reads the complaint's words for the triage form."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from django.http import QueryDict

from clinic.core.concurrency import stamp_of
from models_bn.findings import LAB_TESTS, Answer, Vocabulary
from models_bn.findings.case import is_present
from models_bn.pack import Pack
from models_bn.urgency.words import added_since
from triage.visits.details import LABELS, details_in
from triage.visits.proposals import Proposals, propose
from triage.visits.wording import VITAL_LABELS


class ComplaintText:
    """The complaint as typed, with the findings that it mentions.

    `earlier` is the complaint on record. If `is_reviewed`, its proposals have been offered.
    """

    def __init__(self, text: str, earlier: str, pack: Pack, *, is_reviewed: bool) -> None:
        self.text = text
        self.pack = pack
        self.reading = pack.read(text)
        self.added = added_since(pack.read(earlier), self.reading).mentions
        offered, told = details_in(pack.read(earlier)) if is_reviewed else ({}, [])
        details, faults = details_in(self.reading)
        self.details = {name: v for name, v in details.items() if v != offered.get(name)}
        self.faults = [fault for fault in faults if fault not in told]
        self.to_review = {m.code for m in (self.added if is_reviewed else self.reading.mentions)}

    @cached_property
    def newly_affirmed(self) -> set[str]:
        """The findings for which these words outrank an older no."""
        codes = (m.code for m in self.added if is_present(self.reading.findings.get(m.code)))
        return with_ancestors(codes, self.pack.vocabulary)

    def proposals(
        self, answers: Mapping[str, Answer], vitals: Collection[str], data: QueryDict
    ) -> Proposals:
        """Return what the words say beyond the form's `answers` and `vitals`.

        Of words that were reviewed, the readings are not new, and a finding that is still
        unanswered may have been turned down, so it is not ticked again.
        """
        known = {c for c, a in answers.items() if is_present(a) or c not in self.newly_affirmed}
        known |= {*vitals, *({*VITAL_LABELS, *LAB_TESTS} & self._reviewed)}
        if "systolic_mmhg" in vitals:
            known.add("diastolic_mmhg")  # Halves of two readings do not make a blood pressure.
        known |= {name for name in LABELS if data.get(name)}
        details = {name: value for name, value in self.details.items() if name not in known}
        return propose(
            self.text,
            self.pack,
            known,
            data,
            unticked=self._reviewed,
            details=details,
            faults=self.faults,
        )

    @property
    def _reviewed(self) -> set[str]:
        return {mention.code for mention in self.reading.mentions} - self.to_review


class UnreadWords:
    """The words that were not understood. Only a tick made with them on screen can answer them."""

    def __init__(self, words: Iterable[str], data: QueryDict) -> None:
        self.words = list(dict.fromkeys(words))
        self.digest = stamp_of(self.words)
        ticked = set(data.getlist("ticked"))
        were_shown = self.words and data.get("shown_unread") == self.digest
        self.ticked_before = ticked & set(data.getlist("ticked_before")) if were_shown else ticked
        self.ticked_since = ticked - self.ticked_before


def with_ancestors(codes: Iterable[str], vocabulary: Vocabulary) -> set[str]:
    return {c for code in codes if code in vocabulary for c in (code, *vocabulary.ancestors(code))}
