"""A consultation as plain text, for pasting into another record or for paper."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from django.utils import dateformat, timezone

from clinic.patients.allergies import allergies_of
from models_bn.consultation.care import care_for
from models_bn.diagnosis import MODEL_ESTIMATED, Suggestion
from models_bn.percentages import format_probability
from models_bn.rules.words import mid_sentence
from triage.interviews.explaining import SuggestionReasons
from triage.interviews.models import Diagnosis
from triage.interviews.presenters import InterviewPresenter
from triage.interviews.state import InterviewState
from triage.interviews.story import story_of
from triage.interviews.typed_sections import typed_sections
from triage.visits.visit_state import standing
from triage.visits.wording import findings_in_words

_RANKED = 5


def note_of(presenter: InterviewPresenter, unconfirmed: str = "") -> str:
    """`unconfirmed` is what the reader of the note has typed and not yet saved."""
    typed = _typed(presenter, unconfirmed)
    sections = {
        "HISTORY": chain(_history(presenter), typed["HISTORY"]),
        "EXAMINATION": chain(_examination(presenter), typed["EXAMINATION"]),
        "RESULTS": chain(_results(presenter), typed["RESULTS"]),
        "SCORES": presenter.scores.note_lines(),
        "ASSESSMENT": chain(typed["ASSESSMENT"], _suggestions(presenter), _conclusion(presenter)),
        "PLAN": chain(typed["PLAN"], _plan(presenter)),
    }
    version = presenter.now.versions["pack"]
    parts = (
        _patient(presenter),
        *([title, *(list(lines) or ["Nothing recorded."])] for title, lines in sections.items()),
        [f"Bayside advises; a clinician decides. Knowledge version {version}."],
    )
    return "\n\n".join("\n".join(part) for part in parts)


def _patient(presenter: InterviewPresenter) -> Iterator[str]:
    visit = presenter.now.visit
    patient = visit.patient
    sex = "" if patient.sex == "unknown" else f", {patient.sex}"
    yield f"{patient.name}{sex}, {visit.age}. Record {patient.number}"
    yield f"Arrived {dateformat.format(timezone.localtime(visit.arrived_at), 'j M Y, H:i')}"
    yield f"Allergies: {allergies_of(patient)}"


def _typed(presenter: InterviewPresenter, unconfirmed: str) -> defaultdict[str, list[str]]:
    """Return what staff have typed, by the section that their own headings name."""
    notes = [*(("Note", n) for n in presenter.notes), ("Note, not yet confirmed", unconfirmed)]
    lines = defaultdict(list)
    for label, note in notes:
        for section, part in typed_sections(note):
            lines[section].append(f"{label}: {part}")
    return lines


def _history(presenter: InterviewPresenter) -> Iterator[str]:
    visit_state, summary = presenter.now.visit_state, presenter.record_summary
    yield from _line("Came with", filter(None, [visit_state.came_with]))
    yield from _line("Complaint", filter(None, [visit_state.complaint]))
    yield from story_of(presenter.now, "history")
    yield from _patients_own(presenter.now)
    yield from (f"{label}: {text}" for label, text in summary.details)
    medicines = (f"{m.name} ({remark})" if remark else m.name for m, remark in summary.medicines)
    yield from _list("Medicines", medicines)


def _patients_own(now: InterviewState) -> Iterator[str]:
    own_words = (o.patient_words for o in standing(now.observations))
    yield from _line("In the patient's words", filter(None, own_words))
    own = {c: a for c, a in now.ranked_case.findings.items() if c not in now.inputs.case.findings}
    for heading, labels in findings_in_words(own, now.live.pack.vocabulary).items():
        yield from _line(f"Patient says {heading.lower()}, not confirmed", labels)


def _examination(presenter: InterviewPresenter) -> Iterator[str]:
    readings = (f"{name} {text}{' (expired)' * old}" for name, text, old in presenter.vitals)
    yield from _line("Vital signs", readings)
    yield from story_of(presenter.now, "examination")


def _results(presenter: InterviewPresenter) -> Iterator[str]:
    for label, values in presenter.record_summary.results:
        timed = (f"{text} at {timezone.localtime(at):%H:%M}" for text, at in values)
        yield from _line(label, timed)
    yield from story_of(presenter.now, "test")


def _suggestions(presenter: InterviewPresenter) -> Iterator[str]:
    now = presenter.now
    reasons = presenter.results["urgency"]["reasons"] if presenter.results else ()
    texts = [reason["text"] for reason in reasons]
    if priority := now.live.settings.priority_of(now.visit.level, now.visit.priority):
        yield f"Priority: {priority}"
    yield f"Urgency: {now.visit.level}"
    yield from (f"  - {text}" for text in texts)
    if presenter.results and (decision := presenter.results["decision"]) and decision.reason:
        yield f"Level set by {decision.recorded_by}: {decision.reason}"
    elif now.visit.level_reason not in ("", *texts):
        yield f"Earlier in this visit: {now.visit.level_reason}"
    if presenter.warranted:
        yield f"Consider {presenter.warranted.level}: {presenter.warranted.text}"
    if not presenter.has_findings:
        return
    yield "Suggested by Bayside, as shares among the diagnoses that it knows:"
    yield from (f"  {n}. {_shown(s)}" for n, s in enumerate(presenter.suggested[:_RANKED], 1))
    if now.consultation.differential.none_fits.flag:
        yield "None of these fits well: the answer may be outside what Bayside knows."
    # The page says this beside the leader. Here, leaving it off the list would read as excluded.
    leader = (s for s in presenter.suggested[:1] if s in now.consultation.differential.not_excluded)
    dangers = (
        f"{_shown(s)}. {SuggestionReasons(now, s).exclusion}"
        for s in (*leader, *presenter.dangers["all"])
    )
    yield from _list("Dangerous and not yet excluded", dangers)
    yield from _list("Red flags not yet asked", presenter.unasked_red_flags)
    concluded = (c for c in now.consultation.conclusions if c.is_disease and not c.conflict)
    factors = (f"{c.label} {c.certainty:+.2f}" for c in concluded)
    yield from _line("Rules (certainty factors, not probabilities)", factors)


def _conclusion(presenter: InterviewPresenter) -> Iterator[str]:
    latest, *earlier = list(map(_recorded, presenter.diagnoses)) or ["not recorded"]
    yield f"Diagnosis: {latest}"
    yield from (f"Earlier: {diagnosis}" for diagnosis in earlier)


def _plan(presenter: InterviewPresenter) -> Iterator[str]:
    """Follow the recorded diagnosis if there is one, and otherwise the first suggestion."""
    diseases = presenter.now.pack.diagnosis.diseases
    if presenter.diagnoses and (recorded := presenter.diagnoses[0]).name:
        code = recorded.code
    elif presenter.has_findings:
        for heading, checks in presenter.then_what["checks"].items():
            labels = (mid_sentence(check.row.finding.label) for check in checks)
            yield from _line(f"{heading} ({MODEL_ESTIMATED})", labels)
        code = next((care.disease for _, care in presenter.then_what["care"]), "")
    else:
        return
    if code not in diseases:
        return
    care = care_for(diseases[code], presenter.level, presenter.now.consultation.case)
    yield f"Suggested by Bayside for {mid_sentence(diseases[code].name)} ({care.source}):"
    yield f"Usual place of care: {care.place}"
    yield f"Specialty: {care.specialty}"
    yield from _list("If going home, return for", care.return_for)


def _recorded(diagnosis: Diagnosis) -> str:
    time = dateformat.format(timezone.localtime(diagnosis.recorded_at), "j M Y, H:i")
    reason = f". Reason: {diagnosis.reason}" if diagnosis.reason else ""
    return f"{str(diagnosis) or 'withdrawn'}, by {diagnosis.recorded_by}, {time}{reason}"


def _shown(suggestion: Suggestion) -> str:
    return f"{suggestion.name} ({suggestion.icd10}) {format_probability(suggestion.probability)}"


def _line(heading: str, items: Iterable[str]) -> Iterator[str]:
    if text := ", ".join(items):
        yield f"{heading}: {text}"


def _list(heading: str, items: Iterable[str]) -> Iterator[str]:
    if lines := [f"  - {item}" for item in items]:
        yield from (f"{heading}:", *lines)
