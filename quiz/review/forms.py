from django import forms

from quiz.review.models import Grade


class GradeForm(forms.Form):
    grade = forms.TypedChoiceField(choices=Grade.choices, coerce=lambda value: Grade(int(value)))
    seen_count = forms.IntegerField(min_value=0)
