from tests.access.world import ACCOUNTS, CLASSMATE, LEARNER, OWN_TEACHER, Case

TEACHER, PUPILS = {OWN_TEACHER}, {LEARNER, CLASSMATE}
RULES = {"max_attempts": 1, "counting": "best", "hold_feedback": "False"}


def cases(world):
    assignment, rules = [world.assignment], {**RULES, "quiz": world.teacher_quiz.public_id}
    yield Case("assignments:new", ACCOUNTS)
    yield Case("assignments:new", TEACHER, post=rules, query={"class": world.classroom.public_id})
    yield Case("assignments:edit", TEACHER, assignment)
    yield Case("assignments:edit", TEACHER, assignment, rules)
    yield Case("assignments:close", TEACHER, assignment, {})
    yield Case("assignments:delete", TEACHER, assignment, {"with_marks": "on"})
    yield Case("assignments:work", ACCOUNTS)
    yield Case("assignments:brief", PUPILS, assignment)
    yield Case("assignments:start", PUPILS, assignment, {})
