"""Fetching pretrained models."""

import asyncio
import shutil
import tempfile
from pathlib import Path

from ml.runtime.catalog import SPACY_PACKAGE, SPACY_VERSION, ModelSpec

_SETTINGS_FILES = ["*.json", "*.txt", "*.model"]


def download(spec: ModelSpec) -> Path:
    """The checkpoint's own files. The hub's client shows progress and keeps what has arrived."""
    from huggingface_hub import snapshot_download

    if Path(spec.name).is_absolute():
        return Path(spec.name)

    def fetch(weights: str) -> Path:
        patterns = [*_SETTINGS_FILES, weights]
        return Path(snapshot_download(spec.name, revision=spec.revision, allow_patterns=patterns))

    folder = fetch("model*.safetensors")
    # Most published question generators predate safetensors.
    return folder if any(folder.glob("*.safetensors")) else fetch("pytorch_model*.bin")


def download_spacy_model(target: Path) -> None:
    """spaCy's models are not on PyPI; conda-forge has them, with a hash to check."""
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    async def fetch(unpacked: Path) -> None:
        wanted = f"{SPACY_PACKAGE}=={SPACY_VERSION}"
        found = await Gateway().query(["conda-forge"], ["noarch"], [wanted], recursive=False)
        record = max((record for group in found for record in group), key=lambda r: r.build_number)
        await download_and_extract(Client(), record.url, unpacked, record.sha256)

    with tempfile.TemporaryDirectory() as unpacked:
        asyncio.run(fetch(Path(unpacked)))
        shutil.move(next(Path(unpacked).rglob("config.cfg")).parent, target)
