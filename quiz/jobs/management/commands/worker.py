from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from quiz.jobs.models import Queue
from quiz.jobs.worker import run_worker


class Command(BaseCommand):
    help = "Run one background worker."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queue", required=True, choices=Queue.values)

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        run_worker(queue)
