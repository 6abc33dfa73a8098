"""The review queue: open flags grouped by question, worst first."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Case, Count, Min, OuterRef, QuerySet, Subquery, Sum, When

from quiz.accounts.models import User
from quiz.assignments.access import taught_quizzes
from quiz.attempts.models import Outcome, Response
from quiz.moderation.decisions import version_of
from quiz.moderation.models import Flag, Reason
from quiz.moderation.passages import Passage, passage_of
from quiz.quizzes.models import Question

# The harm that one flag suggests. An offensive question comes before any few others.
WEIGHTS = {
    Reason.OFFENSIVE: 20,
    Reason.AGREED: 8,
    Reason.WRONG_KEY: 5,
    Reason.MISSED: 5,
    Reason.OVERTURNED: 4,
    Reason.TWO_RIGHT: 4,
    Reason.NOT_IN_TEXT: 4,
    Reason.UNCLEAR: 2,
    Reason.BAD_ENGLISH: 2,
    Reason.OTHER: 1,
}
MOST_ANSWERS = 6


@dataclass(frozen=True)
class Tally:
    answer: str
    count: int
    is_right: bool


@dataclass(frozen=True)
class Card:
    question: Question
    version: str
    passage: Passage
    flags: list[Flag]
    answered: int
    right: int
    tallies: list[Tally]
    # Otherwise even the quiz's title, which comes from the text, stays private.
    is_taught: bool


def worst_first(questions: QuerySet[Question]) -> QuerySet[Question]:
    flags = (
        Flag.objects.filter(question=OuterRef("pk"), decision=None).order_by().values("question")
    )
    weight = Case(*(When(reason=reason, then=weight) for reason, weight in WEIGHTS.items()))
    return questions.annotate(
        harm=Subquery(flags.annotate(total=Sum(weight)).values("total")),
        since=Subquery(flags.annotate(first=Min("pk")).values("first")),
    ).order_by("-harm", "since")


def with_details(questions: QuerySet[Question]) -> QuerySet[Question]:
    related = questions.select_related("revision", "quiz")
    return related.prefetch_related("flags__reporter", "decisions")


def cards_for(reviewer: User, questions: Iterable[Question]) -> list[Card]:
    questions = list(questions)
    quizzes = taught_quizzes(reviewer).filter(pk__in=[question.quiz_id for question in questions])
    taught = set(quizzes.values_list("pk", flat=True))
    given: dict[int, Counter[tuple[str, bool]]] = {question.pk: Counter() for question in questions}
    answers = Response.objects.filter(question__in=given, attempt__is_preview=False)
    for question_id, answer, outcome, count in answers.values_list(
        "question", "answer", "outcome"
    ).annotate(count=Count("pk")):
        given[question_id][answer, outcome == Outcome.CORRECT] += count
    return [
        _card(question, given[question.pk], question.quiz_id in taught) for question in questions
    ]


def _card(question: Question, given: Counter[tuple[str, bool]], is_taught: bool) -> Card:
    key = question.current
    flags = [flag for flag in question.flags.all() if flag.decision_id is None]
    passage = passage_of(key)
    if key.options:
        tallies = [
            Tally(option, given[option, True] + given[option, False], option in key.references)
            for option in key.options
        ]
    else:
        # A picked sentence is a piece of the private text.
        tallies = [
            Tally(answer, count, is_right)
            for (answer, is_right), count in given.most_common()
            if answer and (is_taught or not key.widget.is_in_text or answer in str(passage))
        ][:MOST_ANSWERS]
    right = sum(count for (_answer, is_right), count in given.items() if is_right)
    version = version_of(question)
    return Card(question, version, passage, flags, given.total(), right, tallies, is_taught)
