"""Frames for predicates that are nouns: "Boiling point", "Number of moons"."""

import re

from ml.english import facts_words as words
from ml.english.facts_attributes import ATTRIBUTES, BELONGINGS, LINKS, ONE_OF_MANY
from ml.english.facts_clauses import (
    TAKES_A,
    Clause,
    is_noun_phrase,
    phrase_of,
    split_at_preposition,
)
from ml.english.facts_headers import PREPOSITIONS, amount
from ml.english.facts_kinds import sort_of
from ml.english.facts_lists import word_set
from ml.english.facts_names import is_proper
from ml.english.facts_words import classes, verb_of
from ml.english.questions import with_articles_mended
from ml.english.writing import FUNCTION_WORDS

_NOT_THE_ONLY = word_set(
    """famous good possible notable well-known common typical popular interesting fun key major
    important other related similar known"""
)
_OFTEN_PEOPLE = word_set("sponsor rival opponent enemy ally partner deputy assistant companion")
_OF_A_PERSON = word_set(
    """friend enemy student pupil follower wife husband father mother son daughter brother sister
    child parent cousin uncle aunt teacher servant"""
)
_LABELS = word_set("symbol formula nickname abbreviation code motto slogan number definition")
_PLANTS = word_set("plant tree flower")
_THE_ONLY = word_set(
    "main chief key top biggest largest best best-selling best-known first primary"
)
_OCCASIONS = word_set(
    "debut premiere eruption coronation voyage flight opening election wedding landing collapse"
)
_NOT_NOUNS_HERE = word_set("means mean comes says looks sounds")
_TIME_WORDS = word_set("year years date dates day month period era century season time")
_DONE_BY_THE_SUBJECT = word_set("affected caused produced secreted used held won played measured")


def count_frame(parts: list[str], clause: Clause) -> str | None:
    """ "Number of moons", "Strings", "Goals scored"."""
    figure = amount(clause.answer.text)
    explicit = parts[:2] == ["number", "of"]
    parts = parts[2:] if explicit else parts
    if not figure or figure[1] or not parts or (clause.has_unit and not explicit):
        return None
    if len(parts) > 1 and words.is_plural(parts[-2]) and (verb := verb_of(parts[-1], "VBN")):
        return f"How many {phrase_of(parts[:-1])} did {{s}} {verb}?"
    things, rest = split_at_preposition(parts)
    if things and words.is_plural(things[-1]) and is_noun_phrase(things):
        if "of" in rest:
            # "Lines of symmetry" are counted; "years of reign" may be dates.
            is_count = figure[0].is_integer() and figure[0] < 100 and rest[0] == "of"
            return f"How many {phrase_of(parts)} {{does}} {{s}} have?" if is_count else None
        return f"How many {phrase_of(things)} {{does}} {{s}} have {phrase_of(rest)}".rstrip() + "?"
    return None


def noun_frame(parts: list[str], clause: Clause) -> str | None:
    """ "Boiling point", "Official languages", "Patron saint of"."""
    if parts[0] in words.LANGUAGES and parts[1:] in ([], ["translation"], ["word"], ["meaning"]):
        return f"What is the {parts[0].title()} for {{quoted}}?"
    noun, rest = split_at_preposition(parts)
    if parts[-1] in _NOT_NOUNS_HERE:
        return None
    if clause.subject_noun in _LABELS and len(parts) == 1 and (sort := sort_of(parts[0])):
        # The table reads backwards: "Symbol, Element".
        asked = "Who" if sort == "person" else f"Which {parts[0]}"
        return f"{asked} has the {clause.subject_noun} “{{entry}}”?"
    if len(noun) == 2 and noun[1] == "used" and rest == ["for"] and "NOUN" in classes(noun[0]):
        return f"What is the {noun[0]} of {{s}} used for?"
    if len(noun) == 2 and rest in (["in"], ["at"]) and verb_of(noun[1], "VBN"):
        # "Fossils found in"
        if words.is_plural(noun[0]) and clause.answer.is_place:
            return f"{{where}} were {noun[0]} of {{s}} {noun[1]}?"
        return None
    if len(parts) == 2 and parts[1] in _DONE_BY_THE_SUBJECT and "NOUN" in classes(parts[0]):
        return f"Which {words.singular(parts[0])} {{be}} {parts[1]} by {{s}}?"
    if not is_noun_phrase(noun):
        return None
    if len(parts) > 1 and parts[-1] == "type" and not rest and parts[-2] == clause.subject_noun:
        return f"What type of {phrase_of(parts[:-1])} {{is}} {{s}}?"
    if parts in (["relationship"], ["equals"], ["people"]):
        return None
    if rest == ["of"] or rest == ["for"]:
        article = "a" if noun[-1] in TAKES_A or clause.several else "the"
        phrase = with_articles_mended(f"{article} {phrase_of(parts)}")
        is_of_a_person = noun[-1] in _OF_A_PERSON and clause.answer.is_person
        return f"{'Who' if is_of_a_person else '{which}'} {{is}} {{s}} {phrase}?"
    if rest and rest[-1] in FUNCTION_WORDS | PREPOSITIONS:
        return None
    is_occasion = parts[0] in ("first", "last", "latest") or parts[-1] in _OCCASIONS
    is_when = is_occasion or "amount" not in clause.answer.shapes
    if "date" in clause.answer.shapes and noun in (["year"], ["date"]) and len(rest) == 2:
        return f"{{when}} was {{owner}} {rest[1]}?" if rest[0] == "of" else None
    if "date" in clause.answer.shapes and is_when and not _TIME_WORDS & set(parts):
        return f"When was the {phrase_of(parts)} of {{s}}?"
    is_year = "date" in clause.answer.shapes and clause.subject_sort == "person"
    if is_year and parts[-1] in ("prize", "award", "medal"):
        return f"{{when}} did {{s}} win the {phrase_of(parts)}?"
    return _owned(noun, rest, clause)


