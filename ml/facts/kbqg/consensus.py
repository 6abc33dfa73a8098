"""Minimum-Bayes-risk choice: the question that agrees most with all the likely ones."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ml.facts.fact import Fact
from ml.facts.kbqg.vocabulary import SUBJECT_TOKEN, Words, tokenise, type_words

# The gain is BLEU made linear (Tromble et al. 2008): a match is worth 1 / (4 x usual precision).
_WORTH = {1: 0.35, 2: 0.48, 3: 0.62, 4: 0.85}


@dataclass(frozen=True)
class Candidate:
    words: Words
    log_chance: float


@dataclass(frozen=True)
class Preferences:
    """Chosen on the development set."""

    sharpness: float = 1.0
    # Beam search finds too few of the longer questions that people write.
    length_lift: float = 0.2
    word_cost: float = 0.2
    # A type word earns its bonus only if the network gives such questions a real chance.
    type_bonus: float = 0.5
    least_type_chance: float = 0.25


def choose(fact: Fact, candidates: Sequence[Candidate], preferences: Preferences) -> Candidate:
    logits = [
        preferences.sharpness * candidate.log_chance
        + preferences.length_lift * len(candidate.words)
        for candidate in candidates
    ]
    highest = max(logits)
    total = sum(math.exp(logit - highest) for logit in logits)
    weights = [math.exp(logit - highest) / total for logit in logits]
    # Beyond three words, a longer name adds the same n-grams to every candidate.
    subject = tuple(f"<{place}>" for place in range(min(3, len(tokenise(fact.subject)))))
    grams = [_ngrams(candidate.words, subject) for candidate in candidates]
    expected: defaultdict[Words, float] = defaultdict(float)
    for weight, held in zip(weights, grams, strict=True):
        for gram in held:
            expected[gram] += weight * _WORTH[len(gram)]

    wanted = type_words(fact)
    typed = [not wanted.isdisjoint(candidate.words) for candidate in candidates]
    type_chance = sum(weight for weight, has in zip(weights, typed, strict=True) if has)
    bonus = preferences.type_bonus * (type_chance >= preferences.least_type_chance)

    def gain(index: int) -> float:
        cost = preferences.word_cost * len(candidates[index].words)
        return sum(expected[gram] for gram in grams[index]) - cost + bonus * typed[index]

    return candidates[max(range(len(candidates)), key=gain)]


def _ngrams(template: Words, subject: Words) -> list[Words]:
    words = tuple(w for word in template for w in (subject if word == SUBJECT_TOKEN else (word,)))
    grams = (words[start : start + n] for n in _WORTH for start in range(len(words) - n + 1))
    return list(dict.fromkeys(grams))
