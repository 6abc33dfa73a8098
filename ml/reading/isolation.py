"""Running a reader in a child process, so that no file can crash, stall or swamp the caller."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

import psutil

from ml.reading.document import Document
from ml.reading.formats import DAMAGED
from ml.reading.limits import SPLIT_IT
from ml.schema import InputError

# The child parses strangers' files, so it is not given the site's secrets.
_INHERITED = ("PATH", "HOME", "SYSTEMROOT", "TEMP", "TMPDIR", "LD_LIBRARY_PATH", "ASKREAD_THREADS")
_POLL_SECONDS = 0.02


def read_in_child(reader: str, data: bytes, seconds: float, memory: int) -> Document:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(
        [str(Path(__file__).parents[2]), *filter(None, sys.path)]
    )
    with TemporaryFile() as source, TemporaryFile() as result:
        source.write(data)
        source.seek(0)
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", "ml.reading.child", reader, str(seconds)],
            stdin=source,
            stdout=result,
            # A parser's complaints may quote someone's text.
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        try:
            _watch(child, seconds, memory)
        finally:
            child.kill()
            child.wait()
        if child.returncode:
            raise InputError(DAMAGED)
        result.seek(0)
        reply = json.load(result)
    if "missing" in reply:
        raise ImportError(
            f"Reading this file needs a library that fails to load: {reply['missing']}"
        )
    if "error" in reply:
        raise InputError(reply["error"])
    return Document.from_dict(reply)


def _watch(child: subprocess.Popen[bytes], seconds: float, memory: int) -> None:
    """Memory is watched, not limited: resource limits bind only on Linux."""
    deadline = time.monotonic() + seconds
    process = psutil.Process(child.pid)
    while child.poll() is None:
        if time.monotonic() > deadline:
            raise InputError(f"This file took more than {seconds:g} seconds to read. {SPLIT_IT}")
        with suppress(psutil.NoSuchProcess):
            # On Windows, a virtual environment's python is a launcher with a child of its own.
            family = [process, *process.children()] if os.name == "nt" else [process]
            if sum(member.memory_info().rss for member in family) > memory:
                raise InputError(f"This file needs too much memory to read. {SPLIT_IT}")
        time.sleep(_POLL_SECONDS)
