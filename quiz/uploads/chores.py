from datetime import timedelta

from django.utils import timezone

from quiz.jobs.periodic import chore
from quiz.uploads.models import KEPT_FOR, Upload


@chore(every=timedelta(hours=1))
def forget_old_uploads() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).only("pk").delete()
