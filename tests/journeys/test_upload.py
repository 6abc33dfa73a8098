import re

import pytest
from playwright.sync_api import expect

from quiz.quizzes.models import Quiz
from tests.ml.reading.samples import PARAGRAPHS
from tests.ml.reading.test_files import BOOKS

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]
expect.set_options(timeout=30_000)

DROP = """([name, words, copies]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([words.repeat(copies)], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def test_upload_edit_and_choose_chapters(live_server, new_page, run_jobs):
    page = new_page(live_server.url, viewport={"width": 390, "height": 780})
    page.goto("/")
    book = {"name": "book.epub", "mimeType": "application/epub+zip", "buffer": BOOKS["book.epub"]}
    page.get_by_label("choose or drop a file").set_input_files(book)
    page.get_by_role("button", name="Make my quiz").click()
    expect(page.get_by_role("heading", name="Reading your text")).to_be_visible()
    run_jobs()

    box = page.get_by_label("Your text")
    box.fill(box.input_value().replace("Lisbon", "Porto"))
    page.get_by_label("Chapter II").check()
    expect(box).to_have_value(re.compile(r"^Chapter II.*Porto.*first\.$", re.S))
    page.get_by_role("textbox", name="Chapters").fill("2-3")
    expect(page.get_by_label("CHAPTER THREE")).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Make my quiz").click()

    expect(page.locator("#passage")).to_contain_text("cook from Porto")
    body = Quiz.objects.get().text.body
    assert body.startswith("Chapter II")
    assert body.endswith(PARAGRAPHS[2])


def test_a_dropped_file_is_sent_unless_it_is_too_big(live_server, new_page, run_jobs):
    page = new_page(live_server.url)
    page.goto("/")
    page.evaluate(DROP, ["big.txt", "word ", 6_000_000])
    assert "too big" in page.locator("#id_file").evaluate("input => input.validationMessage")
    page.evaluate(DROP, ["story.txt", PARAGRAPHS[0], 1])
    expect(page.get_by_role("heading", name="Reading your text")).to_be_visible()
    run_jobs()
    expect(page.get_by_label("Your text")).to_have_value(PARAGRAPHS[0])
