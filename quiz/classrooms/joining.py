"""The pages on which a pupil joins a class, or comes back to it."""

from django.contrib import messages
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from ml.schema import InputError
from quiz.accounts.guests import sign_in
from quiz.accounts.models import User
from quiz.accounts.time_zones import browser_time_zone
from quiz.classrooms import services
from quiz.classrooms.access import teaches_class
from quiz.classrooms.forms import CodeForm, JoinForm, NameForm, class_with_code
from quiz.classrooms.models import Classroom

# Each costs a slow password check. Any more sign in with their usernames.
MOST_NAMESAKES = 5


def code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if not form.is_valid():
        return render(request, "classrooms/code.html", {"form": form})
    return redirect("classrooms:join", form.cleaned_data["code"])


def join(request: HttpRequest, code: str) -> HttpResponse:
    classroom, user = class_with_code(code), request.user
    if not classroom:
        form = CodeForm({"code": code})
        return render(request, "classrooms/code.html", {"form": form}, status=404)
    if isinstance(user, User) and user.has_account:
        return _join_with_account(request, classroom, user)
    return _join_by_name(request, classroom)


def _join_with_account(request: HttpRequest, classroom: Classroom, user: User) -> HttpResponse:
    if teaches_class(user, classroom):
        messages.info(request, _("You teach this class. The link is for your pupils."))
        return redirect(classroom)
    if classroom.memberships.filter(pupil=user, removed_at=None).exists():
        return redirect("assignments:work")
    form = NameForm(request.POST or None, initial={"name": user.display_name})
    if form.is_valid():
        try:
            services.join_with_account(classroom, user, form.cleaned_data["name"])
        except InputError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, _("You are in %(name)s.") % {"name": classroom.name})
            return redirect("assignments:work")
    return render(request, "classrooms/join.html", {"classroom": classroom, "form": form})


def _join_by_name(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = JoinForm(request.POST or None)
    if form.is_valid() and (pupil := _old_or_new_pupil(request, classroom, form)):
        sign_in(request, pupil)
        return redirect("assignments:work")
    return render(request, "classrooms/join.html", {"classroom": classroom, "form": form})


def _old_or_new_pupil(request: HttpRequest, classroom: Classroom, form: JoinForm) -> User | None:
    name, password = form.cleaned_data["name"], form.cleaned_data["password"]
    namesakes = services.namesakes(classroom, name)
    # Only accounts made for the class: the code must not open another way into anyone else's.
    for member in [member for member in namesakes if member.made_account][:MOST_NAMESAKES]:
        pupil = authenticate(request, username=member.pupil.username, password=password)
        if isinstance(pupil, User):
            return pupil
    if namesakes and not form.cleaned_data["is_namesake"]:
        form.offers_namesake = classroom.is_joinable
        message = _(
            "Someone with this name is in the class already. If it is you, try your password "
            "again, or ask your teacher for a new one."
        )
        form.add_error(None, message)
        return None
    try:
        validate_password(password)
        member = services.join_as_new(classroom, name, password, browser_time_zone(request))
    except ValidationError as error:
        form.add_error("password", error)
        return None
    except InputError as error:
        form.add_error(None, str(error))
        return None
    welcome = _("You are in %(name)s. Your username is %(username)s.")
    messages.success(request, welcome % {"name": classroom.name, "username": member.pupil.username})
    return member.pupil
