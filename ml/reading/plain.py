"""Text files, Markdown and RTF."""

import re

from ml.reading.chapters import Block, divide
from ml.reading.document import Document
from ml.reading.limits import check_length
from ml.text.clean import clean_text, decode

_GUTENBERG_START = re.compile(r"^\*\*\* ?START OF TH\w+ PROJECT GUTENBERG EBOOK ([^*]*)\*+", re.M)
_GUTENBERG_END = re.compile(r"^\*\*\* ?END OF TH\w+ PROJECT GUTENBERG", re.M)
_GUTENBERG_ITALICS = re.compile(r"(?<!\w)_([^_]{1,300})_(?!\w)")


def read_text(data: bytes) -> Document:
    text, title = decode(data), ""
    check_length(text)
    if start := _GUTENBERG_START.search(text):
        title = start[1].strip().capitalize()
        text = _GUTENBERG_ITALICS.sub(r"\1", _GUTENBERG_END.split(text[start.end() :])[0])
    return divide(_paragraphs(clean_text(text)), title)


def read_markdown(data: bytes) -> Document:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    from ml.reading.markup import blocks_of, parse_html

    # Line breaks are kept, so that `clean_text` can tell a poem from wrapped prose.
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    source = decode(data).replace("\u00a0", " ").replace("\0", "")
    html = markdown.use(footnote_plugin).use(front_matter_plugin).render(source)
    return divide(blocks_of(parse_html(html)))


def read_rtf(data: bytes) -> Document:
    from striprtf.striprtf import rtf_to_text

    # striprtf would print each link's address, and does not know the Mac's code page by number.
    source = data.decode("latin-1").replace("HYPERLINK", "LINK")
    encoding = "mac_roman" if "\\ansicpg10000" in source[:200] else "cp1252"
    text = rtf_to_text(source.replace("\\ansicpg10000", ""), encoding, errors="replace")
    return divide([Block(line) for line in clean_text(text).split("\n") if line])


def _paragraphs(text: str) -> list[Block]:
    return [Block(paragraph) for paragraph in text.split("\n\n") if paragraph]
