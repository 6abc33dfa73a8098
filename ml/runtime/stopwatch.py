"""Time spent loading models, so that a quiz's own time can be told apart from it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_seconds = 0.0


@contextmanager
def loading() -> Iterator[None]:
    """Also a decorator. Loading within loading is counted once."""
    global _seconds
    before, started = _seconds, time.perf_counter()
    try:
        yield
    finally:
        _seconds = before + time.perf_counter() - started


def seconds_loading() -> float:
    return _seconds
