from tests.access.world import OWN_TEACHER, Case


def cases(world):
    for name in ("choose", "worksheet", "answer_key"):
        yield Case(f"exports:{name}", {OWN_TEACHER}, [world.teacher_quiz])
    yield Case("exports:file", {OWN_TEACHER}, [world.teacher_quiz, "json"])
