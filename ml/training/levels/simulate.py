"""Checks the rating updates on simulated learners, whose true levels are known."""

import math
from dataclasses import dataclass
from random import Random
from statistics import fmean

from ml.levels.rating import Rating, new_learner, update


@dataclass(frozen=True)
class Errors:
    """Mean distances from the truth, in CEFR levels."""

    learners: float
    questions_at_first: float
    questions: float


def simulate(answers_each: int, learners: int = 200, questions: int = 200, seed: int = 0) -> Errors:
    random = Random(seed)
    abilities = [random.uniform(1, 6) for _ in range(learners)]
    hardness = [random.uniform(0.5, 6) for _ in range(questions)]
    # Unlike the model's, these questions differ in how sharply they tell learners apart.
    slopes = [random.uniform(0.7, 1.8) for _ in hardness]
    first_guesses = [Rating(true + random.gauss(0, 0.7)) for true in hardness]
    people, items = [new_learner() for _ in abilities], list(first_guesses)
    for _ in range(answers_each):
        for person, ability in enumerate(abilities):
            offered = random.sample(range(questions), 4)
            item = min(offered, key=lambda i: abs(items[i].value - people[person].value))
            options = 4 * (item % 2)
            knows = random.random() < 1 / (
                1 + math.exp(slopes[item] * (hardness[item] - ability) - 1)
            )
            is_right = knows or (options > 0 and random.randrange(options) == 0)
            people[person], items[item] = update(people[person], items[item], is_right, options)
    return Errors(
        _error(people, abilities), _error(first_guesses, hardness), _error(items, hardness)
    )


def _error(ratings: list[Rating], truths: list[float]) -> float:
    return round(fmean(abs(r.value - true) for r, true in zip(ratings, truths, strict=True)), 2)


if __name__ == "__main__":
    for count in (0, 10, 30, 100):
        print(f"After {count} answers each: {simulate(count)}")
