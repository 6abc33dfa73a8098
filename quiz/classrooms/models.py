import secrets

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.core.models import PublicModel

# No vowels, so no rude words; nothing that is misread from the back of a room.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
CODE_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Classroom(PublicModel):
    name = models.CharField(_("name of the class"), max_length=80)
    # Deleting an account must not take a class's marks with it unasked.
    owner = models.ForeignKey(User, models.RESTRICT, related_name="own_classes")
    # The owner and the co-teachers.
    teachers = models.ManyToManyField(User, related_name="taught_classes")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    is_joinable = models.BooleanField(_("New pupils can join with the code"), default=True)
    archived_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classrooms:detail", args=[self.public_id])

    @property
    def spaced_code(self) -> str:
        half = CODE_LENGTH // 2
        return f"{self.code[:half]} {self.code[half:]}"

    def roll(self) -> list["Membership"]:
        """The pupils who are in the class now, by name."""
        members = self.memberships.filter(removed_at=None).select_related("pupil")
        return sorted(members, key=lambda member: (member.name.casefold(), member.pk))


class Membership(PublicModel):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="memberships")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    # The name on the register, which only a teacher changes.
    name = models.CharField(_("name"), max_length=80)
    # The account was made for this class, so its teachers look after the password.
    made_account = models.BooleanField(default=False)
    # The row stays, so that the code does not let the pupil back in and a teacher can.
    removed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("classroom", "pupil"), name="once_in_a_class"),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def may_reset_password(self) -> bool:
        return self.made_account and not self.removed_at and not self.pupil.is_teacher
