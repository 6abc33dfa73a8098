from quiz.accounts.models import Role, User
from quiz.core.models import TeacherPolicy, site_settings


def may_teach(user: User) -> bool:
    """Whether they are a teacher, or may make themselves one."""
    if user.is_teacher:
        return True
    return user.has_account and site_settings().teacher_policy == TeacherPolicy.ANYONE


def become_teacher(user: User) -> bool:
    if not may_teach(user):
        return False
    if not user.is_teacher:
        user.role = Role.TEACHER
        user.save(update_fields=["role"])
    return True
