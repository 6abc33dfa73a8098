"""Trains the question evaluator's adapter. Run it again to go on from its checkpoint."""

import argparse
import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoTokenizer

from ml.questions.evaluator import MAX_TOKENS
from ml.runtime.catalog import READER, WEIGHTS
from ml.runtime.convert import load_merged
from ml.runtime.download import download
from ml.training import lora
from ml.training.questions.evaluator_examples import (
    Example,
    labelled_drafts,
    rated,
    true_and_corrupted,
)

_LAYERS = r".*\.layer\.([4-9]|1\d)\..*(query|value|dense)"
_RANK, _BATCH = 16, 16
_OPTIONS_WEIGHT = 0.3
_RATINGS = ("qg-bench", "quiz-design")
# How many corrupted items, and how many rows of each set of ratings, in each pass.
_CORRUPTED, _RATED = (1800, 500), (1300, 450)


def passes(data: Path, decisions: list[Path]) -> tuple[list[Example], ...]:
    """Two passes over our own labels, with the other sources dealt out, most to the first."""
    rng = random.Random(0)
    own = [*labelled_drafts(data, held_out=False), *(e for file in decisions for e in rated(file))]
    corrupted = list(true_and_corrupted(data, False, rng))
    ratings = [list(rated(data / f"ratings/{name}-train.jsonl")) for name in _RATINGS]
    first, second = own[:], [_reshuffled(example, rng) for example in own]
    for examples, (early, late) in [(corrupted, _CORRUPTED), *((rows, _RATED) for rows in ratings)]:
        rng.shuffle(examples)
        first += examples[:early]
        second += examples[early : early + late]
    return [_reshuffled(example, rng) for example in first], second


def _reshuffled(example: Example, rng: random.Random) -> Example:
    """Options in a new order, and at times none, as a question is first judged without them."""
    count = len(example.keep_options)
    order = rng.sample(range(count), count) if rng.random() < 0.85 else []
    reading = replace(example.reading, wrong=tuple(example.reading.wrong[i] for i in order))
    return replace(
        example, reading=reading, keep_options=tuple(example.keep_options[i] for i in order)
    )


def batch_loss(model: Any, tokenizer: Any, batch: list[Example]) -> torch.Tensor:
    firsts, seconds = zip(*(example.reading.pair for example in batch), strict=True)
    encoded = tokenizer(
        firsts, seconds, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
    )
    states = model.base_model(**encoded.to(lora.DEVICE)).last_hidden_state
    total = torch.zeros((), device=lora.DEVICE)
    for example, encoding, tokens in zip(batch, encoded.encodings, states, strict=True):
        parts = torch.from_numpy(example.reading.pooling(encoding)).to(lora.DEVICE) @ tokens
        keep = model.keep(torch.cat([tokens[0], parts[0], parts[1]]))
        total += _summed(keep, [example.keep])
        if example.keep_options:
            total += _OPTIONS_WEIGHT * _summed(model.option(parts[2:])[:, 0], example.keep_options)
    return total / len(batch)


def _summed(logits: torch.Tensor, labels: Any) -> torch.Tensor:
    wanted = torch.tensor(labels, dtype=torch.float32, device=lora.DEVICE)
    return binary_cross_entropy_with_logits(logits.float(), wanted, reduction="sum")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    parser.add_argument("--decisions", type=Path, nargs="*", default=[], help="a site's reviews")
    parser.add_argument("--checkpoint", type=Path, default=Path("build/evaluator.pt"))
    parser.add_argument("--out", type=Path, default=WEIGHTS / "evaluator.safetensors")
    args = parser.parse_args()

    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(download(READER))
    batches = [
        batch
        for seed, examples in enumerate(passes(args.data, args.decisions))
        for batch in lora.length_batches(
            examples, lambda example: len(tokenizer(*example.reading.pair).input_ids), _BATCH, seed
        )
    ]
    model = load_merged(READER)
    lora.add_adapter(model, _LAYERS, _RANK)
    width = model.config.hidden_size
    model.keep = torch.nn.Linear(3 * width, 1, device=lora.DEVICE)
    model.option = torch.nn.Linear(width, 1, device=lora.DEVICE)
    schedule = lora.Schedule(args.checkpoint, learning_rate=6e-4)
    lora.train(model, batches, lambda batch: batch_loss(model, tokenizer, batch), schedule)
    lora.save_adapter(model, args.out)


if __name__ == "__main__":
    main()
