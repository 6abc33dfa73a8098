"""Undoing hard wraps. A program breaks a line because it is full; a writer, for a reason."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from ml.text.joining import Joiner, ends_sentence, is_labelled, is_left_hanging, opens_verse

_NARROWEST_WRAP = 16
# Verse with lines as long as this starts them with capitals.
_LONG_LINE = 60
# In proportional type, full lines differ in their number of characters.
_PROPORTIONAL_SLACK = 0.88
_LIKELY, _CERTAIN = 2, 6
_SPEAKERS_CHANGE = re.compile(r"""[.!?…]["”’']["“‘']""")


@dataclass(frozen=True)
class _Line:
    text: str
    indent: int


@dataclass(frozen=True)
class _Margin:
    width: int
    slack: float

    def forced(self, line: str, following: str) -> bool:
        """Whether the next word would not have fitted on the line."""
        if len(line) > self.width * 1.3 and " " in line:
            return False
        return len(line) + 1 + len(following.partition(" ")[0]) > self.width * self.slack


_Break = tuple[str, str]


def unwrap(text: str) -> str:
    """Also trims lines, and leaves single spaces and at most one blank line in a row."""
    blocks = [
        [_Line(" ".join(line.split()), len(line) - len(line.lstrip())) for line in run]
        for filled, run in groupby(text.split("\n"), lambda line: bool(line.strip()))
        if filled
    ]
    if _is_double_spaced(blocks):
        blocks = [[line for block in blocks for line in block]]
    breaks = [_open_breaks(block) for block in blocks]
    usual = _margin([each for block in breaks for each in block], _LIKELY)
    joiner = Joiner(text)
    spaced = sum(len(block) > 1 for block in blocks) > 1
    return "\n\n".join(
        "".join(_join(block, _margin_of_block(own, usual), joiner, spaced))
        for block, own in zip(blocks, breaks, strict=True)
    )


def _is_double_spaced(blocks: list[list[_Line]]) -> bool:
    """Some programs copy each wrapped line as a paragraph of its own."""
    if any(len(block) > 1 for block in blocks):
        return False
    breaks = _open_breaks([block[0] for block in blocks])
    return len(breaks) > len(blocks) / 2 and _margin(breaks, _CERTAIN) is not None


def _open_breaks(block: list[_Line]) -> list[_Break]:
    """The breaks that fall inside a sentence. Only they tell wrapped prose from verse."""
    pairs = pairwise(line.text for line in block)
    return [(a, b) for a, b in pairs if not ends_sentence(a) and not is_labelled(b)]


def _margin_of_block(breaks: list[_Break], usual: _Margin | None) -> _Margin | None:
    own = _margin(breaks, _CERTAIN)
    if usual is None or (own and abs(own.width - usual.width) > usual.width * 0.2):
        return own
    return usual if _evidence(breaks, usual) > -_LIKELY else own


def _margin(breaks: list[_Break], evidence_needed: int) -> _Margin | None:
    running_on = [(a, b) for a, b in breaks if b[0].islower() or is_left_hanging(a)]
    lengths = sorted(len(a) for a, _ in running_on if " " in a)
    if not lengths or lengths[-1] < _NARROWEST_WRAP:
        return None
    margin = _Margin(lengths[-1], 1)
    if len(running_on) < 4 or not all(margin.forced(a, b) for a, b in running_on):
        margin = _Margin(lengths[len(lengths) * 8 // 10], _PROPORTIONAL_SLACK)
    return margin if _evidence(breaks, margin) >= evidence_needed else None


def _evidence(breaks: list[_Break], margin: _Margin) -> float:
    """Above zero for wrapped prose, below it for lines that a writer chose."""
    return sum(_weigh(line, following, margin) for line, following in breaks)


def _weigh(line: str, following: str, margin: _Margin) -> float:
    first_word = following.partition(" ")[0]
    if not margin.forced(line, following):
        # A short line before a capital is a heading as often as it is verse.
        return -2 if first_word[0].islower() else -0.5
    if is_left_hanging(line):
        return 3
    if first_word[0].islower():
        if len(line) >= _LONG_LINE:
            return 2
        return -1 if line[-1] in ",;" else 0.7
    return -3 if opens_verse(following) else -0.3


def _join(
    block: list[_Line], margin: _Margin | None, joiner: Joiner, spaced: bool
) -> Iterator[str]:
    """Where paragraphs are `spaced` by blank lines, a new quotation does not start one."""
    opening = block[0].text
    for line, following in pairwise(block):
        new_speaker = not spaced and _SPEAKERS_CHANGE.fullmatch(line.text[-2:] + following.text[0])
        if not new_speaker and _continues(line, following, opening, margin):
            yield joiner.lead_in(line.text, following.text)
        else:
            yield f"{line.text}\n"
            opening = following.text
    yield block[-1].text


def _continues(line: _Line, following: _Line, opening: str, margin: _Margin | None) -> bool:
    before, after = line.text, following.text
    indented = " " * (line.indent - following.indent) + before
    is_full = margin is not None and margin.forced(indented, after)
    if is_labelled(after):
        # A dash, a number or "Tom said:" may also just happen to land at the start of a line.
        return is_full and not ends_sentence(before) and not is_labelled(opening)
    if ends_sentence(before):
        new_paragraph = following.indent > line.indent and not is_labelled(opening)
        return is_full and not new_paragraph
    if is_full or not after[0].islower():
        return is_full
    if margin:
        return len(before) > margin.width * 0.6 or is_left_hanging(before)
    return len(before) >= _LONG_LINE and (
        before[-1].isalnum() or before[-1] == "—" or is_left_hanging(before)
    )
