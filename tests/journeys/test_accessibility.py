"""axe-core at WCAG 2.2 AA on every page that the access test reaches, for every role."""

from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from functools import cache
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles import finders
from django.utils import timezone
from lxml import html

from ml.schema import Mark
from quiz.attempts.marking import store_mark
from quiz.attempts.services import finish, record_hint
from tests.access.test_access import LISTS, visit, world  # noqa: F401
from tests.access.world import CLASSMATE, GUEST, Case
from tests.quiz.builders import CHOICE, FIND, GAP, ITEMS, TYPED, give, make_quiz, question_of

pytestmark = [pytest.mark.browser, pytest.mark.django_db]

AA = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
# The second pass repeats only the rules that colours or width can change.
LOOKS = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
PASSES = [("light", 1280, AA), ("dark", 320, {"type": "rule", "values": LOOKS})]

UNFOLD = """() => {
  document.querySelectorAll("details").forEach((one) => (one.open = true));
  document.querySelector(".menu-button")?.setAttribute("aria-expanded", "true");
  document.querySelector("[data-pane]")?.removeAttribute("data-pane");
}"""
FIND_FAULTS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("reflow: it scrolls sideways");
  return faults;
}"""


@pytest.fixture(scope="module")
def audit(browser):
    """Shows a page's HTML with the real scripts and styles, and returns its faults."""
    context = browser.new_context(reduced_motion="reduce")
    context.add_init_script(Axe().axe_script)
    page, shown = context.new_page(), {}
    static_file = cache(finders.find)

    def serve(route):
        path = urlsplit(route.request.url).path
        if path == "/page":
            route.fulfill(body=shown["html"], content_type="text/html; charset=utf-8")
        elif path.startswith("/static/"):
            route.fulfill(path=static_file(path.removeprefix("/static/")))
        else:
            route.fulfill(status=204)

    def faults_of(body):
        shown["html"] = body
        page.goto("http://localhost/page")
        page.evaluate(UNFOLD)
        for scheme, width, rules in PASSES:
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            for fault in page.evaluate(FIND_FAULTS, rules):
                yield f"[{scheme}, {width}px] {' '.join(fault.split())}"

    page.route("**/*", serve)
    yield faults_of
    context.close()


def distinct_pages(world, cases):  # noqa: F811
    """Whole pages, less those that only repeat parts of a fuller one from the same template."""
    pages = sorted(whole_pages(world, cases), key=lambda page: -len(page[2]))
    seen = defaultdict(set)
    for name, template, body in pages:
        parts = {(tag.tag, tag.get("class")) for tag in html.fromstring(body).xpath("//main//*")}
        if not parts <= seen[template]:
            seen[template] |= parts
            yield name, body


def whole_pages(world, cases):  # noqa: F811
    """A form is sent empty too, to show its errors."""
    for case in cases:
        for role in sorted(case.allowed):
            for post in (case.post, {}) if case.post else (case.post,):
                response = visit(world, role, case, post)[0]
                if response.body.lstrip().lower().startswith(b"<!doctype html"):
                    template = next((used.name for used in response.templates), case.name)
                    yield f"{case.name} as {role}", template, response.body


def assert_accessible(audit, pages):
    faults = [f"{name} {fault}" for name, body in pages for fault in audit(body)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("app", LISTS)
def test_every_listed_page(world, audit, app):  # noqa: F811
    assert_accessible(audit, distinct_pages(world, list(LISTS[app].cases(world))))


def test_every_state_of_a_quiz(world, audit):  # noqa: F811
    learner = world.classmate
    quiz = make_quiz(learner, [*ITEMS, GAP, TYPED, replace(CHOICE, difficulty=0.9)])
    soon = timezone.now() + timedelta(hours=1)
    fresh = learner.attempts.create(quiz=quiz, deadline=soon)
    record_hint(fresh, question_of(quiz, 2), 1)
    marked = learner.attempts.create(quiz=quiz)
    store_mark(give(marked, 1, "football"), Mark("partial", 0.5, False, "Half.", "A tip."))
    store_mark(give(marked, 6, "a match"), Mark("correct", 0.5, True, ""))
    for number, words in ((2, "hot tea"), (3, "True"), (4, FIND.answer), (5, "river")):
        give(marked, number, words)
    finish(marked)
    writing = learner.attempts.create(quiz=make_quiz(learner, []))
    writing.quiz.generation_jobs.create(count=3, kinds=["choice"])

    places = [(fresh, 1), (fresh, 2), (fresh, 4), (fresh, 5), (marked, 1), (writing, 1)]
    cases = [
        *(Case("attempts:question", {CLASSMATE}, place) for place in places),
        Case("attempts:results", {CLASSMATE}, [marked]),
        Case("review:today", {CLASSMATE}),
        Case("progress:progress", {CLASSMATE}),
        # Not the guest's, so this is the page for what cannot be found.
        Case("study:text", {GUEST}, [world.text]),
    ]
    pages = [(name, body) for name, _, body in whole_pages(world, cases)]
    assert len(pages) == len(cases)
    assert_accessible(audit, pages)


def test_the_audit_finds_a_fault_that_shows_only_in_the_dark(audit):
    page = """<!doctype html><html lang="en"><title>Dim</title>
        <link rel="stylesheet" href="/static/css/base.css"><p style="color: #333">Dim words"""
    (fault,) = audit(page)
    assert fault.startswith("[dark, 320px] color-contrast")
