"""In `--quick` drills these take the models' place. They take time, but no CPU."""

import time
from collections.abc import Iterator, Sequence

from drills import lesson
from ml.schema import Mark, Question, QuizRequest, TypedAnswer


def warm_up() -> None:
    """There is nothing to load."""


prepare_models = warm_up


def write_questions(text: str, request: QuizRequest) -> Iterator[Question]:
    for question in lesson.questions(len(request.avoid) + request.count)[len(request.avoid) :]:
        time.sleep(0.08)
        yield question


def mark_answers(answers: Sequence[TypedAnswer]) -> list[Mark]:
    time.sleep(0.04)
    return [Mark("correct", 1, unsure=False, reason="") for _ in answers]
