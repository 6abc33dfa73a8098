"""The trained network, ready to use."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ml.facts.fact import Fact
from ml.facts.kbqg import weights
from ml.facts.kbqg.batch import Batch, Numberer
from ml.facts.kbqg.consensus import Candidate, Preferences, choose
from ml.facts.kbqg.search import beam_search
from ml.facts.kbqg.vocabulary import detokenise

BEAMS = 16
BATCH_SIZE = 32


class Generator:
    def __init__(self, path: Path = weights.SHIPPED) -> None:
        self.network, self.vocabulary = weights.load(path)

    def candidates(self, facts: Sequence[Fact], beams: int = BEAMS) -> list[list[Candidate]]:
        """Each fact's likeliest questions, best first, with a placeholder for the subject."""
        found = []
        for start in range(0, len(facts), BATCH_SIZE):
            numberer = Numberer(self.vocabulary, self.network.shape.type_contexts)
            batch = Batch.of([numberer.number(fact) for fact in facts[start : start + BATCH_SIZE]])
            found += [
                [Candidate(tuple(numberer.words[i] for i in h.words), h.log_chance) for h in beam]
                for beam in beam_search(self.network, batch, beams)
            ]
        return found


def best_question(
    fact: Fact, candidates: Sequence[Candidate], preferences: Preferences | None = None
) -> str:
    """The network's own answer: lower case but for the subject, as it was trained."""
    chosen = choose(fact, candidates, preferences or Preferences())
    return detokenise(chosen.words, fact.subject) + "?"


@cache
def shipped_generator() -> Generator:
    return Generator()
