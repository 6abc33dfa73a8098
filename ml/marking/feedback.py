"""What the learner is told. Each line claims only what its caller has established."""

from collections.abc import Sequence
from dataclasses import replace

from ml.schema import Mark, TypedAnswer

RIGHT = "That is right."
BLANK = "You did not write an answer."
TOO_LONG = "That is too long. Write only the answer to the question."
ECHO = "That only repeats the question."
GUESSES = "Give one answer, not a list of guesses."
PASTED = "That is a long part of the text. Write only the answer to the question."
OTHER_SENTENCE = "That sentence is in the text, but it does not answer this question."
NOT_ENGLISH = "Write your answer in English."
VAGUE = "That does not say enough."
SWAPPED = "You have two things the wrong way round."
TO_THE_MARKER = "Write only your answer to the question."
_MAX_CORRECTIONS = 4


def _quoted(text: str) -> str:
    return "“" + " ".join(text.split()).removesuffix(".") + "”"


def the_answer_is(key: str, fault: str = "") -> str:
    return f"{fault} The answer is {_quoted(key)}.".strip()


def same_meaning(key: str) -> str:
    return f"That is right: {_quoted(key)}."


def not_that(key: str, given: str) -> str:
    return f"The answer is {_quoted(key)}, not {_quoted(given)}."


def partly(key: str, missing: str = "") -> str:
    if missing:
        return f"That is part of the answer. You also need {_quoted(missing)}."
    return f"That is only partly right. The full answer is {_quoted(key)}."


def not_exact(key: str) -> str:
    return the_answer_is(key, "That is not exact enough.")


def not_sure(key: str) -> str:
    return f"I am not sure about this answer. Compare it with {_quoted(key)}."


def with_language_note(
    mark: Mark,
    typed: TypedAnswer,
    *,
    is_sentence: bool,
    is_copied: bool,
    corrections: Sequence[tuple[str, str]] = (),
) -> Mark:
    """Adds advice on form, which costs marks only where the teacher has required that form."""
    if mark.verdict == "incorrect":
        return mark
    notes = []
    if corrections:
        pairs = (f"{_quoted(meant)}, not {_quoted(wrong)}" for wrong, meant in corrections)
        notes.append(f"Spelling: {'; '.join(list(pairs)[:_MAX_CORRECTIONS])}.")
    if mark.verdict == "correct":
        unmet = ""
        if is_copied:
            notes.append("You copied this from the text. Try to say it in your own words.")
            unmet = "your own words" if typed.require_own_words else ""
        elif not is_sentence:
            if typed.model_answer:
                notes.append(f"As a full sentence: {typed.model_answer}")
            unmet = "a full sentence" if typed.require_sentence else ""
        if unmet and not mark.unsure:
            reason = f"The meaning is right, but this question asks for {unmet}."
            mark = replace(mark, verdict="partial", score=0.5, reason=reason)
    return replace(mark, language_note=" ".join(notes))
