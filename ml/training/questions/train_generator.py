"""Trains the question generator's adapter. Run it again to go on from its checkpoint."""

import argparse
import random
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch.nn.functional import cross_entropy
from transformers import AutoTokenizer

from ml.runtime.catalog import FLAN_T5, WEIGHTS
from ml.runtime.convert import load_merged
from ml.runtime.download import download
from ml.training import lora
from ml.training.questions.generator_examples import (
    Example,
    accepted_drafts,
    own_examples,
    public_examples,
)
from ml.training.questions.items import OWN_DATA, read_texts

# Leaving the encoder's lowest layers alone saves their backward pass.
_LAYERS = r"(encoder\.block\.([3-9]|1\d)|decoder\.block\.\d+)\..*\.(q|k|v|o|wi_1|wo)"
_RANK = 16
_PUBLIC_ROWS = 120
_TOKENS_A_ROW, _TOKENS_A_STEP = 450, 900


@dataclass
class Row:
    """Sources end to end, and their replies end to end. Masks keep them apart, so none is padded.

    T5's positions are relative, so this is exact, and a source is encoded once for all its replies.
    """

    source: list[int] = field(default_factory=list)
    source_owner: list[int] = field(default_factory=list)
    previous: list[int] = field(default_factory=list)
    target: list[int] = field(default_factory=list)
    reply: list[int] = field(default_factory=list)
    reply_owner: list[int] = field(default_factory=list)

    def add(self, example: Example, tokenizer: Any) -> None:
        owner, source = len(self.source), tokenizer(example[0]).input_ids
        self.source += source
        self.source_owner += [owner] * len(source)
        for reply in tokenizer(example[1]).input_ids:
            self.reply += [len(self.target)] * len(reply)
            self.reply_owner += [owner] * len(reply)
            self.previous += [tokenizer.pad_token_id, *reply[:-1]]
            self.target += reply

    def __len__(self) -> int:
        return len(self.source) + len(self.target)


def steps_of(examples: list[Example], tokenizer: Any) -> list[list[Row]]:
    steps = [[Row()]]
    for example in examples:
        if len(steps[-1][-1]) >= _TOKENS_A_ROW:
            if sum(map(len, steps[-1])) >= _TOKENS_A_STEP:
                steps.append([])
            steps[-1].append(Row())
        steps[-1][-1].add(example, tokenizer)
    return steps


def summed_loss(model: Any, row: Row) -> torch.Tensor:
    tensor = partial(torch.tensor, device=lora.DEVICE)

    def mask(rows: list[int], columns: list[int], causal: bool = False) -> torch.Tensor:
        allowed = tensor(rows)[:, None] == tensor(columns)
        allowed = allowed.tril() if causal else allowed
        return torch.where(allowed, 0.0, -1e9).to(model.shared.weight.dtype)[None, None]

    encoded = model.encoder(
        input_ids=tensor([row.source]), attention_mask=mask(row.source_owner, row.source_owner)
    ).last_hidden_state
    states = model.decoder(
        input_ids=tensor([row.previous]),
        attention_mask=mask(row.reply, row.reply, causal=True),
        encoder_hidden_states=encoded,
        encoder_attention_mask=mask(row.reply_owner, row.source_owner),
        use_cache=False,
    ).last_hidden_state[0]
    return cross_entropy(model.lm_head(states), tensor(row.target), reduction="sum")


def load_for_training() -> Any:
    model = load_merged(FLAN_T5)
    for stack in (model.encoder, model.decoder):
        stack.config._attn_implementation = "eager"  # The fused kernel falls back to float32.
    for module in model.modules():
        if hasattr(module, "act"):
            module.act = torch.nn.GELU(approximate="tanh")  # The same function, as one kernel.
    lora.add_adapter(model, _LAYERS, _RANK, halve=torch.nn.Module)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    parser.add_argument("--refine", type=Path, help="the first pass's adapter, for the second pass")
    parser.add_argument("--checkpoint", type=Path, help="by default, in build/")
    parser.add_argument("--out", type=Path, default=WEIGHTS / "generator.safetensors")
    args = parser.parse_args()

    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(download(FLAN_T5))
    refining = bool(args.refine)
    texts, rng = read_texts(OWN_DATA / "questions", args.data), random.Random(refining)
    examples = [example for text in texts for example in own_examples(text, rng, refining)]
    examples += public_examples(args.data, _PUBLIC_ROWS, rng)
    examples += accepted_drafts(args.data) if refining else []
    rng.shuffle(examples)

    model = load_for_training()
    if refining:
        lora.load_adapter(model, args.refine)

    def loss_of(rows: list[Row]) -> torch.Tensor:
        total = torch.stack([summed_loss(model, row).float() for row in rows]).sum()
        return total / sum(len(row.target) for row in rows)

    checkpoint = args.checkpoint or Path(f"build/generator-{1 + refining}.pt")
    lora.train(model, steps_of(examples, tokenizer), loss_of, lora.Schedule(checkpoint))
    lora.save_adapter(model, args.out)


if __name__ == "__main__":
    main()
