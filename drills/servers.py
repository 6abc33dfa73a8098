"""Throwaway PostgreSQL and Redis servers on loopback.

`python -m drills.servers COMMAND…` runs a command with both up, and their addresses in
ASKREAD_TEST_DATABASE_URL and ASKREAD_TEST_REDIS_URL.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg
import redis

# Long enough to load the models on a busy machine.
PATIENCE_SECONDS = 300


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str, every: float = 0.05) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(every)


def clean_up_on_sigterm() -> None:
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))


class Server:
    """A process with its own folder and port. Leaving the `with` block removes every trace."""

    stop_signal = signal.SIGINT

    def __init__(self) -> None:
        self.port, self.password = free_port(), secrets.token_hex(16)
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix=f"askread-{type(self).__name__.lower()}-"))
        self.log = self.folder / "log"
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self) -> None:
        """Fill the new folder."""

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        raise NotImplementedError

    def process_options(self) -> dict[str, Any]:
        return {"cwd": self.folder}

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, **self.process_options()
            )
        wait_until(lambda: process.poll() is not None or self.answers(), type(self).__name__)
        if process.poll() is not None:
            raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log.read_text()}")

    def stop(self, number: int | None = None) -> None:
        if self.process:
            self.process.send_signal(number or self.stop_signal)
            self.process.wait()


class Postgres(Server):
    # An immediate shutdown: the next start recovers as it would from a crash.
    stop_signal = signal.SIGQUIT

    @property
    def url(self) -> str:
        return f"postgres://askread:{self.password}@127.0.0.1:{self.port}/postgres"

    def prepare(self) -> None:
        (self.folder / "password").write_text(self.password)
        if user := self.process_options().get("user"):
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, user)
        options = "-D data -U askread -A scram-sha-256 --pwfile password -E UTF8 --no-sync"
        subprocess.run(
            [program("initdb"), *options.split(), "--locale", "C.UTF-8"],
            check=True,
            stdout=subprocess.DEVNULL,
            **self.process_options(),
        )

    def command(self) -> list[str]:
        return [program("postgres"), "-D", "data", "-h", "127.0.0.1", f"-p{self.port}", "-k", ""]

    def process_options(self) -> dict[str, Any]:
        # PostgreSQL refuses to run as root.
        return super().process_options() | ({"user": "nobody"} if os.geteuid() == 0 else {})

    def answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


class Redis(Server):
    """Keeps nothing on disk, so it restarts empty."""

    stop_signal = signal.SIGKILL

    @property
    def url(self) -> str:
        return f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def prepare(self) -> None:
        lines = ["bind 127.0.0.1", f"port {self.port}", f"requirepass {self.password}", 'save ""']
        (self.folder / "redis.conf").write_text("\n".join(lines))

    def command(self) -> list[str]:
        return [program("redis-server"), "redis.conf"]

    def answers(self) -> bool:
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return bool(client.ping())
        return False


def program(name: str) -> str:
    # Debian keeps PostgreSQL's server programs off the PATH.
    folders = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        *os.get_exec_path(),
    ]
    if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
        return found
    raise SystemExit(f"{name} is not installed. On Debian: apt install postgresql redis-server")


def main() -> int:
    clean_up_on_sigterm()
    with Postgres() as postgres, Redis() as broker:
        urls = {"ASKREAD_TEST_DATABASE_URL": postgres.url, "ASKREAD_TEST_REDIS_URL": broker.url}
        return subprocess.run(sys.argv[1:], env=os.environ | urls).returncode


if __name__ == "__main__":
    sys.exit(main())
