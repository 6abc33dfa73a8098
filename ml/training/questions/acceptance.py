"""Measures acceptance: `write` makes quizzes and a blind sheet, `count` tallies a judge's labels.

A label is a line `NUMBER ok` or `NUMBER FAULT`, followed by `deep` and `leaked` where they hold.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ml.pipeline import write_questions
from ml.schema import QuizRequest
from ml.styles import STYLES
from ml.training.questions.items import opening, read_rows, read_texts

_WORDS, _WORDS_FOR_EACH_ITEM, _MOST_ITEMS, _PEOPLES_QUIZZES = 420, 40, 10, 6

Quiz = dict[str, Any]


def our_quizzes(texts: Path, data: Path, styles: list[str]) -> Iterator[Quiz]:
    for source in read_texts(texts, data):
        text = opening(source.passages, _WORDS).text
        count = min(_MOST_ITEMS, len(text.split()) // _WORDS_FOR_EACH_ITEM)
        for style in styles:
            items = [
                {"question": q.question, "answer": q.answer, "options": q.options, "score": q.score}
                for q in write_questions(text, QuizRequest(count, STYLES[style]))
            ]
            yield {
                "style": style,
                "genre": source.genre,
                "text": text,
                "asked": count,
                "items": items,
            }


def peoples_quizzes(data: Path, rng: random.Random) -> Iterator[Quiz]:
    """Mixed in to show how strict the judging was."""
    by_text = defaultdict(list)
    for row in read_rows(data / "questions/choices-test.jsonl"):
        options = rng.sample([row["answer"], *row["distractors"]], len(row["distractors"]) + 1)
        item = {"question": row["question"], "answer": row["answer"], "options": options}
        by_text[row["context"]].append(item)
    for text, items in rng.sample(sorted(by_text.items()), _PEOPLES_QUIZZES):
        yield {"style": "people", "genre": "", "text": text, "asked": len(items), "items": items}


def write(args: argparse.Namespace) -> None:
    rng = random.Random(0)
    quizzes = [*our_quizzes(args.texts, args.data, args.styles), *peoples_quizzes(args.data, rng)]
    rng.shuffle(quizzes)
    lines, number = [], 0
    for quiz in quizzes:
        lines += ["=== TEXT", quiz["text"], "--- QUIZ"]
        for item in quiz["items"]:
            item["number"] = number = number + 1
            lines.append(f"{number}. {item['question']} => {item['answer']}")
            lines += [f"      options: {' / '.join(item['options'])}"] if item["options"] else []
    args.folder.mkdir(parents=True, exist_ok=True)
    (args.folder / "sheet.txt").write_text("\n".join(lines), encoding="utf-8")
    (args.folder / "quizzes.json").write_text(json.dumps(quizzes))


def count(args: argparse.Namespace) -> None:
    lines = (args.folder / "labels.txt").read_text().splitlines()
    labels = {int(words[0]): words[1:] for words in map(str.split, lines) if words}
    tallies: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for quiz in json.loads((args.folder / "quizzes.json").read_text()):
        for genre in {"", quiz["genre"]}:
            tally = tallies[quiz["style"], genre]
            tally.update(asked=quiz["asked"], delivered=len(quiz["items"]))
            tally.update(word for item in quiz["items"] for word in labels[item["number"]])
    for (style, genre), tally in sorted(tallies.items()):
        details = "" if genre else ", ".join(f"{name} {n}" for name, n in tally.most_common())
        print(f"{style:11}{genre or 'all':12}{tally['ok'] / tally['asked']:5.0%}  {details}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["write", "count"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--data", type=Path, help="the public data sets")
    parser.add_argument("--texts", type=Path, default=Path("benchmarks/texts/final.txt"))
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=["sentence", "choice"])
    args = parser.parse_args()
    (write if args.step == "write" else count)(args)


if __name__ == "__main__":
    main()
