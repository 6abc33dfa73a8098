"""Deciding on a flagged question, and taking a decision back."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from ml import schema
from quiz.accounts.models import User
from quiz.assignments.access import teachers_of_quiz
from quiz.attempts.marking import remark
from quiz.editor.corrections import correct_question
from quiz.jobs.services import cancel
from quiz.moderation.excusing import excuse, finished_attempts
from quiz.moderation.models import Action, Decision, Notice, ReplacementJob
from quiz.moderation.replacing import order_replacement
from quiz.quizzes.models import Question, QuestionStatus
from quiz.quizzes.services import set_status

UNDO = "undo"


class ConflictError(Exception):
    """Someone else got there first. The message is for the reviewer."""


@transaction.atomic
def decide(
    question: Question,
    reviewer: User,
    action: Action,
    version: str,
    *,
    note: str = "",
    fixed: schema.Question | None = None,
) -> Decision:
    """`version` is the `version_of` the question that the reviewer was looking at."""
    question = Question.objects.select_for_update().get(pk=question.pk)
    flags = question.flags.filter(decision=None)
    now, seen = version_of(question).rpartition(".")[0], version.rpartition(".")[0]
    # A flag that has just come in may be news to someone who would dismiss, but not otherwise.
    if now != seen or not flags or (action == Action.DISMISS and version != version_of(question)):
        raise ConflictError(_("This question changed while you were looking at it."))
    before, status_before = question.current, question.status
    if action == Action.FIX:
        assert fixed is not None
        correct_question(question, fixed, reviewer, note)
    elif action != Action.DISMISS:
        set_status(question, QuestionStatus.RETIRED)
    decision = question.decisions.create(
        reviewer=reviewer,
        action=action,
        note=note,
        before=before,
        after=question.current,
        status_before=status_before,
        status_after=question.status,
    )
    flags.update(decision=decision)
    if action == Action.REGENERATE and status_before == QuestionStatus.ACTIVE:
        order_replacement(decision)
    _tell(decision, action, reviewer)
    return decision


def version_of(question: Question) -> str:
    """Changes with the question and with each decision; its last part, with each new flag."""
    decisions = list(question.decisions.all())
    steps = len(decisions) + sum(bool(decision.undone_at) for decision in decisions)
    newest = max((flag.pk for flag in question.flags.all()), default=0)
    return f"{question.current.public_id}.{question.status}.{steps}.{newest}"


@transaction.atomic
def undo(decision: Decision, reviewer: User) -> None:
    """Puts the question and its marks back, and opens its flags again."""
    question = Question.objects.select_for_update().get(pk=decision.question_id)
    decision.refresh_from_db()
    if decision != question.decisions.filter(undone_at=None).first():
        raise ConflictError(_("It is undone already, or a later decision must be undone first."))
    is_as_left = question.current.as_item() == decision.after.as_item()
    if decision.action != Action.DISMISS and not (
        is_as_left and question.status == decision.status_after
    ):
        raise ConflictError(_("The question was edited after this decision, so it stays."))
    if decision.action == Action.FIX:
        _restore_wording(question, decision, reviewer)
    elif decision.action != Action.DISMISS:
        set_status(question, QuestionStatus(decision.status_before))
        since = Q(ended_at__gt=decision.created_at)
        excuse(finished_attempts(question.quiz).filter(since), question)
    if job := ReplacementJob.objects.filter(decision=decision).first():
        cancel(job)
    if decision.replacement:
        set_status(decision.replacement, QuestionStatus.RETIRED)
    decision.undone_at, decision.undone_by = timezone.now(), reviewer
    decision.save(update_fields=["undone_at", "undone_by"])
    _tell(decision, UNDO, reviewer)
    decision.flags.update(decision=None)


def _restore_wording(question: Question, decision: Decision, reviewer: User) -> None:
    correct_question(question, decision.before.as_item(), reviewer, _("A review was undone."))
    # A change of key drops the answers that teachers had accepted.
    restored = question.current
    accepted = dict.fromkeys([*decision.before.accepted_answers, *restored.accepted_answers])
    if len(accepted) > len(restored.accepted_answers):
        restored.accepted_answers = list(accepted)
        restored.save(update_fields=["accepted_answers"])
        remark(question)


def _tell(decision: Decision, outcome: str, reviewer: User) -> None:
    teachers = teachers_of_quiz(decision.question.quiz).values_list("pk", flat=True)
    prompts = dict.fromkeys(teachers, decision.before.prompt)
    prompts.update(
        decision.flags.exclude(reporter=None).values_list("reporter", "revision__prompt")
    )
    prompts.pop(reviewer.pk, None)
    if outcome == UNDO:
        # Whoever has not read of the decision need not hear of either.
        unread = decision.notices.filter(is_read=False)
        for user_id in unread.values_list("user", flat=True):
            prompts.pop(user_id, None)
        unread.delete()
    Notice.objects.bulk_create(
        Notice(user_id=user_id, decision=decision, prompt=prompt, outcome=outcome)
        for user_id, prompt in prompts.items()
    )
