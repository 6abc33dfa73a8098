"""The Celery app. Its one task says "look at this row"."""

from celery import Celery

RUN_JOB = "askread.run_job"

# Celery's Django fix-up would open a new database connection for every job.
app = Celery("askread", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
