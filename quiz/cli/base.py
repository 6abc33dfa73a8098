"""What the commands share: refusals without tracebacks, and a JSON line out for each line in."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any, Generic, TypeVar

from django.core.management import BaseCommand, CommandError

from ml.runtime.store import ModelError
from ml.schema import InputError
from ml.text.clean import decode

Row = TypeVar("Row")

_ROWS_AT_ONCE = 256


class ModelCommand(BaseCommand):
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):
            # Redirected to a file on Windows, it could not write most characters.
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().execute(*args, **options)
        except (InputError, ModelError) as error:
            raise CommandError(error) from error

    def write_json(self, value: Mapping[str, Any]) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))
        self.stdout.flush()


class RowsCommand(ModelCommand, Generic[Row]):
    """Every row is checked before any is answered, so the output never stops halfway."""

    def parse(self, row: Mapping[str, Any]) -> Row:
        raise NotImplementedError

    def answer(self, rows: Sequence[Row]) -> Iterable[Mapping[str, Any]]:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.jsonl")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        rows = list(self._rows(file))
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            for result in self.answer(rows[start : start + _ROWS_AT_ONCE]):
                self.write_json(result)

    def _rows(self, file: Path) -> Iterator[Row]:
        # Not splitlines(), which also breaks at characters that JSON allows inside a string.
        for number, line in enumerate(decode(read_bytes(file)).split("\n"), 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line, strict=False)
                if not isinstance(row, dict):
                    raise InputError("Each line must be one JSON object.")
                yield self.parse(row)
            except (json.JSONDecodeError, RecursionError) as error:
                cause = getattr(error, "msg", "it is nested too deeply")
                raise InputError(f"{file}, line {number}: This is not JSON ({cause}).") from error
            except InputError as error:
                raise InputError(f"{file}, line {number}: {error}") from error


def read_bytes(file: Path, most: int = -1) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(most)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error


def text_field(row: Mapping[str, Any], name: str, required: bool = True) -> str:
    if row.get(name) is None:
        if required:
            raise InputError(f"“{name}” is missing.")
        return ""
    return as_text(row[name], name)


def as_text(value: object, name: str) -> str:
    """A number counts as text, as a year or a score often comes without its quotes."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InputError(f"“{name}” must be text.")
    return str(value).encode(errors="replace").decode()
