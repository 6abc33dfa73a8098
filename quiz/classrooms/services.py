import secrets
import string
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from ml.schema import InputError
from quiz.accounts.models import User
from quiz.classrooms.models import Classroom, Membership, new_code
from quiz.classrooms.roster import name_key, new_password, new_username
from quiz.classrooms.signals import access_ended

MAX_PUPILS = 300


@dataclass(frozen=True)
class Card:
    """The only place where a password exists in the clear; it is shown once."""

    member: Membership
    password: str


@transaction.atomic
def create_class(owner: User, name: str) -> Classroom:
    classroom = owner.own_classes.create(name=name)
    classroom.teachers.add(owner)
    return classroom


def change_code(classroom: Classroom) -> None:
    classroom.code = new_code()
    classroom.save(update_fields=["code"])


@transaction.atomic
def set_archived(classroom: Classroom, archived: bool) -> None:
    classroom.archived_at = timezone.now() if archived else None
    classroom.save(update_fields=["archived_at"])
    access_ended.send(Classroom, classroom=classroom)


@transaction.atomic
def set_removed(member: Membership, removed: bool) -> None:
    member.removed_at = timezone.now() if removed else None
    member.save(update_fields=["removed_at"])
    access_ended.send(Classroom, classroom=member.classroom)


def namesakes(classroom: Classroom, name: str) -> list[Membership]:
    return [member for member in classroom.roll() if name_key(member.name) == name_key(name)]


@transaction.atomic
def join_with_account(classroom: Classroom, pupil: User, name: str) -> Membership:
    _admit(classroom)
    member = classroom.memberships.get_or_create(pupil=pupil, defaults={"name": name})[0]
    if member.removed_at:
        raise InputError(_("You were removed from this class. Ask your teacher to put you back."))
    return member


def join_as_new(classroom: Classroom, name: str, password: str, time_zone: str) -> Membership:
    hashed = make_password(password)
    with transaction.atomic():
        _admit(classroom)
        return _enrol(classroom, name, hashed, time_zone)


def add_roster(classroom: Classroom, names: list[str], time_zone: str) -> list[Card]:
    """Names already in the class are passed over, so pasting a list twice adds nobody twice."""
    count = len(_missing(classroom, names))
    _make_room(classroom, count)
    passwords = _new_passwords(count)
    with transaction.atomic():
        _make_room(classroom, 0)
        return [
            Card(_enrol(classroom, name, hashed, time_zone), password)
            for name, (password, hashed) in zip(_missing(classroom, names), passwords, strict=False)
        ]


def reset_passwords(members: list[Membership]) -> list[Card]:
    """This also signs the pupils out everywhere. Accounts that exist apart are left alone."""
    members = [member for member in members if member.may_reset_password]
    passwords = _new_passwords(len(members))
    for member, (_password, hashed) in zip(members, passwords, strict=True):
        member.pupil.password = hashed
    User.objects.bulk_update([member.pupil for member in members], ["password"])
    return [Card(member, pair[0]) for member, pair in zip(members, passwords, strict=True)]


def _missing(classroom: Classroom, names: list[str]) -> list[str]:
    present = Counter(name_key(member.name) for member in classroom.roll())
    missing = []
    for name in names:
        present[name_key(name)] -= 1
        if present[name_key(name)] < 0:
            missing.append(name)
    return missing


def _admit(classroom: Classroom) -> None:
    if not classroom.is_joinable:
        raise InputError(_("This class is closed to new pupils. Ask your teacher."))
    _make_room(classroom, 1)


@transaction.atomic
def _make_room(classroom: Classroom, newcomers: int) -> None:
    """Locks the class until the caller's transaction ends."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    if classroom.memberships.filter(removed_at=None).count() + newcomers > MAX_PUPILS:
        raise InputError(_("A class can have at most %(most)d pupils.") % {"most": MAX_PUPILS})


def _new_passwords(count: int) -> list[tuple[str, str]]:
    """Hashing is slow on purpose, so it runs on several cores and outside any transaction."""
    passwords = [new_password() for _each in range(count)]
    with ThreadPoolExecutor(4) as pool:
        return list(zip(passwords, pool.map(make_password, passwords), strict=True))


def _enrol(classroom: Classroom, name: str, hashed: str, time_zone: str) -> Membership:
    username = new_username(name)
    while User.objects.filter(username__iexact=username).exists():
        username += secrets.choice(string.digits)
    pupil = User.objects.create(
        username=username, display_name=name, password=hashed, time_zone=time_zone
    )
    return classroom.memberships.create(pupil=pupil, name=name, made_account=True)
