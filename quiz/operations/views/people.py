from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from quiz.accounts import guests
from quiz.accounts.access import actor
from quiz.accounts.decorators import admin_required
from quiz.accounts.forms import SignUpForm
from quiz.accounts.models import User
from quiz.accounts.time_zones import browser_time_zone
from quiz.operations.first_admin import is_setup_token, use_setup_token
from quiz.operations.forms import UserFilter, UserForm

PEOPLE_A_PAGE = 50


def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not is_setup_token(token):
        raise Http404
    has_account = isinstance(request.user, User) and request.user.has_account
    form = None if has_account else SignUpForm(request.POST or None)
    if request.method != "POST" or (form and not form.is_valid()):
        return render(request, "operations/setup.html", {"form": form})
    user = form.save(commit=False) if form else actor(request)
    user.time_zone = browser_time_zone(request)
    if not use_setup_token(token, user):
        raise Http404
    guests.sign_in(request, user)
    messages.success(request, _("You are the admin. Now choose who may use the site."))
    return redirect("operations:settings")


@admin_required
@require_safe
def users(request: HttpRequest) -> HttpResponse:
    filters = UserFilter(request.GET)
    page = Paginator(filters.users(), PEOPLE_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "operations/users.html", {"filters": filters, "page": page})


@admin_required
def user(request: HttpRequest, user_id: str = "") -> HttpResponse:
    accounts = User.objects.filter(is_guest=False)
    person = get_object_or_404(accounts, public_id=user_id) if user_id else None
    # A copy, so that the heading never shows a name that was refused.
    form = UserForm(request.POST or None, actor(request), person and accounts.get(pk=person.pk))
    if not form.is_valid():
        return render(request, "operations/user.html", {"form": form, "person": person})
    if person is None:
        form.instance.time_zone = actor(request).time_zone
    form.save()
    messages.success(request, _("Saved."))
    return redirect("operations:users")
