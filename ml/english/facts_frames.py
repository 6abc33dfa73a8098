"""A question for a predicate that the lexicon lacks, from the predicate's own grammar.

Each frame gives a template with the slots of facts_wording.py, or None where it is not sure.
"""

import re

from ml.english import facts_words as words
from ml.english.facts_clauses import (
    Clause,
    is_noun_phrase,
    phrase_of,
)
from ml.english.facts_headers import PREPOSITIONS
from ml.english.facts_lists import word_set
from ml.english.facts_noun_frames import count_frame, noun_frame
from ml.english.facts_verb_frames import (
    INTRANSITIVE,
    copula_frame,
    date_frame,
    past_clause,
    verb_frame,
)
from ml.english.facts_words import classes, verb_of
from ml.english.questions import with_articles_mended

_MAX_WORDS = 7
# "Metal? Yes" says what the subject is, but "Vaccine? Yes" does not.
_KINDS = word_set(
    """metal sport mammal island predator carnivore herbivore vertebrate conductor monarchy republic
    fuel planet"""
)


def frame(clause: Clause, inverse: bool = False) -> str | None:
    parts = clause.written.split()
    readable = all(re.fullmatch(r"[^\W_]+(?:[-'/°][^\W_]+)*", part) for part in parts)
    if not 0 < len(parts) <= _MAX_WORDS or not readable:
        return None
    if not all(words.is_word(part) or part.isupper() for part in parts):
        return None
    if {"not", "no", "never"} & set(parts):
        return None
    if inverse:
        return _inverse(parts)
    if "yes or no" in clause.answer.shapes:
        return _yes_or_no(parts)
    if len(parts) == 3 and parts[1] == "or" and clause.answer.text.lower() in parts:
        is_adjective = any("ADJ" in classes(part) for part in parts[::2])
        one = " ".join(parts) if is_adjective else f"a {parts[0]} or a {parts[2]}"
        return with_articles_mended(f"{{Is}} {{s}} {one}?")
    if parts[0] in ("what", "where", "when", "how", "why", "who", "which"):
        return _already_a_question(parts, clause)
    if template := copula_frame(parts, clause):
        return template
    if parts[0] in ("has", "have", "had", "is", "are", "was", "were") and len(parts) > 1:
        parts = parts[1:]
    if parts[0] in ("the", "a", "an") and len(parts) > 1:
        parts = parts[1:]
    return (
        date_frame(parts, clause)
        or count_frame(parts, clause)
        or verb_frame(parts, clause)
        or noun_frame(parts, clause)
    )


def _already_a_question(parts: list[str], clause: Clause) -> str | None:
    """ "What it eats", "Where does it live?", "When discovered"."""
    asked, rest = parts[0].capitalize(), " ".join(parts[1:])
    helpers = {"is": "{is}", "are": "{is}", "was": "{was}", "were": "{was}", "did": "did"}
    helpers |= {"does": "{does}", "do": "{does}", "can": "can"}
    either = "|".join(helpers)
    if match := re.fullmatch(rf"((?:\w+ ){{0,2}})({either}) (?:it|they|he|she)\b(.*)", rest):
        return f"{asked} {match[1]}{helpers[match[2]]} {{s}}{match[3]}?"
    if match := re.fullmatch(r"(?:it|they|he|she) (\w+)(.*)", rest):
        if match[1] in helpers and match[2]:
            return f"{asked} {helpers[match[1]]} {{s}}{match[2]}?"
        for tags, helper in ((("VBZ", "VB"), "{does}"), (("VBD",), "did")):
            if verb := verb_of(match[1], *tags):
                return f"{asked} {helper} {{s}} {verb}{match[2]}?"
    if asked == "Who" and (match := re.fullmatch(r"(\w+) (?:it|them)", rest)):
        return f"Who {match[1]} {{s}}?"
    if asked in ("Where", "When", "How") and len(parts) == 2 and (verb := verb_of(rest, "VBN")):
        return f"{asked} {past_clause('', rest, verb, clause)}?"
    return None


def _yes_or_no(parts: list[str]) -> str | None:
    first, rest = parts[0], phrase_of([part for part in parts[1:] if part != "it"])
    if first == "can" and rest:
        return f"Can {{s}} {rest}?"
    if first in ("is", "has") and rest:
        if is_noun_phrase(rest.split()) and "ADJ" not in classes(parts[-1]):
            counted = not words.is_plural(parts[-1]) and words.is_counted(parts[-1])
            rest = with_articles_mended(f"a {rest}") if counted else rest
        return f"{{Is}} {{s}} {rest}?" if first == "is" else f"{{Does}} {{s}} have {rest}?"
    if (verb := verb_of(first, "VBZ")) and (rest or "NOUN" not in classes(first)):
        return f"{{Does}} {{s}} {verb} {rest}".rstrip() + "?"
    if (
        rest
        and parts[1] in PREPOSITIONS
        and (verb := verb_of(first, "VBD"))
        and verb in INTRANSITIVE
    ):
        return f"Did {{s}} {verb} {rest}?"
    if (
        len(parts) == 3
        and parts[1] in PREPOSITIONS
        and ("ADJ" in classes(first) or first.endswith("ble"))
    ):
        return f"{{Is}} {{s}} {phrase_of(parts)}?"
    if rest == "member" or parts[:2] == ["member", "of"]:
        body = first if rest == "member" else phrase_of(parts[2:]).removeprefix("the ")
        if body.isupper():
            return f"{{Is}} {{s}} a member of {'the ' * (len(body) == 2)}{body}?"
    if parts[-1] in _KINDS and is_noun_phrase(parts):
        return with_articles_mended(f"{{Is}} {{s}} a {phrase_of(parts)}?").replace("a Ol", "an Ol")
    if not rest and words.is_plural(first):
        return f"{{Does}} {{s}} have {first}?"
    if not rest and ("ADJ" in classes(first) or first.endswith(("ed", "ous", "ic", "ble"))):
        return f"{{Is}} {{s}} {first}?"
    return None


def _inverse(parts: list[str]) -> str | None:
    if len(parts) == 2 and parts[1] == "by" and (verb := verb_of(parts[0], "VBN")):
        return f"{{which}} did {{s}} {verb}?"
    if len(parts) == 1 and verb_of(parts[0], "VBD") and "NOUN" not in classes(parts[0]):
        return f"{{whom}} {parts[0]} {{s}}?"
    if is_noun_phrase(parts) and not words.is_plural(parts[-1]):
        return f"{{which}} has {{s}} as its {phrase_of(parts)}?"
    return None
