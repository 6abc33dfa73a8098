import pytest

from quiz.accounts.models import User
from quiz.attempts.services import start_attempt
from tests.quiz.builders import PASSWORD, give, make_quiz, make_user

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest_work(client):
    guest = make_user("guest-1", is_guest=True)
    client.force_login(guest)
    attempt = start_attempt(guest, make_quiz(guest))
    give(attempt, 2, "hot tea")
    return attempt


def sign_up(client, username):
    data = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/sign-up/", data)


def test_a_guest_keeps_their_work_on_making_an_account(client, guest_work):
    client.cookies["time_zone"] = "Asia/Tokyo"
    sign_up(client, "mei")
    user = User.objects.get()
    assert (user.username, user.is_guest, user.time_zone) == ("mei", False, "Asia/Tokyo")
    assert user.attempts.get().responses.count() == user.texts.count() == 1
    assert client.get(guest_work.get_absolute_url(), follow=True).status_code == 200


def test_a_guest_keeps_their_work_on_signing_in(client, guest_work, owner):
    client.post("/sign-in/", {"username": "Owner", "password": PASSWORD})
    assert owner.attempts.get() == guest_work
    assert list(User.objects.all()) == [owner]


def test_a_name_is_taken_in_any_case(client, owner):
    assert "already exists" in sign_up(client, "OWNER").text


def test_a_wrong_password_is_refused(client, owner):
    assert "not right" in client.post("/sign-in/", {"username": "owner", "password": "no"}).text


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/library/", "/library/"), ("//example.org", "/"), ("nowhere", "/")]
)
def test_signing_in_only_leads_to_this_site(client, owner, wanted, reached):
    data = {"username": "owner", "password": PASSWORD}
    assert client.post(f"/sign-in/?next={wanted}", data).url == reached


def test_account_pages_are_not_for_guests(client, guest_work):
    assert client.get("/account/").url.startswith("/sign-in/")


def test_the_profile_and_password_can_be_changed(client_for, owner):
    client, new = client_for(owner), "another long password"
    client.post("/account/", {"display_name": "Ana", "time_zone": "Europe/Madrid"})
    data = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    client.post("/account/password/", data)
    owner.refresh_from_db()
    assert (str(owner), owner.time_zone, owner.check_password(new)) == (
        "Ana",
        "Europe/Madrid",
        True,
    )
    assert "no-store" in client.get("/account/").headers["Cache-Control"]
