"""Turns signals into calibrated chances of each verdict, by multinomial logistic regression."""

import json
import math
from dataclasses import dataclass
from functools import cache

from ml.marking.signals import Signals
from ml.runtime.catalog import WEIGHTS
from ml.schema import Verdict

COMBINER_FILE = WEIGHTS / "marker-combiner.json"


@dataclass(frozen=True)
class Combiner:
    weights: dict[Verdict, Signals]
    # The chance of being correct at which an answer is accepted, and the band called unsure.
    accept_from: float
    unsure_between: tuple[float, float]

    def chances(self, signals: Signals) -> dict[Verdict, float]:
        values = signals | {"bias": 1.0}
        odds = {
            verdict: math.exp(sum(weight * values[name] for name, weight in weights.items()))
            for verdict, weights in self.weights.items()
        }
        return {verdict: value / sum(odds.values()) for verdict, value in odds.items()}

    def decide(self, signals: Signals) -> tuple[Verdict, float, bool]:
        """The verdict, the chance that the answer is correct, and whether that is too close."""
        chances = self.chances(signals)
        score = chances.pop("correct")
        verdict = "correct" if score >= self.accept_from else max(chances, key=chances.__getitem__)
        low, high = self.unsure_between
        return verdict, score, low < score < high


@cache
def load_combiner() -> Combiner:
    return Combiner(**json.loads(COMBINER_FILE.read_text(encoding="utf-8")))
