"""An attempt as one viewer may see it. Pages show keys and marks only through this."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from quiz.accounts.models import User
from quiz.attempts.models import Attempt, Outcome, Response
from quiz.attempts.scoring import Score, tally
from quiz.attempts.visibility import Visibility, visibility
from quiz.generation.models import GenerationJob
from quiz.generation.services import latest_job
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Question, QuestionQuerySet, Revision


@dataclass(frozen=True)
class Item:
    number: int
    question: Question
    response: Response | None
    sheet: "Sheet"

    @property
    def wording(self) -> Revision:
        """For the prompt and options only: the key is in `key`."""
        return self.response.revision if self.response else self.question.current

    @property
    def key(self) -> Revision | None:
        if self.response:
            return self.response.key if self.sheet.can.marks else None
        return self.question.current if self.sheet.can.all_keys else None

    @property
    def evidence(self) -> str:
        key, text = self.key, self.sheet.attempt.quiz.text
        if key and key.evidence and text and self.sheet.can.text:
            return key.evidence.of(text.body)
        return ""

    @property
    def state(self) -> str:
        """An outcome, or "unanswered", or "saved" while marks are held back."""
        if not self.response:
            return "unanswered"
        return self.response.outcome if self.sheet.can.marks else "saved"

    @property
    def is_answerable(self) -> bool:
        return self.sheet.can.may_answer and not self.response

    @property
    def is_missed(self) -> bool:
        return self.state in ("unanswered", Outcome.INCORRECT, Outcome.PARTIAL)

    @property
    def may_dispute(self) -> bool:
        can, response = self.sheet.can, self.response
        return bool(
            response
            and response.answer
            and response.revision.widget is not Widget.OPTIONS
            and (can.may_mark_self or can.may_appeal)
            and response.outcome in (Outcome.INCORRECT, Outcome.PARTIAL, Outcome.UNSURE)
            and not (response.teacher_verdict or response.appealed_at)
        )


@dataclass(frozen=True)
class Sheet:
    attempt: Attempt
    can: Visibility
    job: GenerationJob | None

    @cached_property
    def items(self) -> list[Item]:
        if not self.can.questions:
            return []
        responses = self.attempt.responses.select_related("revision", "key")
        given = {response.question_id: response for response in responses}
        return [
            Item(number, question, given.get(question.pk), self)
            for number, question in enumerate(questions_of(self.attempt), 1)
        ]

    @property
    def is_writing(self) -> bool:
        return bool(self.job and self.job.is_writing and self.attempt.is_open)

    @property
    def total(self) -> int:
        """The questions there are, and those still expected."""
        return max(len(self.items), self.job.count if self.job and self.is_writing else 0)

    @property
    def unwritten(self) -> range:
        return range(len(self.items) + 1, self.total + 1)

    @property
    def unanswered(self) -> list[Item]:
        return [item for item in self.items if not item.response]

    @property
    def missed(self) -> list[Item]:
        return [item for item in self.items if item.is_missed]

    @property
    def score(self) -> Score | None:
        if not self.can.marks:
            return None
        return tally((item.state for item in self.items if item.response), len(self.items))

    def next_number(self, after: int = 0) -> int | None:
        """The next question to answer, written or not, going round to any that were skipped."""
        if not self.can.may_answer:
            return None
        numbers = [*(item.number for item in self.unanswered), *self.unwritten[:1]]
        return next((number for number in numbers if number > after), min(numbers, default=None))


def sheet_for(attempt: Attempt, viewer: User, *, as_teacher: bool = False) -> Sheet:
    # The job is read before the questions, so "finished" is never seen with some still missing.
    # A class takes the quiz as it stands, however its writing ended.
    follows_writing = attempt.only_questions is None and not attempt.supervised
    job = latest_job(attempt.quiz) if follows_writing else None
    return Sheet(attempt, visibility(attempt, viewer, as_teacher=as_teacher), job)


def asked_in(attempt: Attempt) -> QuestionQuerySet:
    questions = attempt.quiz.questions.active()
    only = attempt.only_questions
    return questions if only is None else questions.filter(pk__in=only)


def questions_of(attempt: Attempt) -> list[Question]:
    questions = asked_in(attempt)
    if attempt.shuffle:
        return sorted(questions, key=lambda question: lot(attempt, question.pk))
    return list(questions)


def lot(attempt: Attempt, *thing: object) -> bytes:
    """A sort key that shuffles, and keeps its order when other things come or go."""
    return sha256(repr((attempt.seed, thing)).encode()).digest()
