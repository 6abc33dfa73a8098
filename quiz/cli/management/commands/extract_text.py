from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ml.reading.files import read_address, read_path
from quiz.cli.base import ModelCommand


class Command(ModelCommand):
    help = "Print the prose in a document, e-book, web page, subtitle file or photo."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", metavar="FILE", help="a file, or an http(s) address")
        parser.add_argument("--parts", default="", help="chapters or pages, such as 1-3,7")
        parser.add_argument("--list", action="store_true", help="list the chapters or pages")

    def handle(self, *args: Any, source: str, parts: str, **options: Any) -> None:
        is_address = source.lower().startswith(("http://", "https://"))
        document = read_address(source) if is_address else read_path(Path(source))
        picked = document.pick(parts)
        if document.notice:
            self.stderr.write(document.notice, style_func=str)
        if not options["list"]:
            self.stdout.write(document.excerpt(picked))
            return
        for index in picked:
            part = document.parts[index]
            self.stdout.write(f"{index + 1}\t{part.word_count} words\t{part.label}")
