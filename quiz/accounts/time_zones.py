from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest


@cache
def time_zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def browser_time_zone(request: HttpRequest) -> str:
    """The zone that site.js put in a cookie."""
    name = request.COOKIES.get("time_zone", "")
    return name if name in time_zone_names() else "UTC"
