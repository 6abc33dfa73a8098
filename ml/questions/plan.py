"""Where in a text to ask, and how many questions of each kind."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from ml.questions.passage import Passages
from ml.schema import Kind

_WORDS_A_STRETCH, _WORDS_A_SAMPLED_STRETCH = 175, 100
# Past this many words for each question, only some stretches are read.
_WORDS_A_QUESTION = 60
_QUESTIONS_A_SAMPLED_STRETCH = 2


def shares(kinds: Sequence[Kind], count: int) -> Counter[Kind]:
    """The count, dealt out among the kinds in turn."""
    return Counter(kinds[turn % len(kinds)] for turn in range(count)) if kinds else Counter()


def stretches_to_read(passages: Passages, count: int, seed: int) -> tuple[list[range], list[range]]:
    """The stretches to ask about, all through the text, and others to fall back on."""
    if passages.text.count(" ") <= _WORDS_A_QUESTION * count:
        return passages.stretches(_WORDS_A_STRETCH), []
    stretches = passages.stretches(_WORDS_A_SAMPLED_STRETCH)
    parts = min(len(stretches), math.ceil(count / _QUESTIONS_A_SAMPLED_STRETCH) + (count <= 4))
    random = Random(seed)
    chosen = [
        random.choice(
            stretches[len(stretches) * part // parts : len(stretches) * (part + 1) // parts]
        )
        for part in range(parts)
    ]
    others = [stretch for stretch in stretches if stretch not in chosen]
    return chosen, random.sample(others, min(len(others), 2 * parts + 2))


def next_kinds(owed: Counter[Kind], count: int) -> Counter[Kind]:
    """That many of the kinds still owed, each time the one that is furthest behind."""
    kinds: Counter[Kind] = Counter()
    for _ in range(min(count, owed.total())):
        kinds[(owed - kinds).most_common(1)[0][0]] += 1
    return kinds
