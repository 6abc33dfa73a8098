"""The formats that are ZIP archives: Word, OpenDocument and EPUB."""

import posixpath
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from ml.reading import limits
from ml.reading.chapters import Block, divide, text_of
from ml.reading.document import Document, Part
from ml.reading.formats import LOCKED, UNSUPPORTED
from ml.reading.markup import blocks_of, parse_html
from ml.schema import InputError
from ml.text.clean import decode

_ODT_AS_HTML = {
    "p": "p",
    "line-break": "br",
    "table-row": "tr",
    "table-cell": "td",
    # Not part of the running text.
    **dict.fromkeys(
        ("note", "annotation", "tracked-changes", "table-of-content", "desc", "binary-data"), "del"
    ),
}
_WORD_STYLES = "\n".join(
    ["p[style-name='Title'] => h1:fresh", "p[style-name^='toc'] => !"]
    + [f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)]
    + [f"p.Heading{level} => h{level + 1}:fresh" for level in range(1, 6)]
)


def read_package(data: bytes) -> Document:
    archive = ZipFile(BytesIO(data))
    members = archive.infolist()
    # ZipFile never unpacks more than the size that a member declares.
    unpacked = sum(member.file_size for member in members)
    if unpacked > limits.MAX_UNPACKED_BYTES or len(members) > limits.MAX_PACKED_FILES:
        raise InputError(
            "This file is too big when it is unpacked. The limit is"
            f" {limits.MAX_UNPACKED_BYTES // limits.MEGABYTE} MB. {limits.SPLIT_IT}"
        )
    if any(member.flag_bits & 1 for member in members):
        raise InputError(LOCKED)
    names = set(archive.namelist())
    if "META-INF/container.xml" in names:
        return _read_epub(archive)
    if any(name.startswith("word/") for name in names):
        return _read_docx(data)
    if "mimetype" in names and b"opendocument.text" in archive.read("mimetype"):
        return _read_odt(archive)
    raise InputError(UNSUPPORTED)


def _xml(archive: ZipFile, name: str) -> etree._Element:
    return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))


def _read_docx(data: bytes) -> Document:
    import mammoth

    result = mammoth.convert_to_html(
        BytesIO(data),
        style_map=_WORD_STYLES,
        include_embedded_style_map=False,
        convert_image=lambda image: [],
    )
    return divide(blocks_of(parse_html(result.value)))


def _read_odt(archive: ZipFile) -> Document:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise InputError(LOCKED)
    body = _xml(archive, "content.xml").find("{*}body")
    for element in body.iter("*"):
        name = etree.QName(element).localname
        if name in ("s", "tab"):
            element.text = " "
        if name == "h":
            level = next((v for k, v in element.items() if k.endswith("}outline-level")), "1")
            element.tag = f"h{min(int(level), 6)}"
        else:
            element.tag = _ODT_AS_HTML.get(name, "span")
        element.attrib.clear()
    return divide(blocks_of(parse_html(etree.tostring(body, encoding="unicode", method="html"))))


def _read_epub(archive: ZipFile) -> Document:
    path = _xml(archive, "META-INF/container.xml").find(".//{*}rootfile").get("full-path")
    package = _xml(archive, path)
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    locked, labels = _encrypted_files(archive), _contents(archive, path, list(items.values()))
    chapters: list[tuple[str, list[Block]]] = []
    for reference in package.iterfind("{*}spine/{*}itemref"):
        item = items.get(reference.get("idref"))
        if item is None or reference.get("linear") == "no" or "html" not in item.get("media-type"):
            continue
        name = _resolve(path, item.get("href"))
        if name in locked:
            raise InputError(
                "This e-book is copy-protected (DRM), so it cannot be read. Use a book without"
                " protection, or paste the part that you need."
            )
        blocks = blocks_of(parse_html(decode(archive.read(name))))
        heading = blocks[0].text if blocks and blocks[0].level else ""
        # A file that the contents do not list, and that has no heading, goes on from the last.
        if name in labels or heading or not labels or not chapters:
            chapters.append((labels.get(name) or heading, []))
        chapters[-1][1].extend(blocks)
    title = (package.findtext(".//{*}title") or "").strip()
    by_file = tuple(Part(label[:120], text_of(blocks)) for label, blocks in chapters if blocks)
    # Some books keep many chapters in each file.
    by_heading = divide([block for _, blocks in chapters for block in blocks], title)
    if by_heading.unit == "chapter" and len(by_heading.parts) > len(by_file) * 1.5:
        return by_heading
    return Document(title, by_file, "chapter") if len(by_file) > 1 else by_heading


def _resolve(base: str, href: str) -> str:
    relative = unquote(href.partition("#")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), relative))


def _encrypted_files(archive: ZipFile) -> set[str]:
    if "META-INF/encryption.xml" not in archive.namelist():
        return set()
    references = _xml(archive, "META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    return {_resolve("", reference.get("URI")) for reference in references}


def _contents(archive: ZipFile, base: str, items: list[etree._Element]) -> dict[str, str]:
    """The first title that the table of contents gives to each file."""
    labels: dict[str, str] = {}
    for item in items:
        path = _resolve(base, item.get("href"))
        if "nav" in item.get("properties", "").split():
            links = parse_html(decode(archive.read(path))).xpath("(//nav)[1]//a[@href]")
            entries = [(link.get("href"), link.text_content()) for link in links]
        elif item.get("media-type") == "application/x-dtbncx+xml":
            entries = [
                (point.find("{*}content").get("src"), point.findtext("{*}navLabel/{*}text", ""))
                for point in _xml(archive, path).iterfind(".//{*}navPoint")
            ]
        else:
            continue
        for href, label in entries:
            labels.setdefault(_resolve(path, href), " ".join(label.split()))
    return labels
