"""A class, as its teachers run it."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from ml.schema import InputError
from quiz.accounts.access import actor
from quiz.accounts.decorators import account_required
from quiz.accounts.roles import become_teacher
from quiz.classrooms import services
from quiz.classrooms.access import get_taught_class, get_taught_member, may_make_classes
from quiz.classrooms.forms import CoTeacherForm, NameForm, NewClassForm, RosterForm, SettingsForm
from quiz.classrooms.invitation import invitation
from quiz.classrooms.models import Classroom, Membership


def class_page(
    request: HttpRequest, classroom: Classroom, template: str, **context: Any
) -> HttpResponse:
    context |= {"classroom": classroom, "invitation": invitation(request, classroom)}
    return render(request, template, context)


@account_required
def new(request: HttpRequest) -> HttpResponse:
    teacher, form = actor(request), NewClassForm(request.POST or None)
    if not may_make_classes(teacher):
        raise Http404
    if not form.is_valid():
        return render(request, "classrooms/new.html", {"form": form})
    become_teacher(teacher)
    return redirect(services.create_class(teacher, form.cleaned_data["name"]))


@require_safe
def detail(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    return class_page(request, classroom, "classrooms/detail.html", roll=classroom.roll())


@require_safe
def poster(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    roll = classroom.roll()
    if request.GET.get("seen") == str(len(roll)):
        return HttpResponse(status=204)
    return class_page(request, classroom, "classrooms/poster.html", roll=roll)


def pupils(request: HttpRequest, class_id: str) -> HttpResponse:
    teacher = actor(request)
    classroom, form = get_taught_class(teacher, class_id), RosterForm(request.POST or None)
    if form.is_valid():
        try:
            made = services.add_roster(classroom, form.cleaned_data["names"], teacher.time_zone)
        except InputError as error:
            form.add_error("names", str(error))
        else:
            passed_over = len(form.cleaned_data["names"]) - len(made)
            return _cards(request, classroom, made, passed_over)
    roll = classroom.roll()
    return class_page(
        request,
        classroom,
        "classrooms/pupils.html",
        form=form,
        roll=roll,
        removed=classroom.memberships.exclude(removed_at=None).order_by("name"),
        has_unused_cards=any(_card_is_unused(member) for member in roll),
    )


@require_POST
def cards(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    unused = [member for member in classroom.roll() if _card_is_unused(member)]
    return _cards(request, classroom, services.reset_passwords(unused))


@require_POST
def reset_password(request: HttpRequest, member_id: str) -> HttpResponse:
    member = get_taught_member(actor(request), member_id)
    if made := services.reset_passwords([member]):
        return _cards(request, member.classroom, made)
    messages.error(request, _("This pupil has their own account, so you cannot set its password."))
    return redirect("classrooms:pupils", member.classroom.public_id)


@require_POST
def rename_pupil(request: HttpRequest, member_id: str) -> HttpResponse:
    member, form = get_taught_member(actor(request), member_id), NameForm(request.POST)
    if form.is_valid():
        member.name = form.cleaned_data["name"]
        member.save(update_fields=["name"])
    else:
        messages.error(request, _("A name needs 1 to 80 characters."))
    return redirect("classrooms:pupils", member.classroom.public_id)


@require_POST
def set_removed(request: HttpRequest, member_id: str, removed: bool) -> HttpResponse:
    member = get_taught_member(actor(request), member_id)
    services.set_removed(member, removed)
    return redirect("classrooms:pupils", member.classroom.public_id)


def settings(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    # A copy, so that the heading never shows a name that was refused.
    form = SettingsForm(request.POST or None, instance=Classroom.objects.get(pk=classroom.pk))
    if not form.is_valid():
        return _settings_page(request, classroom, form, CoTeacherForm())
    form.save()
    messages.success(request, _("Saved."))
    return redirect("classrooms:settings", class_id)


@require_POST
def add_teacher(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom, form = get_taught_class(actor(request), class_id), CoTeacherForm(request.POST)
    if not form.is_valid():
        return _settings_page(request, classroom, SettingsForm(instance=classroom), form)
    colleague = form.cleaned_data["username"]
    if classroom.memberships.filter(pupil=colleague, removed_at=None).exists():
        form.add_error("username", _("This is a pupil of the class."))
        return _settings_page(request, classroom, SettingsForm(instance=classroom), form)
    become_teacher(colleague)
    classroom.teachers.add(colleague)
    return redirect("classrooms:settings", class_id)


@require_POST
def remove_teacher(request: HttpRequest, class_id: str, user_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    leaver = get_object_or_404(classroom.teachers.exclude(pk=classroom.owner_id), public_id=user_id)
    classroom.teachers.remove(leaver)
    if leaver == request.user:
        return redirect("reports:home")
    return redirect("classrooms:settings", class_id)


@require_POST
def change_code(request: HttpRequest, class_id: str) -> HttpResponse:
    services.change_code(get_taught_class(actor(request), class_id))
    messages.success(request, _("The class has a new code. The old code and link no longer work."))
    return redirect("classrooms:settings", class_id)


@require_POST
def archive(request: HttpRequest, class_id: str) -> HttpResponse:
    classroom = get_taught_class(actor(request), class_id)
    services.set_archived(classroom, "restore" not in request.POST)
    return redirect(classroom)


def _card_is_unused(member: Membership) -> bool:
    return member.may_reset_password and member.pupil.last_login is None


def _cards(
    request: HttpRequest, classroom: Classroom, made: list[services.Card], passed_over: int = 0
) -> HttpResponse:
    template = "classrooms/cards.html"
    return class_page(request, classroom, template, cards=made, passed_over=passed_over)


def _settings_page(
    request: HttpRequest, classroom: Classroom, form: SettingsForm, teacher_form: CoTeacherForm
) -> HttpResponse:
    template = "classrooms/settings.html"
    return class_page(request, classroom, template, form=form, teacher_form=teacher_form)
