"""One story, saved in every format."""

import textwrap
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from fpdf import FPDF
from PIL import Image, ImageDraw, ImageFont

from ml.reading.child import read
from ml.reading.formats import reader_for

TITLE = "The Harbour Café"
PARAGRAPHS = [
    "Zoë opened a small café near the harbour in the spring of 2019. Nobody came during the"
    " first week, and she began to worry about the rent and the price of flour.",
    "A well-known cook from Lisbon tasted her bread and wrote about it in a newspaper. “It costs"
    " only £3,” he told his readers, who didn’t believe him at first.",
    "By the end of the summer there was a queue that went all the way to the lighthouse. She now"
    " employs four people, and two of them are her cousins from the north.",
]
STORY = "\n\n".join([TITLE, *PARAGRAPHS])
BODY = f"<h1>{TITLE}</h1>" + "".join(f"<p>{text}</p>" for text in PARAGRAPHS)
_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def read_here(data, name):
    """As `read_file`, without the cost of a child process."""
    return read(reader_for(data, name), data)


def zipped(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def docx(paragraphs=None):
    def paragraph(style, text):
        return (
            f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{escape(text)}</w:t></w:r>'
            '<w:r><w:footnoteReference w:id="2"/></w:r>'
            "<w:del><w:r><w:delText>Struck out.</w:delText></w:r></w:del></w:p>"
        )

    paragraphs = paragraphs or [("Heading1", TITLE), *(("Normal", text) for text in PARAGRAPHS)]
    body = "".join(paragraph(*each) for each in paragraphs)
    note = '<w:footnote w:id="2"><w:p><w:r><w:t>A note.</w:t></w:r></w:p></w:footnote>'
    return zipped(
        {
            "word/document.xml": f"<w:document {_WORD}><w:body>{body}</w:body></w:document>",
            "word/footnotes.xml": f"<w:footnotes {_WORD}>{note}</w:footnotes>",
        }
    )


def odt(manifest="<manifest/>"):
    note = "<t:note><t:note-citation>1</t:note-citation><t:p>A note.</t:p></t:note>"
    body = f'<t:h t:outline-level="1">{TITLE}</t:h>' + "".join(
        f"<t:p>{text.replace(' ', '<t:s/>', 1)}{note}</t:p>" for text in PARAGRAPHS
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": manifest,
            "content.xml": f'<o:c xmlns:o="o" xmlns:t="t"><o:body>{body}</o:body></o:c>',
        }
    )


def rtf():
    text = STORY.replace("\n\n", "\\par\n").replace(
        "Lisbon", '{\\field{\\*\\fldinst{HYPERLINK "https://example.org"}}{\\fldrslt{Lisbon}}}'
    )
    text = "".join(c if c.isascii() else f"\\'{c.encode('cp1252').hex()}" for c in text)
    return f"{{\\rtf1\\ansi\\ansicpg1252{{\\header Page 1}}{text}}}".encode()


def epub(chapters=None, extra=None):
    chapters = chapters or {TITLE: BODY}
    numbers = range(len(chapters))
    items = "".join(
        f'<item id="c{n}" href="text/part%20{n}.xhtml" media-type="application/xhtml+xml"/>'
        for n in numbers
    )
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    links = "".join(
        f'<a href="text/part%20{n}.xhtml#top">{title}</a>' for n, title in enumerate(chapters)
    )
    return zipped(
        {
            "META-INF/container.xml": '<c><rootfile full-path="book/content.opf"/></c>',
            "book/content.opf": f"<package><metadata><title>{TITLE}</title></metadata><manifest>"
            f'<item id="nav" href="nav.xhtml" properties="nav" media-type="text/html"/>{items}'
            f"</manifest><spine>{spine}</spine></package>",
            "book/nav.xhtml": f"<nav>{links}</nav>",
            **{
                f"book/text/part {n}.xhtml": '<?xml version="1.0" encoding="utf-8"?>'
                f"<html><head><title/></head><body>{body}</body></html>"
                for n, body in reversed(list(enumerate(chapters.values())))
            },
            **(extra or {}),
        }
    )


def web_page(body=BODY):
    return f"""<!DOCTYPE html><html><head><title>{TITLE} - Coast News</title>
    <script>track("visit")</script></head><body>
    <nav><a href="/">Home</a> <a href="/sport">Sport</a></nav><article>{body}</article>
    <aside><a href="/more">Ten beaches to see</a></aside><footer>All rights reserved</footer>"""


def new_pdf():
    pdf = FPDF(unit="pt")
    pdf.core_fonts_encoding = "cp1252"
    pdf.set_margins(70, 90)
    pdf.set_font("Times", size=11)
    pdf.add_page()
    return pdf


def write_story(pdf):
    pdf.set_font_size(18)
    pdf.multi_cell(0, 30, TITLE, new_x="LMARGIN")
    pdf.set_font_size(11)
    for text in PARAGRAPHS:
        pdf.multi_cell(0, 14, text, new_x="LMARGIN")
        pdf.ln(8)
    return pdf


def pdf():
    return bytes(write_story(new_pdf()).output())


def picture_of(text):
    lines = textwrap.wrap(text, 44)
    image = Image.new("RGB", (620, 620), "#eee8dc")
    font = ImageFont.load_default(24)
    ImageDraw.Draw(image).multiline_text((50, 200), "\n".join(lines), "#222", font, spacing=10)
    return image


def saved(image, image_format, **options):
    buffer = BytesIO()
    image.save(buffer, image_format, **options)
    return buffer.getvalue()
