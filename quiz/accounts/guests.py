"""Guests do everything without signing up, and keep their work when they do."""

from contextlib import suppress

from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from quiz.accounts.models import User
from quiz.accounts.time_zones import browser_time_zone
from quiz.core.models import new_public_id, site_settings

BACKEND = "django.contrib.auth.backends.ModelBackend"


class NoGuestsError(Exception):
    """The admin has turned guests off. `GuestPolicy` sends the visitor to sign in."""


def current_guest(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) and request.user.is_guest else None


def user_or_new_guest(request: HttpRequest) -> User:
    if isinstance(request.user, User):
        return request.user
    if not site_settings().allow_guests:
        raise NoGuestsError
    guest = User.objects.create_user(
        f"guest-{new_public_id()}", is_guest=True, time_zone=browser_time_zone(request)
    )
    # login() would change the CSRF secret, which breaks the form in another tab or behind Back.
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest, BACKEND)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def sign_in(request: HttpRequest, user: User) -> None:
    """Sign in, and bring along whatever was done as a guest."""
    guest = current_guest(request)
    if guest and guest.pk != user.pk:
        _hand_over(guest, user)
    login(request, user, BACKEND)


@transaction.atomic
def _hand_over(guest: User, user: User) -> None:
    for relation in User._meta.related_objects:
        if relation.many_to_many:
            continue
        rows = relation.field.model._base_manager.filter(**{relation.field.name: guest})
        for pk in list(rows.values_list("pk", flat=True)):
            # Where the account has such a row already, the account's own is kept.
            with suppress(IntegrityError), transaction.atomic():
                rows.filter(pk=pk).update(**{relation.field.name: user})
    guest.delete()
