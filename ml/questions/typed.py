"""Full-sentence questions, on which the other kinds are built."""

from collections.abc import Sequence
from random import Random

from ml.english.words import share_within
from ml.questions import generator
from ml.questions.draft import Draft
from ml.questions.faults import is_faithful
from ml.questions.passage import Passages
from ml.schema import Question, Span


def make(passages: Passages, drafts: Sequence[Draft], _random: Random) -> list[Question | None]:
    return list(typed_questions(passages, drafts))


def typed_questions(passages: Passages, drafts: Sequence[Draft]) -> list[Question]:
    questions = []
    for draft in generator.with_statements(passages, drafts):
        evidence = evidence_for(passages, draft)
        # The text's own sentence is always whole and correct, which ours may fail to be.
        model_answer = draft.statement if is_faithful(draft) else evidence.of(passages.text)
        questions.append(
            Question("sentence", draft.question, draft.answer, model_answer, evidence, draft.score)
        )
    return questions


def evidence_for(passages: Passages, draft: Draft) -> Span:
    """The draft's sentence, with as few of its neighbours as it takes to hold the key."""
    reaches = ((0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (3, 0))
    spans = [passages.around(draft.sentence, before, after) for before, after in reaches]
    return max(spans, key=lambda span: min(0.5, share_within(draft.answer, span.of(passages.text))))
