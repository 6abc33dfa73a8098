import pytest
from django.urls import reverse

from quiz.accounts.models import Role
from tests.quiz.builders import make_user


@pytest.fixture
def owner(db):
    return make_user("owner", role=Role.TEACHER)


@pytest.fixture
def post(client_for, owner):
    """Send a form of the editor as the owner, and give the page that it ends on."""
    client = client_for(owner)

    def send(name, row, query=None, **data):
        address = reverse(f"editor:{name}", args=[row.public_id], query=query)
        return client.post(address, data, follow=True)

    return send
