from django.utils import timezone

from quiz.jobs.models import Queue, Worker
from tests.access.world import EVERYONE, Case


def cases(world):
    for queue in Queue.values:
        state = {"queue": queue, "is_ready": True, "seen_at": timezone.now().replace(year=2999)}
        Worker.objects.update_or_create(name=queue, defaults=state)
    yield Case("health:pages", EVERYONE)
    yield Case("health:all", EVERYONE)
