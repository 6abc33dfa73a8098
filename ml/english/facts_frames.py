"""A question for a predicate that the lexicon lacks, from the predicate's own grammar.

Each frame gives a template with the slots of facts_wording.py, or None where it is not sure.
"""

import re
from dataclasses import dataclass

from ml.english import facts_words as words
from ml.english.facts_answers import Answer
from ml.english.facts_headers import PREPOSITIONS, amount
from ml.english.facts_kinds import Sort, sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_words import classes, verb_of
from ml.english.questions import with_articles_mended
from ml.english.writing import FUNCTION_WORDS

_MAX_WORDS = 7
_ADVERBS = word_set("first last originally mainly mostly usually officially best")
# "Opened: 1894" is asked as "When did it open?", "Built: 1894" as "When was it built?".
_INTRANSITIVE = word_set(
    """appear arrive begin close collapse come debut die emerge end erupt evolve fall finish fly
    go graduate grow happen join land leave live marry move occur open originate premiere resign
    retire return sail sink start travel win abdicate become"""
)
_DONE_TO_PEOPLE = word_set(
    """appoint arrest assassinate associate award base bear bury crown educate elect execute exile
    imprison kill know name raise remember relate"""
)
# What these say stays true, so they are asked in the present tense.
_LASTING = word_set(
    """absorb associate base call cause celebrate classify connect contain control cover derive
    display eat find grow house keep know locate make measure mine need play pollinate power
    produce protect relate remember represent secrete serve set speak spread store surround
    transmit treat use"""
)
# As a heading, "Exports" is a noun and "Measures" is a verb.
_MORE_OFTEN_VERBS = word_set(
    """affect border carry control convert cover cross detect digest filter guard hold lead love
    make measure need orbit play power produce pump release rule show store study support
    transport treat turn"""
)
_ONE_OF_MANY = word_set(
    "famous notable well-known common typical popular interesting fun key major important"
)
_WITH_A = word_set("member part type kind example symptom source student friend ally")
_TIME_WORDS = word_set("year years date dates day month period era century season time")
_UNIQUE = {"sun": "the Sun", "earth": "the Earth", "moon": "the Moon", "equator": "the equator"}


@dataclass(frozen=True)
class Clause:
    """A predicate's words, and what is known of the things on either side of it."""

    written: str
    subject_sort: Sort | None
    answer: Answer
    several: bool = False
    has_unit: bool = False
    # Written as a heading is, with a capital.
    is_heading: bool = False


