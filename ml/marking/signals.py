"""The numbers that the combiner weighs, for answers that no rule has decided."""

import math

import numpy as np

from ml.english.marking_grammar import content, stem
from ml.english.marking_words import LIST_BREAK, is_negative, words
from ml.marking import models
from ml.marking.copying import copied_sentences
from ml.marking.reading import Comparison, Reading
from ml.runtime.encoder import Floats

Signals = dict[str, float]
# Teachers can accept any number of answers, and each would cost a pass through the model.
_MAX_REFERENCES = 3


def signals_of(reading: Reading) -> Signals:
    """The models' view of the answer against the reference that it comes nearest to."""
    group = _closest(reading.comparisons)
    logits = models.entailment([item.model_input for item in group])
    place = int(np.argmax([_odds(row) for row in logits]))
    best = group[place]
    incorrect, _, partial = logits[place]
    premise, hypothesis = best.model_input
    return {
        "entailment": _odds(logits[place]),
        "partial": float(partial - incorrect),
        "entailment_backwards": _second_opinion(best, (hypothesis, premise)),
        "entailment_without_question": _second_opinion(best, (best.answer, best.reference)),
        "long_key": float(not best.is_short),
        "similarity": models.similarity(_news(best.answer, best), _news(best.reference, best)),
    } | _word_signals(best, reading)


def _odds(logits: Floats) -> float:
    incorrect, correct, partial = logits
    return float(correct - np.logaddexp(incorrect, partial))


def _second_opinion(item: Comparison, pair: tuple[str, str]) -> float:
    """Asked for short keys only, where a pass through the model costs little."""
    return _odds(models.entailment([pair])[0]) if item.is_short else 0.0


def _closest(comparisons: list[Comparison]) -> list[Comparison]:
    key, *others = comparisons
    others.sort(key=lambda item: (-item.coverage(item.answer), len(item.added)))
    return [key, *others][:_MAX_REFERENCES]


def _news(text: str, item: Comparison) -> str:
    """The text without the question's words, which would make any two full sentences alike."""
    repeated = item.asked - item.needed
    return " ".join(word for word in words(text) if stem(word) not in repeated) or text


def _word_signals(item: Comparison, reading: Reading) -> Signals:
    coverage = item.coverage(item.answer)
    evidence = reading.evidence
    in_evidence, in_text = set(content(evidence)), set(content(reading.source))
    added = max(len(item.added), 1)
    copied = copied_sentences(reading.typed)
    return {
        "coverage": coverage,
        "whole_key": float(coverage == 1),
        "nothing_added": float(not item.added and coverage > 0),
        "added_words": math.log1p(len(item.added)),
        "added_from_evidence": len(item.added & in_evidence) / added,
        "added_from_elsewhere": len(item.added & in_text - in_evidence) / added * (1 - coverage),
        "order_differs": float(_order_differs(item)),
        "part_missing": float(bool(item.parts_missing) and not LIST_BREAK.search(item.answer)),
        "copied_elsewhere": float(bool(copied) and not any(one in evidence for one in copied)),
        "negation_differs": float(is_negative(item.answer) != is_negative(item.reference)),
        "quantity_missing": float(any(not wanted.may_be_a_word for wanted in item.missing)),
        "key_length": math.log1p(len(item.needed)),
    }


def _order_differs(item: Comparison) -> bool:
    """A hint of swapped roles. The order of a list means nothing."""
    given = content(item.answer)
    places = [given.index(word) for word in dict.fromkeys(content(item.reference)) if word in given]
    return item.is_short and places != sorted(places) and not LIST_BREAK.search(item.reference)
