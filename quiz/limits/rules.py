"""Every limit, by URL name. A person's limits are tight; an address's leave room for a school."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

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


def _work(name: str, count: int, period: timedelta) -> tuple[Limit, ...]:
    return (
        Limit(Rate(name, count, period), keys.person),
        Limit(Rate(f"{name} as guests", 10 * count, period), keys.guest_address),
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
GENERATION = _work("generation", 30, HOUR)
EDITING = _work("editing", 100, TEN_MINUTES)
MARKING = _work("marking", 120, MINUTE)
FLAGS = _work("flags", 30, HOUR)
DOWNLOAD = _work("download", 5, HOUR)

LIMITS: dict[str, tuple[Limit, ...]] = {
    "accounts:sign_in": SIGN_IN,
    "accounts:sign_up": SIGN_UP,
    "accounts:password": OWN_PASSWORD,
    "study:create": GENERATION,
    "study:quiz_text": GENERATION,
    "study:more": GENERATION,
    "study:retry_writing": GENERATION,
    "uploads:review": EDITING,
    "attempts:answer": MARKING,
}
