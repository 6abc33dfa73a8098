"""Moodle XML and GIFT, as read by Moodle's question/format/xml and question/format/gift."""

import re

from lxml import etree
from lxml.builder import E

from quiz.exports.files import as_html, as_paragraphs, as_xml
from quiz.exports.paper import Form, Item, Paper

_TYPES = {Form.CHOICE: "multichoice", Form.SHORT: "shortanswer", Form.ESSAY: "essay"}
_GIFT_SPECIAL = re.compile(r"[\\~=#{}:]")


def write_xml(paper: Paper) -> bytes:
    root = E.quiz()
    if paper.paragraphs:
        passage = _html("questiontext", as_paragraphs(paper.paragraphs))
        root.append(E.question(_name(_passage_name(paper)), passage, type="description"))
    for item in paper.items:
        question = E.question(
            _name(paper.name_of(item)),
            _html("questiontext", as_html(item.prompt)),
            _html("generalfeedback", as_html(item.feedback)),
            E.defaultgrade("1"),
            *_xml_answers(item),
            type=_TYPES[item.form],
        )
        root.append(question)
    return as_xml(root)


def write_gift(paper: Paper) -> bytes:
    blocks = []
    if paper.paragraphs:
        passage = _gift(as_paragraphs(paper.paragraphs))
        blocks.append(f"::{_gift(_passage_name(paper))}::[html]{passage}")
    for item in paper.items:
        lines = [f"::{_gift(paper.name_of(item))}::[html]{_gift(as_html(item.prompt))}{{"]
        lines += _gift_answers(item)
        feedback = item.key if breaks_gift(item) else item.feedback
        if feedback:
            lines.append(f"####{_gift_html(feedback)}")
        blocks.append("\n".join([*lines, "}"]))
    return ("\n\n".join(blocks) + "\n").encode()


def breaks_gift(item: Item) -> bool:
    """An arrow makes a short answer a matching question, and nothing escapes it."""
    return item.form is Form.SHORT and "->" in "".join(item.right)


def _xml_answers(item: Item) -> list[etree._Element]:
    if item.form is Form.ESSAY:
        return [
            E.responseformat("plain"),
            E.responsefieldlines("5"),
            _html("graderinfo", as_html(item.feedback)),
        ]
    if item.form is Form.SHORT:
        answers = [E.answer(E.text(_literal(answer)), fraction="100") for answer in item.right]
        return [E.usecase("0"), *answers]
    return [
        E.single("true"),
        E.shuffleanswers("false" if item.revision.kind.fixed_options else "true"),
        E.answernumbering("ABCD"),
        *(
            _html("answer", as_html(option), fraction="100" if option in item.right else "0")
            for option in item.options
        ),
    ]


def _gift_answers(item: Item) -> list[str]:
    if item.form is Form.CHOICE:
        return [
            ("=" if option in item.right else "~") + _gift_html(option) for option in item.options
        ]
    if item.form is Form.ESSAY or breaks_gift(item):
        return []
    # Moodle takes one weight and one format off the front, so these protect the answer's own.
    return [
        ("=%100%[plain]" if answer.startswith(("%", "[")) else "=") + _gift(_literal(answer))
        for answer in item.right
    ]


def _passage_name(paper: Paper) -> str:
    return f"{paper.title[:60]} 00"


def _name(name: str) -> etree._Element:
    return E.name(E.text(name))


def _html(tag: str, markup: str, **attributes: str) -> etree._Element:
    return E(tag, E.text(markup), format="html", **attributes)


def _literal(answer: str) -> str:
    """In a short answer, a bare asterisk matches anything."""
    return " ".join(answer.split()).replace("*", r"\*")


def _gift(words: str) -> str:
    return _GIFT_SPECIAL.sub(r"\\\g<0>", words)


def _gift_html(words: str) -> str:
    """At the start, "%50%" would be read as a weight and "[html]" as a format."""
    return _gift(re.sub(r"^\s*([%\[])", lambda match: f"&#{ord(match[1])};", as_html(words)))
