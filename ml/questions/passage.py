"""A text as the models see it: a stretch of sentences, with enough before it to know who is meant."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, pairwise

from ftfy.fixes import uncurl_quotes

from ml.english.writing import GREETING, SIGN_OFF, SPEAKER_LABEL
from ml.schema import Span
from ml.text.sentences import sentence_spans

_WORDS_BEFORE, _WORDS_OF_OPENING = 40, 20
_LONGEST_SENTENCE = 90
# In a book, the first words say nothing about who is on a later page.
_OPENING_REACH = 5000
# T5 has no token for most of these, and the bar separates the parts of its replies.
_READABLE = str.maketrans("{}<>|~^`\\", "()()/-,'/")


def readable(text: str) -> str:
    return " ".join(uncurl_quotes(text).translate(_READABLE).split())


class Passages:
    def __init__(self, text: str) -> None:
        self.text = text
        self.sentences = sentence_spans(text)

    def sentence(self, index: int) -> str:
        return self.sentences[index].of(self.text)

    def index_at(self, offset: int) -> int:
        return max(0, bisect_right(self.sentences, offset, key=lambda span: span.start) - 1)

    def index_of(self, words: str) -> int:
        """The sentence that holds the words, or else the one that shares most of them."""
        if (offset := self.text.find(words)) >= 0:
            return self.index_at(offset)
        wanted = set(re.findall(r"\w+", words.lower()))
        return max(
            range(len(self.sentences)),
            key=lambda index: len(wanted & set(re.findall(r"\w+", self.sentence(index).lower()))),
        )

    def window(self, stretch: range, mark: Callable[[int], str] = lambda _: "") -> str:
        """The stretch's sentences, each after its mark, behind the text's opening and a lead-in."""
        first, lead_in = stretch.start, list[str]()
        while first > 0 and len(lead_in) < _WORDS_BEFORE:
            first -= 1
            lead_in = self._words(first) + lead_in
        parts = [
            f"(Writer: {self.writer})" if self.writer else "",
            *self._opening(first),
            *self._speaker(first),
            *lead_in[-_WORDS_BEFORE - 20 :],
        ]
        for index in stretch:
            parts += [mark(index), *self._words(index)[:_LONGEST_SENTENCE]]
        return " ".join(filter(None, parts))

    def stretches(self, words: int) -> list[range]:
        """Runs of sentences that cover the text, each of about that many words."""
        # Short sentences count for more, so that a stretch never holds too many to mark.
        sizes = [max(span.of(self.text).count(" ") + 1, 6) for span in self.sentences]
        ends = list(accumulate(sizes))
        count = max(1, round(ends[-1] / words))
        cuts = sorted({bisect_right(ends, ends[-1] * part / count) for part in range(count + 1)})
        return [range(start, end) for start, end in pairwise(cuts)]

    def around(self, index: int, before: int, after: int) -> Span:
        first, last = max(0, index - before), min(len(self.sentences) - 1, index + after)
        return Span(self.sentences[first].start, self.sentences[last].end)

    @cached_property
    def writer(self) -> str:
        """The name under a letter or message."""
        lines = [line for line in self.text[-400:].split("\n") if line][-5:]
        is_letter = any(GREETING.match(line) for line in self.text[:300].split("\n"))
        for previous, line in zip(["", *lines], lines, strict=False):
            name = line.rpartition(", ")[2] if SIGN_OFF.match(line.partition(",")[0]) else line
            name = name.removesuffix(" x").removesuffix(" xx").lstrip("-–— ")
            words = name.replace(" and ", " ").split()
            is_name = 0 < len(words) <= 4 and all(word[0].isupper() for word in words)
            follows_sign_off = is_letter or name != line or SIGN_OFF.match(previous)
            if is_name and follows_sign_off and name[-1].isalpha() and not SIGN_OFF.match(name):
                return readable(name)
        return ""

    def _words(self, index: int) -> list[str]:
        span = self.sentences[index]
        words = readable(self.text[span.start : min(span.end, span.start + 2000)]).split()
        ends_line_bare = words and words[-1][-1].isalnum() and index + 1 < len(self.sentences)
        # T5 cannot see a line break, so a title would run into the line below it.
        return [*words, "/"] if ends_line_bare else words

    def _opening(self, first: int) -> list[str]:
        if first == 0 or self.sentences[first].start > _OPENING_REACH:
            return []
        words = [word for place in range(min(first, 4)) for word in self._words(place)]
        return [*words[:_WORDS_OF_OPENING], "..."]

    def _speaker(self, index: int) -> list[str]:
        """The label of the turn that the window starts in the middle of."""
        start = self.sentences[index].start
        line_start = self.text.rfind("\n", 0, start) + 1
        label = SPEAKER_LABEL.match(self.text, line_start) if line_start < start else None
        return [readable(label[0])] if label else []
