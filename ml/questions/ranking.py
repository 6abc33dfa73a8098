"""The chance that a teacher keeps a draft, from the evaluator's score and plain signs beside it."""

from collections.abc import Sequence
from dataclasses import replace

from ml.english.questions import ASKS_WHY, STATES_A_CAUSE
from ml.english.words import content_words, share_within, words_of
from ml.levels import linear
from ml.questions import evaluator
from ml.questions.draft import Draft
from ml.questions.faults import is_faithful
from ml.questions.passage import Passages


def features(passages: Passages, draft: Draft) -> dict[str, float]:
    sentence, is_own = passages.sentence(draft.sentence), bool(draft.statement)
    names = [word for word in words_of(draft.question)[1:] if word[0].isupper()]
    asked = content_words(draft.question) - content_words(" ".join([*names, "writer"]))
    return {
        "evaluator": evaluator.log_odds(draft.score),
        "answer_was_given": not is_own,
        "item_log_probability": draft.log_probability * is_own,
        "question_log_probability": draft.log_probability * (not is_own),
        "question_in_sentence": len(asked & content_words(sentence)) / max(1, len(asked)),
        "key_in_question": share_within(draft.answer, draft.question),
        "statement_strays": is_own and not is_faithful(draft),
        "why_without_cause": bool(ASKS_WHY.match(draft.question))
        and not STATES_A_CAUSE.search(sentence),
        "sentence_is_question": sentence.endswith("?"),
    }


def most_promising(passages: Passages, drafts: Sequence[Draft], count: int) -> list[Draft]:
    """By the plain signs alone, which cost nothing, favouring each sentence's best."""
    by_promise = sorted(drafts, key=lambda draft: -_log_odds(passages, draft))
    firsts = {draft.sentence: draft for draft in reversed(by_promise)}
    by_promise.sort(
        key=lambda draft: (firsts[draft.sentence] != draft) - _log_odds(passages, draft)
    )
    return by_promise[:count]


def ranked(passages: Passages, drafts: Sequence[Draft]) -> list[Draft]:
    return [
        replace(draft, score=evaluator.chance(_log_odds(passages, draft)))
        for draft in evaluator.scored(passages, drafts)
    ]


def _log_odds(passages: Passages, draft: Draft) -> float:
    return linear.load("ranking")(features(passages, draft))
