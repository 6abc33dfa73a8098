"""Lists of assignments, each with how far its class has got."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count

from quiz.accounts.models import User
from quiz.assignments.models import Assignment
from quiz.assignments.standings import Standing, standings
from quiz.classrooms.models import Membership
from quiz.marking.queue import waiting
from quiz.reports.gradebook import Marks


@dataclass(frozen=True)
class Overview:
    assignment: Assignment
    marks: Marks
    to_mark: int


def overviews(teacher: User, assignments: Iterable[Assignment]) -> list[Overview]:
    assignments = list(assignments)
    classes = {assignment.classroom_id for assignment in assignments}
    members = Membership.objects.filter(classroom__in=classes, removed_at=None)
    cells: dict[int, list[Standing | None]] = {assignment.pk: [] for assignment in assignments}
    for (assignment_id, _member_id), standing in standings(assignments, members).items():
        cells[assignment_id].append(standing)
    counts = waiting(teacher).values_list("attempt__submission__assignment").annotate(Count("pk"))
    to_mark = dict(counts)
    return [Overview(each, Marks(cells[each.pk]), to_mark.get(each.pk, 0)) for each in assignments]
