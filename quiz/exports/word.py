"""The worksheet and its key as Word files, in named styles so that they are easy to change."""

from io import BytesIO

from django.utils.translation import gettext as _
from docx import Document
from docx.document import Document as WordFile
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Mm, Pt

from quiz.exports.paper import Form, Item, Paper

_LINES = {Form.CHOICE: 0, Form.SHORT: 1, Form.ESSAY: 2}
_A4, _MARGIN = (210, 297), 22


def write_worksheet(paper: Paper) -> bytes:
    file = _new_file(paper.title)
    file.add_paragraph(f"{_('Name:')} {'_' * 36}   {_('Date:')} {'_' * 16}")
    for paragraph in paper.paragraphs:
        file.add_paragraph(paragraph)
    file.add_heading(_("Questions"))
    for item in paper.items:
        _add_prompt(file, item)
        under = [file.add_paragraph(style="List Continue")]
        under[0].add_run(item.revision.instruction).italic = True
        under += [
            file.add_paragraph(f"{a}. {words}", "List Continue") for a, words in item.lettered
        ]
        for _line in range(_LINES[item.form]):
            under.append(file.add_paragraph("\t"))
            layout = under[-1].paragraph_format
            layout.space_before = Pt(10)
            layout.tab_stops.add_tab_stop(
                Mm(_A4[0] - 2 * _MARGIN), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES
            )
        for line in under[:-1]:
            line.paragraph_format.keep_with_next = True
    return _as_bytes(file)


def write_key(paper: Paper) -> bytes:
    file = _new_file(_("Answer key: %s") % paper.title)
    for item in paper.items:
        _add_prompt(file, item)
        file.add_paragraph(style="List Continue").add_run(item.key).bold = True
        for line in item.explanation:
            file.add_paragraph(line, "List Continue")
    return _as_bytes(file)


def _new_file(title: str) -> WordFile:
    file = Document()
    page, about = file.sections[0], file.core_properties
    page.page_width, page.page_height = map(Mm, _A4)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(_MARGIN)
    about.title, about.author, about.comments = title[:255], "", ""
    file.styles["Normal"].font.size = Pt(12)
    file.add_heading(title, 0)
    return file


def _add_prompt(file: WordFile, item: Item) -> None:
    layout = file.add_paragraph(item.prompt, "List Number").paragraph_format
    layout.keep_with_next, layout.space_before = True, Pt(10)


def _as_bytes(file: WordFile) -> bytes:
    buffer = BytesIO()
    file.save(buffer)
    return buffer.getvalue()
