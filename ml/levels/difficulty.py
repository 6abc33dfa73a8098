"""How hard a question is beside others on the same text, before anyone has answered it."""

import math

from ml.levels import linear
from ml.levels.question_features import (
    inference_features,
    nearby_sentences,
    option_closeness,
    vocabulary_level,
)
from ml.schema import Difficulty, Question

# These put a third of the model-written items, typed and with options, in each band.
_CENTRE, _SCALE = -2.1, 0.55
# Producing an answer is harder than recognising one. Set by judgement, as is each weight below.
_TYPING = 0.3
# Spelled out because importing ml.english.questions would load spaCy.
_NOT_GIVEN = "Not given"


def difficulty(text: str, question: Question) -> float:
    """From 0 to 1."""
    if question.kind in ("gap", "vocabulary"):
        # These are made with the level of the word's sense, which the item itself does not show.
        return question.difficulty
    return _squashed(_DEMAND_OF_KIND.get(question.kind, _answering)(text, question))


def band(value: float) -> Difficulty:
    return "easy" if value < 1 / 3 else "medium" if value < 2 / 3 else "hard"


def word_difficulty(level: float) -> float:
    """A1 and A2 words are easy, B1 words medium, and the rest hard."""
    return _squashed(1.2 * (level - 3))


def _squashed(logit: float) -> float:
    return round(1 / (1 + math.exp(-logit)), 3)


def _answering(text: str, question: Question) -> float:
    sentences = nearby_sentences(text, question)
    features = inference_features(sentences, question.question, question.answer)
    form = option_closeness(sentences, question) - 0.5 if question.options else _TYPING
    words = 0.2 * (vocabulary_level(f"{question.question} {question.answer}") - 2.5)
    return _SCALE * (linear.load("difficulty")(features) + form + words - _CENTRE)


def _finding(text: str, question: Question) -> float:
    """Only the question's own words lead to the sentence."""
    sentence = question.evidence.of(text) if question.evidence else question.answer
    features = inference_features([sentence], question.question, question.question)
    reworded = 1 - features["question_in_sentence"]
    reasoning = features["asks_reason"] + features["asks_manner"] + features["asks_feeling"]
    return 3 * (reworded - 0.45) + 0.6 * reasoning + 0.2 * (vocabulary_level(sentence) - 3)


def _verifying(text: str, question: Question) -> float:
    """A statement in the text's own words is easy. To be sure that the text is silent is hard."""
    features = inference_features(nearby_sentences(text, question), "", question.question)
    reworded = 1 - (features["answer_in_sentence"] + features["answer_pairs_quoted"]) / 2
    words = 0.2 * (vocabulary_level(question.question) - 2.5)
    return 3.5 * (reworded - 0.42) + 0.5 * (question.answer == _NOT_GIVEN) + words


_DEMAND_OF_KIND = {"find": _finding, "true_false": _verifying}
