from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from quiz.accounts.access import actor
from quiz.accounts.guests import user_or_new_guest
from quiz.accounts.models import User
from quiz.attempts.services import start_attempt
from quiz.editor.access import get_editable_quiz
from quiz.editor.copying import copy_from_link, is_paused
from quiz.editor.models import ShareLink


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz = get_editable_quiz(actor(request), quiz_id)
    links = ShareLink.objects.filter(quiz=quiz)
    if request.method == "POST":
        if "revoke" in request.POST:
            links.delete()
            messages.success(request, _("The link does not work any more."))
        else:
            ShareLink.objects.get_or_create(quiz=quiz)
        return redirect("editor:share", quiz_id)
    link = links.first()
    site = settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
    context = {
        "quiz": quiz,
        "address": site + link.get_absolute_url() if link else "",
        "is_paused": is_paused(quiz),
    }
    return render(request, "editor/share.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def shared(request: HttpRequest, link_id: str) -> HttpResponse:
    link = get_object_or_404(ShareLink.objects.select_related("quiz"), public_id=link_id)
    viewer = request.user if isinstance(request.user, User) else None
    if is_paused(link.quiz, viewer):
        return render(request, "editor/shared.html", {"is_paused": True}, status=403)
    count = link.quiz.questions.active().count()
    if request.method != "POST" or not count:
        return render(request, "editor/shared.html", {"quiz": link.quiz, "count": count})
    visitor = user_or_new_guest(request)
    copy = copy_from_link(link, visitor)
    if "edit" in request.POST and visitor.is_teacher:
        return redirect("editor:edit", copy.public_id)
    return redirect(start_attempt(visitor, copy))
