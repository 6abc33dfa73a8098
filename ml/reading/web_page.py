"""The article in a web page, without the menus, adverts and comments around it."""

import re

from lxml import etree
from lxml.html import HtmlElement

from ml.reading.chapters import Block, divide, text_of
from ml.reading.document import Document
from ml.reading.formats import PAYWALL
from ml.reading.markup import blocks_of, drop, drop_notes, parse_html
from ml.schema import InputError
from ml.text.clean import decode

_PAYWALL_WORDS = re.compile(
    r"""(?:subscribe|sign\ in|sign\ up|log\ in|register|subscription|account)[^.!?]{0,40}
    \ to\ (?:continue|keep\ reading|read\ (?:on|th|more)|unlock)|already\ a\ subscriber
    |(?:only\ (?:available\ )?(?:for|to)|reserved\ for|exclusive\ to)\ (?:our\ |paid\ )?subscribers
    |subscribers?[ -]only|to\ continue\ reading|free\ articles?\ (?:limit|this\ month)""",
    re.I | re.X,
)
_NOT_FREE = re.compile(r'"isAccessibleForFree"\s*:\s*"?false', re.I)
_LONGEST_TEASER = 150
_NEEDS_SCRIPTS = re.compile(r"(?:enable|turn on|requires?) (?:javascript|js|cookies)", re.I)
_END_MATTER = re.compile(
    r"references|notes|footnotes|see also|external links|further reading|bibliography", re.I
)
_ASIDES = frozenset(
    """infobox navbox vertical-navbox sidebar hatnote ambox mw-editsection thumb thumbcaption
    reflist noprint shortdescription sr-only visually-hidden
    screen-reader-text caption wp-caption-text""".split()
)
_SITE_PARTS = etree.XPath("//nav | //header | //footer | //aside | //form | //script | //iframe")


def read_web_page(data: bytes) -> Document:
    html = decode(data)
    root = parse_html(html)
    title = _title(root)
    has_paywall = _NOT_FREE.search(html) or _PAYWALL_WORDS.search(
        " ".join(root.xpath("//p//text()"))
    )
    blocks = _article(root) if _is_part_of_a_site(root) else blocks_of(root)
    text = text_of(blocks)
    words = len(text.split())
    if words < _LONGEST_TEASER and (has_paywall or _PAYWALL_WORDS.search(text)):
        raise InputError(PAYWALL)
    if not words or (words < 40 and _NEEDS_SCRIPTS.search(text)):
        raise InputError(
            "This page is empty, or shows its text only inside a browser. Open it in your"
            " browser, copy the text and paste it here."
        )
    return divide(blocks, title)


def _title(root: HtmlElement) -> str:
    """The headline if the tab's title holds it, as that adds the name of the site."""
    tab = " ".join(root.findtext(".//title", "").split())
    headlines = (" ".join(each.text_content().split()) for each in root.iter("h1"))
    shared = root.xpath("string(//meta[@property='og:title']/@content)").strip()
    named = (each for each in headlines if each in tab and len(each) > len(tab) / 4)
    return max(named, key=len, default="") or max((shared or tab).split(" | "), key=len)


def _is_part_of_a_site(root: HtmlElement) -> bool:
    """A document saved as HTML has nothing around it, and searching it could only lose text."""
    linked = sum(
        len(text) for text in root.xpath("//a[@href][not(starts-with(@href,'#'))]//text()")
    )
    return bool(_SITE_PARTS(root)) or linked > len(root.text_content()) * 0.01


def _article(root: HtmlElement) -> list[Block]:
    import trafilatura

    drop_notes(root)
    drop(root.xpath("//figcaption | //annotation | //h2//*[self::time or contains(@class,'date')]"))
    asides = [each for each in root.iter("*") if _ASIDES & set(each.get("class", "").split())]
    # A class such as "sidebar" may also be on the wrapper of a page that has one.
    most = _prose_length(root) / 2
    drop(
        [
            each
            for each in asides + root.xpath("//nav|//aside|//footer")
            if _prose_length(each) <= most
        ]
    )
    for formula in list(root.iter("math")):
        text = "".join(formula.text_content().split())
        # Wikipedia hides a formula's text behind a picture of it.
        formula.getparent().attrib.pop("style", None)
        formula.getparent().attrib.pop("class", None)
        formula.clear(keep_tail=True)
        formula.tag, formula.text = "span", text
    html = trafilatura.extract(root, output_format="html", include_comments=False)
    return _without_end_matter(blocks_of(parse_html(html or "")))


def _without_end_matter(blocks: list[Block]) -> list[Block]:
    kept: list[Block] = []
    skipped_level = 0
    for block in blocks:
        if block.level and (not skipped_level or block.level <= skipped_level):
            follows_prose = any(not earlier.level for earlier in kept)
            skipped_level = (
                block.level if follows_prose and _END_MATTER.fullmatch(block.text) else 0
            )
        if not skipped_level:
            kept.append(block)
    return kept


def _prose_length(element: HtmlElement) -> int:
    return sum(len(paragraph.text_content()) for paragraph in element.iter("p"))
