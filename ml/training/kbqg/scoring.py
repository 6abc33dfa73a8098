"""BLEU-4, ROUGE-L and answer coverage."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

import sacrebleu
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from ml.facts.kbqg.consensus import lcs_f_measure
from ml.facts.kbqg.vocabulary import type_words, words_of
from ml.training.kbqg.examples import Example

HEADINGS = ("BLEU-4", "ROUGE-L", "Coverage", "Never typed")

_tokenizer = Tokenizer13a()


@dataclass(frozen=True)
class Scores:
    """All in percent."""

    bleu: float
    rouge: float
    # The share of typed rows whose question holds a word of the answer's type.
    coverage: float
    # The share of predicates, among those with typed rows, whose questions never hold one.
    never_typed: float


def score(examples: Sequence[Example], questions: Sequence[str]) -> Scores:
    written = [_plain(question) for question in questions]
    references = [_plain(example.question) for example in examples]
    covered = defaultdict(list)
    for example, question in zip(examples, written, strict=True):
        if example.fact.object_type:
            has_type = not type_words(example.fact).isdisjoint(words_of(question))
            covered[example.fact.predicate].append(has_type)
    return Scores(
        bleu=sacrebleu.corpus_bleu(written, [references]).score,
        rouge=100 * fmean(map(rouge_l, written, references)),
        coverage=100 * fmean([has for rows in covered.values() for has in rows] or [0]),
        never_typed=100 * fmean([not any(rows) for rows in covered.values()] or [0]),
    )


def meteor(examples: Sequence[Example], systems: Iterable[Sequence[str]]) -> list[float]:
    """METEOR 1.5, the Java original, for each system's questions."""
    from pycocoevalcap.meteor.meteor import Meteor

    def numbered(questions: Iterable[str]) -> dict[int, list[str]]:
        return {number: [_tokenizer(_plain(text))] for number, text in enumerate(questions)}

    scorer, references = Meteor(), numbered(example.question for example in examples)
    return [100 * scorer.compute_score(references, numbered(written))[0] for written in systems]


def rouge_l(question: str, reference: str) -> float:
    return lcs_f_measure(_tokenizer(question).split(), _tokenizer(reference).split())


def _plain(question: str) -> str:
    return question.lower().rstrip("?. ")
