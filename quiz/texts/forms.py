from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.utils.translation import gettext_lazy as _

from ml.levels.text_level import text_level
from ml.reading.limits import check_length
from ml.schema import InputError
from ml.text.checks import check_text
from ml.text.clean import clean_text
from quiz.accounts.models import User
from quiz.texts.models import Text
from quiz.texts.services import save_text


@contextmanager
def as_field_error() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise forms.ValidationError(str(error)) from error


class TextForm(forms.Form):
    """A text that was pasted, or that was read from a file and so has a title and a source."""

    body = forms.CharField(
        label=_("Your text"),
        required=False,
        # The indent of the first line helps to tell where the lines were wrapped.
        strip=False,
        widget=forms.Textarea(
            {"rows": 6, "placeholder": _("Paste a story, an article, an email, a poem…")}
        ),
    )
    title = forms.CharField(required=False, max_length=200, widget=forms.HiddenInput)
    source = forms.CharField(required=False, max_length=2000, widget=forms.HiddenInput)

    def clean_body(self) -> str:
        with as_field_error():
            check_length(self.cleaned_data["body"])
            body = clean_text(self.cleaned_data["body"])
            check_text(body)
        # Here, because `save` is called while the database is locked.
        self.measured = text_level(body)
        return body

    def save(self, owner: User) -> Text:
        return save_text(owner, measured=self.measured, **self.cleaned_data)
