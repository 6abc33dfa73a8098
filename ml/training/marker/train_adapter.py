"""Trains the marker's adapter: python -m ml.training.marker.train_adapter --data DIR"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch
from transformers import AutoTokenizer

from ml.english.marking_grammar import content
from ml.marking.models import MAX_TOKENS, VERDICTS
from ml.marking.reading import read
from ml.runtime.catalog import ENTAILMENT, WEIGHTS
from ml.runtime.convert import load_merged
from ml.runtime.download import download
from ml.schema import TypedAnswer
from ml.training import lora
from ml.training.marker.rows import Row, is_held_out, json_rows, written_rows
from ml.training.marker.synthetic import synthetic_rows
from ml.training.questions.items import read_rows

_LAYERS = r"roberta\.encoder\..*\.(query|key|value|dense)"
_BATCH = 16


def _written(rng: random.Random) -> Iterator[Row]:
    """Each answer against its key, and again against a right answer in other words."""
    rows = list(written_rows("train"))
    rewordings: dict[str, list[str]] = {}
    for row in rows:
        length, key_length = (len(content(t)) for t in (row.typed.answer, row.typed.references[0]))
        if row.label == "correct" and 0 <= length - key_length <= 1:
            rewordings.setdefault(row.typed.question, []).append(row.typed.answer)
    for row in rows:
        yield row
        keys = [key for key in rewordings.get(row.typed.question, []) if key != row.typed.answer]
        key = rng.choice(keys) if keys and rng.random() < 0.6 else row.typed.references[0]
        yield replace(row, typed=replace(row.typed, references=(key,)))


def _second_wordings(data: Path) -> Iterator[Row]:
    """FairytaleQA's second answers. One that shares no word with the first may disagree with it."""
    for row in read_rows(data / "questions/fairytale-train.jsonl"):
        key, answer = set(content(row["answer"])), set(content(row["other_answer"] or ""))
        if key != answer and len(key & answer) >= 0.4 * len(key) > 0:
            typed = TypedAnswer(row["question"], (row["answer"],), row["other_answer"])
            yield Row(typed, "correct")


def _public(data: Path, rng: random.Random) -> Iterator[Row]:
    yield from json_rows(data / "answers/scientsbank-train.jsonl")
    for row in rng.sample(list(json_rows(data / "answers/beetle-train.jsonl")), 400):
        yield replace(row, typed=replace(row.typed, references=row.typed.references[:1]))
    yield from _second_wordings(data)


def training_rows(data: Path, per_item: int) -> list[Row]:
    rng = random.Random(0)
    rest = [*_public(data, rng), *synthetic_rows(data, per_item)]
    return [*_written(rng), *(row for row in rest if not is_held_out(row.typed.question))]


def refining_rows(data: Path) -> list[Row]:
    """The hard cases, among enough ordinary rows that those are not forgotten."""
    ordinary = random.Random(1).sample(training_rows(data, per_item=1), 2000)
    return 3 * list(written_rows("hard")) + ordinary


def _start_head_from_entailment(head: torch.nn.Linear) -> None:
    """An answer is incorrect whether it contradicts the key or merely fails to give it."""
    with torch.no_grad():
        head.weight[0] = (head.weight[0] + head.weight[2]) / 2
        head.bias[0] += 1
        head.bias[2] -= 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, default=WEIGHTS / "marker.safetensors")
    parser.add_argument("--checkpoint", type=Path, default=Path("checkpoints/marker.pt"))
    parser.add_argument("--per-item", type=int, default=2, help="rows made from each quiz item")
    parser.add_argument("--steps", type=int, help="default: one pass over the rows")
    parser.add_argument("--refine", type=Path, help="an adapter to train on with the hard cases")
    options = parser.parse_args()
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(download(ENTAILMENT))
    if options.refine:
        rows = refining_rows(options.data)
    else:
        rows = training_rows(options.data, options.per_item)
    examples = []
    for row in rows:
        pair = read(replace(row.typed, context="")).comparisons[0].model_input
        ids = tokenizer(*pair, truncation=True, max_length=MAX_TOKENS)["input_ids"]
        examples.append((ids, VERDICTS.index(row.label)))
    tokens = sum(len(ids) for ids, _ in examples)
    print(f"{len(rows)} rows, {tokens} tokens:", Counter(row.label for row in rows), flush=True)

    model = load_merged(ENTAILMENT)
    _start_head_from_entailment(model.classifier.out_proj)
    head = model.classifier.out_proj.state_dict()
    lora.add_adapter(model, _LAYERS, rank=16)
    model.classifier.out_proj.float().requires_grad_().load_state_dict(head)
    if options.refine:
        lora.load_adapter(model, options.refine)

    def loss_of(batch: list[tuple[list[int], int]]) -> torch.Tensor:
        inputs = tokenizer.pad({"input_ids": [ids for ids, _ in batch]}, return_tensors="pt")
        labels = torch.tensor([label for _, label in batch], device=lora.DEVICE)
        logits = model(**inputs.to(lora.DEVICE)).logits.float()
        return torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.03)

    batches = lora.length_batches(examples, lambda example: len(example[0]), _BATCH, seed=0)
    schedule = lora.Schedule(options.checkpoint, learning_rate=3e-4 if options.refine else 6e-4)
    lora.train(model, batches[: options.steps], loss_of, schedule)
    lora.save_adapter(model, options.out)


if __name__ == "__main__":
    main()
