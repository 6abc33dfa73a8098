"""Where a text's sentences are. Evidence, hints and `find` questions all use these bounds."""

import re

from ml.english.writing import BEFORE_NUMBERS, SENTENCE_OPENERS, TITLES
from ml.schema import Span

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_POSSIBLE_END = re.compile(
    r"""(?<![.!?…])(?P<stop>[.!?…]++)["'”’)\]]*+\s++(?=["'“‘(\[]*+(?P<next>\w+))"""
)
_LAST_WORD = re.compile(r"[\w.]*$")


def sentence_spans(text: str) -> list[Span]:
    """Every sentence, in order. None runs over the end of a line."""
    spans = []
    for line in _LINE.finditer(text):
        start = line.start()
        for end in _POSSIBLE_END.finditer(text, start, line.end()):
            if _ends_sentence(text[max(start, end.start() - 20) : end.start()], end):
                spans.append(Span(start, end.start() + len(end[0].rstrip())))
                start = end.end()
        spans.append(Span(start, line.end()))
    return spans


def _ends_sentence(before: str, end: re.Match[str]) -> bool:
    following = end["next"]
    if following[0].islower():
        return False
    if end["stop"] != ".":
        return True
    word = before[len(before) - len(_LAST_WORD.findall(before)[0]) :]
    is_list_number = word == before and word.isdigit()
    if is_list_number or word.lower() in TITLES:
        return False
    if following[0].isdigit() and word.lower() in BEFORE_NUMBERS:
        return False
    is_initial = len(word) == 1 and word.isupper() and word != "I"
    is_dotted = len(word) > 2 and word[-2] == "." and word[-1].isalpha()
    if is_initial or is_dotted:
        return following in SENTENCE_OPENERS and not end.string.startswith(".", end.end("next"))
    return True
