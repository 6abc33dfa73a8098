"""Everything that belongs to one user, from every app, as JSON."""

import json
from collections.abc import Iterator
from typing import IO, Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from quiz.accounts.models import User
from quiz.attempts.models import Response
from quiz.attempts.visibility import visibility
from quiz.core.ownership import owner_path

SECRET_FIELDS = ("password", "token")
# All that is known of an answer while its mark is held back.
UNMARKED_FIELDS = ("id", "public_id", "created_at", "attempt_id", "question_id", "answer")

Row = dict[str, Any]


def write_download(user: User, file: IO[bytes]) -> None:
    """An object with a list for each kind of row, written a row at a time."""
    file.write(b'{\n"account": ' + _json(next(_rows(User.objects.filter(pk=user.pk)))))
    for model in apps.get_models(include_auto_created=True):
        if model is User or not (path := owner_path(model)):
            continue
        own = model._base_manager.filter(**{path: user})
        if not own.exists():
            continue
        file.write(f',\n"{model._meta.label_lower}": [\n'.encode())
        for number, row in enumerate(_answers(user) if model is Response else _rows(own)):
            file.write((b",\n" if number else b"") + _json(row))
        file.write(b"\n]")
    file.write(b"\n}\n")


def _rows(rows: models.QuerySet[Any], **extra: models.F) -> Iterator[Row]:
    names = [
        field.attname
        for field in rows.model._meta.fields
        if field.name not in SECRET_FIELDS and not isinstance(field, models.BinaryField)
    ]
    return rows.order_by("pk").values(*names, **extra).iterator(chunk_size=50)


def _answers(user: User) -> Iterator[Row]:
    shown = {attempt.pk for attempt in user.attempts.all() if visibility(attempt, user).marks}
    own = Response.objects.filter(attempt__learner=user)
    for row in _rows(own, asked=models.F("revision__prompt")):
        if row["attempt_id"] in shown:
            yield row
        else:
            yield {name: row[name] for name in (*UNMARKED_FIELDS, "asked")}


def _json(row: Row) -> bytes:
    return json.dumps(row, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode()
