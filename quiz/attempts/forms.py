from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from quiz.attempts.choices import choices_for
from quiz.attempts.models import Attempt
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Revision

MAX_ANSWER_CHARACTERS = 1000


class AnswerForm(forms.Form):
    """Cleans to the `answer` and `choice` of a Response. Giving up is an empty answer."""

    answer = forms.CharField(
        required=False,
        max_length=MAX_ANSWER_CHARACTERS,
        error_messages={"max_length": _("This answer is too long. One sentence is enough.")},
    )
    choice = forms.IntegerField(required=False)
    give_up = forms.BooleanField(required=False)

    def __init__(self, data: Any, attempt: Attempt, revision: Revision) -> None:
        super().__init__(data)
        self.attempt, self.revision = attempt, revision

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors or data["give_up"]:
            return {"answer": "", "choice": None}
        if self.revision.widget is Widget.TYPED:
            if not data["answer"]:
                raise forms.ValidationError(_("Type your answer first."))
            return {"answer": data["answer"], "choice": None}
        for choice in choices_for(self.attempt, self.revision):
            if choice.value == data["choice"]:
                return {"answer": choice.words, "choice": choice.stored}
        raise forms.ValidationError(_("Choose an answer first."))
