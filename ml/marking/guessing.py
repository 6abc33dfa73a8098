"""Spots an answer that offers the key as one of several guesses."""

from ml.english.marking_grammar import content
from ml.english.marking_words import ADDS_DETAIL, ALTERNATIVES, LIST_BREAK, NEGATIONS, words
from ml.marking.copying import occurs_in
from ml.marking.reading import Comparison, Reading

_SHORT_GUESS = 3


def is_guessing(reading: Reading) -> bool:
    key, *others = reading.comparisons
    if not key.is_short or ALTERNATIVES.search(key.reference):
        return False
    if occurs_in(reading.answer, reading.source, reading.typed.model_answer):
        return False
    if any(item.coverage(item.answer) == 1 and not item.added for item in others):
        return False
    is_row_of_numbers = (
        not key.missing and len(key.extra) >= 2 and all(map(str.isdigit, words(key.answer)))
    )
    return (
        is_row_of_numbers
        or _offers_alternatives(key, reading.source)
        or _is_a_list(key, reading.evidence)
    )


def _offers_alternatives(key: Comparison, source: str) -> bool:
    """Whether an "or" has the key on one side and something else on the other."""
    reach = len(words(key.reference)) + 2
    for joint in ALTERNATIVES.finditer(key.answer):
        before = words(key.answer[: joint.start()])
        left = words(LIST_BREAK.split(key.answer[: joint.start()].rstrip(", "))[-1])[-reach:]
        right = words(LIST_BREAK.split(key.answer[joint.end() :])[0])[:reach]
        # After a negation, "or" means "and": "no food or water".
        if NEGATIONS.intersection(before[-5:]) and NEGATIONS.isdisjoint(right):
            continue
        if occurs_in(" ".join([*left[-1:], "or", *right[:1]]), source):
            continue
        sides = [set(content(" ".join(side))) for side in (left, right)]
        is_terse = len(words(key.answer)) <= 2 * reach + 3 and key.coverage(key.answer) > 0.5
        has_key = is_terse or any(key.needed & side for side in sides)
        if has_key and any(side and (side & key.added or not side & key.needed) for side in sides):
            return True
    return False


def _is_a_list(key: Comparison, evidence: str) -> bool:
    """Whether the key stands among short items of which the evidence says nothing."""
    if LIST_BREAK.search(key.reference):
        return False
    first, *rest = [piece for piece in LIST_BREAK.split(key.answer) if words(piece)] or [""]
    longest = max(_SHORT_GUESS, len(words(key.reference)) + 1)
    if key.coverage(key.answer) <= 0.5 or len(set(content(first)) & key.added) > longest:
        return False
    if any(len(words(piece)) > longest or ADDS_DETAIL & {*words(piece)} for piece in rest):
        return False
    supported = set(content(evidence)) | key.asked
    pieces = [set(content(piece)) for piece in (first, *rest)]
    return sum(not (stems & key.needed or stems <= supported) for stems in pieces) >= 2
