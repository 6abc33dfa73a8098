"""Names as people say them, from names as Freebase dumps hold them."""

import html
import re
from dataclasses import replace

from ml.facts.fact import Fact

# Dumps lost the "\u" of their escapes: "M00fcller", "Frisian2013Frankish", "Love 0026amp; War".
_LETTER = r"00[c-f][0-9a-f]|01[0-7][0-9a-f]|021[89ab]"
_ESCAPE = re.compile(
    rf"0026(?=amp;)|(?<=[^\W\d])(?:{_LETTER}|201[349])|(?<!\d)(?:{_LETTER})(?=[^\W\d]|{_LETTER})"
)
_SPACED_PUNCTUATION = re.compile(r" ([,:.)!?]|'s\b)|(\() ")


def is_path(predicate: str) -> bool:
    return predicate.startswith("/") and predicate.count("/") > 1


def with_plain_names(fact: Fact) -> Fact:
    """Facts from anywhere else are returned as they are."""
    if not is_path(fact.predicate):
        return fact
    # Freebase tells namesakes apart with "Mercury (planet)" and "Paris, Texas".
    subject = re.sub(r"(?<=\S) \([^()]*\)$", "", _repaired(fact.subject))
    if fact.predicate.startswith("/location/"):
        subject = subject.partition(", ")[0] or subject
    subject = subject.replace("United States of America", "United States")
    return replace(fact, subject=subject, object=_repaired(fact.object))


def _repaired(name: str) -> str:
    for _ in range(3):  # One escape may stand against the next.
        name = _ESCAPE.sub(lambda escape: chr(int(escape[0], 16)), name)
    return _SPACED_PUNCTUATION.sub(r"\1\2", html.unescape(name))
