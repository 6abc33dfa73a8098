from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from ml.schema import Mark
from quiz.attempts.choices import choices_for
from quiz.attempts.marking import store_mark
from quiz.attempts.models import Attempt, MarkingJob
from quiz.attempts.services import record_hint, start_attempt
from quiz.jobs.models import Worker
from quiz.jobs.services import fail
from tests.quiz.builders import (
    BODY,
    CHOICE,
    FIND,
    GAP,
    TYPED,
    give,
    make_quiz,
    question_of,
)

HOUR = timedelta(hours=1)


def page(client, attempt, number):
    return client.get(reverse("attempts:question", args=[attempt.public_id, number])).text


def results(client, attempt):
    return client.get(reverse("attempts:results", args=[attempt.public_id])).text


def post(client, attempt, number, **data):
    revision = question_of(attempt.quiz, number).current
    address = reverse("attempts:answer", args=[attempt.public_id, revision.public_id])
    return client.post(address, data, follow=True).text


def dispute(client, response, verdict="correct"):
    client.post(reverse("attempts:dispute", args=[response.public_id]), {"verdict": verdict})
    response.refresh_from_db()


def set_rules(attempt, **rules):
    Attempt.objects.filter(pk=attempt.pk).update(**rules)
    attempt.refresh_from_db()


def test_the_key_and_evidence_come_only_with_the_answer(learner, attempt):
    for before in (page(learner, attempt, 1), results(learner, attempt)):
        assert TYPED.model_answer not in before
        assert "<mark" not in before
    after = post(learner, attempt, 1, answer="He was playing football")
    assert TYPED.model_answer in after
    assert f">{TYPED.evidence.of(BODY)}</mark>" in after
    assert attempt.responses.get().outcome == "correct"


@pytest.mark.parametrize(
    ("number", "data", "outcome"),
    [
        (2, {"choice": 1}, "correct"),
        (2, {"choice": 0}, "incorrect"),
        (3, {"choice": 0}, "correct"),
        (4, {"choice": FIND.evidence.start}, "correct"),
        (4, {"choice": CHOICE.evidence.start}, "incorrect"),
        *[(number, {"give_up": 1, "choice": 1}, "incorrect") for number in (1, 2, 4)],
    ],
)
def test_sure_answers_are_marked_at_once(learner, attempt, number, data, outcome):
    post(learner, attempt, number, **data)
    assert attempt.responses.get().outcome == outcome
    assert not MarkingJob.objects.exists()


@pytest.mark.parametrize(
    ("number", "data", "message"),
    [
        (1, {"answer": "  "}, "Type your answer"),
        (1, {"answer": "x" * 1001}, "too long"),
        (2, {"choice": 4}, "Choose an answer"),
        (4, {"choice": FIND.evidence.start + 1}, "Choose an answer"),
    ],
)
def test_a_bad_answer_is_explained_and_not_stored(learner, attempt, number, data, message):
    assert message in post(learner, attempt, number, **data)
    assert not attempt.responses.exists()


def test_the_first_answer_stays(learner, attempt):
    post(learner, attempt, 2, choice=0)
    post(learner, attempt, 2, choice=1)
    assert attempt.responses.get().answer == "a fish dish"


def test_an_answer_is_kept_while_the_marker_is_down(learner, attempt):
    shown = post(learner, attempt, 1, answer="<b>busy</b> with a match")
    assert "The marker is not running" in shown
    assert "&lt;b&gt;busy" in shown
    assert "Next question" in shown
    address = reverse("attempts:question", args=[attempt.public_id, 1]) + "?seen=down-0"
    assert learner.get(address).status_code == 204

    Worker.objects.create(name="w", queue="marking", is_ready=True, seen_at=timezone.now())
    assert "not running" not in learner.get(address).text
    store_mark(attempt.responses.get(), Mark("partial", 0.5, False, "Which sport?", "A tip."))
    marked = learner.get(address).text
    assert all(words in marked for words in ("Partly right", "Which sport?", "A tip."))


def test_an_answer_that_cannot_be_checked_goes_to_a_person(attempt):
    job = give(attempt, 1, "he was away").marking_jobs.get()
    fail(job, job.row(), "Crashed.")
    assert attempt.responses.get().outcome == "unsure"


@pytest.mark.parametrize("supervised", [False, True])
def test_i_was_right_counts_only_when_alone(learner, attempt, supervised):
    set_rules(attempt, supervised=supervised)
    response = give(attempt, 1, "he was away")
    store_mark(response, Mark("incorrect", 0.1, False, "No."))
    dispute(learner, response)
    assert response.outcome == ("incorrect" if supervised else "correct")
    assert bool(response.appealed_at) == supervised


