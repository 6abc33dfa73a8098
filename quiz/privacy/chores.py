from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from quiz.accounts.middleware import LAST_SEEN_PRECISION
from quiz.accounts.models import User
from quiz.jobs.periodic import chore
from quiz.privacy.deleting import delete


@chore(every=timedelta(hours=1))
def expire_guests() -> None:
    """A guest whose quiz holds other people's marks is kept."""
    SessionStore.clear_expired()
    cutoff = timezone.now() - timedelta(days=settings.GUEST_DAYS) - LAST_SEEN_PRECISION
    for guest in User.objects.filter(is_guest=True, last_seen_at__lt=cutoff):
        delete(guest)
