"""Answers that only rearrange the key's and the question's words, where the models can stumble."""

import re

from ml.english.marking_grammar import content, skeleton
from ml.english.marking_words import LIST_BREAK, NEGATIONS, PRONOUNS, is_negative, word_set, words
from ml.marking.reading import Comparison

_MODALS = word_set("can could will should must")
_ASKS_FOR_A_THING = word_set("what which where who")
_ONE_WILL_DO = re.compile(r"\b(?:one|examples?|any)\b", re.IGNORECASE)
_SHORT_ITEM = 2


def restates_the_key(item: Comparison) -> bool:
    if not item.is_short or item.coverage(item.answer) < 1 or item.added - NEGATIONS:
        return False
    if is_negative(item.answer) != is_negative(item.reference):
        return _keeps_the_questions_negation(item)
    return _is_same_list(item) or _is_the_keys_end(item) or _completes_the_question(item)


def _items(text: str) -> list[list[str]]:
    return [stems for part in LIST_BREAK.split(text) if (stems := content(part))]


def _is_within(some: list[str], every: list[str]) -> bool:
    rest = iter(every)
    return all(word in rest for word in some)


def _is_same_list(item: Comparison) -> bool:
    """The key's items in any order, unless the order is what is asked."""
    wanted = _items(item.reference)
    is_list = len(wanted) > 1 and max(map(len, wanted)) <= _SHORT_ITEM
    if PRONOUNS & {*words(item.answer)} - {*words(item.reference)}:
        return False
    is_ordered = "order" in item.asked or "then" in words(item.reference)
    return is_list and not is_ordered and sorted(_items(item.answer)) == sorted(wanted)


def _is_the_keys_end(item: Comparison) -> bool:
    """The key without an opening that repeats the question."""
    given = skeleton(item.answer)
    if LIST_BREAK.search(item.reference):
        return False
    return bool(content(item.answer)) and skeleton(item.reference)[-len(given) :] == given


def _completes_the_question(item: Comparison) -> bool:
    """ "The cafe is upstairs": the question's words in their order, then the key."""
    given, wanted, asked = skeleton(item.answer), skeleton(item.reference), words(item.question)
    if not wanted or given[-len(wanted) :] != wanted or is_negative(item.question):
        return False
    opening = content(" ".join(given[: -len(wanted)]))
    stems = content(item.question)
    is_in_order = opening[:1] == stems[:1] and _is_within(opening, stems)
    # Where the key is the subject, it cannot come last.
    is_object = asked[:1] in (["where"], ["when"]) or asked[1:2] in (["do"], ["does"], ["did"])
    # The question's own words end the opening, or lead to the key with its preposition.
    if asked[:1] not in (["where"], ["when"]) and given[: -len(wanted)][-1:] in (
        ["at"],
        ["by"],
        ["to"],
    ):
        is_object &= given[-len(wanted) - 1] == asked[-1]
    return bool(opening) and is_in_order and is_object


def _asks_what_is_not(item: Comparison) -> bool:
    asks_for_a_thing = not _ASKS_FOR_A_THING.isdisjoint(words(item.question)[:1])
    main_clause = re.split(r"\b(?:if|when|because|that|so)\b", item.question)[0]
    is_denied = not {"not", "never"}.isdisjoint(words(main_clause))
    return asks_for_a_thing and is_denied and not is_negative(item.reference)


def _keeps_the_questions_negation(item: Comparison) -> bool:
    """ "They do not use sugar", to "What do they never use?". "Not sugar" denies the key."""
    given = " ".join(words(item.answer))
    denies_the_key = re.search(r"(?:^|\b(?:is|was) )not\b", given)
    is_single = sum(word in NEGATIONS for word in given.split()) == 1
    stems = [word for word in content(item.answer) if word not in NEGATIONS]
    is_in_order = _is_within(stems, content(item.question) + content(item.reference)) or (
        _is_within(stems, content(item.reference) + content(item.question))
        and "no" in given.split()
    )
    return _asks_what_is_not(item) and is_single and is_in_order and not denies_the_key


def drops_the_questions_negation(item: Comparison) -> bool:
    """ "She can swim", to "What can't she do?"."""
    if not _asks_what_is_not(item) or is_negative(item.answer) or item.added:
        return False
    modals = _MODALS & {*words(item.question)} - {*words(item.reference)}
    return not modals.isdisjoint(words(item.answer))


def is_part_of_the_list(item: Comparison) -> bool:
    """Some items of a key such as "bread, milk and eggs", and nothing else."""
    if "and" not in words(item.reference) or _ONE_WILL_DO.search(item.question):
        return False
    is_list = all(len(stems) <= _SHORT_ITEM for stems in _items(item.reference))
    return (
        is_list and bool(item.parts_missing) and item.coverage(item.answer) > 0 and not item.added
    )
