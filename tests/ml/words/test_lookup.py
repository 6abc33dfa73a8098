import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.words.lookup import meaning, wiktionary_url
from ml.words.senses import dictionary, parse_sense


@pytest.mark.parametrize(
    ("word", "sentence", "expected"),
    [
        ("bank", "We sat on the bank of the river.", "river"),
        ("bank", "She took her money to the bank.", "money"),
        ("book", "I want to book a table.", "arrange"),
        ("book", "This book is too long.", "pages"),
        ("building", "They are building a house.", "to make"),
        ("building", "The building is tall.", "walls"),
        ("caught", "He caught a cold.", "illness"),
        ("ball", "The prince danced at the ball.", "dance"),
    ],
)
def test_the_sentence_decides_the_sense(word, sentence, expected):
    assert expected in meaning(word, sentence).definition


@pytest.mark.parametrize(
    ("word", "sentence", "headword"),
    [
        ("bought", "He bought it.", "buy"),
        ("children’s", "The children’s toys are here.", "child"),
        ("“Mice,", "“Mice, I think,” she said.", "mouse"),
        ("left", "She left the room.", "leave"),
        ("leaves", "The leaves are green.", "leaf"),
        ("leaves", "He leaves the house at six.", "leave"),
        ("happier", "She is happier now.", "happy"),
        ("gone", "They have gone home.", "go"),
        ("mixed", "He mixed the eggs and milk.", "mix"),
        ("corner", "It is in the corner.", "corner"),
        ("apologized", "He apologized to her.", "apologise"),
        ("which", "Which is yours?", "which"),
        ("garden", "", "garden"),
        ("up", "In the end she gave up.", "give up"),
        ("course", "Yes, of course I can.", "of course"),
        ("well", "We sell tea as well as coffee.", "as well as"),
        ("look", "Look, for once I am right.", "look"),
    ],
)
def test_a_word_is_found_in_any_form(word, sentence, headword):
    assert meaning(word, sentence).headword in (headword, headword.replace("ise", "ize"))


def test_names_and_unknown_words_have_no_meaning():
    assert meaning("Brown", "I met Mr Brown today.") is None
    assert meaning("syzygy", "A syzygy is rare.") is None


def test_the_link_holds_the_word_as_text():
    assert wiktionary_url("Syzygy,") == "https://en.wiktionary.org/wiki/syzygy#English"
    assert "/a%2F..%3Fb#" in wiktionary_url("a/..?b")


@given(st.text(max_size=12), st.text(max_size=60))
@settings(derandomize=True, deadline=None, max_examples=80)
def test_anything_can_be_tapped(word, sentence):
    found = meaning(word, f"{sentence} {word}")
    assert found is None or found.definition


def test_every_line_of_the_dictionary_is_read():
    assert len(dictionary()) > 4800


@pytest.mark.parametrize(
    "line", ["cat | n | A1", "cat | noun | A1 | a pet", "cat | n | D1 | a pet"]
)
def test_a_bad_line_is_named(line):
    with pytest.raises(ValueError, match="Not a dictionary line: 'cat"):
        parse_sense(line)
