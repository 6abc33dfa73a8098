from dataclasses import replace

import pytest

from ml.schema import InputError
from quiz.attempts.decisions import decide_as_teacher
from quiz.editor.corrections import correct_key, correct_question
from quiz.editor.models import Correction
from tests.quiz.builders import CHOICE, FIND, TYPED, give, make_user, question_of


@pytest.fixture
def answer(quiz):
    def as_new_pupil(number, words):
        pupil = make_user(f"pupil{quiz.attempts.count()}")
        return give(pupil.attempts.create(quiz=quiz, supervised=True), number, words)

    return as_new_pupil


def outcomes(question):
    return list(question.responses.order_by("pk").values_list("outcome", flat=True))


def test_a_corrected_key_marks_everyone_again_but_keeps_decisions(post, owner, quiz, answer):
    first, _second, ruled = (answer(2, w) for w in ("tomato soup", "hot tea", "fresh bread"))
    decide_as_teacher(ruled, owner, "partial", "Nearly")
    question = question_of(quiz, 2)
    options = {f"option_{n}": words for n, words in enumerate(CHOICE.options)}
    page = post(
        "question",
        question,
        revision=question.current.public_id,
        prompt=CHOICE.question,
        model_answer=CHOICE.model_answer,
        right_2="on",
        reason="It was <tea>",
        **options,
    ).text
    assert outcomes(question) == ["incorrect", "correct", "partial"]
    record = Correction.objects.get()
    assert (record.author, record.remarked, record.decisions_kept) == (owner, 2, 1)
    assert (record.after.model_answer, record.old_outcomes[first.public_id]) == ("", "correct")
    assert "The key was “tomato soup” and became “hot tea”" in page
    assert "It was &lt;tea&gt;" in page


def test_a_second_right_option_takes_no_mark_away(owner, quiz, answer):
    for words in ("tomato soup", "hot tea", "fresh bread"):
        answer(2, words)
    correct_key(question_of(quiz, 2), "tomato soup", owner, also=["hot tea"])
    assert outcomes(question_of(quiz, 2)) == ["correct", "correct", "incorrect"]


def test_the_old_model_answer_goes_back_to_the_checker(owner, quiz, answer):
    old, new = answer(1, TYPED.model_answer), answer(1, "He was ill")
    assert (old.outcome, new.outcome) == ("correct", "pending")
    correct_key(question_of(quiz, 1), "he was ill", owner)
    assert outcomes(question_of(quiz, 1)) == ["pending", "correct"]
    assert old.marking_jobs.get().status == "queued"


def test_a_find_key_moves_to_another_sentence(owner, quiz, answer):
    answer(4, FIND.answer), answer(4, "Then she made tomato soup.")
    correct_key(question_of(quiz, 4), "Then she made tomato soup.", owner)
    assert outcomes(question_of(quiz, 4)) == ["incorrect", "correct"]


def test_rewording_the_prompt_touches_no_mark(owner, quiz, answer):
    marked_at = answer(2, "hot tea").marked_at
    question = question_of(quiz, 2)
    assert correct_question(question, replace(CHOICE, question="What was it?"), owner) is None
    assert (question.current.prompt, question.responses.get().marked_at) == (
        "What was it?",
        marked_at,
    )


@pytest.mark.parametrize(("number", "key"), [(1, " "), (2, "pizza"), (4, "Not in the text.")])
def test_an_impossible_key_is_refused(owner, quiz, number, key):
    with pytest.raises(InputError):
        correct_key(question_of(quiz, number), key, owner)
    assert question_of(quiz, number).revisions.count() == 1
