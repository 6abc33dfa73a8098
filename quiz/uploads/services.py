from collections.abc import Sequence
from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from ml.reading.document import Document
from ml.reading.limits import check_length
from ml.schema import InputError
from quiz.accounts.models import User
from quiz.core.models import site_settings
from quiz.jobs.models import UNFINISHED
from quiz.jobs.services import enqueue
from quiz.uploads.models import Upload

MAX_WAITING = 3


def check_fetching_is_on() -> None:
    if not site_settings().allow_fetching:
        raise InputError(_("This site does not fetch web pages. Copy the text and paste it."))


@transaction.atomic
def start_reading(upload: Upload) -> Upload:
    """Queue the unsaved `upload`, unless a double click has queued it already."""
    User.objects.select_for_update().get(pk=upload.owner_id)
    waiting = upload.owner.uploads.filter(status__in=UNFINISHED)
    if same := waiting.filter(source=upload.source, data=upload.data).defer("data").first():
        return same
    if waiting.count() >= MAX_WAITING:
        raise InputError(_("We are still reading your other files. Try again in a moment."))
    return enqueue(upload)


def keep_edit(upload: Upload, shown: Sequence[int], body: str) -> Document:
    """Store `body` in place of the parts that were on the screen. Raises InputError."""
    before = upload.document
    others = sorted(set(range(len(before.parts))) - set(shown))
    check_length(f"{before.excerpt(others)} {body}")
    after = before.edited(shown, body)
    if after != before:
        upload.as_edited = asdict(after)
        upload.row().update(as_edited=upload.as_edited)
    return after


def title_for(document: Document, picked: Sequence[int]) -> str:
    """Tells quizzes on different parts of one work apart."""
    if len(picked) == len(document.parts):
        return document.title
    first = document.parts[picked[0]]
    if len(picked) == 1 and first.title:
        return f"{document.title[:75]}: {first.title}"
    label = _("p. %s") if document.unit == "page" else _("part %s")
    return f"{document.title[:140]} ({label % as_ranges(picked)[:40]})"


def as_ranges(picked: Sequence[int]) -> str:
    """The reverse of `Document.pick`."""
    numbers = {index + 1 for index in picked}
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
