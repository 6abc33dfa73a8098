from quiz.editor.models import ShareLink
from tests.access.world import EVERYONE, OWN_TEACHER, TEACHERS, Case
from tests.quiz.builders import BODY, GAP, make_quiz, question_of


def cases(world):
    quiz, own = world.teacher_quiz, {OWN_TEACHER}
    question = question_of(quiz, 1)
    order = {"count": 3, "styles": ["mixed"]}
    yield Case("editor:create", TEACHERS, post={"body": BODY, **order})
    yield Case("editor:create_from_text", own, [quiz.text], order)
    for name in ("edit", "questions", "passage", "new_question", "project", "share"):
        yield Case(f"editor:{name}", own, [quiz])
    for name in ("control_writing", "preview", "duplicate", "share"):
        yield Case(f"editor:{name}", own, [quiz], {})
    yield Case("editor:rename", own, [quiz], {"title": "New"})
    yield Case("editor:ask", own, [quiz], {"words": "soup"})
    yield Case("editor:new_question", own, [quiz], {"prompt": "Who?", "answer": "Nadia"})
    yield Case("editor:question", own, [question])
    edit = {"prompt": "Who?", "answer": "Nadia", "revision": question.current.public_id}
    yield Case("editor:question", own, [question], edit)
    for name in ("move", "delete", "bring_in", "swap"):
        yield Case(f"editor:{name}", own, [question], {})
    yield Case("editor:change_kind", own, [question], {"kind": "choice"})
    yield Case("editor:dismiss", own, [quiz.question_jobs.create(status="failed")], {})
    link = ShareLink.objects.create(quiz=make_quiz(world.own_teacher, [GAP]))
    yield Case("editor:shared", EVERYONE, [link])
