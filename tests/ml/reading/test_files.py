import textwrap

import pytest

from ml.reading import limits
from ml.reading.files import read_file, read_path
from ml.schema import InputError
from tests.ml.reading import samples
from tests.ml.reading.samples import BODY, PARAGRAPHS, STORY, TITLE, read_here

MARKDOWN = (
    f"---\nauthor: Zoë\n---\n# {TITLE}\n\n![A boat](boat.png)\n\n"
    + "\n\n".join(textwrap.fill(text, 60) for text in PARAGRAPHS)
    .replace("Lisbon", "[Lisbon](https://example.org)")
    .replace("flour.", "**flour**.[^1]")
    + "\n\n```\nprint(1)\n```\n\n[^1]: A note."
)
TEXTS = {
    "story.txt": "\n\n".join(textwrap.fill(text, 70) for text in STORY.split("\n\n")),
    "story.md": MARKDOWN,
    "story.html": samples.web_page(),
    "saved.htm": BODY,
}
BINARIES = {
    "story.pdf": samples.pdf,
    "story.docx": samples.docx,
    "story.odt": samples.odt,
    "story.rtf": samples.rtf,
    "story.epub": samples.epub,
}
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_text_formats_give_the_story_however_they_are_saved(name, encoding, line_end):
    document = read_here(TEXTS[name].replace("\n", line_end).encode(encoding), name.upper())
    assert (document.title, document.text) == (TITLE, STORY)


@pytest.mark.parametrize("name", BINARIES)
def test_documents_give_the_story_whatever_their_name(name):
    for given in (name, "download", "story.doc"):
        document = read_here(BINARIES[name](), given)
        assert (document.title, document.text) == (TITLE, STORY)


def test_a_file_is_read_in_a_child_process_and_named_after_itself(tmp_path):
    path = tmp_path / "Zoë's_notes.TXT"
    path.write_text(PARAGRAPHS[1], "utf-16")
    document = read_path(path)
    assert (document.title, document.text) == ("Zoë's notes", PARAGRAPHS[1])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.pdf: No such file"):
        read_path(tmp_path / "gone.pdf")


@pytest.mark.parametrize(
    "opening", ["BMW makes cars.", "GIFs move.", "MZ is a brand.", "ID3 tags."]
)
def test_a_text_that_opens_like_a_binary_file_is_still_text(opening):
    assert read_here(opening.encode(), "notes.txt").text == opening


REFUSALS = [
    ("empty.txt", b"", "is empty"),
    ("blank.txt", b" \r\n ", "no text in this file"),
    ("old.doc", OLD_OFFICE, r"save it as \.docx"),
    ("locked.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    ("locked.odt", samples.odt("<manifest><encryption-data/></manifest>"), "password"),
    ("cut.pdf", samples.pdf()[:300], "damaged"),
    ("cut.docx", samples.docx()[:-40], "damaged"),
    ("fake.pdf", b"Not found", "damaged"),
    ("slides.pptx", samples.zipped({"ppt/presentation.xml": "<p/>"}), "kind of file"),
    ("film.mp4", b"\0\0\0\x18ftypmp42\0\0\0\x01" * 9, "kind of file"),
]


@pytest.mark.parametrize(("name", "data", "cause"), REFUSALS, ids=[row[0] for row in REFUSALS])
def test_a_refusal_names_its_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_file(data, name)


def test_limits_on_size_and_words():
    with pytest.raises(InputError, match="25 MB"):
        read_file(bytes(limits.MAX_BYTES + 1), "big.txt")
    with pytest.raises(InputError, match="300,000 words"):
        read_here(b"word " * 300_001, "long.txt")


def test_an_archive_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(InputError, match="unpacked"):
        read_here(samples.zipped({"word/document.xml": bytes(2 * limits.MEGABYTE)}), "a.docx")


def test_a_copy_protected_book_is_refused():
    lock = '<e><CipherReference URI="book/text/part%200.xhtml"/></e>'
    with pytest.raises(InputError, match="DRM"):
        read_here(samples.epub(extra={"META-INF/encryption.xml": lock}), "book.epub")


CHAPTERS = dict(zip(["Chapter 1", "Chapter II. Bread", "CHAPTER THREE"], PARAGRAPHS, strict=True))
BOOK = "\n\n".join(f"{title}\n\n{text}" for title, text in CHAPTERS.items())
BOOKS = {
    "book.txt": f"Licence\n*** START OF THE PROJECT GUTENBERG EBOOK CAFE ***\n{BOOK}\n\n"
    "*** END OF THE PROJECT GUTENBERG EBOOK CAFE ***\nDonate".replace("flour", "_flour_").encode(),
    "book.md": "\n\n".join(f"## {title}\n{text}" for title, text in CHAPTERS.items()).encode(),
    "book.docx": samples.docx(
        [row for title, text in CHAPTERS.items() for row in (("Heading1", title), ("", text))]
    ),
    "book.epub": samples.epub({t: f"<p>{t}</p><p>{text}</p>" for t, text in CHAPTERS.items()}),
}


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_comes_in_chapters(name):
    document = read_here(BOOKS[name], name)
    assert (document.unit, document.text) == ("chapter", BOOK)
    assert [part.title for part in document.parts] == list(CHAPTERS)


def test_a_table_of_contents_is_not_a_chapter():
    contents = "\n".join(f"Chapter {number}. The Long Way Home" for number in range(1, 4))
    parts = read_here(f"{contents}\n\n{BOOK}".encode(), "book.txt").parts
    assert [part.title for part in parts] == ["", *CHAPTERS]


def test_a_long_text_without_chapters_comes_in_sections():
    text = "\n\n".join(PARAGRAPHS * 50)
    document = read_here(text.encode(), "long.txt")
    assert (document.unit, len(document.parts), document.text) == ("section", 3, text)


def test_markup_keeps_verse_tables_and_powers_and_drops_notes():
    html = """<p>The lake covers 5 km<sup>2</sup>.<sup>3</sup> It froze on the 4<sup>th</sup
    ><a href="#n1">[1]</a>.<span class="pagenum">12</span></p><p>Cold is the lake,<br>Cold is the
    sky.</p><table><tr><td>Depth</td><td>40 m</td></tr></table><p role="doc-footnote">A note.</p>"""
    assert read_here(html.encode(), "lake.html").text == (
        "The lake covers 5 km². It froze on the 4th.\n\nCold is the lake,\nCold is the sky.\n\n"
        "Depth | 40 m"
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f"<p>{PARAGRAPHS[0]}</p><p>Subscribe now to continue reading.</p>", "paywall"),
        (f'<script>{{"isAccessibleForFree": false}}</script><p>{PARAGRAPHS[0]}</p>', "paywall"),
        ("<noscript>You need to enable JavaScript to run this app.</noscript>", "page is empty"),
        ("", "page is empty"),
    ],
)
def test_a_page_without_its_article_is_refused(body, cause):
    with pytest.raises(InputError, match=cause):
        read_here(samples.web_page(body).encode(), "page.html")


def test_end_matter_goes_but_nothing_that_only_resembles_clutter():
    opening, last = BODY.rsplit("<p>", 1)
    body = f"""<div class="wide sidebar">{opening}<h2>References</h2><p>Smith, 2019.</p>
    <h2>Today</h2><p>{last}</div>"""
    text = read_here(samples.web_page(body).encode(), "page.html").text
    assert text == STORY.replace("By the end", "Today\n\nBy the end")
