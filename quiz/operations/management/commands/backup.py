from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from ml.schema import InputError
from quiz.operations.backup import write_backup

OWN_FILES = ("db.sqlite3", "secret_key")


class Command(BaseCommand):
    help = "Write all the site's data to one file. The site can stay up."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        file = file.resolve()
        if file.parent == settings.DATA_DIR and file.name.startswith(OWN_FILES):
            raise CommandError(f"{file} is one of the site's own files. Choose another name.")
        if file.exists() and not file.is_file():
            raise CommandError(f"{file} is not a file. Give a name such as askread.backup.")
        try:
            rows = write_backup(file)
        except InputError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {rows} rows to {file}. It holds everyone's data: keep it safe.")
