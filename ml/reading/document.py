"""A text that was read from a file, in the parts that a reader can pick from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any, Literal

from ml.schema import InputError

Unit = Literal["page", "chapter", "section"]

_RANGE = re.compile(r"(\d{1,6})(?:-(\d{1,6}))?")
_AFTER_SENTENCE = re.compile(r"(?<=[.!?\n][ \n])(?=\S)|(?<=\n)(?=\S)")


@dataclass(frozen=True)
class Part:
    """A chapter or a page. A page has a title if a chapter starts on it, and may be blank."""

    title: str
    text: str
    # Whether it opens in the middle of the previous part's last paragraph.
    runs_on: bool = False

    @property
    def word_count(self) -> int:
        return len(self.text.split())

    @property
    def label(self) -> str:
        """Its title, or else its first words."""
        return self.title or shorten(self.text[:200], 60, placeholder="…")


@dataclass(frozen=True)
class Document:
    title: str
    parts: tuple[Part, ...]
    unit: Unit = "section"
    # What the reader should know before trusting the text.
    notice: str = ""

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Document":
        """The reverse of `dataclasses.asdict`."""
        return cls(**{**fields, "parts": tuple(Part(**part) for part in fields["parts"])})

    @property
    def text(self) -> str:
        return self.excerpt(range(len(self.parts)))

    def pick(self, ranges: str) -> list[int]:
        """The indexes of the parts in "1-3, 7", which counts from 1. Blank means all."""
        count = len(self.parts)
        picked: set[int] = set()
        spaced = re.sub(r" ?(?:[-–—]|to) ?", "-", " ".join(ranges.split()))
        for item in set(re.findall(r"[^,; ]+", spaced)):
            match = _RANGE.fullmatch(item)
            if not match:
                raise InputError(f"Give the {self.unit}s as numbers, like this: 1-3, 7")
            first, last = sorted((int(match[1]), int(match[2] or match[1])))
            if first < 1 or last > count:
                missing = first if first < 1 else last
                raise InputError(f"There is no {self.unit} {missing}. Choose from 1 to {count}.")
            picked.update(range(first - 1, last))
        return sorted(picked or range(count))

    def excerpt(self, picked: Iterable[int]) -> str:
        return "".join(self._pieces(picked)).strip()

    def edited(self, picked: Sequence[int], text: str) -> "Document":
        """With `text` in place of `excerpt(picked)`. Each change lands in the part it was in."""
        from rapidfuzz.distance import Levenshtein

        if text == self.excerpt(picked):
            return self
        old = [
            (index, sentence.strip())
            for index in picked
            for sentence in _AFTER_SENTENCE.split(self.parts[index].text)
        ]
        new = _AFTER_SENTENCE.split(text)
        shares: dict[int, list[str]] = {index: [] for index in picked}
        for step in Levenshtein.opcodes([each for _, each in old], [each.strip() for each in new]):
            for offset, sentence in enumerate(new[step.dest_start : step.dest_end]):
                source = max(min(step.src_start + offset, step.src_end - 1), 0)
                shares[old[source][0]].append(sentence)
        parts = list(self.parts)
        for index, sentences in shares.items():
            parts[index] = replace(parts[index], text="".join(sentences).strip())
        return replace(self, parts=tuple(parts))

    def _pieces(self, picked: Iterable[int]) -> Iterable[str]:
        previous = None
        for index in picked:
            part = self.parts[index]
            if part.text:
                yield " " if part.runs_on and previous == index - 1 else "\n\n"
                yield part.text
            previous = index
