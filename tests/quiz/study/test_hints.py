from dataclasses import replace

import pytest
from django.urls import reverse
from lxml import html

from quiz.attempts.services import start_attempt
from tests.quiz.builders import BODY, CHOICE, FIND, GAP, TRUE_FALSE, give, make_quiz, question_of


def ask(client, attempt, number, level):
    address = reverse(
        "study:hint", args=[attempt.public_id, question_of(attempt.quiz, number).public_id]
    )
    return html.fromstring(client.post(address, {"level": level}, follow=True).content)


def lit(page):
    return "".join(page.xpath("//*[@id='passage']//mark/text()"))


def test_the_paragraph_then_the_sentence_and_both_are_recorded(owner, quiz, client_for):
    attempt, client = start_attempt(owner, quiz), client_for(owner)
    sentence = CHOICE.evidence.of(BODY)
    paragraph = next(part for part in BODY.split("\n\n") if sentence in part)
    assert lit(ask(client, attempt, 2, 1)) == paragraph
    assert lit(ask(client, attempt, 2, 1)) == paragraph
    page = ask(client, attempt, 2, 2)
    assert lit(page) == sentence
    assert not page.xpath("//*[@id='hint']")
    assert give(attempt, 2, "tomato soup").hints_used == 2


def test_a_hint_never_picks_the_sentence_of_a_find_question(owner, quiz, client_for):
    attempt, client = start_attempt(owner, quiz), client_for(owner)
    ask(client, attempt, 4, 1)
    shown = lit(ask(client, attempt, 4, 2))
    assert FIND.answer in shown
    assert shown != FIND.answer


@pytest.mark.parametrize(
    ("items", "rules"),
    [
        ([CHOICE], {"allow_hints": False}),
        ([CHOICE], {"show_text": False}),
        ([GAP], {}),
        ([TRUE_FALSE, replace(TRUE_FALSE, answer="Not given", evidence=None)], {}),
    ],
)
def test_no_hint_where_it_is_off_or_would_tell_the_answer(owner, client_for, items, rules):
    attempt = owner.attempts.create(quiz=make_quiz(owner, items), **rules)
    page = ask(client_for(owner), attempt, 1, 1)
    attempt.refresh_from_db()
    assert attempt.hints == {}
    assert not page.xpath("//*[@id='hint']")
