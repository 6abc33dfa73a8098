"""A whole lesson. Only the two language models are stood in for."""

import csv
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from ml.schema import Mark
from quiz.attempts.marking import store_mark
from quiz.attempts.models import MarkingJob
from quiz.generation.sources import SOURCES
from tests.quiz.builders import BODY, CHOICE, PASSWORD, TRUE_FALSE, TYPED

pytestmark = [pytest.mark.lesson, pytest.mark.browser, pytest.mark.django_db(transaction=True)]
expect.set_options(timeout=30_000)
ZONE = "Europe/Madrid"
PHONE = {"viewport": {"width": 390, "height": 780}, "timezone_id": ZONE}


def three_questions(job, request):
    return iter(() if request.avoid else (TYPED, CHOICE, TRUE_FALSE))


def check_answers():
    for job in MarkingJob.objects.all():
        store_mark(job.response, Mark("incorrect", 0.4, "match" in job.response.answer, ""))
        job.delete()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Join the class")
    expect(page.get_by_role("heading", name="My class work")).to_be_visible()


def answer(page, typed, *picks):
    follow(page, "Open")
    press(page, "Start")
    page.locator("#answer").fill(typed)
    for pick in picks:
        press(page, "Save my answer")
        follow(page, "Next question")
        page.get_by_role("radio", name=pick, exact=True).check()
    press(page, "Save my answer")
    follow(page, "See my results")
    expect(page.get_by_role("heading", name="Your answers are saved")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(TYPED.model_answer)


def test_from_a_text_to_a_marked_class(live_server, new_page, run_jobs, monkeypatch):
    monkeypatch.setitem(SOURCES, "text", f"{__name__}.three_questions")
    teacher = new_page(live_server.url, timezone_id=ZONE)
    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.goto("/sign-up/")
    teacher.get_by_label("Username").fill("ms.okafor")
    for field in teacher.locator("[type=password]").all():
        field.fill(PASSWORD)
    teacher.keyboard.press("Enter")
    follow(teacher, "Teach")
    teacher.get_by_label("Name of a new class").fill("7B English")
    press(teacher, "Add")
    code, link = (
        teacher.locator(".join-code").inner_text(),
        teacher.locator("a.address").inner_text(),
    )

    # One pupil types the code, one follows the link, and one has a card.
    ana, ben, cho = pupils = [new_page(live_server.url, **PHONE) for _ in range(3)]
    ana.goto("/join/")
    ana.get_by_label("Class code").fill(code.lower())
    press(ana, "Go on")
    join(ana, "Ana")
    ben.goto(link)
    join(ben, "Ben")
    follow(teacher, "Paste names")
    teacher.get_by_label("Names, one on each line").fill("Cho")
    press(teacher, "Make sign-in cards")
    expect(teacher.locator("dd code")).to_have_count(2)
    username, password = teacher.locator("dd code").all_inner_texts()
    cho.goto("/sign-in/")
    cho.get_by_label("Username").fill(username)
    cho.get_by_label("Password").fill(password)
    press(cho, "Sign in")

    teacher.goto("/")
    teacher.locator("textarea[name=body]").fill(BODY)
    press(teacher, "Make a draft")
    teacher.wait_for_url("**/edit/")
    run_jobs()
    expect(teacher.locator("#draft")).to_contain_text(TRUE_FALSE.question)
    follow(teacher, "Assign")
    due = timezone.now().astimezone(ZoneInfo(ZONE)) + timedelta(days=2)
    teacher.get_by_label("Due", exact=True).fill(due.strftime("%Y-%m-%dT12:00"))
    teacher.get_by_label("After the due time").check()
    teacher.get_by_label("Time limit in minutes").fill("20")
    teacher.get_by_label("Extra minutes: Cho").fill("10")
    press(teacher, "Assign")
    expect(teacher.locator("#figures")).to_contain_text("0 / 3")

    for pupil in pupils:
        pupil.goto("/")
        expect(pupil.locator("main")).to_contain_text("12:00")
    answer(ana, "He had a match.", "tomato soup", "True")
    expect(teacher.locator("#grid .cell.correct")).to_have_count(2)
    answer(ben, "he had a match", "hot tea", "True")
    answer(cho, "he was away for sport", "tomato soup", "False")
    check_answers()
    expect(teacher.locator("#grid .cell.waiting")).to_have_count(2)

    press(teacher, "Close now")
    expect(teacher.locator("#status")).to_contain_text("Closed")
    cho.reload()
    expect(cho.get_by_role("heading", name="You got 1 out of 3")).to_be_visible()
    press(cho, "I was right")
    expect(cho.locator("#question-1")).to_contain_text("Your teacher will look")

    follow(teacher, "Marking")
    expect(teacher.locator(".answer-group").first).to_be_focused()
    expect(teacher.locator(".answer-group").first).to_contain_text("Ana, Ben")
    teacher.keyboard.type("1cWhich sport?")
    teacher.keyboard.press("Enter")
    teacher.keyboard.press("2")
    expect(teacher.get_by_role("heading", name="Nothing left to mark")).to_be_visible()
    cho.reload()
    expect(cho.get_by_role("heading", name="You got 1.5 out of 3")).to_be_visible()
    expect(cho.locator("#question-1")).to_contain_text("Which sport?")

    follow(teacher, "Pupils")
    teacher.locator("#grid tr", has_text="Ben").locator(".cell.incorrect").click()
    teacher.locator("#question-2").get_by_role("button", name="Partly right").click()
    expect(teacher.locator("#score")).to_contain_text("2.5 / 3")

    follow(teacher, "My classes")
    teacher.get_by_role("heading", name="7B English").click()
    follow(teacher, "Gradebook")
    with teacher.expect_download() as download:
        follow(teacher, "Download CSV")
    _head, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row[0], row[2]) for row in rows] == [("Ana", "100"), ("Ben", "83"), ("Cho", "50")]
