"""Fits the text level to model-labelled texts and to the order of OneStopEnglish's versions."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from ml.levels.scale import LEVELS, level_at, score_of
from ml.levels.text_features import text_features
from ml.levels.text_level import level_score
from ml.training.levels.fitting import arguments, save
from ml.training.questions.items import OWN_DATA, read_rows

Array = NDArray[np.float64]
# The corpus gives no CEFR levels. These are our reading of its three versions.
VERSIONS = {"elementary": 3.2, "intermediate": 4.0, "advanced": 4.8}
_ORDER_WEIGHT, _ORDER_SHARPNESS, _NEWS_WEIGHT, _SHRINKAGE = 1.0, 8.0, 0.3, 0.02


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % 3 == 0


def labelled_texts(held_out: bool) -> Iterator[tuple[str, int]]:
    folders = [OWN_DATA / "questions", OWN_DATA / "texts", Path(__file__).parent]
    for file in sorted(file for folder in folders for file in folder.glob("*.txt")):
        for block in re.split(r"^## ", file.read_text("utf-8"), flags=re.M)[1:]:
            heading, _, rest = block.partition("\n")
            _genre, level, name = heading.split(" | ")
            text = f"\n{rest}".partition("\n--\n")[0].strip()
            if text and is_held_out(name) == held_out:
                yield text, score_of(level)


def articles(data: Path, held_out: bool) -> list[list[str]]:
    versions: dict[str, dict[str, str]] = defaultdict(dict)
    for row in read_rows(data / "texts/news.jsonl"):
        if is_held_out(row["id"]) == held_out:
            versions[row["id"]][row["level"]] = row["text"]
    return [[texts[v] for v in VERSIONS] for texts in versions.values() if len(texts) == 3]


def fit(data: Path) -> None:
    texts, levels = zip(*labelled_texts(held_out=False), strict=True)
    own = np.array([_row(text) for text in texts])
    news = np.array([[_row(text) for text in article] for article in articles(data, False)])
    mean, spread = own.mean(0), own.std(0)
    own, news = (own - mean) / spread, (news - mean) / spread
    # The ends of the scale have few texts, and must count as much as its middle.
    counts = Counter(levels)
    importance = np.array([counts[level] ** -0.5 for level in levels])

    def loss(parameters: Array) -> float:
        bias, weights = parameters[0], parameters[1:]
        scores = news @ weights + bias
        return float(
            np.average((own @ weights + bias - levels) ** 2, weights=importance)
            + _NEWS_WEIGHT * np.mean((scores - list(VERSIONS.values())) ** 2)
            + _ORDER_WEIGHT * np.mean(np.logaddexp(0, -_ORDER_SHARPNESS * np.diff(scores)))
            + _SHRINKAGE * weights @ weights
        )

    # No sign of hardness may lower the score, or a text unlike these could be rated absurdly.
    bounds = [(None, None), *[(0, None)] * len(mean)]
    best = minimize(loss, np.zeros(len(bounds)), bounds=bounds).x
    # A fit pulls every score towards the middle. This stretches them back over the scale.
    slope, offset = np.polyfit(levels, own @ best[1:], 1, w=importance**0.5)
    weights = best[1:] / spread / slope
    save("level", -offset / slope - weights @ mean, text_features(texts[0]) or {}, weights)


def report(data: Path, held_out: bool) -> None:
    news = articles(data, held_out)
    scores = np.array([[level_score(text) for text in article] for article in news])
    print(f"In order: {(np.diff(scores) > 0).all(1).sum()} of {len(news)} articles")
    print("Mean score of each version:", scores.mean(0).round(2))
    pairs = Counter(
        (level, score_of(level_at(level_score(text)))) for text, level in labelled_texts(held_out)
    )
    print("label", *LEVELS, sep="\t")
    for label in LEVELS:
        print(label, *(pairs[score_of(label), score_of(found)] for found in LEVELS), sep="\t")
    for name, reach in (("Same level", 0), ("Within one", 1)):
        near = sum(count for (label, found), count in pairs.items() if abs(label - found) <= reach)
        print(f"{name}: {near} of {pairs.total()}")


def _row(text: str) -> list[float]:
    return list((text_features(text) or {}).values())


if __name__ == "__main__":
    options = arguments(__doc__)
    if options.fit:
        fit(options.data)
    report(options.data, options.test)
