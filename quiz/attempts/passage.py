"""The text beside a question."""

import re
from collections.abc import Iterator

from ml.schema import Span
from quiz.attempts.sheet import Item, Sheet
from quiz.quizzes.kinds import Widget
from quiz.texts.reader import Passage, lay_out, page_number, sentences_on_page


def passage_for(sheet: Sheet, item: Item | None) -> Passage | None:
    text = sheet.attempt.quiz.text
    if not (text and sheet.can.text):
        return None
    key = item.key if item else None
    source = key or (item.wording if item else None)
    evidence = source.evidence if source else None
    page = page_number(text.body, evidence.start) if evidence else 1
    hints = sheet.attempt.hints.get(item.question.public_id, 0) if item else 0
    lit = []
    if evidence and (key or hints):
        lit = [evidence if key or hints > 1 else _paragraph(text.body, evidence)]
    picking = item and item.is_answerable and item.wording.widget is Widget.SENTENCE
    return lay_out(
        text,
        page,
        lit=lit,
        covered=list(_covered(sheet, item, text.body)),
        pickable=sentences_on_page(text.body, page) if picking else (),
    )


def _covered(sheet: Sheet, shown: Item | None, body: str) -> Iterator[Span]:
    """A gap's whole sentence beside its own question, and just its word beside the others."""
    for item in sheet.items:
        evidence = item.wording.evidence
        if not (evidence and item.wording.kind.hides_evidence) or item.key:
            continue
        if item is shown:
            yield evidence
        else:
            word = re.compile(rf"\b{re.escape(item.wording.answer)}\b", re.IGNORECASE)
            for match in word.finditer(body, evidence.start, evidence.end):
                yield Span(*match.span())


def _paragraph(body: str, evidence: Span) -> Span:
    end = body.find("\n\n", evidence.end)
    return Span(body.rfind("\n\n", 0, evidence.start) + 1, len(body) if end < 0 else end)
