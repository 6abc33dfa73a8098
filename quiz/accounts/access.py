from django.http import Http404, HttpRequest

from quiz.accounts.models import User


def actor(request: HttpRequest) -> User:
    """The guest or account behind a request. A visitor who is neither owns nothing."""
    if not isinstance(request.user, User):
        raise Http404
    return request.user
