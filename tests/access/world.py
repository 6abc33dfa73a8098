"""The people and objects that every URL is tried with, and how an app lists its URLs.

Each `urls_APP.py` here has `cases(world)`, which yields a `Case` for each URL. It may also have
`extend(world)`, which adds objects for other files to use; these run once, in file name order.
"""

from dataclasses import dataclass, field
from types import SimpleNamespace

from quiz.accounts.models import Role
from quiz.attempts.services import start_attempt
from quiz.texts.services import save_text
from tests.quiz.builders import BODY, give, make_quiz, make_user

VISITOR, GUEST, LEARNER, CLASSMATE = "visitor", "guest", "learner", "classmate"
OTHER_TEACHER, OWN_TEACHER, ADMIN = "other_teacher", "own_teacher", "admin"
TEACHERS = frozenset({OTHER_TEACHER, OWN_TEACHER, ADMIN})
ACCOUNTS = TEACHERS | {LEARNER, CLASSMATE}
SIGNED_IN = ACCOUNTS | {GUEST}
EVERYONE = SIGNED_IN | {VISITOR}

# In the learner's private text, and so on no page that anyone else gets.
SECRET = "Zanzibar"


@dataclass
class Case:
    name: str
    allowed: set | frozenset
    # A row stands for its public id.
    args: tuple | list = ()
    # The form to post; None makes it a GET.
    post: dict | None = None
    query: dict = field(default_factory=dict)


def build_world():
    world = SimpleNamespace(
        guest=make_user(GUEST, is_guest=True),
        learner=make_user(LEARNER),
        classmate=make_user(CLASSMATE),
        other_teacher=make_user(OTHER_TEACHER, role=Role.TEACHER),
        own_teacher=make_user(OWN_TEACHER, role=Role.TEACHER),
        admin=make_user(ADMIN, role=Role.ADMIN),
    )
    title = f"My {SECRET} diary"
    world.text = save_text(world.learner, f"{BODY}\n\nShe dreamed of {SECRET}.", title=title)
    world.quiz = make_quiz(world.learner)
    world.quiz.text, world.quiz.title = world.text, title
    world.quiz.save()
    world.job = world.quiz.generation_jobs.create(
        count=4, written=4, kinds=["choice"], status="done", is_filled=True
    )
    world.attempt = start_attempt(world.learner, world.quiz)
    world.response = give(world.attempt, 2, "hot tea")

    world.teacher_quiz = make_quiz(world.own_teacher)
    world.class_attempt = world.learner.attempts.create(quiz=world.teacher_quiz, supervised=True)
    world.class_response = give(world.class_attempt, 2, "hot tea")
    return world
