"""Decides whether one of the network's questions is fit for a learner.

The network learned from careless writers, so only a few sentence shapes are let through.
"""

import re
from itertools import pairwise

from ml.english import facts_words as words
from ml.english.facts_headers import PREPOSITIONS
from ml.english.facts_lists import word_set
from ml.english.words import content_words

_FIXED = {"<subject>": "S", "'s": "'", "who": "W", "what": "Q", "which": "Q", "where": "H"}
_FIXED |= {"is": "I", "was": "I", "does": "D", "did": "D", "the": "t", "a": "a", "an": "a"}
_FIXED |= dict.fromkeys(PREPOSITIONS, "p")
_OTHER_GRAMMAR = word_set("that are were has have had be it its this and or do s name")
# One letter a word. A word of several classes is tried as each: n noun, j adjective, v verb,
# d past tense, e participle.
_THING = r"j?n{1,2}(?:pn{1,2})?"
_SUBJECT = r"(?:tn{1,2})?S"
_SHAPES = re.compile(
    "|".join(
        [
            rf"[QW]It{_THING}p{_SUBJECT}",  # who is the editor of S
            rf"[QW]Iaj?n{{1,2}}e?p{_SUBJECT}",  # what is a film produced by S
            rf"(?:Q{_THING}|W|H|Q)D{_SUBJECT}vp?",  # which team does S play for
            rf"(?:Q{_THING}|W|Q)I{_SUBJECT}(?:e|an|tn)?p",  # which series is S part of
            rf"HI{_SUBJECT}e",  # where was S filmed
            rf"(?:W|Q{_THING})(?:d|Iep){_SUBJECT}",  # who edited S; which game was made by S
            rf"[QW]IS'{_THING}",  # what is S's rank
        ]
    )
)
_MAX_WORDS = 12


def as_template(question: tuple[str, ...], topic: str, known: str, loosely: bool) -> str | None:
    """A template for facts_wording.py, if the question is well formed and says `topic`.

    Apart from one verb, it may use only the words in `known`, so that it claims nothing new.
    Unless it may say the topic `loosely`, it must keep every word: "in love with" is not "love".
    """
    if not loosely and not set(topic.split()) - {"is", "was", "has", "the", "a"} <= set(question):
        return None
    if len(question) > _MAX_WORDS or not _is_well_formed(question):
        return None
    # "Imprint of" asks what the subject is an imprint of, not what its imprint is.
    ending = topic.rpartition(" ")[2]
    if question.count("of") > 1 or (ending in ("of", "for") and question[-1] != ending):
        return None
    # "Hubs" has many answers, so none of them is "the" hub.
    if words.is_plural(ending) and question[2] == "the":
        return None
    if any(_is_invented_compound(*pair, known) for pair in pairwise(question)):
        return None
    said = content_words(" ".join(word for word in question if word != "<subject>"))
    new = [word for word in said if not _among(word, content_words(f"{known} type kind"))]
    if len(new) > 1 or any("VERB" not in words.classes(word) for word in new):
        return None
    if not all(_among(word, said) for word in content_words(topic)):
        return None
    text = " ".join(question).replace("<subject> 's", "{owner}").replace("<subject>", "{s}")
    text = re.sub(r"\b(is|was|does)(?= \{s\})", r"{\1}", text).replace("{is}", "{is_now}")
    text = re.sub(r"\btv\b", "TV", text)
    return text[0].upper() + text[1:] + "?"


def _is_invented_compound(first: str, second: str, known: str) -> bool:
    only_nouns = all(word not in _FIXED and _letters(word) == "n" for word in (first, second))
    return only_nouns and f"{first} {second}" not in known.lower()


def _among(word: str, others: frozenset[str]) -> bool:
    """Counts "direct" and "director" as one word."""
    return any(word[:4] == other[:4] for other in others)


def _is_well_formed(question: tuple[str, ...]) -> bool:
    readings = [""]
    for before, word in zip(("", *question), question, strict=False):
        if before in ("a", "an") and (
            words.is_plural(word) or (word[0] in "aeio") != (before == "an")
        ):
            return False
        readings = [reading + letter for reading in readings for letter in _letters(word)]
    repeats = len(set(question) - set(_FIXED)) < sum(word not in _FIXED for word in question)
    return not repeats and any(_SHAPES.fullmatch(reading) for reading in readings)


def _letters(word: str) -> str:
    if word in _FIXED or word in _OTHER_GRAMMAR:
        return _FIXED.get(word, "")
    classes = words.classes(word)
    holds = {
        "n": ("NOUN" in classes and not words.is_plural(word)) or word == "tv",
        "j": "ADJ" in classes,
        "v": words.verb_of(word, "VB"),
        "d": words.verb_of(word, "VBD"),
        "e": words.verb_of(word, "VBN"),
    }
    return "".join(letter for letter, is_so in holds.items() if is_so)