def test_a_picked_option_cannot_be_disputed(learner, attempt):
    response = give(attempt, 2, "hot tea")
    dispute(learner, response)
    assert response.outcome == "incorrect"


def test_results_then_a_retry_of_the_missed_questions(learner, attempt):
    store_mark(give(attempt, 1, "he was away"), Mark("partial", 0.5, False, "Nearly."))
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    give(attempt, 4, FIND.answer)
    assert "You got 2.5 out of 4" in results(learner, attempt)
    for _click in range(2):
        learner.post(reverse("attempts:retry", args=[attempt.public_id]))
    retry = Attempt.objects.exclude(pk=attempt.pk).get()
    assert CHOICE.question in page(learner, retry, 2)
    assert len(retry.only_questions) == 2


def test_held_back_marks_show_nowhere_until_their_time(learner, attempt):
    set_rules(attempt, supervised=True, feedback_at=timezone.now() + HOUR)
    shown = post(learner, attempt, 2, choice=0)
    learner.post(reverse("attempts:finish", args=[attempt.public_id]))
    shown += results(learner, attempt) + page(learner, attempt, 1)
    for leak in ("incorrect", "is-key", "<mark", "You got", CHOICE.model_answer, "Model answer"):
        assert leak not in shown
    assert "0 / 4" not in learner.get("/library/").text
    set_rules(attempt, feedback_at=timezone.now())
    assert "You got 0 out of 4" in results(learner, attempt)
    assert "0 / 4" in learner.get("/library/").text


def test_no_answer_is_taken_after_the_deadline(learner, attempt):
    set_rules(attempt, deadline=timezone.now() - HOUR)
    assert "has ended" in post(learner, attempt, 2, choice=1)
    assert not attempt.responses.exists()


def test_a_hidden_text_stays_hidden_and_find_offers_a_shortlist(learner, attempt):
    set_rules(attempt, show_text=False)
    assert "Then she made" not in post(learner, attempt, 2, choice=1)
    assert page(learner, attempt, 4).count('name="choice"') == 4
    choices = choices_for(attempt, question_of(attempt.quiz, 4).current)
    post(learner, attempt, 4, choice=[c.words for c in choices].index(FIND.answer))
    assert attempt.responses.latest("pk").outcome == "correct"


def test_shuffled_options_are_marked_by_their_words(learner, attempt):
    set_rules(attempt, shuffle=True, seed=1)
    options = [c.words for c in choices_for(attempt, question_of(attempt.quiz, 2).current)]
    fixed = [c.words for c in choices_for(attempt, question_of(attempt.quiz, 3).current)]
    assert sorted(options) == sorted(CHOICE.options)
    assert fixed == ["True", "False", "Not given"]
    post(learner, attempt, 2, choice=options.index("tomato soup"))
    assert attempt.responses.get().outcome == "correct"


def test_a_gap_is_covered_on_every_page_until_answered(learner, owner):
    attempt = start_attempt(owner, make_quiz(owner, (GAP, FIND)))
    assert "dry towel" not in page(learner, attempt, 1)
    beside_another = page(learner, attempt, 2)
    assert "towel" not in beside_another
    assert beside_another.count(f'value="{GAP.evidence.start}"') == 1
    assert "dry towel" in post(learner, attempt, 1, choice=1)


def test_hints_light_the_paragraph_then_the_sentence(learner, attempt):
    question = question_of(attempt.quiz, 2)
    record_hint(attempt, question, 1)
    assert f'<mark data-start="{GAP.evidence.start}">The old woman' in page(learner, attempt, 2)
    record_hint(attempt, question, 2)
    assert ">Then she made tomato soup.</mark>" in page(learner, attempt, 2)
    assert give(attempt, 2, "hot tea").hints_used == 2


def test_nobody_else_reaches_an_attempt(client, client_for, outsider, attempt):
    response = give(attempt, 2, "hot tea")
    key = attempt.public_id
    pages = [("resume", key), ("question", key, 1), ("progress", key, 1), ("results", key)]
    actions = [
        ("answer", key, response.revision.public_id),
        ("finish", key),
        ("retry", key),
        ("dispute", response.public_id),
    ]
    for stranger in (client, client_for(outsider)):
        for send, routes in ((stranger.get, pages), (stranger.post, actions)):
            for name, *args in routes:
                assert send(reverse(f"attempts:{name}", args=args)).status_code == 404


def test_queries_do_not_grow_with_the_quiz(learner, owner):
    def queries(size):
        attempt = start_attempt(owner, make_quiz(owner, [CHOICE] * size))
        for number in range(1, size + 1):
            give(attempt, number, "hot tea")
        with CaptureQueriesContext(connection) as captured:
            page(learner, attempt, 1)
            results(learner, attempt)
            learner.get("/library/")
        return len(captured)

    assert queries(2) == queries(20)
