import secrets

from django.db import models
from django.utils import timezone


def new_public_id() -> str:
    return secrets.token_urlsafe(16)


def new_seed() -> int:
    return secrets.randbits(31)


class PublicModel(models.Model):
    """A row that addresses name by a random id, never by its primary key."""

    public_id = models.CharField(max_length=22, unique=True, default=new_public_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True
