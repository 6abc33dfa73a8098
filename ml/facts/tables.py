"""A teacher's table, read into facts. Light enough for a web process."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from ml.english.facts_headers import BOOKKEEPING, Heading
from ml.facts.fact import MAX_FACTS, Fact
from ml.facts.reading.grid import TOO_MANY_FACTS, text_grid, workbook_grid
from ml.facts.reading.layout import Reading, read_grid
from ml.facts.reading.rdf import Graph, looks_like_rdf
from ml.schema import InputError
from ml.text.clean import decode

MAX_BYTES = 20_000_000
EXTENSIONS = (".csv", ".tsv", ".txt", ".xlsx", ".ttl", ".nt")

_ZIP, _OLD_OFFICE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"
_CODE_FENCE = re.compile(r"^```.*\n?", re.M)


@dataclass(frozen=True)
class Column:
    """A column, or all the rows with one predicate. Notes and row numbers are not `suggested`."""

    name: str
    count: int
    examples: tuple[Fact, ...]
    suggested: bool


@dataclass(frozen=True)
class FactTable:
    """`notes` tell the teacher what was skipped.

    For a table with headings, `subject_column` is the one that names things, out of `headings`.
    Both are empty for subject, predicate, object rows.
    """

    facts: tuple[Fact, ...]
    notes: tuple[str, ...] = ()
    subject_column: str = ""
    headings: tuple[str, ...] = ()

    @property
    def columns(self) -> list[Column]:
        groups = defaultdict(list)
        for fact in self.facts:
            groups[fact.predicate].append(fact)
        return [
            Column(name, len(facts), tuple(facts[:3]), _is_suggested(name, facts))
            for name, facts in groups.items()
        ]

    def pick(self, names: Collection[str] | None = None) -> list[Fact]:
        """The facts of the named columns, or else of the suggested ones."""
        columns = self.columns
        if names is None:
            names = [c.name for c in columns if c.suggested] or [c.name for c in columns]
        picked = set(names)
        if missing := sorted(picked - {column.name for column in columns}):
            raise InputError(f"This table has no facts under “{missing[0]}”.")
        if not picked:
            raise InputError("Pick at least one column to ask about.")
        return [fact for fact in self.facts if fact.predicate in picked]

    def to_json(self) -> dict[str, Any]:
        return {
            "facts": [fact.to_row() for fact in self.facts],
            "notes": list(self.notes),
            "subject_column": self.subject_column,
            "headings": list(self.headings),
        }

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> "FactTable":
        facts = tuple(map(Fact.from_row, saved["facts"]))
        return cls(facts, tuple(saved["notes"]), saved["subject_column"], tuple(saved["headings"]))


def read_table(data: bytes, name: str = "", subject_column: str = "") -> FactTable:
    """Read CSV, XLSX, Turtle or N-Triples. Pasted text needs no `name`."""
    reading = _read(data, PurePath(name).suffix.lower(), subject_column)
    facts: dict[Fact, None] = {}
    for fact in reading.facts:
        facts[fact] = None
        if len(facts) > MAX_FACTS:
            raise InputError(TOO_MANY_FACTS)
    if not facts:
        raise InputError("This table holds no facts. Each needs a thing, a heading and an answer.")
    return FactTable(tuple(facts), tuple(reading.notes), reading.subject_column, reading.headings)


def _read(data: bytes, extension: str, subject_column: str) -> Reading:
    if len(data) > MAX_BYTES:
        raise InputError(f"This file is larger than {MAX_BYTES // 1_000_000} MB.")
    if not data.strip():
        raise InputError("This table is empty.")
    if data.startswith((_OLD_OFFICE, _PDF)):
        raise InputError(
            "This is a PDF, an old Excel file or a workbook with a password."
            " Save the table as XLSX or CSV, without a password."
        )
    if data.startswith(_ZIP):
        grid, notes = workbook_grid(data)
        reading = read_grid(grid, subject_column)
        reading.notes += notes
        return reading
    text = _CODE_FENCE.sub("", re.sub(r"\r\n?", "\n", decode(data))).lstrip("\ufeff\n")
    if extension in (".ttl", ".nt") or looks_like_rdf(text):
        graph = Graph(text)
        facts = list(graph.facts())
        note = f"Statements about things with no English label were skipped: {graph.unnamed}."
        return Reading(iter(facts), [note] if graph.unnamed else [])
    if extension in (".json", ".jsonl", ".xml", ".rdf", ".html"):
        raise InputError(f"Tables cannot be read from {extension} files. Use CSV, XLSX or Turtle.")
    return read_grid(text_grid(text), subject_column)


def _is_suggested(name: str, facts: list[Fact]) -> bool:
    links = all(fact.object.startswith(("http://", "https://")) for fact in facts)
    return not links and not BOOKKEEPING.fullmatch(Heading.of(name).label)
