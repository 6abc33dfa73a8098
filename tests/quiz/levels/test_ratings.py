from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from quiz.attempts.decisions import decide_as_teacher
from quiz.attempts.models import Verdict
from quiz.attempts.services import finish, record_hint, start_attempt
from quiz.generation.forms import QuizForm
from quiz.generation.services import order_more
from quiz.levels.ratings import learner_rating, question_rating, refined_bands
from tests.quiz.builders import CHOICE, give, make_quiz, make_user, question_of

RIGHT, WRONG = "tomato soup", "hot tea"


def answer_all(learner, words, count=8, **rules):
    attempt = learner.attempts.create(quiz=make_quiz(learner, [CHOICE] * count), **rules)
    for number in range(1, count + 1):
        give(attempt, number, words)
    return attempt


def order(learner, text, difficulty=""):
    form = QuizForm({"styles": ["mixed"], "count": 5, "difficulty": difficulty})
    assert form.is_valid()
    return form.order(learner, text).generation_jobs.get()


def test_answers_move_a_learner_from_the_level_of_their_first_text(owner, outsider):
    assert learner_rating(owner) is None
    start = answer_all(owner, RIGHT).responses.earliest("pk").first_try.learner_value
    answer_all(outsider, WRONG)
    assert start <= 2
    assert learner_rating(outsider).value < start < learner_rating(owner).value


@pytest.mark.parametrize(("words", "band"), [(RIGHT, "hard"), (WRONG, "easy")])
def test_the_default_quiz_leans_to_the_learner_and_filters_nothing(owner, quiz, words, band):
    first = order(owner, quiz.text)
    assert first.lean_towards == ""
    answer_all(owner, words)
    for job in (order(owner, quiz.text), order_more(first.quiz).generation_jobs.get()):
        assert (job.lean_towards, job.difficulty) == (band, "")
    chosen = order(owner, quiz.text, "medium")
    assert (chosen.lean_towards, chosen.difficulty) == ("", "medium")
    assert order(owner, quiz.text, "any").lean_towards == ""


def test_a_question_that_everyone_misses_becomes_hard(owner):
    quiz = make_quiz(owner, [replace(CHOICE, difficulty=0.3)])
    revision = question_of(quiz, 1).current
    assert refined_bands(quiz)[revision.pk] == "easy"
    for number in range(25):
        give(start_attempt(make_user(f"pupil{number}"), quiz), 1, WRONG)
    assert question_rating(revision, quiz.text).answers == 25
    assert refined_bands(quiz)[revision.pk] == "hard"


def test_only_first_tries_count_and_no_previews(owner, quiz):
    give(owner.attempts.create(quiz=quiz, is_preview=True), 2, RIGHT)
    assert learner_rating(owner) is None
    attempt = start_attempt(owner, quiz)
    give(attempt, 2, WRONG)
    finish(attempt)
    before = learner_rating(owner)
    give(start_attempt(owner, quiz), 2, RIGHT)
    assert learner_rating(owner) == before


def test_a_changed_mark_counts_as_if_it_had_been_the_first(owner, outsider):
    overruled = give(start_attempt(owner, make_quiz(owner)), 2, WRONG)
    decide_as_teacher(overruled, outsider, Verdict.CORRECT)
    give(start_attempt(outsider, make_quiz(outsider)), 2, RIGHT)
    assert learner_rating(owner) == learner_rating(outsider)


def test_a_hint_makes_a_right_answer_worth_less(owner, outsider, quiz):
    attempt = start_attempt(owner, quiz)
    record_hint(attempt, question_of(quiz, 2), 2)
    give(attempt, 2, RIGHT)
    give(start_attempt(outsider, make_quiz(outsider)), 2, RIGHT)
    assert learner_rating(owner).value < learner_rating(outsider).value


def test_marks_that_are_held_back_count_once_they_are_released(owner):
    later = timezone.now() + timedelta(days=1)
    attempt = answer_all(owner, WRONG, supervised=True, feedback_at=later)
    assert learner_rating(owner) is None
    assert order(owner, attempt.quiz.text).lean_towards == ""
    owner.attempts.update(feedback_at=timezone.now())
    assert learner_rating(owner).answers == 8
