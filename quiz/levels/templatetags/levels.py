from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from quiz.levels.ratings import refined_band, refined_bands
from quiz.quizzes.models import Quiz, Revision

register = template.Library()
LABELS = {"easy": _("Easy question"), "medium": _("Medium question"), "hard": _("Hard question")}


@register.simple_tag(takes_context=True)
def difficulty_badge(context: template.Context, revision: Revision) -> str:
    """Answers move it, so show it to a learner only with the key."""
    # The outermost layer lasts for the whole page, so a quiz is worked out once.
    page: dict[Any, Any] = context.render_context.dicts[0]
    bands = page.setdefault("difficulty_bands", {})
    if "sheet" in context and not context.get("reviewing"):
        # A question card shows one question, to a whole class at once.
        bands[revision.pk] = refined_band(revision, context["sheet"].attempt.quiz.text)
    elif revision.pk not in bands:
        quiz = Quiz.objects.select_related("text").get(questions=revision.question_id)
        bands.update(refined_bands(quiz))
    return format_html('<span class="badge">{}</span>', LABELS[bands[revision.pk]])
