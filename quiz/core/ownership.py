"""Whose a row is, read from its foreign keys, so that a new app needs to declare nothing."""

from collections import deque
from functools import cache

from django.conf import settings
from django.db import models


@cache
def owner_path(model: type[models.Model]) -> str | None:
    """The lookup from a row to its user, such as "attempt__learner"."""
    return _shortest_path(model, (models.CASCADE,)) or _shortest_path(
        model, (models.CASCADE, models.RESTRICT, models.PROTECT)
    )


def _shortest_path(start: type[models.Model], rules: tuple[object, ...]) -> str | None:
    waiting, seen = deque([(start, "")]), {start}
    while waiting:
        model, prefix = waiting.popleft()
        for field in model._meta.fields:
            if not isinstance(field, models.ForeignKey):
                continue
            if field.remote_field.on_delete not in rules:
                continue
            target = field.remote_field.model
            if target._meta.label == settings.AUTH_USER_MODEL:
                return prefix + field.name
            if not field.null and target not in seen:
                seen.add(target)
                waiting.append((target, f"{prefix}{field.name}__"))
    return None
