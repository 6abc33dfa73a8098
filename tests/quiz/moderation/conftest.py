import pytest

from tests.quiz.builders import make_quiz, make_user
from tests.quiz.classes import assign, make_class


@pytest.fixture
def admin(db):
    return make_user("admin", role="admin")


@pytest.fixture
def teacher(db):
    return make_user("teacher", role="teacher")


@pytest.fixture
def pupils(db):
    return [make_user(f"pupil{number}") for number in range(12)]


@pytest.fixture
def assignment(teacher, pupils):
    return assign(make_class(teacher, pupils), make_quiz(teacher))
