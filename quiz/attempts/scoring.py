"""The one place that turns outcomes into a score."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from quiz.attempts.models import Attempt, Outcome, Response
from quiz.quizzes.models import Question, QuestionStatus

POINTS: dict[str, float] = {Outcome.CORRECT: 1, Outcome.PARTIAL: 0.5, Outcome.INCORRECT: 0}


@dataclass(frozen=True)
class Score:
    """Pending and unsure answers are in neither `points` nor `out_of`. Unanswered ones score 0."""

    points: float
    out_of: int
    pending: int
    unsure: int
    unanswered: int

    @property
    def percent(self) -> int | None:
        return round(100 * self.points / self.out_of) if self.out_of else None


def tally(outcomes: Iterable[str], question_count: int) -> Score:
    counts = Counter(outcomes)
    pending, unsure = counts[Outcome.PENDING], counts[Outcome.UNSURE]
    return Score(
        points=sum(points * counts[outcome] for outcome, points in POINTS.items()),
        out_of=question_count - pending - unsure,
        pending=pending,
        unsure=unsure,
        unanswered=question_count - counts.total(),
    )


def scores(attempts: Iterable[Attempt]) -> dict[int, Score]:
    """Each attempt's score by primary key, in two queries. Check `visibility` before showing it."""
    attempts = list(attempts)
    active: dict[int, set[int]] = {attempt.quiz_id: set() for attempt in attempts}
    questions = Question.objects.filter(quiz__in=active, status=QuestionStatus.ACTIVE)
    for quiz_id, question_id in questions.values_list("quiz_id", "pk"):
        active[quiz_id].add(question_id)
    outcomes: dict[int, dict[int, str]] = {attempt.pk: {} for attempt in attempts}
    responses = Response.objects.filter(attempt__in=outcomes)
    for attempt_id, question_id, outcome in responses.values_list("attempt", "question", "outcome"):
        outcomes[attempt_id][question_id] = outcome

    def score(attempt: Attempt) -> Score:
        asked, given = active[attempt.quiz_id], outcomes[attempt.pk]
        if attempt.only_questions is not None:
            asked = asked.intersection(attempt.only_questions)
        return tally((given[pk] for pk in asked & given.keys()), len(asked))

    return {attempt.pk: score(attempt) for attempt in attempts}
