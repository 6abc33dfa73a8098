"""Each chart is also a table, for screen readers. Load css/charts.css on the page."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from django import template

from quiz.charts.shapes import Axis, Point, percent, whole_ticks

register = template.Library()
MOST_COLUMN_LABELS = 8
MOST_DOTS = 31


@register.inclusion_tag("charts/bars.html")
def bar_chart(caption: str, points: Sequence[Point], top: float | None = None) -> dict[str, Any]:
    axis = Axis(0, top or max((point.value for point in points), default=0))
    return {"caption": caption, "bars": [(p, percent(axis.share(p.value))) for p in points]}


@register.inclusion_tag("charts/columns.html")
def column_chart(caption: str, points: Sequence[Point]) -> dict[str, Any]:
    axis, frame = _frame(caption, points, whole_ticks(points))
    width = 100 / max(len(points), 1)
    columns = [
        {
            "point": point,
            "x": percent(width * (place + 0.15)),
            "middle": percent(width * (place + 0.5)),
            "width": percent(width * 0.7),
            "y": percent(100 - axis.share(point.value)),
            "height": percent(axis.share(point.value)),
        }
        for place, point in enumerate(points)
    ]
    return {**frame, "columns": columns, "labels_all": len(points) <= MOST_COLUMN_LABELS}


@register.inclusion_tag("charts/line.html")
def line_chart(
    caption: str, points: Sequence[Point], ticks: Mapping[float, str] | None = None
) -> dict[str, Any]:
    """Evenly spaced points. `ticks` names values on the upright axis, its two ends included."""
    axis, frame = _frame(caption, points, ticks or whole_ticks(points))
    along = Axis(0, len(points) - 1)
    dots = [
        (percent(along.share(place) if along.high else 50), percent(100 - axis.share(point.value)))
        for place, point in enumerate(points)
    ]
    shown = dots if len(dots) <= MOST_DOTS else dots[-1:]
    return {**frame, "dots": shown, "segments": list(pairwise(dots))}


def _frame(
    caption: str, points: Sequence[Point], ticks: Mapping[float, str]
) -> tuple[Axis, dict[str, Any]]:
    axis = Axis(min(ticks), max(ticks))
    lines = [(percent(100 - axis.share(value)), name) for value, name in ticks.items()]
    return axis, {"caption": caption, "points": points, "ticks": lines}
