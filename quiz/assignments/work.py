"""A pupil's assignments, as the pupil may see them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from quiz.accounts.models import User
from quiz.assignments.models import Assignment, AssignmentQuerySet
from quiz.assignments.standings import Standing, standings
from quiz.attempts.models import Attempt
from quiz.attempts.scoring import Score
from quiz.attempts.visibility import visibility

NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Task:
    assignment: Assignment
    # Each try with its score, which is None while the try goes on or marks are held back.
    tries: list[tuple[Attempt, Score | None]]
    going_on: Attempt | None
    score: Score | None
    is_missing: bool

    @property
    def tries_left(self) -> int:
        return max(self.assignment.max_attempts - len(self.tries), 0)

    @property
    def may_start(self) -> bool:
        return self.assignment.is_open and not self.going_on and self.tries_left > 0

    @property
    def is_due(self) -> bool:
        return bool(self.going_on) or not (self.tries or self.assignment.is_over)


def given_assignments(pupil: User) -> AssignmentQuerySet:
    return Assignment.objects.given_to(pupil).select_related("classroom")


def tasks(pupil: User, assignments: Iterable[Assignment]) -> list[Task]:
    found = standings(assignments, pupil.memberships.filter(removed_at=None))
    return [_task(standing, pupil) for standing in found.values()]


def due_first(some: Iterable[Task]) -> list[Task]:
    due = [task for task in some if task.is_due]
    return sorted(due, key=lambda t: (not t.assignment.is_open, t.assignment.due_at or NEVER))


def _task(standing: Standing, pupil: User) -> Task:
    shown = {each.number for each in standing.tries if visibility(each.attempt, pupil).all_keys}
    counted, going_on = standing.counted, standing.going_on
    return Task(
        standing.assignment,
        [(each.attempt, each.score if each.number in shown else None) for each in standing.tries],
        going_on.attempt if going_on else None,
        counted.score if counted and counted.number in shown else None,
        standing.is_missing,
    )
