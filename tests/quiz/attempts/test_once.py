from django.urls import reverse

from ml.schema import Mark
from quiz.attempts.marking import store_mark
from quiz.jobs.models import Status
from tests.quiz.builders import give, question_of


def test_a_job_that_runs_again_leaves_the_stored_mark_alone(attempt, run_jobs):
    response = give(attempt, 1, "Because he had gone to a match.")
    store_mark(response, Mark("partial", 0.5, unsure=False, reason="The first mark."))
    run_jobs()
    response.refresh_from_db()
    assert (response.reason, response.marking_jobs.get().status) == ("The first mark.", Status.DONE)


def test_htmx_gets_the_marked_card_at_once_and_a_repeat_changes_nothing(attempt, learner):
    revision = question_of(attempt.quiz, 2).current
    address = reverse("attempts:answer", args=[attempt.public_id, revision.public_id])
    for choice in (1, 0):
        card = learner.post(address, {"choice": choice}, headers={"HX-Request": "true"}).text
        assert 'class="feedback correct"' in card
        assert all(f'id="{part}"' in card for part in ("card", "progress", "passage"))
    assert attempt.responses.get().answer == "tomato soup"
