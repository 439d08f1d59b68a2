"""Certainty rules, danger signs, first actions, workups, isolation rules and vital-sign limits."""

from collections.abc import Mapping
from dataclasses import fields as members_of
from typing import Any

from django import forms
from django.utils.text import Truncator

from clinic.pages.fields import Select
from models_bn.documents import Entry
from models_bn.findings import MEASURES
from models_bn.findings.reading import VITAL_NAMES
from models_bn.rules import READINGS
from models_bn.rules.parser import RESERVED
from models_bn.urgency import news2
from models_bn.urgency.limits import Limits
from triage.knowledge.forms import fields
from triage.knowledge.forms.base import EntryForm
from triage.knowledge.forms.disease import age
from triage.knowledge.pack.sections import title_of
from triage.knowledge.units import Unit

LIMITS = {member.name: member.name.replace("_", " ") for member in members_of(Limits)}

_EXAMPLE = "Such as: fever and (cough or age_years >= 65) and not smoker."
_ADAPTED = "Changed at this clinic. The original's source: "
_SOURCE_LENGTH = 500


class CertaintyRuleForm(EntryForm):
    layout = "knowledge/forms/rule.html"

    name = fields.Text("Name")
    when = fields.ConditionField(
        "If", f"Findings, background conditions, age and vital signs. {_EXAMPLE}"
    )
    disease = forms.ChoiceField(label="Then it suggests", required=False)
    step = fields.Code(
        "Or an intermediate conclusion",
        "A name of your own, such as narrow_airways, for another rule's “If” to use.",
    )
    certainty = fields.Number(
        "Certainty",
        "From -1 (rules it out) to 1 (proves it), such as 0.6. It is not a probability.",
        required=True,
        min_value=-1,
        max_value=1,
    )
    note = fields.Text(
        "Note (optional)", required=False, max_length=2000, widget=forms.Textarea({"rows": 2})
    )

    def add_fields(self) -> None:
        diseases = self.draft.document.get("diseases", {})
        names = sorted(
            ((c, str(e["name"])) for c, e in diseases.items()), key=lambda d: d[1].casefold()
        )
        self.fields["disease"].widget = Select()
        self.fields["disease"].choices = [("", "Choose a disease…"), *names]  # type: ignore[attr-defined]
        if concluded := self.before.get("concludes"):
            self.initial["disease" if concluded in diseases else "step"] = concluded

    def conclusions(self) -> Mapping[str, str]:
        document = self.draft.document
        return {
            code: title_of(document, "diseases", code).replace("_", " ")
            for rule in document.get("certainty_rules", {}).values()
            if not self._is_observed(code := rule["concludes"])
        }

    def clean(self) -> dict[str, Any] | None:
        disease, step = self.cleaned_data.get("disease"), self.cleaned_data.get("step")
        if bool(disease) == bool(step) and not self.errors.keys() & {"disease", "step"}:
            message = "Choose a disease or name an intermediate conclusion"
            self.add_error("disease", f"{message}, not both." if step else f"{message}.")
        elif step and self._is_observed(step):
            self.add_error("step", "That is a finding, which is observed and not concluded.")
        elif step and not (step.isascii() and step.isidentifier() and step[0].isalpha()):
            self.add_error("step", "Use the letters a to z, digits and _, a letter first.")
        return super().clean()

    def members(self) -> Entry:
        concludes = self.cleaned_data["disease"] or self.cleaned_data["step"]
        return super().members() | {"concludes": concludes}

    def field_for_others(self) -> str:
        return "when"

    def _is_observed(self, code: str) -> bool:
        return code in self.draft.vocabulary or code in RESERVED


class SourcedForm(EntryForm):
    """A guideline must not seem to vouch for what the clinic has changed."""

    wording = ("text", "label", "ask", "actions", "name", "purpose")
    """Members that can change while the source still holds."""

    def edited(self) -> Unit:
        unit, changed = super().edited(), self.changed_members().keys() - self.wording
        source = self.before.get("source", "")
        if source and changed and "source" not in changed and not source.startswith(_ADAPTED):
            unit[self.section.name]["source"] = Truncator(_ADAPTED + source).chars(_SOURCE_LENGTH)
        return unit


class IsolationForm(SourcedForm):
    text = fields.Text("Advice", "What the nurse reads.")
    when = fields.ConditionField("When", _EXAMPLE)
    source = fields.source()


