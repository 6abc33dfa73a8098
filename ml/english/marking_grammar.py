"""Word forms and sentence shape, from a lexicon: a parser would double the worker's memory."""

from functools import lru_cache
from itertools import pairwise

from lemminflect import getAllInflections, getAllLemmas

from ml.english.marking_units import SMALL_NUMBERS
from ml.english.marking_words import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    PRONOUNS,
    SUBJECT_PRONOUNS,
    word_set,
    words,
)

_OPENS_A_FRAGMENT = word_set("because to by for so that when after before if since as until while")
_RELATIVES = word_set("who which that where whose because when")
_BEFORE_A_NOUN = ARTICLES | word_set(
    "to of in on at by for with from my your his her its our their"
)


@lru_cache(maxsize=20_000)
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    return dict(getAllLemmas(word))


def in_lexicon(word: str) -> bool:
    return word in FUNCTION_WORDS or word in SMALL_NUMBERS or bool(_lemmas(word))


def is_noun(word: str) -> bool:
    return "NOUN" in _lemmas(word)


def is_verb(word: str) -> bool:
    return "VERB" in _lemmas(word)


def stem(word: str) -> str:
    """One form for all of a word's inflections."""
    found = _lemmas(word)
    for part in ("VERB", "NOUN"):
        if part in found:
            return found[part][0]
    return word[:-1] if not found and len(word) > 3 and word.endswith("s") else word


def content(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem(word) for word in words(text) if word not in FUNCTION_WORDS]


def skeleton(text: str) -> list[str]:
    """The words in order, without articles or endings. The "A" of "vitamin A" is no article."""
    tokens = words(text)
    kept = [word for word in tokens[:-1] if word not in ARTICLES] + tokens[-1:]
    return [word if word in PRONOUNS else stem(word) for word in kept]


def irregular_form(word: str) -> str | None:
    """The right form of a word with a regular ending: "bought" for "buyed"."""
    for ending, part, tag in (("ed", "VERB", "VBD"), ("s", "NOUN", "NNS")):
        if word.endswith(ending):
            base = word.removesuffix(ending)
            doubled = [base[:-1]] if base[-2:] == base[-1:] * 2 else []
            for candidate in (word[:-1], base, *doubled):
                forms = getAllInflections(candidate, upos=part).get(tag, ())
                if forms and not forms[0].endswith(ending):
                    return str(forms[0])
    return None


def is_sentence(answer: str, question: str) -> bool:
    """Whether the answer has a subject and a verb of its own. Its grammar may be broken."""
    tokens = words(answer)
    if tokens and tokens[0] in _OPENS_A_FRAGMENT:
        _, comma, main_clause = answer.partition(",")
        if comma:
            return is_sentence(main_clause, question)
        return len(set(content(question)) & set(content(answer))) >= 3
    asked = set(content(question))
    for index, (before, word) in enumerate(pairwise(tokens), start=1):
        if before in _RELATIVES and index > 1:
            return False
        if word in AUXILIARIES:
            return True
        parts = _lemmas(word)
        if "VERB" not in parts or before in _BEFORE_A_NOUN or word.endswith("ing"):
            continue
        following = tokens[index + 1] if index + 1 < len(tokens) else ""
        if before in SUBJECT_PRONOUNS or "NOUN" not in parts or following in ARTICLES | PRONOUNS:
            return True
        if following and (stem(word) in asked or (word.endswith("s") and index > 1)):
            return True
    return False
