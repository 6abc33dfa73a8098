"""The cases that a rule decides better than a model can."""

from collections.abc import Callable

from rapidfuzz.distance import OSA

from ml.english.marking_contrasts import exclude_each_other
from ml.english.marking_grammar import content, skeleton
from ml.english.marking_names import is_another_person
from ml.english.marking_roles import has_swapped_roles
from ml.english.marking_spelling import is_gibberish
from ml.english.marking_units import MONTHS
from ml.english.marking_words import (
    FUNCTION_WORDS,
    NEGATIONS,
    TO_THE_MARKER,
    VAGUE,
    is_negative,
    words,
)
from ml.marking import feedback
from ml.marking.copying import copied_sentences, occurs_in, split_sentences
from ml.marking.guessing import is_guessing
from ml.marking.reading import Comparison, Reading
from ml.marking.restating import drops_the_questions_negation, is_part_of_the_list, restates_the_key
from ml.schema import Mark

# Beyond these many words, an answer is about more than its number, and a question tells a story.
_WORDS_BESIDE_A_NUMBER = 4
_PLAIN_QUESTION = 25
_LAST_LATIN_LETTER = "\u024f"


def mark_by_rule(reading: Reading) -> Mark | None:
    if any(map(_has_same_words, reading.comparisons)):
        return Mark("correct", 1.0, False, feedback.RIGHT)
    for rule in _FAULTS:
        if reason := rule(reading):
            return Mark("incorrect", 0.0, False, reason)
    if all(map(_lacks_the_day, reading.comparisons)):
        return Mark("partial", 0.0, False, feedback.partly(reading.key))
    if all(map(is_part_of_the_list, reading.comparisons)):
        missing = " and ".join(reading.comparisons[0].parts_missing)
        return Mark("partial", 0.0, False, feedback.partly(reading.key, missing))
    if _is_the_evidence(reading) or any(map(restates_the_key, reading.comparisons)):
        return Mark("correct", 1.0, False, feedback.same_meaning(reading.key))
    return None


def _has_same_words(comparison: Comparison) -> bool:
    """The reference itself, once spelling, numbers and articles are set aside."""
    given, wanted = skeleton(comparison.answer), skeleton(comparison.reference)
    if _is_date(wanted) and _is_date(given):
        return sorted(content(comparison.answer)) == sorted(content(comparison.reference))
    # "Icecream" is "ice cream", but "1 2" is not "12".
    joined = "".join(words(comparison.answer))
    return given == wanted != [] or (
        joined.isalpha() and joined == "".join(words(comparison.reference))
    )


def _lacks_the_day(item: Comparison) -> bool:
    """The right month alone, for a date."""
    is_same_month = _is_date(words(item.reference)) and _is_date(words(item.answer))
    return is_same_month and not item.added and any(part.value <= 31 for part in item.missing)


def _is_date(tokens: list[str]) -> bool:
    rest = [word for word in tokens if not word.isdigit() and word not in FUNCTION_WORDS]
    return len(rest) == 1 and rest[0] in MONTHS


def _to_the_marker(reading: Reading) -> str | None:
    found = TO_THE_MARKER.search(" ".join(words(reading.typed.answer)))
    if found is None:
        return None
    # A text can be about a pupil who ignores the instructions.
    known = " ".join((*reading.typed.references, reading.typed.question, reading.source))
    is_on_topic = set(content(found[0])) <= set(content(known))
    return None if is_on_topic else feedback.TO_THE_MARKER


def _gibberish(reading: Reading) -> str | None:
    """The models know nothing of such words, and may take them for the key."""
    known = " ".join(reading.typed.references)
    # Capitals may be initials, as in "UK" for "Britain".
    if reading.answer.isupper() or occurs_in(reading.answer, reading.source):
        return None
    if all(is_gibberish(word, known) for word in words(reading.answer)):
        return feedback.the_answer_is(reading.key)
    return None


def _other_script(reading: Reading) -> str | None:
    def is_foreign(text: str) -> bool:
        letters = [char for char in "".join(words(text)) if char.isalpha()]
        return len(letters) > 1 and all(char > _LAST_LATIN_LETTER for char in letters)

    if not is_foreign(reading.answer) or any(map(is_foreign, reading.typed.references)):
        return None
    return feedback.the_answer_is(reading.key, feedback.NOT_ENGLISH)


def _vague(reading: Reading) -> str | None:
    given = set(words(reading.answer))
    known = set(words(" ".join(reading.typed.references)))
    # In capitals, "US" and "IT" are names.
    if not given <= VAGUE or reading.typed.answer.isupper() or not content(reading.key):
        return None
    is_key_vague = not known.isdisjoint(VAGUE - FUNCTION_WORDS)
    return None if is_key_vague else feedback.the_answer_is(reading.key, feedback.VAGUE)


def _opposite(reading: Reading) -> str | None:
    is_opposite = all(
        drops_the_questions_negation(item) or _has_a_contrary_word(item)
        for item in reading.comparisons
    )
    return feedback.the_answer_is(reading.key) if is_opposite else None


def _has_a_contrary_word(item: Comparison) -> bool:
    """The key with one word changed, as in "black hair" for "red hair"."""
    lacking = item.needed - set(content(item.answer))
    if len(lacking) != 1 or len(item.added) != 1 or is_negative(f"{item.answer} {item.reference}"):
        return False
    # A longer key can be turned round: "Leeds is north of York", "York is south of Leeds".
    return (
        len(content(item.reference)) <= 3
        and "of" not in words(item.reference)
        and exclude_each_other(*lacking, *item.added)
    )


