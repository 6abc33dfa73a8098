from tests.access.world import LEARNER, Case
from tests.quiz.builders import question_of


def cases(world):
    for response in (world.response, world.class_response):
        attempt = response.attempt
        typed = question_of(attempt.quiz, 1).current
        yield Case("attempts:resume", {LEARNER}, [attempt])
        yield Case("attempts:question", {LEARNER}, [attempt, 1])
        yield Case("attempts:progress", {LEARNER}, [attempt, 1])
        yield Case("attempts:answer", {LEARNER}, [attempt, typed], {"answer": "football"})
        yield Case("attempts:results", {LEARNER}, [attempt])
        yield Case("attempts:finish", {LEARNER}, [attempt], {})
        yield Case("attempts:retry", {LEARNER}, [attempt], {})
        yield Case("attempts:dispute", {LEARNER}, [response], {"verdict": "correct"})
