import sqlite3
from datetime import UTC, date, datetime, timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse
from django.utils import timezone

from quiz.accounts.models import User
from quiz.attempts.decisions import decide_as_teacher
from quiz.attempts.models import Verdict
from quiz.attempts.services import finish, start_attempt
from quiz.quizzes.models import QuestionStatus
from quiz.review.deck import CARDS_A_DAY, cards_of, session_for
from quiz.review.models import Grade
from quiz.review.schedule import record_review
from quiz.words.finding import first_use
from quiz.words.services import save_word
from tests.quiz.builders import CHOICE, GAP, PASSWORD, give, make_quiz


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(timezone, "now", lambda: moment)

    return set_to


def keep(learner, text, word, note=""):
    return save_word(learner, first_use(text, word).entries()[0], note).card


def review(card, grade):
    card.refresh_from_db()
    record_review(card, grade, card.review_count)
    card.refresh_from_db()


def anki_notes(client):
    package = ZipFile(BytesIO(client.get(reverse("review:anki")).getvalue()))
    database = sqlite3.connect(":memory:")
    database.deserialize(package.read("collection.anki2"))
    notes = dict(database.execute("select guid, flds from notes"))
    database.close()
    return notes


def test_a_missed_question_comes_back_with_its_context_until_it_is_known(owner, quiz, client_for):
    attempt, client = start_attempt(owner, quiz), client_for(owner)
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    card = cards_of(owner).get()
    front = client.get(reverse("review:today")).text
    assert CHOICE.question in front
    assert "Then she made tomato soup." in front
    assert "<mark>" not in front
    for pick, grades in ((2, [Grade.AGAIN]), (1, [Grade.HARD, Grade.GOOD, Grade.EASY])):
        back = client.get(reverse("review:answer", args=[card.public_id]), {"pick": pick})
        assert [grade for grade, _ in back.context["grades"]] == grades
    address = reverse("review:grade", args=[card.public_id])
    for _twice in range(2):
        client.post(address, {"grade": Grade.AGAIN.value, "seen_count": 0})
    assert session_for(owner).queue == [card.pk]
    done = client.post(address, {"grade": Grade.GOOD.value, "seen_count": 1}, follow=True)
    assert "You reviewed 1 card" in done.text
    assert card.reviews.count() == 2


def test_the_front_of_a_gap_does_not_show_its_sentence(owner, client_for):
    give(start_attempt(owner, make_quiz(owner, [GAP])), 1, "river")
    assert "dry towel" not in client_for(owner).get(reverse("review:today")).text


def test_a_card_goes_when_its_mark_is_overruled_or_its_question_withdrawn(owner, outsider, quiz):
    attempt = start_attempt(owner, quiz)
    overruled, withdrawn = give(attempt, 2, "hot tea"), give(attempt, 3, "False")
    assert cards_of(owner).count() == 2
    decide_as_teacher(overruled, outsider, Verdict.CORRECT)
    quiz.questions.filter(pk=withdrawn.question_id).update(status=QuestionStatus.RETIRED)
    assert not cards_of(owner)


def test_nothing_shows_a_mark_or_key_that_is_held_back(outsider, quiz, client_for):
    later, client = timezone.now() + timedelta(days=1), client_for(outsider)
    attempt = outsider.attempts.create(
        quiz=quiz, supervised=True, feedback_at=later, show_text=False
    )
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    finish(attempt)
    # A right answer leaves the same rows as a wrong one, as the data download has them all.
    card, _unmissed = outsider.cards.order_by("pk")
    assert "Nothing to review" in client.get(reverse("review:today")).text
    assert "to review today" not in client.get(reverse("study:home")).text
    assert client.get(reverse("review:answer", args=[card.public_id])).status_code == 404
    assert anki_notes(client) == {}

    outsider.attempts.update(feedback_at=timezone.now())
    (note,) = anki_notes(client).values()
    assert CHOICE.question in note
    assert "Then she made" not in note + client.get(reverse("review:today")).text
    outsider.attempts.create(quiz=quiz, supervised=True)
    assert not cards_of(outsider)


def test_a_day_begins_at_the_learners_own_midnight(owner, quiz, set_clock):
    User.objects.update(time_zone="Asia/Tokyo")
    owner.refresh_from_db()
    card = keep(owner, quiz.text, "towel")
    set_clock(datetime(2030, 1, 1, 14, 50, tzinfo=UTC))
    review(card, Grade.AGAIN)
    review(card, Grade.GOOD)
    assert card.due_on == date(2030, 1, 2)
    assert session_for(owner).queue == []
    set_clock(datetime(2030, 1, 1, 15, 10, tzinfo=UTC))
    assert session_for(owner).queue == [card.pk]


def test_gaps_grow_and_a_word_is_learned_until_it_is_forgotten(owner, quiz, set_clock):
    card, day, gaps = keep(owner, quiz.text, "towel"), date(2030, 1, 1), []
    for grade in (Grade.EASY, Grade.GOOD, Grade.GOOD, Grade.AGAIN):
        set_clock(datetime(day.year, day.month, day.day, 9, tzinfo=UTC))
        review(card, grade)
        gaps.append((card.due_on - day).days)
        assert bool(card.learned_on) == (grade is Grade.GOOD)
        day = card.due_on
    assert gaps[3] == 0 < gaps[0] < gaps[1] < gaps[2]


def test_a_session_is_short(owner):
    count = CARDS_A_DAY + 2
    attempt = start_attempt(owner, make_quiz(owner, [CHOICE] * count))
    for number in range(1, count + 1):
        give(attempt, number, "hot tea")
    queue = session_for(owner).queue
    for place, pk in enumerate(queue):
        review(owner.cards.get(pk=pk), Grade.HARD if place else Grade.AGAIN)
    session = session_for(owner)
    assert (session.queue, session.done, session.waiting) == (queue[:1], CARDS_A_DAY - 1, 2)


def test_the_anki_deck_keeps_its_ids_and_leaves_out_dropped_cards(owner, quiz, client_for):
    client = client_for(owner)
    keep(owner, quiz.text, "towel", "<i>toalla</i>")
    first = anki_notes(client)
    (note,) = first.values()
    assert "gave her a dry towel." in note
    assert "&lt;i&gt;toalla" in note
    dropped = keep(owner, quiz.text, "soup")
    assert anki_notes(client).keys() > first.keys()
    client.post(reverse("review:drop", args=[dropped.public_id]))
    assert anki_notes(client) == first


def test_a_guests_words_join_those_of_the_account(client, owner, quiz):
    guest = User.objects.create_user("guest", is_guest=True)
    keep(owner, quiz.text, "towel")
    for word in ("towel", "soup"):
        review(keep(guest, quiz.text, word), Grade.GOOD)
    client.force_login(guest)
    client.post(reverse("accounts:sign_in"), {"username": "owner", "password": PASSWORD})
    assert sorted(card.word.headword for card in cards_of(owner)) == ["soup", "towel"]
