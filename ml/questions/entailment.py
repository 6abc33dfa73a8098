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
def _model() -> Encoder:
    return Encoder(catalog.ENTAILMENT)


def chances(pairs: Sequence[tuple[str, str]]) -> list[Chances]:
    """For each (passage, statement)."""
    model, found = _model(), []
    for states in model.states(model.tokenize(pairs)):
        pooled = np.tanh(model.linear("classifier.dense", states[0]))
        odds = np.exp(model.linear("classifier.out_proj", pooled))
        found.append(Chances(*map(float, odds / odds.sum())))
    return found
