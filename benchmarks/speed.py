"""Times a mixed quiz of 10 beside the baselines, in one run, with every model warm."""

import argparse
import time
from pathlib import Path
from statistics import median

from benchmarks import baselines
from ml.pipeline import warm_up, write_questions
from ml.questions.candidates import _answers_in
from ml.runtime.catalog import EVALUATOR, GENERATOR
from ml.schema import QuizRequest
from ml.styles import STYLES
from ml.text.clean import clean_text

TEXTS = Path(__file__).parent / "texts"
POOL = Path(__file__).parent.parent / "ml/training/data/texts"


def timed_quiz(text: str, runs: int) -> tuple[float, float]:
    """The median seconds to the first question and to the last."""
    firsts, lasts = [], []
    for seed in range(runs):
        _answers_in.cache_clear()  # A user's text has not been parsed before.
        started = time.perf_counter()
        questions = write_questions(text, QuizRequest(10, STYLES["mixed"], seed))
        arrivals = [time.perf_counter() - started for _ in questions]
        if len(arrivals) < 10:
            print(f"(only {len(arrivals)} questions)")
        firsts.append(arrivals[0])
        lasts.append(arrivals[-1])
    return median(firsts), median(lasts)


def text_of(words: int) -> str:
    lines = [line for file in sorted(POOL.glob("*.txt")) for line in file.read_text().split("\n")]
    prose = "\n".join(line for line in lines if not line.startswith("## "))
    return clean_text(" ".join(prose.split(" ")[:words]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("article", nargs="?", type=Path, default=TEXTS / "article.txt")
    parser.add_argument("--no-baselines", action="store_true", help="they take minutes")
    args = parser.parse_args()
    article = clean_text(args.article.read_text(encoding="utf-8"))

    warm_up()
    timed_quiz(article, 1)
    first, whole = timed_quiz(article, 3)
    print(f"The article: {whole:.2f} s, the first question after {first:.2f} s", flush=True)
    short, long = (timed_quiz(text_of(words), 1)[1] for words in (500, 20_000))
    print(f"500 words: {short:.2f} s. 20,000 words: {long:.2f} s ({long / short:.1f}×)", flush=True)
    if args.no_baselines:
        return

    for spec in (GENERATOR, EVALUATOR):
        baselines.in_float32(spec)
    with baselines.on_transformers():
        slower = timed_quiz(article, 1)[1]
    print(f"On batched float32 transformers: {slower:.1f} s ({slower / whole:.1f}×)", flush=True)
    started = time.perf_counter()
    baselines.plain_method(article, 10)
    plain = time.perf_counter() - started
    print(f"The plain method: {plain:.0f} s ({plain / whole:.0f}×)")


if __name__ == "__main__":
    main()
