"""Which sentences of the text an answer was copied from."""

from functools import lru_cache

from ml.english.marking_words import words
from ml.schema import TypedAnswer
from ml.text.sentences import sentence_spans

_RUN = 3
# Shorter than this, there may be no other way to say it.
_SHORTEST_COPY = 6
_COPIED_SHARE = 0.8

Runs = frozenset[tuple[str, ...]]


def _runs(text: str) -> Runs:
    tokens = words(text)
    return frozenset(tuple(tokens[start : start + _RUN]) for start in range(len(tokens) - _RUN + 1))


def occurs_in(phrase: str, *texts: str) -> bool:
    """Whether the phrase's words stand in one of the texts, in a row."""
    wanted = f" {' '.join(words(phrase))} "
    return any(wanted in f" {' '.join(words(text))} " for text in texts)


def split_sentences(text: str) -> list[str]:
    return [span.of(text) for span in sentence_spans(text)]


@lru_cache(maxsize=16)
def _index(text: str) -> dict[str, Runs]:
    return {sentence: _runs(sentence) for sentence in split_sentences(text)}


def source_sentences(typed: TypedAnswer) -> list[str]:
    """The sentences of all the text that the marker was given."""
    return list(_index(typed.context or typed.evidence))


def copied_sentences(typed: TypedAnswer) -> list[str]:
    """The sentences that stand in the answer whole, or nearly so."""
    unclaimed = _runs(typed.answer)
    copied = []
    sentences = _index(typed.context or typed.evidence)
    # Longest first, so that a refrain inside a longer sentence is not counted twice.
    for sentence, runs in sorted(sentences.items(), key=lambda item: -len(item[1])):
        if runs and len(runs & unclaimed) >= _COPIED_SHARE * len(runs):
            copied.append(sentence)
            unclaimed -= runs
    return copied


def is_copied_sentence(typed: TypedAnswer) -> bool:
    """Whether the answer is little more than a sentence of the text, or a long stretch of one."""
    runs, length = _runs(typed.answer), len(words(typed.answer))
    if length < _SHORTEST_COPY:
        return False
    in_text = frozenset().union(*_index(typed.context or typed.evidence).values())
    if len(runs & in_text) < _COPIED_SHARE * len(runs):
        return False
    return bool(copied_sentences(typed)) or length >= len(words(typed.references[0])) + 8
