from django import template
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from quiz.levels.ratings import refined_band
from quiz.quizzes.models import Revision

register = template.Library()
LABELS = {"easy": _("Easy question"), "medium": _("Medium question"), "hard": _("Hard question")}


@register.simple_tag
def difficulty_badge(revision: Revision) -> str:
    """Answers move it, so show it to a learner only with the key."""
    return format_html('<span class="badge">{}</span>', LABELS[refined_band(revision)])
