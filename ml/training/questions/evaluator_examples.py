"""What the evaluator learns from: our labelled drafts, corrupted items, and people's ratings."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ml.english.words import content_words
from ml.questions.evaluator import Reading
from ml.training.questions.drafts import is_held_out, read_drafts
from ml.training.questions.items import (
    OWN_DATA,
    Item,
    QuizzedText,
    read_rows,
    read_texts,
)

CORRUPTIONS = ("unrelated", "copied", "cut_off", "unanswered", "wrong_option")


@dataclass(frozen=True)
class Example:
    reading: Reading
    keep: bool
    keep_options: tuple[bool, ...] = ()
    fault: str = ""


def labelled_drafts(data: Path, held_out: bool) -> Iterator[Example]:
    for row in read_drafts(data, held_out):
        reading = Reading.of(row.passages, row.draft, list(row.options))
        keep_options = tuple(label == "ok" for label in row.options.values())
        yield Example(reading, row.label == "ok", keep_options, row.label)


def rated(file: Path) -> Iterator[Example]:
    """Rows of `context`, `question`, `answer` and `accepted`."""
    for row in read_rows(file):
        reading = Reading.in_context(row["context"], row["question"], row["answer"])
        yield Example(reading, bool(row["accepted"]))


def true_and_corrupted(data: Path, held_out: bool, rng: random.Random) -> Iterator[Example]:
    """Each written item, either as it stands or with one fault put in."""
    texts = [text for text in read_texts(OWN_DATA / "questions", data) if len(text.items) > 1]
    texts = [text for text in texts if is_held_out(text.name) == held_out]
    for text in texts:
        for item in text.items:
            reading = Reading(text.passages.window(item.sentence), item.question, item.answer)
            if rng.random() < 0.45:
                yield _with_options(reading, item, text, rng)
                continue
            fault = rng.choice(CORRUPTIONS)
            corrupted = _corrupted(reading, fault, item, text, rng.choice(texts).items, rng)
            if corrupted and corrupted != reading:
                yield Example(corrupted, False, fault=fault)


def _with_options(reading: Reading, item: Item, text: QuizzedText, rng: random.Random) -> Example:
    if rng.random() < 0.5:
        return Example(reading, True)
    options = [(option, True) for option in item.wrong]
    other = rng.choice(text.items)
    if other.question.split()[0] != item.question.split()[0]:
        options.append((other.wrong[0], False))
    rng.shuffle(options)
    wrong, keep = zip(*options, strict=True)
    return Example(replace(reading, wrong=wrong), True, keep)


def _corrupted(
    reading: Reading,
    fault: str,
    item: Item,
    text: QuizzedText,
    elsewhere: Sequence[Item],
    rng: random.Random,
) -> Reading | None:
    if fault == "wrong_option":
        return replace(reading, answer=rng.choice(item.wrong))
    if fault == "unanswered":
        other = rng.choice(elsewhere)
        answer = rng.choice([other.answer, item.answer])
        return (
            None
            if other in text.items
            else replace(reading, question=other.question, answer=answer)
        )
    if fault == "unrelated":
        key = content_words(item.answer)
        answers = [other.answer for other in text.items if not key & content_words(other.answer)]
    elif fault == "copied":
        words = item.question.rstrip("?").split()[2:]
        names = [word.removesuffix("'s") for word in words if word[0].isupper()]
        answers = names or [" ".join(words[-2:])]
    else:
        words = item.answer.rstrip(".").split()
        # Cut after a word of grammar, so that what is left is no shorter right answer.
        cuts = [n for n in range(1, len(words)) if not content_words(words[n - 1])]
        answers = [" ".join(words[:cut]) for cut in cuts]
        if len(words) == 2 and cuts == []:
            answers = [words[0]] if words[1].islower() else []
    return replace(reading, answer=rng.choice(answers)) if answers else None
