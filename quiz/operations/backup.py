"""A backup is gzipped JSON lines that any database can load.

A header comes first. Then each table has a line that names its columns, and a list for each row.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils.duration import duration_iso_string

from ml.schema import InputError

FORMAT = "askread backup 1"


def write_backup(path: Path) -> int:
    """The number of rows. An older backup at `path` stays until the new one is whole."""
    # Only its owner can read a temporary file, and the backup keeps that.
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            rows = 0
            with gzip.open(draft, "wt", encoding="ascii", compresslevel=6) as file, _snapshot():
                for line in _lines():
                    rows += isinstance(line, list)
                    file.write(json.dumps(line, default=_plain) + "\n")
            draft.close()
            Path(draft.name).replace(path)
        finally:
            draft.close()
            Path(draft.name).unlink(missing_ok=True)
    return rows


def tables_at(loader: MigrationLoader, migrations: list[Any]) -> dict[str, type[Model]]:
    """The models as these migrations left them, which need not be as the code has them now."""
    apps: Apps = loader.project_state(migrations).apps  # type: ignore[arg-type]
    return {model._meta.db_table: model for model in apps.get_models(include_auto_created=True)}


def _lines() -> Iterator[object]:
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations)
    if not applied:
        raise InputError(f"There is no site to back up in {settings.DATA_DIR}.")
    if not loader.graph.nodes.keys() >= set(applied):
        raise InputError("The database is from a newer Askread. Back it up with that version.")
    stored_key = settings.DATA_DIR / "secret_key"
    # Sessions are signed with it, and a guest has nothing else.
    key = stored_key.read_text().strip() if stored_key.exists() else ""
    yield {"format": FORMAT, "migrations": applied, "secret_key": key}
    for table, model in tables_at(loader, applied).items():
        columns = [field.attname for field in model._meta.fields if not field.generated]
        yield {"table": table, "columns": columns}
        yield from map(list, model._base_manager.values_list(*columns).iterator(chunk_size=100))


@contextmanager
def _snapshot() -> Iterator[None]:
    """One moment's view of the database, which holds no writer up."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    # On SQLite, atomic() would take the write lock.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _plain(value: object) -> str:
    """What the field's `to_python` reads back. Django's own encoder drops microseconds."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    return value.isoformat() if isinstance(value, date | time) else str(value)
