"""Reading order on a printed page, from where its pieces of text lie. Serves PDFs and OCR."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from ml.english.line_breaks import CHAPTER_HEADING

_PAGE_NUMBER = re.compile(
    r"\W*(?:p(?:age|\.)? ?)?(?:\d{1,4}|(?-i:[ivx]{1,6}))(?: ?(?:of|/) ?\d{1,4})?\W*", re.I
)
_NUMBERED_EDGE = re.compile(r"\d{1,4} .*|.* \d{1,4}|.*\bpage \d+.*", re.I)
_BROWSER_STAMP = re.compile(r"^\d\d?/\d\d?/\d+, \d| \d+/\d+$|^https?://")
_FOOTNOTE = re.compile(r"\d{1,3}(?!\d)|[*†‡]")
_EDGE_ROWS = 3
_MARGIN_SHARE = 0.1


@dataclass(frozen=True)
class Box:
    """Text on one baseline, which is measured down from the top of the page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float


@dataclass(frozen=True)
class Page:
    boxes: list[Box]
    height: float


Column = list[Box]


def body_size(boxes: Iterable[Box]) -> float:
    sizes: Counter[float] = Counter()
    for box in boxes:
        sizes[round(box.size, 1)] += len(box.text)
    return max(sizes, key=sizes.__getitem__, default=1.0)


def columns_of(pages: list[Page]) -> list[list[Column]]:
    """Each page's columns of lines in reading order, less headers, page numbers and footnotes."""
    rows = [_rows(page.boxes) for page in pages]
    edges = [[_merge(row) for row in _edge_rows(each)] for each in rows]
    patterns = Counter(key for edge in edges for key in {_pattern(line.text) for line in edge})
    texts = Counter(text for edge in edges for text in {line.text for line in edge})
    needed = 2 if len(pages) <= 6 else 3
    usual_size = body_size(box for page in pages for box in page.boxes)
    result = []
    for page, page_rows in zip(pages, rows, strict=True):
        size = body_size(page.boxes)
        unwanted = []
        for row in _edge_rows(page_rows):
            line = _merge(row)
            if CHAPTER_HEADING.match(line.text) and texts[line.text] < needed:
                continue
            repeats = patterns[_pattern(line.text)] >= needed
            if _is_furniture(line, page, max(size, usual_size), repeats):
                unwanted.append(row)
        body = [box for row in page_rows if row not in unwanted for box in row]
        columns = (_without_footnotes(column, size) for column in _columns(body))
        result.append([column for column in columns if column])
    return result


def _rows(boxes: list[Box]) -> list[list[Box]]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.baseline):
        first = rows[-1][0] if rows else None
        if first and box.baseline - first.baseline < min(box.size, first.size) * 0.55:
            rows[-1].append(box)
        else:
            rows.append([box])
    return rows


def _merge(row: list[Box]) -> Box:
    ordered = sorted(row, key=lambda box: box.left)
    main = max(row, key=lambda box: len(box.text))
    text = " ".join(box.text for box in ordered)
    return Box(text, ordered[0].left, max(box.right for box in row), main.baseline, main.size)


def _edge_rows(rows: list[list[Box]]) -> Iterator[list[Box]]:
    """The few rows at the top and at the bottom that a gap sets apart from the body."""
    steps = sorted(b[0].baseline - a[0].baseline for a, b in pairwise(rows))
    usual = steps[len(steps) // 3] if steps else 0
    for side in (rows, rows[::-1]):
        gaps = enumerate(pairwise(row[0] for row in side[: _EDGE_ROWS + 1]), 1)
        apart = [
            count
            for count, (outer, inner) in gaps
            if abs(inner.baseline - outer.baseline)
            > min(max(usual * 1.3, outer.size * 1.6), outer.size * 3)
        ]
        # A bare page number needs no gap.
        yield from side[: apart[0]] if apart else []
        if side and not apart and _PAGE_NUMBER.fullmatch(_merge(side[0]).text):
            yield side[0]


def _pattern(text: str) -> str:
    return re.sub(r"[\W\d]+", "", text.lower())


def _is_furniture(line: Box, page: Page, size: float, repeats: bool) -> bool:
    if line.size > size * 1.25:
        return False
    if _PAGE_NUMBER.fullmatch(line.text):
        return True
    from_edge = min(line.baseline, page.height - line.baseline) / page.height
    if from_edge < _MARGIN_SHARE / 2 and _BROWSER_STAMP.search(line.text):
        return True
    if repeats:
        is_sentence = line.text.endswith((".", "!", "?", "”")) and line.size > size * 0.95
        return from_edge < _MARGIN_SHARE * (0.7 if is_sentence else 2)
    is_numbered = _NUMBERED_EDGE.fullmatch(line.text) and len(line.text.split()) <= 10
    is_small = line.size < size * 0.9 and not _FOOTNOTE.match(line.text)
    return from_edge < _MARGIN_SHARE and bool(is_numbered or is_small) and line.size < size * 1.05


def _columns(boxes: list[Box]) -> list[Column]:
    """Splits at a gutter. Whatever crosses it, such as a title, divides the page into bands."""
    gutter = _gutter(boxes)
    if gutter is None:
        return [[_merge(row) for row in _rows(boxes)]]
    columns: list[Column] = []
    whole: list[Box] = []
    by_height = _rows(boxes)
    for _, rows in groupby(by_height, lambda row: any(b.left < gutter < b.right for b in row)):
        band = [box for row in rows for box in row]
        left = [box for box in band if box.right <= gutter]
        right = [box for box in band if box.left >= gutter]
        if len(left) + len(right) == len(band) and _are_side_by_side(left, right):
            columns += [[_merge(row) for row in _rows(whole)], *_columns(left), *_columns(right)]
            whole = []
        else:
            whole += band
    return [*columns, [_merge(row) for row in _rows(whole)]]


def _is_prose(box: Box) -> bool:
    return box.right - box.left > box.size * 7 and box.text.count(" ") >= 2


def _gutter(boxes: list[Box]) -> float | None:
    """The line down the page that has prose on both sides, and cuts through least of it."""
    lefts = sorted(box.left for box in boxes if _is_prose(box))
    rights = sorted(box.right for box in boxes if _is_prose(box))
    best, most = None, 0
    for edge in lefts:
        before, after = bisect_right(rights, edge), len(lefts) - bisect_left(lefts, edge)
        if min(before, after) >= 2 and before + after > most:
            best, most = (edge + rights[before - 1]) / 2, before + after
    return best


def _are_side_by_side(left: list[Box], right: list[Box]) -> bool:
    """Two columns of prose, and not the cells of a table or the names in a dialogue."""
    return all(
        sum(map(_is_prose, side)) >= max(2, len(_rows(side)) * 0.4) for side in (left, right)
    )


def _without_footnotes(column: Column, size: float) -> Column:
    start = len(column)
    for index in range(len(column) - 1, 0, -1):
        if column[index].size > size * 0.93:
            break
        if _FOOTNOTE.match(column[index].text):
            start = index
    return column[:start]
