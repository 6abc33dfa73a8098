from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ml.schema import InputError, TypedAnswer
from quiz.cli.base import RowsCommand, as_text, text_field


class Command(RowsCommand[TypedAnswer]):
    help = "Mark each row's answer against its question, references and optional context."

    def parse(self, row: Mapping[str, Any]) -> TypedAnswer:
        listed = row.get("references")
        if not isinstance(listed, list):
            raise InputError("“references” must be a list of right answers.")
        references = tuple(text for item in listed if (text := as_text(item, "references").strip()))
        if not references:
            raise InputError("“references” must hold at least one right answer.")
        return TypedAnswer(
            text_field(row, "question"),
            references,
            text_field(row, "answer"),
            context=text_field(row, "context", required=False),
        )

    def answer(self, rows: Sequence[TypedAnswer]) -> Iterable[Mapping[str, Any]]:
        from ml.marking.checker import mark_answers

        for mark in mark_answers(rows):
            yield {
                "verdict": mark.verdict,
                "score": round(mark.score, 4),
                "unsure": mark.unsure,
                "reason": f"{mark.reason} {mark.language_note}".strip(),
            }
