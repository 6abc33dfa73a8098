import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from quiz.generation.models import GenerationJob
from quiz.jobs.claims import claim_job
from quiz.privacy.deleting import delete
from quiz.quizzes.models import Question
from quiz.quizzes.services import add_question
from tests.quiz.builders import CHOICE


@pytest.mark.django_db(transaction=True)
def test_a_question_written_during_the_deletion_goes_too(quiz):
    job = GenerationJob.objects.create(quiz=quiz, count=5, kinds=["choice"])
    claim, is_writing = claim_job(GenerationJob, job.pk), threading.Event()

    def write():
        with claim.writing():
            add_question(quiz, CHOICE)
            is_writing.set()
            time.sleep(0.5)
        connection.close()

    with ThreadPoolExecutor() as pool:
        written = pool.submit(write)
        assert is_writing.wait(60)
        assert delete(quiz.text)
        written.result()
    assert not Question.objects.exists()
