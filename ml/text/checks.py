"""Whether a text can be asked about, and if not, why."""

import re

from ml.english.writing import FUNCTION_WORDS
from ml.schema import InputError

MIN_WORDS = 30
MAX_WORDS = 300_000
MAX_CHARACTERS = MAX_WORDS * 12

_SAMPLE_WORDS = 3000
_WORD = re.compile(r"[^\W\d_]+")
_TAG = re.compile(r"</?[a-zA-Z][^<>\n]{0,200}>")
_CODE_LINE = re.compile(
    r"""[{}]\s*$|[)\]\w"'];\s*(?://.*)?$(?<![a-z ]{12};)
    |^\s*(?:def|class)\ \w+[(:]|^\s*(?://|\#include)
    |^\s*(?:import\ [\w.]+(?:\ as\ \w+)?|from\ [\w.]+\ import\ .*|else:|try:
        |return\b.*[^.,]|return)$
    |^\s*[\w.\[\]]+\ ?[-+*]?=\ ?\S|\w\([^()]*\)+:?$|[=!]=|^\s*(?:for|if|while|elif)\ .*:$
    |^\s*(?:SELECT|FROM|WHERE|INSERT|JOIN|GROUP\ BY|ORDER\ BY)\ |^\s*"\w+":""",
    re.X,
)
# Words that English shares with its neighbours ("in", "a", "no", "was") prove nothing.
_ONLY_ENGLISH = FUNCTION_WORDS - set(
    "a all also am an as at do for had her i in is me my no of on or s so t to was we will".split()
)


def check_text(text: str) -> None:
    if len(text) > MAX_CHARACTERS or len(text.split()) > MAX_WORDS:
        raise InputError(f"This text is too long. The limit is {MAX_WORDS:,} words.")
    if not text.strip():
        raise InputError("The text is empty. Paste or type a text first.")
    sample = _sample(text)
    if _is_code(sample):
        raise InputError("This looks like computer code. Please use a text with sentences.")
    prose = _TAG.sub(" ", sample)
    letters, digits = sum(map(str.isalpha, prose)), sum(map(str.isdigit, prose))
    if digits > letters:
        raise InputError("This is mostly numbers. Please use a text with sentences.")
    not_english = InputError("This text does not look like English. Please use an English text.")
    if sum(letter.isalpha() and ord(letter) > 0x24F for letter in prose) > letters / 2:
        raise not_english
    words = _WORD.findall(prose.lower())
    if len(words) < MIN_WORDS:
        raise InputError(
            f"This text is too short. It has {len(words)} word{'' if len(words) == 1 else 's'},"
            f" and a quiz needs at least {MIN_WORDS}."
        )
    pieces = [piece for piece in re.split(r"[\n,;\t|]", prose) if piece.strip()]
    is_list = len(words) / len(pieces) < 2.5 and len(re.findall(r"[^\W\d][.!?]", prose)) < 3
    lacks_grammar = _share(words, _ONLY_ENGLISH) < 0.06 or _share(words, FUNCTION_WORDS) < 0.17
    if not is_list and _english_share(words) < (0.75 if lacks_grammar else 0.55):
        raise not_english
    if is_list or _share(words, FUNCTION_WORDS) < 0.1:
        raise InputError("This looks like a list of words. Please use a text with sentences.")


def _sample(text: str) -> str:
    """The middle of a long text, which is past any title pages and contents."""
    size = _SAMPLE_WORDS * 6
    start = max(0, (len(text) - size) // 2)
    return text[start : start + size]


def _is_code(sample: str) -> bool:
    lines = [line for line in sample.split("\n") if line.strip()]
    in_code = sum(len(line) for line in lines if _CODE_LINE.search(line[:300]))
    symbols = sum(map(_TAG.sub("", sample).count, "{}[]()=;_<>$\\"))
    return in_code > len(sample) * 0.45 and symbols > len(sample) * 0.015


def _share(words: list[str], vocabulary: frozenset[str]) -> float:
    return sum(word in vocabulary for word in words) / len(words)


def _english_share(words: list[str]) -> float:
    from ml.english.frequency import zipf

    return sum(zipf(word) >= 3.0 for word in words if len(word) > 2) / max(
        1, sum(len(word) > 2 for word in words)
    )
