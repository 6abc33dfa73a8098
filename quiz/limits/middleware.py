from collections.abc import Callable
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from quiz.limits.rules import LIMITS, Limit

TAKEN = "askread.limits"


class RateLimits:
    """Counts a request before its view runs, so that many at once cannot slip through."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        taken: list[tuple[Limit, str]] = []
        request.META[TAKEN] = taken
        response = self.get_response(request)
        for limit, who in taken:
            if response.status_code == 429 or limit.is_free(response):
                limit.rate.give_back(who)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        assert request.resolver_match is not None
        for limit in LIMITS.get(request.resolver_match.view_name, ()):
            if request.method in limit.methods and (who := limit.key(request)):
                if wait := limit.rate.take(who):
                    return _refusal(request, wait)
                request.META[TAKEN].append((limit, who))
        return None


def _refusal(request: HttpRequest, wait: float) -> HttpResponse:
    response = render(request, "limits/wait.html", {"minutes": ceil(wait / 60)}, status=429)
    response["Retry-After"] = ceil(wait)
    return response
