from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from quiz.attempts.services import start_attempt
from quiz.review.deck import cards_of
from quiz.texts.models import Text
from quiz.texts.services import save_text
from quiz.words.finding import word_at
from tests.quiz.builders import BODY, GAP, give, make_quiz

REFUSED = "A question in your quiz uses this word"
VOCABULARY = replace(
    GAP,
    kind="vocabulary",
    question=f"What does “towel” mean in this sentence? “{GAP.model_answer}”",
    answer="a cloth",
    options=("a cloth", "a cup"),
)


def address(text, **query):
    return reverse("words:look_up", args=[text.public_id], query=query)


def look_up(client, text, **query):
    return client.get(address(text, **query), headers={"HX-Request": "true"}).text


def test_the_meaning_is_the_one_in_the_tapped_sentence(owner, client_for):
    body = "She put her money in the bank.\n\nThey sat on the bank of the river."
    text, client = save_text(owner, body), client_for(owner)
    for at in (body.index("bank"), body.rindex("bank") + 3):
        client.post(address(text, at=at))
    money, river = owner.saved_words.order_by("pk")
    assert "money" in money.definition
    assert "river" in river.definition
    assert (river.before, river.form, river.after) == ("They sat on the ", "bank", " of the river.")


def test_a_word_in_a_phrase_gets_the_phrases_meaning():
    entries = word_at(Text(body="He gave up after an hour."), 4).entries()
    assert [entry.headword for entry in entries[:2]] == ["give up", "give"]


def test_saving_twice_keeps_one_word_and_its_note_as_text(owner, quiz, client_for):
    client, at = client_for(owner), BODY.index("towel")
    client.post(address(quiz.text, at=at), {"note": "<b>منشفة</b>"})
    client.post(address(quiz.text, at=at))
    assert owner.saved_words.count() == owner.cards.count() == 1
    assert "&lt;b&gt;منشفة" in look_up(client, quiz.text, word=" Towels. ")
    assert "&lt;b&gt;منشفة" in client.get(reverse("words:saved"), {"q": "منشفة"}).text


def test_a_word_outlives_its_text_and_can_be_changed_and_removed(owner, client_for):
    text, client = save_text(owner, "A quokka smiled at us."), client_for(owner)
    assert "wiktionary.org/wiki/quokka" in look_up(client, text, at=3)
    client.post(address(text, at=3), {"sense": 99})
    text.delete()
    word = owner.saved_words.get()
    client.post(reverse("words:edit", args=[word.public_id]), {"note": "un animal"})
    assert "un animal" in client.get(reverse("words:saved")).text
    client.post(reverse("words:delete", args=[word.public_id]))
    assert not owner.cards.exists()


def test_a_note_that_is_too_long_is_refused_and_not_lost(owner, quiz, client_for):
    page = client_for(owner).post(address(quiz.text, word="towel"), {"note": "x" * 301}).text
    assert "at most 300 characters" in page
    assert "x" * 301 in page
    assert not owner.saved_words.exists()


@pytest.mark.parametrize("query", [{}, {"at": "x"}, {"at": -1}, {"at": 10**30}, {"word": "\0"}])
def test_a_place_with_no_word(owner, quiz, client_for, query):
    assert "cannot find that word" in look_up(client_for(owner), quiz.text, **query)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab’'é😀 .\n7", max_size=30), st.integers(0, 30))
def test_a_found_word_holds_the_offset(body, offset):
    found = word_at(Text(body=body), offset)
    if body[offset : offset + 1].isalpha():
        assert found
    if found:
        assert found.span.start <= offset < found.span.end
        entry = found.entries()[0]
        assert entry.before + entry.form + entry.after in body


@pytest.mark.parametrize("item", [GAP, VOCABULARY])
def test_no_help_with_a_word_until_its_question_is_marked(owner, client_for, item):
    quiz, client = make_quiz(owner, [item]), client_for(owner)
    attempt = start_attempt(owner, quiz)
    for query in ({"at": BODY.index("towel")}, {"word": "Towels"}):
        refusal = look_up(client, quiz.text, **query)
        assert REFUSED in refusal
        assert "towel" not in refusal.lower()
        client.post(address(quiz.text, **query))
    assert not owner.saved_words.exists()
    beside = look_up(client, quiz.text, word="smiled")
    assert "Save word" in beside
    assert "towel" not in beside
    give(attempt, 1, item.answer)
    assert "Save word" in look_up(client, quiz.text, word="towel")


def test_nothing_tells_a_gaps_key_from_its_other_options(owner, client_for):
    quiz, client = make_quiz(owner, [GAP]), client_for(owner)
    Text.objects.update(hardest_words=["towel", "stairs"])
    page = client.get(start_attempt(owner, quiz).get_absolute_url(), follow=True).text
    assert "word=stairs" in page
    assert "word=towel" not in page
    assert len({look_up(client, quiz.text, word=option) for option in GAP.options}) == 1


def test_a_class_question_bars_its_word_everywhere_while_marks_are_held(
    owner, outsider, client_for
):
    client, own_text = client_for(outsider), save_text(outsider, "I need a towel.")
    client.post(address(own_text, word="towel"))
    quiz, later = make_quiz(owner, [GAP]), timezone.now() + timedelta(days=1)
    attempt = outsider.attempts.create(quiz=quiz, supervised=True, feedback_at=later)
    client.post(address(quiz.text, at=GAP.evidence.start + len("The old woman s")))
    give(attempt, 1, "towel")
    assert outsider.saved_words.count() == 2
    assert REFUSED in look_up(client, own_text, word="towel")
    assert "towel" not in client.get(reverse("words:saved")).text
    assert not cards_of(outsider)
    outsider.attempts.update(feedback_at=timezone.now())
    assert cards_of(outsider).count() == 2


def test_a_teachers_rules_hold_for_the_dictionary(owner, outsider, quiz, client_for):
    client = client_for(outsider)
    outsider.attempts.create(quiz=quiz, supervised=True, show_text=False)
    assert client.get(address(quiz.text, at=0)).status_code == 404
    outsider.attempts.update(show_text=True, allow_hints=False)
    assert "turned word meanings off" in look_up(client, quiz.text, word="towel")
    outsider.attempts.update(finished_at=timezone.now())
    assert "Save word" in look_up(client, quiz.text, word="towel")
