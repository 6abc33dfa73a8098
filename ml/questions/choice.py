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

MOST_WRONG, FEWEST_WRONG = 3, 2
# Three good options make a better question than four with a silly one.
LEAST_OPTION_SCORE = 0.5
# A key this much longer than every other option stands out.
_LENGTH_CUE = 1.5

Option = tuple[str, float]


def make(passages: Passages, drafts: Sequence[Draft], random: Random) -> list[Question | None]:
    return [
        _with_options(question, options, random) if len(options) >= FEWEST_WRONG else None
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


def _with_options(question: Question, options: Sequence[Option], random: Random) -> Question | None:
    count = min(MOST_WRONG, len(options))
    # Aiming for each rank equally often means that length says nothing about the key.
    longer_wanted = random.randint(0, count)

    def merit(wrong: Sequence[Option]) -> float:
        longer = sum(len(text) > len(question.answer) for text, _ in wrong)
        own_words = [content_words(text) - content_words(question.answer) for text, _ in wrong]
        alike = sum(len(a & b) / len(a | b) for a, b in combinations(own_words, 2))
        return sum(score for _, score in wrong) - 0.1 * abs(longer - longer_wanted) - 0.3 * alike

    sets = [
        wrong
        for wrong in combinations(options, count)
        if len(question.answer) <= _LENGTH_CUE * max(len(text) for text, _ in wrong) + 3
    ]
    if not sets:
        return None
    wrong = max(sets, key=merit)
    texts = [question.answer, *(text for text, _ in wrong)]
    # One weak option does no harm, so the second weakest decides.
    quality = sorted(score for _, score in wrong)[1] + (0.25 if count == MOST_WRONG else 0.12)
    return replace(
        question,
        kind="choice",
        options=tuple(random.sample(texts, len(texts))),
        score=question.score * min(1.0, quality),
    )
