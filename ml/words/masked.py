"""DistilRoBERTa says which words could stand in a gap, and which words are alike."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy.special import erf, log_softmax

from ml.english.frequency import zipf
from ml.runtime.catalog import MASKED_WORDS
from ml.runtime.encoder import Encoder, Floats

MASK = "<mask>"
_WHOLE_WORD = re.compile(r"Ġ[a-z]{2,}")
_RAREST = 2.8


class MaskedWords(Encoder):
    """Knows the whole lower-case words that have one token. The rest of the head is let go."""

    def __init__(self) -> None:
        super().__init__(MASKED_WORDS, max_tokens=160)
        tokens = sorted(
            (number, token[1:])
            for token, number in self._tokenizer.get_vocab().items()
            if _WHOLE_WORD.fullmatch(token) and zipf(token[1:]) >= _RAREST
        )
        self.words = [word for _, word in tokens]
        self.place = {word: place for place, word in enumerate(self.words)}
        rows = [number for number, _ in tokens]
        for name in ("lm_head.decoder.weight", "lm_head.decoder.bias"):
            self._head[name] = self._head[name][rows]
        # The log probability of each word in English at large.
        self.prior = (np.array([zipf(word) for word in self.words]) - 9) * np.log(10)
        self._mask = self._tokenizer.token_to_id(MASK)
        self._mean = self._head["lm_head.decoder.weight"].mean(0)

    def fill(self, gaps: Sequence[tuple[str, str]]) -> Floats:
        """For the text on each side of a gap, a row with every word's log probability there."""
        encodings = self._tokenizer.encode_batch([f"{a}{MASK}{b}" for a, b in gaps])
        states = [
            state[np.flatnonzero(np.array(encoding.ids) == self._mask)[before.count(MASK)]]
            for (before, _), encoding, state in zip(
                gaps, encodings, self.states(encodings), strict=True
            )
        ]
        hidden = self.linear("lm_head.dense", np.stack(states))
        hidden *= (1 + erf(hidden / 2**0.5)) / 2
        hidden = (hidden - hidden.mean(1, keepdims=True)) / hidden.std(1, keepdims=True)
        hidden *= self._head["lm_head.layer_norm.weight"]
        hidden += self._head["lm_head.layer_norm.bias"]
        chances: Floats = log_softmax(self.linear("lm_head.decoder", hidden), axis=1)
        return chances

    def vectors(self, places: Sequence[int]) -> Floats:
        """Unit vectors, which lie close together for words that can replace each other."""
        rows = self._head["lm_head.decoder.weight"][list(places)] - self._mean
        units: Floats = rows / np.linalg.norm(rows, axis=1, keepdims=True)
        return units


@cache
def masked_words() -> MaskedWords:
    return MaskedWords()
