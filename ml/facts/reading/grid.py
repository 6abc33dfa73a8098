"""The cells of a CSV file, a pasted table or an Excel workbook, as text."""

import csv
import datetime
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from ml.facts.fact import MAX_FACTS
from ml.facts.reading.cells import clean_cell, spoken_date
from ml.schema import InputError

Grid = list[list[str]]

MAX_COLUMNS = 200
MAX_ROWS = 2 * MAX_FACTS
MAX_CELLS = 1_000_000
# A row with a subject, a predicate, an object and two types spends five cells on a fact.
MAX_FILLED_CELLS = 6 * MAX_FACTS
MAX_UNPACKED_BYTES = 60_000_000
TOO_MANY_FACTS = f"This table has more than {MAX_FACTS:,} facts. Split it into smaller tables."

_SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n', re.I)
_MARKDOWN_RULE = re.compile(r"^[ |:]*-[-|: ]*\|[-|: ]*$", re.M)


def text_grid(text: str) -> Grid:
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = "|" if _MARKDOWN_RULE.search(text[:5000]) else _separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        return _tidy(_unbroken(reader) if text.count('"') % 2 else reader)
    except csv.Error as error:
        raise InputError(
            f"Line {reader.line_num} cannot be read: a cell is too long, or a quotation mark"
            " is never closed."
        ) from error


def workbook_grid(data: bytes) -> tuple[Grid, list[str]]:
    """The first sheet that holds a table, and a note if there are others."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError("This workbook is too large. Keep only the sheet that you need.")
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            # Some programs claim a million rows, or one, whatever the sheet holds.
            sheet.reset_dimensions()
            grid = _tidy([_shown(cell) for cell in row] for row in sheet.iter_rows())
            if len(grid) > 1 and len(grid[0]) > 1:
                return grid, [f"Only the sheet “{sheet.title}” was read."] * (len(sheets) > 1)
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise InputError(
            "This file is damaged or is not an Excel workbook. Save it as XLSX or CSV."
        ) from error
    return [], []


def _separator(text: str) -> str:
    """The one that cuts the most rows into the same number of cells; a title row has no say."""

    def agreement(separator: str) -> tuple[int, int]:
        rows = csv.reader(io.StringIO(text[:50_000]), delimiter=separator, skipinitialspace=True)
        widths = Counter(len(row) for row in islice(rows, 50) if len(row) > 1)
        return sum(widths.values()), max(widths.values(), default=0)

    return max(_SEPARATORS, key=lambda separator: sum(agreement(separator)))


def _unbroken(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    """Where a quotation mark has no partner, refuses a cell that swallowed the rows below it."""
    for number, row in enumerate(rows, 1):
        if any("\n" in cell.strip() for cell in row):
            raise InputError(f"A quotation mark in row {number} is never closed.")
        yield row


def _tidy(rows: Iterable[list[str]]) -> Grid:
    """Clean cells in rows of one length, without the empty rows and columns."""
    kept: Grid = []
    cells = filled = 0
    for row in rows:
        cells += len(row)
        filled += len(row) - row.count("")
        if cells > 5 * MAX_CELLS or filled > MAX_FILLED_CELLS or len(kept) >= MAX_ROWS:
            raise InputError(TOO_MANY_FACTS)
        if any(row[MAX_COLUMNS:]):
            raise InputError(f"This table has more than {MAX_COLUMNS} columns.")
        if any(row):
            kept.append(row[:MAX_COLUMNS])
    grid = list(filter(any, ([cell and clean_cell(cell) for cell in row] for row in kept)))
    used = sorted({place for row in grid for place, cell in enumerate(row) if cell})
    if len(used) * len(grid) > MAX_CELLS:
        raise InputError(TOO_MANY_FACTS)
    return [[row[place] if place < len(row) else "" for place in used] for row in grid]


def _shown(cell: Any) -> str:
    """A cell's value, much as Excel shows it."""
    value = cell.value
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, datetime.date):
        return spoken_date(value.year, value.month, value.day)
    if isinstance(value, int | float):
        style = cell.number_format or ""
        number, percent = (value * 100, "%") if "%" in style else (value, "")
        decimals = re.search(r"0\.(0+)(?![0E])", style)
        return (f"{number:.{len(decimals[1])}f}" if decimals else f"{number:.15g}") + percent
    return "" if value is None else str(value)
