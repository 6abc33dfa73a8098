import pytest

from ml.english.marking_spelling import Correction, correct_spelling


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("oxigen", "oxygen"),
        ("recieve", "receive"),
        ("definately", "definitely"),
        ("seperate", "separate"),
        ("beutifull", "beautiful"),
        ("nife", "knife"),
        ("elefant", "elephant"),
        ("resturant", "restaurant"),
        ("frend", "friend"),
        ("wather", "water"),
        ("umbrela", "umbrella"),
        ("bicicle", "bicycle"),
        ("libary", "library"),
        ("tomatos", "tomatoes"),
        ("childs", "children"),
        ("buyed", "bought"),
        ("wether", "weather"),
        ("peace", "piece"),
        ("Wensday", "Wednesday"),
        ("Febuary", "February"),
        ("Shakespear", "Shakespeare"),
        ("Londen", "London"),
        ("Stavross", "Stavros"),
        ("Sara", "Sarah"),
    ],
)
def test_a_misspelling_is_corrected(typed, key):
    assert correct_spelling(typed, [key], []) == (key, [Correction(typed, key)])


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("cat", "bat"),
        ("house", "horse"),
        ("bitter", "butter"),
        ("moth", "month"),
        ("otter", "other"),
        ("Tim", "Tom"),
        ("Iran", "Iraq"),
        ("Austria", "Australia"),
        ("Zambia", "Gambia"),
        ("Slovenia", "Slovakia"),
        ("Julia", "Julian"),
        ("Maria", "Mario"),
        ("Jane", "Jan"),
        ("unsafe", "safe"),
        ("unlit", "dark"),
        ("crocs", "crocodiles"),
        ("thirty", "thirteen"),
        ("walked", "walks"),
    ],
)
def test_another_word_is_left_alone(typed, key):
    assert correct_spelling(typed, [key], []) == (typed, [])


def test_a_word_of_the_text_is_never_a_misspelling():
    assert correct_spelling("Zorbek", ["Zorbak"], ["Zorbek met Zorbak."]) == ("Zorbek", [])


def test_a_misspelling_goes_to_the_nearest_word_and_not_to_the_key():
    assert correct_spelling("hosue", ["horse"], [])[0] == "house"


@pytest.mark.parametrize(
    ("typed", "key"), [("color", "colour"), ("centre", "center"), ("organize", "organise")]
)
def test_british_and_american_spellings_are_both_right(typed, key):
    assert correct_spelling(typed, [key], []) == (key, [])


def test_words_outside_the_key_are_corrected_too():
    assert correct_spelling("becuase of rain", ["rain"], [])[0] == "because of rain"
