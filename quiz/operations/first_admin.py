"""The one-time link that makes the first admin. There is no default password."""

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from quiz.accounts.models import Role, User
from quiz.core.models import SiteSettings, new_public_id, site_settings


def setup_path() -> str:
    """Empty if the site has an admin."""
    if User.objects.admins().exists():
        return ""
    SiteSettings.objects.get_or_create(pk=1)
    SiteSettings.objects.filter(setup_token="").update(setup_token=new_public_id())
    return reverse("operations:setup", args=[site_settings().setup_token])


def is_setup_token(token: str) -> bool:
    matches = token and constant_time_compare(token, site_settings().setup_token)
    return bool(matches) and not User.objects.admins().exists()


@transaction.atomic
def use_setup_token(token: str, user: User) -> bool:
    if not SiteSettings.objects.filter(setup_token=token).update(setup_token=""):
        return False
    make_admin(user)
    return True


def make_admin(user: User) -> None:
    user.role, user.is_active = Role.ADMIN, True
    user.save()
