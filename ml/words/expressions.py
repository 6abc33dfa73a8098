"""Finds the fixed expression that a word is part of, such as "of course" or "gave up"."""

from collections.abc import Sequence
from functools import cache

from ml.english.levels_words import possible_bases
from ml.words.senses import FOLDER, Sense, read_senses


def expression_at(before: Sequence[str], word: str, after: Sequence[str]) -> Sense | None:
    """The longest one. Its words must stand together, so "gave it up" is not found."""
    left = [token.lower() for token in before[-3:]]
    tokens = [*left, word.lower(), *(token.lower() for token in after[:3])]
    runs = [tokens[start:end] for start in range(len(left) + 1) for end in range(len(left) + 1, 8)]
    return next(filter(None, map(_expression, sorted(runs, key=len, reverse=True))), None)


def _expression(words: list[str]) -> Sense | None:
    first, *rest = words
    inflected = [_expressions().get(" ".join([base, *rest])) for base in possible_bases(first)]
    verbs = (sense for sense in inflected if sense and sense.part == "v")
    return _expressions().get(" ".join(words)) or next(verbs, None)


@cache
def _expressions() -> dict[str, Sense]:
    return {sense.headword: sense for sense in read_senses(FOLDER.with_name("expressions.txt"))}
