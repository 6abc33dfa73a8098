"""How long `read_file` takes, child process included: `python -m benchmarks.reading`."""

import argparse
import random
import statistics
import textwrap
import time
from collections.abc import Callable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2
from fpdf import FPDF
from wordfreq import top_n_list

from ml.reading.files import read_file

_BOOK_WORDS = 290_000
_LINES_A_PAGE = 50


def paragraphs(words: int) -> list[str]:
    """Seeded nonsense in common words, with 100 words to a paragraph."""
    generator = random.Random(0)
    vocabulary = [word for word in top_n_list("en", 2000) if word.isascii() and word.isalpha()]
    weights = [1 / (rank + 3) for rank in range(len(vocabulary))]

    def sentence() -> str:
        return " ".join(generator.choices(vocabulary, weights, k=20)).capitalize() + "."

    return [" ".join(sentence() for _ in range(5)) for _ in range(words // 100)]


def wrapped(words: int) -> str:
    return "\n\n".join(textwrap.fill(paragraph, 90) for paragraph in paragraphs(words))


def pdf(pages: int) -> bytes:
    lines = iter(wrapped(pages * 1000).split("\n"))
    document = FPDF(unit="pt")
    document.set_font("Times", size=11)
    for page in range(pages):
        document.add_page()
        document.text(70, 40, "A running header")
        for row in range(_LINES_A_PAGE):
            document.text(70, 80 + row * 14, next(lines))
        document.text(290, 815, str(page + 1))
    return bytes(document.output())


def photo() -> bytes:
    buffer = BytesIO()
    pypdfium2.PdfDocument(pdf(1))[0].render(scale=4).to_pil().save(buffer, "JPEG")
    return buffer.getvalue()


def docx() -> bytes:
    body = "".join(f"<p><r><t>{text}</t></r></p>" for text in paragraphs(_BOOK_WORDS))
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f'<document xmlns="{namespace}"><body>{body}</body></document>'
        )
    return buffer.getvalue()


CASES: dict[str, Callable[[], bytes]] = {
    "1-page.pdf": lambda: pdf(1),
    "100-pages.pdf": lambda: pdf(100),
    "book.txt": lambda: wrapped(_BOOK_WORDS).encode(),
    "book.docx": docx,
    "page.jpg": photo,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    print("| File | Words | Median seconds |\n|---|---|---|")
    for name, make in CASES.items():
        data, seconds = make(), []
        for _ in range(repeats):
            start = time.perf_counter()
            document = read_file(data, name)
            seconds.append(time.perf_counter() - start)
        print(f"| {name} | {len(document.text.split()):,} | {statistics.median(seconds):.1f} |")


if __name__ == "__main__":
    main()
