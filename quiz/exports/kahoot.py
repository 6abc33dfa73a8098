"""Kahoot's import spreadsheet. The limits are the smaller of those in its two templates."""

from io import BytesIO

from django.utils.translation import gettext as _
from openpyxl import Workbook

from quiz.exports.paper import Form, Item, Paper

LONGEST_QUESTION, LONGEST_OPTION, MOST_OPTIONS = 95, 60, 4
SECONDS = 30
HEADER_ROW = 8
_HEADERS = (
    None,
    f"Question - max {LONGEST_QUESTION} characters",
    *(f"Answer {n} - max {LONGEST_OPTION} characters" for n in range(1, MOST_OPTIONS + 1)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
)


def why_not_in_kahoot(item: Item) -> str:
    if item.form is not Form.CHOICE:
        return _("Kahoot’s spreadsheet has no typed answers.")
    if not 2 <= len(item.options) <= MOST_OPTIONS:
        return _("Kahoot takes 2 to %d options.") % MOST_OPTIONS
    if _length(item.prompt) > LONGEST_QUESTION:
        return _("The question is longer than %d characters.") % LONGEST_QUESTION
    if max(map(_length, item.options)) > LONGEST_OPTION:
        return _("An option is longer than %d characters.") % LONGEST_OPTION
    return ""


def write_kahoot(paper: Paper) -> bytes:
    rows: list[tuple[object, ...]] = [_HEADERS]
    for number, item in enumerate(paper.items, 1):
        options = (*item.options, *[None] * (MOST_OPTIONS - len(item.options)))
        right = [place for place, words in enumerate(item.options, 1) if words in item.right]
        key = right[0] if len(right) == 1 else ",".join(map(str, right))
        rows.append((number, item.prompt, *options, SECONDS, key))
    book = Workbook()
    sheet = book.active
    for row, values in enumerate(rows, HEADER_ROW):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, value)
            if isinstance(value, str):
                # Never a formula or an error value, even when the cell is edited.
                cell.data_type, cell.number_format = "s", "@"
    for letter, width in zip("ABCDEFGH", (4, 70, 30, 30, 30, 30, 16, 16), strict=True):
        sheet.column_dimensions[letter].width = width
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _length(words: str) -> int:
    """As a browser or Excel counts: an emoji is two."""
    return len(words.encode("utf-16-le")) // 2
