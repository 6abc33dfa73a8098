"""A text's CEFR level, its reading time and its hardest words."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from ml.english.levels_words import GRAMMAR_WORDS, base_form, commonness, word_level
from ml.levels import linear
from ml.levels.scale import Level, level_at
from ml.levels.text_features import text_features

# Our estimate of a learner's pace on a text at their own level.
WORDS_PER_MINUTE: dict[Level, int] = {
    "A1": 70,
    "A2": 90,
    "B1": 120,
    "B2": 150,
    "C1": 180,
    "C2": 200,
}
HARDEST_WORDS = 10
# A whole word in lower case: no name, and no piece of an address, a contraction or a compound.
_ORDINARY_WORD = re.compile(r"(?<![\w@/.'’-])[a-z]{3,25}(?![\w@/-]|[.'’]\w)")
_RAREST_REAL_WORD = 1.8
_WORDS_WEIGHED = 400


@dataclass(frozen=True)
class TextLevel:
    level: Level
    # About 1 for A1 and 6 for C2. It runs a little past both ends, to keep texts in order.
    score: float
    minutes: int
    # Hardest first, spelled as in the text.
    hardest_words: tuple[str, ...]


def text_level(text: str) -> TextLevel:
    score = level_score(text)
    level = level_at(score)
    minutes = max(1, round(len(text.split()) / WORDS_PER_MINUTE[level]))
    return TextLevel(level, round(score, 3), minutes, _hardest_words(text))


def level_score(text: str) -> float:
    features = text_features(text)
    return linear.load("level")(features) if features else 1.0


def _hardest_words(text: str) -> tuple[str, ...]:
    counts = Counter(_ORDINARY_WORD.findall(text))
    real = [w for w in counts if w not in GRAMMAR_WORDS and commonness(w) >= _RAREST_REAL_WORD]

    def rarity(word: str) -> float:
        # Of two rare words, the one that keeps coming back is more worth learning.
        return 0.3 * math.log(counts[word]) - commonness(word)

    rarest = sorted(real, key=rarity, reverse=True)[:_WORDS_WEIGHED]
    by_base: dict[str, str] = {}
    for word in sorted(rarest, key=lambda w: rarity(w) + word_level(w) / 2, reverse=True):
        if word_level(word) > 1.5:
            by_base.setdefault(base_form(word), word)
    return tuple(by_base.values())[:HARDEST_WORDS]
