"""Joining two lines of one paragraph, and the word that may be broken between them."""

import re
from functools import cached_property

from ml.english.line_breaks import DANGLING_WORDS, keeps_hyphen
from ml.english.writing import FUNCTION_WORDS, SPEAKER_LABEL

SOFT_HYPHEN = "\u00ad"

_LIST_ITEM = re.compile(r"(?:[-*•◦▪●–—]|\(?(?:\d{1,2}|[a-h])[.)]) ")
_SENTENCE_END = re.compile(r"""[.!?:…]["'”’)\]]*$""")
_BROKEN_START = re.compile(r"(-?)([^\W_]+)[-‐]$")
_BROKEN_END = re.compile(r"([^\W_]+)(-?)")
_WORD = re.compile(r"\w+(?:-\w+)*")
_TAIL = 40


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-8:]))


def is_labelled(line: str) -> bool:
    """Whether the line opens like a list item or a turn in a dialogue."""
    return bool(_LIST_ITEM.match(line) or SPEAKER_LABEL.match(line[:100]))


def opens_verse(line: str) -> bool:
    """Whether it opens with "And" or "The", which inside a sentence only verse capitalises."""
    word = line.partition(" ")[0]
    return word.istitle() and len(word) > 1 and word.lower() in FUNCTION_WORDS - {"may", "will"}


def is_left_hanging(line: str) -> bool:
    """Whether the line stops where no writer would stop: at "the", or inside a word."""
    return (
        line[-_TAIL:].rpartition(" ")[2] in DANGLING_WORDS
        or line.endswith(SOFT_HYPHEN)
        or bool(_BROKEN_START.search(line[-_TAIL:]))
    )


class Joiner:
    """Spells a broken word as the rest of the text does, or else as English does."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(self._text.lower()))

    def lead_in(self, line: str, following: str) -> str:
        """`line`, ending so that `following` can be added straight after it."""
        if line.endswith(SOFT_HYPHEN):
            return line[:-1]
        if re.search(r"\w(?:[—–]|--)$", line[-3:]) or re.match(r"(?:—|--)\w", following):
            return line
        start, end = _BROKEN_START.search(line[-_TAIL:]), _BROKEN_END.match(following)
        if not start or not end or (end[0] in ("and", "or") and not self._is_solid(start, end)):
            return f"{line} "
        return line[:-1] if self._is_solid(start, end) else line

    def _is_solid(self, start: re.Match[str], end: re.Match[str]) -> bool:
        left, right = start[2], end[1]
        if not (left + right).isalpha() or (right[0].isupper() and not left.isupper()):
            return False
        if f"{left}-{right}".lower() in self._words:
            return False
        if f"{left}{right}".lower() in self._words:
            return True
        # "pre- and post-war" and "mother-in-law" hang on small words.
        if right in ("and", "or") or (start[1] and left in ("in", "of", "to", "the")):
            return False
        return not (end[2] and right in ("in", "of", "to")) and not keeps_hyphen(left, right)
