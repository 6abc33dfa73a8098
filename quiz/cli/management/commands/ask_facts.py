from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ml.facts.fact import Fact
from quiz.cli.base import RowsCommand


class Command(RowsCommand[Fact]):
    help = "Ask a question about each row's subject, predicate and object."

    def parse(self, row: Mapping[str, Any]) -> Fact:
        return Fact.from_row(row)

    def answer(self, rows: Sequence[Fact]) -> Iterable[Mapping[str, Any]]:
        from ml.facts.asking import ask_facts

        return ({"question": question, "raw": raw} for question, raw in ask_facts(rows))
