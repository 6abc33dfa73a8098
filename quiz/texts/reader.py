"""Lays a text out for a page: paragraphs of pieces, some lit, covered or open to picking."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ml.schema import Span
from ml.text.sentences import sentence_spans
from quiz.texts.models import Text
from quiz.texts.services import heading_of

PAGE_CHARACTERS = 9000
_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\n]+)*")
_SENTENCE_END = re.compile(r"[.!?][\"”’]?\s+")


@dataclass(frozen=True)
class Piece:
    start: int
    # Empty when covered, so that the words never reach the browser.
    words: str
    is_lit: bool = False
    is_covered: bool = False
    # The start of the sentence that it is part of, if that can be picked.
    pick: int | None = None


@dataclass(frozen=True)
class Paragraph:
    pieces: list[Piece]
    is_heading: bool


@dataclass(frozen=True)
class Passage:
    text: Text
    paragraphs: list[Paragraph]
    page: int
    page_count: int


def pages(body: str) -> list[Span]:
    """A long text in stretches that end with a paragraph, or else a line or a sentence."""
    bounds = [0]
    while len(body) - bounds[-1] > PAGE_CHARACTERS * 1.5:
        start = bounds[-1] + PAGE_CHARACTERS
        stop = start + PAGE_CHARACTERS // 4
        breaks = (body.find("\n\n", start, stop), body.find("\n", start, stop))
        sentence_end = _SENTENCE_END.search(body, start, stop)
        last_resort = sentence_end.end() if sentence_end else start
        bounds.append(next((offset for offset in breaks if offset >= 0), last_resort))
    return [Span(*pair) for pair in pairwise([*bounds, len(body)])]


def page_number(body: str, offset: int) -> int:
    return sum(page.start <= offset for page in pages(body))


def sentences_on_page(body: str, number: int) -> list[Span]:
    page = pages(body)[number - 1]
    spans = sentence_spans(page.of(body))
    return [Span(span.start + page.start, span.end + page.start) for span in spans]


def overlap(first: Span, second: Span) -> bool:
    return first.start < second.end and second.start < first.end


def lay_out(
    text: Text,
    page: int = 1,
    *,
    lit: Sequence[Span] = (),
    covered: Sequence[Span] = (),
    pickable: Sequence[Span] = (),
) -> Passage:
    body, stretches = text.body, pages(text.body)
    page = min(max(page, 1), len(stretches))
    edges = sorted(
        {edge for span in (*lit, *covered, *pickable) for edge in (span.start, span.end)}
    )

    def piece(span: Span) -> Piece:
        is_covered = any(overlap(span, other) for other in covered)
        return Piece(
            start=span.start,
            words="" if is_covered else span.of(body),
            is_lit=any(overlap(span, other) for other in lit),
            is_covered=is_covered,
            pick=next((other.start for other in pickable if overlap(span, other)), None),
        )

    paragraphs = []
    for match in _PARAGRAPH.finditer(body, stretches[page - 1].start, stretches[page - 1].end):
        start, end = match.span()
        cuts = [start, *(edge for edge in edges if start < edge < end), end]
        pieces = [piece(Span(*pair)) for pair in pairwise(cuts)]
        paragraphs.append(Paragraph(pieces, is_heading=start == 0 and bool(heading_of(body))))
    return Passage(text, paragraphs, page, len(stretches))
