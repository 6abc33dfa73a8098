"""Classes and their pupils, made straight in the database and signed in."""

import secrets
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.test import Client
from django.urls import reverse

from drills import lesson
from drills.visitor import Visitor
from quiz.accounts.models import Role, User
from quiz.assignments.models import Assignment
from quiz.assignments.services import start
from quiz.attempts.models import Attempt
from quiz.classrooms.models import Classroom
from quiz.classrooms.services import create_class
from quiz.quizzes.services import add_question
from quiz.texts.services import save_text

CLASS_SIZE = 25


@dataclass
class Pupil:
    visitor: Visitor
    attempt: Attempt
    random: Random

    def open(self, number: int) -> str:
        return self.visitor.get(reverse("attempts:question", args=[self.attempt.public_id, number]))

    def answer_for(self, page: str) -> dict[str, str]:
        """The form's fields: typed words, or the place of an option."""
        for prompt, answers in lesson.TYPED_ANSWERS.items():
            if prompt in page:
                return {"answer": self.random.choice(answers)}
        return {"choice": str(self.random.randrange(4))}


def new_user(role: Role = Role.LEARNER) -> User:
    return User.objects.create_user(f"{role}-{secrets.token_hex(6)}", role=role)


def signed_in(user: User, port: int) -> Visitor:
    client = Client()
    client.force_login(user)
    return Visitor(port, client.cookies["sessionid"].value)


@transaction.atomic
def new_class(size: int) -> Classroom:
    classroom = create_class(new_user(Role.TEACHER), "English")
    for number in range(size):
        classroom.memberships.create(pupil=new_user(), name=f"Pupil {number}")
    return classroom


@transaction.atomic
def new_assignment(classroom: Classroom, questions: int) -> Assignment:
    text = save_text(classroom.owner, lesson.TEXT)
    quiz = classroom.owner.quizzes.create(text=text, title=text.title)
    for item in lesson.questions(questions):
        add_question(quiz, item)
    return classroom.assignments.create(quiz=quiz, title=quiz.title)


@transaction.atomic
def pupils_at_work(count: int, questions: int, port: int) -> list[Pupil]:
    """In classes of 25, each pupil with their class's quiz open."""
    pupils: list[Pupil] = []
    while len(pupils) < count:
        classroom = new_class(min(CLASS_SIZE, count - len(pupils)))
        assignment = new_assignment(classroom, questions)
        for member in classroom.roll():
            attempt = start(assignment, member.pupil)
            pupils.append(Pupil(signed_in(member.pupil, port), attempt, Random(len(pupils))))
    return pupils


def order_quiz(
    visitor: Visitor, body: str, count: int, view: str = "study:create", **fields: str
) -> str:
    """Paste a text into the front page. Gives the address that the site moves on to."""
    return visitor.post(reverse(view), htmx=False, body=body, styles="mixed", count=count, **fields)