class DangerSignForm(SourcedForm):
    layout = "knowledge/forms/sign.html"

    text = fields.Text("Reason", "What the nurse reads.")
    level = fields.choice("Level", [("emergency", "Emergency"), ("urgent", "Urgent")])
    life_saving = fields.tick("Needs life-saving care now", "This makes an emergency priority 1.")
    when = fields.ConditionField("When", _EXAMPLE)
    unless = fields.ConditionField(
        "Unless (optional)",
        "Sets the sign aside, but only once it is known to hold.",
        required=False,
    )
    actions = forms.MultipleChoiceField(
        label="First actions (optional)", required=False, widget=forms.CheckboxSelectMultiple
    )
    source = fields.source()

    def add_fields(self) -> None:
        document = self.draft.document
        known = {**document.get("actions", {}), **dict.fromkeys(self.before.get("actions", ()))}
        choices = [(code, title_of(document, "actions", code)) for code in known]
        self.fields["actions"].choices = choices  # type: ignore[attr-defined]
        asks = list(self.before.get("ask", {}).items())
        for n in self.row_numbers("ask_names", "ask_when", stored=len(asks)):
            codes = forms.TextInput({"class": "code", "data-takes": "codes"})
            self.fields[f"ask_names_{n}"] = fields.Text(
                f"Question {n + 1}: ask about", required=False, widget=codes
            )
            self.fields[f"ask_when_{n}"] = fields.ConditionField(
                f"Question {n + 1}: when", required=False
            )
        for n, ask in enumerate(asks):
            self.initial[f"ask_names_{n}"], self.initial[f"ask_when_{n}"] = ask

    def ask_rows(self) -> list[Any]:
        return list(self.rows_of("ask_names", "ask_when"))

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("life_saving") and self.cleaned_data.get("level") == "urgent":
            self.add_error("life_saving", "Only an emergency can need life-saving care.")
        self.asks: dict[str, str] = {}
        for row in self.ask_rows():
            names, when = (self.cleaned_data.get(field.name, "?") for field in row)
            if bool(names) != bool(when):
                self.add_error(row[bool(names)].name, "Fill in both parts, or neither.")
            elif names in self.asks:
                self.add_error(row[0].name, "This is asked above. Join the two conditions with or.")
            elif names:
                self.asks[names] = when
        return super().clean()

    def members(self) -> Entry:
        members = super().members() | {"ask": self.asks}
        if set(members["actions"]) == set(self.before.get("actions", ())):
            del members["actions"]
        return members

    def field_at(self, place: list[str]) -> str:
        return "ask_names_0" if place[0] == "ask" else place[0]


class ActionForm(SourcedForm):
    label = fields.Text("Short name", "A word or two, for the board.", max_length=24)
    text = fields.Text("What to do", "What the nurse reads.")
    minutes = fields.Number("Within (minutes)", "0 means at once.", required=True)
    from_arrival = fields.tick(
        "Count from arrival", "Otherwise the clock starts when the action is first called for."
    )
    when = fields.ConditionField(
        "Also when (optional)", "Calls for it even if no danger sign does.", required=False
    )
    diseases = fields.Lines(
        "Also for these diseases (optional)", "When suspected or likely. One code on each line."
    )
    unless = fields.ConditionField(
        "Unless (optional)", "It is then not needed, whatever calls for it.", required=False
    )
    done_when = fields.ConditionField(
        "Done when (optional)", "Ticks it off from the record.", required=False
    )
    source = fields.source()


class WorkupForm(SourcedForm):
    text = fields.Text("Reason", "What the nurse reads.")
    priority = forms.TypedChoiceField(
        label="It usually needs",
        choices=[(3, "Several tests or treatments (3)"), (4, "One (4)"), (5, "None (5)")],
        coerce=int,
        widget=forms.RadioSelect,
    )
    when = fields.ConditionField("When", _EXAMPLE)
    unless = fields.ConditionField("Unless (optional)", required=False)
    can_be_grave = fields.tick(
        "It can be grave", "It gives priority 3 while some of the words are not understood."
    )
    source = fields.source()


class LimitsForm(SourcedForm):
    layout = "knowledge/forms/limits.html"
    picks_names = False

    label = fields.Text("Who it is for", "Ends the sentence “Pulse 160/min is very fast for …”.")
    from_years = age("From age (years)", "It runs up to the next band. Blank serves any age.")
    required = forms.MultipleChoiceField(
        label="Recorded before a patient can be routine",
        choices=[(name, READINGS[name]) for name in VITAL_NAMES],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one."},
    )
    source = fields.source()

    def add_fields(self) -> None:
        self.initial.setdefault("required", list(news2.ITEMS))
        for name, measure in MEASURES.items():
            for limit, words in LIMITS.items():
                self.fields[f"{name}.{limit}"] = fields.Number(f"{measure.label}, {words}")
                self.initial[f"{name}.{limit}"] = self._stored().get(name, {}).get(limit)

    def grid(self) -> list[Any]:
        return [(m, [self[f"{name}.{limit}"] for limit in LIMITS]) for name, m in MEASURES.items()]

    def clean(self) -> dict[str, Any] | None:
        for name in MEASURES:
            given = list(self._typed(name).items())
            if [value for _, value in given] != sorted(value for _, value in given):
                self.add_error(f"{name}.{given[0][0]}", "Limits must rise from left to right.")
        return super().clean()

    def members(self) -> Entry:
        limits = {
            name: typed for name in {**self._stored(), **MEASURES} if (typed := self._typed(name))
        }
        members = super().members() | {"limits": limits}
        if set(members["required"]) == set(self.before.get("required", ())):
            del members["required"]
        if limits == self._stored():
            del members["limits"]
        return members

    def field_at(self, place: list[str]) -> str:
        if place[0] == "limits":
            return f"{place[1]}.{next(iter(self._typed(place[1])), '')}"
        return place[0]

    def _stored(self) -> dict[str, dict[str, float]]:
        return {
            name: {limit: value for limit, value in limits.items() if value is not None}
            for name, limits in self.before.get("limits", {}).items()
        }

    def _typed(self, name: str) -> dict[str, float]:
        typed = {limit: self.cleaned_data.get(f"{name}.{limit}") for limit in LIMITS}
        return {limit: value for limit, value in typed.items() if value is not None}
