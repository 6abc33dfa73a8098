"""Replays first tries through the Elo update of `ml.levels.rating`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db.models import F, QuerySet

from ml.levels import rating
from ml.levels.difficulty import band
from ml.levels.rating import Rating
from ml.levels.scale import level_at, score_of
from ml.schema import Difficulty
from quiz.accounts.models import User
from quiz.attempts.models import Response
from quiz.attempts.scoring import POINTS
from quiz.levels.models import FirstTry
from quiz.quizzes.kinds import KINDS, Kind
from quiz.quizzes.models import Quiz, Revision
from quiz.study.holds import shown_responses
from quiz.texts.models import Text

# Fewer answers than this say too little to show a level, or to choose questions by it.
LEAST_ANSWERS = 5
_COST_OF_A_HINT = 0.25
# A question on one word is easy or hard by that word's own level, whatever the text's is.
_MEDIUM_WORD = float(score_of("B1"))


def note_first_try(response: Response) -> None:
    attempt, revision = response.attempt, response.revision
    text = attempt.quiz.text
    if attempt.is_preview or not text or text.level_score is None:
        return
    tries = FirstTry.objects.filter(response__question=response.question_id)
    if tries.filter(response__attempt__learner=attempt.learner_id).exists():
        return
    # What someone chooses to read is the best first guess at their level.
    learner = learner_rating(attempt.learner) or rating.new_learner(level_at(text.level_score))
    first_try = FirstTry(
        response=response,
        learner_value=learner.value,
        learner_answers=learner.answers,
        question_value=question_rating(revision, text).value,
        options=len(revision.options),
    )
    FirstTry.objects.bulk_create([first_try], ignore_conflicts=True)


def history(learner: User) -> Iterator[tuple[datetime, Rating]]:
    """The learner's rating after each first try whose mark they may see."""
    level = None
    for row in _marked(shown_responses(learner)):
        level = level or Rating(row["learner_value"])
        level, _ = rating.update(level, Rating(row["question_value"]), _score(row), row["options"])
        yield row["at"], level


def learner_rating(learner: User) -> Rating | None:
    return next((level for _, level in reversed(list(history(learner)))), None)


def question_rating(revision: Revision, text: Text | None) -> Rating:
    """A new wording starts again from the estimate."""
    return _replayed(revision, _centre(text, [revision.kind]), _marked(revision.responses.all()))


def refined_band(revision: Revision, text: Text | None) -> Difficulty:
    centre = _centre(text, [revision.kind])
    return band(rating.refined_difficulty(question_rating(revision, text), centre))


def refined_bands(quiz: Quiz) -> dict[int, Difficulty]:
    """The difficulty of every revision in a quiz, by primary key."""
    tries = defaultdict(list)
    for row in _marked(Response.objects.filter(question__quiz=quiz)):
        tries[row["revision"]].append(row)
    bands = {}
    for revision in Revision.objects.filter(question__quiz=quiz):
        centre = _centre(quiz.text, [revision.kind])
        question = _replayed(revision, centre, tries[revision.pk])
        bands[revision.pk] = band(rating.refined_difficulty(question, centre))
    return bands


def suitable_band(learner: User, text: Text, kind_names: Iterable[str]) -> Difficulty | None:
    level = learner_rating(learner)
    if not level or level.answers < LEAST_ANSWERS:
        return None
    return rating.suitable_band(level, _centre(text, [KINDS[name] for name in kind_names]))


def _replayed(revision: Revision, centre: float, tries: Iterable[dict]) -> Rating:
    question = rating.new_question(revision.difficulty, centre)
    for row in tries:
        learner = Rating(row["learner_value"], row["learner_answers"])
        _, question = rating.update(learner, question, _score(row), row["options"])
    return question


def _centre(text: Text | None, kinds: list[Kind]) -> float:
    """The rating of a question of medium difficulty."""
    if not text or text.level_score is None or all(kind.tests_word for kind in kinds):
        return _MEDIUM_WORD
    return text.level_score


def _marked(responses: QuerySet[Response]) -> Iterable[dict]:
    tries = FirstTry.objects.filter(response__in=responses.filter(outcome__in=POINTS))
    return tries.order_by("pk").values(  # type: ignore[return-value]
        "learner_value",
        "learner_answers",
        "question_value",
        "options",
        revision=F("response__revision"),
        outcome=F("response__outcome"),
        hints=F("response__hints_used"),
        at=F("response__created_at"),
    )


def _score(row: dict) -> float:
    return POINTS[row["outcome"]] * (1 - _COST_OF_A_HINT * row["hints"])
