"""The generator's training examples: each source with all the replies wanted from it."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ml.questions import prompts
from ml.questions.passage import Passages, readable
from ml.training.questions.items import QuizzedText, read_rows

_GIVEN_ANSWER_SHARE, _FULL_SENTENCE_SHARE, _NOT_GIVEN_SHARE = 0.15, 0.14, 0.5


@dataclass(frozen=True)
class Reply:
    """The model is given `start` and learns `rest`. It learns to stop only after a whole reply."""

    start: str
    rest: str
    is_whole: bool = True


Example = tuple[str, list[Reply]]


def own_examples(text: QuizzedText, rng: random.Random) -> Iterator[Example]:
    for stretch in text.passages.stretches(rng.randint(110, 200)):
        replies = []
        for item in (item for item in text.items if item.sentence in stretch):
            mark = prompts.mark(stretch, item.sentence)
            whole = prompts.item(item.question, item.answer, item.wrong)
            replies.append(Reply(prompts.ASK, f"{mark} {whole}"))
            if rng.random() < _GIVEN_ANSWER_SHARE:
                start = prompts.given_answer(stretch, item.sentence, item.answer)
                replies.append(Reply(start, prompts.item(item.question, item.answer), False))
            if rng.random() < _FULL_SENTENCE_SHARE:
                request = prompts.full_sentence(item.question, item.answer)
                yield request, [Reply("", readable(item.full_sentence))]
        replies += [
            Reply(f"{prompts.GUESS} {prompts.mark(stretch, sentence)}", readable(statement))
            for sentence, statement in text.not_given
            if sentence in stretch and rng.random() < _NOT_GIVEN_SHARE
        ]
        # Items on a long public text cover only its first part.
        if len(replies) > 1:
            yield prompts.source(text.passages, stretch), replies


def public_examples(data: Path, passages_each: int, rng: random.Random) -> Iterator[Example]:
    """People's questions on given answers, which teach the model to take any answer it is given."""
    for name in ("squad", "fairytale"):
        by_context = defaultdict(list)
        for row in read_rows(data / f"questions/{name}-train.jsonl"):
            by_context[row["context"]].append(row)
        usable = [c for c, rows in by_context.items() if len(rows) > 3 and len(c.split()) < 170]
        for context in rng.sample(usable, passages_each):
            passages = Passages(context)
            stretch = range(len(passages.sentences))
            replies = []
            for row in by_context[context][:6]:
                answer = row["answer"].rstrip(".")
                start = prompts.given_answer(stretch, passages.index_of(answer), answer)
                replies.append(Reply(start, prompts.item(row["question"], answer), False))
            yield prompts.source(passages, stretch), replies
