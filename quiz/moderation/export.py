"""Decisions as training rows for the evaluator."""

import json

from quiz.moderation.models import Action, Decision, Reason
from quiz.moderation.passages import passage_of
from quiz.quizzes.models import Revision


def training_lines() -> list[str]:
    """One line for each question and key, with the last word on it."""
    verdicts: dict[tuple[str, str, str], bool] = {}
    standing = Decision.objects.filter(undone_at=None).order_by("pk")
    for decision in standing.select_related("before", "after").prefetch_related("flags"):
        for revision, accepted in _verdicts(decision):
            # The evaluator reads a question and a short key, not statements or gaps.
            if revision.kind.is_convertible and (context := str(passage_of(revision))):
                verdicts[context, revision.prompt, revision.answer] = accepted
    return [
        json.dumps({"context": context, "question": prompt, "answer": key, "accepted": accepted})
        + "\n"
        for (context, prompt, key), accepted in verdicts.items()
    ]


def _verdicts(decision: Decision) -> list[tuple[Revision, bool]]:
    if decision.action == Action.DISMISS:
        return [(decision.before, True)]
    if decision.action == Action.FIX:
        return [(decision.before, False), (decision.after, True)]
    # A fault in the options says nothing of the question and its key.
    only_options = {flag.reason for flag in decision.flags.all()} == {Reason.TWO_RIGHT}
    return [] if only_options else [(decision.before, False)]
