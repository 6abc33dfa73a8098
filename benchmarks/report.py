"""Times a large class's pages, whole, on a throwaway database: `python -m benchmarks.report`."""

import argparse
import os
import random
import time
from statistics import median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import django

if TYPE_CHECKING:
    from quiz.assignments.models import Assignment

OPTIONS = ("a ship", "a train", "a bus", "a bicycle")


def make_lesson(pupil_count: int, question_count: int) -> "Assignment":
    """Every pupil has answered every question. Half are typed, and a few of those are unsure."""
    from django.utils import timezone

    from ml.schema import Question
    from quiz.accounts.models import Role, User
    from quiz.assignments.services import start
    from quiz.attempts.models import Attempt, Response
    from quiz.classrooms.services import create_class
    from quiz.quizzes.services import add_question

    chance = random.Random(0)
    teacher = User.objects.create(username="teacher", role=Role.TEACHER)
    classroom, quiz = create_class(teacher, "Year 9"), teacher.quizzes.create(title="Journeys")
    keys = []
    for number in range(question_count):
        options = OPTIONS if number % 2 else ()
        item = Question("fact", f"Question {number}?", OPTIONS[0], "", None, 1, options)
        keys.append(add_question(quiz, item).current)
    assignment = classroom.assignments.create(quiz=quiz, title=quiz.title)
    responses = []
    for number in range(pupil_count):
        pupil = User.objects.create(username=f"pupil{number}")
        classroom.memberships.create(pupil=pupil, name=f"Pupil {number}")
        attempt = start(assignment, pupil)
        for key in keys:
            answer = chance.choices(OPTIONS, (7, 1, 1, 1))[0]
            response = Response(attempt=attempt, question=key.question, revision=key, key=key)
            response.answer = answer
            response.verdict = "correct" if answer == key.answer else "incorrect"
            response.unsure = not key.options and chance.random() < 0.05
            responses.append(response)
    Response.objects.bulk_create(responses)
    Attempt.objects.update(finished_at=timezone.now())
    return assignment


def time_pages(assignment: "Assignment", runs: int) -> None:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.urls import reverse

    client = Client(SERVER_NAME="localhost")
    client.force_login(assignment.classroom.owner)
    pages = {
        "Report": assignment.get_absolute_url(),
        "Questions": reverse("reports:questions", args=[assignment.public_id]),
        "Marking": reverse("marking:assignment", args=[assignment.public_id]),
        "Gradebook": reverse("reports:gradebook", args=[assignment.classroom.public_id]),
    }
    print(f"{'Page':10} {'Median ms':>10} {'Slowest ms':>11} {'Queries':>8}")
    for name, address in pages.items():
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        query_count, times = len(queries), []
        for _run in range(runs):
            started = time.perf_counter()
            client.get(address)
            times.append(1000 * (time.perf_counter() - started))
        print(f"{name:10} {median(times):10.0f} {max(times):11.0f} {query_count:8}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=200)
    parser.add_argument("--questions", type=int, default=30)
    parser.add_argument("--runs", type=int, default=15)
    arguments = parser.parse_args()
    with TemporaryDirectory() as data_dir:
        os.environ.update(ASKREAD_DATA_DIR=data_dir, DATABASE_URL="", REDIS_URL="", SITE_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "webapp.settings"
        django.setup()
        from django.core.management import call_command
        from django.db import connection, transaction

        call_command("migrate", verbosity=0)
        with transaction.atomic():
            assignment = make_lesson(arguments.pupils, arguments.questions)
        time_pages(assignment, arguments.runs)
        connection.close()


if __name__ == "__main__":
    main()
