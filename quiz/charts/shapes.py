"""Where a chart's marks go. Places are percentages, so text keeps its size on any screen."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Point:
    label: str
    value: float
    # The value in words, such as "80%". The plain number when empty.
    shown: str = ""

    @property
    def words(self) -> str:
        return self.shown or f"{self.value:g}"


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def share(self, value: float) -> float:
        """From 0 at `low` to 100 at `high`."""
        length = self.high - self.low
        return min(max(100 * (value - self.low) / length, 0), 100) if length else 0


def percent(share: float) -> str:
    # A string, as a template would write a float with the locale's decimal comma.
    return f"{share:.2f}%"


def whole_ticks(points: Sequence[Point]) -> Mapping[float, str]:
    """Zero, a middle and a top that no value passes, all whole numbers."""
    half = max(math.ceil(max((point.value for point in points), default=0) / 2), 1)
    return {value: str(value) for value in (0, half, 2 * half)}
