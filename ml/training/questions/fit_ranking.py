"""Fits the weighted sum that ranks drafts. Run it after training the generator or the evaluator."""

import argparse
from dataclasses import replace
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from ml.questions import evaluator, ranking
from ml.training.levels.fitting import save
from ml.training.questions.drafts import ranking_drafts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    drafts = list(ranking_drafts(parser.parse_args().data))
    scores = evaluator.scores([evaluator.Reading.of(row.passages, row.draft) for row in drafts])
    rows = [
        ranking.features(row.passages, replace(row.draft, score=score))
        for row, score in zip(drafts, scores, strict=True)
    ]
    kept = [row.label == "ok" for row in drafts]
    model = LogisticRegression().fit([list(row.values()) for row in rows], kept)
    save("ranking", model.intercept_[0], rows[0], model.coef_[0])


if __name__ == "__main__":
    main()
