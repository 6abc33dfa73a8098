"""The child process: reads a file on standard input, and writes a document or error as JSON."""

import faulthandler
import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict, replace
from pkgutil import resolve_name

from ml.reading.document import Document
from ml.reading.limits import check_length
from ml.schema import InputError
from ml.text.clean import clean_text


def read(reader: str, data: bytes) -> Document:
    document: Document = resolve_name(reader)(data)
    check_length(document.text)
    parts = tuple(
        replace(part, title=clean_text(part.title), text=clean_text(part.text))
        for part in document.parts
    )
    if not any(part.text for part in parts):
        raise InputError("There is no text in this file. Choose a file that has some text in it.")
    return replace(document, title=clean_text(document.title), parts=parts)


def main(reader: str, seconds: str) -> None:
    # Ends this process even if the parent has died and cannot.
    faulthandler.dump_traceback_later(float(seconds) + 5, exit=True)
    try:
        with redirect_stdout(sys.stderr):
            reply = asdict(read(reader, sys.stdin.buffer.read()))
    except InputError as error:
        reply = {"error": str(error)}
    except ImportError as error:
        reply = {"missing": str(error)}
    json.dump(reply, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