def frame(clause: Clause, inverse: bool = False) -> str | None:
    parts = clause.written.split()
    readable = all(re.fullmatch(r"[^\W_]+(?:[-'/][^\W_]+)*", part) for part in parts)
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
    if parts[0] in ("what", "where", "when", "how", "why", "who", "which"):
        return _already_a_question(parts, clause)
    if parts[0] in ("has", "have", "had", "is", "are", "was", "were") and len(parts) > 1:
        parts = parts[1:]
    if parts[0] in ("the", "a", "an") and len(parts) > 1:
        parts = parts[1:]
    return (
        _dated(parts, clause)
        or _counted(parts, clause)
        or _verb(parts, clause)
        or _noun(parts, clause)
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
        return f"{asked} {_past_clause('', rest, verb, clause)}?"
    return None


def _yes_or_no(parts: list[str]) -> str | None:
    first, rest = parts[0], _phrase([part for part in parts[1:] if part != "it"])
    if first == "can" and rest:
        return f"Can {{s}} {rest}?"
    if first in ("is", "has") and rest:
        if _is_noun_phrase(rest.split()) and "ADJ" not in classes(parts[-1]):
            counted = not words.is_plural(parts[-1]) and words.is_counted(parts[-1])
            rest = with_articles_mended(f"a {rest}") if counted else rest
        return f"{{Is}} {{s}} {rest}?" if first == "is" else f"{{Does}} {{s}} have {rest}?"
    if (verb := verb_of(first, "VBZ")) and (rest or "NOUN" not in classes(first)):
        return f"{{Does}} {{s}} {verb} {rest}".rstrip() + "?"
    if not rest and words.is_plural(first):
        return f"{{Does}} {{s}} have {first}?"
    if not rest and ("ADJ" in classes(first) or first.endswith(("ed", "ous", "ic", "ble"))):
        return f"{{Is}} {{s}} {first}?"
    return None


def _dated(parts: list[str], clause: Clause) -> str | None:
    """ "Founded", "Year built", "First flown in", "Joined the EU"."""
    if "date" not in clause.answer.shapes or clause.has_unit:
        return None
    parts = parts[1:] if parts[0] in ("year", "date") else parts
    parts = parts[:-1] if parts[-1:] in (["in"], ["on"], ["year"], ["date"]) else parts
    adverb, parts = _adverb(parts)
    if not parts or not (verb := verb_of(parts[0], "VBN", "VBD")) or parts[0] == verb:
        return None
    if len(parts) == 1:
        return f"{{when}} {_past_clause(adverb, parts[0], verb, clause, once=True)}?"
    if parts[0] == "took" or verb in _INTRANSITIVE | {"gain", "enter", "reach"}:
        return f"{{when}} did {{s}} {adverb}{verb} {_phrase(['', *parts[1:]], acronyms=True)}?"
    return None


def _counted(parts: list[str], clause: Clause) -> str | None:
    """ "Number of moons", "Strings", "Goals scored"."""
    figure = amount(clause.answer.text)
    explicit = parts[:2] == ["number", "of"]
    parts = parts[2:] if explicit else parts
    if not figure or figure[1] or not parts or (clause.has_unit and not explicit):
        return None
    if len(parts) > 1 and words.is_plural(parts[-2]) and (verb := verb_of(parts[-1], "VBN")):
        return f"How many {_phrase(parts[:-1])} did {{s}} {verb}?"
    things, rest = _split_at_preposition(parts)
    if things and words.is_plural(things[-1]) and _is_noun_phrase(things) and "of" not in rest:
        return f"How many {_phrase(things)} {{does}} {{s}} have {_phrase(rest)}".rstrip() + "?"
    return None


def _verb(parts: list[str], clause: Clause) -> str | None:
    """ "Flows into", "wrote", "painted by", "responsible for"."""
    adverb, parts = _adverb(parts)
    word, particles = parts[0], parts[1:]
    if len(particles) > 2 or not set(particles) <= PREPOSITIONS | {"up", "down", "out", "off"}:
        return None
    answer, tail = clause.answer, "".join(f" {particle}" for particle in particles)
    asked = "{which}"
    if "date" in answer.shapes and tail in (" in", " on", " during"):
        asked, tail = "{when}", ""
    elif tail in (" in", " at") and answer.is_place:
        asked, tail = "{where}", ""
    elif "text" not in answer.shapes:
        return None
    elif tail in (" by", " with") or word in ("defeated", "married", "succeeded", "loves"):
        asked = "{whom}"

    is_noun = "NOUN" in classes(word)
    if verb := verb_of(word, "VBZ"):
        reads_as_verb = not is_noun or verb in _MORE_OFTEN_VERBS or not clause.is_heading
        if reads_as_verb if particles in ([], ["of"]) else True:
            return f"{asked} {{does}} {{s}} {adverb}{verb}{tail}?"
    elif (verb := verb_of(word, "VBN", "VBD")) and not (is_noun and particles in ([], ["of"])):
        if particles == ["by"] and answer.is_person and verb not in _LASTING:
            return f"Who {adverb}{words.past_tense(verb)} {{s}}?"
        if particles == ["by"]:
            return f"{asked} {'{is}' if verb in _LASTING else '{was}'} {{s}} {adverb}{word} by?"
        if particles:
            return f"{asked} {_past_clause(adverb, word, verb, clause)}{tail}?"
        if clause.subject_sort == "person" or not clause.is_heading or not verb_of(word, "VBN"):
            return f"{asked} did {{s}} {adverb}{verb}?"
    elif len(particles) == 1 and classes(word) & {"ADJ", "NOUN"} == {"ADJ"}:
        return f"{asked} {{is}} {{s}} {adverb}{word}{tail}?"
    return None


def _noun(parts: list[str], clause: Clause) -> str | None:
    """ "Boiling point", "Official languages", "Patron saint of"."""
    if len(parts) == 1 and parts[0] in words.LANGUAGES:
        return f"What is the {parts[0].title()} for {{quoted}}?"
    noun, rest = _split_at_preposition(parts)
    if not _is_noun_phrase(noun):
        return None
    if rest == ["of"] or rest == ["for"]:
        article = "a" if noun[-1] in _WITH_A or clause.several else "the"
        phrase = with_articles_mended(f"{article} {_phrase(parts)}")
        return f"{{which}} {{is}} {{s}} {phrase}?"
    if rest and rest[-1] in FUNCTION_WORDS | PREPOSITIONS:
        return None
    is_when = parts[0] in ("first", "last", "latest") or "amount" not in clause.answer.shapes
    if "date" in clause.answer.shapes and is_when and not _TIME_WORDS & set(parts):
        return f"When was the {_phrase(parts)} of {{s}}?"
    is_role = sort_of(noun[-1]) == "person" or sort_of(clause.answer.type_name) == "person"
    is_role = is_role or noun[-1] in ("head", "executive", "headteacher", "principal", "chief")
    asked = "Who" if is_role and clause.answer.is_person else "What"
    plural = words.is_plural(noun[-1])
    if plural and not clause.several and re.search(r",| and ", clause.answer.text):
        return f"{asked} are the {_phrase(parts)} of {{s}}?"
    if plural and clause.several:
        return f"{asked} {{be}} one of the {_phrase(parts)} of {{s}}?"
    if plural and "text" in clause.answer.shapes:
        parts = [*noun[:-1], words.singular(noun[-1]), *rest]
    elif plural:
        return f"What are the {_phrase(parts)} of {{s}}?"
    if clause.several or (parts[0] in _ONE_OF_MANY and "text" in clause.answer.shapes):
        link = {"fact": "about", "work": "by"}.get(parts[-1], "of")
        return f"{asked} {{be}} one {_phrase(parts)} {link} {{s}}?"
    if (rest and rest[0] != "of") or (clause.subject_sort == "person" and not is_role):
        return f"{asked} {{be}} {{owner}} {_phrase(parts)}?"
    return f"{asked} {{be}} the {_phrase(parts)} of {{s}}?"


def _inverse(parts: list[str]) -> str | None:
    if len(parts) == 2 and parts[1] == "by" and (verb := verb_of(parts[0], "VBN")):
        return f"{{which}} did {{s}} {verb}?"
    if len(parts) == 1 and verb_of(parts[0], "VBD") and "NOUN" not in classes(parts[0]):
        return f"{{whom}} {parts[0]} {{s}}?"
    if _is_noun_phrase(parts) and not words.is_plural(parts[-1]):
        return f"{{which}} has {{s}} as its {_phrase(parts)}?"
    return None


def _past_clause(adverb: str, word: str, verb: str, clause: Clause, once: bool = False) -> str:
    by_person = clause.subject_sort == "person" and verb not in _DONE_TO_PEOPLE
    if verb in _INTRANSITIVE - {"grow"} or by_person or not verb_of(word, "VBN"):
        return f"did {{s}} {adverb}{verb}"
    return f"{'{is}' if verb in _LASTING and not once else '{was}'} {{s}} {adverb}{word}"


def _adverb(parts: list[str]) -> tuple[str, list[str]]:
    return (f"{parts[0]} ", parts[1:]) if len(parts) > 1 and parts[0] in _ADVERBS else ("", parts)


def _split_at_preposition(parts: list[str]) -> tuple[list[str], list[str]]:
    place = next((i for i, part in enumerate(parts) if part in PREPOSITIONS | {"per"}), len(parts))
    return parts[:place], parts[place:]


def _is_noun_phrase(parts: list[str]) -> bool:
    if not parts or set(parts) & (FUNCTION_WORDS - {"and", "or", "most", "other"}):
        return False
    *before, head = parts
    if any(verb_of(part, "VBZ") and classes(part) == {"VERB"} for part in before):
        return False
    unlisted = not classes(head) and not head.endswith(("ed", "ly")) and not head.isdigit()
    return "NOUN" in classes(head) or unlisted or head.endswith("ing")


def _phrase(parts: list[str], acronyms: bool = False) -> str:
    """Restores the capitals and articles that headings leave out."""
    written = []
    for before, part in zip([None, *parts], parts, strict=False):
        if part in _UNIQUE and before in PREPOSITIONS | {"the"}:
            part = _UNIQUE[part].removeprefix("the " if before == "the" else "")
        elif acronyms and before != "the" and part in ("EU", "UN"):
            part = f"the {part}"
        written.append(part.title() if part in words.ALWAYS_CAPITAL else part)
    return " ".join(written).strip()
