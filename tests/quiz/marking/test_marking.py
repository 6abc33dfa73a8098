import pytest
from django.urls import reverse

from quiz.attempts.decisions import decide_as_learner
from quiz.attempts.models import Response
from quiz.editor.corrections import correct_key
from tests.quiz.builders import give, make_user, question_of
from tests.quiz.classes import assign, make_class, start, type_answer


@pytest.fixture
def assignment(classroom, quiz):
    return assign(classroom, quiz)


@pytest.fixture
def attempts(assignment, pupils):
    return [start(assignment, pupil) for pupil in pupils]


def groups(client):
    return [group for pile in client.get("/marking/").context["piles"] for group in pile.groups]


def decide(client, *responses, **fields):
    ids = " ".join(response.public_id for response in responses)
    return client.post("/marking/decide/", {"responses": ids, **fields})


def outcomes():
    return list(Response.objects.order_by("pk").values_list("outcome", flat=True))


def test_unsure_and_appealed_answers_wait_in_groups(as_teacher, attempts):
    decide_as_learner(type_answer(attempts[0], "he was busy"), "correct")
    type_answer(attempts[1], "He had a match.", unsure=True)
    type_answer(attempts[2], "he had a MATCH", unsure=True)
    give(attempts[0], 2, "hot tea")
    big, small = groups(as_teacher)
    assert (len(big.responses), big.is_appealed, small.is_appealed) == (2, False, True)
    decide(as_teacher, *big.responses, verdict="partial", comment="Which sport?")
    assert [
        response.teacher_comment for response in Response.objects.filter(outcome="partial")
    ] == ["Which sport?"] * 2
    assert [group.first.answer for group in groups(as_teacher)] == ["he was busy"]


def test_an_accepted_answer_counts_from_then_on_until_it_is_taken_back(as_teacher, attempts):
    ruled = type_answer(attempts[0], "he had a match", unsure=True)
    type_answer(attempts[1], "He had a match!")
    decide(as_teacher, ruled, verdict="correct")
    give(attempts[2], 1, "he had a match.")
    assert outcomes() == ["correct"] * 3
    decide(as_teacher, ruled, verdict="incorrect")
    assert outcomes() == ["incorrect", "pending", "pending"]


def test_a_comment_alone_leaves_the_mark_and_reaches_the_pupil(
    as_teacher, attempts, ana, client_for
):
    response = give(attempts[0], 2, "hot tea")
    decide(as_teacher, response, comment="Read <line> 4 again")
    response.refresh_from_db()
    assert (response.outcome, response.teacher_verdict) == ("incorrect", "")
    decide(as_teacher, response, verdict="partial")
    page = client_for(ana).get(reverse("attempts:results", args=[attempts[0].public_id]))
    assert "Read &lt;line&gt; 4 again" in page.text
    decide(as_teacher, response, edits_comment="1")
    assert Response.objects.get().teacher_comment == ""


def test_correcting_a_key_keeps_the_teachers_decisions(as_teacher, teacher, quiz, attempts):
    give(attempts[0], 2, "tomato soup")
    give(attempts[1], 2, "hot tea")
    decide(as_teacher, give(attempts[2], 2, "fresh bread"), verdict="partial")
    correct_key(question_of(quiz, 2), "hot tea", teacher)
    assert outcomes() == ["incorrect", "correct", "partial"]


def test_another_classes_answer_is_not_marked_along(as_teacher, attempts, quiz, outsider):
    elsewhere = assign(make_class(make_user("colleague"), [outsider]), quiz)
    theirs = give(start(elsewhere, outsider), 2, "hot tea")
    decide(as_teacher, theirs, give(attempts[0], 2, "hot tea"), verdict="correct")
    assert outcomes() == ["incorrect", "correct"]


def test_bad_decisions_are_refused(as_teacher, attempts):
    response = give(attempts[0], 2, "hot tea")
    assert decide(as_teacher, response, verdict="splendid").status_code == 400
    assert decide(as_teacher, response, comment="x" * 1001).status_code == 400
