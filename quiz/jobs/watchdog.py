"""Ends a worker that is stuck, so that whatever started it starts a fresh one.

A job runs on the worker's main thread, often inside a library, where nothing else can stop it.
The stacks that are printed hold file and function names, and nobody's text.
"""

import faulthandler
import os
from typing import NoReturn


def exit_unless_called_again(seconds: float) -> None:
    """The timer is a C thread, so it fires even while a library holds the interpreter's lock."""
    faulthandler.dump_traceback_later(seconds, exit=True)


def exit_now() -> NoReturn:
    faulthandler.dump_traceback()
    os._exit(1)
