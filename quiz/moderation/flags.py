"""Raising a flag. It changes nothing in the quiz: only a reviewer does."""

from django.db import transaction

from quiz.accounts.models import User
from quiz.moderation.models import Flag, Reason
from quiz.quizzes.models import Question, Revision


@transaction.atomic
def report(reporter: User, revision: Revision, reason: str, comment: str = "") -> Flag:
    """A person has one open flag on a question; a second report takes the first one's place."""
    question = Question.objects.select_for_update().get(pk=revision.question_id)
    question.flags.filter(reporter=reporter, decision=None).delete()
    return question.flags.create(
        reporter=reporter, revision=revision, reason=reason, comment=comment
    )


@transaction.atomic
def raise_automatic(revision: Revision, reason: Reason, evidence: str) -> None:
    """Once for each wording, so that a dismissed flag stays dismissed."""
    question = Question.objects.select_for_update().get(pk=revision.question_id)
    same = question.flags.filter(reporter=None, reason=reason)
    if not (same.filter(decision=None).update(comment=evidence) or same.filter(revision=revision)):
        question.flags.create(revision=revision, reason=reason, comment=evidence)
