"""The real models, Celery workers and web server, through Chromium."""

from urllib.request import urlopen

import psutil
import pytest
from playwright.sync_api import expect

from tests.journeys.site import MANAGE, PATIENCE_SECONDS, Site, wait_until

PATIENCE = PATIENCE_SECONDS * 1000
ARTICLE = MANAGE.parent / "benchmarks/texts/article.txt"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


def order(page, sample, style, count, more_text=""):
    page.goto("/")
    page.get_by_role("link", name=sample).click()
    page.wait_for_url("**/?sample=*")
    box = page.locator(".text-box textarea")
    box.fill(f"{box.input_value()}\n\n{more_text}")
    page.get_by_label(style).check()
    page.get_by_label("Questions", exact=True).fill(str(count))
    page.get_by_role("button", name="Make my quiz").click()
    page.wait_for_url("**/attempts/**")


@pytest.mark.models
@pytest.mark.browser
def test_a_guest_goes_from_a_text_to_a_score(site, new_page):
    page = new_page(site.url)
    page.set_default_timeout(PATIENCE)
    order(page, "The Otters", "Full sentence", 2)

    page.locator("#answer").fill("Because my grandmother plays the piano on Sundays.")
    page.keyboard.press("Enter")
    expect(page.locator(".feedback.incorrect")).to_be_visible(timeout=PATIENCE)
    expect(page.locator("#passage mark").first).to_be_visible()
    page.get_by_role("link", name="Next question").click()

    page.locator("#answer").wait_for()
    model_answer = site.query("select model_answer from quizzes_revision order by id")[1][0]
    page.locator("#answer").fill(f"I think that {model_answer}")
    page.keyboard.press("Enter")
    expect(page.locator(".feedback.correct")).to_be_visible(timeout=PATIENCE)
    page.locator("#next").click()
    expect(page.get_by_role("heading", name="You got 1 out of 2")).to_be_visible(timeout=PATIENCE)
    assert ("done",) in site.query("select status from attempts_markingjob")


@pytest.mark.models
@pytest.mark.browser
def test_a_job_whose_worker_is_killed_is_finished(site, new_page):
    def job():
        columns = "status, claims, written, quiz_id"
        return site.query(f"select {columns} from generation_generationjob order by id")[-1]

    page = new_page(site.url)
    worker = site.child("generation")
    # Long enough for several stretches, so that the job is still running after the first.
    order(page, "Town swaps", "Mixed", 8, ARTICLE.read_text(encoding="utf-8"))
    wait_until(lambda: job()[2] > 0)
    worker.kill()
    wait_until(lambda: job()[0] not in ("queued", "running"))

    status, claims, written, quiz_id = job()
    assert (status, claims) == ("done", 2)
    prompts = site.query(
        "select prompt from quizzes_revision join quizzes_question"
        f" on revision_id = quizzes_revision.id where quiz_id = {quiz_id}"
    )
    assert len(prompts) == len(set(prompts)) == written > 1
    assert site.child("generation").nice() > site.child("marking").nice()


def test_a_dead_web_server_comes_back_and_ctrl_c_stops_everything(tmp_path):
    with Site(tmp_path, "--queues", "ingest") as site:
        wait_until(lambda: site.query("select 1 from jobs_worker where is_ready"))
        web = site.child("serve")
        web.kill()
        wait_until(lambda: not web.is_running() and site.is_up())
        with urlopen(f"{site.url}/static/css/base.css") as response:
            assert response.status == 200
        children = site.children()
    assert (site.process.returncode, len(children)) == (0, 2)
    assert not any(psutil.pid_exists(child.pid) for child in children)
    assert site.query("select * from jobs_worker") == []
