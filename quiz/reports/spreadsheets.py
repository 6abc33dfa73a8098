"""The gradebook as a file. Names and titles stay text, whatever they look like."""

import csv
from io import BytesIO, StringIO

from django.utils import timezone
from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font

from quiz.reports.gradebook import Gradebook

Table = list[list[str | int | None]]
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def table_of(book: Gradebook) -> Table:
    titles = [
        f"{assignment.title} ({timezone.localdate(assignment.opens_at).isoformat()}) %"
        for assignment, _marks in book.columns
    ]
    totals = [_("Average %"), _("Missing"), _("Answers not marked yet")]
    table: Table = [[_("Name"), _("Username"), *titles, *totals]]
    for member, marks in book.rows:
        percents = [cell.percent if cell else None for cell in marks.cells]
        sums = [marks.average, marks.missing, marks.unmarked]
        table.append([member.name, member.pupil.username, *percents, *sums])
    return table


def as_csv(table: Table) -> bytes:
    # Every field is quoted, as some locales split cells at a semicolon too.
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows([_defused(value) for value in row] for row in table)
    # Excel takes a file without the byte order mark for a local code page.
    return out.getvalue().encode("utf-8-sig")


def as_xlsx(table: Table) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Gradebook"
    for row_number, row in enumerate(table, 1):
        for column_number, value in enumerate(row, 1):
            cell = sheet.cell(row_number, column_number)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
                # openpyxl takes "=1+1" for a formula, and so would Excel once the cell is edited.
                cell.data_type, cell.quotePrefix = "s", value.startswith(FORMULA_STARTS)
            else:
                cell.value = value
    for cell in sheet[1]:
        cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[cell.column_letter].width = 26 if cell.column == 1 else 16
    sheet.freeze_panes = "B2"
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def _defused(value: str | int | None) -> str | int | None:
    is_formula = isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS)
    return f"'{value}" if is_formula else value


WRITERS = {"csv": as_csv, "xlsx": as_xlsx}
