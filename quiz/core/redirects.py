from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme


def go_on(request: HttpRequest, default: str = "/") -> HttpResponse:
    """Redirect to the `next` in the query, if it is a page of this site."""
    target = request.GET.get("next", "")
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    return HttpResponseRedirect(target if is_ours else default)
