from django.utils.text import Truncator

from ml.levels.text_level import TextLevel, text_level
from quiz.accounts.models import User
from quiz.texts.models import Text

TITLE_WORDS = 8
LONGEST_TITLE = 80


def save_text(
    owner: User, body: str, *, title: str = "", source: str = "", measured: TextLevel | None = None
) -> Text:
    """Store a cleaned, checked text. Bringing the same text again gives the same row."""
    if known := owner.texts.filter(body=body).first():
        return known
    measured = measured or text_level(body)
    return owner.texts.create(
        body=body,
        title=title or title_of(body),
        source=source,
        word_count=len(body.split()),
        level=measured.level,
        level_score=measured.score,
        hardest_words=list(measured.hardest_words),
    )


def heading_of(body: str) -> str:
    """The first line, if it reads as a title."""
    line, gap, _rest = body.partition("\n\n")
    is_title = gap and "\n" not in line and len(line) <= LONGEST_TITLE
    return line if is_title and not line.endswith((".", ",", ":", ";")) else ""


def title_of(body: str) -> str:
    opening = Truncator(body[: LONGEST_TITLE * 2]).words(TITLE_WORDS, truncate="…")
    return heading_of(body) or Truncator(opening).chars(LONGEST_TITLE)
