"""Reads the model-written items. Their format is described in the README beside them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ftfy.fixes import uncurl_quotes

from ml.questions.passage import Passages
from ml.text.clean import clean_text

OWN_DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True)
class Item:
    sentence: int
    question: str
    answer: str
    full_sentence: str
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class QuizzedText:
    name: str
    genre: str
    passages: Passages
    items: list[Item]
    not_given: list[tuple[int, str]]


@cache
def read_rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def public_text(name: str, data: Path) -> str:
    source, _, key = name.partition("/")
    if source == "squad":
        return str(read_rows(data / "questions/squad-train.jsonl")[int(key)]["context"])
    rows = read_rows(data / f"texts/{source}.jsonl")
    return next(r["text"] for r in rows if key in (r["id"], f"{r['id']}/{r.get('level')}"))


def read_texts(folder: Path, data: Path) -> Iterator[QuizzedText]:
    """Every block of every file in the folder. An item whose cue is not in its text is left out."""
    for file in sorted(folder.glob("*.txt")):
        for block in re.split(r"^## ", file.read_text(encoding="utf-8"), flags=re.M)[1:]:
            heading, _, rest = block.partition("\n")
            genre, _level, name = heading.split(" | ")
            body, _, lines = f"\n{rest}".partition("\n--\n")
            passages = Passages(clean_text(body.strip() or public_text(name, data)))
            text = QuizzedText(name, genre, passages, [], [])
            for line in lines.splitlines():
                _add_line(text, [field.strip() for field in line.split("|")])
            yield text


def _add_line(text: QuizzedText, fields: list[str]) -> None:
    cue = uncurl_quotes(fields[0].removeprefix("? ")).lower()
    offset = uncurl_quotes(text.passages.text).lower().find(cue)
    if offset < 0:
        return
    sentence = text.passages.index_at(offset + len(cue) // 2)
    if len(fields) == 2:
        text.not_given.append((sentence, fields[1]))
    elif len(fields) == 5 and fields[1].endswith("?"):
        wrong = tuple(option.strip() for option in fields[4].split(";"))
        text.items.append(Item(sentence, fields[1], fields[2], fields[3], wrong))
