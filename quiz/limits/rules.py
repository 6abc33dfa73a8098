"""Every limit, by URL name. A person's limits are tight; an address's leave room for a school."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse

from quiz.limits import keys
from quiz.limits.buckets import Rate

MINUTE, TEN_MINUTES, HOUR = timedelta(minutes=1), timedelta(minutes=10), timedelta(hours=1)


@dataclass(frozen=True)
class Limit:
    rate: Rate
    key: Callable[[HttpRequest], str]
    # Tells the responses that cost nothing, such as a sign-in with the right password.
    is_free: Callable[[HttpResponse], bool] = lambda response: False
    methods: tuple[str, ...] = ("POST",)


def _went_on(response: HttpResponse) -> bool:
    return response.status_code == 302


def _was_found(response: HttpResponse) -> bool:
    return response.status_code != 404


def _showed_form_again(response: HttpResponse) -> bool:
    return response.status_code == 200 and "HX-Redirect" not in response


def _work(name: str, count: int, period: timedelta, **options: Any) -> tuple[Limit, ...]:
    return (
        Limit(Rate(name, count, period), keys.person, **options),
        Limit(Rate(f"{name} as guests", 10 * count, period), keys.guest_address, **options),
    )


SIGN_IN = (
    Limit(Rate("sign in here", 10, TEN_MINUTES), keys.login_here, _went_on),
    Limit(Rate("sign in anywhere", 60, HOUR), keys.login_anywhere, _went_on),
    Limit(Rate("sign in as anyone", 300, TEN_MINUTES), keys.login_address, _went_on),
)
SIGN_UP = (Limit(Rate("sign up", 300, HOUR), keys.address),)
OWN_PASSWORD = (Limit(Rate("own password", 10, TEN_MINUTES), keys.person, _went_on),)
RESET = (
    Limit(Rate("reset this", 3, HOUR), keys.email),
    Limit(Rate("reset any", 60, HOUR), keys.address),
)
_WRONG_CODES = Rate("wrong codes", 150, TEN_MINUTES)
CODE_IN_FORM = (Limit(_WRONG_CODES, keys.address, _went_on),)
CODE_IN_ADDRESS = (Limit(_WRONG_CODES, keys.address, _was_found, ("GET", "HEAD", "POST")),)
JOIN = (
    *CODE_IN_ADDRESS,
    Limit(Rate("join by this name", 10, TEN_MINUTES), keys.name_in_class),
    Limit(Rate("join", 600, TEN_MINUTES), keys.address),
)
GENERATION = _work("generation", 40, HOUR, is_free=_showed_form_again)
EDITING = _work("editing", 100, TEN_MINUTES)
READING = _work("reading tables", 30, TEN_MINUTES)
MARKING = _work("marking", 120, MINUTE)
FLAGS = _work("flags", 30, HOUR)
DOWNLOAD = _work("download", 5, HOUR)

LIMITS: dict[str, tuple[Limit, ...]] = {
    "accounts:sign_in": SIGN_IN,
    "accounts:sign_up": SIGN_UP,
    "accounts:password": OWN_PASSWORD,
    "accounts:reset": RESET,
    "privacy:delete_account": OWN_PASSWORD,
    "privacy:download": DOWNLOAD,
    "classrooms:code": CODE_IN_FORM,
    "classrooms:join": JOIN,
    "study:create": GENERATION,
    "study:quiz_text": GENERATION,
    "study:more": GENERATION,
    "study:retry_writing": GENERATION,
    "uploads:review": GENERATION,
    "editor:create": GENERATION,
    "editor:create_from_text": GENERATION,
    "editor:control_writing": EDITING,
    "editor:ask": EDITING,
    "editor:change_kind": EDITING,
    "editor:swap": EDITING,
    "editor:duplicate": EDITING,
    "editor:shared": EDITING,
    "editor:bring_in": EDITING,
    "editor:question": EDITING,
    "tables:new": READING,
    "tables:read_again": READING,
    "tables:review": GENERATION,
    "attempts:answer": MARKING,
    "review:answer": MARKING,
    "moderation:flag": FLAGS,
}
