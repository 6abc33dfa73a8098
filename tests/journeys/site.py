"""The real site, started as a user starts it, with its own data directory."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

MANAGE = Path(__file__).parents[2] / "manage.py"
# Long enough to load the models on a busy machine.
PATIENCE_SECONDS = 240


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


class Site:
    def __init__(self, data_dir, *arguments):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = data_dir
        theirs = ("DJANGO_", "DATABASE_URL", "REDIS_URL", "SITE_URL")
        env = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
        self.process = subprocess.Popen(
            [sys.executable, MANAGE, "start", "--port", str(self.port), *arguments],
            env={**env, "ASKREAD_DATA_DIR": str(data_dir), "ASKREAD_LEASE_SECONDS": "8"},
            cwd=data_dir,
        )

    def __enter__(self):
        wait_until(self.is_up)
        return self

    def __exit__(self, *exception):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)

    def is_up(self):
        assert self.process.poll() is None, "the site has stopped"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return bool(self.children())
        return False

    def children(self):
        return psutil.Process(self.process.pid).children()

    def child(self, word):
        return next(child for child in self.children() if word in child.cmdline())

    def query(self, sql):
        with closing(sqlite3.connect(self.data_dir / "db.sqlite3", timeout=30)) as database:
            return database.execute(sql).fetchall()
