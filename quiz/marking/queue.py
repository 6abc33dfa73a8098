"""The answers that wait for a teacher, with like answers together."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import F, Q, QuerySet

from ml.marking.quick import answer_fingerprint
from quiz.accounts.models import User
from quiz.assignments.access import taught_responses
from quiz.attempts.models import Outcome, Response
from quiz.quizzes.models import QuestionStatus, Revision

IS_WAITING = Q(teacher_verdict="") & (
    Q(outcome=Outcome.UNSURE) | (Q(appealed_at__isnull=False) & ~Q(outcome=Outcome.CORRECT))
)


@dataclass(frozen=True)
class Group:
    responses: list[Response]

    @property
    def first(self) -> Response:
        return self.responses[0]

    @property
    def ids(self) -> str:
        return " ".join(response.public_id for response in self.responses)

    @property
    def is_appealed(self) -> bool:
        return any(response.appealed_at for response in self.responses)


@dataclass(frozen=True)
class Pile:
    """One question's groups, the biggest first."""

    key: Revision
    groups: list[Group]

    @property
    def evidence(self) -> str:
        text, span = self.key.question.quiz.text, self.key.evidence
        return span.of(text.body) if text and span else ""


def waiting(teacher: User) -> QuerySet[Response]:
    return taught_responses(teacher).filter(
        IS_WAITING,
        question__status=QuestionStatus.ACTIVE,
        attempt__submission__member__removed_at=None,
        attempt__submission__assignment__classroom__archived_at=None,
    )


def piles(responses: QuerySet[Response]) -> list[Pile]:
    named = responses.annotate(pupil_name=F("attempt__submission__member__name"))
    ordered = named.order_by("question__quiz", "question__position", "pk")
    by_key: dict[Revision, list[Response]] = {}
    for response in ordered.prefetch_related("revision", "key__question__quiz__text"):
        by_key.setdefault(response.key, []).append(response)
    return [Pile(key, group_like_answers(given)) for key, given in by_key.items()]


def group_like_answers(responses: Iterable[Response]) -> list[Group]:
    alike: dict[str, list[Response]] = {}
    for response in responses:
        alike.setdefault(answer_fingerprint(response.answer), []).append(response)
    return [Group(group) for group in sorted(alike.values(), key=len, reverse=True)]
