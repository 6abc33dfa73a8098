"""What one file may cost."""

from ml.schema import InputError
from ml.text.checks import MAX_CHARACTERS, MAX_WORDS

MEGABYTE = 1024 * 1024
MAX_BYTES = 25 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_PACKED_FILES = 10_000
MAX_PAGES = 2000
MAX_SCANNED_PAGES = 30
MAX_PIXELS = 120_000_000
MAX_MEMORY_BYTES = 2048 * MEGABYTE
MAX_SECONDS = 60
# A PDF may be a scan, and each scanned page takes seconds.
MAX_PDF_SECONDS = 300
MAX_FETCH_SECONDS = 20
MAX_REDIRECTS = 5

SPLIT_IT = "Split it into smaller files, or copy the part that you need and paste it."
TOO_BIG = f"This file is too big. The limit is {MAX_BYTES // MEGABYTE} MB. {SPLIT_IT}"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(TOO_BIG)


def check_length(text: str) -> None:
    check_word_count(MAX_WORDS + 1 if len(text) > MAX_CHARACTERS else len(text.split()))


def check_word_count(words: int) -> None:
    if words > MAX_WORDS:
        raise InputError(
            f"This text is too long. The limit is {MAX_WORDS:,} words. Use a part of it."
        )


def check_scanned_pages(count: int) -> None:
    if count > MAX_SCANNED_PAGES:
        raise InputError(
            f"This file has {count} scanned pages, and the limit is {MAX_SCANNED_PAGES}."
            " Save the pages that you need as a new file."
        )
