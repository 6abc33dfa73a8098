"""Resetting a forgotten password by mail, where the site can send mail."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

ask_by_mail = views.PasswordResetView.as_view(
    template_name="accounts/reset.html",
    subject_template_name="accounts/reset_subject.txt",
    email_template_name="accounts/reset_mail.txt",
    success_url=reverse_lazy("accounts:sign_in"),
)
choose_password = views.PasswordResetConfirmView.as_view(
    template_name="accounts/reset_password.html",
    post_reset_login=True,
    success_url=reverse_lazy("accounts:profile"),
)


def ask(request: HttpRequest) -> HttpResponseBase:
    if not settings.SENDS_MAIL:
        return render(request, "accounts/reset.html")
    response = ask_by_mail(request)
    if response.status_code == 302:
        messages.info(request, _("If an account has that address, a link is on its way to it."))
    return response
