"""Ties a child's life to its supervisor's, even if the supervisor is killed."""

import os
import threading
from collections.abc import Callable

SUPERVISED = "ASKREAD_SUPERVISED"


def exit_with_supervisor(before_exit: Callable[[], None] | None = None) -> None:
    """The supervisor holds the other end of standard input, and closes it to say "stop"."""
    if not os.environ.pop(SUPERVISED, ""):
        return

    def watch() -> None:
        try:
            os.read(0, 1)
            if before_exit:
                before_exit()
        finally:
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
