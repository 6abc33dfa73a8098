from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect

from quiz.editor.models import QuestionJob
from quiz.quizzes.models import QuestionStatus
from quiz.quizzes.services import add_question
from tests.quiz.builders import BODY, CHOICE, GAP, PASSWORD, TYPED, make_quiz, make_user
from tests.quiz.exports import awkward

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]
expect.set_options(timeout=30_000)

SELECT_LAST = """words => {
  const pieces = [...document.querySelectorAll(".prose span")];
  const piece = pieces.findLast(p => p.textContent.includes(words));
  const start = piece.textContent.lastIndexOf(words);
  getSelection().setBaseAndExtent(piece.firstChild, start, piece.firstChild, start + words.length);
}"""


@pytest.fixture
def teacher():
    return make_user("teacher", role="teacher")


@pytest.fixture
def visit(live_server, new_page, teacher):
    def signed_in(address):
        page = new_page(live_server.url)
        page.goto(f"/sign-in/?next={address}")
        page.get_by_label("Username").fill("teacher")
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{live_server.url}{address}*")
        return page

    return signed_in


def test_typing_survives_every_other_change(visit, teacher, run_jobs, monkeypatch):
    quiz = make_quiz(teacher)
    add_question(quiz, GAP, status=QuestionStatus.SPARE)
    page = visit(f"/quizzes/{quiz.public_id}/edit/")
    cards = page.locator(".draft-question")
    cards.first.get_by_role("link", name="Edit").click()
    prompt = cards.first.get_by_role("textbox", name="Question", exact=True)
    prompt.fill("Where was Omar?")

    cards.nth(2).get_by_role("button", name="Swap").click()
    expect(cards.nth(2)).to_contain_text(GAP.question)
    expect(cards.nth(2)).to_be_focused()
    cards.nth(1).get_by_role("button", name="Move down").click()
    expect(cards.nth(2)).to_contain_text(CHOICE.question)
    expect(cards.nth(2).get_by_role("button", name="Move down")).to_be_focused()

    page.evaluate(SELECT_LAST, "Nadia")
    expect(page.locator("#ask-words")).to_have_value("Nadia")
    page.get_by_role("button", name="Write a question").click()
    expect(page.locator("#draft")).to_contain_text("Writing a question for “Nadia”")
    assert QuestionJob.objects.get().answer_start == BODY.rindex("Nadia")
    written = replace(TYPED, question="Who lost a key?", evidence=None)
    monkeypatch.setattr("ml.pipeline.question_for_answer", lambda text, span: written)
    run_jobs()
    expect(cards.last).to_contain_text(written.question)

    expect(prompt).to_have_value("Where was Omar?")
    cards.first.get_by_label("Answer", exact=True).fill("x" * 1001)
    cards.first.get_by_role("button", name="Save").click()
    expect(cards.first).to_contain_text("at most 1000")
    cards.first.get_by_label("Answer", exact=True).fill("in another town")
    cards.first.get_by_role("button", name="Save").click()
    expect(cards.first.locator(".draft-prompt")).to_have_text("Where was Omar?")
    expect(page.locator(".question-form")).to_have_count(0)

    cards.nth(2).get_by_role("link", name="Show in text").click()
    expect(page.locator("#passage mark")).to_have_text("Then she made tomato soup.")
    cards.nth(2).get_by_role("button", name="Change type").click()
    cards.nth(2).get_by_role("button", name="Full sentence").click()
    expect(cards.nth(2).locator("h2")).to_contain_text("Full sentence")
    cards.nth(1).get_by_role("button", name="Change type").click()
    cards.nth(1).get_by_role("button", name="Multiple choice").click()
    expect(cards.nth(1)).to_contain_text("Rewrite it as")
    cards.nth(1).get_by_role("link", name="Cancel").click()

    page.get_by_text("Write your own question").click()
    page.locator("#write-own").get_by_role("button", name="True or false").click()
    page.get_by_label("Statement").fill("Omar has a dog.")
    page.get_by_label("Option 3 is right").check()
    page.locator("#form-new").get_by_role("button", name="Save").click()
    expect(cards.last.locator(".is-right")).to_contain_text("Not given")


def test_the_projector_shows_an_answer_only_when_asked(visit, teacher):
    page = visit(f"/quizzes/{make_quiz(teacher).public_id}/projector/")
    slide = page.locator(".slide:visible")
    expect(slide).to_contain_text(TYPED.question)
    assert TYPED.answer not in page.inner_text("main")
    page.keyboard.press("ArrowRight")
    expect(slide.locator(".slide-key")).to_be_visible()
    page.keyboard.press("PageDown")
    page.reload()
    expect(slide).to_contain_text(CHOICE.question)
    expect(slide.locator(".slide-key")).to_be_hidden()


def test_the_printed_worksheet_has_the_quiz_and_none_of_the_site(visit, teacher):
    page = visit(f"/quizzes/{awkward.awkward_quiz(teacher).public_id}/worksheet/")
    sheets = pypdfium2.PdfDocument(page.pdf())
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in sheets)
    for words in (awkward.TITLE, awkward.FOUND, awkward.SHORT.question, "%50% off"):
        assert words in printed
    assert "Library" not in printed and "Other formats" not in printed
