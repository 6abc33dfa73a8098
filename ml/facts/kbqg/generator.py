"""The trained network, ready to use."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import cache
from pathlib import Path

import torch

from ml.facts.fact import Fact
from ml.facts.kbqg import weights
from ml.facts.kbqg.batch import Batch, Numberer
from ml.facts.kbqg.consensus import Candidate, Preferences, choose
from ml.facts.kbqg.search import beam_search
from ml.facts.kbqg.vocabulary import detokenise
from ml.runtime.device import in_batches, torch_device

BEAMS = 16
BATCH_SIZE = 32


class Generator:
    def __init__(self, path: Path = weights.SHIPPED) -> None:
        self.network, self.vocabulary = weights.load(path)
        self.device = torch_device("The fact network")
        self.network.to(self.device)

    def candidates(self, facts: Sequence[Fact], beams: int = BEAMS) -> list[list[Candidate]]:
        """Each fact's likeliest questions, best first, with a placeholder for the subject."""

        def search(some: Sequence[Fact]) -> list[list[Candidate]]:
            numberer = Numberer(self.vocabulary, self.network.shape.type_contexts)
            batch = Batch.of([numberer.number(fact) for fact in some])
            return [
                [Candidate(tuple(numberer.words[i] for i in h.words), h.log_chance) for h in beam]
                for beam in beam_search(self.network, batch, beams)
            ]

        # New tensors then begin on the GPU. On the CPU the block would only cost time.
        with nullcontext() if self.device == "cpu" else torch.device(self.device):
            return in_batches(search, facts, BATCH_SIZE)


def best_question(
    fact: Fact, candidates: Sequence[Candidate], preferences: Preferences | None = None
) -> str:
    """The network's own answer: lower case but for the subject, as it was trained."""
    chosen = choose(fact, candidates, preferences or Preferences())
    return detokenise(chosen.words, fact.subject) + "?"


@cache
def shipped_generator() -> Generator:
    return Generator()
