from typing import ClassVar

from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quiz.core.models import PublicModel


class Role(models.TextChoices):
    LEARNER = "learner", _("Learner")
    TEACHER = "teacher", _("Teacher")
    ADMIN = "admin", _("Admin")


class UserManager(DjangoUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        # Phones capitalise the first letter that is typed.
        return self.get(username__iexact=username)

    def admins(self) -> models.QuerySet["User"]:
        return self.filter(models.Q(role=Role.ADMIN) | models.Q(is_superuser=True), is_active=True)


class User(PublicModel, AbstractUser):
    """Anyone who owns something. A guest has no password, only a session."""

    display_name = models.CharField(_("your name"), max_length=80, blank=True)
    role = models.CharField(max_length=10, choices=Role, default=Role.LEARNER)
    is_guest = models.BooleanField(default=False)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    last_seen_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = (models.UniqueConstraint(Lower("username"), name="username_any_case"),)

    def __str__(self) -> str:
        return self.display_name or (str(_("Guest")) if self.is_guest else self.username)

    @property
    def has_account(self) -> bool:
        return not self.is_guest

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN or self.is_superuser

    @property
    def is_teacher(self) -> bool:
        return self.role == Role.TEACHER or self.is_admin
