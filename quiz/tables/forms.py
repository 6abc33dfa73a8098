from hashlib import sha256
from pathlib import PurePath
from typing import Any, cast

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ml.facts.tables import EXTENSIONS, MAX_BYTES
from quiz.core.models import new_public_id
from quiz.generation.forms import MAX_QUESTIONS
from quiz.generation.models import GenerationJob
from quiz.generation.services import SPARES, order_quiz
from quiz.quizzes.models import Quiz
from quiz.tables.apps import SOURCE
from quiz.tables.models import Table

# A graph can have thousands of predicates, and a form can send only so many fields.
MOST_COLUMNS = 200
# The kinds that `questions_from_facts` takes to mean each way of answering.
KINDS = {"choose": ["fact"], "type": ["sentence"], "both": ["fact", "sentence"]}


class TableForm(forms.Form):
    """A pasted table, or a file, which wins if there are both."""

    pasted = forms.CharField(
        label=_("Paste a table"),
        help_text=_("Copy the cells from a spreadsheet, with their headings."),
        required=False,
        # An empty first cell is a tab at the start.
        strip=False,
        widget=forms.Textarea({"rows": 8, "wrap": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("CSV, Excel (XLSX), Turtle or N-Triples. Up to %d MB.") % (MAX_BYTES // 10**6),
        required=False,
        max_length=255,
        widget=forms.FileInput({"accept": ",".join(EXTENSIONS)}),
    )

    def clean_file(self) -> UploadedFile | None:
        file: UploadedFile | None = self.cleaned_data["file"]
        if file and (file.size or 0) > MAX_BYTES:
            raise forms.ValidationError(_("This file is larger than %d MB.") % (MAX_BYTES // 10**6))
        return file

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if file:
            return {"data": file.read(), "name": file.name}
        if not pasted.strip():
            raise forms.ValidationError({"pasted": _("Paste a table, or choose a file.")})
        # The mark says that it is UTF-8, so that nothing is left to a guess.
        return {"data": pasted.encode("utf-8-sig"), "name": ""}


class TableQuizForm(forms.Form):
    columns = forms.TypedMultipleChoiceField(
        coerce=int, error_messages={"required": _("Pick at least one column to ask about.")}
    )
    title = forms.CharField(label=_("Title"), max_length=200)
    answering = forms.ChoiceField(
        label=_("How to answer"),
        choices=[("choose", _("Choose")), ("type", _("Type")), ("both", _("Some of each"))],
        initial="choose",
        widget=forms.RadioSelect({"class": "chips"}),
    )
    count = forms.IntegerField(
        label=_("Questions"), min_value=1, max_value=MAX_QUESTIONS, initial=10
    )
    # New each time the form is shown, so a double click is told from a second wish.
    form_id = forms.CharField(widget=forms.HiddenInput, initial=new_public_id)

    def __init__(self, data: Any, table: Table) -> None:
        super().__init__(data)
        self.table = table
        self.offered = self._largest(table.summary["columns"])
        places = range(len(self.offered))
        cast(forms.ChoiceField, self.fields["columns"]).choices = [(n, str(n)) for n in places]
        self.initial = {
            "columns": [n for n in places if self.offered[n]["suggested"]] or list(places),
            "title": self._title()[:200],
        }

    @property
    def rows(self) -> list[tuple[dict[str, Any], bool]]:
        ticked = set(map(str, self["columns"].value() or ()))
        return [(column, str(place) in ticked) for place, column in enumerate(self.offered)]

    def order(self) -> Quiz:
        data, table = self.cleaned_data, self.table
        names = [self.offered[place]["name"] for place in data["columns"]]
        job = GenerationJob(
            count=data["count"],
            kinds=KINDS[data["answering"]],
            spares=SPARES if table.owner.is_teacher else 0,
            source=SOURCE,
            source_args={"table": table.public_id, "columns": names},
        )
        table.row().update(used_at=timezone.now())
        key = sha256(repr((table.public_id, data)).encode()).hexdigest()
        return order_quiz(table.owner, job, key, title=data["title"])

    def _title(self) -> str:
        stem = PurePath(self.table.name).stem.replace("_", " ").strip()
        title = stem or self.table.summary["subject_column"] or str(_("Facts"))
        return title[0].upper() + title[1:]

    @staticmethod
    def _largest(columns: list[dict[str, Any]]) -> list[dict[str, Any]]:
        if len(columns) <= MOST_COLUMNS:
            return columns
        return sorted(columns, key=lambda column: -column["count"])[:MOST_COLUMNS]