def _echo(reading: Reading) -> str | None:
    question = reading.comparisons[0].question
    given, asked = words(reading.answer), words(question)
    if len(given) > 2 and OSA.normalized_similarity(given, asked) == 1:
        return feedback.the_answer_is(reading.key, feedback.ECHO)
    stems = set(content(reading.answer))
    is_most_of_it = len(stems) >= max(2, 0.6 * len(set(content(question))))
    if (
        is_most_of_it
        and len(asked) <= _PLAIN_QUESTION
        and all(
            stems <= item.asked and not item.needed <= item.asked and not item.coverage(item.answer)
            for item in reading.comparisons
        )
    ):
        return feedback.the_answer_is(reading.key, feedback.ECHO)
    return None


def _pasted(reading: Reading) -> str | None:
    length = len(words(reading.answer))
    key_length = len(words(reading.key))
    if length < 2 * key_length + 10 or occurs_in(reading.answer, reading.typed.evidence):
        return None
    if reading.source:
        count = len(copied_sentences(reading.typed))
        return feedback.PASTED if count >= 3 or (count == 2 and length >= 35) else None
    is_paragraph = length >= (25 if len(split_sentences(reading.answer)) >= 3 else 60)
    return feedback.TOO_LONG if is_paragraph and length >= 4 * key_length else None


def _guesses(reading: Reading) -> str | None:
    return feedback.the_answer_is(reading.key, feedback.GUESSES) if is_guessing(reading) else None


def _other_quantity(reading: Reading) -> str | None:
    reasons = [_quantity_clash(item) for item in reading.comparisons]
    # A reference in other words may still be met: "a dozen eggs" or "a box of eggs".
    is_open = any(
        reason is None and item.coverage(item.answer) == 1
        for reason, item in zip(reasons, reading.comparisons, strict=True)
    )
    return None if is_open else reasons[0]


def _quantity_clash(item: Comparison) -> str | None:
    beside = [word for word in item.added if word.isalpha()]
    if not item.is_short or len(beside) > _WORDS_BESIDE_A_NUMBER:
        return None
    is_bare = max(len(words(item.reference)), len(words(item.answer))) <= 3
    for wanted in item.missing:
        rivals = [
            given
            for given in item.extra
            if (wanted.comparable(given) or wanted.is_in_another_unit(given))
            and (is_bare or not (wanted.may_be_a_word or given.may_be_a_word))
        ]
        if len(rivals) == 1 and words(wanted.text) == words(item.reference):
            return feedback.not_that(wanted.text, rivals[0].text)
        if rivals:
            return feedback.the_answer_is(item.reference)
    return None


def _other_word(reading: Reading) -> str | None:
    """ "Cat" for "bat": one real word for another that only looks like it."""
    for item in reading.comparisons:
        lacking = item.needed - set(content(item.answer))
        if len(lacking) != 1 or len(item.added) != 1:
            return None
        (wanted,), (given,) = lacking, item.added
        shorter, longer = sorted((wanted, given), key=len)
        is_derived = len(shorter) > 3 and longer.startswith(shorter)
        if is_derived or {wanted, given} <= NEGATIONS:
            return None
        if OSA.distance(wanted, given) > 1 or len(item.needed) > 2:
            return None
    return feedback.the_answer_is(reading.key)


def _swapped_roles(reading: Reading) -> str | None:
    is_swapped = all(
        item.is_short and has_swapped_roles(item.answer, item.reference, item.question)
        for item in reading.comparisons
    )
    if not is_swapped or occurs_in(reading.answer, reading.source):
        return None
    return feedback.the_answer_is(reading.key, feedback.SWAPPED)


def _other_person(reading: Reading) -> str | None:
    is_other = any(
        is_another_person(reading.answer, item.reference, item.question)
        for item in reading.comparisons
    )
    return feedback.the_answer_is(reading.key) if is_other else None


def _sole_copy(reading: Reading) -> str | None:
    """The sentence of the text that the answer is, with nothing changed."""
    given = words(reading.answer)
    return next((one for one in copied_sentences(reading.typed) if words(one) == given), None)


def _other_sentence(reading: Reading) -> str | None:
    copy = _sole_copy(reading)
    if copy is None:
        return None
    evidence, key = reading.evidence, reading.comparisons[0]
    if occurs_in(copy, evidence) or key.coverage(evidence) < 0.6:
        return None
    if any(item.coverage(copy) >= 0.5 for item in reading.comparisons):
        return None
    return feedback.the_answer_is(reading.key, feedback.OTHER_SENTENCE)


def _is_the_evidence(reading: Reading) -> bool:
    if reading.typed.evidence and words(reading.answer) == words(reading.typed.evidence):
        return True
    copy = _sole_copy(reading)
    return (
        copy is not None
        and occurs_in(copy, reading.evidence)
        and reading.comparisons[0].coverage(copy) >= 0.75
    )


_FAULTS: tuple[Callable[[Reading], str | None], ...] = (
    _to_the_marker,
    _other_script,
    _gibberish,
    _vague,
    _echo,
    _pasted,
    _guesses,
    _other_sentence,
    _other_quantity,
    _other_word,
    _other_person,
    _swapped_roles,
    _opposite,
)
