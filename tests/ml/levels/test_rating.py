import pytest

from ml.levels.rating import (
    Rating,
    new_learner,
    new_question,
    refined_difficulty,
    suitable_band,
    update,
)
from ml.training.levels.simulate import simulate


def test_simulated_learners_and_questions_near_their_true_levels():
    early, late = simulate(10, learners=100, questions=80), simulate(80, learners=100, questions=80)
    assert late.learners < 0.45 < early.learners < 0.8
    assert late.questions < 0.7 * late.questions_at_first


def test_a_right_answer_raises_the_learner_and_lowers_the_question():
    learner, question = update(Rating(3), Rating(3), 1)
    assert learner.value > 3 > question.value
    assert learner.answers == question.answers == 1


def test_an_answer_that_may_be_a_guess_counts_for_less():
    assert update(Rating(3), Rating(5), 1, 3)[0].value < update(Rating(3), Rating(5), 1)[0].value


def test_one_slip_does_not_move_a_settled_learner_far():
    assert update(Rating(4, 200), Rating(1), 0)[0].level == "B2"


def test_the_band_follows_the_learner():
    bands = [suitable_band(new_learner(level), 3.0) for level in ("A2", "B1", "B2")]
    assert bands == ["easy", "medium", "hard"]


def test_an_unanswered_question_keeps_its_difficulty():
    assert refined_difficulty(new_question(0.8, 2.4), 2.4) == pytest.approx(0.8)
