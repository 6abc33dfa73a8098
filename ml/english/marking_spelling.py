"""Tells a misspelling ("oxigen") from another word ("cat" for "bat"), and corrects it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from wordfreq import top_n_list, zipf_frequency

from ml.english.marking_grammar import in_lexicon, irregular_form, is_noun, stem
from ml.english.marking_words import word_set, words

_WORD = re.compile(r"(?<![\w'])[^\W\d_]{3,}(?![\w]|'t)")
_SENTENCE_START = re.compile(r"""(?:^|[.!?:]["']? |")$""")
# Zipf frequencies. Above the first, a word is real even if the lexicon lacks it (names, new
# words); common misspellings such as "recieve" stay below it. Below the second, nobody means it.
_SURELY_REAL = 3.3
_HARDLY_USED = 2.3
_NEVER_MEANT = 1.9
_DICTIONARY_SIZE = 25_000

_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        (r"ph|ough$", "f"),
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"(?:ti|si|ci|sh)(?=on|ou|al|en|un)|sh|t?ch", "X"),
        (r"c(?=[eiy])|z", "s"),
        (r"ck|c|q", "k"),
        (r"x", "ks"),
        (r"d?g(?=[eiy])", "j"),
        (r"gh|(?<=[^t])h", ""),
        (r"y", "i"),
        (r"(.)\1+", r"\1"),
        (r"(?<=....)e$", ""),
    ]
]
# Real words that are mixed up by ear. Any other real word is taken to be meant.
_HOMOPHONES = [
    frozenset(group.split("/"))
    for group in word_set(
        "weather/whether/wether piece/peace hear/here write/right new/knew week/weak meat/meet "
        "sea/see sun/son flour/flower brake/break wait/weight whole/hole road/rode sail/sale "
        "tail/tale pair/pear plane/plain mail/male steal/steel threw/through wear/where "
        "which/witch bread/bred lose/loose quiet/quite affect/effect advice/advise aloud/allowed "
        "board/bored principal/principle stairs/stares rain/reign night/knight blue/blew "
        "heal/heel waste/waist bear/bare deer/dear hair/hare passed/past breath/breathe "
        "cloths/clothes beach/beech cheap/cheep roll/role fair/fare sight/site cereal/serial "
        "stationary/stationery practice/practise choose/chose customer/costumer"
    )
]


@dataclass(frozen=True)
class Correction:
    typed: str
    meant: str


def correct_spelling(
    answer: str, expected: Sequence[str], seen: Sequence[str]
) -> tuple[str, list[Correction]]:
    """The answer respelled, and the corrections that are sure enough to show.

    `expected` holds the texts of right answers, and `seen` those that the learner has read. A
    word from either is never a misspelling, and they supply the likeliest corrections.
    """
    targets = _vocabulary(expected).keys() - set(words(answer))
    known = _vocabulary([*seen, *expected])
    shown: dict[str, Correction] = {}

    def respell(match: re.Match[str]) -> str:
        typed = match[0]
        word = "".join(words(typed))
        if word in known or word != typed.lower():
            return typed
        meant = _intended(word, targets, known)
        if meant is None and typed.islower():
            meant = _from_dictionary(word)
        if meant is None:
            return typed
        meant = known.get(meant, meant)
        if not _is_regional(word, meant.lower()):
            shown[word] = Correction(typed, meant)
        return meant

    return _WORD.sub(respell, answer), list(shown.values())


def is_gibberish(word: str, key: str) -> bool:
    """Letters that are no English word, nor even a poor attempt at one of the key's."""
    if not word.isalpha() or in_lexicon(word):
        return False
    is_used = (len(word) > 2 or word in ("uk", "eu", "un", "tv", "pc", "no")) and zipf_frequency(
        word, "en"
    ) >= _HARDLY_USED
    return not is_used and all(OSA.normalized_similarity(word, one) < 0.4 for one in words(key))


def _vocabulary(texts: Iterable[str]) -> dict[str, str]:
    """Each word's plain form, with the way to write it: only names keep their capital."""
    opening: dict[str, str] = {}
    inside: dict[str, str] = {}
    for text in texts:
        for match in _WORD.finditer(text):
            written = match[0]
            plain = written.lower() if written.isascii() else "".join(words(written))
            if _SENTENCE_START.search(text[max(0, match.start() - 3) : match.start()]):
                opening[plain] = plain if in_lexicon(plain) else written
            elif plain not in inside or written.islower():
                inside[plain] = written
    return opening | inside


def _intended(word: str, targets: set[str], known: dict[str, str]) -> str | None:
    for target in sorted(targets):
        if _is_regional(word, target) or any({word, target} <= group for group in _HOMOPHONES):
            return target
    frequency = zipf_frequency(word, "en")
    if in_lexicon(word) and frequency >= _HARDLY_USED:
        return None
    if not in_lexicon(word) and frequency < _SURELY_REAL and (form := irregular_form(word)):
        return form
    close = [
        other
        for other in _near(word, list(known))
        if _is_slip(word, frequency, other, is_name=not known[other].islower())
    ]
    if not close or (in_lexicon(word) and stem(word) in map(stem, close)):
        return None
    best = min(close, key=lambda other: (_distance(word, other), other not in targets, other))
    # "hosue" is "house", even when the key is "horse".
    rival = _from_dictionary(word)
    if rival and (sorted(rival) == sorted(word) or _sound(rival) == _sound(word)):
        return min(best, rival, key=lambda other: _distance(word, other))
    return best


def _is_slip(word: str, frequency: float, other: str, is_name: bool) -> bool:
    if word in (other + "s", other + "es") and not other.endswith("s"):
        return False
    if is_name:
        # "Sara" is "Sarah", but "Tim" is not "Tom".
        unheard_of = frequency < _HARDLY_USED and _distance(word, other) <= _allowance(other)
        return unheard_of or _sound(word) == _sound(other)
    if frequency >= _SURELY_REAL:
        return False
    if frequency >= _HARDLY_USED and zipf_frequency(other, "en") < frequency + 1:
        return False
    return _distance(word, other) <= _allowance(other)


def _allowance(word: str) -> float:
    return 1 if len(word) <= 5 else 2 if len(word) <= 9 else 2.5


def _near(word: str, choices: Sequence[str], limit: int = 4) -> list[str]:
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=limit, limit=None)
    return [choice for choice, _, _ in found]


