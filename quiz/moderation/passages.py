"""The only part of a text that a reviewer is shown."""

from dataclasses import dataclass

from django.db.models.functions import Substr

from ml.schema import Span
from ml.text.sentences import sentence_spans
from quiz.quizzes.models import Revision
from quiz.texts.models import Text

SENTENCES_BEFORE, SENTENCES_AFTER = 2, 1
# No further than this from the evidence, however long the sentences are.
REACH = 500


@dataclass(frozen=True)
class Passage:
    before: str = ""
    evidence: str = ""
    after: str = ""
    # Each sentence, with its place in the whole text.
    sentences: tuple[tuple[str, Span], ...] = ()

    def __str__(self) -> str:
        return self.before + self.evidence + self.after


def passage_of(revision: Revision) -> Passage:
    if not revision.evidence:
        return Passage()
    offset = max(revision.evidence.start - REACH, 0)
    start, end = revision.evidence.start - offset, revision.evidence.end - offset
    texts = Text.objects.filter(quizzes__questions=revision.question_id)
    near = texts.values_list(Substr("body", offset + 1, end + REACH), flat=True).first()
    if not near:
        return Passage()
    spans = sentence_spans(near)
    # The slice may have cut the first and the last in two.
    before = [span for span in spans[bool(offset) :] if span.end <= start][-SENTENCES_BEFORE:]
    whole = spans[:-1] if len(near) == end + REACH else spans
    after = [span for span in whole if span.start >= end][:SENTENCES_AFTER]
    first, last = before[0].start if before else start, after[-1].end if after else end
    return Passage(
        near[first:start],
        near[start:end],
        near[end:last],
        tuple(
            (span.of(near), Span(span.start + offset, span.end + offset))
            for span in (*before, Span(start, end), *after)
        ),
    )
