"""Fits the two weighted sums that turn the models' opinions into a score. Run it after training."""

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from ml.levels import linear
from ml.questions import evaluator, ranking
from ml.training.levels.fitting import save
from ml.training.questions.drafts import ranking_drafts
from ml.training.questions.train_evaluator import unused_ratings


def fit(name: str, rows: Sequence[Mapping[str, float]], kept: Sequence[bool]) -> None:
    model = LogisticRegression().fit([list(row.values()) for row in rows], kept)
    save(name, model.intercept_[0], rows[0], model.coef_[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    data = parser.parse_args().data
    drafts, rated = list(ranking_drafts(data)), unused_ratings(data)
    kept = [row.label == "ok" for row in drafts]
    readings = [evaluator.Reading.of(row.passages, row.draft) for row in drafts]
    opinions = evaluator.opinions(readings + [example.reading for example in rated])
    fit("evaluator", opinions, kept + [example.keep for example in rated])
    scores = [evaluator.chance(linear.load("evaluator")(opinion)) for opinion in opinions]
    rows = [
        ranking.features(row.passages, replace(row.draft, score=score))
        for row, score in zip(drafts, scores, strict=False)
    ]
    fit("ranking", rows, kept)


if __name__ == "__main__":
    main()
