"""The Celery app. Its one task says "look at this row"."""

from celery import Celery

RUN_JOB = "askread.run_job"

app = Celery("askread")
app.config_from_object("django.conf:settings", namespace="CELERY")
