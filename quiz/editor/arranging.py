"""Which questions are in a quiz, and where. What would be unfair to a pupil raises InputError."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from ml import schema
from quiz.accounts.models import User
from quiz.generation.services import SPARES, order_spares
from quiz.quizzes.models import Question, QuestionStatus, Quiz
from quiz.quizzes.services import add_question, move, set_status

MOST_QUESTIONS = 100


def is_settled(quiz: Quiz) -> bool:
    """A pupil's attempt is over, so a new question would count as one that they left blank."""
    is_over = Q(finished_at__isnull=False) | Q(deadline__lte=timezone.now())
    return quiz.attempts.filter(is_over, supervised=True, is_preview=False).exists()


def is_answered(question: Question) -> bool:
    return question.responses.filter(attempt__is_preview=False).exists()


def check_room(quiz: Quiz) -> None:
    _check_not_settled(quiz)
    if quiz.questions.active().count() >= MOST_QUESTIONS:
        raise schema.InputError(_("A quiz can have at most %d questions.") % MOST_QUESTIONS)


@transaction.atomic
def add(quiz: Quiz, item: schema.Question, author: User | None = None) -> Question:
    check_room(quiz)
    question = add_question(quiz, item, author=author)
    _put_in_text_order(question)
    return question


@transaction.atomic
def bring_in(question: Question) -> None:
    """Use a spare, or bring a deleted question back to its place with its answers."""
    _lock(question)
    if question.status == QuestionStatus.ACTIVE:
        return
    if not is_answered(question):
        check_room(question.quiz)
    was_spare = question.status == QuestionStatus.SPARE
    set_status(question, QuestionStatus.ACTIVE)
    if was_spare:
        _put_in_text_order(question)
        _top_up(question.quiz)


@transaction.atomic
def swap(question: Question) -> Question:
    """Put the best spare in its place: of the same kind if possible, and from near it."""
    _lock(question)
    quiz = question.quiz
    if question.status != QuestionStatus.ACTIVE:
        raise schema.InputError(_("That question is no longer in this quiz."))
    _check_not_settled(quiz)
    spares = quiz.questions.filter(status=QuestionStatus.SPARE).select_related("revision")
    if not spares:
        raise schema.InputError(_("There is no spare question to swap in."))
    length = len(quiz.text.body) if quiz.text else 1

    def merit(spare: Question) -> tuple[bool, float]:
        new, old = spare.current, question.current
        distance = abs((new.evidence_start or 0) - (old.evidence_start or 0)) / length
        return (new.kind, new.widget) == (old.kind, old.widget), new.score - distance / 2

    best = max(spares, key=merit)
    best.position, question.position = question.position, best.position
    best.status, question.status = QuestionStatus.ACTIVE, QuestionStatus.RETIRED
    Question.objects.bulk_update([best, question], ["position", "status"])
    _top_up(quiz)
    return best


def _check_not_settled(quiz: Quiz) -> None:
    if is_settled(quiz):
        raise schema.InputError(
            _("Pupils have finished this quiz, so a new question would lower their scores.")
            + " "
            + _("Duplicate the quiz to add one.")
        )


def _lock(question: Question) -> None:
    Quiz.objects.select_for_update().get(pk=question.quiz_id)
    question.refresh_from_db(fields=["status", "position"])


def _put_in_text_order(question: Question) -> None:
    start = question.current.evidence_start
    others = question.quiz.questions.active().exclude(pk=question.pk)
    starts = [other.current.evidence_start for other in others]
    later = (n for n, other in enumerate(starts) if start is not None and (other or 0) > start)
    move(question, next(later, len(starts)))


def _top_up(quiz: Quiz) -> None:
    left = quiz.questions.filter(status=QuestionStatus.SPARE).count()
    if left <= SPARES // 2:
        order_spares(quiz, SPARES - left)
