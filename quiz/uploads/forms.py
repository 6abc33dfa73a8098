from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from ml.reading import limits
from ml.reading.document import Document
from ml.reading.fetch import parse_address
from ml.reading.formats import EXTENSIONS, reader_for
from ml.schema import InputError
from quiz.accounts.models import User
from quiz.core.models import site_settings
from quiz.generation.forms import QuizForm
from quiz.texts.forms import as_field_error
from quiz.uploads.models import Upload
from quiz.uploads.services import check_fetching_is_on, start_reading

PART_LABELS = {"page": _("Pages"), "chapter": _("Chapters"), "section": _("Parts")}


class UploadForm(forms.Form):
    """A file, or else a web address. Refuses at once whatever needs no parsing to refuse."""

    file = forms.FileField(
        label=_("Or choose or drop a file"),
        help_text=_("PDF, Word, e-book, subtitles, or a photo of a page. Up to %d MB.")
        % (limits.MAX_BYTES // limits.MEGABYTE),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput(
            {
                "accept": ",".join((*EXTENSIONS, ".doc", "image/*")),
                "data-max-bytes": limits.MAX_BYTES,
                "data-too-big": limits.TOO_BIG,
            }
        ),
    )
    address = forms.CharField(
        label=_("Or give a web address"),
        required=False,
        max_length=2000,
        widget=forms.TextInput(
            {"inputmode": "url", "placeholder": "https://…", "autocapitalize": "none"}
        ),
    )

    @property
    def offers_address(self) -> bool:
        return site_settings().allow_fetching

    @property
    def is_used(self) -> bool:
        return bool(self["file"].data or (self["address"].data or "").strip())

    def clean_file(self) -> UploadedFile | None:
        file: UploadedFile | None = self.cleaned_data["file"]
        if file is not None:
            with as_field_error():
                limits.check_size(file.size or 0)
                self.file_bytes = file.read()
                reader_for(self.file_bytes, file.name or "")
        return file

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address and not self["file"].data:
            with as_field_error():
                check_fetching_is_on()
                parse_address(address)
        return address

    def save(self, owner: User, quiz_form: QuizForm) -> Upload | None:
        """None, with an error on the form, if the owner has too many files waiting."""
        file = self.cleaned_data["file"]
        choices = {field.name: field.value() for field in quiz_form.visible_fields()}
        upload = Upload(owner=owner, quiz_choices=choices, is_address=file is None)
        if file is None:
            upload.source = self.cleaned_data["address"]
        else:
            upload.source, upload.data = file.name, self.file_bytes
        try:
            return start_reading(upload)
        except InputError as error:
            self.add_error("address" if file is None else "file", str(error))
            return None


class PartsForm(forms.Form):
    """The parts that are wanted, and the parts whose text was in the box when it was sent."""

    parts = forms.CharField(
        help_text=_("Tick some, or type numbers like 1-3, 7. Leave it empty to use them all."),
        required=False,
        max_length=10_000,
        widget=forms.TextInput({"placeholder": _("All")}),
    )
    shown = forms.CharField(required=False, max_length=10_000, widget=forms.HiddenInput)

    def __init__(self, document: Document, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.document = document
        self.fields["parts"].label = PART_LABELS[document.unit]

    def clean_parts(self) -> list[int]:
        with as_field_error():
            return self.document.pick(self.cleaned_data["parts"])

    def clean_shown(self) -> list[int]:
        with as_field_error():
            return self.document.pick(self.cleaned_data["shown"])
