"""Where a pupil stands with an assignment, and which of their tries counts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from quiz.assignments.models import Assignment, Counting, Submission
from quiz.attempts.models import Attempt
from quiz.attempts.scoring import Score, scores
from quiz.classrooms.models import Membership


@dataclass(frozen=True)
class Try:
    number: int
    attempt: Attempt
    score: Score


@dataclass(frozen=True)
class Standing:
    """It holds marks that may be held back: a pupil's pages get it through `work.Task`."""

    assignment: Assignment
    member: Membership
    tries: list[Try]

    @cached_property
    def going_on(self) -> Try | None:
        return next((each for each in self.tries if each.attempt.is_open), None)

    @cached_property
    def counted(self) -> Try | None:
        ended = [each for each in self.tries if each is not self.going_on]
        if not ended:
            return None
        if self.assignment.counting == Counting.BEST:
            return max(ended, key=lambda each: (each.score.points, each.number))
        return ended[0] if self.assignment.counting == Counting.FIRST else ended[-1]

    @property
    def shown(self) -> Try | None:
        return self.going_on or self.counted

    @property
    def percent(self) -> int | None:
        return self.counted.score.percent if self.counted else None

    @property
    def unmarked(self) -> int:
        return self.counted.score.pending + self.counted.score.unsure if self.counted else 0

    @property
    def is_missing(self) -> bool:
        """Work that ended before the pupil joined was never theirs to do."""
        ended = self.assignment.due_at
        is_theirs = ended is None or self.member.created_at < ended
        return not self.tries and self.assignment.is_over and is_theirs


def standings(
    assignments: Iterable[Assignment], members: Iterable[Membership]
) -> dict[tuple[int, int], Standing]:
    """By assignment and member, for each pair that go together, in four queries."""
    assignments, members = list(assignments), list(members)
    picks = Assignment.chosen.through.objects.filter(assignment__in=assignments)
    chosen = set(picks.values_list("assignment", "membership"))
    made = Submission.objects.filter(assignment__in=assignments, member__in=members)
    submissions = list(made.select_related("attempt").order_by("pk"))
    score_of = scores(submission.attempt for submission in submissions)
    tries: dict[tuple[int, int], list[Try]] = defaultdict(list)
    for submission in submissions:
        so_far = tries[submission.assignment_id, submission.member_id]
        so_far.append(Try(len(so_far) + 1, submission.attempt, score_of[submission.attempt_id]))
    return {
        pair: Standing(assignment, member, tries[pair])
        for assignment in assignments
        for member in members
        if member.classroom_id == assignment.classroom_id
        and (pair := (assignment.pk, member.pk))
        and (assignment.for_everyone or pair in chosen)
    }


def average(percents: Iterable[int | None]) -> int | None:
    known = [percent for percent in percents if percent is not None]
    return round(sum(known) / len(known)) if known else None
