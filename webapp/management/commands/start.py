from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from quiz.jobs.models import Queue
from quiz.operations.first_admin import setup_path
from webapp.network import add_address_arguments, listen, site_address
from webapp.supervisor import Child, supervise


class Command(BaseCommand):
    help = "Bring the database up to date, then run the site and its workers until Ctrl-C."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument(
            "--queues",
            nargs="*",
            choices=Queue.values,
            default=Queue.values,
            help="the workers to run on this machine (default: all)",
        )

    def handle(self, *args: Any, host: str, port: int, queues: list[str], **options: Any) -> None:
        # A busy port is a mistake to report, not a crash to restart from.
        listen(host, port).close()
        call_command("migrate", verbosity=0, interactive=False)
        self.stdout.write(f"Your data is in {settings.DATA_DIR}. Press Ctrl-C to stop.")
        if path := setup_path():
            link = site_address(host, port).rstrip("/") + path
            self.stdout.write(f"To make the site's admin, open this link. It works once: {link}")
        self.stdout.flush()
        web = Child("serve", "--host", host, "--port", str(port))
        supervise([web, *(Child("worker", "--queue", queue) for queue in queues)])
