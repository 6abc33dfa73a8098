from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from ml.schema import InputError
from quiz.accounts.models import User
from quiz.assignments.models import Assignment, ExtraTime
from quiz.attempts.models import Attempt
from quiz.classrooms.models import Membership

# Named alike on an assignment and on an attempt.
SHARED_RULES = ("show_text", "shuffle", "allow_hints", "require_sentence", "require_own_words")


@transaction.atomic
def save_assignment(
    assignment: Assignment, chosen: Iterable[Membership], extra_minutes: Mapping[Membership, int]
) -> None:
    assignment.save()
    assignment.chosen.set(() if assignment.for_everyone else chosen)
    assignment.extra_times.filter(member__removed_at=None).delete()
    ExtraTime.objects.bulk_create(
        ExtraTime(assignment=assignment, member=member, minutes=minutes)
        for member, minutes in extra_minutes.items()
    )
    apply_rules(assignment)


@transaction.atomic
def close(assignment: Assignment) -> None:
    now = timezone.now()
    assignment.opens_at = min(assignment.opens_at, now)
    assignment.due_at = min(assignment.due_at or now, now)
    assignment.save(update_fields=["opens_at", "due_at"])
    apply_rules(assignment)


@transaction.atomic
def delete_assignment(assignment: Assignment) -> None:
    """The pupils' answers and marks go with it."""
    Attempt.objects.filter(submission__assignment=assignment).delete()
    assignment.delete()


@transaction.atomic
def start(assignment: Assignment, pupil: User) -> Attempt:
    """Carry on with the open try, or begin the next if the rules allow."""
    # The lock makes a double click wait, and a change of rules come wholly before or after.
    assignment = Assignment.objects.select_for_update().get(pk=assignment.pk)
    member = assignment.classroom.memberships.get(pupil=pupil)
    tries = list(Attempt.objects.filter(submission__assignment=assignment, learner=pupil))
    if assignment.is_over:
        raise InputError(_("The time for this work is over."))
    if not assignment.is_open:
        raise InputError(_("This work is not open yet."))
    if going_on := next((attempt for attempt in tries if attempt.is_open), None):
        return going_on
    if len(tries) >= assignment.max_attempts:
        raise InputError(_("You have used all your tries."))
    attempt = Attempt(learner=pupil, quiz_id=assignment.quiz_id, supervised=True)
    _give_rules(attempt, assignment, extra_minutes_of(assignment).get(member.pk, 0))
    attempt.save()
    assignment.submissions.create(member=member, attempt=attempt)
    return attempt


def apply_rules(assignment: Assignment) -> None:
    """Bring every try into line with the assignment, its class and who is in it."""
    now, extra = timezone.now(), extra_minutes_of(assignment)
    allowed = {member.pk for member in assignment.roll()}
    submissions = list(assignment.submissions.select_related("attempt"))
    for submission in submissions:
        attempt, member_id = submission.attempt, submission.member_id
        is_shut_out = member_id not in allowed or assignment.classroom.archived_at
        shut_at = min(attempt.deadline or now, now) if is_shut_out else None
        _give_rules(attempt, assignment, extra.get(member_id, 0), shut_at)
    attempts = [submission.attempt for submission in submissions]
    Attempt.objects.bulk_update(attempts, [*SHARED_RULES, "deadline", "feedback_at"])


def extra_minutes_of(assignment: Assignment) -> dict[int, int]:
    return dict(assignment.extra_times.values_list("member", "minutes"))


def _give_rules(
    attempt: Attempt, assignment: Assignment, extra_minutes: int, shut_at: datetime | None = None
) -> None:
    for rule in SHARED_RULES:
        setattr(attempt, rule, getattr(assignment, rule))
    attempt.feedback_at = assignment.due_at if assignment.hold_feedback else None
    ends = [assignment.due_at, shut_at]
    if assignment.time_limit:
        ends.append(attempt.created_at + timedelta(minutes=assignment.time_limit + extra_minutes))
    attempt.deadline = min(filter(None, ends), default=None)
