from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from ml.schema import InputError
from quiz.assignments import services
from quiz.assignments.models import Assignment
from quiz.assignments.standings import standings
from quiz.attempts.models import Attempt
from quiz.attempts.services import AttemptClosedError, finish
from quiz.classrooms.services import set_archived, set_removed
from tests.quiz.builders import give, make_quiz
from tests.quiz.classes import assign, hours_from_now, make_class, start

RULES = {"max_attempts": 1, "counting": "best", "hold_feedback": "False", "show_text": "on"}
YEAR = timezone.now().year + 1


def post_new(client, classroom, quiz, **fields):
    data = {**RULES, "quiz": quiz.public_id, **fields}
    return client.post(f"/assign/?class={classroom.public_id}", data)


def test_times_are_in_the_teachers_zone(as_teacher, classroom, quiz):
    post_new(as_teacher, classroom, quiz, due_at=f"{YEAR}-03-01T09:00", hold_feedback="True")
    assignment = Assignment.objects.get()
    assert assignment.due_at == datetime(YEAR, 3, 1, 0, 0, tzinfo=UTC)
    assert (assignment.title, assignment.is_open) == (quiz.title, True)
    page = as_teacher.get(reverse("assignments:edit", args=[assignment.public_id]))
    assert f'value="{YEAR}-03-01T09:00"' in page.text
    assert page.context["form"]["hold_feedback"].value() is True


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hold_feedback": "True"}, "set a due time"),
        ({"due_at": f"{YEAR - 2}-01-01T09:00"}, "has passed"),
        ({"due_at": "9999-12-31T23:59"}, "Check the year"),
        ({"opens_at": "0001-01-01T00:00"}, "Check the year"),
        ({"opens_at": f"{YEAR}-03-02T09:00", "due_at": f"{YEAR}-03-01T09:00"}, "must come after"),
        ({"is_for_some": "on"}, "at least one pupil"),
        ({"max_attempts": 0}, "greater than or equal to 1"),
    ],
)
def test_rules_that_cannot_work_are_refused(as_teacher, classroom, quiz, fields, message):
    assert message in post_new(as_teacher, classroom, quiz, **fields).text
    assert not Assignment.objects.exists()


def test_nobody_assigns_another_users_quiz(as_teacher, classroom, quiz, outsider):
    assert "valid choice" in post_new(as_teacher, classroom, make_quiz(outsider)).text


def test_some_pupils_extra_time_and_a_second_class(
    as_teacher, teacher, classroom, quiz, pupils, client_for
):
    ana, ben, cho = (member.public_id for member in classroom.roll())
    other = make_class(teacher, name="8A")
    picks = {f"pick-{ana}": "on", f"pick-{ben}": "on", f"extra-{ben}": 5, "is_for_some": "on"}
    post_new(as_teacher, classroom, quiz, time_limit=10, also=other.public_id, **picks)
    assignment = classroom.assignments.get()
    allowed = [(go := start(assignment, each)).deadline - go.created_at for each in pupils[:2]]
    assert allowed == [timedelta(minutes=10), timedelta(minutes=15)]
    assert client_for(pupils[2]).post(f"/work/{assignment.public_id}/start/").status_code == 404
    assert (other.assignments.get().time_limit, other.assignments.get().for_everyone) == (10, True)
    form = as_teacher.get(f"/assign/?class={classroom.public_id}").context["form"]
    assert (form[f"extra-{ben}"].value(), form[f"extra-{cho}"].value()) == (5, None)


@pytest.mark.parametrize(("rule", "hours"), [("opens_at", 1), ("due_at", -1)])
def test_work_starts_only_in_its_time(classroom, quiz, ana, client_for, rule, hours):
    assignment = assign(classroom, quiz, **{rule: hours_from_now(hours)})
    client_for(ana).post(f"/work/{assignment.public_id}/start/")
    assert not ana.attempts.exists()


