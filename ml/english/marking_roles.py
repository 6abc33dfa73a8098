"""Spots two things that have changed places: "the dog bit Tom" for "Tom bit the dog"."""

import re
from collections.abc import Iterator
from itertools import takewhile

from ml.english.marking_grammar import content, is_verb, stem
from ml.english.marking_units import MONTHS, WEEKDAYS
from ml.english.marking_words import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    LIST_BREAK,
    NEGATIONS,
    word_set,
    words,
)

# These say the same from either side, or may: "the sun warms", "the water warms".
_TWO_WAY = word_set(
    "be meet marry match equal resemble touch join date fight play cross border share mean "
    "talk speak argue agree live work mix connect become"
)
_ORDERING = word_set("than before after instead above below behind under over inside into")
_PREPOSITIONS = word_set("to of in on at by for with from as about")
_SKIPPED = ARTICLES | word_set("my your his its our their some most all very")
_OBJECT_FORMS = {"him": "he", "them": "they", "me": "i", "us": "we"}
_PEOPLE = word_set("he she they i we")
_RANGE = re.compile(r"\b(from|between) (?:the )?(\w+) (?:to|until|till|and) (?:the )?(\w+)")

# The words that join two things, what stands before them, and what stands after.
Relation = tuple[tuple[str, ...], frozenset[str], frozenset[str]]


def has_swapped_roles(answer: str, key: str, question: str) -> bool:
    wanted = {*_relations(key), *_relations(_with_key(question, key))}
    given = set(_relations(answer))

    def any_pair(reversed_: bool) -> bool:
        return any(
            link == other_link
            and before & (other_after if reversed_ else other_before)
            and after & (other_before if reversed_ else other_after)
            for link, before, after in wanted
            for other_link, other_before, other_after in given
        )

    return (
        (any_pair(reversed_=True) and not any_pair(reversed_=False))
        or _is_range_reversed(answer, key)
        or _are_halves_crossed(answer, key)
    )


def _with_key(question: str, key: str) -> str:
    """ "Who fed the cat?" as "Ana fed the cat", and "What do cats eat?" as "cats eat fish"."""
    first, second, *rest = [*words(question), "", ""]
    if first in ("who", "what") and second not in AUXILIARIES:
        return " ".join([key, second, *rest])
    if first in ("who", "whom", "what") and second in ("do", "does", "did"):
        return " ".join([*rest, key])
    return question


def _relations(text: str) -> Iterator[Relation]:
    for clause in LIST_BREAK.split(text):
        tokens = [word for word in words(clause) if word not in _SKIPPED]
        for place, word in enumerate(tokens):
            is_action = is_verb(word) and word not in FUNCTION_WORDS and stem(word) not in _TWO_WAY
            if not (is_action or word in _ORDERING):
                continue
            before, after, link = tokens[:place][::-1], tokens[place + 1 :], [stem(word)]
            if word == "than":
                # "Less popular than" is another link than "more popular than".
                size = 2 if before[1:2] in (["more"], ["less"]) else 1
                link, before = link + before[:size], before[size:]
            while before and before[0] in AUXILIARIES | NEGATIONS:
                helper = before.pop(0)
                # A passive or a negation turns the roles round by itself.
                if helper in NEGATIONS or (is_action and stem(helper) == "be"):
                    link.append("not" if helper in NEGATIONS else "be")
            after = after[1:] if after[:1] == ["it"] else after
            if after and after[0] in _PREPOSITIONS:
                link.append(after.pop(0))
            yield tuple(link), _party(before), _party(after)


def _party(tokens: list[str]) -> frozenset[str]:
    """The pronoun or the few words of a noun phrase with which the tokens begin."""
    if tokens and (pronoun := _OBJECT_FORMS.get(tokens[0], tokens[0])) in _PEOPLE:
        return frozenset([pronoun])
    ends = FUNCTION_WORDS - {"her"} | _ORDERING | _PREPOSITIONS
    phrase = takewhile(lambda word: word not in ends, tokens[:3])
    return frozenset(stem(word) for word in phrase if word != "her")


def _is_range_reversed(answer: str, key: str) -> bool:
    given, wanted = (_RANGE.search(" ".join(words(text))) for text in (answer, key))
    if not (given and wanted) or given[2] == given[3]:
        return False
    # "Between Leeds and York" has no direction, but "between May and March" has.
    has_direction = given[1] == wanted[1] == "from" or given[2] in MONTHS | WEEKDAYS
    return has_direction and (given[2], given[3]) == (wanted[3], wanted[2])


def _are_halves_crossed(answer: str, key: str) -> bool:
    """ "Cold by day and hot by night" for "hot by day and cold by night"."""
    given, wanted = (
        [set(content(half)) for half in re.split(r",? (?:and|but) |, ", text)]
        for text in (answer, key)
    )
    if len(given) != 2 or len(wanted) != 2 or given[0] | given[1] != wanted[0] | wanted[1]:
        return False
    own = [wanted[0] - wanted[1], wanted[1] - wanted[0]]
    # In "he sang songs and danced", the subject or an object may serve both halves.
    is_one_exchange = any(len(given[0] - half) == len(half - given[0]) == 1 for half in wanted)
    kept_place = (
        content(answer)[:1] == content(key)[:1] or content(answer)[-1:] == content(key)[-1:]
    )
    is_mixed = all(half & part for half in given for part in own)
    return is_one_exchange and kept_place and is_mixed and min(map(len, wanted)) > 1
