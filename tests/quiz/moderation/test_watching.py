import pytest

from quiz.attempts.decisions import decide_as_teacher
from quiz.moderation.chores import flag_during_lessons
from quiz.moderation.decisions import decide, version_of
from quiz.moderation.models import Flag
from tests.quiz.builders import give, question_of
from tests.quiz.classes import start, type_answer

RIGHT, TEA, FISH, BREAD = "tomato soup", "hot tea", "a fish dish", "fresh bread"


def sit(assignment, pupils, options):
    """The first six pupils are the strong ones."""
    for index, (pupil, option) in enumerate(zip(pupils, options, strict=False)):
        attempt = start(assignment, pupil)
        give(attempt, 2, option)
        give(attempt, 3, "True" if index < 6 else "False")


def raised():
    flag_during_lessons()
    flags = Flag.objects.filter(decision=None, question__position__lt=3)
    return [flag.reason for flag in flags]


@pytest.mark.parametrize(
    ("options", "reasons"),
    [
        ([RIGHT] * 6 + [TEA] * 6, []),
        ([TEA] * 7, []),
        ([TEA, FISH, BREAD] * 4, ["missed"]),
        ([TEA] * 5 + [RIGHT] * 7, ["agreed"]),
    ],
)
def test_how_a_class_answers_raises_flags(assignment, pupils, options, reasons):
    sit(assignment, pupils, options)
    assert raised() == raised() == reasons


def test_a_dismissed_flag_stays_dismissed(assignment, pupils, teacher):
    sit(assignment, pupils, [TEA, FISH, BREAD] * 4)
    assert raised()
    question = question_of(assignment.quiz, 2)
    decide(question, teacher, "dismiss", version_of(question))
    assert raised() == []


@pytest.mark.parametrize(("unsure", "reasons"), [(False, ["overturned"]), (True, [])])
def test_overturned_marks_raise_a_flag(assignment, pupils, teacher, unsure, reasons):
    for pupil, words in zip(pupils, ("a match", "away game", "sport"), strict=False):
        response = type_answer(start(assignment, pupil), words, unsure=unsure)
        decide_as_teacher(response, teacher, "correct")
    assert raised() == reasons
