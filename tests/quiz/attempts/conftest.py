import pytest

from quiz.attempts.services import start_attempt


@pytest.fixture
def attempt(owner, quiz):
    return start_attempt(owner, quiz)


@pytest.fixture
def learner(client_for, owner):
    return client_for(owner)
