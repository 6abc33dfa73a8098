from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from ml.schema import InputError
from quiz.operations.restore import restore_backup


class Command(BaseCommand):
    help = "Load a backup into this site's database, SQLite or PostgreSQL. Stop the site first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--replace", action="store_true", help="throw away the data here")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            rows = restore_backup(file, replace=replace)
        except InputError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        self.stdout.write(f"Restored {rows} rows. Now start the site.")
