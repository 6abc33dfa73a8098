"""From what people paste or save to the text that is stored, shown and asked about."""

import re
import statistics

import charset_normalizer
import ftfy

from ml.english.writing import SPEAKER_LABEL
from ml.schema import InputError

# Entities and tags are left alone: in a pasted text they are just text.
_REPAIRS = ftfy.TextFixerConfig(unescape_html=False, uncurl_quotes=False, explain=False)
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_LIST_ITEM = re.compile(r"(?:[-*•–]|\d{1,2}[.)]) ")
_SENTENCE_END = re.compile(r"""[.!?:…]["'”’)]*$""")
_NARROWEST_WRAP, _WIDEST_WRAP = 38, 135


def decode(data: bytes) -> str:
    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
    match = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=0.5).best()
    if match is None:
        raise InputError("This file does not hold plain text. Save it as a UTF-8 text file.")
    return str(match)


def clean_text(raw: str) -> str:
    """Repairs characters and joins hard-wrapped lines. Poems, lists and dialogues keep theirs."""
    text = _INVISIBLE.sub("", ftfy.fix_text(raw, _REPAIRS))
    lines = [" ".join(line.split()) for line in text.split("\n")]
    width = _wrap_width(lines)
    joined: list[list[str]] = [[lines[0]]]
    for previous, line in zip(lines, lines[1:], strict=False):
        if width and _continues(previous, line, width):
            joined[-1].append(line if re.search(r"\w-$", previous) else f" {line}")
        else:
            joined.append([line])
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map("".join, joined))).strip()


def _wrap_width(lines: list[str]) -> int | None:
    """The column at which a program broke the lines, if one did."""
    pairs = [(a, b) for a, b in zip(lines, lines[1:], strict=False) if a and b]
    broken = [(a, b) for a, b in pairs if not _SENTENCE_END.search(a) and not _starts_anew(b)]
    broken = [(a, b) for a, b in broken if _NARROWEST_WRAP * 0.7 <= len(a) <= _WIDEST_WRAP]
    mid_sentence = [(a, b) for a, b in broken if b[0].islower()]
    # Verse starts its lines with capitals, or breaks them far short of any margin.
    if not mid_sentence or len(mid_sentence) < len(broken) / 2:
        return None
    width = statistics.quantiles([len(a) for a, _ in mid_sentence] * 2, n=10)[-1]
    full = sum(_is_full(a, b, width) for a, b in mid_sentence)
    at_a_pause = sum(a[-1] in ",;" for a, _ in mid_sentence)
    if width < _NARROWEST_WRAP or full < 0.8 * len(mid_sentence):
        return None
    return None if at_a_pause > 0.45 * len(mid_sentence) else round(width)


def _continues(previous: str, line: str, width: int) -> bool:
    if not previous or not line or _starts_anew(line) or len(previous) > width * 1.5:
        return False
    mid_sentence = line[0].islower() and len(previous) > width * 0.6
    return mid_sentence or _is_full(previous, line, width)


def _is_full(line: str, following: str, width: float) -> bool:
    """Whether the next word would not have fitted. The slack allows for proportional type."""
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) > width * 0.92


def _starts_anew(line: str) -> bool:
    return bool(_LIST_ITEM.match(line) or SPEAKER_LABEL.match(line))
