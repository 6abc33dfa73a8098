from django.db import transaction
from django.db.models import Max

from ml import schema
from quiz.accounts.models import User
from quiz.quizzes.models import Question, QuestionStatus, Quiz, Revision


@transaction.atomic
def add_question(
    quiz: Quiz,
    item: schema.Question,
    *,
    status: QuestionStatus = QuestionStatus.ACTIVE,
    author: User | None = None,
) -> Question:
    # A teacher may add one while the generator does.
    Quiz.objects.select_for_update().get(pk=quiz.pk)
    last = quiz.questions.aggregate(last=Max("position", default=0))["last"]
    question = quiz.questions.create(position=last + 1, status=status)
    revise(question, item, author=author)
    return question


@transaction.atomic
def revise(question: Question, item: schema.Question, *, author: User | None = None) -> Revision:
    """Give a question a new wording or key. Marks stay as they are until `remark` is called."""
    same_key = Revision.objects.filter(pk=question.revision_id or 0, answer=item.answer).first()
    question.revision = revision = question.revisions.create(
        author=author,
        kind_name=item.kind,
        prompt=item.question,
        answer=item.answer,
        model_answer=item.model_answer,
        options=list(item.options),
        other_answers=list(item.other_answers),
        accepted_answers=same_key.accepted_answers if same_key else [],
        evidence_start=item.evidence.start if item.evidence else None,
        evidence_end=item.evidence.end if item.evidence else None,
        score=item.score,
        difficulty=item.difficulty,
    )
    question.save(update_fields=["revision"])
    return revision


def set_status(question: Question, status: QuestionStatus) -> None:
    question.status = status
    question.save(update_fields=["status"])


@transaction.atomic
def move(question: Question, index: int) -> None:
    """Put it at `index` among the active questions. They trade places; the others keep theirs."""
    Quiz.objects.select_for_update().get(pk=question.quiz_id)
    active = list(question.quiz.questions.filter(status=QuestionStatus.ACTIVE))
    positions = [other.position for other in active]
    order = [other for other in active if other != question]
    if len(order) == len(active):
        return
    order.insert(max(index, 0), question)
    for other, position in zip(order, positions, strict=True):
        other.position = position
    Question.objects.bulk_update(order, ["position"])
