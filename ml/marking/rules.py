"""The cases that a rule decides better than a model can."""

from collections.abc import Callable

from rapidfuzz.distance import OSA

from ml.english.marking_grammar import content, stem
from ml.english.marking_words import (
    ALTERNATIVES,
    ARTICLES,
    LIST_BREAK,
    NEGATIONS,
    PRONOUNS,
    SUBJECT_PRONOUNS,
    TO_THE_MARKER,
    words,
)
from ml.marking import feedback
from ml.marking.copying import copied_sentences, source_sentences, split_sentences
from ml.marking.reading import Comparison, Reading
from ml.schema import Mark

# A longer reference is an explanation, in which a number or a list need not be the point.
_SHORT_KEY = 10
_SHORT_GUESS = 3


def mark_by_rule(reading: Reading) -> Mark | None:
    if any(map(_has_same_words, reading.comparisons)):
        return Mark("correct", 1.0, False, feedback.RIGHT)
    for rule in _FAULTS:
        if reason := rule(reading):
            return Mark("incorrect", 0.0, False, reason)
    if _is_the_evidence(reading):
        return Mark("correct", 1.0, False, feedback.same_meaning(reading.key))
    return None


def _has_same_words(comparison: Comparison) -> bool:
    """The reference itself, once spelling, numbers and articles are set aside."""

    def skeleton(text: str) -> list[str]:
        tokens = words(text)
        kept = [word for word in tokens[:-1] if word not in ARTICLES] + tokens[-1:]
        return [word if word in PRONOUNS else stem(word) for word in kept]

    return skeleton(comparison.answer) == skeleton(comparison.reference) != []


def _in_text(phrase: str, *texts: str) -> bool:
    return any(f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} " for text in texts)


def _to_the_marker(reading: Reading) -> str | None:
    found = TO_THE_MARKER.search(" ".join(words(reading.typed.answer)))
    if found is None:
        return None
    # A text can be about a pupil who ignores the instructions.
    known = " ".join((*reading.typed.references, reading.typed.question, reading.source))
    is_on_topic = set(content(found[0])) <= set(content(known))
    return None if is_on_topic else feedback.TO_THE_MARKER


def _echo(reading: Reading) -> str | None:
    question = reading.comparisons[0].question
    given, asked = words(reading.answer), words(question)
    if len(given) > 2 and OSA.normalized_similarity(given, asked) == 1:
        return feedback.the_answer_is(reading.key, feedback.ECHO)
    stems = set(content(reading.answer))
    if len(stems) >= 2 and all(
        stems <= item.asked and not item.needed <= item.asked and not item.coverage(item.answer)
        for item in reading.comparisons
    ):
        return feedback.the_answer_is(reading.key, feedback.ECHO)
    return None


def _pasted(reading: Reading) -> str | None:
    length = len(words(reading.answer))
    longest = max(len(words(item.reference)) for item in reading.comparisons)
    if length < 2 * longest + 10 or _in_text(reading.answer, reading.typed.evidence):
        return None
    if reading.source:
        count = len(copied_sentences(reading.typed))
        is_paragraph = count >= 3 or (count == 2 and length >= 35)
    else:
        count = len(split_sentences(reading.answer))
        is_paragraph = length >= 4 * longest and ((count >= 3 and length >= 25) or length >= 60)
    return feedback.PASTED if is_paragraph else None


def _guesses(reading: Reading) -> str | None:
    if all(_is_guess_list(item, reading) for item in reading.comparisons):
        return feedback.the_answer_is(reading.key, feedback.GUESSES)
    return None


def _is_guess_list(item: Comparison, reading: Reading) -> bool:
    if len(words(item.reference)) > _SHORT_KEY or ALTERNATIVES.search(item.reference):
        return False
    if _in_text(reading.answer, reading.source, reading.typed.model_answer):
        return False
    alternatives = ALTERNATIVES.search(item.answer)
    pieces = [
        piece
        for part in ALTERNATIVES.split(item.answer)
        for piece in LIST_BREAK.split(part)
        if words(piece)
    ]
    known = set(content(item.reference)) | item.asked
    strangers = [piece for piece in pieces if content(piece) and known.isdisjoint(content(piece))]
    if alternatives:
        before, after = item.answer[: alternatives.start()], item.answer[alternatives.end() :]
        joint = " ".join([*words(before)[-1:], "or", *words(after)[:1]])
        # After a negation, "or" means "and": "no food or water".
        if _in_text(joint, item.question, reading.source) or NEGATIONS & {*words(before)[-5:]}:
            return False
        return len(pieces) > 1 and any(
            set(content(piece)) - known for piece in pieces[1:] + strangers
        )
    if LIST_BREAK.search(item.reference) or "," not in item.answer:
        return False
    is_terse = item.coverage(item.answer) > 0.5 and all(
        len(words(piece)) <= max(_SHORT_GUESS, len(words(item.reference)) + 1)
        and SUBJECT_PRONOUNS.isdisjoint(words(piece))
        for piece in pieces
    )
    evidence = set(content(likeliest_evidence(reading)))
    return is_terse and sum(not set(content(piece)) <= evidence for piece in strangers) >= 2


def _other_quantity(reading: Reading) -> str | None:
    reasons = [_quantity_clash(item) for item in reading.comparisons]
    # A reference in other words may still be met: "a dozen eggs" or "a box of eggs".
    is_open = any(
        reason is None and item.coverage(item.answer) == 1
        for reason, item in zip(reasons, reading.comparisons, strict=True)
    )
    return None if is_open else reasons[0]


def _quantity_clash(item: Comparison) -> str | None:
    length = len(words(item.reference))
    for wanted in item.missing if length <= _SHORT_KEY else ():
        for given in item.extra:
            counts = length <= 3 and len(words(item.answer)) <= 3
            if wanted.comparable(given) and (
                counts or not (wanted.may_be_a_word or given.may_be_a_word)
            ):
                if words(wanted.text) == words(item.reference):
                    return feedback.not_that(wanted.text, given.text)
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


def likeliest_evidence(reading: Reading) -> str:
    """The evidence, or failing that the sentence that shares most with the key and question."""
    if reading.typed.evidence:
        return reading.typed.evidence
    key = reading.comparisons[0]

    def fit(sentence: str) -> float:
        shared = len(key.asked & set(content(sentence))) / max(len(key.asked), 1)
        return 1.5 * key.coverage(sentence) + shared

    return max(source_sentences(reading.typed), key=fit, default="")


def _sole_copy(reading: Reading) -> str | None:
    """The sentence of the text that the answer is, with nothing changed."""
    given = words(reading.answer)
    return next((one for one in copied_sentences(reading.typed) if words(one) == given), None)


def _other_sentence(reading: Reading) -> str | None:
    copy = _sole_copy(reading)
    if copy is None:
        return None
    evidence, key = likeliest_evidence(reading), reading.comparisons[0]
    if _in_text(copy, evidence) or key.coverage(evidence) < 0.6:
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
        and _in_text(copy, likeliest_evidence(reading))
        and reading.comparisons[0].coverage(copy) >= 0.75
    )


_FAULTS: tuple[Callable[[Reading], str | None], ...] = (
    _to_the_marker,
    _echo,
    _pasted,
    _guesses,
    _other_sentence,
    _other_quantity,
    _other_word,
)
