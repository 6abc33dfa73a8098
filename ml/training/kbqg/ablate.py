"""Train short runs of equal budget, each without one part of the model. Run again to resume.

python -m ml.training.kbqg.ablate --data DIR --out DIR
"""

import argparse
import json
import random
from dataclasses import replace
from pathlib import Path

import torch

from ml.facts.freebase import is_path
from ml.facts.kbqg.consensus import Preferences
from ml.facts.kbqg.generator import Generator, best_question
from ml.facts.kbqg.network import Shape
from ml.training.kbqg.evaluate import table
from ml.training.kbqg.examples import read_examples
from ml.training.kbqg.train import Recipe, train

ROWS = 12_000
BEAMS = 6

_SHAPE = Shape(width=128, decoder_layers=2, dropout=0.1)
# The published weight of the answer-aware loss, so that its effect can be seen.
_WHOLE = Recipe(_SHAPE, epochs=5, batch_size=96, learning_rate=0.003, answer_weight=0.2)
_CHOICE = Preferences(word_cost=0.2, rouge_worth=0, type_bonus=0)
RECIPES = {
    "Whole model": _WHOLE,
    "No context copy": replace(_WHOLE, shape=replace(_SHAPE, context_copy=False)),
    "No KB copy": replace(_WHOLE, shape=replace(_SHAPE, kb_copy=False)),
    "No answer-aware loss": replace(_WHOLE, answer_weight=0.0),
    "No type contexts": replace(_WHOLE, shape=replace(_SHAPE, type_contexts=False)),
    "No TransE": replace(_WHOLE, transe=False),
    "No fusion": replace(_WHOLE, shape=replace(_SHAPE, fusion=False)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds the three splits")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    torch.set_flush_denormal(True)
    rows, dev, test = (read_examples(options.data / f"{n}.jsonl") for n in ("train", "dev", "test"))
    subset = random.Random(0).sample([row for row in rows if is_path(row.fact.predicate)], ROWS)
    facts = [example.fact for example in test]
    systems = {}
    for name, recipe in RECIPES.items():
        folder = options.out / name.lower().replace(" ", "-")
        saved = folder / "questions.json"
        if not saved.exists():
            beams = Generator(train(subset, dev[:256], recipe, folder)).candidates(facts, BEAMS)
            written = [
                best_question(fact, candidates, _CHOICE)
                for fact, candidates in zip(facts, beams, strict=True)
            ]
            saved.write_text(json.dumps(written), encoding="utf-8")
        systems[name] = json.loads(saved.read_text(encoding="utf-8"))
    print(table(test, systems))


if __name__ == "__main__":
    main()
