"""RoBERTa reads an item beside its passage and says whether a teacher would keep it.

One pass judges the question with its key, and each wrong option.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from tokenizers import Encoding

from ml.questions.draft import Draft
from ml.questions.passage import Passages, readable
from ml.runtime import catalog
from ml.runtime.encoder import Encoder, Floats

MAX_TOKENS = 256


@dataclass(frozen=True)
class Reading:
    """What the evaluator is shown. Training and inference share this."""

    passage: str
    question: str
    answer: str
    wrong: tuple[str, ...] = ()

    @classmethod
    def of(cls, passages: Passages, draft: Draft, wrong: Sequence[str] = ()) -> "Reading":
        return cls(passages.window(draft.sentence), draft.question, draft.answer, tuple(wrong))

    @classmethod
    def in_context(cls, context: str, question: str, answer: str) -> "Reading":
        passages = Passages(context if context.strip() else "-")
        return cls(passages.window(passages.index_of(answer, question)), question, answer)

    @property
    def pair(self) -> tuple[str, str]:
        return " | ".join(self._parts), self.passage

    def pooling(self, encoding: Encoding) -> Floats:
        """Weights that average the tokens of the question, of the key, and of each option."""
        starts = np.cumsum([0] + [len(part) + len(" | ") for part in self._parts])
        part = np.searchsorted(starts, [start for start, _ in encoding.offsets], "right") - 1
        is_item = np.array([sequence == 0 for sequence in encoding.sequence_ids])
        member = (part == np.arange(len(self._parts))[:, None]) & is_item
        return (member / member.sum(1, keepdims=True).clip(1)).astype(np.float32)

    @property
    def _parts(self) -> list[str]:
        return [readable(part) for part in (self.question, self.answer, *self.wrong)]


@cache
def model() -> Encoder:
    return Encoder(catalog.EVALUATOR, MAX_TOKENS)


def judge(readings: Sequence[Reading]) -> list[tuple[float, tuple[float, ...]]]:
    """For each reading, the chance that the question is kept, and each option."""
    encodings = model().tokenize([reading.pair for reading in readings])
    verdicts = []
    for reading, encoding, states in zip(
        readings, encodings, model().states(encodings), strict=True
    ):
        parts = reading.pooling(encoding) @ states
        (keep,) = model().linear("keep", np.concatenate([states[0], parts[0], parts[1]]))
        options = model().linear("option", parts[2:])[:, 0]
        verdicts.append((chance(keep), tuple(map(chance, options))))
    return verdicts


def scores(readings: Sequence[Reading]) -> list[float]:
    return [keep for keep, _ in judge(readings)]


def scored(passages: Passages, drafts: Sequence[Draft]) -> list[Draft]:
    found = scores([Reading.of(passages, draft) for draft in drafts])
    return [replace(draft, score=score) for draft, score in zip(drafts, found, strict=True)]


def rate(rows: Sequence[tuple[str, str, str]]) -> list[float]:
    """A score from 0 to 1 for each (context, question, answer)."""
    return scores([Reading.in_context(*row) for row in rows])


def chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def log_odds(chance: float) -> float:
    """Kept within about ±4.6, so that one sure score cannot outweigh every other sign."""
    return math.log((chance + 0.01) / (1.01 - chance))
