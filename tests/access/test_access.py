"""Every URL against every role."""

from http.cookies import SimpleCookie
from importlib import import_module
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse
from django.urls.converters import IntConverter

from tests.access.world import EVERYONE, LEARNER, SECRET, VISITOR, build_world

pytestmark = [pytest.mark.access, pytest.mark.django_db]

LISTS = {
    path.stem.removeprefix("urls_"): import_module(f"tests.access.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("urls_*.py"))
}


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        world = build_world()
        for module in LISTS.values():
            getattr(module, "extend", lambda world: None)(world)
        world.client, world.sessions = Client(), {}
        for role in EVERYONE - {VISITOR}:
            world.client.cookies = SimpleCookie()
            world.client.force_login(getattr(world, role))
            world.sessions[role] = world.client.session.session_key
        yield world
        transaction.set_rollback(True)


def patterns(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            yield from patterns(entry, f"{prefix}{entry.namespace}:" if entry.namespace else prefix)
        else:
            yield f"{prefix}{entry.name}", entry.pattern


def visit(world, role, case, post):
    """The response and the writes behind it, which are undone."""
    client = world.client
    client.cookies = SimpleCookie()
    if role != VISITOR:
        client.cookies[settings.SESSION_COOKIE_NAME] = world.sessions[role]
    args = [getattr(arg, "public_id", arg) for arg in case.args]
    address = reverse(case.name, args=args, query=case.query)
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = client.get(address) if post is None else client.post(address, post)
        response.body = response.getvalue()
        transaction.set_rollback(True)
    writes = [
        query["sql"]
        for query in queries
        if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))
        and "limits_bucket" not in query["sql"]
    ]
    return response, writes


def is_refusal(response):
    to_sign_in = response.get("Location", "").startswith(f"{reverse(settings.LOGIN_URL)}?next=")
    return to_sign_in or response.status_code in (403, 404)


def faults(world, role, case):
    response, writes = visit(world, role, case, case.post)
    if role != LEARNER and SECRET.encode() in response.body:
        yield "saw the learner's private text"
    if role in case.allowed:
        if is_refusal(response) or response.status_code >= 400:
            yield f"was refused with {response.status_code}"
    elif not is_refusal(response):
        yield f"got in with {response.status_code}"
    elif writes:
        yield f"was refused, but wrote {writes[0][:60]}"


@pytest.mark.parametrize("app", LISTS)
def test_each_role_gets_only_what_is_theirs(world, app):
    found = [
        f"{case.name} ({'GET' if case.post is None else 'POST'}): {role} {fault}"
        for case in list(LISTS[app].cases(world))
        for role in sorted(EVERYONE)
        for fault in faults(world, role, case)
    ]
    assert not found, "\n".join(found)


def test_every_url_is_listed(world):
    listed = set()
    for module in LISTS.values():
        with transaction.atomic():
            listed |= {case.name for case in module.cases(world)}
            transaction.set_rollback(True)
    missing = sorted(dict(patterns()).keys() - listed)
    assert not missing, f"List these in tests/access/urls_APP.py: {', '.join(missing)}"


def test_no_address_can_be_found_by_counting():
    for name, pattern in patterns():
        first = next(iter(pattern.converters.values()), None)
        assert not isinstance(first, IntConverter), name
