"""Fits question difficulty to FairytaleQA's explicit and implicit questions."""

from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from ml.levels.difficulty import band, difficulty
from ml.levels.question_features import inference_features, nearby_sentences
from ml.schema import Question
from ml.training.levels.fitting import arguments, save
from ml.training.questions.items import OWN_DATA, read_rows, read_texts


def fairytale(data: Path, split: str) -> tuple[list[tuple[str, Question]], list[bool]]:
    rows = read_rows(data / f"questions/fairytale-{split}.jsonl")
    items = [
        (row["context"], Question("sentence", row["question"], row["answer"], "", None, 1))
        for row in rows
    ]
    return items, [not row["explicit"] for row in rows]


def fit(data: Path) -> None:
    items, implicit = fairytale(data, "train")
    rows = [
        inference_features(nearby_sentences(text, item), item.question, item.answer)
        for text, item in items
    ]
    model = LogisticRegression(C=0.05).fit([list(row.values()) for row in rows], implicit)
    save("difficulty", model.intercept_[0], rows[0], model.coef_[0])


def report(data: Path, split: str) -> None:
    items, implicit = fairytale(data, split)
    items, implicit = items[:1000], implicit[:1000]
    area = roc_auc_score(implicit, [difficulty(*item) for item in items])
    print(f"AUC on {len(items)} of fairytale-{split}: {area:.3f}")
    values: dict[str, list[float]] = {"sentence": [], "choice": []}
    for text in list(read_texts(OWN_DATA / "questions", data))[::4]:
        for item in text.items:
            evidence = text.passages.sentences[item.sentence]
            for question in (
                Question("sentence", item.question, item.answer, "", evidence, 1),
                Question(
                    "choice",
                    item.question,
                    item.answer,
                    "",
                    evidence,
                    1,
                    (item.answer, *item.wrong),
                ),
            ):
                values[question.kind].append(difficulty(text.passages.text, question))
    for kind, found in values.items():
        thirds = np.quantile(found, [1 / 3, 2 / 3]).round(2)
        print(f"Model-written {kind} items: {dict(Counter(map(band, found)))}, thirds at {thirds}")


if __name__ == "__main__":
    options = arguments(__doc__)
    if options.fit:
        fit(options.data)
    report(options.data, "test" if options.test else "train")
