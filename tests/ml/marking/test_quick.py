import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.marking.quick import MAX_ANSWER_CHARACTERS, answer_fingerprint, quick_mark
from ml.schema import InputError, TypedAnswer

SENTENCE = "Mia bought the red café."


def mark(answer, key="the red café", **options):
    return quick_mark(TypedAnswer("What did Mia buy?", (key,), answer, SENTENCE, **options))


@pytest.mark.parametrize("answer", ["the red café", " Red  CAFE. ", "a red\u00a0caf\u200bé!"])
def test_the_key_is_right_and_shows_the_full_sentence(answer):
    assert mark(answer).verdict == "correct"
    assert SENTENCE in mark(answer).language_note


def test_the_model_answer_needs_no_note():
    assert mark(SENTENCE, require_sentence=True).verdict == "correct"
    assert mark(SENTENCE).language_note == ""


@pytest.mark.parametrize(
    "answer",
    ["", "  ", "???", "I don’t know", "i dont know, sorry", "No idea!", "idk", "I can't remember"],
)
def test_no_answer_is_wrong(answer):
    assert (mark(answer).verdict, mark(answer).unsure) == ("incorrect", False)


def test_i_dont_know_can_be_the_key():
    assert mark("I do not know", key="I don't know.").verdict == "correct"


@pytest.mark.parametrize("answer", ["a blue café", "I don't know, maybe a café", "she didn't know"])
def test_anything_else_is_left_to_the_checker(answer):
    assert mark(answer) is None


@pytest.mark.parametrize(
    ("one", "other"),
    [("-5", "5"), ("3.5", "35"), ("$5", "£5"), ("C++", "C"), ("A", "the"), ("+", "-")],
)
def test_fingerprints_keep_what_changes_the_meaning(one, other):
    assert answer_fingerprint(one) != answer_fingerprint(other)


def test_an_overlong_answer_is_refused_unread():
    assert "too long" in mark("a" * (MAX_ANSWER_CHARACTERS + 1)).reason


def test_a_question_needs_a_reference():
    with pytest.raises(InputError, match="no reference"):
        mark("a café", key=" ")


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=40).filter(answer_fingerprint))
def test_any_key_is_a_right_answer_to_itself(key):
    assert mark(f" {key} ", key=key).verdict == "correct"


def test_a_web_process_can_import_it():
    heavy = "{'torch', 'spacy', 'ctranslate2', 'wordfreq'}"
    code = f"import sys, ml.marking.quick; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
