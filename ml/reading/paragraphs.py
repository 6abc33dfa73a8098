"""From the lines of printed pages to paragraphs, which may run on over columns and pages."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ml.reading.document import Part
from ml.reading.layout import Box, Column, Page, body_size, columns_of
from ml.text.joining import Joiner, ends_sentence, is_labelled, is_left_hanging, opens_verse
from ml.text.sentences import sentence_spans

_LONGEST_VERSE = 40
_PARAGRAPH, _LINE, _WRAP = "\n\n", "\n", " "


@dataclass(frozen=True)
class _Line:
    box: Box
    page: int
    # From the column's edges.
    indent: float
    room: float
    # Down from the line above, in ordinary line steps. None at the top of a column.
    step: float | None


def pages_as_parts(pages: list[Page]) -> tuple[list[Part], str]:
    """A part for each page, and the headline if there is one."""
    lines = [
        line
        for number, columns in enumerate(columns_of(pages))
        for column in columns
        for line in _measure(column, number)
    ]
    if not lines:
        return [Part("", "") for _ in pages], ""
    breaks = _keep_verse(lines, [_break_between(a, b) for a, b in pairwise(lines)])
    joiner = Joiner("\n".join(line.box.text for line in lines))
    pieces: list[list[str]] = [[] for _ in pages]
    for (line, following), kind in zip(pairwise(lines), breaks, strict=True):
        text = line.box.text
        piece = joiner.lead_in(text, following.box.text) if kind == _WRAP else text + kind
        pieces[line.page].append(piece)
    pieces[lines[-1].page].append(lines[-1].box.text)
    texts = ["".join(each) for each in pieces]
    first = next(text for text in texts if text).partition(_PARAGRAPH)[0]
    is_headline = lines[0].box.size > body_size(line.box for line in lines) * 1.15
    is_name = len(first) < 150 and not re.match(r"[\d.]+ ", first) and "\n" not in first
    return _end_on_sentences(texts), first if is_headline and is_name else ""


def _measure(column: Column, page: int) -> list[_Line]:
    left = sorted(box.left for box in column)[len(column) // 10]
    right = sorted(box.right for box in column)[-1 - len(column) // 20]
    steps = [(b.baseline - a.baseline) / b.size for a, b in pairwise(column)]
    # Inside a sentence, the step is surely an ordinary one, even in double spacing.
    inside = sorted(s for s, box in zip(steps, column[1:], strict=True) if box.text[0].islower())
    usual = max(inside[len(inside) // 2] if inside else min([*steps, 1.5]), 1)
    edges = _right_edges(column, right)
    return [
        _Line(box, page, box.left - left, edge - box.right, step and step / usual)
        for box, edge, step in zip(column, edges, [None, *steps], strict=True)
    ]


def _right_edges(column: Column, right: float) -> list[float]:
    """Beside a picture or in a quotation, lines wrap well short of the column's edge."""
    edges = [right] * len(column)
    for index, (box, following) in enumerate(pairwise(column)):
        wraps = len(box.text) > _LONGEST_VERSE and following.text[0].islower()
        if wraps and right - box.right > box.size * 8:
            for near in range(max(index - 1, 0), index + 2):
                edges[near] = min(edges[near], box.right + box.size)
    return edges


def _is_full(line: _Line, following: _Line) -> bool:
    """Whether the next word would not have fitted on the line."""
    box = following.box
    letter = (box.right - box.left) / len(box.text)
    return line.room < letter * (len(box.text.partition(" ")[0]) * 1.2 + 2)


def _break_between(line: _Line, following: _Line) -> str:
    before, after, size = line.box.text, following.box.text, line.box.size
    ended, full = ends_sentence(before), _is_full(line, following)
    if abs(following.box.size - size) > size * 0.12 or (following.step or 0) > 1.25:
        return _WRAP if is_left_hanging(before) and after[0].islower() else _PARAGRAPH
    if is_labelled(after) and not is_left_hanging(before):
        return _LINE
    if not ended:
        is_wide = line.room < (line.box.right - line.box.left) * 0.4
        runs_on = is_left_hanging(before) or (after[0].islower() and is_wide)
        if runs_on or (full and len(before) > 15 and not opens_verse(after)):
            return _WRAP
        return _PARAGRAPH if following.step is None else _LINE
    if following.indent > line.indent + size * 0.7 and not is_labelled(before):
        return _PARAGRAPH
    if following.step is None:
        return _WRAP if line.room < size else _PARAGRAPH
    return _WRAP if full else _LINE


def _keep_verse(lines: list[_Line], breaks: list[str]) -> list[str]:
    """In a poem or a list the longest lines look full, but every line opens with a capital."""
    start = 0
    for end in [*(i for i, kind in enumerate(breaks) if kind == _PARAGRAPH), len(breaks)]:
        block = [line.box.text for line in lines[start : end + 1]]
        is_ragged = _LINE in breaks[start:end] or len(block) > 3
        capitals = all(re.match(r"\W*[A-Z]", text) for text in block)
        if is_ragged and capitals and not any(t.isupper() or is_left_hanging(t) for t in block):
            breaks[start:end] = [_LINE] * (end - start)
        start = end + 1
    return breaks


def _end_on_sentences(texts: list[str]) -> list[Part]:
    """A sentence that runs over the end of a page belongs to the page on which it starts."""
    runs_on = [False] * len(texts)
    previous = None
    for number, text in enumerate(texts):
        if text and previous is not None and not texts[previous].endswith("\n"):
            if not ends_sentence(texts[previous].rstrip()):
                end = sentence_spans(text)[0].end
                end += len(text[end:]) - len(text[end:].lstrip())
                texts[previous] += text[:end]
                texts[number] = text[end:]
            runs_on[number] = not texts[previous].endswith("\n")
        if texts[number]:
            previous = number
    return [Part("", text.strip(), flag) for text, flag in zip(texts, runs_on, strict=True)]
