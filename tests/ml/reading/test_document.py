import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.reading.document import Document, Part
from ml.schema import InputError

BOOK = Document(
    "Book",
    (
        Part("", "One. Two."),
        Part("", "Three. Four.", runs_on=True),
        Part("", ""),
        Part("", "Five.\n\nSix."),
    ),
    "page",
)


@pytest.mark.parametrize(
    ("ranges", "picked"),
    [("", [0, 1, 2, 3]), ("4, 1-2", [0, 1, 3]), ("2 – 3;3", [1, 2]), (" 4 to 3 ", [2, 3])],
)
def test_ranges_as_people_type_them(ranges, picked):
    assert BOOK.pick(ranges) == picked


@pytest.mark.parametrize(
    ("ranges", "message"), [("2-9", "no page 9"), ("0", "no page 0"), ("two", "as numbers")]
)
def test_bad_ranges(ranges, message):
    with pytest.raises(InputError, match=message):
        BOOK.pick(ranges)


def test_a_paragraph_runs_on_only_between_neighbours():
    assert BOOK.text == "One. Two. Three. Four.\n\nFive.\n\nSix."
    assert BOOK.excerpt([0, 3]) == "One. Two.\n\nFive.\n\nSix."


def test_each_edit_lands_in_its_own_part():
    edited = BOOK.edited([0, 1, 2, 3], "Uno. Two. Three. More. Four.\n\nSix.")
    assert [part.text for part in edited.parts] == ["Uno. Two.", "Three. More. Four.", "", "Six."]


@settings(derandomize=True, deadline=None)
@given(
    picked=st.sets(st.integers(0, 3), min_size=1).map(sorted),
    words=st.lists(st.sampled_from(["One.", "Four.", "Six.", "new", "\n", "\n\n"]), max_size=12),
)
def test_an_edit_loses_no_word_and_leaves_other_parts_alone(picked, words):
    text = " ".join(words)
    edited = BOOK.edited(picked, text)
    assert edited.excerpt(picked).split() == text.split()
    assert all(edited.parts[n] == BOOK.parts[n] for n in range(4) if n not in picked)