def _owned(noun: list[str], rest: list[str], clause: Clause) -> str | None:
    """The answer is something that the subject has."""
    parts, shapes = [*noun, *rest], clause.answer.shapes
    names_a_thing = noun[-1] in ATTRIBUTES | BELONGINGS or sort_of(noun[-1])
    is_role = sort_of(noun[-1]) == "person" or (
        clause.answer.is_surely_person and not names_a_thing
    )
    is_role = is_role or noun[-1] in ("head", "executive", "headteacher", "principal", "chief")
    is_role = is_role or (noun[-1] in _OFTEN_PEOPLE and " " in clause.answer.text)
    is_role = is_role or (noun[-1] in _OFTEN_PEOPLE and clause.subject_sort in ("person", "name"))
    asked = "Who" if is_role and clause.answer.is_person else "What"
    plural = words.is_plural(noun[-1])
    if plural and not clause.several and re.search(r",| and ", clause.answer.text):
        return f"{asked} are the {phrase_of(parts)} of {{s}}?"
    if noun[-1] in _OFTEN_PEOPLE and clause.subject_sort == "person":
        asked = "Who"
    if is_role and clause.answer.noun == "country":
        asked = "Which country"
    head = words.singular(noun[-1])
    if len(parts) == 1 and "text" in shapes and not is_role and clause.subject_sort != "word":
        known = ATTRIBUTES | ONE_OF_MANY | LINKS.keys() | _OFTEN_PEOPLE
        if head not in known and not (clause.subject_sort == "person" and head in BELONGINGS):
            if "NOUN" not in classes(head) or head in ("active", "best", "other"):
                return None
            is_alive = clause.subject_sort == "creature" or clause.subject_noun in _PLANTS
            if "quality" in shapes or (is_alive and not is_proper(clause.answer.text)):
                return f"What kind of {parts[0]} {{does}} {{s}} have?"
            if plural and not clause.several:
                return f"Which {parts[0]} are associated with {{s}}?"
            asked = "Which" if words.is_counted(head) else "What"
            return f"{asked} {phrase_of([head])} is associated with {{s}}?"
    if plural and clause.several:
        return f"{asked} {{be}} one of the {phrase_of(parts)} of {{s}}?"
    if plural and "text" in clause.answer.shapes:
        parts = [*noun[:-1], words.singular(noun[-1]), *rest]
    elif plural:
        return f"What are the {phrase_of(parts)} of {{s}}?"
    link = _link(parts, clause)
    is_one_of_many = (plural or head in ONE_OF_MANY or "example" in noun) and not rest
    is_one_of_many = parts[0] in _NOT_THE_ONLY or (is_one_of_many and parts[0] not in _THE_ONLY)
    if clause.several or (is_one_of_many and "text" in shapes):
        link = "in" if parts[-1] in ("city", "event") else link
        one = with_articles_mended(f"{'one' if clause.several else 'a'} {phrase_of(parts)}")
        owner = "{owner} life" if head == "event" and clause.subject_sort == "person" else "{s}"
        return f"{asked} {{be}} {one} {link} {owner}?"
    # "The share of world trade of China" is hard to read.
    if len(rest) > 2 or (rest and rest[0] not in ("of", "per")) or clause.subject_sort == "person":
        return f"{asked} {{be}} {{owner}} {phrase_of(parts)}?"
    return f"{asked} {{be}} the {phrase_of(parts)} {link} {{s}}?"


def _link(parts: list[str], clause: Clause) -> str:
    """A writer's book is "by" her, but a religion's is "of" it."""
    if parts[0] in ("nearest", "closest"):
        return "to"
    link = LINKS.get(words.singular(parts[-1]), "of")
    return "of" if link == "by" and clause.subject_sort not in ("person", None) else link


def frame_for_a_date(clause: Clause) -> str | None:
    """For a table whose rows are years: "Who was the winner in 2010?"."""
    parts = clause.written.removeprefix("number of ").split()
    if not is_noun_phrase(parts) or not all(map(words.is_word, parts)):
        return None
    if not words.is_plural(parts[-1]):
        asked = "{whom}" if "text" in clause.answer.shapes else "What"
        return f"{asked} was the {phrase_of(parts)} {{in_s}}?"
    is_count = "amount" in clause.answer.shapes and not clause.has_unit
    return f"How many {phrase_of(parts)} were there {{in_s}}?" if is_count else None
