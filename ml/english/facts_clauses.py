"""A predicate's words, and the phrases that can be made of them."""

from dataclasses import dataclass

from ml.english import facts_words as words
from ml.english.facts_answers import Answer
from ml.english.facts_headers import PREPOSITIONS
from ml.english.facts_kinds import Sort
from ml.english.facts_lists import word_set
from ml.english.facts_words import classes, verb_of
from ml.english.writing import FUNCTION_WORDS

_UNIQUE = {"sun": "the Sun", "earth": "the Earth", "moon": "the Moon", "equator": "the equator"}

TAKES_A = word_set(
    """member part type kind example symptom source student friend ally enemy rival pupil follower
    fan relative descendant tributary"""
)


@dataclass(frozen=True)
class Clause:
    """A predicate's words, and what is known of the things on either side of it."""

    written: str
    subject_sort: Sort | None
    subject_noun: str
    answer: Answer
    several: bool = False
    has_unit: bool = False
    # Written as a heading is, with a capital.
    is_heading: bool = False
    subject_is_plural: bool = False

    @property
    def is_passive(self) -> bool:
        return self.written.startswith(("is ", "are ", "was ", "were "))


def who_or_what(clause: Clause) -> str:
    """A name of unknown type may be a person's or a town's."""
    answer = clause.answer
    is_unsure = answer.is_person and not answer.type_name and clause.subject_sort != "person"
    return "Who or what" if is_unsure and not answer.is_surely_person else "{whom}"


def split_at_preposition(parts: list[str]) -> tuple[list[str], list[str]]:
    place = next((i for i, part in enumerate(parts) if part in PREPOSITIONS | {"per"}), len(parts))
    return parts[:place], parts[place:]


def is_noun_phrase(parts: list[str]) -> bool:
    if not parts or set(parts) & (FUNCTION_WORDS - {"and", "or", "most", "other"}):
        return False
    *before, head = parts
    if any(verb_of(part, "VBZ") and classes(part) == {"VERB"} for part in before):
        return False
    if head.endswith("ed") and verb_of(head, "VBN"):
        return False
    unlisted = not classes(head) and not head.endswith(("ed", "ly")) and not head.isdigit()
    return "NOUN" in classes(head) or unlisted or head.endswith("ing")


def _needs_the(word: str) -> bool:
    return word in ("throne", "atmosphere", "body", "world", "sea", "wild", "crust", "sky", "story")


def phrase_of(parts: list[str], acronyms: bool = False) -> str:
    """Restores the capitals and articles that headings leave out."""
    written = []
    for before, part in zip([None, *parts], parts, strict=False):
        if part in _UNIQUE and before in PREPOSITIONS | {"the"}:
            part = _UNIQUE[part].removeprefix("the " if before == "the" else "")
        elif (before in ("in", "to", "from", "on") and part == parts[-1] and _needs_the(part)) or (
            acronyms and before != "the" and part in ("EU", "UN")
        ):
            part = f"the {part}"
        is_name = part in words.ALWAYS_CAPITAL or (before == "nobel" and part.startswith("prize"))
        written.append(part.title() if is_name else part)
    return " ".join(written).strip()
