"""Beam search over the network's three ways to emit a word."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor

from ml.facts.kbqg.batch import Batch, Ids
from ml.facts.kbqg.layers import KeysValues
from ml.facts.kbqg.network import Emission, Encoded, Network
from ml.facts.kbqg.vocabulary import END, START, SUBJECT, UNKNOWN

MAX_STEPS = 20
IMPOSSIBLE = -1e9


@dataclass(frozen=True)
class Hypothesis:
    words: Ids
    log_chance: float


@torch.inference_mode()
def beam_search(network: Network, batch: Batch, beams: int) -> list[list[Hypothesis]]:
    """For each fact, its likeliest questions, best first. Each names the subject once."""
    encoded = network.encode(batch)
    facts = torch.arange(len(batch.parts))
    found: list[list[Hypothesis]] = [[] for _ in facts]
    words = torch.full((len(facts), 1, 1), START)
    scores = torch.zeros(len(facts), 1)
    past: list[KeysValues] = []
    for step in range(1, MAX_STEPS + 1):
        emission, past = network.decode(encoded, words[..., -1], past)
        chances, options = _next_words(emission, encoded, words, beams)
        totals = scores[..., None] + chances.log().clamp(min=IMPOSSIBLE)
        scores, best = totals.flatten(1).topk(beams)
        parents, rows = best // beams, torch.arange(len(facts))[:, None]
        kept = parents + rows * words.shape[1]
        words = torch.cat([words[rows, parents], options.flatten(1).gather(1, best)[..., None]], 2)

        # A fact leaves the batch as soon as all of its beams have ended.
        going = (words[..., -1] != END).any(1) & (step < MAX_STEPS)
        for row in (~going).nonzero()[:, 0]:
            found[facts[row]] = _hypotheses(words[row], scores[row])
        if not going.any():
            break
        if not going.all():
            facts, words, scores, kept = facts[going], words[going], scores[going], kept[going]
            encoded = _only(encoded, going)
        order = kept.flatten()
        past = [(k.index_select(0, order), v.index_select(0, order)) for k, v in past]
    return found


def _next_words(
    emission: Emission, encoded: Encoded, words: Tensor, count: int
) -> tuple[Tensor, Tensor]:
    """The chances and ids of each beam's `count` best next words."""
    size = emission.generated.shape[-1]
    # A word outside the vocabulary stands in a further column for its place in the contexts.
    columns = encoded.words.where(encoded.words < size, size + encoded.first)
    chances = torch.nn.functional.pad(emission.generated, (0, columns.shape[1]))
    chances.scatter_add_(-1, columns[:, None].expand_as(emission.copied), emission.copied)
    named = (words == SUBJECT).any(-1)
    chances[..., SUBJECT] = (chances[..., SUBJECT] + emission.subject) * ~named
    chances[..., END] *= named
    chances[..., UNKNOWN] = 0
    chances, best = chances.topk(count)
    copied = encoded.words.gather(1, (best - size).clamp(min=0).flatten(1)).view_as(best)
    ended = (words[..., -1:] == END).expand_as(best)
    unchanged = (torch.arange(count) == 0).float()
    return chances.where(~ended, unchanged), best.where(best < size, copied).where(~ended, END)


def _only(encoded: Encoded, rows: Tensor) -> Encoded:
    return replace(
        encoded,
        memories=[(keys[rows], values[rows]) for keys, values in encoded.memories],
        words=encoded.words[rows],
        states=encoded.states[rows],
        first=encoded.first[rows],
        copyable=encoded.copyable[rows],
    )


def _hypotheses(words: Tensor, scores: Tensor) -> list[Hypothesis]:
    return [
        Hypothesis(tuple(word for word in beam[1:] if word != END), score)
        for beam, score in zip(words.tolist(), scores.tolist(), strict=True)
    ]
