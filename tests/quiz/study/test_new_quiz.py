import pytest
from django.test import Client
from django.urls import reverse

from quiz.accounts.models import User
from quiz.generation.models import GenerationJob
from quiz.quizzes.models import Quiz
from quiz.study.sample_texts import SAMPLES
from quiz.texts.models import Text
from tests.quiz.builders import BODY

pytestmark = pytest.mark.django_db


def paste(client, **changes):
    data = {"body": BODY, "count": 5, "styles": ["mixed"], "form_id": "one", **changes}
    return client.post(reverse("study:create"), data, follow=True)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_visitor_gets_a_quiz_on_a_sample(client, name):
    sample = SAMPLES[name]
    assert sample.body[-30:] in client.get(f"/?sample={name}").text
    assert not User.objects.exists()
    shown = paste(client, body=sample.body).text
    assert "Read the text while" in shown
    assert (Quiz.objects.get().title, User.objects.get().is_guest) == (sample.title, True)


def test_ticked_styles_become_the_kinds(client):
    paste(client, styles=["true_false", "find"])
    assert GenerationJob.objects.get().kinds == ["true_false", "find"]


def test_the_same_form_twice_is_one_quiz_and_a_changed_form_is_another():
    client = Client(enforce_csrf_checks=True)
    token = client.get("/").context["csrf_token"]
    first, second = (paste(client, csrfmiddlewaretoken=token) for _click in range(2))
    assert first.redirect_chain == second.redirect_chain != []
    assert GenerationJob.objects.count() == 1
    paste(client, count=6, csrfmiddlewaretoken=token)
    assert (Quiz.objects.count(), Text.objects.count()) == (2, 1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"body": ""}, "empty"),
        ({"body": "Only <i>four</i> words here."}, "too short"),
        ({"styles": []}, "at least one type"),
        ({"count": 500}, "less than or equal to 30"),
    ],
)
def test_bad_input_is_named_and_the_text_stays_in_the_box(client, changes, message):
    response = paste(client, **changes)
    assert message in response.text
    assert response.context["text_form"]["body"].value() == changes.get("body", BODY)
    assert not User.objects.exists()


def test_markup_in_a_text_is_just_text(client):
    assert "<script>alert" not in paste(client, body=f"<script>alert(1)</script>\n\n{BODY}").text
    assert "<script>alert" not in client.get("/library/").text


def test_writing_can_be_stopped_and_tried_again(client):
    paste(client)
    job = GenerationJob.objects.get()
    stopped = client.post(reverse("study:stop_writing", args=[job.public_id]), follow=True)
    assert "was stopped" in stopped.text
    again = client.post(reverse("study:retry_writing", args=[job.public_id]), follow=True)
    assert "Read the text while" in again.text


def test_texts_and_quizzes_are_private(client_for, owner, outsider, quiz):
    mine, theirs = client_for(owner), client_for(outsider)
    address = reverse("study:text", args=[quiz.text.public_id])
    assert "tomato soup" in mine.get(address).text
    assert quiz.title in mine.get("/library/?q=TOMATO").text
    assert quiz.title not in mine.get("/library/?q=otters").text
    assert quiz.title not in theirs.get("/library/").text
    assert theirs.get(address).status_code == 404
    for name, row in (("quiz_text", quiz.text), ("take", quiz), ("more", quiz)):
        assert theirs.post(reverse(f"study:{name}", args=[row.public_id])).status_code == 404
