"""A text as the models see it: one marked sentence, with enough around it to know who is meant."""

import re
import unicodedata
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, pairwise

from anyascii import anyascii
from ftfy.fixes import uncurl_quotes

from ml.english.writing import FUNCTION_WORDS, GREETING, SIGN_OFF, SPEAKER_LABEL
from ml.schema import Span
from ml.text.sentences import sentence_spans

_WORDS_OF_OPENING, _WORDS_BEFORE, _WORDS_AFTER = 14, 36, 10
_LONGEST_SENTENCE = 90
# In a book, the first words say nothing about who is on a later page.
_OPENING_REACH = 5000
# T5 has no token for most of these, and we keep brackets and the bar for its prompts.
_READABLE = str.maketrans("[]{}<>|~^`\\", "()()()/-,'/")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7f£€°–—]")


def readable(text: str) -> str:
    """The text in characters that T5 has tokens for."""
    return " ".join(
        _BEYOND_ASCII.sub(_simplified, uncurl_quotes(text)).translate(_READABLE).split()
    )


def _simplified(match: re.Match[str]) -> str:
    is_decoration = unicodedata.category(match[0]) in ("So", "Sk", "Mn", "Cf")
    return "" if is_decoration else anyascii(match[0])


def _word_set(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - FUNCTION_WORDS


class Passages:
    def __init__(self, text: str) -> None:
        self.text = text
        self.sentences = sentence_spans(text)

    def sentence(self, index: int) -> str:
        return self.sentences[index].of(self.text)

    def index_at(self, offset: int) -> int:
        return max(0, bisect_right(self.sentences, offset, key=lambda span: span.start) - 1)

    def index_of(self, answer: str, question: str = "") -> int:
        """The sentence that best matches an answer, and then its question."""
        answer_words, question_words = _word_set(answer), _word_set(question)

        def match(index: int) -> float:
            sentence = self.sentence(index)
            words = _word_set(sentence)
            return (
                (answer.lower() in sentence.lower())
                + len(answer_words & words) / max(1, len(answer_words))
                + len(question_words & words) / max(1, len(question_words))
            )

        return max(range(len(self.sentences)), key=match)

    def window(self, index: int) -> str:
        """The sentence in [brackets], behind the text's opening and what leads up to it."""
        first, lead_in = index, list[str]()
        while first > 0 and len(lead_in) < _WORDS_BEFORE:
            first -= 1
            lead_in = self._words(first) + lead_in
        following = range(index + 1, min(index + 3, len(self.sentences)))
        parts = [
            f"(Writer: {self.writer})" if self.writer else "",
            *self._opening(first),
            *self._speaker(first),
            *lead_in[-_WORDS_BEFORE - 15 :],
            f"[{' '.join(self._words(index)[:_LONGEST_SENTENCE])}]",
            *[word for place in following for word in self._words(place)][:_WORDS_AFTER],
        ]
        return " ".join(filter(None, parts))

    def stretches(self, words: int) -> list[range]:
        """Runs of sentences that cover the text, each of about that many words."""
        # Each sentence is a candidate to write, however short it is.
        sizes = [max(span.of(self.text).count(" ") + 1, 6) for span in self.sentences]
        ends = list(accumulate(sizes))
        count = max(1, round(ends[-1] / words))
        cuts = sorted({bisect_right(ends, ends[-1] * part / count) for part in range(count + 1)})
        return [range(start, end) for start, end in pairwise(cuts)]

    def respelled(self, written: str, index: int) -> str:
        """Gives back to what the model wrote the accents that the text has."""
        nearby = self.nearby(index)
        if nearby.isascii():
            return written
        words = set(re.findall(r"\w+", nearby))
        accented = {readable(word): word for word in sorted(words) if readable(word) not in words}
        return re.sub(r"\w+", lambda word: accented.get(word[0], word[0]), written)

    def nearby(self, index: int) -> str:
        """The few pages around a sentence: all of a short text."""
        span = self.sentences[index]
        return self.text[max(0, span.start - _OPENING_REACH) : span.end + _OPENING_REACH]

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
