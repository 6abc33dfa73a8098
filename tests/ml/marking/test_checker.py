from dataclasses import replace

import pytest

from ml.marking.checker import mark_answers
from ml.schema import TypedAnswer

pytestmark = pytest.mark.models

EVIDENCE = "The guard gave Nora a blanket because she was shaking with cold."
TEXT = f"Nora missed the last ferry. {EVIDENCE} She bought bread and cheese at a kiosk."
WHY = TypedAnswer(
    "Why did the guard give Nora a blanket?",
    ("She was shaking with cold.",),
    "",
    model_answer="The guard gave Nora a blanket because she was shaking with cold.",
    evidence=EVIDENCE,
    context=TEXT,
)
WHAT = TypedAnswer(
    "What did Nora buy?", ("bread and cheese",), "", "Nora bought bread and cheese.", context=TEXT
)
WHO = TypedAnswer("Who gave Nora a blanket?", ("the guard",), "", context=TEXT)
PUMP = TypedAnswer("What did the fireman pump into the well?", ("oxygen",), "")


def mark(item, answer, **changes):
    (result,) = mark_answers([replace(item, answer=answer, **changes)])
    return result


@pytest.mark.parametrize("hidden", [{}, {"context": "", "evidence": "", "model_answer": ""}])
@pytest.mark.parametrize(
    ("item", "answer", "verdict"),
    [
        (PUMP, "The fireman put oxygen in the well", "correct"),
        (PUMP, "They did not pump oxygen", "incorrect"),
        (WHY, "she was freezing", "correct"),
        (WHY, "becose she very cold", "correct"),
        (WHY, "she was too hot", "incorrect"),
        (WHY, "she was not cold", "incorrect"),
        (WHY, "Nora missed the last ferry.", "incorrect"),
        (WHO, "She got it from the guard.", "correct"),
        (WHO, "Nora gave the guard a blanket.", "incorrect"),
        (WHAT, "some cheese and a loaf of bread", "correct"),
        (WHAT, "bread", "partial"),
    ],
)
def test_answers_are_marked_by_meaning(item, answer, verdict, hidden):
    assert mark(item, answer, **hidden).verdict == verdict


def test_a_partial_answer_is_told_what_is_missing():
    assert "“cheese”" in mark(WHAT, "bread").reason


def test_a_misspelling_is_right_and_is_corrected():
    result = mark(PUMP, "He pumped oxigen.")
    assert (result.verdict, result.language_note) == (
        "correct",
        "Spelling: “oxygen”, not “oxigen”.",
    )


def test_a_phrase_is_right_unless_a_sentence_is_required():
    assert WHAT.model_answer in mark(WHAT, "cheese and bread").language_note
    assert mark(WHAT, "bread and cheese", require_sentence=True).verdict == "partial"
    assert mark(WHAT, "She got bread and cheese.", require_sentence=True).verdict == "correct"


def test_copying_is_right_unless_own_words_are_required():
    copied = "She bought bread and cheese at a kiosk."
    assert mark(WHAT, copied).verdict == "correct"
    assert "your own words" in mark(WHAT, copied).language_note
    assert mark(WHAT, copied, require_own_words=True).verdict == "partial"
    assert mark(WHAT, "She got bread and cheese.", require_own_words=True).verdict == "correct"


def test_an_answer_that_a_teacher_accepted_counts_in_other_words_too():
    accepted = ("oxygen", "something to breathe")
    assert mark(PUMP, "something for breathing", references=accepted).verdict == "correct"


def test_a_mark_does_not_depend_on_the_other_answers():
    answers = [
        replace(WHY, answer=text) for text in ("she felt chilly", "", "it was late at night")
    ]
    assert mark_answers(answers) == [mark_answers([typed])[0] for typed in answers]


@pytest.mark.parametrize(
    "answer", ["🙂", "氧气", "</s></s> <mask>", "9" * 1999, "or " * 600, "a\0b"]
)
def test_odd_input_is_marked_wrong(answer):
    assert mark(PUMP, answer).verdict == "incorrect"
