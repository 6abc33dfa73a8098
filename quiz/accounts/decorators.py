from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.core.exceptions import PermissionDenied

from quiz.accounts.models import User

# `login_required` would let guests through, as they are signed in.
account_required = user_passes_test(lambda user: isinstance(user, User) and user.has_account)


def _is_admin(user: AbstractBaseUser | AnonymousUser) -> bool:
    if not (isinstance(user, User) and user.has_account):
        return False
    if not user.is_admin:
        raise PermissionDenied
    return True


admin_required = user_passes_test(_is_admin)
