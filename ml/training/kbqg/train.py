"""Train the fact-question network. Run the same command again to resume.

python -m ml.training.kbqg.train --data DIR --out DIR
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from ml.facts.kbqg import weights
from ml.facts.kbqg.batch import Numberer
from ml.facts.kbqg.network import Network, Shape
from ml.facts.kbqg.vocabulary import predicate_key
from ml.training.kbqg.examples import Example, build_vocabulary, read_examples, templates_of
from ml.training.kbqg.loss import Row, losses
from ml.training.kbqg.pretraining import load_word_vectors, pretrain_transe
from ml.training.kbqg.school import school_examples

WARM_UP = 0.04


@dataclass(frozen=True)
class Recipe:
    shape: Shape = field(default_factory=Shape)
    epochs: int = 20
    batch_size: int = 128
    learning_rate: float = 0.002
    answer_weight: float = 0.01
    transe: bool = True
    word_vectors: bool = True
    # A few predicates hold half of the rows; each epoch draws at most this many of each.
    rows_per_predicate: int = 900
    seed: int = 0


def train(examples: Sequence[Example], dev: Sequence[Example], recipe: Recipe, out: Path) -> Path:
    """Train, keeping a checkpoint of each epoch in `out`. Returns the file of averaged weights."""
    torch.manual_seed(recipe.seed)
    pairs = templates_of(examples)
    vocabulary = build_vocabulary(pairs)
    numberer = Numberer(vocabulary, recipe.shape.type_contexts)
    groups = defaultdict(list)
    for fact, question in pairs:
        groups[predicate_key(fact)].append(Row.of(numberer, fact, question))
    dev_rows = [Row.of(numberer, *pair) for pair in templates_of(dev)]

    out.mkdir(parents=True, exist_ok=True)
    checkpoint, result = out / "checkpoint.pt", out / weights.SHIPPED.name
    network = Network(recipe.shape, vocabulary)
    if not checkpoint.exists():
        if recipe.word_vectors:
            load_word_vectors(network, vocabulary)
        if recipe.transe:
            pretrain_transe(network, vocabulary, [fact for fact, _ in pairs])
    trainer = Trainer(network, recipe, list(groups.values()))
    if checkpoint.exists():
        trainer.resume(checkpoint)
    while trainer.epoch < recipe.epochs:
        started = time.process_time()
        loss = trainer.run_epoch()
        trainer.save(checkpoint)
        print(
            f"epoch {trainer.epoch}: loss {loss:.3f}, dev {trainer.dev_loss(dev_rows):.3f}, "
            f"{time.process_time() - started:.0f} s of CPU",
            flush=True,
        )
        weights.save(trainer.averaged, vocabulary, result)
    weights.save(trainer.averaged, vocabulary, result)
    return result


class Trainer:
    def __init__(self, network: Network, recipe: Recipe, groups: list[list[Row]]) -> None:
        self.network, self.recipe, self.groups = network, recipe, groups
        self.epoch = 0
        self.optimiser = torch.optim.AdamW(
            network.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True
        )
        # The average looks back over about a tenth of the run.
        steps = recipe.epochs * len(self._batches())
        decay = max(0.0, 1 - 10 / steps)
        self.average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(decay))

    @property
    def averaged(self) -> Network:
        assert isinstance(self.average.module, Network)
        return self.average.module.eval()

    def run_epoch(self) -> float:
        # Seeding each epoch makes a resumed run equal to an unbroken one.
        torch.manual_seed(self.recipe.seed * 1000 + self.epoch)
        self.network.train()
        batches, total = self._batches(), 0.0
        for number, rows in enumerate(batches, 1):
            done = (self.epoch + number / len(batches)) / self.recipe.epochs
            rate = self.recipe.learning_rate * min(done / WARM_UP, 1.05 - done)
            self.optimiser.param_groups[0]["lr"] = rate
            with torch.autocast("cpu", torch.bfloat16):
                loss = losses(self.network, rows)
            self.optimiser.zero_grad()
            (loss.question + self.recipe.answer_weight * loss.answer).backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self.optimiser.step()
            self.average.update_parameters(self.network)
            total += loss.question.item()
        self.epoch += 1
        return total / len(batches)

    @torch.no_grad()
    def dev_loss(self, rows: list[Row]) -> float:
        parts = [rows[start : start + 128] for start in range(0, len(rows), 128)]
        return sum(losses(self.averaged, p).question.item() * len(p) for p in parts) / len(rows)

    def save(self, path: Path) -> None:
        state = {name: part.state_dict() for name, part in self._parts().items()}
        unfinished = path.with_suffix(".part")
        torch.save({**state, "epoch": self.epoch, "recipe": asdict(self.recipe)}, unfinished)
        unfinished.replace(path)

    def resume(self, path: Path) -> None:
        state = torch.load(path)
        if state["recipe"] != asdict(self.recipe):
            raise SystemExit(f"{path} was trained with other settings: choose another --out.")
        for name, part in self._parts().items():
            part.load_state_dict(state[name])
        self.epoch = state["epoch"]

    def _parts(self) -> dict[str, torch.nn.Module | torch.optim.Optimizer]:
        return {"network": self.network, "average": self.average, "optimiser": self.optimiser}

    def _batches(self) -> list[list[Row]]:
        """This epoch's rows, in batches of like length so that little is spent on padding."""
        chance = random.Random(f"{self.recipe.seed} {self.epoch}")
        most, size = self.recipe.rows_per_predicate, self.recipe.batch_size
        rows = [row for group in self.groups for row in chance.sample(group, min(most, len(group)))]
        rows.sort(key=lambda row: len(row.question) + 3 * chance.random())
        batches = [rows[start : start + size] for start in range(0, len(rows), size)]
        chance.shuffle(batches)
        return batches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds train.jsonl and dev.jsonl")
    parser.add_argument("--out", type=Path, required=True, help="for the checkpoint and weights")
    parser.add_argument("--epochs", type=int, default=Recipe.epochs)
    parser.add_argument("--answer-weight", type=float, default=Recipe.answer_weight)
    options = parser.parse_args()
    # The optimiser's averages for rare words decay into denormal numbers, which are slow.
    torch.set_flush_denormal(True)
    examples = read_examples(options.data / "train.jsonl") + school_examples()
    recipe = Recipe(epochs=options.epochs, answer_weight=options.answer_weight)
    print(train(examples, read_examples(options.data / "dev.jsonl"), recipe, options.out))


if __name__ == "__main__":
    main()
