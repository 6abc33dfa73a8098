from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from quiz.accounts.models import User

Handler = Callable[[HttpRequest], HttpResponse]
LAST_SEEN_PRECISION = timedelta(hours=1)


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
