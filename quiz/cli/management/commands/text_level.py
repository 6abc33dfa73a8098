from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ml.levels.text_level import text_level
from ml.schema import InputError
from ml.text.clean import clean_text
from quiz.cli.base import RowsCommand, text_field


class Command(RowsCommand[str]):
    help = "Give each row's text its CEFR level, and a score from 1 (A1) to 6 (C2)."

    def parse(self, row: Mapping[str, Any]) -> str:
        text = clean_text(text_field(row, "text"))
        if not any(map(str.isalpha, text)):
            raise InputError("“text” has no words.")
        return text

    def answer(self, rows: Sequence[str]) -> Iterable[Mapping[str, Any]]:
        return ({"level": found.level, "score": found.score} for found in map(text_level, rows))
