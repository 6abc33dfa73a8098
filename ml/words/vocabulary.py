"""Vocabulary questions: what a word means in its sentence.

The wrong options define other words that could stand in the same place, so that none is absurd,
but that are far from the key in meaning.
"""

import re
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from ml.english.levels_targets import may_be_idiom
from ml.english.levels_words import base_form, commonness
from ml.levels.scale import score_of
from ml.runtime.encoder import Floats
from ml.schema import Question, QuizRequest
from ml.words.habits import strangeness
from ml.words.masked import masked_words
from ml.words.senses import Sense, defining_words, dictionary, has_many_senses
from ml.words.stock import sense_vector, stock
from ml.words.targets import Target, spread_questions

_WRONG_OPTIONS = 3
_INNER_QUOTES = str.maketrans('“”"', "‘’'")
# More than being the commonest sense gives: a clue in the sentence must agree.
_LEAST_MARGIN = 1.7
# Two things can be much alike and still differ plainly. Two qualities or actions cannot.
_MOST_LIKENESS = {"n": 0.3, "v": 0.24, "adj": 0.22, "adv": 0.25}
_RIVAL_CHANCE, _RIVAL_LIKENESS = -5.0, 0.17
_LEAST_AGREEMENT = 0.1


def vocabulary_questions(text: str, request: QuizRequest) -> Iterator[Question]:
    return spread_questions(text, request, _write, _has_clear_sense)


def _has_clear_sense(target: Target) -> bool:
    shows_itself = any(word[:4] == target.word[:4] for word in defining_words(target.sense))
    if shows_itself or may_be_idiom(target.token) or has_many_senses("any", target.word):
        return False
    # The parser often takes "terrified" for a verb where it is an adjective.
    if target.token.tag_ in ("VBN", "VBG") and target.word in dictionary():
        return False
    if has_many_senses(target.sense.part, target.sense.headword):
        near = {base_form(token.lower_) for token in target.token.doc if not token.is_stop}
        if not near & set(map(base_form, target.sense.clues)):
            return False
    return target.margin >= _LEAST_MARGIN


def _write(targets: Sequence[Target], random: Random) -> Iterator[tuple[Target, Question]]:
    filled = masked_words().fill([target.sides for target in targets])
    for target, chances in zip(targets, filled, strict=True):
        agreement = _agreement(target, chances)
        wrong = _wrong_senses(target, chances, random) if agreement > _LEAST_AGREEMENT else []
        if len(wrong) == _WRONG_OPTIONS:
            key = target.sense.definition
            options = [key, *(sense.definition for sense in wrong)]
            yield (
                target,
                Question(
                    kind="vocabulary",
                    question=f"What does “{target.word}” mean in this sentence? {_quoted(target)}",
                    answer=key,
                    model_answer=f"Here, “{target.sense.headword}” means “{key}”.",
                    evidence=target.evidence,
                    score=round(min(0.6 + agreement, 0.95), 3),
                    options=tuple(random.sample(options, len(options))),
                    difficulty=target.difficulty,
                ),
            )


def _quoted(target: Target) -> str:
    sentence = target.token.doc.text
    if re.fullmatch(r'["“][^"“”]+["”]', sentence):
        sentence = sentence[1:-1]
    return f"“{sentence.translate(_INNER_QUOTES)}”"


def _agreement(target: Target, chances: Floats) -> float:
    """How well the definition matches the other words that could stand here.

    It is low when the word is used in a sense that the dictionary does not have.
    """
    model = masked_words()
    own = target.word[:4]
    others = [
        place for place in np.argsort(-chances)[:30] if not model.words[place].startswith(own)
    ]
    defining = [model.place[word] for word in defining_words(target.sense) if word in model.place]
    if not defining or not others:
        return 0.0
    meaning = model.vectors(defining).sum(0)
    likeness = model.vectors(others) @ meaning / np.linalg.norm(meaning)
    return float(np.sort(likeness)[-5:].mean())


def _wrong_senses(target: Target, chances: Floats, random: Random) -> list[Sense]:
    model, words, key = masked_words(), stock(target.token.tag_), target.sense
    likeness = words.sense_vectors @ sense_vector(key)
    if target.word in model.place:
        own = model.vectors([model.place[target.word]])[0]
        likeness = np.maximum(likeness, words.form_vectors @ own)
    lift = chances[words.places] - model.prior[words.places]
    appeal = (
        0.8 * np.minimum(lift, 3)
        - 2 * strangeness(key, words.habits)
        + (14 if key.part == "n" else 6) * likeness
        - 0.8 * np.maximum(words.levels - score_of(key.level), 0)
        + np.array([_resemblance(key, sense) for sense in words.senses])
        + np.random.default_rng(random.getrandbits(32)).uniform(0, 1, len(lift))
    )
    # A word that the model expects here, and that is at all like the key, may be just as right.
    is_rival = (chances[words.places] > _RIVAL_CHANCE) & (likeness > _RIVAL_LIKENESS)
    taken = _telling_words(key) | {base_form(token.lower_) for token in target.token.doc}
    chosen: list[int] = []
    for row in np.argsort(-appeal):
        sense = words.senses[row]
        if (
            likeness[row] < _MOST_LIKENESS[key.part]
            and not is_rival[row]
            and sense.headword not in taken
            and not _telling_words(sense) & _telling_words(key)
            and all(words.sense_vectors[row] @ words.sense_vectors[other] < 0.4 for other in chosen)
        ):
            chosen.append(row)
        if len(chosen) == _WRONG_OPTIONS:
            break
    return [words.senses[row] for row in chosen]


def _resemblance(key: Sense, other: Sense) -> float:
    """A key that is longer than the rest, or opens differently, would stand out."""
    same_opening = key.definition.split()[0] == other.definition.split()[0]
    return same_opening - abs(len(key.definition) - len(other.definition)) / 8


def _telling_words(sense: Sense) -> set[str]:
    words = {base_form(word) for word in defining_words(sense)}
    return {sense.headword, *(word for word in words if commonness(word) < 5.5)}
