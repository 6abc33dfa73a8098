"""A cookie that says "this browser has signed in as this user before", for the sign-in limits."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from quiz.accounts.models import User
from quiz.core.models import new_public_id

COOKIE = "device"


def remember_device(response: HttpResponse, user: User) -> None:
    response.set_signed_cookie(
        COOKIE,
        new_public_id(),
        salt=user.username.casefold(),
        max_age=timedelta(days=365),
        path=reverse("accounts:sign_in"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def known_device(request: HttpRequest, username: str) -> str:
    return request.get_signed_cookie(COOKIE, default="", salt=username.casefold()) or ""
