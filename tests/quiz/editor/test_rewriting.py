from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.schema import InputError
from quiz.editor.models import QuestionJob
from quiz.editor.rewriting import locate
from quiz.quizzes.services import revise
from tests.quiz.builders import BODY, CHOICE, FIND, TRUE_FALSE, TYPED, give, make_quiz, question_of

TEXT = "The monkey’s key fell.\nThe key was 😀 lost."


@pytest.mark.parametrize(
    ("words", "near", "start", "found"),
    [
        ("key", 0, 13, "key"),
        ("key", 27, 27, "key"),
        ("nke", 6, 4, "monkey"),
        ("MONKEY'S", 0, 4, "monkey’s"),
        ("fell. The", 0, 17, "fell.\nThe"),
    ],
)
def test_words_are_found_where_they_were_selected(words, near, start, found):
    span = locate(TEXT, words, near)
    assert (span.start, span.of(TEXT)) == (start, found)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(0, len(BODY) - 60), st.integers(12, 60))
def test_any_selection_is_inside_its_answer(start, length):
    selected = BODY[start : start + length]
    start += len(selected) - len(selected.lstrip())
    span = locate(BODY, selected, start)
    assert span.start <= start and start + len(selected.strip()) <= span.end


@pytest.mark.parametrize("words", ["", " . ", "zebra", "(.*", "key " * 31])
def test_other_words_are_refused(words):
    with pytest.raises(InputError):
        locate(TEXT, words, 0)


def test_selected_words_become_one_question_in_its_place(post, owner, run_jobs, monkeypatch):
    quiz = make_quiz(owner, [TYPED, FIND])
    monkeypatch.setattr(
        "ml.pipeline.question_for_answer",
        lambda text, span: replace(TYPED, answer=span.of(text), evidence=CHOICE.evidence),
    )
    for _click in range(2):
        assert "Writing a question for “tomato soup”" in post("ask", quiz, words="omato sou").text
    run_jobs()
    # As after a crash between the write and the end of the job.
    QuestionJob.objects.update(status="queued")
    run_jobs()
    answers = [question.current.answer for question in quiz.questions.active()]
    assert answers == [TYPED.answer, "tomato soup", FIND.answer]


def test_when_none_can_be_written_the_teacher_is_offered_the_form(
    post, quiz, run_jobs, monkeypatch
):
    monkeypatch.setattr("ml.pipeline.question_for_answer", lambda text, span: None)
    post("ask", quiz, words="soup")
    run_jobs()
    assert "Write it myself" in post("control_writing", quiz).text
    assert "Write it myself" not in post("dismiss", QuestionJob.objects.get()).text


def test_a_statement_changes_kind_from_the_question_it_came_from(post, quiz, run_jobs, monkeypatch):
    sources = []

    def change_kind(text, item, kind, seed):
        sources.append(item)
        return {"true_false": TRUE_FALSE, "choice": CHOICE}[kind]

    monkeypatch.setattr("ml.pipeline.change_kind", change_kind)
    for kind in ("true_false", "choice"):
        post("change_kind", question_of(quiz, 1), kind=kind)
        run_jobs()
        assert question_of(quiz, 1).current.kind_name == kind
    assert sources == [TYPED, TYPED]
    assert "Rewrite it as" in post("change_kind", question_of(quiz, 3), kind="choice").text


@pytest.mark.parametrize("meanwhile", ["edited", "answered"])
def test_a_late_change_of_kind_gives_way(post, quiz, outsider, run_jobs, monkeypatch, meanwhile):
    monkeypatch.setattr("ml.pipeline.change_kind", lambda *arguments: TRUE_FALSE)
    post("change_kind", question_of(quiz, 2), kind="true_false")
    if meanwhile == "edited":
        revise(question_of(quiz, 2), replace(CHOICE, question="Mine?"))
    else:
        give(outsider.attempts.create(quiz=quiz), 2, "hot tea")
    run_jobs()
    assert question_of(quiz, 2).current.kind_name == "choice"
    assert meanwhile in QuestionJob.objects.get().error


@pytest.mark.models
def test_the_real_generator_asks_for_the_selected_words(post, owner, run_jobs):
    quiz = make_quiz(owner, [])
    post("ask", quiz, words="tomato soup")
    run_jobs()
    written = question_of(quiz, 1).current
    assert (written.answer, written.prompt[-1]) == ("tomato soup", "?")
    assert "tomato soup" in written.evidence.of(BODY)
    post("change_kind", question_of(quiz, 1), kind="find")
    run_jobs()
    assert question_of(quiz, 1).current.answer == "Then she made tomato soup."
