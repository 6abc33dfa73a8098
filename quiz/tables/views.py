from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from ml.schema import InputError
from quiz.accounts.access import actor
from quiz.accounts.guests import user_or_new_guest
from quiz.accounts.models import User
from quiz.attempts.services import start_attempt
from quiz.jobs.models import Status, Worker
from quiz.tables.access import get_own_table
from quiz.tables.forms import TableForm, TableQuizForm
from quiz.tables.models import KEPT_FOR, Table
from quiz.tables.services import start_reading

EXAMPLE = """\
Country, Capital, Currency
Japan, Tokyo, yen
Kenya, Nairobi, shilling
Peru, Lima, sol
Poland, Warsaw, złoty
Thailand, Bangkok, baht
"""
RECENT_TABLES = 10


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(
            request, TableForm(initial={"pasted": EXAMPLE * ("example" in request.GET)})
        )
    form = TableForm(request.POST, request.FILES)
    if form.is_valid():
        try:
            return redirect(start_reading(user_or_new_guest(request), **form.cleaned_data))
        except InputError as error:
            form.add_error(None, str(error))
    return _form_page(request, form)


@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, table_id: str) -> HttpResponse:
    table = get_own_table(actor(request), table_id)
    if "HX-Request" in request.headers and not table.is_unfinished:
        return HttpResponseClientRefresh()
    if table.is_unfinished:
        has_worker = Worker.objects.serving(table.queue).exists()
        return render(request, "tables/reading.html", {"table": table, "has_worker": has_worker})
    if table.status != Status.DONE:
        # What was pasted comes back, to be put right.
        pasted = "" if table.name else bytes(table.data).decode("utf-8-sig")
        return _form_page(request, TableForm(initial={"pasted": pasted}), table)
    form = TableQuizForm(request.POST or None, table)
    if not form.is_valid():
        context = {"table": table, "form": form, "kept_days": KEPT_FOR.days}
        return render(request, "tables/review.html", context)
    quiz = form.order()
    if table.owner.is_teacher:
        return redirect("editor:edit", quiz.public_id)
    return redirect(start_attempt(table.owner, quiz))


@require_POST
def read_again(request: HttpRequest, table_id: str) -> HttpResponse:
    table = get_own_table(actor(request), table_id)
    column = request.POST.get("subject_column")
    if not table.summary or column not in table.summary["headings"]:
        raise Http404
    try:
        return redirect(start_reading(table.owner, bytes(table.data), table.name, str(column)))
    except InputError as error:
        messages.warning(request, str(error))
        return redirect(table)


@require_POST
def delete(request: HttpRequest, table_id: str) -> HttpResponse:
    table = get_own_table(actor(request), table_id)
    # With every other reading of the same file.
    table.owner.tables.filter(data=bytes(table.data)).only("pk").delete()
    return redirect("tables:new")


def _form_page(request: HttpRequest, form: TableForm, failed: Table | None = None) -> HttpResponse:
    user = request.user
    tables = (
        user.tables.filter(status=Status.DONE) if isinstance(user, User) else Table.objects.none()
    )
    recent = tables.defer("data", "facts")[:RECENT_TABLES]
    return render(request, "tables/new.html", {"form": form, "failed": failed, "recent": recent})
