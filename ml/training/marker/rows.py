"""Labelled answers, from the project's own files and from JSON Lines sets."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ml.schema import TypedAnswer, Verdict
from ml.training.questions.items import OWN_DATA, read_rows

_SIGNS: dict[str, Verdict] = {"+": "correct", "~": "partial", "-": "incorrect"}


@dataclass(frozen=True)
class Row:
    typed: TypedAnswer
    label: Verdict
    case: str = ""


def written_rows(split: str) -> Iterator[Row]:
    """The answers in data/answers, whose README gives the format."""
    for file in sorted((OWN_DATA / "answers").glob(f"{split}-*.txt")):
        context = ""
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith("# "):
                context = line[2:]
                continue
            question, key, *fields = line.split(" | ")
            groups = {field[0]: field[2:] for field in fields}
            model_answer = groups.pop("=", "")
            for sign, answers in groups.items():
                for answer in answers.split(" ; "):
                    typed = TypedAnswer(question, (key,), answer, model_answer, context=context)
                    yield Row(typed, _SIGNS[sign])


def json_rows(path: Path) -> Iterator[Row]:
    """Rows as `check_answers` takes them, with a `label` or a true or false `correct`."""
    for row in read_rows(path):
        typed = TypedAnswer(
            row["question"], tuple(row["references"]), row["answer"], context=row.get("context", "")
        )
        label = row.get("label") or ("correct" if row["correct"] else "incorrect")
        # SemEval also has "contradictory".
        verdict: Verdict = next((one for one in _SIGNS.values() if one == label), "incorrect")
        yield Row(typed, verdict, row.get("case", ""))


def is_held_out(question: str) -> bool:
    """One public or generated question in six is kept from the adapter, for the combiner."""
    return zlib.crc32(question.encode()) % 6 == 0
