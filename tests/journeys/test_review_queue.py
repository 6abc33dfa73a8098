"""From a learner's two clicks to an admin who never touches the mouse."""

import pytest
from playwright.sync_api import expect

from quiz.attempts.services import start_attempt
from quiz.moderation.flags import report
from quiz.moderation.models import Flag
from tests.quiz.builders import give, make_user, question_of

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def page_for(new_page, live_server, client_for):
    def signed_in(user):
        page = new_page(live_server.url)
        session = client_for(user).session.session_key
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        return page

    return signed_in


def test_a_flag_is_reviewed_from_the_keyboard(owner, quiz, page_for):
    attempt = start_attempt(owner, quiz)
    response = give(attempt, 2, "hot tea")
    learner = page_for(owner)
    learner.goto(f"/attempts/{attempt.public_id}/2/")
    learner.get_by_text("Report a problem").click()
    expect(learner.get_by_text("The rest of the text stays private")).to_be_visible()
    learner.get_by_role("button", name="The answer is wrong").click()
    expect(learner.locator("#card")).to_contain_text("We will tell you what happens")
    for number in (1, 3, 4):
        report(owner, question_of(quiz, number).current, "unclear")

    admin = page_for(make_user("admin", role="admin"))
    admin.goto("/flags/")

    def press(*keys):
        with admin.expect_navigation():
            for key in keys:
                admin.keyboard.press(key)

    press("f")
    admin.get_by_role("radio", name="Option 3").press("Space")
    press("Control+Enter")
    response.refresh_from_db()
    assert response.outcome == "correct"
    press("j", "r")
    assert [question.position for question in quiz.questions.active()] == [1, 2, 4]
    press("u")
    assert quiz.questions.active().count() == 4
    press("x", "j", "x", "d")
    assert Flag.objects.get(decision=None).question.position == 4

    learner.goto("/")
    expect(learner.get_by_text("It is fixed")).to_be_visible()
