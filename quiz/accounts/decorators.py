from collections.abc import Callable

from django.contrib.auth.decorators import user_passes_test
from django.core.exceptions import PermissionDenied

from quiz.accounts.models import User


def _account_that(is_allowed: Callable[[User], bool]) -> Callable[[object], bool]:
    """Sends those with no account to sign in, and refuses an account that is not allowed."""

    def test(user: object) -> bool:
        if not (isinstance(user, User) and user.has_account):
            return False
        if not is_allowed(user):
            raise PermissionDenied
        return True

    return test


# `login_required` would let guests through, as they are signed in.
account_required = user_passes_test(_account_that(lambda user: True))
teacher_required = user_passes_test(_account_that(lambda user: user.is_teacher))
admin_required = user_passes_test(_account_that(lambda user: user.is_admin))
