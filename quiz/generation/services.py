from django.db import transaction

from quiz.accounts.models import User
from quiz.generation.models import GenerationJob
from quiz.jobs.services import enqueue
from quiz.quizzes.models import Quiz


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
    settings = ("count", "kinds", "difficulty", "source", "source_args")
    job = GenerationJob(**{name: getattr(last, name) for name in settings})
    key = f"after-{quiz.public_id}"
    return order_quiz(quiz.owner, job, key, text=quiz.text, title=quiz.title, series=quiz.series)


def latest_job(quiz: Quiz) -> GenerationJob | None:
    return quiz.generation_jobs.order_by("pk").last()
