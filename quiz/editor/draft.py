"""A quiz as the editor shows it."""

from dataclasses import dataclass
from hashlib import sha256

from django.db.models import Count, Prefetch, Q

from quiz.editor.arranging import is_settled
from quiz.editor.models import Correction, QuestionJob
from quiz.generation.models import GenerationJob
from quiz.generation.services import latest_job
from quiz.jobs.models import Queue, Status, Worker
from quiz.quizzes.kinds import KINDS, Kind, Widget
from quiz.quizzes.models import Question, QuestionStatus, Quiz


@dataclass(frozen=True)
class Draft:
    quiz: Quiz
    job: GenerationJob | None
    question_jobs: list[QuestionJob]
    active: list[Question]
    spares: list[Question]
    deleted: list[Question]
    is_settled: bool
    has_worker: bool
    quizzes_ahead: int

    @property
    def kinds(self) -> list[Kind]:
        return kinds_for(self.quiz)

    @property
    def is_busy(self) -> bool:
        return any(job and job.is_unfinished for job in (self.job, *self.question_jobs))

    @property
    def state(self) -> str:
        """Changes whenever there is something new to show."""
        jobs = [(job.pk, job.status) for job in (self.job, *self.question_jobs) if job]
        wordings = [question.revision_id for question in (*self.active, *self.spares)]
        is_writing = self.job and self.job.is_writing
        shown = (jobs, wordings, is_writing, self.has_worker, self.quizzes_ahead)
        return sha256(repr(shown).encode()).hexdigest()[:16]


def draft_of(quiz: Quiz) -> Draft:
    # Jobs are read before questions, so "finished" is never seen with some still missing.
    job = latest_job(quiz)
    unfinished = quiz.question_jobs.exclude(status=Status.DONE)
    question_jobs = list(unfinished.select_related("replaces__question"))
    records = Correction.objects.select_related("author", "before", "after")
    questions = (
        quiz.questions.select_related("revision")
        .annotate(answers=Count("responses", filter=Q(responses__attempt__is_preview=False)))
        .prefetch_related(Prefetch("corrections", records))
        .order_by("position", "pk")
    )

    def having(status: QuestionStatus) -> list[Question]:
        return [question for question in questions if question.status == status]

    return Draft(
        quiz=quiz,
        job=job,
        question_jobs=question_jobs,
        active=having(QuestionStatus.ACTIVE),
        spares=having(QuestionStatus.SPARE),
        deleted=having(QuestionStatus.RETIRED),
        is_settled=is_settled(quiz),
        has_worker=Worker.objects.serving(Queue.GENERATION).exists(),
        quizzes_ahead=job.jobs_ahead() if job else 0,
    )


def kinds_for(quiz: Quiz) -> list[Kind]:
    """Without a text there is no sentence to find and no word in context."""
    return [
        kind
        for kind in KINDS.values()
        if quiz.text_id or not (kind.widget is Widget.SENTENCE or kind.tests_word)
    ]
