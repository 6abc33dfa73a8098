from collections.abc import Callable
from datetime import timedelta

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from quiz.accounts.guests import NoGuestsError, current_guest
from quiz.accounts.models import User
from quiz.core.models import site_settings

Handler = Callable[[HttpRequest], HttpResponse]
LAST_SEEN_PRECISION = timedelta(hours=1)
# Where a guest gets an account, or takes their data and leaves.
ALWAYS_OPEN_TO_GUESTS = ("accounts", "classrooms", "operations", "privacy")


def user_context(get_response: Handler) -> Handler:
    """Show times in the user's zone, note their visit, and keep their pages out of caches."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        if not isinstance(user, User):
            return get_response(request)
        now = timezone.now()
        if now - user.last_seen_at > LAST_SEEN_PRECISION:
            User.objects.filter(pk=user.pk).update(last_seen_at=now)
            # Saving the session renews its cookie.
            request.session.modified = True
        with timezone.override(user.time_zone):
            response = get_response(request)
        # Back must show the answer just given, and nothing after signing out of a shared computer.
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response

    return middleware


class GuestPolicy(MiddlewareMixin):
    """With guests turned off, no new one is made, and those there are can only read."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        assert request.resolver_match is not None
        is_open = request.resolver_match.namespace in ALWAYS_OPEN_TO_GUESTS
        if request.method != "POST" or is_open or not current_guest(request):
            return None
        return None if site_settings().allow_guests else _ask_to_sign_in(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _ask_to_sign_in(request) if isinstance(error, NoGuestsError) else None


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    messages.info(request, _("You need an account on this site. Please sign in first."))
    response = redirect_to_login("/")
    return HttpResponseClientRedirect(response.url) if "HX-Request" in request.headers else response
