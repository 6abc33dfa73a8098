"""The one scale for texts, words, questions and learners: A1 is 1 and C2 is 6."""

from typing import Literal

Level = Literal["A1", "A2", "B1", "B2", "C1", "C2"]
LEVELS: tuple[Level, ...] = ("A1", "A2", "B1", "B2", "C1", "C2")


def level_at(score: float) -> Level:
    return LEVELS[min(max(int(score + 0.5), 1), len(LEVELS)) - 1]


def score_of(level: str) -> int:
    return [*map(str, LEVELS)].index(level) + 1
