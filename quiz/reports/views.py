from io import BytesIO

from django.db.models import Count, Q
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import date
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from quiz.accounts.access import actor
from quiz.accounts.decorators import account_required
from quiz.accounts.models import User
from quiz.assignments.access import get_taught_assignment, taught_assignments
from quiz.assignments.models import Assignment
from quiz.charts.shapes import Point
from quiz.classrooms.access import get_taught_class, get_taught_member, may_make_classes
from quiz.marking.queue import waiting
from quiz.reports.gradebook import gradebook_of
from quiz.reports.grid import grid_of, state_names
from quiz.reports.overview import overviews
from quiz.reports.questions import breakdowns
from quiz.reports.spreadsheets import WRITERS, table_of

LATEST_ASSIGNMENTS = 8
PERCENT_TICKS = {0: "0", 50: "50", 100: "100"}


@require_safe
@account_required
def home(request: HttpRequest) -> HttpResponse:
    teacher = actor(request)
    present = Count("memberships", filter=Q(memberships__removed_at=None))
    classes = list(teacher.taught_classes.annotate(pupil_count=present).order_by("name"))
    if not (classes or may_make_classes(teacher)):
        raise Http404
    latest = taught_assignments(teacher).filter(classroom__archived_at=None)[:LATEST_ASSIGNMENTS]
    context = {
        "classes": [classroom for classroom in classes if not classroom.archived_at],
        "archived": [classroom for classroom in classes if classroom.archived_at],
        "overviews": overviews(teacher, latest),
        "to_mark": waiting(teacher).count(),
    }
    return render(request, "reports/home.html", context)


@require_safe
def assignment(request: HttpRequest, assignment_id: str) -> HttpResponse:
    teacher = actor(request)
    shown = get_taught_assignment(teacher, assignment_id)
    grid, to_mark = grid_of(shown), _to_mark(teacher, shown)
    state = f"{grid.state}-{to_mark}-{shown.is_open:d}{shown.is_over:d}"
    if request.GET.get("seen") == state:
        return HttpResponse(status=204)
    context = {
        "assignment": shown,
        "quiz": shown.quiz,
        "grid": grid,
        "to_mark": to_mark,
        "state": state,
        "legend": state_names().items(),
    }
    return render(request, "reports/assignment.html", context)


@require_safe
def questions(request: HttpRequest, assignment_id: str) -> HttpResponse:
    teacher = actor(request)
    shown = get_taught_assignment(teacher, assignment_id)
    context = {
        "assignment": shown,
        "quiz": shown.quiz,
        "breakdowns": breakdowns(grid_of(shown)),
        "to_mark": _to_mark(teacher, shown),
    }
    return render(request, "reports/questions.html", context)


@require_safe
def gradebook(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    book = gradebook_of(classroom)
    context = {
        "classroom": classroom,
        "book": book,
        "trend": _trend([(each, marks.average) for each, marks in book.columns]),
        "ticks": PERCENT_TICKS,
    }
    return render(request, "reports/gradebook.html", context)


@require_safe
def download(request: HttpRequest, class_id: str, ending: str) -> FileResponse:
    classroom = get_taught_class(actor(request), class_id)
    if ending not in WRITERS:
        raise Http404
    data = WRITERS[ending](table_of(gradebook_of(classroom)))
    name = f"{slugify(f'{classroom.name} gradebook', allow_unicode=True)}.{ending}"
    return FileResponse(BytesIO(data), as_attachment=True, filename=name)


@require_safe
def pupil(request: HttpRequest, member_id: str) -> HttpResponse:
    member = get_taught_member(actor(request), member_id)
    book = gradebook_of(member.classroom)
    if not (marks := dict(book.rows).get(member)):
        raise Http404
    beside = zip(marks.cells, book.columns, strict=True)
    context = {
        "member": member,
        "marks": marks,
        "history": [(cell, column.average) for cell, (_each, column) in beside if cell][::-1],
        "trend": _trend([(cell.assignment, cell.percent) for cell in marks.given]),
        "ticks": PERCENT_TICKS,
    }
    return render(request, "reports/pupil.html", context)


def _to_mark(teacher: User, assignment: Assignment) -> int:
    return waiting(teacher).filter(attempt__submission__assignment=assignment).count()


def _trend(percents: list[tuple[Assignment, int | None]]) -> list[Point]:
    return [
        Point(date(timezone.localtime(assignment.opens_at), "j M"), percent, f"{percent}%")
        for assignment, percent in percents
        if percent is not None
    ]
