from tests.access.world import EVERYONE, LEARNER, OWN_TEACHER, Case
from tests.quiz.builders import BODY, question_of

QUIZ_FORM = {"styles": "mixed", "count": 5}


def cases(world):
    yield Case("study:home", EVERYONE)
    yield Case("study:create", EVERYONE, post={"body": BODY, **QUIZ_FORM})
    yield Case("study:library", EVERYONE)
    yield Case("study:text", {LEARNER}, [world.text])
    yield Case("study:text", {OWN_TEACHER}, [world.teacher_quiz.text])
    yield Case("study:quiz_text", {LEARNER}, [world.text], QUIZ_FORM)
    yield Case("study:quiz_text", {OWN_TEACHER}, [world.teacher_quiz.text], QUIZ_FORM)
    for name in ("study:take", "study:more"):
        yield Case(name, {LEARNER}, [world.quiz], {})
        yield Case(name, {OWN_TEACHER}, [world.teacher_quiz], {})
    yield Case("study:retry_writing", {LEARNER}, [world.job], {})
    yield Case("study:stop_writing", {LEARNER}, [world.job], {})
    yield Case("study:hint", {LEARNER}, [world.attempt, question_of(world.quiz, 1)], {"level": 1})
