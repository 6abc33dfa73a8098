"""Whom a request is counted against. An empty key means that the limit does not apply."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_network
from unicodedata import normalize

from django.http import HttpRequest

from quiz.accounts.devices import known_device
from quiz.accounts.models import User


def address(request: HttpRequest) -> str:
    remote = str(request.META.get("REMOTE_ADDR", "")) or "unknown"
    with suppress(ValueError):
        # One home or school has a whole IPv6 network to itself.
        parsed = IPv6Address(remote)
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return remote


def person(request: HttpRequest) -> str:
    return str(request.user.pk) if isinstance(request.user, User) else ""


def guest_address(request: HttpRequest) -> str:
    """A guest can drop their cookie and be someone new, so guests also share a wider limit."""
    has_account = isinstance(request.user, User) and request.user.has_account
    return "" if has_account else address(request)


def login_here(request: HttpRequest) -> str:
    return f"{_username(request)} {known_device(request, _username(request)) or address(request)}"


def login_anywhere(request: HttpRequest) -> str:
    """Nobody can lock a person out of a browser that they have signed in on before."""
    return "" if known_device(request, _username(request)) else _username(request)


def login_address(request: HttpRequest) -> str:
    return "" if known_device(request, _username(request)) else address(request)


def name_in_class(request: HttpRequest) -> str:
    """Letters and digits only, as neither a code nor a name need be typed exactly."""
    typed = normalize("NFKD", f"{request.path}{_typed(request, 'name')}").casefold()
    return "".join(filter(str.isalnum, typed))


def email(request: HttpRequest) -> str:
    return _typed(request, "email")


def _username(request: HttpRequest) -> str:
    return _typed(request, "username")


def _typed(request: HttpRequest, field: str) -> str:
    # Upper first, as the database may match "ı" with "I".
    return normalize("NFKC", request.POST.get(field, "")[:1000]).strip().upper().casefold()
