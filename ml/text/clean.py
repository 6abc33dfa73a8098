"""From what people paste or save to the text that is stored, shown and asked about."""

import re

import charset_normalizer
import ftfy

from ml.schema import InputError
from ml.text.joining import SOFT_HYPHEN
from ml.text.unwrap import unwrap

# Latin-1 lets UTF-8 with a stray byte through, and `clean_text` then repairs it.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# Entities and tags are left alone: in a pasted text they are just text.
_REPAIRS = ftfy.TextFixerConfig(unescape_html=False, uncurl_quotes=False, explain=False)
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f]")
# A soft hyphen at the end of a line stays until the lines are joined.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]|(?<!\\w)\u00ad|\u00ad(?![ \t]*\n)")


def decode(data: bytes) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if match is None:
        raise InputError("This file does not hold plain text. Save it as a UTF-8 text file.")
    return str(match)


def clean_text(raw: str) -> str:
    """Repairs characters and joins hard-wrapped lines. Poems, lists and dialogues keep theirs."""
    text = "\n".join(map(_repair, _LINE_END.split(raw)))
    return unwrap(_INVISIBLE.sub("", text)).replace(SOFT_HYPHEN, "")


def _repair(line: str) -> str:
    return line if line.isascii() and line.isprintable() else ftfy.fix_text(line, _REPAIRS)
