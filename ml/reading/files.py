"""The way in. Light: all parsing happens in a child process."""

from dataclasses import replace
from pathlib import Path, PurePath

from ml.reading import limits
from ml.reading.document import Document
from ml.reading.formats import reader_for
from ml.reading.isolation import read_in_child
from ml.schema import InputError


def read_file(data: bytes, name: str) -> Document:
    """The prose in a file of any supported format, cleaned. Raises InputError."""
    limits.check_size(len(data))
    reader = reader_for(data, name)
    seconds = limits.MAX_PDF_SECONDS if reader.endswith(":read_pdf") else limits.MAX_SECONDS
    document = read_in_child(reader, data, seconds, limits.MAX_MEMORY_BYTES)
    title = document.title or PurePath(name).stem.replace("_", " ")
    return replace(document, title=" ".join(title.split())[:200])


def read_path(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    return read_file(data, path.name)


def read_address(address: str) -> Document:
    """The prose in the page or file at a public web address."""
    from ml.reading.fetch import fetch

    download = fetch(address)
    return read_file(download.data, download.name)
