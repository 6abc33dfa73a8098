import re
from dataclasses import replace
from html import unescape

import pytest
from django.urls import reverse

from ml.schema import Question, QuizRequest, Span
from quiz.assignments import services
from quiz.attempts.choices import choices_for
from quiz.attempts.marking import update_response
from quiz.attempts.services import finish
from quiz.generation.models import GenerationJob
from quiz.generation.services import order_quiz
from quiz.generation.sources import SOURCES
from quiz.quizzes.models import Revision
from quiz.texts.services import save_text
from tests.quiz.builders import BODY, GAP, ITEMS, TYPED, give, make_quiz, make_user, question_of
from tests.quiz.classes import assign, hours_from_now, start, type_answer

# The tests' text is one of the samples.
LINK = re.compile(r'(?:href|hx-get)="(/(?!static/|\?sample=)[^"#]*)')
CHANGES_BY_ITSELF = re.compile(
    r'(?:csrfmiddlewaretoken" value|data-csrf|form_id" value|data-seconds-left)="[^"]*"'
    r"|<strong>[^<]*minutes?</strong>"
)
FRESH = Question("sentence", "Who is Nadia’s neighbour?", "Mrs Brandt", "", Span(0, 10), 0.9)


@pytest.fixture
def held(classroom, quiz):
    return assign(classroom, quiz, hold_feedback=True, due_at=hours_from_now(0.5), max_attempts=2)


def every_page(client):
    """The pupil's data download, and all that links lead to from the front page."""
    download = client.post(reverse("privacy:download"))
    assert download.status_code == 200
    pages, queue = {"download": download.getvalue().decode()}, ["/"]
    while queue:
        if (address := queue.pop()) not in pages:
            page = client.get(address, follow=True).getvalue().decode(errors="replace")
            pages[address] = CHANGES_BY_ITSELF.sub("", page)
            queue += map(unescape, LINK.findall(page))
    return pages


@pytest.mark.parametrize("is_finished", [False, True])
def test_no_page_depends_on_a_held_back_mark_or_key(held, ana, client_for, is_finished):
    attempt, client = start(held, ana), client_for(ana)
    responses = [type_answer(attempt, "he was ill"), give(attempt, 2, "hot tea")]
    if is_finished:
        finish(attempt)
    before = every_page(client)
    for response in responses:
        update_response(response, teacher_verdict="correct", teacher_comment="Well done")
    Revision.objects.filter(kind_name="choice").update(answer="hot tea")
    Revision.objects.filter(kind_name="true_false").update(answer="False")
    Revision.objects.filter(kind_name="sentence").update(answer="he was ill")
    Revision.objects.update(model_answer="Another model answer.", evidence_start=0, evidence_end=9)
    assert reverse("attempts:results", args=[attempt.public_id]) in before
    after = every_page(client)
    assert [address for address in before if before[address] != after.get(address)] == []

    services.close(held)
    assert any("Well done" in page for page in every_page(client).values())


def test_a_hidden_text_is_on_no_page(classroom, quiz, ana, client_for):
    Revision.objects.filter(kind_name="find").first().question.delete()
    attempt = start(assign(classroom, quiz, show_text=False, allow_hints=True), ana)
    type_answer(attempt, "he was ill")
    finish(attempt)
    for page in every_page(client_for(ana)).values():
        assert "in another town" not in page


def test_no_action_gets_round_the_rules(held, quiz, ana, client_for):
    attempt, client = start(held, ana), client_for(ana)
    response = type_answer(attempt, "he was ill")
    finish(attempt)
    client.post(reverse("attempts:retry", args=[attempt.public_id]))
    client.post(reverse("attempts:dispute", args=[response.public_id]), {"verdict": "correct"})
    for name in ("study:take", "study:more"):
        assert client.post(reverse(name, args=[quiz.public_id])).status_code == 404
    response.refresh_from_db()
    assert (ana.attempts.count(), response.outcome, response.appealed_at) == (1, "incorrect", None)


def test_a_gap_stays_covered_while_its_key_is_held_back(classroom, teacher, ana, client_for):
    quiz = make_quiz(teacher, [GAP, TYPED])
    attempt = start(assign(classroom, quiz, hold_feedback=True, due_at=hours_from_now(1)), ana)
    give(attempt, 1, "river")
    for number in (1, 2):
        page = client_for(ana).get(f"{attempt.get_absolute_url()}{number}/")
        assert "dry towel" not in page.text


def test_comparing_shortlists_does_not_single_out_the_sentence(classroom, quiz, pupils):
    assignment, find = assign(classroom, quiz, show_text=False), question_of(quiz, 4).current
    lists = [choices_for(start(assignment, pupil), find) for pupil in pupils]
    assert len({frozenset(choice.words for choice in choices) for choices in lists}) == 1


def stubborn_source(job, request: QuizRequest):
    """Writes the teacher's questions again, whatever it is told to avoid."""
    stubborn_source.avoided = request.avoid
    yield from (replace(item, evidence=None) for item in ITEMS)
    yield replace(TYPED, question="Why could Omar not help her?", evidence=None)
    yield FRESH


@pytest.fixture
def paste(monkeypatch, run_jobs):
    monkeypatch.setitem(SOURCES, "text", f"{__name__}.stubborn_source")

    def prompts(user, body=BODY):
        job = GenerationJob(count=10, kinds=["sentence"])
        made = order_quiz(user, job, "key", text=save_text(user, body), title="Mine")
        run_jobs()
        return [question.current.prompt for question in made.questions.active()]

    return prompts


@pytest.mark.parametrize(
    "body", [BODY, f"A new start.\n\n{BODY.upper()}", BODY.replace("football", "tennis")]
)
def test_pasting_the_assigned_text_gives_other_questions(classroom, quiz, ana, paste, body):
    assign(classroom, quiz)
    assert paste(ana, body) == [FRESH.question]
    avoided = stubborn_source.avoided[0]
    assert avoided.evidence.of(body).lower().startswith("he could not help")


def test_signing_out_does_not_help_while_keys_are_held_back(held, paste):
    assert paste(make_user("guest", is_guest=True)) == [FRESH.question]


@pytest.mark.parametrize("case", ["teacher", "stranger", "over"])
def test_otherwise_pasting_is_free(classroom, quiz, teacher, ana, outsider, paste, case):
    due_at = hours_from_now(-1 if case == "over" else 1)
    assign(classroom, quiz, due_at=due_at, hold_feedback=case != "stranger")
    assert TYPED.question in paste({"teacher": teacher, "stranger": outsider, "over": ana}[case])
