"""How a class answered each question."""

from collections import Counter
from dataclasses import dataclass

from quiz.attempts.models import Outcome, Response
from quiz.charts.shapes import Point
from quiz.marking.queue import Group, group_like_answers
from quiz.quizzes.kinds import Widget
from quiz.reports.grid import Column, Grid

COMMONEST = 5
NOT_RIGHT = (Outcome.INCORRECT, Outcome.PARTIAL)


@dataclass(frozen=True)
class Breakdown:
    column: Column
    responses: list[Response]

    @property
    def options(self) -> list[Point]:
        """Today's options in order, then any that were picked before they were reworded."""
        key = self.column.question.current
        if key.widget is not Widget.OPTIONS:
            return []
        picks = Counter(dict.fromkeys(key.options, 0))
        picks.update(response.answer for response in self.responses if response.answer)
        return [
            Point(f"✓ {option}" if option in key.references else option, count)
            for option, count in picks.items()
        ]

    @property
    def wrong_answers(self) -> list[Group]:
        wrong = [each for each in self.responses if each.answer and each.outcome in NOT_RIGHT]
        return group_like_answers(wrong)[:COMMONEST]

    @property
    def gave_up(self) -> int:
        return sum(not response.answer for response in self.responses)

    @property
    def unmarked(self) -> int:
        return len(self.responses) - self.column.marked


def breakdowns(grid: Grid) -> list[Breakdown]:
    attempts = [row.standing.shown.attempt for row in grid.rows if row.standing.shown]
    given: dict[int, list[Response]] = {column.question.pk: [] for column in grid.columns}
    responses = Response.objects.filter(attempt__in=attempts, question__in=given)
    for response in responses.only("public_id", "question", "answer", "outcome").order_by("pk"):
        given[response.question_id].append(response)
    return [Breakdown(column, given[column.question.pk]) for column in grid.columns]
