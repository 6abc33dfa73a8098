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
    # How often each answer was given. "I don't know" is the empty one.
    answers: Counter[str]
    not_right: list[Response]

    @property
    def options(self) -> list[Point]:
        """Today's options in order, then any that were picked before they were reworded."""
        key = self.column.question.current
        if key.widget is not Widget.OPTIONS:
            return []
        picks = Counter(dict.fromkeys(key.options, 0))
        picks.update(self.answers)
        del picks[""]
        return [
            Point(f"✓ {option}" if option in key.references else option, count)
            for option, count in picks.items()
        ]

    @property
    def wrong_answers(self) -> list[Group]:
        return group_like_answers(self.not_right)[:COMMONEST]

    @property
    def total(self) -> int:
        return self.answers.total()

    @property
    def gave_up(self) -> int:
        return self.answers[""]

    @property
    def unmarked(self) -> int:
        return self.total - self.column.marked


def breakdowns(grid: Grid) -> list[Breakdown]:
    attempts = [row.standing.shown.attempt for row in grid.rows if row.standing.shown]
    found = {column.question.pk: Breakdown(column, Counter(), []) for column in grid.columns}
    responses = Response.objects.filter(attempt__in=attempts, question__in=found)
    for question_id, answer in responses.values_list("question", "answer"):
        found[question_id].answers[answer] += 1
    not_right = responses.filter(outcome__in=NOT_RIGHT).exclude(answer="").order_by("pk")
    for response in not_right.only("public_id", "question", "answer"):
        found[response.question_id].not_right.append(response)
    return list(found.values())
