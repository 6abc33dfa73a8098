import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.text.sentences import sentence_spans


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Rao met Mr. Li at 3.30.", "They talked."],
        ['"Help!" she cried.', "Nobody came."],
        ["He said, “Go home.”", "We went."],
        ["J. K. Rowling wrote it.", "It sold well in the U.S.", "The film came later."],
        ["The U.S. Navy sailed.", "See No. 4 for more."],
        ["1. Boil the water.", "Then wait…", "Is it ready?"],
        ["So did I.", "Tom did not."],
    ],
)
def test_splits_where_a_reader_would(sentences):
    text = " ".join(sentences)
    assert [span.of(text) for span in sentence_spans(text)] == sentences


def test_no_sentence_runs_over_a_line():
    text = "A title\n\nAna: Hi\nBen: Hello. How are you?"
    found = [span.of(text) for span in sentence_spans(text)]
    assert found == ["A title", "Ana: Hi", "Ben: Hello.", "How are you?"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(alphabet='aB1 .!?"”\n…(', max_size=60))
def test_sentences_hold_the_whole_text_once_and_in_order(text):
    sentences = [span.of(text) for span in sentence_spans(text)]
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
