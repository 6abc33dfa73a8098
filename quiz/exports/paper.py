"""A quiz as every format sees it: with no reader to click in and no checker of meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from string import ascii_uppercase

from django.utils.translation import gettext as _

from ml.schema import Span
from quiz.exports.files import printable
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Question, Quiz, Revision
from quiz.texts.reader import overlap, page_number, sentences_on_page

# Of a longer text, only the paragraphs that the questions are about are exported.
MOST_WORDS = 3000
# And of a longer paragraph, only this many characters on each side of the evidence.
REACH = 1000
OTHER_SENTENCES = 3
BLANK = "_____"
CUT = "[…]"


class Form(StrEnum):
    CHOICE = "choice"
    SHORT = "short"
    # Other programs compare typed answers letter by letter, so a person marks these.
    ESSAY = "essay"


@dataclass(frozen=True)
class Item:
    number: int
    public_id: str
    revision: Revision
    form: Form
    prompt: str
    options: tuple[str, ...]
    # Every right answer, the key first.
    right: tuple[str, ...]
    model_answer: str
    evidence: str

    @property
    def lettered(self) -> list[tuple[str, str]]:
        return list(zip(ascii_uppercase, self.options, strict=False))

    @property
    def key(self) -> str:
        """The right answers on one line, with their letters if they are options."""
        picks = [f"{letter}. {words}" for letter, words in self.lettered if words in self.right]
        return " / ".join(picks or self.right)

    @property
    def explanation(self) -> list[str]:
        """What to show with the key, without saying anything twice."""
        lines = [] if self.model_answer in ("", self.evidence, *self.right) else [self.model_answer]
        if self.evidence and self.evidence not in self.right:
            lines.append(_("The text says: %s") % self.evidence)
        return lines

    @property
    def feedback(self) -> str:
        key = [_("Answer: %s") % self.key] if self.form is Form.ESSAY else []
        return "\n".join([*key, *self.explanation])


@dataclass(frozen=True)
class Paper:
    quiz: Quiz
    title: str
    # The text, with the words of gaps blanked. Empty if it is left out.
    paragraphs: list[str]
    items: list[Item]
    with_text: bool

    def name_of(self, item: Item) -> str:
        """Question banks sort by name."""
        return f"{self.title[:60]} {item.number:02}"


def paper_for(quiz: Quiz, *, with_text: bool = True) -> Paper:
    questions = list(quiz.questions.active())
    revisions = [question.current for question in questions]
    text = _BlankedText(quiz.text.body if quiz.text else "", revisions)
    title = " ".join(printable(quiz.title).split())
    shown = text.excerpt(revisions) if is_shortened(quiz) else text.whole()
    paragraphs = [part.strip() for part in printable(shown).split("\n\n") if part.strip()]
    if paragraphs[:1] == [title]:
        del paragraphs[0]
    items = [_item(number, question, text) for number, question in enumerate(questions, 1)]
    return Paper(quiz, title, paragraphs if with_text else [], items, with_text)


def is_shortened(quiz: Quiz) -> bool:
    return bool(quiz.text and quiz.text.word_count > MOST_WORDS)


class _BlankedText:
    """The text without the words that gap questions ask for."""

    def __init__(self, body: str, revisions: Sequence[Revision]) -> None:
        self.body = body
        self.gaps = sorted(
            match.span()
            for revision in revisions
            if revision.kind.hides_evidence and (span := revision.evidence)
            for match in re.compile(rf"(?<!\w){re.escape(revision.answer)}(?!\w)", re.I).finditer(
                body, span.start, span.end
            )
        )

    def part(self, span: Span) -> str:
        pieces, start = [], span.start
        for gap in self.gaps:
            if start <= gap[0] < span.end:
                pieces += [self.body[start : gap[0]], BLANK]
                start = gap[1]
        return "".join([*pieces, self.body[start : span.end]])

    def whole(self) -> str:
        return self.part(Span(0, len(self.body)))

    def excerpt(self, revisions: Sequence[Revision]) -> str:
        kept: list[Span] = []
        around = [self._around(revision.evidence) for revision in revisions if revision.evidence]
        for span in sorted(around, key=lambda span: span.start):
            if kept and not self.body[kept[-1].end : span.start].strip():
                kept[-1] = Span(kept[-1].start, max(kept[-1].end, span.end))
            else:
                kept.append(span)
        return f"\n\n{CUT}\n\n".join(map(self.part, kept))

    def _around(self, evidence: Span) -> Span:
        body = self.body
        end = body.find("\n\n", evidence.end)
        start, end = body.rfind("\n\n", 0, evidence.start) + 1, len(body) if end < 0 else end
        reach = Span(max(start, evidence.start - REACH), min(end, evidence.end + REACH))
        if reach == Span(start, end):
            return reach
        sentences = sentences_on_page(body, page_number(body, evidence.start))
        near = [evidence, *(span for span in sentences if overlap(span, reach))]
        return Span(min(span.start for span in near), max(span.end for span in near))


def _item(number: int, question: Question, text: _BlankedText) -> Item:
    revision = question.current
    options, right = revision.options, revision.references
    if revision.widget is Widget.SENTENCE and revision.evidence:
        options = _sentences_to_pick_from(revision.evidence, text)
        right = (text.part(revision.evidence),)
    elif options:
        right = tuple(answer for answer in right if answer in options)
    typed = Form.ESSAY if revision.kind.wants_sentence else Form.SHORT
    return Item(
        number=number,
        public_id=question.public_id,
        revision=revision,
        form=Form.CHOICE if options else typed,
        prompt=printable(revision.prompt),
        options=tuple(map(printable, options)),
        right=tuple(dict.fromkeys(map(printable, right))),
        model_answer=printable(revision.model_answer),
        evidence=printable(revision.evidence.of(text.body)) if revision.evidence else "",
    )


def _sentences_to_pick_from(evidence: Span, text: _BlankedText) -> list[str]:
    """Seeded, so that the worksheet and its key agree on the letters."""
    key = text.part(evidence)
    sentences = sentences_on_page(text.body, page_number(text.body, evidence.start))
    wrong = {text.part(span): span for span in sentences if not overlap(span, evidence)}
    wrong.pop(key, None)
    # The nearest in length, so that neither a heading nor the length gives the key away.
    others = sorted(wrong, key=lambda words: abs(len(words) - len(key)))[:OTHER_SENTENCES]
    return Random(evidence.start).sample([key, *others], len(others) + 1)
