from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from quiz.cli.base import RowsCommand, text_field

Row = tuple[str, str, str]


class Command(RowsCommand[Row]):
    help = "Score each row's question and answer against its context, from 0 to 1."

    def parse(self, row: Mapping[str, Any]) -> Row:
        return text_field(row, "context"), text_field(row, "question"), text_field(row, "answer")

    def answer(self, rows: Sequence[Row]) -> Iterable[Mapping[str, Any]]:
        from ml.questions.evaluator import rate

        return ({"score": round(score, 4)} for score in rate(rows))
