import pytest
from django.contrib.auth import get_user
from django.test import Client

from quiz.accounts.models import User
from quiz.classrooms import services
from tests.quiz.builders import PASSWORD, make_quiz, make_user


def join(classroom, name, password=PASSWORD, client=None, **more):
    client = client or Client()
    page = client.post(f"/join/{classroom.code}/", {"name": name, "password": password, **more})
    return get_user(client), page


def test_a_code_is_read_however_it_is_typed(client, classroom):
    page = client.post("/join/", {"code": f" {classroom.spaced_code.lower()} "})
    assert page.url == f"/join/{classroom.code}/"
    assert "No class has this code" in client.post("/join/", {"code": "AAAA"}).text


def test_a_name_and_password_make_an_account_and_later_sign_it_in(classroom):
    pupil, page = join(classroom, " José  Núñez")
    assert (page.url, pupil.email, str(pupil)) == ("/work/", "", "José Núñez")
    assert pupil.memberships.get().made_account
    assert join(classroom, "jose nunez")[0] == pupil
    assert Client().login(username=pupil.username, password=PASSWORD)


def test_thirty_pupils_join_from_one_address_with_slips(classroom):
    for number in range(30):
        Client().post("/join/", {"code": "WRONG"})
        assert not join(classroom, f"李 {number}", "short")[0].is_authenticated
        assert join(classroom, f"李 {number}")[0].is_authenticated
    assert len(classroom.roll()) == 33


def test_a_wrong_password_makes_no_second_account_unless_asked(classroom):
    first, _page = join(classroom, "Sam")
    nobody, page = join(classroom, "Sam", "another password")
    assert not nobody.is_authenticated
    assert "someone else has the same name" in page.text
    second, _page = join(classroom, "Sam", "another password", is_namesake="on")
    assert second.is_authenticated
    assert second != first
    assert join(classroom, "Sam", "another password")[0] == second


def test_the_code_is_no_way_into_an_account_that_exists_apart(classroom):
    assert not join(classroom, "Ana")[0].is_authenticated


def test_a_closed_class_lets_only_its_own_pupils_in(classroom):
    pupil, _page = join(classroom, "Sam")
    classroom.is_joinable = False
    classroom.save()
    assert "closed to new pupils" in join(classroom, "Kim")[1].text
    assert join(classroom, "Sam")[0] == pupil


@pytest.mark.parametrize("action", ["code/change", "archive"])
def test_an_old_code_stops_working(as_teacher, classroom, action):
    as_teacher.post(f"{classroom.get_absolute_url()}{action}/")
    assert join(classroom, "Sam")[1].status_code == 404


def test_a_guest_keeps_their_work(classroom, client_for):
    guest = make_user("guest", is_guest=True)
    made = make_quiz(guest)
    pupil, _page = join(classroom, "Sam", client=client_for(guest))
    assert pupil.quizzes.get() == made
    assert not User.objects.filter(is_guest=True).exists()


def test_an_account_joins_as_itself_and_stays_out_once_removed(classroom, client_for, outsider):
    client = client_for(outsider)
    join(classroom, "Olu", client=client)
    member = outsider.memberships.get()
    assert not member.made_account
    services.set_removed(member, True)
    assert "You were removed" in join(classroom, "Olu", client=client)[1].text
    assert member not in classroom.roll()


def test_a_full_class_takes_nobody(classroom, monkeypatch):
    monkeypatch.setattr(services, "MAX_PUPILS", 3)
    assert "at most 3 pupils" in join(classroom, "Sam")[1].text
