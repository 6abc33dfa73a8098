"""Dividing a run of paragraphs and headings into the parts of a document."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ml.english.line_breaks import CHAPTER_HEADING
from ml.reading.document import Document, Part

_SECTION_WORDS = 1500
_LONGEST_HEADING = 120
# Fewer words than this under a heading make a title page or a line of the contents.
_FEWEST_CHAPTER_WORDS = 12


@dataclass(frozen=True)
class Block:
    """A paragraph, or with a `level` from 1 to 6, a heading."""

    text: str
    level: int = 0


def text_of(blocks: Iterable[Block]) -> str:
    return "\n\n".join(block.text for block in blocks)


def divide(blocks: list[Block], title: str = "") -> Document:
    """By the document's own headings, or by "Chapter 1" lines, or else by length."""
    blocks = [Block(b.text) if len(b.text) > _LONGEST_HEADING else b for b in blocks]
    if not title and blocks and _looks_like_title(blocks):
        title = blocks[0].text
    starts = _heading_starts(blocks) or _chapter_line_starts(blocks)
    if starts:
        return Document(title, _cut(blocks, starts, titled=True), "chapter")
    return Document(title, _cut(blocks, _even_starts(blocks), titled=False))


def _looks_like_title(blocks: list[Block]) -> bool:
    first = blocks[0]
    if CHAPTER_HEADING.match(first.text) or "\n" in first.text or len(blocks) == 1:
        return False
    if first.level:
        return all(block.level != first.level for block in blocks[1:])
    return len(first.text) <= 80 and first.text[-1].isalnum()


def _heading_starts(blocks: list[Block]) -> set[int]:
    counts = Counter(block.level for block in blocks if block.level)
    top = min((level for level, count in counts.items() if count > 1), default=0)
    return {
        index
        for index, block in enumerate(blocks)
        if top and block.level and (block.level <= top or CHAPTER_HEADING.match(block.text))
    }


def _chapter_line_starts(blocks: list[Block]) -> set[int]:
    starts = set()
    for index, block in enumerate(blocks):
        first, second, *_ = f"{block.text}\n".split("\n", 2)
        # Two such lines in a row are the table of contents.
        if CHAPTER_HEADING.match(first) and not CHAPTER_HEADING.match(second):
            starts.add(index)
    return starts if len(starts) > 1 else set()


def _even_starts(blocks: list[Block]) -> set[int]:
    starts, words = [], 0
    for index, block in enumerate(blocks):
        if words >= _SECTION_WORDS:
            starts.append(index)
            words = 0
        words += len(block.text.split())
    return set(starts if words > _SECTION_WORDS / 2 else starts[:-1])


def _cut(blocks: list[Block], starts: set[int], titled: bool) -> tuple[Part, ...]:
    parts: list[Part] = []
    run: list[Block] = []
    title, words = "", 0
    for index, block in enumerate(blocks):
        if index in starts:
            if words >= _FEWEST_CHAPTER_WORDS:
                parts.append(Part(title, text_of(run)))
                run = []
            title, words = block.text.partition("\n")[0] if titled else "", 0
        run.append(block)
        words += len(block.text.split())
    return (*parts, Part(title, text_of(run)))
