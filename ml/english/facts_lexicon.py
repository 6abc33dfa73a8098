"""Looks a predicate up among the wordings in facts_lexicon.txt."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

from ml.english.facts_kinds import Sort, head_noun, sort_of


@dataclass(frozen=True)
class Entry:
    answers: str
    # Sorts, or single type nouns such as "element".
    subjects: tuple[str, ...]
    only_known: bool
    template: str

    def fits(self, answer_shapes: set[str], subject_type: str) -> bool:
        if self.answers and self.answers not in answer_shapes:
            return False
        # A column headed "Name" may hold things of any sort.
        sort, noun = sort_of(subject_type), head_noun(subject_type).removesuffix("name")
        named = sort in self.subjects or noun in self.subjects
        return named or not self.subjects or (sort is None and not self.only_known)

    @property
    def assumed_sort(self) -> Sort | None:
        return cast(Sort, self.subjects[0]) if self.subjects and not self.only_known else None


def look_up(labels: list[str], answer_shapes: set[str], subject_type: str) -> Entry | None:
    entries = (entry for label in labels for entry in lexicon().get(label, ()))
    return next((entry for entry in entries if entry.fits(answer_shapes, subject_type)), None)


@cache
def lexicon() -> dict[str, list[Entry]]:
    entries = defaultdict(list)
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            labels, answers, subjects, template = (part.strip() for part in line.split("|"))
            entry = Entry(answers, tuple(subjects.rstrip("!").split()), "!" in subjects, template)
            for label in labels.split(", "):
                entries[label].append(entry)
    return dict(entries)
