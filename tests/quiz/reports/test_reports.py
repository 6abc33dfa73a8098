import csv
import re
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import load_workbook

from quiz.assignments.services import close
from quiz.attempts.services import finish
from quiz.quizzes.models import QuestionStatus
from tests.quiz.builders import give, make_user, question_of
from tests.quiz.classes import assign, hours_from_now, start, type_answer


@pytest.fixture
def assignment(classroom, quiz, pupils):
    """Ana has 2 of 4. Ben has 0 of 3, with one unsure. Cho has not started."""
    assignment = assign(classroom, quiz, title="=Keys")
    ana, ben = (start(assignment, pupil) for pupil in pupils[:2])
    type_answer(ana, "he was ill")
    give(ana, 2, "tomato soup")
    give(ana, 3, "True")
    type_answer(ben, "he had a match", unsure=True)
    give(ben, 2, "hot tea")
    finish(ana)
    finish(ben)
    return assignment


def test_the_grid(as_teacher, assignment):
    grid = as_teacher.get(assignment.get_absolute_url()).context["grid"]
    assert [re.findall(r'"cell (\w+)', row.cells) for row in grid.rows] == [
        ["incorrect", "correct", "correct", "unanswered"],
        ["waiting", "incorrect", "unanswered", "unanswered"],
        ["unanswered"] * 4,
    ]
    assert [column.share_right for column in grid.columns] == [0, 50, 100, None]
    assert (grid.finished, grid.average) == (2, 25)
    assert [point.value for point in grid.spread] == [1, 0, 1, 0, 0]


def test_a_retired_question_leaves_the_report(as_teacher, assignment, quiz):
    quiz.questions.filter(pk=question_of(quiz, 1).pk).update(status=QuestionStatus.RETIRED)
    page = as_teacher.get(assignment.get_absolute_url())
    assert (page.context["grid"].percents, page.context["to_mark"]) == ([67, 0], 0)


def test_polling_sends_the_page_only_when_it_has_changed(as_teacher, assignment, pupils):
    address = assignment.get_absolute_url()
    attempt = start(assignment, pupils[2])
    seen = {"seen": as_teacher.get(address).context["state"]}
    assert as_teacher.get(address, seen).status_code == 204
    give(attempt, 3, "False")
    assert as_teacher.get(address, seen).status_code == 200


def test_options_and_commonest_wrong_answers(as_teacher, assignment, pupils):
    type_answer(start(assignment, pupils[2]), "He was ill.")
    page = as_teacher.get(reverse("reports:questions", args=[assignment.public_id]))
    typed, choice, *_rest = page.context["breakdowns"]
    assert [(g.first.answer, len(g.responses)) for g in typed.wrong_answers] == [("he was ill", 2)]
    assert [(point.label, point.value) for point in choice.options] == [
        ("a fish dish", 0),
        ("✓ tomato soup", 1),
        ("hot tea", 1),
        ("fresh bread", 0),
    ]


def test_a_pupils_progress(as_teacher, assignment, classroom, quiz, ana):
    finish(start(assign(classroom, quiz), ana))
    page = as_teacher.get(reverse("reports:pupil", args=[ana.memberships.get().public_id]))
    assert [point.value for point in page.context["trend"]] == [50, 0]
    assert "<svg" in page.text


def download(client, classroom, ending):
    return client.get(reverse("reports:download", args=[classroom.public_id, ending])).getvalue()


def test_the_gradebook_as_csv(as_teacher, assignment, classroom, quiz, ana):
    close(assignment)
    assign(classroom, quiz, opens_at=hours_from_now(1))
    classroom.memberships.create(pupil=make_user("dee"), name='Dee "Ż", late')
    ana.memberships.update(name="=1+1")
    data = download(as_teacher, classroom, "csv")
    head, *rows = csv.reader(StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert head[2].startswith("'=Keys (")
    assert rows == [
        ["'=1+1", "ana", "50", "50", "0", "0"],
        ["Ben", "ben", "0", "0", "0", "1"],
        ["Cho", "cho", "", "", "1", "0"],
        ['Dee "Ż", late', "dee", "", "", "0", "0"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "@SUM(A1)", "#N/A", "007"])
def test_a_name_stays_text_in_xlsx(as_teacher, assignment, classroom, ana, name):
    ana.memberships.update(name=name)
    data = BytesIO(download(as_teacher, classroom, "xlsx"))
    cells = load_workbook(data).active[2]
    assert (cells[0].value, cells[0].data_type, cells[2].value) == (name, "s", 50)
    assert b"<f>" not in ZipFile(data).read("xl/worksheets/sheet1.xml")


def test_query_counts_do_not_grow_with_the_class(
    as_teacher, assignment, classroom, quiz, ana, client_for
):
    as_ana, member = client_for(ana), ana.memberships.get()
    of_class = ("classrooms:detail", "classrooms:pupils", "classrooms:poster", "reports:gradebook")
    of_work = ("reports:assignment", "reports:questions", "marking:assignment", "assignments:edit")
    teachers = [
        *("/teach/", "/marking/", "/assign/"),
        *(reverse(name, args=[classroom.public_id]) for name in of_class),
        *(reverse(name, args=[assignment.public_id]) for name in of_work),
        reverse("reports:pupil", args=[member.public_id]),
        reverse("reports:download", args=[classroom.public_id, "xlsx"]),
        reverse("marking:attempt", args=[ana.attempts.get().public_id]),
    ]
    visits = [(as_teacher, each) for each in teachers] + [(as_ana, "/work/"), (as_ana, "/")]

    def counts():
        found = {}
        for client, address in visits:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(address).status_code == 200
            found[address] = len(queries)
        return found

    small = counts()
    for number in range(30):
        pupil = make_user(f"pupil{number}")
        classroom.memberships.create(pupil=pupil, name=pupil.username, made_account=True)
        more = assign(classroom, quiz) if number < 5 else assignment
        type_answer(start(more, pupil), f"answer {number}", unsure=number % 2 == 0)
    assert counts() == small
