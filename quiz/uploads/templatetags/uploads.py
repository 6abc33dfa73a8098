from django import template
from django.db.models import QuerySet

from quiz.accounts.models import User
from quiz.jobs.models import Status
from quiz.uploads.models import Upload

MOST_LISTED = 10

register = template.Library()


@register.simple_tag
def recent_uploads(user: User) -> QuerySet[Upload]:
    kept = Upload.objects.filter(owner=user.pk).exclude(status=Status.FAILED)
    return kept.only("public_id", "title", "source", "created_at")[:MOST_LISTED]
