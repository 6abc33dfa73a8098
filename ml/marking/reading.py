"""Puts an answer into the form that is judged: respelled, with numbers and names as in the key."""

import re
from dataclasses import dataclass
from functools import cached_property

from ml.english.marking_grammar import content
from ml.english.marking_names import other_names, with_full_name, with_initials_written_out
from ml.english.marking_numbers import quantities, spell_out_dates
from ml.english.marking_quantity import Quantity
from ml.english.marking_rewording import in_the_keys_terms
from ml.english.marking_spelling import Correction, correct_spelling
from ml.english.marking_words import LIST_BREAK, tidy, without_hedges, words
from ml.marking.copying import source_sentences
from ml.schema import TypedAnswer

_QUESTION_WORDS = 24
_SHORT_KEY = 10


@dataclass(frozen=True)
class Comparison:
    """The answer beside one reference."""

    question: str
    reference: str
    answer: str
    # The reference's quantities that the answer lacks, and the answer's own beyond the question's.
    missing: tuple[Quantity, ...]
    extra: tuple[Quantity, ...]

    @property
    def is_short(self) -> bool:
        """A long reference is an explanation, in which a number or a list need not be the point."""
        return len(words(self.reference)) <= _SHORT_KEY

    @cached_property
    def asked(self) -> set[str]:
        return set(content(self.question))

    @cached_property
    def needed(self) -> set[str]:
        """What the reference says that the question does not."""
        stems = set(content(self.reference))
        return stems - self.asked or stems or set(words(self.reference))

    @cached_property
    def added(self) -> set[str]:
        return set(content(self.answer)) - set(content(self.reference)) - self.asked

    @property
    def parts_missing(self) -> list[str]:
        """The items of a short, listed reference of which the answer has no word."""
        parts = [part.strip() for part in LIST_BREAK.split(self.reference)]
        telling = {part: stems for part in parts if (stems := set(content(part)) - self.asked)}
        if len(telling) < 2 or not self.is_short:
            return []
        return [part for part, stems in telling.items() if stems.isdisjoint(content(self.answer))]

    def coverage(self, text: str) -> float:
        """The share of the reference's own words that `text` holds."""
        held = self.needed & {*content(text), *words(text)}
        return len(held) / len(self.needed) if self.needed else 0.0

    @property
    def model_input(self) -> tuple[str, str]:
        """Premise and hypothesis. A long question's last words say what is asked."""
        question = " ".join(self.question.split()[-_QUESTION_WORDS:])
        return f"{question} {self.answer}", f"{question} {self.reference}"


@dataclass(frozen=True)
class Reading:
    typed: TypedAnswer
    answer: str
    corrections: list[Correction]
    comparisons: list[Comparison]

    @property
    def key(self) -> str:
        return self.comparisons[0].reference

    @property
    def source(self) -> str:
        return self.typed.context or self.typed.evidence

    @cached_property
    def evidence(self) -> str:
        """As given, or else the sentence that shares most with the key and the question."""
        key = self.comparisons[0]

        def fit(sentence: str) -> float:
            shared = len(key.asked & set(content(sentence))) / max(len(key.asked), 1)
            return 1.5 * key.coverage(sentence) + shared

        return self.typed.evidence or max(source_sentences(self.typed), key=fit, default="")


def read(typed: TypedAnswer) -> Reading:
    references = list(dict.fromkeys(filter(None, map(tidy, typed.references))))
    question, source = tidy(typed.question), tidy(typed.context or typed.evidence)
    references += other_names(references[0], question, source)
    answer, corrections = correct_spelling(
        without_hedges(tidy(typed.answer.strip().replace("\n", " ; "))),
        expected=references,
        seen=(question, tidy(typed.model_answer), source),
    )
    comparisons = [_compare(question, reference, answer, source) for reference in references]
    return Reading(typed, answer, corrections, comparisons)


def _compare(question: str, reference: str, answer: str, source: str) -> Comparison:
    answer = with_initials_written_out(in_the_keys_terms(answer, reference, question), reference)
    if answer.isupper() and not reference.isupper():
        answer = answer.lower()
    answer = with_full_name(answer, reference, question, source)
    reference = spell_out_dates(reference, answer)
    answer = spell_out_dates(answer, reference)
    wanted, asked = quantities(reference), quantities(question)
    missing = [item for item in wanted if not any(map(item.equals, asked))]
    extra: list[Quantity] = []
    for given in reversed(quantities(answer)):
        same = next((item for item in wanted if item.equals(given) or item.is_near(given)), None)
        if same is None:
            if not any(map(given.equals, asked)):
                extra.insert(0, given)
            continue
        missing = [item for item in missing if not item.equals(same)]
        # "Four dollars" keeps its unit beside "4 stars", though not beside a bare "4".
        has_unit = given.dimension not in ("", "share", "clock", "am", "pm")
        if has_unit and not same.dimension and _names_what_it_counts(reference, same):
            continue
        # A bare "12" may count something other than the key's "12 days".
        counts_something = not given.dimension and re.match(r" \w", answer[given.end :])
        if not (counts_something and same.dimension and same.text[-1].isalpha()):
            answer = answer[: given.start] + same.text + answer[given.end :]
        elif number := re.match(r"[\d,.]+|\w+", same.text):
            answer = answer[: given.start] + number[0] + answer[given.end :]
    return Comparison(question, reference, answer, tuple(missing), tuple(extra))


def _names_what_it_counts(text: str, quantity: Quantity) -> bool:
    return re.match(r" (?!degree|[ap]\.?m)[a-z]", text[quantity.end :]) is not None
