"""What a question demands of a reader, measured from its wording and the text's."""

import math
import re
from collections.abc import Sequence
from statistics import fmean

from ml.english.levels_grammar import DEMANDS
from ml.english.levels_words import GRAMMAR_WORDS, WORD, base_form, plain, word_level
from ml.schema import Question
from ml.text.sentences import sentence_spans

_REACH = 1200
_REACH_WITHOUT_EVIDENCE = 20_000


def nearby_sentences(text: str, question: Question) -> list[str]:
    """Only these are read, so that a question on a book costs no more than one on a page."""
    span = question.evidence
    if span:
        near = text[max(0, span.start - _REACH) : span.end + _REACH]
    else:
        near = text[:_REACH_WITHOUT_EVIDENCE]
    return [sentence.of(near) for sentence in sentence_spans(near)] or [""]


def inference_features(sentences: Sequence[str], question: str, answer: str) -> dict[str, float]:
    """Signs of whether the answer can be found by matching words and then copied."""
    asked, answered = _meaning(question), _meaning(answer)
    meanings = [_meaning(sentence) for sentence in sentences]
    question_match = [_share(asked, meaning) for meaning in meanings]
    answer_match = [_share(answered, meaning) for meaning in meanings]
    places = range(len(sentences))
    source = max(places, key=lambda place: answer_match[place] + question_match[place] / 2)
    lure = max(places, key=lambda place: question_match[place] + answer_match[place] / 100)
    passage, key = _spelling(" ".join(sentences)), _spelling(answer)
    pairs = [f" {a} {b} " for a, b in zip(key.split(), key.split()[1:], strict=False)] or [key]
    demand = next((name for name, pattern in DEMANDS.items() if pattern.search(question)), "")
    return {
        "answer_is_quoted": float(key in passage),
        "answer_pairs_quoted": fmean(pair in passage for pair in pairs),
        "answer_in_sentence": answer_match[source],
        "answer_in_passage": _share(answered, frozenset().union(*meanings)),
        "question_in_sentence": question_match[source],
        "distance": math.log1p(min(abs(source - lure), 6)),
    } | {f"asks_{name}": float(name == demand) for name in DEMANDS}


def vocabulary_level(wording: str) -> float:
    """The level of the two hardest words, names aside."""
    words = {plain(word) for word in WORD.findall(wording) if word.islower()} - GRAMMAR_WORDS
    return fmean(sorted(map(word_level, words))[-2:] or [1])


def option_closeness(sentences: Sequence[str], question: Question) -> float:
    """From 0 to 1: how far the wrong options echo the text or the key, and so tempt a skimmer."""
    passage, key = _meaning(" ".join(sentences)), _meaning(question.answer)
    wrong = [_meaning(option) for option in question.options if option != question.answer]
    return fmean([0.7 * _share(w, passage) + 0.3 * _share(w, key) for w in wrong] or [0])


def _meaning(wording: str) -> frozenset[str]:
    words = map(plain, [*WORD.findall(wording), *re.findall(r"\d+", wording)])
    return frozenset(base_form(word) for word in words if word not in GRAMMAR_WORDS)


def _spelling(wording: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', plain(wording)))} "


def _share(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / len(part) if part else 1.0
