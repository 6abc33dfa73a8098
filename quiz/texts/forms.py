from pathlib import PurePath
from typing import Any

from django import forms
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from ml.schema import InputError
from ml.text.checks import check_text
from ml.text.clean import clean_text, decode
from quiz.accounts.models import User
from quiz.texts.models import Text
from quiz.texts.services import save_text


class TextForm(forms.Form):
    """A pasted text, or a file, which wins if there are both."""

    body = forms.CharField(
        label=_("Your text"),
        required=False,
        widget=forms.Textarea(
            {"rows": 6, "placeholder": _("Paste a story, an article, an email, a poem…")}
        ),
    )
    file = forms.FileField(
        label=_("Or upload a .txt file"),
        required=False,
        widget=forms.FileInput({"accept": ".txt,text/plain"}),
    )

    def clean_file(self) -> UploadedFile | None:
        file: UploadedFile | None = self.cleaned_data["file"]
        if file and PurePath(file.name or "").suffix.lower() != ".txt":
            raise forms.ValidationError(_("This is not a .txt file. Copy its text into the box."))
        if file and (file.size or 0) > settings.MAX_UPLOAD_BYTES:
            raise forms.ValidationError(_("This file is too big. The limit is 25 MB."))
        return file

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        file = self.cleaned_data["file"]
        try:
            body = clean_text(decode(file.read()) if file else self.cleaned_data["body"])
            check_text(body)
        except InputError as error:
            raise forms.ValidationError({"file" if file else "body": str(error)}) from error
        return {"body": body, "source": file.name if file else ""}

    def save(self, owner: User) -> Text:
        return save_text(owner, self.cleaned_data["body"], source=self.cleaned_data["source"])
