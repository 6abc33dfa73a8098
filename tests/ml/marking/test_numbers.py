import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.english.marking_numbers import quantities, spell_out_dates
from ml.english.marking_units import SMALL_NUMBERS

NAMES = {value: word for word, value in SMALL_NUMBERS.items()}


def in_words(number):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            joint = " and " if rest < 100 else " "
            return f"{in_words(number // size)} {name}" + (joint + in_words(rest) if rest else "")
    if number in NAMES:
        return NAMES[number]
    return f"{NAMES[number // 10 * 10]}-{NAMES[number % 10]}"


def same(one, other):
    (first,), (second,) = quantities(one), quantities(other)
    return first.equals(second)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("12", "twelve"),
        ("12", "a dozen"),
        ("6", "half a dozen"),
        ("1,500", "fifteen hundred"),
        ("1.5 million", "one and a half million"),
        ("1.5 million", "a million and a half"),
        ("500,000", "half a million"),
        ("500 000", "500k"),
        ("2.5", "two point five"),
        ("2.5", "2,5"),
        ("7m", "seven million"),
        ("3rd", "third"),
        ("21st", "twenty-first"),
        ("23rd", "twenty-third"),
        ("1984", "nineteen eighty-four"),
        ("1905", "nineteen oh five"),
        ("2012", "twenty twelve"),
        ("the 1960s", "the sixties"),
        ("the 1960s", "the 60s"),
        ("50%", "half"),
        ("25 per cent", "a quarter"),
        ("2/3", "two thirds"),
        ("$4.5m", "four and a half million dollars"),
        ("£30", "30 pounds"),
        ("30€", "thirty euros"),
        ("£2.50", "two pounds fifty"),
        ("50p", "fifty pence"),
        ("2 km", "2,000 metres"),
        ("5kg", "five kilos"),
        ("90 minutes", "an hour and a half"),
        ("90 minutes", "1 hour 30 minutes"),
        ("30 min", "half an hour"),
        ("15 minutes", "a quarter of an hour"),
        ("two weeks", "a fortnight"),
        ("ten years", "a decade"),
        ("18 months", "one and a half years"),
        ("two hours", "a couple of hours"),
        ("twice", "2 times"),
        ("-5°C", "minus five degrees Celsius"),
        ("40 degrees", "40°C"),
        ("7:30", "half past seven"),
        ("7.30 pm", "19:30"),
        ("7:45", "a quarter to eight"),
        ("7:50", "ten to eight"),
        ("six thirty", "6.30"),
        ("noon", "12 o'clock"),
        ("8am", "eight in the morning"),
        ("at ten", "10:00"),
        ("Sept 3", "September 3"),
    ],
)
def test_two_ways_to_write_one_quantity(one, other):
    pairs = list(zip(quantities(one), quantities(other), strict=True))
    assert pairs
    assert all(first.equals(second) for first, second in pairs)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("13", "thirty"),
        ("-5", "5"),
        ("3.5", "35"),
        ("4.5 million", "4.5 billion"),
        ("£5", "$5"),
        ("5 miles", "5 km"),
        ("two days", "two weeks"),
        ("8 am", "8 pm"),
        ("quarter past six", "quarter to six"),
        ("Monday", "1"),
        ("June", "July"),
        ("the 1960s", "the 1860s"),
        ("20°C", "20°F"),
    ],
)
def test_different_quantities(one, other):
    assert not same(one, other)


@pytest.mark.parametrize("text", ["it may rain", "they march on", "she sat in sun", "a mile-long"])
def test_ordinary_words_are_no_dates(text):
    assert not [item for item in quantities(text) if item.dimension in ("month", "weekday")]


def test_a_range_is_two_numbers():
    assert [item.value for item in quantities("from five to ten, or 1914-1918")] == [
        5,
        10,
        1914,
        1918,
    ]


@pytest.mark.parametrize(
    ("date", "key", "expected"),
    [
        ("3/5/1990", "3 May 1990", "3 May 1990"),
        ("5/3/1990", "May 3, 1990", "3 May 1990"),
        ("1990-05-03", "3 May 1990", "3 May 1990"),
        ("03.05.1990", "", "3 May 1990"),
        ("1/2", "half", "1/2"),
    ],
)
def test_numeric_dates_are_read_in_the_order_that_the_key_allows(date, key, expected):
    assert spell_out_dates(date, key) == expected


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 999_999_999))
def test_any_number_in_words_equals_its_digits(number):
    assert same(in_words(number), f"{number:,}")
    assert not same(in_words(number), str(number + 1))


PIECES = "a|half|and|one|twenty|third|hundred|k|m|past|to|pm|°|degrees|point|$|%|-|/|.|,|:|0|7|000"


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from([*PIECES.split("|"), " ", " ", " ", "ſix", "fİve"])).map("".join))
def test_quantities_lie_in_the_text_in_order(text):
    end = 0
    for item in quantities(spell_out_dates(text, "in May")):
        assert item.start >= end
        assert item.text
        end = item.end
