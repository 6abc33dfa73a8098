from dataclasses import replace

import pytest
from django.urls import reverse

from ml.schema import Span
from quiz.accounts.models import Role
from quiz.exports.formats import FORMATS
from quiz.exports.paper import paper_for
from quiz.quizzes.models import QuestionStatus
from quiz.quizzes.services import add_question
from quiz.texts.services import save_text
from tests.quiz.builders import BODY, GAP, TYPED, make_quiz, make_user
from tests.quiz.classes import assign, hours_from_now, make_class, start
from tests.quiz.exports import awkward
from tests.quiz.exports.awkward import shown


def addresses(quiz):
    pages = [reverse(f"exports:{n}", args=[quiz.public_id]) for n in ("worksheet", "answer_key")]
    return pages + [reverse("exports:file", args=[quiz.public_id, name]) for name in FORMATS]


def test_the_worksheet_has_no_answers_and_the_key_has_them_all(client_for, owner):
    quiz = awkward.awkward_quiz(owner)
    add_question(quiz, TYPED, status=QuestionStatus.SPARE)
    worksheet, key = (shown(client_for(owner).get(url).text) for url in addresses(quiz)[:2])
    for words in (*awkward.PASSAGE, *awkward.PROMPTS, *awkward.OPTIONS):
        assert words in worksheet
    for answer in (awkward.ESSAY.answer, awkward.ESSAY.model_answer, "2*3 / a=b", "lit a lamp"):
        assert answer in key and answer not in worksheet
    assert TYPED.question not in worksheet + key


def test_a_pupil_exports_neither_the_assigned_quiz_nor_their_own_copy(client_for, outsider):
    teacher = make_user("teacher", role=Role.TEACHER)
    quiz, copy = make_quiz(teacher), make_quiz(outsider)
    rules = {"hold_feedback": True, "due_at": hours_from_now(1)}
    assignment = assign(make_class(teacher, [outsider]), quiz, **rules)
    start(assignment, outsider)
    pupil = client_for(outsider)
    assert {pupil.get(url).status_code for url in addresses(quiz)} == {404}
    assert {pupil.get(url).status_code for url in addresses(copy)} == {403}
    assignment.due_at = hours_from_now(-1)
    assignment.save()
    assert {pupil.get(url).status_code for url in addresses(copy)} == {200}


def test_a_quiz_with_no_text_exports_and_kahoot_refuses_an_empty_sheet(client_for, owner):
    quiz = owner.quizzes.create(title="../\r\n")
    add_question(quiz, awkward.SHORT)
    replies = {url: client_for(owner).get(url) for url in addresses(quiz)}
    assert [url[-7:] for url, reply in replies.items() if reply.status_code != 200] == ["kahoot/"]
    assert replies[addresses(quiz)[-1]]["Content-Disposition"] == 'attachment; filename="quiz.json"'


@pytest.mark.parametrize("joint", ["\n\n", " "])
def test_a_long_text_is_cut_to_what_is_asked_about(owner, joint):
    body = joint.join(f"Day {day} was cold and wet, and nobody came." for day in range(900))
    quiz = owner.quizzes.create(text=save_text(owner, body), title="Days")
    for day in (700, 20, 21):
        start = body.index(f"Day {day} ")
        add_question(quiz, replace(TYPED, evidence=Span(start, body.index(".", start) + 1)))
    first, second = "\n\n".join(paper_for(quiz).paragraphs).split("\n\n[…]\n\n")
    assert first.count("Day 20 ") == first.count("Day 21 ") == second.count("Day 700 ") == 1
    assert first.startswith("Day") and second.endswith("came.") and len(first + second) < 5000


def test_a_gap_is_blanked_only_in_its_own_sentence(owner):
    passage = "\n\n".join(paper_for(make_quiz(owner, [GAP])).paragraphs)
    assert GAP.question in passage
    assert passage.count("towel") == BODY.count("towel") - 1
