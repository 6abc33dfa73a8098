"""Elo updates of a Rasch model: each answer moves both the learner and the question.

Ratings are on the CEFR scale (A1 is 1, C2 is 6). A learner has a good chance, about 73%, on a
question rated at their own level.
"""

import math
from dataclasses import dataclass

from ml.levels.difficulty import band
from ml.levels.scale import Level, level_at, score_of
from ml.schema import Difficulty

_LOGITS_PER_LEVEL = 1.2
_LOGITS_AT_OWN_LEVEL = 1.0
# How many levels lie between the easiest and the hardest question on one text.
_SPREAD = 2.0
_LOWEST, _HIGHEST = 0.0, 7.0


@dataclass(frozen=True)
class Rating:
    """Store both fields. The more answers stand behind a value, the less the next one moves it."""

    value: float
    answers: int = 0

    @property
    def level(self) -> Level:
        return level_at(self.value)


def new_learner(level: str = "B1") -> Rating:
    return Rating(float(score_of(level)))


def new_question(difficulty: float, text_score: float) -> Rating:
    """Before any answers: from `Question.difficulty` and its text's `TextLevel.score`."""
    return Rating(text_score + _SPREAD * (difficulty - 0.5))


def refined_difficulty(question: Rating, text_score: float) -> float:
    """The reverse of `new_question`: a difficulty from 0 to 1 that real answers have shaped."""
    return min(max(0.5 + (question.value - text_score) / _SPREAD, 0.0), 1.0)


def suitable_band(learner: Rating, text_score: float) -> Difficulty:
    """Which questions on a text are nearest to the learner's level."""
    return band(refined_difficulty(learner, text_score))


def chance(learner: Rating, question: Rating, options: int = 0) -> float:
    """The chance of a right answer, lucky guesses among `options` included."""
    logit = _LOGITS_PER_LEVEL * (learner.value - question.value) + _LOGITS_AT_OWN_LEVEL
    luck = 1 / options if options > 1 else 0.0
    return luck + (1 - luck) / (1 + math.exp(-logit))


def update(
    learner: Rating, question: Rating, score: float, options: int = 0
) -> tuple[Rating, Rating]:
    """Both ratings after a first try that scored 1, ½ or 0. `options` is 0 for a typed answer."""
    surprise = score - chance(learner, question, options)
    # The learner's step never shrinks to nothing, because learners improve.
    learner_step = max(1.1 / (1 + learner.answers / 9), 0.1)
    # A learner of unknown level says little about a question.
    trust = (learner.answers + 2) / (learner.answers + 10)
    question_step = trust * max(0.4 / (1 + question.answers / 12), 0.03)
    return _moved(learner, learner_step * surprise), _moved(question, -question_step * surprise)


def _moved(rating: Rating, change: float) -> Rating:
    return Rating(min(max(rating.value + change, _LOWEST), _HIGHEST), rating.answers + 1)
