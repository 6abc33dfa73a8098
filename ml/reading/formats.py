"""Which reader a file needs. Its first bytes decide; names are often wrong."""

import re
from pathlib import PurePath

import filetype

from ml.reading.subtitles import TIMING
from ml.schema import InputError

_BINARY_EXTENSIONS = ".pdf .docx .odt .rtf .epub .jpg .jpeg .png .webp .heic .tif .tiff".split()
_MARKDOWN_EXTENSIONS = [".md", ".markdown"]
_HTML_EXTENSIONS = [".html", ".htm", ".xhtml"]
_SUBTITLE_EXTENSIONS = [".srt", ".vtt"]
EXTENSIONS = (
    ".txt",
    *_MARKDOWN_EXTENSIONS,
    *_HTML_EXTENSIONS,
    *_SUBTITLE_EXTENSIONS,
    *_BINARY_EXTENSIONS,
)

UNSUPPORTED = (
    "This kind of file cannot be read. Use a PDF, Word (.docx), ODT, RTF, EPUB, HTML, Markdown,"
    " text or subtitle file, or a photo of a page."
)
DAMAGED = (
    "This file is damaged, or it is not what its name says. Download or save it again, or copy"
    " its text and paste it."
)
LOCKED = (
    "This file is locked with a password. Open it, save a copy without the password, and use"
    " that copy."
)
PAYWALL = (
    "This page is behind a paywall or a sign-in, so its text cannot be read. If you can see it"
    " in your browser, copy the text and paste it here."
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_PICTURES = {"jpg", "png", "webp", "heic", "avif", "tif", "gif"}
_HTML_START = re.compile(
    r"\W*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)?<(?:!doctype html|html)", re.I | re.S
)


def reader_for(data: bytes, name: str) -> str:
    """The reader as `module:function`, so that only the child process imports it."""
    extension = PurePath(name.strip()).suffix.lower()
    kind = filetype.guess_extension(data)
    # Enough to recognise ASCII markers in UTF-8, UTF-16 and Windows encodings alike.
    head = data[:2000].replace(b"\0", b"").decode("ascii", "ignore").replace("\r", "\n")
    if not data:
        raise InputError("This file is empty. Choose a file that has some text in it.")
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(LOCKED)
        raise InputError(
            "This is an old Office file (such as .doc), which cannot be read. Open it and save"
            " it as .docx or PDF."
        )
    if kind == "pdf" or (extension == ".pdf" and "%PDF-" in head):
        return "ml.reading.pdf:read_pdf"
    if data.startswith(b"PK\x03\x04"):
        return "ml.reading.packages:read_package"
    if head.lstrip().startswith("{\\rtf"):
        return "ml.reading.plain:read_rtf"
    # A text that opens with "BM" or "GIF" has the signature of a picture, but no zero bytes.
    if kind in (*_PICTURES, "bmp") and b"\0" in data[:2000]:
        return "ml.reading.pictures:read_picture"
    if extension in _HTML_EXTENSIONS or _HTML_START.match(head):
        return "ml.reading.web_page:read_web_page"
    if extension in _BINARY_EXTENSIONS or extension == ".doc":
        raise InputError(DAMAGED)
    if re.search(rb"[\x01-\x08]", data[:2000]) and b"\0\0\0" in data[:2000]:
        raise InputError(UNSUPPORTED)
    if TIMING.search(head) or head.startswith("WEBVTT"):
        return "ml.reading.subtitles:read_subtitles"
    if extension in _MARKDOWN_EXTENSIONS:
        return "ml.reading.plain:read_markdown"
    return "ml.reading.plain:read_text"
