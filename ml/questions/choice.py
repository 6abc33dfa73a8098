"""Multiple-choice questions. One with no good options is not offered."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from ml.english.words import content_words
from ml.questions import evaluator
from ml.questions.distractors import possible_options
from ml.questions.draft import Draft
from ml.questions.entailment import chances
from ml.questions.passage import Passages
from ml.questions.typed import typed_questions
from ml.schema import Question

WRONG_OPTIONS = 3
LEAST_OPTION_SCORE = 0.4

Option = tuple[str, float]


def make(passages: Passages, drafts: Sequence[Draft], random: Random) -> list[Question | None]:
    return [
        _with_options(question, options, random) if len(options) >= WRONG_OPTIONS else None
        for question, options in zip(
            typed_questions(passages, drafts), good_options(passages, drafts), strict=True
        )
    ]


def good_options(passages: Passages, drafts: Sequence[Draft]) -> list[list[Option]]:
    """Each draft's wrong options that the evaluator finds tempting, and not right as well."""
    pools = list(map(_ruled_out_by_key, drafts, possible_options(passages, drafts)))
    readings = [evaluator.Reading.of(passages, *pair) for pair in zip(drafts, pools, strict=True)]
    return [
        [option for option in zip(pool, scores, strict=True) if option[1] >= LEAST_OPTION_SCORE]
        for pool, (_, scores) in zip(pools, evaluator.judge(readings), strict=True)
    ]


def _ruled_out_by_key(draft: Draft, options: Sequence[str]) -> list[str]:
    """An option that could hold along with the key, as "in the UK" with "in Leeds", is unsafe."""
    key = f"{draft.question} {draft.answer}"
    found = chances([(key, f"{draft.question} {option}") for option in options])
    return [option for option, chance in zip(options, found, strict=True) if chance.ruled_out > 0.4]


def _with_options(question: Question, options: Sequence[Option], random: Random) -> Question:
    # Aiming for each rank equally often means that length says nothing about the key.
    longer_wanted = random.randint(0, WRONG_OPTIONS)

    def merit(wrong: Sequence[Option]) -> float:
        longer = sum(len(text) > len(question.answer) for text, _ in wrong)
        own_words = [content_words(text) - content_words(question.answer) for text, _ in wrong]
        alike = sum(len(a & b) / len(a | b) for a, b in combinations(own_words, 2))
        return sum(score for _, score in wrong) - 0.06 * abs(longer - longer_wanted) - 0.3 * alike

    wrong = max(combinations(options, WRONG_OPTIONS), key=merit)
    texts = [question.answer, *(text for text, _ in wrong)]
    return replace(
        question,
        kind="choice",
        options=tuple(random.sample(texts, len(texts))),
        # One weak option does no harm, so the two best decide.
        score=question.score * min(1.0, sorted(score for _, score in wrong)[1] + 0.25),
    )
