from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from ml.levels.rating import Rating
from quiz.attempts.models import Response
from quiz.attempts.services import finish, start_attempt
from quiz.progress.charts import level_points
from quiz.progress.figures import Streak, streak, work_by_day
from tests.quiz.builders import CHOICE, give, make_quiz, make_user

TODAY = date(2030, 3, 1)


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ([], Streak(0, 0)),
        ([0, 1, 2, 4], Streak(3, 3)),
        ([1, 2], Streak(2, 2)),
        ([2, 3], Streak(0, 2)),
        ([0, 5, 6, 7], Streak(1, 3)),
    ],
)
def test_days_in_a_row(days_ago, expected):
    assert streak({TODAY - timedelta(days) for days in days_ago}, TODAY) == expected


def test_work_is_counted_on_the_learners_own_day(owner, quiz):
    attempt = start_attempt(owner, quiz)
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    Response.objects.update(created_at=datetime(2030, 3, 2, 3, tzinfo=UTC))
    owner.card_reviews.create(day=TODAY, grade=3)
    owner.time_zone = "America/Lima"
    assert work_by_day(owner) == {TODAY: 3}


def test_accuracy_is_of_first_tries_by_kind(owner, quiz, client_for):
    attempt = start_attempt(owner, quiz)
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    finish(attempt)
    give(start_attempt(owner, quiz), 2, "tomato soup")
    page = client_for(owner).get(reverse("progress:progress"))
    assert {point.label: point.words for point in page.context["accuracy"]} == {
        "Multiple choice": "0% of 1",
        "True or false": "100% of 1",
    }
    assert "We need 3 more marked answers" in page.text


def test_the_page_is_the_same_whatever_marks_are_held_back(owner, client_for):
    quiz, later = make_quiz(owner, [CHOICE] * 6), timezone.now() + timedelta(days=1)
    pupils = {"tomato soup": make_user("right"), "hot tea": make_user("wrong")}
    for words, pupil in pupils.items():
        attempt = pupil.attempts.create(quiz=quiz, supervised=True, feedback_at=later)
        for number in range(1, 7):
            give(attempt, number, words)

    def pages():
        texts = (client_for(p).get(reverse("progress:progress")).text for p in pupils.values())
        return {text.partition("<main")[2] for text in texts}

    assert len(pages()) == 1
    quiz.attempts.update(feedback_at=timezone.now())
    assert len(pages()) == 2


def test_a_long_history_is_thinned_and_ends_today():
    points = level_points({TODAY - timedelta(days): Rating(4 - days / 500) for days in range(500)})
    assert len(points) <= 60
    assert (points[-1].label, points[-1].words) == ("1 Mar", "B2")
