"""Whether a passage makes a statement, rules it out, or does neither."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ml.runtime import catalog
from ml.runtime.encoder import Encoder


class Chances(NamedTuple):
    """In the order of the checkpoint's labels."""

    ruled_out: float
    made: float
    neither: float


@cache
def model() -> Encoder:
    return Encoder(catalog.ENTAILMENT)


def chances(pairs: Sequence[tuple[str, str]]) -> list[Chances]:
    """For each (passage, statement)."""
    encoder, found = model(), []
    for states in encoder.states(encoder.tokenize(pairs)):
        pooled = np.tanh(encoder.linear("classifier.dense", states[0]))
        odds = np.exp(encoder.linear("classifier.out_proj", pooled))
        found.append(Chances(*map(float, odds / odds.sum())))
    return found
