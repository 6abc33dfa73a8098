import re
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from quiz.accounts.models import User
from quiz.accounts.roles import become_teacher
from quiz.core.models import SiteSettings
from quiz.jobs.models import Worker
from quiz.moderation.flags import report
from quiz.operations.first_admin import setup_path
from tests.quiz.builders import BODY, PASSWORD, make_user, question_of

SIGN_UP = {"username": "boss", "password1": PASSWORD, "password2": PASSWORD}
NEW_QUIZ = {"body": BODY, "styles": "mixed", "count": 5}


@pytest.fixture
def admin(db):
    return make_user("admin", role="admin")


def test_the_link_makes_one_admin_once(db, client):
    path = setup_path()
    assert setup_path() == path
    assert client.post("/setup/guess/", SIGN_UP).status_code == 404
    client.post(path, SIGN_UP)
    assert client.get("/admin/").status_code == 200
    assert setup_path() == ""
    User.objects.update(role="learner")
    assert Client().post(path, SIGN_UP | {"username": "second"}).status_code == 404


def test_the_link_promotes_an_account_only_when_asked(owner, client_for):
    client_for(owner).get(setup_path())
    assert not User.objects.admins()
    client_for(owner).post(setup_path())
    assert User.objects.admins().get() == owner


def test_the_command_makes_an_admin(owner):
    call_command("make_admin", "OWNER")
    assert User.objects.admins().get() == owner
    with pytest.raises(CommandError, match="No account"):
        call_command("make_admin", "nobody")


def test_an_admin_manages_people_but_cannot_demote_themselves(admin, owner, client_for):
    client, theirs = client_for(admin), client_for(owner)
    new = {"username": "Owner", "role": "teacher", "new_password": PASSWORD, "is_active": "on"}
    assert "already" in client.post("/admin/people/new/", new).text
    client.post("/admin/people/new/", new | {"username": "ana"})
    (ana,) = client.get("/admin/people/", {"role": "teacher"}).context["page"]
    assert ana.check_password(PASSWORD)
    for user in (owner, admin):
        form = {"username": user.username, "role": "learner"}
        client.post(reverse("operations:user", args=[user.public_id]), form)
    assert theirs.get("/account/").status_code == 302
    assert User.objects.admins().get() == admin


def test_a_closed_site_turns_away_guests_sign_ups_and_new_teachers(admin, owner, client_for):
    guest = Client()
    guest.post("/new/", NEW_QUIZ)
    client_for(admin).post("/admin/settings/", {"teacher_policy": "appointed"})
    assert not SiteSettings.objects.get().allow_fetching
    for client in (guest, Client()):
        assert client.post("/new/", NEW_QUIZ).url.startswith("/sign-in/")
        assert client.post("/sign-up/", SIGN_UP).status_code == 403
    assert User.objects.count() == 3
    assert guest.post("/my-data/download/").getvalue()
    assert client_for(owner).post("/new/", NEW_QUIZ).url.startswith("/attempts/")
    assert not become_teacher(owner)


def test_the_status_page_and_its_retry(admin, owner, quiz, client_for):
    now, second = timezone.now(), timedelta(seconds=1)

    def job(**fields):
        return quiz.generation_jobs.create(count=1, kinds=["choice"], **fields)

    for seconds in (2, 4, 9):
        job(status="done", started_at=now - seconds * second, finished_at=now)
    failed = job(status="failed", error="It broke.", finished_at=now)
    Worker.objects.create(name="generation@here", queue="generation", seen_at=now)
    report(owner, question_of(quiz, 2).current, "unclear")
    client = client_for(admin)
    page = client.get("/admin/")
    assert page.context["times"]["writing"] == (4, 9)
    assert sorted(rate["percent"] for rate in page.context["flag_rates"]) == [0, 0, 0, 100]
    assert "It broke." in page.text and "generation@here" in page.text
    page = client.post(reverse("operations:retry", args=[failed.public_id]), follow=True)
    assert (page.context["queues"][0].waiting, page.context["failed"]) == (1, [])


def test_a_site_without_mail_does_not_pretend(db, client, settings, mailoutbox):
    settings.SENDS_MAIL = False
    make_user("ana", email="ana@example.org")
    assert "cannot send email" in client.post("/reset/", {"email": "ana@example.org"}).text
    assert mailoutbox == []


def test_a_reset_link_works_once_and_mail_is_limited(db, client, settings, mailoutbox):
    settings.SENDS_MAIL = True
    make_user("ana", email="ana@example.org")
    tries = [client.post("/reset/", {"email": "Ana@example.org"}).status_code for _ in range(4)]
    assert tries == [302, 302, 302, 429]
    link = re.search(r"/reset/\S+", mailoutbox[0].body)[0]
    client.post(
        client.get(link).url, {"new_password1": "a new one!", "new_password2": "a new one!"}
    )
    assert User.objects.get().check_password("a new one!")
    assert "used already" in Client().get(link).text
