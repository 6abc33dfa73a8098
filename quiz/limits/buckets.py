"""A leaky bucket. Taking from it is one conditional update, so processes cannot race."""

from dataclasses import dataclass
from datetime import timedelta
from time import time

from django.db.models import F
from django.db.models.functions import Greatest
from django.utils.crypto import salted_hmac

from quiz.limits.models import Bucket

# Sums of Unix times are not exact.
ROUNDING_SECONDS = 0.001


@dataclass(frozen=True)
class Rate:
    """`count` uses at once, which come back evenly over `period`."""

    name: str
    count: int
    period: timedelta

    @property
    def step(self) -> float:
        return self.period.total_seconds() / self.count

    def take(self, who: str) -> float:
        """Use one and return 0, or return the seconds until there is one to use."""
        now, key = time(), self._key(who)
        latest = now + self.period.total_seconds() - self.step + ROUNDING_SECONDS
        with_room = Bucket.objects.filter(key=key, clear_at__lte=latest)
        later = Greatest("clear_at", now) + self.step
        if with_room.update(clear_at=later):
            return 0
        bucket = Bucket.objects.get_or_create(key=key, defaults={"clear_at": now})[0]
        return 0 if with_room.update(clear_at=later) else max(bucket.clear_at - latest, 1)

    def give_back(self, who: str) -> None:
        Bucket.objects.filter(key=self._key(who)).update(clear_at=F("clear_at") - self.step)

    def _key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()
