import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from quiz.accounts.models import User
from quiz.attempts.models import Attempt, Response
from quiz.attempts.services import start_attempt
from quiz.classrooms.models import Classroom
from quiz.core.ownership import owner_path
from quiz.privacy.chores import expire_guests
from quiz.privacy.deleting import loss_from
from quiz.texts.models import Text
from tests.quiz.builders import BODY, CHOICE, PASSWORD, give, make_quiz, make_user
from tests.quiz.classes import assign, hours_from_now, make_class, start

DELETE_ME = "/my-data/delete/"
NOBODYS = {"accounts.User", "core.SiteSettings", "jobs.Worker", "limits.Bucket"}


@pytest.fixture
def assignment(owner, outsider, quiz):
    assignment = assign(make_class(owner, [outsider]), quiz)
    give(start(assignment, outsider), 2, "tomato soup")
    return assignment


def download(client):
    return json.loads(client.post(reverse("privacy:download")).getvalue())


def test_every_kind_of_row_has_an_owner_whose_download_holds_it():
    ours = [model for model in apps.get_models() if model.__module__.startswith("quiz.")]
    assert {model._meta.label for model in ours if not owner_path(model)} == NOBODYS


def test_a_download_has_ones_own_rows_and_nobody_elses(assignment, owner, outsider, client_for):
    teacher, pupil = download(client_for(owner)), download(client_for(outsider))
    assert teacher["texts.text"][0]["body"] == BODY
    assert len(teacher["quizzes.revision"]) == 4 and len(teacher["assignments.assignment"]) == 1
    assert "attempts.response" not in teacher and "password" not in teacher["account"]
    assert "texts.text" not in pupil and "quizzes.revision" not in pupil
    (answer,) = pupil["attempts.response"]
    assert (answer["asked"], answer["outcome"]) == (CHOICE.question, "correct")


def test_a_download_holds_back_what_the_teacher_does(owner, outsider, quiz, client_for):
    rules = {"hold_feedback": True, "due_at": hours_from_now(1)}
    give(start(assign(make_class(owner, [outsider]), quiz, **rules), outsider), 2, "hot tea")
    data = json.dumps(download(client_for(outsider)))
    assert "hot tea" in data
    assert "incorrect" not in data and "tomato soup" not in data


def test_deleting_a_text_takes_ones_own_answers(owner, quiz, client_for):
    give(start_attempt(owner, quiz), 1, "he was away")
    client, address = client_for(owner), reverse("privacy:delete_text", args=[quiz.text.public_id])
    assert "Other people" not in client.get(address).text
    assert client.post(address).status_code == 302
    assert not Text.objects.exists() and not Response.objects.exists()


def test_other_peoples_marks_go_only_as_agreed(assignment, owner, quiz, client_for):
    client, address = client_for(owner), reverse("privacy:delete_text", args=[quiz.text.public_id])
    assert "1 quiz result" in client.post(address).text
    terms = loss_from(quiz.text).terms
    late = make_user("late")
    assignment.classroom.memberships.create(pupil=late, name="Late")
    start(assignment, late)
    assert "have changed" in client.post(address, {"agreed": terms}).text
    assert Attempt.objects.count() == 2
    client.post(address, {"agreed": loss_from(quiz.text).terms})
    assert not Attempt.objects.exists() and Classroom.objects.exists()


def test_deleting_an_account_needs_the_password_and_consent(assignment, owner, client_for):
    client, terms = client_for(owner), loss_from(owner).terms
    for form in ({"password": PASSWORD}, {"password": "wrong", "agreed": terms}):
        assert client.post(DELETE_ME, form).status_code == 200
    assert Response.objects.exists()
    assert client.post(DELETE_ME, {"password": PASSWORD, "agreed": terms}).status_code == 302
    assert [user.username for user in User.objects.all()] == ["outsider"]
    assert not Classroom.objects.exists() and not Text.objects.exists()


def test_a_co_teacher_keeps_the_class_and_its_marks(assignment, owner, client_for):
    colleague = make_user("colleague", role="teacher")
    assignment.classroom.teachers.add(colleague)
    private = make_quiz(owner)
    client = client_for(owner)
    client.get(DELETE_ME)
    assert Classroom.objects.get().owner == owner
    assert client.post(DELETE_ME, {"password": PASSWORD}).status_code == 302
    assert Classroom.objects.get().owner == colleague
    assert Response.objects.get().attempt.quiz.text == colleague.texts.get(body=BODY)
    assert [quiz.pk for quiz in colleague.quizzes.all()] == [assignment.quiz_id] != [private.pk]


def test_a_pupil_leaves_without_harming_the_class(assignment, outsider, client_for):
    assert client_for(outsider).post(DELETE_ME, {"password": PASSWORD}).status_code == 302
    assert not Response.objects.exists() and assignment.quiz.questions.count() == 4


def test_the_only_admin_cannot_leave(db, client_for):
    client_for(make_user("boss", role="admin")).post(DELETE_ME, {"password": PASSWORD})
    assert User.objects.exists()


def test_only_abandoned_guests_expire(outsider):
    def person(name, days, is_guest=True):
        seen = timezone.now() - timedelta(days=days)
        user = make_user(name, is_guest=is_guest, last_seen_at=seen)
        give(start_attempt(user, make_quiz(user)), 2, "hot tea")
        return user

    person("gone", 31), person("recent", 29), person("member", 400, is_guest=False)
    start_attempt(outsider, person("shared", 31).quizzes.get())
    expire_guests()
    assert {text.owner.username for text in Text.objects.all()} == {"recent", "member", "shared"}
    assert not User.objects.filter(username="gone").exists()
