"""Questions answered by clicking the one sentence that holds the answer."""

from collections.abc import Sequence
from random import Random

from ml.english.words import share_within
from ml.questions.draft import Draft
from ml.questions.passage import Passages
from ml.schema import Question

_REACH = 60


def make(passages: Passages, drafts: Sequence[Draft], _random: Random) -> list[Question | None]:
    return [_question(passages, draft) for draft in drafts]


def _question(passages: Passages, draft: Draft) -> Question | None:
    sentence = passages.sentence(draft.sentence)
    held = share_within(draft.answer, sentence)
    if held < 0.6:
        return None
    fit = share_within(draft.question, sentence)
    first, last = max(0, draft.sentence - _REACH), draft.sentence + _REACH
    for index in range(first, min(last, len(passages.sentences))):
        other = passages.sentence(index)
        has_key = index != draft.sentence and share_within(draft.answer, other) >= held
        if has_key and share_within(draft.question, other) >= fit / 2:
            return None
    evidence = passages.sentences[draft.sentence]
    return Question("find", draft.question, sentence, sentence, evidence, draft.score)
