from datetime import timedelta

import pytest
from django.utils import timezone

from ml.schema import InputError
from quiz.generation.models import GenerationJob
from quiz.generation.services import order_more
from quiz.generation.sources import SOURCES
from quiz.jobs import services
from quiz.jobs.claims import ClaimLostError, claim_job, run_job
from quiz.jobs.models import Status, Worker
from tests.quiz.builders import ITEMS, make_quiz

LONG_AGO = timezone.now() - timedelta(hours=1)


def items_not_yet_asked(job, request):
    asked = {item.question for item in request.avoid}
    return (item for item in ITEMS if item.question not in asked)


def one_item_then_a_crash(job, request):
    yield next(items_not_yet_asked(job, request))
    raise RuntimeError("words of a private " + "text")


def refusal(job, request):
    raise InputError("No good.")


@pytest.fixture
def order(owner, monkeypatch):
    def queue(source=items_not_yet_asked, count=4, **fields):
        monkeypatch.setitem(SOURCES, "text", "tests.source")
        monkeypatch.setattr("tests.source", source, raising=False)
        job = GenerationJob(quiz=make_quiz(owner, ()), count=count, kinds=["choice"], **fields)
        return services.enqueue(job)

    return queue


@pytest.fixture
def sent(monkeypatch):
    jobs = []
    monkeypatch.setattr(services, "_send_after_commit", lambda job: jobs.append(job.pk))
    return jobs


def prompts(quiz):
    return [question.current.prompt for question in quiz.questions.active()]


def test_a_repeated_message_does_the_work_once(order):
    job = order(count=2)
    run_job(job._meta.label, job.pk)
    run_job(job._meta.label, job.pk)
    job.refresh_from_db()
    assert (job.status, job.claims, len(prompts(job.quiz))) == (Status.DONE, 1, 2)


def test_a_running_job_cannot_be_claimed(order):
    job = order()
    assert claim_job(GenerationJob, job.pk)
    assert claim_job(GenerationJob, job.pk) is None


def test_a_worker_whose_lease_ran_out_cannot_write(order, sent):
    job = order()
    stale = claim_job(GenerationJob, job.pk)
    services.sweep()
    assert sent == [job.pk]
    job.row().update(lease_until=LONG_AGO)
    services.sweep()
    assert sent == [job.pk, job.pk]
    assert claim_job(GenerationJob, job.pk)
    with pytest.raises(ClaimLostError), stale.writing():
        pass


def test_a_lost_message_is_sent_again_once_a_worker_listens(order, sent):
    job = order()
    job.row().update(sent_at=LONG_AGO)
    services.sweep()
    assert len(sent) == 1
    Worker.objects.create(name="w", queue="generation", is_ready=True, seen_at=timezone.now())
    services.sweep()
    services.sweep()
    assert len(sent) == 2


def test_a_crashing_job_keeps_its_questions_and_gives_up_after_three(order, run_jobs, caplog):
    job = order(one_item_then_a_crash)
    run_jobs()
    job.refresh_from_db()
    assert (job.status, job.claims) == (Status.FAILED, 3)
    assert prompts(job.quiz) == [item.question for item in ITEMS[:3]]
    assert "RuntimeError" in caplog.text
    assert "private text" not in caplog.text

    assert services.retry(job)
    run_jobs()
    assert prompts(job.quiz) == [item.question for item in ITEMS]


def test_bad_input_fails_at_once_with_its_reason(order, run_jobs):
    job = order(refusal)
    run_jobs()
    job.refresh_from_db()
    assert (job.status, job.claims, job.error) == (Status.FAILED, 1, "No good.")


@pytest.mark.parametrize("interrupt", [services.cancel, lambda job: job.quiz.text.delete()])
def test_a_cancelled_or_deleted_job_stops_writing(order, run_jobs, interrupt, caplog):
    def interrupted(job, request):
        interrupt(job)
        yield ITEMS[0]

    job = order(interrupted)
    run_jobs()
    assert prompts(job.quiz) == []
    assert "raised" not in caplog.text


def test_a_job_past_its_time_limit_is_stopped(order):
    claim = claim_job(GenerationJob, order().pk)
    assert claim.renew()
    claim.job.started_at = LONG_AGO
    assert not claim.renew()
    assert claim.job.row().get().status == Status.FAILED


def test_a_clean_stop_does_not_count_as_a_crash(order):
    job = order()
    claim_job(GenerationJob, job.pk).release()
    job.refresh_from_db()
    assert (job.status, job.claims) == (Status.QUEUED, 0)


def test_spares_are_kept_out_of_the_quiz(order, run_jobs):
    job = order(count=2, spares=1)
    run_jobs()
    assert list(job.quiz.questions.values_list("status", flat=True)) == ["active"] * 2 + ["spare"]


def test_more_questions_are_new_until_there_are_none(order, run_jobs):
    first = order(count=3).quiz
    run_jobs()
    second = order_more(first)
    assert order_more(first) == second
    run_jobs()
    assert prompts(second) == [ITEMS[3].question]
    assert second.generation_jobs.get().fell_short
    third = order_more(second)
    run_jobs()
    assert "no more good questions" in third.generation_jobs.get().error
