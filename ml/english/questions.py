"""What English grammar says about a question, its key and its options."""

import re
from typing import Literal

from ml.english.words import NUMBER_WORDS, is_common_word, lemma, words_of

TRUE, FALSE, NOT_GIVEN = "True", "False", "Not given"
TRUE_FALSE_OPTIONS = (TRUE, FALSE, NOT_GIVEN)
NOT_GIVEN_EXPLANATION = "The text does not say whether this is true."

QUESTION_WORD = re.compile(r"\b(?:what|who|whom|whose|which|when|where|why|how)\b", re.I)
ASKS_FOR_REASONING = re.compile(
    r"^(?:why|how (?:did|does|do|can|could|will|was|were|is|are))\b", re.I
)
ASKS_WHY = re.compile(r"Why\b")
STATES_A_CAUSE = re.compile(r"\b(?:because|so|since|as|for|to)\b", re.I)
# A question's own writer or reader has no place in it, and its subject must be named.
UNNAMED_PERSON = re.compile(
    r"\b(?:I|[Mm]e|[Mm]y|[Ww]e|us|[Oo]ur)\b"
    r"|^\w+(?: \w+)? (?:did|does|do|is|are|was|were|will|can|could|has|have|had|should|would)"
    r"(?:n't)? (?:he|she|they|his|her|their|this|these|those)\b"
)
BARE_PRONOUN = re.compile(
    r"(?!(?-i:IT))(?:he|she|it|they|him|her|them|this|that|these|those|there|you)\.?", re.I
)
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]e|[Mm]y|[Ww]e|[Oo]ur)\b")
CUT_OFF = re.compile(r"\b(?:a|an|the|and|or|but|because|of|very|its|their|than)\.?$")
STUTTER = re.compile(r"\b(\w+(?: \w+){0,3}) (?:and |or )?\1\b", re.I)
NUMBER = re.compile(rf"\b(?:\d+(?:[.,]\d+)*|{'|'.join(NUMBER_WORDS[2:])})\b", re.I)
_BOUND = re.compile(
    r"\b(?:(?P<floor>more than|over|above|at least)|less than|fewer than|under|below|up to)"
    r" [£$€]?(?P<number>[\w.,]*\w)",
    re.I,
)
_TENS = "thirty forty fifty sixty seventy eighty ninety".split()

WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
MONTHS = """January February March April May June July August September October November
    December""".split()

Form = Literal["reason", "purpose", "means", "sentence", "phrase"]


def form_of(answer: str) -> Form:
    first = answer.split(maxsplit=1)[0].lower()
    if answer.endswith(".") and answer[0].isupper():
        return "sentence"
    forms: dict[str, Form] = {"because": "reason", "to": "purpose", "by": "means"}
    return forms.get(first, "phrase")


def with_articles_mended(text: str) -> str:
    """Puts "a" or "an" right where the next word's sound is certain from its spelling."""
    text = re.sub(r"\b([Aa]) (?=[aio](?!ne\b|nce\b)[a-z]|e(?!u|w)[a-z])", r"\1n ", text)
    return re.sub(r"\b([Aa])n (?=[bcdfgjklmnpqrstvwyz][a-z]{2})", r"\1 ", text)


def styled_like(option: str, key: str) -> str:
    """The option with the key's full stop and opening capital, so that neither is a cue."""
    option = option.rstrip(".") + "." * key.endswith(".")
    opens_a_sentence = key[0].isupper() and (form_of(key) == "sentence" or not has_name(key))
    return option[:1].upper() + option[1:] if opens_a_sentence else option


def has_name(answer: str) -> bool:
    """Whether a phrase has a name's capital. In a sentence, a name does not catch the eye."""
    first, *others = words_of(answer) or [""]
    is_named = first[:1].isupper() and not is_common_word(first)
    return form_of(answer) != "sentence" and (is_named or any(w[0].isupper() for w in others))


def follows_from_bound(option: str, key: str) -> bool:
    """Whether the key makes it true as well, as "under 30 metres" does "under 50 metres"."""
    ours, theirs = _BOUND.search(key), _BOUND.search(option)
    if not ours or not theirs or bool(ours["floor"]) != bool(theirs["floor"]):
        return False
    limit, other = _value(ours["number"]), _value(theirs["number"])
    if limit is None or other is None:
        return False
    return other < limit if ours["floor"] else other > limit


def _value(number: str) -> float | None:
    digits = lemma(number).replace(",", "")
    if number.lower() in _TENS:
        return 30 + 10 * _TENS.index(number.lower())
    return float(digits) if re.fullmatch(r"\d+(?:\.\d+)?", digits) else None


def denies_a_reason(sentences: str) -> bool:
    """As in "They didn't leave because of the rain. They left because it was late."."""
    return bool(re.search(r"(?:n['’]t|\bnot)\b[^.,;]*\bbecause\b.*\bbecause\b", sentences))
