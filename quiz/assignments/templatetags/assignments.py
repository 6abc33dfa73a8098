from django import template

from quiz.accounts.models import User
from quiz.assignments.work import Task, due_first, given_assignments, tasks
from quiz.classrooms.access import may_make_classes

register = template.Library()


@register.simple_tag
def due_tasks(user: object) -> list[Task]:
    if not (isinstance(user, User) and user.has_account):
        return []
    return due_first(tasks(user, given_assignments(user).not_over()))


@register.filter
def is_pupil(user: object) -> bool:
    return isinstance(user, User) and user.memberships.filter(removed_at=None).exists()


@register.filter
def makes_classes(user: object) -> bool:
    return isinstance(user, User) and may_make_classes(user)
