"""Every download, with what it leaves out or changes."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quiz.exports import kahoot, moodle, qti, word
from quiz.exports.anki import Card, write_deck
from quiz.exports.paper import Form, Item, Paper

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# Says what happens to an item, or "" if nothing does.
Rule = Callable[[Item], str]


@dataclass(frozen=True)
class Format:
    name: str
    label: "StrOrPromise"
    help: "StrOrPromise"
    ending: str
    writer: Callable[[Paper], bytes]
    leaves_out: Rule = lambda item: ""
    changes: Rule = lambda item: ""

    def held(self, paper: Paper) -> list[Item]:
        return [item for item in paper.items if not self.leaves_out(item)]

    def write(self, paper: Paper) -> bytes:
        return self.writer(replace(paper, items=self.held(paper)))


@dataclass(frozen=True)
class Offer:
    """A format for one quiz. Both lists pair a reason with its questions' numbers."""

    format: Format
    count: int
    left_out: list[tuple[str, list[int]]]
    changed: list[tuple[str, list[int]]]


def offers_for(paper: Paper) -> list[Offer]:
    offers = []
    for format in FORMATS.values():
        held = format.held(paper)
        left_out = _by_reason(format.leaves_out, paper.items)
        offers.append(Offer(format, len(held), left_out, _by_reason(format.changes, held)))
    return offers


def _by_reason(rule: Rule, items: list[Item]) -> list[tuple[str, list[int]]]:
    numbers = defaultdict(list)
    for item in items:
        if reason := rule(item):
            numbers[reason].append(item.number)
    return list(numbers.items())


def _without_reader(item: Item) -> str:
    if item.revision.widget.is_in_text:
        return gettext("Becomes a choice among sentences of the text.")
    return ""


def _on_platform(item: Item) -> str:
    if item.form is Form.ESSAY:
        return gettext("Becomes an essay question that you mark, with the model answer.")
    if item.form is Form.SHORT:
        return gettext("Only the listed answers count, spelled exactly.")
    return _without_reader(item)


def _in_gift(item: Item) -> str:
    if moodle.breaks_gift(item):
        return gettext("Becomes an essay question, because GIFT cannot hold “->” in an answer.")
    return _on_platform(item)


def _in_canvas(item: Item) -> str:
    if item.options and len(item.right) > 1:
        return gettext("Has several right options. Canvas may keep only one, so check it there.")
    return _on_platform(item)


def _write_anki(paper: Paper) -> bytes:
    def card(item: Item) -> Card:
        front = "\n".join([item.prompt, *(f"{a}. {words}" for a, words in item.lettered)])
        return Card(item.public_id, front, item.key, "\n".join([*item.explanation, paper.title]))

    return write_deck(paper.title, paper.quiz.public_id, map(card, paper.items))


def _write_json(paper: Paper) -> bytes:
    text = paper.quiz.text
    document = {
        "title": paper.quiz.title,
        "text": text.body if text and paper.with_text else None,
        "questions": [
            asdict(item.revision.as_item()) | {"accepted_answers": item.revision.accepted_answers}
            for item in paper.items
        ],
    }
    return json.dumps(document, ensure_ascii=False, indent=2).encode()


FORMATS = {
    format.name: format
    for format in (
        Format(
            "docx",
            _("Word worksheet"),
            _("To change before you print. It has no answers."),
            ".docx",
            word.write_worksheet,
            changes=_without_reader,
        ),
        Format(
            "docx-key",
            _("Word answer key"),
            _("The answers, with the sentences that give them."),
            "-key.docx",
            word.write_key,
        ),
        Format(
            "moodle",
            _("Moodle XML"),
            _("In Moodle: Question bank, Import, Moodle XML format."),
            "-moodle.xml",
            moodle.write_xml,
            changes=_on_platform,
        ),
        Format(
            "gift",
            _("GIFT"),
            _("Plain text for Moodle. Options may be shuffled there, even True and False."),
            "-gift.txt",
            moodle.write_gift,
            changes=_in_gift,
        ),
        Format(
            "qti",
            _("Canvas (QTI 1.2)"),
            _("In Canvas: Settings, Import Course Content, QTI .zip file."),
            "-qti.zip",
            qti.write_qti,
            changes=_in_canvas,
        ),
        Format(
            "kahoot",
            _("Kahoot"),
            _("A spreadsheet to import into a kahoot. It has no place for the text."),
            "-kahoot.xlsx",
            kahoot.write_kahoot,
            leaves_out=kahoot.why_not_in_kahoot,
            changes=_without_reader,
        ),
        Format(
            "anki",
            _("Anki"),
            _("A card for each question, without the whole text."),
            ".apkg",
            _write_anki,
            changes=_without_reader,
        ),
        Format("json", _("JSON"), _("Everything, for your own programs."), ".json", _write_json),
    )
}
