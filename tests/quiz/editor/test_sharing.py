from django.test import Client

from quiz.editor.copying import duplicate
from quiz.editor.models import ShareLink
from quiz.quizzes.models import QuestionStatus, Quiz, Revision
from quiz.quizzes.services import add_question
from tests.quiz.builders import GAP, ITEMS, TYPED, make_user
from tests.quiz.classes import assign, hours_from_now, make_class


def items(questions):
    return [question.current.as_item() for question in questions]


def test_a_duplicate_has_the_spares_and_a_life_of_its_own(post, owner, quiz):
    add_question(quiz, GAP, status=QuestionStatus.SPARE)
    add_question(quiz, TYPED, status=QuestionStatus.RETIRED)
    post("duplicate", quiz)
    copy = owner.quizzes.exclude(pk=quiz.pk).get()
    assert (copy.title, copy.text) == (f"Copy of {quiz.title}", quiz.text)
    quiz.delete()
    assert items(copy.questions.active()) == list(ITEMS)
    assert items(copy.questions.exclude(status="active")) == [GAP]


def test_a_link_hands_out_copies_until_it_is_revoked(post, client, quiz):
    add_question(quiz, GAP, status=QuestionStatus.SPARE)
    Revision.objects.update(accepted_answers=["what a pupil wrote"])
    page = post("share", quiz).text
    address = ShareLink.objects.get().get_absolute_url()
    assert f"http://testserver{address}" in page
    assert TYPED.answer not in client.get(address).text
    for _click in range(2):
        assert TYPED.question in client.post(address, follow=True).text
    copy = Quiz.objects.exclude(pk=quiz.pk).get()
    assert copy.owner.is_guest and copy.text.owner == copy.owner and not quiz.attempts.exists()
    assert items(copy.questions.all()) == list(ITEMS)
    assert copy.questions.first().current.accepted_answers == []

    post("share", quiz, revoke=1)
    post("share", quiz)
    assert (Client().get(address).status_code, client.post(address).status_code) == (404, 404)


def test_a_teacher_gets_the_copy_in_the_editor(client_for, quiz):
    address = ShareLink.objects.create(quiz=quiz).get_absolute_url()
    colleague = make_user("colleague", role="teacher")
    reply = client_for(colleague).post(address, {"edit": 1})
    assert reply.url == f"/quizzes/{colleague.quizzes.get().public_id}/edit/"


def test_a_link_is_paused_while_a_duplicate_holds_back_its_keys(client, owner, outsider, quiz):
    address = ShareLink.objects.create(quiz=quiz).get_absolute_url()
    rules = {"hold_feedback": True, "due_at": hours_from_now(1)}
    assignment = assign(make_class(owner, [outsider]), duplicate(quiz, owner), **rules)
    assert (client.post(address).status_code, Quiz.objects.count()) == (403, 2)
    assignment.due_at = hours_from_now(-1)
    assignment.save()
    assert client.post(address).status_code == 302
