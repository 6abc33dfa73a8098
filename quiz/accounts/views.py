from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from quiz.accounts import guests
from quiz.accounts.access import actor
from quiz.accounts.decorators import account_required
from quiz.accounts.devices import remember_device
from quiz.accounts.forms import ProfileForm, SignUpForm
from quiz.accounts.models import User
from quiz.accounts.time_zones import browser_time_zone
from quiz.core.models import site_settings
from quiz.core.redirects import go_on


def sign_up(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and request.user.has_account:
        return go_on(request)
    if not site_settings().open_sign_up:
        return render(request, "accounts/sign_up_closed.html", status=403)
    form = SignUpForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/sign_up.html", {"form": form})
    form.instance.time_zone = browser_time_zone(request)
    guests.sign_in(request, form.save())
    messages.success(request, _("Your account is ready."))
    return go_on(request)


def sign_in(request: HttpRequest) -> HttpResponse:
    form = AuthenticationForm(request, request.POST or None)
    form.error_messages = {
        **form.error_messages,
        "invalid_login": _("The username or the password is not right."),
    }
    if not form.is_valid():
        return render(request, "accounts/sign_in.html", {"form": form})
    guests.sign_in(request, form.get_user())
    response = go_on(request)
    remember_device(response, form.get_user())
    return response


@account_required
def profile(request: HttpRequest) -> HttpResponse:
    # A copy, so that the page's header never shows a name that was refused.
    form = ProfileForm(request.POST or None, instance=User.objects.get(pk=actor(request).pk))
    if not form.is_valid():
        return render(request, "accounts/profile.html", {"form": form})
    form.save()
    messages.success(request, _("Saved."))
    return redirect("accounts:profile")


@account_required
def password(request: HttpRequest) -> HttpResponse:
    form = PasswordChangeForm(actor(request), request.POST or None)
    form.fields["new_password1"].help_text = _("At least 8 characters.")
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    update_session_auth_hash(request, form.save())
    messages.success(request, _("Your password is changed."))
    return redirect("accounts:profile")
