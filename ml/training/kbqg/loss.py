"""The question loss and the answer-aware loss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from ml.facts.fact import Fact
from ml.facts.kbqg.batch import Batch, Ids, NumberedFact, Numberer, padded
from ml.facts.kbqg.network import Emission, Encoded, Network
from ml.facts.kbqg.vocabulary import END, PAD, START, UNKNOWN, Words, type_words

# Users' entities, predicates and words are mostly new, so training often pretends so too.
HIDDEN_PARTS = torch.tensor([0.4, 0.2, 0.3])
HIDDEN_WORDS = 0.08
NEVER_HIDDEN = 100  # the commonest words
TINY = 1e-9


@dataclass(frozen=True)
class Row:
    fact: NumberedFact
    question: Ids
    answer_words: Ids

    @classmethod
    def of(cls, numberer: Numberer, fact: Fact, question: Words) -> "Row":
        answer_words = tuple(sorted(type_words(fact)))
        return cls(numberer.number(fact), numberer.ids(question), numberer.ids(answer_words))


@dataclass(frozen=True)
class Losses:
    question: Tensor
    answer: Tensor


def losses(network: Network, rows: Sequence[Row]) -> Losses:
    batch = Batch.of([row.fact for row in rows])
    known = torch.ones(network.words.num_embeddings, dtype=torch.bool)
    if network.training:
        shown = torch.rand(batch.parts.shape) >= HIDDEN_PARTS
        batch = replace(batch, parts=batch.parts * shown)
        known[NEVER_HIDDEN:] = torch.rand(known[NEVER_HIDDEN:].shape) >= HIDDEN_WORDS
    encoded = network.encode(batch, known)
    emission, _ = network.decode(encoded, padded([(START, *row.question) for row in rows]))

    targets = padded([(*row.question, END) for row in rows])
    steps = targets != PAD
    targets = targets.where(_can_emit(network, encoded, targets), UNKNOWN)
    surprise = -(emission.chance(targets[..., None], encoded)[..., 0] + TINY).log()
    answer_words = padded([row.answer_words for row in rows])
    answer_words = answer_words.where(_can_emit(network, encoded, answer_words), PAD)
    return Losses(
        question=surprise[steps].mean(),
        answer=answer_loss(emission, encoded, answer_words, steps),
    )


def answer_loss(emission: Emission, encoded: Encoded, words: Tensor, steps: Tensor) -> Tensor:
    """The smallest cross-entropy of any answer-type word at any step; nothing without a type."""
    wanted = words != PAD
    chances = emission.chance(words[:, None].expand(-1, steps.shape[1], -1), encoded)
    best = (chances * wanted[:, None] * steps[..., None]).amax((1, 2))
    return (-(best + TINY).log() * wanted.any(-1)).mean()


def _can_emit(network: Network, encoded: Encoded, words: Tensor) -> Tensor:
    size = len(encoded.known)
    generated = (words < size) & encoded.known[words.clamp(max=size - 1)]
    in_context = (words[..., None] == encoded.words[:, None]).any(-1)
    return generated | (in_context & network.shape.context_copy)
