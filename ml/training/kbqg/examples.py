"""Fact and question pairs, and the vocabulary that they give."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz

from ml.facts.fact import Fact
from ml.facts.freebase import with_plain_names
from ml.facts.kbqg.vocabulary import (
    SPECIALS,
    SUBJECT_TOKEN,
    Vocabulary,
    Words,
    predicate_key,
    tokenise,
    words_of,
)

MAX_QUESTION_WORDS = 20


@dataclass(frozen=True)
class Example:
    fact: Fact
    question: str

    def template(self) -> Words | None:
        """The question's words with the subject as one, or None if it does not name it."""
        question, subject = self.question.lower(), self.fact.subject.lower()
        if exact := re.search(rf"(?<!\w){re.escape(subject)}(?!\w)", question):
            start, end = exact.span()
        elif near := fuzz.partial_ratio_alignment(subject, question, score_cutoff=80):
            # People drop accents and mistype names; take the whole words that nearly match.
            start = question.rfind(" ", 0, near.dest_start + 1) + 1
            end = (question + " ").find(" ", near.dest_end - 1)
        else:
            return None
        words = tuple(tokenise(f"{question[:start]} {SUBJECT_TOKEN} {question[end:]}"))
        return words if 2 < len(words) <= MAX_QUESTION_WORDS else None


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [Example(with_plain_names(Fact.from_row(row)), row["question"]) for row in rows]


def templates_of(examples: Iterable[Example]) -> list[tuple[Fact, Words]]:
    return [(example.fact, words) for example in examples if (words := example.template())]


def build_vocabulary(pairs: Sequence[tuple[Fact, Words]]) -> Vocabulary:
    facts = [fact for fact, _ in pairs]
    types: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for fact in facts:
        if fact.object_type:
            types[predicate_key(fact)][fact.object_type] += 1
    ranges = {predicate: counts.most_common(1)[0][0] for predicate, counts in types.items()}
    reader = Vocabulary([], [], [], [], ranges)
    words = (
        word
        for fact, question in pairs
        for word in sorted(set(question).union(*reader.contexts(fact)))
        if word not in SPECIALS
    )
    names = [name.lower() for fact in facts for name in (fact.subject, fact.object)]
    return Vocabulary(
        words=[*SPECIALS, *_frequent(words, 5)],
        name_words=["", *_frequent((word for name in names for word in words_of(name)), 3)],
        entities=["", *_frequent(names, 5)],
        predicates=["", *_frequent(map(predicate_key, facts), 2)],
        ranges=ranges,
    )


def _frequent(items: Iterable[str], least: int) -> list[str]:
    return [item for item, count in Counter(items).most_common() if count >= least]
