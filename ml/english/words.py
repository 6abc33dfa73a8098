"""Comparing wordings by the words that carry their meaning."""

import re
from functools import cache, lru_cache
from pathlib import Path

from lemminflect import getAllLemmas

from ml.english.writing import FUNCTION_WORDS, TITLES

_WORD = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*")
_CLITIC = re.compile(r"n['’]t\b|['’](?:s|re|ve|ll|d|m)\b")
_NEGATION = re.compile(r"\b(?:not|no|never|nobody|nothing|none|cannot|without)\b|n['’]t\b", re.I)
NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()
_AS_DIGITS = {word: str(number) for number, word in enumerate(NUMBER_WORDS)}


def words_of(text: str) -> list[str]:
    return _WORD.findall(_CLITIC.sub("", re.sub(r"\b(?:ca|wo)n['’]t", "can", text)))


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    word = word.lower()
    found = [form for forms in getAllLemmas(word).values() for form in forms]
    return _AS_DIGITS.get(word) or min(found, key=lambda form: (len(form), form), default=word)


def content_words(text: str) -> frozenset[str]:
    """The dictionary forms of all but the words of grammar."""
    words = (word.lower() for word in words_of(text))
    return frozenset(lemma(w) for w in words if w not in FUNCTION_WORDS and w not in TITLES)


def share_within(part: str, whole: str) -> float:
    """How much of `part`'s meaning-bearing wording is also in `whole`, from 0 to 1."""
    wanted = content_words(part)
    return len(wanted & content_words(whole)) / len(wanted) if wanted else 0.0


def repeats_a_word(text: str) -> bool:
    words = [lemma(word) for word in words_of(text) if content_words(word)]
    return len(set(words)) < len(words)


def is_common_word(word: str) -> bool:
    """Whether it is an ordinary word, whose capital would only show that a sentence began."""
    return word.lower() in FUNCTION_WORDS or bool(getAllLemmas(word.lower()))


def is_negative(text: str) -> bool:
    return bool(_NEGATION.search(text))


def is_classroom_word(word: str) -> bool:
    """Whether we may show a word that the text itself does not have."""
    vocabulary = _classroom_vocabulary()
    return word.lower() in vocabulary or lemma(word) in vocabulary or word.lower() in FUNCTION_WORDS


@cache
def _classroom_vocabulary() -> frozenset[str]:
    lines = Path(__file__).with_name("classroom_words.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
