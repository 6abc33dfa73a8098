from dataclasses import replace

import pytest

from ml.english.words import share_within
from ml.pipeline import change_kind, question_for_answer, write_questions
from ml.questions import evaluator, generator
from ml.schema import InputError, QuizRequest, Span
from ml.text.sentences import sentence_spans

pytestmark = pytest.mark.models

TEXT = """Firefighters in Lakeside rescued a young owl on Sunday. The bird had fallen into a \
well, where it was trapped for three days. A farmer called the fire service because he heard \
strange noises in his field.

The air in the well was bad, so the firefighters pumped oxygen into it. Then Anita Rao climbed \
down on a rope. She carried the owl up in a cloth bag. The rescue took two hours.

The owl is now at a sanctuary near the town. It cannot fly yet because one of its wings is \
broken. The staff feed it twice a day. They hope to release it in June. The farmer has put a \
wooden cover on the well to stop other animals from falling in."""
REQUEST = QuizRequest(count=4, seed=1)


@pytest.fixture(scope="module")
def quiz():
    return list(write_questions(TEXT, REQUEST))


def test_a_mixed_quiz_is_full_in_order_and_on_the_text(quiz):
    assert sorted(question.kind for question in quiz) == ["choice"] * 2 + ["sentence"] * 2
    starts = [question.evidence.start for question in quiz]
    assert starts == sorted(starts)
    for question in quiz:
        assert question.question.endswith("?")
        assert share_within(question.answer, question.evidence.of(TEXT)) >= 0.5
        assert share_within(question.answer, question.model_answer) >= 0.5
        assert question.model_answer.endswith(".")
        if question.kind == "choice":
            assert len(set(question.options)) == len(question.options) >= 3
            assert question.answer in question.options


def test_the_same_seed_gives_the_same_quiz(quiz):
    assert list(write_questions(TEXT, REQUEST)) == quiz


def test_more_questions_are_new(quiz):
    more = list(write_questions(TEXT, replace(REQUEST, kinds=("sentence",), avoid=tuple(quiz))))
    assert len(more) >= 3
    assert not {question.answer for question in more} & {question.answer for question in quiz}


def test_true_false_statements_are_not_copied_and_their_keys_vary():
    items = list(write_questions(TEXT, QuizRequest(5, ("true_false",))))
    assert len(items) >= 4
    assert len({item.answer for item in items}) >= 2
    assert all(item.options == ("True", "False", "Not given") for item in items)
    assert not any(item.question in TEXT for item in items)


def test_a_find_item_points_at_one_sentence():
    items = list(write_questions(TEXT, QuizRequest(2, ("find",))))
    assert len(items) == 2
    assert all(item.evidence in sentence_spans(TEXT) for item in items)
    assert all(item.answer == item.evidence.of(TEXT) for item in items)


def test_selected_words_become_a_question_that_can_change_kind():
    start = TEXT.index("three days")
    question = question_for_answer(TEXT, Span(start, start + len("three days")))
    assert question.question.startswith("How ")
    assert question.answer == "three days"
    choice = change_kind(TEXT, question, "choice")
    assert (choice.question, choice.options.count("three days")) == (question.question, 1)


def test_the_evaluator_prefers_a_true_pair_to_each_corruption():
    question = "What did the firefighters pump into the well?"
    true, *corrupted = evaluator.rate(
        [
            (TEXT, question, "oxygen"),
            (TEXT, question, "a wooden cover"),
            (TEXT, question, "the firefighters"),
            (TEXT, "How long was the owl trapped?", "for"),
            (TEXT, "What is the name of the owl's owner?", "Anita Rao"),
        ]
    )
    assert true > 0.5 > max(corrupted)


def test_another_generator_writes_the_questions_from_its_own_prompt(monkeypatch):
    # Our own model stands in for the other checkpoint, so that nothing more is downloaded.
    monkeypatch.setattr(generator, "custom_model", generator.own_model)
    monkeypatch.setenv(
        "ASKREAD_GENERATOR_PROMPT", "Write a question. <answer> {answer} <context> {context}"
    )
    monkeypatch.setattr(generator, "propose", None)
    items = list(write_questions(TEXT, QuizRequest(2, ("sentence",))))
    assert len(items) == 2
    assert all(item.answer in TEXT for item in items)


def test_ranking_can_be_turned_off(monkeypatch):
    monkeypatch.setenv("ASKREAD_RANKING", "off")
    assert [item.score for item in write_questions(TEXT, QuizRequest(2, ("sentence",)))] == [1, 1]


def test_a_bad_text_is_refused():
    with pytest.raises(InputError, match="too short"):
        list(write_questions("Too short.", REQUEST))
