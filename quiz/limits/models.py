from django.db import models


class Bucket(models.Model):
    """One person's or address's use of one limit."""

    # A keyed hash, so that no address or mistyped username is stored.
    key = models.CharField(max_length=64, primary_key=True)
    # The Unix time at which all use so far is forgiven.
    clear_at = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return self.key
