import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from ml.reading.files import read_address, read_path
from ml.schema import InputError


class Command(BaseCommand):
    help = "Print the prose in a document, e-book, web page, subtitle file or photo."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", metavar="FILE", help="a file, or an http(s) address")
        parser.add_argument("--parts", default="", help="chapters or pages, such as 1-3,7")
        parser.add_argument("--list", action="store_true", help="list the chapters or pages")

    def handle(self, *args: Any, source: str, parts: str, **options: Any) -> None:
        try:
            is_address = source.lower().startswith(("http://", "https://"))
            document = read_address(source) if is_address else read_path(Path(source))
            picked = document.pick(parts)
        except InputError as error:
            raise CommandError(error) from error
        if isinstance(sys.stdout, TextIOWrapper):
            # Redirected to a file on Windows, it could not write most characters.
            sys.stdout.reconfigure(encoding="utf-8")
        if document.notice:
            self.stderr.write(document.notice, style_func=str)
        if not options["list"]:
            self.stdout.write(document.excerpt(picked))
            return
        for index in picked:
            part = document.parts[index]
            self.stdout.write(f"{index + 1}\t{part.word_count} words\t{part.label}")
