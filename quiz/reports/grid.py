"""An assignment, pupil by question."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from django.db.models import BooleanField, ExpressionWrapper
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from quiz.assignments.models import Assignment
from quiz.assignments.standings import Standing, average, standings
from quiz.attempts.models import Outcome, Response
from quiz.attempts.scoring import POINTS
from quiz.charts.shapes import Point
from quiz.marking.queue import IS_WAITING
from quiz.quizzes.models import Question

# Besides the outcomes.
UNANSWERED, WAITING = "unanswered", "waiting"
BAND = 20
LOW_SHARE, HIGH_SHARE = 50, 75


@dataclass(frozen=True)
class Row:
    standing: Standing
    address: str
    cells: SafeString


@dataclass(frozen=True)
class Column:
    number: int
    question: Question
    outcomes: Counter[str]

    @property
    def marked(self) -> int:
        return sum(self.outcomes[outcome] for outcome in POINTS)

    @property
    def share_right(self) -> int | None:
        """Of the answers that have a mark."""
        return round(100 * self.outcomes[Outcome.CORRECT] / self.marked) if self.marked else None


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    columns: list[Column]

    @property
    def finished(self) -> int:
        return sum(bool(row.standing.counted) for row in self.rows)

    @property
    def working(self) -> int:
        return sum(bool(row.standing.going_on) for row in self.rows)

    @cached_property
    def percents(self) -> list[int]:
        return [row.standing.percent for row in self.rows if row.standing.percent is not None]

    @property
    def average(self) -> int | None:
        return average(self.percents)

    @property
    def spread(self) -> list[Point]:
        bands = Counter(min(percent, 99) // BAND * BAND for percent in self.percents)
        return [
            Point(f"{low}–{100 if low + BAND == 100 else low + BAND - 1}", bands[low])
            for low in range(0, 100, BAND)
        ]

    @property
    def hardest(self) -> list[Column]:
        missed = [column for column in self.columns if column.share_right not in (None, 100)]
        return sorted(missed, key=lambda column: column.share_right or 0)[:3]

    @property
    def state(self) -> str:
        """Changes whenever the grid would look different."""
        rows = [
            (row.standing.member.name, row.address, row.cells, row.standing.percent)
            for row in self.rows
        ]
        revisions = [column.question.revision_id for column in self.columns]
        return sha256(repr((rows, revisions, self.working)).encode()).hexdigest()[:16]


def grid_of(assignment: Assignment) -> Grid:
    """Each row shows the try that is going on, or else the one that counts."""
    everyone = list(standings([assignment], assignment.roll()).values())
    questions = assignment.quiz.questions.active()
    columns = [Column(number, question, Counter()) for number, question in enumerate(questions, 1)]
    outcomes = {column.question.pk: column.outcomes for column in columns}
    states: dict[int, dict[int, str]] = {s.shown.attempt.pk: {} for s in everyone if s.shown}
    given = Response.objects.filter(attempt__in=states, question__in=outcomes).values_list(
        "attempt", "question", "outcome", ExpressionWrapper(IS_WAITING, BooleanField())
    )
    for attempt_id, question_id, outcome, is_waiting in given:
        states[attempt_id][question_id] = WAITING if is_waiting else outcome
        outcomes[question_id][outcome] += 1
    # A template would take most of a second over the cells of a large class.
    cell = {state: _cell(state, name) for state, name in state_names().items()}
    rows = []
    for standing in everyone:
        shown = standing.shown
        answers = states[shown.attempt.pk] if shown else {}
        cells = "".join([cell[answers.get(question_id, UNANSWERED)] for question_id in outcomes])
        address = reverse("marking:attempt", args=[shown.attempt.public_id]) if shown else ""
        rows.append(Row(standing, address, mark_safe(cells)))
    return Grid(rows, columns)


def state_names() -> dict[str, str]:
    names = {value: str(label) for value, label in Outcome.choices if value != Outcome.UNSURE}
    return {**names, WAITING: _("Waiting for you"), UNANSWERED: _("Not answered")}


def tone_of(percent: int | None) -> str:
    if percent is None:
        return ""
    return "error" if percent < LOW_SHARE else "warning" if percent < HIGH_SHARE else "success"


def _cell(state: str, name: str) -> SafeString:
    return format_html(
        '<td><span class="cell {}" role="img" aria-label="{}"></span></td>', state, name
    )
