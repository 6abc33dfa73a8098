from datetime import timedelta

from django.utils import timezone

from quiz.jobs.models import Worker, lease
from quiz.jobs.periodic import chore
from quiz.jobs.services import sweep

chore(every=lease() / 4)(sweep)


@chore(every=timedelta(hours=1))
def forget_dead_workers() -> None:
    Worker.objects.filter(seen_at__lt=timezone.now() - timedelta(days=1)).delete()
