from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from quiz.accounts.decorators import admin_required
from quiz.core.models import site_settings
from quiz.jobs import services as jobs
from quiz.jobs.models import Status, job_models
from quiz.operations import status
from quiz.operations.forms import SettingsForm


@admin_required
@require_safe
def status_page(request: HttpRequest) -> HttpResponse:
    context = {
        "days": status.RECENT.days,
        "queues": status.queue_states(),
        "times": status.generation_times(),
        "flag_rates": status.flag_rates(),
        "failed": status.failed_jobs(),
    }
    return render(request, "operations/status.html", context)


@admin_required
@require_POST
def retry(request: HttpRequest, job_id: str) -> HttpResponse:
    for model in job_models():
        if job := model._default_manager.filter(public_id=job_id).first():
            if job.status == Status.FAILED and job.can_retry and jobs.retry(job):
                messages.success(request, _("The job is back in the queue."))
            return redirect("operations:status")
    raise Http404


@admin_required
def settings_page(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(request.POST or None, instance=site_settings())
    if not form.is_valid():
        context = {"form": form, "sends_mail": settings.SENDS_MAIL}
        return render(request, "operations/settings.html", context)
    form.save()
    messages.success(request, _("Saved."))
    return redirect("operations:settings")
