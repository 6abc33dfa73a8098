"""Loading a backup into SQLite or PostgreSQL."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from ml.schema import InputError
from quiz.accounts.models import User
from quiz.operations.backup import FORMAT, tables_at

ROWS_AT_ONCE = 200
ESCAPE = re.compile(r"\\(?:u0000|.)")


def restore_backup(path: Path, *, replace: bool = False) -> int:
    """The number of rows. Either all of them go in, or none."""
    header = _checked_header(path)
    wanted = [(app, name) for app, name in header["migrations"]]
    executor = MigrationExecutor(connection)
    if not executor.loader.graph.nodes.keys() >= set(wanted):
        raise InputError("This backup is from a newer Askread. Upgrade first.")
    has_data = User._meta.db_table in connection.introspection.table_names()
    has_data = has_data and User.objects.exists()
    if has_data and not replace:
        raise InputError("This site has data already. To throw it away, add --replace.")
    if executor.loader.applied_migrations.keys() - set(wanted):
        raise InputError(
            "This backup is from an older Askread. Restore it into a new data directory or an"
            " empty database, before the first start."
        )
    # Django reads a migration that another depends on as an order to go back to it.
    graph = executor.loader.graph
    earlier = {parent.key for key in wanted for parent in graph.node_map[key].parents}
    executor.migrate([key for key in wanted if key not in earlier])
    rows = _load(path, tables_at(executor.loader, wanted))
    call_command("migrate", verbosity=0, interactive=False)
    if header["secret_key"]:
        stored_key = settings.DATA_DIR / "secret_key"
        stored_key.touch(mode=0o600)
        stored_key.write_text(header["secret_key"])
    return rows


def _checked_header(path: Path) -> dict[str, Any]:
    """Reads to the end, where gzip has its checksum."""
    try:
        with gzip.open(path) as file:
            header = json.loads(file.readline(1 << 20))
            while file.read(1 << 20):
                pass
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise InputError(f"{path} is damaged, or is not an Askread backup.") from error
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise InputError(f"{path} is not an Askread backup.")
    return header


@transaction.atomic
def _load(path: Path, tables: dict[str, type[Model]]) -> int:
    count = 0
    with connection.cursor() as cursor:
        for sql in connection.ops.sql_flush(no_style(), list(tables)):
            cursor.execute(sql)
        for heading, rows in _batches(path):
            _insert(tables[heading["table"]], heading["columns"], rows)
            count += len(rows)
        for sql in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(sql)
    return count


def _batches(path: Path) -> Iterator[tuple[dict[str, Any], list[list[Any]]]]:
    heading: dict[str, Any] = {}
    rows: list[list[Any]] = []
    with gzip.open(path, "rt", encoding="ascii") as file:
        for line in islice(file, 1, None):
            entry = json.loads(_storable(line))
            if rows and (isinstance(entry, dict) or len(rows) == ROWS_AT_ONCE):
                yield heading, rows
                rows = []
            if isinstance(entry, dict):
                heading = entry
            else:
                rows.append(entry)
    if rows:
        yield heading, rows


def _storable(line: str) -> str:
    """PostgreSQL holds no NUL. Another character in its place keeps offsets into a text right."""
    if connection.vendor != "postgresql" or r"\u0000" not in line:
        return line
    return ESCAPE.sub(lambda found: r"\ufffd" if found[0] == r"\u0000" else found[0], line)


def _insert(model: type[Model], columns: list[str], rows: list[list[Any]]) -> None:
    """In SQL, because saving a model would stamp `auto_now` fields afresh."""
    by_name = {field.attname: field for field in model._meta.fields}
    fields, quote = [by_name[name] for name in columns], connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    values = [
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]
    table = model._meta.db_table
    try:
        with connection.cursor() as cursor:
            cursor.executemany(f"INSERT INTO {quote(table)} ({names}) VALUES ({places})", values)
    except DatabaseError as error:
        raise InputError(f"Nothing was restored. The database refused {table}: {error}") from error
