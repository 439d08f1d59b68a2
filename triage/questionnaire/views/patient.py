"""The patient's pages. They need no sign-in, cookie or script, and show nothing of the record."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from clinic.core.exceptions import Conflict
from models_bn.errors import InputError
from models_bn.questionnaire import MOST_SCREENS, Questionnaire
from triage.questionnaire import answering, links
from triage.questionnaire.forms import ListForm, StoryForm, WordsForm
from triage.questionnaire.models import Link

_NOT_READ = "That was not sent, because the page was out of date. Please try again."


def _by_link(view: Callable[[HttpRequest, Link, str], HttpResponse]) -> Callable[..., HttpResponse]:
    """Open a view to whoever holds a live link. Its token does the work of a CSRF token too."""

    @login_not_required
    @csrf_exempt
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def checked(request: HttpRequest, token: str) -> HttpResponse:
        try:
            if not (link := links.find(token)):
                response = _page("ended", 404)
            elif not links.count_request(link):
                response = _page("wait", 429)
                response["Retry-After"] = "60"
            else:
                response = view(request, link, token)
        except (OperationalError, InterfaceError):
            response = _page("unavailable", 503)
        response["Referrer-Policy"] = "no-referrer"
        response["X-Robots-Tag"] = "noindex"
        return response

    return checked


@_by_link
def questions(request: HttpRequest, link: Link, token: str) -> HttpResponse:
    entries = answering.entries_of(link)
    questionnaire = answering.questionnaire_of(link.visit, entries)
    if request.method != "POST":
        return _next_screen(link, questionnaire)

    data, author = request.POST, answering.author_of(entries)
    form: ListForm | WordsForm
    if "shown" in data:
        form = ListForm(data, questionnaire)
    else:
        form = StoryForm(data, questionnaire) if data.get("screen") == "0" else WordsForm(data)
    if not form.is_valid():
        return _refused(link, questionnaire, form, " ".join(map(str, form.non_field_errors())))
    given, is_danger = form.cleaned_data, False
    if given.get("author") == answering.CARER.reference:
        author = answering.CARER
    if (words := given.get("words", "")) or form.answers:
        try:
            screen = given["screen"]
            is_danger = answering.answer(link, form.answers, words, screen=screen, actor=author)
        except Conflict:
            return _page("ended", 404)
        except InputError as error:
            return _refused(link, questionnaire, form, str(error))
    if is_danger:
        return redirect("questionnaire:patient-warning", token)
    if "finish" in data:
        links.revoke(link.visit, actor=author)
        was_warned, was_unread = (
            any(questionnaire.new_dangers),
            questionnaire.pack.read(words).unread,
        )
        return _page("handed_back", was_warned=was_warned, was_unread=was_unread)
    return redirect("questionnaire:patient", token)


@_by_link
def warning(request: HttpRequest, link: Link, token: str) -> HttpResponse:
    if not any(answering.questionnaire_of(link.visit, answering.entries_of(link)).new_dangers):
        return redirect("questionnaire:patient", token)
    return _page("warning", token=token)


def _refused(
    link: Link, questionnaire: Questionnaire, form: ListForm | WordsForm, problem: str
) -> HttpResponse:
    if isinstance(form, ListForm):
        return _next_screen(link, questionnaire, 400, problem=problem or _NOT_READ)
    problem = problem or ("That was not sent." if "words" in form.errors else _NOT_READ)
    name = "story" if isinstance(form, StoryForm) else "finished"
    return _page(name, 400, form=form, problem=problem, **_standing(link, questionnaire))


def _next_screen(
    link: Link, questionnaire: Questionnaire, status: int = 200, **context: Any
) -> HttpResponse:
    context |= _standing(link, questionnaire)
    if not questionnaire.entries:
        return _page("story", status, form=StoryForm(None, questionnaire), **context)
    if questionnaire.next_list:
        return _page("list", status, list=questionnaire.next_list, most=MOST_SCREENS, **context)
    last = questionnaire.entries[-1]
    form = WordsForm(initial={"screen": context["screen"]})
    return _page("finished", status, form=form, has_added=not last.patient_answers, **context)


def _standing(link: Link, questionnaire: Questionnaire) -> dict[str, Any]:
    last_words = questionnaire.entries[-1].patient_words if questionnaire.entries else ""
    return {
        "screen": len(questionnaire.entries),
        "was_warned": any(questionnaire.new_dangers),
        "was_unread": questionnaire.pack.read(last_words).unread,
        "is_tablet": link.is_for_tablet,
    }


def _page(name: str, status: int = 200, **context: Any) -> HttpResponse:
    """Render without the request, so that nothing of a signed-in session can reach the page."""
    page = render_to_string(f"questionnaire/patient/{name}.html", context)
    return HttpResponse(page, status=status)
