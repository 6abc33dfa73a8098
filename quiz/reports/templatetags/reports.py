from django import template

from quiz.accounts.models import User
from quiz.classrooms.models import Classroom
from quiz.marking.queue import waiting
from quiz.reports.grid import tone_of
from quiz.reports.overview import Overview, overviews

register = template.Library()
register.filter("tone", tone_of)


@register.simple_tag
def class_overviews(teacher: User, classroom: Classroom) -> list[Overview]:
    return overviews(teacher, classroom.assignments.all())


@register.simple_tag
def answers_to_mark(teacher: User) -> int:
    return waiting(teacher).count()
