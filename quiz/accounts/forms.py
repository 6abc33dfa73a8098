from typing import Any

from django import forms
from django.contrib.auth.forms import UserCreationForm
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.accounts.time_zones import time_zone_names

EMAIL_LABEL = {"email": _("Email (optional)")}


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]
    class Meta(UserCreationForm.Meta):
        model = User
        fields = ("username", "email")
        labels = EMAIL_LABEL

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = ""
        self.fields["username"].help_text = _("Letters and numbers, with no spaces.")
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(name, name) for name in time_zone_names()]
    )

    class Meta:
        model = User
        fields = ("display_name", "email", "time_zone")
        labels = EMAIL_LABEL
