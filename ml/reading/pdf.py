"""PDF files: the text layer where there is one, and OCR for pages that are scans."""

import re
from dataclasses import replace

import pypdfium2
import pypdfium2.raw as pdfium

from ml.reading import limits
from ml.reading.document import Document
from ml.reading.formats import LOCKED
from ml.reading.layout import Page
from ml.reading.paragraphs import pages_as_parts
from ml.reading.pdf_text import read_page
from ml.schema import InputError

# A scanning app stamps a few words of real text on its pages.
_MOST_WORDS_ON_A_SCAN = 12
_UNMAPPED = re.compile("[\x01-\x1f\ue000-\uf8ff\ufffd]")
_FILE_NAME = re.compile(r"\.\w{3,4}$|_|^Microsoft |^untitled|^document\d*$", re.I)


def read_pdf(data: bytes) -> Document:
    pdf = _open(data)
    pages, scans, words = [], [], 0
    for number, page in enumerate(pdf):
        pages.append(read_page(page))
        count = sum(box.text.count(" ") + 1 for box in pages[-1].boxes)
        if _is_garbled(pages[-1]) or (count <= _MOST_WORDS_ON_A_SCAN and _is_pictured(page)):
            scans.append(number)
        words += count
        limits.check_word_count(words // 2)  # Stops early; the exact count comes at the end.
        page.close()
    notice = _read_scans(pdf, pages, scans) if scans else ""
    parts, headline = pages_as_parts(pages)
    if scans and not any(part.text for part in parts):
        from ml.reading.pictures import ILLEGIBLE

        raise InputError(ILLEGIBLE)
    for number, title in _outline(pdf).items():
        parts[number] = replace(parts[number], title=title)
    declared = pdf.get_metadata_value("Title").strip()
    title = headline or ("" if _FILE_NAME.search(declared) else declared)
    return Document(title, tuple(parts), "page", notice)


def _open(data: bytes) -> pypdfium2.PdfDocument:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InputError(LOCKED) from error
        raise
    if len(pdf) > limits.MAX_PAGES:
        raise InputError(
            f"This PDF has too many pages. The limit is {limits.MAX_PAGES:,}. {limits.SPLIT_IT}"
        )
    return pdf


def _is_garbled(page: Page) -> bool:
    """A font with no map to Unicode looks right, but gives control and private characters."""
    text = "".join(box.text for box in page.boxes)
    return len(_UNMAPPED.findall(text)) > len(text) * 0.1 + 10


def _is_pictured(page: pypdfium2.PdfPage) -> bool:
    """Whether the page holds an image, or so many shapes that they may be letters."""
    kinds = [each.type for each in page.get_objects()]
    return pdfium.FPDF_PAGEOBJ_IMAGE in kinds or kinds.count(pdfium.FPDF_PAGEOBJ_PATH) > 100


def _read_scans(pdf: pypdfium2.PdfDocument, pages: list[Page], scans: list[int]) -> str:
    """Fills in the scanned pages, and returns a notice for the reader."""
    # In a long book of real text, they are its cover and illustrations.
    if len(scans) * 10 <= len(pages) or limits.MAX_SCANNED_PAGES < len(scans) < len(pages) / 2:
        numbers = ", ".join(str(number + 1) for number in scans[:10])
        more = " and others" if len(scans) > 10 else ""
        return f"Pages that are only pictures were not read: {numbers}{more}."
    limits.check_scanned_pages(len(scans))
    from ml.reading.pictures import LONGEST_SIDE, OCR_NOTICE, recognise

    for number in scans:
        page = pdf[number]
        scale = LONGEST_SIDE / max(page.get_size())
        pages[number] = recognise(page.render(scale=scale).to_pil(), scale)
    return OCR_NOTICE


def _outline(pdf: pypdfium2.PdfDocument) -> dict[int, str]:
    titles: dict[int, str] = {}
    for bookmark in pdf.get_toc(max_depth=2):
        destination = bookmark.get_dest()
        number = destination.get_index() if destination else None
        if number is not None and number < len(pdf):
            titles.setdefault(number, bookmark.get_title()[:120])
    return titles
