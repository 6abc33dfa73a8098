"""Gap questions: a word is blanked in its sentence, and only one option fits.

The masked-word model reads each gap twice. With the whole sentence, it must expect the key and
reject each wrong option. With the other content words hidden, so that only the grammar is left,
it must accept the wrong options too.
"""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from ml.english.levels_targets import fits_after
from ml.english.levels_words import base_form
from ml.levels.scale import score_of
from ml.runtime.encoder import Floats
from ml.schema import Question, QuizRequest
from ml.words.habits import strangeness
from ml.words.masked import MASK, masked_words
from ml.words.stock import sense_vector, stock
from ml.words.targets import Target, spread_questions

BLANK = "_____"
_WRONG_OPTIONS = 3
# Natural logarithms. "Lift" is a word's probability in the gap over that in English at large.
_LEAST_KEY_CHANCE, _LEAST_KEY_LIFT = -4.0, 5.0
_MOST_WRONG_LIFT, _LEAST_LEAD = -1.5, 8.0
_MOST_LIKENESS = 0.25
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")


def gap_questions(text: str, request: QuizRequest) -> Iterator[Question]:
    return spread_questions(text, request, _write, lambda t: t.word in masked_words().place)


def _write(targets: Sequence[Target], random: Random) -> Iterator[tuple[Target, Question]]:
    model = masked_words()
    expected = [
        (target, chances)
        for target, chances in zip(targets, model.fill([t.sides for t in targets]), strict=True)
        if _is_expected(target, chances)
    ]
    if not expected:
        return
    frames = model.fill([_frame(target) for target, _ in expected])
    for (target, chances), frame in zip(expected, frames, strict=True):
        wrong = _wrong_options(target, chances, frame, random)
        if len(wrong) == _WRONG_OPTIONS:
            before, after = target.sides
            yield (
                target,
                Question(
                    kind="gap",
                    question=f"{before}{BLANK}{after}",
                    answer=target.word,
                    model_answer=f"{before}{target.word}{after}",
                    evidence=target.evidence,
                    score=round(0.9 + float(chances[model.place[target.word]]) / 15, 3),
                    options=tuple(random.sample([target.word, *wrong], _WRONG_OPTIONS + 1)),
                    difficulty=target.difficulty,
                ),
            )


def _is_expected(target: Target, chances: Floats) -> bool:
    """Where the sentence does not point to the key, many other words would do as well."""
    model = masked_words()
    key = model.place[target.word]
    lift = chances[key] - model.prior[key]
    return bool(chances[key] > _LEAST_KEY_CHANCE and lift > _LEAST_KEY_LIFT)


def _frame(target: Target) -> tuple[str, str]:
    """The words near the gap, with those that carry meaning hidden."""
    tokens, place = target.token.doc, target.token.i
    shown = [(MASK if t.pos_ in _CONTENT else t.text) + t.whitespace_ for t in tokens]
    after = target.token.whitespace_ + "".join(shown[place + 1 : place + 5])
    return "".join(shown[max(0, place - 4) : place]), after.rstrip()


def _wrong_options(target: Target, chances: Floats, frame: Floats, random: Random) -> list[str]:
    model, words = masked_words(), stock(target.token.tag_)
    key = model.place[target.word]
    prior = model.prior[words.places]
    lift, frame_lift = chances[words.places] - prior, frame[words.places] - prior
    # A word like any of those that the model expects may fit, however rare it is here.
    fitting = [key, *(place for place in np.argsort(-chances)[:8] if chances[place] > -4)]
    likeness = (words.form_vectors @ model.vectors(fitting).T).max(1)
    is_wrong = (
        (lift < _MOST_WRONG_LIFT)
        & (chances[words.places] < chances[key] - _LEAST_LEAD)
        & (likeness < _MOST_LIKENESS)
        & (words.sense_vectors @ sense_vector(target.sense) < _MOST_LIKENESS + 0.1)
    )
    appeal = (
        0.7 * np.minimum(frame_lift, 2)
        - 2.5 * strangeness(target.sense, words.habits)
        + 15 * np.minimum(likeness, 0.2)
        - 0.3 * np.abs(lift + 4)
        - 0.8 * np.abs(words.levels - score_of(target.sense.level))
        - 0.1 * np.abs([len(form) - len(target.word) for form in words.forms])
        + np.random.default_rng(random.getrandbits(32)).uniform(0, 1.5, len(lift))
    )
    in_sentence = {base_form(token.lower_) for token in target.token.doc}
    chosen: list[int] = []
    for row in np.argsort(-appeal):
        form = words.forms[row]
        if (
            is_wrong[row]
            and fits_after(target.sides[0], form)
            and base_form(form) not in in_sentence
            and all(words.form_vectors[row] @ words.form_vectors[other] < 0.3 for other in chosen)
        ):
            chosen.append(row)
        if len(chosen) == _WRONG_OPTIONS:
            break
    return [words.forms[row] for row in chosen]
