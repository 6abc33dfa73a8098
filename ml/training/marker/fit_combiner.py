"""Fits the combiner on answers that the adapter has not seen, and chooses its thresholds.

python -m ml.training.marker.fit_combiner --data DIR
"""

import argparse
import json
import random
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from ml.marking.combiner import COMBINER_FILE, Combiner
from ml.marking.quick import quick_mark
from ml.marking.reading import read
from ml.marking.rules import mark_by_rule
from ml.marking.signals import Signals, signals_of
from ml.schema import Mark
from ml.training.marker.evaluate import summary
from ml.training.marker.rows import Row, is_held_out, json_rows, written_rows
from ml.training.marker.synthetic import synthetic_rows

_UNSURE_SHARE = 0.08
_WRONG_ACCEPTED = 0.025
_OWN_SETS = ("dev", "dev without context")


@dataclass(frozen=True)
class Example:
    source: str
    row: Row
    # The mark where a rule gives one, and otherwise the signals for the combiner.
    seen: Mark | Signals


def held_out_sets(data: Path) -> dict[str, list[Row]]:
    dev = list(written_rows("dev"))
    made = [row for row in synthetic_rows(data, per_item=1) if is_held_out(row.typed.question)]
    pupils = json_rows(data / "answers/scientsbank-train.jsonl")
    return {
        "dev": dev,
        "dev without context": [replace(row, typed=replace(row.typed, context="")) for row in dev],
        "synthetic": random.Random(0).sample(made, min(len(made), 400)),
        "scientsbank": [row for row in pupils if is_held_out(row.typed.question)],
    }


def observe(source: str, row: Row) -> Example:
    reading = read(row.typed)
    mark = quick_mark(row.typed) or mark_by_rule(reading)
    return Example(source, row, mark or signals_of(reading))


def fit(examples: list[Example]) -> Combiner:
    rows = [(item.seen, item.row.label) for item in examples if isinstance(item.seen, dict)]
    names = list(rows[0][0])
    table = [[signals[name] for name in names] for signals, _ in rows]
    model = LogisticRegression(C=0.3, max_iter=2000).fit(table, [label for _, label in rows])
    weights = {
        verdict: dict(zip([*names, "bias"], np.round([*slopes, bias], 4).tolist(), strict=True))
        for verdict, slopes, bias in zip(
            model.classes_.tolist(), model.coef_, model.intercept_, strict=True
        )
    }
    return Combiner(weights, accept_from=0.5, unsure_between=(0.5, 0.5))


def with_thresholds(combiner: Combiner, examples: list[Example]) -> Combiner:
    """Accepts from one half, or from higher if too many wrong answers would pass."""
    own = [item for item in examples if item.source in _OWN_SETS]
    scores = np.array([_mark(combiner, item).score for item in own])
    wrong = scores[[item.row.label != "correct" for item in own]]
    accept_from = max(0.5, float(np.quantile(wrong, 1 - _WRONG_ACCEPTED)))
    width = float(np.quantile(abs(scores - accept_from), _UNSURE_SHARE))
    band = (round(accept_from - width, 2), round(accept_from + width, 2))
    return replace(combiner, accept_from=round(accept_from, 2), unsure_between=band)


def _mark(combiner: Combiner, example: Example) -> Mark:
    if isinstance(example.seen, Mark):
        return example.seen
    return Mark(*combiner.decide(example.seen), reason="")


def cross_validate(examples: list[Example]) -> None:
    """Prints each set's figures, every answer marked by a combiner that never saw its question."""
    marks: dict[int, Mark] = {}
    questions = [item.row.typed.question for item in examples]
    for kept, left_out in GroupKFold(5).split(examples, groups=questions):
        known = [examples[place] for place in kept]
        combiner = with_thresholds(fit(known), known)
        marks |= {place: _mark(combiner, examples[place]) for place in left_out}
    for source in dict.fromkeys(item.source for item in examples):
        places = [place for place in marks if examples[place].source == source]
        print(summary(source, [(examples[place].row, marks[place]) for place in places]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    sets = held_out_sets(parser.parse_args().data)
    examples = [observe(source, row) for source, rows in sets.items() for row in rows]
    cross_validate(examples)
    combiner = with_thresholds(fit(examples), examples)
    COMBINER_FILE.write_text(json.dumps(asdict(combiner), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
