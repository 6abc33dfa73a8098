from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from ml.schema import InputError
from quiz.accounts.access import actor
from quiz.accounts.decorators import account_required
from quiz.assignments import services
from quiz.assignments.access import get_given_assignment, get_taught_assignment
from quiz.assignments.forms import AssignmentForm, NewAssignmentForm
from quiz.assignments.models import Assignment, ExtraTime
from quiz.assignments.work import due_first, given_assignments, tasks
from quiz.classrooms.access import get_taught_class, may_make_classes


@account_required
def new(request: HttpRequest) -> HttpResponse:
    teacher = actor(request)
    if not may_make_classes(teacher):
        raise Http404
    classes = list(teacher.taught_classes.filter(archived_at=None))
    if "class" in request.GET:
        classroom = get_taught_class(teacher, request.GET["class"].replace("\0", ""))
    elif classes:
        classroom = next((each for each in classes if each.owner_id == teacher.pk), classes[0])
    else:
        messages.info(request, _("Make a class first. Then you can assign quizzes to it."))
        return redirect("classrooms:new")
    form = NewAssignmentForm(
        request.POST or None,
        teacher=teacher,
        instance=Assignment(classroom=classroom),
        initial={"quiz": request.GET.get("quiz")},
    )
    if form.is_valid():
        return redirect(form.save())
    context = {"form": form, "classroom": classroom, "classes": classes}
    return render(request, "assignments/form.html", context)


def edit(request: HttpRequest, assignment_id: str) -> HttpResponse:
    assignment = get_taught_assignment(actor(request), assignment_id)
    # A copy, so that the page around the form never shows what was refused.
    form = AssignmentForm(request.POST or None, instance=Assignment.objects.get(pk=assignment.pk))
    if form.is_valid():
        return redirect(form.save())
    context = {"form": form, "classroom": assignment.classroom, "assignment": assignment}
    return render(request, "assignments/form.html", context)


@require_POST
def close(request: HttpRequest, assignment_id: str) -> HttpResponse:
    assignment = get_taught_assignment(actor(request), assignment_id)
    services.close(assignment)
    return redirect(assignment)


@require_POST
def delete(request: HttpRequest, assignment_id: str) -> HttpResponse:
    assignment = get_taught_assignment(actor(request), assignment_id)
    if assignment.submissions.exists() and "with_marks" not in request.POST:
        messages.error(request, _("Pupils have started. Tick the box to delete their marks too."))
        return redirect("assignments:edit", assignment_id)
    services.delete_assignment(assignment)
    messages.success(request, _("The assignment is deleted. The quiz is still there."))
    return redirect(assignment.classroom)


@require_safe
@account_required
def work(request: HttpRequest) -> HttpResponse:
    pupil = actor(request)
    all_tasks = tasks(pupil, given_assignments(pupil))
    due = due_first(all_tasks)
    state = "-".join(f"{t.assignment.public_id[:4]}{t.assignment.is_open:d}" for t in due[:20])
    if request.GET.get("seen") == state:
        return HttpResponse(status=204)
    places = pupil.memberships.filter(removed_at=None, classroom__archived_at=None)
    context = {
        "due": due,
        "state": state,
        "past": [task for task in all_tasks if not task.is_due and (task.tries or task.is_missing)],
        "places": places.select_related("classroom"),
    }
    return render(request, "assignments/work.html", context)


@require_safe
@account_required
def brief(request: HttpRequest, assignment_id: str) -> HttpResponse:
    pupil = actor(request)
    assignment = get_given_assignment(pupil, assignment_id)
    extra = ExtraTime.objects.filter(assignment=assignment, member__pupil=pupil).first()
    context = {
        "assignment": assignment,
        "task": tasks(pupil, [assignment])[0],
        "question_count": assignment.quiz.questions.active().count(),
        "minutes": assignment.time_limit
        and assignment.time_limit + (extra.minutes if extra else 0),
    }
    return render(request, "assignments/brief.html", context)


@require_POST
def start(request: HttpRequest, assignment_id: str) -> HttpResponse:
    pupil = actor(request)
    try:
        return redirect(services.start(get_given_assignment(pupil, assignment_id), pupil))
    except InputError as error:
        messages.warning(request, str(error))
        return redirect("assignments:brief", assignment_id)
