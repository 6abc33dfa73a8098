"""A second opinion: does a reading model, given only the question, find the same answer?"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from tokenizers import Encoding

from ml.english.words import share_within
from ml.runtime import catalog
from ml.runtime.encoder import Encoder, Floats

_SPANS_COMPARED = 8


@cache
def model() -> Encoder:
    return Encoder(catalog.READER, max_tokens=256)


def agreement(items: Sequence[tuple[str, str, str]]) -> list[float]:
    """For each (passage, question, key), the chance that the reader's answer is the key."""
    passages = [passage.replace("[", "").replace("]", "") for passage, _, _ in items]
    encodings = model().tokenize(
        [(item[1], text) for item, text in zip(items, passages, strict=True)]
    )
    return [
        _chance_of_key(passage, key, encoding, model().linear("qa_outputs", states))
        for (_, _, key), passage, encoding, states in zip(
            items, passages, encodings, model().states(encodings), strict=True
        )
    ]


def _chance_of_key(passage: str, key: str, encoding: Encoding, logits: Floats) -> float:
    # The first token stands for "no answer": it takes its share of the chance, and earns nothing.
    places = [0] + [place for place, side in enumerate(encoding.sequence_ids) if side == 1]
    odds = np.exp(logits[places] - logits[places].max(0))
    starts, ends = (odds / odds.sum(0))[1:].T
    spans = np.triu(np.outer(starts, ends))
    total = 0.0
    for best in np.argsort(-spans, axis=None)[:_SPANS_COMPARED]:
        first, last = divmod(int(best), len(spans))
        found = passage[
            encoding.offsets[places[first + 1]][0] : encoding.offsets[places[last + 1]][1]
        ]
        precision, recall = share_within(found, key), share_within(key, found)
        if precision:
            total += float(spans[first, last]) * 2 * precision * recall / (precision + recall)
    return total
