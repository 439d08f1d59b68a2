"""Reading the live pack. An editor also sees what the draft would change."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from clinic.accounts.permissions import Permission, requires
from clinic.accounts.requests import StaffRequest
from clinic.pages.forms import refusals_as_messages
from models_bn.diagnosis.links import background
from models_bn.documents import Document
from models_bn.findings import MEASURES
from models_bn.findings.case import MAX_AGE_YEARS
from models_bn.rules import READINGS, Condition
from triage.knowledge import reviews
from triage.knowledge.kinds import PACK
from triage.knowledge.live import Knowledge, current
from triage.knowledge.pack.checks import needed_findings
from triage.knowledge.pack.provenance import trace
from triage.knowledge.pack.sections import Section, title_of
from triage.knowledge.pack.uses import uses_of
from triage.knowledge.views.shared import (
    Named,
    difference,
    draft_for,
    named,
    page_of,
    show,
    state_of,
)
from triage.knowledge.wording import link_label, outline

ENTRIES_ON_A_PAGE = 50
USES_ON_A_PAGE = 100

Context = dict[str, Any]


@requires(Permission.RECORD_VIEW)
def entries(request: StaffRequest, section: Section) -> HttpResponse:
    draft = draft_for(request)
    knowledge = draft.knowledge if draft else current()
    live = knowledge.document(PACK)
    drafted = draft.document if draft else live
    listed = drafted.get(section.name, {}) | live.get(section.name, {})
    query = request.GET.get("q", "")
    page = page_of(request, section.search(listed, query), ENTRIES_ON_A_PAGE)
    changed = set(draft.keys) if draft else set()
    reviewed = reviews.reviewed(page, knowledge) if section.name == "diseases" else {}
    rows = []
    for code in page:
        key, entry = (section.name, code), section.read(code, listed[code])
        is_live = code in live.get(section.name, ())
        rows.append(
            {
                "named": Named(*key, section.title(listed[code])),
                "entry": entry,
                "state": key in changed and state_of(live, drafted, key),
                "review": reviewed.get(code),
                **(_rule(entry, knowledge) if is_live and getattr(entry, "when", None) else {}),
            }
        )
    context = {"section": section, "page": page, "rows": rows, "query": query}
    context["version"] = knowledge.versions[PACK.name]
    return show(request, "entries", context, tab=section.name, draft=draft)


@requires(Permission.RECORD_VIEW)
def entry(request: StaffRequest, section: Section, code: str) -> HttpResponse:
    draft, key = draft_for(request), (section.name, code)
    knowledge = draft.knowledge if draft else current()
    live = knowledge.document(PACK)
    context: Context = {"section": section, "named": named(live, key)}
    if draft and key in draft.keys:
        context["drafted"] = drafted = difference(PACK, live, draft.document, key)
        context["named"] = drafted.entry if drafted.state == "Added" else context["named"]
    if stored := live.get(section.name, {}).get(code):
        context["entry"] = read = section.read(code, stored)
        uses = page_of(request, uses_of(live, key), USES_ON_A_PAGE)
        context |= {"page": uses, "uses": [named(live, use) for use in uses]}
        context |= _DETAILS[section.name](read, knowledge)
    elif "drafted" not in context:
        raise Http404
    return show(request, "entry", context, tab=section.name, draft=draft)


@requires(Permission.KNOWLEDGE_EDIT)
@require_POST
def review(request: StaffRequest, code: str) -> HttpResponse:
    with refusals_as_messages(request):
        reviews.mark_reviewed(code, shown=request.POST.get("shown", ""), actor=request.user.actor)
        messages.success(request, "Marked as reviewed.")
    return redirect("knowledge:disease", code)


def _disease(disease: Any, knowledge: Knowledge) -> Context:
    document = knowledge.document(PACK)
    prior, links = trace(disease.code, knowledge)
    review = reviews.reviewed([disease.code], knowledge).get(disease.code)
    return {
        "prior": prior,
        "ages": [
            (_ages(at.from_years, at.below_years), _one_in(at.female), _one_in(at.male))
            for at in prior.by_age
        ],
        "links": [
            (
                link,
                link_label(f"{link.finding}={link.value or ''}", document),
                link.given and title_of(document, "findings", link.given),
            )
            for link in links
        ],
        "review": review,
        "lapsed": None if review else reviews.last_review(disease.code),
        "content": reviews.content_of(disease.code, knowledge),
    }


def _finding(finding: Any, knowledge: Knowledge) -> Context:
    document = knowledge.document(PACK)
    return {
        "parent": finding.parent and named(document, ("findings", finding.parent)),
        "background": background(finding),
        "values": list((finding.values or {}).items()),
        "measured": _words(finding.measured, knowledge),
        "needed_by": needed_findings(knowledge).get(finding.code),
    }


def _rule(rule: Any, knowledge: Knowledge) -> Context:
    """Any entry with a `when`."""
    if not hasattr(rule, "concludes"):
        return {"words": _words(rule.when, knowledge)}
    document = knowledge.document(PACK)
    return {
        "words": knowledge.pack.certainty_rules.conditions[rule.code].words,
        "concluded": title_of(document, "diseases", rule.concludes).replace("_", " "),
        "is_disease": rule.concludes in document.get("diseases", ()),
    }


def _sign(sign: Any, knowledge: Knowledge) -> Context:
    document, compiled = knowledge.document(PACK), knowledge.pack.urgency.signs[sign.code]
    vocabulary = knowledge.pack.vocabulary
    return {
        "when": outline(compiled.when.tree, vocabulary),
        "unless": compiled.unless and outline(compiled.unless.tree, vocabulary),
        "asks": [([_name(n, document) for n in names], when.words) for names, when in compiled.ask],
        "actions": [named(document, ("actions", code)) for code in sign.actions],
    }


def _action(action: Any, knowledge: Knowledge) -> Context:
    return {
        "words": _words(action.when, knowledge),
        "unless": _words(action.unless, knowledge),
        "done_when": _words(action.done_when, knowledge),
        "diseases": _diseases(action, knowledge),
    }


def _workup(workup: Any, knowledge: Knowledge) -> Context:
    return {"words": _words(workup.when, knowledge), "unless": _words(workup.unless, knowledge)}


def _score(score: Any, knowledge: Knowledge) -> Context:
    def read(line: Any) -> Context:
        conditions = {name: getattr(line, name) for name in ("when", "if_recorded")}
        return {"line": line} | {name: _words(text, knowledge) for name, text in conditions.items()}

    bands = {band.code: band.label for band in score.bands}
    return {
        "words": _words(score.when, knowledge),
        "diseases": _diseases(score, knowledge),
        "exclusions": list(map(read, score.exclusions)),
        "items": [read(line) | {"band": bands.get(line.band)} for line in score.items],
    }


def _diseases(entry: Any, knowledge: Knowledge) -> list[Named]:
    return [named(knowledge.document(PACK), ("diseases", code)) for code in entry.diseases]


def _limits(band: Any, knowledge: Knowledge) -> Context:
    return {
        "limits": [(MEASURES[name], limits) for name, limits in band.limits.items()],
        "required": [READINGS[name] for name in band.required],
    }


_DETAILS: dict[str, Callable[[Any, Knowledge], Context]] = {
    "diseases": _disease,
    "findings": _finding,
    "danger_signs": _sign,
    "vital_limits": _limits,
    "isolation": _rule,
    "certainty_rules": _rule,
    "actions": _action,
    "workups": _workup,
    "scores": _score,
}


def _words(condition: str | None, knowledge: Knowledge) -> str:
    return Condition(condition, knowledge.pack.vocabulary).words if condition else ""


def _name(name: str, document: Document) -> str:
    return READINGS.get(name) or title_of(document, "findings", name)


def _ages(start: int, below: int) -> str:
    if below > MAX_AGE_YEARS:
        return f"{start} and over"
    return f"{start} to {below - 1}" if start else f"Under {below}"


def _one_in(share: float) -> str:
    return f"1 in {float(f'{1 / share:.2g}'):,.0f}" if share else "Never"
