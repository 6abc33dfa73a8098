"""Text in, questions out.

>>> for question in write_questions(clean_text(raw), QuizRequest(count=5)):
...     print(question.question, question.answer)
"""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from ml.facts.quiz import questions_from_text
from ml.questions import entailment, evaluator, generator, plan
from ml.questions.draft import Draft
from ml.questions.drafting import LEAST_SCORE, draft_rounds
from ml.questions.faults import is_garbled
from ml.questions.passage import Passages
from ml.questions.selection import MAKERS, Selection
from ml.questions.typed import typed_questions
from ml.schema import Kind, Question, QuizRequest, Span
from ml.styles import STYLES
from ml.text.checks import check_text
from ml.words.gap import gap_questions
from ml.words.vocabulary import vocabulary_questions

# These kinds find their own places in the text. All others are made from T5's drafts.
_OWN_WRITERS: dict[Kind, Callable[[str, QuizRequest], Iterator[Question]]] = {
    "fact": questions_from_text,
    "gap": gap_questions,
    "vocabulary": vocabulary_questions,
}
# A question this good is taken at once. For a weaker one, more drafts are written first.
_GOOD_ENOUGH = 0.55
# Facts are quick scans, so among other kinds they get one place in this many.
_PLACES_FOR_EACH_FACT = 8
_WARM_UP_TEXT = """Ada Reed was born in Leeds in 1970. She founded a small school because the town \
had none. Today the school has two hundred pupils, and they all learn to cook and to swim."""


def warm_up() -> None:
    """Writes a tiny quiz, which loads every model and word list that the next one will need."""
    entailment.model()
    list(write_questions(_WARM_UP_TEXT, QuizRequest(_PLACES_FOR_EACH_FACT, STYLES["mixed"])))


def write_questions(text: str, request: QuizRequest) -> Iterator[Question]:
    """Final questions, in the text's order, each as soon as it is ready. There may be too few."""
    check_text(text)
    passages = Passages(text)
    selection = Selection(passages, request)
    ready = sorted(_from_own_writers(text, request), key=_place)
    for question in ready:
        selection.reserve(question)
    owed = plan.shares([k for k in request.kinds if k in MAKERS], request.count - len(ready))
    yield from heapq.merge(_from_drafts(passages, selection, owed, request.seed), ready, key=_place)


def question_for_answer(text: str, answer: Span) -> Question | None:
    """A typed question whose key is the selected words."""
    passages = Passages(text)
    key = answer.of(text).strip(" \n,.;:")
    drafts = generator.ask_for(passages, [(passages.index_at(answer.start), key)] if key else [])
    drafts = [draft for draft in drafts if not is_garbled(draft.question)]
    return next(iter(typed_questions(passages, evaluator.scored(passages, drafts))), None)


def change_kind(text: str, question: Question, kind: Kind, seed: int = 0) -> Question | None:
    """The same question as another kind, if a good one can be made.

    Only an item with a question and a short key can change: not a statement, a gap or a `find`.
    """
    if kind not in MAKERS or question.kind not in ("sentence", "choice", "fact"):
        return None
    passages = Passages(text)
    evidence = question.evidence
    sentence = (
        passages.index_at(evidence.start)
        if evidence
        else passages.index_of(question.answer, question.question)
    )
    draft = Draft(sentence, question.question, question.answer, score=question.score)
    return MAKERS[kind](passages, [draft], Random(seed))[0]


def _from_own_writers(text: str, request: QuizRequest) -> list[Question]:
    counts = plan.shares(request.kinds, request.count)
    is_mixed = any(kind in MAKERS for kind in request.kinds)
    if is_mixed:
        counts["fact"] = min(counts["fact"], request.count // _PLACES_FOR_EACH_FACT)
    questions: list[Question] = []
    for kind, write in _OWN_WRITERS.items():
        if counts[kind]:
            avoid = (*request.avoid, *questions)
            written = write(text, replace(request, count=counts[kind], kinds=(kind,), avoid=avoid))
            must_compete = is_mixed and kind == "fact"
            questions += [q for q in written if q.score >= _GOOD_ENOUGH or not must_compete]
    return questions


def _from_drafts(
    passages: Passages, selection: Selection, owed: Counter[Kind], seed: int
) -> Iterator[Question]:
    if not owed:
        return
    kinds = list(owed)
    stretches, reserve = plan.stretches_to_read(passages, owed.total(), seed)
    seen: list[Draft] = []

    def take(drafts: list[Draft], count: int, least: float) -> list[Question]:
        questions = selection.take(drafts, plan.next_kinds(owed, count), least)
        # Where one kind cannot be made, another of those asked for takes its place.
        for kind in kinds:
            questions += selection.take(drafts, Counter({kind: count - len(questions)}), least)
        for question in questions:
            owed[question.kind if owed[question.kind] else owed.most_common(1)[0][0]] -= 1
        return questions

    def ask_about(stretch: range, count: int, last_resort: float) -> list[Question]:
        questions, drafts = list[Question](), list[Draft]()
        for batch in draft_rounds(passages, stretch, count):
            drafts += batch
            questions += take(drafts, count - len(questions), _GOOD_ENOUGH)
            if len(questions) == count:
                break
        seen.extend(drafts)
        return questions + take(drafts, count - len(questions), last_resort)

    for left, stretch in zip(range(len(stretches), 0, -1), stretches, strict=True):
        if owed.total():
            questions = ask_about(stretch, math.ceil(owed.total() / left), _GOOD_ENOUGH - 0.1)
            yield from sorted(questions, key=_place)
    # Only a text that is short of good questions gets any out of order.
    for stretch in reserve:
        if owed.total():
            yield from sorted(ask_about(stretch, min(owed.total(), 2), _GOOD_ENOUGH), key=_place)
    yield from sorted(take(seen, owed.total(), LEAST_SCORE), key=_place)


def _place(question: Question) -> int:
    return question.evidence.start if question.evidence else 0
