"""The real site on a throwaway database, with this process's Django pointed at the same one."""

import os
import secrets
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import django
import psutil

from drills.servers import Postgres, Redis, Server, clean_up_on_sigterm, wait_until
from drills.visitor import RequestError, Visitor

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
BACKENDS = {"embedded": "SQLite and files", "servers": "PostgreSQL and Redis"}
MOST_RESTARTS = 2
# What a shell may hold for a real site.
_NOT_OURS = ("DATABASE_URL", "REDIS_URL", "SITE_URL", "EMAIL_URL", "ASKREAD_DEBUG")


class Site(Server):
    """`askread start`: the web server and its workers under their supervisor."""

    launcher: tuple[str, ...] = MANAGE
    postgres: Postgres
    redis: Redis

    def command(self) -> list[str]:
        return [*self.launcher, "start", "--port", str(self.port)]

    def answers(self) -> bool:
        with suppress(RequestError):
            return "<textarea" in Visitor(self.port).get("/")
        return False

    def wait_for_workers(self) -> None:
        logged = len(self.log.read_text())

        def are_ready() -> bool:
            if (log := self.log.read_text()[logged:]).count("Starting it again") > MOST_RESTARTS:
                raise RuntimeError(f"A worker keeps stopping:\n{log[-3000:]}")
            with suppress(RequestError):
                return bool(Visitor(self.port).get("/health/all/"))
            return False

        wait_until(are_ready, "the workers", every=0.5)

    def processes(self) -> list[psutil.Process]:
        assert self.process is not None
        supervisor = psutil.Process(self.process.pid)
        return [supervisor, *supervisor.children(recursive=True)]

    def kill(self, *words: str) -> None:
        """kill -9 those of the site's own processes that have one of these arguments."""
        chosen = [child for child in self.processes() if set(words) & set(child.cmdline())]
        if len(chosen) < len(words):
            raise RuntimeError(f"Not all of these are running: {words}")
        for child in chosen:
            child.kill()


class ExtraWorker(Server):
    """Joins the site as another machine would: on PostgreSQL and Redis it shares no folder."""

    def __init__(self, queue: str) -> None:
        super().__init__()
        self.queue = queue

    def command(self) -> list[str]:
        return [*MANAGE, "worker", "--queue", self.queue]

    def process_options(self) -> dict[str, Any]:
        own = {"ASKREAD_DATA_DIR": str(self.folder)} if "REDIS_URL" in os.environ else {}
        return super().process_options() | {"env": os.environ | own}

    def answers(self) -> bool:
        return "worker is ready" in self.log.read_text()


def arguments_for_one_backend(parser: ArgumentParser) -> Namespace:
    """Django binds to one database, so without --backend the program runs itself for each."""
    parser.add_argument("--backend", choices=BACKENDS, help="default: one after the other")
    arguments = parser.parse_args()
    if not arguments.backend:
        again = [sys.executable, *sys.orig_argv[1:], "--backend"]
        codes = [subprocess.run([*again, backend]).returncode for backend in BACKENDS]
        sys.exit(any(codes))
    print(f"\nOn {BACKENDS[arguments.backend]}", flush=True)
    return arguments


@contextmanager
def running_site(backend: str, settings: str, launcher: tuple[str, ...] = MANAGE) -> Iterator[Site]:
    """Modules that import models can be imported inside the block."""
    clean_up_on_sigterm()
    for name in _NOT_OURS:
        os.environ.pop(name, None)
    site = Site()
    site.launcher = launcher
    with ExitStack() as stack:
        os.environ["ASKREAD_DATA_DIR"] = stack.enter_context(TemporaryDirectory(prefix="askread-"))
        os.environ["DJANGO_SETTINGS_MODULE"] = settings
        os.environ["SECRET_KEY"] = secrets.token_urlsafe(50)
        if backend == "servers":
            site.postgres, site.redis = (
                stack.enter_context(Postgres()),
                stack.enter_context(Redis()),
            )
            os.environ |= {"DATABASE_URL": site.postgres.url, "REDIS_URL": site.redis.url}
        stack.enter_context(site)
        django.setup()
        site.wait_for_workers()
        yield site
