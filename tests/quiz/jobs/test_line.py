"""A waiting job's page shows its place in line, and can stop it."""

import pytest
from django.urls import reverse
from django.utils import timezone

from quiz.accounts.models import Role
from quiz.attempts.services import start_attempt
from quiz.generation.models import GenerationJob
from quiz.jobs.models import Queue, Status, Worker
from quiz.jobs.services import cancel
from quiz.tables.models import Table
from tests.quiz.builders import make_quiz, make_user


@pytest.fixture
def teachers(db):
    for queue in Queue.values:
        Worker.objects.create(name=queue, queue=queue, is_ready=True, seen_at=timezone.now())
    return [make_user(f"teacher{number}", role=Role.TEACHER) for number in range(3)]


@pytest.mark.parametrize("in_editor", [False, True])
def test_a_quiz_moves_up_the_line_and_can_be_stopped(teachers, client_for, in_editor):
    first, _, last = (
        GenerationJob.objects.create(quiz=make_quiz(user, ()), count=3, kinds=["choice"])
        for user in teachers
    )
    client, quiz = client_for(teachers[-1]), last.quiz
    if in_editor:
        page = reverse("editor:edit", args=[quiz.public_id])
        stop = reverse("editor:control_writing", args=[quiz.public_id])
    else:
        page = start_attempt(quiz.owner, quiz).get_absolute_url()
        stop = reverse("study:stop_writing", args=[last.public_id])

    assert "There are 2 quizzes before yours." in client.get(page, follow=True).text
    cancel(first)
    shown = client.get(page, follow=True).text
    assert "There is 1 quiz before yours." in shown
    assert stop in shown
    client.post(stop, {"stop": 1})
    assert last.row().get().status == Status.CANCELLED


def test_a_table_shows_its_place(teachers, client_for):
    *_, last = (Table.objects.create(owner=user, data=b"a,b") for user in teachers)
    page = client_for(last.owner).get(last.get_absolute_url(), headers={"HX-Request": "true"})
    assert "There are 2 files before yours." in page.text
