from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from quiz.accounts.access import actor
from quiz.assignments.access import get_taught_assignment, get_taught_attempt, taught_responses
from quiz.assignments.standings import standings
from quiz.attempts.decisions import comment_on, decide_together
from quiz.attempts.models import Verdict
from quiz.attempts.sheet import sheet_for
from quiz.core.redirects import go_on
from quiz.marking.forms import DecisionForm
from quiz.marking.queue import piles, waiting


@require_safe
def queue(request: HttpRequest, assignment_id: str | None = None) -> HttpResponse:
    teacher = actor(request)
    responses, assignment = waiting(teacher), None
    if assignment_id:
        assignment = get_taught_assignment(teacher, assignment_id)
        responses = responses.filter(attempt__submission__assignment=assignment)
    elif not teacher.is_teacher:
        raise Http404
    found = piles(responses)
    context = {
        "assignment": assignment,
        "piles": found,
        "group_count": sum(len(pile.groups) for pile in found),
    }
    return render(request, "marking/queue.html", context)


@require_POST
def decide(request: HttpRequest) -> HttpResponse:
    teacher, form = actor(request), DecisionForm(request.POST)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    data, comment = form.cleaned_data, form.new_comment
    responses = list(taught_responses(teacher).filter(public_id__in=data["responses"].split()))
    if not responses:
        raise Http404
    if data["verdict"]:
        decide_together(responses, teacher, Verdict(data["verdict"]), comment)
    elif comment is not None:
        for response in responses:
            comment_on(response, comment)
    if "HX-Request" in request.headers and "next" not in request.GET:
        return HttpResponse(status=204)
    return go_on(request, reverse("marking:queue"))


@require_safe
def attempt(request: HttpRequest, attempt_id: str) -> HttpResponse:
    teacher = actor(request)
    taken = get_taught_attempt(teacher, attempt_id)
    assignment, member = taken.submission.assignment, taken.submission.member
    by_pupil = standings([assignment], assignment.roll())
    started = [standing for standing in by_pupil.values() if standing.shown]
    standing = by_pupil.get((assignment.pk, member.pk))
    later = started[started.index(standing) + 1 :] if standing else []
    context = {
        "sheet": sheet_for(taken, teacher, as_teacher=True),
        "attempt": taken,
        "assignment": assignment,
        "member": member,
        "standing": standing,
        "next_pupil": later[0] if later else None,
    }
    return render(request, "marking/attempt.html", context)
