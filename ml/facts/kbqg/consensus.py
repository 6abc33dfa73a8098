"""Minimum-Bayes-risk choice: the question that agrees most with all the likely ones."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import LCSseq

from ml.facts.fact import Fact
from ml.facts.kbqg.vocabulary import SUBJECT_TOKEN, Words, tokenise, type_words

# The gain is BLEU made linear (Tromble et al. 2008): a match is worth 1 / (4 x usual precision).
_WORTH = {1: 0.35, 2: 0.48, 3: 0.62, 4: 0.85}
ROUGE_BETA = 1.2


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
    word_cost: float = 0.1
    # What a whole point of expected ROUGE-L is worth beside the n-gram matches.
    rouge_worth: float = 40.0
    # A type word earns its bonus only if the network gives such questions a real chance.
    type_bonus: float = 2.0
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
    subject = tuple(f"<{place}>" for place in range(min(8, len(tokenise(fact.subject)))))
    questions = [_filled(candidate.words, subject) for candidate in candidates]
    # Beyond three words, a longer name adds the same n-grams to every candidate.
    grams = [_ngrams(_filled(candidate.words, subject[:3])) for candidate in candidates]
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
        matches = sum(expected[gram] for gram in grams[index])
        others = zip(weights, questions, strict=True) if preferences.rouge_worth else ()
        rouge = sum(weight * lcs_f_measure(questions[index], other) for weight, other in others)
        return matches + preferences.rouge_worth * rouge - cost + bonus * typed[index]

    return candidates[max(range(len(candidates)), key=gain)]


def lcs_f_measure(written: Sequence[str], wanted: Sequence[str]) -> float:
    """ROUGE-L."""
    common = LCSseq.similarity(written, wanted)
    return (1 + ROUGE_BETA**2) * common / (len(written) + ROUGE_BETA**2 * len(wanted) or 1)


def _filled(template: Words, subject: Words) -> Words:
    return tuple(w for word in template for w in (subject if word == SUBJECT_TOKEN else (word,)))


def _ngrams(words: Words) -> list[Words]:
    grams = (words[start : start + n] for n in _WORTH for start in range(len(words) - n + 1))
    return list(dict.fromkeys(grams))
