"""The forms of the interview page: a turn, the notes and the diagnosis."""

from contextlib import suppress
from functools import cached_property
from typing import Any
from uuid import uuid5

from django import forms
from django.http import QueryDict

from models_bn.diagnosis.settings import MOST_AT_ONCE
from models_bn.diagnosis.text import MAX_CHARACTERS
from models_bn.errors import InputError
from models_bn.findings import NO, YES, Answer
from models_bn.findings.reading import read_answer
from triage.interviews.disease_search import search
from triage.interviews.presenters import InterviewPresenter
from triage.interviews.rows import UNKNOWN, Row
from triage.interviews.services.diagnosing import MAX_NAME, MAX_REASON, Decision
from triage.interviews.state import InterviewState
from triage.knowledge.nearest import nearest_findings
from triage.visits.proposals import Proposal, Proposals, propose

OWN_WORDS = "-"
_SUGGESTED = 5


class PageVersion(forms.Form):
    """Which showing of the page a post came from, and how far the visit had got by then."""

    submission = forms.UUIDField(widget=forms.HiddenInput)
    seen = forms.IntegerField(min_value=0, widget=forms.HiddenInput)


class TurnForm(PageVersion):
    """Reads whichever of the page's buttons was pressed."""

    answer = forms.CharField(required=False, max_length=200, help_text="As code:value.")
    undo = forms.UUIDField(required=False)
    more = forms.BooleanField(required=False)
    update_pack = forms.BooleanField(required=False)
    at_once = forms.IntegerField(required=False, min_value=1, max_value=MOST_AT_ONCE)
    rest = forms.ChoiceField(
        required=False,
        choices=[("no", "No"), (UNKNOWN, "Don't know")],
        help_text="The answer to those of a list that were left blank.",
    )

    @property
    def pressed(self) -> str:
        """Return the answers as posted, which tell a retry from a second press."""
        listed = [self.data.get(f"answer-{code}") for code in self._listed]
        return repr((self.cleaned_data["answer"], self.cleaned_data["rest"], listed, self._unsure))

    def given(self, now: InterviewState) -> dict[str, Answer | None]:
        if not (rest := self.cleaned_data["rest"]):
            code, _, word = self.cleaned_data["answer"].partition(":")
            return {code: _read(code, word, now)}
        answers = {}
        for code in self._listed:
            vocabulary = now.vocabulary_with(code)
            blank = UNKNOWN if code in vocabulary and vocabulary[code].values else rest
            # A line may start ticked, so a mark of "don't know" beside it is the later word.
            word = UNKNOWN if code in self._unsure else self.data.get(f"answer-{code}") or blank
            answers[code] = _read(code, word, now)
        return answers

    @property
    def _listed(self) -> list[str]:
        return self.data.getlist("listed")  # type: ignore[attr-defined,no-any-return]

    @property
    def _unsure(self) -> list[str]:
        return self.data.getlist("unsure")  # type: ignore[attr-defined,no-any-return]


def _read(code: str, word: str, now: InterviewState) -> Answer | None:
    value: object = None if word == UNKNOWN else word
    with suppress(ValueError):
        value = int(word)
    return read_answer(code, value, now.vocabulary_with(code))


