from copy import copy
from datetime import datetime
from typing import Any

from django import forms
from django.db import transaction
from django.template.defaultfilters import date
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.assignments.access import taught_quizzes
from quiz.assignments.models import Assignment, Counting
from quiz.assignments.services import extra_minutes_of, save_assignment
from quiz.core.models import new_public_id
from quiz.generation.services import latest_job
from quiz.quizzes.models import QuestionStatus, Quiz

MAX_TRIES = 20
MAX_MINUTES = 600
MAX_YEARS_AWAY = 20


class TimeField(forms.DateTimeField):
    """In the teacher's time zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def validate(self, value: datetime | None) -> None:
        if value and abs(value.year - timezone.now().year) > MAX_YEARS_AWAY:
            raise forms.ValidationError(_("Check the year."))


class QuizField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Quiz) -> str:
        return f"{obj.title} ({date(timezone.localtime(obj.created_at), 'j M, H:i')})"


def _either(label: Any, no: Any, yes: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=[(False, no), (True, yes)],
        coerce=lambda value: value == "True",
        widget=forms.RadioSelect,
    )


class AssignmentForm(forms.ModelForm):  # type: ignore[type-arg]
    """The instance comes with its class set."""

    title = forms.CharField(
        label=_("Name"),
        help_text=_("Leave it empty to use the quiz’s name."),
        max_length=200,
        required=False,
    )
    opens_at = TimeField(
        label=_("Opens"), help_text=_("Leave it empty to open at once."), required=False
    )
    due_at = TimeField(
        label=_("Due"), help_text=_("Leave it empty for no due time."), required=False
    )
    max_attempts = forms.IntegerField(label=_("Tries"), min_value=1, max_value=MAX_TRIES)
    counting = forms.ChoiceField(label=_("The mark is from"), choices=Counting)
    time_limit = forms.IntegerField(
        label=_("Time limit in minutes"), min_value=1, max_value=MAX_MINUTES, required=False
    )
    hold_feedback = _either(
        _("Pupils see marks and answers"), _("After each answer"), _("After the due time")
    )
    is_for_some = forms.BooleanField(label=_("Only some pupils"), required=False)

    class Meta:
        model = Assignment
        fields = (
            "title",
            "opens_at",
            "due_at",
            "max_attempts",
            "counting",
            "time_limit",
            "hold_feedback",
            "show_text",
            "shuffle",
            "allow_hints",
            "require_sentence",
            "require_own_words",
        )
        labels = {
            "show_text": _("Show the text beside the questions"),
            "shuffle": _("Shuffle questions and options for each pupil"),
            "allow_hints": _("Allow hints and word meanings"),
            "require_sentence": _("Require full sentences"),
            "require_own_words": _("Require their own words"),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assignment = self.instance
        self.roll = assignment.classroom.roll()
        chosen = set(assignment.chosen.values_list("pk", flat=True)) if assignment.pk else set()
        extra = self._usual_extra_minutes()
        self.initial["is_for_some"] = not assignment.for_everyone
        for member in self.roll:
            self.fields[f"pick-{member.public_id}"] = forms.BooleanField(
                required=False, initial=member.pk in chosen
            )
            self.fields[f"extra-{member.public_id}"] = forms.IntegerField(
                required=False,
                min_value=0,
                max_value=MAX_MINUTES,
                initial=extra.get(member.pk),
                widget=forms.NumberInput({"aria-label": f"{_('Extra minutes')}: {member.name}"}),
            )

    def pupil_rows(self) -> list[tuple[str, forms.BoundField, forms.BoundField]]:
        return [
            (member.name, self[f"pick-{member.public_id}"], self[f"extra-{member.public_id}"])
            for member in self.roll
        ]

    def clean_opens_at(self) -> datetime:
        return self._time("opens_at") or min(self.instance.opens_at, timezone.now())

    def clean_due_at(self) -> datetime | None:
        due_at, opens_at = self._time("due_at"), self.cleaned_data.get("opens_at")
        if due_at and due_at != self.instance.due_at and due_at <= timezone.now():
            raise forms.ValidationError(_("This time has passed already."))
        if due_at and opens_at and due_at < opens_at:
            raise forms.ValidationError(_("The due time must come after the opening time."))
        return due_at

    def clean_hold_feedback(self) -> bool:
        holds = self.cleaned_data["hold_feedback"]
        if holds and not self.cleaned_data.get("due_at"):
            raise forms.ValidationError(_("To hold marks back, set a due time."))
        return holds

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("is_for_some") and not self._per_pupil("pick"):
            self.add_error("is_for_some", _("Choose at least one pupil."))
        return self.cleaned_data

    def save(self, commit: bool = True) -> Assignment:
        assignment = self.instance
        assignment.title = assignment.title or assignment.quiz.title
        assignment.for_everyone = not self.cleaned_data["is_for_some"]
        save_assignment(assignment, self._per_pupil("pick"), self._per_pupil("extra"))
        return assignment

    def _time(self, name: str) -> datetime | None:
        """The form shows no seconds, so a time that was left alone keeps its own."""
        given, stored = self.cleaned_data[name], getattr(self.instance, name)
        return stored if stored and given == stored.replace(second=0, microsecond=0) else given

    def _per_pupil(self, prefix: str) -> dict[Any, Any]:
        given = {m: self.cleaned_data.get(f"{prefix}-{m.public_id}") for m in self.roll}
        return {member: value for member, value in given.items() if value}

    def _usual_extra_minutes(self) -> dict[int, int]:
        """A pupil who had extra time last time most likely needs it again."""
        timed = self.instance.classroom.assignments.exclude(time_limit=None).order_by("pk")
        source = self.instance if self.instance.pk else timed.last()
        return extra_minutes_of(source) if source else {}


class NewAssignmentForm(AssignmentForm):
    quiz = QuizField(None, label=_("Quiz"), to_field_name="public_id", empty_label=None)
    also: forms.Field = forms.ModelMultipleChoiceField(
        None,
        label=_("Also give it to everyone in"),
        to_field_name="public_id",
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "chips"}),
    )

    def __init__(self, *args: Any, teacher: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["opens_at"] = None
        written = Quiz.objects.filter(questions__status=QuestionStatus.ACTIVE)
        self.quizzes = taught_quizzes(teacher).filter(pk__in=written)
        classes = teacher.taught_classes.filter(archived_at=None)
        self.other_classes = classes.exclude(pk=self.instance.classroom_id)
        self.fields["quiz"].queryset = self.quizzes  # type: ignore[attr-defined]
        self.fields["also"].queryset = self.other_classes  # type: ignore[attr-defined]

    def clean_quiz(self) -> Quiz:
        quiz = self.cleaned_data["quiz"]
        if (job := latest_job(quiz)) and job.is_writing:
            raise forms.ValidationError(_("This quiz is still being written. Try again shortly."))
        return quiz

    @transaction.atomic
    def save(self, commit: bool = True) -> Assignment:
        self.instance.quiz = self.cleaned_data["quiz"]
        assignment = super().save()
        for classroom in self.cleaned_data["also"]:
            twin = copy(assignment)
            twin.pk, twin.public_id = None, new_public_id()
            twin.classroom, twin.for_everyone = classroom, True
            twin.save()
        return assignment
