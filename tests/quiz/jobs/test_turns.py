import pytest

from quiz.generation.models import GenerationJob
from quiz.jobs.services import enqueue
from quiz.jobs.turns import run_next
from tests.quiz.builders import make_quiz, make_user


@pytest.fixture
def served(db, monkeypatch):
    names = []
    handler = "quiz.generation.writing.write_quiz"
    monkeypatch.setattr(handler, lambda job, claim: names.append(job.quiz.owner.username))
    return names


def order(name, count=1):
    quiz = make_quiz(make_user(name), items=())
    return [enqueue(GenerationJob(quiz=quiz, count=1, kinds=["choice"])) for _ in range(count)]


def deliver(jobs):
    for job in jobs:
        run_next(job._meta.label, job.pk)


def test_a_pile_of_jobs_holds_nobody_up(served):
    jobs = order("a", 4) + order("b", 2) + order("c")
    assert [job.jobs_ahead() for job in jobs] == [0, 1, 2, 3, 1, 3, 2]
    deliver(jobs * 2)
    assert "".join(served) == "abcabaa"


def test_newcomers_do_not_starve_someone_who_was_served(served):
    jobs = order("a", 2)
    deliver(jobs[:1])
    deliver([*order("b"), *order("c"), jobs[1]])
    assert "".join(served) == "aabc"
