from datetime import timedelta
from time import time

from quiz.jobs.periodic import chore
from quiz.limits.models import Bucket


@chore(every=timedelta(hours=1))
def forget_clear_buckets() -> None:
    Bucket.objects.filter(clear_at__lt=time() - 3600).delete()
