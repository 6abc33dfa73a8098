"""Facts as tensors."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from ml.facts.fact import Fact
from ml.facts.kbqg.vocabulary import PAD, Vocabulary, Words, predicate_key, words_of

MAX_NAME_WORDS = 6

Ids = tuple[int, ...]


@dataclass(frozen=True)
class NumberedFact:
    contexts: tuple[Ids, ...]
    # Subject, predicate and object in the knowledge-base tables.
    parts: tuple[int, int, int]
    names: tuple[Ids, Ids]


class Numberer:
    """Numbers facts. Words outside the vocabulary get ids past its end, so they can be copied."""

    def __init__(self, vocabulary: Vocabulary, with_types: bool = True) -> None:
        self.vocabulary = vocabulary
        self.with_types = with_types
        self.words = list(vocabulary.words)
        self._ids = dict(vocabulary.word_ids)

    def ids(self, words: Words) -> Ids:
        for word in words:
            if word not in self._ids:
                self._ids[word] = len(self.words)
                self.words.append(word)
        return tuple(self._ids[word] for word in words)

    def number(self, fact: Fact) -> NumberedFact:
        known = self.vocabulary
        return NumberedFact(
            contexts=tuple(map(self.ids, known.contexts(fact, self.with_types))),
            parts=(
                known.entity_ids.get(fact.subject.lower(), 0),
                known.predicate_ids.get(predicate_key(fact), 0),
                known.entity_ids.get(fact.object.lower(), 0),
            ),
            names=(self._name(fact.subject), self._name(fact.object)),
        )

    def _name(self, name: str) -> Ids:
        words = words_of(name)[:MAX_NAME_WORDS] or ("",)
        return tuple(self.vocabulary.name_word_ids.get(word, 0) for word in words)


@dataclass(frozen=True)
class Batch:
    """Facts share contexts, so each distinct one is held, and encoded, once."""

    contexts: tuple[Tensor, ...]  # for each part: distinct contexts x words
    context_rows: tuple[Tensor, ...]  # for each part: which context each fact has
    parts: Tensor  # facts x 3
    names: Tensor  # facts x 2 x words, padded with -1

    @classmethod
    def of(cls, facts: Sequence[NumberedFact]) -> "Batch":
        contexts, context_rows = [], []
        for part in range(3):
            distinct: dict[Ids, int] = {}
            rows = [distinct.setdefault(fact.contexts[part], len(distinct)) for fact in facts]
            contexts.append(padded(list(distinct)))
            context_rows.append(torch.tensor(rows))
        names = padded([name for fact in facts for name in fact.names], filler=-1)
        return cls(
            tuple(contexts),
            tuple(context_rows),
            torch.tensor([fact.parts for fact in facts]),
            names.view(len(facts), 2, -1),
        )


def padded(rows: Sequence[Ids], filler: int = PAD) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.tensor([row + (filler,) * (width - len(row)) for row in rows])
