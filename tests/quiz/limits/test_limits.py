from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client, RequestFactory
from django.urls import reverse

from quiz.attempts.services import start_attempt
from quiz.limits import keys
from quiz.limits.buckets import Rate
from quiz.limits.rules import LIMITS
from tests.access.test_access import patterns
from tests.quiz.builders import BODY, PASSWORD, make_user, question_of
from tests.quiz.classes import make_class

RATE = Rate("test", 5, timedelta(seconds=50))
NEW_QUIZ = {"body": BODY, "styles": "mixed", "count": 5}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [1_800_000_000.1]
    monkeypatch.setattr("quiz.limits.buckets.time", lambda: now[0])
    return now


def sign_in(client, username, password=PASSWORD):
    return client.post("/sign-in/", {"username": username, "password": password}).status_code


def test_every_limit_names_a_real_url():
    assert LIMITS.keys() <= dict(patterns()).keys()


def test_uses_come_back_evenly_and_are_not_hoarded(db, clock):
    assert [round(RATE.take("a")) for _ in range(6)] == [0, 0, 0, 0, 0, 10]
    assert RATE.take("b") == 0
    clock[0] += 10
    assert [bool(RATE.take("a")) for _ in range(2)] == [False, True]
    clock[0] += 5000
    assert sum(not RATE.take("a") for _ in range(9)) == 5


def test_requests_at_the_same_moment_cannot_slip_through(transactional_db):
    def take(_):
        try:
            return RATE.take("a")
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(take, range(12))).count(0) == 5


def test_thirty_pupils_at_one_address_all_get_in_and_work(owner):
    code = make_class(owner).code
    for number in range(30):
        name, client = make_user(f"pupil{number}").username, Client()
        assert [sign_in(client, name, "oops"), sign_in(client, name)] == [200, 302]
        assert client.post("/join/", {"code": "WRONG"}).status_code == 200
        assert client.post(f"/join/{code}/", {"name": name}).status_code == 302
        assert client.post("/new/", NEW_QUIZ).status_code == 302
        assert Client().post("/new/", NEW_QUIZ).status_code == 302


def test_guessing_a_password_stops_but_locks_nobody_out(owner, outsider):
    usual_browser, guesser = Client(), Client()
    sign_in(usual_browser, "owner")
    names = ["owner", "OWNER ", "ｏwner"] * 4
    assert [sign_in(guesser, name, "guess") for name in names] == [200] * 10 + [429] * 2
    assert sign_in(guesser, "owner") == 429
    assert sign_in(usual_browser, "Owner") == sign_in(guesser, "outsider") == 302


def test_guessing_a_pupils_password_by_name_stops(owner, outsider, client):
    code = make_class(owner, [outsider]).code
    forms = [{"name": name, "password": "guess"} for name in ["Outsider", " outsider"] * 6]
    assert [client.post(f"/join/{code}/", form).status_code for form in forms][9:11] == [200, 429]


def test_guessing_codes_stops(db, client):
    (limit,) = LIMITS["classrooms:code"]
    for _ in range(limit.rate.count - 2):
        limit.rate.take("127.0.0.1")
    assert client.get("/join/BBBBBBBB/").status_code == 404
    assert client.post("/join/", {"code": "BBBBBBBB"}).status_code == 200
    assert client.get("/join/BBBBBBBB/").status_code == 429


def test_one_persons_work_is_limited_and_not_anothers(owner, outsider, quiz, client_for):
    attempt, revision = start_attempt(owner, quiz), question_of(quiz, 1).current.public_id
    for name, args in {
        "study:create": [],
        "attempts:answer": [attempt.public_id, revision],
        "moderation:flag": [revision],
    }.items():
        while not LIMITS[name][0].rate.take(str(owner.pk)):
            pass
        refusal = client_for(owner).post(reverse(name, args=args), NEW_QUIZ)
        assert refusal.status_code == 429 and int(refusal["Retry-After"]) > 0
    assert client_for(outsider).post("/new/", NEW_QUIZ).status_code == 302


def test_an_ipv6_network_is_one_address():
    def key(address):
        return keys.address(RequestFactory().get("/", REMOTE_ADDR=address))

    assert key("2001:db8::1") == key("2001:db8::2") != key("2001:db8:1::1")
    assert key("::ffff:192.0.2.1") == key("192.0.2.1")
