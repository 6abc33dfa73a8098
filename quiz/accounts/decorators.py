from django.contrib.auth.decorators import user_passes_test

from quiz.accounts.models import User

# `login_required` would let guests through, as they are signed in.
account_required = user_passes_test(lambda user: isinstance(user, User) and user.has_account)
