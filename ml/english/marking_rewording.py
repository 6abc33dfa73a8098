"""Rewrites an answer in the key's terms, where that cannot change what it means."""

import re

from ml.english.marking_grammar import content
from ml.english.marking_units import MONTHS, WEEKDAYS
from ml.english.marking_words import LIST_BREAK, is_negative, word_set, words

_CONVERSES = [
    pair.split("/")
    for pair in sorted(
        word_set(
            "bigger/smaller larger/smaller taller/shorter longer/shorter older/younger "
            "faster/slower higher/lower heavier/lighter hotter/colder warmer/colder "
            "stronger/weaker richer/poorer better/worse earlier/later easier/harder more/less"
        )
    )
]
_COMPARISON = re.compile(
    r"(?P<one>[\w' ]{1,60}) (?P<verb>is|are|was|were) (?P<degree>\w+)(?P<quality> \w+)? than "
    r"(?P<other>[\w' ]{1,60})\.?"
)
_COUNTRIES = [
    re.compile(rf"(?<![\w.])(?:{names})(?!\w)")
    for names in (
        r"(?i:United States(?: of America)?|U\.?S\.?A)|U\.?S"
        r"|(?<!th )(?<!Latin )(?<!Central )America",
        r"(?i:United Kingdom|(?:Great )?Britain|U\.?K)",
    )
]


def in_the_keys_terms(answer: str, key: str, question: str) -> str:
    for rewrite in (_countries, _calendar_names, _converse, _possessives, _units):
        answer = rewrite(answer, key)
    return answer if "order" in words(question) else _list_order(answer, key)


def _countries(answer: str, key: str) -> str:
    for names in _COUNTRIES:
        if found := names.search(key):
            answer = names.sub(found[0], answer)
    return answer


def _calendar_names(answer: str, key: str) -> str:
    """ "Mon" as "Monday", and "'98" as "1998"."""
    for word in words(key):
        name = word.removesuffix("s")
        if name in WEEKDAYS or name in MONTHS:
            short = "|".join(name[:length] for length in (3, 4, 5))
            answer = re.sub(rf"\b(?:{short})\b", word.title(), answer, flags=re.IGNORECASE)
        elif re.fullmatch(r"(?:19|20)\d\d", word):
            answer = re.sub(rf"(?:(?<!\w)'|(?<=\bin )){word[2:]}(?=\.?$)", word, answer)
    return answer


def _converse(answer: str, key: str) -> str:
    """ "Her hand was smaller than the cake" as "the cake was bigger than her hand"."""
    given = _COMPARISON.fullmatch(answer)
    if not given or "than" not in words(key) or given["degree"] in words(key):
        return answer
    for pair in _CONVERSES:
        for degree, converse in (pair, pair[::-1]):
            if given["degree"] == degree and converse in words(key):
                quality = given["quality"] or ""
                return f"{given['other']} {given['verb']} {converse}{quality} than {given['one']}"
    return answer


def _possessives(answer: str, key: str) -> str:
    """Learners mix up "his" and "her". It can matter only where they are half of the key."""
    owned = re.findall(r"\b(his|her) ([a-z]+)", key)
    if len(owned) != 1 or len(words(key)) <= 3 or not {"he", "she", "him"}.isdisjoint(words(key)):
        return answer
    ((owner, thing),) = owned
    return re.sub(rf"\b(?:his|her) {thing}\b", f"{owner} {thing}", answer)


def _units(answer: str, key: str) -> str:
    answer = re.sub(r"\b(\d{1,2})h(\d\d)\b", r"\1 h \2", answer)
    if re.search(r"\bstars?\b", key) and not re.search("/|out of", key):
        answer = re.sub(r"\b(\d)(?:/| out of )5\b(?: stars)?", r"\1 stars", answer)
    # Beside another weight, pounds are not money.
    if re.search(r"(?:\b|\d)(?:kg|kilos?|(?:kilo)?grams?|lbs?)\b", key, re.IGNORECASE):
        return re.sub(r"\bpounds?\b", "lb", answer)
    return re.sub(r" ?(?<![a-z])lbs?\b", " pounds", answer) if "pound" in key else answer


def _list_order(answer: str, key: str) -> str:
    """A list's items in the key's order, where each plainly answers to one of the key's."""
    given, wanted = (
        [*filter(content, map(str.strip, LIST_BREAK.split(one)))] for one in (answer, key)
    )
    if not 1 < len(given) == len(wanted) or is_negative(answer) or "then" in words(key):
        return answer
    if any(len(content(part)) > 2 for part in given + wanted):
        return answer
    matches = [[part for part in given if {*content(part)} & {*content(one)}] for one in wanted]
    ordered = [found[0] for found in matches if len(found) == 1]
    if ordered == given or sorted(ordered) != sorted(given):
        return answer
    *first, last = (part.removesuffix(".") for part in ordered)
    return f"{', '.join(first)} and {last}"
