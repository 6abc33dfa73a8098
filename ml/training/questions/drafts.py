"""Reads the pipeline's own drafts on the pool of texts, model-labelled by the rubric."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ml.questions.draft import Draft
from ml.questions.passage import Passages
from ml.training.questions.items import OWN_DATA, read_rows, read_texts, sentence_with


@dataclass(frozen=True)
class LabelledDraft:
    passages: Passages
    draft: Draft
    # `ok`, or the fault.
    label: str
    options: dict[str, str]


def is_held_out(text_name: str) -> bool:
    return zlib.crc32(text_name.encode()) % 10 == 0


def read_drafts(data: Path, held_out: bool) -> Iterator[LabelledDraft]:
    """The first pass's drafts, which the second pass and the evaluator learn from."""
    rows = read_rows(OWN_DATA / "drafts/pool.jsonl")
    return _drafts(
        [r for r in rows if is_held_out(r["text"]) == held_out], OWN_DATA / "texts", data
    )


def ranking_drafts(data: Path) -> Iterator[LabelledDraft]:
    """The finished generator's drafts on other texts, to which only the ranking is fitted."""
    folder = OWN_DATA / "ranking"
    return _drafts(read_rows(folder / "drafts.jsonl"), folder / "texts.txt", data)


def _drafts(rows: list[dict[str, Any]], texts: Path, data: Path) -> Iterator[LabelledDraft]:
    by_name = {text.name: text.passages for text in read_texts(texts, data)}
    for row in rows:
        passages = by_name[row["text"]]
        if (sentence := sentence_with(passages, row["cue"])) is not None:
            parts = (row[name] for name in ("question", "answer", "statement", "log_probability"))
            yield LabelledDraft(passages, Draft(sentence, *parts), row["label"], row["options"])
