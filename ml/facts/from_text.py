"""Fact questions on a text. The evaluator judges them as it does any other."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ml.english.facts_headers import is_date
from ml.english.words import share_within
from ml.facts.asking import gives_away
from ml.facts.extraction import StatedFact, extract_facts
from ml.facts.options import Knowledge
from ml.levels.difficulty import band, difficulty
from ml.questions import evaluator
from ml.questions.draft import Draft
from ml.questions.passage import Passages
from ml.schema import Question, QuizRequest

LEAST_SCORE = 0.3
# How many questions the evaluator reads for each that is wanted.
_SPARE = 3
# How many sentences of a long text are parsed for each.
_SENTENCES_READ = 75
_MAIN_SUBJECT_FACTS = 6


def text_questions(text: str, request: QuizRequest) -> Iterator[Question]:
    stated = extract_facts(text, _SENTENCES_READ * min(request.count + 1, 12), request.seed)
    questions = [q for q in questions_on(list(stated)) if not _repeats(q, request.avoid)]
    chance = random.Random(request.seed)
    questions = chance.sample(questions, min(len(questions), _SPARE * request.count))

    chosen: list[Question] = []

    def rank(question: Question) -> tuple[bool, float]:
        suits = request.difficulty in (None, band(question.difficulty))
        return suits, question.score - _sameness(question, chosen)

    left = [question for question in _judged(text, questions) if question.score >= LEAST_SCORE]
    while left and len(chosen) < request.count:
        chosen.append(max(left, key=rank))
        left = [q for q in left if not _repeats(q, chosen) and not _leaks(q, chosen)]
    yield from sorted(chosen, key=lambda q: q.evidence.start if q.evidence else 0)


def questions_on(stated: Sequence[StatedFact]) -> list[Question]:
    knowledge = Knowledge([item.fact for item in stated])
    times_asked_about = Counter(item.fact.subject for item in stated)
    questions: dict[str, Question] = {}
    for item in stated:
        # In a life of Marie Curie, every other question shows who discovered radium.
        is_main_subject = times_asked_about[item.fact.object] >= _MAIN_SUBJECT_FACTS
        if not is_main_subject and not gives_away(item.question, item.fact.object):
            questions.setdefault(item.question, _question(item, knowledge))
    return list(questions.values())


def _question(stated: StatedFact, knowledge: Knowledge) -> Question:
    fact = stated.fact
    others = [other for other in knowledge.objects(fact) if other != fact.object]
    return Question(
        kind="fact",
        question=stated.question,
        answer=fact.object,
        model_answer=stated.statement,
        evidence=stated.evidence,
        score=0.0,
        other_answers=(*stated.also, *others),
    )


def _judged(text: str, questions: list[Question]) -> list[Question]:
    passages = Passages(text)
    places = [passages.index_at(q.evidence.start if q.evidence else 0) for q in questions]
    drafts = [
        Draft(place, question.question, question.answer, question.model_answer)
        for place, question in zip(places, questions, strict=True)
    ]
    scored = evaluator.scored(passages, drafts) if drafts else []
    return [
        replace(question, score=draft.score, difficulty=difficulty(text, question))
        for question, draft in zip(questions, scored, strict=True)
    ]


def _sameness(question: Question, others: Sequence[Question]) -> float:
    """A quiz should not stay on one sentence, nor ask for nothing but dates."""
    return sum(
        0.2 * (other.evidence == question.evidence)
        + 0.1 * (is_date(other.answer) and is_date(question.answer))
        for other in others
    )


def _repeats(question: Question, others: Sequence[Question]) -> bool:
    return any(
        other.question == question.question
        or (
            other.evidence == question.evidence
            and share_within(question.answer, other.answer) > 0.5
        )
        for other in others
    )


def _leaks(question: Question, others: Sequence[Question]) -> bool:
    """Whether one of two questions on a sentence shows the other's answer."""
    return any(
        other.evidence == question.evidence
        and (
            gives_away(other.question, question.answer)
            or gives_away(question.question, other.answer)
        )
        for other in others
    )
