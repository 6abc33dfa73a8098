"""A teacher, her quiz and a class of three, for the conftest of each app about classes."""

import pytest

from quiz.accounts.models import Role
from tests.quiz.builders import make_quiz, make_user
from tests.quiz.classes import make_class


@pytest.fixture
def teacher(db):
    return make_user("teacher", role=Role.TEACHER, time_zone="Asia/Tokyo")


@pytest.fixture
def pupils(db):
    return [make_user(name) for name in ("ana", "ben", "cho")]


@pytest.fixture
def ana(pupils):
    return pupils[0]


@pytest.fixture
def classroom(teacher, pupils):
    return make_class(teacher, pupils)


@pytest.fixture
def quiz(teacher):
    return make_quiz(teacher)


@pytest.fixture
def as_teacher(client_for, teacher):
    return client_for(teacher)
