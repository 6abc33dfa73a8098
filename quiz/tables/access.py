from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.tables.models import Table


def get_own_table(actor: User, public_id: str) -> Table:
    return get_object_or_404(Table.objects.defer("data", "facts"), owner=actor, public_id=public_id)
