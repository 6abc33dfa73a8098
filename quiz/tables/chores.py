from datetime import timedelta

from django.utils import timezone

from quiz.jobs.periodic import chore
from quiz.tables.models import KEPT_FOR, Table


@chore(every=timedelta(hours=1))
def forget_old_tables() -> None:
    Table.objects.filter(used_at__lt=timezone.now() - KEPT_FOR).only("pk").delete()
