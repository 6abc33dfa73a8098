from django import forms

from quiz.attempts.models import Verdict

MAX_COMMENT_CHARACTERS = 1000
MAX_ANSWERS_AT_ONCE = 2000


class DecisionForm(forms.Form):
    # Public ids with spaces between: only the answers that the teacher saw get the decision.
    responses = forms.CharField(max_length=23 * MAX_ANSWERS_AT_ONCE)
    # Empty for a comment alone.
    verdict = forms.ChoiceField(choices=Verdict, required=False)
    comment = forms.CharField(max_length=MAX_COMMENT_CHARACTERS, required=False)
    # The field showed the comment as it stood, so an empty one means "remove it".
    edits_comment = forms.BooleanField(required=False)

    @property
    def new_comment(self) -> str | None:
        comment = self.cleaned_data["comment"]
        return comment if comment or self.cleaned_data["edits_comment"] else None
