"""A number, measure, time or part of a date, and when two of them are the same."""

import math
import re
from dataclasses import dataclass

from ml.english.marking_units import CURRENCIES

_CLOCK = {"clock", "am", "pm"}
_CALENDAR = {"month", "weekday"}
_MEASURES = {"time", "length", "mass", "volume", "share"} | CURRENCIES
_FAMILIES = (_CLOCK, CURRENCIES, {"celsius", "fahrenheit"})


@dataclass(frozen=True)
class Quantity:
    """`value` units of `size` in a `dimension`; half past seven is 7.30 on the clock."""

    text: str
    start: int
    value: float
    dimension: str = ""
    size: float = 1

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def amount(self) -> float:
        return self.value * self.size

    @property
    def may_be_a_word(self) -> bool:
        """ "The red one" and "at first" count nothing."""
        return self.text.lower() in (
            "one",
            "first",
            "second",
            "once",
            "half",
            "a day",
            "a couple of",
            "i",
        )

    def comparable(self, other: "Quantity") -> bool:
        """Whether one could stand in the other's place, so that a difference is a mistake."""
        dimensions = {self.dimension, other.dimension}
        if "" not in dimensions:
            return len(dimensions) == 1 or any(dimensions <= family for family in _FAMILIES)
        is_year = any(re.fullmatch(r"[12]\d{3}", item.text) for item in (self, other))
        if "decade" in dimensions:
            return is_year
        return dimensions.isdisjoint(_CALENDAR) and not (is_year and "time" in dimensions)

    def is_in_another_unit(self, other: "Quantity") -> bool:
        """The same figure for another kind of measure: 30 litres for 30 kilograms."""
        dimensions = {self.dimension, other.dimension}
        return dimensions <= _MEASURES and _same(self.value, other.value)

    def equals(self, other: "Quantity") -> bool:
        if self.dimension == other.dimension == "decade" and min(self.value, other.value) < 100:
            return self.value % 100 == other.value % 100
        if self.dimension == other.dimension:
            return _same(self.amount, other.amount)
        dimensions = {self.dimension, other.dimension}
        if any(
            re.fullmatch(r"[\d.]+m", one.text) and _same(one.value * 1e6, two.value)
            for one, two in ((self, other), (other, self))
        ):
            return True
        if dimensions == {"", "share"} and math.isclose(self.amount, other.amount):
            return True
        # "20.45" is a time when the other is one.
        if "" in dimensions and dimensions & {"clock", "pm"}:
            plain, time = sorted((self, other), key=lambda item: item.dimension)
            if "." in plain.text and _same(plain.value - 12, time.value):
                return True
        loose = "" in dimensions or ("clock" in dimensions and dimensions <= _CLOCK)
        return loose and dimensions.isdisjoint(_CALENDAR) and _same(self.value, other.value)

    def is_near(self, other: "Quantity") -> bool:
        """A rounded conversion, such as 16 km for 10 miles."""
        return (
            self.dimension == other.dimension != ""
            and self.size != other.size
            and math.isclose(self.amount, other.amount, rel_tol=0.03)
        )


def _same(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-12)
