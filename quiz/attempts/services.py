from django.db import transaction
from django.utils import timezone

from quiz.accounts.models import User
from quiz.attempts.marking import key_for, mark
from quiz.attempts.models import Attempt, Response
from quiz.attempts.sheet import Sheet, asked_in, sheet_for
from quiz.quizzes.models import Question, Quiz, Revision

MAX_HINTS = 2


class AttemptClosedError(Exception):
    """The attempt is finished, or its time is up."""


@transaction.atomic
def start_attempt(learner: User, quiz: Quiz) -> Attempt:
    """Carry on with the open attempt at studying this quiz alone, or begin one."""
    # The lock makes a double click wait for the first.
    Quiz.objects.select_for_update().get(pk=quiz.pk)
    alone = learner.attempts.filter(
        quiz=quiz, supervised=False, is_preview=False, only_questions__isnull=True
    )
    return alone.filter(finished_at=None).first() or learner.attempts.create(quiz=quiz)


def retry_missed(sheet: Sheet) -> Attempt:
    attempt = sheet.attempt
    return Attempt.objects.get_or_create(
        retry_of=attempt,
        defaults={
            "learner": attempt.learner,
            "quiz": attempt.quiz,
            "only_questions": [item.question.pk for item in sheet.missed],
            "is_preview": attempt.is_preview,
            "show_text": attempt.show_text,
        },
    )[0]


@transaction.atomic
def submit(attempt: Attempt, seen: Revision, answer: str, choice: int | None = None) -> Response:
    """Store an answer, then mark it. The first answer to a question is the one that stays."""
    attempt.reload(lock=True)
    question = seen.question
    if earlier := attempt.responses.filter(question=question).first():
        return earlier
    if not attempt.is_open:
        raise AttemptClosedError
    response = attempt.responses.create(
        question=question,
        revision=seen,
        key=key_for(question, seen),
        answer=answer,
        choice=choice,
        hints_used=attempt.hints.get(question.public_id, 0),
    )
    mark(response)
    if not asked_in(attempt).exclude(pk__in=attempt.responses.values("question")).exists():
        finish_if_complete(sheet_for(attempt, attempt.learner))
    return response


@transaction.atomic
def record_hint(attempt: Attempt, question: Question, level: int) -> None:
    """Level 1 lights the paragraph and level 2 the sentence. Repeating a level changes nothing."""
    attempt = Attempt.objects.select_for_update().get(pk=attempt.pk)
    taken = attempt.hints.get(question.public_id, 0)
    attempt.hints[question.public_id] = min(max(taken, level), MAX_HINTS)
    attempt.save(update_fields=["hints"])


def finish(attempt: Attempt) -> None:
    now = timezone.now()
    finished_at = min(now, attempt.deadline or now)
    Attempt.objects.filter(pk=attempt.pk, finished_at=None).update(finished_at=finished_at)
    attempt.refresh_from_db(fields=["finished_at"])


def finish_if_complete(sheet: Sheet) -> bool:
    """A failed job can be tried again, so its attempt stays open for the rest of the questions."""
    more_may_come = sheet.job and sheet.job.error
    complete = sheet.can.may_answer and sheet.items and sheet.next_number() is None
    if not complete or more_may_come:
        return False
    finish(sheet.attempt)
    return True
