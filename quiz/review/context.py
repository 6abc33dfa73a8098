"""The part of the text that a missed question needs."""

from dataclasses import dataclass

from quiz.attempts.models import Response
from quiz.attempts.visibility import visibility
from quiz.texts.reader import overlap, page_number, sentences_on_page

_SENTENCES_EACH_SIDE = 2
_MOST_CHARACTERS_EACH_SIDE = 500


@dataclass(frozen=True)
class Excerpt:
    before: str
    evidence: str
    after: str


def excerpt_for(response: Response) -> Excerpt | None:
    attempt, evidence = response.attempt, response.key.evidence
    text = attempt.quiz.text
    if not (text and evidence and visibility(attempt, attempt.learner).text):
        return None
    if response.key.kind.tests_word:
        return Excerpt("", evidence.of(text.body), "")
    near = [
        span
        for span in sentences_on_page(text.body, page_number(text.body, evidence.start))
        if not overlap(span, evidence)
        and span.start > evidence.start - _MOST_CHARACTERS_EACH_SIDE
        and span.end < evidence.end + _MOST_CHARACTERS_EACH_SIDE
    ]
    earlier = [span.start for span in near if span.start < evidence.start][-_SENTENCES_EACH_SIDE:]
    later = [span.end for span in near if span.end > evidence.end][:_SENTENCES_EACH_SIDE]
    return Excerpt(
        text.body[min(earlier, default=evidence.start) : evidence.start],
        evidence.of(text.body),
        text.body[evidence.end : max(later, default=evidence.end)],
    )
