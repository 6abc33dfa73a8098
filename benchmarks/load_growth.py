"""One class's pages, before and after the rest of the school has answered."""

import time
from collections.abc import Iterator
from random import Random
from statistics import median

from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from benchmarks.load_crowd import answer
from drills import school
from drills.site import Site
from drills.visitor import Visitor
from quiz.accounts.models import Role, User
from quiz.assignments.models import Assignment, Submission
from quiz.assignments.services import start
from quiz.attempts.models import Attempt, MarkingJob, Response, Verdict
from quiz.classrooms.models import Classroom
from quiz.core.models import PublicModel
from quiz.jobs.models import Status
from quiz.levels.models import FirstTry
from quiz.review.models import Card

QUESTIONS = 10
OWN_ASSIGNMENTS = 4
OTHERS_ASSIGNMENTS = 20
VISITS = 9


def measure(site: Site, answers: int) -> Iterator[str]:
    classroom = school.new_class(school.CLASS_SIZE)
    assignments = [_finished_assignment(classroom) for _ in range(OWN_ASSIGNMENTS)]
    pages = _pages(site, assignments[0])
    few, before = Response.objects.count(), _time(site, classroom, pages)
    while Response.objects.count() < answers:
        other = school.new_class(school.CLASS_SIZE)
        for _ in range(OTHERS_ASSIGNMENTS):
            _finished_assignment(other)
    after = _time(site, classroom, pages)

    yield f"From {few:,} stored answers to {Response.objects.count():,}, worst first:"
    for name in sorted(before, key=lambda name: before[name] / after[name]):
        times = f"{before[name] * 1000:4.0f} ms to {after[name] * 1000:4.0f} ms"
        yield f"  {name:22}{times}  {after[name] / before[name]:.1f}×"


def _pages(site: Site, assignment: Assignment) -> dict[str, tuple[Visitor, str]]:
    classroom, quiz = assignment.classroom, assignment.quiz
    submission = assignment.submissions.earliest("pk")
    attempt, member = submission.attempt, submission.member
    seen_by: dict[User, dict[str, PublicModel | None]] = {
        member.pupil: {
            "study:home": None,
            "study:library": None,
            "assignments:work": None,
            "attempts:results": attempt,
            "progress:progress": None,
            "review:today": None,
        },
        classroom.owner: {
            "reports:home": None,
            "classrooms:detail": classroom,
            "reports:assignment": assignment,
            "reports:questions": assignment,
            "reports:gradebook": classroom,
            "reports:pupil": member,
            "marking:queue": None,
            "editor:edit": quiz,
        },
        school.new_user(Role.ADMIN): {
            "operations:status": None,
            "operations:users": None,
            "moderation:queue": None,
        },
    }
    return {
        name: (visitor, reverse(name, args=[row.public_id] if row else []))
        for user, rows in seen_by.items()
        for visitor in [school.signed_in(user, site.port)]
        for name, row in rows.items()
    }


def _time(
    site: Site, classroom: Classroom, pages: dict[str, tuple[Visitor, str]]
) -> dict[str, float]:
    if connection.vendor == "postgresql":
        # What autovacuum would have done during the year.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
    medians = {}
    for name, (visitor, address) in pages.items():
        seconds = []
        for _ in range(VISITS):
            started = time.perf_counter()
            visitor.get(address)
            seconds.append(time.perf_counter() - started)
        medians[name] = median(seconds)
        visitor.close()

    learner = classroom.roll()[-1].pupil
    attempt = start(school.new_assignment(classroom, 3 * VISITS), learner)
    pupil = school.Pupil(school.signed_in(learner, site.port), attempt, Random(0))
    for name, first in (("typing an answer", 1), ("picking an answer", 2)):
        medians[name] = median(answer(pupil, n)[1] for n in range(first, 3 * VISITS, 3))
    return medians


@transaction.atomic
def _finished_assignment(classroom: Classroom) -> Assignment:
    """With the rows that answering leaves behind: jobs, ratings and cards for review."""
    assignment, members = school.new_assignment(classroom, QUESTIONS), classroom.roll()
    quiz, random, now = assignment.quiz, Random(assignment.pk), timezone.now()
    keys = [question.current for question in quiz.questions.active()]
    attempts = Attempt.objects.bulk_create(
        Attempt(learner=member.pupil, quiz=quiz, supervised=True, finished_at=now)
        for member in members
    )
    Submission.objects.bulk_create(
        Submission(assignment=assignment, member=member, attempt=attempt)
        for member, attempt in zip(members, attempts, strict=True)
    )
    responses = Response.objects.bulk_create(
        Response(
            attempt=attempt,
            question_id=key.question_id,
            revision=key,
            key=key,
            answer=key.answer,
            verdict=Verdict.CORRECT if random.random() < 0.75 else Verdict.INCORRECT,
            marked_at=now,
        )
        for attempt in attempts
        for key in keys
    )
    MarkingJob.objects.bulk_create(
        MarkingJob(response=response, status=Status.DONE, started_at=now, finished_at=now)
        for response in responses
        if not response.key.options
    )
    FirstTry.objects.bulk_create(
        FirstTry(response=row, learner_value=3, learner_answers=0, question_value=3, options=0)
        for row in responses
    )
    Card.objects.bulk_create(
        Card(learner_id=row.attempt.learner_id, question_id=row.question_id, response=row)
        for row in responses
        if row.verdict == Verdict.INCORRECT
    )
    return assignment
