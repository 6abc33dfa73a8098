from django import forms

from quiz.core.models import SiteSettings


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = SiteSettings
        fields = ("allow_guests", "open_sign_up", "allow_fetching", "teacher_policy")
