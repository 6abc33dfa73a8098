"""Wrong options for a fact, from the other objects of its predicate."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz

from ml.english.facts_answers import Answer
from ml.english.facts_headers import Heading, amount, is_date, is_year
from ml.english.facts_overlaps import overlap
from ml.facts.fact import Fact
from ml.facts.kbqg.vocabulary import words_of

WRONG_OPTIONS = 3
FEWEST_WRONG_OPTIONS = 2
# Enough to choose well from, however long the column is.
_CONSIDERED = 200
# Nobody should have to tell 6,650 km from 6,400 km. Counts and years are exact.
_LEAST_RATIO = 1.15
_LARGEST_EXACT_COUNT = 200


class Knowledge:
    """The facts, indexed. Names and predicates that differ only in case are the same."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.by_predicate: defaultdict[str, list[Fact]] = defaultdict(list)
        self.by_subject: defaultdict[str, list[Fact]] = defaultdict(list)
        self._objects: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        columns: dict[tuple[str, bool], str] = {}
        for fact in facts:
            if (fact.predicate, fact.inverse) not in columns:
                heading = Heading.of(fact.predicate)
                column = f"{heading.label or fact.predicate}|{heading.note}|{fact.inverse}"
                columns[fact.predicate, fact.inverse] = column
        self._columns = columns
        for fact in facts:
            self.by_predicate[self.column(fact)].append(fact)
            self.by_subject[fact.subject.casefold()].append(fact)
            self._objects[fact.subject.casefold(), self.column(fact)][fact.object] = None

    def column(self, fact: Fact) -> str:
        return self._columns[fact.predicate, fact.inverse]

    def objects(self, fact: Fact) -> list[str]:
        """Every right answer to a question about this fact."""
        return list(self._objects.get((fact.subject.casefold(), self.column(fact)), ()))

    def implied(self, fact: Fact) -> set[str]:
        """Answers that may be right too: the Louvre is in Paris, and so it is in France."""
        column = self.column(fact)
        found, waiting = set(), self.objects(fact)
        while waiting:
            if (name := waiting.pop().casefold()) not in found:
                found.add(name)
                waiting += self._objects.get((name, column), ())
        return found

    def neighbourhood(self, subject: str) -> set[tuple[str, str]]:
        return {(fact.predicate, fact.object) for fact in self.by_subject[subject.casefold()][:50]}


def wrong_options(fact: Fact, knowledge: Knowledge, chance: random.Random) -> list[str]:
    """The most tempting ones that are surely wrong, or none if there are too few."""
    right, implied = knowledge.objects(fact), knowledge.implied(fact)
    column = knowledge.by_predicate[knowledge.column(fact)]
    near = knowledge.neighbourhood(fact.subject)
    subject, form = fact.subject.casefold(), _form(fact)

    def appeal(other: Fact) -> float:
        shared = len(near & knowledge.neighbourhood(other.subject))
        return min(shared, 2) - _distance(fact.object, other.object) + chance.random()

    others = [
        other
        for other in chance.sample(column, min(len(column), _CONSIDERED))
        if other.object.casefold() not in implied
        and other.object.casefold() != subject
        and subject not in map(str.casefold, _objects_of(other.object, other, knowledge))
        and _form(other) == form
    ]
    chosen: list[str] = []
    for other in sorted(others, key=appeal, reverse=True):
        if any(overlap(other.object, answer) for answer in right):
            continue
        if not any(_too_alike(other.object, taken) for taken in (*right, *chosen)):
            chosen.append(other.object)
            if len(chosen) == WRONG_OPTIONS:
                break
    is_usable = len(chosen) >= FEWEST_WRONG_OPTIONS and not _spelling_tells(fact, chosen)
    return chosen if is_usable else []


def _spelling_tells(fact: Fact, wrong: list[str]) -> bool:
    """Whether only the key looks like the subject, as "flew" does for "fly" among other verbs."""
    subject = fact.subject.casefold()
    key, *others = (fuzz.ratio(subject, option.casefold()) for option in (fact.object, *wrong))
    is_word_form = fact.object.islower() and fact.object.isalpha() and fact.object[0] == subject[0]
    return is_word_form and key > max(others)


def _objects_of(name: str, like: Fact, knowledge: Knowledge) -> list[str]:
    return knowledge.objects(Fact(name, like.predicate, "", inverse=like.inverse))


def _form(fact: Fact) -> tuple[bool, bool]:
    """A date is no option among names, nor a city among countries."""
    answer = Answer(fact.object, fact.object_type)
    return "text" in answer.shapes, answer.noun in ("country", "continent") and _is_place(fact)


def _is_place(fact: Fact) -> bool:
    """Whether the predicate takes places of any size, as "born in" does and "Region" does not."""
    label = Heading.of(fact.predicate).label
    return label.endswith((" in", " at", "place", "location", " by")) or "place of" in label


def _distance(key: str, other: str) -> float:
    """Options far from the key in size or length would make it stand out."""
    first, second = amount(key), amount(other)
    if first and second:
        return abs(math.asinh(first[0]) - math.asinh(second[0])) + 2 * (first[1] != second[1])
    return 1.5 * abs(math.log(len(other) / len(key))) + (key[0].isupper() != other[0].isupper())


def _too_alike(first: str, second: str) -> bool:
    one, two = amount(first), amount(second)
    if one and two and one[1] == two[1]:
        low, high = sorted((abs(one[0]), abs(two[0])))
        is_count = high <= _LARGEST_EXACT_COUNT and low.is_integer() and high.is_integer()
        if is_count or (is_year(first) and is_year(second)) or one[0] * two[0] < 0:
            return one[0] == two[0]
        return high <= low * _LEAST_RATIO
    words, others = set(words_of(first)) - {"the"}, set(words_of(second)) - {"the"}
    if not words or not others or max(len(first), len(second)) <= 3:
        return first == second
    if words <= others or others <= words:
        return True
    return not is_date(first) and fuzz.ratio(first.casefold(), second.casefold()) >= 90
