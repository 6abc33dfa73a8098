import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def new_public_id() -> str:
    return secrets.token_urlsafe(16)


def new_seed() -> int:
    return secrets.randbits(31)


class PublicModel(models.Model):
    """A row that addresses name by a random id, never by its primary key."""

    public_id = models.CharField(max_length=22, unique=True, default=new_public_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True

    def reload(self, *relations: str, lock: bool = False) -> None:
        """Like `refresh_from_db`, but related rows stay loaded unless they are named."""
        columns = [field.name for field in self._meta.fields if not field.is_relation]
        rows = type(self)._base_manager.select_for_update() if lock else None
        self.refresh_from_db(fields=[*columns, *relations], from_queryset=rows)


class TeacherPolicy(models.TextChoices):
    ANYONE = "anyone", _("Anyone with an account")
    APPOINTED = "appointed", _("Only people whom an admin makes a teacher")


class SiteSettings(models.Model):
    """The admin's choices, in one row. Read it with `site_settings`."""

    allow_guests = models.BooleanField(
        _("Guests may make quizzes without an account"), default=True
    )
    open_sign_up = models.BooleanField(
        _("Anyone may make an account"),
        default=True,
        help_text=_("If not, admins add people, and pupils join with a class code."),
    )
    teacher_policy = models.CharField(
        _("Who may become a teacher"),
        max_length=10,
        choices=TeacherPolicy,
        default=TeacherPolicy.ANYONE,
    )
    allow_fetching = models.BooleanField(
        _("People may bring a text by its web address"),
        default=True,
        help_text=_("The site then downloads public web pages for them."),
    )
    # In the link that makes the first admin; empty once it is used.
    setup_token = models.CharField(max_length=22, blank=True)

    def __str__(self) -> str:
        return "site settings"


def site_settings() -> SiteSettings:
    return SiteSettings.objects.filter(pk=1).first() or SiteSettings(pk=1)
