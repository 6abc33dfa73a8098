"""Whether each part of the site answers. Anyone may ask, so nothing here names a machine."""

from django.db import Error as DatabaseError
from kombu.exceptions import OperationalError

from quiz.jobs.broker import app
from quiz.jobs.models import Queue, Worker

BROKER_TIMEOUT_SECONDS = 2


def parts() -> dict[str, bool]:
    try:
        ready = set(Worker.objects.alive().filter(is_ready=True).values_list("queue", flat=True))
        has_database = True
    except DatabaseError:
        ready, has_database = set(), False
    workers = {queue: queue in ready for queue in Queue.values}
    return {"database": has_database, "broker": _broker_answers(), **workers}


def _broker_answers() -> bool:
    try:
        with app.connection_for_write(connect_timeout=BROKER_TIMEOUT_SECONDS) as connection:
            connection.ensure_connection(max_retries=0)
    except OperationalError:
        return False
    return True
