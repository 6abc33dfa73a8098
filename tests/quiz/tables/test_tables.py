from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from openpyxl import Workbook

from quiz.generation.services import order_more
from quiz.quizzes.models import Quiz
from quiz.tables.chores import forget_old_tables
from quiz.tables.models import Table
from quiz.tables.views import EXAMPLE
from tests.quiz.builders import make_user

pytestmark = pytest.mark.django_db
ROWS = [line.split(", ") for line in EXAMPLE.splitlines()]
CAPITALS = {country: capital for country, capital, _currency in ROWS[1:]}


@pytest.fixture
def read(client, run_jobs):
    def send(**data):
        address = client.post(reverse("tables:new"), data).url
        run_jobs()
        return client.get(address)

    return send


def generate(client, page, **changes):
    data = {"columns": [0], "title": "Capitals", "answering": "choose", "count": 3, "form_id": "a"}
    return client.post(page.request["PATH_INFO"], data | changes)


def workbook():
    book, buffer = Workbook(), BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


def test_pasted_cells_and_files_read_alike(read):
    pages = [
        read(pasted="\r\n".join("\t".join(row) for row in ROWS)),
        read(file=SimpleUploadedFile("a.csv", EXAMPLE.replace(", ", ";").encode("utf-16"))),
        read(file=SimpleUploadedFile("a.xlsx", workbook())),
    ]
    first, *others = Table.objects.values_list("facts", flat=True)
    assert others == [first, first] and "złoty" in str(first)
    for page in pages:
        assert "We read 10 facts about 5 things" in page.text and "Japan → Tokyo" in page.text


def test_the_web_process_only_queues_the_reading(client):
    for _click in range(2):
        page = client.post(reverse("tables:new"), {"pasted": EXAMPLE}, follow=True)
    assert "Reading your table" in page.text
    assert (Table.objects.get().queue, Table.objects.get().facts) == ("ingest", None)


@pytest.mark.parametrize("answering", ["choose", "type"])
def test_a_teacher_gets_a_draft_on_the_picked_column(client, read, run_jobs, answering):
    client.force_login(make_user("teacher", role="teacher"))
    page = read(pasted=EXAMPLE)
    for _click in range(2):
        editor = generate(client, page, answering=answering).url
    run_jobs()
    quiz = Quiz.objects.get()
    assert (quiz.text, quiz.questions.active().count(), quiz.questions.count()) == (None, 3, 5)
    shown = client.get(editor).text
    for question in quiz.questions.all():
        wording = question.current
        (country,) = [country for country in CAPITALS if country in wording.prompt]
        assert wording.answer == CAPITALS[country] and wording.prompt in shown
        assert bool(wording.options) == (answering == "choose")
        assert set(wording.options) <= set(CAPITALS.values())


def test_a_visitor_takes_the_quiz_at_once(client, read, run_jobs):
    attempt = generate(client, read(pasted=EXAMPLE)).url
    run_jobs()
    assert (
        Quiz.objects.get().questions.first().current.prompt in client.get(attempt, follow=True).text
    )


def test_another_column_can_name_the_things(client, read, run_jobs):
    read(pasted=EXAMPLE)
    again = reverse("tables:read_again", args=[Table.objects.get().public_id])
    address = client.post(again, {"subject_column": "Capital"}).url
    run_jobs()
    assert "Tokyo → Japan" in client.get(address).text
    client.post(address + "delete/")
    assert not Table.objects.exists()


def test_refusals_name_the_cause_and_keep_what_was_pasted(client, read):
    assert "Paste a table, or choose" in client.post(reverse("tables:new"), {"pasted": " "}).text
    assert "This is a PDF" in read(file=SimpleUploadedFile("a.csv", b"%PDF-1.4")).text
    page = read(pasted="just <one> line")
    assert page.context["failed"].error and "just &lt;one&gt; line</textarea>" in page.text
    assert "Pick at least one column" in generate(client, read(pasted=EXAMPLE), columns=[]).text
    assert not Quiz.objects.exists()


def test_a_quiz_outlives_its_table(client, read, run_jobs):
    generate(client, read(pasted=EXAMPLE))
    run_jobs()
    forget_old_tables()
    assert Table.objects.update(used_at=timezone.now() - timedelta(days=31)) == 1
    forget_old_tables()
    quiz = Quiz.objects.get()
    more = order_more(quiz)
    run_jobs()
    assert quiz.questions.count() == 3
    assert "not stored any more" in more.generation_jobs.get().error


def test_swapping_brings_new_spares_and_repeats_nothing(client, read, run_jobs):
    client.force_login(make_user("teacher", role="teacher"))
    generate(client, read(pasted=EXAMPLE), columns=[0, 1], count=1)
    run_jobs()
    questions = Quiz.objects.get().questions
    for _swap in range(3):
        client.post(reverse("editor:swap", args=[questions.active().get().public_id]))
    assert questions.filter(status="spare").count() == 3
    run_jobs()
    assert (questions.filter(status="spare").count(), questions.active().count()) == (6, 1)
    assert len({question.current.prompt for question in questions.all()}) == 10
