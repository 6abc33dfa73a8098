"""Every pupil's mark for every assignment of a class."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils import timezone

from quiz.assignments.models import Assignment
from quiz.assignments.standings import Standing, average, standings
from quiz.classrooms.models import Classroom, Membership


@dataclass(frozen=True)
class Marks:
    """A row or a column. None stands where the work was not given to the pupil."""

    cells: list[Standing | None]

    @property
    def given(self) -> list[Standing]:
        return [cell for cell in self.cells if cell]

    @property
    def average(self) -> int | None:
        return average(cell.percent for cell in self.given)

    @property
    def finished(self) -> int:
        return sum(bool(cell.counted) for cell in self.given)

    @property
    def missing(self) -> int:
        return sum(cell.is_missing for cell in self.given)

    @property
    def unmarked(self) -> int:
        return sum(cell.unmarked for cell in self.given)


@dataclass(frozen=True)
class Gradebook:
    rows: list[tuple[Membership, Marks]]
    columns: list[tuple[Assignment, Marks]]


def gradebook_of(classroom: Classroom) -> Gradebook:
    """Assignments that have opened, the oldest first."""
    opened = classroom.assignments.filter(opens_at__lte=timezone.now()).order_by("opens_at", "pk")
    return tabulate(opened, classroom.roll())


def tabulate(assignments: Iterable[Assignment], members: Iterable[Membership]) -> Gradebook:
    assignments, members = list(assignments), list(members)
    find = standings(assignments, members).get
    return Gradebook(
        rows=[(m, Marks([find((a.pk, m.pk)) for a in assignments])) for m in members],
        columns=[(a, Marks([find((a.pk, m.pk)) for m in members])) for a in assignments],
    )