class NotesForm(PageVersion):
    """Proposes findings from the notes or, while there are none, from the nurse's complaint."""

    notes = forms.CharField(required=False, max_length=MAX_CHARACTERS)

    def __init__(self, data: QueryDict | None, presenter: InterviewPresenter) -> None:
        super().__init__(data)
        self.presenter = presenter
        self.typed = data or QueryDict()
        self.text = self.typed.get("notes", "").strip()

    @cached_property
    def proposals(self) -> Proposals:
        now = self.presenter.now
        if not self.text:
            known = {*now.visit_state.answers, *now.skipped, *now.visit_state.readings}
            return propose(now.visit_state.complaint, now.pack, known, self.typed)
        # Notes are newer than the record, so they may differ from it.
        read = now.pack.read(self.text).findings
        agreed = [
            code for code, answer in read.items() if now.visit_state.answers.get(code) == answer
        ]
        return propose(self.text, now.pack, agreed, self.typed)

    @property
    def lines(self) -> list[tuple[Proposal, bool | None]]:
        """Return each proposal with whether it is turned round, or None if it is no yes or no."""
        turned, vocabulary = self.typed.getlist("turned"), self.presenter.now.pack.vocabulary
        return [
            (
                p,
                p.token in turned
                if p.code in vocabulary and not vocabulary[p.code].values
                else None,
            )
            for p in self.proposals.items
        ]

    def _as_turned(self, answers: dict[str, Answer]) -> dict[str, Answer]:
        opposites = {p.code: NO if p.value > 0 else YES for p, turned in self.lines if turned}
        return {code: opposites.get(code, answer) for code, answer in answers.items()}

    @cached_property
    def left_out(self) -> list[str]:
        """Say why a vital sign in the text was not read, or it would pass for recorded."""
        now = self.presenter.now
        faults = now.pack.read(self.text or now.visit_state.complaint).left_out
        measured = () if self.text else [f"vitals.{name}" for name in now.visit_state.readings]
        return list(dict.fromkeys(f.message for f in faults if f.place not in measured))

    @property
    def nearest(self) -> list[tuple[str, list[Row]]]:
        """Return words of the notes that were not understood, each with findings to pick from."""
        now = self.presenter.now
        reading = now.pack.read(self.text)
        offers = nearest_findings(now.pack, reading.unknown, now.inputs.case, reading.findings)
        return [(w, self.presenter.rows(f.code for f in found)) for w, found in offers.items()]

    @property
    def overruled(self) -> list[str]:
        """Return the recorded answers that the proposals, or what they imply, would displace."""
        held, settle = (
            self.presenter.now.visit_state.answers,
            self.presenter.now.pack.vocabulary.settle,
        )
        then = settle(held | self._as_turned(self.proposals.ticked()[0]))
        codes = (code for code, answer in settle(held).items() if then.get(code) != answer)
        return [self.presenter.in_words(code, held[code]) for code in codes if code in held]

    @property
    def complaint_comes_first(self) -> bool:
        """Return whether the complaint leads: at the start, or if it answers the question."""
        now = self.presenter.now
        codes = [] if self.text else [proposal.code for proposal in self.proposals.items]
        asked = (question.code for question in now.consultation.next_questions)
        return bool(codes) and (not now.turns or any(code in codes for code in asked))

    def confirmed(self) -> tuple[dict[str, Answer], dict[str, Any]]:
        shown = self.typed.getlist("proposed")
        if any(proposal.token not in shown for proposal in self.proposals.items):
            raise InputError("Check the findings read from the text, and then confirm them.")
        findings, readings = self.proposals.confirmed(self.typed)
        return self._as_turned(findings), readings


class DiagnosisForm(PageVersion):
    replaces = forms.UUIDField(required=False, widget=forms.HiddenInput)
    query = forms.CharField(
        label="Search, or write your own",
        help_text="A name, a synonym or an ICD-10-CM code.",
        required=False,
        max_length=MAX_NAME,
    )
    code = forms.CharField(label="Diagnosis", required=False, max_length=80)
    icd10 = forms.CharField(
        label="ICD-10-CM code (optional)",
        help_text="Leave it blank to take the chosen condition's own.",
        required=False,
        max_length=20,
        widget=forms.TextInput({"class": "short"}),
    )
    reason = forms.CharField(
        help_text="Needed for a change, and for a diagnosis that was not suggested.",
        required=False,
        max_length=MAX_REASON,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, presenter: InterviewPresenter) -> None:
        super().__init__(data)
        self.presenter = presenter

    @property
    def options(self) -> list[Any]:
        """Return what the search finds, or else the leading suggestions, with the one chosen."""
        diseases = self.presenter.now.pack.diagnosis.diseases
        if query := self.data.get("query", "").strip():
            found = search(query, diseases.values())
        else:
            leading = self.presenter.suggested[:_SUGGESTED] if self.presenter.has_findings else ()
            found = [diseases[suggestion.code] for suggestion in leading]
        chosen = diseases.get(self.data.get("code", ""))
        return [chosen, *found] if chosen and chosen not in found else found

    def decision(self, *, withdraws: bool) -> Decision:
        given = self.cleaned_data
        # Sending the same again is a retry, and sending something else is not.
        entry_id = uuid5(given["submission"], repr((given, withdraws)))
        common = {"id": entry_id, "reason": given["reason"], "replaces": given["replaces"]}
        if withdraws:
            return Decision(withdraws=True, **common)
        named = {"name": given["query"]} if given["code"] == OWN_WORDS else {"code": given["code"]}
        return Decision(icd10=given["icd10"], **named, **common)
