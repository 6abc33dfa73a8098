import socket
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from kombu import Connection

from quiz.jobs.broker import app
from quiz.jobs.models import Queue, Worker


@pytest.fixture(autouse=True)
def workers(db):
    for queue in Queue.values:
        name = f"{queue}@private-host"
        Worker.objects.create(name=name, queue=queue, is_ready=True, seen_at=timezone.now())


def statuses(client):
    return client.get("/health/").status_code, client.get("/health/all/").status_code


def test_a_whole_site_is_healthy_and_names_no_machine(client):
    assert statuses(client) == (200, 200)
    assert client.get("/health/").json() == {"status": "ok"} | dict.fromkeys(
        ["database", "broker", "generation", "marking", "ingest"], True
    )


@pytest.mark.parametrize(
    "fault", [{"is_ready": False}, {"seen_at": timezone.now() - timedelta(hours=1)}]
)
def test_a_loading_or_silent_worker_alerts_but_pages_stay_up(client, fault):
    Worker.objects.filter(queue=Queue.MARKING).update(**fault)
    assert statuses(client) == (200, 503)
    body = client.get("/health/").json()
    assert (body["status"], body["marking"], body["generation"]) == ("degraded", False, True)


def test_a_broker_that_refuses_alerts_but_pages_stay_up(client, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"redis://127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setattr(app, "connection_for_write", lambda **kw: Connection(url, **kw))
        assert statuses(client) == (200, 503)
        assert client.get("/health/").json()["broker"] is False


def test_without_the_database_the_site_is_down(client):
    def refuse(*query):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        assert statuses(client) == (503, 503)
        assert client.get("/health/").json()["status"] == "down"
