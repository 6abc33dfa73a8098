"""The learner's figures as points to draw."""

import math
from collections.abc import Mapping
from datetime import date, timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from ml.levels.rating import Rating
from ml.levels.scale import LEVELS, score_of
from quiz.attempts.scoring import Score
from quiz.charts.shapes import Point
from quiz.quizzes.kinds import Kind

_MOST_LEVEL_POINTS = 60


def accuracy_points(scores: Mapping[Kind, Score]) -> list[Point]:
    return [
        Point(
            str(kind.label),
            score.percent or 0,
            _("%(percent)s%% of %(total)s") % {"percent": score.percent, "total": score.out_of},
        )
        for kind, score in scores.items()
    ]


def level_points(levels: Mapping[date, Rating]) -> list[Point]:
    """A long history is thinned out evenly, and still ends with today's level."""
    step = math.ceil(len(levels) / _MOST_LEVEL_POINTS) or 1
    days = sorted(levels)[::-step][::-1]
    return [Point(_label(day), levels[day].value, levels[day].level) for day in days]


def level_ticks() -> dict[float, str]:
    return {score_of(level): level for level in LEVELS}


def day_points(days: list[date], values: list[int]) -> list[Point]:
    return [Point(_label(day), value) for day, value in zip(days, values, strict=True)]


def days_up_to(last: date, count: int, apart: int = 1) -> list[date]:
    return [last - timedelta(back * apart) for back in reversed(range(count))]


def _label(day: date) -> str:
    return date_format(day, "j M")
