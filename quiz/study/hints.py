"""Which hints a question has. The reader lights the paragraph, then the sentence."""

from dataclasses import dataclass

from quiz.attempts.services import MAX_HINTS
from quiz.attempts.sheet import Item


@dataclass(frozen=True)
class Hints:
    taken: int
    available: int

    @property
    def next(self) -> int | None:
        return self.taken + 1 if self.taken < self.available else None


def hints_for(item: Item) -> Hints:
    return Hints(item.sheet.attempt.hints.get(item.question.public_id, 0), _available(item))


def _available(item: Item) -> int:
    wording, sheet = item.wording, item.sheet
    text, evidence = sheet.attempt.quiz.text, wording.evidence
    if not (sheet.can.may_take_hints and item.is_answerable and text and evidence):
        return 0
    # Its sentence is in the question already.
    if wording.kind.tests_word:
        return 0
    # If only the "Not given" statements had no hint, that would be their answer.
    alike = (other.wording for other in sheet.items if other.wording.kind is wording.kind)
    if wording.kind.fixed_options and not all(other.evidence for other in alike):
        return 0
    if wording.widget.is_in_text:
        # Here the sentence is the answer, and so is a paragraph with nothing else in it.
        before, after = text.body[: evidence.start], text.body[evidence.end :]
        return int(bool(before.rpartition("\n\n")[2].strip() or after.partition("\n\n")[0].strip()))
    return MAX_HINTS
