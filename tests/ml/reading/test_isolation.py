import os
import time

import psutil
import pytest

from ml.reading.document import Document, Part
from ml.reading.isolation import read_in_child
from ml.reading.limits import MEGABYTE
from ml.schema import InputError


def stall(data):
    time.sleep(60)


def swell(data):
    hoard = b"x" * 300 * MEGABYTE
    stall(hoard)


def crash(data):
    os._exit(139)


def tell_secret(data):
    print("Noise from a library")
    return Document("", (Part("", os.environ.get("ASKREAD_SECRET_KEY", "unknown")),))


def run(reader, seconds=50):
    return read_in_child(f"tests.ml.reading.test_isolation:{reader}", b"", seconds, 200 * MEGABYTE)


@pytest.mark.parametrize(
    ("reader", "seconds", "cause"),
    [("stall", 0.3, "more than 0.3 seconds"), ("swell", 50, "memory"), ("crash", 50, "damaged")],
)
def test_a_runaway_reader_is_stopped(reader, seconds, cause):
    before = psutil.Process().children()
    with pytest.raises(InputError, match=cause):
        run(reader, seconds)
    assert psutil.Process().children() == before


def test_the_child_is_not_given_secrets(monkeypatch):
    monkeypatch.setenv("ASKREAD_SECRET_KEY", "secret")
    assert run("tell_secret").text == "unknown"
