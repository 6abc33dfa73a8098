import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import expect

from quiz.attempts.services import start_attempt
from quiz.texts.services import save_text
from tests.journeys.test_accessibility import AA
from tests.quiz.builders import CHOICE, make_quiz

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]
expect.set_options(timeout=30_000)

MIDDLE_OF_WORD = """(word) => {
  const pieces = [...document.querySelectorAll(".prose [data-start]")];
  const node = pieces.find((piece) => piece.textContent.includes(word)).firstChild;
  node.parentElement.scrollIntoView({ block: "center" });
  const range = new Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, node.data.indexOf(word) + word.length);
  const box = range.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}"""


@pytest.fixture
def phone(live_server, new_page, owner, client_for):
    page = new_page(live_server.url, viewport={"width": 390, "height": 780}, has_touch=True)
    name = settings.SESSION_COOKIE_NAME
    session = client_for(owner).cookies[name].value
    page.context.add_cookies([{"name": name, "value": session, "url": live_server.url}])
    return page


def test_a_hint_a_saved_word_and_the_review_on_a_phone(phone, owner):
    page = phone
    page.goto(start_attempt(owner, make_quiz(owner, [CHOICE])).get_absolute_url())
    page.get_by_label("hot tea").check()
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#passage mark")).to_be_in_viewport()

    page.touchscreen.tap(*page.evaluate(MIDDLE_OF_WORD, "towel"))
    card = page.get_by_role("dialog")
    expect(card.get_by_role("heading")).to_have_text("towel")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page, "#word-card", {"runOnly": AA, "preload": False})
        assert not found.violations_count, found.generate_report()
    page.evaluate("speechSynthesis.speak = (speech) => { window.spoken = speech.text }; null")
    card.get_by_role("button", name="Listen").tap()
    assert page.evaluate("window.spoken") == "towel"
    card.get_by_label("Your note").fill("toalla")
    card.get_by_role("button", name="Save word").tap()
    expect(card).to_contain_text("Saved for your review")
    card.get_by_role("button", name="Close").tap()

    page.get_by_role("button", name="Question 1").tap()
    page.get_by_role("button", name="Check").tap()
    expect(page.locator("#card")).to_contain_text("1 hint")
    page.goto("/")
    page.get_by_role("link", name="Review now").tap()
    page.get_by_role("button", name="Show the answer").tap()
    expect(page.locator("#answer")).to_contain_text("toalla")
    page.get_by_role("button", name="I knew it").tap()
    page.get_by_role("button", name="tomato soup").tap()
    page.get_by_role("button", name="I knew it").tap()
    expect(page.get_by_text("You reviewed 2 cards")).to_be_visible()


def test_words_by_keyboard_after_characters_that_count_double(phone, owner):
    page, text = phone, save_text(owner, "We 😀😀😀😀 ate an egg.\n\nRain fell all day.")
    page.goto(f"/library/{text.public_id}/")
    page.get_by_role("button", name="Look up").focus()
    for key in ("Tab", *["ArrowRight"] * 4, "Enter"):
        page.keyboard.press(key)
    heading = page.get_by_role("dialog").get_by_role("heading")
    expect(heading).to_have_text("egg")
    page.keyboard.press("Escape")
    expect(page.locator(".prose")).to_be_focused()
    for key in (*["ArrowLeft"] * 3, "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(heading).to_have_text("rain")
    page.keyboard.press("Escape")
    page.get_by_label("Type a word from the text").fill("eat")
    page.keyboard.press("Enter")
    expect(heading).to_have_text("eat")
