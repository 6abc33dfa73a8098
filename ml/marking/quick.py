"""The sure cases, which need no model. Safe to import in a web process."""

from ml.english.marking_words import ARTICLES, gives_up, tidy, words
from ml.marking import feedback
from ml.marking.copying import is_copied_sentence
from ml.schema import InputError, Mark, TypedAnswer

MAX_ANSWER_CHARACTERS = 2000


def answer_fingerprint(answer: str) -> str:
    """Equal for answers that differ only in case, accents, punctuation or a leading article."""
    tokens = words(answer)
    if len(tokens) > 1 and tokens[0] in ARTICLES:
        del tokens[0]
    return " ".join(tokens) or tidy(answer)


def quick_mark(typed: TypedAnswer) -> Mark | None:
    """The mark of a blank, an exact match or "I don't know"; None if it takes the checker."""
    if not any(map(tidy, typed.references)):
        raise InputError("The question has no reference answer to mark against.")
    if len(typed.answer) > MAX_ANSWER_CHARACTERS:
        return Mark("incorrect", 0.0, False, feedback.TOO_LONG)
    fingerprint = answer_fingerprint(typed.answer)
    if not fingerprint:
        return Mark("incorrect", 0.0, False, feedback.BLANK)
    if fingerprint in map(answer_fingerprint, (*typed.references, typed.model_answer)):
        # Whether it is a sentence, when that is required, takes the checker's lexicon.
        is_model = fingerprint == answer_fingerprint(typed.model_answer)
        if typed.require_sentence and not is_model:
            return None
        is_clause = any(
            reference.endswith(".") and answer_fingerprint(reference) == fingerprint
            for reference in typed.references
        )
        return feedback.with_language_note(
            Mark("correct", 1.0, False, feedback.RIGHT),
            typed,
            is_sentence=is_model or is_clause,
            is_copied=is_copied_sentence(typed),
        )
    if not words(typed.answer) or gives_up(typed.answer):
        return Mark("incorrect", 0.0, False, feedback.the_answer_is(typed.references[0]))
    return None
