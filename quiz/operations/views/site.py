from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from quiz.accounts.decorators import admin_required
from quiz.core.models import site_settings
from quiz.operations.forms import SettingsForm


@admin_required
def settings_page(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(request.POST or None, instance=site_settings())
    if not form.is_valid():
        return render(request, "operations/settings.html", {"form": form})
    form.save()
    messages.success(request, _("Saved."))
    return redirect("operations:settings")
