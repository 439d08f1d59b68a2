"""One state of the triage form: what has been typed, what it means, and what to show next."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any
from uuid import UUID, uuid5

from django.http import QueryDict
from django.utils import timezone

from models_bn.diagnosis.symptoms import is_presenting_complaint
from models_bn.findings import LAB_TESTS, MEASURES, YES, Answer, Finding, Vitals
from models_bn.findings.case import is_present
from models_bn.findings.reading import VITAL_NAMES, vitals_from_json, vitals_to_json
from models_bn.urgency import PRIORITIES, Level
from models_bn.urgency.actions import Action
from models_bn.urgency.state import VisitState
from triage.knowledge.live import Knowledge
from triage.knowledge.nearest import nearest_findings
from triage.visits import details
from triage.visits.form import rows, timing
from triage.visits.form.complaint import ComplaintText, UnreadWords, with_ancestors
from triage.visits.form.fields import PRIORITY_CHOICES, ObservationForm
from triage.visits.form.measurements import MeasurementFields
from triage.visits.form.rows import Row
from triage.visits.models import ActionState, Observation, Visit
from triage.visits.presenters import covid_in_question, present_results
from triage.visits.preview import AssessmentPreview, patient_case
from triage.visits.proposals import Proposals
from triage.visits.record_summary import RecordSummary
from triage.visits.services.actions import actions_of, called_for_again, newest_by_code
from triage.visits.services.observing import Entry, preview_entry
from triage.visits.visit_state import implied_findings, standing, state_of

_FIRST_COVID_QUESTIONS = 6
_A_WHILE = timedelta(minutes=10)
# They change what normal vital signs are, whatever the complaint.
_ASKED_WHEREVER_POSSIBLE = ("pregnant", "recent_birth")


class TriageFormState:
    """The posted triage form, read against the visit's record. Its templates show this."""

    def __init__(
        self,
        visit: Visit,
        observations: Sequence[Observation],
        data: QueryDict,
        knowledge: Knowledge,
        correcting: Observation | None = None,
    ) -> None:
        self.visit = visit
        self.observations = observations
        self.data = data
        self.knowledge = knowledge
        self.correcting = correcting
        self.vocabulary = knowledge.pack.vocabulary
        self.form = ObservationForm(data, knowledge.settings.priorities)
        self.form.full_clean()
        self.seen_version: int = self.form.cleaned_data.get("version", 0)
        self.asks_age = not visit.patient.birth_date
        self.estimated_birth = self.form.cleaned_data.get("age") if self.asks_age else None
        first = next(iter(MEASURES)) if self.is_repeat else "complaint"
        self.form.fields[first].widget.attrs["autofocus"] = True

    @cached_property
    def known(self) -> VisitState:
        """What the record said when the form was opened, apart from any entry being corrected."""
        seen = standing(self.observations[: self.seen_version])
        return state_of([o for o in seen if o != self.correcting], self.knowledge.pack)

    @property
    def is_repeat(self) -> bool:
        """Whether the visit is triaged already, so that the nurse has come for vital signs."""
        known = self.known
        return self._has_vitals and bool(known.complaint or known.answers) and not self.correcting

    @property
    def _has_vitals(self) -> bool:
        return not self.known.readings.keys().isdisjoint(VITAL_NAMES)

    @cached_property
    def complaint(self) -> ComplaintText:
        earlier = self.correcting.complaint if self.correcting else self.known.complaint
        from_form = any(o.submission and o.complaint == earlier for o in self.observations)
        is_reviewed = bool(self.correcting or self._has_vitals or from_form)
        text = self.form.cleaned_data.get("complaint", "")
        return ComplaintText(text, earlier, self.knowledge.pack, is_reviewed=is_reviewed)

    @cached_property
    def proposals(self) -> Proposals:
        changed = self._changes(rows.posted_choices(self.data, self.vocabulary))
        answers = {c: a for c, a in (self.known.answers | changed).items() if a is not None}
        typed = vitals_to_json(self.form.vitals) | self.form.values_of(LAB_TESTS)
        return self.complaint.proposals(answers, typed, self.data)

    @cached_property
    def proposed(self) -> set[str]:
        """The findings that a proposal, medicine or gestation answers. Their rows are put away."""
        typed = self.form.cleaned_data
        findings = implied_findings(typed.get("medicines", ""), typed.get("gestation_weeks"))
        findings |= self.proposals.ticked()[0]
        affirmed = (code for code, answer in findings.items() if is_present(answer))
        return findings.keys() | with_ancestors(affirmed, self.vocabulary)

    @cached_property
    def affirmed(self) -> set[str]:
        """The words say yes to these and nobody has answered. “No to the rest” passes them by."""
        inputs = self.preview.inputs
        reported = (code for screen in inputs.patient_reported for code in screen)
        return with_ancestors([*inputs.unconfirmed, *reported], self.vocabulary)

    @cached_property
    def choices(self) -> dict[str, str]:
        """Each row's choice, without a no that was given before the words affirmed the finding."""
        return {
            code: "" if choice == "no" and code in self.proposed else choice
            for code, choice in rows.posted_choices(self.data, self.vocabulary).items()
        }

    @cached_property
    def entry(self) -> Entry:
        """What saving would record once this state is on screen."""
        return self._entry(*self.proposals.ticked())

    def entry_as_posted(self) -> Entry:
        """Return the entry to save, without any proposal that was not yet on screen."""
        return self._entry(*self.proposals.confirmed(self.data))

    def _entry(self, read_findings: dict[str, Answer], read_vitals: dict[str, Any]) -> Entry:
        typed, known = self.form.cleaned_data, self.known
        complaint = typed.get("complaint", "")
        priority = PRIORITY_CHOICES.get(typed.get("level", ""))
        scale = known.readings["spo2_scale"].value if "spo2_scale" in known.readings else 1
        results = {name: value for name, value in read_vitals.items() if name in LAB_TESTS}
        stated = {name: value for name, value in read_vitals.items() if name in details.LABELS}
        signs = {n: value for n, value in read_vitals.items() if n not in results | stated}
        vitals = vitals_from_json(signs | vitals_to_json(self.form.vitals))
        entry = Entry(
            findings=self._changes(self.choices) | read_findings,
            vitals=replace(vitals, spo2_scale=None) if vitals.spo2_scale == scale else vitals,
            complaint="" if complaint == known.complaint else complaint,
            results=results | self.form.values_of(LAB_TESTS),
            **stated | self.form.values_of(details.LABELS),
            medicines=typed.get("medicines", ""),
            picked=self._picked,
            allergies=typed.get("allergies", ""),
            note=typed.get("note", ""),
            observed_at=typed.get("observed_at"),
            level=PRIORITIES[priority] if priority else None,
            priority=priority,
            level_reason=typed.get("level_reason", ""),
            id=UUID(int=0),
            submission=typed.get("submission"),
        )
        if old := self.correcting:
            # The form shows minutes. An untouched time keeps its seconds, and so its place.
            untouched = entry.observed_at in (
                None,
                old.observed_at.replace(second=0, microsecond=0),
            )
            observed_at = old.observed_at if untouched else entry.observed_at
            entry = replace(entry, replaces=old.pk, observed_at=observed_at)
        shown = self.data.get("shown_level")
        timed = timing.TIMED if signs or results else timing.READINGS
        return replace(
            entry,
            # Sending the same form again is a retry. Sending it changed is a new observation.
            id=uuid5(entry.submission or self.visit.pk, repr(_content(entry))),
            observed_at=entry.observed_at or timing.earliest(self.data, timed),
            confirms=Level(shown) if shown in list(Level) else None,
            shown=self.data.get("shown_concerns", "").split(),
        )

    @property
    def backdated_to(self) -> datetime | None:
        """The time that a new entry would carry, if that is not about now."""
        at = self.entry.observed_at
        return at if at and not self.correcting and timezone.now() - at > _A_WHILE else None

    @cached_property
    def preview(self) -> AssessmentPreview:
        visit = copy(self.visit)
        if self.estimated_birth:
            visit.patient = copy(visit.patient)
            visit.patient.birth_date = self.estimated_birth
        return preview_entry(
            visit, self.observations, self.entry, self.knowledge, self.seen_version
        )

    @property
    def lacks_reason(self) -> bool:
        level, reason = self.entry.level, self.entry.level_reason
        return bool(level and not reason and self.preview.needs_reason(level, self.entry.priority))

    @cached_property
    def _rows(self) -> list[Row]:
        sections = rows.posted_rows(self.data, self.vocabulary)
        for code, section in self._wanted_rows():
            sections.setdefault(code, section)
        answers = self.preview.visit_state.answers
        return [
            Row(
                self.vocabulary[code],
                section,
                self.choices.get(code, rows.choice_of(answers.get(code))),
            )
            for code, section in sections.items()
        ]

    def new_rows(self) -> dict[str, list[Row]]:
        on_page = rows.posted_rows(self.data, self.vocabulary)
        return _by_section([row for row in self._rows if row.finding.code not in on_page])

    @cached_property
    def all_rows(self) -> dict[str, list[Row]]:
        return _by_section(self._rows)

    @cached_property
    def results(self) -> dict[str, Any]:
        preview = self.preview
        results = preview.results.to_json()
        decision = preview.decision
        is_saved = decision and decision.sequence <= len(self.observations)
        return present_results(
            results, preview.level, preview.priority, decision if is_saved else None, self.knowledge
        )

    @property
    def first_actions(self) -> list[Action]:
        """The actions that saving would call for, without those that staff have dealt with."""
        called_for = self.preview.triage.actions
        stored = actions_of([self.visit]).get(self.visit.pk, ()) if called_for else ()
        latest = newest_by_code(stored)
        dealt_with = {code for code, row in latest.items() if row.state != ActionState.DUE}
        dealt_with -= called_for_again(self.preview, self.preview.observations[-1:], latest)
        return [a for a in called_for if not (a.is_recorded or a.code in dealt_with)]

    @cached_property
    def complaints(self) -> tuple[list[Finding], list[Finding]]:
        return rows.complaints(self.vocabulary, patient_case(self.visit))

    @cached_property
    def chronic_conditions(self) -> list[Finding]:
        """The conditions that the severity model lacks answers for.

        They are tick boxes, since folded rows would hide any that a danger sign asks for.
        """
        severity = self.preview.results.covid_severity
        codes = severity["missing"] if severity else ()
        return [self.vocabulary[code] for code in codes if code in self.vocabulary]

    @cached_property
    def ticked(self) -> set[str]:
        return set(self.data.getlist("ticked"))

    @cached_property
    def mirrored(self) -> set[str]:
        """The tick boxes that only show a ticked proposal. Unposted, they go with its words."""
        return {code for code, answer in self.proposals.ticked()[0].items() if answer == YES}

    @cached_property
    def unread(self) -> UnreadWords:
        note = self.knowledge.pack.read(self.form.cleaned_data.get("note", ""))
        typed = (span.words for span in (*self.complaint.reading.unread, *note.unread))
        reported = (w for r in self.known.open_reports(self.vocabulary) for w in r.unread)
        return UnreadWords([*self.known.unread, *reported, *typed], self.data)

    @cached_property
    def _picked(self) -> list[str]:
        """The complaints that the nurse picked, rather than the words.

        A correction keeps the picks that it leaves alone.
        """
        kept = self.correcting.picked if self.correcting else ()
        new = self.unread.ticked_since - self.complaint.reading.findings.keys()
        return sorted(
            code
            for code in {*kept, *new}
            if self.choices.get(code) == "yes" and is_presenting_complaint(code, self.vocabulary)
        )

    @property
    def suspected(self) -> list[str]:
        diseases = self.knowledge.pack.diagnosis.diseases
        return [diseases[code].name for code in self.preview.inputs.suspected]

    def nearest(self) -> Iterable[tuple[str, list[Finding]]]:
        pack, read = self.knowledge.pack, self.complaint.reading.findings
        return nearest_findings(pack, self.unread.words, self.preview.inputs.case, read).items()

    def matches(self) -> list[Finding]:
        return self.vocabulary.lookup.search(self.data.get("search", ""), self.preview.inputs.case)

    @cached_property
    def measurements(self) -> MeasurementFields:
        return MeasurementFields(self)

    @property
    def record_summary(self) -> RecordSummary:
        return RecordSummary(
            self.preview.observations, self.preview.inputs.case, self.knowledge.pack
        )

    def _changes(self, choices: Mapping[str, str]) -> dict[str, Answer | None]:
        # A no to new words is a new answer, even if the record has a no already.
        held = {
            code: answer
            for code, answer in self.known.answers.items()
            if is_present(answer) or code not in self.complaint.newly_affirmed
        }
        changed = rows.changes(choices, held, self.vocabulary)
        written: Mapping[str, Answer | None] = self.correcting.findings if self.correcting else {}
        # A correction keeps whatever it leaves alone, exactly as it was.
        kept = {
            code: answer
            for code, answer in written.items()
            if choices.get(code, rows.choice_of(answer)) == rows.choice_of(answer)
        }
        return changed | kept

    def _wanted_rows(self) -> Iterator[tuple[str, str]]:
        results, answers = self.preview.results, self.preview.visit_state.answers
        standing_ticks = {finding.code for group in self.complaints for finding in group}
        ticked = self.ticked & standing_ticks

        patient = self.preview.inputs.case

        def is_open(code: str) -> bool:
            implied = code in results.case.findings and code not in answers
            is_answered = code in ticked or code in self.proposed or implied
            return code in self.vocabulary and not is_answered

        def fitting(codes: Iterable[str]) -> Iterator[str]:
            for code in filter(is_open, codes):
                if self.vocabulary[code].fits(patient.age_years, patient.sex):
                    yield code

        yield from ((code, "danger") for code in fitting(_ASKED_WHEREVER_POSSIBLE))
        yield from ((code, "danger") for code in results.urgency.questions if is_open(code))
        # A proposal that the nurse has unticked still needs a no, if it would change the level.
        declined = {proposal.code for proposal in self.proposals.items if not proposal.ticked}
        yield from (
            (gap.code, "danger")
            for gap in results.urgency.gaps
            if gap.kind == "finding" and gap.code in declined
        )
        yield from ((c, "reported") for c in self.choices if c not in ticked)
        yield from ((c, "reported") for c in answers if is_open(c))
        if results.covid and covid_in_question(results.covid):
            steps = (step["code"] for step in results.covid["next_step"].values() if step)
            codes = (*self.knowledge.covid.finding_codes[:_FIRST_COVID_QUESTIONS], *steps)
            yield from ((code, "covid") for code in fitting(codes))


def _content(entry: Entry) -> tuple[object, ...]:
    """Return an entry's content in an order that is the same in every process."""
    rest = replace(entry, findings={}, vitals=Vitals())
    return sorted(entry.findings.items()), vitals_to_json(entry.vitals), rest


def _by_section(found: Sequence[Row]) -> dict[str, list[Row]]:
    return {section: [row for row in found if row.section == section] for section in rows.SECTIONS}
