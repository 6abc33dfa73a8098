from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.accounts.roles import may_teach
from quiz.classrooms.models import Classroom, Membership


def teaches_class(user: User, classroom: Classroom) -> bool:
    return classroom.teachers.filter(pk=user.pk).exists()


def get_taught_class(actor: User, public_id: str) -> Classroom:
    return get_object_or_404(Classroom, teachers=actor, public_id=public_id)


def get_taught_member(actor: User, public_id: str) -> Membership:
    members = Membership.objects.select_related("classroom", "pupil")
    return get_object_or_404(members, classroom__teachers=actor, public_id=public_id)


def may_make_classes(user: User) -> bool:
    """An account that was made for a pupil does not turn itself into a teacher's."""
    return user.is_teacher or (
        may_teach(user) and not user.memberships.filter(made_account=True).exists()
    )
