"""The dictionary's words that may be offered as wrong options."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ml.english.levels_targets import FUSSY_WORDS, PART_OF_TAG, inflected
from ml.english.levels_words import GRAMMAR_WORDS
from ml.english.words import is_classroom_word
from ml.levels.scale import score_of
from ml.runtime.encoder import Floats
from ml.words.habits import habits
from ml.words.masked import masked_words
from ml.words.senses import Sense, defining_words, dictionary


@dataclass(frozen=True)
class Stock:
    """Words with one tag, each in its commonest sense. The arrays have a row for each."""

    senses: list[Sense]
    forms: list[str]
    # Where the masked-word model has each form.
    places: NDArray[np.intp]
    levels: NDArray[np.intp]
    form_vectors: Floats
    sense_vectors: Floats
    habits: Floats


@cache
def stock(tag: str) -> Stock:
    model = masked_words()
    found = {
        form: senses[0]
        for headword, senses in dictionary().items()
        if senses[0].part == PART_OF_TAG[tag]
        and (tag != "RB" or headword.endswith("ly"))
        and headword in model.place
        and _is_suitable(senses[0])
        and (form := inflected(headword, tag))
        and form in model.place
    }
    places = [model.place[form] for form in found]
    return Stock(
        list(found.values()),
        list(found),
        np.array(places),
        np.array([score_of(sense.level) for sense in found.values()]),
        model.vectors(places),
        np.stack([sense_vector(sense) for sense in found.values()]),
        habits(PART_OF_TAG[tag], [model.place[sense.headword] for sense in found.values()]),
    )


def sense_vector(sense: Sense) -> Floats:
    """Close for senses with like headwords or like definitions."""
    model = masked_words()
    defining = [model.place[word] for word in defining_words(sense) if word in model.place]
    total = model.vectors(defining).sum(0) / max(1, len(defining)) ** 0.5
    if sense.headword in model.place:
        total += model.vectors([model.place[sense.headword]])[0]
    unit: Floats = total / (np.linalg.norm(total) or 1)
    return unit


def _is_suitable(sense: Sense) -> bool:
    words = [sense.headword, *defining_words(sense)]
    return sense.headword not in GRAMMAR_WORDS | FUSSY_WORDS and all(map(is_classroom_word, words))
