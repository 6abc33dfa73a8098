"""Scores the marker: python -m ml.training.marker.evaluate FILE...

Only `correct` counts as right, and unsure answers count with the verdict that they were given.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import quantiles

from ml.marking.checker import mark_answers, warm_up
from ml.schema import Mark
from ml.training.marker.rows import Row, json_rows, written_rows

Result = tuple[Row, Mark]


def is_mistake(result: Result) -> bool:
    row, mark = result
    return (row.label == "correct") != (mark.verdict == "correct")


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags) / len(flags):6.1%}" if flags else "     -"


def summary(name: str, results: Sequence[Result]) -> str:
    right = [mark for row, mark in results if row.label == "correct"]
    wrong = [mark for row, mark in results if row.label != "correct"]
    sure = [result for result in results if not result[1].unsure]
    return (
        f"{name:28} {len(results):5} rows"
        f"  accuracy {_share([not is_mistake(result) for result in results])}"
        f"  wrong accepted {_share([mark.verdict == 'correct' for mark in wrong])}"
        f"  right refused {_share([mark.verdict != 'correct' for mark in right])}"
        f"  unsure {_share([mark.unsure for _, mark in results])}"
        f"  accuracy when sure {_share([not is_mistake(result) for result in sure])}"
    )


def report(name: str, rows: Sequence[Row], show_mistakes: bool) -> None:
    results, seconds = [], []
    for row in rows:
        started = time.perf_counter()
        results.append((row, mark_answers([row.typed])[0]))
        seconds.append(time.perf_counter() - started)
    print(summary(name, results))
    by_case = defaultdict(list)
    for result in results:
        by_case[result[0].case].append(result)
    for case in sorted(filter(None, by_case)):
        print(summary(f"  {case}", by_case[case]))
    if len(seconds) > 1:
        cuts = quantiles(seconds, n=20)
        print(f"  per answer: median {cuts[9] * 1000:.0f} ms, p95 {cuts[18] * 1000:.0f} ms")
    for row, mark in filter(is_mistake, results if show_mistakes else ()):
        typed = row.typed
        print(
            f"{row.label} marked {mark.verdict} {mark.score:.2f}:",
            f"{typed.question} | {typed.references[0]} | {typed.answer}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: the project's dev answers")
    parser.add_argument("--mistakes", action="store_true", help="print each mistake")
    parser.add_argument("--no-context", action="store_true", help="hide the text from the marker")
    options = parser.parse_args()
    sets = {file.stem: list(json_rows(file)) for file in options.files}
    warm_up()
    for name, rows in (sets or {"dev": list(written_rows("dev"))}).items():
        if options.no_context:
            rows = [replace(row, typed=replace(row.typed, context="")) for row in rows]
        report(name, rows, options.mistakes)


if __name__ == "__main__":
    main()
