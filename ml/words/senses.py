"""Reads the dictionary: a line per sense, a word's commonest sense first."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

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
    """From `headword | part of speech | level | definition | clue words`; the clues are optional."""
    try:
        headword, part, level, definition, *clues = (field.strip() for field in line.split("|"))
        if part not in PARTS_OF_SPEECH or not definition:
            raise ValueError(part)
        words = tuple(" ".join(clues).lower().replace(",", " ").split())
        return Sense(headword, part, level_at(score_of(level)), definition, words)
    except ValueError as error:
        raise ValueError(f"Not a dictionary line: {line!r}") from error


@cache
def dictionary() -> dict[str, tuple[Sense, ...]]:
    """The senses of each headword, under its lower-case form."""
    senses = defaultdict(list)
    for file in sorted(FOLDER.glob("*.txt")):
        for line in file.read_text("utf-8").splitlines():
            if line.strip() and not line.startswith("#"):
                sense = parse_sense(line)
                senses[sense.headword.lower()].append(sense)
    return {headword: tuple(found) for headword, found in senses.items()}
