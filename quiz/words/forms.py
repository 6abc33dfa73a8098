from django import forms
from django.utils.translation import gettext_lazy as _

from quiz.words.models import LONGEST_NOTE, LONGEST_WORD


class PlaceForm(forms.Form):
    """Which word: the one at an offset, or the first use of one that was typed."""

    at = forms.IntegerField(required=False, min_value=0)
    word = forms.CharField(required=False, max_length=LONGEST_WORD)


class NoteForm(forms.Form):
    note = forms.CharField(
        label=_("Your note, in any language"),
        required=False,
        max_length=LONGEST_NOTE,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )


class SaveForm(NoteForm):
    # A place in `Found.entries`.
    sense = forms.IntegerField(required=False, min_value=0)
