import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.classrooms.access import may_make_classes
from quiz.classrooms.models import Classroom
from quiz.classrooms.roster import read_names, tidy_name

LONGEST_NAME = 80
MAX_NAMES_AT_ONCE = 100


def class_with_code(code: str) -> Classroom | None:
    plain = re.sub("[^A-Z0-9]", "", code.upper())
    return Classroom.objects.filter(code=plain, archived_at=None).first()


class NewClassForm(forms.Form):
    name = forms.CharField(label=_("Name of a new class"), max_length=LONGEST_NAME)


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Classroom
        fields = ("name", "is_joinable")


class CoTeacherForm(forms.Form):
    username = forms.CharField(label=_("Username of a co-teacher"), max_length=150)

    def clean_username(self) -> User:
        named = User.objects.filter(username__iexact=self.cleaned_data["username"], is_active=True)
        user = named.first()
        if not (user and may_make_classes(user)):
            raise forms.ValidationError(_("No teacher has this username."))
        return user


class RosterForm(forms.Form):
    names = forms.CharField(
        label=_("Names, one on each line"),
        help_text=_("You can paste columns from a spreadsheet."),
        max_length=MAX_NAMES_AT_ONCE * 300,
        widget=forms.Textarea({"rows": 6}),
    )

    def clean_names(self) -> list[str]:
        names = read_names(self.cleaned_data["names"])
        if not names:
            raise forms.ValidationError(_("We found no names in this list."))
        if len(names) > MAX_NAMES_AT_ONCE:
            message = _("Add at most %(most)d names at a time.")
            raise forms.ValidationError(message, params={"most": MAX_NAMES_AT_ONCE})
        if len(longest := max(names, key=len)) > LONGEST_NAME:
            message = _("This name is too long: “%(name)s…”. Put each name on its own line.")
            raise forms.ValidationError(message, params={"name": longest[:30]})
        return names


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Class code"),
        help_text=_("Your teacher has it."),
        max_length=30,
        widget=forms.TextInput({"autocapitalize": "characters", "autocomplete": "off"}),
    )

    def clean_code(self) -> str:
        if not (classroom := class_with_code(self.cleaned_data["code"])):
            raise forms.ValidationError(_("No class has this code. Check it with your teacher."))
        return classroom.code


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        help_text=_("Write it so that your teacher knows who you are."),
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "words"}),
    )

    def clean_name(self) -> str:
        if not (name := tidy_name(self.cleaned_data["name"])):
            raise forms.ValidationError(_("Write your name."))
        return name


class JoinForm(NameForm):
    password = forms.CharField(
        label=_("Password"),
        help_text=_("New here? Choose one with at least 8 characters, and remember it."),
        strip=False,
        max_length=200,
        widget=forms.PasswordInput,
    )
    is_namesake = forms.BooleanField(
        label=_("I am new, and someone else has the same name"), required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers_namesake = bool(self.data.get("is_namesake"))
