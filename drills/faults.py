"""The things that go wrong."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from django.db import connection
from django.urls import reverse

from drills import hooks
from drills.rush import Rush
from drills.servers import Server, wait_until
from quiz.jobs.broker import RUN_JOB, app
from quiz.jobs.models import UNFINISHED, Queue, Status, job_models

OUTAGE_SECONDS = 2


@dataclass(frozen=True)
class Fault:
    strike: Callable[[Rush], None]
    needs_servers: bool = False
    # Otherwise nobody may so much as see an error page.
    breaks_pages: bool = False
    extra_workers: tuple[str, ...] = ()


def kill_workers(rush: Rush) -> None:
    wait_until(rush.jobs.filter(status=Status.RUNNING, written=1).exists, "half a quiz", 0.01)
    rush.site.kill(*Queue.values)


def restart(server: Server) -> None:
    connection.close()
    server.stop()
    time.sleep(OUTAGE_SECONDS)
    server.start()


def repeat_messages(rush: Rush) -> None:
    """Every job's message comes again while it waits, while it runs, and after it has ended."""
    sent = set()
    while rush.jobs.filter(status__in=UNFINISHED).exists():
        for model in job_models():
            recent = model._default_manager.filter(created_at__gte=rush.orders[0].user.created_at)
            for pk, status in recent.values_list("pk", "status"):
                if (model, pk, status) not in sent:
                    sent.add((model, pk, status))
                    app.send_task(RUN_JOB, (model._meta.label, pk), queue=str(model.queue))
        time.sleep(0.1)


def feed(*titles: str) -> Callable[[Rush], None]:
    return lambda rush: rush.doomed.extend(map(rush.order, titles))


def delete_texts(rush: Rush) -> None:
    running = rush.jobs.filter(status=Status.RUNNING).select_related("quiz__text")
    for _ in range(3):
        wait_until(lambda: not rush.jobs.filter(status=Status.QUEUED) or running.exists(), "a job")
        if (job := running.first()) and job.quiz.text:
            order = next(order for order in rush.orders if order.user.pk == job.quiz.owner_id)
            order.visitor.post(reverse("privacy:delete_text", args=[job.quiz.text.public_id]))
            rush.deleted.append(order)
    if not rush.deleted:
        raise RuntimeError("No job was running, so no text was deleted.")


FAULTS = {
    "kill-workers": Fault(kill_workers),
    "kill-web": Fault(lambda rush: rush.site.kill("serve"), breaks_pages=True),
    "restart-redis": Fault(lambda rush: restart(rush.site.redis), needs_servers=True),
    "restart-postgres": Fault(
        lambda rush: restart(rush.site.postgres), needs_servers=True, breaks_pages=True
    ),
    "repeat-messages": Fault(repeat_messages, extra_workers=(Queue.GENERATION, Queue.MARKING)),
    "delete-text": Fault(delete_texts),
    "hanging-job": Fault(feed(hooks.HANGS)),
    "crashing-job": Fault(feed(hooks.CRASHES, hooks.RAISES)),
}
