"""Reads the dictionary: a line per sense, a word's commonest sense first."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ml.english.levels_words import (
    GRAMMAR_WORDS,
    WORD,
    guessed_bases,
    other_spellings,
    possible_bases,
)
from ml.levels.scale import Level, level_at, score_of

FOLDER = Path(__file__).with_name("dictionary")
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb", "other": ""}


@dataclass(frozen=True)
class Sense:
    headword: str
    part: str
    level: Level
    definition: str
    # Words that often stand near this sense.
    clues: tuple[str, ...] = ()


def parse_sense(line: str) -> Sense:
    """From `headword | part of speech | level | definition | clue words`. Clues are optional."""
    try:
        headword, part, level, definition, *clues = (field.strip() for field in line.split("|"))
        if part not in PARTS_OF_SPEECH or not definition:
            raise ValueError(part)
        words = tuple(" ".join(clues).lower().replace(",", " ").split())
        return Sense(headword, part, level_at(score_of(level)), definition, words)
    except ValueError as error:
        raise ValueError(f"Not a dictionary line: {line!r}") from error


def read_senses(file: Path) -> list[Sense]:
    lines = file.read_text("utf-8").splitlines()
    return [parse_sense(line) for line in lines if line.strip() and not line.startswith("#")]


@cache
def dictionary() -> dict[str, tuple[Sense, ...]]:
    """The senses of each headword, under its lower-case form."""
    senses = defaultdict(list)
    for file in [*sorted(FOLDER.glob("*.txt")), FOLDER.with_name("grammar_words.txt")]:
        for sense in read_senses(file):
            senses[sense.headword.lower()].append(sense)
    return {headword: tuple(found) for headword, found in senses.items()}


def senses_of_form(form: str) -> dict[Sense, int]:
    """Every sense that a lower-case form can have, with its rank in its part of speech."""
    found: dict[Sense, int] = {}
    for spelling in (form, *other_spellings(form)):
        own = {spelling: tuple(PARTS_OF_SPEECH)}
        inflections = _senses_of(possible_bases(spelling)) or _senses_of(guessed_bases(spelling))
        for sense in [*_senses_of(own), *inflections]:
            found.setdefault(sense, sum(other.part == sense.part for other in found))
        if found:
            break
    return found


def _senses_of(bases: dict[str, tuple[str, ...]]) -> list[Sense]:
    return [
        s for base, parts in bases.items() for s in dictionary().get(base, ()) if s.part in parts
    ]


def defining_words(sense: Sense) -> list[str]:
    words = WORD.findall(sense.definition.lower())
    return [word for word in words if word not in GRAMMAR_WORDS and not word.startswith("some")]


def has_many_senses(part: str, word: str) -> bool:
    """Whether the word is often used in a sense that its dictionary lines do not cover."""
    return (part, word) in _many_senses()


@cache
def _many_senses() -> frozenset[tuple[str, str]]:
    lines = FOLDER.with_name("many_senses.txt").read_text("utf-8").splitlines()
    rows = (line.split(": ") for line in lines if not line.startswith("#"))
    return frozenset((part, word) for part, words in rows for word in words.split())
