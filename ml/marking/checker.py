"""Marks typed answers: sure cases first, then rules, then the models."""

from collections.abc import Sequence

from ml.english.marking_grammar import is_sentence
from ml.marking import feedback
from ml.marking.combiner import load_combiner
from ml.marking.copying import is_copied_sentence
from ml.marking.quick import quick_mark
from ml.marking.reading import Reading, read
from ml.marking.rules import mark_by_rule
from ml.marking.signals import Signals, signals_of
from ml.schema import Mark, TypedAnswer


def mark_answers(answers: Sequence[TypedAnswer]) -> list[Mark]:
    """A mark for each answer, in order. Its `score` is the chance that the answer is correct."""
    # One at a time: in int8, a batch's other rows would move an answer's score.
    return [quick_mark(typed) or _check(read(typed)) for typed in answers]


def warm_up() -> None:
    """Loads the models and word lists."""
    mark_answers([TypedAnswer("Why did she leave?", ("She was tired.",), "she felt exausted")])


def _check(reading: Reading) -> Mark:
    mark = mark_by_rule(reading) or _weigh(reading, signals_of(reading))
    return feedback.with_language_note(
        mark,
        reading.typed,
        is_sentence=is_sentence(reading.answer, reading.typed.question),
        is_copied=is_copied_sentence(reading.typed),
        corrections=[(item.typed, item.meant) for item in reading.corrections],
    )


def _weigh(reading: Reading, signals: Signals) -> Mark:
    verdict, score, unsure = load_combiner().decide(signals)
    if unsure:
        reason = feedback.not_sure(reading.key)
    elif verdict == "correct":
        reason = feedback.same_meaning(reading.key)
    elif verdict == "partial" and not signals["coverage"]:
        reason = feedback.not_exact(reading.key)
    elif verdict == "partial":
        reason = feedback.partly(reading.key, _missing_part(reading))
    else:
        reason = feedback.the_answer_is(reading.key)
    return Mark(verdict, round(score, 3), unsure, reason)


def _missing_part(reading: Reading) -> str:
    """What a listed key still needs. With a word of its own, the answer may have said it."""
    key = reading.comparisons[0]
    return "" if key.added or not key.coverage(key.answer) else " and ".join(key.parts_missing)