def _distance(word: str, other: str) -> float:
    """Edits, counted for less where they keep the sound or the letters."""
    edits = OSA.distance(word, other)
    if _sound(word) == _sound(other):
        return edits / 3
    if sorted(word) == sorted(other) or _consonants(word) == _consonants(other):
        return edits / 2 if edits < 3 else edits * 0.6
    return edits + (0.5 if word[0] != other[0] else 0)


def _sound(word: str) -> str:
    for pattern, sound in _SOUNDS:
        word = pattern.sub(sound, word)
    return word


def _consonants(word: str) -> str:
    return re.sub(r"[aeiou]+", "a", _sound(word))


def _is_regional(word: str, other: str) -> bool:
    """British and American spellings are both right."""
    return word != other and _american(word) == _american(other)


_BRITISH = re.compile(
    r"(?<=\w{3})our|(?<=\w{3})[iy]s(?=e|ing|ation)|(?<=\w{2}[tb])re(?=s?$)"
    r"|(?<=\w{3}e)ll(?=ed|ing|er|ous)|(?<=\w{3})ence(?=s?$)(?<!\wrence)|(?<=gra)mme|^grey|^tyre"
)
_AMERICAN = {"our": "or", "is": "iz", "ys": "yz", "re": "er", "ll": "l", "ence": "ense"} | {
    "mme": "m",
    "grey": "gray",
    "tyre": "tire",
}


def _american(word: str) -> str:
    if zipf_frequency(word, "en") < _HARDLY_USED:
        return word
    respelled = _BRITISH.sub(lambda match: _AMERICAN[match[0]], word)
    return respelled if in_lexicon(respelled) else word


@cache
def _dictionary() -> dict[str, list[str]]:
    by_initial = defaultdict(list)
    for word in top_n_list("en", _DICTIONARY_SIZE):
        if word.isalpha() and len(word) > 2:
            by_initial[word[0]].append(word)
    return dict(by_initial)


def _from_dictionary(word: str) -> str | None:
    """The one common word that a non-word is clearly nearest to."""
    frequency = zipf_frequency(word, "en")
    if len(word) < 4 or frequency >= _SURELY_REAL:
        return None
    if in_lexicon(word) or (word.endswith("s") and is_noun(word[:-1])):
        return None
    costs = sorted(
        (_distance(word, other) - zipf_frequency(other, "en") / 3, other)
        for other in _near(word, _dictionary().get(word[0], []), limit=2)
        # A word that people do write, such as "unlit", must also sound or look like the other.
        if _distance(word, other) <= (1 if frequency < _NEVER_MEANT else 0.7)
        and zipf_frequency(other, "en") >= frequency + 1.5
        and in_lexicon(other)
    )
    if not costs or (len(costs) > 1 and costs[1][0] - costs[0][0] < 0.25):
        return None
    return costs[0][1]
