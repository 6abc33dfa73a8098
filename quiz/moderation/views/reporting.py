from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from quiz.accounts.access import actor
from quiz.core.redirects import go_on
from quiz.moderation.access import get_flaggable_revision
from quiz.moderation.flags import report
from quiz.moderation.forms import FlagForm


@require_POST
def flag(request: HttpRequest, revision_id: str) -> HttpResponse:
    revision = get_flaggable_revision(actor(request), revision_id)
    form = FlagForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(_("Choose a reason, and write at most 1000 characters."))
    report(actor(request), revision, **form.cleaned_data)
    if "HX-Request" in request.headers:
        return render(request, "moderation/_thanks.html")
    messages.success(request, _("Thank you. We will tell you what happens."))
    return go_on(request)


@require_POST
def read_notices(request: HttpRequest) -> HttpResponse:
    shown = [name for name in request.POST.getlist("notice") if name.isprintable()]
    actor(request).notices.filter(public_id__in=shown).update(is_read=True)
    return go_on(request)
