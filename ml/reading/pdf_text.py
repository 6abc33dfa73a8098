"""The text layer of a PDF page, as boxes."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import pypdfium2
import pypdfium2.raw as pdfium

from ml.english.line_breaks import join_drop_capital
from ml.reading.layout import Box, Page
from ml.reading.note_marks import raised

# PDFium writes a hyphen at the end of a line as one of these, and no line break after it.
_WORD = re.compile(r"[^\s\x00\x02\ufffe]+[\x02\ufffe]?")
_LINE_END_HYPHEN = re.compile(r"[\x02\ufffe]")
_POSSIBLE_MARK = re.compile(r"(?<=[^\d\s])(?:\d{1,3}(?:,\d{1,3})*|[*†‡])(?=\W*$)|(?<=\d{4})\d\d?$")
# Word draws its bullets with these characters of the Symbol and Wingdings fonts.
_BULLETS = str.maketrans("\uf0b7\uf0a7\uf0d8\uf0fc", "••••")


@dataclass(frozen=True)
class _Glyph:
    x: float
    y: float
    size: float
    degrees: int


class _TextLayer:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._layer = page.get_textpage()
        self._raw = self._layer.raw
        self._matrix = pdfium.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self.text = self._layer.get_text_range()
        count = self._layer.count_chars()
        # Positions are asked for by index, so the string must have one character for each.
        if len(self.text) != count:
            codes = (pdfium.FPDFText_GetUnicode(self._raw, index) for index in range(count))
            self.text = "".join(chr(min(code, 0x10FFFF)) for code in codes)

    def glyph(self, index: int) -> _Glyph:
        matrix = self._matrix
        pdfium.FPDFText_GetMatrix(self._raw, index, matrix)
        pdfium.FPDFText_GetCharOrigin(self._raw, index, self._x, self._y)
        size = abs(pdfium.FPDFText_GetFontSize(self._raw, index)) * math.hypot(matrix.c, matrix.d)
        if size < 2:  # Bitmap fonts declare no real size.
            _, bottom, _, top = self._layer.get_charbox(index, loose=True)
            size = max(top - bottom, 2)
        degrees = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
        return _Glyph(self._x.value, self._y.value, size, degrees)

    def words(self) -> Iterator[tuple[re.Match[str], _Glyph]]:
        position = 0
        while word := _WORD.search(self.text, position):
            first = self.glyph(word.start())
            # PDFium puts no line break before a line that is indented past the end of the last.
            if not first.degrees and self._is_below(word.end() - 1, first):
                end = next(i for i in range(*word.span()) if self._is_below(i, first))
                word = _WORD.search(self.text, word.start(), end) or word
            yield word, first
            position = word.end()

    def _is_below(self, index: int, glyph: _Glyph) -> bool:
        pdfium.FPDFText_GetCharOrigin(self._raw, index, self._x, self._y)
        return self._y.value < glyph.y - glyph.size * 0.8

    def corners(self, index: int) -> list[tuple[float, float]]:
        left, bottom, right, top = self._layer.get_charbox(index)
        return [(left, bottom), (right, top)]

    def spelling(self, word: re.Match[str], first: _Glyph) -> str:
        text = word[0]
        if mark := _POSSIBLE_MARK.search(text):
            glyph = self.glyph(word.start() + mark.start())
            if glyph.size < first.size * 0.9 and glyph.y > first.y + first.size * 0.1:
                before = text[: mark.start()]
                text = before + raised(before, mark[0]) + text[mark.end() :]
        return _LINE_END_HYPHEN.sub("-", text).translate(_BULLETS)


def read_page(page: pypdfium2.PdfPage) -> Page:
    layer = _TextLayer(page)
    words = list(layer.words())
    directions = Counter(glyph.degrees for _, glyph in words)
    # Text in any other direction is a watermark or a stamp in the margin.
    degrees = max(directions, key=directions.__getitem__, default=0)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    left, bottom, right, top = page.get_bbox()
    heights = [y * cos - x * sin for x in (left, right) for y in (bottom, top)]
    page_top = max(heights)
    boxes: list[Box] = []
    for word, glyph in words:
        if glyph.degrees == degrees:
            end = max(x * cos + y * sin for x, y in layer.corners(word.end() - 1))
            start, baseline = glyph.x * cos + glyph.y * sin, glyph.y * cos - glyph.x * sin
            text = layer.spelling(word, glyph)
            _add(boxes, Box(text, start, max(start, end), page_top - baseline, glyph.size))
    return Page(_with_drop_capitals_joined(boxes), max(page_top - min(heights), 1))


def _add(boxes: list[Box], word: Box) -> None:
    """Extends the last box with the word, if it follows closely on the same line."""
    last = boxes[-1] if boxes else None
    if last is None:
        boxes.append(word)
        return
    gap = (word.left - last.right) / last.size
    rise = abs(word.baseline - last.baseline) / max(last.size, word.size)
    if rise > 0.6 or not -0.5 < gap < 0.95 or _is_drop_capital(last, word):
        boxes.append(word)
    else:
        text = word.text
        if word.size < last.size * 0.9 and word.baseline < last.baseline - last.size * 0.1:
            text = raised(last.text, text)
        is_apart = text and gap > 0.08 and text[0] not in ",.)"
        text = f"{last.text} {text}" if is_apart else last.text + text
        # A line that opens with a footnote's number takes its size from the words.
        main = word if len(last.text) < 3 and len(word.text) >= len(last.text) else last
        boxes[-1] = Box(text, last.left, word.right, main.baseline, main.size)


def _is_drop_capital(letter: Box, line: Box) -> bool:
    return (
        len(letter.text.lstrip('“‘"')) == 1
        and letter.size > line.size * 2
        and abs(line.left - letter.right) < line.size
        and -line.size < letter.baseline - line.baseline < letter.size * 0.8
    )


def _with_drop_capitals_joined(boxes: list[Box]) -> list[Box]:
    for letter in [box for box in boxes if len(box.text) <= 2 and box.text.isupper()]:
        if beside := [box for box in boxes if _is_drop_capital(letter, box)]:
            line = min(beside, key=lambda box: box.baseline)
            text = join_drop_capital(letter.text, line.text)
            boxes[boxes.index(line)] = replace(line, text=text, left=letter.left)
            boxes.remove(letter)
    return boxes
