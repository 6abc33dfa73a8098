"""What both fits share."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from ml.levels import linear


def arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data")
    parser.add_argument("--fit", action="store_true", help="fit and save the weights first")
    parser.add_argument("--test", action="store_true", help="report on the held-out data")
    return parser.parse_args()


def save(name: str, bias: float, features: Iterable[str], weights: Iterable[float]) -> None:
    rounded = {f: round(float(weight), 4) for f, weight in zip(features, weights, strict=True)}
    model = linear.Linear(round(float(bias), 4), rounded)
    linear.weights_file(name).write_text(json.dumps(asdict(model), indent=2) + "\n", "utf-8")
    linear.load.cache_clear()
