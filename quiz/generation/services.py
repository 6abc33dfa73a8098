from django.db import transaction
from django.db.models import F

from quiz.accounts.models import User
from quiz.generation.models import GenerationJob
from quiz.jobs.models import Status
from quiz.jobs.services import enqueue, requeue
from quiz.quizzes.models import Quiz

# Next-best candidates written behind a teacher's draft.
SPARES = 6


@transaction.atomic
def order_quiz(owner: User, job: GenerationJob, request_key: str, **fields: object) -> Quiz:
    """Make a quiz with `fields` and queue the unsaved `job` to fill it, once per key."""
    quiz, created = Quiz.objects.get_or_create(
        owner=owner, request_key=request_key, defaults=fields
    )
    if created:
        job.quiz = quiz
        enqueue(job)
    return quiz


def order_more(quiz: Quiz) -> Quiz:
    """The next quiz in the series: the same material and settings, and new questions."""
    last = quiz.generation_jobs.latest("pk")
    settings = ("count", "kinds", "difficulty", "follows_level", "source", "source_args")
    job = GenerationJob(**{name: getattr(last, name) for name in settings})
    key = f"after-{quiz.public_id}"
    return order_quiz(quiz.owner, job, key, text=quiz.text, title=quiz.title, series=quiz.series)


def order_spares(quiz: Quiz, count: int) -> None:
    """Set the quiz's finished job to work again, for `count` more spares."""
    if job := latest_job(quiz):
        idle = job.row().filter(status=Status.DONE, is_filled=True)
        requeue(job, idle, spares=F("spares_written") + count, claims=0, finished_at=None)


def latest_job(quiz: Quiz) -> GenerationJob | None:
    return quiz.generation_jobs.order_by("pk").last()
