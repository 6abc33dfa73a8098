from tests.access.world import ACCOUNTS, EVERYONE, OWN_TEACHER, Case
from tests.quiz.builders import make_user
from tests.quiz.classes import assign, make_class

TEACHER = {OWN_TEACHER}


def extend(world):
    world.classroom = make_class(world.own_teacher, [world.learner, world.classmate])
    world.member = world.learner.memberships.get()
    world.assignment = assign(world.classroom, world.teacher_quiz)
    world.assignment.submissions.create(member=world.member, attempt=world.class_attempt)


def cases(world):
    classroom, colleague = world.classroom, make_user("co-teacher")
    classroom.teachers.add(colleague)
    yield Case("classrooms:code", EVERYONE)
    yield Case("classrooms:join", EVERYONE, [classroom.code])
    yield Case("classrooms:new", ACCOUNTS, post={"name": "8A"})
    for page in ("detail", "pupils", "poster", "settings"):
        yield Case(f"classrooms:{page}", TEACHER, [classroom])
    yield Case("classrooms:pupils", TEACHER, [classroom], {"names": "Sam"})
    yield Case("classrooms:settings", TEACHER, [classroom], {"name": "8A"})
    yield Case("classrooms:add_teacher", TEACHER, [classroom], {"username": "other_teacher"})
    yield Case("classrooms:remove_teacher", TEACHER, [classroom, colleague], {})
    for action in ("cards", "change_code", "archive"):
        yield Case(f"classrooms:{action}", TEACHER, [classroom], {})
    for action in ("rename_pupil", "reset_password", "remove_pupil", "restore_pupil"):
        yield Case(f"classrooms:{action}", TEACHER, [world.member], {"name": "Sam"})
