"""Housekeeping on the ingest worker. An app declares its own in a `chores.py`."""

from collections.abc import Callable
from datetime import timedelta

Chore = Callable[[], None]

CHORES: list[tuple[timedelta, Chore]] = []


def chore(every: timedelta) -> Callable[[Chore], Chore]:
    """Run a function at start and then at intervals. Several workers may run it at once."""

    def register(function: Chore) -> Chore:
        CHORES.append((every, function))
        return function

    return register
