"""HTML to paragraphs and headings. Every format with a structure of its own comes through here."""

import re

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from ml.reading.chapters import Block
from ml.reading.note_marks import MARK, raised

_BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt figure footer h1
    h2 h3 h4 h5 h6 header hr li main ol p pre section summary table td th tr ul""".split()
)
_NOT_PROSE = etree.XPath(
    """//head | //style | //script | //noscript | //template | //nav | //svg | //button | //select
    | //rt | //del | //figcaption | //annotation | //pre[code] | //*[@hidden]
    | //li[starts-with(@id, 'footnote-') or starts-with(@id, 'endnote-')]"""
)
_NOT_PROSE_ROLES = frozenset(
    """footnote footnotes footnote-ref endnote endnotes rearnote rearnotes noteref fnanchor
    pagebreak pagenum toc landmarks pg-boilerplate""".split()
)
_XML_DECLARATION = re.compile(r"^\s*<\?xml[^>]*>")
_SELF_CLOSED = re.compile(r"<(title|script|style|a|span|div|p)(\s[^<>]*)?/>")
_LINE_BREAK = "\u2028"
_LONGEST_DATA_CELL = 12


def parse_html(html: str) -> HtmlElement:
    # XHTML's <title/> would swallow the rest of the page.
    html = _SELF_CLOSED.sub(r"<\1\2></\1>", _XML_DECLARATION.sub("", html))
    parser = lxml.html.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(html, parser) if html.strip() else None
    return lxml.html.Element("html") if root is None else root


def drop(elements: list[HtmlElement]) -> None:
    for element in elements:
        if element.getparent() is not None and element.tag != "body":
            element.drop_tree()


def drop_notes(root: HtmlElement) -> None:
    """Footnotes, their marks, and the page numbers and contents of a printed edition."""
    drop([element for element in root.iter("*") if _roles(element) & _NOT_PROSE_ROLES])
    for element in list(root.iter("sup", "a")):
        text = element.text_content().strip()
        is_link = element.tag == "a" or element.find(".//a") is not None
        if element.tag == "sup" and not is_link:
            previous = element.getprevious()
            before = element.getparent().text if previous is None else previous.tail
            element.clear(keep_tail=True)
            element.text = raised(before or "", text)
            element.drop_tag()
        elif MARK.fullmatch(text) and (
            element.tag == "sup"
            or element.find("sup") is not None
            or ("#" in element.get("href", "") and text[0] in "[*†")
        ):
            drop([element])


def blocks_of(root: HtmlElement) -> list[Block]:
    drop(_NOT_PROSE(root))
    drop_notes(root)
    _flatten_data_rows(root)
    blocks: list[Block] = []
    pending: list[str] = []
    level = in_preformatted = 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        tag, opens = element.tag, event == "start"
        if tag in _BLOCKS:
            lines = [" ".join(line.split()) for line in "".join(pending).split(_LINE_BREAK)]
            joined = (" " if level else "\n").join(lines)
            blocks += [Block(text.strip(), level) for text in joined.split("\n\n") if text.strip()]
            pending = []
            if re.fullmatch(r"h\d", tag):
                level = int(tag[1]) if opens else 0
        if tag == "pre":
            in_preformatted += 1 if opens else -1
        if tag == "br" and opens:
            pending.append(_LINE_BREAK)
        text = (element.text if opens else element.tail) or ""
        pending.append(text.replace("\n", _LINE_BREAK) if in_preformatted else text)
    return blocks


def _roles(element: HtmlElement) -> set[str]:
    names = " ".join(element.get(name, "") for name in ("class", "role", "epub:type"))
    return {name.removeprefix("doc-") for name in names.lower().split()}


def _flatten_data_rows(root: HtmlElement) -> None:
    """A row of short cells reads as one line. Longer cells are prose, laid out in a table."""
    for row in reversed(list(root.iter("tr"))):
        cells = [" ".join(cell.itertext()).split() for cell in row]
        if all(len(cell) <= _LONGEST_DATA_CELL for cell in cells):
            row.clear(keep_tail=True)
            texts = [" ".join(cell) for cell in cells if cell]
            is_turn = len(texts) == 2 and texts[0].endswith(":")
            row.text = (" " if is_turn else " | ").join(texts)
