from ml.levels.text_level import text_level
from quiz.texts.services import save_text
from tests.ml.reading.samples import STORY


def test_a_text_is_measured_as_on_the_command_line(owner):
    body = "\n\n".join([STORY] * 12)
    text, measured = save_text(owner, body), text_level(body)
    text.refresh_from_db()
    assert (text.level, text.reading_minutes) == (measured.level, measured.minutes)
    assert text.hardest_words == list(measured.hardest_words) != []
    assert save_text(owner, body) == text
