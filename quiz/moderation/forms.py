from dataclasses import replace
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from ml import schema
from quiz.moderation.models import REPORTABLE, Action, Flag, Reason
from quiz.moderation.passages import Passage
from quiz.quizzes.kinds import KINDS, Widget
from quiz.quizzes.models import Question, Revision

ANY = ("", _("Any"))
LONGEST = 1000


def note_field() -> forms.CharField:
    return forms.CharField(label=_("Note for the log"), max_length=LONGEST, required=False)


class FlagForm(forms.Form):
    reason = forms.ChoiceField(choices=REPORTABLE)
    comment = forms.CharField(max_length=LONGEST, required=False)


class QueueFilter(forms.Form):
    reason = forms.ChoiceField(label=_("Reason"), required=False, choices=[ANY, *Reason.choices])
    kind = forms.ChoiceField(
        label=_("Type of question"),
        required=False,
        choices=[ANY, *((kind.name, kind.label) for kind in KINDS.values())],
    )
    source = forms.ChoiceField(
        label=_("Raised by"),
        required=False,
        choices=[ANY, ("people", _("People")), ("site", _("The site"))],
    )

    def narrow(self, questions: QuerySet[Question]) -> QuerySet[Question]:
        self.is_valid()
        flags, chosen = Flag.objects.filter(decision=None), self.cleaned_data
        if chosen.get("reason"):
            flags = flags.filter(reason=chosen["reason"])
        if chosen.get("source"):
            flags = flags.filter(reporter__isnull=chosen["source"] == "site")
        if chosen.get("kind"):
            questions = questions.filter(revision__kind_name=chosen["kind"])
        return questions.filter(pk__in=flags.values("question"))


class DecideForm(forms.Form):
    action = forms.ChoiceField(choices=[pair for pair in Action.choices if pair[0] != Action.FIX])
    note = note_field()


class FixForm(forms.Form):
    """The wording and the key. A new key can point only at what the reviewer is shown."""

    prompt = forms.CharField(
        label=_("Question"),
        max_length=LONGEST,
        widget=forms.Textarea({"rows": 2, "autofocus": True}),
    )

    def __init__(self, data: Any, revision: Revision, passage: Passage) -> None:
        super().__init__(data, initial={"prompt": revision.prompt})
        self.revision, self.sentences = revision, dict(passage.sentences)
        if revision.widget is Widget.OPTIONS:
            self._ask_for_options()
        elif revision.widget is Widget.SENTENCE:
            self._ask_for_key([(words, words) for words in self.sentences], revision.answer)
        else:
            self._ask_for_typed_key()
        self.fields["note"] = note_field()

    def _ask_for_key(self, choices: list[tuple[Any, Any]], initial: object) -> None:
        self.fields["key"] = forms.ChoiceField(
            label=_("The right answer"), choices=choices, initial=initial, widget=forms.RadioSelect
        )

    def _ask_for_options(self) -> None:
        revision, choices = self.revision, []
        for index, option in enumerate(revision.options):
            label = _("Option %d") % (index + 1)
            if not revision.kind.fixed_options:
                field = forms.CharField(label=label, initial=option, max_length=LONGEST)
                self.fields[f"option_{index}"] = field
            choices.append((index, option if revision.kind.fixed_options else label))
        self._ask_for_key(choices, revision.options.index(revision.answer))
        self.fields["also"] = forms.MultipleChoiceField(
            label=_("Also give the mark for"),
            required=False,
            choices=choices,
            initial=[
                i for i, option in enumerate(revision.options) if option in revision.other_answers
            ],
            widget=forms.CheckboxSelectMultiple,
        )
        for name in ("key", "also"):
            self.fields[name].widget.attrs["class"] = "chips"

    def _ask_for_typed_key(self) -> None:
        revision = self.revision
        self.fields["key"] = forms.CharField(
            label=_("The right answer"), initial=revision.answer, max_length=LONGEST
        )
        self.fields["model_answer"] = forms.CharField(
            label=_("As a full sentence"),
            required=False,
            initial=revision.model_answer,
            max_length=LONGEST,
        )
        self.fields["also"] = forms.CharField(
            label=_("Other right answers, one on each line"),
            required=False,
            initial="\n".join(revision.other_answers),
            max_length=LONGEST,
            widget=forms.Textarea({"rows": 2}),
        )

    def clean(self) -> dict[str, Any]:
        if not self.errors and self.item() == self.revision.as_item():
            raise forms.ValidationError(
                _("You changed nothing. If it is right, dismiss the flags.")
            )
        return self.cleaned_data

    def item(self) -> schema.Question:
        data = self.cleaned_data
        item = replace(self.revision.as_item(), question=data["prompt"].replace("\r\n", "\n"))
        if self.revision.widget is Widget.OPTIONS:
            return self._with_options(item)
        key = data["key"]
        if self.revision.widget is Widget.TYPED:
            others = tuple(filter(None, map(str.strip, data["also"].splitlines())))
            return replace(
                item, answer=key, model_answer=data["model_answer"], other_answers=others
            )
        if key == item.answer:
            return item
        return replace(item, answer=key, model_answer=key, evidence=self.sentences[key])

    def _with_options(self, item: schema.Question) -> schema.Question:
        data = self.cleaned_data
        options = tuple(data.get(f"option_{index}", old) for index, old in enumerate(item.options))
        if len({option.casefold() for option in options}) < len(options):
            raise forms.ValidationError(_("Two options are the same."))
        also = [options[int(index)] for index in data["also"] if index != data["key"]]
        # Other wordings of the key stand as long as the key does.
        key = options[int(data["key"])]
        kept = [other for other in item.other_answers if other not in item.options]
        others = (*(kept if key == item.answer else ()), *also)
        return replace(item, options=options, answer=key, other_answers=others)
