from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from quiz.health.checks import parts


@never_cache
@require_safe
def health(request: HttpRequest, *, needs_all: bool) -> JsonResponse:
    """Pages work and answers are kept while the database is up; jobs wait for the rest."""
    is_up = parts()
    status = "ok" if all(is_up.values()) else "degraded" if is_up["database"] else "down"
    passes = status == "ok" if needs_all else is_up["database"]
    return JsonResponse({"status": status, **is_up}, status=200 if passes else 503)