def test_tries_are_counted_and_an_open_one_goes_on(classroom, quiz, ana):
    assignment = assign(classroom, quiz, max_attempts=2)
    first = start(assignment, ana)
    assert start(assignment, ana) == first
    finish(first)
    finish(start(assignment, ana))
    with pytest.raises(InputError, match="all your tries"):
        start(assignment, ana)


def test_the_due_time_cuts_a_time_limit_short(classroom, quiz, ana):
    assignment = assign(classroom, quiz, time_limit=90, due_at=hours_from_now(1))
    assert start(assignment, ana).deadline == assignment.due_at


def test_extra_time_reopens_a_try_that_ran_out(classroom, quiz, ana):
    assignment = assign(classroom, quiz, time_limit=10)
    attempt = start(assignment, ana)
    Attempt.objects.update(created_at=hours_from_now(-0.25))
    services.apply_rules(assignment)
    with pytest.raises(AttemptClosedError):
        give(attempt, 2, "tomato soup")
    services.save_assignment(assignment, [], {ana.memberships.get(): 20})
    assert give(attempt, 2, "tomato soup").outcome == "correct"


@pytest.mark.parametrize("how", ["closed", "removed", "archived", "left out"])
def test_a_try_ends_when_its_pupil_loses_the_work(classroom, quiz, ana, how):
    assignment = assign(classroom, quiz, hold_feedback=True, due_at=hours_from_now(1))
    attempt = start(assignment, ana)
    if how == "closed":
        services.close(assignment)
    elif how == "removed":
        set_removed(ana.memberships.get(), True)
    elif how == "archived":
        set_archived(classroom, True)
    else:
        assignment.for_everyone = False
        services.save_assignment(assignment, classroom.roll()[1:], {})
    attempt.refresh_from_db()
    assert not attempt.is_open
    assert (attempt.feedback_at > timezone.now()) == (how != "closed")


def test_a_closed_assignment_can_be_saved_as_it_is(as_teacher, classroom, quiz):
    assignment = assign(classroom, quiz)
    services.close(assignment)
    shown = timezone.localtime(assignment.due_at, timezone.get_fixed_timezone(9 * 60))
    times = dict.fromkeys(("opens_at", "due_at"), shown.strftime("%Y-%m-%dT%H:%M"))
    address = reverse("assignments:edit", args=[assignment.public_id])
    assert as_teacher.post(address, {**RULES, **times}).status_code == 302
    assert Assignment.objects.get().due_at == assignment.due_at


@pytest.mark.parametrize(("counting", "percent"), [("best", 50), ("first", 25), ("last", 0)])
def test_which_try_counts(classroom, quiz, ana, counting, percent):
    assignment = assign(classroom, quiz, max_attempts=4, counting=counting)
    for right in (1, 2, 0):
        attempt = start(assignment, ana)
        for number, words in [(2, "tomato soup"), (3, "True")][:right]:
            give(attempt, number, words)
        finish(attempt)
    start(assignment, ana)
    (standing,) = standings([assignment], ana.memberships.all()).values()
    assert standing.percent == percent


def test_marks_are_deleted_only_on_purpose(as_teacher, classroom, quiz, ana):
    assignment = assign(classroom, quiz)
    give(start(assignment, ana), 2, "hot tea")
    address = reverse("assignments:delete", args=[assignment.public_id])
    as_teacher.post(address)
    assert ana.attempts.exists()
    as_teacher.post(address, {"with_marks": "on"})
    assert not (ana.attempts.exists() or Assignment.objects.exists())


def test_the_front_page_shows_what_is_due_soonest_first(classroom, quiz, ana, client_for):
    assign(classroom, quiz, title="Whenever")
    assign(classroom, quiz, title="Soon", due_at=hours_from_now(1))
    assign(classroom, quiz, title="Too late", due_at=hours_from_now(-1))
    assign(classroom, quiz, title="Not hers", for_everyone=False)
    finish(start(assign(classroom, quiz, title="Handed in"), ana))
    page = client_for(ana).get("/").text
    assert page.index("Soon") < page.index("Whenever")
    assert not any(title in page for title in ("Too late", "Not hers", "Handed in"))
