"""A new question in the place of a retired one."""

from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from ml import schema
from quiz.generation.models import GenerationJob
from quiz.generation.services import latest_job
from quiz.generation.sources import SOURCES
from quiz.jobs.claims import Claim
from quiz.jobs.services import enqueue
from quiz.moderation.excusing import excuse, finished_attempts
from quiz.moderation.models import Decision, ReplacementJob
from quiz.quizzes.models import Question, QuestionStatus
from quiz.quizzes.services import add_question


def order_replacement(decision: Decision) -> None:
    spares = decision.question.quiz.questions.filter(
        status=QuestionStatus.SPARE, revision__kind_name=decision.before.kind_name, flags=None
    )
    if spare := spares.first():
        _put_in_place(decision, spare)
    else:
        enqueue(ReplacementJob(decision=decision))


def write_replacement(job: ReplacementJob, claim: Claim) -> None:
    """Runs on the generation worker."""
    decision = job.decision
    if decision.undone_at or decision.replacement_id:
        return
    quiz = decision.question.quiz
    order = latest_job(quiz) or (quiz.text_id and GenerationJob(quiz=quiz))
    asked = Question.objects.filter(quiz__series=quiz.series).select_related("revision")
    request = schema.QuizRequest(
        count=1,
        kinds=(decision.before.as_item().kind,),
        seed=job.seed,
        avoid=tuple(question.current.as_item() for question in asked),
    )
    item = order and next(iter(import_string(SOURCES[order.source])(order, request)), None)
    if not item:
        raise schema.InputError(_("We found no other good question of this type in the text."))
    with claim.writing():
        _put_in_place(decision, add_question(quiz, item, status=QuestionStatus.SPARE))


def _put_in_place(decision: Decision, spare: Question) -> None:
    finished = finished_attempts(decision.question.quiz)
    # A class is marked on the same questions, so it stays a spare once a pupil has finished.
    if not finished.filter(supervised=True).exists():
        excuse(finished, spare)
        spare.status, spare.position = QuestionStatus.ACTIVE, decision.question.position
        spare.save(update_fields=["status", "position"])
    decision.replacement = spare
    decision.save(update_fields=["replacement"])
