from hypothesis import given, settings
from hypothesis import strategies as st

from ml.schema import Span
from quiz.texts.models import Text
from quiz.texts.reader import PAGE_CHARACTERS, lay_out, page_number, pages
from quiz.texts.services import title_of

SPANS = st.lists(st.builds(lambda a, n: Span(a, a + n), st.integers(0, 60), st.integers(1, 20)))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("ab. \n", max_size=60), SPANS, SPANS)
def test_every_letter_is_shown_once_unless_covered(body, lit, covered):
    passage = lay_out(Text(body=body), lit=lit, covered=covered)
    shown = "".join(piece.words for block in passage.paragraphs for piece in block.pieces)
    hidden = {offset for span in covered for offset in range(span.start, span.end)}
    expected = "".join(letter for offset, letter in enumerate(body) if offset not in hidden)
    assert "".join(shown.split()) == "".join(expected.split())


def test_a_long_text_is_paged_at_sentence_ends():
    body = "This is one sentence of a long book. " * 2000
    stretches = pages(body)
    assert "".join(page.of(body) for page in stretches) == body
    assert all(page.of(body).startswith("This is") for page in stretches)
    assert max(page.end - page.start for page in stretches) <= PAGE_CHARACTERS * 1.5
    assert page_number(body, stretches[2].start) == 3


def test_a_title_is_the_heading_or_the_first_words():
    assert title_of("The Fox\n\nIt ran.") == "The Fox"
    assert (
        title_of("Dear Hana,\n\nI am well and I hope you are.")
        == "Dear Hana, I am well and I hope…"
    )
