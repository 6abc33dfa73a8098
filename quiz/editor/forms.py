from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from ml import schema
from ml.marking.quick import answer_fingerprint
from quiz.quizzes.kinds import Kind, Widget
from quiz.quizzes.models import Quiz, Revision
from quiz.texts.reader import page_number, pages, sentences_on_page

MOST_OPTIONS, USUAL_OPTIONS = 6, 4
MOST_OTHER_ANSWERS = 20
LONGEST = 1000


class Lines(forms.CharField):
    """Browsers send a line break as two characters."""

    def __init__(self, rows: int = 2, **kwargs: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), **kwargs)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=200)


class WordsForm(forms.Form):
    words = forms.CharField(required=False, max_length=LONGEST)
    near = forms.IntegerField(required=False)


class QuestionForm(forms.Form):
    """One question of a given kind, starting from `old` if there is one."""

    prompt = Lines(label=_("Question"), max_length=2 * LONGEST)
    answer = forms.CharField(
        label=_("Answer"), help_text=_("A few words. Answers that mean the same are right too.")
    )
    other_answers = Lines(
        label=_("Other right answers"), help_text=_("One on each line."), required=False
    )
    model_answer = Lines(
        label=_("Model answer"),
        help_text=_("A full sentence that pupils see afterwards. You can leave it empty."),
        required=False,
        max_length=4 * LONGEST,
    )
    evidence = forms.ChoiceField(label=_("Where the text says it"), required=False)
    reason = forms.CharField(
        label=_("Why are you correcting it?"),
        help_text=_("For the record. You can leave it empty."),
        required=False,
        max_length=300,
    )

    def __init__(
        self,
        data: Any,
        quiz: Quiz,
        kind: Kind,
        old: Revision | None = None,
        *,
        page: int = 1,
        is_answered: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(data, **kwargs)
        self.quiz, self.kind, self.old = quiz, kind, old
        self.is_same_kind = bool(old and old.kind == kind)
        self.widget = old.widget if old and self.is_same_kind else kind.widget
        self.option_count = 0
        if old:
            self._start_from(old)
        if not is_answered:
            del self.fields["reason"]
        if kind.fixed_options:
            self.fields["prompt"].label = _("Statement")
        if kind.hides_evidence:
            self.fields["prompt"].help_text = _("Write _____ where the word is missing.")
        if self.widget is not Widget.TYPED:
            del self.fields["answer"], self.fields["other_answers"]
        if self.widget is Widget.SENTENCE:
            del self.fields["model_answer"]
        if self.widget is Widget.OPTIONS:
            self._add_options()
        self._offer_sentences(page)

    @property
    def option_rows(self) -> Iterator[tuple[forms.BoundField, forms.BoundField]]:
        return ((self[f"right_{n}"], self[f"option_{n}"]) for n in range(self.option_count))

    @property
    def later_fields(self) -> list[forms.BoundField]:
        names = ("answer", "other_answers", "model_answer", "evidence", "reason")
        return [self[name] for name in names if name in self.fields]

    def clean_answer(self) -> str:
        return _checked_answer(self.cleaned_data["answer"])

    def clean_other_answers(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["other_answers"].split("\n")]
        answers = [_checked_answer(line) for line in dict.fromkeys(lines) if line]
        # A table can give a question more than anyone would type.
        most = max(MOST_OTHER_ANSWERS, len(self.old.other_answers) if self.old else 0)
        if len(answers) > most:
            raise forms.ValidationError(_("Give at most %d other answers.") % most)
        return answers

    def clean(self) -> None:
        if self.errors:
            return
        data, text = self.cleaned_data, self.quiz.text
        place = data.get("evidence")
        evidence = schema.Span(*map(int, place.split("-"))) if place else None
        options: list[str] = []
        model_answer = data.get("model_answer", "")
        if self.widget is Widget.OPTIONS:
            options, right = self._clean_options()
        elif self.widget is Widget.SENTENCE:
            assert evidence and text
            right = [model_answer := evidence.of(text.body)]
        else:
            right = list(dict.fromkeys([data["answer"], *data["other_answers"]]))
        self.item = schema.Question(
            kind=cast(schema.Kind, self.kind.name),
            question=data["prompt"],
            answer=right[0],
            model_answer=model_answer,
            evidence=evidence,
            score=1,
            options=tuple(options),
            other_answers=tuple(right[1:]),
        )
        if self.old:
            self.item = replace(self.item, score=self.old.score, difficulty=self.old.difficulty)

    def _start_from(self, old: Revision) -> None:
        self.initial.update({"prompt": old.prompt, "model_answer": old.model_answer})
        if self.is_same_kind or not (old.kind.fixed_options or old.widget.is_in_text):
            self.initial.update(
                {"answer": old.answer, "other_answers": "\n".join(old.other_answers)}
            )
        if old.evidence:
            self.initial["evidence"] = _place(old.evidence)

    def _add_options(self) -> None:
        old, fixed, key = self.old, self.kind.fixed_options, self.initial.get("answer")
        if old and self.is_same_kind:
            options, right = list(old.options), old.references
        elif fixed:
            options, right = list(fixed), ()
        else:
            options, right = ([key], (key,)) if key else ([], ())
        blanks = 0 if fixed else min(max(len(options) + 1, USUAL_OPTIONS), MOST_OPTIONS)
        self.option_count = max(len(options), blanks)
        for n in range(self.option_count):
            words = options[n] if n < len(options) else ""
            self.fields[f"option_{n}"] = forms.CharField(
                label=_("Option %d") % (n + 1),
                initial=words,
                required=False,
                disabled=bool(fixed),
                max_length=LONGEST,
            )
            self.fields[f"right_{n}"] = forms.BooleanField(
                label=_("Option %d is right") % (n + 1), initial=words in right, required=False
            )
        self.fields["model_answer"].label = _("Explanation")

    def _clean_options(self) -> tuple[list[str], list[str]]:
        data = self.cleaned_data
        rows = [(data[f"option_{n}"], data[f"right_{n}"]) for n in range(self.option_count)]
        options = [words for words, _is_right in rows if words]
        right = [words for words, is_right in rows if words and is_right]
        if len(options) < 2:
            raise forms.ValidationError(_("Give at least two options."))
        if len({" ".join(words.split()) for words in options}) < len(options):
            raise forms.ValidationError(_("Two options are the same."))
        if not right:
            raise forms.ValidationError(_("Tick the right option."))
        if len(right) == len(options):
            raise forms.ValidationError(_("At least one option must be wrong."))
        return options, sorted(right, key=lambda words: words != self.initial.get("answer"))

    def _offer_sentences(self, page: int) -> None:
        if not self.quiz.text:
            del self.fields["evidence"]
            return
        body, own = self.quiz.text.body, self.old.evidence if self.old else None
        page = page_number(body, own.start) if own else min(max(page, 1), len(pages(body)))
        spans = {*sentences_on_page(body, page), *([own] if own else [])}
        field = cast(forms.ChoiceField, self.fields["evidence"])
        field.choices = [("", _("No sentence"))] + [
            (_place(span), Truncator(span.of(body)).chars(110))
            for span in sorted(spans, key=lambda span: (span.start, span.end))
        ]
        if self.widget is Widget.SENTENCE:
            field.label, field.required = _("The right sentence"), True


def _place(span: schema.Span) -> str:
    return f"{span.start}-{span.end}"


def _checked_answer(answer: str) -> str:
    if not answer_fingerprint(answer):
        raise forms.ValidationError(_("An answer needs a word or a number."))
    if len(answer) > LONGEST:
        raise forms.ValidationError(_("An answer can have at most %d characters.") % LONGEST)
    return answer
