"""People take turns at a queue, so one person's pile of jobs holds nobody else up."""

from datetime import datetime

from django.apps import apps
from django.db.models import Max, Min

from quiz.jobs.claims import run_job
from quiz.jobs.models import Status, job_models


def run_next(label: str, pk: int) -> None:
    """Each message pays for one job on its queue: the one whose turn it is."""
    for next_label, next_pk in in_turn(apps.get_model(label).queue):
        if run_job(next_label, next_pk):
            return


def in_turn(queue: str) -> list[tuple[str, int]]:
    """Each person's oldest waiting job. Whoever has been served goes to the back of the line."""
    models = [model for model in job_models() if model.queue == queue]
    heads = [
        (row["since"], row["person"], model._meta.label, row["first"])
        for model in models
        for row in model.by_person()
        .filter(status=Status.QUEUED)
        .annotate(since=Min("created_at"), first=Min("pk"))
    ]
    if len(heads) > 1:
        people, oldest = {head[1] for head in heads}, min(head[0] for head in heads)
        served: dict[int, datetime] = {}
        for model in models:
            recent = model.by_person().filter(person__in=people, started_at__gt=oldest)
            for row in recent.annotate(last=Max("started_at")):
                served[row["person"]] = max(row["last"], served.get(row["person"], oldest))
        heads.sort(key=lambda head: (max(head[0], served.get(head[1], oldest)), head[0]))
    return [(label, pk) for _since, _person, label, pk in heads]
