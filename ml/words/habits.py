"""A word's habits: whether a verb takes an object, a noun names a person, and so on.

Wrong options with the key's habits suit its sentence's grammar and are of its kind.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ml.english.levels_targets import PROBES
from ml.runtime.encoder import Floats
from ml.words.masked import masked_words
from ml.words.senses import Sense, defining_words, dictionary


def habits(part: str, places: Sequence[int]) -> Floats:
    """For each word, how it shares itself among the probe sentences of its part of speech."""
    chances = _probed(part)[:, list(places)].T
    shares: Floats = chances - chances.mean(1, keepdims=True)
    return shares


def strangeness(sense: Sense, others: Floats) -> Floats:
    """How far each row of habits is from the sense's: about 1 for near, 3 for far."""
    # The model has no token for "hare", but its definition starts with "an animal".
    kinds = [
        word
        for word in defining_words(sense)
        if word in dictionary() and dictionary()[word][0].part == sense.part
    ]
    place = masked_words().place
    known = [place[word] for word in (sense.headword, *kinds) if word in place]
    if not known:
        return np.zeros(len(others), np.float32)
    distances: Floats = np.sqrt(((others - habits(sense.part, known[:1])) ** 2).mean(1))
    return distances


@cache
def _probed(part: str) -> Floats:
    sides = (probe.partition("_") for probe in PROBES[part])
    return masked_words().fill([(before, after) for before, _, after in sides])
