from tempfile import TemporaryFile

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from quiz.accounts.access import actor
from quiz.accounts.decorators import admin_required
from quiz.accounts.models import User
from quiz.privacy.deleting import delete, loss_from
from quiz.privacy.download import write_download
from quiz.privacy.forms import DeleteForm
from quiz.texts.access import get_own_text
from quiz.texts.models import Text


@require_safe
def my_data(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy/my_data.html", {"guest_days": settings.GUEST_DAYS})


@require_POST
def download(request: HttpRequest) -> FileResponse:
    user = actor(request)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_download(user, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="askread-data.json")


def delete_text(request: HttpRequest, text_id: str) -> HttpResponse:
    text = get_own_text(actor(request), text_id)
    if page := _ask_then_delete(request, text, "privacy/delete_text.html"):
        return page
    messages.success(request, _("The text is deleted."))
    return redirect("study:library")


def delete_account(request: HttpRequest) -> HttpResponse:
    user = actor(request)
    if user.is_admin and not User.objects.admins().exclude(pk=user.pk).exists():
        messages.warning(request, _("You are the only admin. Make someone else an admin first."))
        return redirect("privacy:my_data")
    password_of = user if user.has_usable_password() else None
    if page := _ask_then_delete(request, user, "privacy/delete_account.html", password_of):
        return page
    logout(request)
    messages.success(request, _("All your data is deleted."))
    return redirect("study:home")


@admin_required
def delete_user(request: HttpRequest, user_id: str) -> HttpResponse:
    user = get_object_or_404(User, public_id=user_id)
    if user.pk == actor(request).pk:
        return redirect("privacy:delete_account")
    if page := _ask_then_delete(request, user, "privacy/delete_user.html"):
        return page
    messages.success(request, _("The account is deleted."))
    return redirect("operations:users")


def _ask_then_delete(
    request: HttpRequest, target: Text | User, template: str, password_of: User | None = None
) -> HttpResponse | None:
    """The page that asks, or None once the target is deleted."""
    data = request.POST if request.method == "POST" else None
    form = DeleteForm(data, loss_from(target), password_of)
    if form.is_valid():
        if delete(target, form.loss.terms):
            return None
        form = DeleteForm(data, loss_from(target), password_of)
    return render(request, template, {"form": form, "target": target})
