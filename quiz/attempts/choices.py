"""What a learner can pick from, in the order that they see it."""

from dataclasses import dataclass

from django.utils.crypto import salted_hmac

from ml.schema import Span
from quiz.attempts.models import Attempt
from quiz.attempts.sheet import lot
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Revision
from quiz.texts.reader import overlap, page_number, sentences_on_page

OTHER_SENTENCES = 3


@dataclass(frozen=True)
class Choice:
    # What the browser sends. For an option it is the place on screen, which gives nothing away.
    value: int
    words: str
    # What `Response.choice` keeps.
    stored: int


def choices_for(attempt: Attempt, revision: Revision) -> list[Choice]:
    text = attempt.quiz.text
    if revision.widget is Widget.SENTENCE and text and revision.evidence:
        spans = sentences_on_page(text.body, page_number(text.body, revision.evidence.start))
        if not attempt.show_text:
            spans = _shortlist(attempt, spans, revision.evidence)
            return [Choice(n, span.of(text.body), span.start) for n, span in enumerate(spans)]
        return [Choice(span.start, span.of(text.body), span.start) for span in spans]
    order = list(range(len(revision.options)))
    if attempt.shuffle and not revision.kind.fixed_options:
        order.sort(key=lambda index: lot(attempt, revision.question_id, index))
    return [Choice(place, revision.options[index], index) for place, index in enumerate(order)]


def _shortlist(attempt: Attempt, spans: list[Span], evidence: Span) -> list[Span]:
    """With the text hidden, a few sentences stand in for it."""
    # The same few for everyone: two different lists would have only the answer in common.
    salt = f"{attempt.quiz.series}{evidence.start}"
    drawn = sorted(spans, key=lambda span: salted_hmac(salt, str(span.start)).digest())
    right = [span for span in drawn if overlap(span, evidence)]
    others = [span for span in drawn if span not in right][:OTHER_SENTENCES]
    return sorted([*right, *others], key=lambda span: lot(attempt, "place", evidence, span))
