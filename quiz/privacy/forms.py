from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.privacy.deleting import Loss


class DeleteForm(forms.Form):
    def __init__(self, data: Any, loss: Loss, password_of: User | None = None) -> None:
        super().__init__(data)
        self.loss, self.password_of = loss, password_of
        if loss:
            self.fields["agreed"] = forms.MultipleChoiceField(
                label=_("Other people's work"),
                choices=[(loss.terms, _("Yes, delete this too"))],
                widget=forms.CheckboxSelectMultiple,
                error_messages={
                    "required": _("Tick the box if you want to go on."),
                    "invalid_choice": _("The numbers above have changed. Please read them again."),
                },
            )
        if password_of:
            self.fields["password"] = forms.CharField(
                label=_("Your password"),
                strip=False,
                widget=forms.PasswordInput({"autocomplete": "current-password"}),
            )

    def clean_password(self) -> str:
        assert self.password_of is not None
        if not self.password_of.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("The password is not right."))
        return ""
