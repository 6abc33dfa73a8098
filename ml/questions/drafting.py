"""From a stretch of text to scored drafts: write, drop the faulty, evaluate."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ml.english.question_grammar import grammar_faults
from ml.english.questions import ASKS_WHY, FIRST_PERSON
from ml.english.words import content_words
from ml.questions import generator, ranking
from ml.questions.candidates import Candidate, candidates, is_askable
from ml.questions.draft import Draft
from ml.questions.faults import fault_of
from ml.questions.passage import Passages

# Below this chance that a teacher keeps it, no question is better than this one.
LEAST_SCORE = 0.38
_SENTENCES_FOR_EACH_QUESTION = 4
_JUDGED_FOR_EACH_QUESTION = 3


def draft_rounds(passages: Passages, stretch: range, wanted: int) -> Iterator[list[Draft]]:
    """Batches of good drafts, the likeliest source first. Each is written only when asked for."""
    answers = [a for a in candidates(passages, stretch) if not FIRST_PERSON.search(a.text)]
    if not generator.custom_model():
        sentences = [s for s in stretch if is_askable(passages, s)]
        fullest = sorted(sentences, key=lambda s: -min(len(content_words(passages.sentence(s))), 8))
        drafts = generator.propose(passages, fullest[: _SENTENCES_FOR_EACH_QUESTION * wanted + 1])
        # A stated reason makes the best kind of question, and the model may have passed it over.
        asked_why = {draft.sentence for draft in drafts if ASKS_WHY.match(draft.question)}
        reasons = [a for a in answers if a.is_reason and a.sentence not in asked_why][:wanted]
        answers = [answer for answer in answers if answer not in reasons]
        yield _vetted(passages, drafts + _asked(passages, reasons), wanted)
    # Ours has had its turn; another generator has only these answers to work with.
    size, rounds = (2 * wanted + 2, 2) if generator.custom_model() else (wanted + 2, 1)
    for start in range(0, min(len(answers), size * rounds), size):
        yield _vetted(passages, _asked(passages, answers[start : start + size]), wanted)


def _asked(passages: Passages, answers: Sequence[Candidate]) -> list[Draft]:
    return generator.ask_for(passages, [(answer.sentence, answer.text) for answer in answers])


def _vetted(passages: Passages, drafts: Sequence[Draft], wanted: int) -> list[Draft]:
    unique = {(draft.question, draft.answer): draft for draft in reversed(drafts)}.values()
    sound = [draft for draft in unique if not fault_of(passages, draft)]
    faults = grammar_faults([(draft.question, draft.answer) for draft in sound])
    sound = [draft for draft, fault in zip(sound, faults, strict=True) if not fault]
    if os.environ.get("ASKREAD_RANKING", "on").lower() in ("off", "0", "false", "no"):
        return [replace(draft, score=1.0) for draft in sound]
    promising = ranking.most_promising(passages, sound, _JUDGED_FOR_EACH_QUESTION * wanted + 2)
    return [draft for draft in ranking.ranked(passages, promising) if draft.score >= LEAST_SCORE]
