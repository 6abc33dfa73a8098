from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from quiz.attempts.scoring import scores
from quiz.attempts.services import finish
from quiz.generation.models import GenerationJob
from quiz.quizzes.models import QuestionStatus
from quiz.quizzes.services import add_question
from tests.quiz.builders import (
    BODY,
    CHOICE,
    FIND,
    GAP,
    ITEMS,
    TRUE_FALSE,
    TYPED,
    give,
    make_quiz,
    make_user,
    question_of,
)
from tests.quiz.classes import assign, make_class, start


def items(quiz):
    return [question.current.as_item() for question in quiz.questions.active()]


def spare(quiz, item):
    return add_question(quiz, item, status=QuestionStatus.SPARE)


def place(item):
    return f"{item.evidence.start}-{item.evidence.end}"


def test_a_draft_is_written_with_spares_and_starts_no_attempt(client_for, owner):
    client = client_for(owner)
    assert reverse("editor:create") in client.get("/").text
    data = {"body": BODY, "count": 5, "styles": ["mixed"], "form_id": "one"}
    for _click in range(2):
        page = client.post(reverse("editor:create"), data, follow=True)
    job = GenerationJob.objects.get()
    assert (job.count, job.spares, job.follows_level, owner.attempts.count()) == (5, 6, False, 0)
    assert page.redirect_chain[-1][0] == reverse("editor:edit", args=[job.quiz.public_id])
    refused = client.post(reverse("editor:create"), {**data, "body": "Too short."})
    assert "Too short." in refused.text and GenerationJob.objects.count() == 1


@pytest.mark.parametrize("item", [*ITEMS, GAP], ids=lambda item: item.kind)
def test_saving_an_untouched_form_changes_nothing(client_for, post, owner, item):
    question = question_of(make_quiz(owner, [item]), 1)
    page = client_for(owner).get(reverse("editor:question", args=[question.public_id]))
    data = {field.name: field.value() for field in page.context["form"] if field.value()}
    assert post("question", question, revision=question.current.public_id, **data).redirect_chain
    assert question.revisions.count() == 1


def test_a_question_by_hand_goes_in_the_texts_order_once(post, owner):
    quiz = make_quiz(owner, [TYPED, FIND])
    data = {"prompt": "What?\r\nSay.", "answer": "soup", "other_answers": "broth\r\n\r\nsoup"}
    for _click in range(2):
        post("new_question", quiz, **data, evidence=place(CHOICE))
    _first, new, _last = items(quiz)
    assert (new.question, new.other_answers, new.evidence) == (
        "What?\nSay.",
        ("broth",),
        CHOICE.evidence,
    )


@pytest.mark.parametrize(
    ("kind", "data", "complaint"),
    [
        ("choice", {"option_0": "a", "right_0": "on"}, "at least two"),
        ("choice", {"option_0": "a", "option_1": " a", "right_0": "on"}, "the same"),
        ("choice", {"option_0": "a", "option_1": "b", "right_2": "on"}, "Tick the right"),
        ("true_false", {"right_0": "on", "right_1": "on", "right_2": "on"}, "must be wrong"),
        ("find", {}, "required"),
        ("find", {"evidence": "3-999999"}, "valid choice"),
        ("sentence", {"answer": "x" * 1001}, "at most 1000"),
        ("sentence", {"answer": "a\0b"}, "Null characters"),
    ],
)
def test_a_bad_question_is_refused_and_its_words_are_kept(post, quiz, kind, data, complaint):
    page = post("new_question", quiz, {"kind": kind}, prompt="My own words?", **data).text
    assert complaint in page and "My own words?" in page
    assert quiz.questions.count() == 4


def test_a_co_teachers_change_is_not_overwritten_unasked(post, quiz):
    question = question_of(quiz, 1)
    seen = question.current.public_id
    post("question", question, revision=seen, prompt="Theirs?", answer="a match")
    page = post("question", question, revision=seen, prompt="Mine?", answer="a match").text
    assert "changed while you were editing" in page and "Mine?" in page
    assert items(quiz)[0].question == "Theirs?"


def test_move_delete_and_bring_back(post, quiz):
    typed, choice = question_of(quiz, 1), question_of(quiz, 2)
    post("move", typed, to=99)
    post("delete", choice)
    assert items(quiz) == [TRUE_FALSE, FIND, TYPED]
    post("move", typed, to=2)
    post("bring_in", choice)
    assert items(quiz) == [CHOICE, TRUE_FALSE, TYPED, FIND]


def test_a_swap_takes_the_best_spare_of_its_kind_and_orders_more(post, quiz):
    job = quiz.generation_jobs.create(count=4, kinds=[], status="done", is_filled=True)
    best = replace(CHOICE, question="Best?", score=0.8)
    for item in (replace(TYPED, score=1), replace(CHOICE, question="Weak?", score=0.5), best):
        spare(quiz, item)
    old = question_of(quiz, 2)
    for _click in range(2):
        post("swap", old)
    assert items(quiz) == [TYPED, best, TRUE_FALSE, FIND]
    job.refresh_from_db()
    assert (job.status, job.spares - job.spares_written, job.is_writing) == ("queued", 4, False)


def test_a_swap_with_no_spare_says_so(post, quiz):
    assert "no spare question to swap" in post("swap", question_of(quiz, 1)).text
    assert items(quiz) == list(ITEMS)


def test_no_edit_gives_a_finished_pupil_a_question_they_never_saw(post, owner, outsider, quiz):
    unused = spare(quiz, GAP)
    attempt = start(assign(make_class(owner, [outsider]), quiz), outsider)
    choice = give(attempt, 2, "tomato soup").question
    finish(attempt)
    before = scores([attempt])
    for page in (
        post("swap", choice),
        post("bring_in", unused),
        post("new_question", quiz, prompt="New?", answer="yes"),
        post("ask", quiz, words="soup"),
    ):
        assert "would lower their scores" in page.text
    assert "must keep its type" in post("change_kind", choice, kind="sentence").text
    post("delete", choice)
    assert scores([attempt])[attempt.pk].out_of == 3
    post("bring_in", choice)
    assert scores([attempt]) == before


def test_a_preview_starts_afresh_and_blocks_no_edit(post, owner, quiz):
    assert "This is a preview" in post("preview", quiz).text
    give(owner.attempts.get(), 2, "hot tea")
    post("change_kind", question_of(quiz, 2), kind="sentence")
    assert items(quiz)[1] == replace(CHOICE, kind="sentence", options=())
    post("preview", quiz)
    assert (owner.attempts.get().is_preview, owner.attempts.get().responses.count()) == (True, 0)


def test_a_co_teacher_edits_only_while_the_quiz_is_assigned(client_for, owner, quiz):
    colleague, classroom = make_user("colleague", role="teacher"), make_class(owner)
    classroom.teachers.add(colleague)
    client, address = client_for(colleague), reverse("editor:edit", args=[quiz.public_id])
    assert client.get(address).status_code == 404
    assign(classroom, quiz)
    assert TYPED.question in client.get(address).text


def test_the_page_takes_as_many_queries_for_a_long_quiz(client_for, owner):
    client, counts = client_for(owner), []
    for quiz in (make_quiz(owner), make_quiz(owner), make_quiz(owner, ITEMS * 5)):
        with CaptureQueriesContext(connection) as queries:
            client.get(reverse("editor:edit", args=[quiz.public_id]))
        counts.append(len(queries))
    assert counts[1] == counts[2]
