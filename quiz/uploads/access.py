from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.uploads.models import Upload


def get_own_upload(actor: User, public_id: str) -> Upload:
    return get_object_or_404(Upload.objects.defer("data"), owner=actor, public_id=public_id)
