"""The one registry of question kinds. Other code asks a kind, and never compares its name."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Widget(StrEnum):
    """How a question is answered. Marking and exports go by this."""

    TYPED = "typed"
    OPTIONS = "options"
    SENTENCE = "sentence"

    @property
    def is_in_text(self) -> bool:
        return self is Widget.SENTENCE


@dataclass(frozen=True)
class Kind:
    name: str
    label: "StrOrPromise"
    instruction: "StrOrPromise"
    widget: Widget
    # The options that every question of this kind has. They are never shuffled.
    fixed_options: tuple[str, ...] = ()
    # The evidence gives the key away, so the reader covers it until the question is answered.
    hides_evidence: bool = False
    # A teacher's "answer in full sentences" applies to it.
    wants_sentence: bool = False
    # It asks about one word, so there is no dictionary and no hint.
    tests_word: bool = False
    # A question with a short key, from which the generator can make other kinds.
    is_convertible: bool = False
    # The generator can make it from such a question.
    is_derivable: bool = False


KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "sentence",
            _("Full sentence"),
            _("Answer in your own words."),
            Widget.TYPED,
            wants_sentence=True,
            is_convertible=True,
            is_derivable=True,
        ),
        Kind(
            "choice",
            _("Multiple choice"),
            _("Choose one answer."),
            Widget.OPTIONS,
            is_convertible=True,
            is_derivable=True,
        ),
        Kind(
            "true_false",
            _("True or false"),
            _("Is this true or false? If the text does not say, choose “Not given”."),
            Widget.OPTIONS,
            fixed_options=("True", "False", "Not given"),
            is_derivable=True,
        ),
        Kind(
            "find",
            _("Find the sentence"),
            _("Choose the sentence in the text that gives the answer."),
            Widget.SENTENCE,
            is_derivable=True,
        ),
        Kind("fact", _("Facts"), _("Give a short answer."), Widget.TYPED, is_convertible=True),
        Kind(
            "gap",
            _("Fill the gap"),
            _("Choose the word that fits the gap."),
            Widget.OPTIONS,
            hides_evidence=True,
            tests_word=True,
        ),
        Kind(
            "vocabulary",
            _("Word meaning"),
            _("Choose what it means here."),
            Widget.OPTIONS,
            tests_word=True,
        ),
    )
}
