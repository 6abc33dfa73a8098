from dataclasses import replace

from ml.schema import Mark
from quiz.attempts.decisions import decide_as_teacher
from quiz.attempts.marking import remark, store_mark
from quiz.attempts.scoring import Score, scores, tally
from quiz.attempts.visibility import Visibility, visibility
from quiz.quizzes.services import revise
from tests.quiz.builders import CHOICE, TYPED, give, question_of


def sit(user, quiz):
    return user.attempts.create(quiz=quiz, supervised=True)


def outcomes(question):
    return list(question.responses.order_by("pk").values_list("outcome", flat=True))


def test_pending_and_unsure_answers_are_not_counted_as_wrong():
    score = tally(["correct", "partial", "incorrect", "pending", "unsure"], 6)
    assert score == Score(points=1.5, out_of=4, pending=1, unsure=1, unanswered=1)
    assert tally(["pending"], 1).percent is None


def test_a_retired_question_leaves_the_score(attempt):
    give(attempt, 2, "hot tea")
    give(attempt, 3, "True")
    attempt.quiz.questions.filter(position=2).update(status="retired")
    assert scores([attempt])[attempt.pk] == Score(1, 3, 0, 0, 2)


def test_an_accepted_answer_counts_for_everyone_until_it_is_withdrawn(quiz, owner, outsider):
    first = give(sit(outsider, quiz), 1, "He had a match")
    store_mark(first, Mark("incorrect", 0.4, True, ""))
    give(sit(outsider, quiz), 1, "he had a match.")
    decide_as_teacher(first, owner, "correct")
    revise(question_of(quiz, 1), replace(TYPED, question="Why did Omar not come?"))
    give(sit(outsider, quiz), 1, "HE HAD A MATCH")
    assert outcomes(first.question) == ["correct"] * 3

    decide_as_teacher(first, owner, "incorrect")
    assert give(sit(outsider, quiz), 1, "He had a match").outcome == "pending"


def test_a_corrected_key_remarks_on_purpose_and_keeps_the_teachers_word(quiz, owner, outsider):
    picks = ("tomato soup", "hot tea", "fresh bread")
    responses = [give(sit(outsider, quiz), 2, words) for words in picks]
    decide_as_teacher(responses[2], owner, "partial")
    question = question_of(quiz, 2)
    revise(question, replace(CHOICE, answer="hot tea"))
    assert outcomes(question) == ["correct", "incorrect", "partial"]
    remark(question)
    assert outcomes(question) == ["incorrect", "correct", "partial"]
    assert {response.revision.answer for response in question.responses.all()} == {"tomato soup"}


def test_rewording_the_right_option_costs_nobody_their_mark(quiz, outsider):
    for words in ("tomato soup", "hot tea"):
        give(sit(outsider, quiz), 2, words)
    question = question_of(quiz, 2)
    revise(question, replace(CHOICE, answer="soup", options=("fish", "soup", "tea", "bread")))
    remark(question)
    assert outcomes(question) == ["correct", "incorrect"]


def test_a_teacher_sees_class_work_but_not_private_study(attempt, quiz, owner, outsider):
    assert visibility(attempt, outsider, as_teacher=True) == Visibility()
    class_work = sit(outsider, quiz)
    assert visibility(class_work, owner) == Visibility()
    seen = visibility(class_work, owner, as_teacher=True)
    assert (seen.marks, seen.may_answer) == (True, False)
