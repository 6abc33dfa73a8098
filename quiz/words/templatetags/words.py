from django import template

from quiz.accounts.models import User
from quiz.texts.models import Text
from quiz.words.bars import bars_for, is_help_off

register = template.Library()
register.simple_tag(is_help_off)


@register.simple_tag
def hardest_words(learner: User, text: Text) -> list[str]:
    """Without those under test: one of a gap's options in this list would be its key."""
    bars = bars_for(learner, text)
    return [word for word in text.hardest_words if not bars.covers(word)]
