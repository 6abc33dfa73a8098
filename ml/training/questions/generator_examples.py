"""The generator's training examples: each source with all the replies wanted from it."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ml.english.words import content_words, share_within, words_of
from ml.questions import prompts
from ml.questions.faults import is_faithful
from ml.questions.generator import own_prompt
from ml.questions.passage import Passages, readable
from ml.training.questions.drafts import read_drafts
from ml.training.questions.items import Item, QuizzedText, read_rows

_GIVEN_ANSWER_SHARE, _FULL_SENTENCE_SHARE, _NOT_GIVEN_SHARE = 0.07, 0.1, 0.3
# An item that reaches beyond what the model is shown would teach it to invent.
_LEAST_IN_WINDOW = 0.6
# Its own drafts are sound about twice as often when they keep this close to their sentence.
_LEAST_IN_SENTENCE = 0.6

Example = tuple[str, list[str]]


def own_examples(text: QuizzedText, rng: random.Random, refining: bool) -> Iterator[Example]:
    """When refining, only the items that keep close to their sentence, and fewer options."""
    replies = defaultdict(list)
    for item in text.items:
        window = text.passages.window(item.sentence)
        is_close = _closeness(item, text.passages) >= _LEAST_IN_SENTENCE or not refining
        if is_close and share_within(item.full_sentence, f"{window} writer") >= _LEAST_IN_WINDOW:
            reply = prompts.reply(item.full_sentence, item.answer, item.question)
            replies[prompts.ask(window)].append(reply)
            if rng.random() < _GIVEN_ANSWER_SHARE:
                replies[prompts.ask_for(window, item.answer)].append(readable(item.question))
        if rng.random() < (0.35 if refining else 0.85):
            reply = prompts.reply(*rng.sample(item.wrong, len(item.wrong)))
            replies[prompts.wrong_options(item.question, item.answer)].append(reply)
        if rng.random() < _FULL_SENTENCE_SHARE:
            request = prompts.full_sentence(item.question, item.answer)
            replies[request].append(readable(item.full_sentence))
    for sentence, statement in text.not_given:
        if rng.random() < _NOT_GIVEN_SHARE:
            replies[prompts.not_given(text.passages.window(sentence))].append(readable(statement))
    yield from replies.items()


def accepted_drafts(data: Path) -> Iterator[Example]:
    """What the model wrote itself, where it was labelled good."""
    for row in read_drafts(data, held_out=False):
        draft, window = row.draft, row.passages.window(row.draft.sentence)
        if row.label == "ok" and not draft.statement:
            yield prompts.ask_for(window, draft.answer), [readable(draft.question)]
        elif row.label == "ok" and is_faithful(draft):
            reply = prompts.reply(draft.statement, draft.answer, draft.question)
            yield prompts.ask(window), [reply]


def _closeness(item: Item, passages: Passages) -> float:
    """Names do not count against an item, as they stand in for the sentence's pronouns."""
    names = [word for word in words_of(item.full_sentence) if word[0].isupper()]
    words = content_words(item.full_sentence) - content_words(" ".join([*names, "writer"]))
    return len(words & content_words(passages.sentence(item.sentence))) / max(1, len(words))


def public_answer(row: dict[str, str]) -> tuple[Passages, int, str]:
    """A public row's text, the sentence that holds its answer, and the answer."""
    passages, answer = Passages(row["context"]), row["answer"].rstrip(".")
    start = row.get("answer_start")
    sentence = passages.index_of(answer) if start is None else passages.index_at(int(start))
    return passages, sentence, answer


def public_examples(data: Path, rows_each: int, rng: random.Random) -> Iterator[Example]:
    """People's questions on given answers, which teach the model to take any answer it is given."""
    for name in ("squad", "fairytale"):
        rows = read_rows(data / f"questions/{name}-train.jsonl")
        for row in rng.sample(
            [r for r in rows if r["answer"].rstrip(".") in r["context"]], rows_each
        ):
            yield own_prompt(*public_answer(row)), [readable(row["question"])]
