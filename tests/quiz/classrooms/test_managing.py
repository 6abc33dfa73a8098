import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz.accounts.models import Role
from quiz.classrooms.roster import read_names
from quiz.classrooms.services import add_roster
from tests.quiz.builders import PASSWORD, make_user


@pytest.mark.parametrize(
    "pasted",
    [
        "Ana López\nBen O’Neil\n李明",
        "\ufeffName\r\n Ana  Lo\u0301pez \r\n\r\nBen O’Neil\r\n李明\r\n",
        "1. Ana López\n2) Ben O’Neil\n3\t李明",
        "First name\tSurname\tE-mail\nAna\tLópez\tana@example.org\nBen\tO’Neil\t\n李明\t\t",
        "Ana López, Ben O’Neil, 李明",
        '• Ana López\n"Ben O’Neil",ben@example.org\n- 李明,',
    ],
)
def test_a_roster_is_read_as_people_paste_it(pasted):
    assert read_names(pasted) == ["Ana López", "Ben O’Neil", "李明"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text())
def test_every_name_read_is_one_tidy_line(pasted):
    for name in read_names(pasted):
        assert name == " ".join(name.split()) != ""


def test_cards_sign_in_and_a_list_pasted_twice_adds_nobody(as_teacher, classroom):
    address = reverse("classrooms:pupils", args=[classroom.public_id])
    page = as_teacher.post(address, {"names": "Ana\nSam\nSam\n<b>Kim</b>"})
    cards = page.context["cards"]
    assert [card.member.name for card in cards] == ["Sam", "Sam", "<b>Kim</b>"]
    assert "<b>Kim" not in page.text
    for card in cards:
        assert card.password in page.text
        assert Client().login(username=card.member.pupil.username, password=card.password)
    assert as_teacher.post(address, {"names": "Ana\nSam\nSam"}).context["cards"] == []
    assert "at most 100" in as_teacher.post(address, {"names": "Kim\n" * 101}).text


def test_new_cards_leave_pupils_who_have_signed_in_alone(as_teacher, classroom):
    used, _unused = add_roster(classroom, ["Sam", "Kim"], "UTC")
    Client().login(username=used.member.pupil.username, password=used.password)
    page = as_teacher.post(reverse("classrooms:cards", args=[classroom.public_id]))
    assert [card.member.name for card in page.context["cards"]] == ["Kim"]


def test_a_reset_gives_a_new_password_and_ends_old_sessions(as_teacher, classroom, client_for):
    member = add_roster(classroom, ["Sam"], "UTC")[0].member
    old_session = client_for(member.pupil)
    page = as_teacher.post(reverse("classrooms:reset_password", args=[member.public_id]))
    password = page.context["cards"][0].password
    assert not get_user(old_session).is_authenticated
    assert Client().login(username=member.pupil.username, password=password)


@pytest.mark.parametrize("case", ["own account", "promoted", "removed"])
def test_some_passwords_are_never_reset(as_teacher, classroom, ana, case):
    member = ana.memberships.get()
    member.made_account = case != "own account"
    member.removed_at = member.created_at if case == "removed" else None
    member.save()
    ana.role = Role.ADMIN if case == "promoted" else Role.LEARNER
    ana.save()
    as_teacher.post(reverse("classrooms:reset_password", args=[member.public_id]))
    as_teacher.post(reverse("classrooms:cards", args=[classroom.public_id]))
    assert Client().login(username="ana", password=PASSWORD)


def test_a_co_teacher_comes_and_goes_but_the_owner_stays(
    as_teacher, classroom, client_for, teacher
):
    colleague = make_user("colleague", role=Role.TEACHER)
    theirs, home = client_for(colleague), classroom.get_absolute_url()
    as_teacher.post(f"{home}teachers/", {"username": "Colleague"})
    as_teacher.post(f"{home}teachers/", {"username": "ana"})
    assert set(classroom.teachers.all()) == {teacher, colleague}
    assert theirs.get(home).status_code == 200
    assert theirs.post(f"{home}teachers/{teacher.public_id}/remove/").status_code == 404
    as_teacher.post(f"{home}teachers/{colleague.public_id}/remove/")
    assert theirs.get(home).status_code == 404


def test_an_account_made_for_a_pupil_makes_no_class(classroom, client_for):
    pupil = add_roster(classroom, ["Sam"], "UTC")[0].member.pupil
    assert client_for(pupil).post("/classes/new/", {"name": "Mine"}).status_code == 404
