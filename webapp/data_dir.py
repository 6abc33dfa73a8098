"""The folder that holds a site's database, secret key and waiting messages."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path


def open_data_dir() -> Path:
    folder = Path(os.environ.get("ASKREAD_DATA_DIR") or user_data_path("askread"))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    # Processes that start together must end up with the same key.
    with FileLock(folder / "secret_key.lock"):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
