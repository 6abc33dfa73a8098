from typing import Any

from django import template

from quiz.accounts.models import User
from quiz.moderation.access import open_questions
from quiz.moderation.models import REPORTABLE, Notice

MOST_NOTICES = 5

register = template.Library()


@register.simple_tag
def flag_reasons() -> list[tuple[str, Any]]:
    return REPORTABLE


@register.simple_tag
def unread_notices(user: User) -> list[Notice]:
    return list(user.notices.filter(is_read=False)[:MOST_NOTICES])


@register.simple_tag
def open_flag_count(user: User) -> int:
    return open_questions(user).count()
