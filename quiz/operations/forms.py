from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import Role, User
from quiz.core.models import SiteSettings


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = SiteSettings
        fields = ("allow_guests", "open_sign_up", "allow_fetching", "teacher_policy")


class UserFilter(forms.Form):
    q = forms.CharField(label=_("Name or email"), required=False)
    role = forms.ChoiceField(
        label=_("Role"), required=False, choices=[("", _("Any")), *Role.choices]
    )

    def users(self) -> QuerySet[User]:
        self.is_valid()
        users = User.objects.filter(is_guest=False).order_by("username")
        if words := self.cleaned_data.get("q"):
            named = Q(username__icontains=words) | Q(display_name__icontains=words)
            users = users.filter(named | Q(email__icontains=words))
        role = self.cleaned_data.get("role")
        return users.filter(role=role) if role else users


class UserForm(forms.ModelForm):  # type: ignore[type-arg]
    new_password = forms.CharField(
        label=_("New password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    class Meta:
        model = User
        fields = ("username", "display_name", "email", "role", "is_active")
        labels = {"display_name": _("Name"), "is_active": _("May sign in")}
        help_texts = {"username": "", "is_active": ""}

    def __init__(self, data: Any, admin: User, instance: User | None = None) -> None:
        super().__init__(data, instance=instance)
        if instance:
            self.fields["new_password"].required = False
            self.fields["new_password"].help_text = _("Leave it empty to keep the old one.")
            self.initial["role"] = Role.ADMIN if instance.is_admin else instance.role
        if instance == admin:
            # So that the site always keeps an admin.
            self.fields["role"].disabled = self.fields["is_active"].disabled = True
            del self.fields["new_password"]

    def clean_username(self) -> str:
        name = User.normalize_username(self.cleaned_data["username"])
        if User.objects.filter(username__iexact=name).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Someone has this username already."))
        return name

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        if password:
            validate_password(password)
        return password

    def save(self, commit: bool = True) -> Any:
        if password := self.cleaned_data.get("new_password"):
            self.instance.set_password(password)
        self.instance.is_superuser &= self.instance.role == Role.ADMIN
        return super().save(commit)
