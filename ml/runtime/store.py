"""The model cache: each model is built once, in a folder that appears only when it is whole."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ml.runtime.catalog import SPACY_PACKAGE, SPACY_VERSION, ModelSpec


class ModelError(RuntimeError):
    """A model could not be downloaded or converted. The message says which, and why."""


def cache_dir() -> Path:
    return Path(os.environ.get("ASKREAD_MODEL_DIR") or user_cache_path("askread") / "models")


def model_folder(spec: ModelSpec) -> Path:
    def build(target: Path) -> None:
        from ml.runtime.convert import build_model

        build_model(spec, target)

    return built_once(f"{Path(spec.name).name}-{_fingerprint(spec)}", spec.name, build)


def spacy_folder() -> Path:
    def build(target: Path) -> None:
        from ml.runtime.download import download_spacy_model

        download_spacy_model(target)

    return built_once(f"{SPACY_PACKAGE}-{SPACY_VERSION}", "spaCy's English model", build)


def built_once(folder_name: str, title: str, build: Callable[[Path], None]) -> Path:
    """The cached folder of that name. `build` makes it, under another name, when it is missing."""
    folder = cache_dir() / folder_name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            print(f"Preparing {title} (only once) ...", file=sys.stderr, flush=True)
            partial = Path(f"{folder}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            try:
                build(partial)
            except Exception as error:
                raise ModelError(f"Could not prepare {title}: {error}") from error
            partial.rename(folder)
    return folder


@cache
def _fingerprint(spec: ModelSpec) -> str:
    digest = hashlib.sha256(f"{spec.name}@{spec.revision}:{spec.form}".encode())
    if spec.adapter:
        digest.update(spec.adapter.read_bytes())
    if Path(spec.name).is_absolute():
        # A folder has no revision, so a checkpoint that is trained again is known by its dates.
        dates = sorted((file.name, file.stat().st_mtime_ns) for file in Path(spec.name).iterdir())
        digest.update(repr(dates).encode())
    return digest.hexdigest()[:12]
