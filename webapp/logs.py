import logging
import traceback
from typing import Any


class PrivateFormatter(logging.Formatter):
    """An exception's message may quote someone's text, so only its type and frames are logged."""

    def formatException(self, ei: Any) -> str:
        lines, error, seen = [], ei[1], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            lines += [f"{type(error).__name__} at\n", *traceback.format_tb(error.__traceback__)]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()

    def format(self, record: logging.LogRecord) -> str:
        # Another handler's formatter may have left the whole message here.
        record.exc_text = None
        return super().format(record)
