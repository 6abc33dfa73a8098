"""Flags that the site raises by itself, from how a class answered."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from quiz.attempts.models import Outcome, Response
from quiz.attempts.scoring import POINTS
from quiz.moderation.flags import raise_automatic
from quiz.moderation.models import Reason
from quiz.quizzes.models import Question, Revision

FEWEST_PUPILS = 8
MISSED_SHARE = 0.85
# Strong pupils are the best third on the other questions, if they got most of those right.
STRONG_SCORE = 0.6
FEWEST_STRONG = 4
AGREED_SHARE = 0.6
FEWEST_OVERTURNED = 3
OVERTURNED_SHARE = 0.2

CLASS_WORK = Q(attempt__supervised=True, attempt__is_preview=False)


def check_recent(period: timedelta) -> None:
    since = timezone.now() - period
    changed = Response.objects.filter(CLASS_WORK, Q(marked_at__gt=since) | Q(decided_at__gt=since))
    for quiz_id in list(changed.values_list("attempt__quiz", flat=True).distinct()):
        check_quiz(quiz_id)


def check_quiz(quiz_id: int) -> None:
    questions = list(Question.objects.filter(quiz=quiz_id).active())
    marked = Response.objects.filter(CLASS_WORK, question__in=questions, outcome__in=POINTS)
    # A pupil's first answer, as later tries have seen the key.
    by_pupil: dict[int, dict[int, Response]] = defaultdict(dict)
    for response in marked.select_related("attempt").order_by("pk"):
        by_pupil[response.attempt.learner_id].setdefault(response.question_id, response)
    for question in questions:
        rows = [
            (answer, _score_elsewhere(answers, question.pk))
            for answers in by_pupil.values()
            if (answer := answers.get(question.pk)) and answer.key_id == question.revision_id
        ]
        for reason, evidence in _faults(question.current, rows):
            raise_automatic(question.current, reason, evidence)


def _score_elsewhere(answers: dict[int, Response], question_id: int) -> float:
    points = [POINTS[answer.outcome] for key, answer in answers.items() if key != question_id]
    return sum(points) / len(points) if points else 0


def _faults(key: Revision, rows: list[tuple[Response, float]]) -> Iterator[tuple[Reason, str]]:
    total = len(rows)
    overturned = sum(_is_overturned(answer) for answer, _score in rows)
    if overturned >= max(FEWEST_OVERTURNED, OVERTURNED_SHARE * total):
        words = _("Teachers changed %(count)d of %(total)d marks.")
        yield Reason.OVERTURNED, words % {"count": overturned, "total": total}
    if total < FEWEST_PUPILS:
        return
    missed = sum(answer.outcome == Outcome.INCORRECT for answer, _score in rows)
    if missed >= MISSED_SHARE * total:
        words = _("%(count)d of %(total)d pupils got it wrong.")
        yield Reason.MISSED, words % {"count": missed, "total": total}
    cut = sorted((score for _answer, score in rows), reverse=True)[
        max(total // 3, FEWEST_STRONG) - 1
    ]
    strong = [answer for answer, score in rows if score >= max(cut, STRONG_SCORE)]
    wrong = Counter(
        answer.answer
        for answer in strong
        if answer.outcome == Outcome.INCORRECT and answer.answer in key.options
    )
    for option, count in wrong.most_common(1):
        if len(strong) >= FEWEST_STRONG and count >= AGREED_SHARE * len(strong):
            words = _("%(count)d of the %(total)d strongest pupils chose “%(option)s”.")
            yield Reason.AGREED, words % {"count": count, "total": len(strong), "option": option}


def _is_overturned(answer: Response) -> bool:
    """Settling an answer that the checker was unsure of overturns nothing."""
    was_marked = answer.verdict and not answer.unsure
    return bool(was_marked and answer.teacher_verdict not in ("", answer.verdict))
