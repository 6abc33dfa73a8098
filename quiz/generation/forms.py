from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from ml.styles import STYLES
from quiz.accounts.models import User
from quiz.core.models import new_public_id
from quiz.generation.models import GenerationJob
from quiz.generation.services import order_quiz
from quiz.quizzes.kinds import KINDS
from quiz.quizzes.models import Quiz
from quiz.texts.models import Text

MAX_QUESTIONS = 30
MIXED = "mixed"
ANY = "any"


class QuizForm(forms.Form):
    styles = forms.MultipleChoiceField(
        label=_("Type of question"),
        choices=[(name, KINDS[name].label if name in KINDS else _("Mixed")) for name in STYLES],
        initial=[MIXED],
        widget=forms.CheckboxSelectMultiple({"class": "chips"}),
        error_messages={"required": _("Choose at least one type of question.")},
    )
    count = forms.IntegerField(
        label=_("Questions"), min_value=1, max_value=MAX_QUESTIONS, initial=10
    )
    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        required=False,
        choices=[
            ("", _("My level")),
            (ANY, _("Any")),
            ("easy", _("Easy")),
            ("medium", _("Medium")),
            ("hard", _("Hard")),
        ],
    )
    # New each time the form is shown, so a double click is told from a second wish.
    form_id = forms.CharField(widget=forms.HiddenInput, initial=new_public_id, required=False)

    def order(self, owner: User, text: Text, **job_fields: Any) -> Quiz:
        job = self.job(**job_fields)
        key = self.request_key(owner, f"{text.public_id} {job_fields}")
        return order_quiz(owner, job, key, text=text, title=text.title)

    def job(self, **fields: Any) -> GenerationJob:
        data = self.cleaned_data
        kinds = list(dict.fromkeys(kind for style in data["styles"] for kind in STYLES[style]))
        difficulty = "" if data["difficulty"] == ANY else data["difficulty"]
        fields.setdefault("follows_level", not data["difficulty"])
        return GenerationJob(count=data["count"], kinds=kinds, difficulty=difficulty, **fields)

    def request_key(self, owner: User, material: str) -> str:
        """Covers the choices too: Back, a change and a second send make a second quiz."""
        form_id = self.cleaned_data["form_id"] or new_public_id()
        return sha256(repr((owner.pk, material, form_id, self.cleaned_data)).encode()).hexdigest()
