"""What the writers share."""

import html
import re
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from lxml import etree

_TYPES = {
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".xml": "application/xml",
    ".txt": "text/plain; charset=utf-8",
    ".zip": "application/zip",
    ".json": "application/json",
    ".apkg": "application/octet-stream",
}
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(words: str) -> str:
    return _NOT_IN_XML.sub("", _LINE_END.sub("\n", words))


def as_html(words: str) -> str:
    return html.escape(words, quote=False).replace("\n", "<br>")


def as_paragraphs(paragraphs: Iterable[str]) -> str:
    return "".join(f"<p>{as_html(paragraph)}</p>" for paragraph in paragraphs)


def as_xml(root: etree._Element) -> bytes:
    data: bytes = etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    return data


def download(data: bytes, title: str, ending: str) -> HttpResponse:
    """`ending` is an extension, with or without a label before it: "-key.docx"."""
    name = (slugify(title, allow_unicode=True)[:60] or "quiz") + ending
    headers = {
        "Content-Type": _TYPES[ending[ending.rindex(".") :]],
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "private, no-store",
    }
    return HttpResponse(data, headers=headers)
