"""What makes a text hard. Every feature is a rate, so none grows with the text's length."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean

from ml.english.levels_grammar import CONSTRUCTIONS
from ml.english.levels_words import GRAMMAR_WORDS, WORD, commonness, plain, word_level
from ml.english.writing import SPEAKER_LABEL
from ml.text.sentences import sentence_spans

_SAMPLE_PIECES, _PIECE_LENGTH = 40, 1500
_LONGEST_SENTENCE = 50
_VARIETY_WINDOW = 40


def text_features(text: str) -> dict[str, float] | None:
    """None when the text has no words."""
    sentences = [words for sentence in _sample(text) if (words := WORD.findall(sentence))]
    if not sentences:
        return None
    words = [plain(word) for sentence in sentences for word in sentence]
    vocabulary = _vocabulary(sentences)
    lengths = [min(len(sentence), _LONGEST_SENTENCE) for sentence in sentences]
    running = " ".join(words)

    def share(test: Callable[[str], bool]) -> float:
        return math.sqrt(sum(map(test, vocabulary)) / len(words))

    return {
        # Weighted by length, so that headings and greetings count for little.
        "sentence_length": math.log(fmean(lengths, weights=lengths)),
        "word_length": fmean(min(len(word), 14) for word in vocabulary),
        "word_level": fmean(map(word_level, vocabulary)),
        "rarity": fmean(6 - min(max(commonness(word), 2), 6) for word in vocabulary),
        "variety": _variety(words),
        "above_a1": share(lambda word: word_level(word) > 1.5),
        "above_a2": share(lambda word: word_level(word) > 2.5),
        "above_b1": share(lambda word: word_level(word) > 3.5),
        "above_b2": share(lambda word: word_level(word) > 4.5),
        "uncommon": share(lambda word: commonness(word) < 4.3),
        "rare": share(lambda word: commonness(word) < 3.6),
        "long_words": share(lambda word: len(word) > 8),
    } | {
        name: math.sqrt(len(pattern.findall(running)) / len(words))
        for name, pattern in CONSTRUCTIONS.items()
    }


def _sample(text: str) -> list[str]:
    """The sentences of a short text, or of pieces spread evenly through a long one."""
    if len(text) <= _SAMPLE_PIECES * _PIECE_LENGTH:
        return _sentences(text)
    starts = range(0, len(text), len(text) // _SAMPLE_PIECES)
    pieces = [_sentences(text[start : start + _PIECE_LENGTH]) for start in starts]
    return [sentence for piece in pieces for sentence in piece[1:-1] or piece]


def _sentences(text: str) -> list[str]:
    sentences = (span.of(text) for span in sentence_spans(text))
    return [s[label.end() :] if (label := SPEAKER_LABEL.match(s)) else s for s in sentences]


def _vocabulary(sentences: Sequence[Sequence[str]]) -> list[str]:
    """The words that a reader must know: not names, and not the words of grammar."""
    words = [word for sentence in sentences for word in sentence]
    lower_case = {plain(word) for word in words if word.islower()}
    has_case = len(lower_case) > len({plain(word) for word in words}) / 4
    known = [w for w in map(plain, words) if w in lower_case or not has_case]
    # A string that no English corpus has is a slip or a foreign word, and tells us nothing.
    return [w for w in known if w not in GRAMMAR_WORDS and commonness(w) > 0] or ["the"]


def _variety(words: Sequence[str]) -> float:
    """The share of different words in a window that moves along the text."""
    starts = range(0, max(1, len(words) - _VARIETY_WINDOW), 5)
    windows = (words[start : start + _VARIETY_WINDOW] for start in starts)
    return min(max(fmean(len(set(window)) / len(window) for window in windows), 0.65), 0.92)
