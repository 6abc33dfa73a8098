from django import template

from quiz.study.hints import hints_for

register = template.Library()
register.simple_tag(hints_for)
