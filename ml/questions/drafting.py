"""From a stretch of text to scored drafts: write, drop the faulty, evaluate."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ml.english.words import content_words
from ml.questions import evaluator, generator
from ml.questions.candidates import candidates, is_askable
from ml.questions.draft import Draft
from ml.questions.faults import fault_of
from ml.questions.passage import Passages

# Below this chance that a teacher keeps it, no question is better than this one.
LEAST_SCORE = 0.3
_SENTENCES_FOR_EACH_QUESTION = 4
_ROUNDS_ON_GIVEN_ANSWERS = 2


def draft_rounds(passages: Passages, stretch: range, wanted: int) -> Iterator[list[Draft]]:
    """Batches of good drafts, the likeliest source first. Each is written only when asked for."""
    if not generator.custom_model():
        sentences = [s for s in stretch if is_askable(passages, s)]
        fullest = sorted(sentences, key=lambda s: -min(len(content_words(passages.sentence(s))), 8))
        chosen = sorted(fullest[: _SENTENCES_FOR_EACH_QUESTION * wanted + 1])
        yield vetted(passages, generator.propose(passages, chosen))
    answers = ((answer.sentence, answer.text) for answer in candidates(passages, stretch))
    for _ in range(_ROUNDS_ON_GIVEN_ANSWERS):
        if batch := list(islice(answers, 2 * wanted + 2)):
            yield vetted(passages, generator.ask_for(passages, batch))


def vetted(passages: Passages, drafts: Sequence[Draft]) -> list[Draft]:
    sound = [draft for draft in drafts if not fault_of(passages, draft)]
    if os.environ.get("ASKREAD_RANKING", "on").lower() in ("off", "0", "false", "no"):
        return [replace(draft, score=1.0) for draft in sound]
    return [draft for draft in evaluator.scored(passages, sound) if draft.score >= LEAST_SCORE]
