import textwrap

import pypdfium2
import pytest

from ml.reading import limits
from ml.schema import InputError
from tests.ml.reading.samples import PARAGRAPHS, STORY, new_pdf, read_here, saved, write_story
from tests.ml.text.test_clean import POEM


def read_pdf(pdf):
    return read_here(bytes(pdf.output()), "a.pdf")


def put(pdf, lines, x=70, y=120, step=14):
    for number, line in enumerate(lines):
        pdf.text(x, y + number * step, line)


def test_headers_and_page_numbers_go_and_a_paragraph_runs_over_the_page():
    text = " ".join(PARAGRAPHS)
    lines = textwrap.wrap(text, 50)
    pdf = new_pdf()
    for page in range(3):
        if page:
            pdf.add_page()
        pdf.text(70, 50, "Stories of the Coast")
        put(pdf, lines[page * 4 : page * 4 + 4])
        pdf.text(290, 800, f"Page {page + 1} of 3")
    document = read_pdf(pdf)
    assert (document.unit, document.text) == ("page", text)
    assert all(part.text[-1] == "." for part in document.parts if part.text)


@pytest.mark.parametrize("row_by_row", [False, True])
def test_two_columns_are_read_in_order_however_they_were_drawn(row_by_row):
    text = " ".join(PARAGRAPHS)
    lines = textwrap.wrap(text, 42)
    half = len(lines) // 2 + 1
    placed = [(70 + 230 * (n // half), 120 + 14 * (n % half), x) for n, x in enumerate(lines)]
    pdf = new_pdf()
    for x, y, line in sorted(placed, key=lambda row: row[1]) if row_by_row else placed:
        pdf.text(x, y, line)
    pdf.set_font_size(20)
    pdf.text(120, 90, "A headline across both of the columns")
    assert read_pdf(pdf).text == f"A headline across both of the columns\n\n{text}"


def test_broken_words_are_rejoined_and_footnotes_dropped():
    pdf = new_pdf()
    last = "known to sailors everywhere."
    first = "The harbour at the end of the road is an inter-"
    put(pdf, [first, "national port, and its white lighthouse is well-", last])
    end = 70 + pdf.get_string_width(last)
    pdf.set_font_size(7)
    pdf.text(end, 144, "1")
    pdf.set_font_size(9)
    pdf.text(70, 740, "1 It was built in 1871.")
    assert read_pdf(pdf).text == (
        "The harbour at the end of the road is an international port, and its white lighthouse is"
        " well-known to sailors everywhere."
    )


@pytest.mark.parametrize("text", [PARAGRAPHS[1], "All of the boats" + PARAGRAPHS[0][3:]])
def test_a_drop_capital_opens_its_paragraph(text):
    pdf = new_pdf()
    put(pdf, textwrap.wrap(text[1:].strip(), 70), x=100)
    pdf.set_font_size(38)
    pdf.text(70, 134, text[0])
    assert read_pdf(pdf).text == text


def test_a_poem_keeps_its_lines():
    pdf = new_pdf()
    put(pdf, POEM.split("\n"))
    assert read_pdf(pdf).text == POEM


def test_double_spacing_does_not_make_paragraphs():
    pdf = new_pdf()
    put(pdf, textwrap.wrap(PARAGRAPHS[0], 40), step=28)
    assert read_pdf(pdf).text == PARAGRAPHS[0]


def test_a_watermark_is_left_out():
    pdf = write_story(new_pdf())
    with pdf.rotation(45, 200, 200):
        pdf.text(200, 200, "DRAFT COPY")
    assert read_pdf(pdf).text == STORY


def test_a_page_that_is_stored_on_its_side():
    pdf = new_pdf()
    with pdf.rotation(90, 300, 300):
        write_story(pdf)
    turned = pypdfium2.PdfDocument(bytes(pdf.output()))
    turned[0].set_rotation(90)
    assert read_here(saved(turned, 17), "a.pdf").text == STORY


def test_bookmarks_name_pages_and_chapter_headings_are_not_headers():
    pdf = new_pdf()
    for number, text in enumerate(PARAGRAPHS, 1):
        if number > 1:
            pdf.add_page()
        pdf.start_section(f"Part {number}")
        put(pdf, [f"Chapter {number}", "", *textwrap.wrap(text, 60)], y=60)
    assert [(part.title, part.text) for part in read_pdf(pdf).parts] == [
        (f"Part {n}", f"Chapter {n}\n\n{text}") for n, text in enumerate(PARAGRAPHS, 1)
    ]


def test_a_password_is_needed_only_if_it_guards_opening():
    pdf = write_story(new_pdf())
    pdf.set_encryption(owner_password="owner")
    assert read_pdf(pdf).text == STORY
    pdf = write_story(new_pdf())
    pdf.set_encryption(owner_password="owner", user_password="reader")
    with pytest.raises(InputError, match="locked with a password"):
        read_pdf(pdf)


def test_too_many_pages():
    pdf = new_pdf()
    for _ in range(limits.MAX_PAGES):
        pdf.add_page()
    with pytest.raises(InputError, match="too many pages"):
        read_pdf(pdf)
