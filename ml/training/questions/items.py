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
    text = next(r["text"] for r in rows if key in (r["id"], f"{r['id']}/{r.get('level')}"))
    return str(text)


def opening(passages: Passages, words: int) -> Passages:
    """The first sentences of a text, up to about that many words."""
    ends = [s.end for s in passages.sentences if passages.text.count(" ", 0, s.end) <= words]
    return Passages(passages.text[: ends[-1]])


def read_texts(folder: Path, data: Path) -> Iterator[QuizzedText]:
    """Every block of a file, or of a folder's files. An item whose cue is not found is left out."""
    for file in sorted(folder.glob("*.txt")) if folder.is_dir() else [folder]:
        for block in re.split(r"^## ", file.read_text(encoding="utf-8"), flags=re.M)[1:]:
            heading, _, rest = block.partition("\n")
            genre, _level, name = heading.split(" | ")
            body, _, lines = f"\n{rest}".partition("\n--\n")
            passages = Passages(clean_text(body.strip() or public_text(name, data)))
            text = QuizzedText(name, genre, passages, [], [])
            for line in lines.splitlines():
                _add_line(text, [field.strip() for field in line.split("|")])
            yield text


def sentence_with(passages: Passages, cue: str) -> int | None:
    offset = uncurl_quotes(passages.text).lower().find(uncurl_quotes(cue).lower())
    return passages.index_at(offset + len(cue) // 2) if offset >= 0 else None


def _add_line(text: QuizzedText, fields: list[str]) -> None:
    sentence = sentence_with(text.passages, fields[0].removeprefix("? "))
    if sentence is None:
        return
    if len(fields) == 2:
        text.not_given.append((sentence, fields[1]))
    elif len(fields) == 5 and fields[1].endswith("?"):
        wrong = tuple(option.strip() for option in fields[4].split(";"))
        text.items.append(Item(sentence, fields[1], fields[2], fields[3], wrong))
