from django.db import transaction
from django.utils.translation import gettext as _

from ml.schema import InputError
from quiz.accounts.models import User
from quiz.jobs.models import UNFINISHED
from quiz.jobs.services import enqueue
from quiz.tables.models import Table

MOST_WAITING = 3


@transaction.atomic
def start_reading(owner: User, data: bytes, name: str, subject_column: str = "") -> Table:
    """Each way of reading a file is a row of its own, so the facts behind a quiz never change."""
    User.objects.select_for_update().get(pk=owner.pk)
    tables = owner.tables.defer("data", "facts")
    fields = {"name": name, "data": data, "subject_column": subject_column}
    if same := tables.filter(error="", **fields).first():
        return same
    if tables.filter(status__in=UNFINISHED).count() >= MOST_WAITING:
        raise InputError(_("We are still reading your other tables. Try again in a moment."))
    return enqueue(Table(owner=owner, **fields))
