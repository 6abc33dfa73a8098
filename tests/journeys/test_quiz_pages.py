import pytest
from playwright.sync_api import expect

from ml.schema import Mark
from quiz.attempts.marking import store_mark
from quiz.attempts.services import start_attempt
from tests.quiz.builders import FIND, PASSWORD, TYPED

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]
expect.set_options(timeout=30_000)


def test_every_way_of_answering_on_a_phone(live_server, new_page, owner, quiz):
    attempt = start_attempt(owner, quiz)
    page = new_page(live_server.url, viewport={"width": 390, "height": 780})
    page.goto(f"/sign-in/?next={attempt.get_absolute_url()}")
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")

    page.locator("#answer").fill("He had a match")
    page.reload()
    expect(page.locator("#answer")).to_have_value("He had a match")
    page.get_by_role("button", name="Check").dblclick()
    expect(page.locator(".feedback")).to_contain_text("The marker is not running")
    store_mark(attempt.responses.get(), Mark("correct", 0.5, True, ""))
    page.get_by_role("button", name="I was right").click()
    expect(page.locator("#announcer")).to_contain_text("You gave this mark yourself")
    expect(page.locator("#passage")).to_be_hidden()
    page.get_by_role("button", name="Text", exact=True).click()
    expect(page.locator("#passage mark")).to_be_in_viewport()
    page.get_by_role("button", name="Question 1").click()

    page.get_by_role("link", name="Next question").click()
    page.get_by_label("hot tea").wait_for()
    page.go_back()
    expect(page.locator("#card")).to_contain_text(TYPED.model_answer)
    for pick in ("hot tea", "True", FIND.answer):
        page.get_by_role("link", name="Next question").click()
        page.locator("label", has_text=pick).locator("span").first.click()
        page.get_by_role("button", name="Check").click()
    page.get_by_role("link", name="See my results").click()
    expect(page.get_by_role("heading", name="You got 3 out of 4")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("button", name="Retry the ones I missed").click()
    expect(page.locator("#prompt")).to_have_text("What did Mrs Brandt make for Nadia?")
