import shutil

import pytest
from django.test import Client

from quiz.jobs.claims import run_job
from quiz.jobs.models import Status, job_models
from tests.quiz.builders import make_quiz, make_user

CHROMIUM_ARGUMENTS = ["--disable-gpu", "--disable-background-networking", "--disable-quic"]


@pytest.fixture
def owner(db):
    return make_user("owner")


@pytest.fixture
def outsider(db):
    return make_user("outsider")


@pytest.fixture
def quiz(owner):
    """A typed, a multiple-choice, a true-or-false and a find question, in that order."""
    return make_quiz(owner)


@pytest.fixture
def client_for():
    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in


@pytest.fixture
def run_jobs():
    """Do the workers' job in this process, until nothing is queued."""

    def run():
        while queued := [
            job for model in job_models() for job in model.objects.filter(status=Status.QUEUED)
        ]:
            for job in queued:
                run_job(job._meta.label, job.pk)

    return run


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_ARGUMENTS)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens pages, each as another visitor. A script error or a CSP breach fails the test."""
    contexts, problems = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_page(base_url, **options):
        contexts.append(browser.new_context(base_url=base_url, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", note_breach)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
