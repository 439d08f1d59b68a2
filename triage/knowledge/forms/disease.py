"""A disease's details, and its links."""

from typing import Any

from django import forms

from clinic.pages.fields import Select
from models_bn.diagnosis.diseases import BANDS, FREQUENCIES, LONGEST_DESCRIPTION
from models_bn.documents import Entry
from models_bn.findings.case import MAX_AGE_YEARS
from triage.knowledge.forms import fields
from triage.knowledge.forms.base import EntryForm
from triage.knowledge.pack.links import Stated, stated_links, with_links
from triage.knowledge.pack.provenance import PRIOR_ESTIMATE
from triage.knowledge.units import Unit
from triage.knowledge.wording import link_label, percentage

SEXES = [("", "Either"), ("female", "Female only"), ("male", "Male only")]
EXACT, REMOVE = "exact", "remove"

_FREQUENCIES = [
    (name, f"{name.replace('_', ' ').capitalize()} (1 in {round(1 / share):,})")
    for name, share in FREQUENCIES.items()
]
_HOW_OFTEN = [
    *((band, f"{band.capitalize()} ({percentage(share)}%)") for band, share in BANDS.items()),
    ("against", "Speaks against"),
    (EXACT, "Exact figure"),
    (REMOVE, "Remove link"),
]


def age(label: str, hint: str = "") -> fields.Number:
    return fields.Number(label, hint, min_value=0, max_value=MAX_AGE_YEARS)


class DiseaseForm(EntryForm):
    layout = "knowledge/forms/disease.html"
    picks_names = False

    name = fields.Text("Name")
    synonyms = fields.Lines("Other names (optional)")
    description = fields.Text(
        "Usual picture (optional)",
        "How it usually presents, to compare with a note's words. "
        "Say only what is present, since a denial such as “no fever” is not understood here.",
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea({"rows": 6}),
    )
    keywords = fields.Text(
        "Keywords (optional)",
        "Other words and phrases that notes use for it, parted by commas.",
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )
    icd10 = fields.Text(
        "ICD-10-CM code", "Such as K35.80.", widget=forms.TextInput({"class": "short"})
    )
    urgency = fields.choice(
        "Urgency", [(level, level.capitalize()) for level in ("routine", "urgent", "emergency")]
    )
    must_not_miss = fields.tick("Must not be missed")
    sex = fields.choice("Sex", SEXES)
    min_age = age("Never before age")
    max_age = age("Never at or after age")
    frequency = fields.choice("Share of all visits", _FREQUENCIES)
    peak_from = age("Typical from age")
    peak_to = age("Typical up to age")
    female_share = fields.Percentage("Share female (%)")

    def add_fields(self) -> None:
        self.initial = {"urgency": "routine", "frequency": "uncommon", "sex": "", **self.initial}
        if peak := self.before.get("peak_ages"):
            self.initial["peak_from"], self.initial["peak_to"] = peak
        if counted := self.base.get("priors"):
            self.fields["drop_counted"] = fields.tick(
                "Use the estimate below instead of the count",
                f"Changing it does this too. The count is from {counted['source']}.",
            )

    def clean_icd10(self) -> str:
        return str(self.cleaned_data["icd10"]).upper()

    def clean(self) -> dict[str, Any] | None:
        missing = [end for end in ("peak_from", "peak_to") if self.cleaned_data.get(end, 0) is None]
        if len(missing) == 1:
            self.add_error(missing[0], "Give both ends of the typical ages, or neither.")
        return super().clean()

    def members(self) -> Entry:
        peak = [self.cleaned_data["peak_from"], self.cleaned_data["peak_to"]]
        return super().members() | {"peak_ages": None if None in peak else peak}

    def edited(self) -> Unit:
        unit = super().edited()
        if self.cleaned_data.get("drop_counted") or self.changed_members().keys() & PRIOR_ESTIMATE:
            unit.pop("priors", None)
        return unit

    def field_at(self, place: list[str]) -> str:
        return "peak_from" if place[0] == "peak_ages" else place[0]


class LinksForm(EntryForm):
    """Each link has the fields `band.KEY`, `percent.KEY` and `source.KEY`."""

    layout = "knowledge/forms/links.html"
    picks_names = False

    def add_fields(self) -> None:
        self.links = stated_links(self.base)
        typed = [name.removeprefix("band.") for name in self.data if name.startswith("band.")]
        self.just_added = self.data.get("add", "")
        added = (key for key in (self.just_added, *typed) if key and key not in self.links)
        self.keys = list(dict.fromkeys([*added, *self.links]))
        for key in self.keys:
            link, label = self.links.get(key), link_label(key, self.draft.document)
            choices = _HOW_OFTEN if link else [("", "Choose…"), *_HOW_OFTEN]
            self.fields[f"band.{key}"] = band = forms.ChoiceField(
                label=label, choices=choices, widget=Select
            )
            band.error_messages["required"] = "Choose how often it is present."
            band.widget.attrs["autofocus"] = key == self.just_added
            self.fields[f"percent.{key}"] = fields.Percentage(f"{label}, percentage")
            self.fields[f"source.{key}"] = fields.Text(f"{label}, source", required=False)
            if link:
                self.initial[f"band.{key}"] = EXACT if link.exact else link.band
            if link and link.exact:
                self.initial[f"percent.{key}"] = float(link.exact["probability"])
                self.initial[f"source.{key}"] = link.exact["source"]

    def rows(self) -> list[dict[str, Any]]:
        findings = self.draft.document.get("findings", {})
        rows = []
        for key in self.keys:
            parent = findings.get(key.partition("=")[0], {}).get("parent")
            row = {part: self[f"{part}.{key}"] for part in ("band", "percent", "source")}
            rows.append(
                {
                    **row,
                    "fields": row.values(),
                    "given": parent and link_label(parent, self.draft.document),
                }
            )
        return rows

    def clean(self) -> dict[str, Any] | None:
        for key in self.keys:
            percent, source = f"percent.{key}", f"source.{key}"
            if self.cleaned_data.get(f"band.{key}") != EXACT:
                self.errors.pop(percent, None)
            elif self.cleaned_data.get(percent, 0) is None:
                self.add_error(percent, "Give the percentage.")
            elif self.cleaned_data.get(source) == "":
                self.add_error(source, "Say where the figure comes from.")
            elif self._borrows_counted_source(key):
                self.add_error(source, "This is the counted figure's source. Give your own.")
        return super().clean()

    def edited(self) -> Unit:
        links = {key: self._typed(key) for key in (*self.links, *self.keys)}
        return self.base if links == self.links else with_links(self.base, links)

    def field_at(self, place: list[str]) -> str:
        return f"band.{place[1]}" if place[0] == "figures" else ""

    def _typed(self, key: str) -> Stated:
        """A change drops the counted figure, which would otherwise outrank a band."""
        link, band = self.links.get(key, Stated()), self.cleaned_data[f"band.{key}"]
        if band == REMOVE:
            return Stated()
        if band != EXACT:
            return Stated(band)
        figure = {
            "probability": self.cleaned_data[f"percent.{key}"],
            "source": self.cleaned_data[f"source.{key}"],
        }
        return link if figure == link.exact else Stated(figure=figure)

    def _borrows_counted_source(self, key: str) -> bool:
        counted = self.links.get(key, Stated()).counted
        typed = self.cleaned_data.get(f"percent.{key}"), self.cleaned_data.get(f"source.{key}")
        if not counted or typed[0] is None:
            return False
        return bool(typed[1] == counted["source"] and typed[0] != counted["probability"])
