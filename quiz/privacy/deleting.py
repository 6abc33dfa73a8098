"""Deleting a text or an account, and finding out first whose marks would go with it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import Model
from django.db.models.deletion import Collector
from django.utils import timezone

from quiz.accounts.models import User
from quiz.assignments.models import Assignment, Submission
from quiz.attempts.models import Attempt
from quiz.classrooms.models import Classroom
from quiz.core.models import new_public_id
from quiz.jobs.models import job_models
from quiz.quizzes.models import Quiz
from quiz.texts.models import Text


@dataclass(frozen=True)
class Loss:
    """What a deletion takes from other people."""

    results: int = 0
    people: int = 0
    assignments: int = 0
    classes: int = 0

    def __bool__(self) -> bool:
        return bool(self.results or self.assignments or self.classes)

    @property
    def terms(self) -> str:
        """What someone agrees to. If the loss changes meanwhile, they are asked again."""
        return f"{self.results}-{self.assignments}-{self.classes}"


class Doomed(Collector):
    """Django's cascade, carried on through the foreign keys that would stop it."""

    def __init__(self, root: Model) -> None:
        super().__init__(using=DEFAULT_DB_ALIAS, origin=root)
        more = {root}
        while more:
            by_model = defaultdict(list)
            for row in more:
                by_model[type(row)].append(row)
            for rows in by_model.values():
                self.collect(rows, fail_on_restricted=False)
            more = {row for row in self._in_the_way() if row not in self.data.get(type(row), ())}

    def can_fast_delete(self, *args: Any, **kwargs: Any) -> bool:
        return False

    def keys(self, model: type[Model]) -> list[int]:
        return [row.pk for row in self.data.get(model, ())]

    def wait_for_writers(self) -> None:
        """Workers write under their job's lock, and learners under their attempt's."""
        locks: list[type[Model]] = [*job_models(), Attempt]
        for model in locks:
            rows = model._base_manager.filter(pk__in=self.keys(model))
            list(rows.select_for_update().values_list("pk"))

    def _in_the_way(self) -> list[Model]:
        fields = self.restricted_objects.values()
        restricted = [row for field in fields for rows in field.values() for row in rows]
        # Class work with no assignment would be nobody's to mark.
        return [*restricted, *Attempt.objects.filter(submission__in=self.keys(Submission))]


def loss_from(target: Text | User) -> Loss:
    with transaction.atomic():
        loss = _prepare(target)[1]
        transaction.set_rollback(True)
    return loss


@transaction.atomic
def delete(target: Text | User, agreed_terms: str = "") -> bool:
    """Deletes nothing if other people would lose anything but what was agreed to."""
    _prepare(target)[0].wait_for_writers()
    # Again, for what they wrote meanwhile.
    doomed, loss = _prepare(target)
    if loss and loss.terms != agreed_terms:
        transaction.set_rollback(True)
        return False
    doomed.delete()
    return True


def _prepare(target: Text | User) -> tuple[Doomed, Loss]:
    if isinstance(target, User):
        owner, texts = target, target.texts.all()
        _leave_classes(owner)
    else:
        owner, texts = target.owner, Text.objects.filter(pk=target.pk)
    for quiz in Quiz.objects.filter(text__in=texts).exclude(owner=owner):
        _give_own_text(quiz)
    doomed = Doomed(target)
    results = Attempt.objects.filter(pk__in=doomed.keys(Attempt)).exclude(learner=owner)
    return doomed, Loss(
        results=results.count(),
        people=results.order_by().values("learner").distinct().count(),
        assignments=len(doomed.keys(Assignment)),
        classes=len(doomed.keys(Classroom)),
    )


def _leave_classes(teacher: User) -> None:
    """A class with another teacher carries on under them, with its quizzes and marks."""
    for classroom in teacher.own_classes.all():
        others = classroom.teachers.exclude(pk=teacher.pk).order_by("-is_active", "pk")
        if heir := others.first():
            Classroom.objects.filter(pk=classroom.pk).update(owner=heir)
    in_use = Assignment.objects.filter(quiz__owner=teacher).exclude(classroom__owner=teacher)
    for quiz_id, heir_id in list(in_use.values_list("quiz", "classroom__owner")):
        Quiz.objects.filter(pk=quiz_id).update(owner=heir_id)


def _give_own_text(quiz: Quiz) -> None:
    """Someone else's quiz outlives the text that it was made from."""
    assert quiz.text_id is not None
    text = Text.objects.get(pk=quiz.text_id)
    copy = quiz.owner.texts.filter(body=text.body).first()
    if copy is None:
        copy, copy.pk = text, None
        copy.public_id, copy.created_at = new_public_id(), timezone.now()
        copy.owner, copy.revision_of = quiz.owner, None
        copy.save(force_insert=True)
    Quiz.objects.filter(pk=quiz.pk).update(text=copy)
