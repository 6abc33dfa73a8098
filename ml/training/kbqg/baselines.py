"""Template baselines: reuse a training question of the same predicate, with a new subject."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import mode

from ml.facts.fact import Fact
from ml.facts.kbqg.consensus import Candidate, Preferences, choose
from ml.facts.kbqg.vocabulary import SUBJECT_TOKEN, Words, detokenise, domain_and_topic
from ml.training.kbqg.examples import Example, templates_of


def template_baselines(train: Sequence[Example], facts: Sequence[Fact]) -> dict[str, list[str]]:
    templates = defaultdict(list)
    for fact, words in templates_of(train):
        templates[fact.predicate].append(words)
    agreed = {
        predicate: _most_agreed(templates[predicate])
        for predicate in {fact.predicate for fact in facts} & templates.keys()
    }

    def fill(pick: Callable[[str], Words]) -> list[str]:
        return [
            detokenise(
                pick(fact.predicate) if fact.predicate in templates else _plain(fact), fact.subject
            )
            for fact in facts
        ]

    chance = random.Random(0)
    return {
        "Random template": fill(lambda predicate: chance.choice(templates[predicate])),
        "Most frequent template": fill(lambda predicate: mode(templates[predicate])),
        "Most agreed template": fill(agreed.__getitem__),
    }


def _most_agreed(templates: list[Words]) -> Words:
    """By the n-gram agreement that also helps to choose among the network's beams."""
    candidates = [Candidate(words, 0.0) for words in templates]
    preferences = Preferences(length_lift=0, word_cost=0.4, rouge_worth=0)
    return choose(Fact("a name", "", ""), candidates, preferences).words


def _plain(fact: Fact) -> Words:
    return ("what", "is", "the", *domain_and_topic(fact.predicate)[1], "of", SUBJECT_TOKEN)
