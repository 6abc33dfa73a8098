"""A weighted sum of named features, kept as JSON in ml/weights."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ml.runtime.catalog import WEIGHTS


@dataclass(frozen=True)
class Linear:
    bias: float
    weights: dict[str, float]

    def __call__(self, features: Mapping[str, float]) -> float:
        return self.bias + sum(weight * features[name] for name, weight in self.weights.items())


def weights_file(name: str) -> Path:
    return WEIGHTS / f"{name}.json"


@cache
def load(name: str) -> Linear:
    return Linear(**json.loads(weights_file(name).read_text("utf-8")))
